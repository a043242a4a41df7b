Resources:
  Recurring:
    Type: AWS::AutoScaling::ScheduledAction
    Properties:
      AutoScalingGroupName: web
      MinSize: 3
      Recurrence: 0 7 * * *
      StartTime: '2999-06-01T07:00:00Z'
      TimeZone: Asia/Tokyo
  Universal:
    Type: AWS::AutoScaling::ScheduledAction
    Properties:
      AutoScalingGroupName: api
      MinSize: 3
      StartTime: '2999-06-01T07:00:00Z'
      TimeZone: Etc/UTC
  Offset:
    Type: AWS::AutoScaling::ScheduledAction
    Properties:
      AutoScalingGroupName: jobs
      MinSize: 3
      StartTime: '2999-06-01T07:00:00+09:00'
      TimeZone: Asia/Tokyo
