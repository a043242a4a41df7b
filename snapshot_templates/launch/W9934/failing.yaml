Resources:
  AmazonLaunch:
    Type: AWS::EC2::LaunchTemplate
    Properties:
      LaunchTemplateData:
        ImageId: "{{resolve:ssm:/aws/service/ami-amazon-linux-latest/al2023-ami-kernel-default-x86_64}}"
        InstanceType: m6i.large
        BlockDeviceMappings:
          - DeviceName: /dev/sda1  # expect: W9934
            Ebs: {VolumeSize: 50}
  Amazon:
    Type: AWS::AutoScaling::AutoScalingGroup
    Properties:
      MinSize: "1"
      MaxSize: "2"
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate:
        LaunchTemplateId: !Ref AmazonLaunch
        Version: !GetAtt AmazonLaunch.LatestVersionNumber
  UbuntuLaunch:
    Type: AWS::AutoScaling::LaunchConfiguration
    Properties:
      ImageId: "{{resolve:ssm:/aws/service/canonical/ubuntu/server/24.04/stable/current/amd64/hvm/ebs-gp3/ami-id}}"
      InstanceType: m6i.large
      BlockDeviceMappings:
        - DeviceName: /dev/xvda  # expect: W9934
          Ebs: {VolumeSize: 50}
  Ubuntu:
    Type: AWS::AutoScaling::AutoScalingGroup
    Properties:
      MinSize: "1"
      MaxSize: "2"
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchConfigurationName: !Ref UbuntuLaunch
