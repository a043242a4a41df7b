Resources:
  OneOverLaunch:
    Type: AWS::EC2::LaunchTemplate
    Properties:
      LaunchTemplateData:
        ImageId: ami-0123456789abcdef0
        InstanceType: m6i.large
        UserData: !Base64  # expect: E9941
          Fn::Sub:
            - "#${K}${K}${K}${K}${K}${K}${K}${K}${K}${K}${K}${K}${K}${K}${K}${K}"
            - K: !Sub
                - ${L}${L}${L}${L}${L}${L}${L}${L}${L}${L}${L}${L}${L}${L}${L}${L}
                - L: xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
  OneOver:
    Type: AWS::AutoScaling::AutoScalingGroup
    Properties:
      MinSize: '2'
      MaxSize: '4'
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate: {LaunchTemplateId: !Ref OneOverLaunch, Version: !GetAtt OneOverLaunch.LatestVersionNumber}
  LegacyLaunch:
    Type: AWS::AutoScaling::LaunchConfiguration
    Properties:
      ImageId: ami-0123456789abcdef0
      InstanceType: m6i.large
      UserData: !Base64  # expect: E9941
        Fn::Sub:
          - "#${K}${K}${K}${K}${K}${K}${K}${K}${K}${K}${K}${K}${K}${K}${K}${K}"
          - K: !Sub
              - ${L}${L}${L}${L}${L}${L}${L}${L}${L}${L}${L}${L}${L}${L}${L}${L}
              - L: xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
  Legacy:
    Type: AWS::AutoScaling::AutoScalingGroup
    Properties:
      MinSize: '2'
      MaxSize: '4'
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchConfigurationName: !Ref LegacyLaunch
  AccentsLaunch:
    Type: AWS::EC2::LaunchTemplate
    Properties:
      LaunchTemplateData:
        ImageId: ami-0123456789abcdef0
        InstanceType: m6i.large
        UserData: !Base64  # expect: W9941
          Fn::Sub:
            - "#${K}${K}${K}${K}${K}${K}${K}${K}${K}${K}${K}${K}${K}${K}${K}${K}"
            - K: !Sub
                - ${L}${L}${L}${L}${L}${L}${L}${L}${L}${L}${L}${L}${L}${L}${L}${L}
                - L: éééééééééééééééééééééééééééééééé
  Accents:
    Type: AWS::AutoScaling::AutoScalingGroup
    Properties:
      MinSize: '2'
      MaxSize: '4'
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate: {LaunchTemplateId: !Ref AccentsLaunch, Version: !GetAtt AccentsLaunch.LatestVersionNumber}
