"""Finds the parameters and other names whose assigned value has changed in a text file of any format.

The file is searched line by line with regular expressions. It is never parsed.
"""

import posixpath
import re
from collections.abc import Iterable
from functools import cached_property
from itertools import islice

from cfnlint_asg.cloudformation.values.partly_known_strings import UNKNOWN_PART
from cfnlint_asg.inputs.file_paths_in_templates import mentioned_paths

_WORD = re.compile("[A-Za-z0-9]+")
_WORD_BREAK = "(?<=[a-z0-9])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])"
_COMMENT = ("#", "//")
# These limits apply only to following variables. Names are searched for in a file of any size.
_MAX_VARIABLE_CHAIN = 4
_MAX_SCRIPT_CHARACTERS = 200_000
_MAX_COMMAND_CHARACTERS = 1_000
_MAX_VALUES = 50

# The patterns in which a name counts as assigned. A single word such as Version occurs all over any program,
# so it counts only as a key. It does not count as the field of a structure, which can be recognised by the
# punctuation at the end of the line.
_ANYWHERE = r"(?<![A-Za-z0-9])NAME(?![A-Za-z0-9])"
_AFTER_KEY = r"(?i:key|name|variable)\W{1,5}NAME\b"
_NOT_A_FIELD = r"(?!.{0,200}[,;{)]$)"
_YAML_KEY = rf"^\s*NAME:{_NOT_A_FIELD}"
_KEY = rf"""["']NAME["']\]? *(?::|=(?!=))|(?<![\w.-])NAME(?: *[:?]?=(?!=)|:{_NOT_A_FIELD})|{_AFTER_KEY}"""
_ASSIGNMENT = r"""NAME["']? *[:?]?[:=](?!=)"""
_ASSIGNED = rf"(?<![A-Za-z0-9]){_ASSIGNMENT}|{_AFTER_KEY}"
_ASSIGNED_AT_START = (
    rf"""(?:^|[;&|)]|\becho )\s*(?:[a-z]+ (?:-\w )?|\$)?["']?{_ASSIGNMENT}"""
    rf"|&NAME\b|\bread .*\bNAME\b|{_AFTER_KEY}"
)

# One line can set several names, so a value ends at the next space or comma outside brackets.
_VALUE = (
    r"(?:\W{0,99}?(?i:ParameterValue|value))?(?P<separator>[^\w${*/%<]{0,9})"
    r"(?P<value>(?:\{\{.{0,199}?\}\}|<<.{0,99}?>>|\$\(.{0,299}?\)|< *|file(?:_contents)? |[^\s,]){1,300})"
)
_VARIABLE = (
    r"\$(?:env:)?([A-Za-z_]\w*)|%(\w+)%"
    r"|(?:\$[{(]|\{\{-?|<%=|<<|^\*)\{? ?\.?(?:[\w-]+\.|[a-z]+:(?=\w)){0,3}([A-Za-z_]\w*)(?![\w.]| [\w\"'-])"
)
_BARE_VARIABLE = r"(?:[a-z]+\.)([A-Za-z_]\w+)|([A-Z][A-Z0-9_]{2,})"
_READS_OUTPUT_OR_FILE = r"(?i)output|export[^ ]|GetParam|\$\(\w+ |\bread |< *\w"
_IMAGE_ID = r"\bami-[0-9a-f]{8,17}\b"


class VariableAssignmentFinder:
    """Searches text for assignments to a set of names. A name may contain `UNKNOWN_PART` placeholders."""

    def __init__(self, names: Iterable[str], is_strict: bool = False) -> None:
        """Build the patterns for the names.

        A parameter such as ImageId is also found as IMAGE_ID, and as the YAML key image_id. With `is_strict`,
        only the exact spelling is found, and a name of one word is not found at all.
        """
        self._patterns: dict[str, frozenset[tuple[str, str]]] = {}
        """Pairs of a name and a pattern, indexed by a word that every match of the pattern contains."""
        self._sources: set[tuple[str, str]] = set()
        """Pairs of a name and a file, SSM parameter or output from which its value may be read."""
        for name in names:
            words = re.sub(_WORD_BREAK, "_", name)
            if not (is_strict and words.isalnum()):
                self._add(name, name, _KEY if words.isalnum() else _ANYWHERE)
            if name.isalnum() and not is_strict:
                self.add_variable(name, words.upper())
                self._add(name, words.lower() if "_" in words else name, _YAML_KEY)

    def add_variable(self, name: str, variable: str) -> None:
        """Count the name as changed also when this variable gets another value."""
        self._add(name, variable, _ASSIGNED if "_" in variable and variable.isupper() else _ASSIGNED_AT_START)

    def following(
        self, scripts: list[str], names: "VariableAssignmentFinder | None" = None
    ) -> "VariableAssignmentFinder":
        """Return a finder that also knows the variables and sources that these scripts read values from.

        The values followed are those of this finder's own names, and those of the additional `names`. The new
        finder does not search for the additional names themselves.
        """
        finder, texts = (
            VariableAssignmentFinder(()),
            [_SearchableText(script) for script in scripts if len(script) < _MAX_SCRIPT_CHARACTERS],
        )
        finder._patterns = dict(self._patterns)
        seen: set[tuple[_SearchableText, str, str]] = set()
        for source in (names or finder, *[finder] * _MAX_VARIABLE_CHAIN):
            for text in texts:
                for word, name, pattern in source._patterns_in(text):
                    if (text, name, pattern) not in seen:
                        seen.add((text, name, pattern))
                        finder._follow(name, pattern, "\n".join(text.assignments(word, pattern)))
        return finder

    def names_in(self, text: str) -> list[str]:
        whole = _SearchableText(text)
        return sorted(
            {name for word, name, pattern in self._patterns_in(whole) if whole.assignments(word, pattern)}
        )

    def names_read_from(self, source: str) -> list[str]:
        """Return the names whose value may be read from a source.

        The source is the base name of a file, or the name of an SSM parameter or an output.
        """
        plain = _normalised(source)
        return sorted(name for name, known in self._sources if known == plain)

    def changed_names(self, before: str, after: str) -> list[str]:
        """Return the names that get another value, either directly or through a variable of the same file."""
        old, new = _SearchableText(before), _SearchableText(after)
        if not any(map(self._patterns_in, (old, new))):
            return []
        finder = self.following([before, after])

        def differs(word: str, pattern: str) -> bool:
            was, now = (
                re.sub("[\"']", "", "\n".join(text.assignments(word, pattern))) for text in (old, new)
            )
            return was != now

        patterns = {*finder._patterns_in(old), *finder._patterns_in(new)}
        return sorted({name for word, name, pattern in patterns if differs(word, pattern)})

    def _add(self, name: str, spelling: str, form: str) -> None:
        word = max(_WORD.findall(spelling.replace(UNKNOWN_PART, " ")), key=len, default="")
        pattern = form.replace("NAME", r"\S{1,255}".join(map(re.escape, spelling.split(UNKNOWN_PART))))
        self._patterns[word] = self._patterns.get(word, frozenset()) | {(name, pattern)}

    def _patterns_in(self, text: "_SearchableText") -> list[tuple[str, str, str]]:
        words = self._patterns.keys() & text.words if self._patterns else ()
        return sorted((word, *entry) for word in words for entry in self._patterns[word])

    def _follow(self, name: str, pattern: str, assignment: str) -> None:
        # A command that reads an output or a file has the name of that source among its words.
        reading = assignment[:_MAX_COMMAND_CHARACTERS] if re.search(_READS_OUTPUT_OR_FILE, assignment) else ""
        sources = [*re.findall(r"\w+", reading), *re.findall(r"[\w.-]+", reading)]
        matches = re.finditer(f"(?:{pattern}){_VALUE}", assignment, re.MULTILINE) if assignment else ()
        for separator, value in islice(
            dict.fromkeys(match.group("separator", "value") for match in matches), _MAX_VALUES
        ):
            bare = (
                None if separator.endswith(("'", '"')) else re.fullmatch(_BARE_VARIABLE, value.rstrip("}])"))
            )
            for variable in [bare[1] or bare[2]] if bare else variables_in(value):
                self.add_variable(name, variable)
            sources += (form for path in mentioned_paths(value) for form in (path, posixpath.basename(path)))
        self._sources.update((name, _normalised(source)) for source in sources)


class _SearchableText:
    """A text whose words and lines are computed on demand, for repeated searches."""

    def __init__(self, text: str) -> None:
        self._text = text

    @cached_property
    def words(self) -> set[str]:
        return set(_WORD.findall(self._text))

    @cached_property
    def lines(self) -> list[str]:
        """The lines without comments. A line that is continued in the middle of a word is joined."""
        lines = re.sub(r"(?<=\S)\\\n", "", self._text).split("\n")
        return [line.rstrip() for line in lines if line.strip() and not line.lstrip().startswith(_COMMENT)]

    def assignments(self, word: str, pattern: str) -> list[str]:
        """Return the lines that match the pattern, each with the neighbouring lines that may hold the value.

        Every match contains `word`, which is used as a quick test.
        """
        lines, found, end = self.lines, [], 0
        for at, line in enumerate(lines):
            if at >= end and word in line and (match := re.search(pattern, line)):
                end = at + 1
                is_array = line.endswith("=(")
                while end < len(lines) and (
                    _indentation(lines[end]) > _indentation(line) or (is_array and ")" not in lines[end - 1])
                ):
                    end += 1
                found += lines[at:end]
                if not _WORD.search(line, match.end()) and not line.endswith((":", "[", "{")):
                    # The name is itself a value, as after ParameterKey, so its value is on a nearby line.
                    found += (
                        nearby for nearby in lines[max(at - 1, 0) : at + 3] if "value" in nearby.lower()
                    )
        return [line.strip().rstrip(", \\") for line in found]


def variables_in(text: str) -> list[str]:
    """Return the variables that a text uses, in shell, make, workflow or template engine syntax."""
    return ["".join(groups) for groups in re.findall(_VARIABLE, text)]


def changes_image_ids(before: str, after: str) -> bool:
    """Return whether an AMI id is replaced or removed. Adding an id, as for a new region, does not count."""
    old, new = (
        re.findall(_IMAGE_ID, "\n".join(_SearchableText(text).lines)) if "ami-" in text else []
        for text in (before, after)
    )
    # `in` advances the iterator, so the old ids must all be among the new ids in the same order.
    kept = iter(new)
    return not all(image_id in kept for image_id in old)


def _normalised(source: str) -> str:
    """Normalise the name of a source, because some tools write the output VpcId as vpc_id."""
    return source.replace("_", "").lstrip("/").lower()


def _indentation(line: str) -> int:
    """Return the indentation, including dashes, because a YAML list item can be level with its key."""
    return len(line) - len(line.lstrip(" \t-"))
