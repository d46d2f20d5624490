// The two scripts that move, delete and set modes. They are constant text: paths reach them only as
// data on standard input.
//
// Each action prints one line. `stamp` prints a fingerprint of a path, or `missing`, and `mode` its
// mode in octal, or `none`. The others print `done`, `failed`, or `changed` if the path no longer
// has the stamp given or the destination is taken. PowerShell gives its reason after `failed`,
// since 5.1 would put the whole script before it on standard error. `mark` makes an empty file if
// its folder is there, and `discard` removes a file of ours if it is.

export interface ShellAction {
  verb: 'stamp' | 'mode' | 'set-mode' | 'move' | 'remove' | 'remove-folder' | 'mark' | 'discard'
  path: string
  to?: string
  /** A temporary name beside `to`, which the file gets first. */
  via?: string
  stamp?: string
  /** The mode to set, in octal. */
  mode?: string
}

export interface Dialect {
  command: string
  encode(actions: ShellAction[]): string
}

/**
 * Starting a program takes far longer than its work on one file, so bash gets this many actions of
 * one verb at a time.
 */
const BATCH_SIZE = 64

function batchesOf(actions: ShellAction[]): ShellAction[][] {
  const batches: ShellAction[][] = []
  for (const action of actions) {
    const last = batches.at(-1)
    if (last?.[0]!.verb === action.verb && last.length < BATCH_SIZE) last.push(action)
    else batches.push([action])
  }
  return batches
}

function fieldsOf(batch: ShellAction[]): string[] {
  const fields = batch.flatMap(({ path, to = '', via = '', stamp = '', mode = '' }) => [
    path,
    to,
    via,
    stamp,
    mode,
  ])
  return [batch[0]!.verb, String(batch.length), ...fields]
}

export const BASH: Dialect = {
  // The first `stat` is GNU's and BusyBox's, the second BSD's. A rename keeps a stamp, so a save
  // during a batch shows after it.
  command: `
set -f; IFS=$'\\n'
field() { IFS= read -r -d '' "$1"; }
exists() { [ -e "$1" ] || [ -L "$1" ]; }
look() {
  gnu=$1 bsd=$2 none=$3; shift 3
  seen=($(stat -c "$gnu" -- "$@" 2>/dev/null)) || seen=($(stat -f "$bsd" -- "$@" 2>/dev/null)) ||
    seen=($(for one; do stat -c "$gnu" -- "$one" 2>/dev/null || stat -f "$bsd" -- "$one" 2>/dev/null || echo "$none"; done))
}
stamps() { look '%i %s %y %f' '%i %z %Fm %p' missing "$@"; }
act() {
  case $verb in
    move) { [ -d "\${to%/*}/" ] || mkdir -p -- "\${to%/*}/"; } && mv -n -- "$path" "\${via:-$to}" &&
      { [ -z "$via" ] || { mv -n -- "$via" "$to" && ! exists "$via"; }; } ;;
    mark) [ ! -d "\${path%/*}/" ] || : >"$path" ;;
    set-mode) chmod -- "$mode" "$path" ;;
    discard) rm -f -- "$path" ;;
    remove) ! exists "$path" ;;
    remove-folder) rmdir -- "$path" ;;
  esac
}
while field verb && field count; do
  paths=() tos=() vias=() expected=() modes=() answers=() removals=()
  for ((i = 0; i < count; i++)); do
    field path; field to; field via; field stamp; field mode
    paths[i]=$path tos[i]=$to vias[i]=$via expected[i]=$stamp modes[i]=$mode
  done
  if [ "$verb" = mode ]; then look %a %Mp%Lp none "\${paths[@]}"; else stamps "\${paths[@]}"; fi
  if [ "$verb" = mode ] || [ "$verb" = stamp ]; then printf '%s\\n' "\${seen[@]}"; continue; fi
  for ((i = 0; i < count; i++)); do
    if [ -n "\${expected[i]}" ] && [ "\${seen[i]}" != "\${expected[i]}" ]; then answers[i]=changed
    elif [ "$verb" = remove ]; then removals[i]=\${paths[i]}; fi
  done
  [ \${#removals[@]} = 0 ] || rm -- "\${removals[@]}" </dev/null
  for ((i = 0; i < count; i++)); do
    path=\${paths[i]} to=\${tos[i]} via=\${vias[i]} mode=\${modes[i]}
    if [ -n "\${answers[i]}" ] || { [ -n "$to" ] && exists "$to"; }; then answers[i]=changed
    elif act </dev/null; then answers[i]=done; else answers[i]=failed; fi
  done
  [ "$verb" != move ] || stamps "\${tos[@]}"
  for ((i = 0; i < count; i++)); do
    if [ "$verb\${answers[i]}\${vias[i]}" = movedone ] && [ -n "\${expected[i]}" ] && [ "\${seen[i]#* }" != "\${expected[i]#* }" ]
    then echo changed; else echo "\${answers[i]}"; fi
  done
done`,
  encode: (actions) => `${batchesOf(actions).flatMap(fieldsOf).join('\0')}\0`,
}

export const POWERSHELL: Dialect = {
  // Cmdlets and literal paths only: DSH's Windows sandbox may run PowerShell in constrained
  // language mode.
  command: `
$ErrorActionPreference = 'Stop'
function Find($path) { Get-Item -LiteralPath $path -Force -ErrorAction SilentlyContinue }
function Stamp($path) {
  $item = Find $path
  if ($item) { '{0} {1}' -f $item.Length, $item.LastWriteTimeUtc.Ticks } else { 'missing' }
}
foreach ($action in ($input | Out-String | ConvertFrom-Json)) {
  if ($action.verb -eq 'stamp') { Stamp $action.path }
  elseif ($action.verb -eq 'mode') { $mode = (Find $action.path).UnixStat.Mode; if ($mode) { [Convert]::ToString($mode -band 4095, 8) } else { 'none' } }
  elseif (($action.stamp -and (Stamp $action.path) -ne $action.stamp) -or ($action.to -and (Find $action.to))) { 'changed' }
  else {
    try {
      if ($action.verb -eq 'move') {
        $null = New-Item -ItemType Directory -Force -Path (Split-Path -LiteralPath $action.to)
        $from = $action.path
        if ($action.via) { Move-Item -LiteralPath $from -Destination $action.via; $from = $action.via }
        Move-Item -LiteralPath $from -Destination $action.to
      }
      elseif ($action.verb -eq 'set-mode') { chmod $action.mode $action.path; if ($LASTEXITCODE) { throw 'chmod failed' } }
      elseif ($action.verb -eq 'mark') { if (Find (Split-Path -LiteralPath $action.path)) { Set-Content -LiteralPath $action.path -Value '' } }
      elseif ($action.verb -eq 'discard' -and -not (Find $action.path)) { }
      elseif ($action.verb -eq 'remove-folder' -and (Get-ChildItem -LiteralPath $action.path -Force)) { throw 'the folder is not empty' }
      else { Remove-Item -LiteralPath $action.path -Force }
      'done'
    } catch { 'failed ' + ($_.Exception.Message -replace '\\s+', ' ' -replace '(?<=^.{300}).+') }
  }
}`,
  // ASCII only, whatever the console's code page is.
  encode: (actions) =>
    JSON.stringify(actions).replace(
      /[\x7f-\uffff]/g,
      (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`,
    ),
}
