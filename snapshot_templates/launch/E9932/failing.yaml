Resources:
  VirtualCpusLaunch:
    Type: AWS::EC2::LaunchTemplate
    Properties:
      LaunchTemplateData:
        ImageId: ami-0123456789abcdef0
        InstanceType: c6i.xlarge
        CpuOptions: {CoreCount: 4, ThreadsPerCore: 1}  # expect: E9932
  VirtualCpus:
    Type: AWS::AutoScaling::AutoScalingGroup
    Properties:
      MinSize: "1"
      MaxSize: "2"
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate:
        LaunchTemplateId: !Ref VirtualCpusLaunch
        Version: !GetAtt VirtualCpusLaunch.LatestVersionNumber
  GravitonLaunch:
    Type: AWS::EC2::LaunchTemplate
    Properties:
      LaunchTemplateData:
        ImageId: ami-0123456789abcdef0
        InstanceType: c6g.xlarge
        CpuOptions: {CoreCount: 2, ThreadsPerCore: 2}  # expect: E9932
  Graviton:
    Type: AWS::AutoScaling::AutoScalingGroup
    Properties:
      MinSize: "1"
      MaxSize: "2"
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate:
        LaunchTemplateId: !Ref GravitonLaunch
        Version: !GetAtt GravitonLaunch.LatestVersionNumber
  AloneLaunch:
    Type: AWS::EC2::LaunchTemplate
    Properties:
      LaunchTemplateData:
        ImageId: ami-0123456789abcdef0
        InstanceType: c6i.xlarge
        CpuOptions: {ThreadsPerCore: 1}  # expect: W9932
  Alone:
    Type: AWS::AutoScaling::AutoScalingGroup
    Properties:
      MinSize: "1"
      MaxSize: "2"
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate:
        LaunchTemplateId: !Ref AloneLaunch
        Version: !GetAtt AloneLaunch.LatestVersionNumber
