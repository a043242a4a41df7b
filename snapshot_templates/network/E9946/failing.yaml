Parameters:
  GroupIds: {Type: List<AWS::EC2::SecurityGroup::Id>}
Resources:
  NoVpc:
    Type: AWS::EC2::SecurityGroup
    Properties:
      GroupDescription: web
  Subnet:
    Type: AWS::EC2::Subnet
    Properties:
      VpcId: vpc-0123456789abcdef0
      CidrBlock: 10.0.0.0/24
  Vpc:
    Type: AWS::EC2::VPC
    Properties:
      CidrBlock: 10.0.0.0/16
  NewSubnet:
    Type: AWS::EC2::Subnet
    Properties:
      VpcId: !Ref Vpc
      CidrBlock: 10.0.0.0/24
  IdAsNameLaunch:
    Type: AWS::EC2::LaunchTemplate
    Properties:
      LaunchTemplateData:
        ImageId: ami-0123456789abcdef0
        InstanceType: m6i.large
        SecurityGroups: [sg-0123456789abcdef0]  # expect: E9946
  IdAsName:
    Type: AWS::AutoScaling::AutoScalingGroup
    Properties:
      MinSize: '2'
      MaxSize: '4'
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate: {LaunchTemplateId: !Ref IdAsNameLaunch, Version: !GetAtt IdAsNameLaunch.LatestVersionNumber}
  TypedIdsLaunch:
    Type: AWS::EC2::LaunchTemplate
    Properties:
      LaunchTemplateData:
        ImageId: ami-0123456789abcdef0
        InstanceType: m6i.large
        SecurityGroups: !Ref GroupIds  # expect: E9946
  TypedIds:
    Type: AWS::AutoScaling::AutoScalingGroup
    Properties:
      MinSize: '2'
      MaxSize: '4'
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate: {LaunchTemplateId: !Ref TypedIdsLaunch, Version: !GetAtt TypedIdsLaunch.LatestVersionNumber}
  NameInInterfaceLaunch:
    Type: AWS::EC2::LaunchTemplate
    Properties:
      LaunchTemplateData:
        ImageId: ami-0123456789abcdef0
        InstanceType: m6i.large
        NetworkInterfaces: [{DeviceIndex: 0, Groups: [web]}]  # expect: W9946
  NameInInterface:
    Type: AWS::AutoScaling::AutoScalingGroup
    Properties:
      MinSize: '2'
      MaxSize: '4'
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate: {LaunchTemplateId: !Ref NameInInterfaceLaunch, Version: !GetAtt NameInInterfaceLaunch.LatestVersionNumber}
  LegacyLaunch:
    Type: AWS::AutoScaling::LaunchConfiguration
    Properties:
      ImageId: ami-0123456789abcdef0
      InstanceType: m6i.large
      SecurityGroups: [!Ref NoVpc]  # expect: W9946
  Legacy:
    Type: AWS::AutoScaling::AutoScalingGroup
    Properties:
      MinSize: '2'
      MaxSize: '4'
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchConfigurationName: !Ref LegacyLaunch
  MaybeDefaultVpcLaunch:
    Type: AWS::AutoScaling::LaunchConfiguration
    Properties:
      ImageId: ami-0123456789abcdef0
      InstanceType: m6i.large
      SecurityGroups: [!Ref NoVpc]  # expect: W9946
  MaybeDefaultVpc:
    Type: AWS::AutoScaling::AutoScalingGroup
    Properties:
      MinSize: '2'
      MaxSize: '4'
      VPCZoneIdentifier: [!Ref Subnet]
      LaunchConfigurationName: !Ref MaybeDefaultVpcLaunch
  NewVpcLaunch:
    Type: AWS::AutoScaling::LaunchConfiguration
    Properties:
      ImageId: ami-0123456789abcdef0
      InstanceType: m6i.large
      SecurityGroups: [!Ref NoVpc]  # expect: E9946
  NewVpc:
    Type: AWS::AutoScaling::AutoScalingGroup
    Properties:
      MinSize: '2'
      MaxSize: '4'
      VPCZoneIdentifier: [!Ref NewSubnet]
      LaunchConfigurationName: !Ref NewVpcLaunch
