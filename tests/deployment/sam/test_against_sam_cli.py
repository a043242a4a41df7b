"""Compares how `samconfig` files are read here with the results of the SAM CLI's own parser."""

import json
import os
import random
import subprocess
import sys

import pytest

from tests.support import sam_parser
from tests.support.git import write_files
from tests.support.sam_forms import ACCEPTED, REJECTED, read_values, toml_config, yaml_config

pytestmark = pytest.mark.tools

# The SAM CLI pins cfn-lint and much else, so it is installed separately, with only its parser's dependencies.
PACKAGES = ("aws-sam-cli==1.170.0", "click==8.1.8", "ruamel.yaml==0.19.1", "tomlkit==0.15.1")
STARTS = ("", "A=", "A=", "ParameterKey=A,ParameterValue=", "B=1 ParameterKey='A',ParameterValue=")
# The SAM CLI's time doubles with each character after a quote that is not closed.
LONGEST_END = 14
PIECES = (
    *(" A=", " B=", "C=", ' "A"='),
    *("x", "1", "é", " ", " ", '"', '"', "'", "'", "\\", "\\ ", "=", ",", "\n", "\t", "_", '"a b"'),
)
SCALARS = ("0", "1", "7", "9", "0", ".", "_", "-", "+", "e", "x", "o", "b", ":1", "no", "True", "~", ".inf")


@pytest.fixture(scope="module")
def read_with_sam(tmp_path_factory):
    target = tmp_path_factory.mktemp("sam")
    install = ["pip", "install", "--quiet", "--no-deps", "--python", sys.executable, "--target", target]
    subprocess.run([sys.executable, "-m", "uv", *install, *PACKAGES], check=True)
    settings = {"SAM_CLI_TELEMETRY": "0", "AWS_EC2_METADATA_DISABLED": "true", "PYTHONUTF8": "1"}

    def read(folders):
        """Return the values for each folder, or None where the SAM CLI rejects the configuration."""
        done = subprocess.run(
            [sys.executable, "-S", sam_parser.__file__],
            input=json.dumps([str(folder) for folder in folders]),
            env=os.environ | settings | {"PYTHONPATH": str(target)},
            stdout=subprocess.PIPE,
            text=True,
            check=True,
            timeout=120,
        )
        return json.loads(done.stdout)

    return read


def test_the_table_of_forms_has_the_values_of_the_sam_cli(read_with_sam, tmp_path):
    forms = [*ACCEPTED.items(), *REJECTED.items()]
    folders = [tmp_path / str(number) for number in range(len(forms))]
    for folder, (_, form) in zip(folders, forms, strict=True):
        write_files(folder, form.files)
    expected = [(name, form.expected if isinstance(form.expected, dict) else None) for name, form in forms]
    assert [
        (name, values) for (name, _), values in zip(forms, read_with_sam(folders), strict=True)
    ] == expected


def generated(chooser):
    def text(pieces, most):
        return "".join(chooser.choices(pieces, k=chooser.randint(1, most)))

    string = json.dumps(chooser.choice(STARTS) + text(PIECES, 10)[:LONGEST_END])
    value = json.dumps(text(PIECES, 4))
    yield {"samconfig.toml": toml_config(string)}
    yield {"samconfig.toml": toml_config(f'[{{A = {value}}}, {{"$include" = {string}}}]')}
    yield {"samconfig.yaml": yaml_config(f"- {string}\n- D: {text(SCALARS, 4)}\n  E: [{value}]")}


def test_generated_strings_are_read_as_the_sam_cli_reads_them(read_with_sam, tmp_path):
    chooser = random.Random(1)
    cases = [files for _ in range(300) for files in generated(chooser)]
    folders = [tmp_path / str(number) for number in range(len(cases))]
    ours = [read_values(folder, files) for folder, files in zip(folders, cases, strict=True)]
    theirs = read_with_sam(folders)
    differences = [
        (files, one, other)
        for files, one, other in zip(cases, ours, theirs, strict=True)
        if (one if isinstance(one, dict) else None) != other
    ]
    assert differences == []
    assert len(cases) / 10 < theirs.count(None) < len(cases) / 2, "both outcomes must be common"
