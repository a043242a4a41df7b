Parameters:
  Text: {Type: String}
  Flag: {Type: String}
Resources:
  MaybeProtected:
    Type: AWS::AutoScaling::AutoScalingGroup
    UpdatePolicy:
      AutoScalingReplacingUpdate:
        WillReplace: true
    Properties:
      MinSize: '2'
      MaxSize: '4'
      NewInstancesProtectedFromScaleIn: !Ref Flag
      DeletionProtection: !Ref Text
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate: {LaunchTemplateId: lt-0123456789abcdef0, Version: '1'}
  MaybeReplaced:
    Type: AWS::AutoScaling::AutoScalingGroup
    UpdatePolicy:
      AutoScalingReplacingUpdate:
        WillReplace: !Ref Flag
    Properties:
      MinSize: '2'
      MaxSize: '4'
      NewInstancesProtectedFromScaleIn: true
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate: {LaunchTemplateId: lt-0123456789abcdef0, Version: '1'}
