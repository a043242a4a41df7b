Resources:
  Reserved:
    Type: AWS::EC2::CapacityReservation
    Properties:
      AvailabilityZone: us-east-1a
      InstanceCount: 4
      InstancePlatform: Linux/UNIX
      InstanceType: m6i.large
  PersistentLaunch:
    Type: AWS::EC2::LaunchTemplate
    Properties:
      LaunchTemplateData:
        ImageId: ami-0123456789abcdef0
        InstanceType: m6i.large
        InstanceMarketOptions: {MarketType: spot, SpotOptions: {SpotInstanceType: persistent, InstanceInterruptionBehavior: stop}}  # expect: E9947
  Persistent:
    Type: AWS::AutoScaling::AutoScalingGroup
    Properties:
      MinSize: '2'
      MaxSize: '4'
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate: {LaunchTemplateId: !Ref PersistentLaunch, Version: !GetAtt PersistentLaunch.LatestVersionNumber}
  UntilLaunch:
    Type: AWS::EC2::LaunchTemplate
    Properties:
      LaunchTemplateData:
        ImageId: ami-0123456789abcdef0
        InstanceType: m6i.large
        InstanceMarketOptions: {MarketType: spot, SpotOptions: {ValidUntil: '2040-01-01T00:00:00Z'}}  # expect: E9947
  Until:
    Type: AWS::AutoScaling::AutoScalingGroup
    Properties:
      MinSize: '2'
      MaxSize: '4'
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate: {LaunchTemplateId: !Ref UntilLaunch, Version: !GetAtt UntilLaunch.LatestVersionNumber}
  StopsLaunch:
    Type: AWS::EC2::LaunchTemplate
    Properties:
      LaunchTemplateData:
        ImageId: ami-0123456789abcdef0
        InstanceType: m6i.large
        InstanceMarketOptions: {MarketType: spot, SpotOptions: {InstanceInterruptionBehavior: stop}}  # expect: W9947
  Stops:
    Type: AWS::AutoScaling::AutoScalingGroup
    Properties:
      MinSize: '2'
      MaxSize: '4'
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate: {LaunchTemplateId: !Ref StopsLaunch, Version: !GetAtt StopsLaunch.LatestVersionNumber}
  HostLaunch:
    Type: AWS::EC2::LaunchTemplate
    Properties:
      LaunchTemplateData:
        ImageId: ami-0123456789abcdef0
        InstanceType: m6i.large
        Placement: {Tenancy: host, HostId: h-0123456789abcdef0}  # expect: E9947
  Host:
    Type: AWS::AutoScaling::AutoScalingGroup
    Properties:
      MinSize: '2'
      MaxSize: '4'
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate: {LaunchTemplateId: !Ref HostLaunch, Version: !GetAtt HostLaunch.LatestVersionNumber}
  AffinityLaunch:
    Type: AWS::EC2::LaunchTemplate
    Properties:
      LaunchTemplateData:
        ImageId: ami-0123456789abcdef0
        InstanceType: m6i.large
        Placement: {Tenancy: host, Affinity: host, HostResourceGroupArn: 'arn:aws:resource-groups:us-east-1:123456789012:group/hosts'}  # expect: E9947
  Affinity:
    Type: AWS::AutoScaling::AutoScalingGroup
    Properties:
      MinSize: '2'
      MaxSize: '4'
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate: {LaunchTemplateId: !Ref AffinityLaunch, Version: !GetAtt AffinityLaunch.LatestVersionNumber}
  SharedLaunch:
    Type: AWS::EC2::LaunchTemplate
    Properties:
      LaunchTemplateData:
        ImageId: ami-0123456789abcdef0
        InstanceType: m6i.large
        Placement: {Tenancy: default, HostResourceGroupArn: 'arn:aws:resource-groups:us-east-1:123456789012:group/hosts'}  # expect: E9947
  Shared:
    Type: AWS::AutoScaling::AutoScalingGroup
    Properties:
      MinSize: '2'
      MaxSize: '4'
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate: {LaunchTemplateId: !Ref SharedLaunch, Version: !GetAtt SharedLaunch.LatestVersionNumber}
  NoHostsLaunch:
    Type: AWS::EC2::LaunchTemplate
    Properties:
      LaunchTemplateData:
        ImageId: ami-0123456789abcdef0
        InstanceType: m6i.large
        Placement: {Tenancy: host}  # expect: W9947
  NoHosts:
    Type: AWS::AutoScaling::AutoScalingGroup
    Properties:
      MinSize: '2'
      MaxSize: '4'
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate: {LaunchTemplateId: !Ref NoHostsLaunch, Version: !GetAtt NoHostsLaunch.LatestVersionNumber}
  NoBlockLaunch:
    Type: AWS::EC2::LaunchTemplate
    Properties:
      LaunchTemplateData:
        ImageId: ami-0123456789abcdef0
        InstanceType: m6i.large
        InstanceMarketOptions: {MarketType: capacity-block}  # expect: W9947
  NoBlock:
    Type: AWS::AutoScaling::AutoScalingGroup
    Properties:
      MinSize: '2'
      MaxSize: '4'
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate: {LaunchTemplateId: !Ref NoBlockLaunch, Version: !GetAtt NoBlockLaunch.LatestVersionNumber}
  MixedBlockLaunch:
    Type: AWS::EC2::LaunchTemplate
    Properties:
      LaunchTemplateData:
        ImageId: ami-0123456789abcdef0
        InstanceType: m6i.large
        InstanceMarketOptions: {MarketType: capacity-block}  # expect: W9947
        CapacityReservationSpecification: {CapacityReservationTarget: {CapacityReservationId: cr-0123456789abcdef0}}
  MixedBlock:
    Type: AWS::AutoScaling::AutoScalingGroup
    Properties:
      MinSize: '2'
      MaxSize: '4'
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      MixedInstancesPolicy:
        LaunchTemplate:
          LaunchTemplateSpecification: {LaunchTemplateId: !Ref MixedBlockLaunch, Version: !GetAtt MixedBlockLaunch.LatestVersionNumber}
          Overrides: [{InstanceType: m6i.large}, {InstanceType: m5.large}]
  OtherTypeLaunch:
    Type: AWS::EC2::LaunchTemplate
    Properties:
      LaunchTemplateData:
        ImageId: ami-0123456789abcdef0
        InstanceType: m5.large
        CapacityReservationSpecification: {CapacityReservationTarget: {CapacityReservationId: !Ref Reserved}}  # expect: W9947
  OtherType:
    Type: AWS::AutoScaling::AutoScalingGroup
    Properties:
      MinSize: '2'
      MaxSize: '4'
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate: {LaunchTemplateId: !Ref OtherTypeLaunch, Version: !GetAtt OtherTypeLaunch.LatestVersionNumber}
  OtherZoneLaunch:
    Type: AWS::EC2::LaunchTemplate
    Properties:
      LaunchTemplateData:
        ImageId: ami-0123456789abcdef0
        InstanceType: m6i.large
        CapacityReservationSpecification: {CapacityReservationTarget: {CapacityReservationId: !Ref Reserved}}  # expect: W9947
  OtherZone:
    Type: AWS::AutoScaling::AutoScalingGroup
    Properties:
      MinSize: '2'
      MaxSize: '4'
      LaunchTemplate: {LaunchTemplateId: !Ref OtherZoneLaunch, Version: !GetAtt OtherZoneLaunch.LatestVersionNumber}
      AvailabilityZones: [us-east-1b]
