# Copy to .github/workflows/. It gates a pull request's agent against the one on its base branch.
name: Gate the agent
on: pull_request
permissions:
  contents: read
jobs:
  gate:
    runs-on: ubuntu-22.04  # 24.04 restricts the user namespaces that bubblewrap needs
    env:
      AGENT: cmd:python3 examples/command_agent.py  # yours
    steps:
      - uses: actions/checkout@v4
        with: {path: new}
      - uses: actions/checkout@v4
        with: {path: base, ref: "${{ github.base_ref }}"}
      - uses: actions/setup-python@v5
        with: {python-version: "3.12"}
      - name: Install
        env:
          PRECEPTOR: ${{ vars.PRECEPTOR_GIT_URL }}  # git+https://...@COMMIT
        run: |
          sudo apt-get update && sudo apt-get install -y bubblewrap
          pip install "$PRECEPTOR"
      # 600 tasks decide a margin of 5 points: see `preceptor gate --plan`.
      # An unresolved trial exits with 3. The gate weighs those, so they do not stop the job.
      - name: Run both
        run: |
          for side in base new; do
            (cd $side && preceptor run careops --agent "$AGENT" --n 600 --out ../runs/$side) || test $? = 3
          done
      - name: Gate
        run: preceptor gate runs/base runs/new --margin 5 --markdown summary.md --junit gate.xml
      - if: always()
        run: cat summary.md >> "$GITHUB_STEP_SUMMARY"
      - if: always()
        uses: actions/upload-artifact@v4
        with: {name: gate, path: "runs\ngate.xml"}
