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

export function shownPath({ cwd, directory }: Place, written: string): string {
  return pathWithin(cwd, pathFrom(directory, written))
}

interface Props {
  path: string
  /** To show in its place. */
  shortName?: string
  opens?: boolean
}

export function PathName({ path: written, shortName, opens = false }: Props): ReactElement {
  const place = useContext(Workspace)
  const path = pathFrom(place.directory, written)
  const shown = visible(shortName ?? shownPath(place, written))
  // Earlier releases logged only the ends of a very long path.
  if (!opens || !place.openFile || path.includes('…'))
    return (
      <span className="dap-path" title={path}>
        {shown}
      </span>
    )
  // A click or a key on the row around it would open or close that.
  return (
    <button
      type="button"
      className="dap-path"
      title={path}
      onClick={(event) => {
        event.stopPropagation()
        place.openFile!(path)
      }}
      onKeyDown={(event) => ['Enter', ' '].includes(event.key) && event.stopPropagation()}
    >
      {shown}
    </button>
  )
}
