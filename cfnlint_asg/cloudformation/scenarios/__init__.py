"""The deployments that one template allows, tried only as far as a question can tell them apart."""
