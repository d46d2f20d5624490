type Tier = "exact" | "trailing-space" | "space" | "punctuation" | "accents";
/** Where a hunk was applied. */
export interface PlacedHunk {
	patchLine: number;
	/** The hunk's first old line, or the line that it was inserted before. */
	line: number;
	/** How many lines of the old file the hunk covers, context included. */
	oldLines: number;
	tier: Tier;
	/** How many characters of indentation the first re-indented line gained, or lost if negative. */
	indentShift: number;
	/**
	 * The first re-indented line, as it was written. Absent if all added lines went in as the patch
	 * has them.
	 */
	reindented?: string;
	/** The hunk matched only once blank lines were ignored. */
	forgivesBlankLines?: true;
	/** The old lines fit another place too, which the hunks around this one ruled out. */
	hasTwin?: true;
	/** For a range: the lines that it removes, quoted or not. */
	range?: {
		first: number;
		last: number;
	};
	replaced?: Replaced;
}
interface Replaced {
	count: number;
	/** The first few. */
	lines: number[];
	/** The lines that the replacement was limited to. Absent for the whole file. */
	searched?: {
		first: number;
		last: number;
	};
	left: LeftMatches[];
	/** How many of the matches in `left` lie inside longer words. */
	inWords: number;
}
interface LeftMatches {
	reason: "in-word" | "in-number" | "in-character" | "in-escape" | "in-new-text";
	count: number;
	/** The first few. */
	lines: number[];
}
interface NumberedLine {
	line: number;
	text: string;
	/** The file on disk lacks this line. An earlier Update of the patch adds it, below `line`. */
	isAdded?: true;
}
interface Difference extends Omit<NumberedLine, "text"> {
	patchLine: number;
	expected: string;
	/** Absent where the file has ended. */
	actual?: string;
	/** `expected` is only part of the file's line. */
	isPartOfLine?: true;
	/** The file's line is long, so `actual` is only the stretch around that part. */
	isStretch?: true;
}
interface Candidate extends Omit<NumberedLine, "text"> {
	/**
	 * A line above the candidate that can serve as an anchor. For an anchor's candidate, that line
	 * itself.
	 */
	landmark?: string;
	/**
	 * What tells this candidate from the others: the lines that enclose it, its first line, and those
	 * on each side.
	 */
	surroundings?: NumberedLine[];
}
interface Stray extends Partial<Omit<NumberedLine, "text">> {
	/**
	 * The old line's number in the patch. The file has it at `line`, or nowhere if that is absent.
	 */
	patchLine: number;
}
interface Evidence {
	path?: string;
	patchLine?: number;
	/** The text of the patch that is at fault. */
	quote?: string;
	/** What is unsupported, which limit is passed, or what the system said. */
	detail?: string;
	/** The hunk's old lines, numbered as in the patch. */
	expected?: NumberedLine[];
	/** The most similar lines of the file. */
	nearest?: NumberedLine[];
	/** The header of the block that holds `nearest`. */
	enclosing?: NumberedLine;
	difference?: Difference;
	/** The old lines that stand elsewhere in the file, or nowhere. */
	strays?: Stray[];
	/** The places that the hunk or its anchor fits, at most 10. */
	candidates?: Candidate[];
	/** There are more candidates than are listed. */
	hasMoreCandidates?: boolean;
	/** Where the hunk's new lines already stand. */
	appliedAt?: number;
	/** The matches that a replacement skipped. `inWords` of them lie inside longer words. */
	left?: LeftMatches[];
	inWords?: number;
	/**
	 * For `end-not-found` and `unclear-scope`: the block is `named` by the patch, its end is
	 * `in-doubt`, the anchor opens `none`, or the anchor was `not-repeated` above a replacement.
	 */
	block?: "named" | "in-doubt" | "none" | "not-repeated";
	/** The patch line of the hunk that this one overlaps. */
	otherPatchLine?: number;
	/** The file is not UTF-8, so only its ASCII lines can be quoted. */
	isOtherEncoding?: true;
	/**
	 * An earlier Update changes the file. Texts are as it leaves them, and line numbers as the file
	 * has them before it.
	 */
	followsUpdate?: true;
}
/** For a tool of your own that takes the patch as one string. */
export declare const TOOL_DESCRIPTION: string;
type OperationNames = Record<"add" | "update" | "delete" | "deleteFirst", string>;
declare function textNotFound(facts: Evidence): string;
declare function textAmbiguous(facts: Evidence): string;
declare function unclearScope(facts: Evidence): string;
declare function endNotFound(facts: Evidence): string;
declare function notFound({ detail, difference, expected }: Evidence): string;
declare function missingFile({ detail, quote, path }: Evidence, words: OperationNames): string;
declare const SENTENCES: {
	"no-begin": (facts: Evidence) => string;
	"cut-off": ({ detail }: Evidence) => string;
	"empty-patch": () => string;
	"unexpected-line": (facts: Evidence, words: OperationNames) => string;
	"no-path": (facts: Evidence) => string;
	"no-hunks": (facts: Evidence) => string;
	"empty-hunk": (facts: Evidence) => string;
	"bad-range": () => string;
	"move-after-hunk": (facts: Evidence) => string;
	"bad-cut": (facts: Evidence) => string;
	"bad-paste": (facts: Evidence) => string;
	"bad-replacement": (facts: Evidence) => string;
	"text-not-found": typeof textNotFound;
	"text-ambiguous": typeof textAmbiguous;
	"text-in-new-text": (facts: Evidence) => string;
	"unclear-scope": typeof unclearScope;
	"text-in-character": () => string;
	"end-not-found": typeof endNotFound;
	"end-ambiguous": (facts: Evidence) => string;
	unsupported: (facts: Evidence) => string;
	"names-differ": (facts: Evidence) => string;
	command: (facts: Evidence) => string;
	irreversible: ({ detail }: Evidence) => string;
	"not-empty": () => string;
	"too-large": ({ detail }: Evidence) => string;
	"not-found": typeof notFound;
	"already-applied": (facts: Evidence) => string;
	"above-anchor": (facts: Evidence) => string;
	"outside-block": (facts: Evidence) => string;
	"not-at-line": (facts: Evidence) => string;
	"not-at-edge": (facts: Evidence) => string;
	"not-at-end": ({ candidates }: Evidence) => string;
	ambiguous: (facts: Evidence) => string;
	"anchor-not-found": (facts: Evidence) => string;
	"anchor-ambiguous": (facts: Evidence) => string;
	overlap: ({ otherPatchLine }: Evidence) => string;
	"splits-block": (facts: Evidence) => string;
	"skips-blank-line": () => string;
	"no-position": ({ detail }: Evidence) => string;
	"unclear-append": ({ detail }: Evidence, words: OperationNames) => string;
	indentation: (facts: Evidence) => string;
	typography: (facts: Evidence) => string;
	"missing-file": typeof missingFile;
	"already-exists": ({ detail, quote }: Evidence, words: OperationNames) => string;
	"not-a-file": ({ detail }: Evidence) => string;
	"not-a-folder": ({ detail }: Evidence) => string;
	"missing-folder": (facts: Evidence) => string;
	"folder-spelling": (facts: Evidence) => string;
	"bad-name": (facts: Evidence) => string;
	"directory-gone": (facts: Evidence) => string;
	"rewrites-link": () => string;
	"changed-since-read": () => string;
	"dangling-link": () => string;
	"through-changed-link": () => string;
	"not-utf8": ({ detail }: Evidence) => string;
	"non-ascii": (facts: Evidence) => string;
	"patch-not-utf8": ({ detail, }: Evidence) => string;
	"content-differs": () => string;
	"outside-workspace": (facts: Evidence) => string;
	"git-folder": (facts: Evidence) => string;
	busy: ({ detail }: Evidence) => string;
	"sandbox-denied": ({ detail }: Evidence) => string;
	"rule-denied": ({ quote, detail }: Evidence) => string;
	"not-approved": ({ detail }: Evidence) => string;
	"needs-shell": ({ detail }: Evidence) => string;
	"changed-meanwhile": () => string;
	cancelled: () => string;
	io: ({ detail }: Evidence) => string;
};
export type ProblemCode = keyof typeof SENTENCES;
interface Facts extends Evidence {
	code: ProblemCode;
}
export interface Problem extends Facts {
	/** What is wrong and what to do, without the path and the excerpts. */
	message: string;
}
/** What a failed patch could not put back. */
export interface Leftover {
	path: string;
	/**
	 * `temporary` is a file of ours that could not be removed. `journal` is the journal of an undo
	 * that failed, which the next patch in the folder finishes.
	 */
	state: "patched" | "remoded" | "created" | "moved" | "edited-by-other" | "unknown" | "temporary" | "journal";
	/** Where a moved file is now, or where one whose state is unknown may be. */
	location?: string;
	/** A file that holds the text from before the patch. */
	oldText?: string;
}
interface PatchErrorOptions {
	leftovers?: Leftover[];
	othersFit?: boolean;
	notes?: string[];
	words?: OperationNames;
}
/** A refused patch. `message` words what `problems` holds as data. */
export declare class PatchError extends Error {
	readonly name = "PatchError";
	/** The problems, in the order of the patch. */
	readonly problems: Problem[];
	/** Empty, unless writing failed and some file could not be put back. */
	readonly leftovers: Leftover[];
	/** The patch has other hunks or operations, and they were all found to fit. */
	readonly othersFit: boolean;
	/** Notes on an earlier patch in the folder that was interrupted. */
	readonly notes: string[];
	constructor(facts: Facts[], { leftovers, othersFit, notes, words }?: PatchErrorOptions);
	/**
	 * Each entry point is a bundle with its own copy of this class, so `instanceof` goes by a shared
	 * symbol.
	 */
	static [Symbol.hasInstance](value: unknown): boolean;
}
type GitMode = "100644" | "100755";
type Pasted = {
	from: string;
	first: number;
	last: number;
	shift: number;
};
/** What one operation did. */
export interface Change {
	kind: "add" | "update" | "move" | "delete";
	path: string;
	moveTo?: string;
	/** For an add: the file that it started from. */
	copyFrom?: string;
	/** Git's mode, where the operation sets it or makes a new file executable. */
	mode?: GitMode;
	/** The patch gives the file a mode, but its disk has none. */
	hasNoMode?: true;
	/** The file already was as the operation would leave it, and is not written. */
	isUnchanged: boolean;
	/** For a delete: a later operation puts another file at the path. */
	isReplaced?: true;
	/** For an add or a move: a file with other content stood there. */
	overwrites?: true;
	/** For an add in Codex's format that replaces a file. */
	rewrite?: {
		oldLines: number;
		newLines: number;
	};
	/** For an add: its lines from this patch line on had no `+`, and were taken as they stand. */
	firstBareLine?: number;
	/**
	 * One for each Paste: the file that its lines were cut `from`, the `first` and the `last` of them
	 * there, and their `shift`.
	 */
	pasted?: Pasted[];
	hunks: PlacedHunk[];
}
export interface DirectoryOptions {
	/** Report what would happen, and change nothing. */
	check?: boolean;
	/** Take the patch back. */
	reverse?: boolean;
	/** Take a hunk's first match, as Codex does, instead of refusing one that fits several places. */
	firstMatch?: boolean;
	/** Let an add or a move replace a file with other content. */
	overwrite?: boolean;
	/** Allow paths that lead outside the folder, or into `.git`. */
	unsafePaths?: boolean;
	/** Cancels, and undoes what was done. */
	signal?: AbortSignal;
}
export interface DirectoryResult {
	/** One for each operation, in the order of the patch. */
	changes: Change[];
	/** What the command prints. */
	summary: string;
	/** Temporary files that could not be removed. */
	leftoverFiles: string[];
	/** Notes on an earlier patch in the folder that was interrupted. The summary has them too. */
	notes: string[];
	/** A git diff of what was done, or with `check` would be. Throws past its limit. */
	diff(): string;
}
/**
 * Applies all of a patch to the files under `root`, or throws a `PatchError` and leaves them as
 * they were.
 */
export declare function applyPatchToDirectory(patch: string | Uint8Array, root: string | URL, options?: DirectoryOptions): Promise<DirectoryResult>;
export type EditorOptions = Omit<DirectoryOptions, "reverse">;
export interface EditorOperation {
	type: "create_file" | "update_file" | "delete_file";
	path: string;
	diff?: string;
	/** A move's destination, as the Agents SDK spells it, and as the Responses API does. */
	moveTo?: string | null;
	move_to?: string | null;
}
export interface EditorResult {
	status: "completed" | "failed";
	/** For the model: the summary, or the refusal. */
	output: string;
}
/** An `Editor` of the OpenAI Agents SDK, with `apply` for an operation of any type. */
export interface Editor {
	apply(operation: EditorOperation): Promise<EditorResult>;
	createFile(operation: Omit<EditorOperation, "type">): Promise<EditorResult>;
	updateFile(operation: Omit<EditorOperation, "type">): Promise<EditorResult>;
	deleteFile(operation: Omit<EditorOperation, "type">): Promise<EditorResult>;
}
export declare function createEditor(root: string | URL, options?: EditorOptions): Editor;

export {};
