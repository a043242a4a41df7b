Parameters:
  Count: {Type: Number}
Resources:
  OwnImageLaunch:
    Type: AWS::EC2::LaunchTemplate
    Properties:
      LaunchTemplateData:
        ImageId: ami-0123456789abcdef0
        InstanceType: m6i.large
        MetadataOptions: {HttpTokens: required}
  OwnImage:
    Type: AWS::AutoScaling::AutoScalingGroup
    Properties:
      MinSize: '2'
      MaxSize: '4'
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate: {LaunchTemplateId: !Ref OwnImageLaunch, Version: !GetAtt OwnImageLaunch.LatestVersionNumber}
  LimitLaunch:
    Type: AWS::EC2::LaunchTemplate
    Properties:
      LaunchTemplateData:
        ImageId: '{{resolve:ssm:/aws/service/ecs/optimized-ami/amazon-linux-2/recommended/image_id}}'
        InstanceType: m6i.large
        MetadataOptions: {HttpTokens: required, HttpPutResponseHopLimit: !Ref Count}
  Limit:
    Type: AWS::AutoScaling::AutoScalingGroup
    Properties:
      MinSize: '2'
      MaxSize: '4'
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate: {LaunchTemplateId: !Ref LimitLaunch, Version: !GetAtt LimitLaunch.LatestVersionNumber}
