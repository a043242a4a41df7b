Parameters:
  Given: {Type: String}
Resources:
  VariableServers:
    Type: AWS::EC2::LaunchTemplate
    Properties:
      LaunchTemplateData:
        ImageId: '{{resolve:ssm:/aws/service/ami-amazon-linux-latest/al2023-ami-kernel-default-x86_64}}'
        InstanceType: m6i.large
        IamInstanceProfile: {Name: web}
        UserData:
          Fn::Base64: |
            #!/bin/bash
            aws autoscaling complete-lifecycle-action --auto-scaling-group-name $GROUP --lifecycle-hook-name $HOOK
  Variable:
    Type: AWS::AutoScaling::AutoScalingGroup
    Properties:
      MinSize: '2'
      MaxSize: '4'
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate: {LaunchTemplateId: !Ref VariableServers, Version: !GetAtt VariableServers.LatestVersionNumber}
      LifecycleHookSpecificationList:
        - LifecycleHookName: ready
          LifecycleTransition: autoscaling:EC2_INSTANCE_LAUNCHING
  OpenServers:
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
  Open:
    Type: AWS::AutoScaling::AutoScalingGroup
    Properties:
      MinSize: '2'
      MaxSize: '4'
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate: {LaunchTemplateId: !Ref OpenServers, Version: !GetAtt OpenServers.LatestVersionNumber}
      LifecycleHookSpecificationList:
        - LifecycleHookName: !Ref Given
          LifecycleTransition: autoscaling:EC2_INSTANCE_LAUNCHING
  ExportedServers:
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
  Exported:
    Type: AWS::AutoScaling::AutoScalingGroup
    Properties:
      MinSize: '2'
      MaxSize: '4'
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate: {LaunchTemplateId: !Ref ExportedServers, Version: !GetAtt ExportedServers.LatestVersionNumber}
      LifecycleHookSpecificationList:
        - LifecycleHookName: ready
          LifecycleTransition: autoscaling:EC2_INSTANCE_LAUNCHING
Outputs:
  Group: {Value: !Ref Exported}
