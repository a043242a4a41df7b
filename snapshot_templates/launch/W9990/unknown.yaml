Parameters:
  Type: {Type: String}
Resources:
  NewerLaunch:
    Type: AWS::EC2::LaunchTemplate
    Properties:
      LaunchTemplateData:
        ImageId: ami-0123456789abcdef0
  Newer:
    Type: AWS::AutoScaling::AutoScalingGroup
    Properties:
      MinSize: "1"
      MaxSize: "2"
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      MixedInstancesPolicy:
        LaunchTemplate:
          LaunchTemplateSpecification:
            LaunchTemplateId: !Ref NewerLaunch
            Version: !GetAtt NewerLaunch.LatestVersionNumber
          Overrides:
            - InstanceType: m99i.nano
            - InstanceType: m7i.128xlarge
            - InstanceType: !Ref Type
