"""The image does not exist, or cannot be launched.

An image id is valid in only one region, and only for the accounts that the image is shared with. EC2 also
refuses to launch an image that is deregistered, disabled, failed or still pending, and refuses a value that
[is not an image id](https://github.com/chef-cft/wombat/issues/96), such as the `None` or the empty text that
a failed lookup in a pipeline gives.

The finding is an error if the update has to launch instances and none of the group's images can be launched.
It is a warning if only later launches fail, if another override has a usable image, if the image is still
pending, or if the value is empty.

The rule rests on `DescribeImages`. It reports a missing image only with `--stack` or a folder from
`cfn-asg fetch`, because other AWS CLI output may have been filtered. It does not examine a launch template
that is outside the stack, or whose version is pinned.

## Failing

The deployed template:

```yaml
Resources:
  Launch:
    Type: AWS::EC2::LaunchTemplate
    Properties:
      LaunchTemplateData:
        ImageId: ami-0123456789abcdef0
        InstanceType: m6i.large
  Web:
    Type: AWS::AutoScaling::AutoScalingGroup
    UpdatePolicy:
      AutoScalingRollingUpdate: {MinInstancesInService: 2, PauseTime: PT5M}
    Properties:
      MinSize: "2"
      MaxSize: "4"
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate: {LaunchTemplateId: !Ref Launch, Version: !GetAtt Launch.LatestVersionNumber}
```

The change:

```diff
-        ImageId: ami-0123456789abcdef0
+        ImageId: ami-0fedcba9876543210
```

The facts from the account:

```json
{"Images": [
  {"ImageId": "ami-0fedcba9876543210", "State": "disabled"},
  {"ImageId": "ami-0aaaabbbbccccdddd", "State": "available"}
]}
```

## Passing

```diff
-        ImageId: ami-0fedcba9876543210
+        ImageId: ami-0aaaabbbbccccdddd
```

## When to ignore it

Ignore this finding when the image is shared, enabled or finished between the plan and the deployment.
"""

import re

from cfnlint_asg.cloudformation.values.evaluated_value import Value
from cfnlint_asg.deployed.account import Account
from cfnlint_asg.model.live.fact_lookups import find_image
from cfnlint_asg.model.live.group_update import LiveGroupUpdate
from cfnlint_asg.model.live.launch_choices import launch_choices
from cfnlint_asg.rules import Evidence, Finding, Findings, rule
from cfnlint_asg.rules.account._wording import failing_launches
from cfnlint_asg.rules.sources import USER_GUIDE

_UNUSABLE_STATES = ("deregistered", "disabled", "error", "failed", "invalid", "pending")
_PROBLEMS = {
    "missing": "uses the image {image}, which DescribeImages does not find in this account and region",
    "malformed": "has the ImageId {image}, which is not an image id",
    "empty": "has an empty ImageId",
}
_FIXES = {"pending": "Wait until the image is available", "disabled": "Enable the image, or use another one"}
_IMAGE_ID_OR_REFERENCE = re.compile(r"ami-\S+|.*resolve:.*")


@rule("E9810", source=USER_GUIDE + "ts-as-ami.html", evidence=Evidence.DOCUMENTED, has_less_severe_cases=True)
def image_not_available(update: LiveGroupUpdate) -> Findings:
    account = update.group.account
    if not (account and update.affects_launches):
        return
    states = [(launch.image, _unusable_state(account, launch.image)) for launch in launch_choices(update)]
    are_all = all(state for _, state in states)
    is_certain = all(state not in ("pending", "empty") for _, state in states)
    for image, state in states:
        if state:
            problem = _PROBLEMS.get(state, "uses the image {image}, which DescribeImages shows as {state}")
            yield Finding(
                at=image,
                problem=f"{problem.format(image=image, state=state)}, so {failing_launches(update, are_all)}",
                fix=_FIXES.get(state, "Use an image that this account can launch in this region"),
                is_less_severe=not (are_all and is_certain and update.launches_instances),
            )


def _unusable_state(account: Account, image: Value) -> str | None:
    text = None if image.secret else image.text
    if text is not None and not _IMAGE_ID_OR_REFERENCE.fullmatch(text):
        return "malformed" if text else "empty"
    answer = find_image(account, image)
    if answer and answer.is_absent:
        return "missing"
    state = answer.items[0].get("State") if answer and answer.items else None
    return state if state in _UNUSABLE_STATES else None
