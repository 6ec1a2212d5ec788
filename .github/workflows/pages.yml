name: Pages

on:
  push:
    branches: [main]
  schedule:
    # Soon after 12:00 UTC, when a date ends in the last place on Earth.
    - cron: '17 12 * * *'
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: pages

jobs:
  check:
    uses: ./.github/workflows/ci.yml

  build:
    needs: check
    runs-on: ubuntu-latest
    permissions:
      contents: read
      pages: read
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v6
        with:
          node-version: 20
          cache: npm
      - id: pages
        uses: actions/configure-pages@v6
      - run: npm ci
      - name: Keep the past answers from one run to the next
        uses: actions/cache@v5
        with:
          path: apps/web/past-answers.json
          key: past-answers-${{ github.run_id }}
          restore-keys: past-answers-
      - name: Fetch the missing past answers
        # The site works with an older record, or with none.
        continue-on-error: true
        run: npx nx run web:history
      - run: npx nx run web:build
        env:
          BASE_PATH: ${{ steps.pages.outputs.base_path }}
          SITE_ORIGIN: ${{ steps.pages.outputs.origin }}
      - uses: actions/upload-pages-artifact@v5
        with:
          path: apps/web/out

  deploy:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v5

  # GitHub switches a schedule off after 60 days without activity. Enabling it again restarts the count.
  stay-scheduled:
    if: github.event_name == 'schedule'
    runs-on: ubuntu-latest
    permissions:
      actions: write
    steps:
      - run: gh api --method PUT "repos/$GITHUB_REPOSITORY/actions/workflows/pages.yml/enable"
        env:
          GH_TOKEN: ${{ github.token }}
