"""Models scaling policies: their types, steps and metrics, and the CloudWatch alarms that trigger them."""
