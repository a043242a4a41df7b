Parameters:
  Env: {Type: String, AllowedValues: [test, prod], Default: test}
Conditions:
  IsProd: !Equals [!Ref Env, prod]
Resources:
  WebLaunch:
    Type: AWS::EC2::LaunchTemplate
    Properties:
      LaunchTemplateData:
        ImageId: ami-0123456789abcdef0
        UserData:
          Fn::Base64: !Join
            - ""
            - - "#!/bin/bash\n"
              - !Sub "cfn-signal -e $? --stack ${AWS::StackName} --resource Web" # expect: W9542
              - !If [IsProd, !Ref AWS::NoValue, " --region eu-west-1"]
  Web:
    Type: AWS::AutoScaling::AutoScalingGroup
    CreationPolicy: {ResourceSignal: {Count: 2, Timeout: PT15M}}
    Properties:
      MinSize: "2"
      MaxSize: "8"
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate:
        LaunchTemplateId: !Ref WebLaunch
        Version: !GetAtt WebLaunch.LatestVersionNumber
