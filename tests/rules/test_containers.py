"""Tests the rules about ECS container instances and EKS nodes."""

import json

import pytest

from tests.support.booting import BASH, SIGNAL, STRICT, booting, found_in, init_metadata, message_in
from tests.support.planning import REFRESH, ROLLING
from tests.support.templates import group_template

CONFIG = "/etc/ecs/ecs.config"
JOIN = f"echo ECS_CLUSTER=shop >> {CONFIG}\n"
BOOTSTRAP = "/etc/eks/bootstrap.sh shop\n"
NODE_CONFIG = "apiVersion: node.eks.aws/v1alpha1\nkind: NodeConfig\n"
POLL = "until curl -s http://localhost:51678/v1/metadata; do sleep 1; "
SCALING, PROTECTION = "ManagedScaling: {Status: ENABLED}", "ManagedTerminationProtection: ENABLED"
POOL = "Pool: {Type: AWS::AutoScaling::WarmPool, Properties: {AutoScalingGroupName: !Ref Web}}\n"
HOOK = "{LifecycleHookName: a, LifecycleTransition: 'autoscaling:EC2_INSTANCE_%s'}"


def provider(settings="", name="Provider", more=""):
    return f"{name}: {{Type: AWS::ECS::CapacityProvider, Properties: {{{more}AutoScalingGroupProvider: {{AutoScalingGroupArn: !Ref Web, {settings}}}}}}}\n"


def policy(kind):
    return f"Policy: {{Type: AWS::AutoScaling::ScalingPolicy, Properties: {{AutoScalingGroupName: !Ref Web, PolicyType: {kind}}}}}\n"


def with_node_config(script):
    parts = [
        "Content-Type: multipart/mixed; boundary=B\n",
        f"Content-Type: application/node.eks.aws\n\n{NODE_CONFIG}",
    ]
    return "\n--B\n".join([*parts, f"Content-Type: text/x-shellscript\n\n{script}"]) + "\n--B--\n"


@pytest.mark.parametrize(
    ("image", "script", "expected"),
    [
        ("eks", STRICT + BOOTSTRAP + "date\n" + SIGNAL, "E9960"),
        ("eks", BASH + BOOTSTRAP + "date\n" + SIGNAL, "W9960"),
        ("al2", BASH + BOOTSTRAP, "W9960"),
        ("al2", STRICT + BOOTSTRAP + SIGNAL, "W9960"),
        ("eks", BASH + "[ -f /etc/eks/bootstrap.sh ] && " + BOOTSTRAP, ""),
        ("eks", BASH + "aws s3 cp s3://a/b /etc/eks/bootstrap.sh\n" + BOOTSTRAP, ""),
        ("eks", BASH + "cat > /etc/eks/bootstrap.sh <<E\ndate\nE\n" + BOOTSTRAP, ""),
        ("eks", BASH + "/opt/app/bootstrap.sh\n", ""),
        ("eks", with_node_config(BASH + BOOTSTRAP), ""),
        ("eks", NODE_CONFIG, ""),
        ("eks2", "---\n" + NODE_CONFIG, "W9960"),
        ("eks2", with_node_config(BASH + "date"), "W9960"),
        ("eks2", with_node_config(BASH + BOOTSTRAP), ""),
        ("own", BASH + BOOTSTRAP, ""),
        ("al2", STRICT + JOIN + "date\n" + SIGNAL, "E9961"),
        ("al2", BASH + JOIN + "date\n" + SIGNAL, "W9961"),
        ("al2", STRICT + "mkdir /etc/ecs\n" + JOIN + SIGNAL, "W9961"),
        ("al2", STRICT + "amazon-linux-extras install -y ecs\n" + JOIN + SIGNAL, ""),
        ("ubuntu", STRICT + "mkdir /etc/ecs\n" + JOIN + "docker run amazon/amazon-ecs-agent\n", ""),
        ("al2", STRICT + "./install.sh\n" + JOIN + SIGNAL, ""),
        ("ecs2", STRICT + JOIN + SIGNAL, ""),
        ("ecs2", BASH + "systemctl start ecs\n" + SIGNAL, "E9962"),
        ("ecs", BASH + "sudo service ecs restart || true\n" + SIGNAL, "E9962"),
        ("ecs", BASH + "systemctl restart docker ecs.service\n" + SIGNAL, "E9962"),
        ("ecs", BASH + SIGNAL + "systemctl start ecs\n", "W9962"),
        ("ecs", BASH + "systemctl enable --now ecs\n" + SIGNAL, "W9962"),
        ("own", BASH + "systemctl start ecs\n" + SIGNAL, "W9962"),
        ("ecs", BASH + POLL + "done\n" + SIGNAL, "W9962"),
        ("ecs", BASH + POLL + "break; done\n" + SIGNAL, ""),
        ("ecs1", BASH + "service ecs start\n" + POLL + "done\n", ""),
        ("own", BASH + "service ecs start\n" + POLL + "done\n", ""),
        ("ecs", BASH + "systemctl try-restart ecs\nsystemctl enable ecs\nsystemctl start ecs-x\n", ""),
        ("ecs", BASH + "systemctl start ecs &\n(sleep 5; systemctl start ecs) &\n", ""),
        ("ecs", BASH + "timeout 5 systemctl start ecs\necho systemctl start ecs > /a\n", ""),
        ("ecs", BASH + "systemctl is-active ecs && systemctl restart ecs\n", ""),
        ("ecs", BASH + "systemctl start 'ecs'\n" + SIGNAL, "E9962"),
        ("ecs", BASH + "sudo -b systemctl start ecs\nsetsid -f systemctl start ecs\n" + SIGNAL, ""),
        ("ecs", BASH + "sudo -E -u root /usr/bin/timeout 5 systemctl start ecs\n" + SIGNAL, ""),
        ("ecs", BASH + "systemctl start --job-mode=ignore-dependencies ecs\n" + SIGNAL, ""),
        ("ecs", BASH + "systemctl start $OPTIONS ecs\n" + SIGNAL, ""),
        ("ecs", BASH + POLL + "done &\n" + SIGNAL, ""),
        ("ecs", "#cloud-config\nruncmd: [systemctl start ecs]\nbootcmd:\n- " + SIGNAL, "W9962"),
        ("al2", STRICT + "git clone https://example.com/a /etc/eks\n" + BOOTSTRAP + SIGNAL, ""),
        ("al2", STRICT + "cd /etc/eks\ncurl -O https://example.com/a\n" + BOOTSTRAP + SIGNAL, ""),
        ("al2", STRICT + "tar xf a.tar -C /\n" + BOOTSTRAP + JOIN + SIGNAL, ""),
        ("al2", STRICT + "yum install -y 'ecs*'\n" + JOIN + SIGNAL, ""),
        ("ecs", BASH + "sed -i /cloud-final/d /etc/a\nsystemctl start ecs\n", ""),
    ],
)
def test_scripts(image, script, expected):
    assert found_in("containers", booting(image, script)) == expected


@pytest.mark.parametrize(
    ("image", "script", "expected"),
    [
        ("ecs", JOIN, "W9966"),
        ("ecs", f"cat >> {CONFIG} <<E\nECS_CLUSTER=a\n#ECS_WARM_POOLS_CHECK=true\nE\n", "W9966"),
        ("ecs", JOIN + f"echo ECS_WARM_POOLS_CHECK=false >> {CONFIG}\n", "W9966"),
        ("ecs", f'printf "ECS_CLUSTER=a\\nECS_WARM_POOLS_CHECK=true" >> {CONFIG}\n', ""),
        ("ecs", JOIN + f"echo ECS_WARM_POOLS_CHECK=${{Extra}} >> {CONFIG}\n", ""),
        ("ecs", JOIN + f"echo ${{Extra}} >> {CONFIG}\n", ""),
        ("ecs", JOIN + f"echo ${{Extra}} | tee -a {CONFIG}\n", ""),
        ("ecs", f"aws s3 cp s3://a/b {CONFIG}\n" + JOIN, ""),
        ("own", JOIN, ""),
    ],
)
def test_warm_pools(image, script, expected):
    assert found_in("containers", booting(image, BASH + script, resources=POOL)) == expected


@pytest.mark.parametrize(
    ("name", "script", "expected"),
    [
        ("", None, "W9967"),
        ("", "date\n", "W9967"),
        ("", JOIN, "W9967"),
        ("", JOIN.replace("shop", "${AWS::StackName}"), "W9967"),
        ("", JOIN.replace("shop", "${Other}"), "W9967"),
        ("", JOIN.replace("shop", "${Role}"), "W9967"),
        ("", JOIN.replace("shop", "'${Cluster.Arn}'"), ""),
        ("", JOIN.replace("shop", "${Extra}"), ""),
        ("", JOIN.replace("shop", "$NAME"), ""),
        ("", "./join.sh\n", ""),
        ("ClusterName: shop,", JOIN, ""),
        ("ClusterName: store,", JOIN, "W9967"),
        ("ClusterName: !Ref Extra,", JOIN, ""),
        ("ClusterName: default,", None, ""),
        ("ClusterName: shop,", JOIN + f"echo A=b > {CONFIG}\n", "W9967"),
        ("ClusterName: shop,", f"echo A=b > {CONFIG}\n" + JOIN + f"echo A=b >> {CONFIG}\n", ""),
    ],
)
def test_clusters(name, script, expected):
    resources = (
        provider()
        + f"Cluster: {{Type: AWS::ECS::Cluster, Properties: {{{name} CapacityProviders: [!Ref Provider]}}}}\n"
    )
    resources += "Other: {Type: AWS::ECS::Cluster}\nRole: {Type: AWS::IAM::Role}\n"
    assert found_in("containers", booting("ecs", script and BASH + script, resources=resources)) == expected


@pytest.mark.parametrize(("setting", "expected"), [("", "W9967"), ("LaunchType: FARGATE", "")])
def test_an_ec2_service_shows_the_intended_cluster(setting, expected):
    resources = f"Cluster: {{Type: AWS::ECS::Cluster}}\nApp: {{Type: AWS::ECS::Service, Properties: {{Cluster: !Ref Cluster, {setting}}}}}\n"
    assert found_in("containers", booting("ecs", None, resources=resources)) == expected


@pytest.mark.parametrize(
    ("resources", "group", "expected"),
    [
        (provider(f"{SCALING}, {PROTECTION}"), {}, "E9963"),
        (provider(f"{SCALING}, {PROTECTION}"), {"NewInstancesProtectedFromScaleIn": "'true'"}, ""),
        (provider(f"{SCALING}, {PROTECTION}") + "Fix: {Type: Custom::A, Properties: {A: !Ref Web}}", {}, ""),
        (provider() + provider(name="Second"), {}, "E9963"),
        (provider(more="Name: ecs-hosts, "), {}, "E9963"),
        (provider(more="Name: ECS-hosts, "), {}, ""),
        (provider("ManagedScaling: {MinimumScalingStepSize: 3, MaximumScalingStepSize: 2}"), {}, "E9963"),
        (provider("ManagedScaling: {MinimumScalingStepSize: 2, MaximumScalingStepSize: 2}"), {}, ""),
        (provider(PROTECTION), {"NewInstancesProtectedFromScaleIn": "true"}, "W9964"),
        (provider(SCALING) + policy("StepScaling"), {}, "W9964"),
        (provider(SCALING) + policy("PredictiveScaling"), {}, ""),
        (provider() + policy("StepScaling"), {}, ""),
        (provider(SCALING), {"MinSize": "'0'", "MaxSize": "'0'"}, "I9964"),
        (
            provider(),
            {"MixedInstancesPolicy": "{LaunchTemplate: {Overrides: [{WeightedCapacity: 2}]}}"},
            "W9964",
        ),
        (provider("ManagedDraining: DISABLED"), {}, ""),
        (provider("ManagedDraining: DISABLED"), {"attributes": REFRESH}, "W9965"),
        (provider(), {"attributes": ROLLING}, ""),
        *(
            (
                provider("ManagedDraining: DISABLED"),
                {"attributes": ROLLING, "LifecycleHookSpecificationList": f"[{HOOK % kind}]"},
                found,
            )
            for kind, found in (("TERMINATING", ""), ("LAUNCHING", "W9965"))
        ),
        (
            "Provider: {Type: AWS::ECS::CapacityProvider, Properties: {Name: [], AutoScalingGroupProvider: 1}}",
            {},
            "",
        ),
    ],
)
def test_providers(resources, group, expected):
    assert found_in("containers", group_template(resources=resources, **group)) == expected


@pytest.mark.parametrize(
    ("config", "expected"),
    [
        ({"sources": {"/srv/app": "https://example.com/a.tgz"}}, "W9960"),
        ({"sources": {"/etc/eks": "https://example.com/a.tgz"}}, ""),
        ({"packages": {"rpm": {"node": "https://example.com/a.rpm"}}}, ""),
    ],
)
def test_cfn_init_may_install_the_bootstrap_script(config, expected):
    metadata = init_metadata({"config": config})
    script = BASH + "cfn-init --stack ${AWS::StackName} --resource Web\n" + BOOTSTRAP
    assert found_in("containers", booting("al2023", script, attributes=metadata)) == expected


@pytest.mark.parametrize(
    ("script", "resources", "expected"),
    [
        (f"echo ECS_CLUSTER=shop | tee {CONFIG}\necho A=1 | tee {CONFIG}\n", "", "W9967"),
        (f"echo ECS_CLUSTER=shop | tee {CONFIG}\necho A=1 | tee -a {CONFIG}\n", "", ""),
        (f"echo A=1 | tee {CONFIG}\n" + JOIN, "", ""),
        (JOIN + "systemctl mask ecs\n", POOL, ""),
    ],
)
def test_other_ways_to_set_up_the_agent(script, resources, expected):
    resources += "Cluster: {Type: AWS::ECS::Cluster}"
    assert (
        found_in("containers", booting("ecs", BASH + script, attributes="", resources=resources)) == expected
    )


@pytest.mark.parametrize(("head", "expected"), [("", "I9965"), ("Outputs: {Group: {Value: !Ref Web}}", "")])
def test_draining_without_a_capacity_provider(head, expected):
    assert found_in("containers", booting("own", BASH + JOIN, head=head, attributes=ROLLING)) == expected
