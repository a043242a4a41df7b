"""Reads the instance profile of a launch template or a launch configuration."""

from cfnlint_asg.cloudformation.values.evaluated_value import Value
from cfnlint_asg.model.launch.launch_template_or_config import LaunchConfiguration, LaunchTemplateOrConfig


def profile_setting(source: LaunchTemplateOrConfig) -> Value:
    """Return the instance profile's name or ARN. The value is absent only if there is certainly none."""
    setting = source.data["IamInstanceProfile"]
    if isinstance(source, LaunchConfiguration):
        is_inherited = setting.absent and not source.data["InstanceId"].absent
        return setting.disregarded if is_inherited else setting
    if not setting.is_map:
        return setting
    given = setting["Name"] if setting["Arn"].absent else setting["Arn"]
    return setting.disregarded if given.absent and set(setting.data) - {"Arn", "Name"} else given
