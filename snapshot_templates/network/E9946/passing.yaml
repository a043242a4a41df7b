Parameters:
  Env: {Type: String, Default: dev, AllowedValues: [dev, prod]}
Conditions:
  IsProd: !Equals [!Ref Env, prod]
Resources:
  InVpc:
    Type: AWS::EC2::SecurityGroup
    Properties:
      GroupDescription: web
      VpcId: vpc-0123456789abcdef0
  NoVpc:
    Type: AWS::EC2::SecurityGroup
    Properties:
      GroupDescription: web
  Subnet:
    Type: AWS::EC2::Subnet
    Properties:
      VpcId: vpc-0123456789abcdef0
      CidrBlock: 10.0.0.0/24
  IdsLaunch:
    Type: AWS::EC2::LaunchTemplate
    Properties:
      LaunchTemplateData:
        ImageId: ami-0123456789abcdef0
        InstanceType: m6i.large
        SecurityGroupIds: [sg-0123456789abcdef0, !Ref InVpc, !GetAtt NoVpc.GroupId]
  Ids:
    Type: AWS::AutoScaling::AutoScalingGroup
    Properties:
      MinSize: '2'
      MaxSize: '4'
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate: {LaunchTemplateId: !Ref IdsLaunch, Version: !GetAtt IdsLaunch.LatestVersionNumber}
  DefaultVpcLaunch:
    Type: AWS::EC2::LaunchTemplate
    Properties:
      LaunchTemplateData:
        ImageId: ami-0123456789abcdef0
        InstanceType: m6i.large
        SecurityGroups: [web, !Ref NoVpc]
  DefaultVpc:
    Type: AWS::AutoScaling::AutoScalingGroup
    Properties:
      MinSize: '2'
      MaxSize: '4'
      LaunchTemplate: {LaunchTemplateId: !Ref DefaultVpcLaunch, Version: !GetAtt DefaultVpcLaunch.LatestVersionNumber}
      AvailabilityZones: [us-east-1a]
  EmptyListLaunch:
    Type: AWS::EC2::LaunchTemplate
    Properties:
      LaunchTemplateData:
        ImageId: ami-0123456789abcdef0
        InstanceType: m6i.large
        SecurityGroups: []
  EmptyList:
    Type: AWS::AutoScaling::AutoScalingGroup
    Properties:
      MinSize: '2'
      MaxSize: '4'
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate: {LaunchTemplateId: !Ref EmptyListLaunch, Version: !GetAtt EmptyListLaunch.LatestVersionNumber}
  InInterfaceLaunch:
    Type: AWS::EC2::LaunchTemplate
    Properties:
      LaunchTemplateData:
        ImageId: ami-0123456789abcdef0
        InstanceType: m6i.large
        NetworkInterfaces: [{DeviceIndex: 0, Groups: [!Ref InVpc]}]
  InInterface:
    Type: AWS::AutoScaling::AutoScalingGroup
    Properties:
      MinSize: '2'
      MaxSize: '4'
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate: {LaunchTemplateId: !Ref InInterfaceLaunch, Version: !GetAtt InInterfaceLaunch.LatestVersionNumber}
  LegacyIdsLaunch:
    Type: AWS::AutoScaling::LaunchConfiguration
    Properties:
      ImageId: ami-0123456789abcdef0
      InstanceType: m6i.large
      SecurityGroups: [!Ref InVpc]
  LegacyIds:
    Type: AWS::AutoScaling::AutoScalingGroup
    Properties:
      MinSize: '2'
      MaxSize: '4'
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchConfigurationName: !Ref LegacyIdsLaunch
  LegacyDefaultVpcLaunch:
    Type: AWS::AutoScaling::LaunchConfiguration
    Properties:
      ImageId: ami-0123456789abcdef0
      InstanceType: m6i.large
      SecurityGroups: [!Ref NoVpc]
  LegacyDefaultVpc:
    Type: AWS::AutoScaling::AutoScalingGroup
    Properties:
      MinSize: '2'
      MaxSize: '4'
      LaunchConfigurationName: !Ref LegacyDefaultVpcLaunch
      AvailabilityZones: [us-east-1a]
  EitherLaunch:
    Type: AWS::EC2::LaunchTemplate
    Properties:
      LaunchTemplateData:
        ImageId: ami-0123456789abcdef0
        InstanceType: m6i.large
        SecurityGroups: !If [IsProd, !Ref AWS::NoValue, [web]]
  Either:
    Type: AWS::AutoScaling::AutoScalingGroup
    Properties:
      MinSize: '2'
      MaxSize: '4'
      VPCZoneIdentifier: !If [IsProd, [!Ref Subnet], !Ref AWS::NoValue]
      LaunchTemplate: {LaunchTemplateId: !Ref EitherLaunch, Version: !GetAtt EitherLaunch.LatestVersionNumber}
      AvailabilityZones: !If [IsProd, !Ref AWS::NoValue, [us-east-1a]]
