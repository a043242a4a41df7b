"""The `cfn-lint-asg` command, which runs cfn-lint with the Auto Scaling rules added."""

import glob
import os
import sys

from cfnlint_asg import __version__
from cfnlint_asg.cli.exceptions_to_exit_codes import run_and_exit
from cfnlint_asg.inputs.template_detection import is_template
from cfnlint_asg.inputs.text_file_reader import MAX_TEMPLATE_BYTES, decode_leniently, read_bytes

ONLY_TEMPLATES = "--only-templates"
_INTRODUCTION = f"""Run cfn-lint with the Auto Scaling rules added.
This command takes all of cfn-lint's arguments, and:

  {ONLY_TEMPLATES}   skip the files at the end of the command that are not templates

examples:
  cfn-lint-asg web.yaml
  cfn-lint-asg --include-checks=I --format=json web.yaml
  cfn-lint-asg --ignore-checks=W9514 < web.yaml
"""


def run(arguments: list[str]) -> int:
    # This import is slow. It is here so that Ctrl-C during the import does not print a traceback.
    from cfnlint_asg.cfn_lint_adapter import cfn_lint_internals, cfn_lint_launcher

    options = arguments[: arguments.index("--")] if "--" in arguments else arguments
    if {"-v", "--version"} & set(options):
        print(f"cfn-lint-asg {__version__} (cfn-lint {cfn_lint_launcher.CFN_LINT_VERSION})")
        return 0
    if {"-h", "--help"} & set(options):
        print(_INTRODUCTION)
    if ONLY_TEMPLATES in options:
        options, files = _split_off_files([argument for argument in arguments if argument != ONLY_TEMPLATES])
        if files and options and cfn_lint_internals.takes_a_value(options[-1]):
            options.append(files.pop(0))
        templates = [
            file for file in files if is_template(decode_leniently(read_bytes(file, MAX_TEMPLATE_BYTES)))
        ]
        if files and not templates:
            return 0
        # cfn-lint treats each file name as a glob pattern.
        arguments = [*options, "--", *map(glob.escape, templates)] if templates else options
    cfn_lint_launcher.run_with_pack(arguments)
    return 0


def _split_off_files(arguments: list[str]) -> tuple[list[str], list[str]]:
    """Separate the trailing file names from the options.

    pre-commit appends file names to the user's `args`, where an option that takes a list would consume them.
    """
    if "--" in arguments:
        return arguments[: arguments.index("--")], arguments[arguments.index("--") + 1 :]
    start = len(arguments)
    while start and os.path.isfile(arguments[start - 1]):
        start -= 1
    return arguments[:start], arguments[start:]


def main() -> None:
    run_and_exit("cfn-lint-asg", lambda: run(sys.argv[1:]))
