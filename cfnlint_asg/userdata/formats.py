"""Finds the scripts in user data: plain, multipart, cloud-config, or in Windows tags."""

from enum import Enum
from itertools import dropwhile
from typing import Any

from cfnlint_asg.cloudformation.values.text_parts import decode_base64
from cfnlint_asg.userdata.reading import Excerpt, Reading
from cfnlint_asg.userdata.words import NEXT_ARGUMENT, Dialect, Word, is_hole

_WINDOWS_TAGS = {"powershell": Dialect.POWERSHELL, "script": Dialect.BATCH}
_TASK_TYPES = {"powershell": Dialect.POWERSHELL, "batch": Dialect.BATCH}
_MAX_MULTIPART_DEPTH = 4
# PyYAML has no time limit. EC2 takes 16 KB of user data.
_MAX_YAML = 64_000
_KEYS_THAT_RUN_NOTHING = ("packages", "package_update", "package_upgrade", "repo_update", "repo_upgrade")


class Form(Enum):
    EMPTY = "empty"
    MIME = "MIME"
    CLOUD_CONFIG = "cloud-config"
    SHEBANG = "#!"
    PS1 = "#ps1"
    WINDOWS_TAGS = "Windows tags"
    LAUNCH_TASKS = "EC2Launch tasks"
    SETTINGS = "settings"  # Ignition, Bottlerocket, nodeadm
    UNMARKED = "unmarked"


def format_of(text: str) -> Form:
    """What user data is, by how it starts."""
    start = text.lstrip()[:40].lower()
    if start.startswith(("content-type:", "mime-version:")):
        return Form.MIME
    if start.removeprefix("## template: jinja\n").startswith("#cloud-config"):
        return Form.CLOUD_CONFIG
    if start.startswith(("#!", "#ps1")):
        return Form.SHEBANG if start.startswith("#!") else Form.PS1
    if any(f"<{tag}>" in text for tag in _WINDOWS_TAGS):
        return Form.WINDOWS_TAGS
    if start.startswith("version:"):
        return Form.LAUNCH_TASKS
    if start.startswith(("{", "[", "---", "<", "apiversion:")):
        return Form.SETTINGS
    return Form.UNMARKED if start else Form.EMPTY


def read_user_data(reading: Reading, excerpt: Excerpt) -> None:
    match format_of(excerpt.text):
        case Form.MIME:
            _read_mime(reading, excerpt)
        case Form.CLOUD_CONFIG:
            _read_cloud_config(reading, excerpt)
        case Form.SHEBANG:
            reading.executable(excerpt)
        case Form.PS1:
            reading.script(excerpt, Dialect.POWERSHELL)
        case Form.WINDOWS_TAGS:
            _read_windows(reading, excerpt)
        case Form.LAUNCH_TASKS:
            _read_launch_tasks(reading, excerpt)
        case Form.SETTINGS:
            reading.skip(excerpt.text)
        case Form.UNMARKED:
            reading.is_complete = False  # whether and how this is run depends on the image
            reading.executable(excerpt)


def read_command(reading: Reading, excerpt: Excerpt) -> None:
    """The `command` of an `AWS::CloudFormation::Init` entry: text, or a list of arguments."""
    if NEXT_ARGUMENT not in excerpt.text:
        reading.command_line(excerpt)
        return
    words, offset = [], 0
    for text in excerpt.text.split(NEXT_ARGUMENT):
        words.append(Word(text, offset, quoted=True))
        offset += len(text) + 1
    reading.arguments(excerpt, words)


def _read_windows(reading: Reading, excerpt: Excerpt) -> None:
    for tag, dialect in _WINDOWS_TAGS.items():
        before, *blocks = excerpt.text.split(f"<{tag}>")
        offset = len(before)
        for block in blocks:
            reading.script(excerpt.inner(block.partition(f"</{tag}>")[0], offset), dialect)
            offset += len(block) + len(tag) + 2


def _read_mime(reading: Reading, excerpt: Excerpt) -> None:
    """By hand, since the `email` package is slow to import and does not tell where a part starts."""
    lines = excerpt.text.lstrip().split("\n")
    count = next((at for at, line in enumerate(lines) if not _is_header(line)), len(lines))
    headers, body = "\n".join(lines[:count]), "\n".join(lines[count:])
    offset, kind = len(excerpt.text) - len(body), headers.lower()
    if "base64" in kind:
        body = decode_base64(body) or body
    is_encoded = "base64" in kind and excerpt.text.endswith(body)  # it could not be decoded
    if "boundary=" in kind and excerpt.depth < _MAX_MULTIPART_DEPTH:
        value = headers[kind.find("boundary=") :].partition("=")[2].partition("\n")[0].partition(";")[0]
        delimiter = "\n--" + value.strip().strip('"')
        preamble, *parts = ("\n" + body).split(delimiter)
        reading.note(preamble)
        reading.is_complete &= bool(parts)
        offset += len(preamble) - 1
        for part in parts:
            if part.strip("- \r\n"):
                _read_mime(reading, excerpt.inner(part, offset))
            offset += len(delimiter) + len(part)
    elif "text/cloud-config" in kind:
        _read_cloud_config(reading, excerpt.inner(body, offset))
    elif "text/x-shellscript" in kind or "text/cloud-boothook" in kind or _is_plain_script(kind, body):
        script = excerpt.inner(body, offset)
        if any(f"<{tag}>" in body[:40] for tag in _WINDOWS_TAGS):
            _read_windows(reading, script)
        else:
            _read_shell_part(reading, script, "text/cloud-boothook" in kind, is_encoded)
    else:
        reading.skip(body)


def _read_shell_part(reading: Reading, script: Excerpt, is_hook: bool, is_encoded: bool) -> None:
    first, _, rest = script.text.partition("\n")
    saved = script.text if first.strip() else rest  # an empty line ends the headers
    if is_hook:  # cloud-init drops the mark and all white space before the script
        saved = saved.removeprefix("#cloud-boothook").lstrip()
    reading.shell_parts += [] if is_encoded else [saved]
    known = len(reading.scripts)
    reading.executable(script)
    if is_hook:
        reading.mark_early(known)


def _is_plain_script(kind: str, body: str) -> bool:
    return "text/plain" in kind and body.lstrip().startswith("#!")


def _is_header(line: str) -> bool:
    name, colon, _ = line.partition(":")
    is_folded = line.startswith((" ", "\t")) and bool(line.strip())
    return is_folded or (bool(colon) and name.lower().startswith(("content-", "mime-")))


def _yaml_mapping(text: str) -> Any:
    """None unless the text is one."""
    import yaml

    try:
        root = yaml.compose(text, yaml.SafeLoader) if len(text) <= _MAX_YAML else None
    except (yaml.YAMLError, RecursionError, ValueError, OverflowError):  # the last two: a bad \U escape
        return None
    return root if isinstance(root, yaml.MappingNode) else None


def _read_launch_tasks(reading: Reading, excerpt: Excerpt) -> None:
    """The scripts among the tasks of EC2Launch v2."""
    reading.is_complete = False
    unread, offset = [], 0
    inputs = [
        found for task in _listed(_yaml_mapping(excerpt.text), "tasks") for found in _listed(task, "inputs")
    ]
    for entries in map(_entries, dict.fromkeys(inputs)):
        kind, content = entries.get("type"), entries.get("content")
        if kind is None or content is None or not kind.id == content.id == "scalar":
            continue
        if kind.value in _TASK_TYPES and content.start_mark.index >= offset:
            reading.script(excerpt.inner(content.value, content.start_mark.index), _TASK_TYPES[kind.value])
            unread.append(excerpt.text[offset : content.start_mark.index])
            offset = content.end_mark.index
    reading.note("".join(unread) + excerpt.text[offset:])


def _listed(node: Any, key: str) -> list[Any]:
    """The mappings in a mapping's list. An alias repeats a node, and once is enough."""
    items = None if node is None else _entries(node).get(key)
    if items is None or items.id != "sequence":
        return []
    return [item for item in dict.fromkeys(items.value) if item.id == "mapping"]


def _read_cloud_config(reading: Reading, excerpt: Excerpt) -> None:
    lines = excerpt.text.split("\n")
    if any(line and is_hole(line[0]) for line in lines):  # such a hole stands for whole lines of YAML
        reading.is_complete = False
        excerpt = excerpt.inner("\n".join("".join(dropwhile(is_hole, line)) for line in lines), 0)
    root = _yaml_mapping(excerpt.text)
    if root is None:
        reading.skip(excerpt.text)
        return
    for key, node in _entries(root).items():
        source = excerpt.text[node.start_mark.index : node.end_mark.index]
        if key in ("runcmd", "bootcmd", "write_files") and node.id == "sequence":
            known = len(reading.scripts)
            # An alias repeats a node, and reading it once is enough.
            for item in dict.fromkeys(node.value):
                _read_item(reading, excerpt, item, is_file=key == "write_files")
            if key == "bootcmd":
                reading.mark_early(known)
        elif key not in _KEYS_THAT_RUN_NOTHING or "/" in source:  # a package may be given by its URL
            reading.skip(source)
        elif key == "packages" and node.id == "sequence":
            reading.packages += (item.value for item in node.value if item.id == "scalar")


def _entries(node: Any) -> dict[str, Any]:
    return {key.value: value for key, value in node.value if key.id == "scalar"}


def _read_item(reading: Reading, excerpt: Excerpt, item: Any, is_file: bool) -> None:
    entries = _entries(item) if is_file and item.id == "mapping" else {}
    content = entries.get("content")
    if content is not None and content.id == "scalar" and not entries.keys() & {"encoding", "source"}:
        name = entries["path"].value if "path" in entries and entries["path"].id == "scalar" else ""
        reading.file(excerpt.inner(content.value, content.start_mark.index), name)
    elif not is_file and item.id == "scalar":
        reading.script(excerpt.inner(item.value, item.start_mark.index), Dialect.SHELL)
    elif not is_file and item.id == "sequence" and all(word.id == "scalar" for word in item.value):
        reading.arguments(excerpt, [Word(word.value, word.start_mark.index, True) for word in item.value])
    else:
        reading.skip(excerpt.text[item.start_mark.index : item.end_mark.index])
