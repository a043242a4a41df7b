"""The ECS hosts do not join the cluster that they are meant for.

The agent joins the cluster in `ECS_CLUSTER`, and without that the one named `default`. A capacity provider
does not tell it. The instances are healthy, but the cluster stays empty and its tasks never start. The rule
reports scripts that

- set no `ECS_CLUSTER` on a public ECS-optimized image, or overwrite the file that holds it;
- name another cluster than the one that has the group's capacity provider;
- give it a resource of the template that is no cluster.

A missing setting counts only if all scripts are in sight, and the template has a cluster for the group: that
of its provider, or one with a service on EC2 that no other group or instance can serve.

## Failing

```yaml
Resources:
  Launch:
    Type: AWS::EC2::LaunchTemplate
    Properties:
      LaunchTemplateData:
        ImageId: "{{resolve:ssm:/aws/service/ecs/optimized-ami/amazon-linux-2023/recommended/image_id}}"
        InstanceType: m6i.large
        IamInstanceProfile: {Name: hosts}
        UserData:
          Fn::Base64: |
            #!/bin/bash
            echo ECS_CLUSTER=shop >> /etc/ecs/ecs.config
  Web:
    Type: AWS::AutoScaling::AutoScalingGroup
    Properties:
      MinSize: "2"
      MaxSize: "4"
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate:
        LaunchTemplateId: !Ref Launch
        Version: !GetAtt Launch.LatestVersionNumber
  Cluster:
    Type: AWS::ECS::Cluster
  Provider:
    Type: AWS::ECS::CapacityProvider
    Properties:
      AutoScalingGroupProvider:
        AutoScalingGroupArn: !Ref Web
  Providers:
    Type: AWS::ECS::ClusterCapacityProviderAssociations
    Properties:
      Cluster: !Ref Cluster
      CapacityProviders: [!Ref Provider]
      DefaultCapacityProviderStrategy: [{CapacityProvider: !Ref Provider, Weight: 1}]
```

## Passing

```diff
         UserData:
-          Fn::Base64: |
+          Fn::Base64: !Sub |
             #!/bin/bash
-            echo ECS_CLUSTER=shop >> /etc/ecs/ecs.config
+            echo ECS_CLUSTER=${Cluster} >> /etc/ecs/ecs.config
   Web:
```

## When to ignore it

When the name is that of the cluster after all, or the hosts are meant for the `default` cluster.
"""

from collections.abc import Iterator

from cfnlint_asg.cloudformation.values.value import Value
from cfnlint_asg.model.boot.commands import names_any
from cfnlint_asg.model.boot.sequence import BootStep
from cfnlint_asg.model.boot.startup import Startup, startups_of
from cfnlint_asg.model.group import Group
from cfnlint_asg.model.machine.image import Purpose, System
from cfnlint_asg.model.resource import Resource
from cfnlint_asg.rules import Evidence, Finding, Findings, rule
from cfnlint_asg.rules.containers._shared import (
    CLUSTER,
    CONFIG,
    ECS_GUIDE,
    agent_settings,
    settings_in,
    shows_agent_config,
)
from cfnlint_asg.userdata.programs import invocation, program_of
from cfnlint_asg.userdata.words import Command

_ASSOCIATIONS = "AWS::ECS::ClusterCapacityProviderAssociations"
_SERVICE = "AWS::ECS::Service"
_NO_CLUSTERS = ("AWS::ECS::", "AWS::EC2::", "AWS::AutoScaling::", "AWS::IAM::", "AWS::Logs::", "AWS::EKS::")


class _Cluster(Resource):
    TYPE = "AWS::ECS::Cluster"

    @property
    def given_name(self) -> Value:
        return self.node["Properties"]["ClusterName"]  # a cluster often has no properties at all


@rule(
    "W9967",
    source=ECS_GUIDE + "launch_container_instance.html",
    evidence=Evidence.DOCUMENTED,
    needs="AWS::ECS::Cluster",
)
def ecs_instances_join_wrong_cluster(group: Group) -> Findings:
    for startup in startups_of(group):
        meant = list(_provider_clusters(group))
        if _plainly_joins(startup, meant):
            continue
        settings = agent_settings(startup, CLUSTER)
        if any("ecs" in step.text for step in startup.sequence.of("sed", "perl", "envsubst")):
            continue  # the name may be a placeholder
        if not settings:
            yield from _missing(startup, meant)
        elif all(_is_no_cluster(group, one.value) for one in settings):
            problem = (
                f"sets ECS_CLUSTER to {settings[0].value.target}, which is no ECS cluster, "
                "so its instances join none"
            )
            yield Finding(settings[0].at, problem, "Refer to the cluster", text_line=settings[0].text_line)
        elif meant and all(_is_other(one.value, cluster) for one in settings for cluster in meant):
            yield Finding(
                at=settings[0].at,
                text_line=settings[0].text_line,
                problem=f"has its capacity provider in {meant[0].name}, "
                f"but sets ECS_CLUSTER to another cluster, so {meant[0].name} gets no instances",
                fix=f"Set it to a Ref of {meant[0].name}",
            )
        else:
            yield from _overwritten(startup)


def _plainly_joins(startup: Startup, meant: list[_Cluster]) -> bool:
    """Whether the user data names a cluster that may be right, and only appends to the file.

    Unlike the sequence, this reads only the fragments that bear on the file.
    """
    group = startup.group
    documents = [one for one in startup.user_data if names_any(group, one, CLUSTER, CONFIG)]
    values = [one.value for document in documents for one in settings_in(startup, document, CLUSTER)]
    if all(_is_no_cluster(group, value) for value in values):
        return False
    if meant and all(_is_other(value, cluster) for value in values for cluster in meant):
        return False
    return not any(_replaces_config(command) for one in documents for command in one.reading.commands)


def _replaces_config(command: Command) -> bool:
    words = invocation(command)
    is_tee = program_of(words) == "tee" and [word.text for word in words[1:]] == [CONFIG]
    return is_tee or CONFIG in command.overwritten


def _existing(group: Group, kind: str) -> Iterator[Resource]:
    names = group.independently(group.template.of_type(kind))
    return (group.scenario.view(Resource, name) for name in names if group.scenario.exists(name))


def _provider_clusters(group: Group) -> Iterator[_Cluster]:
    for provider in group.capacity_providers:
        for holder in (*_existing(group, _ASSOCIATIONS), *_existing(group, _Cluster.TYPE)):
            if any(one.reference == provider.name for one in holder.properties["CapacityProviders"].each()):
                cluster = group.find(_Cluster, holder.name) or group.follow(
                    _Cluster, holder.properties["Cluster"]
                )
                yield from [cluster] if cluster else []


def _served_cluster(group: Group) -> _Cluster | None:
    """One whose service needs instances, where this group is all that the template has of them."""
    template = group.template
    if (
        len(template.of_type(Group.TYPE)) > 1
        or template.of_type("AWS::EC2::Instance")
        or not template.shows_all_resources
    ):
        return None
    for service in (one.properties for one in _existing(group, _SERVICE)):
        is_on_ec2 = (
            service["LaunchType"].or_default("EC2").is_known("EC2")
            and service["CapacityProviderStrategy"].absent
        )
        cluster = group.follow(_Cluster, service["Cluster"]) if is_on_ec2 else None
        if cluster and not template.is_borrowed(cluster.name):
            return cluster
    return None


def _is_no_cluster(group: Group, value: Value) -> bool:
    kind = group.template.type_of(value.reference) or ""
    if kind == _Cluster.TYPE or not kind.startswith(_NO_CLUSTERS):
        return False
    names = [group.scenario.view(_Cluster, name).given_name for name in group.template.of_type(_Cluster.TYPE)]
    return all(name.absent or name.text is not None for name in names)


def _is_other(value: Value, cluster: _Cluster) -> bool:
    if cluster.template.type_of(value.target) == _Cluster.TYPE:
        return value.target != cluster.name
    name = cluster.given_name
    if name.absent:  # a generated name cannot be spelt out
        return value.is_literal or value.reference == "AWS::StackName"
    return value.is_literal and name.is_literal and value.text != name.text


def _missing(startup: Startup, meant: list[_Cluster]) -> Findings:
    image, group = startup.image, startup.group
    if not image or image.purpose is not Purpose.ECS or image.system in (System.WINDOWS, System.BOTTLEROCKET):
        return
    cluster = meant[0] if meant else _served_cluster(group)
    if not cluster or not (cluster.given_name.absent or cluster.given_name.text not in (None, "default")):
        return
    if shows_agent_config(startup) and not _names_cluster_otherwise(startup):
        data = startup.source.data
        yield Finding(
            at=data["UserData"].key if startup.user_data else data["ImageId"],
            problem="sets no ECS_CLUSTER, "
            f"so its instances join the cluster named default and not {cluster.name}",
            fix=f"Write ECS_CLUSTER=${{{cluster.name}}} to {CONFIG} in the user data, under Fn::Sub",
        )


def _names_cluster_otherwise(startup: Startup) -> bool:
    """As the agent's JSON file does, or metadata whose text is not in sight."""
    lines = (line for one in startup.sequence.documents for line in one.lower_text.split("\n"))
    in_code = any(CLUSTER in line for line in lines if not line.lstrip().startswith("#"))
    return in_code or bool(startup.sequence.count("config.json"))


def _overwritten(startup: Startup) -> Findings:
    writes = [step for step in startup.sequence.steps if CONFIG in step.command.files or _is_tee(step)]
    texts = [_written_by(startup, step) for step in writes]
    last = max((at for at, text in enumerate(texts) if CLUSTER in text), default=len(writes))
    for step in (
        writes[last + 1 :] if shows_agent_config(startup) and startup.sequence.count(CLUSTER) == 1 else ()
    ):
        if _replaces_config(step.command) and step.flow.is_certain and step.script is writes[last].script:
            yield Finding(
                at=step.at,
                text_line=step.text_line,
                problem=f"overwrites {CONFIG} after it has set ECS_CLUSTER there, "
                "so its instances join the cluster named default",
                fix="Append with tee -a" if _is_tee(step) else "Append with >>",
            )


def _is_tee(step: BootStep) -> bool:
    return step.program == "tee" and CONFIG in step.arguments


def _written_by(startup: Startup, step: BootStep) -> str:
    """In lower case, with what is piped in."""
    steps = startup.sequence.steps[max(0, step.number - (step.command.before == "|")) : step.number + 1]
    return " ".join(
        text for one in steps for text in (one.text, *(body.text.lower() for body in one.command.inputs))
    )
