Resources:
  Racks:
    Type: AWS::EC2::PlacementGroup
    Properties:
      Strategy: spread
  Hosts:
    Type: AWS::EC2::PlacementGroup
    Properties:
      Strategy: spread
      SpreadLevel: host
  Parts:
    Type: AWS::EC2::PlacementGroup
    Properties:
      Strategy: partition
  SevenLaunch:
    Type: AWS::EC2::LaunchTemplate
    Properties:
      LaunchTemplateData:
        ImageId: ami-0123456789abcdef0
        InstanceType: m6i.large
  Seven:
    Type: AWS::AutoScaling::AutoScalingGroup
    Properties:
      MinSize: '7'
      MaxSize: '20'
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate: {LaunchTemplateId: !Ref SevenLaunch, Version: !GetAtt SevenLaunch.LatestVersionNumber}
      PlacementGroup: !Ref Racks
  TwoZonesLaunch:
    Type: AWS::EC2::LaunchTemplate
    Properties:
      LaunchTemplateData:
        ImageId: ami-0123456789abcdef0
        InstanceType: m6i.large
  TwoZones:
    Type: AWS::AutoScaling::AutoScalingGroup
    Properties:
      MinSize: '14'
      MaxSize: '20'
      VPCZoneIdentifier: [subnet-0123456789abcdef0, subnet-0123456789abcdef1]
      LaunchTemplate: {LaunchTemplateId: !Ref TwoZonesLaunch, Version: !GetAtt TwoZonesLaunch.LatestVersionNumber}
      PlacementGroup: !Ref Racks
  OnHostsLaunch:
    Type: AWS::EC2::LaunchTemplate
    Properties:
      LaunchTemplateData:
        ImageId: ami-0123456789abcdef0
        InstanceType: m6i.large
  OnHosts:
    Type: AWS::AutoScaling::AutoScalingGroup
    Properties:
      MinSize: '8'
      MaxSize: '20'
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate: {LaunchTemplateId: !Ref OnHostsLaunch, Version: !GetAtt OnHostsLaunch.LatestVersionNumber}
      PlacementGroup: !Ref Hosts
  PartitionLaunch:
    Type: AWS::EC2::LaunchTemplate
    Properties:
      LaunchTemplateData:
        ImageId: ami-0123456789abcdef0
        InstanceType: m6i.large
        Placement: {GroupName: !Ref Parts, PartitionNumber: 1}
  Partition:
    Type: AWS::AutoScaling::AutoScalingGroup
    Properties:
      MinSize: '8'
      MaxSize: '20'
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate: {LaunchTemplateId: !Ref PartitionLaunch, Version: !GetAtt PartitionLaunch.LatestVersionNumber}
  OnGroupLaunch:
    Type: AWS::EC2::LaunchTemplate
    Properties:
      LaunchTemplateData:
        ImageId: ami-0123456789abcdef0
        InstanceType: m6i.large
  OnGroup:
    Type: AWS::AutoScaling::AutoScalingGroup
    UpdatePolicy: {AutoScalingRollingUpdate: {WaitOnResourceSignals: true, PauseTime: PT10M}}
    Properties:
      MinSize: '2'
      MaxSize: '4'
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate: {LaunchTemplateId: !Ref OnGroupLaunch, Version: !GetAtt OnGroupLaunch.LatestVersionNumber}
      PlacementGroup: !Ref Racks
  OverriddenLaunch:
    Type: AWS::EC2::LaunchTemplate
    Properties:
      LaunchTemplateData:
        ImageId: ami-0123456789abcdef0
        InstanceType: m6i.large
        Placement: {GroupName: !Ref Racks}
  Overridden:
    Type: AWS::AutoScaling::AutoScalingGroup
    Properties:
      MinSize: '8'
      MaxSize: '20'
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate: {LaunchTemplateId: !Ref OverriddenLaunch, Version: !GetAtt OverriddenLaunch.LatestVersionNumber}
      PlacementGroup: !Ref Parts
  NoSignalsLaunch:
    Type: AWS::EC2::LaunchTemplate
    Properties:
      LaunchTemplateData:
        ImageId: ami-0123456789abcdef0
        InstanceType: m6i.large
        Placement: {GroupName: !Ref Racks}
  NoSignals:
    Type: AWS::AutoScaling::AutoScalingGroup
    UpdatePolicy: {AutoScalingRollingUpdate: {PauseTime: PT10M}}
    Properties:
      MinSize: '2'
      MaxSize: '4'
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate: {LaunchTemplateId: !Ref NoSignalsLaunch, Version: !GetAtt NoSignalsLaunch.LatestVersionNumber}
