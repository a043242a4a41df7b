Parameters:
  Env: {Type: String, Default: dev, AllowedValues: [dev, prod]}
  Optional: {Type: String, Default: ''}
  Public: {Type: String, Default: 'false', AllowedValues: ['true', 'false']}
Conditions:
  IsProd: !Equals [!Ref Env, prod]
  HasOptional: !Not [!Equals [!Ref Optional, '']]
Resources:
  OnePublicLaunch:
    Type: AWS::EC2::LaunchTemplate
    Properties:
      LaunchTemplateData:
        ImageId: ami-0123456789abcdef0
        InstanceType: m6i.large
        NetworkInterfaces:
          - {DeviceIndex: 0, AssociatePublicIpAddress: true}
  OnePublic:
    Type: AWS::AutoScaling::AutoScalingGroup
    Properties:
      MinSize: '2'
      MaxSize: '4'
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate: {LaunchTemplateId: !Ref OnePublicLaunch, Version: !GetAtt OnePublicLaunch.LatestVersionNumber}
  IndexAsTextLaunch:
    Type: AWS::EC2::LaunchTemplate
    Properties:
      LaunchTemplateData:
        ImageId: ami-0123456789abcdef0
        InstanceType: m6i.large
        NetworkInterfaces:
          - {DeviceIndex: '0'}
  IndexAsText:
    Type: AWS::AutoScaling::AutoScalingGroup
    Properties:
      MinSize: '2'
      MaxSize: '4'
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate: {LaunchTemplateId: !Ref IndexAsTextLaunch, Version: !GetAtt IndexAsTextLaunch.LatestVersionNumber}
  TwoPrivateLaunch:
    Type: AWS::EC2::LaunchTemplate
    Properties:
      LaunchTemplateData:
        ImageId: ami-0123456789abcdef0
        InstanceType: m6i.large
        NetworkInterfaces:
          - {DeviceIndex: 0, AssociatePublicIpAddress: false}
          - {DeviceIndex: 1}
  TwoPrivate:
    Type: AWS::AutoScaling::AutoScalingGroup
    Properties:
      MinSize: '2'
      MaxSize: '4'
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate: {LaunchTemplateId: !Ref TwoPrivateLaunch, Version: !GetAtt TwoPrivateLaunch.LatestVersionNumber}
  PrimaryLastLaunch:
    Type: AWS::EC2::LaunchTemplate
    Properties:
      LaunchTemplateData:
        ImageId: ami-0123456789abcdef0
        InstanceType: m6i.large
        NetworkInterfaces:
          - {DeviceIndex: 1}
          - {DeviceIndex: 0}
  PrimaryLast:
    Type: AWS::AutoScaling::AutoScalingGroup
    Properties:
      MinSize: '2'
      MaxSize: '4'
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate: {LaunchTemplateId: !Ref PrimaryLastLaunch, Version: !GetAtt PrimaryLastLaunch.LatestVersionNumber}
  CardsLaunch:
    Type: AWS::EC2::LaunchTemplate
    Properties:
      LaunchTemplateData:
        ImageId: ami-0123456789abcdef0
        InstanceType: m6i.large
        NetworkInterfaces:
          - {DeviceIndex: 0, InterfaceType: efa}
          - {DeviceIndex: 1, NetworkCardIndex: 1, InterfaceType: efa}
          - {DeviceIndex: 1, NetworkCardIndex: 2, InterfaceType: efa}
  Cards:
    Type: AWS::AutoScaling::AutoScalingGroup
    Properties:
      MinSize: '2'
      MaxSize: '4'
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate: {LaunchTemplateId: !Ref CardsLaunch, Version: !GetAtt CardsLaunch.LatestVersionNumber}
  PublicAndFabricLaunch:
    Type: AWS::EC2::LaunchTemplate
    Properties:
      LaunchTemplateData:
        ImageId: ami-0123456789abcdef0
        InstanceType: m6i.large
        NetworkInterfaces:
          - {DeviceIndex: 0, AssociatePublicIpAddress: true}
          - {DeviceIndex: 1, InterfaceType: efa-only, Ipv6AddressCount: 0}
  PublicAndFabric:
    Type: AWS::AutoScaling::AutoScalingGroup
    Properties:
      MinSize: '2'
      MaxSize: '4'
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate: {LaunchTemplateId: !Ref PublicAndFabricLaunch, Version: !GetAtt PublicAndFabricLaunch.LatestVersionNumber}
  CountOfZeroLaunch:
    Type: AWS::EC2::LaunchTemplate
    Properties:
      LaunchTemplateData:
        ImageId: ami-0123456789abcdef0
        InstanceType: m6i.large
        NetworkInterfaces:
          - {DeviceIndex: 0, Ipv6AddressCount: 0, Ipv6Addresses: [{Ipv6Address: '2001:db8::1'}]}
  CountOfZero:
    Type: AWS::AutoScaling::AutoScalingGroup
    Properties:
      MinSize: '1'
      MaxSize: '1'
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate: {LaunchTemplateId: !Ref CountOfZeroLaunch, Version: !GetAtt CountOfZeroLaunch.LatestVersionNumber}
  NoAddressesLaunch:
    Type: AWS::EC2::LaunchTemplate
    Properties:
      LaunchTemplateData:
        ImageId: ami-0123456789abcdef0
        InstanceType: m6i.large
        NetworkInterfaces:
          - {DeviceIndex: 0, PrivateIpAddresses: [], SecondaryPrivateIpAddressCount: 2}
  NoAddresses:
    Type: AWS::AutoScaling::AutoScalingGroup
    Properties:
      MinSize: '2'
      MaxSize: '4'
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate: {LaunchTemplateId: !Ref NoAddressesLaunch, Version: !GetAtt NoAddressesLaunch.LatestVersionNumber}
  UdpLaunch:
    Type: AWS::EC2::LaunchTemplate
    Properties:
      LaunchTemplateData:
        ImageId: ami-0123456789abcdef0
        InstanceType: m6i.large
        NetworkInterfaces:
          - {DeviceIndex: 0, EnaSrdSpecification: {EnaSrdEnabled: true, EnaSrdUdpSpecification: {EnaSrdUdpEnabled: true}}}
  Udp:
    Type: AWS::AutoScaling::AutoScalingGroup
    Properties:
      MinSize: '2'
      MaxSize: '4'
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate: {LaunchTemplateId: !Ref UdpLaunch, Version: !GetAtt UdpLaunch.LatestVersionNumber}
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
  EitherLaunch:
    Type: AWS::EC2::LaunchTemplate
    Properties:
      LaunchTemplateData:
        ImageId: ami-0123456789abcdef0
        InstanceType: m6i.large
        NetworkInterfaces:
          - !If [IsProd, {DeviceIndex: 0, AssociatePublicIpAddress: true}, !Ref AWS::NoValue]
          - !If [IsProd, !Ref AWS::NoValue, {DeviceIndex: 0}]
  Either:
    Type: AWS::AutoScaling::AutoScalingGroup
    Properties:
      MinSize: '2'
      MaxSize: '4'
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate: {LaunchTemplateId: !Ref EitherLaunch, Version: !GetAtt EitherLaunch.LatestVersionNumber}
  SeparateChoicesLaunch:
    Type: AWS::EC2::LaunchTemplate
    Properties:
      LaunchTemplateData:
        ImageId: ami-0123456789abcdef0
        InstanceType: m6i.large
        NetworkInterfaces:
          - {DeviceIndex: 0, AssociatePublicIpAddress: !Ref Public}
          - !If [IsProd, {DeviceIndex: 1}, !Ref AWS::NoValue]
  SeparateChoices:
    Type: AWS::AutoScaling::AutoScalingGroup
    Properties:
      MinSize: '2'
      MaxSize: '4'
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate: {LaunchTemplateId: !Ref SeparateChoicesLaunch, Version: !GetAtt SeparateChoicesLaunch.LatestVersionNumber}
  SeparateConditionsLaunch:
    Type: AWS::EC2::LaunchTemplate
    Properties:
      LaunchTemplateData:
        ImageId: ami-0123456789abcdef0
        InstanceType: m6i.large
        NetworkInterfaces:
          - {DeviceIndex: 0, AssociatePublicIpAddress: !If [HasOptional, true, !Ref AWS::NoValue]}
          - !If [IsProd, {DeviceIndex: 1}, !Ref AWS::NoValue]
  SeparateConditions:
    Type: AWS::AutoScaling::AutoScalingGroup
    Properties:
      MinSize: '2'
      MaxSize: '4'
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate: {LaunchTemplateId: !Ref SeparateConditionsLaunch, Version: !GetAtt SeparateConditionsLaunch.LatestVersionNumber}
