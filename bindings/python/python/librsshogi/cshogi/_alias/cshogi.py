"""Found as `cshogi` by a script that `python -m librsshogi.cshogi` runs."""

import sys

import librsshogi.cshogi

for name in ("CSA", "KI2", "KIF", "PGN", "dlshogi", "usi"):
    sys.modules[f"cshogi.{name}"] = getattr(librsshogi.cshogi, name)
sys.modules["cshogi.usi.Engine"] = sys.modules["cshogi.usi"]
sys.modules["cshogi._cshogi"] = sys.modules["cshogi"] = librsshogi.cshogi
