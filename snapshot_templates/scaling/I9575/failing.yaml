Resources:
  Tracking:
    Type: AWS::AutoScaling::ScalingPolicy
    Properties:
      AutoScalingGroupName: elsewhere
      PolicyType: TargetTrackingScaling
      TargetTrackingConfiguration:
        PredefinedMetricSpecification: {PredefinedMetricType: ASGAverageCPUUtilization}
        TargetValue: 60
      Cooldown: '300'  # expect: I9575
      AdjustmentType: ChangeInCapacity  # expect: I9575
  Step:
    Type: AWS::AutoScaling::ScalingPolicy
    Properties:
      AutoScalingGroupName: elsewhere
      PolicyType: StepScaling
      AdjustmentType: ChangeInCapacity
      StepAdjustments: [{MetricIntervalLowerBound: 0, ScalingAdjustment: 1}]
      Cooldown: 60  # expect: I9575
      ScalingAdjustment: 1  # expect: I9575
  Simple:
    Type: AWS::AutoScaling::ScalingPolicy
    Properties:
      AutoScalingGroupName: elsewhere
      PolicyType: SimpleScaling
      AdjustmentType: ChangeInCapacity
      ScalingAdjustment: 1
      EstimatedInstanceWarmup: 300  # expect: I9575
      MetricAggregationType: Average  # expect: I9575
  TypeForgotten:  # E9900 alone reports this
    Type: AWS::AutoScaling::ScalingPolicy
    Properties:
      AutoScalingGroupName: elsewhere
      TargetTrackingConfiguration:
        PredefinedMetricSpecification: {PredefinedMetricType: ASGAverageCPUUtilization}
        TargetValue: 60
      EstimatedInstanceWarmup: 300
