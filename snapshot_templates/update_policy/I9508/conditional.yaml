Parameters:
  Env: {Type: String, AllowedValues: [dev, prod], Default: dev}
  Enabled: {Type: String, Default: 'true'}
Conditions:
  IsProd: !Equals [!Ref Env, prod]
Resources:
  InProd:
    Type: AWS::AutoScaling::AutoScalingGroup
    UpdatePolicy:
      AutoScalingReplacingUpdate:
        WillReplace: true
    Properties:
      MinSize: '2'
      MaxSize: '4'
      DeletionProtection: !If [IsProd, prevent-all-deletion, none]  # expect: I9508
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate: {LaunchTemplateId: lt-0123456789abcdef0, Version: '1'}
  ByDefault:
    Type: AWS::AutoScaling::AutoScalingGroup
    UpdatePolicy:
      AutoScalingReplacingUpdate:
        WillReplace: true
    Properties:
      MinSize: '2'
      MaxSize: '4'
      NewInstancesProtectedFromScaleIn: !Ref Enabled  # expect: I9508
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate: {LaunchTemplateId: lt-0123456789abcdef0, Version: '1'}
