# Publishes the pocket edition. In the repository's settings, set Pages' source to "GitHub Actions".
name: Pocket edition

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read

# One at a time, and never cut short, so that the site is always one whole release.
concurrency:
  group: pages
  cancel-in-progress: false

jobs:
  build:
    runs-on: ubuntu-latest
    timeout-minutes: 10
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - name: Build the site, with the single file in it to download
        run: |
          scripts/pocket --source "$GITHUB_SERVER_URL/$GITHUB_REPOSITORY/releases"
          cp dist/quickpaws.html dist/pocket/
      - uses: actions/upload-pages-artifact@v4
        with:
          path: dist/pocket

  publish:
    needs: build
    runs-on: ubuntu-latest
    timeout-minutes: 10
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.publish.outputs.page_url }}
    steps:
      - id: publish
        uses: actions/deploy-pages@v4
