Parameters:
  AlarmArn: {Type: String}
  Names: {Type: CommaDelimitedList}
Resources:
  OpenItems:
    Type: AWS::AutoScaling::AutoScalingGroup
    UpdatePolicy:
      AutoScalingInstanceRefresh:
        Strategy: Rolling
        Preferences:
          AlarmSpecification:
            Alarms:
              - !Ref AlarmArn
              - !GetAtt Monitoring.Outputs.Arn
    Properties:
      MinSize: '2'
      MaxSize: '4'
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate: {LaunchTemplateId: lt-0123456789abcdef0, Version: '1'}
  OpenList:
    Type: AWS::AutoScaling::AutoScalingGroup
    UpdatePolicy:
      AutoScalingInstanceRefresh:
        Strategy: Rolling
        Preferences:
          AlarmSpecification: {Alarms: !Ref Names}
    Properties:
      MinSize: '2'
      MaxSize: '4'
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate: {LaunchTemplateId: lt-0123456789abcdef0, Version: '1'}
  Monitoring:
    Type: AWS::CloudFormation::Stack
    Properties: {TemplateURL: https://example.com/monitoring.yaml}
