"""What a drift result can say. `render/drift_words.py` has the words."""

from enum import auto

from cfnlint_asg.cloudformation.remark import RemarkKind


class Because(RemarkKind):
    """A sentence of the reason for a verdict."""

    DELETED = auto()
    LIVE_MATCHES = auto()
    LIVE_MATCHES_AGAIN = auto()
    REPORTED_MISSING = auto()  # why it is unchecked
    ECS_TAG = auto()
    UNEXPLAINED = auto()  # why it is unchecked
    LIVE_LACKS_IT = auto()
    LIVE_CONFIRMS = auto()
    LIVE_DIFFERS = auto()

    NO_WHOLE_NUMBER = auto()  # size
    SCHEDULED = auto()  # value, cause
    NOT_SCHEDULED = auto()  # size, value
    LIMITS_UNKNOWN = auto()
    OUTSIDE_LIMITS = auto()  # value, low, high
    SCALED = auto()  # value, low, high, cause
    NOT_SCALED = auto()  # value

    NO_TEMPLATE = auto()
    NOT_IN_TEMPLATE = auto()
    NO_CAUSE_IN_TEMPLATE = auto()

    WILL_RESET = auto()  # written value, size
    MAY_RESET = auto()  # written value, size
    RESET_UNLESS_KEPT = auto()  # written value
    RESET_NOT_KEPT = auto()  # written value
    KEPT = auto()


class SizeCause(RemarkKind):
    RESOURCE = auto()  # type, logical id
    ONE_OF = auto()  # causes
    ECS_BY_TAG = auto()
    AUTOSCALER_BY_TAG = auto()


class Unchecked(RemarkKind):
    """Why there is no live value."""

    NO_LIVE_DATA = auto()
    NO_SUCH_GROUP = auto()
    SEVERAL_GROUPS = auto()
    ELSEWHERE = auto()
    OTHER_OWNER = auto()
    BEING_DELETED = auto()
    WRITE_ONLY = auto()
    OTHER_COMMAND = auto()  # operation
    NOT_CARRIED = auto()
    UNCLEAR_PATH = auto()


class Gap(RemarkKind):
    """What keeps a report from counting as clean, besides its verdicts."""

    UNDETERMINED = auto()  # the report's own reason
    OTHER_TYPE = auto()
    NO_DIFFERENCES = auto()
    MORE_PAGES = auto()  # file
