Parameters:
  Env: {Type: String, AllowedValues: [dev, prod], Default: dev}
  Enabled: {Type: String, Default: 'true'}
Conditions:
  IsProd: !Equals [!Ref Env, prod]
Resources:
  InProd:
    Type: AWS::AutoScaling::AutoScalingGroup
    UpdatePolicy:
      AutoScalingRollingUpdate:  # expect: I9505
        MinInstancesInService: 2
        PauseTime: PT5M
      AutoScalingReplacingUpdate: {WillReplace: !If [IsProd, true, false]}
    Properties:
      MinSize: '2'
      MaxSize: '4'
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate: {LaunchTemplateId: lt-0123456789abcdef0, Version: '1'}
  ByDefault:
    Type: AWS::AutoScaling::AutoScalingGroup
    UpdatePolicy:
      AutoScalingRollingUpdate:  # expect: I9505
        MinInstancesInService: 2
        PauseTime: PT5M
      AutoScalingReplacingUpdate: {WillReplace: !Ref Enabled}
    Properties:
      MinSize: '2'
      MaxSize: '4'
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate: {LaunchTemplateId: lt-0123456789abcdef0, Version: '1'}
