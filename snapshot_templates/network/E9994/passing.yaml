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
      LaunchTemplate: {LaunchTemplateId: !Ref ExistingLaunch, Version: !GetAtt ExistingLaunch.LatestVersionNumber}
      AvailabilityZones: [us-east-1a]
  ExistingWithSubnetLaunch:
    Type: AWS::EC2::LaunchTemplate
    Properties:
      LaunchTemplateData:
        ImageId: ami-0123456789abcdef0
        InstanceType: m6i.large
        NetworkInterfaces:
          - {DeviceIndex: 0, NetworkInterfaceId: eni-0123456789abcdef0, SubnetId: subnet-0123456789abcdef0}
  ExistingWithSubnet:
    Type: AWS::AutoScaling::AutoScalingGroup
    Properties:
      MinSize: '1'
      MaxSize: '1'
      LaunchTemplate: {LaunchTemplateId: !Ref ExistingWithSubnetLaunch, Version: !GetAtt ExistingWithSubnetLaunch.LatestVersionNumber}
      AvailabilityZones: [us-east-1a]
  PublicAddressLaunch:
    Type: AWS::EC2::LaunchTemplate
    Properties:
      LaunchTemplateData:
        ImageId: ami-0123456789abcdef0
        InstanceType: m6i.large
        NetworkInterfaces:
          - {DeviceIndex: 0, AssociatePublicIpAddress: true}
  PublicAddress:
    Type: AWS::AutoScaling::AutoScalingGroup
    Properties:
      MinSize: '2'
      MaxSize: '4'
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate: {LaunchTemplateId: !Ref PublicAddressLaunch, Version: !GetAtt PublicAddressLaunch.LatestVersionNumber}
  NotPublicLaunch:
    Type: AWS::EC2::LaunchTemplate
    Properties:
      LaunchTemplateData:
        ImageId: ami-0123456789abcdef0
        InstanceType: m6i.large
        NetworkInterfaces:
          - {DeviceIndex: 0, AssociatePublicIpAddress: false}
  NotPublic:
    Type: AWS::AutoScaling::AutoScalingGroup
    Properties:
      MinSize: '2'
      MaxSize: '4'
      LaunchTemplate: {LaunchTemplateId: !Ref NotPublicLaunch, Version: !GetAtt NotPublicLaunch.LatestVersionNumber}
      AvailabilityZones: [us-east-1a]
  SubnetInBothLaunch:
    Type: AWS::EC2::LaunchTemplate
    Properties:
      LaunchTemplateData:
        ImageId: ami-0123456789abcdef0
        InstanceType: m6i.large
        NetworkInterfaces:
          - {DeviceIndex: 0, SubnetId: subnet-0123456789abcdef0}
  SubnetInBoth:
    Type: AWS::AutoScaling::AutoScalingGroup
    Properties:
      MinSize: '2'
      MaxSize: '4'
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate: {LaunchTemplateId: !Ref SubnetInBothLaunch, Version: !GetAtt SubnetInBothLaunch.LatestVersionNumber}
  LegacyLaunch:
    Type: AWS::AutoScaling::LaunchConfiguration
    Properties:
      ImageId: ami-0123456789abcdef0
      InstanceType: m6i.large
      AssociatePublicIpAddress: true
  Legacy:
    Type: AWS::AutoScaling::AutoScalingGroup
    Properties:
      MinSize: '2'
      MaxSize: '4'
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchConfigurationName: !Ref LegacyLaunch
  SharedLaunch:
    Type: AWS::AutoScaling::LaunchConfiguration
    Properties:
      ImageId: ami-0123456789abcdef0
      InstanceType: m6i.large
      PlacementTenancy: default
  Shared:
    Type: AWS::AutoScaling::AutoScalingGroup
    Properties:
      MinSize: '2'
      MaxSize: '4'
      LaunchConfigurationName: !Ref SharedLaunch
      AvailabilityZones: [us-east-1a]
