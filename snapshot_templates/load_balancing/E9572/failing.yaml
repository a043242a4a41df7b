Resources:
  Addresses:
    Type: AWS::ElasticLoadBalancingV2::TargetGroup
    Properties:
      VpcId: vpc-0123456789abcdef0
      Protocol: HTTP
      Port: 80
      TargetType: ip
  Functions:
    Type: AWS::ElasticLoadBalancingV2::TargetGroup
    Properties:
      TargetType: lambda
  Balancers:
    Type: AWS::ElasticLoadBalancingV2::TargetGroup
    Properties:
      VpcId: vpc-0123456789abcdef0
      Protocol: TCP
      Port: 80
      TargetType: alb
  Lattice:
    Type: AWS::VpcLattice::TargetGroup
    Properties:
      Type: IP
      Config: {Port: 80, Protocol: HTTP, VpcIdentifier: vpc-0123456789abcdef0}
  Web:
    Type: AWS::AutoScaling::AutoScalingGroup
    Properties:
      MinSize: '2'
      MaxSize: '4'
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate: {LaunchTemplateId: lt-0123456789abcdef0, Version: '1'}
      TargetGroupARNs:
        - !Ref Addresses  # expect: E9572
        - !GetAtt Functions.TargetGroupArn  # expect: E9572
  Sources:
    Type: AWS::AutoScaling::AutoScalingGroup
    Properties:
      MinSize: '2'
      MaxSize: '4'
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate: {LaunchTemplateId: lt-0123456789abcdef0, Version: '1'}
      TrafficSources:
        - Type: elbv2
          Identifier: !Ref Balancers  # expect: E9572
        - Type: vpc-lattice
          Identifier: !GetAtt Lattice.Arn  # expect: W9572
