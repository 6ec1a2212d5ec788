name: CI
on:
  push:
    # Pages runs these checks on main, before it publishes.
    branches-ignore: [main]
  pull_request:
  workflow_call:
permissions:
  contents: read
jobs:
  workflows:
    runs-on: ubuntu-24.04
    timeout-minutes: 10
    steps:
      - uses: actions/checkout@v5
      - uses: docker://rhysd/actionlint:1.7.12

  check:
    strategy:
      fail-fast: false
      matrix:
        # The oldest version that the package allows, and the LTS version that builds the site.
        node: [20, 24]
    runs-on: ubuntu-24.04
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v6
        with:
          node-version: ${{ matrix.node }}
          cache: npm
      - run: bash .ci/run
        env:
          CHROMIUM: /usr/bin/google-chrome

  books:
    name: A search of every book changes no byte
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v6
        with: { node-version: 20, cache: npm }
      - run: npm ci
      - run: npx nx run dict-builder:build --rebuild-books
      - run: git diff --exit-code --stat -- data/built
