Parameters:
  Env: {Type: String, AllowedValues: [dev, staging, prod], Default: dev}
  Version: {Type: String, Default: $Latest}
Conditions:
  IsProd: !Equals [!Ref Env, prod]
Resources:
  Launch:
    Type: AWS::EC2::LaunchTemplate
    Properties:
      LaunchTemplateData: {ImageId: ami-0123456789abcdef0, InstanceType: m6i.large}
  Branch:
    Type: AWS::AutoScaling::AutoScalingGroup
    Properties:
      MinSize: '2'
      MaxSize: '4'
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate:
        LaunchTemplateId: !Ref Launch
        Version: !If [IsProd, !GetAtt Launch.LatestVersionNumber, $Latest]  # expect: E9560
  Default:
    Type: AWS::AutoScaling::AutoScalingGroup
    Properties:
      MinSize: '2'
      MaxSize: '4'
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate:
        LaunchTemplateId: lt-0123456789abcdef0
        Version: !Ref Version  # expect: W9560
