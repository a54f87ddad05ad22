# A job for each chip, a merge, a diff against the last night, and a history. Copy it to .github/workflows/.
# It expects ropecheck on every runner, and the build under test in the folder that the variable VENDOR_DIR names.
# The variable CANN_ENV names CANN's set_env.sh, if it is not in the usual place.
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
      CANN_ENV: ${{ vars.CANN_ENV || '/usr/local/Ascend/cann/set_env.sh' }}
    steps:
      # The label names the build in every report. This one suits a workflow in the kernels' own repository.
      - run: |
          rm -rf run
          source "$CANN_ENV"
          label="$GITHUB_RUN_NUMBER-${GITHUB_SHA:0:7}"
          ropecheck run --target "aclnn:$VENDOR_DIR" --chip "$CHIP" --suite full --kernel-time --label "$label" --out run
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
      - run: rm -rf runs tonight last-night history
      - uses: actions/download-artifact@v4
        with:
          pattern: run-*
          path: runs
      # If a download fails, so does the job, and it does not begin a new history in the place of the old one.
      - name: Fetch the last night and the history, if there are any
        id: fetch
        run: |
          fetch() {
            id=$(gh api "repos/$GH_REPO/actions/artifacts?name=$1" \
              --jq '[.artifacts[] | select(.expired | not)][0].workflow_run.id // empty')
            if [ -n "$id" ]; then gh run download "$id" --name "$1" --dir "$2"; fi
          }
          fetch night last-night
          fetch history history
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
      - name: History
        if: always() && steps.fetch.outcome == 'success'
        run: |
          earlier=()
          if [ -d history ]; then earlier=(history); fi
          ropecheck history "${earlier[@]}" tonight --out history
      - if: always() && steps.fetch.outcome == 'success'
        uses: actions/upload-artifact@v4
        with:
          name: history
          path: history
      - name: Diff
        if: always()
        run: if [ -d last-night ]; then ropecheck diff last-night tonight; fi
