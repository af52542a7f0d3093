"""The built-in sample image, which the demo survey and the self-tests use.

The photograph is by Daniel Büchele (flickr.com/photos/danielbuechele/6061409035), CC BY 2.0. It
is the copy that scikit-learn ships.
"""

from pathlib import Path

SAMPLE_IMAGE_PATH = Path(__file__).parent / "summer-palace.jpg"
