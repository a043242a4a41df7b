Resources:
  Queue:
    Type: AWS::SQS::Queue
  Ordered:
    Type: AWS::SQS::Queue
    Properties:
      FifoQueue: true
  Url:
    Type: AWS::AutoScaling::LifecycleHook
    Properties:
      AutoScalingGroupName: web
      LifecycleTransition: 'autoscaling:EC2_INSTANCE_TERMINATING'
      RoleARN: arn:aws:iam::111122223333:role/publish
      NotificationTargetARN: !Ref Queue  # expect: E9576
  Name:
    Type: AWS::AutoScaling::LifecycleHook
    Properties:
      AutoScalingGroupName: web
      LifecycleTransition: 'autoscaling:EC2_INSTANCE_TERMINATING'
      RoleARN: arn:aws:iam::111122223333:role/publish
      NotificationTargetARN: events  # expect: E9576
  Fifo:
    Type: AWS::AutoScaling::LifecycleHook
    Properties:
      AutoScalingGroupName: web
      LifecycleTransition: 'autoscaling:EC2_INSTANCE_TERMINATING'
      RoleARN: arn:aws:iam::111122223333:role/publish
      NotificationTargetARN: !GetAtt Ordered.Arn  # expect: E9576
  FifoTopic:
    Type: AWS::AutoScaling::LifecycleHook
    Properties:
      AutoScalingGroupName: web
      LifecycleTransition: 'autoscaling:EC2_INSTANCE_TERMINATING'
      RoleARN: arn:aws:iam::111122223333:role/publish
      NotificationTargetARN: arn:aws:sns:us-west-2:111122223333:events.fifo  # expect: W9576
  Web:
    Type: AWS::AutoScaling::AutoScalingGroup
    Properties:
      MinSize: '2'
      MaxSize: '4'
      LaunchTemplate: {LaunchTemplateId: lt-0123456789abcdef0, Version: '1'}
      AvailabilityZones: [eu-west-1a, eu-west-1b]
      NotificationConfigurations:
        - NotificationTypes: ['autoscaling:EC2_INSTANCE_LAUNCH']
          TopicARN: arn:aws:sns:us-west-2:111122223333:events  # expect: E9576
