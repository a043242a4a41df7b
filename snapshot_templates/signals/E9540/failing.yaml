Resources:
  RenamedLaunch:
    Type: AWS::EC2::LaunchTemplate
    Properties:
      LaunchTemplateData:
        ImageId: ami-0123456789abcdef0
        UserData:
          Fn::Base64: !Sub |
            #!/bin/bash
            cfn-signal -e $? --stack ${AWS::StackName} --resource OldName --region ${AWS::Region} # expect: E9540
  Renamed:
    Type: AWS::AutoScaling::AutoScalingGroup
    CreationPolicy: {ResourceSignal: {Count: 2, Timeout: PT15M}}
    Properties:
      MinSize: "2"
      MaxSize: "8"
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate:
        LaunchTemplateId: !Ref RenamedLaunch
        Version: !GetAtt RenamedLaunch.LatestVersionNumber
  NamesLaunchTemplateLaunch:
    Type: AWS::EC2::LaunchTemplate
    Properties:
      LaunchTemplateData:
        ImageId: ami-0123456789abcdef0
        UserData:
          Fn::Base64: !Sub |
            #!/bin/bash
            trap 'cfn-signal -e 1 --stack ${AWS::StackName} --resource NamesLaunchTemplateLaunch --region ${AWS::Region}' ERR # expect: E9540
            cfn-signal -e $? --stack ${AWS::StackName} --resource NamesLaunchTemplateLaunch --region ${AWS::Region} # expect: E9540
  NamesLaunchTemplate:
    Type: AWS::AutoScaling::AutoScalingGroup
    UpdatePolicy:
      AutoScalingRollingUpdate: {MinInstancesInService: 1, PauseTime: PT10M, WaitOnResourceSignals: true}
    Properties:
      MinSize: "2"
      MaxSize: "8"
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate:
        LaunchTemplateId: !Ref NamesLaunchTemplateLaunch
        Version: !GetAtt NamesLaunchTemplateLaunch.LatestVersionNumber
  WrongCaseLaunch:
    Type: AWS::EC2::LaunchTemplate
    Properties:
      LaunchTemplateData:
        ImageId: ami-0123456789abcdef0
        UserData:
          Fn::Base64: !Sub |
            #!/bin/bash
            ln -s /opt/aws/bin/cfn-signal /usr/bin/
            # expect-next: E9540
            sudo cfn-signal -e 0 --stack=${AWS::StackId} \
              --resource='wrongcase' --region ${AWS::Region}
  WrongCase:
    Type: AWS::AutoScaling::AutoScalingGroup
    CreationPolicy: {ResourceSignal: {Count: 2, Timeout: PT15M}}
    Properties:
      MinSize: "2"
      MaxSize: "8"
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate:
        LaunchTemplateId: !Ref WrongCaseLaunch
        Version: !GetAtt WrongCaseLaunch.LatestVersionNumber
  InMetadataLaunch:
    Type: AWS::EC2::LaunchTemplate
    Metadata:
      AWS::CloudFormation::Init:
        config:
          commands:
            done:
              command: !Sub cfn-signal -e 0 --stack ${AWS::StackName} --resource Gone --region ${AWS::Region} # expect: E9540
    Properties:
      LaunchTemplateData:
        ImageId: ami-0123456789abcdef0
        UserData:
          Fn::Base64: !Sub |
            #!/bin/bash
            cfn-init --stack ${AWS::StackName} --resource InMetadataLaunch --region ${AWS::Region}
  InMetadata:
    Type: AWS::AutoScaling::AutoScalingGroup
    CreationPolicy: {ResourceSignal: {Count: 2, Timeout: PT15M}}
    Properties:
      MinSize: "2"
      MaxSize: "8"
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate:
        LaunchTemplateId: !Ref InMetadataLaunch
        Version: !GetAtt InMetadataLaunch.LatestVersionNumber
  WindowsLaunch:
    Type: AWS::EC2::LaunchTemplate
    Properties:
      LaunchTemplateData:
        ImageId: ami-0123456789abcdef0
        UserData:
          Fn::Base64: !Sub |
            <powershell>
            # expect-next: E9540
            & "C:\Program Files\Amazon\cfn-bootstrap\cfn-signal.exe" -e $LASTEXITCODE `
              --stack ${AWS::StackName} --resource Idle --region ${AWS::Region}
            </powershell>
  Windows:
    Type: AWS::AutoScaling::AutoScalingGroup
    CreationPolicy: {ResourceSignal: {Count: 2, Timeout: PT15M}}
    Properties:
      MinSize: "2"
      MaxSize: "8"
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate:
        LaunchTemplateId: !Ref WindowsLaunch
        Version: !GetAtt WindowsLaunch.LatestVersionNumber
  Idle:
    Type: AWS::AutoScaling::AutoScalingGroup
    Properties:
      MinSize: "2"
      MaxSize: "8"
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate:
        LaunchTemplateId: lt-0123456789abcdef0
        Version: "1"
