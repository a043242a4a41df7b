Parameters:
  Stored: {Type: 'AWS::SSM::Parameter::Value<String>', Default: /web/size}
Resources:
  Live:
    Type: AWS::CloudFormation::CustomResource
    Properties:
      ServiceToken: !ImportValue capacity-lookup
  LookedUp:
    Type: AWS::AutoScaling::AutoScalingGroup
    Properties:
      MinSize: '2'
      MaxSize: '4'
      DesiredCapacity: !GetAtt Live.Capacity
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate: {LaunchTemplateId: lt-0123456789abcdef0, Version: '1'}
  LookedUpPolicy:
    Type: AWS::AutoScaling::ScalingPolicy
    Properties:
      AutoScalingGroupName: !Ref LookedUp
      AdjustmentType: ChangeInCapacity
      ScalingAdjustment: 1
  ByRef:
    Type: AWS::AutoScaling::AutoScalingGroup
    Properties:
      MinSize: '2'
      MaxSize: '4'
      DesiredCapacity: !Ref Live
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate: {LaunchTemplateId: lt-0123456789abcdef0, Version: '1'}
  ByRefPolicy:
    Type: AWS::AutoScaling::ScalingPolicy
    Properties:
      AutoScalingGroupName: !Ref ByRef
      AdjustmentType: ChangeInCapacity
      ScalingAdjustment: 1
  FromSsm:
    Type: AWS::AutoScaling::AutoScalingGroup
    Properties:
      MinSize: '2'
      MaxSize: '4'
      DesiredCapacity: !Ref Stored
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate: {LaunchTemplateId: lt-0123456789abcdef0, Version: '1'}
  FromSsmPolicy:
    Type: AWS::AutoScaling::ScalingPolicy
    Properties:
      AutoScalingGroupName: !Ref FromSsm
      AdjustmentType: ChangeInCapacity
      ScalingAdjustment: 1
