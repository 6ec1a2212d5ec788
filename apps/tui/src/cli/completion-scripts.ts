// The completion library's own scripts evaluate the typed line, so Tab would run its redirections and substitutions.
// These pass the typed words only as arguments. `complete` answers with lines of `value<tab>description`, and a last
// line that starts with a colon. Where it offers nothing, the shell offers files.
export const COMPLETION_SCRIPTS: Readonly<Record<string, string>> = {
  // Bash splits `--game=q` at the equals sign, which is dropped so that the value follows its flag.
  bash: `_wordle_solver() {
  local word words=()
  for word in "\${COMP_WORDS[@]:1:COMP_CWORD}"; do [[ $word == = ]] || words+=("$word"); done
  [[ \${COMP_WORDS[COMP_CWORD]} == = ]] && words+=('')
  COMPREPLY=()
  while IFS=$'\\t' read -r word _; do
    [[ $word == :* ]] || COMPREPLY+=("$word")
  done <<<"$(wordle-solver complete -- "\${words[@]}" 2>/dev/null || echo :)"
}
complete -o default -F _wordle_solver wordle-solver`,

  zsh: `#compdef wordle-solver
_wordle_solver() {
  local -a offers
  offers=(\${(f)"$(wordle-solver complete -- "\${(@)words[2,CURRENT-1]}" "$PREFIX" 2>/dev/null)"})
  offers=(\${\${\${offers:#:*}%$'\\t'}/$'\\t'/:})
  compset -P '--*='
  if (( $#offers )); then _describe wordle-solver offers; else _files; fi
}
compdef _wordle_solver wordle-solver
# As a file in fpath, this script is itself the first completion.
if [[ $funcstack[1] == _wordle[-_]solver ]]; then _wordle_solver; fi`,

  fish: `function __wordle_solver_offers
  set -l words (commandline -opc)
  set -e words[1]
  set -l current (commandline -ct)
  set -l flag (string match -r -- '^--[a-z-]+=' "$current")
  wordle-solver complete -- $words "$current" 2>/dev/null | string match -v ':*' | string replace -r -- '^' "$flag"
end
complete -c wordle-solver -e
complete -c wordle-solver -f -n '__wordle_solver_offers | string length -q' -a '(__wordle_solver_offers)'`,

  powershell: `Register-ArgumentCompleter -Native -CommandName wordle-solver -ScriptBlock {
  param($current, $command, $cursor)
  $words = @($command.CommandElements | Select-Object -Skip 1 |
    Where-Object { $_.Extent.EndOffset -lt $cursor } | ForEach-Object { $_.Extent.Text }) + "$current"
  # On Windows the command may be a batch file, whose arguments cmd.exe would interpret.
  $words = @($words -replace '[^\\w=-]', '_')
  $flag = if ($current -match '^--[a-z-]+=') { $Matches[0] }
  wordle-solver complete '--' @words 2>$null | Where-Object { $_ -notlike ':*' } |
    ForEach-Object { "$flag" + $_.Split("\`t")[0] }
}`,
};
