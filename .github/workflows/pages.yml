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
    # The daily run changes only the past answers.
    if: github.event_name != 'schedule'
    uses: ./.github/workflows/ci.yml

  build:
    needs: check
    if: ${{ !cancelled() && (needs.check.result == 'success' || needs.check.result == 'skipped') }}
    outputs:
      fetch: ${{ steps.fetch.outcome }}
    runs-on: ubuntu-24.04
    permissions:
      contents: read
      pages: read
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v6
        with:
          node-version: 24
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
        id: fetch
        # The site works with an older record, or with none. The job `fetched` reports the failure.
        continue-on-error: true
        timeout-minutes: 20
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
    # Without a condition, a skipped `check` would skip this job too.
    if: ${{ !cancelled() && needs.build.result == 'success' }}
    runs-on: ubuntu-24.04
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v5

  fetched:
    name: The past answers are current
    needs: build
    if: ${{ !cancelled() && needs.build.result == 'success' }}
    runs-on: ubuntu-24.04
    steps:
      - if: needs.build.outputs.fetch != 'success'
        run: |
          echo '::error::The past answers could not be fetched, so the site has older ones or none. See the build job.'
          exit 1

  # GitHub switches a schedule off after 60 days without activity. Enabling it again restarts the count.
  stay-scheduled:
    if: github.event_name == 'schedule'
    runs-on: ubuntu-24.04
    permissions:
      actions: write
    steps:
      - run: gh api --method PUT "repos/$GITHUB_REPOSITORY/actions/workflows/pages.yml/enable"
        env:
          GH_TOKEN: ${{ github.token }}
