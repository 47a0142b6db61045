# shellcheck shell=bash
# Completion for bash. Parlour is asked each time, so a game that was just added is offered too.
_parlour() {
  local word
  COMPREPLY=()
  while IFS= read -r word; do
    COMPREPLY+=("$word")
  done < <("${1/#\~/$HOME}" __complete "${COMP_WORDS[@]:1:COMP_CWORD}" 2>/dev/null </dev/null)
}

complete -o default -F _parlour parlour
