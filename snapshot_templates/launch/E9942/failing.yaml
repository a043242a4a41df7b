Parameters:
  Open: {Type: String}
Resources:
  SlashLaunch:
    Type: AWS::EC2::LaunchTemplate
    Properties:
      LaunchTemplateData:
        ImageId: ami-0123456789abcdef0
        InstanceType: m6i.large
        MetadataOptions: {InstanceMetadataTags: enabled}  # expect: E9942
  Slash:
    Type: AWS::AutoScaling::AutoScalingGroup
    Properties:
      MinSize: '2'
      MaxSize: '4'
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate: {LaunchTemplateId: !Ref SlashLaunch, Version: !GetAtt SlashLaunch.LatestVersionNumber}
      Tags: [{Key: !Sub 'kubernetes.io/cluster/${Open}', Value: web, PropagateAtLaunch: true}]
  SpaceLaunch:
    Type: AWS::EC2::LaunchTemplate
    Properties:
      LaunchTemplateData:
        ImageId: ami-0123456789abcdef0
        InstanceType: m6i.large
        MetadataOptions: {InstanceMetadataTags: enabled}  # expect: E9942
        TagSpecifications:
          - {ResourceType: instance, Tags: [{Key: Patch Group, Value: web}]}
  Space:
    Type: AWS::AutoScaling::AutoScalingGroup
    Properties:
      MinSize: '2'
      MaxSize: '4'
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate: {LaunchTemplateId: !Ref SpaceLaunch, Version: !GetAtt SpaceLaunch.LatestVersionNumber}
  IndexLaunch:
    Type: AWS::EC2::LaunchTemplate
    Properties:
      LaunchTemplateData:
        ImageId: ami-0123456789abcdef0
        InstanceType: m6i.large
        MetadataOptions: {InstanceMetadataTags: enabled}  # expect: E9942
  Index:
    Type: AWS::AutoScaling::AutoScalingGroup
    Properties:
      MinSize: '2'
      MaxSize: '4'
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate: {LaunchTemplateId: !Ref IndexLaunch, Version: !GetAtt IndexLaunch.LatestVersionNumber}
      Tags: [{Key: _index, Value: web, PropagateAtLaunch: true}]
