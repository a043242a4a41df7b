Parameters:
  Env: {Type: String, AllowedValues: [dev, prod], Default: dev}
Conditions:
  IsProd: !Equals [!Ref Env, prod]
Resources:
  AllZero:
    Type: AWS::AutoScaling::ScheduledAction
    Properties:
      AutoScalingGroupName: !ImportValue web-group
      Recurrence: 0 7 * * *
      MinSize: 0
      MaxSize: 0
      DesiredCapacity: 0
  OnlyZero:
    Type: AWS::AutoScaling::ScheduledAction
    Properties:
      AutoScalingGroupName: !ImportValue web-group
      Recurrence: 0 7 * * *
      DesiredCapacity: 0
  ComparedAsNumbers:
    Type: AWS::AutoScaling::ScheduledAction
    Properties:
      AutoScalingGroupName: !ImportValue web-group
      Recurrence: 0 7 * * *
      MinSize: '9'
      MaxSize: '10'
  OneOrTheOther:
    Type: AWS::AutoScaling::ScheduledAction
    Properties:
      AutoScalingGroupName: !ImportValue web-group
      Recurrence: 0 7 * * *
      MinSize: !If [IsProd, 2, !Ref AWS::NoValue]
      DesiredCapacity: !If [IsProd, !Ref AWS::NoValue, 0]
  OnlyInProd:
    Type: AWS::AutoScaling::ScheduledAction
    Condition: IsProd
    Properties:
      AutoScalingGroupName: !ImportValue web-group
      Recurrence: 0 7 * * *
      MinSize: !If [IsProd, 2, !Ref AWS::NoValue]
  Web:
    Type: AWS::AutoScaling::AutoScalingGroup
    Properties:
      MinSize: '2'
      MaxSize: '4'
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate: {LaunchTemplateId: lt-0123456789abcdef0, Version: '1'}
  WebMorning:
    Type: AWS::AutoScaling::ScheduledAction
    Properties:
      AutoScalingGroupName: !Ref Web
      Recurrence: 0 7 * * *
      DesiredCapacity: 10
