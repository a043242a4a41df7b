Parameters:
  Subnets: {Type: CommaDelimitedList, Default: ""}
  Zones: {Type: CommaDelimitedList, Default: ""}
Conditions:
  HasSubnets: !Not [!Equals [!Join ["", !Ref Subnets], ""]]
  HasZones: !Not [!Equals [!Join ["", !Ref Zones], ""]]
Resources:
  Web:
    Type: AWS::AutoScaling::AutoScalingGroup
    Properties:
      MinSize: "2"
      MaxSize: "4"
      VPCZoneIdentifier: !If [HasSubnets, !Ref Subnets, !Ref AWS::NoValue]
      AvailabilityZones: !If [HasZones, !Ref Zones, !Ref AWS::NoValue]
      LaunchTemplate: {LaunchTemplateId: lt-0123456789abcdef0, Version: "1"}
