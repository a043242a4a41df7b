apiVersion: v1
kind: ConfigMap
metadata: {name: web}
---
apiVersion: autoscaling.aws.upbound.io/v1beta1
kind: AutoscalingGroup
metadata: {name: web}
spec:  # expect: W9599
  forProvider:
    region: eu-west-1
    minSize: 2
    maxSize: 4
    instanceRefresh: []
---
apiVersion: autoscaling.aws.m.upbound.io/v1beta1
kind: AutoscalingGroup
metadata: {name: api}
spec:  # expect: W9599
  forProvider:
    region: eu-west-1
    minSize: 2
    maxSize: 4
