"""The aiohttp server: routes, sockets, and one runner for each live table. Private."""
