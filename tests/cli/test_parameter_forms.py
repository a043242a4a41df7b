"""The syntaxes that `--parameters` accepts, and error messages that never print a value."""

import json
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cfnlint_asg.deployment.parameter_value_parsing import parse_parameters, read_parameter_file
from cfnlint_asg.inputs import InputError
from tests.support.checking import check_files
from tests.support.cli import cfn_asg
from tests.support.templates import group_template

HEAD = "Parameters: {Min: {Type: Number, Default: 1}, Password: {Type: String, NoEcho: true}}"
K = "ParameterKey=K"


@pytest.fixture(autouse=True)
def _template(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("web.yaml").write_text(group_template(HEAD, MinSize="!Ref Min"))
    Path("p.json").write_text('["Min=9"]')


def from_file(entries):
    Path("p.json").write_text(json.dumps(entries))
    return read_parameter_file("p.json")


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("K=a,b=c, 'd' \\,", "a,b=c, 'd' \\,"),
        ("K=a,ParameterValue=b", "a,ParameterValue=b"),
        ("K=", ""),
        (f"{K},ParameterValue=a,b", "a,b"),
        (f"ParameterValue=a,b,{K}", "a,b"),
        (f"{K},ParameterValue=a=b==", "a=b=="),
        (f"{K},ParameterValue=a,UsePreviousValue=false", "a"),
        (f"UsePreviousValue=True,{K}", None),
        (f"{K},ParameterValue=/path,ResolvedValue=ami-1", "/path"),
        (f"{K},ParameterValue=", ""),
        (f"ParameterValue=,{K}", ""),
        (f"{K},ParameterValue=''", ""),
        (rf"{K},ParameterValue=a\,b=c\,", "a,b=c,"),
        (rf"{K},ParameterValue=C:\dir", r"C:\dir"),
        (f"{K},ParameterValue=' a,UsePreviousValue=true '", " a,UsePreviousValue=true "),
        (rf'''{K},ParameterValue="a\"b\\c\d'"''', "a\"b\\c\\d'"),
        ("ParameterKey = 'K' ,\n ParameterValue = a b ", "a b"),
    ],
)
def test_an_entry_means_the_same_on_the_command_line_in_json_and_in_a_file(text, value):
    assert parse_parameters([text], "-") == parse_parameters([json.dumps([text])], "-") == {"K": value}
    assert from_file([text]) == {"K": value}


@given(st.text("ab ,='\"\\\n[{é"), st.sampled_from("'\""), st.data())
def test_any_value_can_be_quoted(value, quote, data):
    escaped = value.replace("\\", "\\\\").replace(quote, "\\" + quote)
    fields = data.draw(
        st.permutations([K, f"ParameterValue={quote}{escaped}{quote}", "UsePreviousValue=false"])
    )
    assert parse_parameters([",".join(fields)], "-") == {"K": value}


def test_an_entry_without_a_new_or_previous_value_sets_nothing():
    assert parse_parameters([f"{K},UsePreviousValue=false"], "-") == {}


def test_a_parameter_may_be_named_like_a_field():
    assert parse_parameters(["ParameterValue=a,b"], "-") == {"ParameterValue": "a,b"}


@pytest.mark.parametrize(
    ("entry", "cause"),
    [
        (f"{K},ParamterValue=hunter2", "a field other than"),
        ("ParamterKey=K,ParameterValue=hunter2", "a field other than"),
        ("parameterkey=K,parametervalue=hunter2", "a field other than"),
        (f"{K},ParameterValue=a,hunter2=b", "a field other than"),
        (f"{K},ParameterValue=hunter2,UsePreviousValue", "a field without ="),
        (f"{K},ParameterValue=hunter2,", "a comma with nothing after it"),
        (f"{K},ParameterValue=a,{K},ParameterValue=hunter2", "ParameterKey twice"),
        (f"{K},ParameterValue='hunter2", "not closed"),
        (f"{K},ParameterValue='a'hunter2", "after a closing quote"),
        (f"{K},ParameterValue@=file://hunter2", "@="),
        (f"{K},UsePreviousValue=hunter2", "neither true nor false"),
        (f"{K},ResolvedValue=hunter2", "neither ParameterValue nor"),
        (f"{K},hunter2", "no ParameterKey"),
        ("ParameterValue=hunter2,UsePreviousValue=false", "no ParameterKey"),
        ({"ParameterKey": "K", "ParameterValue": "hunter2", "UsePrevousValue": True}, "misspelt UsePrevious"),
        ({"ParameterKey": "K", "UsePreviousValue": "hunter2"}, "neither true nor false"),
    ],
)
def test_a_malformed_entry_is_rejected_and_not_shown(entry, cause):
    word = entry if isinstance(entry, str) else json.dumps(entry)
    on_line = cfn_asg("check", "web.yaml", "--parameters", "Min=1", word).error
    with pytest.raises(InputError, match=f"p.json: entry 2 .*{cause}") as in_file:
        from_file(["Min=1", entry])
    assert on_line.startswith("--parameters: value 2")
    assert cause in on_line
    assert "hunter2" not in f"{on_line} {in_file.value}"


def test_a_parameter_file_cannot_refer_to_another_file():
    with pytest.raises(InputError, match="entry 1 is not KEY=VALUE"):
        from_file(["file://a=b.json"])


@pytest.mark.parametrize(
    "word",
    [
        '[{"ParameterKey": "Min", "ParameterValue": "9"}]',
        ' {"ParameterKey": "Min", "ParameterValue": 9}',
        '["Min=9"]',
        '{"Parameters": {"Min": 9}}',
        "file://p.json",
    ],
)
@pytest.mark.parametrize("before", [[], ["Min=2"]])
def test_json_as_a_first_or_later_value(word, before):
    findings = check_files("--parameters", *before, word, "web.yaml")["findings"]
    assert [found["id"] for found in findings] == ["E9551"]


@pytest.mark.parametrize(
    "words",
    [
        *(
            f"{command} web.yaml --parameters Password=a {tail}"
            for command in ("check", "plan")
            for tail in (
                "hunter2",
                "hunter2=b",
                "-hunter2",
                "--hunter2",
                "-ihunter2",
                "--help=hunter2",
                ". hunter2",
            )
        ),
        "check web.yaml --parameters Password= hunter2==",
        "check web.yaml --parameters Password hunter2",
        "check web.yaml --parameters=Password=a hunter2",
        'check web.yaml --parameters [{"ParameterKey": "Password", "ParameterValue": "hunter2"}]',
        'check web.yaml --parameters {"hunter2":1,"hunter2":2}',
        'check web.yaml --parameters {"Parameters":{"hunter2":[]}}',
        "check web.yaml --paramters Password=hunter2",
        "check web.yaml --paramters=Password=hunter2",
        "check web.yaml Password=hunter2",
        'check web.yaml {"ParameterValue":"hunter2"}',
        "check web.yaml --parameter-file Password=hunter2",
        "--parameters Password=hunter2 check",
        "--parameters=Password=hunter2 check web.yaml",
        "drift p.json --parameters Password=hunter2",
        "drift p.json Password=hunter2",
    ],
)
def test_a_misplaced_argument_stops_the_run_and_is_not_shown(words):
    result = cfn_asg(*words.split())
    assert (result.code, result.out) == (1, "")
    assert "unter2" not in result.error


@pytest.mark.parametrize(
    ("words", "advice"),
    [
        ("Password=a Mim=3", "the parameter after Password; did you mean Min?"),
        (
            "Password=a --formt json",
            "word 2 after --parameters is not a known option; did you mean --format?",
        ),
        ("Password=a b", "word 2 after --parameters is neither a file"),
    ],
)
def test_the_error_gives_the_position_of_an_argument_that_it_does_not_show(words, advice):
    assert advice in cfn_asg("check", "web.yaml", "--parameters", *words.split()).error


def test_options_and_missing_templates_may_follow_the_values():
    document = check_files("--parameters", "Min=9", "gone.yaml", "-iE9551", "web.yaml")
    assert (document["findings"], document["not_examined"][0]["file"]) == ([], "gone.yaml")
