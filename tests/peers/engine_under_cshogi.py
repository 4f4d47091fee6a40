"""The example engine, driven by cshogi's USI client, beats a random mover at 100 ms a move.

Usage: engine_under_cshogi.py [GAMES]   (after `make examples`)
"""

import random
import sys
from pathlib import Path

import cshogi
from cshogi.usi import Engine

PROGRAM = Path(__file__).parents[2] / "target/examples-c/usi_engine"


def play(engine, engine_color, chance):
    board, moves = cshogi.Board(), []
    engine.usinewgame()
    while not board.is_game_over():
        assert len(moves) < 256, "the engine did not win in time"
        if board.turn == engine_color:
            engine.position(moves=moves)
            move, _ = engine.go(byoyomi=100)
            assert board.is_legal(board.move_from_usi(move)), move
        else:
            move = cshogi.move_to_usi(chance.choice(list(board.legal_moves)))
        board.push_usi(move)
        moves.append(move)
    assert board.turn != engine_color, "the engine lost"
    return len(moves)


def main():
    engine, chance = Engine(str(PROGRAM)), random.Random(1)
    engine.isready()
    games = int(sys.argv[1]) if len(sys.argv) > 1 else 20
    lengths = [play(engine, game % 2, chance) for game in range(games)]
    engine.quit()
    print(f"won {games} of {games} games, in {min(lengths)} to {max(lengths)} plies")


if __name__ == "__main__":
    main()
