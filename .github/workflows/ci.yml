name: CI

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
      - run: rustup default stable
      - run: .ci/run
        env:
          # Other people's game files are not in the repository.
          PARLOUR_CORPUS: ""

  # An older system, so that the package installs on more.
  deb:
    runs-on: ubuntu-22.04
    steps:
      - uses: actions/checkout@v4
      - run: rustup default stable
      - run: make deb
      - uses: actions/upload-artifact@v4
        with:
          name: deb
          path: target/*.deb
          if-no-files-found: error

  windows:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - run: rustup default stable
      - run: make windows
      - run: cargo clippy --locked --all-targets --target x86_64-pc-windows-gnu -- -D warnings
        env:
          CMAKE_POLICY_VERSION_MINIMUM: "3.5"
      - uses: actions/upload-artifact@v4
        with:
          name: windows
          path: target/*.zip
          if-no-files-found: error
