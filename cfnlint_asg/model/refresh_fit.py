"""How the rest of a group suits an instance refresh: what holds a batch back, and what is unsupported."""

from collections.abc import Iterable, Iterator

from cfnlint_asg.cloudformation.values.partly_known import holds_items
from cfnlint_asg.cloudformation.values.value import Value
from cfnlint_asg.model.group import Group
from cfnlint_asg.model.launch.settings import OVERRIDE_KEYS, Launch, LaunchTemplate, TemplateReference
from cfnlint_asg.model.limits.mistakes import unless_misspelt
from cfnlint_asg.model.policies.refresh import InstanceRefresh


def relies_on_warmup(group: Group, refresh: InstanceRefresh) -> bool:
    """Certainly no alarm, load balancer health check or launch hook holds the next batch back."""
    return refresh.alarms.absent and group.uses_balancer_health is False and group.has_launch_hook is False


def template_with_image_alias(group: Group) -> LaunchTemplate | None:
    """A launch template whose `resolve:ssm:` image some instances certainly launch from."""
    launch = group.launch
    if launch.overrides.has_items is False:
        references: Iterable[TemplateReference | None] = [launch.main_reference]
    else:
        references = map(launch.reference_of, overrides_without_image(launch))
    targets = (reference.target for reference in references if reference)
    return next((target for target in targets if target and target.has_image_alias), None)


def has_requirements_override(launch: Launch) -> bool:
    """One that has an `InstanceType` as well is a fault of its own, and may be meant as either."""
    overrides = launch.overrides.each("InstanceRequirements")
    return any(one["InstanceRequirements"].is_map and one["InstanceType"].absent for one in overrides)


def overrides_without_image(launch: Launch) -> Iterator[Value]:
    for override in launch.overrides.each():
        if unless_misspelt(override, "ImageId", OVERRIDE_KEYS).absent:
            yield override


def largest_weight(launch: Launch) -> int:
    """Among the weights that are known. An instance without one counts as 1."""
    return max((weight.integer or 1 for weight in launch.weights()), default=1)


def is_behind_elastic_load_balancer(group: Group) -> bool:
    """Narrower than `Group.balanced`, which counts VPC Lattice too."""
    properties = group.properties
    if holds_items(properties["TargetGroupARNs"]) or holds_items(properties["LoadBalancerNames"]):
        return True
    return any(source["Type"].text in ("elb", "elbv2") for source in properties["TrafficSources"].each())
