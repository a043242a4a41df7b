Resources:
  AtLimitLaunch:
    Type: AWS::EC2::LaunchTemplate
    Properties:
      LaunchTemplateData:
        ImageId: ami-0123456789abcdef0
        InstanceType: m6i.large
        UserData: !Base64
          Fn::Sub:
            - "${K}${K}${K}${K}${K}${K}${K}${K}${K}${K}${K}${K}${K}${K}${K}${K}"
            - K: !Sub
                - ${L}${L}${L}${L}${L}${L}${L}${L}${L}${L}${L}${L}${L}${L}${L}${L}
                - L: xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
  AtLimit:
    Type: AWS::AutoScaling::AutoScalingGroup
    Properties:
      MinSize: '2'
      MaxSize: '4'
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate: {LaunchTemplateId: !Ref AtLimitLaunch, Version: !GetAtt AtLimitLaunch.LatestVersionNumber}
  LargerOnceEncodedLaunch:
    Type: AWS::EC2::LaunchTemplate
    Properties:
      LaunchTemplateData:
        ImageId: ami-0123456789abcdef0
        InstanceType: m6i.large
        UserData: !Base64
          Fn::Sub:
            - "#${K}${K}${K}${K}${K}${K}${K}${K}${K}${K}${K}${K}${K}${K}${K}${K}"
            - K: !Sub
                - ${L}${L}${L}${L}${L}${L}${L}${L}${L}${L}${L}${L}${L}${L}${L}${L}
                - L: xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
  LargerOnceEncoded:
    Type: AWS::AutoScaling::AutoScalingGroup
    Properties:
      MinSize: '2'
      MaxSize: '4'
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate: {LaunchTemplateId: !Ref LargerOnceEncodedLaunch, Version: !GetAtt LargerOnceEncodedLaunch.LatestVersionNumber}
  AccentsAtLimitLaunch:
    Type: AWS::EC2::LaunchTemplate
    Properties:
      LaunchTemplateData:
        ImageId: ami-0123456789abcdef0
        InstanceType: m6i.large
        UserData: !Base64
          Fn::Sub:
            - "${K}${K}${K}${K}${K}${K}${K}${K}${K}${K}${K}${K}${K}${K}${K}${K}"
            - K: !Sub
                - ${L}${L}${L}${L}${L}${L}${L}${L}${L}${L}${L}${L}${L}${L}${L}${L}
                - L: éééééééééééééééééééééééééééééééé
  AccentsAtLimit:
    Type: AWS::AutoScaling::AutoScalingGroup
    Properties:
      MinSize: '2'
      MaxSize: '4'
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate: {LaunchTemplateId: !Ref AccentsAtLimitLaunch, Version: !GetAtt AccentsAtLimitLaunch.LatestVersionNumber}
