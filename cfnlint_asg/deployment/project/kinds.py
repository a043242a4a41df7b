"""What a file can be to a deployment, told from its text without parsing it."""

import posixpath
import re
from enum import Flag, auto

from cfnlint_asg.deployment.parameter_words import CONFIG, GIT_SYNC_KEY
from cfnlint_asg.inputs.recognition import NESTING_TYPES, can_reach_group, has_usual_suffix, is_template

ASSEMBLY = "manifest.json"
SAM_SUFFIXES = (".toml", ".yaml", ".yml")
SAM_CONFIGS = tuple(f"samconfig{suffix}" for suffix in (*SAM_SUFFIXES, ".json"))
"""In the order in which SAM looks for them. It does not read the last, which a user has to be told."""

_GIT_SYNC = rf"""(?m)(^|[{{,]\s{{0,99}}(?=")) ?["']?{GIT_SYNC_KEY}["']? {{0,9}}:"""


class FileKind(Flag):
    TEMPLATE = auto()
    REACHES_GROUP = auto()
    NESTS = auto()
    INCLUDES = auto()
    IMPORTS = auto()
    EXPORTS = auto()
    DECLARES = auto()


_WORDS = {
    FileKind.NESTS: tuple(NESTING_TYPES),
    FileKind.INCLUDES: ("AWS::Include",),
    FileKind.IMPORTS: ("ImportValue", "GetStackOutput"),
    FileKind.EXPORTS: ("Export",),
}


def is_sam_config(name: str) -> bool:
    """Also one for `--config-file`, such as `samconfig-prod.toml`."""
    base = posixpath.basename(name)
    return base in SAM_CONFIGS or (base.startswith("samconfig") and base.endswith(SAM_SUFFIXES))


def may_matter(name: str) -> bool:
    return has_usual_suffix(name) or posixpath.basename(name) == CONFIG or is_sam_config(name)


def kind_of(name: str, text: str) -> FileKind:
    base = posixpath.basename(name)
    if (
        base == CONFIG
        or is_sam_config(name)
        or (base == ASSEMBLY and re.search('"(aws:cloudformation|cdk):', text))
    ):
        return FileKind.DECLARES
    if not is_template(text):
        is_git_sync = GIT_SYNC_KEY in text and re.search(_GIT_SYNC, text)
        return (
            FileKind.DECLARES
            if is_git_sync
            else FileKind.REACHES_GROUP
            if can_reach_group(text)
            else FileKind(0)
        )
    kind = FileKind.TEMPLATE | (FileKind.REACHES_GROUP if can_reach_group(text) else FileKind(0))
    for member, words in _WORDS.items():
        if any(word in text for word in words):
            kind |= member
    return kind
