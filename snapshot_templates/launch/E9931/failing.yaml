Resources:
  OptimisedLaunch:
    Type: AWS::AutoScaling::LaunchConfiguration
    Properties:
      ImageId: ami-0123456789abcdef0
      InstanceType: t2.large
      EbsOptimized: true  # expect: E9931
  Optimised:
    Type: AWS::AutoScaling::AutoScalingGroup
    Properties:
      MinSize: "1"
      MaxSize: "2"
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchConfigurationName: !Ref OptimisedLaunch
  CreditsLaunch:
    Type: AWS::EC2::LaunchTemplate
    Properties:
      LaunchTemplateData:
        ImageId: ami-0123456789abcdef0
        InstanceType: m6i.large
        CreditSpecification: {CpuCredits: unlimited}  # expect: W9931
  Credits:
    Type: AWS::AutoScaling::AutoScalingGroup
    Properties:
      MinSize: "1"
      MaxSize: "2"
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate:
        LaunchTemplateId: !Ref CreditsLaunch
        Version: !GetAtt CreditsLaunch.LatestVersionNumber
  ClusteredLaunch:
    Type: AWS::EC2::LaunchTemplate
    Properties:
      LaunchTemplateData:
        ImageId: ami-0123456789abcdef0
        InstanceType: t3.large
  Clustered:
    Type: AWS::AutoScaling::AutoScalingGroup
    Properties:
      MinSize: "1"
      MaxSize: "2"
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      PlacementGroup: !Ref Close  # expect: E9931
      LaunchTemplate:
        LaunchTemplateId: !Ref ClusteredLaunch
        Version: !GetAtt ClusteredLaunch.LatestVersionNumber
  Close:
    Type: AWS::EC2::PlacementGroup
    Properties: {Strategy: cluster}
  EnclaveLaunch:
    Type: AWS::EC2::LaunchTemplate
    Properties:
      LaunchTemplateData:
        ImageId: ami-0123456789abcdef0
        InstanceType: m6i.large
        EnclaveOptions: {Enabled: true}  # expect: W9931
  Enclave:
    Type: AWS::AutoScaling::AutoScalingGroup
    Properties:
      MinSize: "1"
      MaxSize: "2"
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate:
        LaunchTemplateId: !Ref EnclaveLaunch
        Version: !GetAtt EnclaveLaunch.LatestVersionNumber
