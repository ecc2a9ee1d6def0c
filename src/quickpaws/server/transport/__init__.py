"""The HTTP and WebSocket handling, and the size and rate limits, that all routes share."""
