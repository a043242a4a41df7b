"""A one-line picture of old and new instances over a rollout, the same size for 2 instances or 500."""

from cfnlint_asg.model.policies.rollout import InService
from cfnlint_asg.render.wrapping import Piece

LEGEND = "(o=old N=new .=out)"
_MAX_CELLS = 6


def picture(frames: tuple[InService | None, ...]) -> list[Piece]:
    """Each frame is the number in service and a bar, whose letters need neither colour nor a good font."""
    drawn = [frame for frame in frames if frame]
    usual, most = sum(drawn[0]), max(map(sum, drawn))
    scale = min(1.0, _MAX_CELLS / max(most, 1))

    def cells(count: int) -> int:
        return max(1, round(count * scale)) if count > 0 else 0

    pieces = []
    for frame in frames:
        if frame is None:
            pieces.append((" → …", ""))
            continue
        # The bar's length shows the total, so that a dip is never drawn longer than the whole group.
        out = cells(usual - sum(frame))
        width = cells(usual) + cells(sum(frame) - usual)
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
