Parameters:
  Tier: {Type: String, AllowedValues: [Front, Back], Default: Front}
Mappings:
  Versions:
    us-east-1: {Web: "1"}
    eu-west-1: {Web: "3"}
Resources:
  Web:
    Type: AWS::AutoScaling::AutoScalingGroup
    UpdatePolicy:
      AutoScalingRollingUpdate: {MinInstancesInService: 1, PauseTime: PT5M}
    Properties:
      MinSize: "2"
      MaxSize: "4"
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate:
        LaunchTemplateId: lt-0123456789abcdef0
        Version: !FindInMap [Versions, !Ref AWS::Region, !Ref Tier]  # expect: E9581
