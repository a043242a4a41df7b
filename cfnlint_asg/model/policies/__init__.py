"""The creation and update policies, with CloudFormation's defaults, and the arithmetic of a rollout."""
