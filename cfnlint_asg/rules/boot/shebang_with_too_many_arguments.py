r"""The `#!` line holds more than a shell and one word of options.

Linux hands all that follows the interpreter to it as one argument. Bash refuses `-e -x` or `-euo pipefail` in
that form and runs nothing, so the instance enters service without being set up. The same happens when the
first command has slipped onto that line: in a folded YAML string (`>`), or in an `Fn::Join` without `\n`.

This follows from how Linux starts a script. A `cfn-signal` on that line is [W9541](W9541.md).

## Failing

```yaml
Resources:
  Launch:
    Type: AWS::EC2::LaunchTemplate
    Properties:
      LaunchTemplateData:
        ImageId: ami-0123456789abcdef0
        InstanceType: m6i.large
        UserData:
          Fn::Base64: |
            #!/bin/bash -euo pipefail
            dnf install -y nginx
  Web:
    Type: AWS::AutoScaling::AutoScalingGroup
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
           Fn::Base64: |
-            #!/bin/bash -euo pipefail
+            #!/bin/bash -eu
+            set -o pipefail
             dnf install -y nginx
```

## When to ignore it

When a program of your own image passes the user data to a shell.
"""

from cfnlint_asg.cloudformation.values.value import Kind, Value
from cfnlint_asg.model.boot.scripts import boot_of
from cfnlint_asg.model.group import Group
from cfnlint_asg.rules import Evidence, Finding, Findings, rule
from cfnlint_asg.userdata.words import SIGNAL

SOURCE = "https://docs.aws.amazon.com/AWSEC2/latest/UserGuide/user-data.html"

_SHELLS = ("/bin/bash", "/usr/bin/bash", "/bin/sh", "/usr/bin/sh")


@rule("W9955", source=SOURCE, evidence=Evidence.INFERRED, needs="UserData")
def shebang_with_too_many_arguments(group: Group) -> Findings:
    for document in boot_of(group).user_data:
        for offset, script in [(0, document.text), *document.shell_parts]:
            line = script.partition("\n")[0]
            if not line.startswith("#!") or SIGNAL in line or not (fix := _fix(line[2:].split())):
                continue
            path, text_line = document.place_at(offset)
            yield Finding(
                at=Value(group.scenario, path, Kind.OPAQUE),
                text_line=text_line,
                problem="has more on the #! line of its user data than Linux can pass to the shell, "
                "so the script is never run",
                fix=fix,
            )


def _fix(words: list[str]) -> str | None:
    # What the template fills in may start with a line break.
    known = words[: next((at for at, word in enumerate(words) if not word.isascii()), len(words))]
    if not known:
        return None
    interpreter, *rest = known
    if interpreter == "/usr/bin/env":
        is_refused = len(rest) > 1 and rest[0] in ("bash", "sh")
    elif interpreter in _SHELLS:
        is_refused = len(rest) > 1 or any(word[0] not in "-+" for word in rest)
    else:
        is_refused = interpreter.startswith(_SHELLS[:2])  # with a command glued to it
    if not is_refused:
        return None
    has_only_options = interpreter.endswith(("sh", "env")) and all(
        word[0] in "-+" or word in ("bash", "sh", "pipefail") for word in rest
    )
    return (
        "Move the options to a set command on the next line"
        if has_only_options
        else "End the line after the shell and its options"
    )
