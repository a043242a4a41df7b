"""Lists ways to write `parameter_overrides` in `samconfig`, with the values that the SAM CLI deploys."""

import textwrap
from typing import NamedTuple

from cfnlint_asg.deployment.project.project_on_disk import ProjectInFolder
from cfnlint_asg.deployment.project.stack_declarations import DeclaredStackConfigs
from tests.support.git import write_files


class Form(NamedTuple):
    """One way to write `parameter_overrides`, and the expected result of reading it."""

    files: dict[str, str]
    expected: dict[str, str] | str
    """The expected values, or a part of the expected reason why there are none."""


def toml_config(overrides, rest=""):
    return f'version = 0.1\n[default.deploy.parameters]\nstack_name = "web"\nparameter_overrides = {overrides}\n{rest}'


def yaml_config(overrides, head=""):
    setting = textwrap.indent(
        f"stack_name: web\nparameter_overrides:\n{textwrap.indent(overrides, '  ')}", " " * 6
    )
    return f"{head}version: 0.1\ndefault:\n  deploy:\n    parameters:\n{setting}\n"


def in_toml(overrides, expected, files=(), rest=""):
    return Form({"samconfig.toml": toml_config(overrides, rest), **dict(files)}, expected)


def in_yaml(overrides, expected, files=(), head=""):
    return Form({"samconfig.yaml": yaml_config(overrides, head), **dict(files)}, expected)


def read_values(folder, files):
    """Return the values of the default environment, or the reason why they cannot be used."""
    write_files(folder, files)
    found = DeclaredStackConfigs(
        ProjectInFolder(str(folder), str(folder)), [name for name in files if name.startswith("samconfig")]
    )
    if found.errors:
        return str(*found.errors.values())
    (stack,) = [one for one in found.stacks if one.environment == "default"]
    return stack.fault or dict(stack.parameters)


ONE, BOTH = {"A": "1"}, {"A": "1", "B": "2"}
_GLOBAL = '[default.global.parameters]\nparameter_overrides = "A=9 G=9"\n'

ACCEPTED = {
    "short pairs": in_toml('"A=1 B=2"', BOTH),
    "long pairs": in_toml('"ParameterKey=A,ParameterValue=1 ParameterKey=B,ParameterValue=2"', BOTH),
    "short pair beside a long one": in_toml('"B=2 ParameterKey=A,ParameterValue=1"', ONE),
    "as sam deploy --guided writes": in_toml(r'"A=\"a b\" B=\"\" C=\"x,y\""', {"A": "a b", "B": "", "C": "x,y"}),
    "single quotes": in_toml("\"A='a b' 'B'=2\"", {"A": "a b", "B": "2"}),
    "escapes": in_toml(r"""'A=a\ b B="say \"x\"" C=a\b'""", {"A": "a b", "B": 'say "x"', "C": "a\\b"}),
    "quote inside a value": in_toml("'A=1\"x\" B=2'", BOTH),
    "unclosed quote": in_toml("'A=1 B=\"2'", ONE),
    "word without equals sign": in_toml('"A=hello world B=2"', {"A": "hello", "B": "2"}),
    "pair without value": in_toml('"A=1 B="', ONE),
    "equals sign in a value": in_toml('"A=x=y"', {"A": "x=y"}),
    "commas between pairs": in_toml('"A=1,B=2"', {"A": "1,B=2"}),
    "underscore in a key": in_toml('"A=1 B_C=2"', ONE),
    "repeated key": in_toml('"A=9 A=1"', ONE),
    "line break after a bare value": in_toml('"""\nA=1\nB=2\n"""', {"A": "1\nB=2"}),
    "line break after quotes": in_toml("'''\nA=\"1\"\nB=\"2\"\n'''", ONE),
    "indented lines": in_toml('"""\n  A=1\n  B=2\n"""', {"A": "1\n", "B": "2"}),
    "continued lines": in_toml('"""\\\n  A=1 \\\n  B=2"""', BOTH),
    "tab": in_toml(r'"A=1\tB=2"', {"A": "1\tB=2"}),
    "empty string": in_toml('""', {}),
    "empty list": in_toml("[]", {}),
    "list of strings": in_toml('["A=9 B=2", "ParameterKey=A,ParameterValue=1"]', BOTH),
    "space in a list item": in_toml('["A=1 x"]', ONE),
    "nested lists": in_toml('[["A=1"], [[{B = 2}]]]', BOTH),
    "TOML scalars": in_toml("{A = true, B = 1.50, C = 0x10, D = 1_000, E = 2024-01-02, F = 1e3}", {"A": "True", "B": "1.5", "C": "16", "D": "1000", "E": "2024-01-02", "F": "1000.0"}),
    "TOML list as a value": in_toml('{A = [" a ", "", 0, 1.0, false]}', {"A": "a,0,1.0,False"}),
    "TOML table": Form({"samconfig.toml": "version = 0.1\n[default.deploy.parameters.parameter_overrides]\nA = 1\nB = false"}, {"A": "1", "B": "False"}),
    "deploy replaces global": in_toml('"A=1"', ONE, rest=_GLOBAL),
    "global alone": Form({"samconfig.toml": f"version = 0.1\n{_GLOBAL}"}, {"A": "9", "G": "9"}),
    "build is not deployed": in_toml('"A=1"', ONE, rest=_GLOBAL.replace("global", "build")),
    "no environment inherits": in_toml('"A=1"', ONE, rest=_GLOBAL.replace("default", "prod")),
    "another environment is broken": in_toml('"A=1"', ONE, rest='[dev.deploy.parameters]\nparameter_overrides = "A"'),
    "TOML before YAML": in_toml('"A=1"', ONE, {"samconfig.yaml": yaml_config("A: 9"), "samconfig.json": "{}"}),
    "yaml before yml": in_yaml("A: 1", ONE, {"samconfig.yml": yaml_config("A: 9")}),
    "YAML 1.2 words": in_yaml("{A: yes, B: no, C: off, On: y}", {"A": "yes", "B": "no", "C": "off", "On": "y"}),
    "YAML 1.2 numbers": in_yaml("A: 010\nB: 0o10\nC: 1:30\nD: 1e3\nE: 1.10\nF: 0x1F\nG: '010'", {"A": "10", "B": "8", "C": "1:30", "D": "1000.0", "E": "1.1", "F": "31", "G": "010"}),
    "YAML 1.1 by directive": in_yaml("{A: yes, B: 010}", {"A": "True", "B": "8"}, head="%YAML 1.1\n---\n"),
    "YAML booleans": in_yaml("{A: true, B: FALSE, C: 'true'}", {"A": "True", "B": "False", "C": "true"}),
    "YAML date": in_yaml("A: 2024-01-02", {"A": "2024-01-02"}),
    "YAML list as a value": in_yaml("A: [a, ' b ', null, '', 3]", {"A": "a,b,3"}),
    "mapping as a value": in_yaml("A: {b: 1}", {"A": "{'b': 1}"}),
    "null clears": in_yaml("- A: 1\n- A:\n- B: ~", {"A": "", "B": ""}),
    "empty list item": in_yaml("- A=1\n-", ONE),
    "null overrides": in_yaml("", {}),
    "quotes around a mapping's value": in_yaml("""{A: '"1"', B: "'2'"}""", BOTH),
    "folded block": in_yaml(">-\n  A=1\n  B=2", BOTH),
    "literal block": in_yaml("|\n  A=1\n  B=2", {"A": "1\nB=2"}),
    "alias in a list": in_yaml("- *shared\n- B=2", BOTH, head="shared: &shared [A=1, B=9]\n"),
    "merge key": in_yaml("<<: *shared\nB: 2", BOTH, head="shared: &shared {A: 1, B: 9}\n"),
    "merged section": Form({"samconfig.yaml": "version: 0.1\nshared: &shared {parameter_overrides: A=1}\ndefault:\n  global: {parameters: {parameter_overrides: A=9}}\n  deploy: {parameters: {<<: *shared, stack_name: web}}"}, ONE),
    "YAML file": in_toml('"file://a.yaml"', {"A": "yes"}, {"a.yaml": "A: yes"}),
    "TOML file": in_yaml("file://a.toml", BOTH, {"a.toml": 'A = 1\n"$include" = "B=2"'}),
    "file with a list": in_toml('["file://a.yml", "B=2"]', BOTH, {"a.yml": "- A=1\n- B: 9"}),
    "file with a string": in_toml('"file://a.yml"', BOTH, {"a.yml": "A=1 B=2"}),
    "JSON in a YAML file": in_toml('"file://a.yml"', BOTH, {"a.yml": '{"A": 1, "B": "2"}'}),
    "empty files": in_toml('["A=1", "file://a.yaml", "file://b.toml", "file://c.yml"]', ONE, {"a.yaml": "", "b.toml": "\n", "c.yml": "# none"}),
    "file after a pair": in_toml('"A=1 file://a.yaml"', ONE, {"a.yaml": "A: 9"}),
    "include in its place": in_yaml("A: 9\n$include: file://a.yaml\nB: 2", BOTH, {"a.yaml": "{A: 1, B: 9}"}),
    "include of a list": in_yaml("$include: [file://a.yaml, B=2]", BOTH, {"a.yaml": "{A: 1, B: 9}"}),
    "include relative to its file": in_toml('"file://env/a.yaml"', BOTH, {"env/a.yaml": "- file://b.yaml\n- file://../c.yaml", "env/b.yaml": "A: 1", "b.yaml": "A: 9", "c.yaml": "B: 2"}),
    "one file twice": in_toml('["file://a.yaml", "A=9", "file://a.yaml"]', ONE, {"a.yaml": "A: 1"}),
    "quotes go at each level": in_toml('"file://a.yaml"', ONE, {"a.yaml": r'''A: "\"'1'\""'''}),
}  # fmt: skip

REJECTED = {
    "no pair": in_toml('"hunter2"', "without any KEY=VALUE pair"),
    "only a pair without value": in_toml('"A="', "without any KEY=VALUE pair"),
    "blank string": in_toml('" "', "without any KEY=VALUE pair"),
    "empty string in a list": in_toml('["A=1", ""]', "without any KEY=VALUE pair"),
    "number": in_toml("[5]", "is not a string, a list or a mapping"),
    "boolean": in_yaml("false", "is not a string, a list or a mapping"),
    "include of a mapping": in_yaml("$include: {A: hunter2}", "$include that is not a string or a list"),
    "missing file": in_toml('"file://a.yaml"', "a.yaml does not exist"),
    "JSON file": in_toml('"file://a.json"', "a.json is not a .toml, .yaml or .yml file", {"a.json": '{"A": "1"}'}),
    "suffix in capitals": in_toml('"file://a.YAML"', "is not a .toml, .yaml or .yml file", {"a.YAML": "A: 1"}),
    "circle": in_toml('"file://a.yaml"', "a.yaml includes itself", {"a.yaml": "file://b.yaml", "b.yaml": "$include: file://a.yaml"}),
    "broken file": in_toml('"file://a.yaml"', "a.yaml is not valid YAML", {"a.yaml": 'A: "hunter2'}),
    "broken TOML": in_toml("hunter2", "is not valid TOML at line 4"),
    "repeated key": in_yaml("A: hunter2\nA: 2", "line 8: a key is repeated"),
    "two documents": in_toml('"file://a.yaml"', "is not one valid YAML 1.2 document", {"a.yaml": "A: 1\n---\nA: 2"}),
    "impossible date": in_yaml("A: 2024-13-45", "is not one valid YAML 1.2 document"),
    "section that is no table": Form({"samconfig.yaml": "version: 0.1\ndefault:\n  deploy: hunter2"}, "deploy section of default is not a table"),
    "list of environments": Form({"samconfig.yaml": "- default"}, "is not a mapping of environments"),
    "samconfig.json": Form({"samconfig.json": '{"version": 0.1}'}, "is not a .toml, .yaml or .yml file"),
}  # fmt: skip

# The SAM CLI accepts these, but not with the values that the author meant, or with values that cannot be read here.
NOT_READ = {
    "AWS CLI's form": in_toml('"file://a.yaml"', "AWS CLI's or CodePipeline's form", {"a.yaml": "- {ParameterKey: A, ParameterValue: hunter2}"}),
    "CodePipeline's form": in_yaml("Parameters: {A: hunter2}", "AWS CLI's or CodePipeline's form"),
    "file outside the project": in_toml('"file://../a.yaml"', "includes a file outside the project"),
    "tag": in_yaml("A: !hunter2 x", "a tag that is unknown"),
}  # fmt: skip
