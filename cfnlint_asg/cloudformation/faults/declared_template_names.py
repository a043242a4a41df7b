"""Determines which names a template declares, or may gain from a transform, an include or a preprocessor."""

from typing import Any

from cfnlint_asg.cloudformation.raw_template_inspection import as_dict, text_of
from cfnlint_asg.cloudformation.values.deployment_inputs import DERIVED_FROM_REGION, PSEUDO_PARAMETERS
from cfnlint_asg.cloudformation.values.parsed_template import LANGUAGE_EXTENSIONS, Template, transforms_of

_PSEUDO_PARAMETERS = {*PSEUDO_PARAMETERS, "AWS::NoValue", *DERIVED_FROM_REGION}
_SECTIONS = (
    "AWSTemplateFormatVersion",
    "Description",
    "Metadata",
    "Parameters",
    "Rules",
    "Mappings",
    "Conditions",
    "Transform",
    "Resources",
    "Outputs",
    "Hooks",
)
_PREPROCESSOR_SECTIONS = ("Rain", "Constants", "Packages", "Modules")
_SAM = "AWS::Serverless"
# The logical id of a resource that SAM generates has one of these prefixes, or contains the logical id of the
# resource that it was generated for.
_SAM_PREFIXES = ("Serverless", "CodeDeployServiceRole", "ApiGatewayDomainName", "RecordSetGroup")


def is_directive(key: Any) -> bool:
    """Return whether a key is for a preprocessor, such as `!Rain::Embed` or cfn-include's `Fn::Include`."""
    name = str(key).removeprefix("Fn::")
    return name.lower() == "include" or name.startswith("Rain::")


def is_expanding_key(key: Any) -> bool:
    """Return whether a key expands into other entries, as an include or a loop does."""
    return str(key).startswith("Fn::") or is_directive(key)


class TemplateDeclaredNames:
    """The names that a template declares, allowing for those that transforms and includes may add."""

    def __init__(self, template: Template) -> None:
        self._template = template
        body, transforms = template.body, transforms_of(template.body)
        self.has_extensions = LANGUAGE_EXTENSIONS in transforms
        self.has_sam = any(name.startswith(_SAM) for name in transforms)
        self._may_gain_sections = (
            template.includes_sections or "Modules" in body or any(map(is_expanding_key, body))
        )
        self._resources = as_dict(body.get("Resources"))
        self._expanded = [name for name, node in self._resources.items() if self.is_expanded(node)]

    def is_expanded(self, resource: Any) -> bool:
        """Return whether SAM or a module replaces this resource with other resources."""
        kind = text_of(as_dict(resource).get("Type"))
        return kind is None or kind.endswith("::MODULE") or (self.has_sam and kind.startswith(_SAM))

    def lacks_sam(self, kind: Any) -> bool:
        """Return whether a resource type needs the SAM transform, and the template certainly lacks it."""
        return str(kind).startswith(f"{_SAM}::") and not (self.has_sam or self._may_gain_sections)

    def is_section(self, key: Any) -> bool:
        is_known = key in _SECTIONS or key in _PREPROCESSOR_SECTIONS or is_expanding_key(key)
        return is_known or (self.has_sam and key == "Globals")

    def may_declare(self, name: str, *sections: str) -> bool:
        """Return False only if the name is certainly not declared in any of these sections."""
        if "Parameters" in sections and name in _PSEUDO_PARAMETERS:
            return True
        entries = [as_dict(self._template.body.get(section)) for section in sections]
        if any(name in declared for declared in entries):
            return True
        return self._may_be_generated(name) or any(
            is_expanding_key(key) for declared in entries for key in declared
        )

    def _may_be_generated(self, name: str) -> bool:
        is_placeholder = name.startswith(("Rain::", "Const::")) or (self.has_extensions and "{" in name)
        is_from_sam = self.has_sam and name.startswith(_SAM_PREFIXES)
        is_from_expansion = name not in self._resources and any(one in name for one in self._expanded)
        return self._may_gain_sections or is_placeholder or is_from_sam or is_from_expansion
