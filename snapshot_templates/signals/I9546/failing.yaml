Resources:
  ShebangLaunch:
    Type: AWS::EC2::LaunchTemplate
    Properties:
      LaunchTemplateData:
        ImageId: ami-0123456789abcdef0
        UserData:
          Fn::Base64: !Sub |
            #!/bin/bash -xe
            dnf install -y nginx
            cfn-signal -e $? --stack ${AWS::StackName} --resource Shebang --region ${AWS::Region} # expect: I9546
  Shebang:
    Type: AWS::AutoScaling::AutoScalingGroup
    CreationPolicy: {ResourceSignal: {Count: 2, Timeout: PT15M}}
    Properties:
      MinSize: "2"
      MaxSize: "8"
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate:
        LaunchTemplateId: !Ref ShebangLaunch
        Version: !GetAtt ShebangLaunch.LatestVersionNumber
  SetLaunch:
    Type: AWS::EC2::LaunchTemplate
    Properties:
      LaunchTemplateData:
        ImageId: ami-0123456789abcdef0
        UserData:
          Fn::Base64: !Sub |
            #!/bin/bash
            set -euo pipefail
            dnf install -y nginx
            status=$?
            cfn-signal -e $status --stack ${AWS::StackName} --resource Set --region ${AWS::Region} # expect: I9546
  Set:
    Type: AWS::AutoScaling::AutoScalingGroup
    CreationPolicy: {ResourceSignal: {Count: 2, Timeout: PT15M}}
    Properties:
      MinSize: "2"
      MaxSize: "8"
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate:
        LaunchTemplateId: !Ref SetLaunch
        Version: !GetAtt SetLaunch.LatestVersionNumber
  ThroughFunctionLaunch:
    Type: AWS::EC2::LaunchTemplate
    Properties:
      LaunchTemplateData:
        ImageId: ami-0123456789abcdef0
        UserData:
          Fn::Base64: !Sub |
            #!/bin/bash
            report() {
              cfn-signal -e $1 --stack ${AWS::StackName} --resource ThroughFunction --region ${AWS::Region} # expect: I9546
            }
            set -o errexit
            dnf install -y nginx
            report $?
  ThroughFunction:
    Type: AWS::AutoScaling::AutoScalingGroup
    CreationPolicy: {ResourceSignal: {Count: 2, Timeout: PT15M}}
    Properties:
      MinSize: "2"
      MaxSize: "8"
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate:
        LaunchTemplateId: !Ref ThroughFunctionLaunch
        Version: !GetAtt ThroughFunctionLaunch.LatestVersionNumber
  TrapOnlyCleansLaunch:
    Type: AWS::EC2::LaunchTemplate
    Properties:
      LaunchTemplateData:
        ImageId: ami-0123456789abcdef0
        UserData:
          Fn::Base64: !Sub |
            #!/bin/bash -xe
            trap 'rm -f /tmp/lock' EXIT
            dnf install -y nginx
            cfn-signal -e $? --stack ${AWS::StackName} --resource TrapOnlyCleans --region ${AWS::Region} # expect: I9546
  TrapOnlyCleans:
    Type: AWS::AutoScaling::AutoScalingGroup
    CreationPolicy: {ResourceSignal: {Count: 2, Timeout: PT15M}}
    Properties:
      MinSize: "2"
      MaxSize: "8"
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate:
        LaunchTemplateId: !Ref TrapOnlyCleansLaunch
        Version: !GetAtt TrapOnlyCleansLaunch.LatestVersionNumber
