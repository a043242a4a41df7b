Parameters:
  Type: {Type: String, Default: c6i.xlarge}
Resources:
  DefaultLaunch:
    Type: AWS::EC2::LaunchTemplate
    Properties:
      LaunchTemplateData:
        ImageId: ami-0123456789abcdef0
        InstanceType: !Ref Type
        CpuOptions: {CoreCount: 4, ThreadsPerCore: 1}  # expect: W9932
  Default:
    Type: AWS::AutoScaling::AutoScalingGroup
    Properties:
      MinSize: "1"
      MaxSize: "2"
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate:
        LaunchTemplateId: !Ref DefaultLaunch
        Version: !GetAtt DefaultLaunch.LatestVersionNumber
