Parameters:
  Open: {Type: Number}
Resources:
  AnyMinimum:
    Type: AWS::AutoScaling::AutoScalingGroup
    Properties:
      MinSize: '2'
      MaxSize: '4'
      InstanceMaintenancePolicy:
        MinHealthyPercentage: !Ref Open
        MaxHealthyPercentage: 200
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate: {LaunchTemplateId: lt-0123456789abcdef0, Version: '1'}
  MaybeCleared:
    Type: AWS::AutoScaling::AutoScalingGroup
    Properties:
      MinSize: '2'
      MaxSize: '4'
      InstanceMaintenancePolicy:
        MinHealthyPercentage: -1
        MaxHealthyPercentage: !Ref Open
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate: {LaunchTemplateId: lt-0123456789abcdef0, Version: '1'}
