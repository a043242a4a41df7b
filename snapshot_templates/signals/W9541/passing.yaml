Resources:
  ContinuedLaunch:
    Type: AWS::EC2::LaunchTemplate
    Properties:
      LaunchTemplateData:
        ImageId: ami-0123456789abcdef0
        UserData:
          Fn::Base64: !Sub |
            #!/bin/bash
            cfn-signal -e $? \
              --stack ${AWS::StackName} \
              --resource Continued --region ${AWS::Region} > /var/log/cfn-signal.log 2>&1
  Continued:
    Type: AWS::AutoScaling::AutoScalingGroup
    CreationPolicy: {ResourceSignal: {Count: 2, Timeout: PT15M}}
    Properties:
      MinSize: "2"
      MaxSize: "8"
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate:
        LaunchTemplateId: !Ref ContinuedLaunch
        Version: !GetAtt ContinuedLaunch.LatestVersionNumber
  ShortFlagsAsMeantLaunch:
    Type: AWS::EC2::LaunchTemplate
    Properties:
      LaunchTemplateData:
        ImageId: ami-0123456789abcdef0
        UserData:
          Fn::Base64: !Sub |
            #!/bin/bash
            cfn-signal -s true -r "all done; really" --stack ${AWS::StackName} --resource ShortFlagsAsMeant --region ${AWS::Region}
  ShortFlagsAsMeant:
    Type: AWS::AutoScaling::AutoScalingGroup
    CreationPolicy: {ResourceSignal: {Count: 2, Timeout: PT15M}}
    Properties:
      MinSize: "2"
      MaxSize: "8"
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate:
        LaunchTemplateId: !Ref ShortFlagsAsMeantLaunch
        Version: !GetAtt ShortFlagsAsMeantLaunch.LatestVersionNumber
  WaitHandleLaunch:
    Type: AWS::EC2::LaunchTemplate
    Properties:
      LaunchTemplateData:
        ImageId: ami-0123456789abcdef0
        UserData:
          Fn::Base64: !Sub |
            #!/bin/bash
            cfn-signal -e $? -r Done '${Handle}'
            cfn-signal -e $? --stack ${AWS::StackName} --resource WaitHandle --region ${AWS::Region}
  WaitHandle:
    Type: AWS::AutoScaling::AutoScalingGroup
    CreationPolicy: {ResourceSignal: {Count: 2, Timeout: PT15M}}
    Properties:
      MinSize: "2"
      MaxSize: "8"
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate:
        LaunchTemplateId: !Ref WaitHandleLaunch
        Version: !GetAtt WaitHandleLaunch.LatestVersionNumber
  Handle:
    Type: AWS::CloudFormation::WaitConditionHandle
  OnlyNamedLaunch:
    Type: AWS::EC2::LaunchTemplate
    Properties:
      LaunchTemplateData:
        ImageId: ami-0123456789abcdef0
        UserData:
          Fn::Base64: !Sub |
            #!/bin/bash
            chmod +x /opt/aws/bin/cfn-signal
            which cfn-signal || ln -s /opt/aws/bin/cfn-signal /usr/bin/
            echo cfn-signal -e 0
            for tool in cfn-init cfn-signal; do echo $tool; done
            cfn-signal -e $? --stack ${AWS::StackName} --resource OnlyNamed --region ${AWS::Region}
  OnlyNamed:
    Type: AWS::AutoScaling::AutoScalingGroup
    CreationPolicy: {ResourceSignal: {Count: 2, Timeout: PT15M}}
    Properties:
      MinSize: "2"
      MaxSize: "8"
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate:
        LaunchTemplateId: !Ref OnlyNamedLaunch
        Version: !GetAtt OnlyNamedLaunch.LatestVersionNumber
  NotesLaunch:
    Type: AWS::EC2::LaunchTemplate
    Properties:
      LaunchTemplateData:
        ImageId: ami-0123456789abcdef0
        UserData:
          Fn::Base64: !Sub |
            #!/bin/bash
            cat > /root/notes <<EOF
            cfn-signal -e 0
            EOF
            cfn-signal -e $? --stack ${AWS::StackName} --resource Notes --region ${AWS::Region}
  Notes:
    Type: AWS::AutoScaling::AutoScalingGroup
    CreationPolicy: {ResourceSignal: {Count: 2, Timeout: PT15M}}
    Properties:
      MinSize: "2"
      MaxSize: "8"
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate:
        LaunchTemplateId: !Ref NotesLaunch
        Version: !GetAtt NotesLaunch.LatestVersionNumber
  BackticksLaunch:
    Type: AWS::EC2::LaunchTemplate
    Properties:
      LaunchTemplateData:
        ImageId: ami-0123456789abcdef0
        UserData:
          Fn::Base64: !Sub |
            <powershell>
            cfn-signal.exe -e (Get-Status) `
              --stack ${AWS::StackName} --resource Backticks --region ${AWS::Region}
            </powershell>
  Backticks:
    Type: AWS::AutoScaling::AutoScalingGroup
    CreationPolicy: {ResourceSignal: {Count: 2, Timeout: PT15M}}
    Properties:
      MinSize: "2"
      MaxSize: "8"
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate:
        LaunchTemplateId: !Ref BackticksLaunch
        Version: !GetAtt BackticksLaunch.LatestVersionNumber
  CaretsLaunch:
    Type: AWS::EC2::LaunchTemplate
    Properties:
      LaunchTemplateData:
        ImageId: ami-0123456789abcdef0
        UserData:
          Fn::Base64: !Sub |
            <script>
            rem cfn-signal -e 0
            cfn-signal.exe -e %errorlevel% ^
              --stack ${AWS::StackName} --resource Carets --region ${AWS::Region}
            </script>
  Carets:
    Type: AWS::AutoScaling::AutoScalingGroup
    CreationPolicy: {ResourceSignal: {Count: 2, Timeout: PT15M}}
    Properties:
      MinSize: "2"
      MaxSize: "8"
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate:
        LaunchTemplateId: !Ref CaretsLaunch
        Version: !GetAtt CaretsLaunch.LatestVersionNumber
  DoesNotWaitLaunch:
    Type: AWS::EC2::LaunchTemplate
    Properties:
      LaunchTemplateData:
        ImageId: ami-0123456789abcdef0
        UserData:
          Fn::Base64: |
            #!/bin/bash
            cfn-signal -e 0
  DoesNotWait:
    Type: AWS::AutoScaling::AutoScalingGroup
    Properties:
      MinSize: "2"
      MaxSize: "8"
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate:
        LaunchTemplateId: !Ref DoesNotWaitLaunch
        Version: !GetAtt DoesNotWaitLaunch.LatestVersionNumber
