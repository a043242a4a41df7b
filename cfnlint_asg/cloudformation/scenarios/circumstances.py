"""Puts into words which inputs lead to a result: "Env is prod and the region is not us-east-1"."""

from cfnlint_asg.cloudformation.scenarios.explore import EACH_DEFAULT, Space
from cfnlint_asg.cloudformation.syntax import printable, quoted
from cfnlint_asg.cloudformation.values.inputs import REGION, Choices, Option, Other

_MAX_CASES = 3
_MAX_CLAUSES = 6
_MAX_VALUES = 4

_Case = dict[str, list[Option]]


def describe(space: Space, holding: list[Choices], failing: list[Choices]) -> str:
    """The inputs that set the `holding` runs apart from the `failing` ones; empty if nothing does."""
    cases: list[_Case] = []
    remaining = holding if failing else []
    while remaining and len(cases) < _MAX_CASES:
        case = _widen(remaining[0], holding, failing)
        if not case:
            return ""
        cases.append(case)
        remaining = [run for run in remaining if not _fits(run, case)]
    texts = [_all_of([_clause(space, *entry) for entry in case.items()]) for case in cases]
    return ", or ".join([*texts, *(["in further cases"] if remaining else [])])


def _all_of(clauses: list[str]) -> str:
    if len(clauses) > _MAX_CLAUSES:
        clauses[_MAX_CLAUSES - 1 :] = [f"{len(clauses) - _MAX_CLAUSES + 1} more inputs fit"]
    return " and ".join(clauses)


def _fits(run: Choices, case: _Case, apart_from: str | None = None) -> bool:
    return all(run[name] in options for name, options in case.items() if name in run and name != apart_from)


def _widen(run: Choices, holding: list[Choices], failing: list[Choices]) -> _Case:
    """Start from one run's inputs, and loosen each as far as no failing run gets in."""
    case = {name: [option] for name, option in run.items()}
    for name in reversed(run):
        barred = {other.get(name) for other in failing if _fits(other, case, apart_from=name)}
        if not barred:
            del case[name]
        elif None not in barred:
            seen = (other[name] for other in holding if name in other and _fits(other, case, apart_from=name))
            case[name] = [option for option in dict.fromkeys(seen) if option not in barred] or case[name]
    return case


def _clause(space: Space, name: str, options: list[Option]) -> str:
    subject = "the region" if name == REGION else printable(name)
    if any(declared.secret for declared in space.declarations(name)):
        return f"{subject} has a certain value"
    if all(template.default_stands_for_others(name) for template in space.templates):
        options = [Other(name) if option == space.usual(name) else option for option in options]
    named = [option for option in options if isinstance(option, str)]
    others = [option for option in options if isinstance(option, Other) and option != EACH_DEFAULT]
    excluded = [option for option in space.options(name) if isinstance(option, str) and option not in named]
    if Other(name) in others:
        excluded = [
            option for option in excluded if any(option in t.named_values(name) for t in space.templates)
        ]
    if others and Other(name) not in others:
        return f"{subject} equals {printable(others[0].name)}"
    phrases = ["follows its changed default"] if EACH_DEFAULT in options else []
    if others and not excluded:
        phrases.append("has a value of its own")
    elif others and named and len(named) < len(excluded) and len(excluded) > _MAX_VALUES:
        phrases.append(f"is {_listed(named)} or unlisted")
    elif others or len(named) > max(len(excluded), _MAX_VALUES) > len(excluded) > 0:
        phrases.append(f"is not {_listed(excluded)}")
    elif named:
        phrases.append(f"is {_listed(named)}")
    return f"{subject} {' or '.join(phrases)}"


def _listed(values: list[str]) -> str:
    words = [quoted(value) for value in values]
    if len(words) > _MAX_VALUES:
        words[_MAX_VALUES - 1 :] = [f"{len(words) - _MAX_VALUES + 1} more"]
    return " or ".join(filter(None, [", ".join(words[:-1]), words[-1]]))
