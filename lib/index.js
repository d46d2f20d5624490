import Schema from "@deepseek-ai/schemastery";
import { bindScopeParent, createScope, scopeChainOf, scopeOf, scopeTarget } from "@deepseek-ai/dsh-scope";
import { ESCALATION_TARGETS, WIDER_MODES, approveEscalation, escalationHintMarker, sandboxDenialMarker, writableRoots } from "@deepseek-ai/dsh-sandbox";
import { defineTool } from "@deepseek-ai/dsh-tools";
import { FsError } from "@deepseek-ai/dsh-fs";
import { closeSync, constants, mkdirSync, openSync, realpathSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { setTimeout as setTimeout$1 } from "node:timers/promises";
import { createServer } from "node:net";
import { isUtf8 } from "node:buffer";
import { createUserMessage } from "@deepseek-ai/dsh-llm";
import { createHash, randomBytes } from "node:crypto";
import { readFile, readdir, rm } from "node:fs/promises";
import { join } from "node:path";
// src/patch/names.ts
var TOOL_NAME = "apply_patch";
var UNDO_COMMAND = "undo-patch";
/** The ids of a session's patches that are undone. */
var UNDONE_PROJECTION = "undonePatches";
/**
* Also the id in cordis.patch.yml: newer DSH carries a stored setting over only if the two are
* equal.
*/
var NAMESPACE = "dsh-apply-patch";
var MODES = [
	"off",
	"gpt-only",
	"all"
];
var DEFAULT_MODE = "gpt-only";
/**
* The patch in a call's arguments. Codex calls it `input`, and models that know other tools send
* `patch`.
*/
function patchIn(args) {
	const { input, patch } = args ?? {};
	return [input, patch].find((value) => typeof value === "string");
}
var NOTHING_CHANGED = "The patch was not applied. Nothing changed.";
// engine-as/protocol.ts
var Tag = /* @__PURE__ */ function(Tag) {
	Tag[Tag["Hunk"] = 0] = "Hunk";
	Tag[Tag["Anchor"] = 1] = "Anchor";
	Tag[Tag["Form"] = 2] = "Form";
	Tag[Tag["Line"] = 3] = "Line";
	Tag[Tag["EndMarker"] = 4] = "EndMarker";
	Tag[Tag["Problem"] = 5] = "Problem";
	Tag[Tag["Fact"] = 6] = "Fact";
	Tag[Tag["Skipped"] = 7] = "Skipped";
	Tag[Tag["SkippedLine"] = 8] = "SkippedLine";
	Tag[Tag["Expected"] = 9] = "Expected";
	Tag[Tag["Actual"] = 10] = "Actual";
	Tag[Tag["Difference"] = 11] = "Difference";
	Tag[Tag["Misplaced"] = 12] = "Misplaced";
	Tag[Tag["Enclosing"] = 13] = "Enclosing";
	Tag[Tag["Candidate"] = 14] = "Candidate";
	Tag[Tag["Table"] = 15] = "Table";
	Tag[Tag["Replaced"] = 16] = "Replaced";
	Tag[Tag["Added"] = 17] = "Added";
	return Tag;
}({});
var RecordField = /* @__PURE__ */ function(RecordField) {
	RecordField[RecordField["Tag"] = 0] = "Tag";
	RecordField[RecordField["Line"] = 1] = "Line";
	RecordField[RecordField["Value"] = 2] = "Value";
	RecordField[RecordField["Start"] = 3] = "Start";
	RecordField[RecordField["End"] = 4] = "End";
	RecordField[RecordField["Count"] = 5] = "Count";
	return RecordField;
}({});
var OperationField = /* @__PURE__ */ function(OperationField) {
	OperationField[OperationField["Kind"] = 0] = "Kind";
	OperationField[OperationField["Flags"] = 1] = "Flags";
	OperationField[OperationField["PatchLine"] = 2] = "PatchLine";
	OperationField[OperationField["Hunks"] = 3] = "Hunks";
	OperationField[OperationField["FirstBareLine"] = 4] = "FirstBareLine";
	OperationField[OperationField["Commit"] = 5] = "Commit";
	OperationField[OperationField["OldMode"] = 6] = "OldMode";
	OperationField[OperationField["NewMode"] = 7] = "NewMode";
	OperationField[OperationField["BodyLines"] = 8] = "BodyLines";
	OperationField[OperationField["Body"] = 9] = "Body";
	OperationField[OperationField["NewName"] = 11] = "NewName";
	OperationField[OperationField["OldName"] = 13] = "OldName";
	OperationField[OperationField["GitNames"] = 15] = "GitNames";
	OperationField[OperationField["From"] = 17] = "From";
	OperationField[OperationField["To"] = 19] = "To";
	OperationField[OperationField["Count"] = 21] = "Count";
	return OperationField;
}({});
var PlaceField = /* @__PURE__ */ function(PlaceField) {
	PlaceField[PlaceField["PatchLine"] = 0] = "PatchLine";
	PlaceField[PlaceField["Line"] = 1] = "Line";
	PlaceField[PlaceField["OldLines"] = 2] = "OldLines";
	PlaceField[PlaceField["Tier"] = 3] = "Tier";
	PlaceField[PlaceField["Flags"] = 4] = "Flags";
	PlaceField[PlaceField["IndentShift"] = 5] = "IndentShift";
	PlaceField[PlaceField["RangeStart"] = 6] = "RangeStart";
	PlaceField[PlaceField["RangeLength"] = 7] = "RangeLength";
	PlaceField[PlaceField["Reindented"] = 8] = "Reindented";
	PlaceField[PlaceField["Count"] = 10] = "Count";
	return PlaceField;
}({});
var EditField = /* @__PURE__ */ function(EditField) {
	EditField[EditField["PatchLine"] = 0] = "PatchLine";
	EditField[EditField["Line"] = 1] = "Line";
	EditField[EditField["Removed"] = 2] = "Removed";
	EditField[EditField["Added"] = 3] = "Added";
	EditField[EditField["Start"] = 4] = "Start";
	EditField[EditField["End"] = 5] = "End";
	EditField[EditField["Length"] = 6] = "Length";
	EditField[EditField["AddedEnding"] = 7] = "AddedEnding";
	EditField[EditField["Count"] = 8] = "Count";
	return EditField;
}({});
var CutField = /* @__PURE__ */ function(CutField) {
	CutField[CutField["PatchLine"] = 0] = "PatchLine";
	CutField[CutField["Line"] = 1] = "Line";
	CutField[CutField["Lines"] = 2] = "Lines";
	CutField[CutField["Start"] = 3] = "Start";
	CutField[CutField["End"] = 4] = "End";
	CutField[CutField["IsUtf8"] = 5] = "IsUtf8";
	CutField[CutField["Count"] = 6] = "Count";
	return CutField;
}({});
var MarkerField = /* @__PURE__ */ function(MarkerField) {
	MarkerField[MarkerField["Operation"] = 0] = "Operation";
	MarkerField[MarkerField["PatchLine"] = 1] = "PatchLine";
	MarkerField[MarkerField["Kind"] = 2] = "Kind";
	MarkerField[MarkerField["Shift"] = 3] = "Shift";
	MarkerField[MarkerField["Name"] = 4] = "Name";
	MarkerField[MarkerField["Count"] = 6] = "Count";
	return MarkerField;
}({});
/** How many units of a string are turned into bytes at a time. */
var STAGED_UNITS = 65536;
var Halt = /* @__PURE__ */ function(Halt) {
	Halt[Halt["OutOfMemory"] = 0] = "OutOfMemory";
	Halt[Halt["TooRepetitive"] = 1] = "TooRepetitive";
	Halt[Halt["TooManyLines"] = 2] = "TooManyLines";
	Halt[Halt["TooManyHunks"] = 3] = "TooManyHunks";
	Halt[Halt["TooManyMatches"] = 4] = "TooManyMatches";
	Halt[Halt["TooMuchSearching"] = 5] = "TooMuchSearching";
	Halt[Halt["NotText"] = 6] = "NotText";
	Halt[Halt["FileChanged"] = 7] = "FileChanged";
	return Halt;
}({});
var OperationFlag = /* @__PURE__ */ function(OperationFlag) {
	OperationFlag[OperationFlag["Unified"] = 1] = "Unified";
	OperationFlag[OperationFlag["Indexed"] = 2] = "Indexed";
	OperationFlag[OperationFlag["Git"] = 4] = "Git";
	OperationFlag[OperationFlag["Copy"] = 8] = "Copy";
	OperationFlag[OperationFlag["HadText"] = 16] = "HadText";
	OperationFlag[OperationFlag["HasText"] = 32] = "HasText";
	OperationFlag[OperationFlag["StartsFromNothing"] = 64] = "StartsFromNothing";
	OperationFlag[OperationFlag["ChangesLines"] = 128] = "ChangesLines";
	OperationFlag[OperationFlag["HasRange"] = 256] = "HasRange";
	OperationFlag[OperationFlag["AddsByPaste"] = 512] = "AddsByPaste";
	return OperationFlag;
}({});
var LineKind = /* @__PURE__ */ function(LineKind) {
	LineKind[LineKind["Context"] = 0] = "Context";
	LineKind[LineKind["Removed"] = 1] = "Removed";
	LineKind[LineKind["Added"] = 2] = "Added";
	LineKind[LineKind["Through"] = 3] = "Through";
	LineKind[LineKind["Cut"] = 4] = "Cut";
	LineKind[LineKind["Paste"] = 5] = "Paste";
	return LineKind;
}({});
var Form = /* @__PURE__ */ function(Form) {
	Form[Form["Lines"] = 0] = "Lines";
	Form[Form["ReplaceText"] = 1] = "ReplaceText";
	Form[Form["ReplaceAll"] = 2] = "ReplaceAll";
	return Form;
}({});
var Clipped = /* @__PURE__ */ function(Clipped) {
	Clipped[Clipped["Start"] = 1] = "Start";
	Clipped[Clipped["End"] = 2] = "End";
	return Clipped;
}({});
var Code = /* @__PURE__ */ function(Code) {
	Code[Code["NoBegin"] = 0] = "NoBegin";
	Code[Code["NoEnd"] = 1] = "NoEnd";
	Code[Code["EmptyPatch"] = 2] = "EmptyPatch";
	Code[Code["UnexpectedLine"] = 3] = "UnexpectedLine";
	Code[Code["NoPath"] = 4] = "NoPath";
	Code[Code["NoHunks"] = 5] = "NoHunks";
	Code[Code["EmptyHunk"] = 6] = "EmptyHunk";
	Code[Code["BadRange"] = 7] = "BadRange";
	Code[Code["BadReplacement"] = 8] = "BadReplacement";
	Code[Code["MoveAfterHunk"] = 9] = "MoveAfterHunk";
	Code[Code["BadCut"] = 10] = "BadCut";
	Code[Code["CutHeaderInDoubt"] = 11] = "CutHeaderInDoubt";
	Code[Code["BadPaste"] = 12] = "BadPaste";
	Code[Code["CutOff"] = 13] = "CutOff";
	Code[Code["Binary"] = 14] = "Binary";
	Code[Code["Command"] = 15] = "Command";
	Code[Code["Irreversible"] = 16] = "Irreversible";
	Code[Code["ShortForm"] = 17] = "ShortForm";
	Code[Code["Unlisted"] = 18] = "Unlisted";
	Code[Code["Symlink"] = 19] = "Symlink";
	Code[Code["Submodule"] = 20] = "Submodule";
	Code[Code["Combined"] = 21] = "Combined";
	Code[Code["OnlyIn"] = 22] = "OnlyIn";
	Code[Code["NotFound"] = 23] = "NotFound";
	Code[Code["TextNotFound"] = 24] = "TextNotFound";
	Code[Code["NotAtEnd"] = 25] = "NotAtEnd";
	Code[Code["NotAtEdge"] = 26] = "NotAtEdge";
	Code[Code["NotAtLine"] = 27] = "NotAtLine";
	Code[Code["AboveAnchor"] = 28] = "AboveAnchor";
	Code[Code["OutsideBlock"] = 29] = "OutsideBlock";
	Code[Code["AnchorNotFound"] = 30] = "AnchorNotFound";
	Code[Code["AlreadyApplied"] = 31] = "AlreadyApplied";
	Code[Code["Ambiguous"] = 32] = "Ambiguous";
	Code[Code["MayBeApplied"] = 33] = "MayBeApplied";
	Code[Code["AnchorAmbiguous"] = 34] = "AnchorAmbiguous";
	Code[Code["EndNotFound"] = 35] = "EndNotFound";
	Code[Code["EndPastNamedBlock"] = 36] = "EndPastNamedBlock";
	Code[Code["EndInDoubt"] = 37] = "EndInDoubt";
	Code[Code["EndAmbiguous"] = 38] = "EndAmbiguous";
	Code[Code["TextAmbiguous"] = 39] = "TextAmbiguous";
	Code[Code["TextMayBeRenamed"] = 40] = "TextMayBeRenamed";
	Code[Code["TextInCharacter"] = 41] = "TextInCharacter";
	Code[Code["TextInNewText"] = 42] = "TextInNewText";
	Code[Code["ScopeNotRepeated"] = 43] = "ScopeNotRepeated";
	Code[Code["ScopeOpensNoBlock"] = 44] = "ScopeOpensNoBlock";
	Code[Code["ScopeInDoubt"] = 45] = "ScopeInDoubt";
	Code[Code["Overlap"] = 46] = "Overlap";
	Code[Code["SplitsBlock"] = 47] = "SplitsBlock";
	Code[Code["SkipsBlankLine"] = 48] = "SkipsBlankLine";
	Code[Code["NoPosition"] = 49] = "NoPosition";
	Code[Code["AppendsAfterHunk"] = 50] = "AppendsAfterHunk";
	Code[Code["AppendsWholeFile"] = 51] = "AppendsWholeFile";
	Code[Code["Indentation"] = 52] = "Indentation";
	Code[Code["Typography"] = 53] = "Typography";
	Code[Code["NonAscii"] = 54] = "NonAscii";
	Code[Code["CutMisindented"] = 55] = "CutMisindented";
	Code[Code["PastePastMargin"] = 56] = "PastePastMargin";
	Code[Code["PasteEncoding"] = 57] = "PasteEncoding";
	return Code;
}({});
var Fact = /* @__PURE__ */ function(Fact) {
	Fact[Fact["AppliedAt"] = 0] = "AppliedAt";
	Fact[Fact["OtherPatchLine"] = 1] = "OtherPatchLine";
	Fact[Fact["LineCount"] = 2] = "LineCount";
	Fact[Fact["HasMoreCandidates"] = 3] = "HasMoreCandidates";
	Fact[Fact["IsOtherEncoding"] = 4] = "IsOtherEncoding";
	Fact[Fact["IsConsequence"] = 5] = "IsConsequence";
	return Fact;
}({});
var PlaceFlag = /* @__PURE__ */ function(PlaceFlag) {
	PlaceFlag[PlaceFlag["HasTwin"] = 1] = "HasTwin";
	PlaceFlag[PlaceFlag["ForgivesBlankLines"] = 2] = "ForgivesBlankLines";
	return PlaceFlag;
}({});
var Syntax = /* @__PURE__ */ function(Syntax) {
	Syntax[Syntax["HashComments"] = 1] = "HashComments";
	Syntax[Syntax["SlashComments"] = 2] = "SlashComments";
	Syntax[Syntax["DashComments"] = 4] = "DashComments";
	Syntax[Syntax["Preprocessor"] = 8] = "Preprocessor";
	Syntax[Syntax["Brackets"] = 16] = "Brackets";
	Syntax[Syntax["Offside"] = 32] = "Offside";
	Syntax[Syntax["Clauses"] = 64] = "Clauses";
	Syntax[Syntax["Continuations"] = 128] = "Continuations";
	Syntax[Syntax["TripleQuotes"] = 256] = "TripleQuotes";
	Syntax[Syntax["Backticks"] = 512] = "Backticks";
	Syntax[Syntax["LongQuotes"] = 1024] = "LongQuotes";
	Syntax[Syntax["RawStrings"] = 2048] = "RawStrings";
	Syntax[Syntax["CharacterLiterals"] = 4096] = "CharacterLiterals";
	Syntax[Syntax["Heredocs"] = 8192] = "Heredocs";
	Syntax[Syntax["Shell"] = 16384] = "Shell";
	Syntax[Syntax["JavaScript"] = 32768] = "JavaScript";
	Syntax[Syntax["Lua"] = 65536] = "Lua";
	Syntax[Syntax["Markup"] = 131072] = "Markup";
	Syntax[Syntax["Markdown"] = 262144] = "Markdown";
	Syntax[Syntax["Sections"] = 524288] = "Sections";
	Syntax[Syntax["FlushLists"] = 1048576] = "FlushLists";
	Syntax[Syntax["Commands"] = 2097152] = "Commands";
	Syntax[Syntax["Make"] = 4194304] = "Make";
	Syntax[Syntax["Css"] = 8388608] = "Css";
	Syntax[Syntax["Ruby"] = 16777216] = "Ruby";
	return Syntax;
}({});
// src/engine/clip.ts
var BLOCK = 4096;
function commonPrefixLength(left, right) {
	const limit = Math.min(left.length, right.length);
	let length = 0;
	while (length + BLOCK <= limit && left.slice(length, length + BLOCK) === right.slice(length, length + BLOCK)) length += BLOCK;
	while (length < limit && left[length] === right[length]) length++;
	return length;
}
/** Moves an offset out of the middle of a surrogate pair. */
function boundaryAt(text, offset) {
	return offset > 0 && text.codePointAt(offset - 1) > 65535 ? offset - 1 : offset;
}
/** The text from about `from` up to `to`, with `…` at each end that is cut. */
function excerpt(text, from, to) {
	const start = boundaryAt(text, Math.max(from, 0));
	const end = boundaryAt(text, Math.min(to, text.length));
	return `${start > 0 ? "…" : ""}${text.slice(start, end)}${end < text.length ? "…" : ""}`;
}
/** At most about `width` units of `text`, with the one at `focus` among them. */
function clip(text, width, focus = 0) {
	if (text.length <= width) return text;
	const start = focus < width * 3 / 4 ? 0 : focus - Math.floor(width / 4);
	return excerpt(text, start, start + width);
}
/** Both texts, cut so that the first place where they differ shows. */
function clipPair(left, right, width) {
	const focus = Math.max(left.length, right.length) > width ? commonPrefixLength(left, right) : 0;
	return [clip(left, width, focus), clip(right, width, focus)];
}
/** At most about `width` units, from both ends. */
function clipMiddle(text, width) {
	return text.length <= width ? text : excerpt(text, 0, width >> 1) + excerpt(text, text.length - (width >> 1), text.length).slice(1);
}
/** Marks the ends at which a line was cut, perhaps within a character. */
function withCuts(text, isStartCut, isEndCut) {
	const rest = isStartCut ? text.replace(/^[\ufffd\udc00-\udfff]*/, "…") : text;
	return isEndCut ? `${rest.replace(/[\ufffd\ud800-\udbff]$/, "")}…` : rest;
}
// src/engine/codes.ts
var unsupported = (detail) => ({
	code: "unsupported",
	detail
});
/** The reasons that share a public code. A `detail` or a `block` tells them apart. */
var SHARED_CODES = {
	NoEnd: {
		code: "cut-off",
		detail: "there is no \"*** End Patch\" line"
	},
	CutOff: {
		code: "cut-off",
		detail: "the diff ends before all that it announces (if it is whole, correct its last @@ counts)"
	},
	Binary: unsupported("a binary patch"),
	Irreversible: {
		code: "irreversible",
		detail: "this hunk does not say where its lines stood"
	},
	ShortForm: {
		code: "irreversible",
		detail: "a range, a replacement, a Cut or a Paste does not say all that it changed"
	},
	Unlisted: unsupported("a change of properties"),
	Symlink: unsupported("a change to a symlink"),
	Submodule: unsupported("a submodule change"),
	Combined: unsupported("a combined diff of a merge"),
	OnlyIn: unsupported("a file without its content (make the diff with -N)"),
	MayBeApplied: { code: "ambiguous" },
	EndPastNamedBlock: {
		code: "end-not-found",
		block: "named"
	},
	EndInDoubt: {
		code: "end-not-found",
		block: "in-doubt"
	},
	TextMayBeRenamed: { code: "text-not-found" },
	ScopeNotRepeated: {
		code: "unclear-scope",
		block: "not-repeated"
	},
	ScopeOpensNoBlock: {
		code: "unclear-scope",
		block: "none"
	},
	ScopeInDoubt: {
		code: "unclear-scope",
		block: "in-doubt"
	},
	CutHeaderInDoubt: {
		code: "bad-cut",
		detail: "a Cut takes all \"-\" lines right above it, and its range starts below a shallower one, so it is unclear whether that one is to be pasted too. If so, leave out the deeper lines before \"*** Through\". If not, put a \"@@\" line between them"
	},
	CutMisindented: {
		code: "bad-cut",
		detail: "a hunk with a Cut or a Paste must quote its lines with their true indentation, since pasted lines are not re-indented to fit. Copy them exactly, and work out any shift from those"
	},
	PastePastMargin: {
		code: "bad-paste",
		detail: "the shift takes away more indent than the first cut line has. It counts characters, so a tab is 1"
	},
	PasteEncoding: {
		code: "bad-paste",
		detail: "the cut lines have bytes beyond ASCII, and the two files are not both UTF-8. Convert them first"
	},
	AppendsAfterHunk: {
		code: "unclear-append",
		detail: "the hunk before it is not there"
	},
	AppendsWholeFile: {
		code: "unclear-append",
		detail: "they start with the file's own first line"
	}
};
function reasonOf(code) {
	const name = Code[code];
	if (name in SHARED_CODES) return SHARED_CODES[name];
	return { code: name.replace(/\B[A-Z]/g, "-$&").toLowerCase() };
}
// src/engine/sorted.ts
/** Counts the items that pass `test`, by binary search. They must all come first. */
function countLeading(items, test) {
	let low = 0;
	let high = items.length;
	while (low < high) {
		const middle = low + high >> 1;
		if (test(items[middle])) low = middle + 1;
		else high = middle;
	}
	return low;
}
// src/engine/content.ts
var COMPARED_BYTES = 65536;
/** Pieces of arrays and of files, in a row. Slicing and joining copy no bytes. */
var Bytes = class Bytes {
	length;
	#pieces;
	constructor(pieces) {
		const last = pieces.at(-1);
		this.#pieces = pieces;
		this.length = last ? last.at + last.length : 0;
	}
	static of(source) {
		return new Bytes(source.length > 0 ? [{
			source,
			start: 0,
			at: 0,
			length: source.length
		}] : []);
	}
	static joined(parts) {
		const pieces = [];
		let at = 0;
		for (const part of parts) for (const { source, start, length } of part.#pieces) {
			pieces.push({
				source,
				start,
				at,
				length
			});
			at += length;
		}
		return new Bytes(pieces);
	}
	#indexAt(offset) {
		return countLeading(this.#pieces, ({ at }) => at <= offset) - 1;
	}
	#piecesBetween(from, to) {
		const pieces = [];
		const end = Math.min(to, this.length);
		for (let index = this.#indexAt(from), offset = from; offset < end; index++) {
			const { source, start, at, length } = this.#pieces[index];
			pieces.push({
				source,
				start: start + offset - at,
				at: offset - from,
				length: Math.min(to, at + length) - offset
			});
			offset = at + length;
		}
		return pieces;
	}
	slice(start, end = this.length) {
		return new Bytes(this.#piecesBetween(start, end));
	}
	copy(from, to, target, at) {
		for (const { source, start, at: offset, length } of this.#piecesBetween(from, to)) if (ArrayBuffer.isView(source)) target.set(source.subarray(start, start + length), at + offset);
		else source.copy(start, start + length, target, at + offset);
	}
	/** The bytes as one array. If they are one array's already, this is a view of it and no copy. */
	toArray() {
		const [only, more] = this.#pieces;
		if (only && !more && ArrayBuffer.isView(only.source)) return only.source.subarray(only.start, only.start + only.length);
		return this.toNewArray();
	}
	toNewArray() {
		const array = new Uint8Array(this.length);
		this.copy(0, this.length, array, 0);
		return array;
	}
	/** Pieces that both take from the same place of one source are not read. */
	equals(other) {
		if (this.length !== other.length) return false;
		for (let offset = 0, size = 256; offset < this.length;) {
			const mine = this.#pieces[this.#indexAt(offset)];
			const theirs = other.#pieces[other.#indexAt(offset)];
			let end = Math.min(mine.at + mine.length, theirs.at + theirs.length);
			if (mine.source !== theirs.source || mine.start - mine.at !== theirs.start - theirs.at) {
				end = Math.min(end, offset + (size = Math.min(size * 2, COMPARED_BYTES)));
				const left = this.slice(offset, end).toArray();
				const right = other.slice(offset, end).toArray();
				for (let index = 0; index < left.length; index++) if (left[index] !== right[index]) return false;
			}
			offset = end;
		}
		return true;
	}
};
var encoder = new TextEncoder();
var decoder = new TextDecoder("utf-8", { ignoreBOM: true });
function bytesOf(content) {
	return typeof content === "string" ? Bytes.of(encoder.encode(content)) : content;
}
/** A byte that is not UTF-8 becomes U+FFFD. */
function textOf(content) {
	return typeof content === "string" ? content : decoder.decode(content.toArray());
}
function areEqual(one, other) {
	if (one === void 0 || other === void 0) return false;
	return typeof one === "string" && typeof other === "string" ? one === other : bytesOf(one).equals(bytesOf(other));
}
/** Unlike `instanceof`, this also knows an array from another realm, such as a test runner's. */
function isBytes(value) {
	return Object.prototype.toString.call(value) === "[object Uint8Array]";
}
// src/engine/skipped-matches.ts
var REASONS$1 = [
	"in-word",
	"in-number",
	"in-character",
	"in-escape",
	"in-new-text"
];
function readSkippedMatches(reader) {
	const left = reader.takeAll(Tag.Skipped, ({ value, start }) => ({
		reason: REASONS$1[value],
		count: start,
		lines: reader.takeAll(Tag.SkippedLine, ({ line }) => line)
	}));
	return {
		inWords: left.find(({ reason }) => reason === "in-word")?.count ?? 0,
		left
	};
}
// src/engine/problems.ts
/** The most characters of one line that a refusal has room for. */
var LINE_WIDTH$1 = 6e3;
/** Shown on each side of an old line that is only part of a longer one. */
var STRETCH_MARGIN = 40;
var LONG_LINE = 300;
/**
* How far into a long line its first difference is sought: in one line, and in all lines of one
* file's refusal.
*/
var MAX_SEARCHED_UNITS = 8e6;
var MAX_SEARCHED_IN_ALL = 8 * MAX_SEARCHED_UNITS;
/** Enough bytes for more than a line's width. */
var HEAD_UNITS = 4 * LINE_WIDTH$1;
var FACTS = {
	[Fact.AppliedAt]: (appliedAt) => ({ appliedAt }),
	[Fact.OtherPatchLine]: (otherPatchLine) => ({ otherPatchLine }),
	[Fact.LineCount]: (next) => ({ detail: `the file has ${next - 1} lines` }),
	[Fact.HasMoreCandidates]: (next) => ({ hasMoreCandidates: next > 1 }),
	[Fact.IsOtherEncoding]: () => ({ isOtherEncoding: true }),
	[Fact.IsConsequence]: () => ({ isConsequence: true })
};
var clipLine = ({ line, text }) => ({
	line,
	text: clip(text, LINE_WIDTH$1)
});
function readFileLine({ line, value, start, end }, file) {
	const whole = file.slice(start, end);
	return {
		line,
		whole,
		text: withCuts(textOf(whole.slice(0, HEAD_UNITS)), (value & Clipped.Start) !== 0, (value & Clipped.End) !== 0)
	};
}
function readDifference({ line, value }, expectedLines, nearest, budget) {
	const { line: patchLine, text } = expectedLines[value];
	const found = nearest.find((one) => one.line === line);
	if (found && found.whole.length > HEAD_UNITS && budget.units > 0) {
		found.text = textOf(found.whole.slice(0, MAX_SEARCHED_UNITS));
		budget.units -= found.text.length;
	}
	const part = text.trim();
	const offset = found && part.length > 1 && found.text.trim() !== part ? found.text.indexOf(part) : -1;
	if (found && offset >= 0) {
		const end = offset + Math.min(part.length, LINE_WIDTH$1) + STRETCH_MARGIN;
		const isStretch = found.text.length > LONG_LINE;
		if (isStretch) found.text = excerpt(found.text, offset - STRETCH_MARGIN, end);
		return {
			patchLine,
			line,
			expected: clip(text, LINE_WIDTH$1),
			actual: found.text,
			isPartOfLine: true,
			...isStretch && { isStretch }
		};
	}
	const [expected, actual] = clipPair(text, found?.text ?? "", LINE_WIDTH$1);
	return {
		patchLine,
		line,
		expected,
		...found && { actual }
	};
}
function readProblem(reader, record, file, budget) {
	const facts = {
		...reasonOf(record.value),
		patchLine: record.line
	};
	reader.takeAll(Tag.Fact, ({ line, value }) => Object.assign(facts, FACTS[value](line)));
	const leftMatches = readSkippedMatches(reader);
	if (leftMatches.left.length > 0) Object.assign(facts, leftMatches);
	if (record.end > record.start) facts.quote = clip(reader.text(record), LINE_WIDTH$1);
	const expected = reader.takeAll(Tag.Expected, (one) => ({
		line: one.line,
		text: reader.text(one)
	}));
	const nearest = reader.takeAll(Tag.Actual, (one) => readFileLine(one, file));
	const difference = reader.take(Tag.Difference);
	const strays = reader.takeAll(Tag.Misplaced, ({ line, value }) => ({
		patchLine: line,
		...value >= 0 && { line: value + 1 }
	}));
	const enclosing = reader.take(Tag.Enclosing);
	if (strays.length > 0) facts.strays = strays;
	if (difference) facts.difference = readDifference(difference, expected, nearest, budget);
	if (expected.length > 0) facts.expected = expected.map(clipLine);
	if (nearest.length > 0) facts.nearest = nearest.map(clipLine);
	if (enclosing) facts.enclosing = clipLine(readFileLine(enclosing, file));
	const candidates = reader.takeAll(Tag.Candidate, ({ line }) => {
		const landmark = reader.take(Tag.Enclosing);
		const surroundings = reader.takeAll(Tag.Actual, (one) => clipLine(readFileLine(one, file)));
		return {
			line,
			...landmark && { landmark: clipLine(readFileLine(landmark, file)).text },
			...surroundings.length > 0 && { surroundings }
		};
	});
	if (candidates.length > 0) facts.candidates = candidates;
	return facts;
}
function readProblems(reader, file) {
	const budget = { units: MAX_SEARCHED_IN_ALL };
	return reader.takeAll(Tag.Problem, (record) => readProblem(reader, record, file, budget));
}
// src/engine/languages.ts
var { HashComments, SlashComments, DashComments, Preprocessor, Brackets, Offside } = Syntax;
var { Clauses, Continuations, TripleQuotes, Backticks, LongQuotes, RawStrings } = Syntax;
var { CharacterLiterals, Heredocs, Shell: Shell$1, JavaScript, Lua, Markup, Markdown } = Syntax;
var { Sections, FlushLists, Commands, Make, Css, Ruby } = Syntax;
var BRACES = SlashComments | Brackets | Clauses;
var SCRIPT = HashComments | Clauses | Continuations | Heredocs;
/**
* The syntax of any other file: what is safe to assume in most languages. Brackets are not counted.
*/
var UNKNOWN = SCRIPT | SlashComments | TripleQuotes | Backticks;
var LANGUAGES = [
	["py pyi pyw pyx bzl star", HashComments | Brackets | Offside | Clauses | Continuations | TripleQuotes],
	["js mjs cjs jsx ts mts cts tsx", BRACES | JavaScript | Continuations],
	["go", BRACES | Backticks | CharacterLiterals],
	["rs", BRACES | LongQuotes | RawStrings | CharacterLiterals],
	["c h cc cpp cxx hh hpp hxx m mm cu", BRACES | Preprocessor | Continuations | RawStrings | CharacterLiterals],
	["cs", BRACES | Preprocessor | TripleQuotes | RawStrings | CharacterLiterals],
	["java kt kts scala swift", BRACES | TripleQuotes | CharacterLiterals],
	["dart groovy gradle", BRACES | TripleQuotes],
	["php", BRACES | HashComments | LongQuotes | Heredocs],
	["css scss less", SlashComments | Brackets | Css],
	["json jsonc json5 ipynb proto", SlashComments | Brackets],
	["tf hcl", SlashComments | HashComments | Brackets | Heredocs],
	["sh bash zsh", SCRIPT | LongQuotes | Shell$1],
	["rb rake pl pm", SCRIPT | LongQuotes | Ruby],
	["mk makefile gnumakefile", HashComments | Offside | Continuations | Make],
	["lua", DashComments | Clauses | Lua],
	["sql", DashComments | SlashComments | Clauses],
	["hs elm", DashComments | Offside | Clauses | TripleQuotes | CharacterLiterals],
	["html htm xml svg vue svelte astro", Markup | SlashComments | Backticks | Clauses],
	["yml yaml", HashComments | Offside | FlushLists],
	["toml", HashComments | Offside | Sections | Brackets | TripleQuotes],
	["ini cfg editorconfig gitconfig service desktop", HashComments | Offside | Sections],
	["conf", HashComments | Sections],
	["md markdown mdx", Markdown | Offside],
	["tex sty cls", Commands]
];
var BY_EXTENSION = new Map(LANGUAGES.flatMap(([extensions, syntax]) => extensions.split(" ").map((one) => [one, syntax])));
/** The extension for the program that a script's first line names. */
var INTERPRETERS = {
	sh: "sh",
	python: "py",
	node: "js",
	ruby: "rb",
	perl: "pl"
};
var SHEBANG = /^#!.*?[/ ](?:ba|da|k|z)?(sh|python|node|ruby|perl)[\d.]*\s/;
var SHEBANG_UNITS = 80;
/**
* A file's `Syntax` flags, by its extension, or its whole name if it has none, or else its `#!`
* line.
*/
function syntaxOf(path, content) {
	const extension = path.slice(Math.max(path.lastIndexOf("."), path.lastIndexOf("/"), path.lastIndexOf("\\")) + 1);
	const known = BY_EXTENSION.get(extension.toLowerCase());
	if (known !== void 0) return known;
	const interpreter = SHEBANG.exec(textOf(content.slice(0, SHEBANG_UNITS)))?.[1];
	return interpreter ? BY_EXTENSION.get(INTERPRETERS[interpreter]) : UNKNOWN;
}
var SURROGATE_LEAD = 237;
/**
* Whether a string has a unit beyond Latin-1. `encodeInto` is 20 times slower on any part of such a
* string. For a one-byte string, V8 answers without reading it.
*/
function hasWideUnits(text) {
	const isWide = /[\u0100-\uffff]/.test(text);
	if (isWide) /./.test(".");
	return isWide;
}
var Memory = class {
	#exports;
	#staging;
	#encoder = new TextEncoder();
	#decoder = new TextDecoder("utf-8", { ignoreBOM: true });
	#bytes = /* @__PURE__ */ new Uint8Array();
	#words = /* @__PURE__ */ new Int32Array();
	/** Node copies a string into a Buffer at the speed of memory. Browsers have nothing like it. */
	#buffer;
	/**
	* `encodeInto` is quick only for a string that is all ASCII, so after one part that is not, no
	* other part is tried.
	*/
	#expectsAscii = true;
	constructor(exports) {
		this.#exports = exports;
		this.#staging = exports.staging.value;
	}
	/** Growing the memory empties every view of it. */
	get bytes() {
		if (this.#bytes.length === 0) {
			this.#bytes = new Uint8Array(this.#exports.memory.buffer);
			this.#buffer = globalThis.Buffer?.from(this.#exports.memory.buffer);
		}
		return this.#bytes;
	}
	get words() {
		return this.#words.length > 0 ? this.#words : this.#words = new Int32Array(this.#exports.memory.buffer);
	}
	view(address, length) {
		return this.bytes.subarray(address >>> 0, (address >>> 0) + length);
	}
	/** Call it before the parts of a new content are written. */
	startString(content) {
		this.#expectsAscii = typeof content !== "string" || !hasWideUnits(content);
	}
	/**
	* Writes a string as UTF-8, and gives the number of bytes. `makeRoom` is first told how many
	* there may be.
	*/
	write(text, address, makeRoom) {
		let written = 0;
		for (let start = 0; start < text.length;) {
			let end = Math.min(start + STAGED_UNITS, text.length);
			if (end < text.length && text.codePointAt(end - 1) > 65535) end--;
			makeRoom?.(written + (end - start) * 3 + text.length - end);
			written += this.#writePart(text.slice(start, end), (address >>> 0) + written);
			start = end;
		}
		return written;
	}
	#writePart(text, address) {
		const room = this.view(address, text.length);
		if (this.#expectsAscii && this.#encoder.encodeInto(text, room).read === text.length) return text.length;
		if (this.#buffer) this.#buffer.write(text, this.#staging, text.length * 2, "utf16le");
		else {
			const units = new Uint16Array(room.buffer, this.#staging, text.length);
			for (let index = 0; index < text.length; index++) units[index] = text.charCodeAt(index);
		}
		const written = this.#exports.fromUtf16(this.#staging, text.length, address);
		this.#expectsAscii &&= written === text.length;
		return written;
	}
	/** Reads a string. Half a surrogate pair comes back as it went in. */
	text(address, length) {
		if (length === 0) return "";
		const bytes = this.view(address, length);
		const lossy = this.#decoder.decode(bytes);
		if (!lossy.includes("�")) return lossy;
		let text = "";
		let start = 0;
		for (let lead = bytes.indexOf(SURROGATE_LEAD); lead >= 0; lead = bytes.indexOf(SURROGATE_LEAD, start)) {
			const unit = 53248 | (bytes[lead + 1] & 63) << 6 | bytes[lead + 2] & 63;
			text += this.#decoder.decode(bytes.subarray(start, lead)) + String.fromCharCode(unit);
			start = lead + 3;
		}
		return text + this.#decoder.decode(bytes.subarray(start));
	}
};
// \0virtual:engine-binary
var _virtual_engine_binary_default = "AGFzbQEAAAABugIwYAF/AX9gAn9/AX9gA39/fwF/YAF+AX9gAn9/AGABfwBgA39/fwBgBH9/f38Bf2ACfn8Bf2ABfgF+YAJ/fgF/YAJ/fwF+YAJ+fwF+YAF/AX5gAAF/YAR/f39/AGACfn4Bf2AFf39/f38Bf2ADfn9/AX9gA39+fwBgAn9+AGADf35/AX9gAn9+AX5gA35+fwF/YAAAYAN/f34Bf2ACfn4BfmAEfn9/fwF/YAV/f35/fwF/YAJ+fgF9YAV/f39/fwBgBX9/fn9/AGAEf39/fgBgA39+fwF+YAZ/fn9/f38AYAJ+fwF7YAJ7ewF/YAV+f39/fwF/YAR/f35/AGACf38BfWAGf39/f39/AGAFe3t7e38BfmABfwF9YAJ7ewF7YAN/e38Bf2ADf39+AGADfn5+AX9gBH9+f38BfwKsAQoEaG9zdARoYWx0AAUDZW52BWFib3J0AA8EaG9zdAhyZWFkRmlsZQACBGhvc3QKYmFzZUxldHRlcgAABGhvc3QJcmVhZFBhc3RlAAEEaG9zdApwaWNrZWRMaW5lAAAEaG9zdA1wYXN0ZUNhcGFjaXR5AAAEaG9zdAhtYXlQYXN0ZQABBGhvc3QQZXh0ZW5kc0NoYXJhY3RlcgAABGhvc3QJZGVjb21wb3NlAAIDkgWQBQwIAwQLDgAJCwMNBAEICwMDBgIDARAJCAAeAAwBAQMIAAISAQAIAQATAwECCRAFGgsABAEBGwABAAQHAQIAAgALAB8ACQwUCQMCAAACAwQgAQwDAAMBAAIBAAAHBwEhFw4AAAMDEBIDBAABAQcCAwkDAwkABAACAwADCw0EAwQCFAMDAAABAgACABECAQEAAQMDBAkKAyIBAQAABAAKFAEAEgIDAAAECAECAAYABAAjFyQDGg4EDAQYDgElAgEEAQEBAQABAgEHAgAAAQEBAwAMAwYmAQADFAIAAQECAAECAQgKCQQMBhUNEAADAgANBwsACAEnAAYAAQoAAAEEAwAAAwMJAAgLAAAABQUADw8BAQELCAIAAAcBAQICAgEAAgERBwIBAQIBAQQBEQEBAQAAAAEGAgEDBQQABwMCAwMDCQMoEAkABQoDAwEDAAAFEwUABgQEEAUECwQEBAIEAwIMDA8BAQAKBAAVAQEADw8cCQkKBAoBAQkTBQQOBAECAhkACAABBQUOAgIABgEABRgBKQEBAA4ZBB0dBwIAKgAACwEABAUHBwIHAgIICA0AAAoKAAEXFgoACAECAAMBAQADAAUGAAADDAkKAQAAAA4OKwsDLAwAARgBAQEFBi0BBQUEAAAAAAAAAAAAAAsKAQESAQYBAQEABgICAgARAgYBAQEBAQEBAQEBAQEBAQEBAgICAgAAAAEAAAAAAQQBBwABAgIDAQAFDwUEBQACAgEABAYDCgEIAAAWBwUBBAQABAEABAQALgYcABYFExYFBAQABAECAgEEAAAHAAAAEQgGAA4FBA0EBg8BBAAABgQEBAcRDQEAFRsvEBkBBQABEQEAAQAKFQIAAQEAAQEBAAACBAUBcAElJQUDAQAMBlMQfwFBAAt/AUEAC38BQQALfwFBAAt/AUEAC38BQQALfwFBAAt/AUEAC38BQQALfwFBAAt+AUIAC38BQQALfwFBAAt/AUEAC38BQQALfwBBkNMkCwdpCAdzdGFnaW5nAw8McmVzZXJ2ZVBhdGNoAOIEC2lzUGF0Y2hVdGY4AOYECnBhcnNlUGF0Y2gA4wQJbGlzdEh1bmtzAOUECmFwcGx5SHVua3MA5wQJZnJvbVV0ZjE2AJkFBm1lbW9yeQIACALhAwlOAQBBAQsk3gSiBJ8EngSkBKEE1AGjBJcEjwSKBJMEjQSRBJAEjgSUBJUEjASWBIkEkgSLBPID7QPuA/QD8APvA/UD8wPxA4sC0AP8BO4EDALjAwqIxQaQBRMAIACnIAFqIABCIIinIAFrEA4LUQEBfyAAQiCIpyABQRRrKAIQQQF2SARAQQAPCwNAIAIgAUEUaygCEEEBdkgEQCABIAIQXyAApyACai0AAEcEQEEADwsgAkEBaiECDAELC0EBC8gBAQN/IABCIIinIQMgAKf9AAQA/QwgICAgICAgICAgICAgICAg/SP9ZCAAp/0ABBD9DCAgICAgICAgICAgICAgICD9I/1kQRB0ckF/c2ghAgNAIAIgA0gEQCAApyACai0AAEEha0HfAEkEQCACDwsgAKcgAmotAAAiAUGAAU8EQCAAIAIgARBwIQELIAFBIEYgAUEJa0EFSXIgAUGA4ABMBH8gARDfAwVBAAsgAUGAAUgbRQRAIAIPCyABECIgAmohAgwBCwsgAwtFAQF/IAEgACgCCEwEQA8LIAFBAnQQECECIAAoAgRBAEoEQCACIAAoAgAgACgCBEECdPwKAAALIAAgAjYCACAAIAE2AggLDAAgAK0gAaxCIIaECx8BAX9BDBAQIgBBADYCACAAQQA2AgQgAEEANgIIIAALcQICfgJ/IwVBB2pBeHEiA60gAK18QoACfCIBPwCsQhCGVgRAQoCA/P8PIAFCBIggAXwiAiACQoCA/P8PWhtCEIinQQFqIQQgAUKAgPz/D1YEf0EBBSAEPwBrQABBAEgLBEBBABAACwsgACADaiQFIAML9QEBBH8gAEIgiKcgAKdqQQFrLQAAQSFrQd8ASQRAIAAPC0EBIQEDQCAAQiCIp0EASiABQQBKcQRAIAACfyAAEChBAWstAAAiAkGAAUkEQCACEC5FRQwBCyAAEChBAmstAAAhAyAAEChBA2stAAAhBEECQQAgAEIgiKdBAk4EfyACEC4FQQALGyADQcIBRg0AGiAEQeEBa0ECTSIBBEAgA0HAAXFBgAFGIQELQQAgAEIgiKdBA0hBASACQcABcUGAAUYgASABGxsNABpBA0EAIAJBP3EgBEEPcUEMdCADQT9xQQZ0cnIQLhsLIgEQJSEADAELCyAACxsAIAAtAAkEfiAAIAEQGBB8EHwFIAAgARAYCwsXACAAQiCIp0EASgR/IACnLQAABUF/CwurAQECfyMAKAIAGkHcrRwoAgAgAEHYrRwoAgBrTQRAIAAgABCGAQsgAEHYrRwoAgBrIQFB5K0cLQAABEAjACgCJBCYAwtB5K0cLQAABH5B8K0cQQMQDgVByK0cKQMApyIAIAFBAnQiAkGgqwxqKAIAaiIBIAAgAkGkqwxqKAIAaiIAIABBAWstAABBCkZrIgAgAEEBay0AAEENRmsgAWsiAEEAIABBAEobEA4LCxwBAX8jBiICKAIEGiACKAIAIABBAnRqIAE2AgALMgEBfwNAIAIgAUEUaygCEEEBdkgEQCABIAIQXyAARgRAQQEPCyACQQFqIQIMAQsLQQALIAAgAEIgiKcgAUEUaygCEEEBdkYEfyAAIAEQCwVBAAsLfgIBfgJ/IAEgACgCFCgCBEEBa08EQELAAA8LIAAoAhQiBCgCBBogACgCFCIDKAIEGiAEKAIAIAFBAnRqKAIAIgQgAygCACABQQFqQQJ0aigCACAEa0EBaxAOIQIgACgCEAR+IAIgACgCECIAIAIQDCIBIAAgAUgbEAoFIAILCyEBAX8gAEIgiKciAUEASgR/IACnIAFBAWtqLQAABUF/CwuZAQEDfyAAp/0ABAD9DCAgICAgICAgICAgICAgICD9I/1kIACn/QAEEP0MICAgICAgICAgICAgICAgIP0j/WRBEHRyQX9zaCIBIABCIIinIgIgASACSBsiAiEBA0AgAiAAQiCIp0gEQCAApyACai0AACIDQcABcUGAAUcEQCABQQhBASADQQlGG2ohAQsgAkEBaiECDAELCyABCyoBAX8gACAAKAIEIgNBAWo2AgQgA0HkAEgEQEEFIAIgASAAIAIQEhBZCwuIAQECf0EBIQMDQCAAQQBOBH8gACMAKAIASAVBAAsEQAJAIABBACADa3EiBCADEJwDIAJKBH8gAyAEaiAEIAFBAEoiABsiBCAEQQFrIAAbIQAgA0EGdCADIASsIAOsQgaGgVAbBSADQQFMDQEgA0HAAG0LIQMMAgsLCyAAIwAoAgAiASAAIAFIGwsNACAAEAwgAEIgiKdGCy8AA0AgASAAKAIUKAIEQQFrSAR/IAAgARAYEB0FQQALBEAgAUEBaiEBDAELCyABCyIBAX8gAEIgiKciAiABQiCIp0YEfyAAIAEQNyACRgVBAAsLOQEBfiAAIQEDQCABEBlBKkYEQCABQQEQJSEBDAELCyAAQiCIpyABQiCIp2tBA04EfiABEBEFIAALC5MBAgJ/BXsgAEIgiKchAiAB/Q8hBEEAIQEDQCABIAJIBEAgASAAp2oiA/0ABAAgBP0jIgUgA/0ABBAgBP0jIgb9UCAD/QAEICAE/SMiByAD/QAEMCAE/SMiCP1Q/VD9UwRAIAEgBSAGELsBrSAHIAgQuwGsQiCGhHqnaiIBIAIgASACSBsPCyABQUBrIQEMAQsLIAILMQAgAEGAEEgEQEEBQQIgAEGAAUgbDwsgAEGAgARIBEBBAw8LQQRBASAAQYCAxABIGwszAQF/QQUQlgIiBSAAEBUgBUEBaiABEBUgBUECaiACEBUgBUEDaiADEBUgBUEEaiAEEBULFQAgAC0ADAR/IAAtAAxBAUYFQQELCxAAIACnIABCIIinIAFrEA4LJAEBfwJAAkACQCMBQQFrDgIBAgALAAtBfyECCyAAIAEgAhArC70BAQJ/IAAoAgwhAiAAKAIIIAEgACgCECAAKAIAIgNBACADQQBKG2siAyABIANKGyIBQQAgAUEAShsQMCEBA0AgAUF/R0EAIAIbBEAgAigCACABIAAoAgBqEC0iA0EATgR/IAAgAiADEKYCIAFOBUEAC0UEQEEBEDggA0EBaiIBIAIoAgAoAgRIBH8gAigCACIDKAIEGiAAKAIIIAMoAgAgAUECdGooAgAgACgCAGsQMAVBfwshAQwCCwsLIAELDAAgAKcgAEIgiKdqCyEBAX8gAKcgAWotAAAiAkGAAUkEfyACBSAAIAEgAhBwCwsTACAAKAIAIAAoAhQoAgRBAWtOCyAAIAEgAUEfRgR/IAAoAhQoAhQFIAAoAhQQYwsgAhBGC5YBAQR/A0AgBSABQRRrKAIQQQF2IgRMBEAgBCAFSgR/IAEgBRBfQSBHBUEAC0UEQCAAQiCIpyAFIANrRiEGQQAhBANAIAYgBCAAQiCIp0hxBEAgASADIARqEF8gAKcgBGotAABBIEEAIAIbckYhBiAEQQFqIQQMAQsLIAYEQEEBDwsgBUEBaiEDCyAFQQFqIQUMAQsLQQALUwEEfyAAKAIEIQIDQCACIANKBEAgACgCBBogACgCACACIANqQQF1IgRBAnRqKAIAIAFMIQUgBEEBaiADIAUbIQMgAiAEIAUbIQIMAQsLIANBAWsLLAAgAEGAAUgEQCAAQSBGIABBCWtBBUlyDwsgAEGA4ABMBH8gABDfAwVBAAsLLQECfyABQRRrKAIQQQF2IgIgAEIgiKciA0wEfyAAIAMgAmsQCiABEAsFQQALC/0BAQd/IAAoAgAiAgRAQQMkASAAIAFBASACKAIAEQIADwtBfyECA0AgAyAAKAIIKAIESARAIAAoAggiBCgCBBogAiAEKAIAIANBAnRqKAIAIgUoAgQgASAAKAIMakEBayIGQQFrEC1BAWoiByAFKAIAKAIERgR/QX8FIAUoAgAiCCgCBBogBSgCBCIEKAIEGiAFKAIIIgUoAgQaIAdBAnQiByAIKAIAaigCACIIIAYgByAEKAIAaigCACAGayAHIAUoAgBqKAIAb2oiBCAEIAhIGwsiBCACIARJGyECIANBAWohAwwBCwsgAkF/RgR/QX8FIAIgACgCDGtBAWoLCxoAIAAjACgCAEYEfyMDKAIMBSAAEEIQlAMLC/oBAQJ/IAAoAgAgAUKV+Kn6l7fem55/fkLAACAANAIEfYinIgRBDGxqIQMDQCADKAIIBH8gAykDACABUgVBAAsEQCAAKAIAIARBAWpBASAAKAIEdEEBa3EiBEEMbGohAwwBCwsgAygCCEUEQCAAIAAoAghBAWo2AggLIAMgATcDACADIAI2AgggACgCCEEBdEEBIAAoAgR0SgRAIAAoAgAiAkEMIAAoAgR0aiEDIAAgACgCBEEBaiIENgIEIABBDCAEdBCOATYCACAAQQA2AggDQCACIANJBEAgAigCCARAIAAgAikDACACKAIIEDILIAJBDGohAgwBCwsLC5cCACAAQeDWLBALBH9BAQUgAEGg1ywQCwsEQEEODwsgAEHQ1ywQCwR/IABB8NcsEC8FQQALBEBBDg8LIABBoNgsEAsEf0EBBSAAQdDYLBALCwR/QQEFIABBkNksEAsLBEBBFQ8LIABBsNksEAsEQEETDwsgAEHw2SwQCwRAQRQPCyAAQaDaLBALBEBBDg8LIABB4NosEAsEf0EBBSAAQZDbLBALCwRAQRYPCyAAQcDbLBALBH8gAEHg2ywQLwR/QQEFIABBkNwsEC8LBUEACwRAQRYPCyAAQcDcLBALBEBBEg8LIABBwMIkEAsEf0EBBSAAENgBC0UEQEF/DwsgAEGQ3iwQLwRAQRMPC0EUQX8gAEHA3iwQLxsLVAECfyAAKAIEIgIoAgQgAigCCEYEQCACQQIgAigCCEEBdCIDIANBAkgbEA0LIAIgAigCBCIDQQFqNgIEIAIoAgQaIAIoAgAgA0ECdGogATYCACAAC3IBA38DQCAEIAAoAgQoAgRIIAIgA0pxBEAgACgCBCIFKAIEGiADQQFqIAMgBEECdCIDIAUoAgBqKAIALQAMIAFGBH8gACgCBCIFKAIEGiAFKAIAIANqKAIAKQMAEG0FQQALGyEDIARBAWohBAwBCwsgAws1AQF/A0AgASAAQiCIp0gEfyAApyABai0AABCNAQVBAAsEQCABQQFqIQEMAQsLIACnIAEQDgt/AQN/IABCIIinIgMgAUIgiKciBCADIARIGyEDA0AgAiADSARAIACnIAJq/QAEACABpyACav0ABAD9IyACQRBqIgQgAKdq/QAEACABpyAEav0ABAD9IxC7AUF/cyIEBEAgAiAEaGoiAiADIAIgA0gbDwsgAkEgaiECDAELCyADCxYAIwogAKx9JAojCkIAUwRAQQEQAAsLJQEBfyAAECggAacgAUIgiKciAvwKAAAgAKcgAEIgiKcgAmoQDgsMACABrSAArUIghoQLQQEBf0EMEBAiAUEANgIAIAFBADYCBCABQQA2AgggAUEhQQQgACAAQQRMG2drIgA2AgQgAUEMIAB0EI4BNgIAIAELOAEBfyAAQQAgAEEAShshAANAIAAgASMAKAIAIgIgASACSBtIBEBBCiAAELABIABBAWohAAwBCwsLqwEBA38gACgCDCEEIAAoAgggARBnIQEDQCABQX9HQQAgBBsEQAJAIAQoAgAgASAAKAIAahAtIgJBAEgEQEF/DwsgACAEIAIQpgIiAyABTg0AQQEQOCAEKAIAIgEoAgQaIAAoAgggAyABKAIAIAJBAnRqKAIAIAAoAgBrQQFrIgEgASADSBsQZyEBDAILCwtBfyABIAEgACgCECAAKAIAIgBBACAAQQBKG2tIGwsjACAAIAEQGEGgxSQQCwR/IAAgAUEBahAYQcDTLBALBUEACwtQAQF/QRAQECIEQgA3AwAgBEEANgIIIARBADoADCAEQQA6AA0gBEEAOgAOIARBADoADyAEIAA3AwAgBCACNgIIIAQgAToADCAEIAM6AA0gBAsZACAAKAIcQX9HBH8gACgCKEF/RwVBAQtFCywAIABFBEBBEBAQIQALIAAgATYCDCAAQQA2AgAgAEEANgIEIAAQDzYCCCAACy4AIwAoAgAaQdytHCgCACAAQditHCgCAGtNBEAgACAAEIYBCyAAQditHCgCAGsLHgBB3K0cKAIAIABB2K0cKAIAa00EQCAAIAEQhgELC0EBAX9BGBAQIgQgADYCCCAEIAE2AgwgBCACNgIQIAQgAzYCFCAEQQA2AgAgBEEBOgAEIAQgACgCDEEBazYCACAEC4gBAQF+IAAgARAYIgJBwMEkEAsEf0EBBSACEDNBFUYLBEAgAkHAxSQQC0UPCyAAIAEQPgR/IAAgARASIgJB8N4sEAsEf0EBBSACEHgLBH9BAQUgAhBRIAAgAUEBahASEFEQHwsFQQALBH9BAQUgACABED4EfyAAIAFBAmoQGEHAxSQQCwVBAAsLC14BAX9BLBAQIgMgADYCICADIAE2AiQgAyACNgIoIANBADYCACADEA82AgQgA0EAOgAIIANBADoACSADQQA2AgwgA0EANgIQIANBADYCFCADQX82AhggA0F/NgIcIAMLGwAgACgCMEEEcQR/QQEFIAAoAjBBAnFBAEcLC5cCAgF+An8gASgCECIEKAIEGiAEKAIAIAJBAnRqKAIAIgQEQCAEDwsgAiAAKAIQKAIASgRAIABBABCGAwsgAkEFSARAIAAoAhAiACABIAIQiAMEQEEcEBAiBCAANgIQIAQgATYCFCAEIAI2AhggBCABKAIYEEEiAEGQxyQ2AgAFIAAgASACEIkDIQALIAAPCyABKAIQIQQgARDyASAAKQMYfCEDAn8gASgCBCIFKAIAIAUoAgQoAgRGBH8gAyMAKAIAQYCt4gRqrFUFQQELBEAgACgCECgCBAwBCyAAIAM3AxggARDhBAshACAEKAIEGiACQQJ0IgIgBCgCAGogADYCACABKAIQIgAoAgQaIAIgACgCAGooAgALdwECf0HkrRwtAAAEQEHUrRwoAgBBAmtBARBKEBNB1K0cKAIAQQFrQQEQShATEJoDDwsgAEECdCIBQaSrDGooAgAiAEHIrRwpAwCnaiECIAAgAUGgqwxqKAIAa0EBSgR/IAJBAmstAAAFQQALIAJBAWstAAAQmgMLFQBBgKsMIAAgACABakGAqwwQAhAOCyYAIAAoAgAgACgCGEEBakoEf0EBBSAALQAQCwR/QQEFIAAtABELCzsAIAAgACkDKKdBABAOIAEQ0QMgAqdBwAAgAkIgiKciASABQcAAThsQDhA5IAMQ0QM3AyggACAEOgAwC60CAgN/AX4gAKwiBEKV+Kn6l7fem55/fkLAABDZAygCACICNAIEfYinIQEgAigCACABQQxsaiEDA0AgAygCCAR/IAMpAwAgBFIFQQALBEAgAigCACABQQFqQQEgAigCBHRBAWtxIgFBDGxqIQMMAQsLIAMoAghFBEAgAKwhBAJAIAAQkAUiA0F/RgRAIAAQzwMQjAUhAQwBCyAAEIoCIgEgAzYCCCABIAM2AgQgASADQQFqNgIAIAFBAToAEgsgAiAEIAEQMgsgAigCACAArCIEQpX4qfqXt96bnn9+QsAAIAI0AgR9iKciAEEMbGohAQNAIAEoAggEfyABKQMAIARSBUEACwRAIAIoAgAgAEEBakEBIAIoAgR0QQFrcSIAQQxsaiEBDAELCyABKAIICxIAIAAQVwR+IABBAxAKBSAACwsZACAAECggAToAACAApyAAQiCIp0EBahAOCxQAIAAgAacQFSAAQQFqIAEQKBAVCxsAIACnIABBCRAhEA5BBBAKIgAgABAMEAoQEQsmACAAQfDBJBALBH9BAQUgAEGQwiQQCwsEf0EBBSAAQfDhLBALCwu9AgIGfwJ+IAJBAEgEf0EBBSMAKAIAIAEgAmpICwRAQQUPCyABQQBKBEAgAiABIAJqEEMLA0AgA0EETCABIARKcQRAIAAoAgQaAn8gACgCACAEQQJ0aigCACkDACEJIwAoAgAaQdytHCgCACACIARqIgVB2K0cKAIAa00EQCAFIAUQhgELIAVB2K0cKAIAayEGQeStHC0AAEUEQCAJIAZBAnQiB0GgqwxqKAIAQcitHCkDAKciBmoiCCAGIAdBpKsMaigCAGoiBiAGQQFrLQAAQQpGayIGIAZBAWstAABBDUZrIAhrIgZBACAGQQBKGxAOEB8MAQsgBRAxIAUQbCAJEKADC0UEQCAFEBQhCgNAIANBBEwEfyAJIAogAxBpBUEBC0UEQCADQQFqIQMMAQsLCyAEQQFqIQQMAQsLIAMLeQECfiAAEBQiAiACEAwQCiIBQiCIUARAQf7///8HDwsgARATQS9GBH8gAUGwxyQQCyIABH8gAAUgAUHQxyQQCwsFIAEQE0EjRgR/IAEgARAMEAoQERAZQfDHJBAWBUEBC0ULBH9B/f///wcFIAIgAUIgiKcQJRAaCwuABAIFfwF+IAAQ+wFFBEBBfw8LIAAQVCEDIwgoAggiAkEANgIEA0AgAQR/QQEFIACsIgZClfip+pe33puef35CwAAjCCgCBCIFNAIEfYinIQQgBSgCACAEQQxsaiEBA0AgASgCCAR/IAEpAwAgBlIFQQALBEAgBSgCACAEQQFqQQEgBSgCBHRBAWtxIgRBDGxqIQEMAQsLIAEoAggiAQtFBEAgAigCBCACKAIIRgRAIAJBAiACKAIIQQF0IgQgBEECSBsQDQsgAiACKAIEIgRBAWo2AgQgAigCBBogAigCACAEQQJ0aiAANgIAIAAQFCIGIAYQDBAKEBEQGUHwxyQQFiEEIABBAWpBASADEBwhAANAIAQEfyAAIwAoAgBIBUEACwR/IAAQngMFQQALBEAgAEEBakEBIAMQHCEADAELCyAAIwAoAgBGBH9BAQUgABBUIANHCwR/QQAFIAAQFCIGIAYQDBAKEBEQE0HAzCQQFgsEfyAAEPsBBH8gAQUgAEEBakEBQf3///8HEBwLBSAACyEBDAELC0EAIQADQCAAIAIoAgRIBEAgAigCBBogASACKAIAIABBAnRqKAIAa0HAAEoEf0EBBSMIKAIEKAIIQYAISAsEQCACKAIEGiMIKAIEIAIoAgAgAEECdGo0AgAgARAyCyAAQQFqIQAMAQsLIAELuAICA38BfiAAKQMYIQYgACkDKBATIQQgASEDA0AgAyAGQiCIp0gEQCAGpyADai0AACIFQdwARgR/IAAtADAFQQALBEAgA0EBaiEDBSAEIAVGBH8gACAGIAMQChDTAwVBAAsEQCADIAApAyhCIIinaiAAQQA2AgAPBSACQQZGIAVBJEZxBH8gBiADEApB4PgsEAsFQQALBEAgACgCJCIBKAIEIAEoAghGBEAgAUECIAEoAghBAXQiAiACQQJIGxC/AQsgASABKAIEIgJBAWo2AgQgASgCBBogAiABKAIAakEkOgAAIABBADYCACADQQJqDwsLCyADQQFqIQMMAQsLIAFFIgEEQCACQQRGIQELIAEEQCAEQeAARyEBCyAAQQAgAiABBH8gABDVA0UFIAELGzYCACAGQiCIpwsjACAAQiCIp0EDTgR/IACnKAIAQf///wdxQe/3/gVGBUEACwtFAQF/IAEgACgCCEwEQA8LIAFBA3QQECECIAAoAgRBAEoEQCACIAAoAgAgACgCBEEDdPwKAAALIAAgAjYCACAAIAE2AggLEQAgACABIAIgA6cgAxAoECMLUwEBfyAAKAIAIAEQLSIBQQBIBH9BfwUgACgCBCICKAIEGiAAKAIIIgAoAgQaIAFBAnQiASACKAIAaigCACICIAEgACgCAGooAgAiACAAIAJIGwsLJQAgACABEAsEfiAAIAFBFGsoAhBBAXYQCiIAIAAQDBAKBSAACwsZAQF/IAAQEyIBQStGIAFBIEZyIAFBLUZyCy0BAX8gACgCNBCkASIBIABBOPwKAAAgARAPNgIEIAEQDzYCCCABQQA2AjAgAQuUAQAgACAAEAwQChARIgAQE0Hg8SwQFgR/QQEFIABBgPIsEAsLBH9BAQUgAEGg8iwQCwsEQEEBDwsgAEHA8iwQCwR/QQEFIABB4PIsEAsLBEBBAQ8LIABBgPMsEBcEf0EBBSAAQaDzLBAXCwR/QQEFIABBwPMsEBcLBH9BAQUgAEHg8ywQFwsEf0EBBSAAQYD0LBALCwshACABIABBFGsoAhBBAXZPBEBBfw8LIAAgAUEBdGovAQALNgEBfyMAKAIAQQBKBH8gABBCEEkFQQALIgFFIABBAEpxBEAgAEEBaxBCEEkhAQsgAUEBIAEbCyEAIAEoAhQiAQR/IAAoAhQoAhwgASACEEgFQQBBARBBCwsvACAAKAIAIAEQLSIBQQBIBH9BfwUgACgCACIAKAIEGiAAKAIAIAFBAnRqKAIACwsYACAAKAIIBH8gACgCCCgCDAUgACgCFAsLGQAgACgCIAR/IAAoAiAoAgAoAgQFQQELRQuHAQEBf0HAABAQIgQgADYCMCAEIAE2AjQgBCACNgI4IAQgAzYCPCAEQQA6AAAgBEEAOgABIARBADoAAiAEQX82AgQgBEEANgIIIARBADYCDCAEQsAANwMQIARBADYCGCAEQQA2AhwgBEEANgIgIARB/////wc2AiQgBEEANgIoIARBADYCLCAEC4gBAQF/A0AgAiADSAR/IAEoAgAoAgQgASgCIE4FQQELRQRAIAIgAxBDQditHCgCAEHcrRwoAgBqIgQgAyADIARKGyEEQeStHC0AAARAIAAgAUHQrRwoAgBB1K0cKAIAEPgCBSAAIAEgAkHYrRwoAgBrIARB2K0cKAIAaxD3AgsgBCECDAELCyABC/EBAQd/IAAoAgAiAgRAQQMkASAAIAFBfyACKAIAEQIADwtBfyECA0AgAyAAKAIIKAIESARAIAAoAggiBCgCBBogAiAEKAIAIANBAnRqKAIAIgUoAgAgASAAKAIMakEBayIGEC0iB0EASAR/QX8FIAUoAgQiCCgCBBogBSgCACIEKAIEGiAFKAIIIgUoAgQaIAdBAnQiByAIKAIAaigCACIIIAYgBiAHIAQoAgBqKAIAayAHIAUoAgBqKAIAb2siBCAEIAhKGwsiBCACIARKGyECIANBAWohAwwBCwsgAkF/RgR/QX8FIAIgACgCDGtBAWoLC8kBAQF+IAEQTiEBIAJFBEAgAQ8LIAJBAUYEQCABEBEPCyABIAEQDBAKEBEhASACQQJGBH9BAQUgARBuCwR/QQAFIwQtAAALRQRAIAEPCyAAIAFCIIinIgBBA0EBIAJBBEYiAhtsQRBqEJACIQMgAgRAIAOnIAGnIAAgA6cQCRAOIQELQQAhAgNAIAIgAUIgiKdIBEAgAacgAmotAAAiAEGAAU8EQCABIAIgABBwIQALIAMgABB/EMABIQMgABAiIAJqIQIMAQsLIAMLGgAjBygCBCAAIAIQaCMHKAIAIAEgAhBoEB8LFwAjACgCAEEBa0F/Qf3///8HEBxBAWoLVAEBfiAAQQFB/f///wcQHCIAIwAoAgBGBH9BfwUgAEEBa0F/IAAQFCIBpyABEAwQDhAaQQFrEBwLIgBBf0YEf0F/BSAAQfDHJBCdA0HA+iwQnQMLCyEBAX8gABBCEEkhASAAQQFqEDFBAiABQQBHIAFBA0YbawszAQF/A0AgASAAQiCIp0gEQCAAIAEQKRCOAgRAQQEPCyAAIAEQKRAiIAFqIQEMAQsLQQALSwEDfyAAQiCIpyECA0AgASACSARAIACnIAFq/QAEACAApyABQRBqav0ABAAQuwEiAwRAIAEgA2hqIAJODwsgAUEgaiEBDAELC0EBC5EBAQN/IABCIIinIgMgAUIgiKciBCADIARIGyEDA0AgAiADSAR/IACnIABCIIinQQFrIAJrai0AACABpyABQiCIp0EBayACa2otAABGBUEACwRAIAJBAWohAgwBCwsDQCACQQBKBH8gAKcgAEIgiKcgAmtqLQAAQcABcUGAAUYFQQALBEAgAkEBayECDAELCyACC5QBAQJ/IABCIIinIAJBf3NBGHRnIgMgAWpIIANBAkkgA0EES3JyBEBBgIDEAA8LIAJB/wAgA3VxIQQgAUEBaiECA0AgAiABIANqSARAIACnIAJqLQAAQcABcUGAAUcEQEGAgMQADwsgAKcgAmotAABBP3EgBEEGdHIhBCACQQFqIQIMAQsLQYCAxAAgBCAEECIgA0cbCyUBAn9BgIDEACAAIAAQjAEiARApIgIgAEIgiKcgAhAiIAFqRxsLGAAgACAAKQMAIAEQ6wI3AwAgAEEANgIMCxMAQQ9BACAAQQBBABAjIAAQlgILNAEBfyAAKAIAIAEQLSICQQBOBH8gACgCBCIAKAIEGiABIAAoAgAgAkECdGooAgBMBUEACwtCAQF/QR0QECICIAA2AhggAiABOgAcIAIQDzYCACACEA82AgQgAhAPNgIIIAJBADYCDCACQQA2AhAgAkEANgIUIAILQgADQCACIANIBH8gASgCBCgCBEEJSAVBAAsEQCABIAIQNBogACACQQFqECchAgwBCwsgASACIANHOgAIIAEgAxA0C0gBAX9BHBAQIgMgATYCFCADIAI2AhggA0EAOgAIIANBADYCDCADQQA2AhAgAyAAKAIAIAAoAgQQlQEiASAAIAIQrgI2AgwgAQssACAAEFFBkN8sEBcEf0EBBSAAEFFBwN8sEAsLBH9BAQUgABARQfDfLBAvCwshAQJ/IAAgAEEgECFBAWoiASAAQiCIpyICIAEgAkgbEAoLSgEBfiAAIQEDQCABEBNB4ABGBEAgAUEBEAohAQwBCwsgAEGw4SwQCwR/IAFB4AAQISABQiCIp0YFQQALBH9BAQUgAEHQ4SwQCwsLRAAgAEGg4CwQCwRAIABBnOAsKAIAQQF2EAoQ0wIPCyAAQcDgLBALBH8gAEG84CwoAgBBAXYQChDTAgUgAEHw4CwQCwsLFQAgABAZQQ1GBH4gAEEBECUFIAALC1sBA38DQCABIAAoAgQoAgRIBEAgACgCBCICKAIEGiABQQJ0IgMgAigCAGooAgApAwAQHUUEQCAAKAIEIgAoAgQaIAAoAgAgA2ooAgAPCyABQQFqIQEMAQsLQQALEgAgACABIAAoAgxqQQFrEO4BC3QAIABBgsAASARAQSAgACAAQaABRhsPCyAAQa/AAEYgAEGKwABMciAAQd/AAEZyIABBgOAARnIEQEEgDwsgAEGSxABGIABBkMAAa0EFTXIEQEEtDwsgAEGYwABrQQNNBEBBJw8LQSIgACAAQZzAAGtBA00bC4ECAQN/QRwQECIDIAE2AhQgAyACNgIYIANBADYCACADQQA2AgQgA0EANgIIIANBADoADCADEA82AhAgAygCEEEGEA0DQCAEQQVMBEAgAygCECIBKAIEIAEoAghGBEAgAUECIAEoAghBAXQiBSAFQQJIGxANCyABIAEoAgQiBUEBajYCBCABKAIEGiABKAIAIAVBAnRqQQA2AgAgBEEBaiEEDAELCyAAKAIEIgEoAgQgASgCCEYEQCABQQIgASgCCEEBdCIEIARBAkgbEA0LIAEgASgCBCIEQQFqNgIEIAEoAgQaIAEoAgAgBEECdGogAzYCACAAIAIgACgCAGo2AgAgAwsXACAAQiCIp0EASgR/IABBABApBUEACwuCAQEBfyMDLQAARQRAIABB0K0cKAIAag8LQeytHEHsrRwoAgBByK0cKQMApyAAQeitHCgCACIBIAAgAUobEA4gAEHorRwoAgAiASAAIAFIGxAKEK0BIgFBACABayAAQeitHCgCAEobajYCAEHorRwgADYCAEHQrRwoAgBB7K0cKAIAagsWACMDLQAQBH8gABC8AQUgAEIgiKcLC08CAX4BfyABQYCABE0Ef0HgKAUjAygCCCABQQNBASMDLQAQG2xBoAJqEJACpwsiAyAAIAAgAWogAxACEA4hAiMDIAEgAkIgiKdHOgAAIAILkwEBAn8jACgCABpB3K0cKAIAIABB2K0cKAIAa00EQCAAIAAQhgELIABB2K0cKAIAayEBQeStHC0AAARAEJkDC0HIrRwpAwCnIgAgAUECdCICQaCrDGooAgBqIgEgACACQaSrDGooAgBqIgAgAEEBay0AAEEKRmsiACAAQQFrLQAAQQ1GayABayIAQQAgAEEAShsQDgu6AgEFfyMAKAIcIgIoAgQaIwAoAhggABAtIgBBAnQiAyACKAIAaigCACECIwAoAhgiBCgCBBogAyAEKAIAaigCACEDIwAoAiAiBCgCBBogACAEKAIAai0AAARAIwAoAhwiASgCBBogAiABKAIAIABBAWpBAnRqKAIAIAMQlQMPCyAAQQFqIQAjACgCGCIEKAIEGiMAKAIAIQUDQCAEKAIAIABBAnRqKAIAIAEgBSABIAVIG0gEfyMAKAIcIgYoAgQaIAYoAgAgAEEBakECdGooAgAgAmtBgIAETQVBAAsEQCAAQQFqIQAMAQsLIwAoAhwiASgCBBogAiAAQQJ0IgAgASgCAGooAgAgAmsgA0EAEPkBGiMAKAIYIgEoAgQaIAEoAgAgAGooAgAgA0HcrRwoAgBqRwRAQQcQAAsLHwEBf0EoIAAgABAMEAoQEUIgiKciASABQShOG0EBagtRAQJ/IAFByAFqIQIDQCABIAAoAgQiAyACIAIgA0obSARAIAAoAgQaQQkgACgCACABQQJ0aigCACIDKAIIQQAgAykDABBZIAFBAWohAQwBCwsLGQAgACACQsAAQYD4LEEAEEwgACABQQEQVgvGCgIGfwJ+IAAgATcDGCAAQsAANwMIIAAgACgCJCgCBDYCFCAAIwJBgIACcUEARzoAQCMCQYCAEHEEQCAAIAApAxhCIIinELcBIAApAwgQ0gMiAUGw4SwQCwR/QQEFIAFB0OEsEAsLBEAgACgCACAAKQMIIAFCIIinEAoQERAZQeAARnIEQCABIAApAwgQERAfBH8gACABENMDBUEACwRAIABBADYCAAsFIABBCDYCACAAQYD4LCABQYD4LEEAEEwLCw8LIAAoAgAEf0EABQJ/IwJBCHEEQCABIAEQDBAKEBNBI0YMAQsjAkGAgCBxBH8gASABEAwQChATQTtGBUEACwsLBEAgAEECNgIAC0EAIwJBgICACHEgACgCABsEfyABQaD4LBALBUEACwRAIABBAEHA+CwQiQEaCyAAELgBIQIgACgCAEEDRgRAIABBADYCAAsgAAJ/IAAoAgBBAkYEQCAAEJMFDAELQQAgACgCAEUNABogACgCAEEHRgR/An8gACkDGCIIIAgQDBAKEBEiCCAIEDZCIIinEAohCSAIEDYgACkDOBAfIgMEfyAJQiCIpwR/IAkQE0Gg+SwQFgVBAQsFIAMLRQRAIAApAxhCIIinDAELIABBADYCACAAIAApAzinQQAQDjcDOCAJpyAAKQMYp2sLBSAAQQAgACgCABBWCwsiBEEAIAIbNgIgA0ADQCAEIAFCIIinSARAIAGnIARqLQAAIgJBgAFJBH9CgICAgMDxqIAQQoCAgMCTgICAKCACQcAASRsgAqyIQgGDpwVBAAtFBEAgBEEBaiEEDAILCwsgBCABQiCIp0gEQAJ/IAGnIARqLQAAIgdBJ0YgB0EiRnIEQCAAIAQQkgUMAQsgB0HgAEYEQAJ/IwJBgIACcQRAIAAgBEEBahDUAwwBCyAEQQFqIgIjAkGABHFFDQAaIABB4PssQsAAQYD4LEEAEEwgACACQQQQVgsMAQsgB0HcAEYEQCAAKQMYQiCIpyAEQQFqSgR/IARBAmoFIwJBgAFxBEAgAEEDNgIACyAEQQFqCwwBCyAHQS9HIAdBI0dxIAdBLUdxIAdBPEdxBEACfyMCQYCABHEEfyAAKQMYIAQQCkGA/CwQCwVBAAsEQCAAQaD8LELAAEGA+CxBABBMIAAgBEECakEFEFYMAQsgBEEBaiMCQRBxRQ0AGiAHQdsARiAHQShGciAHQfsARnIEQCAAKAIkIgIoAgQgAigCCEYEQCACQQIgAigCCEEBdCIDIANBAkgbEL8BCyACIAIoAgQiA0EBajYCBCACKAIEGiADIAIoAgBqIAc6AAAFIAAoAiQhBQNAIAdB/QBGBH8gBSgCBEEASgVBAAsEfyAFKAIEGiAFKAIAIAUoAgRBAWtqLQAAQcD8LBAWBUEACwRAIAUgBSgCBEEBazYCBAwBCwsgBSgCBEEASgR/IAUoAgQaIAUoAgAgBSgCBEEBa2otAAAFQX8LIgZB+wBGIgJFBEAgBkEkRiECCyAGQX9HIgMEQCAHQf0ARiACRiEDCyADBEAgBSAFKAIEQQFrNgIECyAAIAAoAhQiAiAFKAIEIgUgAiAFSBs2AhQgBkF/IAMbQSRGBEAgACAEQQFqENQDDAILCyAEQQFqCwwBCyAAIAQQlAUiAkF/RwRAIAAgBBC3ASAAIAI2AiAgAgwBCyAHQS9GBEAgACAEEJEFDAELIAdBPEYEfyAAIAQQlgUFIARBAWoLCyEEDAELCyAAIAFCIIinELcBIAAoAgAEf0EABSAAKQM4QiCIp0EASgsEQCAAQQc2AgALC3ICA38BeyAAQiCIpyIDQbna6MsCbP0RIQQDQCACQRBqIgEgA0gEQCAEIACnIAJq/QAEABDaAyEEIAEhAgwBCwsgBCAAIAIQuQEQ2gMiBP0dAEKdurP7lJL9oiV+IAT9HQFCrf7V5NSF/ajYAH58QiCIpwtNAQJ/IABCIIinIgJBAWshASACQQRrIQIDQCABIAJBACACQQBKG0oEfyAApyABai0AAEHAAXFBgAFGBUEACwRAIAFBAWshAQwBCwsgAQsTACAAQd8ARgR/QQEFIAAQkQILCxMBAX8gABAQIgFBACAA/AsAIAELRgAgASAAQRRrKAIQQQJ2TwRAQeDqLEGg6yxBzgBBKRABAAsgACABQQJ0aigCACIARQRAQeDrLEGg6yxB0gBBKBABAAsgAAsiACAAIAAoAhggACgCFCgCFCgCFEELEOoBIAEgAhBmEMQBC2EBAX8gACgCBCIBKAIEGiABKAIAIAAoAgQoAgRBAWsgABCYAWtBAnRqKAIAIQEgAEECQQEQNUEASgR/QQAFIAAoAgQiACgCBBogACgCACgCAC0ADAR/QQEFIAEtAAwLC0ULGgBBfyAAIAFBACABQQBKGxAwIgAgACACShsLFAAgAEEAIAAoAgxBAEdrNgIAIAALdQEEfwNAIAUgACgCACgCBEgEQCAAKAIAIgcoAgQaIAAgBUECdCIGIAcoAgBqKAIAIAMgBBCsAiIIIAEQJyIHQX9HIAIgB05xBEAgACgCACIAKAIEGiAGIAAoAgBqKAIAIAggBxB3DwsgBUEBaiEFDAELC0EACx4AIABFBEBBCBAQIQALIAAgATYCACAAIAI2AgQgAAsVACAAKAIYIAEgAUEAQQAQlAEQ0wELawEDfyAAKAIERQRAQX8PCyAAIAEQuAIhAiAAELsCIAJqIgMjACgCACIEIAMgBEgbIQMDQCACIANIBEAgAhBVIgQgA04EfyAEIAEgACgCHCgCEGtMBUEACwRAIAIPCyACQQFqIQIMAQsLQX8LYwEDfyAAKAIEKAIEQQFrIQEDQCABQQBOBEACQCAAKAIEIgMoAgQaIAMoAgAgAUECdGooAgAiAy0ADAR/QQEFIAMpAwBCIIinQQBKCw0AIAFBAWshASACQQFqIQIMAgsLCyACC0MAIAFBAE4EfyABIAAoAgwoAgQoAgRIBUEACwR/IAAoAgwoAgQiACgCBBogACgCACABQQJ0aigCAC0ADEEBRgVBAAsLQgEBfwNAIAEgAEIgiKdIBH8gAKcgAWotAABBIEYEf0EBBSAApyABai0AAEEJRgsFQQALBEAgAUEBaiEBDAELCyABCywAIAAQwAIEfyAAEBNBCUYEf0EBBSAAEJoBQQFKCwVBAAsEfyAAEBMFQX8LC4IBAQJ/IAAoAhwiAigCACEDIAIgA0EBajYCACACIAEgAxAbIAIoAgAhAQNAIAEgAigCFCgCBEEBa0gEfyACIAEQGBATQeEAa0EaSQVBAAsEfyACIAEQGBBSBUEBC0UEQCABQQFqIQEMAQsLIAIgARA+BEAgAiABQQJqNgIACyAAEMECCyAAIACnIABBLxAhIABCIIinSAR/IABBLxAhBUEACxAOCxMAIAEQegR/QQEFIAAgARDRAgsLOAAgACAAEAwQCkGQviQQCwR/QQEFIAAgABAMEApBwL4kEAsLBH9BAQUgACAAEAwQCkGAvyQQCwsLxAMBA38gAkECR0EAIAUbBEAgAUENECEhBQNAIAUgAUIgiKdIBEAgAacgBRAOIAIgA0ECED8hBiAAKAIEIgcoAgQgBygCCEYEQCAHQQIgBygCCEEBdCIIIAhBAkgbEA0LIAcgBygCBCIIQQFqNgIEIAcoAgQaIAcoAgAgCEECdGogBjYCACAGECQEQCAAKAIIIgcoAgQgBygCCEYEQCAHQQIgBygCCEEBdCIIIAhBAkgbEA0LIAcgBygCBCIIQQFqNgIEIAcoAgQaIAcoAgAgCEECdGogBjYCAAsgACAAKAIwQQEgBi0ADHRyNgIwIAEgBUEBahAKIgFBDRAhIQUMAQsLCyABIAIgAyAEED8hAiAAKAIEIgMoAgQgAygCCEYEQCADQQIgAygCCEEBdCIEIARBAkgbEA0LIAMgAygCBCIEQQFqNgIEIAMoAgQaIAMoAgAgBEECdGogAjYCACACECQEQCAAKAIIIgMoAgQgAygCCEYEQCADQQIgAygCCEEBdCIEIARBAkgbEA0LIAMgAygCBCIEQQFqNgIEIAMoAgQaIAMoAgAgBEECdGogAjYCAAsgACAAKAIwQQEgAi0ADHRyNgIwC00BAn8DQCACQQogASgCBCIDIANBCk4bSARAIAEoAgQaIAAgASgCACACQQJ0aigCABA0GiACQQFqIQIMAQsLIAAgASgCBEEKSjoACCAACyIBAX8gAUEAQQBBABBlIgIgAEHAAPwKAAAgAiABNgIwIAILFQAgAC0ADAR/IAAtAAxBAkYFQQELC4gBAQF/QTgQECIBIAA2AjQgARAPNgIAIAEQDzYCBCABEA82AgggAUEANgIMIAFBADYCECABQQA6ABQgAUEAOgAVIAFBADoAFiABQQA6ABcgAUEAOgAYIAFBADoAGSABQX82AhwgAUF/NgIgIAFBfzYCJCABQX82AiggAUEANgIsIAFBADYCMCABCyABAX4gACAAKQMQIAGsfSICNwMQIAJCAFMEQEEFEAALCyEBAX9BCBAQIgEQDzYCACABQQA2AgQgASAAEDs2AgQgAQvGAgIDfwF+IAAgARDTBCIFQpX4qfqXt96bnn9+QsAAIAAoAgQiBDQCBH2IpyECIAQoAgAgAkEMbGohAwNAIAMoAggEfyADKQMAIAVSBUEACwRAIAQoAgAgAkEBakEBIAQoAgR0QQFrcSICQQxsaiEDDAELCyADKAIIRQRAIAAoAgAiAigCBCACKAIIRgRAIAJBAiACKAIIQQF0IgMgA0ECSBsQWAsgAiACKAIEIgNBAWo2AgQgAigCBBogAigCACADQQN0aiABNwMAIAAoAgQgBSAAKAIAKAIEEDILIAVClfip+pe33puef35CwAAgACgCBCIDNAIEfYinIQIgAygCACACQQxsaiEAA0AgACgCCAR/IAApAwAgBVIFQQALBEAgAygCACACQQFqQQEgAygCBHRBAWtxIgJBDGxqIQAMAQsLIAAoAggLKwEBfyAAKAIMIAEgADQCEIinIgJBBXZBAnRqIgAgACgCAEEBIAJ0cjYCAAsWACABQQBOBH8gACABEDAgAUYFQQALCxMAIABB3wBGBH9BAQUgABCOAgsLMAEBfyABQYABTiIDBH8gARAiIABCIIinRgUgAwtBASABEI0DGwR/QQAFIAIQ9AELC/ABAgN/AX4CfyACIAEoAgBGBEAgASgCBAwBCyABLQAYBH8gASACEDoiBkKV+Kn6l7fem55/fkLAACAAKAIEIgU0AgR9iKchAyAFKAIAIANBDGxqIQQDQCAEKAIIBH8gBCkDACAGUgVBAAsEQCAFKAIAIANBAWpBASAFKAIEdEEBa3EiA0EMbGohBAwBCwsgBCgCCAVBAAsLIgMEQCADDwsgAiABKAIgQQFqEI4DIQMgASgCBCIEBEAgAyAEKAIINgIIIAQgAzYCCCABQQE6ABggACgCBCABIAIQOiADEDIFIAEgAjYCACABIAM2AgQLIAMLFgAjAy0AAAR/IAAQvAEFIABCIIinCwv6AgEEfyAAKAIAIwMoAgxGBEAjAC0ABEUEQCAAKAIEIgAjAygCDBChAyMAIAA2AgAjAEEBOgAEEOsERQRAQQYQAAsjBC0AAEUEQEHcrRxBADYCAAsLQQAPCyAAKAIAIgQgACgCBCIDEJYDRQRAIARB/P8DaiECA0AgAkEAEJYDRQRAIAJB/P8DaiECDAELCyAEQQEQlAMgAxCVAwsjAC0ABEUEQCMAIwAoAghB4K0cKAIAcjYCCANAIAFB3K0cKAIASARAQeStHC0AAAR/QdCtHCgCAAUgAUECdEGgqwxqKAIAEIIBCyECIAEEfyMAKAIcIgMoAgQaIwAoAhQgAiADKAIAIAMoAgRBAWtBAnRqKAIAa00FQQELBEAgAUHYrRwoAgBqIAIQoQMLIAFBCGohAQwBCwsLQeStHC0AAARAIAAoAggQmAMLIABB1K0cKAIANgIAIAAgACgCBEHcrRwoAgBqNgIEIAAoAgRBgJTr3ANKBEBBAhAAC0EBCyIBAX9BDBAQIgEgADYCCCABIwMoAgQ2AgAgAUEANgIEIAELEgAgACABQQAgARAxIAEQbBAjCzcAA0AgASAAQiCIp0gEfyAAIAEQKRB/QfCCLRAWBUEBC0UEQCAAIAEQKRAiIAFqIQEMAQsLIAELMwAgACgCCCgCFCABEO4CIgFBf0cEfyAAKAIMIgAoAgQaIAAoAgAgAUECdGooAgAFQQALC8EBAQR/EA8hAwNAIAQgASgCBEgEQCABKAIEGiAEQQJ0IgUgASgCAGooAgAEfyAAKAIwKAIIIgYoAgQaIAIgBigCACAFaigCAC0ADHVBAXEFQQALBEAgASgCBBogASgCACAEQQJ0aigCACEFIAMoAgQgAygCCEYEQCADQQIgAygCCEEBdCIGIAZBAkgbEA0LIAMgAygCBCIGQQFqNgIEIAMoAgQaIAMoAgAgBkECdGogBTYCAAsgBEEBaiEEDAELCyADC0QBAn8DQCABIAAoAgRIBEAgACgCBBogACgCACABQQJ0aigCACICKQMAIAIpAwgQH0UEQEEADwsgAUEBaiEBDAELC0EBC3kBA38gACgCBCEEIAAoAgAhBSAALQARIgMEQCAFENYDRSEDCyAEIAE2AgQgBCABQQFqNgIAIARBfzYCCCAAQQA6ABwgACADBH8gBSgCEAVBfws2AhQgAwRAIABBADoAEQsgAiAAKAIITARAIAAgBSgCJCgCBDYCGAsLJgAjAkEQcQR/IAAoAgQtABEFQQELBH9BAAUgACgCFEHA/iwQFgsLxwICAn4EfyAAKAIgIgYgACkDGKcgARAOIgKnaiACQiCIpyAGaxAOIgJCIIinIAKnakEBay0AAEEha0HfAE8EQEEBIQEDQCACQiCIp0EASiABQQBKcQRAIAICfyACEChBAWstAAAiBEGAAUkEQCAEEC5FRQwBCyACEChBAmstAAAhBSACEChBA2stAAAhB0ECQQAgAkIgiKdBAk4EfyAEEC4FQQALGyAFQcIBRg0AGiAHQeEBa0ECTSIBBEAgBUHAAXFBgAFGIQELQQAgAkIgiKdBA0hBASAEQcABcUGAAUYgASABGxsNABpBA0EAIARBP3EgB0EPcUEMdCAFQT9xQQZ0cnIQLhsLIgEQJSECDAELCwsgAkIgiFAEQA8LIAApAwhCIIhQBEAgACAAKQMYIAYQCiIDIAMQDBAKNwMICyAAIAIQGTYCEAsYACAAKAIAQQFGBH9BAQUgACgCAEECRgsLKQAgAKcgAWr9AAQAQaAIQRAgAEIgiKcgAWsiASABQRBOG2v9AAQA/U4LngECBHsEfyABp/0HAAAhAyABQiCIp0EBayIHIAGnav0HAAAhBCAAQiCIpyAHayEKA0AgAiAKSARAIAIgAKdqIgggB2ohCSAI/QAEACAD/SMgCf0ABAAgBP0j/U4iBSAI/QAEECAD/SMgCf0ABBAgBP0j/U4iBv1Q/VMEQCACIAX9ZCAG/WRBEHRyaGoPCyACQSBqIQIMAQsLIABCIIinCw4AIAD9ZCAB/WRBEHRyC4kCAgJ7A38gACAAQiCIp0FwcSIEELkBIgH9DMDAwMDAwMDAwMDAwMDAwMD9JSAB/Qzw8PDw8PDw8PDw8PDw8PDw/Sz9cf18/X4hAQNAIAMgBEgEQP0MAAAAAAAAAAAAAAAAAAAAACECIANB8A9qIgUgBCAEIAVKGyEFA0AgAyAFSARAIAIgAyAAp2r9AAQAIgL9DMDAwMDAwMDAwMDAwMDAwMD9JSAC/Qzw8PDw8PDw8PDw8PDw8PDw/Sz9cf1uIQIgA0EQaiEDDAELCyABIAL9fP1+/a4BIQEMAQsLIABCIIinIAEgASAB/Q0ICQoLDA0ODwABAgMEBQYH/a4BIgH9GwBqIAH9GwFqCx0AIABCIIinIAFCIIinahAQQQAQDiAAEDkgARA5CxgBAX9BCBAQIgBBADYCACAAQQA2AgQgAAs/AQF/IAEgACgCCEwEQA8LIAEQECECIAAoAgRBAEoEQCACIAAoAgAgACgCBPwKAAALIAAgAjYCACAAIAE2AggLYgEBfyABECIiAkEBRgRAIAAgARBPDwsgAEGA/gMgAnUgASACQQFrQQZsdXIQTyEAIAJBAmtBBmwhAgNAIAJBAE4EQCAAIAEgAnVBP3FBgAFyEE8hACACQQZrIQIMAQsLIAALHgAgASAAKAIITQRADwsgACAAKAIMEHIgACABNgIIC1oBAn8QDyQGIwZBwAAQDSMGIgAoAgQgACgCCEYEQCAAQQIgACgCCEEBdCIBIAFBAkgbEA0LIAAgACgCBCIBQQFqNgIEIAAoAgQaIAAoAgAgAUECdGpBADYCAAseAQF/IwYiACgCBBogACgCACMGKAIENgIAIwYoAgALFQAgAC0AEAR/IAEoAgQFIAEoAgALC5wBAQF/IAEgAkYEQEEADwsgAKcgAhAOIAEQCkEBEOsBIgVBAToAESAEIAUgAygCCCADKAIMEGYoAgAoAgRFBEBBAA8LIAUoAgAiAygCBBogAygCACgCACIDKAIMIQQgAyAEIACnIAEQDhCDASIBIAMoAgwgAygCCBAxayIEIAEgBEkbazYCDCADIAAgAhAKEIMBIAMoAhBqNgIQIAMLLQEBf0EQEBAiAyAANgIEIAMgATYCCCADIAI2AgwgA0EAOgAAIANBADoAASADC0oAIAFBAEoEfyAAKAIEGiAAKAIAIAFBAWtBAnRqKAIAKAIUKAIUEEdFBUEACwR/IAAoAgQaIAAoAgAgAUEBa0ECdGooAgAFQQALCzEAIAAgATYCACABBH8gACgCFCgCFCgCMEEIcQVBAAsEQCABIAAoAhQgACgCHBCBBAsLLgEBfyABQQAQJyECA0AgAkF/RwRAIAAgAhDKARogASACQQFqECchAgwBCwsgAAuYAwEFf0EBEDggACgCGAR/IAAoAhggAUEBaxBaBSMAKAIACyECIAAtABwEfwJ/IAEQTSIDLQAQBEAgAygCACIDIAEQVSIEIAMgBEobDAELIAMQSwR/IAMoAgAFQX8LCwUgARBVCyEDIAAoAgQhBCADIAAoAgAoAgRBAEoEfyAAKAIEIgUoAgQaIAUoAgAgBSgCBEEBa0ECdGooAgAFQX8LIgUgAyAFShshBSAEKAIEIAQoAghGBEAgBEECIAQoAghBAXQiBiAGQQJIGxANCyAEIAQoAgQiBkEBajYCBCAEKAIEGiAEKAIAIAZBAnRqIAU2AgAgACgCCCIEKAIEIAQoAghGBEAgBEECIAQoAghBAXQiBSAFQQJIGxANCyAEIAQoAgQiBUEBajYCBCAEKAIEGiAEKAIAIAVBAnRqQX8gAiADQX9HGzYCACAAKAIAIgIoAgQgAigCCEYEQCACQQIgAigCCEEBdCIDIANBAkgbEA0LIAIgAigCBCIDQQFqNgIEIAIoAgQaIAIoAgAgA0ECdGogATYCACAACy8BAX8CQAJAAkAjAUEBaw4EAQICAgALAAtB/////wchAgsgACABIAJBAEEAEJQBCzEBAX8CQAJAAkAjAUEBaw4CAQIACwALQQBBARBBQQBBAEEAEEQhAgsgACABIAIQrQILNQAgACgCICgCACAAKAIgKAIERwR/IAAoAgxBAEEBEDVBAEoEf0EBBSAAKAIMLQAVCwVBAAsLsAEBA38gACgCDCgCCCEEQX8hAwNAIAIgBCgCBEgEfyAEKAIEGiAEKAIAIAJBAnRqKAIALQAMQQFGBUEACwRAIAQoAgQaIAMgAiAEKAIAIAJBAnRqKAIAKQMAEB0bIQMgAkEBaiECDAELCyABIANrIQEgA0F/RgR/QQEFIAEgACgCHCICKAI0IAIoAjhqSAsEQEF/DwsgAUF/IAAoAgggARCpAQR/IAAgARCyAgVBAAsbC5oBAQJ/EA8hAyAAKAIIIAEQMCEBA0AgAUF/RyABIAJIcQRAAkBBARA4IAAgARCyAgRAIAMoAgQgAygCCEYEQCADQQIgAygCCEEBdCIEIARBAkgbEA0LIAMgAygCBCIEQQFqNgIEIAMoAgQaIAMoAgAgBEECdGogATYCAAsgAygCBEEKSg0AIAAoAgggAUEBahAwIQEMAgsLCyADC7MBAQR/EA8iAiAAKAIEKAIEEA0DQCADIAAoAgQoAgQgAWtIBEAgACgCBCIEKAIEGiADQQJ0IgUgBCgCAGooAgAQowEEQCAAKAIEIgQoAgQaIAQoAgAgBWooAgAhBCACKAIEIAIoAghGBEAgAkECIAIoAghBAXQiBSAFQQJIGxANCyACIAIoAgQiBUEBajYCBCACKAIEGiACKAIAIAVBAnRqIAQ2AgALIANBAWohAwwBCwsgAgs0AQF/QRgQECIEIAA2AgggBCABNgIMIAQgAjYCECAEIAM2AhQgBEEANgIAIARBADYCBCAEC0gBAX8gAkEBayECA0AgASACTARAIAIQTSIDEEsEfyAAIAMoAgBIBH9BAQUgAy0AEAsFQQALBEAgAw8LIAJBAWshAgwBCwtBAAsTACAABH8gAEEBOgAIIAAFQQALCyQAIAAoAhgjACgCABBqIAAoAhwoAiAgACgCHCgCCBCrAhDTAQsVACAAKAIcLQAYBH8gARDqBAUgAQsL2gQBB38gABBdIQMgASAAQQAgACgCBCgCBCAAEJgBayIEEL4CIgIoAgRrIQUgAiADIAEgBSABQQFrQX9B/f///wcQHEEBaiIBIAEgBUgbIgVrEL0CQX8hAQNAIAQgAigCAEoEQCAAKAIEIgYoAgQaIAYoAgAgAigCAEECdGooAgAhBiADKAIEIgcoAgQgBygCCEYEQCAHQQIgBygCCEEBdCIIIAhBAkgbEA0LIAcgBygCBCIIQQFqNgIEIAcoAgQaIAcoAgAgCEECdGogBjYCACAGECQEQCADKAIIIgcoAgQgBygCCEYEQCAHQQIgBygCCEEBdCIIIAhBAkgbEA0LIAcgBygCBCIIQQFqNgIEIAcoAgQaIAcoAgAgCEECdGogBjYCAAsgAyADKAIwQQEgBi0ADHRyNgIwIAAgAigCAEEBaiAEEL4CIQIgBSADKAIIKAIEaiIGIAECfyAEIAIoAgBKBH8gBkEBQf3///8HEBwgBmsFIAZBAUH9////BxAcIAZrIgEgAigCBCIGIAEgBkgbCyIGRSEBQQAgAi0ACQR/IAIoAgRBAEoFQQELIAFyDQAaQQAgAiACKAIQQQFrEJkBBH9BAQUgAiACKAIAEJkBCw0AGiACKAIMKAIEIgEoAgQaIAEoAgAgAigCEEECdGooAgApAwAQHQR/QQAFIAEoAgQaIAEoAgAgAigCAEEBa0ECdGooAgApAwAQHUULCxshASACIAMgBhC9AgwBCwsgAyAFIAMoAggoAgQiACADKAIIIAAgBRBTEGUiAEEBOgAAIAAgATYCBCAACxMAQsAAIAAgASgCCCABLQANED8LsAECA38BfiAAIABBIBAhIgMgAEIgiKciASABIANKGxAKIgRBgN0sEAsiAQR/IAEFIARBoN0sEAsLBH8gAKcgAEEgECEQDkHQ3SxBABAsBUEAC0UEQEEADwsgAEIgiKdBBmsiAUEAIAFBAEobIQEDQCABIABCIIinSARAIACnIAFqLQAAQTBrQQdLBEBBAA8LIACnIAFqLQAAIAJBA3RqQTBrIQIgAUEBaiEBDAELCyACCzUBAX9BHBAQIgEgADYCGCABQQA6AAAgAUEANgIEIAFCwAA3AwggAUEAOgAQIAFBfzYCFCABCyMAIAAgABAMEAogAUEUaygCEEEBdhAKIgAgABAMEAoQERAgCzcAIAAQnwEEf0EBBSAAIAAQDBAKEBEQIEGgvSQQFwsEf0EBBSAAIAAQDBAKEBEQIEHgvCQQFwsLeAICfwF+IAAgACABEB4QGCIFpyAFEAwQDiEFIAEhAwNAIAVCIIinIgRBAEogAiADSnEEQCAAIAMQGCAFEDcgBEgEfyAAIAMQGBAdBUEBC0UEQA8LIANBAWohAwwBCwsgASACSARAIAAgACgCECAFQiCIp2o2AhALC18BAn8gACACQQEgAkIgiKciBCAEQQFKGxAKQQIgAhATIgVBLUYgBUErRhsgASgCACADIAEtAAkQoAEgACgCBCIAKAIEGiAAKAIAIAAoAgRBAWtBAnRqKAIAIARFOgAPCyIAIAApAwAQEyABRwRAQQAPCyAAIAApAwBBARAKNwMAQQELWwEBfkJ/IQEDQCAAKQMAEBNBMGtBCkkEQEKAlOvcAyAAKQMAEBOsIAFCACABQgBVG0IKfnxCMH0iASABQoCU69wDWRshASAAIAApAwBBARAKNwMADAELCyABpwsYACAAQcDFJBALBH9BAQUgABDSAkEARwsLeAEBfyAAKAIEIgIgAigCABAeIQADQCACIAAQGEHAwSQQCwR/QQEFIAIgABAYQcDCJBALCwRAIABBAWohAAwBCwsgAiAAED5FBEAPCyABIAIgABASEN8CBH9BAQUgASACIABBAWoQEhDfAgsEQCACIABBAmo2AgALC3oAIAEgACgCBCgCABDlASIBIAAgAhDiAjcDACABKQMAQiCIp0EASgRAIAAoAgAiACgCBCAAKAIIRgRAIABBAiAAKAIIQQF0IgIgAkECSBsQDQsgACAAKAIEIgJBAWo2AgQgACgCBBogACgCACACQQJ0aiABNgIACyABC1ACAX4BfyAAKAIEIgIgAigCABASIgEQE0EgRgRAIAAoAgQoAgAgACgCDEYPCyABEFwEf0EABSABENsBBH9BAQUgASABEAwQCkHAvyQQCwsLCxgAIAAoAjhBf0cEfyABIAAoAjhOBUEACwuIAQEBf0HcABAQIgIgADYCVCACIAE2AlggAkLAADcDACACQsAANwMIIAJCwAA3AxAgAkLAADcDGCACQsAANwMgIAJBADYCKCACQQA2AiwgAkEANgIwIAJBADYCNCACQX82AjggAhAPNgI8IAJBfzYCQCACQX82AkQgAkLAADcDSCACQX82AlAgAguNAgEEfyAAEF0hAwNAIAEgAkgEQCAAKAIEIgQoAgQaIAQoAgAgAUECdGooAgAhBCADKAIEIgUoAgQgBSgCCEYEQCAFQQIgBSgCCEEBdCIGIAZBAkgbEA0LIAUgBSgCBCIGQQFqNgIEIAUoAgQaIAUoAgAgBkECdGogBDYCACAEECQEQCADKAIIIgUoAgQgBSgCCEYEQCAFQQIgBSgCCEEBdCIGIAZBAkgbEA0LIAUgBSgCBCIGQQFqNgIEIAUoAgQaIAUoAgAgBkECdGogBDYCAAsgAyADKAIwQQEgBC0ADHRyNgIwIAFBAWohAQwBCwsgAiAAKAIEKAIESARAIANBADoAFiADQQA6ABULIAMLNAEBfyAAKAIEIgAoAgQaA0AgACgCACABQQJ0aigCAC0ADEEDRwRAIAFBAWohAQwBCwsgAQspAQF/AkACQAJAIwFBAWsOAgECAAsAC0H/////ByECCyAAIAEgAhDpAQtzAQN/A0AgBCAAKAIEKAIESCACIANKcQRAIAAoAgQiBSgCBBogA0EBaiADIARBAnQiAyAFKAIAaigCAC0ADCABRgR/IAAoAgQiBSgCBBogBSgCACADaigCACkDABAdRQVBAAsbIQMgBEEBaiEEDAELCyADCy4BAX8gACgCBCICKAIEGiACKAIAKAIAKQMAIAEQ6wEiASAAKAIMQQFGOgAQIAELQgEBf0EkEBAiAiAANwMYIAIgATYCICACEA82AgAgAhAPNgIEIAIQDzYCCCACEA82AgwgAkEAOgAQIAJBADoAESACC44DAgR/AX4gACgCBCEEQQAgARCLARA6IgZClfip+pe33puef35CwAAgACgCBCIFNAIEfYinIQMgBSgCACADQQxsaiECA0AgAigCCAR/IAIpAwAgBlIFQQALBEAgBSgCACADQQFqQQEgBSgCBHRBAWtxIgNBDGxqIQIMAQsLIAIoAgghAgNAIAIEfyAAKAIAIgMoAgQaIAMoAgAgAkEBa0EDdGopAwAgARAfBUEBC0UEQEEBQQAQOiAGfCIGQpX4qfqXt96bnn9+QsAAIAAoAgQiBTQCBH2IpyEDIAUoAgAgA0EMbGohAgNAIAIoAggEfyACKQMAIAZSBUEACwRAIAUoAgAgA0EBakEBIAUoAgR0QQFrcSIDQQxsaiECDAELCyACKAIIIQIMAQsLIAQoAgAgBkKV+Kn6l7fem55/fkLAACAENAIEfYinIgJBDGxqIQADQCAAKAIIBH8gACkDACAGUgVBAAsEQCAEKAIAIAJBAWpBASAEKAIEdEEBa3EiAkEMbGohAAwBCwsgACgCCAvRAQIEfwF+IAAgABAMEAoQESIFEG4EQCAFDwsjBygCCCAFQiCIpxCQAiEAA0AgAiAFQiCIp0gEQAJ/IAWnIAJqLQAAIgFBgAFPBEAgBSACIAEQcCEBC0H//wMgASABQf//A04bIAFBgAFIIAFB//8DSnINABogAUEBdEGgsxxqIgMvAQBFBEAgAyABEAMiBEEASAR/Qf//AwUgBBB/CzsBAAsgAy8BAAsiA0H//wNHBEAgACADEMABIQALIAEQIiACaiECDAELCyAAIAAQDBAKEBELhwEBA38gACgCBEUEQCAAKAIIIQJBDBAQIgMQDzYCACADEA82AgQgAxAPNgIIIAAgAzYCBCACKAIEIAIoAghGBEAgAkECIAIoAghBAXQiBCAEQQJIGxANCyACIAIoAgQiBEEBajYCBCACKAIEGiACKAIAIARBAnRqIAM2AgALIAAoAgQgARDbBAspACMHKAIAIAAgARBoIQAjBygCACgCACAAp0YEfiAAQsAAEL0BBSAACwstACAAIAAoAgAgACgCCCABEPYBNgIIIAAoAggoAhAiAARAIAAoAhQgAhDuAQsL+QEBBH8gAUEDEO8BIgFCIIhQBEBBAEEBEEEPCyAAKAIAKAIAIQMDQCAEIAFCIIinSARAIAEgBBApIQYgBQR/IAYQqgEFQQELRQRAIAAoAgAgA0GCgMQAEKwBIQMLIAAoAgAgAyAGQQFqEKwBIQMgBhCqASEFIAEgBBApECIgBGohBAwBCwsgACgCBCIEKAIEIAQoAghGBEAgBEECIAQoAghBAXQiBiAGQQJIGxBYCyAEIAQoAgQiBkEBajYCBCAEKAIEGiAEKAIAIAZBA3RqIAE3AwAgACgCACACQQAgBRsEfyAAKAIAIANBgoDEABCsAQUgAwtBARCSAwshACAANAIYQhB8IAAoAgQoAgBBBGsiAEEAIABBAEobrH4LEgAgACAAQQAQKSABEPUBEKsBCyoAIABB3wBGBH9BAQUgABCNAwsEf0EBBSAAQS1GIwJBgICABHFBAEdxCwslACAAQiCIUAR/QQEFIABBARAlIAAQGRCMAwsEf0EABSAAEHELC9ACAgN/AX4CfyACIAEoAgBGBEAgASgCBAwBCyABLQAYBH8gASACEDoiBkKV+Kn6l7fem55/fkLAACAAKAIEIgU0AgR9iKchAyAFKAIAIANBDGxqIQQDQCAEKAIIBH8gBCkDACAGUgVBAAsEQCAFKAIAIANBAWpBASAFKAIEdEEBa3EiA0EMbGohBAwBCwsgBCgCCAVBAAsLIQMDQCADBH9BAAUgASAAKAIARwsEQAJ/IAIgASgCDCIBKAIARgRAIAEoAgQMAQsgAS0AGAR/IAEgAhA6IgZClfip+pe33puef35CwAAgACgCBCIFNAIEfYinIQMgBSgCACADQQxsaiEEA0AgBCgCCAR/IAQpAwAgBlIFQQALBEAgBSgCACADQQFqQQEgBSgCBHRBAWtxIgNBDGxqIQQMAQsLIAQoAggFQQALCyEDDAELCyADIAEgAxsLmQEBBH8QDyEBA0AgAiAAKAIESARAIAAoAgQaIAAoAgAgAkECdGooAgAiAygCDAR/IAMoAhAFQQELRQRAIAMoAgwhAyABKAIEIAEoAghGBEAgAUECIAEoAghBAXQiBCAEQQJIGxANCyABIAEoAgQiBEEBajYCBCABKAIEGiABKAIAIARBAnRqIAM2AgALIAJBAWohAgwBCwsgAQtYAQJ/QcitHCkDAKciASAAQQJ0IgJBoKsMaigCAGoiACABIAJBpKsMaigCAGoiASABQQFrLQAAQQpGayIBIAFBAWstAABBDUZrIABrIgBBACAAQQBKGxAOC9YDAgF+An9ByK0cIAAgARCEATcDAEHIrRwpAwAgAxDoBCEFIwMoAgwgACABakYiAwRAIAVBgIAESSEDCyADBH8gBUECdEGgqwxqKAIAQcitHCkDAEIgiKdIBSADCwRAIAVBAWoiBUECdEGgqwxqQcitHCkDAEIgiD4CAAsgAEHIrRwpAwAiBEIgiKdqIQYjAy0AEAR/QQEFIAYjBCgCBE0LBH9BAAUjBC0AAAsEQCMEIwQoAgQiAyAAIAAgA0kbNgIEIAQjBCgCBCAAaxAKIQQjCUEEcUUiAyAGIwMoAgxGckUEQCAEpyAEEIwBEA4hBAsjBCADBH9BAQUgBBDcAws6AAAjBCMEKAIEIARCIIinajYCBAsjBC0AAEUEQEHIrRwpAwAhBEEAIQMDQCADIARCIIinSARAIASnIANqLQAAQcIBTwR/IAQgAxApEC4FQQALBEAgAyAEp2pB/wE6AAALIANBAWohAwwBCwsLQeytHEEANgIAQeitHEEANgIAQdCtHCAANgIAQdStHCAAIAFqQcitHCkDACAFQQJ0QaCrDGooAgAQChCtAWs2AgBB2K0cIAI2AgBB3K0cIAU2AgBB4K0cIwk2AgBB5K0cQQA6AAAgBUEASgsuAQF+IAEgAGsiAUGAgARNBH4gACABEIQBBSAAQYCABBCEASICpyACEIwBEA4LC/YBAgJ/AX4gABBUIQEgAEEBakEBQf3///8HEBwhAiABQfz///8HSgR/QQEFIAIjACgCAEYLBEBBAA8LIAIQFCIDpyADEAwQDhAaIAFKBEBBAQ8LIAJBAUH8////BxAcIgIjACgCAEYEQEEADwsgAhBUIAFKBEBBAQ8LIAAQFCIDIAMQDBAKEBEQGUHwxyQQFgRAIAIQngMPCyACEFQgAUYiAQRAIAIQFCIDIAMQDBAKEBFCIIinQQFGIQELIAEEfyACEBQiAyADEAwQChAREBlB8MckEBYFIAELBH8gABAUIgMgAxAMEAoQERAZQaDMJBAWBUEBC0ULnQEBBn8gAEIgiKdBAEoEfyAAQQAQKQVBAAsiAxAiIQYDQCAFQfoBSCAGIABCIIinSHEEQCADQSVsIACnIAZqLQAAIgNBgAFPBEAgACAGIAMQcCEDCyADakH/B3FBgLQkaiIELQAAIgcEQCADECIgAmohAgsgBCABIAdqIgRBACAEQQBKGzoAACADECIgBmohBiAFQQFqIQUMAQsLIAILJgEBf0EQEBAiAiAANgIIIAIgATYCDCACQQA2AgAgAkEANgIEIAILegMCfwF9AX5BACABayICQQAgAkEAThshAgNAIAIgACgCMCgCBEgEfyMAKAIAIAEgAmpKBUEACwRAIAAoAjAiAygCBBogBCADKAIAIAJBAnRqKAIAKQMAIgUQhwGyIAUgASACahAUEKMDlJIhBCACQQFqIQIMAQsLIAQLGAAgACgCDEEASgR/QQEFIAAoAihBf0cLCy4BAX8CQAJAAkAjAUEDaw4CAQIACwALIAEgACgCBGohAwsgACABIAIgAxCwAxoLQgECfxAPIQIDQCABIAAoAgRIBEAgACgCBBogAiAAKAIAIAFBAnRqKAIAEIICGiABQQFqIQEMAQsLIAJBsIMtEOADC7wCAQZ/IAEoAiwEQCAAIAEQ/QQPCyABKAIwKAIEIQUgASgCNCEDIAAoAgQhBgNAIAQgBSgCBEgEQCAFKAIEGgJ/IAUoAgAgBEECdGooAgAiBy0ADEUEQEEAIQIgA0EBagwBCyACRQRAIAEgAyAEELQDIQIgACgCBCAAKAIIRgRAIABBAiAAKAIIQQF0IgMgA0ECSBsQDQsgACAAKAIEIgNBAWo2AgQgACgCBBogACgCACADQQJ0aiACNgIACyAHLQAMQQJGBEAgAiACKAIEQQFqNgIEBSACIActAAxBA0YEfyABKAIoBUEBCyACKAIAajYCAAsgAiAEQQFqNgIIIAIoAhggAigCAGoLIQMgBEEBaiEEDAELCyAGIAAoAgRIBEAgACgCBBogACgCACAGQQJ0aigCAEEBOgAMCyAACz4BAX4gARBOIgGnIAEQDBAOIQEgABAUEE4iAqcgAhAMEA5CwAAQvQEhAkEQEBAiACABNwMAIAAgAjcDCCAACzoBAX8gACkDACAAKQMAIAApAwgQbyIBECUgACkDCCABECVBABC+AyIBIAApAwBCIIinQQBKOgAAIAELWAECfyAAKAIIKAIYQQFB/f///wcQHCIBIAAoAggiAigCGCACKAIAak4EfyAAIAAoAggoAhhBAWtBf0H9////BxAcELIBBUEACyICBH8gAgUgACABELIBCwufAQICfwF+A0AgAiABKAIESARAIAEoAgQaIAEoAgAgAkEDdGopAwAiBKcgBBAMEA4QGiAAKAIESARAQQAPCyACQQFqIQIMAQsLA0AgAyAAKAIAKAIESARAIAAoAgAiAigCBBogASgCBBogAigCACADQQJ0aigCACkDACABKAIAKQMAIgSnIAQQDBAOEB8EQEEBDwsgA0EBaiEDDAELC0EAC3UCAX8BfiAAKAIAIQIgARAUIgOnIAMQDBAOQsAAEL0BIAAgARCyARDCAyEAIAIoAgQgAigCCEYEQCACQQIgAigCCEEBdCIBIAFBAkgbEA0LIAIgAigCBCIBQQFqNgIEIAIoAgQaIAIoAgAgAUECdGogADYCAAszAQJ/IACnIAAQDBAOIAAQxgMQJSIAQQkQISEBIABCIIinIAEgAEEgECEiAiABIAJKG0oLGwEBfyAAKAIAIgEgACgCCEEBaiIAIAAgAUgbC2QBAX9BHBAQIgEgADYCGCABQQA2AgAgAUEANgIEIAFBfzYCCCABIwAoAgA2AgwgAUEAOgAQIAFBADoAESABQQA6ABIgAUEAOgATIAEQDzYCFCABIAA2AgQgASAAQQFqNgIAIAELRQAgABATEC4EQEEADwsgAEGg9CwQCwRAQQEPCyAAQdD0LBALBEBBAw8LQQJBACAAQYD1LBALBH9BAQUgAEHw4SwQFwsbC0EBAX8Q2AMiASAAEIoBIAEpAwhCIIinBH9BAQUgABAdCwR/QQEFIwJBCHEEfyAAIAAQDBAKQdD1LBALBUEACwtFCzsBAX8gAEIgiKchAQNAIAFBAEoEfyAApyABQQFrai0AABCNAQVBAAsEQCABQQFrIQEMAQsLIAAgARAKCycAIABBgAFIBEAgABCRAg8LIABBgMAASCAAQcDgAE5yIABBwAFOcQs/AQF/A0AgAEIgiKdBAEoEQCAAEDYgAUEAECwEQEEBDwsgAEEBIAAQNkIgiKciAiACQQFMGxAKIQAMAQsLQQALPgEBfyABIAAoAgRLBEAgACABIAAoAgRBAXRBQGsiAiABIAJLGzYCBCAAIAAoAgQQEDYCAAsgACgCAEEAEA4LEgBBASAAQTBrQQpJIAAQkgIbCw4AIABBIHJB4QBrQRpJCy8AIABBvLMkKAIAQQJ2TwRAQeDqLEGg6yxBzgBBKRABAAsgAEECdEHAsyRqKAIAC40BAQR/A0AgAyAAKAIESARAIAAoAgQaIAAoAgAgA0ECdGooAgAiASgCAEEASgRAQQdBACABKAIIIAEoAgBBABAjC0EAIQIDQCACIAEoAgQoAgRIBEAgASgCBCIEKAIEGkEIIAQoAgAgAkECdGooAgBBAEEAQQAQIyACQQFqIQIMAQsLIANBAWohAwwBCwsLFQBBAyAAKAIEIAAoAgggACkDEBBZCzsBAX8jBiIBKAIIIAEoAgQgAGpIBEAjBiMGKAIEQQF0IABqEA0LIwYjBigCBCAAajYCBCMGKAIEIABrCx4AIAAoAhwgAhCaAkUEQCAAKAIMIAEgAiADEOwCCwuHBAEDf0EQEBAiBCACNgIIIAQgAzYCDCAEEA82AgAgBBAPNgIEQQAhAwNAIANBBEwEQCAEKAIEIQJBDBAQIgUgAzYCCCAFQQA2AgAgBRAPNgIEIAIoAgQgAigCCEYEQCACQQIgAigCCEEBdCIGIAZBAkgbEA0LIAIgAigCBCIGQQFqNgIEIAIoAgQaIAIoAgAgBkECdGogBTYCACADQQFqIQMMAQsLIAAgBDYCDCAAIAE2AgggACABKAIEKAIEQQBKBH8CfyABKAIAKAIEQQBKBH9BAAUgACgCAAtFBEAgASgCACgCBEEASgwBCyAAKAIYIAAoAhQoAhQoAhRBARDqAUEAIwAoAgAQZigCACgCBEEASgsFQQELRToAECAAIAAtABAEfxAPBSABKAIECxDrAyAAKAIUKAIUKAIUIAAoAhgQ+QMhAiAAKAIcIAAgARDEARCZAiEAIAQoAgAgACgCBBANQQAhAwNAIAMgACgCBEgEQCAAKAIEGiAAKAIAIANBAnRqKAIAIgEgAiABKAIIEJwCNwMAIAIgARD4AwRAIARBBCABKAIIQQEQ7AIFIAQoAgAiBSgCBCAFKAIIRgRAIAVBAiAFKAIIQQF0IgYgBkECSBsQDQsgBSAFKAIEIgZBAWo2AgQgBSgCBBogBSgCACAGQQJ0aiABNgIACyADQQFqIQMMAQsLC6EBAQR/IAAoAgAoAgRFBEAgAQ8LEA8hAgNAIAMgASgCBEgEQCABKAIEGiAAIAEoAgAgA0ECdGooAgAiBCgCCBCaAkUEQCABKAIEGiACKAIEIAIoAghGBEAgAkECIAIoAghBAXQiBSAFQQJIGxANCyACIAIoAgQiBUEBajYCBCACKAIEGiACKAIAIAVBAnRqIAQ2AgALIANBAWohAwwBCwsgAgs0AQF/IAAoAgAgARAtIgJBAE4EfyAAKAIEIgAoAgQaIAEgACgCACACQQJ0aigCAEgFQQALCxcAIAAoAgAoAgRBAUoEfyABEGAFQQALCygBAX8gACgCACECIAAgARCbAiEAIAIoAgQaIAIoAgAgAEEDdGopAwALLwADQCABQQBKBH8gAKcgAWotAABBwAFxQYABRgVBAAsEQCABQQFrIQEMAQsLIAELbwAgAUF/RwRAIAAoAhQoAhQoAgAiACgCBBogASABQQFqIAAoAgAgACgCBEEBa0ECdGooAgAQxgEQoAIPCyACBH8gAigCDAVBAAsiAAR/IAAoAjQgACgCNCAAKAI4aiAAKAIwEH0QxgEQoAIFQQALCyIAIAAoAhwoAiAiAAR/IAAoAhAFQQALBH8gACgCEAUgAAsLfQEEfyAAQQE6AAAgACgCBCEBIAAoAgghAgNAIAEgAkgEQCABEE0iAxBLBEAgAEEAOgAACyADLQAQBEAgAEEBOgABCyAAIAAoAggiBCADKAIAIgMgAyAESBs2AgggARBNKAIAQQFrIgMgAUEBaiIBIAEgA0gbIQEMAQsLIAALMgAgASgCBEUgA0EASHIEQEEADwsgASABKAIEIAIQUyADTAR/IAAgASACEKQCBUEBC0ULIAAgACgCFCgCFEEAQQEQNUEASgR/QQEFIAAgARCjAgsLLAEBfyAAKAIcKAIgIgIEfyACIAEgACgCFCgCCCgCFCgCGGpBAWsQdAVBAAsLxAEBBH8gABDyAiEFA0AgAyABKAIESAR/IwAoAgAgAiADakoFQQALBEAgASgCBBogASgCACADQQJ0aigCACEEIAIgA2oQQhBJIgZFIAQtAA5BAEdHBH9BAQUgBQR/IAYgBC0ADUcFQQALCwRAQQEPCyADQQFqIQMMAQsLIAEoAgQaIAEoAgAoAgApAwAQVyIBBH8gAQUgACgCBCIAKAIEGiAAKAIAKAIAKQMAEFcLIQAjAygCBEEARyABR0EAQQAgACACGxsLhwIBBH8gACgCHCEGIAEoAhQEfyABKAIQBUEAC0UEQEF/DwsgBiACEJcBIQQgBigCICIFQQBHIgMEQCACIwAoAgBIIQMLIAMEQCAFIAIgASgCECgCGGpBAWsQdEUhAwsgAwRAIAEoAggQkQEhAwsgA0UgBigCDCAEcUF/RnEEQEF/DwsgACABQQQQYSEAIAYoAgwiBiACRiAGQX9GcgR/QX8FIAAgBiABKAIIEEAEfyAAKAIMQQFrBUEAC2sgBhCSAQsiBkF/RwRAIAYPCyAEQX9HBEAgACAEIAQQVUEBaxCSAQ8LIAMEfyAAIAUgAiABKAIQKAIYakEBaxBiIAJBAWsQkgEFQX8LC5cBAQN/IAEoAggiAygCBBogAkECdCIFIAMoAgBqKAIAIAAoAhRqQQFrIQMgAC0ABARAIAEoAgAiBCgCBBogAyAAKAIIIAQoAgAgBWooAgAgACgCAGsiBEEAIARBAEobEDAiBCADIARIGyEDCyABKAIEIgEoAgQaIAEoAgAgAkECdGooAgAgACgCFGpBAWsiACADIAAgA0obC0AAIAAoAjBBAnEEfyAAKAIIIgAoAgQaIAAoAgAgAUECdGooAgAtAAxBAUYFIAEEf0EABSAAKAIwQQRxQQBHCwsLLgEBfwNAIAEgACgCCCgCBEgEfyAAIAEQpwIFQQELRQRAIAFBAWohAQwBCwsgAQuvAgIBfgN/IAEgAhCoAiIGEDoiA0KV+Kn6l7fem55/fkLAACAAKAIEIgQ0AgR9iKchBSAEKAIAIAVBDGxqIQIDQCACKAIIBH8gAikDACADUgVBAAsEQCAEKAIAIAVBAWpBASAEKAIEdEEBa3EiBUEMbGohAgwBCwsgAigCCEUEQCABIwAoAgAQZyECA0AgAkF/RwR/IAAgAiAGahCqAgVBAAsEQCABIAJBAWsQZyECDAELCyAAKAIEIAMgAkECahAyCyADQpX4qfqXt96bnn9+QsAAIAAoAgQiATQCBH2IpyECIAEoAgAgAkEMbGohAANAIAAoAggEfyAAKQMAIANSBUEACwRAIAEoAgAgAkEBakEBIAEoAgR0QQFrcSICQQxsaiEADAELCyAAKAIIQQJrC5wCAgV/AX4gACgCACICRQRAIAAgACgCCCgCBBA7IgI2AgADQCAEIAAoAggoAgRIBEAgACgCCCIDKAIEGiADKAIAIARBAnRqKAIAKAIAIgMEQCADKAIMIgYoAjQhAwNAIAMgBigCNCAGKAI4akgEQEEBEDggBiADEO4CIgVBf0YEf0EBBSAGKAIwIAUQpwILBEAgAiADrEEBEDILIANBAWohAwwBCwsLIARBAWohBAwBCwsLIAIoAgAgAawiB0KV+Kn6l7fem55/fkLAACACNAIEfYinIgFBDGxqIQADQCAAKAIIBH8gACkDACAHUgVBAAsEQCACKAIAIAFBAWpBASACKAIEdEEBa3EiAUEMbGohAAwBCwsgACgCCEEARwuZAQEFfwNAIAUgACgCACgCBEgEQCAAKAIAIgcoAgQaIAAgBUECdCIGIAcoAgBqKAIAIAMgBBCsAiIHQQA6AAQgByABED0iCEF/RwR/IAAoAgAiCSgCBBogBiAJKAIAaigCACAHIAgQdwVBAAsiBgR/IAIgBigCDCIHKAI0IAcoAjhqTAVBAAsEQCAGDwsgBUEBaiEFDAELC0EACycAIAAoAgQoAhwgASgCACgCECABKAIEEEggAiADIAAoAgQoAhAQRAsXAEEAIAAoAgQoAgxBABCVASACIAEQdwtDAQJ/IAAoAgAoAgwhAiAAKAIAKAIQIQMgACgCBEEFRgRAIAIgARDWAQ8LIAIgASADBH8gAygCGAVBAAsgACgCBBBlCyIAIAEEfyABLQAQBUEBCwR/IwAoAgBBAWoFIAAgARCxAgsLMAAgACgCGEEFRgRAIAIgARDWAQ8LIAIgASACKAIIKAIEIgAgAigCCCAAIAEQUxBlC2cBAX8gACgCDCgCCCIAKAIEQQBKBH8gACgCBBogACgCACgCAAVBAAsiAkEARyIABEAgAi0ADEEBRiEACyAABH8gAikDABAdRQUgAAsEfyABEIkCBSABKAIAQQFB/f///wcQHEEBagsLVQEBfyAAKAIYQQJIBEBBAQ8LIAAoAhhBBUYEfyAAIAEgACgCDBCwAigCNCAAKAIcIgIoAjQgAigCOGpIBUEACwRAQQAPCyAAKAIcIAAoAgwgARCDBAuvAgEGfyABKAIIKAIEIQIgARCYASEEAkAjAygCDAR/IAEQRwVBAAtFDQAgAUECQQEQNUEASgR/QQEFIAFBAEEBEDVBAEoLRQ0AIAEgBBDQASEDIAAoAhwgAyADKAIEEIABIgNBAToADAsgASgCMEEIcQRAIAAgASADEIgEDwsgAkUEQCAAIAEgAUEAIAMQ0QE2AgwLIAIgBGshBQNAIAJBASAFIAVBAUwbTgRAIAAoAgQhBCABIAEgACgCHCABKAIIIAIQgAEgAxDRASEGIAQoAgQgBCgCCEYEQCAEQQIgBCgCCEEBdCIHIAdBAkgbEA0LIAQgBCgCBCIHQQFqNgIEIAQoAgQaIAQoAgAgB0ECdGogBjYCACACQQFrIgIgBUEDaiIEIAIgBEgbIQIMAQsLC10CAX4CfyABKAIYQQFB/f///wcQHCIDIwAoAgBBAWsiBCADIARIGyEDIAEoAgwoAjxBAkgEfyADEBQiAqcgAhAMEA4QGiEBIAAQFCICpyACEAwQDhAaIAFOBUEACwt5AQF/IAAgASAAEKoEIAIEfyACKAIABUEACyADEKgEIQEgABCABCEDQSQQECIFIAA2AhQgBSADNgIYIAUgATYCHCAFIAI2AiAgBUEANgIAIAVBfzYCBCAFQX82AgggBUEANgIMIAVBADYCECAFIAUgBBCgBBDIASAFCyIAIAEgACAABH8gAQR/IAEoAhggACgCGEoFQQALBUEBCxsLPAEBfyAARQRAQQAPCyAAIAEQYiICQX9HBH8gASACIAJBAWoQ0gEFQQALIgIEfyACBSAAKAIYIAEQtwILCzkAQQEgAUH/////B0YgACgCBCIALQAIGwR/IAAoAhgFIAAoAhQgARA9IgEgACgCGCIAIAAgAUgbCwskAQF/AkACQAJAIwEOAgECAAsAC0H/////ByEBCyAAIAEQlwELPQEBfyAAKAIcKAIUIgFBAEECEDVBAUECIAFBAUEBEDVBAEobTiAAKAIEKAIAKAIIQQEkAUEAEOgBQQFKcgsgAQF/IAAoAgQoAgwiASgCNCABKAI4aiAAKAIEKAIYawsYACABIAAoAiAgACgCCCAAKAIcKAIQEEQL6gYBCX8gACgCDCgCBCEGIAAgACgCEEEBaxCZASIEQQEgACAAKAIAEJkBIgUbBH8gACgCAAUgACgCEAshByAAKAIQIQMDQCADIAAoAgBIBEAgBigCBBogByADIAYoAgAgA0ECdGooAgAtAAwbIQcgA0EBaiEDDAELCyAFQQAgBBsEfyAALQAIBUEBC0UhCCAAKAIQIQUgAiEDA0AgBSAAKAIATARAAkAgACgCBCEEA0AgBSAHRiACIARKcQRAIAYoAgQaIAggBigCACAFQQJ0aigCABDXASEJIAEoAgQiCigCBCAKKAIIRgRAIApBAiAKKAIIQQF0IgsgC0ECSBsQDQsgCiAKKAIEIgtBAWo2AgQgCigCBBogCigCACALQQJ0aiAJNgIAIAkQJARAIAEoAggiCigCBCAKKAIIRgRAIApBAiAKKAIIQQF0IgsgC0ECSBsQDQsgCiAKKAIEIgtBAWo2AgQgCigCBBogCigCACALQQJ0aiAJNgIACyABIAEoAjBBASAJLQAMdHI2AjAgBEEBaiEEDAELCyAFIAAoAgBGDQAgBigCBBogBigCACAFQQJ0aigCACIJLQAMQQJGBH9BAQUgAyIEQQFrIQMgBEEASgsEQCABKAIEIgQoAgQgBCgCCEYEQCAEQQIgBCgCCEEBdCIKIApBAkgbEA0LIAQgBCgCBCIKQQFqNgIEIAQoAgQaIAQoAgAgCkECdGogCTYCACAJECQEQCABKAIIIgQoAgQgBCgCCEYEQCAEQQIgBCgCCEEBdCIKIApBAkgbEA0LIAQgBCgCBCIKQQFqNgIEIAQoAgQaIAQoAgAgCkECdGogCTYCAAsgASABKAIwQQEgCS0ADHRyNgIwBSAJLQAMBH9BAAUgAC0ACQsEQEECIAkQ1wEhBCABKAIEIgkoAgQgCSgCCEYEQCAJQQIgCSgCCEEBdCIKIApBAkgbEA0LIAkgCSgCBCIKQQFqNgIEIAkoAgQaIAkoAgAgCkECdGogBDYCACAEECQEQCABKAIIIgkoAgQgCSgCCEYEQCAJQQIgCSgCCEEBdCIKIApBAkgbEA0LIAkgCSgCBCIKQQFqNgIEIAkoAgQaIAkoAgAgCkECdGogBDYCAAsgASABKAIwQQEgBC0ADHRyNgIwCwsgBUEBaiEFDAILCwsLtAEBAX9BFBAQIgMgADYCDCADIAE2AhAgA0EANgIAIANBADYCBCADQQA6AAggA0EAOgAJIAMgATYCAANAIAIgAygCAEoEQAJAIAAoAgQiASgCBBogASgCACADKAIAQQJ0aigCACIBLQAMQQJGBEAgA0EBOgAJBSABKQMAEB0EQCADIAMoAgRBAWo2AgQFDAILCyABLQAMRQRAIANBAToACAsgAyADKAIAQQFqNgIADAILCwsgAwshAQF/QQkQECICIAA2AgQgAiABOgAIIAJBABA7NgIAIAILDgAgABCaASAAQiCIp0gLKgAgAEF/NgIYA0AgABDDAkUEQCAAKAIcIAAoAhwoAgBBAWo2AgAMAQsLC2oBAX8gACgCHCICIAIgAigCABAeNgIAA0AgAiACKAIAEBJBwMUkEAsEQCACIAIoAgAQEhAzQX9HBEAgAEEVEJwBDwsgACACIAEgACgCCEEAShC2BEU6ABQgAiACIAIoAgAQHjYCAAwBCwsLZAIBfgF/IAAoAhwiAiACKAIAEBIhASAAKAIcECoEf0EBBSAAKAIcIAAoAhwoAgAQRQsEQEEBDwsgACgCICABEJ4BBH9BAQUgARBcBH9BAAUgASABEAwQChARECBBoL0kEBcLCwuyAgECfkEDIAJFIAIEfiAAIAAoAgAQGBB8BSAAIAAoAgAQGAsiBRB8IgQgBVIbIQIgBEHgxSQQCwRAIAEoAgQoAgRBAEoEQCABENgCC0EADwsgBEIgiKdBASADGwRAIAEgACAEIAIQ3QEFQsAAQQIgACgCACACED8hACABKAIEIgIoAgQgAigCCEYEQCACQQIgAigCCEEBdCIDIANBAkgbEA0LIAIgAigCBCIDQQFqNgIEIAIoAgQaIAIoAgAgA0ECdGogADYCACAAECQEQCABKAIIIgIoAgQgAigCCEYEQCACQQIgAigCCEEBdCIDIANBAkgbEA0LIAIgAigCBCIDQQFqNgIEIAIoAgQaIAIoAgAgA0ECdGogADYCAAsgASABKAIwQQEgAC0ADHRyNgIwC0EBCw8AQgAgAEIgiCAAEFwbUAtTACABIAAoAhQoAgRBAWtOBH9BAQUgACABEEULBH9BAQUgAgR/IAAgARDUAgVBAAsLBEBBAQ8LIAAgARASEMUCBH9BAQUgACABEBJB4MUkEAsLRQsnACAAQaDjLBALBH9BAQUgAEHA4ywQCwsEf0EBBSAAQeDjLBALC0ULGAAgAEHgwiQQCwR/QQEFIABBwMMkEAsLCxgAIABBkMMkEAsEf0EBBSAAQfDDJBALCwsxAQF/IABBCRAhIgEgAEIgiKdIBH4gAKcgAUEBahAOQQQQCiIAIAAQDBAKBSAAEFELC5wBAgR/An5BASECA0AgAiAAQiCIp0gEQCAAIAIQCiIFQcDlLBALIgFFBEAgBUHw5SwQCyEBCyAFQZzmLCgCAEEBdiIDIAVCIIinIgQgAyAESBsQCiEGIAEEQCAGQeDmLBALIQELIAEEfyABBSAFQYDnLBALCwR/IACnIAJBAWtqLQAAQSBNBUEACwRAQQEPCyACQQFqIQIMAQsLQQALewECfwNAIAIgA0gEQCABKAIEIgYoAgQaIAQgBigCACACQQJ0aigCACIGLQAMRgRAIAAgBikDACAFIAYoAgggBi0ADUEBEKABIAAoAgQiBygCBBogBygCACAHKAIEQQFrQQJ0aigCACAGLQAOOgAOCyACQQFqIQIMAQsLC3cBAn8DQCABQiCIpyIDQQBKBH8gAEIgiKcgAiADak4FQQALBEAgAKcgAhAOEBkQjQFFIgMEfyAAIAIgAUIgiKdqEAoQExCNAUUFIAMLBH8gACACEAogARA3IAFCIIinRgVBAAsEQEEBDwsgAkEBaiECDAELC0EAC9MBAQR/IABBoO4sEFtBwO4sEFtB8O4sEFsiAEGg7SwQC0UEQELAAA8LIABBoO0sEFtBwO0sEFsiAEGQ7ywQLwRAIABBjO8sKAIAQQF2ECUQESEACyAAQiCIpyIEQQJKQQAgABATIgJBwO8sEBYiAwR/IABBARAKIAIQISAEQQJrRgUgAwsbBEAgAEEBEApBARAlDwsDQCABIABCIIinSARAIACnIAFqLQAAQeDvLBAWBEBCwAAPCyABQQFqIQEMAQsLIAJB3ABGBH4gAEEBEAoFIAALC8wCAgJ+A38gACgCGCIEIAQoAgAQEiIBIAEQDBAKEBEhASAAIAQgBCgCABASEL0EIQUgACABEJ4BBEAgAEEAOgAACyABEHoEQCAAIAAtABBFOgAQBSAAIAEQ0QIEQCAAQsAANwMIBSABEM4CQiCIp0EASgRAIAAgARDOAjcDCAUgBUF/RwRAIAQgBCgCACIAQQFqNgIAIAQgBSAAEBtBAA8FAn8DQCADIAFCIIinSARAIANBAEoEfyABpyADQQFrai0AAEGA8CwQFgVBAQsEQEEBIAEgAxAKp0HQACABQiCIpyADayIFIAVB0ABOGxAOIgIgAhAMEAoiAkGw8CwQCwR/QQEFIAJB0PAsEAsLBH9BAQUgAkHw8CwQCwsNAxoLIANBAWohAwwBCwtBAAsEQCAAIAQoAgA2AhQLCwsLCyAEIAQoAgBBAWo2AgBBAQsiACAAKAIUQX9HBEAgACgCGEEPIAAoAhQQGwsgAEF/NgIUCx8AIAApAwhCIIinQQBKBH8gARARIAApAwgQHwVBAAsLPgAgABATQSpHBEBBAA8LIAAgABAMEAoQERAgQeDULBAXBEBBAQ8LQQJBACAAIAAQDBAKEBEQIEGg1SwQFxsLSwECfyAAQiCIp0EHSARAQQAPCwNAIAFBB0gEQCAApyABai0AACICQTBrQQpJIAJB4QBrQQZJckUEQEEADwsgAUEBaiEBDAELC0EBC2EBAX4gACABEBgQEUGA5SwQF0UEQEEADwsgACABQQFqEBIiAkIgiKdBAEoEfyACEFwFQQELBH9BAQUgAkHAxSQQCwsEf0EBBSACQeDFJBALCwR/QQEFIAAgAUEBahBFC0ULSAEBfiAAIQEDQCABEBNBLUYEQCABQQEQCiEBDAELCyAAQaDlLBALBH8gAUGA5SwQLwVBAAsEfyABQSAQISABQiCIp0YFQQALCykBAX8gACAAKAIMQQFqIgE2AgwgAUHAmgxKBEBBAxAACyAAKAIAEKQBC3ECAX8BfgNAIAEgACgCFCgCBEEBa0gEfyAAIAEQEiICIAIQDBAKEBEQIEHgvCQQFwR/QQEFIAIQnwELBH9BAQUgACABEEUEf0EBBSAAIAEQPgsEf0EBBSACEHsLCwVBAQtFBEAgAUEBaiEBDAELCyABC0gBAX8gACgCBCIBKAIEGiABKAIAIAEoAgRBAWtBAnRqKAIAIQEgAEEBOgAWIAEgAS0ADUEDRzoADiABQQBBAiABLQAOGzoADQvoAQEBfyAAQQE6ABQgACABQQIQChAREMIEIgFB4NUsEAsEfyABQYDWLBAvBUEACwR/IAFBKxAhIAFCIIinSAVBAAsEQA8LIAFBgNYsEC8EQCABQQIQJRARIQELIAEQE0EgRgRAIAFBARAKIQELIAFCIIinBH8gASABEAwQChARQaDWLBAXBUEBCwRADwsgACgCACEAIAFBACACQQAQPyECIAAoAgQgACgCCEYEQCAAQQIgACgCCEEBdCIDIANBAkgbEA0LIAAgACgCBCIDQQFqNgIEIAAoAgQaIAAoAgAgA0ECdGogAjYCAAttAQN/IAAoAggoAgQhAkEBIQEDQCABIAJMBEAgACgCBCIDKAIEGiADKAIAIAAoAgQoAgQgAWtBAnRqKAIALQAPRQRADwsgAUEBaiEBDAELCyAAKAIEIAAoAgQoAgQgAms2AgQgACgCCEEANgIECyoCAX8BfiAAQSwQ3gEEfyAAEN8BBUEBCyAAIAApAwAiAiACEAwQCjcDAAupAgEEf0EFIAEgAhASQZDBJBDaASACEPMCIgQQxAQgASACEBJBAiACQQAQPyEDIAAoAgQiBSgCBCAFKAIIRgRAIAVBAiAFKAIIQQF0IgYgBkECSBsQDQsgBSAFKAIEIgZBAWo2AgQgBSgCBBogBSgCACAGQQJ0aiADNgIAIAMQJARAIAAoAggiBSgCBCAFKAIIRgRAIAVBAiAFKAIIQQF0IgYgBkECSBsQDQsgBSAFKAIEIgZBAWo2AgQgBSgCBBogBSgCACAGQQJ0aiADNgIACyAAIAAoAjBBASADLQAMdHI2AjAgBCkDEBAdRSIDBEAgBCgCBCIDQR91IgUgAyAFanNByAFMIQMLIAMEfyAAKAIMRQUgAwsEQCAAIAQQ3gIFIAFBDCACEBsLC/8BAQR/QQQgASABKAIAEBJB4MAkENoBIAEoAgAQ8wIhAyAAKAIQBH8gACgCECICKAIEGiACKAIAIAIoAgRBAWtBAnRqKAIAKAIYBUF/CyEEIAAoAgQoAgRBAWshAgNAIAJBAE4EQAJAIAAoAgQiBSgCBBogBSgCACACQQJ0aigCACIFEKMBBH9BAQUgBCAFKAIITgsNACADIAUoAgg2AgAgAkEBayECDAILCwsgAygCACADKAIYSCICBEAgAykDEBAdRSECCyACBH8gACgCDEUFIAILBEAgACADEMUEBEAgAUELIAEoAgAQGwUgACADEN4CCwUgAUEKIAEoAgAQGwsLYgEBfyAAKAIQRQRAIAAQDzYCEAsgACgCECIAKAIEIAAoAghGBEAgAEECIAAoAghBAXQiAiACQQJIGxANCyAAIAAoAgQiAkEBajYCBCAAKAIEGiAAKAIAIAJBAnRqIAE2AgALgQECAn8BfiABEFEiAUHg0ywQCwR/QQEFIAFBgNQsEAsLBEAgAUECEAohAQsgASAAIAFCIIinIgIgAEIgiKciAyACIANIGyIDIAJIGyADECUhBCADQQBKBH8gASAAEG8gA0YFQQALBH8gBEIgiFAEf0EBBSAEEBlBoNQsEBYLBUEACwtlAQF/A0AgACgCBCgCBEEASgR/IAAoAgQiASgCBBogASgCACABKAIEQQFrQQJ0aigCAC0ADwVBAAsEQCAAKAIIIAAoAggoAgRBAWs2AgQgACgCBCAAKAIEKAIEQQFrNgIEDAELCwu9AgIEfwF+IAAoAgQiAigCBCEDA0AgAhAqRQRAAkAgAiACIAIoAgAQHiIEEBhBwMUkEAsEf0EBBSACIAQQGBATQSpGCwRAIAIgBDYCAAsgASgCPCgCBEUEQCAAIAEpAwAQ4QELIAEoAlhBf0ciBAR/IAEpAyBCIIhQBSAECwR/IAIgAigCABASIgYgBhAMEApBwL8kEAsFQQALBEAgASgCPCgCBEEASgRAIAAoAgQgACgCBCAAKAIEKAIAIgRBAWo2AgBBCSAEEBsFIAEgAEHAvyQQ4gI3AyALBSAAEOMBBEAMAgUgACABEMcECwsMAgsLCyABKAJYQX9HQQAgASgCPCgCBEUiAAR/IAEpAyBCIIhQBSAACxsEfyADIAIoAgRGBUEACwR/IAIQKgVBAQtFBEAgAkEFIAEoAlgQGwsLSAIBfwF+IAAoAgQiAiACKAIAEBIgARDaASIDQiCIUARAIAAoAgRBBCAAKAIEKAIAEBsLIAAoAgQgACgCBCgCAEEBajYCACADC5QDAgJ/AX4gACgCBCECIAAoAgQoAgAhAwNAIAAoAgQgAxAYEFwEQCADQQFqIQMMAQsLIAEgASgCBCgCBCADIAAoAgQoAgBrahDxAgNAIAIQKgR/QQEFIAEtABULBH9BAAUgAigCACAAKAIMRwsEQEEAIAIgAigCABASIgRCIIinIAQQXBsEQCACIAIoAgAQEhDgAQR/QQEFIAAQ4wELBH9BAQUgBCAEEAwQChARECBBsMAkEBcLBEAPBSAEEB0EQCABIAJCwABBABDdAQUgBEHgxSQQCwR/IAEoAgQoAgRBAEoFQQALBEAgARDYAgUgBCAEEAwQChARECBB0L0kEBcEQCABQQE6ABUFIARB4MAkEAsEQCABIAIQ3QIFIARBkMEkEAsEQCABIAIgAigCABDcAgUgAkEDIAIoAgAQGwsLCwsLCwUgASACIARBABDdAQsgAiACKAIAQQFqNgIADAELCyABLQAVBH8gAiACKAIAEBJB4MAkEAsFQQALRQRADwsgASACEN0CIAIgAigCAEEBajYCAAt4AgF+AX8gACgCBCEAA0AgACAAKAIAEBJBwMUkEAsEQCAAIAAoAgAQEiECIAAgACgCACIDQQFqNgIAIAEgAiADENkCIAAgACgCABAeIQMgACAAKAIAEBJCIIhQBH8gACADEBgQ4AEFQQALBEAgACADNgIACwwBCwsLQwEBfyAAKAIEIQIgACABKQMAEOEBIAIgAiACKAIAEB4QGEHAxSQQCwRAIAIgAiACKAIAEB5BAWo2AgALIAIgARDNBAsmAQF/QRAQECIDIAA2AgQgAyABNgIIIAMgAjYCDCADEA82AgAgAwuqAQICfwF+IAEoAihBgARxBEAgACABEMwEDwsgACgCFCICKAIEGiACKAIAIAEoAkBBAnRqKAIAQQAQDiEEIAFBADYCUCABKAJAIQIDQCACIAEoAkRIBEAgACABIAIQ6QIiA0UEQCAEIAAgAhASIAEgAhDkARDqAhA5QQoQTyEEIAEgASgCUEEBajYCUAsgAkEBaiECDAELCyABIAMEfiAEQQEQJQUgBAs3A0gLFwAgABATQStGBH9BAQUgAEGQwSQQCwsLOgAgACACEBJB4MUkEAsEfyACIAEoAkBGBUEBCwRAQQAPCyABIAIQ5AEEfyACIAEoAkRBAWtGBUEBCwseACABBEAgAA8LIAAQE0ErRgR+IABBARAKBULAAAsLLwAgAUEDRiABQQJGcgRAIABBDRBPIQALIAFBA0YgAUEBRnIEfiAAQQoQTwUgAAsLtgEAIAAoAgQiACgCBBogACgCACABQQJ0aigCACIAIAMgACgCAGo2AgAgACgCBCgCBCIBQQZIBH8gAQR/IAAoAgQiASgCBBogAiABKAIAIAEoAgRBAWtBAnRqKAIASgVBAQsFQQALBEAgACgCBCIAKAIEIAAoAghGBEAgAEECIAAoAghBAXQiASABQQJIGxANCyAAIAAoAgQiAUEBajYCBCAAKAIEGiAAKAIAIAFBAnRqIAI2AgALCyQBAX8gACgCNCABaiECIAEgACgCJEgEf0EABSAAKAIoCyACagtPACABIAAoAjRIBH9BAQUgASAAKAI0IAAoAjhqTgsEQEF/DwsgASAAKAI0ayIBIAAoAiRIBEAgAQ8LQX8gASAAKAIoayIBIAAoAiQgAUobC1AAIAAoAjwoAgRBAUYEfyAAKAI8IgAoAgQaIAAoAgAoAgAFQQALIgAEfyAAKAIcBUEBCwR/QQAFIAAoAihBf0cLBH8gACgCCCgCBAVBAQtFCyMBAX8gASAALQAMIAAoAgggAC0ADRA/IgIgAC0ADjoADiACCxQAIAAoAgQgARANIAAoAgggARANC2oBAn8DQCABIAAoAgQoAgRIBEAgACgCBCICKAIEGiACKAIAIAFBAnRqKAIALQANQQNGBH9BAQUgACgCBCICKAIEGiACKAIAIAFBAnRqKAIALQANQQJGCwRAQQEPCyABQQFqIQEMAQsLQQALMQEBf0EcEBAiAyAANgIIIAMgATcDECADIAI2AhggA0H/////BzYCACADQQA2AgQgAwsYACABQTBrQQpJIAFBwABOciAAQYABTnELLgAgACgCACgCBEEASgR/QQEFIAAoAhxBf0cLBH9BAAUgAQR/IAEQRwVBAQsLRQsnAQF/AkACQAJAIwFBAWsOAgECAAsAC0H/////ByEBCyAAIAEQ6gELMAAgACABQcitHCkDAKcgA0ECdEGgqwxqKAIAEA4gAkECdEGgqwxqKAIAQQAQ+QIaC9IBAgF+BH9BgIAEIAEpAxhCIIinQQJ0IgYgBkGAgARJGyEHA0AgASgCACgCBCABKAIgSARAIAMgAmsiCCAHSyEGIAIgByAIIAYbEIQBIQRByK0cIAYEfiAEpyAEEIwBEA4FIAQLNwMAQdCtHCACNgIAQeytHEEANgIAQeitHEEANgIAQdytHEEANgIAIAAgAUHIrRwpAwAiBCAFIAYQ+QIhBSAGRQRADwsgBKcgBUEBaxAOIgSnIAQQjAEQDkIgiKciBhCCASECIAUgBmshBQwBCwsL8wECBH8BfiACQiCIpyIIIAEpAxgiCUIgiKciB2tBAWpBAkEAIAQbayEGIAAgCCADaxClASACIAkgAyIEELoBIQMDQCADIAZIBH8gASgCACgCBCABKAIgTgVBAQtFBEAgACACIAMQCiAJEDciBEFAaxClASACIAkCfyADQQFqIgggBCAHSA0AGkHcrRwoAgBBAEoEQANAIAMgBUEBaiIEQQJ0QaCrDGooAgBOBEAgBCEFDAELCwsgCCADIAdqIAAgASACIAMgBUHYrRwoAgBqENEEBH8gAS0AEAVBAQsbCyIEELoBIQMMAQsLIAQgBiAEIAZKGwvIAQIEfwF+A0AgAkEkSCAAQiCIp0EASnEEQAJ/IAAQGUGAAUgEfyAAEBkFIAAQcQsiAUGAAUggAUH//wNKcgRAQf//AyABIAFB//8DThsMAQsgAUEBdEGgsxxqIgMvAQBFBEAgAyABEAMiBEEASAR/Qf//AwUgBBB/CzsBAAsgAy8BAAshAyAAIAEQIhAlIQAgA0H//wNGBH9BAQUgAxAuCw0BIAOsIAVCB4l8IQUgAxAiIAJqIQIMAQsLIAVClfip+pe33puef34LFwAgABBOIgAgABAMEAoQERCLAa1CIIYL9AICBH8BfiABEO0BEIsBIgStIgZClfip+pe33puef35CwAAgACgCBCIFNAIEfYinIQMgBSgCACADQQxsaiECA0AgAigCCAR/IAIpAwAgBlIFQQALBEAgBSgCACADQQFqQQEgBSgCBHRBAWtxIgNBDGxqIQIMAQsLIAIoAghFBEAgACgCBEEIEBAiA0EANgIAIAMQDzYCBCAErSADEDILIAAoAgAiAigCBCACKAIIRgRAIAJBAiACKAIIQQF0IgMgA0ECSBsQWAsgAiACKAIEIgNBAWo2AgQgAigCBBogAigCACADQQN0aiABNwMAIAAgACgCCCICIAFCIIinIgMgAiADShs2AgggBK0iAUKV+Kn6l7fem55/fkLAACAAKAIEIgM0AgR9iKchAiADKAIAIAJBDGxqIQADQCAAKAIIBH8gACkDACABUgVBAAsEQCADKAIAIAJBAWpBASADKAIEdEEBa3EiAkEMbGohAAwBCwsgACgCCAvWAgIFfwF+IABBAUEgQYCABEEEIAAoAgAoAgQiAyADQQRMGyIDIANBgIAEThtBCHRBAWtnayIDQQNrdBCOATYCDCAAQcAAIANrNgIQA0AgAiAAKAIAKAIESARAIAAoAgAiAygCBBogACADKAIAIAJBA3RqKQMAEO0BIgcQKCAHQiCIpxDbAxCoASACQQFqIQIMAQsLIAAoAghBCWwQrwEhBQNAIAUQrgEEQEHkrRwtAAAEf0EABSAAKAIAKAIEQQBKCwRAIAAQ1AQLIAEEQEEAIQJB5K0cLQAAIQNB0K0cKAIAIQQDQCACIAEoAgQoAgRIBEAgAwRAIAEoAgQiBigCBBogASAGKAIAIAJBAnRqKAIAIARB1K0cKAIAEPgCBSABKAIEIgYoAgQaIAEgBigCACACQQJ0aigCAEEAQdytHCgCABD3AgsgAkEBaiECDAELCwsMAQsLCyIAIAAoAgwgASAANAIQiKciAEEFdkECdGooAgAgAHZBAXELqgIDBn8BewF+IAAoAgwhAyAAKAIQIQRByK0cKQMApyIFIAEiAkECdEGgqwxqKAIAaiEAQdytHCgCACEGA0AgAiAGSARAIAUgAkECdEGkqwxqKAIAaiIBIAFBAWstAABBCkZrIgcgB0EBay0AAEENRmsiB0EBay0AAEEgSwR+IAdBEGv9AAQAQRAgByAAayIAIABBEE8bQYAIav0ABAD9TiII/WQEfkIABSAI/QwgICAgICAgICAgICAgICAg/XMiCP0dAEKdurP7lJL9oiV+IAj9HQFCrf7V5NSF/ajYAH58QpX4qfqXt96bnn+FCwVCAAsiCVAEf0EBBSADIAkgBKyIpyIAQQV2QQJ0aigCACAAdkEBcQtFBEAgASEAIAJBAWohAgwCCwsLIAILXwEBf0EgEBAiAhAPNgIAIAJBADYCBCACQQA2AgggAkEANgIMIAJBADYCECACQQA6ABQgAkEANgIYIAJBgIDAADYCHCACIAAQOzYCBCACQfQDQf////8HIAEbNgIYIAILvgEDA38BfgF7IAAQKCAAQiCIpxDbAyIEQgBSBH4gBCAEQiCIhUKV+Kn6l7fem55/fgUgABAoIgJBIGv9AAQAQRAgAEIgiKciAUEQayIDQQAgA0EAShsiAyADQRBOG0GACGr9AAQA/U79DG08GyxtPBssbTwbLG08Gyz9tQEgAkEQa/0ABABBECABIAFBEE4bQYAIav0ABAD9Tv1RIgX9HQBCnbqz+5SS/aIlfiAF/R0BQq3+1eTUhf2o2AB+fAsLgQEBA38DQCAFIAFCIIinSARAIAGnIAVqLQAAIgNBgAFPBEAgASAFIAMQcCEDCyMELQAABH8gAxB/BSADCyEEIAAtAAwEfyAEEKoBBUEBC0UEQCAAQYKAxAAgAhDwAQsgACAEQQFqIAIQ8AEgACAEEKoBOgAMIAMQIiAFaiEFDAELCwvVAgIFfwJ+IAAoAgAQkAMgACAAKAIAKAIANgIIIAAoAgQQ2gQhA0EAEK8BIQQDQCAEEK4BBEBB5K0cLQAABEBB2K0cKAIAIgIQMSEBIAIQbCEFA0AgASAFSQRAQdytHEEANgIAIAAgASAFEPoBIgYgAhCCAyAGEK0BIAFqIQEMAQsLIAAgAhCEAwVBACEBA0AgAUHcrRwoAgBIBEAjBygCACABEPgBQQMQaCEGAn8gAygCDEEBayECA0AgBkIgiKcgAiADKAIIak4EQEEBIAMoAgAgBqcgAmopAwBCwAAgAzQCCEIDhn2GIgdCIIggB4VClfip+pe33puef34gAzQCBIinai0AAA0CGiACIAMoAgxqIQIMAQsLQQALBEAgACAGIAFB2K0cKAIAahCCAyAAIAFB2K0cKAIAahCEAwsgAUEBaiEBDAELCwsMAQsLIAAoAgAQjwMLKgAgAC0ADARAIABBgoDEACABEPABCyAAIAAoAgAoAgA2AgggAEEAOgAMCycBAX9BDRAQIgAQkQM2AgAgABAPNgIEIABBADYCCCAAQQA6AAwgAAuIAQEFfyAAKAIEIgIoAgQgAUEARxCAAyEDA0AgBCACKAIESARAIAIoAgQaIAIoAgAgBEECdGooAgAiBSgCFCIGKAIEGiAFIAMgBigCACAFKAIAQQJ0aigCACkDABD8AjYCBCAEQQFqIQQMAQsLIAMgARD9AiAAKAIQQQVBAiADKAIYQQBOGzYCAAsyAQF/IAAoAgQoAgQiAigCBBogACgCFCAAKAIYIAIoAgAgAUECdGooAgAgACgCAGsQUwtlAQJ/IAEoAgQiAygCAEEQSAR/QQEFIAEoAhAiBCgCBBogBCgCACACQQJ0aigCAAsEQEEADwsgASABKAIIIgJBAWo2AgggAygCAEEBdSACSgR/IAAgASABNAIYQhB8EIoDBUEACwtdAQF/IAEoAhAiAygCBBogAygCACACQQJ0aigCAEUEQCAAIAEgARDyARCKAwRAIAAgARDgBAUgACACEN8EIAIQ2QQLCyABKAIQIgAoAgQaIAAoAgAgAkECdGooAgALUwEBfyACIAApAwh8IwA0AgBCAoZVIQMgAkIAVQR/IAMEf0EABSABKAIEIgEoAgAgASgCBCgCBEYLBUEBC0UEQEEADwsgACACIAApAwh8NwMIQQELEgAgAEGABk4EfyAAEAgFQQALCycAIwJBgICAAXFBAEdBASAAEBlB3ABGBH8gAUHQxiQQFgVBAAsbRQstACAAQbAKTgRAIABBgDxrQYAESQ8LIABB9wFHQQAgAEHXAUdBACAAEI4CGxsLSQEBf0EkEBAiAiAANgIcIAIgATYCICACQQA2AgAgAkEANgIEIAJBADYCCCACQQA2AgwgAkEANgIQIAJBADYCFCACQQA6ABggAgu+AQEGfwNAIAIgACgCCCgCBEgEQCAAKAIIIgEoAgQaIAEoAgAgAkECdGooAgAiAygCDCgCECEBA0AgAQRAIAEoAhQhBCADKAIUIgUoAgQEQCAFKAIEIQUgBCgCCCIEKAIEIAQoAghGBEAgBEECIAQoAghBAXQiBiAGQQJIGxANCyAEIAQoAgQiBkEBajYCBCAEKAIEGiAEKAIAIAZBAnRqIAU2AgALIAEoAgwoAhAhAQwBCwsgAkEBaiECDAELCwubAgEFfxAPIQMgACgCACEBIAMoAgQgAygCCEYEQCADQQIgAygCCEEBdCICIAJBAkgbEA0LIAMgAygCBCICQQFqNgIEIAMoAgQaIAMoAgAgAkECdGogATYCAANAIAUgAygCBEgEQCADKAIEGiADKAIAIAVBAnRqKAIAIgEoAgQhBANAIAQEQCAEIAEgACgCAEYEfyABBSAAIAEoAgwgBCgCHBD2AQsiAjYCDCAEKAIQRQRAIAQgAigCEDYCEAsgAygCBCADKAIIRgRAIANBAiADKAIIQQF0IgIgAkECSBsQDQsgAyADKAIEIgJBAWo2AgQgAygCBBogAygCACACQQJ0aiAENgIAIAQoAgghBAwBCwsgBUEBaiEFDAELCwsmAQF/QQwQECIAQQBBABCOAzYCACAAQQAQOzYCBCAAEA82AgggAAtwACABKAIQRQRAIAEgATYCECABQQAgAhBBNgIUIAAoAggiACgCBCAAKAIIRgRAIABBAiAAKAIIQQF0IgIgAkECSBsQDQsgACAAKAIEIgJBAWo2AgQgACgCBBogACgCACACQQJ0aiABNgIACyABKAIUC60BAgJ/AX4gASACayEBIAAoAgAhAwNAIANBAE4EfyADIAAoAhhIBUEACwRAIAAoAhQiBCgCBBogBCgCACADQQJ0aigCACkDACIFEB1FBEAgAkEASgR/IAFBAWpBAUH9////BxAcBSABQQFrQX9B/f///wcQHAsiAUF/RgR/QQEFIAEjACgCAEYLBH9BAAUgBSABEBRBBBBpC0UEQEF/DwsLIAIgA2ohAwwBCwsgAQskAEHkrRwtAAAEf0HQrRwoAgAFIABBAnRBoKsMaigCABCCAQsLVwBB0K0cIAA2AgBB1K0cIAE2AgBB2K0cIAI2AgBB3K0cQQE2AgBB5K0cQQE6AABB4K0cIAFBAWtBARBKEBMiAEEKRjYCACAAQQ1GBEBB4K0cQQI2AgALCyMAIABBgIAEIwMoAgwgAGsiACAAQYCABEsiABsgASAAEPkBC0ABAX4gACMDKAIMEPoBIQEDQCABQiCIp0EASgR/IAEQE0HAAXFBgAFGBUEACwRAIAFBARAKIQEMAQsLIAEQHUULSgAgAKxB1K0cKAIAQdCtHCgCAGutQoCACH1TIgAEQEHQrRwoAgAQlwMhAAsgAAR/QdStHCgCAEGAgARrEJcDBSAAC0UEQBCZAwsLJQBB0K0cKAIAQdStHCgCAEHQrRwoAgBrQditHCgCAEEAEPkBGgsfACABQQpGBEBBA0EBIABBDUYbDwtBAkEAIAFBDUYbCzQAIAAgBP0PIgD9I/1kIAEgAP0j/WRBEHRyrSACIAD9I/1kIAMgAP0j/WRBEHRyrUIghoQLhQICBX8BfiABQQFGBEAgABBUDwsgASAAEDoiB0KV+Kn6l7fem55/fkLAACMIKAIAIgQ0AgR9iKchAiAEKAIAIAJBDGxqIQMDQCADKAIIBH8gAykDACAHUgVBAAsEQCAEKAIAIAJBAWpBASAEKAIEdEEBa3EiAkEMbGohAwwBCwsgAygCCCICBEAgAkEBaw8LIAAgAWoiAiMAKAIAIgMgAiADSBshBEH+////ByEDIAAhAgNAIAIgBEgEQCACIAJBQGsiBSAEIAQgBUobEEMgAyACIAFBwABtIgUQnAMiBiADIAZIGyEDIAIgBWohAgwBCwsjCCgCACABIAAQOiADQQFqEDIgAwtQAgF+AX8gABAUIgIgAhAMEAoQESABEAtFBEAgAA8LIABBAWtBfyAAEFQiAxAcIgEgACABQX9HBH8gARBUIANGBUEACwR/IAEQ+wEFQQALGwsaAQF+IAAQFCIBIAEQDBAKEBEQGUGAzCQQFgsbACMAKAIIQQFxBH8jACgCCEECcUEARwVBAAsLZgEBfgNAIAAgAUkEQEHcrRxBADYCACAAIAEQ+gEiA0IgiKcgAkIgiKdKBH9BAAUgAyACpyADQiCIpxAOEB8LRQRAQQAPCyADEK0BIABqIQAgAiADQiCIpxAKIQIMAQsLIAJCIIhQC/UBAQJ/IwAoAhgiAigCBCACKAIIRgRAIAJBAiACKAIIQQF0IgMgA0ECSBsQDQsgAiACKAIEIgNBAWo2AgQgAigCBBogAigCACADQQJ0aiAANgIAIwAoAhwiACgCBCAAKAIIRgRAIABBAiAAKAIIQQF0IgIgAkECSBsQDQsgACAAKAIEIgJBAWo2AgQgACgCBBogACgCACACQQJ0aiABNgIAQeStHC0AACEAIwAoAiAiASgCBCABKAIIRgRAIAFBAiABKAIIQQF0IgIgAkECSBsQvwELIAEgASgCBCICQQFqNgIEIAEoAgQaIAIgASgCAGogADoAAAtGAQR/IAAgARA3IAAgARBvaiIFIABCIIinIgIgAUIgiKciAyACIANIGyIEIAQgBUobQQF0siACIANqIgKylUMAAIA/IAIbC2ECAX0BfyAAIAAQDBAKEBEiACABIAEQDBAKEBEiARCiAyICQwAAgD9bBEAgAg8LIABBARD8ARogAUF/EPwBIQMgAEGGfhD8ARogAiADQQF0siAAQiCIpyABQiCIp2qylZcL5gEBAn8gACgCACEFQTwQECIEIAE2AjAgBCACNgI0IAQgAzYCOCAEEA82AgAgBBAPNgIEIARBADYCCCAEQQA2AgwgBEEAOgAQIARCwAA3AxggBEF/NgIgIARBADYCJCAEQX82AiggBEOamZk+OAIsIAUoAgQgBSgCCEYEQCAFQQIgBSgCCEEBdCICIAJBAkgbEA0LIAUgBSgCBCICQQFqNgIEIAUoAgQaIAUoAgAgAkECdGogBDYCACAAIAAoAgQgASgCBGo2AgQgACgCACIAKAIEGiAAKAIAIAAoAgRBAWtBAnRqKAIACxEAIAAgARCqAyAAIAIQqgNTC00BAX8gACgCKEF/RgRAIAAoAggPCyAAKAIoIAAoAiBrIQEgACgCDEEASgR/IAAgACgCCBD+ASAAIAEQ/gFgBUEACwR/IAAoAggFIAELCxoAIAAQ/wEEfSAAIAAQpgMQ/gEFQwAAAAALCykAIAAoAiBBf0cEfyAALQAQBH9BAQUgACkDGBCHASAAKAIMSgsFQQALCzEBAX8gACgCJCIBBH8gASAAKAI4IAAoAjQoAghBABBEIgBBADoABCAAQQAQJwVBfwsLLwEBfyAAKAI0KAIAIgIgAUwEfiABIAJrrAUgAiABa6xCAEIgIAAoAjQtAAQbhgsLLQEBfyAAKAI4IQIgASAAKAI0KAIITgR/IAIEfyACIAEQWiABSgVBAQsFQQALCxkAIABBJEYgAEEjRnIgAEElRnIgAEEtRnIL+QEBBH8gAEECayICQQAgAkEAShshAxAPIQQgABBrIQIDQCACQX9HBH8gBCgCBEEDSAVBAAsEQCAEKAIEIAQoAghGBEAgBEECIAQoAghBAXQiBSAFQQJIGxANCyAEIAQoAgQiBUEBajYCBCAEKAIEGiAEKAIAIAVBAnRqIAI2AgAgAhBrIQIMAQsLIAQoAgRBAWshAgNAIAJBAE4EfyAEKAIEGiADIAQoAgAgAkECdGooAgBKBUEACwRAIAQoAgQaQQogBCgCACACQQJ0aigCABCwASACQQFrIQIMAQsLIAMgAEEBaiIAEDwgASAAIAAgAUgbIAFBAmoQPAtpAQN/IAAoAgxBPCAAKAIMIAAoAggQMWsiASABQTxPG2shASAAKAIQQTxqIgIgACgCCBBsIgMgAiADSRshAiAAKAIIEDEgAUlBAkEAIAAoAggQbCACSxtyIQNBCiAAKAIIIAMgASACECMLhgIBBn8gASAAKAIwIgQoAgRqQQFrIQUgBCAEIAFBPEEEIAMbIAIEfyACIAUQYiIDIAEgASADShsiAUEAIAFBAEobBUEACyACBH8gAiAFEFoiASAFQQFqIgIgASACShsFQf////8HCyIBIwAoAgAiAiABIAJIGxD7BCIFKAIEIgFBACABQQBKGyIIQQQgBSgCCBCwAyEGQQAhAUEAIQIDQCACQQVIIAEgBCgCBEhxBEAgBSgCACIDKAIEGiADKAIAIAFBAnRqKAIAIgdBf0ciCSAGIAdGIAEgCGoiAyAGR3JxRQRAIAAgASAHIAMgCRsQ8AQgAkEBaiECCyABQQFqIQEMAQsLIAYLoAEBA38gACABIAIQsQMiAiAAKAIERgRAIAAgAUEAELEDIQILIAAgAkHkAGsiBCAAKAIEQcgBayIFIAQgBUgbIgRBACAEQQBOGyIFEIgBIAEgBWoiBEHIAWohBiAEQQJrIAMgBiADIAZIG0ECahA8IAIgACgCBEgEQEELIAEgAmogAiAFa0EAQQAQIwsgASACIAAoAgRBAWsiACAAIAJKG2oLYQEBfwNAIAFBAE4EfyADIAAoAgRIBUEACwR/IwAoAgAgASADakoFQQALBH8gACgCBBogACgCACADQQJ0aigCACkDACABIANqEBQgAhBpBUEACwRAIANBAWohAwwBCwsgAwttAQJ/IAIgAWshBSABIQQDQCAEQX9HBEAgASAERgRAIAAoAgAiBSgCBBogBSgCACABQQJ0aiACNgIACyAAKAIAIgUoAgQaIAAgBCAFKAIAIARBAnRqKAIAIARrIgUgBGogAxD6BCEEDAELCyAFC1MAIAEgACgCDCgCBE8Ef0EBBSACIAAoAhRICwR/QQEFIAIgACgCGE4LBEBBAA8LIAAoAgwiACgCBBogACgCACABQQJ0aigCACkDACACEBRBBBBpC0IBAX9BIBAQIgMgADYCFCADIAE2AhggAyACNgIcIANBADYCACADQQA2AgQgA0EANgIIIANBADoADCADQQA2AhAgAwsXACABIABCIIinSAR/IAAgARApBUEgCwsWACABQQBKBH8gAKcgARAOEHEFQSALCyAAQQEQEEEAEA5BIEEJIAAbEE9BASAAIABBAUwbEN4DC6YBAQN/A0AgAyAAKAIESARAIAAoAgQaIAAoAgAgA0ECdGooAgAiASkDACABKQMIEB8Ef0EABSACBH8gASkDAEIgiKcgAikDAEIgiKdIBUEBCwsEQCABIQILIANBAWohAwwBCwsgAhCEAiIDELwDRQRAIANBADoAAAsgA0EAIAMpAwhCIIinIgIgAykDEEIgiKciASABIAJKGwR/QQAFIAMgABC9AwsbC0cBAn8DQCABQbyzJCgCAEECdkgEQCABEJMCELcDIAFBAXMQkwIQtwNBARC+AyICIAAQvQMEQCACDwsgAUEBaiEBDAELC0EAC0kBAn8gACkDCEIgiKchAiAALQAYRQRAIAEgACkDCBA3IAJGDwsDQCABIAIgA2wQCiAAKQMIEDcgAkYEQCADQQFqIQMMAQsLIAMLGgAgAC0AAAR+IAGnIAEQDBAOQiCIBUIBC1ALQgIBfgF/IAAtABgEf0EABSAAKQMQIgGnIAEQDBAOEBogACkDCCIBpyABEAwQDhAaayIAQR91IgIgAGogAnNBAUYLC1kBAn8DQCACIAEoAgRIBEAgASgCBBogACABKAIAIAJBAnRqKAIAIgMpAwAQwAMEfyAAIAMpAwAQvwMgAykDCBAfBUEAC0UEQEEADwsgAkEBaiECDAELC0EBCyYBAX9BGRAQIgMgADcDCCADIAE3AxAgAyACOgAYIANBADoAACADCz0BAX8gACABELsDBH9BAAUgACABELoDCyICBH4gACkDECACEN4DIAEgAiAAKQMIQiCIp2wQChC9AQUgAQsLJAAgAC0AGAR/QQEFIAAgARC7AwsEf0EBBSAAIAEQugNBAEoLC3UCAX4CfyAAKAIwEH0hAiAAKAI0QQFB/f///wcQHCEDIAIEfyADIwAoAgBGBUEBCwR/QQEFIAMQFCIBpyABEAwQDhAaIAIpAwAiAacgARAMEA4QGkwLBEBBfw8LIAAoAjRBASACKQMAIgGnIAEQDBAOEBoQHAsYAQF/QQwQECICIAA3AwAgAiABNgIIIAILLgEBfyAAELgDIQIgABC5AyIABH8gAgR/IAEQigUFQQELBUEACyEBIAAgAiABGwvnAQIDfwJ+IAIQhQIiBEEARyICBEAgBCkDCBCIAiECCxAPIQQDQCADIAAoAgRIBEAgACgCBBogASAAKAIAIANBA3RqKQMAIgYQwANFBEBBAA8LIAEgBhC/AyEHIAQoAgQgBCgCCEYEQCAEQQIgBCgCCEEBdCIFIAVBAkgbEFgLIAQgBCgCBCIFQQFqNgIEIAQoAgQaIAQoAgAgBUEDdGogBzcDACACBH9BAAUgBCgCBBogBCgCACAEKAIEQQFrQQN0aikDABCIAgsEfyAGEIgCBUEBC0UEQEEADwsgA0EBaiEDDAELCyAEC6sBAgR/AX4QDyEBA0AgAiAAKAI4IAAoAihrSARAIAAoAjAoAggiAygCBBogAygCACACQQJ0aigCACkDABBOIgUQHQR/QQAFIAAgAhDtAiAFEIMCCyEDIAEoAgQgASgCCEYEQCABQQIgASgCCEEBdCIEIARBAkgbEA0LIAEgASgCBCIEQQFqNgIEIAEoAgQaIAEoAgAgBEECdGogAzYCACACQQFqIQIMAQsLIAELJgAgAKcgABAMEA4QGUEgRgR/IAAgABAMEApBwNYsEAsFQQALRUULjQECA38BfiABBH8gACgCBCAAKAIARwVBAQsEQEEADwsgACgCGCEEA0AgBCAAKAIYIAAoAgBqSARAIAQQFBAdRQRAIAMgASgCBEYEf0EBBSAEEBQgAyICQQFqIQMgASgCBBogASgCACACQQN0aikDABAfRQsEQEEADwsLIARBAWohBAwBCwsgAyABKAIERgt/AgF/An4jACgCACAAKAIIKAIEQQFrIgIgAWpMBH9BAQUgACgCCCACIAEQU0EESgsEQEEADwsgACgCCCIAKAIEGiAAKAIAIAAoAgRBAWtBAnRqKAIAKQMAIgNCIIinIgAgASACahAUEBEiBEIgiKdIBH8gAyAEEDcgAEYFQQALC4sBAQN/IwQtAAAEQEEADwsDQCABIAAoAgQoAgRIBEAgACgCBCIDKAIEGiABQQJ0IgIgAygCAGooAgAtAAxBAkYEfyAAKAIEIgMoAgQaIAMoAgAgAmooAgApAwAQbgVBAQtFBEAgACgCBCIAKAIEGiAAKAIAIAFBAnRqKAIADwsgAUEBaiEBDAELC0EAC54BAQJ/IwJBgIAgcQR/IAAgABAMEApBsPcsEAsFQQALBEBBfw8LIwJBgIAQcUUEQCAApyAAEAwQDhAaDwsDQCACIABCIIinSAR/IACnIAJqLQAAQSNGBUEACwRAIAJBAWohAgwBCwsgAkEASiIBBEAgAkEGTCEBCyABBH8gACACEAoQE0EgRgUgAQsEfyACQQdrBSAApyAAEAwQDhAaCwuTBwIIfwF+IAAoAgAhBiAAKAIEIgcoAhhBAWohBSAAKAIIIQEDQCAFIwAoAgBIBH8gBy0AEAVBAQtFBEAgBSAFQcAAIAUgACgCBCgCGGsiAiACQcAATBtqEEMgBRCFASIJQiCIp0GAAm1BAWoQOCAGENcDBH9BAAUgCRCLAiICQQNGBEAgACgCBCAFQQFqNgIACyACBH9BAQUjAkGAgIACcQR/IAkQ0AMFQQALCwtFBEAgBigCACEDIAYQ1wMhBCAGKAIkKAIEQQBKIQIgBigCECEIIAYQuAFFBEAgCRDKAyEBCyAGIAkQigEgBikDCEIgiKcEQCAEBEAgASAAKAIITARAIAAQzAMLIANBBEYiAgRAIAEgACgCCEYhAgsjAkEQcUEAR0EBIAIEfyAAKAIAKQMIEF4FIAILG0UEQCAAKAIEQQE6ABALIAAgBUH/////BxDNAwUgAgRAIAAoAgAoAhQhBCABIAAoAghMIgIEQCAAKAIAKQMIEBNB4P4sEBYhAgsgAgRAIARBAEoiAwRAIAQgACgCGE4hAwsgBEUiBARAIAEgACgCCEghBAtBASAEBH8gAC0AEQUgBAsgAxsEQCAAKAIEQQE6ABALCyABIAAoAghIBH9BAQUgAkUgASAAKAIIRnELBEAgABDMAwsgACAFIAEQzQMFIAEgACgCCEoEQCAAKAIAKQMIIgkQExCNASICBEAgCRA2QbCxHEEAECxFIQILIAAQtgEEfyACBH9BAQUgCUGA/ywQCwsFQQALBEAgACgCBEEBOgAQBSAAIAUgARC1AQsFIAEgACgCCEYEfyAAIAYpAwggCBCOBQVBAAsEQCAAKAIEKAIEIQIgACgCBCgCFCIDKAIEIAMoAghGBEAgA0ECIAMoAghBAXQiBCAEQQJIGxANCyADIAMoAgQiBEEBajYCBCADKAIEGiADKAIAIARBAnRqIAI2AgAgAEEBOgARIAAgBSAAKAIIELUBIwJBEHEEfyAALQAOBUEBCwR/IAAoAgApAwgQXgVBAAsEQCAAKAIEIAU2AggLBSAAIAUgARCPBQ8LCwsLBSAJEB1FBEAgASAAKAIIIgJBACACQQBKG0wEf0EBBSAAELYBCwRAIABBAToAHAsgAC0AHEUEQCAAKAIEIAVBAWo2AgALCwsLIAVBAWohBQwBCwsgBhDWAwR/IAYoAgBBA0cFQQALBEAgB0EBOgAQCyAAEM4DCxoAIAAoAiBBf0YEQCAAIAAoAgQoAgA2AiALCysBAX8gAC0AESAAIAEgAhC1AQR/IAAtABEFQQELRQRAIAAoAgQgATYCCAsLMwEBfyAAKAIEIgEtABBFBEAgAQ8LIAAoAiBBf0cEQCABIAAoAiA2AgALIAFBfzYCCCABC3ABAX9BJBAQIgEQ2AM2AgAgAUEANgIEIAFBADYCCCABQQE6AAwgAUEAOgANIAFBADoADiABQQA6AA8gAUEAOgAQIAFBADoAESABQX82AhQgAUEANgIYIAFBADoAHCABQX82AiAgASAAEIoCNgIEIAELhwEBAn4gACAAEAwQCiECIwJBCHEEfyACQdD1LBALBUEACwR+IAJBARAKIgEgARAMEAoQNgVCwAALIQEjAkGAgIACcQR/IAAQE0EJRwVBAAsEQCACEDYhAQsgAUHw9SxBABAsBEBBAQ8LIAFBwPYsQQAQLARAQQMPC0ECQQAgAUHg9ixBABAsGwsvAQF/A0AgAiABQRRrKAIQQQF2SARAIAAgASACEF8QTyEAIAJBAWohAgwBCwsgAAs3AQF/A0AgASAAQiCIp0gEfyAAEBMgAKcgAWotAABGBUEACwRAIAFBAWohAQwBCwsgAKcgARAOCxUAIAEgACkDKBA3IAApAyhCIIinRgsbACAAQeD7LELAAEGA+CxBARBMIAAgAUEGEFYLJQAjAkGACHEEf0EBBSMCQYABcQR/IAApAxgQGUHcAEYFQQALCwsYACAAKAIABH9BAQUgACgCJCgCBEEASgsLEwAgACgCAAR/IAAQuAEFQQELRQtoAQF/QcEAEBAiAEEANgIAIABCwAA3AwggAEF/NgIQIABBADYCFCAAQsAANwMYIABBADYCICAAEA82AiQgAEHIABAQQQAQDjcDKCAAQQA6ADAgAEHAABAQQQAQDjcDOCAAQQA6AEAgAAsmAQF/IwtFBEBBCBAQIgBBABA7NgIAIABBABA7NgIEIAAkCwsjCwsoACAAIAH9Uf0MbTwbLG08GyxtPBssbTwbLP21ASIAIABBD/2tAf1RC28BAXsgAEEQa/0ABABBECABIAFBEE8bQYAIav0ABAD9TiIC/WQEfkIABSAC/QwgICAgICAgICAgICAgICAg/XMiAv0dAEKdurP7lJL9oiV+IAL9HQFCrf7V5NSF/ajYAH58QpX4qfqXt96bnn+FCwurBAIDewJ/IAAQbgRAQQEPCyAAQiCIp0FwcSEEA0AgBCAFSgRAIANBsAj9AAQAIAIgBSAAp2r9AAQAIgH9DQ8QERITFBUWFxgZGhscHR4iA0EE/Y0B/QwPDw8PDw8PDw8PDw8PDw8P/U79DkHACP0ABAAgA/0MDw8PDw8PDw8PDw8PDw8PD/1O/Q79TkHQCP0ABAAgAUEE/Y0B/QwPDw8PDw8PDw8PDw8PDw8P/U79Dv1OIAIgAf0NDg8QERITFBUWFxgZGhscHf0MYGBgYGBgYGBgYGBgYGBgYP1zIAIgAf0NDQ4PEBESExQVFhcYGRobHP0McHBwcHBwcHBwcHBwcHBwcP1z/VD9DICAgICAgICAgICAgICAgID9Tv1R/VAhAyABIQIgBUEQaiEFDAELCyADQbAI/QAEACACIAAgBBC5ASID/Q0PEBESExQVFhcYGRobHB0eIgFBBP2NAf0MDw8PDw8PDw8PDw8PDw8PD/1O/Q5BwAj9AAQAIAH9DA8PDw8PDw8PDw8PDw8PDw/9Tv0O/U5B0Aj9AAQAIANBBP2NAf0MDw8PDw8PDw8PDw8PDw8PD/1O/Q79TiACIAP9DQ4PEBESExQVFhcYGRobHB39DGBgYGBgYGBgYGBgYGBgYGD9cyACIAP9DQ0ODxAREhMUFRYXGBkaGxz9DHBwcHBwcHBwcHBwcHBwcHD9c/1Q/QyAgICAgICAgICAgICAgICA/U79Uf1Q/VNFCyIAIAAgASACQQR0QeAIav0ABAD9Dv0LBAAgAmkgAEEEamoLNQIBfgF/IABCIIinIAFsEBBBABAOIQIDQCABIANKBEAgAiAAEDkhAiADQQFqIQMMAQsLIAILSwAgAEGAwABIBEAgAEGgAUYgAEGFAUZyIABBgC1Gcg8LIABBAXJBqcAARiAAQYrAAExyIABBr8AARnIgAEHfwABGciAAQYDgAEZyC9QDAgp/AX4gACgCBCELQQEhAwNAIAMgC0gEfyAAKAIEGiAAKAIAIANBAWtBAnRqKAIAQQEkASABKAIAEQ0AIQwgACgCBBogACgCACADQQJ0aigCAEEBJAEgASgCABENACAMWQVBAAsEQCADQQFqIQMMAQsLIAMgC04EQCAADwsQDyIDIAsQDUEBIQoDQCAKIAtIBEAgA0EANgIEQQAhBwNAIAcgC0gEQCAHIApqIgIgCyACIAtIGyIGIApqIgIgCyACIAtIGyEJIAchBCAGIQIDQCADKAIEIAlIBEAgAiAJRiIFBH8gBQUgBCAGSAR/IAAoAgQaIAAoAgAgBEECdGooAgBBASQBIAEoAgARDQAhDCAAKAIEGiAAKAIAIAJBAnRqKAIAQQEkASABKAIAEQ0AIAxZBUEACwsEQCAEIgVBAWohBAUgAiIFQQFqIQILIAAoAgQaIAAoAgAgBUECdGooAgAhCCADKAIEIAMoAghGBEAgA0ECIAMoAghBAXQiBSAFQQJIGxANCyADIAMoAgQiBUEBajYCBCADKAIEGiADKAIAIAVBAnRqIAg2AgAMAQsLIAcgCkEBdGohBwwBCwsgAyAAIQMhACAKQQF0IQoMAQsLIAALCABB3IMtJAULhgYBB38gASgCEARAIAAgASgCECIBKAIMEMEBIAEoAgwgACkDAEIgiKcQ/QEhAiAAIAAoAgwQciACIAApAwBCIIg+AgQgACAAKQMAIAEpAwAQOTcDACAAIAEoAhAiAzYCCCACIAM2AgAgASgCECMDKAIMRgRAIAAgASgCCBBgNgIMCyACDwsjACgCAEEASgRAIAEoAhhBAWsiAkEAIAJBAEobIgIjACgCAEEBayIDIAIgA0gbIAEoAhggASgCAGpBAWoQQwsgASgCGEUiAgRAIAEoAgBBAEohAgsgAgR/IAAoAhgoAihBAXEFIAILBH8gASgCFCgCMCgCCCICKAIEGiACKAIAKAIAKQMAEFcFQQALBH8gACgCCAUgASgCGBAxCyEDIAEoAhgjACgCAEYiAgRAIAMgACgCCCICIwMoAgQiBCACIARLG0shAgsgAgRAIwAoAgBBAWsQQhBJRSECCyAAIAMQwQEgAyAAKQMAQiCIpxD9ASEIIAIEQCAAIwAoAgBBAWsQYDYCDAsgASgCBEEASgRAIAAgACgCDBByCyAIIAApAwBCIIg+AgQgACABEOQDIQUgASgCHCEEQQAhAgNAIAIgASgCBEgEQCABKAIUKAIwKAIEIgMoAgQaIAMoAgAgBEECdGooAgAiBi0ADEECRgRAIAUEfyAGLQANBUEACwR/IAYtAA0FAn8gASgCAEUEQCABKAIYQQFrIgNBACADQQBKGxBgDAELIAEoAhggAiABKAIAQQFrIgMgAiADSBtqIQMQnwMEfyADEEIQSUECRgVBAAsEfyABKAIYIAEoAgBqQQFrBSADCxBgCwshByAAIAAoAgwQciMDKAIEQQBHIgMEQCAAKAIIIwMoAgRGIQMLIAAgACkDACADBH8gACkDAEIgiFAFIAMLBH4gBikDABBOBSAGKQMACxA5NwMAIAYtAA4EQCAAIAc2AgwFIAAgBxByCyACQQFqIQILIARBAWohBAwBCwsgACABKAIYIAEoAgBqEDEiADYCCCAIIAA2AgAgCAvtAgIHfwF+A0AgBCABKAIESARAIAEoAgQaIAkCfyABKAIAIARBAnRqKAIAIgcoAhAEQCAHKAIQKQMAQiCIp0ECagwBC0ECIQIgBygCHCEDIAcoAgQhBQNAIAVBAEoEQCAHKAIUKAIwKAIEIggoAgQaIAgoAgAgA0ECdGooAgAiCC0ADEECRgRAIAVBAWshBSACIAgpAwBCIIinQQJqaiECCyADQQFqIQMMAQsLIAILrHwhCSAEQQFqIQQMAQsLIAlCgICAgARVBEBBBBAACyAAIAmnEBBBABAONwMAEA8iAiABKAIEEA0DQCAGIAEoAgRIBEAgASgCBBogACABKAIAIAZBAnRqKAIAEOIDIQMgAigCBCACKAIIRgRAIAJBAiACKAIIQQF0IgQgBEECSBsQDQsgAiACKAIEIgRBAWo2AgQgAigCBBogAigCACAEQQJ0aiADNgIAIAZBAWohBgwBCwsgACMDKAIMEMEBIAILtwECAX4BfyAAKAIYKAIoQQFxRQRAQQAPCyABKAIUIQMgAS0ADAR/IAEoAhQgAC0AEBDoAwVBAAsEQCAAKAIUIAOtQQEQMgsgA60iAkKV+Kn6l7fem55/fkLAACAAKAIUIgM0AgR9iKchASADKAIAIAFBDGxqIQADQCAAKAIIBH8gACkDACACUgVBAAsEQCADKAIAIAFBAWpBASADKAIEdEEBa3EiAUEMbGohAAwBCwsgACgCCEEARwu+AgEGfyAAKAIEQQpsEHMhAQNAIAMgACgCBEgEQCAAKAIEGiAAKAIAIANBAnRqKAIAIgItAAJFRUECQQAgAi0AABtyIQQgASACKAIwKAI0EBUgAUEBaiACKAI0EBUgAUECaiACKAI4EBUgAUEDaiACKAI8EBUgAUEEaiAEEBUgAUEFaiACKAIYEBUgAUEGaiACKAIwKAIwQQhxBH8QDyACEIICIQUgAigCMBDnASEGA0AgBSgCBBogBSgCACAFKAIEQQFrIgRBAnRqKAIAKAIcIAZKBEAgBSAENgIEDAELCyAFKAIEGiAFKAIAIAUoAgRBAWtBAnRqKAIABUEACyIEBH8gBCgCGAVBAAsQFSABQQdqIAQEfyAEKAIABUEACxAVIAFBCGogAikDEBBQIANBAWohAyABQQpqIQEMAQsLC+oCAQN/QRwQECIDIAA2AhggA0LAADcDACADQQA2AgggA0EANgIMIANBADoAECADQQAQOzYCFCADIAAoAihBAXEEfwJ/A0AgBCAAKAI8KAIESARAIAAoAjwiBSgCBBpBASAFKAIAIARBAnRqKAIAEPICDQIaIARBAWohBAwBCwtBAAsFQQALOgAQIAMgAhDjAyEAIAEQ5QMgAiAAIAMpAwAQ5wNBACECA0AgAiABKAIESARAIAEoAgQaIAEoAgAgAkECdGooAgAiACgCLCIEBEBBECAAKAIwKAI0IAQoAghFIgAEfyAEKAIMIwAoAgBGBSAAC0EARyAEKAIIIAQoAgwQIyAEKAIEEJQCCyACQQFqIQIMAQsLQRFBACMAKAIIQQJxQQBHIAMpAwAQWUEAIQADQCAAIAEoAgRIBEAgASgCBBogASgCACAAQQJ0aigCACICKAIwKAIQBEAgAhCwBAsgAEEBaiEADAELCwuAAgIFfwF+IAAoAgRBA3QQcyEDA0AgBCAAKAIESARAIAAoAgQaIARBAnQiBiAAKAIAaigCACEFIAEoAgQaIAYgASgCAGooAgAhBiACpyAEQQFqIgcgACgCBEgEfyABKAIEGiABKAIAIAdBAnRqKAIAKAIMBSACQiCIpwsQDiAGKAIMEAohCCADIAUoAhQoAjAoAjQQFSADQQFqIAUoAhgQFSADQQJqIAUoAgAQFSADQQNqIAUoAgQQFSADQQRqIAYoAggQFSADQQVqIAYoAgAQFSADQQZqIAgQgwEQFSADQQdqIAYoAgQgBigCDGsQFSAEQQFqIQQgA0EIaiEDDAELCwvdAQEDfwNAIAIgACgCOEgEQCAAKAIwKAIIIgQoAgQaIAQoAgAgAkECdGooAgAtAA0hBCACIAAoAjRqEEIQSSAERwRAQQAPCyADQQFqIAMgBBshAyACQQFqIQIMAQsLQQEgASADQQBKGwR/QQEFIwAoAgAgACgCOEYLBH9BAQUgACgCNEEBayIAQQAgAEEAShsQYEEBRwR/An8DQCMAKAIMIwAoAgBIBEAjACgCDCMAKAIAEENBASMAKAIMEEIQSUEBRg0CGiMAIwAoAgxBAWo2AgwMAQsLQQALBUEACwsL+wQBB38gACgCBEEVbBBzIQIDQCAEIAAoAgRIBEAgACgCBBpBwABBACAAKAIAIARBAnRqKAIAIgUQ7wIbIQZBACEDAn8DQCADIAUoAjwoAgRIBEAgBSgCPCIHKAIEGkEBIAcoAgAgA0ECdGooAgAQzgRFDQIaIANBAWohAwwBCwtBAAshByACIAUoAlQQFUEAIQMgAkEBaiAFKAIoIAZBgAFBACAHG3JyQYACQQACfwNAIAMgBSgCPCgCBEgEQCAFKAI8IgYoAgQaQQEgBigCACADQQJ0aigCACgCMEEIcQ0CGiADQQFqIQMMAQsLQQALG3IQFSACQQJqIAUoAlgQFSACQQNqIAUoAjwoAgQQFSACQQRqIAUoAjgQFSACQQVqIAUoAiwQFSACQQZqIAUoAjAQFSACQQdqIAUoAjQQFSACQQhqIAUoAlAQFSACQQlqIAUpA0gQUCACQQtqIAUpAwAQUCACQQ1qIAUpAwgQUCACQQ9qIAUpAxAQUCACQRFqIAUpAxgQUCACQRNqIAUpAyAQUCAEQQFqIQQgAkEVaiECDAELCwNAIAEgACgCBEgEQCAAKAIEGiAAKAIAIAFBAnRqKAIAKAI8IQRBACECA0AgAiAEKAIESARAIAQoAgQaIAQoAgAgAkECdGooAgAoAhAhBUEAIQMDQCAFBH8gAyAFKAIESAVBAAsEQCAFKAIEGiAFKAIAIANBAnRqKAIAIQZBBhBzIgcgARAVIAdBAWogBigCGBAVIAdBAmogBigCCBAVIAdBA2ogBigCBBAVIAdBBGogBikDEBBQIANBAWohAwwBCwsgAkEBaiECDAELCyABQQFqIQEMAQsLC44DAQV/QQAgACgCNCAAKAIcQQBBABAjA0AgASAAKAIAKAIESARAIAAoAgAiAigCBBpBAUEAQQAgAigCACABQQJ0aigCACkDABBZIAFBAWohAQwBCwsgACgCDARAQQJBACAAKAIMQQBBABAjCyAAKAIQBH8gACgCEAUQDwshA0EAIQEDQCAFIAAoAgQoAgRIBEAgACgCBCICKAIEGiACKAIAIAVBAnRqKAIAIQQDQCABIAMoAgRIBH8gAygCBBogAygCACABQQJ0aigCACgCGCAEKAIITAVBAAsEQCADKAIEGiABIgJBAWohASADKAIAIAJBAnRqKAIAEJUCDAELCyABQQBKIgIEfyADKAIEGiADKAIAIAFBAWtBAnRqKAIAKAIYIAQoAghGBSACC0UEQEEDQQAgBC0ADCAEKQMAEFkLIAVBAWohBQwBCwsDQCABIAMoAgRIBEAgAygCBBogASICQQFqIQEgAygCACACQQJ0aigCABCVAgwBCwsgAC0AFQRAQQRBAEEAQQBBABAjCwvpAQEFfyAAKAIIKAIIIQYDQCAEIAYoAgRIBH9BAQUgAyABKAIESAsEQCAEIAYoAgRGBH9BAQUgAyABKAIESAR/IAEoAgQaIAYoAgQaIAEoAgAgA0ECdGooAgAoAgggBigCACAEQQJ0aigCACgCCEgFQQALCwRAIAEoAgQaIAMiAkEBaiEDIABBACABKAIAIAJBAnRqKAIAKAIIQQEQlwIFIAYoAgQaIAYoAgAgBEECdGooAgAhBSAGKAIEGiAEIgJBAWohBCAAIAUoAgQgBSgCCCAGKAIAIAJBAnRqKAIAKAIAEJcCCwwBCwsLhQIBBX9BCBAQIgEQDzYCACABEA82AgQDQCACIAAoAgRIBEAgACgCBBogACgCACACQQJ0aigCACgCGCEDIAEoAgAiBCgCBCAEKAIIRgRAIARBAiAEKAIIQQF0IgUgBUECSBsQDQsgBCAEKAIEIgVBAWo2AgQgBCgCBBogBCgCACAFQQJ0aiADNgIAIAAoAgQaIAAoAgAgAkECdGooAgAiAygCGCADKAIAaiEDIAEoAgQiBCgCBCAEKAIIRgRAIARBAiAEKAIIQQF0IgUgBUECSBsQDQsgBCAEKAIEIgVBAWo2AgQgBCgCBBogBCgCACAFQQJ0aiADNgIAIAJBAWohAgwBCwsgAQtXAQF/IAAoAgwoAgQiASgCBBogASgCACgCECIBKAIABH8gACgCCCkDGBBtBUEBCwRAQQAPCyAAKAIUQQEkAUEqECYgASgCBCIBKAIEGiABKAIAKAIAEDQL9wEBAn8gACgCDCIBKAIEIgIoAgQaIAIoAgAoAhAhAiABKAIAKAIEBH9BAAUgAigCAEEASgsEQCACKAIEIgEoAgQaIAAoAhRBHyABKAIAKAIAECsPCyAAKAIUKAIUKAIUKAIEIQIgAC0AEAR/IAIoAgRBAkcFQQELBH9BAAUgAigCBBogAigCACgCBCkDAEIgiKcLRQRAQQAPCyACKAIEGiAAKAIYIAIoAgAoAgQpAwBBARDrASABKAIIIAEoAgwQZigCACICKAIEQQBKBH8gAigCBBogACgCFEEoIAIoAgAoAgAoAggQKyIAIAEoAgA2AgwgAAVBAAsLhwIBBn8gACgCBCIERQRAQQAPCyAAKAIMKAIAIQIQDyEBA0AgAyACKAIESARAIAIoAgQaIAIoAgAgA0ECdGooAgAoAgggBCgCBEgEf0EBBSACKAIEGiACKAIAIANBAnRqKAIAKAIIIAQoAghOCwRAIAIoAgQaIAIoAgAgA0ECdGooAgAhBSABKAIEIAEoAghGBEAgAUECIAEoAghBAXQiBiAGQQJIGxANCyABIAEoAgQiBkEBajYCBCABKAIEGiABKAIAIAZBAnRqIAU2AgALIANBAWohAwwBCwsgASgCBEEASgR/IAAoAhRBASQBQSsQJiIAIAQoAgw2AgAgACABNgIMIAAFQQALC30BA38gACgCDCIBKAIAKAIEQQBKBEBBAA8LIAAoAhRBASQBQRgQJiECIAAoAgAEfyAAQQAjACgCABCQAQUgACAAKAIIEMQBCyEDIAIgASgCBDYCECADKAIERQRAIAIgACgCCCkDGCABIAAoAhgQ+gM2AhQLIAIgAzYCDCACC6oCAgZ/AX4gACgCFCgCFCgCFCgCBCEBQQIhAgNAIAIgASgCBEgEfyABKAIEGiABKAIAIAJBAnRqKAIAKQMAEB0Ef0EBBSABKAIEGiABKAIEGiABKAIAIAJBAnRqKAIAKQMAIgenIAcQDBAOEBogASgCACgCBCkDACIHpyAHEAwQDhAaRwsFQQALBEAgAkEBaiECDAELCyAAKAIMKAIAIQMDQCAEIAMoAgRIBH8gAiABKAIESAVBAAsEQCADKAIEGiADKAIAIARBAnRqKAIAIgUoAgwgBSgCCBAxayIGBH8gBSgCCBAUEAwgBk8FQQALBEAgACgCFEE0IAUoAggQKyEAIAEoAgQaIAAgASgCACACQQJ0aigCADYCACAADwsgBEEBaiEEDAELC0EAC4cBAQJ/IwQtAAAEQEEADwsgACgCFCEBIAAoAhQoAhQoAhQQyQMiAgRAQQEkASABQTYQJiIAIAI2AgAgAA8LIAAoAggpAxgQbkUEQEEBJAEgAUEYECYPCyAAKAIcIAAoAggoAgwQmQIiACgCBEEASgR/QQEkASABQSkQJiIBIAA2AgwgAQVBAAsLWwECfyAAKAIAIgEEfyABLQABBUEAC0UEQEEADwsgACABKAIIIwAoAgAQkAEiAigCBEEASgR/IAAoAhRBLSABKAIIECsiACABKAIMNgIAIAAgAjYCDCAABUEACwuHAQECfyAAKAIAIgIEfyACLQAABUEACwR/IAAoAhQoAhQoAhQoAgxBAkcFQQELBEBBAA8LIAAgAigCCCMAKAIAEJABIgEoAgRFBEAgAEEAIAIoAgQQkAEhAQsgASgCBEEASgR/IAAoAhRBASQBQSwQJiIAIAIoAgw2AgAgACABNgIMIAAFQQALC0cBAX8gACgCDCgCACIBKAIEQQFGBH9BAQUgACgCFCgCFCgCFCgCDEECRgsEQEEADwsgACgCFEEBJAFBJxAmIgAgATYCDCAAC6UBAgN/AX5BASECA0AgAiAAKAIEKAIESARAIAAoAgQiBCgCBBogAyAEKAIAIAJBAnRqKAIAKQMAQiCIp0ECamohAyACQQFqIQIMAQsLIAMQEEEAEA4hBUEBIQIDQCACIAAoAgQoAgRIBEAgBSABQQAgAkEBShsQ6wIgACgCBCIDKAIEGiADKAIAIAJBAnRqKAIAKQMAEDkhBSACQQFqIQIMAQsLIAULywECBH8BfiAAKAIIKAIEIgIoAgQaIAIoAgAoAgApAwAhBhAPIQMgASAGQQAQugEhAgNAIAIgBkIgiKciBGoiBSABQiCIp0wEQCAAKAIMIAUQpQEgASACEAogBhA3IARGBEAgAacgAhAOEIMBIQQgAygCBCADKAIIRgRAIANBAiADKAIIQQF0IgUgBUECSBsQDQsgAyADKAIEIgVBAWo2AgQgAygCBBogAygCACAFQQJ0aiAENgIACyABIAYgAkEBahC6ASECDAELCyADC6kCAgJ+BH8gACgCBCIFKAIEGiAFKAIAIAUoAgRBAWtBAnRqKAIAKAIERQRAQQAPCyAAIAEoAggQnAIhAiAAKAIEIQUgACABKAIIEJsCIQYgBSgCBBogBSgCACAGQQJ0aigCACEFA0AgBCAFKAIESARAIAAoAgwgAkIgiKdBgAhqEKUBIAUoAgQaIAUoAgAgBEECdGooAgAiBiABKAIMTQR/IAIQgwEgASgCDCAGayIGaiIHIwMoAgxLBH9BAAUgBiAHIAIQoAMLBH8gAiAGQQQgBiAGQQRPGyIGayAGEEoQ8wEEf0EBBSAHQQQjAygCDCAHayIGIAZBBE8bEEohAyACIAIQcSADEIEBEKsBCwVBAQsFQQELRQRAQQEPCyAEQQFqIQQMAQsLQQALnQICBX8BfkEQEBAiAiAANgIIIAIgATYCDCACEA82AgAgAhAPNgIEQQNBACAAKAIEKAIEQQJKGyEBA0AgASADTgRAIAIoAgAhBCAAIAMQ9gMhByAEKAIEIAQoAghGBEAgBEECIAQoAghBAXQiBSAFQQJIGxBYCyAEIAQoAgQiBUEBajYCBCAEKAIEGiAEKAIAIAVBA3RqIAc3AwAgAigCBCEEIAIoAgAiBSgCBBogAiAFKAIAIAUoAgRBAWtBA3RqKQMAEPcDIQUgBCgCBCAEKAIIRgRAIARBAiAEKAIIQQF0IgYgBkECSBsQDQsgBCAEKAIEIgZBAWo2AgQgBCgCBBogBCgCACAGQQJ0aiAFNgIAIANBAWohAwwBCwsgAgudAQEEfyAAQQAgAEIgiKcgASACEMUBIgMEQCADDwtBByEEA0AgBEEDTgRAIABCIIinIgWsIASsfkIDh6ciBkEDTgRAIABBACAAIAYQnQIgASACEMUBIgNFBEAgACAAIAUgBmsQnQIgBSABIAIQxQEhAwsgAwRAIANBACADKAIIEGwgAygCCBAxa0HIAUsbDwsgBEECayEEDAILCwtBAAvWAQECfyAAKAIcKAIMQX9HBEBBAA8LIAAQnwIhA0EBJAEgAEEiECYhAiADBEAgAygCACgCBEEBTARAQQAPCyACIAMoAgAQoQEhASAAKAIUKAIUKAIAIgAoAgQaIAEgACgCACAAKAIEQQFrQQJ0aigCADYCACABDwsgAQR/IAEoAgAEfyABKAIEIAEoAgAoAhhGBUEACwVBAQsEQEEADwsgAiABKAIAIgBFOgAJIABFBEAgAg8LIAAoAhQgAiAAKAIAKAIIEH02AgAgAiAAKAIYIAEoAgQQdgvRBgEHfyACEOwDIQcDQCAGIAAoAgRIBEAgACgCBBoCQCAAKAIAIAZBAnRqKAIAIgIoAhQoAhQiBCgCDEUNACAGQQBKBH8gACgCBBogACgCACAGQQFrQQJ0aigCAAVBAAshCUEgEBAiCCACNgIUIAggATYCGCAIIAc2AhwgCEEANgIAIAhBADYCBCAIQQA2AgggCEEANgIMIAhBADoAECAEIAkEfyAJKAIUKAIUBUEACxD1AgRAQQAhBSACKAIcEGQNASACIAIgACAGEMcBEPsDNgIQIAIoAhANASAIAn8gACAGEMcBIQQgAigCFCgCFCIFKAIcQX9HBEAgAigCHCgCDCICQQAgAkEAShsiBCMAKAIAIgkgBCAJSBsgBSgCICACaiICIwAoAgAiBCACIARIG0EAEMYBDAELIAIgAhCfAiICBH8gAigCACICKAIEGiACKAIAKAIABUF/CyAEEJ4CCyIFNgIAIAUoAgghAiAIKAIYIAgoAhQoAhQoAhRBASQBEPYCIAUoAgQgAhBmIgQoAgAoAgQgBCgCBCgCBGoEf0EABSAFLQAACwR/IAgoAhQoAhQoAhQoAgxBAUYFQQALBEAgCCgCGCAEIAUoAgggAiAIKAIUKAIcKAIgIgkEfyAJIAUoAgQQWgUjACgCAAsiCSACIAlKGyICEGYaCyAIIAQgBSgCBCACEJgCBSAIIAQtABQEf0EABSAJBH8gCSgCFCgCFCgCDAVBAQsEfyAFBSAAIAZBAWsQxwEhAiAJKAIcKAIgIQQgCSgCAAR/IAkgBAR/IAQgCSgCACgCDCIEKAI0IAQoAjhqQQFrEGIFQX8LIAIQngIFQQALCwsiBTYCBCABKAIEIgQoAgQaIAMiAkEBaiEDIAggBCgCACACQQJ0aigCAEEAIwAoAgAQmAILQQAhAkEAIQQgCCgCFCEJA0AgBAR/QQAFIAJB3NIkKAIAQQJ2SAsEQEEBJAEgCEHg0iQgAhCPASgCABEAACEEIAJBAWohAgwBCwsgCSAENgIQIAkoAhBFBEAgCCgCDCgCACICKAIEGiAJIAgoAhQoAhQoAhQgAigCACgCACgCCEEAQQAQZTYCDCAJKAIMIAgoAgw2AiwLCyAGQQFqIQYMAQsLC+gBAQN/IAEoAgAhAyABKAIEQQVHIgIEQCABKAIMKAI4IAMoAggoAggoAgRIIQILIAEoAgwiBC0AAAR/QQUFIAQoAjwLIAEoAhggACgCHCgCAE4iBAR/IAJFBSAEC2shAiABLQAIBH9BAAUgASgCDCgCOAtFIAJBAEhyBEBBfw8LIAMoAhQEfyADKAIIEJEBBUEAC0UEQEF/DwsgACgCHCAAIAMgAhBhELwCIgBBABAnIgIgASgCDCIEKAI0IAQoAjhqIAMoAhQoAhhrIgNMIAIgASgCDCgCNE5xBH8gACADQQFqECcFIAILC9wCAQp/IAEoAgAiBygCCCEDIAEoAhghBCAHKAIUIgVFBEBBfw8LIAUoAhggAygCCCgCBCABKAIMKAIoaiADEJgBa2siC0EASiICBEBBASQBIANBAhDoAUEBJAEgA0EBEOgBIQkgASgCDCEKQQAhAgNAIAIgCigCKEgEQCAGIAZBAWogCigCNCAKKAIkaiACahAUEB0bIQYgAkEBaiECDAELCyAGIAlqSiECCyABKAIMIgYtAAAEf0EFBSAGKAI8CyACRWsiAiALckEASAR/QQAFIANBAkEBEDVBAEoLRQRAQX8PCyAAIAcgAhBhIQYgAS0ACAR/IAMoAihBf0cFQQALBEBBfyAEIAYgBBCpAQR/IAMgBSgCFCAEEKQCBUEBCxsPCyADKAIIKAIEQQBKIgBFBEAgBCMAKAIARiEACyAGIAQgAkEFRgR/IAUoAhgFIAsLayAEIAAbIAQQkgELwQEBBX8gACgCHCgCEEF/RgRAQX8PCyAAKAIUKAIUIgIoAggoAgRBAEoEfyAAKAIcKAIMBSABKAIYCyEDIAJBABDQASEEQQQgASgCBCIFIAVBBE4bIQUgAiAEIAMgAigCMEECcUEARyIGBH8gAyABKAIYRgUgBgsEfyABKAIEQQFrIgYgBSAFIAZKGwUgBQsQoQIEQCADDwsgAS0ACAR/QQAFIAIgBCAAKAIcKAIQIAUQoQILBH8gACgCHCgCEAVBfwsL9wIBBn9BCBAQIgIgADYCBCACEA82AgAgAigCACAAKAIEKAIEQQVsQQFqEA0DQCADIAAoAgQoAgRIBEBBACEBA0AgAUEETARAIAIoAgAhBCAAKAIEIgUoAgQaQQAgBSgCACADQQJ0aigCACABEJUBIQUgBCgCBCAEKAIIRgRAIARBAiAEKAIIQQF0IgYgBkECSBsQDQsgBCAEKAIEIgZBAWo2AgQgBCgCBBogBCgCACAGQQJ0aiAFNgIAIAFBAWohAQwBCwsgA0EBaiEDDAELCyAAKAIUIgMQR0UiAUUEQCADQQJBARDpAUEASiEBCyABBH8gAQUgA0EBQQEQ6QFBAEoLQQAgACgCDAR/QQAFIAAoAggLGwRAIAIoAgAhAUEAIAAoAghBBRCVASEAIAEoAgQgASgCCEYEQCABQQIgASgCCEEBdCIDIANBAkgbEA0LIAEgASgCBCIDQQFqNgIEIAEoAgQaIAEoAgAgA0ECdGogADYCAAsgAgvJAwEFfwJ/IAAgASAAKAIMIgMgACgCACgCACACEJwEEIQEIgIoAgAoAgRBAUoEQCACEIUEDAELQX8gAigCACgCBEUNABogAigCACIEKAIEGkF/IAQoAgAoAgAiBCACEM0BBH8gAigCICgCBAUgAigCICgCAAsiBQR/IAIgBRCxAiAETAVBAAsbCyIEQX9GBEAgAAJ/IAIoAiAoAgAhACACKAIQEGMhASACKAIAKAIEQQFKBEBBJiABQX8QRiACKAIAEKEBDAELIAIoAgAoAgRBAUYEQEElIAEgACgCABBGIAIoAgAQoQEMAQtBJEEjIAAgAigCICgCBEYEf0EBBSACEM0BCxsgASAAEIkCEEYiACACKAIMKAIIIgEoAgRBAEoEfyABKAIEGiABKAIAKAIABUEACzYCACAAIAIoAgQQoQELNgIQBSAAIAIoAhhBBUYEfyACKAIUBSABKAIEIgEoAgQaIAEoAgAoAgAiBSgCACgCCCEGIAUoAhAoAhggAigCFCIHKAIQKAIYRiIBBEAgBiAGKAIEIAQQU0EETCEBCyAFIAcgARsLNgIAIAAgAyAAKAIAIAIgBCAAKAIAKAIAELACEIIENgIMCwu+BgEGfyABKAIIEF0hBQNAIAMgACgCMCgCBCIGKAIESARAIAYoAgQaIAYoAgAgA0ECdGooAgAhBiAFKAIEIgcoAgQgBygCCEYEQCAHQQIgBygCCEEBdCIIIAhBAkgbEA0LIAcgBygCBCIIQQFqNgIEIAcoAgQaIAcoAgAgCEECdGogBjYCACAGECQEQCAFKAIIIgcoAgQgBygCCEYEQCAHQQIgBygCCEEBdCIIIAhBAkgbEA0LIAcgBygCBCIIQQFqNgIEIAcoAgQaIAcoAgAgCEECdGogBjYCAAsgBSAFKAIwQQEgBi0ADHRyNgIwIANBAWohAwwBCwsgASgCCCgCBCIDKAIEGiADKAIAIAEoAgwoAgQoAgRBAnRqKAIAIQEgBSgCBCIDKAIEIAMoAghGBEAgA0ECIAMoAghBAXQiBiAGQQJIGxANCyADIAMoAgQiBkEBajYCBCADKAIEGiADKAIAIAZBAnRqIAE2AgAgARAkBEAgBSgCCCIDKAIEIAMoAghGBEAgA0ECIAMoAghBAXQiBiAGQQJIGxANCyADIAMoAgQiBkEBajYCBCADKAIEGiADKAIAIAZBAnRqIAE2AgALIAUgBSgCMEEBIAEtAAx0cjYCMANAIAQgAigCMCgCBCIBKAIESARAIAEoAgQaIAEoAgAgBEECdGooAgAhASAFKAIEIgMoAgQgAygCCEYEQCADQQIgAygCCEEBdCIGIAZBAkgbEA0LIAMgAygCBCIGQQFqNgIEIAMoAgQaIAMoAgAgBkECdGogATYCACABECQEQCAFKAIIIgMoAgQgAygCCEYEQCADQQIgAygCCEEBdCIGIAZBAkgbEA0LIAMgAygCBCIGQQFqNgIEIAMoAgQaIAMoAgAgBkECdGogATYCAAsgBSAFKAIwQQEgAS0ADHRyNgIwIARBAWohBAwBCwsgBSAAKAI0IAIoAjQgAigCOGogACgCNGsgACgCPCIBIAIoAjwiAyABIANKGxBlIgEgACgCODYCJCABIAIoAjQgACgCNCAAKAI4ams2AiggASAALQAABH9BAQUgAi0AAAs6AAAgASAAKAIEIgAgAigCBCICIAAgAkobNgIEIAEL3QMBBH8gACgCOEEBayEDA0AgA0EATgR/IAAoAjAoAggiBSgCBBogBSgCACADQQJ0aigCACkDABAdBUEACwRAIANBAWshAwwBCwsDQCAEIAEoAggoAgRIBH8gASgCCCIFKAIEGiAFKAIAIARBAnRqKAIAKQMAEB0FQQALBEAgBEEBaiEEDAELCyADQQBIBH9BAQUgBCABKAIIKAIERgsEQEEBDwsQDyEFIAAoAjAoAggiBigCBBogAyAAKAI0aiAGKAIAIANBAnRqKAIAKQMAEIMCIQAgBSgCBCAFKAIIRgRAIAVBAiAFKAIIQQF0IgMgA0ECSBsQDQsgBSAFKAIEIgNBAWo2AgQgBSgCBBogBSgCACADQQJ0aiAANgIAIAJBAUH9////BxAcIAEoAggiASgCBBogASgCACAEQQJ0aigCACkDABCDAiEAIAUoAgQgBSgCCEYEQCAFQQIgBSgCCEEBdCIBIAFBAkgbEA0LIAUgBSgCBCIBQQFqNgIEIAUoAgQaIAUoAgAgAUECdGogADYCACAFKAIEGiAFKAIAKAIAIgApAwAgACkDCBAfBEAgBSgCBBogBSgCACgCBCIAKQMAIAApAwgQHw8LIAUQuAMEf0EBBSAFELkDQQBHCwvSAQEEf0EBIAAoAgwoAjwiBCAEQQFMGyEEA0AgBEEFTARAIAEoAgQoAgRBAWshBQNAIAVBAE4EQCABKAIEIgYoAgQaIAYoAgAgBUECdGooAgAiBigCECgCGCAAKAIAKAIQKAIYRgRAIAEgBiAEIAAoAgwgAhCGBCIGKAIAKAIEQQBKBEAgBg8LIAYgAyADBH8gAygCBCgCBAR/QQAFIAYoAgQoAgRBAEoLBUEBCxshAwsgBUEBayEFDAELC0EEIARBAWoiBCAEQQRMGyEEDAELCyADC7kBAQR/IAAoAiAoAggiAgR/IAItABAFQQELBEBBfw8LIAItABMiAUUEQCAAKAIUKAIIKAIwQQRxQQBHIQELA0AgAQR/IAMgAigCFCgCBEgFQQALBEAgAigCFCIEKAIEGiAAIAQoAgAgA0ECdGooAgAQzgFBf0cEQEF/DwsgA0EBaiEDDAELCyAAIAIoAggQzgEiAUF/RwR/QQEFIAAoAhQoAggoAjBBBHELBH8gAQUgACACKAIEEM4BCwuEAwEBf0EkEBAiBSAANgIQIAUgATYCFCAFIAI2AhggBSADNgIcIAUgBDYCICAFEA82AgAgBRAPNgIEIAVBADYCCCAFQQA2AgwgBSABKAIANgIMAkAgBSgCFCgCBCIABEAgBSgCECgCHCAAIAUoAhgQSCEADAELQQBBARBBIQAgBSgCDC0AFQRAIAAjACgCABB+CwsgBSAANgIIIAUgBSAFKAIMLQAVBH8QaiEAQQAhAQNAIAEgBSgCCCgCDEgEQCAFKAIYQQVGBH8gAEEBa0F/Qf3///8HEBwFIABBAWsLIQAgAUEBaiEBDAELCyAAIAUoAhwiASgCNCABKAI4aiIBIAAgAUobBSADKAI0IAMoAjhqCyIAIAUgBCgCABCvAiIBEM8BNgIAIAUoAgAoAgQEf0EABSAFEM0BCwRAIAUgBSAAIAEgACABShsgBSAEKAIEEK8CEM8BNgIACyAFKAIAKAIERQRAIAUgBSAAIAEgACABShsjACgCAEEBahDPATYCBAsgBQvdAgEEf0EgEBAiAyAANgIUIAMgAToAGCADIAI2AhwgAxAPNgIAIAMQDzYCBCADQQA2AgggA0EANgIMIANBADYCECAAKAIEIgEoAgQaIAMgASgCACgCAC0ADEECRgR/QQEFIAAoAgQiASgCBBogASgCACgCACkDABBeC0VFNgIQA0AgBCAAKAIAKAIESARAIAMoAgAhASAAKAIAIgUoAgQaIAIgBSgCACAEQQJ0aigCABDcBCEFIAEoAgQgASgCCEYEQCABQQIgASgCCEEBdCIGIAZBAkgbEA0LIAEgASgCBCIGQQFqNgIEIAEoAgQaIAEoAgAgBkECdGogBTYCACAEQQFqIQQMAQsLIAAoAgxFBEAgAyAAELMCCyADKAIEKAIEQQBKBEAgAygCBCIBKAIEGiADIAEoAgAgASgCBEEBa0ECdGooAgA2AggLIAAQqQQiAARAIAMgABCzAgsgAwvAAQECfyABQQAgARDnARDmASEDIAEgARDnAUEBaiABKAIEKAIEEOYBIQQgASADIAAoAhwgAygCCCADKAIIKAIEEIABIAIQ0QEiASAENgIAIAQoAggoAgQiAkEASgRAIAEgACgCHCAEKAIIIAIQgAE2AgQLIAAoAgQiACgCBCAAKAIIRgRAIABBAiAAKAIIQQF0IgIgAkECSBsQDQsgACAAKAIEIgJBAWo2AgQgACgCBBogACgCACACQQJ0aiABNgIACysBAX8gACgCDCgCCCICBH8gAEE0IAEoAgwoAjQQKyIAIAI2AgAgAAVBAAsLbQECfyABKAIQIgNBAEciAgRAIAMoAiBBJkchAgsgAgR/IAEoAgAoAhQiAgR/IAIoAhggASgCDCgCOEwFQQELBH9BAAUgACABKAIAQQQQYSABKAIYEKkBCwUgAgsEfyAAQR8gASgCGBArBSADCwtZACABKAIMLQABBH8gACgCDBDBAwVBfwsiAUF/RwR/IABBLyABECshASAAKAIUKAIUKAIAIgAoAgQaIAEgACgCACAAKAIEQQFrQQJ0aigCADYCACABBUEACwsdACABKAIMKAIEIgFBf0cEfyAAQTAgARArBUEACwuwAgEDfyAAIAEQ/wMiAkF/RgR/IAAgARD+AwVBfwsiA0F/RwR/QQEFIAIgASgCGEYLBEAgAEEfIAMgAiACIANIGxArDwsgAkF/RgRAIAEtAAgEfwJ/IAAoAhwoAgwhA0F/IAEoAgAiAigCCBBABH8gAyABKAIYRgVBAQsNABpBfyACKAIUBH8gASgCDCgCOAVBAAtFDQAaQX8gASgCDCIEKAI0IAQoAjhqIAMgAigCFCgCGGpOBH9BAAUgAigCCBCRAQtFDQAaIANBfyAAIAJBBBBhIAMQqQEbCwUgACABKAIAIAEoAhgQpQILIQILIAJBf0cEQCAAQR8gAhArIAEoAhgQNA8LIAAgARD9AyICQX9GBEBBAA8LIABBH0EhIAAgAhCiAhsgAhArIAEoAhgQNAtQAQF/IAAoAggiAkF/RgR/QQEFIAAoAhQoAhQQQAsEQEEADwtBASQBIABBIBAmIAIgASgCGCIAIAAgAkobEDQgAiABKAIYIgAgACACSBsQNAuFAQECfyAAKAIcKAIMIQMgACgCFCgCFBBABH8gAyABKAIYRgVBAQsEf0EABSABKAIMKAI4C0UEQEEADwsgASgCFCABKAIYQQFrED0iAkF/RwR/IAMgASACEK4CIgMoAjQgAygCOGpIBUEACwR/QQEkASAAQSAQJiACEDQgASgCGBA0BUEACwuHAQECfyAAKAIcIQIgAS0ACAR/QQEFIAIoAiALBH9BfwUgAiABKAIYEJcBCyIDQX9GBH9BAQUgAhC6AgsEQEEADwsgACgCFCgCFEEAQQEQNUEASgR/IAMgARC0AgVBAAsEQEEADwsgASgCFEEBJAEgAEEdECYgASgCGCABKAIUIwAoAgAQPRB2C4MBAQN/IAAoAhwgARCnBCECA0AgAgR/IAMgAigCBEgFQQALBEAgAigCBBogAigCACADQQJ0aigCACABEJgEIgRBgICAgHhHBEAgAEEdIAQQKyABKAIYEDQhACACKAIEGiAAIAIoAgAgA0ECdGooAgA2AhwgAA8LIANBAWohAwwBCwtBAAspACAAKAIMKAIcIgEEfyAAQTUgACgCDCgCNBArIgAgATYCACAABUEACwuwAQECfyABKAIAKAIIIgMtABUiAkUEQCAAKAIcKAIYQX9HIQILQQEgAgR/IAIFIAEoAgwtAAELIAMoAggoAgRBAEobBEBBAA8LIAAoAiAEfyAAKAIcKAIAEGpIBUEACwRAQQEkASAAQTIQJg8LIAMQfSICQQBHIgEEQBBqQQBKIQELIAEEfyACKQMAQQBBAUH9////BxAcEBRBBBBpBSABCwR/QQEkASAAQTMQJgVBAAsLhAEBAX8gASgCDCgCNCECAn8gASgCDCgCMCIBLQAZBEAgASACEMgDBH9BAQUgASABKAIcQQFrEMgDCwwBCyABKAIsQQFGBEAjACgCACACIAEoAiBqTgwBCyABKAIsQQJGBH8jACgCACACIAEoAiBqRgVBAAsLBH9BASQBIABBDRAmBUEACwsoACABKAIAKAIIEMkDIgEEf0EBJAEgAEE2ECYiACABNgIAIAAFQQALCwoAIAAoAgwoAiALMwEBfyAAKAIEIAAoAgAoAhhGBH9BAAUgASgCFEEBJAEgAEEgECYgASgCGCAAKAIEEHYLC8oFAgx/AX4gASgCACgCDCgCCCEGIAAgARC0AgRAQYCAgIB4DwsgBigCBBCmASEIEA8hBBAPIQEDQCAHIAYoAgRIBEAgASgCBCABKAIIRgRAIAFBAiABKAIIQQF0IgUgBUECSBsQDQsgASABKAIEIgVBAWo2AgQgASgCBBogASgCACAFQQJ0akEANgIAIAYoAgQaIAYoAgAgB0ECdGooAgApAwAiDhBtBEAgBigCBBogCCAOQQQQ7wEQpwEiBSAEKAIESgRAEA8hCSAEKAIEIAQoAghGBEAgBEECIAQoAghBAXQiCiAKQQJIGxANCyAEIAQoAgQiCkEBajYCBCAEKAIEGiAEKAIAIApBAnRqIAk2AgALIAQoAgQaIAQoAgAgBUEBa0ECdGooAgAiBSgCBCAFKAIIRgRAIAVBAiAFKAIIQQF0IgkgCUECSBsQDQsgBSAFKAIEIglBAWo2AgQgBSgCBBogBSgCACAJQQJ0aiAHNgIAIANBAWohAwsgB0EBaiEHDAELC0GAgICAeCEHIAAQVSEMA0AgACAMSCADQQBKcQRAQQEQOCAAIAwQQyABKAIEGiABKAIAIAAgBigCBG9BAnRqQQA2AgAgABAUIQ4gCCMHKAIAIA5BBBBoEOwBIQpBACEFA0AgCkEASgR/IAQoAgQaIAUgBCgCACAKQQFrQQJ0aigCACgCBEgFQQALBEBBARA4IAEoAgQaIAQoAgQaIAQoAgAgCkEBa0ECdGooAgAiCSgCBBogASgCBBogASgCACAAIAkoAgAgBUECdGooAgBrIgkgBigCBGogBigCBG8iC0ECdGoiDSANKAIAQQFqNgIAIAEoAgQaIAIgASgCACALQQJ0aigCACILSARAIAEoAgQaIAkgByALtyADt0QAAAAAAADgP6JmGyEHIAshAgsgBUEBaiEFDAELCyAAQQFqIQAMAQsLIAcLmwYBCH8gACABIAIQmgQiBSABEKYEQQwQECIGIAU2AgggBkEANgIAIAZBABA7NgIEA0AgByAFKAIESARAIAUoAgQaIAUoAgAgB0ECdGooAgAiBCgCAARAIAQoAgAoAgwQ/gQiACgCMCgCEAR/IAAQrwQFIAAQhgULIgAtAAEEfyAAEMEDIwAoAgBHBUEBC0UEQCAAIAAoAjAQogEiACMAKAIANgI0CyAEIAA2AgwgBCAEKAIAIggoAgQEfyAIKAIAKAIIIQIgBiAEKAIUKAIcIAgoAgAoAhAgCCgCBEEBaxBIIgMgAhCpAiIJQX9HIgIEQCAJIAgoAgwoAjRHIQILIAIEfyAEKAIcKAIIIAkgAygCDGpIBSACCwR/IAkFAn9BfyAIKAIEQQJIBH9BAQUgCCgCBEEFRgsNABogBCgCFCgCHCAEKAIUKAIIIgkoAhBBBRBIIgMgBCgCHCgCCBAwIQIDQCACQX9HBEAgCCgCDCgCNEEBQf3///8HEBwgAkcEQCACIAkoAgwgAhDWASIKKAI8IAgoAgRIBH8gBiAKKAIwEKgCIAooAjRqEKoCBUEBC0UNAxoLIAMgAkEBahAwIQIMAQsLQX8LCwVBfws2AghBwM8kQZDQJCABBH9BAAUgBCgCFCgCFBBHCxshCEEAIQJBACEDA0AgAgR/QQAFIAMgCEEUaygCEEECdkgLBEAgCCADEI8BIQIgBCgCACEJQQIkASAEIAkgAigCABEBACECIANBAWohAwwBCwsgBCACNgIQIAAgBCgCEAR/QQAFAn9BACAEKAIAIgAtAAgEf0EABSAAKAIMKAI4CwR/IAAoAgwoAjAQRwVBAAtFDQAaIAQoAhwoAiAhAkEAIAAoAhQiAygCCCIIQQAQMCAIIwAoAgAQZ0YNABpBACACBH8gAiAAKAIMIgIoAjQgAigCOGpBAWsQdAVBAAsEfyADQQAQJyADIwAoAgAQPUYFQQALDQAaIAYgBCgCFCgCHCAAKAIAKAIQIAAoAgQQSCAAKAIAKAIIEKkCQX9HCws6AAILIAdBAWohBwwBCwsgBQuMBQEJf0EgEBAiBkEANgIAIAYQDzYCBCAGEA82AgggBkEAEKYBNgIMIAYoAgQhB0EUEBAiCCAHNgIQIAhBADYCACAIQQBBARBBNgIEIAhCADcDCCAGIAg2AhAgBkIANwMYEA8hBwNAIAQgACgCPCgCBEgEQCAAKAI8IggoAgQaIAgoAgAgBEECdGooAgAgACgCKEEBcSAGEIcEIQggBygCBCAHKAIIRgRAIAdBAiAHKAIIQQF0IgkgCUECSBsQDQsgByAHKAIEIglBAWo2AgQgBygCBBogBygCACAJQQJ0aiAINgIAIARBAWohBAwBCwsgBigCBCAGKAIAENgEIAYgAhCGAyMDKAIMQQh2rSMANAIAIAY0AgB8fEIEhkKAkvQBfCQKIAZBABC/AiEIIAZBARC/AiEGEA8hCUEAIQQDQCAFIAcoAgRIBEAgBygCBBogBygCACAFQQJ0aigCACICKAIUKAIwQQhxQQBHIgBFBEAgAigCFCgCDEEARyEACyAAQQEgAiAGIAggABsgBCADIAEQtQIiACgCAAR/QQAFIAIoAgAoAgRBAEoLG0UEQCACIAYgBCADIAEQtQIiAigCAARAIAIhAAsLIAAoAgAhCiAAKAIcIQIgCSgCBCAJKAIIRgRAIAlBAiAJKAIIQQF0IgsgC0ECSBsQDQsgCSAJKAIEIgtBAWo2AgQgCSgCBBogCSgCACALQQJ0aiAANgIAIAoEfyAKKAIMKAI4BH9BAAUgCigCGCMAKAIARgsEfyAKLQAIBUEACwVBAQtFBEAgACEEIAIoAhBBf0cEfyAKKAIMKAI4QQBKBUEACwRAIAooAgwoAjQgAigCDGshAwsLIAVBAWohBQwBCwsgCQvMAQIBfgF/IABBAUH9////BxAcIQADQCAAIAFIBEAgAigCCCgCBAR/IAIoAggiBCgCBBogBCgCACgCACkDACIDEIwCBH8gABAUEIwCBUEACwR/IAOnIAMQDBAOEBohBCAAEBQiA6cgAxAMEA4QGiAERgVBAAsFQQALRQRAIAAQmAUhAAsgACMAKAIARwRAIAAQTSIAEEsEfyAAEIkCIAFKBH9BAQUgAC0AEAsFQQALBEAgAA8LIAAoAgBBAUH9////BxAcIQAMAgsLC0EAC+YDAgR/AX5BDBAQIgRBADYCACAEQQA2AgQgBEEANgIIIAAoAjAoAgghBQNAIAMgBSgCBEgEfyAFKAIEGiAFKAIAIAUoAgRBAWsgA2tBAnRqKAIALQAMQQFGBUEACwRAIANBAWohAwwBCwsgACgCNCAAKAI4aiADayIFIAAoAjQgBRDSASEDIAIoAgQEfyADIAUgAiAFELgCIgMgAhC7AiADaiIGIAVBAWoiAyADIAZKGxDSARC2AgUgAwsgAigCICAFELcCELYCIQIgBSAAKAI0IAAoAjhqIAEQmwQhASAEIAI2AgQgBCABNgIIIAEEfyACBH8gASgCGCACKAIYTAR/QQAFIAItABIEf0EBBSABKAIIQX9HBH8gASgCCBAUEBFBwP8sEC8FQQALCwsFQQELBUEACwRAIAQgATYCAAUgAgRAIAQgAjYCAAUgACgCNCAAKAI4aiEDIAVBAUH9////BxAcIgAjACgCAEEBayIBIAAgAUgbIgFBAWohACABEBQiB6cgBxAMEA4QGiECA0AgACADSARAIAAQFBAdBH9BAQUgABAUIgenIAcQDBAOEBogAk4LRQRAIAAQFCIHpyAHEAwQDhAaIQIgACEBCyAAQQFqIQAMAQsLIAQgARCXBTYCAAsLIAQL8AEBBH8gACgCHCIDKAIgIgIoAhRFBEAgAkEAQQEQQTYCFANAIAEgAigCACgCBEgEQCACKAIAIgQoAgQaIAIoAhQgBCgCACABQQJ0aigCAEEBahB+IAFBAWohAQwBCwsLIAIoAhRBACADKAIIQQFqQQAQRCEEIAMoAgxBf0YEf0F/BSAEKAIIIAMoAgwQMAsiAUF/RyICBEAgASADKAIMQQFqTCECCyACRQRAIAQgAygCABAnIQELIAFBf0YEQCAEQQAQJyEBCyABQX9GBEBBAA8LIAAoAhggASAEEK0CIgAgAjoACCAAKAIMQQE6AAEgAAshACAAKAIYQQAjACgCACAAKAIcKAIgIAAoAhwoAggQlAELXgEBfyAAKAIYIAAoAhwoAgAjACgCACAAKAIcKAIgIAAoAhwoAggQlAEiAQR/IAAoAhQQYy0AFgVBAAsEfyAAENQBBUEACyIAIAEgAAR/IAAoAgQgASgCBEwFQQALGwu6AgEFfwJ/QeDJJCAAKAIUEGMiAhBADQAaQaDKJCACLQAVDQAaQeDKJEGQySQgAi0AFwR/QQEFIAItABgLGwsiBkGQySRGQQAgARsEfyAAKAIULQAYBUEBCwR/QQAFAn8gACgCFCEEIAAoAhwoAgAhBQNAIAMgBCgCACgCBEgEQEF/IQFBACECA0AgAUF/RiACQQRMcQRAIAQoAgAiASgCBBogBCgCHCABKAIAIANBAnRqKAIAKAIIIAIQSCAFEDAhASACQQFqIQIMAQsLQQAgAUF/Rg0CGiABQQFqIQUgA0EBaiEDDAELCyAAKAIYQQEkASAFEMsBCwshAkEAIQEDQCACBH9BAAUgASAGQRRrKAIQQQJ2SAsEQEEBJAEgACAGIAEQjwEoAgARAAAhAiABQQFqIQEMAQsLIAILMQECfyAAIAAoAhwoAgwiARCWASICBH8gAgUgACgCGCABIAFBAWpBAEEAEKsCENMBCwuIAQECfyAAKAIcIQIgACgCFC0AGCIBBH8gAQUgAigCIEEARwtFIAAoAhQoAhQoAhxBf0ZyBH9BAQUgAhBkCwRAQQAPCyAAIAIoAgwgAigCFGoQlgEiAUUEQCAAIAIoAgwQlgEhAQsgAUEAIAEEfyACKAIIIAEoAgwiACgCNCAAKAI4akgFQQALGwtRAQF/IAAoAhQoAhQtABdFBEAgABDUAQ8LQQAgAEEAEJYBIgEgAQR/IAAoAhQoAhQtABgFQQALBH8gASgCDCIAKAI0IAAoAjhqEGpIBUEACxsL3wEBAn8gACgCHCgCGCEBIAAoAhQiAigCDAR/IAAoAhwQZAVBAQsEQEEADwsgAigCFC0AFQRAIAAoAhgjACgCAEEBJAEQzAEiAEEBOgAIIAAPCyABQX9HBEAgAUEATgR/IAEjACgCAEwFQQALBH8gACgCGEEBJAEgARDMASIAQQE6AAggAAVBAAsPCyAAKAIcKAIgBEAgABCdBA8LIAItABhFIgEEfyACKAIUKAIcQX9GBSABCwR/QQAFIwAoAgALBH9BAAUgACgCGCMAKAIAQQEkARDMASIAQQE6AAggAAsLxQIBBX8gACgCHCgCACEEIAAoAiAiBQR/IAUoAgQgBSgCACgCGEYFQQALBH8gBCABKAIYSgVBAQsEf0EABSABKAIMKAI4C0UEQEEADwsgASgCACgCCCICQQBBARA1QQBKBH9BAQUgAkEBQQEQNUEASgtFIgIEf0EBBSAAKAIcKAIEC0UEQEEADwsgASgCGCAAKAIUKAIQIgZrIQMgAgRAIARBAWtBf0H9////BxAcIQADQCAAQX9HBH8gABBVIANMBUEACwRAIAAQayEADAELCwUgBSgCACgCDCICKAI0IQACQANAIAAgAigCNCACKAI4akgEQCAAEFUgAyACKAI0IAIoAjhqQQFrIgQgAyAEShtKDQIgAEEBaiEADAELC0F/IQALCyAAQX9HBH8gABBVIAZqIAEoAhQgASgCGEEBahAnTAVBAAsL1AQBB38gACgCBEEBayEDIwAoAgAhAgNAIANBAE4EQCAAKAIEGiAAKAIAIANBAnRqKAIAIgQoAgAiBQRAIAUoAhggBCgCHCgCAEgiBgR/IwAoAgAFIAIgBSgCDCgCOCIHIAUoAhQoAggoAgwiCCAHIAhIG2sLIQcgBCAFLQAIBH8gBSgCGAUgBSgCFCAHED0iByAFKAIYIgggByAIShsLNgIEIAFFBEACQCAEKAIcKAIMIgdBf0YgBCgCBCAEKAIAKAIYRnINACAHIAQoAgRKBH9BAQUgBSgCFCAHECcgB0cLDQAgBCAHNgIEIAUgBSgCFCAHEHciBUEBOgAIIAQgBRDIAQsLIAYgBCgCBCAEKAIcKAIASHIEfyMAKAIABSAEKAIEIwAoAgBIBH8gBCgCBAUgAgsLIQILIANBAWshAwwBCwtBACEBA0AgASAAKAIESARAIAAoAgQaIAAoAgAgAUECdGooAgAiAigCAAR/IAIoAgQgAigCACgCGEYFQQELRQRAIAIoAgAhAyACKAIcIQQgAigCICIFQQBHIgYEfyAEKAIAIAUoAgAoAgwiBigCNCAGKAI4akgFIAYLBH8gAygCGCAEKAIASAVBAQtFBEAgBCAFKAIAKAIMIgYoAjQgBigCOGo2AgAgAygCFCAEKAIAECchBiAEKAIEBEAgBCAFKAIANgIECyAGQX9HBH8gBiACKAIETAVBAAsEQCACIAMgAygCFCAGEHcQyAELCyACIAIoAgAQpQQEQCACIAIoAgAoAhg2AgQLCyABQQFqIQEMAQsLC+QBAQN/IAEtAAgEQEEADwsgACgCICECA0AgAgRAIAIoAhAhAyACKAIYIQIgAwR/IAMgASgCDCIEKAI0IAQoAjhqQQFrEFogASgCGCAAKAIcKAIQa0wFQQALBEAgAygCAA8LDAELCyAAKAIgBH8gACgCICABKAIYEHQFQQALBH9BfwUgACABKAIYEJcBCyIAQX9GBEBBAA8LEA8iASgCBCABKAIIRgRAIAFBAiABKAIIQQF0IgIgAkECSBsQDQsgASABKAIEIgJBAWo2AgQgASgCBBogASgCACACQQJ0aiAANgIAIAEL9gIBAn9BJBAQIgQgADYCHCAEIAE2AiAgBEEANgIAIARBADYCBCAEQQA2AgggBEF/NgIMIARBfzYCECAEQQA2AhQgBEF/NgIYIAIEQCAEIAIoAgwiBSgCNCAFKAI4ajYCAAsgAgR/IAIoAgAoAggQRwVBAQtFBEAgBCACNgIECyAEKAIEBEAgBCACKAIMKAI0NgIICyABBH8gASgCACgCBEEASgVBAAsEQCABKAIAIgEoAgQaIAQgBCgCCCICIAEoAgAoAgAiASABIAJIGzYCCAsgBCADNgIUIAAoAhQoAhxBf0cEQCAEIAAoAhQiABBABH8gACgCHEEBaxAFBSAEIAAoAhxBAWsQ1QELNgIMIAQoAhwtABgEfyAAEEAFQQELRQRAIAQgBCAAKAIkQQFrENUBNgIQCyAAKAIcBEAgACgCIEUEQCAEIAAQQAR/IAQoAgxBAWoFIAQgACgCHBDVASAEKAIUags2AhgLBSAEQQA2AhgLCyAEC/oGAQd/IAAoAgQhBEEBIQIDQCACIAQoAgRIBEAgAiEDA0AgAiAEKAIESAR/IAQoAgQaIAQoAgAgAkECdGooAgAtAA8FQQALBEAgAkEBaiECDAELCwJAIAIgA0YEf0EBBSACIAQoAgRGCw0AIAQoAgQaIAQoAgAgA0EBa0ECdGooAgAtAAxBAkcEf0EBBSAEKAIEGiAEKAIAIAJBAnRqKAIALQAMQQJHCw0AIAFFBEAgABBdIQELA0AgASgCBCgCBCIFIANIBEAgBCgCBBogBCgCACAFQQJ0aigCACEFIAEoAgQiBigCBCAGKAIIRgRAIAZBAiAGKAIIQQF0IgcgB0ECSBsQDQsgBiAGKAIEIgdBAWo2AgQgBigCBBogBigCACAHQQJ0aiAFNgIAIAUQJARAIAEoAggiBigCBCAGKAIIRgRAIAZBAiAGKAIIQQF0IgcgB0ECSBsQDQsgBiAGKAIEIgdBAWo2AgQgBigCBBogBigCACAHQQJ0aiAFNgIACyABIAEoAjBBASAFLQAMdHI2AjAMAQsLA0AgASgCBCgCBCIDIAJIBEAgBCgCBBpBAiAEKAIAIANBAnRqKAIAENcBIQMgASgCBCIFKAIEIAUoAghGBEAgBUECIAUoAghBAXQiBiAGQQJIGxANCyAFIAUoAgQiBkEBajYCBCAFKAIEGiAFKAIAIAZBAnRqIAM2AgAgAxAkBEAgASgCCCIFKAIEIAUoAghGBEAgBUECIAUoAghBAXQiBiAGQQJIGxANCyAFIAUoAgQiBkEBajYCBCAFKAIEGiAFKAIAIAZBAnRqIAM2AgALIAEgASgCMEEBIAMtAAx0cjYCMAwBCwsLIAJBAWohAgwBCwsDQCABBH8gASgCBCgCBCAEKAIESAVBAAsEQCAEKAIEGiAEKAIAIAEoAgQoAgRBAnRqKAIAIQAgASgCBCICKAIEIAIoAghGBEAgAkECIAIoAghBAXQiAyADQQJIGxANCyACIAIoAgQiA0EBajYCBCACKAIEGiACKAIAIANBAnRqIAA2AgAgABAkBEAgASgCCCICKAIEIAIoAghGBEAgAkECIAIoAghBAXQiAyADQQJIGxANCyACIAIoAgQiA0EBajYCBCACKAIEGiACKAIAIANBAnRqIAA2AgALIAEgASgCMEEBIAAtAAx0cjYCMAwBCwsgAQvdAgIFfwF+A0AgBCABKAIAKAIESAR/IAIEfyACKAIAKAIEQQBKBUEBCwVBAAsEQCABKAIAIgMoAgQaIAIgAygCACAEQQJ0aigCABA6IgdClfip+pe33puef35CwAAgACgCACIGNAIEfYinIQMgBigCACADQQxsaiEFA0AgBSgCCAR/IAUpAwAgB1IFQQALBEAgBigCACADQQFqQQEgBigCBHRBAWtxIgNBDGxqIQUMAQsLIAUoAghFBEAgASgCACIDKAIEGiAAKAIAIAcgACACIAMoAgAgBEECdGooAgAQqwQQMgsgB0KV+Kn6l7fem55/fkLAACAAKAIAIgU0AgR9iKchAyAFKAIAIANBDGxqIQIDQCACKAIIBH8gAikDACAHUgVBAAsEQCAFKAIAIANBAWpBASAFKAIEdEEBa3EiA0EMbGohAgwBCwsgAigCCCECIARBAWohBAwBCwsgAgvGAwIFfwF+IAAoAgQgAigCCEEEEEggAUEAQQAQRBCTASIEQQAQJ0F/RwRAIAEgAC0ACBB1IAQQyQEhAQNAIANBBEgEfyABKAIQBUEBCwR/QQAFIAEoAgAoAgRBAUoLBEAgACgCBCACKAIIIAMQSCABKAIYQQBBABBEEJMBIgRBABAnQX9HBEAgASABKAIYIAAtAAgQdSAEEMkBNgIQCyADQQFqIQMMAQsLIAEPCyAAKAIEIgYoAggiBCgCBBogBCgCACgCACgCAEUEQBCFAyEEA0AgAyAGKAIIKAIESARAIAYoAggiBSgCBBogBSgCACADQQJ0aigCACIFKAIIKAIUIgcoAgQaIAUgBCAHKAIAKAIAKQMAIghBABDxATYCACAIEBEhCANAIAgQGUHwgS0QFgRAIAhBARAlEBEhCAwBCwsgBSAEIAhBARDxATYCBCADQQFqIQMMAQsLIAQQgwMLIAIoAgAgAUEAQQAQRBCTASIDQQA6AAQgA0EAECdBf0YEQCACKAIEIAFBAEEAEEQQkwEiA0EAOgAECyABIAAtAAgQdSIAIAM2AgwgA0EAECcgAyMAKAIAED1GBH8gACADEMkBBSAACwvOAQICfwJ+IAAgAhCuBCEEQX8hA0EAIQIDQCACIAAoAgRIBEAgACgCBBogACgCACACQQN0aikDACIGEMACBEAgA0F/RgRAIAYQmgEhAwsgASADakEASARAQQAPCyAGEJoBIANOBEAgAUEASgR+IAEgBkIgiKdqEBBBABAOIQUDQCABIAVCIIinSgRAIAUgBBBPIQUMAQsLIAUgBhA5BSAGQQAgAWsQCgshBSAAKAIEGiAAKAIAIAJBA3RqIAU3AwALCyACQQFqIQIMAQsLQQELpgECBH8BfkEKQQ0gAEEKECEgAEIgiKdIGyECEA8hAQNAIABCIIinQQBKBEAgAKcgACACECEiAxAOEHwhBSABKAIEIAEoAghGBEAgAUECIAEoAghBAXQiBCAEQQJIGxBYCyABIAEoAgQiBEEBajYCBCABKAIEGiABKAIAIARBA3RqIAU3AwAgACADQQFqIgMgAEIgiKciBCADIARIGxAKIQAMAQsLIAELjgIBA39BfyECA0AgAkF/RgR/IAMgACgCBEgFQQALBEAgACgCBBogACgCACADQQN0aikDABCbASECIANBAWohAwwBCwtBACEAA0AgAkF/RgR/IABByAEgASgCMCgCBCgCBCIDIANByAFOG0gFQQALBEAgASgCMCgCBCICKAIEGiACKAIAIABBAnRqKAIAKQMAEJsBIQIgAEEBaiEADAELC0EAIQADQCACQX9GIABByAFIcQRAIAEoAjRBAWsgAGshBCAAIAEoAjQgASgCOGpqIgMjACgCAEgEQCADEBQQmwEhAgsgAkF/RiAEQQBOcQRAIAQQFBCbASECCyAAQQFqIQAMAQsLQSAgAiACQX9GGwv/BAEJfyAAKAIwIggoAhAhBiAAIAgQXRCiASEJIAAoAjxBAkgEf0EBBSAAIAAQxQNBfxCzARC0AQtFBEAgCUE3IAggACgCNBBGNgIgCwNAIAcgCCgCBCgCBEgEQCAIKAIEIgEoAgQaIAEoAgAgB0ECdGooAgAhBQNAIAIgBigCBEgEfyAGKAIEGiAGKAIAIAJBAnRqKAIAKAIIQQRGBUEACwRAIAJBAWohAgwBCwsgAiAGKAIESCIBBEAgBigCBBogBigCACACQQJ0aigCACgCGCAFKAIIRiEBCyABBH8gBSkDAEIgiKdBAEoFIAELBEAgBigCBBogAiIBQQFqIQIgCSAAIAYoAgAgAUECdGooAgAgBRCxBAUgCSgCMCIEKAIEIgMoAgQgAygCCEYEQCADQQIgAygCCEEBdCIBIAFBAkgbEA0LIAMgAygCBCIBQQFqNgIEIAMoAgQaIAMoAgAgAUECdGogBTYCACAFECQEQCAEKAIIIgMoAgQgAygCCEYEQCADQQIgAygCCEEBdCIBIAFBAkgbEA0LIAMgAygCBCIBQQFqNgIEIAMoAgQaIAMoAgAgAUECdGogBTYCAAsgBCAEKAIwQQEgBS0ADHRyNgIwCyAHQQFqIQcMAQsLIAkoAiAEQEEAIQIFQQAhAgJAIAkoAjAiASgCMEECcQR/QQAFIAFBAkEBEDVBAEoLRQ0AIAEgASgCCCgCBCAJKAI4axDQASEDIAkoAjQgCSgCOGogAygCBGshAUEBIQIgAyADKAIEIAkoAjQQU0UNACABQQBOBH8gAyADKAIEIAEQUwVBAQtFIQILCyACBEAgCUEfIAggACgCNBBGNgIgCyAJC9ECAQp/IAAoAjAoAhAhByAAKAIwKAIEIQUgACgCNCEDA0AgCCAHKAIESARAIAcoAgQaIAcoAgAgCEECdGooAgAiCSgCCEEERgRAQX8hAkF/IQEDQCAGIAUoAgRIBH8gBSgCBBogBSgCACAGQQJ0aigCACgCCCAJKAIYSAVBAAsEQCAFKAIEGiADIAIgAkF/RiAFKAIAIAZBAnRqKAIAIgoQowFFIgIEfyAKKAIIIAkoAgBOBSACCyIEcRshAiAKLQAMQQNGBH8gAyAAKAIoagUgA0EBaiADIAoQJBsLIgMgASAEGyEBIAZBAWohBgwBCwtBBhBzIgQgCSgCGBAVIAJBf0YEQCADIgEhAgsgBEEBaiACEBUgBEECaiABIAJrEBUgBEEDaiACEDEQFSAEQQRqIAEQMRAVIARBBWojBC0AAEEARxAVCyAIQQFqIQgMAQsLC70DAgV/AX4gAigCGBAGEBAiBSACKAIYIAUQBCIGaiQFIAUgBhAOIgkQrQQhBSAJEG4Ef0EBBSACKAIYIwQtAAAQBwtFBEBBOSABKAIwQX8QRiIGIAM2AgAgACAGNgIgCyACKAIEBH8gBSACKAIEIAEQrAQFQQELRQRAQTggASgCMEF/EEYiASADNgIAIAAgATYCIAsDQCAEIAUoAgRIBEAgACgCMCEBIAUoAgQaIAUoAgAgBEEDdGopAwBBAiACKAIYQQAQPyEGIAEoAgQiBygCBCAHKAIIRgRAIAdBAiAHKAIIQQF0IgggCEECSBsQDQsgByAHKAIEIghBAWo2AgQgBygCBBogBygCACAIQQJ0aiAGNgIAIAYQJARAIAEoAggiBygCBCAHKAIIRgRAIAdBAiAHKAIIQQF0IgggCEECSBsQDQsgByAHKAIEIghBAWo2AgQgBygCBBogBygCACAIQQJ0aiAGNgIACyABIAEoAjBBASAGLQAMdHI2AjAgBEEBaiEEDAELCyAFKAIEQQBKBEAgACgCMCgCBCIAKAIEGiAAKAIAIAAoAgRBAWtBAnRqKAIAIAMtAA46AA4LC6MCAQR/IAAoAhwiASgCACECIAAgACgCCEEBajYCCCAAIAEgASgCABASQbDoLBALBH9BAQUgASABKAIAEBJB0OcsEAsLOgAMIAAtAAwEQCABIAEgAhC+BCIDIAIgAiADSBs2AgALA0AgARAqBH9BAQUgASABKAIAEEULBH9BAQUgACgCHCIDIAMoAgAQEhAREDNBf0YEf0EABSADKAIAQQFqIQQgAyADKAIAQQFrEBgQUgR/QQEFIAMgBBAYEFILBH9BAQUgAyAEEEULCwsEf0EBBSABIAEoAgAQEkHQ6SwQCwtFBEAgASABKAIAQQFqNgIADAELCyABECoEQCABQQ1BACAAKAIAKAIEQQBKGyACEBsLIAAoAiBBADoAACAAQQA6ABQL0wECAn4CfyAAKAIcIAAoAhwgACgCHCgCACIFQQFqNgIAIAUQEiECIAAoAhwgACgCHCAAKAIcKAIAIgVBAWo2AgAgBRASIQMgASACEMoCNwMIIAEgAxDKAjcDACACEHgEQCABQQA2AlQLIAMQeARAIAFBATYCVAsgACABEMICIAEQ7wIEfyACEMsCBUEACwRAIAFBADYCVAsgASgCPCgCBEEBRgR/IAEoAjwiACgCBBogACgCACgCACgCKAVBAQsEf0EABSADEMsCCwRAIAFBATYCVAsL9AMBB39BAiAAKAIcIgYoAgAQ5QEhByAGKAIEIAdBATYCKCAHIAAoAgg2AiwgAEF/NgIYIAAoAiBBAToAACAAQQE6ABQgACgCIBDQAiAGIAYoAgAQEkHAwSQQCyIDBEAgBiAHELgEIQMLIAYgBigCABASEBEQM0F/RwRADwsgBiAGKAIAED4iAgRAIAAgBxCzBAUgACAHEMICCyAGKAIESARADwsgBykDGEIgiKdBAEoiAQRAIAcpAyBCIIinQQBKIQELIAYgBigCABAeIAYoAhQoAgRBAWtOIgRBACACG0UgASABGyIFIAcoAjBBAEciAQRAIAcoAjRBAEchAQsgAQRAIAJFIQELIAEEfyAHKQMYQiCIUAUgAQsgBRsiAUUEQCAHKAJUQQFGIQELIAEEfyABBSAHKAJUIAJyRQshAiAHKAI8KAIERSIBBEAgBCEBCyABBEAgBi0ACCEBCyABBEAgBi0AGCEBCyAHKAI8KAIERQRAIABBADoAFAsgAUEBIAIbIANyRSAHKAI8KAIEQQBKcgRAIAAoAgAiASgCBCABKAIIRgRAIAFBAiABKAIIQQF0IgAgAEECSBsQDQsgASABKAIEIgBBAWo2AgQgASgCBBogASgCACAAQQJ0aiAHNgIABSAGQQ1BBSAEGyAHKAJYEBsLC50KAgF+BH8gACgCICAAKAIcIQMCQANAIAQgAygCFCgCBEEBa0gEQAJAIAMgBBAYIgFBkMIkEAsEf0EBBSABQfDBJBALCw0DIAEgARAMEApBwMUkEAsEf0EBBSADIAQQPgsEf0EBBSABIAEQDBAKEBEQIEHgvCQQFwsNACAEQQFqIQQMAgsLC0EAIQQLIAQ2AgQgAyADIAMoAgAQHjYCAANAIAMQKkUEQCADIAMoAgAQEhARIgEQM0F/RwRAIAAgARAzEJwBBSABQcDBJBALBH9BAQUgAyADKAIAED4LBEAgABC0BAUgACgCACgCBAR/IAAoAghBAEoEfyABEHsFQQALBSABEHsEf0EBBSABQbDnLBALCwR/QQEFIAFB0OcsEAsLBH9BAQUgAUGA6CwQCwsLBEAgABCyBAUgACgCACgCBAR/IAAtABQEfyAAKAIIBUEBCwVBAAsEfyAAKAIcIAAoAhwoAgAQ1AIEf0EBBSABENUCCwR/QQEFIAFB8OksEAsLBUEACwRAIAAoAhwiAiACKAIAQQFqNgIAA0AgABDDAgR/QQEFIAIgAigCABASEHsLBH9BAQUgACgCHCIEIAQoAgAQEiIBQcDFJBALBH9BAQUgAUGg6iwQCwsEf0EBBSABEBEQM0F/RwsLRQRAIAIgAigCAEEBajYCAAwBCwsFIAEQUgR/IAFBwOosEAsEfyAAKAIYQX9GBUEACwVBAQsEfwJ/QQAhBEEAIAAoAhwtAAgEfyAAKAIcKAIAIAAoAhwoAhQoAgRBAmtIBUEBCwR/QQAFIAAoAiAtAAALRQ0AGgNAIARB/MUkKAIAQQJ2SARAQYDGJCAEEI8BIQVBACECQQECfwNAIAIgAUIgiKdIBEBBACAFIAIQXyABpyACai0AAEcNAhogAkEBaiECDAELC0EBCw0CGiAEQQFqIQQMAQsLQQALBUEBCwRAIAAoAhwiAiACKAIAEBJBkMIkEAsEQCAAKAIYQX9HBEAgAkEWIAAoAhgQGwsgACACKAIANgIYCyACIAIoAgBBAWoiBDYCACACIAQQHiACKAIUKAIEQQFrRgRAIAJBDSACKAIAQQFrEBsLBSABIAEQDBAKEBEQIEHgvCQQFwR/QQEFIAEgARAMEAoQERAgQaC9JBAXCwRAIAAgASABEAwQChARECBB4LwkEBc6AAQgACgCIEEAOgAAIABBADoAFCADIAMoAgBBAWo2AgAFIAAtABQEfyAAKAIgIAEQngEFQQELBEAgAC0ADAR/IAAoAgAoAgRBAEoFQQALBH8gAUHQ6CwQFwVBAAsEQCAAQQMQnAEFIAAoAiAgACgCHCICIAIoAgAQEhCeAUUEQCAAKAIcKAIAIQIgACgCECIEKAIEIAQoAghGBEAgBEECIAQoAghBAXQiBSAFQQJIGxANCyAEIAQoAgQiBUEBajYCBCAEKAIEGiAEKAIAIAVBAnRqIAI2AgALIAAoAiAQzwIEQCAAQQA6ABQFIAAoAhBBADYCBCAAEMECCwsFIABBAxCcAQsLCwsLCwsgAyADIAMoAgAQHjYCAAwBCwsgACgCACgCBEEASgRAIAMgACgCACAAKAIQELsECyAAKAIYQX9HBH8gAygCBAVBAQtFBEAgA0ENIAAoAhgQGwsgAC0ABAR/QQEFIAAoAiAiAi0AEAR/QQEFIAIpAwhCIIinQQBKCwtFBEAgACgCAA8LIANBAUENIAAtAAQbIAMoAhQoAgRBAmsQGxAPC40JAgh/AX4gABDWAiEHIAAgACgCABAYEBlBDUYiAwR/IAAgASgCWBAYEBlBDUYFIAMLIQUDQCAAIAAoAgAQEkHAxSQQCwRAIAcoAgAoAgQhAyAHKAIcIAcgACAAKAIAEBIgACgCABDZAiAHKAIcRwRAIAcoAgAgAzYCBAsgACAAKAIAQQFqNgIADAELCyAAIAcgARC3BCIGQX9HBH8gBgUgACgCACEEA0AgACAEIAIQxgJFBEAgBEEBaiEEDAELCyAECyEDIAZBf0cEQCADIQQFIAMhBANAIAQgACgCAEoEfyAAIARBAWsQEkIgiKcFQQELRQRAIARBAWshBAwBCwsLIAcgAyAAKAIAaxDxAiABKAJURSEJIAcoAiAhCCAHKAIoIQIDQCAEIAAoAgBKBEAgACAHIAUgCRDEAgRAIAcoAgQiCigCBBogCEEBayAIIAooAgAgCigCBEEBa0ECdGooAgAtAAxBAkcbIQggBygCBCIKKAIEGiACQQFrIAIgCigCACAKKAIEQQFrQQJ0aigCAC0ADEEBRxshAgsgACAAKAIAQQFqNgIADAELCwJAIAggAiACIAhIG0EASiAIIAIgAiAIShtBAE4iCSAJGwR/IAAgAxAeIAAoAhQoAgRBAWtOBUEACwRAIAAtAAgEfyAEIAAoAhQoAgRBAWtGBUEACwR/QQAFIAcQRwtFDQEgByAHIAggAiABKAIoQQJxQQBHEMMENgIsCwNAIAMgACgCAEoEQCAAIAcgBUEAEMQCGiAAIAAoAgBBAWo2AgAMAQsLIAYgACgCFCgCBEEBa0YiAgR/IAAtAAgFIAILBH8gBygCBCgCBEEASgVBAAsEfyAAIANBAWsQGEHgxSQQCwVBAQtFBEAgBygCBCICKAIEGiAHIAIoAgAgAigCBEEBa0ECdGooAgAtAAxBAkc6ABkgBy0AGQR/QQAFIAAtABgLBH8gASgCKEECcQVBAAsNAQsgBkF/RwR/IAEoAihBAnEFQQALBEBBACEEQQAhAgNAIARFIAIgBygCBCgCBEhxBEAgBygCBCIDKAIEGiADKAIAIAJBAnRqKAIALQAMRSEEIAJBAWohAgwBCwsgByAEBH8gBygCHEEBRgVBAAsEfyAHKAIEIgIoAgQaIAIoAgAoAgAtAAxBAEcFQQALOgAXIAcgBAR/IAcoAgQiAigCBBogAigCACACKAIEQQFrQQJ0aigCAC0ADEEARwVBAAs6ABgLIAZBf0YEQCAHENoCCyAHIAAgACgCABASIgsgCxAMEAoQERAgQdC9JBAXOgAVIActABUEQCAAIAAoAgBBAWo2AgALIAcoAgQoAgRBAEoEQCABKAI8IgAoAgQgACgCCEYEQCAAQQIgACgCCEEBdCIBIAFBAkgbEA0LIAAgACgCBCIBQQFqNgIEIAAoAgQaIAAoAgAgAUECdGogBzYCAAUgABAqBEAgAEENIAcoAjQQGwUgBygCHEF/RwR/QQEFIAcoAgAoAgRBAEoLBEAgAEEGIAcoAjQQGwsLCyAGQX9HDwsgAEENIAcoAjQQG0EAC60DAgN/A34gASgCICEDIAEoAighBSAAKAIAIQEDQCAFQQBKIANBAEpyBH9BAQUgACABEBhB4MUkEAsLBEAgACABEBIiBkHgxSQQC0UEQCABIAAoAhQoAgRBAWtOBH9BAAUgBhDFAgtFBEBBfw8LIAIoAihBBHEEQEEAIQQFQQAhBAJAIAAgARA+RQ0AQQEhBCAAIAEQEhB4BH9BAQUgACABQQFqEBIQeAsNACAAIAFBAWoQEhBREJ0BIQcgACABEBIQURCdASIIQcDkLBAXBH8gB0Hg5CwQFwVBAAsNACAIQiCIp0EASgR/IAggAikDCBCdARAfBUEACwR/IAcgAikDABCdARAfBUEACyEECwsgBAR/IAAgAUECahAYQcDFJBALBUEACwRAQX8PCyAFQQFrIAUgBhATQS1HGyEFIANBAWsgAyAGEBNBK0cbIQMLIAFBAWohAQwBCwsgACABEB4hBCABQX8gAigCKEECcUEARyICBH8gACABEBJCIIhQBSACCyIBRQRAIAAgBEEBEMYCIQELQQAgAQR/IAEFIAAgBBASENUCCyADIAVyGxsL2QMCAX4DfyABIAEoAihBBHI2AiggASAAIAAoAgAQEkG8wSQoAgBBAXYQCiICIAIQDBAKNwMQIAAgACgCAEEBajYCAANAIAAQKkUEQAJAIAAgACgCABASEBEiAhAzQX9HDQAgAhDYASIEBH8gAkGg4iwQCwVBAAsEQCABQQA2AlQLIAQEfyACQdDiLBALBUEACwRAIAFBATYCVAsgAkGA4ywQCwRAIAEgASgCKEEIcjYCKAsgAkHAwiQQCwRAIAEgASgCKEECcjYCKCACEHkQxwIEQCABIAEoAihBEHI2AigLIAIgAkEuECFBAmoiBCACQiCIpyIFIAQgBUgbEAoQxwIEQCABIAEoAihBIHI2AigLBSAEBH8gAkGA5CwQCwVBAAsEQCABIAQ2AjQFIAQEQCABIAQ2AjAFIAIQyAIEQCABIAAgACgCABASEHkQeTcDGAUgAhDJAgRAIAEgACAAKAIAEBIQeRB5NwMgBSACQaDEJBALBEAgAkGg5CwQL0UhAwUgAkHgxCQQC0UNBgsLCwsLCyAAIAAoAgBBAWo2AgAMAgsLCyABKAJUQQJGBEAgAwR/QQEFIAEoAihBAnFBAEcLDwsgASgCVAR/QQAFIAEoAihBIHFBAEcLC40DAQV/IAAQXSECIAAoAihBf0cEQCACIAAoAiQ2AhwgAiAAKAIoNgIgIAIgACgCHDYCJCACIAAoAiA2AigLA0AgACgCBCgCBCIEIANOBEAgAyAESAR/IAAoAgQiBCgCBBogBCgCACADQQJ0aigCAC0ADEEARwVBAAtFBEAgAiAAIAEgA0ECQQEQzAIgAiAAIAEgA0EBQQIQzAIgAyAAKAIEKAIESARAIAAoAgQiASgCBBogASgCACADQQJ0aigCACEBIAIoAgQiBCgCBCAEKAIIRgRAIARBAiAEKAIIQQF0IgUgBUECSBsQDQsgBCAEKAIEIgVBAWo2AgQgBCgCBBogBCgCACAFQQJ0aiABNgIAIAEQJARAIAIoAggiBCgCBCAEKAIIRgRAIARBAiAEKAIIQQF0IgUgBUECSBsQDQsgBCAEKAIEIgVBAWo2AgQgBCgCBBogBCgCACAFQQJ0aiABNgIACyACIAIoAjBBASABLQAMdHI2AjALIANBAWohAQsgA0EBaiEDDAELCyACC68CAQZ/IAEoAjwhBCABEA82AjwDQCAFIAQoAgRIBEAgBCgCBBoCQCAEKAIAIAVBAnRqKAIAIgYoAgwEf0EBBSAGKAIwQQhxCwR/QQEFIAYoAhALBEAgAEERIAYoAjQQGwwBCyAGELkEIQMgASgCPCICKAIEIAIoAghGBEAgAkECIAIoAghBAXQiByAHQQJIGxANCyACIAIoAgQiB0EBajYCBCACKAIEGiACKAIAIAdBAnRqIAM2AgAgBigCKEF/RyICBEAgASgCKEEBcSECCyADKAIIKAIEQQBKIgMEQCADIQILIAJFBEAgBi0AFSECCyACRQRAIAEoAlRBAkchAgsgBUEASiIDBH8gBhBABSADC0EBIAIbBEAgAEEQIAYoAjQQGwsLIAVBAWohBQwBCwsLxQMCA38EfiABKAIEGiABKAIAKAIAIgEoAihBBHEEf0EABSAAIAEoAlhBAWsQGEGg8SwQCwtFBEAPCyABKQMIEBEiBiABKQMAEBEiBxBvIgEgBiAGQiCIpyABaxAKQS8QIWsiAUEATARADwsgBiABECUhCCAHIAEQJSEGQQEhAwNAIAQgAigCBEgEQANAIAMgAigCBEgEfyACKAIEGiACKAIEGiACKAIAIANBAnRqKAIAIAIoAgAgA0EBa0ECdGooAgBBAWpGBUEACwRAIANBAWohAwwBCwsgAigCBBogAigCBBogACACKAIAIANBAWtBAnRqKAIAQQFqEBghCSAAIAIoAgAgBEECdGooAgBBAWsQGCIHEFwiAUUEQCAHQeDFJBALIQELIAFFBEAgCRBSIQELA0AgAyAESkEAIAEbBEAgAigCBBogACACKAIAIARBAnRqKAIAEBgQESIHIAgQzQIiBQR/IAUFIAcgBhDNAgsEfyAHEBlBOkcFQQALBH8gB0HA8SwQjwIFQQELRQRAIAIoAgQaIABBFiACKAIAIARBAnRqKAIAEBsLIARBAWohBAwBCwsgAyIBQQFqIQMgASEEDAELCwvKAQIDfwN+A0AgAEIgiKciAiABSgRAIAAgARAKp0HQACACIAFrIgIgAkHQAE4bEA4iBUGg7SwQCwR/IAVBoO0sEFtBwO0sEFsiBBATQeDtLBAWIQIgBCAEQSAQIRAKIgYgBhAMEAohBkEBIAQQE0HBAGtBGkkiAwR/IAMFIAVBAhAKEBNBIEcEfyAEEBMQkgIFQQALCyACGwR/IAZCIIinBH8gBhATQYDuLBAWBUEBCwVBAAsFQQALBEBBAQ8LIAFBAWohAQwBCwtBAAuxAgECfyABEBEQM0F/RwRAIAEQERAzDwsgARATIQMgAUHQ6CwQFwR/IAAoAhggACgCGCgCAEEBaxASQiCIpwVBAQtFBEBBfw8LIANBK0YiAkUEQCABIAEQDBAKQcDFJBALIQILIAJFBEAgA0EtRgR/IAAtAAAEf0EABQJ/IAFB4OwsEAsEQCABQiCIp0ECSgR/IAGnLQACQSBHBUEACwwBCyABEBFBgOUsEBcEf0EBBSABEBFB0OgsEBcLBH9BAQUgAUGA7SwQCwsLCwVBAQtFIQILIAJFBEAgASABEAwQCkGg6iwQCyECCyACBH8gAgUgARARENgBBH9BAQUgARDIAgsEf0EBBSABEMkCCwsEfyAAKAIYKAIAIAAoAgROBUEACwRAQQMPC0EPQX8gARC8BBsL6gECAn8CfkF/IQIgACABEBhB0OcsEAtFRSEDIAFBAWohAQNAIAEgACgCFCgCBEEBa0gEfyAAIAEQGBB7BUEBC0UEQCAAIAEQGBARIgRB0OcsEAsEfyADQQFqIgNBAUoFQQALRQRAIARB0OgsEBcEQCABIQIFIARBwMUkEAsEf0EBBSAAIAEQRQsEQEF/IQIFIAJBf0cEfyAEIAQQDBAKIgQgBEEgECEQCiEFIAQQE0Ewa0EKSQR/IAVB8OgsEAsEf0EBBSAFQaDpLBALCwVBAAsFQQALBEAgAg8LCwsgAUEBaiEBDAILCwtBfwvZAgEFf0EZEBAiAiABOgAYIAJBADYCACACQQA2AgQgAkEAOgAIIAJBADoACSACQQA2AgwgAkEANgIQIAIQDzYCFCAAEE4iAEIgiKchASACIAAQGUEKQQ0gAEEKECEgAUgbIgNHOgAIIAIgAEENECEgAUg6AAkgAigCFCABQSBtQQJqEA0gAigCFCIBKAIEIAEoAghGBEAgAUECIAEoAghBAXQiBCAEQQJIGxANCyABIAEoAgQiBEEBajYCBCABKAIEGiABKAIAIARBAnRqIAA+AgADQCAAQiCIp0EASgRAIAAgAxAhQQFqIgEgAKdqIQQgAigCFCIFKAIEIAUoAghGBEAgBUECIAUoAghBAXQiBiAGQQJIGxANCyAFIAUoAgQiBkEBajYCBCAFKAIEGiAFKAIAIAZBAnRqIAQ2AgAgACABIABCIIinIgQgASAESBsQCiEADAELCyACC+8DAgN/AX4gABDXAiIBIAAoAhQoAgRBAWtGBH8gABDBBAVBAAsEQCAAENcCIQELAkAgACABEBIiBCAEEAwQChARECBB4LwkEBciAwR/QQEFIAAgARASEJ8BC0UEQCABIAAoAhQoAgRBAWtIDQFBACEBAkADQCABIAAoAhQoAgRBAWtIBEAgACABEBIQM0F/RwRAIAAgACABEBIQMyABEBsMAwsgAUEBaiEBDAELCyAAQQAQHiEBA0AgACABEBIQegRAIAAgAUEBahAeIQEMAQsLIAEgACgCFCgCBEEBa0gEQCAAQQ1BACAAIAEQEhBSGyABEBsLCxAPDwsgACgCFCgCBEECayECA0AgAkEATgR/IAAgAhAYIgQgBBAMEAoQERAgQaC9JBAXBUEBC0UEQCACQQFrIQIMAQsLIANFIAEgAkpxBEAgAEEAIAEQGxAPDwsgACABIAJBAWoQ3AEgAwR/IAAgACABQQFqEB4iARBFBH9BAQUgACABED4LBH9BAQUgACABEBgQUgsFQQALDQAgACAAENkBIAIQ5gIQywQPCyAAENkBIQFBJBAQIgIgADYCHCACIAE2AiAgAhAPNgIAIAJBADoABCACQQA2AgggAkEAOgAMIAIQDzYCECACQQA6ABQgAkF/NgIYIAIQtQQLqgECAn8CfgNAIAEgACgCFCgCBEEBa0gEQCAAIAFBAWoQEiIDIAMQDBAKIQMgACABEBIiBCAEEAwQChB6BH8gA0GgxSQQCwR/QQEFIAMQUgsFQQALBEAgAUEBaiECA0AgAiAAKAIUKAIEQQFrSAR/IAAgAhASIgMgAxAMEAoQegVBAQtFBEAgAkEBaiECDAELCyAAIAEgAhDcAUEBDwsgAUEBaiEBDAELC0EAC78BAgZ/AX4gASABEAwQCiEIQQgQECICIAg3AwAgAkEtEN4BBH8gAhDfAQVBfwsiBEF/RgRAIAEPCyACENsCIQUgAkErEN4BBH8gAhDfAQVBfwsiBkF/RwR/IAIQ2wIFQX8LIQMgAikDAEHAxSQQCyIHRSADQX9GcQR/IAIpAwBCIIinQQBKBUEACwRAIAEPCyAAIAQ2AhwgACAFNgIgIAAgBjYCJCAAIAM2AiggBwR+IAIpAwBBAhAKBSACKQMACwvxAQEDfyAAKAIEIQUDQCAEIAAoAgQoAgRIBH8gACgCBCIGKAIEGiAGKAIAIARBAnRqKAIALQAMBUEBC0UEQCAEQQFqIQQMAQsLIAQhAEEAIQQDQCAEIAUoAgRIBH8gBSgCBBogBSgCACAFKAIEQQFrIARrQQJ0aigCAC0ADAVBAQtFBEAgBEEBaiEEDAELCyABIAIgASACSBtBA05BASAAIAUoAgRIIgIEQCAEQQEgACAAQQFMG04hAgsgBEEDIAAgAEEDTBtMIAIgAhsbBEBBAQ8LIAFBAEpBACADGwRAQQEPC0ECQQBBASADIAFBAEobGwvmAQIDfwF+IAApAxBCIIinIQEDQCABQQBKBH8gACkDEKcgAUEBa2otAABBIEcFQQALBEAgAUEBayEBDAELCyAAKQMQIAEQCiIEQiCIp0ECSEEBIAEbBH9BAQUgBBATQStHBH8gBBATQS1HBUEACwsEQA8LQQEhAgNAIAIgBEIgiKdIBEAgBKcgAmotAABBMGtBCk8EQA8LQckBIASnIAJqLQAAIANBCmxqQTBrIgMgA0HJAU4bIQMgAkEBaiECDAELCyAAIANBACADayAEEBNBK0YbNgIEIAAgACkDEKcgARAOEBE3AxAL3QECBH8BfkH/////ByECIAAoAgQoAgQhAwNAIANBAEoEfyAAKAIEIgUoAgQaIAUoAgAgA0EBa0ECdGooAgAoAgggASgCAE4FQQALBEAgA0EBayEDDAELCwNAIAMgACgCBCgCBEgEQCAAKAIEIgEoAgQaIAEoAgAgA0ECdGooAgAiAS0ADEEDRgRAIAIgBEgPCyABKQMAEB0Ef0EBBSABKQMAIgYgBhAMEApBwNYsEAsLRQRAIAIgASkDACIGpyAGEAwQDhAaIgQgAiAESBshAgsgA0EBaiEDDAELC0EAC7QDAQZ/IAAoAgQiBSgCACEEIAEoAgQoAgRBAEoiAgRAIAEoAgQiAigCBBogAigCACACKAIEQQFrQQJ0aigCAC0ADEEBRiECCyACBEAgASgCMEEIcUUhAgsgAgRAIAUgBEEBaxASQeDAJBALRSECCyAFIAUoAgAiA0EBajYCAELAAEEDIANBABA/IQMgASgCBCIGKAIEIAYoAghGBEAgBkECIAYoAghBAXQiByAHQQJIGxANCyAGIAYoAgQiB0EBajYCBCAGKAIEGiAGKAIAIAdBAnRqIAM2AgAgAxAkBEAgASgCCCIGKAIEIAYoAghGBEAgBkECIAYoAghBAXQiByAHQQJIGxANCyAGIAYoAgQiB0EBajYCBCAGKAIEGiAGKAIAIAdBAnRqIAM2AgALIAEgASgCMEEBIAMtAAx0cjYCMCABKAIIKAIEIQMgACABEOMCIAEQ4AIgAS0AFSIABH8gAAUCfwNAIAMgASgCCCgCBEgEQCABKAIIIgAoAgQaQQEgACgCACADQQJ0aigCAC0AD0UNAhogA0EBaiEDDAELC0EACwtFIAJFcgRAIAVBByAEEBsLC4sEAgR/AX4gACgCBCIDKAIEA0AgAxAqBH9BAQUgAyADKAIAEBJCIIinC0UEQCADIAMoAgBBAWo2AgAMAQsLIAMQ1gIhBCABKAI8KAIEQQBKIgIEQCADIAMoAgAQEhDgAUUhAgsgAgR/IAAQ4wFFBSACCwR/IAMQKgVBAQtFBEAgA0EDIAMoAgAQGwsgACAEEOQCIAMoAgAhAiAEIAMgAygCABASENICNgIMIAQoAgwEQCADIAMoAgBBAWo2AgALIAAgBBDkAiAAIAQQ4wIDQCADIAMoAgAQEiIGIAYQDBAKEBEQIEGwwCQQFwRAIAAgBBDGBAwBCwsgBCgCDARAIAQQ4AIgBCgCCCgCBEEBRiIABEAgBCgCMEEIcUUhAAsgAAR/IAQtABVFBSAACwR/IAQoAgQiACgCBBogACgCACgCAC0ADEEBRgVBAAsEfyAEKAIEIgAoAgQaIAAoAgAoAgApAwBCIIinQQBKBUEAC0UEQCADQQggAhAbCwUgBBDaAgsgAygCBEgEQA8LIAQoAgQoAgRBAEoEQCABKAI8IgAoAgQgACgCCEYEQCAAQQIgACgCCEEBdCIBIAFBAkgbEA0LIAAgACgCBCIBQQFqNgIEIAAoAgQaIAAoAgAgAUECdGogBDYCAAUgBCgCACgCBEEASgR/IAMQKgVBAQtFBEAgA0EGIAQoAjQQGwsLC4QDAgN/AX4gACgCBCEBIAAoAggQ0AIgASABKAIAEBIiBCAEEAwQChARECBB4LwkEBcEQCABIAEoAgBBAWo2AgALIAEgASgCABASIgQgBBAMEApB8L8kEAsEQCABIAEoAgBBAWo2AgALIAEgASABKAIAEB42AgADQCABECoEf0EBBSABIAEoAgAQEiIEIAQQDBAKEBEQIEHgvCQQFwtFBEAgASABKAIAEBIiBCAEEAwQChARECBBoL0kEBcEQEEBDwsgBCAEEAwQCkGQviQQCwRAIAAgAEEAQZC+JBDiARDlAgUgBCAEEAwQCkGAvyQQCwRAIAAgAEECQYC/JBDiARDhAgUgBCAEEAwQCkHAviQQCwRAIAAgAEEBQcC+JBDiARDJBAUgACgCBCICKAIAIQMgAiADQQFqNgIAIAJBAyADEBsDQCACECoEf0EBBSACIAIoAgAQEhDbAQtFBEAgAiACKAIAQQFqNgIADAELCwsLCyABIAEgASgCABAeNgIADAELC0EAC88CAgJ/AX4gACgCBCECIAEoAlgQpAEhAyAAIAEpAwAQ4QEgAiACKAIAEB4hAANAIAAgAigCFCgCBEEBa0gEQAJAIAIgABASIgQQE0EtRgRAA0AgACACKAIASgR/IAMoAgQoAgRBAEoFQQALBEAgA0LAAEEBIAIoAgBBAEEAEKABIAIgAigCAEEBajYCAAwBCwsgAyAEQQEQCkEBIABBACACLQAJEKABBSAEQcDFJBALBH9BAQUgBEHgxSQQCwsEf0EBBSAEIAQQDBAKEBEQIEHQvSQQFwtFDQELIAIgAEEBajYCACACIAIoAgAQHiEADAILCwsgAygCBCgCBEEASgRAIAEoAjwiACgCBCAAKAIIRgRAIABBAiAAKAIIQQF0IgEgAUECSBsQDQsgACAAKAIEIgFBAWo2AgQgACgCBBogACgCACABQQJ0aiADNgIACwvxAQIEfwF+IAAoAgQhAiABQX8Q5QEhBCAAKAIAIgMoAgQgAygCCEYEQCADQQIgAygCCEEBdCIFIAVBAkgbEA0LIAMgAygCBCIFQQFqNgIEIAMoAgQaIAMoAgAgBUECdGogBDYCACABRQRAIAAgBBDlAgsgAUECRgRAIAAgBBDhAgsgAiACIAIoAgAQHjYCAANAIAIgAigCABASIgYgBhAMEAoQERAgQaC9JBAXBEAgAiACKAIAQQFqNgIAIAIgAiACKAIAEB42AgAMAQsLIAIQKgRAIAFFBEAgAiAEEOcCCwUgAkEDIAIoAgAQGwsgACgCAAvKAgIEfwF+IAAoAgQiAiACIAIoAgAQHjYCAANAIAIQKkUEQCACIAIoAgAQEiIFIAUQDBAKEBEQIEHgvCQQFyIBRQRAIAAoAgAoAgQEf0EABSACIAIoAgAQEhCfAQshAQsgAiACKAIAEBIiBSAFEAwQChARECBBoL0kEBcEQCACIAIoAgBBAWo2AgAFIAIgAigCABBFBEAgAiACKAIAIgFBAWo2AgAgAkEDIAEQGwUgAQRAIAAQyARFBEAgAkEBIAIoAgBBAWsQGxAPDwsFIAAoAggQzwIaCwsLIAIgAiACKAIAEB42AgAMAQsLQQAhAQNAIAEgACgCACgCBEgEQCAAKAIAIgQoAgQaIAFBAnQiAyAEKAIAaigCACgCVEUEQCAAKAIAIgQoAgQaIAIgBCgCACADaigCABDnAgsgAUEBaiEBDAELCyAAKAIAC6cDAgV/AX4gASgCWBCkASICQQE6ABUgASgCQCEDA0AgAyABKAJESARAIAAgAxASIgdBkMEkEAsEQCACIAAgAxDcAgUgACABIAMQ6QIEQCACKAIEIgQoAgQaIAQoAgAgBCgCBEEBa0ECdGooAgBBAToADgUgByABIAMQ5AEQ6gJBAiADQQAQPyEEIAIoAgQiBSgCBCAFKAIIRgRAIAVBAiAFKAIIQQF0IgYgBkECSBsQDQsgBSAFKAIEIgZBAWo2AgQgBSgCBBogBSgCACAGQQJ0aiAENgIAIAQQJARAIAIoAggiBSgCBCAFKAIIRgRAIAVBAiAFKAIIQQF0IgYgBkECSBsQDQsgBSAFKAIEIgZBAWo2AgQgBSgCBBogBSgCACAGQQJ0aiAENgIACyACIAIoAjBBASAELQAMdHI2AjALCyADQQFqIQMMAQsLIAIoAgQoAgRBAEoEQCABKAI8IgAoAgQgACgCCEYEQCAAQQIgACgCCEEBdCIBIAFBAkgbEA0LIAAgACgCBCIBQQFqNgIEIAAoAgQaIAAoAgAgAUECdGogAjYCAAsLqQMCBH8BfiAAKAIAIgIhBUF/IQQgAiEDA0AgAyAAKAIUKAIEQQFrSARAAkAgACADEBIiBkGQwSQQCwRAIAEgASgCKEGABHI2AigLAkAgBhDoAgRAIARBf0YEf0EBBSAEIAEoAjhKCwRAIAEoAjghBAsFIAYQ2wEEQAwDBSAGEB0Ef0EBBSAGIAYQDBAKEBEQIEHQvSQQFwsNAiABKAI4QX9GBH8gAiADSEEAIAZB4MUkEAsbBUEBC0UEQCABIAM2AjgLCwsgA0EBaiEFCyADQQFqIQMMAgsLCyACIQMDQCAEQX9GIAMgBEhyIAMgBUhxBEAgAyAEIAAgAxASIgYQ6AIEf0EABSAGIAYQDBAKQcDULBALBH9BAQUgBkHAxSQQCwsLGyEEIANBAWohAwwBCwsgBEF/RwRAIABBAyAEEBsLIAEgAjYCQCABIAUgAiAEQX9GGzYCRCAAIAU2AgAgACAAIAAoAgAQHjYCAANAIAAgACgCABASIgYgBhAMEAoQERAgQdC9JBAXBEAgACAAKAIAQQFqNgIAIAAgACAAKAIAEB42AgAMAQsLC9IBAQV/A0AgBCAAKAIEKAIESARAIAAoAgQiASgCBBogASgCACAEQQJ0aigCACIFEKMBBEAgAiAAKAIIKAIERgR/QQEFIAIiAUEBaiECIAAoAggiAygCBBogAygCACABQQJ0aigCACIBIAVGBH9BAQUgBSkDACABKQMAEB8EfyAFLQANIAEtAA1GBUEACwR/IAUtAA5BAEcgAS0ADkEAR0YFQQALC0ULBEBBAA8LCyAEQQFqIQQMAQsLIAIgACgCCCgCBEYEfyAAKAIwQQhxBUEBC0UL3gEBBH8gAUIgiKciA0EASgR/IAGnIANBAWsQDhAZBUF/CyIDIAEQGSIEIAMgBEobIgQgAhATIgUgBCAFShtBgAFIBEBBAA8LIAAgABBxIAIQgQEQqwEhBCAAIAEQ8wEiBQR/IAEQGUGAAU4iBgR/IAYFIAMgARAZEPQCCwUgARAZIAAQExD0AgshA0EAQQEgBAR/IAIQE0GAAU4FIAAQGRCRAgR/IAIQE0HAAU4EfyACQQEQChATQYABSAVBAAsFQQALCyIGIAMbIANFIAUgBRsiAyAGQQEgBBtFIAMbGwufAgECfyAAKAIIIgQoAgRBAWshAANAIABBAE4EfyAEKAIEGiAEKAIAIABBAnRqKAIAKAIIIAJGBUEACwR/IAQoAgQaIAQoAgAgAEECdGooAgAoAgQgAUcFQQALBEAgAEEBayEADAELCyAAQQBIBH9BAQUgBCgCBBogBCgCACAAQQJ0aigCACgCCCACRwsEQCAEKAIEIQBBDBAQIgMgATYCBCADIAI2AgggA0EANgIAIAQoAgQgBCgCCEYEQCAEQQIgBCgCCEEBdCIBIAFBAkgbEA0LIAQgBCgCBCIBQQFqNgIEIAQoAgQaIAQoAgAgAUECdGogAzYCAAsgBCgCBBogBCgCBBogBCgCACAAQQJ0aigCACIAIAAoAgBBAWo2AgALowUCBH8CfiACpyADEA4hCSACIAMgASkDGCIKQiCIp2oQCiECIAEtABEEQEF/IQYFAkAgCiAJEPMBBH9BAQUgCiAKEHEgAhCBARCrAQsNAEEBIQYgChATQTBrQQpJBH8gCRAZQS5GBUEACwR/IAlBARAlEBkiBUEwa0EKSQR/QQEFIAVB8MYkEBYLBUEACwR/QQEFIAoQGUEwa0EKSQR/IAIQE0EuRgVBAAsEfyACQQEQChATQTBrQQpJBUEACwsNAEECIQYgAhCBARCLAyIFBH8gBQUgCRD1AUGNwABGCwR/IApBABApEIsDBUEBC0UNAEEDQX8gCkIgiKdBAUYEfyAJIAoQExCMAwVBAAsbIQYLCyMDLQAQRSIFBEAgCiAJIAIQzwQhBQsgBkF/RwRAIAEgBiAEENAECyAFRSAGQX9HcQRAQQAPCyABLQARBH9BAAUgChATQd8ARgR/IAkQ9QEQ9AEFQQALBH9BAQUgChAZQd8ARgR/IAIQgQEQ9AEFQQALCwsEfyABKAIEBSABKAIACyIHKAIEIAEoAiBOBEAgBkF/Rg8LIAAgACgCCEEBaiIANgIIIABBgIn6AEoEQEEEEAALIAMQggEhCCADIApCIIinahCCASEDQRQQECIAIAQ2AgggACAINgIMIAAgAzYCECAAQsAANwMAIAUEQCABKAIMIgEoAgQgASgCCEYEQCABQQIgASgCCEEBdCIDIANBAkgbEA0LIAEgASgCBCIDQQFqNgIEIAEoAgQaIAEoAgAgA0ECdGogADYCAAsgBkF/RgRAIAcoAgQgBygCCEYEQCAHQQIgBygCCEEBdCIBIAFBAkgbEA0LIAcgBygCBCIBQQFqNgIEIAcoAgQaIAcoAgAgAUECdGogADYCAAsgBkF/RgucAgEFf0EYEBAiAkEAOgAAIAIQDzYCBCACQQA2AgggAiMDNQIMQgSGQoCAgIAQfDcDECAAKAI8IQADQCABIAAoAgRIBEAgACgCBBogACgCACABQQJ0aigCACgCDARAIAJBAToAACAAKAIEGiAAKAIAIAFBAnRqKAIAIAFBAEoEfyAAKAIEGiAAKAIAIAFBAWtBAnRqKAIABUEACxD1AkUEQCACKAIEIQMgACgCBBogACgCACABQQJ0aigCAEEBJAEQ9gIhBCADKAIEIAMoAghGBEAgA0ECIAMoAghBAXQiBSAFQQJIGxANCyADIAMoAgQiBUEBajYCBCADKAIEGiADKAIAIAVBAnRqIAQ2AgALCyABQQFqIQEMAQsLIAILpQICA38BfkEAIAEQiwEQOiIFQpX4qfqXt96bnn9+QsAAIAAoAgQiBDQCBH2IpyEDIAQoAgAgA0EMbGohAgNAIAIoAggEfyACKQMAIAVSBUEACwRAIAQoAgAgA0EBakEBIAQoAgR0QQFrcSIDQQxsaiECDAELCyACKAIIIQIDQCACBH8gACgCACIDKAIEGiADKAIAIAJBAWtBA3RqKQMAIAEQHwVBAQtFBEBBAUEAEDogBXwiBUKV+Kn6l7fem55/fkLAACAAKAIEIgQ0AgR9iKchAyAEKAIAIANBDGxqIQIDQCACKAIIBH8gAikDACAFUgVBAAsEQCAEKAIAIANBAWpBASAEKAIEdEEBa3EiA0EMbGohAgwBCwsgAigCCCECDAELCyAFC7QCAwR/AX4BeyAAQQAQ/wIhAQNAIAFB3K0cKAIASARAQcitHCkDAKciAyABQQJ0IgRBoKsMaigCAGoiAiADIARBpKsMaigCAGoiAyADQQFrLQAAQQpGayIDIANBAWstAABBDUZrIAJrIgJBACACQQBKGxAOIgWnIQIgBUIgiKcgBadqIgNBAWstAABBIEsEfiADQRBr/QAEAEEQIAMgAmsiAiACQRBPG0GACGr9AAQA/U4iBv1kBH5CAAUgBv0MICAgICAgICAgICAgICAgIP1zIgb9HQBCnbqz+5SS/aIlfiAG/R0BQq3+1eTUhf2o2AB+fEKV+Kn6l7fem55/hQsFQgALQgBSBH9BAQUgACAAIAUQ1gQQ/gILBEAgACAFIAEQ1QQLIAAgAUEBahD/AiEBDAELCwusAgEDfyAAKAIYQQBOBH9BAQUgACABEPsCEP4CC0UEQA8LIAAoAgQhBSABEO0BEIsBrSIBQpX4qfqXt96bnn9+QsAAIAU0AgR9iKchAyAFKAIAIANBDGxqIQQDQCAEKAIIBH8gBCkDACABUgVBAAsEQCAFKAIAIANBAWpBASAFKAIEdEEBa3EiA0EMbGohBAwBCwsgBCgCCCIDBH8gAyADKAIAIgRBAWo2AgAgBEGAgAFIBH9BAQUgACAAKAIcIgBBAWs2AhwgAEEASgsFQQALBEAgAkHYrRwoAgBqIQAgAygCBCICKAIEIAIoAghGBEAgAkECIAIoAghBAXQiAyADQQJIGxANCyACIAIoAgQiA0EBajYCBCACKAIEGiACKAIAIANBAnRqIAA2AgALC8QEAwR/AXsBfiABQiCIpyABp2pBAWstAABBIWtB3wBPBEBBASECA0AgAUIgiKdBAEogAkEASnEEQCABAn8gARAoQQFrLQAAIgVBgAFJBEAgBRAuRUUMAQsgARAoQQJrLQAAIQMgARAoQQNrLQAAIQRBAkEAIAFCIIinQQJOBH8gBRAuBUEACxsgA0HCAUYNABogBEHhAWtBAk0iAgRAIANBwAFxQYABRiECC0EAIAFCIIinQQNIQQEgBUHAAXFBgAFGIAIgAhsbDQAaQQNBACAFQT9xIARBD3FBDHQgA0E/cUEGdHJyEC4bCyICECUhAQwBCwsLIAFCIIinIgIgAadqQRBr/QAEAEEQIAIgAkEQTxtBgAhq/QAEAP1OIgb9ZAR+QgAFIAb9DCAgICAgICAgICAgICAgICD9cyIG/R0AQp26s/uUkv2iJX4gBv0dAUKt/tXk1IX9qNgAfnxClfip+pe33puef4ULIgdCAFIEQCAHDwsgAC0AFEUEQCAAENcECyAAIAAoAhgiAEEBazYCGCAAQQBKBH4gARD6AgUgARBXBEAgAUEDEAohAQsgASABEAwQCiIBQiCIpyIAIAGnaiICQSBr/QAEAEEQIABBEGsiA0EAIANBAEobIgMgA0EQThtBgAhq/QAEAP1O/QxtPBssbTwbLG08GyxtPBss/bUBIAJBEGv9AAQAQRAgACAAQRBOG0GACGr9AAQA/U79USIG/R0AQp26s/uUkv2iJX4gBv0dAUKt/tXk1IX9qNgAfnwLC6wCAwF+BX8BeyAAQQE6ABQDQCACIAAoAgAoAgRIBEAgACgCACIEKAIEGiAAIAJBA3QiAyAEKAIAaikDABD6AhCoASAAKAIAIgQoAgQaIAQoAgAgA2opAwAQESIBEFcEQCABQQMQCiEBCyAAIAEgARAMEAoiAUIgiKciBCABp2oiBUEga/0ABABBECAEQRBrIgZBACAGQQBKGyIGIAZBEE4bQYAIav0ABAD9Tv0MbTwbLG08GyxtPBssbTwbLP21ASAFQRBr/QAEAEEQIAQgBEEQThtBgAhq/QAEAP1O/VEiB/0dAEKdurP7lJL9oiV+IAf9HQFCrf7V5NSF/ajYAH58EKgBIAAoAgAiBCgCBBogACAEKAIAIANqKQMAEPsCEKgBIAJBAWohAgwBCwsLxAQDAn0HfwJ+IwVBCBAQIgpBADYCACAKQQA2AgQgCkF/QYACIAEgAUGAAkwbZ0ECa3YiATYCACAKIAFBAWoQjgE2AgRBACEBA0AgASAAKAIESARAIAAoAgQaIAAoAgAgAUECdGooAgAhBkEAIQcDQCAHIAYoAhhIBH8gBi0ADAVBAQtFBEAgBigCFCIEKAIEGiAKKAIEIAooAgAgBCgCACAHQQJ0aigCACkDABCBAyILQhCIp3FqIgUtAABBAWohBCAFQf8BIAQgBEH/AU8bOgAAIAooAgQgCigCACALQiiIp3FqIgUtAABBAWohBCAFQf8BIAQgBEH/AU8bOgAAIAdBAWohBwwBCwsgAUEBaiEBDAELCwNAIAkgACgCBEgEQCAAKAIEGiAAKAIAIAlBAnRqKAIAIQdDAAAAACEDQQAhAQNAIAEgBygCGEgEQCAHKAIUIgQoAgQaAkBB5AAgAUECdCIGIAQoAgBqKAIAKQMAIgxCIIinIgQgBEHkAE4bsiADXw0AIAcoAhQiBSgCBBpB5AAgDCAMEAwQChARQiCIpyIEIARB5ABOG7IgBSgCACAGaigCAC0ADEECRgR/QQEFIAooAgQgCigCACAMEIEDIgtCEIincWotAAAiBSAKKAIEIAooAgAgC0IoiKdxai0AACIEIAQgBUsbQQJBASAHLQAMG2wLspVDAACAACAMQiCIp0GAgARJGyICIANfDQAgAiEDIAcgATYCAAsgAUEBaiEBDAELCyAJQQFqIQkMAQsLJAUL7AICCH8BfiAAKAIEEKYBIQcQkQMhAgNAIAUgACgCBEgEQCAAKAIEGiAAKAIAIAVBAnRqKAIAIQggAigCACEGQQAhAwNAIAMgCCgCGEgEQCAIKAIUIgkoAgQaIAQgCSgCACADQQJ0aigCACkDACIKQiCIpyIJIAQgCUobIQQgAiAGIAcgCiABEO8BEKcBEKwBIQYgA0EBaiEDDAELCyAIKAIQIQMgAiAGIAgoAhgQkgMhBiADKAIEGiADKAIAIAFBAnRqIAY2AgAgBUEBaiEFDAELCyACEJADIAIoAgAhACAEQQlsEK8BIQMDQCADEK4BBEBB5K0cLQAABEAgAigCACEABUEAIQQDQCAEQdytHCgCAEgEQCAHIwcoAgAgBBD4ASABEGgQ7AEiBQR/IAIgACAFEPYBBSACKAIACyIAKAIQIgUEQCAFKAIUIARB2K0cKAIAahDuAQsgBEEBaiEEDAELCwsMAQsLIAIQjwML3AICBX8CfkEQEBAiAUEANgIAIAFBADYCBCABQQA2AgggAUEANgIMQf////8DIQJBASEEA0AgAyAAKAIESARAIAAoAgQaIAIgACgCACADQQN0aikDAEIgiKciBSACIAVIGyECIAQgBWohBCADQQFqIQMMAQsLIAFBCCACIAJBA21rIgMgA0EIThs2AgggASACIAEoAghrQQFqNgIMIAFBwABBIEGAgAEgBCAEQYCAAU4bQQZ0QQFrZ2siAms2AgQgAUEBIAJ0EI4BNgIAQQAhAgNAIAIgACgCBEgEQCAAKAIEGiAAKAIAIAJBA3RqKQMAIQZBACEDA0AgBkIgiKcgAyABKAIIak4EQCABKAIAIAMgBqdqKQMAQsAAIAE0AghCA4Z9hiIHQiCIIAeFQpX4qfqXt96bnn9+IAE0AgSIp2pBAToAACADQQFqIQMMAQsLIAJBAWohAgwBCwsgAQu/AwEFfyAAKAIAKAIEQQFrIgJBAEgEf0F/BSAAKAIEIgMoAgQaIAEgAygCACACQQJ0aigCAGsLIgNFBEAPCyACQQBOBH8gACgCCCIEKAIEGiADIAQoAgAgAkECdGooAgBGBH9BAQUgACgCACIEKAIEGiAAKAIEIgUoAgQaIAJBAnQiBiAEKAIAaigCACAFKAIAIAZqKAIARgsFQQALBEAgACgCCCIEKAIEGiACQQJ0IgIgBCgCAGogAzYCACAAKAIEIgAoAgQaIAIgACgCAGogATYCAAUgACgCACICKAIEIAIoAghGBEAgAkECIAIoAghBAXQiAyADQQJIGxANCyACIAIoAgQiA0EBajYCBCACKAIEGiACKAIAIANBAnRqIAE2AgAgACgCBCICKAIEIAIoAghGBEAgAkECIAIoAghBAXQiAyADQQJIGxANCyACIAIoAgQiA0EBajYCBCACKAIEGiACKAIAIANBAnRqIAE2AgAgACgCCCIAKAIEIAAoAghGBEAgAEECIAAoAghBAXQiASABQQJIGxANCyAAIAAoAgQiAUEBajYCBCAAKAIEGiAAKAIAIAFBAnRqQQE2AgALC/oBAQN/IAAoAgwgASkDABCnAUEBayICIAAoAggoAgRGBEAQDyIDKAIEIAMoAghGBEAgA0ECIAMoAghBAXQiBCAEQQJIGxANCyADIAMoAgQiBEEBajYCBCADKAIEGiADKAIAIARBAnRqIAE2AgAgACgCCCEBIAAgA0EBEIABIQNBDBAQIgQgAzYCCCAEQQA2AgAgBEEANgIEIAEoAgQgASgCCEYEQCABQQIgASgCCEEBdCIDIANBAkgbEA0LIAEgASgCBCIDQQFqNgIEIAEoAgQaIAEoAgAgA0ECdGogBDYCAAsgACgCCCIAKAIEGiAAKAIAIAJBAnRqKAIAC88BAQN/IAAoAhQiBCgCBCgCBCEFIAQoAgAgASMAKAIAIgMgASADSBtqIQMgAkEASgR/IAUgA0EBaxAtQQFqBSAFIAMQLQshAwNAIAAoAhAgBCAAKAIYEIgDBEAgA0EASAR/QQEFIAMgBSgCBEYLBEBBfw8LIAQgAxCHAyAAKAIYTARAIAUoAgQaIAUoAgAgA0ECdGooAgAgBCgCAGsPCyACIANqIQMMAQsLIAAoAhAgBCAAKAIYEIkDIQAgAkEASgR/IAAgARAwBSAAIAEQZwsLCwAgACABIAIQ3QQLsQEBBH8QDyECA0AgAyAAKAIQKAIESARAIAAoAhAiBCgCBBogBCgCACADQQJ0aigCACIEEPIBQgBVBH8gBCgCECIFKAIEGiAFKAIAIAFBAnRqKAIARQVBAAsEQCACKAIEIAIoAghGBEAgAkECIAIoAghBAXQiBSAFQQJIGxANCyACIAIoAgQiBUEBajYCBCACKAIEGiACKAIAIAVBAnRqIAQ2AgALIANBAWohAwwBCwsgAgvMAgEHfyABKAIEKAIEIQYQDyECA0AgBCAGKAIESARAIAEgBBCHAyEDIAIoAgQgAigCCEYEQCACQQIgAigCCEEBdCIFIAVBAkgbEA0LIAIgAigCBCIFQQFqNgIEIAIoAgQaIAIoAgAgBUECdGogAzYCACACKAIEGiAHQQEgAigCACACKAIEQQFrQQJ0aigCAHRyIQcgBEEBaiEEDAELCyAAKAIEIQVBACEEA0AgBEEEIAAoAgAiAyADQQROG0wEQCAHIAR1QQFxBEBBACABKAIYEEEhBUEAIQMDQCADIAYoAgRIBEAgAigCBBogBCADQQJ0IgggAigCAGooAgBOBEAgBigCBBogBSAIIAYoAgBqKAIAIAEoAgBrEH4LIANBAWohAwwBCwsLIAEoAhAiAygCBBogAygCACAEQQJ0aiAFNgIAIARBAWohBAwBCwsL4AEBBX8DQCABIAAoAhhIBEAgACgCFCIEKAIEGiADIANBAWogBCgCACABQQJ0aigCACkDABAdGyEDIAFBAWohAQwBCwtBAEEBIAMgA0EBTBsQQSEEIAMEf0EBBSMAKAIAC0UEQCAEQQAQfgsgACgCBCgCBCEBA0AgAiABKAIESCADQQBKcQRAIAEoAgQaIAAgASgCACACQQJ0aigCAEF/EJMDIgVBf0cEfyABKAIEGiAAIAEoAgAgAkECdGooAgBBARCTA0F/RwVBAAsEQCAEIAUQfgsgAkEBaiECDAELCyAECwwAQdyDLSQFIAAQEAvCAQIBfwF+QdyDLSQFIABBAWoQECAAEA4hBRDCAQJ/IAUgARC/BCEAIANBf0cEQCAAIAAQ2QFBfxDmAiADEMoEDAELIABBACAAKAIUKAIEQQFrENwBIAAQwAQiASgCBAR/QQEFIAAoAgQLRQRAIABBAiAAQQAQHhAbCwNAIAIEfyAEIAEoAgRIBUEACwRAIAEoAgQaIAAgASgCACAEQQJ0aigCABC6BCAEQQFqIQQMAQsLIAELJAwjDBDpAyMFJA0QwwELogEBA38DQCABIAAoAgQoAgRIBH8gACgCDAVBAQtFBEAgACgCBCIDKAIEGiACIAMoAgAgAUECdGooAgApAwBCIIinIgMgAiADShshAiABQQFqIQEMAQsLQQAhAQNAIAEgACgCACgCBEgEQCAAKAIAIgMoAgQaIAIgAygCACABQQJ0aigCACkDAEIgiKciAyACIANKGyECIAFBAWohAQwBCwsgAgtXAQJ/Iw0kBRDCASMMIgIoAgQaIAIoAgAgAEECdGooAgAoAjwhAANAIAEgACgCBEgEQCAAKAIEGiAAKAIAIAFBAnRqKAIAEOoDIAFBAWohAQwBCwsQwwELEwBB3IMtJAUgABAQIAAQDhDcAwuHAwEBfyMNJAUQwgEjDCIFKAIEGiAFKAIAIABBAnRqKAIAIQVBDBAQIgAQvgE2AgAgABC+ATYCBCAAEL4BNgIIIAAkB0EMEBAiAEEAEDs2AgAgAEEAEDs2AgQgABAPNgIIIAAkCCAEJAJBACQLIAEgAiABBH8gBSgCPCEAQQEhAUEAIQIDQCACIAAoAgRIBEAgACgCBBogASAAKAIAIAJBAnRqKAIAEOQEIgQgASAEShshASACQQFqIQIMAQsLIAFBCWwFQQALEOkEIAUoAjwoAgRBAEoEfyAFKAI8IgAoAgQaIAAoAgAoAgAoAggFQQALIgAEfyAAKAIEQQBKBUEACwR/IAAoAgQaIAAoAgAoAgApAwAQVwVBAAsEQCMDKAIEIwMoAgxGBEAjA0EANgIECwsgBSADIAUQ0gQiABCZBCEBIAAtAAAEQCABIAAgARD3ARCBAhD8AwsgARD3ASICEIECIgAQhQUgARD1BARAIAEQ9wEiAhCBAiEACyAFIAIgABDmAxDDAQvVAwMFfwR+BXsgAEIgiKciA0EBayICIAMgAQR/IACnIAJqLQAAQQ1GBUEACxsiBSAAp2pBAEHBAPwLAEEAIQEDQCABQYCABEggBSAGSnEEQCALIAYgAKdqIgL9AAQAIg8gAv0ABBAiDv1QIAL9AAQgIg0gAv0ABDAiDP1Q/VD9UCELIAogDyAOIA0gDEEKEJsDIgeEIQogD/0MDQ0NDQ0NDQ0NDQ0NDQ0NDf0jIA79DA0NDQ0NDQ0NDQ0NDQ0NDQ39I/1QIA39DA0NDQ0NDQ0NDQ0NDQ0NDQ39IyAM/QwNDQ0NDQ0NDQ0NDQ0NDQ0N/SP9UP1Q/VMEQCAJIA8gDiANIAxBDRCbAyACMQBAQgpRrUI/hiAHQgGIhEJ/hYMiCIQhCSAHIAiEIQcLIAEgB3unaiECIAZBAWohAwNAIAFBAnRBpKsMaiIEIAMgB3qnajYCACAEIAMgByAHQgF9gyIHeqdqNgIEIAQgAyAHIAdCAX2DIgd6p2o2AgggBCADIAcgB0IBfYMiB3qnajYCDCAHIAdCAX2DIQcgAiABQQRqIgFKDQALIAIhASAGQUBrIQYMAQsLIApCAFJBAkEAIAlCAFIbciQJIAv9ZARAIwlBBHIkCQsgAQuJAgEBf0EREBAiAyAANgIMIAMgAToAECADQQA6AAAgA0EANgIEIAMQvgE2AgggAAR/QQBBAyAAIABBA08bEEoQVwVBAAsEQCADQQFBAyABGzYCBAsgAyQDQQgQECIAQQE6AAAgAEEANgIEIAAkBEHcrRxBADYCAEEoEBAiACACNgIkIABBADYCACAAQQA6AAQgAEEANgIIIABBADYCDCAAQQA2AhAgAEGABCMDKAIMQRB2IgEgAUGABEkbNgIUIAAQDzYCGCAAEA82AhwgABAPNgIgIAAoAhgjAygCDCAAKAIUbiMDKAIMQRB2akECaiIBEA0gACgCHCABEA0gACgCICABEL8BIAAkAAunAQEEfxCfA0UEQCAADwsjACgCECIBRQRAIwAQDyIBNgIQA0AgAiMAKAIASARAIAIQQhBJQQJGBEAgAiABKAIEayEDIAEoAgQgASgCCEYEQCABQQIgASgCCEEBdCIEIARBAkgbEA0LIAEgASgCBCIEQQFqNgIEIAEoAgQaIAEoAgAgBEECdGogAzYCAAsgAkEBaiECDAELCwsgASAAQQFrEC0gAGpBAWoLkQMDBX8BfgF7An9BACMDKAIMQQRJDQAaQQBBCCMDKAIMIgAgAEEITxsQSiEFQQEhAANAIAAgBUIgiKdIBEBBACAFpyAAai0AAEUgBacgAEEBa2otAABFRg0CGiAAQQFqIQAMAQsLQQELBEBBAA8LIwQtAAAEQEEBDwsjAygCDEEBSwR/QQBBAhBKpy8BAAVBAAsiAEH+/wNGIABB//0DRnIEQEEADwsjAygCDCMDKAIMQQFrQQEQShATQRpGayECQQAhAANAIAAgAkkEQAJ/IABBgIAEIAIgAGsiASABQYCABEsbEIQBIQVBACEBA0AgBUIgiKciAyABSgRAIAUgARC5ASIG/QwgICAgICAgICAgICAgICAg/SYgBv0MCAgICAgICAgICAgICAgICP1x/QwGBgYGBgYGBgYGBgYGBgYG/SYgBv0MGxsbGxsbGxsbGxsbGxsbG/0j/VD9T/1kIgQEQCABIARoaiADSAwDCyABQRBqIQEMAQsLQQALBEBBAA8LIABBgIAEaiEADAELC0EBC5kGAwd/AX4BfSAAKAIAIgQoAgRFBEAPCyAAKAIEQQAQgAMhBUEAIQADQCAAIAQoAgRIBEAgBCgCBBogBCgCACAAQQJ0aigCACAFEO0EIABBAWohAAwBCwsgBUEAEP0CQYCS9AFBASMAKAIAIgAgAEEBTBttQQJqIQAQDyEFA0AgAyAEKAIESARAIAQoAgQaIAQoAgAgA0ECdGooAgAiBkGAgAFBgAIjACgCACAEKAIEbSIHIAdBgAJMGyIHIAdBgIABThsQ7wQgBhCoAwR/IAAgBSgCBEoFQQALBEAgBSgCBCAFKAIIRgRAIAVBAiAFKAIIQQF0IgcgB0ECSBsQDQsgBSAFKAIEIgdBAWo2AgQgBSgCBBogBSgCACAHQQJ0aiAGNgIACyADQQFqIQMMAQsLIAUoAgRFBEAPCyAFNAIEIwA0AgB+QqCNBlchAEEAIQMDQCADIAUoAgRIBEAgBSgCBBogASAFKAIAIANBAnRqKAIAKQMYQiCIpyIEIAEgBEobIQEgA0EBaiEDDAELCyABQQlsEK8BIQQDQCAEEK4BBEBB5K0cLQAARQRAQQAhAQNAIAFB3K0cKAIASARAIAEQ+AEiCCAIEAwQChARIQhBACEDA0AgAyAFKAIESARAIAUoAgQaAkAgBSgCACADQQJ0aigCACIGIAFB2K0cKAIAaiIHEKsDRQ0AIAAEfSAGKQMYIAgQowMFIAYpAxggCBCiAwsiCSAGKgIsXQ0AIAYgByAGKAIgayAGKAIoIAYoAiBrEKUDRSAJIAYqAixbcQ0AIAYgBzYCKCAGIAk4AiwLIANBAWohAwwBCwsgAUEBaiEBDAELCwsMAQsLQQAhAQNAIAIgBSgCBEgEQCAFKAIEGiAFKAIAIAJBAnRqKAIAIgAQqAMEfyAAKgIsQzMzMz9dBUEACwR/IAAQ/wEEfyAAKQMYQiCIp0EITgVBAQsFQQALBEAgAUUEQBCFAyEBCyAFKAIEGiAFKAIAIAJBAnRqKAIAIgAgASAAKQMYQQAQ8QE2AiQLIAJBAWohAgwBCwsgAQRAIAEQgwMLC64DAgV/AX4DQCACIAAoAjAoAgRIBH8jACgCAEGgnAFKBUEACwRAIAAoAjAiBSgCBBogBEEIIAUoAgAgAkECdGooAgApAwAiByAHEAwQChARQiCIpyIFIAVBCE4bIgUgBCAFShshBCACQQFqIQIMAQsLA0AgAyAAKAIwKAIESARAIAAoAgQhAiAAKAIwIgUoAgQaIAQgBSgCACADQQJ0aigCACkDACIHIAcQDBAKEBFCIIinTAR/IAEgBxD8AgVBAAshBSACKAIEIAIoAghGBEAgAkECIAIoAghBAXQiBiAGQQJIGxANCyACIAIoAgQiBkEBajYCBCACKAIEGiACKAIAIAZBAnRqIAU2AgAgACgCBCICKAIEGiACKAIAIAIoAgRBAWtBAnRqKAIABEAgACgCACECIAAoAgQiBSgCBBogAyAFKAIAIAUoAgRBAWtBAnRqKAIAEP0BIQUgAigCBCACKAIIRgRAIAJBAiACKAIIQQF0IgYgBkECSBsQDQsgAiACKAIEIgZBAWo2AgQgAigCBBogAigCACAGQQJ0aiAFNgIACyADQQFqIQMMAQsLCwcAIAA0AgQLgQQCCn8BfiMFIAAoAjgEfyAAKAI4IwAoAgAQWgUjACgCAAshBQNAIAIgACgCACgCBEgEQCAAKAIAIgYoAgQaIAYoAgAgAkECdGooAgAiBigCDCgCBCEHIAYgByAAKAI0KAIIQQFrEC1BAWo2AgAgBiAGKAIMIggoAgAgCCgCBCgCBEYEfyAHIAVBAWsQLUEBaiAGKAIAawUgBigCDCgCAAs2AgQgAkEBaiECDAELCyAAKAIAQdCDLRDgAyEIQQAQOyEJIAEgCCgCBGohAgNAIAMgCCgCBEgEQAJAIAgoAgQaIAgoAgAgA0ECdGooAgAiBSgCDCgCBCEGIAAoAjAiASgCBBogASgCACAFKAIIQQJ0aigCACkDACEMIAUoAgRBAEwEfyAMIAwQDBAKEBFCIIinIAApAxhCIIinSgVBAAsEQCAAIAwgDBAMEAoQETcDGCAAIAUoAgg2AiALIAAoAgxBAEoEfyAFKAIEIAJKBUEACw0AIAwQhwEhCiAFKAIAIAUoAgRqIgEgBigCBCIHIAEgB0gbIQcgBSgCACEBA0AgASAHSCACQQBKcQRAIAYoAgQaIAAgBigCACABQQJ0aigCACILEKsDBEAgBigCBBogACAJIAsgBSgCCGsgChDxBAsgAUEBaiEBIAJBAWshAgwBCwsgA0EBaiEDDAILCwskBQufAgEDfyAAKAIEIgMoAgQaIAFBAnQiBCADKAIAaigCACIDBH8gACgCMCIFKAIEGiAEIAUoAgBqKAIAKQMAEG0FQQALRQRADwsgAygCBCIDIAIQLSIEQQAgBEEAShsiBEEBaiIFIAQgBSADKAIESAR/IAMoAgQaIAMoAgQaIAMoAgAgBUECdGooAgAgAmsgAiADKAIAIARBAnRqKAIAa0gFQQALGyECIAMoAgRBAEoEfyADKAIEGiADKAIAIAJBAnRqKAIABUF/CyICQX9GBH9BAQUgACgCMCIDKAIEGiADKAIAIAFBAnRqKAIAKQMAIAIQFEEEEGkLBEAgACgCMCIAKAIEGkEMIAAoAgAgAUECdGooAgAoAgggAkEAQQAQIwsLugECAn8BfiABKAIAIAKtIgZClfip+pe33puef35CwAAgATQCBH2IpyIFQQxsaiEEA0AgBCgCCAR/IAQpAwAgBlIFQQALBEAgASgCACAFQQFqQQEgASgCBHRBAWtxIgVBDGxqIQQMAQsLIAEgAq0gAyAEKAIIaiIBEDIgASAAKAIMSARADwsgACABIAAoAgxGOgAQIAAtABAEfyAAIAIgACgCCBClAwVBAQsEQCAAIAI2AggLIAAgATYCDAuwAwEDfyABKAIgIQMCf0F/QZy8JCgCAEECdiIERSAEQQBMcg0AGgNAIAIgBEgEQCACIAJBAnRBoLwkaigCACADRg0CGiACQQFqIQIMAQsLQX8LQQBIBEBBAA8LIAEoAgwEfyABKAIMKAIEQQBKBUEACwRAQQAPCyABKAIUBEBBAA8LIAAoAhQQYyECIAAoAhwhA0EYEBAiBEEANgIAIARBADoABCAEQQA2AgggBEEANgIMIARBADoAECAEQYCAgIB4NgIUIAQgAxBkBH8gAygCICgCGAUgAygCIAs2AgwgAxBkBEAgBA8LIAEoAhxBf0cEQCAEQQBBABB1IAEoAhwQygE2AgwgBCABKAIoNgIUIAQPCyAEIAItABUEf0EBBSADKAIMQX9HCzoABCAEIAQtAAQEfyADKAIMBSADKAIACzYCACACLQAVBEAgBCMAKAIANgIACyAEIAMoAgg2AgggAygCIAR/QX8FQQAkASADELkCCyIBQX9HBEAgBEEAQQAQdSABEMoBNgIMIAQgAxC6AgR/QQAFIAAoAiAiACgCBCAAKAIAKAIYRgtFOgAQCyAEC70BAQN/IAEoAiBBHUcEfyABKAIgQRxHBUEACwRADwsgACgCHCIDKAIEIQIgASgCIEEcRgR/IAJFIgQEfyAEBSACKAIMKAI0IAMoAghHCwUgASgCHEF/RgR/QQEFQQAkASADELkCIAEoAhxHCwshBCABIAJBAEciAQR/IARFIAMoAiBFcgUgAQsEfyACKAIAKAIIEH0FIAAoAhQoAhQoAgAiACgCBBogACgCACAAKAIEQQFrQQJ0aigCAAs2AgAL0gQBBn8gACgCFBBjIQUgACgCHCIDEGQEQCAAIQEgAygCICIDIQADQCAAKAIYBEAgAkEBaiECIAAoAhghAAwBCwsgAygCDCIAQQAQJyEDQQEkASABQR5BIiADQX9GIgQbECYhBSABKAIUKAIUKAIAIgEoAgQaIAUgASgCACACQQJ0aigCADYCACAEBH8gBQUgACAFIAMgACMAKAIAED0QdgsPCyAAKAIUKAIMBH8gAygCIAR/IAMoAhhBf0cFQQELBUEACwRAQQEkASAAQTEQJg8LIAAoAhggAygCCEEBJAEgACEBEMsBIgIEfyACBSABKAIYQQEkAUEAEMsBCyIDQQBHIQYCQCABKAIUKAIIIgQEfyAEKAIUBUEACwR/IAQoAggQkQEFQQALRQRAQX8hAAwBC0ECJAEgASAEQf////8HEKUCIgBBf0cNACABKAIcIAEgBEEEEGEQvAIiBEEAECciAEF/RgR/QQEFIAEgABCjAgsNACAAQX8gBkUiBgR/IAQjACgCABA9IABGBSAGCwR/IAEgABCiAgVBAAsbIQALIABBf0cEQCABQR8gABArIQAgAwR/IAAgAygCGBA0BSAACw8LIANFBEAgBS0AFQR/QRkFQRdBHCAFKAIIKAIEQQBKGwshAEEBJAEgASAAECYPCyACQQBHIQJBGyEAAkAgBRBADQBBGiEAIAUtABcEf0EBBSAFLQAYCw0AQRkhACAFLQAVDQBBHUEcIAIbIQALIAMoAhRBASQBIAEgABAmIAMoAhggAygCFCMAKAIAED0QdgvPBQEJfxAPIQJBCBAQIgUQDzYCACAFQQA2AgQQDyEDA0AgBCAAKAIESARAIAAoAgQaIAAoAgAgBEECdGooAgAiBigCEEUEQCAGIAYoAgwEfyAGKAIMKAIMBSAGEPQECzYCEAsgBigCECIBBEAgBiABEPMEIAYgARDyBCEGAn8gASgCIEEeRwRAIAEoAiQoAggMAQsQDyEHIAEoAgAhCCAHKAIEIAcoAghGBEAgB0ECIAcoAghBAXQiCSAJQQJIGxANCyAHIAcoAgQiCUEBajYCBCAHKAIEGiAHKAIAIAlBAnRqIAg2AgAgBwshByACKAIEIAIoAghGBEAgAkECIAIoAghBAXQiCCAIQQJIGxANCyACIAIoAgQiCEEBajYCBCACKAIEGiACKAIAIAhBAnRqIAE2AgAgBEEASgR/IAAoAgQaIAAoAgAgBEEBa0ECdGooAgAFQQALIQggASgCIEEgRgRAIAEgCAR/IAgoAgAFQQELBH9BAQUgCCgCFCgCFBBHC0U6AAkLIAYEfyAHKAIEQQBKBUEACwRAQQwQECIBIAY2AgggAUEANgIAIAFBADYCBCABIAUgByAGIAYoAgwQpAM2AgAgBi0AEARAIAEgBSAHIAZBABCkAzYCBAsFQQAhAQsgAygCBCADKAIIRgRAIANBAiADKAIIQQF0IgYgBkECSBsQDQsgAyADKAIEIgZBAWo2AgQgAygCBBogAygCACAGQQJ0aiABNgIACyAEQQFqIQQMAQsLIAUQ7ARBACEAA0AgACACKAIESARAIAIoAgQaIAMoAgQaIABBAnQiASACKAIAaigCACABIAMoAgBqKAIAQQBHEPcEIAIoAgQaIAMoAgQaIAIoAgAgAWooAgAgAygCACABaigCACAAQeQASCIEEPYEIAIoAgQaIAIoAgAgAWooAgAgBBD4BCAAQQFqIQAMAQsLIAIoAgRBAEoLvwIBAn8gACgCJCgCCCEEIAAoAiAiA0EZRgR/IAAoAgQoAgRBAEoFQQALBEAQaiAEKAIEayEAQQMkASAEIABBACAAQQBKG0EEEIACBSABBEAgASACEPkEBSAAKAIUBEAgACgCFBCuAwUgA0E0RgRAIAAoAighAEEDJAEgBCAAQQEQgAIFIANBNUYEQCAAKAIoIQBBAyQBIAQgAEECEIACBSADQSFGIANBIEZyBEAgBEEAEIgBBSADEKwDBEAgACgCKEEGayAAKAIoQQFqEDwFIANBLkYEQCAAKAIoIAAoAihBAWoQPAUgA0EwRiADQS9GcgRAIAAoAihBA2sgACgCKEEDahA8BSADQR9GBEAgBEEAEIgBIAAoAiggACgCKEEUIAAoAiQoAgQoAgQiACAAQRROG2oQPAsLCwsLCwsLCwsLhgIBAX9BBSAAKAIkKAI0IAAoAiAgACgCACICBH4gAikDAAVCwAALEFkgAC0ACQRAQQZBAUEFQQBBABAjCyAAKAIgIgJBIUYgAkEfRnIgAkEoRnIEQEEGIAAoAihBAEEAQQAQIwsgACgCGEF/RwRAQQYgACgCGEEBQQBBABAjCyAAKAIgQTFGBEBBBiMAKAIAQQJBAEEAECMLQQAgASMELQAAGwRAQQZBAUEEQQBBABAjCyAAKAIEKAIEQQBKBEBBBiAALQAIQQBHQQNBAEEAECMLIAAoAgwEfyAAKAIMKAIEQQpKBUEACwRAQQZBAUEDQQBBABAjCyAAKAIQBEAgACgCEBCUAgsL8gICBH8BfiAAKAIMBEAgACgCDCEEA0AgAkEKIAQoAgQiBSAFQQpOG0gEQCAEKAIEGkEOIAQoAgAgAkECdGooAgAiBSgCCEEAQQBBABAjIAUQrgMgAkEBaiECDAELCwsDQCADIAAoAgQoAgRIBEAgACgCBCICKAIEGiACKAIAIANBAnRqKAIAIQIgAQR/IAAoAiBBIkYEfyACBSACEGsiBEF/RgR/IAJBAWtBf0H9////BxAcIgRBf0cEfyAEEBQiBqcgBhAMEA4QGgVBAQsEf0EABSAEEBQQbQshBSAEQX8gBRsFIAQLCwVBfwshBEEOIAJBAEEAQQAQIyAEQX9HBEBBDSAEELABCyABBH8gACgCIEEgRgVBAAsEQCACIAIgACgCJCgCCCgCBGoQrQMLIAEEfyAAKAIgQSZGBUEACwRAIAIgAkEBahCtAwsgAQR/IAAoAiAQrAMFQQALBEAgAiACQQZqEDwLIANBAWohAwwBCwsL8wIBBH8gACgCBCICBH8gAhCnAyAAKAIAEKcDQwAAAECUXgVBAAsEfyACBSAAKAIACyIDIAJHBH8gACgCCCgCDAVBAAshBEF/IQIgACgCCCgCFCIFQYCAgIB4RwRAIAMgBSAEIAEQrwMhAgUgAxCpA0F/RwRAIAMoAjAgAygCICEFIAMQqQMhAiAFQeQAayIAQQAgAEEAThsiABCIASACQQJrIAJBA2oQPEELIAIgBSAAa0EAQQAQIwUgAxD/AQRAIAMgAxCmAyAEIAEQrwMhAgUgAygCMEEAEIgBIAQEQCAEKAIAIgIoAgQaIAQgACgCCCgCABBiIgAgAigCACgCACICIAAgAkobIgJBFGohACACIAAgBCACEFoiAyAAIANIGxA8BSMAKAIAQRRMBEBBACMAKAIAEDwLCwsLCyABRSACQX9GcgRADwsgBAR/IAQgAhB0BUEACwR/IAQgAhBiBSACEGsLIgBBf0cEQEENIAAQsAELC9MBAQZ/IANBAEoEfyAAKAIMKAIEQQFrIAFrBSABCyEEA0AgBiAAKAIQTARAIAYgBEEBayIFIAUgBkobIQUDQCAFQQBOBEAgASAFQQFqIANsaiEHIAIgBiAFa0EBaiADbGohCCAGQQBKBH8gACgCDCIJKAIEGiAJKAIAIAdBAnRqKAIAKQMAEG0FQQELBH8gACAHIAgQswMFQQALBEAgACgCACIAKAIEGiAAKAIAIAdBAnRqIAg2AgAgBw8LIAVBAWshBQwBCwsgBkEBaiEGDAELC0F/C9UCAQJ/QRwQECIFIAA2AgwgBSACNgIQIAUgAzYCFCAFIAQ2AhggBRAPNgIAIAVBADYCBCAFQQA2AgggBSABNgIEIAUgASAAKAIEajYCCEF/IQJBACEDA0AgAyAAKAIESARAIAUoAgAiBCgCBCAEKAIIRgRAIARBAiAEKAIIQQF0IgYgBkECSBsQDQsgBCAEKAIEIgZBAWo2AgQgBCgCBBogBCgCACAGQQJ0akF/NgIAIAJBf0YiBEUEQCAAKAIEGiAAKAIEGiAAKAIAIANBAnRqKAIAKQMAEIcBIAAoAgAgAkECdGooAgApAwAQhwFKIQQLIAMgAiAEBH8gBSADIAEgA2oQswMFQQALGyECIANBAWohAwwBCwsgAkF/RwRAIAUgBSACIAEgAmpBfxCyAzYCBAsgAkF/RwRAIAUgBSACIAEgAmpBARCyAyAAKAIEajYCCAsgBQsxAQF+IAAoAgBBAEqtIAA0AhhCAYZ8QiCGIQEgACgCEAR+IAAoAhA1AgwFQgALIAF8C80BAQR/IAEoAiwoAgAhAgNAIAMgAigCBEgEQCACKAIEGiABIAIoAgAgA0ECdGooAgAoAghBABC0AyEEIAIoAgQaIAQgAigCACADQQJ0aigCADYCECAEQQE2AgAgBEEBIAEoAjAoAgQoAgRBAWsiBSAFQQFMGzYCBCAAKAIEIAAoAghGBEAgAEECIAAoAghBAXQiBSAFQQJIGxANCyAAIAAoAgQiBUEBajYCBCAAKAIEGiAAKAIAIAVBAnRqIAQ2AgAgA0EBaiEDDAELCyAAC6IEAgl/An4gACgCPEEDSAR/QQAFIAAoAjAoAjBBBHFBAEcLRQRAIAAPCyAAIAAoAjBBACAAKAIwKAIEKAIEEOYBIgQQogEhBhAPIQMDQCACIAQoAgQoAgRIBEAgBCgCBCIHKAIEGiAHKAIAIAJBAnRqKAIALQAMQQJGBEAgAygCBCADKAIIRgRAIANBAiADKAIIQQF0IgcgB0ECSBsQDQsgAyADKAIEIgdBAWo2AgQgAygCBBogAygCACAHQQJ0aiACNgIACyACQQFqIQIMAQsLA0AgBSAAKAI4IAAoAihrSARAIAQoAggiAigCBBogBUECdCIHIAIoAgBqKAIALQAMQQFGBEAgBCgCCCICKAIEGiACKAIAIAdqKAIAKQMAEE4iCiAKEAwQChARIgogACAFEO0CEBQQTiILIAsQDBAKEBEQggUiBygCBEEASgR/IAogBCgCBCADIAEgAygCBEEBayICIAEgAkgbEIAFBUF/CyICQX9HBEAgBCgCBCEIIAQoAgQiCSgCBBogAkECdCICIAkoAgBqKAIAIAogBxD/BCEJIAgoAgQaIAIgCCgCAGogCTYCAAtBACECA0AgAiAHKAIESAR/IAYoAhwFQQELRQRAIAcoAgQaIAcoAgAgAkECdGooAgAiCC0AAEUEQCAGIAggCiAEKAIEIAMQgQU2AhwLIAJBAWohAgwBCwsgAUEBaiEBCyAFQQFqIQUMAQsLIAYLrAICB38CfiAAKQMAIgqnIAoQDBAOQiCIpyEGIAEgACkDACIKIAoQDBAKEBEiCxA3IQUgASALEG8iByABQiCIpyIIIAtCIIinIgkgCCAJSBsgBWsiCCAHIAhIGyEHIAApAwBCIIinIAIoAgRBA2xqEBBBABAOIQoDQCAEIAIoAgRIBEAgAigCBBogAigCACAEQQJ0aigCACIIKAIIECIgCCgCBGogBUwhCSAIIAkEf0EBBSAIKAIEIAFCIIinIAdrTgs6AAAgCC0AAARAIAogACkDAKcgBiAIKAIEakEAIAtCIIinIAFCIIinayAJG2oiCRAOIAMQChA5IAgoAgwQwAEhCiAIKAIIECIgCWohAwsgBEEBaiEEDAELCyAAIAogACkDACADEAoQORDwAgvXAQIIfwJ+QX8hBCADQSBrIgVBACAFQQBKGyELIANBIGohCiACKAIEIQkDQCALIAogCSAJIApKG0gEQCABKAIEGiACKAIEGiANIAAgASgCACACKAIAIAtBAnRqKAIAIgdBAnRqKAIAKQMAIgwgDBAMEAoQESIMEDcgACAMEG9qIgYgAEIgiKciBSAMQiCIpyIIIAUgCEgbIgUgBSAGShusQiF+IAsgA2siBkEfdSIFIAUgBmpzrH0iDFMEQCACKAIEGiAMIQ0gByEECyALQQFqIQsMAQsLIAQL/AEBBH8gASAAKAIEELYDIQYgASAAKAIIECIgACgCBGoQtQMhBwNAIAUgAygCBEgEQCACKAIEGiADKAIEGiACKAIAIAMoAgAgBUECdGooAgBBAnRqKAIAKQMAIgEgARAMEAoQESIBQiCIp0GAAm1BAWoQOEEAIQQDQCAEIAFCIIinSARAIAEgBBApIAAoAghGBEAgASAEELYDIAZGBH9BAQUgASAAKAIIECIgBGoQtQMgB0YLBEAgAigCBBogAygCBBogAigCACADKAIAIAVBAnRqKAIAQQJ0aigCAA8LCyABIAQQKRAiIARqIQQMAQsLIAVBAWohBQwBCwtBAAvQAQEHfxAPIQIgAEEAELEBIQMgAUEAELEBIQQDQCAEIAFCIIinSCADIABCIIinSHEEQCAAIAMQKSIGIAEgBBApIgdHBEBBEBAQIgUgAzYCBCAFIAY2AgggBSAHNgIMIAVBADoAACACKAIEIAIoAghGBEAgAkECIAIoAghBAXQiCCAIQQJIGxANCyACIAIoAgQiCEEBajYCBCACKAIEGiACKAIAIAhBAnRqIAU2AgALIAAgBhAiIANqELEBIQMgASAHECIgBGoQsQEhBAwBCwsgAgu/AwIEfwF+QRAQECIDIAA2AgggAyABNgIMIAMQDzYCACADQQA2AgQgACgCGCAAKAIAakEBQf3///8HEBwiBCMAKAIASARAIAMgBBAUIgenIAcQDBAOEBo2AgQLIAAoAhghAQNAIAEgACgCGCAAKAIAakgEQCABEBQQHUUEQCADIAMoAgQiBSABEBQiB6cgBxAMEA4QGiIGIAUgBkgbNgIECyABQQFqIQEMAQsLIAAoAhhBAUH9////BxAcIQEgACgCGEEBa0F/Qf3///8HEBwhBSABIAAoAhggACgCAGpIBEAgAyABEIcCBSAFQX9HBH8gAyAFELIBIgAEfyACpyACEAwQDhAaIAApAwAiAqcgAhAMEA4QGkoFQQALBH8gBRAUIgIgAhAMEAoQERAZQZCDLRAWBUEACwVBAQtFBEAgAyAFEIcCCyAEIwAoAgBGBEAgAygCACEAQsAAQQAQwgMhASAAKAIEIAAoAghGBEAgAEECIAAoAghBAXQiBCAEQQJIGxANCyAAIAAoAgQiBEEBajYCBCAAKAIEGiAAKAIAIARBAnRqIAE2AgAFIAQQFBBeRQRAIAMgBBCHAgsLCyADC+EBAQR/IAAoAhQoAjAhBSABKAIUKAIwKAIEIQMgAC0ADCICBEAgACgCGCABKAIYRiECCyACBH8gACgCAEUFIAILBH8gBSgCCCgCBAVBAAsEfyAFKAIEKAIEIAMoAgRHBUEBCwRAQQAPCwNAIAQgAygCBEgEQCAFKAIEIgAoAgQaIAMoAgQaIARBAnQiASAAKAIAaigCACIALQAMIAMoAgAgAWooAgAtAAxHBH9BAQUgAygCBBogACkDACADKAIAIARBAnRqKAIAKQMAEB9FCwRAQQAPCyAEQQFqIQQMAQsLQQELgAIBB39BASEDA0AgAyAAKAIESARAIAAoAgQaIAAoAgAgBEECdGooAgAhASAAKAIEGiAAKAIAIANBAnRqKAIAIgIoAhBBAEciBQR/IAEoAhAFIAULBH8gAigCECgCDCABKAIQKAIQSQUgAigCGCABKAIYIAEoAgBqSAR/QQEFIAIgARCEBQsLIQYgAyAEIAIoAhQoAjAoAjQgASgCFCgCMCgCNEoiBUUgBkVyGyEEIAIgASAFGygCFCEHIAYEfyAHKAIMBUEBC0UEQCAHQS4gBygCMCACKAIYEEY2AgwgBygCDCABIAIgBRsoAhQoAjAoAjQ2AhgLIANBAWohAwwBCwsLlgUCCn8BfiAAKAI8QQJIBH9BAAUgACgCMCgCMEEEcUEARwtFBEAgAA8LIAAgABDFAyIGQX8QswEiCBC0AQRAIAAPCyAAIAZBAhCzASECIAggABDDAyIBBH9BAAUgAigCBEEASgsEfyACELQBBUEACwRAIAAPCyABBH9BAAUgACAGQQEQswEQtAELBH8gAiAAEMMDBSABCyECEA8gABCCAiEHQQAQpgEhCQNAIAMgCCgCBEgEQCAIKAIEGiAIKAIAIANBAnRqKAIAIgopAwAgCikDCBAfBEAgCCgCBBogCSAKKQMAEKcBGgsgA0EBaiEDDAELCxAPIQgDQCAFIAcoAgRIBEAgBygCBBogBygCACAFQQJ0aigCACAGIAIgAUEARyAJEIgFIQMgCCgCBCAIKAIIRgRAIAhBAiAIKAIIQQF0IgogCkECSBsQDQsgCCAIKAIEIgpBAWo2AgQgCCgCBBogCCgCACAKQQJ0aiADNgIAIAVBAWohBQwBCwsgByAIEIsFIQIQDyEFA0AgBCAIKAIESARAIAgoAgQaAn8gCCgCACAEQQJ0aigCACIDKAIAKAIERQRAIAMoAgAMAQsgAgR/IAIFIAMoAggLIgFFBEAgAygCDCEBCyABQQFGBEAgAygCAAwBCyABQQJGBH8gAygCBAVBAAsLIgFFBEAgACADKAIQNgIIIAAPC0EAIQMDQCADIAEoAgRIBEAgASgCBBogASgCACADQQN0aikDACELIAUoAgQgBSgCCEYEQCAFQQIgBSgCCEEBdCIGIAZBAkgbEFgLIAUgBSgCBCIGQQFqNgIEIAUoAgQaIAUoAgAgBkEDdGogCzcDACADQQFqIQMMAQsLIARBAWohBAwBCwsgACAFEIcFC44DAgl/AX4gACAAKAIwEF0QogEhBQNAIAcgACgCMCgCBCIDKAIESARAIAMoAgQaIAUoAjAhBiADKAIAIAdBAnRqKAIAIgMtAAxBAkYEfyADKQMAEB0FQQELBH4gAykDAAUgASgCBBogAiIEQQFqIQIgASgCACAEQQN0aikDAAsiCyADKQMAEB9FIggEfyADIAsQ8AIFIAMLIQQgBigCBCIJKAIEIAkoAghGBEAgCUECIAkoAghBAXQiCiAKQQJIGxANCyAJIAkoAgQiCkEBajYCBCAJKAIEGiAJKAIAIApBAnRqIAQ2AgAgBBAkBEAgBigCCCIJKAIEIAkoAghGBEAgCUECIAkoAghBAXQiCiAKQQJIGxANCyAJIAkoAgQiCkEBajYCBCAJKAIEGiAJKAIAIApBAnRqIAQ2AgALIAYgBigCMEEBIAQtAAx0cjYCMCAIBH8gBSkDEEIgiKdBAEoFQQELRQRAIAUgCzcDECAFIAsQvAEgAykDABC8AWs2AhgLIAdBAWohBwwBCwsgBQvkBQIEfwF+QRQQECIGEA82AgAgBkEANgIEIAZBADYCCCAGQQA2AgwgBkEANgIQIAYoAgAhBSAAKAIcIQcDQCAHIAAoAghIBEAgACgCFCgCMCgCBCIIKAIEGiAIKAIAIAdBAnRqKAIAIggtAAxBAkcEf0EBBSAIKQMAEB0LRQRAIAUoAgRFBEAgBiAINgIQCyAIKQMAIQkgBSgCBCAFKAIIRgRAIAVBAiAFKAIIQQF0IgggCEECSBsQWAsgBSAFKAIEIghBAWo2AgQgBSgCBBogBSgCACAIQQN0aiAJNwMACyAHQQFqIQcMAQsLIAUoAgRFBEAgBg8LIAUoAgQaIAAgASAFKAIAKQMAEIMFIQcgAkUEQCAHIAUQiQUhAgsgAgR/IAUgAiAHEMQDBUEACyEBQQEhAANAIAEEfyAAIAUoAgRIBUEACwRAIAEoAgQaIAUoAgQaIABBA3QiCCAFKAIAaikDACEJQQAgASAIIAEoAgBqKQMAIAkQHwR/QQAFIAQgCacgCRAMEA4Q7AELGyEBIABBAWohAAwBCwsgBiABNgIEIAEEfyABKAIEGiAFKAIEGiABKAIAKQMAIAUoAgApAwAQHwVBAAtFBEAgByAFEIYCBEAgBiAGKAIIQQFyNgIICyABBH8gByABEIYCBUEACwRAIAYgBigCCEECcjYCCAsLIAFFBEAgBg8LIAIQvAMEQCAHEIUCIQJBACEAA0AgACAFKAIEQQFrSAR/IAUoAgQaIAEoAgQaIABBA3QiAyAFKAIAaikDACADIAEoAgBqKQMAEB8FQQALBEAgAEEBaiEADAELCyAFKAIEGiAGQQJBASAFKAIAIABBA3RqKQMAIgmnIAkQDBAOEBogCRDGA2sgAgR/IAIpAwgiCacgCRAMEA4QGgVBAAtrQQFxGzYCDAUgAwR/QQEFIAEoAgQaIAUoAgQaIAEoAgApAwAgBSgCACkDABAfCwRAIAZBAjYCDAsLIAYLvwECBH8BfgNAIAQgACgCACgCBEgEQCAAKAIAIgMoAgQaAkAgAygCACAEQQJ0aigCACgCCCIDBH8gASgCBBogAykDACABKAIAKQMAIganIAYQDBAOEB9FBUEBCw0AIAEgAxCEAiAAEMQDIgUEfyAAIAUQhgIFQQALRQ0AIAIEfyACKQMIIAMpAwgQHwVBAQtFBEBBAA8LIAMhAgsgBEEBaiEEDAELCyACRQRAIAAQhQIhAgsgAgR/IAIQhAIFQQALC+YBAgJ+A38gACgCNEEBQf3///8HEBwiAxBrIgRBf0YEQEEADwsgAxAUIgGnIAEQDBAOEBogBBAUIgGnIAEQDBAOEBprIQVBASEDA0AgAyAAKAIwKAIEIgQoAgRIBEAgBCgCBBogBCgCACADQQJ0aigCACkDACEBIAQoAgQaIAQoAgAgA0EBa0ECdGooAgApAwAiAhAdBH9BAQUgARAdCwR/QQAFIAGnIAEQDBAOEBogAqcgAhAMEA4QGkoLBEAgAacgARAMEA4QGiACpyACEAwQDhAaayAFRw8LIANBAWohAwwBCwtBAAuhAQEEf0EDIQMDQCAEIAEoAgRIBEAgASgCBBogASgCACAEQQJ0aigCACIFKAIIQQNHBEAgAiAFKAIIciECCyAAKAIEGiADIANBfnEgACgCACAEQQJ0aigCACAFKAIAEMcDGyEDIAAoAgQaIAMgA0F9cSAAKAIAIARBAnRqKAIAIAUoAgQQxwMbIQMgBEEBaiEEDAELCyADQX9zQQNxIAIgAxsLtAMCAn4EfyAAIAAoAgQoAhgQhQEiARDKAzYCCCAAKAIEIAAoAghBAEg6ABEgACABQdD3LBCPAjoADSAAKAIAIAEQigEgACgCACkDCEIgiFAEQCAAKAIEIQMDQCAAKAIAELgBBH8gAygCACMAKAIASAVBAAsEQCAAKAIAIAMoAgAiBCAAKAIEKAIYayEGIAQgBEHAACAGIAZBwABMG2oQQyAEEIUBIgFCIIinQYACbUEBahA4IAEQigEgAyADKAIAQQFqNgIADAELCyADEEsEQCADIAMoAgBBAWs2AggLIAMPCyAAKAIAKQMIIgFBKBAhIQMgACgCBCABpyADIAFBPRAhIgQgAyAESBsQDhARIgIgAhCNAkIgiKcQJUHQrxwQjwI6ABIgACgCBCABEBNBgP4sEBYEf0EBBSABEDZBgLIcQQEQLAs6ABMgACAAKAIAKQMIQaD+LBALOgAOIAAgACgCACgCEEHwxyQQFjoADyAAIAAoAgAoAhBBgMwkEBYEfyAAKAIAKQMIQcDtLBALBUEBC0U6ABAgAEEBOgARIAAgACgCBCgCGCAAKAIIELUBIAAQywMLzAECAX8BfiABIAEQNiIDQiCIpxAKIgEgARAMEAoQEyICQaD/LBAWBH9BAQUgACgCFEHA/ywQFgsEQEEADwsjAkEQcUUEQCADQYCyHEEBECwEfyAAKAIEKAIIQX9GBH9BAQUgACgCFEGA/ywQFgsFQQALDwsjAkEgcQRAIANB4LAcQQAQLA8LIAJB4P8sEBYEQCADQYCALUGwgC0gAC0ADRtBABAsDwsgA0GwsRxBABAsBH9BAAUgA0HQgC1BABAsBH8gABC2AQVBAQsLRQu2AgECfyAALQAMBH8gACgCBC0AEQVBAQsEQEEADwsjAkGAgMAAcQRAIAAtABAEfyABQeDsLBALBUEACw8LIwJBwABxBH8gACABEI0FBUEACwRAQQEPCyMCQSBxBEBBAA8LIAFB8MckEAsEQCAALQAOBH9BAQUgACgCFEHwgC0QFgtFDwsgACgCBCEDIAAtAA4EfyADEEsFQQALBH8gAUGQgS0QCwR/QQEFIAFBoPIsEAsLBUEACwRAQQEPCyMCQRBxBH8gAC0ADgVBAQtFBEAgAUGwgS0QCwR/IAJBwPosEBYFQQALDwtBASADKAIEIAMoAhhGIgQEfyACQdCBLRAWRQUgBAsgAygCCEF/RxsEQEEADwsgARBeBH9BAQUgAC0ADwR/IAAoAgAoAhBBgMwkEBYFQQALCwuuAgIEfwF+IAAoAgApAwghByAAKAIEIgUgATYCDCAFEEsiAwRAIAUoAghBf0YhAwsgABC2AQR/IAdBgP8sEAsFQQALBH8gAiAAKAIIRgVBAAsEQCAFKAIEIgQgACgCBCgCGGshBiAEIARBwAAgBiAGQcAATBtqEEMgBBCFASIHQiCIp0GAAm1BAWoQOCAFIAenIAcQDBAOEBogAko6ABAFIwJBgIAIcUEAIAMEfyAALQAOBUEACxsEQCAFIAdBoP4sEAsEfyACIAAoAghIBH8gBxBeBUEBCwVBAAtFOgAQCwsjAkEQcUUiBARAIwJBIHFFIQQLIAQEfyAFLQARRQUgBAtBACADGwR/IAAtAAwFQQALBH8gAiAAKAIIRgVBAAsEQCAFIAE2AggLIAAQzgMLpAECA38BfkGw9SxBkPcsIAAQFBCLAhshAiAAEBRBASQBIAIoAgARAwAiAUUgAUEDRnIEQEF/DwsgAEEBaiEAQQEhAQNAIAAjACgCAEgEQEEBEDggACMAKAIAEEMgABAUIQRBASQBIAFBAWogASAEIAIoAgARAwAiA0EBRhshASADQQNGBH8gAUEBayIBBUEBC0UEQCAADwsgAEEBaiEADAELC0F/C7sBAQR/IAAtAEBFBEAgAUEBag8LIAAgARC3ASAAKQMYpyABEA4QERCNAkHQrhxBABAsIAAoAhBBkK4cEBZyRQRAIAFBAWoPCyABQQFqIQUDQCAFIAApAxhCIIinSARAIAApAxinIAVqLQAAIgRB3ABGBEAgBUEBaiEFBSAEQdsARiIDIARB3QBGcgRAIAMhAgUgAkUgBEEvRnEEQCAFQQFqDwsLCyAFQQFqIQUMAQsLIABBADoAQCABQQFqC5gCAgF+An8gACkDGCABEAoiAhATQSdGIQMjAkGAAnEEfyACQcD5LBALBH9BAQUgAkHg+SwQCwsFQQALBEAgAEGA+CwgAqdBAxAOQYD4LEEBEEwgACABQQNqQQUQVg8LIANBASMCQYAQcRsEf0EABSAAIAEQlQULBEAgACABQQFqQQUQVg8LIAJBwPssEAsiBAR/IAQFIAJCIIinQQJKBH8gAqctAAJBJ0YFQQALC0EBIwJBgCBxQQAgAxsbRQRAIAFBAWoPCyAAQYD4LCACp0EBEA5BgPgsIwJBgIABcUEARyADcUUQTCAAIAFBAWpBBBBWIQMgACgCAEEERgR/IAAQ1QMFQQELBH8gAwUgAEEANgIAIAFBAWoLC60BAQJ/IABBAkEAIwJBgAFxQQAgACkDGBAZQdwARhsbNgIAIwJBAnFFBEAgACkDGEIgiKcPC0EBIQEDQCABIAApAxhCIIinSARAIAApAxinIAFBAWtqLQAAEC4EfyAAKQMYIAEQCkHQxyQQCwVBAAsEQCAAKAIAIQIgACABQQJqQYD5LBCJASEBIAAoAgBFBEAgACACNgIACwsgAUEBaiEBDAELCyAAKQMYQiCIpwuNAgIBfgF/IwJBEHFBAEdBASABQQBKIgMEfyAAKQMYpyABQQFrai0AABAuRQUgAwsbRQRAQX8PCyAAKQMYIAEQCiECAkAjAkEBcQR/IAIQE0EjRgVBAAsNACMCQQJxBH8gAkGwxyQQCwVBAAsNACMCQQJxBH8gAkHQxyQQCwVBAAsEQCAAIAFBAmpBgPksEIkBDwsjAkGAgAhxBH8gAkHg/CwQCwVBAAsEQCAAIAFBBGpBgP0sEIkBDwsjAkGAgARxBH8gAkGg/SwQCwVBAAsEQCAAIAFBBGpBoPwsEIkBDwsjAkEEcQR/IAJBgOUsEAsFQQALBH8gACkDGEIgiKcFQX8LDwsgACkDGEIgiKcLxAECA34BfyAAKQMYpyABEA4hAgNAIAIQGUEjRgRAIAJBARAlIQIMAQsLIAApAxggACkDGCABQQFqIgUQChA2IgRCIIinIAVqEApBgPosEAtBACACEI0CIgNCIIinQQNMQQAgAxAZQaD6LBAWGxsEQCAAQcD6LCAEQeD6LEEAEEwFIANBgPssQQAQLAR/QQEFIAIQGUGg+ywQFgsEQCAAQeD6LCAAKQMYpyABEA4gAkIgiKcQCkGA+CxBABBMBUEADwsLQQEL0QECAX4DfyMCQYDAAHFFIAApAxggARAKENIDQiCIpyIDQQJIciADQQJBAyMCQYCAAXFBAEciBBtKcgRAIAEgA2oPCyAAKQMYIAEgA2oQCiICEBNBwP0sEBYEQCACQQEQCiECCyAEBEAgAiACEAwQCiECCyACEBNB4P0sEBYiBQR+IAJBARAKBSACCxA2IgJCIIinQcAATEEAQQEgBSAEGwR/IAIQExCSAgUgAhATQcEAa0EaSQsbBEAgACAAKQM4p0EAEA4gAhA5NwM4CyABIANqC8QDAgR/AX4gABAUIgWnIAUQDBAOEBohBEEBIwJBgIAQcUEAR0EBIwJBgIAgcSAEGxtFBEAgABCKAiIAIwAoAgA2AgAgAA8LIASsIgVClfip+pe33puef35CwAAQ2QMoAgQiAjQCBH2IpyEBIAIoAgAgAUEMbGohAwNAIAMoAggEfyADKQMAIAVSBUEACwRAIAIoAgAgAUEBakEBIAIoAgR0QQFrcSIBQQxsaiEDDAELCyADKAIIIgEEfyAAIAEoAhhOBUEACwR/IAAgASgCDEgFQQALBH8gAS0AEAVBAQtFBEAgAQ8LIAAQzwMiACgCBCgCGBCFASEFIAAgBacgBRAMEA4QGkEBazYCCCAAQQA6AAwgACgCACAFEIoBIAAQywMiAC0AEAR/QQEFIAAoAgwjACgCAEYLRQRAIAAoAgwQFCIFIAUQDBAKIQUjAkHAAHFBAEciAQR/IAUQNkGAshxBARAsBSABCwR/QQEFIAUQXgsEQCAAIAAoAgwQTSIBKAIANgIAIAAgASgCCDYCCCAAIAEtABA6ABAFQQEjAkEgcUEARyMCQRBxG0UEQCAAIAAoAgw2AggLCwsgAiAErCAAEDIgAAuFAgIBfgJ/IABBAUH9////BxAcIQADQCAAIwAoAgBIBH8gABAUEIwCBH9BAQUgABAUIgEgARAMEAoiAUGQgi0QCyICBH8gAgUjAkEIcUEAIAFBsPcsEAsbCyABQaD7LBALcgR/IAAQTSICKAIEEBQiASABEAwQChAREBkhAyACEEsEfyADQbCCLRAWBSADQcD+LBAWRQsFQQALCwR/QQEFIAAQTRBLBH9BAAUgABAUIgEgARAMEAoQESEBIwJBgICABHEEfyABQcD/LBAvBSABQdCCLRALBH8gAUGAzCQQLwVBAAsLCwsFQQALBEAgABBNKAIAQQFB/f///wcQHCEADAELCyAAC8gFAgV/BHsjDkUEQANAIAZBgAJIBEAgBkEEdEHgCGohA0EAIQUDQCAFQQRIBEBBAiAGIAVBAXR1QQNxaWshBwNAIAdBA0gEQCADIgRBAWohAyAEIAVBAnQgB2o6AAAgB0EBaiEHDAELCyAFQQFqIQUMAQsLIAZBAWohBgwBCwtBASQOCyAAIAFBAXRqIQQgAiEDIAAhAQNAIAEgBEkEQANAIAFBQGsgBEkEfyAB/QAEACIIIAH9AAQQIgn9UCAB/QAEICIKIAH9AAQwIgv9UP1QQQf9jQH9UwR/QQAFIAMgCCAJ/Wb9CwQAIAMgCiAL/Wb9CwQQQQELBUEACwRAIAFBQGshASADQSBqIQMMAQsLQQEgAf0ABAAiCEEL/Y0BIgn9DBsAGwAbABsAGwAbABsAGwD9Lf1TIAFBEGogBEsbBH8gAS8BAkGAuANrIQUgAS8BACIGQYCwA2tBgAhJIgAEQCAFQYAISSEACyAABEAgAUECaiAESSEACyADQQAQDiAGQQp0QYCA/BprIAVqIAYgABsQwAEQKCEDIAFBBEECIAAbagUgAyAIQQz9jQEgCEEC/YsB/QwAPwA/AD8APwA/AD8APwA//U4gCf0MAAAAAAAAAAAAAAAAAAAAAP0tIgn9DABAAEAAQABAAEAAQABAAED9Tv1Q/VD9DOCA4IDggOCA4IDggOCA4ID9UCIKIAggCP0MPwA/AD8APwA/AD8APwA/AP1O/QyAAIAAgACAAIAAgACAAIAA/VAgCEEH/Y0B/QwAAAAAAAAAAAAAAAAAAAAA/S0iCP1SIgv9DQABEBECAxITBAUUFQYHFhcgCCAJ/Qz/AP8A/wD/AP8A/wD/AP8A/VL9ZEF/cyIAQf8BcRDdAyAKIAv9DQgJGBkKCxobDA0cHQ4PHh8gAEEIdUH/AXEQ3QMhAyABQRBqCyEBDAELCyADIAJrCwuTROMDAEGQCAsQ/////////////////////wBBsAgLEAICAgICAgICgICAgCEBFUkAQcAICxDno4ODi8vLy8vLy8vL28vLAEHQCAsQAQEBAQEBAQHmrrq6AQEBAQBB8K0cCwMjCiMAQfytHAsBPABBiK4cCysCAAAAJAAAACgALAA9ADoAWwAhACYAfAA/AHsAOwArAC0AKgAlAD4AfgBeAEG8rhwLAXwAQciuHAtvAgAAAGgAAAByAGUAdAB1AHIAbgAgAHQAeQBwAGUAbwBmACAAYwBhAHMAZQAgAGkAbgAgAG8AZgAgAHYAbwBpAGQAIABlAGwAcwBlACAAeQBpAGUAbABkACAAYQB3AGEAaQB0ACAAdABoAHIAbwB3AEG8rxwLAYwAQcivHAt5AgAAAHIAAABjAGwAYQBzAHMAIABpAG4AdABlAHIAZgBhAGMAZQAgAHQAcgBhAGkAdAAgAGkAbQBwAGwAIABlAHgAdABlAG4AcwBpAG8AbgAgAG0AbwBkAHUAbABlACAAbQBvAGQAIABuAGEAbQBlAHMAcABhAGMAZQBBzLAcCwFMAEHYsBwLNwIAAAAwAAAAZQBsAGkAZgAgAGUAbABzAGUAIABlAHgAYwBlAHAAdAAgAGYAaQBuAGEAbABsAHkAQZyxHAsBTABBqLEcCzkCAAAAMgAAAGUAbABzAGUAIABlAGwAcwBlAGkAZgAgAGMAYQB0AGMAaAAgAGYAaQBuAGEAbABsAHkAQeyxHAsBrABB+LEcC58BAgAAAJgAAABlAGwAcwBlACAAZQBsAGkAZgAgAGUAbABzAGkAZgAgAGUAbABzAGUAaQBmACAAZQB4AGMAZQBwAHQAIABjAGEAdABjAGgAIAByAGUAcwBjAHUAZQAgAGUAbgBzAHUAcgBlACAAZgBpAG4AYQBsAGwAeQAgAHcAaABlAG4AIAB3AGgAZQByAGUAIAB0AGgAZQBuACAAZABvAEGssyQLAUwAQbizJAsxBAAAADAAAAAEAAAAAgAAAAIAAAABAAAABAAAAAAAAAACAAAAAAAAAAgAAAAAAAAAAwBBjLwkCwE8AEGYvCQLJQQAAAAgAAAAFwAAABgAAAAZAAAAGgAAABsAAAAcAAAAHQAAAB4AQcy8JAsBPABB2LwkCyUCAAAAHgAAACoAKgAqACAAQgBlAGcAaQBuACAAUABhAHQAYwBoAEGMvSQLASwAQZi9JAshAgAAABoAAAAqACoAKgAgAEUAbgBkACAAUABhAHQAYwBoAEG8vSQLATwAQci9JAslAgAAAB4AAAAqACoAKgAgAEUAbgBkACAAbwBmACAARgBpAGwAZQBB/L0kCwEsAEGIviQLIQIAAAAaAAAAKgAqACoAIABBAGQAZAAgAEYAaQBsAGUAOgBBrL4kCwE8AEG4viQLJwIAAAAgAAAAKgAqACoAIABEAGUAbABlAHQAZQAgAEYAaQBsAGUAOgBB7L4kCwE8AEH4viQLJwIAAAAgAAAAKgAqACoAIABVAHAAZABhAHQAZQAgAEYAaQBsAGUAOgBBrL8kCwEsAEG4vyQLHwIAAAAYAAAAKgAqACoAIABNAG8AdgBlACAAdABvADoAQdy/JAsBPABB6L8kCy0CAAAAJgAAACoAKgAqACAARQBuAHYAaQByAG8AbgBtAGUAbgB0ACAASQBEADoAQZzAJAsBLABBqMAkCx0CAAAAFgAAACoAKgAqACAAVABoAHIAbwB1AGcAaABBzMAkCwEsAEHYwCQLFwIAAAAQAAAAKgAqACoAIABDAHUAdAA6AEH8wCQLASwAQYjBJAsbAgAAABQAAAAqACoAKgAgAFAAYQBzAHQAZQA6AEGswSQLASwAQbjBJAsdAgAAABYAAABkAGkAZgBmACAALQAtAGcAaQB0ACAAQdzBJAsBHABB6MEkCxECAAAACgAAAGQAaQBmAGYAIABB/MEkCwEsAEGIwiQLFQIAAAAOAAAASQBuAGQAZQB4ADoAIABBrMIkCwEcAEG4wiQLEwIAAAAMAAAAaQBuAGQAZQB4ACAAQczCJAsBLABB2MIkCx8CAAAAGAAAAHIAZQBuAGEAbQBlACAAZgByAG8AbQAgAEH8wiQLASwAQYjDJAsbAgAAABQAAAByAGUAbgBhAG0AZQAgAHQAbwAgAEGswyQLASwAQbjDJAsbAgAAABQAAABjAG8AcAB5ACAAZgByAG8AbQAgAEHcwyQLASwAQejDJAsXAgAAABAAAABjAG8AcAB5ACAAdABvACAAQYzEJAsBPABBmMQkCykCAAAAIgAAAHMAaQBtAGkAbABhAHIAaQB0AHkAIABpAG4AZABlAHgAIABBzMQkCwE8AEHYxCQLLwIAAAAoAAAAZABpAHMAcwBpAG0AaQBsAGEAcgBpAHQAeQAgAGkAbgBkAGUAeAAgAEGMxSQLARwAQZjFJAsPAgAAAAgAAAAtAC0ALQAgAEGsxSQLARwAQbjFJAsLAgAAAAQAAABAAEAAQczFJAsBHABB2MUkCwsCAAAABAAAAFwAIABB7MUkCwFMAEH4xSQLNwUAAAAwAAAA8CAJABAhCQBAIQkAYCEJAJAhCQDAIQkA8CEJACAiCQBgIgkAoCIJAMAiCQDgIgkAQbzGJAsBHABByMYkCw0CAAAABgAAAG4AcgB0AEHcxiQLARwAQejGJAsRAgAAAAoAAAAgACgALAA6AD0AQfzGJAsBHABBiMckCwkHAAAACAAAAAEAQZzHJAsBHABBqMckCwsCAAAABAAAAC8ALwBBvMckCwEcAEHIxyQLCwIAAAAEAAAALwAqAEHcxyQLARwAQejHJAsJAgAAAAIAAAB7AEH8xyQLARwAQYjIJAsJCAAAAAgAAAACAEGcyCQLARwAQajIJAsJCAAAAAgAAAADAEG8yCQLARwAQcjIJAsJCAAAAAgAAAAEAEHcyCQLARwAQejIJAsJCAAAAAgAAAAFAEH8yCQLASwAQYjJJAsXBgAAABAAAAAQJAkAMCQJAFAkCQBwJAkAQazJJAsBHABBuMkkCwkIAAAACAAAAAYAQczJJAsBHABB2MkkCw8GAAAACAAAAMAkCQBwJAkAQezJJAsBHABB+MkkCwkIAAAACAAAAAcAQYzKJAsBHABBmMokCw8GAAAACAAAAAAlCQBwJAkAQazKJAsBHABBuMokCwkIAAAACAAAAAgAQczKJAsBHABB2MokCwsGAAAABAAAAEAlCQBB7MokCwEcAEH4yiQLCQoAAAAIAAAACQBBjMskCwEcAEGYyyQLCQoAAAAIAAAACgBBrMskCwEcAEG4yyQLCQoAAAAIAAAACwBBzMskCwEcAEHYyyQLCQoAAAAIAAAADABB7MskCwEcAEH4yyQLCQIAAAACAAAAOgBBjMwkCwEcAEGYzCQLDQIAAAAGAAAAfQAsADsAQazMJAsBHABBuMwkCxECAAAACgAAAHsAfQApAF0APgBBzMwkCwEcAEHYzCQLCQoAAAAIAAAADQBB7MwkCwEcAEH4zCQLCQoAAAAIAAAADgBBjM0kCwEcAEGYzSQLCQoAAAAIAAAADwBBrM0kCwEcAEG4zSQLCQoAAAAIAAAAEABBzM0kCwEcAEHYzSQLCQoAAAAIAAAAEQBB7M0kCwEcAEH4zSQLCQoAAAAIAAAAEgBBjM4kCwEcAEGYziQLCQoAAAAIAAAAEwBBrM4kCwEcAEG4ziQLCQoAAAAIAAAAFABBzM4kCwEcAEHYziQLCQoAAAAIAAAAFQBB7M4kCwEcAEH4ziQLCQoAAAAIAAAAFgBBjM8kCwEcAEGYzyQLCQoAAAAIAAAAFwBBrM8kCwFMAEG4zyQLQwkAAAA8AAAAgCUJAKAlCQDAJQkA4CUJAGAmCQCAJgkAoCYJAMAmCQDgJgkAACcJACAnCQBAJwkAYCcJAIAnCQCgJwkAQfzPJAsBLABBiNAkCx8JAAAAGAAAAMAlCQDgJgkAACcJACAnCQBAJwkAoCcJAEGs0CQLARwAQbjQJAsJDAAAAAgAAAAYAEHM0CQLARwAQdjQJAsJDAAAAAgAAAAZAEHs0CQLARwAQfjQJAsJDAAAAAgAAAAaAEGM0SQLARwAQZjRJAsJDAAAAAgAAAAbAEGs0SQLARwAQbjRJAsJDAAAAAgAAAAcAEHM0SQLARwAQdjRJAsJDAAAAAgAAAAdAEHs0SQLARwAQfjRJAsJDAAAAAgAAAAeAEGM0iQLARwAQZjSJAsJDAAAAAgAAAAfAEGs0iQLARwAQbjSJAsJDAAAAAgAAAAgAEHM0iQLATwAQdjSJAsrCwAAACQAAABAKAkAYCgJAIAoCQCgKAkAwCgJAOAoCQAAKQkAICkJAEApCQBBrNMsCwEcAEG40ywLDwIAAAAIAAAAKwArACsAIABBzNMsCwEcAEHY0ywLCwIAAAAEAAAAYQAvAEHs0ywLARwAQfjTLAsLAgAAAAQAAABiAC8AQYzULAsBHABBmNQsCwsCAAAABAAAAC8AXABBrNQsCwEcAEG41CwLDQIAAAAGAAAAKgAqACoAQczULAsBPABB2NQsCycCAAAAIAAAACoAKgAqACAAUgBlAHAAbABhAGMAZQAgAFQAZQB4AHQAQYzVLAsBPABBmNUsCyUCAAAAHgAAACoAKgAqACAAUgBlAHAAbABhAGMAZQAgAEEAbABsAEHM1SwLARwAQdjVLAsLAgAAAAQAAAAgAC0AQezVLAsBHABB+NUsCw0CAAAABgAAACAAQABAAEGM1iwLARwAQZjWLAsNAgAAAAYAAAAuAC4ALgBBrNYsCwEcAEG41iwLCQIAAAACAAAAKgBBzNYsCwE8AEHY1iwLJwIAAAAgAAAARwBJAFQAIABiAGkAbgBhAHIAeQAgAHAAYQB0AGMAaABBjNcsCwEsAEGY1ywLHQIAAAAWAAAAQgBpAG4AYQByAHkAIABmAGkAbABlAEG81ywLARwAQcjXLAsTAgAAAAwAAABGAGkAbABlAHMAIABB3NcsCwEsAEHo1ywLFQIAAAAOAAAAIABkAGkAZgBmAGUAcgBBjNgsCwEsAEGY2CwLGwIAAAAUAAAAZABpAGYAZgAgAC0ALQBjAGMAIABBvNgsCwE8AEHI2CwLJwIAAAAgAAAAZABpAGYAZgAgAC0ALQBjAG8AbQBiAGkAbgBlAGQAIABB/NgsCwEcAEGI2SwLDwIAAAAIAAAAQABAAEAAIABBnNksCwE8AEGo2SwLJQIAAAAeAAAAUwB5AG0AYgBvAGwAaQBjACAAbABpAG4AawBzACAAQdzZLAsBLABB6NksCxsCAAAAFAAAAFMAdQBiAG0AbwBkAHUAbABlACAAQYzaLAsBPABBmNosCycCAAAAIAAAAEMAYQBuAG4AbwB0ACAAZABpAHMAcABsAGEAeQA6ACAAQczaLAsBLABB2NosCxcCAAAAEAAAAE8AbgBsAHkAIABpAG4AIABB/NosCwEsAEGI2ywLHwIAAAAYAAAAPQA9AD0AIAByAGUAbgBhAG0AZQBkACAAQazbLAsBHABBuNssCxECAAAACgAAAEYAaQBsAGUAIABBzNssCwEsAEHY2ywLIwIAAAAcAAAAYQAgAHIAZQBnAHUAbABhAHIAIABmAGkAbABlAEH82ywLASwAQYjcLAsdAgAAABYAAABhACAAZABpAHIAZQBjAHQAbwByAHkAQazcLAsBPABBuNwsCzECAAAAKgAAAFAAcgBvAHAAZQByAHQAeQAgAGMAaABhAG4AZwBlAHMAIABvAG4AOgAgAEHs3CwLARwAQfjcLAsTAgAAAAwAAAAgAG0AbwBkAGUAIABBjN0sCwEsAEGY3SwLHQIAAAAWAAAAIABmAGkAbABlACAAbQBvAGQAZQAgAEG83SwLATwAQcjdLAslAgAAAB4AAABvAGwAZAAgAG4AZQB3ACAAZABlAGwAZQB0AGUAZABB/N0sCwEsAEGI3iwLFQIAAAAOAAAAIAAxADIAMAAwADAAMABBrN4sCwEsAEG43iwLFQIAAAAOAAAAIAAxADYAMAAwADAAMABB3N4sCwEcAEHo3iwLEwIAAAAMAAAALQAtAC0AIABhAC8AQfzeLAsBLABBiN8sCxkCAAAAEgAAAC8AZABlAHYALwBuAHUAbABsAEGs3ywLASwAQbjfLAsbAgAAABQAAAAvAGQAZQB2AC8AbgB1AGwAbAAgAEHc3ywLASwAQejfLAshAgAAABoAAAAoAG4AbwBuAGUAeABpAHMAdABlAG4AdAApAEGM4CwLARwAQZjgLAsRAgAAAAoAAABGAHIAbwBtACAAQazgLAsBLABBuOAsCxUCAAAADgAAAGMAbwBtAG0AaQB0ACAAQdzgLAsBPABB6OAsCy8CAAAAKAAAACMAIABIAEcAIABjAGgAYQBuAGcAZQBzAGUAdAAgAHAAYQB0AGMAaABBnOEsCwEcAEGo4SwLDQIAAAAGAAAAYABgAGAAQbzhLAsBHABByOEsCw0CAAAABgAAAH4AfgB+AEHc4SwLASwAQejhLAsVAgAAAA4AAAA9AD0APQA9AD0APQA9AEGM4iwLASwAQZjiLAsZAgAAABIAAABuAGUAdwAgAGYAaQBsAGUAIABBvOIsCwEsAEHI4iwLFwIAAAAQAAAAZABlAGwAZQB0AGUAZAAgAEHs4iwLARwAQfjiLAsRAgAAAAoAAABjAG8AcAB5ACAAQYzjLAsBHABBmOMsCxECAAAACgAAAGUANgA5AGQAZQBBrOMsCwEcAEG44ywLEQIAAAAKAAAANAA3ADMAYQAwAEHM4ywLARwAQdjjLAsRAgAAAAoAAAAwADAAMAAwADAAQezjLAsBHABB+OMsCw8CAAAACAAAAG4AZQB3ACAAQYzkLAsBHABBmOQsCxECAAAACgAAACAAMQAwADAAJQBBrOQsCwEcAEG45CwLCQIAAAACAAAAYQBBzOQsCwEcAEHY5CwLCQIAAAACAAAAYgBB7OQsCwEcAEH45CwLCwIAAAAEAAAALQAtAEGM5SwLARwAQZjlLAsTAgAAAAwAAAAtAC0ALQAtAC0ALQBBrOUsCwEsAEG45SwLHQIAAAAWAAAAMQA5ADcAMAAtADAAMQAtADAAMQAgAEHc5SwLASwAQejlLAsdAgAAABYAAAAxADkANgA5AC0AMQAyAC0AMwAxACAAQYzmLAsBPABBmOYsCycCAAAAIAAAADEAOQA3ADAALQAwADEALQAwADEAIAAwADAAOgAwADAAQczmLAsBHABB2OYsCw0CAAAABgAAADoAMAAwAEHs5iwLASwAQfjmLAshAgAAABoAAAAwADAAOgAwADAAOgAwADAAIAAxADkANwAwAEGc5ywLARwAQajnLAsTAgAAAAwAAABGAHIAbwBtADoAIABBvOcsCwEsAEHI5ywLGQIAAAASAAAAUwB1AGIAagBlAGMAdAA6ACAAQeznLAsBLABB+OcsCyECAAAAGgAAAEQAZQBzAGMAcgBpAHAAdABpAG8AbgA6ACAAQZzoLAsBHABBqOgsCw8CAAAACAAAAEYAcgBvAG0AQbzoLAsBHABByOgsCw0CAAAABgAAAC0ALQAtAEHc6CwLASwAQejoLAshAgAAABoAAAAgAGYAaQBsAGUAIABjAGgAYQBuAGcAZQBkAEGM6SwLASwAQZjpLAsjAgAAABwAAAAgAGYAaQBsAGUAcwAgAGMAaABhAG4AZwBlAGQAQbzpLAsBHABByOksCw8CAAAACAAAAEAAQAAgAC0AQdzpLAsBLABB6OksCyECAAAAGgAAAGIAYQBzAGUALQBjAG8AbQBtAGkAdAA6ACAAQYzqLAsBHABBmOosCw8CAAAACAAAACoAKgAqACAAQazqLAsBHABBuOosCwkCAAAAAgAAAD0AQczqLAsBPABB2OosCysCAAAAJAAAAEkAbgBkAGUAeAAgAG8AdQB0ACAAbwBmACAAcgBhAG4AZwBlAEGM6ywLATwAQZjrLAstAgAAACYAAAB+AGwAaQBiAC8AcwB0AGEAdABpAGMAYQByAHIAYQB5AC4AdABzAEHM6ywLAXwAQdjrLAtlAgAAAF4AAABFAGwAZQBtAGUAbgB0ACAAdAB5AHAAZQAgAG0AdQBzAHQAIABiAGUAIABuAHUAbABsAGEAYgBsAGUAIABpAGYAIABhAHIAcgBhAHkAIABpAHMAIABoAG8AbABlAHkAQczsLAsBHABB2OwsCwsCAAAABAAAAC0AIABB7OwsCwEcAEH47CwLDwIAAAAIAAAALQAtAC0ALQBBjO0sCwEcAEGY7SwLCwIAAAAEAAAAPAA8AEGs7SwLARwAQbjtLAsJAgAAAAIAAAAtAEHM7SwLARwAQdjtLAsPAgAAAAgAAAAnACIAXAA8AEHs7SwLARwAQfjtLAsTAgAAAAwAAAB8AD4AOwAmAC0AMgBBjO4sCwEcAEGY7iwLCwIAAAAEAAAAJAAgAEGs7iwLASwAQbjuLAsdAgAAABYAAABhAHAAcABsAHkAXwBwAGEAdABjAGgAQdzuLAsBHABB6O4sCw0CAAAABgAAAGMAYQB0AEH87iwLASwAQYjvLAshAgAAABoAAAB8ACAAYQBwAHAAbAB5AF8AcABhAHQAYwBoAEGs7ywLARwAQbjvLAsLAgAAAAQAAAAnACIAQczvLAsBHABB2O8sCxMCAAAADAAAACAAfAA+ADsAJgA8AEHs7ywLASwAQfjvLAsZAgAAABIAAAAkADsAJgAoAGAAPgAiACcAOgBBnPAsCwEcAEGo8CwLDQIAAAAGAAAAYwBkACAAQbzwLAsBHABByPAsCxMCAAAADAAAAHAAdQBzAGgAZAAgAEHc8CwLASwAQejwLAshAgAAABoAAABTAGUAdAAtAEwAbwBjAGEAdABpAG8AbgAgAEGM8SwLARwAQZjxLAsTAgAAAAwAAABkAGkAZgBmACAALQBBrPEsCwEcAEG48SwLDwIAAAAIAAAAZABpAGYAZgBBzPEsCwEcAEHY8SwLDwIAAAAIAAAAfQApAF0APgBB7PEsCwEcAEH48SwLCwIAAAAEAAAAPAAvAEGM8iwLARwAQZjyLAsLAgAAAAQAAAAvAD4AQazyLAsBHABBuPIsCxECAAAACgAAAFwAZQBuAGQAewBBzPIsCwEcAEHY8iwLDwIAAAAIAAAARQBuAGQAIABB7PIsCwEcAEH48iwLCwIAAAAEAAAAZgBpAEGM8ywLARwAQZjzLAsPAgAAAAgAAABkAG8AbgBlAEGs8ywLARwAQbjzLAsPAgAAAAgAAABlAHMAYQBjAEHM8ywLARwAQdjzLAsNAgAAAAYAAABlAG4AZABB7PMsCwEcAEH48ywLDwIAAAAIAAAAZQBuAGQAIABBjPQsCwEsAEGY9CwLFwIAAAAQAAAAPAA8ADwAPAA8ADwAPAAgAEG89CwLASwAQcj0LAsXAgAAABAAAAA+AD4APgA+AD4APgA+ACAAQez0LAsBLABB+PQsCxcCAAAAEAAAAHwAfAB8AHwAfAB8AHwAIABBnPUsCwEcAEGo9SwLCQ0AAAAIAAAAIQBBvPUsCwEcAEHI9SwLCQIAAAACAAAAIwBB3PUsCwFMAEHo9SwLOwIAAAA0AAAAaQBmACAAaQBmAGQAZQBmACAAaQBmAG4AZABlAGYAIABpAGYAZQBxACAAaQBmAG4AZQBxAEGs9iwLARwAQbj2LAsRAgAAAAoAAABlAG4AZABpAGYAQcz2LAsBLABB2PYsCxkCAAAAEgAAAGUAbABzAGUAIABlAGwAaQBmAEH89iwLARwAQYj3LAsJDQAAAAgAAAAiAEGc9ywLARwAQaj3LAsJAgAAAAIAAABbAEG89ywLASwAQcj3LAsfAgAAABgAAAB0AHIAeQAgAGMAYQB0AGMAaAAgAGQAbwBB7PcsCwEcAEH49ywLAQIAQYz4LAsBHABBmPgsCxMCAAAADAAAAD0AYgBlAGcAaQBuAEGs+CwLARwAQbj4LAsPAgAAAAgAAAA9AGUAbgBkAEHM+CwLARwAQdj4LAsLAgAAAAQAAAAkAHsAQez4LAsBHABB+PgsCwsCAAAABAAAACoALwBBjPksCwEcAEGY+SwLDQIAAAAGAAAAOwAsACkAQaz5LAsBHABBuPksCw0CAAAABgAAACIAIgAiAEHM+SwLARwAQdj5LAsNAgAAAAYAAAAnACcAJwBB7PksCwEcAEH4+SwLCQIAAAACAAAAKABBjPosCwEcAEGY+iwLCQIAAAACAAAAUgBBrPosCwEcAEG4+iwLCQIAAAACAAAAKQBBzPosCwEcAEHY+iwLCQIAAAACAAAAIgBB7PosCwEcAEH4+iwLDwIAAAAIAAAAcgAgAGIAcgBBjPssCwEcAEGY+ywLCQIAAAACAAAAQABBrPssCwEcAEG4+ywLCwIAAAAEAAAAJwBcAEHM+ywLARwAQdj7LAsJAgAAAAIAAABgAEHs+ywLARwAQfj7LAsLAgAAAAQAAABbAFsAQYz8LAsBHABBmPwsCwsCAAAABAAAAF0AXQBBrPwsCwEcAEG4/CwLCwIAAAAEAAAAKABbAEHM/CwLARwAQdj8LAsPAgAAAAgAAAA8ACEALQAtAEHs/CwLARwAQfj8LAsNAgAAAAYAAAAtAC0APgBBjP0sCwEcAEGY/SwLDwIAAAAIAAAALQAtAFsAWwBBrP0sCwEcAEG4/SwLCwIAAAAEAAAALQB+AEHM/SwLARwAQdj9LAsNAgAAAAYAAAAnACIAXABB7P0sCwEcAEH4/SwLCwIAAAAEAAAAewB9AEGM/iwLARwAQZj+LAsJAgAAAAIAAAA8AEGs/iwLARwAQbj+LAsLAgAAAAQAAAB9ADsAQcz+LAsBHABB2P4sCw0CAAAABgAAACkAXQB9AEHs/iwLARwAQfj+LAsJAgAAAAIAAAB9AEGM/ywLARwAQZj/LAsNAgAAAAYAAAA9AC4ALABBrP8sCwEcAEG4/ywLCQIAAAACAAAALABBzP8sCwEcAEHY/ywLDQIAAAAGAAAAKAA8ADoAQez/LAsBLABB+P8sCx8CAAAAGAAAAGUAbABzAGUAaQBmACAAYwBhAHQAYwBoAEGcgC0LARwAQaiALQsTAgAAAAwAAABlAGwAcwBlAGkAZgBBvIAtCwEcAEHIgC0LEQIAAAAKAAAAdwBoAGUAcgBlAEHcgC0LARwAQeiALQsNAgAAAAYAAAB9ADsALABB/IAtCwEcAEGIgS0LCQIAAAACAAAAPgBBnIEtCwEcAEGogS0LCQIAAAACAAAALgBBvIEtCwEcAEHIgS0LDQIAAAAGAAAAKABbAHsAQdyBLQsBHABB6IEtCw0CAAAABgAAADoAewAoAEH8gS0LARwAQYiCLQsLAgAAAAQAAAAjAFsAQZyCLQsBHABBqIItCwsCAAAABAAAACkAXQBBvIItCwEcAEHIgi0LEQIAAAAKAAAAYwBhAHMAZQAgAEHcgi0LARwAQeiCLQsPAgAAAAgAAAAgAC0AJwAiAEH8gi0LARwAQYiDLQsPAgAAAAgAAAA6AHsAKABbAEGcgy0LARwAQaiDLQsJDgAAAAgAAAAjAEG8gy0LARwAQciDLQsJDwAAAAgAAAAk";
// src/engine/module.ts
var compiled;
/** The text is a parameter because the bundler would repeat an imported one at each use. */
function decoded(base64) {
	return globalThis.Buffer?.from(base64, "base64") ?? Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
}
function compiledEngine() {
	return compiled ??= new WebAssembly.Module(decoded(_virtual_engine_binary_default));
}
// src/engine/operations.ts
var OPERATION_KINDS = [
	"add",
	"delete",
	"update"
];
var LINE_KINDS = [
	"context",
	"removed",
	"added",
	"through",
	"cut",
	"paste"
];
function operationAt(reader, table, index) {
	const row = index * OperationField.Count;
	const text = (name) => reader.text({
		start: table[row + name],
		end: table[row + name + 1]
	});
	const flags = table[row + OperationField.Flags];
	const address = table[row + OperationField.Body];
	const lines = table[row + OperationField.BodyLines];
	return {
		index,
		kind: OPERATION_KINDS[table[row + OperationField.Kind]],
		patchLine: table[row + OperationField.PatchLine] + 1,
		hunkCount: table[row + OperationField.Hunks],
		firstBareLine: table[row + OperationField.FirstBareLine] + 1,
		gitCommit: table[row + OperationField.Commit],
		oldMode: table[row + OperationField.OldMode],
		newMode: table[row + OperationField.NewMode],
		startsFromNothing: (flags & OperationFlag.StartsFromNothing) !== 0,
		changesLines: (flags & OperationFlag.ChangesLines) !== 0,
		hasRange: (flags & OperationFlag.HasRange) !== 0,
		isUnified: (flags & OperationFlag.Unified) !== 0,
		isCopy: (flags & OperationFlag.Copy) !== 0,
		hadText: (flags & OperationFlag.HadText) !== 0,
		hasText: (flags & OperationFlag.HasText) !== 0,
		names: {
			new: text(OperationField.NewName),
			old: text(OperationField.OldName),
			git: text(OperationField.GitNames),
			from: text(OperationField.From),
			to: text(OperationField.To)
		},
		body: lines < 0 ? void 0 : {
			address,
			length: table[row + OperationField.Body + 1] - address,
			lines
		}
	};
}
function readOperations(reader) {
	const table = reader.table();
	const operations = [];
	while (operations.length * OperationField.Count < table.length) operations.push(operationAt(reader, table, operations.length));
	while (reader.isAt(Tag.Table)) {
		const row = reader.table();
		const operation = operations[row[MarkerField.Operation]];
		operation.cutsAndPastes ??= [];
		operation.cutsAndPastes.push({
			kind: row[MarkerField.Kind] === LineKind.Cut ? "cut" : "paste",
			name: reader.text({
				start: row[MarkerField.Name],
				end: row[MarkerField.Name + 1]
			}),
			shift: row[MarkerField.Shift],
			patchLine: row[MarkerField.PatchLine] + 1
		});
	}
	return operations;
}
function readHunks(reader) {
	return reader.takeAll(Tag.Hunk, ({ line, value }) => ({
		patchLine: line,
		anchors: reader.takeAll(Tag.Anchor, (anchor) => reader.text(anchor)),
		...value >= 0 && { statedLine: value },
		...reader.takeAll(Tag.Form, (form) => ({ replaces: form.value === Form.ReplaceAll ? "all" : "text" }))[0],
		lines: reader.takeAll(Tag.Line, (one) => ({
			kind: LINE_KINDS[one.value],
			text: reader.text(one),
			...one.value === LineKind.Paste && { shift: one.line - 1 }
		})),
		isAtEndOfFile: reader.take(Tag.EndMarker) !== void 0
	}));
}
// src/engine/reader.ts
var MAX_PLAIN_TABLE = 256;
/** A cursor over a report. */
var Reader = class {
	memory;
	#fields = /* @__PURE__ */ new Int32Array();
	#position = 0;
	#end = 0;
	constructor(memory) {
		this.memory = memory;
	}
	at(address) {
		this.#fields = this.memory.words;
		this.#position = (address >>> 2) + 1;
		this.#end = (address >>> 2) + this.#fields[address >>> 2];
		return this;
	}
	isAt(tag) {
		return this.#position < this.#end && this.#fields[this.#position + RecordField.Tag] === tag;
	}
	/** The next record, if it has this tag. */
	take(tag) {
		const fields = this.#fields;
		const at = this.#position;
		if (!this.isAt(tag)) return void 0;
		this.#position += RecordField.Count;
		return {
			line: fields[at + RecordField.Line] + 1,
			value: fields[at + RecordField.Value],
			start: fields[at + RecordField.Start] >>> 0,
			end: fields[at + RecordField.End] >>> 0
		};
	}
	/** Reads all following records with this tag. `read` may take the records that belong to each. */
	takeAll(tag, read) {
		const all = [];
		for (let record = this.take(tag); record; record = this.take(tag)) all.push(read(record));
		return all;
	}
	text({ start, end }) {
		return this.memory.text(start, end - start);
	}
	/**
	* A copy of the next table. A small one is a plain array, since a typed array takes far longer to
	* make than to fill.
	*/
	table() {
		const length = this.take(Tag.Table)?.value ?? 0;
		const table = [];
		if (length > MAX_PLAIN_TABLE) return this.#fields.slice(this.#position, this.#position += length);
		while (table.length < length) table.push(this.#fields[this.#position++]);
		return table;
	}
};
// src/engine/unicode.ts
/**
* What a decomposition can have after its first character: marks, and Hangul vowels and finals.
* As a literal, a pattern with a Unicode class would slow every start of the command.
*/
var MODIFIER = String.raw`[\p{M}\u1160-\u11ff\ud800-\udfff\ufeff]`;
var MANY_MARKS = String.raw`\p{M}{32}`;
/** The marks that canonical order puts first and last. */
var FIRST_MARK = "̴";
var LAST_MARK = "ͅ";
/**
* What belongs to the character before it: marks and selectors, skin tones, tags, and the joiner.
*/
var EXTENSION = String.raw`[\p{M}\p{Emoji_Modifier}\u{e0020}-\u{e007f}\u200d]`;
var extension;
var modifier;
var manyMarks;
function baseLetter(character) {
	const base = String.fromCharCode(character).normalize("NFD").charAt(0);
	return (modifier ??= new RegExp(MODIFIER, "u")).test(base) ? -1 : base.charCodeAt(0);
}
function extendsCharacter(character) {
	return character <= 1114111 && (extension ??= new RegExp(EXTENSION, "u")).test(String.fromCodePoint(character));
}
var goesAfter = (one, other) => (one + other).normalize("NFD") !== one + other;
/** The rank of each combining mark among `characters`, in canonical order. */
function ranksOf(characters) {
	const marks = [...characters].filter((one) => goesAfter(one, FIRST_MARK) || goesAfter(LAST_MARK, one)).toSorted((one, other) => Number(goesAfter(one, other)) - Number(goesAfter(other, one)));
	const ranks = /* @__PURE__ */ new Map();
	let rank = 0;
	for (const [index, mark] of marks.entries()) {
		if (index > 0 && goesAfter(mark, marks[index - 1])) rank++;
		ranks.set(mark, rank);
	}
	return ranks;
}
/**
* The NFD form of a text. `normalize` takes quadratic time to order a long run of marks, so such a
* run is ordered here.
*/
function decomposed(text) {
	if (!(manyMarks ??= new RegExp(MANY_MARKS, "u")).test(text)) return text.normalize("NFD");
	const characters = [...Array.from(text, (one) => one.normalize("NFD")).join("")];
	const ranks = ranksOf(new Set(characters));
	let ordered = "";
	let run = [];
	for (const character of [...characters, ""]) if (ranks.has(character)) run[ranks.get(character)] = (run[ranks.get(character)] ?? "") + character;
	else [ordered, run] = [ordered + run.join("") + character, []];
	return ordered;
}
// src/engine/instance.ts
var Halted = class extends Error {
	reason;
	constructor(reason) {
		super();
		this.reason = reason;
	}
};
/** A line number past the end of any file. */
var NO_LINE = 0x3b9aca01;
/** A `Reader` that a method gives is valid until the next call. */
var Instance = class {
	memory;
	#exports;
	#reader;
	#file = "";
	#pickedLine;
	#pastes;
	constructor() {
		const host = {
			readFile: (start, end, address) => this.#write(this.#file, start >>> 0, end >>> 0, address >>> 0),
			pasteCapacity: (patchLine) => {
				const text = this.#pastedText(patchLine);
				return typeof text === "string" ? text.length * 3 : text.length;
			},
			readPaste: (patchLine, address) => {
				const text = this.#pastedText(patchLine);
				return this.#write(text, 0, text.length, address >>> 0);
			},
			mayPaste: (patchLine, isFileUtf8) => {
				const { isSameFile, isUtf8 } = this.#pastes.get(patchLine + 1);
				return isSameFile || isUtf8 && isFileUtf8 !== 0;
			},
			decompose: (source, length, address) => this.memory.write(decomposed(this.memory.text(source, length)), address),
			baseLetter,
			extendsCharacter,
			pickedLine: (line) => this.#pickedLine ? (this.#pickedLine(line + 1) ?? NO_LINE) - 1 : line,
			halt(reason) {
				throw new Halted(reason);
			}
		};
		const env = { abort(_message, _file, line) {
			throw new Error(`An assertion of the engine failed, at line ${line} of its file`);
		} };
		this.#exports = new WebAssembly.Instance(compiledEngine(), {
			host,
			env
		}).exports;
		this.memory = new Memory(this.#exports);
		this.#reader = new Reader(this.memory);
	}
	/** Copies the patch into the engine's memory, and gives its length in bytes. */
	load(patch) {
		const address = this.#exports.reservePatch(patch.length);
		this.memory.startString(patch);
		if (typeof patch === "string") return this.memory.write(patch, address, (bytes) => this.#exports.reservePatch(bytes));
		this.memory.bytes.set(patch, address);
		return patch.length;
	}
	isPatchUtf8(length) {
		return this.#exports.isPatchUtf8(length) !== 0;
	}
	parse(length, { isUntrimmed = false, reverse = false, bodyOf }) {
		return this.#reader.at(this.#exports.parsePatch(length, isUntrimmed, reverse, bodyOf ? OPERATION_KINDS.indexOf(bodyOf) : -1));
	}
	listHunks(operation) {
		return this.#reader.at(this.#exports.listHunks(operation));
	}
	applyHunks(operation, file, { path, takesFirstMatch, pickedLine, pastes }) {
		this.#pastes = pastes;
		this.#pickedLine = pickedLine;
		this.#file = file;
		this.memory.startString(file);
		try {
			return this.#reader.at(this.#exports.applyHunks(operation, file.length, typeof file === "string", takesFirstMatch, syntaxOf(path, file)));
		} finally {
			this.#file = "";
			this.#pastes = void 0;
		}
	}
	#pastedText(patchLine) {
		return this.#pastes?.get(patchLine + 1)?.text ?? "";
	}
	#write(content, start, end, address) {
		if (typeof content === "string") return this.memory.write(content.slice(start, end), address);
		content.copy(start, end, this.memory.bytes, address);
		return end - start;
	}
};
// src/engine/outcome.ts
var MAX_ADDED_PARTS = 1e5;
var TIERS = [
	"exact",
	"trailing-space",
	"space",
	"punctuation",
	"accents"
];
function readPlaces(reader) {
	const table = reader.table();
	const hunks = [];
	for (let row = 0; row < table.length; row += PlaceField.Count) {
		const hunk = {
			patchLine: table[row + PlaceField.PatchLine] + 1,
			line: table[row + PlaceField.Line] + 1,
			oldLines: table[row + PlaceField.OldLines],
			tier: TIERS[table[row + PlaceField.Tier]],
			indentShift: table[row + PlaceField.IndentShift]
		};
		const flags = table[row + PlaceField.Flags];
		const reindented = reader.text({
			start: table[row + PlaceField.Reindented],
			end: table[row + PlaceField.Reindented + 1]
		});
		if (flags & PlaceFlag.HasTwin) hunk.hasTwin = true;
		if (flags & PlaceFlag.ForgivesBlankLines) hunk.forgivesBlankLines = true;
		if (reindented) hunk.reindented = reindented;
		const start = table[row + PlaceField.RangeStart];
		const length = table[row + PlaceField.RangeLength];
		if (length > 0) hunk.range = {
			first: start + 1,
			last: start + length
		};
		hunks.push(hunk);
	}
	return hunks;
}
/** Text in the engine's memory, as content of the same kind as `like`. */
function contentAt(memory, address, length, like) {
	return typeof like === "string" ? memory.text(address, length) : Bytes.of(memory.view(address, length).slice());
}
function spliced(file, added, table) {
	const parts = [];
	let kept = 0;
	for (let row = 0, used = 0; row < table.length; row += EditField.Count) {
		parts.push(file.slice(kept, table[row + EditField.Start] >>> 0), added.slice(used, used += table[row + EditField.Length]));
		kept = table[row + EditField.End] >>> 0;
	}
	parts.push(file.slice(kept));
	if (typeof file !== "string") return Bytes.joined(parts);
	return parts.length > MAX_ADDED_PARTS ? parts.join("") : parts.reduce((sum, part) => sum + part);
}
function editsIn(table, hunks) {
	const byPatchLine = new Map(hunks.map((hunk) => [hunk.patchLine, hunk]));
	const edits = [];
	for (let row = 0, growth = 0; row < table.length; row += EditField.Count) {
		const field = (name) => table[row + name] >>> 0;
		const start = field(EditField.Start);
		const end = field(EditField.End);
		const newStart = start + growth + field(EditField.AddedEnding);
		growth += field(EditField.Length) - (end - start);
		edits.push({
			hunk: byPatchLine.get(field(EditField.PatchLine) + 1),
			line: field(EditField.Line) + 1,
			removed: field(EditField.Removed),
			added: field(EditField.Added),
			start,
			end,
			newStart,
			newEnd: end + growth
		});
	}
	return edits;
}
/**
* Sets `replaced` on each hunk that is a replacement. Its matches are counted from `table`, which
* holds the edits.
*/
function readReplacements(reader, table, hunks) {
	const replacements = reader.takeAll(Tag.Replaced, ({ line, value: isWholeFile, start, end }) => [line, {
		count: 0,
		lines: [],
		...!isWholeFile && { searched: {
			first: start + 1,
			last: end
		} },
		...readSkippedMatches(reader)
	}]);
	if (replacements.length === 0) return;
	const tallies = new Map(replacements);
	for (const hunk of hunks) if (tallies.has(hunk.patchLine)) hunk.replaced = tallies.get(hunk.patchLine);
	for (let row = 0; row < table.length; row += EditField.Count) {
		const tally = tallies.get(table[row + EditField.PatchLine] + 1);
		const line = table[row + EditField.Line] + 1;
		if (!tally) continue;
		tally.count++;
		if (tally.lines.length < 6 && tally.lines.at(-1) !== line) tally.lines.push(line);
	}
}
function readCuts(reader) {
	let cuts;
	while (reader.isAt(Tag.Table)) {
		const row = reader.table();
		cuts ??= [];
		cuts.push({
			patchLine: row[CutField.PatchLine] + 1,
			line: row[CutField.Line] + 1,
			count: row[CutField.Lines],
			start: row[CutField.Start] >>> 0,
			end: row[CutField.End] >>> 0,
			isUtf8: row[CutField.IsUtf8] === 1
		});
	}
	return cuts;
}
function readOutcome(reader, file) {
	const problems = readProblems(reader, file);
	const hunks = readPlaces(reader);
	const table = reader.table();
	readReplacements(reader, table, hunks);
	const { start, end, value } = reader.take(Tag.Added);
	return {
		content: spliced(file, contentAt(reader.memory, start, end - start, file), table),
		hasLoneCrs: value === 1,
		hunks,
		cuts: readCuts(reader),
		problems,
		edits: () => editsIn(table, hunks)
	};
}
// src/engine/index.ts
/** WASM memory never shrinks, so an instance that grew past this is not kept for the next patch. */
var MAX_KEPT_BYTES = 95e5;
var tooLarge = (detail) => ({
	code: "too-large",
	detail
});
var HALTS = {
	[Halt.OutOfMemory]: tooLarge("this patch needs more memory than the system gives, or than the engine's limit of 4 GiB"),
	[Halt.TooRepetitive]: tooLarge("its anchors and its hunks stand in too many places to search; use rarer ones, or \"@@ -LINE\""),
	[Halt.TooManyLines]: tooLarge("the limit for a file is a billion lines"),
	[Halt.TooManyHunks]: tooLarge("the limit for a patch is 200,000 hunks"),
	[Halt.TooManyMatches]: tooLarge("the replacements of one Update may have 2 million matches, and write 1 GiB"),
	[Halt.TooMuchSearching]: tooLarge("the replacements of one Update may search 4 GiB more than 16 times the file; send fewer"),
	[Halt.NotText]: { code: "not-utf8" },
	[Halt.FileChanged]: { code: "changed-meanwhile" }
};
var shared;
var sharedLease = () => shared ??= { instance: new Instance() };
var ParsedPatch = class {
	operations = [];
	/** The faults that show without any file. */
	problems = [];
	byteLength = 0;
	/**
	* Whether the patch is valid Unicode. Bytes that are not UTF-8 are not parsed. A string with half
	* a surrogate pair is, since it can still be applied to a string.
	*/
	isUtf8 = true;
	#patch;
	#options;
	#token = Symbol();
	#lease;
	/** A patch of more than `maxBytes` is not parsed. */
	constructor(patch, maxBytes, options) {
		const lease = this.#lease = sharedLease();
		const { instance } = lease;
		this.#patch = patch;
		this.#options = options;
		const halt = this.#run(() => {
			lease.holder = this.#token;
			this.byteLength = patch.length > maxBytes ? patch.length : instance.load(patch);
			if (this.byteLength > maxBytes) return;
			this.isUtf8 = typeof patch === "string" && this.byteLength === patch.length || instance.isPatchUtf8(this.byteLength);
			if (!this.isUtf8 && typeof patch !== "string") return;
			const reader = instance.parse(this.byteLength, options);
			this.problems = readProblems(reader, "");
			this.operations = readOperations(reader);
		});
		if (halt) this.problems = [halt];
	}
	hunksOf(operation) {
		const { instance } = this.#holding();
		if (!operation.body) return readHunks(instance.listHunks(operation.index));
		const { address, length, lines } = operation.body;
		const added = instance.memory.text(address, length).split("\n", lines).map((text) => ({
			kind: "added",
			text
		}));
		return [{
			patchLine: operation.patchLine,
			anchors: [],
			isAtEndOfFile: false,
			lines: added
		}];
	}
	/** Applies an operation's hunks. The new content is a string if `file` is one, and else bytes. */
	apply(operation, file, options) {
		const { instance } = this.#holding();
		const { body } = operation;
		if (body) return {
			content: contentAt(instance.memory, body.address, body.length, file),
			hunks: [],
			edits: () => [],
			problems: []
		};
		const outcome = this.#run(() => readOutcome(instance.applyHunks(operation.index, file, options), file));
		return "code" in outcome ? {
			content: file,
			hunks: [],
			edits: () => [],
			problems: [outcome]
		} : outcome;
	}
	/**
	* Drops the reference to the WASM instance, so that a result which is kept does not keep that
	* memory.
	*/
	release() {
		this.#lease = void 0;
	}
	/**
	* The instance, with this patch in it. If another patch has used it meanwhile, this one is parsed
	* again.
	*/
	#holding() {
		const lease = this.#lease ??= sharedLease();
		if (lease.holder !== this.#token) lease.instance.parse(lease.instance.load(this.#patch), this.#options);
		lease.holder = this.#token;
		return lease;
	}
	#run(call) {
		try {
			return call();
		} catch (error) {
			if (error instanceof Halted) return HALTS[error.reason];
			throw error;
		} finally {
			if (shared && shared.instance.memory.bytes.length > MAX_KEPT_BYTES) shared = void 0;
		}
	}
};
// src/host/compat.ts
/**
* From 0.1.7, a setting is a `Config` field marked volatile. Older schemastery lacks the method.
*/
function liveField(field) {
	return field.volatile?.() ?? field;
}
function currentValue(field) {
	return typeof field === "string" ? field : field.get();
}
/**
* Before 0.1.7, a setting lives in a registered namespace. Gives a function that reads it there,
* and that gives `undefined` on later releases.
*/
function registerSettings(ctx, namespace, schema, base) {
	let read;
	ctx.inject(["settings"], (inner) => {
		if (typeof inner.settings.register !== "function") return;
		const scope = inner.settings.register(namespace, schema, {
			applies: "live",
			base
		});
		inner.effect(() => {
			read = () => scope.get();
			return () => read = void 0;
		});
	});
	return () => read?.();
}
/**
* Registers a value that the page can read, folded from a session's log. By 0.2.1, `stateSchema`
* and `wire` replace `schema` and `view`.
*/
function registerProjection(ctx, key, first, apply) {
	const view = (state) => state;
	const schema = { parse: view };
	const definition = {
		key,
		stateVersion: 1,
		init: () => first,
		apply,
		schema,
		view,
		stateSchema: schema,
		wire: {
			viewSchema: schema,
			view
		}
	};
	ctx.inject(["sessionProjections"], (inner) => {
		inner.get("sessionProjections").register(definition);
	});
}
/** From 0.1.7, `execute` replaces `run`. */
async function runShell(shell, request) {
	const newer = shell;
	const spec = shell.resolve(request);
	return newer.execute ? (await newer.execute(spec)).result() : shell.run(spec);
}
function isPowerShell(shell) {
	return "pwshPath" in shell;
}
/**
* From 0.2.1, a session can change its directory. The service's `ensure` is avoided, since it
* silently substitutes another for one that is gone.
*/
function currentDirectoryOf(ctx, session) {
	const service = ctx.get("workingDirectory");
	return service ? service.get(session) : session.header.cwd;
}
/** The event was renamed after 0.2.2-rc.3. */
var DIRECTORY_CHANGES = ["working-directory/change", "workspace-root/change"];
/**
* Up to 0.2.1 the system's `ELOOP` comes through. Later it is the cause of an `FS_IO_ERROR`, and
* over SSH only its message is left.
*/
function isLoopOfLinks(error) {
	const { code, cause, message } = error;
	if (code !== "FS_IO_ERROR") return code === "ELOOP";
	return cause?.code === "ELOOP" || /ELOOP|too many (levels of )?symbolic links/i.test(message ?? "");
}
/** Runs the rules of `tools.guard`. Up to 0.2.1 only a private method does. */
function guardReasonOf({ tools }, exec) {
	const methods = tools;
	const denial = methods.checkGuards ? methods.checkGuards(exec) : methods.guardReason(exec);
	return typeof denial === "object" ? denial.reason : denial;
}
/**
* Whether a model reviews each call, as it may from 0.2.1. Before that, `current` takes other
* arguments and throws.
*/
function isUnderAutoReview(ctx, { session }) {
	const presets = ctx.get("permissionPresets");
	return presets?.registerAuto !== void 0 && presets.current(session) === "auto";
}
/** Newer policies can grant folders besides the workspace. */
function additionalRootsOf(policy) {
	return policy.additionalWritableRoots ?? [];
}
function fileMethodsOf(service) {
	const fs = service;
	return fs.deleteFile && fs.moveFile ? fs : void 0;
}
/**
* Whether `moveFile` would keep these bytes. It rewrites the text: it drops a BOM, unifies line
* endings and refuses a NUL.
*/
function survivesMoveFile(content) {
	const text = content && textOf(content);
	if (text === void 0 || text.startsWith("﻿") || text.includes("\0")) return false;
	return !text.includes("\r") || !/\r(?!\n)|(?<!\r)\n/.test(text);
}
/** After 0.2.1, an agent knows the model of its next step. */
function selectedModelOf(agent) {
	return agent.model?.current?.()?.model;
}
var EDIT_SECTION_ORDER_IN_0_1_0 = 102;
/**
* The name and the order of our section of the system prompt, right after that of `edit`. It takes
* the name of the built-in tool's section to shadow it, since that says that nothing is rolled
* back.
*/
function sectionOf({ systemPrompt }) {
	return {
		name: "tool:apply_patch",
		order: (systemPrompt.getSectionOrder?.("TOOL_EDIT") ?? EDIT_SECTION_ORDER_IN_0_1_0) + .5
	};
}
// src/patch/description.ts
/** `overwrites` says when an Add or a Move may replace a file. */
var describeTool = (overwrites) => `Add, edit, move and delete files with one patch. Every change is applied, or none is. You need not read a file first.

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
- A unified diff, as from git diff, works too.`;
describeTool("Add and Move do not overwrite a file.");
// src/host/description.ts
var GUIDANCE = "Use apply_patch to edit files, above all for several changes or a large file. A patch applies whole or not at all. A refusal shows the true lines, so correct the patch from it without reading the file again.";
var DESCRIPTION = describeTool("Add and Move do not overwrite a file that you have not read.");
var INPUT_DESCRIPTION = "The whole patch, from \"*** Begin Patch\" to \"*** End Patch\", or a unified diff.";
var PERMISSIONS_DESCRIPTION = "Only to retry a patch that the sandbox has just denied: the wider mode that it needs. The user is asked once for the whole patch.";
var JUSTIFICATION_DESCRIPTION = "Required with sandbox_permissions: one sentence that tells the user which paths need the wider access, and why.";
// src/host/registry.ts
var Registry = class {
	/**
	* Whether a filter may name a tool that the agent does not inherit. Earlier releases reject such
	* a filter.
	*/
	filtersAnyName;
	#registrations;
	/**
	* After 0.2.3-alpha.2, `tools.get` answers from the agent's root registry, which in code mode has
	* only `run_code`. Each root is handed the registrations themselves, so we set one on a scope
	* that no agent is in.
	*/
	constructor(ctx) {
		this.#registrations = ctx.tools;
		this.filtersAnyName = "setRoot" in ctx.tools;
		if (!this.filtersAnyName) return;
		createScope(ctx, {}).ctx.get("tools").setRoot({
			get: () => void 0,
			getAll: () => [],
			include: (registrations) => (this.#registrations = registrations, () => {})
		});
	}
	/**
	* False if the plugin was linked in with a copy of DSH's packages of its own, which knows none of
	* DSH's scopes.
	*/
	knows(agent) {
		return scopeOf(agent.ctx) === agent;
	}
	sees(agent, name) {
		return this.#registrations.get(name, agent) !== void 0;
	}
	/**
	* Whether DSH, a preset or another plugin has a tool of this name for the agent, even if a filter
	* hides it.
	*/
	inherits(agent, name) {
		return [void 0, ...scopeChainOf(agent).slice(1)].some((scope) => this.#registrations.get(name, scope) !== void 0);
	}
	/**
	* Whether the agent's filters allow a tool that it has. Filters spare an agent's own tools, so
	* the question is asked from a scope below it.
	*/
	passesFilters(agent, name) {
		const below = {};
		bindScopeParent(below, agent);
		return this.#registrations.get(name, below) !== void 0;
	}
};
// src/host/steps.ts
/**
* Later releases fix a step's tools before they assemble its prompt, so `prepare` runs between
* steps.
*/
function beforeEachStep(ctx, prepare) {
	const agents = /* @__PURE__ */ new WeakMap();
	function prepareNext(agent) {
		agents.set(agent.session, agent);
		prepare(agent, selectedModelOf(agent) ?? agent.session.requestHeader()?.config.model ?? agent.options.model);
	}
	ctx.on("agent/inbox/claimed", ({ agent }) => prepareNext(agent));
	ctx.on("session/event", (session, { type }) => {
		if (type === "step/end" && agents.has(session)) prepareNext(agents.get(session));
	});
	followSwitches(ctx, prepare);
}
/**
* Up to 0.2.1, only a finished prompt shows that the model was switched. Its tools were collected
* before that, so the prompt is assembled again. Outer listeners are still at work on the first,
* and must get the second without their own additions.
*/
function followSwitches(ctx, prepare) {
	const remade = /* @__PURE__ */ new WeakMap();
	ctx.on("system-prompt/assemble", async (_assembly, context, next) => {
		const { agent } = context;
		const assembly = await next();
		if (remade.has(context)) remade.set(context, structuredClone(assembly));
		if (remade.has(context) || !agent || selectedModelOf(agent) || !prepare(agent, assembly.variables.model)) return assembly;
		const again = { ...context };
		remade.set(again, void 0);
		const whole = await ctx.systemPrompt.assemble(again);
		return remade.get(again) ?? whole;
	}, { prepend: true });
}
// src/patch/keys.ts
var WINDOWS_ROOT = /^([a-z]:|\\\\)/i;
function isWindowsKey(key) {
	return WINDOWS_ROOT.test(key);
}
function isAbsolute(path) {
	return path.startsWith("/") || WINDOWS_ROOT.test(path);
}
/** The folder of a key, or nothing at the top. */
function folderOf(key) {
	const isWindows = WINDOWS_ROOT.test(key);
	const cut = Math.max(key.lastIndexOf("/"), isWindows ? key.lastIndexOf("\\") : -1);
	if (cut < 0 || cut === key.length - 1) return void 0;
	return key.slice(0, cut === 0 || isWindows && cut === 2 ? cut + 1 : cut);
}
/** Innermost first. */
function foldersAbove(key) {
	const folders = [];
	for (let folder = folderOf(key); folder; folder = folderOf(folder)) folders.push(folder);
	return folders;
}
/** The last name in a path, which is read as on the system that `key` is from. */
function nameOf$3(path, key = path) {
	return path.slice(Math.max(path.lastIndexOf("/"), WINDOWS_ROOT.test(key) ? path.lastIndexOf("\\") : -1) + 1);
}
/**
* One form for all spellings that some disk takes for the same name. Upper case comes last, since Σ
* has two lower cases.
*/
function folded(path) {
	return path.normalize().toLowerCase().toUpperCase();
}
function keyIn(folder, name) {
	return /[/]$|:\\$/.test(folder) ? folder + name : `${folder}${WINDOWS_ROOT.test(folder) ? "\\" : "/"}${name}`;
}
var TEMPORARY_PREFIX = ".apply-patch-";
/**
* How much of a file's name its temporary name keeps. With the prefix and DSH's own suffix for
* staging, that stays within the 255 bytes that a name may have.
*/
var MAX_KEPT_NAME_BYTES = 150;
/**
* A temporary name says whether it holds the old or the new text, and ends in the file's own name,
* so that a person can put the file back. Nothing is ever created or moved over an existing name,
* so the random part need only be unlikely to collide.
*/
function temporaryNameBeside(key, text) {
	const folder = folderOf(key);
	const name = key.slice(keyIn(folder, "").length);
	const { read } = new TextEncoder().encodeInto(name, new Uint8Array(MAX_KEPT_NAME_BYTES));
	return keyIn(folder, `${TEMPORARY_PREFIX}${text}-${Math.random().toString(36).slice(2, 10)}-${name.slice(0, read)}`);
}
/** One spelling for each path: no `.`, no `..` that can be resolved, no doubled slash. */
function normalize(path) {
	if (!/(^|\/)\.{0,2}(\/|$)/.test(path)) return path;
	const parts = [];
	for (const part of path.split("/")) if (part === ".." && parts.length > 0 && parts.at(-1) !== "..") parts.pop();
	else if (part !== "" && part !== ".") parts.push(part);
	return (path.startsWith("/") ? "/" : "") + parts.join("/");
}
/** Resolves a relative path from `directory`. */
function pathFrom(directory, path) {
	return directory === void 0 || isAbsolute(path) ? path : normalize(keyIn(directory, path));
}
/** The path relative to `folder` if it lies inside, and else as it is. */
function pathWithin(folder, path) {
	const start = folder?.replace(/[/\\]$/, "");
	return start && path.startsWith(start) && /^[/\\]./.test(path.slice(start.length)) ? path.slice(start.length + 1) : path;
}
/** Whether a name can be stored in more than one Unicode form. */
function hasOtherForms(name) {
	return name.normalize("NFC") !== name.normalize("NFD");
}
function byFoldedForm(names) {
	const groups = /* @__PURE__ */ new Map();
	for (const name of names) groups.set(folded(name), [...groups.get(folded(name)) ?? [], name]);
	return groups;
}
// src/patch/cut-names.ts
var NAME_WIDTH = 80;
var LISTED_NAMES = 10;
var quoted$2 = (name) => `"${clip(name, NAME_WIDTH)}"`;
function problemsOfNames(tasks) {
	const markers = tasks.flatMap(({ parsed }) => parsed.cutsAndPastes ?? []);
	const namesOf = (wanted) => new Set(markers.flatMap(({ kind, name }) => kind === wanted ? name : []));
	const cut = namesOf("cut");
	const pasted = namesOf("paste");
	const known = [...cut].slice(0, LISTED_NAMES).map(quoted$2).join(", ");
	const seen = /* @__PURE__ */ new Set();
	function faultOf({ kind, name }) {
		if (kind === "paste") {
			if (cut.has(name)) return void 0;
			return `no Cut is named ${quoted$2(name)}. ${known ? `The Cuts are ${known}` : "A Paste needs its \"*** Cut:\" in the same patch"}`;
		}
		if (seen.has(name)) return `two Cuts are named ${quoted$2(name)}. Give each its own name`;
		seen.add(name);
		if (pasted.has(name)) return void 0;
		return `the Cut ${quoted$2(name)} is never pasted, so its lines would be lost. Add its "*** Paste:" line, with no "+" before it, or leave out the Cut to remove them`;
	}
	return markers.flatMap((marker) => {
		const detail = faultOf(marker);
		return detail ? [{
			code: marker.kind === "cut" ? "bad-cut" : "bad-paste",
			patchLine: marker.patchLine,
			detail
		}] : [];
	});
}
var PLACES = {
	"in-word": "inside longer words",
	"in-number": "inside longer numbers",
	"in-character": "as part of a character with a mark, a selector or a joiner",
	"in-escape": "as the letter of an escape",
	"in-new-text": "inside the new text"
};
function onLines(lines) {
	const listed = lines.slice(0, 5).join(", ");
	return `on ${lines.length === 1 ? "line" : "lines"} ${listed}${lines.length > 5 ? ", …" : ""}`;
}
var whereLeft = ({ reason, lines }) => `${PLACES[reason]}, ${onLines(lines)}`;
// src/patch/refusal/reveal.ts
/**
* Invisible characters. The pattern is compiled only for a refusal, since Unicode classes are slow
* to load.
*/
var UNSEEN = String.raw`[\p{Cc}\p{Cf}\p{Z}]`;
var SHORT = 200;
var codePoint = (character) => `U+${character.codePointAt(0).toString(16).toUpperCase().padStart(4, "0")}`;
/** The characters that could steer a terminal, end a line or reverse its direction. */
var CONTROLS = /[\0-\x08\n-\x1f\x7f-\x9f\u200e\u200f\u2028-\u202e\u2066-\u2069]/g;
var replaceControls = (text, spell) => text.replace(CONTROLS, spell);
/**
* Spells out the control characters in one line of output, which may hold a path or a file's text.
*/
function escapeControls(line) {
	return replaceControls(line, (character) => `<${codePoint(character)}>`);
}
/** Quotes a text, so that space at either end shows, and spells out what cannot be seen. */
function reveal(text) {
	return `"${text.replace(new RegExp(UNSEEN, "gu"), (character) => character === " " ? " " : `<${nameOf$2(character)}>`)}"`;
}
function revealShort(text) {
	return reveal(clip(text, SHORT));
}
/**
* Names the first differing characters unless both are ASCII, since the eye may take one for the
* other.
*/
function lookalikeNote(expected, actual) {
	const index = commonPrefixLength(expected, actual);
	const [left, right] = [expected, actual].map((text) => /^./su.exec(text.slice(index))?.[0]);
	if (!left || !right || left <= "" && right <= "" || !(left + right).isWellFormed()) return [];
	return [`    (the patch has ${codePoint(left)} where the file has ${codePoint(right)})`];
}
function nameOf$2(character) {
	return character === "	" ? "TAB" : codePoint(character);
}
// src/patch/refusal/sentences.ts
var PATCH_NAMES = {
	add: "\"*** Add File:\"",
	update: "\"*** Update File:\"",
	delete: "\"*** Delete File:\"",
	deleteFirst: "put \"*** Delete File:\" before this"
};
var DETAIL_WIDTH = 400;
var RULE_WIDTH = 2e3;
var OTHER_ENCODING = " The file is not UTF-8, so only its ASCII lines can be quoted.";
var quoted$1 = ({ quote = "" }) => revealShort(quote);
function likelyCause({ quote = "" }) {
	if (quote.includes("\x1B[")) return " It has colour codes: make it with --no-color.";
	return quote.includes("\\n*** ") ? " Its line breaks are written as \"\\n\": send real ones." : "";
}
var numberOf = ({ line, isAdded }) => isAdded ? `${line}+` : String(line);
function candidateLines({ candidates = [], hasMoreCandidates }) {
	const lines = [...new Set(candidates.map(numberOf))];
	if (lines.length === 1) return `line ${lines[0]}${hasMoreCandidates ? " and perhaps others" : ""}`;
	return hasMoreCandidates ? `lines ${lines.join(", ")} and others` : `lines ${lines.slice(0, -1).join(", ")} and ${lines.at(-1)}`;
}
var toAllow = ({ detail }) => detail ? ` ${detail} to allow that.` : "";
var onlyAt = (facts) => facts.candidates ? ` They are only at ${candidateLines(facts)}; if that other place is meant, pick it with "@@ -LINE".` : "";
var isEllipsis = (text = "") => /^\W{0,12}(\.{3}|…)/.test(text.trim());
var THROUGH = " \"...\" is only text: to remove many lines, put \"*** Through\" between the first and the last \"-\" line.";
function textNotFound(facts) {
	const { appliedAt, candidates, left } = facts;
	if (appliedAt) return `the text stands only inside longer words, at ${candidateLines(facts)}, and the new text is already at line ${appliedAt}. If those words are meant too, give each whole.`;
	if (candidates) return `the text is only at ${candidateLines(facts)}: outside the lines that the patch names for it, or in lines that a hunk removes.`;
	if (left) return `the text stands only ${left.map(whereLeft).join("; and ")}. A match splits none of those, so give the whole of it.`;
	return "the text is not in the file. It is literal, spaces included, and lies within one line.";
}
function textAmbiguous(facts) {
	const lines = facts.candidates.map(numberOf);
	const mayPick = lines.some((line) => lines.indexOf(line) === lines.lastIndexOf(line));
	return `the text stands more than once, at ${candidateLines(facts)}. Quote more of the text around it${mayPick ? ", put \"@@ -LINE\" before it," : ""} or use "*** Replace All".`;
}
var IN_DOUBT = "a string or a bracket there seems not to close where the indentation does";
function unclearScope(facts) {
	const others = `the text also stands at ${candidateLines(facts)}`;
	if (facts.block === "none") return `${quoted$1(facts)} opens no block, and ${others}. Write "@@ -LINE,COUNT" above the replacement for some lines, or a bare "@@" for the whole file.`;
	if (facts.block === "in-doubt") return `it is unclear where the block of ${quoted$1(facts)} ends, since ${IN_DOUBT}, and ${others}. Write "@@ -LINE,COUNT" above the replacement for the lines that are meant.`;
	return `this replacement has no "@@" line, and its text stands at ${candidateLines(facts)}, outside ${facts.quote ? `the block of ${quoted$1(facts)}` : "the lines that the number before it names"}. Repeat that "@@" line above it to stay there, or write a bare "@@" for the whole file.`;
}
function endNotFound(facts) {
	if (!facts.candidates) return `the lines after "*** Through", from ${quoted$1(facts)} on, are not below the range's start. Copy them exactly, with their indentation.`;
	const where = `the range's end is only at ${candidateLines(facts)}`;
	const addContext = "add the lines after its end as context, up to one that has a letter or a digit";
	if (facts.block === "in-doubt") return `${where}, and it is unclear whether the block goes on so far, since ${IN_DOUBT}. If that end is meant, leave out any anchor and context above the range, and ${addContext}.`;
	if (facts.block === "named") return `${where}, past the block that its anchor or its context names. Copy its true end from that block. Only if it is meant to go on so far, leave out the line that opens the block, and ${addContext}.`;
	return `${where}, past the block in which it starts. Copy its true end from that block. Only if it is meant to go on so far, ${addContext}.`;
}
function notFound({ detail, difference, expected }) {
	if (isEllipsis(difference?.expected ?? expected?.[1]?.text)) return `the hunk's old lines are not in the file.${THROUGH}`;
	if (!difference?.isPartOfLine) return `the hunk's old lines are not in the file${detail ? `: ${detail}` : ""}.`;
	return `patch line ${difference.patchLine} is only part of the file's line ${difference.line}. ${difference.isStretch ? "To change only that part, put \"*** Replace Text\" on a line before its \"-\" line, and leave out the context." : "Quote the whole line."}`;
}
var ONE_BY_ONE = "Name each file in an operation of its own, all in one patch; a Delete or a Move needs no lines, and \"*** Replace All\" only the two texts. Do not add the files again.";
function missingFile({ detail, quote, path = "" }, words) {
	if (quote) return `there is no such file, but there is ${revealShort(quote)}, ${detail}. Copy that spelling.`;
	if (!detail && /[*?]/.test(path)) return `there is no such file, and a path is never a pattern. ${ONE_BY_ONE}`;
	const advice = /^[ab]\//.test(path) ? `If "${path.slice(0, 2)}" is git's prefix, leave it out.` : "Check its path, which starts from the working directory.";
	return `there is no such file${detail ? ` (${detail})` : ""}. ${advice} Only if it is to be new, use ${words.add}.`;
}
var SENTENCES = {
	"no-begin": (facts) => `a patch starts with "*** Begin Patch" or is a unified diff, but this has neither, and starts with ${quoted$1(facts)}.${likelyCause(facts)}`,
	"cut-off": ({ detail }) => `the patch looks cut off: ${detail}. Send it again, whole.`,
	"empty-patch": () => "the patch names no file.",
	"unexpected-line": (facts, words) => `unexpected line ${quoted$1(facts)}. A hunk's lines start with " ", "-" or "+" and follow an "@@" line; a new file's lines start with "+"; a file starts with ${words.add}, ${words.update} or ${words.delete}.${isEllipsis(facts.quote) ? THROUGH : ""}`,
	"no-path": (facts) => `${quoted$1(facts)} names no path.`,
	"no-hunks": (facts) => `${facts.quote ? quoted$1(facts) : "the operation"} is followed by no hunk and no move.`,
	"empty-hunk": (facts) => `the hunk ${quoted$1(facts)} has no lines.`,
	"bad-range": () => "\"*** Through\" stands once in a hunk, after the first \"-\" line to remove. After it comes the last \"-\" line, or the unchanged line before which the range ends, or \"*** End of File\". Open a further range with its own \"@@\".",
	"move-after-hunk": (facts) => `${quoted$1(facts)} renames the whole file, and must stand right under "*** Update File:". To move only some lines, write "*** Cut: NAME" under their "-" lines, and "*** Paste: NAME" in the other file.`,
	"bad-cut": (facts) => facts.detail ? `${facts.detail}.` : `${quoted$1(facts)} needs a name, and stands right under the "-" lines or the range that it names, before any other line. It cannot stand in a replacement.`,
	"bad-paste": (facts) => facts.detail ? `${facts.detail}.` : `${quoted$1(facts)} needs the name of a Cut, and then at most a shift from -200 to +200. It cannot stand in a replacement.`,
	"bad-replacement": (facts) => `${quoted$1(facts)} takes one "-" line with the old text, then any "+" lines, and no context. Repeat it for each further text, and open a further hunk with "@@".`,
	"text-not-found": textNotFound,
	"text-ambiguous": textAmbiguous,
	"text-in-new-text": (facts) => `the new text holds the old one and already stands at ${candidateLines(facts)}, so it is unclear whether that place is still to be changed. Add a neighbouring word to both texts, or change the lines with hunks.`,
	"unclear-scope": unclearScope,
	"text-in-character": () => "the file is not UTF-8, and the text stands next to bytes beyond ASCII, so it may lie inside a character or a word. Quote more or less of the line, or convert the file first.",
	"end-not-found": endNotFound,
	"end-ambiguous": (facts) => `the range could end at ${candidateLines(facts)}. Add the lines after its end, as context.`,
	unsupported: (facts) => `${facts.detail} cannot be applied: ${quoted$1(facts)}. Leave it out of the diff and do it another way.`,
	"names-differ": (facts) => facts.detail ? `${facts.detail} leaves no path of the header ${quoted$1(facts)}.` : `the header ${quoted$1(facts)} does not name one file. To rename one, add git's "rename from" and "rename to" lines.`,
	command: (facts) => `the command ${quoted$1(facts)} could change what the patch means. Send the patch alone, with paths from the working directory.`,
	irreversible: ({ detail }) => `the patch cannot be reversed: ${detail}. Reverse a git diff of the change instead.`,
	"not-empty": () => "the hunk \"@@ -0,0\" is for an empty or a new file, but this one has text. To add lines at its top, give its first line as context.",
	"too-large": ({ detail }) => `too large: ${detail}.`,
	"not-found": notFound,
	"already-applied": (facts) => `the hunk seems already applied at line ${facts.appliedAt}, where its new lines stand.${facts.candidates ? ` Its old lines also fit another place, at ${candidateLines(facts)}; only if that is meant too, pick it with "@@ -LINE".` : ""}`,
	"above-anchor": (facts) => facts.candidates ? `the hunk's old lines are not below ${quoted$1(facts)}, which the patch puts before them.${onlyAt(facts)}` : `the hunk's anchor is not below ${quoted$1(facts)}, which the patch puts before it.`,
	"outside-block": (facts) => `the hunk's old lines are not in the block of ${quoted$1(facts)}.${onlyAt(facts)}`,
	"not-at-line": (facts) => `the hunk's old lines are not at the line that "@@ -LINE" names.${onlyAt(facts)}`,
	"not-at-edge": (facts) => `git made this hunk for the start or the end of the file, since it has no context on that side, and the file differs there.${onlyAt(facts)}`,
	"not-at-end": ({ candidates }) => `the hunk is marked "*** End of File", but its old lines are not the file's last lines${candidates ? `; they are at line ${candidates[0].line}` : ""}.`,
	ambiguous: (facts) => facts.appliedAt ? `the hunk's old lines are at ${candidateLines(facts)}, but its new lines fit as well at line ${facts.appliedAt}. To change the former, add context or pick it with "@@ -LINE".` : `the hunk fits at ${candidateLines(facts)}. Pick one with more context, an "@@ anchor" line, or "@@ -LINE".`,
	"anchor-not-found": (facts) => `the anchor ${quoted$1(facts)} is not in the file${facts.detail ? `: ${facts.detail}` : ", or not in the block of the anchor before it"}. Copy a line of the file, or use a bare "@@".`,
	"anchor-ambiguous": (facts) => `the anchor ${quoted$1(facts)} fits ${candidateLines(facts)}. Give the whole line, or put an "@@" line that encloses it first.`,
	overlap: ({ otherPatchLine }) => `this hunk and the one at patch line ${otherPatchLine} change the same place. Merge them into one.`,
	"splits-block": (facts) => `added right under ${quoted$1(facts)}, these lines would split its block. Add context lines that show where they go.`,
	"skips-blank-line": () => "the file has a blank line just where the hunk adds lines, so they could go above or below it. Quote it as context.",
	"no-position": ({ detail }) => `the hunk has only "+" lines and no usable position (${detail}). Add context lines, or write "@@ -N,0" to add them after line N.`,
	"unclear-append": ({ detail }, words) => `a hunk of only "+" lines would go to the end of the file, but ${detail}. Add context lines to place them, or "*** End of File" after them to append them. To replace the whole file, use ${words.delete} and then ${words.add}.`,
	indentation: (facts) => `the hunk's old lines are indented otherwise than the file, so it is unclear how deep ${quoted$1(facts)} belongs. Indent all its lines as the file does.`,
	typography: (facts) => `the file has other quotes, dashes or spaces than a removed line, and ${quoted$1(facts)} would change them. Copy the file's own characters into the "-" and "+" lines.`,
	"missing-file": missingFile,
	"already-exists": ({ detail, quote }, words) => `the file exists${quote ? ` as ${revealShort(quote)}, which this disk takes for the same name,` : ""} with other content. Change it with ${words.update}, or ${words.deleteFirst}${detail ? `, or ${detail}` : ""}.`,
	"not-a-file": ({ detail }) => `this is ${detail}, not a regular file.${detail === "a directory" ? ` ${ONE_BY_ONE}` : ""}`,
	"not-a-folder": ({ detail }) => `${detail} is a file, so nothing can be put inside it.`,
	"missing-folder": (facts) => `there is no folder ${quoted$1(facts)}, so the ".." after it leads nowhere. Send the path without that detour.`,
	"folder-spelling": (facts) => `this disk takes that folder and the one of ${quoted$1(facts)} for the same, and a patch cannot rename a folder. Rename it in the shell, by way of another name.`,
	"bad-name": (facts) => `the name ${quoted$1(facts)} cannot be used: ${facts.detail}.${facts.detail.includes(". ") ? "" : " Choose another."}`,
	"directory-gone": (facts) => `the working directory ${quoted$1(facts)} is gone, and the same paths elsewhere would be other files. Find out where the work belongs before you send a patch again.`,
	"rewrites-link": () => "this is a symlink, so deleting and adding it could mean its target or the link. To rewrite the target, name that. To replace the link, delete it in a patch of its own.",
	"changed-since-read": () => "the file has changed since you read it, and the patch would discard lines that it does not quote. Read it again, and keep what was changed.",
	"dangling-link": () => "this is a symlink to nothing. Delete it first, or name its target.",
	"through-changed-link": () => "this path leads through a symlink that the same patch moves or deletes. Do that in a patch of its own.",
	"not-utf8": ({ detail = "UTF-16 or binary" }) => `the file is not UTF-8 text (it may be ${detail}). It can only be deleted, or moved without hunks.`,
	"non-ascii": (facts) => `the file is not UTF-8, and its encoding is not guessed, so added lines must be ASCII: ${quoted$1(facts)} is not. Convert the file first, or edit it another way.`,
	"patch-not-utf8": ({ detail = "it may be UTF-16 or a legacy code page, or hold half a surrogate pair. Send it as UTF-8" }) => `the patch is not UTF-8 text: ${detail}.`,
	"content-differs": () => "the patch deletes this file, but the file has lines that the patch does not list.",
	"outside-workspace": (facts) => `this path leads outside the working directory.${toAllow(facts)}`,
	"git-folder": (facts) => `this path is inside ".git", where a file can make git run a program.${toAllow(facts)}`,
	busy: ({ detail }) => `another apply_patch has been at work on these files, or on many in a folder above them, for ${detail}. Send the patch again when it has ended.`,
	"sandbox-denied": ({ detail }) => `the sandbox does not allow ${detail ?? "changing this path"}.`,
	"rule-denied": ({ quote, detail = "it gave no reason" }) => `a rule for the tool "${quote}" holds for this file, and refuses the change: ${clip(detail, RULE_WIDTH)}`,
	"not-approved": ({ detail }) => `${detail}.`,
	"needs-shell": ({ detail }) => `${detail}.`,
	"changed-meanwhile": () => "someone else changed this path after the patch had read it. Check it and send the patch again.",
	cancelled: () => "the call was cancelled.",
	io: ({ detail = "" }) => `${clip(detail, DETAIL_WIDTH).replace(/\.$/, "")}.`
};
function sentenceOf(code, facts, words = PATCH_NAMES) {
	return SENTENCES[code](facts, words) + (facts.isOtherEncoding ? OTHER_ENCODING : "");
}
// src/patch/refusal/format.ts
/** Under 8 KB, with room for what a front end adds. */
var MAX_BYTES = 7500;
var PATH_WIDTH$2 = 200;
var LISTED_PATCH_LINES = 60;
var OTHERS_FIT = "The other hunks and operations fit. Send them again unchanged, in one patch with what you mend.";
var FOLLOWS_UPDATE = "  The text is as the earlier Update leaves it. The numbers are those on disk, and \"5+\" is a line that it adds below line 5.";
/** Ever less detail. The first level at which all problems fit is taken. */
var DETAIL_LEVELS = [
	{
		radius: 200,
		width: 2e3
	},
	{
		radius: 200,
		width: 200
	},
	{
		radius: 10,
		width: 200
	},
	{
		radius: 3,
		width: 120
	},
	{
		radius: 3,
		width: 120,
		cutsDifference: true
	},
	{
		radius: 1,
		width: 120,
		cutsDifference: true
	},
	{
		radius: 0,
		width: 100,
		cutsDifference: true
	}
];
var QUOTE_WIDTH$2 = 200;
function numbered(lines, widthOf) {
	const digits = Math.max(...lines.map((one) => numberOf(one).length));
	return lines.map((one) => `    ${numberOf(one).padStart(digits)}|${clip(one.text, widthOf(one))}`);
}
var describeStray = ({ patchLine, line, isAdded }) => `  Patch line ${patchLine} is ${line === void 0 ? "nowhere in the file" : `at file line ${numberOf({
	line,
	isAdded
})}`}.`;
function describeDifference({ patchLine, expected, actual, isPartOfLine, ...place }, width) {
	const [left, right] = isPartOfLine ? [clip(expected, width), clip(actual, width)] : clipPair(expected, actual ?? "", width);
	const labels = [`patch line ${patchLine}:`, `file line ${numberOf(place)}:`];
	const [mine, theirs] = labels.map((label) => label.padEnd(Math.max(labels[0].length, labels[1].length)));
	return [
		"  First difference:",
		`    ${mine} ${reveal(left)}`,
		`    ${theirs} ${actual === void 0 ? "past the end of the file" : reveal(right)}`,
		...isPartOfLine ? [] : lookalikeNote(left, right)
	];
}
function titleOf({ code, block, difference, enclosing }, width) {
	if (block === "in-doubt") return "The block goes on at least to here:";
	if (code === "splits-block" || code === "end-not-found") return "The block ends here:";
	const where = enclosing ? `under ${reveal(clip(enclosing.text.trim(), Math.min(width, QUOTE_WIDTH$2)))} (line ${numberOf(enclosing)})` : void 0;
	if (difference && code !== "not-at-end") return `The most similar place ${where ? `is ${where}` : "in the file"}:`;
	return `The file has${where ? `, ${where}` : ""}:`;
}
function describeNearest(problem, { radius, width, cutsDifference }) {
	const { nearest = [], difference } = problem;
	const differing = nearest.findIndex(({ line }) => difference && line >= difference.line);
	const centre = differing < 0 && difference ? nearest.length : Math.max(differing, 0);
	const shown = nearest.slice(Math.max(centre - radius, 0), centre + radius + 1);
	if (radius === 0 || shown.length === 0) return [];
	const widthOf = (line) => difference && line === nearest[differing] && !cutsDifference ? 1e400 : width;
	return [`  ${titleOf(problem, width)}`, ...numbered(shown, widthOf)];
}
function describeCandidates({ code, candidates = [] }, { radius, width }) {
	if (radius === 0) return [];
	const short = Math.min(width, QUOTE_WIDTH$2);
	return candidates.flatMap(({ landmark, surroundings = [], ...place }) => {
		const lines = radius > 1 ? numbered(surroundings, () => short) : [];
		const title = landmark ? `${code === "anchor-ambiguous" ? "" : " is under"}: ${clip(landmark, short)}` : ":";
		if (code.startsWith("text-") || code === "unclear-scope") return numbered(surroundings, () => width);
		return landmark || lines.length > 0 ? [`  Line ${numberOf(place)}${title}`, ...lines] : [];
	});
}
function describe(problem, detail) {
	const { path, patchLine, message, difference, expected } = problem;
	const place = [path !== void 0 && clip(path, PATH_WIDTH$2), patchLine && `patch line ${patchLine}`].filter(Boolean).join(", ");
	const wanted = problem.code === "not-found" && !difference && !problem.candidates && expected ? [`  Nothing like its first old line was found: ${reveal(clip(expected[0].text, detail.width))}`] : [];
	return [
		place ? `${place}: ${message}` : message.charAt(0).toUpperCase() + message.slice(1),
		...problem.followsUpdate && (problem.nearest ?? problem.candidates) ? [FOLLOWS_UPDATE] : [],
		...wanted,
		...describeNearest(problem, detail),
		...difference ? describeDifference(difference, Math.min(detail.width, QUOTE_WIDTH$2)) : [],
		...detail.radius > 0 ? (problem.strays ?? []).map(describeStray) : [],
		...describeCandidates(problem, detail)
	].map(escapeControls).join("\n");
}
/** The texts of as many items as fit. */
function fitting(items, word, bytes) {
	const texts = [];
	for (const item of items) {
		const text = word(item);
		if ((bytes -= bytesOf(text).length + 2) < 0) break;
		texts.push(text);
	}
	return texts;
}
function describeAll(problems, bytes) {
	for (const detail of DETAIL_LEVELS) {
		const texts = fitting(problems, (problem) => describe(problem, detail), bytes);
		if (texts.length === problems.length) return texts;
	}
	const texts = fitting(problems, (problem) => describe(problem, DETAIL_LEVELS.at(-1)), bytes - 720);
	const rest = problems.slice(texts.length);
	const lines = rest.slice(0, LISTED_PATCH_LINES).flatMap(({ patchLine }) => patchLine ?? []);
	return [...texts, `${rest.length} more problems${lines.length > 0 ? `, at patch lines ${lines.join(", ")}${rest.length > lines.length ? ", …" : ""}` : ""}.`];
}
var STATES = {
	patched: "holds the patched text",
	remoded: "may still have the mode that the patch gave it",
	created: "was created by this patch and is still there",
	moved: "is now at",
	"edited-by-other": "was patched, then changed by someone else; their version was left as it is",
	unknown: "unknown: it may be as before or as patched",
	temporary: "is a temporary file that could not be removed; delete it",
	journal: "holds the old texts; the next patch in this folder will put them back"
};
function describeLeftover({ path, state, location, oldText }) {
	const where = location ? `${state === "unknown" ? ", or at" : ""} ${location}` : "";
	return `${clip(path, PATH_WIDTH$2)}: ${STATES[state]}${where}${oldText ? `; its old text is in ${oldText}` : ""}`;
}
function describeLeftovers(leftovers) {
	const lines = fitting(leftovers, (leftover) => escapeControls(`  ${describeLeftover(leftover)}`), 6e3);
	return lines.length < leftovers.length ? [...lines, `  and ${leftovers.length - lines.length} more files of this patch: check them all`] : lines;
}
function formatRefusal(problems, leftovers, othersFit, notes) {
	const head = [leftovers.length === 0 ? NOTHING_CHANGED : ["The patch failed and could not be wholly undone. All files are as before, except:", ...describeLeftovers(leftovers)].join("\n"), ...notes.map((note) => escapeControls(`Note: ${note}.`))].join("\n");
	return [
		head,
		...describeAll(problems, MAX_BYTES - bytesOf(head).length),
		...othersFit ? [OTHERS_FIT] : []
	].join("\n\n");
}
// src/patch/refusal/error.ts
var BRAND = Symbol.for("dsh-apply-patch-wasm.PatchError");
/** A refused patch. `message` words what `problems` holds as data. */
var PatchError = class extends Error {
	name = "PatchError";
	/** The problems, in the order of the patch. */
	problems;
	/** Empty, unless writing failed and some file could not be put back. */
	leftovers;
	/** The patch has other hunks or operations, and they were all found to fit. */
	othersFit;
	/** Notes on an earlier patch in the folder that was interrupted. */
	notes;
	constructor(facts, { leftovers = [], othersFit = false, notes = [], words } = {}) {
		const problems = facts.map((one) => ({
			...one,
			message: sentenceOf(one.code, one, words)
		})).toSorted((one, other) => (one.patchLine ?? 0) - (other.patchLine ?? 0));
		super(formatRefusal(problems, leftovers, othersFit, notes));
		this.problems = problems;
		this.leftovers = leftovers;
		this.othersFit = othersFit;
		this.notes = notes;
		Object.defineProperty(this, BRAND, {});
	}
	/**
	* Each entry point is a bundle with its own copy of this class, so `instanceof` goes by a shared
	* symbol.
	*/
	static [Symbol.hasInstance](value) {
		return typeof value === "object" && value !== null && BRAND in value;
	}
};
// src/patch/limits.ts
var MIB = 1048576;
/** The capacity where files are streamed, or are in the caller's memory already. */
var STREAMED = {
	file: 2048 * MIB,
	total: 1e400
};
/** The capacity where all files are read into memory at once, and each must fit in a string. */
var IN_MEMORY = {
	file: 256 * MIB,
	total: 512 * MIB
};
var MAX_PATCH_BYTES = 64 * MIB;
/** The most bytes in the changed lines of a git diff and their context. */
var MAX_DIFF_BYTES = 64 * MIB;
var MAX_PATH_LENGTH = 4096;
/**
* Each further Update of one file goes through all of it again, so without a limit the time would
* be quadratic.
*/
var MAX_REREAD_UNITS = 2048 * MIB;
/** A small patch can paste a large text many times. */
var MAX_PASTED_UNITS = 256 * MIB;
var inMib = (bytes) => `${bytes / MIB} MiB`;
function fileTooLarge({ file }) {
	return {
		code: "too-large",
		detail: `the limit for a file is ${file === STREAMED.file ? "2 GiB" : inMib(file)}`
	};
}
var LIMITS = {
	patch: `the limit for a patch is ${inMib(MAX_PATCH_BYTES)}`,
	total: `the files that a patch changes may have ${inMib(IN_MEMORY.total)} in all; split it into several`,
	memory: "Node reserves 10 GiB of address space for the engine, of which it uses little, and was refused it; raise \"ulimit -v\"",
	operations: "the limit for a patch is 10,000 operations",
	path: `the limit for a path is ${MAX_PATH_LENGTH} characters`,
	pasted: `the Pastes of a patch may add ${inMib(MAX_PASTED_UNITS)} and 10 million lines in all`,
	rereading: `repeated Updates of a file may go through ${inMib(MAX_REREAD_UNITS)} in all; put its hunks under one Update`
};
function pastLimit(limit, patchLine) {
	return new PatchError([{
		code: "too-large",
		detail: LIMITS[limit],
		patchLine
	}]);
}
// src/patch/paths.ts
var NULL_DEVICE = "/dev/null";
/** Half a surrogate pair, which no name can hold. */
var NOT_TEXT = "\udc80";
var ESCAPES = {
	a: "\x07",
	b: "\b",
	f: "\f",
	n: "\n",
	r: "\r",
	t: "	",
	v: "\v"
};
/** `a/` and `b/`, and the letters of git's `diff.mnemonicPrefix`. */
var GIT_PREFIX = /^[abciow12]\//;
var USUAL_PREFIX = /^[ab]\//;
/**
* A date or a revision after a name. The tab before it often turns into spaces when a diff is
* copied from a terminal.
*/
var DATE_OR_REVISION = / (\d{4}-\d\d-\d\d[ T]\d\d:\d\d[ :.\dZ+-]*|[A-Z][a-z]{2} [A-Z][a-z]{2} [ \d]?\d \d\d:\d\d:\d\d[ A-Z\d+-]*|\((revision \d+|working copy|nonexistent)\))$/;
function unquote(name) {
	if (!/^".*"$/s.test(name)) return name;
	return name.slice(1, -1).replace(/((?:\\[0-7]{3})+)|\\(.)/gs, (_, octal, letter) => {
		if (!octal) return ESCAPES[letter] ?? letter;
		try {
			return decodeURIComponent(octal.replace(/\\(\d+)/g, (__, byte) => `%${parseInt(byte, 8).toString(16).padStart(2, "0")}`));
		} catch {
			return NOT_TEXT;
		}
	});
}
/** Why this path cannot name a file on any disk, if it cannot. */
function flawOf(path) {
	if (/^~[/\\]/.test(path)) return "\"~\" is the home folder only to a shell. Give the full path, or \"./~\" for a folder of that name";
	if (/\/\.\.?$/.test(path)) return "it names a folder. End it in the name of a file";
	return path.isWellFormed() ? void 0 : "it is not UTF-8. Change that file another way";
}
/** A name without git's quoting. `undefined` for `/dev/null` or no name. */
function plainName(written) {
	const name = /^[ab]\\/.test(written) ? written.replaceAll("\\", "/") : written;
	return name === "" || name.trimEnd() === NULL_DEVICE ? void 0 : unquote(name);
}
var nameIn = (header) => plainName(header.endsWith("	") ? header.slice(0, -1) : header.replace(DATE_OR_REVISION, "").trimEnd());
var topOf = (name) => name.slice(0, name.indexOf("/") + 1);
var withoutTop = (name) => name.slice(name.indexOf("/") + 1);
/**
* Splits the two names after `diff --git`, which may hold spaces. Git writes one path twice, under
* prefixes of equal length, so the space between them is the middle.
*/
function halvesOf(names) {
	const middle = (names.length - 1) / 2;
	const halves = names[middle] === " " ? [names.slice(0, middle), names.slice(middle + 1)] : names.split(" ");
	const [left, right] = halves.map(plainName);
	return halves.length === 2 && left && right && withoutTop(left) === withoutTop(right) ? [left, right] : void 0;
}
function isBackupOf(name, original) {
	return name.startsWith(original) && /^(~|\.(orig|old|new|bak))$/.test(name.slice(original.length));
}
var hasGitPrefixes = (before, after) => GIT_PREFIX.test(before) && GIT_PREFIX.test(after) && before[0] !== after[0];
function pathsOfPair(before, after) {
	const isPrefixed = hasGitPrefixes(before, after);
	const [left, right] = isPrefixed ? [withoutTop(before), withoutTop(after)] : [before, after];
	if (left === right) return !isPrefixed && USUAL_PREFIX.test(left) ? {
		paths: [left, withoutTop(left)],
		sharesPrefixRule: true
	} : { paths: [left] };
	if (isBackupOf(left, right)) return { paths: [right] };
	if (isBackupOf(right, left)) return { paths: [left] };
	if (isPrefixed) return { paths: [] };
	return left.includes("/") && right.includes("/") && withoutTop(left) === withoutTop(right) ? {
		paths: [
			withoutTop(left),
			left,
			right
		],
		sharesPrefixRule: true
	} : { paths: [left, right] };
}
/**
* Reads a name that stands beside `/dev/null`. The prefixes of another file's two names show
* whether this one has a prefix.
*/
function pathsOfLoneName(name, [before, after]) {
	const tops = [topOf(before), topOf(after)];
	if (before !== after && withoutTop(before) === withoutTop(after) && tops.includes(topOf(name))) return pathsOfPair(tops[0] + withoutTop(name), tops[1] + withoutTop(name));
	return pathsOfPair(name, name);
}
function pathsOfNames(names, guide) {
	const before = nameIn(names.old);
	const after = nameIn(names.new);
	const means = (name, path) => !name || name === path || withoutTop(name) === path;
	if (names.from && names.to) {
		const from = unquote(names.from);
		const to = unquote(names.to);
		return {
			paths: means(before, from) && means(after, to) ? [from] : [],
			destination: to
		};
	}
	const halves = halvesOf(names.git) ?? halvesOf(names.git.trimEnd());
	if (halves) {
		const path = halves[0] === halves[1] ? halves[0] : withoutTop(halves[0]);
		return { paths: means(before, path) && means(after, path) ? [path] : [] };
	}
	const alone = before ?? after;
	if (!alone || names.git && ![before, after].every((name) => !name || names.git.replaceAll("\\", "/").includes(withoutTop(name)))) return { paths: [] };
	return before && after ? pathsOfPair(before, after) : pathsOfLoneName(alone, guide);
}
/** Takes `count` leading folders off each name, as `patch -p` and `git apply -p` do. */
function stripped(names, count) {
	const strip = (name, folders) => name && name.split(/\/+/).length > folders ? [name.split(/\/+/).slice(folders).join("/")] : [];
	if (names.from && names.to) {
		const [paths, [destination]] = [names.from, names.to].map((name) => strip(unquote(name), Math.max(count - 1, 0)));
		return destination ? {
			paths,
			destination
		} : { paths: [] };
	}
	const written = names.old || names.new ? [nameIn(names.new), nameIn(names.old)] : halvesOf(names.git) ?? [];
	return { paths: [...new Set(written.flatMap((name) => strip(name, count)))] };
}
/** The paths that each file of one diff may mean. */
function pathsInDiff(all, strip) {
	if (strip !== void 0) return all.map((names) => stripped(names, strip));
	const pairs = all.map((names) => [nameIn(names.old), nameIn(names.new)]).filter(([before, after]) => before && after && withoutTop(before) === withoutTop(after));
	const guide = pairs.find(([before, after]) => before !== after) ?? pairs[0] ?? ["a/f", "b/f"];
	return all.map((names) => pathsOfNames(names, guide));
}
/**
* Gives each operation the first of its paths that exists. Those that follow the diff take the rule
* of the first one that has a file, so that a new file lands in the same tree as the others.
*/
function withPathsChosen(operations, exists) {
	if (operations.every(({ paths }) => paths.length === 1)) return operations;
	const leader = operations.find(({ sharesPrefixRule, kind, paths }) => sharesPrefixRule && kind !== "add" && paths.some(exists));
	return operations.map((operation) => {
		const { sharesPrefixRule, kind, paths } = operation;
		const ownGuide = kind === "add" ? void 0 : operation;
		const guide = sharesPrefixRule && leader?.paths.length === paths.length ? leader : ownGuide;
		return {
			...operation,
			path: paths[guide?.paths.findIndex(exists) ?? 0] ?? paths[0]
		};
	});
}
// src/patch/parse.ts
var QUOTE_WIDTH$1 = 500;
var OPPOSITES = {
	add: "delete",
	delete: "add",
	update: "update"
};
/** The engine gives 0 where a diff has no mode. */
function gitMode(mode) {
	if (mode === 0) return void 0;
	return mode & 64 ? "100755" : "100644";
}
function taskOf(parsed, { paths, destination, sharesPrefixRule }, reverse) {
	const { kind, patchLine, isCopy, isUnified } = parsed;
	const omitsLines = parsed.hadText && !parsed.names.old;
	const task = {
		kind,
		path: paths[0],
		paths,
		sharesPrefixRule,
		moveTo: destination,
		oldMode: gitMode(parsed.oldMode),
		mode: gitMode(parsed.newMode),
		patchLine,
		parsed,
		prunesFolders: isUnified || reverse,
		listsContent: kind === "delete" && (parsed.hunkCount > 0 || isUnified && !omitsLines),
		needsEmptyFile: isUnified && parsed.startsFromNothing && !(reverse ? parsed.hasText : parsed.hadText)
	};
	if (!isCopy || destination === void 0) return task;
	return {
		...task,
		kind: "add",
		path: destination,
		paths: [destination],
		copyFrom: task.path,
		moveTo: void 0
	};
}
/** Reverses a task's kind, names and modes. The engine has already reversed its hunks. */
function reversed(task) {
	const { kind, path, moveTo, mode, oldMode, patchLine } = task;
	const cannot = (detail) => ({
		code: "irreversible",
		path,
		patchLine,
		detail
	});
	if (task.copyFrom !== void 0) return cannot("a copy does not say what the new file holds");
	if (kind === "delete" && !task.listsContent) return cannot("this delete does not say what the file held");
	return {
		...task,
		kind: OPPOSITES[kind],
		listsContent: kind === "add",
		mode: oldMode,
		oldMode: mode,
		...moveTo !== void 0 && {
			path: moveTo,
			paths: [moveTo],
			moveTo: path
		}
	};
}
function possiblePathsOf(operations, { strip, bodyOf }) {
	const allNames = operations.map(({ names }) => names);
	if (operations[0]?.isUnified) return pathsInDiff(allNames, strip);
	if (bodyOf) return allNames.map(() => ({
		paths: [bodyOf.path],
		destination: bodyOf.moveTo
	}));
	return allNames.map((names) => ({
		paths: [names.new],
		destination: names.to || void 0
	}));
}
/** An operation as a task, or the problem that keeps it from being one. */
function readTask(parsed, possible, { reverse = false, strip }) {
	const { names, patchLine } = parsed;
	if (possible.paths.length === 0) return {
		code: "names-differ",
		patchLine,
		quote: clip([
			names.git,
			names.old,
			names.new
		].filter(Boolean).join(" "), QUOTE_WIDTH$1),
		detail: strip ? `-p${strip}` : void 0
	};
	const written = taskOf(parsed, possible, reverse);
	const task = reverse ? reversed(written) : written;
	const flawed = "kind" in task && pathsOf$1(task).find(flawOf);
	if (!flawed) return task;
	return {
		code: "bad-name",
		patchLine,
		quote: flawed.toWellFormed(),
		detail: flawOf(flawed)
	};
}
function patchOf$1(engine, options) {
	const { operations } = engine;
	const { bodyOf } = options;
	const possible = possiblePathsOf(operations, options);
	const patch = {
		engine,
		tasks: [],
		problems: [...engine.problems]
	};
	for (const [index, parsed] of operations.entries()) {
		const task = readTask(parsed, possible[index], options);
		if ("kind" in task) patch.tasks.push(task);
		else patch.problems.push(task);
	}
	if (bodyOf?.kind === "update" && !bodyOf.moveTo && operations[0]?.hunkCount === 0 && patch.problems.length === 0) patch.problems.push({
		code: "no-hunks",
		path: bodyOf.path
	});
	if (patch.problems.length === 0 && hasCutsOrPastes(patch.tasks)) patch.problems = problemsOfNames(patch.tasks);
	if (options.reverse) patch.tasks.reverse();
	return patch;
}
var hasCutsOrPastes = (tasks) => tasks.some(({ parsed }) => parsed.cutsAndPastes);
/** Every path that a task may read or write. */
function pathsOf$1({ paths, moveTo, copyFrom }) {
	const other = moveTo ?? copyFrom;
	return other === void 0 ? paths : [...paths, other];
}
/** The paths that the tasks may delete or move away from. */
function vacatedBy(tasks) {
	return tasks.flatMap(({ kind, paths, moveTo }) => kind === "delete" || moveTo !== void 0 ? paths : []);
}
function encodingOf([first, second]) {
	if (first !== 255 || second !== 254) return {};
	return { detail: `it is UTF-16, which Windows PowerShell's ">" writes. Save it as UTF-8, or redirect with cmd /c "… > FILE"` };
}
function parsedIn(text, options) {
	try {
		return new ParsedPatch(text, MAX_PATCH_BYTES, {
			...options,
			bodyOf: options.bodyOf?.kind
		});
	} catch (error) {
		throw error instanceof RangeError ? pastLimit("memory") : error;
	}
}
/**
* Throws only past a limit, and for bytes that are not UTF-8. Faults of syntax are kept, to be
* reported with those that need the files.
*/
function readPatch(text, options = {}) {
	if (typeof text !== "string" && !isBytes(text)) throw new TypeError("The patch must be a string or a Uint8Array");
	const engine = parsedIn(text, options);
	if (engine.byteLength > 67108864) throw pastLimit("patch");
	if (!engine.isUtf8 && typeof text !== "string") throw new PatchError([{
		code: "patch-not-utf8",
		...encodingOf(text)
	}]);
	if (engine.operations.length > 1e4) throw pastLimit("operations");
	for (const { names, patchLine } of engine.operations) if (Math.max(names.new.length, names.old.length, names.git.length, names.from.length, names.to.length) > 131072) throw pastLimit("path", patchLine);
	const patch = patchOf$1(engine, options);
	for (const task of patch.tasks) if (pathsOf$1(task).some(({ length }) => length > 4096)) throw pastLimit("path", task.patchLine);
	return patch;
}
// src/patch/plan/series.ts
function byGitCommit(tasks) {
	const commits = [];
	for (const [index, task] of tasks.entries()) {
		if (task.parsed.gitCommit !== tasks[index - 1]?.parsed.gitCommit) commits.push([]);
		commits.at(-1).push(task);
	}
	return commits;
}
/**
* The tasks that move or delete a path which an earlier rename or copy of the same git commit
* fills. They mean the original file: in a→b, b→a, the second task is one.
*/
function displacedAmong(tasks, keyOf = normalize) {
	const filled = /* @__PURE__ */ new Set();
	const displaced = /* @__PURE__ */ new Set();
	for (const task of tasks) {
		const { kind, path, moveTo, copyFrom, parsed } = task;
		if ((kind === "delete" || moveTo !== void 0) && filled.has(`${parsed.gitCommit} ${keyOf(path)}`)) displaced.add(task);
		if (parsed.isUnified && (moveTo ?? copyFrom) !== void 0) filled.add(`${parsed.gitCommit} ${keyOf(moveTo ?? path)}`);
	}
	return displaced;
}
/**
* Takes each renamed file out of the tree and notes each copied one, before any task of the git
* commit runs. A diff that was written by hand may rename a file that it has just edited or made,
* which git never does. Such a file is left for its own task.
*/
function takeSources(tasks, tree) {
	const sources = /* @__PURE__ */ new Map();
	if (!tasks[0].parsed.isUnified) return {
		sources,
		order: tasks
	};
	const keyOf = (path) => tree.spellingOf(path);
	function fileAt(path, { patchLine }) {
		const slot = ["file", "absent"].includes(tree.snapshot.entry(path).kind) && !path.endsWith("/") && tree.slot(path, patchLine);
		return slot && slot.item && slot.item.origin?.entry.kind !== "symlink" ? {
			slot,
			item: slot.item
		} : void 0;
	}
	for (const task of tasks) {
		const source = task.copyFrom === void 0 ? void 0 : fileAt(task.copyFrom, task);
		if (source) sources.set(task, {
			...source,
			item: { ...source.item }
		});
	}
	const displaced = displacedAmong(tasks, keyOf);
	const edited = /* @__PURE__ */ new Set();
	const clearing = /* @__PURE__ */ new Set();
	for (const task of tasks) {
		const { kind, path, moveTo } = task;
		const source = edited.has(keyOf(path)) ? void 0 : fileAt(path, task);
		if (moveTo !== void 0 && source && keyOf(moveTo) !== keyOf(path)) {
			sources.set(task, source);
			source.slot.item = void 0;
		} else if (kind === "delete" && source && displaced.has(task)) clearing.add(task);
		else if (kind !== "add") edited.add(keyOf(path));
	}
	return {
		sources,
		order: [...clearing, ...tasks.filter((task) => !clearing.has(task))]
	};
}
// src/patch/report/git-text.ts
var LF = 10;
var NO_NEWLINE = "\n\\ No newline at end of file\n";
function countFeeds(content) {
	const units = typeof content === "string" ? content : content.toArray();
	const next = (from) => typeof units === "string" ? units.indexOf("\n", from) : units.indexOf(LF, from);
	let count = 0;
	for (let index = next(0); index >= 0; index = next(index + 1)) count++;
	return count;
}
/** Puts the sign before each of a text's `lines`. A string stays one, since encoding is slow. */
function signed(sign, content, lines) {
	if (typeof content === "string") return sign + (lines === 1 ? content : content.replace(/\n(?!$)/g, `\n${sign}`));
	const bytes = content.toArray();
	const result = new Uint8Array(bytes.length + lines);
	for (let index = 0, at = 0; index < bytes.length; index++) {
		if (index === 0 || bytes[index - 1] === LF) result[at++] = sign.charCodeAt(0);
		result[at++] = bytes[index];
	}
	return Bytes.of(result);
}
function print(hunk, { sign, content }) {
	if (content.length === 0) return;
	const lacksNewline = textOf(content.slice(content.length - 1)) !== "\n";
	const lines = countFeeds(content) + (lacksNewline ? 1 : 0);
	if (sign !== "+") hunk.oldCount += lines;
	if (sign !== "-") hunk.newCount += lines;
	hunk.body.push(signed(sign, content, lines));
	if (lacksNewline) hunk.body.push(NO_NEWLINE);
}
var rangeOf = (line, count) => count === 1 ? `${line}` : `${count === 0 ? line - 1 : line},${count}`;
/**
* Hunks that touch become one, since git takes a hunk without context on one side for that end of
* the file.
*/
function gitTextOf(hunks) {
	const printed = [];
	for (const { line, runs } of hunks) {
		const last = printed.at(-1);
		if (!last || last.line + last.oldCount !== line) printed.push({
			line,
			oldCount: 0,
			newCount: 0,
			body: []
		});
		for (const run of runs) print(printed.at(-1), run);
	}
	let growth = 0;
	const parts = printed.flatMap(({ line, oldCount, newCount, body }) => {
		const header = `@@ -${rangeOf(line, oldCount)} +${rangeOf(line + growth, newCount)} @@\n`;
		growth += newCount - oldCount;
		return body.length > 0 ? [header, ...body] : [];
	});
	return parts.every((part) => typeof part === "string") ? parts.join("") : Bytes.joined(parts.map(bytesOf));
}
// src/patch/report/outline.ts
function patchOf(text) {
	try {
		return readPatch(text);
	} catch (error) {
		if (error instanceof PatchError) return void 0;
		throw error;
	}
}
/** The files that the patch writes, and that are sure to exist once it has applied. */
function producedBy(text) {
	const produced = /* @__PURE__ */ new Map();
	const tasks = patchOf(text)?.tasks ?? [];
	const displaced = displacedAmong(tasks);
	for (const task of tasks) {
		const { kind, path, paths, moveTo, mode, parsed } = task;
		if ((kind === "delete" || moveTo !== void 0) && !displaced.has(task)) produced.delete(normalize(path));
		if ((moveTo !== void 0 || kind === "add" || kind === "update" && (parsed.changesLines || mode)) && paths.length === 1) produced.set(normalize(moveTo ?? path), moveTo ?? path);
	}
	return [...produced.values()];
}
// src/patch/plan/rewrite.ts
var READ_AT_ONCE = 1 << 20;
var BOM = "﻿";
/** How many lines a content has, and their ending if all have the same. */
function linesIn(content) {
	const endings = /* @__PURE__ */ new Set();
	let count = 0;
	let rest = "";
	for (let start = 0; start < content.length; start += READ_AT_ONCE) {
		const text = textOf(content.slice(start, start + READ_AT_ONCE));
		const part = rest + text;
		rest = text.endsWith("\r") && start + READ_AT_ONCE < content.length ? "\r" : "";
		const found = part.slice(0, part.length - rest.length).match(/\r\n?|\n/g) ?? [];
		count += found.length;
		for (const ending of found) endings.add(ending);
	}
	return {
		count: !/^\ufeff?$|[\r\n]$/.test(textOf(content.slice(Math.max(content.length - 4, 0)))) ? count + 1 : count,
		...endings.size === 1 && { ending: [...endings][0] }
	};
}
function rewritten(before, content) {
	const { count, ending = "\n" } = linesIn(before);
	const lines = textOf(content).replaceAll("\n", ending);
	const text = textOf(before.slice(0, 3)).startsWith(BOM) && !lines.startsWith(BOM) ? BOM + lines : lines;
	return {
		content: typeof content === "string" ? text : bytesOf(text),
		oldLines: count,
		newLines: linesIn(content).count
	};
}
// node_modules/diff/libesm/util/yield.js
var enqueueTaskCalls = 0;
var lastSetTimeoutTime = 0;
function enqueueTask(callback) {
	if (++enqueueTaskCalls % 10 == 0 && Date.now() - lastSetTimeoutTime >= 50) {
		lastSetTimeoutTime = Date.now();
		setTimeout(callback, 0);
		return;
	}
	const { port1, port2 } = new MessageChannel();
	port1.onmessage = () => {
		port1.close();
		callback();
	};
	port2.postMessage(void 0);
}
// node_modules/diff/libesm/diff/base.js
var Diff = class Diff {
	diff(oldStr, newStr, options = {}) {
		let callback;
		if (typeof options === "function") {
			callback = options;
			options = {};
		} else if ("callback" in options) callback = options.callback;
		const oldString = this.castInput(oldStr, options);
		const newString = this.castInput(newStr, options);
		const oldTokens = this.removeEmpty(this.tokenize(oldString, options));
		const newTokens = this.removeEmpty(this.tokenize(newString, options));
		return this.diffWithOptionsObj(oldTokens, newTokens, options, callback);
	}
	diffWithOptionsObj(oldTokens, newTokens, options, callback) {
		var _a;
		const done = (lastComponent) => {
			let components = [];
			for (let component = lastComponent; component;) {
				const previous = component.previousComponent;
				delete component.previousComponent;
				components.push(component);
				component = previous;
			}
			components.reverse();
			if (plan) components = this.expandDiscarded(components, plan, options);
			let value = this.buildValues(components, newTokens, oldTokens);
			value = this.postProcess(value, options);
			if (callback) {
				enqueueTask(function() {
					callback(value);
				});
				return;
			} else return value;
		};
		let editLength = 1;
		let maxEditLength = oldTokens.length + newTokens.length;
		if (options.maxEditLength != null) maxEditLength = Math.min(maxEditLength, options.maxEditLength);
		const maxExecutionTime = (_a = options.timeout) !== null && _a !== void 0 ? _a : 1e400;
		const abortAfterTimestamp = Date.now() + maxExecutionTime;
		const oldNormalizedAll = oldTokens.map((token) => this.normalizeToken(token, options)), newNormalizedAll = newTokens.map((token) => this.normalizeToken(token, options));
		const plan = this.buildDiscardPlan(oldTokens, newTokens, oldNormalizedAll, newNormalizedAll, options);
		const oldNormalized = plan ? plan.discard.oldSkNorm : oldNormalizedAll;
		const newNormalized = plan ? plan.discard.newSkNorm : newNormalizedAll;
		const newLen = newNormalized.length, oldLen = oldNormalized.length;
		if (plan) maxEditLength -= plan.discard.discardedOld + plan.discard.discardedNew;
		if (maxEditLength < 0) {
			if (callback) enqueueTask(function() {
				callback(void 0);
			});
			return;
		}
		const initialPath = {
			oldPos: -1,
			lastComponent: void 0
		};
		let newPos = this.extractCommon(initialPath, newNormalized, oldNormalized, 0, options);
		if (initialPath.oldPos + 1 >= oldLen && newPos + 1 >= newLen) return done(initialPath.lastComponent);
		const offset = newLen + 1;
		const bestPath = new Array(oldLen + newLen + 3);
		bestPath[offset] = initialPath;
		let minDiagonalToConsider = -1e400, maxDiagonalToConsider = 1e400;
		if (initialPath.oldPos + 1 >= oldLen) maxDiagonalToConsider = -1;
		if (newPos + 1 >= newLen) minDiagonalToConsider = 1;
		const execEditLength = () => {
			for (let k = Math.max(minDiagonalToConsider, -editLength); k <= Math.min(maxDiagonalToConsider, editLength); k += 2) {
				let basePath;
				const removePath = bestPath[offset + k - 1], addPath = bestPath[offset + k + 1];
				if (removePath) bestPath[offset + k - 1] = void 0;
				const canAdd = addPath && addPath.oldPos - k < newLen;
				const canRemove = removePath && removePath.oldPos + 1 < oldLen;
				if (!canAdd && !canRemove) {
					bestPath[offset + k] = void 0;
					continue;
				}
				if (!canRemove || canAdd && removePath.oldPos < addPath.oldPos) basePath = this.addToPath(addPath, true, false, 0, options);
				else basePath = this.addToPath(removePath, false, true, 1, options);
				newPos = this.extractCommon(basePath, newNormalized, oldNormalized, k, options);
				if (basePath.oldPos + 1 >= oldLen && newPos + 1 >= newLen) return done(basePath.lastComponent) || true;
				else {
					bestPath[offset + k] = basePath;
					if (basePath.oldPos + 1 >= oldLen) maxDiagonalToConsider = Math.min(maxDiagonalToConsider, k - 1);
					if (newPos + 1 >= newLen) minDiagonalToConsider = Math.max(minDiagonalToConsider, k + 1);
				}
			}
			editLength++;
		};
		if (callback) (function exec() {
			enqueueTask(function() {
				if (editLength > maxEditLength || Date.now() > abortAfterTimestamp) return callback(void 0);
				if (!execEditLength()) exec();
			});
		})();
		else while (editLength <= maxEditLength && Date.now() <= abortAfterTimestamp) {
			const ret = execEditLength();
			if (ret) return ret;
		}
	}
	addToPath(path, added, removed, oldPosInc, options) {
		const last = path.lastComponent;
		if (last && !options.oneChangePerToken && last.added === added && last.removed === removed) return {
			oldPos: path.oldPos + oldPosInc,
			lastComponent: {
				count: last.count + 1,
				added,
				removed,
				previousComponent: last.previousComponent
			}
		};
		else return {
			oldPos: path.oldPos + oldPosInc,
			lastComponent: {
				count: 1,
				added,
				removed,
				previousComponent: last
			}
		};
	}
	extractCommon(basePath, newTokens, oldTokens, k, options) {
		const newLen = newTokens.length, oldLen = oldTokens.length;
		let oldPos = basePath.oldPos, newPos = oldPos - k, commonCount = 0;
		while (newPos + 1 < newLen && oldPos + 1 < oldLen && this.equals(oldTokens[oldPos + 1], newTokens[newPos + 1], options)) {
			newPos++;
			oldPos++;
			commonCount++;
			if (options.oneChangePerToken) basePath.lastComponent = {
				count: 1,
				previousComponent: basePath.lastComponent,
				added: false,
				removed: false
			};
		}
		if (commonCount && !options.oneChangePerToken) basePath.lastComponent = {
			count: commonCount,
			previousComponent: basePath.lastComponent,
			added: false,
			removed: false
		};
		basePath.oldPos = oldPos;
		return newPos;
	}
	equals(left, right, options) {
		if (options.comparator) return options.comparator(left, right);
		else return left === right;
	}
	normalizeToken(token, options) {
		if (options.ignoreCase && typeof token === "string") return token.toLowerCase();
		return token;
	}
	/**
	* Builds a DiscardPlan by first cutting the maximal common prefix, then collecting the distinct
	* (normalized) token values on both sides of the rump and dropping every token whose value
	* does not occur on the other side, unless a custom comparator was passed or equals was
	* overridden. NaN is a special case that is dropped.
	*
	* (Note that our default equals() method just uses `===`, which is ALMOST an equivalence
	* relation except when one operand is NaN, in which case it always returns false, and is also
	* identical to the notion of equality used by `Set`s for all values except NaN. Thus under our
	* default notion of token equality, NaN tokens are never equal to anything, including other NaN
	* tokens, so ALWAYS represent insertions or deletions. Really this is a fairly silly special
	* case that is unlikely to come up, but we handle it just in case somebody calls diffArrays with
	* an array with NaN in it.)
	*
	* Returns undefined - and leaves the caller running the plain, unoptimised algorithm - if a
	* custom `comparator` was passed or `equals` is overridden by a subclass, since then we can't
	* collect each side's items in a Set to determine which items are unique to one side (as the
	* set's notion of equality may differ from the comparator's).
	*/
	buildDiscardPlan(oldTokens, newTokens, oldNormalized, newNormalized, options) {
		if (options.comparator) return;
		if (this.equals !== Diff.prototype.equals) return;
		const minLen = Math.min(oldNormalized.length, newNormalized.length);
		let prefixLen = 0;
		while (prefixLen < minLen && oldNormalized[prefixLen] === newNormalized[prefixLen]) prefixLen++;
		const oldValues = /* @__PURE__ */ new Set();
		for (let i = prefixLen; i < oldNormalized.length; i++) oldValues.add(oldNormalized[i]);
		const newValues = /* @__PURE__ */ new Set();
		for (let i = prefixLen; i < newNormalized.length; i++) newValues.add(newNormalized[i]);
		function buildSkeleton(norm, otherValues) {
			const skNorm = [];
			const skToOrig = [];
			for (let i = prefixLen; i < norm.length; i++) if (!Number.isNaN(norm[i]) && otherValues.has(norm[i])) {
				skNorm.push(norm[i]);
				skToOrig.push(i);
			}
			return {
				skNorm,
				skToOrig
			};
		}
		const oldS = buildSkeleton(oldNormalized, newValues);
		const newS = buildSkeleton(newNormalized, oldValues);
		return {
			prefixLen,
			discard: {
				oldSkNorm: oldS.skNorm,
				newSkNorm: newS.skNorm,
				oldSkToOrig: oldS.skToOrig,
				newSkToOrig: newS.skToOrig,
				discardedOld: oldNormalized.length - prefixLen - oldS.skNorm.length,
				discardedNew: newNormalized.length - prefixLen - newS.skNorm.length
			}
		};
	}
	/**
	* Reinstates both the common prefix and unique-to-one-side tokens dropped by buildDiscardPlan
	* into the main loop's output. Both `components` and the return value are in output order.
	*/
	expandDiscarded(components, plan, options) {
		const { prefixLen, discard } = plan;
		const endOld = prefixLen + discard.discardedOld + discard.oldSkNorm.length;
		const endNew = prefixLen + discard.discardedNew + discard.newSkNorm.length;
		const out = [];
		function emit(count, added, removed) {
			if (options.oneChangePerToken) for (let i = 0; i < count; i++) out.push({
				added,
				removed,
				count: 1
			});
			else if (count) out.push({
				added,
				removed,
				count
			});
		}
		emit(prefixLen, false, false);
		let skOld = 0, skNew = 0;
		let oldGapStart = prefixLen, newGapStart = prefixLen;
		for (const component of components) if (component.added) skNew += component.count;
		else if (component.removed) skOld += component.count;
		else {
			let equalCount = 0;
			for (let i = 0; i < component.count; i++) {
				const oldGapEnd = discard.oldSkToOrig[skOld++];
				const newGapEnd = discard.newSkToOrig[skNew++];
				if (oldGapEnd !== oldGapStart || newGapEnd !== newGapStart) {
					emit(equalCount, false, false);
					equalCount = 0;
					emit(oldGapEnd - oldGapStart, false, true);
					emit(newGapEnd - newGapStart, true, false);
				}
				equalCount++;
				oldGapStart = oldGapEnd + 1;
				newGapStart = newGapEnd + 1;
			}
			emit(equalCount, false, false);
		}
		emit(endOld - oldGapStart, false, true);
		emit(endNew - newGapStart, true, false);
		return out;
	}
	removeEmpty(array) {
		const ret = [];
		for (let i = 0; i < array.length; i++) if (array[i]) ret.push(array[i]);
		return ret;
	}
	castInput(value, options) {
		return value;
	}
	tokenize(value, options) {
		return Array.from(value);
	}
	join(chars) {
		return chars.join("");
	}
	postProcess(changeObjects, options) {
		return changeObjects;
	}
	get useLongestToken() {
		return false;
	}
	buildValues(components, newTokens, oldTokens) {
		const componentLen = components.length;
		let componentPos = 0, newPos = 0, oldPos = 0;
		for (; componentPos < componentLen; componentPos++) {
			const component = components[componentPos];
			if (!component.removed) {
				if (!component.added && this.useLongestToken) {
					let value = newTokens.slice(newPos, newPos + component.count);
					value = value.map(function(value, i) {
						const oldValue = oldTokens[oldPos + i];
						return oldValue.length > value.length ? oldValue : value;
					});
					component.value = this.join(value);
				} else component.value = this.join(newTokens.slice(newPos, newPos + component.count));
				newPos += component.count;
				if (!component.added) oldPos += component.count;
			} else {
				component.value = this.join(oldTokens.slice(oldPos, oldPos + component.count));
				oldPos += component.count;
			}
		}
		return components;
	}
};
// node_modules/diff/libesm/diff/character.js
var CharacterDiff = class extends Diff {};
new CharacterDiff();
// node_modules/diff/libesm/util/string.js
function longestCommonPrefix(str1, str2) {
	let i = 0;
	for (; i < str1.length && i < str2.length; i++) if (str1[i] != str2[i]) return str1.slice(0, i);
	return str1.slice(0, i);
}
function longestCommonSuffix(str1, str2) {
	let i;
	if (!str1 || !str2 || str1[str1.length - 1] != str2[str2.length - 1]) return "";
	for (i = 0; i < str1.length && i < str2.length; i++) if (str1[str1.length - (i + 1)] != str2[str2.length - (i + 1)]) return str1.slice(-i);
	return str1.slice(-i);
}
function replacePrefix(string, oldPrefix, newPrefix) {
	if (string.slice(0, oldPrefix.length) != oldPrefix) throw Error(`string ${JSON.stringify(string)} doesn't start with prefix ${JSON.stringify(oldPrefix)}; this is a bug`);
	return newPrefix + string.slice(oldPrefix.length);
}
function replaceSuffix(string, oldSuffix, newSuffix) {
	if (!oldSuffix) return string + newSuffix;
	if (string.slice(-oldSuffix.length) != oldSuffix) throw Error(`string ${JSON.stringify(string)} doesn't end with suffix ${JSON.stringify(oldSuffix)}; this is a bug`);
	return string.slice(0, -oldSuffix.length) + newSuffix;
}
function removePrefix(string, oldPrefix) {
	return replacePrefix(string, oldPrefix, "");
}
function removeSuffix(string, oldSuffix) {
	return replaceSuffix(string, oldSuffix, "");
}
function maximumOverlap(string1, string2) {
	return string2.slice(0, overlapCount(string1, string2));
}
function overlapCount(a, b) {
	let startA = 0;
	if (a.length > b.length) startA = a.length - b.length;
	let endB = b.length;
	if (a.length < b.length) endB = a.length;
	const map = Array(endB);
	let k = 0;
	map[0] = 0;
	for (let j = 1; j < endB; j++) {
		if (b[j] == b[k]) map[j] = map[k];
		else map[j] = k;
		while (k > 0 && b[j] != b[k]) k = map[k];
		if (b[j] == b[k]) k++;
	}
	k = 0;
	for (let i = startA; i < a.length; i++) {
		while (k > 0 && a[i] != b[k]) k = map[k];
		if (a[i] == b[k]) k++;
	}
	return k;
}
/**
* Split a string into segments using a word segmenter, merging consecutive
* segments if they are both whitespace segments. Whitespace segments can
* appear adjacent to one another for two reasons:
* - newlines always get their own segment
* - where a diacritic is attached to a whitespace character in the text, the
*   segment ends after the diacritic, so e.g. " \u0300 " becomes two segments.
* This function therefore runs the segmenter's .segment() method and then
* merges consecutive segments of whitespace into a single part.
*/
function segment(string, segmenter) {
	const parts = [];
	for (const segmentObj of Array.from(segmenter.segment(string))) {
		const segment = segmentObj.segment;
		if (parts.length && /\s/.test(parts[parts.length - 1]) && /\s/.test(segment)) parts[parts.length - 1] += segment;
		else parts.push(segment);
	}
	return parts;
}
function trailingWs(string, segmenter) {
	if (segmenter) return leadingAndTrailingWs(string, segmenter)[1];
	let i;
	for (i = string.length - 1; i >= 0; i--) if (!string[i].match(/\s/)) break;
	return string.substring(i + 1);
}
function leadingWs(string, segmenter) {
	if (segmenter) return leadingAndTrailingWs(string, segmenter)[0];
	const match = string.match(/^\s*/);
	return match ? match[0] : "";
}
function leadingAndTrailingWs(string, segmenter) {
	if (!segmenter) return [leadingWs(string), trailingWs(string)];
	if (segmenter.resolvedOptions().granularity != "word") throw new Error("The segmenter passed must have a granularity of \"word\"");
	const segments = segment(string, segmenter);
	const firstSeg = segments[0];
	const lastSeg = segments[segments.length - 1];
	return [/\s/.test(firstSeg) ? firstSeg : "", /\s/.test(lastSeg) ? lastSeg : ""];
}
// node_modules/diff/libesm/diff/word.js
var extendedWordChars = "a-zA-Z0-9_\\u{AD}\\u{C0}-\\u{D6}\\u{D8}-\\u{F6}\\u{F8}-\\u{2C6}\\u{2C8}-\\u{2D7}\\u{2DE}-\\u{2FF}\\u{1E00}-\\u{1EFF}";
var tokenizeIncludingWhitespace = new RegExp(`[${extendedWordChars}]+|\\s+|[^${extendedWordChars}]`, "ug");
var WordDiff = class extends Diff {
	normalizeToken(token, options) {
		return super.normalizeToken(token, options).trim();
	}
	tokenize(value, options = {}) {
		let parts;
		if (options.intlSegmenter) {
			const segmenter = options.intlSegmenter;
			if (segmenter.resolvedOptions().granularity != "word") throw new Error("The segmenter passed must have a granularity of \"word\"");
			parts = segment(value, segmenter);
		} else parts = value.match(tokenizeIncludingWhitespace) || [];
		const tokens = [];
		let prevPart = null;
		parts.forEach((part) => {
			if (/\s/.test(part)) {
				if (prevPart == null) tokens.push(part);
				else tokens.push(tokens.pop() + part);
			} else if (prevPart != null && /\s/.test(prevPart)) {
				if (tokens[tokens.length - 1] == prevPart) tokens.push(tokens.pop() + part);
				else tokens.push(prevPart + part);
			} else tokens.push(part);
			prevPart = part;
		});
		return tokens;
	}
	join(tokens) {
		return tokens.map((token, i) => {
			if (i == 0) return token;
			else return token.replace(/^\s+/, "");
		}).join("");
	}
	postProcess(changes, options) {
		if (!changes.length) return changes;
		if (!options.oneChangePerToken) {
			dedupeWhitespaceInDiff(changes, options.intlSegmenter);
			return changes;
		}
		const groupedChanges = [];
		let currentGroup = [changes.shift()];
		for (const change of changes) if (change.added == currentGroup[0].added && change.removed == currentGroup[0].removed) currentGroup.push(change);
		else {
			groupedChanges.push({
				added: currentGroup[0].added,
				removed: currentGroup[0].removed,
				value: this.join(currentGroup.map((change) => change.value)),
				count: currentGroup.length
			});
			currentGroup = [change];
		}
		groupedChanges.push({
			added: currentGroup[0].added,
			removed: currentGroup[0].removed,
			value: this.join(currentGroup.map((change) => change.value)),
			count: currentGroup.length
		});
		dedupeWhitespaceInDiff(groupedChanges, options.intlSegmenter);
		const result = [];
		for (const change of groupedChanges) for (const [i, token] of this.tokenize(change.value, options).entries()) result.push({
			added: change.added,
			removed: change.removed,
			value: i == 0 ? token : token.substring(leadingWs(token, options.intlSegmenter).length),
			count: 1
		});
		return result;
	}
};
new WordDiff();
function dedupeWhitespaceInDiff(changes, segmenter) {
	let lastKeep = null;
	let insertion = null;
	let deletion = null;
	changes.forEach((change) => {
		if (change.added) insertion = change;
		else if (change.removed) deletion = change;
		else {
			if (insertion || deletion) dedupeWhitespaceInChangeObjects(lastKeep, deletion, insertion, change, segmenter);
			lastKeep = change;
			insertion = null;
			deletion = null;
		}
	});
	if (insertion || deletion) dedupeWhitespaceInChangeObjects(lastKeep, deletion, insertion, null, segmenter);
}
function dedupeWhitespaceInChangeObjects(startKeep, deletion, insertion, endKeep, segmenter) {
	if (deletion && insertion) {
		const [oldWsPrefix, oldWsSuffix] = leadingAndTrailingWs(deletion.value, segmenter);
		const [newWsPrefix, newWsSuffix] = leadingAndTrailingWs(insertion.value, segmenter);
		if (startKeep) {
			const commonWsPrefix = longestCommonPrefix(oldWsPrefix, newWsPrefix);
			startKeep.value = replaceSuffix(startKeep.value, newWsPrefix, commonWsPrefix);
			deletion.value = removePrefix(deletion.value, commonWsPrefix);
			insertion.value = removePrefix(insertion.value, commonWsPrefix);
		}
		if (endKeep) {
			const commonWsSuffix = longestCommonSuffix(oldWsSuffix, newWsSuffix);
			endKeep.value = replacePrefix(endKeep.value, newWsSuffix, commonWsSuffix);
			deletion.value = removeSuffix(deletion.value, commonWsSuffix);
			insertion.value = removeSuffix(insertion.value, commonWsSuffix);
		}
	} else if (insertion) {
		if (startKeep) {
			const ws = leadingWs(insertion.value, segmenter);
			insertion.value = insertion.value.substring(ws.length);
		}
		if (endKeep) {
			const ws = leadingWs(endKeep.value, segmenter);
			endKeep.value = endKeep.value.substring(ws.length);
		}
	} else if (startKeep && endKeep) {
		const newWsFull = leadingWs(endKeep.value, segmenter), [delWsStart, delWsEnd] = leadingAndTrailingWs(deletion.value, segmenter);
		const newWsStart = longestCommonPrefix(newWsFull, delWsStart);
		deletion.value = removePrefix(deletion.value, newWsStart);
		const newWsEnd = longestCommonSuffix(removePrefix(newWsFull, newWsStart), delWsEnd);
		deletion.value = removeSuffix(deletion.value, newWsEnd);
		endKeep.value = replacePrefix(endKeep.value, newWsFull, newWsEnd);
		startKeep.value = replaceSuffix(startKeep.value, newWsFull, newWsFull.slice(0, newWsFull.length - newWsEnd.length));
	} else if (endKeep) {
		const endKeepWsPrefix = leadingWs(endKeep.value, segmenter);
		const overlap = maximumOverlap(trailingWs(deletion.value, segmenter), endKeepWsPrefix);
		deletion.value = removeSuffix(deletion.value, overlap);
	} else if (startKeep) {
		const overlap = maximumOverlap(trailingWs(startKeep.value, segmenter), leadingWs(deletion.value, segmenter));
		deletion.value = removePrefix(deletion.value, overlap);
	}
}
var WordsWithSpaceDiff = class extends Diff {
	tokenize(value) {
		const regex = new RegExp(`(\\r?\\n)|[${extendedWordChars}]+|[^\\S\\n\\r]+|[^${extendedWordChars}]`, "ug");
		return value.match(regex) || [];
	}
};
new WordsWithSpaceDiff();
// node_modules/diff/libesm/diff/line.js
var LineDiff = class extends Diff {
	constructor() {
		super(...arguments);
		this.tokenize = tokenize;
	}
	normalizeToken(token, options) {
		token = super.normalizeToken(token, options);
		if (options.ignoreWhitespace) {
			if (!options.newlineIsToken || !token.includes("\n")) token = token.trim();
		} else if (options.ignoreNewlineAtEof && !options.newlineIsToken) {
			if (token.endsWith("\n")) token = token.slice(0, -1);
		}
		return token;
	}
};
new LineDiff();
function tokenize(value, options) {
	if (options.stripTrailingCr) value = value.replace(/\r\n/g, "\n");
	if (options.newlineIsToken) {
		const tokens = value.split(/(\n|\r\n)/);
		if (!tokens[tokens.length - 1]) tokens.pop();
		return tokens;
	}
	return value.match(/.*?\n|.+$/gs) || [];
}
// node_modules/diff/libesm/diff/sentence.js
var SentenceDiff = class extends Diff {
	tokenize(value) {
		const result = [], sentenceBreak = /[.!?](\s+)/g;
		let tokenStartI = 0, match;
		while (match = sentenceBreak.exec(value)) {
			result.push(value.slice(tokenStartI, match.index + 1));
			result.push(match[1]);
			tokenStartI = sentenceBreak.lastIndex;
		}
		if (tokenStartI < value.length) result.push(value.slice(tokenStartI));
		return result;
	}
};
new SentenceDiff();
// node_modules/diff/libesm/diff/css.js
var CssDiff = class extends Diff {
	tokenize(value) {
		return value.split(/([{}:;,]|\s+)/);
	}
};
new CssDiff();
// node_modules/diff/libesm/diff/json.js
var JsonDiff = class extends Diff {
	constructor() {
		super(...arguments);
		this.tokenize = tokenize;
	}
	get useLongestToken() {
		return true;
	}
	castInput(value, options) {
		const { undefinedReplacement, stringifyReplacer = (k, v) => typeof v === "undefined" ? undefinedReplacement : v } = options;
		return typeof value === "string" ? value : JSON.stringify(canonicalize(value, null, null, stringifyReplacer), null, "  ");
	}
	normalizeToken(token, options) {
		return super.normalizeToken(token, options).replace(/,([\r\n])/g, "$1");
	}
};
new JsonDiff();
function canonicalize(obj, stack, replacementStack, replacer, key, holder = { "": obj }) {
	stack = stack || [];
	replacementStack = replacementStack || [];
	if (typeof obj === "object" && obj !== null || typeof obj === "function" || typeof obj === "bigint") {
		const toJSON = obj.toJSON;
		if (typeof toJSON === "function") obj = Reflect.apply(toJSON, obj, [key === void 0 ? "" : key]);
	}
	if (replacer) obj = Reflect.apply(replacer, holder, [key === void 0 ? "" : key, obj]);
	if ("isRawJSON" in JSON) {
		if ((0, JSON.isRawJSON)(obj)) return obj;
	}
	obj = unboxJsonPrimitiveWrapper(obj);
	if (typeof obj === "bigint") throw new TypeError("Do not know how to serialize a BigInt");
	if (key === void 0 && isUnrepresentableInJson(obj)) return;
	let i = 0;
	for (; i < stack.length; i += 1) if (stack[i] === obj) return replacementStack[i];
	let canonicalizedObj;
	if ("[object Array]" === Object.prototype.toString.call(obj)) {
		stack.push(obj);
		const length = obj.length;
		canonicalizedObj = new Array(length);
		replacementStack.push(canonicalizedObj);
		for (i = 0; i < length; i += 1) {
			const canonicalizedValue = canonicalize(obj[i], stack, replacementStack, replacer, String(i), obj);
			canonicalizedObj[i] = isUnrepresentableInJson(canonicalizedValue) ? null : canonicalizedValue;
		}
		stack.pop();
		replacementStack.pop();
		return canonicalizedObj;
	}
	if (typeof obj === "object" && obj !== null) {
		stack.push(obj);
		canonicalizedObj = Object.create(null);
		replacementStack.push(canonicalizedObj);
		const sortedKeys = [];
		let key;
		for (key in obj)
 /* istanbul ignore else */
		if (Object.prototype.hasOwnProperty.call(obj, key)) sortedKeys.push(key);
		sortedKeys.sort();
		for (i = 0; i < sortedKeys.length; i += 1) {
			key = sortedKeys[i];
			const canonicalizedValue = canonicalize(obj[key], stack, replacementStack, replacer, key, obj);
			if (!isUnrepresentableInJson(canonicalizedValue)) canonicalizedObj[key] = canonicalizedValue;
		}
		stack.pop();
		replacementStack.pop();
	} else canonicalizedObj = obj;
	return canonicalizedObj;
}
function isUnrepresentableInJson(value) {
	return typeof value === "undefined" || typeof value === "function" || typeof value === "symbol";
}
function unboxJsonPrimitiveWrapper(value) {
	if (typeof value !== "object" || value === null) return value;
	const objectTag = Object.prototype.toString.call(value);
	try {
		switch (objectTag) {
			case "[object String]": return String.prototype.valueOf.call(value);
			case "[object Number]": return Number.prototype.valueOf.call(value);
			case "[object Boolean]": return Boolean.prototype.valueOf.call(value);
			case "[object BigInt]": return BigInt.prototype.valueOf.call(value);
			default: return value;
		}
	} catch (_a) {
		return value;
	}
}
// node_modules/diff/libesm/diff/array.js
var ArrayDiff = class extends Diff {
	tokenize(value) {
		return value.slice();
	}
	join(value) {
		return value;
	}
	removeEmpty(value) {
		return value;
	}
};
var arrayDiff = new ArrayDiff();
function diffArrays(oldArr, newArr, options) {
	return arrayDiff.diff(oldArr, newArr, options);
}
// src/patch/report/regions.ts
function allOf(before, after) {
	return {
		start: 0,
		end: before.length,
		newStart: 0,
		newEnd: after.length,
		line: 1,
		newLine: 1
	};
}
function regionsOfEdits(edits) {
	let growth = 0;
	let addedLines = 0;
	return edits.map(({ hunk, start, end, newStart, newEnd, line: editLine, removed, added }) => {
		const line = newStart > start + growth ? editLine - 1 : editLine;
		const region = {
			start,
			end,
			newStart: start + growth,
			newEnd,
			line,
			newLine: line + addedLines,
			removed,
			added,
			hunk
		};
		growth = newEnd - end;
		addedLines += added - removed;
		return region;
	});
}
/**
* The regions of one Update. Git counts no lone CR, so in a file with one the line numbers are
* dropped, and counted later.
*/
function regionsOfOne({ edits, hasLoneCrs }) {
	const regions = regionsOfEdits(edits());
	return hasLoneCrs ? regions.map((region) => ({
		...region,
		line: void 0
	})) : regions;
}
/**
* The regions of two Updates in a row, as if they were one. Both are laid over the content between
* the Updates, where those that touch are merged.
*/
function composed(first, second) {
	const spans = [...first.map(({ end, newStart, newEnd }) => ({
		from: newStart,
		to: newEnd,
		side: 0,
		growth: newEnd - end
	})), ...second.map(({ start, end, newEnd }) => ({
		from: start,
		to: end,
		side: 1,
		growth: newEnd - end
	}))].toSorted((one, other) => one.from - other.from);
	const regions = [];
	const growths = [0, 0];
	let reach = -1;
	for (const { from, to, side, growth } of spans) {
		if (from > reach) regions.push({
			start: from - growths[0],
			end: 0,
			newStart: from + growths[1],
			newEnd: 0
		});
		reach = Math.max(reach, to);
		growths[side] = growth;
		Object.assign(regions.at(-1), {
			end: reach - growths[0],
			newEnd: reach + growths[1]
		});
	}
	return regions;
}
function regionsOf$1(updates) {
	if (updates.length <= 1) return updates.flatMap(regionsOfOne);
	return composed(regionsOf$1(updates.slice(0, updates.length >> 1)), regionsOf$1(updates.slice(updates.length >> 1)));
}
// src/patch/report/compare.ts
/**
* The most lines that may have moved. The time grows with the square of this, and past it all lines
* count as changed.
*/
var MAX_MOVED_LINES = 1e3;
/**
* The old text is compared only if it is not far longer than the new one, so that the time grows
* with the patch.
*/
var MAX_SHRINKAGE = 8;
/**
* Bytes are decoded one to a character, so that offsets stay the same and different lines stay
* different.
*/
function split(content) {
	const lines = (typeof content === "string" ? content : new TextDecoder("latin1").decode(content.toArray())).match(/[^\n]*\n|[^\n]+/g) ?? [];
	const starts = [0];
	for (const line of lines) starts.push(starts.at(-1) + line.length);
	return {
		lines,
		starts
	};
}
/** The indices of the lines that stay, on the old side and on the new. */
function keptLines(before, after) {
	const sharedWith = (lines, other) => lines.flatMap((line, index) => other.has(line) ? index : []);
	const old = sharedWith(before, new Set(after));
	const now = sharedWith(after, new Set(before));
	const runs = diffArrays(old.map((index) => before[index]), now.map((index) => after[index]), { maxEditLength: MAX_MOVED_LINES });
	const kept = [];
	let oldAt = 0;
	let newAt = 0;
	for (const { count, added, removed } of runs ?? []) {
		for (let index = 0; index < count && !added && !removed; index++) kept.push([old[oldAt + index], now[newAt + index]]);
		if (!added) oldAt += count;
		if (!removed) newAt += count;
	}
	return kept;
}
function compared(before, after) {
	if (!(typeof before === typeof after && before.length <= MAX_SHRINKAGE * after.length + 1048576) || before.length === 0 || after.length === 0) return [allOf(before, after)];
	const old = split(before);
	const now = split(after);
	const regions = [];
	let from = 0;
	let newFrom = 0;
	for (const [to, newTo] of [...keptLines(old.lines, now.lines), [old.lines.length, now.lines.length]]) {
		if (to > from || newTo > newFrom) {
			const offsets = {
				start: old.starts[from],
				end: old.starts[to],
				newStart: now.starts[newFrom],
				newEnd: now.starts[newTo]
			};
			regions.push({
				...offsets,
				line: from + 1,
				newLine: newFrom + 1,
				removed: to - from,
				added: newTo - newFrom
			});
		}
		from = to + 1;
		newFrom = newTo + 1;
	}
	return regions;
}
// src/patch/report/changed-files.ts
/** Git looks this far for a NUL. */
var SNIFFED_UNITS = 8e3;
var isBinary = (content) => textOf(content.slice(0, SNIFFED_UNITS)).includes("\0");
function isLoss({ kind, overwrites }) {
	return kind === "delete" || kind === "add" && overwrites === true;
}
/**
* Makes one rewrite of a Delete and the Add that follows it. A file that a move overwrites becomes
* a delete of its own.
*/
function byFile(revisions) {
	const rewritten = new Set(revisions.map(({ replaces }) => replaces));
	return revisions.flatMap((revision) => {
		const { change, replaces, lost } = revision;
		if (rewritten.has(revision)) return [];
		if (replaces) {
			const { before, size } = replaces;
			const isUnchanged = areEqual(before, revision.after) && change.mode === void 0;
			return [{
				...revision,
				before,
				size,
				change: {
					...change,
					isUnchanged,
					...!isUnchanged && { overwrites: true }
				}
			}];
		}
		if (change.moveTo === void 0 || !lost) return [revision];
		return [{
			change: {
				kind: "delete",
				path: change.moveTo,
				isUnchanged: false,
				isReplaced: true,
				hunks: []
			},
			...lost
		}, revision];
	});
}
/**
* An added or a deleted file is one region. Binary data that the patch does not quote counts as no
* lines.
*/
function regionsOf({ change, before = "", after = "", edits }) {
	if (change.isUnchanged) return [];
	if (change.kind === "update" || change.kind === "move") return regionsOfEdits(edits?.() ?? []);
	const old = isBinary(before) ? "" : before;
	const now = change.copyFrom !== void 0 && isBinary(after) ? "" : after;
	if (old.length + now.length === 0) return [];
	return (old.length > 0 && now.length > 0 ? compared(old, now) : [allOf(old, now)]).map((region) => region.added === void 0 ? {
		...region,
		removed: linesIn(old).count,
		added: linesIn(now).count
	} : region);
}
/**
* Makes both sides strings if the old one is. A new text is bytes, while DSH may have given the old
* one as a string.
*/
function ofOneKind(revision) {
	const { before, after } = revision;
	return typeof before === "string" && after !== void 0 ? {
		...revision,
		after: textOf(after)
	} : revision;
}
function changedFileOf(revision) {
	const { change, before, size } = revision;
	const regions = regionsOf(revision);
	const file = {
		...revision,
		regions,
		added: 0,
		removed: 0
	};
	for (const [index, { line, added, removed, hunk }] of regions.entries()) {
		const previous = regions[index - 1];
		const isCounted = hunk?.replaced !== void 0 && previous !== void 0 && previous.line === line && previous.removed > 0;
		file.added += isCounted ? added - 1 : added;
		file.removed += isCounted ? removed - 1 : removed;
	}
	if (isLoss(change) && (before === void 0 || isBinary(before)) && size) file.removedBytes = size;
	return file;
}
var changedFilesOf = (revisions) => byFile(revisions).map(ofOneKind).map(changedFileOf);
var countReplacements = ({ hunks }) => hunks.reduce((sum, { replaced }) => sum + (replaced?.count ?? 0), 0);
// src/patch/report/context.ts
var CONTEXT_LINES = 3;
var FIRST_REACH = 512;
var LineFinder = class {
	#content;
	#endings;
	#isInReach;
	/** No end of a line is sought further than `isInReach` allows. */
	constructor(content, endings, isInReach) {
		this.#content = content;
		this.#endings = endings;
		this.#isInReach = isInReach;
	}
	isEnding(character) {
		return this.#endings.includes(character);
	}
	/** The offset of the first, or the last, line ending in this part. */
	#endingIn(start, end, method) {
		const slice = this.#content.slice(start, end);
		const part = typeof slice === "string" ? slice : slice.toArray();
		let best = -1;
		for (const ending of this.#endings) {
			const index = typeof part === "string" ? part[method](ending) : part[method](ending.charCodeAt(0));
			if (index >= 0 && (best < 0 || (method === "indexOf" ? index < best : index > best))) best = index;
		}
		return best < 0 ? void 0 : start + best;
	}
	#splitsCrLf(offset) {
		return this.#endings.length > 1 && offset > 0 && textOf(this.#content.slice(offset - 1, offset + 1)) === "\r\n";
	}
	/** The start of the line that holds `offset`. `undefined` if that is out of reach. */
	startOf(offset) {
		let end = this.#splitsCrLf(offset) ? offset - 1 : offset;
		for (let reach = FIRST_REACH; end > 0; end -= reach, reach *= 2) {
			if (!this.#isInReach(offset - end)) return void 0;
			const found = this.#endingIn(Math.max(end - reach, 0), end, "lastIndexOf");
			if (found !== void 0) return found + 1;
		}
		return 0;
	}
	/**
	* The offset after the ending of the line that holds `offset`. `undefined` if that is out of
	* reach.
	*/
	endOf(offset) {
		let start = offset;
		for (let reach = FIRST_REACH; start < this.#content.length; start += reach, reach *= 2) {
			if (!this.#isInReach(start - offset)) return void 0;
			const found = this.#endingIn(start, start + reach, "indexOf");
			if (found !== void 0) return this.#splitsCrLf(found + 1) ? found + 2 : found + 1;
		}
		return this.#content.length;
	}
	/**
	* Widens the lines from `start` up to `end` by their context, but not past `floor` and `ceiling`.
	* `above` is the number of lines that were added before them.
	*/
	around(start, end, floor, ceiling) {
		let from = start;
		let above = 0;
		let to = end;
		for (; above < CONTEXT_LINES && from > floor; above++) {
			const next = this.startOf(from - 1);
			if (next === void 0 || next < floor) break;
			from = next;
		}
		for (let below = 0; below < CONTEXT_LINES && to < ceiling; below++) {
			const next = this.endOf(to);
			if (next === void 0 || next > ceiling) break;
			to = next;
		}
		return {
			from,
			above,
			to
		};
	}
};
// src/patch/report/hunks.ts
/** In a line that is too long to show whole, this many units are shown on each side of a change. */
var MARGIN = 100;
/** Changes that lie close together in such a line are shown as one stretch, up to this length. */
var MAX_STRETCH = 400;
function endsLine(content, start, end, lines) {
	return start === end || lines.isEnding(textOf(content.slice(end - 1, end)));
}
/** Extends `shown` over `region`, and on to the end of that line if it is in reach. */
function extend(shown, region, { before, after, lines }) {
	const isWhole = endsLine(before, shown.start, region.end, lines) && endsLine(after, shown.newStart, region.newEnd, lines);
	const isInLine = region.end < shown.end && !shown.isEndCut;
	let lineEnd = region.end;
	if (!isWhole) lineEnd = isInLine ? shown.end : lines.endOf(region.end);
	shown.isEndCut = lineEnd === void 0;
	shown.end = lineEnd ?? region.end + MARGIN;
	shown.newEnd = region.newEnd + shown.end - region.end;
}
/** `floor` is where the region before it ends, whether or not that is shown. */
function shownRegionAt(region, floor, lines) {
	const lineStart = lines.startOf(region.start);
	const isStartCut = lineStart === void 0 || lineStart < floor;
	const start = isStartCut ? Math.max(region.start - MARGIN, floor) : lineStart;
	return {
		...region,
		start,
		newStart: region.newStart - (region.start - start),
		isStartCut,
		floor,
		ceiling: 1e400
	};
}
function shownRegionsOf(regions, sides, isShown) {
	const all = [];
	let floor = 0;
	for (const region of regions) {
		const last = all.at(-1);
		const sharesLine = last !== void 0 && (region.start < last.end || region.start === last.end && isOpen(last, sides));
		const isFull = last !== void 0 && last.isEndCut && last.end - last.start > MAX_STRETCH;
		if (sharesLine && !isFull) {
			extend(last, region, sides);
			continue;
		}
		if (sharesLine) {
			last.newEnd -= last.end - region.start;
			last.end = region.start;
		}
		floor = Math.max(floor, last?.end ?? 0);
		const shown = isShown(region) ? shownRegionAt(region, floor, sides.lines) : void 0;
		if (last) last.ceiling = Math.min(last.ceiling, (shown ?? region).start);
		if (!shown) floor = region.end;
		else {
			extend(shown, region, sides);
			all.push(shown);
		}
	}
	return all;
}
/**
* Whether a region's last line lacks an ending on one side, so that what is added right after it
* continues that line.
*/
function isOpen({ start, end, newStart, newEnd }, { before, after, lines }) {
	return !endsLine(before, start, end, lines) || !endsLine(after, newStart, newEnd, lines);
}
/** Each of the patch's hunks starts a hunk of its own, even where it touches the one before. */
function cutHunks(sides, regions, { isShown, allowsContext } = {}) {
	const { before, after, lines } = sides;
	const hunks = [];
	let shownUpTo = 0;
	let lastPlace;
	for (const shown of shownRegionsOf(regions, sides, isShown ?? (() => true))) {
		const { start, end, newStart, newEnd } = shown;
		const floor = shown.isStartCut ? start : Math.max(shown.floor, shownUpTo);
		const context = lines.around(start, end, floor, shown.isEndCut ? end : shown.ceiling);
		const changedUnits = end - start + newEnd - newStart;
		const contextUnits = start - context.from + context.to - end;
		const { from, above, to } = allowsContext?.(changedUnits, contextUnits) ?? true ? context : {
			from: start,
			above: 0,
			to: end
		};
		if (!(hunks.length > 0 && from === shownUpTo && shown.hunk === lastPlace && !shown.isStartCut)) hunks.push({
			start: from,
			linesAbove: above,
			runs: []
		});
		const runs = [
			{
				sign: " ",
				content: before.slice(from, start)
			},
			{
				sign: "-",
				content: before.slice(start, end),
				region: shown
			},
			{
				sign: "+",
				content: after.slice(newStart, newEnd),
				region: shown
			},
			{
				sign: " ",
				content: before.slice(end, to)
			}
		];
		hunks.at(-1).runs.push(...runs.filter((run) => run.content.length > 0 || run.region));
		shownUpTo = to;
		lastPlace = shown.hunk;
	}
	return hunks;
}
/** The first region of a hunk, which always has one. */
var firstRegionOf = ({ runs }) => runs.find(({ region }) => region).region;
// src/patch/report/diff.ts
var LINE_WIDTH = 400;
var LISTED_PASTES = 20;
/** This many lines at each end of a range are always shown, since the patch may quote several. */
var RANGE_ENDS = 10;
/**
* A change's context may be this many times its own size, plus LINE_REACH, so that the log grows
* only with the patch.
*/
var CONTEXT_SHARE = 16;
var LINES_PER_REPLACEMENT = 8;
/** The ends of a line are sought no further than this, so that a giant line costs nothing. */
var LINE_REACH = 1e3;
var ENDING_NAMES = {
	"\n": "lf",
	"\r\n": "crlf",
	"\r": "cr"
};
function rowsIn(sign, text, most = 1e400) {
	const parts = text.split(/(\r\n?|\n)/, Math.min(2 * most, 2 ** 31));
	const rows = [];
	for (let index = 0; index < parts.length; index += 2) if (parts[index] !== "" || index + 1 < parts.length) rows.push({
		line: sign + parts[index],
		ending: ENDING_NAMES[parts[index + 1]] ?? "none"
	});
	return rows;
}
var clipped = (row) => row.line.length > 401 ? {
	...row,
	line: row.line[0] + clip(row.line.slice(1), LINE_WIDTH),
	isClipped: true
} : row;
function spends(budget, { line }) {
	budget.characters -= line.length - 1;
	return --budget.lines >= 0 && budget.characters >= 0;
}
/**
* Rows for a text of `count` lines: `ends` at each end, and after the first as many as the budget
* allows. The very first and last are never clipped.
*/
function someRowsIn(sign, text, count, ends, budget) {
	const tailCount = Math.min(ends, count >> 1);
	const head = rowsIn(sign, text, Math.min(count - tailCount, Math.max(budget.lines, 0) + ends)).map((row, index) => index === 0 && ends > 0 ? row : clipped(row)).filter((row, index) => index < ends || spends(budget, row));
	const lines = new LineFinder(text, ["\n", "\r"], () => true);
	let start = text.length;
	for (let taken = 0; taken < tailCount; taken++) start = lines.startOf(start - 1);
	const tail = rowsIn(sign, text.slice(start)).map((row, index) => index === tailCount - 1 ? row : clipped(row));
	const missing = count - head.length - tail.length;
	return [
		...head,
		...missing > 0 ? [{
			line: "~" + sign + missing,
			isClipped: true
		}] : [],
		...tail
	];
}
function rowsOf({ sign, content, region }, file, budget) {
	if (!region) return rowsIn(sign, textOf(content));
	const { hunk, removed, added, isStartCut = false, isEndCut = false } = region;
	const text = withCuts(textOf(content), isStartCut, isEndCut);
	if (sign === "+" && file.change.pasted) return someRowsIn(sign, text, added, RANGE_ENDS, budget);
	if (sign === "+") return file.change.copyFrom === void 0 ? rowsIn(sign, text) : someRowsIn(sign, text, added, 0, budget);
	return (hunk ? !hunk.range : file.isListed) ? rowsIn(sign, text) : someRowsIn(sign, text, removed, hunk ? RANGE_ENDS : 0, budget);
}
function blockOf(diffHunk, rows, previous) {
	const { hunk, line, newLine } = firstRegionOf(diffHunk);
	const isFirstOfHunk = hunk && !hunk.replaced && hunk.line <= line && (!previous || firstRegionOf(previous).hunk !== hunk);
	const block = {
		oldLine: line - diffHunk.linesAbove,
		newLine: newLine - diffHunk.linesAbove,
		...hunk && {
			line: isFirstOfHunk ? hunk.line : line,
			tier: hunk.tier
		},
		lines: rows.map((row) => row.line),
		ending: rows[0]?.ending ?? "lf"
	};
	for (const [index, { ending }] of rows.entries()) if (ending && ending !== block.ending) (block.endings ??= {})[index] = ending;
	return block;
}
/** Past the budget, only the first match of each replacement is shown. */
function replacementsWithin({ lines }) {
	const seen = /* @__PURE__ */ new Set();
	let left = Math.floor(lines / LINES_PER_REPLACEMENT);
	const tally = {
		hidden: 0,
		isShown({ hunk }) {
			const isShown = !hunk?.replaced || left-- > 0 || !seen.has(hunk);
			seen.add(hunk);
			if (!isShown) tally.hidden++;
			return isShown;
		}
	};
	return tally;
}
/**
* Whether each hunk has the line of context that git needs on each side, unless the file or another
* hunk ends there.
*/
function hasContext(hunks, length) {
	return hunks.every(({ runs }, index) => {
		const first = runs[0].region;
		const last = runs.at(-1).region;
		const followsHunk = first !== void 0 && index > 0 && first.start === endOf(hunks[index - 1]);
		return (!first || first.start === 0 || followsHunk) && (!last || last.end === length || last.end === hunks[index + 1]?.start);
	});
}
var endOf = ({ start, runs }) => runs.reduce((end, { sign, content }) => sign === "+" ? end : end + content.length, start);
function shownOf(file, { ...budget }) {
	const { before = "", after = "", regions } = file;
	if (regions.length > 0 && (file.before ?? file.after) === void 0) return {
		blocks: [],
		isTruncated: true
	};
	const replacements = replacementsWithin(budget);
	const hunks = cutHunks({
		before,
		after,
		lines: new LineFinder(before, ["\n", "\r"], (units) => units < LINE_REACH)
	}, regions, {
		isShown: replacements.isShown,
		allowsContext: (changed, context) => context <= CONTEXT_SHARE * changed + LINE_REACH
	});
	const rows = hunks.map(({ runs }) => runs.flatMap((run) => rowsOf(run, file, budget)));
	const isTruncated = replacements.hidden > 0 || rows.some((some) => some.some(({ isClipped }) => isClipped));
	const isCut = hunks.some(({ runs }) => runs.some(({ region }) => region?.isStartCut || region?.isEndCut));
	const differsForGit = file.hasLoneCrs || rows.some((some) => some.some(({ line, ending }) => ending === "cr" || line.includes("�")));
	const isExact = !isTruncated && !isCut && !differsForGit && file.removedBytes === void 0 && hasContext(hunks, before.length);
	return {
		blocks: hunks.map((hunk, index) => blockOf(hunk, rows[index], hunks[index - 1])).filter(({ lines }) => lines.length > 0),
		isTruncated,
		...isExact && { isExact },
		...replacements.hidden > 0 && { hiddenReplacements: replacements.hidden }
	};
}
function diffOf$1(file, budget) {
	const { change, added, removed, removedBytes } = file;
	const { kind, path, moveTo, copyFrom, mode, isUnchanged, isReplaced, overwrites, pasted } = change;
	const replacements = countReplacements(change);
	return {
		kind,
		path,
		...moveTo !== void 0 && { moveTo },
		...copyFrom !== void 0 && { copyFrom },
		...mode && { mode },
		...isUnchanged && { isUnchanged },
		...isReplaced && { isReplaced },
		...overwrites && { overwrites },
		...pasted && { pasted: pasted.slice(0, LISTED_PASTES) },
		added,
		removed,
		...removedBytes !== void 0 && { removedBytes },
		...replacements > 0 && { replacements },
		...shownOf(file, budget)
	};
}
var isAllQuoted = ({ change: { copyFrom, pasted, hunks }, before, edits, isListed }) => copyFrom === void 0 && !pasted && (edits ? hunks.every(({ range, replaced }) => !range && !replaced) : isListed || !before?.length);
/** The files that need the budget share it evenly. */
function diffsOf(files, { lines, characters }) {
	const needy = files.filter((file) => !isAllQuoted(file)).length;
	return files.map((file) => {
		const share = 1 / (isAllQuoted(file) ? files.length : needy);
		return diffOf$1(file, {
			lines: Math.floor(lines * share),
			characters: Math.floor(characters * share)
		});
	});
}
// src/patch/report/logged.ts
/** The budget for all that a patch removes or replaces without quoting it. */
var UNQUOTED = {
	lines: 600,
	characters: 4e4
};
var PATH_WIDTH$1 = 300;
function loggedPatchOf(revisions) {
	const files = diffsOf(changedFilesOf(revisions), UNQUOTED);
	return {
		format: 1,
		fileCount: files.length,
		added: files.reduce((sum, { added }) => sum + added, 0),
		removed: files.reduce((sum, { removed }) => sum + removed, 0),
		files,
		lostCount: new Set(files.filter(isLoss).map(({ path }) => path)).size
	};
}
function loggedRefusalOf({ problems, leftovers }) {
	const { code, path } = problems[0];
	return {
		refusalFormat: 1,
		code,
		...path !== void 0 && { path: clipMiddle(path, PATH_WIDTH$1) },
		problemCount: problems.length,
		leftoverCount: leftovers.length
	};
}
// src/patch/report/packed.ts
var MAX_PLAIN_LINES = 600;
function packed(logged) {
	if (logged.files.reduce((sum, { blocks }) => blocks.reduce((inner, { lines }) => inner + lines.length, sum), 0) <= MAX_PLAIN_LINES) return logged;
	const packedBlocks = JSON.stringify(logged.files.map(({ blocks }) => blocks));
	return {
		...logged,
		files: logged.files.map((file) => ({
			...file,
			blocks: []
		})),
		packedBlocks
	};
}
// src/patch/report/summary.ts
var MAX_NOTES = 20;
var QUOTE_WIDTH = 80;
var LOOSENESS = {
	"trailing-space": "ignoring trailing space",
	space: "ignoring indentation",
	punctuation: "with Unicode punctuation taken as ASCII",
	accents: "with composed and decomposed accents taken as equal"
};
var countOf = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;
var linesFromTo = ({ first, last }) => first === last ? `line ${first}` : `lines ${first} to ${last}`;
function hunksAt(hunks) {
	const lines = hunks.slice(0, 5).map(({ line }) => line);
	return hunks.length === 1 ? `the hunk at line ${lines[0]}` : `${hunks.length} hunks (lines ${lines.join(", ")}${hunks.length > lines.length ? ", …" : ""})`;
}
function describeReplacements({ count, lines, searched, left }) {
	return [`searched ${searched ? linesFromTo(searched) : "the whole file"} and made ${countOf(count, "replacement")}, ${onLines(lines)}`, ...left.map((matches) => `left ${matches.count} ${whereLeft(matches)}`)].join("; ");
}
function describePaste({ from, shift, ...lines }) {
	const shifted = shift === 0 ? "" : `, ${shift > 0 ? "indented" : "outdented"} by ${Math.abs(shift)}`;
	return `pasted ${linesFromTo(lines)} of ${from}${shifted}`;
}
/** Notes on hunks that the reader should check, one for each kind of doubt. */
function notesOnPlaces(hunks) {
	const note = (applies, word) => {
		const some = hunks.filter(applies);
		return some.length > 0 ? [word(hunksAt(some), some[0])] : [];
	};
	return [
		...note(({ hasTwin }) => hasTwin, (which) => `${which} also fitted elsewhere; check that this place was meant`),
		...Object.entries(LOOSENESS).flatMap(([tier, how]) => note((hunk) => hunk.tier === tier && !(tier === "space" && hunk.reindented), (which) => `${which} matched only ${how}`)),
		...note(({ forgivesBlankLines }) => forgivesBlankLines, (which) => `${which} matched only ignoring blank lines`),
		...note(({ reindented }) => reindented, (which, { reindented }) => `the added lines of ${which} were re-indented to fit the file, as in ${reveal(clip(reindented, QUOTE_WIDTH))}`)
	];
}
function notesOnShortForms({ hunks, pasted = [], isUnchanged }) {
	const notes = [];
	for (const { range, replaced } of hunks) {
		if (range && !isUnchanged) notes.push(`removed ${linesFromTo(range)}`);
		if (replaced) notes.push(describeReplacements(replaced));
	}
	if (!isUnchanged) notes.push(...pasted.slice(0, MAX_NOTES).map(describePaste));
	return notes;
}
function notesOnFile(change, rewritten) {
	const { path, copyFrom, mode, isUnchanged, isReplaced, rewrite, firstBareLine } = change;
	const notes = [];
	if (copyFrom !== void 0) notes.push(`copied from ${copyFrom}`);
	if (mode && !isUnchanged) notes.push(mode === "100755" ? "made executable" : "no longer executable");
	if (change.hasNoMode) notes.push("its disk has no executable bit, so none was changed");
	if (firstBareLine) notes.push(`from patch line ${firstBareLine} on the lines have no "+", and were written as they stand`);
	if (isReplaced && !rewritten.has(path)) notes.push("the old file was replaced by the new one");
	if (rewrite && !isUnchanged) notes.push(`the old file was replaced: it had ${countOf(rewrite.oldLines, "line")}, and the new one has ${rewrite.newLines}`);
	if (isUnchanged) notes.push("unchanged, so it was not written");
	return notes;
}
function notesOn(change, rewritten) {
	return [
		...notesOnPlaces(change.hunks),
		...notesOnShortForms(change),
		...notesOnFile(change, rewritten)
	].map((note) => `Note: ${change.moveTo ?? change.path}: ${note}.`);
}
function formatSummary(changes, { leftoverFiles, isDryRun = false, warnings = [], onEarlierPatch = [] }) {
	const lines = (letter, ...kinds) => changes.filter(({ kind, isReplaced }) => kinds.includes(kind) && !isReplaced).map(({ path, moveTo }) => `${letter} ${moveTo ?? path}`);
	const rewritten = new Set(changes.flatMap(({ path, rewrite }) => rewrite ? path : []));
	const notes = [
		...leftoverFiles.map((file) => `Note: the temporary file ${file} may be left over; delete it.`),
		...warnings.map((warning) => `Note: ${warning}.`),
		...changes.flatMap((change) => notesOn(change, rewritten))
	];
	return [
		isDryRun ? "The patch applies. It would update the following files:" : "Success. Updated the following files:",
		...lines("A", "add"),
		...lines("M", "update", "move"),
		...lines("D", "delete"),
		...onEarlierPatch.map((note) => `Note: ${note}.`),
		...notes.slice(0, MAX_NOTES),
		...notes.length > MAX_NOTES ? [`Note: and ${notes.length - MAX_NOTES} more such notes.`] : []
	].map(escapeControls).join("\n");
}
// src/patch/concurrently.ts
/** Enough to hide a remote filesystem's round trips, and far below its limit on open streams. */
var CONCURRENCY = 16;
/** After a failure no further item is begun, and those that were begun finish before it throws. */
async function mapConcurrently(items, transform) {
	const results = [];
	const errors = [];
	let next = 0;
	const work = async () => {
		for (let index = next++; index < items.length && errors.length === 0; index = next++) results[index] = await transform(items[index]);
	};
	const workers = Array.from({ length: Math.min(CONCURRENCY, items.length) }, () => work().catch((error) => errors.push(error)));
	await Promise.all(workers);
	if (errors.length > 0) throw errors[0];
	return results;
}
// src/patch/refusal/problem.ts
/** A failure with a known reason, which becomes a problem of the refusal. */
var Declined = class extends Error {
	facts;
	/** The workspace's temporary files that it could not remove. */
	leftoverFiles;
	constructor(facts, leftoverFiles = []) {
		super(sentenceOf(facts.code, facts));
		this.facts = facts;
		this.leftoverFiles = leftoverFiles;
	}
};
function factsOf(error) {
	return error instanceof Declined ? error.facts : {
		code: "io",
		detail: error instanceof Error ? error.message : String(error)
	};
}
// src/patch/retry.ts
/**
* Tries once more after a failure. A disk may fail once, and a host that starts to quit ends the
* command that is running.
*/
async function retried(attempt, isWorthIt = () => true) {
	try {
		return await attempt();
	} catch (error) {
		if (!isWorthIt()) throw error;
		return attempt();
	}
}
// src/patch/plan/tree.ts
/** Gives `undefined` where the mode is not known. */
function isExecutable({ mode }) {
	return mode === void 0 ? void 0 : (mode & 64) !== 0;
}
/** Whether the patch gives a file another executable bit than it has, or is known to have. */
function changesMode(item, entry) {
	return item.isExecutable !== void 0 && item.isExecutable !== isExecutable(entry);
}
var isContent = (value) => typeof value === "string" || value instanceof Bytes;
function respellsFolder(path, other) {
	const [mine, theirs] = [path, other].map((one) => folderOf(normalize(one.replaceAll("\\", "/"))) ?? "");
	return mine !== theirs && folded(mine) === folded(theirs);
}
var Tree = class {
	snapshot;
	#slots = /* @__PURE__ */ new Map();
	/** The slots of each key's further spellings. */
	#namesakes = /* @__PURE__ */ new Map();
	/** The spellings that the patch deletes or moves away, sooner or later. */
	#leaving;
	constructor(snapshot, vacatedPaths) {
		this.snapshot = snapshot;
		this.#leaving = new Set(vacatedPaths.map((path) => this.spellingOf(path)));
	}
	spellingOf(path) {
		const { key, spelling = key } = this.snapshot.entry(path);
		return spelling;
	}
	get slots() {
		return [...this.#slots.values()];
	}
	/**
	* The slot of a path, without following a symlink. If only another spelling of the path has a
	* file, that one's slot.
	*/
	slot(path, patchLine) {
		const entry = this.snapshot.entry(path);
		if (entry.kind === "directory" || path.endsWith("/")) throw new Declined({
			code: "not-a-file",
			detail: "a directory",
			path
		});
		const first = this.#slotOf(entry, path, patchLine);
		const own = entry.spelling === void 0 ? first : this.#slots.get(entry.spelling);
		return [
			own,
			first,
			...this.#namesakes.get(entry.key) ?? []
		].find((slot) => slot?.item) ?? own ?? first;
	}
	/**
	* The slot for a new file, or one that moves from `source`. It has the path's own spelling,
	* unless a file stays there under another spelling, or was deleted by this very one and is now
	* rewritten.
	*/
	arrival(path, patchLine, source) {
		const met = this.slot(path, patchLine);
		const spelling = this.spellingOf(path);
		if ((met === source || !met.item && met.entry.kind !== "absent") && respellsFolder(met.path, path)) throw new Declined({
			code: "folder-spelling",
			path,
			quote: met.path
		});
		const missing = this.snapshot.missingFolderAbove(met.entry.key);
		const respells = (name) => name !== nameOf$3(missing.key) && folded(name) === folded(nameOf$3(missing.key));
		if (missing && missing.kind !== "absent" && path.split(/[/\\]/).slice(0, -1).some(respells)) throw new Declined({
			code: "not-a-folder",
			path,
			detail: `"${nameOf$3(missing.key)}", which this disk takes for the same name,`
		});
		if ((met.item ? met !== source && !this.#leaving.has(met.entry.key) : met.deleted?.spelling === spelling) || met.entry.key === spelling) return met;
		const { key } = this.snapshot.entry(path);
		if (!this.#slots.has(spelling)) {
			const slot = {
				entry: {
					key: spelling,
					kind: "absent"
				},
				path,
				patchLine,
				namesake: this.#slots.get(key)
			};
			this.#slots.set(spelling, slot);
			this.#namesakes.set(key, [...this.#namesakes.get(key) ?? [], slot]);
		}
		return this.#slots.get(spelling);
	}
	/** Each file that ends up beside another spelling of its name, with that one's slot. */
	clashes() {
		return [...this.#namesakes].flatMap(([key, slots]) => {
			const [first, ...others] = [this.#slots.get(key), ...slots].filter(({ item }) => item);
			return others.map((slot) => [slot, first]);
		});
	}
	/**
	* Each new file whose name, or new folder's name, differs from a neighbour's only in Unicode
	* form.
	*/
	lookalikes() {
		const vacated = this.slots.flatMap(({ item, entry }) => item || entry.kind === "absent" ? [] : entry.key);
		const leaving = new Set(vacated.filter(hasOtherForms).flatMap((key) => [key, ...foldersAbove(key)]));
		const arrived = /* @__PURE__ */ new Map();
		return this.slots.filter(({ item, entry: { key, kind } }) => {
			if (!item || kind !== "absent" || !hasOtherForms(key)) return false;
			const name = this.snapshot.missingFolderAbove(key)?.key ?? key;
			const others = [...this.snapshot.lookalikesOf(key), arrived.get(name.normalize()) ?? name];
			arrived.set(name.normalize(), name);
			return others.some((other) => other !== name && other.normalize() === name.normalize() && !leaving.has(other));
		});
	}
	#slotOf(entry, path, patchLine) {
		if (entry.kind === "directory" || entry.kind === "other") throw new Declined({
			code: "not-a-file",
			detail: entry.kind === "other" ? "a device, pipe or socket" : "a directory",
			path
		});
		let slot = this.#slots.get(entry.key);
		if (!slot) {
			slot = {
				entry,
				path,
				patchLine
			};
			if (entry.kind !== "absent") slot.item = { origin: slot };
			this.#slots.set(entry.key, slot);
		}
		return slot;
	}
	/** The slot that a write to `slot` changes: its own, or its symlink's target. */
	followed(slot) {
		const origin = slot.item?.origin;
		if (origin?.entry.kind !== "symlink") return slot;
		if (origin !== slot) throw new Declined({
			code: "through-changed-link",
			path: slot.path
		});
		const target = origin.entry.target && this.#slotOf(origin.entry.target, slot.path, slot.patchLine);
		if (!target?.item) throw new Declined({
			code: "dangling-link",
			path: slot.path
		});
		return target;
	}
	/** Whether both hold one file, directly or by a symlink. */
	areOneFile(one, other) {
		const keyOf = (slot) => (slot.item?.origin === slot && slot.entry.target ? slot.entry.target : slot.entry).key;
		return other.item !== void 0 && keyOf(one) === keyOf(other);
	}
	/**
	* A file's present content. `undefined` for a symlink, or for a file that is not text or was not
	* read.
	*/
	knownContent({ content, origin }) {
		const known = content ?? this.snapshot.content(origin.entry.key);
		return isContent(known) ? known : void 0;
	}
	content(item) {
		const known = item.content ?? this.snapshot.content(item.origin.entry.key);
		if (!isContent(known)) throw new Declined(known);
		return known;
	}
	/** Each new file that needs a folder where a file stands, with that file's path. */
	blocked() {
		const filled = this.slots.filter(({ item }) => item);
		if (filled.every(({ entry }) => entry.kind !== "absent")) return [];
		const sorted = filled.map((slot) => ({
			slot,
			inside: keyIn(slot.entry.key, "")
		})).toSorted((one, other) => one.inside < other.inside ? -1 : 1);
		let outer;
		return sorted.flatMap(({ slot, inside }) => {
			const isInside = outer !== void 0 && inside.startsWith(outer.inside);
			if (!isInside) outer = {
				slot,
				inside
			};
			if (isInside) return [[slot, outer.slot.path]];
			if (slot.entry.kind !== "absent") return [];
			const missing = this.snapshot.missingFolderAbove(slot.entry.key);
			return missing && missing.kind !== "absent" && !this.#slots.has(missing.key) ? [[slot, missing.key]] : [];
		});
	}
};
// src/patch/commit/intent.ts
/** Sets the executable bit for all who may read the file, or clears it for all. */
function withExecutableBit(mode, executable) {
	if (!executable) return mode & -74;
	return mode & 64 ? mode : mode | 64 | (mode & 36) >> 2;
}
/** Where the new files and the moved ones go. */
function arrivalsIn({ created, departures }) {
	return [...created, ...departures.flatMap(({ to }) => to ?? [])];
}
/** The folders that must be made for a file, innermost first. */
function foldersMadeFor({ key, newFolder }) {
	return newFolder === void 0 ? [] : foldersAbove(key).filter(({ length }) => length >= newFolder.length);
}
var innermostFirst = (folders) => [...new Set(folders)].toSorted((one, other) => other.length - one.length);
/**
* A temporary name for a file or a folder that is removed or moved. It lies outside any folder that
* is removed too.
*/
function asideOf(key, emptiedFolders) {
	let folder = folderOf(key);
	while (emptiedFolders.has(folder)) folder = folderOf(folder);
	return temporaryNameBeside(keyIn(folder, nameOf$3(key)), "old");
}
/**
* The folders inside `root` that a diff takes files out of, and that keep none of the patch's. One
* behind a symlink stays.
*/
function prunableFolders(slots, root) {
	const left = slots.filter(({ item, prunesFolders }) => !item && prunesFolders);
	if (left.length === 0 || root === void 0) return [];
	const kept = new Set(slots.flatMap(({ item, entry: { key } }) => item ? [key, ...foldersAbove(key)] : []));
	const withSlashes = (path) => normalize(path.replaceAll("\\", "/"));
	return innermostFirst(left.filter(({ path, entry }) => withSlashes(pathFrom(withSlashes(root), path)) === withSlashes(entry.key)).flatMap(({ entry }) => foldersAbove(entry.key)).filter((folder) => pathWithin(root, folder) !== folder && !kept.has(folder)));
}
/** The most permissions that a new file may get. */
function modeOfNewFile({ privateAs, isExecutable = false }, namesake) {
	const model = privateAs ?? namesake?.entry.mode ?? 438;
	return withExecutableBit((model & 4 ? model & 438 : 0) | 384, isExecutable);
}
var IntentBuilder = class {
	intent;
	#tree;
	/**
	* The keys at which a folder, or another spelling of the name, must go before a file can come.
	*/
	#occupied;
	/** The slots for which another spelling of the name gets a file. */
	#respelled;
	/** By the slot that a file started in, the one that it ends in. */
	#destinations;
	constructor(tree, root) {
		const slots = tree.slots;
		const filled = slots.filter(({ item }) => item);
		const emptiedFolders = filled.flatMap(({ entry }) => entry.emptiedFolders ?? []);
		const respelled = filled.flatMap(({ entry, namesake }) => namesake?.entry.version ?? entry.emptiedFolders ? entry.key : []);
		this.intent = {
			replaced: [],
			modeChanges: [],
			departures: [],
			emptiedFolders,
			respelled,
			created: [],
			prunableFolders: prunableFolders(slots, root)
		};
		this.#tree = tree;
		this.#occupied = /* @__PURE__ */ new Set([...emptiedFolders, ...respelled]);
		this.#respelled = new Set(filled.map(({ namesake }) => namesake));
		this.#destinations = new Map(filled.flatMap((slot) => slot.item.origin ? [[slot.item.origin, slot]] : []));
		for (const slot of slots) this.#add(slot);
	}
	/** Adds what becomes of the file that was in this slot, and any new file that goes there. */
	#add(slot) {
		const { entry, path, item } = slot;
		const added = item && !item.origin ? item : void 0;
		const destination = this.#destinations.get(slot);
		const before = entry.kind === "file" ? this.#tree.knownContent({ origin: slot }) : void 0;
		if (added && !destination && before !== void 0) return this.#replace(slot, added, before);
		if (added) this.#create(slot, added);
		if (destination) this.#replace(slot, destination.item, before);
		if (entry.kind === "absent" || destination === slot) return;
		this.intent.departures.push({
			entry,
			path,
			content: destination?.item.content ?? before,
			to: destination && this.#arrivalAt(destination),
			isRespelled: this.#respelled.has(slot)
		});
	}
	#replace({ entry, path }, item, before) {
		const { content, exactMode } = item;
		const getsMode = changesMode(item, entry);
		if (getsMode) this.intent.modeChanges.push({
			entry,
			path,
			isExecutable: item.isExecutable,
			exactMode
		});
		if ((getsMode || content !== void 0 && !areEqual(content, before)) && before !== void 0) this.intent.replaced.push({
			entry,
			path,
			content: content ?? before,
			before
		});
	}
	#create(slot, item) {
		this.intent.created.push({
			...this.#arrivalAt(slot),
			content: item.content,
			mode: modeOfNewFile(item, slot.namesake),
			exactMode: item.exactMode
		});
	}
	#arrivalAt({ entry: { key, kind }, path }) {
		const missing = kind === "absent" ? this.#tree.snapshot.missingFolderAbove(key) : void 0;
		const isBelowFile = missing !== void 0 && missing.kind !== "absent";
		const isFree = kind === "absent" && !isBelowFile && !this.#occupied.has(key);
		return {
			key,
			path,
			newFolder: missing?.key,
			isFree
		};
	}
};
function intentOf(tree, root) {
	return new IntentBuilder(tree, root).intent;
}
// src/patch/commit/commit.ts
var CommitProgress = class {
	/** The path that is being worked on, for an error that names none. */
	path;
	#interruptions;
	#fileCount;
	#filesDone = 0;
	constructor({ replaced, departures, created }, interruptions) {
		this.#interruptions = interruptions;
		this.#fileCount = replaced.length + departures.length + created.length;
	}
	get mustFinish() {
		return this.#interruptions.quitting?.aborted === true && 2 * this.#filesDone > this.#fileCount;
	}
	begin(path) {
		const isCancelled = this.#interruptions.signal?.aborted && !this.mustFinish;
		this.path = isCancelled ? void 0 : path;
		if (isCancelled) throw new Declined({ code: "cancelled" });
	}
	countDone(files) {
		this.#filesDone += files;
	}
};
/** Names the problem's file as the patch spells it. A workspace knows only keys. */
function withPatchPath(facts, intent) {
	const { replaced, modeChanges, departures } = intent;
	const file = [...[
		...replaced,
		...modeChanges,
		...departures
	].map(({ entry, path }) => ({
		key: entry.key,
		path
	})), ...arrivalsIn(intent)].find(({ key }) => key === facts.path);
	return file ? {
		...facts,
		path: file.path
	} : facts;
}
function refusing(intent) {
	return (error) => {
		const files = error instanceof Declined ? error.leftoverFiles : [];
		throw new PatchError([withPatchPath(factsOf(error), intent)], { leftovers: files.map((path) => ({
			path,
			state: "temporary"
		})) });
	};
}
/** Undoes the steps, the last first. One that cannot be undone says so in its leftovers. */
async function undoAll(steps) {
	for (const step of steps.toReversed()) await retried(() => step.undo()).catch(() => void 0);
}
/** What the undone steps leave. A file that was set aside and then moved on is at its last place. */
async function leftoversOf(steps) {
	const all = (await mapConcurrently(steps, (step) => step.leftovers())).flat();
	return [...new Map(all.map((one) => [`${one.state} ${one.path}`, one])).values()];
}
/** Checks all that can be checked of a commit without changing anything. */
async function check(intent, workspace) {
	await workspace.check(intent).catch(refusing(intent));
	return {
		versions: /* @__PURE__ */ new Map(),
		leftoverFiles: []
	};
}
async function commit(intent, workspace, interruptions) {
	await check(intent, workspace);
	const transaction = await workspace.prepare(intent).catch(refusing(intent));
	const progress = new CommitProgress(intent, interruptions);
	const begun = [];
	try {
		for (const step of transaction.steps) {
			begun.push(step);
			await retried(() => step.run(progress), () => progress.mustFinish);
		}
	} catch (error) {
		await undoAll(begun);
		throw new PatchError([withPatchPath({
			path: progress.path,
			...factsOf(error)
		}, intent)], { leftovers: await transaction.abort() });
	}
	return transaction.finish();
}
// src/patch/commit/modes.ts
/** In a dry run a file may not exist yet, so its folder is checked in its place. */
async function dropUnsupportedModes({ revisions, tree }, workspace, isDryRun) {
	const claims = revisions.filter(({ change }) => change.mode !== void 0 && !change.isUnchanged);
	if (claims.length === 0) return;
	const slots = new Map(tree.slots.map((slot) => [slot.item, slot]));
	const standing = claims.filter(({ item }) => slots.has(item));
	const keyOf = ({ entry: { key } }) => isDryRun ? folderOf(tree.snapshot.missingFolderAbove(key)?.key ?? key) : key;
	const modes = await workspace.modesOf(standing.map(({ item }) => keyOf(slots.get(item)))).catch(() => void 0);
	for (const [index, { change, item }] of modes ? standing.entries() : []) {
		const mode = modes[index];
		if (mode !== void 0 && (isDryRun || (mode & 64) !== 0 === item.isExecutable)) continue;
		delete change.mode;
		change.hasNoMode = true;
	}
}
// src/patch/plan/load.ts
/**
* Where reading costs memory, a file that is only moved or deleted is read up to this size, to show
* what went.
*/
var MAX_OPTIONAL_BYTES = MIB;
var MAX_OPTIONAL_TOTAL_BYTES = 64 * MAX_OPTIONAL_BYTES;
async function readAll(uses, workspace) {
	const files = /* @__PURE__ */ new Map();
	const seen = /* @__PURE__ */ new Set();
	let isAnyPathReused = false;
	for (const { entry, needsText } of uses) {
		isAnyPathReused ||= entry.kind === "absent" && seen.has(entry.key);
		if (entry.kind === "file") files.set(entry.key, {
			entry,
			isNeeded: needsText || seen.has(entry.key)
		});
		seen.add(entry.key);
	}
	const contents = /* @__PURE__ */ new Map();
	const wanted = [];
	const { capacity } = workspace;
	let needed = 0;
	let optional = 0;
	for (const { entry, isNeeded } of files.values()) {
		const size = entry.size ?? 0;
		if (size > capacity.file) contents.set(entry.key, fileTooLarge(capacity));
		else if (isNeeded || isAnyPathReused || capacity.total === 1e400) {
			needed += size;
			wanted.push(entry);
		} else if (size <= MAX_OPTIONAL_BYTES && (optional += size) <= MAX_OPTIONAL_TOTAL_BYTES) wanted.push(entry);
	}
	if (needed > capacity.total) throw pastLimit("total");
	await mapConcurrently(wanted, async (entry) => contents.set(entry.key, await workspace.read(entry).catch(factsOf)));
	return contents;
}
/** A copy takes its source's mode, which not every workspace gives with the entry. */
async function learnModes(uses, workspace) {
	const sources = uses.flatMap(({ isCopied, entry }) => isCopied && entry.kind === "file" && entry.mode === void 0 ? entry : []);
	const modes = await workspace.modesOf(sources.map(({ key }) => key));
	for (const [index, entry] of sources.entries()) entry.mode = modes[index];
}
async function loadSnapshot({ problems }, { entry, missingFolderAbove, lookalikesOf, uses, objections }, workspace) {
	const byPath = new Map([...objections].toReversed().map(([{ path, patchLine }, facts]) => [path, {
		...facts,
		path,
		patchLine
	}]));
	if (byPath.size > 0) throw new PatchError(problems.length > 0 ? problems : [...byPath.values()].toReversed());
	const contents = await readAll(uses, workspace);
	return {
		entry,
		missingFolderAbove,
		lookalikesOf,
		content: (key) => contents.get(key),
		empty: Bytes.joined([]),
		mayOverwrite: (one) => workspace.mayOverwrite(one),
		isStale: (one) => workspace.isStale(one),
		overwriteHint: workspace.overwriteHint
	};
}
// src/patch/plan/clipboard.ts
var markersOf = ({ parsed }, wanted) => parsed.cutsAndPastes?.filter(({ kind }) => kind === wanted) ?? [];
var Clipboard = class {
	#cuts = /* @__PURE__ */ new Map();
	/**
	* `place` applies a task's hunks as a trial, to find its Cuts. A Cut that is not found is left
	* out here, and refused when its task runs.
	*/
	constructor(tasks, tree, place) {
		for (const task of tasks.filter((one) => markersOf(one, "cut").length > 0)) try {
			const file = tree.followed(tree.slot(task.path, task.patchLine)).item;
			if (file) this.#take(task, file, tree.content(file), place);
		} catch (error) {
			if (!(error instanceof Declined)) throw error;
		}
		this.#expectWithinLimit(tasks);
	}
	#take(task, file, content, place) {
		const names = new Map(markersOf(task, "cut").map(({ patchLine, name }) => [patchLine, name]));
		for (const lines of place(task, content).cuts ?? []) this.#cuts.set(names.get(lines.patchLine), {
			...lines,
			text: content.slice(lines.start, lines.end),
			file,
			path: task.path
		});
	}
	#expectWithinLimit(tasks) {
		let units = 0;
		let lines = 0;
		for (const { name, shift, patchLine } of tasks.flatMap((task) => markersOf(task, "paste"))) {
			const { text = "", count = 0 } = this.#cuts.get(name) ?? {};
			units += text.length + count * Math.max(shift, 0);
			lines += count;
			if (units > 268435456 || lines > 1e7) throw pastLimit("pasted", patchLine);
		}
	}
	/** Whether all of a task's Cuts were taken from this file. */
	hasCutsOf(task, file) {
		return markersOf(task, "cut").every(({ name }) => this.#cuts.get(name)?.file === file);
	}
	/** The texts for a task's Pastes. `file` is `undefined` if the task adds it. */
	pastesFor(task, file) {
		return new Map(markersOf(task, "paste").flatMap(({ name, patchLine }) => {
			const cut = this.#cuts.get(name);
			return cut ? [[patchLine, {
				text: cut.text,
				isUtf8: cut.isUtf8,
				isSameFile: cut.file === file
			}]] : [];
		}));
	}
	pastedBy(task) {
		return markersOf(task, "paste").flatMap(({ name, shift }) => {
			const cut = this.#cuts.get(name);
			return cut ? {
				from: cut.path,
				first: cut.line,
				last: cut.line + cut.count - 1,
				shift
			} : [];
		});
	}
};
// src/patch/plan/numbering.ts
var Numbering = class Numbering {
	#runs;
	constructor(runs = [{
		current: 1,
		original: 1,
		length: 1e400
	}]) {
		this.#runs = runs;
	}
	/** The numbering once these edits are applied too. */
	after(edits) {
		const runs = [];
		let from = 1;
		let shift = 0;
		let index = 0;
		const keepUpTo = (end) => {
			for (; index < this.#runs.length && this.#runs[index].current < end; index++) {
				const { current, original, length } = this.#runs[index];
				const start = Math.max(current, from);
				const stop = Math.min(current + length, end);
				if (start < stop) runs.push({
					current: start + shift,
					original: original + start - current,
					length: stop - start
				});
				if (current + length > end) break;
			}
		};
		for (const { line, removed, added } of edits) {
			if (removed === added) continue;
			keepUpTo(line + Math.min(removed, added));
			from = line + removed;
			shift += added - removed;
		}
		keepUpTo(1e400);
		return new Numbering(runs);
	}
	#lastRunUpTo(side, line) {
		return this.#runs[countLeading(this.#runs, (run) => run[side] <= line) - 1];
	}
	/**
	* The number on disk of a line of the present text. One that the patch added gets the number of
	* the line above it.
	*/
	original(line) {
		const run = this.#lastRunUpTo("current", line);
		if (run && line < run.current + run.length) return { line: run.original + line - run.current };
		return {
			line: run ? run.original + run.length - 1 : 0,
			isAdded: true
		};
	}
	/** The present number of a line on disk. `undefined` if the patch removed it. */
	current(line) {
		const run = this.#lastRunUpTo("original", line);
		return run && line < run.original + run.length ? run.current + line - run.original : void 0;
	}
	renumberPlace(hunk) {
		const lineOf = (line) => this.original(line).line;
		const { range, replaced } = hunk;
		hunk.line = lineOf(hunk.line);
		for (const lines of [range, replaced?.searched]) if (lines) Object.assign(lines, {
			first: lineOf(lines.first),
			last: lineOf(lines.last)
		});
		for (const matches of replaced ? [replaced, ...replaced.left] : []) matches.lines = matches.lines.map(lineOf);
	}
	renumber(facts) {
		const { nearest, candidates, difference, enclosing, strays, appliedAt, left } = facts;
		const renumbered = (one) => ({
			...one,
			...this.original(one.line)
		});
		return {
			...facts,
			followsUpdate: true,
			...nearest && { nearest: nearest.map(renumbered) },
			...candidates && { candidates: candidates.map((one) => ({
				...renumbered(one),
				...one.surroundings && { surroundings: one.surroundings.map(renumbered) }
			})) },
			...strays && { strays: strays.map((one) => one.line ? {
				...one,
				...this.original(one.line)
			} : one) },
			...left && { left: left.map((one) => ({
				...one,
				lines: one.lines.map((line) => this.original(line).line)
			})) },
			...difference && { difference: renumbered(difference) },
			...enclosing && { enclosing: renumbered(enclosing) },
			...appliedAt && { appliedAt: this.original(appliedAt).line }
		};
	}
};
// src/patch/plan/updater.ts
/** The texts between a file's Updates are kept only to be shown, so only up to this many units. */
var MAX_SHOWN_REREAD_UNITS = 32e6;
/**
* Up to this size, a file that is updated again is first copied into one piece. A larger one can be
* updated only a few times, so its pieces stay few.
*/
var MAX_GATHERED_BYTES = 4e6;
var CUT_IN_CHANGED_FILE = {
	code: "bad-cut",
	detail: "a Cut takes lines as they were before the patch, and an earlier operation changes or moves this file. Put all its hunks under its first \"*** Update File:\""
};
function holdsText(content) {
	return !["", "﻿"].includes(textOf(content.slice(0, 4)));
}
var Updater = class {
	#engine;
	#tree;
	#problems;
	#takesFirstMatch;
	/**
	* For each file that was updated, the numbering of its present text. It is computed only if a
	* further Update comes.
	*/
	#updated = /* @__PURE__ */ new Map();
	/** The lines that failed hunks would have added. */
	#unwritten = /* @__PURE__ */ new Set();
	#clipboard;
	#rereadUnits = 0;
	constructor({ engine, tasks }, tree, problems, takesFirstMatch) {
		this.#engine = engine;
		this.#tree = tree;
		this.#problems = problems;
		this.#takesFirstMatch = takesFirstMatch;
		if (hasCutsOrPastes(tasks)) this.#clipboard = new Clipboard(tasks, tree, ({ parsed, path }, content) => engine.apply(parsed, content, {
			path,
			takesFirstMatch
		}));
	}
	/**
	* Failed hunks are noted and the rest applied, so that later operations are checked against what
	* was meant.
	*/
	apply(task, file, item, numbering) {
		const { parsed, path, patchLine } = task;
		if (typeof file !== "string" && !this.#engine.isUtf8) throw new PatchError([{ code: "patch-not-utf8" }]);
		const pickedLine = numbering?.current.bind(numbering);
		const pastes = this.#clipboard?.pastesFor(task, item);
		const outcome = this.#engine.apply(parsed, file, {
			path,
			takesFirstMatch: this.#takesFirstMatch,
			pickedLine,
			pastes
		});
		for (const { isConsequence, ...facts } of outcome.problems) {
			const cause = file.length === 0 && { detail: "the file is empty" };
			const quotesUnwritten = numbering && !facts.candidates && this.#unwritten.has(facts.difference?.expected ?? facts.expected?.[0]?.text);
			this.#problems.add({
				path,
				patchLine,
				...cause,
				...numbering?.renumber(facts) ?? facts
			}, isConsequence ?? quotesUnwritten);
		}
		if (outcome.problems.length > 0) this.#noteUnwritten(parsed, outcome);
		if (numbering) for (const hunk of outcome.hunks) numbering.renumberPlace(hunk);
		return outcome;
	}
	#noteUnwritten(parsed, { problems, edits }) {
		const failed = new Set(problems.map(({ patchLine }) => patchLine));
		const hunks = this.#engine.hunksOf(parsed).filter(({ patchLine }) => failed.has(patchLine));
		for (const { kind, text } of hunks.flatMap(({ lines }) => lines)) if (kind === "added") this.#unwritten.add(text);
		this.#problems.someFit ||= edits().length > 0;
	}
	/**
	* Whether a delete quotes all lines of the file. If its lines do not match at all, that is a
	* problem of its own.
	*/
	listsAll(task, file) {
		const { content, problems } = this.apply(task, file);
		return task.parsed.body ? areEqual(content, file) : problems.length > 0 || !holdsText(content);
	}
	notePastes(task, change) {
		const pasted = this.#clipboard?.pastedBy(task);
		if (pasted?.length) change.pasted = pasted;
	}
	/** Applies an Update to a file of the tree, and fills in `change`. */
	update(task, file, change) {
		const numbering = this.#updated.get(file)?.();
		const present = this.#tree.content(file);
		const before = numbering && typeof present !== "string" && present.length <= MAX_GATHERED_BYTES ? Bytes.of(present.toArray()) : present;
		if (numbering) this.#rereadUnits += before.length;
		if (this.#rereadUnits > 0x80000000) throw pastLimit("rereading", task.patchLine);
		const hasCuts = task.parsed.cutsAndPastes?.some(({ kind }) => kind === "cut");
		if (hasCuts && file.content !== void 0) throw new Declined(CUT_IN_CHANGED_FILE);
		const { content: after, hunks, edits, hasLoneCrs, problems } = this.apply(task, before, file, numbering);
		if (hasCuts && problems.length === 0 && !this.#clipboard.hasCutsOf(task, file)) throw new Declined(CUT_IN_CHANGED_FILE);
		this.notePastes(task, change);
		this.#updated.set(file, () => (numbering ?? new Numbering()).after(edits()));
		change.hunks = hunks;
		change.isUnchanged = areEqual(after, before);
		if (!change.isUnchanged) {
			file.content = after;
			(file.updates ??= []).push({
				edits,
				hasLoneCrs
			});
		}
		return this.#rereadUnits <= MAX_SHOWN_REREAD_UNITS ? {
			change,
			edits,
			hasLoneCrs,
			before,
			after
		} : {
			change,
			edits
		};
	}
};
// src/patch/plan/problems.ts
var Problems = class {
	/** A changing hunk, or a whole operation, was found to fit. */
	someFit = false;
	#all;
	/**
	* Whether every hunk was checked. A fault of syntax hides hunks, and a problem that is left out
	* hides its own.
	*/
	#isAllChecked;
	constructor(ofSyntax) {
		this.#all = [...ofSyntax];
		this.#isAllChecked = ofSyntax.length === 0;
	}
	get count() {
		return this.#all.length;
	}
	add(facts, isConsequence = false) {
		if (isConsequence) this.#isAllChecked = false;
		else this.#all.push(facts);
	}
	throwAny() {
		if (this.count > 0) throw new PatchError(this.#all, { othersFit: this.#isAllChecked && this.someFit });
	}
};
// src/patch/plan/plan.ts
var OTHER_UNICODE_FORM = "its folder has that name with the accents stored in another Unicode form. To mean that one, copy it from a listing";
var Planner = class {
	revisions = [];
	deletions = [];
	problems;
	tree;
	#updater;
	#lastDeletions = /* @__PURE__ */ new Map();
	#vacatedLinks = /* @__PURE__ */ new Set();
	/**
	* The paths of operations that failed. What stands there is not what later operations were
	* written for, so their problems are not reported.
	*/
	#inDoubt = /* @__PURE__ */ new Set();
	constructor(patch, snapshot, takesFirstMatch) {
		this.tree = new Tree(snapshot, vacatedBy(patch.tasks));
		this.problems = new Problems(patch.problems);
		this.#updater = new Updater(patch, this.tree, this.problems, takesFirstMatch);
	}
	/**
	* Plans one task, or notes its problem. `source` is the file that a rename or a copy starts from,
	* if `takeSources` took that beforehand.
	*/
	run(task, source) {
		const spellings = () => pathsOf$1(task).map((path) => this.tree.spellingOf(path));
		const problemsBefore = this.problems.count;
		try {
			const revision = this.#revise(task, source);
			this.problems.someFit ||= this.problems.count === problemsBefore;
			return revision;
		} catch (error) {
			if (!(error instanceof Declined)) throw error;
			const isConsequence = spellings().some((spelling) => this.#inDoubt.has(spelling));
			this.problems.add({
				path: task.path,
				patchLine: task.patchLine,
				...error.facts
			}, isConsequence);
			for (const spelling of spellings()) this.#inDoubt.add(spelling);
			return;
		}
	}
	#revise(task, source) {
		if (source && task.kind === "update") return this.#update(task, source.slot, source.item, true);
		const slot = this.#slot(task.path, task);
		if (task.kind === "add" || task.needsEmptyFile && !slot.item) return this.#add(task, source?.item);
		const item = this.#itemIn(slot, task.path);
		return task.kind === "delete" ? this.#delete(task, slot, item) : this.#update(task, slot, item, false);
	}
	#itemIn({ item, entry: { key, kind } }, path) {
		if (item) return item;
		if (kind !== "absent") throw new Declined({
			code: "missing-file",
			path,
			detail: "this patch moves or deletes it earlier"
		});
		const [other] = this.tree.snapshot.lookalikesOf(key);
		if (other === void 0) throw new Declined({
			code: "missing-file",
			path
		});
		const detail = key.normalize().startsWith(other.normalize()) ? "whose accents are stored in another Unicode form" : "in another letter case";
		throw new Declined({
			code: "missing-file",
			path,
			quote: nameOf$3(other),
			detail
		});
	}
	/**
	* Declines if the file has changed since the patch's author saw it. Call it before lines are
	* discarded that the patch does not quote.
	*/
	#expectUnchanged({ origin }, path) {
		if (origin?.entry.kind === "file" && this.tree.snapshot.isStale(origin.entry)) throw new Declined({
			code: "changed-since-read",
			path
		});
	}
	#slot(path, { patchLine }) {
		this.#expectNoVacatedLink(path);
		return this.tree.slot(path, patchLine);
	}
	/**
	* The snapshot followed each link as it was before the patch. So a path through a link that has
	* since gone would lead into the link's old target.
	*/
	#expectNoVacatedLink(path) {
		if (this.#vacatedLinks.size === 0) return;
		if (foldersAbove(path).some((folder) => this.#vacatedLinks.has(normalize(folder)))) throw new Declined({
			code: "through-changed-link",
			path
		});
	}
	#vacate(slot, path) {
		if (slot.item?.origin?.entry.kind === "symlink") this.#vacatedLinks.add(normalize(path));
		slot.item = void 0;
	}
	/**
	* Whether a file with other content is lost at `slot`. If that is not allowed a problem is noted,
	* but as with a failed hunk, planning goes on.
	*/
	#overwrites({ patchLine }, slot, content, path) {
		const { snapshot } = this.tree;
		if (!slot.item || areEqual(this.tree.knownContent(slot.item), content)) return false;
		this.#expectUnchanged(slot.item, path);
		const isUntouched = slot.item.origin === slot && slot.item.content === void 0;
		if (isUntouched && snapshot.mayOverwrite(slot.entry)) return true;
		const isNamesake = this.tree.spellingOf(path) !== slot.entry.key && folded(nameOf$3(path)) === folded(nameOf$3(slot.entry.key));
		this.problems.add({
			code: "already-exists",
			path,
			patchLine,
			...isUntouched && { detail: snapshot.overwriteHint },
			...isNamesake && { quote: nameOf$3(slot.entry.key) }
		}, this.#inDoubt.has(this.tree.spellingOf(path)));
		return true;
	}
	/**
	* Gives the file the task's mode, if it has one. True if the file had another, or if its mode is
	* not known.
	*/
	#setMode({ mode, oldMode }, item) {
		if (mode === void 0) return false;
		const was = isExecutableNow(item);
		if (item.origin && oldMode) item.origin.statedExecutable ??= oldMode === "100755";
		item.isExecutable = mode === "100755";
		return was !== item.isExecutable;
	}
	/**
	* Adds a new file or a copy, or rewrites the file that stands or stood there. `taken` is a copy's
	* source, if `takeSources` took that beforehand.
	*/
	#add(task, taken) {
		const { path, copyFrom, parsed } = task;
		const slot = this.tree.followed(this.tree.arrival(path, task.patchLine));
		const oldFile = this.#oldFileOf(slot.item);
		const source = taken ?? this.#sourceOfCopy(task);
		const { content: written, hunks } = source ? this.#copied(task, source) : this.#newText(task, oldFile);
		const { content, rewrite } = this.#fittedToOldFile(task, slot, written);
		const overwrites = this.#overwrites(task, slot, content, path);
		const isSame = areEqual(oldFile.before, content);
		if (!isSame) slot.item = {
			content,
			privateAs: source?.privateAs ?? source?.origin?.entry.mode
		};
		const mode = task.mode ?? gitModeOf(source);
		const changesMode = this.#setModeOfAdded({
			...task,
			mode
		}, slot);
		const change = {
			kind: "add",
			path,
			isUnchanged: isSame && !changesMode,
			hunks,
			...source && { copyFrom },
			...mode === "100755" && { mode },
			...overwrites && { overwrites },
			...rewrite && { rewrite },
			...parsed.firstBareLine && { firstBareLine: parsed.firstBareLine }
		};
		this.#updater.notePastes(task, change);
		return {
			change,
			item: slot.item,
			...oldFile,
			after: content,
			replaces: this.#takeDeletion(slot)
		};
	}
	#sourceOfCopy(task) {
		const { copyFrom } = task;
		return copyFrom === void 0 ? void 0 : this.#itemIn(this.tree.followed(this.#slot(copyFrom, task)), copyFrom);
	}
	/** The source's text, with the copy's hunks applied. */
	#copied(task, source) {
		const content = this.tree.content(source);
		return task.parsed.hunkCount === 0 ? {
			content,
			hunks: []
		} : this.#updater.apply(task, content);
	}
	/** An Add's text, as a string or as bytes to suit the file that it replaces. */
	#newText(task, { before }) {
		const empty = before?.slice(0, 0) ?? this.tree.snapshot.empty;
		return {
			content: this.#updater.apply(task, empty).content,
			hunks: []
		};
	}
	/**
	* An Add in Codex's format takes the line endings and the BOM of a file that it replaces. A diff
	* states its own.
	*/
	#fittedToOldFile({ parsed }, slot, written) {
		const old = parsed.isUnified ? void 0 : slot.item ?? slot.deleted?.item;
		if (old?.origin?.entry.kind === "symlink") throw new Declined({ code: "rewrites-link" });
		const oldContent = old && this.tree.knownContent(old);
		if (oldContent === void 0) return { content: written };
		const { content, ...rewrite } = rewritten(oldContent, written);
		return {
			content,
			rewrite
		};
	}
	/**
	* Git gives every new file a mode, and the usual 100644 is no reason to change a file that is
	* already there.
	*/
	#setModeOfAdded(task, { entry, item }) {
		return (task.mode === "100755" || !entry.version || isExecutable(entry) === true) && this.#setMode(task, item);
	}
	#delete(task, slot, item) {
		if (task.listsContent) {
			if (item.origin?.entry.kind === "symlink") throw new Declined({
				code: "not-a-file",
				detail: "a symlink"
			});
			if (!this.#updater.listsAll(task, this.tree.content(item))) throw new Declined({ code: "content-differs" });
		} else this.#expectUnchanged(item, task.path);
		if (item.origin && task.oldMode) item.origin.statedExecutable ??= task.oldMode === "100755";
		this.#vacate(slot, task.path);
		slot.prunesFolders = task.prunesFolders;
		slot.deleted = {
			item,
			spelling: this.tree.spellingOf(task.path)
		};
		const change = {
			kind: "delete",
			path: task.path,
			isUnchanged: false,
			hunks: []
		};
		this.deletions.push([change, slot]);
		const revision = {
			change,
			...this.#oldFileOf(item),
			isListed: task.listsContent
		};
		if (item.origin?.entry.kind !== "symlink") this.#lastDeletions.set(slot, revision);
		return revision;
	}
	#oldFileOf(item) {
		const before = item && this.tree.knownContent(item);
		const entry = item?.origin?.entry;
		const isOnDisk = entry?.kind === "file" && item.content === void 0;
		return {
			before,
			size: isOnDisk ? entry.size ?? before?.length : before?.length,
			unread: isOnDisk && before === void 0 ? entry : void 0
		};
	}
	/** Gives the delete that last emptied this slot, once, for the file that now takes its place. */
	#takeDeletion(slot) {
		const deletion = this.#lastDeletions.get(slot);
		this.#lastDeletions.delete(slot);
		return deletion;
	}
	/** `hasLeft` says that `takeSources` has already taken the file out of its slot. */
	#update(task, slot, item, hasLeft) {
		const { path, moveTo, mode, parsed } = task;
		const change = {
			kind: "update",
			path,
			isUnchanged: true,
			hunks: []
		};
		let revision = { change };
		const file = () => hasLeft ? item : this.tree.followed(slot).item;
		if (parsed.hunkCount > 0) {
			if (task.needsEmptyFile && holdsText(this.tree.content(file()))) throw new Declined({ code: "not-empty" });
			if (parsed.hasRange) this.#expectUnchanged(file(), path);
			revision = this.#updater.update(task, file(), change);
		}
		if (mode !== void 0) {
			if (this.#setMode(task, file())) change.isUnchanged = false;
			change.mode = mode;
		}
		if (moveTo !== void 0) this.#move(task, {
			slot,
			item
		}, revision, hasLeft);
		return {
			...revision,
			item
		};
	}
	/**
	* Moves a file to the task's `moveTo`, unless it is there already, and notes that in `revision`.
	*/
	#move(task, { slot, item }, revision, hasLeft) {
		const moveTo = task.moveTo;
		this.#expectNoVacatedLink(moveTo);
		const destination = this.tree.arrival(moveTo, task.patchLine, slot);
		if (!hasLeft && this.tree.areOneFile(slot, destination)) return;
		if (this.#overwrites(task, destination, this.tree.knownContent(item), moveTo)) {
			revision.change.overwrites = true;
			revision.lost = this.#oldFileOf(destination.item);
		}
		if (!hasLeft) this.#vacate(slot, task.path);
		slot.prunesFolders = task.prunesFolders;
		destination.item = item;
		this.#takeDeletion(destination);
		Object.assign(revision.change, {
			kind: "move",
			moveTo,
			isUnchanged: false
		});
	}
};
function isExecutableNow(item) {
	return item.isExecutable ?? (item.origin && isExecutable(item.origin.entry));
}
function gitModeOf(item) {
	const executable = item && isExecutableNow(item);
	if (executable === void 0) return void 0;
	return executable ? "100755" : "100644";
}
var mayCreateFile = ({ kind, moveTo, needsEmptyFile }) => kind === "add" || moveTo !== void 0 || needsEmptyFile;
/** Checks the names of added and moved files, whose problems show only in the finished tree. */
function checkNewNames(tree, problems) {
	for (const [{ path, patchLine }, detail] of tree.blocked()) problems.add({
		code: "not-a-folder",
		path,
		patchLine,
		detail
	});
	for (const [{ path, patchLine }, { entry }] of tree.clashes()) problems.add({
		code: "already-exists",
		path,
		patchLine,
		quote: nameOf$3(entry.key)
	});
	for (const { path, patchLine } of tree.lookalikes()) problems.add({
		code: "bad-name",
		path,
		patchLine,
		quote: path,
		detail: OTHER_UNICODE_FORM
	});
}
/** The tasks must have their paths chosen, by `withPathsChosen`. */
function planPatch(patch, snapshot, takesFirstMatch) {
	const planner = new Planner(patch, snapshot, takesFirstMatch);
	const { tree, problems } = planner;
	const revisions = /* @__PURE__ */ new Map();
	for (const tasks of byGitCommit(patch.tasks)) {
		const { sources, order } = takeSources(tasks, tree);
		for (const task of order) revisions.set(task, planner.run(task, sources.get(task)));
	}
	if (patch.tasks.some(mayCreateFile)) checkNewNames(tree, problems);
	problems.throwAny();
	for (const [change, slot] of planner.deletions) if (slot.item) change.isReplaced = true;
	planner.revisions = patch.tasks.map((task) => revisions.get(task));
	return planner;
}
// src/patch/plan/identity.ts
function otherSpellings(name) {
	const swapped = name.replace(/[a-z]|[^\0-\x7f]/giu, (letter) => {
		const other = letter === letter.toLowerCase() ? letter.toUpperCase() : letter.toLowerCase();
		return other.length === letter.length && folded(other) === folded(letter) ? other : letter;
	});
	return [.../* @__PURE__ */ new Set([
		swapped,
		name.normalize("NFC"),
		name.normalize("NFD")
	])].filter((other) => other !== name);
}
function memoized(find) {
	const known = /* @__PURE__ */ new Map();
	return (key) => known.get(key) ?? known.set(key, find(key)).get(key);
}
var Identities = class {
	inspect;
	namesIn;
	#exists;
	/**
	* The keys that the patch names and the folders above them, grouped by their folded form, in the
	* order of the patch.
	*/
	#spellings = /* @__PURE__ */ new Map();
	constructor(workspace) {
		this.inspect = memoized((path) => workspace.inspect(path));
		this.namesIn = memoized((folder) => workspace.namesIn(folder));
		this.#exists = memoized((key) => workspace.exists(key).catch(() => false));
	}
	/** Call it for all entries of a patch, before any is identified. */
	add({ key, target }) {
		for (let place = key; place !== void 0; place = folderOf(place)) {
			const spellings = this.#spellings.get(folded(place)) ?? /* @__PURE__ */ new Set();
			if (spellings.has(place)) break;
			this.#spellings.set(folded(place), spellings.add(place));
		}
		if (target) this.add(target);
	}
	/**
	* Gives the entry with the key that the disk really has. `found` is what the workspace said of
	* `path`.
	*/
	async identify(path, found) {
		const key = await this.#trueKey(found.key, found.kind !== "absent");
		const entry = key === found.key ? found : {
			...await this.inspect(key),
			key
		};
		const name = nameOf$3(path, key);
		const isRespelled = name !== nameOf$3(key) && folded(name) === folded(nameOf$3(key));
		return {
			...entry,
			...isRespelled && { spelling: keyIn(folderOf(key), name) },
			...entry.target && { target: await this.identify(entry.target.key, entry.target) }
		};
	}
	#foldedNamesIn = memoized(async (folder) => byFoldedForm(await this.namesIn(folder).catch(() => [])));
	async lookalikesOf(key) {
		const [folder = key, name] = [folderOf(key), nameOf$3(key)];
		return ((await this.#foldedNamesIn(folder)).get(folded(name)) ?? []).flatMap((other) => other === name ? [] : keyIn(folder, other));
	}
	#hasSeveralSpellings(key) {
		return [key, ...foldersAbove(key)].some((place) => [...this.#spellings.get(folded(place)) ?? []].some((other) => other !== place));
	}
	/**
	* The key as the disk spells it. A folder's spelling is looked up only if the patch has several.
	* A file's always is, since writing by another would rename it.
	*/
	async #trueKey(key, isFile = false) {
		const above = folderOf(key);
		if (above === void 0 || !isFile && !this.#hasSeveralSpellings(key)) return key;
		const place = keyIn(await this.#trueKey(above), nameOf$3(key));
		return isFile && place === key || await this.#exists(place) ? this.#asOnDisk(place) : this.#asFirstNamed(place, key);
	}
	async #asOnDisk(key) {
		const folder = folderOf(key);
		const name = nameOf$3(key);
		if (!(await Promise.all(otherSpellings(name).map((other) => this.#exists(keyIn(folder, other))))).includes(true)) return key;
		const names = await this.namesIn(folder);
		if (names.includes(name)) return key;
		const [listed, ...others] = names.filter((other) => folded(other) === folded(name));
		if (listed !== void 0 && others.length === 0) return keyIn(folder, listed);
		throw new Declined({
			code: "bad-name",
			quote: name,
			detail: "this disk takes it for a name that it spells otherwise"
		});
	}
	async #asFirstNamed(place, key) {
		const first = nameOf$3([...this.#spellings.get(folded(key)) ?? [key]][0]);
		return first !== nameOf$3(place) && await this.#ignoresCase(place) ? keyIn(folderOf(place), first) : place;
	}
	/**
	* Whether the disk ignores case at a key that is absent. Another name in its folder is tried, or
	* else one in a folder above.
	*/
	async #ignoresCase(key) {
		for (const folder of foldersAbove(key)) {
			const names = await this.namesIn(folder).catch(() => []);
			const sample = names.find((name) => /[a-z]/i.test(name));
			if (sample === void 0) continue;
			const other = otherSpellings(sample)[0];
			return !names.includes(other) && this.#exists(keyIn(folder, other));
		}
		return false;
	}
};
// src/patch/plan/snapshot.ts
/**
* Finds `missingFolderAbove` by binary search. It yields each folder that it must know of, and is
* given that folder's entry, so the caller may be synchronous or not.
*/
function* searchMissingFolder(key) {
	const folders = foldersAbove(key);
	let missing;
	for (let [low, high] = [0, folders.length]; low < high;) {
		const middle = low === 0 ? 0 : low + high >> 1;
		const entry = yield folders[middle];
		if (entry.kind === "directory") high = middle;
		else [low, missing] = [middle + 1, entry];
	}
	return missing;
}
// src/patch/plan/survey.ts
/**
* A folder and those inside it, if the patch empties them all. `undefined` if any file stays, or a
* folder is empty already.
*/
async function foldersEmptied(folder, vacated, disk) {
	const names = await disk.namesIn(folder);
	const folders = [];
	for (const key of names.map((name) => keyIn(folder, name)).filter((one) => !vacated.has(one))) {
		const inner = (await disk.inspect(key)).kind === "directory" && await foldersEmptied(key, vacated, disk);
		if (!inner) return void 0;
		folders.push(...inner);
	}
	return names.length > 0 ? [...folders, folder] : void 0;
}
/** Finds the entry of each path that some tasks name. */
var Inspector = class {
	#tasks;
	#paths;
	#disk;
	#entries = /* @__PURE__ */ new Map();
	#missingFolders = /* @__PURE__ */ new Map();
	#lookalikes = /* @__PURE__ */ new Map();
	constructor(tasks, workspace) {
		this.#tasks = tasks;
		this.#paths = [...new Set(tasks.flatMap(pathsOf$1))];
		this.#disk = new Identities(workspace);
	}
	async inspect() {
		const disk = this.#disk;
		const mustExist = new Set(this.#tasks.flatMap(({ kind, paths, copyFrom }) => copyFrom ?? (kind === "add" ? [] : paths)));
		await this.#updateEntries((path) => disk.inspect(path));
		for (const path of this.#paths) disk.add(this.#entries.get(path));
		await this.#updateEntries(async (path, found) => {
			const entry = await disk.identify(path, found);
			if (entry.kind === "absent") await this.#explainAbsence(entry, mustExist.has(path));
			return entry;
		});
		if ([...this.#entries.values()].some(({ kind }) => kind === "directory")) await this.#markEmptiedFolders();
		return {
			entry: (path) => this.#entries.get(path),
			missingFolderAbove: (key) => this.#missingFolders.get(key),
			lookalikesOf: (key) => this.#lookalikes.get(key) ?? []
		};
	}
	/** Gives every path a new entry, or refuses the patch with each path for which that fails. */
	async #updateEntries(find) {
		const failures = /* @__PURE__ */ new Map();
		await mapConcurrently(this.#paths, (path) => find(path, this.#entries.get(path)).then((entry) => void this.#entries.set(path, entry), (error) => void failures.set(path, factsOf(error))));
		if (failures.size === 0) return;
		const problems = [];
		for (const task of this.#tasks) for (const path of pathsOf$1(task)) {
			const facts = failures.get(path);
			if (facts) problems.push({
				...facts,
				path,
				patchLine: task.patchLine
			});
			failures.delete(path);
		}
		throw new PatchError(problems);
	}
	/** Notes the folder that an absent file lacks, and any neighbour whose name looks the same. */
	async #explainAbsence({ key, spelling = key }, mustExist) {
		const inspect = (folder) => this.#disk.inspect(folder).catch(() => ({
			key: folder,
			kind: "directory"
		}));
		const search = searchMissingFolder(key);
		let step = search.next();
		while (!step.done) step = search.next(await inspect(step.value));
		this.#missingFolders.set(key, step.value).set(spelling, step.value);
		const missing = step.value?.key ?? key;
		if (mustExist || hasOtherForms(nameOf$3(missing))) this.#lookalikes.set(key, await this.#disk.lookalikesOf(missing));
	}
	/** A folder that the patch empties counts as absent, so that a file can take its place. */
	async #markEmptiedFolders() {
		const departing = vacatedBy(this.#tasks).map((path) => this.#entries.get(path));
		const vacated = new Set(departing.flatMap(({ key, kind }) => kind === "directory" ? [] : key));
		if (vacated.size === 0) return;
		await this.#updateEntries(async (_path, entry) => {
			const emptiedFolders = entry.kind === "directory" && await foldersEmptied(entry.key, vacated, this.#disk);
			return emptiedFolders ? {
				key: entry.spelling ?? entry.key,
				kind: "absent",
				emptiedFolders
			} : entry;
		});
	}
};
function usesOf(task, entryOf) {
	const { kind, path, moveTo, copyFrom, patchLine } = task;
	const entry = entryOf(path);
	const written = {
		path,
		patchLine,
		entry: entry.target ?? entry,
		unlinks: false,
		needsText: true
	};
	if (kind === "delete") return [{
		path,
		patchLine,
		entry,
		unlinks: true,
		needsText: task.listsContent
	}];
	if (copyFrom !== void 0) {
		const source = entryOf(copyFrom);
		return [{
			...written,
			isCopied: true,
			path: copyFrom,
			entry: source.target ?? source
		}, written];
	}
	if (moveTo === void 0) return [written];
	const destination = entryOf(moveTo);
	const needsText = destination.kind !== "absent";
	return [
		...task.parsed.hunkCount > 0 || task.mode ? [written] : [],
		{
			path,
			patchLine,
			entry,
			unlinks: true,
			needsText
		},
		{
			path: moveTo,
			patchLine,
			entry: destination,
			unlinks: true,
			needsText
		}
	];
}
async function survey(named, workspace) {
	const found = await new Inspector(named, workspace).inspect();
	const { entry } = found;
	const tasks = withPathsChosen(named, (path) => entry(path).kind !== "absent");
	const uses = tasks.flatMap((task) => usesOf(task, entry));
	const answers = await mapConcurrently(uses, (use) => workspace.objection(use.entry.key, use.unlinks));
	return {
		...found,
		tasks,
		uses,
		objections: new Map(uses.flatMap((use, index) => answers[index] ? [[use, answers[index]]] : []))
	};
}
// src/patch/run.ts
/** A review that takes longer may be waiting for a person, so the lock is then released. */
var MAX_LOCKED_REVIEW_MS = 100;
/** The lock on a patch's files, which may be released and taken again. */
var PatchLock = class {
	#workspace;
	#paths = [];
	#lock;
	constructor(workspace) {
		this.#workspace = workspace;
	}
	/**
	* Locks the patch's paths and surveys them. If one proves to lead to another file, it starts over
	* with that locked too.
	*/
	async survey({ tasks }) {
		for (this.#paths = tasks.flatMap(pathsOf$1);; this.release()) {
			this.#lock = await this.#workspace.lock(this.#paths);
			const found = await survey(tasks, this.#workspace);
			const keys = found.uses.map(({ entry }) => entry.key);
			if (this.#lock.covers(keys)) return found;
			this.#paths = this.#paths.concat(keys);
		}
	}
	/**
	* Takes the lock again if it was released, and declines if any file has changed. The plan, and
	* the user's answer to it, hold only for the files as they were.
	*/
	async resume({ uses, entry: entryOf }) {
		if (this.#lock) return;
		this.#lock = await this.#workspace.lock(this.#paths);
		await mapConcurrently(uses, async ({ path, patchLine }) => {
			const then = entryOf(path);
			const now = await this.#workspace.inspect(path);
			if (!(then.emptiedFolders !== void 0 || now.version === then.version && now.target?.version === then.target?.version)) throw new Declined({
				code: "changed-meanwhile",
				path,
				patchLine
			});
		});
	}
	release() {
		this.#lock?.release();
		this.#lock = void 0;
	}
};
async function reviewed(plan, review, lock) {
	const unlock = () => lock.release();
	const timer = setTimeout(unlock, MAX_LOCKED_REVIEW_MS);
	try {
		await review({
			plan,
			unlock
		});
	} finally {
		clearTimeout(timer);
	}
}
var isSystemError = (error) => error instanceof Error && "syscall" in error;
async function runPatch(text, workspace, { firstMatch = false, dryRun = false, signal, quitting, review, ...reading }) {
	const patch = readPatch(text, reading);
	if (!patch.engine.isUtf8) throw new PatchError([{ code: "patch-not-utf8" }]);
	const lock = new PatchLock(workspace);
	try {
		await workspace.recover?.(dryRun);
		const found = dryRun ? await survey(patch.tasks, workspace) : await lock.survey(patch);
		const snapshot = await loadSnapshot(patch, found, workspace);
		await learnModes(found.uses, workspace);
		const plan = planPatch({
			...patch,
			tasks: found.tasks
		}, snapshot, firstMatch);
		if (review) await reviewed(plan, review, lock);
		if (!dryRun) await lock.resume(found);
		const committed = await (dryRun ? check : commit)(intentOf(plan.tree, workspace.root), workspace, {
			signal,
			quitting
		});
		await dropUnsupportedModes(plan, workspace, dryRun);
		return {
			revisions: plan.revisions,
			...committed
		};
	} catch (error) {
		const isUndone = !(error instanceof PatchError) || error.leftovers.length === 0;
		if (signal?.aborted && isUndone) throw new PatchError([{ code: "cancelled" }]);
		throw error instanceof Declined || isSystemError(error) ? new PatchError([factsOf(error)]) : error;
	} finally {
		lock.release();
	}
}
// src/host/question.ts
/**
* How many files are named for each kind of change: among those that need the approval, and among
* the others.
*/
var LISTED = {
	asked: 8,
	other: 3
};
var LISTED_RANGES = 5;
var LISTED_REASONS = 3;
var PATH_WIDTH = 120;
var REASON_WIDTH = 200;
var PHRASES = {
	en: {
		actions: {
			delete: "delete",
			overwrite: "overwrite",
			move: "move",
			change: "change",
			add: "add",
			copy: "copy"
		},
		to: " to ",
		comma: ", ",
		semicolon: "; ",
		aside: (text) => ` (${text})`,
		leadsTo: (path) => `which is ${path}`,
		removes: (ranges) => `removes lines ${ranges}`,
		range: (first, last) => `${first} to ${last}`,
		replacements: (count) => countOf(count, "replacement"),
		bytes: (count) => `${countOf(count, "byte")} not counted as lines`,
		more: (count) => ` and ${count} more`,
		asked: (actions) => `to ${actions}.`,
		others: (actions) => ` The patch will also ${actions}.`,
		totals: (files, counts) => ` In all: ${countOf(files, "file")}, ${counts}.`,
		rule: (reason) => ` A rule asks: ${reason}`,
		model: (reason) => ` The model's reason: ${reason}`
	},
	zh: {
		actions: {
			delete: "删除",
			overwrite: "覆盖",
			move: "移动",
			change: "修改",
			add: "新建",
			copy: "复制"
		},
		to: " 到 ",
		comma: "、",
		semicolon: "；",
		aside: (text) => `（${text}）`,
		leadsTo: (path) => `即 ${path}`,
		removes: (ranges) => `删除第 ${ranges} 行`,
		range: (first, last) => `${first} 至 ${last}`,
		replacements: (count) => `${count} 处替换`,
		bytes: (count) => `另有 ${count} 字节未按行计`,
		more: (count) => ` 及另外 ${count} 个`,
		asked: (actions) => `${actions}。`,
		others: (actions) => `该补丁还会${actions}。`,
		totals: (files, counts) => `合计：${files} 个文件，${counts}。`,
		rule: (reason) => `规则要求确认：${reason} `,
		model: (reason) => `模型给出的理由：${reason}`
	}
};
function actionOf({ change: { kind, overwrites, isReplaced, copyFrom } }) {
	if (kind === "delete") return isReplaced ? "overwrite" : "delete";
	if (kind !== "add") return kind === "move" ? "move" : "change";
	if (overwrites) return "overwrite";
	return copyFrom === void 0 ? "add" : "copy";
}
/** A change's paths: a copy's source first, and a move's destination last. */
var pathsOf = ({ change: { copyFrom, path, moveTo } }) => [
	copyFrom,
	path,
	moveTo
].filter((one) => one !== void 0);
var hasShortForm = ({ change: { hunks } }) => hunks.some(({ range, replaced }) => range ?? replaced);
var sumOf = (files, count) => files.reduce((sum, file) => sum + count(file), 0);
function listOf(items, most, phrases) {
	return items.slice(0, most).join(phrases.comma) + (items.length > most ? phrases.more(items.length - most) : "");
}
function nameOf$1(path, { cwd, home, keyOf }, phrases) {
	const quoted = (text) => reveal(clip(text, PATH_WIDTH, text.length));
	const whole = pathFrom(cwd, path);
	const shown = quoted(cwd === home ? path : pathWithin(home, whole));
	const key = keyOf(path);
	return normalize(whole) !== key && key.startsWith("/") ? shown + phrases.aside(phrases.leadsTo(quoted(key))) : shown;
}
function countsOf(files, phrases) {
	const replacements = sumOf(files, ({ change }) => countReplacements(change));
	const bytes = sumOf(files, ({ removedBytes = 0 }) => removedBytes);
	return [
		`+${sumOf(files, ({ added }) => added)} -${sumOf(files, ({ removed }) => removed)}`,
		...replacements > 0 ? [phrases.replacements(replacements)] : [],
		...bytes > 0 ? [phrases.bytes(bytes)] : []
	];
}
/** Names a file, and says what its short forms do, which the patch's own text does not show. */
function describeFile(file, question, phrases) {
	const names = pathsOf(file).map((path) => nameOf$1(path, question, phrases));
	const { hunks } = file.change;
	const ranges = hunks.flatMap(({ range }) => range ? phrases.range(range.first, range.last) : []);
	const replacements = hunks.flatMap(({ replaced }) => replaced ? phrases.replacements(replaced.count) : []);
	const details = [...ranges.length > 0 ? [phrases.removes(listOf(ranges, LISTED_RANGES, phrases))] : [], ...replacements.length > 0 ? [listOf(replacements, LISTED_RANGES, phrases)] : []];
	return names.join(phrases.to) + (details.length > 0 ? phrases.aside(details.join(phrases.semicolon)) : "");
}
function describeActions(files, most, question, phrases) {
	return Object.entries(phrases.actions).flatMap(([action, verb]) => {
		const some = files.filter((file) => actionOf(file) === action);
		const names = [...some.filter(hasShortForm), ...some.filter((file) => !hasShortForm(file))].map((file, index) => index < most ? describeFile(file, question, phrases) : "");
		return some.length > 0 ? `${verb} ${listOf(names, most, phrases)}` : [];
	}).join(phrases.semicolon);
}
function wordQuestion(question, language) {
	const phrases = PHRASES[language];
	const { files, isAskedAbout, reasonsOfRules, reasonOfModel } = question;
	const isAsked = (file) => pathsOf(file).some(isAskedAbout);
	const [asked, others] = files.some(isAsked) ? [files.filter(isAsked), files.filter((file) => !isAsked(file))] : [files, []];
	const reasons = [...new Set(reasonsOfRules.map((reason) => escapeControls(clip(reason[language], REASON_WIDTH))))];
	const fileCount = new Set(files.map(({ change: { path, moveTo = path } }) => question.keyOf(moveTo))).size;
	return [
		phrases.asked(describeActions(asked, LISTED.asked, question, phrases)),
		others.length > 0 ? phrases.others(describeActions(others, LISTED.other, question, phrases)) : "",
		phrases.totals(fileCount, countsOf(files, phrases).join(phrases.comma)),
		reasons.length > 0 ? phrases.rule(listOf(reasons, LISTED_REASONS, phrases)) : "",
		reasonOfModel === void 0 ? "" : phrases.model(reasonOfModel)
	].join("").trim();
}
// src/host/sandbox.ts
var SUBJECT = "operation";
/**
* The wider policy that a call asks for, if it really does. GPT models fill in every argument,
* often with the mode that they already have, an empty reason or null.
*/
function requestIn(args, from) {
	const { sandbox_permissions: requested, justification } = args;
	const mode = from && WIDER_MODES[from.mode]?.find((wider) => wider === requested);
	const reason = typeof justification === "string" && justification.trim();
	return mode && reason ? {
		from,
		to: {
			...from,
			mode
		},
		reason
	} : void 0;
}
/**
* One call's policy: the session's, until the user has allowed the wider one that the call asks for
* and needs.
*/
var Sandbox = class {
	policy;
	#fs;
	#request;
	#keysNeedingMore = /* @__PURE__ */ new Set();
	#roots = /* @__PURE__ */ new Map();
	constructor(fs, policy, args) {
		this.#fs = fs;
		this.policy = policy;
		this.#request = requestIn(args, policy);
	}
	/**
	* Why a path may not be changed. There is no objection if the requested policy allows it, but the
	* key is then noted, and the user must be asked before any change.
	*/
	async objection(key, target, unlinks) {
		const objection = await this.#objectionUnder(this.policy, target, unlinks);
		if (!objection || !this.#request || await this.#objectionUnder(this.#request.to, target, unlinks)) return objection;
		this.#keysNeedingMore.add(key);
	}
	/** What the user must allow, once all paths have been checked. */
	get widening() {
		return this.#keysNeedingMore.size > 0 ? this.#request : void 0;
	}
	needsWidening(key) {
		return this.#keysNeedingMore.has(key);
	}
	widen() {
		this.policy = this.widening?.to ?? this.policy;
	}
	/**
	* Whether a target is writable only because it is in the temp directory. Under bubblewrap, the
	* shell has another directory in its place.
	*/
	async isInTemp(target) {
		return await this.#zoneOf(this.policy, target) !== "own";
	}
	async #objectionUnder(policy, target, unlinks) {
		const zone = await this.#zoneOf(policy, target);
		if (zone === "denied") return { code: "sandbox-denied" };
		return unlinks && zone === "temp" ? {
			code: "sandbox-denied",
			detail: "moving or deleting in the temp directory"
		} : void 0;
	}
	async #zoneOf(policy, target) {
		if (!policy || policy.mode === "danger-full-access") return "own";
		if (policy.mode === "read-only") return "denied";
		const { mode, workspaceRoot } = policy;
		if (await this.#isUnder([workspaceRoot, ...additionalRootsOf(policy)], target)) return "own";
		return await this.#isUnder(writableRoots({
			mode,
			workspaceRoot
		}), target) ? "temp" : "denied";
	}
	async #isUnder(roots, target) {
		for (const root of roots) {
			if (!this.#roots.has(root)) this.#roots.set(root, this.#fs.resolve(root));
			if (this.#fs.contains(await this.#roots.get(root), target)) return true;
		}
		return false;
	}
};
/**
* A refusal for which the sandbox is to blame carries DSH's markers, as those of `write` and `edit`
* do.
*/
function withDenialMarkers(error, policy) {
	if (!policy || !error.problems.some(({ code }) => code === "sandbox-denied")) return error;
	return new FsError(`${sandboxDenialMarker(policy.mode)}\n${escalationHintMarker(SUBJECT)}\n${error.message}`, "FS_SANDBOX_DENIED", { cause: error });
}
// src/host/approval.ts
var REFUSALS = {
	rejected: "the user rejected this patch",
	cancelled: "the approval of this patch was cancelled",
	unavailable: "a rule asks for approval of this patch, but no approval channel is available"
};
var notApproved = (detail) => new Declined({
	code: "not-approved",
	detail
});
async function askToWiden(ctx, exec, signal, question, { from, to }) {
	const { agent, callId, name: toolName } = exec;
	const en = wordQuestion(question, "en");
	const zh = wordQuestion(question, "zh");
	const approval = ctx.get("approval");
	function request(asked) {
		const shown = asked.displayReason;
		return approval.request(shown?.zh ? {
			...asked,
			displayReason: {
				...shown,
				zh: shown.zh.replace(en, () => zh)
			}
		} : asked);
	}
	await approveEscalation({
		requestedMode: to.mode,
		justification: en,
		effectiveMode: from.mode,
		subject: SUBJECT
	}, {
		approver: approval && { request },
		agent,
		callId,
		toolName,
		signal
	}).catch((error) => Promise.reject(notApproved(error.message)));
}
/** Asks the user, and declines unless they allow the patch. */
async function askUser(ctx, exec, signal, question, widening) {
	if (widening) return askToWiden(ctx, exec, signal, question, widening);
	const { agent, callId, name: toolName } = exec;
	const en = `Allow this patch ${wordQuestion(question, "en")}`;
	const displayReason = {
		en,
		zh: `允许此补丁${wordQuestion(question, "zh")}`
	};
	const answer = agent && await ctx.get("approval")?.request({
		agent,
		callId,
		toolName,
		signal,
		reason: en,
		displayReason
	});
	if (answer !== "allowed-once") throw notApproved(REFUSALS[answer ?? "unavailable"]);
}
// src/host/file-calls.ts
/**
* The most units that an `edit` spans when it is reported to hooks. DSH's own hooks serialise the
* arguments of each finished call.
*/
var MAX_REPORTED_SPAN = 65536;
function once(make) {
	let made;
	return () => (made ??= [make()])[0];
}
/** A file has no content here if it was not read, being binary or large and only moved. */
var textOrEmpty = (content) => textOf(content ?? "");
/**
* The old and the new text of an `edit`: the whole lines from the first region to the last, and
* enough lines around them that the old text stands just once.
*/
function editOf(before, after, regions, isUnique) {
	const first = regions[0];
	const last = regions.at(-1);
	const lines = new LineFinder(before, ["\n"], () => true);
	for (let margin = 0;; margin = 4 * margin + 64) {
		const start = lines.startOf(Math.max(first.start - margin, 0));
		const end = lines.endOf(Math.max(last.end + margin - 1, start));
		const old = textOf(before.slice(start, end));
		if (end - start === before.length || old !== "" && isUnique(old)) return [old, textOf(after.slice(first.newStart - (first.start - start), last.newEnd + (end - last.end)))];
	}
}
function editArguments(path, make) {
	const texts = once(make);
	return Object.freeze({
		file_path: path,
		get old_string() {
			return texts()[0];
		},
		get new_string() {
			return texts()[1];
		}
	});
}
function valueOf(slot, before, after) {
	return {
		path: slot.entry.key,
		get before() {
			return slot.entry.kind === "absent" ? null : textOrEmpty(before);
		},
		get after() {
			return textOrEmpty(after);
		}
	};
}
function editCall(slot, updates, before, after) {
	const { path, entry } = slot;
	const regions = once(() => regionsOf$1(updates));
	const whole = once(() => textOf(before));
	const standsOnce = (text) => whole().indexOf(text, whole().indexOf(text) + 1) < 0;
	const nearFirst = () => regions().filter(({ end }, index, [first]) => index === 0 || end - first.start <= MAX_REPORTED_SPAN);
	return {
		name: "edit",
		path,
		key: entry.key,
		arguments: editArguments(path, () => editOf(before, after, regions(), standsOnce)),
		outcome: {
			arguments: editArguments(path, () => editOf(before, after, nearFirst(), () => true)),
			value: valueOf(slot, before, after)
		}
	};
}
function writeCall(slot, before, after) {
	const { path, entry, item } = slot;
	const content = once(() => textOrEmpty(after));
	const args = Object.freeze({
		file_path: path,
		get content() {
			return content();
		}
	});
	const value = Object.assign(valueOf(slot, before, after), { operation: entry.kind === "absent" ? "create" : "update" });
	return {
		name: "write",
		path,
		key: entry.key,
		arguments: args,
		...item && { outcome: {
			arguments: args,
			value
		} }
	};
}
function callFor(slot, tree) {
	const { item, entry } = slot;
	if (!item && entry.kind === "absent") return [];
	const before = entry.kind === "file" ? tree.knownContent({ origin: slot }) : void 0;
	const after = item && tree.knownContent(item);
	if (item?.origin !== slot) return [writeCall(slot, before, after)];
	if (item.updates && before?.length && !areEqual(before, after)) return [editCall(slot, item.updates, before, after)];
	return changesMode(item, entry) || item.content !== void 0 && !areEqual(before, after) ? [writeCall(slot, before, after)] : [];
}
/**
* An update is an `edit`, an add a `write`, a delete an empty `write`, and a move both of those.
*/
function fileCallsOf(tree) {
	return tree.slots.flatMap((slot) => callFor(slot, tree));
}
// src/host/rules.ts
/** How much of what the hooks say is passed on: for each file, and for all. */
var REMARK_WIDTH = 4e3;
var MAX_REMARKS_LENGTH = 16e3;
function reasonsIn({ reason, displayReason }) {
	const en = displayReason?.en ?? reason;
	return en === void 0 ? [] : [{
		en,
		zh: displayReason?.zh ?? en
	}];
}
var textIn = (blocks) => blocks.flatMap((block) => block.type === "text" ? block.text : []).join("\n").trim();
var Rules = class {
	/** The keys of the files that some rule asks about, and why. */
	askedAbout = /* @__PURE__ */ new Set();
	reasons = [];
	#ctx;
	#exec;
	/** The calls that the rules have been shown, and that have no result yet. */
	#open = /* @__PURE__ */ new Map();
	constructor(ctx, exec) {
		this.#ctx = ctx;
		this.#exec = exec;
	}
	/** Shows each call to the rules, and declines at the first denial. */
	async check(calls) {
		for (const call of calls) {
			const decision = await this.#decide(call).catch((error) => ({
				kind: "deny",
				reason: factsOf(error).detail
			}));
			if (decision.kind === "cancel" || this.#exec.signal.aborted) throw new Declined({ code: "cancelled" });
			if (decision.kind === "allow") continue;
			if (decision.kind !== "ask") throw new Declined({
				code: "rule-denied",
				path: call.path,
				quote: call.name,
				detail: decision.reason
			});
			this.askedAbout.add(call.key);
			this.reasons.push(...reasonsIn(decision));
		}
	}
	async #decide(call) {
		const { token: parent, callId, rootCallId, agent, signal, deferContext } = this.#exec;
		const execution = {
			token: Symbol(),
			callId: `${callId}:${this.#open.size}`,
			rootCallId,
			parent,
			signal,
			deferContext,
			name: call.name,
			arguments: call.arguments,
			agent
		};
		this.#open.set(call, execution);
		const shown = agent && isUnderAutoReview(this.#ctx, agent) ? {
			...execution,
			agent: void 0
		} : execution;
		const decision = await this.#ctx.waterfall(this.#scope, "tools/pre-execute", shown, async () => ({ kind: "allow" }));
		const reason = decision.kind === "allow" || decision.kind === "ask" ? guardReasonOf(this.#ctx, execution) : void 0;
		return reason === void 0 ? decision : {
			kind: "deny",
			reason
		};
	}
	get #scope() {
		return scopeTarget(this.#ctx.tools, this.#exec.agent);
	}
	/** Runs the hooks for a patch that was applied. Gives notes with what they said. */
	async runHooks() {
		const notes = [];
		let room = MAX_REMARKS_LENGTH;
		let unshown = 0;
		for (const [call, execution] of this.#open) {
			const content = [{
				type: "text",
				text: `${call.path} was changed by apply_patch.`
			}];
			const result = {
				isError: false,
				value: call.outcome?.value ?? null,
				content
			};
			const remark = call.outcome && await this.#remarkOn(Object.assign(execution, { arguments: call.outcome.arguments }), result);
			if (remark && (room -= Math.min(remark.length, REMARK_WIDTH)) < 0) unshown++;
			else if (remark) notes.push(`Note: ${escapeControls(call.path)}: the patch stands, and ${clip(remark, REMARK_WIDTH)}`);
			this.#finish(call, execution, result);
		}
		return unshown > 0 ? [...notes, `Note: hooks also reported on ${unshown} more files.`] : notes;
	}
	async #remarkOn(execution, result) {
		try {
			const decision = await this.#ctx.waterfall(this.#scope, "tools/post-execute", execution, result, async () => ({ kind: "accept" }));
			for (const context of decision.additionalContexts ?? []) this.#exec.deferContext(context);
			if (decision.kind === "block") return `a hook objects: ${textIn(decision.feedback)}`;
			const said = textIn(decision.content ?? []).replace(textIn(result.content), "").trim();
			return said === "" ? void 0 : `a hook says: ${said}`;
		} catch (error) {
			return `a hook failed: ${factsOf(error).detail}`;
		}
	}
	/**
	* Ends the open calls of a patch that was refused. A rule may be waiting for the result of a call
	* that it has let through.
	*/
	abandon(message) {
		const result = {
			isError: true,
			error: { message },
			content: [{
				type: "text",
				text: message
			}]
		};
		for (const [call, execution] of this.#open) this.#finish(call, execution, result);
	}
	/** On this event DSH also loads the AGENTS.md of the file's folder. */
	#finish(call, execution, result) {
		this.#open.delete(call);
		try {
			this.#ctx.emit(this.#scope, "tools/result", execution, result);
		} catch (error) {
			this.#ctx.logger.warn(error);
		}
	}
};
// src/host/services.ts
function serviceOf(ctx, agent, name) {
	return (agent && ctx.get("agentPresets")?.serviceFor(agent, name)) ?? ctx.get(name);
}
function servicesOf(ctx, agent) {
	return {
		fs: serviceOf(ctx, agent, "fs"),
		shell: serviceOf(ctx, agent, "shell")
	};
}
/**
* The one object behind a service's proxies, of which each context has its own. Its `ctx` is its
* provider's.
*/
function originalOf(service) {
	return service[Symbol.for("cordis.original")] ?? service;
}
/**
* When DSH quits, it unloads all plugins at once, and an unloaded shell can no longer undo
* anything. So the plugin and the providers of its services each tell the work to hurry when they
* unload, and wait until it has ended.
*/
async function runToItsEnd(ctx, { fs, shell }, work) {
	const quit = new AbortController();
	let end = () => {};
	const ended = new Promise((resolve) => end = resolve);
	const holds = [];
	try {
		for (const owner of [
			ctx,
			originalOf(fs).ctx,
			shell && originalOf(shell).ctx
		]) if (owner) holds.push(owner.effect(() => () => (quit.abort(), ended)));
		return await work(quit.signal);
	} finally {
		end();
		for (const release of holds) release();
	}
}
// src/patch/report/git-header.ts
var QUOTED = /["\\\0-\x1f\x7f]/g;
function quoted(name) {
	const spelled = name.replace(QUOTED, (one) => `\\${"\"\\".includes(one) ? one : one.charCodeAt(0).toString(8).padStart(3, "0")}`);
	return spelled === name && name.trim() === name ? name : `"${spelled}"`;
}
/** Gives an empty string if nothing differs. */
function gitHeader(from, to, body, [a, b] = ["a/", "b/"]) {
	const old = from ?? to;
	const now = to ?? from;
	const details = [
		...from ? [] : [`new file mode ${now.mode}`],
		...to ? [] : [`deleted file mode ${old.mode}`],
		...old.mode !== now.mode ? [`old mode ${old.mode}`, `new mode ${now.mode}`] : [],
		...old.name !== now.name ? [`rename from ${quoted(old.name)}`, `rename to ${quoted(now.name)}`] : []
	];
	const sides = [from ? quoted(a + old.name) : "/dev/null", to ? quoted(b + now.name) : "/dev/null"];
	const [left, right] = sides.map((side) => side.includes(" ") ? `${side}\t` : side);
	if (body === "binary") details.push(`Binary files ${sides.join(" and ")} differ`);
	if (body === "hunks") details.push(`--- ${left}`, `+++ ${right}`);
	return details.length === 0 ? "" : [
		`diff --git ${quoted(a + old.name)} ${quoted(b + now.name)}`,
		...details,
		""
	].join("\n");
}
// src/patch/report/git-diff.ts
var COUNTED_AT_ONCE = MIB;
/** The modes that a new file gets under the common umasks. */
var USUAL_MODES = [
	420,
	436,
	493,
	509
];
/** This is no `PatchError`, since the patch may have been applied all the same. */
var DiffTooLarge = class extends RangeError {
	constructor() {
		super(`the limit for a diff is ${MAX_DIFF_BYTES / MIB} MiB`);
	}
};
function modeOf(slot, item) {
	if (slot?.entry.kind === "symlink") return "120000";
	return item?.isExecutable ?? (slot && (isExecutable(slot.entry) ?? slot.statedExecutable)) ? "100755" : "100644";
}
function lossOf({ path, entry: { kind, mode } }, isOnlyNamed) {
	if (isOnlyNamed) return `${path}: the diff only names this binary file, and cannot bring it back`;
	if (kind === "symlink") return `${path}: only "git apply -R" can bring this symlink back`;
	if (mode === void 0 || USUAL_MODES.includes(mode)) return void 0;
	return `${path}: the diff cannot bring back its mode, ${mode.toString(8).padStart(4, "0")}`;
}
/** A function from offsets, which must ascend, to git's line numbers. */
function lineCounter(content) {
	let counted = 0;
	let line = 1;
	return (offset) => {
		while (counted < offset) {
			const end = Math.min(counted + COUNTED_AT_ONCE, offset);
			line += countFeeds(content.slice(counted, end));
			counted = end;
		}
		return line;
	};
}
var Differ = class {
	#tree;
	#nameOf;
	#readLater;
	#bytesLeft = MAX_DIFF_BYTES;
	constructor(tree, nameOf, readLater) {
		this.#readLater = readLater;
		this.#tree = tree;
		this.#nameOf = nameOf;
	}
	#contentOf(origin) {
		const content = origin.entry.linkText ?? this.#tree.knownContent({ origin }) ?? this.#readLater?.get(origin.entry.key);
		if (content === void 0) throw new DiffTooLarge();
		return content;
	}
	#spend(bytes) {
		if ((this.#bytesLeft -= bytes) < 0) throw new DiffTooLarge();
	}
	/**
	* Cuts the hunks and reads their text at once, since the file may be gone when the diff is
	* printed.
	*/
	#cut(before, after, regions) {
		const lines = new LineFinder(before, ["\n"], (units) => {
			if (units > this.#bytesLeft) throw new DiffTooLarge();
			return true;
		});
		const lineAt = lineCounter(before);
		return cutHunks({
			before,
			after,
			lines
		}, regions).map((hunk) => {
			const { line, start } = firstRegionOf(hunk);
			const runs = hunk.runs.map(({ sign, content }) => {
				this.#spend(content.length);
				return {
					sign,
					content: typeof content === "string" ? content : Bytes.of(content.toArray())
				};
			});
			return {
				line: (line ?? lineAt(start)) - hunk.linesAbove,
				runs
			};
		});
	}
	#hunksOf(from, item) {
		if (item && item.content === void 0) return [];
		const before = from ? this.#contentOf(from) : "";
		const after = item?.content ?? "";
		if (areEqual(before, after)) return [];
		if (!item && isBinary(before)) return "binary";
		return this.#cut(before, after, item?.origin ? regionsOf$1(item.updates ?? []) : compared(before, after));
	}
	/** The diff from what stood at `from` before the patch to what stands at `to` after it. */
	between(from, to) {
		const side = (slot, item) => slot && {
			name: this.#nameOf(slot.entry.key),
			mode: modeOf(from, item)
		};
		const found = this.#hunksOf(from, to?.item);
		const isOnlyNamed = found === "binary";
		const hunks = isOnlyNamed ? [] : found;
		const body = hunks.length > 0 ? "hunks" : "none";
		const header = gitHeader(side(from), side(to, to?.item), isOnlyNamed ? "binary" : body);
		if (header === "") return [];
		return [{
			header,
			hunks,
			from,
			to,
			isOnlyNamed,
			loss: to ? void 0 : lossOf(from, isOnlyNamed)
		}];
	}
};
/** The slots whose files are deleted or overwritten. */
function lostSlotsOf({ slots }) {
	const kept = new Set(slots.map(({ item }) => item?.origin));
	return slots.filter((slot) => slot.entry.kind !== "absent" && !kept.has(slot));
}
/**
* The diff of a planned tree. Call it before the commit, while the old files can be read.
* `readLater` has the files that the plan did not read, by key.
*/
function cutDiff(tree, nameOf, readLater) {
	const differ = new Differ(tree, nameOf, readLater);
	const lost = new Set(lostSlotsOf(tree));
	const isRewritten = (slot) => lost.has(slot) && slot.entry.kind === "file" && slot.item !== void 0 && !slot.item.origin;
	const filled = tree.slots.filter(({ item }) => item);
	const followsMove = (slot) => !slot.item.origin && slot.entry.kind !== "absent" && !lost.has(slot);
	const inOrder = [...filled.filter((slot) => !followsMove(slot)), ...filled.filter(followsMove)];
	return [...[...lost].flatMap((slot) => isRewritten(slot) ? [] : differ.between(slot, void 0)), ...inOrder.flatMap((slot) => differ.between(isRewritten(slot) ? slot : slot.item.origin, slot))];
}
// src/host/undo/record.ts
var MAX_RECORD_BYTES = 32 * MIB;
/** Reads the large files that the patch only deletes, which planning did not need. */
async function readLost(tree, workspace) {
	const unread = lostSlotsOf(tree).filter((origin) => origin.entry.kind === "file" && tree.knownContent({ origin }) === void 0);
	if (unread.reduce((sum, { entry }) => sum + (entry.size ?? 0), 0) > MAX_RECORD_BYTES) throw new DiffTooLarge();
	return new Map(await mapConcurrently(unread, async ({ entry }) => [entry.key, await workspace.read(entry)]));
}
async function modesBefore(files, workspace) {
	const slots = files.flatMap(({ from, to }) => from && (!to || to.item.isExecutable !== void 0) ? from : []);
	const modes = await workspace.modesOf(slots.map(({ entry }) => entry.key)).catch(() => []);
	return new Map(slots.map((slot, index) => [slot, modes[index]]));
}
/**
* The record for a plan, or why it can have none. Call it before the first change. `asides` has the
* files' temporary names, by key.
*/
async function recordOf(tree, workspace, asides) {
	let files;
	try {
		if (lostSlotsOf(tree).some(({ entry }) => entry.kind === "symlink")) return "not-text";
		files = cutDiff(tree, (key) => key, await readLost(tree, workspace));
	} catch (error) {
		return error instanceof DiffTooLarge ? "too-large" : "not-text";
	}
	if (files.some(({ isOnlyNamed }) => isOnlyNamed)) return "not-text";
	const modes = await modesBefore(files, workspace);
	return {
		format: 1,
		directory: workspace.root,
		files: files.map(({ from, to, hunks }) => ({
			from: from?.entry.key,
			to: to?.entry.key,
			hunks: textOf(gitTextOf(hunks)),
			mode: from && modes.get(from),
			version: from?.entry.version,
			aside: from && asides.get(from.entry.key)
		}))
	};
}
// src/host/undo/recorder.ts
var UndoRecorder = class {
	#store;
	#exec;
	#stored;
	#whyNone = "not-stored";
	constructor(store, exec) {
		this.#store = store;
		this.#exec = exec;
	}
	/** Stores the record. A failure only costs the Undo, and never fails the patch. */
	async begin(tree, workspace, asides) {
		const { agent, callId } = this.#exec;
		if (!this.#store || !agent) return;
		const record = await recordOf(tree, workspace, asides);
		if (typeof record === "string") this.#whyNone = record;
		else if (record.files.length === 0) return;
		const text = typeof record === "string" ? void 0 : Buffer.from(JSON.stringify({
			...record,
			callId
		}));
		const isTooLarge = text !== void 0 && text.length > MAX_RECORD_BYTES;
		if (isTooLarge) this.#whyNone = "too-large";
		this.#stored = this.#store.add(agent.session.id, callId, isTooLarge ? void 0 : text);
	}
	/** Marks how the call ended, and gives what its row in the chat needs to know. */
	end(outcome) {
		const stored = this.#stored;
		if (!stored) return {};
		if (outcome === "unchanged") {
			this.#store.remove(stored);
			return {};
		}
		if (stored.state === "lacking") return { noUndo: this.#whyNone };
		if (outcome === "applied") this.#store.setState(stored, "applied");
		return { undoId: stored.id };
	}
};
// src/lock/name.ts
var O_EXLOCK = 32;
/**
* The lengths to pad a socket's name to. Node 20 pads to 108 bytes and Bun takes at most 107, so
* later Node takes both names, and excludes either.
*/
var SOCKET_NAME_BYTES = [108, 107];
function hashOf$1(path) {
	let low = 0x811c9dc5;
	let high = 0x9e3779b1;
	for (let index = 0; index < path.length; index++) {
		low = Math.imul(low ^ path.charCodeAt(index), 16777619);
		high = Math.imul(high ^ high >>> 15 ^ low, 0x85ebca6b);
	}
	return `${(low >>> 0).toString(36)}-${(high >>> 0).toString(36)}`;
}
async function listen(path) {
	const server = createServer((socket) => socket.destroy());
	const failure = new Promise((resolve) => server.on("error", resolve));
	if (!server.listen({
		path,
		exclusive: true
	}).listening) throw await failure;
	return () => server.close();
}
/** macOS has no such names, but can lock a folder. */
async function lockFolder(path) {
	const descriptor = openSync(path, constants.O_RDONLY | constants.O_DIRECTORY | constants.O_NONBLOCK | O_EXLOCK);
	return () => {
		try {
			closeSync(descriptor);
		} catch {}
	};
}
var LOCKS_FILES = process.platform !== "darwin";
function attemptsOn(path) {
	if (!LOCKS_FILES) return [lockFolder(path)];
	const name = `dsh-apply-patch-wasm-${hashOf$1(path)}`;
	if (process.platform === "win32") return [listen(`\\\\.\\pipe\\${name}`)];
	return SOCKET_NAME_BYTES.map((length) => listen(`\0${name}`.padEnd(length, ".")));
}
/**
* Gives `undefined` if another process holds the lock. Where the system allows no locks, this
* succeeds, and the files' versions are the only guard.
*/
async function tryLock(path) {
	const attempts = await Promise.allSettled(attemptsOn(path));
	const release = () => attempts.forEach((one) => one.status === "fulfilled" && one.value());
	const isHeld = attempts.some((one) => one.status === "rejected" && ["EADDRINUSE", "EAGAIN"].includes(one.reason.code));
	attempts.some(({ status }) => status === "fulfilled");
	return isHeld ? void release() : release;
}
// src/lock/files.ts
var MAX_WAIT_MS = 2e4;
var MAX_PAUSE_MS = 40;
/** Each lock takes up to two of the 256 descriptors that macOS gives a process. */
var MAX_LOCKS = 32;
/** No deeper folder is locked, so that a very deep path needs few tries. */
var MAX_DEPTH = 32;
/** The folders above a file, outermost first and without the root, and then the file. */
var pathsDownTo = (file) => [...foldersAbove(file).toReversed().slice(1, MAX_DEPTH), file];
/**
* The paths to lock: the files, or as many of the deepest replaced by their folders as keeps them
* few enough.
*/
function pathsToLock(chains) {
	for (let depth = MAX_DEPTH;; depth--) {
		const places = new Set(chains.map((chain) => chain[depth] ?? chain.at(-1)));
		if (places.size <= MAX_LOCKS || depth === 0) return places;
	}
}
/**
* Takes the locks in `locked`, and only tests those in `tried`. Gives `undefined` if any is held.
*/
async function tryLocks(locked, tried) {
	const releases = [];
	const releaseAll = () => releases.splice(0).forEach((release) => release());
	for (const [index, place] of [...locked, ...tried].entries()) {
		const release = await tryLock(place);
		if (!release) return void releaseAll();
		if (index < locked.length) releases.push(release);
		else release();
	}
	return releaseAll;
}
/** The folder's real path, with links followed as far as the folders exist. */
function realFolder(folder) {
	try {
		return realpathSync.native(folder);
	} catch {
		const above = folderOf(folder);
		return above === void 0 ? folder : keyIn(realFolder(above), nameOf$3(folder));
	}
}
/**
* The path whose lock stands for a file. Where only folders can be locked, that is the folder's
* real path, so that one with two names is locked just once.
*/
var lockPathOf = (key) => LOCKS_FILES ? folded(key) : realFolder(folderOf(key) ?? key);
/** Gives `undefined` if another patch is at work on one of these files. */
async function tryLockFiles(keys) {
	const files = new Set(keys.map(lockPathOf));
	const chains = [...files].toSorted().map(pathsDownTo);
	const locked = pathsToLock(chains);
	const release = await tryLocks([...locked], [...new Set(chains.flat())].filter((place) => !locked.has(place)));
	return release && {
		covers: (others) => others.every((key) => files.has(lockPathOf(key))),
		release
	};
}
async function lockFiles(keys, signal, obstacle) {
	const deadline = Date.now() + MAX_WAIT_MS;
	for (let pause = 2;; pause = Math.min(pause * 2, MAX_PAUSE_MS)) {
		const lock = await tryLockFiles(keys);
		const isBlocked = lock && await obstacle?.isBlocked().catch((error) => (lock.release(), Promise.reject(error)));
		if (lock && !isBlocked) return lock;
		lock?.release();
		if (isBlocked) await obstacle.unblock();
		if (Date.now() > deadline) throw new Declined({
			code: "busy",
			detail: `${MAX_WAIT_MS / 1e3} seconds`
		});
		await setTimeout$1(pause * (.5 + Math.random()), void 0, { signal });
	}
}
// src/patch/windows.ts
var FORBIDDEN = /[<>:"|?*\\\0-\x1f]/;
var DEVICE = /^(con|prn|aux|nul|conin\$|conout\$|(com|lpt)[1-9¹²³]) *(\.|$)/i;
var ROOT = /^([/\\]{2}[?.][/\\])?[a-z]:(?=[/\\])/i;
/** Git Bash's `/c/…`, and a URL's `/C:/…`. */
var SLASHED_DRIVE = /^\/([a-z])(:?)(?=\/)/i;
function decline(quote, detail) {
	throw new Declined({
		code: "bad-name",
		quote,
		detail
	});
}
/** Declines a name with a character that Windows' disks forbid, under any system. */
function checkCharacters(name) {
	const [character] = FORBIDDEN.exec(name) ?? [];
	if (character) decline(name, `Windows' disks allow no ${JSON.stringify(character)} in a name`);
}
/**
* The path as Windows must be given it. Node would make some of the names that this refuses, but
* nothing else could open them.
*/
function windowsPath(written, directory) {
	const [start, drive, colon] = SLASHED_DRIVE.exec(written) ?? [];
	const path = start && (colon || drive.toLowerCase() === directory[0].toLowerCase()) ? `${drive}:${written.slice(start.length)}` : written;
	if (path.endsWith("\\") && !/^[a-z]:\\$/i.test(path)) throw new Declined({
		code: "not-a-file",
		detail: "a directory"
	});
	for (const name of path.replace(ROOT, "").split(/[/\\]/)) {
		checkCharacters(name);
		if (DEVICE.test(name)) decline(name, "Windows takes it for a device");
		if (/[. ]$/.test(name) && name !== "." && name !== "..") decline(name, "Windows drops a dot or a space at the end of a name");
	}
	return path;
}
// src/host/files.ts
var LARGE_BYTES = 2e7;
var BOM_BYTES = 3;
/**
* DSH gives text twice as fast as bytes, but bytes wait outside the JavaScript heap. So a call
* holds only this much as text.
*/
var MAX_TEXT_BYTES = 128e6;
var NOT_UTF8 = {
	code: "not-utf8",
	detail: "UTF-16, a legacy code page or binary, and DSH writes only UTF-8"
};
/** The errors with which DSH says that it changed nothing. */
var DECLINES = {
	FS_STALE_VERSION: "changed-meanwhile",
	FS_NOT_OBSERVED: "changed-meanwhile",
	FS_SANDBOX_DENIED: "sandbox-denied"
};
/** A plugin may hold another copy of DSH's error classes, so only the code can be trusted. */
function codeOf(error) {
	return error?.code;
}
function asDeclined(error, key) {
	const code = DECLINES[codeOf(error) ?? ""];
	return code ? new Declined({
		code,
		path: key
	}) : error;
}
/**
* Lets the event loop run after a large file was matched, decoded or encoded, each of which holds
* it up.
*/
async function yieldAfterLarge({ length }) {
	if (length > LARGE_BYTES) await new Promise((resolve) => setTimeout(resolve));
}
function ignoring(codes, call) {
	return call.catch((error) => codes.includes(codeOf(error)) ? void 0 : Promise.reject(error));
}
/** DSH drops a BOM from text. The file's size gives it away. */
function withLostBom(text, size) {
	const bytes = text.length === size ? size : Buffer.byteLength(text);
	if (bytes !== size && bytes + BOM_BYTES !== size) throw new Declined({ code: "changed-meanwhile" });
	return bytes === size ? text : `\ufeff${text}`;
}
var Files = class {
	#fs;
	#cwd;
	#sandbox;
	#targets = /* @__PURE__ */ new Map();
	#textBytes = 0;
	constructor(fs, cwd, sandbox) {
		this.#fs = fs;
		this.#cwd = cwd;
		this.#sandbox = sandbox;
	}
	/**
	* DSH's target for a key. `resolve` follows a symlink, so for a link's key this is what it leads
	* to.
	*/
	async target(key) {
		return this.#targets.get(key) ?? this.#fs.resolve(key);
	}
	/** The target of a file that was inspected before. */
	knownTarget(key) {
		return this.#targets.get(key);
	}
	/** The target of the key itself. `undefined` for a symlink, which has none of its own. */
	async ownTarget(key) {
		const target = this.#targets.get(key) ?? await this.#resolve(key);
		return target && this.#fs.processPath(target) === key ? target : void 0;
	}
	/**
	* The target of the key itself or, for a symlink or a path below a file, of the nearest folder
	* above it.
	*/
	async nearestTarget(key) {
		const folder = folderOf(key);
		return this.#targets.get(key) ?? (folder === void 0 ? this.#fs.resolve(key) : await this.#resolve(folder) ?? this.nearestTarget(folder));
	}
	async isDirectory(path) {
		const info = await this.#fs.lstat(path);
		return (info?.type === "symlink" ? (await this.inspect(path)).target?.kind : info?.type) === "directory";
	}
	async versionOf(key) {
		return (await this.#fs.lstat(key))?.version;
	}
	/** Also gives false if the key cannot be inspected. */
	async exists(key) {
		return await this.versionOf(key).catch(() => void 0) !== void 0;
	}
	async namesIn(folder) {
		return (await this.#fs.listDir(await this.target(folder))).map(({ name }) => name);
	}
	async inspect(written) {
		const path = this.#cwd !== void 0 && isWindowsKey(this.#cwd) ? windowsPath(written, this.#cwd) : written;
		const [info, target] = await Promise.all([this.#fs.lstat(path, { cwd: this.#cwd }), this.#resolve(path)]);
		const found = {
			kind: info?.type ?? "absent",
			version: info?.version,
			size: info?.size
		};
		if (target && found.kind !== "symlink") {
			const key = this.#fs.processPath(target);
			this.#targets.set(key, target);
			return {
				key,
				...found
			};
		}
		const key = await this.#keyByFolder(path);
		this.#targets.delete(key);
		const end = target && this.#fs.processPath(target);
		return {
			key,
			...found,
			...end !== void 0 && end !== key && { target: await this.inspect(end) }
		};
	}
	/** Gives `undefined` for a path below a file, or in a loop of links. */
	async #resolve(path) {
		try {
			return await this.#fs.resolve(path, { cwd: this.#cwd });
		} catch (error) {
			if (codeOf(error) === "FS_NOT_FOUND" || isLoopOfLinks(error)) return void 0;
			throw error;
		}
	}
	/**
	* The key of a path whose last name must not be followed. `resolve` would follow it, so only the
	* folder is resolved.
	*/
	async #keyByFolder(path) {
		const name = nameOf$3(path, this.#fs.processPath(await this.#fs.resolve(".", { cwd: this.#cwd })));
		const folder = name === path ? "." : path.slice(0, -name.length - 1) || "/";
		const resolved = await this.#resolve(folder);
		const above = resolved ? this.#fs.processPath(resolved) : await this.#keyByFolder(folder);
		if (name === "..") throw new Declined({
			code: "missing-folder",
			quote: folder
		});
		return ["", "."].includes(name) ? above : keyIn(above, name);
	}
	async read({ key, size = 0 }, signal) {
		const target = await this.target(key);
		const content = (size > 0 && (this.#textBytes += size) <= MAX_TEXT_BYTES ? await ignoring(["FS_NOT_TEXT", "FS_TOO_LARGE"], this.#fs.readText(target, signal)) : void 0) ?? await ignoring(["FS_TOO_LARGE"], this.#fs.readBytes(target, signal, IN_MEMORY.file)) ?? await ignoring(["FS_NOT_TEXT"], this.#streamText(target, size, signal));
		if (content === void 0 || typeof content !== "string" && !isUtf8(content)) throw new Declined(NOT_UTF8);
		await yieldAfterLarge(content);
		return typeof content === "string" ? withLostBom(content, size) : Bytes.of(content);
	}
	async #streamText(target, size, signal) {
		let text = "";
		for await (const chunk of await this.#fs.streamText(target, signal)) if ((text += chunk).length > size) break;
		return text;
	}
	replace(key, content, version) {
		return this.#write(key, content, {
			kind: "replaceIfVersion",
			version
		});
	}
	/**
	* DSH guards a new file by a hard link, which not every disk has. On those, the path is checked
	* just before an unguarded write.
	*/
	create(key, content) {
		return this.#write(key, content, { kind: "createIfAbsent" }).catch(async (error) => {
			if (!(error.cause?.syscall === "link") || await this.versionOf(key) !== void 0) throw error;
			return this.#write(key, content, void 0);
		});
	}
	async #write(key, content, guard) {
		await yieldAfterLarge(content);
		const text = textOf(content);
		text.charCodeAt(0);
		await yieldAfterLarge(content);
		try {
			return (await this.#fs.writeText(await this.target(key), text, guard, void 0, this.#sandbox.policy)).version;
		} catch (error) {
			throw asDeclined(error, key);
		}
	}
};
// src/host/commit/operations.ts
var FileOperations = class {
	files;
	/**
	* The version of each key that the commit has changed, or `undefined` for one that is now absent.
	*/
	versions = /* @__PURE__ */ new Map();
	#backends;
	constructor(backends) {
		this.files = backends.files;
		this.#backends = backends;
	}
	/** Inspects a key. Gives `undefined` if that fails. */
	tryInspect(key) {
		return this.files.inspect(key).catch(() => void 0);
	}
	/** The keys that are folders now, innermost first. */
	async existingFolders(keys) {
		return (await mapConcurrently(innermostFirst(keys), (key) => this.tryInspect(key))).flatMap((entry) => entry?.kind === "directory" ? entry.key : []);
	}
	/**
	* Renames files, making folders as needed and never overwriting. After an error, any of the
	* renames may have happened.
	*/
	async rename(renames) {
		const rest = [];
		for (const rename of renames) if (this.#backends.methods && survivesMoveFile(rename.content)) await this.#moveFile(rename);
		else rest.push(rename);
		if (rest.length > 0) await (await this.#backends.shellFor(rest[0].from)).rename(rest);
	}
	async #moveFile({ from, to, version }) {
		const { files, methods, policy } = this.#backends;
		const [source, destination] = await Promise.all([files.target(from), files.target(to)]);
		const guards = {
			expectedSource: { version },
			expectedDestination: { kind: "createIfAbsent" }
		};
		const outcome = await methods.moveFile(source, destination, guards, void 0, policy).catch((error) => {
			throw asDeclined(error, from);
		});
		if (outcome.sourceDeleted) return;
		await this.#deleteFile({
			key: to,
			version: outcome.destination.version
		});
		throw asDeclined(Object.assign(/* @__PURE__ */ new Error(), outcome.sourceFailure), from);
	}
	async #deleteFile({ key, version }) {
		const { files, methods, policy } = this.#backends;
		const guard = version === void 0 ? void 0 : { version };
		await methods.deleteFile(await files.target(key), guard, void 0, policy).catch((error) => {
			throw asDeclined(error, key);
		});
	}
	/** Removes the files, then those of the folders that are empty, in order. */
	async remove(removals, folders = []) {
		const { files, methods, shellFor } = this.#backends;
		const rest = [];
		for (const file of removals) if (methods && (await files.inspect(file.key)).kind === "file") await this.#deleteFile(file);
		else rest.push(file);
		const first = rest[0]?.key ?? folders[0];
		if (first !== void 0) await (await shellFor(first)).remove(rest, folders);
	}
	async removeEmptyFolders(keys) {
		await this.remove([], await this.existingFolders(keys));
	}
	async modesOf(keys) {
		return keys.length > 0 ? (await this.#backends.shellFor(keys[0])).modesOf(keys) : [];
	}
	async setModes(changes) {
		if (changes.length > 0) await (await this.#backends.shellFor(changes[0].key)).setModes(changes);
	}
};
// src/host/commit/modes.ts
var SetModes = class {
	#targets;
	#operations;
	/** The files that may have got the new mode. */
	#changes = [];
	constructor(targets, operations) {
		this.#targets = targets;
		this.#operations = operations;
	}
	async run(progress) {
		if (this.#targets.length === 0) return;
		const { versions } = this.#operations;
		progress.begin();
		const modes = await this.#operations.modesOf(this.#targets.map(({ key }) => key));
		const changes = this.#targets.flatMap((target, index) => {
			const was = modes[index];
			const mode = was === void 0 ? was : target.exactMode ?? withExecutableBit(was, target.isExecutable);
			return mode === was ? [] : [{
				...target,
				was,
				mode
			}];
		});
		const sizes = await mapConcurrently(changes, async ({ key }) => (await this.#operations.tryInspect(key))?.size);
		this.#changes = [...this.#changes, ...changes.filter(({ version }) => version !== void 0)];
		await this.#operations.setModes(changes.map(({ key, version, mode }) => ({
			key,
			version: versions.get(key) ?? version,
			mode
		})));
		const entries = await mapConcurrently(changes, ({ key }) => this.#operations.tryInspect(key));
		for (const [index, entry] of entries.entries()) if (entry && entry.size === sizes[index]) versions.set(changes[index].key, entry.version);
	}
	/** Restores the old mode, but only where a file still has the one that this step gave it. */
	async undo() {
		const modes = await this.#operations.modesOf(this.#changes.map(({ key }) => key));
		this.#changes = this.#changes.filter(({ mode }, index) => modes[index] === mode);
		const restoring = await mapConcurrently(this.#changes, async ({ key, was }) => ({
			key,
			version: await this.#operations.files.versionOf(key),
			mode: was
		}));
		await this.#operations.setModes(restoring);
		this.#changes = [];
	}
	async leftovers() {
		return this.#changes.map(({ path }) => ({
			path,
			state: "remoded"
		}));
	}
};
// src/patch/wait-until-gone.ts
var LOOKS = 30;
var PAUSE_MS = 50;
/** Under FUSE, a file that has gone still answers to its other spellings for a second. */
async function waitUntilGone(exists) {
	for (let looks = 1; looks < LOOKS && await exists(); looks++) await new Promise((resolve) => setTimeout(resolve, PAUSE_MS));
}
// src/host/commit/moves.ts
/** A file that is moved or deleted, and where it is now. */
var MovingFile = class {
	departure;
	/** A temporary name beside the file, if it cannot go to its destination at once. */
	aside;
	currentKey;
	/** The disk could not confirm that the file is at `currentKey`. */
	isLocationUnknown = false;
	/** The file's version. `undefined` once someone else has changed it. */
	version;
	size;
	constructor(departure, aside) {
		this.departure = departure;
		this.aside = aside;
		this.currentKey = departure.entry.key;
		this.version = departure.entry.version;
		this.size = departure.entry.size;
	}
	get isAway() {
		return this.isLocationUnknown || this.currentKey !== this.departure.entry.key;
	}
	get leftover() {
		const { path, entry, to } = this.departure;
		if (this.currentKey === entry.key) return {
			path,
			state: "unknown"
		};
		return {
			path,
			state: this.isLocationUnknown ? "unknown" : "moved",
			location: this.currentKey === to?.key ? to.path : this.currentKey
		};
	}
	/** Takes over the version that an earlier step has given the file. */
	adoptVersionFrom(versions) {
		const { entry, content } = this.departure;
		if (this.isAway || versions.get(entry.key) === void 0) return;
		this.version = versions.get(entry.key);
		if (content !== void 0) this.size = bytesOf(content).length;
	}
};
/** Moves each file on to its next place, if it has one. */
var MoveFiles = class {
	#files;
	#nextPlaceOf;
	#operations;
	#moves = [];
	constructor(files, nextPlaceOf, operations) {
		this.#files = files;
		this.#nextPlaceOf = nextPlaceOf;
		this.#operations = operations;
	}
	async run(progress) {
		const { versions } = this.#operations;
		const moves = this.#files.flatMap((file) => {
			const to = this.#nextPlaceOf(file);
			return to === void 0 || to === file.currentKey ? [] : [{
				file,
				from: file.currentKey,
				to
			}];
		});
		if (moves.length === 0) return;
		progress.begin();
		for (const { file } of moves) file.adoptVersionFrom(versions);
		this.#moves = [...this.#moves, ...moves];
		await this.#rename(moves);
		const stuck = moves.find(({ file, to }) => file.currentKey !== to || file.isLocationUnknown);
		if (stuck) throw new Declined({
			code: "io",
			path: stuck.file.departure.path,
			detail: "the move was reported done, but the filesystem does not show it"
		});
		progress.countDone(moves.filter(({ file, from }) => from === file.departure.entry.key).length);
	}
	async #rename(moves) {
		let wasReportedDone = false;
		try {
			await this.#operations.rename(moves.map(({ file, from, to }) => ({
				from,
				to,
				version: file.version,
				content: file.departure.content
			})));
			wasReportedDone = true;
		} finally {
			await mapConcurrently(moves, (move) => this.#locate(move, wasReportedDone));
		}
	}
	async #locate({ file, from, to }, wasReportedDone) {
		const [source, destination] = await Promise.all([this.#operations.tryInspect(from), this.#operations.tryInspect(to)]);
		if (source?.version === file.version || destination?.kind === "absent") return;
		file.currentKey = to;
		if (!source || !destination || source.kind !== "absent" && !wasReportedDone) {
			file.isLocationUnknown = true;
			return;
		}
		file.version = file.size === void 0 || file.size === destination.size ? destination.version : void 0;
		file.size = destination.size;
	}
	/** Moves each file back, but only if it is as this step left it, and its old place is free. */
	async undo() {
		const { files } = this.#operations;
		const returns = await mapConcurrently(this.#moves, async ({ file, from, to }) => {
			if (file.isLocationUnknown || file.currentKey !== to) return [];
			if (file.departure.isRespelled && to === file.aside) await waitUntilGone(() => files.exists(from));
			const [here, home] = await Promise.all([this.#operations.tryInspect(to), this.#operations.tryInspect(from)]);
			return here && here.version === file.version && home?.kind === "absent" ? [{
				file,
				from: to,
				to: from
			}] : [];
		});
		await this.#rename(returns.flat());
		await this.#operations.removeEmptyFolders(this.#newFolders);
	}
	get #newFolders() {
		return this.#moves.flatMap(({ file, to }) => to === file.aside ? [] : foldersMadeFor(file.departure.to));
	}
	async leftovers() {
		return (await this.#operations.existingFolders(this.#newFolders)).map((path) => ({
			path,
			state: "created"
		}));
	}
};
/** Removes the folders that files take the place of, and waits until those names are free. */
var FreeNames = class {
	#folders;
	#respelled;
	#operations;
	/** The modes of the folders that may have been removed. */
	modes = /* @__PURE__ */ new Map();
	constructor(folders, respelled, operations) {
		this.#folders = folders;
		this.#respelled = respelled;
		this.#operations = operations;
	}
	async run() {
		const modes = await this.#operations.modesOf(this.#folders);
		for (const [index, key] of this.#folders.entries()) this.modes.set(key, this.modes.get(key) ?? modes[index]);
		await this.#operations.remove([], this.#folders);
		const [remaining] = await this.#operations.existingFolders(this.#folders);
		if (remaining !== void 0) throw new Declined({
			code: "changed-meanwhile",
			path: remaining
		});
		await mapConcurrently(this.#respelled, (key) => waitUntilGone(() => this.#operations.files.exists(key)));
	}
	/** Nothing to do: moving the files back makes the folders again. */
	async undo() {}
	async leftovers() {
		return [];
	}
	/** Call it once an undo has made the folders again. */
	async restoreModes() {
		const changes = await mapConcurrently([...this.modes], async ([key, mode]) => {
			const { kind, version } = await this.#operations.files.inspect(key);
			return kind === "directory" && mode !== void 0 ? [{
				key,
				version,
				mode
			}] : [];
		});
		await this.#operations.setModes(changes.flat());
	}
};
/** The point of no return: once one deleted file is gone, the patch stands. */
var RemoveDeleted = class {
	/** The temporary files that could not be removed once the patch stood. */
	leftoverFiles = [];
	#files;
	#operations;
	constructor(files, operations) {
		this.#files = files;
		this.#operations = operations;
	}
	async run(progress) {
		const files = this.#files;
		progress.begin(files.length === 1 ? files[0].departure.path : void 0);
		try {
			await this.#operations.remove(files.map(({ aside, currentKey, version }) => aside ? { key: currentKey } : {
				key: currentKey,
				version
			}));
		} catch (error) {
			const entries = await mapConcurrently(files, ({ currentKey }) => this.#operations.tryInspect(currentKey));
			if (entries.some((entry) => entry?.kind === "absent")) return retried(() => this.#removeRest()).catch(() => void 0);
			for (const [index, file] of files.entries()) file.isLocationUnknown = entries[index] === void 0;
			throw error;
		}
	}
	async #removeRest() {
		const entries = await mapConcurrently(this.#files, ({ currentKey }) => this.#operations.tryInspect(currentKey));
		this.leftoverFiles = this.#files.filter((_, index) => entries[index]?.kind !== "absent").map(({ currentKey }) => currentKey);
		await this.#operations.remove(this.leftoverFiles.map((key) => ({ key })));
		this.leftoverFiles = [];
	}
	async undo() {}
	async leftovers() {
		return [];
	}
};
// src/host/commit/writes.ts
var WriteFiles = class {
	operations;
	/** The writes that may have happened, each with the version that it gave, if it answered. */
	attempted = /* @__PURE__ */ new Map();
	#writes;
	#leftovers = /* @__PURE__ */ new Map();
	constructor(writes, operations) {
		this.#writes = writes;
		this.operations = operations;
	}
	async run(progress) {
		const writes = this.#writes.filter((write) => this.attempted.get(write) === void 0);
		let next = 0;
		while (next < writes.length && !progress.mustFinish) await this.#write(writes[next++], progress);
		await mapConcurrently(writes.slice(next), (write) => this.#write(write, progress));
	}
	async #write(write, progress) {
		const { key, path, content, original } = write;
		const { files, versions } = this.operations;
		progress.begin(path);
		this.attempted.set(write, void 0);
		try {
			versions.set(key, await (original ? files.replace(key, content, original.version) : files.create(key, content)));
		} catch (error) {
			if (error instanceof Declined) this.attempted.delete(write);
			throw error;
		}
		this.attempted.set(write, versions.get(key));
		progress.countDone(1);
	}
	async leftovers() {
		return [...this.#leftovers].map(([{ path }, state]) => ({
			path,
			state
		}));
	}
	async #examine(write) {
		const { key, content, original } = write;
		const version = this.attempted.get(write);
		const entry = await this.operations.tryInspect(key);
		if (!entry) return version === void 0 ? "unknown" : this.#stateAfter(write);
		if (entry.version === original?.version) return "untouched";
		if (entry.kind !== "file") return "edited-by-other";
		if (entry.version === version) return entry;
		const present = await this.operations.files.read(entry).catch(() => void 0);
		if (areEqual(present, content)) return entry;
		if (areEqual(present, original?.content)) return "untouched";
		return version === void 0 ? "unknown" : "edited-by-other";
	}
	/**
	* Gives the files that hold the patch's text. Every file that is not as it was before is noted as
	* a leftover.
	*/
	async findWritten(writes) {
		return (await mapConcurrently(writes, async (write) => {
			const finding = await this.#examine(write);
			if (finding === "untouched") this.#leftovers.delete(write);
			else if (typeof finding === "string") this.#leftovers.set(write, finding);
			else this.noteWritten(write);
			return typeof finding === "string" ? [] : [[write, finding]];
		})).flat();
	}
	noteWritten(write) {
		this.#leftovers.set(write, this.#stateAfter(write));
	}
	#stateAfter({ original }) {
		return original ? "patched" : "created";
	}
	noteUndone(write) {
		this.#leftovers.delete(write);
		this.attempted.delete(write);
	}
};
var ReplaceFiles = class extends WriteFiles {
	#isAway;
	/** `isAway` says whether a later step has moved a file, and could not bring it back. */
	constructor(files, operations, isAway) {
		const writes = files.map(({ entry: { key, version }, path, content, before }) => ({
			key,
			path,
			content,
			original: {
				content: before,
				version
			}
		}));
		super(writes, operations);
		this.#isAway = isAway;
	}
	async undo() {
		const writes = [...this.attempted.keys()];
		for (const write of writes) if (this.#isAway(write.key)) this.noteWritten(write);
		const failures = [];
		await mapConcurrently(await this.findWritten(writes.filter(({ key }) => !this.#isAway(key))), ([write, { version }]) => this.operations.files.replace(write.key, write.original.content, version).then(() => this.noteUndone(write), () => void failures.push(write)));
		for (const write of failures) this.attempted.set(write, void 0);
		if ((await this.findWritten(failures)).length > 0) throw new Error("a text could not be written back");
	}
};
var CreateFiles = class extends WriteFiles {
	#newFolders;
	#hasBegun = false;
	constructor(files, operations) {
		super(files, operations);
		this.#newFolders = files.flatMap(foldersMadeFor);
	}
	run(progress) {
		this.#hasBegun = true;
		return super.run(progress);
	}
	async undo() {
		const written = await this.findWritten([...this.attempted.keys()]);
		try {
			await this.operations.remove(written.map(([, entry]) => entry));
		} finally {
			await this.findWritten(written.map(([write]) => write));
		}
		await this.operations.removeEmptyFolders(this.#newFolders);
	}
	async leftovers() {
		const folders = this.#hasBegun ? await this.operations.existingFolders(this.#newFolders) : [];
		return [...await super.leftovers(), ...folders.map((path) => ({
			path,
			state: "created"
		}))];
	}
};
// src/host/commit/transaction.ts
/**
* The patch's one deletion, if it has just one and no file needs its place. That file need not be
* set aside first, since the last step is never undone.
*/
function loneDeletionIn(intent) {
	const { departures, emptiedFolders, respelled } = intent;
	const [lone, another] = departures.filter(({ to }) => !to);
	if (!lone || another || emptiedFolders.length + respelled.length > 0) return void 0;
	return arrivalsIn(intent).some(({ key, newFolder }) => key === lone.entry.key || newFolder === lone.entry.key) ? void 0 : lone;
}
/** Whether a new file needs a `chmod`. DSH makes every new file with mode 0600. */
var needsMode = ({ mode, exactMode }) => exactMode !== void 0 || (mode & 64) !== 0;
var DshTransaction = class {
	steps;
	#intent;
	#operations;
	#moving;
	#freeNames;
	#removeDeleted;
	constructor(intent, operations) {
		const { replaced, modeChanges, departures, emptiedFolders, respelled, created } = intent;
		const lone = loneDeletionIn(intent);
		const emptied = new Set(emptiedFolders);
		const moving = departures.map((one) => new MovingFile(one, one === lone || one.to?.isFree ? void 0 : asideOf(one.entry.key, emptied)));
		const byKey = new Map(moving.map((file) => [file.departure.entry.key, file]));
		const deleted = moving.filter(({ departure }) => !departure.to);
		this.#intent = intent;
		this.#operations = operations;
		this.#moving = moving;
		this.#freeNames = new FreeNames(emptiedFolders, respelled, operations);
		this.#removeDeleted = new RemoveDeleted(deleted, operations);
		this.steps = [
			new ReplaceFiles(replaced, operations, (key) => byKey.get(key)?.isAway ?? false),
			new SetModes(modeChanges.map(({ entry: { key, version }, ...rest }) => ({
				key,
				version,
				...rest
			})), operations),
			new MoveFiles(moving, ({ aside, departure }) => aside ?? departure.to?.key, operations),
			this.#freeNames,
			new MoveFiles(moving, ({ departure }) => departure.to?.key, operations),
			new CreateFiles(created, operations),
			new SetModes(created.filter(needsMode).map(({ key, path, exactMode }) => ({
				key,
				path,
				isExecutable: true,
				exactMode
			})), operations),
			this.#removeDeleted
		];
	}
	/** The temporary names that files will have on their way, by key. */
	get asides() {
		return new Map(this.#moving.flatMap(({ departure, aside }) => aside ? [[departure.entry.key, aside]] : []));
	}
	async finish() {
		const { versions } = this.#operations;
		const arrivedKeys = new Set(this.#intent.created.map(({ key }) => key));
		for (const { departure } of this.#moving) if (!arrivedKeys.has(departure.entry.key)) versions.set(departure.entry.key, void 0);
		for (const { departure, currentKey, version } of this.#moving) if (departure.to && version !== void 0) versions.set(currentKey, version);
		else if (departure.to) versions.delete(currentKey);
		await this.#prune().catch(() => void 0);
		return {
			versions,
			leftoverFiles: this.#removeDeleted.leftoverFiles
		};
	}
	/**
	* Removes the folders that are left empty. They are listed first, since a call of the shell costs
	* far more.
	*/
	async #prune() {
		const empty = /* @__PURE__ */ new Set();
		for (const folder of this.#intent.prunableFolders) if ((await this.#operations.files.namesIn(folder)).every((name) => empty.has(keyIn(folder, name)))) empty.add(folder);
		await this.#operations.remove([], [...empty]);
	}
	async abort() {
		await this.#freeNames.restoreModes().catch(() => void 0);
		const ofSteps = await leftoversOf(this.steps);
		return [...this.#moving.filter(({ isAway }) => isAway).map(({ leftover }) => leftover), ...ofSteps];
	}
};
// src/host/shell-scripts.ts
/**
* Starting a program takes far longer than its work on one file, so bash gets this many actions of
* one verb at a time.
*/
var BATCH_SIZE = 64;
function batchesOf(actions) {
	const batches = [];
	for (const action of actions) {
		const last = batches.at(-1);
		if (last?.[0].verb === action.verb && last.length < BATCH_SIZE) last.push(action);
		else batches.push([action]);
	}
	return batches;
}
function fieldsOf(batch) {
	const fields = batch.flatMap(({ path, to = "", via = "", stamp = "", mode = "" }) => [
		path,
		to,
		via,
		stamp,
		mode
	]);
	return [
		batch[0].verb,
		String(batch.length),
		...fields
	];
}
var BASH = {
	command: `
set -f; IFS=$'\\n'
field() { IFS= read -r -d '' "$1"; }
exists() { [ -e "$1" ] || [ -L "$1" ]; }
look() {
  gnu=$1 bsd=$2 none=$3; shift 3
  seen=($(stat -c "$gnu" -- "$@" 2>/dev/null)) || seen=($(stat -f "$bsd" -- "$@" 2>/dev/null)) ||
    seen=($(for one; do stat -c "$gnu" -- "$one" 2>/dev/null || stat -f "$bsd" -- "$one" 2>/dev/null || echo "$none"; done))
}
stamps() { look '%i %s %y %f' '%i %z %Fm %p' missing "$@"; }
act() {
  case $verb in
    move) { [ -d "\${to%/*}/" ] || mkdir -p -- "\${to%/*}/"; } && mv -n -- "$path" "\${via:-$to}" &&
      { [ -z "$via" ] || { mv -n -- "$via" "$to" && ! exists "$via"; }; } ;;
    mark) [ ! -d "\${path%/*}/" ] || : >"$path" ;;
    set-mode) chmod -- "$mode" "$path" ;;
    discard) rm -f -- "$path" ;;
    remove) ! exists "$path" ;;
    remove-folder) rmdir -- "$path" ;;
  esac
}
while field verb && field count; do
  paths=() tos=() vias=() expected=() modes=() answers=() removals=()
  for ((i = 0; i < count; i++)); do
    field path; field to; field via; field stamp; field mode
    paths[i]=$path tos[i]=$to vias[i]=$via expected[i]=$stamp modes[i]=$mode
  done
  if [ "$verb" = mode ]; then look %a %Mp%Lp none "\${paths[@]}"; else stamps "\${paths[@]}"; fi
  if [ "$verb" = mode ] || [ "$verb" = stamp ]; then printf '%s\\n' "\${seen[@]}"; continue; fi
  for ((i = 0; i < count; i++)); do
    if [ -n "\${expected[i]}" ] && [ "\${seen[i]}" != "\${expected[i]}" ]; then answers[i]=changed
    elif [ "$verb" = remove ]; then removals[i]=\${paths[i]}; fi
  done
  [ \${#removals[@]} = 0 ] || rm -- "\${removals[@]}" </dev/null
  for ((i = 0; i < count; i++)); do
    path=\${paths[i]} to=\${tos[i]} via=\${vias[i]} mode=\${modes[i]}
    if [ -n "\${answers[i]}" ] || { [ -n "$to" ] && exists "$to"; }; then answers[i]=changed
    elif act </dev/null; then answers[i]=done; else answers[i]=failed; fi
  done
  [ "$verb" != move ] || stamps "\${tos[@]}"
  for ((i = 0; i < count; i++)); do
    if [ "$verb\${answers[i]}\${vias[i]}" = movedone ] && [ -n "\${expected[i]}" ] && [ "\${seen[i]#* }" != "\${expected[i]#* }" ]
    then echo changed; else echo "\${answers[i]}"; fi
  done
done`,
	encode: (actions) => `${batchesOf(actions).flatMap(fieldsOf).join("\0")}\0`
};
var POWERSHELL = {
	command: `
$ErrorActionPreference = 'Stop'
function Find($path) { Get-Item -LiteralPath $path -Force -ErrorAction SilentlyContinue }
function Stamp($path) {
  $item = Find $path
  if ($item) { '{0} {1}' -f $item.Length, $item.LastWriteTimeUtc.Ticks } else { 'missing' }
}
foreach ($action in ($input | Out-String | ConvertFrom-Json)) {
  if ($action.verb -eq 'stamp') { Stamp $action.path }
  elseif ($action.verb -eq 'mode') { $mode = (Find $action.path).UnixStat.Mode; if ($mode) { [Convert]::ToString($mode -band 4095, 8) } else { 'none' } }
  elseif (($action.stamp -and (Stamp $action.path) -ne $action.stamp) -or ($action.to -and (Find $action.to))) { 'changed' }
  else {
    try {
      if ($action.verb -eq 'move') {
        $null = New-Item -ItemType Directory -Force -Path (Split-Path -LiteralPath $action.to)
        $from = $action.path
        if ($action.via) { Move-Item -LiteralPath $from -Destination $action.via; $from = $action.via }
        Move-Item -LiteralPath $from -Destination $action.to
      }
      elseif ($action.verb -eq 'set-mode') { chmod $action.mode $action.path; if ($LASTEXITCODE) { throw 'chmod failed' } }
      elseif ($action.verb -eq 'mark') { if (Find (Split-Path -LiteralPath $action.path)) { Set-Content -LiteralPath $action.path -Value '' } }
      elseif ($action.verb -eq 'discard' -and -not (Find $action.path)) { }
      elseif ($action.verb -eq 'remove-folder' -and (Get-ChildItem -LiteralPath $action.path -Force)) { throw 'the folder is not empty' }
      else { Remove-Item -LiteralPath $action.path -Force }
      'done'
    } catch { 'failed ' + ($_.Exception.Message -replace '\\s+', ' ' -replace '(?<=^.{300}).+') }
  }
}`,
	encode: (actions) => JSON.stringify(actions).replace(/[\x7f-\uffff]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`)
};
// src/host/shell.ts
var FAILED = "failed";
var BYTES_PER_ANSWER = 1e3;
/** DSH lowers this to its own maximum. Ten thousand moves take a while. */
var TIMEOUT_MS = 6e5;
/** For each filesystem and shell, the places in which both were seen to have the same files. */
var provenPairs = /* @__PURE__ */ new WeakMap();
function provenFor(fs, shell) {
	if (!provenPairs.has(fs)) provenPairs.set(fs, /* @__PURE__ */ new WeakMap());
	const shells = provenPairs.get(fs);
	if (!shells.has(shell)) shells.set(shell, /* @__PURE__ */ new Set());
	return shells.get(shell);
}
var Shell = class {
	#executor;
	#files;
	#sandbox;
	#workdir;
	#proven;
	constructor(services, files, sandbox, workdir) {
		this.#executor = services.shell;
		this.#files = files;
		this.#sandbox = sandbox;
		this.#workdir = workdir;
		this.#proven = provenFor(originalOf(services.fs), originalOf(this.#executor));
	}
	/**
	* Why the shell cannot work on `key`, if it cannot. The answer ends the sentence "… needs a shell
	* that sees these files, ".
	*/
	async whyUnusable(key, isInTemp) {
		const place = JSON.stringify([this.#sandbox.policy?.mode, isInTemp || this.#workdir]);
		try {
			if (this.#proven.has(place) || await this.#seesFolderOf(key)) return void this.#proven.add(place);
		} catch (error) {
			if (codeOf(error) !== "SANDBOX_UNAVAILABLE") throw error;
			return "and DSH finds no sandbox on this machine to run one in (on Linux, the user can install bubblewrap)";
		}
		return isInTemp ? "and the sandbox gives the shell a temp directory of its own" : "and this agent's sees others";
	}
	/**
	* Whether the shell and `ctx.fs` see the same folder. Two copies of a project have the same names
	* and texts, so only a file that the shell has just made can prove it.
	*/
	async #seesFolderOf(key) {
		let beside = key;
		while ((await this.#files.inspect(folderOf(beside))).kind !== "directory") beside = folderOf(beside);
		const path = temporaryNameBeside(beside, "new");
		try {
			await this.#run([{
				verb: "mark",
				path
			}], key);
			return await this.#files.versionOf(path) !== void 0;
		} finally {
			await retried(() => this.#run([{
				verb: "discard",
				path
			}]));
		}
	}
	/**
	* A move to another folder may be a copy to another disk, and so may be cut off. It therefore
	* goes by a temporary name, which can be discarded.
	*/
	async rename(renames) {
		const actions = await this.#stamped(renames.map(({ from, to, version }) => ({
			verb: "move",
			path: from,
			to,
			version,
			...folderOf(from) !== folderOf(to) && { via: temporaryNameBeside(to, "new") }
		})));
		try {
			await this.#run(actions);
		} catch (error) {
			const stranded = await mapConcurrently(actions, async ({ path, via }) => {
				if (via === void 0 || await this.#files.versionOf(via) === void 0) return [];
				return [await this.#files.versionOf(path) === void 0 ? {
					verb: "move",
					path: via,
					to: path
				} : {
					verb: "discard",
					path: via
				}];
			});
			await retried(() => this.#run(stranded.flat()));
			throw error;
		}
	}
	async remove(files, folders) {
		const removals = await this.#stamped(files.map(({ key, version }) => ({
			verb: "remove",
			path: key,
			version
		})));
		await this.#run([...removals, ...folders.map((path) => ({
			verb: "remove-folder",
			path
		}))]);
		const versions = await mapConcurrently(files, ({ key }) => this.#files.versionOf(key));
		const survivor = files.find(({ version }, index) => versions[index] !== void 0 && (version === void 0 || version === versions[index]));
		if (survivor) throw new Declined({
			code: "io",
			path: survivor.key,
			detail: "the shell reported the file removed, but it is still there"
		});
	}
	async modesOf(keys) {
		return (await this.#run(keys.map((path) => ({
			verb: "mode",
			path
		})))).map((answer) => /^[0-7]+$/.test(answer) ? parseInt(answer, 8) : void 0);
	}
	async setModes(changes) {
		const actions = changes.map(({ key, version, mode }) => ({
			verb: "set-mode",
			path: key,
			version,
			mode: mode.toString(8)
		}));
		await this.#run(await this.#stamped(actions));
	}
	/**
	* Runs a batch, and gives one answer for each action. A failure names the action's own path, or
	* else `blamed`.
	*/
	async #run(actions, blamed) {
		if (actions.length === 0) return [];
		const { command, encode } = isPowerShell(this.#executor) ? POWERSHELL : BASH;
		const result = await runShell(this.#executor, {
			command,
			stdin: encode(actions),
			workdir: this.#workdir,
			sandboxPolicy: this.#sandbox.policy,
			stdoutMaxBytes: (actions.length + 1) * BYTES_PER_ANSWER,
			timeoutMs: TIMEOUT_MS
		});
		const answers = result.stdout.text.split(/\r?\n/).filter(Boolean);
		const reason = result.stderr.text.trim() || `the shell stopped early (${result.timedOut ? "timed out" : `exit code ${result.exitCode}`})`;
		if (answers.length !== actions.length) throw new Error(reason);
		const index = answers.findIndex((answer, at) => answer === "changed" || answer.startsWith(FAILED) && actions[at].verb !== "remove-folder");
		if (index < 0) return answers;
		throw new Declined({
			path: blamed ?? actions[index].path,
			...answers[index] === "changed" ? { code: "changed-meanwhile" } : {
				code: "io",
				detail: answers[index].slice(6).trim() || reason
			}
		});
	}
	/** Gives each action that has a version the shell's stamp for that version of its file. */
	async #stamped(actions) {
		const guarded = actions.filter(({ version }) => version !== void 0);
		const stamps = await this.#run(guarded.map(({ path }) => ({
			verb: "stamp",
			path
		})));
		const versions = await mapConcurrently(guarded, ({ path }) => this.#files.versionOf(path));
		for (const [index, action] of guarded.entries()) {
			if (versions[index] !== action.version) throw new Declined({
				code: "changed-meanwhile",
				path: action.path
			});
			if (stamps[index] === "missing") throw new Declined({
				code: "io",
				path: action.path,
				detail: "the shell cannot see this file"
			});
			action.stamp = stamps[index];
		}
		return actions;
	}
};
// src/host/workspace.ts
var LEAVE_OUT = "Send the patch without that, and tell the user what is left to do";
var NEEDS = {
	mode: {
		action: "setting this file's mode",
		advice: LEAVE_OUT
	},
	move: {
		action: "moving this file",
		advice: LEAVE_OUT
	},
	deletion: {
		action: "deleting this file",
		advice: LEAVE_OUT
	},
	copy: {
		action: "reading this file's mode for its copy",
		advice: "Add the copy with its lines instead"
	},
	adds: {
		action: "undoing a failed patch that adds several files",
		advice: "Add one file in each patch"
	},
	undo: {
		action: "undoing the patch",
		advice: "Check its files"
	}
};
var DshWorkspace = class {
	overwriteHint = "read the file first";
	capacity = IN_MEMORY;
	root;
	#ctx;
	#options;
	#files;
	#sandbox;
	#methods;
	#shell;
	/**
	* The version to report for each file that someone else had changed since the model read it. The
	* patch has not shown the model those changes, so the file must stay stale.
	*/
	#stillSeenAs = /* @__PURE__ */ new Map();
	#firstModeAsked;
	constructor(ctx, options) {
		const { cwd, sandbox, services } = options;
		this.root = cwd;
		this.#ctx = ctx;
		this.#options = options;
		this.#files = new Files(services.fs, cwd, sandbox);
		this.#sandbox = sandbox;
		this.#methods = fileMethodsOf(services.fs);
		this.#shell = services.shell && new Shell(services, this.#files, sandbox, cwd);
	}
	lock(paths) {
		const { cwd, signal } = this.#options;
		return lockFiles(paths.map((path) => pathFrom(cwd, path)), signal);
	}
	inspect(path) {
		return this.#files.inspect(path);
	}
	async exists(key) {
		return await this.#files.versionOf(key) !== void 0;
	}
	namesIn(folder) {
		return this.#files.namesIn(folder);
	}
	/** An undo must be able to read after the call was cancelled. */
	read(entry) {
		const { signal } = this.#options;
		return this.#files.read(entry, signal.aborted ? void 0 : signal);
	}
	async objection(key, unlinks) {
		return this.#sandbox.objection(key, await this.#files.nearestTarget(key), unlinks);
	}
	#seenVersionOf({ key }) {
		const { exec, seenVersion } = this.#options;
		return exec && seenVersion?.(exec, this.#files.knownTarget(key));
	}
	mayOverwrite(entry) {
		return entry.version !== void 0 && this.#seenVersionOf(entry) === entry.version;
	}
	isStale(entry) {
		return (this.#seenVersionOf(entry) ?? entry.version) !== entry.version;
	}
	async check(intent) {
		for (const [key, need] of this.#needsOfShell(intent)) await this.#shellFor(key, need);
	}
	/**
	* Announces a write intent for each file that changes, because that is when DSH's list of edited
	* files saves a file's earlier text.
	*/
	async prepare(intent) {
		const { replaced, departures } = intent;
		const keys = [...[...replaced, ...departures].map(({ entry }) => entry), ...arrivalsIn(intent)].map(({ key }) => key);
		for (const key of new Set(keys)) await this.#announce("fs/write-intent", key);
		for (const { entry, to } of departures) if (entry.kind === "file") await this.#announce(to ? "fs/edit-intent" : "fs/delete-intent", entry.key);
		for (const { entry } of replaced) this.#noteIfStale(entry, entry.key);
		for (const { entry, to } of departures) if (to) this.#noteIfStale(entry, to.key);
		const shellFor = (key) => this.#shellFor(key, NEEDS.undo);
		const transaction = new DshTransaction(intent, new FileOperations({
			files: this.#files,
			methods: this.#methods,
			policy: this.#sandbox.policy,
			shellFor
		}));
		await this.#options.beforeFirstChange(transaction.asides);
		return transaction;
	}
	/** `key` is where the file will be after the patch. */
	#noteIfStale(entry, key) {
		if (entry.kind === "file" && this.isStale(entry)) this.#stillSeenAs.set(key, this.#seenVersionOf(entry));
	}
	*#needsOfShell(intent) {
		const { created, departures, modeChanges } = intent;
		const lone = loneDeletionIn(intent);
		if (this.#firstModeAsked !== void 0) yield [this.#firstModeAsked, NEEDS.copy];
		for (const { entry } of modeChanges) yield [entry.key, NEEDS.mode];
		for (const { key } of created.filter(needsMode)) yield [key, NEEDS.mode];
		for (const departure of departures) {
			const { entry, content, to } = departure;
			if (departure === lone ? !this.#methods || entry.kind !== "file" : !this.#movesWithoutShell(content)) yield [entry.key, to ? NEEDS.move : NEEDS.deletion];
		}
		if (!this.#methods) for (const { key } of created.slice(0, -1)) yield [key, NEEDS.adds];
	}
	/**
	* Other plugins learn of changes from these events, and may veto one. The guard that an event
	* gives is ignored, since we check our own versions.
	*/
	async #announce(event, key) {
		const target = await this.#files.ownTarget(key);
		try {
			if (target) await this.#ctx.waterfall(event, target, this.#options.exec, () => void 0);
		} catch (error) {
			if (codeOf(error) !== "FS_NOT_OBSERVED" && codeOf(error) !== "FS_NOT_FOUND") throw asDeclined(error, key);
		}
	}
	/**
	* Planning asks this for a copy's mode. The proof that the shell sees these files makes a file,
	* so it is put off until the rules have allowed the patch.
	*/
	async modesOf(keys) {
		if (keys.length === 0) return [];
		this.#firstModeAsked ??= keys[0];
		return await this.#shell?.modesOf(keys).catch(() => void 0) ?? (await this.#shellFor(keys[0], NEEDS.copy)).modesOf(keys);
	}
	#movesWithoutShell(content) {
		return this.#methods !== void 0 && survivesMoveFile(content);
	}
	async #shellFor(key, { action, advice }) {
		const isInTemp = await this.#sandbox.isInTemp(await this.#files.nearestTarget(key));
		const whyUnusable = this.#shell ? await this.#shell.whyUnusable(key, isInTemp) : "and this agent has none";
		if (!whyUnusable) return this.#shell;
		throw new Declined({
			code: "needs-shell",
			path: key,
			detail: `${action} needs a shell that sees these files, ${whyUnusable}. ${advice}`
		});
	}
	/** Throws if a directory that the model may believe in is gone. */
	async expectDirectories() {
		for (const directory of this.#options.assumedDirectories) if (!await this.#files.isDirectory(directory)) throw new PatchError([{
			code: "directory-gone",
			quote: directory
		}]);
	}
	/**
	* Tells DSH that the model knows the files' new versions. Call it only once the whole patch
	* stands, so that a failed one never licenses a blind write.
	*/
	async observe(versions) {
		await mapConcurrently([...versions], async ([key, version]) => {
			const target = await this.#files.ownTarget(key).catch(() => void 0);
			const observation = version === void 0 ? { kind: "absent" } : {
				kind: "present",
				version: this.#stillSeenAs.get(key) ?? version
			};
			if (target) this.#ctx.emit("fs/observed", target, observation, this.#options.exec);
		});
	}
};
// src/host/call.ts
/**
* Reads the large files that a plan only deletes or overwrites. Planning did not need them, but the
* question counts their lines.
*/
async function readLostFiles({ revisions }, workspace) {
	for (const lost of revisions.flatMap((revision) => [revision, revision.lost ?? []].flat())) {
		const { unread } = lost;
		if (unread && unread.size <= workspace.capacity.file) lost.before = await workspace.read(unread).catch(() => void 0);
	}
}
async function review(ctx, call, workspace, rules, { plan, unlock }) {
	const { exec, signal, cwd, sandbox, heldQuestion } = call;
	await rules.check(fileCallsOf(plan.tree));
	const { widening } = sandbox;
	if (!widening && !heldQuestion && rules.askedAbout.size === 0) return;
	await readLostFiles(plan, workspace);
	unlock();
	const entryOf = plan.tree.snapshot.entry;
	const keysOf = (path) => [entryOf(path).key, entryOf(path).target?.key ?? []].flat();
	const unlinked = new Set(plan.tree.slots.flatMap(({ item, entry }) => item?.origin?.entry === entry ? [] : entry.key));
	await askUser(ctx, exec, signal, {
		files: changedFilesOf(plan.revisions),
		isAskedAbout: (path) => keysOf(path).some((key) => rules.askedAbout.has(key) || sandbox.needsWidening(key)),
		keyOf: (path) => unlinked.has(entryOf(path).key) ? entryOf(path).key : keysOf(path).at(-1),
		cwd,
		home: exec.agent?.session.header.cwd ?? cwd,
		reasonsOfRules: [...heldQuestion ? reasonsIn(heldQuestion) : [], ...rules.reasons],
		reasonOfModel: widening?.reason
	}, widening);
	sandbox.widen();
}
/** Runs the patch to its commit, and records its outcome. */
async function applyAndRecord(ctx, call, patch, { rules, undo, record, quitting }) {
	let plan;
	const workspace = new DshWorkspace(ctx, {
		...call,
		beforeFirstChange: (asides) => undo.begin(plan.tree, workspace, asides)
	});
	await workspace.expectDirectories();
	const { revisions, versions, leftoverFiles } = await runPatch(patch, workspace, {
		signal: call.signal,
		quitting,
		review(planned) {
			plan = planned.plan;
			return review(ctx, call, workspace, rules, planned);
		}
	});
	const summary = formatSummary(revisions.map(({ change }) => change), { leftoverFiles });
	const diff = {
		...packed(loggedPatchOf(revisions)),
		...directoryOf(call),
		...undo.end("applied")
	};
	record({
		meta: diff,
		summary
	});
	await workspace.observe(versions);
	return {
		summary,
		diff
	};
}
/** The directory is logged only if the session has left its first one. */
function directoryOf({ cwd, exec }) {
	return cwd === void 0 || cwd === exec.agent?.session.header.cwd ? {} : { directory: cwd };
}
async function runCall(ctx, call, patch, record) {
	const rules = new Rules(ctx, call.exec);
	const undo = new UndoRecorder(call.undoStore, call.exec);
	try {
		const { summary, diff } = await runToItsEnd(ctx, call.services, (quitting) => {
			const signal = AbortSignal.any([call.signal, quitting]);
			return applyAndRecord(ctx, {
				...call,
				signal
			}, patch, {
				rules,
				undo,
				record,
				quitting
			});
		});
		return {
			summary: [summary, ...await rules.runHooks()].join("\n"),
			diff
		};
	} catch (error) {
		rules.abandon(error.message);
		if (!(error instanceof PatchError)) throw error;
		const loggedUndo = undo.end(error.leftovers.length > 0 ? "partial" : "unchanged");
		record({ meta: {
			...loggedRefusalOf(error),
			...directoryOf(call),
			...loggedUndo
		} });
		throw withDenialMarkers(error, call.sandbox.policy);
	}
}
// src/host/directory.ts
function watchDirectories(ctx) {
	const sinceRequest = /* @__PURE__ */ new WeakMap();
	ctx.on("session/event", (session, event) => {
		const { type, data } = event;
		if (type === "step/start") sinceRequest.set(session, [currentDirectoryOf(ctx, session)]);
		if (DIRECTORY_CHANGES.includes(type)) sinceRequest.get(session)?.push(data.cwd);
	});
	return (agent) => {
		const current = agent && currentDirectoryOf(ctx, agent.session);
		return {
			current,
			assumed: [.../* @__PURE__ */ new Set([...(agent && sinceRequest.get(agent.session)) ?? [], current])].filter((directory) => directory !== void 0)
		};
	};
}
// src/host/held-questions.ts
/**
* Gives the held questions, by each call's token. If another tool has our name, nothing is held,
* since that tool would never ask.
*/
function holdQuestions(ctx, isOfferedTo) {
	const held = /* @__PURE__ */ new WeakMap();
	ctx.on("tools/pre-execute", async (exec, next) => {
		const decision = await next();
		if (decision.kind !== "ask" || exec.name !== "apply_patch" || !exec.agent || !isOfferedTo(exec.agent)) return decision;
		held.set(exec.token, decision);
		return { kind: "allow" };
	}, { prepend: true });
	return held;
}
// src/host/observations.ts
function watchObservations(ctx) {
	const sessions = /* @__PURE__ */ new WeakMap();
	ctx.on("fs/observed", (target, observation, actor) => {
		const session = actor?.agent?.session;
		if (!session) return;
		const versions = sessions.get(session) ?? /* @__PURE__ */ new Map();
		sessions.set(session, versions);
		if (observation.kind === "present") versions.set(target.targetKey, observation.version);
		else versions.delete(target.targetKey);
	});
	return ({ agent }, target) => agent && target && sessions.get(agent.session)?.get(target.targetKey);
}
// src/host/records.ts
/** Gives the map to put each call's record in, by its execution. */
function trackCalls(ctx) {
	const records = /* @__PURE__ */ new WeakMap();
	const lastNested = /* @__PURE__ */ new WeakMap();
	ctx.on("tools/code-dispatch-log", async ({ agent, subCallId }, next) => {
		const last = agent && lastNested.get(agent);
		const content = await next();
		return last?.callId === subCallId ? [...content, {
			type: "text",
			text: "",
			meta: last.meta
		}] : content;
	});
	ctx.on("tools/execute", async (exec, next) => {
		const result = await next();
		const meta = records.get(exec)?.meta;
		if (meta && exec.agent && exec.parent) lastNested.set(exec.agent, {
			callId: exec.callId,
			meta
		});
		return result.isError && meta ? {
			...result,
			meta
		} : result;
	});
	return records;
}
// src/host/tool.ts
var ESCALATION_PARAMETERS = {
	sandbox_permissions: {
		type: "string",
		enum: [...ESCALATION_TARGETS],
		description: PERMISSIONS_DESCRIPTION
	},
	justification: {
		type: "string",
		description: JUSTIFICATION_DESCRIPTION
	}
};
var OUTPUT_SCHEMA = {
	type: "object",
	additionalProperties: false,
	properties: {
		summary: {
			type: "string",
			required: true,
			description: "The files that changed, and any notes."
		},
		diff: {
			type: "json",
			required: true,
			description: "Counts and a shortened diff for each file."
		}
	}
};
/** DSH makes its "Produced" chips from the locations, before the call has run. */
function presentCall(args) {
	return {
		card: "generic",
		kind: "edit",
		title: "Apply patch",
		locations: producedBy(patchIn(args) ?? "").map((path) => ({ path }))
	};
}
function createTool(ctx, undoStore, isOfferedTo) {
	const heldQuestions = holdQuestions(ctx, isOfferedTo);
	const seenVersion = watchObservations(ctx);
	const directoriesOf = watchDirectories(ctx);
	const records = trackCalls(ctx);
	const tool = defineTool({
		name: TOOL_NAME,
		description: DESCRIPTION,
		parameters: {
			input: {
				type: "string",
				required: true,
				description: INPUT_DESCRIPTION
			},
			...ctx.fs.sandboxMode !== void 0 && ESCALATION_PARAMETERS
		},
		output: {
			schema: OUTPUT_SCHEMA,
			render: (_args, { summary }) => [{
				type: "text",
				text: summary
			}],
			presentationMeta: (_args, { diff }) => diff
		},
		execute({ input }, exec) {
			const { agent, signal } = exec;
			const policy = serviceOf(ctx, agent, "sandboxPolicy")?.resolve(agent ? { session: agent.session } : {});
			const { current: cwd = policy?.workspaceRoot, assumed: assumedDirectories } = directoriesOf(agent);
			const services = servicesOf(ctx, agent);
			return runCall(ctx, {
				exec,
				services,
				signal,
				cwd,
				assumedDirectories,
				sandbox: new Sandbox(services.fs, policy, exec.arguments),
				seenVersion,
				undoStore,
				heldQuestion: heldQuestions.get(exec.token)
			}, input, (record) => records.set(exec, record));
		},
		finalizeContent: (exec, result) => result.isError && exec.signal.aborted && records.get(exec)?.summary ? [{
			type: "text",
			text: `The call was cancelled too late to stop it. ${records.get(exec).summary}`
		}] : void 0
	});
	return {
		...tool,
		presentCall,
		execute: (args, exec) => tool.execute(patchIn(args) === void 0 ? args : { input: patchIn(args) }, exec)
	};
}
// src/host/offer.ts
/** `gpt-5`, `openai/gpt-5`, `openai.gpt-5`, `azure:gpt-5` */
var GPT_MODEL = /(^|[/.:])gpt-/i;
var EDITING_TOOLS = [
	"write",
	"edit",
	"str_replace_editor"
];
function isOffered(mode, model) {
	return mode === "all" || mode === "gpt-only" && GPT_MODEL.test(model ?? "");
}
function offerTool(ctx, undoStore, mode) {
	const registry = new Registry(ctx);
	const withdrawals = /* @__PURE__ */ new Map();
	const tool = createTool(ctx, undoStore, (agent) => withdrawals.has(agent));
	let isLoaded = true;
	function withdraw(agent) {
		withdrawals.get(agent)?.();
		withdrawals.delete(agent);
	}
	function register(agent) {
		const disposers = [];
		withdrawals.set(agent, () => disposers.forEach((dispose) => dispose()));
		try {
			disposers.push(agent.ctx.tools.register(tool));
			disposers.push(agent.ctx.systemPrompt.section({
				...sectionOf(ctx),
				text: GUIDANCE
			}));
		} catch (error) {
			withdraw(agent);
			ctx.logger.debug(error);
		}
	}
	/**
	* Only an agent that can already edit files qualifies, so that the tool gives no agent a new
	* right.
	*/
	function qualifies(agent) {
		if (!registry.knows(agent)) {
			ctx.logger.warn("%s is not offered: this copy cannot read tool filters. Add it from git or as a tarball.", TOOL_NAME);
			return false;
		}
		if (registry.inherits(agent, "apply_patch")) return registry.passesFilters(agent, TOOL_NAME);
		return EDITING_TOOLS.some((name) => registry.sees(agent, name));
	}
	beforeEachStep(ctx, (agent, model) => {
		const wasOffered = withdrawals.has(agent);
		const isWanted = isLoaded && isOffered(mode(), model) && qualifies(agent);
		if (isWanted && !wasOffered) register(agent);
		if (!isWanted || registry.filtersAnyName && !registry.passesFilters(agent, "apply_patch")) withdraw(agent);
		return wasOffered !== withdrawals.has(agent);
	});
	ctx.on("agent/disposed", ({ agent }) => withdraw(agent));
	ctx.effect(() => () => {
		isLoaded = false;
		for (const agent of withdrawals.keys()) withdraw(agent);
	});
}
// src/patch/report/undo-outcome.ts
var UNDO_SENTENCES = {
	undone: "The patch was undone.",
	"already-undone": "This patch has been undone already.",
	"none-stands": "This session has no patch to undo.",
	"not-kept": "This patch has no Undo, or it is no longer kept. To undo an earlier one, use the button in its row.",
	"in-the-way": "Nothing was undone, because later changes are in the way.",
	"read-only": "Nothing was undone, because the session is Read Only.",
	"not-allowed": "Nothing was undone, because the session may not change these files. Give it more access first.",
	busy: "Nothing was undone, because the agent is at work. Wait for it, or stop it.",
	failed: "Nothing was undone, because reading or writing failed.",
	partial: "The undo stopped halfway. Check these files, or undo again."
};
var TAG = "\nundo format 1: ";
var LISTED_PATHS = 20;
function formatOutcome({ code, paths, ids }) {
	const listed = paths.length > LISTED_PATHS ? [...paths.slice(0, LISTED_PATHS), "…"] : paths;
	return [UNDO_SENTENCES[code], ...listed].join("\n") + TAG + [code, ...ids].map(encodeURIComponent).join(" ");
}
/** Gives `undefined` for a text that `formatOutcome` did not write. */
function parseOutcome(text) {
	const at = text?.lastIndexOf(TAG) ?? -1;
	if (at < 0) return void 0;
	const [code, ...ids] = text.slice(at + 16).split(" ");
	if (!Object.hasOwn(UNDO_SENTENCES, code)) return void 0;
	return {
		code,
		paths: text.slice(0, at).split("\n").slice(1),
		ids: ids.map(decodeURIComponent)
	};
}
// src/host/undo/reversal.ts
var PLAIN = "100644";
var EXECUTABLE = "100755";
function diffOf(files, root) {
	return files.map(({ from, to, hunks, mode }) => {
		const oldMode = mode !== void 0 && mode & 64 ? EXECUTABLE : PLAIN;
		const newMode = mode === void 0 || oldMode === EXECUTABLE ? PLAIN : EXECUTABLE;
		return gitHeader(from === void 0 ? void 0 : {
			name: pathWithin(root, from),
			mode: oldMode
		}, to === void 0 ? void 0 : {
			name: pathWithin(root, to),
			mode: newMode
		}, hunks === "" ? "none" : "hunks", ["", ""]) + hunks;
	}).join("");
}
/** Refuses a hunk that fits only loosely, since someone has then changed its lines. */
function expectExact({ revisions }) {
	const loose = revisions.filter(({ change }) => change.hunks.some((hunk) => hunk.tier !== "exact" || hunk.forgivesBlankLines));
	if (loose.length > 0) throw new PatchError(loose.map(({ change: { path } }) => ({
		code: "content-differs",
		path
	})));
}
/** All that a new file held, from its one hunk. */
function addedBy({ hunks }) {
	return hunks.replace(/^@@.*\n/, "").replace(/\n\\ No newline at end of file\n$/, "").replace(/(^|\n)\+/g, "$1");
}
/** Refuses if a file that the patch added has changed since, because the undo deletes it whole. */
function expectAsAdded({ tree }, files) {
	const added = new Map(files.flatMap((file) => file.from === void 0 ? [[file.to, addedBy(file)]] : []));
	const edited = tree.slots.filter((origin) => added.has(origin.entry.key) && textOf(tree.content({ origin })) !== added.get(origin.entry.key));
	if (edited.length > 0) throw new PatchError(edited.map(({ path }) => ({
		code: "content-differs",
		path
	})));
}
async function fits(file, workspace, reverse) {
	const options = {
		reverse,
		strip: 0,
		dryRun: true,
		review: ({ plan }) => expectExact(plan)
	};
	return runPatch(diffOf([file], workspace.root), workspace, options).then(() => true, () => false);
}
/**
* What an interrupted commit has done to a file, if anything. A commit writes texts first, then
* moves, then creates. A wrong guess here loses nothing, since the undo is then refused.
*/
async function partDone(file, arrivals, workspace) {
	const { from, to, aside, version } = file;
	if (from === void 0) return await workspace.exists(to) ? [file] : [];
	if (aside !== void 0 && await workspace.exists(aside)) return [to ? {
		...file,
		to: aside
	} : {
		from,
		to: aside,
		hunks: ""
	}];
	const now = (await workspace.inspect(from)).version;
	if (now === version) return [];
	const isAnotherFile = to !== from && arrivals.has(from) && (to === void 0 || await workspace.exists(to));
	if (now === void 0 || isAnotherFile) return [file];
	const inPlace = {
		...file,
		to: from
	};
	if (to === void 0 || diffOf([inPlace], void 0) === "") return [];
	return await fits(inPlace, workspace, true) || !await fits(inPlace, workspace, false) ? [inPlace] : [];
}
/** The part that is done of a patch that may be half done. */
async function partsDone(files, workspace) {
	const arrivals = new Set(files.map(({ to }) => to));
	const parts = [];
	for (const file of files) parts.push(await partDone(file, arrivals, workspace));
	const staying = new Set(files.flatMap(({ from }, index) => parts[index].every(({ to }) => to === from) ? from ?? [] : []));
	return parts.flat().filter(({ from, to }) => from !== void 0 || !staying.has(to));
}
async function takeBack(files, workspace, options) {
	if (files.length === 0) return;
	const modes = new Map(files.map(({ from, mode }) => [from, mode]));
	await runPatch(diffOf(files, workspace.root), workspace, {
		...options,
		reverse: true,
		strip: 0,
		review({ plan }) {
			expectExact(plan);
			expectAsAdded(plan, files);
			for (const { entry, item } of plan.tree.slots) if (item) item.exactMode = modes.get(entry.key);
		}
	});
}
// src/host/undo/command.ts
/** Any other refusal means that the files are no longer as the patch left them. */
var REASONS = {
	"sandbox-denied": "not-allowed",
	"needs-shell": "not-allowed",
	busy: "busy",
	cancelled: "failed",
	io: "failed",
	"too-large": "failed"
};
function resultOfRefusal({ problems, leftovers }) {
	if (leftovers.length > 0) return {
		code: "partial",
		paths: leftovers.map(({ path }) => path)
	};
	return {
		code: REASONS[problems[0].code] ?? "in-the-way",
		paths: [...new Set(problems.flatMap(({ path }) => path ?? []))]
	};
}
function tellModel(agent, paths) {
	const text = `The user has undone one of your apply_patch calls. Its changes to these files are gone, so read them before you edit them again:\n${paths.join("\n")}`;
	const source = {
		kind: NAMESPACE,
		form: "notice",
		summary: `/${UNDO_COMMAND}`
	};
	agent.inject(createUserMessage({
		content: [{
			type: "text",
			text
		}],
		source
	}));
}
async function undoRecord(ctx, agent, store, stored, record, signal) {
	const policy = serviceOf(ctx, agent, "sandboxPolicy")?.resolve({ session: agent.session });
	if (policy?.mode === "read-only") return {
		code: "read-only",
		paths: []
	};
	const { directory } = record;
	const { state } = stored;
	const services = servicesOf(ctx, agent);
	return runToItsEnd(ctx, services, async (quitting) => {
		const options = {
			signal: AbortSignal.any([signal, quitting]),
			quitting
		};
		const workspace = new DshWorkspace(ctx, {
			services,
			signal: options.signal,
			cwd: directory,
			assumedDirectories: directory === void 0 ? [] : [directory],
			sandbox: new Sandbox(services.fs, policy, {}),
			beforeFirstChange: async () => store.setState(stored, "begun")
		});
		try {
			await workspace.expectDirectories();
			const files = state === "begun" ? await partsDone(record.files, workspace) : record.files;
			await takeBack(files, workspace, options);
			store.setState(stored, "undone");
			const keys = files.flatMap(({ from, to }) => [from ?? [], to ?? []].flat());
			const known = new Set(record.files.flatMap(({ from, to }) => [from, to]));
			const paths = [...new Set(keys)].filter((key) => known.has(key)).map((key) => pathWithin(directory, key));
			if (paths.length > 0) tellModel(agent, paths);
			return {
				code: "undone",
				paths
			};
		} catch (error) {
			if (!(error instanceof PatchError)) throw error;
			if (error.leftovers.length === 0) store.setState(stored, state);
			return resultOfRefusal(error);
		}
	});
}
async function undo(ctx, agent, store, wanted, signal) {
	const stored = await store.find(agent.session.id, wanted);
	if (!stored) return {
		code: wanted === void 0 ? "none-stands" : "not-kept",
		paths: [],
		ids: []
	};
	const record = await store.read(stored);
	const callId = stored.state === "begun" ? record?.callId : void 0;
	const ids = [...new Set([
		stored.id,
		wanted ?? [],
		callId ?? []
	].flat())];
	if (stored.state === "undone") return {
		code: "already-undone",
		paths: [],
		ids
	};
	if (!record) return {
		code: "not-kept",
		paths: [],
		ids
	};
	return {
		...await undoRecord(ctx, agent, store, stored, record, signal),
		ids
	};
}
/** Runs the work unless the agent is busy, in which case DSH throws at once. */
function whileIdle(agent, work) {
	try {
		return agent.runMaintenance(work);
	} catch {
		return Promise.resolve({
			code: "busy",
			paths: [],
			ids: []
		});
	}
}
var isUndone = (outcome) => outcome?.code === "undone" || outcome?.code === "already-undone";
function registerUndo(ctx, store) {
	ctx.inject(["commands"], (inner) => {
		inner.commands.register({
			name: UNDO_COMMAND,
			description: "Undo the latest patch that still stands",
			async handler({ agent, rawInput }) {
				const wanted = rawInput.trim() || void 0;
				const outcome = await whileIdle(agent, (signal) => undo(ctx, agent, store, wanted, signal));
				return {
					kind: isUndone(outcome) ? "success" : "error",
					text: formatOutcome(outcome)
				};
			}
		});
	});
	registerProjection(ctx, UNDONE_PROJECTION, [], (ids, { type, data }) => {
		const outcome = type === "command/done" ? parseOutcome(data.text) : void 0;
		return isUndone(outcome) ? [...ids, ...outcome.ids] : ids;
	});
}
// src/host/undo/store.ts
var MAX_TOTAL_BYTES = 256 * MIB;
var MAX_RECORDS = 2e3;
var MAX_AGE_MS = 2592e6;
var PRUNING_PAUSE_MS = 1e3;
/** An id starts with its time, so that ids sort by age. */
var TIME_DIGITS = 13;
var NAME = /^(\d{13}-\w+)\.(\w+)\.(\w+)\.(\d+)\.(begun|applied|undone|lacking)$/;
var nameOf = ({ id, session, call, bytes, state }) => [
	id,
	session,
	call,
	bytes,
	state
].join(".");
/** Ids come from outside, and may hold anything. */
var hashOf = (id) => createHash("sha256").update(id).digest("hex").slice(0, 16);
var UndoStore = class {
	#folder;
	/**
	* The patches for which not even an empty record could be stored. They are remembered so that
	* `/undo-patch` does not skip them for an earlier one.
	*/
	#unstored = [];
	#lastTime = 0;
	#pruning;
	constructor(folder) {
		this.#folder = folder;
	}
	#pathOf(stored) {
		return join(this.#folder, nameOf(stored));
	}
	/**
	* Stores a record. Without a text, or if that cannot be stored, the patch is noted as having no
	* Undo.
	*/
	add(sessionId, callId, text) {
		this.#lastTime = Math.max(Date.now(), this.#lastTime + 1);
		const lacking = {
			id: `${this.#lastTime}-${randomBytes(4).toString("hex")}`,
			session: hashOf(sessionId),
			call: hashOf(callId),
			bytes: 0,
			state: "lacking"
		};
		const begun = {
			...lacking,
			bytes: text?.length ?? 0,
			state: "begun"
		};
		this.#pruning ??= setTimeout(() => void this.prune(), PRUNING_PAUSE_MS).unref();
		if (text && this.#writes(begun, text)) return begun;
		if (!this.#writes(lacking, Buffer.alloc(0))) this.#unstored.push(lacking);
		return lacking;
	}
	#writes(stored, text) {
		try {
			mkdirSync(this.#folder, {
				recursive: true,
				mode: 448
			});
			writeFileSync(this.#pathOf(stored), text, {
				flag: "wx",
				mode: 384
			});
			return true;
		} catch {
			this.remove(stored);
			return false;
		}
	}
	/**
	* A failure is ignored: the record still works, since an undo looks at the files before it
	* changes them.
	*/
	setState(stored, state) {
		try {
			renameSync(this.#pathOf(stored), this.#pathOf({
				...stored,
				state
			}));
			stored.state = state;
			if (state === "undone") writeFileSync(this.#pathOf(stored), "");
		} catch {}
	}
	/** A failure is ignored: the record is then pruned once it is old. */
	remove(stored) {
		if (this.#unstored.includes(stored)) this.#unstored.splice(this.#unstored.indexOf(stored), 1);
		try {
			rmSync(this.#pathOf(stored), { force: true });
		} catch {}
	}
	/** Gives `undefined` if the record is gone, cut off, or of another format. */
	async read(stored) {
		const record = await readFile(this.#pathOf(stored), "utf8").then((text) => JSON.parse(text)).catch(() => void 0);
		return record?.format === 1 ? record : void 0;
	}
	async #newestFirst() {
		return [...(await readdir(this.#folder).catch(() => [])).flatMap((name) => {
			const [, id, session, call, bytes, state] = NAME.exec(name) ?? [];
			return id ? [{
				id,
				session,
				call,
				bytes: Number(bytes),
				state
			}] : [];
		}), ...this.#unstored].toSorted((one, other) => one.id < other.id ? 1 : -1);
	}
	/**
	* Finds a record by its id or, since a killed call logs none, by its call's id. Without an id,
	* gives the session's latest that is not undone.
	*/
	async find(sessionId, wanted) {
		await this.prune();
		const all = await this.#newestFirst();
		const ownSession = hashOf(sessionId);
		const own = all.filter(({ session }) => session === ownSession);
		if (wanted === void 0) return own.find(({ state }) => state !== "undone");
		const wantedCall = hashOf(wanted);
		return all.find(({ id }) => id === wanted) ?? own.find(({ call }) => call === wantedCall);
	}
	/** Drops the oldest records past any limit. */
	async prune() {
		clearTimeout(this.#pruning);
		this.#pruning = void 0;
		let total = 0;
		for (const [index, stored] of (await this.#newestFirst()).entries()) {
			total += stored.state === "undone" ? 0 : stored.bytes;
			const age = Date.now() - Number(stored.id.slice(0, TIME_DIGITS));
			if (index >= MAX_RECORDS || total > MAX_TOTAL_BYTES || age > MAX_AGE_MS) await rm(this.#pathOf(stored)).catch(() => void 0);
		}
	}
};
// src/host/index.ts
var modeField = () => Schema.union(MODES).default(DEFAULT_MODE).description("Which models are offered the apply_patch tool.");
var name = NAMESPACE;
var inject = [
	"tools",
	"fs",
	"systemPrompt"
];
var Config = Schema.object({ mode: liveField(modeField()) });
function apply(ctx, config) {
	const stored = registerSettings(ctx, NAMESPACE, Schema.object({ mode: modeField() }), { mode: currentValue(config.mode) });
	const homePath = ctx.get("dshHomePath");
	const undoStore = homePath && new UndoStore(homePath(`dsh-apply-patch-undo`));
	if (undoStore) registerUndo(ctx, undoStore);
	offerTool(ctx, undoStore, () => stored()?.mode ?? currentValue(config.mode));
}
export { Config, apply, inject, name };
