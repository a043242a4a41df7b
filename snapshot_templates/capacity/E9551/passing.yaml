Parameters:
  Env: {Type: String, AllowedValues: [dev, prod], Default: dev}
  Six: {Type: Number, Default: 6}
Mappings:
  Sizes:
    dev: {Size: '1'}
    prod: {Size: '6'}
Conditions:
  IsProd: !Equals [!Ref Env, prod]
Resources:
  Equal:
    Type: AWS::AutoScaling::AutoScalingGroup
    Properties:
      MinSize: !FindInMap [Sizes, prod, Size]
      MaxSize: '6'
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate: {LaunchTemplateId: lt-0123456789abcdef0, Version: '1'}
  ComparedAsNumbers:
    Type: AWS::AutoScaling::AutoScalingGroup
    Properties:
      MinSize: !Ref Six
      MaxSize: '10'
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate: {LaunchTemplateId: lt-0123456789abcdef0, Version: '1'}
  SameEntry:
    Type: AWS::AutoScaling::AutoScalingGroup
    Properties:
      MinSize: !FindInMap [Sizes, !Ref Env, Size]
      MaxSize: !FindInMap [Sizes, !Ref Env, Size]
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate: {LaunchTemplateId: lt-0123456789abcdef0, Version: '1'}
  Correlated:
    Type: AWS::AutoScaling::AutoScalingGroup
    Properties:
      MinSize: !FindInMap [Sizes, !Ref Env, Size]
      MaxSize: !If [IsProd, '6', '1']
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate: {LaunchTemplateId: lt-0123456789abcdef0, Version: '1'}
