Resources:
  EncodedLaunch:
    Type: AWS::EC2::LaunchTemplate
    Properties:
      LaunchTemplateData:
        ImageId: ami-0123456789abcdef0
        InstanceType: m6i.large
        UserData: !Base64 "#!/bin/bash\nsystemctl start web\n"
  Encoded:
    Type: AWS::AutoScaling::AutoScalingGroup
    Properties:
      MinSize: '2'
      MaxSize: '4'
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate: {LaunchTemplateId: !Ref EncodedLaunch, Version: !GetAtt EncodedLaunch.LatestVersionNumber}
  LiteralLaunch:
    Type: AWS::EC2::LaunchTemplate
    Properties:
      LaunchTemplateData:
        ImageId: ami-0123456789abcdef0
        InstanceType: m6i.large
        UserData: IyEvYmluL2Jhc2gKc3lzdGVtY3RsIHN0YXJ0IHdlYgo=
  Literal:
    Type: AWS::AutoScaling::AutoScalingGroup
    Properties:
      MinSize: '2'
      MaxSize: '4'
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate: {LaunchTemplateId: !Ref LiteralLaunch, Version: !GetAtt LiteralLaunch.LatestVersionNumber}
  WrappedLaunch:
    Type: AWS::EC2::LaunchTemplate
    Properties:
      LaunchTemplateData:
        ImageId: ami-0123456789abcdef0
        InstanceType: m6i.large
        UserData: |
          IyEvYmluL2Jhc2gKc3lz
          dGVtY3RsIHN0YXJ0IHdlYgo=
  Wrapped:
    Type: AWS::AutoScaling::AutoScalingGroup
    Properties:
      MinSize: '2'
      MaxSize: '4'
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate: {LaunchTemplateId: !Ref WrappedLaunch, Version: !GetAtt WrappedLaunch.LatestVersionNumber}
  EmptyLaunch:
    Type: AWS::EC2::LaunchTemplate
    Properties:
      LaunchTemplateData:
        ImageId: ami-0123456789abcdef0
        InstanceType: m6i.large
        UserData: ''
  Empty:
    Type: AWS::AutoScaling::AutoScalingGroup
    Properties:
      MinSize: '2'
      MaxSize: '4'
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate: {LaunchTemplateId: !Ref EmptyLaunch, Version: !GetAtt EmptyLaunch.LatestVersionNumber}
  PlaceholderLaunch:
    Type: AWS::EC2::LaunchTemplate
    Properties:
      LaunchTemplateData:
        ImageId: ami-0123456789abcdef0
        InstanceType: m6i.large
        UserData: '%USER_DATA%'
  Placeholder:
    Type: AWS::AutoScaling::AutoScalingGroup
    Properties:
      MinSize: '2'
      MaxSize: '4'
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate: {LaunchTemplateId: !Ref PlaceholderLaunch, Version: !GetAtt PlaceholderLaunch.LatestVersionNumber}
  InVariableLaunch:
    Type: AWS::EC2::LaunchTemplate
    Properties:
      LaunchTemplateData:
        ImageId: ami-0123456789abcdef0
        InstanceType: m6i.large
        UserData: !Sub ["${Text}", {Text: !Base64 "#!/bin/bash\nsystemctl start web\n"}]
  InVariable:
    Type: AWS::AutoScaling::AutoScalingGroup
    Properties:
      MinSize: '2'
      MaxSize: '4'
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate: {LaunchTemplateId: !Ref InVariableLaunch, Version: !GetAtt InVariableLaunch.LatestVersionNumber}
  DecodedAgainLaunch:
    Type: AWS::EC2::LaunchTemplate
    Properties:
      LaunchTemplateData:
        ImageId: '{{resolve:ssm:/aws/service/ami-amazon-linux-latest/al2023-ami-kernel-default-x86_64}}'
        InstanceType: m6i.large
        UserData: !Base64 IyEvYmluL2Jhc2gKc3lzdGVtY3RsIHN0YXJ0IHdlYgo=
  DecodedAgain:
    Type: AWS::AutoScaling::AutoScalingGroup
    Properties:
      MinSize: '2'
      MaxSize: '4'
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate: {LaunchTemplateId: !Ref DecodedAgainLaunch, Version: !GetAtt DecodedAgainLaunch.LatestVersionNumber}
  ForAProgramLaunch:
    Type: AWS::EC2::LaunchTemplate
    Properties:
      LaunchTemplateData:
        ImageId: ami-0123456789abcdef0
        InstanceType: m6i.large
        UserData: !Base64 a2V5PXZhbHVl
  ForAProgram:
    Type: AWS::AutoScaling::AutoScalingGroup
    Properties:
      MinSize: '2'
      MaxSize: '4'
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate: {LaunchTemplateId: !Ref ForAProgramLaunch, Version: !GetAtt ForAProgramLaunch.LatestVersionNumber}
