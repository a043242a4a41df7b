# One mode has no listener, which may be intended.
Parameters:
  Mode:
    Type: String
    AllowedValues: [open, closed]
Conditions:
  IsOpen: !Equals [!Ref Mode, open]
Resources:
  Edge:
    Type: AWS::EC2::SecurityGroup
    Properties:
      GroupDescription: Firewall
      VpcId: vpc-0123456789abcdef0
      SecurityGroupIngress: [{IpProtocol: tcp, FromPort: 80, ToPort: 80, CidrIp: 0.0.0.0/0}]
  Balancer:
    Type: AWS::ElasticLoadBalancingV2::LoadBalancer
    Properties:
      Subnets: [subnet-0123456789abcdef1, subnet-0123456789abcdef2]
      SecurityGroups: [!Ref Edge]
  Targets:
    Type: AWS::ElasticLoadBalancingV2::TargetGroup
    Properties:
      VpcId: vpc-0123456789abcdef0
      Protocol: HTTP
      Port: 8080
  Listener:
    Type: AWS::ElasticLoadBalancingV2::Listener
    Condition: IsOpen
    Properties:
      LoadBalancerArn: !Ref Balancer
      Protocol: HTTP
      Port: 80
      DefaultActions: [{Type: forward, TargetGroupArn: !Ref Targets}]
  Web:
    Type: AWS::AutoScaling::AutoScalingGroup
    Properties:
      MinSize: '2'
      MaxSize: '4'
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate: {LaunchTemplateId: lt-0123456789abcdef0, Version: '1'}
      TargetGroupARNs: [!Ref Targets]  # expect: I9978
      HealthCheckType: ELB
      HealthCheckGracePeriod: 300
