Parameters:
  Stage: {Type: String, Default: test, AllowedValues: [test, prod]}
Conditions:
  IsProd: !Equals [!Ref Stage, prod]
Resources:
  StagedLaunch:
    Type: AWS::EC2::LaunchTemplate
    Properties:
      LaunchTemplateData:  # expect: E9939
        ImageId: !If [IsProd, ami-0123456789abcdef0, !Ref AWS::NoValue]
        InstanceType: m6i.large
  Staged:
    Type: AWS::AutoScaling::AutoScalingGroup
    Properties:
      MinSize: "1"
      MaxSize: "2"
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate:
        LaunchTemplateId: !Ref StagedLaunch
        Version: !GetAtt StagedLaunch.LatestVersionNumber
