Resources:
  ExistingLaunch:
    Type: AWS::EC2::LaunchTemplate
    Properties:
      LaunchTemplateData:
        ImageId: ami-0123456789abcdef0
        InstanceType: m6i.large
        NetworkInterfaces:
          - {DeviceIndex: 0, NetworkInterfaceId: eni-0123456789abcdef0}
  Existing:
    Type: AWS::AutoScaling::AutoScalingGroup
    Properties:
      MinSize: '1'
      MaxSize: '1'
      VPCZoneIdentifier: [subnet-0123456789abcdef0]  # expect: E9994
      LaunchTemplate: {LaunchTemplateId: !Ref ExistingLaunch, Version: !GetAtt ExistingLaunch.LatestVersionNumber}
  TwoZonesLaunch:
    Type: AWS::EC2::LaunchTemplate
    Properties:
      LaunchTemplateData:
        ImageId: ami-0123456789abcdef0
        InstanceType: m6i.large
        NetworkInterfaces:
          - {DeviceIndex: 0, NetworkInterfaceId: eni-0123456789abcdef0}
  TwoZones:
    Type: AWS::AutoScaling::AutoScalingGroup
    Properties:
      MinSize: '1'
      MaxSize: '1'
      LaunchTemplate: {LaunchTemplateId: !Ref TwoZonesLaunch, Version: !GetAtt TwoZonesLaunch.LatestVersionNumber}
      AvailabilityZones: [us-east-1a, us-east-1b]  # expect: W9994
  LegacyLaunch:
    Type: AWS::AutoScaling::LaunchConfiguration
    Properties:
      ImageId: ami-0123456789abcdef0
      InstanceType: m6i.large
      AssociatePublicIpAddress: true  # expect: E9994
  Legacy:
    Type: AWS::AutoScaling::AutoScalingGroup
    Properties:
      MinSize: '2'
      MaxSize: '4'
      LaunchConfigurationName: !Ref LegacyLaunch
      AvailabilityZones: [us-east-1a]
  DedicatedLaunch:
    Type: AWS::AutoScaling::LaunchConfiguration
    Properties:
      ImageId: ami-0123456789abcdef0
      InstanceType: m6i.large
      PlacementTenancy: dedicated  # expect: W9994
  Dedicated:
    Type: AWS::AutoScaling::AutoScalingGroup
    Properties:
      MinSize: '2'
      MaxSize: '4'
      LaunchConfigurationName: !Ref DedicatedLaunch
      AvailabilityZones: [us-east-1a]
  PublicAddressLaunch:
    Type: AWS::EC2::LaunchTemplate
    Properties:
      LaunchTemplateData:
        ImageId: ami-0123456789abcdef0
        InstanceType: m6i.large
        NetworkInterfaces:
          - {DeviceIndex: 0, AssociatePublicIpAddress: true}  # expect: W9994
  PublicAddress:
    Type: AWS::AutoScaling::AutoScalingGroup
    Properties:
      MinSize: '2'
      MaxSize: '4'
      LaunchTemplate: {LaunchTemplateId: !Ref PublicAddressLaunch, Version: !GetAtt PublicAddressLaunch.LatestVersionNumber}
      AvailabilityZones: [us-east-1a]
  IgnoredLaunch:
    Type: AWS::EC2::LaunchTemplate
    Properties:
      LaunchTemplateData:
        ImageId: ami-0123456789abcdef0
        InstanceType: m6i.large
        NetworkInterfaces:
          - {DeviceIndex: 0, SubnetId: subnet-0123456789abcdef0}  # expect: W9994
  Ignored:
    Type: AWS::AutoScaling::AutoScalingGroup
    Properties:
      MinSize: '2'
      MaxSize: '4'
      LaunchTemplate: {LaunchTemplateId: !Ref IgnoredLaunch, Version: !GetAtt IgnoredLaunch.LatestVersionNumber}
      AvailabilityZones: [us-east-1a]
