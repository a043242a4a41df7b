Resources:
  CutToTheFloor:
    Type: AWS::AutoScaling::AutoScalingGroup
    UpdatePolicy:
      AutoScalingRollingUpdate:
        MinInstancesInService: 2
        MaxBatchSize: 20  # expect: I9519
        PauseTime: PT5M
    Properties:
      MinSize: '2'
      MaxSize: '20'
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate: {LaunchTemplateId: lt-0123456789abcdef0, Version: '1'}
  CutToTheFloorPolicy:
    Type: AWS::AutoScaling::ScalingPolicy
    Properties:
      AutoScalingGroupName: !Ref CutToTheFloor
      AdjustmentType: ChangeInCapacity
      ScalingAdjustment: 1
  JustOverHalf:
    Type: AWS::AutoScaling::AutoScalingGroup
    UpdatePolicy:
      AutoScalingRollingUpdate:
        MinInstancesInService: 2
        MaxBatchSize: '11'  # expect: I9519
        PauseTime: PT5M
    Properties:
      MinSize: '2'
      MaxSize: '20'
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate: {LaunchTemplateId: lt-0123456789abcdef0, Version: '1'}
  JustOverHalfMorning:
    Type: AWS::AutoScaling::ScheduledAction
    Properties:
      AutoScalingGroupName: !Ref JustOverHalf
      Recurrence: 0 7 * * *
      DesiredCapacity: 20
  ScaledFromElsewhere:
    Type: AWS::AutoScaling::AutoScalingGroup
    UpdatePolicy:
      AutoScalingRollingUpdate:
        MinInstancesInService: 2
        MaxBatchSize: 20  # expect: I9519
        PauseTime: PT5M
    Properties:
      MinSize: '2'
      MaxSize: '20'
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate: {LaunchTemplateId: lt-0123456789abcdef0, Version: '1'}
