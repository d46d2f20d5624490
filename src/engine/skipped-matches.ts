// Reads the records of the matches that a replacement leaves.

import { Tag } from '../../engine-as/protocol.ts'
import type { Reader } from './reader.ts'
import type { LeftMatches } from './types.ts'

const REASONS: LeftMatches['reason'][] = [
  'in-word',
  'in-number',
  'in-character',
  'in-escape',
  'in-new-text',
]

export function readSkippedMatches(reader: Reader): { inWords: number; left: LeftMatches[] } {
  const left = reader.takeAll(Tag.Skipped, ({ value, start }) => ({
    reason: REASONS[value]!,
    count: start,
    lines: reader.takeAll(Tag.SkippedLine, ({ line }) => line),
  }))
  return { inWords: left.find(({ reason }) => reason === 'in-word')?.count ?? 0, left }
}
