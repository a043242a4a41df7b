Parameters:
  Env: {Type: String, AllowedValues: [dev, prod], Default: dev}
Conditions:
  IsProd: !Equals [!Ref Env, prod]
Resources:
  ScheduledInProd:
    Type: AWS::AutoScaling::AutoScalingGroup
    UpdatePolicy:  # expect: I9553
      AutoScalingRollingUpdate: {PauseTime: PT5M, SuspendProcesses: [ScheduledActions]}
    Properties:
      MinSize: '2'
      MaxSize: '4'
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate: {LaunchTemplateId: lt-0123456789abcdef0, Version: '1'}
  ScheduledInProdMorning:
    Type: AWS::AutoScaling::ScheduledAction
    Condition: IsProd
    Properties:
      AutoScalingGroupName: !Ref ScheduledInProd
      Recurrence: 0 7 * * *
      MinSize: 3
