"""The package only grows: every released name is still there, and takes the calls that it took."""

import enum
import importlib
import inspect
import os
import pkgutil
from inspect import Parameter

import librsshogi
from helpers import DATA

BASELINE = DATA / "python-baseline.txt"


def parameters(function):
    """The names in order. `*` precedes those that are only keywords, and `=` follows the optional."""
    try:
        listed = inspect.signature(function).parameters.values()
    except (TypeError, ValueError):
        return []
    forms = {Parameter.KEYWORD_ONLY: "*{}", Parameter.VAR_POSITIONAL: "{}...="}
    forms[Parameter.VAR_KEYWORD] = "*{}...="
    return [
        forms.get(p.kind, "{}").format(p.name) + "=" * (p.default is not p.empty)
        for p in listed
        if p.name != "self"
    ]


def describe(name, value, seen):
    """A class is listed whole only where it is first met."""
    if isinstance(value, int):
        yield name, [f"is-{int(value)}"]
    elif (
        isinstance(value, type) and value.__module__.startswith("librsshogi") and value not in seen
    ):
        seen.add(value)
        is_enum = issubclass(value, enum.Enum)
        yield name, [] if is_enum else parameters(value)
        own = [c for c in value.__mro__ if c.__module__.startswith("librsshogi")]
        members = {m for c in own for m in [*vars(c), *getattr(c, "__dataclass_fields__", ())]}
        for member in sorted(members | set(value.__members__ if is_enum else ())):
            if not member.startswith("_"):
                yield from describe(f"{name}.{member}", getattr(value, member, None), seen)
    else:
        yield name, parameters(value) if inspect.isroutine(value) else []


def public(module):
    for name, value in vars(module).items():
        is_ours = getattr(value, "__module__", "librsshogi").startswith("librsshogi")
        if is_ours and not name.startswith("_") and not inspect.ismodule(value):
            yield name


def promises():
    found, seen = {}, set()
    names = (module.name for module in pkgutil.walk_packages(librsshogi.__path__, "librsshogi."))
    for path in ["librsshogi", *(name for name in names if "._" not in name)]:
        module = importlib.import_module(path)
        for name in sorted(vars(module).get("__all__") or public(module)):
            found |= describe(f"{path}.{name}", getattr(module, name), seen)
    return found


def takes(new, old):
    """Whether every call that fitted the `old` parameters fits the `new`."""
    positional = [word for word in old if not word.startswith("*")]
    is_kept = all(word in new or word + "=" in new for word in old)
    is_in_order = all(a.rstrip("=") == b.rstrip("=") for a, b in zip(positional, new))
    return is_kept and is_in_order and all(word in old or word.endswith("=") for word in new)


def test_no_released_name_is_removed_or_changed():
    found = promises()
    released = {name: rest for name, *rest in map(str.split, BASELINE.read_text().splitlines())}
    assert [n for n, old in released.items() if n not in found or not takes(found[n], old)] == []
    if "RSSHOGI_EXTEND_BASELINE" in os.environ:
        BASELINE.write_text("".join(" ".join([name, *rest]) + "\n" for name, rest in found.items()))
    assert "librsshogi.Board.push_usi usi\n" in BASELINE.read_text()


def test_a_change_is_caught_and_an_addition_is_not():
    old = ["path", "count=", "*seed"]
    assert takes(["path=", "count=", "more=", "*threads=", "*seed"], old)
    for new in (
        "path count=",
        "path count *seed",
        "path more= count= *seed",
        "path count= *seed *x",
    ):
        assert not takes(new.split(), old)
    assert not takes(["is-2"], ["is-1"])
