"""The names under which the networks' parts are stored in checkpoints and ONNX files."""

import pytest

pytestmark = pytest.mark.train


def list_stored_names(module):
    """Return the top-level `state_dict` names in order, on which optimizer states depend."""
    return list(dict.fromkeys(key.split(".")[0] for key in module.state_dict()))


def test_student_keeps_its_stored_names():
    from parksight.training.segmenter.student import Student

    expected = (
        "stem to_8th to_16th to_32nd squeeze scene mix_32nd skip_16th mix_16th narrow skip_8th "
        "mix_8th refine_16th refine_8th classify describe"
    )
    assert " ".join(list_stored_names(Student(pretrained=False))) == expected


def test_head_keeps_its_stored_names():
    from parksight.training.segmenter.head import Head

    assert list_stored_names(Head(8)) == ["meaning", "detail", "classify"]


def test_layout_networks_keep_their_stored_names():
    from parksight.analysis.layout.networks import Discriminator, Generator

    generator = Generator()
    renderer = generator.primitive_renderer

    assert list_stored_names(generator) == ["ink", "ground", "down", "spread", "up", "name", "pens"]
    assert list_stored_names(renderer) == ["direct", "pressure", "side", "sizes", "learnt"]
    assert list_stored_names(Discriminator()) == ["layers"]
