Parameters:
  Targets: {Type: CommaDelimitedList}
  Open: {Type: Number}
Resources:
  OpenList:
    Type: AWS::AutoScaling::AutoScalingGroup
    UpdatePolicy:
      AutoScalingInstanceRefresh:
        Strategy: Rolling
        Preferences:
          MinHealthyPercentage: 0
    Properties:
      MinSize: '2'
      MaxSize: '4'
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate: {LaunchTemplateId: lt-0123456789abcdef0, Version: '1'}
      TargetGroupARNs: !Ref Targets
  OpenMinimum:
    Type: AWS::AutoScaling::AutoScalingGroup
    UpdatePolicy:
      AutoScalingInstanceRefresh:
        Strategy: Rolling
        Preferences:
          MinHealthyPercentage: !Ref Open
    Properties:
      MinSize: '1'
      MaxSize: '4'
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate: {LaunchTemplateId: lt-0123456789abcdef0, Version: '1'}
      TargetGroupARNs: [!ImportValue web-targets]
  OpenPolicy:
    Type: AWS::AutoScaling::AutoScalingGroup
    UpdatePolicy:
      AutoScalingInstanceRefresh:
        Strategy: Rolling
    Properties:
      MinSize: '2'
      MaxSize: '4'
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate: {LaunchTemplateId: lt-0123456789abcdef0, Version: '1'}
      TargetGroupARNs: [!ImportValue web-targets]
      InstanceMaintenancePolicy: {MinHealthyPercentage: !Ref Open, MaxHealthyPercentage: 100}
  MayBeFixedAtOne:
    Type: AWS::AutoScaling::AutoScalingGroup
    UpdatePolicy:
      AutoScalingInstanceRefresh:
        Strategy: Rolling
        Preferences:
          MinHealthyPercentage: 0
    Properties:
      MinSize: '1'
      MaxSize: !Ref Open
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate: {LaunchTemplateId: lt-0123456789abcdef0, Version: '1'}
      TargetGroupARNs: [!ImportValue web-targets]
  OpenCapacity:
    Type: AWS::AutoScaling::AutoScalingGroup
    UpdatePolicy:
      AutoScalingInstanceRefresh:
        Strategy: Rolling
        Preferences:
          MinHealthyPercentage: 50
    Properties:
      MinSize: '1'
      MaxSize: '16'
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      MixedInstancesPolicy:
        LaunchTemplate:
          LaunchTemplateSpecification: {LaunchTemplateId: lt-0123456789abcdef0, Version: '1'}
          Overrides:
            - {InstanceType: m6i.large, WeightedCapacity: '1'}
            - {InstanceType: m6i.2xlarge, WeightedCapacity: '4'}
      TargetGroupARNs: [!ImportValue web-targets]
      DesiredCapacity: !Ref Open
  OpenWeight:
    Type: AWS::AutoScaling::AutoScalingGroup
    UpdatePolicy:
      AutoScalingInstanceRefresh:
        Strategy: Rolling
    Properties:
      MinSize: '2'
      MaxSize: '4'
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      MixedInstancesPolicy:
        LaunchTemplate:
          LaunchTemplateSpecification: {LaunchTemplateId: lt-0123456789abcdef0, Version: '1'}
          Overrides:
            - {InstanceType: m6i.large, WeightedCapacity: '1'}
            - {InstanceType: m6i.2xlarge, WeightedCapacity: !Ref Open}
      TargetGroupARNs: [!ImportValue web-targets]
  UnknownCheckpoint:
    Type: AWS::AutoScaling::AutoScalingGroup
    UpdatePolicy:
      AutoScalingInstanceRefresh:
        Strategy: Rolling
        Preferences:
          MinHealthyPercentage: 0
          CheckpointPercentages: [!ImportValue first, 100]
    Properties:
      MinSize: '8'
      MaxSize: '16'
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate: {LaunchTemplateId: lt-0123456789abcdef0, Version: '1'}
      LoadBalancerNames: [web]
