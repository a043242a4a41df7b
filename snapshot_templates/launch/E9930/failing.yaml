Resources:
  GravitonLaunch:
    Type: AWS::EC2::LaunchTemplate
    Properties:
      LaunchTemplateData:
        ImageId: "{{resolve:ssm:/aws/service/ecs/optimized-ami/amazon-linux-2023/recommended/image_id}}"
        InstanceType: c7g.large  # expect: E9930
  Graviton:
    Type: AWS::AutoScaling::AutoScalingGroup
    Properties:
      MinSize: "1"
      MaxSize: "2"
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate:
        LaunchTemplateId: !Ref GravitonLaunch
        Version: !GetAtt GravitonLaunch.LatestVersionNumber
  IntelLaunch:
    Type: AWS::AutoScaling::LaunchConfiguration
    Properties:
      ImageId: "{{resolve:ssm:/aws/service/ami-amazon-linux-latest/al2023-ami-kernel-default-arm64}}"
      InstanceType: g5.xlarge  # expect: E9930
  Intel:
    Type: AWS::AutoScaling::AutoScalingGroup
    Properties:
      MinSize: "1"
      MaxSize: "2"
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchConfigurationName: !Ref IntelLaunch
  BothLaunch:
    Type: AWS::EC2::LaunchTemplate
    Properties:
      LaunchTemplateData:
        ImageId: ami-0123456789abcdef0
  Both:
    Type: AWS::AutoScaling::AutoScalingGroup
    Properties:
      MinSize: "1"
      MaxSize: "2"
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      MixedInstancesPolicy:
        LaunchTemplate:
          LaunchTemplateSpecification:
            LaunchTemplateId: !Ref BothLaunch
            Version: !GetAtt BothLaunch.LatestVersionNumber
          Overrides:
            - InstanceType: m6i.large
            - InstanceType: m6g.large  # expect: E9930
  AttributesLaunch:
    Type: AWS::EC2::LaunchTemplate
    Properties:
      LaunchTemplateData:
        ImageId: "{{resolve:ssm:/aws/service/ami-amazon-linux-latest/al2023-ami-kernel-default-x86_64}}"
  Attributes:
    Type: AWS::AutoScaling::AutoScalingGroup
    Properties:
      MinSize: "1"
      MaxSize: "2"
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      MixedInstancesPolicy:
        LaunchTemplate:
          LaunchTemplateSpecification:
            LaunchTemplateId: !Ref AttributesLaunch
            Version: !GetAtt AttributesLaunch.LatestVersionNumber
          Overrides:
            - InstanceRequirements:
                VCpuCount: {Min: 2}
                MemoryMiB: {Min: 4096}
                CpuManufacturers: [amazon-web-services]  # expect: W9930
