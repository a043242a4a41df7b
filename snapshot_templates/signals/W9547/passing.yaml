Resources:
  WeightsOfOne:
    Type: AWS::AutoScaling::AutoScalingGroup
    UpdatePolicy:
      AutoScalingRollingUpdate: {MinInstancesInService: 1, PauseTime: PT10M, WaitOnResourceSignals: true}
    Properties:
      MinSize: "4"
      MaxSize: "8"
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      MixedInstancesPolicy:
        LaunchTemplate:
          LaunchTemplateSpecification:
            LaunchTemplateId: lt-0123456789abcdef0
            Version: "1"
          Overrides:
            - {InstanceType: m6i.large, WeightedCapacity: "1"}
            - {InstanceType: m6i.xlarge, WeightedCapacity: "1"}
  NoWeights:
    Type: AWS::AutoScaling::AutoScalingGroup
    UpdatePolicy:
      AutoScalingRollingUpdate: {MinInstancesInService: 1, PauseTime: PT10M, WaitOnResourceSignals: true}
    Properties:
      MinSize: "4"
      MaxSize: "8"
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      MixedInstancesPolicy:
        LaunchTemplate:
          LaunchTemplateSpecification:
            LaunchTemplateId: lt-0123456789abcdef0
            Version: "1"
          Overrides:
            - {InstanceType: m6i.large}
  CountInInstances:
    Type: AWS::AutoScaling::AutoScalingGroup
    CreationPolicy:
      ResourceSignal: {Count: 2, Timeout: PT15M}
    Properties:
      MinSize: "4"
      MaxSize: "8"
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      MixedInstancesPolicy:
        LaunchTemplate:
          LaunchTemplateSpecification:
            LaunchTemplateId: lt-0123456789abcdef0
            Version: "1"
          Overrides:
            - {InstanceType: m6i.large, WeightedCapacity: "1"}
            - {InstanceType: m6i.xlarge, WeightedCapacity: "2"}
  DoesNotWait:
    Type: AWS::AutoScaling::AutoScalingGroup
    Properties:
      MinSize: "4"
      MaxSize: "8"
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      MixedInstancesPolicy:
        LaunchTemplate:
          LaunchTemplateSpecification:
            LaunchTemplateId: lt-0123456789abcdef0
            Version: "1"
          Overrides:
            - {InstanceType: m6i.large, WeightedCapacity: "1"}
            - {InstanceType: m6i.xlarge, WeightedCapacity: "2"}
