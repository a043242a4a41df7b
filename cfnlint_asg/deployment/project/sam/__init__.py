"""The stacks of a `samconfig` file, read as `sam deploy` of the SAM CLI 1.170.0 reads them."""
