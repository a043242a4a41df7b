Parameters:
  Env: {Type: String, AllowedValues: [test, prod], Default: test}
  Image:
    Type: AWS::SSM::Parameter::Value<AWS::EC2::Image::Id>
    Default: /aws/service/ami-amazon-linux-latest/al2023-ami-kernel-default-x86_64
Conditions:
  IsProd: !Equals [!Ref Env, prod]
Resources:
  WebLaunch:
    Type: AWS::EC2::LaunchTemplate
    Properties:
      LaunchTemplateData:
        ImageId: !Ref Image
        UserData:
          Fn::Base64: !Join
            - ""
            - - "#!/bin/bash\n"
              - !If [IsProd, "", !Sub "cfn-signal -e $? --stack ${AWS::StackName} --resource Web --region ${AWS::Region}"]
  Web:
    Type: AWS::AutoScaling::AutoScalingGroup
    CreationPolicy: {ResourceSignal: {Count: 2, Timeout: PT15M}} # expect: W9543
    Properties:
      MinSize: "2"
      MaxSize: "8"
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate:
        LaunchTemplateId: !Ref WebLaunch
        Version: !GetAtt WebLaunch.LatestVersionNumber
