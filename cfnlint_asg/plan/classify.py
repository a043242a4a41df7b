"""Decides what an update does to a group that is in both versions."""

from cfnlint_asg.cloudformation.diff.causes import references_in
from cfnlint_asg.cloudformation.diff.comparison import Comparison
from cfnlint_asg.cloudformation.syntax import as_dict, names_in
from cfnlint_asg.cloudformation.values.value import Value
from cfnlint_asg.model.action import Action
from cfnlint_asg.model.boot.cfn_hup import init_owners, runs_cfn_hup
from cfnlint_asg.model.change import Change, Difference, Obstacle
from cfnlint_asg.model.group import Group
from cfnlint_asg.model.mechanism import REFRESH_TRIGGERS, ROLLING_TRIGGERS, Mechanism, mechanism_of
from cfnlint_asg.model.resource import Resource
from cfnlint_asg.plan.capacity import resize_of

_NAMING = {"AutoScalingGroupName", "InstanceId"}
_LAUNCH = {"LaunchTemplate", "MixedInstancesPolicy", "LaunchConfigurationName"}
_USED_BY_INSTANCES = ("AWS::IAM::InstanceProfile", "AWS::EC2::SecurityGroup")


def _among(differences: list[Difference], keys: set[str] | frozenset[str]) -> list[Difference]:
    """A difference in `Properties` as a whole may be in any of them."""
    return [difference for difference in differences if not difference.keys or difference.keys[0] in keys]


class Classification:
    def __init__(self, comparison: Comparison, before: Group, after: Group, live: int | None) -> None:
        self._comparison, self._before, self._after = comparison, before, after
        self._obstacles: list[tuple[Obstacle, Value]] = []
        self.notes: list[str] = []
        self.doubts: list[str] = []
        names = (before.name, after.name)
        self._properties = comparison.section(*names, "Properties")
        update_policy = comparison.section(*names, "UpdatePolicy")
        self.causes = [*self._properties, *update_policy, *comparison.section(*names, "CreationPolicy")]
        action = self._decide()
        resize = (
            resize_of(before, after, live)
            if self._properties and action is not Action.REPLACE_GROUP
            else None
        )
        lost = self._lost() if action is not Action.UNKNOWN and not action.replaces_instances else []
        self.change = Change(
            before, after, action, self._properties, update_policy, self._obstacles, lost, resize
        )

    def _decide(self) -> Action:
        if self._before.name != self._after.name:
            renamed = f"was {self._before.name}, now {self._after.name}"
            self.causes.insert(0, Difference((), ("the logical id",), "", renamed))
            return Action.REPLACE_GROUP
        if naming := _among(self._properties, _NAMING):
            return self._unless_doubted(naming, Action.REPLACE_GROUP)
        action = self._by_policy()
        if action is not Action.UNKNOWN:
            self._look_at_fixed_versions()
        if action is not Action.UNKNOWN and not action.replaces_instances:
            self._look_at_init_metadata()
        if action.replaces_instances:
            return action
        if action is Action.UNKNOWN or (self.doubts and not self._obstacles):
            return Action.UNKNOWN
        if action is Action.NOT_ROLLED_OUT or self._obstacles:
            return Action.NOT_ROLLED_OUT
        return Action.IN_PLACE if self.causes else Action.UNCHANGED

    def _unless_doubted(self, differences: list[Difference], action: Action) -> Action:
        if all(difference.doubt for difference in differences):
            self.doubts += (difference.doubt for difference in differences)
            return Action.UNKNOWN
        return action

    def _by_policy(self) -> Action:
        if not _among(self._properties, ROLLING_TRIGGERS | REFRESH_TRIGGERS):
            return Action.IN_PLACE  # without reading the policy, and so without branching on it
        mechanism = mechanism_of(self._after)
        triggers = _among(self._properties, mechanism.triggers)
        if mechanism.action is Action.INSTANCE_REFRESH and self._after.launch.configuration_name.present:
            return self._refresh_on_launch_configuration(triggers)
        if not triggers:
            return Action.IN_PLACE
        self.doubts += filter(None, [mechanism.doubt])
        action = self._unless_doubted(triggers, mechanism.action)
        if action is not Action.UNKNOWN:
            self._qualify(mechanism, {trigger.keys[0] for trigger in triggers if not trigger.doubt})
        return action

    def _refresh_on_launch_configuration(self, triggers: list[Difference]) -> Action:
        if triggers:
            self.doubts.append(
                "AWS does not say whether it refreshes a group that has a launch configuration"
            )
            return Action.UNKNOWN
        action = self._unless_doubted(_among(self._properties, _LAUNCH), Action.NOT_ROLLED_OUT)
        if action is Action.NOT_ROLLED_OUT:
            self._obstacles.append((Obstacle.LAUNCH_CONFIGURATION, self._after.launch.configuration_name))
        return action

    def _qualify(self, mechanism: Mechanism, keys: set[str]) -> None:
        refresh = self._after.instance_refresh
        if mechanism.action is Action.NOT_ROLLED_OUT:
            if keys != {"VPCZoneIdentifier"}:
                key = min(
                    keys - {"VPCZoneIdentifier"}, key=lambda key: (self._after.properties[key].absent, key)
                )
                self._obstacles.append((Obstacle.NO_POLICY, self._after.properties[key].key))
            if "VPCZoneIdentifier" in keys:
                self.notes.append(
                    "Auto Scaling may itself replace instances to fit the new subnets; no policy paces that."
                )
        elif refresh and not keys & _LAUNCH and not refresh.skip_matching.is_known(False):
            self.notes.append(
                "The launch settings stay the same and SkipMatching is on: AWS's pages disagree on whether "
                "this refresh replaces any instance."
            )
        elif not refresh and keys == {"MixedInstancesPolicy"}:
            self.notes.append(
                "AWS does not list MixedInstancesPolicy among the changes that start this update; users "
                "report that it does."
            )

    def _look_at_fixed_versions(self) -> None:
        """An edited launch template whose new version the group does not take up."""
        template = self._after.template
        if not any(map(self._comparison.is_disturbed, template.of_type("AWS::EC2::LaunchTemplate"))):
            return
        if any(
            difference.keys[-1:] in (("Version",), ("LaunchTemplateId",)) for difference in self._properties
        ):
            return
        for reference in self._after.launch.references():
            target = reference.target
            if not target or target.name not in self._before.template.resources:
                continue
            if reference.version.attribute == (target.name, "LatestVersionNumber"):
                continue
            edits = self._comparison.launch_data(target.name)
            self.causes += edits
            if edits and reference.is_pinned and not all(edit.doubt for edit in edits):
                self._obstacles.append((Obstacle.PINNED_VERSION, reference.version))
            elif edits:
                self.doubts.append(
                    f"{target.name} is edited, but the template does not tell which version is used"
                )

    def _look_at_init_metadata(self) -> None:
        resources = self._after.template.resources
        if not any(
            self._comparison.is_disturbed(name) and "Metadata" in resources[name] for name in resources
        ):
            return
        for owner in init_owners(self._after):
            edits = self._comparison.init_metadata(owner) if owner in self._before.template.resources else []
            self.causes += edits
            if not edits or self._obstacles:
                continue
            runs = runs_cfn_hup(self._before)
            if runs is None or all(edit.doubt for edit in edits):
                self.doubts.append(
                    f"the template does not tell whether cfn-hup picks up the change to {owner}"
                )
            elif runs:
                self.notes.append(f"cfn-hup can apply the new metadata of {owner} on all instances at once.")
            else:
                at = self._after.scenario.evaluate(
                    "", ("Resources", owner, "Metadata", "AWS::CloudFormation::Init")
                )
                self._obstacles.append((Obstacle.NO_CFN_HUP, at))

    def _lost(self) -> list[str]:
        old = self._before.template
        suspects = [name for kind in _USED_BY_INSTANCES for name in old.of_type(kind)]
        suspects = [name for name in suspects if self._comparison.is_disturbed(name)]
        launch = self._before.launch
        sources = [*launch.templates(), *filter(None, [launch.configuration])] if suspects else []
        used = {
            name
            for source in sources
            for key, node in as_dict(source.data.data).items()
            if key != "UserData" and not names_in(node).isdisjoint(suspects)
            for name, _ in references_in(source.data[key])
        }
        return [name for name in suspects if name in used and self._is_deleted(name)]

    def _is_deleted(self, name: str) -> bool:
        if self._after.scenario.exists(name) is False:
            return self._before.scenario.view(Resource, name).is_retained("DeletionPolicy") is False
        is_replaced = any(not cause.doubt for cause in self._comparison.replacement(name))
        return (
            is_replaced
            and self._after.scenario.view(Resource, name).is_retained("UpdateReplacePolicy") is False
        )
