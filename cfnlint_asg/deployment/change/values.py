"""The parameter values of a root in each version."""

from dataclasses import replace

from cfnlint_asg.cloudformation.syntax import as_dict
from cfnlint_asg.cloudformation.values.inputs import Input
from cfnlint_asg.deployment.nesting.children import default_of
from cfnlint_asg.deployment.parameters import Given
from cfnlint_asg.deployment.stack import Stack
from cfnlint_asg.inputs.template_file import TemplateFile


def as_deployed(old: Given, new: Given) -> Given:
    """The new values, where what they leave out keeps its old one, as in `aws cloudformation deploy`."""
    given = {name: value for name, value in new.values.items() if value is not None or name not in old.values}
    sources = {name: new.sources[name] for name in given}
    return Given({**old.values, **given}, sources, region=new.region or old.region)


def aligned_values(old: Stack, new: Stack) -> tuple[Stack, Stack]:
    """A value that only one version gives has its default in the other. Without a default, it is kept."""
    before, after = dict(old.parameters), dict(new.parameters)
    for name in before.keys() - after.keys():
        default = default_of(as_dict(new.file.body.get("Parameters")).get(name))
        after[name] = before[name] if default is None else default
    for name in after.keys() - before.keys():
        before[name] = default_of(as_dict(old.file.body.get("Parameters")).get(name))
    for name in (name for name, value in after.items() if value is None):
        after[name] = before[name]  # UsePreviousValue
    regions = new.regions or old.regions
    return replace(old, parameters=before, regions=regions), replace(new, parameters=after, regions=regions)


def with_resolved(old: TemplateFile, given: Given, new: TemplateFile) -> tuple[TemplateFile, Given]:
    """A new version that no longer looks in SSM is compared with what that held at the last deployment."""
    declared, values = dict(as_dict(old.body.get("Parameters"))), dict(given.values)
    for name in given.resolved.keys() & declared.keys():
        was, now = (Input(name, as_dict(as_dict(one.body.get("Parameters")).get(name))) for one in (old, new))
        if was.from_ssm and not now.from_ssm:
            kind = "CommaDelimitedList" if was.is_list else "String"
            declared[name], values[name] = {"Type": kind, "NoEcho": was.secret}, given.resolved[name]
    if values == given.values:
        return old, given
    return old._replace(body={**old.body, "Parameters": declared}), given._replace(values=values)
