Parameters:
  Env: {Type: String, AllowedValues: [dev, prod], Default: dev}
Conditions:
  IsProd: !Equals [!Ref Env, prod]
Resources:
  Defaults:
    Type: AWS::AutoScaling::AutoScalingGroup
    UpdatePolicy:
      AutoScalingInstanceRefresh:
        Strategy: Rolling
    Properties:
      MinSize: '1'
      MaxSize: '4'
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate: {LaunchTemplateId: lt-0123456789abcdef0, Version: '1'}
      TargetGroupARNs: [!ImportValue web-targets]
  NotBalanced:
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
  EmptyList:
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
      TargetGroupARNs: []
  FixedAtOne:
    Type: AWS::AutoScaling::AutoScalingGroup
    UpdatePolicy:
      AutoScalingInstanceRefresh:
        Strategy: Rolling
        Preferences:
          MinHealthyPercentage: 0
    Properties:
      MinSize: '1'
      MaxSize: '1'
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate: {LaunchTemplateId: lt-0123456789abcdef0, Version: '1'}
      TargetGroupARNs: [!ImportValue web-targets]
  PolicyOverridden:
    Type: AWS::AutoScaling::AutoScalingGroup
    UpdatePolicy:
      AutoScalingInstanceRefresh:
        Strategy: Rolling
        Preferences:
          MinHealthyPercentage: 100
    Properties:
      MinSize: '2'
      MaxSize: '4'
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate: {LaunchTemplateId: lt-0123456789abcdef0, Version: '1'}
      TargetGroupARNs: [!ImportValue web-targets]
      InstanceMaintenancePolicy: {MinHealthyPercentage: 0, MaxHealthyPercentage: 100}
  PolicyCleared:
    Type: AWS::AutoScaling::AutoScalingGroup
    UpdatePolicy:
      AutoScalingInstanceRefresh:
        Strategy: Rolling
    Properties:
      MinSize: '1'
      MaxSize: '4'
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate: {LaunchTemplateId: lt-0123456789abcdef0, Version: '1'}
      TargetGroupARNs: [!ImportValue web-targets]
      InstanceMaintenancePolicy: {MinHealthyPercentage: -1, MaxHealthyPercentage: -1}
  HalfOfTwo:
    Type: AWS::AutoScaling::AutoScalingGroup
    UpdatePolicy:
      AutoScalingInstanceRefresh:
        Strategy: Rolling
        Preferences:
          MinHealthyPercentage: 50
    Properties:
      MinSize: '2'
      MaxSize: '4'
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate: {LaunchTemplateId: lt-0123456789abcdef0, Version: '1'}
      TargetGroupARNs: [!ImportValue web-targets]
  MaximumForcesLaunch:
    Type: AWS::AutoScaling::AutoScalingGroup
    UpdatePolicy:
      AutoScalingInstanceRefresh:
        Strategy: Rolling
        Preferences:
          MinHealthyPercentage: 50
          MaxHealthyPercentage: 100
    Properties:
      MinSize: '1'
      MaxSize: '4'
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate: {LaunchTemplateId: lt-0123456789abcdef0, Version: '1'}
      TargetGroupARNs: [!ImportValue web-targets]
  InheritedMaximum:
    Type: AWS::AutoScaling::AutoScalingGroup
    UpdatePolicy:
      AutoScalingInstanceRefresh:
        Strategy: Rolling
        Preferences:
          MinHealthyPercentage: 50
    Properties:
      MinSize: '1'
      MaxSize: '4'
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate: {LaunchTemplateId: lt-0123456789abcdef0, Version: '1'}
      TargetGroupARNs: [!ImportValue web-targets]
      InstanceMaintenancePolicy: {MinHealthyPercentage: 100, MaxHealthyPercentage: 200}
  LightWeights:
    Type: AWS::AutoScaling::AutoScalingGroup
    UpdatePolicy:
      AutoScalingInstanceRefresh:
        Strategy: Rolling
    Properties:
      MinSize: '8'
      MaxSize: '16'
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      MixedInstancesPolicy:
        LaunchTemplate:
          LaunchTemplateSpecification: {LaunchTemplateId: lt-0123456789abcdef0, Version: '1'}
          Overrides:
            - {InstanceType: m6i.large, WeightedCapacity: '1'}
            - {InstanceType: m6i.2xlarge, WeightedCapacity: '4'}
      TargetGroupARNs: [!ImportValue web-targets]
  WeightsOfOne:
    Type: AWS::AutoScaling::AutoScalingGroup
    UpdatePolicy:
      AutoScalingInstanceRefresh:
        Strategy: Rolling
    Properties:
      MinSize: '1'
      MaxSize: '4'
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      MixedInstancesPolicy:
        LaunchTemplate:
          LaunchTemplateSpecification: {LaunchTemplateId: lt-0123456789abcdef0, Version: '1'}
          Overrides:
            - {InstanceType: m6i.large, WeightedCapacity: '1'}
            - {InstanceType: m6i.2xlarge, WeightedCapacity: '1'}
      TargetGroupARNs: [!ImportValue web-targets]
  StartsEmpty:
    Type: AWS::AutoScaling::AutoScalingGroup
    UpdatePolicy:
      AutoScalingInstanceRefresh:
        Strategy: Rolling
    Properties:
      MinSize: '0'
      MaxSize: '16'
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      MixedInstancesPolicy:
        LaunchTemplate:
          LaunchTemplateSpecification: {LaunchTemplateId: lt-0123456789abcdef0, Version: '1'}
          Overrides:
            - {InstanceType: m6i.large, WeightedCapacity: '1'}
            - {InstanceType: m6i.2xlarge, WeightedCapacity: '4'}
      TargetGroupARNs: [!ImportValue web-targets]
  RootVolumeDefaults:
    Type: AWS::AutoScaling::AutoScalingGroup
    UpdatePolicy:
      AutoScalingInstanceRefresh:
        Strategy: ReplaceRootVolume
    Properties:
      MinSize: '1'
      MaxSize: '4'
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      MixedInstancesPolicy:
        LaunchTemplate:
          LaunchTemplateSpecification: {LaunchTemplateId: lt-0123456789abcdef0, Version: '1'}
          Overrides:
            - InstanceType: m6i.large
              ImageId: ami-0123456789abcdef0
      TargetGroupARNs: [!ImportValue web-targets]
  SpreadRejected:
    Type: AWS::AutoScaling::AutoScalingGroup
    UpdatePolicy:
      AutoScalingInstanceRefresh:
        Strategy: Rolling
        Preferences:
          MinHealthyPercentage: 0
          MaxHealthyPercentage: 200
    Properties:
      MinSize: '2'
      MaxSize: '4'
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate: {LaunchTemplateId: lt-0123456789abcdef0, Version: '1'}
      TargetGroupARNs: [!ImportValue web-targets]
  MaximumAloneRejected:
    Type: AWS::AutoScaling::AutoScalingGroup
    UpdatePolicy:
      AutoScalingInstanceRefresh:
        Strategy: Rolling
        Preferences:
          MaxHealthyPercentage: 100
    Properties:
      MinSize: '2'
      MaxSize: '4'
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate: {LaunchTemplateId: lt-0123456789abcdef0, Version: '1'}
      TargetGroupARNs: [!ImportValue web-targets]
      InstanceMaintenancePolicy: {MinHealthyPercentage: 0, MaxHealthyPercentage: 100}
  PolicySpreadRejected:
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
      InstanceMaintenancePolicy: {MinHealthyPercentage: 0, MaxHealthyPercentage: 200}
  PolicyHalfCleared:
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
      InstanceMaintenancePolicy: {MinHealthyPercentage: 0, MaxHealthyPercentage: -1}
  OppositeBranches:
    Type: AWS::AutoScaling::AutoScalingGroup
    UpdatePolicy:
      AutoScalingInstanceRefresh:
        Strategy: Rolling
        Preferences:
          MinHealthyPercentage: !If [IsProd, 100, 0]
    Properties:
      MinSize: '2'
      MaxSize: '4'
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate: {LaunchTemplateId: lt-0123456789abcdef0, Version: '1'}
      LoadBalancerNames: !If [IsProd, [web], !Ref AWS::NoValue]
  PacedByCheckpoints:
    Type: AWS::AutoScaling::AutoScalingGroup
    UpdatePolicy:
      AutoScalingInstanceRefresh:
        Strategy: Rolling
        Preferences:
          MinHealthyPercentage: 0
          MaxHealthyPercentage: 100
          CheckpointPercentages: [25, 50, 75, 100]
    Properties:
      MinSize: '8'
      MaxSize: '16'
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate: {LaunchTemplateId: lt-0123456789abcdef0, Version: '1'}
      LoadBalancerNames: [web]
