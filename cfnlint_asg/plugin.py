"""The cfn-lint rule classes. They must not be visible in any other file that cfn-lint loads."""

from cfnlint_asg.cfn_lint_adapter.rule_adapter import rule_classes

globals().update(rule_classes())
