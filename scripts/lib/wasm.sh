# shellcheck shell=bash
# Gets the toolchain and the libraries of the WebAssembly build, into build-wasm. Source it after setup.sh.
: "${root:?}"
wasm=$root/build-wasm
sources=${DROPFORGE_SOURCES:-$wasm/sources}

# Puts Emscripten on the PATH: the user's own, or else conda-forge's.
need_emscripten() {
  if [[ -d $wasm/toolchain ]] || ! command -v emcc >/dev/null; then
    if [[ ! -f $wasm/toolchain/installed ]]; then
      command -v micromamba >/dev/null ||
        die "this needs Emscripten 4.0.9 or later on the PATH, or micromamba to install it with"
      echo "Installing Emscripten" >&2
      rm -rf "$wasm/toolchain"
      micromamba create -qy -p "$wasm/toolchain" --override-channels -c conda-forge emscripten=4.0.9 </dev/null >&2 ||
        die "micromamba could not install Emscripten"
      touch "$wasm/toolchain/installed"
    fi
    PATH=$PATH:$wasm/toolchain/bin
  fi
  emscripten=$(em-config EMSCRIPTEN_ROOT)
}

# Debian's source packages, through an index of our own, so that apt's settings stay as they are.
fetch_sources() {
  local work=$wasm/apt mirror release package
  command -v apt-get >/dev/null ||
    die "set DROPFORGE_SOURCES to a folder with the source trees of these libraries, under these names: $*"
  need xz=xz-utils
  rm -rf "$work" && mkdir -p "$work/lists/partial" "$sources"
  local apt=(apt-get -qq -o Dir::State::Lists="$work/lists" -o Dir::Cache="$work" -o APT::Sandbox::User="$(id -un)")
  # shellcheck disable=SC2016 # These are apt's variables.
  read -r mirror release < <(apt-get indextargets --no-release-info --format '$(REPO_URI) $(RELEASE)' |
    grep -E " $(sed -n 's/^VERSION_CODENAME=//p' /etc/os-release)\$") || die "apt knows no mirror of this system"
  echo "deb-src $mirror $release main" >"$work/sources.list"
  apt+=(-o Dir::Etc::SourceList="$work/sources.list" -o Dir::Etc::SourceParts=-)
  (cd "$work" && "${apt[@]}" update && "${apt[@]}" source --download-only "$@") >&2 || die "apt could not fetch: $*"
  for package in "$@"; do
    mkdir "$work/$package"
    tar -xf "$work/$package"_*.orig.tar.?z -C "$work/$package" --strip-components=1
    mv "$work/$package" "$sources/"
  done
  rm -rf "$work"
}

configure_wasm() {
  local package missing=()
  for package in cli11 fmtlib nlohmann-json3 onetbb simdjson; do
    [[ -d $sources/$package ]] || missing+=("$package")
  done
  mkdir -p "$wasm"
  need ninja=ninja-build
  need_emscripten
  ((${#missing[@]} == 0)) || fetch_sources "${missing[@]}"
  try_configure "$wasm" -DCMAKE_TOOLCHAIN_FILE="$emscripten/cmake/Modules/Platform/Emscripten.cmake" \
    -DDROPFORGE_SOURCES="$sources" "$@" && return
  cat "$wasm/configure.log" >&2
  die "CMake failed. A build needs CMake 4.4 or later, which this script does not install"
}
