"""The tables and classes that this node has in memory."""
