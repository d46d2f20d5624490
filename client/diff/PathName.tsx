import { createContext, type ReactElement, useContext } from 'react'
import { visible } from './visible.ts'

/** In the chat, the session's folder, and DSH's way to open a file. */
export const Workspace = createContext<{ cwd?: string; openFile?(path: string): void }>({})

function shortened(path: string, cwd: string | undefined): string {
  const folder = cwd?.replace(/[/\\]$/, '')
  return folder && path.startsWith(folder) && /^[/\\]./.test(path.slice(folder.length)) ? path.slice(folder.length + 1) : path
}

/** Where there is too little room, the end of its folders gives way, and its name stays. */
export function PathName({ path, opens = false }: { path: string; opens?: boolean }): ReactElement {
  const { cwd, openFile } = useContext(Workspace)
  const shown = visible(shortened(path, cwd))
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
