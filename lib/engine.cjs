Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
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
	Halt[Halt["NotText"] = 3] = "NotText";
	Halt[Halt["FileChanged"] = 4] = "FileChanged";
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
	return globalThis.Buffer?.from("AGFzbQEAAAABggIqYAF/AX9gAn9/AX9gAn9/AGADf39/AX9gAX4Bf2ABfwBgBH9/f38Bf2ACf38BfmABfgF+YAF/AX5gAn5/AX9gAAF/YAN/f38AYAJ/fgF/YAJ+fwF+YAJ+fgF/YAAAYAN/fn8AYAN/fn8BfmACfn4BfmACf34AYAN+fn8Bf2AEf39/fwBgA39+fwF/YAJ+fgF9YAJ/fgF+YAF+AGAEfn9/fwF/YAN+f38Bf2ACe3sBf2AGf35/f39/AGACfn8Be2AEf39+fwBgAn9/AX1gA39/fgBgBn9/f39/fwBgBXt7e3t/AX5gAX8BfWACe3sBe2ABewF7YAN/e38Bf2ADf39+AX8CXgYEaG9zdARoYWx0AAUDZW52BWFib3J0ABYEaG9zdAhyZWFkRmlsZQADBGhvc3QKYmFzZUxldHRlcgAABGhvc3QKcGlja2VkTGluZQAABGhvc3QJZGVjb21wb3NlAAMDpQOjAwoOAgQHCAsABQcJCgcEAQwDBAgPCgQBAAQBAgEABA4EERoBAAoBAAcABgEAAAEBCAAAAQQOBwACDgADAAAEGwASAwkPCAQcCgIBBAgEAQQAAh0TAgACAAMGAQEAAwEAAQgEBAgeAAAUAwIBABUACQMHCwACAgAAAwEGHwQEBBMLAQEQCwYGBgEAAQABBhABAAMBAQEDAAECBA0ABAwgAQAUAwABCAIMFwMXAwAGBwAECiEAAwAAAQIEAwABBw8OBAACACICDAsGAAMDAQEBAAsMAwEAAwEBAgMBAwYBDAMDAAUCAAYEAwQEBAgEIwgABQ0EAQQABREFAAAPAgcCAwIAAgAOCA0FAQgRBQILAgABBQULAwMADAEABQEkAQEABAsCGBgBAwAlAAAHAQYJDQ0NAAEVGQoBAwQBAAEBBAAmBwcKJwQoDgACEAEBAQwBBQEBAQEBBQABAwEBAQABBQIFAA0DAwEAAgQNCgAAGQYCAgACAQACAAUCEgICBQIBAgAABgAAAAYKDRALCQICFgUJBQwCASkDAQEBAAEBBgAAAQkDBAUBcAEFBQUDAQAMBssBKH8BQQALfwFBAAt/AUEAC38BQQALfgFCAAt/AUEAC38BQQALfwFBAAt/AUEAC38BQQALfwFBAAt/AUEAC38BQQELfwFBAAt/AUEBC38BQQALfwFBAAt/AUEAC38BQQALfwFBAAt/AUEAC38BQQALfwFBAAt/AUEAC38BQQALfwFBAAt/AUEAC38BQQALfgFCAAt/AUEAC38BQQALfwFBAAt/AUEAC38BQQALfwFBAAt/AUEAC38BQQALfwFBAAt/AUEAC38AQaC/JAsHaQgHc3RhZ2luZwMnDHJlc2VydmVQYXRjaACHAwtpc1BhdGNoVXRmOACLAwpwYXJzZVBhdGNoAIgDCWxpc3RIdW5rcwCKAwphcHBseUh1bmtzAIwDCWZyb21VdGYxNgCoAwZtZW1vcnkCAAgCzwIJDQEAQQELBHSnA5YDkQMMAoUCCrf/A6MDUgEBfyAAQiCIpyABQRRrKAIQQQF2SARAQQAPCwNAIAIgAUEUaygCEEEBdkgEQCABIAIQhwEgAKcgAmotAABHBEBBAA8LIAJBAWohAgwBCwtBAQsTACAApyABaiAAQiCIpyABaxAPC0UBAX8gASAAKAIITARADwsgAUECdBANIQIgACgCBEEASgRAIAIgACgCACAAKAIEQQJ0/AoAAAsgACACNgIAIAAgATYCCAuGAQEDfyAAQiCIpyEDIABBABDIAiECA0AgAiADSARAIACnIAJqLQAAIgFBgAFPBEAgACACIAEQTCEBCyABQSBGIAFBCWtBBUlyIw5BACABQYDgAEwbBH8gARDNAgVBAAsgAUGAAUgbRQRAIAIPCyAAIAEQIiACaiIBEMgCIAFqIQIMAQsLIAMLGwAgAC0ACQR+IAAgARASEGkQaQUgACABEBILC8wBAQV/QQEhAQNAIABCIIinIgVBAEogAUEASnEEQCAAECNBAWstAAAiAhA/IQECQCACQYABSQ0AIAAQI0EDay0AACEDIAAQI0ECay0AACIEQcIBRgRAQQJBACAFQQJOBH8gAhA/BUEACxshAQwBC0EAIQEgBEHAAXFBgAFHIANB4QFrQQJLciACQcABcUGAAUdyIABCIIinQQNIcg0AQQNBACACQT9xIANBD3FBDHQgBEE/cUEGdHJyED8bIQELIAAgARAkIQAMAQsLIAALHwEBf0EMEA0iAEEANgIAIABBADYCBCAAQQA2AgggAAtxAgJ+An8jB0EHakF4cSIDrSAArXxCgAJ8IgE/AKxCEIZWBEBCgID8/w8gAUIEiCABfCICIAJCgID8/w9aG0IQiKdBAWohBCABQoCA/P8PVgR/QQEFIAQ/AGtAAEEASAsEQEEAEAALCyAAIANqJAcgAwtPAQJ/IwYiASgCBCABKAIIRgRAIAFBAiABKAIIQQF0IgIgAkECSBsQCAsgASABKAIEIgJBAWo2AgQgASgCBBogASgCACACQQJ0aiAANgIACwwAIACtIAGsQiCGhAthAQF/IwIgACMBa00EQCMJIAAQISAAEHoLIAAjAWshACMFBEAjJBCfAgsjBQR+QcitHEEDEA8FIAAQsQEgAEECdEGgqwxqKAIAIwSnaiIBayEAIAEgAEEAIABBAEobEA8LCyAAIABCIIinIAFBFGsoAhBBAXZGBH8gACABEAYFQQALC34CAX4CfyABIAAoAhAoAgRBAWtPBEBCwAAPCyAAKAIQIgQoAgQaIAAoAhAiAygCBBogBCgCACABQQJ0aigCACIEIAMoAgAgAUEBakECdGooAgAgBGtBAWsQDyECIAAoAgwEfiACIAAoAgwiACACEAkiASAAIAFIGxAHBSACCwsXACAAQiCIp0EASgR/IACnLQAABUF/CwsvAANAIAEgACgCECgCBEEBa0gEfyAAIAEQEhAbBUEACwRAIAFBAWohAQwBCwsgAQspAQF/IAAgACgCBCIDQQFqNgIEIANB5ABIBEAgASACIAAgAhAKEMkBCwt9AQJ/QQEhAwNAIAAjAEggAEEATnEEQAJAIABBACADa3EiBCADEKICIAJKBH8gAyAEaiAEIAFBAEoiABsiBCAEQQFrIAAbIQAgA0EGdCADIASsIAOsQgaGgVAbBSADQQFMDQEgA0HAAG0LIQMMAgsLCyAAIwAiASAAIAFIGwtLAQJ/IAAQCUEBayEBA0AgAUEATgRAIACnIAFqLQAAQQlGBH9BCAUgAKcgAWotAABBwAFxQYABRwsgAmohAiABQQFrIQEMAQsLIAILOQEBfiAAIQEDQCABEB5BKkYEQCABQQEQJCEBDAELCyAAQiCIpyABQiCIp2tBA04EfiABEAsFIAALCyIBAX8gAEIgiKciAiABQiCIp0YEfyAAIAEQSSACRgVBAAsLkQECAn8FeyAAQiCIpyECIAH9DyEEQQAhAQNAIAEgAkgEQCABIACnaiID/QAEACAE/SMiBSAD/QAEECAE/SMiBv1QIAP9AAQgIAT9IyIHIAP9AAQwIAT9IyII/VD9UP1TBEAgASAFIAYQV60gByAIEFesQiCGhHqnaiIBIAIgASACSBsPCyABQUBrIQEMAQsLIAILDQAgABAJIABCIIinRgu8AQECfyAAKAIMIQIgACgCCCABIAAoAhAgACgCACIDQQAgA0EAShtrIgMgASADShsiAUEAIAFBAEobECshAQNAIAFBf0dBACACGwRAIAIoAgAgASAAKAIAahAhIgNBAE4EfyAAIAIgAxDXASABTgVBAAtFBEAQkwEgA0EBaiIBIAIoAgAoAgRIBH8gAigCACIDKAIEGiAAKAIIIAMoAgAgAUECdGooAgAgACgCAGsQKwVBfwshAQwCCwsLIAELEwAgACgCACAAKAIQKAIEQQFrTgshAQF/IABCIIinIgFBAEoEfyAApyABQQFrai0AAAVBfwsLMwEBfwNAIAIgAUEUaygCEEEBdkgEQCABIAIQhwEgAEYEQEEBDwsgAkEBaiECDAELC0EACxwBAX8jBiICKAIEGiACKAIAIABBAnRqIAE2AgALUwEEfyAAKAIEIQIDQCACIANKBEAgACgCBBogACgCACACIANqQQF1IgRBAnRqKAIAIAFMIQUgBEEBaiADIAUbIQMgAiAEIAUbIQIMAQsLIANBAWsLLgAgAEGAEEgEQEEBQQIgAEGAAUgbDwtBA0EEQQEgAEGAgMQASBsgAEGAgARIGwsMACAApyAAQiCIp2oLEAAgAKcgAEIgiKcgAWsQDwuXAgAgAEGwwSwQBgR/QQEFIABB8MEsEAYLBEBBCA8LIABBoMIsEAYEfyAAQcDCLBAqBUEACwRAQQgPCyAAQfDCLBAGBH9BAQUgAEGgwywQBgsEf0EBBSAAQeDDLBAGCwRAQQ4PCyAAQYDELBAGBEBBDA8LIABBwMQsEAYEQEENDwsgAEHwxCwQBgRAQQgPCyAAQbDFLBAGBH9BAQUgAEHgxSwQBgsEQEEPDwsgAEGQxiwQBgR/IABBsMYsECoEf0EBBSAAQeDGLBAqCwVBAAsEQEEPDwsgAEGQxywQBgRAQQsPCyAAQaC7JBAGBH9BAQUgABCeAQtFBEBBfw8LIABBkMksECoEf0EMBUENQX8gAEHAySwQKhsLC/kBAQJ/IAAoAgAgAUKV+Kn6l7fem55/fkLAACAANAIEfYinIgRBDGxqIQMDQCADKAIIBH8gAykDACABUgVBAAsEQCAAKAIAIARBAWpBASAAKAIEdEEBa3EiBEEMbGohAwwBCwsgAygCCEUEQCAAIAAoAghBAWo2AggLIAMgATcDACADIAI2AgggACgCCEEBdEEBIAAoAgR0SgRAIAAoAgAiAkEMIAAoAgR0aiEDIAAgACgCBEEBaiIENgIEIABBDCAEdBBaNgIAIABBADYCCANAIAIgA0kEQCACKAIIBEAgACACKQMAIAIoAggQJgsgAkEMaiECDAELCwsLDwAgAKcQDiAAQiCIpxAOC0IBAX9BIBANIgIgADYCGCACIAE2AhwgAkEANgIAIAIQDDYCBCACQQA6AAggAkF/NgIMIAJBfzYCECACQQA2AhQgAgtAAQF/QQwQDSIBQQA2AgAgAUEANgIEIAFBADYCCCABQSFBBCAAIABBBEwbZ2siADYCBCABQQwgAHQQWjYCACABCy0BAn8gAUEUaygCEEEBdiICIABCIIinIgNMBH8gACADIAJrEAcgARAGBUEACwvgAQEHf0F/IQIDQCADIAAoAgQoAgRIBEAgACgCBCIEKAIEGiACIAQoAgAgA0ECdGooAgAiBSgCBCABIAAoAghqQQFrIgZBAWsQIUEBaiIHIAUoAgAoAgRGBH9BfwUgBSgCACIIKAIEGiAFKAIEIgQoAgQaIAUoAggiBSgCBBogB0ECdCIHIAgoAgBqKAIAIgggBiAHIAQoAgBqKAIAIAZrIAcgBSgCAGooAgBvaiIEIAQgCEgbCyIEIAIgBEkbIQIgA0EBaiEDDAELCyACQX9GBH9BfwUgAiAAKAIIa0EBagsLHAAjAiAAIwFrTQRAIwkgABAhIAAQegsgACMBawsMACABrSAArUIghoQLVQEBfyAAKAIAIQEgABBBIgAEfyAAKAIEKAIgBUEACyIAIAEEfyABKAIAKAIEQQBKBUEACwR/IAEoAgAiASgCBBogASgCACgCAAVBAAsiASAAIAFKGwtBAQF/QRgQDSIEIAA2AgggBCABNgIMIAQgAjYCECAEIAM2AhQgBEEANgIAIARBAToABCAEIAAoAghBAWs2AgAgBAsjACAAIAEQEkGAviQQBgR/IAAgAUEBahASQdC/LBAGBUEACwsfAQF/QQwQDSIBIAA2AgggAUEANgIAIAEQDDYCBCABC2MBAn8jBQRAIxFBAmtBARA7EBMjEUEBa0EBEDsQExCgAg8LIABBAnQiAUGkqwxqKAIAIgAjBKdqIQIgACABQaCrDGooAgBrQQFKBH8gAkECay0AAAVBAAsgAkEBay0AABCgAguqAQEDfyAAKAIMIQQgACgCCCABEFMhAQNAIAFBf0dBACAEGwRAAkAgBCgCACABIAAoAgBqECEiAkEASARAQX8PCyAAIAQgAhDXASIDIAFODQAQkwEgBCgCACIBKAIEGiAAKAIIIAMgASgCACACQQJ0aigCACAAKAIAa0EBayIBIAEgA0gbEFMhAQwCCwsLQX8gASABIAAoAhAgACgCACIAQQAgAEEAShtrSBsLiAEBAX4gACABEBIiAkGguiQQBgR/QQEFIAIQJUEORgsEQCACQaC+JBAGRQ8LIAAgARAwBH8gACABEAoiAkHwySwQBgR/QQEFIAIQUAsEf0EBBSACEDUgACABQQFqEAoQNRAZCwVBAAsEf0EBBSAAIAEQMAR/IAAgAUECahASQaC+JBAGBUEACwsLGwAgAKcgAEEJEBoQD0EEEAciACAAEAkQBxALC24CAX8BfiAAEBAiAiACEAkQBxALIgJCIIhQBEBB/v///wcPCyACQfDaLBAGIgEEQCACEB5BkNssEB9FIQELIAFFBEAgAkGw2ywQBiEBCyABBH8gAQUgAkHQ2ywQBgsEf0H9////BwUgABAQEBcLCxQAIAAjAEYEfyMDBSAAECwQmwILC2kBA38DQCACIAAoAgQoAgRIBEAgACgCBCIEKAIEGiACQQJ0IgMgBCgCAGooAgAtAAwgAUYEfyAAKAIEIgQoAgQaIAQoAgAgA2ooAgApAwAQwwIFQQALBEBBAQ8LIAJBAWohAgwBCwtBAAsmACAAQdC6JBAGBH9BAQUgAEHwuiQQBgsEf0EBBSAAQfDMLBAGCwslACAAIAEQBgR+IAAgAUEUaygCEEEBdhAHIgAgABAJEAcFIAALCxUAQYCrDCAAIAAgAWpBgKsMEAIQDwvfAwIEfwF+IAAQtAFFBEBBfw8LIAAQNiEDIxVBADYCBANAIAEEf0EBBSAArCIFQpX4qfqXt96bnn9+QsAAIyAiBDQCBH2IpyECIAQoAgAgAkEMbGohAQNAIAEoAggEfyABKQMAIAVSBUEACwRAIAQoAgAgAkEBakEBIAQoAgR0QQFrcSICQQxsaiEBDAELCyABKAIIIgELRQRAIxUiAigCBCACKAIIRgRAIAJBAiACKAIIQQF0IgQgBEECSBsQCAsgAiACKAIEIgRBAWo2AgQgAigCBBogAigCACAEQQJ0aiAANgIAIAAQECIFIAUQCRAHEAsQHkGQ2ywQHyECIABBAWpBASADEBYhAANAIAAjAEhBACACGwR/IAAQpAIFQQALBEAgAEEBakEBIAMQFiEADAELCyAAIwBGBH9BAQUgABA2IANHCwR/QQAFIAAQECIFIAUQCRAHEAsQE0HQ3CwQHwsEfyAAELQBBH8gAQUgAEEBakEBQf3///8HEBYLBSAACyEBDAELC0EAIQADQCAAIxUoAgRIBEAjFSICKAIEGiABIABBAnQiAyACKAIAaigCAGtBwABKBEAjFSICKAIEGiMgIAIoAgAgA2o0AgAgARAmCyAAQQFqIQAMAQsLIAELRgECfyAAQQAgAEEAShshAANAIAAgASMAIgIgASACSBtIBEAgABA3IAAQVSEDQQcQDiAAEA4QDiADEA4gAEEBaiEADAELCwsZACAAECMgAToAACAApyAAQiCIp0EBahAPCzEAIABBgAFIBEAgAEEgRiAAQQlrQQVJcg8LIw5BACAAQYDgAEwbBH8gABDNAgVBAAsLHwAgASgCCCIBBH8gACgCICgCFCABIAIQRwVBARAxCwskACAAKAIkIgAEfyAAKAIgKAIQEEUFQQELBH9BAAUgACgCBAsLGAAgACgCEEF/RwR/IAAoAhxBf0YFQQALCxkBAX8gABATIgFBK0YgAUEgRnIgAUEtRnILUAEBf0EQEA0iBEIANwMAIARBADYCCCAEQQA6AAwgBEEAOgANIARBADoADiAEQQA6AA8gBCAANwMAIAQgAjYCCCAEIAE6AAwgBCADOgANIAQLGwAgACgCJEEEcQR/QQEFIAAoAiRBAnFBAEcLC8QBAQF+IAEQSiEBIAJFBEAgAQ8LIAJBAUYEQCABEAsPCyABIAEQCRAHEAshAUEAIw4gAkECRgR/QQEFIAEQgQELG0UEQCABDwsgACABQiCIpyIAQQNBASACQQRGIgIbbEEQahDCASEDIAIEQCADpyABpyAAIAOnEAUQDyEBC0EAIQIDQCACIAFCIIinSARAIAGnIAJqLQAAIgBBgAFPBEAgASACIAAQTCEACyADIAAQcRDEASEDIAAQIiACaiECDAELCyADC90BAgF+An8gASgCDCIEKAIEGiAEKAIAIAJBAnRqKAIARQRAIAIgACgCIEoEQCAAQQAQkwILIAJBBUYEQCABKAIMIQQCfyABKAIEIgUoAgAgBSgCBCgCBEcgACkDGCABEHQiA0IAIANCAFUbfCIDIwBBgK3iBGqsVXIEQCAAKAIkDAELIAAgAzcDGCABEIYDCyEAIAQoAgQaIAQoAgAgAkECdGogADYCAAUgAS0ACARAIAAoAhAgAhCFAwUgACABEIMDCwsLIAEoAgwiACgCBBogACgCACACQQJ0aigCAAstAQF/IAAQsQEgAEECdEGgqwxqKAIAIwSnaiIBayEAIAEgAEEAIABBAEobEA8LfgEDfyAAQiCIpyIDIAFCIIinIgQgAyAESBshAwNAIAIgA0gEQCAApyACav0ABAAgAacgAmr9AAQA/SMgAkEQaiIEIACnav0ABAAgAacgBGr9AAQA/SMQV0F/cyIEBEAgAiAEaGoiAiADIAIgA0gbDwsgAkEgaiECDAELCyADCxIAIAAQSwR+IABBAxAHBSAACwsjACAAQiCIp0EDTgR/IACnKAIAQf///wdxQe/3/gVGBUEACwuUAQECfyAAQiCIpyACQX9zQRh0ZyIDIAFqSCADQQJJIANBBEtycgRAQYCAxAAPCyACQf8AIAN1cSEEIAFBAWohAgNAIAIgASADakgEQCAApyACai0AAEHAAXFBgAFHBEBBgIDEAA8LIACnIAJqLQAAQT9xIARBBnRyIQQgAkEBaiECDAELC0GAgMQAIAQgBBAiIANHGwshAQF/IACnIAFqLQAAIgJBgAFJBH8gAgUgACABIAIQTAsLDgBBBRAOIAAQDiABEA4LbQEDfwNAIAIgACgCBCgCBEgEQCAAKAIEIgQoAgQaIANBAWogAyACQQJ0IgMgBCgCAGooAgAtAAwgAUYEfyAAKAIEIgQoAgQaIAQoAgAgA2ooAgApAwAQG0UFQQALGyEDIAJBAWohAgwBCwsgAwssACAAEDVBkMosEBEEf0EBBSAAEDVBwMosEAYLBH9BAQUgABALQfDKLBAqCwshAQJ/IAAgAEEgEBpBAWoiASAAQiCIpyICIAEgAkgbEAcLSgEBfiAAIQEDQCABEBNB4ABGBEAgAUEBEAchAQwBCwsgAEGwzCwQBgR/IAFB4AAQGiABQiCIp0YFQQALBH9BAQUgAEHQzCwQBgsL1AEBB39BfyECA0AgAyAAKAIEKAIESARAIAAoAgQiBCgCBBogAiAEKAIAIANBAnRqKAIAIgUoAgAgASAAKAIIakEBayIGECEiB0EASAR/QX8FIAUoAgQiCCgCBBogBSgCACIEKAIEGiAFKAIIIgUoAgQaIAdBAnQiByAIKAIAaigCACIIIAYgBiAHIAQoAgBqKAIAayAHIAUoAgBqKAIAb2siBCAEIAhKGwsiBCACIARKGyECIANBAWohAwwBCwsgAkF/RgR/QX8FIAIgACgCCGtBAWoLCxMAIxkEfyAAEIMBBSAAQiCIpwsLIQEBfyAAECwQMiEBIABBAWoQN0ECIAFBAEcgAUEDRhtrC1QBAn8gAUEoaiECA0AgASAAKAIEIgMgAiACIANKG0gEQCAAKAIEGiAAKAIAIAFBAnRqKAIAIQNBBhAOIAMoAggQDiADKQMAECcgAUEBaiEBDAELCwsOACAA/WQgAf1kQRB0cgslAQF/IAAQIyABpyABQiCIpyIC/AoAACAApyAAQiCIpyACahAPC0UBAX8gASAAKAIITARADwsgAUEDdBANIQIgACgCBEEASgRAIAIgACgCACAAKAIEQQN0/AoAAAsgACACNgIAIAAgATYCCAsTAQF/IAAQDSIBQQAgAPwLACABC0EAIAFBA0YgAUECRnIEQCAAIAApAwBBDRA+NwMACyABQQNGIAFBAUZyBEAgACAAKQMAQQoQPjcDAAsgAEEANgIMCzMBAX8jAEEASgR/IAAQLBAyBUEACyIBRSAAQQBKcQRAIABBAWsQLBAyIQELIAFBASABGwsaAEF/IAAgAUEAIAFBAEobECsiACAAIAJKGwtOAQN/A0AgABCOASAESgRAIAAgBBCNASACIAMgACgCICgCEBBhEC8iBSABEBwiBkF/RwRAIAAgBCAFIAYQjAEPCyAEQQFqIQQMAQsLQQALUwEBfyAAKAIAIAEQISIBQQBIBH9BfwUgACgCBCICKAIEGiAAKAIIIgAoAgQaIAFBAnQiASACKAIAaigCACICIAEgACgCAGooAgAiACAAIAJIGwsLNAEBfyAAKAIAIAEQISICQQBOBH8gACgCBCIAKAIEGiABIAAoAgAgAkECdGooAgBMBUEACwsyAQF/IAAoAgQiACgCBBogACgCACgCACIALQAMQQJGIgEEfyABBSAAKQMAEKUCC0EARwttAQF/QRUgABAoIgAgATYCECACBEAgAigCFCEBIAAoAgQiAigCBCACKAIIRgRAIAJBAiACKAIIQQF0IgMgA0ECSBsQCAsgAiACKAIEIgNBAWo2AgQgAigCBBogAigCACADQQJ0aiABNgIACyAAC6UBAQN/IAAQQSIDRQRAQX8PC0EBIAFB/////wdGIAMtAAAbBH8gAygCFAUgAygCECABEDMiAiADKAIUIgQgAiAEShsLIgIgAygCBCIEKAIgIAQoAiRqaiADKAIUayIDIwAiBCADIARIGyEDA0AgAiADSARAIAIQPCIEIANOBH8gBCABIAAoAiAoAhAQYWtMBUEACwRAIAIPCyACQQFqIQIMAQsLQX8LYwEDfyAAKAIEKAIEQQFrIQEDQCABQQBOBEACQCAAKAIEIgMoAgQaIAMoAgAgAUECdGooAgAiAy0ADAR/QQEFIAMpAwBCIIinQQBKCw0AIAFBAWshASACQQFqIQIMAgsLCyACC0MAIAFBAE4EfyABIAAoAgwoAgQoAgRIBUEACwR/IAAoAgwoAgQiACgCBBogACgCACABQQJ0aigCAC0ADEEBRgVBAAsLIAAgAKcgAEEvEBogAEIgiKdIBH8gAEEvEBoFQQALEA8LOAAgACAAEAkQB0GAuCQQBgR/QQEFIAAgABAJEAdBsLgkEAYLBH9BAQUgACAAEAkQB0HwuCQQBgsLRAAgAEGgyywQBgRAIABBnMssKAIAQQF2EAcQ9wEPCyAAQcDLLBAGBH8gAEG8yywoAgBBAXYQBxD3AQUgAEHwyywQBgsLFQAgABAeQQ1GBH4gAEEBECQFIAALC8wDAQN/IAJBAkdBACAFGwRAIAFBDRAaIQUDQCAFIAFCIIinSARAIAGnIAUQDyACIANBAhBEIQYgACgCBCIHKAIEIAcoAghGBEAgB0ECIAcoAghBAXQiCCAIQQJIGxAICyAHIAcoAgQiCEEBajYCBCAHKAIEGiAHKAIAIAhBAnRqIAY2AgAgBi0ADEECRwRAIAAoAggiBygCBCAHKAIIRgRAIAdBAiAHKAIIQQF0IgggCEECSBsQCAsgByAHKAIEIghBAWo2AgQgBygCBBogBygCACAIQQJ0aiAGNgIACyAAIAAoAiRBASAGLQAMdHI2AiQgASAFQQFqEAciAUENEBohBQwBCwsLIAEgAiADIAQQRCECIAAoAgQiAygCBCADKAIIRgRAIANBAiADKAIIQQF0IgQgBEECSBsQCAsgAyADKAIEIgRBAWo2AgQgAygCBBogAygCACAEQQJ0aiACNgIAIAItAAxBAkcEQCAAKAIIIgMoAgQgAygCCEYEQCADQQIgAygCCEEBdCIEIARBAkgbEAgLIAMgAygCBCIEQQFqNgIEIAMoAgQaIAMoAgAgBEECdGogAjYCAAsgACAAKAIkQQEgAi0ADHRyNgIkCywBAX8gACgCKBBsIgEgAEEs/AoAACABEAw2AgQgARAMNgIIIAFBADYCJCABC2wBAX9BLBANIgEgADYCKCABEAw2AgAgARAMNgIEIAEQDDYCCCABQQA6AAwgAUEAOgANIAFBADoADiABQQA6AA8gAUF/NgIQIAFBfzYCFCABQX82AhggAUF/NgIcIAFBADYCICABQQA2AiQgAQsrAQF/IAAoAhAgASAANAIUiKciAkEFdkECdGoiACAAKAIAQQEgAnRyNgIAC5cBAgN/An4jACABIAJqSCACQQBIcgRAQQUPCyABQQBKBEAgAiABIAJqEHkLA0AgA0EETCABIARKcQRAIAAoAgQaIAIgBGoiBSAAKAIAIARBAnRqKAIAKQMAIgYQjgNFBEAgBRAQIQcDQCADQQRMBH8gBiAHIAMQcgVBAQtFBEAgA0EBaiEDDAELCwsgBEEBaiEEDAELCyADCxIAIAAgASAAKAIIakEBaxCrAQsWACABQQBOBH8gACABECsgAUYFQQALC3QAIABBgsAASARAQSAgACAAQaABRhsPCyAAQa/AAEYgAEGKwABMciAAQd/AAEZyIABBgOAARnIEQEEgDwsgAEGSxABGIABBkMAAa0EFTXIEQEEtDwsgAEGYwABrQQNNBEBBJw8LQSIgACAAQZzAAGtBA00bCxQAIyUgACACEEYjEiABIAIQRhAZCxMAIABB3wBGBH9BAQUgABDEAgsLFwAgACgCBCgCAEEEa6wgADQCFEIQfH4L8AECA38BfgJ/IAIgASgCAEYEQCABKAIEDAELIAEtABgEfyABIAIQLSIGQpX4qfqXt96bnn9+QsAAIAAoAgQiBTQCBH2IpyEDIAUoAgAgA0EMbGohBANAIAQoAggEfyAEKQMAIAZSBUEACwRAIAUoAgAgA0EBakEBIAUoAgR0QQFrcSIDQQxsaiEEDAELCyAEKAIIBUEACwsiAwRAIAMPCyACIAEoAiBBAWoQlQIhAyABKAIEIgQEQCADIAQoAgg2AgggBCADNgIIIAFBAToAGCAAKAIEIAEgAhAtIAMQJgUgASACNgIAIAEgAzYCBAsgAwtEAgF/AX4gASABQYCABE0Ef0HgKAUjIyABQQNBASMWG2xBoAJqEMIBpwsiAiAAIAAgAWogAhACEA8iA0IgiKdHJBkgAwsUACMAQQFrQX9B/f///wcQFkEBagtGACAAQQFB/f///wcQFiIAIwBGBH9BfwUgAEEBa0F/IAAQEBAXQQFrEBYLIgBBf0YEf0F/BSAAQZDbLBCjAkHw3iwQowILCxcAIwIgACMBa00EQCMJIAAQISABEHoLC5ECAQV/Iw0iAigCBBogAEECdCIDIAIoAgBqKAIAIQIjCSIEKAIEGiADIAQoAgBqKAIAIQMjGyIEKAIEGiAAIAQoAgBqLQAABEAjDSIBKAIEGiACIAEoAgAgAEEBakECdGooAgAgAxCcAg8LIABBAWohACMJIgQoAgQaIwAhBQNAIAQoAgAgAEECdGooAgAgASAFIAEgBUgbSAR/Iw0iBigCBBogBigCACAAQQFqQQJ0aigCACACa0GAgARNBUEACwRAIABBAWohAAwBCwsjDSIBKAIEGiACIABBAnQiACABKAIAaigCACACayADQQAQsgEaIwkiASgCBBogASgCACAAaigCACADIwJqRwRAQQQQAAsLwwEBA38jAyAAKAIARgRAIxpFBEAgACgCBCIAIwMQpwIgACQAQQEkGhCQA0UEQEEDEAALIwxFBEBBACQCCwtBAA8LIAAoAgAiAiAAKAIEIgMQnQJFBEAgAkH8/wNqIQEDQCABQQAQnQJFBEAgAUH8/wNqIQEMAQsLIAJBARCbAiADEJwCCyMaRQRAEI8DCyMFBEAgACgCCBCfAgsgACMRNgIAIAAjAiAAKAIEajYCBCAAKAIEQYCU69wDSgRAQQIQAAtBAQsfAQF/QQwQDSIBIAA2AgggASMLNgIAIAFBADYCBCABC10BAn8DQCMAIAEgA2pKIQQgAUEATgR/IAMgACgCBEgFQQALIARxBH8gACgCBBogACgCACADQQJ0aigCACkDACABIANqEBAgAhByBUEACwRAIANBAWohAwwBCwsgAwtFACABIAAoAggoAgwoAiBrIgFBAE4EfyABIAAoAgwoAgRIBUEACwR/IAAoAgwiACgCBBogACgCACABQQJ0aigCAAVBAAsLGAAgASACECgiASADNgIAIAEgADYCECABCykAIACnIAFq/QAEAEGgCEEQIABCIIinIAFrIgEgAUEQThtr/QAEAP1OC0oBA38gAEIgiKchAgNAIAEgAkgEQCAApyABav0ABAAgAKcgAUEQamr9AAQAEFciAwRAIAEgA2hqIAJODwsgAUEgaiEBDAELC0EBC3ICA38BeyAAQiCIpyIDQbna6MsCbP0RIQQDQCACQRBqIgEgA0gEQCAEIACnIAJq/QAEABDFAiEEIAEhAgwBCwsgBCAAIAIQgAEQxQIiBP0dAEKdurP7lJL9oiV+IAT9HQFCrf7V5NSF/ajYAH58QiCIpwuJAgICewN/IAAgAEIgiKdBcHEiBBCAASIB/QzAwMDAwMDAwMDAwMDAwMDA/SUgAf0M8PDw8PDw8PDw8PDw8PDw8P0s/XH9fP1+IQEDQCADIARIBED9DAAAAAAAAAAAAAAAAAAAAAAhAiADQfAPaiIFIAQgBCAFShshBQNAIAMgBUgEQCACIAMgAKdq/QAEACIC/QzAwMDAwMDAwMDAwMDAwMDA/SUgAv0M8PDw8PDw8PDw8PDw8PDw8P0s/XH9biECIANBEGohAwwBCwsgASAC/Xz9fv2uASEBDAELCyAAQiCIpyABIAEgAf0NCAkKCwwNDg8AAQIDBAUGB/2uASIB/RsAaiAB/RsBagsdACAAQiCIpyABQiCIp2oQDUEAEA8gABBYIAEQWAsYAQF/QQgQDSIAQQA2AgAgAEEANgIEIAALugMBCn8gACgCBCEKQQEhAgNAIAIgCkgEfyAAKAIEGiAAKAIEGiAAKAIAIAJBAWtBAnRqKAIAIAEoAgARCQAgACgCACACQQJ0aigCACABKAIAEQkAVwVBAAsEQCACQQFqIQIMAQsLIAIgCk4EQCAADwsQDCICIAoQCEEBIQkDQCAJIApIBEAgAkEANgIEQQAhBwNAIAcgCkgEQCAHIAlqIgMgCiADIApIGyIGIAlqIgMgCiADIApIGyEIIAchBCAGIQMDQCAIIAIoAgRKBEAgAyAIRiIFBH8gBQUgBCAGSAR/IAAoAgQaIAAoAgQaIAAoAgAgBEECdGooAgAgASgCABEJACAAKAIAIANBAnRqKAIAIAEoAgARCQBXBUEACwsEQCAEIgVBAWohBAUgAyIFQQFqIQMLIAAoAgQaIAAoAgAgBUECdGooAgAhBSACKAIEIAIoAghGBEAgAkECIAIoAghBAXQiCyALQQJIGxAICyACIAIoAgQiC0EBajYCBCACKAIEGiACKAIAIAtBAnRqIAU2AgAMAQsLIAcgCUEBdGohBwwBCwsgAiAAIQIhACAJQQF0IQkMAQsLIAALIQAgASAAQRRrKAIQQQF2TwRAQX8PCyAAIAFBAXRqLwEACxEAEAwkBiMGQcAAEAhBABAOCx4BAX8jBiIAKAIEGiAAKAIAIwYoAgQ2AgAjBigCAAvVAQECfwNAIAIgA0gEfyAAKAIEKAIEQQlIBUEACwRAIAAoAgQiBCgCBCAEKAIIRgRAIARBAiAEKAIIQQF0IgUgBUECSBsQCAsgBCAEKAIEIgVBAWo2AgQgBCgCBBogBCgCACAFQQJ0aiACNgIAIAEgAkEBahAcIQIMAQsLIAAoAgQiASgCBCABKAIIRgRAIAFBAiABKAIIQQF0IgQgBEECSBsQCAsgASABKAIEIgRBAWo2AgQgASgCBBogASgCACAEQQJ0aiADNgIAIAAgAiADRzoACCAAC1EBAX9BLBANIgQgADYCHCAEIAE2AiAgBCACNgIkIAQgAzYCKCAEQQA6AAAgBEF/NgIEIARBADoACCAEQQA6AAkgBELAADcDECAEQQA2AhggBAsXACAAIAEQ0QEgACABENIBIAIgAxCSAQtqAQN/IAAgARDSASIDQQVGBH8gACgCICgCECICQQIQTyACQQEQT2pBAEohBCAAKAIgKAIMBH9BAQUgBAR/QQAFIAIQRQsLRQVBAQtFBEBBARAxDwsgACgCICgCFCAAIAEQ0QEoAgQgAxBHCxwAIAAoAiAoAgQoAgRBBWwgACgCICgCCEEAR2oLGQAgASAAKAIAIAAQLiAAKAIgKAIQEGEQLwt0AQN/A0AgABCOASABSgRAIAAgACABEI0BEI8BIgJBADoABCACIwAQMyIDQX9HBH8gACABIAIgAxCMAQVBAAsiAgR/IAIoAgQiAygCICADKAIkahB3TgVBAAsEQCACQQE6AAAgAg8LIAFBAWohAQwBCwtBAAtKAQJ/A0AgABCOASACSgRAIAAgAhCNASIDIAEQcARAIAAgAiADQQBBAEEAEC8gARCMASIAQQE6AAAgAA8LIAJBAWohAgwBCwtBAAtsAQF/QRgQDSIEIAA2AgggBCABNgIMIAQgAjYCECAEIAM2AhQgBEEAOgAAIARBADYCBCAAKAIEIQIgBCABQQVGBH8gACgCACADEOIBBSAAKAIAIAMgAgR/IAIoAhQFQQALIAEQiwELNgIEIAQLFQAjHEIBfSQcIxxCAFMEQEEBEAALCy8AIAAoAgAgARAhIgFBAEgEf0F/BSAAKAIAIgAoAgQaIAAoAgAgAUECdGooAgALCxQAIABBACAAKAIMQQBHazYCACAACx8BAX9BDBANIgMgADYCACADIAE2AgQgAyACNgIIIAMLIQAgARBCBH8gASgCEEEBaxAEBSAAIAEoAhBBAWsQmAELC68BAQN/IAAtAAgEfxCmAgVBAAtFBEAgAQ8LIAAoAgQiAkUEQCAAEAwiAjYCBANAIAMjAEgEQCADECwQMkECRgRAIAMgAigCBGshACACKAIEIAIoAghGBEAgAkECIAIoAghBAXQiBCAEQQJIGxAICyACIAIoAgQiBEEBajYCBCACKAIEGiACKAIAIARBAnRqIAA2AgALIANBAWohAwwBCwsLIAIgAUEBaxAhIAFqQQFqCxMAQsAAIAAgASgCCCABLQANEEQL7gICA38BfiABIAIQLSIGQpX4qfqXt96bnn9+QsAAIAAoAgAiBTQCBH2IpyEEIAUoAgAgBEEMbGohAwNAIAMoAggEfyADKQMAIAZSBUEACwRAIAUoAgAgBEEBakEBIAUoAgR0QQFrcSIEQQxsaiEDDAELCyADKAIIRQRAIAAoAgAQ1QEhBQJAIAAoAgQgAigCCEEEEEcgAUEAQQAQLxCVASIDQQAQHEF/RgRAIAAgASACEOUBIgNBABAcIAMjABAzRw0BCyADQQAQHCECA0AgAkF/RwRAIAUgAiABBH8gASACQQFrEF8FIwALENYBIAMgAkEBahAcIQIMAQsLCyAGIAUQJgsgBkKV+Kn6l7fem55/fkLAACAAKAIAIgE0AgR9iKchAiABKAIAIAJBDGxqIQADQCAAKAIIBH8gACkDACAGUgVBAAsEQCABKAIAIAJBAWpBASABKAIEdEEBa3EiAkEMbGohAAwBCwsgACgCCAtbAQN/A0AgASAAKAIEKAIESARAIAAoAgQiAigCBBogAUECdCIDIAIoAgBqKAIAKQMAEBtFBEAgACgCBCIAKAIEGiAAKAIAIANqKAIADwsgAUEBaiEBDAELC0EACyYAIAAoAiAoAgxBAEEBEDFBAEEAQQAQLyABEJIBIgBBAToAACAAC4IBAQJ/IAAoAhQiAigCACEDIAIgA0EBajYCACACIAEgAxAVIAIoAgAhAQNAIAEgAigCECgCBEEBa0gEfyACIAEQEhATQeEAa0EaSQVBAAsEfyACIAEQEhA5BUEBC0UEQCABQQFqIQEMAQsLIAIgARAwBEAgAiABQQJqNgIACyAAEOcBC8EBAgN/AX4gACAAQSAQGiIDIABCIIinIgEgASADShsQByIEQdDHLBAGIgEEfyABBSAEQfDHLBAGCwR/IABBoMgsEAYEf0EBBSAAQcDILBAGCwR/QQEFIABB4MgsEAYLBUEAC0UEQEEADwsgAEIgiKdBBmsiAUEAIAFBAEobIQEDQCABIABCIIinSARAIACnIAFqLQAAQTBrQQdLBEBBAA8LIACnIAFqLQAAIAJBA3RqQTBrIQIgAUEBaiEBDAELCyACCxMAIAEQUgR/QQEFIAAgARD2AQsLLgEBf0EcEA0iASAANgIYIAFBADoAACABQsAANwMIIAFBADoAECABQX82AhQgAQs2ACAAEGcEf0EBBSAAIAAQCRAHEAsQGEGQtyQQEQsEf0EBBSAAIAAQCRAHEAsQGEHQtiQQEQsLeAICfwF+IAAgACABEBQQEiIFpyAFEAkQDyEFIAEhAwNAIAVCIIinIgRBAEogAiADSnEEQCAAIAMQEiAFEEkgBEgEfyAAIAMQEhAbBUEBC0UEQA8LIANBAWohAwwBCwsgASACSARAIAAgACgCDCAFQiCIp2o2AgwLC14BAn8gACACQQEgAkIgiKciBCAEQQFKGxAHQQIgAhATIgVBLUYgBUErRhsgASgCACADIAEtAAkQaiAAKAIEIgAoAgQaIAAoAgAgACgCBEEBa0ECdGooAgAgBEU6AA8LIgAgACkDABATIAFHBEBBAA8LIAAgACkDAEEBEAc3AwBBAQtbAQF+Qn8hAQNAIAApAwAQE0Ewa0EKSQRAQoCU69wDIAApAwAQE6wgAUIAIAFCAFUbQgp+fEIwfSIBIAFCgJTr3ANZGyEBIAAgACkDAEEBEAc3AwAMAQsLIAGnC3gBAX8gACgCBCICIAIoAgAQFCEAA0AgAiAAEBJBoLokEAYEf0EBBSACIAAQEkGguyQQBgsEQCAAQQFqIQAMAQsLIAIgABAwRQRADwsgASACIAAQChCAAgR/QQEFIAEgAiAAQQFqEAoQgAILBEAgAiAAQQJqNgIACwt6ACABIAAoAgQoAgAQqQEiASAAIAIQggI3AwAgASkDAEIgiKdBAEoEQCAAKAIAIgAoAgQgACgCCEYEQCAAQQIgACgCCEEBdCICIAJBAkgbEAgLIAAgACgCBCICQQFqNgIEIAAoAgQaIAAoAgAgAkECdGogATYCAAsgAQtQAgF+AX8gACgCBCICIAIoAgAQCiIBEBNBIEYEQCAAKAIEKAIAIAAoAgxGDwsgARBDBH9BAAUgARChAQR/QQEFIAEgARAJEAdBsLkkEAYLCwuIAQEBf0HcABANIgIgADYCVCACIAE2AlggAkLAADcDACACQsAANwMIIAJCwAA3AxAgAkLAADcDGCACQsAANwMgIAJBADYCKCACQQA2AiwgAkEANgIwIAJBADYCNCACQX82AjggAhAMNgI8IAJBfzYCQCACQX82AkQgAkLAADcDSCACQX82AlAgAgvPAQIEfwF+IAAgABAJEAcQCyIFEIEBBEAgBQ8LIyYgBUIgiKcQwgEhAANAIAIgBUIgiKdIBEACfyAFpyACai0AACIBQYABTwRAIAUgAiABEEwhAQtB//8DIAEgAUH//wNOGyABQYABSCABQf//A0pyDQAaIAFBAXRB0K0caiIDLwEARQRAIAMgARADIgRBAEgEf0H//wMFIAQQcQs7AQALIAMvAQALIgNB//8DRwRAIAAgAxDEASEACyABECIgAmohAgwBCwsgACAAEAkQBxALC4cBAQN/IAAoAgBFBEAgACgCBCECQQwQDSIDEAw2AgAgAxAMNgIEIAMQDDYCCCAAIAM2AgAgAigCBCACKAIIRgRAIAJBAiACKAIIQQF0IgQgBEECSBsQCAsgAiACKAIEIgRBAWo2AgQgAigCBBogAigCACAEQQJ0aiADNgIACyAAKAIAIAEQgQMLLQAgACAAKAIAIAAoAgggARCwATYCCCAAKAIIKAIQIgAEQCAAKAIUIAIQqwELC4UCAQV/IxIgAUEDEEYiAUIgiFAEQEEBEDEPCyAAKAIAKAIAIQMDQCAEIAFCIIinSARAIAEgBBBNIQYgBQR/IAYQcwVBAQtFBEAgACgCACADQYKAxAAQdSEDCyAAKAIAIAMgBkEBahB1IQMgBhBzIQUgASAEEE0QIiAEaiEEDAELCyAAKAIEIgYoAgQhBCAGIAQgAUIgiKdBA2siByAEIAdIGzYCBEEAIQQDQCAEIAdIBEAgBigCACAEIAGnajUCAEKV+Kn6l7fem55/fkIyiKdqQQE6AAAgBEEBaiEEDAELCyAAKAIAIAJBACAFGwR/IAAoAgAgA0GCgMQAEHUFIAMLQQEQmQILgQIBA39BGBANIgMgATYCECADIAI2AhQgA0EANgIAIANBADYCBCADQQA6AAggA0EAOgAJIAMQDDYCDCADKAIMQQYQCANAIARBBUwEQCADKAIMIgEoAgQgASgCCEYEQCABQQIgASgCCEEBdCIFIAVBAkgbEAgLIAEgASgCBCIFQQFqNgIEIAEoAgQaIAEoAgAgBUECdGpBADYCACAEQQFqIQQMAQsLIAAoAgQiASgCBCABKAIIRgRAIAFBAiABKAIIQQF0IgQgBEECSBsQCAsgASABKAIEIgRBAWo2AgQgASgCBBogASgCACAEQQJ0aiADNgIAIAAgAiAAKAIAajYCACADC5gDAgN/AX5BACABEIIBEC0iBkKV+Kn6l7fem55/fkLAACAAKAIEIgU0AgR9iKchBCAFKAIAIARBDGxqIQMDQCADKAIIBH8gAykDACAGUgVBAAsEQCAFKAIAIARBAWpBASAFKAIEdEEBa3EiBEEMbGohAwwBCwsgAygCCCEDA0AgAwR/IAAoAgAiBCgCBBogBCgCACADQQFrQQN0aikDACABEBkFQQELRQRAQQFBABAtIAZ8IgZClfip+pe33puef35CwAAgACgCBCIFNAIEfYinIQQgBSgCACAEQQxsaiEDA0AgAygCCAR/IAMpAwAgBlIFQQALBEAgBSgCACAEQQFqQQEgBSgCBHRBAWtxIgRBDGxqIQMMAQsLIAMoAgghAwwBCwtBACACIAMbRQRAIAMPCyAAKAIAIgIoAgQgAigCCEYEQCACQQIgAigCCEEBdCIDIANBAkgbEFkLIAIgAigCBCIDQQFqNgIEIAIoAgQaIAIoAgAgA0EDdGogATcDACAAKAIEIAYgACgCACgCBBAmIAAoAgAoAgQL0AICA38BfgJ/IAIgASgCAEYEQCABKAIEDAELIAEtABgEfyABIAIQLSIGQpX4qfqXt96bnn9+QsAAIAAoAgQiBTQCBH2IpyEDIAUoAgAgA0EMbGohBANAIAQoAggEfyAEKQMAIAZSBUEACwRAIAUoAgAgA0EBakEBIAUoAgR0QQFrcSIDQQxsaiEEDAELCyAEKAIIBUEACwshAwNAIAMEf0EABSABIAAoAgBHCwRAAn8gAiABKAIMIgEoAgBGBEAgASgCBAwBCyABLQAYBH8gASACEC0iBkKV+Kn6l7fem55/fkLAACAAKAIEIgU0AgR9iKchAyAFKAIAIANBDGxqIQQDQCAEKAIIBH8gBCkDACAGUgVBAAsEQCAFKAIAIANBAWpBASAFKAIEdEEBa3EiA0EMbGohBAwBCwsgBCgCCAVBAAsLIQMMAQsLIAMgASADGwsvACAAQQJ0QaSrDGooAgAjBKdqIgAgAEEBay0AAEEKRmsiACAAQQFrLQAAQQ1GawuNAgIBfgJ/IAAgARB2JAQjBCADEI0DIQUjAyAAIAFqRiIDBEAgBUGAgARJIQMLIAMEfyAFQQJ0QaCrDGooAgAjBEIgiKdIBSADCwRAIAVBAWoiBUECdEGgqwxqIwRCIIg+AgALQQAjDEEBIAAjBCIEQiCIp2oiBiMPTSMWGxsEQCMPIgMgACAAIANJGyQPIAQjDyAAaxAHIQQjF0EEcUUiAyAGIwNGckUEQCAEpyAEEMUBEA8hBAsgAwR/QQEFIAQQygILJAwjDyAEQiCIp2okDwtBACQQQQAkCiAAJAggACABaiMEIAVBAnRBoKsMaigCABAHEFRrJBEgAiQBIAUkAiMXJB1BACQFIAVBAEoLLAEBfiABIABrIgFBgIAETQR+IAAgARB2BSAAQYCABBB2IgKnIAIQxQEQDwsL4AECAn8BfiAAEDYhASAAQQFqQQFB/f///wcQFiICIwBGIAFB/P///wdKcgRAQQAPCyACEBAQFyABSgRAQQEPCyACQQFB/P///wcQFiICIwBGBEBBAA8LIAIQNiABSgRAQQEPCyAAEBAiAyADEAkQBxALEB5BkNssEB8EQCACEKQCDwsgAhA2IAFGIgEEQCACEBAiAyADEAkQBxALQiCIp0EBRiEBCyABBH8gAhAQIgMgAxAJEAcQCxAeQZDbLBAfBSABCwR/IAAQECIDIAMQCRAHEAsQHkGw3CwQHwVBAQtFCx8BAX9BKCAAIAAQCRAHEAtCIIinIgEgAUEoThtBAWoLnQEBBn8gAEIgiKdBAEoEfyAAQQAQTQVBAAsiAxAiIQYDQCAFQfoBSCAGIABCIIinSHEEQCADQSVsIACnIAZqLQAAIgNBgAFPBEAgACAGIAMQTCEDCyADakH/B3FBsK4kaiIELQAAIgcEQCADECIgAmohAgsgBCABIAdqIgRBACAEQQBKGzoAACADECIgBmohBiAFQQFqIQUMAQsLIAILcQMDfwF9AX5BACABayICQQAgAkEAThshAgNAIAEgAmoiAyMASCACIAAoAigoAgRIcQRAIAAoAigiBCgCBBogBSAEKAIAIAJBAnRqKAIAKQMAIgYQtQGyIAYgAxAQEKkClJIhBSACQQFqIQIMAQsLIAULGAAgACgCCEEASgR/QQEFIAAoAiBBf0cLC5kBAQN/IAAgASACEH0iAiAAKAIERgRAIAAgAUEAEH0hAgsgACACQRRrIgMgACgCBEEoayIEIAMgBEgbIgNBACADQQBOGyIEEFYgASAEakECayABIAAoAgQiAyAEQShqIgUgAyAFSBtqQQJqED0gAiAAKAIESARAIAIgBGsgASACahDKAQsgASACIAAoAgRBAWsiACAAIAJKG2oLOwEBfyAAKQMAIAApAwAgACkDCBDDASIBECQgACkDCCABECRBABC5AiIBIAApAwBCIIinQQBKOgAAIAELVgECfyAAKAIIKAIQQQFB/f///wcQFiIBIAAoAggiAigCECACKAIAak4EfyAAIAAoAggoAhBBAWtBf0H9////BxAWEH4FQQALIgIEfyACBSAAIAEQfgsLlgECAn8BfgNAIAIgASgCBEgEQCABKAIEGiABKAIAIAJBA3RqKQMAEBcgACgCBEgEQEEADwsgAkEBaiECDAELCwNAIAMgACgCACgCBEgEQCAAKAIAIgIoAgQaIAEoAgQaIAIoAgAgA0ECdGooAgApAwAgASgCACkDACIEpyAEEAkQDxAZBEBBAQ8LIANBAWohAwwBCwtBAAt0AgF/AX4gACgCACECIAEQECIDpyADEAkQD0LAABCEASAAIAEQfhC7AiEAIAIoAgQgAigCCEYEQCACQQIgAigCCEEBdCIBIAFBAkgbEAgLIAIgAigCBCIBQQFqNgIEIAIoAgQaIAIoAgAgAUECdGogADYCAAszAQJ/IACnIAAQCRAPIAAQvgIQJCIAQQkQGiEBIABCIIinIAEgAEEgEBoiAiABIAJKG0oLwQEBBH8QDCEDA0AgBCABKAIESARAIAEoAgQaIARBAnQiBSABKAIAaigCAAR/IAAoAhwoAggiBigCBBogAiAGKAIAIAVqKAIALQAMdUEBcQVBAAsEQCABKAIEGiABKAIAIARBAnRqKAIAIQUgAygCBCADKAIIRgRAIANBAiADKAIIQQF0IgYgBkECSBsQCAsgAyADKAIEIgZBAWo2AgQgAygCBBogAygCACAGQQJ0aiAFNgIACyAEQQFqIQQMAQsLIAMLRAECfwNAIAEgACgCBEgEQCAAKAIEGiAAKAIAIAFBAnRqKAIAIgIpAwAgAikDCBAZRQRAQQAPCyABQQFqIQEMAQsLQQELGAEBf0EIEA0iAiAANgIAIAIgATYCBCACCz4BAX8gASAAKAIESwRAIAAgASAAKAIEQQF0QUBrIgIgASACSxs2AgQgACAAKAIEEA02AgALIAAoAgBBABAPC5EBAQN/IABCIIinIgMgAUIgiKciBCADIARIGyEDA0AgAiADSAR/IACnIABCIIinQQFrIAJrai0AACABpyABQiCIp0EBayACa2otAABGBUEACwRAIAJBAWohAgwBCwsDQCACQQBKBH8gAKcgAEIgiKcgAmtqLQAAQcABcUGAAUYFQQALBEAgAkEBayECDAELCyACC2IBAX8gARAiIgJBAUYEQCAAIAEQPg8LIABBgP4DIAJ1IAEgAkEBa0EGbHVyED4hACACQQJrQQZsIQIDQCACQQBOBEAgACABIAJ1QT9xQYABchA+IQAgAkEGayECDAELCyAAC00BAn8gAEIgiKciAkEBayEBIAJBBGshAgNAIAEgAkEAIAJBAEobSgR/IACnIAFqLQAAQcABcUGAAUYFQQALBEAgAUEBayEBDAELCyABCy8AIABB7K0kKAIAQQJ2TwRAQfDTLEGw1CxBzgBBKRABAAsgAEECdEHwrSRqKAIACx4AIAEgACgCCE0EQA8LIAAgACgCDBBbIAAgATYCCAsuACMGIAAjBigCBGpBBGoQCEELEA4gABAOIwYgACMGKAIEajYCBCMGKAIEIABrCxIAQQQQDiAAEA4gARAOIAIQJwsOAEEIEA4gABAOIAEQDgsSAEEKEA4gABAOIAEQDiACEA4LLQEBf0EREA0iAEEANgIAIABBADoABCAAQQA2AgggAEEANgIMIABBADoAECAACzIAIAEoAgRFIANBAEhyBEBBAA8LIAEgASgCBCACEG4gA0wEfyAAIAEgAhDQAQVBAQtFC1sBAX8gACgCBCIBKAIEGiABKAIAIAAoAgQoAgRBAWsgABBka0ECdGooAgAhASAAQQIQOAR/QQAFIAAoAgQiACgCBBogACgCACgCAC0ADAR/QQEFIAEtAAwLC0ULVgEBfyAAIAAgASgCCCACEEAQjwEiAEEAEBwiAiABKAIEIgMoAiAgAygCJGogASgCCCgCCCgCFGsiA0wgAiABKAIEKAIgTnEEfyAAIANBAWoQHAUgAgsLtwEBBH8gABCIAiEFA0AgAiADaiIGIwBIIAMgASgCBEhxBEAgASgCBBogASgCACADQQJ0aigCACEEIAYQLBAyIgZFIAQtAA5BAEdHBH9BAQUgBQR/IAYgBC0ADUcFQQALCwRAQQEPCyADQQFqIQMMAQsLIAEoAgQaIAEoAgAoAgApAwAQSyIBIwtBAEdHQQAgAgR/QQAFIAEEf0EBBSAAKAIEIgAoAgQaIAAoAgAoAgApAwAQSwsLGws6AQF/IAEgACgCICgCBCICKAIEQQVsSAR/IAIoAgQaIAIoAgAgAUEFbUECdGooAgAFIAAoAiAoAggLCxsAQQUgAUEFbyABIAAoAiAoAgQoAgRBBWxOGwsRACAAIAEgACgCACAAEC4QXgtYAQJ/IAAoAgxFBEAgAEEBEDE2AgwDQCABIAAoAgAoAgRIBEAgACgCACICKAIEGiAAKAIMIAIoAgAgAUECdGooAgBBAWoQbyABQQFqIQEMAQsLCyAAKAIMCyYBAX9BEBANIgAQDDYCACAAEAw2AgQgABAMNgIIIABBADYCDCAAC70CAQR/EJMBIAEQPCEDIAAoAgQhBCADIAAoAgAoAgRBAEoEfyAAKAIEIgUoAgQaIAUoAgAgBSgCBEEBa0ECdGooAgAFQX8LIgUgAyAFShshBSAEKAIEIAQoAghGBEAgBEECIAQoAghBAXQiBiAGQQJIGxAICyAEIAQoAgQiBkEBajYCBCAEKAIEGiAEKAIAIAZBAnRqIAU2AgAgACgCCCIEKAIEIAQoAghGBEAgBEECIAQoAghBAXQiBSAFQQJIGxAICyAEIAQoAgQiBUEBajYCBCAEKAIEGiAEKAIAIAVBAnRqQX8gAiADQX9HGzYCACAAKAIAIgAoAgQgACgCCEYEQCAAQQIgACgCCEEBdCICIAJBAkgbEAgLIAAgACgCBCICQQFqNgIEIAAoAgQaIAAoAgAgAkECdGogATYCAAuXAQEDfyABKAIIIgMoAgQaIAJBAnQiBCADKAIAaigCACAAKAIUakEBayEDIAEoAgQiBSgCBBogBSgCACACQQJ0aigCACAAKAIUakEBayICIAAtAAQEQCABKAIAIgEoAgQaIAMgACgCCCABKAIAIARqKAIAIAAoAgBrIgBBACAAQQBKGxArIgAgACADShshAwsgAyACIANKGwtAACAAKAIkQQJxBH8gACgCCCIAKAIEGiAAKAIAIAFBAnRqKAIALQAMQQFGBSABBH9BAAUgACgCJEEEcUEARwsLCy4BAX8DQCABIAAoAggoAgRIBH8gACABENgBBUEBC0UEQCABQQFqIQEMAQsLIAELrAICAX4DfyABIAIQ2QEiBhAtIgNClfip+pe33puef35CwAAgACgCBCIENAIEfYinIQUgBCgCACAFQQxsaiECA0AgAigCCAR/IAIpAwAgA1IFQQALBEAgBCgCACAFQQFqQQEgBCgCBHRBAWtxIgVBDGxqIQIMAQsLIAIoAghFBEAgASMAEFMhAgNAIAJBf0cEfyAAIAIgBmoQ2wEFQQALBEAgASACQQFrEFMhAgwBCwsgACgCBCADIAJBAmoQJgsgA0KV+Kn6l7fem55/fkLAACAAKAIEIgE0AgR9iKchAiABKAIAIAJBDGxqIQADQCAAKAIIBH8gACkDACADUgVBAAsEQCABKAIAIAJBAWpBASABKAIEdEEBa3EiAkEMbGohAAwBCwsgACgCCEECawuMAgIEfwF+IAAoAgAiA0UEQCAAIAAoAggoAgQQKSIDNgIAA0AgBSAAKAIIKAIESARAIAAoAggiAigCBBogAigCACAFQQJ0aigCACgCBCEEQQAhAgNAIAQEfyACIAQoAgQoAiRIBUEACwRAIAQoAgQoAhwgAhDYAQRAIAMgAiAEKAIEKAIgaqxBARAmCyACQQFqIQIMAQsLIAVBAWohBQwBCwsLIAMoAgAgAawiBkKV+Kn6l7fem55/fkLAACADNAIEfYinIgFBDGxqIQADQCAAKAIIBH8gACkDACAGUgVBAAsEQCADKAIAIAFBAWpBASADKAIEdEEBa3EiAUEMbGohAAwBCwsgACgCCEEARwu2AQEEfxAMIgIgACgCBCgCBBAIA0AgAyAAKAIEKAIEIAFrSARAIAAoAgQiBCgCBBogA0ECdCIFIAQoAgBqKAIALQAMQQFHBEAgACgCBCIEKAIEGiAEKAIAIAVqKAIAIQQgAigCBCACKAIIRgRAIAJBAiACKAIIQQF0IgUgBUECSBsQCAsgAiACKAIEIgVBAWo2AgQgAigCBBogAigCACAFQQJ0aiAENgIACyADQQFqIQMMAQsLIAILjQIBCH8gASgCCCgCBCECIAEQZCEIIwMEfyABEEUFQQALBH8gAUECEDgEf0EBBSABQQAQOAsFQQALBEAgASAIENwBIQMgACgCFCADIAMoAgQQrgEiCUEBOgAJCyACRQRAIAAgAUEAIAkQlgE2AgwLIAIiAyAIayEHA0AgA0EBIAcgB0EBTBtOBEAgACgCBCEFIAEgACgCFCABKAIIIAMQrgEgCRCWASEGIAUoAgQgBSgCCEYEQCAFQQIgBSgCCEEBdCIEIARBAkgbEAgLIAUgBSgCBCIEQQFqNgIEIAUoAgQaIAUoAgAgBEECdGogBjYCACADQQFrIgQgAiAIa0EDaiIDIAMgBEobIQMMAQsLC9wCAQJ/IAEgACgCICgCEBAoIQMgAgRAIAMgAigCECACKAIUIAIoAhAjABAzEIoBGgsgAUETRiICIAFBFEZyBEAgAyAAEEEiBEEARyIBBH8gACgCAAR/IAIEfyAAEC4gBCgCBCgCIEYFQQALBUEBCwUgAQsEfyAEKAIIKAIAEJsBBSAAKAIgKAIQKAIAIgEoAgQaIAEoAgAgASgCBEEBa0ECdGooAgALNgIACyAAKAIgKAIQIQEQzAEiAiABLQAMBH9BAQUgACgCFEF/Rws6AAQgAiABLQAMBH8jAAUgAi0ABAR/IAAoAhQFIAAoAhwLCzYCACACIAAQLjYCCCACIAAoAgA2AgwgACgCAAR/QX8FIABB/////wcQYwsiAUF/RwRAIAIQ1QE2AgwgAigCDCABIwAQ1gEgAiAAIAAQQRDfAQR/QQAFIAAoAiQtABALRToAEAsgAyACNgIUIAMLIwAgASgCCCgCAEEAEE9BAUoEf0EBBSAAKAIgKAIQQQAQOAsL6AQBCH8QDCEEA0AgAyAAKAIESARAIAAoAgQaIAEgACgCACADQQJ0aigCABDhAiEGIAQoAgQgBCgCCEYEQCAEQQIgBCgCCEEBdCIHIAdBAkgbEAgLIAQgBCgCBCIHQQFqNgIEIAQoAgQaIAQoAgAgB0ECdGogBjYCACADQQFqIQMMAQsLIAQQ2wJBDBANIgMgBDYCCCADQQA2AgAgA0EAECk2AgRBCBANIgYQDDYCACAGEAw2AgQDQCAFIAQoAgRIBEAgBCgCBBogAkEBIAQoAgAgBUECdGooAgAiBygCBCIBGwR/IAcoAggFIAcgASADEN4CCyIABEAgBigCBCIBKAIEIAEoAghGBEAgAUECIAEoAghBAXQiByAHQQJIGxAICyABIAEoAgQiB0EBajYCBCABKAIEGiABKAIAIAdBAnRqIAA2AgAFIAYoAgAhACABKAIEIggCf0EAIAcoAgQiAS0AAAR/QQAFIAEoAgQoAiQLBH8gASgCBCgCHBBFBUEAC0UNABogBygCACEHQQAgASgCECIJKAIIIgpBABArIAojABBTRg0AGkEAIAcEfyAHIAEoAgQiBygCICAHKAIkakEBaxBgBUEACwR/IAlBABAcIAkjABAzRgVBAAsNABogAyAKIAEoAggoAgAQ2gFBf0cLOgAJIAgtAAgEfyAIEOYBIwBGBUEACwRAIAgjADYCIAsgACgCBCAAKAIIRgRAIABBAiAAKAIIQQF0IgEgAUECSBsQCAsgACAAKAIEIgFBAWo2AgQgACgCBBogACgCACABQQJ0aiAINgIACyAFQQFqIQUMAQsLIAYLVAEBf0EPEA0iBCAANgIIIAQgAToADCAEIAI6AA0gBCADOgAOIARBADYCACAEQQA2AgRBCRANIgAgAToACCAAQQA2AgAgAEEANgIEIAQgADYCBCAEC90EAQd/IAAQayEDIAEgAEEAIAAoAgQoAgQgABBkayIEEOQBIgIoAgRrIQUgAiADIAEgBSABQQFrQX9B/f///wcQFkEBaiIBIAEgBUgbIgVrEOMBQX8hAQNAIAQgAigCAEoEQCAAKAIEIgYoAgQaIAYoAgAgAigCAEECdGooAgAhBiADKAIEIgcoAgQgBygCCEYEQCAHQQIgBygCCEEBdCIIIAhBAkgbEAgLIAcgBygCBCIIQQFqNgIEIAcoAgQaIAcoAgAgCEECdGogBjYCACAGLQAMQQJHBEAgAygCCCIHKAIEIAcoAghGBEAgB0ECIAcoAghBAXQiCCAIQQJIGxAICyAHIAcoAgQiCEEBajYCBCAHKAIEGiAHKAIAIAhBAnRqIAY2AgALIAMgAygCJEEBIAYtAAx0cjYCJCAAIAIoAgBBAWogBBDkASECIAUgAygCCCgCBGoiBiABAn8gBCACKAIASgR/IAZBAUH9////BxAWIAZrBSAGQQFB/f///wcQFiAGayIBIAIoAgQiBiABIAZIGwsiBkUhAUEAIAItAAkEfyACKAIEQQBKBUEBCyABcgR/QQEFIAIgAigCEEEBaxBlCwR/QQEFIAIgAigCABBlCw0AGiACKAIMKAIEIgEoAgQaIAEoAgAgAigCEEECdGooAgApAwAQGwR/QQAFIAEoAgQaIAEoAgAgAigCAEEBa0ECdGooAgApAwAQG0ULCxshASACIAMgBhDjAQwBCwsgAyAFIAMoAggoAgQiACADKAIIIAAgBRBuEIsBIgBBAToAACAAIAE2AgQgAAv0BgEJfyAAKAIMKAIEIQYgACAAKAIQQQFrEGUiBEEBIAAgACgCABBlIgUbBH8gACgCAAUgACgCEAshByAAKAIQIQMDQCADIAAoAgBIBEAgBigCBBogByADIAYoAgAgA0ECdGooAgAtAAwbIQcgA0EBaiEDDAELCyAFQQAgBBsEfyAALQAIBUEBC0UhCCAAKAIQIQUgAiEDA0AgBSAAKAIATARAAkAgACgCBCEEA0AgBSAHRiACIARKcQRAIAYoAgQaIAggBigCACAFQQJ0aigCABCZASEJIAEoAgQiCigCBCAKKAIIRgRAIApBAiAKKAIIQQF0IgsgC0ECSBsQCAsgCiAKKAIEIgtBAWo2AgQgCigCBBogCigCACALQQJ0aiAJNgIAIAktAAxBAkcEQCABKAIIIgooAgQgCigCCEYEQCAKQQIgCigCCEEBdCILIAtBAkgbEAgLIAogCigCBCILQQFqNgIEIAooAgQaIAooAgAgC0ECdGogCTYCAAsgASABKAIkQQEgCS0ADHRyNgIkIARBAWohBAwBCwsgBSAAKAIARg0AIAYoAgQaIAYoAgAgBUECdGooAgAiCS0ADEECRgR/QQEFIAMiBEEBayEDIARBAEoLBEAgASgCBCIEKAIEIAQoAghGBEAgBEECIAQoAghBAXQiCiAKQQJIGxAICyAEIAQoAgQiCkEBajYCBCAEKAIEGiAEKAIAIApBAnRqIAk2AgAgCS0ADEECRwRAIAEoAggiBCgCBCAEKAIIRgRAIARBAiAEKAIIQQF0IgogCkECSBsQCAsgBCAEKAIEIgpBAWo2AgQgBCgCBBogBCgCACAKQQJ0aiAJNgIACyABIAEoAiRBASAJLQAMdHI2AiQFIAktAAwEf0EABSAALQAJCwRAQQIgCRCZASEEIAEoAgQiCSgCBCAJKAIIRgRAIAlBAiAJKAIIQQF0IgogCkECSBsQCAsgCSAJKAIEIgpBAWo2AgQgCSgCBBogCSgCACAKQQJ0aiAENgIAIAQtAAxBAkcEQCABKAIIIgkoAgQgCSgCCEYEQCAJQQIgCSgCCEEBdCIKIApBAkgbEAgLIAkgCSgCBCIKQQFqNgIEIAkoAgQaIAkoAgAgCkECdGogBDYCAAsgASABKAIkQQEgBC0ADHRyNgIkCwsgBUEBaiEFDAILCwsLtAEBAX9BFBANIgMgADYCDCADIAE2AhAgA0EANgIAIANBADYCBCADQQA6AAggA0EAOgAJIAMgATYCAANAIAIgAygCAEoEQAJAIAAoAgQiASgCBBogASgCACADKAIAQQJ0aigCACIBLQAMQQJGBEAgA0EBOgAJBSABKQMAEBsEQCADIAMoAgRBAWo2AgQFDAILCyABLQAMRQRAIANBAToACAsgAyADKAIAQQFqNgIADAILCwsgAwv1AQIBfgR/IAAoAgQiBigCCCIAKAIEGiAAKAIAKAIAKAIARQRAEJICIQADQCAEIAYoAggoAgRIBEAgBigCCCIFKAIEGiAFKAIAIARBAnRqKAIAIgUoAggoAhAiBygCBBogBSAAIAcoAgAoAgApAwAiA0EAEK0BNgIAIAMQCyEDA0AgAxAeQfDbLBAfBEAgA0EBECQQCyEDDAELCyAFIAAgA0EBEK0BNgIEIARBAWohBAwBCwsgABCQAgsgAigCACABQQBBABAvEJUBIgBBADoABCAAQQAQHEF/RgRAIAIoAgQgAUEAQQAQLxCVASIAQQA6AAQLIAALTgECfyAAKAIcEJsBIgFFIAAoAiBBAUH9////BxAWIgIjAEZyBH9BAQUgAhAQEBcgASkDABAXTAsEQEF/DwsgACgCIEEBIAEpAwAQFxAWCyoAIABBfzYCEANAIAAQ6QFFBEAgACgCFCAAKAIUKAIAQQFqNgIADAELCwtqAQF/IAAoAhQiAiACIAIoAgAQFDYCAANAIAIgAigCABAKQaC+JBAGBEAgAiACKAIAEAoQJUF/RwRAIABBDhCdAQ8LIAAgAiABIAAoAghBAEoQ6QJFOgAMIAIgAiACKAIAEBQ2AgAMAQsLC2QCAX4BfyAAKAIUIgIgAigCABAKIQEgACgCFBAdBH9BAQUgACgCFCAAKAIUKAIAEDQLBEBBAQ8LIAAoAhggARCfAQR/QQEFIAEQQwR/QQAFIAEgARAJEAcQCxAYQZC3JBARCwsLtgIBAn5BAyACRSACBH4gACAAKAIAEBIQaQUgACAAKAIAEBILIgUQaSIEIAVSGyECIARBwL4kEAYEQCABKAIEKAIEQQBKBEAgARD7AQtBAA8LIARCIIinQQEgAxsEQCABIAAgBCACEKMBBULAAEECIAAoAgAgAhBEIQAgASgCBCICKAIEIAIoAghGBEAgAkECIAIoAghBAXQiAyADQQJIGxAICyACIAIoAgQiA0EBajYCBCACKAIEGiACKAIAIANBAnRqIAA2AgAgAC0ADEECRwRAIAEoAggiAigCBCACKAIIRgRAIAJBAiACKAIIQQF0IgMgA0ECSBsQCAsgAiACKAIEIgNBAWo2AgQgAigCBBogAigCACADQQJ0aiAANgIACyABIAEoAiRBASAALQAMdHI2AiQLQQELDwBCACAAQiCIIAAQQxtQC1MAIAEgACgCECgCBEEBa04Ef0EBBSAAIAEQNAsEf0EBBSACBH8gACABEPgBBUEACwsEQEEBDwsgACABEAoQ6wEEf0EBBSAAIAEQCkHAviQQBgtFCycAIABB8M0sEAYEf0EBBSAAQZDOLBAGCwR/QQEFIABBsM4sEAYLRQsYACAAQcC7JBAGBH9BAQUgAEGgvCQQBgsLGAAgAEHwuyQQBgR/QQEFIABB0LwkEAYLCzEBAX8gAEEJEBoiASAAQiCIp0gEfiAApyABQQFqEA9BBBAHIgAgABAJEAcFIAAQNQsLnAECBH8CfkEBIQIDQCACIABCIIinSARAIAAgAhAHIgVB8M8sEAYiAUUEQCAFQaDQLBAGIQELIAVBzNAsKAIAQQF2IgMgBUIgiKciBCADIARIGxAHIQYgAQRAIAZBkNEsEAYhAQsgAQR/IAEFIAVBsNEsEAYLBH8gAKcgAkEBa2otAABBIE0FQQALBEBBAQ8LIAJBAWohAgwBCwtBAAt6AQJ/A0AgAiADSARAIAEoAgQiBigCBBogBCAGKAIAIAJBAnRqKAIAIgYtAAxGBEAgACAGKQMAIAUgBigCCCAGLQANQQEQaiAAKAIEIgcoAgQaIAcoAgAgBygCBEEBa0ECdGooAgAgBi0ADjoADgsgAkEBaiECDAELCwvRAQEDfyAAQdDXLBA6QfDXLBA6QaDYLBA6IgBB0NYsEAZFBEBCwAAPCyAAQdDWLBA6QfDWLBA6IgBBwNgsECoEQCAAQbzYLCgCAEEBdhAkEAshAAsgAEIgiKciA0ECSkEAIAAQEyICQfDYLBAfGwR/IABBARAHIAIQGiADQQJrRgVBAAsEQCAAQQEQB0EBECQPCwNAIAEgAEIgiKdIBEAgAKcgAWotAABBkNksEB8EQELAAA8LIAFBAWohAQwBCwsgAkHcAEYEfiAAQQEQBwUgAAsLzAICAn4DfyAAKAIYIgQgBCgCABAKIgEgARAJEAcQCyEBIAAgBCAEKAIAEAoQ7wIhBSAAIAEQnwEEQCAAQQA6AAALIAEQUgRAIAAgAC0AEEU6ABAFIAAgARD2AQRAIABCwAA3AwgFIAEQ8wFCIIinQQBKBEAgACABEPMBNwMIBSAFQX9HBEAgBCAEKAIAIgBBAWo2AgAgBCAFIAAQFUEADwUCfwNAIAMgAUIgiKdIBEAgA0EASgR/IAGnIANBAWtqLQAAQbDZLBAfBUEBCwRAQQEgASADEAenQdAAIAFCIIinIANrIgUgBUHQAE4bEA8iAiACEAkQByICQeDZLBAGBH9BAQUgAkGA2iwQBgsEf0EBBSACQaDaLBAGCw0DGgsgA0EBaiEDDAELC0EACwRAIAAgBCgCADYCFAsLCwsLIAQgBCgCAEEBajYCAEEBCyIAIAAoAhRBf0cEQCAAKAIYQQkgACgCFBAVCyAAQX82AhQLHwAgACkDCEIgiKdBAEoEfyABEAsgACkDCBAZBUEACwtPAQJ/IABCIIinQQdIBEBBAA8LA0AgAUEHSARAIACnIAFqLQAAIgJBMGtBCUsEfyACQeEAa0EFSwVBAAsEQEEADwsgAUEBaiEBDAELC0EBC2EBAX4gACABEBIQC0GwzywQEUUEQEEADwsgACABQQFqEAoiAkIgiKdBAEoEfyACEEMFQQELBH9BAQUgAkGgviQQBgsEf0EBBSACQcC+JBAGCwR/QQEFIAAgAUEBahA0C0ULSAEBfiAAIQEDQCABEBNBLUYEQCABQQEQByEBDAELCyAAQdDPLBAGBH8gAUGwzywQKgVBAAsEfyABQSAQGiABQiCIp0YFQQALC3ACAX8BfgNAIAEgACgCECgCBEEBa0gEfyAAIAEQCiICIAIQCRAHEAsQGEHQtiQQEQR/QQEFIAIQZwsEf0EBBSAAIAEQNAR/QQEFIAAgARAwCwR/QQEFIAIQaAsLBUEBC0UEQCABQQFqIQEMAQsLIAELSAEBfyAAKAIEIgEoAgQaIAEoAgAgASgCBEEBa0ECdGooAgAhASAAQQE6AA0gASABLQANQQNHOgAOIAFBAEECIAEtAA4bOgANC+EBAQF/IAAgAUECEAcQCxDzAiIBQdDALBAGBH8gAUHwwCwQKgVBAAsEfyABQSsQGiABQiCIp0gFQQALBEAPCyABQfDALBAqBEAgAUECECQQCyEBCyABEBNBIEYEQCABQQEQByEBCyABQiCIpwR/IAEgARAJEAcQC0GQwSwQEQVBAQsEQA8LIAAoAgAhACABQQAgAkEAEEQhAiAAKAIEIAAoAghGBEAgAEECIAAoAghBAXQiAyADQQJIGxAICyAAIAAoAgQiA0EBajYCBCAAKAIEGiAAKAIAIANBAnRqIAI2AgALbQEDfyAAKAIIKAIEIQJBASEBA0AgASACTARAIAAoAgQiAygCBBogAygCACAAKAIEKAIEIAFrQQJ0aigCAC0AD0UEQA8LIAFBAWohAQwBCwsgACgCBCAAKAIEKAIEIAJrNgIEIAAoAghBADYCBAsqAgF/AX4gAEEsEKQBBH8gABClAQVBAQsgACAAKQMAIgIgAhAJEAc3AwALQwECfwNAIAEgACgCBCgCBEgEfyAAKAIEIgIoAgQaIAIoAgAgAUECdGooAgAtAAwFQQELRQRAIAFBAWohAQwBCwsgAQtSAQJ/IAEQNSIBQfC/LBAGBH9BAQUgAUGQwCwQBgsEQCABQQIQByEBCyABQiCIpyICQQBKBH8gASAAEMMBIAIgAEIgiKciAyACIANIG0YFQQALC5ACAgN/AX4gACgCBCICKAIEIQMDQCACEB1FBEACQCACIAIgAigCABAUIgQQEkGgviQQBgR/QQEFIAIgBBASEBNBKkYLBEAgAiAENgIACyABKAI8KAIERQRAIAAgASkDABCmAQsgASgCWEF/RyIEBH8gASkDIEIgiFAFIAQLBH8gAiACKAIAEAoiBSAFEAkQB0GwuSQQBgVBAAsEQCABIABBsLkkEIICNwMgBSAAEKgBBEAMAgUgACABEPYCCwsMAgsLCyABKAI8KAIERSIABH8gASkDIEIgiFAFIAALBH8gAyACKAIERgVBAAsEfyACEB0FQQELBH9BAAUgASgCWEF/RwsEQCACQQUgASgCWBAVCwtkAgF+AX8gACgCBCIDIAMoAgAQCiICIAIQCRAHIAFBFGsoAhBBAXYQByICIAIQCRAHEAsQGCICQiCIUARAIAAoAgRBBCAAKAIEKAIAEBULIAAoAgQgACgCBCgCAEEBajYCACACC0MBAX8gACgCBCECIAAgASkDABCmASACIAIgAigCABAUEBJBoL4kEAYEQCACIAIgAigCABAUQQFqNgIACyACIAEQ+wILJgEBf0EQEA0iAyAANgIEIAMgATYCCCADIAI2AgwgAxAMNgIAIAML3wECA38CfiAAKAIQIgIoAgQaIAIoAgAgASgCQEECdGooAgBBABAPIQUgAUEANgJQIAEoAkAhAwNAIAMgASgCREgEQCAAIAMQCiEGIAEoAjhBf0ciAgRAIAMgASgCOE4hAgsgBkHAviQQBgR/IAMgASgCQEoFQQALBH8gAgR/IAMgASgCREEBa0YFQQELBUEACyIERQRAIAUgAgR+IAYFIAYQE0ErRgR+IAZBARAHBULAAAsLEFhBChA+IQUgASABKAJQQQFqNgJQCyADQQFqIQMMAQsLIAEgBSAEECQ3A0gLUAAgACgCPCgCBEEBRgR/IAAoAjwiACgCBBogACgCACgCAAVBAAsiAAR/IAAoAhAFQQELBH9BAAUgACgCHEF/RwsEfyAAKAIIKAIEBUEBC0ULFAAgACgCBCABEAggACgCCCABEAgLagECfwNAIAEgACgCBCgCBEgEQCAAKAIEIgIoAgQaIAIoAgAgAUECdGooAgAtAA1BA0YEf0EBBSAAKAIEIgIoAgQaIAIoAgAgAUECdGooAgAtAA1BAkYLBEBBAQ8LIAFBAWohAQwBCwtBAAvtAQIEfwF+A0AgASACSiAAQiCIp0EASnEEQAJ/IAAQHkGAAUgEfyAAEB4FQYCAxAAgACAAEMUBIgMQTSIEIABCIIinIAQQIiADakcbCyIEQYABSCAEQf//A0pyBEBB//8DIAQgBEH//wNOGwwBCyAEQQF0QdCtHGoiAy8BAEUEQCADIAQQAyIFQQBIBH9B//8DBSAFEHELOwEACyADLwEACyEDIAAgBBAiECQhACADQf//A0YEf0EBBSACBH9BAAUgAxA/CwsNASADrCAGQgeJfCEGIAMQIiACaiECDAELCyAGQpX4qfqXt96bnn9+CxcAIAAQSiIAIAAQCRAHEAsQggGtQiCGC5ADAgR/An4gARCqASIGEIIBIgStIgdClfip+pe33puef35CwAAgACgCBCIFNAIEfYinIQMgBSgCACADQQxsaiECA0AgAigCCAR/IAIpAwAgB1IFQQALBEAgBSgCACADQQFqQQEgBSgCBHRBAWtxIgNBDGxqIQIMAQsLIAIoAghFBEAgACgCBEEIEA0iA0EANgIAIAMQDDYCBCAErSADECYLIAAoAgAiAigCBCACKAIIRgRAIAJBAiACKAIIQQF0IgMgA0ECSBsQWQsgAiACKAIEIgNBAWo2AgQgAigCBBogAigCACADQQN0aiABNwMAIAAgACgCCCICIAZCIIinIgMgAiADSBs2AgggACAAKAIMIgIgAUIgiKciAyACIANKGzYCDCAErSIBQpX4qfqXt96bnn9+QsAAIAAoAgQiAzQCBH2IpyECIAMoAgAgAkEMbGohAANAIAAoAggEfyAAKQMAIAFSBUEACwRAIAMoAgAgAkEBakEBIAMoAgR0QQFrcSICQQxsaiEADAELCyAAKAIIC8kBAQJ/IABBAUEgQYCABEEEIAAoAgAoAgQiAiACQQRMGyICIAJBgIAEThtBCHRBAWtnayICQQNrdBBaNgIQIABBwAAgAms2AhQDQCABIAAoAgAoAgRIBEAgACgCACICKAIEGiAAIAIoAgAgAUEDdGopAwAQqgEQI0EQIAAoAggiAiACQRBOGxDGAhBtIAFBAWohAQwBCwsgACgCDEEJbBB8IQEDQCABEHsEQCMFBH9BAAUgACgCACgCBEEASgsEQCAAEP0CCwwBCwsLXAEBf0EgEA0iAhAMNgIAIAJBADYCBCACQSQ2AgggAkEANgIMIAJBADYCECACQQA2AhQgAkEAOgAYIAJBADYCHCACIAAQKTYCBCACQfQDQf////8HIAEbNgIcIAILRwIBfgF/IAAQI0EQIABCIIinIgIgAkEQThsQxgIiAUIAUgR+IAEgAUIgiIVClfip+pe33puef34FIAAQIyAAQiCIpxDHAgsLfAEDfwNAIAUgAUIgiKdIBEAgAacgBWotAAAiA0GAAU8EQCABIAUgAxBMIQMLIw4EfyADEHEFIAMLIQQgAC0ADAR/IAQQcwVBAQtFBEAgAEGCgMQAIAIQrAELIAAgBEEBaiACEKwBIAAgBBBzOgAMIAMQIiAFaiEFDAELCwudAgIEfwF+IAAoAgAQlwIgACAAKAIAKAIANgIIQQAQfCEDA0AgAxB7BEAjBQRAIwEiAhA3IQEgAhBVIQQDQCABIARJBEBBACQCIAAgASAEELMBIgUgAhCPAiAFEFQgAWohAQwBCwsgACACEJECBUEAIQEDQCABIwJIBEAjEiABEEhBAxBGIQUCf0EBIAAoAgQiBCgCBEEATA0AGiAEKAIEQQFrIQIDQCAFQiCIpyACQQRqTgRAQQEgBCgCACACIAWnajUCAEKV+Kn6l7fem55/fkIyiKdqLQAADQIaIAIgBCgCBGohAgwBCwtBAAsEQCAAIAUjASABahCPAiAAIwEgAWoQkQILIAFBAWohAQwBCwsLDAELCyAAKAIAEJYCCyoAIAAtAAwEQCAAQYKAxAAgARCsAQsgACAAKAIAKAIANgIIIABBADoADAtBAQJ/QQ0QDSIAEJgCNgIAQQgQDSIBQYCAARBaNgIAIAFB/////wM2AgQgACABNgIEIABBADYCCCAAQQA6AAwgAAuJAQEEfyAAKAIEIgIoAgQgARCNAiEDQQAhAQNAIAEgAigCBEgEQCACKAIEGiACKAIAIAFBAnRqKAIAIgQoAhAiBSgCBBogBCADIAUoAgAgBCgCAEECdGooAgApAwAQiwI2AgQgAUEBaiEBDAELCyADEIwCIABBBUECIAMoAhxBAE4bNgIgIAAQggMLIQEBf0EIEA0iARAMNgIAIAFBADYCBCABIAAQKTYCBCABC0kBAX9BJBANIgIgADYCHCACIAE2AiAgAkEANgIAIAJBADYCBCACQQA2AgggAkEANgIMIAJBADYCECACQQA2AhQgAkEAOgAYIAILvgEBBn8DQCACIAAoAggoAgRIBEAgACgCCCIBKAIEGiABKAIAIAJBAnRqKAIAIgMoAgwoAhAhAQNAIAEEQCABKAIUIQQgAygCFCIFKAIABEAgBSgCACEFIAQoAgQiBCgCBCAEKAIIRgRAIARBAiAEKAIIQQF0IgYgBkECSBsQCAsgBCAEKAIEIgZBAWo2AgQgBCgCBBogBCgCACAGQQJ0aiAFNgIACyABKAIMKAIQIQEMAQsLIAJBAWohAgwBCwsLmwIBBX8QDCEDIAAoAgAhASADKAIEIAMoAghGBEAgA0ECIAMoAghBAXQiAiACQQJIGxAICyADIAMoAgQiAkEBajYCBCADKAIEGiADKAIAIAJBAnRqIAE2AgADQCAFIAMoAgRIBEAgAygCBBogAygCACAFQQJ0aigCACIBKAIEIQQDQCAEBEAgBCABIAAoAgBGBH8gAQUgACABKAIMIAQoAhwQsAELIgI2AgwgBCgCEEUEQCAEIAIoAhA2AhALIAMoAgQgAygCCEYEQCADQQIgAygCCEEBdCICIAJBAkgbEAgLIAMgAygCBCICQQFqNgIEIAMoAgQaIAMoAgAgAkECdGogBDYCACAEKAIIIQQMAQsLIAVBAWohBQwBCwsLJgEBf0EMEA0iAEEAQQAQlQI2AgAgAEEAECk2AgQgABAMNgIIIAALbgAgASgCEEUEQCABIAE2AhAgASACEDE2AhQgACgCCCIAKAIEIAAoAghGBEAgAEECIAAoAghBAXQiAiACQQJIGxAICyAAIAAoAgQiAkEBajYCBCAAKAIEGiAAKAIAIAJBAnRqIAE2AgALIAEoAhQLpQECAn8BfiABIAJrIQEgACgCACEDA0AgA0EATgR/IAMgACgCFEgFQQALBEAgACgCECIEKAIEGiAEKAIAIANBAnRqKAIAKQMAIgUQG0UEQCACQQBKBH8gAUEBakEBQf3///8HEBYFIAFBAWtBf0H9////BxAWCyIBIwBGIAFBf0ZyBH9BAAUgBSABEBBBBBByC0UEQEF/DwsLIAIgA2ohAwwBCwsgAQtjAQF/IwUEQCMIDwsgAEECdEGgqwxqKAIAIQAjGUUEQCMIIABqDwsjECMEpyAAIwoiASAAIAFKGxAPIAAjCiIBIAAgAUgbEAcQVCIBQQAgAWsgACMKShtqJBAgACQKIwgjEGoLMAAgACQIIAEkESACJAFBASQCQQEkBUECIAFBAWtBARA7EBMiAEEKRiAAQQ1GGyQdCyAAIABBgIAEIwMgAGsiACAAQYCABEsiABsgASAAELIBCz0BAX4gACMDELMBIQEDQCABQiCIp0EASgR/IAEQE0HAAXFBgAFGBUEACwRAIAFBARAHIQEMAQsLIAEQG0ULQwEBfyAArCMRIwhrIgGtQoCACH1TIgAEQCMIEJ4CIQALIAAEfyMRQYCABGsQngIFIAALRQRAIwggASMBQQAQsgEaCwsfACABQQpGBEBBA0EBIABBDUYbDwtBAkEAIAFBDUYbCzQAIAAgBP0PIgD9I/1kIAEgAP0j/WRBEHRyrSACIAD9I/1kIAMgAP0j/WRBEHRyrUIghoQL/AECBX8BfiABQQFGBEAgABA2DwsgASAAEC0iB0KV+Kn6l7fem55/fkLAACMfIgQ0AgR9iKchAiAEKAIAIAJBDGxqIQMDQCADKAIIBH8gAykDACAHUgVBAAsEQCAEKAIAIAJBAWpBASAEKAIEdEEBa3EiAkEMbGohAwwBCwsgAygCCCICBEAgAkEBaw8LIAAgAWoiAiMAIgMgAiADSBshBEH+////ByEDIAAhAgNAIAIgBEgEQCACIAJBQGsiBSAEIAQgBUobEHkgAyACIAFBwABtIgUQogIiBiADIAZIGyEDIAIgBWohAgwBCwsjHyABIAAQLSADQQFqECYgAwtQAgF+AX8gABAQIgIgAhAJEAcQCyABEAZFBEAgAA8LIABBAWtBfyAAEDYiAxAWIgEgACABQX9HBH8gARA2IANGBUEACwR/IAEQtAEFQQALGwsaAQF+IAAQECIBIAEQCRAHEAsQHkGQ3CwQHwt4ACAAIAAQCRAHEAsiABATQfDcLBAfBH9BAQUgAEGQ3SwQBgsEf0EBBSAAQbDdLBAGCwRAQQEPCyAAQdDdLBARBH9BAQUgAEHw3SwQEQsEf0EBBSAAQZDeLBARCwR/QQEFIABBsN4sEBELBH9BAQUgAEHQ3iwQBgsLEAAjE0EBcSMTQQJxQQBHcQvnAQECfyMJIgIoAgQgAigCCEYEQCACQQIgAigCCEEBdCIDIANBAkgbEAgLIAIgAigCBCIDQQFqNgIEIAIoAgQaIAIoAgAgA0ECdGogADYCACMNIgAoAgQgACgCCEYEQCAAQQIgACgCCEEBdCICIAJBAkgbEAgLIAAgACgCBCICQQFqNgIEIAAoAgQaIAAoAgAgAkECdGogATYCACMFIQAjGyIBKAIEIAEoAghGBEAgAUECIAEoAghBAXQiAiACQQJIGxDOAgsgASABKAIEIgJBAWo2AgQgASgCBBogASgCACACaiAAOgAAC0cBBH8gACABEEkgACABEMMBaiIFIABCIIinIgIgAUIgiKciAyACIANIGyIEIAQgBUobQQF0siACIANqIgKylUMAAIA/IAIbC2ECAX0BfyAAIAAQCRAHEAsiACABIAEQCRAHEAsiARCoAiICQwAAgD9bBEAgAg8LIABBARC2ARogAUF/ELYBIQMgAEGGfhC2ARogAiADQQF0siAAQiCIpyABQiCIp2qylZcLJgEBf0EQEA0iAiAANgIIIAIgATYCDCACQQA2AgAgAkEANgIEIAILEQAgACABELACIAAgAhCwAlMLTQEBfyAAKAIgQX9GBEAgACgCBA8LIAAoAiAgACgCGGshASAAKAIIQQBKBH8gACAAKAIEELcBIAAgARC3AWAFQQALBH8gACgCBAUgAQsLGgAgABC4AQR9IAAgABCsAhC3AQVDAAAAAAsLKQAgACgCGEF/RwR/IAAtAAwEf0EBBSAAKQMQELUBIAAoAghKCwVBAAsLMQEBfyAAKAIcIgEEfyABIAAoAjAgACgCLCgCCEEAEC8iAEEAOgAEIABBABAcBUF/CwsvAQF/IAAoAiwoAgAiAiABTAR+IAEgAmusBSACIAFrrEIAQiAgACgCLC0ABBuGCwstAQF/IAAoAjAhAiABIAAoAiwoAghOBH8gAgR/IAIgARBfIAFKBUEBCwVBAAsL3wEBAn8gACgCACEFQTQQDSIEIAE2AiggBCACNgIsIAQgAzYCMCAEEAw2AgAgBEEANgIEIARBADYCCCAEQQA6AAwgBELAADcDECAEQX82AhggBEEANgIcIARBfzYCICAEQ5qZmT44AiQgBSgCBCAFKAIIRgRAIAVBAiAFKAIIQQF0IgIgAkECSBsQCAsgBSAFKAIEIgJBAWo2AgQgBSgCBBogBSgCACACQQJ0aiAENgIAIAAgACgCBCABKAIEajYCBCAAKAIAIgAoAgQaIAAoAgAgACgCBEEBa0ECdGooAgALIABBARANQQAQD0EgQQkgABsQPkEBIAAgAEEBTBsQzAILJAAgAC0AGAR/QQEFIAAgARC2AgsEf0EBBSAAIAEQtQJBAEoLC0kBAn8gACkDCEIgiKchAiAALQAYRQRAIAEgACkDCBBJIAJGDwsDQCABIAIgA2wQByAAKQMIEEkgAkYEQCADQQFqIQMMAQsLIAMLGgAgAC0AAAR+IAGnIAEQCRAPQiCIBUIBC1ALLgEBfyAALQAYBH9BAAUgACkDEBAXIAApAwgQF2siAEEfdSIBIAAgAWpzQQFGCwtZAQJ/A0AgAiABKAIESARAIAEoAgQaIAAgASgCACACQQJ0aigCACIDKQMAELQCBH8gACADKQMAELoCIAMpAwgQGQVBAAtFBEBBAA8LIAJBAWohAgwBCwtBAQsmAQF/QRkQDSIDIAA3AwggAyABNwMQIAMgAjoAGCADQQA6AAAgAws9AQF/IAAgARC2AgR/QQAFIAAgARC1AgsiAgR+IAApAxAgAhDMAiABIAIgACkDCEIgiKdsEAcQhAEFIAELCxgBAX9BDBANIgIgADcDACACIAE2AgggAguOAgEEfyAAIQRBACEAA0AgACAEKAIESARAIAQoAgQaIAQoAgAgAEECdGooAgAiAikDACACKQMIEBkEf0EABSADBH8gAikDAEIgiKcgAykDAEIgiKdIBUEBCwsEQCACIQMLIABBAWohAAwBCwsgAxC6ASIDELcCRQRAIANBADoAAAsgA0EAIAMpAwhCIIinIgIgAykDEEIgiKciACAAIAJKGwR/QQAFIAMgBBC4AgsbIQICQANAIAVB7K0kKAIAQQJ2SARAIAUQxgEQswIgBUEBcxDGARCzAkEBELkCIgAgBBC4Ag0CIAVBAWohBQwBCwtBACEACyAAIAIgAAR/IAIEfyABEKUDBUEBCwVBAAsbC+cBAgN/An4gAhC7ASIEQQBHIgIEQCAEKQMIEL4BIQILEAwhBANAIAMgACgCBEgEQCAAKAIEGiABIAAoAgAgA0EDdGopAwAiBhC0AkUEQEEADwsgASAGELoCIQcgBCgCBCAEKAIIRgRAIARBAiAEKAIIQQF0IgUgBUECSBsQWQsgBCAEKAIEIgVBAWo2AgQgBCgCBBogBCgCACAFQQN0aiAHNwMAIAIEf0EABSAEKAIEGiAEKAIAIAQoAgRBAWtBA3RqKQMAEL4BCwR/IAYQvgEFQQELRQRAQQAPCyADQQFqIQMMAQsLIAQLJAAgAKcgABAJEA8QHkEgRgR/IAAgABAJEAdBsN8sEAYFQQALC48BAgN/AX4gAQR/IAAoAgQgACgCAEcFQQELBEBBAA8LIAAoAhAhBANAIAQgACgCECAAKAIAakgEQCAEEBAQGwR/QQAFIAMgASgCBEYEf0EBBSAEEBAgAyICQQFqIQMgASgCBBogASgCACACQQN0aikDABAZRQsLBEBBAA8LIARBAWohBAwBCwsgAyABKAIERgtCAQJ/EAwhAgNAIAEgACgCBEgEQCAAKAIEGiACIAAoAgAgAUECdGooAgAQwQIaIAFBAWohAQwBCwsgAkHQ3ywQhgELrwIBB38gASgCHCgCBCEFIAEoAiAhAyAAKAIEIQYDQCAEIAUoAgRIBEAgBSgCBBogBSgCACAEQQJ0aigCACIHLQAMBEAgAkUEQEEYEA0iAiABNgIMIAIgAzYCECACIAQ2AhQgAkEANgIAIAJBADYCBCACQQA6AAggACgCBCAAKAIIRgRAIABBAiAAKAIIQQF0IgggCEECSBsQCAsgACAAKAIEIghBAWo2AgQgACgCBBogACgCACAIQQJ0aiACNgIACyAHLQAMQQJGBEAgAiACKAIEQQFqNgIEBSACIAIoAgBBAWo2AgALBUEAIQILIANBAWogAyAHLQAMQQJHGyEDIARBAWohBAwBCwsgBiAAKAIESARAIAAoAgQaIAAoAgAgBkECdGooAgBBAToACAsgAAt8AgF/An4jACAAKAIIKAIEQQFrIgIgAWpMBH9BAQUgACgCCCACIAEQbkEESgsEQEEADwsgACgCCCIAKAIEGiAAKAIAIAAoAgRBAWtBAnRqKAIAKQMAIgNCIIinIgAgASACahAQEAsiBEIgiKdIBH8gAyAEEEkgAEYFQQALCzMBAX8DQCABIABCIIinSARAIAAgARBNEMQCBEBBAQ8LIAAgARBNECIgAWohAQwBCwtBAAs3ACAAQYABSARAIABBMGtBCkkgAEEgckHhAGtBGklyDwsgAEGAwABIIABBwOAATnIgAEHAAU5xCygAIAAgAf1R/QxtPBssbTwbLG08GyxtPBss/bUBIgAgAEEP/a0B/VELRQEBeyAAQRBr/QAEACABQYAIav0ABAD9TiIC/WQEfkIABSAC/R0AQp26s/uUkv2iJX4gAv0dAUKt/tXk1IX9qNgAfnwLC4oBAgF7AX8gAEEQayIAQRBr/QAEAEEQIAFBEGsiA0EAIANBAEobIgMgA0EQThtBgAhq/QAEAP1O/QxtPBssbTwbLG08GyxtPBss/bUBIAD9AAQAQRAgASABQRBOG0GACGr9AAQA/U79USIC/R0AQp26s/uUkv2iJX4gAv0dAUKt/tXk1IX9qNgAfnwLJQAgAKcgAWr9AAQAEMkCIACnIAFBEGpq/QAEABDJAhBXQX9zaAswACAA/QwgICAgICAgICAgICAgICAg/SMgAP0MCQkJCQkJCQkJCQkJCQkJCf0j/VALrAQCA3sCfyAAEIEBBEBBAQ8LIABCIIinQXBxIQQDQCAEIAVKBEAgA0GwCP0ABAAgAiAFIACnav0ABAAiAf0NDxAREhMUFRYXGBkaGxwdHiIDQQT9jQH9DA8PDw8PDw8PDw8PDw8PDw/9Tv0OQcAI/QAEACAD/QwPDw8PDw8PDw8PDw8PDw8P/U79Dv1OQdAI/QAEACABQQT9jQH9DA8PDw8PDw8PDw8PDw8PDw/9Tv0O/U4gAiAB/Q0ODxAREhMUFRYXGBkaGxwd/QxgYGBgYGBgYGBgYGBgYGBg/XMgAiAB/Q0NDg8QERITFBUWFxgZGhsc/QxwcHBwcHBwcHBwcHBwcHBw/XP9UP0MgICAgICAgICAgICAgICAgP1O/VH9UCEDIAEhAiAFQRBqIQUMAQsLIANBsAj9AAQAIAIgACAEEIABIgP9DQ8QERITFBUWFxgZGhscHR4iAUEE/Y0B/QwPDw8PDw8PDw8PDw8PDw8P/U79DkHACP0ABAAgAf0MDw8PDw8PDw8PDw8PDw8PD/1O/Q79TkHQCP0ABAAgA0EE/Y0B/QwPDw8PDw8PDw8PDw8PDw8P/U79Dv1OIAIgA/0NDg8QERITFBUWFxgZGhscHf0MYGBgYGBgYGBgYGBgYGBgYP1zIAIgA/0NDQ4PEBESExQVFhcYGRobHP0McHBwcHBwcHBwcHBwcHBwcP1z/VD9DICAgICAgICAgICAgICAgID9Tv1R/VD9U0ULIgAgACABIAJBBHRB4Ahq/QAEAP0O/QsEACACaSAAQQRqags1AgF+AX8gAEIgiKcgAWwQDUEAEA8hAgNAIAEgA0oEQCACIAAQWCECIANBAWohAwwBCwsgAgtLACAAQYDAAEgEQCAAQaABRiAAQYUBRnIgAEGALUZyDwsgAEEBckGpwABGIABBisAATHIgAEGvwABGciAAQd/AAEZyIABBgOAARnILPwEBfyABIAAoAghMBEAPCyABEA0hAiAAKAIEQQBKBEAgAiAAKAIAIAAoAgT8CgAACyAAIAI2AgAgACABNgIICw0AQZzgLCQHQsAAJAQL7QQBB38jAEEASgRAIAEoAhBBAWsiAkEAIAJBAEobIgIjAEEBayIDIAIgA0gbIAEoAhAgASgCAGpBAWoQeQsgASgCEEUiAgRAIAEoAgBBAEohAgsgAgR/IAAoAhgoAihBAXEFIAILBH8gASgCDCgCHCgCCCICKAIEGiACKAIAKAIAKQMAEEsFQQALBH8gACgCCAUgASgCEBA3CyEDIwAgASgCEEYiAgRAIAMgACgCCCICIwsiBCACIARLG0shAgsgAgRAIwBBAWsQLBAyRSECCyAAIAMQxwEgAyAAKQMAQiCIpxCqAiEIIAIEQCAAIwBBAWsQXDYCDAsgASgCBEEASgRAIAAgACgCDBBbCyAIIAApAwBCIIg+AgQgACABENICIQUgASgCFCEEQQAhAgNAIAIgASgCBEgEQCABKAIMKAIcKAIEIgMoAgQaIAMoAgAgBEECdGooAgAiBi0ADEECRgRAIAUEfyAGLQANBUEACwR/IAYtAA0FAn8gASgCAEUEQCABKAIQQQFrIgNBACADQQBKGxBcDAELIAEoAhAgAiABKAIAQQFrIgMgAiADSBtqIQMQpgIEfyADECwQMkECRgVBAAsEfyABKAIQIAEoAgBqQQFrBSADCxBcCwshByAAIAAoAgwQWyMLQQBHIgMEQCMLIAAoAghGIQMLIAAgACkDACADBH8gACkDAEIgiFAFIAMLBH4gBikDABBKBSAGKQMACxBYNwMAIAYtAA4EQCAAIAc2AgwFIAAgBxBbCyACQQFqIQILIARBAWohBAwBCwsgACABKAIQIAEoAgBqEDciADYCCCAIIAA2AgAgCAu7AgEHfwNAIAQgASgCBEgEQCABKAIEGkECIQIgASgCACAEQQJ0aigCACIHKAIUIQMDQCADIAcoAgQgBygCFCAHKAIAampIBEAgBygCDCgCHCgCBCIIKAIEGiAIKAIAIANBAnRqKAIAIggtAAxBAkYEQCACIAgpAwBCIIinQQJqaiECCyADQQFqIQMMAQsLIAIgBmohBiAEQQFqIQQMAQsLIAAgBhANQQAQDzcDABAMIgIgASgCBBAIA0AgBSABKAIESARAIAEoAgQaIAAgASgCACAFQQJ0aigCABDQAiEDIAIoAgQgAigCCEYEQCACQQIgAigCCEEBdCIEIARBAkgbEAgLIAIgAigCBCIEQQFqNgIEIAIoAgQaIAIoAgAgBEECdGogAzYCACAFQQFqIQUMAQsLIAAjAxDHASACC7cBAgF+AX8gACgCGCgCKEEBcUUEQEEADwsgASgCDCEDIAEtAAgEfyABKAIMIAAtABAQ1AIFQQALBEAgACgCFCADrUEBECYLIAOtIgJClfip+pe33puef35CwAAgACgCFCIDNAIEfYinIQEgAygCACABQQxsaiEAA0AgACgCCAR/IAApAwAgAlIFQQALBEAgAygCACABQQFqQQEgAygCBHRBAWtxIgFBDGxqIQAMAQsLIAAoAghBAEcLjQUCBX8BfkEcEA0iAyAANgIYIANCwAA3AwAgA0EANgIIIANBADYCDCADQQA6ABAgA0EAECk2AhQgAyAAKAIoQQFxBH8CfwNAIAQgACgCPCgCBEgEQCAAKAI8IgYoAgQaQQEgBigCACAEQQJ0aigCABCIAg0CGiAEQQFqIQQMAQsLQQALBUEACzoAECADIAIQ0QIhBCABKAIEQQN0EMgBIQADQCAFIAEoAgRIBEAgASgCBBogASgCACAFQQJ0aigCACIGLQAJRUVBAkEAIAYtAAAbciEHIAAgBigCHCgCKBAgIABBAWogBigCIBAgIABBAmogBigCJBAgIABBA2ogBigCKBAgIABBBGogBxAgIABBBWogBigCGBAgIwYiBygCBBogBygCACAAQQZqIgdBAnRqIAYpAxAiCD4CACMGIgYoAgQaIAYoAgAgB0EBakECdGogCEIgiD4CACAFQQFqIQUgAEEIaiEADAELC0EAIQEgAigCBEEDdBDIASEAA0AgASACKAIESARAIAIoAgQaIAFBAnQiBSACKAIAaigCACEGIAQoAgQaIAUgBCgCAGooAgAhBSADKQMApyABQQFqIgcgAigCBEgEfyAEKAIEGiAEKAIAIAdBAnRqKAIAKAIMBSADKQMAQiCIpwsQDyAFKAIMEAchCCAAIAYoAgwoAhwoAigQICAAQQFqIAYoAhAQICAAQQJqIAYoAgAQICAAQQNqIAYoAgQQICAAQQRqIAUoAggQICAAQQVqIAUoAgAQICAAQQZqIxYEfyAIEIMBBSAIQiCIpwsQICAAQQdqIAUoAgQgBSgCDGsQICABQQFqIQEgAEEIaiEADAELCyADKQMAECcjE0ECcUEARxAOC8UBAQN/A0AgAiAAKAIkSARAIAAoAhwoAggiBCgCBBogBCgCACACQQJ0aigCAC0ADSEEIAIgACgCIGoQLBAyIARHBEBBAA8LIANBAWogAyAEGyEDIAJBAWohAgwBCwtBASABIANBAEobBH9BAQUjACAAKAIkRgsEf0EBBSAAKAIgQQFrIgBBACAAQQBKGxBcQQFHBH8CfwNAIxQjAEgEQCMUIwAQeUEBIxQQLBAyQQFGDQIaIxRBAWokFAwBCwtBAAsFQQALCwvBAQECf0EAEA4gACgCVBAOIAAoAigQDiAAKAJYEA4gACgCPCgCBBAOIAAoAjgQDiAAKAIsEA4gACgCMBAOIAAoAjQQDiAAEIYCQQBHEA4CfwNAIAEgACgCPCgCBEgEQCAAKAI8IgIoAgQaQQEgAigCACABQQJ0aigCABD8AkUNAhogAUEBaiEBDAELC0EACxAOIAApAwAQJyAAKQMIECcgACkDEBAnIAApAxgQJyAAKQMgECcgACkDSBAnIAAoAlAQDgvJAQEDfyAAKAIgKAIIIgIEfyACKAIIBUEACwR/IAIoAgAQzgEFQQALRQRAQX8PCyAAIAJBBBBAIgMgACgCFBBwBEAgACgCFA8LIABB/////wcQYyICQX9HBH8gAyACIAIQPEEBaxBdBUF/CyICQX9HBEAgAg8LIAAgAxCPASIEQQAQHCECIAAoAgAhACACQX9GBH9BAQUgAAR/IAAgAiADKAIIakEBaxBgBUEACwsEQCACDwsgAkF/IAEEf0EABSAEIwAQMyACRgsbC+YBAQZ/IAEoAggiBSgCACECIAEoAhQhAyAFKAIIIgRFBEBBfw8LIAEoAgwgBCgCFCACKAIIKAIEIAIQZGtrIgZBAEoiBwR/IAJBAhBPIAJBARBPSgUgBwtFayIHIAZyQQBIBH9BAAUgAkECEDgLRQRAQX8PCyAAIAUgBxBAIQAgAS0AAAR/IAIoAhxBf0cFQQALBEBBfyADIAAgAxBwBH8gAiAEKAIQIAMQ0AEFQQELGw8LIAAgAigCCCgCBEEASiIAIAMjAEYgABsEfyADIAdBBUYEfyAEKAIUBSAGC2sFIAMLIAMQXQuLAwEEfyABKAIIIgMoAggEfyABLQAABUEBCwR/QQAFIAEoAgQoAiQLRQRAQX8PCyAAKAIUIgJBf0cEfyACIAEoAhRHBUEACwR/IAAgAyABKAIMEEAgAhBwBUEACwRAIAIPCyAAIAEoAhQQYyICQX9GBH9BfwUgACADQQQQQCACIAIQPEEBaxBdCyICQX9HBH9BAAUgAygCABDOAQtFBEAgAg8LIAAoAgAiBAR/IAQgASgCBCIFKAIgIAUoAiRqQQFrEGAFQQELRQRAIAAgA0EEEEAgBCABKAIEIgIoAiAgAigCJGpBAWsQlAEgASgCFEEBaxBdIQILIAJBf0YgASgCDCABKAIUIAAoAhxOayIEQQBOcQRAIAAgASAEEM8BIQILIAJBf0cEf0EBBSABKAIMQQVGCwR/QQEFIAEoAgQoAiQgAygCACgCCCgCBEYLBEAgAg8LIAAgASABKAIMEM8BIgAgAygCCCgCFGohASAAQX8gAEF/RwR/IAFBAUH9////BxAWIAFKBUEACxsL5QIBBH8gASgCBCIEKAIMRQRAQX8PCyAAIAEoAiAoAhQgBCgCCCgCACICIAEoAiAoAhBGBH8gAigCBCIDKAIEGiADKAIAIAMoAgRBAWtBAnRqKAIALQAPBUEACwR/IAEoAiAFIAQLKAIIKAIEIAQoAgxBAWsQRyIFIAIQ2gEiAkF/RyIDBEAgAiAEKAIEKAIgRyEDCyADBH8gARAuIAIgBSgCCGpIBSADCwRAIAIhAAUCQCAAIQIgASgCBCIDKAIMQQJIBH9BAQUgAygCDEEFRgsEQEF/IQAMAQsgASgCICgCFCABKAIgKAIIIgQoAgRBBRBHIgUgARAuECshAANAIABBf0cEQCADKAIEKAIgQQFB/f///wcQFiAARwRAIAQoAgAgABDiASIBKAIoIAMoAgxIBH8gAiABKAIcENkBIAEoAiBqENsBBUEBC0UNAwsgBSAAQQFqECshAAwBCwtBfyEACwsgAAuIAgEFf0EYEA0iAiAANgIQIAIgATYCFCACEAw2AgAgAhAMNgIEIAJBADYCCCACQQA2AgwDQCAEIAAoAgAoAgRIBEAgAigCACEDIAAoAgAiBSgCBBogASAFKAIAIARBAnRqKAIAEIQDIQUgAygCBCADKAIIRgRAIANBAiADKAIIQQF0IgYgBkECSBsQCAsgAyADKAIEIgZBAWo2AgQgAygCBBogAygCACAGQQJ0aiAFNgIAIARBAWohBAwBCwsgAiAAEN0BIAIoAgQoAgRBAEoEQCACKAIEIgEoAgQaIAIgASgCACABKAIEQQFrQQJ0aigCADYCCAsgABDiAiIABEAgAiAAEN0BCyACC9EBAQd/IwAhASAAKAIEQQFrIQQDQCAEQQBOBEAgACgCBBogACgCACAEQQJ0aigCACIDKAIEIgIEQCACKAIUIAMoAhxIIgUEfyMABSABIAIoAgQoAiQiBiACKAIQKAIIKAIIIgcgBiAHSBtrCyEGIAMgAi0AAAR/IAIoAhQFIAIoAhAgBhAzIgYgAigCFCIHIAYgB0obCzYCDCADIAMoAgwgAigCFEY6ABAgBQR/IwAFIwAgAygCDEoEfyADKAIMBSABCwshAQsgBEEBayEEDAELCwuvAgEFfyAAKAIEIQIgACgCJCIEBH8gBC0AEAVBAAsEfyACKAIUIAAoAhxIBUEBCwR/QQAFIAIoAgQoAiQLRQRAQQAPCyACKAIIKAIAIgNBABA4RSIBBEAgA0EBEDhFIQELIAEEf0EBBSAAEEELRQRAQQAPCyACKAIUIAMQYSIFayEDIAEEQCAAKAIcQQFrQX9B/f///wcQFiEAA0AgAEF/RwR/IAAQPCADTAVBAAsEQCAAEHghAAwBCwsFIAQoAgQoAgQiASgCICEAAkADQCAAIAEoAiAgASgCJGpIBEAgABA8IAMgASgCICABKAIkakEBayIEIAMgBEobSg0CIABBAWohAAwBCwtBfyEACwsgAEF/RwR/IAAQPCAFaiACKAIQIAIoAhRBAWoQHEwFQQALC/gCAQZ/QSgQDSIFQQA2AgAgBRAMNgIEIAUQDDYCCCAFQQAQlAI2AgwgBRAMNgIQIAVCADcDGCAFQQA2AiAgBUEBEDE2AiQQDCECA0AgAyAAKAI8KAIESARAIAAoAjwiBigCBBogBigCACADQQJ0aigCACAFENoCIQYgAigCBCACKAIIRgRAIAJBAiACKAIIQQF0IgcgB0ECSBsQCAsgAiACKAIEIgdBAWo2AgQgAigCBBogAigCACAHQQJ0aiAGNgIAIAAoAjwiBigCBBpBASAEIAYoAgAgA0ECdGooAgAoAhxBf0cbIQQgA0EBaiEDDAELCyAFKAIEIAUoAgAQgAMgBUEBEJMCIAU0AgAjAKx8QgSGQoCS9AF8JBxBCBANIgMgBTYCBCADQQAQKTYCACACIAMgACgCKEEBcSIAIAEgABDhASABEOABIQVBACAEIAAbBH8gBSgCBCgCBAVBAAtFBEAgBQ8LIAIgAyAAIAFBARDhASABEOABC+kEAQZ/IAAoAiAoAhAhByAALQAQRQRAIAAgABDcAjoAEAsgBxBFRQRAQQAPCyAALQAQRQRAQRYgBxAoIAEoAhAgASgCFCAAKAIMEIoBDwsCQCAAIgMoAhhBf0YEQEF/IQAMAQsgAyABIAMoAiAoAhAiBCgCCCgCBEEAShsoAhQhACAEQQAQ3AEhBUEEIAEoAgwiBiAGQQROGyEIIAQgBSAAIAQoAiRBAnEEfyAAIAEoAhRGBUEACwR/IAEoAgxBAWsiBiAIIAYgCEgbBSAICxDNAQ0AIAEtAAAEf0EABSAEIAUgAygCGCAIEM0BCwR/IAMoAhgFQX8LIQALIABBf0cEQCAHIAAgAUEAIAAgASgCFEcbEGIPCyADIAEQ1wIiAEF/RwRAIAcgAEEAEGIPCyADIAEQ2AIiAEF/RwRAIAcgACABEGIPCyAHEEIEQEEADwsgAS0AAAR/QQEFIAMoAgALBH9BAQUgAyABKAIUEGNBf0YLBH9BAQUgAyADEEEQ3wELRQRAIANBFCABEN4BDwsgAiADENkCIgBBf0YEQEEADwtBFiAHECgiAigCBCEDIAAgASgCFCIEIAAgBEgbIQQgAygCBCADKAIIRgRAIANBAiADKAIIQQF0IgUgBUECSBsQCAsgAyADKAIEIgVBAWo2AgQgAygCBBogAygCACAFQQJ0aiAENgIAIAAgASgCFCIBIAAgAUobIQAgAigCBCIBKAIEIAEoAghGBEAgAUECIAEoAghBAXQiAyADQQJIGxAICyABIAEoAgQiA0EBajYCBCABKAIEGiABKAIAIANBAnRqIAA2AgAgAgvtAwEDfyABKAIgKAIQIgItAAwEQCABIwAQnAEPCyACKAIUBH8gAigCEAVBAAsEf0F/BSAAKAIEIQMgAigCEAR/IAIQQgR/IAMgAhCXAUEBagUgAyACKAIQEJgBIAMoAgBqCwVBAAsLIgMjAEwgA0EATnEEQCABIAMQnAEPCyADQX9GBH8gASgCAAVBAAsEQAJ/IAEoAgAQ1AFBACABEC5BAWpBABAvIQMgASgCFCIEQX9GBH9BfwUgASgCABDUASAEECsLIgBBf0ciAgRAIAAgBEEBakwhAgsgAkUEQCADIAEoAhwQHCEACyAAQX9GBEAgA0EAEBwhAAtBACAAQX9GDQAaIAEoAiAoAgxBACADIAAQkgEiACACOgAAIAAoAgRBAToACCAACw8LIAAtAAxFIgQEfyACKAIQQX9GBSAEC0UgA0F/RyMAQQBKcnEEQCABQRwgAhAoNgIIQQAPCyAALQANBH9BAAUgASgCICgCDCgCACECAn8gASgCJAR/IAEoAhwQd0gFQQALBEBBHSACECgMAQsgAhCbASIDQQBHIgAEQBB3QQBKIQALIAAEfyADKQMAQQBBAUH9////BxAWEBBBBBByBSAACwR/QR4gAhAoBUEACwsLIgAEfyABIAA2AghBAAUgASMAEJwBCwvDBAEGfyABKAIAIQcgASgCICIFKAIQEEIEfyABIAEoAhQQkQEFIAAtAA0EfyAALQAMBUEBCwR/QQEFIAUoAhAtAAwLBH9BAAUCfyABKAIcIQQDQCAGIAEoAiAoAgAoAgRIBEBBfyECQQAhAwNAIAJBf0YgA0EETHEEQCABKAIgKAIAIgIoAgQaIAEoAiAoAhQgAigCACAGQQJ0aigCACgCCCADEEcgBBArIQIgA0EBaiEDDAELC0EAIAJBf0YNAhogAkEBaiEEIAZBAWohBgwBCwsgASAEQQBBABBeCwsLIgIEQCACDwsgBwR/IAcoAgAoAgQFQQELRQRAIAEgACgCCCAFEOMCNgIIQQAPCyAFKAIQEEJFBEAgBSgCEC0ADAR/IAEQkAEFAn8gASgCICgCEC0ADgR/IAEQkAEFQQALIQMgASgCICgCECgCEEF/RgR/QQAFIAAtAA4Ef0EBBSABKAIAQQBHCwsEfyABIAEoAhQgACgCBCgCAGoQkQEiAkUEQCABIAEoAhQQkQEhAgsgAkEAIAIEfyABEC4gAigCBCICKAIgIAIoAiRqSAVBAAsbBUEACyECIAMgAwR/IAIEfyADKAIMIAIoAgxMBUEBCwVBAAsNABogAiACDQAaIAEgASgCHBDTASICRQRAIAFBABDTAQwBCyABKAIgKAIQLQANBH8gARCQAQVBAAsiAyACIAMEfyADKAIMIAIoAgxMBUEACxsLCyECCyACBH9BAAUgBSgCDAsEfyAAIAEQ3wIFIAILC8cEAQV/IAAoAgAhBUEoEA0iAyABNgIgIAMgBTYCJCADQQA2AgAgA0EANgIEIANBADYCCCADQX82AgwgA0EAOgAQIANBfzYCFCADQX82AhggA0EANgIcIAMgBQR/IAUoAgQoAgQiBSgCICAFKAIkagVBAAs2AhwgACgCCCEFA0AgBCABKAIAKAIESARAIAEoAgAiBigCBBogBSACIAYoAgAgBEECdGooAgAQmgEhAiAEQQFqIQQMAQsLIAMgAjYCACABKAIQKAIQQX9HBEAgAyAAKAIEIAEoAhAQlwE2AhQLIAAtAAwEfyABKAIQKAIcQX9HBUEACwRAIAMgACgCBCABKAIQKAIYQQFrEJgBNgIYCyADIAAgAxDgAiIENgIEIAQEf0EBBSADKAIIC0UEQCADKAIgKAIQIQUgAyADEC5BAEEAEF4iAQR/IAEFIANBAEEAQQAQXgshAkERQRAgBS0ADBshBiACBH8gBRBCBUEACwR/QRIFIAIEfyAFLQAMBUEBCwR/IAZBEyAFKAIIKAIEGwVBFEETIAEbCwshASADIAMgAkEARxDWAiIGQX9HBH8gBSAGIAIQYgUgAyABIAIQ3gELNgIICyAEBH8gBCgCBCgCJEEASgR/QQEFIwAgBCgCFEoLBH9BAAUgBC0AAAsFQQELRQRAIAAgAzYCACAEKAIEIgEoAhwhAiAAKAIEIgAtAAgEfyABKAIkQQBKBUEACwR/IAIoAhxBf0cFQQALBEAgACABKAIgIAAgAhCXAWs2AgALCyADC4kHAQd/IAAoAgQhBEEBIQIDQCACIAQoAgRIBEAgAiEDA0AgAiAEKAIESAR/IAQoAgQaIAQoAgAgAkECdGooAgAtAA8FQQALBEAgAkEBaiECDAELCyACIANGBH9BAQUgAiAEKAIERgsEf0EBBSAEKAIEGiAEKAIAIANBAWtBAnRqKAIALQAMQQJHCwR/QQEFIAQoAgQaIAQoAgAgAkECdGooAgAtAAxBAkcLRQRAIAFFBEAgABBrIQELA0AgASgCBCgCBCIFIANIBEAgBCgCBBogBCgCACAFQQJ0aigCACEFIAEoAgQiBigCBCAGKAIIRgRAIAZBAiAGKAIIQQF0IgcgB0ECSBsQCAsgBiAGKAIEIgdBAWo2AgQgBigCBBogBigCACAHQQJ0aiAFNgIAIAUtAAxBAkcEQCABKAIIIgYoAgQgBigCCEYEQCAGQQIgBigCCEEBdCIHIAdBAkgbEAgLIAYgBigCBCIHQQFqNgIEIAYoAgQaIAYoAgAgB0ECdGogBTYCAAsgASABKAIkQQEgBS0ADHRyNgIkDAELCwNAIAEoAgQoAgQiAyACSARAIAQoAgQaQQIgBCgCACADQQJ0aigCABCZASEDIAEoAgQiBSgCBCAFKAIIRgRAIAVBAiAFKAIIQQF0IgYgBkECSBsQCAsgBSAFKAIEIgZBAWo2AgQgBSgCBBogBSgCACAGQQJ0aiADNgIAIAMtAAxBAkcEQCABKAIIIgUoAgQgBSgCCEYEQCAFQQIgBSgCCEEBdCIGIAZBAkgbEAgLIAUgBSgCBCIGQQFqNgIEIAUoAgQaIAUoAgAgBkECdGogAzYCAAsgASABKAIkQQEgAy0ADHRyNgIkDAELCwsgAkEBaiECDAELCwNAIAEEfyABKAIEKAIEIAQoAgRIBUEACwRAIAQoAgQaIAQoAgAgASgCBCgCBEECdGooAgAhACABKAIEIgIoAgQgAigCCEYEQCACQQIgAigCCEEBdCIDIANBAkgbEAgLIAIgAigCBCIDQQFqNgIEIAIoAgQaIAIoAgAgA0ECdGogADYCACAALQAMQQJHBEAgASgCCCICKAIEIAIoAghGBEAgAkECIAIoAghBAXQiAyADQQJIGxAICyACIAIoAgQiA0EBajYCBCACKAIEGiACKAIAIANBAnRqIAA2AgALIAEgASgCJEEBIAAtAAx0cjYCJAwBCwsgAQvlAQEFfwNAIAEoAgAiAigCBBogACAGIAIoAgAgA0ECdGooAgAQmgEoAgAoAgRBAEoEQCABKAIAIgQoAgQaIAMiAkEBaiEDIAAgBiAEKAIAIAJBAnRqKAIAEJoBIQYMAQsLIAEoAgAiAigCBBpBF0EYIAAgBiADQQJ0IgUgAigCAGooAgAQ5QEiBEEAEBwiA0F/RhsgASgCEBAoIQIgASgCECgCACIAKAIEGiACIAUgACgCAGooAgA2AgAgA0F/RwRAIAIgBCADIAQjABAzEIoBDwsgAhDMATYCFCACKAIUIAY2AgwgAgvcAQEEfyAAKAIUIgEoAgAhBCAAIAAoAghBAWo2AggDQCABEB0Ef0EBBSABIAEoAgAQNAsEf0EBBSAAKAIUIgIgAigCABAKEAsQJUF/RgR/QQAFIAIoAgBBAWohAyACIAIoAgBBAWsQEhA5BH9BAQUgAiADEBIQOQsEf0EBBSACIAMQNAsLCwR/QQEFIAEgASgCABAKQeDSLBAGC0UEQCABIAEoAgBBAWo2AgAMAQsLIAEQHQRAIAFBB0EAIAAoAgAoAgRBAEobIAQQFQsgACgCGEEAOgAAIABBADoADAvTAQICfgJ/IAAoAhQgACgCFCAAKAIUKAIAIgVBAWo2AgAgBRAKIQIgACgCFCAAKAIUIAAoAhQoAgAiBUEBajYCACAFEAohAyABIAIQ8AE3AwggASADEPABNwMAIAIQUARAIAFBADYCVAsgAxBQBEAgAUEBNgJUCyAAIAEQ6AEgARCGAgR/IAIQ8QEFQQALBEAgAUEANgJUCyABKAI8KAIEQQFGBH8gASgCPCIAKAIEGiAAKAIAKAIAKAIcBUEBCwR/QQAFIAMQ8QELBEAgAUEBNgJUCwv0AwEHf0ECIAAoAhQiBigCABCpASEHIAYoAgQgB0EBNgIoIAcgACgCCDYCLCAAQX82AhAgACgCGEEBOgAAIABBAToADCAAKAIYEPUBIAYgBigCABAKQaC6JBAGIgMEQCAGIAcQ6wIhAwsgBiAGKAIAEAoQCxAlQX9HBEAPCyAGIAYoAgAQMCICBEAgACAHEOUCBSAAIAcQ6AELIAYoAgRIBEAPCyAHKQMYQiCIp0EASiIBBEAgBykDIEIgiKdBAEohAQsgBiAGKAIAEBQgBigCECgCBEEBa04iBEEAIAIbRSABIAEbIgUgBygCMEEARyIBBEAgBygCNEEARyEBCyABBEAgAkUhAQsgAQR/IAcpAxhCIIhQBSABCyAFGyIBRQRAIAcoAlRBAUYhAQsgAQR/IAEFIAcoAlQgAnJFCyECIAcoAjwoAgRFIgEEQCAEIQELIAEEQCAGLQAIIQELIAEEQCAGLQAUIQELIAcoAjwoAgRFBEAgAEEAOgAMCyABQQEgAhsgA3JFIAcoAjwoAgRBAEpyBEAgACgCACIBKAIEIAEoAghGBEAgAUECIAEoAghBAXQiACAAQQJIGxAICyABIAEoAgQiAEEBajYCBCABKAIEGiABKAIAIABBAnRqIAc2AgAFIAZBB0EFIAQbIAcoAlgQFQsLswYCAX4DfyAAKAIUIgIgAiACKAIAEBQ2AgADQCACEB1FBEAgAiACKAIAEAoQCyIBECVBf0cEQCAAIAEQJRCdAQUgAUGguiQQBgR/QQEFIAIgAigCABAwCwRAIAAQ5gIFIAAoAgAoAgQEfyAAKAIIQQBKBH8gARBoBUEACwUgARBoBH9BAQUgAUHg0SwQBgsEf0EBBSABQYDSLBAGCwR/QQEFIAFBsNIsEAYLCwRAIAAQ5AIFIAAoAgAoAgQEfyAALQAMBH8gACgCCAVBAQsFQQALBH8gACgCFCAAKAIUKAIAEPgBBH9BAQUgARD5AQsEf0EBBSABQYDTLBAGCwVBAAsEQCAAKAIUIgMgAygCAEEBajYCAANAIAAQ6QEEf0EBBSADIAMoAgAQChBoCwR/QQEFIAAoAhQiBCAEKAIAEAoiAUGgviQQBgR/QQEFIAFBsNMsEAYLBH9BAQUgARALECVBf0cLC0UEQCADIAMoAgBBAWo2AgAMAQsLBSABEDkEfyABQdDTLBAGBH8gACgCEEF/RgVBAAsFQQELBH8gACABEOgCBUEBCwRAIAAoAhQiAyADKAIAEApB8LokEAYEQCAAKAIQQX9HBEAgA0EPIAAoAhAQFQsgACADKAIANgIQCyADIAMoAgBBAWoiBDYCACADIAQQFCADKAIQKAIEQQFrRgRAIANBByADKAIAQQFrEBULBSABIAEQCRAHEAsQGEHQtiQQEQR/QQEFIAEgARAJEAcQCxAYQZC3JBARCwRAIAAgASABEAkQBxALEBhB0LYkEBE6AAQgACgCGEEAOgAAIABBADoADCACIAIoAgBBAWo2AgAFIAAtAAwEfyAAKAIYIAEQnwEFQQELBEAgACgCGBD0AQRAIABBADoADAUgABDnAQsFIABBAxCdAQsLCwsLCwsgAiACIAIoAgAQFDYCAAwBCwsgACgCEEF/RwR/IAIoAgQFQQELRQRAIAJBByAAKAIQEBULIAAtAAQEf0EBBSAAKAIYIgMtABAEf0EBBSADKQMIQiCIp0EASgsLRQRAIAAoAgAPCyACQQFBByAALQAEGyACKAIQKAIEQQJrEBUQDAvaAQECfyAAKAIULQAIBH8gACgCFCgCACAAKAIUKAIQKAIEQQJrSAVBAQsEf0EABSAAKAIYLQAAC0UEQEEADwtBACEAA0AgAEHcviQoAgBBAnYiAkgEQCAAIAJPBEBB8NMsQbDULEHOAEEpEAEACyAAQQJ0QeC+JGooAgAiA0UEQEHw1CxBsNQsQdIAQSgQAQALQQAhAgJ/A0AgAiABQiCIp0gEQEEAIAMgAhCHASABpyACai0AAEcNAhogAkEBaiECDAELC0EBCwRAQQEPCyAAQQFqIQAMAQsLQQALgwgCCH8BfiAAKAIAEGwhBiAAIAAoAgAQEhAeQQ1GIgMEQCAAIAEoAlgQEhAeQQ1GIQMLA0AgACAAKAIAEApBoL4kEAYEQCAGKAIAKAIEIQQgBigCECAGIAAgACgCABAKIAAoAgAQ/AEgBigCEEcEQCAGKAIAIAQ2AgQLIAAgACgCAEEBajYCAAwBCwsgACAGIAEQ6gIiBEF/RwR/IAQFIAAoAgAhBwNAIAAgByACEOwBRQRAIAdBAWohBwwBCwsgBwsiBSEIA0AgBEF/RgR/IAggACgCAEoFQQALBH8gACAIQQFrEApCIIinBUEBC0UEQCAIQQFrIQgMAQsLIAYgBSAAKAIAaxCHAiABKAJURSEJIAYoAhQhByAGKAIcIQIDQCAIIAAoAgBKBEAgACAGIAMgCRDqAQRAIAYoAgQiCigCBBogB0EBayAHIAooAgAgCigCBEEBa0ECdGooAgAtAAxBAkcbIQcgBigCBCIKKAIEGiACQQFrIAIgCigCACAKKAIEQQFrQQJ0aigCAC0ADEEBRxshAgsgACAAKAIAQQFqNgIADAELCwJAIAcgAiACIAdKG0EATiAAIAUQFCAAKAIQKAIEQQFrIglOcSAHIAIgAiAHSBtBAEpxBEAgCCAJRkEAIAAtAAgbBH9BAAUgBhBFC0UNASAGIAYgByACIAEoAihBAnFBAEcQ9AI2AiALA0AgBSAAKAIASgRAIAAgBiADQQAQ6gEaIAAgACgCAEEBajYCAAwBCwsgBigCBCgCBEEASgR/IAQgACgCECgCBEEBa0YFQQALBH8gAC0ACAVBAAsEfyAAIAVBAWsQEkHAviQQBgVBAQtFBEAgBigCBCICKAIEGiAGIAIoAgAgAigCBEEBa0ECdGooAgAtAAxBAkc6AA8gBi0ADwR/QQAFIAAtABQLBH8gASgCKEECcQVBAAsNAQsgBiAEQX9HBH8gASgCKEECcQVBAAsEfyAGEP8BQQNOBH8gBigCBCICKAIEGiACKAIAIAIoAgRBAWtBAnRqKAIALQAMQQBHBUEACwVBAAs6AA4gBEF/RgRAIAYQ/QELIAYgACAAKAIAEAoiCyALEAkQBxALEBhBwLckEBE6AAwgBi0ADARAIAAgACgCAEEBajYCAAsgBigCBCgCBEEASgRAIAEoAjwiACgCBCAAKAIIRgRAIABBAiAAKAIIQQF0IgEgAUECSBsQCAsgACAAKAIEIgFBAWo2AgQgACgCBBogACgCACABQQJ0aiAGNgIABSAAEB0EQCAAQQcgBigCKBAVBSAGKAIQQX9HBH9BAQUgBigCACgCBEEASgsEQCAAQQYgBigCKBAVCwsLIARBf0cPCyAAQQcgBigCKBAVQQALqQMCA38DfiABKAIUIQMgASgCHCEFIAAoAgAhAQNAIAVBAEogA0EASnIEf0EBBSAAIAEQEkHAviQQBgsEQCAAIAEQCiIGQcC+JBAGRQRAIAEgACgCECgCBEEBa04Ef0EABSAGEOsBC0UEQEF/DwsgAigCKEEEcQRAQQAhBAVBACEEAkAgACABEDBFDQBBASEEIAAgARAKEFAEf0EBBSAAIAFBAWoQChBQCw0AIAAgAUEBahAKEDUQZiEHIAAgARAKEDUQZiIIQfDOLBARBH8gB0GQzywQEQVBAAsNACAIQiCIp0EASgR/IAggAikDCBBmEBkFQQALBH8gByACKQMAEGYQGQVBAAshBAsLIAQEfyAAIAFBAmoQEkGgviQQBgVBAAsEQEF/DwsgBUEBayAFIAYQE0EtRxshBSADQQFrIAMgBhATQStHGyEDCyABQQFqIQEMAQsLIAAgARAUIQQgAUF/IAIoAihBAnFBAEciAgR/IAAgARAKQiCIUAUgAgsiAUUEQCAAIARBARDsASEBC0EAIAEEfyABBSAAIAQQChD5AQsgAyAFchsbC9kDAgF+A38gASABKAIoQQRyNgIoIAEgACAAKAIAEApBnLokKAIAQQF2EAciAiACEAkQBzcDECAAIAAoAgBBAWo2AgADQCAAEB1FBEACQCAAIAAoAgAQChALIgIQJUF/Rw0AIAIQngEiBAR/IAJBoM0sEAYFQQALBEAgAUEANgJUCyAEBH8gAkHgyCwQBgVBAAsEQCABQQE2AlQLIAJB0M0sEAYEQCABIAEoAihBCHI2AigLIAJBoLskEAYEQCABIAEoAihBAnI2AiggAhBREO0BBEAgASABKAIoQRByNgIoCyACIAJBLhAaQQJqIgQgAkIgiKciBSAEIAVIGxAHEO0BBEAgASABKAIoQSByNgIoCwUgBAR/IAJBwMgsEAYFQQALBEAgASAENgI0BSAEBEAgASAENgIwBSACEO4BBEAgASAAIAAoAgAQChBREFE3AxgFIAIQ7wEEQCABIAAgACgCABAKEFEQUTcDIAUgAkGAvSQQBgRAIAJB0M4sECpFIQMFIAJBwL0kEAZFDQYLCwsLCwsgACAAKAIAQQFqNgIADAILCwsgASgCVEECRgRAIAMEf0EBBSABKAIoQQJxQQBHCw8LIAEoAlQEf0EABSABKAIoQSBxQQBHCwuRAwEFfyAAEGshAiAAKAIcQX9HBEAgAiAAKAIYNgIQIAIgACgCHDYCFCACIAAoAhA2AhggAiAAKAIUNgIcCwNAIAAoAgQoAgQiBCADTgRAIAMgBEgEfyAAKAIEIgQoAgQaIAQoAgAgA0ECdGooAgAtAAxBAEcFQQALRQRAIAIgACABIANBAkEBEPIBIAIgACABIANBAUECEPIBIAMgACgCBCgCBEgEQCAAKAIEIgEoAgQaIAEoAgAgA0ECdGooAgAhASACKAIEIgQoAgQgBCgCCEYEQCAEQQIgBCgCCEEBdCIFIAVBAkgbEAgLIAQgBCgCBCIFQQFqNgIEIAQoAgQaIAQoAgAgBUECdGogATYCACABLQAMQQJHBEAgAigCCCIEKAIEIAQoAghGBEAgBEECIAQoAghBAXQiBSAFQQJIGxAICyAEIAQoAgQiBUEBajYCBCAEKAIEGiAEKAIAIAVBAnRqIAE2AgALIAIgAigCJEEBIAEtAAx0cjYCJAsgA0EBaiEBCyADQQFqIQMMAQsLIAIL1wEBBX8DQCAEIAEoAjwoAgRIBEAgASgCPCICKAIEGiAEQQJ0IgYgAigCAGooAgAiBRDsAiEDIAEoAjwiAigCBBogAigCACAGaiADNgIAIAUoAhxBf0ciAgRAIAEoAihBAXEhAgsgAygCCCgCBEEASiIDBEAgAyECCyACRQRAIAUtAAwhAgsgAkUEQCABKAJUQQJHIQILIARBAEoiAwRAIAUoAhBBf0chAwsgAwR/IAUoAhxBf0YFIAMLQQEgAhsEQCAAQQogBSgCKBAVCyAEQQFqIQQMAQsLC9EBAgN/A34DQCAAQiCIpyICIAFKBEAgACABEAenQdAAIAIgAWsiAiACQdAAThsQDyIFQdDWLBAGBH8gBUHQ1iwQOkHw1iwQOiIEEBNBkNcsEB8hAiAEIARBIBAaEAciBiAGEAkQByEGQQEgBBATQcEAa0EaSSIDBH8gAwUgBUECEAcQE0EgRwR/IAQQE0EgckHhAGtBGkkFQQALCyACGwR/IAZCIIinBH8gBhATQbDXLBAfBUEBCwVBAAsFQQALBEBBAQ8LIAFBAWohAQwBCwtBAAuZAgECfyABEAsQJUF/RwRAIAEQCxAlDwsgARATIQMgAUHw1SwQEQR/IAAoAhggACgCGCgCAEEBaxAKQiCIpwVBAQtFBEBBfw8LIANBK0YiAkUEQCABIAEQCRAHQaC+JBAGIQILIAIEfyACBSADQS1GBH8gAC0AAAR/QQAFAn8gAUGQ1iwQBgRAIAFCIIinQQJKBH8gAactAAJBIEcFQQALDAELIAEQC0GwzywQEQR/QQEFIAEQC0Hw1SwQEQsEf0EBBSABQbDWLBAGCwsLBUEBC0ULBH9BAQUgASABEAkQB0Gw0ywQBgsEf0EBBSABEAsQngEEf0EBBSABEO4BCwR/QQEFIAEQ7wELCwRAQQMPC0EJQX8gARDuAhsL0gIBBX9BFRANIgIgAToAFCACQQA2AgAgAkEANgIEIAJBADoACCACQQA6AAkgAkEANgIMIAIQDDYCECAAEEoiAEIgiKchASACIAAQHkEKQQ0gAEEKEBogAUgbIgNHOgAIIAIgAEENEBogAUg6AAkgAigCECABQSBtQQJqEAggAigCECIBKAIEIAEoAghGBEAgAUECIAEoAghBAXQiBCAEQQJIGxAICyABIAEoAgQiBEEBajYCBCABKAIEGiABKAIAIARBAnRqIAA+AgADQCAAQiCIp0EASgRAIAAgAxAaQQFqIgEgAKdqIQQgAigCECIFKAIEIAUoAghGBEAgBUECIAUoAghBAXQiBiAGQQJIGxAICyAFIAUoAgQiBkEBajYCBCAFKAIEGiAFKAIAIAZBAnRqIAQ2AgAgACABIABCIIinIgQgASAESBsQByEADAELCyACC+ADAgN/AX4gABD6ASIBIAAoAhAoAgRBAWtGBH8gABDyAgVBAAsEQCAAEPoBIQELAkAgACABEAoiBCAEEAkQBxALEBhB0LYkEBEiAwR/QQEFIAAgARAKEGcLRQRAIAEgACgCECgCBEEBa0gNAUEAIQECQANAIAEgACgCECgCBEEBa0gEQCAAIAEQChAlQX9HBEAgACAAIAEQChAlIAEQFQwDCyABQQFqIQEMAQsLIABBABAUIQEDQCAAIAEQChBSBEAgACABQQFqEBQhAQwBCwsgASAAKAIQKAIEQQFrSARAIABBB0EAIAAgARAKEDkbIAEQFQsLEAwPCyAAKAIQKAIEQQJrIQIDQCACQQBOBH8gACACEBIiBCAEEAkQBxALEBhBkLckEBEFQQELRQRAIAJBAWshAgwBCwsgA0UgASACSnEEQCAAQQAgARAVEAwPCyAAIAEgAkEBahCiASADBH8gACAAIAFBAWoQFCIBEDQEf0EBBSAAIAEQMAsEf0EBBSAAIAEQEhA5CwVBAAsNACAAIAAQoAEgAhCEAhD6Ag8LIAAQoAEhAUEcEA0iAiAANgIUIAIgATYCGCACEAw2AgAgAkEAOgAEIAJBADYCCCACQQA6AAwgAkF/NgIQIAIQ5wILqgECAn8CfgNAIAEgACgCECgCBEEBa0gEQCAAIAFBAWoQCiIDIAMQCRAHIQMgACABEAoiBCAEEAkQBxBSBH8gA0GAviQQBgR/QQEFIAMQOQsFQQALBEAgAUEBaiECA0AgAiAAKAIQKAIEQQFrSAR/IAAgAhAKIgMgAxAJEAcQUgVBAQtFBEAgAkEBaiECDAELCyAAIAEgAhCiAUEBDwsgAUEBaiEBDAELC0EAC78BAgZ/AX4gASABEAkQByEIQQgQDSICIAg3AwAgAkEtEKQBBH8gAhClAQVBfwsiBEF/RgRAIAEPCyACEP4BIQUgAkErEKQBBH8gAhClAQVBfwsiBkF/RwR/IAIQ/gEFQX8LIQMgAikDAEGgviQQBiIHRSADQX9GcQR/IAIpAwBCIIinQQBKBUEACwRAIAEPCyAAIAQ2AhAgACAFNgIUIAAgBjYCGCAAIAM2AhwgBwR+IAIpAwBBAhAHBSACKQMACwuzAQEDfyAAKAIEIQQgABD/ASEFA0AgBiAEKAIESAR/IAQoAgQaIAQoAgAgBCgCBEEBayAGa0ECdGooAgAtAAwFQQELRQRAIAZBAWohBgwBCwsgBSAEKAIESCIABEAgBkEBIAUgBUEBTBtOIQALIAEgAiABIAJIG0EDTkEBIAZBAyAFIAVBA0wbTCAAIAAbGwRAQQEPCyABQQBKQQAgAxsEQEEBDwtBAkEAQQEgAyABQQBKGxsLkQICAn8BfiAAKAIEIQIgACgCBCgCACEDA0AgACgCBCADEBIQQwRAIANBAWohAwwBCwsgASADIAAoAgQoAgBrEIcCA0AgAhAdBH9BAQUgAS0ADAsEf0EABSACKAIAIAAoAgxHCwRAQQAgAiACKAIAEAoiBEIgiKcgBBBDGwRAIARBoL4kEAYEf0EBBSAAEKgBCwRADwUgBBAbBEAgASACQsAAQQAQowEFIARBwL4kEAYEfyABKAIEKAIEQQBKBUEACwRAIAEQ+wEFIAQgBBAJEAcQCxAYQcC3JBARBEAgAUEBOgAMBSACQQMgAigCABAVCwsLCwUgASACIARBABCjAQsgAiACKAIAQQFqNgIADAELCwuUAwIEfwF+IAAoAgQiAygCBANAIAMQHQR/QQEFIAMgAygCABAKQiCIpwtFBEAgAyADKAIAQQFqNgIADAELCyADKAIAEGwhBCABKAI8KAIEQQBKIgIEQCADIAMoAgAQCkGgviQQBkUhAgsgAgR/IAAQqAFFBSACCwR/IAMQHQVBAQtFBEAgA0EDIAMoAgAQFQsDQCADIAMoAgAQCkGgviQQBgRAIAMgAygCABAKIQYgAyADKAIAIgJBAWo2AgAgBCAGIAIQ/AEgAyADKAIAEBQhAiADIAMoAgAQCkIgiKcEf0EABSADIAIQEkGgviQQBgsEQCADIAI2AgALDAELCyAAIAQQ9QIgBBD9ASADKAIESARADwsgBCgCBCgCBEEASgRAIAEoAjwiACgCBCAAKAIIRgRAIABBAiAAKAIIQQF0IgEgAUECSBsQCAsgACAAKAIEIgFBAWo2AgQgACgCBBogACgCACABQQJ0aiAENgIABSAEKAIAKAIEQQBKBH8gAxAdBUEBC0UEQCADQQYgBCgCKBAVCwsLhAMCA38BfiAAKAIEIQEgACgCCBD1ASABIAEoAgAQCiIEIAQQCRAHEAsQGEHQtiQQEQRAIAEgASgCAEEBajYCAAsgASABKAIAEAoiBCAEEAkQB0HguSQQBgRAIAEgASgCAEEBajYCAAsgASABIAEoAgAQFDYCAANAIAEQHQR/QQEFIAEgASgCABAKIgQgBBAJEAcQCxAYQdC2JBARC0UEQCABIAEoAgAQCiIEIAQQCRAHEAsQGEGQtyQQEQRAQQEPCyAEIAQQCRAHQYC4JBAGBEAgACAAQQBBgLgkEKcBEIMCBSAEIAQQCRAHQfC4JBAGBEAgACAAQQJB8LgkEKcBEIECBSAEIAQQCRAHQbC4JBAGBEAgACAAQQFBsLgkEKcBEPgCBSAAKAIEIgIoAgAhAyACIANBAWo2AgAgAkEDIAMQFQNAIAIQHQR/QQEFIAIgAigCABAKEKEBC0UEQCACIAIoAgBBAWo2AgAMAQsLCwsLIAEgASABKAIAEBQ2AgAMAQsLQQALzAICAn8BfiAAKAIEIQIgASgCWBBsIQMgACABKQMAEKYBIAIgAigCABAUIQADQCAAIAIoAhAoAgRBAWtIBEACQCACIAAQCiIEEBNBLUYEQANAIAAgAigCAEoEfyADKAIEKAIEQQBKBUEACwRAIANCwABBASACKAIAQQBBABBqIAIgAigCAEEBajYCAAwBCwsgAyAEQQEQB0EBIABBACACLQAJEGoFIARBoL4kEAYEf0EBBSAEQcC+JBAGCwR/QQEFIAQgBBAJEAcQCxAYQcC3JBARC0UNAQsgAiAAQQFqNgIAIAIgAigCABAUIQAMAgsLCyADKAIEKAIEQQBKBEAgASgCPCIAKAIEIAAoAghGBEAgAEECIAAoAghBAXQiASABQQJIGxAICyAAIAAoAgQiAUEBajYCBCAAKAIEGiAAKAIAIAFBAnRqIAM2AgALC/EBAgR/AX4gACgCBCECIAFBfxCpASEEIAAoAgAiAygCBCADKAIIRgRAIANBAiADKAIIQQF0IgUgBUECSBsQCAsgAyADKAIEIgVBAWo2AgQgAygCBBogAygCACAFQQJ0aiAENgIAIAFFBEAgACAEEIMCCyABQQJGBEAgACAEEIECCyACIAIgAigCABAUNgIAA0AgAiACKAIAEAoiBiAGEAkQBxALEBhBkLckEBEEQCACIAIoAgBBAWo2AgAgAiACIAIoAgAQFDYCAAwBCwsgAhAdBEAgAUUEQCACIAQQhQILBSACQQMgAigCABAVCyAAKAIAC8kCAgR/AX4gACgCBCICIAIgAigCABAUNgIAA0AgAhAdRQRAIAIgAigCABAKIgUgBRAJEAcQCxAYQdC2JBARIgFFBEAgACgCACgCBAR/QQAFIAIgAigCABAKEGcLIQELIAIgAigCABAKIgUgBRAJEAcQCxAYQZC3JBARBEAgAiACKAIAQQFqNgIABSACIAIoAgAQNARAIAIgAigCACIBQQFqNgIAIAJBAyABEBUFIAEEQCAAEPcCRQRAIAJBASACKAIAQQFrEBUQDA8LBSAAKAIIEPQBGgsLCyACIAIgAigCABAUNgIADAELC0EAIQEDQCABIAAoAgAoAgRIBEAgACgCACIEKAIEGiABQQJ0IgMgBCgCAGooAgAoAlRFBEAgACgCACIEKAIEGiACIAQoAgAgA2ooAgAQhQILIAFBAWohAQwBCwsgACgCAAuUAwIEfwF+IAAoAgAiAiEFQX8hBCACIQMDQCADIAAoAhAoAgRBAWtIBEACQAJAIAAgAxAKIgYQE0ErRgRAIARBf0YEf0EBBSAEIAEoAjhKCwRAIAEoAjghBAsFIAYQoQEEQAwDBSAGEBsEf0EBBSAGIAYQCRAHEAsQGEHAtyQQEQsNAiABKAI4QX9GBH8gAiADSEEAIAZBwL4kEAYbBUEBC0UEQCABIAM2AjgLCwsgA0EBaiEFCyADQQFqIQMMAgsLCyACIQMDQCAEQX9GIAMgBEhyIAMgBUhxBEAgAyAEIAAgAxAKIgYQE0ErRwR/IAYgBhAJEAdBsMAsEAYEf0EBBSAGQaC+JBAGCwVBAAsbIQQgA0EBaiEDDAELCyAEQX9HBEAgAEEDIAQQFQsgASACNgJAIAEgBSACIARBf0YbNgJEIAAgBTYCACAAIAAgACgCABAUNgIAA0AgACAAKAIAEAoiBiAGEAkQBxALEBhBwLckEBEEQCAAIAAoAgBBAWo2AgAgACAAIAAoAgAQFDYCAAwBCwsLxgEBBX8DQCAEIAAoAgQoAgRIBEAgACgCBCIBKAIEGiABKAIAIARBAnRqKAIAIgUtAAxBAUcEQCACIAAoAggoAgRGBH9BAAUgACgCCCIDKAIEGiACIgFBAWohAiADKAIAIAFBAnRqKAIAIgEgBUYEf0EBBSAFKQMAIAEpAwAQGQR/IAUtAA0gAS0ADUYFQQALBH8gBS0ADkEARyABLQAOQQBHRgVBAAsLC0UEQEEADwsLIARBAWohBAwBCwsgAiAAKAIIKAIERgv1AQMGfwF7AX4gACgCECECIAAoAhQhA0EQIAAoAggiBCAEQRBOGyEFIwIhBANAIAEgBEgEQCACIAFBAnRBpKsMaigCACMEp2oiBiAGQQFrLQAAQQpGayIGIAZBAWstAABBDUZrIgZBAWstAABBIEsEfiAGQRBr/QAEACAFQYAIav0ABAD9TiIH/WQEfkIABSAH/R0AQp26s/uUkv2iJX4gB/0dAUKt/tXk1IX9qNgAfnwLBUIACyIIUAR+IAAgARBIIAUQ/wIFIAgLIAOsiKciBkEFdkECdGooAgAgBnZBAXEEQCAAIAEQ/gILIAFBAWohAQwBCwsLrAICAn8BfiAAKAIcQQBOBH9BAQUgACgCECABEEgQigIgADQCFIinIgJBBXZBAnRqKAIAIAJ2QQFxC0UEQA8LIAAoAgQhAyABEEgQqgEQggGtIgRClfip+pe33puef35CwAAgAzQCBH2IpyEAIAMoAgAgAEEMbGohAgNAIAIoAggEfyACKQMAIARSBUEACwRAIAMoAgAgAEEBakEBIAMoAgR0QQFrcSIAQQxsaiECDAELCyACKAIIIgAEfyAAIAAoAgAiAkEBajYCACACQYCAAUgFQQALBEAjASABaiEBIAAoAgQiACgCBCAAKAIIRgRAIABBAiAAKAIIQQF0IgIgAkECSBsQCAsgACAAKAIEIgJBAWo2AgQgACgCBBogACgCACACQQJ0aiABNgIACwuEBQMDfwF7AX5BASEDA0AgAUIgiKdBAEogA0EASnEEQCABAn8gARAjQQFrLQAAIgRBgAFJBEAgBBA/DAELIAEQI0ECay0AACEDIAEQI0EDay0AACEFQQJBACABQiCIp0ECTgR/IAQQPwVBAAsbIANBwgFGDQAaQQAgAUIgiKdBA0hBASADQcABcUGAAUYgBUHhAWtBAk1xIARBwAFxQYABRnEbDQAaQQNBACAEQT9xIAVBD3FBDHQgA0E/cUEGdHJyED8bCyIDECQhAQwBCwsgAiABQiCIp0pBASACGwRAIAKsQjqGDwsgAUIgiKcgAadqQRBr/QAEACACQYAIav0ABAD9TiIG/WQEfkIABSAG/R0AQp26s/uUkv2iJX4gBv0dAUKt/tXk1IX9qNgAfnwLIgdCAFIEQCAHDwsgAC0AGEUEQEEAIQIgAEEBOgAYA0AgAiAAKAIAKAIESARAIAAoAgAiAygCBBogACACQQN0IgQgAygCAGopAwAgACgCCBCJAhBtIAAoAgAiAygCBBogACADKAIAIARqKQMAEAsQIyAAKAIIEMcCEG0gACgCACIDKAIEGiAAIAMoAgAgBGopAwAQigIQbSACQQFqIQIMAQsLCyAAKAIIIQIgACAAKAIcIgBBAWs2AhwgAEEASgRAIAEgAhCJAg8LIAFCIIinIAGnaiIAQSBr/QAEAEEQIAJBEGsiA0EAIANBAEobIgMgA0EQThtBgAhq/QAEAP1O/QxtPBssbTwbLG08GyxtPBss/bUBIABBEGv9AAQAQRAgAiACQRBOG0GACGr9AAQA/U79USIG/R0AQp26s/uUkv2iJX4gBv0dAUKt/tXk1IX9qNgAfnwLxAQDAn0HfwJ+IwdBCBANIgpBADYCACAKQQA2AgQgCkF/QYACIAEgAUGAAkwbZ0ECa3YiATYCACAKIAFBAWoQWjYCBEEAIQEDQCABIAAoAgRIBEAgACgCBBogACgCACABQQJ0aigCACEGQQAhBwNAIAcgBigCFEgEfyAGLQAJBUEBC0UEQCAGKAIQIgQoAgQaIAooAgQgCigCACAEKAIAIAdBAnRqKAIAKQMAEI4CIgtCEIincWoiBS0AAEEBaiEEIAVB/wEgBCAEQf8BTxs6AAAgCigCBCAKKAIAIAtCKIincWoiBS0AAEEBaiEEIAVB/wEgBCAEQf8BTxs6AAAgB0EBaiEHDAELCyABQQFqIQEMAQsLA0AgCSAAKAIESARAIAAoAgQaIAAoAgAgCUECdGooAgAhB0MAAAAAIQNBACEBA0AgASAHKAIUSARAIAcoAhAiBCgCBBoCQEHkACABQQJ0IgYgBCgCAGooAgApAwAiDEIgiKciBCAEQeQAThuyIANfDQAgBygCECIFKAIEGkHkACAMIAwQCRAHEAtCIIinIgQgBEHkAE4bsiAFKAIAIAZqKAIALQAMQQJGBH1DAACAPwUgCigCBCAKKAIAIAwQjgIiC0IQiKdxai0AACIFIAooAgQgCigCACALQiiIp3FqLQAAIgQgBCAFSxsgBy0ACUEAR3SyC5VDAACAACAMQiCIp0GAgARJGyICIANfDQAgAiEDIAcgATYCAAsgAUEBaiEBDAELCyAJQQFqIQkMAQsLJAcLvwMBBX8gACgCACgCBEEBayICQQBIBH9BfwUgACgCBCIDKAIEGiABIAMoAgAgAkECdGooAgBrCyIDRQRADwsgAkEATgR/IAAoAggiBCgCBBogAyAEKAIAIAJBAnRqKAIARgR/QQEFIAAoAgAiBCgCBBogACgCBCIFKAIEGiACQQJ0IgYgBCgCAGooAgAgBSgCACAGaigCAEYLBUEACwRAIAAoAggiBCgCBBogAkECdCICIAQoAgBqIAM2AgAgACgCBCIAKAIEGiACIAAoAgBqIAE2AgAFIAAoAgAiAigCBCACKAIIRgRAIAJBAiACKAIIQQF0IgMgA0ECSBsQCAsgAiACKAIEIgNBAWo2AgQgAigCBBogAigCACADQQJ0aiABNgIAIAAoAgQiAigCBCACKAIIRgRAIAJBAiACKAIIQQF0IgMgA0ECSBsQCAsgAiACKAIEIgNBAWo2AgQgAigCBBogAigCACADQQJ0aiABNgIAIAAoAggiACgCBCAAKAIIRgRAIABBAiAAKAIIQQF0IgEgAUECSBsQCAsgACAAKAIEIgFBAWo2AgQgACgCBBogACgCACABQQJ0akEBNgIACwvvAgIFfwF+IAAoAhBBADYCBBAMIQMDQCABIAAoAgQoAgRIBEAgACgCBCIEKAIEGiABQQJ0IgUgBCgCAGooAgAQdEIAVQRAIAAoAgQiBCgCBBogBCgCACAFaigCACEEIAMoAgQgAygCCEYEQCADQQIgAygCCEEBdCIFIAVBAkgbEAgLIAMgAygCBCIFQQFqNgIEIAMoAgQaIAMoAgAgBUECdGogBDYCAAsgAUEBaiEBDAELCyADQdDaLBCGASEBIwCsIQYDQCACIAEoAgRIBEAgASgCBBogBiABKAIAIAJBAnRqKAIAIgMQdH0hBiADIAZCAFMEf0EBBSADKAIEIgQoAgAgBCgCBCgCBEcLOgAIIAMtAAgEQCAAKAIQIgQoAgQgBCgCCEYEQCAEQQIgBCgCCEEBdCIFIAVBAkgbEAgLIAQgBCgCBCIFQQFqNgIEIAQoAgQaIAQoAgAgBUECdGogAzYCAAsgAkEBaiECDAELCwvpAgEHfyABKAIEKAIEIQUQDCECA0AgBCAFKAIESARAIAUoAgQaIAEoAhAgASgCFCAFKAIAIARBAnRqKAIAIAEoAgBrEG4hAyACKAIEIAIoAghGBEAgAkECIAIoAghBAXQiBiAGQQJIGxAICyACIAIoAgQiBkEBajYCBCACKAIEGiACKAIAIAZBAnRqIAM2AgAgAigCBBogB0EBIAIoAgAgAigCBEEBa0ECdGooAgB0ciEHIARBAWohBAwBCwsgACgCJCEGQQAhBANAIARBBCAAKAIgIgMgA0EEThtMBEAgByAEdUEBcQRAIAEoAhQQMSEGQQAhAwNAIAMgBSgCBEgEQCACKAIEGiAEIANBAnQiCCACKAIAaigCAE4EQCAFKAIEGiAGIAggBSgCAGooAgAgASgCAGsQbwsgA0EBaiEDDAELCwsgASgCDCIDKAIEGiADKAIAIARBAnRqIAY2AgAgBEEBaiEEDAELCwv8AQEDfyAAKAIMIAEpAwBBARCvAUEBayICIAAoAggoAgRGBEAQDCIDKAIEIAMoAghGBEAgA0ECIAMoAghBAXQiBCAEQQJIGxAICyADIAMoAgQiBEEBajYCBCADKAIEGiADKAIAIARBAnRqIAE2AgAgACgCCCEBIAAgA0EBEK4BIQNBDBANIgQgAzYCCCAEQQA2AgAgBEEANgIEIAEoAgQgASgCCEYEQCABQQIgASgCCEEBdCIDIANBAkgbEAgLIAEgASgCBCIDQQFqNgIEIAEoAgQaIAEoAgAgA0ECdGogBDYCAAsgACgCCCIAKAIEGiAAKAIAIAJBAnRqKAIAC/QCAgh/AX4gACgCBBCUAiEHEJgCIQIDQCAFIAAoAgRIBEAgACgCBBogACgCACAFQQJ0aigCACEIIAIoAgAhBkEAIQMDQCADIAgoAhRIBEAgCCgCECIJKAIEGiAEIAkoAgAgA0ECdGooAgApAwAiCkIgiKciCSAEIAlKGyEEIxIgCiABEEYhCiACIAYgByMSKAIAIAqnRgR+IApCwAAQhAEFIAoLQQEQrwEQdSEGIANBAWohAwwBCwsgCCgCDCEDIAIgBiAIKAIUEJkCIQYgAygCBBogAygCACABQQJ0aiAGNgIAIAVBAWohBQwBCwsgAhCXAiACKAIAIQAgBEEJbBB8IQMDQCADEHsEQCMFBEAgAigCACEABUEAIQQDQCAEIwJIBEAgByMSIAQQSCABEEZBABCvASIFBH8gAiAAIAUQsAEFIAIoAgALIgAoAhAiBQRAIAUoAhQjASAEahCrAQsgBEEBaiEEDAELCwsMAQsLIAIQlgIL1gEBBX8DQCABIAAoAhRIBEAgACgCECIEKAIEGiADIANBAWogBCgCACABQQJ0aigCACkDABAbGyEDIAFBAWohAQwBCwtBASADIANBAUwbEDEhBCADIwByRQRAIARBABBvCyAAKAIEKAIEIQEDQCACIAEoAgRIIANBAEpxBEAgASgCBBogACABKAIAIAJBAnRqKAIAQX8QmgIiBUF/RwR/IAEoAgQaIAAgASgCACACQQJ0aigCAEEBEJoCQX9HBUEACwRAIAQgBRBvCyACQQFqIQIMAQsLIAQLDABBnOAsJAcgABANC/EBAgJ/AX5BnOAsJAcgAEEBahANIAAQDyEGQQEkDhCIAQJ/IAYgARDwAiEAIANBf0cEQCAAIAAQoAFBfxCEAiADEPkCDAELIABBACAAKAIQKAIEQQFrEKIBIAAQ8QIiASgCBAR/QQEFIAAoAgQLRQRAIABBAiAAQQAQFBAVCwNAIAIEfyAEIAEoAgRIBUEACwRAIAEoAgQaIAAgASgCACAEQQJ0aigCABDtAiAEQQFqIQQMAQsLIAELJBgDQCAFIxgoAgRIBEAjGCIAKAIEGiAAKAIAIAVBAnRqKAIAENUCIAVBAWohBQwBCwsjByQhEIkBC9MBAQV/QQEhAgNAIAMgACgCPCgCBEgEQCAAKAI8IgEoAgQaIAEoAgAgA0ECdGooAgAhBEEAIQEDQCABIAQoAgQoAgRIBEAgBCgCBCIFKAIEGiACIAUoAgAgAUECdGooAgApAwBCIIinIgUgAiAFShshAiABQQFqIQEMAQsLQQAhAQNAIAEgBCgCACgCBEgEQCAEKAIAIgUoAgQaIAIgBSgCACABQQJ0aigCACkDAEIgiKciBSACIAVKGyECIAFBAWohAQwBCwsgA0EBaiEDDAELCyACC/0BAQR/IyEkBxCIASMYIgIoAgQaIAIoAgAgAEECdGooAgAoAjwhAwNAIAEgAygCBEgEQCADKAIEGiADKAIAIAFBAnRqKAIAIQJBACEAQQEQDiACKAIoEA4gAigCEBAOIAItAAxBAEcQDgNAIAAgAigCACgCBEgEQEECEA4gAigCACIEKAIEGiAEKAIAIABBAnRqKAIAKQMAECcgAEEBaiEADAELC0EAIQADQCAAIAIoAgQoAgRIBEAgAigCBCIEKAIEGiAEKAIAIABBAnRqKAIAIQRBAxAOIAQtAAwQDiAEKQMAECcgAEEBaiEADAELCyABQQFqIQEMAQsLEIkBCxMAQZzgLCQHIAAQDSAAEA8QygIL8AIBAn8jISQHQQEkDhCFASQSEIUBJCUQhQEkJhCIASMYIgQoAgQaIAQoAgAgAEECdGooAgAhBCABBH8gBBCJA0EJbAVBAAsgASQDIAJBAEckFhCFASQjIAFBAEciAARAQQBBAyABIAFBA08bEDsQSyEAC0EBQQMjFhtBACAAGyQLQQAkD0EBJAxBACQCQQAkAEEAJBNBACQUJCRBACQaEAwkCRAMJA0QDCQbQYAEIAFBEHYiACAAQYAESRskHiMJIAAgASMebmpBAmoiABAIIw0gABAIIxsgABDOAiAEKAI8KAIEQQBKBH8gBCgCPCIAKAIEGiAAKAIAKAIAKAIIBUEACyIABH8gACgCBEEASgVBAAsEfyAAKAIEGiAAKAIAKAIAKQMAEEsFQQALQQAjCyMDRhsEQEEAJAsLQQAQKSQfQQAQKSQgEAwkFSAEIAMQ3QIgAxCfAyIAKAIIEJcDIAQgACgCACAAKAIEENMCEIkBC9UDAwV/BH4FeyAAQiCIpyIDQQFrIgIgAyABBH8gAKcgAmotAABBDUYFQQALGyIFIACnakEAQcEA/AsAQQAhAQNAIAFBgIAESCAFIAZKcQRAIAsgBiAAp2oiAv0ABAAiDyAC/QAEECIO/VAgAv0ABCAiDSAC/QAEMCIM/VD9UP1QIQsgCiAPIA4gDSAMQQoQoQIiB4QhCiAP/QwNDQ0NDQ0NDQ0NDQ0NDQ0N/SMgDv0MDQ0NDQ0NDQ0NDQ0NDQ0NDf0j/VAgDf0MDQ0NDQ0NDQ0NDQ0NDQ0NDf0jIAz9DA0NDQ0NDQ0NDQ0NDQ0NDQ39I/1Q/VD9UwRAIAkgDyAOIA0gDEENEKECIAIxAEBCClGtQj+GIAdCAYiEQn+FgyIIhCEJIAcgCIQhBwsgASAHe6dqIQIgBkEBaiEDA0AgAUECdEGkqwxqIgQgAyAHeqdqNgIAIAQgAyAHIAdCAX2DIgd6p2o2AgQgBCADIAcgB0IBfYMiB3qnajYCCCAEIAMgByAHQgF9gyIHeqdqNgIMIAcgB0IBfYMhByACIAFBBGoiAUoNAAsgAiEBIAZBQGshBgwBCwsgCkIAUkECQQAgCUIAUhtyJBcgC/1kBEAjF0EEciQXCyABC7wBAgF/AX4jAiAAIwFrTQRAIwkgABAhIAAQegsjBUUEQCAAIwFrIgAQsQEgAEECdEGgqwxqKAIAIwSnaiIAayECIAEgACACQQAgAkEAShsQDxAZDwsgABA3IQIgABBVIQADQCAAIAJLBEBBACQCIAIgABCzASIDQiCIpyABQiCIp0oEf0EABSADIAGnIANCIIinEA8QGQtFBEBBAA8LIAMQVCACaiECIAEgA0IgiKcQByEBDAELCyABQiCIUAu2AQEDfyMTIx1yJBMDQCAAIwJIBEACfyMIIwUNABogAEECdEGgqwxqKAIAIgEjCGojGUUNABojECMEpyABIwoiAiABIAJKGxAPIAEjCiICIAEgAkgbEAcQVCICQQAgAmsgASMKShtqJBAgASQKIwgjEGoLIQEgAAR/Iw0iAigCBBojHiABIAIoAgAgAigCBEEBa0ECdGooAgBrTQVBAQsEQCMBIABqIAEQpwILIABBCGohAAwBCwsLhQMDBX8BfgF7IwxBAEckDgJ/QQAjA0EESQ0AGkEAQQgjAyIAIABBCE8bEDshBUEBIQADQCAAIAVCIIinSARAQQAgBacgAGotAABFIAWnIABBAWtqLQAARUYNAhogAEEBaiEADAELC0EBCwRAQQAPCyMMBEBBAQ8LIwNBAUsEf0EAQQIQO6cvAQAFQQALIgBB/v8DRiAAQf/9A0ZyBEBBAA8LIwMjA0EBa0EBEDsQE0EaRmshAkEAIQADQCAAIAJJBEACfyAAQYCABCACIABrIgEgAUGAgARLGxB2IQVBACEBA0AgBUIgiKciAyABSgRAIAUgARCAASIG/QwgICAgICAgICAgICAgICAg/SYgBv0MCAgICAgICAgICAgICAgICP1x/QwGBgYGBgYGBgYGBgYGBgYG/SYgBv0MGxsbGxsbGxsbGxsbGxsbG/0j/VD9T/1kIgQEQCABIARoaiADSAwDCyABQRBqIQEMAQsLQQALBEBBAA8LIABBgIAEaiEADAELC0EBCwcAIAA0AgQL9wMCCn8BfiMHIAAoAjAEfyAAKAIwIwAQXwUjAAshBQNAIAIgACgCACgCBEgEQCAAKAIAIgYoAgQaIAYoAgAgAkECdGooAgAiBigCDCgCBCEHIAYgByAAKAIsKAIIQQFrECFBAWo2AgAgBiAGKAIMIggoAgAgCCgCBCgCBEYEfyAHIAVBAWsQIUEBaiAGKAIAawUgBigCDCgCAAs2AgQgAkEBaiECDAELCyAAKAIAQZDgLBCGASEIQQAQKSEJIAEgCCgCBGohAgNAIAMgCCgCBEgEQAJAIAgoAgQaIAgoAgAgA0ECdGooAgAiBSgCDCgCBCEGIAAoAigiASgCBBogASgCACAFKAIIQQJ0aigCACkDACEMIAUoAgRBAEwEfyAMIAwQCRAHEAtCIIinIAApAxBCIIinSgVBAAsEQCAAIAwgDBAJEAcQCzcDECAAIAUoAgg2AhgLIAAoAghBAEoEfyAFKAIEIAJKBUEACw0AIAwQtQEhCiAFKAIAIQEDQCABIAUoAgAgBSgCBGoiByAGKAIEIgsgByALSBtIIAJBAEpxBEAgBigCBBogACAGKAIAIAFBAnRqKAIAIgcQsQIEQCAGKAIEGiAAIAkgByAFKAIIayAKEJQDCyABQQFqIQEgAkEBayECDAELCyADQQFqIQMMAgsLCyQHC5ACAgV/AX4DQCACIAAoAigoAgRIIwBBoJwBSnEEQCAAKAIoIgUoAgQaIARBCCAFKAIAIAJBAnRqKAIAKQMAIgcgBxAJEAcQC0IgiKciBSAFQQhOGyIFIAQgBUobIQQgAkEBaiECDAELCwNAIAMgACgCKCgCBEgEQCAAKAIoIgIoAgQaIAQgAigCACADQQJ0aigCACkDACIHIAcQCRAHEAtCIIinTARAIAAoAgAhAiADIAEgBxCLAhCqAiEFIAIoAgQgAigCCEYEQCACQQIgAigCCEEBdCIGIAZBAkgbEAgLIAIgAigCBCIGQQFqNgIEIAIoAgQaIAIoAgAgBkECdGogBTYCAAsgA0EBaiEDDAELCwu6AQICfwF+IAEoAgAgAq0iBkKV+Kn6l7fem55/fkLAACABNAIEfYinIgVBDGxqIQQDQCAEKAIIBH8gBCkDACAGUgVBAAsEQCABKAIAIAVBAWpBASABKAIEdEEBa3EiBUEMbGohBAwBCwsgASACrSADIAQoAghqIgEQJiABIAAoAghIBEAPCyAAIAEgACgCCEY6AAwgAC0ADAR/IAAgAiAAKAIEEKsCBUEBCwRAIAAgAjYCBAsgACABNgIIC4YGAwZ/AX4BfSAAKAIAIgMoAgRFBEAPCyAAKAIEQQAQjQIhBEEAIQADQCAAIAMoAgRIBEAgAygCBBogAygCACAAQQJ0aigCACAEEJMDIABBAWohAAwBCwsgBBCMAhAMIQQDQCABIAMoAgRIBEAgAygCBBogAygCACABQQJ0aigCACIAQYCAAUGAAiMAIAMoAgRtIgUgBUGAAkwbIgUgBUGAgAFOGxCSAyAAEK4CBH8gBCgCBEGAkvQBQQEjACIFIAVBAUwbbUECakgFQQALBEAgBCgCBCAEKAIIRgRAIARBAiAEKAIIQQF0IgUgBUECSBsQCAsgBCAEKAIEIgVBAWo2AgQgBCgCBBogBCgCACAFQQJ0aiAANgIACyABQQFqIQEMAQsLIAQoAgRFBEAPCyAENAIEIwCsfkKgjQZXIQNBACEBA0AgASAEKAIESARAIAQoAgQaIAIgBCgCACABQQJ0aigCACkDEEIgiKciACAAIAJIGyECIAFBAWohAQwBCwsgAkEJbBB8IQUDQCAFEHsEQCMFRQRAQQAhAgNAIAIjAkgEQCACEEgiByAHEAkQBxALIQdBACEBA0AgASAEKAIESARAIAQoAgQaAkAgBCgCACABQQJ0aigCACIGIwEgAmoiABCxAkUNACADBH0gBikDECAHEKkCBSAGKQMQIAcQqAILIgggBioCJF0Ef0EABSAIIAYqAiRbBH8gBiAAIAYoAhhrIAYoAiAgBigCGGsQqwIFQQELC0UNACAGIAA2AiAgBiAIOAIkCyABQQFqIQEMAQsLIAJBAWohAgwBCwsLDAELC0EAIQFBACECA0AgAiAEKAIESARAIAQoAgQaIAQoAgAgAkECdGooAgAiABCuAgR/IAAqAiRDMzMzP10FQQALBH8gABC4AQR/IAApAxBCIIinQQhOBUEBCwVBAAsEQCABRQRAEJICIQELIAQoAgQaIAQoAgAgAkECdGooAgAiACABIAApAxBBABCtATYCHAsgAkEBaiECDAELCyABBEAgARCQAgsLCgAgACgCHDQCKAuhBgEIfyAAQfDfLBCGASEHQQgQDSICEAw2AgAgAkEANgIEEAwhBgNAIAggBygCBEgEQCAHKAIEGiAHKAIAIAhBAnRqKAIAIgEoAhQhBAJAIAEoAhhBF0cEQCABKAIcKAIIIQAMAQsQDCEAIAEoAgAhAyAAKAIEIAAoAghGBEAgAEECIAAoAghBAXQiASABQQJIGxAICyAAIAAoAgQiAUEBajYCBCAAKAIEGiAAKAIAIAFBAnRqIAM2AgALIAAhASAEBH8gACgCBEEASgVBAAsEQEEMEA0iACAENgIIIABBADYCACAAQQA2AgQgACACIAEgBCAEKAIMELICNgIAIAQtABAEQCAAIAIgASAEQQAQsgI2AgQLBUEAIQALIAYoAgQgBigCCEYEQCAGQQIgBigCCEEBdCIBIAFBAkgbEAgLIAYgBigCBCIBQQFqNgIEIAYoAgQaIAYoAgAgAUECdGogADYCACAIQQFqIQgMAQsLIAIQlQMDQCAFIAcoAgRIBEAgBygCBBogBUECdCICIAcoAgBqKAIAIgEoAgAhACABKAIYIAEoAhwoAiggAAR+IAApAwAFQsAACxDJASABKAIYQRVGBEBBACABKAIQEE4LIAEoAgxBf0cEQEEBIAEoAgwQTgsgASgCGEEcRgRAQQIjABBOCyMMBH9BAAUgASgCFAsEQEEEQQEQTgsgASgCBCgCBEEASgRAQQMgAS0ACEEARxBOCyAHKAIEGiAGKAIEGiAHKAIAIAJqKAIAIAIgBigCAGooAgAgBUHkAEgiBBCYAyAHKAIEGiAHKAIAIAJqKAIAIQNBACEIA0AgCCADKAIEKAIESARAIAMoAgQiACgCBBogACgCACAIQQJ0aigCACECIAQEfyADKAIYQRhGBH8gAgUgAhB4IgBBf0YEfyACQQFrQX9B/f///wcQFiIBQX9HBH8gARAQEBcFQQELBH9BAAUgARAQEMMCCyEAIAFBfyAAGwUgAAsLBUF/CyIAQX9GBEAgAkEAQQAQywEFIAIgABA3IAAQVRDLAQsgCEEBaiEIDAELCyAFQQFqIQUMAQsLC+IBAQJ/IAAoAhwoAgghBCAAKAIYIgNBEUYEfyAAKAIEKAIEQQBKBUEACwRAIAQQdyAEKAIEayIAQQAgAEEAShtBBBC5ARoFIAEEQCABIAIQmQMFIANBH0YEQCAEIAAoAhBBARC5ARoFIANBFkYEQCAEQQAQVgUgA0EZRgRAIAAoAhAgACgCEEEBahA9BSADQRtGIANBGkZyBEAgACgCEEEDayAAKAIQQQNqED0FIANBFUYEQCAEQQAQViAAKAIQIAAoAhBBFCAAKAIcKAIEKAIEIgAgAEEUThtqED0LCwsLCwsLC98CAQR/IAAoAgQiAgR/IAIQrQIgACgCABCtAkMAAABAlF4FQQALBH8gAgUgACgCAAsiAyACRwR/IAAoAggoAgwFQQALIQRBfyECIAMQrwJBf0cEQCADKAIoIAMoAhghACADEK8CIQIgAEEUayIDQQAgA0EAThsiAxBWIAJBAmsgAkEDahA9IAAgA2sgAhDKAQUgAxC4AQRAIAMoAiggAygCKCADEKwCEJoDQQQQuQEhAgUgAygCKEEAEFYgBARAIAQoAgAiAigCBBogBCAAKAIIKAIAEJQBIgAgAigCACgCACICIAAgAkobIgJBFGohACACIAAgBCACEF8iAyAAIANIGxA9BSMAQRRMBEBBACMAED0LCwsLIAFFIAJBf0ZyBEAPCyAEBH8gBCACEGAFQQALBH8gBCACEJQBBSACEHgLIgBBf0cEQCAAEDcgABBVIQJBCRAOIAAQDhAOIAIQDgsLpgEBBn8gAUEAIAFBAEobIQIgACABQQQQfSEEIAAoAgRBAUoiAwRAIAFBAE4hAwsgAwR/IwAgASAAKAIEak4FIAMLRSABQQBOcSAEQQBKcgRAIAIPC0EBIQYDQCAGQQhMBEBBfyEFA0AgBUEBTARAIAAgASAFIAZsaiIHQQQQfSIDIARKBEAgAyEEIAchAgsgBUECaiEFDAELCyAGQQFqIQYMAQsLIAILlQMBBH9BEBANIgMgADYCCCADIAE2AgwgAxAMNgIAIANBADYCBCAAKAIQIAAoAgBqQQFB/f///wcQFiIEIwBIBEAgAyAEEBAQFzYCBAsgACgCECEBA0AgASAAKAIQIAAoAgBqSARAIAEQEBAbRQRAIAMgAygCBCIFIAEQEBAXIgYgBSAGSBs2AgQLIAFBAWohAQwBCwsgACgCEEEBQf3///8HEBYhASAAKAIQQQFrQX9B/f///wcQFiEFIAEgACgCECAAKAIAakgEQCADIAEQvQEFIAVBf0cEfyADIAUQfiIABH8gAhAXIAApAwAQF0oFQQALBH8gBRAQIgIgAhAJEAcQCxAeQZDfLBAfBUEACwVBAQtFBEAgAyAFEL0BCyAEIwBGBEAgAygCACEAQsAAQQAQuwIhASAAKAIEIAAoAghGBEAgAEECIAAoAghBAXQiBCAEQQJIGxAICyAAIAAoAgQiBEEBajYCBCAAKAIEGiAAKAIAIARBAnRqIAE2AgAFIAQQEBClAkUEQCADIAQQvQELCwsgAwuPBQIJfwF+QQAQKSELQQEhBANAIAQgASgCBEgEQCABKAIEGiABKAIEGgJAIAEoAgAgBEECdGooAgAiCSgCECABKAIAIANBAnRqKAIAIgUoAhAgBSgCAGpOBH8gCSAFEJ0DBUEBC0UEQCAEIQMMAQsgCSAFIAkoAgwoAhwoAiggBSgCDCgCHCgCKEoiCBsoAgwoAhwhBiADIAQgCBshAyALKAIAIAY0AigiDEKV+Kn6l7fem55/fkLAACALNAIEfYinIgdBDGxqIQoDQCAKKAIIBH8gCikDACAMUgVBAAsEQCALKAIAIAdBAWpBASALKAIEdEEBa3EiB0EMbGohCgwBCwsgCigCCA0AIAsgBjQCKEEBECZBGSAGECgiBiAFIAkgCBsoAgwoAhwoAig2AgwgBiAJKAIQNgIQIAIoAgQgAigCCEYEQCACQQIgAigCCEEBdCIFIAVBAkgbEAgLIAIgAigCBCIFQQFqNgIEIAIoAgQaIAIoAgAgBUECdGogBjYCAAsgBEEBaiEEDAELCxAMIQVBACECA0AgAiAAKAIESARAIAAoAgQaIAsoAgAgACgCACACQQJ0aigCACgCHDQCKCIMQpX4qfqXt96bnn9+QsAAIAs0AgR9iKciA0EMbGohBANAIAQoAggEfyAEKQMAIAxSBUEACwRAIAsoAgAgA0EBakEBIAsoAgR0QQFrcSIDQQxsaiEEDAELCyAEKAIIRQRAIAAoAgQaIAAoAgAgAkECdGooAgAhAyAFKAIEIAUoAghGBEAgBUECIAUoAghBAXQiASABQQJIGxAICyAFIAUoAgQiAUEBajYCBCAFKAIEGiAFKAIAIAFBAnRqIAM2AgALIAJBAWohAgwBCwsgBQuCAgEEfyAALQAIRQRAQQAPCyAAKAIMKAIcIQIgASgCDCgCHCEEIAAoAhAgASgCEEcEf0EBBSAAKAIAQQBKCwR/QQAFIAIoAggoAgQLBH8gAigCBCgCBCAEKAIEKAIERwVBAQsEQEEADwsDQCADIAIoAgQoAgRIBEAgAigCBCIAKAIEGiAEKAIEIgEoAgQaIANBAnQiBSAAKAIAaigCAC0ADCABKAIAIAVqKAIALQAMRwR/QQEFIAIoAgQiACgCBBogBCgCBCIBKAIEGiADQQJ0IgUgACgCAGooAgApAwAgASgCACAFaigCACkDABAZRQsEQEEADwsgA0EBaiEDDAELC0EBC8ACAQN/IAAoAiAhBAJ/IAAoAhwiAi0ADwRAIAIgBBDCAgR/QQEFIAIgAigCEEEBaxDCAgsMAQsgAigCIEEBRgRAIwAgBCACKAIUak4MAQsgAigCIEECRgR/IwAgBCACKAIUakYFQQALCwRAQQcgAhAoDwsDQCMMBH9BAAUgAyACKAIEKAIESAsEQCACKAIEIgQoAgQaIAQoAgAgA0ECdGooAgAiBC0ADEECRgR/IAQpAwAQgQEFQQELRQRAQX9BICACIAQQfw8LIANBAWohAwwBCwsgACgCBEF/RwRAIAAoAgRBGyACQQAQfw8LIAEEQCAAKAIgQR8gAiABEH8PCyAALQAIBH8gABDmAQVBfwsiAEF/RwR/IAIoAgAiASgCBBogAEEaIAIgASgCACABKAIEQQFrQQJ0aigCABB/BUEACwulAgEFfyAAKAIEIQMQDCECA0AgBCAAKAIAKAIESARAIAAoAgAiBSgCBBogBSgCACAEQQJ0aigCACIFEKADIQYgBSABBH9BAAUgBigCBAsQngMiBQRAIAMoAgQgAygCCEYEQCADQQIgAygCCEEBdCIGIAZBAkgbEAgLIAMgAygCBCIGQQFqNgIEIAMoAgQaIAMoAgAgBkECdGogBTYCAAUgBigCACEFIAIoAgQgAigCCEYEQCACQQIgAigCCEEBdCIGIAZBAkgbEAgLIAIgAigCBCIGQQFqNgIEIAIoAgQaIAIoAgAgBkECdGogBTYCAAsgBEEBaiEEDAELCyACIAIQwAIiACADEJwDIgEgASgCBCACKAIERgR/IAAFIAEQwAILIAMQlgELyAQCCH8BfgJAIAAoAihBAkgEf0EABSAAKAIcKAIkQQRxQQBHC0UNACAAIAAQpAMiBUF/EL8BIgEQwAENACAAIAVBAhC/ASECIAEgABC8AiIBBH9BAAUgAigCBEEASgsEfyACEMABBUEACw0AIAEEf0EABSAAIAVBARC/ARDAAQsEfyACIAAQvAIFIAELIQIQDCAAEMECIQYQDCEDA0AgBCAGKAIESARAIAYoAgQaIAYoAgAgBEECdGooAgAgBSACIAFBAEcQowMhByADKAIEIAMoAghGBEAgA0ECIAMoAghBAXQiCCAIQQJIGxAICyADIAMoAgQiCEEBajYCBCADKAIEGiADKAIAIAhBAnRqIAc2AgAgBEEBaiEEDAELCyAGIAMQpgMhARAMIQVBACEEA0AgBCADKAIESARAIAMoAgQaAn8gAygCACAEQQJ0aigCACIGKAIAKAIERQRAIAYoAgAMAQsgAQR/IAEFIAYoAggEfyAGKAIIBSAGKAIMCwsiAkEBRgR/IAYoAgAFIAJBAkYEfyAGKAIEBUEACwsLIgdFBEAgACAGKAIQEMEBDwtBACECA0AgAiAHKAIESARAIAcoAgQaIAcoAgAgAkEDdGopAwAhCSAFKAIEIAUoAghGBEAgBUECIAUoAghBAXQiBiAGQQJIGxBZCyAFIAUoAgQiBkEBajYCBCAFKAIEGiAFKAIAIAZBA3RqIAk3AwAgAkEBaiECDAELCyAEQQFqIQQMAQsLIAAgBRChA0EAEMEBDwsgAEEAEMEBC8cDAgl/AX4gACgCHBBrIAAoAiAgACgCJCAAKAIoEIsBIgUgAC0AADoAACAFIAAtAAk6AAkDQCAHIAAoAhwoAgQiAigCBEgEQCACKAIEGiAFKAIcIQYgAigCACAHQQJ0aigCACIDLQAMQQJGBH8gAykDABAbBUEBCwR+IAMpAwAFIAEoAgQaIAQiAkEBaiEEIAEoAgAgAkEDdGopAwALIgsgAykDABAZRSIIBEAgCyADLQAMIAMoAgggAy0ADRBEIgIgAy0ADjoADgUgAyECCyAGKAIEIgkoAgQgCSgCCEYEQCAJQQIgCSgCCEEBdCIKIApBAkgbEAgLIAkgCSgCBCIKQQFqNgIEIAkoAgQaIAkoAgAgCkECdGogAjYCACACLQAMQQJHBEAgBigCCCIJKAIEIAkoAghGBEAgCUECIAkoAghBAXQiCiAKQQJIGxAICyAJIAkoAgQiCkEBajYCBCAJKAIEGiAJKAIAIApBAnRqIAI2AgALIAYgBigCJEEBIAItAAx0cjYCJCAIBH8gBSkDEEIgiKdBAEoFQQELRQRAIAUgCzcDECAFIAsQgwEgAykDABCDAWs2AhgLIAdBAWohBwwBCwsgBQu/AQIEfwF+A0AgBCAAKAIAKAIESARAIAAoAgAiAygCBBoCQCADKAIAIARBAnRqKAIAKAIIIgMEfyABKAIEGiADKQMAIAEoAgApAwAiBqcgBhAJEA8QGUUFQQELDQAgASADELoBIAAQvQIiBQR/IAAgBRC8AQVBAAtFDQAgAgR/IAIpAwggAykDCBAZBUEBC0UEQEEADwsgAyECCyAEQQFqIQQMAQsLIAJFBEAgABC7ASECCyACBH8gAhC6AQVBAAsL8wQCBH8BfkEUEA0iBRAMNgIAIAVBADYCBCAFQQA2AgggBUEANgIMIAVBADYCECAFKAIAIQQgACgCFCEGA0AgBiAAKAIEIAAoAhQgACgCAGpqSARAIAAoAgwoAhwoAgQiBygCBBogBygCACAGQQJ0aigCACIHLQAMQQJHBH9BAQUgBykDABAbC0UEQCAEKAIERQRAIAUgBzYCEAsgBykDACEIIAQoAgQgBCgCCEYEQCAEQQIgBCgCCEEBdCIHIAdBAkgbEFkLIAQgBCgCBCIHQQFqNgIEIAQoAgQaIAQoAgAgB0EDdGogCDcDAAsgBkEBaiEGDAELCyAEKAIERQRAIAUPCyAEKAIEGiAAIAEgBCgCACkDABCbAyEAIAJFBEAgACAEEKIDIQILIAUgAgR/IAQgAiAAEL0CBUEACyIGNgIEIAYEfyAGKAIEGiAEKAIEGiAGKAIAKQMAIAQoAgApAwAQGQVBAAtFBEAgACAEELwBBEAgBSAFKAIIQQFyNgIICyAGBH8gACAGELwBBUEACwRAIAUgBSgCCEECcjYCCAsLIAZFBEAgBQ8LIAIQtwIEQCAAELsBIQBBACEBA0AgASAEKAIEQQFrSAR/IAQoAgQaIAYoAgQaIAFBA3QiAiAEKAIAaikDACACIAYoAgBqKQMAEBkFQQALBEAgAUEBaiEBDAELCyAEKAIEGiAFQQJBASAEKAIAIAFBA3RqKQMAIggQFyAIEL4CayAABH8gACkDCBAXBUEAC2tBAXEbNgIMBSADBH9BAQUgBigCBBogBCgCBBogBigCACkDACAEKAIAKQMAEBkLBEAgBUECNgIMCwsgBQvTAQIEfwJ+EAwhAQNAIAMgACgCJEgEQCAAKAIcKAIIIgIoAgQaIAIoAgAgA0ECdGooAgApAwAQSiIFEBsEQEEAIQIFIAWnIAUQCRAPIQUgAyAAKAIgahAQEEoiBqcgBhAJEA9CwAAQhAEhBkEQEA0iAiAFNwMAIAIgBjcDCAsgASgCBCABKAIIRgRAIAFBAiABKAIIQQF0IgQgBEECSBsQCAsgASABKAIEIgRBAWo2AgQgASgCBBogASgCACAEQQJ0aiACNgIAIANBAWohAwwBCwsgAQu4AQIDfwJ+IAAoAiBBAUH9////BxAWIgEQeCICQX9GBEBBAA8LIAEQEBAXIAIQEBAXayEDQQEhAQNAIAEgACgCHCgCBCICKAIESARAIAIoAgQaIAIoAgAgAUECdGooAgApAwAhBCACKAIEGiACKAIAIAFBAWtBAnRqKAIAKQMAIgUQGwR/QQEFIAQQGwsEf0EABSAEEBcgBRAXSgsEQCAEEBcgBRAXayADRw8LIAFBAWohAQwBCwtBAAuhAQEEf0EDIQMDQCAEIAEoAgRIBEAgASgCBBogASgCACAEQQJ0aigCACIFKAIIQQNHBEAgAiAFKAIIciECCyAAKAIEGiADIANBfnEgACgCACAEQQJ0aigCACAFKAIAEL8CGyEDIAAoAgQaIAMgA0F9cSAAKAIAIARBAnRqKAIAIAUoAgQQvwIbIQMgBEEBaiEEDAELCyADQX9zQQNxIAIgAxsLFAAgACgCAEEASq0gADQCEEIBhnwL1wQCBX8EeyMiRQRAA0AgBkGAAkgEQCAGQQR0QeAIaiEDQQAhBQNAIAVBBEgEQEECIAYgBUEBdHVBA3FpayEHA0AgB0EDSARAIAMiBEEBaiEDIAQgBUECdCAHajoAACAHQQFqIQcMAQsLIAVBAWohBQwBCwsgBkEBaiEGDAELC0EBJCILIAAgAUEBdGohBCACIQMgACEBA0AgASAESQRAQQEgAf0ABAAiCUEL/Y0BIgj9DBsAGwAbABsAGwAbABsAGwD9Lf1TIAFBEGogBEsbBH8gAS8BAkGAuANrIQUgAS8BACIGQYCwA2tBgAhJIgAEQCAFQYAISSEACyAABEAgAUECaiAESSEACyADQQAQDyAGQQp0QYCA/BprIAVqIAYgABsQxAEQIyEDIAFBBEECIAAbagUgAyAJQQz9jQEgCUEC/YsB/QwAPwA/AD8APwA/AD8APwA//U4gCP0MAAAAAAAAAAAAAAAAAAAAAP0tIgj9DABAAEAAQABAAEAAQABAAED9Tv1Q/VD9DOCA4IDggOCA4IDggOCA4ID9UCIKIAkgCf0MPwA/AD8APwA/AD8APwA/AP1O/QyAAIAAgACAAIAAgACAAIAA/VAgCUEH/Y0B/QwAAAAAAAAAAAAAAAAAAAAA/S0iC/1SIgn9DQABEBECAxITBAUUFQYHFhcgCyAI/Qz/AP8A/wD/AP8A/wD/AP8A/VL9ZEF/cyIAQf8BcRDLAiAKIAn9DQgJGBkKCxobDA0cHQ4PHh8gAEEIdUH/AXEQywIhAyABQRBqCyEBDAELCyADIAJrCwuUJoUCAEGQCAsQ/////////////////////wBBsAgLEAICAgICAgICgICAgCEBFUkAQcAICxDno4ODi8vLy8vLy8vL28vLAEHQCAsQAQEBAQEBAQHmrrq6AQEBAQBByK0cCwMjCiMAQdytJAsBTABB6K0kCzEEAAAAMAAAAAQAAAACAAAAAgAAAAEAAAAEAAAAAAAAAAIAAAAAAAAACAAAAAAAAAADAEG8tiQLATwAQci2JAslAgAAAB4AAAAqACoAKgAgAEIAZQBnAGkAbgAgAFAAYQB0AGMAaABB/LYkCwEsAEGItyQLIQIAAAAaAAAAKgAqACoAIABFAG4AZAAgAFAAYQB0AGMAaABBrLckCwE8AEG4tyQLJQIAAAAeAAAAKgAqACoAIABFAG4AZAAgAG8AZgAgAEYAaQBsAGUAQey3JAsBLABB+LckCyECAAAAGgAAACoAKgAqACAAQQBkAGQAIABGAGkAbABlADoAQZy4JAsBPABBqLgkCycCAAAAIAAAACoAKgAqACAARABlAGwAZQB0AGUAIABGAGkAbABlADoAQdy4JAsBPABB6LgkCycCAAAAIAAAACoAKgAqACAAVQBwAGQAYQB0AGUAIABGAGkAbABlADoAQZy5JAsBLABBqLkkCx8CAAAAGAAAACoAKgAqACAATQBvAHYAZQAgAHQAbwA6AEHMuSQLATwAQdi5JAstAgAAACYAAAAqACoAKgAgAEUAbgB2AGkAcgBvAG4AbQBlAG4AdAAgAEkARAA6AEGMuiQLASwAQZi6JAsdAgAAABYAAABkAGkAZgBmACAALQAtAGcAaQB0ACAAQby6JAsBHABByLokCxECAAAACgAAAGQAaQBmAGYAIABB3LokCwEsAEHouiQLFQIAAAAOAAAASQBuAGQAZQB4ADoAIABBjLskCwEcAEGYuyQLEwIAAAAMAAAAaQBuAGQAZQB4ACAAQay7JAsBLABBuLskCx8CAAAAGAAAAHIAZQBuAGEAbQBlACAAZgByAG8AbQAgAEHcuyQLASwAQei7JAsbAgAAABQAAAByAGUAbgBhAG0AZQAgAHQAbwAgAEGMvCQLASwAQZi8JAsbAgAAABQAAABjAG8AcAB5ACAAZgByAG8AbQAgAEG8vCQLASwAQci8JAsXAgAAABAAAABjAG8AcAB5ACAAdABvACAAQey8JAsBPABB+LwkCykCAAAAIgAAAHMAaQBtAGkAbABhAHIAaQB0AHkAIABpAG4AZABlAHgAIABBrL0kCwE8AEG4vSQLLwIAAAAoAAAAZABpAHMAcwBpAG0AaQBsAGEAcgBpAHQAeQAgAGkAbgBkAGUAeAAgAEHsvSQLARwAQfi9JAsPAgAAAAgAAAAtAC0ALQAgAEGMviQLARwAQZi+JAsLAgAAAAQAAABAAEAAQay+JAsBHABBuL4kCwsCAAAABAAAAFwAIABBzL4kCwFMAEHYviQLNwUAAAAwAAAAUB0JAHAdCQCgHQkAwB0JAPAdCQAgHgkAUB4JAIAeCQDAHgkAAB8JACAfCQBAHwkAQby/LAsBHABByL8sCw8CAAAACAAAACsAKwArACAAQdy/LAsBHABB6L8sCwsCAAAABAAAAGEALwBB/L8sCwEcAEGIwCwLCwIAAAAEAAAAYgAvAEGcwCwLARwAQajALAsNAgAAAAYAAAAqACoAKgBBvMAsCwEcAEHIwCwLCwIAAAAEAAAAIAAtAEHcwCwLARwAQejALAsNAgAAAAYAAAAgAEAAQABB/MAsCwEcAEGIwSwLDQIAAAAGAAAALgAuAC4AQZzBLAsBPABBqMEsCycCAAAAIAAAAEcASQBUACAAYgBpAG4AYQByAHkAIABwAGEAdABjAGgAQdzBLAsBLABB6MEsCx0CAAAAFgAAAEIAaQBuAGEAcgB5ACAAZgBpAGwAZQBBjMIsCwEcAEGYwiwLEwIAAAAMAAAARgBpAGwAZQBzACAAQazCLAsBLABBuMIsCxUCAAAADgAAACAAZABpAGYAZgBlAHIAQdzCLAsBLABB6MIsCxsCAAAAFAAAAGQAaQBmAGYAIAAtAC0AYwBjACAAQYzDLAsBPABBmMMsCycCAAAAIAAAAGQAaQBmAGYAIAAtAC0AYwBvAG0AYgBpAG4AZQBkACAAQczDLAsBHABB2MMsCw8CAAAACAAAAEAAQABAACAAQezDLAsBPABB+MMsCyUCAAAAHgAAAFMAeQBtAGIAbwBsAGkAYwAgAGwAaQBuAGsAcwAgAEGsxCwLASwAQbjELAsbAgAAABQAAABTAHUAYgBtAG8AZAB1AGwAZQAgAEHcxCwLATwAQejELAsnAgAAACAAAABDAGEAbgBuAG8AdAAgAGQAaQBzAHAAbABhAHkAOgAgAEGcxSwLASwAQajFLAsXAgAAABAAAABPAG4AbAB5ACAAaQBuACAAQczFLAsBLABB2MUsCx8CAAAAGAAAAD0APQA9ACAAcgBlAG4AYQBtAGUAZAAgAEH8xSwLARwAQYjGLAsRAgAAAAoAAABGAGkAbABlACAAQZzGLAsBLABBqMYsCyMCAAAAHAAAAGEAIAByAGUAZwB1AGwAYQByACAAZgBpAGwAZQBBzMYsCwEsAEHYxiwLHQIAAAAWAAAAYQAgAGQAaQByAGUAYwB0AG8AcgB5AEH8xiwLATwAQYjHLAsxAgAAACoAAABQAHIAbwBwAGUAcgB0AHkAIABjAGgAYQBuAGcAZQBzACAAbwBuADoAIABBvMcsCwEcAEHIxywLEwIAAAAMAAAAIABtAG8AZABlACAAQdzHLAsBLABB6McsCx0CAAAAFgAAACAAZgBpAGwAZQAgAG0AbwBkAGUAIABBjMgsCwEcAEGYyCwLDwIAAAAIAAAAbwBsAGQAIABBrMgsCwEcAEG4yCwLDwIAAAAIAAAAbgBlAHcAIABBzMgsCwEsAEHYyCwLFwIAAAAQAAAAZABlAGwAZQB0AGUAZAAgAEH8yCwLASwAQYjJLAsVAgAAAA4AAAAgADEAMgAwADAAMAAwAEGsySwLASwAQbjJLAsVAgAAAA4AAAAgADEANgAwADAAMAAwAEHcySwLARwAQejJLAsTAgAAAAwAAAAtAC0ALQAgAGEALwBB/MksCwEsAEGIyiwLGQIAAAASAAAALwBkAGUAdgAvAG4AdQBsAGwAQazKLAsBLABBuMosCxsCAAAAFAAAAC8AZABlAHYALwBuAHUAbABsACAAQdzKLAsBLABB6MosCyECAAAAGgAAACgAbgBvAG4AZQB4AGkAcwB0AGUAbgB0ACkAQYzLLAsBHABBmMssCxECAAAACgAAAEYAcgBvAG0AIABBrMssCwEsAEG4yywLFQIAAAAOAAAAYwBvAG0AbQBpAHQAIABB3MssCwE8AEHoyywLLwIAAAAoAAAAIwAgAEgARwAgAGMAaABhAG4AZwBlAHMAZQB0ACAAcABhAHQAYwBoAEGczCwLARwAQajMLAsNAgAAAAYAAABgAGAAYABBvMwsCwEcAEHIzCwLDQIAAAAGAAAAfgB+AH4AQdzMLAsBLABB6MwsCxUCAAAADgAAAD0APQA9AD0APQA9AD0AQYzNLAsBLABBmM0sCxkCAAAAEgAAAG4AZQB3ACAAZgBpAGwAZQAgAEG8zSwLARwAQcjNLAsRAgAAAAoAAABjAG8AcAB5ACAAQdzNLAsBHABB6M0sCxECAAAACgAAAGUANgA5AGQAZQBB/M0sCwEcAEGIziwLEQIAAAAKAAAANAA3ADMAYQAwAEGcziwLARwAQajOLAsRAgAAAAoAAAAwADAAMAAwADAAQbzOLAsBHABByM4sCxECAAAACgAAACAAMQAwADAAJQBB3M4sCwEcAEHoziwLCQIAAAACAAAAYQBB/M4sCwEcAEGIzywLCQIAAAACAAAAYgBBnM8sCwEcAEGozywLCwIAAAAEAAAALQAtAEG8zywLARwAQcjPLAsTAgAAAAwAAAAtAC0ALQAtAC0ALQBB3M8sCwEsAEHozywLHQIAAAAWAAAAMQA5ADcAMAAtADAAMQAtADAAMQAgAEGM0CwLASwAQZjQLAsdAgAAABYAAAAxADkANgA5AC0AMQAyAC0AMwAxACAAQbzQLAsBPABByNAsCycCAAAAIAAAADEAOQA3ADAALQAwADEALQAwADEAIAAwADAAOgAwADAAQfzQLAsBHABBiNEsCw0CAAAABgAAADoAMAAwAEGc0SwLASwAQajRLAshAgAAABoAAAAwADAAOgAwADAAOgAwADAAIAAxADkANwAwAEHM0SwLARwAQdjRLAsTAgAAAAwAAABGAHIAbwBtADoAIABB7NEsCwEsAEH40SwLGQIAAAASAAAAUwB1AGIAagBlAGMAdAA6ACAAQZzSLAsBLABBqNIsCyECAAAAGgAAAEQAZQBzAGMAcgBpAHAAdABpAG8AbgA6ACAAQczSLAsBHABB2NIsCw8CAAAACAAAAEAAQAAgAC0AQezSLAsBLABB+NIsCyECAAAAGgAAAGIAYQBzAGUALQBjAG8AbQBtAGkAdAA6ACAAQZzTLAsBHABBqNMsCw8CAAAACAAAACoAKgAqACAAQbzTLAsBHABByNMsCwkCAAAAAgAAAD0AQdzTLAsBPABB6NMsCysCAAAAJAAAAEkAbgBkAGUAeAAgAG8AdQB0ACAAbwBmACAAcgBhAG4AZwBlAEGc1CwLATwAQajULAstAgAAACYAAAB+AGwAaQBiAC8AcwB0AGEAdABpAGMAYQByAHIAYQB5AC4AdABzAEHc1CwLAXwAQejULAtlAgAAAF4AAABFAGwAZQBtAGUAbgB0ACAAdAB5AHAAZQAgAG0AdQBzAHQAIABiAGUAIABuAHUAbABsAGEAYgBsAGUAIABpAGYAIABhAHIAcgBhAHkAIABpAHMAIABoAG8AbABlAHkAQdzVLAsBHABB6NUsCw0CAAAABgAAAC0ALQAtAEH81SwLARwAQYjWLAsLAgAAAAQAAAAtACAAQZzWLAsBHABBqNYsCw8CAAAACAAAAC0ALQAtAC0AQbzWLAsBHABByNYsCwsCAAAABAAAADwAPABB3NYsCwEcAEHo1iwLCQIAAAACAAAALQBB/NYsCwEcAEGI1ywLDwIAAAAIAAAAJwAiAFwAPABBnNcsCwEcAEGo1ywLEwIAAAAMAAAAfAA+ADsAJgAtADIAQbzXLAsBHABByNcsCwsCAAAABAAAACQAIABB3NcsCwEsAEHo1ywLHQIAAAAWAAAAYQBwAHAAbAB5AF8AcABhAHQAYwBoAEGM2CwLARwAQZjYLAsNAgAAAAYAAABjAGEAdABBrNgsCwEsAEG42CwLIQIAAAAaAAAAfAAgAGEAcABwAGwAeQBfAHAAYQB0AGMAaABB3NgsCwEcAEHo2CwLCwIAAAAEAAAAJwAiAEH82CwLARwAQYjZLAsTAgAAAAwAAAAgAHwAPgA7ACYAPABBnNksCwEsAEGo2SwLGQIAAAASAAAAJAA7ACYAKABgAD4AIgAnADoAQczZLAsBHABB2NksCw0CAAAABgAAAGMAZAAgAEHs2SwLARwAQfjZLAsTAgAAAAwAAABwAHUAcwBoAGQAIABBjNosCwEsAEGY2iwLIQIAAAAaAAAAUwBlAHQALQBMAG8AYwBhAHQAaQBvAG4AIABBvNosCwEcAEHI2iwLCQYAAAAIAAAAAQBB3NosCwEcAEHo2iwLCQIAAAACAAAAIwBB/NosCwEcAEGI2ywLCQIAAAACAAAAewBBnNssCwEcAEGo2ywLCwIAAAAEAAAALwAvAEG82ywLARwAQcjbLAsLAgAAAAQAAAAvACoAQdzbLAsBHABB6NssCw0CAAAABgAAADoAewAoAEH82ywLARwAQYjcLAsJAgAAAAIAAAA6AEGc3CwLARwAQajcLAsNAgAAAAYAAAB9ACwAOwBBvNwsCwEcAEHI3CwLEQIAAAAKAAAAewB9ACkAXQA+AEHc3CwLARwAQejcLAsPAgAAAAgAAAB9ACkAXQA+AEH83CwLARwAQYjdLAsLAgAAAAQAAAA8AC8AQZzdLAsBHABBqN0sCwsCAAAABAAAAC8APgBBvN0sCwEcAEHI3SwLCwIAAAAEAAAAZgBpAEHc3SwLARwAQejdLAsPAgAAAAgAAABkAG8AbgBlAEH83SwLARwAQYjeLAsPAgAAAAgAAABlAHMAYQBjAEGc3iwLARwAQajeLAsNAgAAAAYAAABlAG4AZABBvN4sCwEcAEHI3iwLDwIAAAAIAAAAZQBuAGQAIABB3N4sCwEcAEHo3iwLCQIAAAACAAAAKQBB/N4sCwEcAEGI3ywLDwIAAAAIAAAAOgB7ACgAWwBBnN8sCwEcAEGo3ywLCQIAAAACAAAAKgBBvN8sCwEcAEHI3ywLCQcAAAAIAAAAAgBB3N8sCwEcAEHo3ywLCQgAAAAIAAAAAwBB/N8sCwEcAEGI4CwLCQkAAAAIAAAABA==", "base64") ?? Uint8Array.from(atob("AGFzbQEAAAABggIqYAF/AX9gAn9/AX9gAn9/AGADf39/AX9gAX4Bf2ABfwBgBH9/f38Bf2ACf38BfmABfgF+YAF/AX5gAn5/AX9gAAF/YAN/f38AYAJ/fgF/YAJ+fwF+YAJ+fgF/YAAAYAN/fn8AYAN/fn8BfmACfn4BfmACf34AYAN+fn8Bf2AEf39/fwBgA39+fwF/YAJ+fgF9YAJ/fgF+YAF+AGAEfn9/fwF/YAN+f38Bf2ACe3sBf2AGf35/f39/AGACfn8Be2AEf39+fwBgAn9/AX1gA39/fgBgBn9/f39/fwBgBXt7e3t/AX5gAX8BfWACe3sBe2ABewF7YAN/e38Bf2ADf39+AX8CXgYEaG9zdARoYWx0AAUDZW52BWFib3J0ABYEaG9zdAhyZWFkRmlsZQADBGhvc3QKYmFzZUxldHRlcgAABGhvc3QKcGlja2VkTGluZQAABGhvc3QJZGVjb21wb3NlAAMDpQOjAwoOAgQHCAsABQcJCgcEAQwDBAgPCgQBAAQBAgEABA4EERoBAAoBAAcABgEAAAEBCAAAAQQOBwACDgADAAAEGwASAwkPCAQcCgIBBAgEAQQAAh0TAgACAAMGAQEAAwEAAQgEBAgeAAAUAwIBABUACQMHCwACAgAAAwEGHwQEBBMLAQEQCwYGBgEAAQABBhABAAMBAQEDAAECBA0ABAwgAQAUAwABCAIMFwMXAwAGBwAECiEAAwAAAQIEAwABBw8OBAACACICDAsGAAMDAQEBAAsMAwEAAwEBAgMBAwYBDAMDAAUCAAYEAwQEBAgEIwgABQ0EAQQABREFAAAPAgcCAwIAAgAOCA0FAQgRBQILAgABBQULAwMADAEABQEkAQEABAsCGBgBAwAlAAAHAQYJDQ0NAAEVGQoBAwQBAAEBBAAmBwcKJwQoDgACEAEBAQwBBQEBAQEBBQABAwEBAQABBQIFAA0DAwEAAgQNCgAAGQYCAgACAQACAAUCEgICBQIBAgAABgAAAAYKDRALCQICFgUJBQwCASkDAQEBAAEBBgAAAQkDBAUBcAEFBQUDAQAMBssBKH8BQQALfwFBAAt/AUEAC38BQQALfgFCAAt/AUEAC38BQQALfwFBAAt/AUEAC38BQQALfwFBAAt/AUEAC38BQQELfwFBAAt/AUEBC38BQQALfwFBAAt/AUEAC38BQQALfwFBAAt/AUEAC38BQQALfwFBAAt/AUEAC38BQQALfwFBAAt/AUEAC38BQQALfgFCAAt/AUEAC38BQQALfwFBAAt/AUEAC38BQQALfwFBAAt/AUEAC38BQQALfwFBAAt/AUEAC38AQaC/JAsHaQgHc3RhZ2luZwMnDHJlc2VydmVQYXRjaACHAwtpc1BhdGNoVXRmOACLAwpwYXJzZVBhdGNoAIgDCWxpc3RIdW5rcwCKAwphcHBseUh1bmtzAIwDCWZyb21VdGYxNgCoAwZtZW1vcnkCAAgCzwIJDQEAQQELBHSnA5YDkQMMAoUCCrf/A6MDUgEBfyAAQiCIpyABQRRrKAIQQQF2SARAQQAPCwNAIAIgAUEUaygCEEEBdkgEQCABIAIQhwEgAKcgAmotAABHBEBBAA8LIAJBAWohAgwBCwtBAQsTACAApyABaiAAQiCIpyABaxAPC0UBAX8gASAAKAIITARADwsgAUECdBANIQIgACgCBEEASgRAIAIgACgCACAAKAIEQQJ0/AoAAAsgACACNgIAIAAgATYCCAuGAQEDfyAAQiCIpyEDIABBABDIAiECA0AgAiADSARAIACnIAJqLQAAIgFBgAFPBEAgACACIAEQTCEBCyABQSBGIAFBCWtBBUlyIw5BACABQYDgAEwbBH8gARDNAgVBAAsgAUGAAUgbRQRAIAIPCyAAIAEQIiACaiIBEMgCIAFqIQIMAQsLIAMLGwAgAC0ACQR+IAAgARASEGkQaQUgACABEBILC8wBAQV/QQEhAQNAIABCIIinIgVBAEogAUEASnEEQCAAECNBAWstAAAiAhA/IQECQCACQYABSQ0AIAAQI0EDay0AACEDIAAQI0ECay0AACIEQcIBRgRAQQJBACAFQQJOBH8gAhA/BUEACxshAQwBC0EAIQEgBEHAAXFBgAFHIANB4QFrQQJLciACQcABcUGAAUdyIABCIIinQQNIcg0AQQNBACACQT9xIANBD3FBDHQgBEE/cUEGdHJyED8bIQELIAAgARAkIQAMAQsLIAALHwEBf0EMEA0iAEEANgIAIABBADYCBCAAQQA2AgggAAtxAgJ+An8jB0EHakF4cSIDrSAArXxCgAJ8IgE/AKxCEIZWBEBCgID8/w8gAUIEiCABfCICIAJCgID8/w9aG0IQiKdBAWohBCABQoCA/P8PVgR/QQEFIAQ/AGtAAEEASAsEQEEAEAALCyAAIANqJAcgAwtPAQJ/IwYiASgCBCABKAIIRgRAIAFBAiABKAIIQQF0IgIgAkECSBsQCAsgASABKAIEIgJBAWo2AgQgASgCBBogASgCACACQQJ0aiAANgIACwwAIACtIAGsQiCGhAthAQF/IwIgACMBa00EQCMJIAAQISAAEHoLIAAjAWshACMFBEAjJBCfAgsjBQR+QcitHEEDEA8FIAAQsQEgAEECdEGgqwxqKAIAIwSnaiIBayEAIAEgAEEAIABBAEobEA8LCyAAIABCIIinIAFBFGsoAhBBAXZGBH8gACABEAYFQQALC34CAX4CfyABIAAoAhAoAgRBAWtPBEBCwAAPCyAAKAIQIgQoAgQaIAAoAhAiAygCBBogBCgCACABQQJ0aigCACIEIAMoAgAgAUEBakECdGooAgAgBGtBAWsQDyECIAAoAgwEfiACIAAoAgwiACACEAkiASAAIAFIGxAHBSACCwsXACAAQiCIp0EASgR/IACnLQAABUF/CwsvAANAIAEgACgCECgCBEEBa0gEfyAAIAEQEhAbBUEACwRAIAFBAWohAQwBCwsgAQspAQF/IAAgACgCBCIDQQFqNgIEIANB5ABIBEAgASACIAAgAhAKEMkBCwt9AQJ/QQEhAwNAIAAjAEggAEEATnEEQAJAIABBACADa3EiBCADEKICIAJKBH8gAyAEaiAEIAFBAEoiABsiBCAEQQFrIAAbIQAgA0EGdCADIASsIAOsQgaGgVAbBSADQQFMDQEgA0HAAG0LIQMMAgsLCyAAIwAiASAAIAFIGwtLAQJ/IAAQCUEBayEBA0AgAUEATgRAIACnIAFqLQAAQQlGBH9BCAUgAKcgAWotAABBwAFxQYABRwsgAmohAiABQQFrIQEMAQsLIAILOQEBfiAAIQEDQCABEB5BKkYEQCABQQEQJCEBDAELCyAAQiCIpyABQiCIp2tBA04EfiABEAsFIAALCyIBAX8gAEIgiKciAiABQiCIp0YEfyAAIAEQSSACRgVBAAsLkQECAn8FeyAAQiCIpyECIAH9DyEEQQAhAQNAIAEgAkgEQCABIACnaiID/QAEACAE/SMiBSAD/QAEECAE/SMiBv1QIAP9AAQgIAT9IyIHIAP9AAQwIAT9IyII/VD9UP1TBEAgASAFIAYQV60gByAIEFesQiCGhHqnaiIBIAIgASACSBsPCyABQUBrIQEMAQsLIAILDQAgABAJIABCIIinRgu8AQECfyAAKAIMIQIgACgCCCABIAAoAhAgACgCACIDQQAgA0EAShtrIgMgASADShsiAUEAIAFBAEobECshAQNAIAFBf0dBACACGwRAIAIoAgAgASAAKAIAahAhIgNBAE4EfyAAIAIgAxDXASABTgVBAAtFBEAQkwEgA0EBaiIBIAIoAgAoAgRIBH8gAigCACIDKAIEGiAAKAIIIAMoAgAgAUECdGooAgAgACgCAGsQKwVBfwshAQwCCwsLIAELEwAgACgCACAAKAIQKAIEQQFrTgshAQF/IABCIIinIgFBAEoEfyAApyABQQFrai0AAAVBfwsLMwEBfwNAIAIgAUEUaygCEEEBdkgEQCABIAIQhwEgAEYEQEEBDwsgAkEBaiECDAELC0EACxwBAX8jBiICKAIEGiACKAIAIABBAnRqIAE2AgALUwEEfyAAKAIEIQIDQCACIANKBEAgACgCBBogACgCACACIANqQQF1IgRBAnRqKAIAIAFMIQUgBEEBaiADIAUbIQMgAiAEIAUbIQIMAQsLIANBAWsLLgAgAEGAEEgEQEEBQQIgAEGAAUgbDwtBA0EEQQEgAEGAgMQASBsgAEGAgARIGwsMACAApyAAQiCIp2oLEAAgAKcgAEIgiKcgAWsQDwuXAgAgAEGwwSwQBgR/QQEFIABB8MEsEAYLBEBBCA8LIABBoMIsEAYEfyAAQcDCLBAqBUEACwRAQQgPCyAAQfDCLBAGBH9BAQUgAEGgwywQBgsEf0EBBSAAQeDDLBAGCwRAQQ4PCyAAQYDELBAGBEBBDA8LIABBwMQsEAYEQEENDwsgAEHwxCwQBgRAQQgPCyAAQbDFLBAGBH9BAQUgAEHgxSwQBgsEQEEPDwsgAEGQxiwQBgR/IABBsMYsECoEf0EBBSAAQeDGLBAqCwVBAAsEQEEPDwsgAEGQxywQBgRAQQsPCyAAQaC7JBAGBH9BAQUgABCeAQtFBEBBfw8LIABBkMksECoEf0EMBUENQX8gAEHAySwQKhsLC/kBAQJ/IAAoAgAgAUKV+Kn6l7fem55/fkLAACAANAIEfYinIgRBDGxqIQMDQCADKAIIBH8gAykDACABUgVBAAsEQCAAKAIAIARBAWpBASAAKAIEdEEBa3EiBEEMbGohAwwBCwsgAygCCEUEQCAAIAAoAghBAWo2AggLIAMgATcDACADIAI2AgggACgCCEEBdEEBIAAoAgR0SgRAIAAoAgAiAkEMIAAoAgR0aiEDIAAgACgCBEEBaiIENgIEIABBDCAEdBBaNgIAIABBADYCCANAIAIgA0kEQCACKAIIBEAgACACKQMAIAIoAggQJgsgAkEMaiECDAELCwsLDwAgAKcQDiAAQiCIpxAOC0IBAX9BIBANIgIgADYCGCACIAE2AhwgAkEANgIAIAIQDDYCBCACQQA6AAggAkF/NgIMIAJBfzYCECACQQA2AhQgAgtAAQF/QQwQDSIBQQA2AgAgAUEANgIEIAFBADYCCCABQSFBBCAAIABBBEwbZ2siADYCBCABQQwgAHQQWjYCACABCy0BAn8gAUEUaygCEEEBdiICIABCIIinIgNMBH8gACADIAJrEAcgARAGBUEACwvgAQEHf0F/IQIDQCADIAAoAgQoAgRIBEAgACgCBCIEKAIEGiACIAQoAgAgA0ECdGooAgAiBSgCBCABIAAoAghqQQFrIgZBAWsQIUEBaiIHIAUoAgAoAgRGBH9BfwUgBSgCACIIKAIEGiAFKAIEIgQoAgQaIAUoAggiBSgCBBogB0ECdCIHIAgoAgBqKAIAIgggBiAHIAQoAgBqKAIAIAZrIAcgBSgCAGooAgBvaiIEIAQgCEgbCyIEIAIgBEkbIQIgA0EBaiEDDAELCyACQX9GBH9BfwUgAiAAKAIIa0EBagsLHAAjAiAAIwFrTQRAIwkgABAhIAAQegsgACMBawsMACABrSAArUIghoQLVQEBfyAAKAIAIQEgABBBIgAEfyAAKAIEKAIgBUEACyIAIAEEfyABKAIAKAIEQQBKBUEACwR/IAEoAgAiASgCBBogASgCACgCAAVBAAsiASAAIAFKGwtBAQF/QRgQDSIEIAA2AgggBCABNgIMIAQgAjYCECAEIAM2AhQgBEEANgIAIARBAToABCAEIAAoAghBAWs2AgAgBAsjACAAIAEQEkGAviQQBgR/IAAgAUEBahASQdC/LBAGBUEACwsfAQF/QQwQDSIBIAA2AgggAUEANgIAIAEQDDYCBCABC2MBAn8jBQRAIxFBAmtBARA7EBMjEUEBa0EBEDsQExCgAg8LIABBAnQiAUGkqwxqKAIAIgAjBKdqIQIgACABQaCrDGooAgBrQQFKBH8gAkECay0AAAVBAAsgAkEBay0AABCgAguqAQEDfyAAKAIMIQQgACgCCCABEFMhAQNAIAFBf0dBACAEGwRAAkAgBCgCACABIAAoAgBqECEiAkEASARAQX8PCyAAIAQgAhDXASIDIAFODQAQkwEgBCgCACIBKAIEGiAAKAIIIAMgASgCACACQQJ0aigCACAAKAIAa0EBayIBIAEgA0gbEFMhAQwCCwsLQX8gASABIAAoAhAgACgCACIAQQAgAEEAShtrSBsLiAEBAX4gACABEBIiAkGguiQQBgR/QQEFIAIQJUEORgsEQCACQaC+JBAGRQ8LIAAgARAwBH8gACABEAoiAkHwySwQBgR/QQEFIAIQUAsEf0EBBSACEDUgACABQQFqEAoQNRAZCwVBAAsEf0EBBSAAIAEQMAR/IAAgAUECahASQaC+JBAGBUEACwsLGwAgAKcgAEEJEBoQD0EEEAciACAAEAkQBxALC24CAX8BfiAAEBAiAiACEAkQBxALIgJCIIhQBEBB/v///wcPCyACQfDaLBAGIgEEQCACEB5BkNssEB9FIQELIAFFBEAgAkGw2ywQBiEBCyABBH8gAQUgAkHQ2ywQBgsEf0H9////BwUgABAQEBcLCxQAIAAjAEYEfyMDBSAAECwQmwILC2kBA38DQCACIAAoAgQoAgRIBEAgACgCBCIEKAIEGiACQQJ0IgMgBCgCAGooAgAtAAwgAUYEfyAAKAIEIgQoAgQaIAQoAgAgA2ooAgApAwAQwwIFQQALBEBBAQ8LIAJBAWohAgwBCwtBAAsmACAAQdC6JBAGBH9BAQUgAEHwuiQQBgsEf0EBBSAAQfDMLBAGCwslACAAIAEQBgR+IAAgAUEUaygCEEEBdhAHIgAgABAJEAcFIAALCxUAQYCrDCAAIAAgAWpBgKsMEAIQDwvfAwIEfwF+IAAQtAFFBEBBfw8LIAAQNiEDIxVBADYCBANAIAEEf0EBBSAArCIFQpX4qfqXt96bnn9+QsAAIyAiBDQCBH2IpyECIAQoAgAgAkEMbGohAQNAIAEoAggEfyABKQMAIAVSBUEACwRAIAQoAgAgAkEBakEBIAQoAgR0QQFrcSICQQxsaiEBDAELCyABKAIIIgELRQRAIxUiAigCBCACKAIIRgRAIAJBAiACKAIIQQF0IgQgBEECSBsQCAsgAiACKAIEIgRBAWo2AgQgAigCBBogAigCACAEQQJ0aiAANgIAIAAQECIFIAUQCRAHEAsQHkGQ2ywQHyECIABBAWpBASADEBYhAANAIAAjAEhBACACGwR/IAAQpAIFQQALBEAgAEEBakEBIAMQFiEADAELCyAAIwBGBH9BAQUgABA2IANHCwR/QQAFIAAQECIFIAUQCRAHEAsQE0HQ3CwQHwsEfyAAELQBBH8gAQUgAEEBakEBQf3///8HEBYLBSAACyEBDAELC0EAIQADQCAAIxUoAgRIBEAjFSICKAIEGiABIABBAnQiAyACKAIAaigCAGtBwABKBEAjFSICKAIEGiMgIAIoAgAgA2o0AgAgARAmCyAAQQFqIQAMAQsLIAELRgECfyAAQQAgAEEAShshAANAIAAgASMAIgIgASACSBtIBEAgABA3IAAQVSEDQQcQDiAAEA4QDiADEA4gAEEBaiEADAELCwsZACAAECMgAToAACAApyAAQiCIp0EBahAPCzEAIABBgAFIBEAgAEEgRiAAQQlrQQVJcg8LIw5BACAAQYDgAEwbBH8gABDNAgVBAAsLHwAgASgCCCIBBH8gACgCICgCFCABIAIQRwVBARAxCwskACAAKAIkIgAEfyAAKAIgKAIQEEUFQQELBH9BAAUgACgCBAsLGAAgACgCEEF/RwR/IAAoAhxBf0YFQQALCxkBAX8gABATIgFBK0YgAUEgRnIgAUEtRnILUAEBf0EQEA0iBEIANwMAIARBADYCCCAEQQA6AAwgBEEAOgANIARBADoADiAEQQA6AA8gBCAANwMAIAQgAjYCCCAEIAE6AAwgBCADOgANIAQLGwAgACgCJEEEcQR/QQEFIAAoAiRBAnFBAEcLC8QBAQF+IAEQSiEBIAJFBEAgAQ8LIAJBAUYEQCABEAsPCyABIAEQCRAHEAshAUEAIw4gAkECRgR/QQEFIAEQgQELG0UEQCABDwsgACABQiCIpyIAQQNBASACQQRGIgIbbEEQahDCASEDIAIEQCADpyABpyAAIAOnEAUQDyEBC0EAIQIDQCACIAFCIIinSARAIAGnIAJqLQAAIgBBgAFPBEAgASACIAAQTCEACyADIAAQcRDEASEDIAAQIiACaiECDAELCyADC90BAgF+An8gASgCDCIEKAIEGiAEKAIAIAJBAnRqKAIARQRAIAIgACgCIEoEQCAAQQAQkwILIAJBBUYEQCABKAIMIQQCfyABKAIEIgUoAgAgBSgCBCgCBEcgACkDGCABEHQiA0IAIANCAFUbfCIDIwBBgK3iBGqsVXIEQCAAKAIkDAELIAAgAzcDGCABEIYDCyEAIAQoAgQaIAQoAgAgAkECdGogADYCAAUgAS0ACARAIAAoAhAgAhCFAwUgACABEIMDCwsLIAEoAgwiACgCBBogACgCACACQQJ0aigCAAstAQF/IAAQsQEgAEECdEGgqwxqKAIAIwSnaiIBayEAIAEgAEEAIABBAEobEA8LfgEDfyAAQiCIpyIDIAFCIIinIgQgAyAESBshAwNAIAIgA0gEQCAApyACav0ABAAgAacgAmr9AAQA/SMgAkEQaiIEIACnav0ABAAgAacgBGr9AAQA/SMQV0F/cyIEBEAgAiAEaGoiAiADIAIgA0gbDwsgAkEgaiECDAELCyADCxIAIAAQSwR+IABBAxAHBSAACwsjACAAQiCIp0EDTgR/IACnKAIAQf///wdxQe/3/gVGBUEACwuUAQECfyAAQiCIpyACQX9zQRh0ZyIDIAFqSCADQQJJIANBBEtycgRAQYCAxAAPCyACQf8AIAN1cSEEIAFBAWohAgNAIAIgASADakgEQCAApyACai0AAEHAAXFBgAFHBEBBgIDEAA8LIACnIAJqLQAAQT9xIARBBnRyIQQgAkEBaiECDAELC0GAgMQAIAQgBBAiIANHGwshAQF/IACnIAFqLQAAIgJBgAFJBH8gAgUgACABIAIQTAsLDgBBBRAOIAAQDiABEA4LbQEDfwNAIAIgACgCBCgCBEgEQCAAKAIEIgQoAgQaIANBAWogAyACQQJ0IgMgBCgCAGooAgAtAAwgAUYEfyAAKAIEIgQoAgQaIAQoAgAgA2ooAgApAwAQG0UFQQALGyEDIAJBAWohAgwBCwsgAwssACAAEDVBkMosEBEEf0EBBSAAEDVBwMosEAYLBH9BAQUgABALQfDKLBAqCwshAQJ/IAAgAEEgEBpBAWoiASAAQiCIpyICIAEgAkgbEAcLSgEBfiAAIQEDQCABEBNB4ABGBEAgAUEBEAchAQwBCwsgAEGwzCwQBgR/IAFB4AAQGiABQiCIp0YFQQALBH9BAQUgAEHQzCwQBgsL1AEBB39BfyECA0AgAyAAKAIEKAIESARAIAAoAgQiBCgCBBogAiAEKAIAIANBAnRqKAIAIgUoAgAgASAAKAIIakEBayIGECEiB0EASAR/QX8FIAUoAgQiCCgCBBogBSgCACIEKAIEGiAFKAIIIgUoAgQaIAdBAnQiByAIKAIAaigCACIIIAYgBiAHIAQoAgBqKAIAayAHIAUoAgBqKAIAb2siBCAEIAhKGwsiBCACIARKGyECIANBAWohAwwBCwsgAkF/RgR/QX8FIAIgACgCCGtBAWoLCxMAIxkEfyAAEIMBBSAAQiCIpwsLIQEBfyAAECwQMiEBIABBAWoQN0ECIAFBAEcgAUEDRhtrC1QBAn8gAUEoaiECA0AgASAAKAIEIgMgAiACIANKG0gEQCAAKAIEGiAAKAIAIAFBAnRqKAIAIQNBBhAOIAMoAggQDiADKQMAECcgAUEBaiEBDAELCwsOACAA/WQgAf1kQRB0cgslAQF/IAAQIyABpyABQiCIpyIC/AoAACAApyAAQiCIpyACahAPC0UBAX8gASAAKAIITARADwsgAUEDdBANIQIgACgCBEEASgRAIAIgACgCACAAKAIEQQN0/AoAAAsgACACNgIAIAAgATYCCAsTAQF/IAAQDSIBQQAgAPwLACABC0EAIAFBA0YgAUECRnIEQCAAIAApAwBBDRA+NwMACyABQQNGIAFBAUZyBEAgACAAKQMAQQoQPjcDAAsgAEEANgIMCzMBAX8jAEEASgR/IAAQLBAyBUEACyIBRSAAQQBKcQRAIABBAWsQLBAyIQELIAFBASABGwsaAEF/IAAgAUEAIAFBAEobECsiACAAIAJKGwtOAQN/A0AgABCOASAESgRAIAAgBBCNASACIAMgACgCICgCEBBhEC8iBSABEBwiBkF/RwRAIAAgBCAFIAYQjAEPCyAEQQFqIQQMAQsLQQALUwEBfyAAKAIAIAEQISIBQQBIBH9BfwUgACgCBCICKAIEGiAAKAIIIgAoAgQaIAFBAnQiASACKAIAaigCACICIAEgACgCAGooAgAiACAAIAJIGwsLNAEBfyAAKAIAIAEQISICQQBOBH8gACgCBCIAKAIEGiABIAAoAgAgAkECdGooAgBMBUEACwsyAQF/IAAoAgQiACgCBBogACgCACgCACIALQAMQQJGIgEEfyABBSAAKQMAEKUCC0EARwttAQF/QRUgABAoIgAgATYCECACBEAgAigCFCEBIAAoAgQiAigCBCACKAIIRgRAIAJBAiACKAIIQQF0IgMgA0ECSBsQCAsgAiACKAIEIgNBAWo2AgQgAigCBBogAigCACADQQJ0aiABNgIACyAAC6UBAQN/IAAQQSIDRQRAQX8PC0EBIAFB/////wdGIAMtAAAbBH8gAygCFAUgAygCECABEDMiAiADKAIUIgQgAiAEShsLIgIgAygCBCIEKAIgIAQoAiRqaiADKAIUayIDIwAiBCADIARIGyEDA0AgAiADSARAIAIQPCIEIANOBH8gBCABIAAoAiAoAhAQYWtMBUEACwRAIAIPCyACQQFqIQIMAQsLQX8LYwEDfyAAKAIEKAIEQQFrIQEDQCABQQBOBEACQCAAKAIEIgMoAgQaIAMoAgAgAUECdGooAgAiAy0ADAR/QQEFIAMpAwBCIIinQQBKCw0AIAFBAWshASACQQFqIQIMAgsLCyACC0MAIAFBAE4EfyABIAAoAgwoAgQoAgRIBUEACwR/IAAoAgwoAgQiACgCBBogACgCACABQQJ0aigCAC0ADEEBRgVBAAsLIAAgAKcgAEEvEBogAEIgiKdIBH8gAEEvEBoFQQALEA8LOAAgACAAEAkQB0GAuCQQBgR/QQEFIAAgABAJEAdBsLgkEAYLBH9BAQUgACAAEAkQB0HwuCQQBgsLRAAgAEGgyywQBgRAIABBnMssKAIAQQF2EAcQ9wEPCyAAQcDLLBAGBH8gAEG8yywoAgBBAXYQBxD3AQUgAEHwyywQBgsLFQAgABAeQQ1GBH4gAEEBECQFIAALC8wDAQN/IAJBAkdBACAFGwRAIAFBDRAaIQUDQCAFIAFCIIinSARAIAGnIAUQDyACIANBAhBEIQYgACgCBCIHKAIEIAcoAghGBEAgB0ECIAcoAghBAXQiCCAIQQJIGxAICyAHIAcoAgQiCEEBajYCBCAHKAIEGiAHKAIAIAhBAnRqIAY2AgAgBi0ADEECRwRAIAAoAggiBygCBCAHKAIIRgRAIAdBAiAHKAIIQQF0IgggCEECSBsQCAsgByAHKAIEIghBAWo2AgQgBygCBBogBygCACAIQQJ0aiAGNgIACyAAIAAoAiRBASAGLQAMdHI2AiQgASAFQQFqEAciAUENEBohBQwBCwsLIAEgAiADIAQQRCECIAAoAgQiAygCBCADKAIIRgRAIANBAiADKAIIQQF0IgQgBEECSBsQCAsgAyADKAIEIgRBAWo2AgQgAygCBBogAygCACAEQQJ0aiACNgIAIAItAAxBAkcEQCAAKAIIIgMoAgQgAygCCEYEQCADQQIgAygCCEEBdCIEIARBAkgbEAgLIAMgAygCBCIEQQFqNgIEIAMoAgQaIAMoAgAgBEECdGogAjYCAAsgACAAKAIkQQEgAi0ADHRyNgIkCywBAX8gACgCKBBsIgEgAEEs/AoAACABEAw2AgQgARAMNgIIIAFBADYCJCABC2wBAX9BLBANIgEgADYCKCABEAw2AgAgARAMNgIEIAEQDDYCCCABQQA6AAwgAUEAOgANIAFBADoADiABQQA6AA8gAUF/NgIQIAFBfzYCFCABQX82AhggAUF/NgIcIAFBADYCICABQQA2AiQgAQsrAQF/IAAoAhAgASAANAIUiKciAkEFdkECdGoiACAAKAIAQQEgAnRyNgIAC5cBAgN/An4jACABIAJqSCACQQBIcgRAQQUPCyABQQBKBEAgAiABIAJqEHkLA0AgA0EETCABIARKcQRAIAAoAgQaIAIgBGoiBSAAKAIAIARBAnRqKAIAKQMAIgYQjgNFBEAgBRAQIQcDQCADQQRMBH8gBiAHIAMQcgVBAQtFBEAgA0EBaiEDDAELCwsgBEEBaiEEDAELCyADCxIAIAAgASAAKAIIakEBaxCrAQsWACABQQBOBH8gACABECsgAUYFQQALC3QAIABBgsAASARAQSAgACAAQaABRhsPCyAAQa/AAEYgAEGKwABMciAAQd/AAEZyIABBgOAARnIEQEEgDwsgAEGSxABGIABBkMAAa0EFTXIEQEEtDwsgAEGYwABrQQNNBEBBJw8LQSIgACAAQZzAAGtBA00bCxQAIyUgACACEEYjEiABIAIQRhAZCxMAIABB3wBGBH9BAQUgABDEAgsLFwAgACgCBCgCAEEEa6wgADQCFEIQfH4L8AECA38BfgJ/IAIgASgCAEYEQCABKAIEDAELIAEtABgEfyABIAIQLSIGQpX4qfqXt96bnn9+QsAAIAAoAgQiBTQCBH2IpyEDIAUoAgAgA0EMbGohBANAIAQoAggEfyAEKQMAIAZSBUEACwRAIAUoAgAgA0EBakEBIAUoAgR0QQFrcSIDQQxsaiEEDAELCyAEKAIIBUEACwsiAwRAIAMPCyACIAEoAiBBAWoQlQIhAyABKAIEIgQEQCADIAQoAgg2AgggBCADNgIIIAFBAToAGCAAKAIEIAEgAhAtIAMQJgUgASACNgIAIAEgAzYCBAsgAwtEAgF/AX4gASABQYCABE0Ef0HgKAUjIyABQQNBASMWG2xBoAJqEMIBpwsiAiAAIAAgAWogAhACEA8iA0IgiKdHJBkgAwsUACMAQQFrQX9B/f///wcQFkEBagtGACAAQQFB/f///wcQFiIAIwBGBH9BfwUgAEEBa0F/IAAQEBAXQQFrEBYLIgBBf0YEf0F/BSAAQZDbLBCjAkHw3iwQowILCxcAIwIgACMBa00EQCMJIAAQISABEHoLC5ECAQV/Iw0iAigCBBogAEECdCIDIAIoAgBqKAIAIQIjCSIEKAIEGiADIAQoAgBqKAIAIQMjGyIEKAIEGiAAIAQoAgBqLQAABEAjDSIBKAIEGiACIAEoAgAgAEEBakECdGooAgAgAxCcAg8LIABBAWohACMJIgQoAgQaIwAhBQNAIAQoAgAgAEECdGooAgAgASAFIAEgBUgbSAR/Iw0iBigCBBogBigCACAAQQFqQQJ0aigCACACa0GAgARNBUEACwRAIABBAWohAAwBCwsjDSIBKAIEGiACIABBAnQiACABKAIAaigCACACayADQQAQsgEaIwkiASgCBBogASgCACAAaigCACADIwJqRwRAQQQQAAsLwwEBA38jAyAAKAIARgRAIxpFBEAgACgCBCIAIwMQpwIgACQAQQEkGhCQA0UEQEEDEAALIwxFBEBBACQCCwtBAA8LIAAoAgAiAiAAKAIEIgMQnQJFBEAgAkH8/wNqIQEDQCABQQAQnQJFBEAgAUH8/wNqIQEMAQsLIAJBARCbAiADEJwCCyMaRQRAEI8DCyMFBEAgACgCCBCfAgsgACMRNgIAIAAjAiAAKAIEajYCBCAAKAIEQYCU69wDSgRAQQIQAAtBAQsfAQF/QQwQDSIBIAA2AgggASMLNgIAIAFBADYCBCABC10BAn8DQCMAIAEgA2pKIQQgAUEATgR/IAMgACgCBEgFQQALIARxBH8gACgCBBogACgCACADQQJ0aigCACkDACABIANqEBAgAhByBUEACwRAIANBAWohAwwBCwsgAwtFACABIAAoAggoAgwoAiBrIgFBAE4EfyABIAAoAgwoAgRIBUEACwR/IAAoAgwiACgCBBogACgCACABQQJ0aigCAAVBAAsLGAAgASACECgiASADNgIAIAEgADYCECABCykAIACnIAFq/QAEAEGgCEEQIABCIIinIAFrIgEgAUEQThtr/QAEAP1OC0oBA38gAEIgiKchAgNAIAEgAkgEQCAApyABav0ABAAgAKcgAUEQamr9AAQAEFciAwRAIAEgA2hqIAJODwsgAUEgaiEBDAELC0EBC3ICA38BeyAAQiCIpyIDQbna6MsCbP0RIQQDQCACQRBqIgEgA0gEQCAEIACnIAJq/QAEABDFAiEEIAEhAgwBCwsgBCAAIAIQgAEQxQIiBP0dAEKdurP7lJL9oiV+IAT9HQFCrf7V5NSF/ajYAH58QiCIpwuJAgICewN/IAAgAEIgiKdBcHEiBBCAASIB/QzAwMDAwMDAwMDAwMDAwMDA/SUgAf0M8PDw8PDw8PDw8PDw8PDw8P0s/XH9fP1+IQEDQCADIARIBED9DAAAAAAAAAAAAAAAAAAAAAAhAiADQfAPaiIFIAQgBCAFShshBQNAIAMgBUgEQCACIAMgAKdq/QAEACIC/QzAwMDAwMDAwMDAwMDAwMDA/SUgAv0M8PDw8PDw8PDw8PDw8PDw8P0s/XH9biECIANBEGohAwwBCwsgASAC/Xz9fv2uASEBDAELCyAAQiCIpyABIAEgAf0NCAkKCwwNDg8AAQIDBAUGB/2uASIB/RsAaiAB/RsBagsdACAAQiCIpyABQiCIp2oQDUEAEA8gABBYIAEQWAsYAQF/QQgQDSIAQQA2AgAgAEEANgIEIAALugMBCn8gACgCBCEKQQEhAgNAIAIgCkgEfyAAKAIEGiAAKAIEGiAAKAIAIAJBAWtBAnRqKAIAIAEoAgARCQAgACgCACACQQJ0aigCACABKAIAEQkAVwVBAAsEQCACQQFqIQIMAQsLIAIgCk4EQCAADwsQDCICIAoQCEEBIQkDQCAJIApIBEAgAkEANgIEQQAhBwNAIAcgCkgEQCAHIAlqIgMgCiADIApIGyIGIAlqIgMgCiADIApIGyEIIAchBCAGIQMDQCAIIAIoAgRKBEAgAyAIRiIFBH8gBQUgBCAGSAR/IAAoAgQaIAAoAgQaIAAoAgAgBEECdGooAgAgASgCABEJACAAKAIAIANBAnRqKAIAIAEoAgARCQBXBUEACwsEQCAEIgVBAWohBAUgAyIFQQFqIQMLIAAoAgQaIAAoAgAgBUECdGooAgAhBSACKAIEIAIoAghGBEAgAkECIAIoAghBAXQiCyALQQJIGxAICyACIAIoAgQiC0EBajYCBCACKAIEGiACKAIAIAtBAnRqIAU2AgAMAQsLIAcgCUEBdGohBwwBCwsgAiAAIQIhACAJQQF0IQkMAQsLIAALIQAgASAAQRRrKAIQQQF2TwRAQX8PCyAAIAFBAXRqLwEACxEAEAwkBiMGQcAAEAhBABAOCx4BAX8jBiIAKAIEGiAAKAIAIwYoAgQ2AgAjBigCAAvVAQECfwNAIAIgA0gEfyAAKAIEKAIEQQlIBUEACwRAIAAoAgQiBCgCBCAEKAIIRgRAIARBAiAEKAIIQQF0IgUgBUECSBsQCAsgBCAEKAIEIgVBAWo2AgQgBCgCBBogBCgCACAFQQJ0aiACNgIAIAEgAkEBahAcIQIMAQsLIAAoAgQiASgCBCABKAIIRgRAIAFBAiABKAIIQQF0IgQgBEECSBsQCAsgASABKAIEIgRBAWo2AgQgASgCBBogASgCACAEQQJ0aiADNgIAIAAgAiADRzoACCAAC1EBAX9BLBANIgQgADYCHCAEIAE2AiAgBCACNgIkIAQgAzYCKCAEQQA6AAAgBEF/NgIEIARBADoACCAEQQA6AAkgBELAADcDECAEQQA2AhggBAsXACAAIAEQ0QEgACABENIBIAIgAxCSAQtqAQN/IAAgARDSASIDQQVGBH8gACgCICgCECICQQIQTyACQQEQT2pBAEohBCAAKAIgKAIMBH9BAQUgBAR/QQAFIAIQRQsLRQVBAQtFBEBBARAxDwsgACgCICgCFCAAIAEQ0QEoAgQgAxBHCxwAIAAoAiAoAgQoAgRBBWwgACgCICgCCEEAR2oLGQAgASAAKAIAIAAQLiAAKAIgKAIQEGEQLwt0AQN/A0AgABCOASABSgRAIAAgACABEI0BEI8BIgJBADoABCACIwAQMyIDQX9HBH8gACABIAIgAxCMAQVBAAsiAgR/IAIoAgQiAygCICADKAIkahB3TgVBAAsEQCACQQE6AAAgAg8LIAFBAWohAQwBCwtBAAtKAQJ/A0AgABCOASACSgRAIAAgAhCNASIDIAEQcARAIAAgAiADQQBBAEEAEC8gARCMASIAQQE6AAAgAA8LIAJBAWohAgwBCwtBAAtsAQF/QRgQDSIEIAA2AgggBCABNgIMIAQgAjYCECAEIAM2AhQgBEEAOgAAIARBADYCBCAAKAIEIQIgBCABQQVGBH8gACgCACADEOIBBSAAKAIAIAMgAgR/IAIoAhQFQQALIAEQiwELNgIEIAQLFQAjHEIBfSQcIxxCAFMEQEEBEAALCy8AIAAoAgAgARAhIgFBAEgEf0F/BSAAKAIAIgAoAgQaIAAoAgAgAUECdGooAgALCxQAIABBACAAKAIMQQBHazYCACAACx8BAX9BDBANIgMgADYCACADIAE2AgQgAyACNgIIIAMLIQAgARBCBH8gASgCEEEBaxAEBSAAIAEoAhBBAWsQmAELC68BAQN/IAAtAAgEfxCmAgVBAAtFBEAgAQ8LIAAoAgQiAkUEQCAAEAwiAjYCBANAIAMjAEgEQCADECwQMkECRgRAIAMgAigCBGshACACKAIEIAIoAghGBEAgAkECIAIoAghBAXQiBCAEQQJIGxAICyACIAIoAgQiBEEBajYCBCACKAIEGiACKAIAIARBAnRqIAA2AgALIANBAWohAwwBCwsLIAIgAUEBaxAhIAFqQQFqCxMAQsAAIAAgASgCCCABLQANEEQL7gICA38BfiABIAIQLSIGQpX4qfqXt96bnn9+QsAAIAAoAgAiBTQCBH2IpyEEIAUoAgAgBEEMbGohAwNAIAMoAggEfyADKQMAIAZSBUEACwRAIAUoAgAgBEEBakEBIAUoAgR0QQFrcSIEQQxsaiEDDAELCyADKAIIRQRAIAAoAgAQ1QEhBQJAIAAoAgQgAigCCEEEEEcgAUEAQQAQLxCVASIDQQAQHEF/RgRAIAAgASACEOUBIgNBABAcIAMjABAzRw0BCyADQQAQHCECA0AgAkF/RwRAIAUgAiABBH8gASACQQFrEF8FIwALENYBIAMgAkEBahAcIQIMAQsLCyAGIAUQJgsgBkKV+Kn6l7fem55/fkLAACAAKAIAIgE0AgR9iKchAiABKAIAIAJBDGxqIQADQCAAKAIIBH8gACkDACAGUgVBAAsEQCABKAIAIAJBAWpBASABKAIEdEEBa3EiAkEMbGohAAwBCwsgACgCCAtbAQN/A0AgASAAKAIEKAIESARAIAAoAgQiAigCBBogAUECdCIDIAIoAgBqKAIAKQMAEBtFBEAgACgCBCIAKAIEGiAAKAIAIANqKAIADwsgAUEBaiEBDAELC0EACyYAIAAoAiAoAgxBAEEBEDFBAEEAQQAQLyABEJIBIgBBAToAACAAC4IBAQJ/IAAoAhQiAigCACEDIAIgA0EBajYCACACIAEgAxAVIAIoAgAhAQNAIAEgAigCECgCBEEBa0gEfyACIAEQEhATQeEAa0EaSQVBAAsEfyACIAEQEhA5BUEBC0UEQCABQQFqIQEMAQsLIAIgARAwBEAgAiABQQJqNgIACyAAEOcBC8EBAgN/AX4gACAAQSAQGiIDIABCIIinIgEgASADShsQByIEQdDHLBAGIgEEfyABBSAEQfDHLBAGCwR/IABBoMgsEAYEf0EBBSAAQcDILBAGCwR/QQEFIABB4MgsEAYLBUEAC0UEQEEADwsgAEIgiKdBBmsiAUEAIAFBAEobIQEDQCABIABCIIinSARAIACnIAFqLQAAQTBrQQdLBEBBAA8LIACnIAFqLQAAIAJBA3RqQTBrIQIgAUEBaiEBDAELCyACCxMAIAEQUgR/QQEFIAAgARD2AQsLLgEBf0EcEA0iASAANgIYIAFBADoAACABQsAANwMIIAFBADoAECABQX82AhQgAQs2ACAAEGcEf0EBBSAAIAAQCRAHEAsQGEGQtyQQEQsEf0EBBSAAIAAQCRAHEAsQGEHQtiQQEQsLeAICfwF+IAAgACABEBQQEiIFpyAFEAkQDyEFIAEhAwNAIAVCIIinIgRBAEogAiADSnEEQCAAIAMQEiAFEEkgBEgEfyAAIAMQEhAbBUEBC0UEQA8LIANBAWohAwwBCwsgASACSARAIAAgACgCDCAFQiCIp2o2AgwLC14BAn8gACACQQEgAkIgiKciBCAEQQFKGxAHQQIgAhATIgVBLUYgBUErRhsgASgCACADIAEtAAkQaiAAKAIEIgAoAgQaIAAoAgAgACgCBEEBa0ECdGooAgAgBEU6AA8LIgAgACkDABATIAFHBEBBAA8LIAAgACkDAEEBEAc3AwBBAQtbAQF+Qn8hAQNAIAApAwAQE0Ewa0EKSQRAQoCU69wDIAApAwAQE6wgAUIAIAFCAFUbQgp+fEIwfSIBIAFCgJTr3ANZGyEBIAAgACkDAEEBEAc3AwAMAQsLIAGnC3gBAX8gACgCBCICIAIoAgAQFCEAA0AgAiAAEBJBoLokEAYEf0EBBSACIAAQEkGguyQQBgsEQCAAQQFqIQAMAQsLIAIgABAwRQRADwsgASACIAAQChCAAgR/QQEFIAEgAiAAQQFqEAoQgAILBEAgAiAAQQJqNgIACwt6ACABIAAoAgQoAgAQqQEiASAAIAIQggI3AwAgASkDAEIgiKdBAEoEQCAAKAIAIgAoAgQgACgCCEYEQCAAQQIgACgCCEEBdCICIAJBAkgbEAgLIAAgACgCBCICQQFqNgIEIAAoAgQaIAAoAgAgAkECdGogATYCAAsgAQtQAgF+AX8gACgCBCICIAIoAgAQCiIBEBNBIEYEQCAAKAIEKAIAIAAoAgxGDwsgARBDBH9BAAUgARChAQR/QQEFIAEgARAJEAdBsLkkEAYLCwuIAQEBf0HcABANIgIgADYCVCACIAE2AlggAkLAADcDACACQsAANwMIIAJCwAA3AxAgAkLAADcDGCACQsAANwMgIAJBADYCKCACQQA2AiwgAkEANgIwIAJBADYCNCACQX82AjggAhAMNgI8IAJBfzYCQCACQX82AkQgAkLAADcDSCACQX82AlAgAgvPAQIEfwF+IAAgABAJEAcQCyIFEIEBBEAgBQ8LIyYgBUIgiKcQwgEhAANAIAIgBUIgiKdIBEACfyAFpyACai0AACIBQYABTwRAIAUgAiABEEwhAQtB//8DIAEgAUH//wNOGyABQYABSCABQf//A0pyDQAaIAFBAXRB0K0caiIDLwEARQRAIAMgARADIgRBAEgEf0H//wMFIAQQcQs7AQALIAMvAQALIgNB//8DRwRAIAAgAxDEASEACyABECIgAmohAgwBCwsgACAAEAkQBxALC4cBAQN/IAAoAgBFBEAgACgCBCECQQwQDSIDEAw2AgAgAxAMNgIEIAMQDDYCCCAAIAM2AgAgAigCBCACKAIIRgRAIAJBAiACKAIIQQF0IgQgBEECSBsQCAsgAiACKAIEIgRBAWo2AgQgAigCBBogAigCACAEQQJ0aiADNgIACyAAKAIAIAEQgQMLLQAgACAAKAIAIAAoAgggARCwATYCCCAAKAIIKAIQIgAEQCAAKAIUIAIQqwELC4UCAQV/IxIgAUEDEEYiAUIgiFAEQEEBEDEPCyAAKAIAKAIAIQMDQCAEIAFCIIinSARAIAEgBBBNIQYgBQR/IAYQcwVBAQtFBEAgACgCACADQYKAxAAQdSEDCyAAKAIAIAMgBkEBahB1IQMgBhBzIQUgASAEEE0QIiAEaiEEDAELCyAAKAIEIgYoAgQhBCAGIAQgAUIgiKdBA2siByAEIAdIGzYCBEEAIQQDQCAEIAdIBEAgBigCACAEIAGnajUCAEKV+Kn6l7fem55/fkIyiKdqQQE6AAAgBEEBaiEEDAELCyAAKAIAIAJBACAFGwR/IAAoAgAgA0GCgMQAEHUFIAMLQQEQmQILgQIBA39BGBANIgMgATYCECADIAI2AhQgA0EANgIAIANBADYCBCADQQA6AAggA0EAOgAJIAMQDDYCDCADKAIMQQYQCANAIARBBUwEQCADKAIMIgEoAgQgASgCCEYEQCABQQIgASgCCEEBdCIFIAVBAkgbEAgLIAEgASgCBCIFQQFqNgIEIAEoAgQaIAEoAgAgBUECdGpBADYCACAEQQFqIQQMAQsLIAAoAgQiASgCBCABKAIIRgRAIAFBAiABKAIIQQF0IgQgBEECSBsQCAsgASABKAIEIgRBAWo2AgQgASgCBBogASgCACAEQQJ0aiADNgIAIAAgAiAAKAIAajYCACADC5gDAgN/AX5BACABEIIBEC0iBkKV+Kn6l7fem55/fkLAACAAKAIEIgU0AgR9iKchBCAFKAIAIARBDGxqIQMDQCADKAIIBH8gAykDACAGUgVBAAsEQCAFKAIAIARBAWpBASAFKAIEdEEBa3EiBEEMbGohAwwBCwsgAygCCCEDA0AgAwR/IAAoAgAiBCgCBBogBCgCACADQQFrQQN0aikDACABEBkFQQELRQRAQQFBABAtIAZ8IgZClfip+pe33puef35CwAAgACgCBCIFNAIEfYinIQQgBSgCACAEQQxsaiEDA0AgAygCCAR/IAMpAwAgBlIFQQALBEAgBSgCACAEQQFqQQEgBSgCBHRBAWtxIgRBDGxqIQMMAQsLIAMoAgghAwwBCwtBACACIAMbRQRAIAMPCyAAKAIAIgIoAgQgAigCCEYEQCACQQIgAigCCEEBdCIDIANBAkgbEFkLIAIgAigCBCIDQQFqNgIEIAIoAgQaIAIoAgAgA0EDdGogATcDACAAKAIEIAYgACgCACgCBBAmIAAoAgAoAgQL0AICA38BfgJ/IAIgASgCAEYEQCABKAIEDAELIAEtABgEfyABIAIQLSIGQpX4qfqXt96bnn9+QsAAIAAoAgQiBTQCBH2IpyEDIAUoAgAgA0EMbGohBANAIAQoAggEfyAEKQMAIAZSBUEACwRAIAUoAgAgA0EBakEBIAUoAgR0QQFrcSIDQQxsaiEEDAELCyAEKAIIBUEACwshAwNAIAMEf0EABSABIAAoAgBHCwRAAn8gAiABKAIMIgEoAgBGBEAgASgCBAwBCyABLQAYBH8gASACEC0iBkKV+Kn6l7fem55/fkLAACAAKAIEIgU0AgR9iKchAyAFKAIAIANBDGxqIQQDQCAEKAIIBH8gBCkDACAGUgVBAAsEQCAFKAIAIANBAWpBASAFKAIEdEEBa3EiA0EMbGohBAwBCwsgBCgCCAVBAAsLIQMMAQsLIAMgASADGwsvACAAQQJ0QaSrDGooAgAjBKdqIgAgAEEBay0AAEEKRmsiACAAQQFrLQAAQQ1GawuNAgIBfgJ/IAAgARB2JAQjBCADEI0DIQUjAyAAIAFqRiIDBEAgBUGAgARJIQMLIAMEfyAFQQJ0QaCrDGooAgAjBEIgiKdIBSADCwRAIAVBAWoiBUECdEGgqwxqIwRCIIg+AgALQQAjDEEBIAAjBCIEQiCIp2oiBiMPTSMWGxsEQCMPIgMgACAAIANJGyQPIAQjDyAAaxAHIQQjF0EEcUUiAyAGIwNGckUEQCAEpyAEEMUBEA8hBAsgAwR/QQEFIAQQygILJAwjDyAEQiCIp2okDwtBACQQQQAkCiAAJAggACABaiMEIAVBAnRBoKsMaigCABAHEFRrJBEgAiQBIAUkAiMXJB1BACQFIAVBAEoLLAEBfiABIABrIgFBgIAETQR+IAAgARB2BSAAQYCABBB2IgKnIAIQxQEQDwsL4AECAn8BfiAAEDYhASAAQQFqQQFB/f///wcQFiICIwBGIAFB/P///wdKcgRAQQAPCyACEBAQFyABSgRAQQEPCyACQQFB/P///wcQFiICIwBGBEBBAA8LIAIQNiABSgRAQQEPCyAAEBAiAyADEAkQBxALEB5BkNssEB8EQCACEKQCDwsgAhA2IAFGIgEEQCACEBAiAyADEAkQBxALQiCIp0EBRiEBCyABBH8gAhAQIgMgAxAJEAcQCxAeQZDbLBAfBSABCwR/IAAQECIDIAMQCRAHEAsQHkGw3CwQHwVBAQtFCx8BAX9BKCAAIAAQCRAHEAtCIIinIgEgAUEoThtBAWoLnQEBBn8gAEIgiKdBAEoEfyAAQQAQTQVBAAsiAxAiIQYDQCAFQfoBSCAGIABCIIinSHEEQCADQSVsIACnIAZqLQAAIgNBgAFPBEAgACAGIAMQTCEDCyADakH/B3FBsK4kaiIELQAAIgcEQCADECIgAmohAgsgBCABIAdqIgRBACAEQQBKGzoAACADECIgBmohBiAFQQFqIQUMAQsLIAILcQMDfwF9AX5BACABayICQQAgAkEAThshAgNAIAEgAmoiAyMASCACIAAoAigoAgRIcQRAIAAoAigiBCgCBBogBSAEKAIAIAJBAnRqKAIAKQMAIgYQtQGyIAYgAxAQEKkClJIhBSACQQFqIQIMAQsLIAULGAAgACgCCEEASgR/QQEFIAAoAiBBf0cLC5kBAQN/IAAgASACEH0iAiAAKAIERgRAIAAgAUEAEH0hAgsgACACQRRrIgMgACgCBEEoayIEIAMgBEgbIgNBACADQQBOGyIEEFYgASAEakECayABIAAoAgQiAyAEQShqIgUgAyAFSBtqQQJqED0gAiAAKAIESARAIAIgBGsgASACahDKAQsgASACIAAoAgRBAWsiACAAIAJKG2oLOwEBfyAAKQMAIAApAwAgACkDCBDDASIBECQgACkDCCABECRBABC5AiIBIAApAwBCIIinQQBKOgAAIAELVgECfyAAKAIIKAIQQQFB/f///wcQFiIBIAAoAggiAigCECACKAIAak4EfyAAIAAoAggoAhBBAWtBf0H9////BxAWEH4FQQALIgIEfyACBSAAIAEQfgsLlgECAn8BfgNAIAIgASgCBEgEQCABKAIEGiABKAIAIAJBA3RqKQMAEBcgACgCBEgEQEEADwsgAkEBaiECDAELCwNAIAMgACgCACgCBEgEQCAAKAIAIgIoAgQaIAEoAgQaIAIoAgAgA0ECdGooAgApAwAgASgCACkDACIEpyAEEAkQDxAZBEBBAQ8LIANBAWohAwwBCwtBAAt0AgF/AX4gACgCACECIAEQECIDpyADEAkQD0LAABCEASAAIAEQfhC7AiEAIAIoAgQgAigCCEYEQCACQQIgAigCCEEBdCIBIAFBAkgbEAgLIAIgAigCBCIBQQFqNgIEIAIoAgQaIAIoAgAgAUECdGogADYCAAszAQJ/IACnIAAQCRAPIAAQvgIQJCIAQQkQGiEBIABCIIinIAEgAEEgEBoiAiABIAJKG0oLwQEBBH8QDCEDA0AgBCABKAIESARAIAEoAgQaIARBAnQiBSABKAIAaigCAAR/IAAoAhwoAggiBigCBBogAiAGKAIAIAVqKAIALQAMdUEBcQVBAAsEQCABKAIEGiABKAIAIARBAnRqKAIAIQUgAygCBCADKAIIRgRAIANBAiADKAIIQQF0IgYgBkECSBsQCAsgAyADKAIEIgZBAWo2AgQgAygCBBogAygCACAGQQJ0aiAFNgIACyAEQQFqIQQMAQsLIAMLRAECfwNAIAEgACgCBEgEQCAAKAIEGiAAKAIAIAFBAnRqKAIAIgIpAwAgAikDCBAZRQRAQQAPCyABQQFqIQEMAQsLQQELGAEBf0EIEA0iAiAANgIAIAIgATYCBCACCz4BAX8gASAAKAIESwRAIAAgASAAKAIEQQF0QUBrIgIgASACSxs2AgQgACAAKAIEEA02AgALIAAoAgBBABAPC5EBAQN/IABCIIinIgMgAUIgiKciBCADIARIGyEDA0AgAiADSAR/IACnIABCIIinQQFrIAJrai0AACABpyABQiCIp0EBayACa2otAABGBUEACwRAIAJBAWohAgwBCwsDQCACQQBKBH8gAKcgAEIgiKcgAmtqLQAAQcABcUGAAUYFQQALBEAgAkEBayECDAELCyACC2IBAX8gARAiIgJBAUYEQCAAIAEQPg8LIABBgP4DIAJ1IAEgAkEBa0EGbHVyED4hACACQQJrQQZsIQIDQCACQQBOBEAgACABIAJ1QT9xQYABchA+IQAgAkEGayECDAELCyAAC00BAn8gAEIgiKciAkEBayEBIAJBBGshAgNAIAEgAkEAIAJBAEobSgR/IACnIAFqLQAAQcABcUGAAUYFQQALBEAgAUEBayEBDAELCyABCy8AIABB7K0kKAIAQQJ2TwRAQfDTLEGw1CxBzgBBKRABAAsgAEECdEHwrSRqKAIACx4AIAEgACgCCE0EQA8LIAAgACgCDBBbIAAgATYCCAsuACMGIAAjBigCBGpBBGoQCEELEA4gABAOIwYgACMGKAIEajYCBCMGKAIEIABrCxIAQQQQDiAAEA4gARAOIAIQJwsOAEEIEA4gABAOIAEQDgsSAEEKEA4gABAOIAEQDiACEA4LLQEBf0EREA0iAEEANgIAIABBADoABCAAQQA2AgggAEEANgIMIABBADoAECAACzIAIAEoAgRFIANBAEhyBEBBAA8LIAEgASgCBCACEG4gA0wEfyAAIAEgAhDQAQVBAQtFC1sBAX8gACgCBCIBKAIEGiABKAIAIAAoAgQoAgRBAWsgABBka0ECdGooAgAhASAAQQIQOAR/QQAFIAAoAgQiACgCBBogACgCACgCAC0ADAR/QQEFIAEtAAwLC0ULVgEBfyAAIAAgASgCCCACEEAQjwEiAEEAEBwiAiABKAIEIgMoAiAgAygCJGogASgCCCgCCCgCFGsiA0wgAiABKAIEKAIgTnEEfyAAIANBAWoQHAUgAgsLtwEBBH8gABCIAiEFA0AgAiADaiIGIwBIIAMgASgCBEhxBEAgASgCBBogASgCACADQQJ0aigCACEEIAYQLBAyIgZFIAQtAA5BAEdHBH9BAQUgBQR/IAYgBC0ADUcFQQALCwRAQQEPCyADQQFqIQMMAQsLIAEoAgQaIAEoAgAoAgApAwAQSyIBIwtBAEdHQQAgAgR/QQAFIAEEf0EBBSAAKAIEIgAoAgQaIAAoAgAoAgApAwAQSwsLGws6AQF/IAEgACgCICgCBCICKAIEQQVsSAR/IAIoAgQaIAIoAgAgAUEFbUECdGooAgAFIAAoAiAoAggLCxsAQQUgAUEFbyABIAAoAiAoAgQoAgRBBWxOGwsRACAAIAEgACgCACAAEC4QXgtYAQJ/IAAoAgxFBEAgAEEBEDE2AgwDQCABIAAoAgAoAgRIBEAgACgCACICKAIEGiAAKAIMIAIoAgAgAUECdGooAgBBAWoQbyABQQFqIQEMAQsLCyAAKAIMCyYBAX9BEBANIgAQDDYCACAAEAw2AgQgABAMNgIIIABBADYCDCAAC70CAQR/EJMBIAEQPCEDIAAoAgQhBCADIAAoAgAoAgRBAEoEfyAAKAIEIgUoAgQaIAUoAgAgBSgCBEEBa0ECdGooAgAFQX8LIgUgAyAFShshBSAEKAIEIAQoAghGBEAgBEECIAQoAghBAXQiBiAGQQJIGxAICyAEIAQoAgQiBkEBajYCBCAEKAIEGiAEKAIAIAZBAnRqIAU2AgAgACgCCCIEKAIEIAQoAghGBEAgBEECIAQoAghBAXQiBSAFQQJIGxAICyAEIAQoAgQiBUEBajYCBCAEKAIEGiAEKAIAIAVBAnRqQX8gAiADQX9HGzYCACAAKAIAIgAoAgQgACgCCEYEQCAAQQIgACgCCEEBdCICIAJBAkgbEAgLIAAgACgCBCICQQFqNgIEIAAoAgQaIAAoAgAgAkECdGogATYCAAuXAQEDfyABKAIIIgMoAgQaIAJBAnQiBCADKAIAaigCACAAKAIUakEBayEDIAEoAgQiBSgCBBogBSgCACACQQJ0aigCACAAKAIUakEBayICIAAtAAQEQCABKAIAIgEoAgQaIAMgACgCCCABKAIAIARqKAIAIAAoAgBrIgBBACAAQQBKGxArIgAgACADShshAwsgAyACIANKGwtAACAAKAIkQQJxBH8gACgCCCIAKAIEGiAAKAIAIAFBAnRqKAIALQAMQQFGBSABBH9BAAUgACgCJEEEcUEARwsLCy4BAX8DQCABIAAoAggoAgRIBH8gACABENgBBUEBC0UEQCABQQFqIQEMAQsLIAELrAICAX4DfyABIAIQ2QEiBhAtIgNClfip+pe33puef35CwAAgACgCBCIENAIEfYinIQUgBCgCACAFQQxsaiECA0AgAigCCAR/IAIpAwAgA1IFQQALBEAgBCgCACAFQQFqQQEgBCgCBHRBAWtxIgVBDGxqIQIMAQsLIAIoAghFBEAgASMAEFMhAgNAIAJBf0cEfyAAIAIgBmoQ2wEFQQALBEAgASACQQFrEFMhAgwBCwsgACgCBCADIAJBAmoQJgsgA0KV+Kn6l7fem55/fkLAACAAKAIEIgE0AgR9iKchAiABKAIAIAJBDGxqIQADQCAAKAIIBH8gACkDACADUgVBAAsEQCABKAIAIAJBAWpBASABKAIEdEEBa3EiAkEMbGohAAwBCwsgACgCCEECawuMAgIEfwF+IAAoAgAiA0UEQCAAIAAoAggoAgQQKSIDNgIAA0AgBSAAKAIIKAIESARAIAAoAggiAigCBBogAigCACAFQQJ0aigCACgCBCEEQQAhAgNAIAQEfyACIAQoAgQoAiRIBUEACwRAIAQoAgQoAhwgAhDYAQRAIAMgAiAEKAIEKAIgaqxBARAmCyACQQFqIQIMAQsLIAVBAWohBQwBCwsLIAMoAgAgAawiBkKV+Kn6l7fem55/fkLAACADNAIEfYinIgFBDGxqIQADQCAAKAIIBH8gACkDACAGUgVBAAsEQCADKAIAIAFBAWpBASADKAIEdEEBa3EiAUEMbGohAAwBCwsgACgCCEEARwu2AQEEfxAMIgIgACgCBCgCBBAIA0AgAyAAKAIEKAIEIAFrSARAIAAoAgQiBCgCBBogA0ECdCIFIAQoAgBqKAIALQAMQQFHBEAgACgCBCIEKAIEGiAEKAIAIAVqKAIAIQQgAigCBCACKAIIRgRAIAJBAiACKAIIQQF0IgUgBUECSBsQCAsgAiACKAIEIgVBAWo2AgQgAigCBBogAigCACAFQQJ0aiAENgIACyADQQFqIQMMAQsLIAILjQIBCH8gASgCCCgCBCECIAEQZCEIIwMEfyABEEUFQQALBH8gAUECEDgEf0EBBSABQQAQOAsFQQALBEAgASAIENwBIQMgACgCFCADIAMoAgQQrgEiCUEBOgAJCyACRQRAIAAgAUEAIAkQlgE2AgwLIAIiAyAIayEHA0AgA0EBIAcgB0EBTBtOBEAgACgCBCEFIAEgACgCFCABKAIIIAMQrgEgCRCWASEGIAUoAgQgBSgCCEYEQCAFQQIgBSgCCEEBdCIEIARBAkgbEAgLIAUgBSgCBCIEQQFqNgIEIAUoAgQaIAUoAgAgBEECdGogBjYCACADQQFrIgQgAiAIa0EDaiIDIAMgBEobIQMMAQsLC9wCAQJ/IAEgACgCICgCEBAoIQMgAgRAIAMgAigCECACKAIUIAIoAhAjABAzEIoBGgsgAUETRiICIAFBFEZyBEAgAyAAEEEiBEEARyIBBH8gACgCAAR/IAIEfyAAEC4gBCgCBCgCIEYFQQALBUEBCwUgAQsEfyAEKAIIKAIAEJsBBSAAKAIgKAIQKAIAIgEoAgQaIAEoAgAgASgCBEEBa0ECdGooAgALNgIACyAAKAIgKAIQIQEQzAEiAiABLQAMBH9BAQUgACgCFEF/Rws6AAQgAiABLQAMBH8jAAUgAi0ABAR/IAAoAhQFIAAoAhwLCzYCACACIAAQLjYCCCACIAAoAgA2AgwgACgCAAR/QX8FIABB/////wcQYwsiAUF/RwRAIAIQ1QE2AgwgAigCDCABIwAQ1gEgAiAAIAAQQRDfAQR/QQAFIAAoAiQtABALRToAEAsgAyACNgIUIAMLIwAgASgCCCgCAEEAEE9BAUoEf0EBBSAAKAIgKAIQQQAQOAsL6AQBCH8QDCEEA0AgAyAAKAIESARAIAAoAgQaIAEgACgCACADQQJ0aigCABDhAiEGIAQoAgQgBCgCCEYEQCAEQQIgBCgCCEEBdCIHIAdBAkgbEAgLIAQgBCgCBCIHQQFqNgIEIAQoAgQaIAQoAgAgB0ECdGogBjYCACADQQFqIQMMAQsLIAQQ2wJBDBANIgMgBDYCCCADQQA2AgAgA0EAECk2AgRBCBANIgYQDDYCACAGEAw2AgQDQCAFIAQoAgRIBEAgBCgCBBogAkEBIAQoAgAgBUECdGooAgAiBygCBCIBGwR/IAcoAggFIAcgASADEN4CCyIABEAgBigCBCIBKAIEIAEoAghGBEAgAUECIAEoAghBAXQiByAHQQJIGxAICyABIAEoAgQiB0EBajYCBCABKAIEGiABKAIAIAdBAnRqIAA2AgAFIAYoAgAhACABKAIEIggCf0EAIAcoAgQiAS0AAAR/QQAFIAEoAgQoAiQLBH8gASgCBCgCHBBFBUEAC0UNABogBygCACEHQQAgASgCECIJKAIIIgpBABArIAojABBTRg0AGkEAIAcEfyAHIAEoAgQiBygCICAHKAIkakEBaxBgBUEACwR/IAlBABAcIAkjABAzRgVBAAsNABogAyAKIAEoAggoAgAQ2gFBf0cLOgAJIAgtAAgEfyAIEOYBIwBGBUEACwRAIAgjADYCIAsgACgCBCAAKAIIRgRAIABBAiAAKAIIQQF0IgEgAUECSBsQCAsgACAAKAIEIgFBAWo2AgQgACgCBBogACgCACABQQJ0aiAINgIACyAFQQFqIQUMAQsLIAYLVAEBf0EPEA0iBCAANgIIIAQgAToADCAEIAI6AA0gBCADOgAOIARBADYCACAEQQA2AgRBCRANIgAgAToACCAAQQA2AgAgAEEANgIEIAQgADYCBCAEC90EAQd/IAAQayEDIAEgAEEAIAAoAgQoAgQgABBkayIEEOQBIgIoAgRrIQUgAiADIAEgBSABQQFrQX9B/f///wcQFkEBaiIBIAEgBUgbIgVrEOMBQX8hAQNAIAQgAigCAEoEQCAAKAIEIgYoAgQaIAYoAgAgAigCAEECdGooAgAhBiADKAIEIgcoAgQgBygCCEYEQCAHQQIgBygCCEEBdCIIIAhBAkgbEAgLIAcgBygCBCIIQQFqNgIEIAcoAgQaIAcoAgAgCEECdGogBjYCACAGLQAMQQJHBEAgAygCCCIHKAIEIAcoAghGBEAgB0ECIAcoAghBAXQiCCAIQQJIGxAICyAHIAcoAgQiCEEBajYCBCAHKAIEGiAHKAIAIAhBAnRqIAY2AgALIAMgAygCJEEBIAYtAAx0cjYCJCAAIAIoAgBBAWogBBDkASECIAUgAygCCCgCBGoiBiABAn8gBCACKAIASgR/IAZBAUH9////BxAWIAZrBSAGQQFB/f///wcQFiAGayIBIAIoAgQiBiABIAZIGwsiBkUhAUEAIAItAAkEfyACKAIEQQBKBUEBCyABcgR/QQEFIAIgAigCEEEBaxBlCwR/QQEFIAIgAigCABBlCw0AGiACKAIMKAIEIgEoAgQaIAEoAgAgAigCEEECdGooAgApAwAQGwR/QQAFIAEoAgQaIAEoAgAgAigCAEEBa0ECdGooAgApAwAQG0ULCxshASACIAMgBhDjAQwBCwsgAyAFIAMoAggoAgQiACADKAIIIAAgBRBuEIsBIgBBAToAACAAIAE2AgQgAAv0BgEJfyAAKAIMKAIEIQYgACAAKAIQQQFrEGUiBEEBIAAgACgCABBlIgUbBH8gACgCAAUgACgCEAshByAAKAIQIQMDQCADIAAoAgBIBEAgBigCBBogByADIAYoAgAgA0ECdGooAgAtAAwbIQcgA0EBaiEDDAELCyAFQQAgBBsEfyAALQAIBUEBC0UhCCAAKAIQIQUgAiEDA0AgBSAAKAIATARAAkAgACgCBCEEA0AgBSAHRiACIARKcQRAIAYoAgQaIAggBigCACAFQQJ0aigCABCZASEJIAEoAgQiCigCBCAKKAIIRgRAIApBAiAKKAIIQQF0IgsgC0ECSBsQCAsgCiAKKAIEIgtBAWo2AgQgCigCBBogCigCACALQQJ0aiAJNgIAIAktAAxBAkcEQCABKAIIIgooAgQgCigCCEYEQCAKQQIgCigCCEEBdCILIAtBAkgbEAgLIAogCigCBCILQQFqNgIEIAooAgQaIAooAgAgC0ECdGogCTYCAAsgASABKAIkQQEgCS0ADHRyNgIkIARBAWohBAwBCwsgBSAAKAIARg0AIAYoAgQaIAYoAgAgBUECdGooAgAiCS0ADEECRgR/QQEFIAMiBEEBayEDIARBAEoLBEAgASgCBCIEKAIEIAQoAghGBEAgBEECIAQoAghBAXQiCiAKQQJIGxAICyAEIAQoAgQiCkEBajYCBCAEKAIEGiAEKAIAIApBAnRqIAk2AgAgCS0ADEECRwRAIAEoAggiBCgCBCAEKAIIRgRAIARBAiAEKAIIQQF0IgogCkECSBsQCAsgBCAEKAIEIgpBAWo2AgQgBCgCBBogBCgCACAKQQJ0aiAJNgIACyABIAEoAiRBASAJLQAMdHI2AiQFIAktAAwEf0EABSAALQAJCwRAQQIgCRCZASEEIAEoAgQiCSgCBCAJKAIIRgRAIAlBAiAJKAIIQQF0IgogCkECSBsQCAsgCSAJKAIEIgpBAWo2AgQgCSgCBBogCSgCACAKQQJ0aiAENgIAIAQtAAxBAkcEQCABKAIIIgkoAgQgCSgCCEYEQCAJQQIgCSgCCEEBdCIKIApBAkgbEAgLIAkgCSgCBCIKQQFqNgIEIAkoAgQaIAkoAgAgCkECdGogBDYCAAsgASABKAIkQQEgBC0ADHRyNgIkCwsgBUEBaiEFDAILCwsLtAEBAX9BFBANIgMgADYCDCADIAE2AhAgA0EANgIAIANBADYCBCADQQA6AAggA0EAOgAJIAMgATYCAANAIAIgAygCAEoEQAJAIAAoAgQiASgCBBogASgCACADKAIAQQJ0aigCACIBLQAMQQJGBEAgA0EBOgAJBSABKQMAEBsEQCADIAMoAgRBAWo2AgQFDAILCyABLQAMRQRAIANBAToACAsgAyADKAIAQQFqNgIADAILCwsgAwv1AQIBfgR/IAAoAgQiBigCCCIAKAIEGiAAKAIAKAIAKAIARQRAEJICIQADQCAEIAYoAggoAgRIBEAgBigCCCIFKAIEGiAFKAIAIARBAnRqKAIAIgUoAggoAhAiBygCBBogBSAAIAcoAgAoAgApAwAiA0EAEK0BNgIAIAMQCyEDA0AgAxAeQfDbLBAfBEAgA0EBECQQCyEDDAELCyAFIAAgA0EBEK0BNgIEIARBAWohBAwBCwsgABCQAgsgAigCACABQQBBABAvEJUBIgBBADoABCAAQQAQHEF/RgRAIAIoAgQgAUEAQQAQLxCVASIAQQA6AAQLIAALTgECfyAAKAIcEJsBIgFFIAAoAiBBAUH9////BxAWIgIjAEZyBH9BAQUgAhAQEBcgASkDABAXTAsEQEF/DwsgACgCIEEBIAEpAwAQFxAWCyoAIABBfzYCEANAIAAQ6QFFBEAgACgCFCAAKAIUKAIAQQFqNgIADAELCwtqAQF/IAAoAhQiAiACIAIoAgAQFDYCAANAIAIgAigCABAKQaC+JBAGBEAgAiACKAIAEAoQJUF/RwRAIABBDhCdAQ8LIAAgAiABIAAoAghBAEoQ6QJFOgAMIAIgAiACKAIAEBQ2AgAMAQsLC2QCAX4BfyAAKAIUIgIgAigCABAKIQEgACgCFBAdBH9BAQUgACgCFCAAKAIUKAIAEDQLBEBBAQ8LIAAoAhggARCfAQR/QQEFIAEQQwR/QQAFIAEgARAJEAcQCxAYQZC3JBARCwsLtgIBAn5BAyACRSACBH4gACAAKAIAEBIQaQUgACAAKAIAEBILIgUQaSIEIAVSGyECIARBwL4kEAYEQCABKAIEKAIEQQBKBEAgARD7AQtBAA8LIARCIIinQQEgAxsEQCABIAAgBCACEKMBBULAAEECIAAoAgAgAhBEIQAgASgCBCICKAIEIAIoAghGBEAgAkECIAIoAghBAXQiAyADQQJIGxAICyACIAIoAgQiA0EBajYCBCACKAIEGiACKAIAIANBAnRqIAA2AgAgAC0ADEECRwRAIAEoAggiAigCBCACKAIIRgRAIAJBAiACKAIIQQF0IgMgA0ECSBsQCAsgAiACKAIEIgNBAWo2AgQgAigCBBogAigCACADQQJ0aiAANgIACyABIAEoAiRBASAALQAMdHI2AiQLQQELDwBCACAAQiCIIAAQQxtQC1MAIAEgACgCECgCBEEBa04Ef0EBBSAAIAEQNAsEf0EBBSACBH8gACABEPgBBUEACwsEQEEBDwsgACABEAoQ6wEEf0EBBSAAIAEQCkHAviQQBgtFCycAIABB8M0sEAYEf0EBBSAAQZDOLBAGCwR/QQEFIABBsM4sEAYLRQsYACAAQcC7JBAGBH9BAQUgAEGgvCQQBgsLGAAgAEHwuyQQBgR/QQEFIABB0LwkEAYLCzEBAX8gAEEJEBoiASAAQiCIp0gEfiAApyABQQFqEA9BBBAHIgAgABAJEAcFIAAQNQsLnAECBH8CfkEBIQIDQCACIABCIIinSARAIAAgAhAHIgVB8M8sEAYiAUUEQCAFQaDQLBAGIQELIAVBzNAsKAIAQQF2IgMgBUIgiKciBCADIARIGxAHIQYgAQRAIAZBkNEsEAYhAQsgAQR/IAEFIAVBsNEsEAYLBH8gAKcgAkEBa2otAABBIE0FQQALBEBBAQ8LIAJBAWohAgwBCwtBAAt6AQJ/A0AgAiADSARAIAEoAgQiBigCBBogBCAGKAIAIAJBAnRqKAIAIgYtAAxGBEAgACAGKQMAIAUgBigCCCAGLQANQQEQaiAAKAIEIgcoAgQaIAcoAgAgBygCBEEBa0ECdGooAgAgBi0ADjoADgsgAkEBaiECDAELCwvRAQEDfyAAQdDXLBA6QfDXLBA6QaDYLBA6IgBB0NYsEAZFBEBCwAAPCyAAQdDWLBA6QfDWLBA6IgBBwNgsECoEQCAAQbzYLCgCAEEBdhAkEAshAAsgAEIgiKciA0ECSkEAIAAQEyICQfDYLBAfGwR/IABBARAHIAIQGiADQQJrRgVBAAsEQCAAQQEQB0EBECQPCwNAIAEgAEIgiKdIBEAgAKcgAWotAABBkNksEB8EQELAAA8LIAFBAWohAQwBCwsgAkHcAEYEfiAAQQEQBwUgAAsLzAICAn4DfyAAKAIYIgQgBCgCABAKIgEgARAJEAcQCyEBIAAgBCAEKAIAEAoQ7wIhBSAAIAEQnwEEQCAAQQA6AAALIAEQUgRAIAAgAC0AEEU6ABAFIAAgARD2AQRAIABCwAA3AwgFIAEQ8wFCIIinQQBKBEAgACABEPMBNwMIBSAFQX9HBEAgBCAEKAIAIgBBAWo2AgAgBCAFIAAQFUEADwUCfwNAIAMgAUIgiKdIBEAgA0EASgR/IAGnIANBAWtqLQAAQbDZLBAfBUEBCwRAQQEgASADEAenQdAAIAFCIIinIANrIgUgBUHQAE4bEA8iAiACEAkQByICQeDZLBAGBH9BAQUgAkGA2iwQBgsEf0EBBSACQaDaLBAGCw0DGgsgA0EBaiEDDAELC0EACwRAIAAgBCgCADYCFAsLCwsLIAQgBCgCAEEBajYCAEEBCyIAIAAoAhRBf0cEQCAAKAIYQQkgACgCFBAVCyAAQX82AhQLHwAgACkDCEIgiKdBAEoEfyABEAsgACkDCBAZBUEACwtPAQJ/IABCIIinQQdIBEBBAA8LA0AgAUEHSARAIACnIAFqLQAAIgJBMGtBCUsEfyACQeEAa0EFSwVBAAsEQEEADwsgAUEBaiEBDAELC0EBC2EBAX4gACABEBIQC0GwzywQEUUEQEEADwsgACABQQFqEAoiAkIgiKdBAEoEfyACEEMFQQELBH9BAQUgAkGgviQQBgsEf0EBBSACQcC+JBAGCwR/QQEFIAAgAUEBahA0C0ULSAEBfiAAIQEDQCABEBNBLUYEQCABQQEQByEBDAELCyAAQdDPLBAGBH8gAUGwzywQKgVBAAsEfyABQSAQGiABQiCIp0YFQQALC3ACAX8BfgNAIAEgACgCECgCBEEBa0gEfyAAIAEQCiICIAIQCRAHEAsQGEHQtiQQEQR/QQEFIAIQZwsEf0EBBSAAIAEQNAR/QQEFIAAgARAwCwR/QQEFIAIQaAsLBUEBC0UEQCABQQFqIQEMAQsLIAELSAEBfyAAKAIEIgEoAgQaIAEoAgAgASgCBEEBa0ECdGooAgAhASAAQQE6AA0gASABLQANQQNHOgAOIAFBAEECIAEtAA4bOgANC+EBAQF/IAAgAUECEAcQCxDzAiIBQdDALBAGBH8gAUHwwCwQKgVBAAsEfyABQSsQGiABQiCIp0gFQQALBEAPCyABQfDALBAqBEAgAUECECQQCyEBCyABEBNBIEYEQCABQQEQByEBCyABQiCIpwR/IAEgARAJEAcQC0GQwSwQEQVBAQsEQA8LIAAoAgAhACABQQAgAkEAEEQhAiAAKAIEIAAoAghGBEAgAEECIAAoAghBAXQiAyADQQJIGxAICyAAIAAoAgQiA0EBajYCBCAAKAIEGiAAKAIAIANBAnRqIAI2AgALbQEDfyAAKAIIKAIEIQJBASEBA0AgASACTARAIAAoAgQiAygCBBogAygCACAAKAIEKAIEIAFrQQJ0aigCAC0AD0UEQA8LIAFBAWohAQwBCwsgACgCBCAAKAIEKAIEIAJrNgIEIAAoAghBADYCBAsqAgF/AX4gAEEsEKQBBH8gABClAQVBAQsgACAAKQMAIgIgAhAJEAc3AwALQwECfwNAIAEgACgCBCgCBEgEfyAAKAIEIgIoAgQaIAIoAgAgAUECdGooAgAtAAwFQQELRQRAIAFBAWohAQwBCwsgAQtSAQJ/IAEQNSIBQfC/LBAGBH9BAQUgAUGQwCwQBgsEQCABQQIQByEBCyABQiCIpyICQQBKBH8gASAAEMMBIAIgAEIgiKciAyACIANIG0YFQQALC5ACAgN/AX4gACgCBCICKAIEIQMDQCACEB1FBEACQCACIAIgAigCABAUIgQQEkGgviQQBgR/QQEFIAIgBBASEBNBKkYLBEAgAiAENgIACyABKAI8KAIERQRAIAAgASkDABCmAQsgASgCWEF/RyIEBH8gASkDIEIgiFAFIAQLBH8gAiACKAIAEAoiBSAFEAkQB0GwuSQQBgVBAAsEQCABIABBsLkkEIICNwMgBSAAEKgBBEAMAgUgACABEPYCCwsMAgsLCyABKAI8KAIERSIABH8gASkDIEIgiFAFIAALBH8gAyACKAIERgVBAAsEfyACEB0FQQELBH9BAAUgASgCWEF/RwsEQCACQQUgASgCWBAVCwtkAgF+AX8gACgCBCIDIAMoAgAQCiICIAIQCRAHIAFBFGsoAhBBAXYQByICIAIQCRAHEAsQGCICQiCIUARAIAAoAgRBBCAAKAIEKAIAEBULIAAoAgQgACgCBCgCAEEBajYCACACC0MBAX8gACgCBCECIAAgASkDABCmASACIAIgAigCABAUEBJBoL4kEAYEQCACIAIgAigCABAUQQFqNgIACyACIAEQ+wILJgEBf0EQEA0iAyAANgIEIAMgATYCCCADIAI2AgwgAxAMNgIAIAML3wECA38CfiAAKAIQIgIoAgQaIAIoAgAgASgCQEECdGooAgBBABAPIQUgAUEANgJQIAEoAkAhAwNAIAMgASgCREgEQCAAIAMQCiEGIAEoAjhBf0ciAgRAIAMgASgCOE4hAgsgBkHAviQQBgR/IAMgASgCQEoFQQALBH8gAgR/IAMgASgCREEBa0YFQQELBUEACyIERQRAIAUgAgR+IAYFIAYQE0ErRgR+IAZBARAHBULAAAsLEFhBChA+IQUgASABKAJQQQFqNgJQCyADQQFqIQMMAQsLIAEgBSAEECQ3A0gLUAAgACgCPCgCBEEBRgR/IAAoAjwiACgCBBogACgCACgCAAVBAAsiAAR/IAAoAhAFQQELBH9BAAUgACgCHEF/RwsEfyAAKAIIKAIEBUEBC0ULFAAgACgCBCABEAggACgCCCABEAgLagECfwNAIAEgACgCBCgCBEgEQCAAKAIEIgIoAgQaIAIoAgAgAUECdGooAgAtAA1BA0YEf0EBBSAAKAIEIgIoAgQaIAIoAgAgAUECdGooAgAtAA1BAkYLBEBBAQ8LIAFBAWohAQwBCwtBAAvtAQIEfwF+A0AgASACSiAAQiCIp0EASnEEQAJ/IAAQHkGAAUgEfyAAEB4FQYCAxAAgACAAEMUBIgMQTSIEIABCIIinIAQQIiADakcbCyIEQYABSCAEQf//A0pyBEBB//8DIAQgBEH//wNOGwwBCyAEQQF0QdCtHGoiAy8BAEUEQCADIAQQAyIFQQBIBH9B//8DBSAFEHELOwEACyADLwEACyEDIAAgBBAiECQhACADQf//A0YEf0EBBSACBH9BAAUgAxA/CwsNASADrCAGQgeJfCEGIAMQIiACaiECDAELCyAGQpX4qfqXt96bnn9+CxcAIAAQSiIAIAAQCRAHEAsQggGtQiCGC5ADAgR/An4gARCqASIGEIIBIgStIgdClfip+pe33puef35CwAAgACgCBCIFNAIEfYinIQMgBSgCACADQQxsaiECA0AgAigCCAR/IAIpAwAgB1IFQQALBEAgBSgCACADQQFqQQEgBSgCBHRBAWtxIgNBDGxqIQIMAQsLIAIoAghFBEAgACgCBEEIEA0iA0EANgIAIAMQDDYCBCAErSADECYLIAAoAgAiAigCBCACKAIIRgRAIAJBAiACKAIIQQF0IgMgA0ECSBsQWQsgAiACKAIEIgNBAWo2AgQgAigCBBogAigCACADQQN0aiABNwMAIAAgACgCCCICIAZCIIinIgMgAiADSBs2AgggACAAKAIMIgIgAUIgiKciAyACIANKGzYCDCAErSIBQpX4qfqXt96bnn9+QsAAIAAoAgQiAzQCBH2IpyECIAMoAgAgAkEMbGohAANAIAAoAggEfyAAKQMAIAFSBUEACwRAIAMoAgAgAkEBakEBIAMoAgR0QQFrcSICQQxsaiEADAELCyAAKAIIC8kBAQJ/IABBAUEgQYCABEEEIAAoAgAoAgQiAiACQQRMGyICIAJBgIAEThtBCHRBAWtnayICQQNrdBBaNgIQIABBwAAgAms2AhQDQCABIAAoAgAoAgRIBEAgACgCACICKAIEGiAAIAIoAgAgAUEDdGopAwAQqgEQI0EQIAAoAggiAiACQRBOGxDGAhBtIAFBAWohAQwBCwsgACgCDEEJbBB8IQEDQCABEHsEQCMFBH9BAAUgACgCACgCBEEASgsEQCAAEP0CCwwBCwsLXAEBf0EgEA0iAhAMNgIAIAJBADYCBCACQSQ2AgggAkEANgIMIAJBADYCECACQQA2AhQgAkEAOgAYIAJBADYCHCACIAAQKTYCBCACQfQDQf////8HIAEbNgIcIAILRwIBfgF/IAAQI0EQIABCIIinIgIgAkEQThsQxgIiAUIAUgR+IAEgAUIgiIVClfip+pe33puef34FIAAQIyAAQiCIpxDHAgsLfAEDfwNAIAUgAUIgiKdIBEAgAacgBWotAAAiA0GAAU8EQCABIAUgAxBMIQMLIw4EfyADEHEFIAMLIQQgAC0ADAR/IAQQcwVBAQtFBEAgAEGCgMQAIAIQrAELIAAgBEEBaiACEKwBIAAgBBBzOgAMIAMQIiAFaiEFDAELCwudAgIEfwF+IAAoAgAQlwIgACAAKAIAKAIANgIIQQAQfCEDA0AgAxB7BEAjBQRAIwEiAhA3IQEgAhBVIQQDQCABIARJBEBBACQCIAAgASAEELMBIgUgAhCPAiAFEFQgAWohAQwBCwsgACACEJECBUEAIQEDQCABIwJIBEAjEiABEEhBAxBGIQUCf0EBIAAoAgQiBCgCBEEATA0AGiAEKAIEQQFrIQIDQCAFQiCIpyACQQRqTgRAQQEgBCgCACACIAWnajUCAEKV+Kn6l7fem55/fkIyiKdqLQAADQIaIAIgBCgCBGohAgwBCwtBAAsEQCAAIAUjASABahCPAiAAIwEgAWoQkQILIAFBAWohAQwBCwsLDAELCyAAKAIAEJYCCyoAIAAtAAwEQCAAQYKAxAAgARCsAQsgACAAKAIAKAIANgIIIABBADoADAtBAQJ/QQ0QDSIAEJgCNgIAQQgQDSIBQYCAARBaNgIAIAFB/////wM2AgQgACABNgIEIABBADYCCCAAQQA6AAwgAAuJAQEEfyAAKAIEIgIoAgQgARCNAiEDQQAhAQNAIAEgAigCBEgEQCACKAIEGiACKAIAIAFBAnRqKAIAIgQoAhAiBSgCBBogBCADIAUoAgAgBCgCAEECdGooAgApAwAQiwI2AgQgAUEBaiEBDAELCyADEIwCIABBBUECIAMoAhxBAE4bNgIgIAAQggMLIQEBf0EIEA0iARAMNgIAIAFBADYCBCABIAAQKTYCBCABC0kBAX9BJBANIgIgADYCHCACIAE2AiAgAkEANgIAIAJBADYCBCACQQA2AgggAkEANgIMIAJBADYCECACQQA2AhQgAkEAOgAYIAILvgEBBn8DQCACIAAoAggoAgRIBEAgACgCCCIBKAIEGiABKAIAIAJBAnRqKAIAIgMoAgwoAhAhAQNAIAEEQCABKAIUIQQgAygCFCIFKAIABEAgBSgCACEFIAQoAgQiBCgCBCAEKAIIRgRAIARBAiAEKAIIQQF0IgYgBkECSBsQCAsgBCAEKAIEIgZBAWo2AgQgBCgCBBogBCgCACAGQQJ0aiAFNgIACyABKAIMKAIQIQEMAQsLIAJBAWohAgwBCwsLmwIBBX8QDCEDIAAoAgAhASADKAIEIAMoAghGBEAgA0ECIAMoAghBAXQiAiACQQJIGxAICyADIAMoAgQiAkEBajYCBCADKAIEGiADKAIAIAJBAnRqIAE2AgADQCAFIAMoAgRIBEAgAygCBBogAygCACAFQQJ0aigCACIBKAIEIQQDQCAEBEAgBCABIAAoAgBGBH8gAQUgACABKAIMIAQoAhwQsAELIgI2AgwgBCgCEEUEQCAEIAIoAhA2AhALIAMoAgQgAygCCEYEQCADQQIgAygCCEEBdCICIAJBAkgbEAgLIAMgAygCBCICQQFqNgIEIAMoAgQaIAMoAgAgAkECdGogBDYCACAEKAIIIQQMAQsLIAVBAWohBQwBCwsLJgEBf0EMEA0iAEEAQQAQlQI2AgAgAEEAECk2AgQgABAMNgIIIAALbgAgASgCEEUEQCABIAE2AhAgASACEDE2AhQgACgCCCIAKAIEIAAoAghGBEAgAEECIAAoAghBAXQiAiACQQJIGxAICyAAIAAoAgQiAkEBajYCBCAAKAIEGiAAKAIAIAJBAnRqIAE2AgALIAEoAhQLpQECAn8BfiABIAJrIQEgACgCACEDA0AgA0EATgR/IAMgACgCFEgFQQALBEAgACgCECIEKAIEGiAEKAIAIANBAnRqKAIAKQMAIgUQG0UEQCACQQBKBH8gAUEBakEBQf3///8HEBYFIAFBAWtBf0H9////BxAWCyIBIwBGIAFBf0ZyBH9BAAUgBSABEBBBBBByC0UEQEF/DwsLIAIgA2ohAwwBCwsgAQtjAQF/IwUEQCMIDwsgAEECdEGgqwxqKAIAIQAjGUUEQCMIIABqDwsjECMEpyAAIwoiASAAIAFKGxAPIAAjCiIBIAAgAUgbEAcQVCIBQQAgAWsgACMKShtqJBAgACQKIwgjEGoLMAAgACQIIAEkESACJAFBASQCQQEkBUECIAFBAWtBARA7EBMiAEEKRiAAQQ1GGyQdCyAAIABBgIAEIwMgAGsiACAAQYCABEsiABsgASAAELIBCz0BAX4gACMDELMBIQEDQCABQiCIp0EASgR/IAEQE0HAAXFBgAFGBUEACwRAIAFBARAHIQEMAQsLIAEQG0ULQwEBfyAArCMRIwhrIgGtQoCACH1TIgAEQCMIEJ4CIQALIAAEfyMRQYCABGsQngIFIAALRQRAIwggASMBQQAQsgEaCwsfACABQQpGBEBBA0EBIABBDUYbDwtBAkEAIAFBDUYbCzQAIAAgBP0PIgD9I/1kIAEgAP0j/WRBEHRyrSACIAD9I/1kIAMgAP0j/WRBEHRyrUIghoQL/AECBX8BfiABQQFGBEAgABA2DwsgASAAEC0iB0KV+Kn6l7fem55/fkLAACMfIgQ0AgR9iKchAiAEKAIAIAJBDGxqIQMDQCADKAIIBH8gAykDACAHUgVBAAsEQCAEKAIAIAJBAWpBASAEKAIEdEEBa3EiAkEMbGohAwwBCwsgAygCCCICBEAgAkEBaw8LIAAgAWoiAiMAIgMgAiADSBshBEH+////ByEDIAAhAgNAIAIgBEgEQCACIAJBQGsiBSAEIAQgBUobEHkgAyACIAFBwABtIgUQogIiBiADIAZIGyEDIAIgBWohAgwBCwsjHyABIAAQLSADQQFqECYgAwtQAgF+AX8gABAQIgIgAhAJEAcQCyABEAZFBEAgAA8LIABBAWtBfyAAEDYiAxAWIgEgACABQX9HBH8gARA2IANGBUEACwR/IAEQtAEFQQALGwsaAQF+IAAQECIBIAEQCRAHEAsQHkGQ3CwQHwt4ACAAIAAQCRAHEAsiABATQfDcLBAfBH9BAQUgAEGQ3SwQBgsEf0EBBSAAQbDdLBAGCwRAQQEPCyAAQdDdLBARBH9BAQUgAEHw3SwQEQsEf0EBBSAAQZDeLBARCwR/QQEFIABBsN4sEBELBH9BAQUgAEHQ3iwQBgsLEAAjE0EBcSMTQQJxQQBHcQvnAQECfyMJIgIoAgQgAigCCEYEQCACQQIgAigCCEEBdCIDIANBAkgbEAgLIAIgAigCBCIDQQFqNgIEIAIoAgQaIAIoAgAgA0ECdGogADYCACMNIgAoAgQgACgCCEYEQCAAQQIgACgCCEEBdCICIAJBAkgbEAgLIAAgACgCBCICQQFqNgIEIAAoAgQaIAAoAgAgAkECdGogATYCACMFIQAjGyIBKAIEIAEoAghGBEAgAUECIAEoAghBAXQiAiACQQJIGxDOAgsgASABKAIEIgJBAWo2AgQgASgCBBogASgCACACaiAAOgAAC0cBBH8gACABEEkgACABEMMBaiIFIABCIIinIgIgAUIgiKciAyACIANIGyIEIAQgBUobQQF0siACIANqIgKylUMAAIA/IAIbC2ECAX0BfyAAIAAQCRAHEAsiACABIAEQCRAHEAsiARCoAiICQwAAgD9bBEAgAg8LIABBARC2ARogAUF/ELYBIQMgAEGGfhC2ARogAiADQQF0siAAQiCIpyABQiCIp2qylZcLJgEBf0EQEA0iAiAANgIIIAIgATYCDCACQQA2AgAgAkEANgIEIAILEQAgACABELACIAAgAhCwAlMLTQEBfyAAKAIgQX9GBEAgACgCBA8LIAAoAiAgACgCGGshASAAKAIIQQBKBH8gACAAKAIEELcBIAAgARC3AWAFQQALBH8gACgCBAUgAQsLGgAgABC4AQR9IAAgABCsAhC3AQVDAAAAAAsLKQAgACgCGEF/RwR/IAAtAAwEf0EBBSAAKQMQELUBIAAoAghKCwVBAAsLMQEBfyAAKAIcIgEEfyABIAAoAjAgACgCLCgCCEEAEC8iAEEAOgAEIABBABAcBUF/CwsvAQF/IAAoAiwoAgAiAiABTAR+IAEgAmusBSACIAFrrEIAQiAgACgCLC0ABBuGCwstAQF/IAAoAjAhAiABIAAoAiwoAghOBH8gAgR/IAIgARBfIAFKBUEBCwVBAAsL3wEBAn8gACgCACEFQTQQDSIEIAE2AiggBCACNgIsIAQgAzYCMCAEEAw2AgAgBEEANgIEIARBADYCCCAEQQA6AAwgBELAADcDECAEQX82AhggBEEANgIcIARBfzYCICAEQ5qZmT44AiQgBSgCBCAFKAIIRgRAIAVBAiAFKAIIQQF0IgIgAkECSBsQCAsgBSAFKAIEIgJBAWo2AgQgBSgCBBogBSgCACACQQJ0aiAENgIAIAAgACgCBCABKAIEajYCBCAAKAIAIgAoAgQaIAAoAgAgACgCBEEBa0ECdGooAgALIABBARANQQAQD0EgQQkgABsQPkEBIAAgAEEBTBsQzAILJAAgAC0AGAR/QQEFIAAgARC2AgsEf0EBBSAAIAEQtQJBAEoLC0kBAn8gACkDCEIgiKchAiAALQAYRQRAIAEgACkDCBBJIAJGDwsDQCABIAIgA2wQByAAKQMIEEkgAkYEQCADQQFqIQMMAQsLIAMLGgAgAC0AAAR+IAGnIAEQCRAPQiCIBUIBC1ALLgEBfyAALQAYBH9BAAUgACkDEBAXIAApAwgQF2siAEEfdSIBIAAgAWpzQQFGCwtZAQJ/A0AgAiABKAIESARAIAEoAgQaIAAgASgCACACQQJ0aigCACIDKQMAELQCBH8gACADKQMAELoCIAMpAwgQGQVBAAtFBEBBAA8LIAJBAWohAgwBCwtBAQsmAQF/QRkQDSIDIAA3AwggAyABNwMQIAMgAjoAGCADQQA6AAAgAws9AQF/IAAgARC2AgR/QQAFIAAgARC1AgsiAgR+IAApAxAgAhDMAiABIAIgACkDCEIgiKdsEAcQhAEFIAELCxgBAX9BDBANIgIgADcDACACIAE2AgggAguOAgEEfyAAIQRBACEAA0AgACAEKAIESARAIAQoAgQaIAQoAgAgAEECdGooAgAiAikDACACKQMIEBkEf0EABSADBH8gAikDAEIgiKcgAykDAEIgiKdIBUEBCwsEQCACIQMLIABBAWohAAwBCwsgAxC6ASIDELcCRQRAIANBADoAAAsgA0EAIAMpAwhCIIinIgIgAykDEEIgiKciACAAIAJKGwR/QQAFIAMgBBC4AgsbIQICQANAIAVB7K0kKAIAQQJ2SARAIAUQxgEQswIgBUEBcxDGARCzAkEBELkCIgAgBBC4Ag0CIAVBAWohBQwBCwtBACEACyAAIAIgAAR/IAIEfyABEKUDBUEBCwVBAAsbC+cBAgN/An4gAhC7ASIEQQBHIgIEQCAEKQMIEL4BIQILEAwhBANAIAMgACgCBEgEQCAAKAIEGiABIAAoAgAgA0EDdGopAwAiBhC0AkUEQEEADwsgASAGELoCIQcgBCgCBCAEKAIIRgRAIARBAiAEKAIIQQF0IgUgBUECSBsQWQsgBCAEKAIEIgVBAWo2AgQgBCgCBBogBCgCACAFQQN0aiAHNwMAIAIEf0EABSAEKAIEGiAEKAIAIAQoAgRBAWtBA3RqKQMAEL4BCwR/IAYQvgEFQQELRQRAQQAPCyADQQFqIQMMAQsLIAQLJAAgAKcgABAJEA8QHkEgRgR/IAAgABAJEAdBsN8sEAYFQQALC48BAgN/AX4gAQR/IAAoAgQgACgCAEcFQQELBEBBAA8LIAAoAhAhBANAIAQgACgCECAAKAIAakgEQCAEEBAQGwR/QQAFIAMgASgCBEYEf0EBBSAEEBAgAyICQQFqIQMgASgCBBogASgCACACQQN0aikDABAZRQsLBEBBAA8LIARBAWohBAwBCwsgAyABKAIERgtCAQJ/EAwhAgNAIAEgACgCBEgEQCAAKAIEGiACIAAoAgAgAUECdGooAgAQwQIaIAFBAWohAQwBCwsgAkHQ3ywQhgELrwIBB38gASgCHCgCBCEFIAEoAiAhAyAAKAIEIQYDQCAEIAUoAgRIBEAgBSgCBBogBSgCACAEQQJ0aigCACIHLQAMBEAgAkUEQEEYEA0iAiABNgIMIAIgAzYCECACIAQ2AhQgAkEANgIAIAJBADYCBCACQQA6AAggACgCBCAAKAIIRgRAIABBAiAAKAIIQQF0IgggCEECSBsQCAsgACAAKAIEIghBAWo2AgQgACgCBBogACgCACAIQQJ0aiACNgIACyAHLQAMQQJGBEAgAiACKAIEQQFqNgIEBSACIAIoAgBBAWo2AgALBUEAIQILIANBAWogAyAHLQAMQQJHGyEDIARBAWohBAwBCwsgBiAAKAIESARAIAAoAgQaIAAoAgAgBkECdGooAgBBAToACAsgAAt8AgF/An4jACAAKAIIKAIEQQFrIgIgAWpMBH9BAQUgACgCCCACIAEQbkEESgsEQEEADwsgACgCCCIAKAIEGiAAKAIAIAAoAgRBAWtBAnRqKAIAKQMAIgNCIIinIgAgASACahAQEAsiBEIgiKdIBH8gAyAEEEkgAEYFQQALCzMBAX8DQCABIABCIIinSARAIAAgARBNEMQCBEBBAQ8LIAAgARBNECIgAWohAQwBCwtBAAs3ACAAQYABSARAIABBMGtBCkkgAEEgckHhAGtBGklyDwsgAEGAwABIIABBwOAATnIgAEHAAU5xCygAIAAgAf1R/QxtPBssbTwbLG08GyxtPBss/bUBIgAgAEEP/a0B/VELRQEBeyAAQRBr/QAEACABQYAIav0ABAD9TiIC/WQEfkIABSAC/R0AQp26s/uUkv2iJX4gAv0dAUKt/tXk1IX9qNgAfnwLC4oBAgF7AX8gAEEQayIAQRBr/QAEAEEQIAFBEGsiA0EAIANBAEobIgMgA0EQThtBgAhq/QAEAP1O/QxtPBssbTwbLG08GyxtPBss/bUBIAD9AAQAQRAgASABQRBOG0GACGr9AAQA/U79USIC/R0AQp26s/uUkv2iJX4gAv0dAUKt/tXk1IX9qNgAfnwLJQAgAKcgAWr9AAQAEMkCIACnIAFBEGpq/QAEABDJAhBXQX9zaAswACAA/QwgICAgICAgICAgICAgICAg/SMgAP0MCQkJCQkJCQkJCQkJCQkJCf0j/VALrAQCA3sCfyAAEIEBBEBBAQ8LIABCIIinQXBxIQQDQCAEIAVKBEAgA0GwCP0ABAAgAiAFIACnav0ABAAiAf0NDxAREhMUFRYXGBkaGxwdHiIDQQT9jQH9DA8PDw8PDw8PDw8PDw8PDw/9Tv0OQcAI/QAEACAD/QwPDw8PDw8PDw8PDw8PDw8P/U79Dv1OQdAI/QAEACABQQT9jQH9DA8PDw8PDw8PDw8PDw8PDw/9Tv0O/U4gAiAB/Q0ODxAREhMUFRYXGBkaGxwd/QxgYGBgYGBgYGBgYGBgYGBg/XMgAiAB/Q0NDg8QERITFBUWFxgZGhsc/QxwcHBwcHBwcHBwcHBwcHBw/XP9UP0MgICAgICAgICAgICAgICAgP1O/VH9UCEDIAEhAiAFQRBqIQUMAQsLIANBsAj9AAQAIAIgACAEEIABIgP9DQ8QERITFBUWFxgZGhscHR4iAUEE/Y0B/QwPDw8PDw8PDw8PDw8PDw8P/U79DkHACP0ABAAgAf0MDw8PDw8PDw8PDw8PDw8PD/1O/Q79TkHQCP0ABAAgA0EE/Y0B/QwPDw8PDw8PDw8PDw8PDw8P/U79Dv1OIAIgA/0NDg8QERITFBUWFxgZGhscHf0MYGBgYGBgYGBgYGBgYGBgYP1zIAIgA/0NDQ4PEBESExQVFhcYGRobHP0McHBwcHBwcHBwcHBwcHBwcP1z/VD9DICAgICAgICAgICAgICAgID9Tv1R/VD9U0ULIgAgACABIAJBBHRB4Ahq/QAEAP0O/QsEACACaSAAQQRqags1AgF+AX8gAEIgiKcgAWwQDUEAEA8hAgNAIAEgA0oEQCACIAAQWCECIANBAWohAwwBCwsgAgtLACAAQYDAAEgEQCAAQaABRiAAQYUBRnIgAEGALUZyDwsgAEEBckGpwABGIABBisAATHIgAEGvwABGciAAQd/AAEZyIABBgOAARnILPwEBfyABIAAoAghMBEAPCyABEA0hAiAAKAIEQQBKBEAgAiAAKAIAIAAoAgT8CgAACyAAIAI2AgAgACABNgIICw0AQZzgLCQHQsAAJAQL7QQBB38jAEEASgRAIAEoAhBBAWsiAkEAIAJBAEobIgIjAEEBayIDIAIgA0gbIAEoAhAgASgCAGpBAWoQeQsgASgCEEUiAgRAIAEoAgBBAEohAgsgAgR/IAAoAhgoAihBAXEFIAILBH8gASgCDCgCHCgCCCICKAIEGiACKAIAKAIAKQMAEEsFQQALBH8gACgCCAUgASgCEBA3CyEDIwAgASgCEEYiAgRAIAMgACgCCCICIwsiBCACIARLG0shAgsgAgRAIwBBAWsQLBAyRSECCyAAIAMQxwEgAyAAKQMAQiCIpxCqAiEIIAIEQCAAIwBBAWsQXDYCDAsgASgCBEEASgRAIAAgACgCDBBbCyAIIAApAwBCIIg+AgQgACABENICIQUgASgCFCEEQQAhAgNAIAIgASgCBEgEQCABKAIMKAIcKAIEIgMoAgQaIAMoAgAgBEECdGooAgAiBi0ADEECRgRAIAUEfyAGLQANBUEACwR/IAYtAA0FAn8gASgCAEUEQCABKAIQQQFrIgNBACADQQBKGxBcDAELIAEoAhAgAiABKAIAQQFrIgMgAiADSBtqIQMQpgIEfyADECwQMkECRgVBAAsEfyABKAIQIAEoAgBqQQFrBSADCxBcCwshByAAIAAoAgwQWyMLQQBHIgMEQCMLIAAoAghGIQMLIAAgACkDACADBH8gACkDAEIgiFAFIAMLBH4gBikDABBKBSAGKQMACxBYNwMAIAYtAA4EQCAAIAc2AgwFIAAgBxBbCyACQQFqIQILIARBAWohBAwBCwsgACABKAIQIAEoAgBqEDciADYCCCAIIAA2AgAgCAu7AgEHfwNAIAQgASgCBEgEQCABKAIEGkECIQIgASgCACAEQQJ0aigCACIHKAIUIQMDQCADIAcoAgQgBygCFCAHKAIAampIBEAgBygCDCgCHCgCBCIIKAIEGiAIKAIAIANBAnRqKAIAIggtAAxBAkYEQCACIAgpAwBCIIinQQJqaiECCyADQQFqIQMMAQsLIAIgBmohBiAEQQFqIQQMAQsLIAAgBhANQQAQDzcDABAMIgIgASgCBBAIA0AgBSABKAIESARAIAEoAgQaIAAgASgCACAFQQJ0aigCABDQAiEDIAIoAgQgAigCCEYEQCACQQIgAigCCEEBdCIEIARBAkgbEAgLIAIgAigCBCIEQQFqNgIEIAIoAgQaIAIoAgAgBEECdGogAzYCACAFQQFqIQUMAQsLIAAjAxDHASACC7cBAgF+AX8gACgCGCgCKEEBcUUEQEEADwsgASgCDCEDIAEtAAgEfyABKAIMIAAtABAQ1AIFQQALBEAgACgCFCADrUEBECYLIAOtIgJClfip+pe33puef35CwAAgACgCFCIDNAIEfYinIQEgAygCACABQQxsaiEAA0AgACgCCAR/IAApAwAgAlIFQQALBEAgAygCACABQQFqQQEgAygCBHRBAWtxIgFBDGxqIQAMAQsLIAAoAghBAEcLjQUCBX8BfkEcEA0iAyAANgIYIANCwAA3AwAgA0EANgIIIANBADYCDCADQQA6ABAgA0EAECk2AhQgAyAAKAIoQQFxBH8CfwNAIAQgACgCPCgCBEgEQCAAKAI8IgYoAgQaQQEgBigCACAEQQJ0aigCABCIAg0CGiAEQQFqIQQMAQsLQQALBUEACzoAECADIAIQ0QIhBCABKAIEQQN0EMgBIQADQCAFIAEoAgRIBEAgASgCBBogASgCACAFQQJ0aigCACIGLQAJRUVBAkEAIAYtAAAbciEHIAAgBigCHCgCKBAgIABBAWogBigCIBAgIABBAmogBigCJBAgIABBA2ogBigCKBAgIABBBGogBxAgIABBBWogBigCGBAgIwYiBygCBBogBygCACAAQQZqIgdBAnRqIAYpAxAiCD4CACMGIgYoAgQaIAYoAgAgB0EBakECdGogCEIgiD4CACAFQQFqIQUgAEEIaiEADAELC0EAIQEgAigCBEEDdBDIASEAA0AgASACKAIESARAIAIoAgQaIAFBAnQiBSACKAIAaigCACEGIAQoAgQaIAUgBCgCAGooAgAhBSADKQMApyABQQFqIgcgAigCBEgEfyAEKAIEGiAEKAIAIAdBAnRqKAIAKAIMBSADKQMAQiCIpwsQDyAFKAIMEAchCCAAIAYoAgwoAhwoAigQICAAQQFqIAYoAhAQICAAQQJqIAYoAgAQICAAQQNqIAYoAgQQICAAQQRqIAUoAggQICAAQQVqIAUoAgAQICAAQQZqIxYEfyAIEIMBBSAIQiCIpwsQICAAQQdqIAUoAgQgBSgCDGsQICABQQFqIQEgAEEIaiEADAELCyADKQMAECcjE0ECcUEARxAOC8UBAQN/A0AgAiAAKAIkSARAIAAoAhwoAggiBCgCBBogBCgCACACQQJ0aigCAC0ADSEEIAIgACgCIGoQLBAyIARHBEBBAA8LIANBAWogAyAEGyEDIAJBAWohAgwBCwtBASABIANBAEobBH9BAQUjACAAKAIkRgsEf0EBBSAAKAIgQQFrIgBBACAAQQBKGxBcQQFHBH8CfwNAIxQjAEgEQCMUIwAQeUEBIxQQLBAyQQFGDQIaIxRBAWokFAwBCwtBAAsFQQALCwvBAQECf0EAEA4gACgCVBAOIAAoAigQDiAAKAJYEA4gACgCPCgCBBAOIAAoAjgQDiAAKAIsEA4gACgCMBAOIAAoAjQQDiAAEIYCQQBHEA4CfwNAIAEgACgCPCgCBEgEQCAAKAI8IgIoAgQaQQEgAigCACABQQJ0aigCABD8AkUNAhogAUEBaiEBDAELC0EACxAOIAApAwAQJyAAKQMIECcgACkDEBAnIAApAxgQJyAAKQMgECcgACkDSBAnIAAoAlAQDgvJAQEDfyAAKAIgKAIIIgIEfyACKAIIBUEACwR/IAIoAgAQzgEFQQALRQRAQX8PCyAAIAJBBBBAIgMgACgCFBBwBEAgACgCFA8LIABB/////wcQYyICQX9HBH8gAyACIAIQPEEBaxBdBUF/CyICQX9HBEAgAg8LIAAgAxCPASIEQQAQHCECIAAoAgAhACACQX9GBH9BAQUgAAR/IAAgAiADKAIIakEBaxBgBUEACwsEQCACDwsgAkF/IAEEf0EABSAEIwAQMyACRgsbC+YBAQZ/IAEoAggiBSgCACECIAEoAhQhAyAFKAIIIgRFBEBBfw8LIAEoAgwgBCgCFCACKAIIKAIEIAIQZGtrIgZBAEoiBwR/IAJBAhBPIAJBARBPSgUgBwtFayIHIAZyQQBIBH9BAAUgAkECEDgLRQRAQX8PCyAAIAUgBxBAIQAgAS0AAAR/IAIoAhxBf0cFQQALBEBBfyADIAAgAxBwBH8gAiAEKAIQIAMQ0AEFQQELGw8LIAAgAigCCCgCBEEASiIAIAMjAEYgABsEfyADIAdBBUYEfyAEKAIUBSAGC2sFIAMLIAMQXQuLAwEEfyABKAIIIgMoAggEfyABLQAABUEBCwR/QQAFIAEoAgQoAiQLRQRAQX8PCyAAKAIUIgJBf0cEfyACIAEoAhRHBUEACwR/IAAgAyABKAIMEEAgAhBwBUEACwRAIAIPCyAAIAEoAhQQYyICQX9GBH9BfwUgACADQQQQQCACIAIQPEEBaxBdCyICQX9HBH9BAAUgAygCABDOAQtFBEAgAg8LIAAoAgAiBAR/IAQgASgCBCIFKAIgIAUoAiRqQQFrEGAFQQELRQRAIAAgA0EEEEAgBCABKAIEIgIoAiAgAigCJGpBAWsQlAEgASgCFEEBaxBdIQILIAJBf0YgASgCDCABKAIUIAAoAhxOayIEQQBOcQRAIAAgASAEEM8BIQILIAJBf0cEf0EBBSABKAIMQQVGCwR/QQEFIAEoAgQoAiQgAygCACgCCCgCBEYLBEAgAg8LIAAgASABKAIMEM8BIgAgAygCCCgCFGohASAAQX8gAEF/RwR/IAFBAUH9////BxAWIAFKBUEACxsL5QIBBH8gASgCBCIEKAIMRQRAQX8PCyAAIAEoAiAoAhQgBCgCCCgCACICIAEoAiAoAhBGBH8gAigCBCIDKAIEGiADKAIAIAMoAgRBAWtBAnRqKAIALQAPBUEACwR/IAEoAiAFIAQLKAIIKAIEIAQoAgxBAWsQRyIFIAIQ2gEiAkF/RyIDBEAgAiAEKAIEKAIgRyEDCyADBH8gARAuIAIgBSgCCGpIBSADCwRAIAIhAAUCQCAAIQIgASgCBCIDKAIMQQJIBH9BAQUgAygCDEEFRgsEQEF/IQAMAQsgASgCICgCFCABKAIgKAIIIgQoAgRBBRBHIgUgARAuECshAANAIABBf0cEQCADKAIEKAIgQQFB/f///wcQFiAARwRAIAQoAgAgABDiASIBKAIoIAMoAgxIBH8gAiABKAIcENkBIAEoAiBqENsBBUEBC0UNAwsgBSAAQQFqECshAAwBCwtBfyEACwsgAAuIAgEFf0EYEA0iAiAANgIQIAIgATYCFCACEAw2AgAgAhAMNgIEIAJBADYCCCACQQA2AgwDQCAEIAAoAgAoAgRIBEAgAigCACEDIAAoAgAiBSgCBBogASAFKAIAIARBAnRqKAIAEIQDIQUgAygCBCADKAIIRgRAIANBAiADKAIIQQF0IgYgBkECSBsQCAsgAyADKAIEIgZBAWo2AgQgAygCBBogAygCACAGQQJ0aiAFNgIAIARBAWohBAwBCwsgAiAAEN0BIAIoAgQoAgRBAEoEQCACKAIEIgEoAgQaIAIgASgCACABKAIEQQFrQQJ0aigCADYCCAsgABDiAiIABEAgAiAAEN0BCyACC9EBAQd/IwAhASAAKAIEQQFrIQQDQCAEQQBOBEAgACgCBBogACgCACAEQQJ0aigCACIDKAIEIgIEQCACKAIUIAMoAhxIIgUEfyMABSABIAIoAgQoAiQiBiACKAIQKAIIKAIIIgcgBiAHSBtrCyEGIAMgAi0AAAR/IAIoAhQFIAIoAhAgBhAzIgYgAigCFCIHIAYgB0obCzYCDCADIAMoAgwgAigCFEY6ABAgBQR/IwAFIwAgAygCDEoEfyADKAIMBSABCwshAQsgBEEBayEEDAELCwuvAgEFfyAAKAIEIQIgACgCJCIEBH8gBC0AEAVBAAsEfyACKAIUIAAoAhxIBUEBCwR/QQAFIAIoAgQoAiQLRQRAQQAPCyACKAIIKAIAIgNBABA4RSIBBEAgA0EBEDhFIQELIAEEf0EBBSAAEEELRQRAQQAPCyACKAIUIAMQYSIFayEDIAEEQCAAKAIcQQFrQX9B/f///wcQFiEAA0AgAEF/RwR/IAAQPCADTAVBAAsEQCAAEHghAAwBCwsFIAQoAgQoAgQiASgCICEAAkADQCAAIAEoAiAgASgCJGpIBEAgABA8IAMgASgCICABKAIkakEBayIEIAMgBEobSg0CIABBAWohAAwBCwtBfyEACwsgAEF/RwR/IAAQPCAFaiACKAIQIAIoAhRBAWoQHEwFQQALC/gCAQZ/QSgQDSIFQQA2AgAgBRAMNgIEIAUQDDYCCCAFQQAQlAI2AgwgBRAMNgIQIAVCADcDGCAFQQA2AiAgBUEBEDE2AiQQDCECA0AgAyAAKAI8KAIESARAIAAoAjwiBigCBBogBigCACADQQJ0aigCACAFENoCIQYgAigCBCACKAIIRgRAIAJBAiACKAIIQQF0IgcgB0ECSBsQCAsgAiACKAIEIgdBAWo2AgQgAigCBBogAigCACAHQQJ0aiAGNgIAIAAoAjwiBigCBBpBASAEIAYoAgAgA0ECdGooAgAoAhxBf0cbIQQgA0EBaiEDDAELCyAFKAIEIAUoAgAQgAMgBUEBEJMCIAU0AgAjAKx8QgSGQoCS9AF8JBxBCBANIgMgBTYCBCADQQAQKTYCACACIAMgACgCKEEBcSIAIAEgABDhASABEOABIQVBACAEIAAbBH8gBSgCBCgCBAVBAAtFBEAgBQ8LIAIgAyAAIAFBARDhASABEOABC+kEAQZ/IAAoAiAoAhAhByAALQAQRQRAIAAgABDcAjoAEAsgBxBFRQRAQQAPCyAALQAQRQRAQRYgBxAoIAEoAhAgASgCFCAAKAIMEIoBDwsCQCAAIgMoAhhBf0YEQEF/IQAMAQsgAyABIAMoAiAoAhAiBCgCCCgCBEEAShsoAhQhACAEQQAQ3AEhBUEEIAEoAgwiBiAGQQROGyEIIAQgBSAAIAQoAiRBAnEEfyAAIAEoAhRGBUEACwR/IAEoAgxBAWsiBiAIIAYgCEgbBSAICxDNAQ0AIAEtAAAEf0EABSAEIAUgAygCGCAIEM0BCwR/IAMoAhgFQX8LIQALIABBf0cEQCAHIAAgAUEAIAAgASgCFEcbEGIPCyADIAEQ1wIiAEF/RwRAIAcgAEEAEGIPCyADIAEQ2AIiAEF/RwRAIAcgACABEGIPCyAHEEIEQEEADwsgAS0AAAR/QQEFIAMoAgALBH9BAQUgAyABKAIUEGNBf0YLBH9BAQUgAyADEEEQ3wELRQRAIANBFCABEN4BDwsgAiADENkCIgBBf0YEQEEADwtBFiAHECgiAigCBCEDIAAgASgCFCIEIAAgBEgbIQQgAygCBCADKAIIRgRAIANBAiADKAIIQQF0IgUgBUECSBsQCAsgAyADKAIEIgVBAWo2AgQgAygCBBogAygCACAFQQJ0aiAENgIAIAAgASgCFCIBIAAgAUobIQAgAigCBCIBKAIEIAEoAghGBEAgAUECIAEoAghBAXQiAyADQQJIGxAICyABIAEoAgQiA0EBajYCBCABKAIEGiABKAIAIANBAnRqIAA2AgAgAgvtAwEDfyABKAIgKAIQIgItAAwEQCABIwAQnAEPCyACKAIUBH8gAigCEAVBAAsEf0F/BSAAKAIEIQMgAigCEAR/IAIQQgR/IAMgAhCXAUEBagUgAyACKAIQEJgBIAMoAgBqCwVBAAsLIgMjAEwgA0EATnEEQCABIAMQnAEPCyADQX9GBH8gASgCAAVBAAsEQAJ/IAEoAgAQ1AFBACABEC5BAWpBABAvIQMgASgCFCIEQX9GBH9BfwUgASgCABDUASAEECsLIgBBf0ciAgRAIAAgBEEBakwhAgsgAkUEQCADIAEoAhwQHCEACyAAQX9GBEAgA0EAEBwhAAtBACAAQX9GDQAaIAEoAiAoAgxBACADIAAQkgEiACACOgAAIAAoAgRBAToACCAACw8LIAAtAAxFIgQEfyACKAIQQX9GBSAEC0UgA0F/RyMAQQBKcnEEQCABQRwgAhAoNgIIQQAPCyAALQANBH9BAAUgASgCICgCDCgCACECAn8gASgCJAR/IAEoAhwQd0gFQQALBEBBHSACECgMAQsgAhCbASIDQQBHIgAEQBB3QQBKIQALIAAEfyADKQMAQQBBAUH9////BxAWEBBBBBByBSAACwR/QR4gAhAoBUEACwsLIgAEfyABIAA2AghBAAUgASMAEJwBCwvDBAEGfyABKAIAIQcgASgCICIFKAIQEEIEfyABIAEoAhQQkQEFIAAtAA0EfyAALQAMBUEBCwR/QQEFIAUoAhAtAAwLBH9BAAUCfyABKAIcIQQDQCAGIAEoAiAoAgAoAgRIBEBBfyECQQAhAwNAIAJBf0YgA0EETHEEQCABKAIgKAIAIgIoAgQaIAEoAiAoAhQgAigCACAGQQJ0aigCACgCCCADEEcgBBArIQIgA0EBaiEDDAELC0EAIAJBf0YNAhogAkEBaiEEIAZBAWohBgwBCwsgASAEQQBBABBeCwsLIgIEQCACDwsgBwR/IAcoAgAoAgQFQQELRQRAIAEgACgCCCAFEOMCNgIIQQAPCyAFKAIQEEJFBEAgBSgCEC0ADAR/IAEQkAEFAn8gASgCICgCEC0ADgR/IAEQkAEFQQALIQMgASgCICgCECgCEEF/RgR/QQAFIAAtAA4Ef0EBBSABKAIAQQBHCwsEfyABIAEoAhQgACgCBCgCAGoQkQEiAkUEQCABIAEoAhQQkQEhAgsgAkEAIAIEfyABEC4gAigCBCICKAIgIAIoAiRqSAVBAAsbBUEACyECIAMgAwR/IAIEfyADKAIMIAIoAgxMBUEBCwVBAAsNABogAiACDQAaIAEgASgCHBDTASICRQRAIAFBABDTAQwBCyABKAIgKAIQLQANBH8gARCQAQVBAAsiAyACIAMEfyADKAIMIAIoAgxMBUEACxsLCyECCyACBH9BAAUgBSgCDAsEfyAAIAEQ3wIFIAILC8cEAQV/IAAoAgAhBUEoEA0iAyABNgIgIAMgBTYCJCADQQA2AgAgA0EANgIEIANBADYCCCADQX82AgwgA0EAOgAQIANBfzYCFCADQX82AhggA0EANgIcIAMgBQR/IAUoAgQoAgQiBSgCICAFKAIkagVBAAs2AhwgACgCCCEFA0AgBCABKAIAKAIESARAIAEoAgAiBigCBBogBSACIAYoAgAgBEECdGooAgAQmgEhAiAEQQFqIQQMAQsLIAMgAjYCACABKAIQKAIQQX9HBEAgAyAAKAIEIAEoAhAQlwE2AhQLIAAtAAwEfyABKAIQKAIcQX9HBUEACwRAIAMgACgCBCABKAIQKAIYQQFrEJgBNgIYCyADIAAgAxDgAiIENgIEIAQEf0EBBSADKAIIC0UEQCADKAIgKAIQIQUgAyADEC5BAEEAEF4iAQR/IAEFIANBAEEAQQAQXgshAkERQRAgBS0ADBshBiACBH8gBRBCBUEACwR/QRIFIAIEfyAFLQAMBUEBCwR/IAZBEyAFKAIIKAIEGwVBFEETIAEbCwshASADIAMgAkEARxDWAiIGQX9HBH8gBSAGIAIQYgUgAyABIAIQ3gELNgIICyAEBH8gBCgCBCgCJEEASgR/QQEFIwAgBCgCFEoLBH9BAAUgBC0AAAsFQQELRQRAIAAgAzYCACAEKAIEIgEoAhwhAiAAKAIEIgAtAAgEfyABKAIkQQBKBUEACwR/IAIoAhxBf0cFQQALBEAgACABKAIgIAAgAhCXAWs2AgALCyADC4kHAQd/IAAoAgQhBEEBIQIDQCACIAQoAgRIBEAgAiEDA0AgAiAEKAIESAR/IAQoAgQaIAQoAgAgAkECdGooAgAtAA8FQQALBEAgAkEBaiECDAELCyACIANGBH9BAQUgAiAEKAIERgsEf0EBBSAEKAIEGiAEKAIAIANBAWtBAnRqKAIALQAMQQJHCwR/QQEFIAQoAgQaIAQoAgAgAkECdGooAgAtAAxBAkcLRQRAIAFFBEAgABBrIQELA0AgASgCBCgCBCIFIANIBEAgBCgCBBogBCgCACAFQQJ0aigCACEFIAEoAgQiBigCBCAGKAIIRgRAIAZBAiAGKAIIQQF0IgcgB0ECSBsQCAsgBiAGKAIEIgdBAWo2AgQgBigCBBogBigCACAHQQJ0aiAFNgIAIAUtAAxBAkcEQCABKAIIIgYoAgQgBigCCEYEQCAGQQIgBigCCEEBdCIHIAdBAkgbEAgLIAYgBigCBCIHQQFqNgIEIAYoAgQaIAYoAgAgB0ECdGogBTYCAAsgASABKAIkQQEgBS0ADHRyNgIkDAELCwNAIAEoAgQoAgQiAyACSARAIAQoAgQaQQIgBCgCACADQQJ0aigCABCZASEDIAEoAgQiBSgCBCAFKAIIRgRAIAVBAiAFKAIIQQF0IgYgBkECSBsQCAsgBSAFKAIEIgZBAWo2AgQgBSgCBBogBSgCACAGQQJ0aiADNgIAIAMtAAxBAkcEQCABKAIIIgUoAgQgBSgCCEYEQCAFQQIgBSgCCEEBdCIGIAZBAkgbEAgLIAUgBSgCBCIGQQFqNgIEIAUoAgQaIAUoAgAgBkECdGogAzYCAAsgASABKAIkQQEgAy0ADHRyNgIkDAELCwsgAkEBaiECDAELCwNAIAEEfyABKAIEKAIEIAQoAgRIBUEACwRAIAQoAgQaIAQoAgAgASgCBCgCBEECdGooAgAhACABKAIEIgIoAgQgAigCCEYEQCACQQIgAigCCEEBdCIDIANBAkgbEAgLIAIgAigCBCIDQQFqNgIEIAIoAgQaIAIoAgAgA0ECdGogADYCACAALQAMQQJHBEAgASgCCCICKAIEIAIoAghGBEAgAkECIAIoAghBAXQiAyADQQJIGxAICyACIAIoAgQiA0EBajYCBCACKAIEGiACKAIAIANBAnRqIAA2AgALIAEgASgCJEEBIAAtAAx0cjYCJAwBCwsgAQvlAQEFfwNAIAEoAgAiAigCBBogACAGIAIoAgAgA0ECdGooAgAQmgEoAgAoAgRBAEoEQCABKAIAIgQoAgQaIAMiAkEBaiEDIAAgBiAEKAIAIAJBAnRqKAIAEJoBIQYMAQsLIAEoAgAiAigCBBpBF0EYIAAgBiADQQJ0IgUgAigCAGooAgAQ5QEiBEEAEBwiA0F/RhsgASgCEBAoIQIgASgCECgCACIAKAIEGiACIAUgACgCAGooAgA2AgAgA0F/RwRAIAIgBCADIAQjABAzEIoBDwsgAhDMATYCFCACKAIUIAY2AgwgAgvcAQEEfyAAKAIUIgEoAgAhBCAAIAAoAghBAWo2AggDQCABEB0Ef0EBBSABIAEoAgAQNAsEf0EBBSAAKAIUIgIgAigCABAKEAsQJUF/RgR/QQAFIAIoAgBBAWohAyACIAIoAgBBAWsQEhA5BH9BAQUgAiADEBIQOQsEf0EBBSACIAMQNAsLCwR/QQEFIAEgASgCABAKQeDSLBAGC0UEQCABIAEoAgBBAWo2AgAMAQsLIAEQHQRAIAFBB0EAIAAoAgAoAgRBAEobIAQQFQsgACgCGEEAOgAAIABBADoADAvTAQICfgJ/IAAoAhQgACgCFCAAKAIUKAIAIgVBAWo2AgAgBRAKIQIgACgCFCAAKAIUIAAoAhQoAgAiBUEBajYCACAFEAohAyABIAIQ8AE3AwggASADEPABNwMAIAIQUARAIAFBADYCVAsgAxBQBEAgAUEBNgJUCyAAIAEQ6AEgARCGAgR/IAIQ8QEFQQALBEAgAUEANgJUCyABKAI8KAIEQQFGBH8gASgCPCIAKAIEGiAAKAIAKAIAKAIcBUEBCwR/QQAFIAMQ8QELBEAgAUEBNgJUCwv0AwEHf0ECIAAoAhQiBigCABCpASEHIAYoAgQgB0EBNgIoIAcgACgCCDYCLCAAQX82AhAgACgCGEEBOgAAIABBAToADCAAKAIYEPUBIAYgBigCABAKQaC6JBAGIgMEQCAGIAcQ6wIhAwsgBiAGKAIAEAoQCxAlQX9HBEAPCyAGIAYoAgAQMCICBEAgACAHEOUCBSAAIAcQ6AELIAYoAgRIBEAPCyAHKQMYQiCIp0EASiIBBEAgBykDIEIgiKdBAEohAQsgBiAGKAIAEBQgBigCECgCBEEBa04iBEEAIAIbRSABIAEbIgUgBygCMEEARyIBBEAgBygCNEEARyEBCyABBEAgAkUhAQsgAQR/IAcpAxhCIIhQBSABCyAFGyIBRQRAIAcoAlRBAUYhAQsgAQR/IAEFIAcoAlQgAnJFCyECIAcoAjwoAgRFIgEEQCAEIQELIAEEQCAGLQAIIQELIAEEQCAGLQAUIQELIAcoAjwoAgRFBEAgAEEAOgAMCyABQQEgAhsgA3JFIAcoAjwoAgRBAEpyBEAgACgCACIBKAIEIAEoAghGBEAgAUECIAEoAghBAXQiACAAQQJIGxAICyABIAEoAgQiAEEBajYCBCABKAIEGiABKAIAIABBAnRqIAc2AgAFIAZBB0EFIAQbIAcoAlgQFQsLswYCAX4DfyAAKAIUIgIgAiACKAIAEBQ2AgADQCACEB1FBEAgAiACKAIAEAoQCyIBECVBf0cEQCAAIAEQJRCdAQUgAUGguiQQBgR/QQEFIAIgAigCABAwCwRAIAAQ5gIFIAAoAgAoAgQEfyAAKAIIQQBKBH8gARBoBUEACwUgARBoBH9BAQUgAUHg0SwQBgsEf0EBBSABQYDSLBAGCwR/QQEFIAFBsNIsEAYLCwRAIAAQ5AIFIAAoAgAoAgQEfyAALQAMBH8gACgCCAVBAQsFQQALBH8gACgCFCAAKAIUKAIAEPgBBH9BAQUgARD5AQsEf0EBBSABQYDTLBAGCwVBAAsEQCAAKAIUIgMgAygCAEEBajYCAANAIAAQ6QEEf0EBBSADIAMoAgAQChBoCwR/QQEFIAAoAhQiBCAEKAIAEAoiAUGgviQQBgR/QQEFIAFBsNMsEAYLBH9BAQUgARALECVBf0cLC0UEQCADIAMoAgBBAWo2AgAMAQsLBSABEDkEfyABQdDTLBAGBH8gACgCEEF/RgVBAAsFQQELBH8gACABEOgCBUEBCwRAIAAoAhQiAyADKAIAEApB8LokEAYEQCAAKAIQQX9HBEAgA0EPIAAoAhAQFQsgACADKAIANgIQCyADIAMoAgBBAWoiBDYCACADIAQQFCADKAIQKAIEQQFrRgRAIANBByADKAIAQQFrEBULBSABIAEQCRAHEAsQGEHQtiQQEQR/QQEFIAEgARAJEAcQCxAYQZC3JBARCwRAIAAgASABEAkQBxALEBhB0LYkEBE6AAQgACgCGEEAOgAAIABBADoADCACIAIoAgBBAWo2AgAFIAAtAAwEfyAAKAIYIAEQnwEFQQELBEAgACgCGBD0AQRAIABBADoADAUgABDnAQsFIABBAxCdAQsLCwsLCwsgAiACIAIoAgAQFDYCAAwBCwsgACgCEEF/RwR/IAIoAgQFQQELRQRAIAJBByAAKAIQEBULIAAtAAQEf0EBBSAAKAIYIgMtABAEf0EBBSADKQMIQiCIp0EASgsLRQRAIAAoAgAPCyACQQFBByAALQAEGyACKAIQKAIEQQJrEBUQDAvaAQECfyAAKAIULQAIBH8gACgCFCgCACAAKAIUKAIQKAIEQQJrSAVBAQsEf0EABSAAKAIYLQAAC0UEQEEADwtBACEAA0AgAEHcviQoAgBBAnYiAkgEQCAAIAJPBEBB8NMsQbDULEHOAEEpEAEACyAAQQJ0QeC+JGooAgAiA0UEQEHw1CxBsNQsQdIAQSgQAQALQQAhAgJ/A0AgAiABQiCIp0gEQEEAIAMgAhCHASABpyACai0AAEcNAhogAkEBaiECDAELC0EBCwRAQQEPCyAAQQFqIQAMAQsLQQALgwgCCH8BfiAAKAIAEGwhBiAAIAAoAgAQEhAeQQ1GIgMEQCAAIAEoAlgQEhAeQQ1GIQMLA0AgACAAKAIAEApBoL4kEAYEQCAGKAIAKAIEIQQgBigCECAGIAAgACgCABAKIAAoAgAQ/AEgBigCEEcEQCAGKAIAIAQ2AgQLIAAgACgCAEEBajYCAAwBCwsgACAGIAEQ6gIiBEF/RwR/IAQFIAAoAgAhBwNAIAAgByACEOwBRQRAIAdBAWohBwwBCwsgBwsiBSEIA0AgBEF/RgR/IAggACgCAEoFQQALBH8gACAIQQFrEApCIIinBUEBC0UEQCAIQQFrIQgMAQsLIAYgBSAAKAIAaxCHAiABKAJURSEJIAYoAhQhByAGKAIcIQIDQCAIIAAoAgBKBEAgACAGIAMgCRDqAQRAIAYoAgQiCigCBBogB0EBayAHIAooAgAgCigCBEEBa0ECdGooAgAtAAxBAkcbIQcgBigCBCIKKAIEGiACQQFrIAIgCigCACAKKAIEQQFrQQJ0aigCAC0ADEEBRxshAgsgACAAKAIAQQFqNgIADAELCwJAIAcgAiACIAdKG0EATiAAIAUQFCAAKAIQKAIEQQFrIglOcSAHIAIgAiAHSBtBAEpxBEAgCCAJRkEAIAAtAAgbBH9BAAUgBhBFC0UNASAGIAYgByACIAEoAihBAnFBAEcQ9AI2AiALA0AgBSAAKAIASgRAIAAgBiADQQAQ6gEaIAAgACgCAEEBajYCAAwBCwsgBigCBCgCBEEASgR/IAQgACgCECgCBEEBa0YFQQALBH8gAC0ACAVBAAsEfyAAIAVBAWsQEkHAviQQBgVBAQtFBEAgBigCBCICKAIEGiAGIAIoAgAgAigCBEEBa0ECdGooAgAtAAxBAkc6AA8gBi0ADwR/QQAFIAAtABQLBH8gASgCKEECcQVBAAsNAQsgBiAEQX9HBH8gASgCKEECcQVBAAsEfyAGEP8BQQNOBH8gBigCBCICKAIEGiACKAIAIAIoAgRBAWtBAnRqKAIALQAMQQBHBUEACwVBAAs6AA4gBEF/RgRAIAYQ/QELIAYgACAAKAIAEAoiCyALEAkQBxALEBhBwLckEBE6AAwgBi0ADARAIAAgACgCAEEBajYCAAsgBigCBCgCBEEASgRAIAEoAjwiACgCBCAAKAIIRgRAIABBAiAAKAIIQQF0IgEgAUECSBsQCAsgACAAKAIEIgFBAWo2AgQgACgCBBogACgCACABQQJ0aiAGNgIABSAAEB0EQCAAQQcgBigCKBAVBSAGKAIQQX9HBH9BAQUgBigCACgCBEEASgsEQCAAQQYgBigCKBAVCwsLIARBf0cPCyAAQQcgBigCKBAVQQALqQMCA38DfiABKAIUIQMgASgCHCEFIAAoAgAhAQNAIAVBAEogA0EASnIEf0EBBSAAIAEQEkHAviQQBgsEQCAAIAEQCiIGQcC+JBAGRQRAIAEgACgCECgCBEEBa04Ef0EABSAGEOsBC0UEQEF/DwsgAigCKEEEcQRAQQAhBAVBACEEAkAgACABEDBFDQBBASEEIAAgARAKEFAEf0EBBSAAIAFBAWoQChBQCw0AIAAgAUEBahAKEDUQZiEHIAAgARAKEDUQZiIIQfDOLBARBH8gB0GQzywQEQVBAAsNACAIQiCIp0EASgR/IAggAikDCBBmEBkFQQALBH8gByACKQMAEGYQGQVBAAshBAsLIAQEfyAAIAFBAmoQEkGgviQQBgVBAAsEQEF/DwsgBUEBayAFIAYQE0EtRxshBSADQQFrIAMgBhATQStHGyEDCyABQQFqIQEMAQsLIAAgARAUIQQgAUF/IAIoAihBAnFBAEciAgR/IAAgARAKQiCIUAUgAgsiAUUEQCAAIARBARDsASEBC0EAIAEEfyABBSAAIAQQChD5AQsgAyAFchsbC9kDAgF+A38gASABKAIoQQRyNgIoIAEgACAAKAIAEApBnLokKAIAQQF2EAciAiACEAkQBzcDECAAIAAoAgBBAWo2AgADQCAAEB1FBEACQCAAIAAoAgAQChALIgIQJUF/Rw0AIAIQngEiBAR/IAJBoM0sEAYFQQALBEAgAUEANgJUCyAEBH8gAkHgyCwQBgVBAAsEQCABQQE2AlQLIAJB0M0sEAYEQCABIAEoAihBCHI2AigLIAJBoLskEAYEQCABIAEoAihBAnI2AiggAhBREO0BBEAgASABKAIoQRByNgIoCyACIAJBLhAaQQJqIgQgAkIgiKciBSAEIAVIGxAHEO0BBEAgASABKAIoQSByNgIoCwUgBAR/IAJBwMgsEAYFQQALBEAgASAENgI0BSAEBEAgASAENgIwBSACEO4BBEAgASAAIAAoAgAQChBREFE3AxgFIAIQ7wEEQCABIAAgACgCABAKEFEQUTcDIAUgAkGAvSQQBgRAIAJB0M4sECpFIQMFIAJBwL0kEAZFDQYLCwsLCwsgACAAKAIAQQFqNgIADAILCwsgASgCVEECRgRAIAMEf0EBBSABKAIoQQJxQQBHCw8LIAEoAlQEf0EABSABKAIoQSBxQQBHCwuRAwEFfyAAEGshAiAAKAIcQX9HBEAgAiAAKAIYNgIQIAIgACgCHDYCFCACIAAoAhA2AhggAiAAKAIUNgIcCwNAIAAoAgQoAgQiBCADTgRAIAMgBEgEfyAAKAIEIgQoAgQaIAQoAgAgA0ECdGooAgAtAAxBAEcFQQALRQRAIAIgACABIANBAkEBEPIBIAIgACABIANBAUECEPIBIAMgACgCBCgCBEgEQCAAKAIEIgEoAgQaIAEoAgAgA0ECdGooAgAhASACKAIEIgQoAgQgBCgCCEYEQCAEQQIgBCgCCEEBdCIFIAVBAkgbEAgLIAQgBCgCBCIFQQFqNgIEIAQoAgQaIAQoAgAgBUECdGogATYCACABLQAMQQJHBEAgAigCCCIEKAIEIAQoAghGBEAgBEECIAQoAghBAXQiBSAFQQJIGxAICyAEIAQoAgQiBUEBajYCBCAEKAIEGiAEKAIAIAVBAnRqIAE2AgALIAIgAigCJEEBIAEtAAx0cjYCJAsgA0EBaiEBCyADQQFqIQMMAQsLIAIL1wEBBX8DQCAEIAEoAjwoAgRIBEAgASgCPCICKAIEGiAEQQJ0IgYgAigCAGooAgAiBRDsAiEDIAEoAjwiAigCBBogAigCACAGaiADNgIAIAUoAhxBf0ciAgRAIAEoAihBAXEhAgsgAygCCCgCBEEASiIDBEAgAyECCyACRQRAIAUtAAwhAgsgAkUEQCABKAJUQQJHIQILIARBAEoiAwRAIAUoAhBBf0chAwsgAwR/IAUoAhxBf0YFIAMLQQEgAhsEQCAAQQogBSgCKBAVCyAEQQFqIQQMAQsLC9EBAgN/A34DQCAAQiCIpyICIAFKBEAgACABEAenQdAAIAIgAWsiAiACQdAAThsQDyIFQdDWLBAGBH8gBUHQ1iwQOkHw1iwQOiIEEBNBkNcsEB8hAiAEIARBIBAaEAciBiAGEAkQByEGQQEgBBATQcEAa0EaSSIDBH8gAwUgBUECEAcQE0EgRwR/IAQQE0EgckHhAGtBGkkFQQALCyACGwR/IAZCIIinBH8gBhATQbDXLBAfBUEBCwVBAAsFQQALBEBBAQ8LIAFBAWohAQwBCwtBAAuZAgECfyABEAsQJUF/RwRAIAEQCxAlDwsgARATIQMgAUHw1SwQEQR/IAAoAhggACgCGCgCAEEBaxAKQiCIpwVBAQtFBEBBfw8LIANBK0YiAkUEQCABIAEQCRAHQaC+JBAGIQILIAIEfyACBSADQS1GBH8gAC0AAAR/QQAFAn8gAUGQ1iwQBgRAIAFCIIinQQJKBH8gAactAAJBIEcFQQALDAELIAEQC0GwzywQEQR/QQEFIAEQC0Hw1SwQEQsEf0EBBSABQbDWLBAGCwsLBUEBC0ULBH9BAQUgASABEAkQB0Gw0ywQBgsEf0EBBSABEAsQngEEf0EBBSABEO4BCwR/QQEFIAEQ7wELCwRAQQMPC0EJQX8gARDuAhsL0gIBBX9BFRANIgIgAToAFCACQQA2AgAgAkEANgIEIAJBADoACCACQQA6AAkgAkEANgIMIAIQDDYCECAAEEoiAEIgiKchASACIAAQHkEKQQ0gAEEKEBogAUgbIgNHOgAIIAIgAEENEBogAUg6AAkgAigCECABQSBtQQJqEAggAigCECIBKAIEIAEoAghGBEAgAUECIAEoAghBAXQiBCAEQQJIGxAICyABIAEoAgQiBEEBajYCBCABKAIEGiABKAIAIARBAnRqIAA+AgADQCAAQiCIp0EASgRAIAAgAxAaQQFqIgEgAKdqIQQgAigCECIFKAIEIAUoAghGBEAgBUECIAUoAghBAXQiBiAGQQJIGxAICyAFIAUoAgQiBkEBajYCBCAFKAIEGiAFKAIAIAZBAnRqIAQ2AgAgACABIABCIIinIgQgASAESBsQByEADAELCyACC+ADAgN/AX4gABD6ASIBIAAoAhAoAgRBAWtGBH8gABDyAgVBAAsEQCAAEPoBIQELAkAgACABEAoiBCAEEAkQBxALEBhB0LYkEBEiAwR/QQEFIAAgARAKEGcLRQRAIAEgACgCECgCBEEBa0gNAUEAIQECQANAIAEgACgCECgCBEEBa0gEQCAAIAEQChAlQX9HBEAgACAAIAEQChAlIAEQFQwDCyABQQFqIQEMAQsLIABBABAUIQEDQCAAIAEQChBSBEAgACABQQFqEBQhAQwBCwsgASAAKAIQKAIEQQFrSARAIABBB0EAIAAgARAKEDkbIAEQFQsLEAwPCyAAKAIQKAIEQQJrIQIDQCACQQBOBH8gACACEBIiBCAEEAkQBxALEBhBkLckEBEFQQELRQRAIAJBAWshAgwBCwsgA0UgASACSnEEQCAAQQAgARAVEAwPCyAAIAEgAkEBahCiASADBH8gACAAIAFBAWoQFCIBEDQEf0EBBSAAIAEQMAsEf0EBBSAAIAEQEhA5CwVBAAsNACAAIAAQoAEgAhCEAhD6Ag8LIAAQoAEhAUEcEA0iAiAANgIUIAIgATYCGCACEAw2AgAgAkEAOgAEIAJBADYCCCACQQA6AAwgAkF/NgIQIAIQ5wILqgECAn8CfgNAIAEgACgCECgCBEEBa0gEQCAAIAFBAWoQCiIDIAMQCRAHIQMgACABEAoiBCAEEAkQBxBSBH8gA0GAviQQBgR/QQEFIAMQOQsFQQALBEAgAUEBaiECA0AgAiAAKAIQKAIEQQFrSAR/IAAgAhAKIgMgAxAJEAcQUgVBAQtFBEAgAkEBaiECDAELCyAAIAEgAhCiAUEBDwsgAUEBaiEBDAELC0EAC78BAgZ/AX4gASABEAkQByEIQQgQDSICIAg3AwAgAkEtEKQBBH8gAhClAQVBfwsiBEF/RgRAIAEPCyACEP4BIQUgAkErEKQBBH8gAhClAQVBfwsiBkF/RwR/IAIQ/gEFQX8LIQMgAikDAEGgviQQBiIHRSADQX9GcQR/IAIpAwBCIIinQQBKBUEACwRAIAEPCyAAIAQ2AhAgACAFNgIUIAAgBjYCGCAAIAM2AhwgBwR+IAIpAwBBAhAHBSACKQMACwuzAQEDfyAAKAIEIQQgABD/ASEFA0AgBiAEKAIESAR/IAQoAgQaIAQoAgAgBCgCBEEBayAGa0ECdGooAgAtAAwFQQELRQRAIAZBAWohBgwBCwsgBSAEKAIESCIABEAgBkEBIAUgBUEBTBtOIQALIAEgAiABIAJIG0EDTkEBIAZBAyAFIAVBA0wbTCAAIAAbGwRAQQEPCyABQQBKQQAgAxsEQEEBDwtBAkEAQQEgAyABQQBKGxsLkQICAn8BfiAAKAIEIQIgACgCBCgCACEDA0AgACgCBCADEBIQQwRAIANBAWohAwwBCwsgASADIAAoAgQoAgBrEIcCA0AgAhAdBH9BAQUgAS0ADAsEf0EABSACKAIAIAAoAgxHCwRAQQAgAiACKAIAEAoiBEIgiKcgBBBDGwRAIARBoL4kEAYEf0EBBSAAEKgBCwRADwUgBBAbBEAgASACQsAAQQAQowEFIARBwL4kEAYEfyABKAIEKAIEQQBKBUEACwRAIAEQ+wEFIAQgBBAJEAcQCxAYQcC3JBARBEAgAUEBOgAMBSACQQMgAigCABAVCwsLCwUgASACIARBABCjAQsgAiACKAIAQQFqNgIADAELCwuUAwIEfwF+IAAoAgQiAygCBANAIAMQHQR/QQEFIAMgAygCABAKQiCIpwtFBEAgAyADKAIAQQFqNgIADAELCyADKAIAEGwhBCABKAI8KAIEQQBKIgIEQCADIAMoAgAQCkGgviQQBkUhAgsgAgR/IAAQqAFFBSACCwR/IAMQHQVBAQtFBEAgA0EDIAMoAgAQFQsDQCADIAMoAgAQCkGgviQQBgRAIAMgAygCABAKIQYgAyADKAIAIgJBAWo2AgAgBCAGIAIQ/AEgAyADKAIAEBQhAiADIAMoAgAQCkIgiKcEf0EABSADIAIQEkGgviQQBgsEQCADIAI2AgALDAELCyAAIAQQ9QIgBBD9ASADKAIESARADwsgBCgCBCgCBEEASgRAIAEoAjwiACgCBCAAKAIIRgRAIABBAiAAKAIIQQF0IgEgAUECSBsQCAsgACAAKAIEIgFBAWo2AgQgACgCBBogACgCACABQQJ0aiAENgIABSAEKAIAKAIEQQBKBH8gAxAdBUEBC0UEQCADQQYgBCgCKBAVCwsLhAMCA38BfiAAKAIEIQEgACgCCBD1ASABIAEoAgAQCiIEIAQQCRAHEAsQGEHQtiQQEQRAIAEgASgCAEEBajYCAAsgASABKAIAEAoiBCAEEAkQB0HguSQQBgRAIAEgASgCAEEBajYCAAsgASABIAEoAgAQFDYCAANAIAEQHQR/QQEFIAEgASgCABAKIgQgBBAJEAcQCxAYQdC2JBARC0UEQCABIAEoAgAQCiIEIAQQCRAHEAsQGEGQtyQQEQRAQQEPCyAEIAQQCRAHQYC4JBAGBEAgACAAQQBBgLgkEKcBEIMCBSAEIAQQCRAHQfC4JBAGBEAgACAAQQJB8LgkEKcBEIECBSAEIAQQCRAHQbC4JBAGBEAgACAAQQFBsLgkEKcBEPgCBSAAKAIEIgIoAgAhAyACIANBAWo2AgAgAkEDIAMQFQNAIAIQHQR/QQEFIAIgAigCABAKEKEBC0UEQCACIAIoAgBBAWo2AgAMAQsLCwsLIAEgASABKAIAEBQ2AgAMAQsLQQALzAICAn8BfiAAKAIEIQIgASgCWBBsIQMgACABKQMAEKYBIAIgAigCABAUIQADQCAAIAIoAhAoAgRBAWtIBEACQCACIAAQCiIEEBNBLUYEQANAIAAgAigCAEoEfyADKAIEKAIEQQBKBUEACwRAIANCwABBASACKAIAQQBBABBqIAIgAigCAEEBajYCAAwBCwsgAyAEQQEQB0EBIABBACACLQAJEGoFIARBoL4kEAYEf0EBBSAEQcC+JBAGCwR/QQEFIAQgBBAJEAcQCxAYQcC3JBARC0UNAQsgAiAAQQFqNgIAIAIgAigCABAUIQAMAgsLCyADKAIEKAIEQQBKBEAgASgCPCIAKAIEIAAoAghGBEAgAEECIAAoAghBAXQiASABQQJIGxAICyAAIAAoAgQiAUEBajYCBCAAKAIEGiAAKAIAIAFBAnRqIAM2AgALC/EBAgR/AX4gACgCBCECIAFBfxCpASEEIAAoAgAiAygCBCADKAIIRgRAIANBAiADKAIIQQF0IgUgBUECSBsQCAsgAyADKAIEIgVBAWo2AgQgAygCBBogAygCACAFQQJ0aiAENgIAIAFFBEAgACAEEIMCCyABQQJGBEAgACAEEIECCyACIAIgAigCABAUNgIAA0AgAiACKAIAEAoiBiAGEAkQBxALEBhBkLckEBEEQCACIAIoAgBBAWo2AgAgAiACIAIoAgAQFDYCAAwBCwsgAhAdBEAgAUUEQCACIAQQhQILBSACQQMgAigCABAVCyAAKAIAC8kCAgR/AX4gACgCBCICIAIgAigCABAUNgIAA0AgAhAdRQRAIAIgAigCABAKIgUgBRAJEAcQCxAYQdC2JBARIgFFBEAgACgCACgCBAR/QQAFIAIgAigCABAKEGcLIQELIAIgAigCABAKIgUgBRAJEAcQCxAYQZC3JBARBEAgAiACKAIAQQFqNgIABSACIAIoAgAQNARAIAIgAigCACIBQQFqNgIAIAJBAyABEBUFIAEEQCAAEPcCRQRAIAJBASACKAIAQQFrEBUQDA8LBSAAKAIIEPQBGgsLCyACIAIgAigCABAUNgIADAELC0EAIQEDQCABIAAoAgAoAgRIBEAgACgCACIEKAIEGiABQQJ0IgMgBCgCAGooAgAoAlRFBEAgACgCACIEKAIEGiACIAQoAgAgA2ooAgAQhQILIAFBAWohAQwBCwsgACgCAAuUAwIEfwF+IAAoAgAiAiEFQX8hBCACIQMDQCADIAAoAhAoAgRBAWtIBEACQAJAIAAgAxAKIgYQE0ErRgRAIARBf0YEf0EBBSAEIAEoAjhKCwRAIAEoAjghBAsFIAYQoQEEQAwDBSAGEBsEf0EBBSAGIAYQCRAHEAsQGEHAtyQQEQsNAiABKAI4QX9GBH8gAiADSEEAIAZBwL4kEAYbBUEBC0UEQCABIAM2AjgLCwsgA0EBaiEFCyADQQFqIQMMAgsLCyACIQMDQCAEQX9GIAMgBEhyIAMgBUhxBEAgAyAEIAAgAxAKIgYQE0ErRwR/IAYgBhAJEAdBsMAsEAYEf0EBBSAGQaC+JBAGCwVBAAsbIQQgA0EBaiEDDAELCyAEQX9HBEAgAEEDIAQQFQsgASACNgJAIAEgBSACIARBf0YbNgJEIAAgBTYCACAAIAAgACgCABAUNgIAA0AgACAAKAIAEAoiBiAGEAkQBxALEBhBwLckEBEEQCAAIAAoAgBBAWo2AgAgACAAIAAoAgAQFDYCAAwBCwsLxgEBBX8DQCAEIAAoAgQoAgRIBEAgACgCBCIBKAIEGiABKAIAIARBAnRqKAIAIgUtAAxBAUcEQCACIAAoAggoAgRGBH9BAAUgACgCCCIDKAIEGiACIgFBAWohAiADKAIAIAFBAnRqKAIAIgEgBUYEf0EBBSAFKQMAIAEpAwAQGQR/IAUtAA0gAS0ADUYFQQALBH8gBS0ADkEARyABLQAOQQBHRgVBAAsLC0UEQEEADwsLIARBAWohBAwBCwsgAiAAKAIIKAIERgv1AQMGfwF7AX4gACgCECECIAAoAhQhA0EQIAAoAggiBCAEQRBOGyEFIwIhBANAIAEgBEgEQCACIAFBAnRBpKsMaigCACMEp2oiBiAGQQFrLQAAQQpGayIGIAZBAWstAABBDUZrIgZBAWstAABBIEsEfiAGQRBr/QAEACAFQYAIav0ABAD9TiIH/WQEfkIABSAH/R0AQp26s/uUkv2iJX4gB/0dAUKt/tXk1IX9qNgAfnwLBUIACyIIUAR+IAAgARBIIAUQ/wIFIAgLIAOsiKciBkEFdkECdGooAgAgBnZBAXEEQCAAIAEQ/gILIAFBAWohAQwBCwsLrAICAn8BfiAAKAIcQQBOBH9BAQUgACgCECABEEgQigIgADQCFIinIgJBBXZBAnRqKAIAIAJ2QQFxC0UEQA8LIAAoAgQhAyABEEgQqgEQggGtIgRClfip+pe33puef35CwAAgAzQCBH2IpyEAIAMoAgAgAEEMbGohAgNAIAIoAggEfyACKQMAIARSBUEACwRAIAMoAgAgAEEBakEBIAMoAgR0QQFrcSIAQQxsaiECDAELCyACKAIIIgAEfyAAIAAoAgAiAkEBajYCACACQYCAAUgFQQALBEAjASABaiEBIAAoAgQiACgCBCAAKAIIRgRAIABBAiAAKAIIQQF0IgIgAkECSBsQCAsgACAAKAIEIgJBAWo2AgQgACgCBBogACgCACACQQJ0aiABNgIACwuEBQMDfwF7AX5BASEDA0AgAUIgiKdBAEogA0EASnEEQCABAn8gARAjQQFrLQAAIgRBgAFJBEAgBBA/DAELIAEQI0ECay0AACEDIAEQI0EDay0AACEFQQJBACABQiCIp0ECTgR/IAQQPwVBAAsbIANBwgFGDQAaQQAgAUIgiKdBA0hBASADQcABcUGAAUYgBUHhAWtBAk1xIARBwAFxQYABRnEbDQAaQQNBACAEQT9xIAVBD3FBDHQgA0E/cUEGdHJyED8bCyIDECQhAQwBCwsgAiABQiCIp0pBASACGwRAIAKsQjqGDwsgAUIgiKcgAadqQRBr/QAEACACQYAIav0ABAD9TiIG/WQEfkIABSAG/R0AQp26s/uUkv2iJX4gBv0dAUKt/tXk1IX9qNgAfnwLIgdCAFIEQCAHDwsgAC0AGEUEQEEAIQIgAEEBOgAYA0AgAiAAKAIAKAIESARAIAAoAgAiAygCBBogACACQQN0IgQgAygCAGopAwAgACgCCBCJAhBtIAAoAgAiAygCBBogACADKAIAIARqKQMAEAsQIyAAKAIIEMcCEG0gACgCACIDKAIEGiAAIAMoAgAgBGopAwAQigIQbSACQQFqIQIMAQsLCyAAKAIIIQIgACAAKAIcIgBBAWs2AhwgAEEASgRAIAEgAhCJAg8LIAFCIIinIAGnaiIAQSBr/QAEAEEQIAJBEGsiA0EAIANBAEobIgMgA0EQThtBgAhq/QAEAP1O/QxtPBssbTwbLG08GyxtPBss/bUBIABBEGv9AAQAQRAgAiACQRBOG0GACGr9AAQA/U79USIG/R0AQp26s/uUkv2iJX4gBv0dAUKt/tXk1IX9qNgAfnwLxAQDAn0HfwJ+IwdBCBANIgpBADYCACAKQQA2AgQgCkF/QYACIAEgAUGAAkwbZ0ECa3YiATYCACAKIAFBAWoQWjYCBEEAIQEDQCABIAAoAgRIBEAgACgCBBogACgCACABQQJ0aigCACEGQQAhBwNAIAcgBigCFEgEfyAGLQAJBUEBC0UEQCAGKAIQIgQoAgQaIAooAgQgCigCACAEKAIAIAdBAnRqKAIAKQMAEI4CIgtCEIincWoiBS0AAEEBaiEEIAVB/wEgBCAEQf8BTxs6AAAgCigCBCAKKAIAIAtCKIincWoiBS0AAEEBaiEEIAVB/wEgBCAEQf8BTxs6AAAgB0EBaiEHDAELCyABQQFqIQEMAQsLA0AgCSAAKAIESARAIAAoAgQaIAAoAgAgCUECdGooAgAhB0MAAAAAIQNBACEBA0AgASAHKAIUSARAIAcoAhAiBCgCBBoCQEHkACABQQJ0IgYgBCgCAGooAgApAwAiDEIgiKciBCAEQeQAThuyIANfDQAgBygCECIFKAIEGkHkACAMIAwQCRAHEAtCIIinIgQgBEHkAE4bsiAFKAIAIAZqKAIALQAMQQJGBH1DAACAPwUgCigCBCAKKAIAIAwQjgIiC0IQiKdxai0AACIFIAooAgQgCigCACALQiiIp3FqLQAAIgQgBCAFSxsgBy0ACUEAR3SyC5VDAACAACAMQiCIp0GAgARJGyICIANfDQAgAiEDIAcgATYCAAsgAUEBaiEBDAELCyAJQQFqIQkMAQsLJAcLvwMBBX8gACgCACgCBEEBayICQQBIBH9BfwUgACgCBCIDKAIEGiABIAMoAgAgAkECdGooAgBrCyIDRQRADwsgAkEATgR/IAAoAggiBCgCBBogAyAEKAIAIAJBAnRqKAIARgR/QQEFIAAoAgAiBCgCBBogACgCBCIFKAIEGiACQQJ0IgYgBCgCAGooAgAgBSgCACAGaigCAEYLBUEACwRAIAAoAggiBCgCBBogAkECdCICIAQoAgBqIAM2AgAgACgCBCIAKAIEGiACIAAoAgBqIAE2AgAFIAAoAgAiAigCBCACKAIIRgRAIAJBAiACKAIIQQF0IgMgA0ECSBsQCAsgAiACKAIEIgNBAWo2AgQgAigCBBogAigCACADQQJ0aiABNgIAIAAoAgQiAigCBCACKAIIRgRAIAJBAiACKAIIQQF0IgMgA0ECSBsQCAsgAiACKAIEIgNBAWo2AgQgAigCBBogAigCACADQQJ0aiABNgIAIAAoAggiACgCBCAAKAIIRgRAIABBAiAAKAIIQQF0IgEgAUECSBsQCAsgACAAKAIEIgFBAWo2AgQgACgCBBogACgCACABQQJ0akEBNgIACwvvAgIFfwF+IAAoAhBBADYCBBAMIQMDQCABIAAoAgQoAgRIBEAgACgCBCIEKAIEGiABQQJ0IgUgBCgCAGooAgAQdEIAVQRAIAAoAgQiBCgCBBogBCgCACAFaigCACEEIAMoAgQgAygCCEYEQCADQQIgAygCCEEBdCIFIAVBAkgbEAgLIAMgAygCBCIFQQFqNgIEIAMoAgQaIAMoAgAgBUECdGogBDYCAAsgAUEBaiEBDAELCyADQdDaLBCGASEBIwCsIQYDQCACIAEoAgRIBEAgASgCBBogBiABKAIAIAJBAnRqKAIAIgMQdH0hBiADIAZCAFMEf0EBBSADKAIEIgQoAgAgBCgCBCgCBEcLOgAIIAMtAAgEQCAAKAIQIgQoAgQgBCgCCEYEQCAEQQIgBCgCCEEBdCIFIAVBAkgbEAgLIAQgBCgCBCIFQQFqNgIEIAQoAgQaIAQoAgAgBUECdGogAzYCAAsgAkEBaiECDAELCwvpAgEHfyABKAIEKAIEIQUQDCECA0AgBCAFKAIESARAIAUoAgQaIAEoAhAgASgCFCAFKAIAIARBAnRqKAIAIAEoAgBrEG4hAyACKAIEIAIoAghGBEAgAkECIAIoAghBAXQiBiAGQQJIGxAICyACIAIoAgQiBkEBajYCBCACKAIEGiACKAIAIAZBAnRqIAM2AgAgAigCBBogB0EBIAIoAgAgAigCBEEBa0ECdGooAgB0ciEHIARBAWohBAwBCwsgACgCJCEGQQAhBANAIARBBCAAKAIgIgMgA0EEThtMBEAgByAEdUEBcQRAIAEoAhQQMSEGQQAhAwNAIAMgBSgCBEgEQCACKAIEGiAEIANBAnQiCCACKAIAaigCAE4EQCAFKAIEGiAGIAggBSgCAGooAgAgASgCAGsQbwsgA0EBaiEDDAELCwsgASgCDCIDKAIEGiADKAIAIARBAnRqIAY2AgAgBEEBaiEEDAELCwv8AQEDfyAAKAIMIAEpAwBBARCvAUEBayICIAAoAggoAgRGBEAQDCIDKAIEIAMoAghGBEAgA0ECIAMoAghBAXQiBCAEQQJIGxAICyADIAMoAgQiBEEBajYCBCADKAIEGiADKAIAIARBAnRqIAE2AgAgACgCCCEBIAAgA0EBEK4BIQNBDBANIgQgAzYCCCAEQQA2AgAgBEEANgIEIAEoAgQgASgCCEYEQCABQQIgASgCCEEBdCIDIANBAkgbEAgLIAEgASgCBCIDQQFqNgIEIAEoAgQaIAEoAgAgA0ECdGogBDYCAAsgACgCCCIAKAIEGiAAKAIAIAJBAnRqKAIAC/QCAgh/AX4gACgCBBCUAiEHEJgCIQIDQCAFIAAoAgRIBEAgACgCBBogACgCACAFQQJ0aigCACEIIAIoAgAhBkEAIQMDQCADIAgoAhRIBEAgCCgCECIJKAIEGiAEIAkoAgAgA0ECdGooAgApAwAiCkIgiKciCSAEIAlKGyEEIxIgCiABEEYhCiACIAYgByMSKAIAIAqnRgR+IApCwAAQhAEFIAoLQQEQrwEQdSEGIANBAWohAwwBCwsgCCgCDCEDIAIgBiAIKAIUEJkCIQYgAygCBBogAygCACABQQJ0aiAGNgIAIAVBAWohBQwBCwsgAhCXAiACKAIAIQAgBEEJbBB8IQMDQCADEHsEQCMFBEAgAigCACEABUEAIQQDQCAEIwJIBEAgByMSIAQQSCABEEZBABCvASIFBH8gAiAAIAUQsAEFIAIoAgALIgAoAhAiBQRAIAUoAhQjASAEahCrAQsgBEEBaiEEDAELCwsMAQsLIAIQlgIL1gEBBX8DQCABIAAoAhRIBEAgACgCECIEKAIEGiADIANBAWogBCgCACABQQJ0aigCACkDABAbGyEDIAFBAWohAQwBCwtBASADIANBAUwbEDEhBCADIwByRQRAIARBABBvCyAAKAIEKAIEIQEDQCACIAEoAgRIIANBAEpxBEAgASgCBBogACABKAIAIAJBAnRqKAIAQX8QmgIiBUF/RwR/IAEoAgQaIAAgASgCACACQQJ0aigCAEEBEJoCQX9HBUEACwRAIAQgBRBvCyACQQFqIQIMAQsLIAQLDABBnOAsJAcgABANC/EBAgJ/AX5BnOAsJAcgAEEBahANIAAQDyEGQQEkDhCIAQJ/IAYgARDwAiEAIANBf0cEQCAAIAAQoAFBfxCEAiADEPkCDAELIABBACAAKAIQKAIEQQFrEKIBIAAQ8QIiASgCBAR/QQEFIAAoAgQLRQRAIABBAiAAQQAQFBAVCwNAIAIEfyAEIAEoAgRIBUEACwRAIAEoAgQaIAAgASgCACAEQQJ0aigCABDtAiAEQQFqIQQMAQsLIAELJBgDQCAFIxgoAgRIBEAjGCIAKAIEGiAAKAIAIAVBAnRqKAIAENUCIAVBAWohBQwBCwsjByQhEIkBC9MBAQV/QQEhAgNAIAMgACgCPCgCBEgEQCAAKAI8IgEoAgQaIAEoAgAgA0ECdGooAgAhBEEAIQEDQCABIAQoAgQoAgRIBEAgBCgCBCIFKAIEGiACIAUoAgAgAUECdGooAgApAwBCIIinIgUgAiAFShshAiABQQFqIQEMAQsLQQAhAQNAIAEgBCgCACgCBEgEQCAEKAIAIgUoAgQaIAIgBSgCACABQQJ0aigCACkDAEIgiKciBSACIAVKGyECIAFBAWohAQwBCwsgA0EBaiEDDAELCyACC/0BAQR/IyEkBxCIASMYIgIoAgQaIAIoAgAgAEECdGooAgAoAjwhAwNAIAEgAygCBEgEQCADKAIEGiADKAIAIAFBAnRqKAIAIQJBACEAQQEQDiACKAIoEA4gAigCEBAOIAItAAxBAEcQDgNAIAAgAigCACgCBEgEQEECEA4gAigCACIEKAIEGiAEKAIAIABBAnRqKAIAKQMAECcgAEEBaiEADAELC0EAIQADQCAAIAIoAgQoAgRIBEAgAigCBCIEKAIEGiAEKAIAIABBAnRqKAIAIQRBAxAOIAQtAAwQDiAEKQMAECcgAEEBaiEADAELCyABQQFqIQEMAQsLEIkBCxMAQZzgLCQHIAAQDSAAEA8QygIL8AIBAn8jISQHQQEkDhCFASQSEIUBJCUQhQEkJhCIASMYIgQoAgQaIAQoAgAgAEECdGooAgAhBCABBH8gBBCJA0EJbAVBAAsgASQDIAJBAEckFhCFASQjIAFBAEciAARAQQBBAyABIAFBA08bEDsQSyEAC0EBQQMjFhtBACAAGyQLQQAkD0EBJAxBACQCQQAkAEEAJBNBACQUJCRBACQaEAwkCRAMJA0QDCQbQYAEIAFBEHYiACAAQYAESRskHiMJIAAgASMebmpBAmoiABAIIw0gABAIIxsgABDOAiAEKAI8KAIEQQBKBH8gBCgCPCIAKAIEGiAAKAIAKAIAKAIIBUEACyIABH8gACgCBEEASgVBAAsEfyAAKAIEGiAAKAIAKAIAKQMAEEsFQQALQQAjCyMDRhsEQEEAJAsLQQAQKSQfQQAQKSQgEAwkFSAEIAMQ3QIgAxCfAyIAKAIIEJcDIAQgACgCACAAKAIEENMCEIkBC9UDAwV/BH4FeyAAQiCIpyIDQQFrIgIgAyABBH8gAKcgAmotAABBDUYFQQALGyIFIACnakEAQcEA/AsAQQAhAQNAIAFBgIAESCAFIAZKcQRAIAsgBiAAp2oiAv0ABAAiDyAC/QAEECIO/VAgAv0ABCAiDSAC/QAEMCIM/VD9UP1QIQsgCiAPIA4gDSAMQQoQoQIiB4QhCiAP/QwNDQ0NDQ0NDQ0NDQ0NDQ0N/SMgDv0MDQ0NDQ0NDQ0NDQ0NDQ0NDf0j/VAgDf0MDQ0NDQ0NDQ0NDQ0NDQ0NDf0jIAz9DA0NDQ0NDQ0NDQ0NDQ0NDQ39I/1Q/VD9UwRAIAkgDyAOIA0gDEENEKECIAIxAEBCClGtQj+GIAdCAYiEQn+FgyIIhCEJIAcgCIQhBwsgASAHe6dqIQIgBkEBaiEDA0AgAUECdEGkqwxqIgQgAyAHeqdqNgIAIAQgAyAHIAdCAX2DIgd6p2o2AgQgBCADIAcgB0IBfYMiB3qnajYCCCAEIAMgByAHQgF9gyIHeqdqNgIMIAcgB0IBfYMhByACIAFBBGoiAUoNAAsgAiEBIAZBQGshBgwBCwsgCkIAUkECQQAgCUIAUhtyJBcgC/1kBEAjF0EEciQXCyABC7wBAgF/AX4jAiAAIwFrTQRAIwkgABAhIAAQegsjBUUEQCAAIwFrIgAQsQEgAEECdEGgqwxqKAIAIwSnaiIAayECIAEgACACQQAgAkEAShsQDxAZDwsgABA3IQIgABBVIQADQCAAIAJLBEBBACQCIAIgABCzASIDQiCIpyABQiCIp0oEf0EABSADIAGnIANCIIinEA8QGQtFBEBBAA8LIAMQVCACaiECIAEgA0IgiKcQByEBDAELCyABQiCIUAu2AQEDfyMTIx1yJBMDQCAAIwJIBEACfyMIIwUNABogAEECdEGgqwxqKAIAIgEjCGojGUUNABojECMEpyABIwoiAiABIAJKGxAPIAEjCiICIAEgAkgbEAcQVCICQQAgAmsgASMKShtqJBAgASQKIwgjEGoLIQEgAAR/Iw0iAigCBBojHiABIAIoAgAgAigCBEEBa0ECdGooAgBrTQVBAQsEQCMBIABqIAEQpwILIABBCGohAAwBCwsLhQMDBX8BfgF7IwxBAEckDgJ/QQAjA0EESQ0AGkEAQQgjAyIAIABBCE8bEDshBUEBIQADQCAAIAVCIIinSARAQQAgBacgAGotAABFIAWnIABBAWtqLQAARUYNAhogAEEBaiEADAELC0EBCwRAQQAPCyMMBEBBAQ8LIwNBAUsEf0EAQQIQO6cvAQAFQQALIgBB/v8DRiAAQf/9A0ZyBEBBAA8LIwMjA0EBa0EBEDsQE0EaRmshAkEAIQADQCAAIAJJBEACfyAAQYCABCACIABrIgEgAUGAgARLGxB2IQVBACEBA0AgBUIgiKciAyABSgRAIAUgARCAASIG/QwgICAgICAgICAgICAgICAg/SYgBv0MCAgICAgICAgICAgICAgICP1x/QwGBgYGBgYGBgYGBgYGBgYG/SYgBv0MGxsbGxsbGxsbGxsbGxsbG/0j/VD9T/1kIgQEQCABIARoaiADSAwDCyABQRBqIQEMAQsLQQALBEBBAA8LIABBgIAEaiEADAELC0EBCwcAIAA0AgQL9wMCCn8BfiMHIAAoAjAEfyAAKAIwIwAQXwUjAAshBQNAIAIgACgCACgCBEgEQCAAKAIAIgYoAgQaIAYoAgAgAkECdGooAgAiBigCDCgCBCEHIAYgByAAKAIsKAIIQQFrECFBAWo2AgAgBiAGKAIMIggoAgAgCCgCBCgCBEYEfyAHIAVBAWsQIUEBaiAGKAIAawUgBigCDCgCAAs2AgQgAkEBaiECDAELCyAAKAIAQZDgLBCGASEIQQAQKSEJIAEgCCgCBGohAgNAIAMgCCgCBEgEQAJAIAgoAgQaIAgoAgAgA0ECdGooAgAiBSgCDCgCBCEGIAAoAigiASgCBBogASgCACAFKAIIQQJ0aigCACkDACEMIAUoAgRBAEwEfyAMIAwQCRAHEAtCIIinIAApAxBCIIinSgVBAAsEQCAAIAwgDBAJEAcQCzcDECAAIAUoAgg2AhgLIAAoAghBAEoEfyAFKAIEIAJKBUEACw0AIAwQtQEhCiAFKAIAIQEDQCABIAUoAgAgBSgCBGoiByAGKAIEIgsgByALSBtIIAJBAEpxBEAgBigCBBogACAGKAIAIAFBAnRqKAIAIgcQsQIEQCAGKAIEGiAAIAkgByAFKAIIayAKEJQDCyABQQFqIQEgAkEBayECDAELCyADQQFqIQMMAgsLCyQHC5ACAgV/AX4DQCACIAAoAigoAgRIIwBBoJwBSnEEQCAAKAIoIgUoAgQaIARBCCAFKAIAIAJBAnRqKAIAKQMAIgcgBxAJEAcQC0IgiKciBSAFQQhOGyIFIAQgBUobIQQgAkEBaiECDAELCwNAIAMgACgCKCgCBEgEQCAAKAIoIgIoAgQaIAQgAigCACADQQJ0aigCACkDACIHIAcQCRAHEAtCIIinTARAIAAoAgAhAiADIAEgBxCLAhCqAiEFIAIoAgQgAigCCEYEQCACQQIgAigCCEEBdCIGIAZBAkgbEAgLIAIgAigCBCIGQQFqNgIEIAIoAgQaIAIoAgAgBkECdGogBTYCAAsgA0EBaiEDDAELCwu6AQICfwF+IAEoAgAgAq0iBkKV+Kn6l7fem55/fkLAACABNAIEfYinIgVBDGxqIQQDQCAEKAIIBH8gBCkDACAGUgVBAAsEQCABKAIAIAVBAWpBASABKAIEdEEBa3EiBUEMbGohBAwBCwsgASACrSADIAQoAghqIgEQJiABIAAoAghIBEAPCyAAIAEgACgCCEY6AAwgAC0ADAR/IAAgAiAAKAIEEKsCBUEBCwRAIAAgAjYCBAsgACABNgIIC4YGAwZ/AX4BfSAAKAIAIgMoAgRFBEAPCyAAKAIEQQAQjQIhBEEAIQADQCAAIAMoAgRIBEAgAygCBBogAygCACAAQQJ0aigCACAEEJMDIABBAWohAAwBCwsgBBCMAhAMIQQDQCABIAMoAgRIBEAgAygCBBogAygCACABQQJ0aigCACIAQYCAAUGAAiMAIAMoAgRtIgUgBUGAAkwbIgUgBUGAgAFOGxCSAyAAEK4CBH8gBCgCBEGAkvQBQQEjACIFIAVBAUwbbUECakgFQQALBEAgBCgCBCAEKAIIRgRAIARBAiAEKAIIQQF0IgUgBUECSBsQCAsgBCAEKAIEIgVBAWo2AgQgBCgCBBogBCgCACAFQQJ0aiAANgIACyABQQFqIQEMAQsLIAQoAgRFBEAPCyAENAIEIwCsfkKgjQZXIQNBACEBA0AgASAEKAIESARAIAQoAgQaIAIgBCgCACABQQJ0aigCACkDEEIgiKciACAAIAJIGyECIAFBAWohAQwBCwsgAkEJbBB8IQUDQCAFEHsEQCMFRQRAQQAhAgNAIAIjAkgEQCACEEgiByAHEAkQBxALIQdBACEBA0AgASAEKAIESARAIAQoAgQaAkAgBCgCACABQQJ0aigCACIGIwEgAmoiABCxAkUNACADBH0gBikDECAHEKkCBSAGKQMQIAcQqAILIgggBioCJF0Ef0EABSAIIAYqAiRbBH8gBiAAIAYoAhhrIAYoAiAgBigCGGsQqwIFQQELC0UNACAGIAA2AiAgBiAIOAIkCyABQQFqIQEMAQsLIAJBAWohAgwBCwsLDAELC0EAIQFBACECA0AgAiAEKAIESARAIAQoAgQaIAQoAgAgAkECdGooAgAiABCuAgR/IAAqAiRDMzMzP10FQQALBH8gABC4AQR/IAApAxBCIIinQQhOBUEBCwVBAAsEQCABRQRAEJICIQELIAQoAgQaIAQoAgAgAkECdGooAgAiACABIAApAxBBABCtATYCHAsgAkEBaiECDAELCyABBEAgARCQAgsLCgAgACgCHDQCKAuhBgEIfyAAQfDfLBCGASEHQQgQDSICEAw2AgAgAkEANgIEEAwhBgNAIAggBygCBEgEQCAHKAIEGiAHKAIAIAhBAnRqKAIAIgEoAhQhBAJAIAEoAhhBF0cEQCABKAIcKAIIIQAMAQsQDCEAIAEoAgAhAyAAKAIEIAAoAghGBEAgAEECIAAoAghBAXQiASABQQJIGxAICyAAIAAoAgQiAUEBajYCBCAAKAIEGiAAKAIAIAFBAnRqIAM2AgALIAAhASAEBH8gACgCBEEASgVBAAsEQEEMEA0iACAENgIIIABBADYCACAAQQA2AgQgACACIAEgBCAEKAIMELICNgIAIAQtABAEQCAAIAIgASAEQQAQsgI2AgQLBUEAIQALIAYoAgQgBigCCEYEQCAGQQIgBigCCEEBdCIBIAFBAkgbEAgLIAYgBigCBCIBQQFqNgIEIAYoAgQaIAYoAgAgAUECdGogADYCACAIQQFqIQgMAQsLIAIQlQMDQCAFIAcoAgRIBEAgBygCBBogBUECdCICIAcoAgBqKAIAIgEoAgAhACABKAIYIAEoAhwoAiggAAR+IAApAwAFQsAACxDJASABKAIYQRVGBEBBACABKAIQEE4LIAEoAgxBf0cEQEEBIAEoAgwQTgsgASgCGEEcRgRAQQIjABBOCyMMBH9BAAUgASgCFAsEQEEEQQEQTgsgASgCBCgCBEEASgRAQQMgAS0ACEEARxBOCyAHKAIEGiAGKAIEGiAHKAIAIAJqKAIAIAIgBigCAGooAgAgBUHkAEgiBBCYAyAHKAIEGiAHKAIAIAJqKAIAIQNBACEIA0AgCCADKAIEKAIESARAIAMoAgQiACgCBBogACgCACAIQQJ0aigCACECIAQEfyADKAIYQRhGBH8gAgUgAhB4IgBBf0YEfyACQQFrQX9B/f///wcQFiIBQX9HBH8gARAQEBcFQQELBH9BAAUgARAQEMMCCyEAIAFBfyAAGwUgAAsLBUF/CyIAQX9GBEAgAkEAQQAQywEFIAIgABA3IAAQVRDLAQsgCEEBaiEIDAELCyAFQQFqIQUMAQsLC+IBAQJ/IAAoAhwoAgghBCAAKAIYIgNBEUYEfyAAKAIEKAIEQQBKBUEACwRAIAQQdyAEKAIEayIAQQAgAEEAShtBBBC5ARoFIAEEQCABIAIQmQMFIANBH0YEQCAEIAAoAhBBARC5ARoFIANBFkYEQCAEQQAQVgUgA0EZRgRAIAAoAhAgACgCEEEBahA9BSADQRtGIANBGkZyBEAgACgCEEEDayAAKAIQQQNqED0FIANBFUYEQCAEQQAQViAAKAIQIAAoAhBBFCAAKAIcKAIEKAIEIgAgAEEUThtqED0LCwsLCwsLC98CAQR/IAAoAgQiAgR/IAIQrQIgACgCABCtAkMAAABAlF4FQQALBH8gAgUgACgCAAsiAyACRwR/IAAoAggoAgwFQQALIQRBfyECIAMQrwJBf0cEQCADKAIoIAMoAhghACADEK8CIQIgAEEUayIDQQAgA0EAThsiAxBWIAJBAmsgAkEDahA9IAAgA2sgAhDKAQUgAxC4AQRAIAMoAiggAygCKCADEKwCEJoDQQQQuQEhAgUgAygCKEEAEFYgBARAIAQoAgAiAigCBBogBCAAKAIIKAIAEJQBIgAgAigCACgCACICIAAgAkobIgJBFGohACACIAAgBCACEF8iAyAAIANIGxA9BSMAQRRMBEBBACMAED0LCwsLIAFFIAJBf0ZyBEAPCyAEBH8gBCACEGAFQQALBH8gBCACEJQBBSACEHgLIgBBf0cEQCAAEDcgABBVIQJBCRAOIAAQDhAOIAIQDgsLpgEBBn8gAUEAIAFBAEobIQIgACABQQQQfSEEIAAoAgRBAUoiAwRAIAFBAE4hAwsgAwR/IwAgASAAKAIEak4FIAMLRSABQQBOcSAEQQBKcgRAIAIPC0EBIQYDQCAGQQhMBEBBfyEFA0AgBUEBTARAIAAgASAFIAZsaiIHQQQQfSIDIARKBEAgAyEEIAchAgsgBUECaiEFDAELCyAGQQFqIQYMAQsLIAILlQMBBH9BEBANIgMgADYCCCADIAE2AgwgAxAMNgIAIANBADYCBCAAKAIQIAAoAgBqQQFB/f///wcQFiIEIwBIBEAgAyAEEBAQFzYCBAsgACgCECEBA0AgASAAKAIQIAAoAgBqSARAIAEQEBAbRQRAIAMgAygCBCIFIAEQEBAXIgYgBSAGSBs2AgQLIAFBAWohAQwBCwsgACgCEEEBQf3///8HEBYhASAAKAIQQQFrQX9B/f///wcQFiEFIAEgACgCECAAKAIAakgEQCADIAEQvQEFIAVBf0cEfyADIAUQfiIABH8gAhAXIAApAwAQF0oFQQALBH8gBRAQIgIgAhAJEAcQCxAeQZDfLBAfBUEACwVBAQtFBEAgAyAFEL0BCyAEIwBGBEAgAygCACEAQsAAQQAQuwIhASAAKAIEIAAoAghGBEAgAEECIAAoAghBAXQiBCAEQQJIGxAICyAAIAAoAgQiBEEBajYCBCAAKAIEGiAAKAIAIARBAnRqIAE2AgAFIAQQEBClAkUEQCADIAQQvQELCwsgAwuPBQIJfwF+QQAQKSELQQEhBANAIAQgASgCBEgEQCABKAIEGiABKAIEGgJAIAEoAgAgBEECdGooAgAiCSgCECABKAIAIANBAnRqKAIAIgUoAhAgBSgCAGpOBH8gCSAFEJ0DBUEBC0UEQCAEIQMMAQsgCSAFIAkoAgwoAhwoAiggBSgCDCgCHCgCKEoiCBsoAgwoAhwhBiADIAQgCBshAyALKAIAIAY0AigiDEKV+Kn6l7fem55/fkLAACALNAIEfYinIgdBDGxqIQoDQCAKKAIIBH8gCikDACAMUgVBAAsEQCALKAIAIAdBAWpBASALKAIEdEEBa3EiB0EMbGohCgwBCwsgCigCCA0AIAsgBjQCKEEBECZBGSAGECgiBiAFIAkgCBsoAgwoAhwoAig2AgwgBiAJKAIQNgIQIAIoAgQgAigCCEYEQCACQQIgAigCCEEBdCIFIAVBAkgbEAgLIAIgAigCBCIFQQFqNgIEIAIoAgQaIAIoAgAgBUECdGogBjYCAAsgBEEBaiEEDAELCxAMIQVBACECA0AgAiAAKAIESARAIAAoAgQaIAsoAgAgACgCACACQQJ0aigCACgCHDQCKCIMQpX4qfqXt96bnn9+QsAAIAs0AgR9iKciA0EMbGohBANAIAQoAggEfyAEKQMAIAxSBUEACwRAIAsoAgAgA0EBakEBIAsoAgR0QQFrcSIDQQxsaiEEDAELCyAEKAIIRQRAIAAoAgQaIAAoAgAgAkECdGooAgAhAyAFKAIEIAUoAghGBEAgBUECIAUoAghBAXQiASABQQJIGxAICyAFIAUoAgQiAUEBajYCBCAFKAIEGiAFKAIAIAFBAnRqIAM2AgALIAJBAWohAgwBCwsgBQuCAgEEfyAALQAIRQRAQQAPCyAAKAIMKAIcIQIgASgCDCgCHCEEIAAoAhAgASgCEEcEf0EBBSAAKAIAQQBKCwR/QQAFIAIoAggoAgQLBH8gAigCBCgCBCAEKAIEKAIERwVBAQsEQEEADwsDQCADIAIoAgQoAgRIBEAgAigCBCIAKAIEGiAEKAIEIgEoAgQaIANBAnQiBSAAKAIAaigCAC0ADCABKAIAIAVqKAIALQAMRwR/QQEFIAIoAgQiACgCBBogBCgCBCIBKAIEGiADQQJ0IgUgACgCAGooAgApAwAgASgCACAFaigCACkDABAZRQsEQEEADwsgA0EBaiEDDAELC0EBC8ACAQN/IAAoAiAhBAJ/IAAoAhwiAi0ADwRAIAIgBBDCAgR/QQEFIAIgAigCEEEBaxDCAgsMAQsgAigCIEEBRgRAIwAgBCACKAIUak4MAQsgAigCIEECRgR/IwAgBCACKAIUakYFQQALCwRAQQcgAhAoDwsDQCMMBH9BAAUgAyACKAIEKAIESAsEQCACKAIEIgQoAgQaIAQoAgAgA0ECdGooAgAiBC0ADEECRgR/IAQpAwAQgQEFQQELRQRAQX9BICACIAQQfw8LIANBAWohAwwBCwsgACgCBEF/RwRAIAAoAgRBGyACQQAQfw8LIAEEQCAAKAIgQR8gAiABEH8PCyAALQAIBH8gABDmAQVBfwsiAEF/RwR/IAIoAgAiASgCBBogAEEaIAIgASgCACABKAIEQQFrQQJ0aigCABB/BUEACwulAgEFfyAAKAIEIQMQDCECA0AgBCAAKAIAKAIESARAIAAoAgAiBSgCBBogBSgCACAEQQJ0aigCACIFEKADIQYgBSABBH9BAAUgBigCBAsQngMiBQRAIAMoAgQgAygCCEYEQCADQQIgAygCCEEBdCIGIAZBAkgbEAgLIAMgAygCBCIGQQFqNgIEIAMoAgQaIAMoAgAgBkECdGogBTYCAAUgBigCACEFIAIoAgQgAigCCEYEQCACQQIgAigCCEEBdCIGIAZBAkgbEAgLIAIgAigCBCIGQQFqNgIEIAIoAgQaIAIoAgAgBkECdGogBTYCAAsgBEEBaiEEDAELCyACIAIQwAIiACADEJwDIgEgASgCBCACKAIERgR/IAAFIAEQwAILIAMQlgELyAQCCH8BfgJAIAAoAihBAkgEf0EABSAAKAIcKAIkQQRxQQBHC0UNACAAIAAQpAMiBUF/EL8BIgEQwAENACAAIAVBAhC/ASECIAEgABC8AiIBBH9BAAUgAigCBEEASgsEfyACEMABBUEACw0AIAEEf0EABSAAIAVBARC/ARDAAQsEfyACIAAQvAIFIAELIQIQDCAAEMECIQYQDCEDA0AgBCAGKAIESARAIAYoAgQaIAYoAgAgBEECdGooAgAgBSACIAFBAEcQowMhByADKAIEIAMoAghGBEAgA0ECIAMoAghBAXQiCCAIQQJIGxAICyADIAMoAgQiCEEBajYCBCADKAIEGiADKAIAIAhBAnRqIAc2AgAgBEEBaiEEDAELCyAGIAMQpgMhARAMIQVBACEEA0AgBCADKAIESARAIAMoAgQaAn8gAygCACAEQQJ0aigCACIGKAIAKAIERQRAIAYoAgAMAQsgAQR/IAEFIAYoAggEfyAGKAIIBSAGKAIMCwsiAkEBRgR/IAYoAgAFIAJBAkYEfyAGKAIEBUEACwsLIgdFBEAgACAGKAIQEMEBDwtBACECA0AgAiAHKAIESARAIAcoAgQaIAcoAgAgAkEDdGopAwAhCSAFKAIEIAUoAghGBEAgBUECIAUoAghBAXQiBiAGQQJIGxBZCyAFIAUoAgQiBkEBajYCBCAFKAIEGiAFKAIAIAZBA3RqIAk3AwAgAkEBaiECDAELCyAEQQFqIQQMAQsLIAAgBRChA0EAEMEBDwsgAEEAEMEBC8cDAgl/AX4gACgCHBBrIAAoAiAgACgCJCAAKAIoEIsBIgUgAC0AADoAACAFIAAtAAk6AAkDQCAHIAAoAhwoAgQiAigCBEgEQCACKAIEGiAFKAIcIQYgAigCACAHQQJ0aigCACIDLQAMQQJGBH8gAykDABAbBUEBCwR+IAMpAwAFIAEoAgQaIAQiAkEBaiEEIAEoAgAgAkEDdGopAwALIgsgAykDABAZRSIIBEAgCyADLQAMIAMoAgggAy0ADRBEIgIgAy0ADjoADgUgAyECCyAGKAIEIgkoAgQgCSgCCEYEQCAJQQIgCSgCCEEBdCIKIApBAkgbEAgLIAkgCSgCBCIKQQFqNgIEIAkoAgQaIAkoAgAgCkECdGogAjYCACACLQAMQQJHBEAgBigCCCIJKAIEIAkoAghGBEAgCUECIAkoAghBAXQiCiAKQQJIGxAICyAJIAkoAgQiCkEBajYCBCAJKAIEGiAJKAIAIApBAnRqIAI2AgALIAYgBigCJEEBIAItAAx0cjYCJCAIBH8gBSkDEEIgiKdBAEoFQQELRQRAIAUgCzcDECAFIAsQgwEgAykDABCDAWs2AhgLIAdBAWohBwwBCwsgBQu/AQIEfwF+A0AgBCAAKAIAKAIESARAIAAoAgAiAygCBBoCQCADKAIAIARBAnRqKAIAKAIIIgMEfyABKAIEGiADKQMAIAEoAgApAwAiBqcgBhAJEA8QGUUFQQELDQAgASADELoBIAAQvQIiBQR/IAAgBRC8AQVBAAtFDQAgAgR/IAIpAwggAykDCBAZBUEBC0UEQEEADwsgAyECCyAEQQFqIQQMAQsLIAJFBEAgABC7ASECCyACBH8gAhC6AQVBAAsL8wQCBH8BfkEUEA0iBRAMNgIAIAVBADYCBCAFQQA2AgggBUEANgIMIAVBADYCECAFKAIAIQQgACgCFCEGA0AgBiAAKAIEIAAoAhQgACgCAGpqSARAIAAoAgwoAhwoAgQiBygCBBogBygCACAGQQJ0aigCACIHLQAMQQJHBH9BAQUgBykDABAbC0UEQCAEKAIERQRAIAUgBzYCEAsgBykDACEIIAQoAgQgBCgCCEYEQCAEQQIgBCgCCEEBdCIHIAdBAkgbEFkLIAQgBCgCBCIHQQFqNgIEIAQoAgQaIAQoAgAgB0EDdGogCDcDAAsgBkEBaiEGDAELCyAEKAIERQRAIAUPCyAEKAIEGiAAIAEgBCgCACkDABCbAyEAIAJFBEAgACAEEKIDIQILIAUgAgR/IAQgAiAAEL0CBUEACyIGNgIEIAYEfyAGKAIEGiAEKAIEGiAGKAIAKQMAIAQoAgApAwAQGQVBAAtFBEAgACAEELwBBEAgBSAFKAIIQQFyNgIICyAGBH8gACAGELwBBUEACwRAIAUgBSgCCEECcjYCCAsLIAZFBEAgBQ8LIAIQtwIEQCAAELsBIQBBACEBA0AgASAEKAIEQQFrSAR/IAQoAgQaIAYoAgQaIAFBA3QiAiAEKAIAaikDACACIAYoAgBqKQMAEBkFQQALBEAgAUEBaiEBDAELCyAEKAIEGiAFQQJBASAEKAIAIAFBA3RqKQMAIggQFyAIEL4CayAABH8gACkDCBAXBUEAC2tBAXEbNgIMBSADBH9BAQUgBigCBBogBCgCBBogBigCACkDACAEKAIAKQMAEBkLBEAgBUECNgIMCwsgBQvTAQIEfwJ+EAwhAQNAIAMgACgCJEgEQCAAKAIcKAIIIgIoAgQaIAIoAgAgA0ECdGooAgApAwAQSiIFEBsEQEEAIQIFIAWnIAUQCRAPIQUgAyAAKAIgahAQEEoiBqcgBhAJEA9CwAAQhAEhBkEQEA0iAiAFNwMAIAIgBjcDCAsgASgCBCABKAIIRgRAIAFBAiABKAIIQQF0IgQgBEECSBsQCAsgASABKAIEIgRBAWo2AgQgASgCBBogASgCACAEQQJ0aiACNgIAIANBAWohAwwBCwsgAQu4AQIDfwJ+IAAoAiBBAUH9////BxAWIgEQeCICQX9GBEBBAA8LIAEQEBAXIAIQEBAXayEDQQEhAQNAIAEgACgCHCgCBCICKAIESARAIAIoAgQaIAIoAgAgAUECdGooAgApAwAhBCACKAIEGiACKAIAIAFBAWtBAnRqKAIAKQMAIgUQGwR/QQEFIAQQGwsEf0EABSAEEBcgBRAXSgsEQCAEEBcgBRAXayADRw8LIAFBAWohAQwBCwtBAAuhAQEEf0EDIQMDQCAEIAEoAgRIBEAgASgCBBogASgCACAEQQJ0aigCACIFKAIIQQNHBEAgAiAFKAIIciECCyAAKAIEGiADIANBfnEgACgCACAEQQJ0aigCACAFKAIAEL8CGyEDIAAoAgQaIAMgA0F9cSAAKAIAIARBAnRqKAIAIAUoAgQQvwIbIQMgBEEBaiEEDAELCyADQX9zQQNxIAIgAxsLFAAgACgCAEEASq0gADQCEEIBhnwL1wQCBX8EeyMiRQRAA0AgBkGAAkgEQCAGQQR0QeAIaiEDQQAhBQNAIAVBBEgEQEECIAYgBUEBdHVBA3FpayEHA0AgB0EDSARAIAMiBEEBaiEDIAQgBUECdCAHajoAACAHQQFqIQcMAQsLIAVBAWohBQwBCwsgBkEBaiEGDAELC0EBJCILIAAgAUEBdGohBCACIQMgACEBA0AgASAESQRAQQEgAf0ABAAiCUEL/Y0BIgj9DBsAGwAbABsAGwAbABsAGwD9Lf1TIAFBEGogBEsbBH8gAS8BAkGAuANrIQUgAS8BACIGQYCwA2tBgAhJIgAEQCAFQYAISSEACyAABEAgAUECaiAESSEACyADQQAQDyAGQQp0QYCA/BprIAVqIAYgABsQxAEQIyEDIAFBBEECIAAbagUgAyAJQQz9jQEgCUEC/YsB/QwAPwA/AD8APwA/AD8APwA//U4gCP0MAAAAAAAAAAAAAAAAAAAAAP0tIgj9DABAAEAAQABAAEAAQABAAED9Tv1Q/VD9DOCA4IDggOCA4IDggOCA4ID9UCIKIAkgCf0MPwA/AD8APwA/AD8APwA/AP1O/QyAAIAAgACAAIAAgACAAIAA/VAgCUEH/Y0B/QwAAAAAAAAAAAAAAAAAAAAA/S0iC/1SIgn9DQABEBECAxITBAUUFQYHFhcgCyAI/Qz/AP8A/wD/AP8A/wD/AP8A/VL9ZEF/cyIAQf8BcRDLAiAKIAn9DQgJGBkKCxobDA0cHQ4PHh8gAEEIdUH/AXEQywIhAyABQRBqCyEBDAELCyADIAJrCwuUJoUCAEGQCAsQ/////////////////////wBBsAgLEAICAgICAgICgICAgCEBFUkAQcAICxDno4ODi8vLy8vLy8vL28vLAEHQCAsQAQEBAQEBAQHmrrq6AQEBAQBByK0cCwMjCiMAQdytJAsBTABB6K0kCzEEAAAAMAAAAAQAAAACAAAAAgAAAAEAAAAEAAAAAAAAAAIAAAAAAAAACAAAAAAAAAADAEG8tiQLATwAQci2JAslAgAAAB4AAAAqACoAKgAgAEIAZQBnAGkAbgAgAFAAYQB0AGMAaABB/LYkCwEsAEGItyQLIQIAAAAaAAAAKgAqACoAIABFAG4AZAAgAFAAYQB0AGMAaABBrLckCwE8AEG4tyQLJQIAAAAeAAAAKgAqACoAIABFAG4AZAAgAG8AZgAgAEYAaQBsAGUAQey3JAsBLABB+LckCyECAAAAGgAAACoAKgAqACAAQQBkAGQAIABGAGkAbABlADoAQZy4JAsBPABBqLgkCycCAAAAIAAAACoAKgAqACAARABlAGwAZQB0AGUAIABGAGkAbABlADoAQdy4JAsBPABB6LgkCycCAAAAIAAAACoAKgAqACAAVQBwAGQAYQB0AGUAIABGAGkAbABlADoAQZy5JAsBLABBqLkkCx8CAAAAGAAAACoAKgAqACAATQBvAHYAZQAgAHQAbwA6AEHMuSQLATwAQdi5JAstAgAAACYAAAAqACoAKgAgAEUAbgB2AGkAcgBvAG4AbQBlAG4AdAAgAEkARAA6AEGMuiQLASwAQZi6JAsdAgAAABYAAABkAGkAZgBmACAALQAtAGcAaQB0ACAAQby6JAsBHABByLokCxECAAAACgAAAGQAaQBmAGYAIABB3LokCwEsAEHouiQLFQIAAAAOAAAASQBuAGQAZQB4ADoAIABBjLskCwEcAEGYuyQLEwIAAAAMAAAAaQBuAGQAZQB4ACAAQay7JAsBLABBuLskCx8CAAAAGAAAAHIAZQBuAGEAbQBlACAAZgByAG8AbQAgAEHcuyQLASwAQei7JAsbAgAAABQAAAByAGUAbgBhAG0AZQAgAHQAbwAgAEGMvCQLASwAQZi8JAsbAgAAABQAAABjAG8AcAB5ACAAZgByAG8AbQAgAEG8vCQLASwAQci8JAsXAgAAABAAAABjAG8AcAB5ACAAdABvACAAQey8JAsBPABB+LwkCykCAAAAIgAAAHMAaQBtAGkAbABhAHIAaQB0AHkAIABpAG4AZABlAHgAIABBrL0kCwE8AEG4vSQLLwIAAAAoAAAAZABpAHMAcwBpAG0AaQBsAGEAcgBpAHQAeQAgAGkAbgBkAGUAeAAgAEHsvSQLARwAQfi9JAsPAgAAAAgAAAAtAC0ALQAgAEGMviQLARwAQZi+JAsLAgAAAAQAAABAAEAAQay+JAsBHABBuL4kCwsCAAAABAAAAFwAIABBzL4kCwFMAEHYviQLNwUAAAAwAAAAUB0JAHAdCQCgHQkAwB0JAPAdCQAgHgkAUB4JAIAeCQDAHgkAAB8JACAfCQBAHwkAQby/LAsBHABByL8sCw8CAAAACAAAACsAKwArACAAQdy/LAsBHABB6L8sCwsCAAAABAAAAGEALwBB/L8sCwEcAEGIwCwLCwIAAAAEAAAAYgAvAEGcwCwLARwAQajALAsNAgAAAAYAAAAqACoAKgBBvMAsCwEcAEHIwCwLCwIAAAAEAAAAIAAtAEHcwCwLARwAQejALAsNAgAAAAYAAAAgAEAAQABB/MAsCwEcAEGIwSwLDQIAAAAGAAAALgAuAC4AQZzBLAsBPABBqMEsCycCAAAAIAAAAEcASQBUACAAYgBpAG4AYQByAHkAIABwAGEAdABjAGgAQdzBLAsBLABB6MEsCx0CAAAAFgAAAEIAaQBuAGEAcgB5ACAAZgBpAGwAZQBBjMIsCwEcAEGYwiwLEwIAAAAMAAAARgBpAGwAZQBzACAAQazCLAsBLABBuMIsCxUCAAAADgAAACAAZABpAGYAZgBlAHIAQdzCLAsBLABB6MIsCxsCAAAAFAAAAGQAaQBmAGYAIAAtAC0AYwBjACAAQYzDLAsBPABBmMMsCycCAAAAIAAAAGQAaQBmAGYAIAAtAC0AYwBvAG0AYgBpAG4AZQBkACAAQczDLAsBHABB2MMsCw8CAAAACAAAAEAAQABAACAAQezDLAsBPABB+MMsCyUCAAAAHgAAAFMAeQBtAGIAbwBsAGkAYwAgAGwAaQBuAGsAcwAgAEGsxCwLASwAQbjELAsbAgAAABQAAABTAHUAYgBtAG8AZAB1AGwAZQAgAEHcxCwLATwAQejELAsnAgAAACAAAABDAGEAbgBuAG8AdAAgAGQAaQBzAHAAbABhAHkAOgAgAEGcxSwLASwAQajFLAsXAgAAABAAAABPAG4AbAB5ACAAaQBuACAAQczFLAsBLABB2MUsCx8CAAAAGAAAAD0APQA9ACAAcgBlAG4AYQBtAGUAZAAgAEH8xSwLARwAQYjGLAsRAgAAAAoAAABGAGkAbABlACAAQZzGLAsBLABBqMYsCyMCAAAAHAAAAGEAIAByAGUAZwB1AGwAYQByACAAZgBpAGwAZQBBzMYsCwEsAEHYxiwLHQIAAAAWAAAAYQAgAGQAaQByAGUAYwB0AG8AcgB5AEH8xiwLATwAQYjHLAsxAgAAACoAAABQAHIAbwBwAGUAcgB0AHkAIABjAGgAYQBuAGcAZQBzACAAbwBuADoAIABBvMcsCwEcAEHIxywLEwIAAAAMAAAAIABtAG8AZABlACAAQdzHLAsBLABB6McsCx0CAAAAFgAAACAAZgBpAGwAZQAgAG0AbwBkAGUAIABBjMgsCwEcAEGYyCwLDwIAAAAIAAAAbwBsAGQAIABBrMgsCwEcAEG4yCwLDwIAAAAIAAAAbgBlAHcAIABBzMgsCwEsAEHYyCwLFwIAAAAQAAAAZABlAGwAZQB0AGUAZAAgAEH8yCwLASwAQYjJLAsVAgAAAA4AAAAgADEAMgAwADAAMAAwAEGsySwLASwAQbjJLAsVAgAAAA4AAAAgADEANgAwADAAMAAwAEHcySwLARwAQejJLAsTAgAAAAwAAAAtAC0ALQAgAGEALwBB/MksCwEsAEGIyiwLGQIAAAASAAAALwBkAGUAdgAvAG4AdQBsAGwAQazKLAsBLABBuMosCxsCAAAAFAAAAC8AZABlAHYALwBuAHUAbABsACAAQdzKLAsBLABB6MosCyECAAAAGgAAACgAbgBvAG4AZQB4AGkAcwB0AGUAbgB0ACkAQYzLLAsBHABBmMssCxECAAAACgAAAEYAcgBvAG0AIABBrMssCwEsAEG4yywLFQIAAAAOAAAAYwBvAG0AbQBpAHQAIABB3MssCwE8AEHoyywLLwIAAAAoAAAAIwAgAEgARwAgAGMAaABhAG4AZwBlAHMAZQB0ACAAcABhAHQAYwBoAEGczCwLARwAQajMLAsNAgAAAAYAAABgAGAAYABBvMwsCwEcAEHIzCwLDQIAAAAGAAAAfgB+AH4AQdzMLAsBLABB6MwsCxUCAAAADgAAAD0APQA9AD0APQA9AD0AQYzNLAsBLABBmM0sCxkCAAAAEgAAAG4AZQB3ACAAZgBpAGwAZQAgAEG8zSwLARwAQcjNLAsRAgAAAAoAAABjAG8AcAB5ACAAQdzNLAsBHABB6M0sCxECAAAACgAAAGUANgA5AGQAZQBB/M0sCwEcAEGIziwLEQIAAAAKAAAANAA3ADMAYQAwAEGcziwLARwAQajOLAsRAgAAAAoAAAAwADAAMAAwADAAQbzOLAsBHABByM4sCxECAAAACgAAACAAMQAwADAAJQBB3M4sCwEcAEHoziwLCQIAAAACAAAAYQBB/M4sCwEcAEGIzywLCQIAAAACAAAAYgBBnM8sCwEcAEGozywLCwIAAAAEAAAALQAtAEG8zywLARwAQcjPLAsTAgAAAAwAAAAtAC0ALQAtAC0ALQBB3M8sCwEsAEHozywLHQIAAAAWAAAAMQA5ADcAMAAtADAAMQAtADAAMQAgAEGM0CwLASwAQZjQLAsdAgAAABYAAAAxADkANgA5AC0AMQAyAC0AMwAxACAAQbzQLAsBPABByNAsCycCAAAAIAAAADEAOQA3ADAALQAwADEALQAwADEAIAAwADAAOgAwADAAQfzQLAsBHABBiNEsCw0CAAAABgAAADoAMAAwAEGc0SwLASwAQajRLAshAgAAABoAAAAwADAAOgAwADAAOgAwADAAIAAxADkANwAwAEHM0SwLARwAQdjRLAsTAgAAAAwAAABGAHIAbwBtADoAIABB7NEsCwEsAEH40SwLGQIAAAASAAAAUwB1AGIAagBlAGMAdAA6ACAAQZzSLAsBLABBqNIsCyECAAAAGgAAAEQAZQBzAGMAcgBpAHAAdABpAG8AbgA6ACAAQczSLAsBHABB2NIsCw8CAAAACAAAAEAAQAAgAC0AQezSLAsBLABB+NIsCyECAAAAGgAAAGIAYQBzAGUALQBjAG8AbQBtAGkAdAA6ACAAQZzTLAsBHABBqNMsCw8CAAAACAAAACoAKgAqACAAQbzTLAsBHABByNMsCwkCAAAAAgAAAD0AQdzTLAsBPABB6NMsCysCAAAAJAAAAEkAbgBkAGUAeAAgAG8AdQB0ACAAbwBmACAAcgBhAG4AZwBlAEGc1CwLATwAQajULAstAgAAACYAAAB+AGwAaQBiAC8AcwB0AGEAdABpAGMAYQByAHIAYQB5AC4AdABzAEHc1CwLAXwAQejULAtlAgAAAF4AAABFAGwAZQBtAGUAbgB0ACAAdAB5AHAAZQAgAG0AdQBzAHQAIABiAGUAIABuAHUAbABsAGEAYgBsAGUAIABpAGYAIABhAHIAcgBhAHkAIABpAHMAIABoAG8AbABlAHkAQdzVLAsBHABB6NUsCw0CAAAABgAAAC0ALQAtAEH81SwLARwAQYjWLAsLAgAAAAQAAAAtACAAQZzWLAsBHABBqNYsCw8CAAAACAAAAC0ALQAtAC0AQbzWLAsBHABByNYsCwsCAAAABAAAADwAPABB3NYsCwEcAEHo1iwLCQIAAAACAAAALQBB/NYsCwEcAEGI1ywLDwIAAAAIAAAAJwAiAFwAPABBnNcsCwEcAEGo1ywLEwIAAAAMAAAAfAA+ADsAJgAtADIAQbzXLAsBHABByNcsCwsCAAAABAAAACQAIABB3NcsCwEsAEHo1ywLHQIAAAAWAAAAYQBwAHAAbAB5AF8AcABhAHQAYwBoAEGM2CwLARwAQZjYLAsNAgAAAAYAAABjAGEAdABBrNgsCwEsAEG42CwLIQIAAAAaAAAAfAAgAGEAcABwAGwAeQBfAHAAYQB0AGMAaABB3NgsCwEcAEHo2CwLCwIAAAAEAAAAJwAiAEH82CwLARwAQYjZLAsTAgAAAAwAAAAgAHwAPgA7ACYAPABBnNksCwEsAEGo2SwLGQIAAAASAAAAJAA7ACYAKABgAD4AIgAnADoAQczZLAsBHABB2NksCw0CAAAABgAAAGMAZAAgAEHs2SwLARwAQfjZLAsTAgAAAAwAAABwAHUAcwBoAGQAIABBjNosCwEsAEGY2iwLIQIAAAAaAAAAUwBlAHQALQBMAG8AYwBhAHQAaQBvAG4AIABBvNosCwEcAEHI2iwLCQYAAAAIAAAAAQBB3NosCwEcAEHo2iwLCQIAAAACAAAAIwBB/NosCwEcAEGI2ywLCQIAAAACAAAAewBBnNssCwEcAEGo2ywLCwIAAAAEAAAALwAvAEG82ywLARwAQcjbLAsLAgAAAAQAAAAvACoAQdzbLAsBHABB6NssCw0CAAAABgAAADoAewAoAEH82ywLARwAQYjcLAsJAgAAAAIAAAA6AEGc3CwLARwAQajcLAsNAgAAAAYAAAB9ACwAOwBBvNwsCwEcAEHI3CwLEQIAAAAKAAAAewB9ACkAXQA+AEHc3CwLARwAQejcLAsPAgAAAAgAAAB9ACkAXQA+AEH83CwLARwAQYjdLAsLAgAAAAQAAAA8AC8AQZzdLAsBHABBqN0sCwsCAAAABAAAAC8APgBBvN0sCwEcAEHI3SwLCwIAAAAEAAAAZgBpAEHc3SwLARwAQejdLAsPAgAAAAgAAABkAG8AbgBlAEH83SwLARwAQYjeLAsPAgAAAAgAAABlAHMAYQBjAEGc3iwLARwAQajeLAsNAgAAAAYAAABlAG4AZABBvN4sCwEcAEHI3iwLDwIAAAAIAAAAZQBuAGQAIABB3N4sCwEcAEHo3iwLCQIAAAACAAAAKQBB/N4sCwEcAEGI3ywLDwIAAAAIAAAAOgB7ACgAWwBBnN8sCwEcAEGo3ywLCQIAAAACAAAAKgBBvN8sCwEcAEHI3ywLCQcAAAAIAAAAAgBB3N8sCwEcAEHo3ywLCQgAAAAIAAAAAwBB/N8sCwEcAEGI4CwLCQkAAAAIAAAABA=="), (character) => character.charCodeAt(0));
}
function compiledEngine() {
	return compiled ??= new WebAssembly.Module(binaryBytes());
}
/** For a runtime that forbids compiling WASM from bytes. Takes the `WebAssembly.Module` of `dsh-apply-patch-wasm/engine.wasm`. */
function init(module) {
	if (!(module instanceof WebAssembly.Module)) throw new TypeError("init takes the WebAssembly.Module of \"dsh-apply-patch-wasm/engine.wasm\"");
	compiled = module;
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
	[Halt.OutOfMemory]: tooLarge("this patch has more lines than fit in the engine's 4 GiB"),
	[Halt.TooRepetitive]: tooLarge("its anchors and its hunks stand in too many places to search; use rarer ones, or \"@@ -LINE\""),
	[Halt.TooManyLines]: tooLarge("the limit for a file is a billion lines"),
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
	"already-exists": ({ detail }) => `the file exists with other content. Change it with "*** Update File:", or put "*** Delete File:" before this${detail ? `, or ${detail}` : ""}.`,
	"not-a-file": ({ detail }) => `this is ${detail}, not a regular file.`,
	"not-a-folder": ({ detail }) => `${detail} is a file, so nothing can be put inside it.`,
	"missing-folder": (facts) => `there is no folder ${quoted$1(facts)}, so the ".." after it leads nowhere. Send the path without that detour.`,
	"directory-gone": (facts) => `the working directory ${quoted$1(facts)} is gone, and the same paths elsewhere would be other files. Find out where the work belongs before you send a patch again.`,
	"dangling-link": () => "this is a symlink to nothing. Delete it first, or name its target.",
	"through-changed-link": () => "this path leads through a symlink that the same patch moves or deletes. Do that in a patch of its own.",
	"not-utf8": ({ detail = "UTF-16 or binary" }) => `the file is not UTF-8 text (it may be ${detail}). It can only be deleted, or moved without hunks.`,
	"non-ascii": (facts) => `the file is not UTF-8, and its encoding is not guessed, so added lines must be ASCII: ${quoted$1(facts)} is not. Convert the file first, or edit it another way.`,
	"patch-not-utf8": () => "the patch is not UTF-8 text (it may be UTF-16 or a legacy code page, or hold half a surrogate pair). Send it as UTF-8.",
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
	constructor(facts) {
		super(toProblem(facts).message);
		this.facts = facts;
	}
};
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
	unknown: "unknown: it may be as before or as patched"
};
function describeLeftovers(leftovers) {
	const word = ({ path, state, location }) => `  ${clip(path, PATH_WIDTH)}: ${STATES[state]}${location ? `${state === "unknown" ? ", or at" : ""} ${location}` : ""}`;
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
function keyIn(folder, name) {
	return /[/]$|:\\$/.test(folder) ? folder + name : `${folder}${WINDOWS_ROOT.test(folder) ? "\\" : "/"}${name}`;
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
var QUOTE_WIDTH = 500;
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
			].filter(Boolean).join(" "), QUOTE_WIDTH);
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
/** Throws only past a limit, and for bytes that are not UTF-8. Faults of syntax are kept, to be reported with those that need the files. */
function readPatch(text, options = {}) {
	if (typeof text !== "string" && !isBytes(text)) throw new TypeError("The patch must be a string or a Uint8Array");
	const engine = new ParsedPatch(text, MAX_PATCH_BYTES, {
		...options,
		bodyOf: options.bodyOf?.kind
	});
	if (engine.byteLength > 67108864) throw pastLimit("patch");
	if (!engine.isUtf8 && typeof text !== "string") throw new PatchError([{ code: "patch-not-utf8" }]);
	if (engine.operations.length > 1e4) throw pastLimit("operations");
	for (const { names, patchLine } of engine.operations) if (Object.values(names).some(({ length }) => length > 131072)) throw pastLimit("path", patchLine);
	const patch = patchOf(engine, options);
	for (const task of patch.tasks) if (pathsOf(task).some(({ length }) => length > 4096)) throw pastLimit("path", task.patchLine);
	return patch;
}
function operationOf({ kind, path, moveTo, copyFrom, mode, patchLine }) {
	return {
		kind,
		path,
		...moveTo !== void 0 && { moveTo },
		...copyFrom !== void 0 && { copyFrom },
		...mode !== void 0 && (kind === "update" || mode === "100755") && { mode },
		patchLine
	};
}
/** Reads a patch in Codex's format or a unified diff. Throws a `PatchError` if it is malformed. */
function parsePatch(text) {
	const { engine, tasks, problems } = readPatch(text);
	if (problems.length > 0) throw new PatchError(problems);
	return tasks.map((task) => ({
		...operationOf(task),
		hunks: engine.hunksOf(task.parsed)
	}));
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
	const keyOf = (path) => tree.snapshot.entry(path).key;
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
var Tree = class {
	snapshot;
	#slots = /* @__PURE__ */ new Map();
	constructor(snapshot) {
		this.snapshot = snapshot;
	}
	get slots() {
		return [...this.#slots.values()];
	}
	/** The path itself, even if it is a symlink. */
	slot(path, patchLine) {
		const entry = this.snapshot.entry(path);
		if (entry.kind === "directory" || path.endsWith("/")) throw new Declined({
			code: "not-a-file",
			detail: "a directory",
			path
		});
		return this.#slotOf(entry, path, patchLine);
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
			if (slot.entry.kind !== "absent") return [];
			if (isInside) return [[slot, outer.slot.path]];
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
		this.tree = new Tree(snapshot);
		this.problems = [...patch.problems];
		this.#editor = new Editor(patch.engine, this.tree, this.problems, takesFirstMatch);
	}
	/** `source` is the file that a rename or a copy starts from, if that was taken when its commit began. */
	run(task, source) {
		try {
			if (source && task.kind === "update") return this.#update(task, source.slot, source.item, true);
			const slot = this.#slot(task.path, task);
			if (task.kind === "add" || task.needsEmptyFile && !slot.item) return this.#add(task, slot, source?.item);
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
		if (!isUntouched || !snapshot.mayOverwrite(slot.entry)) this.problems.push({
			code: "already-exists",
			path,
			patchLine,
			...isUntouched && { detail: snapshot.overwriteHint }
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
	#add(task, named, taken) {
		const { path, copyFrom, parsed } = task;
		const slot = this.tree.followed(named);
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
		const destination = moveTo !== void 0 && this.#slot(moveTo, task);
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
			hunks: hunks === "binary" ? [] : hunks
		}];
	}
};
/** Call it before the commit, while the old files can be read. */
function cutDiff(tree, nameOf) {
	const differ = new Differ(tree, nameOf);
	const kept = new Set(tree.slots.map(({ item }) => item?.origin));
	const isLost = (slot) => slot.entry.kind !== "absent" && !kept.has(slot);
	const isRewritten = (slot) => isLost(slot) && slot.entry.kind === "file" && slot.item !== void 0 && !slot.item.origin;
	return [...tree.slots.flatMap((slot) => isLost(slot) && !isRewritten(slot) ? differ.between(slot, void 0) : []), ...tree.slots.flatMap((slot) => slot.item ? differ.between(isRewritten(slot) ? slot : slot.item.origin, slot) : [])];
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
// src/patch/memory.ts
var MemorySnapshot = class {
	overwriteHint = "set the overwrite option";
	empty;
	#files;
	#overwrites;
	/** From each key to the caller's own spelling. */
	#names = /* @__PURE__ */ new Map();
	#sortedKeys;
	constructor(files, sample, overwrites) {
		this.empty = typeof sample === "string" ? "" : Bytes.joined([]);
		this.#files = files;
		this.#overwrites = overwrites;
		for (const name of files.keys()) this.#names.set(normalize(name), name);
	}
	nameOf(key) {
		return this.#names.get(key) ?? key;
	}
	#isFolder(key) {
		const keys = this.#sortedKeys ??= [...this.#names.keys()].toSorted();
		const prefix = `${key}/`;
		const next = keys[countLeading(keys, (other) => other < prefix)];
		return key === "" || key === "/" || next?.startsWith(prefix) === true;
	}
	entry(path) {
		const key = normalize(path);
		return {
			key,
			kind: this.#names.has(key) ? "file" : this.#isFolder(key) ? "directory" : "absent"
		};
	}
	gapAbove(key) {
		const search = searchGap(key);
		let step = search.next();
		while (!step.done) step = search.next(this.entry(step.value));
		return step.value;
	}
	content(key) {
		const content = this.#files.get(this.nameOf(key));
		if (typeof content === "string") return content.length > HELD.file ? fileTooLarge(HELD) : content;
		if (!isBytes(content)) throw new TypeError(`The content of ${key} must be a string or a Uint8Array`);
		return content.length > UNHELD.file ? fileTooLarge(UNHELD) : Bytes.of(content);
	}
	mayOverwrite() {
		return this.#overwrites;
	}
};
/** A new file is of the kind of the first one in the Map, or else of `sample`'s. */
function planInMemory(patch, files, options = {}, sample = "") {
	const [first = sample] = files.values();
	const snapshot = new MemorySnapshot(new Map(files), first, options.overwrite ?? false);
	const tasks = withPathsChosen(patch.tasks, (path) => snapshot.entry(path).kind !== "absent");
	const plan = planPatch({
		...patch,
		tasks
	}, snapshot, options.firstMatch ?? false);
	const after = new Map(files);
	for (const { entry, item } of plan.tree.slots) {
		const name = snapshot.nameOf(entry.key);
		const old = item?.origin && files.get(snapshot.nameOf(item.origin.entry.key));
		if (!item) after.delete(name);
		else after.set(name, item.content === void 0 ? old : inKindOf(old ?? first, item.content));
	}
	return {
		...plan,
		files: after
	};
}
function inKindOf(sample, content) {
	if (typeof content === "string") return content;
	const array = content.toNewArray();
	return globalThis.Buffer?.isBuffer(sample) ? Buffer.from(array.buffer) : array;
}
function applyPatch(patch, files, options) {
	if (typeof files?.get !== "function") throw new TypeError("The files must be a Map from paths to contents, such as new Map(Object.entries(files))");
	const plan = planInMemory(readPatch(patch, { reverse: options?.reverse }), files, options, patch);
	return {
		files: plan.files,
		changes: plan.revisions.map(({ change }) => change),
		diff: () => diffAsText(formatDiff(cutDiff(plan.tree, (key) => key)))
	};
}
exports.PatchError = PatchError;
exports.TOOL_DESCRIPTION = TOOL_DESCRIPTION;
exports.applyPatch = applyPatch;
exports.init = init;
exports.parsePatch = parsePatch;
