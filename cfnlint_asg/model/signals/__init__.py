"""What a group's instances run as they start, and which signals that sends.

`boot` finds the user data and `AWS::CloudFormation::Init` entries, `documents` renders each as text with
holes, `formats` finds the scripts in it, `lexer` splits them into commands, and `reading` picks out the
`calls`. The other modules each answer one question from that.
"""
