AWSTemplateFormatVersion: "2010-09-09"
Description: The web group with two mistakes that cfn-lint alone does not find.
Parameters:
  Subnets:
    Type: List<AWS::EC2::Subnet::Id>
  Env:
    Type: String
    AllowedValues: [staging, prod]
Conditions:
  IsProd: !Equals [!Ref Env, prod]
Mappings:
  Images:
    us-east-1: {Id: ami-0123456789abcdef0}
    eu-west-1: {Id: ami-0aaaabbbbccccdddd}
Resources:
  Launch:
    Type: AWS::EC2::LaunchTemplate
    Properties:
      LaunchTemplateData:
        ImageId: !FindInMap [Images, !Ref AWS::Region, Id]
        InstanceType: m6i.large
        UserData:
          Fn::Base64: !Sub |
            #!/bin/bash
            dnf install -y nginx && systemctl enable --now nginx
            /opt/aws/bin/cfn-signal -e $? --stack ${AWS::StackName} --resource WebGroup
  WebGroup:
    Type: AWS::AutoScaling::AutoScalingGroup
    UpdatePolicy:
      AutoScalingRollingUpdate:
        MinInstancesInService: !If [IsProd, 4, 1]
        WaitOnResourceSignals: true
        PauseTime: PT10M
    Properties:
      MinSize: "2"
      MaxSize: "4"
      VPCZoneIdentifier: !Ref Subnets
      LaunchTemplate:
        LaunchTemplateId: !Ref Launch
        Version: !GetAtt Launch.LatestVersionNumber
