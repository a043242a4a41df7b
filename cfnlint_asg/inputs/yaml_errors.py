"""Describes YAML syntax errors without quoting the file.

PyYAML's own messages can quote a tag, an escape or a character, which could be part of a secret.
"""

import re

import yaml

from cfnlint_asg.inputs.source_spans import LINE_BREAK

_QUOTE_IT = "quote a value that starts with"
# The first pattern that matches the error's context and problem is used. The patterns cover the wording of
# both libyaml and the pure Python parser.
_CAUSES = {
    "directive|YAML document": f"a directive is malformed; {_QUOTE_IT} %",
    r"\btag\b": f"a tag is malformed; {_QUOTE_IT} !",
    "an (alias|anchor)": f"an anchor or alias is malformed; {_QUOTE_IT} & or *",
    "escape|hexdecimal": "a backslash in double quotes starts no valid escape",
    "quoted scalar": "a quote is not closed",
    "tab character": "the indentation has a tab",
    "block scalar": "a block of text has more after its | or >, or is wrongly indented",
    "cannot start any token": "a key or value starts with a character that needs quotes",
    "simple key": "a key has no colon, or a line is wrongly indented",
    "mapping (values|keys) are not allowed": "a key is not allowed here; check the indentation, "
    "or quote a value that holds a colon",
    "sequence entries are not allowed": "a list item is not allowed here",
    "flow sequence": "a , or ] is missing",
    "flow mapping": "a , or } is missing",
    "node content": "a value is missing",
    "block mapping": "a key is expected; check the indentation and the quotes",
    "block collection": "a list item is expected; check the indentation and the quotes",
    "document start": "more text follows the end of the document",
}
_HINTS = {
    r"^ *\t": "YAML is indented with spaces, not tabs",
    "\u00a0": "there is a no-break space on this line or the one before",
    "^```": "remove the Markdown fence",
}


class YamlStructureError(yaml.MarkedYAMLError):
    """A YAML error raised by this package. Its `problem` quotes nothing from the file."""


def describe(error: yaml.YAMLError, text: str) -> str:
    if not isinstance(error, yaml.MarkedYAMLError) or error.problem_mark is None:
        found = yaml.reader.Reader.NON_PRINTABLE.search(text)
        place = f"line {len(LINE_BREAK.findall(text, 0, found.start())) + 1}: " if found else ""
        return f"{place}a character is not allowed in YAML"
    number = error.problem_mark.line
    nearby = "\n".join(LINE_BREAK.split(text, number + 1)[max(number - 1, 0) : number + 1])
    hints = [hint for pattern, hint in _HINTS.items() if re.search(pattern, nearby, re.MULTILINE)]
    return "; ".join((f"line {number + 1}: {_cause(error)}", *hints))


def _cause(error: yaml.MarkedYAMLError) -> str:
    if isinstance(error, YamlStructureError):
        return str(error.problem)
    words = f"{error.context} {error.problem}".partition(", but ")[0]
    return next((cause for sign, cause in _CAUSES.items() if re.search(sign, words)), "the syntax is wrong")
