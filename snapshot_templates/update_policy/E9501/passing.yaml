Parameters:
  Env: {Type: String, AllowedValues: [dev, staging, prod], Default: dev}
  Canary: {Type: String, Default: 'no'}
Rules:
  NoCanaryInProd:
    RuleCondition: !Equals [!Ref Env, prod]
    Assertions:
      - Assert: !Contains [['no', 'off'], !Ref Canary]
Conditions:
  IsProd: !Equals [!Ref Env, prod]
  IsDev: !Equals [!Ref Env, dev]
  HasCanary: !Equals [!Ref Canary, 'yes']
  NamedProd: !Equals [!Sub '${Env}-web', prod-web]
Resources:
  Staged:
    Type: AWS::AutoScaling::AutoScalingGroup
    UpdatePolicy:
      AutoScalingInstanceRefresh: !If [IsProd, {Strategy: Rolling}, !Ref AWS::NoValue]
      AutoScalingRollingUpdate: !If [IsProd, !Ref AWS::NoValue, {MaxBatchSize: 1}]
    Properties:
      MinSize: '2'
      MaxSize: '4'
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate: {LaunchTemplateId: lt-0123456789abcdef0, Version: '1'}
  TwoValues:
    Type: AWS::AutoScaling::AutoScalingGroup
    UpdatePolicy:
      AutoScalingInstanceRefresh: !If [IsProd, {Strategy: Rolling}, !Ref AWS::NoValue]
      AutoScalingRollingUpdate: !If [IsDev, {MaxBatchSize: 1}, !Ref AWS::NoValue]
    Properties:
      MinSize: '2'
      MaxSize: '4'
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate: {LaunchTemplateId: lt-0123456789abcdef0, Version: '1'}
  ThroughSub:
    Type: AWS::AutoScaling::AutoScalingGroup
    UpdatePolicy:
      AutoScalingInstanceRefresh: !If [IsProd, {Strategy: Rolling}, !Ref AWS::NoValue]
      AutoScalingRollingUpdate: !If [NamedProd, !Ref AWS::NoValue, {MaxBatchSize: 1}]
    Properties:
      MinSize: '2'
      MaxSize: '4'
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate: {LaunchTemplateId: lt-0123456789abcdef0, Version: '1'}
  OwnCondition:
    Type: AWS::AutoScaling::AutoScalingGroup
    Condition: IsDev
    UpdatePolicy:
      AutoScalingInstanceRefresh: !If [IsProd, {Strategy: Rolling}, !Ref AWS::NoValue]
      AutoScalingRollingUpdate: {MaxBatchSize: 1}
    Properties:
      MinSize: '2'
      MaxSize: '4'
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate: {LaunchTemplateId: lt-0123456789abcdef0, Version: '1'}
  Asserted:
    Type: AWS::AutoScaling::AutoScalingGroup
    UpdatePolicy:
      AutoScalingInstanceRefresh: !If [IsProd, {Strategy: Rolling}, !Ref AWS::NoValue]
      AutoScalingRollingUpdate: !If [HasCanary, {MaxBatchSize: 1}, !Ref AWS::NoValue]
    Properties:
      MinSize: '2'
      MaxSize: '4'
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate: {LaunchTemplateId: lt-0123456789abcdef0, Version: '1'}
