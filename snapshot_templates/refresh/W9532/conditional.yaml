Parameters:
  Env: {Type: String, AllowedValues: [dev, prod], Default: dev}
  Strategy: {Type: String, Default: ReplaceRootVolume}
Conditions:
  IsProd: !Equals [!Ref Env, prod]
Resources:
  BalancedInProd:
    Type: AWS::AutoScaling::AutoScalingGroup
    UpdatePolicy:
      AutoScalingInstanceRefresh:
        Strategy: ReplaceRootVolume  # expect: W9532
    Properties:
      MinSize: '2'
      MaxSize: '4'
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      MixedInstancesPolicy:
        LaunchTemplate:
          LaunchTemplateSpecification: {LaunchTemplateId: lt-0123456789abcdef0, Version: '1'}
          Overrides:
            - InstanceType: m6i.large
              ImageId: ami-0123456789abcdef0
      LoadBalancerNames: !If [IsProd, [web], !Ref AWS::NoValue]
  AtDefault:
    Type: AWS::AutoScaling::AutoScalingGroup
    UpdatePolicy:
      AutoScalingInstanceRefresh:
        Strategy: !Ref Strategy  # expect: W9532
    Properties:
      MinSize: '2'
      MaxSize: '4'
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate: {LaunchTemplateId: lt-0123456789abcdef0, Version: '1'}
