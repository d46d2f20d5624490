// Where the command lets a patch write. The preview asks the same.

/** `.git` in any letter case, and in the other spellings that Windows and macOS take for it. */
const GIT_FOLDER = /^(\.git|git~1)[. ]*(:|$)/i
const IGNORED_BY_MACOS = /[\u200c-\u200f\u202a-\u202e\u206a-\u206f\ufeff]/g

/**
 * Why a file may not be written. `names` are the parts of its path, relative to the working
 * directory.
 */
export function objectionToPath(names: string[]): 'outside-workspace' | 'git-folder' | undefined {
  if (names[0] === '..') return 'outside-workspace'
  return names.some((name) => GIT_FOLDER.test(name.replace(IGNORED_BY_MACOS, '')))
    ? 'git-folder'
    : undefined
}
