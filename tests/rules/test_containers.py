"""Tests the rules about ECS container instances and EKS nodes."""

import pytest

from tests.support.booting import BASH, INIT, SIGNAL, STRICT, WAITS, booting, found_in, init_metadata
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
        ("eks", STRICT + BOOTSTRAP + "nodeadm init\n" + SIGNAL, "E9960"),
        ("eks", BASH + "echo date > /etc/eks/bootstrap.sh\n" + BOOTSTRAP, ""),
        ("eks2", BASH + "ls /etc/eks/\n", ""),
        ("al2023", STRICT + BOOTSTRAP + SIGNAL, "W9960"),
        ("al2", STRICT + f"echo ECS_CLUSTER=a | tee {CONFIG}\n" + SIGNAL, "E9961"),
        ("al2", STRICT + f"chmod 600 {CONFIG}\n" + SIGNAL, ""),
        ("al2", STRICT + "echo a | tee /etc/ecs/other\n" + SIGNAL, ""),
        ("al2", STRICT + "mkdir /etc/ecs\n" + JOIN + "test -d /etc/ecs\n", ""),
        ("ecs", BASH + "while ! curl localhost:51678; do sleep 1; done\n", "W9962"),
        ("ecs", BASH + "curl localhost:51678\nuntil curl localhost:80; do sleep 1; done\n", ""),
        ("ecs", BASH + "until curl localhost:51678 || true; do sleep 1; done\n", ""),
        ("ecs", BASH + "until echo localhost:51678; do sleep 1; done\n", ""),
        ("ecs1", BASH + "systemctl start ecs\n", ""),
        ("ecs", BASH + "systemctl start ecs\nexit 0\n", "W9962"),
        ("ecs", BASH + "trap '" + SIGNAL.strip() + "' EXIT\nsystemctl start ecs\n", "E9962"),
        ("al2", STRICT + "install -d /etc\nmkdir -p $FOLDER\n" + JOIN + SIGNAL, "W9961"),
        ("al2", BASH + "ECS_CLUSTER=shop\n# /etc/ecs\n", ""),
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
        ("al2", "dnf install -y ecs-init\n" + JOIN, ""),
        ("ecs", JOIN + "echo ${Extra}\nls | grep ${Extra}\n", "W9966"),
        ("ecs", JOIN + f"grep ${{Extra}} {CONFIG}\n", "W9966"),
        ("ecs", JOIN + "$PREFIX=1\n", ""),
        ("ecs", JOIN + f"date\necho A=1 >> {CONFIG}\n", "W9966"),
        ("ecs", JOIN + "systemctl disable docker\nsystemctl enable ecs\n", "W9966"),
        ("ecs", JOIN + "curl http://example.com/target-lifecycle-state\n", ""),
        ("ecs", JOIN + f"cat /tmp/more >> {CONFIG}\n", ""),
        ("ecs", JOIN + f"date | tee -a {CONFIG}\n", ""),
        ("ecs", JOIN + f"cat >> {CONFIG} <<E\n${{Extra}}\nE\n", ""),
        ("ecs", JOIN + f"cat >> {CONFIG} <<E\n$MORE\nE\n", ""),
        ("ecs", JOIN + f"cat >> {CONFIG} <<E\n$NAME=1\nE\n", "W9966"),
        ("ecs", JOIN.replace("ECS_", "MY_ECS_") + JOIN.replace("ECS_", "MYECS_"), ""),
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
        ("ClusterName: shop,", JOIN.replace("shop", "${Role}"), "W9967"),
        ("ClusterName: !Ref Extra,", JOIN.replace("shop", "${Role}"), ""),
        ("ClusterName: shop,", JOIN.replace("shop", "${Extra}"), ""),
        ("", "NAME=ecs_cluster\n", ""),
        ("", "touch /etc/ecs/ecs.config.json\n", ""),
        ("", JOIN + f"sed -i s/shop/a/ {CONFIG}\n", ""),
        ("ClusterName: shop,", JOIN + f"chmod 600 /a\ngrep -q {CONFIG}\n", ""),
        ("ClusterName: shop,", JOIN + f"which a && echo A=b > {CONFIG}\n", ""),
        ("ClusterName: shop,", JOIN + f"sh -c 'echo A=b > {CONFIG}'\n", ""),
        ("ClusterName: shop,", JOIN + f"echo A=b > {CONFIG}\n./restore.sh\n", ""),
        ("ClusterName: shop,", JOIN + f"echo A=b > {CONFIG}\nexport ECS_CLUSTER\n", ""),
        ("ClusterName: shop,", f"ECS_CLUSTER=shop\necho A=b > {CONFIG}\n", ""),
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


@pytest.mark.parametrize(
    ("image", "service", "other", "expected"),
    [
        ("ecs", "Cluster: !Ref Cluster", "", "W9967"),
        ("ecs", "Cluster: !Ref Cluster, LaunchType: FARGATE", "", ""),
        ("ecs", "Cluster: !Ref Cluster, CapacityProviderStrategy: [{CapacityProvider: FARGATE}]", "", ""),
        ("ecs", "Cluster: other", "", ""),
        ("ecs", "Cluster: !Ref Cluster", "Other: {Type: AWS::EC2::Instance}", ""),
        ("ecs", "Cluster: !Ref Cluster", "Other: {Type: AWS::AutoScaling::AutoScalingGroup}", ""),
        ("ecs", "Cluster: !Ref Cluster", "Other: {Type: My::Own::Hosts::MODULE}", ""),
        ("al2", "Cluster: !Ref Cluster", "", ""),
        ("bottlerocket", "Cluster: !Ref Cluster", "", ""),
    ],
)
def test_an_ec2_service_shows_the_intended_cluster(image, service, other, expected):
    resources = (
        f"Cluster: {{Type: AWS::ECS::Cluster}}\nApp: {{Type: AWS::ECS::Service, Properties: {{{service}}}}}\n"
    )
    assert found_in("containers", booting(image, None, resources=resources + other)) == expected


@pytest.mark.parametrize(
    ("resources", "group", "expected"),
    [
        (provider(f"{SCALING}, {PROTECTION}"), {}, "E9963"),
        (provider(f"{SCALING}, {PROTECTION}"), {"NewInstancesProtectedFromScaleIn": "'true'"}, ""),
        (provider(f"{SCALING}, {PROTECTION}") + "Fix: {Type: Custom::A, Properties: {A: !Ref Web}}", {}, ""),
        (
            provider(f"{SCALING}, {PROTECTION}")
            + "Fix: {Type: Custom::A, Properties: {A: ProtectedFromScaleIn}}",
            {},
            "",
        ),
        (
            provider(f"{SCALING}, {PROTECTION}") + "Fix: {Type: Custom::A, Properties: {A: other}}",
            {},
            "E9963",
        ),
        (
            provider(f"{SCALING}, {PROTECTION}")
            + "Note: {Type: AWS::SNS::Topic, Metadata: ProtectedFromScaleIn}",
            {},
            "E9963",
        ),
        (provider() + provider(name="Second"), {}, "E9963"),
        (provider(more="Name: ecs-hosts, "), {}, "E9963"),
        (provider(more="Name: ECS-hosts, "), {}, ""),
        (provider("ManagedScaling: {MinimumScalingStepSize: 3, MaximumScalingStepSize: 2}"), {}, "E9963"),
        (provider("ManagedScaling: {MinimumScalingStepSize: 2, MaximumScalingStepSize: 2}"), {}, ""),
        (provider(PROTECTION), {"NewInstancesProtectedFromScaleIn": "true"}, "W9964"),
        (
            provider(f"ManagedScaling: {{Status: DISABLED}}, {PROTECTION}"),
            {"NewInstancesProtectedFromScaleIn": "true"},
            "W9964",
        ),
        (
            provider("ManagedDraining: DISABLED"),
            {"attributes": ROLLING, "LifecycleHookSpecificationList": "!ImportValue a"},
            "",
        ),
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
        ({"files": {"/etc/eks/bootstrap.sh": {"source": "https://example.com/a"}}}, ""),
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


@pytest.mark.parametrize(
    ("config", "resources", "expected"),
    [
        ({"files": {"/a": {"source": "https://example.com/a"}}}, "", "W9966"),
        ({"files": {CONFIG: {"source": "https://example.com/a"}}}, "", ""),
        ({"sources": {"/etc/ecs": "https://example.com/a.zip"}}, "", ""),
        ({"files": {}}, "Setup: {Type: AWS::SSM::Association}", ""),
    ],
)
def test_agent_settings_may_come_from_outside_the_scripts(config, resources, expected):
    text = booting(
        "ecs", BASH + INIT + JOIN, attributes=init_metadata({"config": config}), resources=POOL + resources
    )
    assert found_in("containers", text) == expected


@pytest.mark.parametrize(
    ("image", "script", "expected"),
    [
        ("eks", STRICT + BOOTSTRAP + SIGNAL, "W9960"),
        ("al2", STRICT + JOIN + SIGNAL, "W9961"),
        ("ecs", BASH + "systemctl start ecs\n" + SIGNAL, "W9962"),
    ],
)
def test_severity_is_lower_if_the_group_waits_for_no_signal(image, script, expected):
    assert found_in("containers", booting(image, script, attributes="")) == expected


@pytest.mark.parametrize(
    ("image", "options", "resources", "expected"),
    [
        ("ecs2", "HttpTokens: required", "", "I9943"),
        ("eks2", "HttpTokens: required", "", "I9943"),
        ("ecs", "HttpTokens: required", "", ""),
        ("al2", "HttpTokens: required", "", ""),
        ("ecs2", "HttpTokens: optional", "", ""),
        ("ecs2", "HttpTokens: required, HttpEndpoint: disabled", "", ""),
        ("ecs2", "HttpTokens: required, HttpPutResponseHopLimit: 1", "", ""),
        ("eks2", "HttpTokens: required", "Pods: {Type: AWS::EKS::PodIdentityAssociation}", ""),
    ],
)
def test_metadata_hop_limit(image, options, resources, expected):
    text = booting(image, None, data=f"MetadataOptions: {{{options}}}", resources=resources)
    assert found_in("I9943", text) == expected


@pytest.mark.parametrize(
    ("config", "resources", "expected"),
    [({"files": {}}, "", "W9961"), ({"files": {}}, "Setup: {Type: AWS::SSM::Association}", "")],
)
def test_cfn_init_may_create_the_folder_of_the_agent(config, resources, expected):
    attributes = f"{WAITS}\n{init_metadata({'config': config})}"
    text = booting("al2", STRICT + INIT + JOIN + SIGNAL, attributes=attributes, resources=resources)
    assert found_in("E9961", text) == expected


def test_a_group_that_launches_no_instances_loses_no_signal():
    assert found_in("E9961", booting("al2", STRICT + JOIN + SIGNAL, MinSize="0", MaxSize="0")) == "W9961"
