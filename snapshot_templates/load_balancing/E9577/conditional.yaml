Parameters:
  Env: {Type: String, AllowedValues: [test, prod]}
Conditions:
  IsProd: !Equals [!Ref Env, prod]
Resources:
  Targets:
    Type: AWS::ElasticLoadBalancingV2::TargetGroup
    Properties:
      VpcId: vpc-0123456789abcdef0
      Protocol: TCP
      Port: 80
  Web:
    Type: AWS::AutoScaling::AutoScalingGroup
    Properties:
      MinSize: '2'
      MaxSize: '4'
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate: {LaunchTemplateId: lt-0123456789abcdef0, Version: '1'}
      LoadBalancerNames: [!If [IsProd, !Ref Targets, web]]  # expect: E9577
