Parameters:
  Stage: {Type: String, Default: test, AllowedValues: [test, prod]}
  Size: {Type: Number, Default: 10}
Conditions:
  IsProd: !Equals [!Ref Stage, prod]
Resources:
  WebLaunch:
    Type: AWS::EC2::LaunchTemplate
    Properties:
      LaunchTemplateData:
        ImageId: "{{resolve:ssm:/aws/service/ami-amazon-linux-latest/al2023-ami-kernel-default-x86_64}}"
        InstanceType: m6i.large
        BlockDeviceMappings:
          - DeviceName: /dev/sdf
            Ebs: {VolumeType: !If [IsProd, gp3, gp2], VolumeSize: 8, Throughput: 125}  # expect: E9935
          - DeviceName: /dev/sdg
            Ebs:
              VolumeType: !If [IsProd, gp3, gp2]
              VolumeSize: 8
              Throughput: !If [IsProd, 125, !Ref AWS::NoValue]
          - DeviceName: /dev/sdh
            Ebs: {VolumeType: gp3, VolumeSize: !Ref Size, Iops: 6000}  # expect: W9935
  Web:
    Type: AWS::AutoScaling::AutoScalingGroup
    Properties:
      MinSize: "1"
      MaxSize: "2"
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate:
        LaunchTemplateId: !Ref WebLaunch
        Version: !GetAtt WebLaunch.LatestVersionNumber
