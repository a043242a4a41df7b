Parameters:
  Env: {Type: String, AllowedValues: [dev, prod], Default: dev}
  Protect: {Type: String, Default: 'true'}
Conditions:
  IsProd: !Equals [!Ref Env, prod]
Resources:
  ProtectedInProd:
    Type: AWS::AutoScaling::AutoScalingGroup
    UpdatePolicy:
      AutoScalingInstanceRefresh:  # expect: W9526
        Strategy: Rolling
    Properties:
      MinSize: '2'
      MaxSize: '4'
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate: {LaunchTemplateId: lt-0123456789abcdef0, Version: '1'}
      NewInstancesProtectedFromScaleIn: !If [IsProd, true, false]
  AtDefault:
    Type: AWS::AutoScaling::AutoScalingGroup
    UpdatePolicy:
      AutoScalingInstanceRefresh:  # expect: W9526
        Strategy: Rolling
    Properties:
      MinSize: '2'
      MaxSize: '4'
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate: {LaunchTemplateId: lt-0123456789abcdef0, Version: '1'}
      NewInstancesProtectedFromScaleIn: !Ref Protect
