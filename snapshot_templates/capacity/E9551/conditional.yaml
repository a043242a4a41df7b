Parameters:
  Env: {Type: String, AllowedValues: [dev, prod], Default: dev}
  Three: {Type: Number, Default: 3}
  Six: {Type: Number, Default: 6}
Mappings:
  Sizes:
    dev: {Size: '1'}
    prod: {Size: '6'}
Resources:
  InProd:
    Type: AWS::AutoScaling::AutoScalingGroup
    Properties:
      MinSize: !FindInMap [Sizes, !Ref Env, Size]
      MaxSize: '4'  # expect: E9551
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate: {LaunchTemplateId: lt-0123456789abcdef0, Version: '1'}
  ByDefault:
    Type: AWS::AutoScaling::AutoScalingGroup
    Properties:
      MinSize: !Ref Six
      MaxSize: !Ref Three  # expect: W9551
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate: {LaunchTemplateId: lt-0123456789abcdef0, Version: '1'}
