Parameters:
  Env: {Type: String, AllowedValues: [dev, prod], Default: dev}
Conditions:
  IsProd: !Equals [!Ref Env, prod]
Resources:
  HookOnlyInProd:
    Type: AWS::AutoScaling::AutoScalingGroup
    CreationPolicy: {ResourceSignal: {Count: 2, Timeout: PT15M}}
    UpdatePolicy:
      AutoScalingInstanceRefresh:  # expect: W9527
        Strategy: Rolling
    Properties:
      MinSize: '2'
      MaxSize: '4'
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate: {LaunchTemplateId: lt-0123456789abcdef0, Version: '1'}
  Hook:
    Type: AWS::AutoScaling::LifecycleHook
    Condition: IsProd
    Properties:
      AutoScalingGroupName: !Ref HookOnlyInProd
      LifecycleTransition: autoscaling:EC2_INSTANCE_LAUNCHING
  AlarmOnlyInProd:
    Type: AWS::AutoScaling::AutoScalingGroup
    CreationPolicy: {ResourceSignal: {Count: 2, Timeout: PT15M}}
    UpdatePolicy:
      AutoScalingInstanceRefresh:  # expect: W9527
        Strategy: Rolling
        Preferences:
          AlarmSpecification: !If [IsProd, {Alarms: [errors]}, !Ref AWS::NoValue]
    Properties:
      MinSize: '2'
      MaxSize: '4'
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate: {LaunchTemplateId: lt-0123456789abcdef0, Version: '1'}
  RefreshOnlyInProd:
    Type: AWS::AutoScaling::AutoScalingGroup
    CreationPolicy: {ResourceSignal: {Count: 2, Timeout: PT15M}}
    UpdatePolicy: !If
      - IsProd
      - AutoScalingInstanceRefresh: {Strategy: Rolling}  # expect: W9527
      - AutoScalingRollingUpdate: {WaitOnResourceSignals: true}
    Properties:
      MinSize: '2'
      MaxSize: '4'
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate: {LaunchTemplateId: lt-0123456789abcdef0, Version: '1'}
