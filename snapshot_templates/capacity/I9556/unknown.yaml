Parameters:
  Flag: {Type: String}
Resources:
  Live:
    Type: AWS::CloudFormation::CustomResource
    Properties:
      ServiceToken: !ImportValue capacity-lookup
  LookedUp:
    Type: AWS::AutoScaling::AutoScalingGroup
    UpdatePolicy:
      AutoScalingReplacingUpdate:
        WillReplace: true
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
  MaybeReplaced:
    Type: AWS::AutoScaling::AutoScalingGroup
    UpdatePolicy:
      AutoScalingReplacingUpdate:
        WillReplace: !Ref Flag
    Properties:
      MinSize: '2'
      MaxSize: '4'
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate: {LaunchTemplateId: lt-0123456789abcdef0, Version: '1'}
  MaybeReplacedPolicy:
    Type: AWS::AutoScaling::ScalingPolicy
    Properties:
      AutoScalingGroupName: !Ref MaybeReplaced
      AdjustmentType: ChangeInCapacity
      ScalingAdjustment: 1
