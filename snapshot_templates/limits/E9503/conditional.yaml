Parameters:
  Env: {Type: String, AllowedValues: [dev, staging, prod], Default: dev}
  Timeout: {Type: String, Default: '900'}
Conditions:
  IsProd: !Equals [!Ref Env, prod]
Resources:
  Branch:
    Type: AWS::AutoScaling::AutoScalingGroup
    CreationPolicy:
      ResourceSignal:
        Timeout: !If [IsProd, PT24H, PT5M]  # expect: E9503
    Properties:
      MinSize: '2'
      MaxSize: '4'
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate: {LaunchTemplateId: lt-0123456789abcdef0, Version: '1'}
  Default:
    Type: AWS::AutoScaling::AutoScalingGroup
    CreationPolicy:
      ResourceSignal:
        Timeout: !Ref Timeout  # expect: W9503
    Properties:
      MinSize: '2'
      MaxSize: '4'
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate: {LaunchTemplateId: lt-0123456789abcdef0, Version: '1'}
