Parameters:
  Env: {Type: String, AllowedValues: [dev, prod], Default: dev}
Conditions:
  IsProd: !Equals [!Ref Env, prod]
Resources:
  CooldownInProd:
    Type: AWS::AutoScaling::ScalingPolicy
    Properties:
      AutoScalingGroupName: elsewhere
      PolicyType: TargetTrackingScaling
      TargetTrackingConfiguration:
        PredefinedMetricSpecification: {PredefinedMetricType: ASGAverageCPUUtilization}
        TargetValue: 60
      Cooldown: !If [IsProd, '300', !Ref AWS::NoValue]  # expect: I9575
  Together:
    Type: AWS::AutoScaling::ScalingPolicy
    Properties:
      AutoScalingGroupName: elsewhere
      PolicyType: !If [IsProd, StepScaling, SimpleScaling]
      AdjustmentType: ChangeInCapacity
      Cooldown: !If [IsProd, !Ref AWS::NoValue, '60']
      EstimatedInstanceWarmup: !If [IsProd, 60, !Ref AWS::NoValue]
