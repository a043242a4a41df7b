Parameters:
  Env: {Type: String, AllowedValues: [dev, prod], Default: dev}
  Strategy: {Type: String, Default: capacity-optimized}
Conditions:
  IsProd: !Equals [!Ref Env, prod]
Resources:
  WeightInOneBranch:
    Type: AWS::AutoScaling::AutoScalingGroup
    Properties:
      MinSize: '2'
      MaxSize: '4'
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      MixedInstancesPolicy:
        LaunchTemplate:
          LaunchTemplateSpecification: {LaunchTemplateId: lt-0123456789abcdef0, Version: '1'}
          Overrides:
            - !If [IsProd, {InstanceType: m6i.large, WeightedCapacity: 2}, !Ref AWS::NoValue]
            - InstanceType: m6a.large  # expect: E9564
  WeightsTogether:
    Type: AWS::AutoScaling::AutoScalingGroup
    Properties:
      MinSize: '2'
      MaxSize: '4'
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      MixedInstancesPolicy:
        LaunchTemplate:
          LaunchTemplateSpecification: {LaunchTemplateId: lt-0123456789abcdef0, Version: '1'}
          Overrides:
            - {InstanceType: m6i.large, WeightedCapacity: !If [IsProd, 1, !Ref AWS::NoValue]}
            - {InstanceType: m6a.large, WeightedCapacity: !If [IsProd, 2, !Ref AWS::NoValue]}
  OverridesApart:
    Type: AWS::AutoScaling::AutoScalingGroup
    Properties:
      MinSize: '2'
      MaxSize: '4'
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      MixedInstancesPolicy:
        LaunchTemplate:
          LaunchTemplateSpecification: {LaunchTemplateId: lt-0123456789abcdef0, Version: '1'}
          Overrides:
            - !If [IsProd, {InstanceType: m6i.large, WeightedCapacity: 2}, !Ref AWS::NoValue]
            - !If [IsProd, !Ref AWS::NoValue, {InstanceType: m6a.large}]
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
          SpotAllocationStrategy: !Ref Strategy
          SpotInstancePools: 2  # expect: W9564
  PoolsApart:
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
          SpotAllocationStrategy: !If [IsProd, capacity-optimized, lowest-price]
          SpotInstancePools: !If [IsProd, !Ref AWS::NoValue, 2]
