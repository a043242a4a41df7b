"""Tests that an uncertain value gives `unknown` only if it can affect what happens to the instances."""

import pytest

from tests.support.fleet import fleet
from tests.support.planning import NEW_IMAGE, OLD_IMAGE, ROLLING, outcome, outcomes

OUTPUT = "!GetAtt Database.Outputs.Host"


def database(version):
    properties = (
        f"{{TemplateURL: 'https://vendor.s3.amazonaws.com/db.yaml', Parameters: {{Version: {version}}}}}"
    )
    return f"Database: {{Type: AWS::CloudFormation::Stack, Properties: {properties}}}"


def test_metadata_that_may_change_touches_no_instance_without_cfn_hup():
    metadata = (
        f"\nMetadata: {{'AWS::CloudFormation::Init': {{config: {{files: {{/db: {{content: {OUTPUT}}}}}}}}}}}"
    )
    found = outcome(*(fleet(attributes=ROLLING + metadata, resources=database(one)) for one in (1, 2)))
    assert (found["action"], found["findings"]) == ("not-rolled-out", [])
    assert "the nested stack Database changes" in found["notes"][0]


def test_a_launch_template_that_may_change_touches_no_instance_of_a_pinned_version():
    pinned = "{LaunchTemplateId: !Ref Launch, Version: '1'}"
    versions = (
        fleet(data=f"KeyName: {OUTPUT}", LaunchTemplate=pinned, resources=database(one)) for one in (1, 2)
    )
    assert outcome(*versions)["action"] == "not-rolled-out"


def test_a_name_that_may_change_does_not_matter_where_the_policy_replaces_the_group():
    def version(number, image, policy):
        return fleet(image=image, attributes=policy, AutoScalingGroupName=OUTPUT, resources=database(number))

    replacing = "UpdatePolicy: {AutoScalingReplacingUpdate: {WillReplace: true}}"
    for policy, action in ((replacing, "replace-group"), (ROLLING, "unknown")):
        assert outcome(version(1, OLD_IMAGE, policy), version(2, NEW_IMAGE, policy))["action"] == action


@pytest.mark.parametrize(("key", "action"), [("BackupRetentionPeriod", "unchanged"), ("Engine", "unknown")])
def test_longer_backups_keep_the_address_of_a_database(key, action):
    database = "Db: {{Type: AWS::RDS::DBInstance, Properties: {{{}: {}}}}}"
    script = "UserData: {Fn::Base64: !GetAtt Db.Endpoint.Address}"
    versions = (fleet(resources=database.format(key, value), data=script) for value in (3, 7))
    assert [one["action"] for one in outcomes(*versions)] == [action]
