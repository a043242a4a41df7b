"""Tests near misses for the values that pass between stacks: parameters, outputs, exports and SSM."""

from pathlib import Path

import pytest

from tests.support.edited_files import (
    NEW_IMAGE,
    digest,
    file_digest,
    first_outcome,
    numbered,
    plan_folders,
    plan_in_git,
    plan_template,
)
from tests.support.fleet import fleet
from tests.support.projects import nested, parent

pytestmark = pytest.mark.usefixtures("in_empty_folder")

QUEUE = "  Queue: {Type: AWS::SQS::Queue, Properties: {DelaySeconds: <<1|2>>}}\n"
TOPIC = "  Topic: {Type: AWS::SNS::Topic}\n"
CUSTOM = "  Find: {Type: Custom::Find, Properties: {Age: <<1|2>>}}\n"
SSM_TYPE = "'AWS::SSM::Parameter::Value<String>'"
IMPORTER = fleet(image="!ImportValue image")
ENV = "Parameters: {Env: {Type: String, Default: dev}}\nConditions: {IsProd: !Equals [!Ref Env, prod]}\n"


def exporter(value=NEW_IMAGE, name="image", resources=TOPIC, head="", more=""):
    return (
        parent(resources, head=head)
        + f"Outputs:\n  Image: {{Value: {value}, Export: {{Name: {name}}}}}\n{more}"
    )


def declared(name, template, rest=""):
    return f'[[stack]]\nname = "{name}"\ntemplate = "{template}"\n{rest}\n'


def summary(result):
    return f"{digest(result)} / {file_digest(result)}"


READS_IN_QUEUE = "Queue: {Type: AWS::SQS::Queue, Properties: {QueueName: !ImportValue image}}\n"
READS_OUTPUT = fleet(image="{Fn::GetStackOutput: {StackName: images, OutputName: Image}}")
SCHEDULE = "Night: {Type: AWS::AutoScaling::ScheduledAction, Properties: {AutoScalingGroupName: !Ref Web, Recurrence: !ImportValue image, MaxSize: 3}}\n"
PARTLY_KNOWN = fleet("Parameters: {From: {Type: String}}", image="{Fn::ImportValue: !Sub '${From}-image'}")
OTHER_OUTPUT = "  Other: {Value: <<a|b>>, Export: {Name: other}}\n"


@numbered(
    "files",
    [
        ({"a.yaml": exporter(), "web.yaml": IMPORTER}, "unknown E9584 / +a.yaml"),
        (
            {"a.yaml": exporter("!GetAtt Find.Id", resources=CUSTOM), "web.yaml": IMPORTER},
            "unknown / +a.yaml",
        ),
        (
            {
                "a.yaml": exporter("!Ref Id", head="Parameters: {Id: {Type: String, Default: <<a|b>>}}"),
                "web.yaml": IMPORTER,
            },
            "unknown / +a.yaml",
        ),
        ({"a.yaml": exporter("a", more=OTHER_OUTPUT), "web.yaml": IMPORTER}, "unchanged / +a.yaml"),
        (
            {"a.yaml": exporter(), "web.yaml": fleet(resources=SCHEDULE)},
            "unknown ATTACHMENTS_CHANGE E9584 / +a.yaml",
        ),
        ({"a.yaml": exporter(), "web.yaml": fleet(resources=READS_IN_QUEUE)}, "unchanged / +a.yaml"),
        (
            {"a.yaml": exporter("a", "<<image|gone>>"), "web.yaml": fleet(resources=READS_IN_QUEUE)},
            "unchanged / +a.yaml",
        ),
        ({"a.yaml": exporter("a", "<<image|gone>>"), "web.yaml": IMPORTER}, "unknown E9584 / +a.yaml"),
        (
            {"a.yaml": exporter(), "web.yaml": fleet(image="<<!ImportValue image|b>>")},
            "rolling-update DEPLOY_IMPORTER_FIRST / +a.yaml +web.yaml",
        ),
        (
            {"a.yaml": exporter("a"), "web.yaml": fleet(image="<<!ImportValue image|b>>")},
            "rolling-update / +web.yaml",
        ),
        (
            {"a.yaml": exporter(), "web.yaml": fleet(resources=f"<<{READS_IN_QUEUE}|>>")},
            "unchanged / +a.yaml +web.yaml",
        ),
        (
            {"a.yaml": exporter(), "web.yaml": fleet(image="<<b|!ImportValue image>>")},
            "rolling-update / +a.yaml +web.yaml",
        ),
        ({"a.yaml": exporter(name="prod-image"), "web.yaml": PARTLY_KNOWN}, "unknown NOT_EXAMINED / ?a.yaml"),
        ({"a.yaml": exporter(name="prod-url"), "web.yaml": PARTLY_KNOWN}, "unchanged / +a.yaml"),
        (
            {"a.yaml": exporter("a", "prod-image", more=OTHER_OUTPUT), "web.yaml": PARTLY_KNOWN},
            "unchanged / +a.yaml",
        ),
        (
            {
                "a.yaml": exporter("!Ref Queue", "prod-image", QUEUE.replace("<<1|2>>", "<<1|'1'>>")),
                "web.yaml": PARTLY_KNOWN,
            },
            "unchanged / +a.yaml",
        ),
        (
            {
                "a.yaml": f"<<{exporter('a')}|{parent(TOPIC)}>>",
                "b.yaml": f"<<|{exporter('b')}>>",
                "web.yaml": IMPORTER,
            },
            "unknown E9584 / +b.yaml ?a.yaml",
        ),
        (
            {"a.yaml": exporter(), "web.yaml": READS_OUTPUT, "cfn-asg.toml": declared("images", "a.yaml")},
            "rolling-update READS_STACK_OUTPUT / +a.yaml",
        ),
        ({"a.yaml": exporter(), "web.yaml": READS_OUTPUT}, "unknown NOT_EXAMINED / ?a.yaml"),
        (
            {
                "a.yaml": exporter("a", more=OTHER_OUTPUT),
                "web.yaml": IMPORTER.replace("MaxSize: '4'", "MaxSize: <<4|5>>"),
            },
            "in-place STALE_INSTANCES_ROLL / +a.yaml +web.yaml",
        ),
        (
            {
                "web.yaml": fleet() + "Outputs: {O: {Value: <<a|b>>, Export: {Name: x}}}",
                "b.yaml": parent("  " + READS_IN_QUEUE.replace("image", "x")),
            },
            "unchanged / +web.yaml",
        ),
        (
            {"a.yaml": exporter(), "web.yaml": fleet(resources=SCHEDULE.replace("!Ref Web", "other"))},
            "unchanged / +a.yaml ?web.yaml",
        ),
        (
            {
                "a.yaml": exporter(),
                "web.yaml": fleet(
                    resources=READS_IN_QUEUE.replace("QueueName", "Tags: [!Ref Web], QueueName")
                ),
            },
            "unchanged / +a.yaml",
        ),
        (
            {
                "web.yaml": PARTLY_KNOWN + "Outputs: {O: {Value: <<a|b>>, Export: {Name: prod-image}}}",
                "b.yaml": IMPORTER,
            },
            "unchanged; unchanged / +web.yaml",
        ),
        (
            {
                "a.yaml": fleet() + "Outputs: {O: {Value: a, Export: {Name: <<a|b>>-image}}}",
                "b.yaml": parent(
                    "  " + READS_IN_QUEUE.replace("image", "{Fn::Sub: '${From}-image'}"),
                    head="Parameters: {From: {Type: String}}",
                ),
            },
            "unchanged / +a.yaml",
        ),
        (
            {
                "a.yaml": fleet() + "Outputs: {O: {Value: a, Export: {Name: <<image|b>>}}}",
                "web.yaml": fleet(resources=READS_IN_QUEUE),
            },
            "unknown NOT_EXAMINED; unchanged / ?a.yaml",
        ),
    ],
)
def test_exports_and_outputs(files, expected):
    assert summary(plan_folders(files)) == expected


def test_a_changed_export_is_named_without_its_value():
    outcome = first_outcome(plan_folders({"a.yaml": exporter("hunter<<1|2>>"), "web.yaml": IMPORTER}))
    assert outcome["because"] == ["Outputs.Image in new/a.yaml (Value changed)"]


def test_the_note_on_a_stack_output_names_the_stack():
    files = {"a.yaml": exporter(), "web.yaml": READS_OUTPUT, "cfn-asg.toml": declared("images", "a.yaml")}
    assert first_outcome(plan_folders(files))["notes"][0].startswith("This stack reads images with")


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (exporter(), "?new.yaml"),
        (exporter("a", resources=QUEUE), "+new.yaml"),
        (parent(TOPIC) + "Outputs: {A: {Value: <<a|b>>}}", "+new.yaml"),
        (
            parent(TOPIC.replace("}", ", Metadata: {'aws:cdk:path': A/B}}"))
            + "Outputs: {A: {Value: <<a|b>>}}",
            "?new.yaml",
        ),
        (fleet() + "Outputs: {A: {Value: <<a|b>>, Export: {Name: a}}}", "+new.yaml"),
    ],
)
def test_the_outputs_of_a_single_template_may_be_read_elsewhere(text, expected):
    assert file_digest(plan_template(text)) == expected


def stored(name, head=""):
    return parent(
        f"  Stored: {{Type: AWS::SSM::Parameter, Properties: {{Name: {name}, Value: <<a|b>>}}}}\n", head=head
    )


def looks_up(default):
    return fleet(f"Parameters: {{Id: {{Type: {SSM_TYPE}, Default: {default}}}}}", image="!Ref Id")


PATH = "Parameters: {Path: {Type: String, Default: /dev/image}}"
MACRO = parent(
    "  Macro: {Type: AWS::CloudFormation::Macro, Properties: {Name: Mine, FunctionName: !Ref Code}}\n",
    "  Code: {Type: AWS::Lambda::Function, Properties: {Code: {ZipFile: <<a|b>>}}}\n",
)
NAMED_TEMPLATE = parent(
    "  Named: {Type: AWS::EC2::LaunchTemplate, Properties: {LaunchTemplateName: <<a|b>>}}\n"
)


@numbered(
    "files",
    [
        ({"a.yaml": stored("/blue/image"), "web.yaml": looks_up("/green/image")}, "?a.yaml"),
        ({"a.yaml": stored("/image/prod"), "web.yaml": looks_up("/image/dev")}, "?a.yaml"),
        (
            {"a.yaml": stored("/prod/image"), "web.yaml": fleet(image="'{{resolve:ssm:/dev/image}}'")},
            "+a.yaml",
        ),
        (
            {"a.yaml": stored("/dev/image"), "web.yaml": fleet(image="'{{resolve:ssm:/dev/image:3}}'")},
            "+a.yaml",
        ),
        (
            {
                "a.yaml": stored("/dev/image"),
                "web.yaml": fleet(image="!Join ['', ['{{resolve:ssm:/dev/', image, '}}']]"),
            },
            "?a.yaml",
        ),
        ({"a.yaml": stored("/dev/image2"), "web.yaml": fleet(image="'resolve:ssm:/dev/image'")}, "+a.yaml"),
        (
            {"a.yaml": stored("!Ref Path", PATH), "web.yaml": fleet(image="'{{resolve:ssm:/prod/image}}'")},
            "?a.yaml",
        ),
        (
            {"a.yaml": stored("!Ref Path", PATH), "web.yaml": fleet(image="'{{resolve:ssm:/prod/url}}'")},
            "+a.yaml",
        ),
        ({"a.yaml": stored("/dev/image"), "web.yaml": looks_up("/aws/service/image")}, "+a.yaml"),
        (
            {
                "a.yaml": stored("/x"),
                "web.yaml": looks_up("/y"),
                "cfn-asg.toml": declared("web", "web.yaml", 'parameters = {Id = "/x"}'),
            },
            "?a.yaml",
        ),
        (
            {
                "a.yaml": stored("/dev/x"),
                "web.yaml": looks_up("/y"),
                "cfn-asg.toml": declared("web", "web.yaml", 'parameters = {Id = "/prod/x"}'),
            },
            "+a.yaml",
        ),
        (
            {
                "a.yaml": stored("/dev/x"),
                "web.yaml": looks_up("/prod/x"),
                "root.yaml": parent(nested("Web", "web.yaml")),
            },
            "+a.yaml",
        ),
        (
            {
                "a.yaml": stored("/x"),
                "web.yaml": looks_up("/y"),
                "root.yaml": parent(nested("Web", "web.yaml", "Id: /x")),
            },
            "?a.yaml",
        ),
        ({"a.yaml": MACRO, "web.yaml": fleet(image="{Fn::Transform: {Name: Mine}}")}, "?a.yaml"),
        ({"a.yaml": MACRO, "web.yaml": fleet(image="{Fn::Transform: {Name: Other}}")}, "+a.yaml"),
        (
            {
                "a.yaml": NAMED_TEMPLATE,
                "web.yaml": fleet(LaunchTemplate="{LaunchTemplateName: !Ref Launch, Version: '1'}"),
            },
            "+a.yaml",
        ),
        (
            {
                "a.yaml": stored("/dev/x"),
                "web.yaml": looks_up("/y"),
                "cfn-asg.toml": declared("web", "web.yaml", 'parameters = {Id = "/dev/z"}'),
            },
            "+a.yaml",
        ),
        ({"a.yaml": stored("/dev/x"), "web.yaml": fleet(image="'{{resolve:ssm:/dev/}}'")}, "+a.yaml"),
    ],
)
def test_values_that_are_shared_by_name(files, expected):
    assert file_digest(plan_folders(files)) == expected


def narrowed(passed, head="", limit="MaxLength: <<9|3>>", data="KeyName: !Ref Key"):
    child = fleet(f"Parameters: {{Key: {{Type: String, Default: a, {limit}}}}}", data=data)
    return {"root.yaml": parent(nested("Web", "web.yaml", passed), TOPIC, head=head), "web.yaml": child}


def takes(limits):
    return f"Parameters: {{Name: {{{limits}}}}}"


@numbered(
    "files",
    [
        (narrowed(""), False),
        (narrowed("Key: abc"), False),
        (narrowed("Key: !Ref Topic"), True),
        (narrowed("Key: !Ref Topic", data=""), False),
        (narrowed("Key: '{{resolve:ssm:a:1}}'", limit="MaxLength: <<99|50>>"), True),
        (narrowed("Key: !If [IsProd, abc, !Ref AWS::NoValue]", ENV), False),
        (narrowed("Key: !If [IsProd, abc, abcd]", ENV), True),
        (narrowed("Key: !Ref Name", takes("Type: String, MaxLength: 3")), False),
        (narrowed("Key: !Ref Name", takes("Type: String, MaxLength: 4")), True),
        (narrowed("Key: !Ref Name", takes("Type: String, AllowedValues: [abc]")), False),
        (narrowed("Key: !Ref Name", takes(f"Type: {SSM_TYPE}, MaxLength: 3")), True),
    ],
)
def test_a_narrower_parameter_is_unknown_only_if_it_may_reject_the_passed_value(files, expected):
    assert ("unknown" in digest(plan_folders(files))) is expected


def decided_by(value, resources, image="!If [IsProd, a, b]"):
    return {
        "root.yaml": parent(nested("Web", "web.yaml", f"Env: {value}"), resources),
        "web.yaml": fleet(ENV, image=image),
    }


@numbered(
    "files",
    [
        (decided_by("!GetAtt Find.Id", CUSTOM), "unknown CONDITION_INPUT_MAY_CHANGE"),
        (decided_by("!GetAtt Find.Id", CUSTOM.replace("<<1|2>>", "1") + QUEUE), "unchanged"),
        (decided_by("!GetAtt Find.Id", CUSTOM, "a"), "unchanged"),
        (decided_by("!GetAtt Find.Id", CUSTOM, "!If [IsProd, <<a|c>>, <<b|d>>]"), "rolling-update"),
        (
            decided_by(
                "!GetAtt Find.Id",
                CUSTOM.replace("<<1|2>>", "1"),
                "!If [IsProd, a, b]\n      <<|KeyName: !Ref AWS::NoValue>>",
            ),
            "unchanged",
        ),
    ],
)
def test_a_condition_that_reads_a_value_from_the_parent(files, expected):
    assert digest(plan_folders(files)) == expected


NEEDS = "Parameters: {Needed: {Type: String}}"
WEB_STACK = declared("web", "web.yaml")


@numbered(
    "files",
    [
        (
            {"web.yaml": fleet(f"<<|{NEEDS}>>"), "cfn-asg.toml": WEB_STACK},
            "unchanged PARAMETER_WITHOUT_VALUE",
        ),
        ({"web.yaml": fleet(f"<<|{NEEDS}>>")}, "unchanged"),
        ({"web.yaml": fleet(NEEDS) + QUEUE, "cfn-asg.toml": WEB_STACK}, "unchanged"),
        (
            {
                "web.yaml": fleet(f"<<|{NEEDS}>>"),
                "cfn-asg.toml": WEB_STACK + '<<|parameters = {Needed = "a"}>>',
            },
            "unchanged",
        ),
        (
            {
                "web.yaml": f"<<|{fleet(NEEDS, data='InstanceType: m5.large')}>>",
                "cfn-asg.toml": f"<<|{WEB_STACK}>>",
            },
            "create",
        ),
        (
            {"web.yaml": f"<<{fleet()}|>>", "cfn-asg.toml": f"<<{WEB_STACK}|>>"},
            "delete STACK_NO_LONGER_DECLARED",
        ),
        ({"web.yaml": f"<<{fleet()}|>>", "b.yaml": parent(TOPIC)}, "delete"),
        ({"web.yaml": f"<<|{fleet('Transform: Mine')}>>", "b.yaml": parent(TOPIC)}, "create"),
        ({"web.yaml": f"<<{fleet('Transform: Mine')}|>>", "b.yaml": parent(TOPIC)}, "delete"),
    ],
)
def test_the_notes_on_declared_new_and_removed_stacks(files, expected):
    assert digest(plan_folders(files)) == expected


@pytest.mark.parametrize(
    ("child", "expected"), [(looks_up("/a"), "unchanged SSM_IMAGE_ROLLS"), (fleet(), "")]
)
def test_an_unedited_nested_group_is_shown_only_if_its_image_comes_from_ssm(child, expected):
    files = {"root.yaml": parent(nested("Web", "web.yaml"), QUEUE), "web.yaml": child}
    assert digest(plan_in_git(files)) == expected


CHILD = fleet("Parameters: {Id: {Type: String, Default: ami-0}}", image="!Ref Id")
SUBNET = "  Net: {Type: AWS::EC2::Subnet, %sProperties: {VpcId: v, CidrBlock: 10.0.<<0|1>>.0/24}}\n"
IN_LAUNCH = "Launch.ImageId → LatestVersionNumber"


@pytest.mark.parametrize(
    ("root", "child", "start"),
    [
        (
            parent(nested("Web", "web.yaml", f"Id: {NEW_IMAGE}")),
            CHILD,
            f"Web.Parameters.Id in new/root.yaml → {IN_LAUNCH}",
        ),
        (
            parent(nested("Web", "web.yaml")),
            CHILD.replace("ami-0", NEW_IMAGE),
            f"Parameters.Id.Default → {IN_LAUNCH}",
        ),
        (
            parent(nested("Web", "web.yaml", "Id: !Ref Net"), SUBNET % ""),
            CHILD,
            "Net.CidrBlock in new/root.yaml → a new Net → ",
        ),
        (
            parent(
                nested("Web", "web.yaml", "Id: !Ref Net"),
                SUBNET % "Metadata: {'aws:cdk:path': App/Net/Resource}, ",
            ),
            CHILD,
            "App/Net.CidrBlock → a new App/Net → ",
        ),
    ],
)
def test_a_cause_names_the_file_of_each_step(root, child, start):
    assert first_outcome(plan_folders({"root.yaml": root, "web.yaml": child}))["because"][0].startswith(start)


def test_the_reason_names_the_passed_value_that_a_condition_reads():
    (reason,) = first_outcome(plan_folders(decided_by("!GetAtt Find.Id", CUSTOM)))["reasons"]
    assert reason == "a condition or a lookup reads the value of root.yaml/Find.Id, which may change"


def test_a_changed_export_shows_the_values_of_an_edit_that_leads_to_it():
    files = {"a.yaml": exporter("!Ref Net", resources=SUBNET % ""), "web.yaml": IMPORTER}
    assert first_outcome(plan_folders(files))["because"][0].endswith("was 10.0.0.0/24, now 10.0.1.0/24)")


def test_a_new_finding_shows_an_unchanged_group_of_an_unedited_template():
    hook = "Pool: {Type: AWS::AutoScaling::ScheduledAction, Properties: {AutoScalingGroupName: !Ref Web, Recurrence: '0 9 * * *', MinSize: !Ref Id, MaxSize: 2}}"
    child = fleet("Parameters: {Id: {Type: Number}}", attributes="", resources=hook)
    files = {"root.yaml": parent(nested("Web", "web.yaml", "Id: <<1|3>>")), "web.yaml": child}
    assert digest(plan_in_git(files)) == "unchanged ATTACHMENTS_CHANGE E9554"


def test_a_nested_template_that_both_roots_share_gets_a_note():
    Path("web.yaml").write_text(fleet())
    assert digest(plan_template(parent(nested("Web", "web.yaml"), QUEUE))) == "unchanged SAME_NESTED_FILE"


def test_a_rejected_sibling_gives_an_unchanged_group_one_outcome():
    root = parent(nested("Web", "web.yaml"), nested("Other", "other.yaml"))
    files = {"root.yaml": root, "web.yaml": fleet(), "other.yaml": parent(TOPIC, head=f"<<|{NEEDS}>>")}
    assert digest(plan_folders(files)) == "unknown NOT_EXAMINED"
