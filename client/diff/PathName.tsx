import { createContext, type ReactElement, useContext } from 'react'
import { pathFrom, pathWithin } from '../../src/patch/keys.ts'
import { visible } from './visible.ts'

interface CallPaths {
  /** The session's first directory, from which paths are shown. */
  cwd?: string
  /** Where the call's paths start, if that is elsewhere. */
  directory?: string
  openFile?(path: string): void
}

/** The directories of the call that is being drawn. Empty outside the chat. */
export const CallPathsContext = createContext<CallPaths>({})

export function shownPath({ cwd, directory }: CallPaths, written: string): string {
  return pathWithin(cwd, pathFrom(directory, written))
}

interface Props {
  path: string
  /** A shorter name to show in place of the path. */
  shortName?: string
  opens?: boolean
}

export function PathName({ path: written, shortName, opens = false }: Props): ReactElement {
  const directories = useContext(CallPathsContext)
  const path = pathFrom(directories.directory, written)
  const shown = visible(shortName ?? shownPath(directories, written))
  // Earlier releases logged only the ends of a very long path.
  if (!opens || !directories.openFile || path.includes('…'))
    return (
      <span className="dap-path" title={path}>
        {shown}
      </span>
    )
  // The events are stopped, since they would also open or close the row around the button.
  return (
    <button
      type="button"
      className="dap-path"
      title={path}
      onClick={(event) => {
        event.stopPropagation()
        directories.openFile!(path)
      }}
      onKeyDown={(event) => ['Enter', ' '].includes(event.key) && event.stopPropagation()}
    >
      {shown}
    </button>
  )
}
