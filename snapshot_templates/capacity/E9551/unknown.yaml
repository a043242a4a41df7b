Parameters:
  Open: {Type: Number}
  Other: {Type: Number}
  Stored: {Type: 'AWS::SSM::Parameter::Value<String>', Default: /web/size}
Resources:
  TwoParameters:
    Type: AWS::AutoScaling::AutoScalingGroup
    Properties:
      MinSize: !Ref Open
      MaxSize: !Ref Other
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate: {LaunchTemplateId: lt-0123456789abcdef0, Version: '1'}
  FromSsm:
    Type: AWS::AutoScaling::AutoScalingGroup
    Properties:
      MinSize: '9'
      MaxSize: !Ref Stored
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate: {LaunchTemplateId: lt-0123456789abcdef0, Version: '1'}
  Imported:
    Type: AWS::AutoScaling::AutoScalingGroup
    Properties:
      MinSize: !ImportValue web-size
      MaxSize: '4'
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate: {LaunchTemplateId: lt-0123456789abcdef0, Version: '1'}
