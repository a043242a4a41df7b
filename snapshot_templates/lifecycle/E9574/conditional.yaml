Parameters:
  Env: {Type: String, AllowedValues: [dev, prod], Default: dev}
  Target: {Type: String, Default: 'arn:aws:sns:us-east-1:111122223333:events'}
Conditions:
  IsProd: !Equals [!Ref Env, prod]
Resources:
  TargetInProd:
    Type: AWS::AutoScaling::LifecycleHook
    Properties:
      AutoScalingGroupName: elsewhere
      LifecycleTransition: autoscaling:EC2_INSTANCE_TERMINATING
      NotificationTargetARN: !If [IsProd, arn:aws:sns:us-east-1:111122223333:events, !Ref AWS::NoValue]
      RoleARN: arn:aws:iam::111122223333:role/publish  # expect: E9574
  Together:
    Type: AWS::AutoScaling::LifecycleHook
    Properties:
      AutoScalingGroupName: elsewhere
      LifecycleTransition: autoscaling:EC2_INSTANCE_TERMINATING
      NotificationTargetARN: !If [IsProd, arn:aws:sns:us-east-1:111122223333:events, !Ref AWS::NoValue]
      RoleARN: !If [IsProd, arn:aws:iam::111122223333:role/publish, !Ref AWS::NoValue]
  ByDefault:
    Type: AWS::AutoScaling::LifecycleHook
    Properties:
      AutoScalingGroupName: elsewhere
      LifecycleTransition: autoscaling:EC2_INSTANCE_TERMINATING
      NotificationTargetARN: !Ref Target  # expect: W9574
  HooksApart:
    Type: AWS::AutoScaling::AutoScalingGroup
    Properties:
      MinSize: '2'
      MaxSize: '4'
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate: {LaunchTemplateId: lt-0123456789abcdef0, Version: '1'}
      LifecycleHookSpecificationList:
        - !If
          - IsProd
          - LifecycleHookName: a
            LifecycleTransition: autoscaling:EC2_INSTANCE_TERMINATING
            NotificationTargetARN: arn:aws:sns:us-east-1:111122223333:events
            RoleARN: arn:aws:iam::111122223333:role/publish
          - !Ref AWS::NoValue
        - !If
          - IsProd
          - !Ref AWS::NoValue
          - LifecycleHookName: b
            LifecycleTransition: autoscaling:EC2_INSTANCE_TERMINATING
            NotificationTargetARN: arn:aws:sns:us-east-1:111122223333:events-dev
            RoleARN: arn:aws:iam::111122223333:role/publish
