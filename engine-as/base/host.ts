// What the engine asks of JavaScript.

/**
 * Writes a part of the file to `destination` as bytes, and gives their number. Offsets in a file
 * count its own units: bytes, or for a string UTF-16 units, each of which takes up to three bytes.
 */
export declare function readFile(start: u32, end: u32, destination: usize): i32

/**
 * Writes the canonical decomposition (NFD) of some text, at most three times as long, and gives its
 * length.
 */
export declare function decompose(source: usize, length: i32, destination: usize): i32

/**
 * The first character of a character's decomposition, or -1 for one that only modifies the one
 * before it.
 */
export declare function baseLetter(character: i32): i32

/**
 * Whether a character only adds to the one before it: a mark, a selector, a skin tone, a tag or a
 * joiner.
 */
export declare function extendsCharacter(character: i32): bool

/**
 * The line that `@@ -LINE` means. It counts the file as it is on disk, which an earlier Update may
 * have changed.
 */
export declare function pickedLine(line: i32): i32

/**
 * These three take a Paste's patch line. The text of its Cut is written as a file's is, and has at
 * most this many bytes.
 */
export declare function pasteCapacity(patchLine: i32): u32
export declare function readPaste(patchLine: i32, destination: usize): i32
/** Whether that text's bytes beyond ASCII mean the same in this file. */
export declare function mayPaste(patchLine: i32, isFileUtf8: bool): bool

/** Throws, for a `Halt`. */
export declare function halt(reason: i32): void
