Parameters:
  When: {Type: String}
Resources:
  Once:
    Type: AWS::AutoScaling::ScheduledAction
    Properties:
      AutoScalingGroupName: web
      MinSize: 3
      StartTime: !Ref When
