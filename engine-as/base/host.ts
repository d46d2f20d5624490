// What the engine asks of JavaScript.

/**
 * Writes a part of the file to `destination` as bytes, and gives their number. Offsets in a file count its own units:
 * bytes, or for a string UTF-16 units, each of which takes up to three bytes.
 */
export declare function readFile(start: u32, end: u32, destination: usize): i32

/** Writes the canonical decomposition (NFD) of some text, at most three times as long, and gives its length. */
export declare function decompose(source: usize, length: i32, destination: usize): i32

/** The first character of a character's decomposition, or -1 for one that only modifies the one before it. */
export declare function baseLetter(character: i32): i32

/** Whether a character only adds to the one before it: a mark, a selector, a skin tone, a tag or a joiner. */
export declare function extendsCharacter(character: i32): bool

/** The line that `@@ -LINE` means. It counts the file as it is on disk, which an earlier Update may have changed. */
export declare function pickedLine(line: i32): i32

/** Throws, for a `Halt`. */
export declare function halt(reason: i32): void
