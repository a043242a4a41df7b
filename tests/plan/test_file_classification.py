"""Tests near misses in the classification of changed files, and in the assumptions that a plan states."""

import json
from pathlib import Path

import pytest

from cfnlint_asg import api
from tests.support.edited_files import NEW_IMAGE, file_digest, numbered, plan_folders, plan_in_git
from tests.support.fleet import fleet
from tests.support.git import commit_all, commit_files, git
from tests.support.projects import nested, parent, values

pytestmark = pytest.mark.usefixtures("in_empty_folder")

EDIT = "<<1|2>>"
IMAGE_ID = "ami-0123456<<1|2>>"
WEB = fleet("Parameters: {ImageId: {Type: String}}", image="!Ref ImageId")
QUEUE = f"  Queue: {{Type: AWS::SQS::Queue, Properties: {{DelaySeconds: {EDIT}}}}}\n"
TOPIC = "  Topic: {Type: AWS::SNS::Topic}\n"
DEPLOY = "aws cloudformation deploy --template-file web.yaml --parameter-overrides"
TROPOSPHERE = "from troposphere import autoscaling\nautoscaling.AutoScalingGroup(name)"
JINJA = "Type: AWS::AutoScaling::AutoScalingGroup\nMaxSize: {{ size }}"


def resource(text, head=""):
    return {"a.yaml": parent(f"  {text}\n", head=head)}


def include(location="part.yaml"):
    return f"'Fn::Transform': {{Name: AWS::Include, Parameters: {{Location: {location}}}}}"


INIT = f"Metadata: {{'AWS::CloudFormation::Init': {{config: {{commands: {{a: {{command: b{EDIT}}}}}}}}}}}"
SIZE = f"Parameters: {{Size: {{Type: Number, Default: {EDIT}}}}}"
NODES = "Nodes: {Type: AWS::EKS::Nodegroup, Properties: {Version: a}}"
REMOTE = "'https://b.s3.amazonaws.com/far.yaml'"


@numbered(
    "files",
    [
        (
            resource(f"Set: {{Type: AWS::CloudFormation::StackSet, Properties: {{TemplateURL: v{EDIT}}}}}"),
            "?a.yaml",
        ),
        (resource(f"Module: {{Type: !Rain::Module m, Properties: {{Size: {EDIT}}}}}\n{TOPIC}"), "?a.yaml"),
        (resource(f"Module: {{Type: !Rain::Module m, Properties: {{Size: {EDIT}}}}}"), "?a.yaml"),
        (
            resource(
                f"Jobs: {{Type: AWS::Batch::ComputeEnvironment, Properties: {{Type: FARGATE, MaxvCpus: {EDIT}}}}}"
            ),
            "+a.yaml",
        ),
        (resource(f"<<{TOPIC.strip()}|{NODES}>>"), "+a.yaml"),
        ({"a.yaml": f"<<|{resource(NODES)['a.yaml']}>>"}, "+a.yaml"),
        (
            {
                "a.yaml": parent(
                    TOPIC,
                    "<<|  Pool: {Type: AWS::AutoScaling::WarmPool, Properties: {AutoScalingGroupName: web}}>>",
                )
            },
            "?a.yaml",
        ),
        (
            {
                "a.yaml": fleet(
                    resources=f"Pool: {{Type: AWS::AutoScaling::WarmPool, Properties: {{AutoScalingGroupName: !Ref Web, MinSize: {EDIT}}}}}"
                )
            },
            "+a.yaml",
        ),
        (resource(f"Boot: {{Type: AWS::SNS::Topic, {INIT}}}"), "?a.yaml"),
        (resource(f"Boot: {{Type: AWS::SNS::Topic, {INIT}}}", "Description: cfn-init -r Boot"), "+a.yaml"),
        (
            resource("Launch: {Type: AWS::AutoScaling::LaunchConfiguration, Properties: {ImageId: <<a|b>>}}"),
            "+a.yaml",
        ),
        (resource(include("missing.yaml"), SIZE), "?a.yaml"),
        ({"a.yaml": parent(f"  {include('missing.yaml')}\n", QUEUE)}, "?a.yaml"),
        (
            {"a.yaml": parent(f"  {include('missing.yaml')}\n") + f"Outputs: {{A: {{Value: {EDIT}}}}}"},
            "+a.yaml",
        ),
        (resource(TOPIC.strip(), f"{include('missing.yaml')}\n{SIZE}"), "?a.yaml"),
        (
            resource(f"Queue: {{Type: AWS::SQS::Queue, Properties: {{{include('missing.yaml')}}}}}", SIZE),
            "+a.yaml",
        ),
        (resource(TOPIC.strip(), f"Conditions: {{{include('missing.yaml')}}}\n{SIZE}"), "+a.yaml"),
        (
            resource(include(), SIZE)
            | {
                "part.yaml": "Web: {Type: AWS::AutoScaling::AutoScalingGroup, Properties: {MaxSize: !Ref Size}}"
            },
            "?a.yaml",
        ),
        (
            resource(include(), SIZE) | {"part.yaml": "Web: {Type: AWS::AutoScaling::AutoScalingGroup}"},
            "+a.yaml",
        ),
        (
            resource(include(), SIZE)
            | {"part.yaml": "Queue: {Type: AWS::SQS::Queue, Properties: {DelaySeconds: !Ref Size}}"},
            "+a.yaml",
        ),
        ({"a.yaml": fleet(SIZE, Tags=f"{{{include('missing.yaml')}}}")}, "?a.yaml"),
        ({"a.yaml": fleet(Tags=f"{{{include('missing.yaml')}}}") + QUEUE}, "+a.yaml"),
        (
            {
                "a.yaml": fleet(
                    f"{SIZE}\nMappings: {{{include('missing.yaml')}}}", image="!FindInMap [M, a, b]"
                )
            },
            "+a.yaml",
        ),
        ({"a.yaml": parent(nested("Far", REMOTE, "Size: !Ref Size"), head=SIZE)}, "?a.yaml"),
        ({"a.yaml": parent(nested("Far", REMOTE), head=SIZE)}, "+a.yaml"),
        ({"a.yaml": parent(TOPIC, f"<<|{nested('Far', REMOTE)}>>")}, "+a.yaml"),
    ],
)
def test_parts_that_the_planner_cannot_analyse(files, expected):
    assert file_digest(plan_folders(files)) == expected


@numbered(
    "files",
    [
        ({"notes.bin": f"\0ImageId={EDIT}"}, "-notes.bin"),
        ({"old.tf": '<<resource "aws_autoscaling_group" "a" {}|# removed>>'}, "?old.tf"),
        ({"new.tf": '<<|resource "aws_autoscaling_group" "a" {}>>'}, "?new.tf"),
        ({"deploy.sh": "<<deploy ImageId=a|>>"}, "?deploy.sh"),
        ({"deploy.sh": "<<|deploy ImageId=a>>"}, "?deploy.sh"),
        ({"go.sh": f"{DEPLOY} file://prod.json", "prod.json": values(ImageId="a") + "<<|,>>"}, "?prod.json"),
        ({"go.sh": f"{DEPLOY} file://prod.json", "prod.json": values(ImageId="a") + "<<,|>>"}, "?prod.json"),
        ({"prod.json": values(ImageId="a") + "<<|\n,>>"}, "-prod.json"),
        (
            {
                "web.yaml": fleet(
                    f"Description: see ./docs/guide.sh\n{SIZE.replace(EDIT, '1')}",
                    resources="Rule: {Type: AWS::Events::Rule, Properties: {Description: ./docs/guide.sh}}",
                ),
                "docs/guide.sh": EDIT,
            },
            "-docs/guide.sh",
        ),
        (
            {"web.yaml": fleet(data="InstanceType: !Sub '${SIZE}'", image="__AMI__"), ".env": f"SIZE={EDIT}"},
            "-.env",
        ),
        (
            {
                "web.yaml": fleet(
                    "Mappings: {Sizes: {a: {b: c}}}",
                    image="__AMI__",
                    data="KeyName: !FindInMap [Sizes, a, b]",
                ),
                ".env": f"Sizes={EDIT}",
            },
            "-.env",
        ),
        ({"root.yaml": parent(nested("Web", "web.yaml", "ImageId: a")), ".env": f"ImageId={EDIT}"}, "-.env"),
        ({"root.yaml": parent(nested("Web", "web.yaml")), ".env": f"ImageId={EDIT}"}, "?.env"),
        ({"stack.py": TROPOSPHERE, "Makefile": f"all:\n\tpython stack.py --size {EDIT}"}, "?Makefile"),
        (
            {
                "a/stack.py": TROPOSPHERE,
                "b/stack.py": "",
                "c/stack.py": "pass",
                "Makefile": f"all:\n\tpython c/stack.py {EDIT}",
            },
            "-Makefile",
        ),
        (
            {"a/stack.py": TROPOSPHERE, "Makefile": f"all:\n\tcd a; python stack.py --size {EDIT}"},
            "?Makefile",
        ),
        (
            {"a/fleet.py": TROPOSPHERE, "b/fleet.py": "pass", "b/prod.py": f"import fleet\nrun({EDIT})"},
            "-b/prod.py",
        ),
        ({"fleet.py": TROPOSPHERE, "prod.py": f"print('fleet.py', {EDIT})"}, "-prod.py"),
        ({"web.yaml": fleet(), "stack.py": TROPOSPHERE, "images.csv": IMAGE_ID}, "?images.csv"),
        ({"web.yaml": fleet(), "stack.py": TROPOSPHERE, ".env.example": IMAGE_ID}, "-.env.example"),
        ({"a.yaml.j2": JINJA, "server.py": f"size = {EDIT}"}, "-server.py"),
        ({"stack.py": TROPOSPHERE + "\nprint('{{ size }}')", "vars.yml": f"size: {EDIT}"}, "-vars.yml"),
        (
            {"x/a.yaml.j2": JINJA, "vars.yml": f"size: {EDIT}", "cfn-asg.toml": 'exclude = ["x/**"]'},
            "-vars.yml",
        ),
        ({"a.json": "<<|\0>>", "b.bin": "<<|\0>>"}, "-a.json -b.bin"),
        ({"blob.sh": f"deploy ImageId={EDIT}\n\0"}, "-blob.sh"),
        (
            {
                "web.yaml": fleet("Parameters: {X: {Type: String}}", image="!Ref X"),
                "prod.json": values(X=EDIT),
            },
            "+prod.json",
        ),
        (
            {"web.yaml": fleet(data="UserData: {Fn::Base64: 'cat /etc/scripts'}"), "etc/scripts/a.sh": EDIT},
            "-etc/scripts/a.sh",
        ),
        (
            {"web.yaml": fleet(data="UserData: {Fn::Base64: 'run scripts'}"), "scripts/a.sh": EDIT},
            "-scripts/a.sh",
        ),
        (
            {
                "web.yaml": fleet(image="!ImportValue web-image"),
                "go.sh": f"{DEPLOY.replace('web', 'other')} web-image={EDIT}",
            },
            "?go.sh",
        ),
        (
            {
                "web.yaml": fleet(),
                "a.yaml": "{% set a = 1 %}\n"
                + parent("  T: {Type: AWS::SNS::Topic, Properties: {DisplayName: !Ref Label}}\n"),
                ".env": f"Label={EDIT}",
            },
            "-.env",
        ),
    ],
)
def test_files_that_are_not_templates(files, expected):
    assert file_digest(plan_folders({"web.yaml": WEB} | files)) == expected


CDK = "import * as a from 'aws-cdk-lib/aws-autoscaling';\n"
PLAIN_CDK = "import * as a from 'aws-cdk-lib/aws-sqs';\n"
APP = {"app/cdk.json": "{}", "app/app.ts": CDK}
NEW_CDK = {"app/package.json": f'{{\n"aws-cdk-lib": "2.{EDIT}.0"\n}}'}
SNAPSHOT = '"Type": "AWS::AutoScaling::AutoScalingGroup"'


def assembly(folder, image):
    artifact = {"type": "aws:cloudformation:stack", "properties": {"templateFile": "Web.template.json"}}
    manifest = json.dumps({"version": "48.0.0", "artifacts": {"Web": artifact}})
    return {f"{folder}/manifest.json": manifest, f"{folder}/Web.template.json": fleet(image=image)}


@numbered(
    "files",
    [
        (APP | {"app/queue.ts": PLAIN_CDK + EDIT}, "?app/queue.ts"),
        (APP | {"other/cdk.json": "{}", "other/app.ts": PLAIN_CDK + EDIT}, "-other/app.ts"),
        ({"app/cdk.json": "{}", "app/app.ts": PLAIN_CDK + EDIT, "app/test/a.snap": SNAPSHOT}, "?app/app.ts"),
        (APP | {"app/app.ts": CDK + "process.env.A", "app/.env": f"A={EDIT}"}, "?app/.env"),
        (APP | {"app/app.ts": CDK + "process.env.A", "app/notes.cfg": f"A={EDIT}"}, "-app/notes.cfg"),
        (APP | {"app/server.ts": "process.env.A", "app/.env": f"A={EDIT}"}, "-app/.env"),
        (APP | {"app/images.csv": IMAGE_ID}, "?app/images.csv"),
        (APP | {"app/.env.example": IMAGE_ID}, "-app/.env.example"),
        (APP | NEW_CDK, "?app/package.json"),
        (APP | NEW_CDK | {"app/test/a.snap": SNAPSHOT}, "-app/package.json"),
        (APP | NEW_CDK | {"other/a.snap": "a"}, "?app/package.json"),
        (
            APP | {"app/app.ts": CDK + EDIT} | assembly("app/cdk.out", NEW_IMAGE),
            "+app/cdk.out/Web.template.json -app/app.ts",
        ),
        (APP | {"app/app.ts": CDK + EDIT} | assembly("app/cdk.out", "a"), "?app/app.ts"),
        (
            APP | {"app/app.ts": CDK + EDIT} | assembly("other/cdk.out", NEW_IMAGE),
            "+other/cdk.out/Web.template.json ?app/app.ts",
        ),
    ],
)
def test_the_files_of_a_cdk_app(files, expected):
    assert file_digest(plan_folders(files)) == expected


LFS_POINTER = f"<<version https://git-lfs.github.com/spec/v1\noid sha256:{'1' * 64}\nsize 4\n|>>"
BROKEN = "<<|  B: [>>"
EXPORTER = parent(TOPIC) + "Outputs:\n  A: {Value: a, Export: {Name: a}}\n"


@pytest.mark.parametrize(
    ("files", "named", "expected"),
    [
        (APP | {"app/app.ts": CDK + EDIT}, "infra", "-app/app.ts"),
        (APP | {"app/app.ts": CDK + EDIT, "app/out/web.yaml": WEB}, "app/out", "?app/app.ts"),
        (
            {"other/a.tf": f'resource "aws_autoscaling_group" "a" {{ max_size = {EDIT} }}'},
            "infra",
            "-other/a.tf",
        ),
        ({"other/a.yaml.j2": JINJA, "infra/vars.yml": f"size: {EDIT}"}, "infra", "-infra/vars.yml"),
        (
            {
                "other/web.yaml": fleet("Parameters: {Key: {Type: String}}", image="!Ref Key"),
                "infra/.env": f"Key={EDIT}",
            },
            "infra",
            "?infra/.env",
        ),
        (
            {
                "other/web.yaml": fleet("Parameters: {Key: {Type: String}}", image="!Ref Key"),
                "other/.env": f"Key={EDIT}",
            },
            "infra",
            "-other/.env",
        ),
        (
            {"infra/a.yaml": EXPORTER + BROKEN, "infra/b.yaml": fleet(image="!ImportValue a")},
            "infra",
            "?infra/a.yaml",
        ),
        (
            {"other/a.yaml": EXPORTER + BROKEN, "infra/b.yaml": fleet(image="!ImportValue a")},
            "infra",
            "?other/a.yaml",
        ),
        ({"other/a.yaml": EXPORTER + BROKEN}, "infra", "-other/a.yaml"),
        ({"infra/a.yaml": parent(TOPIC) + BROKEN}, "infra", "-infra/a.yaml"),
        ({"infra/web.yaml.bak": f"<<|{WEB}>>"}, "infra", "-infra/web.yaml.bak"),
        ({"infra/web.yaml.bak": fleet(image=NEW_IMAGE) + "{% x %}"}, "infra", "?infra/web.yaml.bak"),
        ({"infra/deploy.sh": "<<|deploy ImageId=a>>"}, "infra", "?infra/deploy.sh"),
        (
            {"infra/a.json": LFS_POINTER},
            "infra",
            "?infra/a.json",
        ),
        ({"other/a.yaml": fleet(image=NEW_IMAGE) + "# ImageId"}, "infra", "-other/a.yaml"),
        ({"other/a.json": LFS_POINTER}, "infra", "-other/a.json"),
        ({"infra/a.png": LFS_POINTER}, "infra", "-infra/a.png"),
        (
            {"other/web.yaml": "{% set a = 1 %}\n" + fleet(image="!Ref Key"), "other/.env": f"Key={EDIT}"},
            "infra",
            "-other/.env",
        ),
    ],
)
def test_files_inside_and_outside_the_named_folder(files, named, expected):
    assert file_digest(plan_in_git({"infra/web.yaml": WEB} | files, named)) == expected


def declared(rest=""):
    return f'[[stack]]\nname = "web"\ntemplate = "web.yaml"\n{rest}\n'


GIVEN = 'parameters = {ImageId = "a"}'
ROOT = parent(nested("Web", "web.yaml", "ImageId: a"))
URL = "'https://b.s3.amazonaws.com/v%s/%s.yaml'"


def assert_assumptions(result, expected):
    texts = [assumption.text for assumption in result.assumptions]
    assert len(texts) == len(expected), texts
    assert all(words in text for words, text in zip(expected, texts, strict=True)), texts


@numbered(
    "files",
    [
        ({"web.yaml": WEB + QUEUE}, []),
        ({"web.yaml": WEB + QUEUE, "cfn-asg.toml": declared()}, []),
        ({"web.yaml": WEB + QUEUE, "cfn-asg.toml": declared(GIVEN)}, ["deployed only as web;"]),
        ({"web.yaml": WEB + QUEUE, "root.yaml": ROOT}, ["deployed only as root.yaml/Web;"]),
        ({"web.yaml": WEB, "root.yaml": ROOT + QUEUE}, []),
        ({"web.yaml": WEB.replace("!Ref ImageId", NEW_IMAGE), "root.yaml": ROOT}, []),
        ({"web.yaml": WEB, "cfn-asg.toml": f"<<{declared(GIVEN)}|>>"}, ["is no longer declared"]),
        ({"web.yaml": parent(TOPIC), "a.yaml": WEB, "cfn-asg.toml": f"<<|{declared()}>>"}, []),
        ({"web.yaml": WEB, "a.yaml": parent(QUEUE), "cfn-asg.toml": '<<|exclude = ["a.yaml"]>>'}, []),
        ({"web.yaml": WEB + QUEUE, "cfn-asg.toml": 'exclude = ["web.yaml"]'}, []),
        (
            {
                "root.yaml": parent(nested("Web", URL % (1, "web")), nested("Jobs", URL % (EDIT, "jobs"))),
                "web.yaml": fleet(),
                "jobs.yaml": parent(QUEUE),
            },
            [],
        ),
        ({"root.yaml": parent(nested("Web", URL % (EDIT, "web"))), "web.yaml": fleet(image=NEW_IMAGE)}, []),
        (
            {
                "root.yaml": parent(nested("Web", URL % (EDIT, "web")), nested("Jobs", URL % (1, "jobs"))),
                "web.yaml": fleet(),
                "jobs.yaml": parent(QUEUE),
            },
            [],
        ),
    ],
)
def test_assumptions_about_stacks(files, expected):
    assert_assumptions(plan_folders(files), expected)


@pytest.mark.parametrize(
    ("files", "options", "is_assumed"),
    [
        ({"prod.json": values(ImageId="a")}, {"parameter_file": "prod.json"}, False),
        ({"prod.json": f"<<|{values(ImageId='a')}>>"}, {"parameter_file": "prod.json"}, True),
        (
            {"prod.json": values(ImageId="a")},
            {"parameters": {"ImageId": "a"}, "against_parameter_file": "prod.json"},
            False,
        ),
        ({"web.yaml": WEB.replace("!Ref ImageId", NEW_IMAGE)}, {"parameters": {"ImageId": "a"}}, False),
    ],
)
def test_given_values_are_assumed_to_be_deployed_only_without_an_old_version(files, options, is_assumed):
    result = plan_in_git({"web.yaml": WEB + QUEUE} | files, "web.yaml", **options)
    assert_assumptions(result, ["the given values"] * is_assumed)


def test_a_parameter_file_beside_two_templates_has_no_old_version():
    for name, text in {"a.yaml": WEB, "b.yaml": WEB, "prod.json": values(ImageId="a")}.items():
        Path(name).write_text(text)
    assert_assumptions(api.plan("b.yaml", against="a.yaml", parameter_file="prod.json"), ["the given values"])


@pytest.mark.parametrize(
    ("files", "words"),
    [
        (
            {"go.sh": f"{DEPLOY} --stack-name web{EDIT}"},
            "may change how a stack is deployed, which affects Web in new/web.yaml;",
        ),
        (
            {
                "web.yaml": fleet(image="'{{resolve:ssm:/a/b}}'")
                + f"  S: {{Type: AWS::SSM::Parameter, Properties: {{Name: /a/b, Value: {EDIT}}}}}"
            },
            "S may change, and Web in new/web.yaml may depend on it",
        ),
    ],
)
def test_the_reason_names_the_affected_group(files, words):
    (entry,) = plan_folders({"web.yaml": WEB} | files).not_examined
    assert words in entry.reason


@pytest.mark.parametrize(
    ("parameters", "expected"),
    [({"ImageId": "a"}, "?other.json"), ({}, "-other.json")],
)
def test_another_parameter_file_matters_only_for_values_from_the_command_line(parameters, expected):
    files = {"web.yaml": WEB, "prod.json": values(ImageId="a"), "other.json": values(ImageId=EDIT)}
    result = plan_in_git(files, "web.yaml", parameter_file="prod.json", parameters=parameters)
    assert file_digest(result) == expected


@pytest.mark.parametrize(
    ("files", "named", "expected"),
    [
        ({}, (), "?modules"),
        ({"cfn-asg.toml": 'exclude = ["modules/**"]'}, (), "-modules"),
        ({"infra/a.txt": "a"}, ("infra",), "-modules"),
    ],
)
def test_a_submodule_may_hold_the_only_templates_unless_it_is_excluded(files, named, expected):
    commit_files(Path.cwd(), files)
    Path("modules").mkdir()
    for digit in "12":
        git(Path.cwd(), "update-index", "--add", "--cacheinfo", f"160000,{digit * 40},modules")
        commit_all(Path.cwd())
    assert file_digest(api.plan(named, against="HEAD~1")) == expected


def test_an_inferred_stack_is_stated_even_without_a_group():
    files = {
        "a.yaml": parent(TOPIC, head="Parameters: {Label: {Type: String}}"),
        "a.json": values(Label=EDIT),
    }
    assert_assumptions(plan_folders(files), ["its stack is inferred"])


def test_an_unreadable_old_version_without_a_group_is_not_examined():
    result = plan_in_git({"a.yaml": parent(nested("Far", REMOTE)) + "<<  B: [|>>"})
    assert [entry.skip_reason.value for entry in result.not_examined] == ["old-version"]
