Parameters:
  Type: {Type: String}
  Number: {Type: Number}
Resources:
  WebLaunch:
    Type: AWS::EC2::LaunchTemplate
    Properties:
      LaunchTemplateData:
        ImageId: "{{resolve:ssm:/aws/service/ami-amazon-linux-latest/al2023-ami-kernel-default-x86_64}}"
        InstanceType: m6i.large
        BlockDeviceMappings:
          - DeviceName: /dev/sdf
            Ebs: {VolumeType: !Ref Type, VolumeSize: 8, Throughput: 125}
          - DeviceName: /dev/sdg
            Ebs: {VolumeType: gp3, VolumeSize: 8, Iops: !Ref Number, Throughput: 1000}
  Web:
    Type: AWS::AutoScaling::AutoScalingGroup
    Properties:
      MinSize: "1"
      MaxSize: "2"
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate:
        LaunchTemplateId: !Ref WebLaunch
        Version: !GetAtt WebLaunch.LatestVersionNumber
