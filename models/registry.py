"""The bundles that were downloaded to or built on this machine, and which one is active."""

import logging
import shutil
from pathlib import Path

from ..core.config import ConfigModel, read_config, write_config
from ..core.directories import get_state_directory
from ..core.errors import InvalidInputError
from ..core.stored_keys import StoredKeys
from ..survey.sync.protocol import BUILT_IN_RELEASE
from .bundle import MANIFEST_FILE, Bundle, load_bundle

logger = logging.getLogger(__name__)

ACCURATE_BUNDLE_NAME = "accurate"

_MAX_HISTORY_LENGTH = 5


class _RegistryIndex(ConfigModel):
    model_config = StoredKeys("history", synced_release_id="synced").model_config

    history: list[str] = []  # noqa: RUF012
    synced_release_id: str = BUILT_IN_RELEASE


class BundleRegistry:
    """The history of active bundles. One index file holds it, so that activation is atomic."""

    def __init__(self) -> None:
        state_directory = get_state_directory().absolute()
        self.downloads_directory = state_directory / "bundles"
        self.segmenters_directory = state_directory / "segmenters"
        self._index_path = self.downloads_directory / "index.toml"
        index = _RegistryIndex()
        if self._index_path.exists():
            index = read_config(_RegistryIndex, self._index_path)
        self.history = index.history
        """Locations, each a directory or `BUILT_IN_RELEASE`. The last is active."""
        self.synced_release_id = index.synced_release_id
        """The last release synced. Only a different release overrides the user's selection."""

    @property
    def active_location(self) -> str:
        return self.history[-1] if self.history else BUILT_IN_RELEASE

    def resolve_location(self, name: Path | str) -> Path | str:
        """Return the location of the segmenter called `name`, or `name` itself if there is none."""
        if str(name) in ("fast", BUILT_IN_RELEASE):
            return BUILT_IN_RELEASE
        is_bare_name = Path(name).name == str(name)
        if is_bare_name and (self.segmenters_directory / name).is_dir():
            return self.segmenters_directory / name
        return name

    def activate_bundle(self, location: Path | str, *, release_id: str | None = None) -> None:
        """Make `location` active, and delete the downloads that are no longer in the history.

        `release_id` is given for a bundle that came from the server.
        """
        other_locations = [entry for entry in self.history if entry != str(location)]
        self.history = [*other_locations, str(location)][-_MAX_HISTORY_LENGTH:]
        self.synced_release_id = release_id or self.synced_release_id
        self._write_index()
        for directory in self.downloads_directory.iterdir():
            if directory.is_dir() and str(directory) not in self.history:
                shutil.rmtree(directory, ignore_errors=True)

    def roll_back(self) -> None:
        """Reactivate the previous bundle. Raises `InvalidInputError` if the history is empty."""
        if not self.history:
            raise InvalidInputError("The built-in bundle is in use, and there is none before it.")
        self.history.pop()
        self._write_index()

    def discard_active_bundle(self) -> None:
        """Remove a damaged bundle from the index. The next sync downloads a release again."""
        location = self.history.pop()
        if Path(location).name == self.synced_release_id:
            self.synced_release_id = ""
        self._write_index()

    def _write_index(self) -> None:
        index = _RegistryIndex(history=self.history, synced_release_id=self.synced_release_id)
        write_config(index, self._index_path)


def resolve_bundle(name: Path | str | None = None) -> Bundle:
    """Load the bundle for `name`, which is a directory or a segmenter's name.

    Raises `InvalidInputError` if that bundle cannot be loaded. If `name` is None, this loads the
    active bundle, and may write the registry's index: each damaged bundle is logged and removed
    from the history, until one loads or only the built-in bundle remains.
    """
    registry = BundleRegistry()
    if name is None:
        return _load_active_bundle_discarding_damaged(registry)
    location = registry.resolve_location(name)
    if str(name) == ACCURATE_BUNDLE_NAME and not Path(location, MANIFEST_FILE).is_file():
        raise InvalidInputError(
            f"The bundle `{name}` has not been built on this machine. "
            f"Run `parksight models use {name}`."
        )
    return load_bundle(location)


def _load_active_bundle_discarding_damaged(registry: BundleRegistry) -> Bundle:
    while registry.history:
        try:
            return load_bundle(registry.active_location)
        except InvalidInputError as error:
            logger.warning("%s The bundle before it is used instead.", error)
            registry.discard_active_bundle()
    return load_bundle()
