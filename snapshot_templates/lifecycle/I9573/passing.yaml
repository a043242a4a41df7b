Resources:
  Empty:
    Type: AWS::AutoScaling::AutoScalingGroup
    Properties:
      MinSize: '0'
      MaxSize: '4'
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate: {LaunchTemplateId: lt-0123456789abcdef0, Version: '1'}
  EmptyHook:
    Type: AWS::AutoScaling::LifecycleHook
    Properties:
      AutoScalingGroupName: !Ref Empty
      LifecycleTransition: autoscaling:EC2_INSTANCE_LAUNCHING
  DesiredZero:
    Type: AWS::AutoScaling::AutoScalingGroup
    Properties:
      MinSize: 0
      MaxSize: '4'
      DesiredCapacity: '0'
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate: {LaunchTemplateId: lt-0123456789abcdef0, Version: '1'}
  DesiredZeroHook:
    Type: AWS::AutoScaling::LifecycleHook
    Properties:
      AutoScalingGroupName: !Ref DesiredZero
      LifecycleTransition: autoscaling:EC2_INSTANCE_LAUNCHING
  Drains:
    Type: AWS::AutoScaling::AutoScalingGroup
    Properties:
      MinSize: '2'
      MaxSize: '4'
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate: {LaunchTemplateId: lt-0123456789abcdef0, Version: '1'}
  DrainsHook:
    Type: AWS::AutoScaling::LifecycleHook
    Properties:
      AutoScalingGroupName: !Ref Drains
      LifecycleTransition: autoscaling:EC2_INSTANCE_TERMINATING
  Inline:
    Type: AWS::AutoScaling::AutoScalingGroup
    Properties:
      MinSize: '2'
      MaxSize: '4'
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate: {LaunchTemplateId: lt-0123456789abcdef0, Version: '1'}
      LifecycleHookSpecificationList:
        - LifecycleHookName: ready
          LifecycleTransition: autoscaling:EC2_INSTANCE_LAUNCHING
  GroupElsewhere:
    Type: AWS::AutoScaling::LifecycleHook
    Properties:
      AutoScalingGroupName: elsewhere
      LifecycleTransition: autoscaling:EC2_INSTANCE_LAUNCHING
