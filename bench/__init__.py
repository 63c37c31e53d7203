"""Measures the built game in Chromium, beside an empty stock PyScript page."""
