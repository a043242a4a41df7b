Parameters:
  Env: {Type: String, AllowedValues: [dev, prod], Default: dev}
  One: {Type: Number, Default: 1}
Mappings:
  Sizes:
    dev: {Size: '1'}
    prod: {Size: '6'}
Resources:
  LargeInProd:
    Type: AWS::AutoScaling::AutoScalingGroup
    UpdatePolicy:
      AutoScalingRollingUpdate:
        MinInstancesInService: 1  # expect: W9518
        PauseTime: PT5M
    Properties:
      MinSize: !FindInMap [Sizes, !Ref Env, Size]
      MaxSize: '8'
      InstanceMaintenancePolicy:
        MinHealthyPercentage: 100
        MaxHealthyPercentage: 150
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate: {LaunchTemplateId: lt-0123456789abcdef0, Version: '1'}
  ByDefault:
    Type: AWS::AutoScaling::AutoScalingGroup
    UpdatePolicy:
      AutoScalingRollingUpdate:
        MinInstancesInService: !Ref One  # expect: W9518
        PauseTime: PT5M
    Properties:
      MinSize: '2'
      MaxSize: '4'
      InstanceMaintenancePolicy:
        MinHealthyPercentage: 100
        MaxHealthyPercentage: 150
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate: {LaunchTemplateId: lt-0123456789abcdef0, Version: '1'}
