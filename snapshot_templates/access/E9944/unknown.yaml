Parameters:
  Open: {Type: String}
  Optional: {Type: String, Default: ''}
  Second: {Type: String, Default: ''}
Conditions:
  HasOptional: !Not [!Equals [!Ref Optional, '']]
  HasSecond: !Not [!Equals [!Ref Second, '']]
Resources:
  ParameterLaunch:
    Type: AWS::EC2::LaunchTemplate
    Properties:
      LaunchTemplateData:
        ImageId: ami-0123456789abcdef0
        InstanceType: m6i.large
        IamInstanceProfile: {Arn: !Ref Open}
  Parameter:
    Type: AWS::AutoScaling::AutoScalingGroup
    Properties:
      MinSize: '2'
      MaxSize: '4'
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate: {LaunchTemplateId: !Ref ParameterLaunch, Version: !GetAtt ParameterLaunch.LatestVersionNumber}
  ImportedLaunch:
    Type: AWS::EC2::LaunchTemplate
    Properties:
      LaunchTemplateData:
        ImageId: ami-0123456789abcdef0
        InstanceType: m6i.large
        IamInstanceProfile: {Name: !ImportValue profile}
  Imported:
    Type: AWS::AutoScaling::AutoScalingGroup
    Properties:
      MinSize: '2'
      MaxSize: '4'
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate: {LaunchTemplateId: !Ref ImportedLaunch, Version: !GetAtt ImportedLaunch.LatestVersionNumber}
  DynamicLaunch:
    Type: AWS::EC2::LaunchTemplate
    Properties:
      LaunchTemplateData:
        ImageId: ami-0123456789abcdef0
        InstanceType: m6i.large
        IamInstanceProfile: {Arn: '{{resolve:ssm:/web/profile}}'}
  Dynamic:
    Type: AWS::AutoScaling::AutoScalingGroup
    Properties:
      MinSize: '2'
      MaxSize: '4'
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate: {LaunchTemplateId: !Ref DynamicLaunch, Version: !GetAtt DynamicLaunch.LatestVersionNumber}
  AlternativesLaunch:
    Type: AWS::EC2::LaunchTemplate
    Properties:
      LaunchTemplateData:
        ImageId: ami-0123456789abcdef0
        InstanceType: m6i.large
        IamInstanceProfile:
          Name: !If [HasOptional, !Ref Optional, !Ref AWS::NoValue]
          Arn: !If [HasSecond, !Ref Second, !Ref AWS::NoValue]
  Alternatives:
    Type: AWS::AutoScaling::AutoScalingGroup
    Properties:
      MinSize: '2'
      MaxSize: '4'
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate: {LaunchTemplateId: !Ref AlternativesLaunch, Version: !GetAtt AlternativesLaunch.LatestVersionNumber}
