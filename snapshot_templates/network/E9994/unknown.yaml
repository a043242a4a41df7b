Parameters:
  OpenList: {Type: CommaDelimitedList}
Resources:
  MayBeEmptyLaunch:
    Type: AWS::EC2::LaunchTemplate
    Properties:
      LaunchTemplateData:
        ImageId: ami-0123456789abcdef0
        InstanceType: m6i.large
        NetworkInterfaces:
          - {DeviceIndex: 0, NetworkInterfaceId: eni-0123456789abcdef0}
  MayBeEmpty:
    Type: AWS::AutoScaling::AutoScalingGroup
    Properties:
      MinSize: '1'
      MaxSize: '1'
      VPCZoneIdentifier: !Ref OpenList
      LaunchTemplate: {LaunchTemplateId: !Ref MayBeEmptyLaunch, Version: !GetAtt MayBeEmptyLaunch.LatestVersionNumber}
      AvailabilityZones: [us-east-1a]
  MayHaveSubnetsLaunch:
    Type: AWS::AutoScaling::LaunchConfiguration
    Properties:
      ImageId: ami-0123456789abcdef0
      InstanceType: m6i.large
      AssociatePublicIpAddress: true
  MayHaveSubnets:
    Type: AWS::AutoScaling::AutoScalingGroup
    Properties:
      MinSize: '2'
      MaxSize: '4'
      VPCZoneIdentifier: !Ref OpenList
      LaunchConfigurationName: !Ref MayHaveSubnetsLaunch
      AvailabilityZones: [us-east-1a]
