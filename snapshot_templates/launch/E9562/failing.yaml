Resources:
  Launch:
    Type: AWS::EC2::LaunchTemplate
    Properties:
      LaunchTemplateName: web
      LaunchTemplateData:
        ImageId: ami-0123456789abcdef0
        InstanceType: m6i.large
  Ref:
    Type: AWS::AutoScaling::AutoScalingGroup
    Properties:
      MinSize: '2'
      MaxSize: '4'
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate: {LaunchTemplateName: !Ref Launch, Version: !GetAtt Launch.LatestVersionNumber}  # expect: E9562
  Sub:
    Type: AWS::AutoScaling::AutoScalingGroup
    Properties:
      MinSize: '2'
      MaxSize: '4'
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate: {LaunchTemplateName: !Sub '${Launch}', Version: !GetAtt Launch.LatestVersionNumber}  # expect: E9562
  Attribute:
    Type: AWS::AutoScaling::AutoScalingGroup
    Properties:
      MinSize: '2'
      MaxSize: '4'
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate: {LaunchTemplateName: !GetAtt Launch.LaunchTemplateId, Version: !GetAtt Launch.LatestVersionNumber}  # expect: E9562
  Mixed:
    Type: AWS::AutoScaling::AutoScalingGroup
    Properties:
      MinSize: '2'
      MaxSize: '4'
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      MixedInstancesPolicy:
        LaunchTemplate:
          LaunchTemplateSpecification: {LaunchTemplateName: {Ref: Launch}, Version: !GetAtt Launch.LatestVersionNumber}  # expect: E9562
          Overrides:
            - InstanceType: m6i.large
              LaunchTemplateSpecification: {LaunchTemplateName: !Ref Launch, Version: !GetAtt Launch.LatestVersionNumber}  # expect: E9562
