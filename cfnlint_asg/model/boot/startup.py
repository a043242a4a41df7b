"""One launch template or configuration together with the image that it runs on."""

from collections.abc import Callable, Iterator
from typing import TYPE_CHECKING

from cfnlint_asg.cloudformation.trail import derived
from cfnlint_asg.cloudformation.values.text_parts import Part, Written, leaves
from cfnlint_asg.model.boot.scripts import boot_of
from cfnlint_asg.model.group import Group
from cfnlint_asg.model.launch.sources import LaunchSource
from cfnlint_asg.model.machine.launches import OneLaunch, launches_of, names_public_parameter
from cfnlint_asg.userdata.documents import Document

if TYPE_CHECKING:
    from cfnlint_asg.model.boot.sequence import BootSequence
    from cfnlint_asg.model.machine.image import Image


class Startup:
    """Most templates need neither the `image` nor the `sequence`, so each is imported on first use."""

    def __init__(self, group: Group, source: LaunchSource, launch: OneLaunch | None = None) -> None:
        self.group, self.source, self._launch = group, source, launch
        self.trail = group.trail

    def may_run_on(self, fits: "Callable[[Image], object]") -> bool:
        """Whether `image` may fit, in any scenario. This reads no input."""
        if self._launch is None:
            return False
        from cfnlint_asg.model.machine.possible_images import may_run_on

        return may_run_on(self.group, self.source, fits)

    @derived
    def image(self) -> "Image | None":
        """Read it last: it brings in each region and type that picks the image."""
        if self._launch is None or not self.may_run_on(bool):
            return None
        from cfnlint_asg.model.machine.image import known_image

        image = known_image(self._launch)
        return None if image and self._launch.image.reference and self._has_switched_scripts else image

    @property
    def _has_switched_scripts(self) -> bool:
        """Whoever picks the other of two scripts may well pass in the image for it, too."""
        scenario = self.group.scenario
        forks = (fork for document in self.user_data for _, fork in document.forks)
        either_or = [fork.condition for fork in forks if _has_text(fork.if_true) and _has_text(fork.if_false)]
        usual = scenario.varied({})
        with self.trail.unrecorded():
            return any(scenario.condition(name) != usual.condition(name) for name in either_or)

    @derived
    def user_data(self) -> list[Document]:
        return boot_of(self.group).user_data_of(self.source)

    @derived
    def sequence(self) -> "BootSequence":
        from cfnlint_asg.model.boot.sequence import BootSequence

        return boot_of(self.group).shared(
            (BootSequence, self.source.name), lambda: BootSequence(self.group, self.source, self.user_data)
        )


def _has_text(parts: list[Part]) -> bool:
    return any(isinstance(leaf, Written) and leaf.text.strip() for leaf in leaves(parts))


def startups_of(group: Group) -> Iterator[Startup]:
    """A source comes once for each of its images, which are read only on demand."""
    return _startups_by_image(group) if names_public_parameter(group) else startups_on_any_image(group)


def _startups_by_image(group: Group) -> Iterator[Startup]:
    seen = set()
    for launch in launches_of(group, having=("ImageId",)):
        own = launch.override["ImageId"]
        if launch.source and (key := (launch.source.name, None if own.absent else own.path)) not in seen:
            seen.add(key)
            yield Startup(group, launch.source, launch)


def startups_on_any_image(group: Group) -> Iterator[Startup]:
    """Each source once, without an image."""
    return (Startup(group, source) for source in group.trail.separately(boot_of(group).sources))


def startups_that_may_run_on(group: Group, fits: "Callable[[Image], object]") -> Iterator[Startup]:
    """Those whose source has a public image that fits in some scenario, though perhaps not in this one."""
    startups = _startups_by_image(group) if names_public_parameter(group) else ()
    return (startup for startup in startups if startup.may_run_on(fits))
