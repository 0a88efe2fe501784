# The tests that need no display or device. .ci/run adds those, and the linters of the scripts.
name: Test

on:
  push:
    branches: ["**"]
  pull_request:

permissions:
  contents: read

concurrency:
  group: test-${{ github.ref }}
  cancel-in-progress: true

jobs:
  test:
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    env:
      # This is the oldest compiler that Cargo.toml allows.
      RUSTUP_TOOLCHAIN: "1.95"
      # With no pkg-config files to find, the build shows that it needs no -dev package.
      PKG_CONFIG_LIBDIR: /nonexistent
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --component clippy,rustfmt
      - run: cargo fmt --all --check
      - run: cargo clippy --locked --workspace --all-targets -- -D warnings
      - run: cargo test --locked
      - run: cargo test --locked --lib -- --ignored tournament --nocapture
