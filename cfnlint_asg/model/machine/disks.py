"""A launch source's block device mappings, beside the image that they change."""

from collections.abc import Callable, Iterator

from cfnlint_asg.cloudformation.trail import derived
from cfnlint_asg.cloudformation.values.value import Kind, Value
from cfnlint_asg.model.group import Group
from cfnlint_asg.model.launch.sources import LaunchSource
from cfnlint_asg.model.machine.image import SDA1, XVDA, Image, Purpose, System, known_image
from cfnlint_asg.model.machine.launches import OneLaunch, launches_of
from cfnlint_asg.model.machine.possible_images import may_run_on

MAPPINGS = "BlockDeviceMappings"
ROOT_NAMES = (XVDA, SDA1)


class Disk:
    """One mapping. The image is read only on demand, so that no finding rests on it in vain."""

    def __init__(self, group: Group, source: LaunchSource, mapping: Value, launch: OneLaunch) -> None:
        self._group, self.source, self.mapping, self._launch = group, source, mapping, launch
        self.trail = group.trail

    @property
    def device(self) -> Value:
        return self.mapping["DeviceName"]

    @property
    def ebs(self) -> Value:
        return self.mapping["Ebs"]

    @property
    def volume_type(self) -> str | None:
        text = self.ebs["VolumeType"].text
        return text and text.lower()

    @derived
    def image(self) -> Image | None:
        return known_image(self._launch)

    def may_be_on(self, fits: Callable[[Image], object]) -> bool:
        """Whether `image` may fit, in any scenario. This reads no input."""
        return may_run_on(self._group, self.source, fits)

    @property
    def root_device(self) -> str | None:
        return image.root_device if (image := self.image) else None

    @property
    def is_root(self) -> bool:
        return self.device.text in ROOT_NAMES and self.device.text == self.root_device

    @property
    def is_added(self) -> bool:
        """The image certainly has no volume here, whose settings the mapping would inherit."""
        name = self.device.text
        may_differ = name and self.may_be_on(
            lambda one: device_key(one.root_device or name) != device_key(name)
        )
        image = self.image if may_differ else None
        if not (name and image and image.root_device) or device_key(name) == device_key(image.root_device):
            return False
        if image.system is System.BOTTLEROCKET:
            return device_key(name) != "xvdb"
        if image.system is System.AMAZON_LINUX_1 and image.purpose is Purpose.ECS:
            return device_key(name) != "xvdcz"
        return image.purpose is not Purpose.OTHER


def device_key(name: str) -> str:
    """EC2 takes a name with and without `/dev/` for one device."""
    return name.lower().removeprefix("/dev/")


def disks_of(group: Group, *having: str) -> Iterator[Disk]:
    """With keys, only the mappings that may have one of them."""
    for launch in launches_of(group, having=("ImageId",)):
        if source := launch.source:
            yield from (
                Disk(group, source, one, launch) for one in source.data[MAPPINGS].each(*having) if one.is_map
            )


def mapping_of(source: LaunchSource, device: str) -> Value:
    """Absent if the device is certainly not mapped, and neither absent nor an object if it may be."""
    mappings = source.data[MAPPINGS]
    kind = Kind.ABSENT if mappings.kind in (Kind.ABSENT, Kind.LIST) else Kind.OPAQUE
    for index in source.trail.separately(mappings.indexes()):
        mapping = mappings.item(index)
        name = mapping["DeviceName"].text
        if name is not None and device_key(name) == device_key(device):
            return mapping
        if name is None and not mapping.absent:
            kind = Kind.OPAQUE
    return Value(mappings.scenario, mappings.path, kind)
