Parameters:
  Type: {Type: String}
Resources:
  OpenTypeLaunch:
    Type: AWS::EC2::LaunchTemplate
    Properties:
      LaunchTemplateData:
        ImageId: ami-0123456789abcdef0
        InstanceType: !Ref Type
        EbsOptimized: true
  OpenType:
    Type: AWS::AutoScaling::AutoScalingGroup
    Properties:
      MinSize: "1"
      MaxSize: "2"
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate:
        LaunchTemplateId: !Ref OpenTypeLaunch
        Version: !GetAtt OpenTypeLaunch.LatestVersionNumber
  ElsewhereLaunch:
    Type: AWS::EC2::LaunchTemplate
    Properties:
      LaunchTemplateData:
        ImageId: ami-0123456789abcdef0
        InstanceType: t3.large
  Elsewhere:
    Type: AWS::AutoScaling::AutoScalingGroup
    Properties:
      MinSize: "1"
      MaxSize: "2"
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      PlacementGroup: close
      LaunchTemplate:
        LaunchTemplateId: !Ref ElsewhereLaunch
        Version: !GetAtt ElsewhereLaunch.LatestVersionNumber
