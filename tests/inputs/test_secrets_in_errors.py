"""Tests that the error for a broken file never contains a secret from that file."""

import errno
import json
import random

import pytest
import yaml

from cfnlint_asg.cli.exceptions_to_exit_codes import run_and_exit
from cfnlint_asg.cli.main import run
from cfnlint_asg.inputs import InputError, yaml_and_json_parsing
from cfnlint_asg.inputs.template_loader import parse_template
from tests.support.fleet import fleet
from tests.support.templates import parse

SECRET, LETTER = "Hunter2", "ж"
TEMPLATE = fleet(
    "Parameters:\n  Password:\n    Type: String\n    NoEcho: true\n    Default: SLOT",
    resources="""Boot:
  Type: AWS::AutoScaling::LaunchConfiguration
  Metadata:
    AWS::CloudFormation::Init:
      config:
        files:
          /etc/app.json:
            content:
              token: SLOT
  Properties:
    UserData:
      Fn::Base64: |
        #cloud-config
        password: SLOT
""",
)
FILES = {
    "template": [TEMPLATE, json.dumps(parse(TEMPLATE), indent=1)],
    "parameters": [
        "Parameters:\n  Password: SLOT\n",
        "- ParameterKey: Password\n  ParameterValue: SLOT\n",
        '{"Parameters": {"Password": "SLOT"}}',
        '[{"ParameterKey": "Password", "ParameterValue": "SLOT"}]',
        '["ParameterKey=Password,ParameterValue=SLOT"]',
    ],
}
SHAPES = [
    *("!S", "!S!x y", "!!S x", "!<S", "!S%ED%A0%80 x", "*S", "&S", "*SL", "&SL x"),
    *("|S", "|L", "@S", "'S", '"S', "[S", "{S}", "{{S}}"),
    *('"\\LS"', '"\\xLS"', '"\\UFFFFFFFFS"', "\\LS", "S\x01", "S: S: S", "{S: 1, S: 2}", "{S: [], S: []}"),
    *("a\nIS: 1\nIS: 2", "a\nIS:\nIS:", "a\nIS: [1]", "a\nIS:", "a\nIS", "a\nI- S", "a\n%S L", "a\n\tS"),
    *("a\n...\n%TAG !S! a\n%TAG !S! b\n---", 'a", "S": 1, "S": "', 'a", "S": [], "b": "', "a,S=b"),
]
PARSERS = [yaml.BaseLoader, *([yaml.CBaseLoader] if yaml.__with_libyaml__ else [])]


def broken(text, shape, generator):
    """Put the secret into one random slot of the text, in this shape and with a random indentation."""
    pieces = text.split("SLOT")
    planted = shape.translate(
        {ord("S"): SECRET, ord("L"): LETTER, ord("I"): " " * generator.randrange(0, 12, 2)}
    )
    at = generator.randrange(1, len(pieces))
    return "x".join(pieces[:at]) + planted + "x".join(pieces[at:])


@pytest.fixture
def run_and_capture(capsys):
    def capture(*arguments):
        with pytest.raises(SystemExit) as stop:
            run_and_exit("cfn-asg", lambda: run([str(word) for word in arguments]))
        return stop.value.code, "".join(capsys.readouterr())

    return capture


@pytest.mark.search
@pytest.mark.parametrize("parser", PARSERS)
@pytest.mark.parametrize("kind", FILES)
def test_a_planted_secret_is_never_shown(tmp_path, monkeypatch, run_and_capture, parser, kind):
    monkeypatch.setattr(yaml_and_json_parsing, "_PARSER", parser)
    monkeypatch.chdir(tmp_path)
    (tmp_path / "good.yaml").write_text(TEMPLATE)
    (tmp_path / "drifts.json").write_text("[]")
    commands = {
        "template": ["check bad", "plan good.yaml --against bad", "drift drifts.json --template bad"],
        "parameters": ["check good.yaml --parameter-file bad", "plan good.yaml --parameters file://bad"],
    }[kind]
    generator, codes = random.Random(7), []
    for shape in SHAPES:
        for text in FILES[kind] * (8 if "I" in shape and kind == "template" else 2):
            content = broken(text, shape, generator)
            (tmp_path / "bad").write_text(content, encoding="utf-8")
            code, output = run_and_capture(
                *generator.choice(commands).split(), "--format", generator.choice(["text", "json"])
            )
            signs = (SECRET, LETTER, ascii(LETTER)[1:-1], "x0001", "stopped by", "Traceback")
            assert [sign for sign in signs if sign in output] == [], content
            codes.append(code)
    assert codes.count(1) > len(codes) / 4


@pytest.mark.parametrize("parser", PARSERS)
@pytest.mark.parametrize(
    ("value", "cause"),
    [
        ("!a!b c", "a tag is malformed"),
        ("*a", "alias is undefined"),
        ("&$", "an anchor or alias is malformed"),
        ('"\\q"', "no valid escape"),
        ('"\\UFFFFFFFF"', "escape"),
        ("'a", "a quote is not closed"),
        ("|a", "a block of text"),
        ("@a", "a character that needs quotes"),
        ("a: b", "a key is not allowed here"),
        ("a\x01", "a character is not allowed"),
        ("[a }", "a , or ] is missing"),
        ("'a' b", "a key is expected"),
    ],
)
def test_a_syntax_error_still_gives_the_line_and_the_cause(monkeypatch, parser, value, cause):
    monkeypatch.setattr(yaml_and_json_parsing, "_PARSER", parser)
    with pytest.raises(InputError) as error:
        parse_template(f"Description: é\nDefault: {value}", "t")
    assert "line 2: " in error.value.cause
    assert cause in error.value.cause


def test_only_a_key_that_cannot_be_a_secret_is_named():
    text = "Resources:\n  Queue: {Type: A, token: 1, token: 2, Type: A}\n  Queue: {Type: B}"
    assert {key.subject for key in parse_template(text, "t").repeated_keys} == {
        "a key",
        "the key Type",
        "the key Queue",
    }


def test_a_later_resource_without_a_type_is_reported_by_line_only():
    with pytest.raises(InputError, match="line 3: a resource has no Type"):
        parse_template("Resources:\n  Queue: {Type: A}\n  token: 1", "t")


@pytest.mark.parametrize(
    ("fault", "shown"),
    [(KeyError(SECRET), "KeyError at test_secrets"), (OSError(errno.ENOSPC, SECRET), "No space left")],
)
def test_an_internal_error_is_reported_without_its_message(monkeypatch, capsys, fault, shown):
    def work():
        raise fault

    monkeypatch.delenv("CFN_ASG_DEBUG", raising=False)
    with pytest.raises(SystemExit):
        run_and_exit("cfn-asg", work)
    output = capsys.readouterr().err
    assert (shown in output, SECRET in output) == (True, False)
