// Where the command lets a patch write. The preview asks the same.

/** In any letter case, and by the other spellings that Windows and macOS take for it. */
const GIT_FOLDER = /^(\.git|git~1)[. ]*(:|$)/i
const IGNORED_BY_MACOS = /[\u200c-\u200f\u202a-\u202e\u206a-\u206f\ufeff]/g

/** Takes the names on the shortest way from the folder to a file. */
export function objectionToWay(names: string[]): 'outside-workspace' | 'git-folder' | undefined {
  if (names[0] === '..') return 'outside-workspace'
  return names.some((name) => GIT_FOLDER.test(name.replace(IGNORED_BY_MACOS, '')))
    ? 'git-folder'
    : undefined
}
