"""Who was first: claims, their handicaps, picks, and the verdict. Private."""
