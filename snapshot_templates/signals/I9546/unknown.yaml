Parameters:
  Flags: {Type: String}
Resources:
  UnknownFlagsLaunch:
    Type: AWS::EC2::LaunchTemplate
    Properties:
      LaunchTemplateData:
        ImageId: ami-0123456789abcdef0
        UserData:
          Fn::Base64: !Sub |
            #!/bin/bash ${Flags}
            dnf install -y nginx
            cfn-signal -e $? --stack ${AWS::StackName} --resource UnknownFlags --region ${AWS::Region}
  UnknownFlags:
    Type: AWS::AutoScaling::AutoScalingGroup
    CreationPolicy: {ResourceSignal: {Count: 2, Timeout: PT15M}}
    Properties:
      MinSize: "2"
      MaxSize: "8"
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate:
        LaunchTemplateId: !Ref UnknownFlagsLaunch
        Version: !GetAtt UnknownFlagsLaunch.LatestVersionNumber
  TrapFromElsewhereLaunch:
    Type: AWS::EC2::LaunchTemplate
    Properties:
      LaunchTemplateData:
        ImageId: ami-0123456789abcdef0
        UserData:
          Fn::Base64: !Sub |
            #!/bin/bash -xe
            . /opt/lib.sh
            trap on_error ERR
            dnf install -y nginx
            cfn-signal -e $? --stack ${AWS::StackName} --resource TrapFromElsewhere --region ${AWS::Region}
  TrapFromElsewhere:
    Type: AWS::AutoScaling::AutoScalingGroup
    CreationPolicy: {ResourceSignal: {Count: 2, Timeout: PT15M}}
    Properties:
      MinSize: "2"
      MaxSize: "8"
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate:
        LaunchTemplateId: !Ref TrapFromElsewhereLaunch
        Version: !GetAtt TrapFromElsewhereLaunch.LatestVersionNumber
