"""Turn a file or text with a class's names into a preview, from which the teacher adds pupils."""
