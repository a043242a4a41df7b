"""Reading a CloudFormation drift report, and judging each difference on an Auto Scaling group."""
