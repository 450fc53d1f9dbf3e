"""Generators for the sound effects and the music."""
