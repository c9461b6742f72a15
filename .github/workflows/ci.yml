name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-24.04
    timeout-minutes: 45
    env:
      CHROMIUM: /usr/bin/google-chrome
      DISCORD_SCHEMA: /tmp/discord-openapi.json
    steps:
      - uses: actions/checkout@v5
        with:
          # The packaging step clones this checkout.
          fetch-depth: 0
          persist-credentials: false
      - uses: actions/setup-node@v5
        with:
          # The oldest that Ravenbox supports.
          node-version: 20
          cache: npm
      - name: Fetch Discord's schema
        env:
          COMMIT: 74fda0fad044407ea280043a03ffc9bc64c4e49e
        run: >-
          curl --fail --silent --show-error --retry 3 --output "$DISCORD_SCHEMA"
          "https://raw.githubusercontent.com/discord/discord-api-spec/$COMMIT/specs/openapi.json"
      - run: .ci/run

  test:
    strategy:
      fail-fast: false
      matrix:
        os: [windows-2025, macos-15]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-node@v5
        with:
          node-version: 24
          cache: npm
      - run: npm test
      - run: npm run doctor
