Mappings:
  Sizes:
    dev: {Size: '1'}
    prod: {Size: '6'}
Resources:
  Mapped:
    Type: AWS::AutoScaling::AutoScalingGroup
    Properties:
      MinSize: !FindInMap [Sizes, prod, Size]
      MaxSize: '4'  # expect: E9551
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate: {LaunchTemplateId: lt-0123456789abcdef0, Version: '1'}
  Selected:
    Type: AWS::AutoScaling::AutoScalingGroup
    Properties:
      MinSize: '10'
      MaxSize: !Select [0, ['9', '12']]  # expect: E9551
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate: {LaunchTemplateId: lt-0123456789abcdef0, Version: '1'}
