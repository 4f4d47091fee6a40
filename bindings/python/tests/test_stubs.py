"""The type stubs and the manual's examples."""

import re

from helpers import DATA, ROOT, python


def test_the_stubs_are_true(tmp_path):
    allowed = tmp_path / "allowed.txt"
    # PyO3 lists every name in __all__, and these modules are private.
    allowed.write_text(r"librsshogi\._(native|cshogi)\.__all__")
    modules = ["librsshogi._native", "librsshogi._cshogi"]
    done = python("-m", "mypy.stubtest", "--allowlist", allowed, *modules, cwd=tmp_path)
    assert done.returncode == 0, done.stdout + done.stderr


def test_the_examples_run(tmp_path):
    (tmp_path / "teacher.psv").write_bytes((DATA / "sample.psv").read_bytes())
    (tmp_path / "teacher.hcpe3").write_bytes((DATA / "sample.hcpe3").read_bytes())
    for page in ("README.md", "docs/python.md"):
        examples = re.findall(r"```python\n(.*?)```", (ROOT / page).read_text("utf-8"), re.DOTALL)
        assert examples
        done = python("-c", "\n".join(examples), cwd=tmp_path)
        assert (done.returncode, done.stderr) == (0, "")
