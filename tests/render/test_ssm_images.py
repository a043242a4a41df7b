"""Tests the verdict's warning that an image from SSM lets an unrelated deployment replace instances."""

import pytest

from cfnlint_asg import api
from cfnlint_asg.render.plan.reviewer_summary import PlanOverview
from tests.support.cli import cfn_asg
from tests.support.fleet import fleet, refresh
from tests.support.planning import LATEST, OLD_IMAGE, ROLLING, outcome, printed
from tests.support.projects import change, nested, parent

pytestmark = pytest.mark.usefixtures("in_empty_folder")

SENTENCE = "Even an unrelated deployment can replace the instances of"
TYPED = "Parameters: {Image: {Type: 'AWS::SSM::Parameter::Value<AWS::EC2::Image::Id>', Default: /images/web}}"
PLAIN = "Parameters: {Image: {Type: String}}"
REFERENCE = "'{{resolve:ssm:/images/web}}'"
BY_ENV = "Parameters: {Env: {Type: String, Default: dev}}\nConditions: {IsProd: !Equals [!Ref Env, prod]}"
CONFIGURATION = {
    "LaunchTemplate": None,
    "LaunchConfigurationName": "!Ref Old",
    "resources": "Old: {Type: AWS::AutoScaling::LaunchConfiguration, Properties: {ImageId: !Ref Image}}",
}


def typed(**settings):
    return fleet(TYPED, image="!Ref Image", **settings)


def overriding(image):
    policy = (
        f"{{LaunchTemplate: {{LaunchTemplateSpecification: {LATEST}, Overrides: [{{ImageId: {image}}}]}}}}"
    )
    return fleet(LaunchTemplate=None, MixedInstancesPolicy=policy)


def after_unrelated_edit(template, *arguments):
    return printed(template, f"{template}  Queue: {{Type: AWS::SQS::Queue}}\n", *arguments)


@pytest.mark.parametrize(
    "template",
    [
        typed(),
        typed(attributes=refresh()),
        typed(attributes="UpdatePolicy: {AutoScalingReplacingUpdate: {WillReplace: true}}"),
        fleet(TYPED, **CONFIGURATION),
        fleet(image=REFERENCE),
        fleet(image="!Sub '{{resolve:ssm:/images/${AWS::Region}}}'"),
        fleet(image="!Join ['', ['{{resolve:', 'ssm:/images/web}}']]"),
        fleet(image="'{{resolve:ssm:arn:aws:ssm:eu-west-1:111122223333:parameter/web}}'"),
        fleet(f"Mappings: {{Images: {{a: {{b: {REFERENCE}}}}}}}", image="!FindInMap [Images, a, b]"),
        fleet(BY_ENV, image=f"!If [IsProd, {REFERENCE}, {OLD_IMAGE}]"),
        fleet(
            f"{TYPED}\nConditions: {{Lacks: !Equals [!Ref Image, '']}}",
            image=f"!If [Lacks, {OLD_IMAGE}, !Ref Image]",
        ),
        overriding(REFERENCE),
    ],
)
def test_the_warning_is_in_the_verdict_and_not_in_a_note(template):
    result = after_unrelated_edit(template, "--fail-on=unknown,rolling-update,instance-refresh,replace-group")
    verdict, _counts, *rest = result.out.splitlines()
    assert (result.code, SENTENCE in verdict, rest) == (0, True, [])


@pytest.mark.parametrize(
    "template",
    [
        typed(attributes=""),
        typed(LaunchTemplate="{LaunchTemplateId: !Ref Launch, Version: '1'}"),
        typed(LaunchTemplate=LATEST.replace("Latest", "Default")),
        typed(
            attributes=refresh("ScaleInProtectedInstances: Ignore"), NewInstancesProtectedFromScaleIn="true"
        ),
        fleet(TYPED, attributes=refresh(), **CONFIGURATION),
        fleet(image="'{{resolve:ssm:/images/web:3}}'"),
        fleet(TYPED),
    ],
)
def test_an_image_that_cannot_start_a_rollout_is_not_mentioned(template):
    assert after_unrelated_edit(template).out.splitlines()[1:] == ["Groups: 1 unchanged."]
    assert "SSM" not in after_unrelated_edit(template).out


@pytest.mark.parametrize(
    ("template", "note"),
    [
        (fleet(image="'resolve:ssm:/images/web'"), "EC2 looks up the image alias"),
        (fleet(TYPED, data="KeyName: !Ref Image"), "a new value there changes the group"),
        (fleet(data=f"KeyName: {REFERENCE}"), "A dynamic reference is looked up"),
    ],
)
def test_other_lookups_keep_their_note(template, note):
    text = after_unrelated_edit(template).out
    assert (SENTENCE in text, note in text) == (False, True)


def test_the_warning_depends_on_the_given_values():
    template = fleet(BY_ENV, image=f"!If [IsProd, {REFERENCE}, {OLD_IMAGE}]")
    said = [
        SENTENCE in after_unrelated_edit(template, f"--parameters=Env={env}").out for env in ("dev", "prod")
    ]
    assert said == [False, True]


@pytest.mark.parametrize("form", ["text", "markdown"])
def test_the_warning_leaves_out_a_group_that_the_change_already_rolls(form):
    edits = {"a.yaml": typed(MaxSize=9), "b.yaml": typed(MaxSize=9), "c.yaml": typed(data="KeyName: new")}
    change(dict.fromkeys(edits, typed()), edits)
    text = cfn_asg("plan", "--against=HEAD", f"--format={form}").out
    assert f"{SENTENCE} 2 groups (Web in a.yaml, Web in b.yaml), because their images come from SSM." in text
    assert text.count("SSM") == 1


def test_the_plan_of_the_next_image_has_the_warning_too():
    text = printed(None, typed()).out
    assert (SENTENCE in text, text.count("SSM")) == (True, 1)


@pytest.mark.parametrize(
    ("attributes", "effect"), [(ROLLING, "can replace the instances"), ("", "does not reach the running")]
)
def test_the_json_keeps_the_note(attributes, effect):
    (note,) = outcome(*[typed(attributes=attributes)] * 2)["notes"]
    assert (note.startswith("Image (/images/web) is read from SSM"), effect in note) == (True, True)


@pytest.mark.parametrize(
    ("head", "values", "child"),
    [
        (TYPED, "Image: !Ref Image", PLAIN),
        ("", f"Image: {REFERENCE}", PLAIN),
        ("", "Image: /images/other", TYPED),
        (PLAIN, "Image: !Ref Image", TYPED),
        ("", "", TYPED),
    ],
)
def test_an_image_that_is_passed_down_counts_and_leaves_the_all_clear(head, values, child):
    web = fleet(child, image="!Ref Image")
    files = {"root.yaml": parent(nested("App", "web.yaml", values), head=head), "web.yaml": web}
    change(files, {"web.yaml": f"{web}  Queue: {{Type: AWS::SQS::Queue}}\n"})
    overview = PlanOverview(api.plan(against="HEAD"))
    assert (SENTENCE in overview.verdict, overview.is_all_clear) == (True, True)
    assert list(overview.notes_on_unchanged()) == []
