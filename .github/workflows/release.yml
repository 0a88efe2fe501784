# A tag such as v0.3.0 builds and checks the downloads, and leaves them in a draft release.
# Started by hand on a branch, it leaves them as an artifact only.
name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  build:
    runs-on: ubuntu-24.04
    timeout-minutes: 300
    container:
      # The scripts need Debian 12, whose C library is the oldest that the downloads run on.
      image: rust:1.95-bookworm
      # mmdebstrap mounts file systems while it makes the appliance test's guest.
      options: --privileged
    steps:
      - uses: actions/checkout@v5
        with:
          # The upgrade test builds the earlier releases from the history.
          fetch-depth: 0
          persist-credentials: false
      - name: Trust the checkout, which the container's user does not own
        run: git config --global --add safe.directory '*'
      - name: Compare the tag with Cargo.toml
        if: github.ref_type == 'tag'
        run: test "$GITHUB_REF_NAME" = "v$(cargo pkgid | sed 's/.*[#@]//')"
      - run: packaging/release
      - run: packaging/image
        env:
          # Raspberry Pi Imager's manifest names the files by these addresses.
          DOWNLOADS: ${{ github.server_url }}/${{ github.repository }}/releases/download/${{ github.ref_name }}
      - run: packaging/verify
      - uses: actions/upload-artifact@v5
        with:
          name: downloads
          path: target/packaging/dist/
          if-no-files-found: error
      - uses: actions/upload-artifact@v5
        if: failure()
        with:
          name: evidence
          path: target/packaging/evidence/

  publish:
    if: github.ref_type == 'tag'
    needs: build
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v5
        with:
          name: downloads
      - name: Draft the release
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          sha256sum --check SHA256SUMS
          files=$GITHUB_SERVER_URL/$GH_REPO/blob/$GITHUB_REF_NAME
          gh release create "$GITHUB_REF_NAME" --draft --verify-tag --title "chessreel ${GITHUB_REF_NAME#v}" \
            --notes "[Which file to take]($files/docs/install.md), and [what is new]($files/CHANGELOG.md)" \
            chessreel* SHA256SUMS
