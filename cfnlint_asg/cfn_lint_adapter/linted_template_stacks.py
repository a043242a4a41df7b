"""Builds the stacks for cfn-lint's template, with the parameter values and regions given to cfn-lint."""

import os
from typing import Any

from cfnlint_asg.cfn_lint_adapter.cfn_lint_internals import configuration_names_regions
from cfnlint_asg.cfn_lint_adapter.untransformed_template import as_written
from cfnlint_asg.cloudformation.raw_template_inspection import as_dict
from cfnlint_asg.cloudformation.values.deployment_inputs import parameter_texts
from cfnlint_asg.deployment.stack import Stack
from cfnlint_asg.inputs.template_detection import NESTING_TYPES
from cfnlint_asg.inputs.template_file import TemplateFile


def stacks_of(cfn: Any) -> list[Stack]:
    """Return a stack for each set of parameter values, and the nested stacks of those stacks."""
    file, regions = TemplateFile.of_marked(str(cfn.filename), as_dict(as_written(cfn))), _stated_regions(cfn)
    roots = [Stack(file, parameters, regions) for parameters in _parameter_sets(cfn)]
    template = roots[0].template
    if NESTING_TYPES.keys().isdisjoint(template.names_by_type) and not template.is_from_cdk:
        return roots
    from cfnlint_asg.cfn_lint_adapter.nested_stack_loading import with_project  # most templates stand alone

    return with_project(roots, cfn.filename)


def _parameter_sets(cfn: Any) -> list[dict[str, str]]:
    """Return at least one set. cfn-lint accepts parameter values from version 1.37.0 on."""
    sets = getattr(cfn.context, "parameter_sets", None) or []
    return [parameter_texts(entry.parameters) for entry in sets] or [{}]


def _stated_regions(cfn: Any) -> tuple[str, ...]:
    """Return the regions that the user named. cfn-lint fills in a region when the user names none."""
    regions = tuple(cfn.regions)
    filled_in = os.environ.get("AWS_REGION", os.environ.get("AWS_DEFAULT_REGION", "us-east-1"))
    return regions if regions != (filled_in,) or configuration_names_regions() else ()
