name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: write

jobs:
  release:
    runs-on: ubuntu-latest
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - uses: actions/setup-node@v4
        with:
          node-version: 22
          cache: npm
      - run: npm ci
      # Before the tests, so that a tag that is not the version stops the release at once.
      - run: npm run package -- --tag "$GITHUB_REF_NAME"
        env:
          SOGLIA_REPOSITORY: ${{ github.server_url }}/${{ github.repository }}
      - run: npm run test:full
      - name: Publish
        run: |
          # A version such as 1.0.0-beta.1 must not become the update that every table is offered.
          case "$GITHUB_REF_NAME" in *-*) prerelease=true ;; *) prerelease=false ;; esac
          gh release create "$GITHUB_REF_NAME" release/soglia.zip release/system.json \
            --verify-tag --generate-notes --prerelease="$prerelease"
        env:
          GH_TOKEN: ${{ github.token }}
