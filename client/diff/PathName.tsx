import { createContext, type ReactElement, useContext } from 'react'
import { pathFrom, pathWithin } from '../../src/patch/keys.ts'
import { visible } from './visible.ts'

interface Place {
  /** The session's first directory, from which paths are shown. */
  cwd?: string
  /** Where the call's paths start, if that is elsewhere. */
  directory?: string
  openFile?(path: string): void
}

/** Empty outside the chat. */
export const Workspace = createContext<Place>({})

/** Where there is too little room, the end of its folders gives way, and its name stays. */
export function PathName({ path: written, opens = false }: { path: string; opens?: boolean }): ReactElement {
  const { cwd, directory, openFile } = useContext(Workspace)
  const path = pathFrom(directory, written)
  const shown = visible(pathWithin(cwd, path))
  const cut = Math.max(shown.lastIndexOf('/'), shown.lastIndexOf('\\'), 0)
  const parts = (
    <>
      {cut > 0 && <span className="dap-folders">{shown.slice(0, cut)}</span>}
      <span className="dap-name">{shown.slice(cut)}</span>
    </>
  )
  // The log holds only the ends of a very long path.
  return opens && openFile && !path.includes('…') ? (
    <button type="button" className="dap-path" title={path} aria-label={shown} onClick={() => openFile(path)}>
      {parts}
    </button>
  ) : (
    <span className="dap-path" title={path}>
      {parts}
    </span>
  )
}
