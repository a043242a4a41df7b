Parameters:
  Crosses: {Type: String}
Resources:
  Given:
    Type: AWS::ElasticLoadBalancingV2::TargetGroup
    Properties:
      VpcId: vpc-0123456789abcdef0
      Protocol: TCP
      Port: 80
      TargetGroupAttributes: [{Key: load_balancing.cross_zone.enabled, Value: !Ref Crosses}]
  Unused:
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
      AvailabilityZoneImpairmentPolicy: {ZonalShiftEnabled: true, ImpairedZoneHealthCheckBehavior: ReplaceUnhealthy}
      TargetGroupARNs: [!Ref Given]
  Api:
    Type: AWS::AutoScaling::AutoScalingGroup
    Properties:
      MinSize: '2'
      MaxSize: '4'
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate: {LaunchTemplateId: lt-0123456789abcdef0, Version: '1'}
      AvailabilityZoneImpairmentPolicy: {ZonalShiftEnabled: true, ImpairedZoneHealthCheckBehavior: ReplaceUnhealthy}
      TargetGroupARNs: [!Ref Unused]
