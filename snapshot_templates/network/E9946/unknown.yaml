Parameters:
  Open: {Type: String}
  OpenList: {Type: CommaDelimitedList}
Resources:
  MayBeEmptyLaunch:
    Type: AWS::EC2::LaunchTemplate
    Properties:
      LaunchTemplateData:
        ImageId: ami-0123456789abcdef0
        InstanceType: m6i.large
        SecurityGroups: !Ref OpenList
  MayBeEmpty:
    Type: AWS::AutoScaling::AutoScalingGroup
    Properties:
      MinSize: '2'
      MaxSize: '4'
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate: {LaunchTemplateId: !Ref MayBeEmptyLaunch, Version: !GetAtt MayBeEmptyLaunch.LatestVersionNumber}
  ImportedLaunch:
    Type: AWS::AutoScaling::LaunchConfiguration
    Properties:
      ImageId: ami-0123456789abcdef0
      InstanceType: m6i.large
      SecurityGroups: [!ImportValue group, !Ref Open]
  Imported:
    Type: AWS::AutoScaling::AutoScalingGroup
    Properties:
      MinSize: '2'
      MaxSize: '4'
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchConfigurationName: !Ref ImportedLaunch
  DynamicLaunch:
    Type: AWS::EC2::LaunchTemplate
    Properties:
      LaunchTemplateData:
        ImageId: ami-0123456789abcdef0
        InstanceType: m6i.large
        NetworkInterfaces: [{DeviceIndex: 0, Groups: ['{{resolve:ssm:/web/group}}']}]
  Dynamic:
    Type: AWS::AutoScaling::AutoScalingGroup
    Properties:
      MinSize: '2'
      MaxSize: '4'
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate: {LaunchTemplateId: !Ref DynamicLaunch, Version: !GetAtt DynamicLaunch.LatestVersionNumber}
