Resources:
  Omitted:
    Type: AWS::ElasticLoadBalancingV2::TargetGroup
    Properties:
      VpcId: vpc-0123456789abcdef0
      Protocol: HTTP
      Port: 80
  Instances:
    Type: AWS::ElasticLoadBalancingV2::TargetGroup
    Properties:
      VpcId: vpc-0123456789abcdef0
      Protocol: HTTP
      Port: 80
      TargetType: instance
  Removed:
    Type: AWS::ElasticLoadBalancingV2::TargetGroup
    Properties:
      VpcId: vpc-0123456789abcdef0
      Protocol: HTTP
      Port: 80
      TargetType: !Ref AWS::NoValue
  NotAttached:
    Type: AWS::ElasticLoadBalancingV2::TargetGroup
    Properties:
      VpcId: vpc-0123456789abcdef0
      Protocol: HTTP
      Port: 80
      TargetType: ip
  Lattice:
    Type: AWS::VpcLattice::TargetGroup
    Properties:
      Type: INSTANCE
      Config: {Port: 80, Protocol: HTTP, VpcIdentifier: vpc-0123456789abcdef0}
  Web:
    Type: AWS::AutoScaling::AutoScalingGroup
    Properties:
      MinSize: '2'
      MaxSize: '4'
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate: {LaunchTemplateId: lt-0123456789abcdef0, Version: '1'}
      TargetGroupARNs:
        - !Ref Omitted
        - !Ref Instances
        - !Ref Removed
  Sources:
    Type: AWS::AutoScaling::AutoScalingGroup
    Properties:
      MinSize: '2'
      MaxSize: '4'
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate: {LaunchTemplateId: lt-0123456789abcdef0, Version: '1'}
      TrafficSources:
        - Type: elbv2
          Identifier: !Ref Omitted
        - Type: vpc-lattice
          Identifier: !Ref Lattice
