#!/usr/bin/env bash
# The one script: runs, builds and tests Tell Time, and installs the tools that it lacks.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")"

# shellcheck source=scripts/tools.sh
source scripts/tools.sh

readonly FIRST_LOAD_LIMIT_KB=180

usage() {
  cat <<'TEXT'
Usage: ./x COMMAND

  run [ARGS]   Serve the app at http://127.0.0.1:8080, and reload it on changes.
               ARGS go to `trunk serve`, as in: ./x run --port 9000
               It is a quick draft. With --release it is what `build` makes.
  build        Make the static site in dist/, and print what it weighs.
  test         Run the linters, the Rust suites and the browser tests.
  bench        Measure the page and the bots, print the tables that are in docs/, and run the
               tests with their full sweeps.
  relay [PORT] Start a relay for online tables at ws://127.0.0.1:PORT. PORT is 9001 by default.
  lint         Run the linters alone.
  format       Format the Rust, JavaScript and CSS.
TEXT
}

run() {
  need_draft_tools
  say "Building and serving Tell Time (the first build takes about five minutes)"
  # A release's content security policy allows no script that reloads the page.
  if [[ " $* " == *" --release "* ]]; then exec trunk serve "$@"; fi
  exec trunk serve --no-autoreload=false "$@"
}

# build [LIMIT_KB]
build() {
  need_site_tools
  say "Building the site in dist/"
  trunk build --release --locked
  node scripts/weigh.mjs dist "$@"
}

# The linters' packages are installed once, with the browser tests.
npm_tool() {
  "tests/browser/node_modules/.bin/$1" "${@:2}"
}

prettier() {
  npm_tool prettier --config tests/browser/prettier.json --log-level warn "$@" \
    'public/**/*.js' 'scripts/**/*.mjs' 'style/**/*.css' 'tests/browser/**/*.js'
}

lint() {
  need_rust
  need_npm_packages
  need_shellcheck
  say "Checking formatting"
  cargo fmt --check
  prettier --check
  say "Linting shell and JavaScript"
  shellcheck --external-sources x .ci/run scripts/*.sh
  npm_tool eslint --config tests/browser/eslint.config.js --max-warnings 0 public scripts tests/browser
  npm_tool tsc --project scripts
  npm_tool tsc --project public/worker
  say "Running Clippy, native and wasm"
  # With these profiles, the tests and the site reuse the macros that are compiled here.
  cargo clippy --locked --profile page --target "$WASM_TARGET" --lib --bin app --bin 'bots-*' -- --deny warnings
  cargo clippy --locked --profile test --all-targets -- --deny warnings
}

need_test_programs() {
  need_browser
  need_firefox
  need_webkit
  need_mosquitto
  need_chinese_font
}

# browser_tests [ARGS]
browser_tests() {
  npm_tool playwright test --config tests/browser "$@"
}

# start NAME COMMAND...: runs the command in the background, in a process group of its own.
start() {
  set -m
  "${@:2}" >"$logs/$1" 2>&1 </dev/null &
  set +m
  echo $! >"$logs/$1.pid"
}

# finish NAME: waits for what `start` has started, prints its output, and fails if it did.
finish() {
  local status=0
  wait "$(<"$logs/$1.pid")" || status=$?
  rm "$logs/$1.pid"
  cat "$logs/$1"
  return $status
}

build_within_limit() { build "$FIRST_LOAD_LIMIT_KB"; }

stop_all() {
  # A package manager that is stopped halfway leaves the system in a mess.
  [[ ! -e $logs/programs.pid ]] || finish programs || true
  for job in "$logs"/*.pid; do
    [[ ! -e $job ]] || kill -- "-$(<"$job")" 2>/dev/null || true
  done
  rm -r "$logs"
}

# Each step often leaves a core idle, so two or three run side by side.
test_all() {
  check_test_programs
  need_rust
  need_npm_packages
  need_shellcheck
  logs=$(mktemp -d)
  trap stop_all EXIT
  say "Building the site and finding the browsers, in the background"
  start programs need_test_programs
  start site build_within_limit
  lint
  say "Running the Rust suites, in the background"
  start suites nice -n 19 cargo test --locked
  finish programs
  finish site
  need_test_programs
  say "Running the browser tests"
  browser_tests
  finish suites
}

bench() {
  build
  need_npm_packages
  need_test_programs
  say "Measuring the page in Chromium"
  node tests/browser/bench/index.js
  say "Running the tests with their full sweeps"
  TELL_TIME_FULL_SWEEPS=1 cargo test --locked --quiet
  say "Timing a lap of three bots, on the simulator's clock"
  TELL_TIME_FULL_SWEEPS=1 cargo test --locked --quiet a_lap_of_three_bots -- --nocapture
  TELL_TIME_FULL_SWEEPS=1 browser_tests --reporter dot
  say "Building lab"
  cargo build --release --locked --bin lab
  say "Playing the long runs"
  node scripts/bench.mjs "${CARGO_TARGET_DIR:-target}/release/lab"
}

relay() {
  local port=${1:-9001}
  [[ $# -le 1 && $port =~ ^[1-9][0-9]{0,4}$ && $port -le 65535 ]] ||
    fail "'relay' takes one port, from 1 to 65535."
  need_mosquitto
  say "Relaying at ws://127.0.0.1:$port. To use it, list that in public/relays.json and build again."
  # Since 2.0.12, Mosquitto reads its configuration from a plain file alone.
  mkdir -p "$TOOLS/relays"
  sed "s/9001/$port/" scripts/mosquitto.conf >"$TOOLS/relays/$port.conf"
  exec mosquitto -c "$TOOLS/relays/$port.conf"
}

format() {
  need_rust
  need_npm_packages
  cargo fmt
  prettier --write
}

if [[ $# -gt 1 && $1 != run && $1 != relay ]]; then
  fail "'$1' takes no arguments. See ./x help."
fi
case "${1:-help}" in
  run) run "${@:2}" ;;
  build) build ;;
  test) test_all ;;
  bench) bench ;;
  relay) relay "${@:2}" ;;
  lint) lint ;;
  format) format ;;
  help | --help | -h) usage ;;
  *) fail "there is no command '$1'. See ./x help." ;;
esac
