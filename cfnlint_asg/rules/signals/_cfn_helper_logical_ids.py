"""Checks the logical ids that boot scripts pass to `cfn-signal`, `cfn-init` and `cfn-hup`."""

from cfnlint_asg.cloudformation.raw_template_inspection import has_unanalyzable_parts
from cfnlint_asg.cloudformation.values.parsed_template import INIT_KEY
from cfnlint_asg.model.boot.boot_scripts import metadata_text
from cfnlint_asg.model.group import Group
from cfnlint_asg.userdata.script_syntax_nodes import ScriptCommand, has_word, is_unknown


def logical_id_in(text: str | None) -> str | None:
    """Return the text if it can be meant as a logical id, and not as a placeholder such as `__GROUP__`."""
    if not text or not text.isascii() or not text.replace("-", "").replace("_", "").isalnum():
        return None
    return None if text.startswith("_") or ("_" in text and text.isupper()) else text


def may_be_placeholders(targets: set[str], real_id: str, commands: list[ScriptCommand]) -> bool:
    """Return whether a command such as `sed` may replace one of the targets with the real logical id."""
    lines = [" ".join(word.text for word in command.words).partition("cfn-")[0] for command in commands]
    edits = [line for line in lines if any(editor in line.lower() for editor in ("sed ", "perl ", "replace"))]
    in_variable = any(line.rpartition("=")[2].strip() in targets for line in lines)
    return any(
        any(target in line for target in targets)
        or has_word(line, real_id)
        or (in_variable and is_unknown(line))
        for line in edits
    )


def why_init_is_missing(group: Group, name: str) -> str | None:
    """Return a clause that says why the named resource has no `cfn-init` metadata in any scenario."""
    template = group.template
    if not template.shows_all_resources:
        return None
    if name not in template.resources:
        return "which this stack does not create"
    text = metadata_text(group, name)
    may_have = (
        INIT_KEY.lower() in text
        or has_unanalyzable_parts(text)
        or "Fn::Transform" in template.resources[name]
    )
    return None if may_have else f"which has no {INIT_KEY} metadata"
