"""Describes what a group's instances run at boot: user data and `AWS::CloudFormation::Init` metadata.

Rules start from one of two classes:

- `BootScripts` (boot_scripts.py) holds the text of the scripts, without regard to order.
- `BootSequence` (instance_boot_sequence.py) is what one instance runs, in order, together with the instance's
  image.
"""
