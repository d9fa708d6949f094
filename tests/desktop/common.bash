# What the desktop checks share: strict mode, the source root, and a folder to work in.
# shellcheck shell=bash
set -euo pipefail

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"
export root XDG_DATA_HOME=$scratch/data

fail() {
  echo "$(basename "$0"): $*" >&2
  exit 1
}

# expect TEXT COMMAND...: the command must succeed and print exactly TEXT.
expect() {
  local printed
  printed=$("${@:2}") || fail "'${*:2}' failed"
  [[ $printed == "$1" ]] || fail "'${*:2}' printed '$printed', not '$1'"
}

list_commands() {
  undercroft-cli --help | sed -n 's/^  \([a-z]*\)  .*/\1/p'
}
