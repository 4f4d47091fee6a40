"""Tests the NumPy example on the vectors, with the shared library that is its argument."""

import csv
import os
import re
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
DATA = ROOT / "tests/data"
EXAMPLES = ROOT / "examples-python"
sys.path.insert(0, str(EXAMPLES))

try:
    import numpy as np
except ImportError:
    if os.environ.get("RSSHOGI_REQUIRE_TOOLCHAINS") == "1":
        raise
    print("SKIPPED: the NumPy example: install NumPy (pip install numpy)")
    sys.exit()

from load_batch import batches, load_library

LIBRARY_PATH = Path(sys.argv.pop()).resolve()
LIBRARY = load_library(str(LIBRARY_PATH))


def rows(name):
    with open(DATA / name, encoding="utf-8") as file:
        return list(csv.DictReader(file, delimiter="\t"))


class LoadBatch(unittest.TestCase):
    def test_batches_match_the_tables(self):
        fields = zip(*batches(LIBRARY, DATA / "sample.hcpe", 300))
        first, second, labels, results, values = map(np.concatenate, fields)
        table, initial = rows("sample.tsv"), rows("features.tsv")[0]
        self.assertEqual(labels.tolist(), [int(row["label"]) for row in table])
        self.assertEqual(results.tolist(), [float(row["result_label"]) for row in table])
        np.testing.assert_allclose(values, [float(row["value_label"]) for row in table], atol=1e-6)
        self.assertEqual(" ".join(map(str, np.flatnonzero(first[0]))), initial["features1_set"])
        self.assertEqual((first.shape, second.shape), ((2000, 62, 9, 9), (2000, 57, 9, 9)))
        in_hand = [row["sfen"].split()[2] != "-" for row in table]
        self.assertEqual(second[:, :56].any(axis=(1, 2, 3)).tolist(), in_hand)

    def test_damaged_files_are_refused(self):
        good = (DATA / "sample.hcpe").read_bytes()
        cases = [(good[: 38 * 299] + b"\xff" * 38, "record 300: "), (good[:100], "not a multiple")]
        for content, message in cases:
            with tempfile.NamedTemporaryFile() as file, self.assertRaisesRegex(ValueError, message):
                Path(file.name).write_bytes(content)
                list(batches(LIBRARY, file.name))

    def test_the_manual(self):
        page = (ROOT / "docs/training.md").read_text(encoding="utf-8")
        code, shown = re.search(
            r"```python\n(.*?)```\s+```text\n(.*?)```", page, re.DOTALL
        ).groups()
        paths = {"PYTHONPATH": str(EXAMPLES), "LD_LIBRARY_PATH": str(LIBRARY_PATH.parent)}
        command = [sys.executable, "-c", code]
        printed = subprocess.check_output(command, cwd=DATA, env=os.environ | paths, text=True)
        self.assertEqual(printed, shown)


unittest.main()
