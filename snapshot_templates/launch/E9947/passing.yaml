Resources:
  Reserved:
    Type: AWS::EC2::CapacityReservation
    Properties:
      AvailabilityZone: us-east-1a
      InstanceCount: 4
      InstancePlatform: Linux/UNIX
      InstanceType: m6i.large
  OneTimeLaunch:
    Type: AWS::EC2::LaunchTemplate
    Properties:
      LaunchTemplateData:
        ImageId: ami-0123456789abcdef0
        InstanceType: m6i.large
        InstanceMarketOptions: {MarketType: spot, SpotOptions: {SpotInstanceType: one-time, InstanceInterruptionBehavior: terminate, MaxPrice: '0.05'}}
  OneTime:
    Type: AWS::AutoScaling::AutoScalingGroup
    Properties:
      MinSize: '2'
      MaxSize: '4'
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate: {LaunchTemplateId: !Ref OneTimeLaunch, Version: !GetAtt OneTimeLaunch.LatestVersionNumber}
  NoDurationLaunch:
    Type: AWS::EC2::LaunchTemplate
    Properties:
      LaunchTemplateData:
        ImageId: ami-0123456789abcdef0
        InstanceType: m6i.large
        InstanceMarketOptions: {MarketType: spot, SpotOptions: {BlockDurationMinutes: 0}}
  NoDuration:
    Type: AWS::AutoScaling::AutoScalingGroup
    Properties:
      MinSize: '2'
      MaxSize: '4'
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate: {LaunchTemplateId: !Ref NoDurationLaunch, Version: !GetAtt NoDurationLaunch.LatestVersionNumber}
  DedicatedLaunch:
    Type: AWS::EC2::LaunchTemplate
    Properties:
      LaunchTemplateData:
        ImageId: ami-0123456789abcdef0
        InstanceType: m6i.large
        Placement: {Tenancy: dedicated, Affinity: default}
  Dedicated:
    Type: AWS::AutoScaling::AutoScalingGroup
    Properties:
      MinSize: '2'
      MaxSize: '4'
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate: {LaunchTemplateId: !Ref DedicatedLaunch, Version: !GetAtt DedicatedLaunch.LatestVersionNumber}
  HostGroupLaunch:
    Type: AWS::EC2::LaunchTemplate
    Properties:
      LaunchTemplateData:
        ImageId: ami-0123456789abcdef0
        InstanceType: m6i.large
        Placement: {Tenancy: host, HostResourceGroupArn: 'arn:aws:resource-groups:us-east-1:123456789012:group/hosts'}
  HostGroup:
    Type: AWS::AutoScaling::AutoScalingGroup
    Properties:
      MinSize: '2'
      MaxSize: '4'
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate: {LaunchTemplateId: !Ref HostGroupLaunch, Version: !GetAtt HostGroupLaunch.LatestVersionNumber}
  HostGroupAloneLaunch:
    Type: AWS::EC2::LaunchTemplate
    Properties:
      LaunchTemplateData:
        ImageId: ami-0123456789abcdef0
        InstanceType: m6i.large
        Placement: {HostResourceGroupArn: 'arn:aws:resource-groups:us-east-1:123456789012:group/hosts'}
  HostGroupAlone:
    Type: AWS::AutoScaling::AutoScalingGroup
    Properties:
      MinSize: '2'
      MaxSize: '4'
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate: {LaunchTemplateId: !Ref HostGroupAloneLaunch, Version: !GetAtt HostGroupAloneLaunch.LatestVersionNumber}
  BlockLaunch:
    Type: AWS::EC2::LaunchTemplate
    Properties:
      LaunchTemplateData:
        ImageId: ami-0123456789abcdef0
        InstanceType: m6i.large
        InstanceMarketOptions: {MarketType: capacity-block}
        CapacityReservationSpecification: {CapacityReservationTarget: {CapacityReservationId: cr-0123456789abcdef0}}
  Block:
    Type: AWS::AutoScaling::AutoScalingGroup
    Properties:
      MinSize: '2'
      MaxSize: '4'
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate: {LaunchTemplateId: !Ref BlockLaunch, Version: !GetAtt BlockLaunch.LatestVersionNumber}
  BlockOnGroupLaunch:
    Type: AWS::EC2::LaunchTemplate
    Properties:
      LaunchTemplateData:
        ImageId: ami-0123456789abcdef0
        InstanceType: m6i.large
        InstanceMarketOptions: {MarketType: capacity-block}
  BlockOnGroup:
    Type: AWS::AutoScaling::AutoScalingGroup
    Properties:
      MinSize: '2'
      MaxSize: '4'
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate: {LaunchTemplateId: !Ref BlockOnGroupLaunch, Version: !GetAtt BlockOnGroupLaunch.LatestVersionNumber}
      CapacityReservationSpecification: {CapacityReservationPreference: capacity-reservations-only, CapacityReservationTarget: {CapacityReservationIds: [cr-0123456789abcdef0]}}
  SegmentsLaunch:
    Type: AWS::EC2::LaunchTemplate
    Properties:
      LaunchTemplateData:
        ImageId: ami-0123456789abcdef0
        InstanceType: m6i.large
        InstanceMarketOptions: {MarketType: capacity-block}
  Segments:
    Type: AWS::AutoScaling::AutoScalingGroup
    Properties:
      MinSize: '2'
      MaxSize: '4'
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      MixedInstancesPolicy:
        LaunchTemplate:
          LaunchTemplateSpecification: {LaunchTemplateId: !Ref SegmentsLaunch, Version: !GetAtt SegmentsLaunch.LatestVersionNumber}
          Overrides: [{InstanceType: m6i.large}, {InstanceType: m5.large}]
        InstancesDistribution:
          DistributionSegments: [{TargetCapacityTypes: [capacity-block, on-demand]}]
  MatchingLaunch:
    Type: AWS::EC2::LaunchTemplate
    Properties:
      LaunchTemplateData:
        ImageId: ami-0123456789abcdef0
        InstanceType: m6i.large
        CapacityReservationSpecification: {CapacityReservationTarget: {CapacityReservationId: !Ref Reserved}}
  Matching:
    Type: AWS::AutoScaling::AutoScalingGroup
    Properties:
      MinSize: '2'
      MaxSize: '4'
      LaunchTemplate: {LaunchTemplateId: !Ref MatchingLaunch, Version: !GetAtt MatchingLaunch.LatestVersionNumber}
      AvailabilityZones: [us-east-1a]
  OverriddenLaunch:
    Type: AWS::EC2::LaunchTemplate
    Properties:
      LaunchTemplateData:
        ImageId: ami-0123456789abcdef0
        InstanceType: m5.large
        CapacityReservationSpecification: {CapacityReservationTarget: {CapacityReservationId: !Ref Reserved}}
  Overridden:
    Type: AWS::AutoScaling::AutoScalingGroup
    Properties:
      MinSize: '2'
      MaxSize: '4'
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      MixedInstancesPolicy:
        LaunchTemplate:
          LaunchTemplateSpecification: {LaunchTemplateId: !Ref OverriddenLaunch, Version: !GetAtt OverriddenLaunch.LatestVersionNumber}
          Overrides: [{InstanceType: m6i.large}, {InstanceType: m5.large}]
