"""A base for small immutable classes. It reads like a frozen dataclass, and is quicker to define.

A dataclass costs the page up to 5 ms, and the game has dozens of dialogs, jobs and effects.
"""

from typing import TYPE_CHECKING, ClassVar, dataclass_transform, get_origin

__all__ = ["Value", "replace"]


def _is_shared(annotation: object) -> bool:
    origin: object = get_origin(annotation)
    return origin is ClassVar


@dataclass_transform(frozen_default=True)
class Value:
    """Annotated names become fields. Two values are equal if their class and fields are."""

    _fields: ClassVar[tuple[str, ...]] = ()

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        own = [name for name, kind in cls.__annotations__.items() if not _is_shared(kind)]
        cls._fields = (*cls._fields, *own)

    def __init__(self, *values: object, **named: object) -> None:
        given = dict(zip(self._fields, values, strict=False), **named)
        if len(values) > len(self._fields) or given.keys() - self._fields:
            raise TypeError(f"{type(self).__name__} has only the fields {self._fields}")
        # A field that was not given takes its default from the class.
        for name in self._fields:
            vars(self)[name] = given[name] if name in given else getattr(type(self), name)

    def __setattr__(self, name: str, value: object) -> None:
        raise AttributeError(f"{type(self).__name__} is immutable: use replace()")

    def __eq__(self, other: object) -> bool:
        return type(other) is type(self) and vars(other) == vars(self)

    def __hash__(self) -> int:
        return hash((type(self), *vars(self).values()))

    def __repr__(self) -> str:
        return f"{type(self).__name__}{tuple(vars(self).values())}"


if TYPE_CHECKING:
    # mypy checks the names and types of the fields given to this one.
    from dataclasses import replace
else:

    def replace(value, /, **changes):
        """Return a copy of a value with some fields changed."""
        return type(value)(**{**vars(value), **changes})
