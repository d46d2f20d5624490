import { basename, dirname, isAbsolute, join, parse, relative, resolve, sep } from "node:path";
import { accessSync, chmodSync, closeSync, constants, cpSync, fchmodSync, fchownSync, fstatSync, fsyncSync, ftruncateSync, linkSync, lstatSync, mkdirSync, openSync, readFileSync, readSync, readdirSync, readlinkSync, realpathSync, renameSync, rmdirSync, statSync, statfsSync, unlinkSync, writeFileSync } from "node:fs";
import { setImmediate, setTimeout as setTimeout$1 } from "node:timers/promises";
import { createServer } from "node:net";
// engine-as/protocol.ts
var Tag = /* @__PURE__ */ function(Tag) {
	Tag[Tag["Operation"] = 0] = "Operation";
	Tag[Tag["Hunk"] = 1] = "Hunk";
	Tag[Tag["Anchor"] = 2] = "Anchor";
	Tag[Tag["Line"] = 3] = "Line";
	Tag[Tag["Problem"] = 4] = "Problem";
	Tag[Tag["Fact"] = 5] = "Fact";
	Tag[Tag["Expected"] = 6] = "Expected";
	Tag[Tag["Actual"] = 7] = "Actual";
	Tag[Tag["Difference"] = 8] = "Difference";
	Tag[Tag["Enclosing"] = 9] = "Enclosing";
	Tag[Tag["Candidate"] = 10] = "Candidate";
	Tag[Tag["Table"] = 11] = "Table";
	return Tag;
}({});
var PlaceField = /* @__PURE__ */ function(PlaceField) {
	PlaceField[PlaceField["PatchLine"] = 0] = "PatchLine";
	PlaceField[PlaceField["Line"] = 1] = "Line";
	PlaceField[PlaceField["OldLines"] = 2] = "OldLines";
	PlaceField[PlaceField["Tier"] = 3] = "Tier";
	PlaceField[PlaceField["Flags"] = 4] = "Flags";
	PlaceField[PlaceField["IndentShift"] = 5] = "IndentShift";
	PlaceField[PlaceField["Reindented"] = 6] = "Reindented";
	PlaceField[PlaceField["ReindentedLength"] = 7] = "ReindentedLength";
	PlaceField[PlaceField["Count"] = 8] = "Count";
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
	EditField[EditField["Lead"] = 7] = "Lead";
	EditField[EditField["Count"] = 8] = "Count";
	return EditField;
}({});
/** How many units of a string are turned into bytes at a time. */
var STAGED_UNITS = 65536;
var Halt = /* @__PURE__ */ function(Halt) {
	Halt[Halt["OutOfMemory"] = 0] = "OutOfMemory";
	Halt[Halt["TooRepetitive"] = 1] = "TooRepetitive";
	Halt[Halt["TooManyLines"] = 2] = "TooManyLines";
	Halt[Halt["TooManyHunks"] = 3] = "TooManyHunks";
	Halt[Halt["NotText"] = 4] = "NotText";
	Halt[Halt["FileChanged"] = 5] = "FileChanged";
	return Halt;
}({});
var OperationFlag = /* @__PURE__ */ function(OperationFlag) {
	OperationFlag[OperationFlag["Unified"] = 1] = "Unified";
	OperationFlag[OperationFlag["Indexed"] = 2] = "Indexed";
	OperationFlag[OperationFlag["Git"] = 4] = "Git";
	OperationFlag[OperationFlag["Copy"] = 8] = "Copy";
	OperationFlag[OperationFlag["HadText"] = 16] = "HadText";
	OperationFlag[OperationFlag["HasText"] = 32] = "HasText";
	return OperationFlag;
}({});
var Fault = /* @__PURE__ */ function(Fault) {
	Fault[Fault["NoBegin"] = 0] = "NoBegin";
	Fault[Fault["NoEnd"] = 1] = "NoEnd";
	Fault[Fault["NoOperations"] = 2] = "NoOperations";
	Fault[Fault["UnexpectedLine"] = 3] = "UnexpectedLine";
	Fault[Fault["NoPath"] = 4] = "NoPath";
	Fault[Fault["NoHunks"] = 5] = "NoHunks";
	Fault[Fault["EmptyHunk"] = 6] = "EmptyHunk";
	Fault[Fault["CutOff"] = 7] = "CutOff";
	Fault[Fault["Binary"] = 8] = "Binary";
	Fault[Fault["Command"] = 9] = "Command";
	Fault[Fault["Irreversible"] = 10] = "Irreversible";
	Fault[Fault["Unlisted"] = 11] = "Unlisted";
	Fault[Fault["Symlink"] = 12] = "Symlink";
	Fault[Fault["Submodule"] = 13] = "Submodule";
	Fault[Fault["Combined"] = 14] = "Combined";
	Fault[Fault["OnlyIn"] = 15] = "OnlyIn";
	Fault[Fault["NotFound"] = 16] = "NotFound";
	Fault[Fault["NotAtEnd"] = 17] = "NotAtEnd";
	Fault[Fault["NotAtLine"] = 18] = "NotAtLine";
	Fault[Fault["AboveAnchor"] = 19] = "AboveAnchor";
	Fault[Fault["OutsideBlock"] = 20] = "OutsideBlock";
	Fault[Fault["AlreadyApplied"] = 21] = "AlreadyApplied";
	Fault[Fault["Ambiguous"] = 22] = "Ambiguous";
	Fault[Fault["AnchorNotFound"] = 23] = "AnchorNotFound";
	Fault[Fault["AnchorAmbiguous"] = 24] = "AnchorAmbiguous";
	Fault[Fault["Overlap"] = 25] = "Overlap";
	Fault[Fault["SplitsBlock"] = 26] = "SplitsBlock";
	Fault[Fault["SkipsBlankLine"] = 27] = "SkipsBlankLine";
	Fault[Fault["NoPosition"] = 28] = "NoPosition";
	Fault[Fault["AppendsAfterHunk"] = 29] = "AppendsAfterHunk";
	Fault[Fault["AppendsWholeFile"] = 30] = "AppendsWholeFile";
	Fault[Fault["Indentation"] = 31] = "Indentation";
	Fault[Fault["NonAscii"] = 32] = "NonAscii";
	return Fault;
}({});
var Fact = /* @__PURE__ */ function(Fact) {
	Fact[Fact["AppliedAt"] = 0] = "AppliedAt";
	Fact[Fact["OtherPatchLine"] = 1] = "OtherPatchLine";
	Fact[Fact["LineCount"] = 2] = "LineCount";
	Fact[Fact["HasMoreCandidates"] = 3] = "HasMoreCandidates";
	Fact[Fact["IsOtherEncoding"] = 4] = "IsOtherEncoding";
	return Fact;
}({});
var PlaceFlag = /* @__PURE__ */ function(PlaceFlag) {
	PlaceFlag[PlaceFlag["HasTwin"] = 1] = "HasTwin";
	PlaceFlag[PlaceFlag["ForgivesBlankLines"] = 2] = "ForgivesBlankLines";
	return PlaceFlag;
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
/** From about `from` up to `to`, with `…` where that cuts the text. */
function stretch(text, from, to) {
	const [start, end] = [boundaryAt(text, Math.max(from, 0)), boundaryAt(text, Math.min(to, text.length))];
	return `${start > 0 ? "…" : ""}${text.slice(start, end)}${end < text.length ? "…" : ""}`;
}
/** At most about `width` units of `text`, with the one at `focus` among them. */
function clip(text, width, focus = 0) {
	if (text.length <= width) return text;
	const start = focus < width * 3 / 4 ? 0 : focus - Math.floor(width / 4);
	return stretch(text, start, start + width);
}
/** Both texts, cut so that the first place where they differ shows. */
function clipPair(left, right, width) {
	const focus = Math.max(left.length, right.length) > width ? commonPrefixLength(left, right) : 0;
	return [clip(left, width, focus), clip(right, width, focus)];
}
// src/engine/sorted.ts
/** By halving. The items that pass `test` must all come first. */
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
		for (const part of parts) for (const { source, start, length } of part.#pieces) pieces.push({
			source,
			start,
			at: (at += length) - length,
			length
		});
		return new Bytes(pieces);
	}
	#indexAt(offset) {
		return countLeading(this.#pieces, ({ at }) => at <= offset) - 1;
	}
	#piecesBetween(from, to) {
		const pieces = [];
		for (let index = this.#indexAt(from), offset = from; offset < Math.min(to, this.length); index++) {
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
	/** Not a copy, if they are one array's already. */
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
	/** What both have from the same place of one source is not read. */
	equals(other) {
		if (this.length !== other.length) return false;
		for (let offset = 0, size = 256; offset < this.length;) {
			const [mine, theirs] = [this.#pieces[this.#indexAt(offset)], other.#pieces[other.#indexAt(offset)]];
			let end = Math.min(mine.at + mine.length, theirs.at + theirs.length);
			if (mine.source !== theirs.source || mine.start - mine.at !== theirs.start - theirs.at) {
				end = Math.min(end, offset + (size = Math.min(size * 2, COMPARED_BYTES)));
				const [left, right] = [this.slice(offset, end).toArray(), other.slice(offset, end).toArray()];
				for (let index = 0; index < left.length; index++) if (left[index] !== right[index]) return false;
			}
			offset = end;
		}
		return true;
	}
};
function bytesOf(content) {
	return typeof content === "string" ? Bytes.of(new TextEncoder().encode(content)) : content;
}
/** A byte that is not UTF-8 becomes U+FFFD. */
function textOf(content) {
	return typeof content === "string" ? content : new TextDecoder("utf-8", { ignoreBOM: true }).decode(content.toArray());
}
function areEqual(one, other) {
	if (one === void 0 || other === void 0) return false;
	return typeof one === "string" && typeof other === "string" ? one === other : bytesOf(one).equals(bytesOf(other));
}
/** Also for one from another realm, such as a test runner's. */
function isBytes(value) {
	return Object.prototype.toString.call(value) === "[object Uint8Array]";
}
// src/engine/findings.ts
var LINE_WIDTH = 2e3;
/** Shown on each side of an old line that is only part of a longer one. */
var STRETCH_MARGIN = 40;
/** Where a long line differs is sought this far into it, and this far in all the lines of one file's refusal. */
var MAX_SEARCHED_UNITS = 8e6;
var MAX_SEARCHED_IN_ALL = 8 * MAX_SEARCHED_UNITS;
/** Enough bytes for more than a line's width. */
var HEAD_UNITS = 4 * LINE_WIDTH;
var unsupported = (detail) => ({
	code: "unsupported",
	detail
});
var FINDINGS = {
	[Fault.NoBegin]: { code: "no-begin" },
	[Fault.NoEnd]: {
		code: "cut-off",
		detail: "there is no \"*** End Patch\" line"
	},
	[Fault.NoOperations]: { code: "empty-patch" },
	[Fault.UnexpectedLine]: { code: "unexpected-line" },
	[Fault.NoPath]: { code: "no-path" },
	[Fault.NoHunks]: { code: "no-hunks" },
	[Fault.EmptyHunk]: { code: "empty-hunk" },
	[Fault.CutOff]: {
		code: "cut-off",
		detail: "the diff ends before all that it announces (if it is whole, correct its last @@ counts)"
	},
	[Fault.Binary]: unsupported("a binary patch"),
	[Fault.Command]: { code: "command" },
	[Fault.Irreversible]: {
		code: "irreversible",
		detail: "this hunk does not say where its lines stood"
	},
	[Fault.Unlisted]: unsupported("a change of properties"),
	[Fault.Symlink]: unsupported("a change to a symlink"),
	[Fault.Submodule]: unsupported("a submodule change"),
	[Fault.Combined]: unsupported("a combined diff of a merge"),
	[Fault.OnlyIn]: unsupported("a file without its content (make the diff with -N)"),
	[Fault.NotFound]: { code: "not-found" },
	[Fault.NotAtEnd]: { code: "not-at-end" },
	[Fault.NotAtLine]: { code: "not-at-line" },
	[Fault.AboveAnchor]: { code: "above-anchor" },
	[Fault.OutsideBlock]: { code: "outside-block" },
	[Fault.AlreadyApplied]: { code: "already-applied" },
	[Fault.Ambiguous]: { code: "ambiguous" },
	[Fault.AnchorNotFound]: { code: "anchor-not-found" },
	[Fault.AnchorAmbiguous]: { code: "anchor-ambiguous" },
	[Fault.Overlap]: { code: "overlap" },
	[Fault.SplitsBlock]: { code: "splits-block" },
	[Fault.SkipsBlankLine]: { code: "skips-blank-line" },
	[Fault.NoPosition]: { code: "no-position" },
	[Fault.AppendsAfterHunk]: {
		code: "unclear-append",
		detail: "the hunk before it is not there"
	},
	[Fault.AppendsWholeFile]: {
		code: "unclear-append",
		detail: "they start with the file's own first line"
	},
	[Fault.Indentation]: { code: "indentation" },
	[Fault.NonAscii]: { code: "non-ascii" }
};
var FACTS = {
	[Fact.AppliedAt]: (line) => ({ appliedAt: line + 1 }),
	[Fact.OtherPatchLine]: (line) => ({ otherPatchLine: line + 1 }),
	[Fact.LineCount]: (count) => ({ detail: `the file has ${count} lines` }),
	[Fact.HasMoreCandidates]: (flag) => ({ hasMoreCandidates: flag === 1 }),
	[Fact.IsOtherEncoding]: () => ({ isOtherEncoding: true })
};
var clipLine = ({ line, text }) => ({
	line,
	text: clip(text, LINE_WIDTH)
});
function readFileLine(reader, file) {
	const [line, whole] = [reader.line(), file.slice(reader.offset(), reader.offset())];
	return {
		line,
		whole,
		text: textOf(whole.slice(0, HEAD_UNITS))
	};
}
function readDifference(reader, expectedLines, nearest, ration) {
	const { line: patchLine, text } = expectedLines[reader.number()];
	const line = reader.line();
	const found = nearest.find((one) => one.line === line);
	if (found && found.whole.length > HEAD_UNITS && ration.units > 0) {
		found.text = textOf(found.whole.slice(0, MAX_SEARCHED_UNITS));
		ration.units -= found.text.length;
	}
	const part = text.trim();
	const offset = found && part.length > 1 && found.text.trim() !== part ? found.text.indexOf(part) : -1;
	if (found && offset >= 0) {
		const end = offset + Math.min(part.length, LINE_WIDTH) + STRETCH_MARGIN;
		found.text = stretch(found.text, offset - STRETCH_MARGIN, end);
		return {
			patchLine,
			line,
			expected: clip(text, LINE_WIDTH),
			actual: found.text,
			isPartOfLine: true
		};
	}
	const [expected, actual] = clipPair(text, found?.text ?? "", LINE_WIDTH);
	return {
		patchLine,
		line,
		expected,
		...found && { actual }
	};
}
function readFinding(reader, file, ration) {
	const fault = reader.number();
	const patchLine = reader.line();
	const quote = reader.text();
	const finding = {
		...FINDINGS[fault],
		patchLine
	};
	while (reader.enters(Tag.Fact)) Object.assign(finding, FACTS[reader.number()](reader.number()));
	if (quote) finding.quote = clip(quote, LINE_WIDTH);
	const expected = [];
	const nearest = [];
	while (reader.enters(Tag.Expected)) expected.push({
		line: reader.line(),
		text: reader.text()
	});
	while (reader.enters(Tag.Actual)) nearest.push(readFileLine(reader, file));
	if (reader.enters(Tag.Difference)) finding.difference = readDifference(reader, expected, nearest, ration);
	if (expected.length > 0) finding.expected = expected.map(clipLine);
	if (nearest.length > 0) finding.nearest = nearest.map(clipLine);
	if (reader.enters(Tag.Enclosing)) finding.enclosing = clipLine(readFileLine(reader, file));
	const candidates = [];
	while (reader.enters(Tag.Candidate)) {
		const { line, text: landmark } = readFileLine(reader, file);
		candidates.push(landmark ? {
			line,
			landmark: clip(landmark, LINE_WIDTH)
		} : { line });
	}
	if (candidates.length > 0) finding.candidates = candidates;
	return finding;
}
function readFindings(reader, file) {
	const ration = { units: MAX_SEARCHED_IN_ALL };
	const findings = [];
	while (reader.enters(Tag.Problem)) findings.push(readFinding(reader, file, ration));
	return findings;
}
// src/engine/memory.ts
/** The most bytes that one UTF-16 unit takes. */
var BYTES_PER_UNIT = 3;
var SURROGATE_LEAD = 237;
var Memory = class {
	#exports;
	#staging;
	#encoder = new TextEncoder();
	#decoder = new TextDecoder("utf-8", { ignoreBOM: true });
	#bytes = /* @__PURE__ */ new Uint8Array();
	/** Node copies a string into a Buffer at the speed of memory. Browsers have nothing like it. */
	#buffer;
	/** `encodeInto` is quick only for ASCII, and text tends to go on as it was. */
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
	view(address, length) {
		return this.bytes.subarray(address >>> 0, (address >>> 0) + length);
	}
	/** Gives the number of bytes. `makeRoom` is told first how many there may be. */
	write(text, address, makeRoom) {
		let written = 0;
		for (let start = 0; start < text.length;) {
			let end = Math.min(start + STAGED_UNITS, text.length);
			if (end < text.length && text.codePointAt(end - 1) > 65535) end--;
			makeRoom?.(written + (end - start) * BYTES_PER_UNIT + text.length - end);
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
		this.#expectsAscii = written === text.length;
		return written;
	}
	/** Half a surrogate pair comes back as it went in. */
	text(address, length) {
		if (length === 0) return "";
		const bytes = this.view(address, length);
		const lossy = this.#decoder.decode(bytes);
		if (!lossy.includes("�")) return lossy;
		let [text, start] = ["", 0];
		for (let lead = bytes.indexOf(SURROGATE_LEAD); lead >= 0; lead = bytes.indexOf(SURROGATE_LEAD, start)) {
			const unit = 53248 | (bytes[lead + 1] & 63) << 6 | bytes[lead + 2] & 63;
			text += this.#decoder.decode(bytes.subarray(start, lead)) + String.fromCharCode(unit);
			start = lead + BYTES_PER_UNIT;
		}
		return text + this.#decoder.decode(bytes.subarray(start));
	}
};
// src/engine/module.ts
var compiled;
function binaryBytes() {
	return globalThis.Buffer?.from("AGFzbQEAAAABggIqYAF/AX9gAn9/AX9gAn9/AGADf39/AX9gAX4Bf2ABfwBgBH9/f38Bf2ACf38BfmABfgF+YAF/AX5gAn5/AX9gAAF/YAN/f38AYAJ/fgF/YAJ+fwF+YAJ+fgF/YAAAYAN/fn8AYAN/fn8BfmACfn4BfmACf34AYAN+fn8Bf2AEf39/fwBgA39+fwF/YAJ+fgF9YAJ/fgF+YAF+AGAEfn9/fwF/YAN+f38Bf2ACe3sBf2AGf35/f39/AGACfn8Be2AEf39+fwBgAn9/AX1gA39/fgBgBn9/f39/fwBgBXt7e3t/AX5gAX8BfWACe3sBe2ABewF7YAN/e38Bf2ADf39+AX8CXgYEaG9zdARoYWx0AAUDZW52BWFib3J0ABYEaG9zdAhyZWFkRmlsZQADBGhvc3QKYmFzZUxldHRlcgAABGhvc3QKcGlja2VkTGluZQAABGhvc3QJZGVjb21wb3NlAAMDpgOkAwoOAgQHCAsABQcJCgcEAQwDBAgPCgQBAAQBAgEABA4EERoBAAoBAAcABgEAAAEBCAAAAQQOBwACDgADAAAEGwASAwkPCAQcCgIBBAgEAQQAAh0TAgACAAMGAQEAAwEAAQgEBAgeABQDAgEAFQAJAwcLAAICAAADAQYfBAQEEwsBARALBgYGAQABAAEGEAEAAwEBAQMAAQIEDQAEDCABABQDAAEACAIMFwMXAwAGBwAECiEAAwAAAQIEAwABBw8OBAACACICDAsGAAMDAQEBAAsMAwEAAwEBAgMBAwYBDAMDAAUCAAYEAwQEBAgEIwgABQ0EAQQAAAURBQAADwIHAgMCAAIADggNBQEIEQUCCwIAAQUFCwMDAAwBAAUBJAEBAAQLAhgYAQMAJQAABwEGCQ0NDQABFRkKAQMEAQABAQQAJgcHCicEKA4AAhABAQEMAQUBAQEBAQUAAQMBAQEAAQUCBQANAwMBAAIEDQoAABkGAgIAAgEAAgAFAhICAgUCAQIAAAYAAAAGCg0QCwkCAhYFCQUMAgEpAwEBAQABAQYAAAEJAwQFAXABBQUFAwEADAbLASh/AUEAC38BQQALfwFBAAt/AUEAC34BQgALfwFBAAt/AUEAC38BQQALfwFBAAt/AUEAC38BQQALfwFBAAt/AUEBC38BQQALfwFBAQt/AUEAC38BQQALfwFBAAt/AUEAC38BQQALfwFBAAt/AUEAC38BQQALfwFBAAt/AUEAC38BQQALfwFBAAt/AUEAC34BQgALfwFBAAt/AUEAC38BQQALfwFBAAt/AUEAC38BQQALfwFBAAt/AUEAC38BQQALfwFBAAt/AEGgvyQLB2kIB3N0YWdpbmcDJwxyZXNlcnZlUGF0Y2gAiAMLaXNQYXRjaFV0ZjgAjAMKcGFyc2VQYXRjaACJAwlsaXN0SHVua3MAiwMKYXBwbHlIdW5rcwCNAwlmcm9tVXRmMTYAqQMGbWVtb3J5AgAIAtACCQ0BAEEBCwRzqAOXA5IDDAKFAgri/wOkA1IBAX8gAEIgiKcgAUEUaygCEEEBdkgEQEEADwsDQCACIAFBFGsoAhBBAXZIBEAgASACEIYBIACnIAJqLQAARwRAQQAPCyACQQFqIQIMAQsLQQELEwAgAKcgAWogAEIgiKcgAWsQDwtFAQF/IAEgACgCCEwEQA8LIAFBAnQQDSECIAAoAgRBAEoEQCACIAAoAgAgACgCBEECdPwKAAALIAAgAjYCACAAIAE2AggLhgEBA38gAEIgiKchAyAAQQAQyQIhAgNAIAIgA0gEQCAApyACai0AACIBQYABTwRAIAAgAiABEEwhAQsgAUEgRiABQQlrQQVJciMOQQAgAUGA4ABMGwR/IAEQzgIFQQALIAFBgAFIG0UEQCACDwsgACABECIgAmoiARDJAiABaiECDAELCyADCxsAIAAtAAkEfiAAIAEQEhBpEGkFIAAgARASCwvMAQEFf0EBIQEDQCAAQiCIpyIFQQBKIAFBAEpxBEAgABAjQQFrLQAAIgIQPyEBAkAgAkGAAUkNACAAECNBA2stAAAhAyAAECNBAmstAAAiBEHCAUYEQEECQQAgBUECTgR/IAIQPwVBAAsbIQEMAQtBACEBIARBwAFxQYABRyADQeEBa0ECS3IgAkHAAXFBgAFHciAAQiCIp0EDSHINAEEDQQAgAkE/cSADQQ9xQQx0IARBP3FBBnRychA/GyEBCyAAIAEQJCEADAELCyAACx8BAX9BDBANIgBBADYCACAAQQA2AgQgAEEANgIIIAALcQICfgJ/IwdBB2pBeHEiA60gAK18QoACfCIBPwCsQhCGVgRAQoCA/P8PIAFCBIggAXwiAiACQoCA/P8PWhtCEIinQQFqIQQgAUKAgPz/D1YEf0EBBSAEPwBrQABBAEgLBEBBABAACwsgACADaiQHIAMLTwECfyMGIgEoAgQgASgCCEYEQCABQQIgASgCCEEBdCICIAJBAkgbEAgLIAEgASgCBCICQQFqNgIEIAEoAgQaIAEoAgAgAkECdGogADYCAAsMACAArSABrEIghoQLYQEBfyMCIAAjAWtNBEAjCSAAECEgABB5CyAAIwFrIQAjBQRAIyQQoAILIwUEfkHIrRxBAxAPBSAAELEBIABBAnRBoKsMaigCACMEp2oiAWshACABIABBACAAQQBKGxAPCwsgACAAQiCIpyABQRRrKAIQQQF2RgR/IAAgARAGBUEACwt+AgF+An8gASAAKAIUKAIEQQFrTwRAQsAADwsgACgCFCIEKAIEGiAAKAIUIgMoAgQaIAQoAgAgAUECdGooAgAiBCADKAIAIAFBAWpBAnRqKAIAIARrQQFrEA8hAiAAKAIQBH4gAiAAKAIQIgAgAhAJIgEgACABSBsQBwUgAgsLFwAgAEIgiKdBAEoEfyAApy0AAAVBfwsLLwADQCABIAAoAhQoAgRBAWtIBH8gACABEBIQGwVBAAsEQCABQQFqIQEMAQsLIAELKQEBfyAAIAAoAgQiA0EBajYCBCADQeQASARAIAEgAiAAIAIQChDJAQsLfQECf0EBIQMDQCAAIwBIIABBAE5xBEACQCAAQQAgA2txIgQgAxCjAiACSgR/IAMgBGogBCABQQBKIgAbIgQgBEEBayAAGyEAIANBBnQgAyAErCADrEIGhoFQGwUgA0EBTA0BIANBwABtCyEDDAILCwsgACMAIgEgACABSBsLSwECfyAAEAlBAWshAQNAIAFBAE4EQCAApyABai0AAEEJRgR/QQgFIACnIAFqLQAAQcABcUGAAUcLIAJqIQIgAUEBayEBDAELCyACCzkBAX4gACEBA0AgARAeQSpGBEAgAUEBECQhAQwBCwsgAEIgiKcgAUIgiKdrQQNOBH4gARALBSAACwsiAQF/IABCIIinIgIgAUIgiKdGBH8gACABEEkgAkYFQQALC5EBAgJ/BXsgAEIgiKchAiAB/Q8hBEEAIQEDQCABIAJIBEAgASAAp2oiA/0ABAAgBP0jIgUgA/0ABBAgBP0jIgb9UCAD/QAEICAE/SMiByAD/QAEMCAE/SMiCP1Q/VD9UwRAIAEgBSAGEFetIAcgCBBXrEIghoR6p2oiASACIAEgAkgbDwsgAUFAayEBDAELCyACCw0AIAAQCSAAQiCIp0YLvAEBAn8gACgCDCECIAAoAgggASAAKAIQIAAoAgAiA0EAIANBAEobayIDIAEgA0obIgFBACABQQBKGxArIQEDQCABQX9HQQAgAhsEQCACKAIAIAEgACgCAGoQISIDQQBOBH8gACACIAMQ1wEgAU4FQQALRQRAEJIBIANBAWoiASACKAIAKAIESAR/IAIoAgAiAygCBBogACgCCCADKAIAIAFBAnRqKAIAIAAoAgBrECsFQX8LIQEMAgsLCyABCxMAIAAoAgAgACgCFCgCBEEBa04LIQEBfyAAQiCIpyIBQQBKBH8gAKcgAUEBa2otAAAFQX8LCzMBAX8DQCACIAFBFGsoAhBBAXZIBEAgASACEIYBIABGBEBBAQ8LIAJBAWohAgwBCwtBAAscAQF/IwYiAigCBBogAigCACAAQQJ0aiABNgIAC1MBBH8gACgCBCECA0AgAiADSgRAIAAoAgQaIAAoAgAgAiADakEBdSIEQQJ0aigCACABTCEFIARBAWogAyAFGyEDIAIgBCAFGyECDAELCyADQQFrCy4AIABBgBBIBEBBAUECIABBgAFIGw8LQQNBBEEBIABBgIDEAEgbIABBgIAESBsLDAAgAKcgAEIgiKdqCxAAIACnIABCIIinIAFrEA8LlwIAIABBsMEsEAYEf0EBBSAAQfDBLBAGCwRAQQgPCyAAQaDCLBAGBH8gAEHAwiwQKgVBAAsEQEEIDwsgAEHwwiwQBgR/QQEFIABBoMMsEAYLBH9BAQUgAEHgwywQBgsEQEEODwsgAEGAxCwQBgRAQQwPCyAAQcDELBAGBEBBDQ8LIABB8MQsEAYEQEEIDwsgAEGwxSwQBgR/QQEFIABB4MUsEAYLBEBBDw8LIABBkMYsEAYEfyAAQbDGLBAqBH9BAQUgAEHgxiwQKgsFQQALBEBBDw8LIABBkMcsEAYEQEELDwsgAEGguyQQBgR/QQEFIAAQnQELRQRAQX8PCyAAQZDJLBAqBH9BDAVBDUF/IABBwMksECobCwv5AQECfyAAKAIAIAFClfip+pe33puef35CwAAgADQCBH2IpyIEQQxsaiEDA0AgAygCCAR/IAMpAwAgAVIFQQALBEAgACgCACAEQQFqQQEgACgCBHRBAWtxIgRBDGxqIQMMAQsLIAMoAghFBEAgACAAKAIIQQFqNgIICyADIAE3AwAgAyACNgIIIAAoAghBAXRBASAAKAIEdEoEQCAAKAIAIgJBDCAAKAIEdGohAyAAIAAoAgRBAWoiBDYCBCAAQQwgBHQQWjYCACAAQQA2AggDQCACIANJBEAgAigCCARAIAAgAikDACACKAIIECYLIAJBDGohAgwBCwsLCw8AIACnEA4gAEIgiKcQDgtCAQF/QSAQDSICIAA2AhggAiABNgIcIAJBADYCACACEAw2AgQgAkEAOgAIIAJBfzYCDCACQX82AhAgAkEANgIUIAILQAEBf0EMEA0iAUEANgIAIAFBADYCBCABQQA2AgggAUEhQQQgACAAQQRMG2drIgA2AgQgAUEMIAB0EFo2AgAgAQstAQJ/IAFBFGsoAhBBAXYiAiAAQiCIpyIDTAR/IAAgAyACaxAHIAEQBgVBAAsL4AEBB39BfyECA0AgAyAAKAIEKAIESARAIAAoAgQiBCgCBBogAiAEKAIAIANBAnRqKAIAIgUoAgQgASAAKAIIakEBayIGQQFrECFBAWoiByAFKAIAKAIERgR/QX8FIAUoAgAiCCgCBBogBSgCBCIEKAIEGiAFKAIIIgUoAgQaIAdBAnQiByAIKAIAaigCACIIIAYgByAEKAIAaigCACAGayAHIAUoAgBqKAIAb2oiBCAEIAhIGwsiBCACIARJGyECIANBAWohAwwBCwsgAkF/RgR/QX8FIAIgACgCCGtBAWoLCxwAIwIgACMBa00EQCMJIAAQISAAEHkLIAAjAWsLDAAgAa0gAK1CIIaEC1UBAX8gACgCACEBIAAQQSIABH8gACgCBCgCIAVBAAsiACABBH8gASgCACgCBEEASgVBAAsEfyABKAIAIgEoAgQaIAEoAgAoAgAFQQALIgEgACABShsLQQEBf0EYEA0iBCAANgIIIAQgATYCDCAEIAI2AhAgBCADNgIUIARBADYCACAEQQE6AAQgBCAAKAIIQQFrNgIAIAQLIwAgACABEBJBgL4kEAYEfyAAIAFBAWoQEkHQvywQBgVBAAsLHwEBf0EMEA0iASAANgIIIAFBADYCACABEAw2AgQgAQtjAQJ/IwUEQCMRQQJrQQEQOxATIxFBAWtBARA7EBMQoQIPCyAAQQJ0IgFBpKsMaigCACIAIwSnaiECIAAgAUGgqwxqKAIAa0EBSgR/IAJBAmstAAAFQQALIAJBAWstAAAQoQILqgEBA38gACgCDCEEIAAoAgggARBTIQEDQCABQX9HQQAgBBsEQAJAIAQoAgAgASAAKAIAahAhIgJBAEgEQEF/DwsgACAEIAIQ1wEiAyABTg0AEJIBIAQoAgAiASgCBBogACgCCCADIAEoAgAgAkECdGooAgAgACgCAGtBAWsiASABIANIGxBTIQEMAgsLC0F/IAEgASAAKAIQIAAoAgAiAEEAIABBAEoba0gbC4gBAQF+IAAgARASIgJBoLokEAYEf0EBBSACECVBDkYLBEAgAkGgviQQBkUPCyAAIAEQMAR/IAAgARAKIgJB8MksEAYEf0EBBSACEFALBH9BAQUgAhA1IAAgAUEBahAKEDUQGQsFQQALBH9BAQUgACABEDAEfyAAIAFBAmoQEkGgviQQBgVBAAsLCxsAIACnIABBCRAaEA9BBBAHIgAgABAJEAcQCwtuAgF/AX4gABAQIgIgAhAJEAcQCyICQiCIUARAQf7///8HDwsgAkHw2iwQBiIBBEAgAhAeQZDbLBAfRSEBCyABRQRAIAJBsNssEAYhAQsgAQR/IAEFIAJB0NssEAYLBH9B/f///wcFIAAQEBAXCwsUACAAIwBGBH8jAwUgABAsEJwCCwtpAQN/A0AgAiAAKAIEKAIESARAIAAoAgQiBCgCBBogAkECdCIDIAQoAgBqKAIALQAMIAFGBH8gACgCBCIEKAIEGiAEKAIAIANqKAIAKQMAEMQCBUEACwRAQQEPCyACQQFqIQIMAQsLQQALJgAgAEHQuiQQBgR/QQEFIABB8LokEAYLBH9BAQUgAEHwzCwQBgsLJQAgACABEAYEfiAAIAFBFGsoAhBBAXYQByIAIAAQCRAHBSAACwsVAEGAqwwgACAAIAFqQYCrDBACEA8L3wMCBH8BfiAAELQBRQRAQX8PCyAAEDYhAyMVQQA2AgQDQCABBH9BAQUgAKwiBUKV+Kn6l7fem55/fkLAACMgIgQ0AgR9iKchAiAEKAIAIAJBDGxqIQEDQCABKAIIBH8gASkDACAFUgVBAAsEQCAEKAIAIAJBAWpBASAEKAIEdEEBa3EiAkEMbGohAQwBCwsgASgCCCIBC0UEQCMVIgIoAgQgAigCCEYEQCACQQIgAigCCEEBdCIEIARBAkgbEAgLIAIgAigCBCIEQQFqNgIEIAIoAgQaIAIoAgAgBEECdGogADYCACAAEBAiBSAFEAkQBxALEB5BkNssEB8hAiAAQQFqQQEgAxAWIQADQCAAIwBIQQAgAhsEfyAAEKUCBUEACwRAIABBAWpBASADEBYhAAwBCwsgACMARgR/QQEFIAAQNiADRwsEf0EABSAAEBAiBSAFEAkQBxALEBNB0NwsEB8LBH8gABC0AQR/IAEFIABBAWpBAUH9////BxAWCwUgAAshAQwBCwtBACEAA0AgACMVKAIESARAIxUiAigCBBogASAAQQJ0IgMgAigCAGooAgBrQcAASgRAIxUiAigCBBojICACKAIAIANqNAIAIAEQJgsgAEEBaiEADAELCyABC0YBAn8gAEEAIABBAEobIQADQCAAIAEjACICIAEgAkgbSARAIAAQNyAAEFUhA0EHEA4gABAOEA4gAxAOIABBAWohAAwBCwsLGQAgABAjIAE6AAAgAKcgAEIgiKdBAWoQDwsxACAAQYABSARAIABBIEYgAEEJa0EFSXIPCyMOQQAgAEGA4ABMGwR/IAAQzgIFQQALCx8AIAEoAggiAQR/IAAoAiAoAhQgASACEEcFQQEQMQsLJAAgACgCJCIABH8gACgCICgCEBBFBUEBCwR/QQAFIAAoAgQLCxgAIAAoAhBBf0cEfyAAKAIcQX9GBUEACwsZAQF/IAAQEyIBQStGIAFBIEZyIAFBLUZyC1ABAX9BEBANIgRCADcDACAEQQA2AgggBEEAOgAMIARBADoADSAEQQA6AA4gBEEAOgAPIAQgADcDACAEIAI2AgggBCABOgAMIAQgAzoADSAECxsAIAAoAiRBBHEEf0EBBSAAKAIkQQJxQQBHCwvEAQEBfiABEEohASACRQRAIAEPCyACQQFGBEAgARALDwsgASABEAkQBxALIQFBACMOIAJBAkYEf0EBBSABEIABCxtFBEAgAQ8LIAAgAUIgiKciAEEDQQEgAkEERiICG2xBEGoQwgEhAyACBEAgA6cgAacgACADpxAFEA8hAQtBACECA0AgAiABQiCIp0gEQCABpyACai0AACIAQYABTwRAIAEgAiAAEEwhAAsgAyAAEHAQxAEhAyAAECIgAmohAgwBCwsgAwvdAQIBfgJ/IAEoAgwiBCgCBBogBCgCACACQQJ0aigCAEUEQCACIAAoAiBKBEAgAEEAEJQCCyACQQVGBEAgASgCDCEEAn8gASgCBCIFKAIAIAUoAgQoAgRHIAApAxggARBzIgNCACADQgBVG3wiAyMAQYCt4gRqrFVyBEAgACgCJAwBCyAAIAM3AxggARCHAwshACAEKAIEGiAEKAIAIAJBAnRqIAA2AgAFIAEtAAgEQCAAKAIQIAIQhgMFIAAgARCEAwsLCyABKAIMIgAoAgQaIAAoAgAgAkECdGooAgALLQEBfyAAELEBIABBAnRBoKsMaigCACMEp2oiAWshACABIABBACAAQQBKGxAPC34BA38gAEIgiKciAyABQiCIpyIEIAMgBEgbIQMDQCACIANIBEAgAKcgAmr9AAQAIAGnIAJq/QAEAP0jIAJBEGoiBCAAp2r9AAQAIAGnIARq/QAEAP0jEFdBf3MiBARAIAIgBGhqIgIgAyACIANIGw8LIAJBIGohAgwBCwsgAwsSACAAEEsEfiAAQQMQBwUgAAsLIwAgAEIgiKdBA04EfyAApygCAEH///8HcUHv9/4FRgVBAAsLlAEBAn8gAEIgiKcgAkF/c0EYdGciAyABakggA0ECSSADQQRLcnIEQEGAgMQADwsgAkH/ACADdXEhBCABQQFqIQIDQCACIAEgA2pIBEAgAKcgAmotAABBwAFxQYABRwRAQYCAxAAPCyAApyACai0AAEE/cSAEQQZ0ciEEIAJBAWohAgwBCwtBgIDEACAEIAQQIiADRxsLIQEBfyAApyABai0AACICQYABSQR/IAIFIAAgASACEEwLCw4AQQUQDiAAEA4gARAOC20BA38DQCACIAAoAgQoAgRIBEAgACgCBCIEKAIEGiADQQFqIAMgAkECdCIDIAQoAgBqKAIALQAMIAFGBH8gACgCBCIEKAIEGiAEKAIAIANqKAIAKQMAEBtFBUEACxshAyACQQFqIQIMAQsLIAMLLAAgABA1QZDKLBARBH9BAQUgABA1QcDKLBAGCwR/QQEFIAAQC0HwyiwQKgsLIQECfyAAIABBIBAaQQFqIgEgAEIgiKciAiABIAJIGxAHC0oBAX4gACEBA0AgARATQeAARgRAIAFBARAHIQEMAQsLIABBsMwsEAYEfyABQeAAEBogAUIgiKdGBUEACwR/QQEFIABB0MwsEAYLC9QBAQd/QX8hAgNAIAMgACgCBCgCBEgEQCAAKAIEIgQoAgQaIAIgBCgCACADQQJ0aigCACIFKAIAIAEgACgCCGpBAWsiBhAhIgdBAEgEf0F/BSAFKAIEIggoAgQaIAUoAgAiBCgCBBogBSgCCCIFKAIEGiAHQQJ0IgcgCCgCAGooAgAiCCAGIAYgByAEKAIAaigCAGsgByAFKAIAaigCAG9rIgQgBCAIShsLIgQgAiAEShshAiADQQFqIQMMAQsLIAJBf0YEf0F/BSACIAAoAghrQQFqCwsTACMZBH8gABCCAQUgAEIgiKcLCyEBAX8gABAsEDIhASAAQQFqEDdBAiABQQBHIAFBA0YbawtUAQJ/IAFBKGohAgNAIAEgACgCBCIDIAIgAiADShtIBEAgACgCBBogACgCACABQQJ0aigCACEDQQYQDiADKAIIEA4gAykDABAnIAFBAWohAQwBCwsLDgAgAP1kIAH9ZEEQdHILJQEBfyAAECMgAacgAUIgiKciAvwKAAAgAKcgAEIgiKcgAmoQDwtFAQF/IAEgACgCCEwEQA8LIAFBA3QQDSECIAAoAgRBAEoEQCACIAAoAgAgACgCBEEDdPwKAAALIAAgAjYCACAAIAE2AggLEwEBfyAAEA0iAUEAIAD8CwAgAQtBACABQQNGIAFBAkZyBEAgACAAKQMAQQ0QPjcDAAsgAUEDRiABQQFGcgRAIAAgACkDAEEKED43AwALIABBADYCDAszAQF/IwBBAEoEfyAAECwQMgVBAAsiAUUgAEEASnEEQCAAQQFrECwQMiEBCyABQQEgARsLGgBBfyAAIAFBACABQQBKGxArIgAgACACShsLTgEDfwNAIAAQjQEgBEoEQCAAIAQQjAEgAiADIAAoAiAoAhAQYRAvIgUgARAcIgZBf0cEQCAAIAQgBSAGEIsBDwsgBEEBaiEEDAELC0EAC1MBAX8gACgCACABECEiAUEASAR/QX8FIAAoAgQiAigCBBogACgCCCIAKAIEGiABQQJ0IgEgAigCAGooAgAiAiABIAAoAgBqKAIAIgAgACACSBsLCzQBAX8gACgCACABECEiAkEATgR/IAAoAgQiACgCBBogASAAKAIAIAJBAnRqKAIATAVBAAsLMgEBfyAAKAIEIgAoAgQaIAAoAgAoAgAiAC0ADEECRiIBBH8gAQUgACkDABCmAgtBAEcLbQEBf0EVIAAQKCIAIAE2AhAgAgRAIAIoAhQhASAAKAIEIgIoAgQgAigCCEYEQCACQQIgAigCCEEBdCIDIANBAkgbEAgLIAIgAigCBCIDQQFqNgIEIAIoAgQaIAIoAgAgA0ECdGogATYCAAsgAAulAQEDfyAAEEEiA0UEQEF/DwtBASABQf////8HRiADLQAAGwR/IAMoAhQFIAMoAhAgARAzIgIgAygCFCIEIAIgBEobCyICIAMoAgQiBCgCICAEKAIkamogAygCFGsiAyMAIgQgAyAESBshAwNAIAIgA0gEQCACEDwiBCADTgR/IAQgASAAKAIgKAIQEGFrTAVBAAsEQCACDwsgAkEBaiECDAELC0F/C2MBA38gACgCBCgCBEEBayEBA0AgAUEATgRAAkAgACgCBCIDKAIEGiADKAIAIAFBAnRqKAIAIgMtAAwEf0EBBSADKQMAQiCIp0EASgsNACABQQFrIQEgAkEBaiECDAILCwsgAgtDACABQQBOBH8gASAAKAIMKAIEKAIESAVBAAsEfyAAKAIMKAIEIgAoAgQaIAAoAgAgAUECdGooAgAtAAxBAUYFQQALCyAAIACnIABBLxAaIABCIIinSAR/IABBLxAaBUEACxAPCzgAIAAgABAJEAdBgLgkEAYEf0EBBSAAIAAQCRAHQbC4JBAGCwR/QQEFIAAgABAJEAdB8LgkEAYLC0QAIABBoMssEAYEQCAAQZzLLCgCAEEBdhAHEPcBDwsgAEHAyywQBgR/IABBvMssKAIAQQF2EAcQ9wEFIABB8MssEAYLCxUAIAAQHkENRgR+IABBARAkBSAACwvMAwEDfyACQQJHQQAgBRsEQCABQQ0QGiEFA0AgBSABQiCIp0gEQCABpyAFEA8gAiADQQIQRCEGIAAoAgQiBygCBCAHKAIIRgRAIAdBAiAHKAIIQQF0IgggCEECSBsQCAsgByAHKAIEIghBAWo2AgQgBygCBBogBygCACAIQQJ0aiAGNgIAIAYtAAxBAkcEQCAAKAIIIgcoAgQgBygCCEYEQCAHQQIgBygCCEEBdCIIIAhBAkgbEAgLIAcgBygCBCIIQQFqNgIEIAcoAgQaIAcoAgAgCEECdGogBjYCAAsgACAAKAIkQQEgBi0ADHRyNgIkIAEgBUEBahAHIgFBDRAaIQUMAQsLCyABIAIgAyAEEEQhAiAAKAIEIgMoAgQgAygCCEYEQCADQQIgAygCCEEBdCIEIARBAkgbEAgLIAMgAygCBCIEQQFqNgIEIAMoAgQaIAMoAgAgBEECdGogAjYCACACLQAMQQJHBEAgACgCCCIDKAIEIAMoAghGBEAgA0ECIAMoAghBAXQiBCAEQQJIGxAICyADIAMoAgQiBEEBajYCBCADKAIEGiADKAIAIARBAnRqIAI2AgALIAAgACgCJEEBIAItAAx0cjYCJAstAQF/IAAoAigQqQEiASAAQSz8CgAAIAEQDDYCBCABEAw2AgggAUEANgIkIAELKwEBfyAAKAIQIAEgADQCFIinIgJBBXZBAnRqIgAgACgCAEEBIAJ0cjYCAAuXAQIDfwJ+IwAgASACakggAkEASHIEQEEFDwsgAUEASgRAIAIgASACahB4CwNAIANBBEwgASAESnEEQCAAKAIEGiACIARqIgUgACgCACAEQQJ0aigCACkDACIGEI8DRQRAIAUQECEHA0AgA0EETAR/IAYgByADEHEFQQELRQRAIANBAWohAwwBCwsLIARBAWohBAwBCwsgAwsSACAAIAEgACgCCGpBAWsQqwELFgAgAUEATgR/IAAgARArIAFGBUEACwt0ACAAQYLAAEgEQEEgIAAgAEGgAUYbDwsgAEGvwABGIABBisAATHIgAEHfwABGciAAQYDgAEZyBEBBIA8LIABBksQARiAAQZDAAGtBBU1yBEBBLQ8LIABBmMAAa0EDTQRAQScPC0EiIAAgAEGcwABrQQNNGwsUACMlIAAgAhBGIxIgASACEEYQGQsTACAAQd8ARgR/QQEFIAAQxQILCxcAIAAoAgQoAgBBBGusIAA0AhRCEHx+C/ABAgN/AX4CfyACIAEoAgBGBEAgASgCBAwBCyABLQAYBH8gASACEC0iBkKV+Kn6l7fem55/fkLAACAAKAIEIgU0AgR9iKchAyAFKAIAIANBDGxqIQQDQCAEKAIIBH8gBCkDACAGUgVBAAsEQCAFKAIAIANBAWpBASAFKAIEdEEBa3EiA0EMbGohBAwBCwsgBCgCCAVBAAsLIgMEQCADDwsgAiABKAIgQQFqEJYCIQMgASgCBCIEBEAgAyAEKAIINgIIIAQgAzYCCCABQQE6ABggACgCBCABIAIQLSADECYFIAEgAjYCACABIAM2AgQLIAMLRAIBfwF+IAEgAUGAgARNBH9B4CgFIyMgAUEDQQEjFhtsQaACahDCAacLIgIgACAAIAFqIAIQAhAPIgNCIIinRyQZIAMLFAAjAEEBa0F/Qf3///8HEBZBAWoLRgAgAEEBQf3///8HEBYiACMARgR/QX8FIABBAWtBfyAAEBAQF0EBaxAWCyIAQX9GBH9BfwUgAEGQ2ywQpAJB8N4sEKQCCwsXACMCIAAjAWtNBEAjCSAAECEgARB5CwuRAgEFfyMNIgIoAgQaIABBAnQiAyACKAIAaigCACECIwkiBCgCBBogAyAEKAIAaigCACEDIxsiBCgCBBogACAEKAIAai0AAARAIw0iASgCBBogAiABKAIAIABBAWpBAnRqKAIAIAMQnQIPCyAAQQFqIQAjCSIEKAIEGiMAIQUDQCAEKAIAIABBAnRqKAIAIAEgBSABIAVIG0gEfyMNIgYoAgQaIAYoAgAgAEEBakECdGooAgAgAmtBgIAETQVBAAsEQCAAQQFqIQAMAQsLIw0iASgCBBogAiAAQQJ0IgAgASgCAGooAgAgAmsgA0EAELIBGiMJIgEoAgQaIAEoAgAgAGooAgAgAyMCakcEQEEFEAALC8MBAQN/IwMgACgCAEYEQCMaRQRAIAAoAgQiACMDEKgCIAAkAEEBJBoQkQNFBEBBBBAACyMMRQRAQQAkAgsLQQAPCyAAKAIAIgIgACgCBCIDEJ4CRQRAIAJB/P8DaiEBA0AgAUEAEJ4CRQRAIAFB/P8DaiEBDAELCyACQQEQnAIgAxCdAgsjGkUEQBCQAwsjBQRAIAAoAggQoAILIAAjETYCACAAIwIgACgCBGo2AgQgACgCBEGAlOvcA0oEQEECEAALQQELHwEBf0EMEA0iASAANgIIIAEjCzYCACABQQA2AgQgAQtdAQJ/A0AjACABIANqSiEEIAFBAE4EfyADIAAoAgRIBUEACyAEcQR/IAAoAgQaIAAoAgAgA0ECdGooAgApAwAgASADahAQIAIQcQVBAAsEQCADQQFqIQMMAQsLIAMLRQAgASAAKAIIKAIMKAIgayIBQQBOBH8gASAAKAIMKAIESAVBAAsEfyAAKAIMIgAoAgQaIAAoAgAgAUECdGooAgAFQQALCxgAIAEgAhAoIgEgAzYCACABIAA2AhAgAQspACAApyABav0ABABBoAhBECAAQiCIpyABayIBIAFBEE4ba/0ABAD9TgtKAQN/IABCIIinIQIDQCABIAJIBEAgAKcgAWr9AAQAIACnIAFBEGpq/QAEABBXIgMEQCABIANoaiACTg8LIAFBIGohAQwBCwtBAQtxAgN/AXsgAEIgiKciA0G52ujLAmz9ESEEA0AgAkEQaiIBIANIBEAgBCAApyACav0ABAAQxgIhBCABIQIMAQsLIAQgACACEH8QxgIiBP0dAEKdurP7lJL9oiV+IAT9HQFCrf7V5NSF/ajYAH58QiCIpwuIAgICewN/IAAgAEIgiKdBcHEiBBB/IgH9DMDAwMDAwMDAwMDAwMDAwMD9JSAB/Qzw8PDw8PDw8PDw8PDw8PDw/Sz9cf18/X4hAQNAIAMgBEgEQP0MAAAAAAAAAAAAAAAAAAAAACECIANB8A9qIgUgBCAEIAVKGyEFA0AgAyAFSARAIAIgAyAAp2r9AAQAIgL9DMDAwMDAwMDAwMDAwMDAwMD9JSAC/Qzw8PDw8PDw8PDw8PDw8PDw/Sz9cf1uIQIgA0EQaiEDDAELCyABIAL9fP1+/a4BIQEMAQsLIABCIIinIAEgASAB/Q0ICQoLDA0ODwABAgMEBQYH/a4BIgH9GwBqIAH9GwFqCx0AIABCIIinIAFCIIinahANQQAQDyAAEFggARBYCxgBAX9BCBANIgBBADYCACAAQQA2AgQgAAu6AwEKfyAAKAIEIQpBASECA0AgAiAKSAR/IAAoAgQaIAAoAgQaIAAoAgAgAkEBa0ECdGooAgAgASgCABEJACAAKAIAIAJBAnRqKAIAIAEoAgARCQBXBUEACwRAIAJBAWohAgwBCwsgAiAKTgRAIAAPCxAMIgIgChAIQQEhCQNAIAkgCkgEQCACQQA2AgRBACEHA0AgByAKSARAIAcgCWoiAyAKIAMgCkgbIgYgCWoiAyAKIAMgCkgbIQggByEEIAYhAwNAIAggAigCBEoEQCADIAhGIgUEfyAFBSAEIAZIBH8gACgCBBogACgCBBogACgCACAEQQJ0aigCACABKAIAEQkAIAAoAgAgA0ECdGooAgAgASgCABEJAFcFQQALCwRAIAQiBUEBaiEEBSADIgVBAWohAwsgACgCBBogACgCACAFQQJ0aigCACEFIAIoAgQgAigCCEYEQCACQQIgAigCCEEBdCILIAtBAkgbEAgLIAIgAigCBCILQQFqNgIEIAIoAgQaIAIoAgAgC0ECdGogBTYCAAwBCwsgByAJQQF0aiEHDAELCyACIAAhAiEAIAlBAXQhCQwBCwsgAAshACABIABBFGsoAhBBAXZPBEBBfw8LIAAgAUEBdGovAQALEQAQDCQGIwZBwAAQCEEAEA4LHgEBfyMGIgAoAgQaIAAoAgAjBigCBDYCACMGKAIAC9UBAQJ/A0AgAiADSAR/IAAoAgQoAgRBCUgFQQALBEAgACgCBCIEKAIEIAQoAghGBEAgBEECIAQoAghBAXQiBSAFQQJIGxAICyAEIAQoAgQiBUEBajYCBCAEKAIEGiAEKAIAIAVBAnRqIAI2AgAgASACQQFqEBwhAgwBCwsgACgCBCIBKAIEIAEoAghGBEAgAUECIAEoAghBAXQiBCAEQQJIGxAICyABIAEoAgQiBEEBajYCBCABKAIEGiABKAIAIARBAnRqIAM2AgAgACACIANHOgAIIAALUQEBf0EsEA0iBCAANgIcIAQgATYCICAEIAI2AiQgBCADNgIoIARBADoAACAEQX82AgQgBEEAOgAIIARBADoACSAEQsAANwMQIARBADYCGCAECxcAIAAgARDRASAAIAEQ0gEgAiADEJEBC2oBA38gACABENIBIgNBBUYEfyAAKAIgKAIQIgJBAhBPIAJBARBPakEASiEEIAAoAiAoAgwEf0EBBSAEBH9BAAUgAhBFCwtFBUEBC0UEQEEBEDEPCyAAKAIgKAIUIAAgARDRASgCBCADEEcLHAAgACgCICgCBCgCBEEFbCAAKAIgKAIIQQBHagsZACABIAAoAgAgABAuIAAoAiAoAhAQYRAvC3QBA38DQCAAEI0BIAFKBEAgACAAIAEQjAEQjgEiAkEAOgAEIAIjABAzIgNBf0cEfyAAIAEgAiADEIsBBUEACyICBH8gAigCBCIDKAIgIAMoAiRqEHZOBUEACwRAIAJBAToAACACDwsgAUEBaiEBDAELC0EAC0oBAn8DQCAAEI0BIAJKBEAgACACEIwBIgMgARBvBEAgACACIANBAEEAQQAQLyABEIsBIgBBAToAACAADwsgAkEBaiECDAELC0EAC2wBAX9BGBANIgQgADYCCCAEIAE2AgwgBCACNgIQIAQgAzYCFCAEQQA6AAAgBEEANgIEIAAoAgQhAiAEIAFBBUYEfyAAKAIAIAMQ4gEFIAAoAgAgAyACBH8gAigCFAVBAAsgARCKAQs2AgQgBAsVACMcQgF9JBwjHEIAUwRAQQEQAAsLLwAgACgCACABECEiAUEASAR/QX8FIAAoAgAiACgCBBogACgCACABQQJ0aigCAAsLFAAgAEEAIAAoAgxBAEdrNgIAIAALHwEBf0EMEA0iAyAANgIAIAMgATYCBCADIAI2AgggAwshACABEEIEfyABKAIQQQFrEAQFIAAgASgCEEEBaxCXAQsLrwEBA38gAC0ACAR/EKcCBUEAC0UEQCABDwsgACgCBCICRQRAIAAQDCICNgIEA0AgAyMASARAIAMQLBAyQQJGBEAgAyACKAIEayEAIAIoAgQgAigCCEYEQCACQQIgAigCCEEBdCIEIARBAkgbEAgLIAIgAigCBCIEQQFqNgIEIAIoAgQaIAIoAgAgBEECdGogADYCAAsgA0EBaiEDDAELCwsgAiABQQFrECEgAWpBAWoLEwBCwAAgACABKAIIIAEtAA0QRAvuAgIDfwF+IAEgAhAtIgZClfip+pe33puef35CwAAgACgCACIFNAIEfYinIQQgBSgCACAEQQxsaiEDA0AgAygCCAR/IAMpAwAgBlIFQQALBEAgBSgCACAEQQFqQQEgBSgCBHRBAWtxIgRBDGxqIQMMAQsLIAMoAghFBEAgACgCABDVASEFAkAgACgCBCACKAIIQQQQRyABQQBBABAvEJQBIgNBABAcQX9GBEAgACABIAIQ5QEiA0EAEBwgAyMAEDNHDQELIANBABAcIQIDQCACQX9HBEAgBSACIAEEfyABIAJBAWsQXwUjAAsQ1gEgAyACQQFqEBwhAgwBCwsLIAYgBRAmCyAGQpX4qfqXt96bnn9+QsAAIAAoAgAiATQCBH2IpyECIAEoAgAgAkEMbGohAANAIAAoAggEfyAAKQMAIAZSBUEACwRAIAEoAgAgAkEBakEBIAEoAgR0QQFrcSICQQxsaiEADAELCyAAKAIIC1sBA38DQCABIAAoAgQoAgRIBEAgACgCBCICKAIEGiABQQJ0IgMgAigCAGooAgApAwAQG0UEQCAAKAIEIgAoAgQaIAAoAgAgA2ooAgAPCyABQQFqIQEMAQsLQQALJgAgACgCICgCDEEAQQEQMUEAQQBBABAvIAEQkQEiAEEBOgAAIAALggEBAn8gACgCFCICKAIAIQMgAiADQQFqNgIAIAIgASADEBUgAigCACEBA0AgASACKAIUKAIEQQFrSAR/IAIgARASEBNB4QBrQRpJBUEACwR/IAIgARASEDkFQQELRQRAIAFBAWohAQwBCwsgAiABEDAEQCACIAFBAmo2AgALIAAQ5wELwQECA38BfiAAIABBIBAaIgMgAEIgiKciASABIANKGxAHIgRB0McsEAYiAQR/IAEFIARB8McsEAYLBH8gAEGgyCwQBgR/QQEFIABBwMgsEAYLBH9BAQUgAEHgyCwQBgsFQQALRQRAQQAPCyAAQiCIp0EGayIBQQAgAUEAShshAQNAIAEgAEIgiKdIBEAgAKcgAWotAABBMGtBB0sEQEEADwsgAKcgAWotAAAgAkEDdGpBMGshAiABQQFqIQEMAQsLIAILEwAgARBSBH9BAQUgACABEPYBCwsuAQF/QRwQDSIBIAA2AhggAUEAOgAAIAFCwAA3AwggAUEAOgAQIAFBfzYCFCABCzYAIAAQZwR/QQEFIAAgABAJEAcQCxAYQZC3JBARCwR/QQEFIAAgABAJEAcQCxAYQdC2JBARCwt4AgJ/AX4gACAAIAEQFBASIgWnIAUQCRAPIQUgASEDA0AgBUIgiKciBEEASiACIANKcQRAIAAgAxASIAUQSSAESAR/IAAgAxASEBsFQQELRQRADwsgA0EBaiEDDAELCyABIAJIBEAgACAAKAIQIAVCIIinajYCEAsLXgECfyAAIAJBASACQiCIpyIEIARBAUobEAdBAiACEBMiBUEtRiAFQStGGyABKAIAIAMgAS0ACRBqIAAoAgQiACgCBBogACgCACAAKAIEQQFrQQJ0aigCACAERToADwsiACAAKQMAEBMgAUcEQEEADwsgACAAKQMAQQEQBzcDAEEBC1sBAX5CfyEBA0AgACkDABATQTBrQQpJBEBCgJTr3AMgACkDABATrCABQgAgAUIAVRtCCn58QjB9IgEgAUKAlOvcA1kbIQEgACAAKQMAQQEQBzcDAAwBCwsgAacLeAEBfyAAKAIEIgIgAigCABAUIQADQCACIAAQEkGguiQQBgR/QQEFIAIgABASQaC7JBAGCwRAIABBAWohAAwBCwsgAiAAEDBFBEAPCyABIAIgABAKEIECBH9BAQUgASACIABBAWoQChCBAgsEQCACIABBAmo2AgALC3oAIAEgACgCBCgCABCoASIBIAAgAhCDAjcDACABKQMAQiCIp0EASgRAIAAoAgAiACgCBCAAKAIIRgRAIABBAiAAKAIIQQF0IgIgAkECSBsQCAsgACAAKAIEIgJBAWo2AgQgACgCBBogACgCACACQQJ0aiABNgIACyABC1ACAX4BfyAAKAIEIgIgAigCABAKIgEQE0EgRgRAIAAoAgQoAgAgACgCDEYPCyABEEMEf0EABSABEKABBH9BAQUgASABEAkQB0GwuSQQBgsLC4gBAQF/QdwAEA0iAiAANgJUIAIgATYCWCACQsAANwMAIAJCwAA3AwggAkLAADcDECACQsAANwMYIAJCwAA3AyAgAkEANgIoIAJBADYCLCACQQA2AjAgAkEANgI0IAJBfzYCOCACEAw2AjwgAkF/NgJAIAJBfzYCRCACQsAANwNIIAJBfzYCUCACC2wBAX9BLBANIgEgADYCKCABEAw2AgAgARAMNgIEIAEQDDYCCCABQQA6AAwgAUEAOgANIAFBADoADiABQQA6AA8gAUF/NgIQIAFBfzYCFCABQX82AhggAUF/NgIcIAFBADYCICABQQA2AiQgAQvPAQIEfwF+IAAgABAJEAcQCyIFEIABBEAgBQ8LIyYgBUIgiKcQwgEhAANAIAIgBUIgiKdIBEACfyAFpyACai0AACIBQYABTwRAIAUgAiABEEwhAQtB//8DIAEgAUH//wNOGyABQYABSCABQf//A0pyDQAaIAFBAXRB0K0caiIDLwEARQRAIAMgARADIgRBAEgEf0H//wMFIAQQcAs7AQALIAMvAQALIgNB//8DRwRAIAAgAxDEASEACyABECIgAmohAgwBCwsgACAAEAkQBxALC4cBAQN/IAAoAgBFBEAgACgCBCECQQwQDSIDEAw2AgAgAxAMNgIEIAMQDDYCCCAAIAM2AgAgAigCBCACKAIIRgRAIAJBAiACKAIIQQF0IgQgBEECSBsQCAsgAiACKAIEIgRBAWo2AgQgAigCBBogAigCACAEQQJ0aiADNgIACyAAKAIAIAEQggMLLQAgACAAKAIAIAAoAgggARCwATYCCCAAKAIIKAIQIgAEQCAAKAIUIAIQqwELC4UCAQV/IxIgAUEDEEYiAUIgiFAEQEEBEDEPCyAAKAIAKAIAIQMDQCAEIAFCIIinSARAIAEgBBBNIQYgBQR/IAYQcgVBAQtFBEAgACgCACADQYKAxAAQdCEDCyAAKAIAIAMgBkEBahB0IQMgBhByIQUgASAEEE0QIiAEaiEEDAELCyAAKAIEIgYoAgQhBCAGIAQgAUIgiKdBA2siByAEIAdIGzYCBEEAIQQDQCAEIAdIBEAgBigCACAEIAGnajUCAEKV+Kn6l7fem55/fkIyiKdqQQE6AAAgBEEBaiEEDAELCyAAKAIAIAJBACAFGwR/IAAoAgAgA0GCgMQAEHQFIAMLQQEQmgILgQIBA39BGBANIgMgATYCECADIAI2AhQgA0EANgIAIANBADYCBCADQQA6AAggA0EAOgAJIAMQDDYCDCADKAIMQQYQCANAIARBBUwEQCADKAIMIgEoAgQgASgCCEYEQCABQQIgASgCCEEBdCIFIAVBAkgbEAgLIAEgASgCBCIFQQFqNgIEIAEoAgQaIAEoAgAgBUECdGpBADYCACAEQQFqIQQMAQsLIAAoAgQiASgCBCABKAIIRgRAIAFBAiABKAIIQQF0IgQgBEECSBsQCAsgASABKAIEIgRBAWo2AgQgASgCBBogASgCACAEQQJ0aiADNgIAIAAgAiAAKAIAajYCACADC5gDAgN/AX5BACABEIEBEC0iBkKV+Kn6l7fem55/fkLAACAAKAIEIgU0AgR9iKchBCAFKAIAIARBDGxqIQMDQCADKAIIBH8gAykDACAGUgVBAAsEQCAFKAIAIARBAWpBASAFKAIEdEEBa3EiBEEMbGohAwwBCwsgAygCCCEDA0AgAwR/IAAoAgAiBCgCBBogBCgCACADQQFrQQN0aikDACABEBkFQQELRQRAQQFBABAtIAZ8IgZClfip+pe33puef35CwAAgACgCBCIFNAIEfYinIQQgBSgCACAEQQxsaiEDA0AgAygCCAR/IAMpAwAgBlIFQQALBEAgBSgCACAEQQFqQQEgBSgCBHRBAWtxIgRBDGxqIQMMAQsLIAMoAgghAwwBCwtBACACIAMbRQRAIAMPCyAAKAIAIgIoAgQgAigCCEYEQCACQQIgAigCCEEBdCIDIANBAkgbEFkLIAIgAigCBCIDQQFqNgIEIAIoAgQaIAIoAgAgA0EDdGogATcDACAAKAIEIAYgACgCACgCBBAmIAAoAgAoAgQL0AICA38BfgJ/IAIgASgCAEYEQCABKAIEDAELIAEtABgEfyABIAIQLSIGQpX4qfqXt96bnn9+QsAAIAAoAgQiBTQCBH2IpyEDIAUoAgAgA0EMbGohBANAIAQoAggEfyAEKQMAIAZSBUEACwRAIAUoAgAgA0EBakEBIAUoAgR0QQFrcSIDQQxsaiEEDAELCyAEKAIIBUEACwshAwNAIAMEf0EABSABIAAoAgBHCwRAAn8gAiABKAIMIgEoAgBGBEAgASgCBAwBCyABLQAYBH8gASACEC0iBkKV+Kn6l7fem55/fkLAACAAKAIEIgU0AgR9iKchAyAFKAIAIANBDGxqIQQDQCAEKAIIBH8gBCkDACAGUgVBAAsEQCAFKAIAIANBAWpBASAFKAIEdEEBa3EiA0EMbGohBAwBCwsgBCgCCAVBAAsLIQMMAQsLIAMgASADGwsvACAAQQJ0QaSrDGooAgAjBKdqIgAgAEEBay0AAEEKRmsiACAAQQFrLQAAQQ1GawuNAgIBfgJ/IAAgARB1JAQjBCADEI4DIQUjAyAAIAFqRiIDBEAgBUGAgARJIQMLIAMEfyAFQQJ0QaCrDGooAgAjBEIgiKdIBSADCwRAIAVBAWoiBUECdEGgqwxqIwRCIIg+AgALQQAjDEEBIAAjBCIEQiCIp2oiBiMPTSMWGxsEQCMPIgMgACAAIANJGyQPIAQjDyAAaxAHIQQjF0EEcUUiAyAGIwNGckUEQCAEpyAEEMUBEA8hBAsgAwR/QQEFIAQQywILJAwjDyAEQiCIp2okDwtBACQQQQAkCiAAJAggACABaiMEIAVBAnRBoKsMaigCABAHEFRrJBEgAiQBIAUkAiMXJB1BACQFIAVBAEoLLAEBfiABIABrIgFBgIAETQR+IAAgARB1BSAAQYCABBB1IgKnIAIQxQEQDwsL4AECAn8BfiAAEDYhASAAQQFqQQFB/f///wcQFiICIwBGIAFB/P///wdKcgRAQQAPCyACEBAQFyABSgRAQQEPCyACQQFB/P///wcQFiICIwBGBEBBAA8LIAIQNiABSgRAQQEPCyAAEBAiAyADEAkQBxALEB5BkNssEB8EQCACEKUCDwsgAhA2IAFGIgEEQCACEBAiAyADEAkQBxALQiCIp0EBRiEBCyABBH8gAhAQIgMgAxAJEAcQCxAeQZDbLBAfBSABCwR/IAAQECIDIAMQCRAHEAsQHkGw3CwQHwVBAQtFCx8BAX9BKCAAIAAQCRAHEAtCIIinIgEgAUEoThtBAWoLnQEBBn8gAEIgiKdBAEoEfyAAQQAQTQVBAAsiAxAiIQYDQCAFQfoBSCAGIABCIIinSHEEQCADQSVsIACnIAZqLQAAIgNBgAFPBEAgACAGIAMQTCEDCyADakH/B3FBsK4kaiIELQAAIgcEQCADECIgAmohAgsgBCABIAdqIgRBACAEQQBKGzoAACADECIgBmohBiAFQQFqIQUMAQsLIAILcQMDfwF9AX5BACABayICQQAgAkEAThshAgNAIAEgAmoiAyMASCACIAAoAigoAgRIcQRAIAAoAigiBCgCBBogBSAEKAIAIAJBAnRqKAIAKQMAIgYQtQGyIAYgAxAQEKoClJIhBSACQQFqIQIMAQsLIAULGAAgACgCCEEASgR/QQEFIAAoAiBBf0cLC5kBAQN/IAAgASACEHwiAiAAKAIERgRAIAAgAUEAEHwhAgsgACACQRRrIgMgACgCBEEoayIEIAMgBEgbIgNBACADQQBOGyIEEFYgASAEakECayABIAAoAgQiAyAEQShqIgUgAyAFSBtqQQJqED0gAiAAKAIESARAIAIgBGsgASACahDKAQsgASACIAAoAgRBAWsiACAAIAJKG2oLOwEBfyAAKQMAIAApAwAgACkDCBDDASIBECQgACkDCCABECRBABC6AiIBIAApAwBCIIinQQBKOgAAIAELVgECfyAAKAIIKAIQQQFB/f///wcQFiIBIAAoAggiAigCECACKAIAak4EfyAAIAAoAggoAhBBAWtBf0H9////BxAWEH0FQQALIgIEfyACBSAAIAEQfQsLlgECAn8BfgNAIAIgASgCBEgEQCABKAIEGiABKAIAIAJBA3RqKQMAEBcgACgCBEgEQEEADwsgAkEBaiECDAELCwNAIAMgACgCACgCBEgEQCAAKAIAIgIoAgQaIAEoAgQaIAIoAgAgA0ECdGooAgApAwAgASgCACkDACIEpyAEEAkQDxAZBEBBAQ8LIANBAWohAwwBCwtBAAt0AgF/AX4gACgCACECIAEQECIDpyADEAkQD0LAABCDASAAIAEQfRC8AiEAIAIoAgQgAigCCEYEQCACQQIgAigCCEEBdCIBIAFBAkgbEAgLIAIgAigCBCIBQQFqNgIEIAIoAgQaIAIoAgAgAUECdGogADYCAAszAQJ/IACnIAAQCRAPIAAQvwIQJCIAQQkQGiEBIABCIIinIAEgAEEgEBoiAiABIAJKG0oLwQEBBH8QDCEDA0AgBCABKAIESARAIAEoAgQaIARBAnQiBSABKAIAaigCAAR/IAAoAhwoAggiBigCBBogAiAGKAIAIAVqKAIALQAMdUEBcQVBAAsEQCABKAIEGiABKAIAIARBAnRqKAIAIQUgAygCBCADKAIIRgRAIANBAiADKAIIQQF0IgYgBkECSBsQCAsgAyADKAIEIgZBAWo2AgQgAygCBBogAygCACAGQQJ0aiAFNgIACyAEQQFqIQQMAQsLIAMLRAECfwNAIAEgACgCBEgEQCAAKAIEGiAAKAIAIAFBAnRqKAIAIgIpAwAgAikDCBAZRQRAQQAPCyABQQFqIQEMAQsLQQELGAEBf0EIEA0iAiAANgIAIAIgATYCBCACCz4BAX8gASAAKAIESwRAIAAgASAAKAIEQQF0QUBrIgIgASACSxs2AgQgACAAKAIEEA02AgALIAAoAgBBABAPC5EBAQN/IABCIIinIgMgAUIgiKciBCADIARIGyEDA0AgAiADSAR/IACnIABCIIinQQFrIAJrai0AACABpyABQiCIp0EBayACa2otAABGBUEACwRAIAJBAWohAgwBCwsDQCACQQBKBH8gAKcgAEIgiKcgAmtqLQAAQcABcUGAAUYFQQALBEAgAkEBayECDAELCyACC2IBAX8gARAiIgJBAUYEQCAAIAEQPg8LIABBgP4DIAJ1IAEgAkEBa0EGbHVyED4hACACQQJrQQZsIQIDQCACQQBOBEAgACABIAJ1QT9xQYABchA+IQAgAkEGayECDAELCyAAC00BAn8gAEIgiKciAkEBayEBIAJBBGshAgNAIAEgAkEAIAJBAEobSgR/IACnIAFqLQAAQcABcUGAAUYFQQALBEAgAUEBayEBDAELCyABCy8AIABB7K0kKAIAQQJ2TwRAQfDTLEGw1CxBzgBBKRABAAsgAEECdEHwrSRqKAIACx4AIAEgACgCCE0EQA8LIAAgACgCDBBbIAAgATYCCAsuACMGIAAjBigCBGpBBGoQCEELEA4gABAOIwYgACMGKAIEajYCBCMGKAIEIABrCxIAQQQQDiAAEA4gARAOIAIQJwsOAEEIEA4gABAOIAEQDgsSAEEKEA4gABAOIAEQDiACEA4LLQEBf0EREA0iAEEANgIAIABBADoABCAAQQA2AgggAEEANgIMIABBADoAECAACzIAIAEoAgRFIANBAEhyBEBBAA8LIAEgASgCBCACEG0gA0wEfyAAIAEgAhDQAQVBAQtFC1sBAX8gACgCBCIBKAIEGiABKAIAIAAoAgQoAgRBAWsgABBka0ECdGooAgAhASAAQQIQOAR/QQAFIAAoAgQiACgCBBogACgCACgCAC0ADAR/QQEFIAEtAAwLC0ULVgEBfyAAIAAgASgCCCACEEAQjgEiAEEAEBwiAiABKAIEIgMoAiAgAygCJGogASgCCCgCCCgCFGsiA0wgAiABKAIEKAIgTnEEfyAAIANBAWoQHAUgAgsLtwEBBH8gABCJAiEFA0AgAiADaiIGIwBIIAMgASgCBEhxBEAgASgCBBogASgCACADQQJ0aigCACEEIAYQLBAyIgZFIAQtAA5BAEdHBH9BAQUgBQR/IAYgBC0ADUcFQQALCwRAQQEPCyADQQFqIQMMAQsLIAEoAgQaIAEoAgAoAgApAwAQSyIBIwtBAEdHQQAgAgR/QQAFIAEEf0EBBSAAKAIEIgAoAgQaIAAoAgAoAgApAwAQSwsLGws6AQF/IAEgACgCICgCBCICKAIEQQVsSAR/IAIoAgQaIAIoAgAgAUEFbUECdGooAgAFIAAoAiAoAggLCxsAQQUgAUEFbyABIAAoAiAoAgQoAgRBBWxOGwsRACAAIAEgACgCACAAEC4QXgtYAQJ/IAAoAgxFBEAgAEEBEDE2AgwDQCABIAAoAgAoAgRIBEAgACgCACICKAIEGiAAKAIMIAIoAgAgAUECdGooAgBBAWoQbiABQQFqIQEMAQsLCyAAKAIMCyYBAX9BEBANIgAQDDYCACAAEAw2AgQgABAMNgIIIABBADYCDCAAC70CAQR/EJIBIAEQPCEDIAAoAgQhBCADIAAoAgAoAgRBAEoEfyAAKAIEIgUoAgQaIAUoAgAgBSgCBEEBa0ECdGooAgAFQX8LIgUgAyAFShshBSAEKAIEIAQoAghGBEAgBEECIAQoAghBAXQiBiAGQQJIGxAICyAEIAQoAgQiBkEBajYCBCAEKAIEGiAEKAIAIAZBAnRqIAU2AgAgACgCCCIEKAIEIAQoAghGBEAgBEECIAQoAghBAXQiBSAFQQJIGxAICyAEIAQoAgQiBUEBajYCBCAEKAIEGiAEKAIAIAVBAnRqQX8gAiADQX9HGzYCACAAKAIAIgAoAgQgACgCCEYEQCAAQQIgACgCCEEBdCICIAJBAkgbEAgLIAAgACgCBCICQQFqNgIEIAAoAgQaIAAoAgAgAkECdGogATYCAAuXAQEDfyABKAIIIgMoAgQaIAJBAnQiBCADKAIAaigCACAAKAIUakEBayEDIAEoAgQiBSgCBBogBSgCACACQQJ0aigCACAAKAIUakEBayICIAAtAAQEQCABKAIAIgEoAgQaIAMgACgCCCABKAIAIARqKAIAIAAoAgBrIgBBACAAQQBKGxArIgAgACADShshAwsgAyACIANKGwtAACAAKAIkQQJxBH8gACgCCCIAKAIEGiAAKAIAIAFBAnRqKAIALQAMQQFGBSABBH9BAAUgACgCJEEEcUEARwsLCy4BAX8DQCABIAAoAggoAgRIBH8gACABENgBBUEBC0UEQCABQQFqIQEMAQsLIAELrAICAX4DfyABIAIQ2QEiBhAtIgNClfip+pe33puef35CwAAgACgCBCIENAIEfYinIQUgBCgCACAFQQxsaiECA0AgAigCCAR/IAIpAwAgA1IFQQALBEAgBCgCACAFQQFqQQEgBCgCBHRBAWtxIgVBDGxqIQIMAQsLIAIoAghFBEAgASMAEFMhAgNAIAJBf0cEfyAAIAIgBmoQ2wEFQQALBEAgASACQQFrEFMhAgwBCwsgACgCBCADIAJBAmoQJgsgA0KV+Kn6l7fem55/fkLAACAAKAIEIgE0AgR9iKchAiABKAIAIAJBDGxqIQADQCAAKAIIBH8gACkDACADUgVBAAsEQCABKAIAIAJBAWpBASABKAIEdEEBa3EiAkEMbGohAAwBCwsgACgCCEECawuMAgIEfwF+IAAoAgAiA0UEQCAAIAAoAggoAgQQKSIDNgIAA0AgBSAAKAIIKAIESARAIAAoAggiAigCBBogAigCACAFQQJ0aigCACgCBCEEQQAhAgNAIAQEfyACIAQoAgQoAiRIBUEACwRAIAQoAgQoAhwgAhDYAQRAIAMgAiAEKAIEKAIgaqxBARAmCyACQQFqIQIMAQsLIAVBAWohBQwBCwsLIAMoAgAgAawiBkKV+Kn6l7fem55/fkLAACADNAIEfYinIgFBDGxqIQADQCAAKAIIBH8gACkDACAGUgVBAAsEQCADKAIAIAFBAWpBASADKAIEdEEBa3EiAUEMbGohAAwBCwsgACgCCEEARwu2AQEEfxAMIgIgACgCBCgCBBAIA0AgAyAAKAIEKAIEIAFrSARAIAAoAgQiBCgCBBogA0ECdCIFIAQoAgBqKAIALQAMQQFHBEAgACgCBCIEKAIEGiAEKAIAIAVqKAIAIQQgAigCBCACKAIIRgRAIAJBAiACKAIIQQF0IgUgBUECSBsQCAsgAiACKAIEIgVBAWo2AgQgAigCBBogAigCACAFQQJ0aiAENgIACyADQQFqIQMMAQsLIAILjQIBCH8gASgCCCgCBCECIAEQZCEIIwMEfyABEEUFQQALBH8gAUECEDgEf0EBBSABQQAQOAsFQQALBEAgASAIENwBIQMgACgCFCADIAMoAgQQrgEiCUEBOgAJCyACRQRAIAAgAUEAIAkQlQE2AgwLIAIiAyAIayEHA0AgA0EBIAcgB0EBTBtOBEAgACgCBCEFIAEgACgCFCABKAIIIAMQrgEgCRCVASEGIAUoAgQgBSgCCEYEQCAFQQIgBSgCCEEBdCIEIARBAkgbEAgLIAUgBSgCBCIEQQFqNgIEIAUoAgQaIAUoAgAgBEECdGogBjYCACADQQFrIgQgAiAIa0EDaiIDIAMgBEobIQMMAQsLC9wCAQJ/IAEgACgCICgCEBAoIQMgAgRAIAMgAigCECACKAIUIAIoAhAjABAzEIkBGgsgAUETRiICIAFBFEZyBEAgAyAAEEEiBEEARyIBBH8gACgCAAR/IAIEfyAAEC4gBCgCBCgCIEYFQQALBUEBCwUgAQsEfyAEKAIIKAIAEJoBBSAAKAIgKAIQKAIAIgEoAgQaIAEoAgAgASgCBEEBa0ECdGooAgALNgIACyAAKAIgKAIQIQEQzAEiAiABLQAMBH9BAQUgACgCFEF/Rws6AAQgAiABLQAMBH8jAAUgAi0ABAR/IAAoAhQFIAAoAhwLCzYCACACIAAQLjYCCCACIAAoAgA2AgwgACgCAAR/QX8FIABB/////wcQYwsiAUF/RwRAIAIQ1QE2AgwgAigCDCABIwAQ1gEgAiAAIAAQQRDfAQR/QQAFIAAoAiQtABALRToAEAsgAyACNgIUIAMLIwAgASgCCCgCAEEAEE9BAUoEf0EBBSAAKAIgKAIQQQAQOAsL6AQBCH8QDCEEA0AgAyAAKAIESARAIAAoAgQaIAEgACgCACADQQJ0aigCABDiAiEGIAQoAgQgBCgCCEYEQCAEQQIgBCgCCEEBdCIHIAdBAkgbEAgLIAQgBCgCBCIHQQFqNgIEIAQoAgQaIAQoAgAgB0ECdGogBjYCACADQQFqIQMMAQsLIAQQ3AJBDBANIgMgBDYCCCADQQA2AgAgA0EAECk2AgRBCBANIgYQDDYCACAGEAw2AgQDQCAFIAQoAgRIBEAgBCgCBBogAkEBIAQoAgAgBUECdGooAgAiBygCBCIBGwR/IAcoAggFIAcgASADEN8CCyIABEAgBigCBCIBKAIEIAEoAghGBEAgAUECIAEoAghBAXQiByAHQQJIGxAICyABIAEoAgQiB0EBajYCBCABKAIEGiABKAIAIAdBAnRqIAA2AgAFIAYoAgAhACABKAIEIggCf0EAIAcoAgQiAS0AAAR/QQAFIAEoAgQoAiQLBH8gASgCBCgCHBBFBUEAC0UNABogBygCACEHQQAgASgCECIJKAIIIgpBABArIAojABBTRg0AGkEAIAcEfyAHIAEoAgQiBygCICAHKAIkakEBaxBgBUEACwR/IAlBABAcIAkjABAzRgVBAAsNABogAyAKIAEoAggoAgAQ2gFBf0cLOgAJIAgtAAgEfyAIEOYBIwBGBUEACwRAIAgjADYCIAsgACgCBCAAKAIIRgRAIABBAiAAKAIIQQF0IgEgAUECSBsQCAsgACAAKAIEIgFBAWo2AgQgACgCBBogACgCACABQQJ0aiAINgIACyAFQQFqIQUMAQsLIAYLVAEBf0EPEA0iBCAANgIIIAQgAToADCAEIAI6AA0gBCADOgAOIARBADYCACAEQQA2AgRBCRANIgAgAToACCAAQQA2AgAgAEEANgIEIAQgADYCBCAEC90EAQd/IAAQayEDIAEgAEEAIAAoAgQoAgQgABBkayIEEOQBIgIoAgRrIQUgAiADIAEgBSABQQFrQX9B/f///wcQFkEBaiIBIAEgBUgbIgVrEOMBQX8hAQNAIAQgAigCAEoEQCAAKAIEIgYoAgQaIAYoAgAgAigCAEECdGooAgAhBiADKAIEIgcoAgQgBygCCEYEQCAHQQIgBygCCEEBdCIIIAhBAkgbEAgLIAcgBygCBCIIQQFqNgIEIAcoAgQaIAcoAgAgCEECdGogBjYCACAGLQAMQQJHBEAgAygCCCIHKAIEIAcoAghGBEAgB0ECIAcoAghBAXQiCCAIQQJIGxAICyAHIAcoAgQiCEEBajYCBCAHKAIEGiAHKAIAIAhBAnRqIAY2AgALIAMgAygCJEEBIAYtAAx0cjYCJCAAIAIoAgBBAWogBBDkASECIAUgAygCCCgCBGoiBiABAn8gBCACKAIASgR/IAZBAUH9////BxAWIAZrBSAGQQFB/f///wcQFiAGayIBIAIoAgQiBiABIAZIGwsiBkUhAUEAIAItAAkEfyACKAIEQQBKBUEBCyABcgR/QQEFIAIgAigCEEEBaxBlCwR/QQEFIAIgAigCABBlCw0AGiACKAIMKAIEIgEoAgQaIAEoAgAgAigCEEECdGooAgApAwAQGwR/QQAFIAEoAgQaIAEoAgAgAigCAEEBa0ECdGooAgApAwAQG0ULCxshASACIAMgBhDjAQwBCwsgAyAFIAMoAggoAgQiACADKAIIIAAgBRBtEIoBIgBBAToAACAAIAE2AgQgAAv0BgEJfyAAKAIMKAIEIQYgACAAKAIQQQFrEGUiBEEBIAAgACgCABBlIgUbBH8gACgCAAUgACgCEAshByAAKAIQIQMDQCADIAAoAgBIBEAgBigCBBogByADIAYoAgAgA0ECdGooAgAtAAwbIQcgA0EBaiEDDAELCyAFQQAgBBsEfyAALQAIBUEBC0UhCCAAKAIQIQUgAiEDA0AgBSAAKAIATARAAkAgACgCBCEEA0AgBSAHRiACIARKcQRAIAYoAgQaIAggBigCACAFQQJ0aigCABCYASEJIAEoAgQiCigCBCAKKAIIRgRAIApBAiAKKAIIQQF0IgsgC0ECSBsQCAsgCiAKKAIEIgtBAWo2AgQgCigCBBogCigCACALQQJ0aiAJNgIAIAktAAxBAkcEQCABKAIIIgooAgQgCigCCEYEQCAKQQIgCigCCEEBdCILIAtBAkgbEAgLIAogCigCBCILQQFqNgIEIAooAgQaIAooAgAgC0ECdGogCTYCAAsgASABKAIkQQEgCS0ADHRyNgIkIARBAWohBAwBCwsgBSAAKAIARg0AIAYoAgQaIAYoAgAgBUECdGooAgAiCS0ADEECRgR/QQEFIAMiBEEBayEDIARBAEoLBEAgASgCBCIEKAIEIAQoAghGBEAgBEECIAQoAghBAXQiCiAKQQJIGxAICyAEIAQoAgQiCkEBajYCBCAEKAIEGiAEKAIAIApBAnRqIAk2AgAgCS0ADEECRwRAIAEoAggiBCgCBCAEKAIIRgRAIARBAiAEKAIIQQF0IgogCkECSBsQCAsgBCAEKAIEIgpBAWo2AgQgBCgCBBogBCgCACAKQQJ0aiAJNgIACyABIAEoAiRBASAJLQAMdHI2AiQFIAktAAwEf0EABSAALQAJCwRAQQIgCRCYASEEIAEoAgQiCSgCBCAJKAIIRgRAIAlBAiAJKAIIQQF0IgogCkECSBsQCAsgCSAJKAIEIgpBAWo2AgQgCSgCBBogCSgCACAKQQJ0aiAENgIAIAQtAAxBAkcEQCABKAIIIgkoAgQgCSgCCEYEQCAJQQIgCSgCCEEBdCIKIApBAkgbEAgLIAkgCSgCBCIKQQFqNgIEIAkoAgQaIAkoAgAgCkECdGogBDYCAAsgASABKAIkQQEgBC0ADHRyNgIkCwsgBUEBaiEFDAILCwsLtAEBAX9BFBANIgMgADYCDCADIAE2AhAgA0EANgIAIANBADYCBCADQQA6AAggA0EAOgAJIAMgATYCAANAIAIgAygCAEoEQAJAIAAoAgQiASgCBBogASgCACADKAIAQQJ0aigCACIBLQAMQQJGBEAgA0EBOgAJBSABKQMAEBsEQCADIAMoAgRBAWo2AgQFDAILCyABLQAMRQRAIANBAToACAsgAyADKAIAQQFqNgIADAILCwsgAwv1AQIBfgR/IAAoAgQiBigCCCIAKAIEGiAAKAIAKAIAKAIARQRAEJMCIQADQCAEIAYoAggoAgRIBEAgBigCCCIFKAIEGiAFKAIAIARBAnRqKAIAIgUoAggoAhAiBygCBBogBSAAIAcoAgAoAgApAwAiA0EAEK0BNgIAIAMQCyEDA0AgAxAeQfDbLBAfBEAgA0EBECQQCyEDDAELCyAFIAAgA0EBEK0BNgIEIARBAWohBAwBCwsgABCRAgsgAigCACABQQBBABAvEJQBIgBBADoABCAAQQAQHEF/RgRAIAIoAgQgAUEAQQAQLxCUASIAQQA6AAQLIAALTgECfyAAKAIcEJoBIgFFIAAoAiBBAUH9////BxAWIgIjAEZyBH9BAQUgAhAQEBcgASkDABAXTAsEQEF/DwsgACgCIEEBIAEpAwAQFxAWCyoAIABBfzYCEANAIAAQ6QFFBEAgACgCFCAAKAIUKAIAQQFqNgIADAELCwtqAQF/IAAoAhQiAiACIAIoAgAQFDYCAANAIAIgAigCABAKQaC+JBAGBEAgAiACKAIAEAoQJUF/RwRAIABBDhCcAQ8LIAAgAiABIAAoAghBAEoQ6gJFOgAMIAIgAiACKAIAEBQ2AgAMAQsLC2QCAX4BfyAAKAIUIgIgAigCABAKIQEgACgCFBAdBH9BAQUgACgCFCAAKAIUKAIAEDQLBEBBAQ8LIAAoAhggARCeAQR/QQEFIAEQQwR/QQAFIAEgARAJEAcQCxAYQZC3JBARCwsLtgIBAn5BAyACRSACBH4gACAAKAIAEBIQaQUgACAAKAIAEBILIgUQaSIEIAVSGyECIARBwL4kEAYEQCABKAIEKAIEQQBKBEAgARD8AQtBAA8LIARCIIinQQEgAxsEQCABIAAgBCACEKIBBULAAEECIAAoAgAgAhBEIQAgASgCBCICKAIEIAIoAghGBEAgAkECIAIoAghBAXQiAyADQQJIGxAICyACIAIoAgQiA0EBajYCBCACKAIEGiACKAIAIANBAnRqIAA2AgAgAC0ADEECRwRAIAEoAggiAigCBCACKAIIRgRAIAJBAiACKAIIQQF0IgMgA0ECSBsQCAsgAiACKAIEIgNBAWo2AgQgAigCBBogAigCACADQQJ0aiAANgIACyABIAEoAiRBASAALQAMdHI2AiQLQQELDwBCACAAQiCIIAAQQxtQC1MAIAEgACgCFCgCBEEBa04Ef0EBBSAAIAEQNAsEf0EBBSACBH8gACABEPgBBUEACwsEQEEBDwsgACABEAoQ6wEEf0EBBSAAIAEQCkHAviQQBgtFCycAIABB8M0sEAYEf0EBBSAAQZDOLBAGCwR/QQEFIABBsM4sEAYLRQsYACAAQcC7JBAGBH9BAQUgAEGgvCQQBgsLGAAgAEHwuyQQBgR/QQEFIABB0LwkEAYLCzEBAX8gAEEJEBoiASAAQiCIp0gEfiAApyABQQFqEA9BBBAHIgAgABAJEAcFIAAQNQsLnAECBH8CfkEBIQIDQCACIABCIIinSARAIAAgAhAHIgVB8M8sEAYiAUUEQCAFQaDQLBAGIQELIAVBzNAsKAIAQQF2IgMgBUIgiKciBCADIARIGxAHIQYgAQRAIAZBkNEsEAYhAQsgAQR/IAEFIAVBsNEsEAYLBH8gAKcgAkEBa2otAABBIE0FQQALBEBBAQ8LIAJBAWohAgwBCwtBAAt6AQJ/A0AgAiADSARAIAEoAgQiBigCBBogBCAGKAIAIAJBAnRqKAIAIgYtAAxGBEAgACAGKQMAIAUgBigCCCAGLQANQQEQaiAAKAIEIgcoAgQaIAcoAgAgBygCBEEBa0ECdGooAgAgBi0ADjoADgsgAkEBaiECDAELCwvRAQEDfyAAQdDXLBA6QfDXLBA6QaDYLBA6IgBB0NYsEAZFBEBCwAAPCyAAQdDWLBA6QfDWLBA6IgBBwNgsECoEQCAAQbzYLCgCAEEBdhAkEAshAAsgAEIgiKciA0ECSkEAIAAQEyICQfDYLBAfGwR/IABBARAHIAIQGiADQQJrRgVBAAsEQCAAQQEQB0EBECQPCwNAIAEgAEIgiKdIBEAgAKcgAWotAABBkNksEB8EQELAAA8LIAFBAWohAQwBCwsgAkHcAEYEfiAAQQEQBwUgAAsLzAICAn4DfyAAKAIYIgQgBCgCABAKIgEgARAJEAcQCyEBIAAgBCAEKAIAEAoQ8AIhBSAAIAEQngEEQCAAQQA6AAALIAEQUgRAIAAgAC0AEEU6ABAFIAAgARD2AQRAIABCwAA3AwgFIAEQ8wFCIIinQQBKBEAgACABEPMBNwMIBSAFQX9HBEAgBCAEKAIAIgBBAWo2AgAgBCAFIAAQFUEADwUCfwNAIAMgAUIgiKdIBEAgA0EASgR/IAGnIANBAWtqLQAAQbDZLBAfBUEBCwRAQQEgASADEAenQdAAIAFCIIinIANrIgUgBUHQAE4bEA8iAiACEAkQByICQeDZLBAGBH9BAQUgAkGA2iwQBgsEf0EBBSACQaDaLBAGCw0DGgsgA0EBaiEDDAELC0EACwRAIAAgBCgCADYCFAsLCwsLIAQgBCgCAEEBajYCAEEBCyIAIAAoAhRBf0cEQCAAKAIYQQkgACgCFBAVCyAAQX82AhQLHwAgACkDCEIgiKdBAEoEfyABEAsgACkDCBAZBUEACwtPAQJ/IABCIIinQQdIBEBBAA8LA0AgAUEHSARAIACnIAFqLQAAIgJBMGtBCUsEfyACQeEAa0EFSwVBAAsEQEEADwsgAUEBaiEBDAELC0EBC2EBAX4gACABEBIQC0GwzywQEUUEQEEADwsgACABQQFqEAoiAkIgiKdBAEoEfyACEEMFQQELBH9BAQUgAkGgviQQBgsEf0EBBSACQcC+JBAGCwR/QQEFIAAgAUEBahA0C0ULSAEBfiAAIQEDQCABEBNBLUYEQCABQQEQByEBDAELCyAAQdDPLBAGBH8gAUGwzywQKgVBAAsEfyABQSAQGiABQiCIp0YFQQALCykBAX8gACAAKAIMQQFqIgE2AgwgAUHAmgxKBEBBAxAACyAAKAIAEKkBC3ACAX8BfgNAIAEgACgCFCgCBEEBa0gEfyAAIAEQCiICIAIQCRAHEAsQGEHQtiQQEQR/QQEFIAIQZwsEf0EBBSAAIAEQNAR/QQEFIAAgARAwCwR/QQEFIAIQaAsLBUEBC0UEQCABQQFqIQEMAQsLIAELSAEBfyAAKAIEIgEoAgQaIAEoAgAgASgCBEEBa0ECdGooAgAhASAAQQE6AA0gASABLQANQQNHOgAOIAFBAEECIAEtAA4bOgANC+EBAQF/IAAgAUECEAcQCxD0AiIBQdDALBAGBH8gAUHwwCwQKgVBAAsEfyABQSsQGiABQiCIp0gFQQALBEAPCyABQfDALBAqBEAgAUECECQQCyEBCyABEBNBIEYEQCABQQEQByEBCyABQiCIpwR/IAEgARAJEAcQC0GQwSwQEQVBAQsEQA8LIAAoAgAhACABQQAgAkEAEEQhAiAAKAIEIAAoAghGBEAgAEECIAAoAghBAXQiAyADQQJIGxAICyAAIAAoAgQiA0EBajYCBCAAKAIEGiAAKAIAIANBAnRqIAI2AgALbQEDfyAAKAIIKAIEIQJBASEBA0AgASACTARAIAAoAgQiAygCBBogAygCACAAKAIEKAIEIAFrQQJ0aigCAC0AD0UEQA8LIAFBAWohAQwBCwsgACgCBCAAKAIEKAIEIAJrNgIEIAAoAghBADYCBAsqAgF/AX4gAEEsEKMBBH8gABCkAQVBAQsgACAAKQMAIgIgAhAJEAc3AwALQwECfwNAIAEgACgCBCgCBEgEfyAAKAIEIgIoAgQaIAIoAgAgAUECdGooAgAtAAwFQQELRQRAIAFBAWohAQwBCwsgAQtSAQJ/IAEQNSIBQfC/LBAGBH9BAQUgAUGQwCwQBgsEQCABQQIQByEBCyABQiCIpyICQQBKBH8gASAAEMMBIAIgAEIgiKciAyACIANIG0YFQQALC5ACAgN/AX4gACgCBCICKAIEIQMDQCACEB1FBEACQCACIAIgAigCABAUIgQQEkGgviQQBgR/QQEFIAIgBBASEBNBKkYLBEAgAiAENgIACyABKAI8KAIERQRAIAAgASkDABClAQsgASgCWEF/RyIEBH8gASkDIEIgiFAFIAQLBH8gAiACKAIAEAoiBSAFEAkQB0GwuSQQBgVBAAsEQCABIABBsLkkEIMCNwMgBSAAEKcBBEAMAgUgACABEPcCCwsMAgsLCyABKAI8KAIERSIABH8gASkDIEIgiFAFIAALBH8gAyACKAIERgVBAAsEfyACEB0FQQELBH9BAAUgASgCWEF/RwsEQCACQQUgASgCWBAVCwtkAgF+AX8gACgCBCIDIAMoAgAQCiICIAIQCRAHIAFBFGsoAhBBAXYQByICIAIQCRAHEAsQGCICQiCIUARAIAAoAgRBBCAAKAIEKAIAEBULIAAoAgQgACgCBCgCAEEBajYCACACC0MBAX8gACgCBCECIAAgASkDABClASACIAIgAigCABAUEBJBoL4kEAYEQCACIAIgAigCABAUQQFqNgIACyACIAEQ/AILJgEBf0EQEA0iAyAANgIEIAMgATYCCCADIAI2AgwgAxAMNgIAIAML3wECA38CfiAAKAIUIgIoAgQaIAIoAgAgASgCQEECdGooAgBBABAPIQUgAUEANgJQIAEoAkAhAwNAIAMgASgCREgEQCAAIAMQCiEGIAEoAjhBf0ciAgRAIAMgASgCOE4hAgsgBkHAviQQBgR/IAMgASgCQEoFQQALBH8gAgR/IAMgASgCREEBa0YFQQELBUEACyIERQRAIAUgAgR+IAYFIAYQE0ErRgR+IAZBARAHBULAAAsLEFhBChA+IQUgASABKAJQQQFqNgJQCyADQQFqIQMMAQsLIAEgBSAEECQ3A0gLUAAgACgCPCgCBEEBRgR/IAAoAjwiACgCBBogACgCACgCAAVBAAsiAAR/IAAoAhAFQQELBH9BAAUgACgCHEF/RwsEfyAAKAIIKAIEBUEBC0ULFAAgACgCBCABEAggACgCCCABEAgLagECfwNAIAEgACgCBCgCBEgEQCAAKAIEIgIoAgQaIAIoAgAgAUECdGooAgAtAA1BA0YEf0EBBSAAKAIEIgIoAgQaIAIoAgAgAUECdGooAgAtAA1BAkYLBEBBAQ8LIAFBAWohAQwBCwtBAAvtAQIEfwF+A0AgASACSiAAQiCIp0EASnEEQAJ/IAAQHkGAAUgEfyAAEB4FQYCAxAAgACAAEMUBIgMQTSIEIABCIIinIAQQIiADakcbCyIEQYABSCAEQf//A0pyBEBB//8DIAQgBEH//wNOGwwBCyAEQQF0QdCtHGoiAy8BAEUEQCADIAQQAyIFQQBIBH9B//8DBSAFEHALOwEACyADLwEACyEDIAAgBBAiECQhACADQf//A0YEf0EBBSACBH9BAAUgAxA/CwsNASADrCAGQgeJfCEGIAMQIiACaiECDAELCyAGQpX4qfqXt96bnn9+CxcAIAAQSiIAIAAQCRAHEAsQgQGtQiCGC5ADAgR/An4gARCqASIGEIEBIgStIgdClfip+pe33puef35CwAAgACgCBCIFNAIEfYinIQMgBSgCACADQQxsaiECA0AgAigCCAR/IAIpAwAgB1IFQQALBEAgBSgCACADQQFqQQEgBSgCBHRBAWtxIgNBDGxqIQIMAQsLIAIoAghFBEAgACgCBEEIEA0iA0EANgIAIAMQDDYCBCAErSADECYLIAAoAgAiAigCBCACKAIIRgRAIAJBAiACKAIIQQF0IgMgA0ECSBsQWQsgAiACKAIEIgNBAWo2AgQgAigCBBogAigCACADQQN0aiABNwMAIAAgACgCCCICIAZCIIinIgMgAiADSBs2AgggACAAKAIMIgIgAUIgiKciAyACIANKGzYCDCAErSIBQpX4qfqXt96bnn9+QsAAIAAoAgQiAzQCBH2IpyECIAMoAgAgAkEMbGohAANAIAAoAggEfyAAKQMAIAFSBUEACwRAIAMoAgAgAkEBakEBIAMoAgR0QQFrcSICQQxsaiEADAELCyAAKAIIC8kBAQJ/IABBAUEgQYCABEEEIAAoAgAoAgQiAiACQQRMGyICIAJBgIAEThtBCHRBAWtnayICQQNrdBBaNgIQIABBwAAgAms2AhQDQCABIAAoAgAoAgRIBEAgACgCACICKAIEGiAAIAIoAgAgAUEDdGopAwAQqgEQI0EQIAAoAggiAiACQRBOGxDHAhBsIAFBAWohAQwBCwsgACgCDEEJbBB7IQEDQCABEHoEQCMFBH9BAAUgACgCACgCBEEASgsEQCAAEP4CCwwBCwsLXAEBf0EgEA0iAhAMNgIAIAJBADYCBCACQSQ2AgggAkEANgIMIAJBADYCECACQQA2AhQgAkEAOgAYIAJBADYCHCACIAAQKTYCBCACQfQDQf////8HIAEbNgIcIAILRwIBfgF/IAAQI0EQIABCIIinIgIgAkEQThsQxwIiAUIAUgR+IAEgAUIgiIVClfip+pe33puef34FIAAQIyAAQiCIpxDIAgsLfAEDfwNAIAUgAUIgiKdIBEAgAacgBWotAAAiA0GAAU8EQCABIAUgAxBMIQMLIw4EfyADEHAFIAMLIQQgAC0ADAR/IAQQcgVBAQtFBEAgAEGCgMQAIAIQrAELIAAgBEEBaiACEKwBIAAgBBByOgAMIAMQIiAFaiEFDAELCwudAgIEfwF+IAAoAgAQmAIgACAAKAIAKAIANgIIQQAQeyEDA0AgAxB6BEAjBQRAIwEiAhA3IQEgAhBVIQQDQCABIARJBEBBACQCIAAgASAEELMBIgUgAhCQAiAFEFQgAWohAQwBCwsgACACEJICBUEAIQEDQCABIwJIBEAjEiABEEhBAxBGIQUCf0EBIAAoAgQiBCgCBEEATA0AGiAEKAIEQQFrIQIDQCAFQiCIpyACQQRqTgRAQQEgBCgCACACIAWnajUCAEKV+Kn6l7fem55/fkIyiKdqLQAADQIaIAIgBCgCBGohAgwBCwtBAAsEQCAAIAUjASABahCQAiAAIwEgAWoQkgILIAFBAWohAQwBCwsLDAELCyAAKAIAEJcCCyoAIAAtAAwEQCAAQYKAxAAgARCsAQsgACAAKAIAKAIANgIIIABBADoADAtBAQJ/QQ0QDSIAEJkCNgIAQQgQDSIBQYCAARBaNgIAIAFB/////wM2AgQgACABNgIEIABBADYCCCAAQQA6AAwgAAuJAQEEfyAAKAIEIgIoAgQgARCOAiEDQQAhAQNAIAEgAigCBEgEQCACKAIEGiACKAIAIAFBAnRqKAIAIgQoAhAiBSgCBBogBCADIAUoAgAgBCgCAEECdGooAgApAwAQjAI2AgQgAUEBaiEBDAELCyADEI0CIABBBUECIAMoAhxBAE4bNgIgIAAQgwMLIQEBf0EIEA0iARAMNgIAIAFBADYCBCABIAAQKTYCBCABC0kBAX9BJBANIgIgADYCHCACIAE2AiAgAkEANgIAIAJBADYCBCACQQA2AgggAkEANgIMIAJBADYCECACQQA2AhQgAkEAOgAYIAILvgEBBn8DQCACIAAoAggoAgRIBEAgACgCCCIBKAIEGiABKAIAIAJBAnRqKAIAIgMoAgwoAhAhAQNAIAEEQCABKAIUIQQgAygCFCIFKAIABEAgBSgCACEFIAQoAgQiBCgCBCAEKAIIRgRAIARBAiAEKAIIQQF0IgYgBkECSBsQCAsgBCAEKAIEIgZBAWo2AgQgBCgCBBogBCgCACAGQQJ0aiAFNgIACyABKAIMKAIQIQEMAQsLIAJBAWohAgwBCwsLmwIBBX8QDCEDIAAoAgAhASADKAIEIAMoAghGBEAgA0ECIAMoAghBAXQiAiACQQJIGxAICyADIAMoAgQiAkEBajYCBCADKAIEGiADKAIAIAJBAnRqIAE2AgADQCAFIAMoAgRIBEAgAygCBBogAygCACAFQQJ0aigCACIBKAIEIQQDQCAEBEAgBCABIAAoAgBGBH8gAQUgACABKAIMIAQoAhwQsAELIgI2AgwgBCgCEEUEQCAEIAIoAhA2AhALIAMoAgQgAygCCEYEQCADQQIgAygCCEEBdCICIAJBAkgbEAgLIAMgAygCBCICQQFqNgIEIAMoAgQaIAMoAgAgAkECdGogBDYCACAEKAIIIQQMAQsLIAVBAWohBQwBCwsLJgEBf0EMEA0iAEEAQQAQlgI2AgAgAEEAECk2AgQgABAMNgIIIAALbgAgASgCEEUEQCABIAE2AhAgASACEDE2AhQgACgCCCIAKAIEIAAoAghGBEAgAEECIAAoAghBAXQiAiACQQJIGxAICyAAIAAoAgQiAkEBajYCBCAAKAIEGiAAKAIAIAJBAnRqIAE2AgALIAEoAhQLpQECAn8BfiABIAJrIQEgACgCACEDA0AgA0EATgR/IAMgACgCFEgFQQALBEAgACgCECIEKAIEGiAEKAIAIANBAnRqKAIAKQMAIgUQG0UEQCACQQBKBH8gAUEBakEBQf3///8HEBYFIAFBAWtBf0H9////BxAWCyIBIwBGIAFBf0ZyBH9BAAUgBSABEBBBBBBxC0UEQEF/DwsLIAIgA2ohAwwBCwsgAQtjAQF/IwUEQCMIDwsgAEECdEGgqwxqKAIAIQAjGUUEQCMIIABqDwsjECMEpyAAIwoiASAAIAFKGxAPIAAjCiIBIAAgAUgbEAcQVCIBQQAgAWsgACMKShtqJBAgACQKIwgjEGoLMAAgACQIIAEkESACJAFBASQCQQEkBUECIAFBAWtBARA7EBMiAEEKRiAAQQ1GGyQdCyAAIABBgIAEIwMgAGsiACAAQYCABEsiABsgASAAELIBCz0BAX4gACMDELMBIQEDQCABQiCIp0EASgR/IAEQE0HAAXFBgAFGBUEACwRAIAFBARAHIQEMAQsLIAEQG0ULQwEBfyAArCMRIwhrIgGtQoCACH1TIgAEQCMIEJ8CIQALIAAEfyMRQYCABGsQnwIFIAALRQRAIwggASMBQQAQsgEaCwsfACABQQpGBEBBA0EBIABBDUYbDwtBAkEAIAFBDUYbCzQAIAAgBP0PIgD9I/1kIAEgAP0j/WRBEHRyrSACIAD9I/1kIAMgAP0j/WRBEHRyrUIghoQL/AECBX8BfiABQQFGBEAgABA2DwsgASAAEC0iB0KV+Kn6l7fem55/fkLAACMfIgQ0AgR9iKchAiAEKAIAIAJBDGxqIQMDQCADKAIIBH8gAykDACAHUgVBAAsEQCAEKAIAIAJBAWpBASAEKAIEdEEBa3EiAkEMbGohAwwBCwsgAygCCCICBEAgAkEBaw8LIAAgAWoiAiMAIgMgAiADSBshBEH+////ByEDIAAhAgNAIAIgBEgEQCACIAJBQGsiBSAEIAQgBUobEHggAyACIAFBwABtIgUQowIiBiADIAZIGyEDIAIgBWohAgwBCwsjHyABIAAQLSADQQFqECYgAwtQAgF+AX8gABAQIgIgAhAJEAcQCyABEAZFBEAgAA8LIABBAWtBfyAAEDYiAxAWIgEgACABQX9HBH8gARA2IANGBUEACwR/IAEQtAEFQQALGwsaAQF+IAAQECIBIAEQCRAHEAsQHkGQ3CwQHwt4ACAAIAAQCRAHEAsiABATQfDcLBAfBH9BAQUgAEGQ3SwQBgsEf0EBBSAAQbDdLBAGCwRAQQEPCyAAQdDdLBARBH9BAQUgAEHw3SwQEQsEf0EBBSAAQZDeLBARCwR/QQEFIABBsN4sEBELBH9BAQUgAEHQ3iwQBgsLEAAjE0EBcSMTQQJxQQBHcQvnAQECfyMJIgIoAgQgAigCCEYEQCACQQIgAigCCEEBdCIDIANBAkgbEAgLIAIgAigCBCIDQQFqNgIEIAIoAgQaIAIoAgAgA0ECdGogADYCACMNIgAoAgQgACgCCEYEQCAAQQIgACgCCEEBdCICIAJBAkgbEAgLIAAgACgCBCICQQFqNgIEIAAoAgQaIAAoAgAgAkECdGogATYCACMFIQAjGyIBKAIEIAEoAghGBEAgAUECIAEoAghBAXQiAiACQQJIGxDPAgsgASABKAIEIgJBAWo2AgQgASgCBBogASgCACACaiAAOgAAC0cBBH8gACABEEkgACABEMMBaiIFIABCIIinIgIgAUIgiKciAyACIANIGyIEIAQgBUobQQF0siACIANqIgKylUMAAIA/IAIbC2ECAX0BfyAAIAAQCRAHEAsiACABIAEQCRAHEAsiARCpAiICQwAAgD9bBEAgAg8LIABBARC2ARogAUF/ELYBIQMgAEGGfhC2ARogAiADQQF0siAAQiCIpyABQiCIp2qylZcLJgEBf0EQEA0iAiAANgIIIAIgATYCDCACQQA2AgAgAkEANgIEIAILEQAgACABELECIAAgAhCxAlMLTQEBfyAAKAIgQX9GBEAgACgCBA8LIAAoAiAgACgCGGshASAAKAIIQQBKBH8gACAAKAIEELcBIAAgARC3AWAFQQALBH8gACgCBAUgAQsLGgAgABC4AQR9IAAgABCtAhC3AQVDAAAAAAsLKQAgACgCGEF/RwR/IAAtAAwEf0EBBSAAKQMQELUBIAAoAghKCwVBAAsLMQEBfyAAKAIcIgEEfyABIAAoAjAgACgCLCgCCEEAEC8iAEEAOgAEIABBABAcBUF/CwsvAQF/IAAoAiwoAgAiAiABTAR+IAEgAmusBSACIAFrrEIAQiAgACgCLC0ABBuGCwstAQF/IAAoAjAhAiABIAAoAiwoAghOBH8gAgR/IAIgARBfIAFKBUEBCwVBAAsL3wEBAn8gACgCACEFQTQQDSIEIAE2AiggBCACNgIsIAQgAzYCMCAEEAw2AgAgBEEANgIEIARBADYCCCAEQQA6AAwgBELAADcDECAEQX82AhggBEEANgIcIARBfzYCICAEQ5qZmT44AiQgBSgCBCAFKAIIRgRAIAVBAiAFKAIIQQF0IgIgAkECSBsQCAsgBSAFKAIEIgJBAWo2AgQgBSgCBBogBSgCACACQQJ0aiAENgIAIAAgACgCBCABKAIEajYCBCAAKAIAIgAoAgQaIAAoAgAgACgCBEEBa0ECdGooAgALIABBARANQQAQD0EgQQkgABsQPkEBIAAgAEEBTBsQzQILJAAgAC0AGAR/QQEFIAAgARC3AgsEf0EBBSAAIAEQtgJBAEoLC0kBAn8gACkDCEIgiKchAiAALQAYRQRAIAEgACkDCBBJIAJGDwsDQCABIAIgA2wQByAAKQMIEEkgAkYEQCADQQFqIQMMAQsLIAMLGgAgAC0AAAR+IAGnIAEQCRAPQiCIBUIBC1ALLgEBfyAALQAYBH9BAAUgACkDEBAXIAApAwgQF2siAEEfdSIBIAAgAWpzQQFGCwtZAQJ/A0AgAiABKAIESARAIAEoAgQaIAAgASgCACACQQJ0aigCACIDKQMAELUCBH8gACADKQMAELsCIAMpAwgQGQVBAAtFBEBBAA8LIAJBAWohAgwBCwtBAQsmAQF/QRkQDSIDIAA3AwggAyABNwMQIAMgAjoAGCADQQA6AAAgAws9AQF/IAAgARC3AgR/QQAFIAAgARC2AgsiAgR+IAApAxAgAhDNAiABIAIgACkDCEIgiKdsEAcQgwEFIAELCxgBAX9BDBANIgIgADcDACACIAE2AgggAguOAgEEfyAAIQRBACEAA0AgACAEKAIESARAIAQoAgQaIAQoAgAgAEECdGooAgAiAikDACACKQMIEBkEf0EABSADBH8gAikDAEIgiKcgAykDAEIgiKdIBUEBCwsEQCACIQMLIABBAWohAAwBCwsgAxC6ASIDELgCRQRAIANBADoAAAsgA0EAIAMpAwhCIIinIgIgAykDEEIgiKciACAAIAJKGwR/QQAFIAMgBBC5AgsbIQICQANAIAVB7K0kKAIAQQJ2SARAIAUQxgEQtAIgBUEBcxDGARC0AkEBELoCIgAgBBC5Ag0CIAVBAWohBQwBCwtBACEACyAAIAIgAAR/IAIEfyABEKYDBUEBCwVBAAsbC+cBAgN/An4gAhC7ASIEQQBHIgIEQCAEKQMIEL4BIQILEAwhBANAIAMgACgCBEgEQCAAKAIEGiABIAAoAgAgA0EDdGopAwAiBhC1AkUEQEEADwsgASAGELsCIQcgBCgCBCAEKAIIRgRAIARBAiAEKAIIQQF0IgUgBUECSBsQWQsgBCAEKAIEIgVBAWo2AgQgBCgCBBogBCgCACAFQQN0aiAHNwMAIAIEf0EABSAEKAIEGiAEKAIAIAQoAgRBAWtBA3RqKQMAEL4BCwR/IAYQvgEFQQELRQRAQQAPCyADQQFqIQMMAQsLIAQLJAAgAKcgABAJEA8QHkEgRgR/IAAgABAJEAdBsN8sEAYFQQALC48BAgN/AX4gAQR/IAAoAgQgACgCAEcFQQELBEBBAA8LIAAoAhAhBANAIAQgACgCECAAKAIAakgEQCAEEBAQGwR/QQAFIAMgASgCBEYEf0EBBSAEEBAgAyICQQFqIQMgASgCBBogASgCACACQQN0aikDABAZRQsLBEBBAA8LIARBAWohBAwBCwsgAyABKAIERgtCAQJ/EAwhAgNAIAEgACgCBEgEQCAAKAIEGiACIAAoAgAgAUECdGooAgAQwgIaIAFBAWohAQwBCwsgAkHQ3ywQhQELrwIBB38gASgCHCgCBCEFIAEoAiAhAyAAKAIEIQYDQCAEIAUoAgRIBEAgBSgCBBogBSgCACAEQQJ0aigCACIHLQAMBEAgAkUEQEEYEA0iAiABNgIMIAIgAzYCECACIAQ2AhQgAkEANgIAIAJBADYCBCACQQA6AAggACgCBCAAKAIIRgRAIABBAiAAKAIIQQF0IgggCEECSBsQCAsgACAAKAIEIghBAWo2AgQgACgCBBogACgCACAIQQJ0aiACNgIACyAHLQAMQQJGBEAgAiACKAIEQQFqNgIEBSACIAIoAgBBAWo2AgALBUEAIQILIANBAWogAyAHLQAMQQJHGyEDIARBAWohBAwBCwsgBiAAKAIESARAIAAoAgQaIAAoAgAgBkECdGooAgBBAToACAsgAAt8AgF/An4jACAAKAIIKAIEQQFrIgIgAWpMBH9BAQUgACgCCCACIAEQbUEESgsEQEEADwsgACgCCCIAKAIEGiAAKAIAIAAoAgRBAWtBAnRqKAIAKQMAIgNCIIinIgAgASACahAQEAsiBEIgiKdIBH8gAyAEEEkgAEYFQQALCzMBAX8DQCABIABCIIinSARAIAAgARBNEMUCBEBBAQ8LIAAgARBNECIgAWohAQwBCwtBAAs3ACAAQYABSARAIABBMGtBCkkgAEEgckHhAGtBGklyDwsgAEGAwABIIABBwOAATnIgAEHAAU5xCygAIAAgAf1R/QxtPBssbTwbLG08GyxtPBss/bUBIgAgAEEP/a0B/VELRQEBeyAAQRBr/QAEACABQYAIav0ABAD9TiIC/WQEfkIABSAC/R0AQp26s/uUkv2iJX4gAv0dAUKt/tXk1IX9qNgAfnwLC4oBAgF7AX8gAEEQayIAQRBr/QAEAEEQIAFBEGsiA0EAIANBAEobIgMgA0EQThtBgAhq/QAEAP1O/QxtPBssbTwbLG08GyxtPBss/bUBIAD9AAQAQRAgASABQRBOG0GACGr9AAQA/U79USIC/R0AQp26s/uUkv2iJX4gAv0dAUKt/tXk1IX9qNgAfnwLJQAgAKcgAWr9AAQAEMoCIACnIAFBEGpq/QAEABDKAhBXQX9zaAswACAA/QwgICAgICAgICAgICAgICAg/SMgAP0MCQkJCQkJCQkJCQkJCQkJCf0j/VALqwQCA3sCfyAAEIABBEBBAQ8LIABCIIinQXBxIQQDQCAEIAVKBEAgA0GwCP0ABAAgAiAFIACnav0ABAAiAf0NDxAREhMUFRYXGBkaGxwdHiIDQQT9jQH9DA8PDw8PDw8PDw8PDw8PDw/9Tv0OQcAI/QAEACAD/QwPDw8PDw8PDw8PDw8PDw8P/U79Dv1OQdAI/QAEACABQQT9jQH9DA8PDw8PDw8PDw8PDw8PDw/9Tv0O/U4gAiAB/Q0ODxAREhMUFRYXGBkaGxwd/QxgYGBgYGBgYGBgYGBgYGBg/XMgAiAB/Q0NDg8QERITFBUWFxgZGhsc/QxwcHBwcHBwcHBwcHBwcHBw/XP9UP0MgICAgICAgICAgICAgICAgP1O/VH9UCEDIAEhAiAFQRBqIQUMAQsLIANBsAj9AAQAIAIgACAEEH8iA/0NDxAREhMUFRYXGBkaGxwdHiIBQQT9jQH9DA8PDw8PDw8PDw8PDw8PDw/9Tv0OQcAI/QAEACAB/QwPDw8PDw8PDw8PDw8PDw8P/U79Dv1OQdAI/QAEACADQQT9jQH9DA8PDw8PDw8PDw8PDw8PDw/9Tv0O/U4gAiAD/Q0ODxAREhMUFRYXGBkaGxwd/QxgYGBgYGBgYGBgYGBgYGBg/XMgAiAD/Q0NDg8QERITFBUWFxgZGhsc/QxwcHBwcHBwcHBwcHBwcHBw/XP9UP0MgICAgICAgICAgICAgICAgP1O/VH9UP1TRQsiACAAIAEgAkEEdEHgCGr9AAQA/Q79CwQAIAJpIABBBGpqCzUCAX4BfyAAQiCIpyABbBANQQAQDyECA0AgASADSgRAIAIgABBYIQIgA0EBaiEDDAELCyACC0sAIABBgMAASARAIABBoAFGIABBhQFGciAAQYAtRnIPCyAAQQFyQanAAEYgAEGKwABMciAAQa/AAEZyIABB38AARnIgAEGA4ABGcgs/AQF/IAEgACgCCEwEQA8LIAEQDSECIAAoAgRBAEoEQCACIAAoAgAgACgCBPwKAAALIAAgAjYCACAAIAE2AggLDQBBnOAsJAdCwAAkBAvtBAEHfyMAQQBKBEAgASgCEEEBayICQQAgAkEAShsiAiMAQQFrIgMgAiADSBsgASgCECABKAIAakEBahB4CyABKAIQRSICBEAgASgCAEEASiECCyACBH8gACgCGCgCKEEBcQUgAgsEfyABKAIMKAIcKAIIIgIoAgQaIAIoAgAoAgApAwAQSwVBAAsEfyAAKAIIBSABKAIQEDcLIQMjACABKAIQRiICBEAgAyAAKAIIIgIjCyIEIAIgBEsbSyECCyACBEAjAEEBaxAsEDJFIQILIAAgAxDHASADIAApAwBCIIinEKsCIQggAgRAIAAjAEEBaxBcNgIMCyABKAIEQQBKBEAgACAAKAIMEFsLIAggACkDAEIgiD4CBCAAIAEQ0wIhBSABKAIUIQRBACECA0AgAiABKAIESARAIAEoAgwoAhwoAgQiAygCBBogAygCACAEQQJ0aigCACIGLQAMQQJGBEAgBQR/IAYtAA0FQQALBH8gBi0ADQUCfyABKAIARQRAIAEoAhBBAWsiA0EAIANBAEobEFwMAQsgASgCECACIAEoAgBBAWsiAyACIANIG2ohAxCnAgR/IAMQLBAyQQJGBUEACwR/IAEoAhAgASgCAGpBAWsFIAMLEFwLCyEHIAAgACgCDBBbIwtBAEciAwRAIwsgACgCCEYhAwsgACAAKQMAIAMEfyAAKQMAQiCIUAUgAwsEfiAGKQMAEEoFIAYpAwALEFg3AwAgBi0ADgRAIAAgBzYCDAUgACAHEFsLIAJBAWohAgsgBEEBaiEEDAELCyAAIAEoAhAgASgCAGoQNyIANgIIIAggADYCACAIC7sCAQd/A0AgBCABKAIESARAIAEoAgQaQQIhAiABKAIAIARBAnRqKAIAIgcoAhQhAwNAIAMgBygCBCAHKAIUIAcoAgBqakgEQCAHKAIMKAIcKAIEIggoAgQaIAgoAgAgA0ECdGooAgAiCC0ADEECRgRAIAIgCCkDAEIgiKdBAmpqIQILIANBAWohAwwBCwsgAiAGaiEGIARBAWohBAwBCwsgACAGEA1BABAPNwMAEAwiAiABKAIEEAgDQCAFIAEoAgRIBEAgASgCBBogACABKAIAIAVBAnRqKAIAENECIQMgAigCBCACKAIIRgRAIAJBAiACKAIIQQF0IgQgBEECSBsQCAsgAiACKAIEIgRBAWo2AgQgAigCBBogAigCACAEQQJ0aiADNgIAIAVBAWohBQwBCwsgACMDEMcBIAILtwECAX4BfyAAKAIYKAIoQQFxRQRAQQAPCyABKAIMIQMgAS0ACAR/IAEoAgwgAC0AEBDVAgVBAAsEQCAAKAIUIAOtQQEQJgsgA60iAkKV+Kn6l7fem55/fkLAACAAKAIUIgM0AgR9iKchASADKAIAIAFBDGxqIQADQCAAKAIIBH8gACkDACACUgVBAAsEQCADKAIAIAFBAWpBASADKAIEdEEBa3EiAUEMbGohAAwBCwsgACgCCEEARwuNBQIFfwF+QRwQDSIDIAA2AhggA0LAADcDACADQQA2AgggA0EANgIMIANBADoAECADQQAQKTYCFCADIAAoAihBAXEEfwJ/A0AgBCAAKAI8KAIESARAIAAoAjwiBigCBBpBASAGKAIAIARBAnRqKAIAEIkCDQIaIARBAWohBAwBCwtBAAsFQQALOgAQIAMgAhDSAiEEIAEoAgRBA3QQyAEhAANAIAUgASgCBEgEQCABKAIEGiABKAIAIAVBAnRqKAIAIgYtAAlFRUECQQAgBi0AABtyIQcgACAGKAIcKAIoECAgAEEBaiAGKAIgECAgAEECaiAGKAIkECAgAEEDaiAGKAIoECAgAEEEaiAHECAgAEEFaiAGKAIYECAjBiIHKAIEGiAHKAIAIABBBmoiB0ECdGogBikDECIIPgIAIwYiBigCBBogBigCACAHQQFqQQJ0aiAIQiCIPgIAIAVBAWohBSAAQQhqIQAMAQsLQQAhASACKAIEQQN0EMgBIQADQCABIAIoAgRIBEAgAigCBBogAUECdCIFIAIoAgBqKAIAIQYgBCgCBBogBSAEKAIAaigCACEFIAMpAwCnIAFBAWoiByACKAIESAR/IAQoAgQaIAQoAgAgB0ECdGooAgAoAgwFIAMpAwBCIIinCxAPIAUoAgwQByEIIAAgBigCDCgCHCgCKBAgIABBAWogBigCEBAgIABBAmogBigCABAgIABBA2ogBigCBBAgIABBBGogBSgCCBAgIABBBWogBSgCABAgIABBBmojFgR/IAgQggEFIAhCIIinCxAgIABBB2ogBSgCBCAFKAIMaxAgIAFBAWohASAAQQhqIQAMAQsLIAMpAwAQJyMTQQJxQQBHEA4LxQEBA38DQCACIAAoAiRIBEAgACgCHCgCCCIEKAIEGiAEKAIAIAJBAnRqKAIALQANIQQgAiAAKAIgahAsEDIgBEcEQEEADwsgA0EBaiADIAQbIQMgAkEBaiECDAELC0EBIAEgA0EAShsEf0EBBSMAIAAoAiRGCwR/QQEFIAAoAiBBAWsiAEEAIABBAEobEFxBAUcEfwJ/A0AjFCMASARAIxQjABB4QQEjFBAsEDJBAUYNAhojFEEBaiQUDAELC0EACwVBAAsLC8EBAQJ/QQAQDiAAKAJUEA4gACgCKBAOIAAoAlgQDiAAKAI8KAIEEA4gACgCOBAOIAAoAiwQDiAAKAIwEA4gACgCNBAOIAAQhwJBAEcQDgJ/A0AgASAAKAI8KAIESARAIAAoAjwiAigCBBpBASACKAIAIAFBAnRqKAIAEP0CRQ0CGiABQQFqIQEMAQsLQQALEA4gACkDABAnIAApAwgQJyAAKQMQECcgACkDGBAnIAApAyAQJyAAKQNIECcgACgCUBAOC8kBAQN/IAAoAiAoAggiAgR/IAIoAggFQQALBH8gAigCABDOAQVBAAtFBEBBfw8LIAAgAkEEEEAiAyAAKAIUEG8EQCAAKAIUDwsgAEH/////BxBjIgJBf0cEfyADIAIgAhA8QQFrEF0FQX8LIgJBf0cEQCACDwsgACADEI4BIgRBABAcIQIgACgCACEAIAJBf0YEf0EBBSAABH8gACACIAMoAghqQQFrEGAFQQALCwRAIAIPCyACQX8gAQR/QQAFIAQjABAzIAJGCxsL5gEBBn8gASgCCCIFKAIAIQIgASgCFCEDIAUoAggiBEUEQEF/DwsgASgCDCAEKAIUIAIoAggoAgQgAhBka2siBkEASiIHBH8gAkECEE8gAkEBEE9KBSAHC0VrIgcgBnJBAEgEf0EABSACQQIQOAtFBEBBfw8LIAAgBSAHEEAhACABLQAABH8gAigCHEF/RwVBAAsEQEF/IAMgACADEG8EfyACIAQoAhAgAxDQAQVBAQsbDwsgACACKAIIKAIEQQBKIgAgAyMARiAAGwR/IAMgB0EFRgR/IAQoAhQFIAYLawUgAwsgAxBdC4sDAQR/IAEoAggiAygCCAR/IAEtAAAFQQELBH9BAAUgASgCBCgCJAtFBEBBfw8LIAAoAhQiAkF/RwR/IAIgASgCFEcFQQALBH8gACADIAEoAgwQQCACEG8FQQALBEAgAg8LIAAgASgCFBBjIgJBf0YEf0F/BSAAIANBBBBAIAIgAhA8QQFrEF0LIgJBf0cEf0EABSADKAIAEM4BC0UEQCACDwsgACgCACIEBH8gBCABKAIEIgUoAiAgBSgCJGpBAWsQYAVBAQtFBEAgACADQQQQQCAEIAEoAgQiAigCICACKAIkakEBaxCTASABKAIUQQFrEF0hAgsgAkF/RiABKAIMIAEoAhQgACgCHE5rIgRBAE5xBEAgACABIAQQzwEhAgsgAkF/RwR/QQEFIAEoAgxBBUYLBH9BAQUgASgCBCgCJCADKAIAKAIIKAIERgsEQCACDwsgACABIAEoAgwQzwEiACADKAIIKAIUaiEBIABBfyAAQX9HBH8gAUEBQf3///8HEBYgAUoFQQALGwvlAgEEfyABKAIEIgQoAgxFBEBBfw8LIAAgASgCICgCFCAEKAIIKAIAIgIgASgCICgCEEYEfyACKAIEIgMoAgQaIAMoAgAgAygCBEEBa0ECdGooAgAtAA8FQQALBH8gASgCIAUgBAsoAggoAgQgBCgCDEEBaxBHIgUgAhDaASICQX9HIgMEQCACIAQoAgQoAiBHIQMLIAMEfyABEC4gAiAFKAIIakgFIAMLBEAgAiEABQJAIAAhAiABKAIEIgMoAgxBAkgEf0EBBSADKAIMQQVGCwRAQX8hAAwBCyABKAIgKAIUIAEoAiAoAggiBCgCBEEFEEciBSABEC4QKyEAA0AgAEF/RwRAIAMoAgQoAiBBAUH9////BxAWIABHBEAgBCgCACAAEOIBIgEoAiggAygCDEgEfyACIAEoAhwQ2QEgASgCIGoQ2wEFQQELRQ0DCyAFIABBAWoQKyEADAELC0F/IQALCyAAC4gCAQV/QRgQDSICIAA2AhAgAiABNgIUIAIQDDYCACACEAw2AgQgAkEANgIIIAJBADYCDANAIAQgACgCACgCBEgEQCACKAIAIQMgACgCACIFKAIEGiABIAUoAgAgBEECdGooAgAQhQMhBSADKAIEIAMoAghGBEAgA0ECIAMoAghBAXQiBiAGQQJIGxAICyADIAMoAgQiBkEBajYCBCADKAIEGiADKAIAIAZBAnRqIAU2AgAgBEEBaiEEDAELCyACIAAQ3QEgAigCBCgCBEEASgRAIAIoAgQiASgCBBogAiABKAIAIAEoAgRBAWtBAnRqKAIANgIICyAAEOMCIgAEQCACIAAQ3QELIAIL0QEBB38jACEBIAAoAgRBAWshBANAIARBAE4EQCAAKAIEGiAAKAIAIARBAnRqKAIAIgMoAgQiAgRAIAIoAhQgAygCHEgiBQR/IwAFIAEgAigCBCgCJCIGIAIoAhAoAggoAggiByAGIAdIG2sLIQYgAyACLQAABH8gAigCFAUgAigCECAGEDMiBiACKAIUIgcgBiAHShsLNgIMIAMgAygCDCACKAIURjoAECAFBH8jAAUjACADKAIMSgR/IAMoAgwFIAELCyEBCyAEQQFrIQQMAQsLC68CAQV/IAAoAgQhAiAAKAIkIgQEfyAELQAQBUEACwR/IAIoAhQgACgCHEgFQQELBH9BAAUgAigCBCgCJAtFBEBBAA8LIAIoAggoAgAiA0EAEDhFIgEEQCADQQEQOEUhAQsgAQR/QQEFIAAQQQtFBEBBAA8LIAIoAhQgAxBhIgVrIQMgAQRAIAAoAhxBAWtBf0H9////BxAWIQADQCAAQX9HBH8gABA8IANMBUEACwRAIAAQdyEADAELCwUgBCgCBCgCBCIBKAIgIQACQANAIAAgASgCICABKAIkakgEQCAAEDwgAyABKAIgIAEoAiRqQQFrIgQgAyAEShtKDQIgAEEBaiEADAELC0F/IQALCyAAQX9HBH8gABA8IAVqIAIoAhAgAigCFEEBahAcTAVBAAsL+AIBBn9BKBANIgVBADYCACAFEAw2AgQgBRAMNgIIIAVBABCVAjYCDCAFEAw2AhAgBUIANwMYIAVBADYCICAFQQEQMTYCJBAMIQIDQCADIAAoAjwoAgRIBEAgACgCPCIGKAIEGiAGKAIAIANBAnRqKAIAIAUQ2wIhBiACKAIEIAIoAghGBEAgAkECIAIoAghBAXQiByAHQQJIGxAICyACIAIoAgQiB0EBajYCBCACKAIEGiACKAIAIAdBAnRqIAY2AgAgACgCPCIGKAIEGkEBIAQgBigCACADQQJ0aigCACgCHEF/RxshBCADQQFqIQMMAQsLIAUoAgQgBSgCABCBAyAFQQEQlAIgBTQCACMArHxCBIZCgJL0AXwkHEEIEA0iAyAFNgIEIANBABApNgIAIAIgAyAAKAIoQQFxIgAgASAAEOEBIAEQ4AEhBUEAIAQgABsEfyAFKAIEKAIEBUEAC0UEQCAFDwsgAiADIAAgAUEBEOEBIAEQ4AEL6QQBBn8gACgCICgCECEHIAAtABBFBEAgACAAEN0COgAQCyAHEEVFBEBBAA8LIAAtABBFBEBBFiAHECggASgCECABKAIUIAAoAgwQiQEPCwJAIAAiAygCGEF/RgRAQX8hAAwBCyADIAEgAygCICgCECIEKAIIKAIEQQBKGygCFCEAIARBABDcASEFQQQgASgCDCIGIAZBBE4bIQggBCAFIAAgBCgCJEECcQR/IAAgASgCFEYFQQALBH8gASgCDEEBayIGIAggBiAISBsFIAgLEM0BDQAgAS0AAAR/QQAFIAQgBSADKAIYIAgQzQELBH8gAygCGAVBfwshAAsgAEF/RwRAIAcgACABQQAgACABKAIURxsQYg8LIAMgARDYAiIAQX9HBEAgByAAQQAQYg8LIAMgARDZAiIAQX9HBEAgByAAIAEQYg8LIAcQQgRAQQAPCyABLQAABH9BAQUgAygCAAsEf0EBBSADIAEoAhQQY0F/RgsEf0EBBSADIAMQQRDfAQtFBEAgA0EUIAEQ3gEPCyACIAMQ2gIiAEF/RgRAQQAPC0EWIAcQKCICKAIEIQMgACABKAIUIgQgACAESBshBCADKAIEIAMoAghGBEAgA0ECIAMoAghBAXQiBSAFQQJIGxAICyADIAMoAgQiBUEBajYCBCADKAIEGiADKAIAIAVBAnRqIAQ2AgAgACABKAIUIgEgACABShshACACKAIEIgEoAgQgASgCCEYEQCABQQIgASgCCEEBdCIDIANBAkgbEAgLIAEgASgCBCIDQQFqNgIEIAEoAgQaIAEoAgAgA0ECdGogADYCACACC+0DAQN/IAEoAiAoAhAiAi0ADARAIAEjABCbAQ8LIAIoAhQEfyACKAIQBUEACwR/QX8FIAAoAgQhAyACKAIQBH8gAhBCBH8gAyACEJYBQQFqBSADIAIoAhAQlwEgAygCAGoLBUEACwsiAyMATCADQQBOcQRAIAEgAxCbAQ8LIANBf0YEfyABKAIABUEACwRAAn8gASgCABDUAUEAIAEQLkEBakEAEC8hAyABKAIUIgRBf0YEf0F/BSABKAIAENQBIAQQKwsiAEF/RyICBEAgACAEQQFqTCECCyACRQRAIAMgASgCHBAcIQALIABBf0YEQCADQQAQHCEAC0EAIABBf0YNABogASgCICgCDEEAIAMgABCRASIAIAI6AAAgACgCBEEBOgAIIAALDwsgAC0ADEUiBAR/IAIoAhBBf0YFIAQLRSADQX9HIwBBAEpycQRAIAFBHCACECg2AghBAA8LIAAtAA0Ef0EABSABKAIgKAIMKAIAIQICfyABKAIkBH8gASgCHBB2SAVBAAsEQEEdIAIQKAwBCyACEJoBIgNBAEciAARAEHZBAEohAAsgAAR/IAMpAwBBAEEBQf3///8HEBYQEEEEEHEFIAALBH9BHiACECgFQQALCwsiAAR/IAEgADYCCEEABSABIwAQmwELC8MEAQZ/IAEoAgAhByABKAIgIgUoAhAQQgR/IAEgASgCFBCQAQUgAC0ADQR/IAAtAAwFQQELBH9BAQUgBSgCEC0ADAsEf0EABQJ/IAEoAhwhBANAIAYgASgCICgCACgCBEgEQEF/IQJBACEDA0AgAkF/RiADQQRMcQRAIAEoAiAoAgAiAigCBBogASgCICgCFCACKAIAIAZBAnRqKAIAKAIIIAMQRyAEECshAiADQQFqIQMMAQsLQQAgAkF/Rg0CGiACQQFqIQQgBkEBaiEGDAELCyABIARBAEEAEF4LCwsiAgRAIAIPCyAHBH8gBygCACgCBAVBAQtFBEAgASAAKAIIIAUQ5AI2AghBAA8LIAUoAhAQQkUEQCAFKAIQLQAMBH8gARCPAQUCfyABKAIgKAIQLQAOBH8gARCPAQVBAAshAyABKAIgKAIQKAIQQX9GBH9BAAUgAC0ADgR/QQEFIAEoAgBBAEcLCwR/IAEgASgCFCAAKAIEKAIAahCQASICRQRAIAEgASgCFBCQASECCyACQQAgAgR/IAEQLiACKAIEIgIoAiAgAigCJGpIBUEACxsFQQALIQIgAyADBH8gAgR/IAMoAgwgAigCDEwFQQELBUEACw0AGiACIAINABogASABKAIcENMBIgJFBEAgAUEAENMBDAELIAEoAiAoAhAtAA0EfyABEI8BBUEACyIDIAIgAwR/IAMoAgwgAigCDEwFQQALGwsLIQILIAIEf0EABSAFKAIMCwR/IAAgARDgAgUgAgsLxwQBBX8gACgCACEFQSgQDSIDIAE2AiAgAyAFNgIkIANBADYCACADQQA2AgQgA0EANgIIIANBfzYCDCADQQA6ABAgA0F/NgIUIANBfzYCGCADQQA2AhwgAyAFBH8gBSgCBCgCBCIFKAIgIAUoAiRqBUEACzYCHCAAKAIIIQUDQCAEIAEoAgAoAgRIBEAgASgCACIGKAIEGiAFIAIgBigCACAEQQJ0aigCABCZASECIARBAWohBAwBCwsgAyACNgIAIAEoAhAoAhBBf0cEQCADIAAoAgQgASgCEBCWATYCFAsgAC0ADAR/IAEoAhAoAhxBf0cFQQALBEAgAyAAKAIEIAEoAhAoAhhBAWsQlwE2AhgLIAMgACADEOECIgQ2AgQgBAR/QQEFIAMoAggLRQRAIAMoAiAoAhAhBSADIAMQLkEAQQAQXiIBBH8gAQUgA0EAQQBBABBeCyECQRFBECAFLQAMGyEGIAIEfyAFEEIFQQALBH9BEgUgAgR/IAUtAAwFQQELBH8gBkETIAUoAggoAgQbBUEUQRMgARsLCyEBIAMgAyACQQBHENcCIgZBf0cEfyAFIAYgAhBiBSADIAEgAhDeAQs2AggLIAQEfyAEKAIEKAIkQQBKBH9BAQUjACAEKAIUSgsEf0EABSAELQAACwVBAQtFBEAgACADNgIAIAQoAgQiASgCHCECIAAoAgQiAC0ACAR/IAEoAiRBAEoFQQALBH8gAigCHEF/RwVBAAsEQCAAIAEoAiAgACACEJYBazYCAAsLIAMLiQcBB38gACgCBCEEQQEhAgNAIAIgBCgCBEgEQCACIQMDQCACIAQoAgRIBH8gBCgCBBogBCgCACACQQJ0aigCAC0ADwVBAAsEQCACQQFqIQIMAQsLIAIgA0YEf0EBBSACIAQoAgRGCwR/QQEFIAQoAgQaIAQoAgAgA0EBa0ECdGooAgAtAAxBAkcLBH9BAQUgBCgCBBogBCgCACACQQJ0aigCAC0ADEECRwtFBEAgAUUEQCAAEGshAQsDQCABKAIEKAIEIgUgA0gEQCAEKAIEGiAEKAIAIAVBAnRqKAIAIQUgASgCBCIGKAIEIAYoAghGBEAgBkECIAYoAghBAXQiByAHQQJIGxAICyAGIAYoAgQiB0EBajYCBCAGKAIEGiAGKAIAIAdBAnRqIAU2AgAgBS0ADEECRwRAIAEoAggiBigCBCAGKAIIRgRAIAZBAiAGKAIIQQF0IgcgB0ECSBsQCAsgBiAGKAIEIgdBAWo2AgQgBigCBBogBigCACAHQQJ0aiAFNgIACyABIAEoAiRBASAFLQAMdHI2AiQMAQsLA0AgASgCBCgCBCIDIAJIBEAgBCgCBBpBAiAEKAIAIANBAnRqKAIAEJgBIQMgASgCBCIFKAIEIAUoAghGBEAgBUECIAUoAghBAXQiBiAGQQJIGxAICyAFIAUoAgQiBkEBajYCBCAFKAIEGiAFKAIAIAZBAnRqIAM2AgAgAy0ADEECRwRAIAEoAggiBSgCBCAFKAIIRgRAIAVBAiAFKAIIQQF0IgYgBkECSBsQCAsgBSAFKAIEIgZBAWo2AgQgBSgCBBogBSgCACAGQQJ0aiADNgIACyABIAEoAiRBASADLQAMdHI2AiQMAQsLCyACQQFqIQIMAQsLA0AgAQR/IAEoAgQoAgQgBCgCBEgFQQALBEAgBCgCBBogBCgCACABKAIEKAIEQQJ0aigCACEAIAEoAgQiAigCBCACKAIIRgRAIAJBAiACKAIIQQF0IgMgA0ECSBsQCAsgAiACKAIEIgNBAWo2AgQgAigCBBogAigCACADQQJ0aiAANgIAIAAtAAxBAkcEQCABKAIIIgIoAgQgAigCCEYEQCACQQIgAigCCEEBdCIDIANBAkgbEAgLIAIgAigCBCIDQQFqNgIEIAIoAgQaIAIoAgAgA0ECdGogADYCAAsgASABKAIkQQEgAC0ADHRyNgIkDAELCyABC+UBAQV/A0AgASgCACICKAIEGiAAIAYgAigCACADQQJ0aigCABCZASgCACgCBEEASgRAIAEoAgAiBCgCBBogAyICQQFqIQMgACAGIAQoAgAgAkECdGooAgAQmQEhBgwBCwsgASgCACICKAIEGkEXQRggACAGIANBAnQiBSACKAIAaigCABDlASIEQQAQHCIDQX9GGyABKAIQECghAiABKAIQKAIAIgAoAgQaIAIgBSAAKAIAaigCADYCACADQX9HBEAgAiAEIAMgBCMAEDMQiQEPCyACEMwBNgIUIAIoAhQgBjYCDCACC9wBAQR/IAAoAhQiASgCACEEIAAgACgCCEEBajYCCANAIAEQHQR/QQEFIAEgASgCABA0CwR/QQEFIAAoAhQiAiACKAIAEAoQCxAlQX9GBH9BAAUgAigCAEEBaiEDIAIgAigCAEEBaxASEDkEf0EBBSACIAMQEhA5CwR/QQEFIAIgAxA0CwsLBH9BAQUgASABKAIAEApB4NIsEAYLRQRAIAEgASgCAEEBajYCAAwBCwsgARAdBEAgAUEHQQAgACgCACgCBEEAShsgBBAVCyAAKAIYQQA6AAAgAEEAOgAMC9MBAgJ+An8gACgCFCAAKAIUIAAoAhQoAgAiBUEBajYCACAFEAohAiAAKAIUIAAoAhQgACgCFCgCACIFQQFqNgIAIAUQCiEDIAEgAhDwATcDCCABIAMQ8AE3AwAgAhBQBEAgAUEANgJUCyADEFAEQCABQQE2AlQLIAAgARDoASABEIcCBH8gAhDxAQVBAAsEQCABQQA2AlQLIAEoAjwoAgRBAUYEfyABKAI8IgAoAgQaIAAoAgAoAgAoAhwFQQELBH9BAAUgAxDxAQsEQCABQQE2AlQLC/QDAQd/QQIgACgCFCIGKAIAEKgBIQcgBigCBCAHQQE2AiggByAAKAIINgIsIABBfzYCECAAKAIYQQE6AAAgAEEBOgAMIAAoAhgQ9QEgBiAGKAIAEApBoLokEAYiAwRAIAYgBxDsAiEDCyAGIAYoAgAQChALECVBf0cEQA8LIAYgBigCABAwIgIEQCAAIAcQ5gIFIAAgBxDoAQsgBigCBEgEQA8LIAcpAxhCIIinQQBKIgEEQCAHKQMgQiCIp0EASiEBCyAGIAYoAgAQFCAGKAIUKAIEQQFrTiIEQQAgAhtFIAEgARsiBSAHKAIwQQBHIgEEQCAHKAI0QQBHIQELIAEEQCACRSEBCyABBH8gBykDGEIgiFAFIAELIAUbIgFFBEAgBygCVEEBRiEBCyABBH8gAQUgBygCVCACckULIQIgBygCPCgCBEUiAQRAIAQhAQsgAQRAIAYtAAghAQsgAQRAIAYtABghAQsgBygCPCgCBEUEQCAAQQA6AAwLIAFBASACGyADckUgBygCPCgCBEEASnIEQCAAKAIAIgEoAgQgASgCCEYEQCABQQIgASgCCEEBdCIAIABBAkgbEAgLIAEgASgCBCIAQQFqNgIEIAEoAgQaIAEoAgAgAEECdGogBzYCAAUgBkEHQQUgBBsgBygCWBAVCwuzBgIBfgN/IAAoAhQiAiACIAIoAgAQFDYCAANAIAIQHUUEQCACIAIoAgAQChALIgEQJUF/RwRAIAAgARAlEJwBBSABQaC6JBAGBH9BAQUgAiACKAIAEDALBEAgABDnAgUgACgCACgCBAR/IAAoAghBAEoEfyABEGgFQQALBSABEGgEf0EBBSABQeDRLBAGCwR/QQEFIAFBgNIsEAYLBH9BAQUgAUGw0iwQBgsLBEAgABDlAgUgACgCACgCBAR/IAAtAAwEfyAAKAIIBUEBCwVBAAsEfyAAKAIUIAAoAhQoAgAQ+AEEf0EBBSABEPkBCwR/QQEFIAFBgNMsEAYLBUEACwRAIAAoAhQiAyADKAIAQQFqNgIAA0AgABDpAQR/QQEFIAMgAygCABAKEGgLBH9BAQUgACgCFCIEIAQoAgAQCiIBQaC+JBAGBH9BAQUgAUGw0ywQBgsEf0EBBSABEAsQJUF/RwsLRQRAIAMgAygCAEEBajYCAAwBCwsFIAEQOQR/IAFB0NMsEAYEfyAAKAIQQX9GBUEACwVBAQsEfyAAIAEQ6QIFQQELBEAgACgCFCIDIAMoAgAQCkHwuiQQBgRAIAAoAhBBf0cEQCADQQ8gACgCEBAVCyAAIAMoAgA2AhALIAMgAygCAEEBaiIENgIAIAMgBBAUIAMoAhQoAgRBAWtGBEAgA0EHIAMoAgBBAWsQFQsFIAEgARAJEAcQCxAYQdC2JBARBH9BAQUgASABEAkQBxALEBhBkLckEBELBEAgACABIAEQCRAHEAsQGEHQtiQQEToABCAAKAIYQQA6AAAgAEEAOgAMIAIgAigCAEEBajYCAAUgAC0ADAR/IAAoAhggARCeAQVBAQsEQCAAKAIYEPQBBEAgAEEAOgAMBSAAEOcBCwUgAEEDEJwBCwsLCwsLCyACIAIgAigCABAUNgIADAELCyAAKAIQQX9HBH8gAigCBAVBAQtFBEAgAkEHIAAoAhAQFQsgAC0ABAR/QQEFIAAoAhgiAy0AEAR/QQEFIAMpAwhCIIinQQBKCwtFBEAgACgCAA8LIAJBAUEHIAAtAAQbIAIoAhQoAgRBAmsQFRAMC9oBAQJ/IAAoAhQtAAgEfyAAKAIUKAIAIAAoAhQoAhQoAgRBAmtIBUEBCwR/QQAFIAAoAhgtAAALRQRAQQAPC0EAIQADQCAAQdy+JCgCAEECdiICSARAIAAgAk8EQEHw0yxBsNQsQc4AQSkQAQALIABBAnRB4L4kaigCACIDRQRAQfDULEGw1CxB0gBBKBABAAtBACECAn8DQCACIAFCIIinSARAQQAgAyACEIYBIAGnIAJqLQAARw0CGiACQQFqIQIMAQsLQQELBEBBAQ8LIABBAWohAAwBCwtBAAuBCAIIfwF+IAAQ+gEhBiAAIAAoAgAQEhAeQQ1GIgMEQCAAIAEoAlgQEhAeQQ1GIQMLA0AgACAAKAIAEApBoL4kEAYEQCAGKAIAKAIEIQQgBigCECAGIAAgACgCABAKIAAoAgAQ/QEgBigCEEcEQCAGKAIAIAQ2AgQLIAAgACgCAEEBajYCAAwBCwsgACAGIAEQ6wIiBEF/RwR/IAQFIAAoAgAhBwNAIAAgByACEOwBRQRAIAdBAWohBwwBCwsgBwsiBSEIA0AgBEF/RgR/IAggACgCAEoFQQALBH8gACAIQQFrEApCIIinBUEBC0UEQCAIQQFrIQgMAQsLIAYgBSAAKAIAaxCIAiABKAJURSEJIAYoAhQhByAGKAIcIQIDQCAIIAAoAgBKBEAgACAGIAMgCRDqAQRAIAYoAgQiCigCBBogB0EBayAHIAooAgAgCigCBEEBa0ECdGooAgAtAAxBAkcbIQcgBigCBCIKKAIEGiACQQFrIAIgCigCACAKKAIEQQFrQQJ0aigCAC0ADEEBRxshAgsgACAAKAIAQQFqNgIADAELCwJAIAcgAiACIAdKG0EATiAAIAUQFCAAKAIUKAIEQQFrIglOcSAHIAIgAiAHSBtBAEpxBEAgCCAJRkEAIAAtAAgbBH9BAAUgBhBFC0UNASAGIAYgByACIAEoAihBAnFBAEcQ9QI2AiALA0AgBSAAKAIASgRAIAAgBiADQQAQ6gEaIAAgACgCAEEBajYCAAwBCwsgBigCBCgCBEEASgR/IAQgACgCFCgCBEEBa0YFQQALBH8gAC0ACAVBAAsEfyAAIAVBAWsQEkHAviQQBgVBAQtFBEAgBigCBCICKAIEGiAGIAIoAgAgAigCBEEBa0ECdGooAgAtAAxBAkc6AA8gBi0ADwR/QQAFIAAtABgLBH8gASgCKEECcQVBAAsNAQsgBiAEQX9HBH8gASgCKEECcQVBAAsEfyAGEIACQQNOBH8gBigCBCICKAIEGiACKAIAIAIoAgRBAWtBAnRqKAIALQAMQQBHBUEACwVBAAs6AA4gBEF/RgRAIAYQ/gELIAYgACAAKAIAEAoiCyALEAkQBxALEBhBwLckEBE6AAwgBi0ADARAIAAgACgCAEEBajYCAAsgBigCBCgCBEEASgRAIAEoAjwiACgCBCAAKAIIRgRAIABBAiAAKAIIQQF0IgEgAUECSBsQCAsgACAAKAIEIgFBAWo2AgQgACgCBBogACgCACABQQJ0aiAGNgIABSAAEB0EQCAAQQcgBigCKBAVBSAGKAIQQX9HBH9BAQUgBigCACgCBEEASgsEQCAAQQYgBigCKBAVCwsLIARBf0cPCyAAQQcgBigCKBAVQQALqQMCA38DfiABKAIUIQMgASgCHCEFIAAoAgAhAQNAIAVBAEogA0EASnIEf0EBBSAAIAEQEkHAviQQBgsEQCAAIAEQCiIGQcC+JBAGRQRAIAEgACgCFCgCBEEBa04Ef0EABSAGEOsBC0UEQEF/DwsgAigCKEEEcQRAQQAhBAVBACEEAkAgACABEDBFDQBBASEEIAAgARAKEFAEf0EBBSAAIAFBAWoQChBQCw0AIAAgAUEBahAKEDUQZiEHIAAgARAKEDUQZiIIQfDOLBARBH8gB0GQzywQEQVBAAsNACAIQiCIp0EASgR/IAggAikDCBBmEBkFQQALBH8gByACKQMAEGYQGQVBAAshBAsLIAQEfyAAIAFBAmoQEkGgviQQBgVBAAsEQEF/DwsgBUEBayAFIAYQE0EtRxshBSADQQFrIAMgBhATQStHGyEDCyABQQFqIQEMAQsLIAAgARAUIQQgAUF/IAIoAihBAnFBAEciAgR/IAAgARAKQiCIUAUgAgsiAUUEQCAAIARBARDsASEBC0EAIAEEfyABBSAAIAQQChD5AQsgAyAFchsbC9kDAgF+A38gASABKAIoQQRyNgIoIAEgACAAKAIAEApBnLokKAIAQQF2EAciAiACEAkQBzcDECAAIAAoAgBBAWo2AgADQCAAEB1FBEACQCAAIAAoAgAQChALIgIQJUF/Rw0AIAIQnQEiBAR/IAJBoM0sEAYFQQALBEAgAUEANgJUCyAEBH8gAkHgyCwQBgVBAAsEQCABQQE2AlQLIAJB0M0sEAYEQCABIAEoAihBCHI2AigLIAJBoLskEAYEQCABIAEoAihBAnI2AiggAhBREO0BBEAgASABKAIoQRByNgIoCyACIAJBLhAaQQJqIgQgAkIgiKciBSAEIAVIGxAHEO0BBEAgASABKAIoQSByNgIoCwUgBAR/IAJBwMgsEAYFQQALBEAgASAENgI0BSAEBEAgASAENgIwBSACEO4BBEAgASAAIAAoAgAQChBREFE3AxgFIAIQ7wEEQCABIAAgACgCABAKEFEQUTcDIAUgAkGAvSQQBgRAIAJB0M4sECpFIQMFIAJBwL0kEAZFDQYLCwsLCwsgACAAKAIAQQFqNgIADAILCwsgASgCVEECRgRAIAMEf0EBBSABKAIoQQJxQQBHCw8LIAEoAlQEf0EABSABKAIoQSBxQQBHCwuRAwEFfyAAEGshAiAAKAIcQX9HBEAgAiAAKAIYNgIQIAIgACgCHDYCFCACIAAoAhA2AhggAiAAKAIUNgIcCwNAIAAoAgQoAgQiBCADTgRAIAMgBEgEfyAAKAIEIgQoAgQaIAQoAgAgA0ECdGooAgAtAAxBAEcFQQALRQRAIAIgACABIANBAkEBEPIBIAIgACABIANBAUECEPIBIAMgACgCBCgCBEgEQCAAKAIEIgEoAgQaIAEoAgAgA0ECdGooAgAhASACKAIEIgQoAgQgBCgCCEYEQCAEQQIgBCgCCEEBdCIFIAVBAkgbEAgLIAQgBCgCBCIFQQFqNgIEIAQoAgQaIAQoAgAgBUECdGogATYCACABLQAMQQJHBEAgAigCCCIEKAIEIAQoAghGBEAgBEECIAQoAghBAXQiBSAFQQJIGxAICyAEIAQoAgQiBUEBajYCBCAEKAIEGiAEKAIAIAVBAnRqIAE2AgALIAIgAigCJEEBIAEtAAx0cjYCJAsgA0EBaiEBCyADQQFqIQMMAQsLIAIL1wEBBX8DQCAEIAEoAjwoAgRIBEAgASgCPCICKAIEGiAEQQJ0IgYgAigCAGooAgAiBRDtAiEDIAEoAjwiAigCBBogAigCACAGaiADNgIAIAUoAhxBf0ciAgRAIAEoAihBAXEhAgsgAygCCCgCBEEASiIDBEAgAyECCyACRQRAIAUtAAwhAgsgAkUEQCABKAJUQQJHIQILIARBAEoiAwRAIAUoAhBBf0chAwsgAwR/IAUoAhxBf0YFIAMLQQEgAhsEQCAAQQogBSgCKBAVCyAEQQFqIQQMAQsLC9EBAgN/A34DQCAAQiCIpyICIAFKBEAgACABEAenQdAAIAIgAWsiAiACQdAAThsQDyIFQdDWLBAGBH8gBUHQ1iwQOkHw1iwQOiIEEBNBkNcsEB8hAiAEIARBIBAaEAciBiAGEAkQByEGQQEgBBATQcEAa0EaSSIDBH8gAwUgBUECEAcQE0EgRwR/IAQQE0EgckHhAGtBGkkFQQALCyACGwR/IAZCIIinBH8gBhATQbDXLBAfBUEBCwVBAAsFQQALBEBBAQ8LIAFBAWohAQwBCwtBAAuZAgECfyABEAsQJUF/RwRAIAEQCxAlDwsgARATIQMgAUHw1SwQEQR/IAAoAhggACgCGCgCAEEBaxAKQiCIpwVBAQtFBEBBfw8LIANBK0YiAkUEQCABIAEQCRAHQaC+JBAGIQILIAIEfyACBSADQS1GBH8gAC0AAAR/QQAFAn8gAUGQ1iwQBgRAIAFCIIinQQJKBH8gAactAAJBIEcFQQALDAELIAEQC0GwzywQEQR/QQEFIAEQC0Hw1SwQEQsEf0EBBSABQbDWLBAGCwsLBUEBC0ULBH9BAQUgASABEAkQB0Gw0ywQBgsEf0EBBSABEAsQnQEEf0EBBSABEO4BCwR/QQEFIAEQ7wELCwRAQQMPC0EJQX8gARDvAhsL2QIBBX9BGRANIgIgAToAGCACQQA2AgAgAkEANgIEIAJBADoACCACQQA6AAkgAkEANgIMIAJBADYCECACEAw2AhQgABBKIgBCIIinIQEgAiAAEB5BCkENIABBChAaIAFIGyIDRzoACCACIABBDRAaIAFIOgAJIAIoAhQgAUEgbUECahAIIAIoAhQiASgCBCABKAIIRgRAIAFBAiABKAIIQQF0IgQgBEECSBsQCAsgASABKAIEIgRBAWo2AgQgASgCBBogASgCACAEQQJ0aiAAPgIAA0AgAEIgiKdBAEoEQCAAIAMQGkEBaiIBIACnaiEEIAIoAhQiBSgCBCAFKAIIRgRAIAVBAiAFKAIIQQF0IgYgBkECSBsQCAsgBSAFKAIEIgZBAWo2AgQgBSgCBBogBSgCACAGQQJ0aiAENgIAIAAgASAAQiCIpyIEIAEgBEgbEAchAAwBCwsgAgvgAwIDfwF+IAAQ+wEiASAAKAIUKAIEQQFrRgR/IAAQ8wIFQQALBEAgABD7ASEBCwJAIAAgARAKIgQgBBAJEAcQCxAYQdC2JBARIgMEf0EBBSAAIAEQChBnC0UEQCABIAAoAhQoAgRBAWtIDQFBACEBAkADQCABIAAoAhQoAgRBAWtIBEAgACABEAoQJUF/RwRAIAAgACABEAoQJSABEBUMAwsgAUEBaiEBDAELCyAAQQAQFCEBA0AgACABEAoQUgRAIAAgAUEBahAUIQEMAQsLIAEgACgCFCgCBEEBa0gEQCAAQQdBACAAIAEQChA5GyABEBULCxAMDwsgACgCFCgCBEECayECA0AgAkEATgR/IAAgAhASIgQgBBAJEAcQCxAYQZC3JBARBUEBC0UEQCACQQFrIQIMAQsLIANFIAEgAkpxBEAgAEEAIAEQFRAMDwsgACABIAJBAWoQoQEgAwR/IAAgACABQQFqEBQiARA0BH9BAQUgACABEDALBH9BAQUgACABEBIQOQsFQQALDQAgACAAEJ8BIAIQhQIQ+wIPCyAAEJ8BIQFBHBANIgIgADYCFCACIAE2AhggAhAMNgIAIAJBADoABCACQQA2AgggAkEAOgAMIAJBfzYCECACEOgCC6oBAgJ/An4DQCABIAAoAhQoAgRBAWtIBEAgACABQQFqEAoiAyADEAkQByEDIAAgARAKIgQgBBAJEAcQUgR/IANBgL4kEAYEf0EBBSADEDkLBUEACwRAIAFBAWohAgNAIAIgACgCFCgCBEEBa0gEfyAAIAIQCiIDIAMQCRAHEFIFQQELRQRAIAJBAWohAgwBCwsgACABIAIQoQFBAQ8LIAFBAWohAQwBCwtBAAu/AQIGfwF+IAEgARAJEAchCEEIEA0iAiAINwMAIAJBLRCjAQR/IAIQpAEFQX8LIgRBf0YEQCABDwsgAhD/ASEFIAJBKxCjAQR/IAIQpAEFQX8LIgZBf0cEfyACEP8BBUF/CyEDIAIpAwBBoL4kEAYiB0UgA0F/RnEEfyACKQMAQiCIp0EASgVBAAsEQCABDwsgACAENgIQIAAgBTYCFCAAIAY2AhggACADNgIcIAcEfiACKQMAQQIQBwUgAikDAAsLswEBA38gACgCBCEEIAAQgAIhBQNAIAYgBCgCBEgEfyAEKAIEGiAEKAIAIAQoAgRBAWsgBmtBAnRqKAIALQAMBUEBC0UEQCAGQQFqIQYMAQsLIAUgBCgCBEgiAARAIAZBASAFIAVBAUwbTiEACyABIAIgASACSBtBA05BASAGQQMgBSAFQQNMG0wgACAAGxsEQEEBDwsgAUEASkEAIAMbBEBBAQ8LQQJBAEEBIAMgAUEAShsbC5ECAgJ/AX4gACgCBCECIAAoAgQoAgAhAwNAIAAoAgQgAxASEEMEQCADQQFqIQMMAQsLIAEgAyAAKAIEKAIAaxCIAgNAIAIQHQR/QQEFIAEtAAwLBH9BAAUgAigCACAAKAIMRwsEQEEAIAIgAigCABAKIgRCIIinIAQQQxsEQCAEQaC+JBAGBH9BAQUgABCnAQsEQA8FIAQQGwRAIAEgAkLAAEEAEKIBBSAEQcC+JBAGBH8gASgCBCgCBEEASgVBAAsEQCABEPwBBSAEIAQQCRAHEAsQGEHAtyQQEQRAIAFBAToADAUgAkEDIAIoAgAQFQsLCwsFIAEgAiAEQQAQogELIAIgAigCAEEBajYCAAwBCwsLkgMCBH8BfiAAKAIEIgMoAgQDQCADEB0Ef0EBBSADIAMoAgAQCkIgiKcLRQRAIAMgAygCAEEBajYCAAwBCwsgAxD6ASEEIAEoAjwoAgRBAEoiAgRAIAMgAygCABAKQaC+JBAGRSECCyACBH8gABCnAUUFIAILBH8gAxAdBUEBC0UEQCADQQMgAygCABAVCwNAIAMgAygCABAKQaC+JBAGBEAgAyADKAIAEAohBiADIAMoAgAiAkEBajYCACAEIAYgAhD9ASADIAMoAgAQFCECIAMgAygCABAKQiCIpwR/QQAFIAMgAhASQaC+JBAGCwRAIAMgAjYCAAsMAQsLIAAgBBD2AiAEEP4BIAMoAgRIBEAPCyAEKAIEKAIEQQBKBEAgASgCPCIAKAIEIAAoAghGBEAgAEECIAAoAghBAXQiASABQQJIGxAICyAAIAAoAgQiAUEBajYCBCAAKAIEGiAAKAIAIAFBAnRqIAQ2AgAFIAQoAgAoAgRBAEoEfyADEB0FQQELRQRAIANBBiAEKAIoEBULCwuEAwIDfwF+IAAoAgQhASAAKAIIEPUBIAEgASgCABAKIgQgBBAJEAcQCxAYQdC2JBARBEAgASABKAIAQQFqNgIACyABIAEoAgAQCiIEIAQQCRAHQeC5JBAGBEAgASABKAIAQQFqNgIACyABIAEgASgCABAUNgIAA0AgARAdBH9BAQUgASABKAIAEAoiBCAEEAkQBxALEBhB0LYkEBELRQRAIAEgASgCABAKIgQgBBAJEAcQCxAYQZC3JBARBEBBAQ8LIAQgBBAJEAdBgLgkEAYEQCAAIABBAEGAuCQQpgEQhAIFIAQgBBAJEAdB8LgkEAYEQCAAIABBAkHwuCQQpgEQggIFIAQgBBAJEAdBsLgkEAYEQCAAIABBAUGwuCQQpgEQ+QIFIAAoAgQiAigCACEDIAIgA0EBajYCACACQQMgAxAVA0AgAhAdBH9BAQUgAiACKAIAEAoQoAELRQRAIAIgAigCAEEBajYCAAwBCwsLCwsgASABIAEoAgAQFDYCAAwBCwtBAAvNAgICfwF+IAAoAgQhAiABKAJYEKkBIQMgACABKQMAEKUBIAIgAigCABAUIQADQCAAIAIoAhQoAgRBAWtIBEACQCACIAAQCiIEEBNBLUYEQANAIAAgAigCAEoEfyADKAIEKAIEQQBKBUEACwRAIANCwABBASACKAIAQQBBABBqIAIgAigCAEEBajYCAAwBCwsgAyAEQQEQB0EBIABBACACLQAJEGoFIARBoL4kEAYEf0EBBSAEQcC+JBAGCwR/QQEFIAQgBBAJEAcQCxAYQcC3JBARC0UNAQsgAiAAQQFqNgIAIAIgAigCABAUIQAMAgsLCyADKAIEKAIEQQBKBEAgASgCPCIAKAIEIAAoAghGBEAgAEECIAAoAghBAXQiASABQQJIGxAICyAAIAAoAgQiAUEBajYCBCAAKAIEGiAAKAIAIAFBAnRqIAM2AgALC/EBAgR/AX4gACgCBCECIAFBfxCoASEEIAAoAgAiAygCBCADKAIIRgRAIANBAiADKAIIQQF0IgUgBUECSBsQCAsgAyADKAIEIgVBAWo2AgQgAygCBBogAygCACAFQQJ0aiAENgIAIAFFBEAgACAEEIQCCyABQQJGBEAgACAEEIICCyACIAIgAigCABAUNgIAA0AgAiACKAIAEAoiBiAGEAkQBxALEBhBkLckEBEEQCACIAIoAgBBAWo2AgAgAiACIAIoAgAQFDYCAAwBCwsgAhAdBEAgAUUEQCACIAQQhgILBSACQQMgAigCABAVCyAAKAIAC8kCAgR/AX4gACgCBCICIAIgAigCABAUNgIAA0AgAhAdRQRAIAIgAigCABAKIgUgBRAJEAcQCxAYQdC2JBARIgFFBEAgACgCACgCBAR/QQAFIAIgAigCABAKEGcLIQELIAIgAigCABAKIgUgBRAJEAcQCxAYQZC3JBARBEAgAiACKAIAQQFqNgIABSACIAIoAgAQNARAIAIgAigCACIBQQFqNgIAIAJBAyABEBUFIAEEQCAAEPgCRQRAIAJBASACKAIAQQFrEBUQDA8LBSAAKAIIEPQBGgsLCyACIAIgAigCABAUNgIADAELC0EAIQEDQCABIAAoAgAoAgRIBEAgACgCACIEKAIEGiABQQJ0IgMgBCgCAGooAgAoAlRFBEAgACgCACIEKAIEGiACIAQoAgAgA2ooAgAQhgILIAFBAWohAQwBCwsgACgCAAuUAwIEfwF+IAAoAgAiAiEFQX8hBCACIQMDQCADIAAoAhQoAgRBAWtIBEACQAJAIAAgAxAKIgYQE0ErRgRAIARBf0YEf0EBBSAEIAEoAjhKCwRAIAEoAjghBAsFIAYQoAEEQAwDBSAGEBsEf0EBBSAGIAYQCRAHEAsQGEHAtyQQEQsNAiABKAI4QX9GBH8gAiADSEEAIAZBwL4kEAYbBUEBC0UEQCABIAM2AjgLCwsgA0EBaiEFCyADQQFqIQMMAgsLCyACIQMDQCAEQX9GIAMgBEhyIAMgBUhxBEAgAyAEIAAgAxAKIgYQE0ErRwR/IAYgBhAJEAdBsMAsEAYEf0EBBSAGQaC+JBAGCwVBAAsbIQQgA0EBaiEDDAELCyAEQX9HBEAgAEEDIAQQFQsgASACNgJAIAEgBSACIARBf0YbNgJEIAAgBTYCACAAIAAgACgCABAUNgIAA0AgACAAKAIAEAoiBiAGEAkQBxALEBhBwLckEBEEQCAAIAAoAgBBAWo2AgAgACAAIAAoAgAQFDYCAAwBCwsLxgEBBX8DQCAEIAAoAgQoAgRIBEAgACgCBCIBKAIEGiABKAIAIARBAnRqKAIAIgUtAAxBAUcEQCACIAAoAggoAgRGBH9BAAUgACgCCCIDKAIEGiACIgFBAWohAiADKAIAIAFBAnRqKAIAIgEgBUYEf0EBBSAFKQMAIAEpAwAQGQR/IAUtAA0gAS0ADUYFQQALBH8gBS0ADkEARyABLQAOQQBHRgVBAAsLC0UEQEEADwsLIARBAWohBAwBCwsgAiAAKAIIKAIERgv1AQMGfwF7AX4gACgCECECIAAoAhQhA0EQIAAoAggiBCAEQRBOGyEFIwIhBANAIAEgBEgEQCACIAFBAnRBpKsMaigCACMEp2oiBiAGQQFrLQAAQQpGayIGIAZBAWstAABBDUZrIgZBAWstAABBIEsEfiAGQRBr/QAEACAFQYAIav0ABAD9TiIH/WQEfkIABSAH/R0AQp26s/uUkv2iJX4gB/0dAUKt/tXk1IX9qNgAfnwLBUIACyIIUAR+IAAgARBIIAUQgAMFIAgLIAOsiKciBkEFdkECdGooAgAgBnZBAXEEQCAAIAEQ/wILIAFBAWohAQwBCwsLrAICAn8BfiAAKAIcQQBOBH9BAQUgACgCECABEEgQiwIgADQCFIinIgJBBXZBAnRqKAIAIAJ2QQFxC0UEQA8LIAAoAgQhAyABEEgQqgEQgQGtIgRClfip+pe33puef35CwAAgAzQCBH2IpyEAIAMoAgAgAEEMbGohAgNAIAIoAggEfyACKQMAIARSBUEACwRAIAMoAgAgAEEBakEBIAMoAgR0QQFrcSIAQQxsaiECDAELCyACKAIIIgAEfyAAIAAoAgAiAkEBajYCACACQYCAAUgFQQALBEAjASABaiEBIAAoAgQiACgCBCAAKAIIRgRAIABBAiAAKAIIQQF0IgIgAkECSBsQCAsgACAAKAIEIgJBAWo2AgQgACgCBBogACgCACACQQJ0aiABNgIACwuEBQMDfwF7AX5BASEDA0AgAUIgiKdBAEogA0EASnEEQCABAn8gARAjQQFrLQAAIgRBgAFJBEAgBBA/DAELIAEQI0ECay0AACEDIAEQI0EDay0AACEFQQJBACABQiCIp0ECTgR/IAQQPwVBAAsbIANBwgFGDQAaQQAgAUIgiKdBA0hBASADQcABcUGAAUYgBUHhAWtBAk1xIARBwAFxQYABRnEbDQAaQQNBACAEQT9xIAVBD3FBDHQgA0E/cUEGdHJyED8bCyIDECQhAQwBCwsgAiABQiCIp0pBASACGwRAIAKsQjqGDwsgAUIgiKcgAadqQRBr/QAEACACQYAIav0ABAD9TiIG/WQEfkIABSAG/R0AQp26s/uUkv2iJX4gBv0dAUKt/tXk1IX9qNgAfnwLIgdCAFIEQCAHDwsgAC0AGEUEQEEAIQIgAEEBOgAYA0AgAiAAKAIAKAIESARAIAAoAgAiAygCBBogACACQQN0IgQgAygCAGopAwAgACgCCBCKAhBsIAAoAgAiAygCBBogACADKAIAIARqKQMAEAsQIyAAKAIIEMgCEGwgACgCACIDKAIEGiAAIAMoAgAgBGopAwAQiwIQbCACQQFqIQIMAQsLCyAAKAIIIQIgACAAKAIcIgBBAWs2AhwgAEEASgRAIAEgAhCKAg8LIAFCIIinIAGnaiIAQSBr/QAEAEEQIAJBEGsiA0EAIANBAEobIgMgA0EQThtBgAhq/QAEAP1O/QxtPBssbTwbLG08GyxtPBss/bUBIABBEGv9AAQAQRAgAiACQRBOG0GACGr9AAQA/U79USIG/R0AQp26s/uUkv2iJX4gBv0dAUKt/tXk1IX9qNgAfnwLxAQDAn0HfwJ+IwdBCBANIgpBADYCACAKQQA2AgQgCkF/QYACIAEgAUGAAkwbZ0ECa3YiATYCACAKIAFBAWoQWjYCBEEAIQEDQCABIAAoAgRIBEAgACgCBBogACgCACABQQJ0aigCACEGQQAhBwNAIAcgBigCFEgEfyAGLQAJBUEBC0UEQCAGKAIQIgQoAgQaIAooAgQgCigCACAEKAIAIAdBAnRqKAIAKQMAEI8CIgtCEIincWoiBS0AAEEBaiEEIAVB/wEgBCAEQf8BTxs6AAAgCigCBCAKKAIAIAtCKIincWoiBS0AAEEBaiEEIAVB/wEgBCAEQf8BTxs6AAAgB0EBaiEHDAELCyABQQFqIQEMAQsLA0AgCSAAKAIESARAIAAoAgQaIAAoAgAgCUECdGooAgAhB0MAAAAAIQNBACEBA0AgASAHKAIUSARAIAcoAhAiBCgCBBoCQEHkACABQQJ0IgYgBCgCAGooAgApAwAiDEIgiKciBCAEQeQAThuyIANfDQAgBygCECIFKAIEGkHkACAMIAwQCRAHEAtCIIinIgQgBEHkAE4bsiAFKAIAIAZqKAIALQAMQQJGBH1DAACAPwUgCigCBCAKKAIAIAwQjwIiC0IQiKdxai0AACIFIAooAgQgCigCACALQiiIp3FqLQAAIgQgBCAFSxsgBy0ACUEAR3SyC5VDAACAACAMQiCIp0GAgARJGyICIANfDQAgAiEDIAcgATYCAAsgAUEBaiEBDAELCyAJQQFqIQkMAQsLJAcLvwMBBX8gACgCACgCBEEBayICQQBIBH9BfwUgACgCBCIDKAIEGiABIAMoAgAgAkECdGooAgBrCyIDRQRADwsgAkEATgR/IAAoAggiBCgCBBogAyAEKAIAIAJBAnRqKAIARgR/QQEFIAAoAgAiBCgCBBogACgCBCIFKAIEGiACQQJ0IgYgBCgCAGooAgAgBSgCACAGaigCAEYLBUEACwRAIAAoAggiBCgCBBogAkECdCICIAQoAgBqIAM2AgAgACgCBCIAKAIEGiACIAAoAgBqIAE2AgAFIAAoAgAiAigCBCACKAIIRgRAIAJBAiACKAIIQQF0IgMgA0ECSBsQCAsgAiACKAIEIgNBAWo2AgQgAigCBBogAigCACADQQJ0aiABNgIAIAAoAgQiAigCBCACKAIIRgRAIAJBAiACKAIIQQF0IgMgA0ECSBsQCAsgAiACKAIEIgNBAWo2AgQgAigCBBogAigCACADQQJ0aiABNgIAIAAoAggiACgCBCAAKAIIRgRAIABBAiAAKAIIQQF0IgEgAUECSBsQCAsgACAAKAIEIgFBAWo2AgQgACgCBBogACgCACABQQJ0akEBNgIACwvvAgIFfwF+IAAoAhBBADYCBBAMIQMDQCABIAAoAgQoAgRIBEAgACgCBCIEKAIEGiABQQJ0IgUgBCgCAGooAgAQc0IAVQRAIAAoAgQiBCgCBBogBCgCACAFaigCACEEIAMoAgQgAygCCEYEQCADQQIgAygCCEEBdCIFIAVBAkgbEAgLIAMgAygCBCIFQQFqNgIEIAMoAgQaIAMoAgAgBUECdGogBDYCAAsgAUEBaiEBDAELCyADQdDaLBCFASEBIwCsIQYDQCACIAEoAgRIBEAgASgCBBogBiABKAIAIAJBAnRqKAIAIgMQc30hBiADIAZCAFMEf0EBBSADKAIEIgQoAgAgBCgCBCgCBEcLOgAIIAMtAAgEQCAAKAIQIgQoAgQgBCgCCEYEQCAEQQIgBCgCCEEBdCIFIAVBAkgbEAgLIAQgBCgCBCIFQQFqNgIEIAQoAgQaIAQoAgAgBUECdGogAzYCAAsgAkEBaiECDAELCwvpAgEHfyABKAIEKAIEIQUQDCECA0AgBCAFKAIESARAIAUoAgQaIAEoAhAgASgCFCAFKAIAIARBAnRqKAIAIAEoAgBrEG0hAyACKAIEIAIoAghGBEAgAkECIAIoAghBAXQiBiAGQQJIGxAICyACIAIoAgQiBkEBajYCBCACKAIEGiACKAIAIAZBAnRqIAM2AgAgAigCBBogB0EBIAIoAgAgAigCBEEBa0ECdGooAgB0ciEHIARBAWohBAwBCwsgACgCJCEGQQAhBANAIARBBCAAKAIgIgMgA0EEThtMBEAgByAEdUEBcQRAIAEoAhQQMSEGQQAhAwNAIAMgBSgCBEgEQCACKAIEGiAEIANBAnQiCCACKAIAaigCAE4EQCAFKAIEGiAGIAggBSgCAGooAgAgASgCAGsQbgsgA0EBaiEDDAELCwsgASgCDCIDKAIEGiADKAIAIARBAnRqIAY2AgAgBEEBaiEEDAELCwv8AQEDfyAAKAIMIAEpAwBBARCvAUEBayICIAAoAggoAgRGBEAQDCIDKAIEIAMoAghGBEAgA0ECIAMoAghBAXQiBCAEQQJIGxAICyADIAMoAgQiBEEBajYCBCADKAIEGiADKAIAIARBAnRqIAE2AgAgACgCCCEBIAAgA0EBEK4BIQNBDBANIgQgAzYCCCAEQQA2AgAgBEEANgIEIAEoAgQgASgCCEYEQCABQQIgASgCCEEBdCIDIANBAkgbEAgLIAEgASgCBCIDQQFqNgIEIAEoAgQaIAEoAgAgA0ECdGogBDYCAAsgACgCCCIAKAIEGiAAKAIAIAJBAnRqKAIAC/QCAgh/AX4gACgCBBCVAiEHEJkCIQIDQCAFIAAoAgRIBEAgACgCBBogACgCACAFQQJ0aigCACEIIAIoAgAhBkEAIQMDQCADIAgoAhRIBEAgCCgCECIJKAIEGiAEIAkoAgAgA0ECdGooAgApAwAiCkIgiKciCSAEIAlKGyEEIxIgCiABEEYhCiACIAYgByMSKAIAIAqnRgR+IApCwAAQgwEFIAoLQQEQrwEQdCEGIANBAWohAwwBCwsgCCgCDCEDIAIgBiAIKAIUEJoCIQYgAygCBBogAygCACABQQJ0aiAGNgIAIAVBAWohBQwBCwsgAhCYAiACKAIAIQAgBEEJbBB7IQMDQCADEHoEQCMFBEAgAigCACEABUEAIQQDQCAEIwJIBEAgByMSIAQQSCABEEZBABCvASIFBH8gAiAAIAUQsAEFIAIoAgALIgAoAhAiBQRAIAUoAhQjASAEahCrAQsgBEEBaiEEDAELCwsMAQsLIAIQlwIL1gEBBX8DQCABIAAoAhRIBEAgACgCECIEKAIEGiADIANBAWogBCgCACABQQJ0aigCACkDABAbGyEDIAFBAWohAQwBCwtBASADIANBAUwbEDEhBCADIwByRQRAIARBABBuCyAAKAIEKAIEIQEDQCACIAEoAgRIIANBAEpxBEAgASgCBBogACABKAIAIAJBAnRqKAIAQX8QmwIiBUF/RwR/IAEoAgQaIAAgASgCACACQQJ0aigCAEEBEJsCQX9HBUEACwRAIAQgBRBuCyACQQFqIQIMAQsLIAQLDABBnOAsJAcgABANC/EBAgJ/AX5BnOAsJAcgAEEBahANIAAQDyEGQQEkDhCHAQJ/IAYgARDxAiEAIANBf0cEQCAAIAAQnwFBfxCFAiADEPoCDAELIABBACAAKAIUKAIEQQFrEKEBIAAQ8gIiASgCBAR/QQEFIAAoAgQLRQRAIABBAiAAQQAQFBAVCwNAIAIEfyAEIAEoAgRIBUEACwRAIAEoAgQaIAAgASgCACAEQQJ0aigCABDuAiAEQQFqIQQMAQsLIAELJBgDQCAFIxgoAgRIBEAjGCIAKAIEGiAAKAIAIAVBAnRqKAIAENYCIAVBAWohBQwBCwsjByQhEIgBC9MBAQV/QQEhAgNAIAMgACgCPCgCBEgEQCAAKAI8IgEoAgQaIAEoAgAgA0ECdGooAgAhBEEAIQEDQCABIAQoAgQoAgRIBEAgBCgCBCIFKAIEGiACIAUoAgAgAUECdGooAgApAwBCIIinIgUgAiAFShshAiABQQFqIQEMAQsLQQAhAQNAIAEgBCgCACgCBEgEQCAEKAIAIgUoAgQaIAIgBSgCACABQQJ0aigCACkDAEIgiKciBSACIAVKGyECIAFBAWohAQwBCwsgA0EBaiEDDAELCyACC/0BAQR/IyEkBxCHASMYIgIoAgQaIAIoAgAgAEECdGooAgAoAjwhAwNAIAEgAygCBEgEQCADKAIEGiADKAIAIAFBAnRqKAIAIQJBACEAQQEQDiACKAIoEA4gAigCEBAOIAItAAxBAEcQDgNAIAAgAigCACgCBEgEQEECEA4gAigCACIEKAIEGiAEKAIAIABBAnRqKAIAKQMAECcgAEEBaiEADAELC0EAIQADQCAAIAIoAgQoAgRIBEAgAigCBCIEKAIEGiAEKAIAIABBAnRqKAIAIQRBAxAOIAQtAAwQDiAEKQMAECcgAEEBaiEADAELCyABQQFqIQEMAQsLEIgBCxMAQZzgLCQHIAAQDSAAEA8QywIL8AIBAn8jISQHQQEkDhCEASQSEIQBJCUQhAEkJhCHASMYIgQoAgQaIAQoAgAgAEECdGooAgAhBCABBH8gBBCKA0EJbAVBAAsgASQDIAJBAEckFhCEASQjIAFBAEciAARAQQBBAyABIAFBA08bEDsQSyEAC0EBQQMjFhtBACAAGyQLQQAkD0EBJAxBACQCQQAkAEEAJBNBACQUJCRBACQaEAwkCRAMJA0QDCQbQYAEIAFBEHYiACAAQYAESRskHiMJIAAgASMebmpBAmoiABAIIw0gABAIIxsgABDPAiAEKAI8KAIEQQBKBH8gBCgCPCIAKAIEGiAAKAIAKAIAKAIIBUEACyIABH8gACgCBEEASgVBAAsEfyAAKAIEGiAAKAIAKAIAKQMAEEsFQQALQQAjCyMDRhsEQEEAJAsLQQAQKSQfQQAQKSQgEAwkFSAEIAMQ3gIgAxCgAyIAKAIIEJgDIAQgACgCACAAKAIEENQCEIgBC9UDAwV/BH4FeyAAQiCIpyIDQQFrIgIgAyABBH8gAKcgAmotAABBDUYFQQALGyIFIACnakEAQcEA/AsAQQAhAQNAIAFBgIAESCAFIAZKcQRAIAsgBiAAp2oiAv0ABAAiDyAC/QAEECIO/VAgAv0ABCAiDSAC/QAEMCIM/VD9UP1QIQsgCiAPIA4gDSAMQQoQogIiB4QhCiAP/QwNDQ0NDQ0NDQ0NDQ0NDQ0N/SMgDv0MDQ0NDQ0NDQ0NDQ0NDQ0NDf0j/VAgDf0MDQ0NDQ0NDQ0NDQ0NDQ0NDf0jIAz9DA0NDQ0NDQ0NDQ0NDQ0NDQ39I/1Q/VD9UwRAIAkgDyAOIA0gDEENEKICIAIxAEBCClGtQj+GIAdCAYiEQn+FgyIIhCEJIAcgCIQhBwsgASAHe6dqIQIgBkEBaiEDA0AgAUECdEGkqwxqIgQgAyAHeqdqNgIAIAQgAyAHIAdCAX2DIgd6p2o2AgQgBCADIAcgB0IBfYMiB3qnajYCCCAEIAMgByAHQgF9gyIHeqdqNgIMIAcgB0IBfYMhByACIAFBBGoiAUoNAAsgAiEBIAZBQGshBgwBCwsgCkIAUkECQQAgCUIAUhtyJBcgC/1kBEAjF0EEciQXCyABC7wBAgF/AX4jAiAAIwFrTQRAIwkgABAhIAAQeQsjBUUEQCAAIwFrIgAQsQEgAEECdEGgqwxqKAIAIwSnaiIAayECIAEgACACQQAgAkEAShsQDxAZDwsgABA3IQIgABBVIQADQCAAIAJLBEBBACQCIAIgABCzASIDQiCIpyABQiCIp0oEf0EABSADIAGnIANCIIinEA8QGQtFBEBBAA8LIAMQVCACaiECIAEgA0IgiKcQByEBDAELCyABQiCIUAu2AQEDfyMTIx1yJBMDQCAAIwJIBEACfyMIIwUNABogAEECdEGgqwxqKAIAIgEjCGojGUUNABojECMEpyABIwoiAiABIAJKGxAPIAEjCiICIAEgAkgbEAcQVCICQQAgAmsgASMKShtqJBAgASQKIwgjEGoLIQEgAAR/Iw0iAigCBBojHiABIAIoAgAgAigCBEEBa0ECdGooAgBrTQVBAQsEQCMBIABqIAEQqAILIABBCGohAAwBCwsLhAMDBX8BfgF7IwxBAEckDgJ/QQAjA0EESQ0AGkEAQQgjAyIAIABBCE8bEDshBUEBIQADQCAAIAVCIIinSARAQQAgBacgAGotAABFIAWnIABBAWtqLQAARUYNAhogAEEBaiEADAELC0EBCwRAQQAPCyMMBEBBAQ8LIwNBAUsEf0EAQQIQO6cvAQAFQQALIgBB/v8DRiAAQf/9A0ZyBEBBAA8LIwMjA0EBa0EBEDsQE0EaRmshAkEAIQADQCAAIAJJBEACfyAAQYCABCACIABrIgEgAUGAgARLGxB1IQVBACEBA0AgBUIgiKciAyABSgRAIAUgARB/Igb9DCAgICAgICAgICAgICAgICD9JiAG/QwICAgICAgICAgICAgICAgI/XH9DAYGBgYGBgYGBgYGBgYGBgb9JiAG/QwbGxsbGxsbGxsbGxsbGxsb/SP9UP1P/WQiBARAIAEgBGhqIANIDAMLIAFBEGohAQwBCwtBAAsEQEEADwsgAEGAgARqIQAMAQsLQQELBwAgADQCBAv3AwIKfwF+IwcgACgCMAR/IAAoAjAjABBfBSMACyEFA0AgAiAAKAIAKAIESARAIAAoAgAiBigCBBogBigCACACQQJ0aigCACIGKAIMKAIEIQcgBiAHIAAoAiwoAghBAWsQIUEBajYCACAGIAYoAgwiCCgCACAIKAIEKAIERgR/IAcgBUEBaxAhQQFqIAYoAgBrBSAGKAIMKAIACzYCBCACQQFqIQIMAQsLIAAoAgBBkOAsEIUBIQhBABApIQkgASAIKAIEaiECA0AgAyAIKAIESARAAkAgCCgCBBogCCgCACADQQJ0aigCACIFKAIMKAIEIQYgACgCKCIBKAIEGiABKAIAIAUoAghBAnRqKAIAKQMAIQwgBSgCBEEATAR/IAwgDBAJEAcQC0IgiKcgACkDEEIgiKdKBUEACwRAIAAgDCAMEAkQBxALNwMQIAAgBSgCCDYCGAsgACgCCEEASgR/IAUoAgQgAkoFQQALDQAgDBC1ASEKIAUoAgAhAQNAIAEgBSgCACAFKAIEaiIHIAYoAgQiCyAHIAtIG0ggAkEASnEEQCAGKAIEGiAAIAYoAgAgAUECdGooAgAiBxCyAgRAIAYoAgQaIAAgCSAHIAUoAghrIAoQlQMLIAFBAWohASACQQFrIQIMAQsLIANBAWohAwwCCwsLJAcLkAICBX8BfgNAIAIgACgCKCgCBEgjAEGgnAFKcQRAIAAoAigiBSgCBBogBEEIIAUoAgAgAkECdGooAgApAwAiByAHEAkQBxALQiCIpyIFIAVBCE4bIgUgBCAFShshBCACQQFqIQIMAQsLA0AgAyAAKAIoKAIESARAIAAoAigiAigCBBogBCACKAIAIANBAnRqKAIAKQMAIgcgBxAJEAcQC0IgiKdMBEAgACgCACECIAMgASAHEIwCEKsCIQUgAigCBCACKAIIRgRAIAJBAiACKAIIQQF0IgYgBkECSBsQCAsgAiACKAIEIgZBAWo2AgQgAigCBBogAigCACAGQQJ0aiAFNgIACyADQQFqIQMMAQsLC7oBAgJ/AX4gASgCACACrSIGQpX4qfqXt96bnn9+QsAAIAE0AgR9iKciBUEMbGohBANAIAQoAggEfyAEKQMAIAZSBUEACwRAIAEoAgAgBUEBakEBIAEoAgR0QQFrcSIFQQxsaiEEDAELCyABIAKtIAMgBCgCCGoiARAmIAEgACgCCEgEQA8LIAAgASAAKAIIRjoADCAALQAMBH8gACACIAAoAgQQrAIFQQELBEAgACACNgIECyAAIAE2AggLhgYDBn8BfgF9IAAoAgAiAygCBEUEQA8LIAAoAgRBABCOAiEEQQAhAANAIAAgAygCBEgEQCADKAIEGiADKAIAIABBAnRqKAIAIAQQlAMgAEEBaiEADAELCyAEEI0CEAwhBANAIAEgAygCBEgEQCADKAIEGiADKAIAIAFBAnRqKAIAIgBBgIABQYACIwAgAygCBG0iBSAFQYACTBsiBSAFQYCAAU4bEJMDIAAQrwIEfyAEKAIEQYCS9AFBASMAIgUgBUEBTBttQQJqSAVBAAsEQCAEKAIEIAQoAghGBEAgBEECIAQoAghBAXQiBSAFQQJIGxAICyAEIAQoAgQiBUEBajYCBCAEKAIEGiAEKAIAIAVBAnRqIAA2AgALIAFBAWohAQwBCwsgBCgCBEUEQA8LIAQ0AgQjAKx+QqCNBlchA0EAIQEDQCABIAQoAgRIBEAgBCgCBBogAiAEKAIAIAFBAnRqKAIAKQMQQiCIpyIAIAAgAkgbIQIgAUEBaiEBDAELCyACQQlsEHshBQNAIAUQegRAIwVFBEBBACECA0AgAiMCSARAIAIQSCIHIAcQCRAHEAshB0EAIQEDQCABIAQoAgRIBEAgBCgCBBoCQCAEKAIAIAFBAnRqKAIAIgYjASACaiIAELICRQ0AIAMEfSAGKQMQIAcQqgIFIAYpAxAgBxCpAgsiCCAGKgIkXQR/QQAFIAggBioCJFsEfyAGIAAgBigCGGsgBigCICAGKAIYaxCsAgVBAQsLRQ0AIAYgADYCICAGIAg4AiQLIAFBAWohAQwBCwsgAkEBaiECDAELCwsMAQsLQQAhAUEAIQIDQCACIAQoAgRIBEAgBCgCBBogBCgCACACQQJ0aigCACIAEK8CBH8gACoCJEMzMzM/XQVBAAsEfyAAELgBBH8gACkDEEIgiKdBCE4FQQELBUEACwRAIAFFBEAQkwIhAQsgBCgCBBogBCgCACACQQJ0aigCACIAIAEgACkDEEEAEK0BNgIcCyACQQFqIQIMAQsLIAEEQCABEJECCwsKACAAKAIcNAIoC6EGAQh/IABB8N8sEIUBIQdBCBANIgIQDDYCACACQQA2AgQQDCEGA0AgCCAHKAIESARAIAcoAgQaIAcoAgAgCEECdGooAgAiASgCFCEEAkAgASgCGEEXRwRAIAEoAhwoAgghAAwBCxAMIQAgASgCACEDIAAoAgQgACgCCEYEQCAAQQIgACgCCEEBdCIBIAFBAkgbEAgLIAAgACgCBCIBQQFqNgIEIAAoAgQaIAAoAgAgAUECdGogAzYCAAsgACEBIAQEfyAAKAIEQQBKBUEACwRAQQwQDSIAIAQ2AgggAEEANgIAIABBADYCBCAAIAIgASAEIAQoAgwQswI2AgAgBC0AEARAIAAgAiABIARBABCzAjYCBAsFQQAhAAsgBigCBCAGKAIIRgRAIAZBAiAGKAIIQQF0IgEgAUECSBsQCAsgBiAGKAIEIgFBAWo2AgQgBigCBBogBigCACABQQJ0aiAANgIAIAhBAWohCAwBCwsgAhCWAwNAIAUgBygCBEgEQCAHKAIEGiAFQQJ0IgIgBygCAGooAgAiASgCACEAIAEoAhggASgCHCgCKCAABH4gACkDAAVCwAALEMkBIAEoAhhBFUYEQEEAIAEoAhAQTgsgASgCDEF/RwRAQQEgASgCDBBOCyABKAIYQRxGBEBBAiMAEE4LIwwEf0EABSABKAIUCwRAQQRBARBOCyABKAIEKAIEQQBKBEBBAyABLQAIQQBHEE4LIAcoAgQaIAYoAgQaIAcoAgAgAmooAgAgAiAGKAIAaigCACAFQeQASCIEEJkDIAcoAgQaIAcoAgAgAmooAgAhA0EAIQgDQCAIIAMoAgQoAgRIBEAgAygCBCIAKAIEGiAAKAIAIAhBAnRqKAIAIQIgBAR/IAMoAhhBGEYEfyACBSACEHciAEF/RgR/IAJBAWtBf0H9////BxAWIgFBf0cEfyABEBAQFwVBAQsEf0EABSABEBAQxAILIQAgAUF/IAAbBSAACwsFQX8LIgBBf0YEQCACQQBBABDLAQUgAiAAEDcgABBVEMsBCyAIQQFqIQgMAQsLIAVBAWohBQwBCwsL4gEBAn8gACgCHCgCCCEEIAAoAhgiA0ERRgR/IAAoAgQoAgRBAEoFQQALBEAgBBB2IAQoAgRrIgBBACAAQQBKG0EEELkBGgUgAQRAIAEgAhCaAwUgA0EfRgRAIAQgACgCEEEBELkBGgUgA0EWRgRAIARBABBWBSADQRlGBEAgACgCECAAKAIQQQFqED0FIANBG0YgA0EaRnIEQCAAKAIQQQNrIAAoAhBBA2oQPQUgA0EVRgRAIARBABBWIAAoAhAgACgCEEEUIAAoAhwoAgQoAgQiACAAQRROG2oQPQsLCwsLCwsL3wIBBH8gACgCBCICBH8gAhCuAiAAKAIAEK4CQwAAAECUXgVBAAsEfyACBSAAKAIACyIDIAJHBH8gACgCCCgCDAVBAAshBEF/IQIgAxCwAkF/RwRAIAMoAiggAygCGCEAIAMQsAIhAiAAQRRrIgNBACADQQBOGyIDEFYgAkECayACQQNqED0gACADayACEMoBBSADELgBBEAgAygCKCADKAIoIAMQrQIQmwNBBBC5ASECBSADKAIoQQAQViAEBEAgBCgCACICKAIEGiAEIAAoAggoAgAQkwEiACACKAIAKAIAIgIgACACShsiAkEUaiEAIAIgACAEIAIQXyIDIAAgA0gbED0FIwBBFEwEQEEAIwAQPQsLCwsgAUUgAkF/RnIEQA8LIAQEfyAEIAIQYAVBAAsEfyAEIAIQkwEFIAIQdwsiAEF/RwRAIAAQNyAAEFUhAkEJEA4gABAOEA4gAhAOCwumAQEGfyABQQAgAUEAShshAiAAIAFBBBB8IQQgACgCBEEBSiIDBEAgAUEATiEDCyADBH8jACABIAAoAgRqTgUgAwtFIAFBAE5xIARBAEpyBEAgAg8LQQEhBgNAIAZBCEwEQEF/IQUDQCAFQQFMBEAgACABIAUgBmxqIgdBBBB8IgMgBEoEQCADIQQgByECCyAFQQJqIQUMAQsLIAZBAWohBgwBCwsgAguVAwEEf0EQEA0iAyAANgIIIAMgATYCDCADEAw2AgAgA0EANgIEIAAoAhAgACgCAGpBAUH9////BxAWIgQjAEgEQCADIAQQEBAXNgIECyAAKAIQIQEDQCABIAAoAhAgACgCAGpIBEAgARAQEBtFBEAgAyADKAIEIgUgARAQEBciBiAFIAZIGzYCBAsgAUEBaiEBDAELCyAAKAIQQQFB/f///wcQFiEBIAAoAhBBAWtBf0H9////BxAWIQUgASAAKAIQIAAoAgBqSARAIAMgARC9AQUgBUF/RwR/IAMgBRB9IgAEfyACEBcgACkDABAXSgVBAAsEfyAFEBAiAiACEAkQBxALEB5BkN8sEB8FQQALBUEBC0UEQCADIAUQvQELIAQjAEYEQCADKAIAIQBCwABBABC8AiEBIAAoAgQgACgCCEYEQCAAQQIgACgCCEEBdCIEIARBAkgbEAgLIAAgACgCBCIEQQFqNgIEIAAoAgQaIAAoAgAgBEECdGogATYCAAUgBBAQEKYCRQRAIAMgBBC9AQsLCyADC48FAgl/AX5BABApIQtBASEEA0AgBCABKAIESARAIAEoAgQaIAEoAgQaAkAgASgCACAEQQJ0aigCACIJKAIQIAEoAgAgA0ECdGooAgAiBSgCECAFKAIAak4EfyAJIAUQngMFQQELRQRAIAQhAwwBCyAJIAUgCSgCDCgCHCgCKCAFKAIMKAIcKAIoSiIIGygCDCgCHCEGIAMgBCAIGyEDIAsoAgAgBjQCKCIMQpX4qfqXt96bnn9+QsAAIAs0AgR9iKciB0EMbGohCgNAIAooAggEfyAKKQMAIAxSBUEACwRAIAsoAgAgB0EBakEBIAsoAgR0QQFrcSIHQQxsaiEKDAELCyAKKAIIDQAgCyAGNAIoQQEQJkEZIAYQKCIGIAUgCSAIGygCDCgCHCgCKDYCDCAGIAkoAhA2AhAgAigCBCACKAIIRgRAIAJBAiACKAIIQQF0IgUgBUECSBsQCAsgAiACKAIEIgVBAWo2AgQgAigCBBogAigCACAFQQJ0aiAGNgIACyAEQQFqIQQMAQsLEAwhBUEAIQIDQCACIAAoAgRIBEAgACgCBBogCygCACAAKAIAIAJBAnRqKAIAKAIcNAIoIgxClfip+pe33puef35CwAAgCzQCBH2IpyIDQQxsaiEEA0AgBCgCCAR/IAQpAwAgDFIFQQALBEAgCygCACADQQFqQQEgCygCBHRBAWtxIgNBDGxqIQQMAQsLIAQoAghFBEAgACgCBBogACgCACACQQJ0aigCACEDIAUoAgQgBSgCCEYEQCAFQQIgBSgCCEEBdCIBIAFBAkgbEAgLIAUgBSgCBCIBQQFqNgIEIAUoAgQaIAUoAgAgAUECdGogAzYCAAsgAkEBaiECDAELCyAFC4ICAQR/IAAtAAhFBEBBAA8LIAAoAgwoAhwhAiABKAIMKAIcIQQgACgCECABKAIQRwR/QQEFIAAoAgBBAEoLBH9BAAUgAigCCCgCBAsEfyACKAIEKAIEIAQoAgQoAgRHBUEBCwRAQQAPCwNAIAMgAigCBCgCBEgEQCACKAIEIgAoAgQaIAQoAgQiASgCBBogA0ECdCIFIAAoAgBqKAIALQAMIAEoAgAgBWooAgAtAAxHBH9BAQUgAigCBCIAKAIEGiAEKAIEIgEoAgQaIANBAnQiBSAAKAIAaigCACkDACABKAIAIAVqKAIAKQMAEBlFCwRAQQAPCyADQQFqIQMMAQsLQQELwAIBA38gACgCICEEAn8gACgCHCICLQAPBEAgAiAEEMMCBH9BAQUgAiACKAIQQQFrEMMCCwwBCyACKAIgQQFGBEAjACAEIAIoAhRqTgwBCyACKAIgQQJGBH8jACAEIAIoAhRqRgVBAAsLBEBBByACECgPCwNAIwwEf0EABSADIAIoAgQoAgRICwRAIAIoAgQiBCgCBBogBCgCACADQQJ0aigCACIELQAMQQJGBH8gBCkDABCAAQVBAQtFBEBBf0EgIAIgBBB+DwsgA0EBaiEDDAELCyAAKAIEQX9HBEAgACgCBEEbIAJBABB+DwsgAQRAIAAoAiBBHyACIAEQfg8LIAAtAAgEfyAAEOYBBUF/CyIAQX9HBH8gAigCACIBKAIEGiAAQRogAiABKAIAIAEoAgRBAWtBAnRqKAIAEH4FQQALC6UCAQV/IAAoAgQhAxAMIQIDQCAEIAAoAgAoAgRIBEAgACgCACIFKAIEGiAFKAIAIARBAnRqKAIAIgUQoQMhBiAFIAEEf0EABSAGKAIECxCfAyIFBEAgAygCBCADKAIIRgRAIANBAiADKAIIQQF0IgYgBkECSBsQCAsgAyADKAIEIgZBAWo2AgQgAygCBBogAygCACAGQQJ0aiAFNgIABSAGKAIAIQUgAigCBCACKAIIRgRAIAJBAiACKAIIQQF0IgYgBkECSBsQCAsgAiACKAIEIgZBAWo2AgQgAigCBBogAigCACAGQQJ0aiAFNgIACyAEQQFqIQQMAQsLIAIgAhDBAiIAIAMQnQMiASABKAIEIAIoAgRGBH8gAAUgARDBAgsgAxCVAQvIBAIIfwF+AkAgACgCKEECSAR/QQAFIAAoAhwoAiRBBHFBAEcLRQ0AIAAgABClAyIFQX8QvwEiARDAAQ0AIAAgBUECEL8BIQIgASAAEL0CIgEEf0EABSACKAIEQQBKCwR/IAIQwAEFQQALDQAgAQR/QQAFIAAgBUEBEL8BEMABCwR/IAIgABC9AgUgAQshAhAMIAAQwgIhBhAMIQMDQCAEIAYoAgRIBEAgBigCBBogBigCACAEQQJ0aigCACAFIAIgAUEARxCkAyEHIAMoAgQgAygCCEYEQCADQQIgAygCCEEBdCIIIAhBAkgbEAgLIAMgAygCBCIIQQFqNgIEIAMoAgQaIAMoAgAgCEECdGogBzYCACAEQQFqIQQMAQsLIAYgAxCnAyEBEAwhBUEAIQQDQCAEIAMoAgRIBEAgAygCBBoCfyADKAIAIARBAnRqKAIAIgYoAgAoAgRFBEAgBigCAAwBCyABBH8gAQUgBigCCAR/IAYoAggFIAYoAgwLCyICQQFGBH8gBigCAAUgAkECRgR/IAYoAgQFQQALCwsiB0UEQCAAIAYoAhAQwQEPC0EAIQIDQCACIAcoAgRIBEAgBygCBBogBygCACACQQN0aikDACEJIAUoAgQgBSgCCEYEQCAFQQIgBSgCCEEBdCIGIAZBAkgbEFkLIAUgBSgCBCIGQQFqNgIEIAUoAgQaIAUoAgAgBkEDdGogCTcDACACQQFqIQIMAQsLIARBAWohBAwBCwsgACAFEKIDQQAQwQEPCyAAQQAQwQELxwMCCX8BfiAAKAIcEGsgACgCICAAKAIkIAAoAigQigEiBSAALQAAOgAAIAUgAC0ACToACQNAIAcgACgCHCgCBCICKAIESARAIAIoAgQaIAUoAhwhBiACKAIAIAdBAnRqKAIAIgMtAAxBAkYEfyADKQMAEBsFQQELBH4gAykDAAUgASgCBBogBCICQQFqIQQgASgCACACQQN0aikDAAsiCyADKQMAEBlFIggEQCALIAMtAAwgAygCCCADLQANEEQiAiADLQAOOgAOBSADIQILIAYoAgQiCSgCBCAJKAIIRgRAIAlBAiAJKAIIQQF0IgogCkECSBsQCAsgCSAJKAIEIgpBAWo2AgQgCSgCBBogCSgCACAKQQJ0aiACNgIAIAItAAxBAkcEQCAGKAIIIgkoAgQgCSgCCEYEQCAJQQIgCSgCCEEBdCIKIApBAkgbEAgLIAkgCSgCBCIKQQFqNgIEIAkoAgQaIAkoAgAgCkECdGogAjYCAAsgBiAGKAIkQQEgAi0ADHRyNgIkIAgEfyAFKQMQQiCIp0EASgVBAQtFBEAgBSALNwMQIAUgCxCCASADKQMAEIIBazYCGAsgB0EBaiEHDAELCyAFC78BAgR/AX4DQCAEIAAoAgAoAgRIBEAgACgCACIDKAIEGgJAIAMoAgAgBEECdGooAgAoAggiAwR/IAEoAgQaIAMpAwAgASgCACkDACIGpyAGEAkQDxAZRQVBAQsNACABIAMQugEgABC+AiIFBH8gACAFELwBBUEAC0UNACACBH8gAikDCCADKQMIEBkFQQELRQRAQQAPCyADIQILIARBAWohBAwBCwsgAkUEQCAAELsBIQILIAIEfyACELoBBUEACwvzBAIEfwF+QRQQDSIFEAw2AgAgBUEANgIEIAVBADYCCCAFQQA2AgwgBUEANgIQIAUoAgAhBCAAKAIUIQYDQCAGIAAoAgQgACgCFCAAKAIAampIBEAgACgCDCgCHCgCBCIHKAIEGiAHKAIAIAZBAnRqKAIAIgctAAxBAkcEf0EBBSAHKQMAEBsLRQRAIAQoAgRFBEAgBSAHNgIQCyAHKQMAIQggBCgCBCAEKAIIRgRAIARBAiAEKAIIQQF0IgcgB0ECSBsQWQsgBCAEKAIEIgdBAWo2AgQgBCgCBBogBCgCACAHQQN0aiAINwMACyAGQQFqIQYMAQsLIAQoAgRFBEAgBQ8LIAQoAgQaIAAgASAEKAIAKQMAEJwDIQAgAkUEQCAAIAQQowMhAgsgBSACBH8gBCACIAAQvgIFQQALIgY2AgQgBgR/IAYoAgQaIAQoAgQaIAYoAgApAwAgBCgCACkDABAZBUEAC0UEQCAAIAQQvAEEQCAFIAUoAghBAXI2AggLIAYEfyAAIAYQvAEFQQALBEAgBSAFKAIIQQJyNgIICwsgBkUEQCAFDwsgAhC4AgRAIAAQuwEhAEEAIQEDQCABIAQoAgRBAWtIBH8gBCgCBBogBigCBBogAUEDdCICIAQoAgBqKQMAIAIgBigCAGopAwAQGQVBAAsEQCABQQFqIQEMAQsLIAQoAgQaIAVBAkEBIAQoAgAgAUEDdGopAwAiCBAXIAgQvwJrIAAEfyAAKQMIEBcFQQALa0EBcRs2AgwFIAMEf0EBBSAGKAIEGiAEKAIEGiAGKAIAKQMAIAQoAgApAwAQGQsEQCAFQQI2AgwLCyAFC9MBAgR/An4QDCEBA0AgAyAAKAIkSARAIAAoAhwoAggiAigCBBogAigCACADQQJ0aigCACkDABBKIgUQGwRAQQAhAgUgBacgBRAJEA8hBSADIAAoAiBqEBAQSiIGpyAGEAkQD0LAABCDASEGQRAQDSICIAU3AwAgAiAGNwMICyABKAIEIAEoAghGBEAgAUECIAEoAghBAXQiBCAEQQJIGxAICyABIAEoAgQiBEEBajYCBCABKAIEGiABKAIAIARBAnRqIAI2AgAgA0EBaiEDDAELCyABC7gBAgN/An4gACgCIEEBQf3///8HEBYiARB3IgJBf0YEQEEADwsgARAQEBcgAhAQEBdrIQNBASEBA0AgASAAKAIcKAIEIgIoAgRIBEAgAigCBBogAigCACABQQJ0aigCACkDACEEIAIoAgQaIAIoAgAgAUEBa0ECdGooAgApAwAiBRAbBH9BAQUgBBAbCwR/QQAFIAQQFyAFEBdKCwRAIAQQFyAFEBdrIANHDwsgAUEBaiEBDAELC0EAC6EBAQR/QQMhAwNAIAQgASgCBEgEQCABKAIEGiABKAIAIARBAnRqKAIAIgUoAghBA0cEQCACIAUoAghyIQILIAAoAgQaIAMgA0F+cSAAKAIAIARBAnRqKAIAIAUoAgAQwAIbIQMgACgCBBogAyADQX1xIAAoAgAgBEECdGooAgAgBSgCBBDAAhshAyAEQQFqIQQMAQsLIANBf3NBA3EgAiADGwsUACAAKAIAQQBKrSAANAIQQgGGfAvXBAIFfwR7IyJFBEADQCAGQYACSARAIAZBBHRB4AhqIQNBACEFA0AgBUEESARAQQIgBiAFQQF0dUEDcWlrIQcDQCAHQQNIBEAgAyIEQQFqIQMgBCAFQQJ0IAdqOgAAIAdBAWohBwwBCwsgBUEBaiEFDAELCyAGQQFqIQYMAQsLQQEkIgsgACABQQF0aiEEIAIhAyAAIQEDQCABIARJBEBBASAB/QAEACIJQQv9jQEiCP0MGwAbABsAGwAbABsAGwAbAP0t/VMgAUEQaiAESxsEfyABLwECQYC4A2shBSABLwEAIgZBgLADa0GACEkiAARAIAVBgAhJIQALIAAEQCABQQJqIARJIQALIANBABAPIAZBCnRBgID8GmsgBWogBiAAGxDEARAjIQMgAUEEQQIgABtqBSADIAlBDP2NASAJQQL9iwH9DAA/AD8APwA/AD8APwA/AD/9TiAI/QwAAAAAAAAAAAAAAAAAAAAA/S0iCP0MAEAAQABAAEAAQABAAEAAQP1O/VD9UP0M4IDggOCA4IDggOCA4IDggP1QIgogCSAJ/Qw/AD8APwA/AD8APwA/AD8A/U79DIAAgACAAIAAgACAAIAAgAD9UCAJQQf9jQH9DAAAAAAAAAAAAAAAAAAAAAD9LSIL/VIiCf0NAAEQEQIDEhMEBRQVBgcWFyALIAj9DP8A/wD/AP8A/wD/AP8A/wD9Uv1kQX9zIgBB/wFxEMwCIAogCf0NCAkYGQoLGhsMDRwdDg8eHyAAQQh1Qf8BcRDMAiEDIAFBEGoLIQEMAQsLIAMgAmsLC5QmhQIAQZAICxD/////////////////////AEGwCAsQAgICAgICAgKAgICAIQEVSQBBwAgLEOejg4OLy8vLy8vLy8vby8sAQdAICxABAQEBAQEBAeauuroBAQEBAEHIrRwLAyMKIwBB3K0kCwFMAEHorSQLMQQAAAAwAAAABAAAAAIAAAACAAAAAQAAAAQAAAAAAAAAAgAAAAAAAAAIAAAAAAAAAAMAQby2JAsBPABByLYkCyUCAAAAHgAAACoAKgAqACAAQgBlAGcAaQBuACAAUABhAHQAYwBoAEH8tiQLASwAQYi3JAshAgAAABoAAAAqACoAKgAgAEUAbgBkACAAUABhAHQAYwBoAEGstyQLATwAQbi3JAslAgAAAB4AAAAqACoAKgAgAEUAbgBkACAAbwBmACAARgBpAGwAZQBB7LckCwEsAEH4tyQLIQIAAAAaAAAAKgAqACoAIABBAGQAZAAgAEYAaQBsAGUAOgBBnLgkCwE8AEGouCQLJwIAAAAgAAAAKgAqACoAIABEAGUAbABlAHQAZQAgAEYAaQBsAGUAOgBB3LgkCwE8AEHouCQLJwIAAAAgAAAAKgAqACoAIABVAHAAZABhAHQAZQAgAEYAaQBsAGUAOgBBnLkkCwEsAEGouSQLHwIAAAAYAAAAKgAqACoAIABNAG8AdgBlACAAdABvADoAQcy5JAsBPABB2LkkCy0CAAAAJgAAACoAKgAqACAARQBuAHYAaQByAG8AbgBtAGUAbgB0ACAASQBEADoAQYy6JAsBLABBmLokCx0CAAAAFgAAAGQAaQBmAGYAIAAtAC0AZwBpAHQAIABBvLokCwEcAEHIuiQLEQIAAAAKAAAAZABpAGYAZgAgAEHcuiQLASwAQei6JAsVAgAAAA4AAABJAG4AZABlAHgAOgAgAEGMuyQLARwAQZi7JAsTAgAAAAwAAABpAG4AZABlAHgAIABBrLskCwEsAEG4uyQLHwIAAAAYAAAAcgBlAG4AYQBtAGUAIABmAHIAbwBtACAAQdy7JAsBLABB6LskCxsCAAAAFAAAAHIAZQBuAGEAbQBlACAAdABvACAAQYy8JAsBLABBmLwkCxsCAAAAFAAAAGMAbwBwAHkAIABmAHIAbwBtACAAQby8JAsBLABByLwkCxcCAAAAEAAAAGMAbwBwAHkAIAB0AG8AIABB7LwkCwE8AEH4vCQLKQIAAAAiAAAAcwBpAG0AaQBsAGEAcgBpAHQAeQAgAGkAbgBkAGUAeAAgAEGsvSQLATwAQbi9JAsvAgAAACgAAABkAGkAcwBzAGkAbQBpAGwAYQByAGkAdAB5ACAAaQBuAGQAZQB4ACAAQey9JAsBHABB+L0kCw8CAAAACAAAAC0ALQAtACAAQYy+JAsBHABBmL4kCwsCAAAABAAAAEAAQABBrL4kCwEcAEG4viQLCwIAAAAEAAAAXAAgAEHMviQLAUwAQdi+JAs3BQAAADAAAABQHQkAcB0JAKAdCQDAHQkA8B0JACAeCQBQHgkAgB4JAMAeCQAAHwkAIB8JAEAfCQBBvL8sCwEcAEHIvywLDwIAAAAIAAAAKwArACsAIABB3L8sCwEcAEHovywLCwIAAAAEAAAAYQAvAEH8vywLARwAQYjALAsLAgAAAAQAAABiAC8AQZzALAsBHABBqMAsCw0CAAAABgAAACoAKgAqAEG8wCwLARwAQcjALAsLAgAAAAQAAAAgAC0AQdzALAsBHABB6MAsCw0CAAAABgAAACAAQABAAEH8wCwLARwAQYjBLAsNAgAAAAYAAAAuAC4ALgBBnMEsCwE8AEGowSwLJwIAAAAgAAAARwBJAFQAIABiAGkAbgBhAHIAeQAgAHAAYQB0AGMAaABB3MEsCwEsAEHowSwLHQIAAAAWAAAAQgBpAG4AYQByAHkAIABmAGkAbABlAEGMwiwLARwAQZjCLAsTAgAAAAwAAABGAGkAbABlAHMAIABBrMIsCwEsAEG4wiwLFQIAAAAOAAAAIABkAGkAZgBmAGUAcgBB3MIsCwEsAEHowiwLGwIAAAAUAAAAZABpAGYAZgAgAC0ALQBjAGMAIABBjMMsCwE8AEGYwywLJwIAAAAgAAAAZABpAGYAZgAgAC0ALQBjAG8AbQBiAGkAbgBlAGQAIABBzMMsCwEcAEHYwywLDwIAAAAIAAAAQABAAEAAIABB7MMsCwE8AEH4wywLJQIAAAAeAAAAUwB5AG0AYgBvAGwAaQBjACAAbABpAG4AawBzACAAQazELAsBLABBuMQsCxsCAAAAFAAAAFMAdQBiAG0AbwBkAHUAbABlACAAQdzELAsBPABB6MQsCycCAAAAIAAAAEMAYQBuAG4AbwB0ACAAZABpAHMAcABsAGEAeQA6ACAAQZzFLAsBLABBqMUsCxcCAAAAEAAAAE8AbgBsAHkAIABpAG4AIABBzMUsCwEsAEHYxSwLHwIAAAAYAAAAPQA9AD0AIAByAGUAbgBhAG0AZQBkACAAQfzFLAsBHABBiMYsCxECAAAACgAAAEYAaQBsAGUAIABBnMYsCwEsAEGoxiwLIwIAAAAcAAAAYQAgAHIAZQBnAHUAbABhAHIAIABmAGkAbABlAEHMxiwLASwAQdjGLAsdAgAAABYAAABhACAAZABpAHIAZQBjAHQAbwByAHkAQfzGLAsBPABBiMcsCzECAAAAKgAAAFAAcgBvAHAAZQByAHQAeQAgAGMAaABhAG4AZwBlAHMAIABvAG4AOgAgAEG8xywLARwAQcjHLAsTAgAAAAwAAAAgAG0AbwBkAGUAIABB3McsCwEsAEHoxywLHQIAAAAWAAAAIABmAGkAbABlACAAbQBvAGQAZQAgAEGMyCwLARwAQZjILAsPAgAAAAgAAABvAGwAZAAgAEGsyCwLARwAQbjILAsPAgAAAAgAAABuAGUAdwAgAEHMyCwLASwAQdjILAsXAgAAABAAAABkAGUAbABlAHQAZQBkACAAQfzILAsBLABBiMksCxUCAAAADgAAACAAMQAyADAAMAAwADAAQazJLAsBLABBuMksCxUCAAAADgAAACAAMQA2ADAAMAAwADAAQdzJLAsBHABB6MksCxMCAAAADAAAAC0ALQAtACAAYQAvAEH8ySwLASwAQYjKLAsZAgAAABIAAAAvAGQAZQB2AC8AbgB1AGwAbABBrMosCwEsAEG4yiwLGwIAAAAUAAAALwBkAGUAdgAvAG4AdQBsAGwAIABB3MosCwEsAEHoyiwLIQIAAAAaAAAAKABuAG8AbgBlAHgAaQBzAHQAZQBuAHQAKQBBjMssCwEcAEGYyywLEQIAAAAKAAAARgByAG8AbQAgAEGsyywLASwAQbjLLAsVAgAAAA4AAABjAG8AbQBtAGkAdAAgAEHcyywLATwAQejLLAsvAgAAACgAAAAjACAASABHACAAYwBoAGEAbgBnAGUAcwBlAHQAIABwAGEAdABjAGgAQZzMLAsBHABBqMwsCw0CAAAABgAAAGAAYABgAEG8zCwLARwAQcjMLAsNAgAAAAYAAAB+AH4AfgBB3MwsCwEsAEHozCwLFQIAAAAOAAAAPQA9AD0APQA9AD0APQBBjM0sCwEsAEGYzSwLGQIAAAASAAAAbgBlAHcAIABmAGkAbABlACAAQbzNLAsBHABByM0sCxECAAAACgAAAGMAbwBwAHkAIABB3M0sCwEcAEHozSwLEQIAAAAKAAAAZQA2ADkAZABlAEH8zSwLARwAQYjOLAsRAgAAAAoAAAA0ADcAMwBhADAAQZzOLAsBHABBqM4sCxECAAAACgAAADAAMAAwADAAMABBvM4sCwEcAEHIziwLEQIAAAAKAAAAIAAxADAAMAAlAEHcziwLARwAQejOLAsJAgAAAAIAAABhAEH8ziwLARwAQYjPLAsJAgAAAAIAAABiAEGczywLARwAQajPLAsLAgAAAAQAAAAtAC0AQbzPLAsBHABByM8sCxMCAAAADAAAAC0ALQAtAC0ALQAtAEHczywLASwAQejPLAsdAgAAABYAAAAxADkANwAwAC0AMAAxAC0AMAAxACAAQYzQLAsBLABBmNAsCx0CAAAAFgAAADEAOQA2ADkALQAxADIALQAzADEAIABBvNAsCwE8AEHI0CwLJwIAAAAgAAAAMQA5ADcAMAAtADAAMQAtADAAMQAgADAAMAA6ADAAMABB/NAsCwEcAEGI0SwLDQIAAAAGAAAAOgAwADAAQZzRLAsBLABBqNEsCyECAAAAGgAAADAAMAA6ADAAMAA6ADAAMAAgADEAOQA3ADAAQczRLAsBHABB2NEsCxMCAAAADAAAAEYAcgBvAG0AOgAgAEHs0SwLASwAQfjRLAsZAgAAABIAAABTAHUAYgBqAGUAYwB0ADoAIABBnNIsCwEsAEGo0iwLIQIAAAAaAAAARABlAHMAYwByAGkAcAB0AGkAbwBuADoAIABBzNIsCwEcAEHY0iwLDwIAAAAIAAAAQABAACAALQBB7NIsCwEsAEH40iwLIQIAAAAaAAAAYgBhAHMAZQAtAGMAbwBtAG0AaQB0ADoAIABBnNMsCwEcAEGo0ywLDwIAAAAIAAAAKgAqACoAIABBvNMsCwEcAEHI0ywLCQIAAAACAAAAPQBB3NMsCwE8AEHo0ywLKwIAAAAkAAAASQBuAGQAZQB4ACAAbwB1AHQAIABvAGYAIAByAGEAbgBnAGUAQZzULAsBPABBqNQsCy0CAAAAJgAAAH4AbABpAGIALwBzAHQAYQB0AGkAYwBhAHIAcgBhAHkALgB0AHMAQdzULAsBfABB6NQsC2UCAAAAXgAAAEUAbABlAG0AZQBuAHQAIAB0AHkAcABlACAAbQB1AHMAdAAgAGIAZQAgAG4AdQBsAGwAYQBiAGwAZQAgAGkAZgAgAGEAcgByAGEAeQAgAGkAcwAgAGgAbwBsAGUAeQBB3NUsCwEcAEHo1SwLDQIAAAAGAAAALQAtAC0AQfzVLAsBHABBiNYsCwsCAAAABAAAAC0AIABBnNYsCwEcAEGo1iwLDwIAAAAIAAAALQAtAC0ALQBBvNYsCwEcAEHI1iwLCwIAAAAEAAAAPAA8AEHc1iwLARwAQejWLAsJAgAAAAIAAAAtAEH81iwLARwAQYjXLAsPAgAAAAgAAAAnACIAXAA8AEGc1ywLARwAQajXLAsTAgAAAAwAAAB8AD4AOwAmAC0AMgBBvNcsCwEcAEHI1ywLCwIAAAAEAAAAJAAgAEHc1ywLASwAQejXLAsdAgAAABYAAABhAHAAcABsAHkAXwBwAGEAdABjAGgAQYzYLAsBHABBmNgsCw0CAAAABgAAAGMAYQB0AEGs2CwLASwAQbjYLAshAgAAABoAAAB8ACAAYQBwAHAAbAB5AF8AcABhAHQAYwBoAEHc2CwLARwAQejYLAsLAgAAAAQAAAAnACIAQfzYLAsBHABBiNksCxMCAAAADAAAACAAfAA+ADsAJgA8AEGc2SwLASwAQajZLAsZAgAAABIAAAAkADsAJgAoAGAAPgAiACcAOgBBzNksCwEcAEHY2SwLDQIAAAAGAAAAYwBkACAAQezZLAsBHABB+NksCxMCAAAADAAAAHAAdQBzAGgAZAAgAEGM2iwLASwAQZjaLAshAgAAABoAAABTAGUAdAAtAEwAbwBjAGEAdABpAG8AbgAgAEG82iwLARwAQcjaLAsJBgAAAAgAAAABAEHc2iwLARwAQejaLAsJAgAAAAIAAAAjAEH82iwLARwAQYjbLAsJAgAAAAIAAAB7AEGc2ywLARwAQajbLAsLAgAAAAQAAAAvAC8AQbzbLAsBHABByNssCwsCAAAABAAAAC8AKgBB3NssCwEcAEHo2ywLDQIAAAAGAAAAOgB7ACgAQfzbLAsBHABBiNwsCwkCAAAAAgAAADoAQZzcLAsBHABBqNwsCw0CAAAABgAAAH0ALAA7AEG83CwLARwAQcjcLAsRAgAAAAoAAAB7AH0AKQBdAD4AQdzcLAsBHABB6NwsCw8CAAAACAAAAH0AKQBdAD4AQfzcLAsBHABBiN0sCwsCAAAABAAAADwALwBBnN0sCwEcAEGo3SwLCwIAAAAEAAAALwA+AEG83SwLARwAQcjdLAsLAgAAAAQAAABmAGkAQdzdLAsBHABB6N0sCw8CAAAACAAAAGQAbwBuAGUAQfzdLAsBHABBiN4sCw8CAAAACAAAAGUAcwBhAGMAQZzeLAsBHABBqN4sCw0CAAAABgAAAGUAbgBkAEG83iwLARwAQcjeLAsPAgAAAAgAAABlAG4AZAAgAEHc3iwLARwAQejeLAsJAgAAAAIAAAApAEH83iwLARwAQYjfLAsPAgAAAAgAAAA6AHsAKABbAEGc3ywLARwAQajfLAsJAgAAAAIAAAAqAEG83ywLARwAQcjfLAsJBwAAAAgAAAACAEHc3ywLARwAQejfLAsJCAAAAAgAAAADAEH83ywLARwAQYjgLAsJCQAAAAgAAAAE", "base64") ?? Uint8Array.from(atob("AGFzbQEAAAABggIqYAF/AX9gAn9/AX9gAn9/AGADf39/AX9gAX4Bf2ABfwBgBH9/f38Bf2ACf38BfmABfgF+YAF/AX5gAn5/AX9gAAF/YAN/f38AYAJ/fgF/YAJ+fwF+YAJ+fgF/YAAAYAN/fn8AYAN/fn8BfmACfn4BfmACf34AYAN+fn8Bf2AEf39/fwBgA39+fwF/YAJ+fgF9YAJ/fgF+YAF+AGAEfn9/fwF/YAN+f38Bf2ACe3sBf2AGf35/f39/AGACfn8Be2AEf39+fwBgAn9/AX1gA39/fgBgBn9/f39/fwBgBXt7e3t/AX5gAX8BfWACe3sBe2ABewF7YAN/e38Bf2ADf39+AX8CXgYEaG9zdARoYWx0AAUDZW52BWFib3J0ABYEaG9zdAhyZWFkRmlsZQADBGhvc3QKYmFzZUxldHRlcgAABGhvc3QKcGlja2VkTGluZQAABGhvc3QJZGVjb21wb3NlAAMDpgOkAwoOAgQHCAsABQcJCgcEAQwDBAgPCgQBAAQBAgEABA4EERoBAAoBAAcABgEAAAEBCAAAAQQOBwACDgADAAAEGwASAwkPCAQcCgIBBAgEAQQAAh0TAgACAAMGAQEAAwEAAQgEBAgeABQDAgEAFQAJAwcLAAICAAADAQYfBAQEEwsBARALBgYGAQABAAEGEAEAAwEBAQMAAQIEDQAEDCABABQDAAEACAIMFwMXAwAGBwAECiEAAwAAAQIEAwABBw8OBAACACICDAsGAAMDAQEBAAsMAwEAAwEBAgMBAwYBDAMDAAUCAAYEAwQEBAgEIwgABQ0EAQQAAAURBQAADwIHAgMCAAIADggNBQEIEQUCCwIAAQUFCwMDAAwBAAUBJAEBAAQLAhgYAQMAJQAABwEGCQ0NDQABFRkKAQMEAQABAQQAJgcHCicEKA4AAhABAQEMAQUBAQEBAQUAAQMBAQEAAQUCBQANAwMBAAIEDQoAABkGAgIAAgEAAgAFAhICAgUCAQIAAAYAAAAGCg0QCwkCAhYFCQUMAgEpAwEBAQABAQYAAAEJAwQFAXABBQUFAwEADAbLASh/AUEAC38BQQALfwFBAAt/AUEAC34BQgALfwFBAAt/AUEAC38BQQALfwFBAAt/AUEAC38BQQALfwFBAAt/AUEBC38BQQALfwFBAQt/AUEAC38BQQALfwFBAAt/AUEAC38BQQALfwFBAAt/AUEAC38BQQALfwFBAAt/AUEAC38BQQALfwFBAAt/AUEAC34BQgALfwFBAAt/AUEAC38BQQALfwFBAAt/AUEAC38BQQALfwFBAAt/AUEAC38BQQALfwFBAAt/AEGgvyQLB2kIB3N0YWdpbmcDJwxyZXNlcnZlUGF0Y2gAiAMLaXNQYXRjaFV0ZjgAjAMKcGFyc2VQYXRjaACJAwlsaXN0SHVua3MAiwMKYXBwbHlIdW5rcwCNAwlmcm9tVXRmMTYAqQMGbWVtb3J5AgAIAtACCQ0BAEEBCwRzqAOXA5IDDAKFAgri/wOkA1IBAX8gAEIgiKcgAUEUaygCEEEBdkgEQEEADwsDQCACIAFBFGsoAhBBAXZIBEAgASACEIYBIACnIAJqLQAARwRAQQAPCyACQQFqIQIMAQsLQQELEwAgAKcgAWogAEIgiKcgAWsQDwtFAQF/IAEgACgCCEwEQA8LIAFBAnQQDSECIAAoAgRBAEoEQCACIAAoAgAgACgCBEECdPwKAAALIAAgAjYCACAAIAE2AggLhgEBA38gAEIgiKchAyAAQQAQyQIhAgNAIAIgA0gEQCAApyACai0AACIBQYABTwRAIAAgAiABEEwhAQsgAUEgRiABQQlrQQVJciMOQQAgAUGA4ABMGwR/IAEQzgIFQQALIAFBgAFIG0UEQCACDwsgACABECIgAmoiARDJAiABaiECDAELCyADCxsAIAAtAAkEfiAAIAEQEhBpEGkFIAAgARASCwvMAQEFf0EBIQEDQCAAQiCIpyIFQQBKIAFBAEpxBEAgABAjQQFrLQAAIgIQPyEBAkAgAkGAAUkNACAAECNBA2stAAAhAyAAECNBAmstAAAiBEHCAUYEQEECQQAgBUECTgR/IAIQPwVBAAsbIQEMAQtBACEBIARBwAFxQYABRyADQeEBa0ECS3IgAkHAAXFBgAFHciAAQiCIp0EDSHINAEEDQQAgAkE/cSADQQ9xQQx0IARBP3FBBnRychA/GyEBCyAAIAEQJCEADAELCyAACx8BAX9BDBANIgBBADYCACAAQQA2AgQgAEEANgIIIAALcQICfgJ/IwdBB2pBeHEiA60gAK18QoACfCIBPwCsQhCGVgRAQoCA/P8PIAFCBIggAXwiAiACQoCA/P8PWhtCEIinQQFqIQQgAUKAgPz/D1YEf0EBBSAEPwBrQABBAEgLBEBBABAACwsgACADaiQHIAMLTwECfyMGIgEoAgQgASgCCEYEQCABQQIgASgCCEEBdCICIAJBAkgbEAgLIAEgASgCBCICQQFqNgIEIAEoAgQaIAEoAgAgAkECdGogADYCAAsMACAArSABrEIghoQLYQEBfyMCIAAjAWtNBEAjCSAAECEgABB5CyAAIwFrIQAjBQRAIyQQoAILIwUEfkHIrRxBAxAPBSAAELEBIABBAnRBoKsMaigCACMEp2oiAWshACABIABBACAAQQBKGxAPCwsgACAAQiCIpyABQRRrKAIQQQF2RgR/IAAgARAGBUEACwt+AgF+An8gASAAKAIUKAIEQQFrTwRAQsAADwsgACgCFCIEKAIEGiAAKAIUIgMoAgQaIAQoAgAgAUECdGooAgAiBCADKAIAIAFBAWpBAnRqKAIAIARrQQFrEA8hAiAAKAIQBH4gAiAAKAIQIgAgAhAJIgEgACABSBsQBwUgAgsLFwAgAEIgiKdBAEoEfyAApy0AAAVBfwsLLwADQCABIAAoAhQoAgRBAWtIBH8gACABEBIQGwVBAAsEQCABQQFqIQEMAQsLIAELKQEBfyAAIAAoAgQiA0EBajYCBCADQeQASARAIAEgAiAAIAIQChDJAQsLfQECf0EBIQMDQCAAIwBIIABBAE5xBEACQCAAQQAgA2txIgQgAxCjAiACSgR/IAMgBGogBCABQQBKIgAbIgQgBEEBayAAGyEAIANBBnQgAyAErCADrEIGhoFQGwUgA0EBTA0BIANBwABtCyEDDAILCwsgACMAIgEgACABSBsLSwECfyAAEAlBAWshAQNAIAFBAE4EQCAApyABai0AAEEJRgR/QQgFIACnIAFqLQAAQcABcUGAAUcLIAJqIQIgAUEBayEBDAELCyACCzkBAX4gACEBA0AgARAeQSpGBEAgAUEBECQhAQwBCwsgAEIgiKcgAUIgiKdrQQNOBH4gARALBSAACwsiAQF/IABCIIinIgIgAUIgiKdGBH8gACABEEkgAkYFQQALC5EBAgJ/BXsgAEIgiKchAiAB/Q8hBEEAIQEDQCABIAJIBEAgASAAp2oiA/0ABAAgBP0jIgUgA/0ABBAgBP0jIgb9UCAD/QAEICAE/SMiByAD/QAEMCAE/SMiCP1Q/VD9UwRAIAEgBSAGEFetIAcgCBBXrEIghoR6p2oiASACIAEgAkgbDwsgAUFAayEBDAELCyACCw0AIAAQCSAAQiCIp0YLvAEBAn8gACgCDCECIAAoAgggASAAKAIQIAAoAgAiA0EAIANBAEobayIDIAEgA0obIgFBACABQQBKGxArIQEDQCABQX9HQQAgAhsEQCACKAIAIAEgACgCAGoQISIDQQBOBH8gACACIAMQ1wEgAU4FQQALRQRAEJIBIANBAWoiASACKAIAKAIESAR/IAIoAgAiAygCBBogACgCCCADKAIAIAFBAnRqKAIAIAAoAgBrECsFQX8LIQEMAgsLCyABCxMAIAAoAgAgACgCFCgCBEEBa04LIQEBfyAAQiCIpyIBQQBKBH8gAKcgAUEBa2otAAAFQX8LCzMBAX8DQCACIAFBFGsoAhBBAXZIBEAgASACEIYBIABGBEBBAQ8LIAJBAWohAgwBCwtBAAscAQF/IwYiAigCBBogAigCACAAQQJ0aiABNgIAC1MBBH8gACgCBCECA0AgAiADSgRAIAAoAgQaIAAoAgAgAiADakEBdSIEQQJ0aigCACABTCEFIARBAWogAyAFGyEDIAIgBCAFGyECDAELCyADQQFrCy4AIABBgBBIBEBBAUECIABBgAFIGw8LQQNBBEEBIABBgIDEAEgbIABBgIAESBsLDAAgAKcgAEIgiKdqCxAAIACnIABCIIinIAFrEA8LlwIAIABBsMEsEAYEf0EBBSAAQfDBLBAGCwRAQQgPCyAAQaDCLBAGBH8gAEHAwiwQKgVBAAsEQEEIDwsgAEHwwiwQBgR/QQEFIABBoMMsEAYLBH9BAQUgAEHgwywQBgsEQEEODwsgAEGAxCwQBgRAQQwPCyAAQcDELBAGBEBBDQ8LIABB8MQsEAYEQEEIDwsgAEGwxSwQBgR/QQEFIABB4MUsEAYLBEBBDw8LIABBkMYsEAYEfyAAQbDGLBAqBH9BAQUgAEHgxiwQKgsFQQALBEBBDw8LIABBkMcsEAYEQEELDwsgAEGguyQQBgR/QQEFIAAQnQELRQRAQX8PCyAAQZDJLBAqBH9BDAVBDUF/IABBwMksECobCwv5AQECfyAAKAIAIAFClfip+pe33puef35CwAAgADQCBH2IpyIEQQxsaiEDA0AgAygCCAR/IAMpAwAgAVIFQQALBEAgACgCACAEQQFqQQEgACgCBHRBAWtxIgRBDGxqIQMMAQsLIAMoAghFBEAgACAAKAIIQQFqNgIICyADIAE3AwAgAyACNgIIIAAoAghBAXRBASAAKAIEdEoEQCAAKAIAIgJBDCAAKAIEdGohAyAAIAAoAgRBAWoiBDYCBCAAQQwgBHQQWjYCACAAQQA2AggDQCACIANJBEAgAigCCARAIAAgAikDACACKAIIECYLIAJBDGohAgwBCwsLCw8AIACnEA4gAEIgiKcQDgtCAQF/QSAQDSICIAA2AhggAiABNgIcIAJBADYCACACEAw2AgQgAkEAOgAIIAJBfzYCDCACQX82AhAgAkEANgIUIAILQAEBf0EMEA0iAUEANgIAIAFBADYCBCABQQA2AgggAUEhQQQgACAAQQRMG2drIgA2AgQgAUEMIAB0EFo2AgAgAQstAQJ/IAFBFGsoAhBBAXYiAiAAQiCIpyIDTAR/IAAgAyACaxAHIAEQBgVBAAsL4AEBB39BfyECA0AgAyAAKAIEKAIESARAIAAoAgQiBCgCBBogAiAEKAIAIANBAnRqKAIAIgUoAgQgASAAKAIIakEBayIGQQFrECFBAWoiByAFKAIAKAIERgR/QX8FIAUoAgAiCCgCBBogBSgCBCIEKAIEGiAFKAIIIgUoAgQaIAdBAnQiByAIKAIAaigCACIIIAYgByAEKAIAaigCACAGayAHIAUoAgBqKAIAb2oiBCAEIAhIGwsiBCACIARJGyECIANBAWohAwwBCwsgAkF/RgR/QX8FIAIgACgCCGtBAWoLCxwAIwIgACMBa00EQCMJIAAQISAAEHkLIAAjAWsLDAAgAa0gAK1CIIaEC1UBAX8gACgCACEBIAAQQSIABH8gACgCBCgCIAVBAAsiACABBH8gASgCACgCBEEASgVBAAsEfyABKAIAIgEoAgQaIAEoAgAoAgAFQQALIgEgACABShsLQQEBf0EYEA0iBCAANgIIIAQgATYCDCAEIAI2AhAgBCADNgIUIARBADYCACAEQQE6AAQgBCAAKAIIQQFrNgIAIAQLIwAgACABEBJBgL4kEAYEfyAAIAFBAWoQEkHQvywQBgVBAAsLHwEBf0EMEA0iASAANgIIIAFBADYCACABEAw2AgQgAQtjAQJ/IwUEQCMRQQJrQQEQOxATIxFBAWtBARA7EBMQoQIPCyAAQQJ0IgFBpKsMaigCACIAIwSnaiECIAAgAUGgqwxqKAIAa0EBSgR/IAJBAmstAAAFQQALIAJBAWstAAAQoQILqgEBA38gACgCDCEEIAAoAgggARBTIQEDQCABQX9HQQAgBBsEQAJAIAQoAgAgASAAKAIAahAhIgJBAEgEQEF/DwsgACAEIAIQ1wEiAyABTg0AEJIBIAQoAgAiASgCBBogACgCCCADIAEoAgAgAkECdGooAgAgACgCAGtBAWsiASABIANIGxBTIQEMAgsLC0F/IAEgASAAKAIQIAAoAgAiAEEAIABBAEoba0gbC4gBAQF+IAAgARASIgJBoLokEAYEf0EBBSACECVBDkYLBEAgAkGgviQQBkUPCyAAIAEQMAR/IAAgARAKIgJB8MksEAYEf0EBBSACEFALBH9BAQUgAhA1IAAgAUEBahAKEDUQGQsFQQALBH9BAQUgACABEDAEfyAAIAFBAmoQEkGgviQQBgVBAAsLCxsAIACnIABBCRAaEA9BBBAHIgAgABAJEAcQCwtuAgF/AX4gABAQIgIgAhAJEAcQCyICQiCIUARAQf7///8HDwsgAkHw2iwQBiIBBEAgAhAeQZDbLBAfRSEBCyABRQRAIAJBsNssEAYhAQsgAQR/IAEFIAJB0NssEAYLBH9B/f///wcFIAAQEBAXCwsUACAAIwBGBH8jAwUgABAsEJwCCwtpAQN/A0AgAiAAKAIEKAIESARAIAAoAgQiBCgCBBogAkECdCIDIAQoAgBqKAIALQAMIAFGBH8gACgCBCIEKAIEGiAEKAIAIANqKAIAKQMAEMQCBUEACwRAQQEPCyACQQFqIQIMAQsLQQALJgAgAEHQuiQQBgR/QQEFIABB8LokEAYLBH9BAQUgAEHwzCwQBgsLJQAgACABEAYEfiAAIAFBFGsoAhBBAXYQByIAIAAQCRAHBSAACwsVAEGAqwwgACAAIAFqQYCrDBACEA8L3wMCBH8BfiAAELQBRQRAQX8PCyAAEDYhAyMVQQA2AgQDQCABBH9BAQUgAKwiBUKV+Kn6l7fem55/fkLAACMgIgQ0AgR9iKchAiAEKAIAIAJBDGxqIQEDQCABKAIIBH8gASkDACAFUgVBAAsEQCAEKAIAIAJBAWpBASAEKAIEdEEBa3EiAkEMbGohAQwBCwsgASgCCCIBC0UEQCMVIgIoAgQgAigCCEYEQCACQQIgAigCCEEBdCIEIARBAkgbEAgLIAIgAigCBCIEQQFqNgIEIAIoAgQaIAIoAgAgBEECdGogADYCACAAEBAiBSAFEAkQBxALEB5BkNssEB8hAiAAQQFqQQEgAxAWIQADQCAAIwBIQQAgAhsEfyAAEKUCBUEACwRAIABBAWpBASADEBYhAAwBCwsgACMARgR/QQEFIAAQNiADRwsEf0EABSAAEBAiBSAFEAkQBxALEBNB0NwsEB8LBH8gABC0AQR/IAEFIABBAWpBAUH9////BxAWCwUgAAshAQwBCwtBACEAA0AgACMVKAIESARAIxUiAigCBBogASAAQQJ0IgMgAigCAGooAgBrQcAASgRAIxUiAigCBBojICACKAIAIANqNAIAIAEQJgsgAEEBaiEADAELCyABC0YBAn8gAEEAIABBAEobIQADQCAAIAEjACICIAEgAkgbSARAIAAQNyAAEFUhA0EHEA4gABAOEA4gAxAOIABBAWohAAwBCwsLGQAgABAjIAE6AAAgAKcgAEIgiKdBAWoQDwsxACAAQYABSARAIABBIEYgAEEJa0EFSXIPCyMOQQAgAEGA4ABMGwR/IAAQzgIFQQALCx8AIAEoAggiAQR/IAAoAiAoAhQgASACEEcFQQEQMQsLJAAgACgCJCIABH8gACgCICgCEBBFBUEBCwR/QQAFIAAoAgQLCxgAIAAoAhBBf0cEfyAAKAIcQX9GBUEACwsZAQF/IAAQEyIBQStGIAFBIEZyIAFBLUZyC1ABAX9BEBANIgRCADcDACAEQQA2AgggBEEAOgAMIARBADoADSAEQQA6AA4gBEEAOgAPIAQgADcDACAEIAI2AgggBCABOgAMIAQgAzoADSAECxsAIAAoAiRBBHEEf0EBBSAAKAIkQQJxQQBHCwvEAQEBfiABEEohASACRQRAIAEPCyACQQFGBEAgARALDwsgASABEAkQBxALIQFBACMOIAJBAkYEf0EBBSABEIABCxtFBEAgAQ8LIAAgAUIgiKciAEEDQQEgAkEERiICG2xBEGoQwgEhAyACBEAgA6cgAacgACADpxAFEA8hAQtBACECA0AgAiABQiCIp0gEQCABpyACai0AACIAQYABTwRAIAEgAiAAEEwhAAsgAyAAEHAQxAEhAyAAECIgAmohAgwBCwsgAwvdAQIBfgJ/IAEoAgwiBCgCBBogBCgCACACQQJ0aigCAEUEQCACIAAoAiBKBEAgAEEAEJQCCyACQQVGBEAgASgCDCEEAn8gASgCBCIFKAIAIAUoAgQoAgRHIAApAxggARBzIgNCACADQgBVG3wiAyMAQYCt4gRqrFVyBEAgACgCJAwBCyAAIAM3AxggARCHAwshACAEKAIEGiAEKAIAIAJBAnRqIAA2AgAFIAEtAAgEQCAAKAIQIAIQhgMFIAAgARCEAwsLCyABKAIMIgAoAgQaIAAoAgAgAkECdGooAgALLQEBfyAAELEBIABBAnRBoKsMaigCACMEp2oiAWshACABIABBACAAQQBKGxAPC34BA38gAEIgiKciAyABQiCIpyIEIAMgBEgbIQMDQCACIANIBEAgAKcgAmr9AAQAIAGnIAJq/QAEAP0jIAJBEGoiBCAAp2r9AAQAIAGnIARq/QAEAP0jEFdBf3MiBARAIAIgBGhqIgIgAyACIANIGw8LIAJBIGohAgwBCwsgAwsSACAAEEsEfiAAQQMQBwUgAAsLIwAgAEIgiKdBA04EfyAApygCAEH///8HcUHv9/4FRgVBAAsLlAEBAn8gAEIgiKcgAkF/c0EYdGciAyABakggA0ECSSADQQRLcnIEQEGAgMQADwsgAkH/ACADdXEhBCABQQFqIQIDQCACIAEgA2pIBEAgAKcgAmotAABBwAFxQYABRwRAQYCAxAAPCyAApyACai0AAEE/cSAEQQZ0ciEEIAJBAWohAgwBCwtBgIDEACAEIAQQIiADRxsLIQEBfyAApyABai0AACICQYABSQR/IAIFIAAgASACEEwLCw4AQQUQDiAAEA4gARAOC20BA38DQCACIAAoAgQoAgRIBEAgACgCBCIEKAIEGiADQQFqIAMgAkECdCIDIAQoAgBqKAIALQAMIAFGBH8gACgCBCIEKAIEGiAEKAIAIANqKAIAKQMAEBtFBUEACxshAyACQQFqIQIMAQsLIAMLLAAgABA1QZDKLBARBH9BAQUgABA1QcDKLBAGCwR/QQEFIAAQC0HwyiwQKgsLIQECfyAAIABBIBAaQQFqIgEgAEIgiKciAiABIAJIGxAHC0oBAX4gACEBA0AgARATQeAARgRAIAFBARAHIQEMAQsLIABBsMwsEAYEfyABQeAAEBogAUIgiKdGBUEACwR/QQEFIABB0MwsEAYLC9QBAQd/QX8hAgNAIAMgACgCBCgCBEgEQCAAKAIEIgQoAgQaIAIgBCgCACADQQJ0aigCACIFKAIAIAEgACgCCGpBAWsiBhAhIgdBAEgEf0F/BSAFKAIEIggoAgQaIAUoAgAiBCgCBBogBSgCCCIFKAIEGiAHQQJ0IgcgCCgCAGooAgAiCCAGIAYgByAEKAIAaigCAGsgByAFKAIAaigCAG9rIgQgBCAIShsLIgQgAiAEShshAiADQQFqIQMMAQsLIAJBf0YEf0F/BSACIAAoAghrQQFqCwsTACMZBH8gABCCAQUgAEIgiKcLCyEBAX8gABAsEDIhASAAQQFqEDdBAiABQQBHIAFBA0YbawtUAQJ/IAFBKGohAgNAIAEgACgCBCIDIAIgAiADShtIBEAgACgCBBogACgCACABQQJ0aigCACEDQQYQDiADKAIIEA4gAykDABAnIAFBAWohAQwBCwsLDgAgAP1kIAH9ZEEQdHILJQEBfyAAECMgAacgAUIgiKciAvwKAAAgAKcgAEIgiKcgAmoQDwtFAQF/IAEgACgCCEwEQA8LIAFBA3QQDSECIAAoAgRBAEoEQCACIAAoAgAgACgCBEEDdPwKAAALIAAgAjYCACAAIAE2AggLEwEBfyAAEA0iAUEAIAD8CwAgAQtBACABQQNGIAFBAkZyBEAgACAAKQMAQQ0QPjcDAAsgAUEDRiABQQFGcgRAIAAgACkDAEEKED43AwALIABBADYCDAszAQF/IwBBAEoEfyAAECwQMgVBAAsiAUUgAEEASnEEQCAAQQFrECwQMiEBCyABQQEgARsLGgBBfyAAIAFBACABQQBKGxArIgAgACACShsLTgEDfwNAIAAQjQEgBEoEQCAAIAQQjAEgAiADIAAoAiAoAhAQYRAvIgUgARAcIgZBf0cEQCAAIAQgBSAGEIsBDwsgBEEBaiEEDAELC0EAC1MBAX8gACgCACABECEiAUEASAR/QX8FIAAoAgQiAigCBBogACgCCCIAKAIEGiABQQJ0IgEgAigCAGooAgAiAiABIAAoAgBqKAIAIgAgACACSBsLCzQBAX8gACgCACABECEiAkEATgR/IAAoAgQiACgCBBogASAAKAIAIAJBAnRqKAIATAVBAAsLMgEBfyAAKAIEIgAoAgQaIAAoAgAoAgAiAC0ADEECRiIBBH8gAQUgACkDABCmAgtBAEcLbQEBf0EVIAAQKCIAIAE2AhAgAgRAIAIoAhQhASAAKAIEIgIoAgQgAigCCEYEQCACQQIgAigCCEEBdCIDIANBAkgbEAgLIAIgAigCBCIDQQFqNgIEIAIoAgQaIAIoAgAgA0ECdGogATYCAAsgAAulAQEDfyAAEEEiA0UEQEF/DwtBASABQf////8HRiADLQAAGwR/IAMoAhQFIAMoAhAgARAzIgIgAygCFCIEIAIgBEobCyICIAMoAgQiBCgCICAEKAIkamogAygCFGsiAyMAIgQgAyAESBshAwNAIAIgA0gEQCACEDwiBCADTgR/IAQgASAAKAIgKAIQEGFrTAVBAAsEQCACDwsgAkEBaiECDAELC0F/C2MBA38gACgCBCgCBEEBayEBA0AgAUEATgRAAkAgACgCBCIDKAIEGiADKAIAIAFBAnRqKAIAIgMtAAwEf0EBBSADKQMAQiCIp0EASgsNACABQQFrIQEgAkEBaiECDAILCwsgAgtDACABQQBOBH8gASAAKAIMKAIEKAIESAVBAAsEfyAAKAIMKAIEIgAoAgQaIAAoAgAgAUECdGooAgAtAAxBAUYFQQALCyAAIACnIABBLxAaIABCIIinSAR/IABBLxAaBUEACxAPCzgAIAAgABAJEAdBgLgkEAYEf0EBBSAAIAAQCRAHQbC4JBAGCwR/QQEFIAAgABAJEAdB8LgkEAYLC0QAIABBoMssEAYEQCAAQZzLLCgCAEEBdhAHEPcBDwsgAEHAyywQBgR/IABBvMssKAIAQQF2EAcQ9wEFIABB8MssEAYLCxUAIAAQHkENRgR+IABBARAkBSAACwvMAwEDfyACQQJHQQAgBRsEQCABQQ0QGiEFA0AgBSABQiCIp0gEQCABpyAFEA8gAiADQQIQRCEGIAAoAgQiBygCBCAHKAIIRgRAIAdBAiAHKAIIQQF0IgggCEECSBsQCAsgByAHKAIEIghBAWo2AgQgBygCBBogBygCACAIQQJ0aiAGNgIAIAYtAAxBAkcEQCAAKAIIIgcoAgQgBygCCEYEQCAHQQIgBygCCEEBdCIIIAhBAkgbEAgLIAcgBygCBCIIQQFqNgIEIAcoAgQaIAcoAgAgCEECdGogBjYCAAsgACAAKAIkQQEgBi0ADHRyNgIkIAEgBUEBahAHIgFBDRAaIQUMAQsLCyABIAIgAyAEEEQhAiAAKAIEIgMoAgQgAygCCEYEQCADQQIgAygCCEEBdCIEIARBAkgbEAgLIAMgAygCBCIEQQFqNgIEIAMoAgQaIAMoAgAgBEECdGogAjYCACACLQAMQQJHBEAgACgCCCIDKAIEIAMoAghGBEAgA0ECIAMoAghBAXQiBCAEQQJIGxAICyADIAMoAgQiBEEBajYCBCADKAIEGiADKAIAIARBAnRqIAI2AgALIAAgACgCJEEBIAItAAx0cjYCJAstAQF/IAAoAigQqQEiASAAQSz8CgAAIAEQDDYCBCABEAw2AgggAUEANgIkIAELKwEBfyAAKAIQIAEgADQCFIinIgJBBXZBAnRqIgAgACgCAEEBIAJ0cjYCAAuXAQIDfwJ+IwAgASACakggAkEASHIEQEEFDwsgAUEASgRAIAIgASACahB4CwNAIANBBEwgASAESnEEQCAAKAIEGiACIARqIgUgACgCACAEQQJ0aigCACkDACIGEI8DRQRAIAUQECEHA0AgA0EETAR/IAYgByADEHEFQQELRQRAIANBAWohAwwBCwsLIARBAWohBAwBCwsgAwsSACAAIAEgACgCCGpBAWsQqwELFgAgAUEATgR/IAAgARArIAFGBUEACwt0ACAAQYLAAEgEQEEgIAAgAEGgAUYbDwsgAEGvwABGIABBisAATHIgAEHfwABGciAAQYDgAEZyBEBBIA8LIABBksQARiAAQZDAAGtBBU1yBEBBLQ8LIABBmMAAa0EDTQRAQScPC0EiIAAgAEGcwABrQQNNGwsUACMlIAAgAhBGIxIgASACEEYQGQsTACAAQd8ARgR/QQEFIAAQxQILCxcAIAAoAgQoAgBBBGusIAA0AhRCEHx+C/ABAgN/AX4CfyACIAEoAgBGBEAgASgCBAwBCyABLQAYBH8gASACEC0iBkKV+Kn6l7fem55/fkLAACAAKAIEIgU0AgR9iKchAyAFKAIAIANBDGxqIQQDQCAEKAIIBH8gBCkDACAGUgVBAAsEQCAFKAIAIANBAWpBASAFKAIEdEEBa3EiA0EMbGohBAwBCwsgBCgCCAVBAAsLIgMEQCADDwsgAiABKAIgQQFqEJYCIQMgASgCBCIEBEAgAyAEKAIINgIIIAQgAzYCCCABQQE6ABggACgCBCABIAIQLSADECYFIAEgAjYCACABIAM2AgQLIAMLRAIBfwF+IAEgAUGAgARNBH9B4CgFIyMgAUEDQQEjFhtsQaACahDCAacLIgIgACAAIAFqIAIQAhAPIgNCIIinRyQZIAMLFAAjAEEBa0F/Qf3///8HEBZBAWoLRgAgAEEBQf3///8HEBYiACMARgR/QX8FIABBAWtBfyAAEBAQF0EBaxAWCyIAQX9GBH9BfwUgAEGQ2ywQpAJB8N4sEKQCCwsXACMCIAAjAWtNBEAjCSAAECEgARB5CwuRAgEFfyMNIgIoAgQaIABBAnQiAyACKAIAaigCACECIwkiBCgCBBogAyAEKAIAaigCACEDIxsiBCgCBBogACAEKAIAai0AAARAIw0iASgCBBogAiABKAIAIABBAWpBAnRqKAIAIAMQnQIPCyAAQQFqIQAjCSIEKAIEGiMAIQUDQCAEKAIAIABBAnRqKAIAIAEgBSABIAVIG0gEfyMNIgYoAgQaIAYoAgAgAEEBakECdGooAgAgAmtBgIAETQVBAAsEQCAAQQFqIQAMAQsLIw0iASgCBBogAiAAQQJ0IgAgASgCAGooAgAgAmsgA0EAELIBGiMJIgEoAgQaIAEoAgAgAGooAgAgAyMCakcEQEEFEAALC8MBAQN/IwMgACgCAEYEQCMaRQRAIAAoAgQiACMDEKgCIAAkAEEBJBoQkQNFBEBBBBAACyMMRQRAQQAkAgsLQQAPCyAAKAIAIgIgACgCBCIDEJ4CRQRAIAJB/P8DaiEBA0AgAUEAEJ4CRQRAIAFB/P8DaiEBDAELCyACQQEQnAIgAxCdAgsjGkUEQBCQAwsjBQRAIAAoAggQoAILIAAjETYCACAAIwIgACgCBGo2AgQgACgCBEGAlOvcA0oEQEECEAALQQELHwEBf0EMEA0iASAANgIIIAEjCzYCACABQQA2AgQgAQtdAQJ/A0AjACABIANqSiEEIAFBAE4EfyADIAAoAgRIBUEACyAEcQR/IAAoAgQaIAAoAgAgA0ECdGooAgApAwAgASADahAQIAIQcQVBAAsEQCADQQFqIQMMAQsLIAMLRQAgASAAKAIIKAIMKAIgayIBQQBOBH8gASAAKAIMKAIESAVBAAsEfyAAKAIMIgAoAgQaIAAoAgAgAUECdGooAgAFQQALCxgAIAEgAhAoIgEgAzYCACABIAA2AhAgAQspACAApyABav0ABABBoAhBECAAQiCIpyABayIBIAFBEE4ba/0ABAD9TgtKAQN/IABCIIinIQIDQCABIAJIBEAgAKcgAWr9AAQAIACnIAFBEGpq/QAEABBXIgMEQCABIANoaiACTg8LIAFBIGohAQwBCwtBAQtxAgN/AXsgAEIgiKciA0G52ujLAmz9ESEEA0AgAkEQaiIBIANIBEAgBCAApyACav0ABAAQxgIhBCABIQIMAQsLIAQgACACEH8QxgIiBP0dAEKdurP7lJL9oiV+IAT9HQFCrf7V5NSF/ajYAH58QiCIpwuIAgICewN/IAAgAEIgiKdBcHEiBBB/IgH9DMDAwMDAwMDAwMDAwMDAwMD9JSAB/Qzw8PDw8PDw8PDw8PDw8PDw/Sz9cf18/X4hAQNAIAMgBEgEQP0MAAAAAAAAAAAAAAAAAAAAACECIANB8A9qIgUgBCAEIAVKGyEFA0AgAyAFSARAIAIgAyAAp2r9AAQAIgL9DMDAwMDAwMDAwMDAwMDAwMD9JSAC/Qzw8PDw8PDw8PDw8PDw8PDw/Sz9cf1uIQIgA0EQaiEDDAELCyABIAL9fP1+/a4BIQEMAQsLIABCIIinIAEgASAB/Q0ICQoLDA0ODwABAgMEBQYH/a4BIgH9GwBqIAH9GwFqCx0AIABCIIinIAFCIIinahANQQAQDyAAEFggARBYCxgBAX9BCBANIgBBADYCACAAQQA2AgQgAAu6AwEKfyAAKAIEIQpBASECA0AgAiAKSAR/IAAoAgQaIAAoAgQaIAAoAgAgAkEBa0ECdGooAgAgASgCABEJACAAKAIAIAJBAnRqKAIAIAEoAgARCQBXBUEACwRAIAJBAWohAgwBCwsgAiAKTgRAIAAPCxAMIgIgChAIQQEhCQNAIAkgCkgEQCACQQA2AgRBACEHA0AgByAKSARAIAcgCWoiAyAKIAMgCkgbIgYgCWoiAyAKIAMgCkgbIQggByEEIAYhAwNAIAggAigCBEoEQCADIAhGIgUEfyAFBSAEIAZIBH8gACgCBBogACgCBBogACgCACAEQQJ0aigCACABKAIAEQkAIAAoAgAgA0ECdGooAgAgASgCABEJAFcFQQALCwRAIAQiBUEBaiEEBSADIgVBAWohAwsgACgCBBogACgCACAFQQJ0aigCACEFIAIoAgQgAigCCEYEQCACQQIgAigCCEEBdCILIAtBAkgbEAgLIAIgAigCBCILQQFqNgIEIAIoAgQaIAIoAgAgC0ECdGogBTYCAAwBCwsgByAJQQF0aiEHDAELCyACIAAhAiEAIAlBAXQhCQwBCwsgAAshACABIABBFGsoAhBBAXZPBEBBfw8LIAAgAUEBdGovAQALEQAQDCQGIwZBwAAQCEEAEA4LHgEBfyMGIgAoAgQaIAAoAgAjBigCBDYCACMGKAIAC9UBAQJ/A0AgAiADSAR/IAAoAgQoAgRBCUgFQQALBEAgACgCBCIEKAIEIAQoAghGBEAgBEECIAQoAghBAXQiBSAFQQJIGxAICyAEIAQoAgQiBUEBajYCBCAEKAIEGiAEKAIAIAVBAnRqIAI2AgAgASACQQFqEBwhAgwBCwsgACgCBCIBKAIEIAEoAghGBEAgAUECIAEoAghBAXQiBCAEQQJIGxAICyABIAEoAgQiBEEBajYCBCABKAIEGiABKAIAIARBAnRqIAM2AgAgACACIANHOgAIIAALUQEBf0EsEA0iBCAANgIcIAQgATYCICAEIAI2AiQgBCADNgIoIARBADoAACAEQX82AgQgBEEAOgAIIARBADoACSAEQsAANwMQIARBADYCGCAECxcAIAAgARDRASAAIAEQ0gEgAiADEJEBC2oBA38gACABENIBIgNBBUYEfyAAKAIgKAIQIgJBAhBPIAJBARBPakEASiEEIAAoAiAoAgwEf0EBBSAEBH9BAAUgAhBFCwtFBUEBC0UEQEEBEDEPCyAAKAIgKAIUIAAgARDRASgCBCADEEcLHAAgACgCICgCBCgCBEEFbCAAKAIgKAIIQQBHagsZACABIAAoAgAgABAuIAAoAiAoAhAQYRAvC3QBA38DQCAAEI0BIAFKBEAgACAAIAEQjAEQjgEiAkEAOgAEIAIjABAzIgNBf0cEfyAAIAEgAiADEIsBBUEACyICBH8gAigCBCIDKAIgIAMoAiRqEHZOBUEACwRAIAJBAToAACACDwsgAUEBaiEBDAELC0EAC0oBAn8DQCAAEI0BIAJKBEAgACACEIwBIgMgARBvBEAgACACIANBAEEAQQAQLyABEIsBIgBBAToAACAADwsgAkEBaiECDAELC0EAC2wBAX9BGBANIgQgADYCCCAEIAE2AgwgBCACNgIQIAQgAzYCFCAEQQA6AAAgBEEANgIEIAAoAgQhAiAEIAFBBUYEfyAAKAIAIAMQ4gEFIAAoAgAgAyACBH8gAigCFAVBAAsgARCKAQs2AgQgBAsVACMcQgF9JBwjHEIAUwRAQQEQAAsLLwAgACgCACABECEiAUEASAR/QX8FIAAoAgAiACgCBBogACgCACABQQJ0aigCAAsLFAAgAEEAIAAoAgxBAEdrNgIAIAALHwEBf0EMEA0iAyAANgIAIAMgATYCBCADIAI2AgggAwshACABEEIEfyABKAIQQQFrEAQFIAAgASgCEEEBaxCXAQsLrwEBA38gAC0ACAR/EKcCBUEAC0UEQCABDwsgACgCBCICRQRAIAAQDCICNgIEA0AgAyMASARAIAMQLBAyQQJGBEAgAyACKAIEayEAIAIoAgQgAigCCEYEQCACQQIgAigCCEEBdCIEIARBAkgbEAgLIAIgAigCBCIEQQFqNgIEIAIoAgQaIAIoAgAgBEECdGogADYCAAsgA0EBaiEDDAELCwsgAiABQQFrECEgAWpBAWoLEwBCwAAgACABKAIIIAEtAA0QRAvuAgIDfwF+IAEgAhAtIgZClfip+pe33puef35CwAAgACgCACIFNAIEfYinIQQgBSgCACAEQQxsaiEDA0AgAygCCAR/IAMpAwAgBlIFQQALBEAgBSgCACAEQQFqQQEgBSgCBHRBAWtxIgRBDGxqIQMMAQsLIAMoAghFBEAgACgCABDVASEFAkAgACgCBCACKAIIQQQQRyABQQBBABAvEJQBIgNBABAcQX9GBEAgACABIAIQ5QEiA0EAEBwgAyMAEDNHDQELIANBABAcIQIDQCACQX9HBEAgBSACIAEEfyABIAJBAWsQXwUjAAsQ1gEgAyACQQFqEBwhAgwBCwsLIAYgBRAmCyAGQpX4qfqXt96bnn9+QsAAIAAoAgAiATQCBH2IpyECIAEoAgAgAkEMbGohAANAIAAoAggEfyAAKQMAIAZSBUEACwRAIAEoAgAgAkEBakEBIAEoAgR0QQFrcSICQQxsaiEADAELCyAAKAIIC1sBA38DQCABIAAoAgQoAgRIBEAgACgCBCICKAIEGiABQQJ0IgMgAigCAGooAgApAwAQG0UEQCAAKAIEIgAoAgQaIAAoAgAgA2ooAgAPCyABQQFqIQEMAQsLQQALJgAgACgCICgCDEEAQQEQMUEAQQBBABAvIAEQkQEiAEEBOgAAIAALggEBAn8gACgCFCICKAIAIQMgAiADQQFqNgIAIAIgASADEBUgAigCACEBA0AgASACKAIUKAIEQQFrSAR/IAIgARASEBNB4QBrQRpJBUEACwR/IAIgARASEDkFQQELRQRAIAFBAWohAQwBCwsgAiABEDAEQCACIAFBAmo2AgALIAAQ5wELwQECA38BfiAAIABBIBAaIgMgAEIgiKciASABIANKGxAHIgRB0McsEAYiAQR/IAEFIARB8McsEAYLBH8gAEGgyCwQBgR/QQEFIABBwMgsEAYLBH9BAQUgAEHgyCwQBgsFQQALRQRAQQAPCyAAQiCIp0EGayIBQQAgAUEAShshAQNAIAEgAEIgiKdIBEAgAKcgAWotAABBMGtBB0sEQEEADwsgAKcgAWotAAAgAkEDdGpBMGshAiABQQFqIQEMAQsLIAILEwAgARBSBH9BAQUgACABEPYBCwsuAQF/QRwQDSIBIAA2AhggAUEAOgAAIAFCwAA3AwggAUEAOgAQIAFBfzYCFCABCzYAIAAQZwR/QQEFIAAgABAJEAcQCxAYQZC3JBARCwR/QQEFIAAgABAJEAcQCxAYQdC2JBARCwt4AgJ/AX4gACAAIAEQFBASIgWnIAUQCRAPIQUgASEDA0AgBUIgiKciBEEASiACIANKcQRAIAAgAxASIAUQSSAESAR/IAAgAxASEBsFQQELRQRADwsgA0EBaiEDDAELCyABIAJIBEAgACAAKAIQIAVCIIinajYCEAsLXgECfyAAIAJBASACQiCIpyIEIARBAUobEAdBAiACEBMiBUEtRiAFQStGGyABKAIAIAMgAS0ACRBqIAAoAgQiACgCBBogACgCACAAKAIEQQFrQQJ0aigCACAERToADwsiACAAKQMAEBMgAUcEQEEADwsgACAAKQMAQQEQBzcDAEEBC1sBAX5CfyEBA0AgACkDABATQTBrQQpJBEBCgJTr3AMgACkDABATrCABQgAgAUIAVRtCCn58QjB9IgEgAUKAlOvcA1kbIQEgACAAKQMAQQEQBzcDAAwBCwsgAacLeAEBfyAAKAIEIgIgAigCABAUIQADQCACIAAQEkGguiQQBgR/QQEFIAIgABASQaC7JBAGCwRAIABBAWohAAwBCwsgAiAAEDBFBEAPCyABIAIgABAKEIECBH9BAQUgASACIABBAWoQChCBAgsEQCACIABBAmo2AgALC3oAIAEgACgCBCgCABCoASIBIAAgAhCDAjcDACABKQMAQiCIp0EASgRAIAAoAgAiACgCBCAAKAIIRgRAIABBAiAAKAIIQQF0IgIgAkECSBsQCAsgACAAKAIEIgJBAWo2AgQgACgCBBogACgCACACQQJ0aiABNgIACyABC1ACAX4BfyAAKAIEIgIgAigCABAKIgEQE0EgRgRAIAAoAgQoAgAgACgCDEYPCyABEEMEf0EABSABEKABBH9BAQUgASABEAkQB0GwuSQQBgsLC4gBAQF/QdwAEA0iAiAANgJUIAIgATYCWCACQsAANwMAIAJCwAA3AwggAkLAADcDECACQsAANwMYIAJCwAA3AyAgAkEANgIoIAJBADYCLCACQQA2AjAgAkEANgI0IAJBfzYCOCACEAw2AjwgAkF/NgJAIAJBfzYCRCACQsAANwNIIAJBfzYCUCACC2wBAX9BLBANIgEgADYCKCABEAw2AgAgARAMNgIEIAEQDDYCCCABQQA6AAwgAUEAOgANIAFBADoADiABQQA6AA8gAUF/NgIQIAFBfzYCFCABQX82AhggAUF/NgIcIAFBADYCICABQQA2AiQgAQvPAQIEfwF+IAAgABAJEAcQCyIFEIABBEAgBQ8LIyYgBUIgiKcQwgEhAANAIAIgBUIgiKdIBEACfyAFpyACai0AACIBQYABTwRAIAUgAiABEEwhAQtB//8DIAEgAUH//wNOGyABQYABSCABQf//A0pyDQAaIAFBAXRB0K0caiIDLwEARQRAIAMgARADIgRBAEgEf0H//wMFIAQQcAs7AQALIAMvAQALIgNB//8DRwRAIAAgAxDEASEACyABECIgAmohAgwBCwsgACAAEAkQBxALC4cBAQN/IAAoAgBFBEAgACgCBCECQQwQDSIDEAw2AgAgAxAMNgIEIAMQDDYCCCAAIAM2AgAgAigCBCACKAIIRgRAIAJBAiACKAIIQQF0IgQgBEECSBsQCAsgAiACKAIEIgRBAWo2AgQgAigCBBogAigCACAEQQJ0aiADNgIACyAAKAIAIAEQggMLLQAgACAAKAIAIAAoAgggARCwATYCCCAAKAIIKAIQIgAEQCAAKAIUIAIQqwELC4UCAQV/IxIgAUEDEEYiAUIgiFAEQEEBEDEPCyAAKAIAKAIAIQMDQCAEIAFCIIinSARAIAEgBBBNIQYgBQR/IAYQcgVBAQtFBEAgACgCACADQYKAxAAQdCEDCyAAKAIAIAMgBkEBahB0IQMgBhByIQUgASAEEE0QIiAEaiEEDAELCyAAKAIEIgYoAgQhBCAGIAQgAUIgiKdBA2siByAEIAdIGzYCBEEAIQQDQCAEIAdIBEAgBigCACAEIAGnajUCAEKV+Kn6l7fem55/fkIyiKdqQQE6AAAgBEEBaiEEDAELCyAAKAIAIAJBACAFGwR/IAAoAgAgA0GCgMQAEHQFIAMLQQEQmgILgQIBA39BGBANIgMgATYCECADIAI2AhQgA0EANgIAIANBADYCBCADQQA6AAggA0EAOgAJIAMQDDYCDCADKAIMQQYQCANAIARBBUwEQCADKAIMIgEoAgQgASgCCEYEQCABQQIgASgCCEEBdCIFIAVBAkgbEAgLIAEgASgCBCIFQQFqNgIEIAEoAgQaIAEoAgAgBUECdGpBADYCACAEQQFqIQQMAQsLIAAoAgQiASgCBCABKAIIRgRAIAFBAiABKAIIQQF0IgQgBEECSBsQCAsgASABKAIEIgRBAWo2AgQgASgCBBogASgCACAEQQJ0aiADNgIAIAAgAiAAKAIAajYCACADC5gDAgN/AX5BACABEIEBEC0iBkKV+Kn6l7fem55/fkLAACAAKAIEIgU0AgR9iKchBCAFKAIAIARBDGxqIQMDQCADKAIIBH8gAykDACAGUgVBAAsEQCAFKAIAIARBAWpBASAFKAIEdEEBa3EiBEEMbGohAwwBCwsgAygCCCEDA0AgAwR/IAAoAgAiBCgCBBogBCgCACADQQFrQQN0aikDACABEBkFQQELRQRAQQFBABAtIAZ8IgZClfip+pe33puef35CwAAgACgCBCIFNAIEfYinIQQgBSgCACAEQQxsaiEDA0AgAygCCAR/IAMpAwAgBlIFQQALBEAgBSgCACAEQQFqQQEgBSgCBHRBAWtxIgRBDGxqIQMMAQsLIAMoAgghAwwBCwtBACACIAMbRQRAIAMPCyAAKAIAIgIoAgQgAigCCEYEQCACQQIgAigCCEEBdCIDIANBAkgbEFkLIAIgAigCBCIDQQFqNgIEIAIoAgQaIAIoAgAgA0EDdGogATcDACAAKAIEIAYgACgCACgCBBAmIAAoAgAoAgQL0AICA38BfgJ/IAIgASgCAEYEQCABKAIEDAELIAEtABgEfyABIAIQLSIGQpX4qfqXt96bnn9+QsAAIAAoAgQiBTQCBH2IpyEDIAUoAgAgA0EMbGohBANAIAQoAggEfyAEKQMAIAZSBUEACwRAIAUoAgAgA0EBakEBIAUoAgR0QQFrcSIDQQxsaiEEDAELCyAEKAIIBUEACwshAwNAIAMEf0EABSABIAAoAgBHCwRAAn8gAiABKAIMIgEoAgBGBEAgASgCBAwBCyABLQAYBH8gASACEC0iBkKV+Kn6l7fem55/fkLAACAAKAIEIgU0AgR9iKchAyAFKAIAIANBDGxqIQQDQCAEKAIIBH8gBCkDACAGUgVBAAsEQCAFKAIAIANBAWpBASAFKAIEdEEBa3EiA0EMbGohBAwBCwsgBCgCCAVBAAsLIQMMAQsLIAMgASADGwsvACAAQQJ0QaSrDGooAgAjBKdqIgAgAEEBay0AAEEKRmsiACAAQQFrLQAAQQ1GawuNAgIBfgJ/IAAgARB1JAQjBCADEI4DIQUjAyAAIAFqRiIDBEAgBUGAgARJIQMLIAMEfyAFQQJ0QaCrDGooAgAjBEIgiKdIBSADCwRAIAVBAWoiBUECdEGgqwxqIwRCIIg+AgALQQAjDEEBIAAjBCIEQiCIp2oiBiMPTSMWGxsEQCMPIgMgACAAIANJGyQPIAQjDyAAaxAHIQQjF0EEcUUiAyAGIwNGckUEQCAEpyAEEMUBEA8hBAsgAwR/QQEFIAQQywILJAwjDyAEQiCIp2okDwtBACQQQQAkCiAAJAggACABaiMEIAVBAnRBoKsMaigCABAHEFRrJBEgAiQBIAUkAiMXJB1BACQFIAVBAEoLLAEBfiABIABrIgFBgIAETQR+IAAgARB1BSAAQYCABBB1IgKnIAIQxQEQDwsL4AECAn8BfiAAEDYhASAAQQFqQQFB/f///wcQFiICIwBGIAFB/P///wdKcgRAQQAPCyACEBAQFyABSgRAQQEPCyACQQFB/P///wcQFiICIwBGBEBBAA8LIAIQNiABSgRAQQEPCyAAEBAiAyADEAkQBxALEB5BkNssEB8EQCACEKUCDwsgAhA2IAFGIgEEQCACEBAiAyADEAkQBxALQiCIp0EBRiEBCyABBH8gAhAQIgMgAxAJEAcQCxAeQZDbLBAfBSABCwR/IAAQECIDIAMQCRAHEAsQHkGw3CwQHwVBAQtFCx8BAX9BKCAAIAAQCRAHEAtCIIinIgEgAUEoThtBAWoLnQEBBn8gAEIgiKdBAEoEfyAAQQAQTQVBAAsiAxAiIQYDQCAFQfoBSCAGIABCIIinSHEEQCADQSVsIACnIAZqLQAAIgNBgAFPBEAgACAGIAMQTCEDCyADakH/B3FBsK4kaiIELQAAIgcEQCADECIgAmohAgsgBCABIAdqIgRBACAEQQBKGzoAACADECIgBmohBiAFQQFqIQUMAQsLIAILcQMDfwF9AX5BACABayICQQAgAkEAThshAgNAIAEgAmoiAyMASCACIAAoAigoAgRIcQRAIAAoAigiBCgCBBogBSAEKAIAIAJBAnRqKAIAKQMAIgYQtQGyIAYgAxAQEKoClJIhBSACQQFqIQIMAQsLIAULGAAgACgCCEEASgR/QQEFIAAoAiBBf0cLC5kBAQN/IAAgASACEHwiAiAAKAIERgRAIAAgAUEAEHwhAgsgACACQRRrIgMgACgCBEEoayIEIAMgBEgbIgNBACADQQBOGyIEEFYgASAEakECayABIAAoAgQiAyAEQShqIgUgAyAFSBtqQQJqED0gAiAAKAIESARAIAIgBGsgASACahDKAQsgASACIAAoAgRBAWsiACAAIAJKG2oLOwEBfyAAKQMAIAApAwAgACkDCBDDASIBECQgACkDCCABECRBABC6AiIBIAApAwBCIIinQQBKOgAAIAELVgECfyAAKAIIKAIQQQFB/f///wcQFiIBIAAoAggiAigCECACKAIAak4EfyAAIAAoAggoAhBBAWtBf0H9////BxAWEH0FQQALIgIEfyACBSAAIAEQfQsLlgECAn8BfgNAIAIgASgCBEgEQCABKAIEGiABKAIAIAJBA3RqKQMAEBcgACgCBEgEQEEADwsgAkEBaiECDAELCwNAIAMgACgCACgCBEgEQCAAKAIAIgIoAgQaIAEoAgQaIAIoAgAgA0ECdGooAgApAwAgASgCACkDACIEpyAEEAkQDxAZBEBBAQ8LIANBAWohAwwBCwtBAAt0AgF/AX4gACgCACECIAEQECIDpyADEAkQD0LAABCDASAAIAEQfRC8AiEAIAIoAgQgAigCCEYEQCACQQIgAigCCEEBdCIBIAFBAkgbEAgLIAIgAigCBCIBQQFqNgIEIAIoAgQaIAIoAgAgAUECdGogADYCAAszAQJ/IACnIAAQCRAPIAAQvwIQJCIAQQkQGiEBIABCIIinIAEgAEEgEBoiAiABIAJKG0oLwQEBBH8QDCEDA0AgBCABKAIESARAIAEoAgQaIARBAnQiBSABKAIAaigCAAR/IAAoAhwoAggiBigCBBogAiAGKAIAIAVqKAIALQAMdUEBcQVBAAsEQCABKAIEGiABKAIAIARBAnRqKAIAIQUgAygCBCADKAIIRgRAIANBAiADKAIIQQF0IgYgBkECSBsQCAsgAyADKAIEIgZBAWo2AgQgAygCBBogAygCACAGQQJ0aiAFNgIACyAEQQFqIQQMAQsLIAMLRAECfwNAIAEgACgCBEgEQCAAKAIEGiAAKAIAIAFBAnRqKAIAIgIpAwAgAikDCBAZRQRAQQAPCyABQQFqIQEMAQsLQQELGAEBf0EIEA0iAiAANgIAIAIgATYCBCACCz4BAX8gASAAKAIESwRAIAAgASAAKAIEQQF0QUBrIgIgASACSxs2AgQgACAAKAIEEA02AgALIAAoAgBBABAPC5EBAQN/IABCIIinIgMgAUIgiKciBCADIARIGyEDA0AgAiADSAR/IACnIABCIIinQQFrIAJrai0AACABpyABQiCIp0EBayACa2otAABGBUEACwRAIAJBAWohAgwBCwsDQCACQQBKBH8gAKcgAEIgiKcgAmtqLQAAQcABcUGAAUYFQQALBEAgAkEBayECDAELCyACC2IBAX8gARAiIgJBAUYEQCAAIAEQPg8LIABBgP4DIAJ1IAEgAkEBa0EGbHVyED4hACACQQJrQQZsIQIDQCACQQBOBEAgACABIAJ1QT9xQYABchA+IQAgAkEGayECDAELCyAAC00BAn8gAEIgiKciAkEBayEBIAJBBGshAgNAIAEgAkEAIAJBAEobSgR/IACnIAFqLQAAQcABcUGAAUYFQQALBEAgAUEBayEBDAELCyABCy8AIABB7K0kKAIAQQJ2TwRAQfDTLEGw1CxBzgBBKRABAAsgAEECdEHwrSRqKAIACx4AIAEgACgCCE0EQA8LIAAgACgCDBBbIAAgATYCCAsuACMGIAAjBigCBGpBBGoQCEELEA4gABAOIwYgACMGKAIEajYCBCMGKAIEIABrCxIAQQQQDiAAEA4gARAOIAIQJwsOAEEIEA4gABAOIAEQDgsSAEEKEA4gABAOIAEQDiACEA4LLQEBf0EREA0iAEEANgIAIABBADoABCAAQQA2AgggAEEANgIMIABBADoAECAACzIAIAEoAgRFIANBAEhyBEBBAA8LIAEgASgCBCACEG0gA0wEfyAAIAEgAhDQAQVBAQtFC1sBAX8gACgCBCIBKAIEGiABKAIAIAAoAgQoAgRBAWsgABBka0ECdGooAgAhASAAQQIQOAR/QQAFIAAoAgQiACgCBBogACgCACgCAC0ADAR/QQEFIAEtAAwLC0ULVgEBfyAAIAAgASgCCCACEEAQjgEiAEEAEBwiAiABKAIEIgMoAiAgAygCJGogASgCCCgCCCgCFGsiA0wgAiABKAIEKAIgTnEEfyAAIANBAWoQHAUgAgsLtwEBBH8gABCJAiEFA0AgAiADaiIGIwBIIAMgASgCBEhxBEAgASgCBBogASgCACADQQJ0aigCACEEIAYQLBAyIgZFIAQtAA5BAEdHBH9BAQUgBQR/IAYgBC0ADUcFQQALCwRAQQEPCyADQQFqIQMMAQsLIAEoAgQaIAEoAgAoAgApAwAQSyIBIwtBAEdHQQAgAgR/QQAFIAEEf0EBBSAAKAIEIgAoAgQaIAAoAgAoAgApAwAQSwsLGws6AQF/IAEgACgCICgCBCICKAIEQQVsSAR/IAIoAgQaIAIoAgAgAUEFbUECdGooAgAFIAAoAiAoAggLCxsAQQUgAUEFbyABIAAoAiAoAgQoAgRBBWxOGwsRACAAIAEgACgCACAAEC4QXgtYAQJ/IAAoAgxFBEAgAEEBEDE2AgwDQCABIAAoAgAoAgRIBEAgACgCACICKAIEGiAAKAIMIAIoAgAgAUECdGooAgBBAWoQbiABQQFqIQEMAQsLCyAAKAIMCyYBAX9BEBANIgAQDDYCACAAEAw2AgQgABAMNgIIIABBADYCDCAAC70CAQR/EJIBIAEQPCEDIAAoAgQhBCADIAAoAgAoAgRBAEoEfyAAKAIEIgUoAgQaIAUoAgAgBSgCBEEBa0ECdGooAgAFQX8LIgUgAyAFShshBSAEKAIEIAQoAghGBEAgBEECIAQoAghBAXQiBiAGQQJIGxAICyAEIAQoAgQiBkEBajYCBCAEKAIEGiAEKAIAIAZBAnRqIAU2AgAgACgCCCIEKAIEIAQoAghGBEAgBEECIAQoAghBAXQiBSAFQQJIGxAICyAEIAQoAgQiBUEBajYCBCAEKAIEGiAEKAIAIAVBAnRqQX8gAiADQX9HGzYCACAAKAIAIgAoAgQgACgCCEYEQCAAQQIgACgCCEEBdCICIAJBAkgbEAgLIAAgACgCBCICQQFqNgIEIAAoAgQaIAAoAgAgAkECdGogATYCAAuXAQEDfyABKAIIIgMoAgQaIAJBAnQiBCADKAIAaigCACAAKAIUakEBayEDIAEoAgQiBSgCBBogBSgCACACQQJ0aigCACAAKAIUakEBayICIAAtAAQEQCABKAIAIgEoAgQaIAMgACgCCCABKAIAIARqKAIAIAAoAgBrIgBBACAAQQBKGxArIgAgACADShshAwsgAyACIANKGwtAACAAKAIkQQJxBH8gACgCCCIAKAIEGiAAKAIAIAFBAnRqKAIALQAMQQFGBSABBH9BAAUgACgCJEEEcUEARwsLCy4BAX8DQCABIAAoAggoAgRIBH8gACABENgBBUEBC0UEQCABQQFqIQEMAQsLIAELrAICAX4DfyABIAIQ2QEiBhAtIgNClfip+pe33puef35CwAAgACgCBCIENAIEfYinIQUgBCgCACAFQQxsaiECA0AgAigCCAR/IAIpAwAgA1IFQQALBEAgBCgCACAFQQFqQQEgBCgCBHRBAWtxIgVBDGxqIQIMAQsLIAIoAghFBEAgASMAEFMhAgNAIAJBf0cEfyAAIAIgBmoQ2wEFQQALBEAgASACQQFrEFMhAgwBCwsgACgCBCADIAJBAmoQJgsgA0KV+Kn6l7fem55/fkLAACAAKAIEIgE0AgR9iKchAiABKAIAIAJBDGxqIQADQCAAKAIIBH8gACkDACADUgVBAAsEQCABKAIAIAJBAWpBASABKAIEdEEBa3EiAkEMbGohAAwBCwsgACgCCEECawuMAgIEfwF+IAAoAgAiA0UEQCAAIAAoAggoAgQQKSIDNgIAA0AgBSAAKAIIKAIESARAIAAoAggiAigCBBogAigCACAFQQJ0aigCACgCBCEEQQAhAgNAIAQEfyACIAQoAgQoAiRIBUEACwRAIAQoAgQoAhwgAhDYAQRAIAMgAiAEKAIEKAIgaqxBARAmCyACQQFqIQIMAQsLIAVBAWohBQwBCwsLIAMoAgAgAawiBkKV+Kn6l7fem55/fkLAACADNAIEfYinIgFBDGxqIQADQCAAKAIIBH8gACkDACAGUgVBAAsEQCADKAIAIAFBAWpBASADKAIEdEEBa3EiAUEMbGohAAwBCwsgACgCCEEARwu2AQEEfxAMIgIgACgCBCgCBBAIA0AgAyAAKAIEKAIEIAFrSARAIAAoAgQiBCgCBBogA0ECdCIFIAQoAgBqKAIALQAMQQFHBEAgACgCBCIEKAIEGiAEKAIAIAVqKAIAIQQgAigCBCACKAIIRgRAIAJBAiACKAIIQQF0IgUgBUECSBsQCAsgAiACKAIEIgVBAWo2AgQgAigCBBogAigCACAFQQJ0aiAENgIACyADQQFqIQMMAQsLIAILjQIBCH8gASgCCCgCBCECIAEQZCEIIwMEfyABEEUFQQALBH8gAUECEDgEf0EBBSABQQAQOAsFQQALBEAgASAIENwBIQMgACgCFCADIAMoAgQQrgEiCUEBOgAJCyACRQRAIAAgAUEAIAkQlQE2AgwLIAIiAyAIayEHA0AgA0EBIAcgB0EBTBtOBEAgACgCBCEFIAEgACgCFCABKAIIIAMQrgEgCRCVASEGIAUoAgQgBSgCCEYEQCAFQQIgBSgCCEEBdCIEIARBAkgbEAgLIAUgBSgCBCIEQQFqNgIEIAUoAgQaIAUoAgAgBEECdGogBjYCACADQQFrIgQgAiAIa0EDaiIDIAMgBEobIQMMAQsLC9wCAQJ/IAEgACgCICgCEBAoIQMgAgRAIAMgAigCECACKAIUIAIoAhAjABAzEIkBGgsgAUETRiICIAFBFEZyBEAgAyAAEEEiBEEARyIBBH8gACgCAAR/IAIEfyAAEC4gBCgCBCgCIEYFQQALBUEBCwUgAQsEfyAEKAIIKAIAEJoBBSAAKAIgKAIQKAIAIgEoAgQaIAEoAgAgASgCBEEBa0ECdGooAgALNgIACyAAKAIgKAIQIQEQzAEiAiABLQAMBH9BAQUgACgCFEF/Rws6AAQgAiABLQAMBH8jAAUgAi0ABAR/IAAoAhQFIAAoAhwLCzYCACACIAAQLjYCCCACIAAoAgA2AgwgACgCAAR/QX8FIABB/////wcQYwsiAUF/RwRAIAIQ1QE2AgwgAigCDCABIwAQ1gEgAiAAIAAQQRDfAQR/QQAFIAAoAiQtABALRToAEAsgAyACNgIUIAMLIwAgASgCCCgCAEEAEE9BAUoEf0EBBSAAKAIgKAIQQQAQOAsL6AQBCH8QDCEEA0AgAyAAKAIESARAIAAoAgQaIAEgACgCACADQQJ0aigCABDiAiEGIAQoAgQgBCgCCEYEQCAEQQIgBCgCCEEBdCIHIAdBAkgbEAgLIAQgBCgCBCIHQQFqNgIEIAQoAgQaIAQoAgAgB0ECdGogBjYCACADQQFqIQMMAQsLIAQQ3AJBDBANIgMgBDYCCCADQQA2AgAgA0EAECk2AgRBCBANIgYQDDYCACAGEAw2AgQDQCAFIAQoAgRIBEAgBCgCBBogAkEBIAQoAgAgBUECdGooAgAiBygCBCIBGwR/IAcoAggFIAcgASADEN8CCyIABEAgBigCBCIBKAIEIAEoAghGBEAgAUECIAEoAghBAXQiByAHQQJIGxAICyABIAEoAgQiB0EBajYCBCABKAIEGiABKAIAIAdBAnRqIAA2AgAFIAYoAgAhACABKAIEIggCf0EAIAcoAgQiAS0AAAR/QQAFIAEoAgQoAiQLBH8gASgCBCgCHBBFBUEAC0UNABogBygCACEHQQAgASgCECIJKAIIIgpBABArIAojABBTRg0AGkEAIAcEfyAHIAEoAgQiBygCICAHKAIkakEBaxBgBUEACwR/IAlBABAcIAkjABAzRgVBAAsNABogAyAKIAEoAggoAgAQ2gFBf0cLOgAJIAgtAAgEfyAIEOYBIwBGBUEACwRAIAgjADYCIAsgACgCBCAAKAIIRgRAIABBAiAAKAIIQQF0IgEgAUECSBsQCAsgACAAKAIEIgFBAWo2AgQgACgCBBogACgCACABQQJ0aiAINgIACyAFQQFqIQUMAQsLIAYLVAEBf0EPEA0iBCAANgIIIAQgAToADCAEIAI6AA0gBCADOgAOIARBADYCACAEQQA2AgRBCRANIgAgAToACCAAQQA2AgAgAEEANgIEIAQgADYCBCAEC90EAQd/IAAQayEDIAEgAEEAIAAoAgQoAgQgABBkayIEEOQBIgIoAgRrIQUgAiADIAEgBSABQQFrQX9B/f///wcQFkEBaiIBIAEgBUgbIgVrEOMBQX8hAQNAIAQgAigCAEoEQCAAKAIEIgYoAgQaIAYoAgAgAigCAEECdGooAgAhBiADKAIEIgcoAgQgBygCCEYEQCAHQQIgBygCCEEBdCIIIAhBAkgbEAgLIAcgBygCBCIIQQFqNgIEIAcoAgQaIAcoAgAgCEECdGogBjYCACAGLQAMQQJHBEAgAygCCCIHKAIEIAcoAghGBEAgB0ECIAcoAghBAXQiCCAIQQJIGxAICyAHIAcoAgQiCEEBajYCBCAHKAIEGiAHKAIAIAhBAnRqIAY2AgALIAMgAygCJEEBIAYtAAx0cjYCJCAAIAIoAgBBAWogBBDkASECIAUgAygCCCgCBGoiBiABAn8gBCACKAIASgR/IAZBAUH9////BxAWIAZrBSAGQQFB/f///wcQFiAGayIBIAIoAgQiBiABIAZIGwsiBkUhAUEAIAItAAkEfyACKAIEQQBKBUEBCyABcgR/QQEFIAIgAigCEEEBaxBlCwR/QQEFIAIgAigCABBlCw0AGiACKAIMKAIEIgEoAgQaIAEoAgAgAigCEEECdGooAgApAwAQGwR/QQAFIAEoAgQaIAEoAgAgAigCAEEBa0ECdGooAgApAwAQG0ULCxshASACIAMgBhDjAQwBCwsgAyAFIAMoAggoAgQiACADKAIIIAAgBRBtEIoBIgBBAToAACAAIAE2AgQgAAv0BgEJfyAAKAIMKAIEIQYgACAAKAIQQQFrEGUiBEEBIAAgACgCABBlIgUbBH8gACgCAAUgACgCEAshByAAKAIQIQMDQCADIAAoAgBIBEAgBigCBBogByADIAYoAgAgA0ECdGooAgAtAAwbIQcgA0EBaiEDDAELCyAFQQAgBBsEfyAALQAIBUEBC0UhCCAAKAIQIQUgAiEDA0AgBSAAKAIATARAAkAgACgCBCEEA0AgBSAHRiACIARKcQRAIAYoAgQaIAggBigCACAFQQJ0aigCABCYASEJIAEoAgQiCigCBCAKKAIIRgRAIApBAiAKKAIIQQF0IgsgC0ECSBsQCAsgCiAKKAIEIgtBAWo2AgQgCigCBBogCigCACALQQJ0aiAJNgIAIAktAAxBAkcEQCABKAIIIgooAgQgCigCCEYEQCAKQQIgCigCCEEBdCILIAtBAkgbEAgLIAogCigCBCILQQFqNgIEIAooAgQaIAooAgAgC0ECdGogCTYCAAsgASABKAIkQQEgCS0ADHRyNgIkIARBAWohBAwBCwsgBSAAKAIARg0AIAYoAgQaIAYoAgAgBUECdGooAgAiCS0ADEECRgR/QQEFIAMiBEEBayEDIARBAEoLBEAgASgCBCIEKAIEIAQoAghGBEAgBEECIAQoAghBAXQiCiAKQQJIGxAICyAEIAQoAgQiCkEBajYCBCAEKAIEGiAEKAIAIApBAnRqIAk2AgAgCS0ADEECRwRAIAEoAggiBCgCBCAEKAIIRgRAIARBAiAEKAIIQQF0IgogCkECSBsQCAsgBCAEKAIEIgpBAWo2AgQgBCgCBBogBCgCACAKQQJ0aiAJNgIACyABIAEoAiRBASAJLQAMdHI2AiQFIAktAAwEf0EABSAALQAJCwRAQQIgCRCYASEEIAEoAgQiCSgCBCAJKAIIRgRAIAlBAiAJKAIIQQF0IgogCkECSBsQCAsgCSAJKAIEIgpBAWo2AgQgCSgCBBogCSgCACAKQQJ0aiAENgIAIAQtAAxBAkcEQCABKAIIIgkoAgQgCSgCCEYEQCAJQQIgCSgCCEEBdCIKIApBAkgbEAgLIAkgCSgCBCIKQQFqNgIEIAkoAgQaIAkoAgAgCkECdGogBDYCAAsgASABKAIkQQEgBC0ADHRyNgIkCwsgBUEBaiEFDAILCwsLtAEBAX9BFBANIgMgADYCDCADIAE2AhAgA0EANgIAIANBADYCBCADQQA6AAggA0EAOgAJIAMgATYCAANAIAIgAygCAEoEQAJAIAAoAgQiASgCBBogASgCACADKAIAQQJ0aigCACIBLQAMQQJGBEAgA0EBOgAJBSABKQMAEBsEQCADIAMoAgRBAWo2AgQFDAILCyABLQAMRQRAIANBAToACAsgAyADKAIAQQFqNgIADAILCwsgAwv1AQIBfgR/IAAoAgQiBigCCCIAKAIEGiAAKAIAKAIAKAIARQRAEJMCIQADQCAEIAYoAggoAgRIBEAgBigCCCIFKAIEGiAFKAIAIARBAnRqKAIAIgUoAggoAhAiBygCBBogBSAAIAcoAgAoAgApAwAiA0EAEK0BNgIAIAMQCyEDA0AgAxAeQfDbLBAfBEAgA0EBECQQCyEDDAELCyAFIAAgA0EBEK0BNgIEIARBAWohBAwBCwsgABCRAgsgAigCACABQQBBABAvEJQBIgBBADoABCAAQQAQHEF/RgRAIAIoAgQgAUEAQQAQLxCUASIAQQA6AAQLIAALTgECfyAAKAIcEJoBIgFFIAAoAiBBAUH9////BxAWIgIjAEZyBH9BAQUgAhAQEBcgASkDABAXTAsEQEF/DwsgACgCIEEBIAEpAwAQFxAWCyoAIABBfzYCEANAIAAQ6QFFBEAgACgCFCAAKAIUKAIAQQFqNgIADAELCwtqAQF/IAAoAhQiAiACIAIoAgAQFDYCAANAIAIgAigCABAKQaC+JBAGBEAgAiACKAIAEAoQJUF/RwRAIABBDhCcAQ8LIAAgAiABIAAoAghBAEoQ6gJFOgAMIAIgAiACKAIAEBQ2AgAMAQsLC2QCAX4BfyAAKAIUIgIgAigCABAKIQEgACgCFBAdBH9BAQUgACgCFCAAKAIUKAIAEDQLBEBBAQ8LIAAoAhggARCeAQR/QQEFIAEQQwR/QQAFIAEgARAJEAcQCxAYQZC3JBARCwsLtgIBAn5BAyACRSACBH4gACAAKAIAEBIQaQUgACAAKAIAEBILIgUQaSIEIAVSGyECIARBwL4kEAYEQCABKAIEKAIEQQBKBEAgARD8AQtBAA8LIARCIIinQQEgAxsEQCABIAAgBCACEKIBBULAAEECIAAoAgAgAhBEIQAgASgCBCICKAIEIAIoAghGBEAgAkECIAIoAghBAXQiAyADQQJIGxAICyACIAIoAgQiA0EBajYCBCACKAIEGiACKAIAIANBAnRqIAA2AgAgAC0ADEECRwRAIAEoAggiAigCBCACKAIIRgRAIAJBAiACKAIIQQF0IgMgA0ECSBsQCAsgAiACKAIEIgNBAWo2AgQgAigCBBogAigCACADQQJ0aiAANgIACyABIAEoAiRBASAALQAMdHI2AiQLQQELDwBCACAAQiCIIAAQQxtQC1MAIAEgACgCFCgCBEEBa04Ef0EBBSAAIAEQNAsEf0EBBSACBH8gACABEPgBBUEACwsEQEEBDwsgACABEAoQ6wEEf0EBBSAAIAEQCkHAviQQBgtFCycAIABB8M0sEAYEf0EBBSAAQZDOLBAGCwR/QQEFIABBsM4sEAYLRQsYACAAQcC7JBAGBH9BAQUgAEGgvCQQBgsLGAAgAEHwuyQQBgR/QQEFIABB0LwkEAYLCzEBAX8gAEEJEBoiASAAQiCIp0gEfiAApyABQQFqEA9BBBAHIgAgABAJEAcFIAAQNQsLnAECBH8CfkEBIQIDQCACIABCIIinSARAIAAgAhAHIgVB8M8sEAYiAUUEQCAFQaDQLBAGIQELIAVBzNAsKAIAQQF2IgMgBUIgiKciBCADIARIGxAHIQYgAQRAIAZBkNEsEAYhAQsgAQR/IAEFIAVBsNEsEAYLBH8gAKcgAkEBa2otAABBIE0FQQALBEBBAQ8LIAJBAWohAgwBCwtBAAt6AQJ/A0AgAiADSARAIAEoAgQiBigCBBogBCAGKAIAIAJBAnRqKAIAIgYtAAxGBEAgACAGKQMAIAUgBigCCCAGLQANQQEQaiAAKAIEIgcoAgQaIAcoAgAgBygCBEEBa0ECdGooAgAgBi0ADjoADgsgAkEBaiECDAELCwvRAQEDfyAAQdDXLBA6QfDXLBA6QaDYLBA6IgBB0NYsEAZFBEBCwAAPCyAAQdDWLBA6QfDWLBA6IgBBwNgsECoEQCAAQbzYLCgCAEEBdhAkEAshAAsgAEIgiKciA0ECSkEAIAAQEyICQfDYLBAfGwR/IABBARAHIAIQGiADQQJrRgVBAAsEQCAAQQEQB0EBECQPCwNAIAEgAEIgiKdIBEAgAKcgAWotAABBkNksEB8EQELAAA8LIAFBAWohAQwBCwsgAkHcAEYEfiAAQQEQBwUgAAsLzAICAn4DfyAAKAIYIgQgBCgCABAKIgEgARAJEAcQCyEBIAAgBCAEKAIAEAoQ8AIhBSAAIAEQngEEQCAAQQA6AAALIAEQUgRAIAAgAC0AEEU6ABAFIAAgARD2AQRAIABCwAA3AwgFIAEQ8wFCIIinQQBKBEAgACABEPMBNwMIBSAFQX9HBEAgBCAEKAIAIgBBAWo2AgAgBCAFIAAQFUEADwUCfwNAIAMgAUIgiKdIBEAgA0EASgR/IAGnIANBAWtqLQAAQbDZLBAfBUEBCwRAQQEgASADEAenQdAAIAFCIIinIANrIgUgBUHQAE4bEA8iAiACEAkQByICQeDZLBAGBH9BAQUgAkGA2iwQBgsEf0EBBSACQaDaLBAGCw0DGgsgA0EBaiEDDAELC0EACwRAIAAgBCgCADYCFAsLCwsLIAQgBCgCAEEBajYCAEEBCyIAIAAoAhRBf0cEQCAAKAIYQQkgACgCFBAVCyAAQX82AhQLHwAgACkDCEIgiKdBAEoEfyABEAsgACkDCBAZBUEACwtPAQJ/IABCIIinQQdIBEBBAA8LA0AgAUEHSARAIACnIAFqLQAAIgJBMGtBCUsEfyACQeEAa0EFSwVBAAsEQEEADwsgAUEBaiEBDAELC0EBC2EBAX4gACABEBIQC0GwzywQEUUEQEEADwsgACABQQFqEAoiAkIgiKdBAEoEfyACEEMFQQELBH9BAQUgAkGgviQQBgsEf0EBBSACQcC+JBAGCwR/QQEFIAAgAUEBahA0C0ULSAEBfiAAIQEDQCABEBNBLUYEQCABQQEQByEBDAELCyAAQdDPLBAGBH8gAUGwzywQKgVBAAsEfyABQSAQGiABQiCIp0YFQQALCykBAX8gACAAKAIMQQFqIgE2AgwgAUHAmgxKBEBBAxAACyAAKAIAEKkBC3ACAX8BfgNAIAEgACgCFCgCBEEBa0gEfyAAIAEQCiICIAIQCRAHEAsQGEHQtiQQEQR/QQEFIAIQZwsEf0EBBSAAIAEQNAR/QQEFIAAgARAwCwR/QQEFIAIQaAsLBUEBC0UEQCABQQFqIQEMAQsLIAELSAEBfyAAKAIEIgEoAgQaIAEoAgAgASgCBEEBa0ECdGooAgAhASAAQQE6AA0gASABLQANQQNHOgAOIAFBAEECIAEtAA4bOgANC+EBAQF/IAAgAUECEAcQCxD0AiIBQdDALBAGBH8gAUHwwCwQKgVBAAsEfyABQSsQGiABQiCIp0gFQQALBEAPCyABQfDALBAqBEAgAUECECQQCyEBCyABEBNBIEYEQCABQQEQByEBCyABQiCIpwR/IAEgARAJEAcQC0GQwSwQEQVBAQsEQA8LIAAoAgAhACABQQAgAkEAEEQhAiAAKAIEIAAoAghGBEAgAEECIAAoAghBAXQiAyADQQJIGxAICyAAIAAoAgQiA0EBajYCBCAAKAIEGiAAKAIAIANBAnRqIAI2AgALbQEDfyAAKAIIKAIEIQJBASEBA0AgASACTARAIAAoAgQiAygCBBogAygCACAAKAIEKAIEIAFrQQJ0aigCAC0AD0UEQA8LIAFBAWohAQwBCwsgACgCBCAAKAIEKAIEIAJrNgIEIAAoAghBADYCBAsqAgF/AX4gAEEsEKMBBH8gABCkAQVBAQsgACAAKQMAIgIgAhAJEAc3AwALQwECfwNAIAEgACgCBCgCBEgEfyAAKAIEIgIoAgQaIAIoAgAgAUECdGooAgAtAAwFQQELRQRAIAFBAWohAQwBCwsgAQtSAQJ/IAEQNSIBQfC/LBAGBH9BAQUgAUGQwCwQBgsEQCABQQIQByEBCyABQiCIpyICQQBKBH8gASAAEMMBIAIgAEIgiKciAyACIANIG0YFQQALC5ACAgN/AX4gACgCBCICKAIEIQMDQCACEB1FBEACQCACIAIgAigCABAUIgQQEkGgviQQBgR/QQEFIAIgBBASEBNBKkYLBEAgAiAENgIACyABKAI8KAIERQRAIAAgASkDABClAQsgASgCWEF/RyIEBH8gASkDIEIgiFAFIAQLBH8gAiACKAIAEAoiBSAFEAkQB0GwuSQQBgVBAAsEQCABIABBsLkkEIMCNwMgBSAAEKcBBEAMAgUgACABEPcCCwsMAgsLCyABKAI8KAIERSIABH8gASkDIEIgiFAFIAALBH8gAyACKAIERgVBAAsEfyACEB0FQQELBH9BAAUgASgCWEF/RwsEQCACQQUgASgCWBAVCwtkAgF+AX8gACgCBCIDIAMoAgAQCiICIAIQCRAHIAFBFGsoAhBBAXYQByICIAIQCRAHEAsQGCICQiCIUARAIAAoAgRBBCAAKAIEKAIAEBULIAAoAgQgACgCBCgCAEEBajYCACACC0MBAX8gACgCBCECIAAgASkDABClASACIAIgAigCABAUEBJBoL4kEAYEQCACIAIgAigCABAUQQFqNgIACyACIAEQ/AILJgEBf0EQEA0iAyAANgIEIAMgATYCCCADIAI2AgwgAxAMNgIAIAML3wECA38CfiAAKAIUIgIoAgQaIAIoAgAgASgCQEECdGooAgBBABAPIQUgAUEANgJQIAEoAkAhAwNAIAMgASgCREgEQCAAIAMQCiEGIAEoAjhBf0ciAgRAIAMgASgCOE4hAgsgBkHAviQQBgR/IAMgASgCQEoFQQALBH8gAgR/IAMgASgCREEBa0YFQQELBUEACyIERQRAIAUgAgR+IAYFIAYQE0ErRgR+IAZBARAHBULAAAsLEFhBChA+IQUgASABKAJQQQFqNgJQCyADQQFqIQMMAQsLIAEgBSAEECQ3A0gLUAAgACgCPCgCBEEBRgR/IAAoAjwiACgCBBogACgCACgCAAVBAAsiAAR/IAAoAhAFQQELBH9BAAUgACgCHEF/RwsEfyAAKAIIKAIEBUEBC0ULFAAgACgCBCABEAggACgCCCABEAgLagECfwNAIAEgACgCBCgCBEgEQCAAKAIEIgIoAgQaIAIoAgAgAUECdGooAgAtAA1BA0YEf0EBBSAAKAIEIgIoAgQaIAIoAgAgAUECdGooAgAtAA1BAkYLBEBBAQ8LIAFBAWohAQwBCwtBAAvtAQIEfwF+A0AgASACSiAAQiCIp0EASnEEQAJ/IAAQHkGAAUgEfyAAEB4FQYCAxAAgACAAEMUBIgMQTSIEIABCIIinIAQQIiADakcbCyIEQYABSCAEQf//A0pyBEBB//8DIAQgBEH//wNOGwwBCyAEQQF0QdCtHGoiAy8BAEUEQCADIAQQAyIFQQBIBH9B//8DBSAFEHALOwEACyADLwEACyEDIAAgBBAiECQhACADQf//A0YEf0EBBSACBH9BAAUgAxA/CwsNASADrCAGQgeJfCEGIAMQIiACaiECDAELCyAGQpX4qfqXt96bnn9+CxcAIAAQSiIAIAAQCRAHEAsQgQGtQiCGC5ADAgR/An4gARCqASIGEIEBIgStIgdClfip+pe33puef35CwAAgACgCBCIFNAIEfYinIQMgBSgCACADQQxsaiECA0AgAigCCAR/IAIpAwAgB1IFQQALBEAgBSgCACADQQFqQQEgBSgCBHRBAWtxIgNBDGxqIQIMAQsLIAIoAghFBEAgACgCBEEIEA0iA0EANgIAIAMQDDYCBCAErSADECYLIAAoAgAiAigCBCACKAIIRgRAIAJBAiACKAIIQQF0IgMgA0ECSBsQWQsgAiACKAIEIgNBAWo2AgQgAigCBBogAigCACADQQN0aiABNwMAIAAgACgCCCICIAZCIIinIgMgAiADSBs2AgggACAAKAIMIgIgAUIgiKciAyACIANKGzYCDCAErSIBQpX4qfqXt96bnn9+QsAAIAAoAgQiAzQCBH2IpyECIAMoAgAgAkEMbGohAANAIAAoAggEfyAAKQMAIAFSBUEACwRAIAMoAgAgAkEBakEBIAMoAgR0QQFrcSICQQxsaiEADAELCyAAKAIIC8kBAQJ/IABBAUEgQYCABEEEIAAoAgAoAgQiAiACQQRMGyICIAJBgIAEThtBCHRBAWtnayICQQNrdBBaNgIQIABBwAAgAms2AhQDQCABIAAoAgAoAgRIBEAgACgCACICKAIEGiAAIAIoAgAgAUEDdGopAwAQqgEQI0EQIAAoAggiAiACQRBOGxDHAhBsIAFBAWohAQwBCwsgACgCDEEJbBB7IQEDQCABEHoEQCMFBH9BAAUgACgCACgCBEEASgsEQCAAEP4CCwwBCwsLXAEBf0EgEA0iAhAMNgIAIAJBADYCBCACQSQ2AgggAkEANgIMIAJBADYCECACQQA2AhQgAkEAOgAYIAJBADYCHCACIAAQKTYCBCACQfQDQf////8HIAEbNgIcIAILRwIBfgF/IAAQI0EQIABCIIinIgIgAkEQThsQxwIiAUIAUgR+IAEgAUIgiIVClfip+pe33puef34FIAAQIyAAQiCIpxDIAgsLfAEDfwNAIAUgAUIgiKdIBEAgAacgBWotAAAiA0GAAU8EQCABIAUgAxBMIQMLIw4EfyADEHAFIAMLIQQgAC0ADAR/IAQQcgVBAQtFBEAgAEGCgMQAIAIQrAELIAAgBEEBaiACEKwBIAAgBBByOgAMIAMQIiAFaiEFDAELCwudAgIEfwF+IAAoAgAQmAIgACAAKAIAKAIANgIIQQAQeyEDA0AgAxB6BEAjBQRAIwEiAhA3IQEgAhBVIQQDQCABIARJBEBBACQCIAAgASAEELMBIgUgAhCQAiAFEFQgAWohAQwBCwsgACACEJICBUEAIQEDQCABIwJIBEAjEiABEEhBAxBGIQUCf0EBIAAoAgQiBCgCBEEATA0AGiAEKAIEQQFrIQIDQCAFQiCIpyACQQRqTgRAQQEgBCgCACACIAWnajUCAEKV+Kn6l7fem55/fkIyiKdqLQAADQIaIAIgBCgCBGohAgwBCwtBAAsEQCAAIAUjASABahCQAiAAIwEgAWoQkgILIAFBAWohAQwBCwsLDAELCyAAKAIAEJcCCyoAIAAtAAwEQCAAQYKAxAAgARCsAQsgACAAKAIAKAIANgIIIABBADoADAtBAQJ/QQ0QDSIAEJkCNgIAQQgQDSIBQYCAARBaNgIAIAFB/////wM2AgQgACABNgIEIABBADYCCCAAQQA6AAwgAAuJAQEEfyAAKAIEIgIoAgQgARCOAiEDQQAhAQNAIAEgAigCBEgEQCACKAIEGiACKAIAIAFBAnRqKAIAIgQoAhAiBSgCBBogBCADIAUoAgAgBCgCAEECdGooAgApAwAQjAI2AgQgAUEBaiEBDAELCyADEI0CIABBBUECIAMoAhxBAE4bNgIgIAAQgwMLIQEBf0EIEA0iARAMNgIAIAFBADYCBCABIAAQKTYCBCABC0kBAX9BJBANIgIgADYCHCACIAE2AiAgAkEANgIAIAJBADYCBCACQQA2AgggAkEANgIMIAJBADYCECACQQA2AhQgAkEAOgAYIAILvgEBBn8DQCACIAAoAggoAgRIBEAgACgCCCIBKAIEGiABKAIAIAJBAnRqKAIAIgMoAgwoAhAhAQNAIAEEQCABKAIUIQQgAygCFCIFKAIABEAgBSgCACEFIAQoAgQiBCgCBCAEKAIIRgRAIARBAiAEKAIIQQF0IgYgBkECSBsQCAsgBCAEKAIEIgZBAWo2AgQgBCgCBBogBCgCACAGQQJ0aiAFNgIACyABKAIMKAIQIQEMAQsLIAJBAWohAgwBCwsLmwIBBX8QDCEDIAAoAgAhASADKAIEIAMoAghGBEAgA0ECIAMoAghBAXQiAiACQQJIGxAICyADIAMoAgQiAkEBajYCBCADKAIEGiADKAIAIAJBAnRqIAE2AgADQCAFIAMoAgRIBEAgAygCBBogAygCACAFQQJ0aigCACIBKAIEIQQDQCAEBEAgBCABIAAoAgBGBH8gAQUgACABKAIMIAQoAhwQsAELIgI2AgwgBCgCEEUEQCAEIAIoAhA2AhALIAMoAgQgAygCCEYEQCADQQIgAygCCEEBdCICIAJBAkgbEAgLIAMgAygCBCICQQFqNgIEIAMoAgQaIAMoAgAgAkECdGogBDYCACAEKAIIIQQMAQsLIAVBAWohBQwBCwsLJgEBf0EMEA0iAEEAQQAQlgI2AgAgAEEAECk2AgQgABAMNgIIIAALbgAgASgCEEUEQCABIAE2AhAgASACEDE2AhQgACgCCCIAKAIEIAAoAghGBEAgAEECIAAoAghBAXQiAiACQQJIGxAICyAAIAAoAgQiAkEBajYCBCAAKAIEGiAAKAIAIAJBAnRqIAE2AgALIAEoAhQLpQECAn8BfiABIAJrIQEgACgCACEDA0AgA0EATgR/IAMgACgCFEgFQQALBEAgACgCECIEKAIEGiAEKAIAIANBAnRqKAIAKQMAIgUQG0UEQCACQQBKBH8gAUEBakEBQf3///8HEBYFIAFBAWtBf0H9////BxAWCyIBIwBGIAFBf0ZyBH9BAAUgBSABEBBBBBBxC0UEQEF/DwsLIAIgA2ohAwwBCwsgAQtjAQF/IwUEQCMIDwsgAEECdEGgqwxqKAIAIQAjGUUEQCMIIABqDwsjECMEpyAAIwoiASAAIAFKGxAPIAAjCiIBIAAgAUgbEAcQVCIBQQAgAWsgACMKShtqJBAgACQKIwgjEGoLMAAgACQIIAEkESACJAFBASQCQQEkBUECIAFBAWtBARA7EBMiAEEKRiAAQQ1GGyQdCyAAIABBgIAEIwMgAGsiACAAQYCABEsiABsgASAAELIBCz0BAX4gACMDELMBIQEDQCABQiCIp0EASgR/IAEQE0HAAXFBgAFGBUEACwRAIAFBARAHIQEMAQsLIAEQG0ULQwEBfyAArCMRIwhrIgGtQoCACH1TIgAEQCMIEJ8CIQALIAAEfyMRQYCABGsQnwIFIAALRQRAIwggASMBQQAQsgEaCwsfACABQQpGBEBBA0EBIABBDUYbDwtBAkEAIAFBDUYbCzQAIAAgBP0PIgD9I/1kIAEgAP0j/WRBEHRyrSACIAD9I/1kIAMgAP0j/WRBEHRyrUIghoQL/AECBX8BfiABQQFGBEAgABA2DwsgASAAEC0iB0KV+Kn6l7fem55/fkLAACMfIgQ0AgR9iKchAiAEKAIAIAJBDGxqIQMDQCADKAIIBH8gAykDACAHUgVBAAsEQCAEKAIAIAJBAWpBASAEKAIEdEEBa3EiAkEMbGohAwwBCwsgAygCCCICBEAgAkEBaw8LIAAgAWoiAiMAIgMgAiADSBshBEH+////ByEDIAAhAgNAIAIgBEgEQCACIAJBQGsiBSAEIAQgBUobEHggAyACIAFBwABtIgUQowIiBiADIAZIGyEDIAIgBWohAgwBCwsjHyABIAAQLSADQQFqECYgAwtQAgF+AX8gABAQIgIgAhAJEAcQCyABEAZFBEAgAA8LIABBAWtBfyAAEDYiAxAWIgEgACABQX9HBH8gARA2IANGBUEACwR/IAEQtAEFQQALGwsaAQF+IAAQECIBIAEQCRAHEAsQHkGQ3CwQHwt4ACAAIAAQCRAHEAsiABATQfDcLBAfBH9BAQUgAEGQ3SwQBgsEf0EBBSAAQbDdLBAGCwRAQQEPCyAAQdDdLBARBH9BAQUgAEHw3SwQEQsEf0EBBSAAQZDeLBARCwR/QQEFIABBsN4sEBELBH9BAQUgAEHQ3iwQBgsLEAAjE0EBcSMTQQJxQQBHcQvnAQECfyMJIgIoAgQgAigCCEYEQCACQQIgAigCCEEBdCIDIANBAkgbEAgLIAIgAigCBCIDQQFqNgIEIAIoAgQaIAIoAgAgA0ECdGogADYCACMNIgAoAgQgACgCCEYEQCAAQQIgACgCCEEBdCICIAJBAkgbEAgLIAAgACgCBCICQQFqNgIEIAAoAgQaIAAoAgAgAkECdGogATYCACMFIQAjGyIBKAIEIAEoAghGBEAgAUECIAEoAghBAXQiAiACQQJIGxDPAgsgASABKAIEIgJBAWo2AgQgASgCBBogASgCACACaiAAOgAAC0cBBH8gACABEEkgACABEMMBaiIFIABCIIinIgIgAUIgiKciAyACIANIGyIEIAQgBUobQQF0siACIANqIgKylUMAAIA/IAIbC2ECAX0BfyAAIAAQCRAHEAsiACABIAEQCRAHEAsiARCpAiICQwAAgD9bBEAgAg8LIABBARC2ARogAUF/ELYBIQMgAEGGfhC2ARogAiADQQF0siAAQiCIpyABQiCIp2qylZcLJgEBf0EQEA0iAiAANgIIIAIgATYCDCACQQA2AgAgAkEANgIEIAILEQAgACABELECIAAgAhCxAlMLTQEBfyAAKAIgQX9GBEAgACgCBA8LIAAoAiAgACgCGGshASAAKAIIQQBKBH8gACAAKAIEELcBIAAgARC3AWAFQQALBH8gACgCBAUgAQsLGgAgABC4AQR9IAAgABCtAhC3AQVDAAAAAAsLKQAgACgCGEF/RwR/IAAtAAwEf0EBBSAAKQMQELUBIAAoAghKCwVBAAsLMQEBfyAAKAIcIgEEfyABIAAoAjAgACgCLCgCCEEAEC8iAEEAOgAEIABBABAcBUF/CwsvAQF/IAAoAiwoAgAiAiABTAR+IAEgAmusBSACIAFrrEIAQiAgACgCLC0ABBuGCwstAQF/IAAoAjAhAiABIAAoAiwoAghOBH8gAgR/IAIgARBfIAFKBUEBCwVBAAsL3wEBAn8gACgCACEFQTQQDSIEIAE2AiggBCACNgIsIAQgAzYCMCAEEAw2AgAgBEEANgIEIARBADYCCCAEQQA6AAwgBELAADcDECAEQX82AhggBEEANgIcIARBfzYCICAEQ5qZmT44AiQgBSgCBCAFKAIIRgRAIAVBAiAFKAIIQQF0IgIgAkECSBsQCAsgBSAFKAIEIgJBAWo2AgQgBSgCBBogBSgCACACQQJ0aiAENgIAIAAgACgCBCABKAIEajYCBCAAKAIAIgAoAgQaIAAoAgAgACgCBEEBa0ECdGooAgALIABBARANQQAQD0EgQQkgABsQPkEBIAAgAEEBTBsQzQILJAAgAC0AGAR/QQEFIAAgARC3AgsEf0EBBSAAIAEQtgJBAEoLC0kBAn8gACkDCEIgiKchAiAALQAYRQRAIAEgACkDCBBJIAJGDwsDQCABIAIgA2wQByAAKQMIEEkgAkYEQCADQQFqIQMMAQsLIAMLGgAgAC0AAAR+IAGnIAEQCRAPQiCIBUIBC1ALLgEBfyAALQAYBH9BAAUgACkDEBAXIAApAwgQF2siAEEfdSIBIAAgAWpzQQFGCwtZAQJ/A0AgAiABKAIESARAIAEoAgQaIAAgASgCACACQQJ0aigCACIDKQMAELUCBH8gACADKQMAELsCIAMpAwgQGQVBAAtFBEBBAA8LIAJBAWohAgwBCwtBAQsmAQF/QRkQDSIDIAA3AwggAyABNwMQIAMgAjoAGCADQQA6AAAgAws9AQF/IAAgARC3AgR/QQAFIAAgARC2AgsiAgR+IAApAxAgAhDNAiABIAIgACkDCEIgiKdsEAcQgwEFIAELCxgBAX9BDBANIgIgADcDACACIAE2AgggAguOAgEEfyAAIQRBACEAA0AgACAEKAIESARAIAQoAgQaIAQoAgAgAEECdGooAgAiAikDACACKQMIEBkEf0EABSADBH8gAikDAEIgiKcgAykDAEIgiKdIBUEBCwsEQCACIQMLIABBAWohAAwBCwsgAxC6ASIDELgCRQRAIANBADoAAAsgA0EAIAMpAwhCIIinIgIgAykDEEIgiKciACAAIAJKGwR/QQAFIAMgBBC5AgsbIQICQANAIAVB7K0kKAIAQQJ2SARAIAUQxgEQtAIgBUEBcxDGARC0AkEBELoCIgAgBBC5Ag0CIAVBAWohBQwBCwtBACEACyAAIAIgAAR/IAIEfyABEKYDBUEBCwVBAAsbC+cBAgN/An4gAhC7ASIEQQBHIgIEQCAEKQMIEL4BIQILEAwhBANAIAMgACgCBEgEQCAAKAIEGiABIAAoAgAgA0EDdGopAwAiBhC1AkUEQEEADwsgASAGELsCIQcgBCgCBCAEKAIIRgRAIARBAiAEKAIIQQF0IgUgBUECSBsQWQsgBCAEKAIEIgVBAWo2AgQgBCgCBBogBCgCACAFQQN0aiAHNwMAIAIEf0EABSAEKAIEGiAEKAIAIAQoAgRBAWtBA3RqKQMAEL4BCwR/IAYQvgEFQQELRQRAQQAPCyADQQFqIQMMAQsLIAQLJAAgAKcgABAJEA8QHkEgRgR/IAAgABAJEAdBsN8sEAYFQQALC48BAgN/AX4gAQR/IAAoAgQgACgCAEcFQQELBEBBAA8LIAAoAhAhBANAIAQgACgCECAAKAIAakgEQCAEEBAQGwR/QQAFIAMgASgCBEYEf0EBBSAEEBAgAyICQQFqIQMgASgCBBogASgCACACQQN0aikDABAZRQsLBEBBAA8LIARBAWohBAwBCwsgAyABKAIERgtCAQJ/EAwhAgNAIAEgACgCBEgEQCAAKAIEGiACIAAoAgAgAUECdGooAgAQwgIaIAFBAWohAQwBCwsgAkHQ3ywQhQELrwIBB38gASgCHCgCBCEFIAEoAiAhAyAAKAIEIQYDQCAEIAUoAgRIBEAgBSgCBBogBSgCACAEQQJ0aigCACIHLQAMBEAgAkUEQEEYEA0iAiABNgIMIAIgAzYCECACIAQ2AhQgAkEANgIAIAJBADYCBCACQQA6AAggACgCBCAAKAIIRgRAIABBAiAAKAIIQQF0IgggCEECSBsQCAsgACAAKAIEIghBAWo2AgQgACgCBBogACgCACAIQQJ0aiACNgIACyAHLQAMQQJGBEAgAiACKAIEQQFqNgIEBSACIAIoAgBBAWo2AgALBUEAIQILIANBAWogAyAHLQAMQQJHGyEDIARBAWohBAwBCwsgBiAAKAIESARAIAAoAgQaIAAoAgAgBkECdGooAgBBAToACAsgAAt8AgF/An4jACAAKAIIKAIEQQFrIgIgAWpMBH9BAQUgACgCCCACIAEQbUEESgsEQEEADwsgACgCCCIAKAIEGiAAKAIAIAAoAgRBAWtBAnRqKAIAKQMAIgNCIIinIgAgASACahAQEAsiBEIgiKdIBH8gAyAEEEkgAEYFQQALCzMBAX8DQCABIABCIIinSARAIAAgARBNEMUCBEBBAQ8LIAAgARBNECIgAWohAQwBCwtBAAs3ACAAQYABSARAIABBMGtBCkkgAEEgckHhAGtBGklyDwsgAEGAwABIIABBwOAATnIgAEHAAU5xCygAIAAgAf1R/QxtPBssbTwbLG08GyxtPBss/bUBIgAgAEEP/a0B/VELRQEBeyAAQRBr/QAEACABQYAIav0ABAD9TiIC/WQEfkIABSAC/R0AQp26s/uUkv2iJX4gAv0dAUKt/tXk1IX9qNgAfnwLC4oBAgF7AX8gAEEQayIAQRBr/QAEAEEQIAFBEGsiA0EAIANBAEobIgMgA0EQThtBgAhq/QAEAP1O/QxtPBssbTwbLG08GyxtPBss/bUBIAD9AAQAQRAgASABQRBOG0GACGr9AAQA/U79USIC/R0AQp26s/uUkv2iJX4gAv0dAUKt/tXk1IX9qNgAfnwLJQAgAKcgAWr9AAQAEMoCIACnIAFBEGpq/QAEABDKAhBXQX9zaAswACAA/QwgICAgICAgICAgICAgICAg/SMgAP0MCQkJCQkJCQkJCQkJCQkJCf0j/VALqwQCA3sCfyAAEIABBEBBAQ8LIABCIIinQXBxIQQDQCAEIAVKBEAgA0GwCP0ABAAgAiAFIACnav0ABAAiAf0NDxAREhMUFRYXGBkaGxwdHiIDQQT9jQH9DA8PDw8PDw8PDw8PDw8PDw/9Tv0OQcAI/QAEACAD/QwPDw8PDw8PDw8PDw8PDw8P/U79Dv1OQdAI/QAEACABQQT9jQH9DA8PDw8PDw8PDw8PDw8PDw/9Tv0O/U4gAiAB/Q0ODxAREhMUFRYXGBkaGxwd/QxgYGBgYGBgYGBgYGBgYGBg/XMgAiAB/Q0NDg8QERITFBUWFxgZGhsc/QxwcHBwcHBwcHBwcHBwcHBw/XP9UP0MgICAgICAgICAgICAgICAgP1O/VH9UCEDIAEhAiAFQRBqIQUMAQsLIANBsAj9AAQAIAIgACAEEH8iA/0NDxAREhMUFRYXGBkaGxwdHiIBQQT9jQH9DA8PDw8PDw8PDw8PDw8PDw/9Tv0OQcAI/QAEACAB/QwPDw8PDw8PDw8PDw8PDw8P/U79Dv1OQdAI/QAEACADQQT9jQH9DA8PDw8PDw8PDw8PDw8PDw/9Tv0O/U4gAiAD/Q0ODxAREhMUFRYXGBkaGxwd/QxgYGBgYGBgYGBgYGBgYGBg/XMgAiAD/Q0NDg8QERITFBUWFxgZGhsc/QxwcHBwcHBwcHBwcHBwcHBw/XP9UP0MgICAgICAgICAgICAgICAgP1O/VH9UP1TRQsiACAAIAEgAkEEdEHgCGr9AAQA/Q79CwQAIAJpIABBBGpqCzUCAX4BfyAAQiCIpyABbBANQQAQDyECA0AgASADSgRAIAIgABBYIQIgA0EBaiEDDAELCyACC0sAIABBgMAASARAIABBoAFGIABBhQFGciAAQYAtRnIPCyAAQQFyQanAAEYgAEGKwABMciAAQa/AAEZyIABB38AARnIgAEGA4ABGcgs/AQF/IAEgACgCCEwEQA8LIAEQDSECIAAoAgRBAEoEQCACIAAoAgAgACgCBPwKAAALIAAgAjYCACAAIAE2AggLDQBBnOAsJAdCwAAkBAvtBAEHfyMAQQBKBEAgASgCEEEBayICQQAgAkEAShsiAiMAQQFrIgMgAiADSBsgASgCECABKAIAakEBahB4CyABKAIQRSICBEAgASgCAEEASiECCyACBH8gACgCGCgCKEEBcQUgAgsEfyABKAIMKAIcKAIIIgIoAgQaIAIoAgAoAgApAwAQSwVBAAsEfyAAKAIIBSABKAIQEDcLIQMjACABKAIQRiICBEAgAyAAKAIIIgIjCyIEIAIgBEsbSyECCyACBEAjAEEBaxAsEDJFIQILIAAgAxDHASADIAApAwBCIIinEKsCIQggAgRAIAAjAEEBaxBcNgIMCyABKAIEQQBKBEAgACAAKAIMEFsLIAggACkDAEIgiD4CBCAAIAEQ0wIhBSABKAIUIQRBACECA0AgAiABKAIESARAIAEoAgwoAhwoAgQiAygCBBogAygCACAEQQJ0aigCACIGLQAMQQJGBEAgBQR/IAYtAA0FQQALBH8gBi0ADQUCfyABKAIARQRAIAEoAhBBAWsiA0EAIANBAEobEFwMAQsgASgCECACIAEoAgBBAWsiAyACIANIG2ohAxCnAgR/IAMQLBAyQQJGBUEACwR/IAEoAhAgASgCAGpBAWsFIAMLEFwLCyEHIAAgACgCDBBbIwtBAEciAwRAIwsgACgCCEYhAwsgACAAKQMAIAMEfyAAKQMAQiCIUAUgAwsEfiAGKQMAEEoFIAYpAwALEFg3AwAgBi0ADgRAIAAgBzYCDAUgACAHEFsLIAJBAWohAgsgBEEBaiEEDAELCyAAIAEoAhAgASgCAGoQNyIANgIIIAggADYCACAIC7sCAQd/A0AgBCABKAIESARAIAEoAgQaQQIhAiABKAIAIARBAnRqKAIAIgcoAhQhAwNAIAMgBygCBCAHKAIUIAcoAgBqakgEQCAHKAIMKAIcKAIEIggoAgQaIAgoAgAgA0ECdGooAgAiCC0ADEECRgRAIAIgCCkDAEIgiKdBAmpqIQILIANBAWohAwwBCwsgAiAGaiEGIARBAWohBAwBCwsgACAGEA1BABAPNwMAEAwiAiABKAIEEAgDQCAFIAEoAgRIBEAgASgCBBogACABKAIAIAVBAnRqKAIAENECIQMgAigCBCACKAIIRgRAIAJBAiACKAIIQQF0IgQgBEECSBsQCAsgAiACKAIEIgRBAWo2AgQgAigCBBogAigCACAEQQJ0aiADNgIAIAVBAWohBQwBCwsgACMDEMcBIAILtwECAX4BfyAAKAIYKAIoQQFxRQRAQQAPCyABKAIMIQMgAS0ACAR/IAEoAgwgAC0AEBDVAgVBAAsEQCAAKAIUIAOtQQEQJgsgA60iAkKV+Kn6l7fem55/fkLAACAAKAIUIgM0AgR9iKchASADKAIAIAFBDGxqIQADQCAAKAIIBH8gACkDACACUgVBAAsEQCADKAIAIAFBAWpBASADKAIEdEEBa3EiAUEMbGohAAwBCwsgACgCCEEARwuNBQIFfwF+QRwQDSIDIAA2AhggA0LAADcDACADQQA2AgggA0EANgIMIANBADoAECADQQAQKTYCFCADIAAoAihBAXEEfwJ/A0AgBCAAKAI8KAIESARAIAAoAjwiBigCBBpBASAGKAIAIARBAnRqKAIAEIkCDQIaIARBAWohBAwBCwtBAAsFQQALOgAQIAMgAhDSAiEEIAEoAgRBA3QQyAEhAANAIAUgASgCBEgEQCABKAIEGiABKAIAIAVBAnRqKAIAIgYtAAlFRUECQQAgBi0AABtyIQcgACAGKAIcKAIoECAgAEEBaiAGKAIgECAgAEECaiAGKAIkECAgAEEDaiAGKAIoECAgAEEEaiAHECAgAEEFaiAGKAIYECAjBiIHKAIEGiAHKAIAIABBBmoiB0ECdGogBikDECIIPgIAIwYiBigCBBogBigCACAHQQFqQQJ0aiAIQiCIPgIAIAVBAWohBSAAQQhqIQAMAQsLQQAhASACKAIEQQN0EMgBIQADQCABIAIoAgRIBEAgAigCBBogAUECdCIFIAIoAgBqKAIAIQYgBCgCBBogBSAEKAIAaigCACEFIAMpAwCnIAFBAWoiByACKAIESAR/IAQoAgQaIAQoAgAgB0ECdGooAgAoAgwFIAMpAwBCIIinCxAPIAUoAgwQByEIIAAgBigCDCgCHCgCKBAgIABBAWogBigCEBAgIABBAmogBigCABAgIABBA2ogBigCBBAgIABBBGogBSgCCBAgIABBBWogBSgCABAgIABBBmojFgR/IAgQggEFIAhCIIinCxAgIABBB2ogBSgCBCAFKAIMaxAgIAFBAWohASAAQQhqIQAMAQsLIAMpAwAQJyMTQQJxQQBHEA4LxQEBA38DQCACIAAoAiRIBEAgACgCHCgCCCIEKAIEGiAEKAIAIAJBAnRqKAIALQANIQQgAiAAKAIgahAsEDIgBEcEQEEADwsgA0EBaiADIAQbIQMgAkEBaiECDAELC0EBIAEgA0EAShsEf0EBBSMAIAAoAiRGCwR/QQEFIAAoAiBBAWsiAEEAIABBAEobEFxBAUcEfwJ/A0AjFCMASARAIxQjABB4QQEjFBAsEDJBAUYNAhojFEEBaiQUDAELC0EACwVBAAsLC8EBAQJ/QQAQDiAAKAJUEA4gACgCKBAOIAAoAlgQDiAAKAI8KAIEEA4gACgCOBAOIAAoAiwQDiAAKAIwEA4gACgCNBAOIAAQhwJBAEcQDgJ/A0AgASAAKAI8KAIESARAIAAoAjwiAigCBBpBASACKAIAIAFBAnRqKAIAEP0CRQ0CGiABQQFqIQEMAQsLQQALEA4gACkDABAnIAApAwgQJyAAKQMQECcgACkDGBAnIAApAyAQJyAAKQNIECcgACgCUBAOC8kBAQN/IAAoAiAoAggiAgR/IAIoAggFQQALBH8gAigCABDOAQVBAAtFBEBBfw8LIAAgAkEEEEAiAyAAKAIUEG8EQCAAKAIUDwsgAEH/////BxBjIgJBf0cEfyADIAIgAhA8QQFrEF0FQX8LIgJBf0cEQCACDwsgACADEI4BIgRBABAcIQIgACgCACEAIAJBf0YEf0EBBSAABH8gACACIAMoAghqQQFrEGAFQQALCwRAIAIPCyACQX8gAQR/QQAFIAQjABAzIAJGCxsL5gEBBn8gASgCCCIFKAIAIQIgASgCFCEDIAUoAggiBEUEQEF/DwsgASgCDCAEKAIUIAIoAggoAgQgAhBka2siBkEASiIHBH8gAkECEE8gAkEBEE9KBSAHC0VrIgcgBnJBAEgEf0EABSACQQIQOAtFBEBBfw8LIAAgBSAHEEAhACABLQAABH8gAigCHEF/RwVBAAsEQEF/IAMgACADEG8EfyACIAQoAhAgAxDQAQVBAQsbDwsgACACKAIIKAIEQQBKIgAgAyMARiAAGwR/IAMgB0EFRgR/IAQoAhQFIAYLawUgAwsgAxBdC4sDAQR/IAEoAggiAygCCAR/IAEtAAAFQQELBH9BAAUgASgCBCgCJAtFBEBBfw8LIAAoAhQiAkF/RwR/IAIgASgCFEcFQQALBH8gACADIAEoAgwQQCACEG8FQQALBEAgAg8LIAAgASgCFBBjIgJBf0YEf0F/BSAAIANBBBBAIAIgAhA8QQFrEF0LIgJBf0cEf0EABSADKAIAEM4BC0UEQCACDwsgACgCACIEBH8gBCABKAIEIgUoAiAgBSgCJGpBAWsQYAVBAQtFBEAgACADQQQQQCAEIAEoAgQiAigCICACKAIkakEBaxCTASABKAIUQQFrEF0hAgsgAkF/RiABKAIMIAEoAhQgACgCHE5rIgRBAE5xBEAgACABIAQQzwEhAgsgAkF/RwR/QQEFIAEoAgxBBUYLBH9BAQUgASgCBCgCJCADKAIAKAIIKAIERgsEQCACDwsgACABIAEoAgwQzwEiACADKAIIKAIUaiEBIABBfyAAQX9HBH8gAUEBQf3///8HEBYgAUoFQQALGwvlAgEEfyABKAIEIgQoAgxFBEBBfw8LIAAgASgCICgCFCAEKAIIKAIAIgIgASgCICgCEEYEfyACKAIEIgMoAgQaIAMoAgAgAygCBEEBa0ECdGooAgAtAA8FQQALBH8gASgCIAUgBAsoAggoAgQgBCgCDEEBaxBHIgUgAhDaASICQX9HIgMEQCACIAQoAgQoAiBHIQMLIAMEfyABEC4gAiAFKAIIakgFIAMLBEAgAiEABQJAIAAhAiABKAIEIgMoAgxBAkgEf0EBBSADKAIMQQVGCwRAQX8hAAwBCyABKAIgKAIUIAEoAiAoAggiBCgCBEEFEEciBSABEC4QKyEAA0AgAEF/RwRAIAMoAgQoAiBBAUH9////BxAWIABHBEAgBCgCACAAEOIBIgEoAiggAygCDEgEfyACIAEoAhwQ2QEgASgCIGoQ2wEFQQELRQ0DCyAFIABBAWoQKyEADAELC0F/IQALCyAAC4gCAQV/QRgQDSICIAA2AhAgAiABNgIUIAIQDDYCACACEAw2AgQgAkEANgIIIAJBADYCDANAIAQgACgCACgCBEgEQCACKAIAIQMgACgCACIFKAIEGiABIAUoAgAgBEECdGooAgAQhQMhBSADKAIEIAMoAghGBEAgA0ECIAMoAghBAXQiBiAGQQJIGxAICyADIAMoAgQiBkEBajYCBCADKAIEGiADKAIAIAZBAnRqIAU2AgAgBEEBaiEEDAELCyACIAAQ3QEgAigCBCgCBEEASgRAIAIoAgQiASgCBBogAiABKAIAIAEoAgRBAWtBAnRqKAIANgIICyAAEOMCIgAEQCACIAAQ3QELIAIL0QEBB38jACEBIAAoAgRBAWshBANAIARBAE4EQCAAKAIEGiAAKAIAIARBAnRqKAIAIgMoAgQiAgRAIAIoAhQgAygCHEgiBQR/IwAFIAEgAigCBCgCJCIGIAIoAhAoAggoAggiByAGIAdIG2sLIQYgAyACLQAABH8gAigCFAUgAigCECAGEDMiBiACKAIUIgcgBiAHShsLNgIMIAMgAygCDCACKAIURjoAECAFBH8jAAUjACADKAIMSgR/IAMoAgwFIAELCyEBCyAEQQFrIQQMAQsLC68CAQV/IAAoAgQhAiAAKAIkIgQEfyAELQAQBUEACwR/IAIoAhQgACgCHEgFQQELBH9BAAUgAigCBCgCJAtFBEBBAA8LIAIoAggoAgAiA0EAEDhFIgEEQCADQQEQOEUhAQsgAQR/QQEFIAAQQQtFBEBBAA8LIAIoAhQgAxBhIgVrIQMgAQRAIAAoAhxBAWtBf0H9////BxAWIQADQCAAQX9HBH8gABA8IANMBUEACwRAIAAQdyEADAELCwUgBCgCBCgCBCIBKAIgIQACQANAIAAgASgCICABKAIkakgEQCAAEDwgAyABKAIgIAEoAiRqQQFrIgQgAyAEShtKDQIgAEEBaiEADAELC0F/IQALCyAAQX9HBH8gABA8IAVqIAIoAhAgAigCFEEBahAcTAVBAAsL+AIBBn9BKBANIgVBADYCACAFEAw2AgQgBRAMNgIIIAVBABCVAjYCDCAFEAw2AhAgBUIANwMYIAVBADYCICAFQQEQMTYCJBAMIQIDQCADIAAoAjwoAgRIBEAgACgCPCIGKAIEGiAGKAIAIANBAnRqKAIAIAUQ2wIhBiACKAIEIAIoAghGBEAgAkECIAIoAghBAXQiByAHQQJIGxAICyACIAIoAgQiB0EBajYCBCACKAIEGiACKAIAIAdBAnRqIAY2AgAgACgCPCIGKAIEGkEBIAQgBigCACADQQJ0aigCACgCHEF/RxshBCADQQFqIQMMAQsLIAUoAgQgBSgCABCBAyAFQQEQlAIgBTQCACMArHxCBIZCgJL0AXwkHEEIEA0iAyAFNgIEIANBABApNgIAIAIgAyAAKAIoQQFxIgAgASAAEOEBIAEQ4AEhBUEAIAQgABsEfyAFKAIEKAIEBUEAC0UEQCAFDwsgAiADIAAgAUEBEOEBIAEQ4AEL6QQBBn8gACgCICgCECEHIAAtABBFBEAgACAAEN0COgAQCyAHEEVFBEBBAA8LIAAtABBFBEBBFiAHECggASgCECABKAIUIAAoAgwQiQEPCwJAIAAiAygCGEF/RgRAQX8hAAwBCyADIAEgAygCICgCECIEKAIIKAIEQQBKGygCFCEAIARBABDcASEFQQQgASgCDCIGIAZBBE4bIQggBCAFIAAgBCgCJEECcQR/IAAgASgCFEYFQQALBH8gASgCDEEBayIGIAggBiAISBsFIAgLEM0BDQAgAS0AAAR/QQAFIAQgBSADKAIYIAgQzQELBH8gAygCGAVBfwshAAsgAEF/RwRAIAcgACABQQAgACABKAIURxsQYg8LIAMgARDYAiIAQX9HBEAgByAAQQAQYg8LIAMgARDZAiIAQX9HBEAgByAAIAEQYg8LIAcQQgRAQQAPCyABLQAABH9BAQUgAygCAAsEf0EBBSADIAEoAhQQY0F/RgsEf0EBBSADIAMQQRDfAQtFBEAgA0EUIAEQ3gEPCyACIAMQ2gIiAEF/RgRAQQAPC0EWIAcQKCICKAIEIQMgACABKAIUIgQgACAESBshBCADKAIEIAMoAghGBEAgA0ECIAMoAghBAXQiBSAFQQJIGxAICyADIAMoAgQiBUEBajYCBCADKAIEGiADKAIAIAVBAnRqIAQ2AgAgACABKAIUIgEgACABShshACACKAIEIgEoAgQgASgCCEYEQCABQQIgASgCCEEBdCIDIANBAkgbEAgLIAEgASgCBCIDQQFqNgIEIAEoAgQaIAEoAgAgA0ECdGogADYCACACC+0DAQN/IAEoAiAoAhAiAi0ADARAIAEjABCbAQ8LIAIoAhQEfyACKAIQBUEACwR/QX8FIAAoAgQhAyACKAIQBH8gAhBCBH8gAyACEJYBQQFqBSADIAIoAhAQlwEgAygCAGoLBUEACwsiAyMATCADQQBOcQRAIAEgAxCbAQ8LIANBf0YEfyABKAIABUEACwRAAn8gASgCABDUAUEAIAEQLkEBakEAEC8hAyABKAIUIgRBf0YEf0F/BSABKAIAENQBIAQQKwsiAEF/RyICBEAgACAEQQFqTCECCyACRQRAIAMgASgCHBAcIQALIABBf0YEQCADQQAQHCEAC0EAIABBf0YNABogASgCICgCDEEAIAMgABCRASIAIAI6AAAgACgCBEEBOgAIIAALDwsgAC0ADEUiBAR/IAIoAhBBf0YFIAQLRSADQX9HIwBBAEpycQRAIAFBHCACECg2AghBAA8LIAAtAA0Ef0EABSABKAIgKAIMKAIAIQICfyABKAIkBH8gASgCHBB2SAVBAAsEQEEdIAIQKAwBCyACEJoBIgNBAEciAARAEHZBAEohAAsgAAR/IAMpAwBBAEEBQf3///8HEBYQEEEEEHEFIAALBH9BHiACECgFQQALCwsiAAR/IAEgADYCCEEABSABIwAQmwELC8MEAQZ/IAEoAgAhByABKAIgIgUoAhAQQgR/IAEgASgCFBCQAQUgAC0ADQR/IAAtAAwFQQELBH9BAQUgBSgCEC0ADAsEf0EABQJ/IAEoAhwhBANAIAYgASgCICgCACgCBEgEQEF/IQJBACEDA0AgAkF/RiADQQRMcQRAIAEoAiAoAgAiAigCBBogASgCICgCFCACKAIAIAZBAnRqKAIAKAIIIAMQRyAEECshAiADQQFqIQMMAQsLQQAgAkF/Rg0CGiACQQFqIQQgBkEBaiEGDAELCyABIARBAEEAEF4LCwsiAgRAIAIPCyAHBH8gBygCACgCBAVBAQtFBEAgASAAKAIIIAUQ5AI2AghBAA8LIAUoAhAQQkUEQCAFKAIQLQAMBH8gARCPAQUCfyABKAIgKAIQLQAOBH8gARCPAQVBAAshAyABKAIgKAIQKAIQQX9GBH9BAAUgAC0ADgR/QQEFIAEoAgBBAEcLCwR/IAEgASgCFCAAKAIEKAIAahCQASICRQRAIAEgASgCFBCQASECCyACQQAgAgR/IAEQLiACKAIEIgIoAiAgAigCJGpIBUEACxsFQQALIQIgAyADBH8gAgR/IAMoAgwgAigCDEwFQQELBUEACw0AGiACIAINABogASABKAIcENMBIgJFBEAgAUEAENMBDAELIAEoAiAoAhAtAA0EfyABEI8BBUEACyIDIAIgAwR/IAMoAgwgAigCDEwFQQALGwsLIQILIAIEf0EABSAFKAIMCwR/IAAgARDgAgUgAgsLxwQBBX8gACgCACEFQSgQDSIDIAE2AiAgAyAFNgIkIANBADYCACADQQA2AgQgA0EANgIIIANBfzYCDCADQQA6ABAgA0F/NgIUIANBfzYCGCADQQA2AhwgAyAFBH8gBSgCBCgCBCIFKAIgIAUoAiRqBUEACzYCHCAAKAIIIQUDQCAEIAEoAgAoAgRIBEAgASgCACIGKAIEGiAFIAIgBigCACAEQQJ0aigCABCZASECIARBAWohBAwBCwsgAyACNgIAIAEoAhAoAhBBf0cEQCADIAAoAgQgASgCEBCWATYCFAsgAC0ADAR/IAEoAhAoAhxBf0cFQQALBEAgAyAAKAIEIAEoAhAoAhhBAWsQlwE2AhgLIAMgACADEOECIgQ2AgQgBAR/QQEFIAMoAggLRQRAIAMoAiAoAhAhBSADIAMQLkEAQQAQXiIBBH8gAQUgA0EAQQBBABBeCyECQRFBECAFLQAMGyEGIAIEfyAFEEIFQQALBH9BEgUgAgR/IAUtAAwFQQELBH8gBkETIAUoAggoAgQbBUEUQRMgARsLCyEBIAMgAyACQQBHENcCIgZBf0cEfyAFIAYgAhBiBSADIAEgAhDeAQs2AggLIAQEfyAEKAIEKAIkQQBKBH9BAQUjACAEKAIUSgsEf0EABSAELQAACwVBAQtFBEAgACADNgIAIAQoAgQiASgCHCECIAAoAgQiAC0ACAR/IAEoAiRBAEoFQQALBH8gAigCHEF/RwVBAAsEQCAAIAEoAiAgACACEJYBazYCAAsLIAMLiQcBB38gACgCBCEEQQEhAgNAIAIgBCgCBEgEQCACIQMDQCACIAQoAgRIBH8gBCgCBBogBCgCACACQQJ0aigCAC0ADwVBAAsEQCACQQFqIQIMAQsLIAIgA0YEf0EBBSACIAQoAgRGCwR/QQEFIAQoAgQaIAQoAgAgA0EBa0ECdGooAgAtAAxBAkcLBH9BAQUgBCgCBBogBCgCACACQQJ0aigCAC0ADEECRwtFBEAgAUUEQCAAEGshAQsDQCABKAIEKAIEIgUgA0gEQCAEKAIEGiAEKAIAIAVBAnRqKAIAIQUgASgCBCIGKAIEIAYoAghGBEAgBkECIAYoAghBAXQiByAHQQJIGxAICyAGIAYoAgQiB0EBajYCBCAGKAIEGiAGKAIAIAdBAnRqIAU2AgAgBS0ADEECRwRAIAEoAggiBigCBCAGKAIIRgRAIAZBAiAGKAIIQQF0IgcgB0ECSBsQCAsgBiAGKAIEIgdBAWo2AgQgBigCBBogBigCACAHQQJ0aiAFNgIACyABIAEoAiRBASAFLQAMdHI2AiQMAQsLA0AgASgCBCgCBCIDIAJIBEAgBCgCBBpBAiAEKAIAIANBAnRqKAIAEJgBIQMgASgCBCIFKAIEIAUoAghGBEAgBUECIAUoAghBAXQiBiAGQQJIGxAICyAFIAUoAgQiBkEBajYCBCAFKAIEGiAFKAIAIAZBAnRqIAM2AgAgAy0ADEECRwRAIAEoAggiBSgCBCAFKAIIRgRAIAVBAiAFKAIIQQF0IgYgBkECSBsQCAsgBSAFKAIEIgZBAWo2AgQgBSgCBBogBSgCACAGQQJ0aiADNgIACyABIAEoAiRBASADLQAMdHI2AiQMAQsLCyACQQFqIQIMAQsLA0AgAQR/IAEoAgQoAgQgBCgCBEgFQQALBEAgBCgCBBogBCgCACABKAIEKAIEQQJ0aigCACEAIAEoAgQiAigCBCACKAIIRgRAIAJBAiACKAIIQQF0IgMgA0ECSBsQCAsgAiACKAIEIgNBAWo2AgQgAigCBBogAigCACADQQJ0aiAANgIAIAAtAAxBAkcEQCABKAIIIgIoAgQgAigCCEYEQCACQQIgAigCCEEBdCIDIANBAkgbEAgLIAIgAigCBCIDQQFqNgIEIAIoAgQaIAIoAgAgA0ECdGogADYCAAsgASABKAIkQQEgAC0ADHRyNgIkDAELCyABC+UBAQV/A0AgASgCACICKAIEGiAAIAYgAigCACADQQJ0aigCABCZASgCACgCBEEASgRAIAEoAgAiBCgCBBogAyICQQFqIQMgACAGIAQoAgAgAkECdGooAgAQmQEhBgwBCwsgASgCACICKAIEGkEXQRggACAGIANBAnQiBSACKAIAaigCABDlASIEQQAQHCIDQX9GGyABKAIQECghAiABKAIQKAIAIgAoAgQaIAIgBSAAKAIAaigCADYCACADQX9HBEAgAiAEIAMgBCMAEDMQiQEPCyACEMwBNgIUIAIoAhQgBjYCDCACC9wBAQR/IAAoAhQiASgCACEEIAAgACgCCEEBajYCCANAIAEQHQR/QQEFIAEgASgCABA0CwR/QQEFIAAoAhQiAiACKAIAEAoQCxAlQX9GBH9BAAUgAigCAEEBaiEDIAIgAigCAEEBaxASEDkEf0EBBSACIAMQEhA5CwR/QQEFIAIgAxA0CwsLBH9BAQUgASABKAIAEApB4NIsEAYLRQRAIAEgASgCAEEBajYCAAwBCwsgARAdBEAgAUEHQQAgACgCACgCBEEAShsgBBAVCyAAKAIYQQA6AAAgAEEAOgAMC9MBAgJ+An8gACgCFCAAKAIUIAAoAhQoAgAiBUEBajYCACAFEAohAiAAKAIUIAAoAhQgACgCFCgCACIFQQFqNgIAIAUQCiEDIAEgAhDwATcDCCABIAMQ8AE3AwAgAhBQBEAgAUEANgJUCyADEFAEQCABQQE2AlQLIAAgARDoASABEIcCBH8gAhDxAQVBAAsEQCABQQA2AlQLIAEoAjwoAgRBAUYEfyABKAI8IgAoAgQaIAAoAgAoAgAoAhwFQQELBH9BAAUgAxDxAQsEQCABQQE2AlQLC/QDAQd/QQIgACgCFCIGKAIAEKgBIQcgBigCBCAHQQE2AiggByAAKAIINgIsIABBfzYCECAAKAIYQQE6AAAgAEEBOgAMIAAoAhgQ9QEgBiAGKAIAEApBoLokEAYiAwRAIAYgBxDsAiEDCyAGIAYoAgAQChALECVBf0cEQA8LIAYgBigCABAwIgIEQCAAIAcQ5gIFIAAgBxDoAQsgBigCBEgEQA8LIAcpAxhCIIinQQBKIgEEQCAHKQMgQiCIp0EASiEBCyAGIAYoAgAQFCAGKAIUKAIEQQFrTiIEQQAgAhtFIAEgARsiBSAHKAIwQQBHIgEEQCAHKAI0QQBHIQELIAEEQCACRSEBCyABBH8gBykDGEIgiFAFIAELIAUbIgFFBEAgBygCVEEBRiEBCyABBH8gAQUgBygCVCACckULIQIgBygCPCgCBEUiAQRAIAQhAQsgAQRAIAYtAAghAQsgAQRAIAYtABghAQsgBygCPCgCBEUEQCAAQQA6AAwLIAFBASACGyADckUgBygCPCgCBEEASnIEQCAAKAIAIgEoAgQgASgCCEYEQCABQQIgASgCCEEBdCIAIABBAkgbEAgLIAEgASgCBCIAQQFqNgIEIAEoAgQaIAEoAgAgAEECdGogBzYCAAUgBkEHQQUgBBsgBygCWBAVCwuzBgIBfgN/IAAoAhQiAiACIAIoAgAQFDYCAANAIAIQHUUEQCACIAIoAgAQChALIgEQJUF/RwRAIAAgARAlEJwBBSABQaC6JBAGBH9BAQUgAiACKAIAEDALBEAgABDnAgUgACgCACgCBAR/IAAoAghBAEoEfyABEGgFQQALBSABEGgEf0EBBSABQeDRLBAGCwR/QQEFIAFBgNIsEAYLBH9BAQUgAUGw0iwQBgsLBEAgABDlAgUgACgCACgCBAR/IAAtAAwEfyAAKAIIBUEBCwVBAAsEfyAAKAIUIAAoAhQoAgAQ+AEEf0EBBSABEPkBCwR/QQEFIAFBgNMsEAYLBUEACwRAIAAoAhQiAyADKAIAQQFqNgIAA0AgABDpAQR/QQEFIAMgAygCABAKEGgLBH9BAQUgACgCFCIEIAQoAgAQCiIBQaC+JBAGBH9BAQUgAUGw0ywQBgsEf0EBBSABEAsQJUF/RwsLRQRAIAMgAygCAEEBajYCAAwBCwsFIAEQOQR/IAFB0NMsEAYEfyAAKAIQQX9GBUEACwVBAQsEfyAAIAEQ6QIFQQELBEAgACgCFCIDIAMoAgAQCkHwuiQQBgRAIAAoAhBBf0cEQCADQQ8gACgCEBAVCyAAIAMoAgA2AhALIAMgAygCAEEBaiIENgIAIAMgBBAUIAMoAhQoAgRBAWtGBEAgA0EHIAMoAgBBAWsQFQsFIAEgARAJEAcQCxAYQdC2JBARBH9BAQUgASABEAkQBxALEBhBkLckEBELBEAgACABIAEQCRAHEAsQGEHQtiQQEToABCAAKAIYQQA6AAAgAEEAOgAMIAIgAigCAEEBajYCAAUgAC0ADAR/IAAoAhggARCeAQVBAQsEQCAAKAIYEPQBBEAgAEEAOgAMBSAAEOcBCwUgAEEDEJwBCwsLCwsLCyACIAIgAigCABAUNgIADAELCyAAKAIQQX9HBH8gAigCBAVBAQtFBEAgAkEHIAAoAhAQFQsgAC0ABAR/QQEFIAAoAhgiAy0AEAR/QQEFIAMpAwhCIIinQQBKCwtFBEAgACgCAA8LIAJBAUEHIAAtAAQbIAIoAhQoAgRBAmsQFRAMC9oBAQJ/IAAoAhQtAAgEfyAAKAIUKAIAIAAoAhQoAhQoAgRBAmtIBUEBCwR/QQAFIAAoAhgtAAALRQRAQQAPC0EAIQADQCAAQdy+JCgCAEECdiICSARAIAAgAk8EQEHw0yxBsNQsQc4AQSkQAQALIABBAnRB4L4kaigCACIDRQRAQfDULEGw1CxB0gBBKBABAAtBACECAn8DQCACIAFCIIinSARAQQAgAyACEIYBIAGnIAJqLQAARw0CGiACQQFqIQIMAQsLQQELBEBBAQ8LIABBAWohAAwBCwtBAAuBCAIIfwF+IAAQ+gEhBiAAIAAoAgAQEhAeQQ1GIgMEQCAAIAEoAlgQEhAeQQ1GIQMLA0AgACAAKAIAEApBoL4kEAYEQCAGKAIAKAIEIQQgBigCECAGIAAgACgCABAKIAAoAgAQ/QEgBigCEEcEQCAGKAIAIAQ2AgQLIAAgACgCAEEBajYCAAwBCwsgACAGIAEQ6wIiBEF/RwR/IAQFIAAoAgAhBwNAIAAgByACEOwBRQRAIAdBAWohBwwBCwsgBwsiBSEIA0AgBEF/RgR/IAggACgCAEoFQQALBH8gACAIQQFrEApCIIinBUEBC0UEQCAIQQFrIQgMAQsLIAYgBSAAKAIAaxCIAiABKAJURSEJIAYoAhQhByAGKAIcIQIDQCAIIAAoAgBKBEAgACAGIAMgCRDqAQRAIAYoAgQiCigCBBogB0EBayAHIAooAgAgCigCBEEBa0ECdGooAgAtAAxBAkcbIQcgBigCBCIKKAIEGiACQQFrIAIgCigCACAKKAIEQQFrQQJ0aigCAC0ADEEBRxshAgsgACAAKAIAQQFqNgIADAELCwJAIAcgAiACIAdKG0EATiAAIAUQFCAAKAIUKAIEQQFrIglOcSAHIAIgAiAHSBtBAEpxBEAgCCAJRkEAIAAtAAgbBH9BAAUgBhBFC0UNASAGIAYgByACIAEoAihBAnFBAEcQ9QI2AiALA0AgBSAAKAIASgRAIAAgBiADQQAQ6gEaIAAgACgCAEEBajYCAAwBCwsgBigCBCgCBEEASgR/IAQgACgCFCgCBEEBa0YFQQALBH8gAC0ACAVBAAsEfyAAIAVBAWsQEkHAviQQBgVBAQtFBEAgBigCBCICKAIEGiAGIAIoAgAgAigCBEEBa0ECdGooAgAtAAxBAkc6AA8gBi0ADwR/QQAFIAAtABgLBH8gASgCKEECcQVBAAsNAQsgBiAEQX9HBH8gASgCKEECcQVBAAsEfyAGEIACQQNOBH8gBigCBCICKAIEGiACKAIAIAIoAgRBAWtBAnRqKAIALQAMQQBHBUEACwVBAAs6AA4gBEF/RgRAIAYQ/gELIAYgACAAKAIAEAoiCyALEAkQBxALEBhBwLckEBE6AAwgBi0ADARAIAAgACgCAEEBajYCAAsgBigCBCgCBEEASgRAIAEoAjwiACgCBCAAKAIIRgRAIABBAiAAKAIIQQF0IgEgAUECSBsQCAsgACAAKAIEIgFBAWo2AgQgACgCBBogACgCACABQQJ0aiAGNgIABSAAEB0EQCAAQQcgBigCKBAVBSAGKAIQQX9HBH9BAQUgBigCACgCBEEASgsEQCAAQQYgBigCKBAVCwsLIARBf0cPCyAAQQcgBigCKBAVQQALqQMCA38DfiABKAIUIQMgASgCHCEFIAAoAgAhAQNAIAVBAEogA0EASnIEf0EBBSAAIAEQEkHAviQQBgsEQCAAIAEQCiIGQcC+JBAGRQRAIAEgACgCFCgCBEEBa04Ef0EABSAGEOsBC0UEQEF/DwsgAigCKEEEcQRAQQAhBAVBACEEAkAgACABEDBFDQBBASEEIAAgARAKEFAEf0EBBSAAIAFBAWoQChBQCw0AIAAgAUEBahAKEDUQZiEHIAAgARAKEDUQZiIIQfDOLBARBH8gB0GQzywQEQVBAAsNACAIQiCIp0EASgR/IAggAikDCBBmEBkFQQALBH8gByACKQMAEGYQGQVBAAshBAsLIAQEfyAAIAFBAmoQEkGgviQQBgVBAAsEQEF/DwsgBUEBayAFIAYQE0EtRxshBSADQQFrIAMgBhATQStHGyEDCyABQQFqIQEMAQsLIAAgARAUIQQgAUF/IAIoAihBAnFBAEciAgR/IAAgARAKQiCIUAUgAgsiAUUEQCAAIARBARDsASEBC0EAIAEEfyABBSAAIAQQChD5AQsgAyAFchsbC9kDAgF+A38gASABKAIoQQRyNgIoIAEgACAAKAIAEApBnLokKAIAQQF2EAciAiACEAkQBzcDECAAIAAoAgBBAWo2AgADQCAAEB1FBEACQCAAIAAoAgAQChALIgIQJUF/Rw0AIAIQnQEiBAR/IAJBoM0sEAYFQQALBEAgAUEANgJUCyAEBH8gAkHgyCwQBgVBAAsEQCABQQE2AlQLIAJB0M0sEAYEQCABIAEoAihBCHI2AigLIAJBoLskEAYEQCABIAEoAihBAnI2AiggAhBREO0BBEAgASABKAIoQRByNgIoCyACIAJBLhAaQQJqIgQgAkIgiKciBSAEIAVIGxAHEO0BBEAgASABKAIoQSByNgIoCwUgBAR/IAJBwMgsEAYFQQALBEAgASAENgI0BSAEBEAgASAENgIwBSACEO4BBEAgASAAIAAoAgAQChBREFE3AxgFIAIQ7wEEQCABIAAgACgCABAKEFEQUTcDIAUgAkGAvSQQBgRAIAJB0M4sECpFIQMFIAJBwL0kEAZFDQYLCwsLCwsgACAAKAIAQQFqNgIADAILCwsgASgCVEECRgRAIAMEf0EBBSABKAIoQQJxQQBHCw8LIAEoAlQEf0EABSABKAIoQSBxQQBHCwuRAwEFfyAAEGshAiAAKAIcQX9HBEAgAiAAKAIYNgIQIAIgACgCHDYCFCACIAAoAhA2AhggAiAAKAIUNgIcCwNAIAAoAgQoAgQiBCADTgRAIAMgBEgEfyAAKAIEIgQoAgQaIAQoAgAgA0ECdGooAgAtAAxBAEcFQQALRQRAIAIgACABIANBAkEBEPIBIAIgACABIANBAUECEPIBIAMgACgCBCgCBEgEQCAAKAIEIgEoAgQaIAEoAgAgA0ECdGooAgAhASACKAIEIgQoAgQgBCgCCEYEQCAEQQIgBCgCCEEBdCIFIAVBAkgbEAgLIAQgBCgCBCIFQQFqNgIEIAQoAgQaIAQoAgAgBUECdGogATYCACABLQAMQQJHBEAgAigCCCIEKAIEIAQoAghGBEAgBEECIAQoAghBAXQiBSAFQQJIGxAICyAEIAQoAgQiBUEBajYCBCAEKAIEGiAEKAIAIAVBAnRqIAE2AgALIAIgAigCJEEBIAEtAAx0cjYCJAsgA0EBaiEBCyADQQFqIQMMAQsLIAIL1wEBBX8DQCAEIAEoAjwoAgRIBEAgASgCPCICKAIEGiAEQQJ0IgYgAigCAGooAgAiBRDtAiEDIAEoAjwiAigCBBogAigCACAGaiADNgIAIAUoAhxBf0ciAgRAIAEoAihBAXEhAgsgAygCCCgCBEEASiIDBEAgAyECCyACRQRAIAUtAAwhAgsgAkUEQCABKAJUQQJHIQILIARBAEoiAwRAIAUoAhBBf0chAwsgAwR/IAUoAhxBf0YFIAMLQQEgAhsEQCAAQQogBSgCKBAVCyAEQQFqIQQMAQsLC9EBAgN/A34DQCAAQiCIpyICIAFKBEAgACABEAenQdAAIAIgAWsiAiACQdAAThsQDyIFQdDWLBAGBH8gBUHQ1iwQOkHw1iwQOiIEEBNBkNcsEB8hAiAEIARBIBAaEAciBiAGEAkQByEGQQEgBBATQcEAa0EaSSIDBH8gAwUgBUECEAcQE0EgRwR/IAQQE0EgckHhAGtBGkkFQQALCyACGwR/IAZCIIinBH8gBhATQbDXLBAfBUEBCwVBAAsFQQALBEBBAQ8LIAFBAWohAQwBCwtBAAuZAgECfyABEAsQJUF/RwRAIAEQCxAlDwsgARATIQMgAUHw1SwQEQR/IAAoAhggACgCGCgCAEEBaxAKQiCIpwVBAQtFBEBBfw8LIANBK0YiAkUEQCABIAEQCRAHQaC+JBAGIQILIAIEfyACBSADQS1GBH8gAC0AAAR/QQAFAn8gAUGQ1iwQBgRAIAFCIIinQQJKBH8gAactAAJBIEcFQQALDAELIAEQC0GwzywQEQR/QQEFIAEQC0Hw1SwQEQsEf0EBBSABQbDWLBAGCwsLBUEBC0ULBH9BAQUgASABEAkQB0Gw0ywQBgsEf0EBBSABEAsQnQEEf0EBBSABEO4BCwR/QQEFIAEQ7wELCwRAQQMPC0EJQX8gARDvAhsL2QIBBX9BGRANIgIgAToAGCACQQA2AgAgAkEANgIEIAJBADoACCACQQA6AAkgAkEANgIMIAJBADYCECACEAw2AhQgABBKIgBCIIinIQEgAiAAEB5BCkENIABBChAaIAFIGyIDRzoACCACIABBDRAaIAFIOgAJIAIoAhQgAUEgbUECahAIIAIoAhQiASgCBCABKAIIRgRAIAFBAiABKAIIQQF0IgQgBEECSBsQCAsgASABKAIEIgRBAWo2AgQgASgCBBogASgCACAEQQJ0aiAAPgIAA0AgAEIgiKdBAEoEQCAAIAMQGkEBaiIBIACnaiEEIAIoAhQiBSgCBCAFKAIIRgRAIAVBAiAFKAIIQQF0IgYgBkECSBsQCAsgBSAFKAIEIgZBAWo2AgQgBSgCBBogBSgCACAGQQJ0aiAENgIAIAAgASAAQiCIpyIEIAEgBEgbEAchAAwBCwsgAgvgAwIDfwF+IAAQ+wEiASAAKAIUKAIEQQFrRgR/IAAQ8wIFQQALBEAgABD7ASEBCwJAIAAgARAKIgQgBBAJEAcQCxAYQdC2JBARIgMEf0EBBSAAIAEQChBnC0UEQCABIAAoAhQoAgRBAWtIDQFBACEBAkADQCABIAAoAhQoAgRBAWtIBEAgACABEAoQJUF/RwRAIAAgACABEAoQJSABEBUMAwsgAUEBaiEBDAELCyAAQQAQFCEBA0AgACABEAoQUgRAIAAgAUEBahAUIQEMAQsLIAEgACgCFCgCBEEBa0gEQCAAQQdBACAAIAEQChA5GyABEBULCxAMDwsgACgCFCgCBEECayECA0AgAkEATgR/IAAgAhASIgQgBBAJEAcQCxAYQZC3JBARBUEBC0UEQCACQQFrIQIMAQsLIANFIAEgAkpxBEAgAEEAIAEQFRAMDwsgACABIAJBAWoQoQEgAwR/IAAgACABQQFqEBQiARA0BH9BAQUgACABEDALBH9BAQUgACABEBIQOQsFQQALDQAgACAAEJ8BIAIQhQIQ+wIPCyAAEJ8BIQFBHBANIgIgADYCFCACIAE2AhggAhAMNgIAIAJBADoABCACQQA2AgggAkEAOgAMIAJBfzYCECACEOgCC6oBAgJ/An4DQCABIAAoAhQoAgRBAWtIBEAgACABQQFqEAoiAyADEAkQByEDIAAgARAKIgQgBBAJEAcQUgR/IANBgL4kEAYEf0EBBSADEDkLBUEACwRAIAFBAWohAgNAIAIgACgCFCgCBEEBa0gEfyAAIAIQCiIDIAMQCRAHEFIFQQELRQRAIAJBAWohAgwBCwsgACABIAIQoQFBAQ8LIAFBAWohAQwBCwtBAAu/AQIGfwF+IAEgARAJEAchCEEIEA0iAiAINwMAIAJBLRCjAQR/IAIQpAEFQX8LIgRBf0YEQCABDwsgAhD/ASEFIAJBKxCjAQR/IAIQpAEFQX8LIgZBf0cEfyACEP8BBUF/CyEDIAIpAwBBoL4kEAYiB0UgA0F/RnEEfyACKQMAQiCIp0EASgVBAAsEQCABDwsgACAENgIQIAAgBTYCFCAAIAY2AhggACADNgIcIAcEfiACKQMAQQIQBwUgAikDAAsLswEBA38gACgCBCEEIAAQgAIhBQNAIAYgBCgCBEgEfyAEKAIEGiAEKAIAIAQoAgRBAWsgBmtBAnRqKAIALQAMBUEBC0UEQCAGQQFqIQYMAQsLIAUgBCgCBEgiAARAIAZBASAFIAVBAUwbTiEACyABIAIgASACSBtBA05BASAGQQMgBSAFQQNMG0wgACAAGxsEQEEBDwsgAUEASkEAIAMbBEBBAQ8LQQJBAEEBIAMgAUEAShsbC5ECAgJ/AX4gACgCBCECIAAoAgQoAgAhAwNAIAAoAgQgAxASEEMEQCADQQFqIQMMAQsLIAEgAyAAKAIEKAIAaxCIAgNAIAIQHQR/QQEFIAEtAAwLBH9BAAUgAigCACAAKAIMRwsEQEEAIAIgAigCABAKIgRCIIinIAQQQxsEQCAEQaC+JBAGBH9BAQUgABCnAQsEQA8FIAQQGwRAIAEgAkLAAEEAEKIBBSAEQcC+JBAGBH8gASgCBCgCBEEASgVBAAsEQCABEPwBBSAEIAQQCRAHEAsQGEHAtyQQEQRAIAFBAToADAUgAkEDIAIoAgAQFQsLCwsFIAEgAiAEQQAQogELIAIgAigCAEEBajYCAAwBCwsLkgMCBH8BfiAAKAIEIgMoAgQDQCADEB0Ef0EBBSADIAMoAgAQCkIgiKcLRQRAIAMgAygCAEEBajYCAAwBCwsgAxD6ASEEIAEoAjwoAgRBAEoiAgRAIAMgAygCABAKQaC+JBAGRSECCyACBH8gABCnAUUFIAILBH8gAxAdBUEBC0UEQCADQQMgAygCABAVCwNAIAMgAygCABAKQaC+JBAGBEAgAyADKAIAEAohBiADIAMoAgAiAkEBajYCACAEIAYgAhD9ASADIAMoAgAQFCECIAMgAygCABAKQiCIpwR/QQAFIAMgAhASQaC+JBAGCwRAIAMgAjYCAAsMAQsLIAAgBBD2AiAEEP4BIAMoAgRIBEAPCyAEKAIEKAIEQQBKBEAgASgCPCIAKAIEIAAoAghGBEAgAEECIAAoAghBAXQiASABQQJIGxAICyAAIAAoAgQiAUEBajYCBCAAKAIEGiAAKAIAIAFBAnRqIAQ2AgAFIAQoAgAoAgRBAEoEfyADEB0FQQELRQRAIANBBiAEKAIoEBULCwuEAwIDfwF+IAAoAgQhASAAKAIIEPUBIAEgASgCABAKIgQgBBAJEAcQCxAYQdC2JBARBEAgASABKAIAQQFqNgIACyABIAEoAgAQCiIEIAQQCRAHQeC5JBAGBEAgASABKAIAQQFqNgIACyABIAEgASgCABAUNgIAA0AgARAdBH9BAQUgASABKAIAEAoiBCAEEAkQBxALEBhB0LYkEBELRQRAIAEgASgCABAKIgQgBBAJEAcQCxAYQZC3JBARBEBBAQ8LIAQgBBAJEAdBgLgkEAYEQCAAIABBAEGAuCQQpgEQhAIFIAQgBBAJEAdB8LgkEAYEQCAAIABBAkHwuCQQpgEQggIFIAQgBBAJEAdBsLgkEAYEQCAAIABBAUGwuCQQpgEQ+QIFIAAoAgQiAigCACEDIAIgA0EBajYCACACQQMgAxAVA0AgAhAdBH9BAQUgAiACKAIAEAoQoAELRQRAIAIgAigCAEEBajYCAAwBCwsLCwsgASABIAEoAgAQFDYCAAwBCwtBAAvNAgICfwF+IAAoAgQhAiABKAJYEKkBIQMgACABKQMAEKUBIAIgAigCABAUIQADQCAAIAIoAhQoAgRBAWtIBEACQCACIAAQCiIEEBNBLUYEQANAIAAgAigCAEoEfyADKAIEKAIEQQBKBUEACwRAIANCwABBASACKAIAQQBBABBqIAIgAigCAEEBajYCAAwBCwsgAyAEQQEQB0EBIABBACACLQAJEGoFIARBoL4kEAYEf0EBBSAEQcC+JBAGCwR/QQEFIAQgBBAJEAcQCxAYQcC3JBARC0UNAQsgAiAAQQFqNgIAIAIgAigCABAUIQAMAgsLCyADKAIEKAIEQQBKBEAgASgCPCIAKAIEIAAoAghGBEAgAEECIAAoAghBAXQiASABQQJIGxAICyAAIAAoAgQiAUEBajYCBCAAKAIEGiAAKAIAIAFBAnRqIAM2AgALC/EBAgR/AX4gACgCBCECIAFBfxCoASEEIAAoAgAiAygCBCADKAIIRgRAIANBAiADKAIIQQF0IgUgBUECSBsQCAsgAyADKAIEIgVBAWo2AgQgAygCBBogAygCACAFQQJ0aiAENgIAIAFFBEAgACAEEIQCCyABQQJGBEAgACAEEIICCyACIAIgAigCABAUNgIAA0AgAiACKAIAEAoiBiAGEAkQBxALEBhBkLckEBEEQCACIAIoAgBBAWo2AgAgAiACIAIoAgAQFDYCAAwBCwsgAhAdBEAgAUUEQCACIAQQhgILBSACQQMgAigCABAVCyAAKAIAC8kCAgR/AX4gACgCBCICIAIgAigCABAUNgIAA0AgAhAdRQRAIAIgAigCABAKIgUgBRAJEAcQCxAYQdC2JBARIgFFBEAgACgCACgCBAR/QQAFIAIgAigCABAKEGcLIQELIAIgAigCABAKIgUgBRAJEAcQCxAYQZC3JBARBEAgAiACKAIAQQFqNgIABSACIAIoAgAQNARAIAIgAigCACIBQQFqNgIAIAJBAyABEBUFIAEEQCAAEPgCRQRAIAJBASACKAIAQQFrEBUQDA8LBSAAKAIIEPQBGgsLCyACIAIgAigCABAUNgIADAELC0EAIQEDQCABIAAoAgAoAgRIBEAgACgCACIEKAIEGiABQQJ0IgMgBCgCAGooAgAoAlRFBEAgACgCACIEKAIEGiACIAQoAgAgA2ooAgAQhgILIAFBAWohAQwBCwsgACgCAAuUAwIEfwF+IAAoAgAiAiEFQX8hBCACIQMDQCADIAAoAhQoAgRBAWtIBEACQAJAIAAgAxAKIgYQE0ErRgRAIARBf0YEf0EBBSAEIAEoAjhKCwRAIAEoAjghBAsFIAYQoAEEQAwDBSAGEBsEf0EBBSAGIAYQCRAHEAsQGEHAtyQQEQsNAiABKAI4QX9GBH8gAiADSEEAIAZBwL4kEAYbBUEBC0UEQCABIAM2AjgLCwsgA0EBaiEFCyADQQFqIQMMAgsLCyACIQMDQCAEQX9GIAMgBEhyIAMgBUhxBEAgAyAEIAAgAxAKIgYQE0ErRwR/IAYgBhAJEAdBsMAsEAYEf0EBBSAGQaC+JBAGCwVBAAsbIQQgA0EBaiEDDAELCyAEQX9HBEAgAEEDIAQQFQsgASACNgJAIAEgBSACIARBf0YbNgJEIAAgBTYCACAAIAAgACgCABAUNgIAA0AgACAAKAIAEAoiBiAGEAkQBxALEBhBwLckEBEEQCAAIAAoAgBBAWo2AgAgACAAIAAoAgAQFDYCAAwBCwsLxgEBBX8DQCAEIAAoAgQoAgRIBEAgACgCBCIBKAIEGiABKAIAIARBAnRqKAIAIgUtAAxBAUcEQCACIAAoAggoAgRGBH9BAAUgACgCCCIDKAIEGiACIgFBAWohAiADKAIAIAFBAnRqKAIAIgEgBUYEf0EBBSAFKQMAIAEpAwAQGQR/IAUtAA0gAS0ADUYFQQALBH8gBS0ADkEARyABLQAOQQBHRgVBAAsLC0UEQEEADwsLIARBAWohBAwBCwsgAiAAKAIIKAIERgv1AQMGfwF7AX4gACgCECECIAAoAhQhA0EQIAAoAggiBCAEQRBOGyEFIwIhBANAIAEgBEgEQCACIAFBAnRBpKsMaigCACMEp2oiBiAGQQFrLQAAQQpGayIGIAZBAWstAABBDUZrIgZBAWstAABBIEsEfiAGQRBr/QAEACAFQYAIav0ABAD9TiIH/WQEfkIABSAH/R0AQp26s/uUkv2iJX4gB/0dAUKt/tXk1IX9qNgAfnwLBUIACyIIUAR+IAAgARBIIAUQgAMFIAgLIAOsiKciBkEFdkECdGooAgAgBnZBAXEEQCAAIAEQ/wILIAFBAWohAQwBCwsLrAICAn8BfiAAKAIcQQBOBH9BAQUgACgCECABEEgQiwIgADQCFIinIgJBBXZBAnRqKAIAIAJ2QQFxC0UEQA8LIAAoAgQhAyABEEgQqgEQgQGtIgRClfip+pe33puef35CwAAgAzQCBH2IpyEAIAMoAgAgAEEMbGohAgNAIAIoAggEfyACKQMAIARSBUEACwRAIAMoAgAgAEEBakEBIAMoAgR0QQFrcSIAQQxsaiECDAELCyACKAIIIgAEfyAAIAAoAgAiAkEBajYCACACQYCAAUgFQQALBEAjASABaiEBIAAoAgQiACgCBCAAKAIIRgRAIABBAiAAKAIIQQF0IgIgAkECSBsQCAsgACAAKAIEIgJBAWo2AgQgACgCBBogACgCACACQQJ0aiABNgIACwuEBQMDfwF7AX5BASEDA0AgAUIgiKdBAEogA0EASnEEQCABAn8gARAjQQFrLQAAIgRBgAFJBEAgBBA/DAELIAEQI0ECay0AACEDIAEQI0EDay0AACEFQQJBACABQiCIp0ECTgR/IAQQPwVBAAsbIANBwgFGDQAaQQAgAUIgiKdBA0hBASADQcABcUGAAUYgBUHhAWtBAk1xIARBwAFxQYABRnEbDQAaQQNBACAEQT9xIAVBD3FBDHQgA0E/cUEGdHJyED8bCyIDECQhAQwBCwsgAiABQiCIp0pBASACGwRAIAKsQjqGDwsgAUIgiKcgAadqQRBr/QAEACACQYAIav0ABAD9TiIG/WQEfkIABSAG/R0AQp26s/uUkv2iJX4gBv0dAUKt/tXk1IX9qNgAfnwLIgdCAFIEQCAHDwsgAC0AGEUEQEEAIQIgAEEBOgAYA0AgAiAAKAIAKAIESARAIAAoAgAiAygCBBogACACQQN0IgQgAygCAGopAwAgACgCCBCKAhBsIAAoAgAiAygCBBogACADKAIAIARqKQMAEAsQIyAAKAIIEMgCEGwgACgCACIDKAIEGiAAIAMoAgAgBGopAwAQiwIQbCACQQFqIQIMAQsLCyAAKAIIIQIgACAAKAIcIgBBAWs2AhwgAEEASgRAIAEgAhCKAg8LIAFCIIinIAGnaiIAQSBr/QAEAEEQIAJBEGsiA0EAIANBAEobIgMgA0EQThtBgAhq/QAEAP1O/QxtPBssbTwbLG08GyxtPBss/bUBIABBEGv9AAQAQRAgAiACQRBOG0GACGr9AAQA/U79USIG/R0AQp26s/uUkv2iJX4gBv0dAUKt/tXk1IX9qNgAfnwLxAQDAn0HfwJ+IwdBCBANIgpBADYCACAKQQA2AgQgCkF/QYACIAEgAUGAAkwbZ0ECa3YiATYCACAKIAFBAWoQWjYCBEEAIQEDQCABIAAoAgRIBEAgACgCBBogACgCACABQQJ0aigCACEGQQAhBwNAIAcgBigCFEgEfyAGLQAJBUEBC0UEQCAGKAIQIgQoAgQaIAooAgQgCigCACAEKAIAIAdBAnRqKAIAKQMAEI8CIgtCEIincWoiBS0AAEEBaiEEIAVB/wEgBCAEQf8BTxs6AAAgCigCBCAKKAIAIAtCKIincWoiBS0AAEEBaiEEIAVB/wEgBCAEQf8BTxs6AAAgB0EBaiEHDAELCyABQQFqIQEMAQsLA0AgCSAAKAIESARAIAAoAgQaIAAoAgAgCUECdGooAgAhB0MAAAAAIQNBACEBA0AgASAHKAIUSARAIAcoAhAiBCgCBBoCQEHkACABQQJ0IgYgBCgCAGooAgApAwAiDEIgiKciBCAEQeQAThuyIANfDQAgBygCECIFKAIEGkHkACAMIAwQCRAHEAtCIIinIgQgBEHkAE4bsiAFKAIAIAZqKAIALQAMQQJGBH1DAACAPwUgCigCBCAKKAIAIAwQjwIiC0IQiKdxai0AACIFIAooAgQgCigCACALQiiIp3FqLQAAIgQgBCAFSxsgBy0ACUEAR3SyC5VDAACAACAMQiCIp0GAgARJGyICIANfDQAgAiEDIAcgATYCAAsgAUEBaiEBDAELCyAJQQFqIQkMAQsLJAcLvwMBBX8gACgCACgCBEEBayICQQBIBH9BfwUgACgCBCIDKAIEGiABIAMoAgAgAkECdGooAgBrCyIDRQRADwsgAkEATgR/IAAoAggiBCgCBBogAyAEKAIAIAJBAnRqKAIARgR/QQEFIAAoAgAiBCgCBBogACgCBCIFKAIEGiACQQJ0IgYgBCgCAGooAgAgBSgCACAGaigCAEYLBUEACwRAIAAoAggiBCgCBBogAkECdCICIAQoAgBqIAM2AgAgACgCBCIAKAIEGiACIAAoAgBqIAE2AgAFIAAoAgAiAigCBCACKAIIRgRAIAJBAiACKAIIQQF0IgMgA0ECSBsQCAsgAiACKAIEIgNBAWo2AgQgAigCBBogAigCACADQQJ0aiABNgIAIAAoAgQiAigCBCACKAIIRgRAIAJBAiACKAIIQQF0IgMgA0ECSBsQCAsgAiACKAIEIgNBAWo2AgQgAigCBBogAigCACADQQJ0aiABNgIAIAAoAggiACgCBCAAKAIIRgRAIABBAiAAKAIIQQF0IgEgAUECSBsQCAsgACAAKAIEIgFBAWo2AgQgACgCBBogACgCACABQQJ0akEBNgIACwvvAgIFfwF+IAAoAhBBADYCBBAMIQMDQCABIAAoAgQoAgRIBEAgACgCBCIEKAIEGiABQQJ0IgUgBCgCAGooAgAQc0IAVQRAIAAoAgQiBCgCBBogBCgCACAFaigCACEEIAMoAgQgAygCCEYEQCADQQIgAygCCEEBdCIFIAVBAkgbEAgLIAMgAygCBCIFQQFqNgIEIAMoAgQaIAMoAgAgBUECdGogBDYCAAsgAUEBaiEBDAELCyADQdDaLBCFASEBIwCsIQYDQCACIAEoAgRIBEAgASgCBBogBiABKAIAIAJBAnRqKAIAIgMQc30hBiADIAZCAFMEf0EBBSADKAIEIgQoAgAgBCgCBCgCBEcLOgAIIAMtAAgEQCAAKAIQIgQoAgQgBCgCCEYEQCAEQQIgBCgCCEEBdCIFIAVBAkgbEAgLIAQgBCgCBCIFQQFqNgIEIAQoAgQaIAQoAgAgBUECdGogAzYCAAsgAkEBaiECDAELCwvpAgEHfyABKAIEKAIEIQUQDCECA0AgBCAFKAIESARAIAUoAgQaIAEoAhAgASgCFCAFKAIAIARBAnRqKAIAIAEoAgBrEG0hAyACKAIEIAIoAghGBEAgAkECIAIoAghBAXQiBiAGQQJIGxAICyACIAIoAgQiBkEBajYCBCACKAIEGiACKAIAIAZBAnRqIAM2AgAgAigCBBogB0EBIAIoAgAgAigCBEEBa0ECdGooAgB0ciEHIARBAWohBAwBCwsgACgCJCEGQQAhBANAIARBBCAAKAIgIgMgA0EEThtMBEAgByAEdUEBcQRAIAEoAhQQMSEGQQAhAwNAIAMgBSgCBEgEQCACKAIEGiAEIANBAnQiCCACKAIAaigCAE4EQCAFKAIEGiAGIAggBSgCAGooAgAgASgCAGsQbgsgA0EBaiEDDAELCwsgASgCDCIDKAIEGiADKAIAIARBAnRqIAY2AgAgBEEBaiEEDAELCwv8AQEDfyAAKAIMIAEpAwBBARCvAUEBayICIAAoAggoAgRGBEAQDCIDKAIEIAMoAghGBEAgA0ECIAMoAghBAXQiBCAEQQJIGxAICyADIAMoAgQiBEEBajYCBCADKAIEGiADKAIAIARBAnRqIAE2AgAgACgCCCEBIAAgA0EBEK4BIQNBDBANIgQgAzYCCCAEQQA2AgAgBEEANgIEIAEoAgQgASgCCEYEQCABQQIgASgCCEEBdCIDIANBAkgbEAgLIAEgASgCBCIDQQFqNgIEIAEoAgQaIAEoAgAgA0ECdGogBDYCAAsgACgCCCIAKAIEGiAAKAIAIAJBAnRqKAIAC/QCAgh/AX4gACgCBBCVAiEHEJkCIQIDQCAFIAAoAgRIBEAgACgCBBogACgCACAFQQJ0aigCACEIIAIoAgAhBkEAIQMDQCADIAgoAhRIBEAgCCgCECIJKAIEGiAEIAkoAgAgA0ECdGooAgApAwAiCkIgiKciCSAEIAlKGyEEIxIgCiABEEYhCiACIAYgByMSKAIAIAqnRgR+IApCwAAQgwEFIAoLQQEQrwEQdCEGIANBAWohAwwBCwsgCCgCDCEDIAIgBiAIKAIUEJoCIQYgAygCBBogAygCACABQQJ0aiAGNgIAIAVBAWohBQwBCwsgAhCYAiACKAIAIQAgBEEJbBB7IQMDQCADEHoEQCMFBEAgAigCACEABUEAIQQDQCAEIwJIBEAgByMSIAQQSCABEEZBABCvASIFBH8gAiAAIAUQsAEFIAIoAgALIgAoAhAiBQRAIAUoAhQjASAEahCrAQsgBEEBaiEEDAELCwsMAQsLIAIQlwIL1gEBBX8DQCABIAAoAhRIBEAgACgCECIEKAIEGiADIANBAWogBCgCACABQQJ0aigCACkDABAbGyEDIAFBAWohAQwBCwtBASADIANBAUwbEDEhBCADIwByRQRAIARBABBuCyAAKAIEKAIEIQEDQCACIAEoAgRIIANBAEpxBEAgASgCBBogACABKAIAIAJBAnRqKAIAQX8QmwIiBUF/RwR/IAEoAgQaIAAgASgCACACQQJ0aigCAEEBEJsCQX9HBUEACwRAIAQgBRBuCyACQQFqIQIMAQsLIAQLDABBnOAsJAcgABANC/EBAgJ/AX5BnOAsJAcgAEEBahANIAAQDyEGQQEkDhCHAQJ/IAYgARDxAiEAIANBf0cEQCAAIAAQnwFBfxCFAiADEPoCDAELIABBACAAKAIUKAIEQQFrEKEBIAAQ8gIiASgCBAR/QQEFIAAoAgQLRQRAIABBAiAAQQAQFBAVCwNAIAIEfyAEIAEoAgRIBUEACwRAIAEoAgQaIAAgASgCACAEQQJ0aigCABDuAiAEQQFqIQQMAQsLIAELJBgDQCAFIxgoAgRIBEAjGCIAKAIEGiAAKAIAIAVBAnRqKAIAENYCIAVBAWohBQwBCwsjByQhEIgBC9MBAQV/QQEhAgNAIAMgACgCPCgCBEgEQCAAKAI8IgEoAgQaIAEoAgAgA0ECdGooAgAhBEEAIQEDQCABIAQoAgQoAgRIBEAgBCgCBCIFKAIEGiACIAUoAgAgAUECdGooAgApAwBCIIinIgUgAiAFShshAiABQQFqIQEMAQsLQQAhAQNAIAEgBCgCACgCBEgEQCAEKAIAIgUoAgQaIAIgBSgCACABQQJ0aigCACkDAEIgiKciBSACIAVKGyECIAFBAWohAQwBCwsgA0EBaiEDDAELCyACC/0BAQR/IyEkBxCHASMYIgIoAgQaIAIoAgAgAEECdGooAgAoAjwhAwNAIAEgAygCBEgEQCADKAIEGiADKAIAIAFBAnRqKAIAIQJBACEAQQEQDiACKAIoEA4gAigCEBAOIAItAAxBAEcQDgNAIAAgAigCACgCBEgEQEECEA4gAigCACIEKAIEGiAEKAIAIABBAnRqKAIAKQMAECcgAEEBaiEADAELC0EAIQADQCAAIAIoAgQoAgRIBEAgAigCBCIEKAIEGiAEKAIAIABBAnRqKAIAIQRBAxAOIAQtAAwQDiAEKQMAECcgAEEBaiEADAELCyABQQFqIQEMAQsLEIgBCxMAQZzgLCQHIAAQDSAAEA8QywIL8AIBAn8jISQHQQEkDhCEASQSEIQBJCUQhAEkJhCHASMYIgQoAgQaIAQoAgAgAEECdGooAgAhBCABBH8gBBCKA0EJbAVBAAsgASQDIAJBAEckFhCEASQjIAFBAEciAARAQQBBAyABIAFBA08bEDsQSyEAC0EBQQMjFhtBACAAGyQLQQAkD0EBJAxBACQCQQAkAEEAJBNBACQUJCRBACQaEAwkCRAMJA0QDCQbQYAEIAFBEHYiACAAQYAESRskHiMJIAAgASMebmpBAmoiABAIIw0gABAIIxsgABDPAiAEKAI8KAIEQQBKBH8gBCgCPCIAKAIEGiAAKAIAKAIAKAIIBUEACyIABH8gACgCBEEASgVBAAsEfyAAKAIEGiAAKAIAKAIAKQMAEEsFQQALQQAjCyMDRhsEQEEAJAsLQQAQKSQfQQAQKSQgEAwkFSAEIAMQ3gIgAxCgAyIAKAIIEJgDIAQgACgCACAAKAIEENQCEIgBC9UDAwV/BH4FeyAAQiCIpyIDQQFrIgIgAyABBH8gAKcgAmotAABBDUYFQQALGyIFIACnakEAQcEA/AsAQQAhAQNAIAFBgIAESCAFIAZKcQRAIAsgBiAAp2oiAv0ABAAiDyAC/QAEECIO/VAgAv0ABCAiDSAC/QAEMCIM/VD9UP1QIQsgCiAPIA4gDSAMQQoQogIiB4QhCiAP/QwNDQ0NDQ0NDQ0NDQ0NDQ0N/SMgDv0MDQ0NDQ0NDQ0NDQ0NDQ0NDf0j/VAgDf0MDQ0NDQ0NDQ0NDQ0NDQ0NDf0jIAz9DA0NDQ0NDQ0NDQ0NDQ0NDQ39I/1Q/VD9UwRAIAkgDyAOIA0gDEENEKICIAIxAEBCClGtQj+GIAdCAYiEQn+FgyIIhCEJIAcgCIQhBwsgASAHe6dqIQIgBkEBaiEDA0AgAUECdEGkqwxqIgQgAyAHeqdqNgIAIAQgAyAHIAdCAX2DIgd6p2o2AgQgBCADIAcgB0IBfYMiB3qnajYCCCAEIAMgByAHQgF9gyIHeqdqNgIMIAcgB0IBfYMhByACIAFBBGoiAUoNAAsgAiEBIAZBQGshBgwBCwsgCkIAUkECQQAgCUIAUhtyJBcgC/1kBEAjF0EEciQXCyABC7wBAgF/AX4jAiAAIwFrTQRAIwkgABAhIAAQeQsjBUUEQCAAIwFrIgAQsQEgAEECdEGgqwxqKAIAIwSnaiIAayECIAEgACACQQAgAkEAShsQDxAZDwsgABA3IQIgABBVIQADQCAAIAJLBEBBACQCIAIgABCzASIDQiCIpyABQiCIp0oEf0EABSADIAGnIANCIIinEA8QGQtFBEBBAA8LIAMQVCACaiECIAEgA0IgiKcQByEBDAELCyABQiCIUAu2AQEDfyMTIx1yJBMDQCAAIwJIBEACfyMIIwUNABogAEECdEGgqwxqKAIAIgEjCGojGUUNABojECMEpyABIwoiAiABIAJKGxAPIAEjCiICIAEgAkgbEAcQVCICQQAgAmsgASMKShtqJBAgASQKIwgjEGoLIQEgAAR/Iw0iAigCBBojHiABIAIoAgAgAigCBEEBa0ECdGooAgBrTQVBAQsEQCMBIABqIAEQqAILIABBCGohAAwBCwsLhAMDBX8BfgF7IwxBAEckDgJ/QQAjA0EESQ0AGkEAQQgjAyIAIABBCE8bEDshBUEBIQADQCAAIAVCIIinSARAQQAgBacgAGotAABFIAWnIABBAWtqLQAARUYNAhogAEEBaiEADAELC0EBCwRAQQAPCyMMBEBBAQ8LIwNBAUsEf0EAQQIQO6cvAQAFQQALIgBB/v8DRiAAQf/9A0ZyBEBBAA8LIwMjA0EBa0EBEDsQE0EaRmshAkEAIQADQCAAIAJJBEACfyAAQYCABCACIABrIgEgAUGAgARLGxB1IQVBACEBA0AgBUIgiKciAyABSgRAIAUgARB/Igb9DCAgICAgICAgICAgICAgICD9JiAG/QwICAgICAgICAgICAgICAgI/XH9DAYGBgYGBgYGBgYGBgYGBgb9JiAG/QwbGxsbGxsbGxsbGxsbGxsb/SP9UP1P/WQiBARAIAEgBGhqIANIDAMLIAFBEGohAQwBCwtBAAsEQEEADwsgAEGAgARqIQAMAQsLQQELBwAgADQCBAv3AwIKfwF+IwcgACgCMAR/IAAoAjAjABBfBSMACyEFA0AgAiAAKAIAKAIESARAIAAoAgAiBigCBBogBigCACACQQJ0aigCACIGKAIMKAIEIQcgBiAHIAAoAiwoAghBAWsQIUEBajYCACAGIAYoAgwiCCgCACAIKAIEKAIERgR/IAcgBUEBaxAhQQFqIAYoAgBrBSAGKAIMKAIACzYCBCACQQFqIQIMAQsLIAAoAgBBkOAsEIUBIQhBABApIQkgASAIKAIEaiECA0AgAyAIKAIESARAAkAgCCgCBBogCCgCACADQQJ0aigCACIFKAIMKAIEIQYgACgCKCIBKAIEGiABKAIAIAUoAghBAnRqKAIAKQMAIQwgBSgCBEEATAR/IAwgDBAJEAcQC0IgiKcgACkDEEIgiKdKBUEACwRAIAAgDCAMEAkQBxALNwMQIAAgBSgCCDYCGAsgACgCCEEASgR/IAUoAgQgAkoFQQALDQAgDBC1ASEKIAUoAgAhAQNAIAEgBSgCACAFKAIEaiIHIAYoAgQiCyAHIAtIG0ggAkEASnEEQCAGKAIEGiAAIAYoAgAgAUECdGooAgAiBxCyAgRAIAYoAgQaIAAgCSAHIAUoAghrIAoQlQMLIAFBAWohASACQQFrIQIMAQsLIANBAWohAwwCCwsLJAcLkAICBX8BfgNAIAIgACgCKCgCBEgjAEGgnAFKcQRAIAAoAigiBSgCBBogBEEIIAUoAgAgAkECdGooAgApAwAiByAHEAkQBxALQiCIpyIFIAVBCE4bIgUgBCAFShshBCACQQFqIQIMAQsLA0AgAyAAKAIoKAIESARAIAAoAigiAigCBBogBCACKAIAIANBAnRqKAIAKQMAIgcgBxAJEAcQC0IgiKdMBEAgACgCACECIAMgASAHEIwCEKsCIQUgAigCBCACKAIIRgRAIAJBAiACKAIIQQF0IgYgBkECSBsQCAsgAiACKAIEIgZBAWo2AgQgAigCBBogAigCACAGQQJ0aiAFNgIACyADQQFqIQMMAQsLC7oBAgJ/AX4gASgCACACrSIGQpX4qfqXt96bnn9+QsAAIAE0AgR9iKciBUEMbGohBANAIAQoAggEfyAEKQMAIAZSBUEACwRAIAEoAgAgBUEBakEBIAEoAgR0QQFrcSIFQQxsaiEEDAELCyABIAKtIAMgBCgCCGoiARAmIAEgACgCCEgEQA8LIAAgASAAKAIIRjoADCAALQAMBH8gACACIAAoAgQQrAIFQQELBEAgACACNgIECyAAIAE2AggLhgYDBn8BfgF9IAAoAgAiAygCBEUEQA8LIAAoAgRBABCOAiEEQQAhAANAIAAgAygCBEgEQCADKAIEGiADKAIAIABBAnRqKAIAIAQQlAMgAEEBaiEADAELCyAEEI0CEAwhBANAIAEgAygCBEgEQCADKAIEGiADKAIAIAFBAnRqKAIAIgBBgIABQYACIwAgAygCBG0iBSAFQYACTBsiBSAFQYCAAU4bEJMDIAAQrwIEfyAEKAIEQYCS9AFBASMAIgUgBUEBTBttQQJqSAVBAAsEQCAEKAIEIAQoAghGBEAgBEECIAQoAghBAXQiBSAFQQJIGxAICyAEIAQoAgQiBUEBajYCBCAEKAIEGiAEKAIAIAVBAnRqIAA2AgALIAFBAWohAQwBCwsgBCgCBEUEQA8LIAQ0AgQjAKx+QqCNBlchA0EAIQEDQCABIAQoAgRIBEAgBCgCBBogAiAEKAIAIAFBAnRqKAIAKQMQQiCIpyIAIAAgAkgbIQIgAUEBaiEBDAELCyACQQlsEHshBQNAIAUQegRAIwVFBEBBACECA0AgAiMCSARAIAIQSCIHIAcQCRAHEAshB0EAIQEDQCABIAQoAgRIBEAgBCgCBBoCQCAEKAIAIAFBAnRqKAIAIgYjASACaiIAELICRQ0AIAMEfSAGKQMQIAcQqgIFIAYpAxAgBxCpAgsiCCAGKgIkXQR/QQAFIAggBioCJFsEfyAGIAAgBigCGGsgBigCICAGKAIYaxCsAgVBAQsLRQ0AIAYgADYCICAGIAg4AiQLIAFBAWohAQwBCwsgAkEBaiECDAELCwsMAQsLQQAhAUEAIQIDQCACIAQoAgRIBEAgBCgCBBogBCgCACACQQJ0aigCACIAEK8CBH8gACoCJEMzMzM/XQVBAAsEfyAAELgBBH8gACkDEEIgiKdBCE4FQQELBUEACwRAIAFFBEAQkwIhAQsgBCgCBBogBCgCACACQQJ0aigCACIAIAEgACkDEEEAEK0BNgIcCyACQQFqIQIMAQsLIAEEQCABEJECCwsKACAAKAIcNAIoC6EGAQh/IABB8N8sEIUBIQdBCBANIgIQDDYCACACQQA2AgQQDCEGA0AgCCAHKAIESARAIAcoAgQaIAcoAgAgCEECdGooAgAiASgCFCEEAkAgASgCGEEXRwRAIAEoAhwoAgghAAwBCxAMIQAgASgCACEDIAAoAgQgACgCCEYEQCAAQQIgACgCCEEBdCIBIAFBAkgbEAgLIAAgACgCBCIBQQFqNgIEIAAoAgQaIAAoAgAgAUECdGogAzYCAAsgACEBIAQEfyAAKAIEQQBKBUEACwRAQQwQDSIAIAQ2AgggAEEANgIAIABBADYCBCAAIAIgASAEIAQoAgwQswI2AgAgBC0AEARAIAAgAiABIARBABCzAjYCBAsFQQAhAAsgBigCBCAGKAIIRgRAIAZBAiAGKAIIQQF0IgEgAUECSBsQCAsgBiAGKAIEIgFBAWo2AgQgBigCBBogBigCACABQQJ0aiAANgIAIAhBAWohCAwBCwsgAhCWAwNAIAUgBygCBEgEQCAHKAIEGiAFQQJ0IgIgBygCAGooAgAiASgCACEAIAEoAhggASgCHCgCKCAABH4gACkDAAVCwAALEMkBIAEoAhhBFUYEQEEAIAEoAhAQTgsgASgCDEF/RwRAQQEgASgCDBBOCyABKAIYQRxGBEBBAiMAEE4LIwwEf0EABSABKAIUCwRAQQRBARBOCyABKAIEKAIEQQBKBEBBAyABLQAIQQBHEE4LIAcoAgQaIAYoAgQaIAcoAgAgAmooAgAgAiAGKAIAaigCACAFQeQASCIEEJkDIAcoAgQaIAcoAgAgAmooAgAhA0EAIQgDQCAIIAMoAgQoAgRIBEAgAygCBCIAKAIEGiAAKAIAIAhBAnRqKAIAIQIgBAR/IAMoAhhBGEYEfyACBSACEHciAEF/RgR/IAJBAWtBf0H9////BxAWIgFBf0cEfyABEBAQFwVBAQsEf0EABSABEBAQxAILIQAgAUF/IAAbBSAACwsFQX8LIgBBf0YEQCACQQBBABDLAQUgAiAAEDcgABBVEMsBCyAIQQFqIQgMAQsLIAVBAWohBQwBCwsL4gEBAn8gACgCHCgCCCEEIAAoAhgiA0ERRgR/IAAoAgQoAgRBAEoFQQALBEAgBBB2IAQoAgRrIgBBACAAQQBKG0EEELkBGgUgAQRAIAEgAhCaAwUgA0EfRgRAIAQgACgCEEEBELkBGgUgA0EWRgRAIARBABBWBSADQRlGBEAgACgCECAAKAIQQQFqED0FIANBG0YgA0EaRnIEQCAAKAIQQQNrIAAoAhBBA2oQPQUgA0EVRgRAIARBABBWIAAoAhAgACgCEEEUIAAoAhwoAgQoAgQiACAAQRROG2oQPQsLCwsLCwsL3wIBBH8gACgCBCICBH8gAhCuAiAAKAIAEK4CQwAAAECUXgVBAAsEfyACBSAAKAIACyIDIAJHBH8gACgCCCgCDAVBAAshBEF/IQIgAxCwAkF/RwRAIAMoAiggAygCGCEAIAMQsAIhAiAAQRRrIgNBACADQQBOGyIDEFYgAkECayACQQNqED0gACADayACEMoBBSADELgBBEAgAygCKCADKAIoIAMQrQIQmwNBBBC5ASECBSADKAIoQQAQViAEBEAgBCgCACICKAIEGiAEIAAoAggoAgAQkwEiACACKAIAKAIAIgIgACACShsiAkEUaiEAIAIgACAEIAIQXyIDIAAgA0gbED0FIwBBFEwEQEEAIwAQPQsLCwsgAUUgAkF/RnIEQA8LIAQEfyAEIAIQYAVBAAsEfyAEIAIQkwEFIAIQdwsiAEF/RwRAIAAQNyAAEFUhAkEJEA4gABAOEA4gAhAOCwumAQEGfyABQQAgAUEAShshAiAAIAFBBBB8IQQgACgCBEEBSiIDBEAgAUEATiEDCyADBH8jACABIAAoAgRqTgUgAwtFIAFBAE5xIARBAEpyBEAgAg8LQQEhBgNAIAZBCEwEQEF/IQUDQCAFQQFMBEAgACABIAUgBmxqIgdBBBB8IgMgBEoEQCADIQQgByECCyAFQQJqIQUMAQsLIAZBAWohBgwBCwsgAguVAwEEf0EQEA0iAyAANgIIIAMgATYCDCADEAw2AgAgA0EANgIEIAAoAhAgACgCAGpBAUH9////BxAWIgQjAEgEQCADIAQQEBAXNgIECyAAKAIQIQEDQCABIAAoAhAgACgCAGpIBEAgARAQEBtFBEAgAyADKAIEIgUgARAQEBciBiAFIAZIGzYCBAsgAUEBaiEBDAELCyAAKAIQQQFB/f///wcQFiEBIAAoAhBBAWtBf0H9////BxAWIQUgASAAKAIQIAAoAgBqSARAIAMgARC9AQUgBUF/RwR/IAMgBRB9IgAEfyACEBcgACkDABAXSgVBAAsEfyAFEBAiAiACEAkQBxALEB5BkN8sEB8FQQALBUEBC0UEQCADIAUQvQELIAQjAEYEQCADKAIAIQBCwABBABC8AiEBIAAoAgQgACgCCEYEQCAAQQIgACgCCEEBdCIEIARBAkgbEAgLIAAgACgCBCIEQQFqNgIEIAAoAgQaIAAoAgAgBEECdGogATYCAAUgBBAQEKYCRQRAIAMgBBC9AQsLCyADC48FAgl/AX5BABApIQtBASEEA0AgBCABKAIESARAIAEoAgQaIAEoAgQaAkAgASgCACAEQQJ0aigCACIJKAIQIAEoAgAgA0ECdGooAgAiBSgCECAFKAIAak4EfyAJIAUQngMFQQELRQRAIAQhAwwBCyAJIAUgCSgCDCgCHCgCKCAFKAIMKAIcKAIoSiIIGygCDCgCHCEGIAMgBCAIGyEDIAsoAgAgBjQCKCIMQpX4qfqXt96bnn9+QsAAIAs0AgR9iKciB0EMbGohCgNAIAooAggEfyAKKQMAIAxSBUEACwRAIAsoAgAgB0EBakEBIAsoAgR0QQFrcSIHQQxsaiEKDAELCyAKKAIIDQAgCyAGNAIoQQEQJkEZIAYQKCIGIAUgCSAIGygCDCgCHCgCKDYCDCAGIAkoAhA2AhAgAigCBCACKAIIRgRAIAJBAiACKAIIQQF0IgUgBUECSBsQCAsgAiACKAIEIgVBAWo2AgQgAigCBBogAigCACAFQQJ0aiAGNgIACyAEQQFqIQQMAQsLEAwhBUEAIQIDQCACIAAoAgRIBEAgACgCBBogCygCACAAKAIAIAJBAnRqKAIAKAIcNAIoIgxClfip+pe33puef35CwAAgCzQCBH2IpyIDQQxsaiEEA0AgBCgCCAR/IAQpAwAgDFIFQQALBEAgCygCACADQQFqQQEgCygCBHRBAWtxIgNBDGxqIQQMAQsLIAQoAghFBEAgACgCBBogACgCACACQQJ0aigCACEDIAUoAgQgBSgCCEYEQCAFQQIgBSgCCEEBdCIBIAFBAkgbEAgLIAUgBSgCBCIBQQFqNgIEIAUoAgQaIAUoAgAgAUECdGogAzYCAAsgAkEBaiECDAELCyAFC4ICAQR/IAAtAAhFBEBBAA8LIAAoAgwoAhwhAiABKAIMKAIcIQQgACgCECABKAIQRwR/QQEFIAAoAgBBAEoLBH9BAAUgAigCCCgCBAsEfyACKAIEKAIEIAQoAgQoAgRHBUEBCwRAQQAPCwNAIAMgAigCBCgCBEgEQCACKAIEIgAoAgQaIAQoAgQiASgCBBogA0ECdCIFIAAoAgBqKAIALQAMIAEoAgAgBWooAgAtAAxHBH9BAQUgAigCBCIAKAIEGiAEKAIEIgEoAgQaIANBAnQiBSAAKAIAaigCACkDACABKAIAIAVqKAIAKQMAEBlFCwRAQQAPCyADQQFqIQMMAQsLQQELwAIBA38gACgCICEEAn8gACgCHCICLQAPBEAgAiAEEMMCBH9BAQUgAiACKAIQQQFrEMMCCwwBCyACKAIgQQFGBEAjACAEIAIoAhRqTgwBCyACKAIgQQJGBH8jACAEIAIoAhRqRgVBAAsLBEBBByACECgPCwNAIwwEf0EABSADIAIoAgQoAgRICwRAIAIoAgQiBCgCBBogBCgCACADQQJ0aigCACIELQAMQQJGBH8gBCkDABCAAQVBAQtFBEBBf0EgIAIgBBB+DwsgA0EBaiEDDAELCyAAKAIEQX9HBEAgACgCBEEbIAJBABB+DwsgAQRAIAAoAiBBHyACIAEQfg8LIAAtAAgEfyAAEOYBBUF/CyIAQX9HBH8gAigCACIBKAIEGiAAQRogAiABKAIAIAEoAgRBAWtBAnRqKAIAEH4FQQALC6UCAQV/IAAoAgQhAxAMIQIDQCAEIAAoAgAoAgRIBEAgACgCACIFKAIEGiAFKAIAIARBAnRqKAIAIgUQoQMhBiAFIAEEf0EABSAGKAIECxCfAyIFBEAgAygCBCADKAIIRgRAIANBAiADKAIIQQF0IgYgBkECSBsQCAsgAyADKAIEIgZBAWo2AgQgAygCBBogAygCACAGQQJ0aiAFNgIABSAGKAIAIQUgAigCBCACKAIIRgRAIAJBAiACKAIIQQF0IgYgBkECSBsQCAsgAiACKAIEIgZBAWo2AgQgAigCBBogAigCACAGQQJ0aiAFNgIACyAEQQFqIQQMAQsLIAIgAhDBAiIAIAMQnQMiASABKAIEIAIoAgRGBH8gAAUgARDBAgsgAxCVAQvIBAIIfwF+AkAgACgCKEECSAR/QQAFIAAoAhwoAiRBBHFBAEcLRQ0AIAAgABClAyIFQX8QvwEiARDAAQ0AIAAgBUECEL8BIQIgASAAEL0CIgEEf0EABSACKAIEQQBKCwR/IAIQwAEFQQALDQAgAQR/QQAFIAAgBUEBEL8BEMABCwR/IAIgABC9AgUgAQshAhAMIAAQwgIhBhAMIQMDQCAEIAYoAgRIBEAgBigCBBogBigCACAEQQJ0aigCACAFIAIgAUEARxCkAyEHIAMoAgQgAygCCEYEQCADQQIgAygCCEEBdCIIIAhBAkgbEAgLIAMgAygCBCIIQQFqNgIEIAMoAgQaIAMoAgAgCEECdGogBzYCACAEQQFqIQQMAQsLIAYgAxCnAyEBEAwhBUEAIQQDQCAEIAMoAgRIBEAgAygCBBoCfyADKAIAIARBAnRqKAIAIgYoAgAoAgRFBEAgBigCAAwBCyABBH8gAQUgBigCCAR/IAYoAggFIAYoAgwLCyICQQFGBH8gBigCAAUgAkECRgR/IAYoAgQFQQALCwsiB0UEQCAAIAYoAhAQwQEPC0EAIQIDQCACIAcoAgRIBEAgBygCBBogBygCACACQQN0aikDACEJIAUoAgQgBSgCCEYEQCAFQQIgBSgCCEEBdCIGIAZBAkgbEFkLIAUgBSgCBCIGQQFqNgIEIAUoAgQaIAUoAgAgBkEDdGogCTcDACACQQFqIQIMAQsLIARBAWohBAwBCwsgACAFEKIDQQAQwQEPCyAAQQAQwQELxwMCCX8BfiAAKAIcEGsgACgCICAAKAIkIAAoAigQigEiBSAALQAAOgAAIAUgAC0ACToACQNAIAcgACgCHCgCBCICKAIESARAIAIoAgQaIAUoAhwhBiACKAIAIAdBAnRqKAIAIgMtAAxBAkYEfyADKQMAEBsFQQELBH4gAykDAAUgASgCBBogBCICQQFqIQQgASgCACACQQN0aikDAAsiCyADKQMAEBlFIggEQCALIAMtAAwgAygCCCADLQANEEQiAiADLQAOOgAOBSADIQILIAYoAgQiCSgCBCAJKAIIRgRAIAlBAiAJKAIIQQF0IgogCkECSBsQCAsgCSAJKAIEIgpBAWo2AgQgCSgCBBogCSgCACAKQQJ0aiACNgIAIAItAAxBAkcEQCAGKAIIIgkoAgQgCSgCCEYEQCAJQQIgCSgCCEEBdCIKIApBAkgbEAgLIAkgCSgCBCIKQQFqNgIEIAkoAgQaIAkoAgAgCkECdGogAjYCAAsgBiAGKAIkQQEgAi0ADHRyNgIkIAgEfyAFKQMQQiCIp0EASgVBAQtFBEAgBSALNwMQIAUgCxCCASADKQMAEIIBazYCGAsgB0EBaiEHDAELCyAFC78BAgR/AX4DQCAEIAAoAgAoAgRIBEAgACgCACIDKAIEGgJAIAMoAgAgBEECdGooAgAoAggiAwR/IAEoAgQaIAMpAwAgASgCACkDACIGpyAGEAkQDxAZRQVBAQsNACABIAMQugEgABC+AiIFBH8gACAFELwBBUEAC0UNACACBH8gAikDCCADKQMIEBkFQQELRQRAQQAPCyADIQILIARBAWohBAwBCwsgAkUEQCAAELsBIQILIAIEfyACELoBBUEACwvzBAIEfwF+QRQQDSIFEAw2AgAgBUEANgIEIAVBADYCCCAFQQA2AgwgBUEANgIQIAUoAgAhBCAAKAIUIQYDQCAGIAAoAgQgACgCFCAAKAIAampIBEAgACgCDCgCHCgCBCIHKAIEGiAHKAIAIAZBAnRqKAIAIgctAAxBAkcEf0EBBSAHKQMAEBsLRQRAIAQoAgRFBEAgBSAHNgIQCyAHKQMAIQggBCgCBCAEKAIIRgRAIARBAiAEKAIIQQF0IgcgB0ECSBsQWQsgBCAEKAIEIgdBAWo2AgQgBCgCBBogBCgCACAHQQN0aiAINwMACyAGQQFqIQYMAQsLIAQoAgRFBEAgBQ8LIAQoAgQaIAAgASAEKAIAKQMAEJwDIQAgAkUEQCAAIAQQowMhAgsgBSACBH8gBCACIAAQvgIFQQALIgY2AgQgBgR/IAYoAgQaIAQoAgQaIAYoAgApAwAgBCgCACkDABAZBUEAC0UEQCAAIAQQvAEEQCAFIAUoAghBAXI2AggLIAYEfyAAIAYQvAEFQQALBEAgBSAFKAIIQQJyNgIICwsgBkUEQCAFDwsgAhC4AgRAIAAQuwEhAEEAIQEDQCABIAQoAgRBAWtIBH8gBCgCBBogBigCBBogAUEDdCICIAQoAgBqKQMAIAIgBigCAGopAwAQGQVBAAsEQCABQQFqIQEMAQsLIAQoAgQaIAVBAkEBIAQoAgAgAUEDdGopAwAiCBAXIAgQvwJrIAAEfyAAKQMIEBcFQQALa0EBcRs2AgwFIAMEf0EBBSAGKAIEGiAEKAIEGiAGKAIAKQMAIAQoAgApAwAQGQsEQCAFQQI2AgwLCyAFC9MBAgR/An4QDCEBA0AgAyAAKAIkSARAIAAoAhwoAggiAigCBBogAigCACADQQJ0aigCACkDABBKIgUQGwRAQQAhAgUgBacgBRAJEA8hBSADIAAoAiBqEBAQSiIGpyAGEAkQD0LAABCDASEGQRAQDSICIAU3AwAgAiAGNwMICyABKAIEIAEoAghGBEAgAUECIAEoAghBAXQiBCAEQQJIGxAICyABIAEoAgQiBEEBajYCBCABKAIEGiABKAIAIARBAnRqIAI2AgAgA0EBaiEDDAELCyABC7gBAgN/An4gACgCIEEBQf3///8HEBYiARB3IgJBf0YEQEEADwsgARAQEBcgAhAQEBdrIQNBASEBA0AgASAAKAIcKAIEIgIoAgRIBEAgAigCBBogAigCACABQQJ0aigCACkDACEEIAIoAgQaIAIoAgAgAUEBa0ECdGooAgApAwAiBRAbBH9BAQUgBBAbCwR/QQAFIAQQFyAFEBdKCwRAIAQQFyAFEBdrIANHDwsgAUEBaiEBDAELC0EAC6EBAQR/QQMhAwNAIAQgASgCBEgEQCABKAIEGiABKAIAIARBAnRqKAIAIgUoAghBA0cEQCACIAUoAghyIQILIAAoAgQaIAMgA0F+cSAAKAIAIARBAnRqKAIAIAUoAgAQwAIbIQMgACgCBBogAyADQX1xIAAoAgAgBEECdGooAgAgBSgCBBDAAhshAyAEQQFqIQQMAQsLIANBf3NBA3EgAiADGwsUACAAKAIAQQBKrSAANAIQQgGGfAvXBAIFfwR7IyJFBEADQCAGQYACSARAIAZBBHRB4AhqIQNBACEFA0AgBUEESARAQQIgBiAFQQF0dUEDcWlrIQcDQCAHQQNIBEAgAyIEQQFqIQMgBCAFQQJ0IAdqOgAAIAdBAWohBwwBCwsgBUEBaiEFDAELCyAGQQFqIQYMAQsLQQEkIgsgACABQQF0aiEEIAIhAyAAIQEDQCABIARJBEBBASAB/QAEACIJQQv9jQEiCP0MGwAbABsAGwAbABsAGwAbAP0t/VMgAUEQaiAESxsEfyABLwECQYC4A2shBSABLwEAIgZBgLADa0GACEkiAARAIAVBgAhJIQALIAAEQCABQQJqIARJIQALIANBABAPIAZBCnRBgID8GmsgBWogBiAAGxDEARAjIQMgAUEEQQIgABtqBSADIAlBDP2NASAJQQL9iwH9DAA/AD8APwA/AD8APwA/AD/9TiAI/QwAAAAAAAAAAAAAAAAAAAAA/S0iCP0MAEAAQABAAEAAQABAAEAAQP1O/VD9UP0M4IDggOCA4IDggOCA4IDggP1QIgogCSAJ/Qw/AD8APwA/AD8APwA/AD8A/U79DIAAgACAAIAAgACAAIAAgAD9UCAJQQf9jQH9DAAAAAAAAAAAAAAAAAAAAAD9LSIL/VIiCf0NAAEQEQIDEhMEBRQVBgcWFyALIAj9DP8A/wD/AP8A/wD/AP8A/wD9Uv1kQX9zIgBB/wFxEMwCIAogCf0NCAkYGQoLGhsMDRwdDg8eHyAAQQh1Qf8BcRDMAiEDIAFBEGoLIQEMAQsLIAMgAmsLC5QmhQIAQZAICxD/////////////////////AEGwCAsQAgICAgICAgKAgICAIQEVSQBBwAgLEOejg4OLy8vLy8vLy8vby8sAQdAICxABAQEBAQEBAeauuroBAQEBAEHIrRwLAyMKIwBB3K0kCwFMAEHorSQLMQQAAAAwAAAABAAAAAIAAAACAAAAAQAAAAQAAAAAAAAAAgAAAAAAAAAIAAAAAAAAAAMAQby2JAsBPABByLYkCyUCAAAAHgAAACoAKgAqACAAQgBlAGcAaQBuACAAUABhAHQAYwBoAEH8tiQLASwAQYi3JAshAgAAABoAAAAqACoAKgAgAEUAbgBkACAAUABhAHQAYwBoAEGstyQLATwAQbi3JAslAgAAAB4AAAAqACoAKgAgAEUAbgBkACAAbwBmACAARgBpAGwAZQBB7LckCwEsAEH4tyQLIQIAAAAaAAAAKgAqACoAIABBAGQAZAAgAEYAaQBsAGUAOgBBnLgkCwE8AEGouCQLJwIAAAAgAAAAKgAqACoAIABEAGUAbABlAHQAZQAgAEYAaQBsAGUAOgBB3LgkCwE8AEHouCQLJwIAAAAgAAAAKgAqACoAIABVAHAAZABhAHQAZQAgAEYAaQBsAGUAOgBBnLkkCwEsAEGouSQLHwIAAAAYAAAAKgAqACoAIABNAG8AdgBlACAAdABvADoAQcy5JAsBPABB2LkkCy0CAAAAJgAAACoAKgAqACAARQBuAHYAaQByAG8AbgBtAGUAbgB0ACAASQBEADoAQYy6JAsBLABBmLokCx0CAAAAFgAAAGQAaQBmAGYAIAAtAC0AZwBpAHQAIABBvLokCwEcAEHIuiQLEQIAAAAKAAAAZABpAGYAZgAgAEHcuiQLASwAQei6JAsVAgAAAA4AAABJAG4AZABlAHgAOgAgAEGMuyQLARwAQZi7JAsTAgAAAAwAAABpAG4AZABlAHgAIABBrLskCwEsAEG4uyQLHwIAAAAYAAAAcgBlAG4AYQBtAGUAIABmAHIAbwBtACAAQdy7JAsBLABB6LskCxsCAAAAFAAAAHIAZQBuAGEAbQBlACAAdABvACAAQYy8JAsBLABBmLwkCxsCAAAAFAAAAGMAbwBwAHkAIABmAHIAbwBtACAAQby8JAsBLABByLwkCxcCAAAAEAAAAGMAbwBwAHkAIAB0AG8AIABB7LwkCwE8AEH4vCQLKQIAAAAiAAAAcwBpAG0AaQBsAGEAcgBpAHQAeQAgAGkAbgBkAGUAeAAgAEGsvSQLATwAQbi9JAsvAgAAACgAAABkAGkAcwBzAGkAbQBpAGwAYQByAGkAdAB5ACAAaQBuAGQAZQB4ACAAQey9JAsBHABB+L0kCw8CAAAACAAAAC0ALQAtACAAQYy+JAsBHABBmL4kCwsCAAAABAAAAEAAQABBrL4kCwEcAEG4viQLCwIAAAAEAAAAXAAgAEHMviQLAUwAQdi+JAs3BQAAADAAAABQHQkAcB0JAKAdCQDAHQkA8B0JACAeCQBQHgkAgB4JAMAeCQAAHwkAIB8JAEAfCQBBvL8sCwEcAEHIvywLDwIAAAAIAAAAKwArACsAIABB3L8sCwEcAEHovywLCwIAAAAEAAAAYQAvAEH8vywLARwAQYjALAsLAgAAAAQAAABiAC8AQZzALAsBHABBqMAsCw0CAAAABgAAACoAKgAqAEG8wCwLARwAQcjALAsLAgAAAAQAAAAgAC0AQdzALAsBHABB6MAsCw0CAAAABgAAACAAQABAAEH8wCwLARwAQYjBLAsNAgAAAAYAAAAuAC4ALgBBnMEsCwE8AEGowSwLJwIAAAAgAAAARwBJAFQAIABiAGkAbgBhAHIAeQAgAHAAYQB0AGMAaABB3MEsCwEsAEHowSwLHQIAAAAWAAAAQgBpAG4AYQByAHkAIABmAGkAbABlAEGMwiwLARwAQZjCLAsTAgAAAAwAAABGAGkAbABlAHMAIABBrMIsCwEsAEG4wiwLFQIAAAAOAAAAIABkAGkAZgBmAGUAcgBB3MIsCwEsAEHowiwLGwIAAAAUAAAAZABpAGYAZgAgAC0ALQBjAGMAIABBjMMsCwE8AEGYwywLJwIAAAAgAAAAZABpAGYAZgAgAC0ALQBjAG8AbQBiAGkAbgBlAGQAIABBzMMsCwEcAEHYwywLDwIAAAAIAAAAQABAAEAAIABB7MMsCwE8AEH4wywLJQIAAAAeAAAAUwB5AG0AYgBvAGwAaQBjACAAbABpAG4AawBzACAAQazELAsBLABBuMQsCxsCAAAAFAAAAFMAdQBiAG0AbwBkAHUAbABlACAAQdzELAsBPABB6MQsCycCAAAAIAAAAEMAYQBuAG4AbwB0ACAAZABpAHMAcABsAGEAeQA6ACAAQZzFLAsBLABBqMUsCxcCAAAAEAAAAE8AbgBsAHkAIABpAG4AIABBzMUsCwEsAEHYxSwLHwIAAAAYAAAAPQA9AD0AIAByAGUAbgBhAG0AZQBkACAAQfzFLAsBHABBiMYsCxECAAAACgAAAEYAaQBsAGUAIABBnMYsCwEsAEGoxiwLIwIAAAAcAAAAYQAgAHIAZQBnAHUAbABhAHIAIABmAGkAbABlAEHMxiwLASwAQdjGLAsdAgAAABYAAABhACAAZABpAHIAZQBjAHQAbwByAHkAQfzGLAsBPABBiMcsCzECAAAAKgAAAFAAcgBvAHAAZQByAHQAeQAgAGMAaABhAG4AZwBlAHMAIABvAG4AOgAgAEG8xywLARwAQcjHLAsTAgAAAAwAAAAgAG0AbwBkAGUAIABB3McsCwEsAEHoxywLHQIAAAAWAAAAIABmAGkAbABlACAAbQBvAGQAZQAgAEGMyCwLARwAQZjILAsPAgAAAAgAAABvAGwAZAAgAEGsyCwLARwAQbjILAsPAgAAAAgAAABuAGUAdwAgAEHMyCwLASwAQdjILAsXAgAAABAAAABkAGUAbABlAHQAZQBkACAAQfzILAsBLABBiMksCxUCAAAADgAAACAAMQAyADAAMAAwADAAQazJLAsBLABBuMksCxUCAAAADgAAACAAMQA2ADAAMAAwADAAQdzJLAsBHABB6MksCxMCAAAADAAAAC0ALQAtACAAYQAvAEH8ySwLASwAQYjKLAsZAgAAABIAAAAvAGQAZQB2AC8AbgB1AGwAbABBrMosCwEsAEG4yiwLGwIAAAAUAAAALwBkAGUAdgAvAG4AdQBsAGwAIABB3MosCwEsAEHoyiwLIQIAAAAaAAAAKABuAG8AbgBlAHgAaQBzAHQAZQBuAHQAKQBBjMssCwEcAEGYyywLEQIAAAAKAAAARgByAG8AbQAgAEGsyywLASwAQbjLLAsVAgAAAA4AAABjAG8AbQBtAGkAdAAgAEHcyywLATwAQejLLAsvAgAAACgAAAAjACAASABHACAAYwBoAGEAbgBnAGUAcwBlAHQAIABwAGEAdABjAGgAQZzMLAsBHABBqMwsCw0CAAAABgAAAGAAYABgAEG8zCwLARwAQcjMLAsNAgAAAAYAAAB+AH4AfgBB3MwsCwEsAEHozCwLFQIAAAAOAAAAPQA9AD0APQA9AD0APQBBjM0sCwEsAEGYzSwLGQIAAAASAAAAbgBlAHcAIABmAGkAbABlACAAQbzNLAsBHABByM0sCxECAAAACgAAAGMAbwBwAHkAIABB3M0sCwEcAEHozSwLEQIAAAAKAAAAZQA2ADkAZABlAEH8zSwLARwAQYjOLAsRAgAAAAoAAAA0ADcAMwBhADAAQZzOLAsBHABBqM4sCxECAAAACgAAADAAMAAwADAAMABBvM4sCwEcAEHIziwLEQIAAAAKAAAAIAAxADAAMAAlAEHcziwLARwAQejOLAsJAgAAAAIAAABhAEH8ziwLARwAQYjPLAsJAgAAAAIAAABiAEGczywLARwAQajPLAsLAgAAAAQAAAAtAC0AQbzPLAsBHABByM8sCxMCAAAADAAAAC0ALQAtAC0ALQAtAEHczywLASwAQejPLAsdAgAAABYAAAAxADkANwAwAC0AMAAxAC0AMAAxACAAQYzQLAsBLABBmNAsCx0CAAAAFgAAADEAOQA2ADkALQAxADIALQAzADEAIABBvNAsCwE8AEHI0CwLJwIAAAAgAAAAMQA5ADcAMAAtADAAMQAtADAAMQAgADAAMAA6ADAAMABB/NAsCwEcAEGI0SwLDQIAAAAGAAAAOgAwADAAQZzRLAsBLABBqNEsCyECAAAAGgAAADAAMAA6ADAAMAA6ADAAMAAgADEAOQA3ADAAQczRLAsBHABB2NEsCxMCAAAADAAAAEYAcgBvAG0AOgAgAEHs0SwLASwAQfjRLAsZAgAAABIAAABTAHUAYgBqAGUAYwB0ADoAIABBnNIsCwEsAEGo0iwLIQIAAAAaAAAARABlAHMAYwByAGkAcAB0AGkAbwBuADoAIABBzNIsCwEcAEHY0iwLDwIAAAAIAAAAQABAACAALQBB7NIsCwEsAEH40iwLIQIAAAAaAAAAYgBhAHMAZQAtAGMAbwBtAG0AaQB0ADoAIABBnNMsCwEcAEGo0ywLDwIAAAAIAAAAKgAqACoAIABBvNMsCwEcAEHI0ywLCQIAAAACAAAAPQBB3NMsCwE8AEHo0ywLKwIAAAAkAAAASQBuAGQAZQB4ACAAbwB1AHQAIABvAGYAIAByAGEAbgBnAGUAQZzULAsBPABBqNQsCy0CAAAAJgAAAH4AbABpAGIALwBzAHQAYQB0AGkAYwBhAHIAcgBhAHkALgB0AHMAQdzULAsBfABB6NQsC2UCAAAAXgAAAEUAbABlAG0AZQBuAHQAIAB0AHkAcABlACAAbQB1AHMAdAAgAGIAZQAgAG4AdQBsAGwAYQBiAGwAZQAgAGkAZgAgAGEAcgByAGEAeQAgAGkAcwAgAGgAbwBsAGUAeQBB3NUsCwEcAEHo1SwLDQIAAAAGAAAALQAtAC0AQfzVLAsBHABBiNYsCwsCAAAABAAAAC0AIABBnNYsCwEcAEGo1iwLDwIAAAAIAAAALQAtAC0ALQBBvNYsCwEcAEHI1iwLCwIAAAAEAAAAPAA8AEHc1iwLARwAQejWLAsJAgAAAAIAAAAtAEH81iwLARwAQYjXLAsPAgAAAAgAAAAnACIAXAA8AEGc1ywLARwAQajXLAsTAgAAAAwAAAB8AD4AOwAmAC0AMgBBvNcsCwEcAEHI1ywLCwIAAAAEAAAAJAAgAEHc1ywLASwAQejXLAsdAgAAABYAAABhAHAAcABsAHkAXwBwAGEAdABjAGgAQYzYLAsBHABBmNgsCw0CAAAABgAAAGMAYQB0AEGs2CwLASwAQbjYLAshAgAAABoAAAB8ACAAYQBwAHAAbAB5AF8AcABhAHQAYwBoAEHc2CwLARwAQejYLAsLAgAAAAQAAAAnACIAQfzYLAsBHABBiNksCxMCAAAADAAAACAAfAA+ADsAJgA8AEGc2SwLASwAQajZLAsZAgAAABIAAAAkADsAJgAoAGAAPgAiACcAOgBBzNksCwEcAEHY2SwLDQIAAAAGAAAAYwBkACAAQezZLAsBHABB+NksCxMCAAAADAAAAHAAdQBzAGgAZAAgAEGM2iwLASwAQZjaLAshAgAAABoAAABTAGUAdAAtAEwAbwBjAGEAdABpAG8AbgAgAEG82iwLARwAQcjaLAsJBgAAAAgAAAABAEHc2iwLARwAQejaLAsJAgAAAAIAAAAjAEH82iwLARwAQYjbLAsJAgAAAAIAAAB7AEGc2ywLARwAQajbLAsLAgAAAAQAAAAvAC8AQbzbLAsBHABByNssCwsCAAAABAAAAC8AKgBB3NssCwEcAEHo2ywLDQIAAAAGAAAAOgB7ACgAQfzbLAsBHABBiNwsCwkCAAAAAgAAADoAQZzcLAsBHABBqNwsCw0CAAAABgAAAH0ALAA7AEG83CwLARwAQcjcLAsRAgAAAAoAAAB7AH0AKQBdAD4AQdzcLAsBHABB6NwsCw8CAAAACAAAAH0AKQBdAD4AQfzcLAsBHABBiN0sCwsCAAAABAAAADwALwBBnN0sCwEcAEGo3SwLCwIAAAAEAAAALwA+AEG83SwLARwAQcjdLAsLAgAAAAQAAABmAGkAQdzdLAsBHABB6N0sCw8CAAAACAAAAGQAbwBuAGUAQfzdLAsBHABBiN4sCw8CAAAACAAAAGUAcwBhAGMAQZzeLAsBHABBqN4sCw0CAAAABgAAAGUAbgBkAEG83iwLARwAQcjeLAsPAgAAAAgAAABlAG4AZAAgAEHc3iwLARwAQejeLAsJAgAAAAIAAAApAEH83iwLARwAQYjfLAsPAgAAAAgAAAA6AHsAKABbAEGc3ywLARwAQajfLAsJAgAAAAIAAAAqAEG83ywLARwAQcjfLAsJBwAAAAgAAAACAEHc3ywLARwAQejfLAsJCAAAAAgAAAADAEH83ywLARwAQYjgLAsJCQAAAAgAAAAE"), (character) => character.charCodeAt(0));
}
function compiledEngine() {
	return compiled ??= new WebAssembly.Module(binaryBytes());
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
	"added"
];
function readOperation(reader, index) {
	const kind = OPERATION_KINDS[reader.number()];
	const flags = reader.number();
	const operation = {
		index,
		kind,
		patchLine: reader.line(),
		hunkCount: reader.number(),
		firstBareLine: reader.line(),
		commit: reader.number(),
		oldMode: reader.number(),
		newMode: reader.number(),
		startsFromNothing: reader.number() === 1,
		changesLines: reader.number() === 1,
		isUnified: (flags & OperationFlag.Unified) !== 0,
		isCopy: (flags & OperationFlag.Copy) !== 0,
		hadText: (flags & OperationFlag.HadText) !== 0,
		hasText: (flags & OperationFlag.HasText) !== 0,
		names: {
			new: reader.text(),
			old: reader.text(),
			git: reader.text(),
			from: reader.text(),
			to: reader.text()
		}
	};
	const body = {
		address: reader.number(),
		length: reader.number(),
		lines: reader.number()
	};
	if (body.lines >= 0) operation.body = body;
	return operation;
}
function readOperations(reader) {
	const operations = [];
	while (reader.enters(Tag.Operation)) operations.push(readOperation(reader, operations.length));
	return operations;
}
function readHunks(reader) {
	const hunks = [];
	while (reader.enters(Tag.Hunk)) {
		const [patchLine, statedLine] = [reader.line(), reader.number()];
		const hunk = {
			patchLine,
			anchors: [],
			...statedLine >= 0 && { statedLine },
			isAtEndOfFile: reader.number() === 1,
			lines: []
		};
		while (reader.enters(Tag.Anchor)) hunk.anchors.push(reader.text());
		while (reader.enters(Tag.Line)) hunk.lines.push({
			kind: LINE_KINDS[reader.number()],
			text: reader.text()
		});
		hunks.push(hunk);
	}
	return hunks;
}
// src/engine/reader.ts
/** A cursor over a report. The fields of each record are in the order that engine-as/report.ts writes them. */
var Reader = class {
	memory;
	#table;
	#end;
	#position = 1;
	constructor(address, memory) {
		const { buffer } = memory.bytes;
		this.memory = memory;
		this.#table = new Int32Array(buffer, address >>> 0);
		this.#end = this.#table[0];
	}
	/** Moves into the next record if it has this tag. */
	enters(tag) {
		if (this.#position >= this.#end || this.#table[this.#position] !== tag) return false;
		this.#position++;
		return true;
	}
	number() {
		return this.#table[this.#position++];
	}
	/** In a file, which may have 2 GiB. */
	offset() {
		return this.number() >>> 0;
	}
	/** The engine counts lines from 0, people from 1. */
	line() {
		return this.number() + 1;
	}
	text() {
		return this.memory.text(this.number(), this.number());
	}
	/** A copy. */
	table() {
		const length = this.enters(Tag.Table) ? this.number() : 0;
		return this.#table.slice(this.#position, this.#position += length);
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
var [FIRST_MARK, LAST_MARK] = ["̴", "ͅ"];
var modifier;
var manyMarks;
function baseLetter(character) {
	const base = String.fromCharCode(character).normalize("NFD").charAt(0);
	return (modifier ??= new RegExp(MODIFIER, "u")).test(base) ? -1 : base.charCodeAt(0);
}
var goesAfter = (one, other) => (one + other).normalize("NFD") !== one + other;
/** Where canonical order puts each of these characters that it moves at all. */
function ranksOf(characters) {
	const marks = [...characters].filter((one) => goesAfter(one, FIRST_MARK) || goesAfter(LAST_MARK, one)).toSorted((one, other) => Number(goesAfter(one, other)) - Number(goesAfter(other, one)));
	let rank = 0;
	return new Map(marks.map((mark, index) => [mark, rank += Number(index > 0 && goesAfter(mark, marks[index - 1]))]));
}
/** NFD. `normalize` takes quadratic time to order a long run of marks, so here those are ordered by rank. */
function decomposed(text) {
	if (!(manyMarks ??= new RegExp(MANY_MARKS, "u")).test(text)) return text.normalize("NFD");
	const characters = [...Array.from(text, (one) => one.normalize("NFD")).join("")];
	const ranks = ranksOf(new Set(characters));
	let [ordered, run] = ["", []];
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
/** Past the end of any file. */
var NO_LINE = 0x3b9aca01;
/** A `Reader` that a method gives is valid until the next call. */
var Instance = class {
	memory;
	#exports;
	#file = "";
	#pickedLine;
	constructor() {
		const host = {
			readFile: (start, end, address) => this.#readFile(start >>> 0, end >>> 0, address >>> 0),
			decompose: (source, length, address) => this.memory.write(decomposed(this.memory.text(source, length)), address),
			baseLetter,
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
	}
	/** Gives its length in bytes. */
	load(patch) {
		const address = this.#exports.reservePatch(patch.length);
		if (typeof patch === "string") return this.memory.write(patch, address, (bytes) => this.#exports.reservePatch(bytes));
		this.memory.bytes.set(patch, address);
		return patch.length;
	}
	isPatchUtf8(length) {
		return this.#exports.isPatchUtf8(length) !== 0;
	}
	parse(length, { isUntrimmed = false, reverse = false, bodyOf }) {
		return new Reader(this.#exports.parsePatch(length, isUntrimmed, reverse, bodyOf ? OPERATION_KINDS.indexOf(bodyOf) : -1), this.memory);
	}
	listHunks(operation) {
		return new Reader(this.#exports.listHunks(operation), this.memory);
	}
	applyHunks(operation, file, { takesFirstMatch, pickedLine }) {
		this.#pickedLine = pickedLine;
		this.#file = file;
		try {
			return new Reader(this.#exports.applyHunks(operation, file.length, typeof file === "string", takesFirstMatch), this.memory);
		} finally {
			this.#file = "";
		}
	}
	#readFile(start, end, address) {
		if (typeof this.#file === "string") return this.memory.write(this.#file.slice(start, end), address);
		this.#file.copy(start, end, this.memory.bytes, address);
		return end - start;
	}
};
// src/engine/outcome.ts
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
		const reindented = reader.memory.text(table[row + PlaceField.Reindented], table[row + PlaceField.ReindentedLength]);
		if (flags & PlaceFlag.HasTwin) hunk.hasTwin = true;
		if (flags & PlaceFlag.ForgivesBlankLines) hunk.forgivesBlankLines = true;
		if (reindented) hunk.reindented = reindented;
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
	let [kept, used] = [0, 0];
	for (let row = 0; row < table.length; row += EditField.Count) {
		parts.push(file.slice(kept, table[row + EditField.Start] >>> 0), added.slice(used, used += table[row + EditField.Length]));
		kept = table[row + EditField.End] >>> 0;
	}
	parts.push(file.slice(kept));
	return typeof file === "string" ? parts.reduce((sum, part) => sum + part) : Bytes.joined(parts);
}
function editsIn(table, hunks) {
	const byPatchLine = new Map(hunks.map((hunk) => [hunk.patchLine, hunk]));
	const edits = [];
	for (let row = 0, growth = 0; row < table.length; row += EditField.Count) {
		const field = (name) => table[row + name] >>> 0;
		const [start, end] = [field(EditField.Start), field(EditField.End)];
		const newStart = start + growth + field(EditField.Lead);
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
function readOutcome(reader, file) {
	const findings = readFindings(reader, file);
	const hunks = readPlaces(reader);
	const table = reader.table();
	return {
		content: spliced(file, contentAt(reader.memory, reader.number(), reader.number(), file), table),
		hasLoneCrs: reader.number() === 1,
		hunks,
		findings,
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
	[Halt.NotText]: { code: "not-utf8" },
	[Halt.FileChanged]: { code: "changed-meanwhile" }
};
var shared;
var ParsedPatch = class {
	operations = [];
	/** The faults that show without any file. */
	findings = [];
	byteLength = 0;
	/** False for a string with half a surrogate pair too. Such a string is still parsed, and such bytes are not. */
	isUtf8 = true;
	#patch;
	#options;
	#token = Symbol();
	#slot = shared ??= { instance: new Instance() };
	/** A patch of more than `maxBytes` is not parsed. */
	constructor(patch, maxBytes, options) {
		const { instance } = this.#slot;
		this.#patch = patch;
		this.#options = options;
		const halt = this.#run(() => {
			this.#slot.holder = this.#token;
			this.byteLength = patch.length > maxBytes ? patch.length : instance.load(patch);
			if (this.byteLength > maxBytes) return;
			this.isUtf8 = typeof patch === "string" && this.byteLength === patch.length || instance.isPatchUtf8(this.byteLength);
			if (!this.isUtf8 && typeof patch !== "string") return;
			const reader = instance.parse(this.byteLength, options);
			this.findings = readFindings(reader, "");
			this.operations = readOperations(reader);
		});
		if (halt) this.findings = [halt];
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
	/** The new content is of the same kind as `file`. */
	apply(operation, file, options) {
		const { instance } = this.#holding();
		const { body } = operation;
		if (body) return {
			content: contentAt(instance.memory, body.address, body.length, file),
			hunks: [],
			edits: () => [],
			findings: []
		};
		const outcome = this.#run(() => readOutcome(instance.applyHunks(operation.index, file, options), file));
		return "code" in outcome ? {
			content: file,
			hunks: [],
			edits: () => [],
			findings: [outcome]
		} : outcome;
	}
	/** Another patch may have used the instance while this one's files were being read. */
	#holding() {
		const slot = this.#slot;
		if (slot.holder !== this.#token) slot.instance.parse(slot.instance.load(this.#patch), this.#options);
		slot.holder = this.#token;
		return slot;
	}
	#run(call) {
		try {
			return call();
		} catch (error) {
			if (error instanceof Halted) return HALTS[error.reason];
			throw error;
		} finally {
			if (shared === this.#slot && shared.instance.memory.bytes.length > MAX_KEPT_BYTES) shared = void 0;
		}
	}
};
// src/patch/description.ts
/** `overwrites` says when an Add or a Move may replace a file. */
var describeTool = (overwrites) => `Add, edit, move and delete files with one patch. Every change is applied, or none is. You need not read a file first.

*** Begin Patch
*** Add File: docs/new.md
+Each line of a new file starts with a plus.
*** Update File: src/app.py
@@
 def greet():
@@
     name = ask()
-    print("Hi", name)
+    print("Hello", name)
*** Update File: old/name.txt
*** Move to: new/name.txt
*** Delete File: obsolete.txt
*** End Patch

- An Update has hunks, in file order. Each opens with "@@", and each of its lines starts with " " (unchanged), "-" (removed) or "+" (added).
- Copy whole lines exactly, with their indentation, and give 2 or 3 unchanged lines around each change. A hunk that fits several places is refused. To say which, put a hunk of only the enclosing line before it, as above, or open it with "@@ -120" for the match at line 120.
- A hunk of only "+" lines needs unchanged lines to place it, or "*** End of File" after it to append. To rewrite a whole file, Delete it and then Add it.
- "*** Move to:" follows "*** Update File:", with or without hunks. ${overwrites}
- Paths are absolute, or relative to the working directory. Line endings and a BOM are kept for you.
- A unified diff, as from git diff, works too.`;
/** For a tool of your own that takes the patch as one string. */
var TOOL_DESCRIPTION = describeTool("Add and Move do not overwrite a file.");
// src/patch/report/reveal.ts
/** Compiled only for a refusal: Unicode classes are slow to load. */
var UNSEEN = String.raw`[\p{Cc}\p{Cf}\p{Z}]`;
var SHORT = 200;
var codePoint = (character) => `U+${character.codePointAt(0).toString(16).toUpperCase().padStart(4, "0")}`;
/** What could steer a terminal, end a line or turn it round. */
var STEERING = /[\0-\x08\n-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069]/g;
/** For one line of output that holds a path or a file's text. */
function harmless(line) {
	return line.replace(STEERING, (character) => `<${codePoint(character)}>`);
}
/** In quotes, so that space at either end shows, and with what cannot be seen spelled out. */
function reveal(text) {
	return `"${text.replace(new RegExp(UNSEEN, "gu"), (character) => character === " " ? " " : character === "	" ? "<TAB>" : `<${codePoint(character)}>`)}"`;
}
function revealShort(text) {
	return reveal(clip(text, SHORT));
}
/** Names the first differing characters unless both are ASCII, since the eye may take one for the other. */
function lookalikeNote(expected, actual) {
	const index = commonPrefixLength(expected, actual);
	const [left, right] = [expected, actual].map((text) => /^./su.exec(text.slice(index))?.[0]);
	if (!left || !right || left <= "" && right <= "" || !(left + right).isWellFormed()) return [];
	return [`    (the patch has ${codePoint(left)} where the file has ${codePoint(right)})`];
}
// src/patch/report/problem.ts
var DETAIL_WIDTH = 400;
var OTHER_ENCODING = " The file is not UTF-8, so only its ASCII lines can be quoted.";
var quoted$1 = ({ quote = "" }) => revealShort(quote);
function likelyCause({ quote = "" }) {
	if (quote.includes("\x1B[")) return " It has colour codes: make it with --no-color.";
	return quote.includes("\\n*** ") ? " Its line breaks are written as \"\\n\": send real ones." : "";
}
var numberOf = ({ line, isAdded }) => isAdded ? `${line}+` : String(line);
function candidateLines({ candidates = [], hasMoreCandidates }) {
	const lines = candidates.map(numberOf);
	if (lines.length === 1) return `line ${lines[0]}`;
	return `lines ${lines.slice(0, -1).join(", ")}${hasMoreCandidates ? ", more" : ""} and ${lines.at(-1)}`;
}
var toAllow = ({ detail }) => detail ? ` ${detail} to allow that.` : "";
var onlyAt = (facts) => facts.candidates ? ` They are only at ${candidateLines(facts)}; if that other place is meant, pick it with "@@ -LINE".` : "";
function notFound({ detail, difference }) {
	if (!difference?.isPartOfLine) return `the hunk's old lines are not in the file${detail ? `: ${detail}` : ""}.`;
	return `patch line ${difference.patchLine} is only part of the file's line ${difference.line}. A hunk must quote whole lines; if that one is too long, edit it another way.`;
}
var SENTENCES = {
	"no-begin": (facts) => `a patch starts with "*** Begin Patch" or is a unified diff, but this has neither, and starts with ${quoted$1(facts)}.${likelyCause(facts)}`,
	"cut-off": ({ detail }) => `the patch looks cut off: ${detail}. Send it again, whole.`,
	"empty-patch": () => "the patch names no file.",
	"unexpected-line": (facts) => `unexpected line ${quoted$1(facts)}. A hunk's lines start with " ", "-" or "+" and follow an "@@" line; a new file's lines start with "+"; a file starts with "*** Add File:", "*** Update File:" or "*** Delete File:".`,
	"no-path": (facts) => `${quoted$1(facts)} names no path.`,
	"no-hunks": (facts) => `${facts.quote ? quoted$1(facts) : "the operation"} is followed by no hunk and no move.`,
	"empty-hunk": (facts) => `the hunk ${quoted$1(facts)} has no lines.`,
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
	"not-at-line": (facts) => `the hunk's old lines do not start at the line that "@@ -LINE" names.${onlyAt(facts)}`,
	"not-at-end": ({ candidates }) => `the hunk is marked "*** End of File", but its old lines are not the file's last lines${candidates ? `; they are at line ${candidates[0].line}` : ""}.`,
	ambiguous: (facts) => `the hunk fits at ${candidateLines(facts)}. Pick one with more context, an "@@ anchor" line, or "@@ -LINE".`,
	"anchor-not-found": (facts) => `the anchor ${quoted$1(facts)} is not in the file${facts.detail ? `: ${facts.detail}` : ", or not in the block of the anchor before it"}. Copy a line of the file, or use a bare "@@".`,
	"anchor-ambiguous": (facts) => `the anchor ${quoted$1(facts)} is part of ${candidateLines(facts)}. Give the whole line.`,
	overlap: ({ otherPatchLine }) => `this hunk and the one at patch line ${otherPatchLine} change the same place. Merge them into one.`,
	"splits-block": (facts) => `added right under ${quoted$1(facts)}, these lines would split its block. Add context lines that show where they go.`,
	"skips-blank-line": () => "the file has a blank line just where the hunk adds lines, so they could go above or below it. Quote it as context.",
	"no-position": ({ detail }) => `the hunk has only "+" lines and no usable position (${detail}). Add context lines, or write "@@ -N,0" to add them after line N.`,
	"unclear-append": ({ detail }) => `a hunk of only "+" lines would go to the end of the file, but ${detail}. Add context lines to place them, or "*** End of File" after them to append them. To replace the whole file, use "*** Delete File:" and then "*** Add File:".`,
	indentation: (facts) => `the hunk's old lines are indented otherwise than the file, so it is unclear how deep ${quoted$1(facts)} belongs. Indent all its lines as the file does.`,
	"missing-file": ({ detail, path = "" }) => `there is no such file${detail ? ` (${detail})` : ""}. ${/^[ab]\//.test(path) ? `If "${path.slice(0, 2)}" is git's prefix, leave it out. ` : ""}To create the file, use "*** Add File:".`,
	"already-exists": ({ detail, quote }) => `the file exists${quote ? ` as ${revealShort(quote)}, which this disk takes for the same name,` : ""} with other content. Change it with "*** Update File:", or put "*** Delete File:" before this${detail ? `, or ${detail}` : ""}.`,
	"not-a-file": ({ detail }) => `this is ${detail}, not a regular file.`,
	"not-a-folder": ({ detail }) => `${detail} is a file, so nothing can be put inside it.`,
	"missing-folder": (facts) => `there is no folder ${quoted$1(facts)}, so the ".." after it leads nowhere. Send the path without that detour.`,
	"folder-spelling": (facts) => `this disk takes that folder and the one of ${quoted$1(facts)} for the same, and a patch cannot rename a folder. Rename it in the shell, by way of another name.`,
	"bad-name": (facts) => `the name ${quoted$1(facts)} cannot be used: ${facts.detail}. Choose another.`,
	"directory-gone": (facts) => `the working directory ${quoted$1(facts)} is gone, and the same paths elsewhere would be other files. Find out where the work belongs before you send a patch again.`,
	"dangling-link": () => "this is a symlink to nothing. Delete it first, or name its target.",
	"through-changed-link": () => "this path leads through a symlink that the same patch moves or deletes. Do that in a patch of its own.",
	"not-utf8": ({ detail = "UTF-16 or binary" }) => `the file is not UTF-8 text (it may be ${detail}). It can only be deleted, or moved without hunks.`,
	"non-ascii": (facts) => `the file is not UTF-8, and its encoding is not guessed, so added lines must be ASCII: ${quoted$1(facts)} is not. Convert the file first, or edit it another way.`,
	"patch-not-utf8": ({ detail = "it may be UTF-16 or a legacy code page, or hold half a surrogate pair. Send it as UTF-8" }) => `the patch is not UTF-8 text: ${detail}.`,
	"content-differs": () => "the patch deletes this file, but the file has lines that the patch does not list.",
	"outside-workspace": (facts) => `this path leads outside the working directory.${toAllow(facts)}`,
	"git-folder": (facts) => `this path is inside ".git", where a file can make git run a program.${toAllow(facts)}`,
	busy: ({ detail }) => `another apply_patch has been at work on these files for ${detail}. Send the patch again when it has ended.`,
	"sandbox-denied": ({ detail }) => `the sandbox does not allow ${detail ?? "changing this path"}.`,
	"needs-shell": ({ detail }) => `${detail}.`,
	"changed-meanwhile": () => "someone else changed this path while the patch was being applied. Check it and send the patch again.",
	cancelled: () => "the call was cancelled.",
	io: ({ detail = "" }) => `${clip(detail, DETAIL_WIDTH).replace(/\.$/, "")}.`
};
function toProblem(facts) {
	return {
		...facts,
		message: SENTENCES[facts.code](facts) + (facts.isOtherEncoding ? OTHER_ENCODING : "")
	};
}
/** Thrown by a workspace that declined a step, so that the step is known not to have happened. */
var Declined = class extends Error {
	facts;
	/** Its own temporary files that it could not remove. */
	leftoverFiles;
	constructor(facts, leftoverFiles = []) {
		super(toProblem(facts).message);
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
// src/patch/report/refusal.ts
/** Under 8 KB, with room for what a front end adds. */
var MAX_BYTES = 7500;
var PATH_WIDTH = 200;
var LISTED_PATCH_LINES = 60;
var NOTHING_CHANGED = "The patch was not applied. Nothing changed.";
var FOLLOWS_UPDATE = "  The text is as the earlier Update leaves it. The numbers are those on disk, and \"5+\" is a line that it adds below line 5.";
/** Tried in turn, until all problems fit. */
var DETAILS = [
	{
		radius: 50,
		width: 2e3
	},
	{
		radius: 10,
		width: 400
	},
	{
		radius: 3,
		width: 200
	},
	{
		radius: 1,
		width: 120
	},
	{
		radius: 0,
		width: 100
	}
];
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
function titleOf({ code, difference, enclosing }, width) {
	if (code === "splits-block") return "The block ends here:";
	const where = enclosing ? `under ${reveal(clip(enclosing.text.trim(), Math.min(width, 200)))} (line ${numberOf(enclosing)})` : void 0;
	if (difference && code !== "not-at-end") return `The most similar place ${where ? `is ${where}` : "in the file"}:`;
	return `The file has${where ? `, ${where}` : ""}:`;
}
function describeNearest(problem, { radius, width }) {
	const { nearest = [], difference } = problem;
	const differing = nearest.findIndex(({ line }) => difference && line >= difference.line);
	const centre = differing < 0 && difference ? nearest.length : Math.max(differing, 0);
	const shown = nearest.slice(Math.max(centre - radius, 0), centre + radius + 1);
	if (radius === 0 || shown.length === 0) return [];
	const digits = Math.max(...shown.map((one) => numberOf(one).length));
	return [`  ${titleOf(problem, width)}`, ...shown.map((one) => `    ${numberOf(one).padStart(digits)}|${clip(one.text, width)}`)];
}
function describeCandidates({ code, candidates = [] }, { radius, width }) {
	if (radius === 0) return [];
	return candidates.flatMap(({ landmark, ...place }) => landmark ? [`  Line ${numberOf(place)}${code === "anchor-ambiguous" ? "" : " is under"}: ${clip(landmark, Math.min(width, 200))}`] : []);
}
function describe(problem, detail) {
	const { path, patchLine, message, difference, expected } = problem;
	const place = [path !== void 0 && clip(path, PATH_WIDTH), patchLine && `patch line ${patchLine}`].filter(Boolean).join(", ");
	const wanted = problem.code === "not-found" && !difference && !problem.candidates && expected ? [`  Nothing like its first old line was found: ${reveal(clip(expected[0].text, detail.width))}`] : [];
	return [
		place ? `${place}: ${message}` : message.charAt(0).toUpperCase() + message.slice(1),
		...problem.followsUpdate && (problem.nearest ?? problem.candidates) ? [FOLLOWS_UPDATE] : [],
		...wanted,
		...describeNearest(problem, detail),
		...difference ? describeDifference(difference, detail.width) : [],
		...describeCandidates(problem, detail)
	].map(harmless).join("\n");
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
	for (const detail of DETAILS) {
		const texts = fitting(problems, (problem) => describe(problem, detail), bytes);
		if (texts.length === problems.length) return texts;
	}
	const texts = fitting(problems, (problem) => describe(problem, DETAILS.at(-1)), bytes - 720);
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
	temporary: "is a temporary file that could not be removed; delete it"
};
function describeLeftovers(leftovers) {
	const word = ({ path, state, location, oldText }) => `  ${clip(path, PATH_WIDTH)}: ${STATES[state]}${location ? `${state === "unknown" ? ", or at" : ""} ${location}` : ""}${oldText ? `; its old text is in ${oldText}` : ""}`;
	const lines = fitting(leftovers, (leftover) => harmless(word(leftover)), 6e3);
	return lines.length < leftovers.length ? [...lines, `  and ${leftovers.length - lines.length} more files of this patch: check them all`] : lines;
}
function formatRefusal(problems, leftovers) {
	const opening = leftovers.length === 0 ? NOTHING_CHANGED : ["The patch failed and could not be wholly undone. All files are as before, except:", ...describeLeftovers(leftovers)].join("\n");
	return [opening, ...describeAll(problems, MAX_BYTES - bytesOf(opening).length)].join("\n\n");
}
// src/patch/report/error.ts
var BRAND = Symbol.for("dsh-apply-patch-wasm.PatchError");
/** A refused patch. `message` words what `problems` holds as data. */
var PatchError = class extends Error {
	name = "PatchError";
	/** In the order of the patch. */
	problems;
	/** Empty, unless writing failed and some file could not be put back. */
	leftovers;
	constructor(facts, leftovers = []) {
		const problems = facts.map(toProblem).toSorted((one, other) => (one.patchLine ?? 0) - (other.patchLine ?? 0));
		super(formatRefusal(problems, leftovers));
		this.problems = problems;
		this.leftovers = leftovers;
		Object.defineProperty(this, BRAND, {});
	}
	/** Each entry point is a bundle of its own, with a copy of this class. */
	static [Symbol.hasInstance](value) {
		return typeof value === "object" && value !== null && BRAND in value;
	}
};
// src/patch/keys.ts
var WINDOWS_ROOT = /^([a-z]:|\\\\)/i;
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
function nameOf(path, key = path) {
	return path.slice(Math.max(path.lastIndexOf("/"), WINDOWS_ROOT.test(key) ? path.lastIndexOf("\\") : -1) + 1);
}
/** The same for all spellings that some disk takes for one. */
function folded(path) {
	return path.normalize().toLowerCase();
}
function keyIn(folder, name) {
	return /[/]$|:\\$/.test(folder) ? folder + name : `${folder}${WINDOWS_ROOT.test(folder) ? "\\" : "/"}${name}`;
}
/** With the prefix and DSH's own suffix for staging, this stays within the 255 bytes that a name may have. */
var MAX_KEPT_NAME_BYTES = 150;
/**
* It ends in the file's own name, so that a person can put the file back after a hard kill. Nothing is ever created or
* moved over an existing name, so the rest need only be unlikely.
*/
function temporaryNameBeside(key) {
	const folder = folderOf(key);
	const name = key.slice(keyIn(folder, "").length);
	const { read } = new TextEncoder().encodeInto(name, new Uint8Array(MAX_KEPT_NAME_BYTES));
	return keyIn(folder, `.apply-patch-${Math.random().toString(36).slice(2, 10)}-${name.slice(0, read)}`);
}
/** One spelling for each path: no `.`, no `..` that can be resolved, no doubled slash. */
function normalize(path) {
	if (!/(^|\/)\.{0,2}(\/|$)/.test(path)) return path;
	const parts = [];
	for (const part of path.split("/")) if (part === ".." && parts.length > 0 && parts.at(-1) !== "..") parts.pop();
	else if (part !== "" && part !== ".") parts.push(part);
	return (path.startsWith("/") ? "/" : "") + parts.join("/");
}
// src/patch/limits.ts
var MIB = 1048576;
/** Where files are streamed, or are the caller's own. */
var UNHELD = {
	file: 2048 * MIB,
	total: 1e400
};
/** Where all are read into memory at once, and each must fit in a string. */
var HELD = {
	file: 256 * MIB,
	total: 512 * MIB
};
var MAX_PATCH_BYTES = 64 * MIB;
/** The changed lines of a git diff, and their context. */
var MAX_DIFF_BYTES = 64 * MIB;
var MAX_PATH_LENGTH = 4096;
/** Each further Update of one file goes through all of it again, so without a limit the time would be quadratic. */
var MAX_REREAD_UNITS = 2048 * MIB;
var inMib = (bytes) => `${bytes / MIB} MiB`;
function fileTooLarge({ file }) {
	return {
		code: "too-large",
		detail: `the limit for a file is ${file === UNHELD.file ? "2 GiB" : inMib(file)}`
	};
}
var LIMITS = {
	patch: `the limit for a patch is ${inMib(MAX_PATCH_BYTES)}`,
	total: `the files that a patch changes may have ${inMib(HELD.total)} in all; split it into several`,
	memory: "Node reserves 10 GiB of address space for the engine, of which it uses little, and was refused it; raise \"ulimit -v\"",
	operations: "the limit for a patch is 10,000 operations",
	path: `the limit for a path is ${MAX_PATH_LENGTH} characters`,
	rereading: `repeated Updates of a file may go through ${inMib(MAX_REREAD_UNITS)} in all; put its hunks under one Update`
};
function pastLimit(limit, patchLine) {
	return new PatchError([{
		code: "too-large",
		detail: LIMITS[limit],
		patchLine
	}]);
}
// src/patch/plan/paths.ts
var NULL_DEVICE = "/dev/null";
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
/** The tab before a date or a revision often turns into spaces when a diff is copied from a terminal. */
var STAMP = / (\d{4}-\d\d-\d\d[ T]\d\d:\d\d[ :.\dZ+-]*|[A-Z][a-z]{2} [A-Z][a-z]{2} [ \d]?\d \d\d:\d\d:\d\d[ A-Z\d+-]*|\((revision \d+|working copy|nonexistent)\))$/;
function unquote(name) {
	if (!/^".*"$/s.test(name)) return name;
	return name.slice(1, -1).replace(/((?:\\[0-7]{3})+)|\\(.)/gs, (_, octal, letter) => {
		if (!octal) return ESCAPES[letter] ?? letter;
		return new TextDecoder().decode(Uint8Array.from(octal.slice(1).split("\\"), (byte) => parseInt(byte, 8)));
	});
}
/** Nothing for no file. */
function plainName(written) {
	const name = /^[ab]\\/.test(written) ? written.replaceAll("\\", "/") : written;
	return name === "" || name.trimEnd() === NULL_DEVICE ? void 0 : unquote(name);
}
var nameIn = (header) => plainName(header.endsWith("	") ? header.slice(0, -1) : header.replace(STAMP, "").trimEnd());
var topOf = (name) => name.slice(0, name.indexOf("/") + 1);
var withoutTop = (name) => name.slice(name.indexOf("/") + 1);
/** Git writes one path twice, under prefixes of equal length, so the space between them is the middle. */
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
function namedByPair(before, after) {
	const isPrefixed = hasGitPrefixes(before, after);
	const [left, right] = isPrefixed ? [withoutTop(before), withoutTop(after)] : [before, after];
	if (left === right) return !isPrefixed && USUAL_PREFIX.test(left) ? {
		paths: [left, withoutTop(left)],
		followsDiff: true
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
		followsDiff: true
	} : { paths: [left, right] };
}
/** A name beside `/dev/null` is read as if its other half had the prefix that the diff's other files have there. */
function namedAlone(name, [before, after]) {
	const tops = [topOf(before), topOf(after)];
	if (before !== after && withoutTop(before) === withoutTop(after) && tops.includes(topOf(name))) return namedByPair(tops[0] + withoutTop(name), tops[1] + withoutTop(name));
	return namedByPair(name, name);
}
function namedBy(names, guide) {
	const [before, after] = [nameIn(names.old), nameIn(names.new)];
	const means = (name, path) => !name || name === path || withoutTop(name) === path;
	if (names.from && names.to) {
		const [from, to] = [unquote(names.from), unquote(names.to)];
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
	return before && after ? namedByPair(before, after) : namedAlone(alone, guide);
}
/** As `patch -p` and `git apply -p` do. */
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
/** For all files of one diff. */
function namedInDiff(all, strip) {
	if (strip !== void 0) return all.map((names) => stripped(names, strip));
	const pairs = all.map((names) => [nameIn(names.old), nameIn(names.new)]).filter(([before, after]) => before && after && withoutTop(before) === withoutTop(after));
	const guide = pairs.find(([before, after]) => before !== after) ?? pairs[0] ?? ["a/f", "b/f"];
	return all.map((names) => namedBy(names, guide));
}
/**
* Gives each operation the first of its paths that exists. Those that follow the diff take the rule of the first one
* that has a file, so that a new file lands in the same tree as the others.
*/
function withPathsChosen(operations, exists) {
	if (operations.every(({ paths }) => paths.length === 1)) return operations;
	const leader = operations.find(({ followsDiff, kind, paths }) => followsDiff && kind !== "add" && paths.some(exists));
	return operations.map((operation) => {
		const { followsDiff, kind, paths } = operation;
		const guide = followsDiff && leader?.paths.length === paths.length ? leader : kind === "add" ? void 0 : operation;
		return {
			...operation,
			path: paths[guide?.paths.findIndex(exists) ?? 0] ?? paths[0]
		};
	});
}
// src/patch/parse.ts
var QUOTE_WIDTH$1 = 500;
var gitMode = (mode) => mode === 0 ? void 0 : mode & 64 ? "100755" : "100644";
function taskOf(parsed, { paths, destination, followsDiff }, reverse) {
	const { kind, patchLine, isCopy, isUnified } = parsed;
	const task = {
		kind,
		path: paths[0],
		paths,
		followsDiff,
		moveTo: destination,
		oldMode: gitMode(parsed.oldMode),
		mode: gitMode(parsed.newMode),
		patchLine,
		parsed,
		listsContent: kind === "delete" && (isUnified || parsed.hunkCount > 0),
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
/** The engine has turned the hunks round. */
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
		kind: kind === "add" ? "delete" : kind === "delete" ? "add" : kind,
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
function patchOf(engine, { reverse = false, strip, bodyOf }) {
	const { operations } = engine;
	const named = operations[0]?.isUnified ? namedInDiff(operations.map(({ names }) => names), strip) : operations.map(({ names }) => bodyOf ? {
		paths: [bodyOf.path],
		destination: bodyOf.moveTo
	} : {
		paths: [names.new],
		destination: names.to || void 0
	});
	const patch = {
		engine,
		tasks: [],
		problems: [...engine.findings]
	};
	for (const [index, parsed] of operations.entries()) {
		const { names, patchLine } = parsed;
		const task = named[index].paths.length > 0 ? taskOf(parsed, named[index], reverse) : void 0;
		const read = task && reverse ? reversed(task) : task;
		if (read && "kind" in read) patch.tasks.push(read);
		else {
			const quote = clip([
				names.git,
				names.old,
				names.new
			].filter(Boolean).join(" "), QUOTE_WIDTH$1);
			patch.problems.push(read ?? {
				code: "names-differ",
				patchLine,
				quote,
				detail: strip ? `-p${strip}` : void 0
			});
		}
	}
	if (bodyOf?.kind === "update" && !bodyOf.moveTo && operations[0]?.hunkCount === 0 && patch.problems.length === 0) patch.problems.push({
		code: "no-hunks",
		path: bodyOf.path
	});
	if (reverse) patch.tasks.reverse();
	return patch;
}
/** Every path that it may read or write. */
function pathsOf({ paths, moveTo, copyFrom }) {
	const other = moveTo ?? copyFrom;
	return other === void 0 ? paths : [...paths, other];
}
/** The paths that files may leave. */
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
/** Throws only past a limit, and for bytes that are not UTF-8. Faults of syntax are kept, to be reported with those that need the files. */
function readPatch(text, options = {}) {
	if (typeof text !== "string" && !isBytes(text)) throw new TypeError("The patch must be a string or a Uint8Array");
	const engine = parsedIn(text, options);
	if (engine.byteLength > 67108864) throw pastLimit("patch");
	if (!engine.isUtf8 && typeof text !== "string") throw new PatchError([{
		code: "patch-not-utf8",
		...encodingOf(text)
	}]);
	if (engine.operations.length > 1e4) throw pastLimit("operations");
	for (const { names, patchLine } of engine.operations) if (Object.values(names).some(({ length }) => length > 131072)) throw pastLimit("path", patchLine);
	const patch = patchOf(engine, options);
	for (const task of patch.tasks) if (pathsOf(task).some(({ length }) => length > 4096)) throw pastLimit("path", task.patchLine);
	return patch;
}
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
	after(edits) {
		const runs = [];
		let [from, shift, index] = [
			1,
			0,
			0
		];
		const keepUpTo = (end) => {
			for (; index < this.#runs.length && this.#runs[index].current < end; index++) {
				const { current, original, length } = this.#runs[index];
				const [start, stop] = [Math.max(current, from), Math.min(current + length, end)];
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
	/** A line that the patch added has the number of the line above it. */
	original(line) {
		const run = this.#lastRunUpTo("current", line);
		if (run && line < run.current + run.length) return { line: run.original + line - run.current };
		return {
			line: run ? run.original + run.length - 1 : 0,
			isAdded: true
		};
	}
	/** Nothing for a line that the patch removed. */
	current(line) {
		const run = this.#lastRunUpTo("original", line);
		return run && line < run.original + run.length ? run.current + line - run.original : void 0;
	}
	renumber(facts) {
		const { nearest, candidates, difference, enclosing, appliedAt } = facts;
		const renumbered = (one) => ({
			...one,
			...this.original(one.line)
		});
		return {
			...facts,
			followsUpdate: true,
			...nearest && { nearest: nearest.map(renumbered) },
			...candidates && { candidates: candidates.map(renumbered) },
			...difference && { difference: renumbered(difference) },
			...enclosing && { enclosing: renumbered(enclosing) },
			...appliedAt && { appliedAt: this.original(appliedAt).line }
		};
	}
};
// src/patch/plan/editor.ts
/** The texts between a file's Updates are kept only to be shown, so only up to this much. */
var MAX_SHOWN_REREAD_UNITS = 32e6;
/** A file that is updated again is first put in one piece, unless it is so large that this can happen only a few times. */
var MAX_GATHERED_BYTES = 4e6;
function holdsText(content) {
	return !["", "﻿"].includes(textOf(content.slice(0, 4)));
}
var Editor = class {
	#engine;
	#tree;
	#problems;
	#takesFirstMatch;
	/** For each file that was updated, the numbering of its present text. It is worked out only for a further Update. */
	#updated = /* @__PURE__ */ new Map();
	#rereadUnits = 0;
	constructor(engine, tree, problems, takesFirstMatch) {
		this.#engine = engine;
		this.#tree = tree;
		this.#problems = problems;
		this.#takesFirstMatch = takesFirstMatch;
	}
	/** Failed hunks are noted and the rest applied, so that later operations are checked against what was meant. */
	apply({ parsed, path, patchLine }, file, numbering) {
		if (typeof file !== "string" && !this.#engine.isUtf8) throw new PatchError([{ code: "patch-not-utf8" }]);
		const pickedLine = numbering?.current.bind(numbering);
		const outcome = this.#engine.apply(parsed, file, {
			takesFirstMatch: this.#takesFirstMatch,
			pickedLine
		});
		for (const finding of outcome.findings) {
			const cause = file.length === 0 && { detail: "the file is empty" };
			this.#problems.push({
				path,
				patchLine,
				...cause,
				...numbering?.renumber(finding) ?? finding
			});
		}
		if (numbering) for (const hunk of outcome.hunks) hunk.line = numbering.original(hunk.line).line;
		return outcome;
	}
	/** Whether a delete gives all the lines of the file. One that fails to match has its own problem. */
	listsAll(task, file) {
		const { content, findings } = this.apply(task, file);
		return task.parsed.body ? areEqual(content, file) : findings.length > 0 || !holdsText(content);
	}
	/** Fills in `change`. */
	update(task, file, change) {
		const numbering = this.#updated.get(file)?.();
		const present = this.#tree.content(file);
		const before = numbering && typeof present !== "string" && present.length <= MAX_GATHERED_BYTES ? Bytes.of(present.toArray()) : present;
		if (numbering) this.#rereadUnits += before.length;
		if (this.#rereadUnits > 0x80000000) throw pastLimit("rereading", task.patchLine);
		const { content: after, hunks, edits, hasLoneCrs } = this.apply(task, before, numbering);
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
			before,
			after
		} : {
			change,
			edits
		};
	}
};
// src/patch/plan/series.ts
function commitsOf(tasks) {
	const commits = [];
	for (const [index, task] of tasks.entries()) {
		if (task.parsed.commit !== tasks[index - 1]?.parsed.commit) commits.push([]);
		commits.at(-1).push(task);
	}
	return commits;
}
/**
* Takes each renamed file out of the tree, and notes each copied one. A diff that was written by hand may rename a file
* that it has just edited or made, which git never does. Such a file stays for its turn.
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
	const [edited, filled] = [/* @__PURE__ */ new Set(), /* @__PURE__ */ new Set()];
	const clearing = /* @__PURE__ */ new Set();
	for (const task of tasks) {
		const { kind, path, moveTo } = task;
		const source = edited.has(keyOf(path)) ? void 0 : fileAt(path, task);
		if (moveTo !== void 0 && source && keyOf(moveTo) !== keyOf(path)) {
			sources.set(task, source);
			source.slot.item = void 0;
		} else if (kind === "delete" && source && filled.has(keyOf(path))) clearing.add(task);
		else if (kind !== "add") edited.add(keyOf(path));
		if (moveTo !== void 0 || task.copyFrom !== void 0) filled.add(keyOf(moveTo ?? path));
	}
	return {
		sources,
		order: [...clearing, ...tasks.filter((task) => !clearing.has(task))]
	};
}
// src/patch/plan/tree.ts
/** Nothing where the mode is not known. */
function isExecutable({ mode }) {
	return mode === void 0 ? void 0 : (mode & 64) !== 0;
}
var isContent = (value) => typeof value === "string" || value instanceof Bytes;
function respellsFolder(path, other) {
	const [mine, theirs] = [path, other].map((one) => folderOf(normalize(one.replaceAll("\\", "/"))) ?? "");
	return mine !== theirs && folded(mine) === folded(theirs);
}
var Tree = class {
	snapshot;
	#slots = /* @__PURE__ */ new Map();
	/** By identity, the slots of further spellings. */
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
	/** The path itself, even if it is a symlink. If only another spelling of it has a file, that one. */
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
	* Where a new file goes, or one that moves from `source`. It gets the path's own spelling, unless it meets a file that
	* stays under another one, or rewrites one that was deleted by this very spelling.
	*/
	arrival(path, patchLine, source) {
		const met = this.slot(path, patchLine);
		const spelling = this.spellingOf(path);
		if ((met === source || !met.item && met.entry.kind !== "absent") && respellsFolder(met.path, path)) throw new Declined({
			code: "folder-spelling",
			path,
			quote: met.path
		});
		if ((met.item ? met !== source && !this.#leaving.has(met.entry.key) : met.deletedAs === spelling) || met.entry.key === spelling) return met;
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
	/** Where writing to `slot` lands. */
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
	/** Nothing for a symlink, or for a file that is not text or was not read. */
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
			const gap = this.snapshot.gapAbove(slot.entry.key);
			return gap && gap.kind !== "absent" && !this.#slots.has(gap.key) ? [[slot, gap.key]] : [];
		});
	}
};
// src/patch/plan/plan.ts
var Planner = class {
	deletions = [];
	problems;
	tree;
	#editor;
	#vacatedLinks = /* @__PURE__ */ new Set();
	constructor(patch, snapshot, takesFirstMatch) {
		this.tree = new Tree(snapshot, vacatedBy(patch.tasks));
		this.problems = [...patch.problems];
		this.#editor = new Editor(patch.engine, this.tree, this.problems, takesFirstMatch);
	}
	/** `source` is the file that a rename or a copy starts from, if that was taken when its commit began. */
	run(task, source) {
		try {
			if (source && task.kind === "update") return this.#update(task, source.slot, source.item, true);
			const slot = this.#slot(task.path, task);
			if (task.kind === "add" || task.needsEmptyFile && !slot.item) return this.#add(task, source?.item);
			const item = itemIn(slot, task.path);
			return task.kind === "delete" ? this.#delete(task, slot, item) : this.#update(task, slot, item, false);
		} catch (error) {
			if (!(error instanceof Declined)) throw error;
			this.problems.push({
				path: task.path,
				patchLine: task.patchLine,
				...error.facts
			});
			return;
		}
	}
	#slot(path, { patchLine }) {
		if (this.#vacatedLinks.size > 0 && foldersAbove(path).some((folder) => this.#vacatedLinks.has(normalize(folder)))) throw new Declined({
			code: "through-changed-link",
			path
		});
		return this.tree.slot(path, patchLine);
	}
	#vacate(slot, path) {
		if (slot.item?.origin?.entry.kind === "symlink") this.#vacatedLinks.add(normalize(path));
		slot.item = void 0;
	}
	/** Whether a file with other content is lost. As with a failed hunk, planning goes on as if that were allowed. */
	#overwrites({ patchLine }, slot, content, path) {
		const { snapshot } = this.tree;
		if (!slot.item || areEqual(this.tree.knownContent(slot.item), content)) return false;
		const isUntouched = slot.item.origin === slot && slot.item.content === void 0;
		if (isUntouched && snapshot.mayOverwrite(slot.entry)) return true;
		const isNamesake = this.tree.spellingOf(path) !== slot.entry.key && folded(nameOf(path)) === folded(nameOf(slot.entry.key));
		this.problems.push({
			code: "already-exists",
			path,
			patchLine,
			...isUntouched && { detail: snapshot.overwriteHint },
			...isNamesake && { quote: nameOf(slot.entry.key) }
		});
		return true;
	}
	/** True if that is a change, or may be one. */
	#setMode({ mode, oldMode }, item) {
		if (mode === void 0) return false;
		const was = isExecutableNow(item);
		if (item.origin && oldMode) item.origin.statedExecutable ??= oldMode === "100755";
		item.isExecutable = mode === "100755";
		return was !== item.isExecutable;
	}
	#add(task, taken) {
		const { path, copyFrom, parsed } = task;
		const slot = this.tree.followed(this.tree.arrival(path, task.patchLine));
		const before = slot.item && this.tree.knownContent(slot.item);
		const source = copyFrom === void 0 ? void 0 : taken ?? itemIn(this.tree.followed(this.#slot(copyFrom, task)), copyFrom);
		const start = source ? this.tree.content(source) : before?.slice(0, 0) ?? this.tree.snapshot.empty;
		const { content, hunks } = source && parsed.hunkCount === 0 ? {
			content: start,
			hunks: []
		} : this.#editor.apply(task, start);
		const overwrites = this.#overwrites(task, slot, content, path);
		const isSame = areEqual(before, content);
		if (!isSame) slot.item = {
			content,
			privateAs: source?.privateAs ?? source?.origin?.entry.mode
		};
		const item = slot.item;
		const inherits = source && isExecutableNow(source);
		const mode = task.mode ?? (inherits === void 0 ? void 0 : inherits ? "100755" : "100644");
		const changesMode = (mode === "100755" || !slot.entry.version || isExecutable(slot.entry)) && this.#setMode({
			...task,
			mode
		}, item);
		return {
			change: {
				kind: "add",
				path,
				isUnchanged: isSame && !changesMode,
				hunks: source ? hunks : [],
				...source && { copyFrom },
				...mode === "100755" && { mode },
				...overwrites && { overwrites },
				...parsed.firstBareLine && { firstBareLine: parsed.firstBareLine }
			},
			item,
			before,
			after: content
		};
	}
	#delete(task, slot, item) {
		if (task.listsContent) {
			if (item.origin?.entry.kind === "symlink") throw new Declined({
				code: "not-a-file",
				detail: "a symlink"
			});
			if (!this.#editor.listsAll(task, this.tree.content(item))) throw new Declined({ code: "content-differs" });
		}
		if (item.origin && task.oldMode) item.origin.statedExecutable ??= task.oldMode === "100755";
		this.#vacate(slot, task.path);
		slot.deletedAs = this.tree.spellingOf(task.path);
		const change = {
			kind: "delete",
			path: task.path,
			isUnchanged: false,
			hunks: []
		};
		this.deletions.push([change, slot]);
		return {
			change,
			before: this.tree.knownContent(item)
		};
	}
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
			revision = this.#editor.update(task, file(), change);
		}
		if (mode !== void 0) {
			if (this.#setMode(task, file())) change.isUnchanged = false;
			change.mode = mode;
		}
		const destination = moveTo !== void 0 && this.#slot(moveTo, task) && this.tree.arrival(moveTo, task.patchLine, slot);
		if (destination && (hasLeft || !this.tree.areOneFile(slot, destination))) {
			if (this.#overwrites(task, destination, this.tree.knownContent(item), moveTo)) {
				change.overwrites = true;
				revision.lost = this.tree.knownContent(destination.item);
			}
			if (!hasLeft) this.#vacate(slot, path);
			destination.item = item;
			Object.assign(change, {
				kind: "move",
				moveTo,
				isUnchanged: false
			});
		}
		return {
			...revision,
			item
		};
	}
};
function isExecutableNow(item) {
	return item.isExecutable ?? (item.origin && isExecutable(item.origin.entry));
}
function itemIn({ item, entry }, path) {
	if (item) return item;
	throw new Declined({
		code: "missing-file",
		path,
		...entry.kind !== "absent" && { detail: "this patch moves or deletes it earlier" }
	});
}
/** The tasks have their paths chosen. */
function planPatch(patch, snapshot, takesFirstMatch) {
	const planner = new Planner(patch, snapshot, takesFirstMatch);
	const { tree, problems } = planner;
	const revisions = /* @__PURE__ */ new Map();
	for (const tasks of commitsOf(patch.tasks)) {
		const { sources, order } = takeSources(tasks, tree);
		for (const task of order) revisions.set(task, planner.run(task, sources.get(task)));
	}
	for (const [{ path, patchLine }, detail] of tree.blocked()) problems.push({
		code: "not-a-folder",
		path,
		patchLine,
		detail
	});
	for (const [{ path, patchLine }, { entry }] of tree.clashes()) problems.push({
		code: "already-exists",
		path,
		patchLine,
		quote: nameOf(entry.key)
	});
	if (problems.length > 0) throw new PatchError(problems);
	for (const [change, slot] of planner.deletions) if (slot.item) change.isReplaced = true;
	return {
		revisions: patch.tasks.map((task) => revisions.get(task)),
		tree
	};
}
// src/patch/plan/snapshot.ts
/** Finds `gapAbove` by halving. It yields each folder that it must know of, and is given its entry. */
function* searchGap(key) {
	const folders = foldersAbove(key);
	let gap;
	for (let [low, high] = [0, folders.length]; low < high;) {
		const middle = low === 0 ? 0 : low + high >> 1;
		const entry = yield folders[middle];
		if (entry.kind === "directory") high = middle;
		else [low, gap] = [middle + 1, entry];
	}
	return gap;
}
// src/patch/report/git-hunks.ts
var LF$1 = 10;
var CONTEXT_LINES = 3;
var [FIRST_REACH, MAX_REACH] = [512, 1 << 20];
/** No `PatchError`, since the patch may have been applied all the same. */
var DiffTooLarge = class extends RangeError {
	constructor() {
		super(`the limit for a diff is ${MAX_DIFF_BYTES / MIB} MiB`);
	}
};
function countFeeds(bytes) {
	let count = 0;
	for (let index = bytes.indexOf(LF$1); index >= 0; index = bytes.indexOf(LF$1, index + 1)) count++;
	return count;
}
/** Reads the parts of files that a diff shows, up to the limit. */
var Cutter = class {
	#bytesLeft = MAX_DIFF_BYTES;
	#spend(bytes) {
		if ((this.#bytesLeft -= bytes) < 0) throw new DiffTooLarge();
	}
	/** The first LF from `from` on or, `backwards`, the last before it. -1 if there is none. */
	#feedNear(content, from, backwards) {
		for (let done = 0, reach = FIRST_REACH; backwards ? done < from : from + done < content.length; done += reach, reach *= 2) {
			if (done > this.#bytesLeft) throw new DiffTooLarge();
			const start = backwards ? Math.max(from - done - reach, 0) : from + done;
			const part = content.slice(start, backwards ? from - done : start + reach);
			const method = backwards ? "lastIndexOf" : "indexOf";
			const index = typeof part === "string" ? part[method]("\n") : part.toArray()[method](LF$1);
			if (index >= 0) return start + index;
		}
		return -1;
	}
	#startOfLine(content, offset) {
		return this.#feedNear(content, offset, true) + 1;
	}
	#endOfLine(content, offset) {
		return this.#feedNear(content, offset, false) + 1 || content.length;
	}
	/** Widens each region to whole lines on both sides. */
	#wholeLines(before, after, regions) {
		const endsLine = (content, start, end) => start === end || bytesOf(content.slice(end - 1, end)).toArray()[0] === LF$1;
		const blocks = [];
		for (const region of regions) {
			const start = region.start < (blocks.at(-1)?.end ?? 0) ? 0 : this.#startOfLine(before, region.start);
			if (start > (blocks.at(-1)?.end ?? -1)) blocks.push({
				...region,
				start,
				newStart: region.newStart - (region.start - start)
			});
			const block = blocks.at(-1);
			block.end = endsLine(before, block.start, region.end) && endsLine(after, block.newStart, region.newEnd) ? region.end : region.end < block.end ? block.end : this.#endOfLine(before, region.end);
			block.newEnd = region.newEnd + block.end - region.end;
		}
		return blocks;
	}
	hunksOf(before, after, regions) {
		const hunks = [];
		const show = (sign, content, start, end) => {
			this.#spend(end - start);
			if (end > start) hunks.at(-1).runs.push({
				sign,
				bytes: bytesOf(content.slice(start, end)).toArray()
			});
		};
		let [shownUpTo, countedUpTo, countedLine] = [
			0,
			0,
			1
		];
		const lineAt = (offset) => {
			for (; countedUpTo < offset; countedUpTo = Math.min(countedUpTo + MAX_REACH, offset)) countedLine += countFeeds(bytesOf(before.slice(countedUpTo, Math.min(countedUpTo + MAX_REACH, offset))).toArray());
			return countedLine;
		};
		const blocks = this.#wholeLines(before, after, regions);
		for (const [index, { start, end, newStart, newEnd, line }] of blocks.entries()) {
			let [from, above, to] = [
				start,
				0,
				end
			];
			for (; above < CONTEXT_LINES && from > shownUpTo; above++) from = this.#startOfLine(before, from - 1);
			if (index === 0 || from > shownUpTo) hunks.push({
				line: (line ?? lineAt(start)) - above,
				runs: []
			});
			const next = blocks[index + 1]?.start ?? before.length;
			for (let below = 0; below < CONTEXT_LINES && to < next; below++) to = this.#endOfLine(before, to);
			show(" ", before, from, start);
			show("-", before, start, end);
			show("+", after, newStart, newEnd);
			show(" ", before, end, shownUpTo = to);
		}
		return hunks.filter(({ runs }) => runs.length > 0);
	}
};
// src/patch/report/regions.ts
function regionsOfOne({ edits, hasLoneCrs }) {
	let growth = 0;
	return edits().map(({ start, end, newStart, newEnd, line }) => {
		const region = {
			start,
			end,
			newStart: start + growth,
			newEnd,
			line: newStart > start + growth ? line - 1 : line
		};
		growth = newEnd - end;
		return hasLoneCrs ? {
			...region,
			line: void 0
		} : region;
	});
}
/** The regions of both meet in the content between them, where those that touch become one. */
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
function regionsOf(updates) {
	if (updates.length <= 1) return updates.flatMap(regionsOfOne);
	return composed(regionsOf(updates.slice(0, updates.length >> 1)), regionsOf(updates.slice(updates.length >> 1)));
}
// src/patch/report/git-diff.ts
var LF = 10;
/** Git looks this far for a NUL. */
var SNIFFED_BYTES = 8e3;
/** Those that a new file gets under the common umasks. */
var USUAL_MODES = [
	420,
	436,
	493,
	509
];
var NO_NEWLINE = "\n\\ No newline at end of file\n";
var QUOTED = /["\\\0-\x1f\x7f]/g;
function quoted(name) {
	const spelled = name.replace(QUOTED, (one) => `\\${"\"\\".includes(one) ? one : one.charCodeAt(0).toString(8).padStart(3, "0")}`);
	return spelled === name && name.trim() === name ? name : `"${spelled}"`;
}
function modeOf(slot, item) {
	if (slot?.entry.kind === "symlink") return "120000";
	return item?.isExecutable ?? (slot && (isExecutable(slot.entry) ?? slot.statedExecutable)) ? "100755" : "100644";
}
function lossOf({ path, entry: { kind, mode } }, isBinary) {
	if (isBinary) return `${path}: the diff only names this binary file, and cannot bring it back`;
	if (kind === "symlink") return `${path}: only "git apply -R" can bring this symlink back`;
	if (mode === void 0 || USUAL_MODES.includes(mode)) return void 0;
	return `${path}: the diff cannot bring back its mode, ${mode.toString(8).padStart(4, "0")}`;
}
var Differ = class {
	#tree;
	#nameOf;
	#cutter = new Cutter();
	constructor(tree, nameOf) {
		this.#tree = tree;
		this.#nameOf = nameOf;
	}
	#contentOf(origin) {
		const content = origin.entry.linkText ?? this.#tree.knownContent({ origin });
		if (content === void 0) throw new DiffTooLarge();
		return content;
	}
	#hunksOf(from, item) {
		if (item && item.content === void 0) return [];
		const [before, after] = [from ? this.#contentOf(from) : "", item?.content ?? ""];
		if (areEqual(before, after)) return [];
		if (item?.origin) return this.#cutter.hunksOf(before, after, regionsOf(item.updates ?? []));
		if (!item && bytesOf(before.slice(0, SNIFFED_BYTES)).toArray().includes(0)) return "binary";
		return this.#cutter.hunksOf(before, after, [{
			start: 0,
			end: before.length,
			newStart: 0,
			newEnd: after.length,
			line: 1
		}]);
	}
	/** From what stood at `from` before the patch to what stands at `to` after it. */
	between(from, to) {
		const [oldName, newName] = [from ?? to, to ?? from].map(({ entry }) => this.#nameOf(entry.key));
		const [oldMode, newMode] = [modeOf(from), modeOf(from, to?.item)];
		const hunks = this.#hunksOf(from, to?.item);
		const details = [
			...!from ? [`new file mode ${newMode}`] : !to ? [`deleted file mode ${oldMode}`] : [],
			...from && to && oldMode !== newMode ? [`old mode ${oldMode}`, `new mode ${newMode}`] : [],
			...oldName !== newName ? [`rename from ${quoted(oldName)}`, `rename to ${quoted(newName)}`] : []
		];
		if (details.length === 0 && hunks.length === 0) return [];
		const sides = [from ? quoted(`a/${oldName}`) : "/dev/null", to ? quoted(`b/${newName}`) : "/dev/null"];
		const [left, right] = sides.map((side) => side.includes(" ") ? `${side}\t` : side);
		if (hunks === "binary") details.push(`Binary files ${sides.join(" and ")} differ`);
		else if (hunks.length > 0) details.push(`--- ${left}`, `+++ ${right}`);
		return [{
			header: [
				`diff --git ${quoted(`a/${oldName}`)} ${quoted(`b/${newName}`)}`,
				...details,
				""
			].join("\n"),
			hunks: hunks === "binary" ? [] : hunks,
			loss: to ? void 0 : lossOf(from, hunks === "binary")
		}];
	}
};
/** Call it before the commit, while the old files can be read. */
function cutDiff(tree, nameOf) {
	const differ = new Differ(tree, nameOf);
	const kept = new Set(tree.slots.map(({ item }) => item?.origin));
	const isLost = (slot) => slot.entry.kind !== "absent" && !kept.has(slot);
	const isRewritten = (slot) => isLost(slot) && slot.entry.kind === "file" && slot.item !== void 0 && !slot.item.origin;
	const filled = tree.slots.filter(({ item }) => item);
	const followsMove = (slot) => Number(!slot.item.origin && kept.has(slot));
	return [...tree.slots.flatMap((slot) => isLost(slot) && !isRewritten(slot) ? differ.between(slot, void 0) : []), ...filled.toSorted((one, other) => followsMove(one) - followsMove(other)).flatMap((slot) => differ.between(isRewritten(slot) ? slot : slot.item.origin, slot))];
}
function signed(sign, bytes, lines) {
	const result = new Uint8Array(bytes.length + lines);
	for (let start = 0, line = 0; line < lines; line++) {
		const end = bytes.indexOf(LF, start) + 1 || bytes.length;
		result[start + line] = sign.charCodeAt(0);
		result.set(bytes.subarray(start, end), start + line + 1);
		start = end;
	}
	return result;
}
var rangeOf = (line, count) => count === 1 ? `${line}` : `${count === 0 ? line - 1 : line},${count}`;
function formatDiff(files) {
	const parts = [];
	for (const { header, hunks } of files) {
		parts.push(header);
		let growth = 0;
		for (const { line, runs } of hunks) {
			const headerIndex = parts.push("") - 1;
			const counts = {
				" ": 0,
				"-": 0,
				"+": 0
			};
			for (const { sign, bytes } of runs) {
				const isOpen = bytes.at(-1) !== LF;
				const lines = countFeeds(bytes) + Number(isOpen);
				counts[sign] += lines;
				parts.push(Bytes.of(signed(sign, bytes, lines)), isOpen ? NO_NEWLINE : "");
			}
			parts[headerIndex] = `@@ -${rangeOf(line, counts[" "] + counts["-"])} +${rangeOf(line + growth, counts[" "] + counts["+"])} @@\n`;
			growth += counts["+"] - counts["-"];
		}
	}
	return Bytes.joined(parts.map(bytesOf)).toArray();
}
function diffAsText(bytes) {
	try {
		return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
	} catch (cause) {
		throw new TypeError("The diff has lines that are not UTF-8, which only the command can print", { cause });
	}
}
// src/lock/name.ts
var O_EXLOCK = 32;
/** Node 20 pads an abstract name to 108 bytes, Bun takes 107 at most, and later Node takes both and so meets either. */
var SOCKET_NAME_BYTES = [108, 107];
function hashOf(path) {
	let [low, high] = [0x811c9dc5, 0x9e3779b1];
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
	return () => closeSync(descriptor);
}
var LOCKS_FILES = process.platform !== "darwin";
function attemptsOn(path) {
	if (!LOCKS_FILES) return [lockFolder(path)];
	const name = `dsh-apply-patch-wasm-${hashOf(path)}`;
	if (process.platform === "win32") return [listen(`\\\\.\\pipe\\${name}`)];
	return SOCKET_NAME_BYTES.map((length) => listen(`\0${name}`.padEnd(length, ".")));
}
/** Nothing if another holds it. Where the system allows no lock at all, it counts as had, and the files' versions are the only guard. */
async function tryLock(path) {
	const attempts = await Promise.allSettled(attemptsOn(path));
	const release = () => attempts.forEach((one) => one.status === "fulfilled" && one.value());
	return attempts.some((one) => one.status === "rejected" && ["EADDRINUSE", "EAGAIN"].includes(one.reason.code)) ? void release() : release;
}
// src/lock/turns.ts
var MAX_WAIT_MS = 2e4;
var MAX_PAUSE_MS = 40;
/** Each takes up to two of the 256 descriptors that macOS gives a process. */
var MAX_LOCKS = 32;
/** No deeper folder is locked, so that a very deep path needs few tries. */
var MAX_DEPTH = 32;
/** From below the top down to the file itself. */
var wayTo = (file) => [...foldersAbove(file).toReversed().slice(1, MAX_DEPTH), file];
/** The deepest give way to their folders first. */
function fewEnough(ways) {
	for (let depth = MAX_DEPTH;; depth--) {
		const places = new Set(ways.map((way) => way[depth] ?? way.at(-1)));
		if (places.size <= MAX_LOCKS || depth === 0) return places;
	}
}
/** Nothing if another patch is at work. */
async function tryTurn(locked, tried) {
	const releases = [];
	const end = () => releases.splice(0).forEach((release) => release());
	for (const [index, place] of [...locked, ...tried].entries()) {
		const release = await tryLock(place);
		if (!release) return void end();
		if (index < locked.length) releases.push(release);
		else release();
	}
	return end;
}
async function takeTurn(keys, signal) {
	const placeOf = (key) => folded(LOCKS_FILES ? key : folderOf(key) ?? key);
	const files = new Set(keys.map(placeOf));
	const ways = [...files].toSorted().map(wayTo);
	const locked = fewEnough(ways);
	const tried = [...new Set(ways.flat())].filter((place) => !locked.has(place));
	const deadline = Date.now() + MAX_WAIT_MS;
	for (let pause = 2;; pause = Math.min(pause * 2, MAX_PAUSE_MS)) {
		const end = await tryTurn([...locked], tried);
		if (end) return {
			covers: (others) => others.every((key) => files.has(placeOf(key))),
			end
		};
		if (Date.now() > deadline) throw new Declined({
			code: "busy",
			detail: `${MAX_WAIT_MS / 1e3} seconds`
		});
		await setTimeout$1(pause * (.5 + Math.random()), void 0, { signal });
	}
}
// src/disk/errno.ts
var SCANNER_CODES = [
	"EPERM",
	"EACCES",
	"EBUSY"
];
var SCANNER_PAUSES_MS = [
	10,
	20,
	40,
	80,
	150,
	300,
	400
];
var codeOf = (error) => error.code;
/** What a system, a disk or Node's `--permission` answers to something that it does not offer here. */
var NOT_OFFERED = [
	"EPERM",
	"EACCES",
	"EROFS",
	"EXDEV",
	"EBUSY",
	"EINVAL",
	"EISDIR",
	"EMLINK",
	"ENOSYS",
	"ENOTSUP",
	"ERR_ACCESS_DENIED"
];
/** Gives nothing where the call fails with one of these codes. */
function unless(codes, call) {
	try {
		return call();
	} catch (error) {
		if (codes.includes(codeOf(error))) return void 0;
		throw error;
	}
}
function isOffered(call) {
	return unless(NOT_OFFERED, () => (call(), true)) ?? false;
}
/** On Windows, virus scanners and indexers hold a file for a moment after it has changed. */
function patiently(call) {
	for (const pause of process.platform === "win32" ? SCANNER_PAUSES_MS : []) {
		const answer = unless(SCANNER_CODES, () => [call()]);
		if (answer) return answer[0];
		Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, pause);
	}
	return call();
}
// src/disk/mounts.ts
/** Linux's numbers for filesystems. */
var [FAT, EXFAT, FUSE] = [
	19780,
	538032816,
	0x65735546
];
/** Those disks have no modes. Linux shows everything on them as executable, and under FUSE as open to all. */
function isOnWindowsDisk(key, { mode }) {
	if (process.platform === "win32") return true;
	if ((mode & 64n) === 0n) return false;
	const type = unless([
		...NOT_OFFERED,
		"ENOENT",
		"ELOOP"
	], () => statfsSync(key).type);
	return type === FAT || type === EXFAT || type === FUSE && (mode & 511n) === 511n;
}
/** None where the system does not list them. */
function mountPoints() {
	const table = unless([...NOT_OFFERED, "ENOENT"], () => readFileSync("/proc/self/mounts", "utf8")) ?? "";
	const unescaped = (field = "") => field.replace(/\\(\d{3})/g, (_, octal) => String.fromCharCode(parseInt(octal, 8)));
	return new Set(table.split("\n").map((line) => unescaped(line.split(" ")[1])));
}
// src/patch/windows.ts
var FORBIDDEN = /[<>:"|?*\\\0-\x1f]/;
var DEVICE = /^(con|prn|aux|nul|conin\$|conout\$|(com|lpt)[1-9¹²³]) *(\.|$)/i;
var ROOT = /^([/\\]{2}[?.][/\\])?[a-z]:(?=[/\\])/i;
/** Git Bash's `/c/…`, and a URL's `/C:/…`. */
var SLASHED_DRIVE = /^\/([a-z])(:?)(?=\/)/i;
function decline$1(quote, detail) {
	throw new Declined({
		code: "bad-name",
		quote,
		detail
	});
}
/** These hold on Windows' disks under any system. */
function checkCharacters(name) {
	const [character] = FORBIDDEN.exec(name) ?? [];
	if (character) decline$1(name, `Windows' disks allow no ${JSON.stringify(character)} in a name`);
}
/** The path as Windows must be given it. Node would make some of the names that this refuses, but nothing else could open them. */
function windowsPath(written, directory) {
	const [start, drive, colon] = SLASHED_DRIVE.exec(written) ?? [];
	const path = start && (colon || drive.toLowerCase() === directory[0].toLowerCase()) ? `${drive}:${written.slice(start.length)}` : written;
	if (path.endsWith("\\") && !/^[a-z]:\\$/i.test(path)) throw new Declined({
		code: "not-a-file",
		detail: "a directory"
	});
	for (const name of path.replace(ROOT, "").split(/[/\\]/)) {
		checkCharacters(name);
		if (DEVICE.test(name)) decline$1(name, "Windows takes it for a device");
		if (/[. ]$/.test(name) && name !== "." && name !== "..") decline$1(name, "Windows drops a dot or a space at the end of a name");
	}
	return path;
}
// src/disk/paths.ts
function statsOf(key) {
	return unless(["ENOTDIR", "ELOOP"], () => lstatSync(key, {
		bigint: true,
		throwIfNoEntry: false
	}));
}
function realPathOf(path) {
	return unless([
		"ENOENT",
		"ENOTDIR",
		"ELOOP"
	], () => unless(["EISDIR", "UNKNOWN"], () => realpathSync.native(path)) ?? realpathSync(path));
}
/** Follows links for as long as the folders exist. */
function realFolder(root, names) {
	let real = root;
	const missing = [];
	for (const name of names) if (name === ".." && missing.length > 0) missing.pop();
	else if (name !== "" && name !== ".") {
		const stats = missing.length === 0 ? statsOf(join(real, name)) : void 0;
		const next = stats?.isSymbolicLink() ? realPathOf(join(real, name)) : stats && join(real, name);
		if (next) real = next;
		else missing.push(name);
	}
	return join(real, missing.join(sep));
}
/** With the links in its folders followed. Windows itself takes `..` off before it looks. */
function keyOf(root, path) {
	const whole = sep === "\\" ? resolve(root, windowsPath(path, root)) : isAbsolute(path) ? path : root + sep + path;
	const top = whole.startsWith(root + sep) ? root + sep : parse(whole).root;
	const names = whole.slice(top.length).split(sep);
	const name = names.pop();
	return join(realPathOf(top + names.join(sep)) ?? realFolder(top, names), name);
}
/** The folder in which a file or its outermost new folder would be made. */
function standingFolderOf(key, newFolder) {
	return dirname(newFolder ?? key);
}
// src/disk/permissions.ts
var STICKY = 512;
var USUAL_MAX_NAME_BYTES = 255;
var groupMatters = ({ mode }) => (mode >> 3n & 7n) !== (mode & 7n);
function decline(detail) {
	throw new Declined({
		code: "io",
		detail
	});
}
var isMine = (uid) => [
	0,
	Number(uid),
	void 0
].includes(process.geteuid?.());
function checkArrival({ key, newFolder }) {
	const folder = standingFolderOf(key, newFolder);
	accessSync(folder, constants.W_OK);
	const isRestricted = isOnWindowsDisk(folder, statsOf(folder));
	for (const name of key.slice(folder.length).split(sep)) {
		if (isRestricted) checkCharacters(name);
		if (Buffer.byteLength(name) > USUAL_MAX_NAME_BYTES) statsOf(join(folder, name));
	}
}
function checkDeparture(key) {
	accessSync(dirname(key), constants.W_OK);
	const folder = statSync(dirname(key));
	if (folder.mode & STICKY && !isMine(folder.uid) && !isMine(statsOf(key).uid)) decline("its folder lets only the file's owner replace, move or delete it");
}
function checkReplacement(key) {
	accessSync(key, constants.R_OK | constants.W_OK);
	const stats = statsOf(key);
	if (stats.nlink === 1n) return;
	checkDeparture(key);
	const groups = isMine(0) ? void 0 : [...process.getgroups(), statSync(dirname(key)).gid];
	if (groups && groupMatters(stats) && !groups.includes(Number(stats.gid))) decline("it has other names, so a new file must take its place, and you are not in the file's group to give it that");
}
/** A file with other names is replaced by one of the user's own. */
function checkModeChange(stats) {
	if (stats?.nlink === 1n && !isMine(stats.uid)) decline("only the file's owner may change its mode");
}
function checkPermissions({ replaced, created, moved, deleted, remoded }) {
	function attempt(path, check) {
		try {
			check();
		} catch (error) {
			throw new Declined({
				...factsOf(error),
				path
			});
		}
	}
	for (const { entry } of replaced) attempt(entry.key, () => checkReplacement(entry.key));
	for (const key of remoded) attempt(key, () => checkModeChange(statsOf(key)));
	for (const arrival of created) attempt(arrival.key, () => checkArrival(arrival));
	for (const { to } of moved) attempt(to.key, () => checkArrival(to));
	const departing = [...moved, ...deleted].map(({ entry }) => entry.key);
	const mounted = departing.length > 0 ? mountPoints() : void 0;
	for (const key of departing) attempt(key, () => mounted.has(key) ? decline("it is mounted here, so it can only be updated") : checkDeparture(key));
}
// src/disk/reading.ts
/** It keeps one file open at a time, however many the patch has, and only until the work at hand pauses. */
var Reading = class {
	#versions;
	/** By version, where the old texts of replaced files are kept. */
	#otherNames = /* @__PURE__ */ new Map();
	#open;
	constructor(versions) {
		this.#versions = versions;
	}
	bytesOf(entry) {
		return Bytes.of({
			length: entry.size,
			copy: (start, end, target, at) => this.#copy(entry, start, end, target, at)
		});
	}
	findAt(name, version) {
		this.#otherNames.set(version, name);
	}
	#close() {
		if (this.#open) closeSync(this.#open.descriptor);
		this.#open = void 0;
	}
	#descriptorOf(entry) {
		if (this.#open?.entry === entry) return this.#open.descriptor;
		this.#close();
		const kept = this.#otherNames.get(entry.version);
		const descriptor = patiently(() => openSync(kept ?? entry.key, "r"));
		try {
			if (kept === void 0) this.#versions.expect(entry.key, entry.version, fstatSync(descriptor, { bigint: true }));
		} catch (error) {
			closeSync(descriptor);
			throw error;
		}
		this.#open = {
			entry,
			descriptor
		};
		queueMicrotask(() => this.#close());
		return descriptor;
	}
	#copy(entry, start, end, target, at) {
		try {
			for (let offset = start; offset < end;) {
				const count = readSync(this.#descriptorOf(entry), target, at + offset - start, end - offset, offset);
				if (count === 0) throw new Declined({ code: "changed-meanwhile" });
				offset += count;
			}
		} catch (error) {
			throw new Declined({
				...factsOf(error),
				path: entry.key
			});
		}
	}
};
// src/patch/concurrently.ts
/** Enough to hide a remote filesystem's round trips, and far below its limit on open streams. */
var CONCURRENCY = 16;
/** After a failure no more is begun, and what was begun ends first. */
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
// src/disk/access.ts
var PERMISSION_BITS = 4095;
/** Linux takes twice this in a command's arguments at the least, and macOS more. */
var MAX_ARGUMENT_BYTES = 65536;
/** A line of `ls -li` with the mark of an ACL. On macOS, that of extended attributes hides it. */
var MARKED_LINE = /^ *(\d+) \S{10}[+@]/gm;
/** Without pipes, which Codex's sandbox does not allow. */
async function runs(program, args, output = "ignore") {
	const { spawnSync } = await import("node:child_process");
	return unless(NOT_OFFERED, () => spawnSync(program, args, { stdio: [
		"ignore",
		output,
		"ignore"
	] }).status === 0) ?? false;
}
function inBatches(paths) {
	const batches = [];
	let room = 0;
	for (const path of paths) {
		if (room <= 0) [room] = [MAX_ARGUMENT_BYTES, batches.push([])];
		batches.at(-1).push(path);
		room -= Buffer.byteLength(path) + 1;
	}
	return batches;
}
/** The files that have an ACL, or whose folder could give a new one its own. Nothing where that cannot be told. */
async function filesWithAcls(keys, temporaries) {
	if (process.platform === "win32") return void 0;
	const { name, descriptor } = await temporaries.createAnywhere(keys[0]);
	try {
		for (const paths of inBatches([.../* @__PURE__ */ new Set([...keys, ...keys.map(dirname)])])) if (!await runs("ls", [
			"-bdiln",
			"--",
			...paths
		], descriptor)) return void 0;
	} finally {
		closeSync(descriptor);
	}
	const marked = new Set([...readFileSync(name, "latin1").matchAll(MARKED_LINE)].map(([, inode]) => BigInt(inode)));
	return new Set(marked.size === 0 ? [] : keys.filter((key) => [key, dirname(key)].some((one) => marked.has(statsOf(one).ino))));
}
/** Gives a new file the original's owner, group and mode, as far as it may. True if it now has all three. */
function takeAccess(descriptor, original) {
	const { uid, gid, mode } = fstatSync(descriptor, { bigint: true });
	const give = (user) => isOffered(() => fchownSync(descriptor, Number(user), Number(original.gid)));
	const hasOwners = uid === original.uid && gid === original.gid || give(original.uid);
	if (!hasOwners) give(uid);
	const hasMode = mode === original.mode || isOffered(() => fchmodSync(descriptor, Number(original.mode) & PERMISSION_BITS));
	return hasOwners && hasMode;
}
var Temporaries = class {
	#names = /* @__PURE__ */ new Set();
	nameBeside(key) {
		const name = temporaryNameBeside(key);
		this.#names.add(name);
		return name;
	}
	createBeside(key, mode) {
		const name = temporaryNameBeside(key);
		const descriptor = openSync(name, "wx", mode);
		this.#names.add(name);
		return {
			name,
			descriptor
		};
	}
	/** For a file that will not be renamed, the system's temp directory serves where the folder takes none. */
	async createAnywhere(key) {
		return unless(NOT_OFFERED, () => this.createBeside(key, 384)) ?? this.createBeside(join((await import("node:os")).tmpdir(), basename(key)), 384);
	}
	/** It has been put in place, or must stay. */
	release(name) {
		this.#names.delete(name);
	}
	/** Gives those that are left. */
	removeAll() {
		return [...this.#names].filter((name) => {
			try {
				patiently(() => unless(["ENOENT"], () => unlinkSync(name)));
				return false;
			} catch {
				return true;
			}
		});
	}
};
// src/disk/signals.ts
/** A signal's handler runs only when the event loop polls, and the first wait may end before it does. */
async function letSignalsIn() {
	await setImmediate();
	await setImmediate();
}
// src/disk/writing.ts
var CHUNK_BYTES = 262144;
var BYTES_BETWEEN_SIGNALS = 128 * CHUNK_BYTES;
/** One small buffer serves again and again, since on a large file fresh memory costs more than the copy. */
var chunk;
/** So that a power loss cannot leave an empty file for a full one. */
function sync(descriptor) {
	isOffered(() => fsyncSync(descriptor));
}
/** Into an empty file, which it closes. */
async function fill(descriptor, content, { syncs, signal }) {
	chunk ??= new Uint8Array(CHUNK_BYTES);
	try {
		for (let start = 0; start < content.length; start += CHUNK_BYTES) {
			if (start > 0 && start % BYTES_BETWEEN_SIGNALS === 0) await letSignalsIn();
			if (signal?.aborted) throw new Declined({ code: "cancelled" });
			const end = Math.min(start + CHUNK_BYTES, content.length);
			content.copy(start, end, chunk, 0);
			writeFileSync(descriptor, chunk.subarray(0, end - start));
		}
		if (syncs) sync(descriptor);
	} finally {
		closeSync(descriptor);
	}
}
function openInPlace(file) {
	return patiently(() => openSync(file, "r+"));
}
/** Gives the open file the bytes of `source`, and closes it. It is cut last, so that an undo needs no more room than it has. */
function overwrite(descriptor, source) {
	chunk ??= new Uint8Array(CHUNK_BYTES);
	let input;
	try {
		input = patiently(() => openSync(source, "r"));
		let length = 0;
		for (let count; (count = readSync(input, chunk)) > 0; length += count) writeFileSync(descriptor, chunk.subarray(0, count));
		ftruncateSync(descriptor, length);
		sync(descriptor);
	} finally {
		if (input !== void 0) closeSync(input);
		closeSync(descriptor);
	}
}
function syncFile(file) {
	const descriptor = openSync(file, "r");
	try {
		sync(descriptor);
	} finally {
		closeSync(descriptor);
	}
}
// src/disk/replacement.ts
var Replacement = class {
	/** Holds the old text. */
	backup = "";
	#entry;
	#bench;
	#staged = "";
	#mayRename = false;
	#isBackupLinked = false;
	#isRenamed = false;
	constructor(entry, bench) {
		this.#entry = entry;
		this.#bench = bench;
	}
	#expectOriginal() {
		return this.#bench.versions.expect(this.#entry.key, this.#entry.version);
	}
	/** `hasAcl` is undefined where that cannot be told. */
	async prepare(content, hasAcl) {
		const { temporaries, signal } = this.#bench;
		const original = this.#expectOriginal();
		const successor = original.nlink > 1n ? await this.#splitOff(original, hasAcl) : this.#successor(original, hasAcl);
		const { name, descriptor } = successor ?? await temporaries.createAnywhere(this.#entry.key);
		this.#staged = name;
		this.#mayRename = successor !== void 0;
		await fill(descriptor, content, {
			syncs: this.#mayRename,
			signal
		});
		await this.#keepOldText();
	}
	/** An empty file that all may use as they do the original, if there can be one. */
	#successor(original, hasAcl) {
		if (hasAcl !== false) return void 0;
		const file = unless(NOT_OFFERED, () => this.#bench.temporaries.createBeside(this.#entry.key, 384));
		return !file || takeAccess(file.descriptor, original) ? file : void closeSync(file.descriptor);
	}
	/** As `#successor`, but as near to the original as can be had. */
	async #splitOff(original, hasAcl) {
		const file = this.#bench.temporaries.createBeside(this.#entry.key, Number(original.mode) & 448);
		takeAccess(file.descriptor, original);
		if (hasAcl && await runs("cp", [
			"-p",
			"--",
			this.#entry.key,
			file.name
		])) ftruncateSync(file.descriptor);
		return file;
	}
	async #keepOldText() {
		const { versions, reading, temporaries, signal } = this.#bench;
		const { key } = this.#entry;
		const original = this.#expectOriginal();
		if (this.#mayRename) {
			this.backup = temporaries.nameBeside(key);
			this.#isBackupLinked = isOffered(() => linkSync(key, this.backup));
			versions.noteStep(original, key);
			if (this.#isBackupLinked) return;
		}
		const { name, descriptor } = await temporaries.createAnywhere(key);
		this.backup = name;
		await fill(descriptor, reading.bytesOf(this.#entry), {
			syncs: true,
			signal
		});
		this.#expectOriginal();
	}
	/** Gives the new version. */
	commit() {
		const { versions, reading, temporaries } = this.#bench;
		const { key, version } = this.#entry;
		const original = this.#expectOriginal();
		const rename = () => patiently(() => renameSync(this.#staged, key));
		if (this.#isBackupLinked || original.nlink > 1n) this.#isRenamed = (declining(rename), true);
		else this.#isRenamed = this.#mayRename && declining(() => isOffered(rename));
		if (this.#isRenamed) temporaries.release(this.#staged);
		else this.#writeInPlace();
		if (this.#isBackupLinked) versions.noteStep(original, this.backup);
		reading.findAt(this.backup, version);
		return versions.of(statsOf(key));
	}
	#writeInPlace() {
		const descriptor = declining(() => openInPlace(this.#entry.key));
		try {
			overwrite(descriptor, this.#staged);
		} catch (error) {
			this.undo();
			throw new Declined(factsOf(error));
		}
	}
	undo() {
		const { key } = this.#entry;
		if (this.#isBackupLinked) patiently(() => renameSync(this.backup, key));
		else overwrite(openInPlace(key), this.backup);
	}
};
/** For a call that changes nothing if it fails. */
function declining(call) {
	try {
		return call();
	} catch (error) {
		throw new Declined(factsOf(error));
	}
}
// src/disk/transaction.ts
var blaming = (path) => (error) => Promise.reject(new Declined({
	path,
	...factsOf(error)
}));
var DiskTransaction = class DiskTransaction {
	#bench;
	#replacements = /* @__PURE__ */ new Map();
	/** By key, the staged texts of new files. */
	#creations = /* @__PURE__ */ new Map();
	constructor(bench) {
		this.#bench = {
			...bench,
			temporaries: new Temporaries()
		};
	}
	static async prepare(intent, bench) {
		const transaction = new DiskTransaction(bench);
		await transaction.#stage(intent).catch(async (error) => {
			throw new Declined(factsOf(error), await transaction.end());
		});
		return transaction;
	}
	async #stage({ replaced, created, moved, deleted }) {
		const { temporaries, signal } = this.#bench;
		const keys = replaced.map(({ entry }) => entry.key);
		const withAcls = keys.length > 0 ? await filesWithAcls(keys, temporaries).catch(blaming(keys[0])) : void 0;
		await mapConcurrently(replaced, ({ entry, content }) => {
			const replacement = new Replacement(entry, this.#bench);
			this.#replacements.set(entry.key, replacement);
			return replacement.prepare(bytesOf(content), withAcls?.has(entry.key)).catch(blaming(entry.key));
		});
		const syncs = moved.length + deleted.length > 0;
		const stage = async ({ key, newFolder, content, mode = 438 }) => {
			const { name, descriptor } = temporaries.createBeside(join(standingFolderOf(key, newFolder), basename(key)), mode);
			this.#creations.set(key, name);
			await fill(descriptor, bytesOf(content), {
				syncs,
				signal
			});
		};
		await mapConcurrently(created, (file) => stage(file).catch(blaming(file.key)));
		await letSignalsIn();
	}
	async replace(key) {
		return this.#replacements.get(key).commit();
	}
	async create(key) {
		const { versions, temporaries } = this.#bench;
		const staged = this.#creations.get(key);
		mkdirSync(dirname(key), { recursive: true });
		versions.expect(key, void 0);
		patiently(() => renameSync(staged, key));
		temporaries.release(staged);
		return versions.of(statsOf(key));
	}
	async restore(key, version) {
		this.#bench.versions.expect(key, version);
		this.#replacements.get(key).undo();
	}
	async rename(renames) {
		const { versions } = this.#bench;
		for (const { from, to, version } of renames) {
			mkdirSync(dirname(to), { recursive: true });
			const stats = versions.expect(from, version);
			versions.expect(to, void 0);
			if (unless(["EXDEV"], () => (patiently(() => renameSync(from, to)), true))) versions.noteStep(stats, to);
			else await this.#moveAcrossMounts({
				from,
				to,
				version
			});
		}
	}
	async #moveAcrossMounts({ from, to, version }) {
		const { versions, temporaries } = this.#bench;
		const copy = temporaries.nameBeside(to);
		if (!await runs("cp", [
			"-pP",
			"--",
			from,
			copy
		])) cpSync(from, copy, {
			preserveTimestamps: true,
			verbatimSymlinks: true
		});
		if (statsOf(copy).isFile()) syncFile(copy);
		versions.expect(from, version);
		versions.expect(to, void 0);
		renameSync(copy, to);
		try {
			patiently(() => unlinkSync(from));
		} catch (error) {
			renameSync(to, copy);
			throw error;
		}
	}
	async remove(files, folders) {
		for (const { key, version } of files) {
			if (version !== void 0) this.#bench.versions.expect(key, version);
			patiently(() => unlinkSync(key));
		}
		for (const folder of folders) unless(["ENOTEMPTY", "EEXIST"], () => patiently(() => rmdirSync(folder)));
	}
	async setModes(changes) {
		for (const { key, version, mode } of changes) {
			this.#bench.versions.expect(key, version);
			chmodSync(key, mode);
		}
	}
	keepOldText(key) {
		const backup = this.#replacements.get(key)?.backup;
		if (backup === void 0 || !statsOf(backup)) return void 0;
		this.#bench.temporaries.release(backup);
		return backup;
	}
	async end() {
		return this.#bench.temporaries.removeAll();
	}
};
// src/disk/versions.ts
var stampOf = ({ size, mtimeNs, mode }) => `${size}:${mtimeNs}:${mode}`;
var stateOf = (stats) => `${stats.dev}:${stats.ino}:${stats.ctimeNs}:${stampOf(stats)}`;
var Versions = class {
	/** Linking and renaming set the ctime too, and in an overlay give another inode. Those of our own leave the version as it was. */
	#afterOwnSteps = /* @__PURE__ */ new Map();
	of(stats) {
		return this.#afterOwnSteps.get(stateOf(stats)) ?? stateOf(stats);
	}
	/** Without a version, nothing may be there. */
	expect(key, version, stats = statsOf(key)) {
		if ((stats && this.of(stats)) !== version) throw new Declined({
			code: "changed-meanwhile",
			path: key
		});
		return stats;
	}
	/** After a step of our own on the file that had these stats, and is now at `key`. */
	noteStep(before, key) {
		const now = statsOf(key);
		if (now && stampOf(now) === stampOf(before)) this.#afterOwnSteps.set(stateOf(now), this.of(before));
	}
};
// src/disk/workspace.ts
/** In any letter case, and by the other spellings that Windows and macOS take for it. */
var GIT_FOLDER = /^(\.git|git~1)[. ]*(:|$)/i;
var IGNORED_BY_MACOS = /[\u200c-\u200f\u202a-\u202e\u206a-\u206f\ufeff]/g;
var DiskWorkspace = class {
	overwriteHint;
	capacity = UNHELD;
	root;
	#options;
	#versions = new Versions();
	#reading = new Reading(this.#versions);
	constructor(root, options) {
		this.root = realPathOf(root) ?? realpathSync(root);
		if (!statsOf(this.root)?.isDirectory()) throw new Error(`${this.root} is not a directory`);
		this.overwriteHint = options.hints?.overwrite;
		this.#options = options;
	}
	takeTurn(paths) {
		return takeTurn(paths.map((path) => resolve(this.root, path)), this.#options.signal);
	}
	async inspect(path) {
		return this.#entryAt(keyOf(this.root, path));
	}
	#entryAt(key) {
		const stats = statsOf(key);
		if (!stats) return {
			key,
			kind: "absent"
		};
		const mode = isOnWindowsDisk(key, stats) ? void 0 : Number(stats.mode) & 4095;
		const found = {
			key,
			version: this.#versions.of(stats),
			size: Number(stats.size),
			mode
		};
		const real = realPathOf(key);
		if (stats.isSymbolicLink()) return {
			...found,
			kind: "symlink",
			linkText: readlinkSync(key),
			...real && { target: this.#entryAt(real) }
		};
		return {
			...found,
			key: real ?? key,
			kind: stats.isFile() ? "file" : stats.isDirectory() ? "directory" : "other"
		};
	}
	async namesIn(folder) {
		return readdirSync(folder);
	}
	async modesOf(keys) {
		return keys.map((key) => this.#entryAt(key).mode);
	}
	async read(entry) {
		return this.#reading.bytesOf(entry);
	}
	async objection(key) {
		if (this.#options.unsafePaths) return void 0;
		const way = relative(this.root, key);
		const names = way.split(sep);
		const detail = this.#options.hints?.unsafePaths;
		if (names[0] === ".." || isAbsolute(way)) return {
			code: "outside-workspace",
			detail
		};
		return names.some((name) => GIT_FOLDER.test(name.replace(IGNORED_BY_MACOS, ""))) ? {
			code: "git-folder",
			detail
		} : void 0;
	}
	mayOverwrite() {
		return this.#options.overwrite ?? false;
	}
	async check(intent) {
		checkPermissions(intent);
	}
	prepare(intent) {
		return DiskTransaction.prepare(intent, {
			versions: this.#versions,
			reading: this.#reading,
			signal: this.#options.signal
		});
	}
};
// src/patch/report/summary.ts
var MAX_NOTES = 20;
var LISTED_LINES = 5;
var QUOTE_WIDTH = 80;
var LOOSENESS = {
	"trailing-space": "ignoring trailing space",
	space: "ignoring indentation",
	punctuation: "with Unicode punctuation taken as ASCII",
	accents: "with composed and decomposed accents taken as equal"
};
function hunksAt(hunks) {
	const lines = hunks.slice(0, LISTED_LINES).map(({ line }) => line);
	return hunks.length === 1 ? `the hunk at line ${lines[0]}` : `${hunks.length} hunks (lines ${lines.join(", ")}${hunks.length > lines.length ? ", …" : ""})`;
}
function notesOn({ path, moveTo, copyFrom, mode, hasNoMode, isUnchanged, isReplaced, firstBareLine, hunks }) {
	const notes = [];
	const note = (applies, word) => {
		const some = hunks.filter(applies);
		if (some.length > 0) notes.push(word(hunksAt(some), some[0]));
	};
	note(({ hasTwin }) => hasTwin, (which) => `${which} also fitted elsewhere; check that this place was meant`);
	for (const [tier, how] of Object.entries(LOOSENESS)) note((hunk) => hunk.tier === tier && !(tier === "space" && hunk.reindented), (which) => `${which} matched only ${how}`);
	note(({ forgivesBlankLines }) => forgivesBlankLines, (which) => `${which} matched only ignoring blank lines`);
	note(({ reindented }) => reindented, (which, { reindented }) => `the added lines of ${which} were re-indented to fit the file, as in ${reveal(clip(reindented, QUOTE_WIDTH))}`);
	if (copyFrom !== void 0) notes.push(`copied from ${copyFrom}`);
	if (mode && !isUnchanged) notes.push(mode === "100755" ? "made executable" : "no longer executable");
	if (hasNoMode) notes.push("its disk has no executable bit, so none was changed");
	if (firstBareLine) notes.push(`from patch line ${firstBareLine} on the lines have no "+", and were written as they stand`);
	if (isReplaced) notes.push("the old file was replaced by the new one");
	if (isUnchanged) notes.push("unchanged, so it was not written");
	return notes.map((note) => `Note: ${moveTo ?? path}: ${note}.`);
}
function formatSummary(changes, { leftoverFiles, isDryRun = false, warnings = [] }) {
	const lines = (letter, ...kinds) => changes.filter(({ kind, isReplaced }) => kinds.includes(kind) && !isReplaced).map(({ path, moveTo }) => `${letter} ${moveTo ?? path}`);
	const notes = [
		...leftoverFiles.map((file) => `Note: the temporary file ${file} may be left over; delete it.`),
		...warnings.map((warning) => `Note: ${warning}.`),
		...changes.flatMap(notesOn)
	];
	return [
		isDryRun ? "The patch applies. It would update the following files:" : "Success. Updated the following files:",
		...lines("A", "add"),
		...lines("M", "update", "move"),
		...lines("D", "delete"),
		...notes.slice(0, MAX_NOTES),
		...notes.length > MAX_NOTES ? [`Note: and ${notes.length - MAX_NOTES} more such notes.`] : []
	].map(harmless).join("\n");
}
// src/patch/commit/journal.ts
/** Under FUSE, a file that has gone still answers to its other spellings for a second. */
var LINGERING = {
	looks: 30,
	pauseMs: 50
};
var Journal = class {
	replaced = [];
	created = [];
	travellers = [];
	#remoded = [];
	#waves = [];
	#workspace;
	#transaction;
	#leftovers = [];
	/** The modes of the folders that were removed. */
	#folderModes = /* @__PURE__ */ new Map();
	constructor(workspace, transaction) {
		this.#workspace = workspace;
		this.#transaction = transaction;
	}
	/** The files that go back into them make them again. */
	async removeEmptied(folders) {
		if (folders.length === 0) return;
		const modes = await this.#workspace.modesOf(folders);
		for (const [index, key] of folders.entries()) this.#folderModes.set(key, this.#folderModes.get(key) ?? modes[index]);
		await this.#transaction.remove([], folders);
		const [standing] = await this.#standingFolders(folders);
		if (standing !== void 0) throw new Declined({
			code: "changed-meanwhile",
			path: standing
		});
	}
	/** For a key whose other spelling has just gone. */
	async lookOnceFree(key) {
		for (let looks = 1;; looks++) {
			const entry = await this.#look(key);
			if (entry?.version === void 0 || looks === LINGERING.looks) return entry;
			await new Promise((resolve) => setTimeout(resolve, LINGERING.pauseMs));
		}
	}
	async rename(legs) {
		this.#waves.push(legs);
		await this.#travel(legs);
	}
	/** A new mode is a new version, which the records are given whatever the workspace said. */
	async setModes(changes) {
		if (changes.length === 0) return;
		for (const change of changes) this.#remoded.push(change);
		try {
			await this.#transaction.setModes(changes.map(({ slot, version, mode }) => ({
				key: slot.entry.key,
				version,
				mode
			})));
		} finally {
			await mapConcurrently(changes, async (change) => {
				const entry = await this.#look(change.slot.entry.key);
				if (entry?.size !== (change.written ? bytesOf(change.written.write.content).length : change.slot.entry.size)) return;
				change.version = entry.version;
				if (change.written) change.written.version = change.version;
			});
		}
	}
	/** Gives what could not be put back. */
	async undo() {
		await this.#removeCreated();
		for (const legs of this.#waves.toReversed()) {
			await this.#returnTravellers(legs);
			await this.#returnTravellers(legs);
			await this.#removeFolders(foldersOf(legs));
		}
		const away = this.travellers.filter(({ departure, at, isLost }) => isLost || at !== departure.slot.entry.key);
		for (const { departure, at, isLost } of away) this.#leftovers.push(leftoverOf(departure, at, isLost));
		const awaySlots = new Set(away.map(({ departure }) => departure.slot));
		await mapConcurrently(this.replaced, async (written) => {
			if (awaySlots.has(written.write.slot)) this.#leave(written, "patched");
			else await this.#restore(written);
		});
		await this.#restoreModes(this.#remoded.filter(({ slot }) => slot.entry.kind === "file" && !awaySlots.has(slot)));
		await this.#restoreFolderModes().catch(() => void 0);
		const folders = [...this.#createdFolders, ...foldersOf(this.#waves.flat())];
		for (const path of await this.#standingFolders(folders)) this.#leftovers.push({
			path,
			state: "created"
		});
		return this.#leftovers;
	}
	get #createdFolders() {
		return this.created.flatMap(({ write }) => foldersMade(write.slot.entry.key, write.newFolder));
	}
	async #restoreFolderModes() {
		const changes = await mapConcurrently([...this.#folderModes], async ([key, mode]) => {
			const { kind, version } = await this.#workspace.inspect(key);
			return kind === "directory" && mode !== void 0 ? [{
				key,
				version,
				mode
			}] : [];
		});
		await this.#transaction.setModes(changes.flat());
	}
	/** Only where the file still has the mode that the commit gave it. */
	async #restoreModes(changes) {
		const stillChanged = async () => {
			const modes = await this.#workspace.modesOf(changes.map(({ slot }) => slot.entry.key));
			return changes.filter(({ mode }, index) => modes[index] === mode);
		};
		const restore = async () => {
			const restoring = await mapConcurrently(await stillChanged(), async ({ slot: { entry }, was }) => ({
				key: entry.key,
				version: (await this.#workspace.inspect(entry.key)).version,
				mode: was
			}));
			await this.#transaction.setModes(restoring);
		};
		if (changes.length === 0) return;
		await restore().catch(restore).catch(async () => {
			for (const { slot } of await stillChanged().catch(() => changes)) this.#leftovers.push({
				path: slot.path,
				state: "remoded"
			});
		});
	}
	#look(key) {
		return this.#workspace.inspect(key).catch(() => void 0);
	}
	/** Renames, and then finds out where each file really is, whatever the workspace said. */
	async #travel(legs) {
		const renames = legs.map(({ traveller, from, to }) => ({
			from,
			to,
			version: traveller.version,
			content: traveller.departure.content
		}));
		let isReported = false;
		try {
			await this.#transaction.rename(renames);
			isReported = true;
		} finally {
			await mapConcurrently(legs, (leg) => this.#locate(leg, isReported));
		}
	}
	async #locate({ traveller, from, to }, isReported) {
		const [source, destination] = await Promise.all([this.#look(from), this.#look(to)]);
		if (source?.version === traveller.version || destination?.kind === "absent") return;
		if (!source || !destination || source.kind !== "absent" && !isReported) {
			traveller.isLost = true;
			traveller.at = to;
			return;
		}
		const isAsSent = traveller.size === void 0 || traveller.size === destination.size;
		Object.assign(traveller, {
			at: to,
			version: isAsSent ? destination.version : void 0,
			size: destination.size
		});
	}
	async #returnTravellers(legs) {
		const returns = await mapConcurrently(legs, async ({ traveller, from, to }) => {
			if (traveller.isLost || traveller.at !== to) return [];
			const isRespelled = traveller.departure.isRespelled && to === traveller.departure.aside;
			const [here, home] = await Promise.all([this.#look(to), isRespelled ? this.lookOnceFree(from) : this.#look(from)]);
			return here && here.version === traveller.version && home?.kind === "absent" ? [{
				traveller,
				from: to,
				to: from
			}] : [];
		});
		if (returns.flat().length > 0) await this.#travel(returns.flat()).catch(() => void 0);
	}
	async #examine({ write, version, isDeclined }) {
		if (isDeclined) return "untouched";
		const entry = await this.#look(write.slot.entry.key);
		if (!entry) return "unknown";
		if (entry.kind === "absent" ? write.before === void 0 : entry.version === write.slot.entry.version) return "untouched";
		if (entry.kind !== "file") return "edited-by-other";
		if (entry.version === version) return { ours: entry };
		const holds = (content) => this.#workspace.read(entry).then((present) => areEqual(present, content)).catch(() => false);
		if (await holds(write.content)) return { ours: entry };
		if (await holds(write.before)) return "untouched";
		return version === void 0 ? "unknown" : "edited-by-other";
	}
	/** `isAsLeft`: no undo was tried, so a write that was confirmed still stands even if the file is out of reach. */
	#note(written, sighting, isAsLeft) {
		if (sighting === "untouched") return;
		const stands = typeof sighting !== "string" || sighting === "unknown" && isAsLeft && written.version !== void 0;
		this.#leave(written, !stands ? sighting : written.write.before === void 0 ? "created" : "patched");
	}
	#leave({ write: { slot, before } }, state) {
		const oldText = before === void 0 ? void 0 : this.#transaction.keepOldText(slot.entry.key);
		this.#leftovers.push({
			path: slot.path,
			state,
			...oldText !== void 0 && { oldText }
		});
	}
	async #restore(written) {
		const sighting = await this.#examine(written);
		if (typeof sighting === "string") return this.#note(written, sighting, true);
		const { key, version } = sighting.ours;
		await this.#transaction.restore(key, version).catch(async () => this.#note(written, await this.#examine(written), false));
	}
	async #removeCreated() {
		const ours = /* @__PURE__ */ new Map();
		await mapConcurrently(this.created, async (written) => {
			const sighting = await this.#examine(written);
			if (typeof sighting === "string") this.#note(written, sighting, true);
			else ours.set(written, sighting.ours);
		});
		const remove = (entries) => this.#transaction.remove(entries, []);
		const standing = async () => (await mapConcurrently([...ours.keys()], (written) => this.#examine(written))).flatMap((one) => typeof one === "string" ? [] : one.ours);
		if (ours.size > 0) await remove([...ours.values()]).catch(async () => remove(await standing())).catch(() => void 0);
		await mapConcurrently([...ours.keys()], async (written) => this.#note(written, await this.#examine(written), false));
		await this.#removeFolders(this.#createdFolders);
	}
	async #removeFolders(keys) {
		const made = await this.#standingFolders(keys);
		if (made.length > 0) await this.#transaction.remove([], made).catch(() => void 0);
	}
	/** Innermost first. */
	async #standingFolders(keys) {
		return (await mapConcurrently([...new Set(keys)], (key) => this.#look(key))).flatMap((entry) => entry?.kind === "directory" ? [entry.key] : []).toSorted((one, other) => other.length - one.length);
	}
};
function foldersOf(legs) {
	return legs.flatMap(({ traveller: { departure }, to }) => to === departure.aside ? [] : foldersMade(to, departure.newFolder));
}
function foldersMade(key, outermost) {
	return outermost === void 0 ? [] : foldersAbove(key).filter(({ length }) => length >= outermost.length);
}
function leftoverOf({ slot, destination }, at, isLost = false) {
	if (at === slot.entry.key) return {
		path: slot.path,
		state: "unknown"
	};
	const location = at === destination?.entry.key ? destination.path : at;
	return {
		path: slot.path,
		state: isLost ? "unknown" : "moved",
		location
	};
}
// src/patch/commit/steps.ts
function stepsOf(tree) {
	const slots = tree.slots;
	const filled = slots.filter(({ item }) => item);
	const steps = {
		replacements: [],
		oldModes: [],
		departures: [],
		emptiedFolders: filled.flatMap(({ entry }) => entry.emptiedFolders ?? []),
		respelled: filled.flatMap(({ entry, namesake }) => namesake?.entry.version === void 0 ? [] : entry.key),
		creations: [],
		newModes: []
	};
	const [emptied, respelled] = [new Set(steps.emptiedFolders), new Set(steps.respelled)];
	const namesakes = new Set(filled.map(({ namesake }) => namesake));
	const holders = new Map(slots.flatMap((slot) => slot.item?.origin ? [[slot.item.origin, slot]] : []));
	const gapAbove = ({ entry }) => entry.kind === "absent" ? tree.snapshot.gapAbove(entry.key) : void 0;
	const isFree = (slot) => slot.entry.kind === "absent" && (gapAbove(slot)?.kind ?? "absent") === "absent" && !emptied.has(slot.entry.key) && !respelled.has(slot.entry.key);
	function asideOf(key) {
		let folder = folderOf(key);
		while (emptied.has(folder)) folder = folderOf(folder);
		return temporaryNameBeside(keyIn(folder, nameOf(key)));
	}
	function replace(slot, item, before) {
		const changesMode = item.isExecutable !== void 0 && item.isExecutable !== isExecutable(slot.entry);
		if (changesMode) steps.oldModes.push({
			slot,
			isExecutable: item.isExecutable
		});
		if ((changesMode || item.content !== void 0 && !areEqual(item.content, before)) && before) steps.replacements.push({
			slot,
			content: item.content ?? before,
			before
		});
	}
	function create(slot, item) {
		const mode = (item.privateAs ?? 438) & 438 | 384;
		steps.creations.push({
			slot,
			content: item.content,
			newFolder: gapAbove(slot)?.key,
			mode: withExecutableBit(mode, item.isExecutable ?? false)
		});
		if (item.isExecutable) steps.newModes.push({
			slot,
			isExecutable: true
		});
	}
	for (const slot of slots) {
		const added = slot.item && !slot.item.origin ? slot.item : void 0;
		const holder = holders.get(slot);
		const before = slot.entry.kind === "file" ? tree.knownContent({ origin: slot }) : void 0;
		if (added && !holder && before !== void 0) {
			replace(slot, added, before);
			continue;
		}
		if (added) create(slot, added);
		if (holder) replace(slot, holder.item, before);
		if (slot.entry.kind === "absent" || holder === slot) continue;
		steps.departures.push({
			slot,
			destination: holder,
			aside: holder && isFree(holder) ? void 0 : asideOf(slot.entry.key),
			isRespelled: namesakes.has(slot),
			content: holder?.item.content ?? before,
			newFolder: holder && gapAbove(holder)?.key
		});
	}
	const deletions = steps.departures.filter(({ destination }) => !destination);
	const lone = deletions.length === 1 ? deletions[0] : void 0;
	const isInTheWay = [...steps.creations, ...steps.departures].some(({ newFolder }) => newFolder === lone?.slot.entry.key);
	if (lone && !lone.slot.item && !isInTheWay && emptied.size + respelled.size === 0) lone.aside = void 0;
	return steps;
}
/** Whoever may read the file may run it, or nobody. */
function withExecutableBit(mode, executable) {
	if (!executable) return mode & -74;
	return mode & 64 ? mode : mode | 64 | (mode & 36) >> 2;
}
function intentOf({ replacements, oldModes, departures, creations, newModes }) {
	const arrival = ({ entry }, newFolder) => ({
		key: entry.key,
		newFolder
	});
	return {
		replaced: replacements.map(({ slot, content, before }) => ({
			entry: slot.entry,
			content,
			before
		})),
		created: creations.map(({ slot, newFolder, content, mode }) => ({
			...arrival(slot, newFolder),
			content,
			mode
		})),
		moved: departures.flatMap(({ slot, destination, newFolder, content }) => destination ? [{
			entry: slot.entry,
			to: arrival(destination, newFolder),
			content
		}] : []),
		deleted: departures.flatMap(({ slot, destination, aside, content }) => destination ? [] : [{
			entry: slot.entry,
			content,
			isSetAside: aside !== void 0
		}]),
		remoded: [...oldModes, ...newModes].map(({ slot }) => slot.entry.key)
	};
}
// src/patch/commit/commit.ts
var Commit = class {
	journal;
	/** The path of the step under way, for an error that names none. */
	path;
	#workspace;
	#transaction;
	#interruptions;
	#versions = /* @__PURE__ */ new Map();
	/** The files that are still to be changed, less those that were. */
	#balance = 0;
	constructor(workspace, transaction, interruptions) {
		this.#workspace = workspace;
		this.#transaction = transaction;
		this.#interruptions = interruptions;
		this.journal = new Journal(workspace, transaction);
	}
	async run(steps) {
		const { replaced, created, travellers } = this.journal;
		this.#balance = steps.replacements.length + steps.departures.length + steps.creations.length;
		await this.#writeAll(steps.replacements, replaced);
		await this.#persist(() => this.#setModes(steps.oldModes, replaced));
		for (const departure of steps.departures) {
			const { key, version, size } = departure.slot.entry;
			const isRewritten = this.#versions.has(key);
			travellers.push({
				departure,
				at: key,
				version: isRewritten ? this.#versions.get(key) : version,
				size: isRewritten ? departure.content === void 0 ? size : bytesOf(departure.content).length : size
			});
			this.#versions.set(key, void 0);
		}
		await this.#persist(() => this.#rename(({ departure }) => departure.aside ?? departure.destination?.entry.key));
		this.#balance -= 2 * travellers.length;
		await this.#persist(() => this.journal.removeEmptied(steps.emptiedFolders));
		await mapConcurrently(steps.respelled, (key) => this.journal.lookOnceFree(key));
		await this.#persist(() => this.#rename(({ departure }) => departure.aside && departure.destination?.entry.key));
		for (const { departure, at, version } of travellers) if (departure.destination && version !== void 0) this.#versions.set(at, version);
		else if (departure.destination) this.#versions.delete(at);
		await this.#writeAll(steps.creations, created);
		await this.#persist(() => this.#setModes(steps.newModes, created));
		this.#begin(void 0);
		return {
			versions: this.#versions,
			leftoverFiles: await this.#persist(() => this.#removeDeleted())
		};
	}
	get #isRushingToEnd() {
		return this.#interruptions.quitting?.aborted === true && this.#balance < 0;
	}
	/** A step is never interrupted, since its outcome would be unknown. Cancelling takes effect between steps. */
	#begin(path) {
		const isCancelled = this.#interruptions.signal?.aborted && !this.#isRushingToEnd;
		this.path = isCancelled ? void 0 : path;
		if (isCancelled) throw new Declined({ code: "cancelled" });
	}
	/** A host that starts to quit ends the command that is running, which is no reason to go all the way back. */
	#persist(step) {
		return step().catch((error) => this.#isRushingToEnd ? step() : Promise.reject(error));
	}
	async #writeAll(writes, record) {
		let next = 0;
		while (next < writes.length && !this.#isRushingToEnd) await this.#write(writes[next++], record);
		await mapConcurrently(writes.slice(next), (write) => this.#write(write, record));
	}
	async #write(write, record) {
		this.#begin(write.slot.path);
		const { key } = write.slot.entry;
		const written = { write };
		record.push(written);
		try {
			written.version = await (write.before === void 0 ? this.#transaction.create(key) : this.#transaction.replace(key));
		} catch (error) {
			written.isDeclined = error instanceof Declined;
			throw error;
		}
		this.#versions.set(key, written.version);
		this.#balance -= 2;
	}
	async #setModes(steps, record) {
		if (steps.length === 0) return;
		this.#begin(void 0);
		const modes = await this.#workspace.modesOf(steps.map(({ slot }) => slot.entry.key));
		const writes = new Map(record.map((written) => [written.write.slot, written]));
		const changes = steps.flatMap(({ slot, isExecutable }, index) => {
			const was = modes[index];
			const version = this.#versions.get(slot.entry.key) ?? slot.entry.version;
			const mode = was === void 0 ? was : withExecutableBit(was, isExecutable);
			return mode === was ? [] : [{
				slot,
				written: writes.get(slot),
				version,
				was,
				mode
			}];
		});
		await this.journal.setModes(changes);
		for (const { slot, version } of changes) this.#versions.set(slot.entry.key, version);
	}
	async #rename(nextStop) {
		const legs = this.journal.travellers.flatMap((traveller) => {
			const to = nextStop(traveller);
			return to === void 0 || to === traveller.at ? [] : [{
				traveller,
				from: traveller.at,
				to
			}];
		});
		if (legs.length === 0) return;
		this.#begin(void 0);
		await this.journal.rename(legs);
		const stuck = legs.find(({ traveller, to }) => traveller.at !== to || traveller.isLost);
		this.path = stuck?.traveller.departure.slot.path;
		if (stuck) throw new Error("the move was reported done, but the filesystem does not show it");
	}
	/** The point of no return: once one deleted file is gone, the patch stands. */
	async #removeDeleted() {
		const doomed = this.journal.travellers.filter(({ departure }) => !departure.destination);
		if (doomed.length === 0) return [];
		this.path = doomed.length === 1 ? doomed[0].departure.slot.path : void 0;
		try {
			await this.#transaction.remove(doomed.map(({ departure, at, version }) => departure.aside ? { key: at } : {
				key: at,
				version
			}), []);
			return [];
		} catch (error) {
			const kinds = await this.#kindsOf(doomed);
			if (kinds.includes("absent")) return this.#removeRest(doomed.filter((_, index) => kinds[index] !== "absent"));
			for (const [index, traveller] of doomed.entries()) traveller.isLost = kinds[index] === void 0;
			throw error;
		}
	}
	/** The first try may merely have been ended by a host that is quitting. Gives the files that are still left. */
	async #removeRest(rest) {
		if (rest.length > 0) await this.#transaction.remove(rest.map(({ at }) => ({ key: at })), []).catch(() => void 0);
		const kinds = await this.#kindsOf(rest);
		return rest.filter((_, index) => kinds[index] !== "absent").map(({ at }) => at);
	}
	#kindsOf(travellers) {
		return mapConcurrently(travellers, ({ at }) => this.#workspace.inspect(at).then(({ kind }) => kind, () => void 0));
	}
};
/** Workspaces know only keys; the reader knows the patch's own spelling. */
function spelled(facts, { replacements, oldModes, departures, creations }) {
	const slot = [
		...replacements,
		...oldModes,
		...departures,
		...creations
	].map(({ slot }) => slot).concat(departures.flatMap(({ destination }) => destination ?? [])).find(({ entry }) => entry.key === facts.path);
	return slot ? {
		...facts,
		path: slot.path
	} : facts;
}
var asLeftover = (path) => ({
	path,
	state: "temporary"
});
function refusing(steps) {
	return (error) => {
		throw new PatchError([spelled(factsOf(error), steps)], error instanceof Declined ? error.leftoverFiles.map(asLeftover) : []);
	};
}
/** As far as a commit goes without changing anything. */
async function check(steps, workspace) {
	await workspace.check(intentOf(steps)).catch(refusing(steps));
	return {
		versions: /* @__PURE__ */ new Map(),
		leftoverFiles: []
	};
}
async function commit(steps, workspace, interruptions) {
	await check(steps, workspace);
	const transaction = await workspace.prepare(intentOf(steps)).catch(refusing(steps));
	const attempt = new Commit(workspace, transaction, interruptions);
	const { versions, leftoverFiles } = await attempt.run(steps).catch(async (error) => {
		const leftovers = [...await attempt.journal.undo(), ...(await transaction.end()).map(asLeftover)];
		throw new PatchError([spelled({
			path: attempt.path,
			...factsOf(error)
		}, steps)], leftovers);
	});
	return {
		versions,
		leftoverFiles: [...leftoverFiles, ...await transaction.end()]
	};
}
// src/patch/commit/modes.ts
/** Before a commit, the folder that a file will be in answers for it. */
async function dropUnheldModes({ revisions, tree }, workspace, isDryRun) {
	const claims = revisions.filter(({ change }) => change.mode !== void 0 && !change.isUnchanged);
	if (claims.length === 0) return;
	const slots = new Map(tree.slots.map((slot) => [slot.item, slot]));
	const standing = claims.filter(({ item }) => slots.has(item));
	const keyOf = ({ entry: { key } }) => isDryRun ? folderOf(tree.snapshot.gapAbove(key)?.key ?? key) : key;
	const modes = await workspace.modesOf(standing.map(({ item }) => keyOf(slots.get(item)))).catch(() => void 0);
	for (const [index, { change, item }] of modes ? standing.entries() : []) {
		const mode = modes[index];
		if (mode !== void 0 && (isDryRun || (mode & 64) !== 0 === item.isExecutable)) continue;
		delete change.mode;
		change.hasNoMode = true;
	}
}
// src/patch/plan/load.ts
/** Where reading costs memory, a file that is only moved or deleted is read up to this size, to show what went. */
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
	let [needed, optional] = [0, 0];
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
	const sources = uses.flatMap(({ effect, entry }) => effect === "copy" && entry.kind === "file" && entry.mode === void 0 ? entry : []);
	const modes = await workspace.modesOf(sources.map(({ key }) => key));
	for (const [index, entry] of sources.entries()) entry.mode = modes[index];
}
async function loadSnapshot({ problems }, { entry, gapAbove, uses, objections }, workspace) {
	const byPath = new Map([...objections].toReversed().map(([{ path, patchLine }, facts]) => [path, {
		...facts,
		path,
		patchLine
	}]));
	if (byPath.size > 0) throw new PatchError(problems.length > 0 ? problems : [...byPath.values()].toReversed());
	const contents = await readAll(uses, workspace);
	await learnModes(uses, workspace);
	return {
		entry,
		gapAbove,
		content: (key) => contents.get(key),
		empty: Bytes.joined([]),
		mayOverwrite: (one) => workspace.mayOverwrite(one),
		overwriteHint: workspace.overwriteHint
	};
}
// src/patch/plan/identity.ts
function otherSpellings(name) {
	const swapped = name.replace(/[a-z]|[^\0-\x7f]/giu, (letter) => {
		const other = letter === letter.toLowerCase() ? letter.toUpperCase() : letter.toLowerCase();
		return folded(other) === folded(letter) ? other : letter;
	});
	return [.../* @__PURE__ */ new Set([
		swapped,
		name.normalize("NFC"),
		name.normalize("NFD")
	])].filter((other) => other !== name);
}
function remembering(find) {
	const known = /* @__PURE__ */ new Map();
	return (key) => known.get(key) ?? known.set(key, find(key)).get(key);
}
var Identities = class {
	inspect;
	namesIn;
	/** By their folded form, the keys that the patch names and the folders above them, in the order of the patch. */
	#spellings = /* @__PURE__ */ new Map();
	constructor(workspace) {
		this.inspect = remembering((path) => workspace.inspect(path));
		this.namesIn = remembering((folder) => workspace.namesIn(folder));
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
	/** Takes what the workspace said of `path`. */
	async identify(path, found) {
		const key = await this.#trueKey(found.key, found.kind !== "absent");
		const entry = key === found.key ? found : {
			...await this.inspect(key),
			key
		};
		const name = nameOf(path, key);
		const isRespelled = name !== nameOf(key) && folded(name) === folded(nameOf(key));
		return {
			...entry,
			...isRespelled && { spelling: keyIn(folderOf(key), name) },
			...entry.target && { target: await this.identify(entry.target.key, entry.target) }
		};
	}
	#rivalsOf(key) {
		return [...this.#spellings.get(folded(key)) ?? []].filter((other) => other !== key);
	}
	/** A folder's spelling matters only if the patch has several. A file's always does, since writing by another would rename it. */
	async #trueKey(key, isFile = false) {
		const above = folderOf(key);
		if (above === void 0 || !isFile && this.#rivalsOf(key).length === 0) return key;
		const place = keyIn(await this.#trueKey(above), nameOf(key));
		return await this.#exists(place) ? this.#asOnDisk(place) : this.#asFirstNamed(place, key);
	}
	async #exists(key) {
		return (await this.inspect(key).catch(() => void 0))?.version !== void 0;
	}
	async #asOnDisk(key) {
		const [folder, name] = [folderOf(key), nameOf(key)];
		if (!(await Promise.all(otherSpellings(name).map((other) => this.#exists(keyIn(folder, other))))).includes(true)) return key;
		const names = await this.namesIn(folder);
		return names.includes(name) ? key : keyIn(folder, names.find((other) => folded(other) === folded(name)) ?? name);
	}
	async #asFirstNamed(place, key) {
		const first = nameOf([...this.#spellings.get(folded(key)) ?? [key]][0]);
		return first !== nameOf(place) && await this.#ignoresCase(place) ? keyIn(folderOf(place), first) : place;
	}
	/** For a name that is not there yet, a neighbour's tells, or else that of a folder above. */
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
// src/patch/plan/survey.ts
/** Nothing unless every file in it is vacated, and no folder in it is empty. */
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
async function inspectAll(tasks, workspace) {
	const disk = new Identities(workspace);
	const entries = /* @__PURE__ */ new Map();
	const gaps = /* @__PURE__ */ new Map();
	const patchLines = new Map(tasks.flatMap((task) => pathsOf(task).map((path) => [path, task.patchLine])).toReversed());
	const paths = [...new Set(tasks.flatMap(pathsOf))];
	async function renewAll(find) {
		const problems = [];
		await mapConcurrently(paths, (path) => find(path, entries.get(path)).then((entry) => void entries.set(path, entry), (error) => void problems.push({
			...factsOf(error),
			path,
			patchLine: patchLines.get(path)
		})));
		if (problems.length > 0) throw new PatchError(problems);
	}
	async function withGap(entry) {
		if (entry.kind !== "absent") return entry;
		const search = searchGap(entry.key);
		let step = search.next();
		const look = (key) => disk.inspect(key).catch(() => ({
			key,
			kind: "directory"
		}));
		while (!step.done) step = search.next(await look(step.value));
		for (const key of [entry.key, entry.spelling ?? entry.key]) gaps.set(key, step.value);
		return entry;
	}
	await renewAll((path) => disk.inspect(path));
	for (const path of paths) disk.add(entries.get(path));
	await renewAll(async (path, entry) => withGap(await disk.identify(path, entry)));
	if (paths.some((path) => entries.get(path).kind === "directory")) {
		const departing = vacatedBy(tasks).map((path) => entries.get(path));
		const vacated = new Set(departing.flatMap(({ key, kind }) => kind === "directory" ? [] : key));
		await renewAll(async (_path, entry) => {
			const emptiedFolders = entry.kind === "directory" && vacated.size > 0 && await foldersEmptied(entry.key, vacated, disk);
			return emptiedFolders ? {
				key: entry.spelling ?? entry.key,
				kind: "absent",
				emptiedFolders
			} : entry;
		});
	}
	return {
		entry: (path) => entries.get(path),
		gapAbove: (key) => gaps.get(key)
	};
}
function usesOf(task, entryOf) {
	const { kind, path, moveTo, copyFrom, patchLine } = task;
	const entry = entryOf(path);
	const arrival = ({ kind: found }) => found === "absent" ? "add" : "overwrite";
	const written = {
		effect: kind === "add" ? arrival(entry) : "change",
		path,
		patchLine,
		entry: entry.target ?? entry,
		unlinks: false,
		needsText: true
	};
	if (kind === "delete") return [{
		effect: kind,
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
			effect: "copy",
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
			effect: "move",
			path,
			patchLine,
			entry,
			unlinks: true,
			needsText
		},
		{
			effect: arrival(destination),
			path: moveTo,
			patchLine,
			entry: destination,
			unlinks: true,
			needsText
		}
	];
}
async function survey(named, workspace) {
	const { entry, gapAbove } = await inspectAll(named, workspace);
	const tasks = withPathsChosen(named, (path) => entry(path).kind !== "absent");
	const uses = tasks.flatMap((task) => usesOf(task, entry));
	const answers = await mapConcurrently(uses, (use) => workspace.objection(use.entry.key, use.unlinks));
	return {
		entry,
		gapAbove,
		tasks,
		uses,
		objections: new Map(uses.flatMap((use, index) => answers[index] ? [[use, answers[index]]] : []))
	};
}
// src/patch/run.ts
/** Waits until no other patch is at work on these files. A path may prove to lead to another, which is then waited for too. */
async function surveyInTurn({ tasks }, workspace) {
	for (let paths = tasks.flatMap(pathsOf);;) {
		const turn = await workspace.takeTurn(paths);
		try {
			const found = await survey(tasks, workspace);
			const keys = found.uses.map(({ entry }) => entry.key);
			if (turn.covers(keys)) return [found, turn];
			paths = paths.concat(keys);
		} catch (error) {
			turn.end();
			throw error;
		}
		turn.end();
	}
}
async function runPatch(text, workspace, { firstMatch = false, dryRun = false, signal, quitting, review, ...reading }) {
	const patch = readPatch(text, reading);
	if (!patch.engine.isUtf8) throw new PatchError([{ code: "patch-not-utf8" }]);
	let turn;
	try {
		const [found, taken] = dryRun ? [await survey(patch.tasks, workspace)] : await surveyInTurn(patch, workspace);
		turn = taken;
		const plan = planPatch({
			...patch,
			tasks: found.tasks
		}, await loadSnapshot(patch, found, workspace), firstMatch);
		review?.(plan);
		const committed = await (dryRun ? check : commit)(stepsOf(plan.tree), workspace, {
			signal,
			quitting
		});
		await dropUnheldModes(plan, workspace, dryRun);
		return {
			revisions: plan.revisions,
			...committed
		};
	} catch (error) {
		const isUndone = !(error instanceof PatchError) || error.leftovers.length === 0;
		if (signal?.aborted && isUndone) throw new PatchError([{ code: "cancelled" }]);
		throw error instanceof Declined ? new PatchError([error.facts]) : error;
	} finally {
		turn?.end();
	}
}
// src/node/directory.ts
function workspaceAt(root, options) {
	try {
		return new DiskWorkspace(root, options);
	} catch (error) {
		throw new PatchError([factsOf(error)]);
	}
}
async function patchDirectory(patch, root, { check = false, reverse, firstMatch, overwrite, unsafePaths, signal }, { diff, hints, ...reading }) {
	const workspace = workspaceAt(root, {
		overwrite,
		unsafePaths,
		signal,
		hints
	});
	let cut = [];
	const review = ({ tree }) => {
		try {
			if (diff) cut = cutDiff(tree, (key) => relative(workspace.root, key).replaceAll(sep, "/"));
		} catch (error) {
			if (diff === "needed") throw new PatchError([error instanceof DiffTooLarge ? {
				code: "too-large",
				detail: error.message
			} : factsOf(error)]);
			cut = error;
		}
	};
	const { revisions, leftoverFiles } = await runPatch(patch, workspace, {
		...reading,
		dryRun: check,
		reverse,
		firstMatch,
		signal,
		review
	});
	const warnings = diff === "needed" ? cut.flatMap(({ loss }) => loss ?? []) : [];
	const changes = revisions.map(({ change }) => change);
	return {
		changes,
		summary: formatSummary(changes, {
			leftoverFiles,
			isDryRun: check,
			warnings
		}),
		leftoverFiles,
		diff() {
			if (cut instanceof Error) throw cut;
			return formatDiff(cut);
		}
	};
}
var HINTS = {
	overwrite: "set the overwrite option",
	unsafePaths: "Set the unsafePaths option"
};
/** Applies all of a patch to the files under `root`, or throws a `PatchError` and leaves them as they were. */
async function applyPatchToDirectory(patch, root, options = {}) {
	const result = await patchDirectory(patch, root, options, {
		diff: "kept",
		hints: HINTS
	});
	return {
		...result,
		diff: () => diffAsText(result.diff())
	};
}
// src/node/editor.ts
var KINDS = /* @__PURE__ */ new Map([
	["create_file", "add"],
	["update_file", "update"],
	["delete_file", "delete"]
]);
/** The advice names the operations that this model has. */
function reworded({ message, problems }) {
	const inOwnWords = (advice) => advice.replace("put \"*** Delete File:\" before this", "use delete_file first").replace(/"\*\*\* (Add|Update|Delete) File:"/g, (_, verb) => `${verb === "Add" ? "create" : verb.toLowerCase()}_file`);
	return [...new Set(problems.map((problem) => problem.message))].reduce((text, advice) => text.replaceAll(advice, () => inOwnWords(advice)), message);
}
function createEditor(root, options = {}) {
	async function run({ type, path, diff = "", moveTo, move_to: wireMoveTo }) {
		const kind = KINDS.get(type);
		if (!kind || typeof path !== "string" || path === "" || kind !== "delete" && typeof diff !== "string") return {
			status: "failed",
			output: "An operation needs a path, a diff, and the type create_file, update_file or delete_file."
		};
		const body = kind === "delete" ? "" : kind === "add" ? diff.replace(/(^|\n)\+\r?(\n(\*\*\* End Patch\s*)?)?$/, "$1") : diff;
		const bodyOf = {
			kind,
			path,
			moveTo: kind === "update" && (moveTo || wireMoveTo) || void 0
		};
		try {
			const { summary } = await patchDirectory(body, root, {
				...options,
				reverse: false
			}, { bodyOf });
			return {
				status: "completed",
				output: summary
			};
		} catch (error) {
			if (!(error instanceof PatchError)) throw error;
			return {
				status: "failed",
				output: reworded(error)
			};
		}
	}
	let last = Promise.resolve();
	function apply(operation) {
		const result = last.then(() => run(operation));
		last = result.catch(() => void 0);
		return result;
	}
	return {
		apply,
		createFile: (operation) => apply({
			...operation,
			type: "create_file"
		}),
		updateFile: (operation) => apply({
			...operation,
			type: "update_file"
		}),
		deleteFile: (operation) => apply({
			...operation,
			type: "delete_file"
		})
	};
}
export { PatchError, TOOL_DESCRIPTION, applyPatchToDirectory, createEditor };
