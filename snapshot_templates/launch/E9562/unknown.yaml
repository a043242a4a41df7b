Resources:
  Launch:
    Type: AWS::EC2::LaunchTemplate
    Properties:
      LaunchTemplateData:
        ImageId: ami-0123456789abcdef0
        InstanceType: m6i.large
  Lookup:
    Type: Custom::Name
    Properties:
      ServiceToken: arn:aws:lambda:us-east-1:111122223333:function:choose
  Custom:
    Type: AWS::AutoScaling::AutoScalingGroup
    Properties:
      MinSize: '2'
      MaxSize: '4'
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate: {LaunchTemplateName: !Ref Lookup, Version: !GetAtt Launch.LatestVersionNumber}
  Imported:
    Type: AWS::AutoScaling::AutoScalingGroup
    Properties:
      MinSize: '2'
      MaxSize: '4'
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate: {LaunchTemplateName: !ImportValue launch-template, Version: !GetAtt Launch.LatestVersionNumber}
