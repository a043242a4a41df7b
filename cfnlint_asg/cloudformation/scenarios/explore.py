"""Runs a piece of work once for each combination of the inputs that it turns out to read."""

from collections import deque
from collections.abc import Callable, Iterator
from typing import Generic, NamedTuple, TypeVar

from cfnlint_asg.cloudformation.scenarios.assertions import permits
from cfnlint_asg.cloudformation.scenarios.session import Session
from cfnlint_asg.cloudformation.trail import DEAD_END, DECIDES, ENTER, LEAVE, VALUE, Read
from cfnlint_asg.cloudformation.values.inputs import Choices, Input, Option, Other

T = TypeVar("T")

MAX_COMBINATIONS = 256
"""Every single departure from the usual inputs is tried, and this many runs with two or more."""

EACH_DEFAULT = Other("")
"""Stands for an input whose usual value differs between the templates."""

_Segment = tuple[int, ...]


class Space:
    """The inputs of one stack, or of its versions, oldest first, which are deployed with the same values."""

    def __init__(self, *sessions: Session) -> None:
        self.sessions = sessions
        self.trail = sessions[0].trail
        self._options: dict[str, list[Option]] = {}

    def declarations(self, name: str) -> list[Input]:
        return [declared for session in self.sessions if (declared := session.inputs.get(name))]

    def usual(self, name: str) -> Option:
        values = {declared.usual for declared in self.declarations(name)}
        return values.pop() if len(values) == 1 else EACH_DEFAULT

    def options(self, name: str) -> list[Option]:
        if name not in self._options:
            offers = [session.options(name) for session in self.sessions if session.inputs.get(name)]
            self._options[name] = [
                option
                for option in dict.fromkeys(option for offer in offers for option in offer)
                if all(
                    option in offer or (isinstance(option, str) and declared.admits(option))
                    for offer, declared in zip(offers, self.declarations(name), strict=True)
                )
            ]
        return self._options[name]


class Run(Generic[T]):
    """One go at the work. Conditions and mapping keys read the `decided` inputs, values the `valued`."""

    def __init__(self, space: Space, choices: Choices, result: T) -> None:
        reads = space.trail.reads
        self.choices = choices
        self.result = result
        self.decided: Choices = {
            name: choices[name] if name in choices else space.usual(name)
            for how, name in dict.fromkeys(reads)
            if how == DECIDES
        }
        # "Anything else" is where a run starts, even for an input that turns out to have no such value.
        unnamed = (name for name, option in self.decided.items() if option == Other(name))
        self.possible = DEAD_END not in reads and all(Other(name) in space.options(name) for name in unnamed)
        self.valued = list(dict.fromkeys(name for how, name in reads if how == VALUE))


class _Departure(NamedTuple):
    choices: Choices
    latest: str | None
    """The input that has just left its usual value."""
    settled: frozenset[str]
    """Inputs whose other values are tried elsewhere."""
    seen: Choices
    """What decided the run that this departs from."""


class Exploration(Generic[T]):
    """`runs` goes outward from the usual inputs, so a cap drops the same exotic combinations every time."""

    def __init__(self, space: Space, work: Callable[[Choices], T]) -> None:
        self._space, self._work = space, work
        self.runs: list[Run[T]] = []
        self.is_complete = True
        pending = deque(
            [self._run(departure) for departure in self._run(_Departure({}, None, frozenset(), {}))]
        )
        limit = len(self.runs) + MAX_COMBINATIONS
        while pending:
            for departure in pending.popleft():
                if len(self.runs) == limit:
                    self.is_complete = False
                    return
                pending.append(self._run(departure))

    def deployable_runs(self) -> list[Run[T]]:
        """Those that CloudFormation accepts: each lookup succeeds, and the newest `Rules` permit them."""
        newest = self._space.sessions[-1]
        return [
            run
            for run in self.runs
            if run.possible
            and permits(
                newest, {name: option for name, option in run.decided.items() if option != EACH_DEFAULT}
            )
        ]

    def _run(self, departure: _Departure) -> Iterator[_Departure]:
        """Do one run, and return the departures from it that are still to be tried."""
        self._space.trail.reads = []
        run = Run(self._space, departure.choices, self._work(departure.choices))
        # An input without a default was unknown as a value, yet a condition has since fixed it.
        late = {name: run.decided[name] for name in run.valued if self._is_fixed_late(name, run)}
        if late:
            return self._run(departure._replace(choices={**departure.choices, **late}))
        self.runs.append(run)
        if not run.decided:
            return iter(())
        related = _related(self._space.trail.reads, departure.latest)
        names = [name for name in run.decided if name in related or name not in departure.seen]
        return self._departures(run, departure.settled, names)

    def _is_fixed_late(self, name: str, run: Run[T]) -> bool:
        if name in run.choices or not isinstance(run.decided.get(name), str):
            return False
        return any(declared.default is None for declared in self._space.declarations(name))

    def _departures(self, run: Run[T], settled: frozenset[str], names: list[str]) -> Iterator[_Departure]:
        for name in [name for name in names if name not in settled]:
            settled |= {name}
            usual = self._space.usual(name)
            for option in self._space.options(name):
                if option != usual:
                    yield _Departure({**run.choices, name: option}, name, settled, run.decided)


def _related(reads: list[Read], latest: str | None) -> set[str]:
    """The deciding inputs, less those read only in other `Trail.separately` items than `latest`."""
    segment: _Segment = ()
    segments: dict[str, set[_Segment]] = {}
    for position, read in enumerate(reads):
        if read is ENTER:
            segment = (*segment, position)
        elif read is LEAVE:
            segment = segment[:-1]
        elif read[0] == DECIDES:
            segments.setdefault(read[1], set()).add(segment)
    near = segments.get(latest or "", {()})
    return {
        name
        for name, places in segments.items()
        if any(here[: len(there)] == there[: len(here)] for here in places for there in near)
    }
