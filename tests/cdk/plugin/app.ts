// The CDK app for the plugin tests. app.py is the same app in Python.
// The tests find the line that creates a group by the comment at its end, which is the group's construct path.
import * as cdk from "aws-cdk-lib";
import { AutoScalingGroup, AutoScalingGroupProps, UpdatePolicy } from "aws-cdk-lib/aws-autoscaling";
import * as ec2 from "aws-cdk-lib/aws-ec2";
import { CfnInclude } from "aws-cdk-lib/cloudformation-include";
import { Construct } from "constructs";
import { CfnAsgPlugin } from "./cfn-asg-plugin";

const settings = JSON.parse(process.env.SETTINGS!);
const env = { region: "eu-west-1" };
const app = new cdk.App();
const prod = new cdk.Stage(app, "Prod", { env });
cdk.Validations.of(settings.scope === "Prod" ? prod : app).addPlugins(new CfnAsgPlugin(settings.options));

function validProps(scope: Construct, inService = 1, changes = {}): AutoScalingGroupProps {
  const vpc =
    (scope.node.tryFindChild("Vpc") as ec2.IVpc | undefined) ??
    ec2.Vpc.fromVpcAttributes(scope, "Vpc", {
      vpcId: "vpc-0123456789abcdef0",
      availabilityZones: ["eu-west-1a", "eu-west-1b"],
      privateSubnetIds: ["subnet-0aaaaaaaaaaaaaaaa", "subnet-0bbbbbbbbbbbbbbbb"],
      privateSubnetRouteTableIds: ["rtb-0aaaaaaaaaaaaaaaa", "rtb-0bbbbbbbbbbbbbbbb"],
    });
  return {
    vpc,
    instanceType: new ec2.InstanceType("t3.micro"),
    machineImage: ec2.MachineImage.genericLinux({ "eu-west-1": "ami-0aaaaaaaaaaaaaaaa" }),
    userData: ec2.UserData.custom("#!/bin/bash\necho hunter2"),
    minCapacity: 2,
    maxCapacity: 4,
    updatePolicy: UpdatePolicy.rollingUpdate({ minInstancesInService: inService, pauseTime: cdk.Duration.minutes(10) }),
    ...changes,
  };
}

// Properties whose MinInstancesInService equals MaxSize.
const e9510Props = (scope: Construct) => validProps(scope, 4);

function acknowledge(scope: Construct, id: string) {
  cdk.Validations.of(scope).acknowledge({ id, reason: "For the tests" });
}

function errors() {
  const web = new cdk.Stack(app, "Web", { env, stackName: "another-name" });
  new AutoScalingGroup(web, "Fleet", e9510Props(web)); // Web/Fleet
  const twin = new cdk.Stack(app, "Twin", { env });
  new AutoScalingGroup(twin, "Fleet", validProps(twin));
  const child = new cdk.NestedStack(twin, "Child");
  new AutoScalingGroup(child, "Fleet", e9510Props(child)); // Twin/Child/Fleet
  const inner = new cdk.NestedStack(child, "Inner");
  new AutoScalingGroup(inner, "Fleet", e9510Props(inner)); // Twin/Child/Inner/Fleet

  const passed = new cdk.NestedStack(web, "Passed", { parameters: { InService: "4" } });
  const given = new cdk.CfnParameter(passed, "InService", { type: "Number" }).valueAsNumber;
  new AutoScalingGroup(passed, "Fleet", validProps(passed, given)); // Web/Passed/Fleet

  for (const [name, region] of Object.entries({ Here: "eu-west-1", There: "us-east-1" })) {
    const stack = new cdk.Stack(app, name, { env: { region } });
    const expression = cdk.Fn.conditionEquals(cdk.Aws.REGION, "eu-west-1");
    const isHere = new cdk.CfnCondition(stack, "IsHere", { expression });
    const inService = cdk.Token.asNumber(cdk.Fn.conditionIf(isHere.logicalId, 4, 1));
    const machineImage = ec2.MachineImage.genericLinux({ [region]: "ami-0aaaaaaaaaaaaaaaa" });
    new AutoScalingGroup(stack, "Fleet", validProps(stack, inService, { machineImage })); // Here/Fleet
  }

  new CfnInclude(new cdk.Stack(app, "Moved", { env }), "Old", { templateFile: "included.json" });
}

function staged() {
  const api = new cdk.Stack(prod, "Api");
  new AutoScalingGroup(api, "Fleet", e9510Props(api)); // Prod/Api/Fleet
  const jobs = new cdk.NestedStack(api, "Jobs");
  new AutoScalingGroup(jobs, "Fleet", e9510Props(jobs)); // Prod/Api/Jobs/Fleet
}

function suppressed() {
  const stack = new cdk.Stack(app, "Excused", { env });
  acknowledge(new AutoScalingGroup(stack, "Acknowledged", e9510Props(stack)), "cfn-asg::E9510");
  const ignored = new AutoScalingGroup(stack, "Ignored", e9510Props(stack)).node.defaultChild as cdk.CfnResource;
  ignored.addMetadata("cfn-lint", { config: { ignore_checks: ["E9510"] } });
  for (const [name, rule] of Object.entries({ Test: "cfn-asg::E9510", Dev: "E9510" })) {
    const stage = new cdk.Stage(app, name, { env });
    acknowledge(stage, rule);
    const api = new cdk.Stack(stage, "Api");
    new AutoScalingGroup(api, "Fleet", e9510Props(api));
  }
}

function warnings() {
  const stack = new cdk.Stack(app, "Mild", { env });
  const updatePolicy = UpdatePolicy.rollingUpdate({ minInstancesInService: 1 });
  new AutoScalingGroup(stack, "Hasty", validProps(stack, 1, { updatePolicy })); // Mild/Hasty
  const sized = new AutoScalingGroup(stack, "Sized", validProps(stack, 1, { desiredCapacity: 2 })); // Mild/Sized
  sized.scaleOnCpuUtilization("Cpu", { targetUtilizationPercent: 50 });
  new cdk.CfnStack(stack, "Remote", { templateUrl: "https://example.com/remote.json" });
}

const parts: Record<string, () => void> = { errors, staged, suppressed, warnings };
for (const part of settings.parts) parts[part]!();
for (const rule of settings.acknowledged) acknowledge(app, rule);
