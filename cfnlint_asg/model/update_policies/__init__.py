"""Models `CreationPolicy` and `UpdatePolicy` with CloudFormation's defaults, and simulates rollouts."""
