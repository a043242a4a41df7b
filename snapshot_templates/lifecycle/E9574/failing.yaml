Resources:
  Topic:
    Type: AWS::SNS::Topic
  Queue:
    Type: AWS::SQS::Queue
  ToTopic:
    Type: AWS::AutoScaling::LifecycleHook
    Properties:
      AutoScalingGroupName: elsewhere
      LifecycleTransition: autoscaling:EC2_INSTANCE_TERMINATING
      NotificationTargetARN: !Ref Topic  # expect: E9574
  ToQueue:
    Type: AWS::AutoScaling::LifecycleHook
    Properties:
      AutoScalingGroupName: elsewhere
      LifecycleTransition: autoscaling:EC2_INSTANCE_TERMINATING
      NotificationTargetARN: !GetAtt Queue.Arn  # expect: E9574
  ToArn:
    Type: AWS::AutoScaling::LifecycleHook
    Properties:
      AutoScalingGroupName: elsewhere
      LifecycleTransition: autoscaling:EC2_INSTANCE_TERMINATING
      NotificationTargetARN: arn:aws:sns:us-east-1:111122223333:events  # expect: E9574
  ToBuiltArn:
    Type: AWS::AutoScaling::LifecycleHook
    Properties:
      AutoScalingGroupName: elsewhere
      LifecycleTransition: autoscaling:EC2_INSTANCE_TERMINATING
      NotificationTargetARN: !Sub arn:${AWS::Partition}:sqs:${AWS::Region}:${AWS::AccountId}:events  # expect: E9574
  RoleAlone:
    Type: AWS::AutoScaling::LifecycleHook
    Properties:
      AutoScalingGroupName: elsewhere
      LifecycleTransition: autoscaling:EC2_INSTANCE_TERMINATING
      RoleARN: arn:aws:iam::111122223333:role/publish  # expect: E9574
  Inline:
    Type: AWS::AutoScaling::AutoScalingGroup
    Properties:
      MinSize: '2'
      MaxSize: '4'
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate: {LaunchTemplateId: lt-0123456789abcdef0, Version: '1'}
      LifecycleHookSpecificationList:
        - LifecycleHookName: a
          LifecycleTransition: autoscaling:EC2_INSTANCE_TERMINATING
          NotificationTargetARN: !Ref Topic  # expect: E9574
        - LifecycleHookName: b
          LifecycleTransition: autoscaling:EC2_INSTANCE_TERMINATING
          RoleARN: arn:aws:iam::111122223333:role/publish  # expect: E9574
  TwoTargets:
    Type: AWS::AutoScaling::AutoScalingGroup
    Properties:
      MinSize: '2'
      MaxSize: '4'
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate: {LaunchTemplateId: lt-0123456789abcdef0, Version: '1'}
      LifecycleHookSpecificationList:
        - LifecycleHookName: a
          LifecycleTransition: autoscaling:EC2_INSTANCE_TERMINATING
          NotificationTargetARN: !Ref Topic
          RoleARN: arn:aws:iam::111122223333:role/publish
        - LifecycleHookName: b
          LifecycleTransition: autoscaling:EC2_INSTANCE_TERMINATING
          NotificationTargetARN: !GetAtt Queue.Arn  # expect: E9574
          RoleARN: arn:aws:iam::111122223333:role/publish-too
  TwoRoles:
    Type: AWS::AutoScaling::AutoScalingGroup
    Properties:
      MinSize: '2'
      MaxSize: '4'
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate: {LaunchTemplateId: lt-0123456789abcdef0, Version: '1'}
      LifecycleHookSpecificationList:
        - LifecycleHookName: a
          LifecycleTransition: autoscaling:EC2_INSTANCE_TERMINATING
          NotificationTargetARN: arn:aws:sns:us-east-1:111122223333:events
          RoleARN: arn:aws:iam::111122223333:role/publish
        - LifecycleHookName: b
          LifecycleTransition: autoscaling:EC2_INSTANCE_TERMINATING
          NotificationTargetARN: arn:aws:sns:us-east-1:111122223333:events
          RoleARN: arn:aws:iam::111122223333:role/publish-too  # expect: E9574
