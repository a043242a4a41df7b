Parameters:
  Env: {Type: String, AllowedValues: [dev, prod], Default: dev}
  Fifty: {Type: Number, Default: 50}
Conditions:
  IsProd: !Equals [!Ref Env, prod]
Resources:
  ScaledInProd:
    Type: AWS::AutoScaling::AutoScalingGroup
    UpdatePolicy:
      AutoScalingRollingUpdate:
        MinInstancesInService: 2
        MaxBatchSize: 20  # expect: I9519
        PauseTime: PT5M
    Properties:
      MinSize: '2'
      MaxSize: !If [IsProd, '20', '3']
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate: {LaunchTemplateId: lt-0123456789abcdef0, Version: '1'}
  ScaledInProdPolicy:
    Type: AWS::AutoScaling::ScalingPolicy
    Condition: IsProd
    Properties:
      AutoScalingGroupName: !Ref ScaledInProd
      AdjustmentType: ChangeInCapacity
      ScalingAdjustment: 1
  ByDefault:
    Type: AWS::AutoScaling::AutoScalingGroup
    UpdatePolicy:
      AutoScalingRollingUpdate:
        MinInstancesInService: 2
        MaxBatchSize: !Ref Fifty  # expect: I9519
        PauseTime: PT5M
    Properties:
      MinSize: '2'
      MaxSize: '20'
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate: {LaunchTemplateId: lt-0123456789abcdef0, Version: '1'}
  ByDefaultPolicy:
    Type: AWS::AutoScaling::ScalingPolicy
    Properties:
      AutoScalingGroupName: !Ref ByDefault
      AdjustmentType: ChangeInCapacity
      ScalingAdjustment: 1
