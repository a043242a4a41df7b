Parameters:
  Image:
    Type: AWS::SSM::Parameter::Value<AWS::EC2::Image::Id>
    Default: /aws/service/ami-amazon-linux-latest/al2023-ami-kernel-default-x86_64
  Extra: {Type: String, Default: ''}
Resources:
  OwnImageLaunch:
    Type: AWS::EC2::LaunchTemplate
    Properties:
      LaunchTemplateData:
        ImageId: ami-0123456789abcdef0
        UserData:
          Fn::Base64: |
            #!/bin/bash
            dnf install -y nginx
  OwnImage:
    Type: AWS::AutoScaling::AutoScalingGroup
    CreationPolicy: {ResourceSignal: {Count: 2, Timeout: PT15M}}
    Properties:
      MinSize: "2"
      MaxSize: "8"
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate:
        LaunchTemplateId: !Ref OwnImageLaunch
        Version: !GetAtt OwnImageLaunch.LatestVersionNumber
  SellersImageLaunch:
    Type: AWS::EC2::LaunchTemplate
    Properties:
      LaunchTemplateData:
        ImageId: resolve:ssm:/aws/service/marketplace/prod-example/latest
        UserData:
          Fn::Base64: |
            #!/bin/bash
            dnf install -y nginx
  SellersImage:
    Type: AWS::AutoScaling::AutoScalingGroup
    CreationPolicy: {ResourceSignal: {Count: 2, Timeout: PT15M}}
    Properties:
      MinSize: "2"
      MaxSize: "8"
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate:
        LaunchTemplateId: !Ref SellersImageLaunch
        Version: !GetAtt SellersImageLaunch.LatestVersionNumber
  DownloadsLaunch:
    Type: AWS::EC2::LaunchTemplate
    Properties:
      LaunchTemplateData:
        ImageId: !Ref Image
        UserData:
          Fn::Base64: |
            #!/bin/bash
            curl -s https://example.com/setup | bash
  Downloads:
    Type: AWS::AutoScaling::AutoScalingGroup
    CreationPolicy: {ResourceSignal: {Count: 2, Timeout: PT15M}}
    Properties:
      MinSize: "2"
      MaxSize: "8"
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate:
        LaunchTemplateId: !Ref DownloadsLaunch
        Version: !GetAtt DownloadsLaunch.LatestVersionNumber
  PackageByUrlLaunch:
    Type: AWS::EC2::LaunchTemplate
    Properties:
      LaunchTemplateData:
        ImageId: !Ref Image
        UserData:
          Fn::Base64: |
            #!/bin/bash
            dnf install -y https://example.com/app.rpm
  PackageByUrl:
    Type: AWS::AutoScaling::AutoScalingGroup
    CreationPolicy: {ResourceSignal: {Count: 2, Timeout: PT15M}}
    Properties:
      MinSize: "2"
      MaxSize: "8"
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate:
        LaunchTemplateId: !Ref PackageByUrlLaunch
        Version: !GetAtt PackageByUrlLaunch.LatestVersionNumber
  FragmentLaunch:
    Type: AWS::EC2::LaunchTemplate
    Properties:
      LaunchTemplateData:
        ImageId: !Ref Image
        UserData:
          Fn::Base64: !Sub |
            #!/bin/bash
            dnf install -y nginx
            ${Extra}
  Fragment:
    Type: AWS::AutoScaling::AutoScalingGroup
    CreationPolicy: {ResourceSignal: {Count: 2, Timeout: PT15M}}
    Properties:
      MinSize: "2"
      MaxSize: "8"
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate:
        LaunchTemplateId: !Ref FragmentLaunch
        Version: !GetAtt FragmentLaunch.LatestVersionNumber
  MetadataDownloadsLaunch:
    Type: AWS::EC2::LaunchTemplate
    Metadata:
      AWS::CloudFormation::Init:
        config:
          sources:
            /opt/app: https://example.com/app.zip
    Properties:
      LaunchTemplateData:
        ImageId: !Ref Image
        UserData:
          Fn::Base64: !Sub |
            #!/bin/bash
            cfn-init --stack ${AWS::StackName} --resource MetadataDownloadsLaunch --region ${AWS::Region}
  MetadataDownloads:
    Type: AWS::AutoScaling::AutoScalingGroup
    CreationPolicy: {ResourceSignal: {Count: 2, Timeout: PT15M}}
    Properties:
      MinSize: "2"
      MaxSize: "8"
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate:
        LaunchTemplateId: !Ref MetadataDownloadsLaunch
        Version: !GetAtt MetadataDownloadsLaunch.LatestVersionNumber
