"""A `cfn-hup` hook watches metadata that is not there.

A hook runs when what its `path` names has changed. If that is a resource which the template lacks, `cfn-hup`
logs "Resource ... does not exist for stack" and never runs the hook, so edits of the metadata do not reach
the running instances. It is the same for the `AWS::CloudFormation::Init` metadata of a resource that has
none. It often happens when a launch configuration is renamed or becomes a launch template.

The rule reads hook files in the metadata and here-documents in the user data. It is quiet if the instance
fills in the path, or if `cfn-hup` may watch another stack.

## Failing

```yaml
Resources:
  Launch:
    Type: AWS::EC2::LaunchTemplate
    Metadata:
      AWS::CloudFormation::Init:
        config:
          files:
            /etc/cfn/cfn-hup.conf:
              content: !Sub |
                [main]
                stack=${AWS::StackId}
                region=${AWS::Region}
            /etc/cfn/hooks.d/reload.conf:
              content: !Sub |
                [reload]
                triggers=post.update
                path=Resources.LaunchConfig.Metadata.AWS::CloudFormation::Init
                action=cfn-init --stack ${AWS::StackName} --resource Launch --region ${AWS::Region}
          services:
            systemd:
              cfn-hup: {enabled: true, ensureRunning: true}
    Properties:
      LaunchTemplateData:
        ImageId: ami-0123456789abcdef0
        InstanceType: m6i.large
        UserData:
          Fn::Base64: !Sub |
            #!/bin/bash
            cfn-init --stack ${AWS::StackName} --resource Launch --region ${AWS::Region}
  Web:
    Type: AWS::AutoScaling::AutoScalingGroup
    Properties:
      MinSize: "2"
      MaxSize: "4"
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate:
        LaunchTemplateId: !Ref Launch
        Version: !GetAtt Launch.LatestVersionNumber
```

## Passing

```diff
                 triggers=post.update
-                path=Resources.LaunchConfig.Metadata.AWS::CloudFormation::Init
+                path=Resources.Launch.Metadata.AWS::CloudFormation::Init
                 action=cfn-init --stack ${AWS::StackName} --resource Launch --region ${AWS::Region}
```

## When to ignore it

If updates replace the instances and you want no change in place, remove the hook.
"""

from cfnlint_asg.cloudformation.text import quoted
from cfnlint_asg.cloudformation.values.template import INIT_KEY
from cfnlint_asg.model.boot.hup_hooks import Hooks
from cfnlint_asg.model.boot.scripts import boot_of
from cfnlint_asg.model.boot.source_boot import SourceBoot
from cfnlint_asg.model.group import Group
from cfnlint_asg.rules import Evidence, Finding, Findings, rule
from cfnlint_asg.rules.signals._shared import logical_id_in, may_be_placeholders, why_no_init
from cfnlint_asg.userdata.words import has_word

_REPORT = "https://github.com/aws-samples/ecs-refarch-cloudformation/pull/21"


@rule("W9999", source=_REPORT, evidence=Evidence.REPORTED, needs="AWS::CloudFormation::Init")
def cfn_hup_watches_missing_metadata(group: Group) -> Findings:
    if INIT_KEY not in group.template.vocabulary:
        return
    for source in group.independently(boot_of(group).sources):
        boot = SourceBoot(group, source)
        if not boot.init_owners or (hooks := Hooks(boot, group.scenario)).may_watch_other_stack:
            continue
        owner = boot.init_owners[0] if len(boot.init_owners) == 1 else None
        for hook in hooks.found:
            section, _, rest = (hook.path or "").partition(".")
            name, _, inside = rest.partition(".")
            if section.lower() != "resources" or not logical_id_in(name):
                continue
            # Of a resource that is there, the hook may watch anything else.
            is_judged = name not in group.template.resources or INIT_KEY in inside
            if not is_judged or not (why := why_no_init(group, name)):
                continue
            if not may_be_placeholders({name}, owner or source.name, boot.all_commands()):
                places = "path and action" if has_word(hook.action or "", name) else "path"
                yield Finding(
                    at=hooks.files.get(hook) or source.data["UserData"].key,
                    problem=f"has a cfn-hup hook that watches {quoted(name)}, {why}, "
                    "so edits of the metadata never reach running instances",
                    fix=f"Name {owner or 'the resource with the metadata'} in the hook's {places}, "
                    "or remove the hook if instances should not change in place",
                )
