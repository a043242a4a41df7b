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
          LifecycleTransition: autoscaling:EC2_INSTANCE_LAUNCHING  # expect: W9579
  MisnamedServers:
    Type: AWS::EC2::LaunchTemplate
    Properties:
      LaunchTemplateData:
        ImageId: '{{resolve:ssm:/aws/service/ami-amazon-linux-latest/al2023-ami-kernel-default-x86_64}}'
        InstanceType: m6i.large
        IamInstanceProfile: {Name: web}
        UserData:
          Fn::Base64: |
            #!/bin/bash
            aws autoscaling complete-lifecycle-action --auto-scaling-group-name $GROUP --lifecycle-hook-name started
  Misnamed:
    Type: AWS::AutoScaling::AutoScalingGroup
    Properties:
      MinSize: '2'
      MaxSize: '4'
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate: {LaunchTemplateId: !Ref MisnamedServers, Version: !GetAtt MisnamedServers.LatestVersionNumber}
      LifecycleHookSpecificationList:
        - LifecycleHookName: ready
          LifecycleTransition: autoscaling:EC2_INSTANCE_LAUNCHING  # expect: W9579
          DefaultResult: CONTINUE
  DelayServers:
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
  Delay:
    Type: AWS::AutoScaling::AutoScalingGroup
    Properties:
      MinSize: '2'
      MaxSize: '4'
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate: {LaunchTemplateId: !Ref DelayServers, Version: !GetAtt DelayServers.LatestVersionNumber}
      LifecycleHookSpecificationList:
        - LifecycleHookName: ready
          LifecycleTransition: autoscaling:EC2_INSTANCE_LAUNCHING  # expect: I9579
          DefaultResult: CONTINUE
  GateServers:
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
  Gate:
    Type: AWS::AutoScaling::AutoScalingGroup
    CreationPolicy: {ResourceSignal: {Count: 2, Timeout: PT15M}}
    UpdatePolicy: {AutoScalingInstanceRefresh: {Strategy: Rolling}}
    Properties:
      MinSize: '2'
      MaxSize: '4'
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate: {LaunchTemplateId: !Ref GateServers, Version: !GetAtt GateServers.LatestVersionNumber}
      LifecycleHookSpecificationList:
        - LifecycleHookName: ready
          LifecycleTransition: autoscaling:EC2_INSTANCE_LAUNCHING  # expect: W9579
          DefaultResult: CONTINUE
  BakedServers:
    Type: AWS::EC2::LaunchTemplate
    Properties:
      LaunchTemplateData:
        ImageId: ami-0123456789abcdef0
        InstanceType: m6i.large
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
          LifecycleTransition: autoscaling:EC2_INSTANCE_LAUNCHING  # expect: I9579
