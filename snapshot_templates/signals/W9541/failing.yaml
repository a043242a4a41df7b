Resources:
  ShortFlagsLaunch:
    Type: AWS::EC2::LaunchTemplate
    Properties:
      LaunchTemplateData:
        ImageId: ami-0123456789abcdef0
        UserData:
          Fn::Base64: !Sub |
            #!/bin/bash
            cfn-signal -e $? -s ${AWS::StackName} -r ShortFlags --region ${AWS::Region} # expect: W9541
  ShortFlags:
    Type: AWS::AutoScaling::AutoScalingGroup
    CreationPolicy: {ResourceSignal: {Count: 2, Timeout: PT15M}}
    Properties:
      MinSize: "2"
      MaxSize: "8"
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate:
        LaunchTemplateId: !Ref ShortFlagsLaunch
        Version: !GetAtt ShortFlagsLaunch.LatestVersionNumber
  NoResourceLaunch:
    Type: AWS::EC2::LaunchTemplate
    Properties:
      LaunchTemplateData:
        ImageId: ami-0123456789abcdef0
        UserData:
          Fn::Base64: !Sub |
            #!/bin/bash
            cfn-signal -e $? --stack ${AWS::StackName} --region ${AWS::Region} # expect: W9541
  NoResource:
    Type: AWS::AutoScaling::AutoScalingGroup
    UpdatePolicy:
      AutoScalingRollingUpdate: {MinInstancesInService: 1, PauseTime: PT10M, WaitOnResourceSignals: true}
    Properties:
      MinSize: "2"
      MaxSize: "8"
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate:
        LaunchTemplateId: !Ref NoResourceLaunch
        Version: !GetAtt NoResourceLaunch.LatestVersionNumber
  NoBackslashLaunch:
    Type: AWS::EC2::LaunchTemplate
    Properties:
      LaunchTemplateData:
        ImageId: ami-0123456789abcdef0
        UserData:
          Fn::Base64: !Sub |
            #!/bin/bash
            cfn-signal -e $? --stack ${AWS::StackName} # expect: W9541
              --resource NoBackslash --region ${AWS::Region}
  NoBackslash:
    Type: AWS::AutoScaling::AutoScalingGroup
    CreationPolicy: {ResourceSignal: {Count: 2, Timeout: PT15M}}
    Properties:
      MinSize: "2"
      MaxSize: "8"
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate:
        LaunchTemplateId: !Ref NoBackslashLaunch
        Version: !GetAtt NoBackslashLaunch.LatestVersionNumber
  NoSpaceLaunch:
    Type: AWS::EC2::LaunchTemplate
    Properties:
      LaunchTemplateData:
        ImageId: ami-0123456789abcdef0
        UserData:
          Fn::Base64: !Join
            - ""
            - - "#!/bin/bash\n"
              - "cfn-signal -e 0 --stack " # expect: W9541
              - !Ref AWS::StackName
              - "--resource NoSpace --region "
              - !Ref AWS::Region
  NoSpace:
    Type: AWS::AutoScaling::AutoScalingGroup
    CreationPolicy: {ResourceSignal: {Count: 2, Timeout: PT15M}}
    Properties:
      MinSize: "2"
      MaxSize: "8"
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate:
        LaunchTemplateId: !Ref NoSpaceLaunch
        Version: !GetAtt NoSpaceLaunch.LatestVersionNumber
  ShebangLaunch:
    Type: AWS::EC2::LaunchTemplate
    Properties:
      LaunchTemplateData:
        ImageId: ami-0123456789abcdef0
        UserData:
          Fn::Base64: !Join
            - ""
            - - "#!/bin/bash -x "
              - "dnf install -y nginx "
              - !Sub "cfn-signal -e $? --stack ${AWS::StackName} --resource Shebang --region ${AWS::Region}" # expect: W9541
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
  PowerShellBackslashLaunch:
    Type: AWS::EC2::LaunchTemplate
    Properties:
      LaunchTemplateData:
        ImageId: ami-0123456789abcdef0
        UserData:
          Fn::Base64: !Sub |
            <powershell>
            # expect-next: W9541
            cfn-signal.exe -e 0 \
              --stack ${AWS::StackName} --resource PowerShellBackslash --region ${AWS::Region}
            </powershell>
  PowerShellBackslash:
    Type: AWS::AutoScaling::AutoScalingGroup
    CreationPolicy: {ResourceSignal: {Count: 2, Timeout: PT15M}}
    Properties:
      MinSize: "2"
      MaxSize: "8"
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate:
        LaunchTemplateId: !Ref PowerShellBackslashLaunch
        Version: !GetAtt PowerShellBackslashLaunch.LatestVersionNumber
  CloudConfigLaunch:
    Type: AWS::EC2::LaunchTemplate
    Properties:
      LaunchTemplateData:
        ImageId: ami-0123456789abcdef0
        UserData:
          Fn::Base64: |
            #cloud-config
            runcmd:
              - dnf install -y nginx
              - [cfn-signal, -e, 0, --resource, CloudConfig] # expect: W9541
  CloudConfig:
    Type: AWS::AutoScaling::AutoScalingGroup
    CreationPolicy: {ResourceSignal: {Count: 2, Timeout: PT15M}}
    Properties:
      MinSize: "2"
      MaxSize: "8"
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate:
        LaunchTemplateId: !Ref CloudConfigLaunch
        Version: !GetAtt CloudConfigLaunch.LatestVersionNumber
