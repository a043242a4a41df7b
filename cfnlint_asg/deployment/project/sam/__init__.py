"""Reads the stacks of a `samconfig` file in the same way as `sam deploy` of the SAM CLI 1.170.0."""
