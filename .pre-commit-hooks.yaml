- id: cfn-lint-asg
  name: cfn-lint with the Auto Scaling rules
  description: Lints CloudFormation templates, and passes over other YAML and JSON files.
  entry: cfn-lint-asg --only-templates
  language: python
  files: '(?i)\.(ya?ml|json|template)$'
  # cfn-lint takes a second to start, so one process is quicker than one for each core.
  require_serial: true
