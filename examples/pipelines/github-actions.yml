# A job for each chip, a merge, and a diff against the last night. Copy it to .github/workflows/.
# It expects ropecheck on every runner, and the build under test in the folder that the variable VENDOR_DIR names.
name: rope-nightly
on:
  schedule:
    - cron: "0 18 * * *"
  workflow_dispatch:

permissions:
  actions: read

jobs:
  chip:
    strategy:
      fail-fast: false
      matrix:
        chip: [310p, a2, "950"]
    runs-on: [self-hosted, "ascend-${{ matrix.chip }}"]
    env:
      CHIP: ${{ matrix.chip }}
      VENDOR_DIR: ${{ vars.VENDOR_DIR }}
    steps:
      - run: |
          rm -rf run
          ropecheck run --target "aclnn:$VENDOR_DIR" --chip "$CHIP" --suite full --out run
      - if: always()
        uses: actions/upload-artifact@v4
        with:
          name: run-${{ matrix.chip }}
          path: run

  merge:
    needs: chip
    if: always()
    runs-on: self-hosted
    env:
      GH_TOKEN: ${{ github.token }}
      GH_REPO: ${{ github.repository }}
    steps:
      - run: rm -rf runs tonight last-night
      - uses: actions/download-artifact@v4
        with:
          pattern: run-*
          path: runs
      - name: Fetch the last night, if there is one
        continue-on-error: true
        run: |
          id=$(gh run list --workflow "$GITHUB_WORKFLOW" --status completed --limit 1 --json databaseId --jq '.[0].databaseId')
          gh run download "$id" --name night --dir last-night
      # The chips are named one by one, so that a job which left nothing is an error and not a smaller matrix.
      - name: Merge
        run: |
          baseline=()
          if [ -d last-night ]; then baseline=(--baseline last-night); fi
          ropecheck report runs/run-310p runs/run-a2 runs/run-950 --out tonight "${baseline[@]}"
      - if: always()
        run: cat tonight/matrix.md >> "$GITHUB_STEP_SUMMARY"
      - if: always()
        uses: actions/upload-artifact@v4
        with:
          name: night
          path: tonight
      - name: Diff
        if: always()
        run: if [ -d last-night ]; then ropecheck diff last-night tonight; fi
