Parameters:
  Env: {Type: String, Default: dev, AllowedValues: [dev, prod]}
Conditions:
  IsProd: !Equals [!Ref Env, prod]
Resources:
  BranchLaunch:
    Type: AWS::EC2::LaunchTemplate
    Properties:
      LaunchTemplateData:
        ImageId: ami-0123456789abcdef0
        InstanceType: !If [IsProd, m6i.large, !Ref AWS::NoValue]  # expect: E9948
        InstanceRequirements: {VCpuCount: {Min: 2}, MemoryMiB: {Min: 4096}}
  Branch:
    Type: AWS::AutoScaling::AutoScalingGroup
    Properties:
      MinSize: '2'
      MaxSize: '4'
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      MixedInstancesPolicy:
        LaunchTemplate:
          LaunchTemplateSpecification: {LaunchTemplateId: !Ref BranchLaunch, Version: !GetAtt BranchLaunch.LatestVersionNumber}
