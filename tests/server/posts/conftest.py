"""Fixtures for importing posts, and small models for classifying them."""

import json

import pytest
from support.media import ORIGIN

QWEN_CHAT_TEMPLATE = (
    "{% for turn in messages %}<|im_start|>{{ turn.role }}\n{% for part in turn.content %}"
    "{{ part.text if part.type == 'text' else '<|vision_start|><|image_pad|><|vision_end|>' }}"
    "{% endfor %}<|im_end|>\n{% endfor %}{{ '<|im_start|>assistant\n' if add_generation_prompt }}"
)


@pytest.fixture
def jsonl_factory(tmp_path):
    """A function that writes posts to a JSON Lines file. Their default position is `ORIGIN`."""

    def write_jsonl(posts, file_name="posts.jsonl"):
        defaults = {"lat": ORIGIN.lat, "lon": ORIGIN.lon}
        path = tmp_path / file_name
        path.write_text("\n".join(json.dumps(defaults | post) for post in posts))
        return path

    return write_jsonl


@pytest.fixture(scope="session")
def small_model_name():
    return "HuggingFaceTB/SmolVLM-256M-Instruct"


@pytest.fixture(scope="session")
def tiny_qwen_path(small_model_name, tmp_path_factory):
    """A saved model with the default model's architecture and processor, and random weights."""
    import torch
    import transformers

    special_tokens = {
        "image_token_id": "<|image_pad|>",
        "video_token_id": "<|video_pad|>",
        "vision_start_token_id": "<|vision_start|>",
        "vision_end_token_id": "<|vision_end|>",
    }
    tokenizer = transformers.AutoTokenizer.from_pretrained(
        small_model_name, image_token=special_tokens["image_token_id"]
    )
    tokenizer.add_tokens(list(special_tokens.values()), special_tokens=True)
    shared_config = {"hidden_size": 32, "intermediate_size": 32, "initializer_range": 0.2}
    text_config = {
        "vocab_size": len(tokenizer),
        "num_hidden_layers": 2,
        "num_attention_heads": 2,
        "num_key_value_heads": 2,
        "head_dim": 16,
        "rope_parameters": {
            "rope_type": "default",
            "rope_theta": 100.0,
            "mrope_section": [4, 2, 2],
        },
    }
    vision_config = {
        "depth": 2,
        "num_heads": 2,
        "out_hidden_size": 32,
        "deepstack_visual_indexes": [0],
    }
    config = transformers.Qwen3VLConfig(
        text_config=shared_config | text_config,
        vision_config=shared_config | vision_config,
        **{key: tokenizer.convert_tokens_to_ids(token) for key, token in special_tokens.items()},
    )
    directory = tmp_path_factory.mktemp("qwen")
    torch.manual_seed(0)
    transformers.Qwen3VLForConditionalGeneration(config).save_pretrained(directory)
    processor = transformers.Qwen3VLProcessor(
        transformers.Qwen2VLImageProcessor(patch_size=16),
        tokenizer,
        transformers.Qwen3VLVideoProcessor(),
        QWEN_CHAT_TEMPLATE,
    )
    processor.save_pretrained(directory)
    return str(directory)
