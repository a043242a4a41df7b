AWSTemplateFormatVersion: "2010-09-09"
Description: A group that is updated by instance refresh.
Resources:
  Workers:
    Type: AWS::AutoScaling::AutoScalingGroup
    UpdatePolicy:
      AutoScalingInstanceRefresh:
        Strategy: Rolling
        Preferences:
          CheckpointPercentages: [20, 100]
          CheckpointDelay: 600
    Properties:
      MinSize: "5"
      MaxSize: "60"
      HealthCheckGracePeriod: 600
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate: {LaunchTemplateId: lt-0123456789abcdef0, Version: "7"}
