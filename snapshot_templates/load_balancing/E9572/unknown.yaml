Parameters:
  Kind: {Type: String}
Resources:
  Open:
    Type: AWS::ElasticLoadBalancingV2::TargetGroup
    Properties:
      VpcId: vpc-0123456789abcdef0
      Protocol: HTTP
      Port: 80
      TargetType: !Ref Kind
  Web:
    Type: AWS::AutoScaling::AutoScalingGroup
    Properties:
      MinSize: '2'
      MaxSize: '4'
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate: {LaunchTemplateId: lt-0123456789abcdef0, Version: '1'}
      TargetGroupARNs:
        - !Ref Open
        - !ImportValue targets
        - arn:aws:elasticloadbalancing:us-east-1:111122223333:targetgroup/web/0123456789abcdef
