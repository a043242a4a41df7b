Parameters:
  Env: {Type: String, AllowedValues: [dev, prod], Default: dev}
  Floor: {Type: Number, Default: 90}
Mappings:
  Floors:
    dev: {Percent: 0}
    prod: {Percent: 100}
Conditions:
  IsProd: !Equals [!Ref Env, prod]
Resources:
  LowInDev:
    Type: AWS::AutoScaling::AutoScalingGroup
    UpdatePolicy:
      AutoScalingInstanceRefresh:
        Strategy: Rolling
        Preferences:
          MinHealthyPercentage: !If [IsProd, 100, 50]
          MaxHealthyPercentage: 200  # expect: E9521
    Properties:
      MinSize: '2'
      MaxSize: '4'
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate: {LaunchTemplateId: lt-0123456789abcdef0, Version: '1'}
  Mapped:
    Type: AWS::AutoScaling::AutoScalingGroup
    UpdatePolicy:
      AutoScalingInstanceRefresh:
        Strategy: Rolling
        Preferences:
          MinHealthyPercentage: !FindInMap [Floors, !Ref Env, Percent]
          MaxHealthyPercentage: 150  # expect: E9521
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
          MinHealthyPercentage: !Ref Floor
          MaxHealthyPercentage: 200  # expect: W9521
    Properties:
      MinSize: '2'
      MaxSize: '4'
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate: {LaunchTemplateId: lt-0123456789abcdef0, Version: '1'}
