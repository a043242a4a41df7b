Resources:
  WebLaunch:
    Type: AWS::EC2::LaunchTemplate
    Properties:
      LaunchTemplateData:
        ImageId: "{{resolve:ssm:/aws/service/ami-amazon-linux-latest/al2023-ami-kernel-default-x86_64}}"
        InstanceType: m6i.large
        BlockDeviceMappings:
          - DeviceName: /dev/sdf
            Ebs: {VolumeSize: 8, KmsKeyId: alias/disks, Encrypted: true}
          - DeviceName: /dev/sdg
            Ebs: {VolumeType: gp3, VolumeSize: 1, Iops: 3000, Throughput: 750}
          - DeviceName: /dev/sdh
            Ebs: {VolumeType: gp3, VolumeSize: 8, Iops: 4000, Throughput: 1000}
          - DeviceName: /dev/sdi
            Ebs: {VolumeType: gp3, VolumeSize: 65536, Iops: 80000, Throughput: 2000}
          - DeviceName: /dev/sdj
            Ebs: {VolumeType: st1, VolumeSize: 125}
          - DeviceName: /dev/sdk
            Ebs: {VolumeType: io1, VolumeSize: 8, Iops: 400}
          - DeviceName: /dev/sdl
            Ebs: {VolumeType: io2, VolumeSize: 4, Iops: 4000}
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
    Type: AWS::EC2::LaunchTemplate
    Properties:
      LaunchTemplateData:
        ImageId: "{{resolve:ssm:/aws/service/ami-amazon-linux-latest/al2023-ami-kernel-default-x86_64}}"
        InstanceType: m6i.large
        BlockDeviceMappings:
          - DeviceName: /dev/xvda
            Ebs: {Throughput: 200}
  Root:
    Type: AWS::AutoScaling::AutoScalingGroup
    Properties:
      MinSize: "1"
      MaxSize: "2"
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate:
        LaunchTemplateId: !Ref RootLaunch
        Version: !GetAtt RootLaunch.LatestVersionNumber
