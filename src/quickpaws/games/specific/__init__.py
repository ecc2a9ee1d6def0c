"""Specific: roll three dice, and be first to touch the one animal that fits."""
