Parameters:
  Env: {Type: String, AllowedValues: [dev, prod], Default: dev}
  Zero: {Type: Number, Default: 0}
Conditions:
  IsProd: !Equals [!Ref Env, prod]
Resources:
  SignalsInProd:
    Type: AWS::AutoScaling::AutoScalingGroup
    UpdatePolicy:
      AutoScalingRollingUpdate:
        MinInstancesInService: 2
        PauseTime: PT5M
        WaitOnResourceSignals: !If [IsProd, true, false]
        MinSuccessfulInstancesPercent: 80  # expect: W9515
    Properties:
      MinSize: '2'
      MaxSize: '4'
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate: {LaunchTemplateId: lt-0123456789abcdef0, Version: '1'}
  ByDefault:
    Type: AWS::AutoScaling::AutoScalingGroup
    UpdatePolicy:
      AutoScalingRollingUpdate:
        MinInstancesInService: 2
        WaitOnResourceSignals: true
        MinSuccessfulInstancesPercent: !Ref Zero  # expect: W9515
    Properties:
      MinSize: '2'
      MaxSize: '4'
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate: {LaunchTemplateId: lt-0123456789abcdef0, Version: '1'}
