# On a tag such as v1.2.3: the tests on Windows and macOS, and then a GitHub release with the downloads.
# This workflow passes actionlint, but has never run.
name: Release

on:
  push:
    tags: ["v[0-9]*"]

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        system: [windows-latest, macos-latest]
    runs-on: ${{ matrix.system }}
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      - run: python -m pip install --prefer-binary --editable ".[test]"
      - run: python -m pytest -n auto

  build:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      - uses: actions/setup-node@v5
        with:
          node-version: 22
          package-manager-cache: false
      - uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none
      - run: pip install . uv
      - run: release/downloads "$GITHUB_REF_NAME" dist
      - uses: actions/upload-artifact@v4
        with:
          name: downloads
          path: dist

  start-the-zip:
    needs: build
    runs-on: windows-latest
    timeout-minutes: 15
    steps:
      - uses: actions/download-artifact@v5
        with:
          name: downloads
      - shell: pwsh
        run: |
          Expand-Archive robin-hound-windows.zip -DestinationPath .
          & "./Robin Hound/Robin Hound.cmd" --version

  publish:
    needs: [test, start-the-zip]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v5
        with:
          name: downloads
          path: dist
      - run: gh release create "$GITHUB_REF_NAME" dist/* --verify-tag --generate-notes
        env:
          GH_REPO: ${{ github.repository }}
          GH_TOKEN: ${{ github.token }}
