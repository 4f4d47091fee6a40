"""What is said of a name that cshogi has and this package lacks."""

from typing import NoReturn


def refuse(name: str) -> NoReturn:
    raise AttributeError(f"cshogi has {name!r}, but it is missing from librsshogi.cshogi")


class Attribute:
    """Of a class."""

    def __set_name__(self, owner: type, name: str) -> None:
        self.name = name

    def __get__(self, instance: object, owner: type) -> NoReturn:
        refuse(self.name)
