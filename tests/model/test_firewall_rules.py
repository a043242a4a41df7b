"""Tests whether a firewall rule's protocol and ports overlap a range of ports."""

import pytest

from cfnlint_asg.model.network.firewall_rules import TCP, PortRange
from tests.support.templates import group_of, group_template


@pytest.mark.parametrize(
    ("rule", "overlaps"),
    [
        ("tcp, 1, 80", True),
        ("6, 90, 100", True),
        ("tcp, 1, 79", False),
        ("tcp, 91, 100", False),
        ("tcp, !ImportValue port, 85", None),
        ("tcp, 85, !ImportValue port", None),
        ("udp, 80, 90", False),
        ("all, 0, 0", True),
        ("!ImportValue protocol, 80, 90", None),
    ],
)
def test_rule_overlaps_ports(rule, overlaps):
    settings = group_of(group_template(Context=f"[{rule}]")).properties["Context"].items()
    assert PortRange(TCP, 80, 90).overlaps_rule(*settings) is overlaps
