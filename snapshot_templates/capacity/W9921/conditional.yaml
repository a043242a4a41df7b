Parameters:
  Env: {Type: String, AllowedValues: [test, prod]}
Conditions:
  IsProd: !Equals [!Ref Env, prod]
Resources:
  Once:
    Type: AWS::AutoScaling::ScheduledAction
    Properties:
      AutoScalingGroupName: web
      MinSize: 3
      StartTime: '2999-06-01T07:00:00Z'
      Recurrence: !If [IsProd, '0 7 * * *', !Ref AWS::NoValue]
      TimeZone: Asia/Tokyo  # expect: W9921
