Parameters:
  Env: {Type: String, AllowedValues: [dev, prod], Default: dev}
  Market: {Type: String, Default: spot}
Conditions:
  IsProd: !Equals [!Ref Env, prod]
Resources:
  Launch:
    Type: AWS::EC2::LaunchTemplate
    Properties:
      LaunchTemplateData:
        ImageId: ami-0123456789abcdef0
        InstanceType: m6i.large
        InstanceMarketOptions: !If [IsProd, !Ref AWS::NoValue, {MarketType: spot}]  # expect: E9563
  Apart:
    Type: AWS::EC2::LaunchTemplate
    Properties:
      LaunchTemplateData:
        ImageId: ami-0123456789abcdef0
        InstanceType: m6i.large
        InstanceMarketOptions: !If [IsProd, !Ref AWS::NoValue, {MarketType: spot}]
  Default:
    Type: AWS::EC2::LaunchTemplate
    Properties:
      LaunchTemplateData:
        ImageId: ami-0123456789abcdef0
        InstanceType: m6i.large
        InstanceMarketOptions: {MarketType: !Ref Market}  # expect: W9563
  Web:
    Type: AWS::AutoScaling::AutoScalingGroup
    Properties:
      MinSize: '2'
      MaxSize: '4'
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      MixedInstancesPolicy:
        LaunchTemplate:
          LaunchTemplateSpecification: {LaunchTemplateId: !Ref Launch, Version: !GetAtt Launch.LatestVersionNumber}
          Overrides:
            - InstanceType: m6i.large
  ByDefault:
    Type: AWS::AutoScaling::AutoScalingGroup
    Properties:
      MinSize: '2'
      MaxSize: '4'
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      MixedInstancesPolicy:
        LaunchTemplate:
          LaunchTemplateSpecification: {LaunchTemplateId: !Ref Default, Version: !GetAtt Default.LatestVersionNumber}
          Overrides:
            - InstanceType: m6i.large
  MixedOnlyWithoutSpot:
    Type: AWS::AutoScaling::AutoScalingGroup
    Properties:
      MinSize: '2'
      MaxSize: '4'
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate: !If
        - IsProd
        - !Ref AWS::NoValue
        - {LaunchTemplateId: !Ref Apart, Version: !GetAtt Apart.LatestVersionNumber}
      MixedInstancesPolicy: !If
        - IsProd
        - LaunchTemplate:
            LaunchTemplateSpecification: {LaunchTemplateId: !Ref Apart, Version: !GetAtt Apart.LatestVersionNumber}
        - !Ref AWS::NoValue
