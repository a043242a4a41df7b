"""Outputs that change, and that a group may read under a name which is not certain."""

from collections.abc import Callable, Iterator
from functools import cache, cached_property
from typing import Any

from cfnlint_asg.check.result import Hindrance, NotExamined
from cfnlint_asg.cloudformation.diff.sameness import Sameness
from cfnlint_asg.cloudformation.syntax import as_dict
from cfnlint_asg.cloudformation.text import quoted
from cfnlint_asg.deployment.linking.entries import outputs_of
from cfnlint_asg.deployment.linking.exports import Exports
from cfnlint_asg.deployment.linking.versions import LinkedVersions
from cfnlint_asg.deployment.linking.wanted import OfferIndex, Wanted
from cfnlint_asg.plan.stack_pairs import StackPair


class PossibleImports:
    def __init__(
        self, stacks: list[StackPair], old: Exports, link: Callable[[StackPair], LinkedVersions]
    ) -> None:
        self._stacks, self._exports = stacks, old
        self._changed_outputs = cache(lambda pair: _changed_outputs(link(pair)))

    def of(self, reader: StackPair, unlinked: list[Wanted]) -> Iterator[tuple[StackPair, NotExamined]]:
        """Each with the stack that has the output."""
        for wanted in unlinked:
            for owner, name in self._offers.possible(wanted):
                if owner is not reader and name in self._changed_outputs(owner):
                    reason = (
                        f"its output {quoted(name)} may change, and a group in {reader.latest.file.path} "
                        "may read it; to link them, declare both stacks with their names and values"
                    )
                    yield owner, NotExamined(owner.latest.file.path, Hindrance.CROSS_REFERENCE, reason)

    def of_lone_exporter(self, pair: StackPair) -> Iterator[NotExamined]:
        """For a template without groups that is compared with a file, so that no reader is in sight."""
        outputs = outputs_of(pair.old) if pair.old else {}
        # The CDK reads outputs that are not exported too.
        names = [
            name for name in outputs if "Export" in as_dict(outputs[name]) or pair.latest.template.is_from_cdk
        ]
        if any(name in self._changed_outputs(pair) for name in names):
            reason = "its outputs may change; to plan the stacks that read them, compare two folders"
            yield NotExamined(pair.latest.file.path, Hindrance.CROSS_REFERENCE, reason)

    @cached_property
    def _offers(self) -> OfferIndex[tuple[StackPair, str]]:
        return OfferIndex(
            (offer, (pair, output.name))
            for pair in self._stacks
            if pair.old
            for offer, output in self._exports.offers(pair.old)
        )


def _changed_outputs(versions: LinkedVersions) -> set[str]:
    sameness = Sameness(versions.old.open_session(), versions.new.open_session())
    before, after = (as_dict(stack.template.body.get("Outputs")) for stack in versions[:2])
    return {str(name) for name in before if not sameness.same(_meant(before[name]), _meant(after.get(name)))}


def _meant(output: Any) -> dict[Any, Any]:
    return {key: node for key, node in as_dict(output).items() if key != "Description"}
