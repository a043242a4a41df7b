Parameters:
  Env: {Type: String, AllowedValues: [dev, prod], Default: dev}
  Share: {Type: Number, Default: 50}
Conditions:
  IsProd: !Equals [!Ref Env, prod]
Resources:
  SpotInDev:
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
          OnDemandPercentageAboveBaseCapacity: !If [IsProd, 100, 0]  # expect: E9567
  SpotInDevPool:
    Type: AWS::AutoScaling::WarmPool
    Properties:
      AutoScalingGroupName: !Ref SpotInDev
  PoolOnlyInProd:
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
          OnDemandPercentageAboveBaseCapacity: !If [IsProd, 100, 0]
  PoolOnlyInProdPool:
    Type: AWS::AutoScaling::WarmPool
    Condition: IsProd
    Properties:
      AutoScalingGroupName: !Ref PoolOnlyInProd
  ByDefault:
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
          OnDemandPercentageAboveBaseCapacity: !Ref Share  # expect: W9567
  ByDefaultPool:
    Type: AWS::AutoScaling::WarmPool
    Properties:
      AutoScalingGroupName: !Ref ByDefault
