"""Parses EC2 user data and `cfn-init` metadata into commands. This package does not depend on Auto Scaling.

`rendered_documents` renders user data as text, with placeholders for the values that CloudFormation fills in.
`formats` finds the scripts in that text, and `lexer` splits each script into commands. `parser` then finds
the calls of CloudFormation's helper scripts, `cfn-signal` and `cfn-init`.
"""
