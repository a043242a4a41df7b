"""The sentences of a plan. A wording that starts with a space or a mark goes on from the one before it."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any

from cfnlint_asg.cloudformation.diff.difference import Caveat, Doubt, Edit, Obstruction, Step
from cfnlint_asg.cloudformation.durations import spell_duration
from cfnlint_asg.model.action import Action
from cfnlint_asg.model.live_groups import SetAsideReason
from cfnlint_asg.model.mechanism import POLICY_NAMES, PolicyDoubt
from cfnlint_asg.plan.remarks import (
    AttachmentChange,
    Basis,
    Batches,
    Bounds,
    Capacity,
    Duration,
    Note,
    Reason,
    Rollback,
    SettingSource,
    Wait,
)
from cfnlint_asg.render.words import Wording, Words


def _item_changes(*groups: tuple[str, ...]) -> str:
    verbs = zip(("gains", "loses", "changes"), groups, strict=True)
    return "; ".join(f"{verb} {', '.join(names)}" for verb, names in verbs if names)


def _read_from_ssm(effect: str, *parameters: tuple[str, str | None]) -> str:
    names = [f"{name} ({path})" if path else name for name, path in parameters]
    subject = f"{' and '.join(names)} {'are' if names[1:] else 'is'}"
    return f"{subject} read from SSM again at each update, and {effect}."


_CAUSES: Wording = {
    Step.MAPPING_ENTRY: lambda *keys: ".".join(("Mappings", *keys)),
    Step.CONDITION: "Conditions.{}",
    Step.DEFAULT: "Parameters.{}.Default",
    Step.VALUE: "{}",
    Step.IN_FILE: lambda file, step: f"{step} in {file}",
    Step.GIVEN: "{1} in {0}",
    Step.STACK_ID: "the logical id of the group's nested stack",
    Step.PROPERTY: lambda *names: ".".join(names),
    Step.PROPERTY_OF_ITEM: lambda item, *names: f"{'.'.join(names)} of {item}",
    Step.ATTRIBUTE: "{}",
    Step.REPLACEMENT: "a new {}",
    Step.POSSIBLE_REPLACEMENT: "possibly a new {}",
    Step.LOGICAL_ID: "the logical id",
    Edit.ADDED: "added",
    Edit.REMOVED: "removed",
    Edit.CHANGED: "changed",
    Edit.CHANGED_AT: "changed at line {}",
    Edit.REORDERED: "reordered",
    Edit.VALUES: "was {}, now {}",
    Edit.ITEMS: _item_changes,
}

_REASONS: Wording = {
    Doubt.MACRO: "{} comes from a macro",
    Doubt.REPEATED_KEY: "{} depends on a key that is repeated with different values",
    Doubt.UNRESOLVED: "{} cannot be worked out from the template",
    Doubt.UNEXPANDED: "{} in {} has changed, and only CloudFormation can expand it",
    Doubt.LOOKUP: (
        "a mapping has changed, and the result of the lookup cannot be worked out from the template"
    ),
    Doubt.KEY_ORDER: "keys in Fn::ToJsonString are reordered, which may or may not change the text",
    Doubt.NO_SCHEMA: "{} changes, and there is no schema that says whether its return values change too",
    Doubt.MAY_BE_REPLACED: "{} may or may not be replaced",
    Doubt.MAY_MOVE: "the edit to {} may give its {} attribute a new value",
    Doubt.DEFINED_TWICE: "a repeated key makes it unclear how {} is defined, or whether it exists",
    Doubt.LONG_CHAIN: "the chain of references from {} is too long to follow",
    Doubt.MAY_GET_VERSION: "AWS does not document whether this edit gives {} a new version",
    Doubt.NESTED_STACK: "the nested stack {} changes, and its template is not followed",
    PolicyDoubt.REFRESH_BESIDE_ROLLING: "CloudFormation rejects an instance refresh "
    "together with a rolling update",
    PolicyDoubt.REFRESH_BESIDE_REPLACING: (
        "AWS does not document what an instance refresh does together with WillReplace"
    ),
    PolicyDoubt.UNTOLD: "the template does not show which update policy applies",
    Reason.MACRO: "the macro {} may rewrite this group",
    Reason.NO_DEPLOYMENT: (
        "the template cannot be deployed with these inputs: a mapping lacks the entry, or an assertion in "
        "Rules fails"
    ),
    Reason.CONDITION: "the group's Condition cannot be evaluated",
    Reason.DEFINED_TWICE: "a repeated key makes it unclear how the group is defined",
    Reason.MAY_BE_INCLUDED: (
        "the group is no longer in the template, but an include, module or loop may now declare it"
    ),
    Reason.MAY_HAVE_BEEN_INCLUDED: (
        "the group is new in the template, but an include, module or loop may have declared it before"
    ),
    Reason.TOO_MANY_COMBINATIONS: (
        "there are too many combinations of parameters to try; give values for some of the parameters"
    ),
    Reason.OTHER_SSM_PATH: (
        "{} now gets its value from a different source, and a condition or a mapping lookup depends on that "
        "value"
    ),
    Reason.NOT_EXAMINED: "a change that may affect the group was not examined; see {}",
    Obstruction.UNTRIED: (
        "a changed assertion, lookup or reference has too many combinations of parameters to try; give "
        "values for some of the parameters"
    ),
    Obstruction.PATTERN: "an AllowedPattern has changed, and may reject the stack's current value",
    Obstruction.LIMIT: "a parameter has narrower limits, which may reject the stack's current value",
    Obstruction.FAULT: "CloudFormation rejects the template as it is written: {}, line {}: {}",
    Obstruction.REFERENCE: "the new version cannot be deployed: it refers to something that does not exist",
    Obstruction.VALUE: (
        "the new template does not allow the stack's current value of a parameter, and no new value was given"
    ),
    Obstruction.ASSERTION: (
        "an assertion in Rules rejects the stack's current values, and no new values were given"
    ),
    Obstruction.ENTRY: "the new version cannot be deployed: a mapping lacks the entry that is looked up",
    Reason.REFRESH_OF_LAUNCH_CONFIGURATION: (
        "AWS does not document whether CloudFormation refreshes a group that uses a launch configuration"
    ),
    Reason.PROTECTION_MANAGED_BY_ECS: "the refresh ignores protected instances, and ECS protects each "
    "instance that runs a task",
    Reason.PROTECTION_UNKNOWN: (
        "the template does not show whether the refresh skips the instances because they are protected from "
        "scale-in"
    ),
    Reason.VERSION_UNTOLD: (
        "{} is edited, but the template does not show which of its versions the group uses"
    ),
    Reason.CFN_HUP_UNTOLD: "the template does not show whether cfn-hup picks up the change to {}",
    Reason.CONFIG_NOT_RUN: "no cfn-hup hook is known to run the part of {}'s metadata that has changed",
    Reason.OLD_VERSION_UNREADABLE: "the old version, {}, {}",
    Reason.OLD_STACK_NOT_FOUND: "the old version of the group's nested stack is not followed: {}",
    Reason.DOES_NOT_FIT: "CloudFormation rejects the group's nested stack: {}",
    Reason.OTHER_STACK_DOES_NOT_FIT: (
        "CloudFormation rejects the nested stack {}, which fails the whole update: {}"
    ),
    Reason.DECIDER_MOVES: "a condition or a lookup reads {}, which may change",
    Obstruction.EXPORT: (
        "an export that the group's stack imports changes, and CloudFormation rejects a change to an export "
        "that is in use"
    ),
    Reason.MANIFEST: "in a Crossplane manifest, only the removal of instanceRefresh is examined",
}

_NOTES: Wording = {
    Caveat.NEW_DEFAULT: (
        "The new Default of {} applies to an existing stack only if the deployment drops the previous value; "
        "aws cloudformation deploy keeps the previous value."
    ),
    Caveat.VALUE_LEFT_OUT: (
        "{} is no longer given, so the plan assumes that it goes back to its Default; aws cloudformation "
        "deploy keeps the previous value instead."
    ),
    Caveat.OTHER_EXPRESSION: (
        "{} now comes from another expression, so the plan assumes that its value changes."
    ),
    Caveat.ORDER_COUNTS: (
        "Only the order of {} differs. AWS's schema does not mark this list as unordered, so the plan treats "
        "the new order as a change."
    ),
    Note.SUBNETS_MAY_REBALANCE: (
        "Auto Scaling may itself replace instances to move them into the new subnets; no update policy "
        "controls how fast it does so."
    ),
    Note.REFRESH_MAY_SKIP_ALL: (
        "The launch settings stay the same and SkipMatching is on. AWS's documentation is inconsistent about "
        "whether such a refresh replaces any instance."
    ),
    Note.ZONES_REBALANCE: (
        "Auto Scaling itself launches and terminates instances to rebalance across the new zones; no update "
        "policy controls how fast it does so."
    ),
    Note.SHARE_REBALANCES: (
        "Auto Scaling itself launches and terminates instances to rebalance between On-Demand and Spot; no "
        "update policy controls how fast it does so."
    ),
    Note.REFRESH_SKIPS_ALL: "A refresh starts and succeeds at once: SkipMatching compares only launch "
    "templates and instance types, and every instance still matches.",
    Note.REFRESH_SKIPS_VOLUMES: (
        "A refresh starts and replaces no root volume: SkipMatching compares each instance's image with the "
        "images in the overrides, which stay the same."
    ),
    Note.REFRESH_IGNORES_PROTECTED: (
        "A refresh starts, but it ignores protected instances, and every instance was launched with scale-in "
        "protection. The refresh replaces only the instances whose protection has been removed."
    ),
    Note.REFRESH_WAITS_FOR_PROTECTED: (
        "Every instance was launched with scale-in protection. Unless the protection is removed, the refresh "
        "waits an hour and fails."
    ),
    Note.LIFETIME_REPLACES: (
        "Auto Scaling itself replaces the running instances that are older than the new MaxInstanceLifetime; "
        "no update policy controls how fast it does so."
    ),
    Note.STALE_INSTANCES_ROLL: (
        "If some instances do not match the group's launch settings, for example after a manual change, this "
        "update also sets off the update policy."
    ),
    Note.NEW_POLICY_MAY_CATCH_UP: (
        "The update policy is new. If an earlier change was never rolled out to the instances, this update "
        "triggers the policy and replaces them."
    ),
    Note.EMPTY_GROUP_MAY_BE_KEPT: "One user reports that WillReplace updates a group in place when it has a "
    "launch template and no instances.",
    Note.MIXED_POLICY_IS_UNLISTED: (
        "AWS does not list MixedInstancesPolicy among the changes that trigger this update policy, but users "
        "report that it triggers the policy."
    ),
    Note.CFN_HUP_APPLIES: "cfn-hup can apply the new metadata of {} on all instances at once.",
    Note.UNTOUCHED_EITHER_WAY: "The value may stay the same: {}. The running instances keep the old value "
    "either way.",
    Note.WARM_POOL_STAYS: (
        "An older AWS page says that a rolling update does not replace the instances in the warm pool."
    ),
    Note.ROUNDING_IS_UNDOCUMENTED: (
        "AWS does not document how a refresh rounds its maximum, or in some cases whether it launches or "
        "terminates first. The numbers cover each possibility."
    ),
    Note.CHECKPOINTS_UNKNOWN: (
        "The checkpoints are not known, or are not ascending percentages as AWS requires. The numbers cover "
        "any valid checkpoints."
    ),
    Note.INSTANCES_ARE_KEPT: "Instances are kept, and are rebooted on a new root volume.",
    Note.PULLED_FROM_LIVE_SIZE: "The declared DesiredCapacity pulls the group to {}, from its live size of "
    "{}.",
    Note.PULLED_FROM_ANY_SIZE: "The declared DesiredCapacity pulls the group to {}, however far it has "
    "scaled.",
    Note.MAY_BE_PULLED: (
        "AWS documents IgnoreUnmodifiedGroupSizeProperties only for groups that have a scheduled action, so "
        "the declared DesiredCapacity may still pull the group to {}."
    ),
    Note.NOT_CREATED: "The group's Condition is false, so the group is not created.",
    Note.ATTACHMENTS_CHANGE: lambda changes: f"These attached resources change: {', '.join(changes)}.",
    AttachmentChange.ADDED: "{} (added)",
    AttachmentChange.REMOVED: "{} (removed)",
    AttachmentChange.EDITED: "{}",
    Note.VERSION_IS_PINNED: (
        "The group pins version {} of {}, so edits to that launch template do not affect the group."
    ),
    Note.CONFIGURATION_STARTS_NO_REFRESH: "A new launch configuration is not among the changes that start an "
    "instance refresh.",
    Note.NO_POLICY: (
        "No update policy replaces instances, so only instances that are launched later get a new image."
    ),
    Note.SSM_IMAGE_ROLLS: partial(
        _read_from_ssm, "a new image there can replace the instances in any deployment of the stack"
    ),
    Note.SSM_IMAGE_STAYS: partial(_read_from_ssm, "a new image there does not reach the running instances"),
    Note.READ_FROM_SSM: partial(_read_from_ssm, "a new value there changes the group"),
    Note.DEFAULT_IN_ONE_VERSION: (
        "{} has a Default in one version only, so the plan assumes that it has that value in both versions."
    ),
    Note.DYNAMIC_REFERENCE: "A dynamic reference is looked up at deployment, and may hold a new value.",
    Note.IMAGE_ALIAS: (
        "EC2 looks up the image alias at each launch, so a new image behind the alias starts no update."
    ),
    Note.MACRO_MAY_VARY: "A macro or include may give a different result at each deployment.",
    Note.NO_LIVE_SIZE: "{} has no group with this logical id, so no live size is known.",
    Note.LIVE_GROUP_SET_ASIDE: "{} lists the group {} with this logical id, but its size is not used: {}.",
    Note.COMPARED_BRIEFLY: (
        "This change depends on too many inputs to compare the changed values under every combination. There "
        "may be more causes, and some stacks may not be affected."
    ),
    Note.NO_OLD_STACK: "The old version cannot be deployed with these inputs, so no stack exists to update.",
    Note.FAULT_IN_UNTOUCHED_FILE: (
        "Nothing has been edited, but CloudFormation may reject the template as it is written: {}, line {}: "
        "{}."
    ),
    Note.SAME_NESTED_FILE: (
        "Only the root stack has an old version, so the plan assumes that {} is the same in both versions."
    ),
    Note.DEFAULT_IS_OVERRIDDEN: "The parent overrides the new Default of {}. If this template is also "
    "deployed alone, declare that stack in cfn-asg.toml.",
    Note.WEAK_REFERENCE: (
        "This stack reads {} with Fn::GetStackOutput, which does not update this stack automatically. The "
        "change takes effect at this stack's next update."
    ),
    Note.IMPORT_GOES_FIRST: (
        "Deploy this stack first: CloudFormation rejects a change to the export {} while this stack still "
        "imports it."
    ),
    Note.PARAMETER_WITHOUT_VALUE: (
        "The new parameter {} has no Default, and no file gives it a value. CloudFormation rejects the "
        "update unless the deployment supplies a value."
    ),
    Note.STACK_GOES: (
        "The group's stack is no longer declared. This outcome happens when you delete that stack."
    ),
    Note.REPEATED_KEY: "In {}, {}.",
    Note.MORE_REPEATED_KEYS: "{} repeats {} more keys; cfn-asg check lists them all.",
}

_FORECAST: Wording = {
    Batches.NONE_RUNNING: "none: the group is empty",
    Batches.NO_ROOM: "none: MinInstancesInService leaves no room below MaxSize",
    Batches.LAUNCH_FIRST: "{} at a time, launching first",
    Batches.TERMINATE_FIRST: "{} at a time, terminating first",
    Batches.LAUNCH_SOME_FIRST: "{} at a time, launching some first",
    Batches.EITHER_FIRST: "{} at a time, launching or terminating first",
    Batches.LIMITS: "up to {} at a time, keeping {} in service",
    Batches.PERCENTAGES: "keeping {}% to {}% of the capacity",
    Batches.NEW_GROUP: "a whole new group is built, then the old one is deleted",
    Batches.NEW_GROUP_BESIDE_OLD: "a whole new group is built, and {} leaves the old one running",
    Basis.LIVE: "live",
    Basis.RESIZED: "after the update resizes it from {}",
    Basis.SETTING: "at {}",
    Basis.OLD_SETTING: "at the old {}",
    Capacity.LOWEST: "lowest {} of {} ({})",
    Capacity.PEAK: " with a peak of {}",
    Capacity.LOWEST_AT_MAX_SIZE: ", {} of {} (at MaxSize)",
    Capacity.LIVE_SIZE_WOULD_HELP: "; give --capacity for the live size",
    Capacity.COUNTS_UNITS: "unknown: this group's sizes count capacity units, not instances",
    Capacity.SIZE_UNTOLD: "unknown: the template does not show the size",
    Capacity.DESIRED_OVERRIDES_LIVE: "; DesiredCapacity overrides the live size",
    Capacity.BATCH_UNTOLD: "unknown: the size of a batch cannot be worked out from the template",
    Capacity.STARTS_BESIDE_OLD: "the new group starts at {} ({}) alongside {} old, peak {}",
    Capacity.STARTS_BESIDE_UNTOLD: "the new group starts at {}, alongside the old group",
    Capacity.RESIZED: "goes from {} to {}",
    Capacity.IF_AT_OLD_SETTING: ", if the group is at its old {}",
    Capacity.RETAINED: "unchanged: its DeletionPolicy leaves the group running, outside the stack",
    Capacity.ALL_TERMINATED: "all its instances are terminated",
    Capacity.LIVE_COUNT: " ({} live)",
    Wait.SIGNALS: "cfn-signal, up to {} a batch",
    Wait.IN_ALL: " (at most {} for {} batches)",
    Wait.PAUSE: "a pause of {} after each batch",
    Wait.NOTHING: "no signal and no pause between batches",
    Wait.SIGNALS_OR_PAUSE: "cfn-signal or a pause: the template does not show which",
    Wait.BALANCER_HEALTH: "load balancer health checks",
    Wait.GROUP_HEALTH: "the group's health checks",
    Wait.WARMUP: ", then a warmup of at least {} a batch",
    Wait.NO_WARMUP: ", with no warmup",
    Wait.BAKE_TIME: "; a bake time of {} at the end",
    Wait.LAUNCH_HOOK: "; the launch hook of each new instance",
    Wait.CREATION_SIGNALS: "cfn-signal, up to {} for a Count of {}",
    Wait.NO_CREATION_SIGNAL: "no signal: the old group may be deleted before the application is up",
    Wait.CREATION_UNTOLD: "the group's CreationPolicy, whose effect cannot be worked out from the template",
    Wait.CHECKPOINTS: "up to {} at each checkpoint",
    Wait.AT_PERCENTAGES: lambda *percentages: f" ({', '.join(f'{percent}%' for percent in percentages)})",
    Wait.STOPS_FOR_GOOD: "; the refresh ends at {}%",
    Rollback.OLD_GROUP_STAYS: "the old group stays until the update has succeeded",
    Rollback.SAME_POLICY: "{}, with these settings",
    Rollback.OLD_POLICY: "{}, under the update policy in {}",
    Rollback.OLD_SETTINGS: ", whose settings differ from the new ones",
    Rollback.NO_OLD_POLICY: "replaces no instance: there is no update policy in {}",
    Rollback.TO_LAUNCH_CONFIGURATION: (
        "unknown: {} has a launch configuration, and AWS does not document whether a refresh can roll back "
        "to a launch configuration"
    ),
    Rollback.NOT_TRIGGERED: "replaces no instance: this change does not trigger the {} in {}",
    SettingSource.AWS_DEFAULT: "CloudFormation's default",
    SettingSource.KEY: "{}",
    SettingSource.MAPPING: "{} ({})",
    SettingSource.PARAMETER: "{} (parameter {})",
    SettingSource.PARAMETER_DEFAULT: "{} (default of parameter {})",
}

_SET_ASIDE_REASONS = {
    SetAsideReason.ELSEWHERE: "it is in another region or account",
    SetAsideReason.OTHER_OWNER: "it belongs to another stack",
    SetAsideReason.BEING_DELETED: "it is being deleted",
}

_SHOWN: Mapping[type, Callable[[Any], str]] = {
    Action: lambda action: POLICY_NAMES.get(action, "a policy whose effect is unknown"),
    Bounds: lambda bounds: " to ".join(map(str, dict.fromkeys(bounds))),
    Duration: lambda duration: spell_duration(duration.seconds),
    SetAsideReason: _SET_ASIDE_REASONS.__getitem__,
}

words = Words({**_CAUSES, **_REASONS, **_NOTES, **_FORECAST}, _SHOWN)
# A reviewer does not run the command, and has no use for its flags.
reviewers_words = Words(
    {**words.wording, Capacity.LIVE_SIZE_WOULD_HELP: "; the live size is not known"}, _SHOWN
)
