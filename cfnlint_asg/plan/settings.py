"""What the user has said about the deployment, read and checked."""

import re
from typing import Any, NamedTuple

from cfnlint_asg.cloudformation.scenarios.session import Session
from cfnlint_asg.cloudformation.syntax import as_dict
from cfnlint_asg.cloudformation.trail import Trail
from cfnlint_asg.cloudformation.values.inputs import PSEUDO_PARAMETERS, REGION
from cfnlint_asg.cloudformation.values.template import Template
from cfnlint_asg.deployment.parameters import Parameters, parse_parameters, read_parameter_file
from cfnlint_asg.inputs import InputError
from cfnlint_asg.inputs.live_groups import LOGICAL_ID_TAG, LiveGroups, read_live_groups


class Settings(NamedTuple):
    parameters: Parameters
    typed_parameters: list[str]
    """The names given on the command line. A file may hold parameters of other templates too."""
    region: str | None
    capacities: dict[str, int]
    live: LiveGroups | None
    ignored: list[str]

    def template(self, body: dict[Any, Any], trail: Trail) -> Session:
        declared = dict(as_dict(body.get("Parameters")))
        for name in declared.keys() & {name for name, value in self.parameters.items() if value is None}:
            declared[name] = {
                key: value for key, value in as_dict(declared[name]).items() if key != "Default"
            }
        supplied = {name: value for name, value in self.parameters.items() if value is not None}
        return Session(
            Template.of({**body, "Parameters": declared}, supplied),
            supplied,
            [self.region] if self.region else [],
            trail,
        )

    def capacity(self, *logical_ids: str) -> int | None:
        """A group's live size, under its new or its old logical id."""
        given = [self.capacities[name] for name in logical_ids if name in self.capacities]
        if given or self.live is None:
            return given[0] if given else None
        found = [group for group in self.live.groups if group.tag(LOGICAL_ID_TAG) in logical_ids]
        sizes = {int(size) for group in found if (size := group.data.get("DesiredCapacity")) is not None}
        if len(sizes) > 1:
            raise InputError(
                self.live.source,
                f"{len(found)} groups of different sizes have the logical id {logical_ids[0]}; "
                f"list one stack's groups only, or give --capacity {logical_ids[0]}=N",
            )
        return sizes.pop() if sizes else None


def read_settings(
    *,
    parameters: list[str],
    parameter_file: str | None,
    region: str | None,
    capacities: list[str],
    groups_file: str | None,
    ignored: list[str],
) -> Settings:
    if region is not None and not re.fullmatch(PSEUDO_PARAMETERS[REGION], region):
        raise InputError("--region", f"'{region}' is not a region such as eu-west-1")
    typed = parse_parameters(parameters, "--parameters")
    return Settings(
        parameters={**(read_parameter_file(parameter_file) if parameter_file is not None else {}), **typed},
        typed_parameters=list(typed),
        region=region,
        capacities=dict(map(_capacity, capacities)),
        live=read_live_groups(groups_file) if groups_file is not None else None,
        ignored=ignored,
    )


def _capacity(argument: str) -> tuple[str, int]:
    match = re.fullmatch(r"([^=]+)=([0-9]{1,9})", argument)
    if match is None:
        raise InputError("--capacity", f"'{argument}' is not LOGICAL_ID=N; name templates before this option")
    return match[1], int(match[2])
