"""Scripts that draw the manual's figures."""
