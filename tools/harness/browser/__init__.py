"""Drive real browsers: Chromium with Playwright, Firefox and WebKit with WebDriver."""
