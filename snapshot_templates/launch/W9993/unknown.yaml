Parameters:
  Open: {Type: String}
  Subnets: {Type: List<AWS::EC2::Subnet::Id>}
Resources:
  Racks:
    Type: AWS::EC2::PlacementGroup
    Properties:
      Strategy: spread
  ZonesLaunch:
    Type: AWS::EC2::LaunchTemplate
    Properties:
      LaunchTemplateData:
        ImageId: ami-0123456789abcdef0
        InstanceType: m6i.large
  Zones:
    Type: AWS::AutoScaling::AutoScalingGroup
    Properties:
      MinSize: '8'
      MaxSize: '20'
      VPCZoneIdentifier: !Ref Subnets
      LaunchTemplate: {LaunchTemplateId: !Ref ZonesLaunch, Version: !GetAtt ZonesLaunch.LatestVersionNumber}
      PlacementGroup: !Ref Racks
  SeveralInOneLaunch:
    Type: AWS::EC2::LaunchTemplate
    Properties:
      LaunchTemplateData:
        ImageId: ami-0123456789abcdef0
        InstanceType: m6i.large
  SeveralInOne:
    Type: AWS::AutoScaling::AutoScalingGroup
    Properties:
      MinSize: '8'
      MaxSize: '20'
      VPCZoneIdentifier: [!Ref Open]
      LaunchTemplate: {LaunchTemplateId: !Ref SeveralInOneLaunch, Version: !GetAtt SeveralInOneLaunch.LatestVersionNumber}
      PlacementGroup: !Ref Racks
  StrategyLaunch:
    Type: AWS::EC2::LaunchTemplate
    Properties:
      LaunchTemplateData:
        ImageId: ami-0123456789abcdef0
        InstanceType: m6i.large
  Strategy:
    Type: AWS::AutoScaling::AutoScalingGroup
    Properties:
      MinSize: '8'
      MaxSize: '20'
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate: {LaunchTemplateId: !Ref StrategyLaunch, Version: !GetAtt StrategyLaunch.LatestVersionNumber}
      PlacementGroup: !Ref Open
