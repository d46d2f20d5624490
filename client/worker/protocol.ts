// What the page and the Worker say to each other. Files travel as Blobs, which are not copied.

import type { FileDiff } from '../../src/patch/report/blocks.ts'
import type { OutlinedFile } from '../../src/patch/report/outline.ts'
import type { Problem } from '../../src/patch/refusal/problem.ts'

/** The files that a patch names, each with all the paths that it may have. */
export interface NamedPaths {
  /** The files that must exist before the patch. */
  needed: string[][]
  /** The paths at which the patch puts a file, so that one which exists may be in its way. */
  optional: string[][]
}

/** A file that is not UTF-8 is patched all the same, as the command would. */
export type FileFault = 'unreadable' | 'too-large' | 'not-utf8'

export interface PreviewFile extends FileDiff {
  /** The patched file. Only the last change of a file that exists in the end has it. */
  result?: Blob
}

export type Verdict =
  | { kind: 'incomplete'; missing: string[] }
  | { kind: 'applied'; files: PreviewFile[]; milliseconds: number }
  | { kind: 'refused'; problems: Problem[]; problemCount: number; message: string }

export interface PreviewInput {
  patch: string | Blob
  /** A file without content is missing. */
  files: Map<string, string | Blob | undefined>
  folder: FolderListing | undefined
}

/** The paths of all files in the chosen folder, as JSON. The Worker reads them once for each id. */
export interface FolderListing {
  id: number
  name: string
  paths: Blob
}

export interface Export {
  file: Blob
  /** The paths that the download cannot hold. */
  leftOut: string[]
}

export interface Jobs {
  paths(patch: string | Blob): Promise<NamedPaths>
  preview(input: PreviewInput): Promise<{ verdict: Verdict; faults: Map<string, FileFault> }>
  /** A zip of the files that the patch writes. */
  archive(input: PreviewInput): Promise<Export>
  gitDiff(input: PreviewInput): Promise<Export>
  outline(patch: string): Promise<OutlinedFile[]>
}

export interface JobRequest {
  id: number
  job: keyof Jobs
  input: unknown
}

export interface JobResponse {
  id: number
  answer?: unknown
  error?: string
}
