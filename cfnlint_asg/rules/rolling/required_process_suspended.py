"""A rolling update suspends a process that it needs.

A rolling update terminates instances and launches new ones, so it cannot make progress while the `Launch` or
`Terminate` process is suspended. Instances that launch while `AddToLoadBalancer` is suspended are not
registered with the load balancer, even after the process resumes. The update then leaves a group that
receives no traffic.

A suspended `AddToLoadBalancer` process is reported only if a load balancer, target group or traffic source is
attached to the group.

## Failing

```yaml
Resources:
  Web:
    Type: AWS::AutoScaling::AutoScalingGroup
    UpdatePolicy:
      AutoScalingRollingUpdate:
        MinInstancesInService: 2
        PauseTime: PT5M
        SuspendProcesses: [AZRebalance, Launch]
    Properties:
      MinSize: "2"
      MaxSize: "4"
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate: {LaunchTemplateId: lt-0123456789abcdef0, Version: "1"}
```

## Passing

```diff
         PauseTime: PT5M
-        SuspendProcesses: [AZRebalance, Launch]
+        SuspendProcesses: [AZRebalance]
     Properties:
```

## When to ignore it

Ignore a warning about suspending `AddToLoadBalancer` when the instances register themselves with the load
balancer.
"""

from cfnlint_asg.model.group import Group
from cfnlint_asg.model.property_limits.case_insensitive_enums import matching_name
from cfnlint_asg.rules import Evidence, Finding, Findings, rule

_EFFECTS = {
    "Launch": "no new instance can start and the update stalls",
    "Terminate": "no old instance can go and the update stalls",
    "AddToLoadBalancer": "the new instances never join its load balancer",
}


@rule(
    "W9511",
    source="https://repost.aws/knowledge-center/auto-scaling-group-rolling-updates",
    evidence=Evidence.DOCUMENTED,
    needs="SuspendProcesses",
)
def required_process_suspended(group: Group) -> Findings:
    rolling = group.rolling_update
    for process in rolling.suspended.each() if rolling else ():
        name = matching_name(process, *_EFFECTS)
        if name and (name != "AddToLoadBalancer" or group.has_load_balancer):
            yield Finding(
                at=process,
                problem=f"suspends {process} during a rolling update, so {_EFFECTS[name]}",
                fix=f"Remove {process} from SuspendProcesses",
            )
