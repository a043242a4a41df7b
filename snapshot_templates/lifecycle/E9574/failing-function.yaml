Resources:
  Drain:
    Type: AWS::AutoScaling::LifecycleHook
    Properties:
      AutoScalingGroupName: web
      LifecycleTransition: 'autoscaling:EC2_INSTANCE_TERMINATING'
      NotificationTargetARN: arn:aws:lambda:us-east-1:111122223333:function:drain
      RoleARN: arn:aws:iam::111122223333:role/publish  # expect: E9574
