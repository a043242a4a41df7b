Resources:
  NoImageLaunch:
    Type: AWS::EC2::LaunchTemplate
    Properties:
      LaunchTemplateData:  # expect: E9939
        InstanceType: m6i.large
  NoImage:
    Type: AWS::AutoScaling::AutoScalingGroup
    Properties:
      MinSize: "1"
      MaxSize: "2"
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate:
        LaunchTemplateId: !Ref NoImageLaunch
        Version: !GetAtt NoImageLaunch.LatestVersionNumber
  NoTypeLaunch:
    Type: AWS::EC2::LaunchTemplate
    Properties:
      LaunchTemplateData:  # expect: W9939
        ImageId: ami-0123456789abcdef0
  NoType:
    Type: AWS::AutoScaling::AutoScalingGroup
    Properties:
      MinSize: "1"
      MaxSize: "2"
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate:
        LaunchTemplateId: !Ref NoTypeLaunch
        Version: !GetAtt NoTypeLaunch.LatestVersionNumber
