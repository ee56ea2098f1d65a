name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

jobs:
  linux:
    runs-on: ubuntu-latest
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v5
      - run: rustup default stable && rustup component add clippy rustfmt
      - name: Put the runner's conda on the PATH, for the tools that apt lacks
        run: echo "$CONDA/condabin" >> "$GITHUB_PATH"
      - run: .ci/run

  # The routes of docs/setup.md, from a machine with no SDL to a game and the course command.
  setup:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { os: ubuntu-22.04, rust: "1.89" }
          - { os: macos-latest, rust: stable }
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v5
      - run: rustup default ${{ matrix.rust }}
      - run: scripts/play --headless --frames 60
      - run: scripts/doctor
      - run: ./course list
      - run: cargo test --locked

  windows:
    strategy:
      fail-fast: false
      matrix:
        linker: [msvc, gnu]
    runs-on: windows-latest
    timeout-minutes: 45
    defaults:
      run:
        shell: cmd
    steps:
      - uses: actions/checkout@v5
      - run: rustup set default-host x86_64-pc-windows-${{ matrix.linker }} && rustup default stable
      - run: scripts\play.cmd --headless --frames 60
      - run: scripts\doctor.cmd
      - run: course.cmd list
      - run: scripts\test.cmd
