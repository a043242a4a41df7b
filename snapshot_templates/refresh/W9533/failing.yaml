Resources:
  Attributes:
    Type: AWS::AutoScaling::AutoScalingGroup
    UpdatePolicy:
      AutoScalingInstanceRefresh:
        Strategy: Rolling
        Preferences:
          AlarmSpecification:
            Alarms:
              - !GetAtt Errors.Arn  # expect: W9533
              - Fn::GetAtt: [Either, Arn]  # expect: W9533
              - !Sub ${Errors.Arn}  # expect: W9533
    Properties:
      MinSize: '2'
      MaxSize: '4'
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate: {LaunchTemplateId: lt-0123456789abcdef0, Version: '1'}
  Text:
    Type: AWS::AutoScaling::AutoScalingGroup
    UpdatePolicy:
      AutoScalingInstanceRefresh:
        Strategy: Rolling
        Preferences:
          AlarmSpecification:
            Alarms:
              - arn:aws:cloudwatch:us-east-1:123456789012:alarm:errors  # expect: W9533
              - !Sub arn:${AWS::Partition}:cloudwatch:${AWS::Region}:${AWS::AccountId}:alarm:${Errors}  # expect: W9533
              - !Join [':', [arn, aws-cn, cloudwatch, !Ref AWS::Region, !Ref AWS::AccountId, alarm, errors]]  # expect: W9533
    Properties:
      MinSize: '2'
      MaxSize: '4'
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate: {LaunchTemplateId: lt-0123456789abcdef0, Version: '1'}
  Errors:
    Type: AWS::CloudWatch::Alarm
    Properties:
      Namespace: Web
      MetricName: Errors
      Statistic: Sum
      Period: 60
      EvaluationPeriods: 2
      Threshold: 10
      ComparisonOperator: GreaterThanThreshold
  Either:
    Type: AWS::CloudWatch::CompositeAlarm
    Properties: {AlarmName: either, AlarmRule: !Sub 'ALARM(${Errors})'}
