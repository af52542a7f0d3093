from dataclasses import dataclass

import pytest
from parksight.core.config import ConfigModel, validate_config
from parksight.core.errors import InvalidInputError
from parksight.core.stored_keys import StoredKeys

KEYS = StoredKeys("label", row_count="rows")


@dataclass(frozen=True)
class ExampleRecord:
    row_count: int
    label: str = ""


class ExampleConfig(ConfigModel):
    model_config = KEYS.model_config

    row_count: int = 0
    label: str = ""


def test_dataclass_is_serialized_under_stored_keys_in_field_order():
    serialized = KEYS.serialize_fields(ExampleRecord(3, "a"))
    assert list(serialized.items()) == [("rows", 3), ("label", "a")]


def test_dataclass_is_deserialized_from_stored_keys():
    arguments = KEYS.deserialize_fields({"rows": 3, "label": "a"})
    assert ExampleRecord(**arguments) == ExampleRecord(3, "a")


def test_deserialization_skips_absent_and_undeclared_keys():
    assert KEYS.deserialize_fields({"rows": 3, "other": 1}) == {"row_count": 3}


def test_union_has_the_keys_of_both_operands():
    keys = StoredKeys("label") | StoredKeys(row_count="rows")
    assert keys.serialize_fields(ExampleRecord(3, "a")) == {"rows": 3, "label": "a"}


def test_undeclared_dataclass_field_raises_lookup_error():
    with pytest.raises(LookupError, match="'row_count' has no stored key"):
        StoredKeys("label").serialize_fields(ExampleRecord(3))


def test_model_is_serialized_under_stored_keys():
    assert ExampleConfig(row_count=3).model_dump() == {"rows": 3, "label": ""}


def test_model_is_validated_from_stored_keys():
    assert validate_config(ExampleConfig, {"rows": 3}, source="a.toml").row_count == 3


def test_undeclared_model_field_raises_lookup_error_at_class_definition():
    with pytest.raises(LookupError, match="'column_count' has no stored key"):

        class IncompleteConfig(ConfigModel):
            model_config = KEYS.model_config

            column_count: int


def test_validate_config_rejects_field_name_that_is_not_the_stored_key():
    with pytest.raises(InvalidInputError, match=r"a\.toml: row_count: Extra inputs"):
        validate_config(ExampleConfig, {"row_count": 3}, source="a.toml")
