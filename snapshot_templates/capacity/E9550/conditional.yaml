Parameters:
  Env: {Type: String, AllowedValues: [dev, staging, prod], Default: dev}
  Wanted: {Type: Number, Default: 6}
  Max: {Type: Number, Default: 5}
Conditions:
  IsProd: !Equals [!Ref Env, prod]
Resources:
  Branch:
    Type: AWS::AutoScaling::AutoScalingGroup
    Properties:
      MinSize: !If [IsProd, '3', '1']
      MaxSize: '4'
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate: {LaunchTemplateId: lt-0123456789abcdef0, Version: '1'}
      DesiredCapacity: '2'  # expect: E9550
  Defaults:
    Type: AWS::AutoScaling::AutoScalingGroup
    Properties:
      MinSize: '2'
      MaxSize: !Ref Max
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate: {LaunchTemplateId: lt-0123456789abcdef0, Version: '1'}
      DesiredCapacity: !Ref Wanted  # expect: W9550
