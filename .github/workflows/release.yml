# Builds the app on each system, tries it, and publishes a release. See docs/publishing.md.
name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch: # A run by hand builds and tries everything, and publishes nothing.

permissions:
  contents: read

jobs:
  app:
    strategy:
      fail-fast: false
      matrix:
        include:
          - os: windows-latest
          - os: macos-latest
          # A Linux app needs at least the glibc that it was built with, so it is built on Debian 12.
          - os: ubuntu-latest
            container: python:3.11-bookworm
    runs-on: ${{ matrix.os }}
    container: ${{ matrix.container }}
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - if: ${{ !matrix.container }}
        uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - run: python scripts/app --check
      - uses: actions/upload-artifact@v5
        with:
          name: app-${{ runner.os }}
          path: dist/app/Quickpaws-*
          if-no-files-found: error

  wheel-and-pocket:
    runs-on: ubuntu-latest
    timeout-minutes: 10
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - run: scripts/pocket --source "$GITHUB_SERVER_URL/$GITHUB_REPOSITORY/releases"
      - run: python -m pip wheel --no-deps --wheel-dir dist .
      - name: Check that the tag is the version in pyproject.toml
        if: github.ref_type == 'tag'
        run: ls "dist/quickpaws-${GITHUB_REF_NAME#v}-py3-none-any.whl"
      - uses: actions/upload-artifact@v5
        with:
          name: wheel-and-pocket
          path: |
            dist/*.whl
            dist/quickpaws.html
          if-no-files-found: error

  publish:
    if: github.event_name == 'push'
    needs: [app, wheel-and-pocket]
    runs-on: ubuntu-latest
    timeout-minutes: 10
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/download-artifact@v6
        with:
          path: files
          merge-multiple: true
      - env:
          GH_TOKEN: ${{ github.token }}
        run: >-
          gh release create "$GITHUB_REF_NAME" files/* --verify-tag
          --title "Quickpaws ${GITHUB_REF_NAME#v}" --notes-file .github/release-notes.md
