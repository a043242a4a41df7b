"""Rules about groups of ECS container instances and EKS nodes."""
