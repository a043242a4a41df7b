Parameters:
  Env: {Type: String, AllowedValues: [test, prod]}
Conditions:
  IsProd: !Equals [!Ref Env, prod]
  IsTest: !Not [!Condition IsProd]
Resources:
  Web:
    Type: AWS::AutoScaling::AutoScalingGroup
    Properties:
      MinSize: '2'
      MaxSize: '4'
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate: {LaunchTemplateId: lt-0123456789abcdef0, Version: '1'}
      LifecycleHookSpecificationList:
        - LifecycleTransition: 'autoscaling:EC2_INSTANCE_TERMINATING'
          LifecycleHookName: drain
        - LifecycleTransition: 'autoscaling:EC2_INSTANCE_TERMINATING'
          LifecycleHookName: !If [IsProd, drain, logs]  # expect: E9922
  Test:
    Type: AWS::AutoScaling::LifecycleHook
    Condition: IsTest
    Properties:
      AutoScalingGroupName: !Ref Web
      LifecycleTransition: 'autoscaling:EC2_INSTANCE_TERMINATING'
      LifecycleHookName: backup
  Prod:
    Type: AWS::AutoScaling::LifecycleHook
    Condition: IsProd
    Properties:
      AutoScalingGroupName: !Ref Web
      LifecycleTransition: 'autoscaling:EC2_INSTANCE_TERMINATING'
      LifecycleHookName: backup
