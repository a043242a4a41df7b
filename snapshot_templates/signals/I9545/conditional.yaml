Parameters:
  Env: {Type: String, AllowedValues: [test, prod], Default: test}
  Size: {Type: Number, Default: 3}
Conditions:
  IsProd: !Equals [!Ref Env, prod]
Resources:
  Web:
    Type: AWS::AutoScaling::AutoScalingGroup
    CreationPolicy:
      ResourceSignal: {Count: 2, Timeout: PT15M} # expect: I9545
    Properties:
      MinSize: !If [IsProd, "2", "1"]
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
