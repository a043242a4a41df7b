"""Combines a stack and everything that it takes from other stacks into a single *linked* template.

Rules and plans then work on the linked template as on any other. The stack's own resources keep their names.
A parameter is replaced by the expression that the parent passes, and an output or an import is replaced by
the expression that defines it. Whatever those expressions refer to is copied in, under a name that starts
with the key of the stack that it comes from. The stack being linked is called the *home* stack.

Nothing refers to a route or an ingress rule, so `route_and_firewall_rule_copying.py` copies them for a check.
The entry point is `linked_stack.py`.
"""
