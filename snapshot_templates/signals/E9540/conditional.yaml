Parameters:
  Env: {Type: String, AllowedValues: [test, prod], Default: test}
  Target: {Type: String, Default: OldName}
Conditions:
  IsProd: !Equals [!Ref Env, prod]
Resources:
  BranchLaunch:
    Type: AWS::EC2::LaunchTemplate
    Properties:
      LaunchTemplateData:
        ImageId: ami-0123456789abcdef0
        UserData:
          Fn::Base64: !Join
            - ""
            - - "#!/bin/bash\n"
              - !Sub "cfn-signal -e 0 --stack ${AWS::StackName} --region ${AWS::Region} --resource " # expect: E9540
              - !If [IsProd, OldName, Branch]
  Branch:
    Type: AWS::AutoScaling::AutoScalingGroup
    CreationPolicy: {ResourceSignal: {Count: 2, Timeout: PT15M}}
    Properties:
      MinSize: "2"
      MaxSize: "8"
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate:
        LaunchTemplateId: !Ref BranchLaunch
        Version: !GetAtt BranchLaunch.LatestVersionNumber
  FromDefaultLaunch:
    Type: AWS::EC2::LaunchTemplate
    Properties:
      LaunchTemplateData:
        ImageId: ami-0123456789abcdef0
        UserData:
          Fn::Base64: !Sub |
            #!/bin/bash
            cfn-signal -e $? --stack ${AWS::StackName} --resource ${Target} --region ${AWS::Region} # expect: W9540
  FromDefault:
    Type: AWS::AutoScaling::AutoScalingGroup
    CreationPolicy: {ResourceSignal: {Count: 2, Timeout: PT15M}}
    Properties:
      MinSize: "2"
      MaxSize: "8"
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate:
        LaunchTemplateId: !Ref FromDefaultLaunch
        Version: !GetAtt FromDefaultLaunch.LatestVersionNumber
  BlueLaunch:
    Type: AWS::EC2::LaunchTemplate
    Properties:
      LaunchTemplateData:
        ImageId: ami-0123456789abcdef0
        UserData:
          Fn::Base64: !Sub |
            #!/bin/bash
            cfn-signal -e $? --stack ${AWS::StackName} --resource Blue --region ${AWS::Region} # expect: E9540
  Blue:
    Type: AWS::AutoScaling::AutoScalingGroup
    Condition: IsProd
    CreationPolicy: {ResourceSignal: {Count: 2, Timeout: PT15M}}
    Properties:
      MinSize: "2"
      MaxSize: "8"
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate:
        LaunchTemplateId: !Ref BlueLaunch
        Version: !GetAtt BlueLaunch.LatestVersionNumber
  Green:
    Type: AWS::AutoScaling::AutoScalingGroup
    CreationPolicy: {ResourceSignal: {Count: 2, Timeout: PT15M}}
    Properties:
      MinSize: "2"
      MaxSize: "8"
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate:
        LaunchTemplateId: !Ref BlueLaunch
        Version: !GetAtt BlueLaunch.LatestVersionNumber
