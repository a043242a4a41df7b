Parameters:
  Env: {Type: String, AllowedValues: [dev, prod], Default: dev}
Conditions:
  IsProd: !Equals [!Ref Env, prod]
Resources:
  NoneInDev:
    Type: AWS::AutoScaling::AutoScalingGroup
    Properties:
      MinSize: '2'
      MaxSize: '4'
      VPCZoneIdentifier: !If [IsProd, [subnet-0123456789abcdef0], !Ref AWS::NoValue]  # expect: E9566
      LaunchTemplate: {LaunchTemplateId: lt-0123456789abcdef0, Version: '1'}
  BothInProd:
    Type: AWS::AutoScaling::AutoScalingGroup
    Properties:
      MinSize: '2'
      MaxSize: '4'
      LaunchTemplate: {LaunchTemplateId: lt-0123456789abcdef0, Version: '1'}
      AvailabilityZones: [us-east-1a]
      AvailabilityZoneIds: !If [IsProd, [use1-az1], !Ref AWS::NoValue]  # expect: E9566
  OneOrTheOther:
    Type: AWS::AutoScaling::AutoScalingGroup
    Properties:
      MinSize: '2'
      MaxSize: '4'
      LaunchTemplate: {LaunchTemplateId: lt-0123456789abcdef0, Version: '1'}
      AvailabilityZones: !If [IsProd, !Ref AWS::NoValue, [us-east-1a]]
      AvailabilityZoneIds: !If [IsProd, [use1-az1], !Ref AWS::NoValue]
  OnlyInProd:
    Type: AWS::AutoScaling::AutoScalingGroup
    Condition: IsProd
    Properties:
      MinSize: '2'
      MaxSize: '4'
      VPCZoneIdentifier: !If [IsProd, [subnet-0123456789abcdef0], !Ref AWS::NoValue]
      LaunchTemplate: {LaunchTemplateId: lt-0123456789abcdef0, Version: '1'}
