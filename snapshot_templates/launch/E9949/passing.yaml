Parameters:
  Env: {Type: String, Default: dev, AllowedValues: [dev, prod]}
Conditions:
  IsProd: !Equals [!Ref Env, prod]
Resources:
  OutsideLaunch:
    Type: AWS::EC2::LaunchTemplate
    Properties:
      TagSpecifications:
        - {ResourceType: launch-template, Tags: [{Key: team, Value: web}]}
      LaunchTemplateData:
        ImageId: ami-0123456789abcdef0
        InstanceType: m6i.large
  Outside:
    Type: AWS::AutoScaling::AutoScalingGroup
    Properties:
      MinSize: '2'
      MaxSize: '4'
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate: {LaunchTemplateId: !Ref OutsideLaunch, Version: !GetAtt OutsideLaunch.LatestVersionNumber}
  InsideLaunch:
    Type: AWS::EC2::LaunchTemplate
    Properties:
      LaunchTemplateData:
        ImageId: ami-0123456789abcdef0
        InstanceType: m6i.large
        TagSpecifications:
          - {ResourceType: instance, Tags: [{Key: team, Value: web}]}
          - {ResourceType: volume, Tags: [{Key: team, Value: web}]}
          - {ResourceType: network-interface, Tags: [{Key: team, Value: web}]}
  Inside:
    Type: AWS::AutoScaling::AutoScalingGroup
    Properties:
      MinSize: '2'
      MaxSize: '4'
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate: {LaunchTemplateId: !Ref InsideLaunch, Version: !GetAtt InsideLaunch.LatestVersionNumber}
  SpotLaunch:
    Type: AWS::EC2::LaunchTemplate
    Properties:
      LaunchTemplateData:
        ImageId: ami-0123456789abcdef0
        InstanceType: m6i.large
        TagSpecifications:
          - {ResourceType: spot-instances-request, Tags: [{Key: team, Value: web}]}
        InstanceMarketOptions: {MarketType: spot}
  Spot:
    Type: AWS::AutoScaling::AutoScalingGroup
    Properties:
      MinSize: '2'
      MaxSize: '4'
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate: {LaunchTemplateId: !Ref SpotLaunch, Version: !GetAtt SpotLaunch.LatestVersionNumber}
  SpotInProdLaunch:
    Type: AWS::EC2::LaunchTemplate
    Properties:
      LaunchTemplateData:
        ImageId: ami-0123456789abcdef0
        InstanceType: m6i.large
        TagSpecifications:
          - {ResourceType: spot-instances-request, Tags: [{Key: team, Value: web}]}
        InstanceMarketOptions: !If [IsProd, {MarketType: spot}, !Ref AWS::NoValue]
  SpotInProd:
    Type: AWS::AutoScaling::AutoScalingGroup
    Properties:
      MinSize: '2'
      MaxSize: '4'
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate: {LaunchTemplateId: !Ref SpotInProdLaunch, Version: !GetAtt SpotInProdLaunch.LatestVersionNumber}
  MixedLaunch:
    Type: AWS::EC2::LaunchTemplate
    Properties:
      LaunchTemplateData:
        ImageId: ami-0123456789abcdef0
        InstanceType: m6i.large
        TagSpecifications:
          - {ResourceType: spot-instances-request, Tags: [{Key: team, Value: web}]}
  Mixed:
    Type: AWS::AutoScaling::AutoScalingGroup
    Properties:
      MinSize: '2'
      MaxSize: '4'
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      MixedInstancesPolicy:
        LaunchTemplate:
          LaunchTemplateSpecification: {LaunchTemplateId: !Ref MixedLaunch, Version: !GetAtt MixedLaunch.LatestVersionNumber}
          Overrides: [{InstanceType: m6i.large}, {InstanceType: m5.large}]
        InstancesDistribution: {OnDemandPercentageAboveBaseCapacity: 50}
