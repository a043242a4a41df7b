"""Reading a cloud assembly, the folder that the CDK synthesises."""
