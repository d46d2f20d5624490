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
 * Maps the line of a pick, which counts the file as it is on disk, to the file as earlier Updates
 * have left it.
 */
export declare function pickedLine(line: i32): i32

/**
 * An upper bound on the bytes of the text that a Paste adds. A Paste is named by its patch line.
 */
export declare function pasteCapacity(patchLine: i32): u32
/** Writes the text of a Paste's Cut to `destination`, and gives the number of bytes. */
export declare function readPaste(patchLine: i32, destination: usize): i32
/**
 * Whether a Paste's bytes beyond ASCII mean the same in this file as in the file they came from.
 */
export declare function mayPaste(patchLine: i32, isFileUtf8: bool): bool

/** Throws a JavaScript error. `reason` is a `Halt`. */
export declare function halt(reason: i32): void
