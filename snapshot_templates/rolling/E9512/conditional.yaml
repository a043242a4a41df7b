Parameters:
  Env: {Type: String, AllowedValues: [dev, prod], Default: dev}
  Processes: {Type: CommaDelimitedList, Default: 'AZRebalance, Launch'}
Conditions:
  IsProd: !Equals [!Ref Env, prod]
Resources:
  ScheduledInProd:
    Type: AWS::AutoScaling::AutoScalingGroup
    UpdatePolicy:
      AutoScalingRollingUpdate:  # expect: E9512
        MinInstancesInService: 2
        PauseTime: PT5M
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
  SuspendedInProd:
    Type: AWS::AutoScaling::AutoScalingGroup
    UpdatePolicy:
      AutoScalingRollingUpdate:
        MinInstancesInService: 2
        PauseTime: PT5M
        SuspendProcesses: [!If [IsProd, ScheduledActions, !Ref AWS::NoValue]]  # expect: E9512
    Properties:
      MinSize: '2'
      MaxSize: '4'
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate: {LaunchTemplateId: lt-0123456789abcdef0, Version: '1'}
  SuspendedInProdMorning:
    Type: AWS::AutoScaling::ScheduledAction
    Properties:
      AutoScalingGroupName: !Ref SuspendedInProd
      Recurrence: 0 7 * * *
      MinSize: 3
  ByDefault:
    Type: AWS::AutoScaling::AutoScalingGroup
    UpdatePolicy:
      AutoScalingRollingUpdate:
        MinInstancesInService: 2
        PauseTime: PT5M
        SuspendProcesses: !Ref Processes  # expect: W9512
    Properties:
      MinSize: '2'
      MaxSize: '4'
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate: {LaunchTemplateId: lt-0123456789abcdef0, Version: '1'}
  ByDefaultMorning:
    Type: AWS::AutoScaling::ScheduledAction
    Properties:
      AutoScalingGroupName: !Ref ByDefault
      Recurrence: 0 7 * * *
      MinSize: 3
