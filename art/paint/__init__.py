"""Generators for the tilesets, scenery and backdrops."""
