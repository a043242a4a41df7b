Parameters:
  Open: {Type: Number}
  Other: {Type: Number}
  Stored: {Type: 'AWS::SSM::Parameter::Value<String>', Default: /web/size}
Resources:
  AnySizes:
    Type: AWS::AutoScaling::ScheduledAction
    Properties:
      AutoScalingGroupName: !ImportValue web-group
      Recurrence: 0 7 * * *
      MinSize: !Ref Open
      MaxSize: !Ref Other
      DesiredCapacity: 3
  FromSsm:
    Type: AWS::AutoScaling::ScheduledAction
    Properties:
      AutoScalingGroupName: !ImportValue web-group
      Recurrence: 0 7 * * *
      MinSize: 5
      MaxSize: !Ref Stored
