# cfn-lint rejects this: some releases know the types that each list takes.
Resources:
  OutsideLaunch:
    Type: AWS::EC2::LaunchTemplate
    Properties:
      TagSpecifications:
        - {ResourceType: instance, Tags: [{Key: team, Value: web}]}  # expect: E9949
      LaunchTemplateData:
        ImageId: ami-0123456789abcdef0
        InstanceType: m6i.large
  Outside:
    Type: AWS::AutoScaling::AutoScalingGroup
    Properties:
      MinSize: '2'
      MaxSize: '4'
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate: {LaunchTemplateId: !Ref OutsideLaunch, Version: !GetAtt OutsideLaunch.LatestVersionNumber}
  GpuLaunch:
    Type: AWS::EC2::LaunchTemplate
    Properties:
      LaunchTemplateData:
        ImageId: ami-0123456789abcdef0
        InstanceType: m6i.large
        TagSpecifications:
          - {ResourceType: elastic-gpu, Tags: [{Key: team, Value: web}]}  # expect: E9949
  Gpu:
    Type: AWS::AutoScaling::AutoScalingGroup
    Properties:
      MinSize: '2'
      MaxSize: '4'
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate: {LaunchTemplateId: !Ref GpuLaunch, Version: !GetAtt GpuLaunch.LatestVersionNumber}
  InsideLaunch:
    Type: AWS::EC2::LaunchTemplate
    Properties:
      LaunchTemplateData:
        ImageId: ami-0123456789abcdef0
        InstanceType: m6i.large
        TagSpecifications:
          - {ResourceType: launch-template, Tags: [{Key: team, Value: web}]}  # expect: W9949
  Inside:
    Type: AWS::AutoScaling::AutoScalingGroup
    Properties:
      MinSize: '2'
      MaxSize: '4'
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate: {LaunchTemplateId: !Ref InsideLaunch, Version: !GetAtt InsideLaunch.LatestVersionNumber}
  OnDemandLaunch:
    Type: AWS::EC2::LaunchTemplate
    Properties:
      LaunchTemplateData:
        ImageId: ami-0123456789abcdef0
        InstanceType: m6i.large
        TagSpecifications:
          - {ResourceType: spot-instances-request, Tags: [{Key: team, Value: web}]}  # expect: W9949
  OnDemand:
    Type: AWS::AutoScaling::AutoScalingGroup
    Properties:
      MinSize: '2'
      MaxSize: '4'
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate: {LaunchTemplateId: !Ref OnDemandLaunch, Version: !GetAtt OnDemandLaunch.LatestVersionNumber}
