Parameters:
  Groups: {Type: List<AWS::EC2::SecurityGroup::Id>}
Resources:
  IdsLaunch:
    Type: AWS::EC2::LaunchTemplate
    Properties:
      LaunchTemplateData:
        ImageId: ami-0123456789abcdef0
        InstanceType: m6i.large
        SecurityGroupIds: [sg-0123456789abcdef0]  # expect: E9565
        NetworkInterfaces: [{DeviceIndex: 0}]
  Ids:
    Type: AWS::AutoScaling::AutoScalingGroup
    Properties:
      MinSize: '2'
      MaxSize: '4'
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate: {LaunchTemplateId: !Ref IdsLaunch, Version: !GetAtt IdsLaunch.LatestVersionNumber}
  NamesLaunch:
    Type: AWS::EC2::LaunchTemplate
    Properties:
      LaunchTemplateData:
        ImageId: ami-0123456789abcdef0
        InstanceType: m6i.large
        SecurityGroups: [default]  # expect: E9565
        NetworkInterfaces: [{DeviceIndex: 0}]
  Names:
    Type: AWS::AutoScaling::AutoScalingGroup
    Properties:
      MinSize: '2'
      MaxSize: '4'
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate: {LaunchTemplateId: !Ref NamesLaunch, Version: !GetAtt NamesLaunch.LatestVersionNumber}
  InBothPlacesLaunch:
    Type: AWS::EC2::LaunchTemplate
    Properties:
      LaunchTemplateData:
        ImageId: ami-0123456789abcdef0
        InstanceType: m6i.large
        SecurityGroupIds: [sg-0123456789abcdef0]  # expect: E9565
        NetworkInterfaces: [{DeviceIndex: 0, Groups: [sg-0123456789abcdef1]}]
  InBothPlaces:
    Type: AWS::AutoScaling::AutoScalingGroup
    Properties:
      MinSize: '2'
      MaxSize: '4'
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate: {LaunchTemplateId: !Ref InBothPlacesLaunch, Version: !GetAtt InBothPlacesLaunch.LatestVersionNumber}
  TypedListLaunch:
    Type: AWS::EC2::LaunchTemplate
    Properties:
      LaunchTemplateData:
        ImageId: ami-0123456789abcdef0
        InstanceType: m6i.large
        SecurityGroupIds: !Ref Groups  # expect: E9565
        NetworkInterfaces: [{DeviceIndex: 0}]
  TypedList:
    Type: AWS::AutoScaling::AutoScalingGroup
    Properties:
      MinSize: '2'
      MaxSize: '4'
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate: {LaunchTemplateId: !Ref TypedListLaunch, Version: !GetAtt TypedListLaunch.LatestVersionNumber}
  ImportedLaunch:
    Type: AWS::EC2::LaunchTemplate
    Properties:
      LaunchTemplateData:
        ImageId: ami-0123456789abcdef0
        InstanceType: m6i.large
        SecurityGroupIds: !Split [',', !ImportValue groups]  # expect: E9565
        NetworkInterfaces: [{DeviceIndex: 0}]
  Imported:
    Type: AWS::AutoScaling::AutoScalingGroup
    Properties:
      MinSize: '2'
      MaxSize: '4'
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate: {LaunchTemplateId: !Ref ImportedLaunch, Version: !GetAtt ImportedLaunch.LatestVersionNumber}
  Arm:
    Type: AWS::EC2::LaunchTemplate
    Properties:
      LaunchTemplateData:
        ImageId: ami-0123456789abcdef0
        InstanceType: m6i.large
        SecurityGroupIds: [sg-0123456789abcdef0]  # expect: E9565
        NetworkInterfaces: [{DeviceIndex: 0}]
  Override:
    Type: AWS::AutoScaling::AutoScalingGroup
    Properties:
      MinSize: '2'
      MaxSize: '4'
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      MixedInstancesPolicy:
        LaunchTemplate:
          LaunchTemplateSpecification: {LaunchTemplateId: lt-0123456789abcdef0, Version: '1'}
          Overrides:
            - InstanceType: m6i.large
              LaunchTemplateSpecification: {LaunchTemplateId: !Ref Arm, Version: !GetAtt Arm.LatestVersionNumber}
