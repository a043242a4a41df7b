Parameters:
  Env: {Type: String, AllowedValues: [dev, prod], Default: dev}
  Service: {Type: String, Default: shop}
  Secret: {Type: String, Default: hidden, NoEcho: true}
Conditions:
  IsProd: !Equals [!Ref Env, prod]
Resources:
  NamedInProd:
    Type: AWS::AutoScaling::AutoScalingGroup
    UpdatePolicy:
      AutoScalingReplacingUpdate:
        WillReplace: true
    Properties:
      MinSize: '2'
      MaxSize: '4'
      AutoScalingGroupName: !If [IsProd, web, !Ref AWS::NoValue]  # expect: W9507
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
      AutoScalingGroupName: !Sub ${Service}-web  # expect: W9507
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate: {LaunchTemplateId: lt-0123456789abcdef0, Version: '1'}
  NotShown:
    Type: AWS::AutoScaling::AutoScalingGroup
    UpdatePolicy:
      AutoScalingReplacingUpdate:
        WillReplace: true
    Properties:
      MinSize: '2'
      MaxSize: '4'
      AutoScalingGroupName: !Ref Secret  # expect: W9507
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate: {LaunchTemplateId: lt-0123456789abcdef0, Version: '1'}
