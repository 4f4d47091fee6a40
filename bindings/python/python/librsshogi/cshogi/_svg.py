"""What `Board.to_svg` returns."""

import re


class SvgWrapper(str):
    """Text that a notebook draws."""

    def _repr_svg_(self) -> str:
        return self


def scaled(svg: str, scale: float) -> SvgWrapper:
    # The first width and height are the picture's.
    size = r'(width|height)="(\d+)"'
    return SvgWrapper(re.sub(size, lambda m: f'{m[1]}="{int(m[2]) * scale}"', svg, count=2))
