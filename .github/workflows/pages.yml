# Publishes Zugwerk as a static site. docs/offline.md has the steps for a fork.
name: Publish on GitHub Pages

on:
  workflow_dispatch:
    inputs:
      place:
        description: Middle of a map for Game of Gravel, such as 50.11,8.68 (optional)
      radius:
        description: Its radius in km; half of the longest ride is enough (30 if empty)

permissions:
  contents: read

concurrency: pages

jobs:
  build:
    runs-on: ubuntu-latest
    timeout-minutes: 120
    env:
      PLACE: ${{ inputs.place || vars.GRAVEL_PLACE }}
      RADIUS: ${{ inputs.radius || vars.GRAVEL_RADIUS }}
      ZUGWERK_DATA: .site-data
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - name: Install Zugwerk and build the app
        run: python scripts/bootstrap.py run
      - name: Fetch the map from Geofabrik, if there is a place
        run: |
          if [ -n "$PLACE" ]; then
            .venv/bin/zugwerk gravel map fetch --at="$PLACE" --radius="${RADIUS:-30}" --json > map.json
          fi
      - name: Write the site
        run: |
          maps=()
          if [ -n "$PLACE" ]; then
            maps=("$(python -c 'import json; print(json.load(open("map.json"))["name"])')")
          fi
          .venv/bin/zugwerk site -- _site "${maps[@]}"
      - uses: actions/upload-pages-artifact@v4
        with:
          path: _site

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
        uses: actions/deploy-pages@v4
