# Tests on real machines what `make cross` can only emulate or build, and builds what a release ships.
name: Platforms
on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
  workflow_dispatch:
permissions:
  contents: read
defaults:
  run:
    shell: bash

jobs:
  from-source:
    strategy:
      fail-fast: false
      matrix:
        os: [windows-2025, macos-15, macos-15-intel, ubuntu-24.04, ubuntu-24.04-arm]
        options: [""]
        include:
          - os: windows-2025
            options: -DCMAKE_MSVC_RUNTIME_LIBRARY=MultiThreaded
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v5
      - run: cmake -S tests/install/cmake -B target/engine ${{ matrix.options }}
      - run: cmake --build target/engine --config Release
      - run: ctest --test-dir target/engine -C Release --output-on-failure --no-tests=error

  archives:
    strategy:
      fail-fast: false
      matrix:
        platform: [linux-x64, linux-arm64, linux-musl-x64, osx-x64, osx-arm64, win-x64]
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      - if: startsWith(matrix.platform, 'osx')
        uses: mamba-org/setup-micromamba@v2
      - if: startsWith(matrix.platform, 'osx')
        run: |
          micromamba create -y -p "$RUNNER_TEMP/apple" -c conda-forge ld64_osx-arm64 cctools_osx-arm64
          echo "$RUNNER_TEMP/apple/bin" >>"$GITHUB_PATH"
      - run: |
          sudo apt-get update
          sudo apt-get install -y binutils-aarch64-linux-gnu gcc-mingw-w64-x86-64 llvm
          pip install ziglang==0.17.1 cargo-zigbuild
          rustup target add aarch64-unknown-linux-gnu x86_64-unknown-linux-musl \
            {aarch64,x86_64}-apple-darwin x86_64-pc-windows-gnu
      - run: packaging/archives.sh ${{ matrix.platform }}
      - uses: actions/upload-artifact@v4
        with:
          name: archive-${{ matrix.platform }}
          path: target/dist/*.tar.gz
          if-no-files-found: error

  use-archives:
    needs: [archives, nuget]
    strategy:
      fail-fast: false
      matrix:
        include:
          - { os: windows-2025, platform: win-x64 }
          - { os: macos-15, platform: osx-arm64 }
          - { os: macos-15-intel, platform: osx-x64 }
          - { os: ubuntu-24.04, platform: linux-x64 }
          - { os: ubuntu-24.04-arm, platform: linux-arm64 }
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v5
      - uses: actions/download-artifact@v5
        with:
          name: archive-${{ matrix.platform }}
      - run: mkdir unpacked && tar -xzf rsshogi-*.tar.gz --strip-components 1 -C unpacked
      - name: The command
        run: |
          unpacked/bin/rsshogi convert tests/data/sample.psv sample.hcpe
          cmp tests/data/sample.hcpe sample.hcpe
      - name: C and C++
        run: |
          cmake -S tests/install/cmake -B target/engine -DINSTALLED="$PWD/unpacked"
          cmake --build target/engine --config Release
          ctest --test-dir target/engine -C Release --output-on-failure --no-tests=error
      - uses: actions/setup-dotnet@v5
        with:
          dotnet-version: 10.0.x
      - uses: actions/download-artifact@v5
        with:
          name: nuget
          path: game/feed
      - name: The C# manual's program, from the package
        working-directory: game
        run: |
          block() { tr -d '\r' <../docs/csharp.md | awk "/^\`\`\`/ { inside = /$1\$/; next } inside"; }
          block xml >Game.csproj
          block csharp >Program.cs
          dotnet run | tr -d '\r' | diff <(block text) -

  static-libraries:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v5
      - run: rustup target add aarch64-linux-android aarch64-apple-ios wasm32-unknown-{unknown,emscripten}
      - run: make cross PLATFORMS="android ios emscripten wasm"
      - uses: actions/upload-artifact@v4
        with:
          name: static-libraries
          path: target/cross/*/release/librsshogi.a
          if-no-files-found: error

  nuget:
    needs: archives
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-dotnet@v5
        with:
          dotnet-version: 10.0.x
      - uses: actions/download-artifact@v5
        with:
          pattern: archive-*
          merge-multiple: true
          path: target/dist
      - run: packaging/nuget.sh
      - uses: actions/upload-artifact@v4
        with:
          name: nuget
          path: target/dist/*.nupkg
          if-no-files-found: error

  wheels:
    strategy:
      fail-fast: false
      matrix:
        os: [windows-2025, macos-15, macos-15-intel, ubuntu-24.04, ubuntu-24.04-arm]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      - uses: PyO3/maturin-action@v1
        with:
          args: --release --manifest-path bindings/python/Cargo.toml --out wheels
          manylinux: "2014"
      - run: |
          pip install wheels/*.whl
          rsshogi convert tests/data/sample.psv sample.hcpe
          cmp tests/data/sample.hcpe sample.hcpe
      - uses: actions/upload-artifact@v4
        with:
          name: wheel-${{ matrix.os }}
          path: wheels/*.whl
          if-no-files-found: error
