Parameters:
  Target: {Type: String}
Resources:
  Given:
    Type: AWS::AutoScaling::LifecycleHook
    Properties:
      AutoScalingGroupName: web
      LifecycleTransition: 'autoscaling:EC2_INSTANCE_TERMINATING'
      RoleARN: arn:aws:iam::111122223333:role/publish
      NotificationTargetARN: !Ref Target
  Stored:
    Type: AWS::AutoScaling::LifecycleHook
    Properties:
      AutoScalingGroupName: web
      LifecycleTransition: 'autoscaling:EC2_INSTANCE_TERMINATING'
      RoleARN: arn:aws:iam::111122223333:role/publish
      NotificationTargetARN: '{{resolve:ssm:/hooks/target}}'
  NoRegion:
    Type: AWS::AutoScaling::AutoScalingGroup
    Properties:
      MinSize: '2'
      MaxSize: '4'
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate: {LaunchTemplateId: lt-0123456789abcdef0, Version: '1'}
      NotificationConfigurations:
        - NotificationTypes: ['autoscaling:EC2_INSTANCE_LAUNCH']
          TopicARN: arn:aws:sns:us-west-2:111122223333:events
