"""The records of training files, with the field names that scripts know."""

import numpy as np

HuffmanCodedPos = np.dtype([("hcp", "u1", 32)])
HuffmanCodedPosAndEval = np.dtype(
    [
        ("hcp", "u1", 32),
        ("eval", "<i2"),
        ("bestMove16", "<i2"),
        ("gameResult", "i1"),
        ("dummy", "u1"),
    ]
)
PackedSfen = np.dtype([("sfen", "u1", 32)])
PackedSfenValue = np.dtype(
    [
        ("sfen", "u1", 32),
        ("score", "<i2"),
        ("move", "<u2"),
        ("gamePly", "<u2"),
        ("game_result", "i1"),
        ("padding", "u1"),
    ]
)
