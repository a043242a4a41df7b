Resources:
  AllLaunch:
    Type: AWS::EC2::LaunchTemplate
    Properties:
      LaunchTemplateData:
        ImageId: ami-0123456789abcdef0
        InstanceType: c6i.xlarge
        CpuOptions: {CoreCount: 2, ThreadsPerCore: 2}
  All:
    Type: AWS::AutoScaling::AutoScalingGroup
    Properties:
      MinSize: "1"
      MaxSize: "2"
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate:
        LaunchTemplateId: !Ref AllLaunch
        Version: !GetAtt AllLaunch.LatestVersionNumber
  FewestLaunch:
    Type: AWS::EC2::LaunchTemplate
    Properties:
      LaunchTemplateData:
        ImageId: ami-0123456789abcdef0
        InstanceType: c6i.xlarge
        CpuOptions: {CoreCount: 1, ThreadsPerCore: 1}
  Fewest:
    Type: AWS::AutoScaling::AutoScalingGroup
    Properties:
      MinSize: "1"
      MaxSize: "2"
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate:
        LaunchTemplateId: !Ref FewestLaunch
        Version: !GetAtt FewestLaunch.LatestVersionNumber
  GravitonLaunch:
    Type: AWS::EC2::LaunchTemplate
    Properties:
      LaunchTemplateData:
        ImageId: ami-0123456789abcdef0
        InstanceType: c6g.xlarge
        CpuOptions: {CoreCount: 4, ThreadsPerCore: 1}
  Graviton:
    Type: AWS::AutoScaling::AutoScalingGroup
    Properties:
      MinSize: "1"
      MaxSize: "2"
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate:
        LaunchTemplateId: !Ref GravitonLaunch
        Version: !GetAtt GravitonLaunch.LatestVersionNumber
  OtherLaunch:
    Type: AWS::EC2::LaunchTemplate
    Properties:
      LaunchTemplateData:
        ImageId: ami-0123456789abcdef0
        InstanceType: c6a.xlarge
        CpuOptions: {AmdSevSnp: enabled}
  Other:
    Type: AWS::AutoScaling::AutoScalingGroup
    Properties:
      MinSize: "1"
      MaxSize: "2"
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate:
        LaunchTemplateId: !Ref OtherLaunch
        Version: !GetAtt OtherLaunch.LatestVersionNumber
