"""Reads a CloudFormation drift report, and decides which differences on Auto Scaling groups are real."""
