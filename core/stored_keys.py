"""Explicit keys for records that are stored, sent or hashed, so that a rename changes no format."""

from collections.abc import Mapping
from dataclasses import fields
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from pydantic import ConfigDict


class StoredKeys:
    """The serialized key of each field of a dataclass or a pydantic model.

    Positional arguments are fields whose key equals their name. Keyword arguments map a field's
    name to its key. Using a field that is in neither raises `LookupError`.

        StoredKeys("label", "classes", denominator_classes="over")
    """

    def __init__(self, *names: str, **key_by_name: str) -> None:
        self._key_by_name = {name: name for name in names} | key_by_name

    def __or__(self, other: "StoredKeys") -> "StoredKeys":
        return StoredKeys(**self._key_by_name | other._key_by_name)

    @property
    def model_config(self) -> "ConfigDict":
        """Configuration with which a pydantic model reads and writes these keys."""
        return {
            "alias_generator": self.get_key,
            "serialize_by_alias": True,
            "validate_by_name": True,
        }

    def get_key(self, field_name: str) -> str:
        if field_name not in self._key_by_name:
            raise LookupError(
                f"Field {field_name!r} has no stored key. Add it to its StoredKeys; "
                f"if it was renamed, keep its key with {field_name}='old_key'."
            )
        return self._key_by_name[field_name]

    def serialize_fields(self, record: Any) -> dict[str, Any]:
        """Return a dataclass's values by key, in field order. Nested values are not converted."""
        return {self.get_key(field.name): getattr(record, field.name) for field in fields(record)}

    def deserialize_fields(self, stored: Mapping[str, Any]) -> dict[str, Any]:
        """Return constructor arguments for the declared keys that are present in `stored`."""
        return {name: stored[key] for name, key in self._key_by_name.items() if key in stored}
