- id: cfn-lint-asg
  name: cfn-lint with the Auto Scaling rules
  description: Lints CloudFormation templates, and passes over other YAML and JSON files.
  entry: cfn-lint-asg --only-templates
  language: python
  files: '(?i)\.(ya?ml|json|template)$'
  # cfn-lint takes a second to start, so one process is quicker than one for each core.
  require_serial: true
- id: cfn-asg-check
  name: Auto Scaling rules
  description: Runs the Auto Scaling rules without cfn-lint, with the project's stacks and baseline.
  entry: cfn-asg check --only-templates
  language: python
  files: '(?i)\.(ya?ml|json|template|toml)$'
  # Templates that nest or import each other must be seen together.
  require_serial: true
