Parameters:
  Env: {Type: String, AllowedValues: [dev, prod], Default: dev}
  Three: {Type: Number, Default: 3}
Mappings:
  Sizes:
    dev: {Size: '1'}
    prod: {Size: '6'}
Conditions:
  IsProd: !Equals [!Ref Env, prod]
Resources:
  NoSizeInDev:
    Type: AWS::AutoScaling::ScheduledAction
    Properties:  # expect: E9554
      AutoScalingGroupName: !ImportValue web-group
      Recurrence: 0 7 * * *
      MinSize: !If [IsProd, 2, !Ref AWS::NoValue]
  CrossedInProd:
    Type: AWS::AutoScaling::ScheduledAction
    Properties:
      AutoScalingGroupName: !ImportValue web-group
      Recurrence: 0 7 * * *
      MinSize: !FindInMap [Sizes, !Ref Env, Size]
      MaxSize: 4  # expect: E9554
  ByDefault:
    Type: AWS::AutoScaling::ScheduledAction
    Properties:
      AutoScalingGroupName: !ImportValue web-group
      Recurrence: 0 7 * * *
      MinSize: !Ref Three
      DesiredCapacity: 2  # expect: W9554
