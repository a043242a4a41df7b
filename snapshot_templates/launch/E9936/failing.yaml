Resources:
  WebLaunch:
    Type: AWS::EC2::LaunchTemplate
    Properties:
      LaunchTemplateData:
        ImageId: "{{resolve:ssm:/aws/service/ami-amazon-linux-latest/al2023-ami-kernel-default-x86_64}}"
        InstanceType: m6i.large
        BlockDeviceMappings:
          - DeviceName: /dev/xvda1  # expect: E9936
            Ebs: {VolumeSize: 50}
          - DeviceName: /dev/nvme1n1  # expect: W9936
            Ebs: {VolumeSize: 50}
          - DeviceName: /dev/sdf
            Ebs: {VolumeType: gp3}  # expect: E9936
          - DeviceName: /dev/sdg
            Ebs: {VolumeSize: 50}
          - DeviceName: /dev/sdg  # expect: E9936
            Ebs: {VolumeSize: 50}
  Web:
    Type: AWS::AutoScaling::AutoScalingGroup
    Properties:
      MinSize: "1"
      MaxSize: "2"
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate:
        LaunchTemplateId: !Ref WebLaunch
        Version: !GetAtt WebLaunch.LatestVersionNumber
  RootlessLaunch:
    Type: AWS::AutoScaling::LaunchConfiguration
    Properties:
      ImageId: "{{resolve:ssm:/aws/service/ami-amazon-linux-latest/al2023-ami-kernel-default-x86_64}}"
      InstanceType: m6i.large
      BlockDeviceMappings:
        - DeviceName: /dev/xvda
          NoDevice: true  # expect: W9936
  Rootless:
    Type: AWS::AutoScaling::AutoScalingGroup
    Properties:
      MinSize: "1"
      MaxSize: "2"
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchConfigurationName: !Ref RootlessLaunch
