"""Plants a secret behind YAML aliases and nested stacks, and searches every output for it."""

import random
from pathlib import Path

import pytest

from cfnlint_asg import api
from tests.support.checking import shown
from tests.support.cli import cfn_asg
from tests.support.fleet import fleet, rolling
from tests.support.git import write_files
from tests.support.linting import lint, ours
from tests.support.planning import printed
from tests.support.projects import parent, values
from tests.support.templates import group_template

# Each @ is replaced by a last digit, which differs between the two versions of a plan.
MARK, NUMBER, WORD, SCRIPT = "73829", "73829@", "key73829@", '"#!/bin/bash\\nexport DB=key73829@"'
NO_ECHO = "Type: String, NoEcho: true"


@pytest.fixture(autouse=True)
def _in_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def outputs(files, turn):
    """Return the API's check result with its source lines, and the output of a check and a plan.

    `turn` selects the output formats, so that successive calls cover all of them.
    """
    for folder, digit in (("old", "1"), ("new", "2")):
        write_files(Path(folder), {name: text.replace("@", digit) for name, text in files.items()})
    checked = api.check("new", include_checks="I")
    assert checked.findings
    forms = [f"--format={form}" for form in ("text", "json", "sarif", "github", "parseable")]
    results = [cfn_asg("check", "new", [*forms, "--write-baseline=baseline.json"][turn % 6])]
    if form := (None, "text", "markdown", "json")[turn % 4]:
        results.append(cfn_asg("plan", "new", "--against", "old", "--format", form))
    assert all(result.out and not result.error for result in results)
    planned = form or api.plan("new", against="old")
    baseline = Path("baseline.json").read_text(encoding="utf-8") if turn % 6 == 5 else ""
    return f"{checked} {[found.scenarios for found in checked.findings]} {planned} {results} {baseline}"


def stack(name, address, **values):
    """Return a nested stack resource with each value on its own line."""
    lines = "".join(f"        {key}: {value}\n" for key, value in values.items())
    head = f"  {name}:\n    Type: AWS::CloudFormation::Stack\n    Properties:\n      TemplateURL: {address}\n"
    return head + f"      Parameters:\n{lines}" * bool(values)


FAULTY_USES = [
    (NUMBER, lambda value: {"MinSize": value}),
    (NUMBER, lambda value: {"attributes": rolling(f"MinInstancesInService: !If [Always, {value}, 2]")}),
    (WORD, lambda value: {"attributes": rolling(f"PauseTime: {value}")}),
    (WORD, lambda value: {"TerminationPolicies": f"[!Join ['-', [a, {value}]]]"}),
    (WORD, lambda value: {"TerminationPolicies": f"[!Sub ['a-${{B}}', {{B: {value}}}]]"}),
    (WORD, lambda value: {"TerminationPolicies": f"[{value}]"}),
    (
        WORD,
        lambda value: {"Tags": f"[{{Key: !Join [':', [aws, {value}]], Value: a, PropagateAtLaunch: true}}]"},
    ),
]
ALWAYS = "Conditions: {Always: !Equals [a, a]}\n"


def alias_after_declaration(secret, use):
    return group_template(
        f"{ALWAYS}Parameters: {{Pin: {{{NO_ECHO}, Default: &pin {secret}}}}}", **use("*pin")
    )


def alias_before_declaration(secret, use):
    return (
        group_template(ALWAYS, **use(f"&pin {secret}")) + f"Parameters: {{Pin: {{{NO_ECHO}, Default: *pin}}}}"
    )


def merged_declaration(secret, use):
    declared = f"Open: &open {{Type: String, Default: {secret}}}, Pin: {{<<: *open, NoEcho: true}}"
    return group_template(f"{ALWAYS}Parameters: {{{declared}}}", **use("!Ref Open"))


def alias_in_mapping(secret, use):
    head = f"Mappings: {{M: {{a: {{b: &pin {secret}}}}}}}\nParameters: {{Pin: {{{NO_ECHO}, Default: *pin}}}}"
    return group_template(ALWAYS + head, **use("!FindInMap [M, a, b]"))


def alias_in_condition(secret, use):
    head = f"Parameters: {{Env: {{Type: String}}, Pin: {{{NO_ECHO}, Default: &pin {secret}}}}}\n"
    head += "Conditions: {Always: !Equals [!Ref Env, *pin]}"
    return group_template(head, MaxSize="!If [Always, 1, 4]", **use("*pin"))


ALIASES = [
    alias_after_declaration,
    alias_before_declaration,
    merged_declaration,
    alias_in_mapping,
    alias_in_condition,
]


@pytest.mark.parametrize("seed", range(2 * len(FAULTY_USES)))
def test_no_output_shows_a_no_echo_default_that_an_alias_repeats(seed):
    template = ALIASES[seed % len(ALIASES)](*FAULTY_USES[seed % len(FAULTY_USES)])
    assert MARK not in outputs({"web.yaml": template}, seed)


@pytest.mark.parametrize("aliased", ALIASES)
def test_cfn_lint_gets_no_message_with_an_aliased_default(aliased):
    messages = [match.message for match in ours(lint(aliased(*FAULTY_USES[1]).replace("@", "1")))]
    assert (bool(messages), MARK in str(messages)) == (True, False)


def source(kind, secret):
    """Return the parts that supply a secret to the root: its head, resources, expression and other files."""
    output = f"Resources: {{Topic: {{Type: AWS::SNS::Topic}}}}\nOutputs:\n  Out:\n    Value: {secret}\n"
    return {
        "literal": ("", "", secret, {}),
        "mapping": (f"Mappings: {{M: {{a: {{b: {secret}}}}}}}", "", "!FindInMap [M, a, b]", {}),
        "default": (f"Parameters: {{In: {{Type: String, Default: {secret}}}}}", "", "!Ref In", {}),
        "alias": (f"Metadata: {{Kept: &kept {secret}}}", "", "*kept", {}),
        "branch": (ALWAYS, "", f"!If [Always, {secret}, a]", {}),
        "output": ("", stack("Store", "store.yaml"), "!GetAtt Store.Outputs.Out", {"store.yaml": output}),
        "export": ("", "", "!ImportValue out", {"store.yaml": f"{output}    Export: {{Name: out}}\n"}),
    }[kind]


SOURCES = ["literal", "mapping", "default", "alias", "branch", "output", "export"]


def nested_project(kind, secret, child, levels, sibling=None):
    head, resources, value, files = source(kind, secret)
    # The parameter has a different name at each level.
    names = [f"P{level}" for level in range(levels)] + ["Value"]
    addresses = [f"level{level}.yaml" for level in range(levels)] + ["web.yaml"]
    resources += stack("Web", addresses[0], **{names[0]: value})
    if sibling:
        resources += stack("Db", "db.yaml", Key=value if kind != "literal" else secret)
        files = files | {"db.yaml": sibling}
    for level in range(levels):
        below = stack("Web", addresses[level + 1], **{names[level + 1]: f"!Ref {names[level]}"})
        files[addresses[level]] = parent(below, head=f"Parameters: {{{names[level]}: {{Type: String}}}}")
    return files | {"root.yaml": parent(resources, head=head), "web.yaml": child}


@pytest.mark.parametrize("seed", range(2 * len(SOURCES)))
def test_no_output_shows_a_script_that_a_parent_passes(seed):
    generator = random.Random(seed)
    user_data = generator.choice(["!Ref Value", "!Sub '${Value}'", "!Join ['', [!Ref Value, ' ']]"])
    script = generator.choice(
        [SCRIPT, f"login -p {WORD}", f"|\n          #!/bin/bash\n          login -p {WORD}"]
    )
    kind = SOURCES[seed] if seed < len(SOURCES) else "literal"
    child = fleet("Parameters: {Value: {Type: String}}", data=f"UserData: {user_data}", MinSize="5")
    files = nested_project(kind, script if kind == "literal" else SCRIPT, child, seed % 3)
    assert MARK not in outputs(files, seed)


@pytest.mark.parametrize("seed", range(2 * len(SOURCES)))
def test_no_output_shows_a_value_that_any_nested_stack_takes_as_no_echo(seed):
    secret, use = random.Random(seed).choice(FAULTY_USES)
    is_shared = seed >= len(SOURCES)
    head = f"{ALWAYS}Parameters: {{Value: {{{'Type: String' if is_shared else NO_ECHO}}}}}"
    child = group_template(head, Cooldown="-1", **use("!Ref Value"))
    sibling = f"Parameters: {{Key: {{{NO_ECHO}}}}}\nResources: {{Topic: {{Type: AWS::SNS::Topic}}}}"
    files = nested_project(SOURCES[seed % len(SOURCES)], secret, child, seed % 3, is_shared and sibling)
    assert MARK not in outputs(files, seed)


@pytest.mark.parametrize(
    ("head", "script", "elsewhere"),
    [
        (f"Metadata: {{Kept: &kept {SCRIPT}}}", "*kept", "*kept"),
        (f"Metadata: {{Kept: &kept login {WORD}}}", "*kept", "*kept"),
        (f"Parameters: {{In: {{Type: String, Default: login {WORD}}}}}", "!Ref In", "!Ref In"),
        (f"Metadata: {{Kept: &kept {{Fn::Sub: {SCRIPT}}}}}", "*kept", "*kept"),
        (f"Parameters: {{In: {{Type: String, Default: {SCRIPT}}}}}", "!Ref In", "!Ref In"),
        (f"Mappings: {{M: {{a: {{b: {SCRIPT}}}}}}}", "!FindInMap [M, a, b]", "!FindInMap [M, a, b]"),
    ],
)
def test_no_output_shows_a_script_that_another_setting_repeats(head, script, elsewhere):
    template = fleet(head, data=f"UserData: {{Fn::Base64: {script}}}", TerminationPolicies=f"[{elsewhere}]")
    assert MARK not in outputs({"web.yaml": template}, 0)


def test_no_output_shows_a_line_of_a_script_that_is_given_as_a_list():
    head = f"Parameters: {{In: {{Type: CommaDelimitedList, Default: 'set -e, DB={WORD}'}}}}"
    data = 'UserData: {Fn::Base64: !Join ["\\n", !Ref In]}'
    assert MARK not in outputs({"web.yaml": fleet(head, data=data, TerminationPolicies="!Ref In")}, 1)


SCRIPT_TAKER = fleet("Parameters: {Value: {Type: String}}", data="UserData: {Fn::Base64: !Ref Value}")
LIST_TAKER = group_template("Parameters: {Value: {Type: CommaDelimitedList, NoEcho: true}}")


def also_in_parent(files, used):
    """Add a group to the root that uses this value in an invalid setting and in a tag."""
    tags = f"[{{Key: a, Value: {used}, PropagateAtLaunch: true}}]"
    group = group_template(TerminationPolicies=f"[{used}]", Tags=tags).partition("Resources:\n")[2]
    root = files["root.yaml"].replace("Resources:\n", f"Resources:\n{group.replace('Web:', 'Own:')}\n")
    return files | {"root.yaml": root}


@pytest.mark.parametrize("seed", range(2 * len(SOURCES)))
def test_no_output_shows_a_passed_script_that_the_parent_uses_in_a_setting(seed):
    kind, script = SOURCES[seed % len(SOURCES)], (SCRIPT, f"login -p {WORD}")[seed % 2]
    files = nested_project(kind, script, SCRIPT_TAKER, seed % 3)
    assert MARK not in outputs(also_in_parent(files, source(kind, script)[2]), seed)


IN_TEXT = f"Parameters: {{In: {{Type: String, Default: {WORD}}}}}"
IN_LIST = f"Parameters: {{In: {{Type: CommaDelimitedList, Default: '{WORD},b'}}}}"
IN_SCRIPT = f"Parameters: {{In: {{Type: String, Default: login -p {WORD}}}}}"
MAPPED_LIST = f"Mappings: {{M: {{a: {{b: [{WORD}, b]}}}}}}"
THROUGH_FUNCTIONS = [
    (SCRIPT_TAKER, IN_SCRIPT, "!Sub '${In}'", "!Ref In"),
    (SCRIPT_TAKER, IN_SCRIPT, "{Fn::Base64: !Ref In}", "!Sub 'a-${In}'"),
    (SCRIPT_TAKER, IN_SCRIPT.replace("-p ", "p="), "!Sub 'set -e; ${In}'", "!Ref In"),
    (SCRIPT_TAKER, "", f"&kept !Sub 'login -p {WORD}'", "*kept"),
    (LIST_TAKER, IN_LIST, "!Join [',', !Ref In]", "!Select [0, !Ref In]"),
    (LIST_TAKER, IN_LIST, "!Select [0, !Ref In]", "!Join ['-', !Ref In]"),
    (LIST_TAKER, IN_TEXT, "!Join [',', [a, !Ref In]]", "!Ref In"),
    (LIST_TAKER, IN_TEXT, "!Join [',', !Split [';', !Ref In]]", "!Ref In"),
    (LIST_TAKER, IN_TEXT, "!Sub 'a, ${In}'", "!Ref In"),
    (LIST_TAKER, IN_TEXT, "!Sub ['${A}', {A: !Ref In}]", "!Ref In"),
    (LIST_TAKER, MAPPED_LIST, "!Join [',', !FindInMap [M, a, b]]", "!Select [0, !FindInMap [M, a, b]]"),
]


def passing(child, head, passed, used):
    files = also_in_parent({"root.yaml": parent("", head=head), "web.yaml": child}, used)
    nesting = stack("Web", "web.yaml", Value=passed)
    return files | {"root.yaml": files["root.yaml"].replace("Resources:\n", f"Resources:\n{nesting}")}


@pytest.mark.parametrize("seed", range(len(THROUGH_FUNCTIONS)))
def test_no_output_shows_a_secret_that_the_parent_passes_through_a_function(seed):
    assert MARK not in outputs(passing(*THROUGH_FUNCTIONS[seed]), seed)


@pytest.mark.parametrize(
    ("child", "passed"),
    [
        (SCRIPT_TAKER, "!Sub 'echo ${In}'"),
        (LIST_TAKER, "!Sub 'db://${In}/a'"),
        (LIST_TAKER, "!Join [':', [!Ref In, a]]"),
        (LIST_TAKER, "!Select [1, [!Ref In, a]]"),
    ],
    ids=range(4),
)
def test_a_setting_that_is_only_a_part_of_a_passed_secret_is_shown(child, passed):
    assert MARK in outputs(passing(child, IN_TEXT, passed, "!Ref In"), 0)


@pytest.mark.parametrize(
    ("child", "head"), [(SCRIPT_TAKER, IN_SCRIPT), (LIST_TAKER, IN_TEXT)], ids=["script", "NoEcho"]
)
def test_no_output_shows_a_secret_in_the_stack_that_exports_it(child, head):
    head += "\nOutputs: {Out: {Value: !Ref In, Export: {Name: out}}}"
    files = nested_project("export", "a", child, 0)
    files["store.yaml"] = group_template(head, TerminationPolicies="[!Ref In]")
    assert MARK not in outputs(files, 1)


def test_a_plan_does_not_show_values_passed_to_a_nested_stack_that_is_not_followed():
    group = group_template(resources=stack("Store", "https://example.com/store.yaml", Key=WORD))
    template = group.replace("'4'", "!GetAtt Store.Outputs.Size")
    out = printed(template.replace("@", "1"), template.replace("@", "2")).out
    assert ("Store.Parameters.Key" in out, MARK in out) == (True, False)


def test_a_no_echo_default_is_not_quoted_as_the_logical_id_in_a_script():
    head = f"Parameters: {{Pin: {{{NO_ECHO}, Default: &pin key{MARK}}}}}"
    call = "#!/bin/bash\\ncfn-signal -e 0 --stack ${AWS::StackName} --resource ${Id} --region ${AWS::Region}"
    data = f'UserData: {{Fn::Base64: !Sub ["{call}", {{Id: *pin}}]}}'
    out = shown(fleet(head, data=data, attributes=rolling("WaitOnResourceSignals: true"))).out
    assert ("E9540" in out, MARK in out) == (True, False)


@pytest.mark.parametrize(
    "files",
    [
        {
            "cfn-asg.toml": '[[stack]]\nname = "a"\ntemplate = "root.yaml"\nparameter-file = "a.json"',
            "a.json": values(In=NUMBER),
        },
        {
            "samconfig.toml": f'version = 0.1\n[default.deploy.parameters]\nstack_name = "a"\ntemplate_file = "root.yaml"\nparameter_overrides = "In={NUMBER}"'
        },
    ],
)
def test_no_output_shows_a_given_value_that_reaches_a_no_echo_parameter(files):
    child = group_template(f"Parameters: {{Value: {{{NO_ECHO}}}}}", MinSize="!Ref Value")
    assert MARK not in outputs(nested_project("default", "1", child, 2) | files, 5)


def test_an_aliased_default_is_not_shown_as_the_path_of_an_ssm_parameter():
    stored = "Image: {Type: 'AWS::SSM::Parameter::Value<String>', Default: *pin}"
    template = fleet(
        f"Parameters: {{Pin: {{{NO_ECHO}, Default: &pin {WORD}}}, {stored}}}", image="!Ref Image"
    )
    assert MARK not in outputs({"web.yaml": template}, 1)


def test_a_short_line_does_not_show_a_mapping_entry_for_a_script():
    data = "{LaunchTemplateData: {UserData: {Fn::Base64: !FindInMap [M, a, b]}}}"
    out = shown(
        f"{{Resources: {{Launch: {{Type: AWS::EC2::LaunchTemplate, Properties: {data}}},\n"
        "Web: {Type: AWS::AutoScaling::AutoScalingGroup, Properties: {MinSize: 5,\n"
        f"MaxSize: 4}}}}}}, Mappings: {{M: {{a: {{b: {MARK}}}}}}}}}"
    ).out
    assert ("| … MaxSize: 4 …" in out, MARK in out) == (True, False)


def test_a_value_that_equals_a_no_echo_default_by_chance_is_shown():
    head = f"Metadata: [&a a, *a]\nParameters: {{Pin: {{{NO_ECHO}, Default: 5}}}}"
    assert "has a MinSize of 5, above" in shown(group_template(head, MinSize="5")).out


@pytest.mark.parametrize("value", ["m6i.large", "'My web app'", "'https://example.com/a?b'"])
def test_a_setting_that_a_script_also_uses_is_shown(value):
    head = f"Parameters: {{In: {{Type: String, Default: {value}}}}}"
    template = fleet(head, data="UserData: {Fn::Base64: !Sub 'echo ${In}'}", TerminationPolicies="[!Ref In]")
    assert value.strip("'") in shown(template).out


def test_a_passed_size_that_a_script_also_uses_is_shown_with_its_line():
    data = "UserData: {Fn::Base64: !Sub 'echo ${Value}'}"
    child = fleet("Parameters: {Value: {Type: String}}", data=data, MinSize="!Ref Value")
    write_files(Path.cwd(), nested_project("literal", "5", child, 1))
    out = cfn_asg("check").out
    assert ("MinSize of 5" in out, "|         P0: 5\n" in out) == (True, True)
