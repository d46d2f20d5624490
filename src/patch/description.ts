// What a model is told of the format.

/** `overwrites` says when an Add or a Move may replace a file. */
export const describeTool = (
  overwrites: string,
): string => `Add, edit, move and delete files with one patch. Every change is applied, or none is. You need not read a file first.

*** Begin Patch
*** Add File: docs/new.md
+Each line of a new file starts with a plus.
*** Update File: src/app.py
@@ def greet():
     name = ask()
-    print("Hi", name)
+    print("Hello", name)
*** Update File: old/name.txt
*** Move to: new/name.txt
*** Delete File: obsolete.txt
*** End Patch

- An Update has hunks, in file order. Each opens with "@@", and each of its lines starts with " " (unchanged), "-" (removed) or "+" (added).
- Copy whole lines exactly, with their indentation, and give 2 or 3 unchanged lines around each change. A hunk that fits several places is refused. To say where, copy the enclosing line after "@@", as above, or write "@@ -120" for the match at line 120.
- A hunk of only "+" lines needs unchanged lines to place it, or "*** End of File" after it to append, or "@@ -0,0" above it to insert at the top. To rewrite a whole file, Delete it and then Add it.
- To remove many lines, give the first and last as "-" lines, with "*** Through" between them. Or leave out the last, and give the unchanged line before which the range ends. It stays in the block named after "@@". Without one it stays in its first line's block, unless unchanged lines follow it.
- To move, copy or re-indent lines, put "*** Cut: NAME" under their "-" lines or range (it takes all "-" lines right above; "@@" splits them into hunks, each of which must fit just once), and "*** Paste: NAME" in place of "+" lines, in any Update or Add. "*** Paste: NAME +4" or "-4" shifts the indent by 4 characters. To copy, Paste back too.
- To change part of a line, however long, write "*** Replace Text", one "-" line with the literal old text, which must stand just once, and "+" with the new. "*** Replace All" changes every match, never inside a longer word. Open each with its own "@@ enclosing line" to limit it to that block, or a bare "@@" for the whole file.
- "*** Move to:" renames the file, and stands right under "*** Update File:", before any hunks. ${overwrites}
- Paths are absolute, or relative to the working directory. Line endings and a BOM are kept for you.
- A unified diff, as from git diff, works too.`

/** For a tool of your own that takes the patch as one string. */
export const TOOL_DESCRIPTION: string = describeTool('Add and Move do not overwrite a file.')
