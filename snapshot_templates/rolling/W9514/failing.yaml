Parameters:
  Open: {Type: Number}
  Other: {Type: Number}
Resources:
  NoPause:
    Type: AWS::AutoScaling::AutoScalingGroup
    UpdatePolicy:
      AutoScalingRollingUpdate:  # expect: W9514
        MinInstancesInService: 2
    Properties:
      MinSize: '2'
      MaxSize: '4'
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate: {LaunchTemplateId: lt-0123456789abcdef0, Version: '1'}
  ZeroPause:
    Type: AWS::AutoScaling::AutoScalingGroup
    UpdatePolicy:
      AutoScalingRollingUpdate:
        MaxBatchSize: '2'
        WaitOnResourceSignals: 'false'
        PauseTime: PT0M0S  # expect: W9514
    Properties:
      MinSize: '2'
      MaxSize: '4'
      DesiredCapacity: '4'
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate: {LaunchTemplateId: lt-0123456789abcdef0, Version: '1'}
  Draining:
    Type: AWS::AutoScaling::AutoScalingGroup
    UpdatePolicy:
      AutoScalingRollingUpdate:  # expect: W9514
        MinInstancesInService: 2
    Properties:
      MinSize: '2'
      MaxSize: '4'
      LifecycleHookSpecificationList:
        - {LifecycleHookName: boot, LifecycleTransition: 'autoscaling:EC2_INSTANCE_TERMINATING'}
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate: {LaunchTemplateId: lt-0123456789abcdef0, Version: '1'}
  LittleRoom:
    Type: AWS::AutoScaling::AutoScalingGroup
    UpdatePolicy:
      AutoScalingRollingUpdate:  # expect: W9514
        MinInstancesInService: 3
        MaxBatchSize: 4
    Properties:
      MinSize: '4'
      MaxSize: '4'
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate: {LaunchTemplateId: lt-0123456789abcdef0, Version: '1'}
  AtLeastTwo:
    Type: AWS::AutoScaling::AutoScalingGroup
    UpdatePolicy:
      AutoScalingRollingUpdate:  # expect: W9514
        MinInstancesInService: !Ref Other
    Properties:
      MinSize: '2'
      MaxSize: '4'
      DesiredCapacity: !Ref Open
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate: {LaunchTemplateId: lt-0123456789abcdef0, Version: '1'}
  Weighted:
    Type: AWS::AutoScaling::AutoScalingGroup
    UpdatePolicy:
      AutoScalingRollingUpdate:  # expect: W9514
        MinInstancesInService: 2
    Properties:
      MinSize: '4'
      MaxSize: '8'
      MixedInstancesPolicy:
        LaunchTemplate:
          LaunchTemplateSpecification: {LaunchTemplateId: lt-0123456789abcdef0, Version: '1'}
          Overrides:
            - {InstanceType: m6i.large, WeightedCapacity: '1'}
            - {InstanceType: m6i.xlarge, WeightedCapacity: '2'}
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
