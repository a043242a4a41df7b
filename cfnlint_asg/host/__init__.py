"""The only code that touches cfn-lint."""
