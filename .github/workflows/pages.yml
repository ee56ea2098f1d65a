# Publishes the lessons, with their games, on GitHub Pages. To switch it on, choose "GitHub Actions"
# under Settings, Pages, and set the repository's variable PUBLISH_SITE to true.
name: Site

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read
  pages: write
  id-token: write

concurrency: pages

jobs:
  publish:
    if: vars.PUBLISH_SITE == 'true' || github.event_name == 'workflow_dispatch'
    runs-on: ubuntu-latest
    timeout-minutes: 45
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - uses: actions/checkout@v5
      - run: rustup default stable
      - run: scripts/build-site
      - name: Refuse a site that has lost its games
        run: test -f target/site/games/player.html
      - uses: actions/upload-pages-artifact@v4
        with:
          path: target/site
      - id: deploy
        uses: actions/deploy-pages@v4
