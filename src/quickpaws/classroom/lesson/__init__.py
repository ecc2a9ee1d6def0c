"""One lesson: its plan, who plays at which table and tablet, and the whole-class round."""
