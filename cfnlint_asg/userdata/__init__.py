"""From user data to the commands in it. Nothing here knows a group.

`documents` renders user data as text with holes, `formats` finds the scripts in it, `lexer` splits them into
commands, and `reading` picks out the `calls` of CloudFormation's helpers.
"""
