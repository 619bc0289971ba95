name: Validate

on:
  push:
    branches: [main]
  pull_request:
  schedule:
    - cron: "0 4 * * 1"

permissions:
  contents: read

# Both checks follow their makers' latest rules, as HACS and Home Assistant themselves do.
jobs:
  hassfest:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v4
      # hassfest checks every manifest that it finds, and the simulated hardware has one.
      - run: rm -r devtools
      - uses: home-assistant/actions/hassfest@master
  hacs:
    runs-on: ubuntu-24.04
    steps:
      - uses: hacs/action@main
        with:
          category: integration
