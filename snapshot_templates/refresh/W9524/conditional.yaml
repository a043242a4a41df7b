Parameters:
  Env: {Type: String, AllowedValues: [dev, prod], Default: dev}
  Steps: {Type: CommaDelimitedList, Default: '10,50'}
Conditions:
  IsProd: !Equals [!Ref Env, prod]
Resources:
  HundredOnlyInDev:
    Type: AWS::AutoScaling::AutoScalingGroup
    UpdatePolicy:
      AutoScalingInstanceRefresh:
        Strategy: Rolling
        Preferences:
          CheckpointPercentages: [10, !If [IsProd, !Ref AWS::NoValue, 100]]  # expect: W9524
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
          CheckpointPercentages: !Ref Steps  # expect: W9524
    Properties:
      MinSize: '2'
      MaxSize: '4'
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate: {LaunchTemplateId: lt-0123456789abcdef0, Version: '1'}
