Parameters:
  Env: {Type: String, AllowedValues: [test, prod]}
Conditions:
  IsProd: !Equals [!Ref Env, prod]
Resources:
  Zonal:
    Type: AWS::ElasticLoadBalancingV2::TargetGroup
    Properties:
      VpcId: vpc-0123456789abcdef0
      Protocol: TCP
      Port: 80
      TargetGroupAttributes: [{Key: load_balancing.cross_zone.enabled, Value: 'false'}]
  Web:
    Type: AWS::AutoScaling::AutoScalingGroup
    Properties:
      MinSize: '2'
      MaxSize: '4'
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate: {LaunchTemplateId: lt-0123456789abcdef0, Version: '1'}
      AvailabilityZoneImpairmentPolicy: {ZonalShiftEnabled: !If [IsProd, true, false], ImpairedZoneHealthCheckBehavior: ReplaceUnhealthy}
      TargetGroupARNs: [!Ref Zonal]  # expect: E9578
