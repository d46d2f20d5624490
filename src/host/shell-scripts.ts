// The two scripts that move, delete and set modes. They are constant text: paths reach them only as data on standard input.
//
// Each errand prints one line. `stamp` prints a fingerprint of a path, or `missing`, and `mode` its mode in octal, or `none`.
// The others print `done`, `failed`, or `changed` if the path no longer has the stamp given or the destination is taken.
// PowerShell gives its reason after `failed`, since 5.1 would put the whole script before it on standard error.
// `mark` makes an empty file if its folder is there, and `discard` removes a file of ours if it is.

export interface Errand {
  verb: 'stamp' | 'mode' | 'set-mode' | 'move' | 'remove' | 'remove-folder' | 'mark' | 'discard'
  path: string
  to?: string
  /** A stop on the way, beside `to`. */
  via?: string
  stamp?: string
  /** In octal. */
  mode?: string
}

export interface Dialect {
  command: string
  encode(errands: Errand[]): string
}

export const BASH: Dialect = {
  // The first `stat` is GNU's and BusyBox's, the second BSD's.
  command: `
stamp() { stat -c '%i %s %y %f' -- "$1" 2>/dev/null || stat -f '%i %z %Fm %p' -- "$1" 2>/dev/null || echo missing; }
field() { IFS= read -r -d '' "$1"; }
while field verb && field path && field to && field via && field expected && field mode; do
  if [ "$verb" = stamp ]; then stamp "$path"
  elif [ "$verb" = mode ]; then stat -c %a -- "$path" 2>/dev/null || stat -f %Mp%Lp -- "$path" 2>/dev/null || echo none
  elif [ -n "$expected" ] && [ "$(stamp "$path")" != "$expected" ]; then echo changed
  elif [ -n "$to" ] && { [ -e "$to" ] || [ -L "$to" ]; }; then echo changed
  else
    case $verb in
      move) { [ -d "\${to%/*}/" ] || mkdir -p -- "\${to%/*}/"; } && mv -n -- "$path" "\${via:-$to}" &&
        { [ -z "$via" ] || { mv -n -- "$via" "$to" && [ ! -e "$via" ] && [ ! -L "$via" ]; }; } ;;
      mark) [ ! -d "\${path%/*}/" ] || : >"$path" ;;
      set-mode) chmod -- "$mode" "$path" ;;
      discard) rm -f -- "$path" ;;
      remove) rm -- "$path" ;;
      remove-folder) rmdir -- "$path" ;;
    esac </dev/null && echo done || echo failed
  fi
done`,
  encode: (errands) =>
    errands
      .map(({ verb, path, to = '', via = '', stamp = '', mode = '' }) => `${verb}\0${path}\0${to}\0${via}\0${stamp}\0${mode}\0`)
      .join(''),
}

export const POWERSHELL: Dialect = {
  // Cmdlets and literal paths only: DSH's Windows sandbox may run PowerShell in constrained language mode.
  command: `
$ErrorActionPreference = 'Stop'
function Find($path) { Get-Item -LiteralPath $path -Force -ErrorAction SilentlyContinue }
function Stamp($path) {
  $item = Find $path
  if ($item) { '{0} {1}' -f $item.Length, $item.LastWriteTimeUtc.Ticks } else { 'missing' }
}
foreach ($errand in ($input | Out-String | ConvertFrom-Json)) {
  if ($errand.verb -eq 'stamp') { Stamp $errand.path }
  elseif ($errand.verb -eq 'mode') { $mode = (Find $errand.path).UnixStat.Mode; if ($mode) { [Convert]::ToString($mode -band 4095, 8) } else { 'none' } }
  elseif (($errand.stamp -and (Stamp $errand.path) -ne $errand.stamp) -or ($errand.to -and (Find $errand.to))) { 'changed' }
  else {
    try {
      if ($errand.verb -eq 'move') {
        $null = New-Item -ItemType Directory -Force -Path (Split-Path -LiteralPath $errand.to)
        $from = $errand.path
        if ($errand.via) { Move-Item -LiteralPath $from -Destination $errand.via; $from = $errand.via }
        Move-Item -LiteralPath $from -Destination $errand.to
      }
      elseif ($errand.verb -eq 'set-mode') { chmod $errand.mode $errand.path; if ($LASTEXITCODE) { throw 'chmod failed' } }
      elseif ($errand.verb -eq 'mark') { if (Find (Split-Path -LiteralPath $errand.path)) { Set-Content -LiteralPath $errand.path -Value '' } }
      elseif ($errand.verb -eq 'discard' -and -not (Find $errand.path)) { }
      elseif ($errand.verb -eq 'remove-folder' -and (Get-ChildItem -LiteralPath $errand.path -Force)) { throw 'the folder is not empty' }
      else { Remove-Item -LiteralPath $errand.path -Force }
      'done'
    } catch { 'failed ' + ($_.Exception.Message -replace '\\s+', ' ' -replace '(?<=^.{300}).+') }
  }
}`,
  // ASCII only, whatever the console's code page is.
  encode: (errands) =>
    JSON.stringify(errands).replace(/[\x7f-\uffff]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`),
}
