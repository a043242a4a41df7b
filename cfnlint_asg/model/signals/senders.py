"""Whether something other than the group's own start-up scripts may signal it."""

from cfnlint_asg.model.group import Group
from cfnlint_asg.model.launch import LaunchConfiguration, LaunchTemplate
from cfnlint_asg.model.signals.boot import boot_of, metadata_text
from cfnlint_asg.model.signals.mentions import resource_text, text_in
from cfnlint_asg.model.signals.words import mentions_signal
from cfnlint_asg.resolve.template import Template

_MACHINES = (LaunchConfiguration.TYPE, LaunchTemplate.TYPE, Group.TYPE, "AWS::EC2::Instance")
# These may run code that the template does not show.
_CODE_RUNNERS = (
    "AWS::Lambda::Function",
    "AWS::Serverless::",
    "AWS::StepFunctions::StateMachine",
    "AWS::ECS::TaskDefinition",
    "AWS::CodeBuild::Project",
    "AWS::CodeDeploy::DeploymentGroup",
    "AWS::CloudFormation::Stack",
    "AWS::CloudFormation::CustomResource",
    "AWS::SSM::Association",
    "Custom::",
)


def _possible_senders(template: Template) -> list[str]:
    """The resources that mention a signal. A permission counts only if some code could use it."""
    runs_code = any(resource["Type"].startswith(_CODE_RUNNERS) for resource in template.resources.values())
    return [
        name
        for name, resource in template.resources.items()
        if (runs_code or not resource["Type"].startswith("AWS::IAM::"))
        and mentions_signal(template.fact(resource_text, name))
    ]


def _inputs_mention_signal(template: Template) -> bool:
    defaults = [entry.get("Default") for entry in template.parameters.values() if isinstance(entry, dict)]
    return mentions_signal(
        text_in([defaults, list(template.supplied.values()), template.body.get("Mappings")])
    )


def others_may_signal(group: Group) -> bool:
    """Another machine's scripts count only if they name the group: a signal carries its instance's id."""
    template, boot = group.template, boot_of(group)
    if not template.shows_all_resources or template.fact(_inputs_mention_signal):
        return True
    own = {group.name, *(source.name for source in boot.sources), *boot.init_owners}
    if any("fn::transform" in template.fact(metadata_text, name) for name in own):
        return True
    return any(
        template.type_of(name) not in _MACHINES or _names(template.fact(resource_text, name), group.name)
        for name in template.fact(_possible_senders)
        if name not in own
    )


def _names(text: str, name: str) -> bool:
    """Whether the name stands in the text as a whole word."""
    pieces = f" {text} ".split(name.lower())
    sides = zip(pieces, pieces[1:], strict=False)  # noqa: RUF007
    return any(not before[-1:].isalnum() and not after[:1].isalnum() for before, after in sides)
