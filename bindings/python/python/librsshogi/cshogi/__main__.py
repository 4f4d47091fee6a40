"""Runs Python again with `cshogi` meaning this package, also in the processes that it starts."""

import os
import subprocess
import sys
from pathlib import Path

USAGE = "usage: python -m librsshogi.cshogi (SCRIPT | -m MODULE) [ARGUMENT ...]"


def main() -> int:
    arguments = sys.argv[1:]
    if not arguments or arguments[0] in ("-h", "--help"):
        print(USAGE, file=sys.stderr)
        return 2
    if sys.flags.ignore_environment:
        print("error: this works through PYTHONPATH, which -E and -I turn off", file=sys.stderr)
        return 2
    paths = [str(Path(__file__).with_name("_alias")), os.environ.get("PYTHONPATH")]
    os.environ["PYTHONPATH"] = os.pathsep.join(filter(None, paths))
    before = sys.orig_argv[1 : -len(arguments)]
    options = before[:-2] if before[-2:-1] == ["-m"] else []
    command = [sys.executable, *options, *arguments]
    if os.name == "posix":
        os.execv(sys.executable, command)
    return subprocess.call(command)


if __name__ == "__main__":
    sys.exit(main())
