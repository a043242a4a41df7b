Parameters:
  Env: {Type: String, AllowedValues: [dev, prod], Default: dev}
  Warmup: {Type: Number, Default: -300}
  Schedule: {Type: String, Default: 0 8 * *}
  Hour: {Type: Number, Default: 8}
Mappings:
  Stages:
    dev: {Timeout: 10}
    prod: {Timeout: 300}
Conditions:
  IsProd: !Equals [!Ref Env, prod]
Resources:
  Web:
    Type: AWS::AutoScaling::AutoScalingGroup
    Properties:
      MinSize: '2'
      MaxSize: '4'
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate: {LaunchTemplateId: lt-0123456789abcdef0, Version: '1'}
      MaxInstanceLifetime: !If [IsProd, 3600, !Ref AWS::NoValue]  # expect: E9504
      DefaultInstanceWarmup: !Ref Warmup  # expect: W9504
      TerminationPolicies:
        - !If [IsProd, OldestInstance, !Ref AWS::NoValue]
        - arn:aws:lambda:us-east-1:111122223333:function:choose  # expect: E9504
  Hook:
    Type: AWS::AutoScaling::LifecycleHook
    Properties:
      AutoScalingGroupName: elsewhere
      LifecycleTransition: autoscaling:EC2_INSTANCE_TERMINATING
      HeartbeatTimeout: !FindInMap [Stages, !Ref Env, Timeout]  # expect: E9504
  Default:
    Type: AWS::AutoScaling::ScheduledAction
    Properties:
      AutoScalingGroupName: elsewhere
      MinSize: 1
      Recurrence: !Ref Schedule  # expect: W9504
  AnyHour:
    Type: AWS::AutoScaling::ScheduledAction
    Properties:
      AutoScalingGroupName: elsewhere
      MinSize: 1
      Recurrence: !Sub cron(0 ${Hour} * * ? *)  # expect: E9504
