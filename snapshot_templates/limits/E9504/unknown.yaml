Parameters:
  Seconds: {Type: Number}
  Text: {Type: String}
Resources:
  Web:
    Type: AWS::AutoScaling::AutoScalingGroup
    Properties:
      MinSize: '2'
      MaxSize: '4'
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      MixedInstancesPolicy:
        LaunchTemplate:
          LaunchTemplateSpecification: {LaunchTemplateId: lt-0123456789abcdef0, Version: '1'}
      AutoScalingGroupName: !Sub '{{resolve:ssm:/${AWS::StackName}/name}}'
      MaxInstanceLifetime: !Ref Seconds
      DesiredCapacityType: vcpu
      TerminationPolicies:
        - !ImportValue first-policy
        - !Sub ${Text}:live
  Hook:
    Type: AWS::AutoScaling::LifecycleHook
    Properties:
      AutoScalingGroupName: elsewhere
      LifecycleTransition: autoscaling:EC2_INSTANCE_TERMINATING
      HeartbeatTimeout: !Ref Seconds
  Action:
    Type: AWS::AutoScaling::ScheduledAction
    Properties:
      AutoScalingGroupName: elsewhere
      MinSize: 1
      Recurrence: !Sub 0 ${Text}
      TimeZone: '{{resolve:ssm:/zone}}'
      StartTime: !Ref Text
