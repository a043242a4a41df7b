"""Works out the properties of a public AMI from the name of the SSM parameter that publishes its id.

Where AWS's guides do not give a volume size or the preinstalled packages, the sources are these:

- EKS: `variables-default.json` and `install-worker.sh` in https://github.com/awslabs/amazon-eks-ami, and its
  pull request 1581. The Amazon Linux 2 image launches with 20 GiB, but its snapshot has only 4.
- ECS: issues 134 and 1368 of https://github.com/aws/containers-roadmap.
- Amazon Linux: issues 63 and 768 of https://github.com/amazonlinux/amazon-linux-2023.
- Bottlerocket: https://github.com/bottlerocket-os/bottlerocket/pull/1118.
"""

import re
from collections.abc import Callable, Hashable, Iterator
from enum import Enum
from functools import cache
from typing import NamedTuple, TypeVar

from cfnlint_asg.cloudformation.values.partly_known import HOLE, ssm_name
from cfnlint_asg.cloudformation.values.unknowns import DynamicReference, PartialText
from cfnlint_asg.cloudformation.values.value import Value
from cfnlint_asg.model.group import Group
from cfnlint_asg.model.launch.sources import LaunchSource
from cfnlint_asg.model.machine.known_images import may_launch_known_image
from cfnlint_asg.model.machine.launches import OneLaunch, launches_of

A = TypeVar("A", bound=Hashable)

X86_64, ARM64 = "x86_64", "arm64"
XVDA, SDA1 = "/dev/xvda", "/dev/sda1"

_PUBLIC = "/aws/service/"


class System(Enum):
    AMAZON_LINUX_1 = "Amazon Linux 1"
    AMAZON_LINUX_2 = "Amazon Linux 2"
    AMAZON_LINUX_2023 = "Amazon Linux 2023"  # includes the preview release, Amazon Linux 2022
    UBUNTU = "Ubuntu"
    DEBIAN = "Debian"
    WINDOWS = "Windows"
    BOTTLEROCKET = "Bottlerocket"
    OTHER = "other"


class Purpose(Enum):
    """What an image is built for. `PLAIN` is the operating system alone, without an ECS or EKS agent."""

    PLAIN = "plain"
    ECS = "ECS"
    EKS = "EKS"
    OTHER = "other"


class Image(NamedTuple):
    """The properties of a public AMI. A field is None if the SSM parameter's name does not determine it."""

    path: str
    """The name of the SSM parameter, with `HOLE` in place of each unknown part."""
    system: System = System.OTHER
    purpose: Purpose = Purpose.OTHER
    is_minimal: bool = False
    architecture: str | None = None
    root_device: str | None = None
    root_gib: int | None = None
    """A lower bound on the size of the root volume's snapshot."""
    requires_tokens: bool | None = None
    """Whether IMDSv2 is required, unless the launch settings or the account override that."""
    has_helpers: bool | None = None
    """Whether `cfn-signal` and `cfn-init` are preinstalled."""


def images_of(group: Group) -> Iterator[tuple[LaunchSource, Value]]:
    """Yield each launch template or launch configuration, with each `ImageId` that it is used with."""
    seen = set()
    for launch in launches_of(group, having=("ImageId",)):
        if launch.source and (key := (launch.source.name, launch.image.path)) not in seen:
            seen.add(key)
            yield launch.source, launch.image


def ask_image(launch: OneLaunch | LaunchSource, question: Callable[[Image], A]) -> A | None:
    """Return the answer to a question about the image, or None if the image is not a known one.

    The question is a function at the top level of a module. See `Resource.ask`.
    """
    source = launch.source if isinstance(launch, OneLaunch) else launch
    if isinstance(launch, OneLaunch) and not (own := launch.override["ImageId"]).absent:
        image = public_image(own)
        return question(image) if image else None
    return source.ask(_answer_for_image, question) if source and may_launch_known_image(source) else None


def _answer_for_image(source: LaunchSource, question: Callable[[Image], A]) -> A | None:
    # Asking for the image first spares each question the inputs that only choose between unknown images.
    image = source.ask(_source_image)
    return question(image) if image else None


def _source_image(source: LaunchSource) -> Image | None:
    return public_image(source.image)


def known_image(launch: OneLaunch | LaunchSource, fits: Callable[[Image], object] = bool) -> Image | None:
    """Return the image if it is a known public image for which `fits` is true.

    `fits` must be a function at the top level of a module.
    """
    return ask_image(launch, _if_it_fits(fits))


@cache
def _if_it_fits(fits: Callable[[Image], object]) -> Callable[[Image], Image | None]:
    return lambda image: image if fits(image) else None


def public_image(value: Value) -> Image | None:
    """Return the image that a public SSM parameter names, or None for other values and Marketplace images."""
    path = _parameter_name(value)
    publisher, _, rest = path.removeprefix(_PUBLIC).partition("/")
    if not path.startswith(_PUBLIC) or not rest or publisher == "marketplace" or HOLE in publisher:
        return None
    image = Image(path, architecture=_architecture_in(rest))
    describe = _PUBLISHERS.get(publisher)
    return describe(image, rest) if describe else image


def _parameter_name(value: Value) -> str:
    """Return the name of the SSM parameter that a value reads, without a version or a label.

    The value can be an SSM-typed template parameter, a dynamic reference or EC2's `resolve:ssm:` alias.
    """
    name = ssm_name(value)
    if name is None:
        if isinstance(value.data, PartialText):
            text = "".join(piece if isinstance(piece, str) else HOLE for piece in value.data.pieces)
        else:
            text = value.data.text if isinstance(value.data, DynamicReference) else value.text or ""
        text = text.strip()
        if text.startswith("{{") and text.endswith("}}"):
            text = text[2:-2]
        name = text.removeprefix("resolve:ssm:") if text.startswith("resolve:ssm:") else ""
    if name.startswith("arn:"):
        name = name.partition("::parameter")[2]  # a public parameter has no account
    return name.partition(":")[0]


def _architecture_in(rest: str) -> str | None:
    words = set(re.split(r"[-/]", rest))
    is_arm, is_x86 = bool(words & {ARM64, "aarch64"}), bool(words & {X86_64, "amd64"})
    return None if is_arm == is_x86 else ARM64 if is_arm else X86_64


def _amazon_linux(image: Image, name: str) -> Image:
    system = {
        "amzn": System.AMAZON_LINUX_1,
        "amzn2": System.AMAZON_LINUX_2,
        "al2022": System.AMAZON_LINUX_2023,
        "al2023": System.AMAZON_LINUX_2023,
    }.get(name.partition("-")[0], System.OTHER)
    words = name.split("-")
    image = image._replace(system=system, purpose=Purpose.PLAIN, is_minimal="minimal" in words)
    if system is System.OTHER:
        return image._replace(root_device=XVDA if name.startswith("al20") else None)
    # An unknown part directly after "ami" may be the word "minimal".
    is_standard = not image.is_minimal and not re.search(r"ami-?\$", name)
    has_ebs_root = "pv" not in words and "s3" not in words
    return image._replace(
        root_device=XVDA if has_ebs_root else None,
        root_gib=(8 if is_standard else 2) if has_ebs_root else None,
        requires_tokens=None if "al2022" in words else system is System.AMAZON_LINUX_2023,
        has_helpers=is_standard or None,
    )


def _ecs_or_eks_image(image: Image, variant: str, rest: str) -> Image:
    """Add the properties that ECS-optimized and EKS-optimized images have in common.

    The names of the older images mention the architecture only if it is Arm.
    """
    if variant == "amazon-linux":
        system = System.AMAZON_LINUX_1
    elif variant in ("amazon-linux-2022", "amazon-linux-2023"):
        system = System.AMAZON_LINUX_2023
    elif variant == "amazon-linux-2" or variant.startswith("amazon-linux-2-"):
        system = System.AMAZON_LINUX_2
    else:
        return image
    return image._replace(
        system=system,
        architecture=image.architecture or (None if HOLE in rest else X86_64),
        root_device=XVDA,
        requires_tokens=None if "2022" in variant else system is System.AMAZON_LINUX_2023,
    )


def _ecs(image: Image, rest: str) -> Image:
    folder, _, rest = rest.partition("/")
    if folder != "optimized-ami":
        return image
    if rest.startswith("windows_server/"):
        return _windows(image, "Windows_Server ECS_Optimized")
    image = _ecs_or_eks_image(image._replace(purpose=Purpose.ECS), rest.partition("/")[0], rest)
    sizes = {System.AMAZON_LINUX_1: 8, System.AMAZON_LINUX_2: 30, System.AMAZON_LINUX_2023: 30}
    return image._replace(
        root_gib=sizes.get(image.system),
        has_helpers=False if image.system in (System.AMAZON_LINUX_2, System.AMAZON_LINUX_2023) else None,
    )


def _eks(image: Image, rest: str) -> Image:
    folder, _version, variant, tail = [*rest.split("/", 3), "", "", ""][:4]
    if folder != "optimized-ami":
        return image
    image = _ecs_or_eks_image(image._replace(purpose=Purpose.EKS), variant, f"{variant}/{tail}")
    size = {System.AMAZON_LINUX_2: 4, System.AMAZON_LINUX_2023: 20}.get(image.system)
    return image._replace(root_gib=size, has_helpers=True) if size else image


def _canonical(image: Image, rest: str) -> Image:
    system, _, rest = rest.partition("/")
    product = rest.partition("/")[0]
    if system != "ubuntu":
        return image
    is_plain = product in ("server", "server-minimal", "pro-server", "pro-minimal")
    has_ebs_root = "instance-store" not in rest
    return image._replace(
        system=System.UBUNTU,
        purpose=Purpose.PLAIN if is_plain else Purpose.EKS if product.startswith("eks") else Purpose.OTHER,
        is_minimal=product.endswith("minimal"),
        root_device=SDA1 if has_ebs_root else None,
        root_gib=8 if has_ebs_root else None,
        has_helpers=False if is_plain else None,
    )


def _debian(image: Image, _: str) -> Image:
    return image._replace(
        system=System.DEBIAN, purpose=Purpose.PLAIN, root_device=XVDA, root_gib=8, has_helpers=False
    )


def _windows(image: Image, name: str) -> Image:
    if "Windows_Server" not in name:
        return image  # Linux images with SQL Server are published there too
    purpose = Purpose.ECS if "ECS_Optimized" in name else Purpose.EKS if "EKS_Optimized" in name else None
    return image._replace(
        system=System.WINDOWS,
        purpose=purpose or (Purpose.PLAIN if name.endswith("-Base") else Purpose.OTHER),
        architecture=X86_64,
        root_device=SDA1,
        root_gib=None if "Nano" in name else 30,
        has_helpers=None if "Nano" in name else True,
    )


def _bottlerocket(image: Image, rest: str) -> Image:
    purpose = {"aws-ecs": Purpose.ECS, "aws-k8s": Purpose.EKS}.get(rest[:7], Purpose.OTHER)
    return image._replace(system=System.BOTTLEROCKET, purpose=purpose, root_device=XVDA, root_gib=2)


_PUBLISHERS = {
    "ami-amazon-linux-latest": _amazon_linux,
    "ami-windows-latest": _windows,
    "bottlerocket": _bottlerocket,
    "canonical": _canonical,
    "debian": _debian,
    "ecs": _ecs,
    "eks": _eks,
}
