Parameters:
  Env: {Type: String, AllowedValues: [dev, prod], Default: dev}
Conditions:
  IsProd: !Equals [!Ref Env, prod]
Resources:
  EmptyInDev:
    Type: AWS::AutoScaling::AutoScalingGroup
    Properties:
      MinSize: !If [IsProd, '2', '0']
      MaxSize: '4'
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate: {LaunchTemplateId: lt-0123456789abcdef0, Version: '1'}
  EmptyInDevHook:
    Type: AWS::AutoScaling::LifecycleHook
    Properties:
      AutoScalingGroupName: !Ref EmptyInDev  # expect: I9573
      LifecycleTransition: autoscaling:EC2_INSTANCE_LAUNCHING
  Apart:
    Type: AWS::AutoScaling::AutoScalingGroup
    Properties:
      MinSize: !If [IsProd, '0', '2']
      MaxSize: '4'
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate: {LaunchTemplateId: lt-0123456789abcdef0, Version: '1'}
  ApartHook:
    Type: AWS::AutoScaling::LifecycleHook
    Condition: IsProd
    Properties:
      AutoScalingGroupName: !Ref Apart
      LifecycleTransition: autoscaling:EC2_INSTANCE_LAUNCHING
