# cfn-lint rejects this undefined condition.
Resources:
  Undefined:
    Type: AWS::AutoScaling::AutoScalingGroup
    UpdatePolicy:
      AutoScalingInstanceRefresh: !If [Missing, {Strategy: Rolling}, !Ref AWS::NoValue]
      AutoScalingRollingUpdate: {MaxBatchSize: 1}
    Properties:
      MinSize: '2'
      MaxSize: '4'
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate: {LaunchTemplateId: lt-0123456789abcdef0, Version: '1'}
