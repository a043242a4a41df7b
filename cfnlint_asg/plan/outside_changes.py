"""Notes on what can change a group although its own properties have not changed."""

from collections.abc import Iterator
from typing import Any

from cfnlint_asg.cloudformation.remark import Remark
from cfnlint_asg.cloudformation.scenarios.session import Session
from cfnlint_asg.cloudformation.syntax import functions_in, names_in
from cfnlint_asg.cloudformation.values.template import Template
from cfnlint_asg.model.attachments import LifecycleHook, ScalingPolicy, ScheduledAction, WarmPool
from cfnlint_asg.model.launch.sources import SOURCE_TYPES
from cfnlint_asg.plan.remarks import AttachmentChange, Note


def attachment_notes(before: Template, after: Template, edited: set[str], group: str) -> list[Remark]:
    changed = {
        name
        for template in (before, after)
        for kind in (LifecycleHook, ScalingPolicy, ScheduledAction, WarmPool)
        for name in template.of_type(kind.TYPE)
        if name in edited and group in names_in(template.properties_of(name))
    }

    def change_of(name: str) -> Remark:
        if name not in before.resources:
            return AttachmentChange.ADDED(name)
        return AttachmentChange.EDITED(name) if name in after.resources else AttachmentChange.REMOVED(name)

    return [Note.ATTACHMENTS_CHANGE(tuple(map(change_of, sorted(changed))))] if changed else []


def lookup_notes(session: Session, group: str, assumed_defaults: set[str]) -> Iterator[Remark]:
    """What is looked up again at each deployment. Read from the template as written, it adds no scenario."""
    template = session.template
    properties = template.properties_of(group)
    sources = [name for name in sorted(names_in(properties)) if template.type_of(name) in SOURCE_TYPES]
    nodes = [properties, *map(template.properties_of, sources)]
    names = sorted(names_in(nodes))
    if from_ssm := [
        (declared.name, None if declared.secret else declared.ssm_name)
        for declared in map(session.inputs.get, names)
        if declared and declared.from_ssm
    ]:
        yield Note.READ_FROM_SSM(*from_ssm)
    yield from (Note.DEFAULT_IN_ONE_VERSION(name) for name in names if name in assumed_defaults)
    texts = list(_texts(nodes))
    if any("{{resolve:" in text for text in texts):
        yield Note.DYNAMIC_REFERENCE()
    if any(text.startswith("resolve:ssm:") for text in texts):
        yield Note.IMAGE_ALIAS()
    if template.macros or any(function == "Fn::Transform" for function, _ in functions_in(nodes)):
        yield Note.MACRO_MAY_VARY()


def _texts(node: Any) -> Iterator[str]:
    if isinstance(node, str):
        yield node
    elif isinstance(node, dict | list):
        for child in node.values() if isinstance(node, dict) else node:
            yield from _texts(child)
