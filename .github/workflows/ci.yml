# This workflow has never been run. The script that its Debian job calls has; nothing has been
# built on macOS or with Visual C++.
name: CI

on: [push, pull_request]

permissions:
  contents: read

jobs:
  debian:
    runs-on: ubuntu-latest
    container: debian:12
    strategy:
      fail-fast: false
      matrix:
        steps: [tests lint package, clang arm, windows, sanitizers]
    steps:
      - run: apt-get update && apt-get install -y --no-install-recommends ca-certificates git
      - uses: actions/checkout@v4
      - run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - run: bash .ci/run ${{ matrix.steps }}

  macos:
    runs-on: macos-latest
    steps:
      - uses: actions/checkout@v4
      - run: ./run test

  msvc:
    runs-on: windows-latest
    defaults:
      run:
        shell: cmd
    steps:
      - uses: actions/checkout@v4
      - run: |
          for /f "delims=" %%i in ('vswhere -latest -property installationPath') do set VS=%%i
          call "%VS%\VC\Auxiliary\Build\vcvars64.bat" || exit /b 1
          set VCPKG_ROOT=%VCPKG_INSTALLATION_ROOT%
          cmake --preset msvc && cmake --build --preset msvc && ctest --preset msvc
