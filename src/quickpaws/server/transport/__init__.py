"""HTTP and WebSocket handling that all routes share, with its limits."""
