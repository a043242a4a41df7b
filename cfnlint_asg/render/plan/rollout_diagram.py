"""Draws the old and new instances during a rollout on one line, whether the group has 2 instances or 500."""

from cfnlint_asg.model.update_policies.rollout_simulator import InServiceInstanceCounts
from cfnlint_asg.render.line_wrapping import StyledText

LEGEND = "(o=old N=new .=out)"
_MAX_CELLS = 6


def draw_rollout(frames: tuple[InServiceInstanceCounts | None, ...]) -> list[StyledText]:
    """Draw each step as the number in service and a bar of letters, which needs no colour or special font."""
    drawn = [frame for frame in frames if frame]
    normal_size, most = sum(drawn[0]), max(map(sum, drawn))
    scale = min(1.0, _MAX_CELLS / max(most, 1))

    def cells(count: int) -> int:
        return max(1, round(count * scale)) if count > 0 else 0

    pieces = []
    for frame in frames:
        if frame is None:
            pieces.append((" → …", ""))
            continue
        # The bar's length shows the total, so that a dip is never drawn longer than the whole group.
        out = cells(normal_size - sum(frame))
        width = cells(normal_size) + cells(sum(frame) - normal_size)
        filled = max(width - out, bool(frame.old) + bool(frame.new))
        new = min(cells(frame.new), filled - 1) if frame.old else filled
        pieces += [
            (f"{' → ' if pieces else ''}{sum(frame)}[", ""),
            ("o" * (filled - new), "blue"),
            ("N" * new, "bold green"),
            ("." * out, "red"),
            ("]", ""),
        ]
    return pieces
