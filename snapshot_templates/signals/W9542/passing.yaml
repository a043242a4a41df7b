Resources:
  BothLaunch:
    Type: AWS::EC2::LaunchTemplate
    Properties:
      LaunchTemplateData:
        ImageId: ami-0123456789abcdef0
        UserData:
          Fn::Base64: !Sub |
            #!/bin/bash
            cfn-init --stack ${AWS::StackName} --resource BothLaunch --region ${AWS::Region}
            cfn-signal -e $? --stack ${AWS::StackName} --resource Both --region ${AWS::Region}
  Both:
    Type: AWS::AutoScaling::AutoScalingGroup
    CreationPolicy: {ResourceSignal: {Count: 2, Timeout: PT15M}}
    Properties:
      MinSize: "2"
      MaxSize: "8"
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate:
        LaunchTemplateId: !Ref BothLaunch
        Version: !GetAtt BothLaunch.LatestVersionNumber
  EqualsLaunch:
    Type: AWS::EC2::LaunchTemplate
    Properties:
      LaunchTemplateData:
        ImageId: ami-0123456789abcdef0
        UserData:
          Fn::Base64: !Sub |
            #!/bin/bash
            cfn-signal -e $? --stack ${AWS::StackName} --resource Equals --region=$REGION
  Equals:
    Type: AWS::AutoScaling::AutoScalingGroup
    CreationPolicy: {ResourceSignal: {Count: 2, Timeout: PT15M}}
    Properties:
      MinSize: "2"
      MaxSize: "8"
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate:
        LaunchTemplateId: !Ref EqualsLaunch
        Version: !GetAtt EqualsLaunch.LatestVersionNumber
  AbbreviatedLaunch:
    Type: AWS::EC2::LaunchTemplate
    Properties:
      LaunchTemplateData:
        ImageId: ami-0123456789abcdef0
        UserData:
          Fn::Base64: !Sub |
            #!/bin/bash
            cfn-signal -e $? --stack ${AWS::StackName} --resource Abbreviated --reg eu-west-1
  Abbreviated:
    Type: AWS::AutoScaling::AutoScalingGroup
    CreationPolicy: {ResourceSignal: {Count: 2, Timeout: PT15M}}
    Properties:
      MinSize: "2"
      MaxSize: "8"
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate:
        LaunchTemplateId: !Ref AbbreviatedLaunch
        Version: !GetAtt AbbreviatedLaunch.LatestVersionNumber
  EndpointLaunch:
    Type: AWS::EC2::LaunchTemplate
    Properties:
      LaunchTemplateData:
        ImageId: ami-0123456789abcdef0
        UserData:
          Fn::Base64: !Sub |
            #!/bin/bash
            cfn-signal -e $? --stack ${AWS::StackName} --resource Endpoint --url https://cloudformation.eu-west-1.amazonaws.com
  Endpoint:
    Type: AWS::AutoScaling::AutoScalingGroup
    CreationPolicy: {ResourceSignal: {Count: 2, Timeout: PT15M}}
    Properties:
      MinSize: "2"
      MaxSize: "8"
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate:
        LaunchTemplateId: !Ref EndpointLaunch
        Version: !GetAtt EndpointLaunch.LatestVersionNumber
  LocalFileLaunch:
    Type: AWS::EC2::LaunchTemplate
    Properties:
      LaunchTemplateData:
        ImageId: ami-0123456789abcdef0
        UserData:
          Fn::Base64: !Sub |
            #!/bin/bash
            cfn-init /root/metadata.json
            cfn-signal -e $? --stack ${AWS::StackName} --resource LocalFile --region ${AWS::Region}
  LocalFile:
    Type: AWS::AutoScaling::AutoScalingGroup
    CreationPolicy: {ResourceSignal: {Count: 2, Timeout: PT15M}}
    Properties:
      MinSize: "2"
      MaxSize: "8"
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate:
        LaunchTemplateId: !Ref LocalFileLaunch
        Version: !GetAtt LocalFileLaunch.LatestVersionNumber
  BrokenAnywayLaunch:
    Type: AWS::EC2::LaunchTemplate
    Properties:
      LaunchTemplateData:
        ImageId: ami-0123456789abcdef0
        UserData:
          Fn::Base64: |
            #!/bin/bash
            cfn-signal -e 0
  BrokenAnyway:
    Type: AWS::AutoScaling::AutoScalingGroup
    CreationPolicy: {ResourceSignal: {Count: 2, Timeout: PT15M}}
    Properties:
      MinSize: "2"
      MaxSize: "8"
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate:
        LaunchTemplateId: !Ref BrokenAnywayLaunch
        Version: !GetAtt BrokenAnywayLaunch.LatestVersionNumber
  DoesNotWaitLaunch:
    Type: AWS::EC2::LaunchTemplate
    Properties:
      LaunchTemplateData:
        ImageId: ami-0123456789abcdef0
        UserData:
          Fn::Base64: !Sub |
            #!/bin/bash
            cfn-signal -e $? --stack ${AWS::StackName} --resource DoesNotWait
  DoesNotWait:
    Type: AWS::AutoScaling::AutoScalingGroup
    Properties:
      MinSize: "2"
      MaxSize: "8"
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate:
        LaunchTemplateId: !Ref DoesNotWaitLaunch
        Version: !GetAtt DoesNotWaitLaunch.LatestVersionNumber
