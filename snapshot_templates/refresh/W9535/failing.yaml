Resources:
  Zero:
    Type: AWS::AutoScaling::AutoScalingGroup
    UpdatePolicy:
      AutoScalingInstanceRefresh:
        Strategy: Rolling
        Preferences:
          MinHealthyPercentage: 0  # expect: W9535
    Properties:
      MinSize: '2'
      MaxSize: '4'
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate: {LaunchTemplateId: lt-0123456789abcdef0, Version: '1'}
      TargetGroupARNs: [!ImportValue web-targets]
  QuotedZero:
    Type: AWS::AutoScaling::AutoScalingGroup
    UpdatePolicy:
      AutoScalingInstanceRefresh:
        Strategy: Rolling
        Preferences:
          MinHealthyPercentage: '0'  # expect: W9535
          MaxHealthyPercentage: '100'
    Properties:
      MinSize: '2'
      MaxSize: '4'
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate: {LaunchTemplateId: lt-0123456789abcdef0, Version: '1'}
      LoadBalancerNames: [web]
  InheritedZero:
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
      InstanceMaintenancePolicy: {MinHealthyPercentage: 0, MaxHealthyPercentage: 100}  # expect: W9535
  ZeroOverPolicy:
    Type: AWS::AutoScaling::AutoScalingGroup
    UpdatePolicy:
      AutoScalingInstanceRefresh:
        Strategy: Rolling
        Preferences:
          MinHealthyPercentage: 0  # expect: W9535
    Properties:
      MinSize: '2'
      MaxSize: '4'
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate: {LaunchTemplateId: lt-0123456789abcdef0, Version: '1'}
      TrafficSources: [{Type: vpc-lattice, Identifier: !ImportValue web-targets}]
      InstanceMaintenancePolicy: {MinHealthyPercentage: 100, MaxHealthyPercentage: 200}
  OneInstance:
    Type: AWS::AutoScaling::AutoScalingGroup
    UpdatePolicy:
      AutoScalingInstanceRefresh:
        Strategy: Rolling
        Preferences:
          MinHealthyPercentage: 90  # expect: W9535
    Properties:
      MinSize: '1'
      MaxSize: '4'
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate: {LaunchTemplateId: lt-0123456789abcdef0, Version: '1'}
      TargetGroupARNs: [!ImportValue web-targets]
  OneInstancePolicyCleared:
    Type: AWS::AutoScaling::AutoScalingGroup
    UpdatePolicy:
      AutoScalingInstanceRefresh:
        Strategy: Rolling
        Preferences:
          MinHealthyPercentage: 50  # expect: W9535
    Properties:
      MinSize: '0'
      MaxSize: '2'
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate: {LaunchTemplateId: lt-0123456789abcdef0, Version: '1'}
      TargetGroupARNs: [!ImportValue web-targets]
      DesiredCapacity: '1'
      InstanceMaintenancePolicy: {MinHealthyPercentage: -1, MaxHealthyPercentage: -1}
  HeavyWeight:
    Type: AWS::AutoScaling::AutoScalingGroup
    UpdatePolicy:
      AutoScalingInstanceRefresh:
        Strategy: Rolling
    Properties:
      MinSize: '2'
      MaxSize: '16'
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      MixedInstancesPolicy:
        LaunchTemplate:
          LaunchTemplateSpecification: {LaunchTemplateId: lt-0123456789abcdef0, Version: '1'}
          Overrides:
            - {InstanceType: m6i.large, WeightedCapacity: '1'}
            - {InstanceType: m6i.2xlarge, WeightedCapacity: '4'}
      TargetGroupARNs: [!ImportValue web-targets]
      DesiredCapacity: '4'  # expect: W9535
  TooSmallForItsCheckpoints:
    Type: AWS::AutoScaling::AutoScalingGroup
    UpdatePolicy:
      AutoScalingInstanceRefresh:
        Strategy: Rolling
        Preferences:
          MinHealthyPercentage: 0  # expect: W9535
          CheckpointPercentages: [75, 100]
    Properties:
      MinSize: '2'
      MaxSize: '4'
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate: {LaunchTemplateId: lt-0123456789abcdef0, Version: '1'}
      LoadBalancerNames: [web]
