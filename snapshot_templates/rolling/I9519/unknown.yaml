Parameters:
  Open: {Type: Number}
Resources:
  AnyKept:
    Type: AWS::AutoScaling::AutoScalingGroup
    UpdatePolicy:
      AutoScalingRollingUpdate:
        MinInstancesInService: !Ref Open
        MaxBatchSize: 20
        PauseTime: PT5M
    Properties:
      MinSize: '2'
      MaxSize: '20'
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate: {LaunchTemplateId: lt-0123456789abcdef0, Version: '1'}
  AnyKeptPolicy:
    Type: AWS::AutoScaling::ScalingPolicy
    Properties:
      AutoScalingGroupName: !Ref AnyKept
      AdjustmentType: ChangeInCapacity
      ScalingAdjustment: 1
  AnyMax:
    Type: AWS::AutoScaling::AutoScalingGroup
    UpdatePolicy:
      AutoScalingRollingUpdate:
        MinInstancesInService: 2
        MaxBatchSize: 20
        PauseTime: PT5M
    Properties:
      MinSize: '2'
      MaxSize: !Ref Open
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate: {LaunchTemplateId: lt-0123456789abcdef0, Version: '1'}
  AnyMaxPolicy:
    Type: AWS::AutoScaling::ScalingPolicy
    Properties:
      AutoScalingGroupName: !Ref AnyMax
      AdjustmentType: ChangeInCapacity
      ScalingAdjustment: 1
