name: CI
on:
  push:
    branches: [main]
  pull_request:
  workflow_call:
permissions:
  contents: read
jobs:
  check:
    runs-on: ubuntu-latest
    timeout-minutes: 40
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-node@v5
        with:
          node-version: 24
      - name: Install micromamba, with which .ci/run installs act and actionlint
        uses: mamba-org/setup-micromamba@v2
      - name: Let the tests make a network namespace for act
        run: sudo sysctl -w kernel.apparmor_restrict_unprivileged_userns=0
      - run: .ci/run

  action:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 10
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - id: clean
        uses: ./
        with:
          command: demo
          demo-target: clean
          fail-on: any
      - id: leaky
        uses: ./
        with:
          command: demo
      - if: steps.clean.outputs.verdict != 'clean' || steps.leaky.outputs.verdict != 'leaked'
        run: exit 1
      - id: adapter
        uses: ./
        with:
          adapter: fixtures/workflows/reach/adapter.mjs
          suite: quick
          fail-on: none
      - id: exec
        uses: ./
        with:
          exec: node fixtures/workflows/reach/command.mjs
          suite: quick
          fail-on: none
      - id: start
        uses: ./
        with:
          start: node fixtures/workflows/reach/server.mjs 18080
          url: http://127.0.0.1:18080
          prompt-field: message
          suite: quick
          fail-on: none
      - if: steps.adapter.outputs.verdict != 'leaked' || steps.exec.outputs.verdict != 'leaked' || steps.start.outputs.verdict != 'leaked'
        run: exit 1
