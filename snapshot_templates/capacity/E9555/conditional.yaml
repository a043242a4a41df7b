Parameters:
  Env: {Type: String, AllowedValues: [dev, prod], Default: dev}
  Fifty: {Type: Number, Default: 50}
Conditions:
  IsProd: !Equals [!Ref Env, prod]
Resources:
  InDev:
    Type: AWS::AutoScaling::AutoScalingGroup
    Properties:
      MinSize: '2'
      MaxSize: '4'
      InstanceMaintenancePolicy:  # expect: E9555
        MinHealthyPercentage: !If [IsProd, 100, 0]
        MaxHealthyPercentage: 150
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate: {LaunchTemplateId: lt-0123456789abcdef0, Version: '1'}
  ByDefault:
    Type: AWS::AutoScaling::AutoScalingGroup
    Properties:
      MinSize: '2'
      MaxSize: '4'
      InstanceMaintenancePolicy:  # expect: W9555
        MinHealthyPercentage: !Ref Fifty
        MaxHealthyPercentage: 200
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate: {LaunchTemplateId: lt-0123456789abcdef0, Version: '1'}
