Resources:
  Started:
    Type: AWS::AutoScaling::ScheduledAction
    Properties:
      AutoScalingGroupName: web
      MinSize: 3
      Recurrence: 0 7 * * *
      StartTime: '2020-06-01T07:00:00Z'  # expect: I9920
  Once:
    Type: AWS::AutoScaling::ScheduledAction
    Properties:
      AutoScalingGroupName: api
      MinSize: 3
      StartTime: '2020-06-01T07:00:00Z'  # expect: I9920
  Ended:
    Type: AWS::AutoScaling::ScheduledAction
    Properties:
      AutoScalingGroupName: jobs
      MinSize: 3
      Recurrence: 0 7 * * *
      StartTime: '2020-06-01T07:00:00Z'
      EndTime: '2021-06-01T07:00:00Z'  # expect: I9920
