Parameters:
  LaunchId: {Type: String}
  LaunchVersion: {Type: String}
  MinSize: {Type: Number}
Resources:
  Group:
    Type: AWS::AutoScaling::AutoScalingGroup
    UpdatePolicy:
      AutoScalingRollingUpdate: {MinInstancesInService: 2, MaxBatchSize: 2, PauseTime: PT5M}
    Properties:
      MinSize: !Ref MinSize
      MaxSize: "10"
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate: {LaunchTemplateId: !Ref LaunchId, Version: !Ref LaunchVersion}
