"""One lesson: its plan, who plays at which table, and the whole-class round."""
