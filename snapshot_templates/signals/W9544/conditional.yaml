Parameters:
  Env: {Type: String, AllowedValues: [test, prod], Default: test}
  Size: {Type: Number, Default: 0}
Conditions:
  IsProd: !Equals [!Ref Env, prod]
Resources:
  EmptyInTest:
    Type: AWS::AutoScaling::AutoScalingGroup
    CreationPolicy:
      ResourceSignal: {Count: 1, Timeout: PT15M} # expect: W9544
    Properties:
      MinSize: !If [IsProd, "1", "0"]
      MaxSize: "8"
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate:
        LaunchTemplateId: lt-0123456789abcdef0
        Version: "1"
  AtDefault:
    Type: AWS::AutoScaling::AutoScalingGroup
    CreationPolicy:
      ResourceSignal: {Count: 1, Timeout: PT15M} # expect: W9544
    Properties:
      MinSize: !Ref Size
      MaxSize: "8"
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate:
        LaunchTemplateId: lt-0123456789abcdef0
        Version: "1"
  InStep:
    Type: AWS::AutoScaling::AutoScalingGroup
    CreationPolicy:
      ResourceSignal: {Count: !If [IsProd, 1, 0], Timeout: PT15M}
    Properties:
      MinSize: !If [IsProd, "1", "0"]
      MaxSize: "8"
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate:
        LaunchTemplateId: lt-0123456789abcdef0
        Version: "1"
  SameParameter:
    Type: AWS::AutoScaling::AutoScalingGroup
    CreationPolicy:
      ResourceSignal: {Count: !Ref Size, Timeout: PT15M}
    Properties:
      MinSize: !Ref Size
      MaxSize: "8"
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate:
        LaunchTemplateId: lt-0123456789abcdef0
        Version: "1"
