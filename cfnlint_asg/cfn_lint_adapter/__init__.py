"""The integration with cfn-lint, which loads the rule pack. No other package imports cfn-lint."""
