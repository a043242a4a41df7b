"""Says whether a launch template or launch configuration has a public image in some scenario."""

from collections.abc import Callable

from cfnlint_asg.model.group import Group
from cfnlint_asg.model.launch.sources import LaunchSource
from cfnlint_asg.model.machine.image import Image
from cfnlint_asg.model.machine.launches import names_public_parameter


def may_run_on(group: Group, source: LaunchSource, fits: Callable[[Image], object]) -> bool:
    """To be deleted: read `launch.public_image` or `source_image(source)` instead."""
    return names_public_parameter(group)
