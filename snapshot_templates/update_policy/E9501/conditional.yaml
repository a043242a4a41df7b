Parameters:
  Env: {Type: String, AllowedValues: [dev, staging, prod], Default: dev}
  Mode: {Type: String}
Conditions:
  IsProd: !Equals [!Ref Env, prod]
  Rolls: !Equals [!Ref Mode, rolling]
Resources:
  OneConditional:
    Type: AWS::AutoScaling::AutoScalingGroup
    UpdatePolicy:
      AutoScalingInstanceRefresh: !If [IsProd, {Strategy: Rolling}, !Ref AWS::NoValue]
      AutoScalingRollingUpdate: {MaxBatchSize: 1}  # expect: E9501
    Properties:
      MinSize: '2'
      MaxSize: '4'
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate: {LaunchTemplateId: lt-0123456789abcdef0, Version: '1'}
  Independent:
    Type: AWS::AutoScaling::AutoScalingGroup
    UpdatePolicy:
      AutoScalingInstanceRefresh: !If [IsProd, !Ref AWS::NoValue, {Strategy: Rolling}]
      AutoScalingRollingUpdate: !If [Rolls, {MaxBatchSize: 1}, !Ref AWS::NoValue]  # expect: E9501
    Properties:
      MinSize: '2'
      MaxSize: '4'
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate: {LaunchTemplateId: lt-0123456789abcdef0, Version: '1'}
  WholePolicy:
    Type: AWS::AutoScaling::AutoScalingGroup
    UpdatePolicy: !If
      - IsProd
      - AutoScalingInstanceRefresh: {Strategy: Rolling}
        AutoScalingRollingUpdate: {MaxBatchSize: 1}  # expect: E9501
      - !Ref AWS::NoValue
    Properties:
      MinSize: '2'
      MaxSize: '4'
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate: {LaunchTemplateId: lt-0123456789abcdef0, Version: '1'}
