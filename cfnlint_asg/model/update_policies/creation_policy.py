"""Models a group's `CreationPolicy`, which also applies to the new group in a replacing update."""

from cfnlint_asg.cloudformation.values.condition_functions import all_of
from cfnlint_asg.cloudformation.values.evaluated_value import Value
from cfnlint_asg.model.property_limits.invalid_values_as_unknown import unless_misspelt
from cfnlint_asg.model.update_policies.cloudformation_defaults import or_default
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
        """Return whether the template is set up to wait for signals.

        An unknown `Count` is assumed not to be 0.
        """
        return self.signal.is_map and all(
            amount.present and not amount <= 0 for amount in (self.count, self.min_successful_percent)
        )

    @property
    def waits_for_signals(self) -> bool | None:
        """Return whether the creation needs at least one signal, or None if that is unknown."""
        if not self.signal.is_map:
            # AWS does not document what an AutoScalingCreationPolicy without a ResourceSignal waits for.
            return False if self.signal.absent and self.settings["AutoScalingCreationPolicy"].absent else None
        amounts = (self.count.integer, self.min_successful_percent.integer)
        # A negative amount counts as unknown, because another rule reports it.
        return all_of(None if amount is None or amount < 0 else amount > 0 for amount in amounts)
