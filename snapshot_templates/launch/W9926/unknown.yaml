Parameters:
  Share: {Type: Number}
Resources:
  Web:
    Type: AWS::AutoScaling::AutoScalingGroup
    Properties:
      MinSize: '2'
      MaxSize: '4'
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      MixedInstancesPolicy:
        LaunchTemplate:
          LaunchTemplateSpecification: {LaunchTemplateId: lt-0123456789abcdef0, Version: '1'}
          Overrides:
            - {InstanceType: m6i.large}
            - {InstanceType: m6a.large}
        InstancesDistribution:
          SpotAllocationStrategy: price-capacity-optimized
          OnDemandPercentageAboveBaseCapacity: !Ref Share
