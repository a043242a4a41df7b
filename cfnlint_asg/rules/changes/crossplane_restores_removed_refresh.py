"""`instanceRefresh` is removed from a Crossplane manifest while late initialization is on.

When you remove `instanceRefresh` from a Crossplane manifest, the Crossplane provider copies the block back
from the group's observed state in AWS, so instance refreshes stay on. Crossplane calls this copying of unset
fields late initialization. Late initialization is on unless `spec.managementPolicies` leaves out both `*` and
`LateInitialize`.

The suggested way to remove `instanceRefresh` has not been tested, and takes two steps. First apply
`managementPolicies: [Observe, Create, Update, Delete]`, which turns off late initialization. Then remove the
block.

## Failing

The old version of the manifest:

```yaml
apiVersion: autoscaling.aws.upbound.io/v1beta3
kind: AutoscalingGroup
metadata: {name: web}
spec:
  forProvider:
    region: eu-west-1
    minSize: 2
    maxSize: 4
    instanceRefresh: {strategy: Rolling}
```

The new version of the manifest:

```yaml
apiVersion: autoscaling.aws.upbound.io/v1beta3
kind: AutoscalingGroup
metadata: {name: web}
spec:
  forProvider:
    region: eu-west-1
    minSize: 2
    maxSize: 4
```

## Passing

First turn off late initialization, and keep `instanceRefresh` until a later change:

```diff
 spec:
+  managementPolicies: [Observe, Create, Update, Delete]
   forProvider:
@@
     maxSize: 4
+    instanceRefresh: {strategy: Rolling}
```

## When to ignore it

Ignore this warning when your release of the Crossplane provider has fixed the problem. The provider's source
code shows no fix up to v2.6.0.

To suppress this rule, pass `--ignore-checks=W9599`. A Crossplane manifest has no `Metadata` section, so the
rule cannot be suppressed in the manifest itself.
"""

from cfnlint_asg.cloudformation.values.evaluated_value import Value
from cfnlint_asg.model.change import CrossplaneManifestChange
from cfnlint_asg.rules import Evidence, Finding, Findings, rule


@rule(
    "W9599",
    source="https://github.com/crossplane-contrib/provider-upjet-aws/issues/1631",
    evidence=Evidence.REPORTED,
)
def crossplane_restores_removed_refresh(change: CrossplaneManifestChange) -> Findings:
    policies = change.after["managementPolicies"]
    initializes_late = not policies.present or policies.contains("*") or policies.contains("LateInitialize")
    if initializes_late and _has_refresh(change.before) and not _has_refresh(change.after):
        yield Finding(
            at=change.after,
            problem="drops instanceRefresh while late initialization is on, so the provider copies it back",
            fix="First apply managementPolicies: [Observe, Create, Update, Delete], then remove the block",
        )


def _has_refresh(spec: Value) -> bool:
    """Return whether `instanceRefresh` is set.

    It is a list in older API versions and an object in newer ones.
    """
    blocks = (spec[section]["instanceRefresh"] for section in ("forProvider", "initProvider"))
    return any(block.is_map or block.has_items for block in blocks)
