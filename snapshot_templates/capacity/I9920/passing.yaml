Resources:
  Timeless:
    Type: AWS::AutoScaling::ScheduledAction
    Properties:
      AutoScalingGroupName: web
      MinSize: 3
      Recurrence: 0 7 * * *
  Ahead:
    Type: AWS::AutoScaling::ScheduledAction
    Properties:
      AutoScalingGroupName: api
      MinSize: 3
      StartTime: '2999-06-01T07:00:00Z'
  Ending:
    Type: AWS::AutoScaling::ScheduledAction
    Properties:
      AutoScalingGroupName: jobs
      MinSize: 3
      Recurrence: 0 7 * * *
      EndTime: '2999-06-01T07:00:00Z'
  Window:
    Type: AWS::AutoScaling::ScheduledAction
    Properties:
      AutoScalingGroupName: batch
      MinSize: 3
      Recurrence: 0 7 * * *
      StartTime: '2999-06-01T07:00:00Z'
      EndTime: '2999-06-01T08:00:00Z'
