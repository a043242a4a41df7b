Parameters:
  Env: {Type: String, AllowedValues: [dev, prod], Default: dev}
Conditions:
  IsProd: !Equals [!Ref Env, prod]
Resources:
  NotYetMovedInProd:
    Type: AWS::AutoScaling::AutoScalingGroup
    UpdatePolicy:
      AutoScalingInstanceRefresh:
        Strategy: Rolling
    Properties:
      MinSize: '2'
      MaxSize: '4'
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchConfigurationName: !If [IsProd, web-v1, !Ref AWS::NoValue]  # expect: W9529
      LaunchTemplate: !If [IsProd, !Ref AWS::NoValue, {LaunchTemplateId: lt-0123456789abcdef0, Version: '1'}]
