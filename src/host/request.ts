// Tells the user what a patch needs a wider sandbox for.

import { normalize, pathFrom, pathWithin } from '../patch/keys.ts'
import type { Effect, Use } from '../patch/plan/survey.ts'
import { revealShort } from '../patch/refusal/reveal.ts'

const LISTED_PATHS = 8

export interface Uses {
  all: Use[]
  denied: Use[]
}

interface Words {
  /** In the order in which they are told: what loses data comes first. */
  effects: Record<Effect, string>
  to: string
  comma: string
  semicolon: string
  real(path: string): string
  more(count: number): string
  sentence(deeds: string, reason: string): string
}

const EN: Words = {
  effects: {
    delete: 'delete',
    overwrite: 'overwrite',
    range: 'remove a range of lines, which cannot be shown here, from',
    move: 'move',
    change: 'change',
    add: 'add',
    copy: 'copy',
  },
  to: ' to ',
  comma: ', ',
  semicolon: '; ',
  real: (path) => ` (which is ${path})`,
  more: (count) => ` and ${count} more`,
  sentence: (deeds, reason) => `to ${deeds}. The model's reason: ${reason}`,
}

const ZH: Words = {
  effects: {
    delete: '删除',
    overwrite: '覆盖',
    range: '删除一段无法在此显示的内容，位于',
    move: '移动',
    change: '修改',
    add: '新建',
    copy: '复制',
  },
  to: ' 到 ',
  comma: '、',
  semicolon: '；',
  real: (path) => `（即 ${path}）`,
  more: (count) => ` 及另外 ${count} 个`,
  sentence: (deeds, reason) => `${deeds}。模型给出的理由：${reason}`,
}

/** A move is one deed, whichever of its paths is denied. What it destroys is told besides. */
function deedsOf({ all, denied }: Uses): Use[][] {
  const moves = new Map(all.flatMap((use, index) => (use.effect === 'move' ? [[use.patchLine, [use, all[index + 1]!]]] : [])))
  return denied.flatMap((use) => {
    const move = moves.get(use.patchLine)
    return !move ? [[use]] : use.effect === 'overwrite' || use.effect === 'range' ? [[use], move] : [move]
  })
}

/** The user reads paths from the session's first directory, `home`, whichever one the model is in. */
export function describeRequest(
  uses: Uses,
  reason: string,
  cwd: string | undefined,
  home: string | undefined,
): { en: string; zh: string } {
  const deeds = deedsOf(uses)
  function describe(words: Words): string {
    function name({ path, entry: { key } }: Use): string {
      const whole = pathFrom(cwd, path)
      const shown = revealShort(cwd === home ? path : pathWithin(home, whole))
      return normalize(whole) !== key && key.startsWith('/') ? shown + words.real(revealShort(key)) : shown
    }
    const parts = Object.entries(words.effects).flatMap(([effect, verb]) => {
      const names = [...new Set(deeds.filter(([use]) => use!.effect === effect).map((deed) => deed.map(name).join(words.to)))]
      const more = names.length > LISTED_PATHS ? words.more(names.length - LISTED_PATHS) : ''
      return names.length > 0 ? `${verb} ${names.slice(0, LISTED_PATHS).join(words.comma)}${more}` : []
    })
    return words.sentence(parts.join(words.semicolon), reason)
  }
  return { en: describe(EN), zh: describe(ZH) }
}
