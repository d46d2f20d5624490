// A scenario is files, a patch, and either the files afterwards or the codes of the refusal. A lone
// text is the file `f`.

export const yields = (id, files, patch, after) => ({ id, files, patch, after })

export const gives = (id, text, patch, after) => yields(id, { f: text }, patch, { f: after })

export function refuses(id, files, patch, codes, ...mentions) {
  return {
    id,
    files: typeof files === 'string' ? { f: files } : files,
    patch,
    codes: [codes].flat(),
    mentions,
  }
}
