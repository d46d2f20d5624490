// What the page and the Worker say to each other. Large texts travel only as Blobs, which are not copied.

import type { FileDiff } from '../../src/patch/report/diff.ts'
import type { Problem } from '../../src/patch/report/problem.ts'

export interface Source {
  /** Changes with the content, so that the Worker decodes each file once. */
  id: number
  /** A path, or the bare name of a picked file, which then serves for the path with that name. */
  name: string
  content: string | Blob
}

export interface Need {
  path: string
  /** Absent while the file is missing. */
  sourceId?: number
  /** Why the source cannot be used. */
  fault?: 'not-utf8' | 'too-large'
}

export interface ChangedFile {
  diff: FileDiff
  isUnchanged: boolean
  /** Absent for a file that is gone. */
  result?: Blob
}

export type Verdict =
  | { kind: 'incomplete' }
  | { kind: 'applied'; files: ChangedFile[]; milliseconds: number }
  | { kind: 'refused'; problems: Problem[]; problemCount: number; message: string }

export interface PreviewAnswer {
  needs: Need[]
  verdict: Verdict
}

export type OutlinedFile = Pick<FileDiff, 'kind' | 'path' | 'moveTo'>

export interface Jobs {
  preview(input: { patch: string | Blob; sources: Source[] }): Promise<PreviewAnswer>
  outline(input: { patch: string }): Promise<OutlinedFile[]>
}

export interface Request {
  id: number
  job: keyof Jobs
  input: unknown
}

export interface Response {
  id: number
  answer?: unknown
  error?: string
}
