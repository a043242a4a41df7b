Resources:
  WebServers:
    Type: AWS::EC2::LaunchTemplate
    Properties:
      LaunchTemplateData:
        ImageId: '{{resolve:ssm:/aws/service/ami-amazon-linux-latest/al2023-ami-kernel-default-x86_64}}'
        InstanceType: m6i.large
        IamInstanceProfile: {Name: web}
        UserData:
          Fn::Base64: |
            #!/bin/bash
            systemctl start nginx
  Web:
    Type: AWS::AutoScaling::AutoScalingGroup
    Properties:
      MinSize: '2'
      MaxSize: '4'
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate: {LaunchTemplateId: !Ref WebServers, Version: !GetAtt WebServers.LatestVersionNumber}
      LifecycleHookSpecificationList:
        - LifecycleHookName: ready
          LifecycleTransition: autoscaling:EC2_INSTANCE_LAUNCHING
  Launches:
    Type: AWS::Events::Rule
    Properties:
      EventPattern: {source: [aws.autoscaling]}
