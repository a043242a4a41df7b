Resources:
  Racks:
    Type: AWS::EC2::PlacementGroup
    Properties:
      Strategy: spread
  EightLaunch:
    Type: AWS::EC2::LaunchTemplate
    Properties:
      LaunchTemplateData:
        ImageId: ami-0123456789abcdef0
        InstanceType: m6i.large
  Eight:
    Type: AWS::AutoScaling::AutoScalingGroup
    Properties:
      MinSize: '8'
      MaxSize: '20'
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate: {LaunchTemplateId: !Ref EightLaunch, Version: !GetAtt EightLaunch.LatestVersionNumber}
      PlacementGroup: !Ref Racks  # expect: W9993
  InTemplateLaunch:
    Type: AWS::EC2::LaunchTemplate
    Properties:
      LaunchTemplateData:
        ImageId: ami-0123456789abcdef0
        InstanceType: m6i.large
        Placement: {GroupName: !Ref Racks}  # expect: W9993
  InTemplate:
    Type: AWS::AutoScaling::AutoScalingGroup
    Properties:
      MinSize: '8'
      MaxSize: '20'
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate: {LaunchTemplateId: !Ref InTemplateLaunch, Version: !GetAtt InTemplateLaunch.LatestVersionNumber}
  SignalsLaunch:
    Type: AWS::EC2::LaunchTemplate
    Properties:
      LaunchTemplateData:
        ImageId: ami-0123456789abcdef0
        InstanceType: m6i.large
        Placement: {GroupName: web}  # expect: W9993
  Signals:
    Type: AWS::AutoScaling::AutoScalingGroup
    UpdatePolicy: {AutoScalingRollingUpdate: {WaitOnResourceSignals: true, PauseTime: PT10M}}
    Properties:
      MinSize: '2'
      MaxSize: '4'
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate: {LaunchTemplateId: !Ref SignalsLaunch, Version: !GetAtt SignalsLaunch.LatestVersionNumber}
  PartitionLaunch:
    Type: AWS::EC2::LaunchTemplate
    Properties:
      LaunchTemplateData:
        ImageId: ami-0123456789abcdef0
        InstanceType: m6i.large
        Placement: {GroupName: !Ref Racks, PartitionNumber: 1}  # expect: W9993
  Partition:
    Type: AWS::AutoScaling::AutoScalingGroup
    Properties:
      MinSize: '2'
      MaxSize: '4'
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate: {LaunchTemplateId: !Ref PartitionLaunch, Version: !GetAtt PartitionLaunch.LatestVersionNumber}
