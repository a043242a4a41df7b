Resources:
  TerminatesFirst:
    Type: AWS::AutoScaling::AutoScalingGroup
    UpdatePolicy:
      AutoScalingRollingUpdate:  # expect: W9518
        PauseTime: PT5M
    Properties:
      MinSize: '2'
      MaxSize: '4'
      InstanceMaintenancePolicy:
        MinHealthyPercentage: 100
        MaxHealthyPercentage: 150
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate: {LaunchTemplateId: lt-0123456789abcdef0, Version: '1'}
  NoRoom:
    Type: AWS::AutoScaling::AutoScalingGroup
    UpdatePolicy:
      AutoScalingRollingUpdate:
        MinInstancesInService: '3'  # expect: W9518
        PauseTime: PT5M
    Properties:
      MinSize: '4'
      MaxSize: '4'
      InstanceMaintenancePolicy:
        MinHealthyPercentage: '100'
        MaxHealthyPercentage: 150
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate: {LaunchTemplateId: lt-0123456789abcdef0, Version: '1'}
  LargeBatch:
    Type: AWS::AutoScaling::AutoScalingGroup
    UpdatePolicy:
      AutoScalingRollingUpdate:
        MinInstancesInService: 2  # expect: W9518
        MaxBatchSize: 3
        PauseTime: PT5M
    Properties:
      MinSize: '2'
      MaxSize: '12'
      InstanceMaintenancePolicy:
        MinHealthyPercentage: 75
        MaxHealthyPercentage: 150
      DesiredCapacity: '10'
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate: {LaunchTemplateId: lt-0123456789abcdef0, Version: '1'}
  FixedAtOne:
    Type: AWS::AutoScaling::AutoScalingGroup
    UpdatePolicy:
      AutoScalingRollingUpdate:  # expect: W9518
        PauseTime: PT5M
    Properties:
      MinSize: '1'
      MaxSize: '1'
      InstanceMaintenancePolicy:
        MinHealthyPercentage: 100
        MaxHealthyPercentage: 150
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate: {LaunchTemplateId: lt-0123456789abcdef0, Version: '1'}
