Parameters:
  Env: {Type: String, AllowedValues: [dev, prod], Default: dev}
  Six: {Type: Number, Default: 6}
Conditions:
  IsProd: !Equals [!Ref Env, prod]
Resources:
  ScaledInProd:
    Type: AWS::AutoScaling::AutoScalingGroup
    UpdatePolicy:
      AutoScalingReplacingUpdate:
        WillReplace: true  # expect: I9556
    Properties:
      MinSize: '2'
      MaxSize: '4'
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
      AutoScalingReplacingUpdate:
        WillReplace: true  # expect: I9556
    Properties:
      MinSize: '2'
      MaxSize: !Ref Six
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate: {LaunchTemplateId: lt-0123456789abcdef0, Version: '1'}
  ByDefaultPolicy:
    Type: AWS::AutoScaling::ScalingPolicy
    Properties:
      AutoScalingGroupName: !Ref ByDefault
      AdjustmentType: ChangeInCapacity
      ScalingAdjustment: 1
