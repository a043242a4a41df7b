Parameters:
  Zone: {Type: String}
Resources:
  Once:
    Type: AWS::AutoScaling::ScheduledAction
    Properties:
      AutoScalingGroupName: web
      MinSize: 3
      StartTime: '2999-06-01T07:00:00Z'
      TimeZone: !Ref Zone
