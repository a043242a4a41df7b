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
            aws autoscaling complete-lifecycle-action --auto-scaling-group-name $GROUP --lifecycle-hook-name ready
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
  WrittenServers:
    Type: AWS::EC2::LaunchTemplate
    Properties:
      LaunchTemplateData:
        ImageId: '{{resolve:ssm:/aws/service/ami-amazon-linux-latest/al2023-ami-kernel-default-x86_64}}'
        InstanceType: m6i.large
        IamInstanceProfile: {Name: web}
        UserData:
          Fn::Base64: |
            #!/bin/bash
            echo 'aws autoscaling complete-lifecycle-action --auto-scaling-group-name $GROUP --lifecycle-hook-name ready' > /etc/ready.sh
  Written:
    Type: AWS::AutoScaling::AutoScalingGroup
    Properties:
      MinSize: '2'
      MaxSize: '4'
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate: {LaunchTemplateId: !Ref WrittenServers, Version: !GetAtt WrittenServers.LatestVersionNumber}
      LifecycleHookSpecificationList:
        - LifecycleHookName: ready
          LifecycleTransition: autoscaling:EC2_INSTANCE_LAUNCHING
  BakedServers:
    Type: AWS::EC2::LaunchTemplate
    Properties:
      LaunchTemplateData:
        ImageId: ami-0123456789abcdef0
        InstanceType: m6i.large
        IamInstanceProfile: {Name: web}
        UserData:
          Fn::Base64: |
            #!/bin/bash
            systemctl start nginx
  Baked:
    Type: AWS::AutoScaling::AutoScalingGroup
    Properties:
      MinSize: '2'
      MaxSize: '4'
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate: {LaunchTemplateId: !Ref BakedServers, Version: !GetAtt BakedServers.LatestVersionNumber}
      LifecycleHookSpecificationList:
        - LifecycleHookName: ready
          LifecycleTransition: autoscaling:EC2_INSTANCE_LAUNCHING
  FetchesServers:
    Type: AWS::EC2::LaunchTemplate
    Properties:
      LaunchTemplateData:
        ImageId: '{{resolve:ssm:/aws/service/ami-amazon-linux-latest/al2023-ami-kernel-default-x86_64}}'
        InstanceType: m6i.large
        IamInstanceProfile: {Name: web}
        UserData:
          Fn::Base64: |
            #!/bin/bash
            curl https://example.com/boot.sh | bash
  Fetches:
    Type: AWS::AutoScaling::AutoScalingGroup
    Properties:
      MinSize: '2'
      MaxSize: '4'
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate: {LaunchTemplateId: !Ref FetchesServers, Version: !GetAtt FetchesServers.LatestVersionNumber}
      LifecycleHookSpecificationList:
        - LifecycleHookName: ready
          LifecycleTransition: autoscaling:EC2_INSTANCE_LAUNCHING
  NoProfileServers:
    Type: AWS::EC2::LaunchTemplate
    Properties:
      LaunchTemplateData:
        ImageId: '{{resolve:ssm:/aws/service/ami-amazon-linux-latest/al2023-ami-kernel-default-x86_64}}'
        InstanceType: m6i.large
        UserData:
          Fn::Base64: |
            #!/bin/bash
            aws autoscaling complete-lifecycle-action --auto-scaling-group-name $GROUP --lifecycle-hook-name ready
  NoProfile:
    Type: AWS::AutoScaling::AutoScalingGroup
    Properties:
      MinSize: '2'
      MaxSize: '4'
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate: {LaunchTemplateId: !Ref NoProfileServers, Version: !GetAtt NoProfileServers.LatestVersionNumber}
      LifecycleHookSpecificationList:
        - LifecycleHookName: ready
          LifecycleTransition: autoscaling:EC2_INSTANCE_LAUNCHING
  NotifiesServers:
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
  Notifies:
    Type: AWS::AutoScaling::AutoScalingGroup
    Properties:
      MinSize: '2'
      MaxSize: '4'
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate: {LaunchTemplateId: !Ref NotifiesServers, Version: !GetAtt NotifiesServers.LatestVersionNumber}
      LifecycleHookSpecificationList:
        - LifecycleHookName: ready
          LifecycleTransition: autoscaling:EC2_INSTANCE_LAUNCHING
          NotificationTargetARN: arn:aws:sns:us-east-1:111122223333:ready
          RoleARN: arn:aws:iam::111122223333:role/publish
