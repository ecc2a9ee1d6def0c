"""Specific and Hide and Eeek!, two family reflex games."""
