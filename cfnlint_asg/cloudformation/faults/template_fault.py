"""Describes a mistake in a template for which CloudFormation rejects the template or the update."""

from collections.abc import Callable, Container
from typing import NamedTuple

from cfnlint_asg.cloudformation.raw_template_inspection import Path
from cfnlint_asg.cloudformation.safe_quoting import quoted
from cfnlint_asg.cloudformation.scenarios.input_constraints import Guards
from cfnlint_asg.cloudformation.values.deployment_inputs import Choices

MAPPING = "mapping"


class TemplateFault(NamedTuple):
    """A mistake in a template. Its message is "the `noun` `name` `problem`".

    An example is "the condition Prod is not declared".
    """

    path: Path
    noun: str
    name: str
    problem: str
    guards: Guards = ()
    """The condition results under which CloudFormation evaluates this part of the template."""
    may_be_secret: bool = False
    """Whether the name may be part of a script or a password, for example after a missing quote."""
    text_line: int | None = None
    """The line within the string of an `Fn::Sub`."""
    only_if_new: bool = False
    """Whether to ignore the fault if the old version has it too.

    In that case CloudFormation may have accepted it before, or a build step may fix it.
    """
    is_new: bool = True
    """Whether the old version of the template does not have this fault."""
    applies: Callable[[Choices], bool] | None = None
    """Tests whether the fault applies to given inputs. Replaces `guards` if that depends on both versions."""

    @property
    def identity(self) -> tuple[str, ...]:
        """Identifies the fault, even if it moves to another place in the template."""
        return self.noun, self.name, self.problem

    def cause(self, public_names: Container[str] = ()) -> str:
        """Return the message. A name that may be secret is omitted, unless it is in `public_names`."""
        if not self.name or (self.may_be_secret and self.name not in public_names):
            return f"a {self.noun} {self.problem}"
        return f"the {self.noun} {quoted(self.name)} {self.problem}"
