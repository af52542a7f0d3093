"""The server setting that holds the street blocks from which retraining takes context features."""

from ...models.block_context import BlockContext, deserialize_block_context
from ..storage.store import ServerStore

_BLOCK_CONTEXT_SETTING = "surroundings"


def save_block_context(store: ServerStore, block_context: BlockContext | None) -> None:
    """Set the context for all later retrainings. None disables context features."""
    store.set_setting(_BLOCK_CONTEXT_SETTING, block_context.to_bytes() if block_context else b"")


def load_block_context(store: ServerStore) -> BlockContext | None:
    """Return the saved context, or None if context features are disabled."""
    serialized = store.get_setting(_BLOCK_CONTEXT_SETTING)
    return deserialize_block_context(serialized) if serialized else None
