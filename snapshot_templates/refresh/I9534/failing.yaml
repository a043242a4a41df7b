Resources:
  Web:
    Type: AWS::AutoScaling::AutoScalingGroup
    UpdatePolicy:
      AutoScalingInstanceRefresh:
        Strategy: Rolling
        Preferences:
          AlarmSpecification:
            Alarms:
              - !Ref ByDefault
              - !Ref Written
              - web-errors
              - !Sub ${AWS::StackName}-errors
              - !Ref Math
    Properties:
      MinSize: '2'
      MaxSize: '4'
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate: {LaunchTemplateId: lt-0123456789abcdef0, Version: '1'}
  ByDefault:
    Type: AWS::CloudWatch::Alarm
    Properties:  # expect: I9534
      Namespace: Web
      MetricName: Errors
      Statistic: Sum
      Period: 60
      EvaluationPeriods: 2
      Threshold: 10
      ComparisonOperator: GreaterThanThreshold
  Written:
    Type: AWS::CloudWatch::Alarm
    Properties:
      Namespace: Web
      MetricName: Errors
      Statistic: Sum
      Period: 60
      EvaluationPeriods: 2
      Threshold: 10
      ComparisonOperator: GreaterThanThreshold
      TreatMissingData: missing  # expect: I9534
  Named:
    Type: AWS::CloudWatch::Alarm
    Properties:  # expect: I9534
      Namespace: Web
      MetricName: Errors
      Statistic: Sum
      Period: 60
      EvaluationPeriods: 2
      Threshold: 10
      ComparisonOperator: GreaterThanThreshold
      AlarmName: web-errors
  BuiltName:
    Type: AWS::CloudWatch::Alarm
    Properties:  # expect: I9534
      Namespace: Web
      MetricName: Errors
      Statistic: Sum
      Period: 60
      EvaluationPeriods: 2
      Threshold: 10
      ComparisonOperator: GreaterThanThreshold
      AlarmName: !Join ['-', [!Ref AWS::StackName, errors]]
  Math:
    Type: AWS::CloudWatch::Alarm
    Properties:  # expect: I9534
      Metrics:
        - {Id: total, Expression: errors * 2}
        - Id: errors
          ReturnData: false
          MetricStat: {Metric: {Namespace: Web, MetricName: Errors}, Period: 60, Stat: Sum}
      EvaluationPeriods: 2
      Threshold: 10
      ComparisonOperator: GreaterThanThreshold
