"""Tests pairs of similar changes to one template, of which only one gets an action, a note or a finding."""

import pytest

from tests.support.edited_files import (
    NEW_IMAGE,
    digest,
    first_outcome,
    numbered,
    plan_next_image,
    plan_template,
)
from tests.support.fleet import fleet, refresh, rolling
from tests.support.planning import LATEST, ROLLING

pytestmark = pytest.mark.usefixtures("in_empty_folder")

REFRESH = refresh("InstanceWarmup: 60")
VOLUMES = refresh("InstanceWarmup: 60", "ReplaceRootVolume")
REPLACING = "UpdatePolicy: {AutoScalingReplacingUpdate: {WillReplace: true}}"
BOTH_POLICIES = "UpdatePolicy: {AutoScalingRollingUpdate: {PauseTime: PT5M}, AutoScalingInstanceRefresh: {Strategy: Rolling}}"
KEEPS_SIZES = "UpdatePolicy: {AutoScalingScheduledAction: {IgnoreUnmodifiedGroupSizeProperties: true}}"
PINNED = "{LaunchTemplateId: !Ref Launch, Version: '1'}"
NONE, IMPORTED = "!Ref AWS::NoValue", "!ImportValue value"
ENV = "Parameters: {Env: {Type: String, Default: dev}}\nConditions: {IsProd: !Equals [!Ref Env, prod]}\n"
CUSTOM, UNCERTAIN = "Find: {Type: Custom::Find, Properties: {Age: <<1|2>>}}\n", "!GetAtt Find.Value"
TYPE = "InstanceType: m5.large"
EDIT = {"Cooldown": "<<60|90>>"}
CONFIGURATION = {"LaunchTemplate": None, "LaunchConfigurationName": "<<a|b>>"}
QUEUE = "Queue: {Type: AWS::SQS::Queue, Properties: {DelaySeconds: <<1|2>>}}\n"
SSM = "Parameters: {Image: {Type: 'AWS::SSM::Parameter::Value<String>', Default: '%s'%s}}"


def attached(kind, properties, group="!Ref Web"):
    return f"{kind}: {{Type: AWS::AutoScaling::{kind}, Properties: {{AutoScalingGroupName: {group}, {properties}}}}}\n"


SCALER = attached("ScalingPolicy", "AdjustmentType: ChangeInCapacity, ScalingAdjustment: 1")
SCHEDULE = attached("ScheduledAction", "Recurrence: '0 9 * * *', DesiredCapacity: 3")


def mixed(overrides="{InstanceType: m5.large}", distribution="{}", attributes=REFRESH, **settings):
    launch = f"{{LaunchTemplateSpecification: {LATEST}, Overrides: [{overrides}]}}"
    policy = f"{{InstancesDistribution: {distribution}, LaunchTemplate: {launch}}}"
    return fleet(attributes=attributes, LaunchTemplate=None, MixedInstancesPolicy=policy, **settings)


def init(command):
    return f"\nMetadata: {{'AWS::CloudFormation::Init': {{config: {{commands: {{a: {{command: {command}}}}}}}}}}}"


@numbered(
    "template",
    [
        (fleet(**EDIT), "in-place STALE_INSTANCES_ROLL"),
        (fleet(attributes=f"<<|{ROLLING}>>", **EDIT), "in-place NEW_POLICY_MAY_TRIGGER"),
        (fleet(attributes=REFRESH, **EDIT), "in-place"),
        (fleet(attributes=rolling("PauseTime: PT<<5|6>>M")), "in-place"),
        (fleet(attributes="", VPCZoneIdentifier="[<<a|b>>]"), "not-rolled-out SUBNETS_MAY_REBALANCE"),
        (fleet(attributes=REFRESH, VPCZoneIdentifier="[<<a|b>>]", image=NEW_IMAGE), "instance-refresh"),
        (fleet(attributes=REFRESH, **CONFIGURATION), "not-rolled-out W9590"),
        (
            fleet(attributes=REFRESH, VPCZoneIdentifier="[<<a|b>>]", **CONFIGURATION),
            "unknown REFRESH_OF_LAUNCH_CONFIGURATION",
        ),
        (
            fleet(
                attributes=REFRESH, image=UNCERTAIN, resources=CUSTOM, NewInstancesProtectedFromScaleIn="true"
            ),
            "unknown",
        ),
        (
            fleet(attributes=REFRESH, image=NEW_IMAGE, NewInstancesProtectedFromScaleIn=IMPORTED),
            "instance-refresh",
        ),
        (
            fleet(
                attributes=refresh("InstanceWarmup: 60, ScaleInProtectedInstances: Refresh"),
                image=NEW_IMAGE,
                NewInstancesProtectedFromScaleIn="true",
            ),
            "instance-refresh",
        ),
        (
            fleet(attributes="", image=UNCERTAIN, resources=CUSTOM, VPCZoneIdentifier="[<<a|b>>]"),
            "not-rolled-out SUBNETS_MAY_REBALANCE",
        ),
        (fleet(attributes=REPLACING, AutoScalingGroupName=UNCERTAIN, resources=CUSTOM), "unknown"),
        (
            fleet(image=NEW_IMAGE, resources=attached("WarmPool", "MinSize: 1")),
            "rolling-update WARM_POOL_STAYS",
        ),
        (fleet(image=NEW_IMAGE, MaxInstanceLifetime=f"<<{NONE}|86400>>"), "rolling-update"),
        (
            fleet(image=UNCERTAIN, resources=CUSTOM, MaxInstanceLifetime=f"<<{NONE}|86400>>"),
            "unknown LIFETIME_REPLACES",
        ),
        (fleet(attributes="", MaxInstanceLifetime=86400, **EDIT), "in-place"),
        (fleet(attributes="", VPCZoneIdentifier=None, AvailabilityZones="[us-east-1a]", **EDIT), "in-place"),
        (
            fleet(attributes=REPLACING, image=NEW_IMAGE, MinSize=0, DesiredCapacity=0),
            "replace-group EMPTY_GROUP_MAY_BE_KEPT",
        ),
        (fleet(attributes=REPLACING, MinSize=0, DesiredCapacity=0, **CONFIGURATION), "replace-group"),
        (fleet(AutoScalingGroupName="<<a|b>>", MinSize=0, DesiredCapacity=0), "replace-group W9591"),
        (fleet(image=NEW_IMAGE, MinSize=0, DesiredCapacity=0), "rolling-update"),
        (fleet(attributes=REPLACING, image=NEW_IMAGE), "replace-group"),
    ],
)
def test_update_policies(template, expected):
    assert digest(plan_template(template)) == expected


SHARE = "{OnDemandPercentageAboveBaseCapacity: %s}"
STRATEGY = "{SpotAllocationStrategy: <<lowest-price|capacity-optimized>>%s}"
OWN_IMAGE = "{InstanceType: m5.large, ImageId: ami-9}"
MORE_TYPES = "<<|, {InstanceType: m6i.large}>>"


@numbered(
    "template",
    [
        (mixed(distribution=STRATEGY % ""), "not-rolled-out REFRESH_SKIPS_ALL"),
        (mixed(distribution=SHARE % "<<100|0>>"), "unknown ON_DEMAND_SHARE_REBALANCES REFRESH_SKIPS_ALL"),
        (
            mixed(distribution=STRATEGY % ", OnDemandBaseCapacity: <<1|2>>", attributes=""),
            "unknown ON_DEMAND_SHARE_REBALANCES",
        ),
        (mixed(distribution=SHARE % f"<<100|{NONE}>>", attributes=""), "in-place"),
        (mixed(distribution=SHARE % f"<<50|{NONE}>>", attributes=""), "unknown ON_DEMAND_SHARE_REBALANCES"),
        (
            mixed(distribution=SHARE % UNCERTAIN, resources=CUSTOM, attributes=""),
            "unknown ON_DEMAND_SHARE_REBALANCES",
        ),
        (mixed(distribution=SHARE % 50, image=NEW_IMAGE, attributes=""), "not-rolled-out W9590"),
        (mixed(OWN_IMAGE + MORE_TYPES), "instance-refresh"),
        (mixed("<<|{InstanceType: m5.large}>>"), "instance-refresh"),
        (mixed("<<{InstanceType: m5.large}|>>", data=TYPE), "instance-refresh"),
        (mixed("{InstanceType: <<!Ref Env|dev>>}" + MORE_TYPES, head=ENV), "instance-refresh"),
        (
            mixed(
                "{InstanceType: !FindInMap [M, a, b]}" + MORE_TYPES,
                head="Mappings: {M: {a: {b: <<m5|c5>>.large}}}",
            ),
            "instance-refresh",
        ),
        (mixed(OWN_IMAGE, STRATEGY % "", VOLUMES), "instance-refresh INSTANCES_ARE_KEPT W9595"),
        (
            mixed(OWN_IMAGE, attributes=VOLUMES, data="KeyName: <<a|b>>"),
            "instance-refresh INSTANCES_ARE_KEPT W9595",
        ),
        (mixed(OWN_IMAGE, data="KeyName: <<a|b>>"), "instance-refresh"),
        (mixed(OWN_IMAGE, image=UNCERTAIN, resources=CUSTOM), "unknown"),
        (mixed(OWN_IMAGE, image=f"<<ami-1|{NONE}>>"), "instance-refresh"),
        (mixed(OWN_IMAGE.replace("9", "<<8|9>>"), image=NEW_IMAGE), "instance-refresh"),
        (
            mixed(OWN_IMAGE + "<<|, {InstanceType: m6i.large, ImageId: ami-8}>>", image=NEW_IMAGE),
            "instance-refresh",
        ),
        (
            mixed(OWN_IMAGE.replace("}", ", WeightedCapacity: <<1|2>>}"), image=NEW_IMAGE),
            "instance-refresh W9590",
        ),
        (mixed(OWN_IMAGE, STRATEGY % ""), "not-rolled-out REFRESH_SKIPS_ALL"),
        (mixed("{InstanceType: m5.large}, {InstanceType: !GetAtt Find.Value}", resources=CUSTOM), "unknown"),
        (mixed(distribution=STRATEGY % ", OnDemandBaseCapacity: 1", attributes=""), "not-rolled-out W9590"),
        (mixed(distribution=f"<<{NONE}|{SHARE % 100}>>", attributes=""), "not-rolled-out W9590"),
    ],
)
def test_mixed_instances_policies(template, expected):
    assert digest(plan_template(template)) == expected


FIREWALL = "Firewall: {Type: AWS::EC2::SecurityGroup, %sProperties: {GroupDescription: <<a|b>>, VpcId: v}}\n"
USES_FIREWALL = {"data": "SecurityGroupIds: [!Ref Firewall]", "attributes": ""}


@numbered(
    "template",
    [
        (fleet(LaunchTemplate=PINNED, image=NEW_IMAGE), "not-rolled-out W9590"),
        (
            fleet(LaunchTemplate=PINNED, image=UNCERTAIN, resources=CUSTOM),
            "not-rolled-out INSTANCES_KEEP_OLD_VALUE",
        ),
        (fleet(LaunchTemplate=PINNED.replace("!Ref Launch", "lt-1"), image=NEW_IMAGE), "unchanged"),
        (fleet(LaunchTemplate=PINNED.replace("'1'", IMPORTED), image=NEW_IMAGE), "unknown VERSION_UNKNOWN"),
        (
            fleet(ENV, LaunchTemplate=PINNED, image="!If [IsProd, ami-<<1|2>>, ami-0]"),
            "not-rolled-out W9590; unchanged",
        ),
        (
            fleet(LaunchTemplate=PINNED, image=NEW_IMAGE, attributes=ROLLING + init("<<a|b>>")),
            "not-rolled-out W9590",
        ),
        (fleet(image=NEW_IMAGE, attributes=ROLLING + init("<<a|b>>")), "rolling-update"),
        (fleet(image=UNCERTAIN, resources=CUSTOM, attributes=ROLLING + init("<<a|b>>")), "unknown"),
        (fleet(attributes=init("a"), **EDIT), "in-place"),
        (fleet(resources=FIREWALL % "", **USES_FIREWALL), "not-rolled-out W9590 W9596"),
        (
            fleet(resources=FIREWALL % "UpdateReplacePolicy: Retain, ", **USES_FIREWALL),
            "not-rolled-out W9590",
        ),
        (fleet(resources=FIREWALL % "", data=USES_FIREWALL["data"]), "rolling-update"),
        (
            fleet(resources=FIREWALL % "", data="UserData: {Fn::Base64: !Ref Firewall}", attributes=""),
            "not-rolled-out W9590",
        ),
        (fleet(resources=FIREWALL % ""), "unchanged"),
        (
            fleet(
                LaunchTemplate=PINNED.replace("'1'", IMPORTED), image=NEW_IMAGE, attributes=init("<<a|b>>")
            ),
            "not-rolled-out W9590",
        ),
        (
            fleet(
                resources=FIREWALL % "" + CUSTOM,
                data=f"SecurityGroupIds: [<<!Ref Firewall|{UNCERTAIN}>>]",
                attributes=BOTH_POLICIES,
            ),
            "unknown E9501",
        ),
    ],
)
def test_edits_that_may_not_reach_the_running_instances(template, expected):
    assert digest(plan_template(template)) == expected


@pytest.mark.parametrize(
    ("settings", "live", "expected"),
    [
        ({**EDIT}, None, "in-place"),
        ({**EDIT, "resources": SCALER}, None, "in-place PULLED_FROM_ANY_SIZE"),
        ({**EDIT}, 4, "in-place PULLED_FROM_LIVE_SIZE"),
        ({**EDIT}, 3, "in-place"),
        ({**EDIT, "DesiredCapacity": NONE}, 4, "in-place"),
        ({**EDIT, "attributes": KEEPS_SIZES, "resources": SCALER}, None, "in-place MAY_BE_PULLED"),
        ({**EDIT, "attributes": KEEPS_SIZES, "resources": SCHEDULE}, None, "in-place"),
        ({"resources": QUEUE}, 4, "unchanged"),
        ({"attributes": REPLACING, "image": NEW_IMAGE}, 4, "replace-group"),
    ],
)
def test_a_desired_capacity_that_may_undo_scaling(settings, live, expected):
    template = fleet(**{"attributes": "", "DesiredCapacity": 3, **settings})
    assert digest(plan_template(template, capacity={} if live is None else {"Web": live})) == expected


NO_ROOM = "UpdatePolicy: {AutoScalingRollingUpdate: {MinInstancesInService: %s, PauseTime: PT5M}}"
TOO_MANY_SIGNALS = "\nCreationPolicy: {ResourceSignal: {Count: 9}}"
SILENT_CREATION = "\nCreationPolicy: {ResourceSignal: {Count: 2, Timeout: PT10M}}"
SILENT_SCRIPT = 'UserData: {Fn::Base64: !Sub "#!/bin/bash\\ncfn-signal --stack ${AWS::StackName} --resource Gone --region ${AWS::Region}"}'
BAD_SCHEDULE = attached("ScheduledAction", "Recurrence: '0 9 * * *', MinSize: 3, MaxSize: 2")
OTHER_GROUP = "Other: {Type: AWS::AutoScaling::AutoScalingGroup, Properties: {MinSize: <<1|3>>, MaxSize: 2, VPCZoneIdentifier: [a], LaunchConfigurationName: a}}\n"


@numbered(
    "template",
    [
        (fleet(attributes=NO_ROOM % 4, image=NEW_IMAGE), "rolling-update E9510"),
        (
            fleet(
                "Parameters: {Keep: {Type: Number, Default: 4}}",
                attributes=NO_ROOM % "!Ref Keep",
                image=NEW_IMAGE,
            ),
            "rolling-update W9510",
        ),
        (
            fleet(ENV, attributes=NO_ROOM % "!If [IsProd, 4, 1]", image=NEW_IMAGE),
            "rolling-update; rolling-update E9510",
        ),
        (fleet(attributes=NO_ROOM % 4, AutoScalingGroupName="<<a|b>>"), "replace-group W9591"),
        (fleet(attributes=NO_ROOM % 4, image=UNCERTAIN, resources=CUSTOM), "unknown"),
        (fleet(attributes=BOTH_POLICIES, image=NEW_IMAGE, DesiredCapacity=9), "unknown E9501"),
        (fleet(attributes=ROLLING + TOO_MANY_SIGNALS, image=NEW_IMAGE), "rolling-update"),
        (fleet(attributes=REFRESH, image=NEW_IMAGE, resources=BAD_SCHEDULE), "instance-refresh"),
        (fleet(attributes=REPLACING, image=NEW_IMAGE, resources=BAD_SCHEDULE), "replace-group E9554"),
        (
            fleet(attributes=ROLLING + "\nCreationPolicy: {ResourceSignal: {Timeout: 5}}", image=NEW_IMAGE),
            "rolling-update",
        ),
        (fleet(resources=OTHER_GROUP), "unchanged; in-place E9551"),
        (
            fleet(ENV, attributes="<<|Condition: IsProd>>", DesiredCapacity="<<3|9>>"),
            "delete; in-place E9550",
        ),
        (
            fleet(ENV, attributes="<<Condition: IsProd|>>", data=TYPE, DesiredCapacity=9),
            "create E9550; unchanged",
        ),
        (fleet(attributes=ROLLING + SILENT_CREATION, data=SILENT_SCRIPT, image=NEW_IMAGE), "rolling-update"),
        (
            fleet(attributes=REPLACING + SILENT_CREATION, data=SILENT_SCRIPT, image=NEW_IMAGE),
            "replace-group E9540",
        ),
        (
            fleet(
                attributes=rolling("WaitOnResourceSignals: true, PauseTime: PT10M") + SILENT_CREATION,
                data=SILENT_SCRIPT,
                image=NEW_IMAGE,
            ),
            "rolling-update E9540",
        ),
        (
            fleet(attributes="", HealthCheckType="Nope", MaxInstanceLifetime="<<0|5>>"),
            "unknown LIFETIME_REPLACES E9504",
        ),
        (fleet(attributes="", MinSize="<<2|5>>", DesiredCapacity=9), "in-place E9551"),
    ],
)
def test_which_lint_findings_a_plan_shows(template, expected):
    assert digest(plan_template(template)) == expected


BIG_BATCH = rolling("MaxBatchSize: <<1|3>>, PauseTime: PT5M")


@pytest.mark.parametrize(
    ("settings", "live", "expected"),
    [
        ({"attributes": BIG_BATCH, "image": NEW_IMAGE}, 12, "rolling-update W9593"),
        ({"attributes": BIG_BATCH, "image": NEW_IMAGE}, None, "rolling-update W9593 W9513"),
        ({"attributes": BIG_BATCH}, 12, "in-place W9513"),
        (
            {"attributes": rolling("MaxBatchSize: 3, PauseTime: PT5M"), "image": NEW_IMAGE},
            None,
            "rolling-update",
        ),
        ({"attributes": rolling("MaxBatchSize: 3, PauseTime: PT5M"), "resources": QUEUE}, 3, "unchanged"),
        (
            {"image": NEW_IMAGE, "DesiredCapacity": "<<3|30>>"},
            3,
            "rolling-update PULLED_FROM_LIVE_SIZE E9550",
        ),
    ],
)
def test_the_live_size_replaces_only_the_findings_about_batches(settings, live, expected):
    capacity = {} if live is None else {"Web": live}
    assert digest(plan_template(fleet(MaxSize=20, **settings), capacity=capacity)) == expected


OPAQUE_CONDITION = "Conditions: {Odd: {'Fn::Transform': {Name: Decide}}}"
NEVER = "Conditions: {Never: !Equals [a, b]}"
INCLUDE = "Fn::Transform: {Name: AWS::Include, Parameters: {Location: 's3://b/k'}}\n"
ONLY_QUEUE = f"Resources:\n  {QUEUE.replace('<<1|2>>', '1')}"
SWITCH = "Parameters: {Env: {Type: 'AWS::SSM::Parameter::Value<String>', Default: /<<a|b>>}}\nConditions: {IsProd: !Equals [!Ref Env, prod]}"


@numbered(
    "template",
    [
        (fleet(NEVER, attributes="Condition: Never", **EDIT), "unchanged NOT_CREATED"),
        (fleet(OPAQUE_CONDITION, attributes="Condition: Odd", **EDIT), "unknown CONDITION"),
        (fleet(OPAQUE_CONDITION, attributes="<<|Condition: Odd>>"), "unknown CONDITION"),
        (fleet(OPAQUE_CONDITION, attributes="<<Condition: Odd|>>"), "unknown CONDITION"),
        (
            fleet(OPAQUE_CONDITION + "\nOutputs: {A: {Value: <<a|b>>}}", attributes="Condition: Odd"),
            "unchanged",
        ),
        (
            fleet(resources="<<|Web: {Type: AWS::AutoScaling::AutoScalingGroup}>>"),
            "unknown DEFINED_TWICE REPEATED_KEY",
        ),
        (
            fleet(data=TYPE, resources="<<Web: {Type: AWS::AutoScaling::AutoScalingGroup}|>>"),
            "unknown DEFINED_TWICE REPEATED_KEY",
        ),
        (f"<<{fleet()}|{ONLY_QUEUE}  {INCLUDE}>>", "unknown MAY_BE_INCLUDED"),
        (f"<<{ONLY_QUEUE}  {INCLUDE}|{fleet(data=TYPE)}>>", "unknown MAY_HAVE_BEEN_INCLUDED"),
        (
            f"<<{fleet(NEVER, attributes='Condition: Never')}|{ONLY_QUEUE}  {INCLUDE}>>",
            "unchanged NOT_CREATED",
        ),
        (
            f"<<{ONLY_QUEUE}  {INCLUDE}|{fleet(NEVER, attributes='Condition: Never')}>>",
            "unchanged NOT_CREATED",
        ),
        (fleet(SWITCH, image="!If [IsProd, a, b]"), "unknown OTHER_SSM_PATH"),
        (fleet(SWITCH, attributes="Condition: IsProd"), "unknown OTHER_SSM_PATH"),
        (
            f"<<{ONLY_QUEUE}|{fleet(OPAQUE_CONDITION, attributes='Condition: Odd', data=TYPE)}>>",
            "unknown CONDITION",
        ),
        (fleet(SWITCH, image="!If [IsProd, a, b]", **EDIT), "unknown OTHER_SSM_PATH STALE_INSTANCES_ROLL"),
    ],
)
def test_a_group_whose_existence_is_uncertain(template, expected):
    assert digest(plan_template(template)) == expected


@pytest.mark.parametrize(("count", "extra"), [(10, ""), (11, " MORE_REPEATED_KEYS")])
def test_at_most_ten_repeated_keys_are_listed(count, extra):
    keys = "".join(f"  K{number}: a\n" * 2 for number in range(count))
    result = plan_template(fleet(f"<<|Metadata:\n{keys}>>"))
    assert digest(result) == "unchanged" + " REPEATED_KEY" * 10 + extra


@pytest.mark.parametrize(
    ("options", "expected"),
    [({"region": "eu-west-1"}, "create NO_OLD_STACK"), ({"region": "sa-east-1"}, "unknown NO_DEPLOYMENT")],
)
def test_a_region_in_which_the_old_version_cannot_be_deployed(options, expected):
    head = "Mappings: {Images: {us-east-1: {Id: a}<<|, eu-west-1: {Id: b}>>}}"
    template = fleet(head, image="!FindInMap [Images, !Ref AWS::Region, Id]")
    assert digest(plan_template(template, **options)) == expected


IGNORES = refresh("InstanceWarmup: 60, ScaleInProtectedInstances: Ignore")
ECS = "Ecs: {Type: AWS::ECS::CapacityProvider, Properties: {AutoScalingGroupProvider: {AutoScalingGroupArn: !Ref Web, ManagedTerminationProtection: ENABLED}}}\n"
FROM_SSM = "'{{resolve:ssm:/a}}'"
PROTECTED = {"image": FROM_SSM, "NewInstancesProtectedFromScaleIn": "true"}


@numbered(
    "template",
    [
        (fleet(image=FROM_SSM, attributes=IGNORES), "unchanged SSM_IMAGE_ROLLS"),
        (fleet(attributes=REFRESH, **PROTECTED), "unchanged SSM_IMAGE_ROLLS"),
        (fleet(attributes=IGNORES, **PROTECTED), "unchanged SSM_IMAGE_STAYS"),
        (fleet(attributes=IGNORES, resources=ECS, **PROTECTED), "unchanged SSM_IMAGE_ROLLS"),
        (fleet(NEVER, image=FROM_SSM, attributes="Condition: Never"), "unchanged DYNAMIC_REFERENCE"),
        (fleet(SSM % ("/a:3", ""), image="!Ref Image"), "unchanged READ_FROM_SSM"),
        (fleet(image="'{{resolve:ssm-secure:/a}}'"), "unchanged DYNAMIC_REFERENCE"),
        (fleet(image="!Sub 'resolve:ssm:/${AWS::Region}'"), "unchanged IMAGE_ALIAS"),
        (fleet(data="KeyName: '{{resolve:ssm:/a:3}}'"), "unchanged"),
        (fleet(data="KeyName: !Sub '{{resolve:ssm:/${AWS::Region}:3}}'"), "unchanged DYNAMIC_REFERENCE"),
        (fleet(ENV, image="!Ref Env", data=f"KeyName: {FROM_SSM}"), "unchanged DYNAMIC_REFERENCE"),
        (
            fleet(
                PlacementGroup="!Ref Rack",
                resources=f"Rack: {{Type: AWS::EC2::PlacementGroup, Properties: {{Strategy: {FROM_SSM}}}}}",
            ),
            "unchanged",
        ),
        (fleet("Transform: Mine"), "unchanged MACRO_MAY_VARY"),
        (fleet(image="{Fn::Transform: {Name: Mine}}"), "unchanged MACRO_MAY_VARY"),
        (fleet(image="!Sub '{{resolve:ssm-secure:/${AWS::Region}}}'"), "unchanged DYNAMIC_REFERENCE"),
        (fleet(ENV, data="KeyName: !Ref Env"), "unchanged"),
        (
            fleet(data="KeyName: '{{resolve:secretsmanager:a}} resolve:ssm:/a:3}}'"),
            "unchanged DYNAMIC_REFERENCE",
        ),
    ],
)
def test_values_that_are_looked_up_at_each_deployment(template, expected):
    assert digest(plan_template(template)) == expected


@pytest.mark.parametrize(("rest", "start"), [("", "Image (/a) is"), (", NoEcho: true", "Image is")])
def test_the_ssm_path_of_a_secret_parameter_is_not_shown(rest, start):
    (note,) = first_outcome(plan_template(fleet(SSM % ("/a", rest), data="KeyName: !Ref Image")))["notes"]
    assert note.startswith(start)


@pytest.mark.parametrize(
    ("resources", "names"),
    [
        (attached("WarmPool", "MinSize: <<1|2>>") + SCALER, ["WarmPool."]),
        (f"<<{SCALER}|>>", ["ScalingPolicy (removed)."]),
        (attached("WarmPool", "MinSize: <<1|2>>", "!Ref Other") + OTHER_GROUP.replace("3", "1"), []),
    ],
)
def test_only_the_changed_attachments_of_the_group_are_named(resources, names):
    notes = first_outcome(plan_template(fleet(resources=resources)))["notes"]
    assert [note.partition(": ")[2] for note in notes] == names


@numbered(
    "template",
    [
        (fleet(attributes=""), "not-rolled-out NO_POLICY"),
        (fleet(LaunchTemplate=PINNED), "not-rolled-out VERSION_IS_PINNED"),
        (
            fleet(LaunchTemplate=PINNED).replace("  Launch:\n", f"  Launch:\n    {init('a').strip()}\n"),
            "not-rolled-out VERSION_IS_PINNED",
        ),
        (fleet(LaunchTemplate=PINNED.replace("!Ref Launch", "lt-1")), "rolling-update"),
        (
            fleet(attributes=REFRESH, LaunchTemplate=None, LaunchConfigurationName="a"),
            "not-rolled-out CONFIGURATION_STARTS_NO_REFRESH",
        ),
        (
            fleet(attributes=REPLACING, DesiredCapacity=3, resources=SCALER),
            "replace-group PULLED_FROM_ANY_SIZE",
        ),
        (fleet(attributes=REPLACING, MinSize=0, DesiredCapacity=0), "replace-group"),
        (fleet(OPAQUE_CONDITION, attributes="Condition: Odd"), "unknown CONDITION"),
    ],
)
def test_the_next_image(template, expected):
    assert digest(plan_next_image(template)) == expected


@numbered(
    "template",
    [
        (fleet("Transform: Mine"), 0),
        (f"Transform: Mine\n{ONLY_QUEUE}", 1),
        (fleet(resources=INCLUDE), 1),
        (fleet(image="{Fn::Transform: {Name: Mine}}"), 0),
        (fleet(resources=attached("WarmPool", "MinSize: 1", "elsewhere")), 0),
    ],
)
def test_the_plan_of_the_next_image_lists_the_parts_that_may_hide_a_group(template, expected):
    assert len(plan_next_image(template).not_examined) == expected


@pytest.mark.parametrize(
    ("parameters", "expected"), [({}, "unchanged DEFAULT_IN_ONE_VERSION"), ({"Id": "b"}, "unchanged")]
)
def test_a_default_in_one_version_needs_no_note_if_a_value_is_given(parameters, expected):
    template = fleet("Parameters: {Id: {Type: String<<|, Default: a>>}}", image="!Ref Id")
    assert digest(plan_template(template, parameters=parameters)) == expected


def test_a_parameter_value_that_only_the_new_version_can_deploy_creates_the_group():
    head = "Parameters: {Env: {Type: String}}\nMappings: {Images: {dev: {Id: a}<<|, prod: {Id: b}>>}}"
    template = fleet(head, image="!FindInMap [Images, !Ref Env, Id]")
    assert digest(plan_template(template, parameters={"Env": "prod"})) == "create NO_OLD_STACK"


def test_rejections_of_different_stacks_are_separate_outcomes():
    head = "Parameters: {A: {Type: String, AllowedValues: [a<<, b|>>]}, B: {Type: String, AllowedValues: [a<<, b|>>]}}"
    result = plan_template(fleet(head, image="!Ref A", data="KeyName: !Ref B"))
    assert digest(result) == "unknown W9580; unknown W9580; unchanged"


def test_a_rollout_is_shown_for_the_stacks_whose_value_is_rejected():
    head = "Parameters: {A: {Type: String, AllowedValues: [a<<, b|>>]}}"
    result = plan_template(fleet(head, image=NEW_IMAGE, data="KeyName: !Ref A"))
    assert digest(result) == "unknown W9580; rolling-update"


def test_a_changed_default_is_noted_only_for_the_parameter_that_has_it():
    result = plan_template(fleet(ENV, image="!If [IsProd, ami-<<1|2>>, ami-0]"))
    assert first_outcome(result)["notes"] == []


@pytest.mark.parametrize(
    ("template", "former"),
    [
        (fleet(), None),
        (fleet().replace("Web:", "<<Web|Site>>:"), "Web"),
        (f"<<{fleet()}|{ONLY_QUEUE}>>", None),
    ],
)
def test_only_a_renamed_group_has_a_former_logical_id(template, former):
    assert plan_template(template).groups[0].former_logical_id == former


def test_an_edit_of_a_group_that_cannot_be_deployed_keeps_its_rollout():
    head = "Mappings: {Names: {filled: {Id: later}}}"
    topic = "Topic: {Type: AWS::SNS::Topic, Properties: {DisplayName: !FindInMap [Names, !Ref 'AWS::Region', Id]}}"
    assert digest(plan_template(fleet(head, image=NEW_IMAGE, resources=topic))) == "rolling-update"
