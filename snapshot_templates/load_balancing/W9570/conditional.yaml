Parameters:
  Env: {Type: String, AllowedValues: [dev, prod], Default: dev}
  Grace: {Type: Number, Default: 0}
Conditions:
  IsProd: !Equals [!Ref Env, prod]
Resources:
  ChecksInProd:
    Type: AWS::AutoScaling::AutoScalingGroup
    Properties:
      MinSize: '2'
      MaxSize: '4'
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate: {LaunchTemplateId: lt-0123456789abcdef0, Version: '1'}
      LoadBalancerNames: [web]
      HealthCheckType: !If [IsProd, ELB, EC2]  # expect: W9570
  Together:
    Type: AWS::AutoScaling::AutoScalingGroup
    Properties:
      MinSize: '2'
      MaxSize: '4'
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate: {LaunchTemplateId: lt-0123456789abcdef0, Version: '1'}
      LoadBalancerNames: [web]
      HealthCheckType: !If [IsProd, ELB, EC2]
      HealthCheckGracePeriod: !If [IsProd, 300, !Ref AWS::NoValue]
  ByDefault:
    Type: AWS::AutoScaling::AutoScalingGroup
    Properties:
      MinSize: '2'
      MaxSize: '4'
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate: {LaunchTemplateId: lt-0123456789abcdef0, Version: '1'}
      LoadBalancerNames: [web]
      HealthCheckType: ELB
      HealthCheckGracePeriod: !Ref Grace  # expect: W9570
  HookInProd:
    Type: AWS::AutoScaling::AutoScalingGroup
    Properties:
      MinSize: '2'
      MaxSize: '4'
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate: {LaunchTemplateId: lt-0123456789abcdef0, Version: '1'}
      LoadBalancerNames: [web]
      HealthCheckType: ELB  # expect: W9570
  Ready:
    Type: AWS::AutoScaling::LifecycleHook
    Condition: IsProd
    Properties:
      AutoScalingGroupName: !Ref HookInProd
      LifecycleTransition: autoscaling:EC2_INSTANCE_LAUNCHING
