Resources:
  Queue:
    Type: AWS::SQS::Queue
  Topic:
    Type: AWS::SNS::Topic
  Standard:
    Type: AWS::SQS::Queue
    Properties:
      FifoQueue: false
  ToQueue:
    Type: AWS::AutoScaling::LifecycleHook
    Properties:
      AutoScalingGroupName: web
      LifecycleTransition: 'autoscaling:EC2_INSTANCE_TERMINATING'
      RoleARN: arn:aws:iam::111122223333:role/publish
      NotificationTargetARN: !GetAtt Queue.Arn
  ToStandard:
    Type: AWS::AutoScaling::LifecycleHook
    Properties:
      AutoScalingGroupName: web
      LifecycleTransition: 'autoscaling:EC2_INSTANCE_TERMINATING'
      RoleARN: arn:aws:iam::111122223333:role/publish
      NotificationTargetARN: !GetAtt Standard.Arn
  ToTopic:
    Type: AWS::AutoScaling::LifecycleHook
    Properties:
      AutoScalingGroupName: web
      LifecycleTransition: 'autoscaling:EC2_INSTANCE_TERMINATING'
      RoleARN: arn:aws:iam::111122223333:role/publish
      NotificationTargetARN: !Ref Topic
  Built:
    Type: AWS::AutoScaling::LifecycleHook
    Properties:
      AutoScalingGroupName: web
      LifecycleTransition: 'autoscaling:EC2_INSTANCE_TERMINATING'
      RoleARN: arn:aws:iam::111122223333:role/publish
      NotificationTargetARN: !Sub 'arn:${AWS::Partition}:sns:${AWS::Region}:${AWS::AccountId}:fifo'
  Cleared:
    Type: AWS::AutoScaling::LifecycleHook
    Properties:
      AutoScalingGroupName: web
      LifecycleTransition: 'autoscaling:EC2_INSTANCE_TERMINATING'
      NotificationTargetARN: ''
  Web:
    Type: AWS::AutoScaling::AutoScalingGroup
    Properties:
      MinSize: '2'
      MaxSize: '4'
      LaunchTemplate: {LaunchTemplateId: lt-0123456789abcdef0, Version: '1'}
      AvailabilityZones: [us-west-2-lax-1a]
      NotificationConfigurations:
        - NotificationTypes: ['autoscaling:EC2_INSTANCE_LAUNCH']
          TopicARN: arn:aws:sns:us-west-2:111122223333:events
