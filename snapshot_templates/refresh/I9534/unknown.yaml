Parameters:
  Open: {Type: String}
  AlarmName: {Type: String}
Resources:
  Web:
    Type: AWS::AutoScaling::AutoScalingGroup
    UpdatePolicy:
      AutoScalingInstanceRefresh:
        Strategy: Rolling
        Preferences:
          AlarmSpecification:
            Alarms:
              - !Ref OpenTreatment
              - !Ref OpenExpression
              - !Ref AlarmName
    Properties:
      MinSize: '2'
      MaxSize: '4'
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate: {LaunchTemplateId: lt-0123456789abcdef0, Version: '1'}
  OpenTreatment:
    Type: AWS::CloudWatch::Alarm
    Properties:
      Namespace: Web
      MetricName: Errors
      Statistic: Sum
      Period: 60
      EvaluationPeriods: 2
      Threshold: 10
      ComparisonOperator: GreaterThanThreshold
      TreatMissingData: !Ref Open
  OpenExpression:
    Type: AWS::CloudWatch::Alarm
    Properties:
      Metrics:
        - {Id: total, Expression: !Ref Open}
        - Id: errors
          ReturnData: false
          MetricStat: {Metric: {Namespace: Web, MetricName: Errors}, Period: 60, Stat: Sum}
      EvaluationPeriods: 2
      Threshold: 10
      ComparisonOperator: GreaterThanThreshold
  Named:
    Type: AWS::CloudWatch::Alarm
    Properties:
      Namespace: Web
      MetricName: Errors
      Statistic: Sum
      Period: 60
      EvaluationPeriods: 2
      Threshold: 10
      ComparisonOperator: GreaterThanThreshold
      AlarmName: errors
