// What the file's language has, as src/engine/languages.ts tells from its name.

import { Syntax } from '../protocol'

let features = 0

export function setSyntax(flags: i32): void {
  features = flags
}

export function languageHas(feature: Syntax): bool {
  return (features & feature) != 0
}
