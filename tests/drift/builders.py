"""Builds drift reports and live groups in the format that the AWS CLI prints."""

import json
from pathlib import Path

ROOT = Path(__file__).parents[2]
SAMPLES = ROOT / "examples" / "drift"
DRIFTS, GROUPS = SAMPLES / "drifts.json", SAMPLES / "groups.json"
STACK = "arn:aws:cloudformation:eu-central-1:111122223333:stack/fleet/0b1c2d30"
GROUP_TYPE = "AWS::AutoScaling::AutoScalingGroup"
LIMITS = {"MinSize": "2", "MaxSize": "10"}


def sample(path):
    return json.loads(path.read_text(encoding="utf-8"))


def arn(region="eu-central-1", account="111122223333", name="fleet-Web"):
    return f"arn:aws:autoscaling:{region}:{account}:autoScalingGroup:5f0e:autoScalingGroupName/{name}"


def tag(key, value="", propagate=True):
    return {"Key": key, "Value": value, "PropagateAtLaunch": propagate}


ECS = tag("AmazonECSManaged")


def difference(path, expected, reported):
    kind = "ADD" if expected is None else "REMOVE" if reported is None else "NOT_EQUAL"
    expected, reported = (v if isinstance(v, str) else json.dumps(v) for v in (expected, reported))
    return {"PropertyPath": path, "ExpectedValue": expected, "ActualValue": reported, "DifferenceType": kind}


def entry(logical_id, kind, status="IN_SYNC", properties=None, **fields):
    listed = {} if properties is None else {"ExpectedProperties": json.dumps(properties)}
    return {
        "StackId": STACK,
        "LogicalResourceId": logical_id,
        "PhysicalResourceId": f"fleet-{logical_id}",
        "ResourceType": kind,
        "StackResourceDriftStatus": status,
        "Timestamp": "2026-12-25T02:00:11+00:00",
        **listed,
        **fields,
    }


def web(*differences, expected=None, actual=None, **fields):
    """Return the report entry for the group Web. Its limits are 2 and 10 unless the properties set others."""
    return entry(
        "Web",
        GROUP_TYPE,
        "MODIFIED",
        {**LIMITS, **(expected or {})},
        ActualProperties=json.dumps({**LIMITS, **(actual or {})}),
        PropertyDifferences=list(differences),
        **fields,
    )


def changed(**properties):
    """Return the report entry for Web, given each property as a pair of expected and reported values."""
    expected, actual = (
        {name: pair[side] for name, pair in properties.items() if pair[side] is not None} for side in (0, 1)
    )
    differences = (difference(f"/{name}", *pair) for name, pair in properties.items())
    return web(*differences, expected=expected, actual=actual)


def live(**properties):
    return {"AutoScalingGroupName": "fleet-Web", "MinSize": 2, "MaxSize": 10, **properties}
