Resources:
  NoSize:
    Type: AWS::AutoScaling::ScheduledAction
    Properties:  # expect: E9554
      AutoScalingGroupName: !ImportValue web-group
      Recurrence: 0 7 * * *
  Crossed:
    Type: AWS::AutoScaling::ScheduledAction
    Properties:
      AutoScalingGroupName: !ImportValue web-group
      Recurrence: 0 7 * * *
      MinSize: 5
      MaxSize: '4'  # expect: E9554
      DesiredCapacity: 2
  Below:
    Type: AWS::AutoScaling::ScheduledAction
    Properties:
      AutoScalingGroupName: !ImportValue web-group
      Recurrence: 0 7 * * *
      MinSize: 2
      DesiredCapacity: 0  # expect: E9554
  Above:
    Type: AWS::AutoScaling::ScheduledAction
    Properties:
      AutoScalingGroupName: !ImportValue web-group
      Recurrence: 0 7 * * *
      MaxSize: 9
      DesiredCapacity: '10'  # expect: E9554
