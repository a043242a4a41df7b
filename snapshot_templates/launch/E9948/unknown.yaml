Parameters:
  Count: {Type: Number}
Resources:
  RangeLaunch:
    Type: AWS::EC2::LaunchTemplate
    Properties:
      LaunchTemplateData:
        ImageId: ami-0123456789abcdef0
        InstanceRequirements: {VCpuCount: {Min: 4, Max: !Ref Count}, MemoryMiB: {Min: 0}}
  Range:
    Type: AWS::AutoScaling::AutoScalingGroup
    Properties:
      MinSize: '2'
      MaxSize: '4'
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      MixedInstancesPolicy:
        LaunchTemplate:
          LaunchTemplateSpecification: {LaunchTemplateId: !Ref RangeLaunch, Version: !GetAtt RangeLaunch.LatestVersionNumber}
