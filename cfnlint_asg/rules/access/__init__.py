"""Rules about IAM permissions, and about the order in which CloudFormation creates resources."""
