"""The cfn-lint rule classes. They must be visible in no other file that the host walks."""

from cfnlint_asg.host.adapter import rule_classes
from cfnlint_asg.rules.catalogue import lint_rules

globals().update(rule_classes(lint_rules()))
