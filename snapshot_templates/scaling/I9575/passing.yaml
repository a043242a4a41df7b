Resources:
  Tracking:
    Type: AWS::AutoScaling::ScalingPolicy
    Properties:
      AutoScalingGroupName: elsewhere
      PolicyType: TargetTrackingScaling
      TargetTrackingConfiguration:
        PredefinedMetricSpecification: {PredefinedMetricType: ASGAverageCPUUtilization}
        TargetValue: 60
      EstimatedInstanceWarmup: 300
  Step:
    Type: AWS::AutoScaling::ScalingPolicy
    Properties:
      AutoScalingGroupName: elsewhere
      PolicyType: StepScaling
      AdjustmentType: PercentChangeInCapacity
      StepAdjustments: [{MetricIntervalLowerBound: 0, ScalingAdjustment: 1}]
      EstimatedInstanceWarmup: 300
      MetricAggregationType: Maximum
      MinAdjustmentMagnitude: 1
  Simple:
    Type: AWS::AutoScaling::ScalingPolicy
    Properties:
      AutoScalingGroupName: elsewhere
      PolicyType: SimpleScaling
      AdjustmentType: ChangeInCapacity
      ScalingAdjustment: 1
      Cooldown: '60'
  SimpleByDefault:
    Type: AWS::AutoScaling::ScalingPolicy
    Properties:
      AutoScalingGroupName: elsewhere
      AdjustmentType: ChangeInCapacity
      ScalingAdjustment: -1
      Cooldown: '60'
  Removed:
    Type: AWS::AutoScaling::ScalingPolicy
    Properties:
      AutoScalingGroupName: elsewhere
      PolicyType: TargetTrackingScaling
      TargetTrackingConfiguration:
        PredefinedMetricSpecification: {PredefinedMetricType: ASGAverageCPUUtilization}
        TargetValue: 60
      Cooldown: !Ref AWS::NoValue
  NoSteps:
    Type: AWS::AutoScaling::ScalingPolicy
    Properties:
      AutoScalingGroupName: elsewhere
      PolicyType: TargetTrackingScaling
      TargetTrackingConfiguration:
        PredefinedMetricSpecification: {PredefinedMetricType: ASGAverageCPUUtilization}
        TargetValue: 60
      StepAdjustments: []
