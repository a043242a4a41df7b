"""How the rest of a group suits an instance refresh: what holds a batch back, and what is unsupported."""

from collections.abc import Iterator

from cfnlint_asg.model.group import Group
from cfnlint_asg.model.launch import Launch, LaunchTemplate, TemplateReference
from cfnlint_asg.model.refresh import InstanceRefresh
from cfnlint_asg.model.rejected import has_stray_key_like
from cfnlint_asg.resolve.values import Value


def relies_on_warmup(group: Group, refresh: InstanceRefresh) -> bool:
    """Certainly no alarm, load balancer health check or launch hook holds the next batch back."""
    return refresh.alarms.absent and group.uses_balancer_health is False and group.has_launch_hook is False


def template_with_image_alias(group: Group) -> LaunchTemplate | None:
    """A launch template whose `resolve:ssm:` image some instances certainly launch from."""
    targets = (reference.target for reference in _image_sources(group))
    return next((target for target in targets if target and target.has_image_alias), None)


def _image_sources(group: Group) -> Iterator[TemplateReference]:
    launch = group.launch
    main = launch.main_reference
    if main and launch.overrides.has_items is False:
        yield main
    for override in launch.overrides.each():
        own = override["LaunchTemplateSpecification"]
        if override["ImageId"].absent and own.is_map:
            yield TemplateReference(group, own)
        elif override["ImageId"].absent and own.absent and main:
            yield main


def selects_by_attributes(launch: Launch) -> bool:
    return any(
        override["InstanceRequirements"].is_map for override in launch.overrides.each("InstanceRequirements")
    )


def overrides_without_image(launch: Launch) -> Iterator[Value]:
    for override in launch.overrides.each():
        if override["ImageId"].absent and not has_stray_key_like(override, "ImageId", ("ImageId",)):
            yield override


def largest_weight(launch: Launch) -> int:
    """Among the weights that are known. An instance without one counts as 1."""
    return max((weight.integer or 1 for weight in launch.weights()), default=1)


def is_behind_elastic_load_balancer(group: Group) -> bool:
    """Narrower than `Group.balanced`, which counts VPC Lattice too."""
    properties = group.properties
    if properties["TargetGroupARNs"].has_items or properties["LoadBalancerNames"].has_items:
        return True
    return any(source["Type"].text in ("elb", "elbv2") for source in properties["TrafficSources"].each())
