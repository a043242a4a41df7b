// The source of ../assemblies. After a change, run scripts/synthesise_assemblies.py.
const cdk = require('aws-cdk-lib');
const { AutoScalingGroup, Signals, UpdatePolicy } = require('aws-cdk-lib/aws-autoscaling');
const ec2 = require('aws-cdk-lib/aws-ec2');
const { Construct } = require('constructs');

const [variant, outdir] = process.argv.slice(2);
const env = { region: 'eu-west-1' };
const app = new cdk.App({
  outdir,
  treeMetadata: false,
  context: {
    // The cdk command turns these two settings on by default.
    'aws:cdk:enable-path-metadata': variant !== 'bare',
    'aws:cdk:enable-asset-metadata': variant !== 'bare',
    '@aws-cdk/aws-autoscaling:generateLaunchTemplateInsteadOfLaunchConfig': true,
  },
});

const machine = () => ({
  instanceType: new ec2.InstanceType('t3.micro'),
  machineImage: ec2.MachineImage.genericLinux({
    'eu-west-1': variant === 'image' ? 'ami-0bbbbbbbbbbbbbbbb' : 'ami-0aaaaaaaaaaaaaaaa',
  }),
});
const pauseTime = cdk.Duration.minutes(10);
const rolling = (minInstancesInService) => UpdatePolicy.rollingUpdate({ minInstancesInService, pauseTime });
const signals = Signals.waitForMinCapacity({ timeout: pauseTime });

// Returns the properties of a valid group, with overrides. Each group is created on its own line.
function settings(scope, changes = {}) {
  const vpc = scope.node.tryFindChild('Vpc') ?? ec2.Vpc.fromVpcAttributes(scope, 'Vpc', {
    vpcId: 'vpc-0123456789abcdef0',
    availabilityZones: ['eu-west-1a', 'eu-west-1b'],
    privateSubnetIds: ['subnet-0aaaaaaaaaaaaaaaa', 'subnet-0bbbbbbbbbbbbbbbb'],
    privateSubnetRouteTableIds: ['rtb-0aaaaaaaaaaaaaaaa', 'rtb-0bbbbbbbbbbbbbbbb'],
  });
  const launch = changes.launchTemplate ? {} : machine();
  return { vpc, minCapacity: 2, maxCapacity: 4, updatePolicy: rolling(1), ...launch, ...changes };
}

// E9510: all of maxCapacity must stay in service.
const stuck = (scope) => settings(scope, { updatePolicy: rolling(4) });

function acknowledge(scope, id) {
  cdk.Validations.of(scope).acknowledge({ id, reason: 'For the tests' });
}

function nested() {
  const parent = new cdk.Stack(app, 'Parent', { env });
  const launchTemplate = new ec2.LaunchTemplate(parent, 'Template', machine());
  const child = new cdk.NestedStack(parent, 'Child');
  new AutoScalingGroup(child, 'FromParent', settings(child, { launchTemplate }));
  // Its launch template has the same logical id as the one in Parent.
  const grandchild = new cdk.NestedStack(child, 'Grandchild');
  const own = new ec2.LaunchTemplate(grandchild, 'Template', machine());
  new AutoScalingGroup(grandchild, 'Own', settings(grandchild, { launchTemplate: own }));
}

function staged() {
  const prod = new cdk.Stage(app, 'Prod', { env });
  // The CDK does not record this in the cloud assembly. A test fails if it starts to.
  acknowledge(prod, 'cfn-asg::W9999');
  const api = new cdk.Stack(prod, 'Api');
  const service = new Construct(api, 'Service');
  new AutoScalingGroup(service, 'Fleet', stuck(service));
  acknowledge(new AutoScalingGroup(api, 'Accepted', stuck(api)), 'cfn-asg::E9510');
  const jobs = new cdk.NestedStack(api, 'Jobs');
  new AutoScalingGroup(jobs, 'Workers', settings(jobs));
}

function shared(producerId, consumerId, strength) {
  const producer = new cdk.Stack(app, producerId, { env });
  const launchTemplate = new ec2.LaunchTemplate(producer, 'Template', machine());
  const consumer = new cdk.Stack(app, consumerId, { env });
  cdk.CrossStackReferences.of(consumer).consume(strength);
  new AutoScalingGroup(consumer, 'Fleet', settings(consumer, { launchTemplate }));
}

function plain() {
  const web = new cdk.Stack(app, 'Web', { env });
  const fleet = new AutoScalingGroup(web, variant === 'rename' ? 'Frontend' : 'Fleet', settings(web, { signals }));
  fleet.userData.addSignalOnExitCommand(fleet);

  const excused = new cdk.Stack(app, 'Excused', { env });
  acknowledge(excused, 'E9510');
  new AutoScalingGroup(excused, 'Fleet', stuck(excused));

  if (variant === 'rename') {
    const extra = new cdk.Stack(app, 'Extra', { env });
    new AutoScalingGroup(extra, 'Fleet', settings(extra));
  } else {
    const silent = new cdk.Stack(app, 'Silent', { env });
    // W9543 needs a stock image, since any other might send the signal itself.
    const machineImage = ec2.MachineImage[variant === 'image' ? 'latestAmazonLinux2023' : 'latestAmazonLinux2']();
    new AutoScalingGroup(silent, 'Fleet', settings(silent, { signals, machineImage }));
    new AutoScalingGroup(silent, 'NoPolicy', settings(silent, { updatePolicy: undefined }));
  }
}

nested();
staged();
if (variant !== 'bare') {
  plain();
  shared('Images', 'Weak', cdk.ReferenceStrength.WEAK);
  shared('Exports', 'Strong', cdk.ReferenceStrength.STRONG);
}
app.synth();
