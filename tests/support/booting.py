"""A group that boots an image with some user data, judged by the rules of one family."""

import json

from cfnlint_asg.check.catalogue import rule_index
from tests.support.checking import found_ids
from tests.support.fleet import fleet

_PATHS = {
    "al2": "ami-amazon-linux-latest/amzn2-ami-hvm-x86_64-gp2",
    "al2023": "ami-amazon-linux-latest/al2023-ami-kernel-default-x86_64",
    "ubuntu": "canonical/ubuntu/server/24.04/stable/current/amd64/hvm/ebs-gp3/ami-id",
    "ecs1": "ecs/optimized-ami/amazon-linux/recommended/image_id",
    "ecs2": "ecs/optimized-ami/amazon-linux-2/recommended/image_id",
    "ecs": "ecs/optimized-ami/amazon-linux-2023/recommended/image_id",
    "eks2": "eks/optimized-ami/1.31/amazon-linux-2/recommended/image_id",
    "eks": "eks/optimized-ami/1.32/amazon-linux-2023/x86_64/standard/recommended/image_id",
    "windows": "ami-windows-latest/Windows_Server-2022-English-Full-Base",
    "bottlerocket": "bottlerocket/aws-ecs-2/x86_64/latest/image_id",
}
IMAGES = {name: f'"{{{{resolve:ssm:/aws/service/{path}}}}}"' for name, path in _PATHS.items()}
IMAGES["own"] = "ami-0123456789abcdef0"
BASH, STRICT = "#!/bin/bash\n", "#!/bin/bash -e\n"
SIGNAL = "cfn-signal -e $? --stack ${AWS::StackName} --resource Web --region ${AWS::Region}\n"
WAITS = "CreationPolicy: {ResourceSignal: {Count: 2}}"
HEAD = "Parameters: {Extra: {Type: String}}"


def booting(image, script, *, data="", attributes=WAITS, head=HEAD, **rest):
    """A script that is text goes under `Fn::Sub`."""
    node = {"Fn::Sub": script} if isinstance(script, str) else script
    user_data = "" if script is None else f"UserData: {json.dumps({'Fn::Base64': node})}\n      "
    return fleet(head, image=IMAGES.get(image, image), data=user_data + data, attributes=attributes, **rest)


def found_in(family, text):
    own = {one for entry in rule_index().values() if entry.family == family for one in entry.ids}
    return " ".join(sorted(one for one in found_ids(text, "--include-checks=I") if one in own))
