"""Decoding, encoding and metadata of images, panoramas and video."""
