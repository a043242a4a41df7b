Resources:
  Weights:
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
            - InstanceType: m6a.large  # expect: E9564
            - InstanceType: m5.large
  Both:
    Type: AWS::AutoScaling::AutoScalingGroup
    Properties:
      MinSize: '2'
      MaxSize: '4'
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      MixedInstancesPolicy:
        LaunchTemplate:
          LaunchTemplateSpecification: {LaunchTemplateId: lt-0123456789abcdef0, Version: '1'}
          Overrides:
            - InstanceType: m6i.large  # expect: E9564
              InstanceRequirements:
                VCpuCount: {Min: 2}
                MemoryMiB: {Min: 4096}
  Priorities:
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
        InstancesDistribution:
          OnDemandAllocationStrategy: prioritized  # expect: E9564
          SpotAllocationStrategy: capacity-optimized-prioritized  # expect: E9564
  Pools:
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
          SpotAllocationStrategy: price-capacity-optimized
          SpotInstancePools: '2'  # expect: E9564
  Lists:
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
                ExcludedInstanceTypes: [m6a.*]  # expect: E9564
  Prices:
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
                SpotMaxPricePercentageOverLowestPrice: 50  # expect: E9564
                MaxSpotPriceAsPercentageOfOptimalOnDemandPrice: 80
  Launch:
    Type: AWS::EC2::LaunchTemplate
    Properties:
      LaunchTemplateData:
        ImageId: resolve:ssm:/images/web  # expect: E9564
        InstanceType: m6i.large
  Alias:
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
