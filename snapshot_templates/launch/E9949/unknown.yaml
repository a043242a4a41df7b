Parameters:
  Open: {Type: String}
Resources:
  InsideLaunch:
    Type: AWS::EC2::LaunchTemplate
    Properties:
      LaunchTemplateData:
        ImageId: ami-0123456789abcdef0
        InstanceType: m6i.large
        TagSpecifications:
          - {ResourceType: !Ref Open, Tags: [{Key: team, Value: web}]}
  Inside:
    Type: AWS::AutoScaling::AutoScalingGroup
    Properties:
      MinSize: '2'
      MaxSize: '4'
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate: {LaunchTemplateId: !Ref InsideLaunch, Version: !GetAtt InsideLaunch.LatestVersionNumber}
  OutsideLaunch:
    Type: AWS::EC2::LaunchTemplate
    Properties:
      TagSpecifications:
        - {ResourceType: !Ref Open, Tags: [{Key: team, Value: web}]}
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
