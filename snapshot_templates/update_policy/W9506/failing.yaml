Parameters:
  Open: {Type: Number}
Resources:
  NoPolicy:
    Type: AWS::AutoScaling::AutoScalingGroup
    UpdatePolicy:
      AutoScalingReplacingUpdate:
        WillReplace: true  # expect: W9506
    Properties:
      MinSize: '2'
      MaxSize: '4'
      LoadBalancerNames: [web]
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate: {LaunchTemplateId: lt-0123456789abcdef0, Version: '1'}
  CountOfZero:
    Type: AWS::AutoScaling::AutoScalingGroup
    CreationPolicy:
      ResourceSignal: {Count: '0'}
    UpdatePolicy:
      AutoScalingReplacingUpdate:
        WillReplace: 'true'  # expect: W9506
    Properties:
      MinSize: '2'
      MaxSize: '4'
      LoadBalancerNames: [web]
      DesiredCapacity: '3'
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate: {LaunchTemplateId: lt-0123456789abcdef0, Version: '1'}
  NoneNeeded:
    Type: AWS::AutoScaling::AutoScalingGroup
    CreationPolicy:
      ResourceSignal: {Count: 2}
      AutoScalingCreationPolicy: {MinSuccessfulInstancesPercent: 0}
    UpdatePolicy:
      AutoScalingReplacingUpdate:
        WillReplace: true  # expect: W9506
    Properties:
      MinSize: '2'
      MaxSize: '4'
      LoadBalancerNames: [web]
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate: {LaunchTemplateId: lt-0123456789abcdef0, Version: '1'}
  RollingSignals:
    Type: AWS::AutoScaling::AutoScalingGroup
    UpdatePolicy:
      AutoScalingReplacingUpdate:
        WillReplace: true  # expect: W9506
      AutoScalingRollingUpdate: {WaitOnResourceSignals: true}
    Properties:
      MinSize: !Ref Open
      MaxSize: '4'
      TargetGroupARNs: [!ImportValue web-targets]
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate: {LaunchTemplateId: lt-0123456789abcdef0, Version: '1'}
  Draining:
    Type: AWS::AutoScaling::AutoScalingGroup
    UpdatePolicy:
      AutoScalingReplacingUpdate:
        WillReplace: true  # expect: W9506
    Properties:
      MinSize: '2'
      MaxSize: '4'
      TrafficSources: [{Identifier: web, Type: elb}]
      LifecycleHookSpecificationList:
        - {LifecycleHookName: boot, LifecycleTransition: 'autoscaling:EC2_INSTANCE_TERMINATING'}
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate: {LaunchTemplateId: lt-0123456789abcdef0, Version: '1'}
