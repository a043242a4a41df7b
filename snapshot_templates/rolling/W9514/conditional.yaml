Parameters:
  Env: {Type: String, AllowedValues: [dev, prod], Default: dev}
  NoPause: {Type: String, Default: PT0S}
Mappings:
  Sizes:
    dev: {Size: '1'}
    prod: {Size: '6'}
Conditions:
  IsProd: !Equals [!Ref Env, prod]
Resources:
  LargeInProd:
    Type: AWS::AutoScaling::AutoScalingGroup
    UpdatePolicy:
      AutoScalingRollingUpdate:  # expect: W9514
        MinInstancesInService: 1
    Properties:
      MinSize: !FindInMap [Sizes, !Ref Env, Size]
      MaxSize: '8'
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate: {LaunchTemplateId: lt-0123456789abcdef0, Version: '1'}
  HookInProd:
    Type: AWS::AutoScaling::AutoScalingGroup
    UpdatePolicy:
      AutoScalingRollingUpdate:  # expect: W9514
        MinInstancesInService: 2
    Properties:
      MinSize: '2'
      MaxSize: '4'
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate: {LaunchTemplateId: lt-0123456789abcdef0, Version: '1'}
  HookInProdHook:
    Type: AWS::AutoScaling::LifecycleHook
    Condition: IsProd
    Properties:
      AutoScalingGroupName: !Ref HookInProd
      LifecycleTransition: autoscaling:EC2_INSTANCE_LAUNCHING
  InlineInProd:
    Type: AWS::AutoScaling::AutoScalingGroup
    UpdatePolicy:
      AutoScalingRollingUpdate:  # expect: W9514
        MinInstancesInService: 2
    Properties:
      MinSize: '2'
      MaxSize: '4'
      LifecycleHookSpecificationList:
        - !If
          - IsProd
          - {LifecycleHookName: boot, LifecycleTransition: 'autoscaling:EC2_INSTANCE_LAUNCHING'}
          - !Ref AWS::NoValue
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate: {LaunchTemplateId: lt-0123456789abcdef0, Version: '1'}
  ByDefault:
    Type: AWS::AutoScaling::AutoScalingGroup
    UpdatePolicy:
      AutoScalingRollingUpdate:
        MinInstancesInService: 2
        PauseTime: !Ref NoPause  # expect: W9514
    Properties:
      MinSize: '2'
      MaxSize: '4'
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate: {LaunchTemplateId: lt-0123456789abcdef0, Version: '1'}
