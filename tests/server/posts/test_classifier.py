"""Classifying posts with small vision-language models."""

import numpy as np
import pytest
from parksight.server.posts.dimensions import QUESTIONS
from parksight.server.posts.tables import Post
from PIL import Image
from support.media import crop_sample_image, write_photo

pytestmark = pytest.mark.train


def test_different_images_with_the_same_text_get_different_labels(small_model_name, tmp_path):
    from parksight.server.posts.classifier import PostClassifier

    image_paths = [
        write_photo(tmp_path / "palace.jpg"),
        write_photo(tmp_path / "black.jpg", Image.new("RGB", (400, 300))),
    ]
    posts = [Post(text="Here it is.", image_paths=(path,)) for path in image_paths]
    classifier = PostClassifier(small_model_name)

    probabilities = classifier.predict_probabilities(posts, list(QUESTIONS), batch_size=2)

    np.testing.assert_allclose(probabilities.sum(axis=2), 1, atol=1e-5)
    palace_labels, black_labels = probabilities.argmax(axis=2)
    assert (palace_labels != black_labels).any(), probabilities


def test_batched_cached_inference_matches_a_single_forward_pass(tiny_qwen_path, tmp_path):
    import torch
    from parksight.server.posts.classifier import PostClassifier

    classifier = PostClassifier(tiny_qwen_path)
    classifier.model.float()
    small_image_path = write_photo(tmp_path / "small.jpg", crop_sample_image(0, 0, 200, 120))
    large_image_path = write_photo(tmp_path / "large.jpg")
    posts = [
        Post(text="Nice <|image_pad|>", image_paths=(small_image_path,)),
        Post(text="A far longer post, and a dull one.", image_paths=(large_image_path,)),
        Post(text="No picture."),
        Post(text="Nor has this one any picture at all."),
    ]

    probabilities = classifier.predict_probabilities(posts, list(QUESTIONS), batch_size=2)

    question_ids = torch.tensor([classifier._question_tokens["culture"]])
    question_inputs = {
        "input_ids": question_ids,
        "attention_mask": torch.ones_like(question_ids),
        "mm_token_type_ids": torch.zeros_like(question_ids),
    }
    culture_probabilities = probabilities[:, list(QUESTIONS).index("culture")]
    for post, actual in zip(posts, culture_probabilities, strict=True):
        inputs = classifier._prepare_inputs([post])
        for name, suffix in question_inputs.items():
            inputs[name] = torch.cat([inputs[name], suffix], 1)
        logits = classifier.model(**inputs).logits[0, -1]
        expected = logits[torch.tensor(classifier._label_tokens)].logsumexp(1).softmax(0)
        np.testing.assert_allclose(actual, expected.detach(), atol=1e-4)
