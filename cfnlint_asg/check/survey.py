"""What a run has looked at. A finding that it did not look for is not fixed."""

import os
from collections import defaultdict

from cfnlint_asg.check.suppression import Selection
from cfnlint_asg.deployment.project.folder import root_of
from cfnlint_asg.deployment.settings import StackSettings
from cfnlint_asg.deployment.stack import Stack
from cfnlint_asg.inputs.files import is_folder


class Survey:
    def __init__(self, paths: list[str], settings: StackSettings) -> None:
        self._folders = [os.path.realpath(path) for path in paths if is_folder(path)]
        file = settings.parameter_file and os.path.basename(settings.parameter_file)
        self.given = " ".join(filter(None, (settings.region, file, *sorted(settings.named.values)))) or None
        """What the run was narrowed to: a region, a parameter file and the names of parameters. No value."""
        self.selections: dict[str, Selection] = {}
        """The rules that ran, for each template."""
        self.stacks: defaultdict[str, set[str | None]] = defaultdict(set)
        """The stacks whose findings can lie in each template: its own, and those that it nests."""
        self.baselines: defaultdict[str, set[str]] = defaultdict(set)
        """The templates of each baseline that a `cfn-asg.toml` names."""

    def add(self, stack: Stack, selection: Selection, baseline: str | None) -> None:
        self.selections[stack.file.path] = selection.within(stack.template)
        for member in stack.lineage():
            self.stacks[member.file.path].add(stack.name)
        if baseline:
            self.baselines[baseline].add(stack.file.path)

    def has_all_stacks_of(self, file: str) -> bool:
        """Whether its whole project was searched."""
        return self._lies_in_folder(root_of(file))

    def has_lost(self, real_path: str) -> bool:
        return self._lies_in_folder(real_path) and not os.path.lexists(real_path)

    def _lies_in_folder(self, real_path: str) -> bool:
        return os.path.join(real_path, "").startswith(tuple(os.path.join(one, "") for one in self._folders))
