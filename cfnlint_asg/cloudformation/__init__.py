"""What CloudFormation makes of a template. Nothing here knows Auto Scaling."""
