Parameters:
  Text: {Type: String}
Resources:
  Topic:
    Type: AWS::SNS::Topic
  AnyTarget:
    Type: AWS::AutoScaling::LifecycleHook
    Properties:
      AutoScalingGroupName: elsewhere
      LifecycleTransition: autoscaling:EC2_INSTANCE_TERMINATING
      NotificationTargetARN: !Ref Text
  Imported:
    Type: AWS::AutoScaling::LifecycleHook
    Properties:
      AutoScalingGroupName: elsewhere
      LifecycleTransition: autoscaling:EC2_INSTANCE_TERMINATING
      NotificationTargetARN: !ImportValue target
  AnyService:
    Type: AWS::AutoScaling::LifecycleHook
    Properties:
      AutoScalingGroupName: elsewhere
      LifecycleTransition: autoscaling:EC2_INSTANCE_TERMINATING
      NotificationTargetARN: !Sub arn:aws:${Text}:us-east-1:111122223333:events
  MayBeTheSame:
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
          NotificationTargetARN: !Ref Text
          RoleARN: !ImportValue role
