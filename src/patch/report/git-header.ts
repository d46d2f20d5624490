// The lines with which git opens one file of a diff.

/** A file has no old side if it is new, and no new one if it is deleted. */
export interface Side {
  name: string
  mode: string
}

// oxlint-disable-next-line no-control-regex -- git quotes them
const QUOTED = /["\\\0-\x1f\x7f]/g

function quoted(name: string): string {
  const spelled = name.replace(
    QUOTED,
    (one) => `\\${'"\\'.includes(one) ? one : one.charCodeAt(0).toString(8).padStart(3, '0')}`,
  )
  return spelled === name && name.trim() === name ? name : `"${spelled}"`
}

/** Gives an empty string if nothing differs. */
export function gitHeader(
  from: Side | undefined,
  to: Side | undefined,
  body: 'hunks' | 'binary' | 'none',
  [a, b] = ['a/', 'b/'],
): string {
  const old = from ?? to!
  const now = to ?? from!
  const details = [
    ...(from ? [] : [`new file mode ${now.mode}`]),
    ...(to ? [] : [`deleted file mode ${old.mode}`]),
    ...(old.mode !== now.mode ? [`old mode ${old.mode}`, `new mode ${now.mode}`] : []),
    ...(old.name !== now.name
      ? [`rename from ${quoted(old.name)}`, `rename to ${quoted(now.name)}`]
      : []),
  ]
  const sides = [from ? quoted(a + old.name) : '/dev/null', to ? quoted(b + now.name) : '/dev/null']
  const [left, right] = sides.map((side) => (side.includes(' ') ? `${side}\t` : side))
  if (body === 'binary') details.push(`Binary files ${sides.join(' and ')} differ`)
  if (body === 'hunks') details.push(`--- ${left}`, `+++ ${right}`)
  return details.length === 0
    ? ''
    : [`diff --git ${quoted(a + old.name)} ${quoted(b + now.name)}`, ...details, ''].join('\n')
}
