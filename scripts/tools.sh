# shellcheck shell=bash
# Finds or installs what ./x needs. It uses a tool that is there, else conda-forge's if micromamba
# is there, else the makers' own build, and compiles one only if that cannot be had. Its own installs
# go to one folder, which is safe to delete.

readonly TOOLS="${TELL_TIME_TOOLS:-${XDG_CACHE_HOME:-$HOME/.cache}/tell-time}"
readonly WASM_TARGET=wasm32-unknown-unknown
readonly RUST_VERSION=1.96.0
readonly TRUNK_VERSION=0.21.14
readonly BINARYEN_VERSION=121
readonly SPLITTER_VERSION=0.2.4

export PATH="$TOOLS/rust/bin:$TOOLS/trunk/bin:$TOOLS/wasm-bindgen/bin:$TOOLS/cargo/bin:$TOOLS/binaryen/bin:$PATH:$TOOLS/shellcheck/bin:/usr/sbin:/usr/local/sbin:/opt/homebrew/sbin"

# Panic messages name their source files. This keeps the builder's home folder out of those of
# dependencies, so that the site is the same whoever builds it. Cargo splits this variable at spaces.
readonly CRATES="${CARGO_HOME:-$HOME/.cargo}"
[[ $CRATES == *[[:space:]]* ]] || export CARGO_TARGET_WASM32_UNKNOWN_UNKNOWN_RUSTFLAGS="--remap-path-prefix=$CRATES=/cargo"

say() { printf '==> %s\n' "$*" >&2; }
has() { command -v "$1" >/dev/null 2>&1; }

fail() {
  printf 'x: %s\n' "$*" >&2
  exit 2
}

# from_conda FOLDER PACKAGE...: fails quietly if there is no micromamba.
from_conda() {
  has micromamba || return 1
  say "Installing ${*:2} from conda-forge in $TOOLS/$1"
  micromamba create --quiet --yes --prefix "$TOOLS/$1" --override-channels --channel conda-forge "${@:2}" &&
    hash -r
}

from_cargo() {
  say "Installing $1 $2 with cargo in $TOOLS/cargo (this takes a few minutes)"
  # These tools have little to do, and optimising them takes far longer than it ever saves.
  CARGO_PROFILE_RELEASE_OPT_LEVEL=0 CARGO_PROFILE_RELEASE_LTO=false CARGO_TARGET_DIR="$TOOLS/target" \
    cargo install --quiet --root "$TOOLS/cargo" --version "$2" "$1" "${@:3}"
  hash -r
}

# from_its_makers FOLDER TAR_COMPRESSION FOLDERS_TO_STRIP URL
from_its_makers() {
  say "Downloading $4 to $1"
  rm -rf "$1"
  mkdir -p "$1"
  curl --fail --silent --show-error --location --connect-timeout 10 --output "$1/download" "$4" &&
    tar "-x$2f" "$1/download" --strip-components "$3" -C "$1" && rm "$1/download" && hash -r
}

can_use_apt() { has apt-get && [[ $EUID -eq 0 ]]; }

from_apt() {
  can_use_apt || return 1
  say "Installing $* with apt-get"
  [[ -n "${has_apt_lists:-}" ]] || apt-get update -qq || return 1
  has_apt_lists=yes
  # What Chromium recommends would bring a printer service and upgrade systemd.
  DEBIAN_FRONTEND=noninteractive apt-get install -qq --yes --no-install-recommends "$@" >/dev/null
}

# at_least VERSION WANTED: compares the first two numbers.
at_least() {
  awk -v have="$1" -v want="$2" 'BEGIN {
    split(have, h, "."); split(want, w, ".")
    exit !(h[1] + 0 > w[1] + 0 || (h[1] + 0 == w[1] + 0 && h[2] + 0 >= w[2] + 0))
  }'
}

has_new_rustc() {
  at_least "$(rustc --version 2>/dev/null | cut -d' ' -f2)" "$(awk -F'"' '/^rust-version/ { print $2 }' Cargo.toml)"
}

has_rust() {
  has_new_rustc && [[ -d "$(rustc --print sysroot)/lib/rustlib/$WASM_TARGET" ]] &&
    cargo clippy --version >/dev/null 2>&1 && cargo fmt --version >/dev/null 2>&1
}

need_rust() {
  has cc || from_apt build-essential ||
    fail "Rust needs a C linker. Install build-essential on Linux, or run xcode-select --install on macOS."
  has_rust && return
  from_conda rust "rust=$RUST_VERSION" "rust-std-$WASM_TARGET=$RUST_VERSION" && return
  has rustup || fail "Rust is missing. Install rustup from https://rustup.rs and try again."
  if ! has_new_rustc; then
    say "Using Rust $RUST_VERSION from rustup, since the default is missing or too old"
    rustup toolchain install "$RUST_VERSION" --profile minimal --no-self-update
    export RUSTUP_TOOLCHAIN=$RUST_VERSION
  fi
  say "Adding the wasm target, Clippy and rustfmt with rustup"
  rustup target add "$WASM_TARGET"
  rustup component add clippy rustfmt
}

need_site_tools() {
  need_draft_tools
  need_release_tools
}

need_draft_tools() {
  need_rust
  need_node
  at_least "$(trunk --version 2>/dev/null | cut -d' ' -f2)" "$TRUNK_VERSION" ||
    from_conda trunk "trunk=$TRUNK_VERSION" || trunk_from_its_makers ||
    trunk_from_cargo
  need_bindgen
}

# Trunk finds it here too.
need_bindgen() {
  local wanted
  wanted=$(awk -F'"' '$0 == "name = \"wasm-bindgen\"" { getline; print $2 }' Cargo.lock)
  [[ "$(wasm-bindgen --version 2>/dev/null)" == "wasm-bindgen $wanted" ]] || bindgen_from_its_makers "$wanted" ||
    from_cargo wasm-bindgen-cli "$wanted" --bin wasm-bindgen --no-default-features
}

# What scripts/release.mjs runs for a release, beyond what it does for a draft.
need_release_tools() {
  at_least "$(wasm-opt --version 2>/dev/null | cut -d' ' -f3)" "$BINARYEN_VERSION" ||
    from_conda binaryen "binaryen=$BINARYEN_VERSION" || binaryen_from_its_makers ||
    fail "Binaryen $BINARYEN_VERSION or later is missing. Install it and try again."
  if ! grep -qs "wasm_split_cli_support $SPLITTER_VERSION " "$TOOLS/cargo/.crates.toml"; then
    from_cargo wasm_split_cli_support "$SPLITTER_VERSION" --features build-binary
  fi
  rm -rf "${TOOLS:?}/target"
}

# rust_host LIBC: this machine as Rust names it, with that C library if it runs Linux.
rust_host() {
  rustc --print host-tuple | sed "s/linux-.*/linux-$1/"
}

trunk_from_its_makers() {
  from_its_makers "$TOOLS/trunk/bin" z 0 \
    "https://github.com/trunk-rs/trunk/releases/download/v$TRUNK_VERSION/trunk-$(rust_host gnu).tar.gz" &&
    runs "$TOOLS/trunk/bin/trunk"
}

trunk_from_cargo() {
  # GCC 16 has dropped an option that Trunk's libdeflate uses for AVX-512. These leave that code out.
  local flag=-DLIBDEFLATE_ASSEMBLER_DOES_NOT_SUPPORT
  CFLAGS="${CFLAGS:-} ${flag}_AVX512VNNI ${flag}_VPCLMULQDQ" from_cargo trunk "$TRUNK_VERSION" --locked
}

bindgen_from_its_makers() {
  from_its_makers "$TOOLS/wasm-bindgen/bin" z 1 \
    "https://github.com/wasm-bindgen/wasm-bindgen/releases/download/$1/wasm-bindgen-$1-$(rust_host musl).tar.gz" &&
    runs "$TOOLS/wasm-bindgen/bin/wasm-bindgen"
}

# Removes a download that this machine cannot run, so that it hides no other build.
runs() {
  "$1" --version >/dev/null 2>&1 || { rm -f "$1" && return 1; }
}

binaryen_from_its_makers() {
  local name=version_$BINARYEN_VERSION platform
  platform="$(uname -m)-$(uname -s | sed 's/Darwin/macos/; s/Linux/linux/')"
  from_its_makers "$TOOLS/binaryen" z 1 \
    "https://github.com/WebAssembly/binaryen/releases/download/$name/binaryen-$name-$platform.tar.gz"
}

need_node() {
  at_least "$(node --version 2>/dev/null | tr -d v)" 20.0 ||
    fail "Node.js 20 or later is missing. Install it from https://nodejs.org and try again."
}

need_npm_packages() {
  need_node
  if [[ ! tests/browser/node_modules/.package-lock.json -nt tests/browser/package-lock.json ]]; then
    say "Installing the browser tests' packages with npm"
    npm ci --prefix tests/browser --loglevel error
  fi
}

need_shellcheck() {
  has shellcheck || from_conda shellcheck shellcheck || from_apt shellcheck && return
  if has brew; then
    say "Installing shellcheck with Homebrew"
    brew install shellcheck
  else
    shellcheck_from_its_makers || fail "ShellCheck is missing. Install it and try again."
  fi
}

shellcheck_from_its_makers() {
  local version=v0.11.0 platform
  platform="$(uname -s | tr '[:upper:]' '[:lower:]').$(uname -m | sed 's/arm64/aarch64/')"
  from_its_makers "$TOOLS/shellcheck/bin" J 1 \
    "https://github.com/koalaman/shellcheck/releases/download/$version/shellcheck-$version.$platform.tar.xz"
}

# Leaves the browser's path in CHROMIUM, or that empty for Playwright's own build, and in
# HEADLESS_SHELL that of its lighter twin, if there is one.
need_browser() {
  [[ -n "${CHROMIUM:-}" ]] && return
  if has chromium || from_apt chromium; then
    CHROMIUM=$(command -v chromium)
    has chromium-headless-shell || from_apt chromium-headless-shell || true
    HEADLESS_SHELL=$(command -v chromium-headless-shell || true)
    export CHROMIUM HEADLESS_SHELL
  else
    say "Installing Playwright's Chromium, unless it is there"
    say "If it then lacks system libraries, run in tests/browser: npx playwright install-deps chromium"
    tests/browser/node_modules/.bin/playwright install chromium
  fi
}

firefox_path() {
  command -v firefox-esr || command -v firefox || command -v /Applications/Firefox.app/Contents/MacOS/firefox
}

# Homebrew has Firefox for macOS alone.
can_brew_firefox() { has brew && [[ $(uname -s) == Darwin ]]; }

# Fails at once if the tests need a program that is missing and cannot be installed.
check_test_programs() {
  can_use_apt && return
  [[ -n "${FIREFOX:-}" ]] || firefox_path >/dev/null || can_brew_firefox || need_firefox
  has mosquitto || has brew || need_mosquitto
}

# Leaves the browser's path in FIREFOX.
need_firefox() {
  [[ -n "${FIREFOX:-}" ]] && return
  if ! firefox_path >/dev/null && ! from_apt firefox-esr; then
    can_brew_firefox || fail "Firefox is missing. Install it, or set FIREFOX to its path, and try again."
    say "Installing Firefox with Homebrew"
    brew install --cask firefox
  fi
  FIREFOX=$(firefox_path)
  export FIREFOX
}

# Leaves the driver's path in WEBKIT_DRIVER, or that empty where it cannot be had.
need_webkit() {
  if has WebKitWebDriver && has xvfb-run || from_apt webkit2gtk-driver xvfb xauth; then
    WEBKIT_DRIVER=$(command -v WebKitWebDriver)
    export WEBKIT_DRIVER
  else
    say "WebKit will not be tested. That needs Linux, with webkit2gtk-driver and xvfb."
  fi
}

# The layout test measures Chinese text, whose placeholder boxes would be narrower.
need_chinese_font() {
  has fc-list || return 0
  [[ -n "$(fc-list :lang=zh)" ]] || from_apt fonts-wqy-microhei ||
    say "There is no Chinese font, so the layout test will measure placeholders for that language."
}

# conda-forge's build is no use, since it has no WebSocket listener.
need_mosquitto() {
  has mosquitto || from_apt mosquitto && return
  has brew || fail "Mosquitto is missing. Install it, as with: sudo apt-get install mosquitto"
  say "Installing Mosquitto with Homebrew"
  brew install mosquitto
}
