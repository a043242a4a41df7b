Parameters:
  List: {Type: CommaDelimitedList}
  Blank: {Type: CommaDelimitedList, Default: ''}
Resources:
  Subnets:
    Type: AWS::AutoScaling::AutoScalingGroup
    Properties:
      MinSize: '2'
      MaxSize: '4'
      VPCZoneIdentifier: !Ref List
      LaunchTemplate: {LaunchTemplateId: lt-0123456789abcdef0, Version: '1'}
  MayBeEmpty:
    Type: AWS::AutoScaling::AutoScalingGroup
    Properties:
      MinSize: '2'
      MaxSize: '4'
      LaunchTemplate: {LaunchTemplateId: lt-0123456789abcdef0, Version: '1'}
      AvailabilityZones: [us-east-1a]
      AvailabilityZoneIds: !Ref List
  BlankDefault:
    Type: AWS::AutoScaling::AutoScalingGroup
    Properties:
      MinSize: '2'
      MaxSize: '4'
      VPCZoneIdentifier: !Ref Blank
      LaunchTemplate: {LaunchTemplateId: lt-0123456789abcdef0, Version: '1'}
