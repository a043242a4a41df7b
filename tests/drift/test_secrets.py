"""With --template, a value that comes from a NoEcho parameter is masked, and no other value is."""

import json
import random

import pytest

from cfnlint_asg import api
from tests.drift.builders import ECS, changed, difference, entry, live, tag, web
from tests.support.cli import cfn_asg
from tests.support.templates import group_template

DEFAULT, DEPLOYED, EDITED, LATER = "hunter2default", "hunter2deployed", "hunter2edited", "hunter2later"
HEAD = f"""
Parameters:
  Key: {{Type: String, NoEcho: true, Default: &key {DEFAULT}}}
  Team: {{Type: String}}
Conditions: {{Red: !Equals [!Ref Team, red]}}
Mappings: {{Keys: {{red: {{Key: *key}}}}}}
"""
STORE = "Store: {Type: AWS::SSM::Parameter, Properties: {Value: !Ref Key}}"
EXPRESSIONS = [
    "!Ref Key",
    "*key",
    "!Sub 'a-${Key}'",
    "!Join ['', [a-, !Ref Key]]",
    "!If [Red, !Ref Key, none]",
    "!Select [0, !Split [',', !Ref Key]]",
    "!FindInMap [Keys, !Ref Team, Key]",
    "!GetAtt Store.Value",
    "'{{resolve:secretsmanager:key}}'",
]


def tagged(expression="!Ref Key", **properties):
    tags = (
        f"[{{Key: Name, Value: web}}, {{Key: Team, Value: !Ref Team}}, {{Key: Licence, Value: {expression}}}]"
    )
    return group_template(HEAD, resources=STORE, Tags=tags, **properties)


def tags(licence, name="web", team="red"):
    return [tag("Licence", licence), tag("Name", name), tag("Team", team)]


EXPECTED_TAGS, ACTUAL_TAGS = tags(DEPLOYED), tags(EDITED)
DIFFERENCES = [
    [difference("/Tags/0/Value", DEPLOYED, EDITED)],
    [difference("Tags[0].Value", DEPLOYED, None)],
    [difference("/Tags/Licence", DEPLOYED, EDITED)],
    [difference("/Tags/0", EXPECTED_TAGS[0], ACTUAL_TAGS[0])],
    [difference("/Tags", EXPECTED_TAGS, ACTUAL_TAGS)],
    [difference("/Tags", json.dumps(EXPECTED_TAGS)[:-9], None)],
    [difference("/", {"Tags": EXPECTED_TAGS}, {"Tags": ACTUAL_TAGS})],
    [difference("/Tags/0/Value", DEPLOYED, ""), difference("/Tags/1/Value", "web", DEPLOYED)],
    [difference("/Tags/0", EXPECTED_TAGS[0], ECS), difference("/Tags/1", EXPECTED_TAGS[1], EXPECTED_TAGS[0])],
]


@pytest.mark.parametrize("seed", range(3 * len(DIFFERENCES)))
def test_no_output_shows_a_planted_secret(seed, save):
    generator = random.Random(seed)
    properties = generator.choice(
        [{}, {"expected": {"Tags": EXPECTED_TAGS}, "actual": {"Tags": ACTUAL_TAGS}}]
    )
    entries = [
        web(*DIFFERENCES[seed % len(DIFFERENCES)], **properties),
        entry("Store", "AWS::SSM::Parameter", "UNKNOWN", DriftStatusReason=f"{DEFAULT} is not valid"),
    ]
    report = save("drifts.json", {"StackResourceDrifts": entries})
    template = save("web.yaml", tagged(EXPRESSIONS[seed // 3]))
    groups = generator.choice([None, save("groups.json", [live(Tags=tags(LATER))])])
    assert "hunter2" not in repr(api.drift(report, groups=groups, template=template))
    for form in ("text", "markdown", "json"):
        arguments = [report, "--template", template, *(["--groups", groups] if groups else [])]
        result = cfn_asg("drift", *arguments, "--format", form)
        assert (result.code, "hunter2" in result.out) == (2, False)


REFERENCE_HEAD = """
Parameters:
  Team: {Type: String}
  Service: {Type: String, Default: ssm}
  Start: {Type: String, Default: '{{resolve'}
  Whole: {Type: String, Default: '{{resolve:ssm-secure:key}}'}
  Words: {Type: CommaDelimitedList, Default: '{{resolve,secretsmanager,key}}'}
Conditions: {Red: !Equals [!Ref Team, red]}
Mappings:
  M: {red: {Service: secretsmanager, Start: '{{resolve:', Words: ['{{resolve', ssm-secure, 'key}}']}}
"""


@pytest.mark.parametrize(
    ("expression", "is_secret"),
    [
        ("!Join [':', ['{{resolve', secretsmanager, !Ref Team, 'SecretString:key}}']]", True),
        ("!Join ['', ['{', '{', re, 'solve:ssm', '-secure:key}}']]", True),
        ("!Join [':', ['{{resolve', !If [Red, ssm, ssm-secure], 'key}}']]", True),
        ("!Join [':', [!Ref Start, secretsmanager, 'key}}']]", True),
        ("!Join [':', !Ref Words]", True),
        ("!Join [':', !FindInMap [M, !Ref Team, Words]]", True),
        ("!Join ['', [!FindInMap [M, red, Start], 'secretsmanager:key}}']]", True),
        ("!Join ['', ['{{', !Ref Team, '}}']]", True),
        ("!Select [0, [!Join [':', ['{{resolve', secretsmanager, 'key}}']]]]", True),
        ("!Sub '{{resolve:${Service}:key}}'", True),
        ("!Sub ['{{resolve:${S}:key}}', {S: !FindInMap [M, red, Service]}]", True),
        ("!Sub ['{{${A}:${B}:key}}', {A: resolve, B: secretsmanager}]", True),
        ("!Sub '${Team}resolve:secretsmanager:key}}'", True),
        ("!Ref Whole", True),
        ("!Join [':', ['{{resolve', ssm, !Ref Team, '1}}']]", False),
        ("!Sub '{{resolve:ssm:/${Team}/key}}'", False),
        ("!Sub 'arn:aws:secretsmanager:${AWS::Region}:1:secret:resolve'", False),
    ],
)
def test_a_dynamic_reference_is_recognised_however_it_is_built(drift, expression, is_secret):
    template = group_template(REFERENCE_HEAD, Tags=f"[{{Key: Licence, Value: {expression}}}]")
    judged = drift(web(difference("/Tags/0/Value", DEPLOYED, EDITED)), template=template)
    assert values(judged) == [("****", "****", None) if is_secret else (DEPLOYED, EDITED, None)]


def values(judged):
    return [(one["expected"], one["reported"], one["live"]) for one in judged.document["differences"]]


def test_other_tags_and_properties_are_shown(drift):
    found = tags("1234", name="api", team="blue")
    group = web(
        difference("/Tags/0/Value", "9876", "1234"),
        difference("/Tags/1/Value", "web", "api"),
        difference("/Tags/2/Value", "red", "blue"),
        difference("/Cooldown", "1234", "60"),
        expected={"Tags": tags("9876")},
        actual={"Tags": found},
    )
    judged = drift(group, live=[live(Tags=found, DefaultCooldown=60)], template=tagged())
    assert values(judged) == [
        ("****",) * 3,
        ("web", "api", "api"),
        ("red", "blue", "blue"),
        ("1234", "60", 60),
    ]


def test_only_the_secret_item_of_a_list_is_masked(drift):
    judged = drift(changed(Tags=(EXPECTED_TAGS, [*ACTUAL_TAGS, tag("Added", "later")])), template=tagged())
    assert values(judged) == [(tags("****"), [*tags("****"), tag("Added", "later")], None)]


def test_a_literal_tag_is_shown_even_if_the_report_omits_the_properties(drift):
    judged = drift(web(difference("/Tags/1/Value", "web", "api")), template=tagged())
    assert values(judged) == [("web", "api", None)]


def test_the_verdict_is_made_from_the_real_values(drift):
    group = web(difference("/Tags/0/Value", DEPLOYED, EDITED), expected={"Tags": EXPECTED_TAGS})
    verdicts = [
        drift(group, live=[live(Tags=now)], template=tagged()).verdicts
        for now in (EXPECTED_TAGS, ACTUAL_TAGS)
    ]
    assert verdicts == [["false"], ["real"]]


def test_a_deleted_group_is_listed_without_its_secret(drift):
    group = entry(
        "Web", "AWS::AutoScaling::AutoScalingGroup", "DELETED", {"MinSize": "2", "Tags": EXPECTED_TAGS}
    )
    assert values(drift(group, template=tagged())) == [({"MinSize": "2", "Tags": tags("****")}, None, None)]


def test_a_reason_does_not_show_a_secret_size(drift):
    group = web(
        difference("/DesiredCapacity", "3", "99"), expected={"MaxSize": "73"}, actual={"MaxSize": "73"}
    )
    judged = drift(group, template=tagged(MaxSize="!Ref Key"))
    assert judged.reason == "99 is outside the limits of 2 to ****."


def test_a_command_does_not_show_a_secret_name(save):
    group = web(difference("/Cooldown", "60", None), PhysicalResourceId=DEPLOYED)
    template = save("web.yaml", tagged(AutoScalingGroupName="!Ref Key"))
    out = cfn_asg("drift", save("drifts.json", [group]), "--template", template).out
    assert "aws autoscaling describe-auto-scaling-groups --region eu-central-1\n" in out
    assert "hunter2" not in out


def test_secrets_are_masked_for_a_group_in_a_loop_that_cannot_be_expanded(drift):
    group = {"Type": "AWS::AutoScaling::AutoScalingGroup", "Properties": {"Context": {"Ref": "Key"}}}
    template = {
        "Transform": "AWS::LanguageExtensions",
        "Parameters": {"Key": {"Type": "String", "NoEcho": True}, "Names": {"Type": "CommaDelimitedList"}},
        "Resources": {"Fn::ForEach::Groups": ["Name", {"Ref": "Names"}, {"${Name}": group}]},
    }
    assert values(drift(changed(Context=(DEPLOYED, EDITED)), template=template)) == [("****", "****", None)]
