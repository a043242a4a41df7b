"""`CreationPolicy`. It also governs the new group of a replacing update."""

from cfnlint_asg.cloudformation.values.conditions import all_of
from cfnlint_asg.cloudformation.values.value import Value
from cfnlint_asg.model.limits.mistakes import unless_misspelt
from cfnlint_asg.model.policies.defaults import or_default
from cfnlint_asg.schemas import load_schema


class CreationPolicy:
    def __init__(self, settings: Value) -> None:
        self.settings = settings

    @property
    def signal(self) -> Value:
        return unless_misspelt(
            self.settings, "ResourceSignal", load_schema("creation_policy_shape")["properties"]
        )

    @property
    def count(self) -> Value:
        return or_default(self.signal["Count"])

    @property
    def timeout(self) -> Value:
        return or_default(self.signal["Timeout"])

    @property
    def min_successful_percent(self) -> Value:
        return or_default(self.settings["AutoScalingCreationPolicy"]["MinSuccessfulInstancesPercent"])

    @property
    def expects_signals(self) -> bool:
        """The template asks for signals. An open `Count` could be 0, but is not there to be 0."""
        return self.signal.is_map and all(
            amount.present and not amount <= 0 for amount in (self.count, self.min_successful_percent)
        )

    @property
    def waits_for_signals(self) -> bool | None:
        """Whether creation needs at least one signal."""
        if not self.signal.is_map:
            # What a policy without ResourceSignal waits for is not documented.
            return False if self.signal.absent and self.settings["AutoScalingCreationPolicy"].absent else None
        amounts = (self.count.integer, self.min_successful_percent.integer)
        # A negative amount is reported as such.
        return all_of(None if amount is None or amount < 0 else amount > 0 for amount in amounts)
