AWSTemplateFormatVersion: "2010-09-09"
Description: The web group with a new image in one region.
Parameters:
  Subnets:
    Type: List<AWS::EC2::Subnet::Id>
Mappings:
  Images:
    us-east-1: {Id: ami-0fedcba9876543210}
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
            /opt/aws/bin/cfn-signal -e $? --stack ${AWS::StackName} --resource WebGroup --region ${AWS::Region}
  WebGroup:
    Type: AWS::AutoScaling::AutoScalingGroup
    UpdatePolicy:
      AutoScalingRollingUpdate:
        MinInstancesInService: 1
        WaitOnResourceSignals: true
        PauseTime: PT10M
    Properties:
      MinSize: "2"
      MaxSize: "4"
      VPCZoneIdentifier: !Ref Subnets
      LaunchTemplate:
        LaunchTemplateId: !Ref Launch
        Version: !GetAtt Launch.LatestVersionNumber
