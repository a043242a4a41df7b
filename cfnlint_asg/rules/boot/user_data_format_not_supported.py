"""The image does not run user data of this form.

Each system goes by how the user data starts, and passes over what it does not know. The instance then enters
service without being set up.

| Image | User data that is reported | Level |
|---|---|---|
| Amazon Linux, Ubuntu, Debian | A script without `#!` or `#cloud-config`; Windows tags | E |
| Amazon Linux 2023 | White space before `#!`, which Amazon Linux 2 let pass | E |
| Amazon Linux 2023 | A script or a boothook in multipart user data that does not start with `#!` | E |
| Bottlerocket | A script or MIME in place of TOML, with which it fails to boot | E |
| Windows | A script outside `<powershell>` or `<script>` tags | W |
| Any | A shell script without `#!`, a Windows tag that is not closed | W |

It is an error only where the group waits for a signal that this user data is meant to send. Otherwise it is
W9950. The failures were seen for [a missing `#!`](https://github.com/diux-dev/cluster/issues/44),
[a blank first line](https://github.com/aws/amazon-ecs-cli/issues/1167),
[a boothook](https://github.com/ASFHyP3/hyp3/pull/1901) and
[Bottlerocket](https://github.com/aws/karpenter-provider-aws/issues/3536). Windows line endings are no fault:
cloud-init converts them. Nor is white space before the `#!` of a boothook, which cloud-init removes.

## Failing

```yaml
Resources:
  Launch:
    Type: AWS::EC2::LaunchTemplate
    Properties:
      LaunchTemplateData:
        ImageId: "{{resolve:ssm:/aws/service/ami-amazon-linux-latest/al2023-ami-kernel-default-x86_64}}"
        InstanceType: m6i.large
        UserData:
          Fn::Base64: !Sub |
            dnf install -y nginx
            cfn-signal -e $? --stack ${AWS::StackName} --resource Web --region ${AWS::Region}
  Web:
    Type: AWS::AutoScaling::AutoScalingGroup
    CreationPolicy:
      ResourceSignal: {Count: 2, Timeout: PT15M}
    Properties:
      MinSize: "2"
      MaxSize: "4"
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate:
        LaunchTemplateId: !Ref Launch
        Version: !GetAtt Launch.LatestVersionNumber
```

## Passing

```diff
           Fn::Base64: !Sub |
+            #!/bin/bash
             dnf install -y nginx
```

## When to ignore it

When a program of your own image reads and runs the user data.
"""

from typing import NamedTuple

from cfnlint_asg.cloudformation.values.value import Kind, Value
from cfnlint_asg.model.boot.commands import read_every_fragment
from cfnlint_asg.model.boot.startup import Startup, startups_of
from cfnlint_asg.model.group import Group
from cfnlint_asg.rules import Evidence, Finding, Findings, rule
from cfnlint_asg.rules.boot._shared import NO_SIGNAL, needs_signals
from cfnlint_asg.userdata.documents import Document
from cfnlint_asg.userdata.formats import Form, format_of
from cfnlint_asg.userdata.programs import invocation, program_of
from cfnlint_asg.userdata.words import INIT, SIGNAL, is_unknown, mentions_signal

SOURCE = "https://docs.aws.amazon.com/AWSEC2/latest/UserGuide/user-data.html"

_OTHER_MARKS = ("#include", "#cloud-", "#upstart-job", "#part-handler", "## template:")
_CLOUD_CONFIG_KEYS = ("runcmd:", "bootcmd:", "write_files:", "packages:")
_SHELL_PROGRAMS = "yum dnf apt apt-get amazon-linux-extras systemctl service chkconfig bootstrap.sh"
_EVERYDAY_PROGRAMS = "echo cat curl wget aws docker mkdir cd chmod pip pip3 git sed set"
_TAGS = ("powershell", "script")


class _Misfit(NamedTuple):
    what: str
    fix: str
    is_observed: bool = True
    subject: str = ""


_NO_SHEBANG = _Misfit("does not start with #!", "Make #!/bin/bash its very first line")
_BARE_PART = _Misfit(
    "does not start with #!, on Amazon Linux 2023",
    "Put #!/bin/bash right after the one empty line below the part's headers",
    subject="with a part ",
)
_NO_TAGS = _Misfit(
    "is not in a tag that Windows runs", "Give it PowerShell between <powershell> and </powershell>", False
)


@rule(
    "E9950",
    source=SOURCE,
    evidence=Evidence.REPORTED,
    graded=True,
    milder_evidence=Evidence.DOCUMENTED,
    needs="UserData",
)
def user_data_format_not_supported(group: Group) -> Findings:
    for startup in startups_of(group):
        for document in startup.user_data[:1]:
            if document.forks and not _has_settled_form(startup, document):
                read_every_fragment(group, [document])
            if not is_unknown(document.text.lstrip()[:1]) and (misfit := _misfit(startup, document)):
                start = len(document.text) - len(document.text.lstrip())
                yield _finding(group, document, start, misfit, mentions_signal(document.text))
            else:
                yield from _bare_parts(startup, document)


def _has_settled_form(startup: Startup, document: Document) -> bool:
    """Whether the text before the first `Fn::If` shows how the user data is run."""
    offset = document.forks[0][0]
    if document.text.startswith("#cloud-config", 0, offset):
        return _suits_every_image(startup, document, Form.CLOUD_CONFIG)
    return offset > 0 and document.text.startswith("#!")


def _finding(group: Group, document: Document, offset: int, misfit: _Misfit, loses_signal: bool) -> Finding:
    is_fatal = misfit.is_observed and loses_signal and needs_signals(group)
    path, line = document.place_at(offset)
    return Finding(
        at=Value(group.scenario, path, Kind.OPAQUE),
        text_line=line,
        problem=f"has user data {misfit.subject}that {misfit.what}, "
        f"so it is never run{NO_SIGNAL if is_fatal else ''}",
        fix=misfit.fix,
        is_milder=not is_fatal,
    )


def _bare_parts(startup: Startup, document: Document) -> Findings:
    for offset, part in document.shell_parts:
        # cloud-init goes by such a mark rather than by the part's type.
        if part.startswith("#!") or part.lstrip().startswith(_OTHER_MARKS) or is_unknown(part.lstrip()[0]):
            continue
        if startup.image and startup.image.system.name == "AMAZON_LINUX_2023":
            is_whole = len(startup.user_data) == 1 and not document.reading.may_signal_otherwise
            has_all = is_whole and not mentions_signal(document.text.replace(part, "", 1))
            yield _finding(startup.group, document, offset, _BARE_PART, has_all and mentions_signal(part))


def _misfit(startup: Startup, document: Document) -> _Misfit | None:
    form = format_of(document.text)
    if form is Form.EMPTY or _suits_every_image(startup, document, form):
        return None
    if not (image := startup.image):
        return _on_any_image(document, form)
    from cfnlint_asg.model.machine.image import System

    if image.system is System.OTHER:
        return _on_any_image(document, form)
    if image.system is System.BOTTLEROCKET:
        return _on_bottlerocket(document, form)
    if image.system is System.WINDOWS:
        return _on_windows(document, form)
    if form is Form.WINDOWS_TAGS and document.text.lstrip().startswith("<"):
        return _Misfit(
            f"is written for Windows, on {image.system.value}",
            "Use a Windows image, or a script that starts with #!",
        )
    if form is Form.SHEBANG and document.text[0].isspace() and image.system is System.AMAZON_LINUX_2023:
        return _Misfit(f"starts with white space, on {image.system.value}", "Remove all before #!")
    return _unmarked(document, f"{_SHELL_PROGRAMS} {_EVERYDAY_PROGRAMS}") if form is Form.UNMARKED else None


def _suits_every_image(startup: Startup, document: Document, form: Form) -> bool:
    suits_linux = form in (Form.SHEBANG, Form.MIME, Form.CLOUD_CONFIG) and not document.text[0].isspace()
    return suits_linux and not startup.may_run_on(
        lambda image: image.system.name in ("BOTTLEROCKET", "WINDOWS")
    )


def _on_any_image(document: Document, form: Form) -> _Misfit | None:
    if form is Form.WINDOWS_TAGS:
        return _unclosed_tag(document)
    misfit = _unmarked(document, _SHELL_PROGRAMS) if form is Form.UNMARKED else None
    if misfit is _NO_SHEBANG and ".exe" in document.lower_text:
        return _NO_TAGS
    return misfit and misfit._replace(is_observed=False)


def _on_bottlerocket(document: Document, form: Form) -> _Misfit | None:
    # To TOML, #! starts a comment.
    is_script = form in (Form.SHEBANG, Form.CLOUD_CONFIG) and "settings" not in document.lower_text
    has_content = any(line[0] != "#" and not is_unknown(line[0]) for line in _lines(document))
    if form is Form.MIME or (is_script and has_content and not _has_open_line(document)):
        return _Misfit(
            "is not the TOML that Bottlerocket needs to boot", "Give this image Bottlerocket settings"
        )
    return None


def _on_windows(document: Document, form: Form) -> _Misfit | None:
    if any(f"<{tag}" in document.lower_text for tag in _TAGS):
        return _unclosed_tag(document)
    if form in (Form.SHEBANG, Form.CLOUD_CONFIG):
        return _NO_TAGS
    signs = (".exe", "cfn-", "install-", "invoke-", "new-item", "import-module", "initialize-ecsagent")
    is_script = form is Form.UNMARKED and any(sign in document.lower_text for sign in signs)
    return (
        _NO_TAGS
        if is_script and "tasks:" not in document.lower_text and not _has_open_line(document)
        else None
    )


def _unclosed_tag(document: Document) -> _Misfit | None:
    for tag in _TAGS:
        is_open = (
            document.lower_text.lstrip().startswith(f"<{tag}>") and f"</{tag}>" not in document.lower_text
        )
        if is_open and not is_unknown(document.text.rstrip()[-1]) and not _has_open_line(document):
            return _Misfit(f"does not close its <{tag}> tag", f"End it with </{tag}>", False)
    return None


def _unmarked(document: Document, programs: str) -> _Misfit | None:
    """Other text may be settings for a program of the image, so it has to be known for what it is."""
    if document.lower_text.lstrip().startswith(_OTHER_MARKS) or "mime-version:" in document.lower_text:
        return None
    if any(line.startswith(_CLOUD_CONFIG_KEYS) for line in document.text.split("\n")):
        return _Misfit("does not start with #cloud-config", "Make #cloud-config its very first line")
    commands = document.reading.commands
    run = {program_of(invocation(command)) for command in commands}
    joins_ecs = any("/etc/ecs/ecs.config" in command.files for command in commands)
    return _NO_SHEBANG if joins_ecs or run & {*programs.split(), INIT, SIGNAL} else None


def _lines(document: Document) -> list[str]:
    return [line for line in map(str.strip, document.text.split("\n")) if line]


def _has_open_line(document: Document) -> bool:
    """One that the template fills in, and that may hold a tag."""
    return any(is_unknown(line[0]) for line in _lines(document))
