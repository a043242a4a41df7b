Resources:
  Zonal:
    Type: AWS::ElasticLoadBalancingV2::TargetGroup
    Properties:
      VpcId: vpc-0123456789abcdef0
      Protocol: TCP
      Port: 80
      TargetGroupAttributes: [{Key: load_balancing.cross_zone.enabled, Value: 'false'}]
  Crossing:
    Type: AWS::ElasticLoadBalancingV2::TargetGroup
    Properties:
      VpcId: vpc-0123456789abcdef0
      Protocol: TCP
      Port: 80
      TargetGroupAttributes: [{Key: load_balancing.cross_zone.enabled, Value: 'true'}]
  Inheriting:
    Type: AWS::ElasticLoadBalancingV2::TargetGroup
    Properties:
      VpcId: vpc-0123456789abcdef0
      Protocol: TCP
      Port: 80
  Balancer:
    Type: AWS::ElasticLoadBalancingV2::LoadBalancer
    Properties:
      Type: network
      Subnets: [subnet-0123456789abcdef0]
      LoadBalancerAttributes: [{Key: load_balancing.cross_zone.enabled, Value: 'true'}]
  Listener:
    Type: AWS::ElasticLoadBalancingV2::Listener
    Properties:
      LoadBalancerArn: !Ref Balancer
      Protocol: TCP
      Port: 80
      DefaultActions: [{Type: forward, TargetGroupArn: !Ref Inheriting}]
  Skipped:
    Type: AWS::AutoScaling::AutoScalingGroup
    Properties:
      MinSize: '2'
      MaxSize: '4'
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate: {LaunchTemplateId: lt-0123456789abcdef0, Version: '1'}
      AvailabilityZoneImpairmentPolicy: {ZonalShiftEnabled: true, ImpairedZoneHealthCheckBehavior: ReplaceUnhealthy}
      TargetGroupARNs: [!Ref Zonal]
      SkipZonalShiftValidation: true
  Disabled:
    Type: AWS::AutoScaling::AutoScalingGroup
    Properties:
      MinSize: '2'
      MaxSize: '4'
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate: {LaunchTemplateId: lt-0123456789abcdef0, Version: '1'}
      AvailabilityZoneImpairmentPolicy: {ZonalShiftEnabled: false, ImpairedZoneHealthCheckBehavior: ReplaceUnhealthy}
      TargetGroupARNs: [!Ref Zonal]
  Web:
    Type: AWS::AutoScaling::AutoScalingGroup
    Properties:
      MinSize: '2'
      MaxSize: '4'
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate: {LaunchTemplateId: lt-0123456789abcdef0, Version: '1'}
      AvailabilityZoneImpairmentPolicy: {ZonalShiftEnabled: true, ImpairedZoneHealthCheckBehavior: ReplaceUnhealthy}
      TargetGroupARNs: [!Ref Crossing]
  Api:
    Type: AWS::AutoScaling::AutoScalingGroup
    Properties:
      MinSize: '2'
      MaxSize: '4'
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate: {LaunchTemplateId: lt-0123456789abcdef0, Version: '1'}
      AvailabilityZoneImpairmentPolicy: {ZonalShiftEnabled: true, ImpairedZoneHealthCheckBehavior: ReplaceUnhealthy}
      TargetGroupARNs: [!Ref Inheriting]
