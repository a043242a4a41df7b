Parameters:
  Env: {Type: String, Default: dev, AllowedValues: [dev, prod]}
Conditions:
  IsProd: !Equals [!Ref Env, prod]
Resources:
  BranchLaunch:
    Type: AWS::EC2::LaunchTemplate
    Properties:
      TagSpecifications:
        - !If [IsProd, {ResourceType: volume, Tags: [{Key: team, Value: web}]}, !Ref AWS::NoValue]  # expect: E9949
      LaunchTemplateData:
        ImageId: ami-0123456789abcdef0
        InstanceType: m6i.large
  Branch:
    Type: AWS::AutoScaling::AutoScalingGroup
    Properties:
      MinSize: '2'
      MaxSize: '4'
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate: {LaunchTemplateId: !Ref BranchLaunch, Version: !GetAtt BranchLaunch.LatestVersionNumber}
