#!/usr/bin/env bash
# Trunk's hook. It finds the tools itself, so that plain `trunk build` works too.
set -euo pipefail
# shellcheck source=scripts/tools.sh
source scripts/tools.sh
need_node
need_bindgen
[[ $TRUNK_PROFILE != release ]] || need_release_tools
exec node scripts/release.mjs
