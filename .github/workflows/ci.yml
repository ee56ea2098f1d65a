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
      - name: Get micromamba, for the tools that apt lacks
        uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none
      - name: Allow user namespaces, for the tests of the kit and of a shared game
        run: sudo sysctl --ignore --write kernel.apparmor_restrict_unprivileged_userns=0
      - run: .ci/run
      - run: scripts/test --test suite --bin course -- installed::an_installed_course installed::a_moved_kit many_more
      - run: scripts/test-web
      - run: scripts/test-windows

  # These three follow docs/setup.md, from a machine with no SDL to a game and the course command.
  # The oldest Ubuntu is a container, because a runner of a fixed version is retired in time.
  oldest:
    runs-on: ubuntu-latest
    container: ubuntu:22.04
    timeout-minutes: 45
    steps:
      - run: apt-get update -q && apt-get install -qy curl git
      - uses: actions/checkout@v5
      - run: curl --proto '=https' --tlsv1.2 -sSf https://sh.rustup.rs | sh -s -- -y --default-toolchain 1.89
      - run: scripts/play --headless --frames 60
      - run: scripts/doctor
      - run: ./course list
      - run: ~/.cargo/bin/cargo test --locked

  macos:
    runs-on: macos-latest
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v5
      - run: rustup default stable
      - run: scripts/play --headless --frames 60
      - run: scripts/doctor
      - run: ./course list
      - run: scripts/test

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
