Resources:
  Half:
    Type: AWS::AutoScaling::AutoScalingGroup
    UpdatePolicy:
      AutoScalingRollingUpdate:
        MinInstancesInService: 2
        MaxBatchSize: 10
        PauseTime: PT5M
    Properties:
      MinSize: '2'
      MaxSize: '20'
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate: {LaunchTemplateId: lt-0123456789abcdef0, Version: '1'}
  HalfPolicy:
    Type: AWS::AutoScaling::ScalingPolicy
    Properties:
      AutoScalingGroupName: !Ref Half
      AdjustmentType: ChangeInCapacity
      ScalingAdjustment: 1
  HighFloor:
    Type: AWS::AutoScaling::AutoScalingGroup
    UpdatePolicy:
      AutoScalingRollingUpdate:
        MinInstancesInService: 10
        MaxBatchSize: 20
        PauseTime: PT5M
    Properties:
      MinSize: '2'
      MaxSize: '20'
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate: {LaunchTemplateId: lt-0123456789abcdef0, Version: '1'}
  HighFloorPolicy:
    Type: AWS::AutoScaling::ScalingPolicy
    Properties:
      AutoScalingGroupName: !Ref HighFloor
      AdjustmentType: ChangeInCapacity
      ScalingAdjustment: 1
  OnlyShrinks:
    Type: AWS::AutoScaling::AutoScalingGroup
    UpdatePolicy:
      AutoScalingRollingUpdate:
        MinInstancesInService: 2
        MaxBatchSize: 20
        PauseTime: PT5M
    Properties:
      MinSize: '2'
      DesiredCapacity: '20'
      MaxSize: '20'
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate: {LaunchTemplateId: lt-0123456789abcdef0, Version: '1'}
  OnlyShrinksMorning:
    Type: AWS::AutoScaling::ScheduledAction
    Properties:
      AutoScalingGroupName: !Ref OnlyShrinks
      Recurrence: 0 7 * * *
      MinSize: 0
  Emptied:
    Type: AWS::AutoScaling::AutoScalingGroup
    UpdatePolicy:
      AutoScalingRollingUpdate:
        MaxBatchSize: 20
        PauseTime: PT5M
    Properties:
      MinSize: '2'
      MaxSize: '20'
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate: {LaunchTemplateId: lt-0123456789abcdef0, Version: '1'}
  EmptiedPolicy:
    Type: AWS::AutoScaling::ScalingPolicy
    Properties:
      AutoScalingGroupName: !Ref Emptied
      AdjustmentType: ChangeInCapacity
      ScalingAdjustment: 1
  BelowItsFloor:
    Type: AWS::AutoScaling::AutoScalingGroup
    UpdatePolicy:
      AutoScalingRollingUpdate:
        MinInstancesInService: 1
        MaxBatchSize: 20
        PauseTime: PT5M
    Properties:
      MinSize: '2'
      MaxSize: '20'
      InstanceMaintenancePolicy:
        MinHealthyPercentage: 100
        MaxHealthyPercentage: 150
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate: {LaunchTemplateId: lt-0123456789abcdef0, Version: '1'}
  BelowItsFloorPolicy:
    Type: AWS::AutoScaling::ScalingPolicy
    Properties:
      AutoScalingGroupName: !Ref BelowItsFloor
      AdjustmentType: ChangeInCapacity
      ScalingAdjustment: 1
  AtMostOne:
    Type: AWS::AutoScaling::AutoScalingGroup
    UpdatePolicy:
      AutoScalingRollingUpdate:
        MaxBatchSize: 5
        PauseTime: PT5M
    Properties:
      MinSize: '0'
      MaxSize: '1'
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate: {LaunchTemplateId: lt-0123456789abcdef0, Version: '1'}
  AtMostOnePolicy:
    Type: AWS::AutoScaling::ScalingPolicy
    Properties:
      AutoScalingGroupName: !Ref AtMostOne
      AdjustmentType: ChangeInCapacity
      ScalingAdjustment: 1
  Weighted:
    Type: AWS::AutoScaling::AutoScalingGroup
    UpdatePolicy:
      AutoScalingRollingUpdate:
        MinInstancesInService: 2
        MaxBatchSize: 20
        PauseTime: PT5M
    Properties:
      MinSize: '2'
      MaxSize: '20'
      MixedInstancesPolicy:
        LaunchTemplate:
          LaunchTemplateSpecification: {LaunchTemplateId: lt-0123456789abcdef0, Version: '1'}
          Overrides:
            - {InstanceType: m6i.large, WeightedCapacity: '1'}
            - {InstanceType: m6i.xlarge, WeightedCapacity: '2'}
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
  WeightedPolicy:
    Type: AWS::AutoScaling::ScalingPolicy
    Properties:
      AutoScalingGroupName: !Ref Weighted
      AdjustmentType: ChangeInCapacity
      ScalingAdjustment: 1
