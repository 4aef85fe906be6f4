# shellcheck shell=bash
# The system packages that each job needs, and their installation. `run` and .ci/run source this.

debian_packages_for() {
  case $1 in
    program) echo g++ cmake ninja-build libhwy-dev libstb-dev zlib1g-dev libfmt-dev libcli11-dev \
      libtomlplusplus-dev nlohmann-json3-dev libtinyobjloader-dev libsdl2-dev libimgui-dev \
      fonts-dejavu-core ;;
    tests) echo libgtest-dev libgmock-dev pkg-config python3 xvfb xauth xdotool ;;
    bench) echo libegl-dev libgl-dev libopengl-dev libegl-mesa0 libgl1-mesa-dri ;;
    lint) echo clang-format-19 clang-tidy-19 shellcheck git ;;
    package) echo dpkg-dev file git ;;
    clang) echo clang-19 libclang-rt-19-dev ;;
    mingw) echo g++-mingw-w64-i686-posix g++-mingw-w64-x86-64-posix libz-mingw-w64-dev ;;
    wine) echo wine wine64 wine32:i386 libgl1:i386 libglx-mesa0:i386 libgl1-mesa-dri:i386 ;;
    arm) echo g++-aarch64-linux-gnu qemu-user zlib1g-dev:arm64 ;;
  esac
}

# The macos preset downloads the libraries that Homebrew lacks.
homebrew_packages_for() {
  case $1 in
    program) echo cmake ninja highway fmt cli11 tomlplusplus nlohmann-json sdl2-compat ;;
    tests) echo googletest pkgconf ;;
  esac
}

as_root() {
  if [ "$(id -u)" = 0 ]; then "$@"; else sudo "$@"; fi
}

install_debian_packages() {
  local package missing=()
  for package; do
    dpkg-query -W -f '${db:Status-Status}\n' "$package" 2>/dev/null | grep -x installed >/dev/null ||
      missing+=("$package")
  done
  [ ${#missing[@]} = 0 ] && return
  echo "Installing with apt: ${missing[*]}" >&2
  if ! as_root true; then
    echo "That needs root or sudo. Ask an administrator to install them, then run this again." >&2
    return 2
  fi
  for package in "${missing[@]}"; do
    if [[ $package = *:* ]]; then as_root dpkg --add-architecture "${package#*:}"; fi
  done
  # One broken source, which need not be ours, fails the update.
  as_root apt-get -qq update >&2 || true
  as_root env DEBIAN_FRONTEND=noninteractive apt-get -qq -y -o DPkg::Lock::Timeout=600 \
    --no-install-recommends install "${missing[@]}" >/dev/null
}

install_homebrew_packages() {
  local package missing=()
  for package; do
    brew list --versions "$package" >/dev/null || missing+=("$package")
  done
  [ ${#missing[@]} = 0 ] && return
  echo "Installing with Homebrew: ${missing[*]}" >&2
  brew install "${missing[@]}" >&2
}

# Installs whatever the named jobs need and the machine lacks.
# shellcheck disable=SC2046  # The lists are meant to be split into words.
install_packages_for() {
  local job
  if command -v apt-get >/dev/null; then
    install_debian_packages $(for job; do debian_packages_for "$job"; done)
  elif [ "$(uname)" = Darwin ] && command -v brew >/dev/null; then
    install_homebrew_packages $(for job; do homebrew_packages_for "$job"; done)
  else
    echo "With neither apt nor Homebrew, nothing is installed. Debian's names for what is needed:" >&2
    for job; do debian_packages_for "$job" >&2; done
  fi
}
