Parameters:
  Metric: {Type: String}
Resources:
  Web:
    Type: AWS::AutoScaling::AutoScalingGroup
    Properties:
      MinSize: '2'
      MaxSize: '4'
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate: {LaunchTemplateId: lt-0123456789abcdef0, Version: '1'}
      MetricsCollection:
        - Granularity: 1Minute
          Metrics:
            - !Ref Metric
            - !Sub Group${Metric}
