# Tests and packs the game on each system. A tag such as v1.2.3 also makes a release of the three downloads.
name: Build

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

env:
  RUSTUP_TOOLCHAIN: "1.100"

defaults:
  run:
    shell: bash

jobs:
  build:
    name: ${{ matrix.system }}
    runs-on: ${{ matrix.runner }}
    container: ${{ matrix.container }}
    timeout-minutes: 90
    strategy:
      fail-fast: false
      matrix:
        include:
          # A program runs on no system older than the one that built it.
          - { system: Linux, runner: ubuntu-latest, container: "rust:1.100-bookworm", test: .ci/run }
          - { system: Windows, runner: windows-latest, test: scripts/test }
          - { system: macOS, runner: macos-latest, test: scripts/test }
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - name: Install Rust
        run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --component clippy,rustfmt --no-self-update
      - name: Test
        run: ${{ matrix.test }}
      - name: Verify the proofs with the release build, and pack it
        run: scripts/package
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.system }}
          path: target/dist/*
          if-no-files-found: error

  release:
    if: github.ref_type == 'tag'
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          merge-multiple: true
      - name: Check that the tag is the program's version
        run: ls "careen-${GITHUB_REF_NAME#v}"-linux-*
      - name: Attach the downloads to a release
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          sha256sum careen-* >SHA256SUMS
          gh release create "$GITHUB_REF_NAME" careen-* SHA256SUMS --verify-tag --title "Careen ${GITHUB_REF_NAME#v}" \
            --notes "Unpack the download for your system, and read its README.txt. CHANGELOG.md says what is new."
