Resources:
  WebLaunch:
    Type: AWS::EC2::LaunchTemplate
    Properties:
      LaunchTemplateData:
        ImageId: "{{resolve:ssm:/aws/service/ami-amazon-linux-latest/al2023-ami-kernel-default-x86_64}}"
        InstanceType: m6i.large
        BlockDeviceMappings:
          - DeviceName: /dev/sdf
            Ebs: {VolumeSize: 8, KmsKeyId: alias/disks}  # expect: E9935
          - DeviceName: /dev/sdg
            Ebs: {VolumeType: gp2, VolumeSize: 8, Throughput: 125}  # expect: E9935
          - DeviceName: /dev/sdh
            Ebs: {VolumeType: gp3, VolumeSize: 8, Iops: 4001}  # expect: E9935
          - DeviceName: /dev/sdi
            Ebs: {VolumeType: gp3, VolumeSize: 8, Throughput: 751}  # expect: E9935
          - DeviceName: /dev/sdj
            Ebs: {VolumeType: st1, VolumeSize: 124}  # expect: E9935
          - DeviceName: /dev/sdk
            Ebs: {VolumeType: io1, VolumeSize: 8, Iops: 401}  # expect: W9935
  Web:
    Type: AWS::AutoScaling::AutoScalingGroup
    Properties:
      MinSize: "1"
      MaxSize: "2"
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate:
        LaunchTemplateId: !Ref WebLaunch
        Version: !GetAtt WebLaunch.LatestVersionNumber
  RootLaunch:
    Type: AWS::AutoScaling::LaunchConfiguration
    Properties:
      ImageId: "{{resolve:ssm:/aws/service/ami-amazon-linux-latest/al2023-ami-kernel-default-x86_64}}"
      InstanceType: m6i.large
      BlockDeviceMappings:
        - DeviceName: /dev/xvda
          Ebs: {VolumeType: st1, VolumeSize: 125}  # expect: E9935
  Root:
    Type: AWS::AutoScaling::AutoScalingGroup
    Properties:
      MinSize: "1"
      MaxSize: "2"
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchConfigurationName: !Ref RootLaunch
