"""Tests that each changed file is classified as examined, not examined or skipped."""

import json
from pathlib import Path

import pytest

from cfnlint_asg import api
from tests.support.cli import cfn_asg
from tests.support.fleet import fleet
from tests.support.git import commit_all, commit_files, git, write_files
from tests.support.planning import NEW_IMAGE, OLD_IMAGE
from tests.support.projects import BORROWER, images, nested, parent, values

EXAMINED, NOT_EXAMINED, SKIPPED = "examined", "not examined", "passed over"
PARAMETERS = "Parameters: {ImageId: {Type: String}, Version: {Type: String}, AlarmEmail: {Type: String}}"
WEB = fleet(PARAMETERS, image="!Ref ImageId", data="KeyName: !Ref Version")
QUEUE = "  Queue: {Type: AWS::SQS::Queue, Properties: {DelaySeconds: @}}\n"
DEPLOY = "aws cloudformation deploy --template-file web.yaml --parameter-overrides"
TROPOSPHERE = "from troposphere import autoscaling\nautoscaling.AutoScalingGroup(name)"
READS_CHILD = "Id: !GetAtt Images.Outputs.Id, Version: !GetAtt Images.Outputs.Version"


@pytest.fixture(autouse=True)
def project(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def plan(files):
    """Compare two folders. Each @ in the files is 1 in the old version and 2 in the new version."""
    for folder, value in (("old", "1"), ("new", "2")):
        write_files(Path(folder), {name: text.replace("@", value) for name, text in files.items()})
    return api.plan("new", against="old")


def classifications(result):
    """Map the name of each changed or listed file to its classification."""
    groups = {
        EXAMINED: result.examined,
        NOT_EXAMINED: [entry.file for entry in result.not_examined],
        SKIPPED: [entry.file for entry in result.passed_over],
    }
    return {file.removeprefix("new/"): place for place, files in groups.items() for file in files}


def actions(result):
    return {outcome.action.value for outcome in result.outcomes}


def with_user_data(node):
    return fleet(data=f"UserData: {{Fn::Base64: {node}}}")


@pytest.mark.parametrize(
    ("name", "text"),
    [
        (".env.prod", "ImageId=ami-@"),
        (".env.prod", "export IMAGE_ID=ami-@"),
        (".env.prod", "VERSION=@"),
        ("config/web.yaml", "parameters:\n  ImageId:\n    - ami-@"),
        ("config/web.yaml", "- value: ami-@\n  name: ImageId"),
        ("prod.toml", 'parameter_overrides = "AlarmEmail=a Version=@"'),
        (
            "deploy.py",
            'parameters = [\n  {\n    "ParameterKey": "Version",\n    "ParameterValue": "@",\n  }]',
        ),
        ("deploy.sh", "AMI=ami-@\naws cloudformation deploy --parameter-overrides ImageId=$AMI"),
        ("Makefile", "AMI ?= ami-@\ndeploy:\n\tsam deploy --parameter-overrides ImageId=$(AMI)"),
        ("ci.yml", "env:\n  AMI: ami-@\nrun: deploy ImageId=${{ env.AMI }}"),
        ("Taskfile.yml", "vars:\n  REV: @\ncmd: deploy Version={{.REV}}"),
        ("Jenkinsfile", "def build = '@'\nsh \"deploy Version=${build}\""),
        ("deploy.py", 'BUILD = "@"\nvalues = [{"ParameterKey": "Version", "ParameterValue": BUILD}]'),
        ("Makefile", "BASE = @\nREV = $(BASE)\ndeploy:\n\tdeploy Version=$(REV)"),
        ("stack.yml", "image_id: @"),
        ("ci.yml", "uses: aws-cloudformation-github-deploy\nwith:\n  name: web@\n  template: web.yaml"),
        ("go.sh", f"case $1 in prod) V=@ ;; esac\n{DEPLOY} Version=$V"),
        ("go.sh", f"ENV=@\n{DEPLOY} file://$ENV.json"),
        ("go.sh", f"{DEPLOY} AlarmEmail=a --stack-name web@"),
        ("go.sh", f". size@.env\n{DEPLOY} Version=$V"),
        ("go.bat", f"set V=@\n{DEPLOY} Version=%V%"),
        ("config/web.yaml", "template:\n  path: web.yaml\nstack_name: web@"),
        ("images.csv", "eu-west-1,ami-0123456@"),
        ("deploy.sh", "deploy ImageId=a,\\\nb@"),
        ("web.yaml.j2", "{{ size }} @\nType: AWS::AutoScaling::AutoScalingGroup"),
        ("stack.py", "from troposphere import Template, autoscaling\nSIZE = @"),
        ("main.tf", 'resource "aws_autoscaling_group" "web" { max_size = @ }'),
        (
            "pipeline.yaml",
            parent("  P: {Type: AWS::CodePipeline::Pipeline, Properties: {ParameterOverrides: 'ImageId=@'}}"),
        ),
    ],
)
def test_a_file_that_may_affect_a_group_is_not_examined(name, text):
    assert classifications(plan({"web.yaml": WEB, name: text})) == {name: NOT_EXAMINED}


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("server.py", "PORT = @"),
        (".env.prod", "ImageId='a'\r\nPORT=@"),
        ("README.md", "ImageId=ami-@"),
        (".env.prod", "ImageId=ami-1\nAlarmEmail=@"),
        (".env.prod", "# ImageId=ami-@\nA=b"),
        ("deploy.sh", "MAIL=@\ndeploy AlarmEmail=$MAIL ImageId=$AMI"),
        ("main.go", "app := App{\n\tVersion: @,\n}"),
        ("main.go", 'if resource.Type == "AWS::AutoScaling::AutoScalingGroup" { return @ }'),
        ("main_test.go", '"ImageId": "@"'),
        ("vendor/sdk.go", '"ImageId": "@"'),
        ("package.json", '{"version": "@"}'),
        ("app.csproj", '<PackageReference Include="A" Version="@" />\n<PackageReference Include="B" />'),
        ("Makefile", "VERSION = @\nimage:\n\tdocker build -t app:$(VERSION) ."),
        ("go.sh", f"echo @\n{DEPLOY} AlarmEmail=@"),
        ("go.sh", f"{DEPLOY.replace('web', 'bastion')} ImageId=@"),
        (".env.example", "IMAGE_ID=@"),
    ],
)
def test_a_file_that_no_group_depends_on_is_skipped(name, text):
    result = plan({"web.yaml": WEB, name: text})
    assert (classifications(result), actions(result)) == ({name: SKIPPED}, {"unchanged"})


def test_a_variable_is_followed_from_an_unchanged_script():
    result = plan({"web.yaml": WEB, "deploy.sh": 'deploy ImageId="${AMI}"', ".env": "AMI=ami-@"})
    assert (classifications(result), actions(result)) == ({".env": NOT_EXAMINED}, {"unknown"})


@pytest.mark.parametrize(
    ("user", "name", "text"),
    [
        ({"deploy.sh": "deploy Version=$(cat build/version.txt)"}, "version.txt", "@"),
        (
            {"prod1.json": values(Version="a"), "prod2.json": values(Version="b")},
            "deploy.sh",
            f"{DEPLOY} file://prod@.json",
        ),
        (
            {"a.yaml.j2": "Type: AWS::AutoScaling::AutoScalingGroup\nMaxSize: {{ size }}"},
            "vars.yml",
            "size: @",
        ),
        ({"a.yaml.j2": "Type: AWS::AutoScaling::AutoScalingGroup\n{% include 'boot.sh' %}"}, "boot.sh", "@"),
        ({"stack.py": f"{TROPOSPHERE}\nimport settings"}, "settings.py", "SIZE = @"),
        ({"go.sh": f"{DEPLOY} Version=$(cat VERSION)"}, "VERSION", "@"),
        ({"go.sh": f"{DEPLOY} Version=$2"}, "ci.yml", "run: ./go.sh prod @"),
        (
            {"go.sh": f"{DEPLOY} file://prod.json"},
            "prod.json",
            '[{"ParameterKey": "ImageId", "ParameterValue": "@"},]',
        ),
        ({"fleet.py": TROPOSPHERE}, "prod.py", "from fleet import fleet\nfleet(@)"),
        (
            {"asg/main.tf": 'resource "aws_autoscaling_group" "a" {}'},
            "main.tf",
            'module "a" { source = "./asg"\nsize = @ }',
        ),
        (
            {"api.yaml": fleet(image="!ImportValue web-image")},
            "image.yaml.j2",
            "Value: @\nExport: {Name: web-image}",
        ),
        (
            {
                "pipe.yaml": parent(
                    "  P: {Type: AWS::CodePipeline::Pipeline, Properties: {Overrides: !Sub 'ImageId=${Pick}'}}",
                    head="Parameters: {Pick: {Type: String}}",
                )
            },
            "pipe.json",
            values(Pick="@"),
        ),
        ({"api.yaml": fleet(data="InstanceType: __SIZE__")}, ".env", "SIZE=@"),
        ({"api.yaml": fleet(data="InstanceType: !Rain::Env SIZE")}, ".env", "SIZE=@"),
    ],
)
def test_a_value_is_followed_through_the_file_that_uses_it(user, name, text):
    assert classifications(plan({"web.yaml": WEB, **user, name: text})) == {name: NOT_EXAMINED}


def test_a_generator_imports_the_nearest_module_of_a_name():
    files = {
        "web/main.py": f"{TROPOSPHERE}\nimport model",
        "web/model.py": "@",
        "db/model.py": "@",
    }
    assert classifications(plan(files)) == {"web/model.py": NOT_EXAMINED, "db/model.py": SKIPPED}


def plan_in_git(files):
    """Do the same as `plan` in a git repository, where only the stacks that may be affected are read."""
    commit_files(Path.cwd(), {name: text.replace("@", "1") for name, text in files.items()})
    write_files(Path.cwd(), {name: text.replace("@", "2") for name, text in files.items()})
    return api.plan(against="HEAD")


def resource(kind, properties):
    return f"  {kind.rpartition(':')[2]}: {{Type: AWS::{kind}, Properties: {{{properties}}}}}\n"


FROM_SSM = fleet(
    "Parameters: {Id: {Type: 'AWS::SSM::Parameter::Value<String>', Default: /dev/image}}", image="!Ref Id"
)
BY_NAME = BORROWER.replace("LaunchTemplateId: !Ref Id", "LaunchTemplateName: web1")


@pytest.mark.parametrize(
    ("others", "changed"),
    [
        ({"web.yaml": FROM_SSM}, parent(resource("SSM::Parameter", "Name: /prod/image, Value: a@"))),
        (
            {"web.yaml": FROM_SSM, ".env": "Id=/golden"},
            parent(resource("SSM::Parameter", "Name: /golden, Value: a@")),
        ),
        (
            {"web.yaml": FROM_SSM.replace("image}", "image1}")},
            parent(resource("SSM::Parameter", "Name: /dev/image@, Value: a")),
        ),
        ({"web.yaml": WEB, "go.sh": f"V=$(get_output images Version)\n{DEPLOY} Version=$V"}, images("ami-@")),
        ({"web.yaml": BY_NAME}, parent(resource("EC2::LaunchTemplate", "LaunchTemplateName: web@"))),
        ({"web.yaml": WEB, "web.yml": "Version: !stack_output a.yaml::Version"}, images("ami-@")),
        (
            {"web.yaml": WEB},
            parent(resource("CodeBuild::Project", "Variables: [{Name: IMAGE_ID, Value: a@}]")),
        ),
        (
            {"web.yaml": f"Transform: Mine\n{WEB}"},
            parent(
                resource("CloudFormation::Macro", "Name: Mine, FunctionName: !Ref Function"),
                resource("Lambda::Function", "Code: {ZipFile: v@}"),
            ),
        ),
        ({}, "Rain: {Constants: {Image: a@}}\n" + fleet(image="!Rain::Constant Image")),
        (
            {"b.yaml": parent(resource("SQS::Queue", "QueueName: !ImportValue web1"))},
            fleet() + "Outputs: {O: {Value: a, Export: {Name: web@}}}",
        ),
    ],
)
def test_a_template_that_a_group_depends_on_by_name_is_not_examined(others, changed):
    assert classifications(plan_in_git({**others, "a.yaml": changed}))["a.yaml"] == NOT_EXAMINED


def test_a_launch_template_with_a_name_can_be_new():
    launch = "  Named: {Type: AWS::EC2::LaunchTemplate, Properties: {LaunchTemplateName: a, LaunchTemplateData: {}}}\n"
    write_files(Path.cwd(), {"old.yaml": fleet(), "new.yaml": fleet() + launch})
    assert actions(api.plan("new.yaml", against="old.yaml")) == {"unchanged"}


def test_an_ssm_parameter_with_an_unrelated_name_is_examined():
    stored = parent(resource("SSM::Parameter", "Name: /dev/url, Value: a@"))
    assert classifications(plan_in_git({"web.yaml": FROM_SSM, "a.yaml": stored})) == {"a.yaml": EXAMINED}


@pytest.mark.parametrize(
    ("edits", "words"),
    [
        ({"cfn-asg.toml": '[[stack]]\nname = "web"\ntemplate = "web.yaml"'}, "newly declared"),
        ({"cfn-asg.toml": 'exclude = ["web.yaml"]', "web.yaml": fleet()}, "this change excludes the file"),
    ],
)
def test_the_assumptions_about_a_new_config_are_stated(edits, words):
    commit_files(Path.cwd(), {"web.yaml": WEB})
    write_files(Path.cwd(), edits)
    assert words in api.plan(against="HEAD").assumptions[0].text


def test_given_values_are_assumed_to_be_deployed():
    commit_files(Path.cwd(), {"web.yaml": WEB})
    (assumption,) = api.plan("web.yaml", against="HEAD", parameters={"ImageId": NEW_IMAGE}).assumptions
    assert "--against-parameter-file" in assumption.text


def test_a_template_that_is_not_rendered_yet_still_has_parameters():
    write_files(Path.cwd(), {"web.yaml": "{% set size = 2 %}\n" + WEB, "prod.yaml": "ImageId: a"})
    commit_files(Path.cwd(), {})
    write_files(Path.cwd(), {"prod.yaml": "ImageId: b"})
    assert classifications(api.plan(against="HEAD")) == {"prod.yaml": NOT_EXAMINED}


@pytest.mark.parametrize(
    ("node", "name", "place"),
    [
        ("!Rain::Embed boot", "boot", NOT_EXAMINED),
        ("!Sub 'aws s3 cp s3://${Bucket}/v1/boot.sh .'", "scripts/boot.sh", NOT_EXAMINED),
        ("!Sub 'curl https://example.com/boot-${Env}.sh'", "scripts/boot-prod.sh", NOT_EXAMINED),
        ("'/usr/bin/boot.sh'", "image/boot.sh", SKIPPED),
        (r"'C:\bin\boot.ps1'", "image/boot.ps1", SKIPPED),
    ],
)
def test_a_file_that_user_data_names(node, name, place):
    assert classifications(plan({"web.yaml": with_user_data(node), name: "start @"})) == {name: place}


def test_a_file_that_only_a_lambda_function_refers_to_is_examined():
    function = "  Job: {Type: AWS::Lambda::Function, Properties: {Code: ./src}}\n"
    assert classifications(plan({"web.yaml": fleet() + function, "src/job.py": "@"})) == {
        "src/job.py": EXAMINED
    }


CDK_APP = {
    "cdk.json": "{}",
    "app.ts": "import * as a from 'aws-cdk-lib/aws-autoscaling';\nimport { size } from './sizes';\nread('boot.sh');",
    "test/app.test.ts": "import 'aws-cdk-lib';",
}


@pytest.mark.parametrize("name", [*CDK_APP, "sizes.ts", "boot.sh", "server.ts"])
def test_the_source_of_a_cdk_app(name):
    place = SKIPPED if name in ("server.ts", "test/app.test.ts") else NOT_EXAMINED
    assert classifications(plan(CDK_APP | {name: CDK_APP.get(name, "") + "\n@"})) == {name: place}


@pytest.mark.parametrize(
    "resource",
    [
        "Site: {Type: AWS::ElasticBeanstalk::Environment, Properties: {SolutionStackName: v@}}",
        "Jobs: {Type: AWS::Batch::ComputeEnvironment, Properties: {ComputeResources: {MaxvCpus: @}}}",
        "Nodes: {Type: AWS::EKS::Nodegroup, Properties: {LaunchTemplate: {Id: !Ref Launch}}}\n"
        "  Launch: {Type: AWS::EC2::LaunchTemplate, Properties: {LaunchTemplateData: {ImageId: ami-@}}}",
        "Night: {Type: AWS::AutoScaling::ScheduledAction, Properties: {AutoScalingGroupName: web, MaxSize: @}}",
    ],
)
def test_a_resource_with_a_group_outside_the_template_is_reported_only_when_it_changes(resource):
    assert classifications(plan({"a.yaml": parent(f"  {resource}\n")})) == {"a.yaml": NOT_EXAMINED}
    assert classifications(plan({"a.yaml": parent(f"  {resource.replace('@', '1')}\n", QUEUE)})) == {
        "a.yaml": EXAMINED
    }


@pytest.mark.parametrize(("name", "place"), [("!Sub '/${Env}/image'", NOT_EXAMINED), ("/prod/url", EXAMINED)])
def test_an_ssm_parameter_that_a_group_may_look_up(name, place):
    stored = (
        f"  Stored: {{Type: AWS::SSM::Parameter, Properties: {{Type: String, Name: {name}, Value: v@}}}}\n"
    )
    files = {
        "web.yaml": fleet(image="'{{resolve:ssm:/prod/image}}'"),
        "store.yaml": parent(stored, head="Parameters: {Env: {Type: String}}"),
    }
    assert classifications(plan(files)) == {"store.yaml": place}


def test_a_macro_is_given_every_value():
    config = '[[stack]]\nname = "web"\ntemplate = "web.yaml"\nparameters = {AlarmEmail = "@"}'
    assert actions(plan({"web.yaml": f"Transform: PyPlate\n{WEB}", "cfn-asg.toml": config})) == {"unknown"}


def root_with_images(address, head=""):
    return parent(nested("Images", address), nested("Web", "web.yaml", READS_CHILD), head=head)


def test_a_url_from_a_mapping_is_followed():
    urls = "{a: {Url: 'https://a.s3.amazonaws.com/images.yaml'}, b: {Url: 'https://b.s3.amazonaws.com/images.yaml'}}"
    root = root_with_images("!FindInMap [Urls, !Ref AWS::Region, Url]", f"Mappings: {{Urls: {urls}}}")
    assert actions(plan({"root.yaml": root, "web.yaml": BORROWER, "images.yaml": images("ami-@")})) == {
        "rolling-update"
    }


@pytest.mark.parametrize("allowed", ["", ", AllowedValues: [small, large]"])
def test_a_default_that_chooses_a_child_hides_no_other_child(allowed):
    head = f"Parameters: {{Kind: {{Type: String, Default: small{allowed}}}}}"
    root = root_with_images("!Sub 'https://b.s3.amazonaws.com/${Kind}.yaml'", head)
    result = plan(
        {"root.yaml": root, "web.yaml": BORROWER, "small.yaml": images(), "large.yaml": images("ami-@")}
    )
    assert classifications(result) == {"large.yaml": NOT_EXAMINED}
    assert "Default" in result.assumptions[0].text


def test_the_file_in_the_parents_folder_is_preferred():
    root = root_with_images("'https://b.s3.amazonaws.com/images.yaml'")
    files = {
        "a/root.yaml": root,
        "a/web.yaml": BORROWER,
        "a/images.yaml": images("ami-@"),
        "b/images.yaml": images(),
    }
    result = plan(files)
    assert (actions(result), "beside the parent" in result.assumptions[0].text) == ({"rolling-update"}, True)


@pytest.mark.parametrize(
    ("child", "place"), [(parent(QUEUE.replace("@", "1")), EXAMINED), (fleet(), NOT_EXAMINED)]
)
def test_a_new_url_matters_only_for_a_child_with_a_path_to_a_group(child, place):
    root = parent(nested("Child", "'https://b.s3.amazonaws.com/v@/child.yaml'"))
    assert classifications(plan({"root.yaml": root, "child.yaml": child})) == {"root.yaml": place}


def test_the_url_of_a_stack_that_is_not_followed_can_be_respelt():
    old = parent(nested("Far", "'https://s3.amazonaws.com/vendor/v1/far.yaml'"))
    write_files(
        Path.cwd(),
        {"old.yaml": old, "new.yaml": old.replace("s3.amazonaws.com/vendor", "vendor.s3.amazonaws.com")},
    )
    assert api.plan("new.yaml", against="old.yaml").not_examined == ()


def test_an_unchanged_parameter_file_shows_that_a_nested_template_also_stands_alone():
    head = "Parameters: {Env: {Type: String}}\nConditions: {IsProd: !Equals [!Ref Env, prod]}"
    files = {
        "web.yaml": fleet(head, image=f"!If [IsProd, ami-@, {OLD_IMAGE}]"),
        "test/root.yaml": parent(nested("Web", "../web.yaml", "Env: dev")),
    }
    result = plan(files)
    assert (actions(result), "only as" in result.assumptions[0].text) == ({"unchanged"}, True)
    assert "rolling-update" in actions(plan(files | {"prod.json": values(Env="prod")}))


def test_a_default_that_the_first_declaration_replaces_counts_as_the_old_value():
    commit_files(
        Path.cwd(),
        {"web.yaml": WEB.replace("ImageId: {Type: String", f"ImageId: {{Default: {OLD_IMAGE}, Type: String")},
    )
    config = f'[[stack]]\nname = "web"\ntemplate = "web.yaml"\nparameters = {{ImageId = "{NEW_IMAGE}"}}'
    write_files(Path.cwd(), {"web.yaml": WEB, "cfn-asg.toml": config})
    result = api.plan(against="HEAD")
    assert (actions(result), "newly declared" in result.assumptions[0].text) == ({"rolling-update"}, True)


def test_an_excluded_file_is_skipped_unless_a_stack_uses_it():
    files = {
        "cfn-asg.toml": 'exclude = ["samples/**"]',
        "root.yaml": parent(nested("Web", "samples/used.yaml")),
        "samples/used.yaml": fleet(image="ami-@"),
        "samples/demo.yaml": fleet(image="ami-@"),
    }
    result = plan(files)
    assert classifications(result) == {"samples/used.yaml": EXAMINED, "samples/demo.yaml": SKIPPED}
    assert [group.stack for group in result.groups] == ["root.yaml/Web"]


def test_a_folder_selects_stacks_and_hides_no_file_that_reaches_them():
    files = {"infra/web.yaml": WEB, "other/web.yaml": fleet(), "params/prod.env": "ImageId=a"}
    commit_files(Path.cwd(), files)
    write_files(Path.cwd(), {"other/web.yaml": fleet(image=NEW_IMAGE), "params/prod.env": "ImageId=b"})
    result = api.plan("infra", against="HEAD")
    assert classifications(result) == {"other/web.yaml": SKIPPED, "params/prod.env": NOT_EXAMINED}


def test_a_name_that_is_a_folder_and_a_branch_means_the_branch():
    commit_files(Path.cwd(), {"prod/web.yaml": fleet()})
    git(Path.cwd(), "branch", "prod")
    write_files(Path.cwd(), {"prod/web.yaml": fleet(image=NEW_IMAGE)})
    assert actions(api.plan("prod", against="prod")) == {"rolling-update"}


@pytest.mark.parametrize(("address", "place"), [("web.yaml", SKIPPED), ("modules/vpc.yaml", NOT_EXAMINED)])
def test_a_submodule_matters_only_if_a_url_leads_into_it(address, place):
    write_files(
        Path.cwd(),
        {
            "root.yaml": parent(nested("Child", f"'https://b.s3.amazonaws.com/{address}'")),
            "web.yaml": fleet(),
        },
    )
    commit_files(Path.cwd(), {})
    Path("modules").mkdir()
    for digit in "12":
        git(Path.cwd(), "update-index", "--add", "--cacheinfo", f"160000,{digit * 40},modules")
        commit_all(Path.cwd())
    assert classifications(api.plan(against="HEAD~1")) == {"modules": place}


@pytest.mark.parametrize("named", ["cfn-asg.toml", "prod.json", "other.json"])
def test_naming_a_changed_parameter_file_selects_its_stack(named):
    config = '[[stack]]\nname = "web"\ntemplate = "web.yaml"\nparameter-file = "prod.json"'
    plan_in_git(
        {"web.yaml": WEB, "cfn-asg.toml": config}
        | dict.fromkeys(["prod.json", "other.json"], values(ImageId="a@"))
    )
    result = api.plan(named, against="HEAD")
    assert (actions(result), result.not_examined) == ({"rolling-update"}, ())


def test_a_deleted_template_is_listed_by_its_own_name():
    commit_files(
        Path.cwd(),
        {"web.yaml": FROM_SSM, "a.yaml": parent(resource("SSM::Parameter", "Name: /dev/image, Value: a"))},
    )
    Path("a.yaml").unlink()
    assert classifications(api.plan(against="HEAD")) == {"a.yaml": NOT_EXAMINED}


def test_templates_outside_the_two_folders_are_reported():
    assert classifications(plan({"prod.json": values(ImageId="a@")})) == {"prod.json": NOT_EXAMINED}
    (assumption,) = plan({"root.yaml": parent(nested("Web", "../web.yaml"))}).assumptions
    assert "lacks the template of Web" in assumption.text


def test_a_template_with_both_a_pipeline_and_a_group_is_examined():
    web = WEB.replace("ImageId: {Type: String", "ImageId: {Default: a@, Type: String")
    assert classifications(plan({"web.yaml": web + resource("CodeBuild::Project", "Name: a")})) == {
        "web.yaml": EXAMINED
    }


def test_a_release_that_changes_one_child_is_assumed_to_keep_the_other():
    children = (nested(name, f"'https://b.s3.amazonaws.com/v@/{name}.yaml'") for name in ("web", "jobs"))
    result = plan({"root.yaml": parent(*children), "web.yaml": fleet(), "jobs.yaml": parent(QUEUE)})
    assert (actions(result), "release" in result.assumptions[0].text) == ({"unchanged"}, True)


def test_a_pipeline_outside_the_named_folder_is_not_hidden():
    plan_in_git(
        {"infra/web.yaml": WEB, "ci.yaml": parent(resource("CodeBuild::Project", "Spec: ImageId=a@"))}
    )
    assert classifications(api.plan("infra", against="HEAD")) == {"ci.yaml": NOT_EXAMINED}


def test_skipped_files_do_not_match_fail_on():
    plan({"web.yaml": WEB, "server.py": "@"})
    result = cfn_asg("plan", "new", "--against", "old", "--fail-on", "unknown", "--format", "json")
    assert (result.code, json.loads(result.out)["passed_over"]) == (
        0,
        [{"file": "new/server.py", "reason": "is not connected to any stack"}],
    )


def test_the_name_of_an_ssm_parameter_in_user_data_is_not_printed():
    result = plan(
        {"web.yaml": with_user_data("'{{resolve:ssm:/hush/token}}'"), "put.sh": "put /hush/token @"}
    )
    (entry,) = result.not_examined
    assert "hush" not in entry.reason
