# Runs the suite over a matrix of framework versions and Pythons, in shards, then merges and publishes the report.
# To use it in another project, copy it and change TCONFORM to where you install tconform from.
name: compatibility

on:
  push:
    branches: [main]
  pull_request:
  schedule:
    - cron: "17 4 * * 1"

permissions:
  contents: read

env:
  TCONFORM: .
  UV_TORCH_BACKEND: cpu

jobs:
  run:
    runs-on: ubuntu-latest
    strategy:
      fail-fast: false
      matrix:
        target:
          - mindspore==2.9.0
          - mindspore==2.10.0
          - torch==2.12.1
          - torch==2.13.0
          - torch:fast==2.13.0
        python: ["3.10", "3.11"]
        shard: [1, 2]
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: ${{ matrix.python }}
      - run: pip install "$TCONFORM"
      - name: Run one shard
        env:
          TARGET: ${{ matrix.target }}
          SHARD: ${{ matrix.shard }}/2
        run: tconform run -b "$TARGET" --shard "$SHARD" --out results
      - uses: actions/upload-artifact@v7
        if: ${{ !cancelled() }}
        with:
          name: results-${{ strategy.job-index }}
          path: results/results.json
          if-no-files-found: error

  merge:
    needs: run
    if: ${{ !cancelled() }}
    runs-on: ubuntu-latest
    outputs:
      report: ${{ steps.page.outcome }}
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - run: pip install "$TCONFORM"
      - uses: actions/download-artifact@v7
        with:
          pattern: results-*
          path: shards
      - run: tconform report shards/* --out report
      - name: Job summary
        if: ${{ !cancelled() && hashFiles('report/report.md') != '' }}
        run: cat report/report.md >> "$GITHUB_STEP_SUMMARY"
      - id: page
        if: ${{ !cancelled() && hashFiles('report/index.html') != '' }}
        uses: actions/upload-pages-artifact@v5
        with:
          path: report

  publish:
    needs: merge
    if: ${{ !cancelled() && needs.merge.outputs.report == 'success' && github.ref == 'refs/heads/main' }}
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v5
