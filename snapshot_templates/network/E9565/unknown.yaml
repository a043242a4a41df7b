Parameters:
  Groups: {Type: CommaDelimitedList}
  Text: {Type: String}
Resources:
  MayBeEmptyLaunch:
    Type: AWS::EC2::LaunchTemplate
    Properties:
      LaunchTemplateData:
        ImageId: ami-0123456789abcdef0
        InstanceType: m6i.large
        SecurityGroupIds: !Ref Groups
        NetworkInterfaces: [{DeviceIndex: 0}]
  MayBeEmpty:
    Type: AWS::AutoScaling::AutoScalingGroup
    Properties:
      MinSize: '2'
      MaxSize: '4'
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate: {LaunchTemplateId: !Ref MayBeEmptyLaunch, Version: !GetAtt MayBeEmptyLaunch.LatestVersionNumber}
  SplitLaunch:
    Type: AWS::EC2::LaunchTemplate
    Properties:
      LaunchTemplateData:
        ImageId: ami-0123456789abcdef0
        InstanceType: m6i.large
        SecurityGroupIds: !Split [',', !Ref Text]
        NetworkInterfaces: [{DeviceIndex: 0}]
  Split:
    Type: AWS::AutoScaling::AutoScalingGroup
    Properties:
      MinSize: '2'
      MaxSize: '4'
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate: {LaunchTemplateId: !Ref SplitLaunch, Version: !GetAtt SplitLaunch.LatestVersionNumber}
