"""`cfn-lint-asg`: cfn-lint with the pack added."""

import sys

from cfnlint_asg.host.launcher import run_with_pack


def main() -> None:
    run_with_pack(sys.argv[1:])
