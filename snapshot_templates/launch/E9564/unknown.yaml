Parameters:
  Text: {Type: String}
  Types: {Type: CommaDelimitedList}
Resources:
  Strategy:
    Type: AWS::AutoScaling::AutoScalingGroup
    Properties:
      MinSize: '2'
      MaxSize: '4'
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      MixedInstancesPolicy:
        LaunchTemplate:
          LaunchTemplateSpecification: {LaunchTemplateId: lt-0123456789abcdef0, Version: '1'}
          Overrides:
            - InstanceRequirements:
                VCpuCount: {Min: 2}
                MemoryMiB: {Min: 4096}
                AllowedInstanceTypes: [m6*]
                ExcludedInstanceTypes: !Ref Types
        InstancesDistribution:
          OnDemandAllocationStrategy: !Ref Text
          SpotAllocationStrategy: !Ref Text
          SpotInstancePools: 2
  Weights:
    Type: AWS::AutoScaling::AutoScalingGroup
    Properties:
      MinSize: '2'
      MaxSize: '4'
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      MixedInstancesPolicy:
        LaunchTemplate:
          LaunchTemplateSpecification: {LaunchTemplateId: lt-0123456789abcdef0, Version: '1'}
          Overrides:
            - {InstanceType: m6i.large, WeightedCapacity: 1}
            - {InstanceType: m6a.large, WeightedCapacity: !Ref Text}
