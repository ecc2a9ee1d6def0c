"""The aiohttp server: routes, WebSockets, and a runner for each live room. Not a public API."""
