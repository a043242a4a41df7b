Parameters:
  Metric: {Type: String, Default: NetworkIn}
  Env: {Type: String, AllowedValues: [test, prod]}
Conditions:
  IsProd: !Equals [!Ref Env, prod]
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
            - !If [IsProd, GroupSize, GroupMinSize]  # expect: E9509
            - !Ref Metric  # expect: W9509
