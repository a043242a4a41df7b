apiVersion: autoscaling.aws.upbound.io/v1beta3
kind: AutoscalingGroup
metadata: {name: web}
spec:  # expect: W9599
  managementPolicies: [Observe, Update, LateInitialize]
  forProvider:
    region: eu-west-1
    minSize: 2
    maxSize: 4
