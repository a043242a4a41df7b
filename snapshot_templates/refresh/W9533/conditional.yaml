Parameters:
  Env: {Type: String, AllowedValues: [dev, prod], Default: dev}
  Alarm: {Type: String, Default: 'arn:aws:cloudwatch:us-east-1:123456789012:alarm:latency'}
Conditions:
  IsProd: !Equals [!Ref Env, prod]
Resources:
  OnlyInProd:
    Type: AWS::AutoScaling::AutoScalingGroup
    UpdatePolicy:
      AutoScalingInstanceRefresh:
        Strategy: Rolling
        Preferences:
          AlarmSpecification:
            Alarms:
              - !If [IsProd, !GetAtt Errors.Arn, !Ref AWS::NoValue]  # expect: W9533
              - errors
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
          AlarmSpecification:
            Alarms:
              - !Ref Alarm  # expect: W9533
    Properties:
      MinSize: '2'
      MaxSize: '4'
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate: {LaunchTemplateId: lt-0123456789abcdef0, Version: '1'}
  Errors:
    Type: AWS::CloudWatch::Alarm
    Condition: IsProd
    Properties:
      Namespace: Web
      MetricName: Errors
      Statistic: Sum
      Period: 60
      EvaluationPeriods: 2
      Threshold: 10
      ComparisonOperator: GreaterThanThreshold
