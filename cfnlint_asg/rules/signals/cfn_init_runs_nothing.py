"""`cfn-init` does not run the metadata that it is meant to.

Nothing is then installed or configured. If the call's status is signalled, the deployment fails; otherwise
the instance goes into service as a bare image. The rule reports a call, in user data, in the metadata or in
a `cfn-hup` hook, that

- names a resource which the template lacks, or which has no `AWS::CloudFormation::Init` metadata;
- asks for a config set that is not there, or for none where there is no `default` set and no `config`;
- lacks `--stack` or `--resource`, or has an argument that `cfn-init` refuses.

It also reports a config set that lists a config or a set which is not there: `cfn-init` checks them all
before it runs any, and [one project](https://github.com/planetscale/migration-scripts/pull/45) saw every
deployment fail that way. AWS documents the options; what the program does with wrong ones is read from the
source of aws-cfn-bootstrap.

Metadata does nothing by itself, so the rule also reports it where a stock image runs wholly visible user data
that never calls `cfn-init`.

The rule applies where the template has such metadata or the group waits for signals. It is quiet about
another stack, a local file, and names that the instance fills in.

## Failing

```yaml
Resources:
  Launch:
    Type: AWS::EC2::LaunchTemplate
    Metadata:
      AWS::CloudFormation::Init:
        config:
          packages: {yum: {nginx: []}}
    Properties:
      LaunchTemplateData:
        ImageId: ami-0123456789abcdef0
        InstanceType: m6i.large
        UserData:
          Fn::Base64: !Sub |
            #!/bin/bash
            cfn-init --stack ${AWS::StackName} --resource Web --region ${AWS::Region}
            cfn-signal -e $? --stack ${AWS::StackName} --resource Web --region ${AWS::Region}
  Web:
    Type: AWS::AutoScaling::AutoScalingGroup
    CreationPolicy:
      ResourceSignal: {Count: 2, Timeout: PT15M}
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
             #!/bin/bash
-            cfn-init --stack ${AWS::StackName} --resource Web --region ${AWS::Region}
+            cfn-init --stack ${AWS::StackName} --resource Launch --region ${AWS::Region}
             cfn-signal -e $? --stack ${AWS::StackName} --resource Web --region ${AWS::Region}
```

## When to ignore it

Ignore it if the script never reaches the call.
"""

from collections.abc import Iterator

from cfnlint_asg.cloudformation.syntax import as_dict, strings_in
from cfnlint_asg.cloudformation.text import quoted
from cfnlint_asg.cloudformation.values.template import INIT_KEY, Template
from cfnlint_asg.model.boot.config_sets import dangling_members, lacks_set
from cfnlint_asg.model.boot.scripts import Sighting, boot_of
from cfnlint_asg.model.group import Group
from cfnlint_asg.rules import Evidence, Finding, Findings, rule
from cfnlint_asg.rules.signals._shared import logical_id_in, may_be_placeholders, why_no_init
from cfnlint_asg.rules.sources import TEMPLATE_REFERENCE
from cfnlint_asg.userdata.calls import Call
from cfnlint_asg.userdata.documents import Document, Role
from cfnlint_asg.userdata.words import INIT, SIGNAL, STACK, has_word


@rule(
    "W9549",
    source=TEMPLATE_REFERENCE + "cfn-init.html",
    evidence=Evidence.INFERRED,
    needs="AWS::CloudFormation::Init|~cfn-init",
)
def cfn_init_runs_nothing(group: Group) -> Findings:
    if INIT_KEY not in group.template.vocabulary and not group.waits_for_signals:
        return
    if INIT_KEY in group.template.vocabulary:
        yield from _never_called(group)
    for found in group.independently(boot_of(group).sightings(INIT)):
        if found.call.command and any(word.text.endswith(SIGNAL) for word in found.call.command.words):
            continue  # it has swallowed the signal, which is reported as such
        if slip := _slip(found.call):
            yield _at_call(found, *slip)
        elif found.call.options.get("--stack") == STACK and (
            name := logical_id_in(found.option("--resource"))
        ):
            yield from _metadata_faults(group, found, name)


def _never_called(group: Group) -> Iterator[Finding]:
    boot = boot_of(group)
    if not boot.init_owners or any(_may_call_init(document) for document in boot.user_data):
        return
    from cfnlint_asg.model.boot.visibility import everything_run

    owner = boot.init_owners[0]
    may_be_for_others = group.template.is_borrowed(owner) or group.cached(
        _names_with_init, group.template, owner
    )
    if not may_be_for_others and everything_run(group) is not None:
        yield Finding(
            at=boot.init_of(owner).key,
            problem=f"never calls cfn-init in its user data, so the metadata of {owner} sets up nothing",
            fix=f"Call cfn-init with --stack ${{AWS::StackName}} --resource {owner} "
            "--region ${AWS::Region}, or remove the metadata",
        )


def _may_call_init(document: Document) -> bool:
    return INIT in document.text.lower() or any(call.helper == INIT for call in document.reading.calls)


def _names_with_init(template: Template, owner: str) -> bool:
    """Whether the settings of some resource hold both `cfn-init` and this logical id."""
    texts = (strings_in(template.properties_of(name)) for name in template.resources)
    return any(INIT in text and has_word(text, owner) for text in texts)


def _at_call(found: Sighting, problem: str, fix: str) -> Finding:
    is_hook = found.document.role is not Role.USER_DATA and "triggers" in found.document.lower_text
    subject, harm = ("has a cfn-hup hook that calls", "updates") if is_hook else ("calls", "sets up")
    return Finding(
        found.at,
        f"{subject} cfn-init {problem}, so it {harm} nothing",
        fix,
        text_line=found.text_line,
        items=[option for option in found.call.missing if option != "--region"],
    )


def _slip(call: Call) -> tuple[str, str] | None:
    """A fault of the arguments themselves."""
    missing = [option for option in call.missing if option != "--region"]
    reads_stack = call.is_plain and not call.operands and "--resume" not in call.options
    if missing and reads_stack and call.is_cut_off:
        return f"without {' and '.join(missing)}", "Join the next line of options to the call"
    if call.bad_argument:
        return (
            "with an argument that it refuses",
            "Check the arguments and their spaces against cfn-init --help",
        )
    if missing and reads_stack:
        return f"without {' and '.join(missing)}", "Pass this stack and the resource that holds the metadata"
    return None


def _metadata_faults(group: Group, found: Sighting, name: str) -> Iterator[Finding]:
    boot = boot_of(group)
    if why := why_no_init(group, name):
        if found.document not in boot.user_data and f"Resources.{name}.Metadata" in found.document.text:
            return  # a hook that watches the same name, which is reported as such
        commands = [command for document in boot.documents for command in document.reading.commands]
        owner = boot.init_owners[0] if len(boot.init_owners) == 1 else None
        if not may_be_placeholders({name}, owner or group.name, commands):
            fix = (
                f"Pass --resource {owner}"
                if owner
                else "Name the resource with the metadata, or remove the call"
            )
            yield _at_call(found, f"for {quoted(name)}, {why}", fix)
        return
    if name not in group.template.resources or not group.scenario.exists(name):
        return
    init = boot.init_of(name)
    for member in dangling_members(init):
        yield Finding(
            at=member,
            problem=f"runs cfn-init on the metadata of {name}, where a config set lists a config or set that "
            "is not there, so it sets up nothing",
            fix="Correct this name, or take it out of the set",
        )
    is_named = "--configsets" in found.call.options
    asked = found.option("--configsets") if is_named else "default"
    names = map(logical_id_in, (asked or "").split(","))
    if (is_named or not found.call.is_open) and any(lacks_set(init, one) for one in names if one):
        if is_named:
            problem, fix = f"with a config set that {name} lacks", "Pass only names from its configSets to -c"
        elif "configSets" in as_dict(init.data):
            problem, fix = (
                f"without -c, though {name} has no default config set",
                "Pass -c with the sets to run",
            )
        else:
            problem = f"for {name}, whose metadata has neither config nor configSets"
            fix = "Put the sections under config, or list the configs in a default set"
        yield _at_call(found, problem, fix)
