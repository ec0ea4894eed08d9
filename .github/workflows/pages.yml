name: Test and publish

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: pages-${{ github.ref }}
  cancel-in-progress: ${{ github.event_name == 'pull_request' }}

jobs:
  test:
    runs-on: ubuntu-latest
    timeout-minutes: 40
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-node@v4
        with:
          node-version: 22
      - name: Build and test
        run: npm test
      - name: Keep what failed
        if: failure()
        uses: actions/upload-artifact@v4
        with:
          name: test-results
          path: |
            apps/*/test-results
            packages/*/test-results
            tools/*/test-results
      - name: Make the zip for portals
        run: npm run zip
      - uses: actions/upload-artifact@v4
        with:
          name: portal-zip
          path: lost-stars-*.zip
      - name: Put the documentation beside the game
        run: cp -r tools/docs/dist apps/lostgame/dist/docs
      - name: Keep the site that was tested
        uses: actions/upload-pages-artifact@v4
        with:
          path: apps/lostgame/dist

  publish:
    if: github.ref == 'refs/heads/main' && github.event_name != 'pull_request'
    needs: test
    runs-on: ubuntu-latest
    timeout-minutes: 10
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v4
