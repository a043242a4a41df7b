Parameters:
  Stage: {Type: String, Default: test, AllowedValues: [test, prod]}
  Type: {Type: String, Default: t3.large, AllowedValues: [t2.large, t3.large]}
Conditions:
  IsProd: !Equals [!Ref Stage, prod]
Resources:
  OfferedLaunch:
    Type: AWS::EC2::LaunchTemplate
    Properties:
      LaunchTemplateData:
        ImageId: ami-0123456789abcdef0
        InstanceType: !Ref Type
        EbsOptimized: true  # expect: W9931
  Offered:
    Type: AWS::AutoScaling::AutoScalingGroup
    Properties:
      MinSize: "1"
      MaxSize: "2"
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate:
        LaunchTemplateId: !Ref OfferedLaunch
        Version: !GetAtt OfferedLaunch.LatestVersionNumber
  StagedLaunch:
    Type: AWS::EC2::LaunchTemplate
    Properties:
      LaunchTemplateData:
        ImageId: ami-0123456789abcdef0
        InstanceType: !If [IsProd, m6i.large, t2.large]
        EbsOptimized: true  # expect: E9931
  Staged:
    Type: AWS::AutoScaling::AutoScalingGroup
    Properties:
      MinSize: "1"
      MaxSize: "2"
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate:
        LaunchTemplateId: !Ref StagedLaunch
        Version: !GetAtt StagedLaunch.LatestVersionNumber
  GuardedLaunch:
    Type: AWS::EC2::LaunchTemplate
    Properties:
      LaunchTemplateData:
        ImageId: ami-0123456789abcdef0
        InstanceType: !If [IsProd, m6i.large, t2.large]
        EbsOptimized: !If [IsProd, true, false]
  Guarded:
    Type: AWS::AutoScaling::AutoScalingGroup
    Properties:
      MinSize: "1"
      MaxSize: "2"
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate:
        LaunchTemplateId: !Ref GuardedLaunch
        Version: !GetAtt GuardedLaunch.LatestVersionNumber
