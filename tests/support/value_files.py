"""Writes a stack's parameter values in each file format that teams use.

Each format is a function that returns a mapping from file names to the text to add to those files.
"""

import json
import posixpath

import yaml


def _pairs(stack, separator):
    return separator.join(f"{name}={value}" for name, value in stack.values.items())


def _config_entry(stack):
    return f'[[stack]]\nname = "{stack.name}"\ntemplate = "{stack.template}"\n'


def _config(stack):
    values = "".join(f'{name} = "{value}"\n' for name, value in stack.values.items())
    return {"cfn-asg.toml": f"{_config_entry(stack)}[stack.parameters]\n{values}\n"}


def _config_with_file(stack):
    files = _aws_cli(stack)
    return files | {"cfn-asg.toml": f'{_config_entry(stack)}parameter-file = "{next(iter(files))}"\n\n'}


def _samconfig(stack):
    folder, template = posixpath.split(stack.template)
    options = f'stack_name = "{stack.name}"\ntemplate_file = "{template}"\n'
    options += f'parameter_overrides = "{_pairs(stack, " ")}"\n' if stack.values else ""
    return {f"{folder}/samconfig.toml": f"[{stack.name}.deploy.parameters]\n{options}\n"}


def _aws_cli(stack, indent=2):
    entries = [{"ParameterKey": name, "ParameterValue": value} for name, value in stack.values.items()]
    return {f"parameters/{stack.name}.json": json.dumps(entries, indent=indent)}


def _code_pipeline(stack):
    return {f"pipeline/{stack.name}.json": json.dumps({"Parameters": stack.values}, indent=2)}


def _dotenv(stack):
    return {f".env.{stack.name}": _pairs(stack, "\n") + "\n"}


def _sceptre(stack):
    document = {"template": {"path": stack.template}, "parameters": stack.values}
    return {f"config/{stack.name}.yaml": yaml.safe_dump(document)}


def _workflow(stack, separator=",\n            "):
    text = f"""on: push
jobs:
  deploy:
    runs-on: ubuntu-latest
    steps:
      - uses: aws-actions/aws-cloudformation-github-deploy@v1
        with:
          name: {stack.name}
          template: {stack.template}
          parameter-overrides: >-
            {_pairs(stack, separator)}
"""
    return {f".github/workflows/{stack.name}.yml": text}


def _shell_script(stack, separator=" \\\n  "):
    command = f"aws cloudformation deploy --stack-name {stack.name} --template-file {stack.template}"
    overrides = f" --parameter-overrides{separator}{_pairs(stack, separator)}" if stack.values else ""
    return {f"deploy-{stack.name}.sh": f"#!/bin/sh\n{command}{overrides}\n"}


DECLARING = {"cfn-asg.toml": _config, "declared file": _config_with_file, "samconfig": _samconfig}
ON_ONE_LINE = {
    "workflow, on one line": lambda stack: _workflow(stack, ","),
    "shell script, on one line": lambda stack: _shell_script(stack, " "),
}
"""In these forms one changed line names every parameter, and the planner does not parse the file."""
FORMS = {
    **DECLARING,
    **ON_ONE_LINE,
    "AWS CLI": _aws_cli,
    "AWS CLI, on one line": lambda stack: _aws_cli(stack, None),
    "CodePipeline": _code_pipeline,
    ".env": _dotenv,
    "Sceptre": _sceptre,
    "workflow": _workflow,
    "shell script": _shell_script,
}
