"""The script asks the metadata service without the token that it requires.

Where tokens are required, a request without one gets "401 - Unauthorized". `curl` still succeeds, so the
script goes on with an empty instance id or region. Tokens are required with `HttpTokens: required`, and by
default on Amazon Linux 2023.

The rule reads `curl`, `wget` and PowerShell's web cmdlets, and reports the first such request. It is quiet
if the request has a header or arguments from a variable, if it may be a fallback or only asks for the status,
and if the script changes the instance's metadata options.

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
          Fn::Base64: |
            #!/bin/bash
            curl -s http://169.254.169.254/latest/meta-data/instance-id > /etc/id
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
             #!/bin/bash
-            curl -s http://169.254.169.254/latest/meta-data/instance-id > /etc/id
+            ec2-metadata --quiet --instance-id > /etc/id
   Web:
```

## When to ignore it

When `HttpTokens` is not set, and your account's default for it is `optional`.
"""

from collections.abc import Iterator

from cfnlint_asg.model.boot.commands import BootCommand, commands_in, mentions
from cfnlint_asg.model.boot.startup import Startup, startups_of
from cfnlint_asg.model.group import Group
from cfnlint_asg.rules import Evidence, Finding, Findings, rule
from cfnlint_asg.userdata.words import EXPANSION, is_unknown

SOURCE = "https://docs.aws.amazon.com/linux/al2023/ug/imdsv2.html"

_HOSTS = ("169.254.169.254", "//instance-data/", "fd00:ec2::254")
_CLIENTS = ("curl", "wget", "invoke-restmethod", "invoke-webrequest", "irm", "iwr")
_FOLDERS = ("/meta-data", "/dynamic", "/user-data")
_OVERRULING = ("metadata-options", "metadataoption", "curlrc", "wgetrc", "alias curl", "psdefaultparameter")


@rule(
    "W9953",
    source=SOURCE,
    evidence=Evidence.DOCUMENTED,
    needs="UserData ~169.254.169.254|~//instance-data/|~fd00:ec2::254",
)
def metadata_request_without_token(group: Group) -> Findings:
    for startup in startups_of(group):
        if not _may_need_tokens(startup) or not mentions(group, *_HOSTS):
            continue
        if any(map(startup.sequence.count, _OVERRULING)):
            continue
        if (found := next(_without_token(startup), None)) and (cause := _why_tokens(startup)):
            yield Finding(
                at=found.at,
                text_line=found.text_line,
                problem=f"asks the metadata service without the token that {cause} requires, "
                "so the request is refused",
                fix="Get a token from /latest/api/token, "
                "and send it as X-aws-ec2-metadata-token in each request",
            )


def _may_need_tokens(startup: Startup) -> bool:
    options = startup.source.data["MetadataOptions"]
    if options["HttpEndpoint"].is_known("disabled"):
        return False
    tokens = options["HttpTokens"]
    return tokens.is_known("required") or (
        tokens.absent and startup.may_run_on(lambda image: image.requires_tokens)
    )


def _why_tokens(startup: Startup) -> str | None:
    tokens = startup.source.data["MetadataOptions"]["HttpTokens"]
    if tokens.is_known("required"):
        return "its HttpTokens setting"
    image = startup.image if tokens.absent else None
    return image.system.value if image and image.requires_tokens else None


def _requests(startup: Startup) -> Iterator[BootCommand]:
    for document in startup.sequence.documents:
        settings = (command.words[-1].text.partition("=") for command in document.reading.commands)
        bases = {EXPANSION + name: url for name, _, url in settings if url.startswith(("http", "169."))}
        for found in commands_in(startup.group, document, *_CLIENTS):
            urls = (
                bases.get(first, first) + "/" + rest
                for first, _, rest in (one.partition("/") for one in found.arguments)
            )
            if any(
                any(host in url for host in _HOSTS) and any(one in url for one in _FOLDERS) for url in urls
            ):
                yield found


def _without_token(startup: Startup) -> Iterator[BootCommand]:
    sequence = startup.sequence
    bare = filter(_is_bare, _requests(startup))
    if not sequence.count("api/token"):
        return bare
    # Once the script has its token, a request that it makes come what may is no fallback.
    fetch = next((step.number for step in sequence.steps if "api/token" in step.text), len(sequence.steps))
    plain = {
        step.command for step in sequence.steps[fetch:] if step.flow.is_certain and not step.flow.is_tested
    }
    return (found for found in bare if found.command in plain)


def _is_bare(found: BootCommand) -> bool:
    """Neither a fallback nor a probe of the status, and with no header."""
    is_probe = any("http_code" in one for one in found.arguments)
    return not (is_probe or found.command.before == "||" or any(map(_may_add_header, found.arguments)))


def _may_add_header(argument: str) -> bool:
    is_cluster = argument[:1] == "-" and argument[1:2] != "-" and ("H" in argument or "K" in argument)
    is_open = is_unknown(argument[:1]) and "/" not in argument
    return is_cluster or is_open or argument.lower().startswith(("--head", "--config", "-head"))
