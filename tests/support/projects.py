"""Builds small projects of several files in the current folder, and runs `check` and `plan` on them."""

import json
from pathlib import Path

from tests.support.checking import check_files
from tests.support.cli import cfn_asg
from tests.support.fleet import fleet
from tests.support.git import commit_files, write_files
from tests.support.planning import LATEST, OLD_IMAGE, ROLLING
from tests.support.templates import group_template

_EACH = "@"
IMAGE = "Parameters: {Image: {Type: String}}"
WEB = fleet(IMAGE, image="!Ref Image", data="InstanceType: m6i.large")
SIZED = group_template(
    "Parameters: {Min: {Type: Number, Default: 2}, Max: {Type: Number, Default: 4}}",
    MinSize="!Ref Min",
    MaxSize="!Ref Max",
)
BORROWER = group_template(
    "Parameters: {Id: {Type: String}, Version: {Type: String}}",
    attributes=ROLLING,
    LaunchTemplate=LATEST.replace("Ref Launch", "Ref Id").replace(
        "GetAtt Launch.LatestVersionNumber", "Ref Version"
    ),
)


def nested(name, address, values="", attributes=""):
    """Return a nested stack resource as one line of YAML."""
    properties = f"{{TemplateURL: {address}, Parameters: {{{values}}}}}"
    return f"  {name}: {{Type: AWS::CloudFormation::Stack, {attributes}Properties: {properties}}}\n"


def parent(*resources, head=""):
    """Return a template with these resources."""
    return f"{head}\nResources:\n{''.join(resources)}".lstrip()


def images(image=OLD_IMAGE, head="", exports=None):
    """Return a template with a launch template, whose id and version are outputs.

    `exports` is a pattern for the export names, such as `lt-@`, in which `@` is replaced by the output's
    name.
    """
    outputs = {"Id": "!Ref Launch", "Version": "!GetAtt Launch.LatestVersionNumber"}
    lines = (
        f"  {name}: {{Value: {value}{f', Export: {{Name: {exports.replace(_EACH, name)}}}' if exports else ''}}}\n"
        for name, value in outputs.items()
    )
    launch = f"  Launch: {{Type: AWS::EC2::LaunchTemplate, Properties: {{LaunchTemplateData: {{ImageId: {image}, InstanceType: m6i.large}}}}}}\n"
    return parent(launch, head=head) + "Outputs:\n" + "".join(lines)


def values(**given):
    """Return the text of a parameter file in the AWS CLI's format."""
    return json.dumps([{"ParameterKey": key, "ParameterValue": value} for key, value in given.items()])


def checked(files, *arguments):
    write_files(Path.cwd(), files)
    return check_files(*arguments)


def places(document):
    return [(found["id"], found["file"], found["line"]) for found in document["findings"]]


def reasons(document):
    return " ".join(f"{entry['file']}: {entry['reason']}" for entry in document["not_examined"])


def change(before, edits):
    """Commit the files in `before`, and then apply the edits. An edit of None deletes the file."""
    commit_files(Path.cwd(), before)
    write_files(Path.cwd(), {name: text for name, text in edits.items() if text is not None})
    for name in (name for name, text in edits.items() if text is None):
        Path(name).unlink()


def planned(*arguments, against="HEAD"):
    result = cfn_asg("plan", *arguments, "--against", against, "--format=json")
    assert result.error == ""
    return json.loads(result.out)


def actions(document):
    """Return the actions of each group, keyed by its construct path, or else its stack, or else its file."""
    return {
        group["construct_path"] or group["stack"] or group["file"]: [
            one["action"] for one in group["outcomes"]
        ]
        for group in document["groups"]
    }


def only_outcome(document):
    ((outcome,),) = [group["outcomes"] for group in document["groups"]]
    return outcome
