Parameters:
  Stage: {Type: String, Default: test, AllowedValues: [test, prod]}
Conditions:
  IsProd: !Equals [!Ref Stage, prod]
Resources:
  TwiceLaunch:
    Type: AWS::EC2::LaunchTemplate
    Properties:
      LaunchTemplateData:
        ImageId: ami-0123456789abcdef0
        InstanceType: m6i.large
        BlockDeviceMappings:
          - DeviceName: /dev/sdf
            Ebs: {VolumeSize: 50}
          - !If
            - IsProd
            - {DeviceName: /dev/sdf, Ebs: {VolumeSize: 50}}  # expect: E9936
            - !Ref AWS::NoValue
  Twice:
    Type: AWS::AutoScaling::AutoScalingGroup
    Properties:
      MinSize: "1"
      MaxSize: "2"
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate:
        LaunchTemplateId: !Ref TwiceLaunch
        Version: !GetAtt TwiceLaunch.LatestVersionNumber
  EitherLaunch:
    Type: AWS::EC2::LaunchTemplate
    Properties:
      LaunchTemplateData:
        ImageId: ami-0123456789abcdef0
        InstanceType: m6i.large
        BlockDeviceMappings:
          - !If
            - IsProd
            - {DeviceName: /dev/sdf, Ebs: {VolumeSize: 50}}
            - !Ref AWS::NoValue
          - !If
            - IsProd
            - !Ref AWS::NoValue
            - {DeviceName: /dev/sdf, Ebs: {VolumeSize: 50}}
  Either:
    Type: AWS::AutoScaling::AutoScalingGroup
    Properties:
      MinSize: "1"
      MaxSize: "2"
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate:
        LaunchTemplateId: !Ref EitherLaunch
        Version: !GetAtt EitherLaunch.LatestVersionNumber
