Parameters:
  Env: {Type: String, AllowedValues: [dev, prod], Default: dev}
  Delay: {Type: Number, Default: 86400}
Conditions:
  IsProd: !Equals [!Ref Env, prod]
Resources:
  LongInProd:
    Type: AWS::AutoScaling::AutoScalingGroup
    UpdatePolicy:
      AutoScalingInstanceRefresh:
        Strategy: Rolling
        Preferences:
          BakeTime: !If [IsProd, 172800, 600]  # expect: W9525
    Properties:
      MinSize: '2'
      MaxSize: '4'
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate: {LaunchTemplateId: lt-0123456789abcdef0, Version: '1'}
  AtDefault:
    Type: AWS::AutoScaling::AutoScalingGroup
    UpdatePolicy:
      AutoScalingInstanceRefresh:
        Strategy: Rolling
        Preferences:
          CheckpointPercentages: [25, 50, 100]
          CheckpointDelay: !Ref Delay  # expect: W9525
    Properties:
      MinSize: '2'
      MaxSize: '4'
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate: {LaunchTemplateId: lt-0123456789abcdef0, Version: '1'}
