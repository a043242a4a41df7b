Parameters:
  Env: {Type: String, AllowedValues: [dev, prod], Default: dev}
  Image: {Type: String, Default: 'resolve:ssm:/images/web'}
Conditions:
  IsProd: !Equals [!Ref Env, prod]
Resources:
  AliasInDev:
    Type: AWS::AutoScaling::AutoScalingGroup
    UpdatePolicy:
      AutoScalingInstanceRefresh:  # expect: W9530
        Strategy: Rolling
    Properties:
      MinSize: '2'
      MaxSize: '4'
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate: {LaunchTemplateId: !Ref Switched, Version: !GetAtt Switched.LatestVersionNumber}
  AtDefault:
    Type: AWS::AutoScaling::AutoScalingGroup
    UpdatePolicy:
      AutoScalingInstanceRefresh:  # expect: W9530
        Strategy: Rolling
    Properties:
      MinSize: '2'
      MaxSize: '4'
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate: {LaunchTemplateId: !Ref Given, Version: !GetAtt Given.LatestVersionNumber}
  OffWhereNeeded:
    Type: AWS::AutoScaling::AutoScalingGroup
    UpdatePolicy:
      AutoScalingInstanceRefresh:
        Strategy: Rolling
        Preferences:
          SkipMatching: !If [IsProd, true, false]
    Properties:
      MinSize: '2'
      MaxSize: '4'
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate: {LaunchTemplateId: !Ref Switched, Version: !GetAtt Switched.LatestVersionNumber}
  Switched:
    Type: AWS::EC2::LaunchTemplate
    Properties:
      LaunchTemplateData:
        ImageId: !If [IsProd, ami-0123456789abcdef0, 'resolve:ssm:/images/web']
  Given:
    Type: AWS::EC2::LaunchTemplate
    Properties:
      LaunchTemplateData:
        ImageId: !Ref Image
