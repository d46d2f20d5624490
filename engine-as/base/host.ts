// What the engine asks of JavaScript. The file stays a JS string and is pulled in piece by piece.

/** Copies the file's UTF-16 units from `start` up to `end` to `destination`. */
export declare function copyFileText(start: i32, end: i32, destination: usize): void

/** Writes the canonical decomposition (NFD) of some text, at most four times as long, and gives its length. */
export declare function decompose(source: usize, length: i32, destination: usize): i32

/** The first unit of a unit's decomposition, or -1 for a unit that only modifies the one before it. */
export declare function baseLetter(unit: i32): i32

/** The line that `@@ -LINE` means. It counts the file as it is on disk, which an earlier Update may have changed. */
export declare function pickedLine(line: i32): i32

/** Throws. */
export declare function outOfMemory(): void

/** Throws. */
export declare function tooRepetitive(): void
