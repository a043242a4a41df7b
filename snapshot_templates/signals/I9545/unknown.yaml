Parameters:
  Size: {Type: Number}
Resources:
  Capacity:
    Type: AWS::AutoScaling::AutoScalingGroup
    CreationPolicy:
      ResourceSignal: {Count: 3, Timeout: PT15M}
    Properties:
      MinSize: !Ref Size
      MaxSize: "8"
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate:
        LaunchTemplateId: lt-0123456789abcdef0
        Version: "1"
  Count:
    Type: AWS::AutoScaling::AutoScalingGroup
    CreationPolicy:
      ResourceSignal: {Count: !Ref Size, Timeout: PT15M}
    Properties:
      MinSize: "2"
      MaxSize: "8"
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate:
        LaunchTemplateId: lt-0123456789abcdef0
        Version: "1"
