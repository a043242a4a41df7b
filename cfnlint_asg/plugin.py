"""The cfn-lint rule classes. They must be visible in no other file that the host walks."""

from cfnlint_asg.host.adapter import rule_classes

globals().update(rule_classes())
