Parameters:
  Env: {Type: String, AllowedValues: [dev, prod], Default: dev}
  Three: {Type: Number, Default: 3}
Mappings:
  Sizes:
    dev: {Size: '1'}
    prod: {Size: '6'}
Conditions:
  IsProd: !Equals [!Ref Env, prod]
Resources:
  SmallInDev:
    Type: AWS::AutoScaling::AutoScalingGroup
    UpdatePolicy:
      AutoScalingRollingUpdate:  # expect: W9513
        MaxBatchSize: 1
        PauseTime: PT5M
    Properties:
      MinSize: !FindInMap [Sizes, !Ref Env, Size]
      MaxSize: '8'
      LoadBalancerNames: [web]
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate: {LaunchTemplateId: lt-0123456789abcdef0, Version: '1'}
  Branch:
    Type: AWS::AutoScaling::AutoScalingGroup
    UpdatePolicy:
      AutoScalingRollingUpdate:
        MaxBatchSize: 2
        MinInstancesInService: !If [IsProd, 2, 0]  # expect: W9513
        PauseTime: PT5M
    Properties:
      MinSize: '2'
      MaxSize: '4'
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate: {LaunchTemplateId: lt-0123456789abcdef0, Version: '1'}
  ByDefault:
    Type: AWS::AutoScaling::AutoScalingGroup
    UpdatePolicy:
      AutoScalingRollingUpdate:  # expect: W9513
        MaxBatchSize: !Ref Three
        PauseTime: PT5M
    Properties:
      MinSize: '2'
      MaxSize: '4'
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate: {LaunchTemplateId: lt-0123456789abcdef0, Version: '1'}
