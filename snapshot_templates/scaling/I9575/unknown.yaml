Parameters:
  Kind: {Type: String}
Resources:
  AnyType:
    Type: AWS::AutoScaling::ScalingPolicy
    Properties:
      AutoScalingGroupName: elsewhere
      PolicyType: !Ref Kind
      TargetTrackingConfiguration:
        PredefinedMetricSpecification: {PredefinedMetricType: ASGAverageCPUUtilization}
        TargetValue: 60
      Cooldown: '300'
      EstimatedInstanceWarmup: 300
