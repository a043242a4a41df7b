Resources:
  SignalLaunch:
    Type: AWS::EC2::LaunchTemplate
    Properties:
      LaunchTemplateData:
        ImageId: ami-0123456789abcdef0
        UserData:
          Fn::Base64: !Sub |
            #!/bin/bash
            cfn-signal -e $? --stack ${AWS::StackName} --resource Signal # expect: W9542
  Signal:
    Type: AWS::AutoScaling::AutoScalingGroup
    CreationPolicy: {ResourceSignal: {Count: 2, Timeout: PT15M}}
    Properties:
      MinSize: "2"
      MaxSize: "8"
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate:
        LaunchTemplateId: !Ref SignalLaunch
        Version: !GetAtt SignalLaunch.LatestVersionNumber
  InitLaunch:
    Type: AWS::EC2::LaunchTemplate
    Properties:
      LaunchTemplateData:
        ImageId: ami-0123456789abcdef0
        UserData:
          Fn::Base64: !Sub |
            #!/bin/bash
            cfn-init -v -s ${AWS::StackName} -r InitLaunch # expect: W9542
            cfn-signal -e $? --stack ${AWS::StackName} --resource Init --region ${AWS::Region}
  Init:
    Type: AWS::AutoScaling::AutoScalingGroup
    CreationPolicy: {ResourceSignal: {Count: 2, Timeout: PT15M}}
    Properties:
      MinSize: "2"
      MaxSize: "8"
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate:
        LaunchTemplateId: !Ref InitLaunch
        Version: !GetAtt InitLaunch.LatestVersionNumber
  CutOffLaunch:
    Type: AWS::EC2::LaunchTemplate
    Properties:
      LaunchTemplateData:
        ImageId: ami-0123456789abcdef0
        UserData:
          Fn::Base64: !Sub |
            #!/bin/bash
            cfn-init --stack ${AWS::StackName} --resource CutOffLaunch # expect: W9542
              --region ${AWS::Region}
            cfn-signal -e $? --stack ${AWS::StackName} --resource CutOff --region ${AWS::Region}
  CutOff:
    Type: AWS::AutoScaling::AutoScalingGroup
    CreationPolicy: {ResourceSignal: {Count: 2, Timeout: PT15M}}
    Properties:
      MinSize: "2"
      MaxSize: "8"
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate:
        LaunchTemplateId: !Ref CutOffLaunch
        Version: !GetAtt CutOffLaunch.LatestVersionNumber
  HookLaunch:
    Type: AWS::EC2::LaunchTemplate
    Metadata:
      AWS::CloudFormation::Init:
        config:
          files:
            /etc/cfn/hooks.d/reload.conf:
              content: !Sub |
                [reload]
                # expect-next: W9542
                action=/opt/aws/bin/cfn-init --stack ${AWS::StackName} --resource HookLaunch
    Properties:
      LaunchTemplateData:
        ImageId: ami-0123456789abcdef0
        UserData:
          Fn::Base64: !Sub |
            #!/bin/bash
            cfn-init --stack ${AWS::StackName} --resource HookLaunch --region ${AWS::Region}
            cfn-signal -e $? --stack ${AWS::StackName} --resource Hook --region ${AWS::Region}
  Hook:
    Type: AWS::AutoScaling::AutoScalingGroup
    CreationPolicy: {ResourceSignal: {Count: 2, Timeout: PT15M}}
    Properties:
      MinSize: "2"
      MaxSize: "8"
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate:
        LaunchTemplateId: !Ref HookLaunch
        Version: !GetAtt HookLaunch.LatestVersionNumber
