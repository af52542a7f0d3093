"""Creating studies and validating their prompts."""

import pytest
from parksight.core.errors import InvalidInputError
from parksight.server.ratings.studies import DEFAULT_PROMPTS_PATH, StudyDesign, parse_prompts


def test_new_dimension_is_rejected_until_prompts_have_its_question(study_client, staff_client):
    response = study_client.create_study(dimensions=["calm"])
    assert "calm under [en.rate]" in response.json()["detail"]

    question = "How still is it?"
    prompts = DEFAULT_PROMPTS_PATH.read_text().replace(".rate]", f'.rate]\ncalm = "{question}"')
    study = study_client.create_study(dimensions=["calm"], prompts=prompts).json()
    assert question in staff_client.get(study["link"]).text


@pytest.mark.parametrize(
    ("prompts_toml", "message"),
    [("[en", "^The prompts are not TOML"), ("[en]", "^The prompts: en.name")],
)
def test_syntax_and_schema_errors_in_prompts_have_distinct_messages(prompts_toml, message):
    design = StudyDesign(title="A", dimensions=["beauty"], cohorts=["adults"])

    with pytest.raises(InvalidInputError, match=message):
        parse_prompts(prompts_toml, design)
