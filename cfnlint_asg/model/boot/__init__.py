"""What a group's instances run as they start: its user data and `AWS::CloudFormation::Init` entries."""
