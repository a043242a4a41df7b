"""The steps of a step scaling policy overlap, leave a gap, or lack an unbounded last step.

AWS rejects a step scaling policy that breaks any of these requirements. The authors of
[cdk-preflight](https://github.com/badmintoncryer/cdk-preflight) saw a deployment fail for each of them.

- Each step has at least one bound, and its lower bound is below its upper bound.
- The steps do not overlap, and have no gap between them. They may be listed in any order.
- At most one step has no lower bound, and at most one step has no upper bound.
- If any step has a positive upper bound, one step must have no upper bound. If any step has a negative lower
  bound, one step must have no lower bound.

## Failing

```yaml
Resources:
  Grow:
    Type: AWS::AutoScaling::ScalingPolicy
    Properties:
      AutoScalingGroupName: web
      PolicyType: StepScaling
      AdjustmentType: ChangeInCapacity
      StepAdjustments:
        - {MetricIntervalLowerBound: 0, MetricIntervalUpperBound: 10, ScalingAdjustment: 1}
        - {MetricIntervalLowerBound: 10, MetricIntervalUpperBound: 20, ScalingAdjustment: 2}
Outputs:
  Policy: {Value: !Ref Grow}
```

## Passing

```diff
         - {MetricIntervalLowerBound: 0, MetricIntervalUpperBound: 10, ScalingAdjustment: 1}
-        - {MetricIntervalLowerBound: 10, MetricIntervalUpperBound: 20, ScalingAdjustment: 2}
+        - {MetricIntervalLowerBound: 10, ScalingAdjustment: 2}
```

## When to ignore it

Never ignore this error. AWS rejects the scaling policy, so the stack does not deploy.
"""

from itertools import pairwise

from cfnlint_asg.cloudformation.values.evaluated_value import Value
from cfnlint_asg.model.attachments import ScalingPolicy
from cfnlint_asg.model.scaling.settings_by_policy_type import STEP, defining_setting, is_set
from cfnlint_asg.model.scaling.step_adjustments import (
    LOWER,
    UNBOUNDED,
    UPPER,
    ScalingStepAdjustment,
    ascending,
    bound_of,
    read_step,
)
from cfnlint_asg.rules import Evidence, Finding, Findings, rule
from cfnlint_asg.rules.scaling._policy_checks_and_doc_links import REJECTED, STEP_SCALING_PAGE


@rule(
    "E9902",
    source=STEP_SCALING_PAGE,
    evidence=Evidence.REPORTED,
    fix_removes_setting=True,
    needs="AWS::AutoScaling::ScalingPolicy StepAdjustments",
)
def steps_overlap_or_leave_gap(policy: ScalingPolicy) -> Findings:
    listed = defining_setting(policy, STEP)
    written = listed.items() or []
    # One wrong bound often breaks several requirements, so report only the first.
    if found := next(_faults(listed, written), None):
        yield found


def _faults(listed: Value, written: list[Value]) -> Findings:
    steps = ascending([step for step in map(read_step, written) if step])
    for step in steps:
        if (step.lower, step.upper) == (-UNBOUNDED, UNBOUNDED):
            yield Finding(
                step.at, f"has a step with no bounds, {REJECTED}", f"Give it {LOWER} or {UPPER}, such as 0"
            )
        if step.lower >= step.upper:
            yield Finding(
                step.at,
                f"has a step {_describe_range(step)}, {REJECTED}",
                "Put the lower bound below the upper bound",
            )
    for key in (LOWER, UPPER):
        if len(open_steps := [step for step in written if bound_of(step, key).absent]) > 1:
            yield Finding(
                listed.key,
                f"has {len(open_steps)} steps without {key}, {REJECTED}",
                "Leave it out of the outermost step only, and end each step where the next begins",
            )
    are_all_known = len(steps) == len(written)
    for one, other in pairwise(steps):
        if one.upper > other.lower or (are_all_known and one.upper < other.lower):
            fault = "overlap" if one.upper > other.lower else "leave a gap"
            yield Finding(
                other.at,
                f"has steps {_describe_range(one)} and {_describe_range(other)}, which {fault}, {REJECTED}",
                "Begin each step where the one below it ends",
                about_shape=one.at.same_as(other.at),  # cfn-lint reports a repeated item
            )
    if steps and not any(_may_be_open(step, UPPER) for step in written) and steps[-1].upper > 0:
        yield _no_open_end(steps[-1], UPPER, "above", steps[-1].upper)
    if steps and not any(_may_be_open(step, LOWER) for step in written) and steps[0].lower < 0:
        yield _no_open_end(steps[0], LOWER, "below", steps[0].lower)


def _may_be_open(step: Value, key: str) -> bool:
    return not is_set(bound_of(step, key))


def _no_open_end(step: ScalingStepAdjustment, key: str, side: str, end: float) -> Finding:
    return Finding(
        step.at[key],
        f"has no step for offsets {side} {end:.12g}, {REJECTED}",
        f"Leave {key} out of the outermost step",
    )


def _describe_range(step: ScalingStepAdjustment) -> str:
    if step.upper == UNBOUNDED:
        return f"from {step.lower:.12g} up"
    return (
        f"up to {step.upper:.12g}"
        if step.lower == -UNBOUNDED
        else f"from {step.lower:.12g} to {step.upper:.12g}"
    )
