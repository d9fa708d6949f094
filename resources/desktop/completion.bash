# Completes undercroft and undercroft-cli. Commands and options come from --help, so they stay true.
# shellcheck shell=bash

_undercroft_offer() {
  mapfile -t COMPREPLY < <(compgen -W "$1" -- "${COMP_WORDS[COMP_CWORD]}")
}

_undercroft_options() {
  LC_ALL=C.UTF-8 "$@" --help 2>/dev/null | sed -n 's/^  \(-., \)\?\(--[a-z-]*\).*/\2/p'
}

# Where nothing is offered, bash falls back on file names.
_undercroft() {
  COMPREPLY=()
  if [[ $2 == -* ]]; then
    _undercroft_offer "$(_undercroft_options "$1")"
  fi
}

_undercroft_cli() {
  local command=${COMP_WORDS[1]}

  COMPREPLY=()
  if ((COMP_CWORD == 1)); then
    _undercroft_offer "--help --version $("$1" --help | sed -n 's/^  \([a-z]*\)  .*/\1/p')"
  elif [[ $2 == -* ]]; then
    _undercroft_offer "$(_undercroft_options "$1" "$command")"
  elif [[ $3 == --sort ]]; then
    _undercroft_offer "name date size minutes position difficulty"
  elif [[ $3 == --difficulty ]]; then
    _undercroft_offer "easy medium hard"
  elif [[ $3 == --style ]]; then
    _undercroft_offer "walls blocks"
  elif [[ $3 == --per-page ]]; then
    _undercroft_offer "1 2 4"
  elif [[ $3 == --view ]]; then
    _undercroft_offer "levels 3d"
  elif [[ $3 == --layout ]]; then
    _undercroft_offer "plain kattis"
  elif [[ $3 == --problem || $command == problems ]]; then
    _undercroft_offer "$("$1" problems | cut -d ' ' -f 1)"
  elif [[ $3 == --for ]]; then
    _undercroft_offer "hydro fps kattis lemon"
  elif [[ $3 == --language ]]; then
    _undercroft_offer "zh en both"
  elif [[ $3 == --encoding ]]; then
    _undercroft_offer "GBK BIG5 UTF-16"
  elif [[ $command == generate && ($3 != -* || $3 == --solvable || $3 == --trapped) ]]; then
    _undercroft_offer "empty random maze rooms snake puzzle floors"
  fi
}

complete -o default -F _undercroft undercroft
complete -o default -F _undercroft_cli undercroft-cli
