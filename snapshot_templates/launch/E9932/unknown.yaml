Parameters:
  Type: {Type: String}
  Number: {Type: Number}
Resources:
  OpenTypeLaunch:
    Type: AWS::EC2::LaunchTemplate
    Properties:
      LaunchTemplateData:
        ImageId: ami-0123456789abcdef0
        InstanceType: !Ref Type
        CpuOptions: {CoreCount: 64, ThreadsPerCore: 2}
  OpenType:
    Type: AWS::AutoScaling::AutoScalingGroup
    Properties:
      MinSize: "1"
      MaxSize: "2"
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate:
        LaunchTemplateId: !Ref OpenTypeLaunch
        Version: !GetAtt OpenTypeLaunch.LatestVersionNumber
  OpenCountLaunch:
    Type: AWS::EC2::LaunchTemplate
    Properties:
      LaunchTemplateData:
        ImageId: ami-0123456789abcdef0
        InstanceType: m6i.large
        CpuOptions: {CoreCount: !Ref Number, ThreadsPerCore: 2}
  OpenCount:
    Type: AWS::AutoScaling::AutoScalingGroup
    Properties:
      MinSize: "1"
      MaxSize: "2"
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate:
        LaunchTemplateId: !Ref OpenCountLaunch
        Version: !GetAtt OpenCountLaunch.LatestVersionNumber
