Resources:
  Values:
    Type: AWS::AutoScaling::AutoScalingGroup
    Properties:
      MinSize: '2'
      MaxSize: '4'
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate: {LaunchTemplateId: lt-0123456789abcdef0, Version: '1'}
      AutoScalingGroupName: team:web  # expect: E9504
      DefaultInstanceWarmup: -2  # expect: W9504
      HealthCheckGracePeriod: '-5'  # expect: E9504
      MaxInstanceLifetime: 86399  # expect: E9504
      DesiredCapacityType: instances  # expect: E9504
      InstanceMaintenancePolicy:
        MinHealthyPercentage: 50
        MaxHealthyPercentage: 99  # expect: E9504
      MetricsCollection:
        - Granularity: 5Minute  # expect: E9504
      NotificationConfigurations:
        - TopicARN: arn:aws:sns:us-east-1:111122223333:events
          NotificationTypes: [autoscaling:EC2_INSTANCE_LAUNCHING]  # expect: E9504
      TrafficSources:
        - Identifier: arn:aws:elasticloadbalancing:us-east-1:111122223333:targetgroup/web/0123456789abcdef
          Type: alb  # expect: E9504
      TerminationPolicies:
        - arn:aws:lambda:us-east-1:111122223333:function:choose:$LATEST  # expect: E9504
        - OldestFirst  # expect: E9504
      LifecycleHookSpecificationList:
        - LifecycleHookName: a
          LifecycleTransition: EC2_INSTANCE_LAUNCHING  # expect: E9504
          HeartbeatTimeout: 29  # expect: E9504
          DefaultResult: PROCEED  # expect: E9504
  Combinations:
    Type: AWS::AutoScaling::AutoScalingGroup
    Properties:
      MinSize: '2'
      MaxSize: '4'
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      MixedInstancesPolicy:
        LaunchTemplate:
          LaunchTemplateSpecification: {LaunchTemplateId: lt-0123456789abcdef0, Version: '1'}
          Overrides:
            - InstanceType: m6i.large
            - InstanceType: m6a.large
      AutoScalingGroupName: !Sub ${AWS::StackName}:web  # expect: E9504
      DesiredCapacityType: vcpu  # expect: E9504
      TerminationPolicies:
        - Default
        - !Sub arn:${AWS::Partition}:lambda:${AWS::Region}:${AWS::AccountId}:function:choose  # expect: E9504
      CapacityReservationSpecification:
        CapacityReservationPreference: none
        CapacityReservationTarget: {CapacityReservationIds: [cr-0123456789abcdef0]}  # expect: E9504
  Mixed:
    Type: AWS::AutoScaling::AutoScalingGroup
    Properties:
      MinSize: '2'
      MaxSize: '4'
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      MixedInstancesPolicy:
        LaunchTemplate:
          LaunchTemplateSpecification: {LaunchTemplateId: lt-0123456789abcdef0, Version: '1'}
          Overrides:
            - InstanceType: m6i.large
              WeightedCapacity: '0'  # expect: E9504
            - InstanceType: m6a.large
              WeightedCapacity: '1.5'  # expect: E9504
            - InstanceType: m5.large
              WeightedCapacity: 1000  # expect: E9504
        InstancesDistribution:
          OnDemandAllocationStrategy: capacity-optimized  # expect: E9504
          OnDemandBaseCapacity: -1  # expect: W9504
          OnDemandPercentageAboveBaseCapacity: 101  # expect: E9504
          SpotAllocationStrategy: diversified  # expect: E9504
          SpotInstancePools: 21  # expect: E9504
          SpotMaxPrice: '0.0009'  # expect: E9504
  FiveSets:
    Type: AWS::AutoScaling::AutoScalingGroup
    Properties:
      MinSize: '2'
      MaxSize: '4'
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      MixedInstancesPolicy:
        LaunchTemplate:
          LaunchTemplateSpecification: {LaunchTemplateId: lt-0123456789abcdef0, Version: '1'}
          Overrides:  # expect: E9504
            - InstanceRequirements: {VCpuCount: {Min: 1, Max: 1}, MemoryMiB: {Min: 1024}}
            - InstanceRequirements: {VCpuCount: {Min: 2, Max: 2}, MemoryMiB: {Min: 1024}}
            - InstanceRequirements: {VCpuCount: {Min: 4, Max: 4}, MemoryMiB: {Min: 1024}}
            - InstanceRequirements: {VCpuCount: {Min: 8, Max: 8}, MemoryMiB: {Min: 1024}}
            - InstanceRequirements: {VCpuCount: {Min: 16, Max: 16}, MemoryMiB: {Min: 1024}}
  Hook:
    Type: AWS::AutoScaling::LifecycleHook
    Properties:
      AutoScalingGroupName: elsewhere
      LifecycleTransition: autoscaling:EC2_INSTANCE_TERMINATING
      HeartbeatTimeout: '7201'  # expect: E9504
  SixFields:
    Type: AWS::AutoScaling::ScheduledAction
    Properties:
      AutoScalingGroupName: elsewhere
      MinSize: 1
      Recurrence: 0 8 * * MON-FRI *  # expect: E9504
      TimeZone: Eastern Standard Time  # expect: E9504
      StartTime: '2030-06-01 08:00'  # expect: E9504
      EndTime: 06/01/2031  # expect: E9504
  EventBridge:
    Type: AWS::AutoScaling::ScheduledAction
    Properties:
      AutoScalingGroupName: elsewhere
      MinSize: 1
      Recurrence: 0 8 ? * MON  # expect: E9504
      TimeZone: PST  # expect: E9504
  Swapped:
    Type: AWS::AutoScaling::ScheduledAction
    Properties:
      AutoScalingGroupName: elsewhere
      MinSize: 1
      Recurrence: 8 30 * * *  # expect: E9504
      TimeZone: UTC+2  # expect: E9504
