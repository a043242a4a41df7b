Parameters:
  Env: {Type: String, AllowedValues: [test, prod]}
Conditions:
  IsProd: !Equals [!Ref Env, prod]
Resources:
  Queue:
    Type: AWS::SQS::Queue
    Properties:
      FifoQueue: !If [IsProd, true, !Ref AWS::NoValue]
  Drain:
    Type: AWS::AutoScaling::LifecycleHook
    Properties:
      AutoScalingGroupName: web
      LifecycleTransition: 'autoscaling:EC2_INSTANCE_TERMINATING'
      RoleARN: arn:aws:iam::111122223333:role/publish
      NotificationTargetARN: !GetAtt Queue.Arn  # expect: E9576
