Resources:
  AllWeighted:
    Type: AWS::AutoScaling::AutoScalingGroup
    Properties:
      MinSize: '2'
      MaxSize: '4'
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      MixedInstancesPolicy:
        LaunchTemplate:
          LaunchTemplateSpecification: {LaunchTemplateId: lt-0123456789abcdef0, Version: '1'}
          Overrides:
            - {InstanceType: m6i.large, WeightedCapacity: 1}
            - {InstanceType: m6a.large, WeightedCapacity: '2'}
  NoneWeighted:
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
            - {InstanceType: m6a.large, WeightedCapacity: !Ref AWS::NoValue}
  PrioritizedTypes:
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
            - InstanceType: m6a.large
        InstancesDistribution:
          OnDemandAllocationStrategy: prioritized
          SpotAllocationStrategy: capacity-optimized-prioritized
  Requirements:
    Type: AWS::AutoScaling::AutoScalingGroup
    Properties:
      MinSize: '2'
      MaxSize: '4'
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      MixedInstancesPolicy:
        LaunchTemplate:
          LaunchTemplateSpecification: {LaunchTemplateId: lt-0123456789abcdef0, Version: '1'}
          Overrides:
            - InstanceRequirements:
                VCpuCount: {Min: 2}
                MemoryMiB: {Min: 4096}
                AllowedInstanceTypes: [m6*]
                ExcludedInstanceTypes: []
                SpotMaxPricePercentageOverLowestPrice: 50
                OnDemandMaxPricePercentageOverLowestPrice: 50
        InstancesDistribution:
          OnDemandAllocationStrategy: lowest-price
          SpotAllocationStrategy: capacity-optimized
  ListsInDifferentSets:
    Type: AWS::AutoScaling::AutoScalingGroup
    Properties:
      MinSize: '2'
      MaxSize: '4'
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      MixedInstancesPolicy:
        LaunchTemplate:
          LaunchTemplateSpecification: {LaunchTemplateId: lt-0123456789abcdef0, Version: '1'}
          Overrides:
            - InstanceRequirements:
                VCpuCount: {Min: 2}
                MemoryMiB: {Min: 4096}
                AllowedInstanceTypes: [m6*]
            - InstanceRequirements:
                VCpuCount: {Min: 2}
                MemoryMiB: {Min: 4096}
                ExcludedInstanceTypes: [m6*]
  PoolsByDefault:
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
        InstancesDistribution:
          SpotInstancePools: 2
  PoolsAtLowestPrice:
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
        InstancesDistribution:
          SpotAllocationStrategy: lowest-price
          SpotInstancePools: 2
  PoolsOutOfRange:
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
        InstancesDistribution:
          SpotAllocationStrategy: capacity-optimized
          SpotInstancePools: 21
  Launch:
    Type: AWS::EC2::LaunchTemplate
    Properties:
      LaunchTemplateData:
        ImageId: resolve:ssm:/images/web
        InstanceType: m6i.large
  Resolved:
    Type: AWS::EC2::LaunchTemplate
    Properties:
      LaunchTemplateData:
        ImageId: '{{resolve:ssm:/images/web}}'
        InstanceType: m6i.large
  AliasWithTypes:
    Type: AWS::AutoScaling::AutoScalingGroup
    Properties:
      MinSize: '2'
      MaxSize: '4'
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      MixedInstancesPolicy:
        LaunchTemplate:
          LaunchTemplateSpecification: {LaunchTemplateId: !Ref Launch, Version: !GetAtt Launch.LatestVersionNumber}
          Overrides:
            - InstanceType: m6i.large
  DynamicReference:
    Type: AWS::AutoScaling::AutoScalingGroup
    Properties:
      MinSize: '2'
      MaxSize: '4'
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      MixedInstancesPolicy:
        LaunchTemplate:
          LaunchTemplateSpecification: {LaunchTemplateId: !Ref Resolved, Version: !GetAtt Resolved.LatestVersionNumber}
          Overrides:
            - InstanceRequirements:
                VCpuCount: {Min: 2}
                MemoryMiB: {Min: 4096}
  OverrideHasItsOwnTemplate:
    Type: AWS::AutoScaling::AutoScalingGroup
    Properties:
      MinSize: '2'
      MaxSize: '4'
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      MixedInstancesPolicy:
        LaunchTemplate:
          LaunchTemplateSpecification: {LaunchTemplateId: !Ref Launch, Version: !GetAtt Launch.LatestVersionNumber}
          Overrides:
            - InstanceRequirements:
                VCpuCount: {Min: 2}
                MemoryMiB: {Min: 4096}
              LaunchTemplateSpecification: {LaunchTemplateId: !Ref Resolved, Version: !GetAtt Resolved.LatestVersionNumber}
