Resources:
  InInterfaceLaunch:
    Type: AWS::EC2::LaunchTemplate
    Properties:
      LaunchTemplateData:
        ImageId: ami-0123456789abcdef0
        InstanceType: m6i.large
        NetworkInterfaces: [{DeviceIndex: 0, Groups: [sg-0123456789abcdef1]}]
  InInterface:
    Type: AWS::AutoScaling::AutoScalingGroup
    Properties:
      MinSize: '2'
      MaxSize: '4'
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate: {LaunchTemplateId: !Ref InInterfaceLaunch, Version: !GetAtt InInterfaceLaunch.LatestVersionNumber}
  NoInterfaceLaunch:
    Type: AWS::EC2::LaunchTemplate
    Properties:
      LaunchTemplateData:
        ImageId: ami-0123456789abcdef0
        InstanceType: m6i.large
        SecurityGroupIds: [sg-0123456789abcdef0]
  NoInterface:
    Type: AWS::AutoScaling::AutoScalingGroup
    Properties:
      MinSize: '2'
      MaxSize: '4'
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate: {LaunchTemplateId: !Ref NoInterfaceLaunch, Version: !GetAtt NoInterfaceLaunch.LatestVersionNumber}
  EmptyGroupsLaunch:
    Type: AWS::EC2::LaunchTemplate
    Properties:
      LaunchTemplateData:
        ImageId: ami-0123456789abcdef0
        InstanceType: m6i.large
        SecurityGroupIds: []
        NetworkInterfaces: [{DeviceIndex: 0, Groups: [sg-0123456789abcdef1]}]
  EmptyGroups:
    Type: AWS::AutoScaling::AutoScalingGroup
    Properties:
      MinSize: '2'
      MaxSize: '4'
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate: {LaunchTemplateId: !Ref EmptyGroupsLaunch, Version: !GetAtt EmptyGroupsLaunch.LatestVersionNumber}
  EmptyInterfacesLaunch:
    Type: AWS::EC2::LaunchTemplate
    Properties:
      LaunchTemplateData:
        ImageId: ami-0123456789abcdef0
        InstanceType: m6i.large
        SecurityGroupIds: [sg-0123456789abcdef0]
        NetworkInterfaces: []
  EmptyInterfaces:
    Type: AWS::AutoScaling::AutoScalingGroup
    Properties:
      MinSize: '2'
      MaxSize: '4'
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate: {LaunchTemplateId: !Ref EmptyInterfacesLaunch, Version: !GetAtt EmptyInterfacesLaunch.LatestVersionNumber}
  RemovedGroupLaunch:
    Type: AWS::EC2::LaunchTemplate
    Properties:
      LaunchTemplateData:
        ImageId: ami-0123456789abcdef0
        InstanceType: m6i.large
        SecurityGroupIds: [!Ref AWS::NoValue]
        NetworkInterfaces: [{DeviceIndex: 0, Groups: [sg-0123456789abcdef1]}]
  RemovedGroup:
    Type: AWS::AutoScaling::AutoScalingGroup
    Properties:
      MinSize: '2'
      MaxSize: '4'
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate: {LaunchTemplateId: !Ref RemovedGroupLaunch, Version: !GetAtt RemovedGroupLaunch.LatestVersionNumber}
  RemovedInterfaceLaunch:
    Type: AWS::EC2::LaunchTemplate
    Properties:
      LaunchTemplateData:
        ImageId: ami-0123456789abcdef0
        InstanceType: m6i.large
        SecurityGroupIds: [sg-0123456789abcdef0]
        NetworkInterfaces: !Ref AWS::NoValue
  RemovedInterface:
    Type: AWS::AutoScaling::AutoScalingGroup
    Properties:
      MinSize: '2'
      MaxSize: '4'
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate: {LaunchTemplateId: !Ref RemovedInterfaceLaunch, Version: !GetAtt RemovedInterfaceLaunch.LatestVersionNumber}
  Unused:
    Type: AWS::EC2::LaunchTemplate
    Properties:
      LaunchTemplateData:
        ImageId: ami-0123456789abcdef0
        InstanceType: m6i.large
        SecurityGroupIds: [sg-0123456789abcdef0]
        NetworkInterfaces: [{DeviceIndex: 0}]
