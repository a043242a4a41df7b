Parameters:
  Env: {Type: String, AllowedValues: [dev, prod], Default: dev}
  Warmup: {Type: Number, Default: 0}
Conditions:
  IsProd: !Equals [!Ref Env, prod]
Resources:
  WarmupOnlyInProd:
    Type: AWS::AutoScaling::AutoScalingGroup
    UpdatePolicy:
      AutoScalingInstanceRefresh:  # expect: I9528
        Strategy: Rolling
    Properties:
      MinSize: '2'
      MaxSize: '4'
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate: {LaunchTemplateId: lt-0123456789abcdef0, Version: '1'}
      DefaultInstanceWarmup: !If [IsProd, 300, !Ref AWS::NoValue]
  AtDefault:
    Type: AWS::AutoScaling::AutoScalingGroup
    UpdatePolicy:
      AutoScalingInstanceRefresh:
        Strategy: Rolling
        Preferences:
          InstanceWarmup: !Ref Warmup  # expect: I9528
    Properties:
      MinSize: '2'
      MaxSize: '4'
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate: {LaunchTemplateId: lt-0123456789abcdef0, Version: '1'}
