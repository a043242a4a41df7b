Resources:
  Omitted:
    Type: AWS::AutoScaling::AutoScalingGroup
    Properties:  # expect: I9571
      MinSize: '2'
      MaxSize: '4'
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate: {LaunchTemplateId: lt-0123456789abcdef0, Version: '1'}
      LoadBalancerNames: [web]
  Ec2:
    Type: AWS::AutoScaling::AutoScalingGroup
    Properties:
      MinSize: '2'
      MaxSize: '4'
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate: {LaunchTemplateId: lt-0123456789abcdef0, Version: '1'}
      TargetGroupARNs: [arn:aws:elasticloadbalancing:us-east-1:111122223333:targetgroup/web/0123456789abcdef]
      HealthCheckType: EC2  # expect: I9571
      HealthCheckGracePeriod: 300
  Ebs:
    Type: AWS::AutoScaling::AutoScalingGroup
    Properties:
      MinSize: '2'
      MaxSize: '4'
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate: {LaunchTemplateId: lt-0123456789abcdef0, Version: '1'}
      LoadBalancerNames: [web]
      HealthCheckType: EBS  # expect: I9571
  Lattice:
    Type: AWS::AutoScaling::AutoScalingGroup
    Properties:  # expect: I9571
      MinSize: '2'
      MaxSize: '4'
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate: {LaunchTemplateId: lt-0123456789abcdef0, Version: '1'}
      TrafficSources:
        - Type: vpc-lattice
          Identifier: arn:aws:vpc-lattice:us-east-1:111122223333:targetgroup/tg-0123456789abcdef0
