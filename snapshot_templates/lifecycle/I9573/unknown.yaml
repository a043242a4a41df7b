Parameters:
  Text: {Type: String}
Resources:
  Size:
    Type: AWS::AutoScaling::AutoScalingGroup
    Properties:
      MinSize: !Ref Text
      MaxSize: '4'
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate: {LaunchTemplateId: lt-0123456789abcdef0, Version: '1'}
  SizeHook:
    Type: AWS::AutoScaling::LifecycleHook
    Properties:
      AutoScalingGroupName: !Ref Size
      LifecycleTransition: autoscaling:EC2_INSTANCE_LAUNCHING
  Transition:
    Type: AWS::AutoScaling::AutoScalingGroup
    Properties:
      MinSize: '2'
      MaxSize: '4'
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate: {LaunchTemplateId: lt-0123456789abcdef0, Version: '1'}
  TransitionHook:
    Type: AWS::AutoScaling::LifecycleHook
    Properties:
      AutoScalingGroupName: !Ref Transition
      LifecycleTransition: !Ref Text
