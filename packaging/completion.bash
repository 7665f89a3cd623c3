# shellcheck shell=bash
# Completes shoal-cli's commands, flags, choices and examples, by asking the program itself.

_shoal_cli() {
  # Bash parts words at a colon, so the one being typed is taken from the line.
  local program=$1 before=$3 line=${COMP_LINE:0:COMP_POINT} words=
  local typed=${line##* }
  if ((COMP_CWORD == 1)); then
    words="--help --version $("$program" --help | sed -n 's/^  \([a-z]\+\) .*/\1/p')"
  elif [[ $typed == -* ]]; then
    words=$("$program" "${COMP_WORDS[1]}" --help | grep -oP '^ {2,10}(-\w, *)?\K--[\w-]+')
  elif [[ $typed == example:* ]]; then
    words=$("$program" examples | grep -oP '^(example:)?\K\w+')
    typed=${typed#example:}
  elif [[ $before =~ ^--[a-z-]+$ ]]; then
    words=$("$program" "${COMP_WORDS[1]}" --help | grep -oP "^ {2,10}$before \K\S*\|\S*" | tr '|' ' ')
  fi
  mapfile -t COMPREPLY < <(compgen -W "$words" -- "$typed")
}

complete -o default -F _shoal_cli shoal-cli
