Resources:
  Cleared:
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
        InstancesDistribution:
          SpotMaxPrice: ''
      DefaultInstanceWarmup: -1
      MaxInstanceLifetime: '0'
      DesiredCapacityType: units
      InstanceMaintenancePolicy: {MinHealthyPercentage: -1, MaxHealthyPercentage: '-1'}
  Lowest:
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
              WeightedCapacity: '1'
        InstancesDistribution:
          OnDemandBaseCapacity: 0
          OnDemandPercentageAboveBaseCapacity: 0
          SpotInstancePools: 1
          SpotMaxPrice: '0.001'
      DefaultInstanceWarmup: 0
      HealthCheckGracePeriod: 0
      MaxInstanceLifetime: 86400
      InstanceMaintenancePolicy: {MinHealthyPercentage: 0, MaxHealthyPercentage: 100}
      LifecycleHookSpecificationList:
        - LifecycleHookName: a
          LifecycleTransition: autoscaling:EC2_INSTANCE_TERMINATING
          HeartbeatTimeout: 30
          DefaultResult: CONTINUE
  Highest:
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
              WeightedCapacity: 999
        InstancesDistribution:
          OnDemandAllocationStrategy: prioritized
          OnDemandPercentageAboveBaseCapacity: 100
          SpotAllocationStrategy: lowest-price
          SpotInstancePools: 20
      InstanceMaintenancePolicy: {MinHealthyPercentage: 100, MaxHealthyPercentage: 200}
  Disputed:
    Type: AWS::AutoScaling::AutoScalingGroup
    Properties:
      MinSize: '2'
      MaxSize: '4'
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate: {LaunchTemplateId: lt-0123456789abcdef0, Version: '1'}
      AutoScalingGroupName: Web servers (blue)
      MaxInstanceLifetime: 31536000
      TerminationPolicies: [DEFAULT, oldestinstance]
      MetricsCollection:
        - {Granularity: 1Minute, Metrics: [GroupMinSize]}
  Names:
    Type: AWS::AutoScaling::AutoScalingGroup
    Properties:
      MinSize: '2'
      MaxSize: '4'
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate: {LaunchTemplateId: lt-0123456789abcdef0, Version: '1'}
      TerminationPolicies:
        - arn:aws:lambda:us-east-1:111122223333:function:choose:live
        - OldestLaunchTemplate
        - Default
      TrafficSources:
        - Identifier: arn:aws:elasticloadbalancing:us-east-1:111122223333:targetgroup/web/0123456789abcdef
          Type: elbv2
      NotificationConfigurations:
        - TopicARN: arn:aws:sns:us-east-1:111122223333:events
          NotificationTypes: [autoscaling:EC2_INSTANCE_LAUNCH_ERROR]
      CapacityReservationSpecification: {CapacityReservationPreference: none}
  RequirementsInOverride:
    Type: AWS::AutoScaling::AutoScalingGroup
    Properties:
      MinSize: '2'
      MaxSize: '4'
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      MixedInstancesPolicy:
        LaunchTemplate:
          LaunchTemplateSpecification: {LaunchTemplateId: lt-0123456789abcdef0, Version: '1'}
          Overrides:
            - InstanceRequirements:
                VCpuCount: {Min: 2}
                MemoryMiB: {Min: 4096}
      DesiredCapacityType: vcpu
  Launch:
    Type: AWS::EC2::LaunchTemplate
    Properties:
      LaunchTemplateData:
        ImageId: ami-0123456789abcdef0
        InstanceRequirements:
          VCpuCount: {Min: 2}
          MemoryMiB: {Min: 4096}
  RequirementsInTemplate:
    Type: AWS::AutoScaling::AutoScalingGroup
    Properties:
      MinSize: '2'
      MaxSize: '4'
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      MixedInstancesPolicy:
        LaunchTemplate:
          LaunchTemplateSpecification: {LaunchTemplateId: !Ref Launch, Version: !GetAtt Launch.LatestVersionNumber}
      DesiredCapacityType: memory-mib
  Hook:
    Type: AWS::AutoScaling::LifecycleHook
    Properties:
      AutoScalingGroupName: elsewhere
      LifecycleTransition: autoscaling:EC2_INSTANCE_TERMINATING
      HeartbeatTimeout: 7200
      DefaultResult: ABANDON
  Words:
    Type: AWS::AutoScaling::ScheduledAction
    Properties:
      AutoScalingGroupName: elsewhere
      MinSize: 1
      Recurrence: 0 8 * JAN-jun Mon-FRI
      TimeZone: America/Argentina/Buenos_Aires
      StartTime: 2030-06-01T08:00:00Z
      EndTime: '2031-06-01T08:00:00.000Z'
  Steps:
    Type: AWS::AutoScaling::ScheduledAction
    Properties:
      AutoScalingGroupName: elsewhere
      MinSize: 1
      Recurrence: '*/90  0-23/2 1,15,31 12 7'
      TimeZone: Etc/GMT+9
  Shorthand:
    Type: AWS::AutoScaling::ScheduledAction
    Properties:
      AutoScalingGroupName: elsewhere
      MinSize: 1
      Recurrence: '@daily'
      TimeZone: UTC
  NewCity:
    Type: AWS::AutoScaling::ScheduledAction
    Properties:
      AutoScalingGroupName: elsewhere
      MinSize: 1
      Recurrence: 59 23 * * 0
      TimeZone: America/New_City
