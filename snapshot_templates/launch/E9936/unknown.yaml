Parameters:
  Device: {Type: String}
Resources:
  OwnImageLaunch:
    Type: AWS::EC2::LaunchTemplate
    Properties:
      LaunchTemplateData:
        ImageId: ami-0123456789abcdef0
        InstanceType: m6i.large
        BlockDeviceMappings:
          - DeviceName: /dev/sdf
            Ebs: {Encrypted: true}
          - DeviceName: /dev/sda
            Ebs: {VolumeSize: 50}
          - DeviceName: !Ref Device
            Ebs: {VolumeSize: 50}
  OwnImage:
    Type: AWS::AutoScaling::AutoScalingGroup
    Properties:
      MinSize: "1"
      MaxSize: "2"
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate:
        LaunchTemplateId: !Ref OwnImageLaunch
        Version: !GetAtt OwnImageLaunch.LatestVersionNumber
