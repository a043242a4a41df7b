Resources:
  OptimisedLaunch:
    Type: AWS::EC2::LaunchTemplate
    Properties:
      LaunchTemplateData:
        ImageId: ami-0123456789abcdef0
        InstanceType: t3.large
        EbsOptimized: true
        CreditSpecification: {CpuCredits: unlimited}
  Optimised:
    Type: AWS::AutoScaling::AutoScalingGroup
    Properties:
      MinSize: "1"
      MaxSize: "2"
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate:
        LaunchTemplateId: !Ref OptimisedLaunch
        Version: !GetAtt OptimisedLaunch.LatestVersionNumber
  PlainLaunch:
    Type: AWS::EC2::LaunchTemplate
    Properties:
      LaunchTemplateData:
        ImageId: ami-0123456789abcdef0
        InstanceType: t2.large
        EbsOptimized: false
  Plain:
    Type: AWS::AutoScaling::AutoScalingGroup
    Properties:
      MinSize: "1"
      MaxSize: "2"
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate:
        LaunchTemplateId: !Ref PlainLaunch
        Version: !GetAtt PlainLaunch.LatestVersionNumber
  SpreadLaunch:
    Type: AWS::EC2::LaunchTemplate
    Properties:
      LaunchTemplateData:
        ImageId: ami-0123456789abcdef0
        InstanceType: t3.large
  Spread:
    Type: AWS::AutoScaling::AutoScalingGroup
    Properties:
      MinSize: "1"
      MaxSize: "2"
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      PlacementGroup: !Ref Apart
      LaunchTemplate:
        LaunchTemplateId: !Ref SpreadLaunch
        Version: !GetAtt SpreadLaunch.LatestVersionNumber
  Apart:
    Type: AWS::EC2::PlacementGroup
    Properties: {Strategy: spread}
  EnclaveLaunch:
    Type: AWS::EC2::LaunchTemplate
    Properties:
      LaunchTemplateData:
        ImageId: ami-0123456789abcdef0
        InstanceType: m6g.large
        EnclaveOptions: {Enabled: true}
  Enclave:
    Type: AWS::AutoScaling::AutoScalingGroup
    Properties:
      MinSize: "1"
      MaxSize: "2"
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate:
        LaunchTemplateId: !Ref EnclaveLaunch
        Version: !GetAtt EnclaveLaunch.LatestVersionNumber
  MixedLaunch:
    Type: AWS::EC2::LaunchTemplate
    Properties:
      LaunchTemplateData:
        ImageId: ami-0123456789abcdef0
        CreditSpecification: {CpuCredits: unlimited}
  Mixed:
    Type: AWS::AutoScaling::AutoScalingGroup
    Properties:
      MinSize: "1"
      MaxSize: "2"
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      MixedInstancesPolicy:
        LaunchTemplate:
          LaunchTemplateSpecification:
            LaunchTemplateId: !Ref MixedLaunch
            Version: !GetAtt MixedLaunch.LatestVersionNumber
          Overrides:
            - InstanceType: t3.large
            - InstanceType: m6i.large
