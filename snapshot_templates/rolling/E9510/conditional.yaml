Parameters:
  Env: {Type: String, AllowedValues: [dev, staging, prod], Default: dev}
  Keep: {Type: Number, Default: 4}
Mappings:
  Sizes:
    dev: {Max: '6'}
    staging: {Max: '6'}
    prod: {Max: '4'}
  Regions:
    us-east-1: {Max: '8'}
    eu-west-1: {Max: '2'}
Conditions:
  IsProd: !Equals [!Ref Env, prod]
Resources:
  Mapped:
    Type: AWS::AutoScaling::AutoScalingGroup
    UpdatePolicy:
      AutoScalingRollingUpdate:
        MinInstancesInService: 4  # expect: E9510
    Properties:
      MinSize: '2'
      MaxSize: !FindInMap [Sizes, !Ref Env, Max]
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate: {LaunchTemplateId: lt-0123456789abcdef0, Version: '1'}
  Regional:
    Type: AWS::AutoScaling::AutoScalingGroup
    UpdatePolicy:
      AutoScalingRollingUpdate:
        MinInstancesInService: 2  # expect: E9510
    Properties:
      MinSize: '2'
      MaxSize: !FindInMap [Regions, !Ref AWS::Region, Max]
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate: {LaunchTemplateId: lt-0123456789abcdef0, Version: '1'}
  Branch:
    Type: AWS::AutoScaling::AutoScalingGroup
    UpdatePolicy:
      AutoScalingRollingUpdate:
        MinInstancesInService: !If [IsProd, 1, 4]  # expect: E9510
    Properties:
      MinSize: '2'
      MaxSize: '4'
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate: {LaunchTemplateId: lt-0123456789abcdef0, Version: '1'}
  Default:
    Type: AWS::AutoScaling::AutoScalingGroup
    UpdatePolicy:
      AutoScalingRollingUpdate:
        MinInstancesInService: !Ref Keep  # expect: W9510
    Properties:
      MinSize: '2'
      MaxSize: '4'
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate: {LaunchTemplateId: lt-0123456789abcdef0, Version: '1'}
