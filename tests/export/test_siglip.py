"""Embeddings and contrasts, from a SigLIP with one layer and random weights."""

import numpy as np
import pytest
from parksight.core.errors import InvalidInputError
from parksight.export import siglip
from parksight.export.contrasts import Prompts, provide_contrast

WIDTH = 16


@pytest.fixture(autouse=True)
def model_directory(torch, tmp_path, monkeypatch):
    import transformers

    words = ["[PAD]", "[UNK]", "[CLS]", "[SEP]", "[MASK]", "calm", "quiet", "loud", "place"]
    vocabulary = {word: index for index, word in enumerate(words)}
    transformers.SiglipProcessor(
        transformers.SiglipImageProcessor(size={"height": 32, "width": 32}),
        transformers.BertTokenizer(vocabulary, do_lower_case=False),
    ).save_pretrained(tmp_path)
    sizes = {"hidden_size": WIDTH, "num_hidden_layers": 1, "num_attention_heads": 2}
    config = transformers.SiglipConfig(text_config=sizes, vision_config=sizes | {"image_size": 32})
    transformers.SiglipModel(config).save_pretrained(tmp_path)
    monkeypatch.setattr(siglip, "SIGLIP_MODEL_NAME", str(tmp_path))
    siglip._load_model.cache_clear()
    yield tmp_path
    siglip._load_model.cache_clear()


def test_text_embedding_is_independent_of_case_and_batch():
    (expected,) = siglip.embed_texts(["calm"])

    actual, other = siglip.embed_texts(["CALM", "loud loud place"])

    assert actual == pytest.approx(expected, abs=1e-5)
    assert other != pytest.approx(expected, abs=1e-5)


def test_images_of_any_size_give_unit_rows_in_order():
    rng = np.random.default_rng(0)
    images = [rng.integers(0, 256, (3 + index, 40, 3), np.uint8) for index in range(20)]

    embeddings = siglip.embed_images(iter(images))

    assert np.linalg.norm(embeddings, axis=1) == pytest.approx(np.ones(20), abs=1e-5)
    assert embeddings[-1] == pytest.approx(siglip.embed_images(images[-1:])[0], abs=1e-5)


def test_contrast_is_positive_mean_minus_negative_mean():
    calm, quiet, loud = siglip.embed_texts(["calm", "quiet", "loud"])

    contrast = provide_contrast(Prompts(positive=["calm", "quiet"], negative=["loud"]))

    assert contrast == pytest.approx((calm + quiet) / 2 - loud, abs=1e-5)


def test_missing_weights_raise_error_that_names_the_model(model_directory):
    (model_directory / "model.safetensors").unlink()

    with pytest.raises(InvalidInputError, match=f"Cannot load {model_directory}"):
        siglip.embed_texts(["calm"])
