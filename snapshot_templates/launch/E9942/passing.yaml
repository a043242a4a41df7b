Resources:
  AllSignsLaunch:
    Type: AWS::EC2::LaunchTemplate
    Properties:
      LaunchTemplateData:
        ImageId: ami-0123456789abcdef0
        InstanceType: m6i.large
        MetadataOptions: {InstanceMetadataTags: enabled}
  AllSigns:
    Type: AWS::AutoScaling::AutoScalingGroup
    Properties:
      MinSize: '2'
      MaxSize: '4'
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate: {LaunchTemplateId: !Ref AllSignsLaunch, Version: !GetAtt AllSignsLaunch.LatestVersionNumber}
      Tags: [{Key: 'a+b-c=d.e,f_g:h@i', Value: web, PropagateAtLaunch: true}]
  NotPropagatedLaunch:
    Type: AWS::EC2::LaunchTemplate
    Properties:
      LaunchTemplateData:
        ImageId: ami-0123456789abcdef0
        InstanceType: m6i.large
        MetadataOptions: {InstanceMetadataTags: enabled}
  NotPropagated:
    Type: AWS::AutoScaling::AutoScalingGroup
    Properties:
      MinSize: '2'
      MaxSize: '4'
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate: {LaunchTemplateId: !Ref NotPropagatedLaunch, Version: !GetAtt NotPropagatedLaunch.LatestVersionNumber}
      Tags: [{Key: team/name, Value: web, PropagateAtLaunch: false}]
  DisabledLaunch:
    Type: AWS::EC2::LaunchTemplate
    Properties:
      LaunchTemplateData:
        ImageId: ami-0123456789abcdef0
        InstanceType: m6i.large
        MetadataOptions: {InstanceMetadataTags: disabled}
  Disabled:
    Type: AWS::AutoScaling::AutoScalingGroup
    Properties:
      MinSize: '2'
      MaxSize: '4'
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate: {LaunchTemplateId: !Ref DisabledLaunch, Version: !GetAtt DisabledLaunch.LatestVersionNumber}
      Tags: [{Key: team/name, Value: web, PropagateAtLaunch: true}]
  OnVolumeLaunch:
    Type: AWS::EC2::LaunchTemplate
    Properties:
      LaunchTemplateData:
        ImageId: ami-0123456789abcdef0
        InstanceType: m6i.large
        MetadataOptions: {InstanceMetadataTags: enabled}
        TagSpecifications:
          - {ResourceType: volume, Tags: [{Key: team/name, Value: web}]}
  OnVolume:
    Type: AWS::AutoScaling::AutoScalingGroup
    Properties:
      MinSize: '2'
      MaxSize: '4'
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate: {LaunchTemplateId: !Ref OnVolumeLaunch, Version: !GetAtt OnVolumeLaunch.LatestVersionNumber}
  InValueLaunch:
    Type: AWS::EC2::LaunchTemplate
    Properties:
      LaunchTemplateData:
        ImageId: ami-0123456789abcdef0
        InstanceType: m6i.large
        MetadataOptions: {InstanceMetadataTags: enabled}
        TagSpecifications:
          - {ResourceType: instance, Tags: [{Key: team, Value: a/b c}]}
  InValue:
    Type: AWS::AutoScaling::AutoScalingGroup
    Properties:
      MinSize: '2'
      MaxSize: '4'
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate: {LaunchTemplateId: !Ref InValueLaunch, Version: !GetAtt InValueLaunch.LatestVersionNumber}
  OnTemplateLaunch:
    Type: AWS::EC2::LaunchTemplate
    Properties:
      TagSpecifications:
        - {ResourceType: launch-template, Tags: [{Key: team/name, Value: web}]}
      LaunchTemplateData:
        ImageId: ami-0123456789abcdef0
        InstanceType: m6i.large
        MetadataOptions: {InstanceMetadataTags: enabled}
  OnTemplate:
    Type: AWS::AutoScaling::AutoScalingGroup
    Properties:
      MinSize: '2'
      MaxSize: '4'
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate: {LaunchTemplateId: !Ref OnTemplateLaunch, Version: !GetAtt OnTemplateLaunch.LatestVersionNumber}
