Resources:
  NoErrexitLaunch:
    Type: AWS::EC2::LaunchTemplate
    Properties:
      LaunchTemplateData:
        ImageId: ami-0123456789abcdef0
        UserData:
          Fn::Base64: !Sub |
            #!/bin/bash -x
            dnf install -y nginx
            cfn-signal -e $? --stack ${AWS::StackName} --resource NoErrexit --region ${AWS::Region}
  NoErrexit:
    Type: AWS::AutoScaling::AutoScalingGroup
    CreationPolicy: {ResourceSignal: {Count: 2, Timeout: PT15M}}
    Properties:
      MinSize: "2"
      MaxSize: "8"
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate:
        LaunchTemplateId: !Ref NoErrexitLaunch
        Version: !GetAtt NoErrexitLaunch.LatestVersionNumber
  TrapLaunch:
    Type: AWS::EC2::LaunchTemplate
    Properties:
      LaunchTemplateData:
        ImageId: ami-0123456789abcdef0
        UserData:
          Fn::Base64: !Sub |
            #!/bin/bash -xe
            trap 'cfn-signal -e 1 --stack ${AWS::StackName} --resource Trap --region ${AWS::Region}' ERR
            dnf install -y nginx
            cfn-signal -e 0 --stack ${AWS::StackName} --resource Trap --region ${AWS::Region}
  Trap:
    Type: AWS::AutoScaling::AutoScalingGroup
    CreationPolicy: {ResourceSignal: {Count: 2, Timeout: PT15M}}
    Properties:
      MinSize: "2"
      MaxSize: "8"
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate:
        LaunchTemplateId: !Ref TrapLaunch
        Version: !GetAtt TrapLaunch.LatestVersionNumber
  SwitchedOffLaunch:
    Type: AWS::EC2::LaunchTemplate
    Properties:
      LaunchTemplateData:
        ImageId: ami-0123456789abcdef0
        UserData:
          Fn::Base64: !Sub |
            #!/bin/bash -xe
            set +e
            dnf install -y nginx
            cfn-signal -e $? --stack ${AWS::StackName} --resource SwitchedOff --region ${AWS::Region}
  SwitchedOff:
    Type: AWS::AutoScaling::AutoScalingGroup
    CreationPolicy: {ResourceSignal: {Count: 2, Timeout: PT15M}}
    Properties:
      MinSize: "2"
      MaxSize: "8"
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate:
        LaunchTemplateId: !Ref SwitchedOffLaunch
        Version: !GetAtt SwitchedOffLaunch.LatestVersionNumber
  GuardedLaunch:
    Type: AWS::EC2::LaunchTemplate
    Properties:
      LaunchTemplateData:
        ImageId: ami-0123456789abcdef0
        UserData:
          Fn::Base64: !Sub |
            #!/bin/bash -xe
            dnf install -y nginx || status=1
            cfn-signal -e $status --stack ${AWS::StackName} --resource Guarded --region ${AWS::Region}
  Guarded:
    Type: AWS::AutoScaling::AutoScalingGroup
    CreationPolicy: {ResourceSignal: {Count: 2, Timeout: PT15M}}
    Properties:
      MinSize: "2"
      MaxSize: "8"
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate:
        LaunchTemplateId: !Ref GuardedLaunch
        Version: !GetAtt GuardedLaunch.LatestVersionNumber
  BranchesLaunch:
    Type: AWS::EC2::LaunchTemplate
    Properties:
      LaunchTemplateData:
        ImageId: ami-0123456789abcdef0
        UserData:
          Fn::Base64: !Sub |
            #!/bin/bash -xe
            if dnf install -y nginx; then
              cfn-signal -e 0 --stack ${AWS::StackName} --resource Branches --region ${AWS::Region}
            else
              cfn-signal -e 1 --stack ${AWS::StackName} --resource Branches --region ${AWS::Region}
            fi
  Branches:
    Type: AWS::AutoScaling::AutoScalingGroup
    CreationPolicy: {ResourceSignal: {Count: 2, Timeout: PT15M}}
    Properties:
      MinSize: "2"
      MaxSize: "8"
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate:
        LaunchTemplateId: !Ref BranchesLaunch
        Version: !GetAtt BranchesLaunch.LatestVersionNumber
  SubshellLaunch:
    Type: AWS::EC2::LaunchTemplate
    Properties:
      LaunchTemplateData:
        ImageId: ami-0123456789abcdef0
        UserData:
          Fn::Base64: !Sub |
            #!/bin/bash
            (
              set -e
              dnf install -y nginx
            )
            cfn-signal -e $? --stack ${AWS::StackName} --resource Subshell --region ${AWS::Region}
  Subshell:
    Type: AWS::AutoScaling::AutoScalingGroup
    CreationPolicy: {ResourceSignal: {Count: 2, Timeout: PT15M}}
    Properties:
      MinSize: "2"
      MaxSize: "8"
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate:
        LaunchTemplateId: !Ref SubshellLaunch
        Version: !GetAtt SubshellLaunch.LatestVersionNumber
  NoStepLaunch:
    Type: AWS::EC2::LaunchTemplate
    Properties:
      LaunchTemplateData:
        ImageId: ami-0123456789abcdef0
        UserData:
          Fn::Base64: !Sub |
            #!/bin/bash -xe
            cfn-signal -e 0 --stack ${AWS::StackName} --resource NoStep --region ${AWS::Region}
  NoStep:
    Type: AWS::AutoScaling::AutoScalingGroup
    CreationPolicy: {ResourceSignal: {Count: 2, Timeout: PT15M}}
    Properties:
      MinSize: "2"
      MaxSize: "8"
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate:
        LaunchTemplateId: !Ref NoStepLaunch
        Version: !GetAtt NoStepLaunch.LatestVersionNumber
