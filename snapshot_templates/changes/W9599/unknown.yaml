apiVersion: autoscaling.aws.upbound.io/v1beta3
kind: AutoscalingGroup
metadata: {name: other}
spec:
  forProvider:
    region: eu-west-1
    minSize: 2
    maxSize: 4
