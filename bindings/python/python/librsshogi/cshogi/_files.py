"""What the exporters share."""

import os
from typing import TextIO

Path = str | os.PathLike[str]


def opened(file: TextIO | None) -> TextIO:
    if file is None:
        raise ValueError("the exporter has no file: call open first")
    return file
