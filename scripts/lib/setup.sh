# shellcheck shell=bash
# Installs what is missing and builds. The scripts beside this folder source it, with `root` set to the checkout.
: "${root:?}"

build_packages=(ninja-build libcli11-dev nlohmann-json3-dev libsimdjson-dev libtbb-dev libfmt-dev)

die() {
  printf '%s: %s\n' "${0##*/}" "$*" >&2
  exit 2
}

# Without a terminal nobody can type a password, so sudo must not ask for one.
as_root() {
  if [[ $(id -u) == 0 ]]; then
    "$@"
  elif [[ -t 0 && -t 2 ]]; then
    sudo "$@"
  else
    sudo -n "$@"
  fi
}

# install_packages PACKAGE...: by their Debian names.
install_packages() {
  command -v apt-get >/dev/null ||
    die "install these with your system's package manager, and run this again (the names are Debian's): $*"
  local package missing=()
  for package in "$@"; do
    [[ $(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null) == installed ]] || missing+=("$package")
  done
  ((${#missing[@]})) || return 0
  echo "Installing ${missing[*]}" >&2
  # One broken source fails the update, and the packages may be there all the same.
  as_root sh -c 'exec </dev/null >&2; apt-get -qq update
    DEBIAN_FRONTEND=noninteractive apt-get -qq -o DPkg::Lock::Timeout=300 install --no-install-recommends "$@"' \
    sh "${missing[@]}" || die "could not install them; run: sudo apt-get install ${missing[*]}"
}

# need COMMAND[=PACKAGE]...: installs the packages of the commands that are not on the PATH.
need() {
  local entry packages=()
  for entry in "$@"; do
    command -v "${entry%%=*}" >/dev/null || packages+=("${entry#*=}")
  done
  ((${#packages[@]} == 0)) || install_packages "${packages[@]}"
}

# The JavaScript tools of the tests and the linters.
need_node_modules() {
  command -v npm >/dev/null || die "install Node.js 26 or later, and run this again"
  [[ $root/tests/node_modules/.package-lock.json -nt $root/tests/package-lock.json ]] ||
    npm ci --prefix "$root/tests" --no-audit --no-fund --ignore-scripts </dev/null >&2
}

need_test_tools() {
  need git parallel strace setpriv=util-linux xmllint=libxml2-utils script=bsdutils chromium
  [[ -n ${FIREFOX:-} ]] || command -v firefox >/dev/null || need firefox-esr
  [[ -x /usr/bin/time ]] || install_packages time # The shell has a keyword of that name.
  need_node_modules
}

try_configure() {
  local folder=$1 generator=()
  shift
  if [[ ! -f $folder/CMakeCache.txt ]] && command -v ninja >/dev/null; then generator=(-G Ninja); fi
  cmake -S "$root" -B "$folder" "${generator[@]}" "$@" </dev/null >"$folder/configure.log" 2>&1
}

# configure FOLDER [CMAKE_ARGUMENT...]: CMake looks first, so libraries from anywhere count as installed.
configure() {
  local folder=$1 packages=("${build_packages[@]}")
  mkdir -p "$folder"
  try_configure "$@" && return
  if [[ $* == *DROPFORGE_TESTS=ON* ]]; then packages+=(catch2); fi
  # A first attempt that failed leaves its guesses in the cache.
  [[ -f $folder/build.ninja || -f $folder/Makefile ]] || rm -rf "$folder/CMakeCache.txt" "$folder/CMakeFiles"
  install_packages "${packages[@]}"
  try_configure "$@" && return
  cat "$folder/configure.log" >&2
  die "CMake failed. A build needs CMake 4.4 and GCC 16, or later ones, which this script does not install"
}

# configure_sanitized: the one build under AddressSanitizer and UBSan, which serves the tests and libFuzzer.
configure_sanitized() {
  need clang++-22=clang-22
  [[ -n $(find "$(clang++-22 -print-resource-dir)/" -name 'libclang_rt.fuzzer*') ]] ||
    install_packages libclang-rt-22-dev
  configure "$root/build-fuzz" -DDROPFORGE_TESTS=ON -DCMAKE_CXX_COMPILER=clang++-22 \
    -DDROPFORGE_SANITIZE=fuzzer-no-link,address,undefined
}

cores() { nproc 2>/dev/null || getconf _NPROCESSORS_ONLN; }

# build FOLDER [TARGET...]
build() {
  local folder=$1
  shift
  cmake --build "$folder" --parallel "${CMAKE_BUILD_PARALLEL_LEVEL:-$(cores)}" --target "${@:-all}" </dev/null >&2 ||
    die "the build failed"
}
