"""cshogi's constants and dtypes."""

import numpy as np

COLORS = [BLACK, WHITE] = range(2)
GAME_RESULTS = [DRAW, BLACK_WIN, WHITE_WIN] = range(3)
REPETITION_TYPES = range(6)
NOT_REPETITION, REPETITION_DRAW, REPETITION_WIN = REPETITION_TYPES[:3]
REPETITION_LOSE, REPETITION_SUPERIOR, REPETITION_INFERIOR = REPETITION_TYPES[3:]
LAW_24, LAW_27 = range(2)
NYUGYOKU_NONE, NYUGYOKU_WIN, NYUGYOKU_DRAW = range(3)
MOVE_NONE = 0
STARTING_SFEN = "lnsgkgsnl/1r5b1/ppppppppp/9/9/9/PPPPPPPPP/1B5R1/LNSGKGSNL b - 1"

SQUARES = range(81)
A1, B1, C1, D1, E1, F1, G1, H1, I1 = range(9)
A2, B2, C2, D2, E2, F2, G2, H2, I2 = range(9, 18)
A3, B3, C3, D3, E3, F3, G3, H3, I3 = range(18, 27)
A4, B4, C4, D4, E4, F4, G4, H4, I4 = range(27, 36)
A5, B5, C5, D5, E5, F5, G5, H5, I5 = range(36, 45)
A6, B6, C6, D6, E6, F6, G6, H6, I6 = range(45, 54)
A7, B7, C7, D7, E7, F7, G7, H7, I7 = range(54, 63)
A8, B8, C8, D8, E8, F8, G8, H8, I8 = range(63, 72)
A9, B9, C9, D9, E9, F9, G9, H9, I9 = range(72, 81)
SQUARE_NAMES = [file + rank for file in "123456789" for rank in "abcdefghi"]

PIECES = range(31)
PIECE_TYPES_WITH_NONE = range(15)
PIECE_TYPES = list(range(1, 15))
NONE, NOTUSE = 0, 16
PAWN, LANCE, KNIGHT, SILVER, BISHOP, ROOK, GOLD, KING = range(1, 9)
PROM_PAWN, PROM_LANCE, PROM_KNIGHT = range(9, 12)
PROM_SILVER, PROM_BISHOP, PROM_ROOK = range(12, 15)
BPAWN, BLANCE, BKNIGHT, BSILVER, BBISHOP, BROOK, BGOLD, BKING = range(1, 9)
BPROM_PAWN, BPROM_LANCE, BPROM_KNIGHT = range(9, 12)
BPROM_SILVER, BPROM_BISHOP, BPROM_ROOK = range(12, 15)
WPAWN, WLANCE, WKNIGHT, WSILVER, WBISHOP, WROOK, WGOLD, WKING = range(17, 25)
WPROM_PAWN, WPROM_LANCE, WPROM_KNIGHT = range(25, 28)
WPROM_SILVER, WPROM_BISHOP, WPROM_ROOK = range(28, 31)
PIECE_SYMBOLS = ["", *"plnsbrgk", *("+" + letter for letter in "plnsbr")]
PIECE_JAPANESE_SYMBOLS = ["", *"歩香桂銀角飛金玉と杏圭全馬龍"]

HAND_PIECES = [HPAWN, HLANCE, HKNIGHT, HSILVER, HGOLD, HBISHOP, HROOK] = range(7)
HAND_PIECE_SYMBOLS = list("plnsgbr")
HAND_PIECE_JAPANESE_SYMBOLS = list("歩香桂銀金角飛")
MAX_PIECES_IN_HAND = [18, 4, 4, 4, 4, 2, 2]

NUMBER_JAPANESE_NUMBER_SYMBOLS = [None, *"１２３４５６７８９"]
NUMBER_JAPANESE_KANJI_SYMBOLS = [
    None,
    *"一二三四五六七八九十",
    *("十" + n for n in "一二三四五六七八"),
]

dtypeHcp = np.dtype((np.uint8, 32))
dtypeEval = dtypeMove16 = np.dtype(np.int16)
dtypeGameResult = np.dtype(np.int8)
dtypeKey = np.dtype(np.uint64)
BookEntry = np.dtype([("key", "<u8"), ("fromToPro", "<i2"), ("count", "<u2"), ("score", "<i4")])
