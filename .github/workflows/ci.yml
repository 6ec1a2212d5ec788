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
  check:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v6
        with: { node-version: 20, cache: npm }
      - run: bash .ci/run
        env:
          CHROMIUM: /usr/bin/google-chrome

  books:
    name: A search of every book changes no byte
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v6
        with: { node-version: 20, cache: npm }
      - run: npm ci
      - run: npx nx run dict-builder:build --rebuild-books
      - run: git diff --exit-code --stat -- data/built
