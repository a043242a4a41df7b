Parameters:
  Env: {Type: String, Default: dev, AllowedValues: [dev, prod]}
Conditions:
  IsProd: !Equals [!Ref Env, prod]
Resources:
  SecondInProdLaunch:
    Type: AWS::EC2::LaunchTemplate
    Properties:
      LaunchTemplateData:
        ImageId: ami-0123456789abcdef0
        InstanceType: m6i.large
        NetworkInterfaces:
          - {DeviceIndex: 0, AssociatePublicIpAddress: true}  # expect: E9945
          - !If [IsProd, {DeviceIndex: 1}, !Ref AWS::NoValue]
  SecondInProd:
    Type: AWS::AutoScaling::AutoScalingGroup
    Properties:
      MinSize: '2'
      MaxSize: '4'
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate: {LaunchTemplateId: !Ref SecondInProdLaunch, Version: !GetAtt SecondInProdLaunch.LatestVersionNumber}
  PublicInProdLaunch:
    Type: AWS::EC2::LaunchTemplate
    Properties:
      LaunchTemplateData:
        ImageId: ami-0123456789abcdef0
        InstanceType: m6i.large
        NetworkInterfaces:
          - {DeviceIndex: 0, AssociatePublicIpAddress: !If [IsProd, true, false]}  # expect: E9945
          - {DeviceIndex: 1}
  PublicInProd:
    Type: AWS::AutoScaling::AutoScalingGroup
    Properties:
      MinSize: '2'
      MaxSize: '4'
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate: {LaunchTemplateId: !Ref PublicInProdLaunch, Version: !GetAtt PublicInProdLaunch.LatestVersionNumber}
