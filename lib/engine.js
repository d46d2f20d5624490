// engine-as/protocol.ts
var Tag = /* @__PURE__ */ function(Tag) {
	Tag[Tag["Hunk"] = 0] = "Hunk";
	Tag[Tag["Anchor"] = 1] = "Anchor";
	Tag[Tag["Line"] = 2] = "Line";
	Tag[Tag["EndMarker"] = 3] = "EndMarker";
	Tag[Tag["Problem"] = 4] = "Problem";
	Tag[Tag["Fact"] = 5] = "Fact";
	Tag[Tag["Expected"] = 6] = "Expected";
	Tag[Tag["Actual"] = 7] = "Actual";
	Tag[Tag["Difference"] = 8] = "Difference";
	Tag[Tag["Stray"] = 9] = "Stray";
	Tag[Tag["Enclosing"] = 10] = "Enclosing";
	Tag[Tag["Candidate"] = 11] = "Candidate";
	Tag[Tag["Table"] = 12] = "Table";
	Tag[Tag["Added"] = 13] = "Added";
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
	PlaceField[PlaceField["Reindented"] = 6] = "Reindented";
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
	OperationFlag[OperationFlag["StartsFromNothing"] = 64] = "StartsFromNothing";
	OperationFlag[OperationFlag["ChangesLines"] = 128] = "ChangesLines";
	return OperationFlag;
}({});
var Code = /* @__PURE__ */ function(Code) {
	Code[Code["NoBegin"] = 0] = "NoBegin";
	Code[Code["NoEnd"] = 1] = "NoEnd";
	Code[Code["EmptyPatch"] = 2] = "EmptyPatch";
	Code[Code["UnexpectedLine"] = 3] = "UnexpectedLine";
	Code[Code["NoPath"] = 4] = "NoPath";
	Code[Code["NoHunks"] = 5] = "NoHunks";
	Code[Code["EmptyHunk"] = 6] = "EmptyHunk";
	Code[Code["CutOff"] = 7] = "CutOff";
	Code[Code["Binary"] = 8] = "Binary";
	Code[Code["Command"] = 9] = "Command";
	Code[Code["Irreversible"] = 10] = "Irreversible";
	Code[Code["Unlisted"] = 11] = "Unlisted";
	Code[Code["Symlink"] = 12] = "Symlink";
	Code[Code["Submodule"] = 13] = "Submodule";
	Code[Code["Combined"] = 14] = "Combined";
	Code[Code["OnlyIn"] = 15] = "OnlyIn";
	Code[Code["NotFound"] = 16] = "NotFound";
	Code[Code["NotAtEnd"] = 17] = "NotAtEnd";
	Code[Code["NotAtEdge"] = 18] = "NotAtEdge";
	Code[Code["NotAtLine"] = 19] = "NotAtLine";
	Code[Code["AboveAnchor"] = 20] = "AboveAnchor";
	Code[Code["OutsideBlock"] = 21] = "OutsideBlock";
	Code[Code["AnchorNotFound"] = 22] = "AnchorNotFound";
	Code[Code["AlreadyApplied"] = 23] = "AlreadyApplied";
	Code[Code["Ambiguous"] = 24] = "Ambiguous";
	Code[Code["MayBeApplied"] = 25] = "MayBeApplied";
	Code[Code["AnchorAmbiguous"] = 26] = "AnchorAmbiguous";
	Code[Code["Overlap"] = 27] = "Overlap";
	Code[Code["SplitsBlock"] = 28] = "SplitsBlock";
	Code[Code["SkipsBlankLine"] = 29] = "SkipsBlankLine";
	Code[Code["NoPosition"] = 30] = "NoPosition";
	Code[Code["AppendsAfterHunk"] = 31] = "AppendsAfterHunk";
	Code[Code["AppendsWholeFile"] = 32] = "AppendsWholeFile";
	Code[Code["Indentation"] = 33] = "Indentation";
	Code[Code["NonAscii"] = 34] = "NonAscii";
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
// src/engine/problems.ts
/** As much as a refusal has room for. */
var LINE_WIDTH = 6e3;
/** Shown on each side of an old line that is only part of a longer one. */
var STRETCH_MARGIN = 40;
var LONG_LINE = 300;
/** Where a long line differs is sought this far into it, and this far in all the lines of one file's refusal. */
var MAX_SEARCHED_UNITS = 8e6;
var MAX_SEARCHED_IN_ALL = 8 * MAX_SEARCHED_UNITS;
/** Enough bytes for more than a line's width. */
var HEAD_UNITS = 4 * LINE_WIDTH;
var unsupported = (detail) => ({
	code: "unsupported",
	detail
});
/** The other codes are their names in kebab case. */
var DETAILED = {
	[Code.NoEnd]: {
		code: "cut-off",
		detail: "there is no \"*** End Patch\" line"
	},
	[Code.CutOff]: {
		code: "cut-off",
		detail: "the diff ends before all that it announces (if it is whole, correct its last @@ counts)"
	},
	[Code.Binary]: unsupported("a binary patch"),
	[Code.Irreversible]: {
		code: "irreversible",
		detail: "this hunk does not say where its lines stood"
	},
	[Code.Unlisted]: unsupported("a change of properties"),
	[Code.Symlink]: unsupported("a change to a symlink"),
	[Code.Submodule]: unsupported("a submodule change"),
	[Code.Combined]: unsupported("a combined diff of a merge"),
	[Code.OnlyIn]: unsupported("a file without its content (make the diff with -N)"),
	[Code.MayBeApplied]: { code: "ambiguous" },
	[Code.AppendsAfterHunk]: {
		code: "unclear-append",
		detail: "the hunk before it is not there"
	},
	[Code.AppendsWholeFile]: {
		code: "unclear-append",
		detail: "they start with the file's own first line"
	}
};
var named = (code) => ({ code: Code[code].replace(/\B[A-Z]/g, "-$&").toLowerCase() });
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
	text: clip(text, LINE_WIDTH)
});
function readFileLine({ line, start, end }, file) {
	const whole = file.slice(start, end);
	return {
		line,
		whole,
		text: textOf(whole.slice(0, HEAD_UNITS))
	};
}
function readDifference({ line, value }, expectedLines, nearest, ration) {
	const { line: patchLine, text } = expectedLines[value];
	const found = nearest.find((one) => one.line === line);
	if (found && found.whole.length > HEAD_UNITS && ration.units > 0) {
		found.text = textOf(found.whole.slice(0, MAX_SEARCHED_UNITS));
		ration.units -= found.text.length;
	}
	const part = text.trim();
	const offset = found && part.length > 1 && found.text.trim() !== part ? found.text.indexOf(part) : -1;
	if (found && offset >= 0) {
		const end = offset + Math.min(part.length, LINE_WIDTH) + STRETCH_MARGIN;
		const isStretch = found.text.length > LONG_LINE;
		if (isStretch) found.text = stretch(found.text, offset - STRETCH_MARGIN, end);
		return {
			patchLine,
			line,
			expected: clip(text, LINE_WIDTH),
			actual: found.text,
			isPartOfLine: true,
			...isStretch && { isStretch }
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
function readProblem(reader, entry, file, ration) {
	const facts = {
		...DETAILED[entry.value] ?? named(entry.value),
		patchLine: entry.line
	};
	reader.takeAll(Tag.Fact, ({ line, value }) => Object.assign(facts, FACTS[value](line)));
	if (entry.end > entry.start) facts.quote = clip(reader.text(entry), LINE_WIDTH);
	const expected = reader.takeAll(Tag.Expected, (one) => ({
		line: one.line,
		text: reader.text(one)
	}));
	const nearest = reader.takeAll(Tag.Actual, (one) => readFileLine(one, file));
	const difference = reader.take(Tag.Difference);
	const strays = reader.takeAll(Tag.Stray, ({ line, value }) => ({
		patchLine: line,
		...value >= 0 && { line: value + 1 }
	}));
	const enclosing = reader.take(Tag.Enclosing);
	if (strays.length > 0) facts.strays = strays;
	if (difference) facts.difference = readDifference(difference, expected, nearest, ration);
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
	const ration = { units: MAX_SEARCHED_IN_ALL };
	return reader.takeAll(Tag.Problem, (entry) => readProblem(reader, entry, file, ration));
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
	return globalThis.Buffer?.from("AGFzbQEAAAABkAIrYAF/AX9gAn9/AX9gAn9/AGADf39/AX9gAX4Bf2ABfwBgBH9/f38Bf2ACf38BfmABfgF+YAN/f38AYAJ+fwF/YAF/AX5gAn5/AX5gAAF/YAJ/fgF/YAJ+fgF/YAAAYAV/f39/fwF/YAN/fn8AYAJ/fgBgA39+fwF+YAN/fn8Bf2ADfn5/AX9gAn5+AX5gBH9/f38AYAJ+fgF9YAJ/fgF+YAV/f39/fwBgBH9/f34AYAR+f39/AX9gA35/fwF/YAJ7ewF/YAZ/fn9/f38AYAJ+fwF7YAR/f35/AGACf38BfWAGf39/f39/AGAFe3t7e38BfmABfwF9YAJ7ewF7YAF7AXtgA397fwF/YAN/f34BfwJeBgRob3N0BGhhbHQABQNlbnYFYWJvcnQAGARob3N0CHJlYWRGaWxlAAMEaG9zdApiYXNlTGV0dGVyAAAEaG9zdApwaWNrZWRMaW5lAAAEaG9zdAlkZWNvbXBvc2UAAwPHA8UDCgwCBAcIDQAHBwsKBAIJAQMEDwgKAQQEABsBBAwBAAEEEgoBAQMDAQAHAAYBAQACCAQAAAAAEwwEABQDFQcADwwKHAEdFgsAAAgEHhABAAMABAgEBAEEDQIEAgQfFwIAAgADAwEGABEDAQEAAQIIDgQIIAATAwIAAAsAAwcCAAACASEEBAQXDQ8BAQAQDQABAQEBAAABAQQPAAQJIgEAEwMABgEAAQMACAIJFQMDAAYHAAAKIwAAAAECBAMAAAcBDAQAAgAGAQEDAwMBAAMBEQYDAQEDAgEAAAEBCQMFAgAGBAMEBAQIBCQIAAUOBAEEAAAFEgUADwIHAgMCAAIADAgOBQEIDBIFAg0CAQUFDQMDAAAJAQAFASUBAQAEDQIZGQEDACYAAAcBBgYJBgMGAwABCw4ODgABFhoACgEDBAEBACcHBwooBCkMAAIQAQEBCQEFBQEBAQADAQEBAQEBAQEBAQEBAQEBAAAAAQAAAAABAgEGAAEDBQIFAAMDAQACCQQOAQoAABoGAgIAAgEAAgAFAhQCAgUFAgECAAAGAAAABgoJAA4QDQsCCQIYBQECAAIACQICAgYRCyoBBQABEQEAAAEDBAUBcAEXFwUDAQAMBkkOfwFBAAt/AUEAC38BQQALfwFBAAt/AUEAC38BQQALfwFBAAt/AUEAC38BQQALfgFCAAt/AUEAC38BQQALfwFBAAt/AEGwyCQLB2kIB3N0YWdpbmcDDQxyZXNlcnZlUGF0Y2gAogMLaXNQYXRjaFV0ZjgApgMKcGFyc2VQYXRjaACjAwlsaXN0SHVua3MApQMKYXBwbHlIdW5rcwCnAwlmcm9tVXRmMTYAygMGbWVtb3J5AgAIAtICCTEBAEEBCxZ/8wLwAu8C9QLyApoB9ALkAuIC4wLhAugC5gLnAukC6gLgAuUC3wK/A64DDAK/AgrVtQTFA1IBAX8gAEIgiKcgAUEUaygCEEEBdkgEQEEADwsDQCACIAFBFGsoAhBBAXZIBEAgASACEI8BIACnIAJqLQAARwRAQQAPCyACQQFqIQIMAQsLQQELEwAgAKcgAWogAEIgiKcgAWsQDgtFAQF/IAEgACgCCEwEQA8LIAFBAnQQDSECIAAoAgRBAEoEQCACIAAoAgAgACgCBEECdPwKAAALIAAgAjYCACAAIAE2AggLgQEBA38gAEIgiKchAyAAQQAQywIhAgNAIAIgA0gEQCAApyACai0AACIBQYABTwRAIAAgAiABEFEhAQsgAUEgRiABQQlrQQVJciABQYDgAEwEfyABENACBUEACyABQYABSBtFBEAgAg8LIAAgARAkIAJqIgEQywIgAWohAgwBCwsgAwsbACAALQAJBH4gACABEA8QdxB3BSAAIAEQDwsLzAEBBX9BASEBA0AgAEIgiKciBUEASiABQQBKcQRAIAAQIUEBay0AACICEDshAQJAIAJBgAFJDQAgABAhQQNrLQAAIQMgABAhQQJrLQAAIgRBwgFGBEBBAkEAIAVBAk4EfyACEDsFQQALGyEBDAELQQAhASAEQcABcUGAAUcgA0HhAWtBAktyIAJBwAFxQYABR3IgAEIgiKdBA0hyDQBBA0EAIAJBP3EgA0EPcUEMdCAEQT9xQQZ0cnIQOxshAQsgACABECIhAAwBCwsgAAsfAQF/QQwQDSIAQQA2AgAgAEEANgIEIABBADYCCCAAC3ECAn4CfyMEQQdqQXhxIgOtIACtfEKAAnwiAT8ArEIQhlYEQEKAgPz/DyABQgSIIAF8IgIgAkKAgPz/D1obQhCIp0EBaiEEIAFCgID8/w9WBH9BAQUgBD8Aa0AAQQBICwRAQQAQAAsLIAAgA2okBCADCwwAIACtIAGsQiCGhAt+AgF+An8gASAAKAIUKAIEQQFrTwRAQsAADwsgACgCFCIEKAIEGiAAKAIUIgMoAgQaIAQoAgAgAUECdGooAgAiBCADKAIAIAFBAWpBAnRqKAIAIARrQQFrEA4hAiAAKAIQBH4gAiAAKAIQIgAgAhAJIgEgACABSBsQBwUgAgsLjAEBAX8jACgCABpB3K0cKAIAIABB2K0cKAIAa00EQCMAKAIYIAAQIyAAEIMBCyAAQditHCgCAGshAEHkrRwtAAAEQCMAKAIkEJwCC0HkrRwtAAAEfkHwrRxBAxAOBSAAELQBIABBAnRBoKsMaigCAEHIrRwpAwCnaiIBayEAIAEgAEEAIABBAEobEA4LCyAAIABCIIinIAFBFGsoAhBBAXZGBH8gACABEAYFQQALCxcAIABCIIinQQBKBH8gAKctAAAFQX8LCxwBAX8jBSICKAIEGiACKAIAIABBAnRqIAE2AgALKgEBfyAAIAAoAgQiA0EBajYCBCADQeQASARAQQQgAiABIAAgAhAKEEgLCy8AA0AgASAAKAIUKAIEQQFrSAR/IAAgARAPEBwFQQALBEAgAUEBaiEBDAELCyABC4gBAQJ/QQEhAwNAIABBAE4EfyAAIwAoAgBIBUEACwRAAkAgAEEAIANrcSIEIAMQnwIgAkoEfyADIARqIAQgAUEASiIAGyIEIARBAWsgABshACADQQZ0IAMgBKwgA6xCBoaBUBsFIANBAUwNASADQcAAbQshAwwCCwsLIAAjACgCACIBIAAgAUgbC0sBAn8gABAJQQFrIQEDQCABQQBOBEAgAKcgAWotAABBCUYEf0EIBSAApyABai0AAEHAAXFBgAFHCyACaiECIAFBAWshAQwBCwsgAgsiAQF/IABCIIinIgIgAUIgiKdGBH8gACABEEUgAkYFQQALCzkBAX4gACEBA0AgARAdQSpGBEAgAUEBECIhAQwBCwsgAEIgiKcgAUIgiKdrQQNOBH4gARALBSAACwuRAQICfwV7IABCIIinIQIgAf0PIQRBACEBA0AgASACSARAIAEgAKdqIgP9AAQAIAT9IyIFIAP9AAQQIAT9IyIG/VAgA/0ABCAgBP0jIgcgA/0ABDAgBP0jIgj9UP1Q/VMEQCABIAUgBhBirSAHIAgQYqxCIIaEeqdqIgEgAiABIAJIGw8LIAFBQGshAQwBCwsgAgu7AQECfyAAKAIMIQIgACgCCCABIAAoAhAgACgCACIDQQAgA0EAShtrIgMgASADShsiAUEAIAFBAEobEC0hAQNAIAFBf0dBACACGwRAIAIoAgAgASAAKAIAahAjIgNBAE4EfyAAIAIgAxDQASABTgVBAAtFBEAQUiADQQFqIgEgAigCACgCBEgEfyACKAIAIgMoAgQaIAAoAgggAygCACABQQJ0aigCACAAKAIAaxAtBUF/CyEBDAILCwsgAQsNACAAEAkgAEIgiKdGCyEBAX8gAEIgiKciAUEASgR/IACnIAFBAWtqLQAABUF/CwsTACAAKAIAIAAoAhQoAgRBAWtOCzMBAX9BBRDKASIFIAAQEyAFQQFqIAEQEyAFQQJqIAIQEyAFQQNqIAMQEyAFQQRqIAQQEwszAQF/A0AgAiABQRRrKAIQQQF2SARAIAEgAhCPASAARgRAQQEPCyACQQFqIQIMAQsLQQALDAAgAKcgAEIgiKdqCxAAIACnIABCIIinIAFrEA4LUwEEfyAAKAIEIQIDQCACIANKBEAgACgCBBogACgCACACIANqQQF1IgRBAnRqKAIAIAFMIQUgBEEBaiADIAUbIQMgAiAEIAUbIQIMAQsLIANBAWsLLgAgAEGAEEgEQEEBQQIgAEGAAUgbDwtBA0EEQQEgAEGAgMQASBsgAEGAgARIGwsqAQF/AkACQAJAIwFBAWsOAgECAAsAC0F/IQILIAEgACgCFCgCFCACECsLlwIAIABBwMosEAYEf0EBBSAAQYDLLBAGCwRAQQgPCyAAQbDLLBAGBH8gAEHQyywQKAVBAAsEQEEIDwsgAEGAzCwQBgR/QQEFIABBsMwsEAYLBH9BAQUgAEHwzCwQBgsEQEEODwsgAEGQzSwQBgRAQQwPCyAAQdDNLBAGBEBBDQ8LIABBgM4sEAYEQEEIDwsgAEHAziwQBgR/QQEFIABB8M4sEAYLBEBBDw8LIABBoM8sEAYEfyAAQcDPLBAoBH9BAQUgAEHwzywQKAsFQQALBEBBDw8LIABBoNAsEAYEQEELDwsgAEHwuiQQBgR/QQEFIAAQnQELRQRAQX8PCyAAQaDSLBAoBH9BDAVBDUF/IABB0NIsECgbCwv5AQECfyAAKAIAIAFClfip+pe33puef35CwAAgADQCBH2IpyIEQQxsaiEDA0AgAygCCAR/IAMpAwAgAVIFQQALBEAgACgCACAEQQFqQQEgACgCBHRBAWtxIgRBDGxqIQMMAQsLIAMoAghFBEAgACAAKAIIQQFqNgIICyADIAE3AwAgAyACNgIIIAAoAghBAXRBASAAKAIEdEoEQCAAKAIAIgJBDCAAKAIEdGohAyAAIAAoAgRBAWoiBDYCBCAAQQwgBHQQZTYCACAAQQA2AggDQCACIANJBEAgAigCCARAIAAgAikDACACKAIIECcLIAJBDGohAgwBCwsLCy0BAn8gAUEUaygCEEEBdiICIABCIIinIgNMBH8gACADIAJrEAcgARAGBUEACwupAQEDfyAAKAIMIQQgACgCCCABEFshAQNAIAFBf0dBACAEGwRAAkAgBCgCACABIAAoAgBqECMiAkEASARAQX8PCyAAIAQgAhDQASIDIAFODQAQUiAEKAIAIgEoAgQaIAAoAgggAyABKAIAIAJBAnRqKAIAIAAoAgBrQQFrIgEgASADSBsQWyEBDAILCwtBfyABIAEgACgCECAAKAIAIgBBACAAQQBKG2tIGwtUAQJ/IAAoAgQiAigCBCACKAIIRgRAIAJBAiACKAIIQQF0IgMgA0ECSBsQCAsgAiACKAIEIgNBAWo2AgQgAigCBBogAigCACADQQJ0aiABNgIAIAALSQEBf0EgEA0iAyAANgIUIAMgATYCGCADIAI2AhwgA0EANgIAIAMQDDYCBCADQQA6AAggA0EAOgAJIANBfzYCDCADQX82AhAgAwtyAQN/A0AgBCAAKAIEKAIESCACIANKcQRAIAAoAgQiBSgCBBogA0EBaiADIARBAnQiAyAFKAIAaigCAC0ADCABRgR/IAAoAgQiBSgCBBogBSgCACADaigCACkDABBhBUEACxshAyAEQQFqIQQMAQsLIAML4AEBB39BfyECA0AgAyAAKAIEKAIESARAIAAoAgQiBCgCBBogAiAEKAIAIANBAnRqKAIAIgUoAgQgASAAKAIIakEBayIGQQFrECNBAWoiByAFKAIAKAIERgR/QX8FIAUoAgAiCCgCBBogBSgCBCIEKAIEGiAFKAIIIgUoAgQaIAdBAnQiByAIKAIAaigCACIIIAYgByAEKAIAaigCACAGayAHIAUoAgBqKAIAb2oiBCAEIAhIGwsiBCACIARJGyECIANBAWohAwwBCwsgAkF/RgR/QX8FIAIgACgCCGtBAWoLCzUAIwAoAgAaQdytHCgCACAAQditHCgCAGtNBEAjACgCGCAAECMgABCDAQsgAEHYrRwoAgBrCwwAIAGtIACtQiCGhAtAAQF/QQwQDSIBQQA2AgAgAUEANgIEIAFBADYCCCABQSFBBCAAIABBBEwbZ2siADYCBCABQQwgAHQQZTYCACABC0EBAX9BGBANIgQgADYCCCAEIAE2AgwgBCACNgIQIAQgAzYCFCAEQQA2AgAgBEEBOgAEIAQgACgCCEEBazYCACAEC4gBAQF+IAAgARAPIgJB8LkkEAYEf0EBBSACECZBDkYLBEAgAkHwvSQQBkUPCyAAIAEQMwR/IAAgARAKIgJBgNMsEAYEf0EBBSACEFcLBH9BAQUgAhA2IAAgAUEBahAKEDYQGAsFQQALBH9BAQUgACABEDMEfyAAIAFBAmoQD0HwvSQQBgVBAAsLCyMAIAAgARAPQdC9JBAGBH8gACABQQFqEA9B4MgsEAYFQQALC3cBAn9B5K0cLQAABEBB1K0cKAIAQQJrQQEQQxASQdStHCgCAEEBa0EBEEMQEhCdAg8LIABBAnQiAUGkqwxqKAIAIgBByK0cKQMAp2ohAiAAIAFBoKsMaigCAGtBAUoEfyACQQJrLQAABUEACyACQQFrLQAAEJ0CCzgBAX8gAEEAIABBAEobIQADQCAAIAEjACgCACICIAEgAkgbSARAQQcgABCGASAAQQFqIQAMAQsLCxsAIACnIABBCRAaEA5BBBAHIgAgABAJEAcQCwsmACAAQaC6JBAGBH9BAQUgAEHAuiQQBgsEf0EBBSAAQYDWLBAGCwsYACAAKAIUQX9HBH8gACgCIEF/RgVBAAsLHwEBf0EMEA0iASAANgIIIAFBADYCACABEAw2AgQgAQtuAgF/AX4gABAQIgIgAhAJEAcQCyICQiCIUARAQf7///8HDwsgAkHwvyQQBiIBBEAgAhAdQZDAJBAgRSEBCyABRQRAIAJBsMAkEAYhAQsgAQR/IAEFIAJB0MAkEAYLBH9B/f///wcFIAAQEBAXCwssACAAQYABSARAIABBIEYgAEEJa0EFSXIPCyAAQYDgAEwEfyAAENACBUEACwsUACAAIAGnEBMgAEEBaiABECEQEwslACAAIAEQBgR+IAAgAUEUaygCEEEBdhAHIgAgABAJEAcFIAALCxkBAX8gABASIgFBK0YgAUEgRnIgAUEtRnILGwAgACgCKEEEcQR/QQEFIAAoAihBAnFBAEcLC8oBAQF+IAEQTyEBIAJFBEAgAQ8LIAJBAUYEQCABEAsPCyABIAEQCRAHEAshASACQQJGBH9BAQUgARCJAQsEf0EABSMDLQAAC0UEQCABDwsgACABQiCIpyIAQQNBASACQQRGIgIbbEEQahDEASEDIAIEQCADpyABpyAAIAOnEAUQDiEBC0EAIQIDQCACIAFCIIinSARAIAGnIAJqLQAAIgBBgAFPBEAgASACIAAQUSEACyADIAAQfRDGASEDIAAQJCACaiECDAELCyADC+cBAgF+An8gASgCDCIEKAIEGiAEKAIAIAJBAnRqKAIARQRAIAIgACgCIEoEQCAAQQAQkAILIAJBBUYEQCABKAIMIQQgACkDGCABEH8iA0IAIANCAFUbfCEDAn8gASgCBCIFKAIAIAUoAgQoAgRGBH8gAyMAKAIAQYCt4gRqrFUFQQELBEAgACgCJAwBCyAAIAM3AxggARChAwshACAEKAIEGiAEKAIAIAJBAnRqIAA2AgAFIAEtAAgEQCAAKAIQIAIQoAMFIAAgARCeAwsLCyABKAIMIgAoAgQaIAAoAgAgAkECdGooAgALmAMCA38BfkEAIAEQigEQLyIGQpX4qfqXt96bnn9+QsAAIAAoAgQiBTQCBH2IpyEEIAUoAgAgBEEMbGohAwNAIAMoAggEfyADKQMAIAZSBUEACwRAIAUoAgAgBEEBakEBIAUoAgR0QQFrcSIEQQxsaiEDDAELCyADKAIIIQMDQCADBH8gACgCACIEKAIEGiAEKAIAIANBAWtBA3RqKQMAIAEQGAVBAQtFBEBBAUEAEC8gBnwiBkKV+Kn6l7fem55/fkLAACAAKAIEIgU0AgR9iKchBCAFKAIAIARBDGxqIQMDQCADKAIIBH8gAykDACAGUgVBAAsEQCAFKAIAIARBAWpBASAFKAIEdEEBa3EiBEEMbGohAwwBCwsgAygCCCEDDAELC0EAIAIgAxtFBEAgAw8LIAAoAgAiAigCBCACKAIIRgRAIAJBAiACKAIIQQF0IgMgA0ECSBsQZAsgAiACKAIEIgNBAWo2AgQgAigCBBogAigCACADQQN0aiABNwMAIAAoAgQgBiAAKAIAKAIEECcgACgCACgCBAsVAEGAqwwgACAAIAFqQYCrDBACEA4L3wMCBX8BfiAAELcBRQRAQX8PCyAAEDohBSMHKAIIIgJBADYCBANAIAEEf0EBBSAArCIGQpX4qfqXt96bnn9+QsAAIwcoAgQiBDQCBH2IpyEDIAQoAgAgA0EMbGohAQNAIAEoAggEfyABKQMAIAZSBUEACwRAIAQoAgAgA0EBakEBIAQoAgR0QQFrcSIDQQxsaiEBDAELCyABKAIIIgELRQRAIAIoAgQgAigCCEYEQCACQQIgAigCCEEBdCIDIANBAkgbEAgLIAIgAigCBCIDQQFqNgIEIAIoAgQaIAIoAgAgA0ECdGogADYCACAAEBAiBiAGEAkQBxALEB1BkMAkECAhAyAAQQFqQQEgBRAWIQADQCADBH8gACMAKAIASAVBAAsEfyAAEKECBUEACwRAIABBAWpBASAFEBYhAAwBCwsgACMAKAIARgR/QQEFIAAQOiAFRwsEf0EABSAAEBAiBiAGEAkQBxALEBJBgMUkECALBH8gABC3AQR/IAEFIABBAWpBAUH9////BxAWCwUgAAshAQwBCwtBACEAA0AgACACKAIESARAIAIoAgQaIAEgAigCACAAQQJ0aigCACIDa0HAAEoEQCMHKAIEIAOsIAEQJwsgAEEBaiEADAELCyABC34BA38gAEIgiKciAyABQiCIpyIEIAMgBEgbIQMDQCACIANIBEAgAKcgAmr9AAQAIAGnIAJq/QAEAP0jIAJBEGoiBCAAp2r9AAQAIAGnIARq/QAEAP0jEGJBf3MiBARAIAIgBGhqIgIgAyACIANIGw8LIAJBIGohAgwBCwsgAwsZACAAECEgAToAACAApyAAQiCIp0EBahAOCyEBAX8gAKcgAWotAAAiAkGAAUkEfyACBSAAIAEgAhBRCwsRACAAIAEgAiADpyADECEQHwtTAQF/IAAoAgAgARAjIgFBAEgEf0F/BSAAKAIEIgIoAgQaIAAoAggiACgCBBogAUECdCIBIAIoAgBqKAIAIgIgASAAKAIAaigCACIAIAAgAkgbCwtQAQF/QRAQDSIEQgA3AwAgBEEANgIIIARBADoADCAEQQA6AA0gBEEAOgAOIARBADoADyAEIAA3AwAgBCACNgIIIAQgAToADCAEIAM6AA0gBAsaACMGKAIEIAAgAhBAIwYoAgAgASACEEAQGAsyAQF/IAAQtAEgAEECdEGgqwxqKAIAQcitHCkDAKdqIgFrIQAgASAAQQAgAEEAShsQDgtJACAAQQFB/f///wcQFiIAIwAoAgBGBH9BfwUgAEEBa0F/IAAQEBAXQQFrEBYLIgBBf0YEf0F/BSAAQZDAJBCgAkHA5ywQoAILCxoAIAAjACgCAEYEfyMCKAIMBSAAEC4QmAILCxIAIAAQUAR+IABBAxAHBSAACwsjACAAQiCIp0EDTgR/IACnKAIAQf///wdxQe/3/gVGBUEACwuUAQECfyAAQiCIpyACQX9zQRh0ZyIDIAFqSCADQQJJIANBBEtycgRAQYCAxAAPCyACQf8AIAN1cSEEIAFBAWohAgNAIAIgASADakgEQCAApyACai0AAEHAAXFBgAFHBEBBgIDEAA8LIACnIAJqLQAAQT9xIARBBnRyIQQgAkEBaiECDAELC0GAgMQAIAQgBBAkIANHGwsVACMJQgF9JAkjCUIAUwRAQQEQAAsLNAEBfyAAKAIAIAEQIyICQQBOBH8gACgCBCIAKAIEGiABIAAoAgAgAkECdGooAgBMBUEACws7AQF/QRwQDSIBIAA2AhggARAMNgIAIAEQDDYCBCABEAw2AgggAUEANgIMIAFBADYCECABQQA2AhQgAQtAAQF/QRgQDSIDIAE2AhAgAyACNgIUIANBADoACCADQQA2AgwgAyAAKAIAIAAoAgQQbiIBIAAgAhDYATYCDCABCxkAIAAoAiAEfyAAKAIgKAIAKAIEBUEBC0ULLAAgABA2QaDTLBARBH9BAQUgABA2QdDTLBAGCwR/QQEFIAAQC0GA1CwQKAsLIQECfyAAIABBIBAaQQFqIgEgAEIgiKciAiABIAJIGxAHC0oBAX4gACEBA0AgARASQeAARgRAIAFBARAHIQEMAQsLIABBwNUsEAYEfyABQeAAEBogAUIgiKdGBUEACwR/QQEFIABB4NUsEAYLC0QAIABBsNQsEAYEQCAAQazULCgCAEEBdhAHEPMBDwsgAEHQ1CwQBgR/IABBzNQsKAIAQQF2EAcQ8wEFIABBgNUsEAYLC9QBAQd/QX8hAgNAIAMgACgCBCgCBEgEQCAAKAIEIgQoAgQaIAIgBCgCACADQQJ0aigCACIFKAIAIAEgACgCCGpBAWsiBhAjIgdBAEgEf0F/BSAFKAIEIggoAgQaIAUoAgAiBCgCBBogBSgCCCIFKAIEGiAHQQJ0IgcgCCgCAGooAgAiCCAGIAYgByAEKAIAaigCAGsgByAFKAIAaigCAG9rIgQgBCAIShsLIgQgAiAEShshAiADQQFqIQMMAQsLIAJBf0YEf0F/BSACIAAoAghrQQFqCwsWACMCLQAABH8gABCLAQUgAEIgiKcLCxcAIwAoAgBBAWtBf0H9////BxAWQQFqCyUAQdytHCgCACAAQditHCgCAGtNBEAjACgCGCAAECMgARCDAQsLHwEBf0EoIAAgABAJEAcQC0IgiKciASABQShOG0EBagtRAQJ/IAFByAFqIQIDQCABIAAoAgQiAyACIAIgA0obSARAIAAoAgQaQQYgACgCACABQQJ0aigCACIDKAIIQQAgAykDABBIIAFBAWohAQwBCwsLMwEBfwNAIAEgAEIgiKdIBEAgACABEEcQwwEEQEEBDwsgACABEEcQJCABaiEBDAELC0EACw4AIAD9ZCAB/WRBEHRyCyUBAX8gABAhIAGnIAFCIIinIgL8CgAAIACnIABCIIinIAJqEA4LRQEBfyABIAAoAghMBEAPCyABQQN0EA0hAiAAKAIEQQBKBEAgAiAAKAIAIAAoAgRBA3T8CgAACyAAIAI2AgAgACABNgIICxMBAX8gABANIgFBACAA/AsAIAELQQAgAUEDRiABQQJGcgRAIAAgACkDAEENEEY3AwALIAFBA0YgAUEBRnIEQCAAIAApAwBBChBGNwMACyAAQQA2AgwLNgEBfyMAKAIAQQBKBH8gABAuEDQFQQALIgFFIABBAEpxBEAgAEEBaxAuEDQhAQsgAUEBIAEbCx8AIAEoAggiAQR/IAAoAhQoAhwgASACEEEFQQEQOQsLGgBBfyAAIAFBACABQQBKGxAtIgAgACACShsLLwAgACgCACABECMiAUEASAR/QX8FIAAoAgAiACgCBBogACgCACABQQJ0aigCAAsLQgADQCACIANIBH8gASgCBCgCBEEJSAVBAAsEQCABIAIQKhogACACQQFqEBshAgwBCwsgASACIANHOgAIIAEgAxAqCxQAIABBACAAKAIMQQBHazYCACAAC3UBBH8DQCAFIAAoAgAoAgRIBEAgACgCACIHKAIEGiAAIAVBAnQiBiAHKAIAaigCACADIAQQ1gEiCCABEBsiB0F/RyACIAdOcQRAIAAoAgAiACgCBBogBiAAKAIAaigCACAIIAcQVQ8LIAVBAWohBQwBCwtBAAseACAARQRAQQgQDSEACyAAIAE2AgAgACACNgIEIAALFAAgACgCGCABIAFBAEEAEG0QmQELpwEBA38gACgCBCIDRQRAQX8PC0EBIAFB/////wdGIAMtAAgbBH8gAygCFAUgAygCECABECkiAiADKAIUIgQgAiAEShsLIgIgAygCDCIEKAIgIAQoAiRqaiADKAIUayIDIwAoAgAiBCADIARIGyEDA0AgAiADSARAIAIQRCIEIANOBH8gBCABIAAoAhwoAhBrTAVBAAsEQCACDwsgAkEBaiECDAELC0F/C2MBA38gACgCBCgCBEEBayEBA0AgAUEATgRAAkAgACgCBCIDKAIEGiADKAIAIAFBAnRqKAIAIgMtAAwEf0EBBSADKQMAQiCIp0EASgsNACABQQFrIQEgAkEBaiECDAILCwsgAgtDACABQQBOBH8gASAAKAIMKAIEKAIESAVBAAsEfyAAKAIMKAIEIgAoAgQaIAAoAgAgAUECdGooAgAtAAxBAUYFQQALC4IBAQJ/IAAoAhwiAigCACEDIAIgA0EBajYCACACIAEgAxAUIAIoAgAhAQNAIAEgAigCFCgCBEEBa0gEfyACIAEQDxASQeEAa0EaSQVBAAsEfyACIAEQDxA3BUEBC0UEQCABQQFqIQEMAQsLIAIgARAzBEAgAiABQQJqNgIACyAAEOMBCyAAIACnIABBLxAaIABCIIinSAR/IABBLxAaBUEACxAOCxMAIAEQWQR/QQEFIAAgARDyAQsLOAAgACAAEAkQB0HQtyQQBgR/QQEFIAAgABAJEAdBgLgkEAYLBH9BAQUgACAAEAkQB0HAuCQQBgsLFQAgABAdQQ1GBH4gAEEBECIFIAALC8wDAQN/IAJBAkdBACAFGwRAIAFBDRAaIQUDQCAFIAFCIIinSARAIAGnIAUQDiACIANBAhBKIQYgACgCBCIHKAIEIAcoAghGBEAgB0ECIAcoAghBAXQiCCAIQQJIGxAICyAHIAcoAgQiCEEBajYCBCAHKAIEGiAHKAIAIAhBAnRqIAY2AgAgBi0ADEECRwRAIAAoAggiBygCBCAHKAIIRgRAIAdBAiAHKAIIQQF0IgggCEECSBsQCAsgByAHKAIEIghBAWo2AgQgBygCBBogBygCACAIQQJ0aiAGNgIACyAAIAAoAihBASAGLQAMdHI2AiggASAFQQFqEAciAUENEBohBQwBCwsLIAEgAiADIAQQSiECIAAoAgQiAygCBCADKAIIRgRAIANBAiADKAIIQQF0IgQgBEECSBsQCAsgAyADKAIEIgRBAWo2AgQgAygCBBogAygCACAEQQJ0aiACNgIAIAItAAxBAkcEQCAAKAIIIgMoAgQgAygCCEYEQCADQQIgAygCCEEBdCIEIARBAkgbEAgLIAMgAygCBCIEQQFqNgIEIAMoAgQaIAMoAgAgBEECdGogAjYCAAsgACAAKAIoQQEgAi0ADHRyNgIoCy0BAX8gACgCLBCtASIBIABBMPwKAAAgARAMNgIEIAEQDDYCCCABQQA2AiggAQsrAQF/IAAoAhAgASAANAIUiKciAkEFdkECdGoiACAAKAIAQQEgAnRyNgIAC58BAgN/An4gAkEASAR/QQEFIwAoAgAgASACakgLBEBBBQ8LIAFBAEoEQCACIAEgAmoQXgsDQCADQQRMIAEgBEpxBEAgACgCBBogAiAEaiIFIAAoAgAgBEECdGooAgApAwAiBhCrA0UEQCAFEBAhBwNAIANBBEwEfyAGIAcgAxBLBUEBC0UEQCADQQFqIQMMAQsLCyAEQQFqIQQMAQsLIAMLEgAgACABIAAoAghqQQFrEK8BC3QAIABBgsAASARAQSAgACAAQaABRhsPCyAAQa/AAEYgAEGKwABMciAAQd/AAEZyIABBgOAARnIEQEEgDwsgAEGSxABGIABBkMAAa0EFTXIEQEEtDwsgAEGYwABrQQNNBEBBJw8LQSIgACAAQZzAAGtBA00bCxMAIABB3wBGBH9BAQUgABDDAQsLFwAgACgCBCgCAEEEa6wgADQCFEIQfH4LIQEBf0EIEA0iARAMNgIAIAFBADYCBCABIAAQMDYCBCABC/ABAgN/AX4CfyACIAEoAgBGBEAgASgCBAwBCyABLQAYBH8gASACEC8iBkKV+Kn6l7fem55/fkLAACAAKAIEIgU0AgR9iKchAyAFKAIAIANBDGxqIQQDQCAEKAIIBH8gBCkDACAGUgVBAAsEQCAFKAIAIANBAWpBASAFKAIEdEEBa3EiA0EMbGohBAwBCwsgBCgCCAVBAAsLIgMEQCADDwsgAiABKAIgQQFqEJECIQMgASgCBCIEBEAgAyAEKAIINgIIIAQgAzYCCCABQQE6ABggACgCBCABIAIQLyADECcFIAEgAjYCACABIAM2AgQLIAMLTwIBfgF/IAFBgIAETQR/QeAoBSMCKAIIIAFBA0EBIwItABAbbEGgAmoQxAGnCyIDIAAgACABaiADEAIQDiECIwIgASACQiCIp0c6AAAgAguxAgEFfyMAKAIcIgIoAgQaIABBAnQiAyACKAIAaigCACECIwAoAhgiBCgCBBogAyAEKAIAaigCACEDIwAoAiAiBCgCBBogACAEKAIAai0AAARAIwAoAhwiASgCBBogAiABKAIAIABBAWpBAnRqKAIAIAMQmQIPCyAAQQFqIQAjACgCGCIEKAIEGiMAKAIAIQUDQCAEKAIAIABBAnRqKAIAIAEgBSABIAVIG0gEfyMAKAIcIgYoAgQaIAYoAgAgAEEBakECdGooAgAgAmtBgIAETQVBAAsEQCAAQQFqIQAMAQsLIwAoAhwiASgCBBogAiAAQQJ0IgAgASgCAGooAgAgAmsgA0EAELUBGiMAKAIYIgEoAgQaIAEoAgAgAGooAgAgA0HcrRwoAgBqRwRAQQUQAAsL7AEBA38gACgCACMCKAIMRgRAIwAtAARFBEAgACgCBCIAIwIoAgwQpAIjACAANgIAIwBBAToABBCtA0UEQEEEEAALIwMtAABFBEBB3K0cQQA2AgALC0EADwsgACgCACICIAAoAgQiAxCaAkUEQCACQfz/A2ohAQNAIAFBABCaAkUEQCABQfz/A2ohAQwBCwsgAkEBEJgCIAMQmQILIwAtAARFBEAQrAMLQeStHC0AAARAIAAoAggQnAILIABB1K0cKAIANgIAIAAgACgCBEHcrRwoAgBqNgIEIAAoAgRBgJTr3ANKBEBBAhAAC0EBCyIBAX9BDBANIgEgADYCCCABIwIoAgQ2AgAgAUEANgIEIAELEwAgACABQQAgARBOIAEQuAEQHwtFACABIAAoAggoAgwoAiBrIgFBAE4EfyABIAAoAgwoAgRIBUEACwR/IAAoAgwiACgCBBogACgCACABQQJ0aigCAAVBAAsLKQAgAKcgAWr9AAQAQaAIQRAgAEIgiKcgAWsiASABQRBOG2v9AAQA/U4LSgEDfyAAQiCIpyECA0AgASACSARAIACnIAFq/QAEACAApyABQRBqav0ABAAQYiIDBEAgASADaGogAk4PCyABQSBqIQEMAQsLQQELcgIDfwF7IABCIIinIgNBudroywJs/REhBANAIAJBEGoiASADSARAIAQgAKcgAmr9AAQAEMgCIQQgASECDAELCyAEIAAgAhCIARDIAiIE/R0AQp26s/uUkv2iJX4gBP0dAUKt/tXk1IX9qNgAfnxCIIinC4kCAgJ7A38gACAAQiCIp0FwcSIEEIgBIgH9DMDAwMDAwMDAwMDAwMDAwMD9JSAB/Qzw8PDw8PDw8PDw8PDw8PDw/Sz9cf18/X4hAQNAIAMgBEgEQP0MAAAAAAAAAAAAAAAAAAAAACECIANB8A9qIgUgBCAEIAVKGyEFA0AgAyAFSARAIAIgAyAAp2r9AAQAIgL9DMDAwMDAwMDAwMDAwMDAwMD9JSAC/Qzw8PDw8PDw8PDw8PDw8PDw/Sz9cf1uIQIgA0EQaiEDDAELCyABIAL9fP1+/a4BIQEMAQsLIABCIIinIAEgASAB/Q0ICQoLDA0ODwABAgMEBQYH/a4BIgH9GwBqIAH9GwFqCx0AIABCIIinIAFCIIinahANQQAQDiAAEGMgARBjCxgBAX9BCBANIgBBADYCACAAQQA2AgQgAAuRAQEDfyAAQiCIpyIDIAFCIIinIgQgAyAESBshAwNAIAIgA0gEfyAApyAAQiCIp0EBayACa2otAAAgAacgAUIgiKdBAWsgAmtqLQAARgVBAAsEQCACQQFqIQIMAQsLA0AgAkEASgR/IACnIABCIIinIAJrai0AAEHAAXFBgAFGBUEACwRAIAJBAWshAgwBCwsgAgshACABIABBFGsoAhBBAXZPBEBBfw8LIAAgAUEBdGovAQALRgAgASAAQRRrKAIQQQJ2TwRAQaDeLEHg3ixBzgBBKRABAAsgACABQQJ0aigCACIARQRAQaDfLEHg3ixB0gBBKBABAAsgAAsTAEEMQQAgAEEAQQAQHyAAEMoBC1oBAn8QDCQFIwVBwAAQCCMFIgAoAgQgACgCCEYEQCAAQQIgACgCCEEBdCIBIAFBAkgbEAgLIAAgACgCBCIBQQFqNgIEIAAoAgQaIAAoAgAgAUECdGpBADYCAAseAQF/IwUiACgCBBogACgCACMFKAIENgIAIwUoAgALYAEBfyAAKAIEIgEoAgQaIAEoAgAgACgCBCgCBEEBayAAEHFrQQJ0aigCACEBIABBAkEBECxBAEoEf0EABSAAKAIEIgAoAgQaIAAoAgAoAgAtAAwEf0EBBSABLQAMCwtFCy4BAX8gAUEAEBshAgNAIAJBf0cEQCAAIAIQlgEaIAEgAkEBahAbIQIMAQsLIAAL2gIBBX8QUiAAKAIYBH8gACgCGCABQQFrEEkFIwAoAgALIQIgARBEIQMgACgCBCEEIAMgACgCACgCBEEASgR/IAAoAgQiBSgCBBogBSgCACAFKAIEQQFrQQJ0aigCAAVBfwsiBSADIAVKGyEFIAQoAgQgBCgCCEYEQCAEQQIgBCgCCEEBdCIGIAZBAkgbEAgLIAQgBCgCBCIGQQFqNgIEIAQoAgQaIAQoAgAgBkECdGogBTYCACAAKAIIIgQoAgQgBCgCCEYEQCAEQQIgBCgCCEEBdCIFIAVBAkgbEAgLIAQgBCgCBCIFQQFqNgIEIAQoAgQaIAQoAgAgBUECdGpBfyACIANBf0cbNgIAIAAoAgAiAigCBCACKAIIRgRAIAJBAiACKAIIQQF0IgMgA0ECSBsQCAsgAiACKAIEIgNBAWo2AgQgAigCBBogAigCACADQQJ0aiABNgIAIAALLgEBfwJAAkACQCMBQQFrDgQBAgICAAsAC0H/////ByECCyAAIAEgAkEAQQAQbQsvAQF/AkACQAJAIwFBAWsOAgECAAsAC0EBEDlBAEEAQQAQMSECCyAAIAEgAhDXAQsTACAABH8gAEEBOgAIIAAFQQALCyQAIAAoAhgjACgCABBdIAAoAhwoAiAgACgCHCgCCBDVARCZAQsVACAAKAIcLQAYBH8gARCqAwUgAQsLEwBCwAAgACABKAIIIAEtAA0QSgvBAQIDfwF+IAAgAEEgEBoiAyAAQiCIpyIBIAEgA0obEAciBEHg0CwQBiIBBH8gAQUgBEGA0SwQBgsEfyAAQbDRLBAGBH9BAQUgAEHQ0SwQBgsEf0EBBSAAQfDRLBAGCwVBAAtFBEBBAA8LIABCIIinQQZrIgFBACABQQBKGyEBA0AgASAAQiCIp0gEQCAApyABai0AAEEwa0EHSwRAQQAPCyAApyABai0AACACQQN0akEwayECIAFBAWohAQwBCwsgAgt3AQJ/A0AgAUIgiKciA0EASgR/IABCIIinIAIgA2pOBUEACwRAIACnIAIQDhAdEMcCRSIDBH8gACACIAFCIIinahAHEBIQxwJFBSADCwR/IAAgAhAHIAEQRSABQiCIp0YFQQALBEBBAQ8LIAJBAWohAgwBCwtBAAsuAQF/QRwQDSIBIAA2AhggAUEAOgAAIAFCwAA3AwggAUEAOgAQIAFBfzYCFCABCzYAIAAQdgR/QQEFIAAgABAJEAcQCxAZQeC2JBARCwR/QQEFIAAgABAJEAcQCxAZQaC2JBARCwt4AgJ/AX4gACAAIAEQFRAPIgWnIAUQCRAOIQUgASEDA0AgBUIgiKciBEEASiACIANKcQRAIAAgAxAPIAUQRSAESAR/IAAgAxAPEBwFQQELRQRADwsgA0EBaiEDDAELCyABIAJIBEAgACAAKAIQIAVCIIinajYCEAsLXgECfyAAIAJBASACQiCIpyIEIARBAUobEAdBAiACEBIiBUEtRiAFQStGGyABKAIAIAMgAS0ACRB4IAAoAgQiACgCBBogACgCACAAKAIEQQFrQQJ0aigCACAERToADwsiACAAKQMAEBIgAUcEQEEADwsgACAAKQMAQQEQBzcDAEEBC1sBAX5CfyEBA0AgACkDABASQTBrQQpJBEBCgJTr3AMgACkDABASrCABQgAgAUIAVRtCCn58QjB9IgEgAUKAlOvcA1kbIQEgACAAKQMAQQEQBzcDAAwBCwsgAacLeAEBfyAAKAIEIgIgAigCABAVIQADQCACIAAQD0HwuSQQBgR/QQEFIAIgABAPQfC6JBAGCwRAIABBAWohAAwBCwsgAiAAEDNFBEAPCyABIAIgABAKEPwBBH9BAQUgASACIABBAWoQChD8AQsEQCACIABBAmo2AgALC3oAIAEgACgCBCgCABCpASIBIAAgAhD+ATcDACABKQMAQiCIp0EASgRAIAAoAgAiACgCBCAAKAIIRgRAIABBAiAAKAIIQQF0IgIgAkECSBsQCAsgACAAKAIEIgJBAWo2AgQgACgCBBogACgCACACQQJ0aiABNgIACyABC1ACAX4BfyAAKAIEIgIgAigCABAKIgEQEkEgRgRAIAAoAgQoAgAgACgCDEYPCyABED4Ef0EABSABEKABBH9BAQUgASABEAkQB0GAuSQQBgsLC18BAX9BLBANIgQgADYCHCAEIAE2AiAgBCACNgIkIAQgAzYCKCAEQQA6AAAgBEEAOgABIARBADoAAiAEQX82AgQgBEEANgIIIARBADYCDCAEQsAANwMQIARBADYCGCAEC4gBAQF/QdwAEA0iAiAANgJUIAIgATYCWCACQsAANwMAIAJCwAA3AwggAkLAADcDECACQsAANwMYIAJCwAA3AyAgAkEANgIoIAJBADYCLCACQQA2AjAgAkEANgI0IAJBfzYCOCACEAw2AjwgAkF/NgJAIAJBfzYCRCACQsAANwNIIAJBfzYCUCACC1sBA38DQCABIAAoAgQoAgRIBEAgACgCBCICKAIEGiABQQJ0IgMgAigCAGooAgApAwAQHEUEQCAAKAIEIgAoAgQaIAAoAgAgA2ooAgAPCyABQQFqIQEMAQsLQQALKQEBfwJAAkACQCMBQQFrDgIBAgALAAtB/////wchAgsgACABIAIQrAELcwEDfwNAIAQgACgCBCgCBEggAiADSnEEQCAAKAIEIgUoAgQaIANBAWogAyAEQQJ0IgMgBSgCAGooAgAtAAwgAUYEfyAAKAIEIgUoAgQaIAUoAgAgA2ooAgApAwAQHEUFQQALGyEDIARBAWohBAwBCwsgAwtzAQF/QTAQDSIBIAA2AiwgARAMNgIAIAEQDDYCBCABEAw2AgggAUEAOgAMIAFBADoADSABQQA6AA4gAUEAOgAPIAFBADoAECABQX82AhQgAUF/NgIYIAFBfzYCHCABQX82AiAgAUEANgIkIAFBADYCKCABC9IBAgR/AX4gACAAEAkQBxALIgUQiQEEQCAFDwsjBigCCCAFQiCIpxDEASEAA0AgAiAFQiCIp0gEQAJ/IAWnIAJqLQAAIgFBgAFPBEAgBSACIAEQUSEBC0H//wMgASABQf//A04bIAFBgAFIIAFB//8DSnINABogAUEBdEGArhxqIgMvAQBFBEAgAyABEAMiBEEASAR/Qf//AwUgBBB9CzsBAAsgAy8BAAsiA0H//wNHBEAgACADEMYBIQALIAEQJCACaiECDAELCyAAIAAQCRAHEAsLhwEBA38gACgCAEUEQCAAKAIEIQJBDBANIgMQDDYCACADEAw2AgQgAxAMNgIIIAAgAzYCACACKAIEIAIoAghGBEAgAkECIAIoAghBAXQiBCAEQQJIGxAICyACIAIoAgQiBEEBajYCBCACKAIEGiACKAIAIARBAnRqIAM2AgALIAAoAgAgARCbAwstACAAIAAoAgAgACgCCCABELMBNgIIIAAoAggoAhAiAARAIAAoAhQgAhCvAQsLiwIBBX8jBigCACABQQMQQCIBQiCIUARAQQEQOQ8LIAAoAgAoAgAhAwNAIAQgAUIgiKdIBEAgASAEEEchBiAFBH8gBhB+BUEBC0UEQCAAKAIAIANBgoDEABCBASEDCyAAKAIAIAMgBkEBahCBASEDIAYQfiEFIAEgBBBHECQgBGohBAwBCwsgACgCBCIGKAIEIQQgBiAEIAFCIIinQQNrIgcgBCAHSBs2AgRBACEEA0AgBCAHSARAIAYoAgAgBCABp2o1AgBClfip+pe33puef35CMoinakEBOgAAIARBAWohBAwBCwsgACgCACACQQAgBRsEfyAAKAIAIANBgoDEABCBAQUgAwtBARCVAguBAgEDf0EYEA0iAyABNgIQIAMgAjYCFCADQQA2AgAgA0EANgIEIANBADoACCADQQA6AAkgAxAMNgIMIAMoAgxBBhAIA0AgBEEFTARAIAMoAgwiASgCBCABKAIIRgRAIAFBAiABKAIIQQF0IgUgBUECSBsQCAsgASABKAIEIgVBAWo2AgQgASgCBBogASgCACAFQQJ0akEANgIAIARBAWohBAwBCwsgACgCBCIBKAIEIAEoAghGBEAgAUECIAEoAghBAXQiBCAEQQJIGxAICyABIAEoAgQiBEEBajYCBCABKAIEGiABKAIAIARBAnRqIAM2AgAgACACIAAoAgBqNgIAIAML0AICA38BfgJ/IAIgASgCAEYEQCABKAIEDAELIAEtABgEfyABIAIQLyIGQpX4qfqXt96bnn9+QsAAIAAoAgQiBTQCBH2IpyEDIAUoAgAgA0EMbGohBANAIAQoAggEfyAEKQMAIAZSBUEACwRAIAUoAgAgA0EBakEBIAUoAgR0QQFrcSIDQQxsaiEEDAELCyAEKAIIBUEACwshAwNAIAMEf0EABSABIAAoAgBHCwRAAn8gAiABKAIMIgEoAgBGBEAgASgCBAwBCyABLQAYBH8gASACEC8iBkKV+Kn6l7fem55/fkLAACAAKAIEIgU0AgR9iKchAyAFKAIAIANBDGxqIQQDQCAEKAIIBH8gBCkDACAGUgVBAAsEQCAFKAIAIANBAWpBASAFKAIEdEEBa3EiA0EMbGohBAwBCwsgBCgCCAVBAAsLIQMMAQsLIAMgASADGws0ACAAQQJ0QaSrDGooAgBByK0cKQMAp2oiACAAQQFrLQAAQQpGayIAIABBAWstAABBDUZrC9UDAgF+An9ByK0cIAAgARCCATcDAEHIrRwpAwAgAxCoAyEFIwIoAgwgACABakYiAwRAIAVBgIAESSEDCyADBH8gBUECdEGgqwxqKAIAQcitHCkDAEIgiKdIBSADCwRAIAVBAWoiBUECdEGgqwxqQcitHCkDAEIgiD4CAAsgAEHIrRwpAwAiBEIgiKdqIQYjAi0AEAR/QQEFIAYjAygCBE0LBH9BAAUjAy0AAAsEQCMDIwMoAgQiAyAAIAAgA0kbNgIEIAQjAygCBCAAaxAHIQQjCEEEcUUiAyAGIwIoAgxGckUEQCAEpyAEEMcBEA4hBAsjAyADBH9BAQUgBBDNAgs6AAAjAyMDKAIEIARCIIinajYCBAsjAy0AAEUEQEHIrRwpAwAhBEEAIQMDQCADIARCIIinSARAIASnIANqLQAAQcIBTwR/IAQgAxBHEDsFQQALBEAgAyAEp2pB/wE6AAALIANBAWohAwwBCwsLQeytHEEANgIAQeitHEEANgIAQdCtHCAANgIAQdStHCAAIAFqQcitHCkDACAFQQJ0QaCrDGooAgAQBxBcazYCAEHYrRwgAjYCAEHcrRwgBTYCAEHgrRwjCDYCAEHkrRxBADoAACAFQQBKCy4BAX4gASAAayIBQYCABE0EfiAAIAEQggEFIABBgIAEEIIBIgKnIAIQxwEQDgsL7QECAn8BfiAAEDohASAAQQFqQQFB/f///wcQFiECIAFB/P///wdKBH9BAQUgAiMAKAIARgsEQEEADwsgAhAQEBcgAUoEQEEBDwsgAkEBQfz///8HEBYiAiMAKAIARgRAQQAPCyACEDogAUoEQEEBDwsgABAQIgMgAxAJEAcQCxAdQZDAJBAgBEAgAhChAg8LIAIQOiABRiIBBEAgAhAQIgMgAxAJEAcQC0IgiKdBAUYhAQsgAQR/IAIQECIDIAMQCRAHEAsQHUGQwCQQIAUgAQsEfyAAEBAiAyADEAkQBxALEB1B4MQkECAFQQELRQshAQF/IAAQLhA0IQEgAEEBahBOQQIgAUEARyABQQNGG2sLnQEBBn8gAEIgiKdBAEoEfyAAQQAQRwVBAAsiAxAkIQYDQCAFQfoBSCAGIABCIIinSHEEQCADQSVsIACnIAZqLQAAIgNBgAFPBEAgACAGIAMQUSEDCyADakH/B3FBgK4kaiIELQAAIgcEQCADECQgAmohAgsgBCABIAdqIgRBACAEQQBKGzoAACADECQgBmohBiAFQQFqIQUMAQsLIAILeQMCfwF9AX5BACABayICQQAgAkEAThshAgNAIAIgACgCMCgCBEgEfyMAKAIAIAEgAmpKBUEACwRAIAAoAjAiAygCBBogBCADKAIAIAJBAnRqKAIAKQMAIgUQX7IgBSABIAJqEBAQpgKUkiEEIAJBAWohAgwBCwsgBAsYACAAKAIMQQBKBH9BAQUgACgCKEF/RwsLOwEBfyAAKQMAIAApAwAgACkDCBCOASIBECIgACkDCCABECJBABC+AiIBIAApAwBCIIinQQBKOgAAIAELWAECfyAAKAIIKAIQQQFB/f///wcQFiIBIAAoAggiAigCECACKAIAak4EfyAAIAAoAggoAhBBAWtBf0H9////BxAWEIcBBUEACyICBH8gAgUgACABEIcBCwuWAQICfwF+A0AgAiABKAIESARAIAEoAgQaIAEoAgAgAkEDdGopAwAQFyAAKAIESARAQQAPCyACQQFqIQIMAQsLA0AgAyAAKAIAKAIESARAIAAoAgAiAigCBBogASgCBBogAigCACADQQJ0aigCACkDACABKAIAKQMAIgSnIAQQCRAOEBgEQEEBDwsgA0EBaiEDDAELC0EAC3UCAX8BfiAAKAIAIQIgARAQIgOnIAMQCRAOQsAAEIwBIAAgARCHARDBAiEAIAIoAgQgAigCCEYEQCACQQIgAigCCEEBdCIBIAFBAkgbEAgLIAIgAigCBCIBQQFqNgIEIAIoAgQaIAIoAgAgAUECdGogADYCAAszAQJ/IACnIAAQCRAOIAAQxAIQIiIAQQkQGiEBIABCIIinIAEgAEEgEBoiAiABIAJKG0oLwQEBBH8QDCEDA0AgBCABKAIESARAIAEoAgQaIARBAnQiBSABKAIAaigCAAR/IAAoAhwoAggiBigCBBogAiAGKAIAIAVqKAIALQAMdUEBcQVBAAsEQCABKAIEGiABKAIAIARBAnRqKAIAIQUgAygCBCADKAIIRgRAIANBAiADKAIIQQF0IgYgBkECSBsQCAsgAyADKAIEIgZBAWo2AgQgAygCBBogAygCACAGQQJ0aiAFNgIACyAEQQFqIQQMAQsLIAMLRAECfwNAIAEgACgCBEgEQCAAKAIEGiAAKAIAIAFBAnRqKAIAIgIpAwAgAikDCBAYRQRAQQAPCyABQQFqIQEMAQsLQQELNwAgAEGAAUgEQCAAQTBrQQpJIABBIHJB4QBrQRpJcg8LIABBgMAASCAAQcDgAE5yIABBwAFOcQs+AQF/IAEgACgCBEsEQCAAIAEgACgCBEEBdEFAayICIAEgAksbNgIEIAAgACgCBBANNgIACyAAKAIAQQAQDgvUAwIKfwF+IAAoAgQhC0EBIQMDQCADIAtIBH8gACgCBBogACgCACADQQFrQQJ0aigCAEEBJAEgASgCABELACEMIAAoAgQaIAAoAgAgA0ECdGooAgBBASQBIAEoAgARCwAgDFkFQQALBEAgA0EBaiEDDAELCyADIAtOBEAgAA8LEAwiAyALEAhBASEKA0AgCiALSARAIANBADYCBEEAIQcDQCAHIAtIBEAgByAKaiICIAsgAiALSBsiBiAKaiICIAsgAiALSBshCSAHIQQgBiECA0AgAygCBCAJSARAIAIgCUYiBQR/IAUFIAQgBkgEfyAAKAIEGiAAKAIAIARBAnRqKAIAQQEkASABKAIAEQsAIQwgACgCBBogACgCACACQQJ0aigCAEEBJAEgASgCABELACAMWQVBAAsLBEAgBCIFQQFqIQQFIAIiBUEBaiECCyAAKAIEGiAAKAIAIAVBAnRqKAIAIQggAygCBCADKAIIRgRAIANBAiADKAIIQQF0IgUgBUECSBsQCAsgAyADKAIEIgVBAWo2AgQgAygCBBogAygCACAFQQJ0aiAINgIADAELCyAHIApBAXRqIQcMAQsLIAMgACEDIQAgCkEBdCEKDAELCyAAC2IBAX8gARAkIgJBAUYEQCAAIAEQRg8LIABBgP4DIAJ1IAEgAkEBa0EGbHVyEEYhACACQQJrQQZsIQIDQCACQQBOBEAgACABIAJ1QT9xQYABchBGIQAgAkEGayECDAELCyAAC00BAn8gAEIgiKciAkEBayEBIAJBBGshAgNAIAEgAkEAIAJBAEobSgR/IACnIAFqLQAAQcABcUGAAUYFQQALBEAgAUEBayEBDAELCyABCy8AIABB/L4kKAIAQQJ2TwRAQaDeLEHg3ixBzgBBKRABAAsgAEECdEGAvyRqKAIACx4AIAEgACgCCE0EQA8LIAAgACgCDBBmIAAgATYCCAs7AQF/IwUiASgCCCABKAIEIABqSARAIwUjBSgCBEEBdCAAahAICyMFIwUoAgQgAGo2AgQjBSgCBCAAawsyACABKAIERSADQQBIcgRAQQAPCyABIAEoAgQgAhB7IANMBH8gACABIAIQzgEFQQELRQssAQF/IAAoAhwoAiAiAgR/IAIgASAAKAIUKAIIKAIIKAIUakEBaxBTBUEACwsgACAAKAIUKAIUQQBBARAsQQBKBH9BAQUgACABEMwBCwvIAQEEfyAAEIQCIQUDQCADIAEoAgRIBH8jACgCACACIANqSgVBAAsEQCABKAIEGiABKAIAIANBAnRqKAIAIQQgAiADahAuEDQiBkUgBC0ADkEAR0cEf0EBBSAFBH8gBiAELQANRwVBAAsLBEBBAQ8LIANBAWohAwwBCwsgASgCBBogASgCACgCACkDABBQIQEgAgR/QQAFIAEEf0EBBSAAKAIEIgAoAgQaIAAoAgAoAgApAwAQUAsLBH8gASMCKAIEQQBHRwVBAAsLgwIBBH8gACgCHCEGIAEoAggEfyABKAIEBUEAC0UEQEF/DwsgBiACEHAhBCAGKAIgIgVBAEciAwRAIAIjACgCAEghAwsgAwRAIAUgAiABKAIEKAIUakEBaxBTRSEDCyADBEAgASgCABCUASEDCyADRSAGKAIMIARxQX9GcQRAQX8PCyAAIAFBBBBoIQAgBigCDCIGIAJGIAZBf0ZyBH9BfwUgACAGIAEoAgAQOAR/IAAoAghBAWsFQQALayAGEGkLIgZBf0cEQCAGDwsgBEF/RwRAIAAgBCAEEERBAWsQaQ8LIAMEfyAAIAUgAiABKAIEKAIUakEBaxBqIAJBAWsQaQVBfwsLlwEBA38gASgCCCIDKAIEGiACQQJ0IgQgAygCAGooAgAgACgCFGpBAWshAyABKAIEIgUoAgQaIAUoAgAgAkECdGooAgAgACgCFGpBAWsiAiAALQAEBEAgASgCACIBKAIEGiADIAAoAgggASgCACAEaigCACAAKAIAayIAQQAgAEEAShsQLSIAIAAgA0obIQMLIAMgAiADShsLQAAgACgCKEECcQR/IAAoAggiACgCBBogACgCACABQQJ0aigCAC0ADEEBRgUgAQR/QQAFIAAoAihBBHFBAEcLCwsuAQF/A0AgASAAKAIIKAIESAR/IAAgARDRAQVBAQtFBEAgAUEBaiEBDAELCyABC68CAgF+A38gASACENIBIgYQLyIDQpX4qfqXt96bnn9+QsAAIAAoAgQiBDQCBH2IpyEFIAQoAgAgBUEMbGohAgNAIAIoAggEfyACKQMAIANSBUEACwRAIAQoAgAgBUEBakEBIAQoAgR0QQFrcSIFQQxsaiECDAELCyACKAIIRQRAIAEjACgCABBbIQIDQCACQX9HBH8gACACIAZqENQBBUEACwRAIAEgAkEBaxBbIQIMAQsLIAAoAgQgAyACQQJqECcLIANClfip+pe33puef35CwAAgACgCBCIBNAIEfYinIQIgASgCACACQQxsaiEAA0AgACgCCAR/IAApAwAgA1IFQQALBEAgASgCACACQQFqQQEgASgCBHRBAWtxIgJBDGxqIQAMAQsLIAAoAghBAmsLjAICBH8BfiAAKAIAIgNFBEAgACAAKAIIKAIEEDAiAzYCAANAIAUgACgCCCgCBEgEQCAAKAIIIgIoAgQaIAIoAgAgBUECdGooAgAoAgAhBEEAIQIDQCAEBH8gAiAEKAIMKAIkSAVBAAsEQCAEKAIMKAIcIAIQ0QEEQCADIAIgBCgCDCgCIGqsQQEQJwsgAkEBaiECDAELCyAFQQFqIQUMAQsLCyADKAIAIAGsIgZClfip+pe33puef35CwAAgAzQCBH2IpyIBQQxsaiEAA0AgACgCCAR/IAApAwAgBlIFQQALBEAgAygCACABQQFqQQEgAygCBHRBAWtxIgFBDGxqIQAMAQsLIAAoAghBAEcLmQEBBX8DQCAFIAAoAgAoAgRIBEAgACgCACIHKAIEGiAAIAVBAnQiBiAHKAIAaigCACADIAQQ1gEiB0EAOgAEIAcgARApIghBf0cEfyAAKAIAIgkoAgQaIAYgCSgCAGooAgAgByAIEFUFQQALIgYEfyACIAYoAgwiBygCICAHKAIkakwFQQALBEAgBg8LIAVBAWohBQwBCwtBAAsnACAAKAIEKAIcIAEoAgAoAgQgASgCBBBBIAIgAyAAKAIEKAIQEDELFgBBACAAKAIEKAIMQQAQbiACIAEQVQtEAQJ/IAAoAgAoAgAhAiAAKAIAKAIEIQMgACgCBEEFRgRAIAIgARDgAQ8LIAIgASADBH8gAygCFAVBAAsgACgCBBCoAQu2AQEEfxAMIgIgACgCBCgCBBAIA0AgAyAAKAIEKAIEIAFrSARAIAAoAgQiBCgCBBogA0ECdCIFIAQoAgBqKAIALQAMQQFHBEAgACgCBCIEKAIEGiAEKAIAIAVqKAIAIQQgAigCBCACKAIIRgRAIAJBAiACKAIIQQF0IgUgBUECSBsQCAsgAiACKAIEIgVBAWo2AgQgAigCBBogAigCACAFQQJ0aiAENgIACyADQQFqIQMMAQsLIAILHwEBf0EMEA0iAyAANgIAIAMgATYCBCADIAI2AgggAwuaAgEIfyABKAIIKAIEIQIgARBxIQgjAigCDAR/IAEQPwVBAAsEfyABQQJBARAsQQBKBH9BAQUgAUEAQQEQLEEASgsFQQALBEAgASAIENkBIQMgACgCHCADIAMoAgQQsgEiCUEBOgAJCyACRQRAIAAgAUEAIAkQ2gE2AgwLIAIiAyAIayEHA0AgA0EBIAcgB0EBTBtOBEAgACgCBCEFIAEgACgCHCABKAIIIAMQsgEgCRDaASEGIAUoAgQgBSgCCEYEQCAFQQIgBSgCCEEBdCIEIARBAkgbEAgLIAUgBSgCBCIEQQFqNgIEIAUoAgQaIAUoAgAgBEECdGogBjYCACADQQFrIgQgAiAIa0EDaiIDIAMgBEobIQMMAQsLC0UBAn8gASgCFEEBQf3///8HEBYiAiMAKAIAQQFrIgMgAiADSBshAiABKAIMKAIoQQJIBH8gAhAQEBcgABAQEBdMBUEACwsjAQF/AkACQAJAIwEOAgECAAsAC0H/////ByEBCyAAIAEQcAtBAQJ/IAAoAhwoAhQiAUEAQQIQLCECIAAoAgQoAgAoAgBBASQBQQAQqwFBAUoEf0EBBSACIAFBAUEBECxBAExKCwsYACABIAAoAiAgACgCCCAAKAIcKAIQEDEL3QQBB38gABB5IQMgASAAQQAgACgCBCgCBCAAEHFrIgQQ4gEiAigCBGshBSACIAMgASAFIAFBAWtBf0H9////BxAWQQFqIgEgASAFSBsiBWsQ4QFBfyEBA0AgBCACKAIASgRAIAAoAgQiBigCBBogBigCACACKAIAQQJ0aigCACEGIAMoAgQiBygCBCAHKAIIRgRAIAdBAiAHKAIIQQF0IgggCEECSBsQCAsgByAHKAIEIghBAWo2AgQgBygCBBogBygCACAIQQJ0aiAGNgIAIAYtAAxBAkcEQCADKAIIIgcoAgQgBygCCEYEQCAHQQIgBygCCEEBdCIIIAhBAkgbEAgLIAcgBygCBCIIQQFqNgIEIAcoAgQaIAcoAgAgCEECdGogBjYCAAsgAyADKAIoQQEgBi0ADHRyNgIoIAAgAigCAEEBaiAEEOIBIQIgBSADKAIIKAIEaiIGIAECfyAEIAIoAgBKBH8gBkEBQf3///8HEBYgBmsFIAZBAUH9////BxAWIAZrIgEgAigCBCIGIAEgBkgbCyIGRSEBQQAgAi0ACQR/IAIoAgRBAEoFQQELIAFyBH9BAQUgAiACKAIQQQFrEHILBH9BAQUgAiACKAIAEHILDQAaIAIoAgwoAgQiASgCBBogASgCACACKAIQQQJ0aigCACkDABAcBH9BAAUgASgCBBogASgCACACKAIAQQFrQQJ0aigCACkDABAcRQsLGyEBIAIgAyAGEOEBDAELCyADIAUgAygCCCgCBCIAIAMoAgggACAFEHsQqAEiAEEBOgAAIAAgATYCBCAAC/QGAQl/IAAoAgwoAgQhBiAAIAAoAhBBAWsQciIEQQEgACAAKAIAEHIiBRsEfyAAKAIABSAAKAIQCyEHIAAoAhAhAwNAIAMgACgCAEgEQCAGKAIEGiAHIAMgBigCACADQQJ0aigCAC0ADBshByADQQFqIQMMAQsLIAVBACAEGwR/IAAtAAgFQQELRSEIIAAoAhAhBSACIQMDQCAFIAAoAgBMBEACQCAAKAIEIQQDQCAFIAdGIAIgBEpxBEAgBigCBBogCCAGKAIAIAVBAnRqKAIAEJwBIQkgASgCBCIKKAIEIAooAghGBEAgCkECIAooAghBAXQiCyALQQJIGxAICyAKIAooAgQiC0EBajYCBCAKKAIEGiAKKAIAIAtBAnRqIAk2AgAgCS0ADEECRwRAIAEoAggiCigCBCAKKAIIRgRAIApBAiAKKAIIQQF0IgsgC0ECSBsQCAsgCiAKKAIEIgtBAWo2AgQgCigCBBogCigCACALQQJ0aiAJNgIACyABIAEoAihBASAJLQAMdHI2AiggBEEBaiEEDAELCyAFIAAoAgBGDQAgBigCBBogBigCACAFQQJ0aigCACIJLQAMQQJGBH9BAQUgAyIEQQFrIQMgBEEASgsEQCABKAIEIgQoAgQgBCgCCEYEQCAEQQIgBCgCCEEBdCIKIApBAkgbEAgLIAQgBCgCBCIKQQFqNgIEIAQoAgQaIAQoAgAgCkECdGogCTYCACAJLQAMQQJHBEAgASgCCCIEKAIEIAQoAghGBEAgBEECIAQoAghBAXQiCiAKQQJIGxAICyAEIAQoAgQiCkEBajYCBCAEKAIEGiAEKAIAIApBAnRqIAk2AgALIAEgASgCKEEBIAktAAx0cjYCKAUgCS0ADAR/QQAFIAAtAAkLBEBBAiAJEJwBIQQgASgCBCIJKAIEIAkoAghGBEAgCUECIAkoAghBAXQiCiAKQQJIGxAICyAJIAkoAgQiCkEBajYCBCAJKAIEGiAJKAIAIApBAnRqIAQ2AgAgBC0ADEECRwRAIAEoAggiCSgCBCAJKAIIRgRAIAlBAiAJKAIIQQF0IgogCkECSBsQCAsgCSAJKAIEIgpBAWo2AgQgCSgCBBogCSgCACAKQQJ0aiAENgIACyABIAEoAihBASAELQAMdHI2AigLCyAFQQFqIQUMAgsLCwu0AQEBf0EUEA0iAyAANgIMIAMgATYCECADQQA2AgAgA0EANgIEIANBADoACCADQQA6AAkgAyABNgIAA0AgAiADKAIASgRAAkAgACgCBCIBKAIEGiABKAIAIAMoAgBBAnRqKAIAIgEtAAxBAkYEQCADQQE6AAkFIAEpAwAQHARAIAMgAygCBEEBajYCBAUMAgsLIAEtAAxFBEAgA0EBOgAICyADIAMoAgBBAWo2AgAMAgsLCyADCyoAIABBfzYCGANAIAAQ5QFFBEAgACgCHCAAKAIcKAIAQQFqNgIADAELCwtpAQF/IAAoAhwiAiACIAIoAgAQFTYCAANAIAIgAigCABAKQfC9JBAGBEAgAiACKAIAEAoQJkF/RwRAIABBDhBzDwsgACACIAEgACgCCEEAShCBA0U6ABQgAiACIAIoAgAQFTYCAAwBCwsLYwIBfgF/IAAoAhwiAiACKAIAEAohASAAKAIcEB4Ef0EBBSAAKAIcIAAoAhwoAgAQMgsEQEEBDwsgACgCICABEHUEf0EBBSABED4Ef0EABSABIAEQCRAHEAsQGUHgtiQQEQsLC7YCAQJ+QQMgAkUgAgR+IAAgACgCABAPEHcFIAAgACgCABAPCyIFEHciBCAFUhshAiAEQZC+JBAGBEAgASgCBCgCBEEASgRAIAEQ+AELQQAPCyAEQiCIp0EBIAMbBEAgASAAIAQgAhCiAQVCwABBAiAAKAIAIAIQSiEAIAEoAgQiAigCBCACKAIIRgRAIAJBAiACKAIIQQF0IgMgA0ECSBsQCAsgAiACKAIEIgNBAWo2AgQgAigCBBogAigCACADQQJ0aiAANgIAIAAtAAxBAkcEQCABKAIIIgIoAgQgAigCCEYEQCACQQIgAigCCEEBdCIDIANBAkgbEAgLIAIgAigCBCIDQQFqNgIEIAIoAgQaIAIoAgAgA0ECdGogADYCAAsgASABKAIoQQEgAC0ADHRyNgIoC0EBCw8AQgAgAEIgiCAAED4bUAtTACABIAAoAhQoAgRBAWtOBH9BAQUgACABEDILBH9BAQUgAgR/IAAgARD0AQVBAAsLBEBBAQ8LIAAgARAKEOcBBH9BAQUgACABEApBkL4kEAYLRQsnACAAQYDXLBAGBH9BAQUgAEGg1ywQBgsEf0EBBSAAQcDXLBAGC0ULGAAgAEGQuyQQBgR/QQEFIABB8LskEAYLCxgAIABBwLskEAYEf0EBBSAAQaC8JBAGCwsxAQF/IABBCRAaIgEgAEIgiKdIBH4gAKcgAUEBahAOQQQQByIAIAAQCRAHBSAAEDYLC5wBAgR/An5BASECA0AgAiAAQiCIp0gEQCAAIAIQByIFQYDZLBAGIgFFBEAgBUGw2SwQBiEBCyAFQdzZLCgCAEEBdiIDIAVCIIinIgQgAyAESBsQByEGIAEEQCAGQaDaLBAGIQELIAEEfyABBSAFQcDaLBAGCwR/IACnIAJBAWtqLQAAQSBNBUEACwRAQQEPCyACQQFqIQIMAQsLQQALegECfwNAIAIgA0gEQCABKAIEIgYoAgQaIAQgBigCACACQQJ0aigCACIGLQAMRgRAIAAgBikDACAFIAYoAgggBi0ADUEBEHggACgCBCIHKAIEGiAHKAIAIAcoAgRBAWtBAnRqKAIAIAYtAA46AA4LIAJBAWohAgwBCwsL0QEBA38gAEHg4SwQPUGA4iwQPUGw4iwQPSIAQeDgLBAGRQRAQsAADwsgAEHg4CwQPUGA4SwQPSIAQdDiLBAoBEAgAEHM4iwoAgBBAXYQIhALIQALIABCIIinIgNBAkpBACAAEBIiAkGA4ywQIBsEfyAAQQEQByACEBogA0ECa0YFQQALBEAgAEEBEAdBARAiDwsDQCABIABCIIinSARAIACnIAFqLQAAQaDjLBAgBEBCwAAPCyABQQFqIQEMAQsLIAJB3ABGBH4gAEEBEAcFIAALC8sCAgJ+A38gACgCGCIEIAQoAgAQCiIBIAEQCRAHEAshASAAIAQgBCgCABAKEIgDIQUgACABEHUEQCAAQQA6AAALIAEQWQRAIAAgAC0AEEU6ABAFIAAgARDyAQRAIABCwAA3AwgFIAEQ7wFCIIinQQBKBEAgACABEO8BNwMIBSAFQX9HBEAgBCAEKAIAIgBBAWo2AgAgBCAFIAAQFEEADwUCfwNAIAMgAUIgiKdIBEAgA0EASgR/IAGnIANBAWtqLQAAQcDjLBAgBUEBCwRAQQEgASADEAenQdAAIAFCIIinIANrIgUgBUHQAE4bEA4iAiACEAkQByICQfDjLBAGBH9BAQUgAkGQ5CwQBgsEf0EBBSACQbDkLBAGCw0DGgsgA0EBaiEDDAELC0EACwRAIAAgBCgCADYCFAsLCwsLIAQgBCgCAEEBajYCAEEBCyIAIAAoAhRBf0cEQCAAKAIYQQkgACgCFBAUCyAAQX82AhQLHwAgACkDCEIgiKdBAEoEfyABEAsgACkDCBAYBUEACwtPAQJ/IABCIIinQQdIBEBBAA8LA0AgAUEHSARAIACnIAFqLQAAIgJBMGtBCUsEfyACQeEAa0EFSwVBAAsEQEEADwsgAUEBaiEBDAELC0EBC2EBAX4gACABEA8QC0HA2CwQEUUEQEEADwsgACABQQFqEAoiAkIgiKdBAEoEfyACED4FQQELBH9BAQUgAkHwvSQQBgsEf0EBBSACQZC+JBAGCwR/QQEFIAAgAUEBahAyC0ULSAEBfiAAIQEDQCABEBJBLUYEQCABQQEQByEBDAELCyAAQeDYLBAGBH8gAUHA2CwQKAVBAAsEfyABQSAQGiABQiCIp0YFQQALCykBAX8gACAAKAIMQQFqIgE2AgwgAUHAmgxKBEBBAxAACyAAKAIAEK0BC3ACAX8BfgNAIAEgACgCFCgCBEEBa0gEfyAAIAEQCiICIAIQCRAHEAsQGUGgtiQQEQR/QQEFIAIQdgsEf0EBBSAAIAEQMgR/QQEFIAAgARAzCwR/QQEFIAIQWgsLBUEBC0UEQCABQQFqIQEMAQsLIAELSAEBfyAAKAIEIgEoAgQaIAEoAgAgASgCBEEBa0ECdGooAgAhASAAQQE6AA0gASABLQANQQNHOgAOIAFBAEECIAEtAA4bOgANC+EBAQF/IAAgAUECEAcQCxCNAyIBQeDJLBAGBH8gAUGAyiwQKAVBAAsEfyABQSsQGiABQiCIp0gFQQALBEAPCyABQYDKLBAoBEAgAUECECIQCyEBCyABEBJBIEYEQCABQQEQByEBCyABQiCIpwR/IAEgARAJEAcQC0GgyiwQEQVBAQsEQA8LIAAoAgAhACABQQAgAkEAEEohAiAAKAIEIAAoAghGBEAgAEECIAAoAghBAXQiAyADQQJIGxAICyAAIAAoAgQiA0EBajYCBCAAKAIEGiAAKAIAIANBAnRqIAI2AgALbQEDfyAAKAIIKAIEIQJBASEBA0AgASACTARAIAAoAgQiAygCBBogAygCACAAKAIEKAIEIAFrQQJ0aigCAC0AD0UEQA8LIAFBAWohAQwBCwsgACgCBCAAKAIEKAIEIAJrNgIEIAAoAghBADYCBAsqAgF/AX4gAEEsEKMBBH8gABCkAQVBAQsgACAAKQMAIgIgAhAJEAc3AwALUgECfyABEDYiAUGAySwQBgR/QQEFIAFBoMksEAYLBEAgAUECEAchAQsgAUIgiKciAkEASgR/IAEgABCOASACIABCIIinIgMgAiADSBtGBUEACwuQAgIDfwF+IAAoAgQiAigCBCEDA0AgAhAeRQRAAkAgAiACIAIoAgAQFSIEEA9B8L0kEAYEf0EBBSACIAQQDxASQSpGCwRAIAIgBDYCAAsgASgCPCgCBEUEQCAAIAEpAwAQpQELIAEoAlhBf0ciBAR/IAEpAyBCIIhQBSAECwR/IAIgAigCABAKIgUgBRAJEAdBgLkkEAYFQQALBEAgASAAQYC5JBD+ATcDIAUgABCnAQRADAIFIAAgARCQAwsLDAILCwsgASgCPCgCBEUiAAR/IAEpAyBCIIhQBSAACwR/IAMgAigCBEYFQQALBH8gAhAeBUEBCwR/QQAFIAEoAlhBf0cLBEAgAkEFIAEoAlgQFAsLZAIBfgF/IAAoAgQiAyADKAIAEAoiAiACEAkQByABQRRrKAIQQQF2EAciAiACEAkQBxALEBkiAkIgiFAEQCAAKAIEQQQgACgCBCgCABAUCyAAKAIEIAAoAgQoAgBBAWo2AgAgAgtDAQF/IAAoAgQhAiAAIAEpAwAQpQEgAiACIAIoAgAQFRAPQfC9JBAGBEAgAiACIAIoAgAQFUEBajYCAAsgAiABEJUDCyYBAX9BEBANIgMgADYCBCADIAE2AgggAyACNgIMIAMQDDYCACADC98BAgN/An4gACgCFCICKAIEGiACKAIAIAEoAkBBAnRqKAIAQQAQDiEFIAFBADYCUCABKAJAIQMDQCADIAEoAkRIBEAgACADEAohBiABKAI4QX9HIgIEQCADIAEoAjhOIQILIAZBkL4kEAYEfyADIAEoAkBKBUEACwR/IAIEfyADIAEoAkRBAWtGBUEBCwVBAAsiBEUEQCAFIAIEfiAGBSAGEBJBK0YEfiAGQQEQBwVCwAALCxBjQQoQRiEFIAEgASgCUEEBajYCUAsgA0EBaiEDDAELCyABIAUgBBAiNwNIC1AAIAAoAjwoAgRBAUYEfyAAKAI8IgAoAgQaIAAoAgAoAgAFQQALIgAEfyAAKAIUBUEBCwR/QQAFIAAoAiBBf0cLBH8gACgCCCgCBAVBAQtFCxQAIAAoAgQgARAIIAAoAgggARAIC2oBAn8DQCABIAAoAgQoAgRIBEAgACgCBCICKAIEGiACKAIAIAFBAnRqKAIALQANQQNGBH9BAQUgACgCBCICKAIEGiACKAIAIAFBAnRqKAIALQANQQJGCwRAQQEPCyABQQFqIQEMAQsLQQAL7QECBH8BfgNAIAEgAkogAEIgiKdBAEpxBEACfyAAEB1BgAFIBH8gABAdBUGAgMQAIAAgABDHASIDEEciBCAAQiCIpyAEECQgA2pHGwsiBEGAAUggBEH//wNKcgRAQf//AyAEIARB//8DThsMAQsgBEEBdEGArhxqIgMvAQBFBEAgAyAEEAMiBUEASAR/Qf//AwUgBRB9CzsBAAsgAy8BAAshAyAAIAQQJBAiIQAgA0H//wNGBH9BAQUgAgR/QQAFIAMQOwsLDQEgA6wgBkIHiXwhBiADECQgAmohAgwBCwsgBkKV+Kn6l7fem55/fgsXACAAEE8iACAAEAkQBxALEIoBrUIghguQAwIEfwJ+IAEQrgEiBhCKASIErSIHQpX4qfqXt96bnn9+QsAAIAAoAgQiBTQCBH2IpyEDIAUoAgAgA0EMbGohAgNAIAIoAggEfyACKQMAIAdSBUEACwRAIAUoAgAgA0EBakEBIAUoAgR0QQFrcSIDQQxsaiECDAELCyACKAIIRQRAIAAoAgRBCBANIgNBADYCACADEAw2AgQgBK0gAxAnCyAAKAIAIgIoAgQgAigCCEYEQCACQQIgAigCCEEBdCIDIANBAkgbEGQLIAIgAigCBCIDQQFqNgIEIAIoAgQaIAIoAgAgA0EDdGogATcDACAAIAAoAggiAiAGQiCIpyIDIAIgA0gbNgIIIAAgACgCDCICIAFCIIinIgMgAiADShs2AgwgBK0iAUKV+Kn6l7fem55/fkLAACAAKAIEIgM0AgR9iKchAiADKAIAIAJBDGxqIQADQCAAKAIIBH8gACkDACABUgVBAAsEQCADKAIAIAJBAWpBASADKAIEdEEBa3EiAkEMbGohAAwBCwsgACgCCAvQAQECfyAAQQFBIEGAgARBBCAAKAIAKAIEIgIgAkEETBsiAiACQYCABE4bQQh0QQFrZ2siAkEDa3QQZTYCECAAQcAAIAJrNgIUA0AgASAAKAIAKAIESARAIAAoAgAiAigCBBogACACKAIAIAFBA3RqKQMAEK4BECFBECAAKAIIIgIgAkEQThsQyQIQeiABQQFqIQEMAQsLIAAoAgxBCWwQhQEhAQNAIAEQhAEEQEHkrRwtAAAEf0EABSAAKAIAKAIEQQBKCwRAIAAQlwMLDAELCwtcAQF/QSAQDSICEAw2AgAgAkEANgIEIAJBJDYCCCACQQA2AgwgAkEANgIQIAJBADYCFCACQQA6ABggAkEANgIcIAIgABAwNgIEIAJB9ANB/////wcgARs2AhwgAgtHAgF+AX8gABAhQRAgAEIgiKciAiACQRBOGxDJAiIBQgBSBH4gASABQiCIhUKV+Kn6l7fem55/fgUgABAhIABCIIinEMoCCwspACMGKAIAIAAgARBAIQAjBigCACgCACAAp0YEfiAAQsAAEIwBBSAACwt/AQN/A0AgBSABQiCIp0gEQCABpyAFai0AACIDQYABTwRAIAEgBSADEFEhAwsjAy0AAAR/IAMQfQUgAwshBCAALQAMBH8gBBB+BUEBC0UEQCAAQYKAxAAgAhCwAQsgACAEQQFqIAIQsAEgACAEEH46AAwgAxAkIAVqIQUMAQsLC5EBAgR/AX4gACgCABCTAiAAIAAoAgAoAgA2AghBABCFASEEA0AgBBCEAQRAQeStHC0AAARAQditHCgCACICEE4hASACELgBIQMDQCABIANJBEBB3K0cQQA2AgAgACABIAMQtgEiBSACEIwCIAUQXCABaiEBDAELCyAAIAIQjgIFIAAQnAMLDAELCyAAKAIAEJICCyoAIAAtAAwEQCAAQYKAxAAgARCwAQsgACAAKAIAKAIANgIIIABBADoADAtBAQJ/QQ0QDSIAEJQCNgIAQQgQDSIBQYCAARBlNgIAIAFB/////wM2AgQgACABNgIEIABBADYCCCAAQQA6AAwgAAuJAQEEfyAAKAIEIgIoAgQgARCJAiEDQQAhAQNAIAEgAigCBEgEQCACKAIEGiACKAIAIAFBAnRqKAIAIgQoAhAiBSgCBBogBCADIAUoAgAgBCgCAEECdGooAgApAwAQhwI2AgQgAUEBaiEBDAELCyADEIgCIABBBUECIAMoAhxBAE4bNgIgIAAQnQMLSQEBf0EkEA0iAiAANgIcIAIgATYCICACQQA2AgAgAkEANgIEIAJBADYCCCACQQA2AgwgAkEANgIQIAJBADYCFCACQQA6ABggAgu+AQEGfwNAIAIgACgCCCgCBEgEQCAAKAIIIgEoAgQaIAEoAgAgAkECdGooAgAiAygCDCgCECEBA0AgAQRAIAEoAhQhBCADKAIUIgUoAgAEQCAFKAIAIQUgBCgCBCIEKAIEIAQoAghGBEAgBEECIAQoAghBAXQiBiAGQQJIGxAICyAEIAQoAgQiBkEBajYCBCAEKAIEGiAEKAIAIAZBAnRqIAU2AgALIAEoAgwoAhAhAQwBCwsgAkEBaiECDAELCwubAgEFfxAMIQMgACgCACEBIAMoAgQgAygCCEYEQCADQQIgAygCCEEBdCICIAJBAkgbEAgLIAMgAygCBCICQQFqNgIEIAMoAgQaIAMoAgAgAkECdGogATYCAANAIAUgAygCBEgEQCADKAIEGiADKAIAIAVBAnRqKAIAIgEoAgQhBANAIAQEQCAEIAEgACgCAEYEfyABBSAAIAEoAgwgBCgCHBCzAQsiAjYCDCAEKAIQRQRAIAQgAigCEDYCEAsgAygCBCADKAIIRgRAIANBAiADKAIIQQF0IgIgAkECSBsQCAsgAyADKAIEIgJBAWo2AgQgAygCBBogAygCACACQQJ0aiAENgIAIAQoAgghBAwBCwsgBUEBaiEFDAELCwsmAQF/QQwQDSIAQQBBABCRAjYCACAAQQAQMDYCBCAAEAw2AgggAAtuACABKAIQRQRAIAEgATYCECABIAIQOTYCFCAAKAIIIgAoAgQgACgCCEYEQCAAQQIgACgCCEEBdCICIAJBAkgbEAgLIAAgACgCBCICQQFqNgIEIAAoAgQaIAAoAgAgAkECdGogATYCAAsgASgCFAutAQICfwF+IAEgAmshASAAKAIAIQMDQCADQQBOBH8gAyAAKAIUSAVBAAsEQCAAKAIQIgQoAgQaIAQoAgAgA0ECdGooAgApAwAiBRAcRQRAIAJBAEoEfyABQQFqQQFB/f///wcQFgUgAUEBa0F/Qf3///8HEBYLIgFBf0YEf0EBBSABIwAoAgBGCwR/QQAFIAUgARAQQQQQSwtFBEBBfw8LCyACIANqIQMMAQsLIAELmQEBBH8QDCEBA0AgAiAAKAIESARAIAAoAgQaIAAoAgAgAkECdGooAgAiAygCDAR/IAMoAhAFQQELRQRAIAMoAgwhAyABKAIEIAEoAghGBEAgAUECIAEoAghBAXQiBCAEQQJIGxAICyABIAEoAgQiBEEBajYCBCABKAIEGiABKAIAIARBAnRqIAM2AgALIAJBAWohAgwBCwsgAQuiAQEBf0HkrRwtAAAEQEHQrRwoAgAPCyAAQQJ0QaCrDGooAgAhACMCLQAARQRAIABB0K0cKAIAag8LQeytHEHsrRwoAgBByK0cKQMApyAAQeitHCgCACIBIAAgAUobEA4gAEHorRwoAgAiASAAIAFIGxAHEFwiAUEAIAFrIABB6K0cKAIAShtqNgIAQeitHCAANgIAQdCtHCgCAEHsrRwoAgBqC04AQdCtHCAANgIAQdStHCABNgIAQditHCACNgIAQdytHEEBNgIAQeStHEEBOgAAQeCtHEECIAFBAWtBARBDEBIiAEEKRiAAQQ1GGzYCAAsjACAAQYCABCMCKAIMIABrIgAgAEGAgARLIgAbIAEgABC1AQtAAQF+IAAjAigCDBC2ASEBA0AgAUIgiKdBAEoEfyABEBJBwAFxQYABRgVBAAsEQCABQQEQByEBDAELCyABEBxFC2EBAX8gAKxB1K0cKAIAQdCtHCgCAGsiAa1CgIAIfVMiAARAQdCtHCgCABCbAiEACyAABH9B1K0cKAIAQYCABGsQmwIFIAALRQRAQdCtHCgCACABQditHCgCAEEAELUBGgsLHwAgAUEKRgRAQQNBASAAQQ1GGw8LQQJBACABQQ1GGws0ACAAIAT9DyIA/SP9ZCABIAD9I/1kQRB0cq0gAiAA/SP9ZCADIAD9I/1kQRB0cq1CIIaEC4UCAgV/AX4gAUEBRgRAIAAQOg8LIAEgABAvIgdClfip+pe33puef35CwAAjBygCACIENAIEfYinIQIgBCgCACACQQxsaiEDA0AgAygCCAR/IAMpAwAgB1IFQQALBEAgBCgCACACQQFqQQEgBCgCBHRBAWtxIgJBDGxqIQMMAQsLIAMoAggiAgRAIAJBAWsPCyAAIAFqIgIjACgCACIDIAIgA0gbIQRB/v///wchAyAAIQIDQCACIARIBEAgAiACQUBrIgUgBCAEIAVKGxBeIAMgAiABQcAAbSIFEJ8CIgYgAyAGSBshAyACIAVqIQIMAQsLIwcoAgAgASAAEC8gA0EBahAnIAMLUAIBfgF/IAAQECICIAIQCRAHEAsgARAGRQRAIAAPCyAAQQFrQX8gABA6IgMQFiIBIAAgAUF/RwR/IAEQOiADRgVBAAsEfyABELcBBUEACxsLGgEBfiAAEBAiASABEAkQBxALEB1BwMQkECALeAAgACAAEAkQBxALIgAQEkGg5SwQIAR/QQEFIABBwOUsEAYLBH9BAQUgAEHg5SwQBgsEQEEBDwsgAEGA5iwQEQR/QQEFIABBoOYsEBELBH9BAQUgAEHA5iwQEQsEf0EBBSAAQeDmLBARCwR/QQEFIABBgOcsEAYLCxsAIwAoAghBAXEEfyMAKAIIQQJxQQBHBUEACwv1AQECfyMAKAIYIgIoAgQgAigCCEYEQCACQQIgAigCCEEBdCIDIANBAkgbEAgLIAIgAigCBCIDQQFqNgIEIAIoAgQaIAIoAgAgA0ECdGogADYCACMAKAIcIgAoAgQgACgCCEYEQCAAQQIgACgCCEEBdCICIAJBAkgbEAgLIAAgACgCBCICQQFqNgIEIAAoAgQaIAAoAgAgAkECdGogATYCAEHkrRwtAAAhACMAKAIgIgEoAgQgASgCCEYEQCABQQIgASgCCEEBdCICIAJBAkgbENECCyABIAEoAgQiAkEBajYCBCABKAIEGiACIAEoAgBqIAA6AAALRwEEfyAAIAEQRSAAIAEQjgFqIgUgAEIgiKciAiABQiCIpyIDIAIgA0gbIgQgBCAFShtBAXSyIAIgA2oiArKVQwAAgD8gAhsLYQIBfQF/IAAgABAJEAcQCyIAIAEgARAJEAcQCyIBEKUCIgJDAACAP1sEQCACDwsgAEEBELkBGiABQX8QuQEhAyAAQYZ+ELkBGiACIANBAXSyIABCIIinIAFCIIinarKVlwsmAQF/QRAQDSICIAA2AgggAiABNgIMIAJBADYCACACQQA2AgQgAgsRACAAIAEQrQIgACACEK0CUwtNAQF/IAAoAihBf0YEQCAAKAIIDwsgACgCKCAAKAIgayEBIAAoAgxBAEoEfyAAIAAoAggQugEgACABELoBYAVBAAsEfyAAKAIIBSABCwsaACAAELsBBH0gACAAEKkCELoBBUMAAAAACwsoACAAKAIgQX9HBH8gAC0AEAR/QQEFIAApAxgQXyAAKAIMSgsFQQALCzEBAX8gACgCJCIBBH8gASAAKAI4IAAoAjQoAghBABAxIgBBADoABCAAQQAQGwVBfwsLLwEBfyAAKAI0KAIAIgIgAUwEfiABIAJrrAUgAiABa6xCAEIgIAAoAjQtAAQbhgsLLQEBfyAAKAI4IQIgASAAKAI0KAIITgR/IAIEfyACIAEQSSABSgVBAQsFQQALC+YBAQJ/IAAoAgAhBUE8EA0iBCABNgIwIAQgAjYCNCAEIAM2AjggBBAMNgIAIAQQDDYCBCAEQQA2AgggBEEANgIMIARBADoAECAEQsAANwMYIARBfzYCICAEQQA2AiQgBEF/NgIoIARDmpmZPjgCLCAFKAIEIAUoAghGBEAgBUECIAUoAghBAXQiAiACQQJIGxAICyAFIAUoAgQiAkEBajYCBCAFKAIEGiAFKAIAIAJBAnRqIAQ2AgAgACAAKAIEIAEoAgRqNgIEIAAoAgAiACgCBBogACgCACAAKAIEQQFrQQJ0aigCAAuGAgEGfyABIAAoAjAiBCgCBGpBAWshBSAEIAQgAUE8QQQgAxsgAgR/IAIgBRBqIgMgASABIANKGyIBQQAgAUEAShsFQQALIAIEfyACIAUQSSIBIAVBAWoiAiABIAJKGwVB/////wcLIgEjACgCACICIAEgAkgbEL4DIgUoAgQiAUEAIAFBAEobIghBBCAFKAIIELICIQZBACEBQQAhAgNAIAJBBUggASAEKAIESHEEQCAFKAIAIgMoAgQaIAMoAgAgAUECdGooAgAiB0F/RyIJIAYgB0YgASAIaiIDIAZHcnFFBEAgACABIAcgAyAJGxCwAyACQQFqIQILIAFBAWohAQwBCwsgBgsuAQF/AkACQAJAIwFBA2sOAgECAAsACyABIAAoAgRqIQMLIAAgASACIAMQsgIaC58BAQN/IAAgASACELMCIgIgACgCBEYEQCAAIAFBABCzAiECCyAAIAJB5ABrIgQgACgCBEHIAWsiBSAEIAVIGyIEQQAgBEEAThsiBRBgIAEgBWoiBEHIAWohBiAEQQJrIAMgBiADIAZIG0ECahA1IAIgACgCBEgEQEEIIAEgAmogAiAFa0EAQQAQHwsgASACIAAoAgRBAWsiACAAIAJKG2oLYQEBfwNAIAFBAE4EfyADIAAoAgRIBUEACwR/IwAoAgAgASADakoFQQALBH8gACgCBBogACgCACADQQJ0aigCACkDACABIANqEBAgAhBLBUEACwRAIANBAWohAwwBCwsgAwttAQJ/IAIgAWshBSABIQQDQCAEQX9HBEAgASAERgRAIAAoAgAiBSgCBBogBSgCACABQQJ0aiACNgIACyAAKAIAIgUoAgQaIAAgBCAFKAIAIARBAnRqKAIAIARrIgUgBGogAxC9AyEEDAELCyAFC1MAIAEgACgCDCgCBE8Ef0EBBSACIAAoAhRICwR/QQEFIAIgACgCGE4LBEBBAA8LIAAoAgwiACgCBBogACgCACABQQJ0aigCACkDACACEBBBBBBLC0IBAn8QDCECA0AgASAAKAIESARAIAAoAgQaIAIgACgCACABQQJ0aigCABC3AhogAUEBaiEBDAELCyACQaDoLBDFAQuvAgEHfyABKAIcKAIEIQUgASgCICEDIAAoAgQhBgNAIAQgBSgCBEgEQCAFKAIEGiAFKAIAIARBAnRqKAIAIgctAAwEQCACRQRAQRgQDSICIAE2AgwgAiADNgIQIAIgBDYCFCACQQA2AgAgAkEANgIEIAJBADoACCAAKAIEIAAoAghGBEAgAEECIAAoAghBAXQiCCAIQQJIGxAICyAAIAAoAgQiCEEBajYCBCAAKAIEGiAAKAIAIAhBAnRqIAI2AgALIActAAxBAkYEQCACIAIoAgRBAWo2AgQFIAIgAigCAEEBajYCAAsFQQAhAgsgA0EBaiADIActAAxBAkcbIQMgBEEBaiEEDAELCyAGIAAoAgRIBEAgACgCBBogACgCACAGQQJ0aigCAEEBOgAICyAACyAAQQEQDUEAEA5BIEEJIAAbEEZBASAAIABBAUwbEM8CCyQAIAAtABgEf0EBBSAAIAEQuwILBH9BAQUgACABELoCQQBKCwtJAQJ/IAApAwhCIIinIQIgAC0AGEUEQCABIAApAwgQRSACRg8LA0AgASACIANsEAcgACkDCBBFIAJGBEAgA0EBaiEDDAELCyADCxoAIAAtAAAEfiABpyABEAkQDkIgiAVCAQtQCy4BAX8gAC0AGAR/QQAFIAApAxAQFyAAKQMIEBdrIgBBH3UiASAAIAFqc0EBRgsLWQECfwNAIAIgASgCBEgEQCABKAIEGiAAIAEoAgAgAkECdGooAgAiAykDABC5AgR/IAAgAykDABC/AiADKQMIEBgFQQALRQRAQQAPCyACQQFqIQIMAQsLQQELJgEBf0EZEA0iAyAANwMIIAMgATcDECADIAI6ABggA0EAOgAAIAMLPQEBfyAAIAEQuwIEf0EABSAAIAEQugILIgIEfiAAKQMQIAIQzwIgASACIAApAwhCIIinbBAHEIwBBSABCwtZAQJ/IAAoAhwQqgEhASAAKAIgQQFB/f///wcQFiECIAEEfyACIwAoAgBGBUEBCwR/QQEFIAIQEBAXIAEpAwAQF0wLBEBBfw8LIAAoAiBBASABKQMAEBcQFgsYAQF/QQwQDSICIAA3AwAgAiABNgIIIAILjgIBBH8gACEEQQAhAANAIAAgBCgCBEgEQCAEKAIEGiAEKAIAIABBAnRqKAIAIgIpAwAgAikDCBAYBH9BAAUgAwR/IAIpAwBCIIinIAMpAwBCIIinSAVBAQsLBEAgAiEDCyAAQQFqIQAMAQsLIAMQvAEiAxC8AkUEQCADQQA6AAALIANBACADKQMIQiCIpyICIAMpAxBCIIinIgAgACACShsEf0EABSADIAQQvQILGyECAkADQCAFQfy+JCgCAEECdkgEQCAFEMgBELgCIAVBAXMQyAEQuAJBARC+AiIAIAQQvQINAiAFQQFqIQUMAQsLQQAhAAsgACACIAAEfyACBH8gARDIAwVBAQsFQQALGwvnAQIDfwJ+IAIQvQEiBEEARyICBEAgBCkDCBDAASECCxAMIQQDQCADIAAoAgRIBEAgACgCBBogASAAKAIAIANBA3RqKQMAIgYQuQJFBEBBAA8LIAEgBhC/AiEHIAQoAgQgBCgCCEYEQCAEQQIgBCgCCEEBdCIFIAVBAkgbEGQLIAQgBCgCBCIFQQFqNgIEIAQoAgQaIAQoAgAgBUEDdGogBzcDACACBH9BAAUgBCgCBBogBCgCACAEKAIEQQFrQQN0aikDABDAAQsEfyAGEMABBUEBC0UEQEEADwsgA0EBaiEDDAELCyAECyQAIACnIAAQCRAOEB1BIEYEfyAAIAAQCRAHQYDoLBAGBUEACwuPAQIDfwF+IAEEfyAAKAIEIAAoAgBHBUEBCwRAQQAPCyAAKAIQIQQDQCAEIAAoAhAgACgCAGpIBEAgBBAQEBwEf0EABSADIAEoAgRGBH9BAQUgBBAQIAMiAkEBaiEDIAEoAgQaIAEoAgAgAkEDdGopAwAQGEULCwRAQQAPCyAEQQFqIQQMAQsLIAMgASgCBEYLfwIBfwJ+IwAoAgAgACgCCCgCBEEBayICIAFqTAR/QQEFIAAoAgggAiABEHtBBEoLBEBBAA8LIAAoAggiACgCBBogACgCACAAKAIEQQFrQQJ0aigCACkDACIDQiCIpyIAIAEgAmoQEBALIgRCIIinSAR/IAMgBBBFIABGBUEACwsfACAAQd8ARgR/QQEFIABBgAFJBH8gABDDAQVBAAsLCygAIAAgAf1R/QxtPBssbTwbLG08GyxtPBss/bUBIgAgAEEP/a0B/VELRQEBeyAAQRBr/QAEACABQYAIav0ABAD9TiIC/WQEfkIABSAC/R0AQp26s/uUkv2iJX4gAv0dAUKt/tXk1IX9qNgAfnwLC4oBAgF7AX8gAEEQayIAQRBr/QAEAEEQIAFBEGsiA0EAIANBAEobIgMgA0EQThtBgAhq/QAEAP1O/QxtPBssbTwbLG08GyxtPBss/bUBIAD9AAQAQRAgASABQRBOG0GACGr9AAQA/U79USIC/R0AQp26s/uUkv2iJX4gAv0dAUKt/tXk1IX9qNgAfnwLJQAgAKcgAWr9AAQAEMwCIACnIAFBEGpq/QAEABDMAhBiQX9zaAswACAA/QwgICAgICAgICAgICAgICAg/SMgAP0MCQkJCQkJCQkJCQkJCQkJCf0j/VALrAQCA3sCfyAAEIkBBEBBAQ8LIABCIIinQXBxIQQDQCAEIAVKBEAgA0GwCP0ABAAgAiAFIACnav0ABAAiAf0NDxAREhMUFRYXGBkaGxwdHiIDQQT9jQH9DA8PDw8PDw8PDw8PDw8PDw/9Tv0OQcAI/QAEACAD/QwPDw8PDw8PDw8PDw8PDw8P/U79Dv1OQdAI/QAEACABQQT9jQH9DA8PDw8PDw8PDw8PDw8PDw/9Tv0O/U4gAiAB/Q0ODxAREhMUFRYXGBkaGxwd/QxgYGBgYGBgYGBgYGBgYGBg/XMgAiAB/Q0NDg8QERITFBUWFxgZGhsc/QxwcHBwcHBwcHBwcHBwcHBw/XP9UP0MgICAgICAgICAgICAgICAgP1O/VH9UCEDIAEhAiAFQRBqIQUMAQsLIANBsAj9AAQAIAIgACAEEIgBIgP9DQ8QERITFBUWFxgZGhscHR4iAUEE/Y0B/QwPDw8PDw8PDw8PDw8PDw8P/U79DkHACP0ABAAgAf0MDw8PDw8PDw8PDw8PDw8PD/1O/Q79TkHQCP0ABAAgA0EE/Y0B/QwPDw8PDw8PDw8PDw8PDw8P/U79Dv1OIAIgA/0NDg8QERITFBUWFxgZGhscHf0MYGBgYGBgYGBgYGBgYGBgYP1zIAIgA/0NDQ4PEBESExQVFhcYGRobHP0McHBwcHBwcHBwcHBwcHBwcP1z/VD9DICAgICAgICAgICAgICAgID9Tv1R/VD9U0ULIgAgACABIAJBBHRB4Ahq/QAEAP0O/QsEACACaSAAQQRqags1AgF+AX8gAEIgiKcgAWwQDUEAEA4hAgNAIAEgA0oEQCACIAAQYyECIANBAWohAwwBCwsgAgtLACAAQYDAAEgEQCAAQaABRiAAQYUBRnIgAEGALUZyDwsgAEEBckGpwABGIABBisAATHIgAEGvwABGciAAQd/AAEZyIABBgOAARnILPwEBfyABIAAoAghMBEAPCyABEA0hAiAAKAIEQQBKBEAgAiAAKAIAIAAoAgT8CgAACyAAIAI2AgAgACABNgIICwgAQczoLCQEC4UFAQd/IwAoAgBBAEoEQCABKAIQQQFrIgJBACACQQBKGyICIwAoAgBBAWsiAyACIANIGyABKAIQIAEoAgBqQQFqEF4LIAEoAhBFIgIEQCABKAIAQQBKIQILIAIEfyAAKAIYKAIoQQFxBSACCwR/IAEoAgwoAhwoAggiAigCBBogAigCACgCACkDABBQBUEACwR/IAAoAggFIAEoAhAQTgshAyABKAIQIwAoAgBGIgIEQCADIAAoAggiAiMCKAIEIgQgAiAESxtLIQILIAIEQCMAKAIAQQFrEC4QNEUhAgsgACADEMkBIAMgACkDAEIgiKcQpwIhCCACBEAgACMAKAIAQQFrEGc2AgwLIAEoAgRBAEoEQCAAIAAoAgwQZgsgCCAAKQMAQiCIPgIEIAAgARDVAiEFIAEoAhQhBEEAIQIDQCACIAEoAgRIBEAgASgCDCgCHCgCBCIDKAIEGiADKAIAIARBAnRqKAIAIgYtAAxBAkYEQCAFBH8gBi0ADQVBAAsEfyAGLQANBQJ/IAEoAgBFBEAgASgCEEEBayIDQQAgA0EAShsQZwwBCyABKAIQIAIgASgCAEEBayIDIAIgA0gbaiEDEKMCBH8gAxAuEDRBAkYFQQALBH8gASgCECABKAIAakEBawUgAwsQZwsLIQcgACAAKAIMEGYjAigCBEEARyIDBEAgACgCCCMCKAIERiEDCyAAIAApAwAgAwR/IAApAwBCIIhQBSADCwR+IAYpAwAQTwUgBikDAAsQYzcDACAGLQAOBEAgACAHNgIMBSAAIAcQZgsgAkEBaiECCyAEQQFqIQQMAQsLIAAgASgCECABKAIAahBOIgA2AgggCCAANgIAIAgLvgIBB38DQCAEIAEoAgRIBEAgASgCBBpBAiECIAEoAgAgBEECdGooAgAiBygCFCEDA0AgAyAHKAIEIAcoAhQgBygCAGpqSARAIAcoAgwoAhwoAgQiCCgCBBogCCgCACADQQJ0aigCACIILQAMQQJGBEAgAiAIKQMAQiCIp0ECamohAgsgA0EBaiEDDAELCyACIAZqIQYgBEEBaiEEDAELCyAAIAYQDUEAEA43AwAQDCICIAEoAgQQCANAIAUgASgCBEgEQCABKAIEGiAAIAEoAgAgBUECdGooAgAQ0wIhAyACKAIEIAIoAghGBEAgAkECIAIoAghBAXQiBCAEQQJIGxAICyACIAIoAgQiBEEBajYCBCACKAIEGiACKAIAIARBAnRqIAM2AgAgBUEBaiEFDAELCyAAIwIoAgwQyQEgAgu3AQIBfgF/IAAoAhgoAihBAXFFBEBBAA8LIAEoAgwhAyABLQAIBH8gASgCDCAALQAQENcCBUEACwRAIAAoAhQgA61BARAnCyADrSICQpX4qfqXt96bnn9+QsAAIAAoAhQiAzQCBH2IpyEBIAMoAgAgAUEMbGohAANAIAAoAggEfyAAKQMAIAJSBUEACwRAIAMoAgAgAUEBakEBIAMoAgR0QQFrcSIBQQxsaiEADAELCyAAKAIIQQBHC+EEAgV/AX5BHBANIgMgADYCGCADQsAANwMAIANBADYCCCADQQA2AgwgA0EAOgAQIANBABAwNgIUIAMgACgCKEEBcQR/An8DQCAEIAAoAjwoAgRIBEAgACgCPCIGKAIEGkEBIAYoAgAgBEECdGooAgAQhAINAhogBEEBaiEEDAELC0EACwVBAAs6ABAgAyACENQCIQQgASgCBEEDdBCRASEAA0AgBSABKAIESARAIAEoAgQaIAEoAgAgBUECdGooAgAiBi0AAkVFQQJBACAGLQAAG3IhByAAIAYoAhwoAiwQEyAAQQFqIAYoAiAQEyAAQQJqIAYoAiQQEyAAQQNqIAYoAigQEyAAQQRqIAcQEyAAQQVqIAYoAhgQEyAAQQZqIAYpAxAQPCAFQQFqIQUgAEEIaiEADAELC0EAIQEgAigCBEEDdBCRASEAA0AgASACKAIESARAIAIoAgQaIAFBAnQiBSACKAIAaigCACEGIAQoAgQaIAUgBCgCAGooAgAhBSADKQMApyABQQFqIgcgAigCBEgEfyAEKAIEGiAEKAIAIAdBAnRqKAIAKAIMBSADKQMAQiCIpwsQDiAFKAIMEAchCCAAIAYoAgwoAhwoAiwQEyAAQQFqIAYoAhAQEyAAQQJqIAYoAgAQEyAAQQNqIAYoAgQQEyAAQQRqIAUoAggQEyAAQQVqIAUoAgAQEyAAQQZqIwItABAEfyAIEIsBBSAIQiCIpwsQEyAAQQdqIAUoAgQgBSgCDGsQEyABQQFqIQEgAEEIaiEADAELC0ENQQAjACgCCEECcUEARyADKQMAEEgL3QEBA38DQCACIAAoAiRIBEAgACgCHCgCCCIEKAIEGiAEKAIAIAJBAnRqKAIALQANIQQgAiAAKAIgahAuEDQgBEcEQEEADwsgA0EBaiADIAQbIQMgAkEBaiECDAELC0EBIAEgA0EAShsEf0EBBSMAKAIAIAAoAiRGCwR/QQEFIAAoAiBBAWsiAEEAIABBAEobEGdBAUcEfwJ/A0AjACgCDCMAKAIASARAIwAoAgwjACgCABBeQQEjACgCDBAuEDRBAUYNAhojACMAKAIMQQFqNgIMDAELC0EACwVBAAsLC9cCAQZ/IAAoAgRBFWwQkQEhAQNAIAQgACgCBEgEQCAAKAIEGkHAAEEAIAAoAgAgBEECdGooAgAiAhCCAhshBUEAIQMCfwNAIAMgAigCPCgCBEgEQCACKAI8IgYoAgQaQQEgBigCACADQQJ0aigCABCWA0UNAhogA0EBaiEDDAELC0EACyEDIAEgAigCVBATIAFBAWogAigCKCAFQYABQQAgAxtychATIAFBAmogAigCWBATIAFBA2ogAigCPCgCBBATIAFBBGogAigCOBATIAFBBWogAigCLBATIAFBBmogAigCMBATIAFBB2ogAigCNBATIAFBCGogAigCUBATIAFBCWogAikDSBA8IAFBC2ogAikDABA8IAFBDWogAikDCBA8IAFBD2ogAikDEBA8IAFBEWogAikDGBA8IAFBE2ogAikDIBA8IARBAWohBCABQRVqIQEMAQsLC8MBAQR/QQAgACgCLCAAKAIUQQBBABAfA0AgASAAKAIAKAIESARAIAAoAgAiAigCBBpBAUEAQQAgAigCACABQQJ0aigCACkDABBIIAFBAWohAQwBCwtBACEBA0AgASAAKAIEKAIESARAIAAoAgQiAygCBBogACgCBCIEKAIEGkECQQAgAUECdCICIAMoAgBqKAIALQAMIAQoAgAgAmooAgApAwAQSCABQQFqIQEMAQsLIAAtAAwEQEEDQQBBAEEAQQAQHwsL1wEBA38gASgCACECIAEoAgQgASgCBEEFRyIDBH8gASgCDCgCJCACKAIAKAIIKAIESAUgAwtFIAEoAhQgACgCHCgCAE4iAyADG0EAR2shAyACKAIIBH8gAS0ACAVBAQsEf0EABSABKAIMKAIkC0UgA0EASHIEQEF/DwsgAigCABCUAUUEQEF/DwsgACgCHCAAIAIgAxBoEN8BIgNBABAbIgQgASgCDCIAKAIgIAAoAiRqIAIoAggoAhRrIgBMIAQgASgCDCgCIE5xBH8gAyAAQQFqEBsFIAQLC44CAQZ/IAEoAgAiBigCACEEIAEoAhQhAyAGKAIIIgVFBEBBfw8LIAUoAhQgBCgCCCgCBCAEEHFrayIHQQBKIgIEQEEBJAEgBEECEKsBIQJBASQBIARBARCrASACSCECCyABKAIEIAJFayICIAdyQQBIBH9BAAUgBEECQQEQLEEASgtFBEBBfw8LIAAgBiACEGghACABLQAIBH8gBCgCIEF/RwVBAAsEQEF/IAMgA0EATgR/IAAgAxAtIANGBUEACwR/IAQgBSgCECADEM4BBUEBCxsPCyAAIAQoAggoAgRBAEoiAAR/IAAFIAMjACgCAEYLBH8gAyACQQVGBH8gBSgCFAUgBwtrBSADCyADEGkLvAEBBX8gACgCHCgCEEF/RgRAQX8PCyAAKAIUKAIUIgIoAggoAgRBAEoEfyAAKAIcKAIMBSABKAIUCyEDIAJBABDZASEEQQQgASgCBCIFIAVBBE4bIQUgAiAEIAMgAigCKEECcQR/IAMgASgCFEYFQQALBH8gASgCBEEBayIGIAUgBSAGShsFIAULEMsBBEAgAw8LIAEtAAgEf0EABSACIAQgACgCHCgCECAFEMsBCwR/IAAoAhwoAhAFQX8LC+oCAQZ/QQgQDSICIAA2AgQgAhAMNgIAIAIoAgAgACgCBCgCBEEFbEEBahAIA0AgAyAAKAIEKAIESARAQQAhAQNAIAFBBEwEQCACKAIAIQQgACgCBCIFKAIEGkEAIAUoAgAgA0ECdGooAgAgARBuIQUgBCgCBCAEKAIIRgRAIARBAiAEKAIIQQF0IgYgBkECSBsQCAsgBCAEKAIEIgZBAWo2AgQgBCgCBBogBCgCACAGQQJ0aiAFNgIAIAFBAWohAQwBCwsgA0EBaiEDDAELCyAAKAIUIgMQP0UiAUUEQCADQQJBARCsAUEASiEBC0EAIAEEfyABBSADQQFBARCsAUEASgsgACgCDBsEQCACKAIAIQFBACAAKAIIQQUQbiEAIAEoAgQgASgCCEYEQCABQQIgASgCCEEBdCIDIANBAkgbEAgLIAEgASgCBCIDQQFqNgIEIAEoAgQaIAEoAgAgA0ECdGogADYCAAsgAgvYAgEEf0EgEA0iAyAANgIUIAMgAToAGCADIAI2AhwgAxAMNgIAIAMQDDYCBCADQQA2AgggA0EANgIMIANBADYCECAAKAIEIgEoAgQaIAMgASgCACgCAC0ADEECRiIBBH8gAQUgACgCBCIBKAIEGiABKAIAKAIAKQMAEKICC0EARzYCEANAIAQgACgCACgCBEgEQCADKAIAIQEgACgCACIFKAIEGiACIAUoAgAgBEECdGooAgAQnwMhBSABKAIEIAEoAghGBEAgAUECIAEoAghBAXQiBiAGQQJIGxAICyABIAEoAgQiBkEBajYCBCABKAIEGiABKAIAIAZBAnRqIAU2AgAgBEEBaiEEDAELCyADIAAQ2wEgAygCBCgCBEEASgRAIAMoAgQiASgCBBogAyABKAIAIAEoAgRBAWtBAnRqKAIANgIICyAAEPoCIgAEQCADIAAQ2wELIAMLbQAgASgCDC0AAQR/IAAoAgwQwAIFQX8LIgFBf0cEfyABIwAoAgBIBUEACwR/QRwgACgCFCgCFCABECshASAAKAIUKAIUKAIAIgAoAgQaIAEgACgCACAAKAIEQQFrQQJ0aigCADYCACABBUEACwsjACABKAIMKAIEIgFBf0cEf0EdIAAoAhQoAhQgARArBUEACwu+AQECfyAAIAEQ3AIiAkF/RgR/IAAgARDbAgVBfwsiA0F/RwR/QQEFIAIgASgCFEYLBEBBFyAAKAIUKAIUIAMgAiACIANIGxArDwsgAkF/RwR/QQEFIAEtAAgLRQRAIAAgASgCACABKAIUEM8BIQILIAJBf0cEQEEXIAAoAhQoAhQgAhArIAEoAhQQKg8LIAAgARDaAiICQX9GBEBBAA8LQRdBGSAAIAIQzQEbIAAoAhQoAhQgAhArIAEoAhQQKguFAQECfyAAKAIcKAIMIQMgACgCFCgCFBA4BH8gAyABKAIURgVBAQsEf0EABSABKAIMKAIkC0UEQEEADwsgASgCECABKAIUQQFrECkiAkF/RwR/IAMgASACENgBIgMoAiAgAygCJGpIBUEACwR/QQEkASAAQRgQJSACECogASgCFBAqBUEACwuwAQEBfyABKAIAKAIAIgIoAggoAgRBAEoEf0EBBSACLQAMCwR/QQEFIAAoAhwoAhhBf0cLBH9BAQUgASgCDC0AAQsEQEEADwsgACgCIAR/IAAoAhwoAgAQXUgFQQALBEBBASQBIABBHxAlDwsgAhCqASICQQBHIgEEQBBdQQBKIQELIAEEfyACKQMAQQBBAUH9////BxAWEBBBBBBLBSABCwR/QQEkASAAQSAQJQVBAAsLMwEBfyAAKAIEIAAoAgAoAhRGBH9BAAUgASgCEEEBJAEgAEEYECUgASgCFCAAKAIEEGsLCzEBAX8gACgCDCgCCCICBH9BISAAKAIUKAIUIAEoAgwoAiAQKyIAIAI2AgAgAAVBAAsLhgEBAn8gACgCHCECIAEtAAgEf0EBBSACKAIgCwR/QX8FIAIgASgCFBBwCyIDQX9GBH9BAQUgAhDeAQsEQEEADwsgACgCFCgCFEEAQQEQLEEASgR/IAMgARDcAQVBAAsEQEEADwsgASgCEEEBJAEgAEEVECUgASgCFCABKAIQIwAoAgAQKRBrC1ABAX8gACgCCCICQX9GBH9BAQUgACgCFCgCFBA4CwRAQQAPC0EBJAEgAEEYECUgAiABKAIUIgAgACACShsQKiACIAEoAhQiACAAIAJIGxAqC4kBAQN/IAAoAhwgARD4AiECA0AgAgR/IAMgAigCBEgFQQALBEAgAigCBBogAigCACADQQJ0aigCACABEOsCIgRBgICAgHhHBEBBFSAAKAIUKAIUIAQQKyABKAIUECohACACKAIEGiAAIAIoAgAgA0ECdGooAgA2AhAgAA8LIANBAWohAwwBCwtBAAuEAQEBfyABKAIMKAIgIQICfyABKAIMKAIcIgEtABAEQCABIAIQxgIEf0EBBSABIAEoAhRBAWsQxgILDAELIAEoAiRBAUYEQCMAKAIAIAIgASgCGGpODAELIAEoAiRBAkYEfyMAKAIAIAIgASgCGGpGBUEACwsEf0EBJAEgAEEHECUFQQALC4sBAQJ/IAEoAgAoAgAoAgQhAQNAIwMtAAAEf0EABSACIAEoAgRICwRAIAEoAgQaIAEoAgAgAkECdGooAgAiAy0ADEECRgR/IAMpAwAQiQEFQQELRQRAQQEkASAAQSIQJSEAIAEoAgQaIAAgASgCACACQQJ0aigCADYCACAADwsgAkEBaiECDAELC0EAC78FAgx/AX4gASgCACgCACgCCCEGIAAgARDcAQRAQYCAgIB4DwsgBigCBBCAASEIEAwhBBAMIQEDQCAHIAYoAgRIBEAgASgCBCABKAIIRgRAIAFBAiABKAIIQQF0IgUgBUECSBsQCAsgASABKAIEIgVBAWo2AgQgASgCBBogASgCACAFQQJ0akEANgIAIAYoAgQaIAYoAgAgB0ECdGooAgApAwAiDhBhBEAgBigCBBogCCAOQQQQiwJBARBCIgUgBCgCBEoEQBAMIQkgBCgCBCAEKAIIRgRAIARBAiAEKAIIQQF0IgogCkECSBsQCAsgBCAEKAIEIgpBAWo2AgQgBCgCBBogBCgCACAKQQJ0aiAJNgIACyAEKAIEGiAEKAIAIAVBAWtBAnRqKAIAIgUoAgQgBSgCCEYEQCAFQQIgBSgCCEEBdCIJIAlBAkgbEAgLIAUgBSgCBCIJQQFqNgIEIAUoAgQaIAUoAgAgCUECdGogBzYCACADQQFqIQMLIAdBAWohBwwBCwtBgICAgHghByAAEEQhDANAIAAgDEggA0EASnEEQBBSIAAgDBBeIAEoAgQaIAEoAgAgACAGKAIEb0ECdGpBADYCACAAEBAhDiAIIwYoAgAgDkEEEEBBABBCIQpBACEFA0AgCkEASgR/IAQoAgQaIAUgBCgCACAKQQFrQQJ0aigCACgCBEgFQQALBEAQUiABKAIEGiAEKAIEGiAEKAIAIApBAWtBAnRqKAIAIgkoAgQaIAEoAgQaIAEoAgAgACAJKAIAIAVBAnRqKAIAayIJIAYoAgRqIAYoAgRvIgtBAnRqIg0gDSgCAEEBajYCACABKAIEGiACIAEoAgAgC0ECdGooAgAiC0gEQCABKAIEGiAJIAcgC0EBdCADThshByALIQILIAVBAWohBQwBCwsgAEEBaiEADAELCyAHC+wFAQl/IAAgARDtAiIEIAEQ9wJBDBANIgUgBDYCCCAFQQA2AgAgBUEAEDA2AgQDQCAHIAQoAgRIBEAgBCgCBBogBCgCACAHQQJ0aigCACIIKAIABEAgCCAIKAIAKAIMEMMDIgY2AgwgCCAIKAIAIgAoAgQEfyAAKAIAKAIAIQIgBSAIKAIUKAIcIAAoAgAoAgQgACgCBEEBaxBBIgkgAhDTASICQX9HIgMEQCACIAAoAgwoAiBHIQMLIAMEfyAIKAIcKAIIIAIgCSgCCGpIBSADCwRAIAIhAAUCQCAAIgIoAgRBAkgEf0EBBSACKAIEQQVGCwRAQX8hAAwBCyAIKAIUKAIcIAgoAhQoAggiCSgCBEEFEEEiCiAIKAIcKAIIEC0hAANAIABBf0cEQCACKAIMKAIgQQFB/f///wcQFiAARwRAIAkoAgAgABDgASIDKAIoIAIoAgRIBH8gBSADKAIcENIBIAMoAiBqENQBBUEBC0UNAwsgCiAAQQFqEC0hAAwBCwtBfyEACwsgAAVBfws2AghBwMckQZDIJCABBH9BAAUgCCgCFCgCFBA/CxshA0EAIQJBACEAA0AgAgR/QQAFIAAgA0EUaygCEEECdkgLBEAgAyAAEJABIQIgCCgCACEJQQIkASAIIAkgAigCABEBACECIABBAWohAAwBCwsgCCACNgIQIAYgCCgCEAR/QQAFAn9BACAIKAIAIgAtAAgEf0EABSAAKAIMKAIkCwR/IAAoAgwoAhwQPwVBAAtFDQAaIAgoAhwoAiAhAkEAIAAoAhAiAygCCCIIQQAQLSAIIwAoAgAQW0YNABpBACACBH8gAiAAKAIMIgIoAiAgAigCJGpBAWsQUwVBAAsEfyADQQAQGyADIwAoAgAQKUYFQQALDQAaIAUgCCAAKAIAKAIAENMBQX9HCws6AAIgBi0AAQR/IAYQwAIjACgCAEYFQQALBEAgBiMAKAIANgIgCwsgB0EBaiEHDAELCyAEC+UEAQl/QSgQDSIGQQA2AgAgBhAMNgIEIAYQDDYCCCAGQQAQgAE2AgwgBhAMNgIQIAZCADcDGCAGQQA2AiAgBkEBEDk2AiQQDCEEA0AgAiAAKAI8KAIESARAIAAoAjwiBygCBBogBygCACACQQJ0aigCACAAKAIoQQFxIAYQ3gIhByAEKAIEIAQoAghGBEAgBEECIAQoAghBAXQiCCAIQQJIGxAICyAEIAQoAgQiCEEBajYCBCAEKAIEGiAEKAIAIAhBAnRqIAc2AgAgAkEBaiECDAELCyAGKAIEIAYoAgAQmgMgBkEBEJACIwA0AgAgBjQCAHxCBIZCgJL0AXwkCUEIEA0iByAGNgIEIAdBABAwNgIAEAwhBkEAIQIDQCAFIAQoAgRIBEAgBCgCBBogBCgCACAFQQJ0aigCACIIIAcgCBD7AiADBH8gAygCAAVBAAsgAhD5AiEJIAgQ3QIhCkEkEA0iACAINgIUIAAgCjYCGCAAIAk2AhwgACADNgIgIABBADYCACAAQX82AgQgAEF/NgIIIABBADYCDCAAQQA2AhAgACAAIAEQ8QIiCDYCACAGKAIEIAYoAghGBEAgBkECIAYoAghBAXQiCiAKQQJIGxAICyAGIAYoAgQiCkEBajYCBCAGKAIEGiAGKAIAIApBAnRqIAA2AgAgCAR/IAgoAgwoAiQEf0EABSAIKAIUIwAoAgBGCwR/IAgtAAgFQQALBUEBC0UEQCAAIQMgCSgCEEF/RwR/IAgoAgwoAiRBAEoFQQALBEAgCCgCDCgCICAJKAIMayECCwsgBUEBaiEFDAELCyAGC+4BAQR/IAAoAhwiAygCICICKAIURQRAIAJBARA5NgIUA0AgASACKAIAKAIESARAIAIoAgAiBCgCBBogAigCFCAEKAIAIAFBAnRqKAIAQQFqEHwgAUEBaiEBDAELCwsgAigCFEEAIAMoAghBAWpBABAxIQQgAygCDEF/RgR/QX8FIAQoAgggAygCDBAtCyIBQX9HIgIEQCABIAMoAgxBAWpMIQILIAJFBEAgBCADKAIAEBshAQsgAUF/RgRAIARBABAbIQELIAFBf0YEQEEADwsgACgCGCABIAQQ1wEiACACOgAIIAAoAgxBAToAASAACyAAIAAoAhhBACMAKAIAIAAoAhwoAiAgACgCHCgCCBBtC14BAX8gACgCGCAAKAIcKAIAIwAoAgAgACgCHCgCICAAKAIcKAIIEG0iAQR/IAAoAhQoAhQtAA0FQQALBH8gABCaAQVBAAsiACABIAAEfyAAKAIEIAEoAgRMBUEACxsLugIBBX8gACgCFCgCFCICEDgEf0HAwiQFIAItAAwEf0GAwyQFQcDDJEHwwSQgAi0ADgR/QQEFIAItAA8LGwsLIgZB8MEkRkEAIAEbBH8gACgCFC0AGAVBAQsEf0EABQJ/IAAoAhQhBCAAKAIcKAIAIQUDQCADIAQoAgAoAgRIBEBBfyEBQQAhAgNAIAFBf0YgAkEETHEEQCAEKAIAIgEoAgQaIAQoAhwgASgCACADQQJ0aigCACgCCCACEEEgBRAtIQEgAkEBaiECDAELC0EAIAFBf0YNAhogAUEBaiEFIANBAWohAwwBCwsgACgCGEEBJAEgBRCXAQsLIQJBACEBA0AgAgR/QQAFIAEgBkEUaygCEEECdkgLBEBBASQBIAAgBiABEJABKAIAEQAAIQIgAUEBaiEBDAELCyACCzABAn8gACAAKAIcKAIMIgEQbyICBH8gAgUgACgCGCABIAFBAWpBAEEAENUBEJkBCwuJAQECfyAAKAIcIQIgACgCFCgCFCgCFEF/RgR/QQEFIAIQVgsEf0EABSAAKAIULQAYBH9BAQUgAigCIEEARwsLRQRAQQAPCyAAIAIoAgwgAigCFGoQbyIBRQRAIAAgAigCDBBvIQELIAFBACABBH8gAigCCCABKAIMIgAoAiAgACgCJGpIBUEACxsLUAEBfyAAKAIUKAIULQAORQRAIAAQmgEPC0EAIABBABBvIgEgAQR/IAAoAhQoAhQtAA8FQQALBH8gASgCDCIAKAIgIAAoAiRqEF1IBUEACxsL3wEBAn8gACgCHCgCGCEBIAAoAhQiAigCDAR/IAAoAhwQVgVBAQsEQEEADwsgAigCFC0ADARAIAAoAhgjACgCAEEBJAEQmAEiAEEBOgAIIAAPCyABQX9HBEAgAUEATgR/IAEjACgCAEwFQQALBH8gACgCGEEBJAEgARCYASIAQQE6AAggAAVBAAsPCyAAKAIcKAIgBEAgABDuAg8LIAItABhFIgEEfyACKAIUKAIUQX9GBSABCwR/QQAFIwAoAgALBH9BAAUgACgCGCMAKAIAQQEkARCYASIAQQE6AAggAAsLxQIBBX8gACgCHCgCACEEIAAoAiAiBQR/IAUoAgQgBSgCACgCFEYFQQALBH8gBCABKAIUSgVBAQsEf0EABSABKAIMKAIkC0UEQEEADwsgASgCACgCACICQQBBARAsQQBKBH9BAQUgAkEBQQEQLEEASgtFIgIEf0EBBSAAKAIcKAIEC0UEQEEADwsgASgCFCAAKAIUKAIQIgZrIQMgAgRAIARBAWtBf0H9////BxAWIQADQCAAQX9HBH8gABBEIANMBUEACwRAIAAQTSEADAELCwUgBSgCACgCDCICKAIgIQACQANAIAAgAigCICACKAIkakgEQCAAEEQgAyACKAIgIAIoAiRqQQFrIgQgAyAEShtKDQIgAEEBaiEADAELC0F/IQALCyAAQX9HBH8gABBEIAZqIAEoAhAgASgCFEEBahAbTAVBAAsL3QQBB38gACgCBEEBayEDIwAoAgAhAgNAIANBAE4EQCAAKAIEGiAAKAIAIANBAnRqKAIAIgQoAgAiBQRAIAUoAhQgBCgCHCgCAEgiBgR/IwAoAgAFIAIgBSgCDCgCJCIHIAUoAhAoAggoAggiCCAHIAhIG2sLIQcgBCAFLQAIBH8gBSgCFAUgBSgCECAHECkiByAFKAIUIgggByAIShsLNgIEIAFFBEAgBCgCHCgCDCIHQX9GIAQoAgQgBCgCACgCFEZyBH9BAQUgByAEKAIESgsEf0EBBSAFKAIQIAcQGyAHRwtFBEAgBSgCECEIIAQgBzYCBCAFIAggBxBVIgVBAToACCAEIAU2AgALCyAGIAQoAgQgBCgCHCgCAEhyBH8jACgCAAUgBCgCBCMAKAIASAR/IAQoAgQFIAILCyECCyADQQFrIQMMAQsLQQAhAQNAIAEgACgCBEgEQCAAKAIEGiAAKAIAIAFBAnRqKAIAIgIoAgAEfyACKAIEIAIoAgAoAhRGBUEBC0UEQCACKAIAIQMgAigCICIEBH8gAigCHCgCACAEKAIAKAIMIgUoAiAgBSgCJGpOBUEBCwR/QQEFIAMoAhQgAigCHCgCAEgLRQRAIAMoAhAgAigCHCAEKAIAKAIMIgYoAiAgBigCJGoiBjYCACAGEBshBSACKAIcKAIEBEAgAigCHCAEKAIANgIECyAFQX9HBH8gBSACKAIETAVBAAsEQCACIAMgAygCECAFEFU2AgALCyACIAIoAgAQ9gIEQCACIAIoAgAoAhQ2AgQLCyABQQFqIQEMAQsLC+MBAQN/IAEtAAgEQEEADwsgACgCICECA0AgAgRAIAIoAhAhAyACKAIYIQIgAwR/IAMgASgCDCIEKAIgIAQoAiRqQQFrEEkgASgCFCAAKAIcKAIQa0wFQQALBEAgAygCAA8LDAELCyAAKAIgBH8gACgCICABKAIUEFMFQQALBH9BfwUgACABKAIUEHALIgBBf0YEQEEADwsQDCIBKAIEIAEoAghGBEAgAUECIAEoAghBAXQiAiACQQJIGxAICyABIAEoAgQiAkEBajYCBCABKAIEGiABKAIAIAJBAnRqIAA2AgAgAQv2AgECf0EkEA0iBCAANgIcIAQgATYCICAEQQA2AgAgBEEANgIEIARBADYCCCAEQX82AgwgBEF/NgIQIARBADYCFCAEQX82AhggAgRAIAQgAigCDCIFKAIgIAUoAiRqNgIACyACBH8gAigCACgCABA/BUEBC0UEQCAEIAI2AgQLIAQoAgQEQCAEIAIoAgwoAiA2AggLIAEEfyABKAIAKAIEQQBKBUEACwRAIAEoAgAiASgCBBogBCAEKAIIIgIgASgCACgCACIBIAEgAkgbNgIICyAEIAM2AhQgACgCFCgCFEF/RwRAIAQgACgCFCIAEDgEfyAAKAIUQQFrEAQFIAQgACgCFEEBaxCbAQs2AgwgBCgCHC0AGAR/IAAQOAVBAQtFBEAgBCAEIAAoAhxBAWsQmwE2AhALIAAoAhQEQCAAKAIYRQRAIAQgABA4BH8gBCgCDEEBagUgBCAAKAIUEJsBIAQoAhRqCzYCGAsFIARBADYCGAsLIAQLiQcBB38gACgCBCEEQQEhAgNAIAIgBCgCBEgEQCACIQMDQCACIAQoAgRIBH8gBCgCBBogBCgCACACQQJ0aigCAC0ADwVBAAsEQCACQQFqIQIMAQsLIAIgA0YEf0EBBSACIAQoAgRGCwR/QQEFIAQoAgQaIAQoAgAgA0EBa0ECdGooAgAtAAxBAkcLBH9BAQUgBCgCBBogBCgCACACQQJ0aigCAC0ADEECRwtFBEAgAUUEQCAAEHkhAQsDQCABKAIEKAIEIgUgA0gEQCAEKAIEGiAEKAIAIAVBAnRqKAIAIQUgASgCBCIGKAIEIAYoAghGBEAgBkECIAYoAghBAXQiByAHQQJIGxAICyAGIAYoAgQiB0EBajYCBCAGKAIEGiAGKAIAIAdBAnRqIAU2AgAgBS0ADEECRwRAIAEoAggiBigCBCAGKAIIRgRAIAZBAiAGKAIIQQF0IgcgB0ECSBsQCAsgBiAGKAIEIgdBAWo2AgQgBigCBBogBigCACAHQQJ0aiAFNgIACyABIAEoAihBASAFLQAMdHI2AigMAQsLA0AgASgCBCgCBCIDIAJIBEAgBCgCBBpBAiAEKAIAIANBAnRqKAIAEJwBIQMgASgCBCIFKAIEIAUoAghGBEAgBUECIAUoAghBAXQiBiAGQQJIGxAICyAFIAUoAgQiBkEBajYCBCAFKAIEGiAFKAIAIAZBAnRqIAM2AgAgAy0ADEECRwRAIAEoAggiBSgCBCAFKAIIRgRAIAVBAiAFKAIIQQF0IgYgBkECSBsQCAsgBSAFKAIEIgZBAWo2AgQgBSgCBBogBSgCACAGQQJ0aiADNgIACyABIAEoAihBASADLQAMdHI2AigMAQsLCyACQQFqIQIMAQsLA0AgAQR/IAEoAgQoAgQgBCgCBEgFQQALBEAgBCgCBBogBCgCACABKAIEKAIEQQJ0aigCACEAIAEoAgQiAigCBCACKAIIRgRAIAJBAiACKAIIQQF0IgMgA0ECSBsQCAsgAiACKAIEIgNBAWo2AgQgAigCBBogAigCACADQQJ0aiAANgIAIAAtAAxBAkcEQCABKAIIIgIoAgQgAigCCEYEQCACQQIgAigCCEEBdCIDIANBAkgbEAgLIAIgAigCBCIDQQFqNgIEIAIoAgQaIAIoAgAgA0ECdGogADYCAAsgASABKAIoQQEgAC0ADHRyNgIoDAELCyABC90CAgV/AX4DQCAEIAEoAgAoAgRIBH8gAgR/IAIoAgAoAgRBAEoFQQELBUEACwRAIAEoAgAiAygCBBogAiADKAIAIARBAnRqKAIAEC8iB0KV+Kn6l7fem55/fkLAACAAKAIAIgY0AgR9iKchAyAGKAIAIANBDGxqIQUDQCAFKAIIBH8gBSkDACAHUgVBAAsEQCAGKAIAIANBAWpBASAGKAIEdEEBa3EiA0EMbGohBQwBCwsgBSgCCEUEQCABKAIAIgMoAgQaIAAoAgAgByAAIAIgAygCACAEQQJ0aigCABD8AhAnCyAHQpX4qfqXt96bnn9+QsAAIAAoAgAiBTQCBH2IpyEDIAUoAgAgA0EMbGohAgNAIAIoAggEfyACKQMAIAdSBUEACwRAIAUoAgAgA0EBakEBIAUoAgR0QQFrcSIDQQxsaiECDAELCyACKAIIIQIgBEEBaiEEDAELCyACC7MDAgR/AX4gACgCBCACKAIIQQQQQSABQQBBABAxEGwiBEEAEBtBf0cEQCABEFQgBBCVASEBA0AgA0EESAR/IAEoAhAFQQELBH9BAAUgASgCACgCBEEBSgsEQCAAKAIEIAIoAgggAxBBIAEoAhhBAEEAEDEQbCIEQQAQG0F/RwRAIAEgASgCGBBUIAQQlQE2AhALIANBAWohAwwBCwsgAQ8LIAAoAgQiBSgCCCIAKAIEGiAAKAIAKAIAKAIARQRAEI8CIQADQCADIAUoAggoAgRIBEAgBSgCCCIEKAIEGiAEKAIAIANBAnRqKAIAIgQoAggoAhAiBigCBBogBCAAIAYoAgAoAgApAwAiB0EAELEBNgIAIAcQCyEHA0AgBxAdQaDnLBAgBEAgB0EBECIQCyEHDAELCyAEIAAgB0EBELEBNgIEIANBAWohAwwBCwsgABCNAgsgAigCACABQQBBABAxEGwiAEEAOgAEIABBABAbQX9GBEAgAigCBCABQQBBABAxEGwiAEEAOgAECyABEFQiASAANgIMIABBABAbIAAjACgCABApRgR/IAEgABCVAQUgAQsLowIBBH8gACgCHCIBKAIAIQIgACAAKAIIQQFqNgIIIAAgASABKAIAEApB8NssEAYEf0EBBSABIAEoAgAQCkGQ2ywQBgs6AAwgAC0ADARAIAEgASACEIkDIgMgAiACIANIGzYCAAsDQCABEB4Ef0EBBSABIAEoAgAQMgsEf0EBBSAAKAIcIgMgAygCABAKEAsQJkF/RgR/QQAFIAMoAgBBAWohBCADIAMoAgBBAWsQDxA3BH9BAQUgAyAEEA8QNwsEf0EBBSADIAQQMgsLCwR/QQEFIAEgASgCABAKQZDdLBAGC0UEQCABIAEoAgBBAWo2AgAMAQsLIAEQHgRAIAFBB0EAIAAoAgAoAgRBAEobIAIQFAsgACgCIEEAOgAAIABBADoAFAvTAQICfgJ/IAAoAhwgACgCHCAAKAIcKAIAIgVBAWo2AgAgBRAKIQIgACgCHCAAKAIcIAAoAhwoAgAiBUEBajYCACAFEAohAyABIAIQ7AE3AwggASADEOwBNwMAIAIQVwRAIAFBADYCVAsgAxBXBEAgAUEBNgJUCyAAIAEQ5AEgARCCAgR/IAIQ7QEFQQALBEAgAUEANgJUCyABKAI8KAIEQQFGBH8gASgCPCIAKAIEGiAAKAIAKAIAKAIgBUEBCwR/QQAFIAMQ7QELBEAgAUEBNgJUCwv0AwEHf0ECIAAoAhwiBigCABCpASEHIAYoAgQgB0EBNgIoIAcgACgCCDYCLCAAQX82AhggACgCIEEBOgAAIABBAToAFCAAKAIgEPEBIAYgBigCABAKQfC5JBAGIgMEQCAGIAcQgwMhAwsgBiAGKAIAEAoQCxAmQX9HBEAPCyAGIAYoAgAQMyICBEAgACAHEP4CBSAAIAcQ5AELIAYoAgRIBEAPCyAHKQMYQiCIp0EASiIBBEAgBykDIEIgiKdBAEohAQsgBiAGKAIAEBUgBigCFCgCBEEBa04iBEEAIAIbRSABIAEbIgUgBygCMEEARyIBBEAgBygCNEEARyEBCyABBEAgAkUhAQsgAQR/IAcpAxhCIIhQBSABCyAFGyIBRQRAIAcoAlRBAUYhAQsgAQR/IAEFIAcoAlQgAnJFCyECIAcoAjwoAgRFIgEEQCAEIQELIAEEQCAGLQAIIQELIAEEQCAGLQAYIQELIAcoAjwoAgRFBEAgAEEAOgAUCyABQQEgAhsgA3JFIAcoAjwoAgRBAEpyBEAgACgCACIBKAIEIAEoAghGBEAgAUECIAEoAghBAXQiACAAQQJIGxAICyABIAEoAgQiAEEBajYCBCABKAIEGiABKAIAIABBAnRqIAc2AgAFIAZBB0EFIAQbIAcoAlgQFAsLlAkCBH8BfiAAKAIcIgIgAiACKAIAEBU2AgADQCACEB5FBEAgAiACKAIAEAoQCyIFECZBf0cEQCAAIAUQJhBzBSAFQfC5JBAGBH9BAQUgAiACKAIAEDMLBEAgABD/AgUgACgCACgCBAR/IAAoAghBAEoEfyAFEFoFQQALBSAFEFoEf0EBBSAFQfDaLBAGCwR/QQEFIAVBkNssEAYLBH9BAQUgBUHA2ywQBgsLBEAgABD9AgUgACgCACgCBAR/IAAtABQEfyAAKAIIBUEBCwVBAAsEfyAAKAIcIAAoAhwoAgAQ9AEEf0EBBSAFEPUBCwR/QQEFIAVBsN0sEAYLBUEACwRAIAAoAhwiASABKAIAQQFqNgIAA0AgABDlAQR/QQEFIAEgASgCABAKEFoLBH9BAQUgACgCHCIDIAMoAgAQCiIFQfC9JBAGBH9BAQUgBUHg3SwQBgsEf0EBBSAFEAsQJkF/RwsLRQRAIAEgASgCAEEBajYCAAwBCwsFIAUQNwR/IAVBgN4sEAYEfyAAKAIYQX9GBUEACwVBAQsEfwJ/QQAhA0EAIAAoAhwtAAgEfyAAKAIcKAIAIAAoAhwoAhQoAgRBAmtIBUEBCwR/QQAFIAAoAiAtAAALRQ0AGgNAIANBrL4kKAIAQQJ2SARAQbC+JCADEJABIQRBACEBQQECfwNAIAEgBUIgiKdIBEBBACAEIAEQjwEgBacgAWotAABHDQIaIAFBAWohAQwBCwtBAQsNAhogA0EBaiEDDAELC0EACwVBAQsEQCAAKAIcIgEgASgCABAKQcC6JBAGBEAgACgCGEF/RwRAIAFBDyAAKAIYEBQLIAAgASgCADYCGAsgASABKAIAQQFqIgM2AgAgASADEBUgASgCFCgCBEEBa0YEQCABQQcgASgCAEEBaxAUCwUgBSAFEAkQBxALEBlBoLYkEBEEf0EBBSAFIAUQCRAHEAsQGUHgtiQQEQsEQCAAIAUgBRAJEAcQCxAZQaC2JBAROgAEIAAoAiBBADoAACAAQQA6ABQgAiACKAIAQQFqNgIABSAALQAUBH8gACgCICAFEHUFQQELBEAgAC0ADAR/IAAoAgAoAgRBAEoFQQALBH8gBUGQ3CwQEQVBAAsEQCAAQQMQcwUgACgCICAAKAIcIgEgASgCABAKEHVFBEAgACgCHCgCACEBIAAoAhAiAygCBCADKAIIRgRAIANBAiADKAIIQQF0IgQgBEECSBsQCAsgAyADKAIEIgRBAWo2AgQgAygCBBogAygCACAEQQJ0aiABNgIACyAAKAIgEPABBEAgAEEAOgAUBSAAKAIQQQA2AgQgABDjAQsLBSAAQQMQcwsLCwsLCwsgAiACIAIoAgAQFTYCAAwBCwsgACgCACgCBEEASgRAIAIgACgCACAAKAIQEIYDCyAAKAIYQX9HBH8gAigCBAVBAQtFBEAgAkEHIAAoAhgQFAsgAC0ABAR/QQEFIAAoAiAiAS0AEAR/QQEFIAEpAwhCIIinQQBKCwtFBEAgACgCAA8LIAJBAUEHIAAtAAQbIAIoAhQoAgRBAmsQFBAMC/EIAgh/AX4gABD2ASEGIAAgACgCABAPEB1BDUYiAwRAIAAgASgCWBAPEB1BDUYhAwsDQCAAIAAoAgAQCkHwvSQQBgRAIAYoAgAoAgQhBCAGKAIUIAYgACAAKAIAEAogACgCABD5ASAGKAIURwRAIAYoAgAgBDYCBAsgACAAKAIAQQFqNgIADAELCyAAIAYgARCCAyIEQX9HBH8gBAUgACgCACEHA0AgACAHIAIQ6AFFBEAgB0EBaiEHDAELCyAHCyIFIQgDQCAEQX9GBH8gCCAAKAIASgVBAAsEfyAAIAhBAWsQCkIgiKcFQQELRQRAIAhBAWshCAwBCwsgBiAFIAAoAgBrEIMCIAEoAlRFIQkgBigCGCEHIAYoAiAhAgNAIAggACgCAEoEQCAAIAYgAyAJEOYBBEAgBigCBCIKKAIEGiAHQQFrIAcgCigCACAKKAIEQQFrQQJ0aigCAC0ADEECRxshByAGKAIEIgooAgQaIAJBAWsgAiAKKAIAIAooAgRBAWtBAnRqKAIALQAMQQFHGyECCyAAIAAoAgBBAWo2AgAMAQsLAkAgByACIAIgB0obQQBOIAAgBRAVIAAoAhQoAgRBAWsiCU5xIAcgAiACIAdIG0EASnEEQCAIIAlGQQAgAC0ACBsEf0EABSAGED8LRQ0BIAYgBiAHIAIgASgCKEECcUEARxCOAzYCJAsDQCAFIAAoAgBKBEAgACAGIANBABDmARogACAAKAIAQQFqNgIADAELCyAGKAIEKAIEQQBKBH8gBCAAKAIUKAIEQQFrRgVBAAsEfyAALQAIBUEACwR/IAAgBUEBaxAPQZC+JBAGBUEBC0UEQCAGKAIEIgIoAgQaIAYgAigCACACKAIEQQFrQQJ0aigCAC0ADEECRzoAECAGLQAQBH9BAAUgAC0AGAsEfyABKAIoQQJxBUEACw0BCyAEQX9HBH8gASgCKEECcQVBAAsEQEEAIQdBACECA0AgB0UgAiAGKAIEKAIESHEEQCAGKAIEIgMoAgQaIAMoAgAgAkECdGooAgAtAAxFIQcgAkEBaiECDAELCyAGIAcEfyAGKAIUQQFGBUEACwR/IAYoAgQiAigCBBogAigCACgCAC0ADEEARwVBAAs6AA4gBiAHBH8gBigCBCICKAIEGiACKAIAIAIoAgRBAWtBAnRqKAIALQAMQQBHBUEACzoADwsgBEF/RgRAIAYQ+gELIAYgACAAKAIAEAoiCyALEAkQBxALEBlBkLckEBE6AAwgBi0ADARAIAAgACgCAEEBajYCAAsgBigCBCgCBEEASgRAIAEoAjwiACgCBCAAKAIIRgRAIABBAiAAKAIIQQF0IgEgAUECSBsQCAsgACAAKAIEIgFBAWo2AgQgACgCBBogACgCACABQQJ0aiAGNgIABSAAEB4EQCAAQQcgBigCLBAUBSAGKAIUQX9HBH9BAQUgBigCACgCBEEASgsEQCAAQQYgBigCLBAUCwsLIARBf0cPCyAAQQcgBigCLBAUQQALqQMCA38DfiABKAIYIQMgASgCICEFIAAoAgAhAQNAIAVBAEogA0EASnIEf0EBBSAAIAEQD0GQviQQBgsEQCAAIAEQCiIGQZC+JBAGRQRAIAEgACgCFCgCBEEBa04Ef0EABSAGEOcBC0UEQEF/DwsgAigCKEEEcQRAQQAhBAVBACEEAkAgACABEDNFDQBBASEEIAAgARAKEFcEf0EBBSAAIAFBAWoQChBXCw0AIAAgAUEBahAKEDYQdCEHIAAgARAKEDYQdCIIQYDYLBARBH8gB0Gg2CwQEQVBAAsNACAIQiCIp0EASgR/IAggAikDCBB0EBgFQQALBH8gByACKQMAEHQQGAVBAAshBAsLIAQEfyAAIAFBAmoQD0HwvSQQBgVBAAsEQEF/DwsgBUEBayAFIAYQEkEtRxshBSADQQFrIAMgBhASQStHGyEDCyABQQFqIQEMAQsLIAAgARAVIQQgAUF/IAIoAihBAnFBAEciAgR/IAAgARAKQiCIUAUgAgsiAUUEQCAAIARBARDoASEBC0EAIAEEfyABBSAAIAQQChD1AQsgAyAFchsbC9kDAgF+A38gASABKAIoQQRyNgIoIAEgACAAKAIAEApB7LkkKAIAQQF2EAciAiACEAkQBzcDECAAIAAoAgBBAWo2AgADQCAAEB5FBEACQCAAIAAoAgAQChALIgIQJkF/Rw0AIAIQnQEiBAR/IAJBsNYsEAYFQQALBEAgAUEANgJUCyAEBH8gAkHw0SwQBgVBAAsEQCABQQE2AlQLIAJB4NYsEAYEQCABIAEoAihBCHI2AigLIAJB8LokEAYEQCABIAEoAihBAnI2AiggAhBYEOkBBEAgASABKAIoQRByNgIoCyACIAJBLhAaQQJqIgQgAkIgiKciBSAEIAVIGxAHEOkBBEAgASABKAIoQSByNgIoCwUgBAR/IAJB0NEsEAYFQQALBEAgASAENgI0BSAEBEAgASAENgIwBSACEOoBBEAgASAAIAAoAgAQChBYEFg3AxgFIAIQ6wEEQCABIAAgACgCABAKEFgQWDcDIAUgAkHQvCQQBgRAIAJB4NcsEChFIQMFIAJBkL0kEAZFDQYLCwsLCwsgACAAKAIAQQFqNgIADAILCwsgASgCVEECRgRAIAMEf0EBBSABKAIoQQJxQQBHCw8LIAEoAlQEf0EABSABKAIoQSBxQQBHCwuRAwEFfyAAEHkhAiAAKAIgQX9HBEAgAiAAKAIcNgIUIAIgACgCIDYCGCACIAAoAhQ2AhwgAiAAKAIYNgIgCwNAIAAoAgQoAgQiBCADTgRAIAMgBEgEfyAAKAIEIgQoAgQaIAQoAgAgA0ECdGooAgAtAAxBAEcFQQALRQRAIAIgACABIANBAkEBEO4BIAIgACABIANBAUECEO4BIAMgACgCBCgCBEgEQCAAKAIEIgEoAgQaIAEoAgAgA0ECdGooAgAhASACKAIEIgQoAgQgBCgCCEYEQCAEQQIgBCgCCEEBdCIFIAVBAkgbEAgLIAQgBCgCBCIFQQFqNgIEIAQoAgQaIAQoAgAgBUECdGogATYCACABLQAMQQJHBEAgAigCCCIEKAIEIAQoAghGBEAgBEECIAQoAghBAXQiBSAFQQJIGxAICyAEIAQoAgQiBUEBajYCBCAEKAIEGiAEKAIAIAVBAnRqIAE2AgALIAIgAigCKEEBIAEtAAx0cjYCKAsgA0EBaiEBCyADQQFqIQMMAQsLIAIL1wEBBX8DQCAEIAEoAjwoAgRIBEAgASgCPCICKAIEGiAEQQJ0IgYgAigCAGooAgAiBRCEAyEDIAEoAjwiAigCBBogAigCACAGaiADNgIAIAUoAiBBf0ciAgRAIAEoAihBAXEhAgsgAygCCCgCBEEASiIDBEAgAyECCyACRQRAIAUtAAwhAgsgAkUEQCABKAJUQQJHIQILIARBAEoiAwRAIAUoAhRBf0chAwsgAwR/IAUoAiBBf0YFIAMLQQEgAhsEQCAAQQogBSgCLBAUCyAEQQFqIQQMAQsLC+ADAgR/A34gASgCBBogASgCACgCACIEKAIoQQRxBH9BAAUgACAEKAJYQQFrEA9B4OQsEAYLRQRADwsgBCkDCBALIgcgBCkDABALIgkQjgEiASAHIAdCIIinIAFrEAdBLxAaayEFQQEhAQNAIAVBAEoEfyADIAIoAgRIBUEACwRAA0AgASACKAIESAR/IAIoAgQaIAIoAgQaIAIoAgAgAUECdGooAgAgAigCACABQQFrQQJ0aigCAEEBakYFQQALBEAgAUEBaiEBDAELCyACKAIEGiAAIAIoAgAgA0ECdGooAgBBAWsQDxA+BH9BAQUgAigCBBogACACKAIAIANBAnRqKAIAQQFrEA9BkL4kEAYLBH9BAQUgAigCBBogACACKAIAIAFBAWtBAnRqKAIAQQFqEA8QNwsEQANAIAEgA0oEQCACKAIEGiAAIAIoAgAgA0ECdGooAgAQDxALIgggByAFECIQngEiBgR/IAYFIAggCSAFECIQngELBH8gCBAdQTpHBUEACwR/IAggACAEKAJYQQFrEA+nQfzkLCgCAEEBdhAOEJ4BBUEBC0UEQCACKAIEGiAAQQ8gAigCACADQQJ0aigCABAUCyADQQFqIQMMAQsLCyABIgNBAWohAQwBCwsL0QECA38DfgNAIABCIIinIgIgAUoEQCAAIAEQB6dB0AAgAiABayICIAJB0ABOGxAOIgVB4OAsEAYEfyAFQeDgLBA9QYDhLBA9IgQQEkGg4SwQICECIAQgBEEgEBoQByIGIAYQCRAHIQZBASAEEBJBwQBrQRpJIgMEfyADBSAFQQIQBxASQSBHBH8gBBASQSByQeEAa0EaSQVBAAsLIAIbBH8gBkIgiKcEfyAGEBJBwOEsECAFQQELBUEACwVBAAsEQEEBDwsgAUEBaiEBDAELC0EAC5kCAQJ/IAEQCxAmQX9HBEAgARALECYPCyABEBIhAyABQZDcLBARBH8gACgCGCAAKAIYKAIAQQFrEApCIIinBUEBC0UEQEF/DwsgA0ErRiICRQRAIAEgARAJEAdB8L0kEAYhAgsgAgR/IAIFIANBLUYEfyAALQAABH9BAAUCfyABQaDgLBAGBEAgAUIgiKdBAkoEfyABpy0AAkEgRwVBAAsMAQsgARALQcDYLBARBH9BAQUgARALQZDcLBARCwR/QQEFIAFBwOAsEAYLCwsFQQELRQsEf0EBBSABIAEQCRAHQeDdLBAGCwR/QQEFIAEQCxCdAQR/QQEFIAEQ6gELBH9BAQUgARDrAQsLBEBBAw8LQQlBfyABEIcDGwvsAQIDfwJ+QX8hAyABQQFqIQIDQCACIAAoAhQoAgRBAWtIBH8gACACEA8QWgVBAQtFBEAgACACEA8QCyIFQZDbLBAGBH8gBEEBaiIEQQFKBH9BAQUgACABEA9BkNssEAYLBUEAC0UEQCAFQZDcLBARBEAgAiEDBSAFQfC9JBAGBH9BAQUgACACEDILBEBBfyEDBSADQX9HBH8gBSAFEAkQByIGIAZBIBAaEAchBSAGEBJBMGtBCkkEfyAFQbDcLBAGBH9BAQUgBUHg3CwQBgsFQQALBUEACwRAIAMPCwsLIAJBAWohAgwCCwsLQX8L2QIBBX9BGRANIgIgAToAGCACQQA2AgAgAkEANgIEIAJBADoACCACQQA6AAkgAkEANgIMIAJBADYCECACEAw2AhQgABBPIgBCIIinIQEgAiAAEB1BCkENIABBChAaIAFIGyIDRzoACCACIABBDRAaIAFIOgAJIAIoAhQgAUEgbUECahAIIAIoAhQiASgCBCABKAIIRgRAIAFBAiABKAIIQQF0IgQgBEECSBsQCAsgASABKAIEIgRBAWo2AgQgASgCBBogASgCACAEQQJ0aiAAPgIAA0AgAEIgiKdBAEoEQCAAIAMQGkEBaiIBIACnaiEEIAIoAhQiBSgCBCAFKAIIRgRAIAVBAiAFKAIIQQF0IgYgBkECSBsQCAsgBSAFKAIEIgZBAWo2AgQgBSgCBBogBSgCACAGQQJ0aiAENgIAIAAgASAAQiCIpyIEIAEgBEgbEAchAAwBCwsgAgvuAwIDfwF+IAAQ9wEiASAAKAIUKAIEQQFrRgR/IAAQjAMFQQALBEAgABD3ASEBCwJAIAAgARAKIgQgBBAJEAcQCxAZQaC2JBARIgMEf0EBBSAAIAEQChB2C0UEQCABIAAoAhQoAgRBAWtIDQFBACEBAkADQCABIAAoAhQoAgRBAWtIBEAgACABEAoQJkF/RwRAIAAgACABEAoQJiABEBQMAwsgAUEBaiEBDAELCyAAQQAQFSEBA0AgACABEAoQWQRAIAAgAUEBahAVIQEMAQsLIAEgACgCFCgCBEEBa0gEQCAAQQdBACAAIAEQChA3GyABEBQLCxAMDwsgACgCFCgCBEECayECA0AgAkEATgR/IAAgAhAPIgQgBBAJEAcQCxAZQeC2JBARBUEBC0UEQCACQQFrIQIMAQsLIANFIAEgAkpxBEAgAEEAIAEQFBAMDwsgACABIAJBAWoQoQEgAwR/IAAgACABQQFqEBUiARAyBH9BAQUgACABEDMLBH9BAQUgACABEA8QNwsFQQALDQAgACAAEJ8BIAIQgAIQlAMPCyAAEJ8BIQFBJBANIgIgADYCHCACIAE2AiAgAhAMNgIAIAJBADoABCACQQA2AgggAkEAOgAMIAIQDDYCECACQQA6ABQgAkF/NgIYIAIQgAMLqgECAn8CfgNAIAEgACgCFCgCBEEBa0gEQCAAIAFBAWoQCiIDIAMQCRAHIQMgACABEAoiBCAEEAkQBxBZBH8gA0HQvSQQBgR/QQEFIAMQNwsFQQALBEAgAUEBaiECA0AgAiAAKAIUKAIEQQFrSAR/IAAgAhAKIgMgAxAJEAcQWQVBAQtFBEAgAkEBaiECDAELCyAAIAEgAhChAUEBDwsgAUEBaiEBDAELC0EAC78BAgZ/AX4gASABEAkQByEIQQgQDSICIAg3AwAgAkEtEKMBBH8gAhCkAQVBfwsiBEF/RgRAIAEPCyACEPsBIQUgAkErEKMBBH8gAhCkAQVBfwsiBkF/RwR/IAIQ+wEFQX8LIQMgAikDAEHwvSQQBiIHRSADQX9GcQR/IAIpAwBCIIinQQBKBUEACwRAIAEPCyAAIAQ2AhQgACAFNgIYIAAgBjYCHCAAIAM2AiAgBwR+IAIpAwBBAhAHBSACKQMACwvxAQEDfyAAKAIEIQUDQCAEIAAoAgQoAgRIBH8gACgCBCIGKAIEGiAGKAIAIARBAnRqKAIALQAMBUEBC0UEQCAEQQFqIQQMAQsLIAQhAEEAIQQDQCAEIAUoAgRIBH8gBSgCBBogBSgCACAFKAIEQQFrIARrQQJ0aigCAC0ADAVBAQtFBEAgBEEBaiEEDAELCyABIAIgASACSBtBA05BASAAIAUoAgRIIgIEQCAEQQEgACAAQQFMG04hAgsgBEEDIAAgAEEDTBtMIAIgAhsbBEBBAQ8LIAFBAEpBACADGwRAQQEPC0ECQQBBASADIAFBAEobGwuRAgICfwF+IAAoAgQhAiAAKAIEKAIAIQMDQCAAKAIEIAMQDxA+BEAgA0EBaiEDDAELCyABIAMgACgCBCgCAGsQgwIDQCACEB4Ef0EBBSABLQAMCwR/QQAFIAIoAgAgACgCDEcLBEBBACACIAIoAgAQCiIEQiCIpyAEED4bBEAgBEHwvSQQBgR/QQEFIAAQpwELBEAPBSAEEBwEQCABIAJCwABBABCiAQUgBEGQviQQBgR/IAEoAgQoAgRBAEoFQQALBEAgARD4AQUgBCAEEAkQBxALEBlBkLckEBEEQCABQQE6AAwFIAJBAyACKAIAEBQLCwsLBSABIAIgBEEAEKIBCyACIAIoAgBBAWo2AgAMAQsLC5IDAgR/AX4gACgCBCIDKAIEA0AgAxAeBH9BAQUgAyADKAIAEApCIIinC0UEQCADIAMoAgBBAWo2AgAMAQsLIAMQ9gEhBCABKAI8KAIEQQBKIgIEQCADIAMoAgAQCkHwvSQQBkUhAgsgAgR/IAAQpwFFBSACCwR/IAMQHgVBAQtFBEAgA0EDIAMoAgAQFAsDQCADIAMoAgAQCkHwvSQQBgRAIAMgAygCABAKIQYgAyADKAIAIgJBAWo2AgAgBCAGIAIQ+QEgAyADKAIAEBUhAiADIAMoAgAQCkIgiKcEf0EABSADIAIQD0HwvSQQBgsEQCADIAI2AgALDAELCyAAIAQQjwMgBBD6ASADKAIESARADwsgBCgCBCgCBEEASgRAIAEoAjwiACgCBCAAKAIIRgRAIABBAiAAKAIIQQF0IgEgAUECSBsQCAsgACAAKAIEIgFBAWo2AgQgACgCBBogACgCACABQQJ0aiAENgIABSAEKAIAKAIEQQBKBH8gAxAeBUEBC0UEQCADQQYgBCgCLBAUCwsLhAMCA38BfiAAKAIEIQEgACgCCBDxASABIAEoAgAQCiIEIAQQCRAHEAsQGUGgtiQQEQRAIAEgASgCAEEBajYCAAsgASABKAIAEAoiBCAEEAkQB0GwuSQQBgRAIAEgASgCAEEBajYCAAsgASABIAEoAgAQFTYCAANAIAEQHgR/QQEFIAEgASgCABAKIgQgBBAJEAcQCxAZQaC2JBARC0UEQCABIAEoAgAQCiIEIAQQCRAHEAsQGUHgtiQQEQRAQQEPCyAEIAQQCRAHQdC3JBAGBEAgACAAQQBB0LckEKYBEP8BBSAEIAQQCRAHQcC4JBAGBEAgACAAQQJBwLgkEKYBEP0BBSAEIAQQCRAHQYC4JBAGBEAgACAAQQFBgLgkEKYBEJIDBSAAKAIEIgIoAgAhAyACIANBAWo2AgAgAkEDIAMQFANAIAIQHgR/QQEFIAIgAigCABAKEKABC0UEQCACIAIoAgBBAWo2AgAMAQsLCwsLIAEgASABKAIAEBU2AgAMAQsLQQALzQICAn8BfiAAKAIEIQIgASgCWBCtASEDIAAgASkDABClASACIAIoAgAQFSEAA0AgACACKAIUKAIEQQFrSARAAkAgAiAAEAoiBBASQS1GBEADQCAAIAIoAgBKBH8gAygCBCgCBEEASgVBAAsEQCADQsAAQQEgAigCAEEAQQAQeCACIAIoAgBBAWo2AgAMAQsLIAMgBEEBEAdBASAAQQAgAi0ACRB4BSAEQfC9JBAGBH9BAQUgBEGQviQQBgsEf0EBBSAEIAQQCRAHEAsQGUGQtyQQEQtFDQELIAIgAEEBajYCACACIAIoAgAQFSEADAILCwsgAygCBCgCBEEASgRAIAEoAjwiACgCBCAAKAIIRgRAIABBAiAAKAIIQQF0IgEgAUECSBsQCAsgACAAKAIEIgFBAWo2AgQgACgCBBogACgCACABQQJ0aiADNgIACwvxAQIEfwF+IAAoAgQhAiABQX8QqQEhBCAAKAIAIgMoAgQgAygCCEYEQCADQQIgAygCCEEBdCIFIAVBAkgbEAgLIAMgAygCBCIFQQFqNgIEIAMoAgQaIAMoAgAgBUECdGogBDYCACABRQRAIAAgBBD/AQsgAUECRgRAIAAgBBD9AQsgAiACIAIoAgAQFTYCAANAIAIgAigCABAKIgYgBhAJEAcQCxAZQeC2JBARBEAgAiACKAIAQQFqNgIAIAIgAiACKAIAEBU2AgAMAQsLIAIQHgRAIAFFBEAgAiAEEIECCwUgAkEDIAIoAgAQFAsgACgCAAvJAgIEfwF+IAAoAgQiAiACIAIoAgAQFTYCAANAIAIQHkUEQCACIAIoAgAQCiIFIAUQCRAHEAsQGUGgtiQQESIBRQRAIAAoAgAoAgQEf0EABSACIAIoAgAQChB2CyEBCyACIAIoAgAQCiIFIAUQCRAHEAsQGUHgtiQQEQRAIAIgAigCAEEBajYCAAUgAiACKAIAEDIEQCACIAIoAgAiAUEBajYCACACQQMgARAUBSABBEAgABCRA0UEQCACQQEgAigCAEEBaxAUEAwPCwUgACgCCBDwARoLCwsgAiACIAIoAgAQFTYCAAwBCwtBACEBA0AgASAAKAIAKAIESARAIAAoAgAiBCgCBBogAUECdCIDIAQoAgBqKAIAKAJURQRAIAAoAgAiBCgCBBogAiAEKAIAIANqKAIAEIECCyABQQFqIQEMAQsLIAAoAgALlAMCBH8BfiAAKAIAIgIhBUF/IQQgAiEDA0AgAyAAKAIUKAIEQQFrSARAAkACQCAAIAMQCiIGEBJBK0YEQCAEQX9GBH9BAQUgBCABKAI4SgsEQCABKAI4IQQLBSAGEKABBEAMAwUgBhAcBH9BAQUgBiAGEAkQBxALEBlBkLckEBELDQIgASgCOEF/RgR/IAIgA0hBACAGQZC+JBAGGwVBAQtFBEAgASADNgI4CwsLIANBAWohBQsgA0EBaiEDDAILCwsgAiEDA0AgBEF/RiADIARIciADIAVIcQRAIAMgBCAAIAMQCiIGEBJBK0cEfyAGIAYQCRAHQcDJLBAGBH9BAQUgBkHwvSQQBgsFQQALGyEEIANBAWohAwwBCwsgBEF/RwRAIABBAyAEEBQLIAEgAjYCQCABIAUgAiAEQX9GGzYCRCAAIAU2AgAgACAAIAAoAgAQFTYCAANAIAAgACgCABAKIgYgBhAJEAcQCxAZQZC3JBARBEAgACAAKAIAQQFqNgIAIAAgACAAKAIAEBU2AgAMAQsLC8YBAQV/A0AgBCAAKAIEKAIESARAIAAoAgQiASgCBBogASgCACAEQQJ0aigCACIFLQAMQQFHBEAgAiAAKAIIKAIERgR/QQAFIAAoAggiAygCBBogAiIBQQFqIQIgAygCACABQQJ0aigCACIBIAVGBH9BAQUgBSkDACABKQMAEBgEfyAFLQANIAEtAA1GBUEACwR/IAUtAA5BAEcgAS0ADkEAR0YFQQALCwtFBEBBAA8LCyAEQQFqIQQMAQsLIAIgACgCCCgCBEYL/wEDBn8BewF+IAAoAhAhAiAAKAIUIQNBECAAKAIIIgQgBEEQThshBUHcrRwoAgAhBANAIAEgBEgEQCACIAFBAnRBpKsMaigCAEHIrRwpAwCnaiIGIAZBAWstAABBCkZrIgYgBkEBay0AAEENRmsiBkEBay0AAEEgSwR+IAZBEGv9AAQAIAVBgAhq/QAEAP1OIgf9ZAR+QgAFIAf9HQBCnbqz+5SS/aIlfiAH/R0BQq3+1eTUhf2o2AB+fAsFQgALIghQBH4gACABEEwgBRCZAwUgCAsgA6yIpyIGQQV2QQJ0aigCACAGdkEBcQRAIAAgARCYAwsgAUEBaiEBDAELCwuxAgICfwF+IAAoAhxBAE4Ef0EBBSAAKAIQIAEQTBCGAiAANAIUiKciAkEFdkECdGooAgAgAnZBAXELRQRADwsgACgCBCEDIAEQTBCuARCKAa0iBEKV+Kn6l7fem55/fkLAACADNAIEfYinIQAgAygCACAAQQxsaiECA0AgAigCCAR/IAIpAwAgBFIFQQALBEAgAygCACAAQQFqQQEgAygCBHRBAWtxIgBBDGxqIQIMAQsLIAIoAggiAAR/IAAgACgCACICQQFqNgIAIAJBgIABSAVBAAsEQCABQditHCgCAGohASAAKAIEIgAoAgQgACgCCEYEQCAAQQIgACgCCEEBdCICIAJBAkgbEAgLIAAgACgCBCICQQFqNgIEIAAoAgQaIAAoAgAgAkECdGogATYCAAsLhAUDA38BewF+QQEhAwNAIAFCIIinQQBKIANBAEpxBEAgAQJ/IAEQIUEBay0AACIEQYABSQRAIAQQOwwBCyABECFBAmstAAAhAyABECFBA2stAAAhBUECQQAgAUIgiKdBAk4EfyAEEDsFQQALGyADQcIBRg0AGkEAIAFCIIinQQNIQQEgA0HAAXFBgAFGIAVB4QFrQQJNcSAEQcABcUGAAUZxGw0AGkEDQQAgBEE/cSAFQQ9xQQx0IANBP3FBBnRychA7GwsiAxAiIQEMAQsLIAIgAUIgiKdKQQEgAhsEQCACrEI6hg8LIAFCIIinIAGnakEQa/0ABAAgAkGACGr9AAQA/U4iBv1kBH5CAAUgBv0dAEKdurP7lJL9oiV+IAb9HQFCrf7V5NSF/ajYAH58CyIHQgBSBEAgBw8LIAAtABhFBEBBACECIABBAToAGANAIAIgACgCACgCBEgEQCAAKAIAIgMoAgQaIAAgAkEDdCIEIAMoAgBqKQMAIAAoAggQhQIQeiAAKAIAIgMoAgQaIAAgAygCACAEaikDABALECEgACgCCBDKAhB6IAAoAgAiAygCBBogACADKAIAIARqKQMAEIYCEHogAkEBaiECDAELCwsgACgCCCECIAAgACgCHCIAQQFrNgIcIABBAEoEQCABIAIQhQIPCyABQiCIpyABp2oiAEEga/0ABABBECACQRBrIgNBACADQQBKGyIDIANBEE4bQYAIav0ABAD9Tv0MbTwbLG08GyxtPBssbTwbLP21ASAAQRBr/QAEAEEQIAIgAkEQThtBgAhq/QAEAP1O/VEiBv0dAEKdurP7lJL9oiV+IAb9HQFCrf7V5NSF/ajYAH58C8QEAwJ9B38CfiMEQQgQDSIKQQA2AgAgCkEANgIEIApBf0GAAiABIAFBgAJMG2dBAmt2IgE2AgAgCiABQQFqEGU2AgRBACEBA0AgASAAKAIESARAIAAoAgQaIAAoAgAgAUECdGooAgAhBkEAIQcDQCAHIAYoAhRIBH8gBi0ACQVBAQtFBEAgBigCECIEKAIEGiAKKAIEIAooAgAgBCgCACAHQQJ0aigCACkDABCKAiILQhCIp3FqIgUtAABBAWohBCAFQf8BIAQgBEH/AU8bOgAAIAooAgQgCigCACALQiiIp3FqIgUtAABBAWohBCAFQf8BIAQgBEH/AU8bOgAAIAdBAWohBwwBCwsgAUEBaiEBDAELCwNAIAkgACgCBEgEQCAAKAIEGiAAKAIAIAlBAnRqKAIAIQdDAAAAACEDQQAhAQNAIAEgBygCFEgEQCAHKAIQIgQoAgQaAkBB5AAgAUECdCIGIAQoAgBqKAIAKQMAIgxCIIinIgQgBEHkAE4bsiADXw0AIAcoAhAiBSgCBBpB5AAgDCAMEAkQBxALQiCIpyIEIARB5ABOG7IgBSgCACAGaigCAC0ADEECRgR9QwAAgD8FIAooAgQgCigCACAMEIoCIgtCEIincWotAAAiBSAKKAIEIAooAgAgC0IoiKdxai0AACIEIAQgBUsbIActAAlBAEd0sguVQwAAgAAgDEIgiKdBgIAESRsiAiADXw0AIAIhAyAHIAE2AgALIAFBAWohAQwBCwsgCUEBaiEJDAELCyQEC78DAQV/IAAoAgAoAgRBAWsiAkEASAR/QX8FIAAoAgQiAygCBBogASADKAIAIAJBAnRqKAIAawsiA0UEQA8LIAJBAE4EfyAAKAIIIgQoAgQaIAMgBCgCACACQQJ0aigCAEYEf0EBBSAAKAIAIgQoAgQaIAAoAgQiBSgCBBogAkECdCIGIAQoAgBqKAIAIAUoAgAgBmooAgBGCwVBAAsEQCAAKAIIIgQoAgQaIAJBAnQiAiAEKAIAaiADNgIAIAAoAgQiACgCBBogAiAAKAIAaiABNgIABSAAKAIAIgIoAgQgAigCCEYEQCACQQIgAigCCEEBdCIDIANBAkgbEAgLIAIgAigCBCIDQQFqNgIEIAIoAgQaIAIoAgAgA0ECdGogATYCACAAKAIEIgIoAgQgAigCCEYEQCACQQIgAigCCEEBdCIDIANBAkgbEAgLIAIgAigCBCIDQQFqNgIEIAIoAgQaIAIoAgAgA0ECdGogATYCACAAKAIIIgAoAgQgACgCCEYEQCAAQQIgACgCCEEBdCIBIAFBAkgbEAgLIAAgACgCBCIBQQFqNgIEIAAoAgQaIAAoAgAgAUECdGpBATYCAAsLtwECA38BfgNAIAFB3K0cKAIASARAIwYoAgAgARBMQQMQQCEEAn9BASAAKAIEIgMoAgRBAEwNABogAygCBEEBayECA0AgBEIgiKcgAkEEak4EQEEBIAMoAgAgAiAEp2o1AgBClfip+pe33puef35CMoinai0AAA0CGiACIAMoAgRqIQIMAQsLQQALBEAgACAEIAFB2K0cKAIAahCMAiAAIAFB2K0cKAIAahCOAgsgAUEBaiEBDAELCwvxAgIFfwF+IAAoAhBBADYCBBAMIQMDQCABIAAoAgQoAgRIBEAgACgCBCIEKAIEGiABQQJ0IgUgBCgCAGooAgAQf0IAVQRAIAAoAgQiBCgCBBogBCgCACAFaigCACEEIAMoAgQgAygCCEYEQCADQQIgAygCCEEBdCIFIAVBAkgbEAgLIAMgAygCBCIFQQFqNgIEIAMoAgQaIAMoAgAgBUECdGogBDYCAAsgAUEBaiEBDAELCyADQdC/JBDFASEBIwA0AgAhBgNAIAIgASgCBEgEQCABKAIEGiAGIAEoAgAgAkECdGooAgAiAxB/fSEGIAMgBkIAUwR/QQEFIAMoAgQiBCgCACAEKAIEKAIERws6AAggAy0ACARAIAAoAhAiBCgCBCAEKAIIRgRAIARBAiAEKAIIQQF0IgUgBUECSBsQCAsgBCAEKAIEIgVBAWo2AgQgBCgCBBogBCgCACAFQQJ0aiADNgIACyACQQFqIQIMAQsLC+kCAQd/IAEoAgQoAgQhBRAMIQIDQCAEIAUoAgRIBEAgBSgCBBogASgCECABKAIUIAUoAgAgBEECdGooAgAgASgCAGsQeyEDIAIoAgQgAigCCEYEQCACQQIgAigCCEEBdCIGIAZBAkgbEAgLIAIgAigCBCIGQQFqNgIEIAIoAgQaIAIoAgAgBkECdGogAzYCACACKAIEGiAHQQEgAigCACACKAIEQQFrQQJ0aigCAHRyIQcgBEEBaiEEDAELCyAAKAIkIQZBACEEA0AgBEEEIAAoAiAiAyADQQROG0wEQCAHIAR1QQFxBEAgASgCFBA5IQZBACEDA0AgAyAFKAIESARAIAIoAgQaIAQgA0ECdCIIIAIoAgBqKAIATgRAIAUoAgQaIAYgCCAFKAIAaigCACABKAIAaxB8CyADQQFqIQMMAQsLCyABKAIMIgMoAgQaIAMoAgAgBEECdGogBjYCACAEQQFqIQQMAQsLC/sBAQN/IAAoAgwgASkDAEEBEEJBAWsiAiAAKAIIKAIERgRAEAwiAygCBCADKAIIRgRAIANBAiADKAIIQQF0IgQgBEECSBsQCAsgAyADKAIEIgRBAWo2AgQgAygCBBogAygCACAEQQJ0aiABNgIAIAAoAgghASAAIANBARCyASEDQQwQDSIEIAM2AgggBEEANgIAIARBADYCBCABKAIEIAEoAghGBEAgAUECIAEoAghBAXQiAyADQQJIGxAICyABIAEoAgQiA0EBajYCBCABKAIEGiABKAIAIANBAnRqIAQ2AgALIAAoAggiACgCBBogACgCACACQQJ0aigCAAvtAgIIfwF+IAAoAgQQgAEhBxCUAiECA0AgBSAAKAIESARAIAAoAgQaIAAoAgAgBUECdGooAgAhCCACKAIAIQZBACEDA0AgAyAIKAIUSARAIAgoAhAiCSgCBBogBCAJKAIAIANBAnRqKAIAKQMAIgpCIIinIgkgBCAJShshBCACIAYgByAKIAEQiwJBARBCEIEBIQYgA0EBaiEDDAELCyAIKAIMIQMgAiAGIAgoAhQQlQIhBiADKAIEGiADKAIAIAFBAnRqIAY2AgAgBUEBaiEFDAELCyACEJMCIAIoAgAhACAEQQlsEIUBIQMDQCADEIQBBEBB5K0cLQAABEAgAigCACEABUEAIQQDQCAEQdytHCgCAEgEQCAHIwYoAgAgBBBMIAEQQEEAEEIiBQR/IAIgACAFELMBBSACKAIACyIAKAIQIgUEQCAFKAIUIARB2K0cKAIAahCvAQsgBEEBaiEEDAELCwsMAQsLIAIQkgIL3gEBBX8DQCABIAAoAhRIBEAgACgCECIEKAIEGiADIANBAWogBCgCACABQQJ0aigCACkDABAcGyEDIAFBAWohAQwBCwtBASADIANBAUwbEDkhBCADBH9BAQUjACgCAAtFBEAgBEEAEHwLIAAoAgQoAgQhAQNAIAIgASgCBEggA0EASnEEQCABKAIEGiAAIAEoAgAgAkECdGooAgBBfxCWAiIFQX9HBH8gASgCBBogACABKAIAIAJBAnRqKAIAQQEQlgJBf0cFQQALBEAgBCAFEHwLIAJBAWohAgwBCwsgBAsMAEHM6CwkBCAAEA0LwgECAX8BfkHM6CwkBCAAQQFqEA0gABAOIQUQkgECfyAFIAEQigMhACADQX9HBEAgACAAEJ8BQX8QgAIgAxCTAwwBCyAAQQAgACgCFCgCBEEBaxChASAAEIsDIgEoAgQEf0EBBSAAKAIEC0UEQCAAQQIgAEEAEBUQFAsDQCACBH8gBCABKAIESAVBAAsEQCABKAIEGiAAIAEoAgAgBEECdGooAgAQhQMgBEEBaiEEDAELCyABCyQKIwoQ2AIjBCQLEJMBC9MBAQV/QQEhAgNAIAMgACgCPCgCBEgEQCAAKAI8IgEoAgQaIAEoAgAgA0ECdGooAgAhBEEAIQEDQCABIAQoAgQoAgRIBEAgBCgCBCIFKAIEGiACIAUoAgAgAUECdGooAgApAwBCIIinIgUgAiAFShshAiABQQFqIQEMAQsLQQAhAQNAIAEgBCgCACgCBEgEQCAEKAIAIgUoAgQaIAIgBSgCACABQQJ0aigCACkDAEIgiKciBSACIAVKGyECIAFBAWohAQwBCwsgA0EBaiEDDAELCyACC1cBAn8jCyQEEJIBIwoiAigCBBogAigCACAAQQJ0aigCACgCPCEAA0AgASAAKAIESARAIAAoAgQaIAAoAgAgAUECdGooAgAQ2QIgAUEBaiEBDAELCxCTAQsTAEHM6CwkBCAAEA0gABAOEM0CC5kCAQF/IwskBBCSASMKIgQoAgQaIAQoAgAgAEECdGooAgAhBEEMEA0iABCNATYCACAAEI0BNgIEIAAQjQE2AgggACQGQQwQDSIAQQAQMDYCACAAQQAQMDYCBCAAEAw2AgggACQHIAEgAiABBH8gBBCkA0EJbAVBAAsQqQMgBCgCPCgCBEEASgR/IAQoAjwiACgCBBogACgCACgCACgCCAVBAAsiAAR/IAAoAgRBAEoFQQALBH8gACgCBBogACgCACgCACkDABBQBUEACwRAIwIoAgQjAigCDEYEQCMCQQA2AgQLCyAEIAMQ7AIiAhCXAiIBELYCIgAQwgMgAhC4AwRAIAIQlwIiARC2AiEACyAEIAEgABDWAhCTAQvVAwMFfwR+BXsgAEIgiKciA0EBayICIAMgAQR/IACnIAJqLQAAQQ1GBUEACxsiBSAAp2pBAEHBAPwLAEEAIQEDQCABQYCABEggBSAGSnEEQCALIAYgAKdqIgL9AAQAIg8gAv0ABBAiDv1QIAL9AAQgIg0gAv0ABDAiDP1Q/VD9UCELIAogDyAOIA0gDEEKEJ4CIgeEIQogD/0MDQ0NDQ0NDQ0NDQ0NDQ0NDf0jIA79DA0NDQ0NDQ0NDQ0NDQ0NDQ39I/1QIA39DA0NDQ0NDQ0NDQ0NDQ0NDQ39IyAM/QwNDQ0NDQ0NDQ0NDQ0NDQ0N/SP9UP1Q/VMEQCAJIA8gDiANIAxBDRCeAiACMQBAQgpRrUI/hiAHQgGIhEJ/hYMiCIQhCSAHIAiEIQcLIAEgB3unaiECIAZBAWohAwNAIAFBAnRBpKsMaiIEIAMgB3qnajYCACAEIAMgByAHQgF9gyIHeqdqNgIEIAQgAyAHIAdCAX2DIgd6p2o2AgggBCADIAcgB0IBfYMiB3qnajYCDCAHIAdCAX2DIQcgAiABQQRqIgFKDQALIAIhASAGQUBrIQYMAQsLIApCAFJBAkEAIAlCAFIbciQIIAv9ZARAIwhBBHIkCAsgAQuJAgEBf0EREA0iAyAANgIMIAMgAToAECADQQA6AAAgA0EANgIEIAMQjQE2AgggAAR/QQBBAyAAIABBA08bEEMQUAVBAAsEQCADQQFBAyABGzYCBAsgAyQCQQgQDSIAQQE6AAAgAEEANgIEIAAkA0HcrRxBADYCAEEoEA0iACACNgIkIABBADYCACAAQQA6AAQgAEEANgIIIABBADYCDCAAQQA2AhAgAEGABCMCKAIMQRB2IgEgAUGABEkbNgIUIAAQDDYCGCAAEAw2AhwgABAMNgIgIAAoAhgjAigCDCAAKAIUbiMCKAIMQRB2akECaiIBEAggACgCHCABEAggACgCICABENECIAAkAAunAQEEfxCjAkUEQCAADwsjACgCECIBRQRAIwAQDCIBNgIQA0AgAiMAKAIASARAIAIQLhA0QQJGBEAgAiABKAIEayEDIAEoAgQgASgCCEYEQCABQQIgASgCCEEBdCIEIARBAkgbEAgLIAEgASgCBCIEQQFqNgIEIAEoAgQaIAEoAgAgBEECdGogAzYCAAsgAkEBaiECDAELCwsgASAAQQFrECMgAGpBAWoL5wECAX8BfiMAKAIAGkHcrRwoAgAgAEHYrRwoAgBrTQRAIwAoAhggABAjIAAQgwELIABB2K0cKAIAayECQeStHC0AAEUEQCACELQBIAJBAnRBoKsMaigCAEHIrRwpAwCnaiIAayECIAEgACACQQAgAkEAShsQDhAYDwsgABBOIQIgABC4ASEAA0AgACACSwRAQdytHEEANgIAIAIgABC2ASIDQiCIpyABQiCIp0oEf0EABSADIAGnIANCIIinEA4QGAtFBEBBAA8LIAMQXCACaiECIAEgA0IgiKcQByEBDAELCyABQiCIUAuWAgEDfyMAIwAoAghB4K0cKAIAcjYCCANAIABB3K0cKAIASARAAn9B5K0cLQAABEBB0K0cKAIADAELIABBAnRBoKsMaigCACEBIwItAABFBEAgAUHQrRwoAgBqDAELQeytHEHsrRwoAgBByK0cKQMApyABQeitHCgCACICIAEgAkobEA4gAUHorRwoAgAiAiABIAJIGxAHEFwiAkEAIAJrIAFB6K0cKAIAShtqNgIAQeitHCABNgIAQdCtHCgCAEHsrRwoAgBqCyEBIAAEfyMAKAIcIgIoAgQaIwAoAhQgASACKAIAIAIoAgRBAWtBAnRqKAIAa00FQQELBEAgAEHYrRwoAgBqIAEQpAILIABBCGohAAwBCwsLkQMDBX8BfgF7An9BACMCKAIMQQRJDQAaQQBBCCMCKAIMIgAgAEEITxsQQyEFQQEhAANAIAAgBUIgiKdIBEBBACAFpyAAai0AAEUgBacgAEEBa2otAABFRg0CGiAAQQFqIQAMAQsLQQELBEBBAA8LIwMtAAAEQEEBDwsjAigCDEEBSwR/QQBBAhBDpy8BAAVBAAsiAEH+/wNGIABB//0DRnIEQEEADwsjAigCDCMCKAIMQQFrQQEQQxASQRpGayECQQAhAANAIAAgAkkEQAJ/IABBgIAEIAIgAGsiASABQYCABEsbEIIBIQVBACEBA0AgBUIgiKciAyABSgRAIAUgARCIASIG/QwgICAgICAgICAgICAgICAg/SYgBv0MCAgICAgICAgICAgICAgICP1x/QwGBgYGBgYGBgYGBgYGBgYG/SYgBv0MGxsbGxsbGxsbGxsbGxsbG/0j/VD9T/1kIgQEQCABIARoaiADSAwDCyABQRBqIQEMAQsLQQALBEBBAA8LIABBgIAEaiEADAELC0EBCwcAIAA0AgQL/AMCCn8BfiMEIAAoAjgEfyAAKAI4IwAoAgAQSQUjACgCAAshBQNAIAIgACgCACgCBEgEQCAAKAIAIgYoAgQaIAYoAgAgAkECdGooAgAiBigCDCgCBCEHIAYgByAAKAI0KAIIQQFrECNBAWo2AgAgBiAGKAIMIggoAgAgCCgCBCgCBEYEfyAHIAVBAWsQI0EBaiAGKAIAawUgBigCDCgCAAs2AgQgAkEBaiECDAELCyAAKAIAQcDoLBDFASEIQQAQMCEJIAEgCCgCBGohAgNAIAMgCCgCBEgEQAJAIAgoAgQaIAgoAgAgA0ECdGooAgAiBSgCDCgCBCEGIAAoAjAiASgCBBogASgCACAFKAIIQQJ0aigCACkDACEMIAUoAgRBAEwEfyAMIAwQCRAHEAtCIIinIAApAxhCIIinSgVBAAsEQCAAIAwgDBAJEAcQCzcDGCAAIAUoAgg2AiALIAAoAgxBAEoEfyAFKAIEIAJKBUEACw0AIAwQXyEKIAUoAgAhAQNAIAEgBSgCACAFKAIEaiIHIAYoAgQiCyAHIAtIG0ggAkEASnEEQCAGKAIEGiAAIAYoAgAgAUECdGooAgAiBxCuAgRAIAYoAgQaIAAgCSAHIAUoAghrIAoQsgMLIAFBAWohASACQQFrIQIMAQsLIANBAWohAwwCCwsLJAQLnwIBA38gACgCBCIDKAIEGiABQQJ0IgQgAygCAGooAgAiAwR/IAAoAjAiBSgCBBogBCAFKAIAaigCACkDABBhBUEAC0UEQA8LIAMoAgQiAyACECMiBEEAIARBAEobIgRBAWoiBSAEIAUgAygCBEgEfyADKAIEGiADKAIEGiADKAIAIAVBAnRqKAIAIAJrIAIgAygCACAEQQJ0aigCAGtIBUEACxshAiADKAIEQQBKBH8gAygCBBogAygCACACQQJ0aigCAAVBfwsiAkF/RgR/QQEFIAAoAjAiAygCBBogAygCACABQQJ0aigCACkDACACEBBBBBBLCwRAIAAoAjAiACgCBBpBCSAAKAIAIAFBAnRqKAIAKAIIIAJBAEEAEB8LC64DAgV/AX4DQCACIAAoAjAoAgRIBH8jACgCAEGgnAFKBUEACwRAIAAoAjAiBSgCBBogBEEIIAUoAgAgAkECdGooAgApAwAiByAHEAkQBxALQiCIpyIFIAVBCE4bIgUgBCAFShshBCACQQFqIQIMAQsLA0AgAyAAKAIwKAIESARAIAAoAgQhAiAAKAIwIgUoAgQaIAQgBSgCACADQQJ0aigCACkDACIHIAcQCRAHEAtCIIinTAR/IAEgBxCHAgVBAAshBSACKAIEIAIoAghGBEAgAkECIAIoAghBAXQiBiAGQQJIGxAICyACIAIoAgQiBkEBajYCBCACKAIEGiACKAIAIAZBAnRqIAU2AgAgACgCBCICKAIEGiACKAIAIAIoAgRBAWtBAnRqKAIABEAgACgCACECIAAoAgQiBSgCBBogAyAFKAIAIAUoAgRBAWtBAnRqKAIAEKcCIQUgAigCBCACKAIIRgRAIAJBAiACKAIIQQF0IgYgBkECSBsQCAsgAiACKAIEIgZBAWo2AgQgAigCBBogAigCACAGQQJ0aiAFNgIACyADQQFqIQMMAQsLC7oBAgJ/AX4gASgCACACrSIGQpX4qfqXt96bnn9+QsAAIAE0AgR9iKciBUEMbGohBANAIAQoAggEfyAEKQMAIAZSBUEACwRAIAEoAgAgBUEBakEBIAEoAgR0QQFrcSIFQQxsaiEEDAELCyABIAKtIAMgBCgCCGoiARAnIAEgACgCDEgEQA8LIAAgASAAKAIMRjoAECAALQAQBH8gACACIAAoAggQqAIFQQELBEAgACACNgIICyAAIAE2AgwLnwYDBn8BfgF9IAAoAgAiAygCBEUEQA8LIAAoAgRBABCJAiEEQQAhAANAIAAgAygCBEgEQCADKAIEGiADKAIAIABBAnRqKAIAIAQQsQMgAEEBaiEADAELCyAEEIgCEAwhBANAIAEgAygCBEgEQCADKAIEGiADKAIAIAFBAnRqKAIAIgBBgIABQYACIwAoAgAgAygCBG0iBSAFQYACTBsiBSAFQYCAAU4bEK8DIAAQqwIEfyAEKAIEQYCS9AFBASMAKAIAIgUgBUEBTBttQQJqSAVBAAsEQCAEKAIEIAQoAghGBEAgBEECIAQoAghBAXQiBSAFQQJIGxAICyAEIAQoAgQiBUEBajYCBCAEKAIEGiAEKAIAIAVBAnRqIAA2AgALIAFBAWohAQwBCwsgBCgCBEUEQA8LIAQ0AgQjADQCAH5CoI0GVyEDQQAhAQNAIAEgBCgCBEgEQCAEKAIEGiACIAQoAgAgAUECdGooAgApAxhCIIinIgAgACACSBshAiABQQFqIQEMAQsLIAJBCWwQhQEhBQNAIAUQhAEEQEHkrRwtAABFBEBBACECA0AgAkHcrRwoAgBIBEAgAhBMIgcgBxAJEAcQCyEHQQAhAQNAIAEgBCgCBEgEQCAEKAIEGgJAIAQoAgAgAUECdGooAgAiBiACQditHCgCAGoiABCuAkUNACADBH0gBikDGCAHEKYCBSAGKQMYIAcQpQILIgggBioCLF0Ef0EABSAIIAYqAixbBH8gBiAAIAYoAiBrIAYoAiggBigCIGsQqAIFQQELC0UNACAGIAA2AiggBiAIOAIsCyABQQFqIQEMAQsLIAJBAWohAgwBCwsLDAELC0EAIQFBACECA0AgAiAEKAIESARAIAQoAgQaIAQoAgAgAkECdGooAgAiABCrAgR/IAAqAixDMzMzP10FQQALBH8gABC7AQR/IAApAxhCIIinQQhOBUEBCwVBAAsEQCABRQRAEI8CIQELIAQoAgQaIAQoAgAgAkECdGooAgAiACABIAApAxhBABCxATYCJAsgAkEBaiECDAELCyABBEAgARCNAgsLyAIBA38gASgCFEEQSAR/QQEFIAEoAhRBFkoLBEBBAA8LIAAoAhQoAhQhBCAAKAIcIQNBGBANIgJBADYCACACQQA6AAQgAkEANgIIIAJBADYCDCACQQA6ABAgAkGAgICAeDYCFCACIAMQVgR/IAMoAiAoAhgFIAMoAiALNgIMIAMQVgRAIAIPCyABKAIQQX9HBEAgAkEAEFQgASgCEBCWATYCDCACIAEoAhw2AhQgAg8LIAIgBC0ADAR/QQEFIAMoAgxBf0cLOgAEIAIgBC0ADAR/IwAoAgAFIAItAAQEfyADKAIMBSADKAIACws2AgAgAiADKAIINgIIIAMoAiAEf0F/BUEAJAEgAxDdAQsiAUF/RwRAIAJBABBUIAEQlgE2AgwgAiADEN4BBH9BAAUgACgCICIAKAIEIAAoAgAoAhRGC0U6ABALIAILvgEBA38gASgCFEEVRwR/IAEoAhRBFEcFQQALBEAPCyAAKAIcIgMoAgQhAiABKAIUQRRGBH8gAkUiBAR/IAQFIAIoAgwoAiAgAygCCEcLBSABKAIQQX9GBH9BAQVBACQBIAMQ3QEgASgCEEcLCyEEIAEgAkEARyIBBH8gBEUgAygCIEVyBSABCwR/IAIoAgAoAgAQqgEFIAAoAhQoAhQoAgAiACgCBBogACgCACAAKAIEQQFrQQJ0aigCAAs2AgALyQQBBn8gACgCFCgCFCEEIAAoAhwiAxBWBEAgACEBIAMoAiAiAyEAA0AgACgCGARAIAJBAWohAiAAKAIYIQAMAQsLIAMoAgwiAEEAEBshA0EBJAEgAUEWQRogA0F/RiIEGxAlIQUgASgCFCgCFCgCACIBKAIEGiAFIAEoAgAgAkECdGooAgA2AgAgBAR/IAUFIAAgBSADIAAjACgCABApEGsLDwsgACgCFCgCDAR/IAMoAiAEfyADKAIYQX9HBUEBCwVBAAsEQEEBJAEgAEEeECUPCyAAKAIYIAMoAghBASQBIAAhARCXASICBH8gAgUgASgCGEEBJAFBABCXAQsiA0EARyEFAkAgASgCFCgCCCIGBH8gBigCCAVBAAsEfyAGKAIAEJQBBUEAC0UEQEF/IQAMAQtBAiQBIAEgBkH/////BxDPASIAQX9HDQAgASgCHCABIAZBBBBoEN8BIgZBABAbIgBBf0YEf0EBBSABIAAQzAELDQAgAEF/IAUEf0EABSAGIwAoAgAQKSAARgsEfyABIAAQzQEFQQALGyEACyAAQX9HBEBBFyABKAIUKAIUIAAQKyEAIAMEfyAAIAMoAhQQKgUgAAsPCyADRQRAIAQtAAwEf0ERBUEQQRQgBCgCCCgCBEEAShsLIQBBASQBIAEgABAlDwsgBBA4BH9BEwUgBC0ADgR/QQEFIAQtAA8LBH9BEgVBEUEVQRQgAhsgBC0ADBsLCyEAIAMoAhBBASQBIAEgABAlIAMoAhQgAygCECMAKAIAECkQawv5AQEEfyAAQQJrIgJBACACQQBKGyEDEAwhBCAAEE0hAgNAIAJBf0cEfyAEKAIEQQNIBUEACwRAIAQoAgQgBCgCCEYEQCAEQQIgBCgCCEEBdCIFIAVBAkgbEAgLIAQgBCgCBCIFQQFqNgIEIAQoAgQaIAQoAgAgBUECdGogAjYCACACEE0hAgwBCwsgBCgCBEEBayECA0AgAkEATgR/IAQoAgQaIAMgBCgCACACQQJ0aigCAEoFQQALBEAgBCgCBBpBByAEKAIAIAJBAnRqKAIAEIYBIAJBAWshAgwBCwsgAyAAQQFqIgAQNSABIAAgACABSBsgAUECahA1C84FAQl/EAwhAkEIEA0iBRAMNgIAIAVBADYCBBAMIQMDQCAEIAAoAgRIBEAgACgCBBogACgCACAEQQJ0aigCACIGKAIQRQRAIAYgBigCDAR/IAYoAgwoAgwFIAYQtgMLNgIQCyAGKAIQIgEEQCAGIAEQtQMgBiABELQDIQYCfyABKAIUQRZHBEAgASgCGCgCCAwBCxAMIQcgASgCACEIIAcoAgQgBygCCEYEQCAHQQIgBygCCEEBdCIJIAlBAkgbEAgLIAcgBygCBCIJQQFqNgIEIAcoAgQaIAcoAgAgCUECdGogCDYCACAHCyEHIAIoAgQgAigCCEYEQCACQQIgAigCCEEBdCIIIAhBAkgbEAgLIAIgAigCBCIIQQFqNgIEIAIoAgQaIAIoAgAgCEECdGogATYCACABIAEoAhRBGEYgBEEASgR/IAAoAgQaIAAoAgAgBEEBa0ECdGooAgAFQQALIgFBAEdxBH8gASgCAAVBAQsEf0EBBSABKAIUKAIUED8LRToACSAGBH8gBygCBEEASgVBAAsEQEEMEA0iASAGNgIIIAFBADYCACABQQA2AgQgASAFIAcgBiAGKAIMEK8CNgIAIAYtABAEQCABIAUgByAGQQAQrwI2AgQLBUEAIQELIAMoAgQgAygCCEYEQCADQQIgAygCCEEBdCIGIAZBAkgbEAgLIAMgAygCBCIGQQFqNgIEIAMoAgQaIAMoAgAgBkECdGogATYCAAsgBEEBaiEEDAELCyAFELMDQQAhAANAIAAgAigCBEgEQCACKAIEGiADKAIEGiAAQQJ0IgEgAigCAGooAgAgASADKAIAaigCAEEARxC6AyACKAIEGiADKAIEGiACKAIAIAFqKAIAIAMoAgAgAWooAgAgAEHkAEgiBBC5AyACKAIEGiACKAIAIAFqKAIAIAQQuwMgAEEBaiEADAELCyACKAIEQQBKC/QBAQJ/IAAoAhgoAgghBCAAKAIUIgNBEUYEfyAAKAIEKAIEQQBKBUEACwRAEF0gBCgCBGshAEEDJAEgBCAAQQAgAEEAShtBBBCxAgUgAQRAIAEgAhC8AwUgA0EhRgRAIAAoAhwhAEEDJAEgBCAAQQEQsQIFIANBGUYgA0EYRnIEQCAEQQAQYAUgA0EbRgRAIAAoAhwgACgCHEEBahA1BSADQR1GIANBHEZyBEAgACgCHEEDayAAKAIcQQNqEDUFIANBF0YEQCAEQQAQYCAAKAIcIAAoAhxBFCAAKAIYKAIEKAIEIgAgAEEUThtqEDULCwsLCwsLC9EBAQF/QQQgACgCGCgCLCAAKAIUIAAoAgAiAgR+IAIpAwAFQsAACxBIIAAtAAkEQEEFQQFBBUEAQQAQHwsgACgCFEEXRgR/QQEFIAAoAhRBGUYLBEBBBSAAKAIcQQBBAEEAEB8LIAAoAgxBf0cEQEEFIAAoAgxBAUEAQQAQHwsgACgCFEEeRgRAQQUjACgCAEECQQBBABAfC0EAIAEjAy0AABsEQEEFQQFBBEEAQQAQHwsgACgCBCgCBEEASgRAQQUgAC0ACEEAR0EDQQBBABAfCwvSAQEDfwNAIAIgACgCBCgCBEgEQCAAKAIEIgMoAgQaIAMoAgAgAkECdGooAgAhAyABBH8gACgCFEEaRgR/IAMFIAMQTSIEQX9GBH8gA0EBa0F/Qf3///8HEBYiBEF/IARBf0cEfyAEEBAQFwVBAQsEf0EABSAEEBAQYQsbBSAECwsFQX8LIQRBCyADQQBBAEEAEB8gBEF/RwRAQQogBBCGAQsgAQR/IAAoAhRBGEYFQQALBEAgAyADIAAoAhgoAggoAgRqELcDCyACQQFqIQIMAQsLC/ECAQR/IAAoAgQiAgR/IAIQqgIgACgCABCqAkMAAABAlF4FQQALBH8gAgUgACgCAAsiAyACRwR/IAAoAggoAgwFQQALIQRBfyECIAAoAggoAhQiBUGAgICAeEcEQCADIAUgBCABELACIQIFIAMQrAJBf0cEQCADKAIwIAMoAiAhBSADEKwCIQIgBUHkAGsiAEEAIABBAE4bIgAQYCACQQJrIAJBA2oQNUEIIAIgBSAAa0EAQQAQHwUgAxC7AQRAIAMgAxCpAiAEIAEQsAIhAgUgAygCMEEAEGAgBARAIAQoAgAiAigCBBogBCAAKAIIKAIAEGoiACACKAIAKAIAIgIgACACShsiAkEUaiEAIAIgACAEIAIQSSIDIAAgA0gbEDUFIwAoAgBBFEwEQEEAIwAoAgAQNQsLCwsLIAFFIAJBf0ZyBEAPCyAEBH8gBCACEFMFQQALBH8gBCACEGoFIAIQTQsiAEF/RwRAQQogABCGAQsL0wEBBn8gA0EASgR/IAAoAgwoAgRBAWsgAWsFIAELIQQDQCAGIAAoAhBMBEAgBiAEQQFrIgUgBSAGShshBQNAIAVBAE4EQCABIAVBAWogA2xqIQcgAiAGIAVrQQFqIANsaiEIIAZBAEoEfyAAKAIMIgkoAgQaIAkoAgAgB0ECdGooAgApAwAQYQVBAQsEfyAAIAcgCBC1AgVBAAsEQCAAKAIAIgAoAgQaIAAoAgAgB0ECdGogCDYCACAHDwsgBUEBayEFDAELCyAGQQFqIQYMAQsLQX8L0wIBAn9BHBANIgUgADYCDCAFIAI2AhAgBSADNgIUIAUgBDYCGCAFEAw2AgAgBUEANgIEIAVBADYCCCAFIAE2AgQgBSABIAAoAgRqNgIIQX8hAkEAIQMDQCADIAAoAgRIBEAgBSgCACIEKAIEIAQoAghGBEAgBEECIAQoAghBAXQiBiAGQQJIGxAICyAEIAQoAgQiBkEBajYCBCAEKAIEGiAEKAIAIAZBAnRqQX82AgAgAkF/RiIERQRAIAAoAgQaIAAoAgQaIAAoAgAgA0ECdGooAgApAwAQXyAAKAIAIAJBAnRqKAIAKQMAEF9KIQQLIAMgAiAEBH8gBSADIAEgA2oQtQIFQQALGyECIANBAWohAwwBCwsgAkF/RwRAIAUgBSACIAEgAmpBfxC0AjYCBAsgAkF/RwRAIAUgBSACIAEgAmpBARC0AiAAKAIEajYCCAsgBQsUACAAKAIAQQBKrSAANAIQQgGGfAucAwEEf0EQEA0iAyAANgIIIAMgATYCDCADEAw2AgAgA0EANgIEIAAoAhAgACgCAGpBAUH9////BxAWIgQjACgCAEgEQCADIAQQEBAXNgIECyAAKAIQIQEDQCABIAAoAhAgACgCAGpIBEAgARAQEBxFBEAgAyADKAIEIgUgARAQEBciBiAFIAZIGzYCBAsgAUEBaiEBDAELCyAAKAIQQQFB/f///wcQFiEBIAAoAhBBAWtBf0H9////BxAWIQUgASAAKAIQIAAoAgBqSARAIAMgARC/AQUgBUF/RwR/IAMgBRCHASIABH8gAhAXIAApAwAQF0oFQQALBH8gBRAQIgIgAhAJEAcQCxAdQeDnLBAgBUEACwVBAQtFBEAgAyAFEL8BCyAEIwAoAgBGBEAgAygCACEAQsAAQQAQwQIhASAAKAIEIAAoAghGBEAgAEECIAAoAghBAXQiBCAEQQJIGxAICyAAIAAoAgQiBEEBajYCBCAAKAIEGiAAKAIAIARBAnRqIAE2AgAFIAQQEBCiAkUEQCADIAQQvwELCwsgAwuAAgEDfyAAKAIMKAIcIQMgASgCDCgCHCgCBCECIAAtAAgEfyAAKAIQIAEoAhBHBUEBCwR/QQEFIAAoAgBBAEoLBH9BAAUgAygCCCgCBAtFBEBBAA8LA0AgBCADKAIEKAIEIgBIBH8gACACKAIERgVBAAsEQCADKAIEIgAoAgQaIAIoAgQaIARBAnQiASAAKAIAaigCAC0ADCACKAIAIAFqKAIALQAMRwR/QQEFIAMoAgQiACgCBBogAigCBBogBEECdCIBIAAoAgBqKAIAKQMAIAIoAgAgAWooAgApAwAQGEULBEBBAA8LIARBAWohBAwBCwsgAygCBCgCBCACKAIERgvUAQEHf0EBIQIDQCACIAAoAgRIBEAgACgCBBogACgCBBogACgCACACQQJ0aigCACIEKAIQIAAoAgAgBkECdGooAgAiAygCECADKAIAakgiAUUEQCAEIAMQwQMhAQsgAiAGIAQoAgwoAhwoAiwgAygCDCgCHCgCLEoiB0UgAUVyGyEGIAQgAyAHGygCDCEFIAEEfyAFKAIMBUEBC0UEQCAFQRsgBSgCHCAEKAIQECs2AgwgBSgCDCADIAQgBxsoAgwoAhwoAiw2AgwLIAJBAWohAgwBCwsLmwUCCX8BfiAAKAIoQQJIBH9BAAUgACgCHCgCKEEEcUEARwtFBEAgAA8LIAAgABDHAyIGQX8QwQEiBxDCAQRAIAAPCyAAIAZBAhDBASECIAcgABDCAiIBBH9BAAUgAigCBEEASgsEfyACEMIBBUEACwRAIAAPCyABBH9BAAUgACAGQQEQwQEQwgELBH8gAiAAEMICBSABCyECEAwgABC3AiEFQQAQgAEhCANAIAMgBygCBEgEQCAHKAIEGiAHKAIAIANBAnRqKAIAIgkpAwAgCSkDCBAYBEAgBygCBBogCCAJKQMAQQEQQhoLIANBAWohAwwBCwsQDCEHA0AgBCAFKAIESARAIAUoAgQaIAUoAgAgBEECdGooAgAgBiACIAFBAEcgCBDFAyEDIAcoAgQgBygCCEYEQCAHQQIgBygCCEEBdCIJIAlBAkgbEAgLIAcgBygCBCIJQQFqNgIEIAcoAgQaIAcoAgAgCUECdGogAzYCACAEQQFqIQQMAQsLIAUgBxDJAyEBEAwhBEEAIQMDQCADIAcoAgRIBEAgBygCBBoCfyAHKAIAIANBAnRqKAIAIgUoAgAoAgRFBEAgBSgCAAwBCyABBH8gAQUgBSgCCAR/IAUoAggFIAUoAgwLCyICQQFGBH8gBSgCAAUgAkECRgR/IAUoAgQFQQALCwsiBkUEQCAAIAUoAhA2AgggAA8LQQAhAgNAIAIgBigCBEgEQCAGKAIEGiAGKAIAIAJBA3RqKQMAIQogBCgCBCAEKAIIRgRAIARBAiAEKAIIQQF0IgUgBUECSBsQZAsgBCAEKAIEIgVBAWo2AgQgBCgCBBogBCgCACAFQQN0aiAKNwMAIAJBAWohAgwBCwsgA0EBaiEDDAELCyAAIAQQxAMLvQMCCX8BfiAAKAIcEHkgACgCICAAKAIkIAAoAigQqAEiBSAALQAAOgAAA0AgByAAKAIcKAIEIgIoAgRIBEAgAigCBBogBSgCHCEGIAIoAgAgB0ECdGooAgAiAy0ADEECRgR/IAMpAwAQHAVBAQsEfiADKQMABSABKAIEGiAEIgJBAWohBCABKAIAIAJBA3RqKQMACyILIAMpAwAQGEUiCARAIAsgAy0ADCADKAIIIAMtAA0QSiICIAMtAA46AA4FIAMhAgsgBigCBCIJKAIEIAkoAghGBEAgCUECIAkoAghBAXQiCiAKQQJIGxAICyAJIAkoAgQiCkEBajYCBCAJKAIEGiAJKAIAIApBAnRqIAI2AgAgAi0ADEECRwRAIAYoAggiCSgCBCAJKAIIRgRAIAlBAiAJKAIIQQF0IgogCkECSBsQCAsgCSAJKAIEIgpBAWo2AgQgCSgCBBogCSgCACAKQQJ0aiACNgIACyAGIAYoAihBASACLQAMdHI2AiggCAR/IAUpAxBCIIinQQBKBUEBC0UEQCAFIAs3AxAgBSALEIsBIAMpAwAQiwFrNgIYCyAHQQFqIQcMAQsLIAUL8QUCBH8BfkEUEA0iBhAMNgIAIAZBADYCBCAGQQA2AgggBkEANgIMIAZBADYCECAGKAIAIQUgACgCFCEHA0AgByAAKAIEIAAoAhQgACgCAGpqSARAIAAoAgwoAhwoAgQiCCgCBBogCCgCACAHQQJ0aigCACIILQAMQQJHBH9BAQUgCCkDABAcC0UEQCAFKAIERQRAIAYgCDYCEAsgCCkDACEJIAUoAgQgBSgCCEYEQCAFQQIgBSgCCEEBdCIIIAhBAkgbEGQLIAUgBSgCBCIIQQFqNgIEIAUoAgQaIAUoAgAgCEEDdGogCTcDAAsgB0EBaiEHDAELCyAFKAIERQRAIAYPCyAFKAIEGiAAIAEgBSgCACkDABDAAyEHIAJFBEAgByAFEMYDIQILIAIEfyAFIAIgBxDDAgVBAAshAUEBIQADQCABBH8gACAFKAIESAVBAAsEQCABKAIEGiAFKAIEGkEAIAEgAEEDdCIIIAEoAgBqKQMAIAggBSgCAGopAwAQGAR/QQAFIAUoAgQaIAQgBSgCACAAQQN0aikDACIJpyAJEAkQDkEAEEILGyEBIABBAWohAAwBCwsgBiABNgIEIAEEfyABKAIEGiAFKAIEGiABKAIAKQMAIAUoAgApAwAQGAVBAAtFBEAgByAFEL4BBEAgBiAGKAIIQQFyNgIICyABBH8gByABEL4BBUEACwRAIAYgBigCCEECcjYCCAsLIAFFBEAgBg8LIAIQvAIEQCAHEL0BIQJBACEAA0AgACAFKAIEQQFrSAR/IAUoAgQaIAEoAgQaIABBA3QiAyAFKAIAaikDACADIAEoAgBqKQMAEBgFQQALBEAgAEEBaiEADAELCyAFKAIEGiAGQQJBASAFKAIAIABBA3RqKQMAIgkQFyAJEMQCayACBH8gAikDCBAXBUEAC2tBAXEbNgIMBSADBH9BAQUgASgCBBogBSgCBBogASgCACkDACAFKAIAKQMAEBgLBEAgBkECNgIMCwsgBgu/AQIEfwF+A0AgBCAAKAIAKAIESARAIAAoAgAiAygCBBoCQCADKAIAIARBAnRqKAIAKAIIIgMEfyABKAIEGiADKQMAIAEoAgApAwAiBqcgBhAJEA4QGEUFQQELDQAgASADELwBIAAQwwIiBQR/IAAgBRC+AQVBAAtFDQAgAgR/IAIpAwggAykDCBAYBUEBC0UEQEEADwsgAyECCyAEQQFqIQQMAQsLIAJFBEAgABC9ASECCyACBH8gAhC8AQVBAAsL0wECBH8CfhAMIQEDQCADIAAoAiRIBEAgACgCHCgCCCICKAIEGiACKAIAIANBAnRqKAIAKQMAEE8iBRAcBEBBACECBSAFpyAFEAkQDiEFIAMgACgCIGoQEBBPIganIAYQCRAOQsAAEIwBIQZBEBANIgIgBTcDACACIAY3AwgLIAEoAgQgASgCCEYEQCABQQIgASgCCEEBdCIEIARBAkgbEAgLIAEgASgCBCIEQQFqNgIEIAEoAgQaIAEoAgAgBEECdGogAjYCACADQQFqIQMMAQsLIAELuAECA38CfiAAKAIgQQFB/f///wcQFiIBEE0iAkF/RgRAQQAPCyABEBAQFyACEBAQF2shA0EBIQEDQCABIAAoAhwoAgQiAigCBEgEQCACKAIEGiACKAIAIAFBAnRqKAIAKQMAIQQgAigCBBogAigCACABQQFrQQJ0aigCACkDACIFEBwEf0EBBSAEEBwLBH9BAAUgBBAXIAUQF0oLBEAgBBAXIAUQF2sgA0cPCyABQQFqIQEMAQsLQQALoQEBBH9BAyEDA0AgBCABKAIESARAIAEoAgQaIAEoAgAgBEECdGooAgAiBSgCCEEDRwRAIAIgBSgCCHIhAgsgACgCBBogAyADQX5xIAAoAgAgBEECdGooAgAgBSgCABDFAhshAyAAKAIEGiADIANBfXEgACgCACAEQQJ0aigCACAFKAIEEMUCGyEDIARBAWohBAwBCwsgA0F/c0EDcSACIAMbC9cEAgV/BHsjDEUEQANAIAZBgAJIBEAgBkEEdEHgCGohA0EAIQUDQCAFQQRIBEBBAiAGIAVBAXR1QQNxaWshBwNAIAdBA0gEQCADIgRBAWohAyAEIAVBAnQgB2o6AAAgB0EBaiEHDAELCyAFQQFqIQUMAQsLIAZBAWohBgwBCwtBASQMCyAAIAFBAXRqIQQgAiEDIAAhAQNAIAEgBEkEQEEBIAH9AAQAIglBC/2NASII/QwbABsAGwAbABsAGwAbABsA/S39UyABQRBqIARLGwR/IAEvAQJBgLgDayEFIAEvAQAiBkGAsANrQYAISSIABEAgBUGACEkhAAsgAARAIAFBAmogBEkhAAsgA0EAEA4gBkEKdEGAgPwaayAFaiAGIAAbEMYBECEhAyABQQRBAiAAG2oFIAMgCUEM/Y0BIAlBAv2LAf0MAD8APwA/AD8APwA/AD8AP/1OIAj9DAAAAAAAAAAAAAAAAAAAAAD9LSII/QwAQABAAEAAQABAAEAAQABA/U79UP1Q/QzggOCA4IDggOCA4IDggOCA/VAiCiAJIAn9DD8APwA/AD8APwA/AD8APwD9Tv0MgACAAIAAgACAAIAAgACAAP1QIAlBB/2NAf0MAAAAAAAAAAAAAAAAAAAAAP0tIgv9UiIJ/Q0AARARAgMSEwQFFBUGBxYXIAsgCP0M/wD/AP8A/wD/AP8A/wD/AP1S/WRBf3MiAEH/AXEQzgIgCiAJ/Q0ICRgZCgsaGwwNHB0ODx4fIABBCHVB/wFxEM4CIQMgAUEQagshAQwBCwsgAyACawsL7Cy/AgBBkAgLEP////////////////////8AQbAICxACAgICAgICAoCAgIAhARVJAEHACAsQ56ODg4vLy8vLy8vLy9vLywBB0AgLEAEBAQEBAQEB5q66ugEBAQEAQfCtHAsDIwojAEGMtiQLATwAQZi2JAslAgAAAB4AAAAqACoAKgAgAEIAZQBnAGkAbgAgAFAAYQB0AGMAaABBzLYkCwEsAEHYtiQLIQIAAAAaAAAAKgAqACoAIABFAG4AZAAgAFAAYQB0AGMAaABB/LYkCwE8AEGItyQLJQIAAAAeAAAAKgAqACoAIABFAG4AZAAgAG8AZgAgAEYAaQBsAGUAQby3JAsBLABByLckCyECAAAAGgAAACoAKgAqACAAQQBkAGQAIABGAGkAbABlADoAQey3JAsBPABB+LckCycCAAAAIAAAACoAKgAqACAARABlAGwAZQB0AGUAIABGAGkAbABlADoAQay4JAsBPABBuLgkCycCAAAAIAAAACoAKgAqACAAVQBwAGQAYQB0AGUAIABGAGkAbABlADoAQey4JAsBLABB+LgkCx8CAAAAGAAAACoAKgAqACAATQBvAHYAZQAgAHQAbwA6AEGcuSQLATwAQai5JAstAgAAACYAAAAqACoAKgAgAEUAbgB2AGkAcgBvAG4AbQBlAG4AdAAgAEkARAA6AEHcuSQLASwAQei5JAsdAgAAABYAAABkAGkAZgBmACAALQAtAGcAaQB0ACAAQYy6JAsBHABBmLokCxECAAAACgAAAGQAaQBmAGYAIABBrLokCwEsAEG4uiQLFQIAAAAOAAAASQBuAGQAZQB4ADoAIABB3LokCwEcAEHouiQLEwIAAAAMAAAAaQBuAGQAZQB4ACAAQfy6JAsBLABBiLskCx8CAAAAGAAAAHIAZQBuAGEAbQBlACAAZgByAG8AbQAgAEGsuyQLASwAQbi7JAsbAgAAABQAAAByAGUAbgBhAG0AZQAgAHQAbwAgAEHcuyQLASwAQei7JAsbAgAAABQAAABjAG8AcAB5ACAAZgByAG8AbQAgAEGMvCQLASwAQZi8JAsXAgAAABAAAABjAG8AcAB5ACAAdABvACAAQby8JAsBPABByLwkCykCAAAAIgAAAHMAaQBtAGkAbABhAHIAaQB0AHkAIABpAG4AZABlAHgAIABB/LwkCwE8AEGIvSQLLwIAAAAoAAAAZABpAHMAcwBpAG0AaQBsAGEAcgBpAHQAeQAgAGkAbgBkAGUAeAAgAEG8vSQLARwAQci9JAsPAgAAAAgAAAAtAC0ALQAgAEHcvSQLARwAQei9JAsLAgAAAAQAAABAAEAAQfy9JAsBHABBiL4kCwsCAAAABAAAAFwAIABBnL4kCwFMAEGoviQLNwQAAAAwAAAAIB0JAEAdCQBwHQkAkB0JAMAdCQDwHQkAIB4JAFAeCQCQHgkA0B4JAPAeCQAQHwkAQey+JAsBTABB+L4kCzEFAAAAMAAAAAQAAAACAAAAAgAAAAEAAAAEAAAAAAAAAAIAAAAAAAAACAAAAAAAAAADAEG8vyQLARwAQci/JAsJBwAAAAgAAAABAEHcvyQLARwAQei/JAsJAgAAAAIAAAAjAEH8vyQLARwAQYjAJAsJAgAAAAIAAAB7AEGcwCQLARwAQajAJAsLAgAAAAQAAAAvAC8AQbzAJAsBHABByMAkCwsCAAAABAAAAC8AKgBB3MAkCwEcAEHowCQLCQgAAAAIAAAAAgBB/MAkCwEcAEGIwSQLCQgAAAAIAAAAAwBBnMEkCwEcAEGowSQLCQgAAAAIAAAABABBvMEkCwEcAEHIwSQLCQgAAAAIAAAABQBB3MEkCwEsAEHowSQLFwYAAAAQAAAAcCAJAJAgCQCwIAkA0CAJAEGMwiQLARwAQZjCJAsJCAAAAAgAAAAGAEGswiQLARwAQbjCJAsPBgAAAAgAAAAgIQkA0CAJAEHMwiQLARwAQdjCJAsJCAAAAAgAAAAHAEHswiQLARwAQfjCJAsPBgAAAAgAAABgIQkA0CAJAEGMwyQLARwAQZjDJAsJCAAAAAgAAAAIAEGswyQLARwAQbjDJAsLBgAAAAQAAACgIQkAQczDJAsBHABB2MMkCwkKAAAACAAAAAkAQezDJAsBHABB+MMkCwkKAAAACAAAAAoAQYzEJAsBHABBmMQkCwkKAAAACAAAAAsAQazEJAsBHABBuMQkCwkCAAAAAgAAADoAQczEJAsBHABB2MQkCw0CAAAABgAAAH0ALAA7AEHsxCQLARwAQfjEJAsRAgAAAAoAAAB7AH0AKQBdAD4AQYzFJAsBHABBmMUkCwkKAAAACAAAAAwAQazFJAsBHABBuMUkCwkKAAAACAAAAA0AQczFJAsBHABB2MUkCwkKAAAACAAAAA4AQezFJAsBHABB+MUkCwkKAAAACAAAAA8AQYzGJAsBHABBmMYkCwkKAAAACAAAABAAQazGJAsBHABBuMYkCwkKAAAACAAAABEAQczGJAsBHABB2MYkCwkKAAAACAAAABIAQezGJAsBHABB+MYkCwkKAAAACAAAABMAQYzHJAsBHABBmMckCwkKAAAACAAAABQAQazHJAsBTABBuMckCzcJAAAAMAAAAOAhCQAAIgkAICIJAKAiCQDAIgkA4CIJAAAjCQAgIwkAQCMJAGAjCQCAIwkAoCMJAEH8xyQLASwAQYjIJAsXCQAAABAAAAAgIwkAQCMJAGAjCQCgIwkAQczILAsBHABB2MgsCw8CAAAACAAAACsAKwArACAAQezILAsBHABB+MgsCwsCAAAABAAAAGEALwBBjMksCwEcAEGYySwLCwIAAAAEAAAAYgAvAEGsySwLARwAQbjJLAsNAgAAAAYAAAAqACoAKgBBzMksCwEcAEHYySwLCwIAAAAEAAAAIAAtAEHsySwLARwAQfjJLAsNAgAAAAYAAAAgAEAAQABBjMosCwEcAEGYyiwLDQIAAAAGAAAALgAuAC4AQazKLAsBPABBuMosCycCAAAAIAAAAEcASQBUACAAYgBpAG4AYQByAHkAIABwAGEAdABjAGgAQezKLAsBLABB+MosCx0CAAAAFgAAAEIAaQBuAGEAcgB5ACAAZgBpAGwAZQBBnMssCwEcAEGoyywLEwIAAAAMAAAARgBpAGwAZQBzACAAQbzLLAsBLABByMssCxUCAAAADgAAACAAZABpAGYAZgBlAHIAQezLLAsBLABB+MssCxsCAAAAFAAAAGQAaQBmAGYAIAAtAC0AYwBjACAAQZzMLAsBPABBqMwsCycCAAAAIAAAAGQAaQBmAGYAIAAtAC0AYwBvAG0AYgBpAG4AZQBkACAAQdzMLAsBHABB6MwsCw8CAAAACAAAAEAAQABAACAAQfzMLAsBPABBiM0sCyUCAAAAHgAAAFMAeQBtAGIAbwBsAGkAYwAgAGwAaQBuAGsAcwAgAEG8zSwLASwAQcjNLAsbAgAAABQAAABTAHUAYgBtAG8AZAB1AGwAZQAgAEHszSwLATwAQfjNLAsnAgAAACAAAABDAGEAbgBuAG8AdAAgAGQAaQBzAHAAbABhAHkAOgAgAEGsziwLASwAQbjOLAsXAgAAABAAAABPAG4AbAB5ACAAaQBuACAAQdzOLAsBLABB6M4sCx8CAAAAGAAAAD0APQA9ACAAcgBlAG4AYQBtAGUAZAAgAEGMzywLARwAQZjPLAsRAgAAAAoAAABGAGkAbABlACAAQazPLAsBLABBuM8sCyMCAAAAHAAAAGEAIAByAGUAZwB1AGwAYQByACAAZgBpAGwAZQBB3M8sCwEsAEHozywLHQIAAAAWAAAAYQAgAGQAaQByAGUAYwB0AG8AcgB5AEGM0CwLATwAQZjQLAsxAgAAACoAAABQAHIAbwBwAGUAcgB0AHkAIABjAGgAYQBuAGcAZQBzACAAbwBuADoAIABBzNAsCwEcAEHY0CwLEwIAAAAMAAAAIABtAG8AZABlACAAQezQLAsBLABB+NAsCx0CAAAAFgAAACAAZgBpAGwAZQAgAG0AbwBkAGUAIABBnNEsCwEcAEGo0SwLDwIAAAAIAAAAbwBsAGQAIABBvNEsCwEcAEHI0SwLDwIAAAAIAAAAbgBlAHcAIABB3NEsCwEsAEHo0SwLFwIAAAAQAAAAZABlAGwAZQB0AGUAZAAgAEGM0iwLASwAQZjSLAsVAgAAAA4AAAAgADEAMgAwADAAMAAwAEG80iwLASwAQcjSLAsVAgAAAA4AAAAgADEANgAwADAAMAAwAEHs0iwLARwAQfjSLAsTAgAAAAwAAAAtAC0ALQAgAGEALwBBjNMsCwEsAEGY0ywLGQIAAAASAAAALwBkAGUAdgAvAG4AdQBsAGwAQbzTLAsBLABByNMsCxsCAAAAFAAAAC8AZABlAHYALwBuAHUAbABsACAAQezTLAsBLABB+NMsCyECAAAAGgAAACgAbgBvAG4AZQB4AGkAcwB0AGUAbgB0ACkAQZzULAsBHABBqNQsCxECAAAACgAAAEYAcgBvAG0AIABBvNQsCwEsAEHI1CwLFQIAAAAOAAAAYwBvAG0AbQBpAHQAIABB7NQsCwE8AEH41CwLLwIAAAAoAAAAIwAgAEgARwAgAGMAaABhAG4AZwBlAHMAZQB0ACAAcABhAHQAYwBoAEGs1SwLARwAQbjVLAsNAgAAAAYAAABgAGAAYABBzNUsCwEcAEHY1SwLDQIAAAAGAAAAfgB+AH4AQezVLAsBLABB+NUsCxUCAAAADgAAAD0APQA9AD0APQA9AD0AQZzWLAsBLABBqNYsCxkCAAAAEgAAAG4AZQB3ACAAZgBpAGwAZQAgAEHM1iwLARwAQdjWLAsRAgAAAAoAAABjAG8AcAB5ACAAQezWLAsBHABB+NYsCxECAAAACgAAAGUANgA5AGQAZQBBjNcsCwEcAEGY1ywLEQIAAAAKAAAANAA3ADMAYQAwAEGs1ywLARwAQbjXLAsRAgAAAAoAAAAwADAAMAAwADAAQczXLAsBHABB2NcsCxECAAAACgAAACAAMQAwADAAJQBB7NcsCwEcAEH41ywLCQIAAAACAAAAYQBBjNgsCwEcAEGY2CwLCQIAAAACAAAAYgBBrNgsCwEcAEG42CwLCwIAAAAEAAAALQAtAEHM2CwLARwAQdjYLAsTAgAAAAwAAAAtAC0ALQAtAC0ALQBB7NgsCwEsAEH42CwLHQIAAAAWAAAAMQA5ADcAMAAtADAAMQAtADAAMQAgAEGc2SwLASwAQajZLAsdAgAAABYAAAAxADkANgA5AC0AMQAyAC0AMwAxACAAQczZLAsBPABB2NksCycCAAAAIAAAADEAOQA3ADAALQAwADEALQAwADEAIAAwADAAOgAwADAAQYzaLAsBHABBmNosCw0CAAAABgAAADoAMAAwAEGs2iwLASwAQbjaLAshAgAAABoAAAAwADAAOgAwADAAOgAwADAAIAAxADkANwAwAEHc2iwLARwAQejaLAsTAgAAAAwAAABGAHIAbwBtADoAIABB/NosCwEsAEGI2ywLGQIAAAASAAAAUwB1AGIAagBlAGMAdAA6ACAAQazbLAsBLABBuNssCyECAAAAGgAAAEQAZQBzAGMAcgBpAHAAdABpAG8AbgA6ACAAQdzbLAsBHABB6NssCw8CAAAACAAAAEYAcgBvAG0AQfzbLAsBHABBiNwsCw0CAAAABgAAAC0ALQAtAEGc3CwLASwAQajcLAshAgAAABoAAAAgAGYAaQBsAGUAIABjAGgAYQBuAGcAZQBkAEHM3CwLASwAQdjcLAsjAgAAABwAAAAgAGYAaQBsAGUAcwAgAGMAaABhAG4AZwBlAGQAQfzcLAsBHABBiN0sCw8CAAAACAAAAEAAQAAgAC0AQZzdLAsBLABBqN0sCyECAAAAGgAAAGIAYQBzAGUALQBjAG8AbQBtAGkAdAA6ACAAQczdLAsBHABB2N0sCw8CAAAACAAAACoAKgAqACAAQezdLAsBHABB+N0sCwkCAAAAAgAAAD0AQYzeLAsBPABBmN4sCysCAAAAJAAAAEkAbgBkAGUAeAAgAG8AdQB0ACAAbwBmACAAcgBhAG4AZwBlAEHM3iwLATwAQdjeLAstAgAAACYAAAB+AGwAaQBiAC8AcwB0AGEAdABpAGMAYQByAHIAYQB5AC4AdABzAEGM3ywLAXwAQZjfLAtlAgAAAF4AAABFAGwAZQBtAGUAbgB0ACAAdAB5AHAAZQAgAG0AdQBzAHQAIABiAGUAIABuAHUAbABsAGEAYgBsAGUAIABpAGYAIABhAHIAcgBhAHkAIABpAHMAIABoAG8AbABlAHkAQYzgLAsBHABBmOAsCwsCAAAABAAAAC0AIABBrOAsCwEcAEG44CwLDwIAAAAIAAAALQAtAC0ALQBBzOAsCwEcAEHY4CwLCwIAAAAEAAAAPAA8AEHs4CwLARwAQfjgLAsJAgAAAAIAAAAtAEGM4SwLARwAQZjhLAsPAgAAAAgAAAAnACIAXAA8AEGs4SwLARwAQbjhLAsTAgAAAAwAAAB8AD4AOwAmAC0AMgBBzOEsCwEcAEHY4SwLCwIAAAAEAAAAJAAgAEHs4SwLASwAQfjhLAsdAgAAABYAAABhAHAAcABsAHkAXwBwAGEAdABjAGgAQZziLAsBHABBqOIsCw0CAAAABgAAAGMAYQB0AEG84iwLASwAQcjiLAshAgAAABoAAAB8ACAAYQBwAHAAbAB5AF8AcABhAHQAYwBoAEHs4iwLARwAQfjiLAsLAgAAAAQAAAAnACIAQYzjLAsBHABBmOMsCxMCAAAADAAAACAAfAA+ADsAJgA8AEGs4ywLASwAQbjjLAsZAgAAABIAAAAkADsAJgAoAGAAPgAiACcAOgBB3OMsCwEcAEHo4ywLDQIAAAAGAAAAYwBkACAAQfzjLAsBHABBiOQsCxMCAAAADAAAAHAAdQBzAGgAZAAgAEGc5CwLASwAQajkLAshAgAAABoAAABTAGUAdAAtAEwAbwBjAGEAdABpAG8AbgAgAEHM5CwLARwAQdjkLAsTAgAAAAwAAABkAGkAZgBmACAALQBB7OQsCwEcAEH45CwLDwIAAAAIAAAAZABpAGYAZgBBjOUsCwEcAEGY5SwLDwIAAAAIAAAAfQApAF0APgBBrOUsCwEcAEG45SwLCwIAAAAEAAAAPAAvAEHM5SwLARwAQdjlLAsLAgAAAAQAAAAvAD4AQezlLAsBHABB+OUsCwsCAAAABAAAAGYAaQBBjOYsCwEcAEGY5iwLDwIAAAAIAAAAZABvAG4AZQBBrOYsCwEcAEG45iwLDwIAAAAIAAAAZQBzAGEAYwBBzOYsCwEcAEHY5iwLDQIAAAAGAAAAZQBuAGQAQezmLAsBHABB+OYsCw8CAAAACAAAAGUAbgBkACAAQYznLAsBHABBmOcsCw0CAAAABgAAADoAewAoAEGs5ywLARwAQbjnLAsJAgAAAAIAAAApAEHM5ywLARwAQdjnLAsPAgAAAAgAAAA6AHsAKABbAEHs5ywLARwAQfjnLAsJAgAAAAIAAAAqAEGM6CwLARwAQZjoLAsJCwAAAAgAAAAVAEGs6CwLARwAQbjoLAsJDAAAAAgAAAAW", "base64") ?? Uint8Array.from(atob("AGFzbQEAAAABkAIrYAF/AX9gAn9/AX9gAn9/AGADf39/AX9gAX4Bf2ABfwBgBH9/f38Bf2ACf38BfmABfgF+YAN/f38AYAJ+fwF/YAF/AX5gAn5/AX5gAAF/YAJ/fgF/YAJ+fgF/YAAAYAV/f39/fwF/YAN/fn8AYAJ/fgBgA39+fwF+YAN/fn8Bf2ADfn5/AX9gAn5+AX5gBH9/f38AYAJ+fgF9YAJ/fgF+YAV/f39/fwBgBH9/f34AYAR+f39/AX9gA35/fwF/YAJ7ewF/YAZ/fn9/f38AYAJ+fwF7YAR/f35/AGACf38BfWAGf39/f39/AGAFe3t7e38BfmABfwF9YAJ7ewF7YAF7AXtgA397fwF/YAN/f34BfwJeBgRob3N0BGhhbHQABQNlbnYFYWJvcnQAGARob3N0CHJlYWRGaWxlAAMEaG9zdApiYXNlTGV0dGVyAAAEaG9zdApwaWNrZWRMaW5lAAAEaG9zdAlkZWNvbXBvc2UAAwPHA8UDCgwCBAcIDQAHBwsKBAIJAQMEDwgKAQQEABsBBAwBAAEEEgoBAQMDAQAHAAYBAQACCAQAAAAAEwwEABQDFQcADwwKHAEdFgsAAAgEHhABAAMABAgEBAEEDQIEAgQfFwIAAgADAwEGABEDAQEAAQIIDgQIIAATAwIAAAsAAwcCAAACASEEBAQXDQ8BAQAQDQABAQEBAAABAQQPAAQJIgEAEwMABgEAAQMACAIJFQMDAAYHAAAKIwAAAAECBAMAAAcBDAQAAgAGAQEDAwMBAAMBEQYDAQEDAgEAAAEBCQMFAgAGBAMEBAQIBCQIAAUOBAEEAAAFEgUADwIHAgMCAAIADAgOBQEIDBIFAg0CAQUFDQMDAAAJAQAFASUBAQAEDQIZGQEDACYAAAcBBgYJBgMGAwABCw4ODgABFhoACgEDBAEBACcHBwooBCkMAAIQAQEBCQEFBQEBAQADAQEBAQEBAQEBAQEBAQEBAAAAAQAAAAABAgEGAAEDBQIFAAMDAQACCQQOAQoAABoGAgIAAgEAAgAFAhQCAgUFAgECAAAGAAAABgoJAA4QDQsCCQIYBQECAAIACQICAgYRCyoBBQABEQEAAAEDBAUBcAEXFwUDAQAMBkkOfwFBAAt/AUEAC38BQQALfwFBAAt/AUEAC38BQQALfwFBAAt/AUEAC38BQQALfgFCAAt/AUEAC38BQQALfwFBAAt/AEGwyCQLB2kIB3N0YWdpbmcDDQxyZXNlcnZlUGF0Y2gAogMLaXNQYXRjaFV0ZjgApgMKcGFyc2VQYXRjaACjAwlsaXN0SHVua3MApQMKYXBwbHlIdW5rcwCnAwlmcm9tVXRmMTYAygMGbWVtb3J5AgAIAtICCTEBAEEBCxZ/8wLwAu8C9QLyApoB9ALkAuIC4wLhAugC5gLnAukC6gLgAuUC3wK/A64DDAK/AgrVtQTFA1IBAX8gAEIgiKcgAUEUaygCEEEBdkgEQEEADwsDQCACIAFBFGsoAhBBAXZIBEAgASACEI8BIACnIAJqLQAARwRAQQAPCyACQQFqIQIMAQsLQQELEwAgAKcgAWogAEIgiKcgAWsQDgtFAQF/IAEgACgCCEwEQA8LIAFBAnQQDSECIAAoAgRBAEoEQCACIAAoAgAgACgCBEECdPwKAAALIAAgAjYCACAAIAE2AggLgQEBA38gAEIgiKchAyAAQQAQywIhAgNAIAIgA0gEQCAApyACai0AACIBQYABTwRAIAAgAiABEFEhAQsgAUEgRiABQQlrQQVJciABQYDgAEwEfyABENACBUEACyABQYABSBtFBEAgAg8LIAAgARAkIAJqIgEQywIgAWohAgwBCwsgAwsbACAALQAJBH4gACABEA8QdxB3BSAAIAEQDwsLzAEBBX9BASEBA0AgAEIgiKciBUEASiABQQBKcQRAIAAQIUEBay0AACICEDshAQJAIAJBgAFJDQAgABAhQQNrLQAAIQMgABAhQQJrLQAAIgRBwgFGBEBBAkEAIAVBAk4EfyACEDsFQQALGyEBDAELQQAhASAEQcABcUGAAUcgA0HhAWtBAktyIAJBwAFxQYABR3IgAEIgiKdBA0hyDQBBA0EAIAJBP3EgA0EPcUEMdCAEQT9xQQZ0cnIQOxshAQsgACABECIhAAwBCwsgAAsfAQF/QQwQDSIAQQA2AgAgAEEANgIEIABBADYCCCAAC3ECAn4CfyMEQQdqQXhxIgOtIACtfEKAAnwiAT8ArEIQhlYEQEKAgPz/DyABQgSIIAF8IgIgAkKAgPz/D1obQhCIp0EBaiEEIAFCgID8/w9WBH9BAQUgBD8Aa0AAQQBICwRAQQAQAAsLIAAgA2okBCADCwwAIACtIAGsQiCGhAt+AgF+An8gASAAKAIUKAIEQQFrTwRAQsAADwsgACgCFCIEKAIEGiAAKAIUIgMoAgQaIAQoAgAgAUECdGooAgAiBCADKAIAIAFBAWpBAnRqKAIAIARrQQFrEA4hAiAAKAIQBH4gAiAAKAIQIgAgAhAJIgEgACABSBsQBwUgAgsLjAEBAX8jACgCABpB3K0cKAIAIABB2K0cKAIAa00EQCMAKAIYIAAQIyAAEIMBCyAAQditHCgCAGshAEHkrRwtAAAEQCMAKAIkEJwCC0HkrRwtAAAEfkHwrRxBAxAOBSAAELQBIABBAnRBoKsMaigCAEHIrRwpAwCnaiIBayEAIAEgAEEAIABBAEobEA4LCyAAIABCIIinIAFBFGsoAhBBAXZGBH8gACABEAYFQQALCxcAIABCIIinQQBKBH8gAKctAAAFQX8LCxwBAX8jBSICKAIEGiACKAIAIABBAnRqIAE2AgALKgEBfyAAIAAoAgQiA0EBajYCBCADQeQASARAQQQgAiABIAAgAhAKEEgLCy8AA0AgASAAKAIUKAIEQQFrSAR/IAAgARAPEBwFQQALBEAgAUEBaiEBDAELCyABC4gBAQJ/QQEhAwNAIABBAE4EfyAAIwAoAgBIBUEACwRAAkAgAEEAIANrcSIEIAMQnwIgAkoEfyADIARqIAQgAUEASiIAGyIEIARBAWsgABshACADQQZ0IAMgBKwgA6xCBoaBUBsFIANBAUwNASADQcAAbQshAwwCCwsLIAAjACgCACIBIAAgAUgbC0sBAn8gABAJQQFrIQEDQCABQQBOBEAgAKcgAWotAABBCUYEf0EIBSAApyABai0AAEHAAXFBgAFHCyACaiECIAFBAWshAQwBCwsgAgsiAQF/IABCIIinIgIgAUIgiKdGBH8gACABEEUgAkYFQQALCzkBAX4gACEBA0AgARAdQSpGBEAgAUEBECIhAQwBCwsgAEIgiKcgAUIgiKdrQQNOBH4gARALBSAACwuRAQICfwV7IABCIIinIQIgAf0PIQRBACEBA0AgASACSARAIAEgAKdqIgP9AAQAIAT9IyIFIAP9AAQQIAT9IyIG/VAgA/0ABCAgBP0jIgcgA/0ABDAgBP0jIgj9UP1Q/VMEQCABIAUgBhBirSAHIAgQYqxCIIaEeqdqIgEgAiABIAJIGw8LIAFBQGshAQwBCwsgAgu7AQECfyAAKAIMIQIgACgCCCABIAAoAhAgACgCACIDQQAgA0EAShtrIgMgASADShsiAUEAIAFBAEobEC0hAQNAIAFBf0dBACACGwRAIAIoAgAgASAAKAIAahAjIgNBAE4EfyAAIAIgAxDQASABTgVBAAtFBEAQUiADQQFqIgEgAigCACgCBEgEfyACKAIAIgMoAgQaIAAoAgggAygCACABQQJ0aigCACAAKAIAaxAtBUF/CyEBDAILCwsgAQsNACAAEAkgAEIgiKdGCyEBAX8gAEIgiKciAUEASgR/IACnIAFBAWtqLQAABUF/CwsTACAAKAIAIAAoAhQoAgRBAWtOCzMBAX9BBRDKASIFIAAQEyAFQQFqIAEQEyAFQQJqIAIQEyAFQQNqIAMQEyAFQQRqIAQQEwszAQF/A0AgAiABQRRrKAIQQQF2SARAIAEgAhCPASAARgRAQQEPCyACQQFqIQIMAQsLQQALDAAgAKcgAEIgiKdqCxAAIACnIABCIIinIAFrEA4LUwEEfyAAKAIEIQIDQCACIANKBEAgACgCBBogACgCACACIANqQQF1IgRBAnRqKAIAIAFMIQUgBEEBaiADIAUbIQMgAiAEIAUbIQIMAQsLIANBAWsLLgAgAEGAEEgEQEEBQQIgAEGAAUgbDwtBA0EEQQEgAEGAgMQASBsgAEGAgARIGwsqAQF/AkACQAJAIwFBAWsOAgECAAsAC0F/IQILIAEgACgCFCgCFCACECsLlwIAIABBwMosEAYEf0EBBSAAQYDLLBAGCwRAQQgPCyAAQbDLLBAGBH8gAEHQyywQKAVBAAsEQEEIDwsgAEGAzCwQBgR/QQEFIABBsMwsEAYLBH9BAQUgAEHwzCwQBgsEQEEODwsgAEGQzSwQBgRAQQwPCyAAQdDNLBAGBEBBDQ8LIABBgM4sEAYEQEEIDwsgAEHAziwQBgR/QQEFIABB8M4sEAYLBEBBDw8LIABBoM8sEAYEfyAAQcDPLBAoBH9BAQUgAEHwzywQKAsFQQALBEBBDw8LIABBoNAsEAYEQEELDwsgAEHwuiQQBgR/QQEFIAAQnQELRQRAQX8PCyAAQaDSLBAoBH9BDAVBDUF/IABB0NIsECgbCwv5AQECfyAAKAIAIAFClfip+pe33puef35CwAAgADQCBH2IpyIEQQxsaiEDA0AgAygCCAR/IAMpAwAgAVIFQQALBEAgACgCACAEQQFqQQEgACgCBHRBAWtxIgRBDGxqIQMMAQsLIAMoAghFBEAgACAAKAIIQQFqNgIICyADIAE3AwAgAyACNgIIIAAoAghBAXRBASAAKAIEdEoEQCAAKAIAIgJBDCAAKAIEdGohAyAAIAAoAgRBAWoiBDYCBCAAQQwgBHQQZTYCACAAQQA2AggDQCACIANJBEAgAigCCARAIAAgAikDACACKAIIECcLIAJBDGohAgwBCwsLCy0BAn8gAUEUaygCEEEBdiICIABCIIinIgNMBH8gACADIAJrEAcgARAGBUEACwupAQEDfyAAKAIMIQQgACgCCCABEFshAQNAIAFBf0dBACAEGwRAAkAgBCgCACABIAAoAgBqECMiAkEASARAQX8PCyAAIAQgAhDQASIDIAFODQAQUiAEKAIAIgEoAgQaIAAoAgggAyABKAIAIAJBAnRqKAIAIAAoAgBrQQFrIgEgASADSBsQWyEBDAILCwtBfyABIAEgACgCECAAKAIAIgBBACAAQQBKG2tIGwtUAQJ/IAAoAgQiAigCBCACKAIIRgRAIAJBAiACKAIIQQF0IgMgA0ECSBsQCAsgAiACKAIEIgNBAWo2AgQgAigCBBogAigCACADQQJ0aiABNgIAIAALSQEBf0EgEA0iAyAANgIUIAMgATYCGCADIAI2AhwgA0EANgIAIAMQDDYCBCADQQA6AAggA0EAOgAJIANBfzYCDCADQX82AhAgAwtyAQN/A0AgBCAAKAIEKAIESCACIANKcQRAIAAoAgQiBSgCBBogA0EBaiADIARBAnQiAyAFKAIAaigCAC0ADCABRgR/IAAoAgQiBSgCBBogBSgCACADaigCACkDABBhBUEACxshAyAEQQFqIQQMAQsLIAML4AEBB39BfyECA0AgAyAAKAIEKAIESARAIAAoAgQiBCgCBBogAiAEKAIAIANBAnRqKAIAIgUoAgQgASAAKAIIakEBayIGQQFrECNBAWoiByAFKAIAKAIERgR/QX8FIAUoAgAiCCgCBBogBSgCBCIEKAIEGiAFKAIIIgUoAgQaIAdBAnQiByAIKAIAaigCACIIIAYgByAEKAIAaigCACAGayAHIAUoAgBqKAIAb2oiBCAEIAhIGwsiBCACIARJGyECIANBAWohAwwBCwsgAkF/RgR/QX8FIAIgACgCCGtBAWoLCzUAIwAoAgAaQdytHCgCACAAQditHCgCAGtNBEAjACgCGCAAECMgABCDAQsgAEHYrRwoAgBrCwwAIAGtIACtQiCGhAtAAQF/QQwQDSIBQQA2AgAgAUEANgIEIAFBADYCCCABQSFBBCAAIABBBEwbZ2siADYCBCABQQwgAHQQZTYCACABC0EBAX9BGBANIgQgADYCCCAEIAE2AgwgBCACNgIQIAQgAzYCFCAEQQA2AgAgBEEBOgAEIAQgACgCCEEBazYCACAEC4gBAQF+IAAgARAPIgJB8LkkEAYEf0EBBSACECZBDkYLBEAgAkHwvSQQBkUPCyAAIAEQMwR/IAAgARAKIgJBgNMsEAYEf0EBBSACEFcLBH9BAQUgAhA2IAAgAUEBahAKEDYQGAsFQQALBH9BAQUgACABEDMEfyAAIAFBAmoQD0HwvSQQBgVBAAsLCyMAIAAgARAPQdC9JBAGBH8gACABQQFqEA9B4MgsEAYFQQALC3cBAn9B5K0cLQAABEBB1K0cKAIAQQJrQQEQQxASQdStHCgCAEEBa0EBEEMQEhCdAg8LIABBAnQiAUGkqwxqKAIAIgBByK0cKQMAp2ohAiAAIAFBoKsMaigCAGtBAUoEfyACQQJrLQAABUEACyACQQFrLQAAEJ0CCzgBAX8gAEEAIABBAEobIQADQCAAIAEjACgCACICIAEgAkgbSARAQQcgABCGASAAQQFqIQAMAQsLCxsAIACnIABBCRAaEA5BBBAHIgAgABAJEAcQCwsmACAAQaC6JBAGBH9BAQUgAEHAuiQQBgsEf0EBBSAAQYDWLBAGCwsYACAAKAIUQX9HBH8gACgCIEF/RgVBAAsLHwEBf0EMEA0iASAANgIIIAFBADYCACABEAw2AgQgAQtuAgF/AX4gABAQIgIgAhAJEAcQCyICQiCIUARAQf7///8HDwsgAkHwvyQQBiIBBEAgAhAdQZDAJBAgRSEBCyABRQRAIAJBsMAkEAYhAQsgAQR/IAEFIAJB0MAkEAYLBH9B/f///wcFIAAQEBAXCwssACAAQYABSARAIABBIEYgAEEJa0EFSXIPCyAAQYDgAEwEfyAAENACBUEACwsUACAAIAGnEBMgAEEBaiABECEQEwslACAAIAEQBgR+IAAgAUEUaygCEEEBdhAHIgAgABAJEAcFIAALCxkBAX8gABASIgFBK0YgAUEgRnIgAUEtRnILGwAgACgCKEEEcQR/QQEFIAAoAihBAnFBAEcLC8oBAQF+IAEQTyEBIAJFBEAgAQ8LIAJBAUYEQCABEAsPCyABIAEQCRAHEAshASACQQJGBH9BAQUgARCJAQsEf0EABSMDLQAAC0UEQCABDwsgACABQiCIpyIAQQNBASACQQRGIgIbbEEQahDEASEDIAIEQCADpyABpyAAIAOnEAUQDiEBC0EAIQIDQCACIAFCIIinSARAIAGnIAJqLQAAIgBBgAFPBEAgASACIAAQUSEACyADIAAQfRDGASEDIAAQJCACaiECDAELCyADC+cBAgF+An8gASgCDCIEKAIEGiAEKAIAIAJBAnRqKAIARQRAIAIgACgCIEoEQCAAQQAQkAILIAJBBUYEQCABKAIMIQQgACkDGCABEH8iA0IAIANCAFUbfCEDAn8gASgCBCIFKAIAIAUoAgQoAgRGBH8gAyMAKAIAQYCt4gRqrFUFQQELBEAgACgCJAwBCyAAIAM3AxggARChAwshACAEKAIEGiAEKAIAIAJBAnRqIAA2AgAFIAEtAAgEQCAAKAIQIAIQoAMFIAAgARCeAwsLCyABKAIMIgAoAgQaIAAoAgAgAkECdGooAgALmAMCA38BfkEAIAEQigEQLyIGQpX4qfqXt96bnn9+QsAAIAAoAgQiBTQCBH2IpyEEIAUoAgAgBEEMbGohAwNAIAMoAggEfyADKQMAIAZSBUEACwRAIAUoAgAgBEEBakEBIAUoAgR0QQFrcSIEQQxsaiEDDAELCyADKAIIIQMDQCADBH8gACgCACIEKAIEGiAEKAIAIANBAWtBA3RqKQMAIAEQGAVBAQtFBEBBAUEAEC8gBnwiBkKV+Kn6l7fem55/fkLAACAAKAIEIgU0AgR9iKchBCAFKAIAIARBDGxqIQMDQCADKAIIBH8gAykDACAGUgVBAAsEQCAFKAIAIARBAWpBASAFKAIEdEEBa3EiBEEMbGohAwwBCwsgAygCCCEDDAELC0EAIAIgAxtFBEAgAw8LIAAoAgAiAigCBCACKAIIRgRAIAJBAiACKAIIQQF0IgMgA0ECSBsQZAsgAiACKAIEIgNBAWo2AgQgAigCBBogAigCACADQQN0aiABNwMAIAAoAgQgBiAAKAIAKAIEECcgACgCACgCBAsVAEGAqwwgACAAIAFqQYCrDBACEA4L3wMCBX8BfiAAELcBRQRAQX8PCyAAEDohBSMHKAIIIgJBADYCBANAIAEEf0EBBSAArCIGQpX4qfqXt96bnn9+QsAAIwcoAgQiBDQCBH2IpyEDIAQoAgAgA0EMbGohAQNAIAEoAggEfyABKQMAIAZSBUEACwRAIAQoAgAgA0EBakEBIAQoAgR0QQFrcSIDQQxsaiEBDAELCyABKAIIIgELRQRAIAIoAgQgAigCCEYEQCACQQIgAigCCEEBdCIDIANBAkgbEAgLIAIgAigCBCIDQQFqNgIEIAIoAgQaIAIoAgAgA0ECdGogADYCACAAEBAiBiAGEAkQBxALEB1BkMAkECAhAyAAQQFqQQEgBRAWIQADQCADBH8gACMAKAIASAVBAAsEfyAAEKECBUEACwRAIABBAWpBASAFEBYhAAwBCwsgACMAKAIARgR/QQEFIAAQOiAFRwsEf0EABSAAEBAiBiAGEAkQBxALEBJBgMUkECALBH8gABC3AQR/IAEFIABBAWpBAUH9////BxAWCwUgAAshAQwBCwtBACEAA0AgACACKAIESARAIAIoAgQaIAEgAigCACAAQQJ0aigCACIDa0HAAEoEQCMHKAIEIAOsIAEQJwsgAEEBaiEADAELCyABC34BA38gAEIgiKciAyABQiCIpyIEIAMgBEgbIQMDQCACIANIBEAgAKcgAmr9AAQAIAGnIAJq/QAEAP0jIAJBEGoiBCAAp2r9AAQAIAGnIARq/QAEAP0jEGJBf3MiBARAIAIgBGhqIgIgAyACIANIGw8LIAJBIGohAgwBCwsgAwsZACAAECEgAToAACAApyAAQiCIp0EBahAOCyEBAX8gAKcgAWotAAAiAkGAAUkEfyACBSAAIAEgAhBRCwsRACAAIAEgAiADpyADECEQHwtTAQF/IAAoAgAgARAjIgFBAEgEf0F/BSAAKAIEIgIoAgQaIAAoAggiACgCBBogAUECdCIBIAIoAgBqKAIAIgIgASAAKAIAaigCACIAIAAgAkgbCwtQAQF/QRAQDSIEQgA3AwAgBEEANgIIIARBADoADCAEQQA6AA0gBEEAOgAOIARBADoADyAEIAA3AwAgBCACNgIIIAQgAToADCAEIAM6AA0gBAsaACMGKAIEIAAgAhBAIwYoAgAgASACEEAQGAsyAQF/IAAQtAEgAEECdEGgqwxqKAIAQcitHCkDAKdqIgFrIQAgASAAQQAgAEEAShsQDgtJACAAQQFB/f///wcQFiIAIwAoAgBGBH9BfwUgAEEBa0F/IAAQEBAXQQFrEBYLIgBBf0YEf0F/BSAAQZDAJBCgAkHA5ywQoAILCxoAIAAjACgCAEYEfyMCKAIMBSAAEC4QmAILCxIAIAAQUAR+IABBAxAHBSAACwsjACAAQiCIp0EDTgR/IACnKAIAQf///wdxQe/3/gVGBUEACwuUAQECfyAAQiCIpyACQX9zQRh0ZyIDIAFqSCADQQJJIANBBEtycgRAQYCAxAAPCyACQf8AIAN1cSEEIAFBAWohAgNAIAIgASADakgEQCAApyACai0AAEHAAXFBgAFHBEBBgIDEAA8LIACnIAJqLQAAQT9xIARBBnRyIQQgAkEBaiECDAELC0GAgMQAIAQgBBAkIANHGwsVACMJQgF9JAkjCUIAUwRAQQEQAAsLNAEBfyAAKAIAIAEQIyICQQBOBH8gACgCBCIAKAIEGiABIAAoAgAgAkECdGooAgBMBUEACws7AQF/QRwQDSIBIAA2AhggARAMNgIAIAEQDDYCBCABEAw2AgggAUEANgIMIAFBADYCECABQQA2AhQgAQtAAQF/QRgQDSIDIAE2AhAgAyACNgIUIANBADoACCADQQA2AgwgAyAAKAIAIAAoAgQQbiIBIAAgAhDYATYCDCABCxkAIAAoAiAEfyAAKAIgKAIAKAIEBUEBC0ULLAAgABA2QaDTLBARBH9BAQUgABA2QdDTLBAGCwR/QQEFIAAQC0GA1CwQKAsLIQECfyAAIABBIBAaQQFqIgEgAEIgiKciAiABIAJIGxAHC0oBAX4gACEBA0AgARASQeAARgRAIAFBARAHIQEMAQsLIABBwNUsEAYEfyABQeAAEBogAUIgiKdGBUEACwR/QQEFIABB4NUsEAYLC0QAIABBsNQsEAYEQCAAQazULCgCAEEBdhAHEPMBDwsgAEHQ1CwQBgR/IABBzNQsKAIAQQF2EAcQ8wEFIABBgNUsEAYLC9QBAQd/QX8hAgNAIAMgACgCBCgCBEgEQCAAKAIEIgQoAgQaIAIgBCgCACADQQJ0aigCACIFKAIAIAEgACgCCGpBAWsiBhAjIgdBAEgEf0F/BSAFKAIEIggoAgQaIAUoAgAiBCgCBBogBSgCCCIFKAIEGiAHQQJ0IgcgCCgCAGooAgAiCCAGIAYgByAEKAIAaigCAGsgByAFKAIAaigCAG9rIgQgBCAIShsLIgQgAiAEShshAiADQQFqIQMMAQsLIAJBf0YEf0F/BSACIAAoAghrQQFqCwsWACMCLQAABH8gABCLAQUgAEIgiKcLCxcAIwAoAgBBAWtBf0H9////BxAWQQFqCyUAQdytHCgCACAAQditHCgCAGtNBEAjACgCGCAAECMgARCDAQsLHwEBf0EoIAAgABAJEAcQC0IgiKciASABQShOG0EBagtRAQJ/IAFByAFqIQIDQCABIAAoAgQiAyACIAIgA0obSARAIAAoAgQaQQYgACgCACABQQJ0aigCACIDKAIIQQAgAykDABBIIAFBAWohAQwBCwsLMwEBfwNAIAEgAEIgiKdIBEAgACABEEcQwwEEQEEBDwsgACABEEcQJCABaiEBDAELC0EACw4AIAD9ZCAB/WRBEHRyCyUBAX8gABAhIAGnIAFCIIinIgL8CgAAIACnIABCIIinIAJqEA4LRQEBfyABIAAoAghMBEAPCyABQQN0EA0hAiAAKAIEQQBKBEAgAiAAKAIAIAAoAgRBA3T8CgAACyAAIAI2AgAgACABNgIICxMBAX8gABANIgFBACAA/AsAIAELQQAgAUEDRiABQQJGcgRAIAAgACkDAEENEEY3AwALIAFBA0YgAUEBRnIEQCAAIAApAwBBChBGNwMACyAAQQA2AgwLNgEBfyMAKAIAQQBKBH8gABAuEDQFQQALIgFFIABBAEpxBEAgAEEBaxAuEDQhAQsgAUEBIAEbCx8AIAEoAggiAQR/IAAoAhQoAhwgASACEEEFQQEQOQsLGgBBfyAAIAFBACABQQBKGxAtIgAgACACShsLLwAgACgCACABECMiAUEASAR/QX8FIAAoAgAiACgCBBogACgCACABQQJ0aigCAAsLQgADQCACIANIBH8gASgCBCgCBEEJSAVBAAsEQCABIAIQKhogACACQQFqEBshAgwBCwsgASACIANHOgAIIAEgAxAqCxQAIABBACAAKAIMQQBHazYCACAAC3UBBH8DQCAFIAAoAgAoAgRIBEAgACgCACIHKAIEGiAAIAVBAnQiBiAHKAIAaigCACADIAQQ1gEiCCABEBsiB0F/RyACIAdOcQRAIAAoAgAiACgCBBogBiAAKAIAaigCACAIIAcQVQ8LIAVBAWohBQwBCwtBAAseACAARQRAQQgQDSEACyAAIAE2AgAgACACNgIEIAALFAAgACgCGCABIAFBAEEAEG0QmQELpwEBA38gACgCBCIDRQRAQX8PC0EBIAFB/////wdGIAMtAAgbBH8gAygCFAUgAygCECABECkiAiADKAIUIgQgAiAEShsLIgIgAygCDCIEKAIgIAQoAiRqaiADKAIUayIDIwAoAgAiBCADIARIGyEDA0AgAiADSARAIAIQRCIEIANOBH8gBCABIAAoAhwoAhBrTAVBAAsEQCACDwsgAkEBaiECDAELC0F/C2MBA38gACgCBCgCBEEBayEBA0AgAUEATgRAAkAgACgCBCIDKAIEGiADKAIAIAFBAnRqKAIAIgMtAAwEf0EBBSADKQMAQiCIp0EASgsNACABQQFrIQEgAkEBaiECDAILCwsgAgtDACABQQBOBH8gASAAKAIMKAIEKAIESAVBAAsEfyAAKAIMKAIEIgAoAgQaIAAoAgAgAUECdGooAgAtAAxBAUYFQQALC4IBAQJ/IAAoAhwiAigCACEDIAIgA0EBajYCACACIAEgAxAUIAIoAgAhAQNAIAEgAigCFCgCBEEBa0gEfyACIAEQDxASQeEAa0EaSQVBAAsEfyACIAEQDxA3BUEBC0UEQCABQQFqIQEMAQsLIAIgARAzBEAgAiABQQJqNgIACyAAEOMBCyAAIACnIABBLxAaIABCIIinSAR/IABBLxAaBUEACxAOCxMAIAEQWQR/QQEFIAAgARDyAQsLOAAgACAAEAkQB0HQtyQQBgR/QQEFIAAgABAJEAdBgLgkEAYLBH9BAQUgACAAEAkQB0HAuCQQBgsLFQAgABAdQQ1GBH4gAEEBECIFIAALC8wDAQN/IAJBAkdBACAFGwRAIAFBDRAaIQUDQCAFIAFCIIinSARAIAGnIAUQDiACIANBAhBKIQYgACgCBCIHKAIEIAcoAghGBEAgB0ECIAcoAghBAXQiCCAIQQJIGxAICyAHIAcoAgQiCEEBajYCBCAHKAIEGiAHKAIAIAhBAnRqIAY2AgAgBi0ADEECRwRAIAAoAggiBygCBCAHKAIIRgRAIAdBAiAHKAIIQQF0IgggCEECSBsQCAsgByAHKAIEIghBAWo2AgQgBygCBBogBygCACAIQQJ0aiAGNgIACyAAIAAoAihBASAGLQAMdHI2AiggASAFQQFqEAciAUENEBohBQwBCwsLIAEgAiADIAQQSiECIAAoAgQiAygCBCADKAIIRgRAIANBAiADKAIIQQF0IgQgBEECSBsQCAsgAyADKAIEIgRBAWo2AgQgAygCBBogAygCACAEQQJ0aiACNgIAIAItAAxBAkcEQCAAKAIIIgMoAgQgAygCCEYEQCADQQIgAygCCEEBdCIEIARBAkgbEAgLIAMgAygCBCIEQQFqNgIEIAMoAgQaIAMoAgAgBEECdGogAjYCAAsgACAAKAIoQQEgAi0ADHRyNgIoCy0BAX8gACgCLBCtASIBIABBMPwKAAAgARAMNgIEIAEQDDYCCCABQQA2AiggAQsrAQF/IAAoAhAgASAANAIUiKciAkEFdkECdGoiACAAKAIAQQEgAnRyNgIAC58BAgN/An4gAkEASAR/QQEFIwAoAgAgASACakgLBEBBBQ8LIAFBAEoEQCACIAEgAmoQXgsDQCADQQRMIAEgBEpxBEAgACgCBBogAiAEaiIFIAAoAgAgBEECdGooAgApAwAiBhCrA0UEQCAFEBAhBwNAIANBBEwEfyAGIAcgAxBLBUEBC0UEQCADQQFqIQMMAQsLCyAEQQFqIQQMAQsLIAMLEgAgACABIAAoAghqQQFrEK8BC3QAIABBgsAASARAQSAgACAAQaABRhsPCyAAQa/AAEYgAEGKwABMciAAQd/AAEZyIABBgOAARnIEQEEgDwsgAEGSxABGIABBkMAAa0EFTXIEQEEtDwsgAEGYwABrQQNNBEBBJw8LQSIgACAAQZzAAGtBA00bCxMAIABB3wBGBH9BAQUgABDDAQsLFwAgACgCBCgCAEEEa6wgADQCFEIQfH4LIQEBf0EIEA0iARAMNgIAIAFBADYCBCABIAAQMDYCBCABC/ABAgN/AX4CfyACIAEoAgBGBEAgASgCBAwBCyABLQAYBH8gASACEC8iBkKV+Kn6l7fem55/fkLAACAAKAIEIgU0AgR9iKchAyAFKAIAIANBDGxqIQQDQCAEKAIIBH8gBCkDACAGUgVBAAsEQCAFKAIAIANBAWpBASAFKAIEdEEBa3EiA0EMbGohBAwBCwsgBCgCCAVBAAsLIgMEQCADDwsgAiABKAIgQQFqEJECIQMgASgCBCIEBEAgAyAEKAIINgIIIAQgAzYCCCABQQE6ABggACgCBCABIAIQLyADECcFIAEgAjYCACABIAM2AgQLIAMLTwIBfgF/IAFBgIAETQR/QeAoBSMCKAIIIAFBA0EBIwItABAbbEGgAmoQxAGnCyIDIAAgACABaiADEAIQDiECIwIgASACQiCIp0c6AAAgAguxAgEFfyMAKAIcIgIoAgQaIABBAnQiAyACKAIAaigCACECIwAoAhgiBCgCBBogAyAEKAIAaigCACEDIwAoAiAiBCgCBBogACAEKAIAai0AAARAIwAoAhwiASgCBBogAiABKAIAIABBAWpBAnRqKAIAIAMQmQIPCyAAQQFqIQAjACgCGCIEKAIEGiMAKAIAIQUDQCAEKAIAIABBAnRqKAIAIAEgBSABIAVIG0gEfyMAKAIcIgYoAgQaIAYoAgAgAEEBakECdGooAgAgAmtBgIAETQVBAAsEQCAAQQFqIQAMAQsLIwAoAhwiASgCBBogAiAAQQJ0IgAgASgCAGooAgAgAmsgA0EAELUBGiMAKAIYIgEoAgQaIAEoAgAgAGooAgAgA0HcrRwoAgBqRwRAQQUQAAsL7AEBA38gACgCACMCKAIMRgRAIwAtAARFBEAgACgCBCIAIwIoAgwQpAIjACAANgIAIwBBAToABBCtA0UEQEEEEAALIwMtAABFBEBB3K0cQQA2AgALC0EADwsgACgCACICIAAoAgQiAxCaAkUEQCACQfz/A2ohAQNAIAFBABCaAkUEQCABQfz/A2ohAQwBCwsgAkEBEJgCIAMQmQILIwAtAARFBEAQrAMLQeStHC0AAARAIAAoAggQnAILIABB1K0cKAIANgIAIAAgACgCBEHcrRwoAgBqNgIEIAAoAgRBgJTr3ANKBEBBAhAAC0EBCyIBAX9BDBANIgEgADYCCCABIwIoAgQ2AgAgAUEANgIEIAELEwAgACABQQAgARBOIAEQuAEQHwtFACABIAAoAggoAgwoAiBrIgFBAE4EfyABIAAoAgwoAgRIBUEACwR/IAAoAgwiACgCBBogACgCACABQQJ0aigCAAVBAAsLKQAgAKcgAWr9AAQAQaAIQRAgAEIgiKcgAWsiASABQRBOG2v9AAQA/U4LSgEDfyAAQiCIpyECA0AgASACSARAIACnIAFq/QAEACAApyABQRBqav0ABAAQYiIDBEAgASADaGogAk4PCyABQSBqIQEMAQsLQQELcgIDfwF7IABCIIinIgNBudroywJs/REhBANAIAJBEGoiASADSARAIAQgAKcgAmr9AAQAEMgCIQQgASECDAELCyAEIAAgAhCIARDIAiIE/R0AQp26s/uUkv2iJX4gBP0dAUKt/tXk1IX9qNgAfnxCIIinC4kCAgJ7A38gACAAQiCIp0FwcSIEEIgBIgH9DMDAwMDAwMDAwMDAwMDAwMD9JSAB/Qzw8PDw8PDw8PDw8PDw8PDw/Sz9cf18/X4hAQNAIAMgBEgEQP0MAAAAAAAAAAAAAAAAAAAAACECIANB8A9qIgUgBCAEIAVKGyEFA0AgAyAFSARAIAIgAyAAp2r9AAQAIgL9DMDAwMDAwMDAwMDAwMDAwMD9JSAC/Qzw8PDw8PDw8PDw8PDw8PDw/Sz9cf1uIQIgA0EQaiEDDAELCyABIAL9fP1+/a4BIQEMAQsLIABCIIinIAEgASAB/Q0ICQoLDA0ODwABAgMEBQYH/a4BIgH9GwBqIAH9GwFqCx0AIABCIIinIAFCIIinahANQQAQDiAAEGMgARBjCxgBAX9BCBANIgBBADYCACAAQQA2AgQgAAuRAQEDfyAAQiCIpyIDIAFCIIinIgQgAyAESBshAwNAIAIgA0gEfyAApyAAQiCIp0EBayACa2otAAAgAacgAUIgiKdBAWsgAmtqLQAARgVBAAsEQCACQQFqIQIMAQsLA0AgAkEASgR/IACnIABCIIinIAJrai0AAEHAAXFBgAFGBUEACwRAIAJBAWshAgwBCwsgAgshACABIABBFGsoAhBBAXZPBEBBfw8LIAAgAUEBdGovAQALRgAgASAAQRRrKAIQQQJ2TwRAQaDeLEHg3ixBzgBBKRABAAsgACABQQJ0aigCACIARQRAQaDfLEHg3ixB0gBBKBABAAsgAAsTAEEMQQAgAEEAQQAQHyAAEMoBC1oBAn8QDCQFIwVBwAAQCCMFIgAoAgQgACgCCEYEQCAAQQIgACgCCEEBdCIBIAFBAkgbEAgLIAAgACgCBCIBQQFqNgIEIAAoAgQaIAAoAgAgAUECdGpBADYCAAseAQF/IwUiACgCBBogACgCACMFKAIENgIAIwUoAgALYAEBfyAAKAIEIgEoAgQaIAEoAgAgACgCBCgCBEEBayAAEHFrQQJ0aigCACEBIABBAkEBECxBAEoEf0EABSAAKAIEIgAoAgQaIAAoAgAoAgAtAAwEf0EBBSABLQAMCwtFCy4BAX8gAUEAEBshAgNAIAJBf0cEQCAAIAIQlgEaIAEgAkEBahAbIQIMAQsLIAAL2gIBBX8QUiAAKAIYBH8gACgCGCABQQFrEEkFIwAoAgALIQIgARBEIQMgACgCBCEEIAMgACgCACgCBEEASgR/IAAoAgQiBSgCBBogBSgCACAFKAIEQQFrQQJ0aigCAAVBfwsiBSADIAVKGyEFIAQoAgQgBCgCCEYEQCAEQQIgBCgCCEEBdCIGIAZBAkgbEAgLIAQgBCgCBCIGQQFqNgIEIAQoAgQaIAQoAgAgBkECdGogBTYCACAAKAIIIgQoAgQgBCgCCEYEQCAEQQIgBCgCCEEBdCIFIAVBAkgbEAgLIAQgBCgCBCIFQQFqNgIEIAQoAgQaIAQoAgAgBUECdGpBfyACIANBf0cbNgIAIAAoAgAiAigCBCACKAIIRgRAIAJBAiACKAIIQQF0IgMgA0ECSBsQCAsgAiACKAIEIgNBAWo2AgQgAigCBBogAigCACADQQJ0aiABNgIAIAALLgEBfwJAAkACQCMBQQFrDgQBAgICAAsAC0H/////ByECCyAAIAEgAkEAQQAQbQsvAQF/AkACQAJAIwFBAWsOAgECAAsAC0EBEDlBAEEAQQAQMSECCyAAIAEgAhDXAQsTACAABH8gAEEBOgAIIAAFQQALCyQAIAAoAhgjACgCABBdIAAoAhwoAiAgACgCHCgCCBDVARCZAQsVACAAKAIcLQAYBH8gARCqAwUgAQsLEwBCwAAgACABKAIIIAEtAA0QSgvBAQIDfwF+IAAgAEEgEBoiAyAAQiCIpyIBIAEgA0obEAciBEHg0CwQBiIBBH8gAQUgBEGA0SwQBgsEfyAAQbDRLBAGBH9BAQUgAEHQ0SwQBgsEf0EBBSAAQfDRLBAGCwVBAAtFBEBBAA8LIABCIIinQQZrIgFBACABQQBKGyEBA0AgASAAQiCIp0gEQCAApyABai0AAEEwa0EHSwRAQQAPCyAApyABai0AACACQQN0akEwayECIAFBAWohAQwBCwsgAgt3AQJ/A0AgAUIgiKciA0EASgR/IABCIIinIAIgA2pOBUEACwRAIACnIAIQDhAdEMcCRSIDBH8gACACIAFCIIinahAHEBIQxwJFBSADCwR/IAAgAhAHIAEQRSABQiCIp0YFQQALBEBBAQ8LIAJBAWohAgwBCwtBAAsuAQF/QRwQDSIBIAA2AhggAUEAOgAAIAFCwAA3AwggAUEAOgAQIAFBfzYCFCABCzYAIAAQdgR/QQEFIAAgABAJEAcQCxAZQeC2JBARCwR/QQEFIAAgABAJEAcQCxAZQaC2JBARCwt4AgJ/AX4gACAAIAEQFRAPIgWnIAUQCRAOIQUgASEDA0AgBUIgiKciBEEASiACIANKcQRAIAAgAxAPIAUQRSAESAR/IAAgAxAPEBwFQQELRQRADwsgA0EBaiEDDAELCyABIAJIBEAgACAAKAIQIAVCIIinajYCEAsLXgECfyAAIAJBASACQiCIpyIEIARBAUobEAdBAiACEBIiBUEtRiAFQStGGyABKAIAIAMgAS0ACRB4IAAoAgQiACgCBBogACgCACAAKAIEQQFrQQJ0aigCACAERToADwsiACAAKQMAEBIgAUcEQEEADwsgACAAKQMAQQEQBzcDAEEBC1sBAX5CfyEBA0AgACkDABASQTBrQQpJBEBCgJTr3AMgACkDABASrCABQgAgAUIAVRtCCn58QjB9IgEgAUKAlOvcA1kbIQEgACAAKQMAQQEQBzcDAAwBCwsgAacLeAEBfyAAKAIEIgIgAigCABAVIQADQCACIAAQD0HwuSQQBgR/QQEFIAIgABAPQfC6JBAGCwRAIABBAWohAAwBCwsgAiAAEDNFBEAPCyABIAIgABAKEPwBBH9BAQUgASACIABBAWoQChD8AQsEQCACIABBAmo2AgALC3oAIAEgACgCBCgCABCpASIBIAAgAhD+ATcDACABKQMAQiCIp0EASgRAIAAoAgAiACgCBCAAKAIIRgRAIABBAiAAKAIIQQF0IgIgAkECSBsQCAsgACAAKAIEIgJBAWo2AgQgACgCBBogACgCACACQQJ0aiABNgIACyABC1ACAX4BfyAAKAIEIgIgAigCABAKIgEQEkEgRgRAIAAoAgQoAgAgACgCDEYPCyABED4Ef0EABSABEKABBH9BAQUgASABEAkQB0GAuSQQBgsLC18BAX9BLBANIgQgADYCHCAEIAE2AiAgBCACNgIkIAQgAzYCKCAEQQA6AAAgBEEAOgABIARBADoAAiAEQX82AgQgBEEANgIIIARBADYCDCAEQsAANwMQIARBADYCGCAEC4gBAQF/QdwAEA0iAiAANgJUIAIgATYCWCACQsAANwMAIAJCwAA3AwggAkLAADcDECACQsAANwMYIAJCwAA3AyAgAkEANgIoIAJBADYCLCACQQA2AjAgAkEANgI0IAJBfzYCOCACEAw2AjwgAkF/NgJAIAJBfzYCRCACQsAANwNIIAJBfzYCUCACC1sBA38DQCABIAAoAgQoAgRIBEAgACgCBCICKAIEGiABQQJ0IgMgAigCAGooAgApAwAQHEUEQCAAKAIEIgAoAgQaIAAoAgAgA2ooAgAPCyABQQFqIQEMAQsLQQALKQEBfwJAAkACQCMBQQFrDgIBAgALAAtB/////wchAgsgACABIAIQrAELcwEDfwNAIAQgACgCBCgCBEggAiADSnEEQCAAKAIEIgUoAgQaIANBAWogAyAEQQJ0IgMgBSgCAGooAgAtAAwgAUYEfyAAKAIEIgUoAgQaIAUoAgAgA2ooAgApAwAQHEUFQQALGyEDIARBAWohBAwBCwsgAwtzAQF/QTAQDSIBIAA2AiwgARAMNgIAIAEQDDYCBCABEAw2AgggAUEAOgAMIAFBADoADSABQQA6AA4gAUEAOgAPIAFBADoAECABQX82AhQgAUF/NgIYIAFBfzYCHCABQX82AiAgAUEANgIkIAFBADYCKCABC9IBAgR/AX4gACAAEAkQBxALIgUQiQEEQCAFDwsjBigCCCAFQiCIpxDEASEAA0AgAiAFQiCIp0gEQAJ/IAWnIAJqLQAAIgFBgAFPBEAgBSACIAEQUSEBC0H//wMgASABQf//A04bIAFBgAFIIAFB//8DSnINABogAUEBdEGArhxqIgMvAQBFBEAgAyABEAMiBEEASAR/Qf//AwUgBBB9CzsBAAsgAy8BAAsiA0H//wNHBEAgACADEMYBIQALIAEQJCACaiECDAELCyAAIAAQCRAHEAsLhwEBA38gACgCAEUEQCAAKAIEIQJBDBANIgMQDDYCACADEAw2AgQgAxAMNgIIIAAgAzYCACACKAIEIAIoAghGBEAgAkECIAIoAghBAXQiBCAEQQJIGxAICyACIAIoAgQiBEEBajYCBCACKAIEGiACKAIAIARBAnRqIAM2AgALIAAoAgAgARCbAwstACAAIAAoAgAgACgCCCABELMBNgIIIAAoAggoAhAiAARAIAAoAhQgAhCvAQsLiwIBBX8jBigCACABQQMQQCIBQiCIUARAQQEQOQ8LIAAoAgAoAgAhAwNAIAQgAUIgiKdIBEAgASAEEEchBiAFBH8gBhB+BUEBC0UEQCAAKAIAIANBgoDEABCBASEDCyAAKAIAIAMgBkEBahCBASEDIAYQfiEFIAEgBBBHECQgBGohBAwBCwsgACgCBCIGKAIEIQQgBiAEIAFCIIinQQNrIgcgBCAHSBs2AgRBACEEA0AgBCAHSARAIAYoAgAgBCABp2o1AgBClfip+pe33puef35CMoinakEBOgAAIARBAWohBAwBCwsgACgCACACQQAgBRsEfyAAKAIAIANBgoDEABCBAQUgAwtBARCVAguBAgEDf0EYEA0iAyABNgIQIAMgAjYCFCADQQA2AgAgA0EANgIEIANBADoACCADQQA6AAkgAxAMNgIMIAMoAgxBBhAIA0AgBEEFTARAIAMoAgwiASgCBCABKAIIRgRAIAFBAiABKAIIQQF0IgUgBUECSBsQCAsgASABKAIEIgVBAWo2AgQgASgCBBogASgCACAFQQJ0akEANgIAIARBAWohBAwBCwsgACgCBCIBKAIEIAEoAghGBEAgAUECIAEoAghBAXQiBCAEQQJIGxAICyABIAEoAgQiBEEBajYCBCABKAIEGiABKAIAIARBAnRqIAM2AgAgACACIAAoAgBqNgIAIAML0AICA38BfgJ/IAIgASgCAEYEQCABKAIEDAELIAEtABgEfyABIAIQLyIGQpX4qfqXt96bnn9+QsAAIAAoAgQiBTQCBH2IpyEDIAUoAgAgA0EMbGohBANAIAQoAggEfyAEKQMAIAZSBUEACwRAIAUoAgAgA0EBakEBIAUoAgR0QQFrcSIDQQxsaiEEDAELCyAEKAIIBUEACwshAwNAIAMEf0EABSABIAAoAgBHCwRAAn8gAiABKAIMIgEoAgBGBEAgASgCBAwBCyABLQAYBH8gASACEC8iBkKV+Kn6l7fem55/fkLAACAAKAIEIgU0AgR9iKchAyAFKAIAIANBDGxqIQQDQCAEKAIIBH8gBCkDACAGUgVBAAsEQCAFKAIAIANBAWpBASAFKAIEdEEBa3EiA0EMbGohBAwBCwsgBCgCCAVBAAsLIQMMAQsLIAMgASADGws0ACAAQQJ0QaSrDGooAgBByK0cKQMAp2oiACAAQQFrLQAAQQpGayIAIABBAWstAABBDUZrC9UDAgF+An9ByK0cIAAgARCCATcDAEHIrRwpAwAgAxCoAyEFIwIoAgwgACABakYiAwRAIAVBgIAESSEDCyADBH8gBUECdEGgqwxqKAIAQcitHCkDAEIgiKdIBSADCwRAIAVBAWoiBUECdEGgqwxqQcitHCkDAEIgiD4CAAsgAEHIrRwpAwAiBEIgiKdqIQYjAi0AEAR/QQEFIAYjAygCBE0LBH9BAAUjAy0AAAsEQCMDIwMoAgQiAyAAIAAgA0kbNgIEIAQjAygCBCAAaxAHIQQjCEEEcUUiAyAGIwIoAgxGckUEQCAEpyAEEMcBEA4hBAsjAyADBH9BAQUgBBDNAgs6AAAjAyMDKAIEIARCIIinajYCBAsjAy0AAEUEQEHIrRwpAwAhBEEAIQMDQCADIARCIIinSARAIASnIANqLQAAQcIBTwR/IAQgAxBHEDsFQQALBEAgAyAEp2pB/wE6AAALIANBAWohAwwBCwsLQeytHEEANgIAQeitHEEANgIAQdCtHCAANgIAQdStHCAAIAFqQcitHCkDACAFQQJ0QaCrDGooAgAQBxBcazYCAEHYrRwgAjYCAEHcrRwgBTYCAEHgrRwjCDYCAEHkrRxBADoAACAFQQBKCy4BAX4gASAAayIBQYCABE0EfiAAIAEQggEFIABBgIAEEIIBIgKnIAIQxwEQDgsL7QECAn8BfiAAEDohASAAQQFqQQFB/f///wcQFiECIAFB/P///wdKBH9BAQUgAiMAKAIARgsEQEEADwsgAhAQEBcgAUoEQEEBDwsgAkEBQfz///8HEBYiAiMAKAIARgRAQQAPCyACEDogAUoEQEEBDwsgABAQIgMgAxAJEAcQCxAdQZDAJBAgBEAgAhChAg8LIAIQOiABRiIBBEAgAhAQIgMgAxAJEAcQC0IgiKdBAUYhAQsgAQR/IAIQECIDIAMQCRAHEAsQHUGQwCQQIAUgAQsEfyAAEBAiAyADEAkQBxALEB1B4MQkECAFQQELRQshAQF/IAAQLhA0IQEgAEEBahBOQQIgAUEARyABQQNGG2sLnQEBBn8gAEIgiKdBAEoEfyAAQQAQRwVBAAsiAxAkIQYDQCAFQfoBSCAGIABCIIinSHEEQCADQSVsIACnIAZqLQAAIgNBgAFPBEAgACAGIAMQUSEDCyADakH/B3FBgK4kaiIELQAAIgcEQCADECQgAmohAgsgBCABIAdqIgRBACAEQQBKGzoAACADECQgBmohBiAFQQFqIQUMAQsLIAILeQMCfwF9AX5BACABayICQQAgAkEAThshAgNAIAIgACgCMCgCBEgEfyMAKAIAIAEgAmpKBUEACwRAIAAoAjAiAygCBBogBCADKAIAIAJBAnRqKAIAKQMAIgUQX7IgBSABIAJqEBAQpgKUkiEEIAJBAWohAgwBCwsgBAsYACAAKAIMQQBKBH9BAQUgACgCKEF/RwsLOwEBfyAAKQMAIAApAwAgACkDCBCOASIBECIgACkDCCABECJBABC+AiIBIAApAwBCIIinQQBKOgAAIAELWAECfyAAKAIIKAIQQQFB/f///wcQFiIBIAAoAggiAigCECACKAIAak4EfyAAIAAoAggoAhBBAWtBf0H9////BxAWEIcBBUEACyICBH8gAgUgACABEIcBCwuWAQICfwF+A0AgAiABKAIESARAIAEoAgQaIAEoAgAgAkEDdGopAwAQFyAAKAIESARAQQAPCyACQQFqIQIMAQsLA0AgAyAAKAIAKAIESARAIAAoAgAiAigCBBogASgCBBogAigCACADQQJ0aigCACkDACABKAIAKQMAIgSnIAQQCRAOEBgEQEEBDwsgA0EBaiEDDAELC0EAC3UCAX8BfiAAKAIAIQIgARAQIgOnIAMQCRAOQsAAEIwBIAAgARCHARDBAiEAIAIoAgQgAigCCEYEQCACQQIgAigCCEEBdCIBIAFBAkgbEAgLIAIgAigCBCIBQQFqNgIEIAIoAgQaIAIoAgAgAUECdGogADYCAAszAQJ/IACnIAAQCRAOIAAQxAIQIiIAQQkQGiEBIABCIIinIAEgAEEgEBoiAiABIAJKG0oLwQEBBH8QDCEDA0AgBCABKAIESARAIAEoAgQaIARBAnQiBSABKAIAaigCAAR/IAAoAhwoAggiBigCBBogAiAGKAIAIAVqKAIALQAMdUEBcQVBAAsEQCABKAIEGiABKAIAIARBAnRqKAIAIQUgAygCBCADKAIIRgRAIANBAiADKAIIQQF0IgYgBkECSBsQCAsgAyADKAIEIgZBAWo2AgQgAygCBBogAygCACAGQQJ0aiAFNgIACyAEQQFqIQQMAQsLIAMLRAECfwNAIAEgACgCBEgEQCAAKAIEGiAAKAIAIAFBAnRqKAIAIgIpAwAgAikDCBAYRQRAQQAPCyABQQFqIQEMAQsLQQELNwAgAEGAAUgEQCAAQTBrQQpJIABBIHJB4QBrQRpJcg8LIABBgMAASCAAQcDgAE5yIABBwAFOcQs+AQF/IAEgACgCBEsEQCAAIAEgACgCBEEBdEFAayICIAEgAksbNgIEIAAgACgCBBANNgIACyAAKAIAQQAQDgvUAwIKfwF+IAAoAgQhC0EBIQMDQCADIAtIBH8gACgCBBogACgCACADQQFrQQJ0aigCAEEBJAEgASgCABELACEMIAAoAgQaIAAoAgAgA0ECdGooAgBBASQBIAEoAgARCwAgDFkFQQALBEAgA0EBaiEDDAELCyADIAtOBEAgAA8LEAwiAyALEAhBASEKA0AgCiALSARAIANBADYCBEEAIQcDQCAHIAtIBEAgByAKaiICIAsgAiALSBsiBiAKaiICIAsgAiALSBshCSAHIQQgBiECA0AgAygCBCAJSARAIAIgCUYiBQR/IAUFIAQgBkgEfyAAKAIEGiAAKAIAIARBAnRqKAIAQQEkASABKAIAEQsAIQwgACgCBBogACgCACACQQJ0aigCAEEBJAEgASgCABELACAMWQVBAAsLBEAgBCIFQQFqIQQFIAIiBUEBaiECCyAAKAIEGiAAKAIAIAVBAnRqKAIAIQggAygCBCADKAIIRgRAIANBAiADKAIIQQF0IgUgBUECSBsQCAsgAyADKAIEIgVBAWo2AgQgAygCBBogAygCACAFQQJ0aiAINgIADAELCyAHIApBAXRqIQcMAQsLIAMgACEDIQAgCkEBdCEKDAELCyAAC2IBAX8gARAkIgJBAUYEQCAAIAEQRg8LIABBgP4DIAJ1IAEgAkEBa0EGbHVyEEYhACACQQJrQQZsIQIDQCACQQBOBEAgACABIAJ1QT9xQYABchBGIQAgAkEGayECDAELCyAAC00BAn8gAEIgiKciAkEBayEBIAJBBGshAgNAIAEgAkEAIAJBAEobSgR/IACnIAFqLQAAQcABcUGAAUYFQQALBEAgAUEBayEBDAELCyABCy8AIABB/L4kKAIAQQJ2TwRAQaDeLEHg3ixBzgBBKRABAAsgAEECdEGAvyRqKAIACx4AIAEgACgCCE0EQA8LIAAgACgCDBBmIAAgATYCCAs7AQF/IwUiASgCCCABKAIEIABqSARAIwUjBSgCBEEBdCAAahAICyMFIwUoAgQgAGo2AgQjBSgCBCAAawsyACABKAIERSADQQBIcgRAQQAPCyABIAEoAgQgAhB7IANMBH8gACABIAIQzgEFQQELRQssAQF/IAAoAhwoAiAiAgR/IAIgASAAKAIUKAIIKAIIKAIUakEBaxBTBUEACwsgACAAKAIUKAIUQQBBARAsQQBKBH9BAQUgACABEMwBCwvIAQEEfyAAEIQCIQUDQCADIAEoAgRIBH8jACgCACACIANqSgVBAAsEQCABKAIEGiABKAIAIANBAnRqKAIAIQQgAiADahAuEDQiBkUgBC0ADkEAR0cEf0EBBSAFBH8gBiAELQANRwVBAAsLBEBBAQ8LIANBAWohAwwBCwsgASgCBBogASgCACgCACkDABBQIQEgAgR/QQAFIAEEf0EBBSAAKAIEIgAoAgQaIAAoAgAoAgApAwAQUAsLBH8gASMCKAIEQQBHRwVBAAsLgwIBBH8gACgCHCEGIAEoAggEfyABKAIEBUEAC0UEQEF/DwsgBiACEHAhBCAGKAIgIgVBAEciAwRAIAIjACgCAEghAwsgAwRAIAUgAiABKAIEKAIUakEBaxBTRSEDCyADBEAgASgCABCUASEDCyADRSAGKAIMIARxQX9GcQRAQX8PCyAAIAFBBBBoIQAgBigCDCIGIAJGIAZBf0ZyBH9BfwUgACAGIAEoAgAQOAR/IAAoAghBAWsFQQALayAGEGkLIgZBf0cEQCAGDwsgBEF/RwRAIAAgBCAEEERBAWsQaQ8LIAMEfyAAIAUgAiABKAIEKAIUakEBaxBqIAJBAWsQaQVBfwsLlwEBA38gASgCCCIDKAIEGiACQQJ0IgQgAygCAGooAgAgACgCFGpBAWshAyABKAIEIgUoAgQaIAUoAgAgAkECdGooAgAgACgCFGpBAWsiAiAALQAEBEAgASgCACIBKAIEGiADIAAoAgggASgCACAEaigCACAAKAIAayIAQQAgAEEAShsQLSIAIAAgA0obIQMLIAMgAiADShsLQAAgACgCKEECcQR/IAAoAggiACgCBBogACgCACABQQJ0aigCAC0ADEEBRgUgAQR/QQAFIAAoAihBBHFBAEcLCwsuAQF/A0AgASAAKAIIKAIESAR/IAAgARDRAQVBAQtFBEAgAUEBaiEBDAELCyABC68CAgF+A38gASACENIBIgYQLyIDQpX4qfqXt96bnn9+QsAAIAAoAgQiBDQCBH2IpyEFIAQoAgAgBUEMbGohAgNAIAIoAggEfyACKQMAIANSBUEACwRAIAQoAgAgBUEBakEBIAQoAgR0QQFrcSIFQQxsaiECDAELCyACKAIIRQRAIAEjACgCABBbIQIDQCACQX9HBH8gACACIAZqENQBBUEACwRAIAEgAkEBaxBbIQIMAQsLIAAoAgQgAyACQQJqECcLIANClfip+pe33puef35CwAAgACgCBCIBNAIEfYinIQIgASgCACACQQxsaiEAA0AgACgCCAR/IAApAwAgA1IFQQALBEAgASgCACACQQFqQQEgASgCBHRBAWtxIgJBDGxqIQAMAQsLIAAoAghBAmsLjAICBH8BfiAAKAIAIgNFBEAgACAAKAIIKAIEEDAiAzYCAANAIAUgACgCCCgCBEgEQCAAKAIIIgIoAgQaIAIoAgAgBUECdGooAgAoAgAhBEEAIQIDQCAEBH8gAiAEKAIMKAIkSAVBAAsEQCAEKAIMKAIcIAIQ0QEEQCADIAIgBCgCDCgCIGqsQQEQJwsgAkEBaiECDAELCyAFQQFqIQUMAQsLCyADKAIAIAGsIgZClfip+pe33puef35CwAAgAzQCBH2IpyIBQQxsaiEAA0AgACgCCAR/IAApAwAgBlIFQQALBEAgAygCACABQQFqQQEgAygCBHRBAWtxIgFBDGxqIQAMAQsLIAAoAghBAEcLmQEBBX8DQCAFIAAoAgAoAgRIBEAgACgCACIHKAIEGiAAIAVBAnQiBiAHKAIAaigCACADIAQQ1gEiB0EAOgAEIAcgARApIghBf0cEfyAAKAIAIgkoAgQaIAYgCSgCAGooAgAgByAIEFUFQQALIgYEfyACIAYoAgwiBygCICAHKAIkakwFQQALBEAgBg8LIAVBAWohBQwBCwtBAAsnACAAKAIEKAIcIAEoAgAoAgQgASgCBBBBIAIgAyAAKAIEKAIQEDELFgBBACAAKAIEKAIMQQAQbiACIAEQVQtEAQJ/IAAoAgAoAgAhAiAAKAIAKAIEIQMgACgCBEEFRgRAIAIgARDgAQ8LIAIgASADBH8gAygCFAVBAAsgACgCBBCoAQu2AQEEfxAMIgIgACgCBCgCBBAIA0AgAyAAKAIEKAIEIAFrSARAIAAoAgQiBCgCBBogA0ECdCIFIAQoAgBqKAIALQAMQQFHBEAgACgCBCIEKAIEGiAEKAIAIAVqKAIAIQQgAigCBCACKAIIRgRAIAJBAiACKAIIQQF0IgUgBUECSBsQCAsgAiACKAIEIgVBAWo2AgQgAigCBBogAigCACAFQQJ0aiAENgIACyADQQFqIQMMAQsLIAILHwEBf0EMEA0iAyAANgIAIAMgATYCBCADIAI2AgggAwuaAgEIfyABKAIIKAIEIQIgARBxIQgjAigCDAR/IAEQPwVBAAsEfyABQQJBARAsQQBKBH9BAQUgAUEAQQEQLEEASgsFQQALBEAgASAIENkBIQMgACgCHCADIAMoAgQQsgEiCUEBOgAJCyACRQRAIAAgAUEAIAkQ2gE2AgwLIAIiAyAIayEHA0AgA0EBIAcgB0EBTBtOBEAgACgCBCEFIAEgACgCHCABKAIIIAMQsgEgCRDaASEGIAUoAgQgBSgCCEYEQCAFQQIgBSgCCEEBdCIEIARBAkgbEAgLIAUgBSgCBCIEQQFqNgIEIAUoAgQaIAUoAgAgBEECdGogBjYCACADQQFrIgQgAiAIa0EDaiIDIAMgBEobIQMMAQsLC0UBAn8gASgCFEEBQf3///8HEBYiAiMAKAIAQQFrIgMgAiADSBshAiABKAIMKAIoQQJIBH8gAhAQEBcgABAQEBdMBUEACwsjAQF/AkACQAJAIwEOAgECAAsAC0H/////ByEBCyAAIAEQcAtBAQJ/IAAoAhwoAhQiAUEAQQIQLCECIAAoAgQoAgAoAgBBASQBQQAQqwFBAUoEf0EBBSACIAFBAUEBECxBAExKCwsYACABIAAoAiAgACgCCCAAKAIcKAIQEDEL3QQBB38gABB5IQMgASAAQQAgACgCBCgCBCAAEHFrIgQQ4gEiAigCBGshBSACIAMgASAFIAFBAWtBf0H9////BxAWQQFqIgEgASAFSBsiBWsQ4QFBfyEBA0AgBCACKAIASgRAIAAoAgQiBigCBBogBigCACACKAIAQQJ0aigCACEGIAMoAgQiBygCBCAHKAIIRgRAIAdBAiAHKAIIQQF0IgggCEECSBsQCAsgByAHKAIEIghBAWo2AgQgBygCBBogBygCACAIQQJ0aiAGNgIAIAYtAAxBAkcEQCADKAIIIgcoAgQgBygCCEYEQCAHQQIgBygCCEEBdCIIIAhBAkgbEAgLIAcgBygCBCIIQQFqNgIEIAcoAgQaIAcoAgAgCEECdGogBjYCAAsgAyADKAIoQQEgBi0ADHRyNgIoIAAgAigCAEEBaiAEEOIBIQIgBSADKAIIKAIEaiIGIAECfyAEIAIoAgBKBH8gBkEBQf3///8HEBYgBmsFIAZBAUH9////BxAWIAZrIgEgAigCBCIGIAEgBkgbCyIGRSEBQQAgAi0ACQR/IAIoAgRBAEoFQQELIAFyBH9BAQUgAiACKAIQQQFrEHILBH9BAQUgAiACKAIAEHILDQAaIAIoAgwoAgQiASgCBBogASgCACACKAIQQQJ0aigCACkDABAcBH9BAAUgASgCBBogASgCACACKAIAQQFrQQJ0aigCACkDABAcRQsLGyEBIAIgAyAGEOEBDAELCyADIAUgAygCCCgCBCIAIAMoAgggACAFEHsQqAEiAEEBOgAAIAAgATYCBCAAC/QGAQl/IAAoAgwoAgQhBiAAIAAoAhBBAWsQciIEQQEgACAAKAIAEHIiBRsEfyAAKAIABSAAKAIQCyEHIAAoAhAhAwNAIAMgACgCAEgEQCAGKAIEGiAHIAMgBigCACADQQJ0aigCAC0ADBshByADQQFqIQMMAQsLIAVBACAEGwR/IAAtAAgFQQELRSEIIAAoAhAhBSACIQMDQCAFIAAoAgBMBEACQCAAKAIEIQQDQCAFIAdGIAIgBEpxBEAgBigCBBogCCAGKAIAIAVBAnRqKAIAEJwBIQkgASgCBCIKKAIEIAooAghGBEAgCkECIAooAghBAXQiCyALQQJIGxAICyAKIAooAgQiC0EBajYCBCAKKAIEGiAKKAIAIAtBAnRqIAk2AgAgCS0ADEECRwRAIAEoAggiCigCBCAKKAIIRgRAIApBAiAKKAIIQQF0IgsgC0ECSBsQCAsgCiAKKAIEIgtBAWo2AgQgCigCBBogCigCACALQQJ0aiAJNgIACyABIAEoAihBASAJLQAMdHI2AiggBEEBaiEEDAELCyAFIAAoAgBGDQAgBigCBBogBigCACAFQQJ0aigCACIJLQAMQQJGBH9BAQUgAyIEQQFrIQMgBEEASgsEQCABKAIEIgQoAgQgBCgCCEYEQCAEQQIgBCgCCEEBdCIKIApBAkgbEAgLIAQgBCgCBCIKQQFqNgIEIAQoAgQaIAQoAgAgCkECdGogCTYCACAJLQAMQQJHBEAgASgCCCIEKAIEIAQoAghGBEAgBEECIAQoAghBAXQiCiAKQQJIGxAICyAEIAQoAgQiCkEBajYCBCAEKAIEGiAEKAIAIApBAnRqIAk2AgALIAEgASgCKEEBIAktAAx0cjYCKAUgCS0ADAR/QQAFIAAtAAkLBEBBAiAJEJwBIQQgASgCBCIJKAIEIAkoAghGBEAgCUECIAkoAghBAXQiCiAKQQJIGxAICyAJIAkoAgQiCkEBajYCBCAJKAIEGiAJKAIAIApBAnRqIAQ2AgAgBC0ADEECRwRAIAEoAggiCSgCBCAJKAIIRgRAIAlBAiAJKAIIQQF0IgogCkECSBsQCAsgCSAJKAIEIgpBAWo2AgQgCSgCBBogCSgCACAKQQJ0aiAENgIACyABIAEoAihBASAELQAMdHI2AigLCyAFQQFqIQUMAgsLCwu0AQEBf0EUEA0iAyAANgIMIAMgATYCECADQQA2AgAgA0EANgIEIANBADoACCADQQA6AAkgAyABNgIAA0AgAiADKAIASgRAAkAgACgCBCIBKAIEGiABKAIAIAMoAgBBAnRqKAIAIgEtAAxBAkYEQCADQQE6AAkFIAEpAwAQHARAIAMgAygCBEEBajYCBAUMAgsLIAEtAAxFBEAgA0EBOgAICyADIAMoAgBBAWo2AgAMAgsLCyADCyoAIABBfzYCGANAIAAQ5QFFBEAgACgCHCAAKAIcKAIAQQFqNgIADAELCwtpAQF/IAAoAhwiAiACIAIoAgAQFTYCAANAIAIgAigCABAKQfC9JBAGBEAgAiACKAIAEAoQJkF/RwRAIABBDhBzDwsgACACIAEgACgCCEEAShCBA0U6ABQgAiACIAIoAgAQFTYCAAwBCwsLYwIBfgF/IAAoAhwiAiACKAIAEAohASAAKAIcEB4Ef0EBBSAAKAIcIAAoAhwoAgAQMgsEQEEBDwsgACgCICABEHUEf0EBBSABED4Ef0EABSABIAEQCRAHEAsQGUHgtiQQEQsLC7YCAQJ+QQMgAkUgAgR+IAAgACgCABAPEHcFIAAgACgCABAPCyIFEHciBCAFUhshAiAEQZC+JBAGBEAgASgCBCgCBEEASgRAIAEQ+AELQQAPCyAEQiCIp0EBIAMbBEAgASAAIAQgAhCiAQVCwABBAiAAKAIAIAIQSiEAIAEoAgQiAigCBCACKAIIRgRAIAJBAiACKAIIQQF0IgMgA0ECSBsQCAsgAiACKAIEIgNBAWo2AgQgAigCBBogAigCACADQQJ0aiAANgIAIAAtAAxBAkcEQCABKAIIIgIoAgQgAigCCEYEQCACQQIgAigCCEEBdCIDIANBAkgbEAgLIAIgAigCBCIDQQFqNgIEIAIoAgQaIAIoAgAgA0ECdGogADYCAAsgASABKAIoQQEgAC0ADHRyNgIoC0EBCw8AQgAgAEIgiCAAED4bUAtTACABIAAoAhQoAgRBAWtOBH9BAQUgACABEDILBH9BAQUgAgR/IAAgARD0AQVBAAsLBEBBAQ8LIAAgARAKEOcBBH9BAQUgACABEApBkL4kEAYLRQsnACAAQYDXLBAGBH9BAQUgAEGg1ywQBgsEf0EBBSAAQcDXLBAGC0ULGAAgAEGQuyQQBgR/QQEFIABB8LskEAYLCxgAIABBwLskEAYEf0EBBSAAQaC8JBAGCwsxAQF/IABBCRAaIgEgAEIgiKdIBH4gAKcgAUEBahAOQQQQByIAIAAQCRAHBSAAEDYLC5wBAgR/An5BASECA0AgAiAAQiCIp0gEQCAAIAIQByIFQYDZLBAGIgFFBEAgBUGw2SwQBiEBCyAFQdzZLCgCAEEBdiIDIAVCIIinIgQgAyAESBsQByEGIAEEQCAGQaDaLBAGIQELIAEEfyABBSAFQcDaLBAGCwR/IACnIAJBAWtqLQAAQSBNBUEACwRAQQEPCyACQQFqIQIMAQsLQQALegECfwNAIAIgA0gEQCABKAIEIgYoAgQaIAQgBigCACACQQJ0aigCACIGLQAMRgRAIAAgBikDACAFIAYoAgggBi0ADUEBEHggACgCBCIHKAIEGiAHKAIAIAcoAgRBAWtBAnRqKAIAIAYtAA46AA4LIAJBAWohAgwBCwsL0QEBA38gAEHg4SwQPUGA4iwQPUGw4iwQPSIAQeDgLBAGRQRAQsAADwsgAEHg4CwQPUGA4SwQPSIAQdDiLBAoBEAgAEHM4iwoAgBBAXYQIhALIQALIABCIIinIgNBAkpBACAAEBIiAkGA4ywQIBsEfyAAQQEQByACEBogA0ECa0YFQQALBEAgAEEBEAdBARAiDwsDQCABIABCIIinSARAIACnIAFqLQAAQaDjLBAgBEBCwAAPCyABQQFqIQEMAQsLIAJB3ABGBH4gAEEBEAcFIAALC8sCAgJ+A38gACgCGCIEIAQoAgAQCiIBIAEQCRAHEAshASAAIAQgBCgCABAKEIgDIQUgACABEHUEQCAAQQA6AAALIAEQWQRAIAAgAC0AEEU6ABAFIAAgARDyAQRAIABCwAA3AwgFIAEQ7wFCIIinQQBKBEAgACABEO8BNwMIBSAFQX9HBEAgBCAEKAIAIgBBAWo2AgAgBCAFIAAQFEEADwUCfwNAIAMgAUIgiKdIBEAgA0EASgR/IAGnIANBAWtqLQAAQcDjLBAgBUEBCwRAQQEgASADEAenQdAAIAFCIIinIANrIgUgBUHQAE4bEA4iAiACEAkQByICQfDjLBAGBH9BAQUgAkGQ5CwQBgsEf0EBBSACQbDkLBAGCw0DGgsgA0EBaiEDDAELC0EACwRAIAAgBCgCADYCFAsLCwsLIAQgBCgCAEEBajYCAEEBCyIAIAAoAhRBf0cEQCAAKAIYQQkgACgCFBAUCyAAQX82AhQLHwAgACkDCEIgiKdBAEoEfyABEAsgACkDCBAYBUEACwtPAQJ/IABCIIinQQdIBEBBAA8LA0AgAUEHSARAIACnIAFqLQAAIgJBMGtBCUsEfyACQeEAa0EFSwVBAAsEQEEADwsgAUEBaiEBDAELC0EBC2EBAX4gACABEA8QC0HA2CwQEUUEQEEADwsgACABQQFqEAoiAkIgiKdBAEoEfyACED4FQQELBH9BAQUgAkHwvSQQBgsEf0EBBSACQZC+JBAGCwR/QQEFIAAgAUEBahAyC0ULSAEBfiAAIQEDQCABEBJBLUYEQCABQQEQByEBDAELCyAAQeDYLBAGBH8gAUHA2CwQKAVBAAsEfyABQSAQGiABQiCIp0YFQQALCykBAX8gACAAKAIMQQFqIgE2AgwgAUHAmgxKBEBBAxAACyAAKAIAEK0BC3ACAX8BfgNAIAEgACgCFCgCBEEBa0gEfyAAIAEQCiICIAIQCRAHEAsQGUGgtiQQEQR/QQEFIAIQdgsEf0EBBSAAIAEQMgR/QQEFIAAgARAzCwR/QQEFIAIQWgsLBUEBC0UEQCABQQFqIQEMAQsLIAELSAEBfyAAKAIEIgEoAgQaIAEoAgAgASgCBEEBa0ECdGooAgAhASAAQQE6AA0gASABLQANQQNHOgAOIAFBAEECIAEtAA4bOgANC+EBAQF/IAAgAUECEAcQCxCNAyIBQeDJLBAGBH8gAUGAyiwQKAVBAAsEfyABQSsQGiABQiCIp0gFQQALBEAPCyABQYDKLBAoBEAgAUECECIQCyEBCyABEBJBIEYEQCABQQEQByEBCyABQiCIpwR/IAEgARAJEAcQC0GgyiwQEQVBAQsEQA8LIAAoAgAhACABQQAgAkEAEEohAiAAKAIEIAAoAghGBEAgAEECIAAoAghBAXQiAyADQQJIGxAICyAAIAAoAgQiA0EBajYCBCAAKAIEGiAAKAIAIANBAnRqIAI2AgALbQEDfyAAKAIIKAIEIQJBASEBA0AgASACTARAIAAoAgQiAygCBBogAygCACAAKAIEKAIEIAFrQQJ0aigCAC0AD0UEQA8LIAFBAWohAQwBCwsgACgCBCAAKAIEKAIEIAJrNgIEIAAoAghBADYCBAsqAgF/AX4gAEEsEKMBBH8gABCkAQVBAQsgACAAKQMAIgIgAhAJEAc3AwALUgECfyABEDYiAUGAySwQBgR/QQEFIAFBoMksEAYLBEAgAUECEAchAQsgAUIgiKciAkEASgR/IAEgABCOASACIABCIIinIgMgAiADSBtGBUEACwuQAgIDfwF+IAAoAgQiAigCBCEDA0AgAhAeRQRAAkAgAiACIAIoAgAQFSIEEA9B8L0kEAYEf0EBBSACIAQQDxASQSpGCwRAIAIgBDYCAAsgASgCPCgCBEUEQCAAIAEpAwAQpQELIAEoAlhBf0ciBAR/IAEpAyBCIIhQBSAECwR/IAIgAigCABAKIgUgBRAJEAdBgLkkEAYFQQALBEAgASAAQYC5JBD+ATcDIAUgABCnAQRADAIFIAAgARCQAwsLDAILCwsgASgCPCgCBEUiAAR/IAEpAyBCIIhQBSAACwR/IAMgAigCBEYFQQALBH8gAhAeBUEBCwR/QQAFIAEoAlhBf0cLBEAgAkEFIAEoAlgQFAsLZAIBfgF/IAAoAgQiAyADKAIAEAoiAiACEAkQByABQRRrKAIQQQF2EAciAiACEAkQBxALEBkiAkIgiFAEQCAAKAIEQQQgACgCBCgCABAUCyAAKAIEIAAoAgQoAgBBAWo2AgAgAgtDAQF/IAAoAgQhAiAAIAEpAwAQpQEgAiACIAIoAgAQFRAPQfC9JBAGBEAgAiACIAIoAgAQFUEBajYCAAsgAiABEJUDCyYBAX9BEBANIgMgADYCBCADIAE2AgggAyACNgIMIAMQDDYCACADC98BAgN/An4gACgCFCICKAIEGiACKAIAIAEoAkBBAnRqKAIAQQAQDiEFIAFBADYCUCABKAJAIQMDQCADIAEoAkRIBEAgACADEAohBiABKAI4QX9HIgIEQCADIAEoAjhOIQILIAZBkL4kEAYEfyADIAEoAkBKBUEACwR/IAIEfyADIAEoAkRBAWtGBUEBCwVBAAsiBEUEQCAFIAIEfiAGBSAGEBJBK0YEfiAGQQEQBwVCwAALCxBjQQoQRiEFIAEgASgCUEEBajYCUAsgA0EBaiEDDAELCyABIAUgBBAiNwNIC1AAIAAoAjwoAgRBAUYEfyAAKAI8IgAoAgQaIAAoAgAoAgAFQQALIgAEfyAAKAIUBUEBCwR/QQAFIAAoAiBBf0cLBH8gACgCCCgCBAVBAQtFCxQAIAAoAgQgARAIIAAoAgggARAIC2oBAn8DQCABIAAoAgQoAgRIBEAgACgCBCICKAIEGiACKAIAIAFBAnRqKAIALQANQQNGBH9BAQUgACgCBCICKAIEGiACKAIAIAFBAnRqKAIALQANQQJGCwRAQQEPCyABQQFqIQEMAQsLQQAL7QECBH8BfgNAIAEgAkogAEIgiKdBAEpxBEACfyAAEB1BgAFIBH8gABAdBUGAgMQAIAAgABDHASIDEEciBCAAQiCIpyAEECQgA2pHGwsiBEGAAUggBEH//wNKcgRAQf//AyAEIARB//8DThsMAQsgBEEBdEGArhxqIgMvAQBFBEAgAyAEEAMiBUEASAR/Qf//AwUgBRB9CzsBAAsgAy8BAAshAyAAIAQQJBAiIQAgA0H//wNGBH9BAQUgAgR/QQAFIAMQOwsLDQEgA6wgBkIHiXwhBiADECQgAmohAgwBCwsgBkKV+Kn6l7fem55/fgsXACAAEE8iACAAEAkQBxALEIoBrUIghguQAwIEfwJ+IAEQrgEiBhCKASIErSIHQpX4qfqXt96bnn9+QsAAIAAoAgQiBTQCBH2IpyEDIAUoAgAgA0EMbGohAgNAIAIoAggEfyACKQMAIAdSBUEACwRAIAUoAgAgA0EBakEBIAUoAgR0QQFrcSIDQQxsaiECDAELCyACKAIIRQRAIAAoAgRBCBANIgNBADYCACADEAw2AgQgBK0gAxAnCyAAKAIAIgIoAgQgAigCCEYEQCACQQIgAigCCEEBdCIDIANBAkgbEGQLIAIgAigCBCIDQQFqNgIEIAIoAgQaIAIoAgAgA0EDdGogATcDACAAIAAoAggiAiAGQiCIpyIDIAIgA0gbNgIIIAAgACgCDCICIAFCIIinIgMgAiADShs2AgwgBK0iAUKV+Kn6l7fem55/fkLAACAAKAIEIgM0AgR9iKchAiADKAIAIAJBDGxqIQADQCAAKAIIBH8gACkDACABUgVBAAsEQCADKAIAIAJBAWpBASADKAIEdEEBa3EiAkEMbGohAAwBCwsgACgCCAvQAQECfyAAQQFBIEGAgARBBCAAKAIAKAIEIgIgAkEETBsiAiACQYCABE4bQQh0QQFrZ2siAkEDa3QQZTYCECAAQcAAIAJrNgIUA0AgASAAKAIAKAIESARAIAAoAgAiAigCBBogACACKAIAIAFBA3RqKQMAEK4BECFBECAAKAIIIgIgAkEQThsQyQIQeiABQQFqIQEMAQsLIAAoAgxBCWwQhQEhAQNAIAEQhAEEQEHkrRwtAAAEf0EABSAAKAIAKAIEQQBKCwRAIAAQlwMLDAELCwtcAQF/QSAQDSICEAw2AgAgAkEANgIEIAJBJDYCCCACQQA2AgwgAkEANgIQIAJBADYCFCACQQA6ABggAkEANgIcIAIgABAwNgIEIAJB9ANB/////wcgARs2AhwgAgtHAgF+AX8gABAhQRAgAEIgiKciAiACQRBOGxDJAiIBQgBSBH4gASABQiCIhUKV+Kn6l7fem55/fgUgABAhIABCIIinEMoCCwspACMGKAIAIAAgARBAIQAjBigCACgCACAAp0YEfiAAQsAAEIwBBSAACwt/AQN/A0AgBSABQiCIp0gEQCABpyAFai0AACIDQYABTwRAIAEgBSADEFEhAwsjAy0AAAR/IAMQfQUgAwshBCAALQAMBH8gBBB+BUEBC0UEQCAAQYKAxAAgAhCwAQsgACAEQQFqIAIQsAEgACAEEH46AAwgAxAkIAVqIQUMAQsLC5EBAgR/AX4gACgCABCTAiAAIAAoAgAoAgA2AghBABCFASEEA0AgBBCEAQRAQeStHC0AAARAQditHCgCACICEE4hASACELgBIQMDQCABIANJBEBB3K0cQQA2AgAgACABIAMQtgEiBSACEIwCIAUQXCABaiEBDAELCyAAIAIQjgIFIAAQnAMLDAELCyAAKAIAEJICCyoAIAAtAAwEQCAAQYKAxAAgARCwAQsgACAAKAIAKAIANgIIIABBADoADAtBAQJ/QQ0QDSIAEJQCNgIAQQgQDSIBQYCAARBlNgIAIAFB/////wM2AgQgACABNgIEIABBADYCCCAAQQA6AAwgAAuJAQEEfyAAKAIEIgIoAgQgARCJAiEDQQAhAQNAIAEgAigCBEgEQCACKAIEGiACKAIAIAFBAnRqKAIAIgQoAhAiBSgCBBogBCADIAUoAgAgBCgCAEECdGooAgApAwAQhwI2AgQgAUEBaiEBDAELCyADEIgCIABBBUECIAMoAhxBAE4bNgIgIAAQnQMLSQEBf0EkEA0iAiAANgIcIAIgATYCICACQQA2AgAgAkEANgIEIAJBADYCCCACQQA2AgwgAkEANgIQIAJBADYCFCACQQA6ABggAgu+AQEGfwNAIAIgACgCCCgCBEgEQCAAKAIIIgEoAgQaIAEoAgAgAkECdGooAgAiAygCDCgCECEBA0AgAQRAIAEoAhQhBCADKAIUIgUoAgAEQCAFKAIAIQUgBCgCBCIEKAIEIAQoAghGBEAgBEECIAQoAghBAXQiBiAGQQJIGxAICyAEIAQoAgQiBkEBajYCBCAEKAIEGiAEKAIAIAZBAnRqIAU2AgALIAEoAgwoAhAhAQwBCwsgAkEBaiECDAELCwubAgEFfxAMIQMgACgCACEBIAMoAgQgAygCCEYEQCADQQIgAygCCEEBdCICIAJBAkgbEAgLIAMgAygCBCICQQFqNgIEIAMoAgQaIAMoAgAgAkECdGogATYCAANAIAUgAygCBEgEQCADKAIEGiADKAIAIAVBAnRqKAIAIgEoAgQhBANAIAQEQCAEIAEgACgCAEYEfyABBSAAIAEoAgwgBCgCHBCzAQsiAjYCDCAEKAIQRQRAIAQgAigCEDYCEAsgAygCBCADKAIIRgRAIANBAiADKAIIQQF0IgIgAkECSBsQCAsgAyADKAIEIgJBAWo2AgQgAygCBBogAygCACACQQJ0aiAENgIAIAQoAgghBAwBCwsgBUEBaiEFDAELCwsmAQF/QQwQDSIAQQBBABCRAjYCACAAQQAQMDYCBCAAEAw2AgggAAtuACABKAIQRQRAIAEgATYCECABIAIQOTYCFCAAKAIIIgAoAgQgACgCCEYEQCAAQQIgACgCCEEBdCICIAJBAkgbEAgLIAAgACgCBCICQQFqNgIEIAAoAgQaIAAoAgAgAkECdGogATYCAAsgASgCFAutAQICfwF+IAEgAmshASAAKAIAIQMDQCADQQBOBH8gAyAAKAIUSAVBAAsEQCAAKAIQIgQoAgQaIAQoAgAgA0ECdGooAgApAwAiBRAcRQRAIAJBAEoEfyABQQFqQQFB/f///wcQFgUgAUEBa0F/Qf3///8HEBYLIgFBf0YEf0EBBSABIwAoAgBGCwR/QQAFIAUgARAQQQQQSwtFBEBBfw8LCyACIANqIQMMAQsLIAELmQEBBH8QDCEBA0AgAiAAKAIESARAIAAoAgQaIAAoAgAgAkECdGooAgAiAygCDAR/IAMoAhAFQQELRQRAIAMoAgwhAyABKAIEIAEoAghGBEAgAUECIAEoAghBAXQiBCAEQQJIGxAICyABIAEoAgQiBEEBajYCBCABKAIEGiABKAIAIARBAnRqIAM2AgALIAJBAWohAgwBCwsgAQuiAQEBf0HkrRwtAAAEQEHQrRwoAgAPCyAAQQJ0QaCrDGooAgAhACMCLQAARQRAIABB0K0cKAIAag8LQeytHEHsrRwoAgBByK0cKQMApyAAQeitHCgCACIBIAAgAUobEA4gAEHorRwoAgAiASAAIAFIGxAHEFwiAUEAIAFrIABB6K0cKAIAShtqNgIAQeitHCAANgIAQdCtHCgCAEHsrRwoAgBqC04AQdCtHCAANgIAQdStHCABNgIAQditHCACNgIAQdytHEEBNgIAQeStHEEBOgAAQeCtHEECIAFBAWtBARBDEBIiAEEKRiAAQQ1GGzYCAAsjACAAQYCABCMCKAIMIABrIgAgAEGAgARLIgAbIAEgABC1AQtAAQF+IAAjAigCDBC2ASEBA0AgAUIgiKdBAEoEfyABEBJBwAFxQYABRgVBAAsEQCABQQEQByEBDAELCyABEBxFC2EBAX8gAKxB1K0cKAIAQdCtHCgCAGsiAa1CgIAIfVMiAARAQdCtHCgCABCbAiEACyAABH9B1K0cKAIAQYCABGsQmwIFIAALRQRAQdCtHCgCACABQditHCgCAEEAELUBGgsLHwAgAUEKRgRAQQNBASAAQQ1GGw8LQQJBACABQQ1GGws0ACAAIAT9DyIA/SP9ZCABIAD9I/1kQRB0cq0gAiAA/SP9ZCADIAD9I/1kQRB0cq1CIIaEC4UCAgV/AX4gAUEBRgRAIAAQOg8LIAEgABAvIgdClfip+pe33puef35CwAAjBygCACIENAIEfYinIQIgBCgCACACQQxsaiEDA0AgAygCCAR/IAMpAwAgB1IFQQALBEAgBCgCACACQQFqQQEgBCgCBHRBAWtxIgJBDGxqIQMMAQsLIAMoAggiAgRAIAJBAWsPCyAAIAFqIgIjACgCACIDIAIgA0gbIQRB/v///wchAyAAIQIDQCACIARIBEAgAiACQUBrIgUgBCAEIAVKGxBeIAMgAiABQcAAbSIFEJ8CIgYgAyAGSBshAyACIAVqIQIMAQsLIwcoAgAgASAAEC8gA0EBahAnIAMLUAIBfgF/IAAQECICIAIQCRAHEAsgARAGRQRAIAAPCyAAQQFrQX8gABA6IgMQFiIBIAAgAUF/RwR/IAEQOiADRgVBAAsEfyABELcBBUEACxsLGgEBfiAAEBAiASABEAkQBxALEB1BwMQkECALeAAgACAAEAkQBxALIgAQEkGg5SwQIAR/QQEFIABBwOUsEAYLBH9BAQUgAEHg5SwQBgsEQEEBDwsgAEGA5iwQEQR/QQEFIABBoOYsEBELBH9BAQUgAEHA5iwQEQsEf0EBBSAAQeDmLBARCwR/QQEFIABBgOcsEAYLCxsAIwAoAghBAXEEfyMAKAIIQQJxQQBHBUEACwv1AQECfyMAKAIYIgIoAgQgAigCCEYEQCACQQIgAigCCEEBdCIDIANBAkgbEAgLIAIgAigCBCIDQQFqNgIEIAIoAgQaIAIoAgAgA0ECdGogADYCACMAKAIcIgAoAgQgACgCCEYEQCAAQQIgACgCCEEBdCICIAJBAkgbEAgLIAAgACgCBCICQQFqNgIEIAAoAgQaIAAoAgAgAkECdGogATYCAEHkrRwtAAAhACMAKAIgIgEoAgQgASgCCEYEQCABQQIgASgCCEEBdCICIAJBAkgbENECCyABIAEoAgQiAkEBajYCBCABKAIEGiACIAEoAgBqIAA6AAALRwEEfyAAIAEQRSAAIAEQjgFqIgUgAEIgiKciAiABQiCIpyIDIAIgA0gbIgQgBCAFShtBAXSyIAIgA2oiArKVQwAAgD8gAhsLYQIBfQF/IAAgABAJEAcQCyIAIAEgARAJEAcQCyIBEKUCIgJDAACAP1sEQCACDwsgAEEBELkBGiABQX8QuQEhAyAAQYZ+ELkBGiACIANBAXSyIABCIIinIAFCIIinarKVlwsmAQF/QRAQDSICIAA2AgggAiABNgIMIAJBADYCACACQQA2AgQgAgsRACAAIAEQrQIgACACEK0CUwtNAQF/IAAoAihBf0YEQCAAKAIIDwsgACgCKCAAKAIgayEBIAAoAgxBAEoEfyAAIAAoAggQugEgACABELoBYAVBAAsEfyAAKAIIBSABCwsaACAAELsBBH0gACAAEKkCELoBBUMAAAAACwsoACAAKAIgQX9HBH8gAC0AEAR/QQEFIAApAxgQXyAAKAIMSgsFQQALCzEBAX8gACgCJCIBBH8gASAAKAI4IAAoAjQoAghBABAxIgBBADoABCAAQQAQGwVBfwsLLwEBfyAAKAI0KAIAIgIgAUwEfiABIAJrrAUgAiABa6xCAEIgIAAoAjQtAAQbhgsLLQEBfyAAKAI4IQIgASAAKAI0KAIITgR/IAIEfyACIAEQSSABSgVBAQsFQQALC+YBAQJ/IAAoAgAhBUE8EA0iBCABNgIwIAQgAjYCNCAEIAM2AjggBBAMNgIAIAQQDDYCBCAEQQA2AgggBEEANgIMIARBADoAECAEQsAANwMYIARBfzYCICAEQQA2AiQgBEF/NgIoIARDmpmZPjgCLCAFKAIEIAUoAghGBEAgBUECIAUoAghBAXQiAiACQQJIGxAICyAFIAUoAgQiAkEBajYCBCAFKAIEGiAFKAIAIAJBAnRqIAQ2AgAgACAAKAIEIAEoAgRqNgIEIAAoAgAiACgCBBogACgCACAAKAIEQQFrQQJ0aigCAAuGAgEGfyABIAAoAjAiBCgCBGpBAWshBSAEIAQgAUE8QQQgAxsgAgR/IAIgBRBqIgMgASABIANKGyIBQQAgAUEAShsFQQALIAIEfyACIAUQSSIBIAVBAWoiAiABIAJKGwVB/////wcLIgEjACgCACICIAEgAkgbEL4DIgUoAgQiAUEAIAFBAEobIghBBCAFKAIIELICIQZBACEBQQAhAgNAIAJBBUggASAEKAIESHEEQCAFKAIAIgMoAgQaIAMoAgAgAUECdGooAgAiB0F/RyIJIAYgB0YgASAIaiIDIAZHcnFFBEAgACABIAcgAyAJGxCwAyACQQFqIQILIAFBAWohAQwBCwsgBgsuAQF/AkACQAJAIwFBA2sOAgECAAsACyABIAAoAgRqIQMLIAAgASACIAMQsgIaC58BAQN/IAAgASACELMCIgIgACgCBEYEQCAAIAFBABCzAiECCyAAIAJB5ABrIgQgACgCBEHIAWsiBSAEIAVIGyIEQQAgBEEAThsiBRBgIAEgBWoiBEHIAWohBiAEQQJrIAMgBiADIAZIG0ECahA1IAIgACgCBEgEQEEIIAEgAmogAiAFa0EAQQAQHwsgASACIAAoAgRBAWsiACAAIAJKG2oLYQEBfwNAIAFBAE4EfyADIAAoAgRIBUEACwR/IwAoAgAgASADakoFQQALBH8gACgCBBogACgCACADQQJ0aigCACkDACABIANqEBAgAhBLBUEACwRAIANBAWohAwwBCwsgAwttAQJ/IAIgAWshBSABIQQDQCAEQX9HBEAgASAERgRAIAAoAgAiBSgCBBogBSgCACABQQJ0aiACNgIACyAAKAIAIgUoAgQaIAAgBCAFKAIAIARBAnRqKAIAIARrIgUgBGogAxC9AyEEDAELCyAFC1MAIAEgACgCDCgCBE8Ef0EBBSACIAAoAhRICwR/QQEFIAIgACgCGE4LBEBBAA8LIAAoAgwiACgCBBogACgCACABQQJ0aigCACkDACACEBBBBBBLC0IBAn8QDCECA0AgASAAKAIESARAIAAoAgQaIAIgACgCACABQQJ0aigCABC3AhogAUEBaiEBDAELCyACQaDoLBDFAQuvAgEHfyABKAIcKAIEIQUgASgCICEDIAAoAgQhBgNAIAQgBSgCBEgEQCAFKAIEGiAFKAIAIARBAnRqKAIAIgctAAwEQCACRQRAQRgQDSICIAE2AgwgAiADNgIQIAIgBDYCFCACQQA2AgAgAkEANgIEIAJBADoACCAAKAIEIAAoAghGBEAgAEECIAAoAghBAXQiCCAIQQJIGxAICyAAIAAoAgQiCEEBajYCBCAAKAIEGiAAKAIAIAhBAnRqIAI2AgALIActAAxBAkYEQCACIAIoAgRBAWo2AgQFIAIgAigCAEEBajYCAAsFQQAhAgsgA0EBaiADIActAAxBAkcbIQMgBEEBaiEEDAELCyAGIAAoAgRIBEAgACgCBBogACgCACAGQQJ0aigCAEEBOgAICyAACyAAQQEQDUEAEA5BIEEJIAAbEEZBASAAIABBAUwbEM8CCyQAIAAtABgEf0EBBSAAIAEQuwILBH9BAQUgACABELoCQQBKCwtJAQJ/IAApAwhCIIinIQIgAC0AGEUEQCABIAApAwgQRSACRg8LA0AgASACIANsEAcgACkDCBBFIAJGBEAgA0EBaiEDDAELCyADCxoAIAAtAAAEfiABpyABEAkQDkIgiAVCAQtQCy4BAX8gAC0AGAR/QQAFIAApAxAQFyAAKQMIEBdrIgBBH3UiASAAIAFqc0EBRgsLWQECfwNAIAIgASgCBEgEQCABKAIEGiAAIAEoAgAgAkECdGooAgAiAykDABC5AgR/IAAgAykDABC/AiADKQMIEBgFQQALRQRAQQAPCyACQQFqIQIMAQsLQQELJgEBf0EZEA0iAyAANwMIIAMgATcDECADIAI6ABggA0EAOgAAIAMLPQEBfyAAIAEQuwIEf0EABSAAIAEQugILIgIEfiAAKQMQIAIQzwIgASACIAApAwhCIIinbBAHEIwBBSABCwtZAQJ/IAAoAhwQqgEhASAAKAIgQQFB/f///wcQFiECIAEEfyACIwAoAgBGBUEBCwR/QQEFIAIQEBAXIAEpAwAQF0wLBEBBfw8LIAAoAiBBASABKQMAEBcQFgsYAQF/QQwQDSICIAA3AwAgAiABNgIIIAILjgIBBH8gACEEQQAhAANAIAAgBCgCBEgEQCAEKAIEGiAEKAIAIABBAnRqKAIAIgIpAwAgAikDCBAYBH9BAAUgAwR/IAIpAwBCIIinIAMpAwBCIIinSAVBAQsLBEAgAiEDCyAAQQFqIQAMAQsLIAMQvAEiAxC8AkUEQCADQQA6AAALIANBACADKQMIQiCIpyICIAMpAxBCIIinIgAgACACShsEf0EABSADIAQQvQILGyECAkADQCAFQfy+JCgCAEECdkgEQCAFEMgBELgCIAVBAXMQyAEQuAJBARC+AiIAIAQQvQINAiAFQQFqIQUMAQsLQQAhAAsgACACIAAEfyACBH8gARDIAwVBAQsFQQALGwvnAQIDfwJ+IAIQvQEiBEEARyICBEAgBCkDCBDAASECCxAMIQQDQCADIAAoAgRIBEAgACgCBBogASAAKAIAIANBA3RqKQMAIgYQuQJFBEBBAA8LIAEgBhC/AiEHIAQoAgQgBCgCCEYEQCAEQQIgBCgCCEEBdCIFIAVBAkgbEGQLIAQgBCgCBCIFQQFqNgIEIAQoAgQaIAQoAgAgBUEDdGogBzcDACACBH9BAAUgBCgCBBogBCgCACAEKAIEQQFrQQN0aikDABDAAQsEfyAGEMABBUEBC0UEQEEADwsgA0EBaiEDDAELCyAECyQAIACnIAAQCRAOEB1BIEYEfyAAIAAQCRAHQYDoLBAGBUEACwuPAQIDfwF+IAEEfyAAKAIEIAAoAgBHBUEBCwRAQQAPCyAAKAIQIQQDQCAEIAAoAhAgACgCAGpIBEAgBBAQEBwEf0EABSADIAEoAgRGBH9BAQUgBBAQIAMiAkEBaiEDIAEoAgQaIAEoAgAgAkEDdGopAwAQGEULCwRAQQAPCyAEQQFqIQQMAQsLIAMgASgCBEYLfwIBfwJ+IwAoAgAgACgCCCgCBEEBayICIAFqTAR/QQEFIAAoAgggAiABEHtBBEoLBEBBAA8LIAAoAggiACgCBBogACgCACAAKAIEQQFrQQJ0aigCACkDACIDQiCIpyIAIAEgAmoQEBALIgRCIIinSAR/IAMgBBBFIABGBUEACwsfACAAQd8ARgR/QQEFIABBgAFJBH8gABDDAQVBAAsLCygAIAAgAf1R/QxtPBssbTwbLG08GyxtPBss/bUBIgAgAEEP/a0B/VELRQEBeyAAQRBr/QAEACABQYAIav0ABAD9TiIC/WQEfkIABSAC/R0AQp26s/uUkv2iJX4gAv0dAUKt/tXk1IX9qNgAfnwLC4oBAgF7AX8gAEEQayIAQRBr/QAEAEEQIAFBEGsiA0EAIANBAEobIgMgA0EQThtBgAhq/QAEAP1O/QxtPBssbTwbLG08GyxtPBss/bUBIAD9AAQAQRAgASABQRBOG0GACGr9AAQA/U79USIC/R0AQp26s/uUkv2iJX4gAv0dAUKt/tXk1IX9qNgAfnwLJQAgAKcgAWr9AAQAEMwCIACnIAFBEGpq/QAEABDMAhBiQX9zaAswACAA/QwgICAgICAgICAgICAgICAg/SMgAP0MCQkJCQkJCQkJCQkJCQkJCf0j/VALrAQCA3sCfyAAEIkBBEBBAQ8LIABCIIinQXBxIQQDQCAEIAVKBEAgA0GwCP0ABAAgAiAFIACnav0ABAAiAf0NDxAREhMUFRYXGBkaGxwdHiIDQQT9jQH9DA8PDw8PDw8PDw8PDw8PDw/9Tv0OQcAI/QAEACAD/QwPDw8PDw8PDw8PDw8PDw8P/U79Dv1OQdAI/QAEACABQQT9jQH9DA8PDw8PDw8PDw8PDw8PDw/9Tv0O/U4gAiAB/Q0ODxAREhMUFRYXGBkaGxwd/QxgYGBgYGBgYGBgYGBgYGBg/XMgAiAB/Q0NDg8QERITFBUWFxgZGhsc/QxwcHBwcHBwcHBwcHBwcHBw/XP9UP0MgICAgICAgICAgICAgICAgP1O/VH9UCEDIAEhAiAFQRBqIQUMAQsLIANBsAj9AAQAIAIgACAEEIgBIgP9DQ8QERITFBUWFxgZGhscHR4iAUEE/Y0B/QwPDw8PDw8PDw8PDw8PDw8P/U79DkHACP0ABAAgAf0MDw8PDw8PDw8PDw8PDw8PD/1O/Q79TkHQCP0ABAAgA0EE/Y0B/QwPDw8PDw8PDw8PDw8PDw8P/U79Dv1OIAIgA/0NDg8QERITFBUWFxgZGhscHf0MYGBgYGBgYGBgYGBgYGBgYP1zIAIgA/0NDQ4PEBESExQVFhcYGRobHP0McHBwcHBwcHBwcHBwcHBwcP1z/VD9DICAgICAgICAgICAgICAgID9Tv1R/VD9U0ULIgAgACABIAJBBHRB4Ahq/QAEAP0O/QsEACACaSAAQQRqags1AgF+AX8gAEIgiKcgAWwQDUEAEA4hAgNAIAEgA0oEQCACIAAQYyECIANBAWohAwwBCwsgAgtLACAAQYDAAEgEQCAAQaABRiAAQYUBRnIgAEGALUZyDwsgAEEBckGpwABGIABBisAATHIgAEGvwABGciAAQd/AAEZyIABBgOAARnILPwEBfyABIAAoAghMBEAPCyABEA0hAiAAKAIEQQBKBEAgAiAAKAIAIAAoAgT8CgAACyAAIAI2AgAgACABNgIICwgAQczoLCQEC4UFAQd/IwAoAgBBAEoEQCABKAIQQQFrIgJBACACQQBKGyICIwAoAgBBAWsiAyACIANIGyABKAIQIAEoAgBqQQFqEF4LIAEoAhBFIgIEQCABKAIAQQBKIQILIAIEfyAAKAIYKAIoQQFxBSACCwR/IAEoAgwoAhwoAggiAigCBBogAigCACgCACkDABBQBUEACwR/IAAoAggFIAEoAhAQTgshAyABKAIQIwAoAgBGIgIEQCADIAAoAggiAiMCKAIEIgQgAiAESxtLIQILIAIEQCMAKAIAQQFrEC4QNEUhAgsgACADEMkBIAMgACkDAEIgiKcQpwIhCCACBEAgACMAKAIAQQFrEGc2AgwLIAEoAgRBAEoEQCAAIAAoAgwQZgsgCCAAKQMAQiCIPgIEIAAgARDVAiEFIAEoAhQhBEEAIQIDQCACIAEoAgRIBEAgASgCDCgCHCgCBCIDKAIEGiADKAIAIARBAnRqKAIAIgYtAAxBAkYEQCAFBH8gBi0ADQVBAAsEfyAGLQANBQJ/IAEoAgBFBEAgASgCEEEBayIDQQAgA0EAShsQZwwBCyABKAIQIAIgASgCAEEBayIDIAIgA0gbaiEDEKMCBH8gAxAuEDRBAkYFQQALBH8gASgCECABKAIAakEBawUgAwsQZwsLIQcgACAAKAIMEGYjAigCBEEARyIDBEAgACgCCCMCKAIERiEDCyAAIAApAwAgAwR/IAApAwBCIIhQBSADCwR+IAYpAwAQTwUgBikDAAsQYzcDACAGLQAOBEAgACAHNgIMBSAAIAcQZgsgAkEBaiECCyAEQQFqIQQMAQsLIAAgASgCECABKAIAahBOIgA2AgggCCAANgIAIAgLvgIBB38DQCAEIAEoAgRIBEAgASgCBBpBAiECIAEoAgAgBEECdGooAgAiBygCFCEDA0AgAyAHKAIEIAcoAhQgBygCAGpqSARAIAcoAgwoAhwoAgQiCCgCBBogCCgCACADQQJ0aigCACIILQAMQQJGBEAgAiAIKQMAQiCIp0ECamohAgsgA0EBaiEDDAELCyACIAZqIQYgBEEBaiEEDAELCyAAIAYQDUEAEA43AwAQDCICIAEoAgQQCANAIAUgASgCBEgEQCABKAIEGiAAIAEoAgAgBUECdGooAgAQ0wIhAyACKAIEIAIoAghGBEAgAkECIAIoAghBAXQiBCAEQQJIGxAICyACIAIoAgQiBEEBajYCBCACKAIEGiACKAIAIARBAnRqIAM2AgAgBUEBaiEFDAELCyAAIwIoAgwQyQEgAgu3AQIBfgF/IAAoAhgoAihBAXFFBEBBAA8LIAEoAgwhAyABLQAIBH8gASgCDCAALQAQENcCBUEACwRAIAAoAhQgA61BARAnCyADrSICQpX4qfqXt96bnn9+QsAAIAAoAhQiAzQCBH2IpyEBIAMoAgAgAUEMbGohAANAIAAoAggEfyAAKQMAIAJSBUEACwRAIAMoAgAgAUEBakEBIAMoAgR0QQFrcSIBQQxsaiEADAELCyAAKAIIQQBHC+EEAgV/AX5BHBANIgMgADYCGCADQsAANwMAIANBADYCCCADQQA2AgwgA0EAOgAQIANBABAwNgIUIAMgACgCKEEBcQR/An8DQCAEIAAoAjwoAgRIBEAgACgCPCIGKAIEGkEBIAYoAgAgBEECdGooAgAQhAINAhogBEEBaiEEDAELC0EACwVBAAs6ABAgAyACENQCIQQgASgCBEEDdBCRASEAA0AgBSABKAIESARAIAEoAgQaIAEoAgAgBUECdGooAgAiBi0AAkVFQQJBACAGLQAAG3IhByAAIAYoAhwoAiwQEyAAQQFqIAYoAiAQEyAAQQJqIAYoAiQQEyAAQQNqIAYoAigQEyAAQQRqIAcQEyAAQQVqIAYoAhgQEyAAQQZqIAYpAxAQPCAFQQFqIQUgAEEIaiEADAELC0EAIQEgAigCBEEDdBCRASEAA0AgASACKAIESARAIAIoAgQaIAFBAnQiBSACKAIAaigCACEGIAQoAgQaIAUgBCgCAGooAgAhBSADKQMApyABQQFqIgcgAigCBEgEfyAEKAIEGiAEKAIAIAdBAnRqKAIAKAIMBSADKQMAQiCIpwsQDiAFKAIMEAchCCAAIAYoAgwoAhwoAiwQEyAAQQFqIAYoAhAQEyAAQQJqIAYoAgAQEyAAQQNqIAYoAgQQEyAAQQRqIAUoAggQEyAAQQVqIAUoAgAQEyAAQQZqIwItABAEfyAIEIsBBSAIQiCIpwsQEyAAQQdqIAUoAgQgBSgCDGsQEyABQQFqIQEgAEEIaiEADAELC0ENQQAjACgCCEECcUEARyADKQMAEEgL3QEBA38DQCACIAAoAiRIBEAgACgCHCgCCCIEKAIEGiAEKAIAIAJBAnRqKAIALQANIQQgAiAAKAIgahAuEDQgBEcEQEEADwsgA0EBaiADIAQbIQMgAkEBaiECDAELC0EBIAEgA0EAShsEf0EBBSMAKAIAIAAoAiRGCwR/QQEFIAAoAiBBAWsiAEEAIABBAEobEGdBAUcEfwJ/A0AjACgCDCMAKAIASARAIwAoAgwjACgCABBeQQEjACgCDBAuEDRBAUYNAhojACMAKAIMQQFqNgIMDAELC0EACwVBAAsLC9cCAQZ/IAAoAgRBFWwQkQEhAQNAIAQgACgCBEgEQCAAKAIEGkHAAEEAIAAoAgAgBEECdGooAgAiAhCCAhshBUEAIQMCfwNAIAMgAigCPCgCBEgEQCACKAI8IgYoAgQaQQEgBigCACADQQJ0aigCABCWA0UNAhogA0EBaiEDDAELC0EACyEDIAEgAigCVBATIAFBAWogAigCKCAFQYABQQAgAxtychATIAFBAmogAigCWBATIAFBA2ogAigCPCgCBBATIAFBBGogAigCOBATIAFBBWogAigCLBATIAFBBmogAigCMBATIAFBB2ogAigCNBATIAFBCGogAigCUBATIAFBCWogAikDSBA8IAFBC2ogAikDABA8IAFBDWogAikDCBA8IAFBD2ogAikDEBA8IAFBEWogAikDGBA8IAFBE2ogAikDIBA8IARBAWohBCABQRVqIQEMAQsLC8MBAQR/QQAgACgCLCAAKAIUQQBBABAfA0AgASAAKAIAKAIESARAIAAoAgAiAigCBBpBAUEAQQAgAigCACABQQJ0aigCACkDABBIIAFBAWohAQwBCwtBACEBA0AgASAAKAIEKAIESARAIAAoAgQiAygCBBogACgCBCIEKAIEGkECQQAgAUECdCICIAMoAgBqKAIALQAMIAQoAgAgAmooAgApAwAQSCABQQFqIQEMAQsLIAAtAAwEQEEDQQBBAEEAQQAQHwsL1wEBA38gASgCACECIAEoAgQgASgCBEEFRyIDBH8gASgCDCgCJCACKAIAKAIIKAIESAUgAwtFIAEoAhQgACgCHCgCAE4iAyADG0EAR2shAyACKAIIBH8gAS0ACAVBAQsEf0EABSABKAIMKAIkC0UgA0EASHIEQEF/DwsgAigCABCUAUUEQEF/DwsgACgCHCAAIAIgAxBoEN8BIgNBABAbIgQgASgCDCIAKAIgIAAoAiRqIAIoAggoAhRrIgBMIAQgASgCDCgCIE5xBH8gAyAAQQFqEBsFIAQLC44CAQZ/IAEoAgAiBigCACEEIAEoAhQhAyAGKAIIIgVFBEBBfw8LIAUoAhQgBCgCCCgCBCAEEHFrayIHQQBKIgIEQEEBJAEgBEECEKsBIQJBASQBIARBARCrASACSCECCyABKAIEIAJFayICIAdyQQBIBH9BAAUgBEECQQEQLEEASgtFBEBBfw8LIAAgBiACEGghACABLQAIBH8gBCgCIEF/RwVBAAsEQEF/IAMgA0EATgR/IAAgAxAtIANGBUEACwR/IAQgBSgCECADEM4BBUEBCxsPCyAAIAQoAggoAgRBAEoiAAR/IAAFIAMjACgCAEYLBH8gAyACQQVGBH8gBSgCFAUgBwtrBSADCyADEGkLvAEBBX8gACgCHCgCEEF/RgRAQX8PCyAAKAIUKAIUIgIoAggoAgRBAEoEfyAAKAIcKAIMBSABKAIUCyEDIAJBABDZASEEQQQgASgCBCIFIAVBBE4bIQUgAiAEIAMgAigCKEECcQR/IAMgASgCFEYFQQALBH8gASgCBEEBayIGIAUgBSAGShsFIAULEMsBBEAgAw8LIAEtAAgEf0EABSACIAQgACgCHCgCECAFEMsBCwR/IAAoAhwoAhAFQX8LC+oCAQZ/QQgQDSICIAA2AgQgAhAMNgIAIAIoAgAgACgCBCgCBEEFbEEBahAIA0AgAyAAKAIEKAIESARAQQAhAQNAIAFBBEwEQCACKAIAIQQgACgCBCIFKAIEGkEAIAUoAgAgA0ECdGooAgAgARBuIQUgBCgCBCAEKAIIRgRAIARBAiAEKAIIQQF0IgYgBkECSBsQCAsgBCAEKAIEIgZBAWo2AgQgBCgCBBogBCgCACAGQQJ0aiAFNgIAIAFBAWohAQwBCwsgA0EBaiEDDAELCyAAKAIUIgMQP0UiAUUEQCADQQJBARCsAUEASiEBC0EAIAEEfyABBSADQQFBARCsAUEASgsgACgCDBsEQCACKAIAIQFBACAAKAIIQQUQbiEAIAEoAgQgASgCCEYEQCABQQIgASgCCEEBdCIDIANBAkgbEAgLIAEgASgCBCIDQQFqNgIEIAEoAgQaIAEoAgAgA0ECdGogADYCAAsgAgvYAgEEf0EgEA0iAyAANgIUIAMgAToAGCADIAI2AhwgAxAMNgIAIAMQDDYCBCADQQA2AgggA0EANgIMIANBADYCECAAKAIEIgEoAgQaIAMgASgCACgCAC0ADEECRiIBBH8gAQUgACgCBCIBKAIEGiABKAIAKAIAKQMAEKICC0EARzYCEANAIAQgACgCACgCBEgEQCADKAIAIQEgACgCACIFKAIEGiACIAUoAgAgBEECdGooAgAQnwMhBSABKAIEIAEoAghGBEAgAUECIAEoAghBAXQiBiAGQQJIGxAICyABIAEoAgQiBkEBajYCBCABKAIEGiABKAIAIAZBAnRqIAU2AgAgBEEBaiEEDAELCyADIAAQ2wEgAygCBCgCBEEASgRAIAMoAgQiASgCBBogAyABKAIAIAEoAgRBAWtBAnRqKAIANgIICyAAEPoCIgAEQCADIAAQ2wELIAMLbQAgASgCDC0AAQR/IAAoAgwQwAIFQX8LIgFBf0cEfyABIwAoAgBIBUEACwR/QRwgACgCFCgCFCABECshASAAKAIUKAIUKAIAIgAoAgQaIAEgACgCACAAKAIEQQFrQQJ0aigCADYCACABBUEACwsjACABKAIMKAIEIgFBf0cEf0EdIAAoAhQoAhQgARArBUEACwu+AQECfyAAIAEQ3AIiAkF/RgR/IAAgARDbAgVBfwsiA0F/RwR/QQEFIAIgASgCFEYLBEBBFyAAKAIUKAIUIAMgAiACIANIGxArDwsgAkF/RwR/QQEFIAEtAAgLRQRAIAAgASgCACABKAIUEM8BIQILIAJBf0cEQEEXIAAoAhQoAhQgAhArIAEoAhQQKg8LIAAgARDaAiICQX9GBEBBAA8LQRdBGSAAIAIQzQEbIAAoAhQoAhQgAhArIAEoAhQQKguFAQECfyAAKAIcKAIMIQMgACgCFCgCFBA4BH8gAyABKAIURgVBAQsEf0EABSABKAIMKAIkC0UEQEEADwsgASgCECABKAIUQQFrECkiAkF/RwR/IAMgASACENgBIgMoAiAgAygCJGpIBUEACwR/QQEkASAAQRgQJSACECogASgCFBAqBUEACwuwAQEBfyABKAIAKAIAIgIoAggoAgRBAEoEf0EBBSACLQAMCwR/QQEFIAAoAhwoAhhBf0cLBH9BAQUgASgCDC0AAQsEQEEADwsgACgCIAR/IAAoAhwoAgAQXUgFQQALBEBBASQBIABBHxAlDwsgAhCqASICQQBHIgEEQBBdQQBKIQELIAEEfyACKQMAQQBBAUH9////BxAWEBBBBBBLBSABCwR/QQEkASAAQSAQJQVBAAsLMwEBfyAAKAIEIAAoAgAoAhRGBH9BAAUgASgCEEEBJAEgAEEYECUgASgCFCAAKAIEEGsLCzEBAX8gACgCDCgCCCICBH9BISAAKAIUKAIUIAEoAgwoAiAQKyIAIAI2AgAgAAVBAAsLhgEBAn8gACgCHCECIAEtAAgEf0EBBSACKAIgCwR/QX8FIAIgASgCFBBwCyIDQX9GBH9BAQUgAhDeAQsEQEEADwsgACgCFCgCFEEAQQEQLEEASgR/IAMgARDcAQVBAAsEQEEADwsgASgCEEEBJAEgAEEVECUgASgCFCABKAIQIwAoAgAQKRBrC1ABAX8gACgCCCICQX9GBH9BAQUgACgCFCgCFBA4CwRAQQAPC0EBJAEgAEEYECUgAiABKAIUIgAgACACShsQKiACIAEoAhQiACAAIAJIGxAqC4kBAQN/IAAoAhwgARD4AiECA0AgAgR/IAMgAigCBEgFQQALBEAgAigCBBogAigCACADQQJ0aigCACABEOsCIgRBgICAgHhHBEBBFSAAKAIUKAIUIAQQKyABKAIUECohACACKAIEGiAAIAIoAgAgA0ECdGooAgA2AhAgAA8LIANBAWohAwwBCwtBAAuEAQEBfyABKAIMKAIgIQICfyABKAIMKAIcIgEtABAEQCABIAIQxgIEf0EBBSABIAEoAhRBAWsQxgILDAELIAEoAiRBAUYEQCMAKAIAIAIgASgCGGpODAELIAEoAiRBAkYEfyMAKAIAIAIgASgCGGpGBUEACwsEf0EBJAEgAEEHECUFQQALC4sBAQJ/IAEoAgAoAgAoAgQhAQNAIwMtAAAEf0EABSACIAEoAgRICwRAIAEoAgQaIAEoAgAgAkECdGooAgAiAy0ADEECRgR/IAMpAwAQiQEFQQELRQRAQQEkASAAQSIQJSEAIAEoAgQaIAAgASgCACACQQJ0aigCADYCACAADwsgAkEBaiECDAELC0EAC78FAgx/AX4gASgCACgCACgCCCEGIAAgARDcAQRAQYCAgIB4DwsgBigCBBCAASEIEAwhBBAMIQEDQCAHIAYoAgRIBEAgASgCBCABKAIIRgRAIAFBAiABKAIIQQF0IgUgBUECSBsQCAsgASABKAIEIgVBAWo2AgQgASgCBBogASgCACAFQQJ0akEANgIAIAYoAgQaIAYoAgAgB0ECdGooAgApAwAiDhBhBEAgBigCBBogCCAOQQQQiwJBARBCIgUgBCgCBEoEQBAMIQkgBCgCBCAEKAIIRgRAIARBAiAEKAIIQQF0IgogCkECSBsQCAsgBCAEKAIEIgpBAWo2AgQgBCgCBBogBCgCACAKQQJ0aiAJNgIACyAEKAIEGiAEKAIAIAVBAWtBAnRqKAIAIgUoAgQgBSgCCEYEQCAFQQIgBSgCCEEBdCIJIAlBAkgbEAgLIAUgBSgCBCIJQQFqNgIEIAUoAgQaIAUoAgAgCUECdGogBzYCACADQQFqIQMLIAdBAWohBwwBCwtBgICAgHghByAAEEQhDANAIAAgDEggA0EASnEEQBBSIAAgDBBeIAEoAgQaIAEoAgAgACAGKAIEb0ECdGpBADYCACAAEBAhDiAIIwYoAgAgDkEEEEBBABBCIQpBACEFA0AgCkEASgR/IAQoAgQaIAUgBCgCACAKQQFrQQJ0aigCACgCBEgFQQALBEAQUiABKAIEGiAEKAIEGiAEKAIAIApBAWtBAnRqKAIAIgkoAgQaIAEoAgQaIAEoAgAgACAJKAIAIAVBAnRqKAIAayIJIAYoAgRqIAYoAgRvIgtBAnRqIg0gDSgCAEEBajYCACABKAIEGiACIAEoAgAgC0ECdGooAgAiC0gEQCABKAIEGiAJIAcgC0EBdCADThshByALIQILIAVBAWohBQwBCwsgAEEBaiEADAELCyAHC+wFAQl/IAAgARDtAiIEIAEQ9wJBDBANIgUgBDYCCCAFQQA2AgAgBUEAEDA2AgQDQCAHIAQoAgRIBEAgBCgCBBogBCgCACAHQQJ0aigCACIIKAIABEAgCCAIKAIAKAIMEMMDIgY2AgwgCCAIKAIAIgAoAgQEfyAAKAIAKAIAIQIgBSAIKAIUKAIcIAAoAgAoAgQgACgCBEEBaxBBIgkgAhDTASICQX9HIgMEQCACIAAoAgwoAiBHIQMLIAMEfyAIKAIcKAIIIAIgCSgCCGpIBSADCwRAIAIhAAUCQCAAIgIoAgRBAkgEf0EBBSACKAIEQQVGCwRAQX8hAAwBCyAIKAIUKAIcIAgoAhQoAggiCSgCBEEFEEEiCiAIKAIcKAIIEC0hAANAIABBf0cEQCACKAIMKAIgQQFB/f///wcQFiAARwRAIAkoAgAgABDgASIDKAIoIAIoAgRIBH8gBSADKAIcENIBIAMoAiBqENQBBUEBC0UNAwsgCiAAQQFqEC0hAAwBCwtBfyEACwsgAAVBfws2AghBwMckQZDIJCABBH9BAAUgCCgCFCgCFBA/CxshA0EAIQJBACEAA0AgAgR/QQAFIAAgA0EUaygCEEECdkgLBEAgAyAAEJABIQIgCCgCACEJQQIkASAIIAkgAigCABEBACECIABBAWohAAwBCwsgCCACNgIQIAYgCCgCEAR/QQAFAn9BACAIKAIAIgAtAAgEf0EABSAAKAIMKAIkCwR/IAAoAgwoAhwQPwVBAAtFDQAaIAgoAhwoAiAhAkEAIAAoAhAiAygCCCIIQQAQLSAIIwAoAgAQW0YNABpBACACBH8gAiAAKAIMIgIoAiAgAigCJGpBAWsQUwVBAAsEfyADQQAQGyADIwAoAgAQKUYFQQALDQAaIAUgCCAAKAIAKAIAENMBQX9HCws6AAIgBi0AAQR/IAYQwAIjACgCAEYFQQALBEAgBiMAKAIANgIgCwsgB0EBaiEHDAELCyAEC+UEAQl/QSgQDSIGQQA2AgAgBhAMNgIEIAYQDDYCCCAGQQAQgAE2AgwgBhAMNgIQIAZCADcDGCAGQQA2AiAgBkEBEDk2AiQQDCEEA0AgAiAAKAI8KAIESARAIAAoAjwiBygCBBogBygCACACQQJ0aigCACAAKAIoQQFxIAYQ3gIhByAEKAIEIAQoAghGBEAgBEECIAQoAghBAXQiCCAIQQJIGxAICyAEIAQoAgQiCEEBajYCBCAEKAIEGiAEKAIAIAhBAnRqIAc2AgAgAkEBaiECDAELCyAGKAIEIAYoAgAQmgMgBkEBEJACIwA0AgAgBjQCAHxCBIZCgJL0AXwkCUEIEA0iByAGNgIEIAdBABAwNgIAEAwhBkEAIQIDQCAFIAQoAgRIBEAgBCgCBBogBCgCACAFQQJ0aigCACIIIAcgCBD7AiADBH8gAygCAAVBAAsgAhD5AiEJIAgQ3QIhCkEkEA0iACAINgIUIAAgCjYCGCAAIAk2AhwgACADNgIgIABBADYCACAAQX82AgQgAEF/NgIIIABBADYCDCAAQQA2AhAgACAAIAEQ8QIiCDYCACAGKAIEIAYoAghGBEAgBkECIAYoAghBAXQiCiAKQQJIGxAICyAGIAYoAgQiCkEBajYCBCAGKAIEGiAGKAIAIApBAnRqIAA2AgAgCAR/IAgoAgwoAiQEf0EABSAIKAIUIwAoAgBGCwR/IAgtAAgFQQALBUEBC0UEQCAAIQMgCSgCEEF/RwR/IAgoAgwoAiRBAEoFQQALBEAgCCgCDCgCICAJKAIMayECCwsgBUEBaiEFDAELCyAGC+4BAQR/IAAoAhwiAygCICICKAIURQRAIAJBARA5NgIUA0AgASACKAIAKAIESARAIAIoAgAiBCgCBBogAigCFCAEKAIAIAFBAnRqKAIAQQFqEHwgAUEBaiEBDAELCwsgAigCFEEAIAMoAghBAWpBABAxIQQgAygCDEF/RgR/QX8FIAQoAgggAygCDBAtCyIBQX9HIgIEQCABIAMoAgxBAWpMIQILIAJFBEAgBCADKAIAEBshAQsgAUF/RgRAIARBABAbIQELIAFBf0YEQEEADwsgACgCGCABIAQQ1wEiACACOgAIIAAoAgxBAToAASAACyAAIAAoAhhBACMAKAIAIAAoAhwoAiAgACgCHCgCCBBtC14BAX8gACgCGCAAKAIcKAIAIwAoAgAgACgCHCgCICAAKAIcKAIIEG0iAQR/IAAoAhQoAhQtAA0FQQALBH8gABCaAQVBAAsiACABIAAEfyAAKAIEIAEoAgRMBUEACxsLugIBBX8gACgCFCgCFCICEDgEf0HAwiQFIAItAAwEf0GAwyQFQcDDJEHwwSQgAi0ADgR/QQEFIAItAA8LGwsLIgZB8MEkRkEAIAEbBH8gACgCFC0AGAVBAQsEf0EABQJ/IAAoAhQhBCAAKAIcKAIAIQUDQCADIAQoAgAoAgRIBEBBfyEBQQAhAgNAIAFBf0YgAkEETHEEQCAEKAIAIgEoAgQaIAQoAhwgASgCACADQQJ0aigCACgCCCACEEEgBRAtIQEgAkEBaiECDAELC0EAIAFBf0YNAhogAUEBaiEFIANBAWohAwwBCwsgACgCGEEBJAEgBRCXAQsLIQJBACEBA0AgAgR/QQAFIAEgBkEUaygCEEECdkgLBEBBASQBIAAgBiABEJABKAIAEQAAIQIgAUEBaiEBDAELCyACCzABAn8gACAAKAIcKAIMIgEQbyICBH8gAgUgACgCGCABIAFBAWpBAEEAENUBEJkBCwuJAQECfyAAKAIcIQIgACgCFCgCFCgCFEF/RgR/QQEFIAIQVgsEf0EABSAAKAIULQAYBH9BAQUgAigCIEEARwsLRQRAQQAPCyAAIAIoAgwgAigCFGoQbyIBRQRAIAAgAigCDBBvIQELIAFBACABBH8gAigCCCABKAIMIgAoAiAgACgCJGpIBUEACxsLUAEBfyAAKAIUKAIULQAORQRAIAAQmgEPC0EAIABBABBvIgEgAQR/IAAoAhQoAhQtAA8FQQALBH8gASgCDCIAKAIgIAAoAiRqEF1IBUEACxsL3wEBAn8gACgCHCgCGCEBIAAoAhQiAigCDAR/IAAoAhwQVgVBAQsEQEEADwsgAigCFC0ADARAIAAoAhgjACgCAEEBJAEQmAEiAEEBOgAIIAAPCyABQX9HBEAgAUEATgR/IAEjACgCAEwFQQALBH8gACgCGEEBJAEgARCYASIAQQE6AAggAAVBAAsPCyAAKAIcKAIgBEAgABDuAg8LIAItABhFIgEEfyACKAIUKAIUQX9GBSABCwR/QQAFIwAoAgALBH9BAAUgACgCGCMAKAIAQQEkARCYASIAQQE6AAggAAsLxQIBBX8gACgCHCgCACEEIAAoAiAiBQR/IAUoAgQgBSgCACgCFEYFQQALBH8gBCABKAIUSgVBAQsEf0EABSABKAIMKAIkC0UEQEEADwsgASgCACgCACICQQBBARAsQQBKBH9BAQUgAkEBQQEQLEEASgtFIgIEf0EBBSAAKAIcKAIEC0UEQEEADwsgASgCFCAAKAIUKAIQIgZrIQMgAgRAIARBAWtBf0H9////BxAWIQADQCAAQX9HBH8gABBEIANMBUEACwRAIAAQTSEADAELCwUgBSgCACgCDCICKAIgIQACQANAIAAgAigCICACKAIkakgEQCAAEEQgAyACKAIgIAIoAiRqQQFrIgQgAyAEShtKDQIgAEEBaiEADAELC0F/IQALCyAAQX9HBH8gABBEIAZqIAEoAhAgASgCFEEBahAbTAVBAAsL3QQBB38gACgCBEEBayEDIwAoAgAhAgNAIANBAE4EQCAAKAIEGiAAKAIAIANBAnRqKAIAIgQoAgAiBQRAIAUoAhQgBCgCHCgCAEgiBgR/IwAoAgAFIAIgBSgCDCgCJCIHIAUoAhAoAggoAggiCCAHIAhIG2sLIQcgBCAFLQAIBH8gBSgCFAUgBSgCECAHECkiByAFKAIUIgggByAIShsLNgIEIAFFBEAgBCgCHCgCDCIHQX9GIAQoAgQgBCgCACgCFEZyBH9BAQUgByAEKAIESgsEf0EBBSAFKAIQIAcQGyAHRwtFBEAgBSgCECEIIAQgBzYCBCAFIAggBxBVIgVBAToACCAEIAU2AgALCyAGIAQoAgQgBCgCHCgCAEhyBH8jACgCAAUgBCgCBCMAKAIASAR/IAQoAgQFIAILCyECCyADQQFrIQMMAQsLQQAhAQNAIAEgACgCBEgEQCAAKAIEGiAAKAIAIAFBAnRqKAIAIgIoAgAEfyACKAIEIAIoAgAoAhRGBUEBC0UEQCACKAIAIQMgAigCICIEBH8gAigCHCgCACAEKAIAKAIMIgUoAiAgBSgCJGpOBUEBCwR/QQEFIAMoAhQgAigCHCgCAEgLRQRAIAMoAhAgAigCHCAEKAIAKAIMIgYoAiAgBigCJGoiBjYCACAGEBshBSACKAIcKAIEBEAgAigCHCAEKAIANgIECyAFQX9HBH8gBSACKAIETAVBAAsEQCACIAMgAygCECAFEFU2AgALCyACIAIoAgAQ9gIEQCACIAIoAgAoAhQ2AgQLCyABQQFqIQEMAQsLC+MBAQN/IAEtAAgEQEEADwsgACgCICECA0AgAgRAIAIoAhAhAyACKAIYIQIgAwR/IAMgASgCDCIEKAIgIAQoAiRqQQFrEEkgASgCFCAAKAIcKAIQa0wFQQALBEAgAygCAA8LDAELCyAAKAIgBH8gACgCICABKAIUEFMFQQALBH9BfwUgACABKAIUEHALIgBBf0YEQEEADwsQDCIBKAIEIAEoAghGBEAgAUECIAEoAghBAXQiAiACQQJIGxAICyABIAEoAgQiAkEBajYCBCABKAIEGiABKAIAIAJBAnRqIAA2AgAgAQv2AgECf0EkEA0iBCAANgIcIAQgATYCICAEQQA2AgAgBEEANgIEIARBADYCCCAEQX82AgwgBEF/NgIQIARBADYCFCAEQX82AhggAgRAIAQgAigCDCIFKAIgIAUoAiRqNgIACyACBH8gAigCACgCABA/BUEBC0UEQCAEIAI2AgQLIAQoAgQEQCAEIAIoAgwoAiA2AggLIAEEfyABKAIAKAIEQQBKBUEACwRAIAEoAgAiASgCBBogBCAEKAIIIgIgASgCACgCACIBIAEgAkgbNgIICyAEIAM2AhQgACgCFCgCFEF/RwRAIAQgACgCFCIAEDgEfyAAKAIUQQFrEAQFIAQgACgCFEEBaxCbAQs2AgwgBCgCHC0AGAR/IAAQOAVBAQtFBEAgBCAEIAAoAhxBAWsQmwE2AhALIAAoAhQEQCAAKAIYRQRAIAQgABA4BH8gBCgCDEEBagUgBCAAKAIUEJsBIAQoAhRqCzYCGAsFIARBADYCGAsLIAQLiQcBB38gACgCBCEEQQEhAgNAIAIgBCgCBEgEQCACIQMDQCACIAQoAgRIBH8gBCgCBBogBCgCACACQQJ0aigCAC0ADwVBAAsEQCACQQFqIQIMAQsLIAIgA0YEf0EBBSACIAQoAgRGCwR/QQEFIAQoAgQaIAQoAgAgA0EBa0ECdGooAgAtAAxBAkcLBH9BAQUgBCgCBBogBCgCACACQQJ0aigCAC0ADEECRwtFBEAgAUUEQCAAEHkhAQsDQCABKAIEKAIEIgUgA0gEQCAEKAIEGiAEKAIAIAVBAnRqKAIAIQUgASgCBCIGKAIEIAYoAghGBEAgBkECIAYoAghBAXQiByAHQQJIGxAICyAGIAYoAgQiB0EBajYCBCAGKAIEGiAGKAIAIAdBAnRqIAU2AgAgBS0ADEECRwRAIAEoAggiBigCBCAGKAIIRgRAIAZBAiAGKAIIQQF0IgcgB0ECSBsQCAsgBiAGKAIEIgdBAWo2AgQgBigCBBogBigCACAHQQJ0aiAFNgIACyABIAEoAihBASAFLQAMdHI2AigMAQsLA0AgASgCBCgCBCIDIAJIBEAgBCgCBBpBAiAEKAIAIANBAnRqKAIAEJwBIQMgASgCBCIFKAIEIAUoAghGBEAgBUECIAUoAghBAXQiBiAGQQJIGxAICyAFIAUoAgQiBkEBajYCBCAFKAIEGiAFKAIAIAZBAnRqIAM2AgAgAy0ADEECRwRAIAEoAggiBSgCBCAFKAIIRgRAIAVBAiAFKAIIQQF0IgYgBkECSBsQCAsgBSAFKAIEIgZBAWo2AgQgBSgCBBogBSgCACAGQQJ0aiADNgIACyABIAEoAihBASADLQAMdHI2AigMAQsLCyACQQFqIQIMAQsLA0AgAQR/IAEoAgQoAgQgBCgCBEgFQQALBEAgBCgCBBogBCgCACABKAIEKAIEQQJ0aigCACEAIAEoAgQiAigCBCACKAIIRgRAIAJBAiACKAIIQQF0IgMgA0ECSBsQCAsgAiACKAIEIgNBAWo2AgQgAigCBBogAigCACADQQJ0aiAANgIAIAAtAAxBAkcEQCABKAIIIgIoAgQgAigCCEYEQCACQQIgAigCCEEBdCIDIANBAkgbEAgLIAIgAigCBCIDQQFqNgIEIAIoAgQaIAIoAgAgA0ECdGogADYCAAsgASABKAIoQQEgAC0ADHRyNgIoDAELCyABC90CAgV/AX4DQCAEIAEoAgAoAgRIBH8gAgR/IAIoAgAoAgRBAEoFQQELBUEACwRAIAEoAgAiAygCBBogAiADKAIAIARBAnRqKAIAEC8iB0KV+Kn6l7fem55/fkLAACAAKAIAIgY0AgR9iKchAyAGKAIAIANBDGxqIQUDQCAFKAIIBH8gBSkDACAHUgVBAAsEQCAGKAIAIANBAWpBASAGKAIEdEEBa3EiA0EMbGohBQwBCwsgBSgCCEUEQCABKAIAIgMoAgQaIAAoAgAgByAAIAIgAygCACAEQQJ0aigCABD8AhAnCyAHQpX4qfqXt96bnn9+QsAAIAAoAgAiBTQCBH2IpyEDIAUoAgAgA0EMbGohAgNAIAIoAggEfyACKQMAIAdSBUEACwRAIAUoAgAgA0EBakEBIAUoAgR0QQFrcSIDQQxsaiECDAELCyACKAIIIQIgBEEBaiEEDAELCyACC7MDAgR/AX4gACgCBCACKAIIQQQQQSABQQBBABAxEGwiBEEAEBtBf0cEQCABEFQgBBCVASEBA0AgA0EESAR/IAEoAhAFQQELBH9BAAUgASgCACgCBEEBSgsEQCAAKAIEIAIoAgggAxBBIAEoAhhBAEEAEDEQbCIEQQAQG0F/RwRAIAEgASgCGBBUIAQQlQE2AhALIANBAWohAwwBCwsgAQ8LIAAoAgQiBSgCCCIAKAIEGiAAKAIAKAIAKAIARQRAEI8CIQADQCADIAUoAggoAgRIBEAgBSgCCCIEKAIEGiAEKAIAIANBAnRqKAIAIgQoAggoAhAiBigCBBogBCAAIAYoAgAoAgApAwAiB0EAELEBNgIAIAcQCyEHA0AgBxAdQaDnLBAgBEAgB0EBECIQCyEHDAELCyAEIAAgB0EBELEBNgIEIANBAWohAwwBCwsgABCNAgsgAigCACABQQBBABAxEGwiAEEAOgAEIABBABAbQX9GBEAgAigCBCABQQBBABAxEGwiAEEAOgAECyABEFQiASAANgIMIABBABAbIAAjACgCABApRgR/IAEgABCVAQUgAQsLowIBBH8gACgCHCIBKAIAIQIgACAAKAIIQQFqNgIIIAAgASABKAIAEApB8NssEAYEf0EBBSABIAEoAgAQCkGQ2ywQBgs6AAwgAC0ADARAIAEgASACEIkDIgMgAiACIANIGzYCAAsDQCABEB4Ef0EBBSABIAEoAgAQMgsEf0EBBSAAKAIcIgMgAygCABAKEAsQJkF/RgR/QQAFIAMoAgBBAWohBCADIAMoAgBBAWsQDxA3BH9BAQUgAyAEEA8QNwsEf0EBBSADIAQQMgsLCwR/QQEFIAEgASgCABAKQZDdLBAGC0UEQCABIAEoAgBBAWo2AgAMAQsLIAEQHgRAIAFBB0EAIAAoAgAoAgRBAEobIAIQFAsgACgCIEEAOgAAIABBADoAFAvTAQICfgJ/IAAoAhwgACgCHCAAKAIcKAIAIgVBAWo2AgAgBRAKIQIgACgCHCAAKAIcIAAoAhwoAgAiBUEBajYCACAFEAohAyABIAIQ7AE3AwggASADEOwBNwMAIAIQVwRAIAFBADYCVAsgAxBXBEAgAUEBNgJUCyAAIAEQ5AEgARCCAgR/IAIQ7QEFQQALBEAgAUEANgJUCyABKAI8KAIEQQFGBH8gASgCPCIAKAIEGiAAKAIAKAIAKAIgBUEBCwR/QQAFIAMQ7QELBEAgAUEBNgJUCwv0AwEHf0ECIAAoAhwiBigCABCpASEHIAYoAgQgB0EBNgIoIAcgACgCCDYCLCAAQX82AhggACgCIEEBOgAAIABBAToAFCAAKAIgEPEBIAYgBigCABAKQfC5JBAGIgMEQCAGIAcQgwMhAwsgBiAGKAIAEAoQCxAmQX9HBEAPCyAGIAYoAgAQMyICBEAgACAHEP4CBSAAIAcQ5AELIAYoAgRIBEAPCyAHKQMYQiCIp0EASiIBBEAgBykDIEIgiKdBAEohAQsgBiAGKAIAEBUgBigCFCgCBEEBa04iBEEAIAIbRSABIAEbIgUgBygCMEEARyIBBEAgBygCNEEARyEBCyABBEAgAkUhAQsgAQR/IAcpAxhCIIhQBSABCyAFGyIBRQRAIAcoAlRBAUYhAQsgAQR/IAEFIAcoAlQgAnJFCyECIAcoAjwoAgRFIgEEQCAEIQELIAEEQCAGLQAIIQELIAEEQCAGLQAYIQELIAcoAjwoAgRFBEAgAEEAOgAUCyABQQEgAhsgA3JFIAcoAjwoAgRBAEpyBEAgACgCACIBKAIEIAEoAghGBEAgAUECIAEoAghBAXQiACAAQQJIGxAICyABIAEoAgQiAEEBajYCBCABKAIEGiABKAIAIABBAnRqIAc2AgAFIAZBB0EFIAQbIAcoAlgQFAsLlAkCBH8BfiAAKAIcIgIgAiACKAIAEBU2AgADQCACEB5FBEAgAiACKAIAEAoQCyIFECZBf0cEQCAAIAUQJhBzBSAFQfC5JBAGBH9BAQUgAiACKAIAEDMLBEAgABD/AgUgACgCACgCBAR/IAAoAghBAEoEfyAFEFoFQQALBSAFEFoEf0EBBSAFQfDaLBAGCwR/QQEFIAVBkNssEAYLBH9BAQUgBUHA2ywQBgsLBEAgABD9AgUgACgCACgCBAR/IAAtABQEfyAAKAIIBUEBCwVBAAsEfyAAKAIcIAAoAhwoAgAQ9AEEf0EBBSAFEPUBCwR/QQEFIAVBsN0sEAYLBUEACwRAIAAoAhwiASABKAIAQQFqNgIAA0AgABDlAQR/QQEFIAEgASgCABAKEFoLBH9BAQUgACgCHCIDIAMoAgAQCiIFQfC9JBAGBH9BAQUgBUHg3SwQBgsEf0EBBSAFEAsQJkF/RwsLRQRAIAEgASgCAEEBajYCAAwBCwsFIAUQNwR/IAVBgN4sEAYEfyAAKAIYQX9GBUEACwVBAQsEfwJ/QQAhA0EAIAAoAhwtAAgEfyAAKAIcKAIAIAAoAhwoAhQoAgRBAmtIBUEBCwR/QQAFIAAoAiAtAAALRQ0AGgNAIANBrL4kKAIAQQJ2SARAQbC+JCADEJABIQRBACEBQQECfwNAIAEgBUIgiKdIBEBBACAEIAEQjwEgBacgAWotAABHDQIaIAFBAWohAQwBCwtBAQsNAhogA0EBaiEDDAELC0EACwVBAQsEQCAAKAIcIgEgASgCABAKQcC6JBAGBEAgACgCGEF/RwRAIAFBDyAAKAIYEBQLIAAgASgCADYCGAsgASABKAIAQQFqIgM2AgAgASADEBUgASgCFCgCBEEBa0YEQCABQQcgASgCAEEBaxAUCwUgBSAFEAkQBxALEBlBoLYkEBEEf0EBBSAFIAUQCRAHEAsQGUHgtiQQEQsEQCAAIAUgBRAJEAcQCxAZQaC2JBAROgAEIAAoAiBBADoAACAAQQA6ABQgAiACKAIAQQFqNgIABSAALQAUBH8gACgCICAFEHUFQQELBEAgAC0ADAR/IAAoAgAoAgRBAEoFQQALBH8gBUGQ3CwQEQVBAAsEQCAAQQMQcwUgACgCICAAKAIcIgEgASgCABAKEHVFBEAgACgCHCgCACEBIAAoAhAiAygCBCADKAIIRgRAIANBAiADKAIIQQF0IgQgBEECSBsQCAsgAyADKAIEIgRBAWo2AgQgAygCBBogAygCACAEQQJ0aiABNgIACyAAKAIgEPABBEAgAEEAOgAUBSAAKAIQQQA2AgQgABDjAQsLBSAAQQMQcwsLCwsLCwsgAiACIAIoAgAQFTYCAAwBCwsgACgCACgCBEEASgRAIAIgACgCACAAKAIQEIYDCyAAKAIYQX9HBH8gAigCBAVBAQtFBEAgAkEHIAAoAhgQFAsgAC0ABAR/QQEFIAAoAiAiAS0AEAR/QQEFIAEpAwhCIIinQQBKCwtFBEAgACgCAA8LIAJBAUEHIAAtAAQbIAIoAhQoAgRBAmsQFBAMC/EIAgh/AX4gABD2ASEGIAAgACgCABAPEB1BDUYiAwRAIAAgASgCWBAPEB1BDUYhAwsDQCAAIAAoAgAQCkHwvSQQBgRAIAYoAgAoAgQhBCAGKAIUIAYgACAAKAIAEAogACgCABD5ASAGKAIURwRAIAYoAgAgBDYCBAsgACAAKAIAQQFqNgIADAELCyAAIAYgARCCAyIEQX9HBH8gBAUgACgCACEHA0AgACAHIAIQ6AFFBEAgB0EBaiEHDAELCyAHCyIFIQgDQCAEQX9GBH8gCCAAKAIASgVBAAsEfyAAIAhBAWsQCkIgiKcFQQELRQRAIAhBAWshCAwBCwsgBiAFIAAoAgBrEIMCIAEoAlRFIQkgBigCGCEHIAYoAiAhAgNAIAggACgCAEoEQCAAIAYgAyAJEOYBBEAgBigCBCIKKAIEGiAHQQFrIAcgCigCACAKKAIEQQFrQQJ0aigCAC0ADEECRxshByAGKAIEIgooAgQaIAJBAWsgAiAKKAIAIAooAgRBAWtBAnRqKAIALQAMQQFHGyECCyAAIAAoAgBBAWo2AgAMAQsLAkAgByACIAIgB0obQQBOIAAgBRAVIAAoAhQoAgRBAWsiCU5xIAcgAiACIAdIG0EASnEEQCAIIAlGQQAgAC0ACBsEf0EABSAGED8LRQ0BIAYgBiAHIAIgASgCKEECcUEARxCOAzYCJAsDQCAFIAAoAgBKBEAgACAGIANBABDmARogACAAKAIAQQFqNgIADAELCyAGKAIEKAIEQQBKBH8gBCAAKAIUKAIEQQFrRgVBAAsEfyAALQAIBUEACwR/IAAgBUEBaxAPQZC+JBAGBUEBC0UEQCAGKAIEIgIoAgQaIAYgAigCACACKAIEQQFrQQJ0aigCAC0ADEECRzoAECAGLQAQBH9BAAUgAC0AGAsEfyABKAIoQQJxBUEACw0BCyAEQX9HBH8gASgCKEECcQVBAAsEQEEAIQdBACECA0AgB0UgAiAGKAIEKAIESHEEQCAGKAIEIgMoAgQaIAMoAgAgAkECdGooAgAtAAxFIQcgAkEBaiECDAELCyAGIAcEfyAGKAIUQQFGBUEACwR/IAYoAgQiAigCBBogAigCACgCAC0ADEEARwVBAAs6AA4gBiAHBH8gBigCBCICKAIEGiACKAIAIAIoAgRBAWtBAnRqKAIALQAMQQBHBUEACzoADwsgBEF/RgRAIAYQ+gELIAYgACAAKAIAEAoiCyALEAkQBxALEBlBkLckEBE6AAwgBi0ADARAIAAgACgCAEEBajYCAAsgBigCBCgCBEEASgRAIAEoAjwiACgCBCAAKAIIRgRAIABBAiAAKAIIQQF0IgEgAUECSBsQCAsgACAAKAIEIgFBAWo2AgQgACgCBBogACgCACABQQJ0aiAGNgIABSAAEB4EQCAAQQcgBigCLBAUBSAGKAIUQX9HBH9BAQUgBigCACgCBEEASgsEQCAAQQYgBigCLBAUCwsLIARBf0cPCyAAQQcgBigCLBAUQQALqQMCA38DfiABKAIYIQMgASgCICEFIAAoAgAhAQNAIAVBAEogA0EASnIEf0EBBSAAIAEQD0GQviQQBgsEQCAAIAEQCiIGQZC+JBAGRQRAIAEgACgCFCgCBEEBa04Ef0EABSAGEOcBC0UEQEF/DwsgAigCKEEEcQRAQQAhBAVBACEEAkAgACABEDNFDQBBASEEIAAgARAKEFcEf0EBBSAAIAFBAWoQChBXCw0AIAAgAUEBahAKEDYQdCEHIAAgARAKEDYQdCIIQYDYLBARBH8gB0Gg2CwQEQVBAAsNACAIQiCIp0EASgR/IAggAikDCBB0EBgFQQALBH8gByACKQMAEHQQGAVBAAshBAsLIAQEfyAAIAFBAmoQD0HwvSQQBgVBAAsEQEF/DwsgBUEBayAFIAYQEkEtRxshBSADQQFrIAMgBhASQStHGyEDCyABQQFqIQEMAQsLIAAgARAVIQQgAUF/IAIoAihBAnFBAEciAgR/IAAgARAKQiCIUAUgAgsiAUUEQCAAIARBARDoASEBC0EAIAEEfyABBSAAIAQQChD1AQsgAyAFchsbC9kDAgF+A38gASABKAIoQQRyNgIoIAEgACAAKAIAEApB7LkkKAIAQQF2EAciAiACEAkQBzcDECAAIAAoAgBBAWo2AgADQCAAEB5FBEACQCAAIAAoAgAQChALIgIQJkF/Rw0AIAIQnQEiBAR/IAJBsNYsEAYFQQALBEAgAUEANgJUCyAEBH8gAkHw0SwQBgVBAAsEQCABQQE2AlQLIAJB4NYsEAYEQCABIAEoAihBCHI2AigLIAJB8LokEAYEQCABIAEoAihBAnI2AiggAhBYEOkBBEAgASABKAIoQRByNgIoCyACIAJBLhAaQQJqIgQgAkIgiKciBSAEIAVIGxAHEOkBBEAgASABKAIoQSByNgIoCwUgBAR/IAJB0NEsEAYFQQALBEAgASAENgI0BSAEBEAgASAENgIwBSACEOoBBEAgASAAIAAoAgAQChBYEFg3AxgFIAIQ6wEEQCABIAAgACgCABAKEFgQWDcDIAUgAkHQvCQQBgRAIAJB4NcsEChFIQMFIAJBkL0kEAZFDQYLCwsLCwsgACAAKAIAQQFqNgIADAILCwsgASgCVEECRgRAIAMEf0EBBSABKAIoQQJxQQBHCw8LIAEoAlQEf0EABSABKAIoQSBxQQBHCwuRAwEFfyAAEHkhAiAAKAIgQX9HBEAgAiAAKAIcNgIUIAIgACgCIDYCGCACIAAoAhQ2AhwgAiAAKAIYNgIgCwNAIAAoAgQoAgQiBCADTgRAIAMgBEgEfyAAKAIEIgQoAgQaIAQoAgAgA0ECdGooAgAtAAxBAEcFQQALRQRAIAIgACABIANBAkEBEO4BIAIgACABIANBAUECEO4BIAMgACgCBCgCBEgEQCAAKAIEIgEoAgQaIAEoAgAgA0ECdGooAgAhASACKAIEIgQoAgQgBCgCCEYEQCAEQQIgBCgCCEEBdCIFIAVBAkgbEAgLIAQgBCgCBCIFQQFqNgIEIAQoAgQaIAQoAgAgBUECdGogATYCACABLQAMQQJHBEAgAigCCCIEKAIEIAQoAghGBEAgBEECIAQoAghBAXQiBSAFQQJIGxAICyAEIAQoAgQiBUEBajYCBCAEKAIEGiAEKAIAIAVBAnRqIAE2AgALIAIgAigCKEEBIAEtAAx0cjYCKAsgA0EBaiEBCyADQQFqIQMMAQsLIAIL1wEBBX8DQCAEIAEoAjwoAgRIBEAgASgCPCICKAIEGiAEQQJ0IgYgAigCAGooAgAiBRCEAyEDIAEoAjwiAigCBBogAigCACAGaiADNgIAIAUoAiBBf0ciAgRAIAEoAihBAXEhAgsgAygCCCgCBEEASiIDBEAgAyECCyACRQRAIAUtAAwhAgsgAkUEQCABKAJUQQJHIQILIARBAEoiAwRAIAUoAhRBf0chAwsgAwR/IAUoAiBBf0YFIAMLQQEgAhsEQCAAQQogBSgCLBAUCyAEQQFqIQQMAQsLC+ADAgR/A34gASgCBBogASgCACgCACIEKAIoQQRxBH9BAAUgACAEKAJYQQFrEA9B4OQsEAYLRQRADwsgBCkDCBALIgcgBCkDABALIgkQjgEiASAHIAdCIIinIAFrEAdBLxAaayEFQQEhAQNAIAVBAEoEfyADIAIoAgRIBUEACwRAA0AgASACKAIESAR/IAIoAgQaIAIoAgQaIAIoAgAgAUECdGooAgAgAigCACABQQFrQQJ0aigCAEEBakYFQQALBEAgAUEBaiEBDAELCyACKAIEGiAAIAIoAgAgA0ECdGooAgBBAWsQDxA+BH9BAQUgAigCBBogACACKAIAIANBAnRqKAIAQQFrEA9BkL4kEAYLBH9BAQUgAigCBBogACACKAIAIAFBAWtBAnRqKAIAQQFqEA8QNwsEQANAIAEgA0oEQCACKAIEGiAAIAIoAgAgA0ECdGooAgAQDxALIgggByAFECIQngEiBgR/IAYFIAggCSAFECIQngELBH8gCBAdQTpHBUEACwR/IAggACAEKAJYQQFrEA+nQfzkLCgCAEEBdhAOEJ4BBUEBC0UEQCACKAIEGiAAQQ8gAigCACADQQJ0aigCABAUCyADQQFqIQMMAQsLCyABIgNBAWohAQwBCwsL0QECA38DfgNAIABCIIinIgIgAUoEQCAAIAEQB6dB0AAgAiABayICIAJB0ABOGxAOIgVB4OAsEAYEfyAFQeDgLBA9QYDhLBA9IgQQEkGg4SwQICECIAQgBEEgEBoQByIGIAYQCRAHIQZBASAEEBJBwQBrQRpJIgMEfyADBSAFQQIQBxASQSBHBH8gBBASQSByQeEAa0EaSQVBAAsLIAIbBH8gBkIgiKcEfyAGEBJBwOEsECAFQQELBUEACwVBAAsEQEEBDwsgAUEBaiEBDAELC0EAC5kCAQJ/IAEQCxAmQX9HBEAgARALECYPCyABEBIhAyABQZDcLBARBH8gACgCGCAAKAIYKAIAQQFrEApCIIinBUEBC0UEQEF/DwsgA0ErRiICRQRAIAEgARAJEAdB8L0kEAYhAgsgAgR/IAIFIANBLUYEfyAALQAABH9BAAUCfyABQaDgLBAGBEAgAUIgiKdBAkoEfyABpy0AAkEgRwVBAAsMAQsgARALQcDYLBARBH9BAQUgARALQZDcLBARCwR/QQEFIAFBwOAsEAYLCwsFQQELRQsEf0EBBSABIAEQCRAHQeDdLBAGCwR/QQEFIAEQCxCdAQR/QQEFIAEQ6gELBH9BAQUgARDrAQsLBEBBAw8LQQlBfyABEIcDGwvsAQIDfwJ+QX8hAyABQQFqIQIDQCACIAAoAhQoAgRBAWtIBH8gACACEA8QWgVBAQtFBEAgACACEA8QCyIFQZDbLBAGBH8gBEEBaiIEQQFKBH9BAQUgACABEA9BkNssEAYLBUEAC0UEQCAFQZDcLBARBEAgAiEDBSAFQfC9JBAGBH9BAQUgACACEDILBEBBfyEDBSADQX9HBH8gBSAFEAkQByIGIAZBIBAaEAchBSAGEBJBMGtBCkkEfyAFQbDcLBAGBH9BAQUgBUHg3CwQBgsFQQALBUEACwRAIAMPCwsLIAJBAWohAgwCCwsLQX8L2QIBBX9BGRANIgIgAToAGCACQQA2AgAgAkEANgIEIAJBADoACCACQQA6AAkgAkEANgIMIAJBADYCECACEAw2AhQgABBPIgBCIIinIQEgAiAAEB1BCkENIABBChAaIAFIGyIDRzoACCACIABBDRAaIAFIOgAJIAIoAhQgAUEgbUECahAIIAIoAhQiASgCBCABKAIIRgRAIAFBAiABKAIIQQF0IgQgBEECSBsQCAsgASABKAIEIgRBAWo2AgQgASgCBBogASgCACAEQQJ0aiAAPgIAA0AgAEIgiKdBAEoEQCAAIAMQGkEBaiIBIACnaiEEIAIoAhQiBSgCBCAFKAIIRgRAIAVBAiAFKAIIQQF0IgYgBkECSBsQCAsgBSAFKAIEIgZBAWo2AgQgBSgCBBogBSgCACAGQQJ0aiAENgIAIAAgASAAQiCIpyIEIAEgBEgbEAchAAwBCwsgAgvuAwIDfwF+IAAQ9wEiASAAKAIUKAIEQQFrRgR/IAAQjAMFQQALBEAgABD3ASEBCwJAIAAgARAKIgQgBBAJEAcQCxAZQaC2JBARIgMEf0EBBSAAIAEQChB2C0UEQCABIAAoAhQoAgRBAWtIDQFBACEBAkADQCABIAAoAhQoAgRBAWtIBEAgACABEAoQJkF/RwRAIAAgACABEAoQJiABEBQMAwsgAUEBaiEBDAELCyAAQQAQFSEBA0AgACABEAoQWQRAIAAgAUEBahAVIQEMAQsLIAEgACgCFCgCBEEBa0gEQCAAQQdBACAAIAEQChA3GyABEBQLCxAMDwsgACgCFCgCBEECayECA0AgAkEATgR/IAAgAhAPIgQgBBAJEAcQCxAZQeC2JBARBUEBC0UEQCACQQFrIQIMAQsLIANFIAEgAkpxBEAgAEEAIAEQFBAMDwsgACABIAJBAWoQoQEgAwR/IAAgACABQQFqEBUiARAyBH9BAQUgACABEDMLBH9BAQUgACABEA8QNwsFQQALDQAgACAAEJ8BIAIQgAIQlAMPCyAAEJ8BIQFBJBANIgIgADYCHCACIAE2AiAgAhAMNgIAIAJBADoABCACQQA2AgggAkEAOgAMIAIQDDYCECACQQA6ABQgAkF/NgIYIAIQgAMLqgECAn8CfgNAIAEgACgCFCgCBEEBa0gEQCAAIAFBAWoQCiIDIAMQCRAHIQMgACABEAoiBCAEEAkQBxBZBH8gA0HQvSQQBgR/QQEFIAMQNwsFQQALBEAgAUEBaiECA0AgAiAAKAIUKAIEQQFrSAR/IAAgAhAKIgMgAxAJEAcQWQVBAQtFBEAgAkEBaiECDAELCyAAIAEgAhChAUEBDwsgAUEBaiEBDAELC0EAC78BAgZ/AX4gASABEAkQByEIQQgQDSICIAg3AwAgAkEtEKMBBH8gAhCkAQVBfwsiBEF/RgRAIAEPCyACEPsBIQUgAkErEKMBBH8gAhCkAQVBfwsiBkF/RwR/IAIQ+wEFQX8LIQMgAikDAEHwvSQQBiIHRSADQX9GcQR/IAIpAwBCIIinQQBKBUEACwRAIAEPCyAAIAQ2AhQgACAFNgIYIAAgBjYCHCAAIAM2AiAgBwR+IAIpAwBBAhAHBSACKQMACwvxAQEDfyAAKAIEIQUDQCAEIAAoAgQoAgRIBH8gACgCBCIGKAIEGiAGKAIAIARBAnRqKAIALQAMBUEBC0UEQCAEQQFqIQQMAQsLIAQhAEEAIQQDQCAEIAUoAgRIBH8gBSgCBBogBSgCACAFKAIEQQFrIARrQQJ0aigCAC0ADAVBAQtFBEAgBEEBaiEEDAELCyABIAIgASACSBtBA05BASAAIAUoAgRIIgIEQCAEQQEgACAAQQFMG04hAgsgBEEDIAAgAEEDTBtMIAIgAhsbBEBBAQ8LIAFBAEpBACADGwRAQQEPC0ECQQBBASADIAFBAEobGwuRAgICfwF+IAAoAgQhAiAAKAIEKAIAIQMDQCAAKAIEIAMQDxA+BEAgA0EBaiEDDAELCyABIAMgACgCBCgCAGsQgwIDQCACEB4Ef0EBBSABLQAMCwR/QQAFIAIoAgAgACgCDEcLBEBBACACIAIoAgAQCiIEQiCIpyAEED4bBEAgBEHwvSQQBgR/QQEFIAAQpwELBEAPBSAEEBwEQCABIAJCwABBABCiAQUgBEGQviQQBgR/IAEoAgQoAgRBAEoFQQALBEAgARD4AQUgBCAEEAkQBxALEBlBkLckEBEEQCABQQE6AAwFIAJBAyACKAIAEBQLCwsLBSABIAIgBEEAEKIBCyACIAIoAgBBAWo2AgAMAQsLC5IDAgR/AX4gACgCBCIDKAIEA0AgAxAeBH9BAQUgAyADKAIAEApCIIinC0UEQCADIAMoAgBBAWo2AgAMAQsLIAMQ9gEhBCABKAI8KAIEQQBKIgIEQCADIAMoAgAQCkHwvSQQBkUhAgsgAgR/IAAQpwFFBSACCwR/IAMQHgVBAQtFBEAgA0EDIAMoAgAQFAsDQCADIAMoAgAQCkHwvSQQBgRAIAMgAygCABAKIQYgAyADKAIAIgJBAWo2AgAgBCAGIAIQ+QEgAyADKAIAEBUhAiADIAMoAgAQCkIgiKcEf0EABSADIAIQD0HwvSQQBgsEQCADIAI2AgALDAELCyAAIAQQjwMgBBD6ASADKAIESARADwsgBCgCBCgCBEEASgRAIAEoAjwiACgCBCAAKAIIRgRAIABBAiAAKAIIQQF0IgEgAUECSBsQCAsgACAAKAIEIgFBAWo2AgQgACgCBBogACgCACABQQJ0aiAENgIABSAEKAIAKAIEQQBKBH8gAxAeBUEBC0UEQCADQQYgBCgCLBAUCwsLhAMCA38BfiAAKAIEIQEgACgCCBDxASABIAEoAgAQCiIEIAQQCRAHEAsQGUGgtiQQEQRAIAEgASgCAEEBajYCAAsgASABKAIAEAoiBCAEEAkQB0GwuSQQBgRAIAEgASgCAEEBajYCAAsgASABIAEoAgAQFTYCAANAIAEQHgR/QQEFIAEgASgCABAKIgQgBBAJEAcQCxAZQaC2JBARC0UEQCABIAEoAgAQCiIEIAQQCRAHEAsQGUHgtiQQEQRAQQEPCyAEIAQQCRAHQdC3JBAGBEAgACAAQQBB0LckEKYBEP8BBSAEIAQQCRAHQcC4JBAGBEAgACAAQQJBwLgkEKYBEP0BBSAEIAQQCRAHQYC4JBAGBEAgACAAQQFBgLgkEKYBEJIDBSAAKAIEIgIoAgAhAyACIANBAWo2AgAgAkEDIAMQFANAIAIQHgR/QQEFIAIgAigCABAKEKABC0UEQCACIAIoAgBBAWo2AgAMAQsLCwsLIAEgASABKAIAEBU2AgAMAQsLQQALzQICAn8BfiAAKAIEIQIgASgCWBCtASEDIAAgASkDABClASACIAIoAgAQFSEAA0AgACACKAIUKAIEQQFrSARAAkAgAiAAEAoiBBASQS1GBEADQCAAIAIoAgBKBH8gAygCBCgCBEEASgVBAAsEQCADQsAAQQEgAigCAEEAQQAQeCACIAIoAgBBAWo2AgAMAQsLIAMgBEEBEAdBASAAQQAgAi0ACRB4BSAEQfC9JBAGBH9BAQUgBEGQviQQBgsEf0EBBSAEIAQQCRAHEAsQGUGQtyQQEQtFDQELIAIgAEEBajYCACACIAIoAgAQFSEADAILCwsgAygCBCgCBEEASgRAIAEoAjwiACgCBCAAKAIIRgRAIABBAiAAKAIIQQF0IgEgAUECSBsQCAsgACAAKAIEIgFBAWo2AgQgACgCBBogACgCACABQQJ0aiADNgIACwvxAQIEfwF+IAAoAgQhAiABQX8QqQEhBCAAKAIAIgMoAgQgAygCCEYEQCADQQIgAygCCEEBdCIFIAVBAkgbEAgLIAMgAygCBCIFQQFqNgIEIAMoAgQaIAMoAgAgBUECdGogBDYCACABRQRAIAAgBBD/AQsgAUECRgRAIAAgBBD9AQsgAiACIAIoAgAQFTYCAANAIAIgAigCABAKIgYgBhAJEAcQCxAZQeC2JBARBEAgAiACKAIAQQFqNgIAIAIgAiACKAIAEBU2AgAMAQsLIAIQHgRAIAFFBEAgAiAEEIECCwUgAkEDIAIoAgAQFAsgACgCAAvJAgIEfwF+IAAoAgQiAiACIAIoAgAQFTYCAANAIAIQHkUEQCACIAIoAgAQCiIFIAUQCRAHEAsQGUGgtiQQESIBRQRAIAAoAgAoAgQEf0EABSACIAIoAgAQChB2CyEBCyACIAIoAgAQCiIFIAUQCRAHEAsQGUHgtiQQEQRAIAIgAigCAEEBajYCAAUgAiACKAIAEDIEQCACIAIoAgAiAUEBajYCACACQQMgARAUBSABBEAgABCRA0UEQCACQQEgAigCAEEBaxAUEAwPCwUgACgCCBDwARoLCwsgAiACIAIoAgAQFTYCAAwBCwtBACEBA0AgASAAKAIAKAIESARAIAAoAgAiBCgCBBogAUECdCIDIAQoAgBqKAIAKAJURQRAIAAoAgAiBCgCBBogAiAEKAIAIANqKAIAEIECCyABQQFqIQEMAQsLIAAoAgALlAMCBH8BfiAAKAIAIgIhBUF/IQQgAiEDA0AgAyAAKAIUKAIEQQFrSARAAkACQCAAIAMQCiIGEBJBK0YEQCAEQX9GBH9BAQUgBCABKAI4SgsEQCABKAI4IQQLBSAGEKABBEAMAwUgBhAcBH9BAQUgBiAGEAkQBxALEBlBkLckEBELDQIgASgCOEF/RgR/IAIgA0hBACAGQZC+JBAGGwVBAQtFBEAgASADNgI4CwsLIANBAWohBQsgA0EBaiEDDAILCwsgAiEDA0AgBEF/RiADIARIciADIAVIcQRAIAMgBCAAIAMQCiIGEBJBK0cEfyAGIAYQCRAHQcDJLBAGBH9BAQUgBkHwvSQQBgsFQQALGyEEIANBAWohAwwBCwsgBEF/RwRAIABBAyAEEBQLIAEgAjYCQCABIAUgAiAEQX9GGzYCRCAAIAU2AgAgACAAIAAoAgAQFTYCAANAIAAgACgCABAKIgYgBhAJEAcQCxAZQZC3JBARBEAgACAAKAIAQQFqNgIAIAAgACAAKAIAEBU2AgAMAQsLC8YBAQV/A0AgBCAAKAIEKAIESARAIAAoAgQiASgCBBogASgCACAEQQJ0aigCACIFLQAMQQFHBEAgAiAAKAIIKAIERgR/QQAFIAAoAggiAygCBBogAiIBQQFqIQIgAygCACABQQJ0aigCACIBIAVGBH9BAQUgBSkDACABKQMAEBgEfyAFLQANIAEtAA1GBUEACwR/IAUtAA5BAEcgAS0ADkEAR0YFQQALCwtFBEBBAA8LCyAEQQFqIQQMAQsLIAIgACgCCCgCBEYL/wEDBn8BewF+IAAoAhAhAiAAKAIUIQNBECAAKAIIIgQgBEEQThshBUHcrRwoAgAhBANAIAEgBEgEQCACIAFBAnRBpKsMaigCAEHIrRwpAwCnaiIGIAZBAWstAABBCkZrIgYgBkEBay0AAEENRmsiBkEBay0AAEEgSwR+IAZBEGv9AAQAIAVBgAhq/QAEAP1OIgf9ZAR+QgAFIAf9HQBCnbqz+5SS/aIlfiAH/R0BQq3+1eTUhf2o2AB+fAsFQgALIghQBH4gACABEEwgBRCZAwUgCAsgA6yIpyIGQQV2QQJ0aigCACAGdkEBcQRAIAAgARCYAwsgAUEBaiEBDAELCwuxAgICfwF+IAAoAhxBAE4Ef0EBBSAAKAIQIAEQTBCGAiAANAIUiKciAkEFdkECdGooAgAgAnZBAXELRQRADwsgACgCBCEDIAEQTBCuARCKAa0iBEKV+Kn6l7fem55/fkLAACADNAIEfYinIQAgAygCACAAQQxsaiECA0AgAigCCAR/IAIpAwAgBFIFQQALBEAgAygCACAAQQFqQQEgAygCBHRBAWtxIgBBDGxqIQIMAQsLIAIoAggiAAR/IAAgACgCACICQQFqNgIAIAJBgIABSAVBAAsEQCABQditHCgCAGohASAAKAIEIgAoAgQgACgCCEYEQCAAQQIgACgCCEEBdCICIAJBAkgbEAgLIAAgACgCBCICQQFqNgIEIAAoAgQaIAAoAgAgAkECdGogATYCAAsLhAUDA38BewF+QQEhAwNAIAFCIIinQQBKIANBAEpxBEAgAQJ/IAEQIUEBay0AACIEQYABSQRAIAQQOwwBCyABECFBAmstAAAhAyABECFBA2stAAAhBUECQQAgAUIgiKdBAk4EfyAEEDsFQQALGyADQcIBRg0AGkEAIAFCIIinQQNIQQEgA0HAAXFBgAFGIAVB4QFrQQJNcSAEQcABcUGAAUZxGw0AGkEDQQAgBEE/cSAFQQ9xQQx0IANBP3FBBnRychA7GwsiAxAiIQEMAQsLIAIgAUIgiKdKQQEgAhsEQCACrEI6hg8LIAFCIIinIAGnakEQa/0ABAAgAkGACGr9AAQA/U4iBv1kBH5CAAUgBv0dAEKdurP7lJL9oiV+IAb9HQFCrf7V5NSF/ajYAH58CyIHQgBSBEAgBw8LIAAtABhFBEBBACECIABBAToAGANAIAIgACgCACgCBEgEQCAAKAIAIgMoAgQaIAAgAkEDdCIEIAMoAgBqKQMAIAAoAggQhQIQeiAAKAIAIgMoAgQaIAAgAygCACAEaikDABALECEgACgCCBDKAhB6IAAoAgAiAygCBBogACADKAIAIARqKQMAEIYCEHogAkEBaiECDAELCwsgACgCCCECIAAgACgCHCIAQQFrNgIcIABBAEoEQCABIAIQhQIPCyABQiCIpyABp2oiAEEga/0ABABBECACQRBrIgNBACADQQBKGyIDIANBEE4bQYAIav0ABAD9Tv0MbTwbLG08GyxtPBssbTwbLP21ASAAQRBr/QAEAEEQIAIgAkEQThtBgAhq/QAEAP1O/VEiBv0dAEKdurP7lJL9oiV+IAb9HQFCrf7V5NSF/ajYAH58C8QEAwJ9B38CfiMEQQgQDSIKQQA2AgAgCkEANgIEIApBf0GAAiABIAFBgAJMG2dBAmt2IgE2AgAgCiABQQFqEGU2AgRBACEBA0AgASAAKAIESARAIAAoAgQaIAAoAgAgAUECdGooAgAhBkEAIQcDQCAHIAYoAhRIBH8gBi0ACQVBAQtFBEAgBigCECIEKAIEGiAKKAIEIAooAgAgBCgCACAHQQJ0aigCACkDABCKAiILQhCIp3FqIgUtAABBAWohBCAFQf8BIAQgBEH/AU8bOgAAIAooAgQgCigCACALQiiIp3FqIgUtAABBAWohBCAFQf8BIAQgBEH/AU8bOgAAIAdBAWohBwwBCwsgAUEBaiEBDAELCwNAIAkgACgCBEgEQCAAKAIEGiAAKAIAIAlBAnRqKAIAIQdDAAAAACEDQQAhAQNAIAEgBygCFEgEQCAHKAIQIgQoAgQaAkBB5AAgAUECdCIGIAQoAgBqKAIAKQMAIgxCIIinIgQgBEHkAE4bsiADXw0AIAcoAhAiBSgCBBpB5AAgDCAMEAkQBxALQiCIpyIEIARB5ABOG7IgBSgCACAGaigCAC0ADEECRgR9QwAAgD8FIAooAgQgCigCACAMEIoCIgtCEIincWotAAAiBSAKKAIEIAooAgAgC0IoiKdxai0AACIEIAQgBUsbIActAAlBAEd0sguVQwAAgAAgDEIgiKdBgIAESRsiAiADXw0AIAIhAyAHIAE2AgALIAFBAWohAQwBCwsgCUEBaiEJDAELCyQEC78DAQV/IAAoAgAoAgRBAWsiAkEASAR/QX8FIAAoAgQiAygCBBogASADKAIAIAJBAnRqKAIAawsiA0UEQA8LIAJBAE4EfyAAKAIIIgQoAgQaIAMgBCgCACACQQJ0aigCAEYEf0EBBSAAKAIAIgQoAgQaIAAoAgQiBSgCBBogAkECdCIGIAQoAgBqKAIAIAUoAgAgBmooAgBGCwVBAAsEQCAAKAIIIgQoAgQaIAJBAnQiAiAEKAIAaiADNgIAIAAoAgQiACgCBBogAiAAKAIAaiABNgIABSAAKAIAIgIoAgQgAigCCEYEQCACQQIgAigCCEEBdCIDIANBAkgbEAgLIAIgAigCBCIDQQFqNgIEIAIoAgQaIAIoAgAgA0ECdGogATYCACAAKAIEIgIoAgQgAigCCEYEQCACQQIgAigCCEEBdCIDIANBAkgbEAgLIAIgAigCBCIDQQFqNgIEIAIoAgQaIAIoAgAgA0ECdGogATYCACAAKAIIIgAoAgQgACgCCEYEQCAAQQIgACgCCEEBdCIBIAFBAkgbEAgLIAAgACgCBCIBQQFqNgIEIAAoAgQaIAAoAgAgAUECdGpBATYCAAsLtwECA38BfgNAIAFB3K0cKAIASARAIwYoAgAgARBMQQMQQCEEAn9BASAAKAIEIgMoAgRBAEwNABogAygCBEEBayECA0AgBEIgiKcgAkEEak4EQEEBIAMoAgAgAiAEp2o1AgBClfip+pe33puef35CMoinai0AAA0CGiACIAMoAgRqIQIMAQsLQQALBEAgACAEIAFB2K0cKAIAahCMAiAAIAFB2K0cKAIAahCOAgsgAUEBaiEBDAELCwvxAgIFfwF+IAAoAhBBADYCBBAMIQMDQCABIAAoAgQoAgRIBEAgACgCBCIEKAIEGiABQQJ0IgUgBCgCAGooAgAQf0IAVQRAIAAoAgQiBCgCBBogBCgCACAFaigCACEEIAMoAgQgAygCCEYEQCADQQIgAygCCEEBdCIFIAVBAkgbEAgLIAMgAygCBCIFQQFqNgIEIAMoAgQaIAMoAgAgBUECdGogBDYCAAsgAUEBaiEBDAELCyADQdC/JBDFASEBIwA0AgAhBgNAIAIgASgCBEgEQCABKAIEGiAGIAEoAgAgAkECdGooAgAiAxB/fSEGIAMgBkIAUwR/QQEFIAMoAgQiBCgCACAEKAIEKAIERws6AAggAy0ACARAIAAoAhAiBCgCBCAEKAIIRgRAIARBAiAEKAIIQQF0IgUgBUECSBsQCAsgBCAEKAIEIgVBAWo2AgQgBCgCBBogBCgCACAFQQJ0aiADNgIACyACQQFqIQIMAQsLC+kCAQd/IAEoAgQoAgQhBRAMIQIDQCAEIAUoAgRIBEAgBSgCBBogASgCECABKAIUIAUoAgAgBEECdGooAgAgASgCAGsQeyEDIAIoAgQgAigCCEYEQCACQQIgAigCCEEBdCIGIAZBAkgbEAgLIAIgAigCBCIGQQFqNgIEIAIoAgQaIAIoAgAgBkECdGogAzYCACACKAIEGiAHQQEgAigCACACKAIEQQFrQQJ0aigCAHRyIQcgBEEBaiEEDAELCyAAKAIkIQZBACEEA0AgBEEEIAAoAiAiAyADQQROG0wEQCAHIAR1QQFxBEAgASgCFBA5IQZBACEDA0AgAyAFKAIESARAIAIoAgQaIAQgA0ECdCIIIAIoAgBqKAIATgRAIAUoAgQaIAYgCCAFKAIAaigCACABKAIAaxB8CyADQQFqIQMMAQsLCyABKAIMIgMoAgQaIAMoAgAgBEECdGogBjYCACAEQQFqIQQMAQsLC/sBAQN/IAAoAgwgASkDAEEBEEJBAWsiAiAAKAIIKAIERgRAEAwiAygCBCADKAIIRgRAIANBAiADKAIIQQF0IgQgBEECSBsQCAsgAyADKAIEIgRBAWo2AgQgAygCBBogAygCACAEQQJ0aiABNgIAIAAoAgghASAAIANBARCyASEDQQwQDSIEIAM2AgggBEEANgIAIARBADYCBCABKAIEIAEoAghGBEAgAUECIAEoAghBAXQiAyADQQJIGxAICyABIAEoAgQiA0EBajYCBCABKAIEGiABKAIAIANBAnRqIAQ2AgALIAAoAggiACgCBBogACgCACACQQJ0aigCAAvtAgIIfwF+IAAoAgQQgAEhBxCUAiECA0AgBSAAKAIESARAIAAoAgQaIAAoAgAgBUECdGooAgAhCCACKAIAIQZBACEDA0AgAyAIKAIUSARAIAgoAhAiCSgCBBogBCAJKAIAIANBAnRqKAIAKQMAIgpCIIinIgkgBCAJShshBCACIAYgByAKIAEQiwJBARBCEIEBIQYgA0EBaiEDDAELCyAIKAIMIQMgAiAGIAgoAhQQlQIhBiADKAIEGiADKAIAIAFBAnRqIAY2AgAgBUEBaiEFDAELCyACEJMCIAIoAgAhACAEQQlsEIUBIQMDQCADEIQBBEBB5K0cLQAABEAgAigCACEABUEAIQQDQCAEQdytHCgCAEgEQCAHIwYoAgAgBBBMIAEQQEEAEEIiBQR/IAIgACAFELMBBSACKAIACyIAKAIQIgUEQCAFKAIUIARB2K0cKAIAahCvAQsgBEEBaiEEDAELCwsMAQsLIAIQkgIL3gEBBX8DQCABIAAoAhRIBEAgACgCECIEKAIEGiADIANBAWogBCgCACABQQJ0aigCACkDABAcGyEDIAFBAWohAQwBCwtBASADIANBAUwbEDkhBCADBH9BAQUjACgCAAtFBEAgBEEAEHwLIAAoAgQoAgQhAQNAIAIgASgCBEggA0EASnEEQCABKAIEGiAAIAEoAgAgAkECdGooAgBBfxCWAiIFQX9HBH8gASgCBBogACABKAIAIAJBAnRqKAIAQQEQlgJBf0cFQQALBEAgBCAFEHwLIAJBAWohAgwBCwsgBAsMAEHM6CwkBCAAEA0LwgECAX8BfkHM6CwkBCAAQQFqEA0gABAOIQUQkgECfyAFIAEQigMhACADQX9HBEAgACAAEJ8BQX8QgAIgAxCTAwwBCyAAQQAgACgCFCgCBEEBaxChASAAEIsDIgEoAgQEf0EBBSAAKAIEC0UEQCAAQQIgAEEAEBUQFAsDQCACBH8gBCABKAIESAVBAAsEQCABKAIEGiAAIAEoAgAgBEECdGooAgAQhQMgBEEBaiEEDAELCyABCyQKIwoQ2AIjBCQLEJMBC9MBAQV/QQEhAgNAIAMgACgCPCgCBEgEQCAAKAI8IgEoAgQaIAEoAgAgA0ECdGooAgAhBEEAIQEDQCABIAQoAgQoAgRIBEAgBCgCBCIFKAIEGiACIAUoAgAgAUECdGooAgApAwBCIIinIgUgAiAFShshAiABQQFqIQEMAQsLQQAhAQNAIAEgBCgCACgCBEgEQCAEKAIAIgUoAgQaIAIgBSgCACABQQJ0aigCACkDAEIgiKciBSACIAVKGyECIAFBAWohAQwBCwsgA0EBaiEDDAELCyACC1cBAn8jCyQEEJIBIwoiAigCBBogAigCACAAQQJ0aigCACgCPCEAA0AgASAAKAIESARAIAAoAgQaIAAoAgAgAUECdGooAgAQ2QIgAUEBaiEBDAELCxCTAQsTAEHM6CwkBCAAEA0gABAOEM0CC5kCAQF/IwskBBCSASMKIgQoAgQaIAQoAgAgAEECdGooAgAhBEEMEA0iABCNATYCACAAEI0BNgIEIAAQjQE2AgggACQGQQwQDSIAQQAQMDYCACAAQQAQMDYCBCAAEAw2AgggACQHIAEgAiABBH8gBBCkA0EJbAVBAAsQqQMgBCgCPCgCBEEASgR/IAQoAjwiACgCBBogACgCACgCACgCCAVBAAsiAAR/IAAoAgRBAEoFQQALBH8gACgCBBogACgCACgCACkDABBQBUEACwRAIwIoAgQjAigCDEYEQCMCQQA2AgQLCyAEIAMQ7AIiAhCXAiIBELYCIgAQwgMgAhC4AwRAIAIQlwIiARC2AiEACyAEIAEgABDWAhCTAQvVAwMFfwR+BXsgAEIgiKciA0EBayICIAMgAQR/IACnIAJqLQAAQQ1GBUEACxsiBSAAp2pBAEHBAPwLAEEAIQEDQCABQYCABEggBSAGSnEEQCALIAYgAKdqIgL9AAQAIg8gAv0ABBAiDv1QIAL9AAQgIg0gAv0ABDAiDP1Q/VD9UCELIAogDyAOIA0gDEEKEJ4CIgeEIQogD/0MDQ0NDQ0NDQ0NDQ0NDQ0NDf0jIA79DA0NDQ0NDQ0NDQ0NDQ0NDQ39I/1QIA39DA0NDQ0NDQ0NDQ0NDQ0NDQ39IyAM/QwNDQ0NDQ0NDQ0NDQ0NDQ0N/SP9UP1Q/VMEQCAJIA8gDiANIAxBDRCeAiACMQBAQgpRrUI/hiAHQgGIhEJ/hYMiCIQhCSAHIAiEIQcLIAEgB3unaiECIAZBAWohAwNAIAFBAnRBpKsMaiIEIAMgB3qnajYCACAEIAMgByAHQgF9gyIHeqdqNgIEIAQgAyAHIAdCAX2DIgd6p2o2AgggBCADIAcgB0IBfYMiB3qnajYCDCAHIAdCAX2DIQcgAiABQQRqIgFKDQALIAIhASAGQUBrIQYMAQsLIApCAFJBAkEAIAlCAFIbciQIIAv9ZARAIwhBBHIkCAsgAQuJAgEBf0EREA0iAyAANgIMIAMgAToAECADQQA6AAAgA0EANgIEIAMQjQE2AgggAAR/QQBBAyAAIABBA08bEEMQUAVBAAsEQCADQQFBAyABGzYCBAsgAyQCQQgQDSIAQQE6AAAgAEEANgIEIAAkA0HcrRxBADYCAEEoEA0iACACNgIkIABBADYCACAAQQA6AAQgAEEANgIIIABBADYCDCAAQQA2AhAgAEGABCMCKAIMQRB2IgEgAUGABEkbNgIUIAAQDDYCGCAAEAw2AhwgABAMNgIgIAAoAhgjAigCDCAAKAIUbiMCKAIMQRB2akECaiIBEAggACgCHCABEAggACgCICABENECIAAkAAunAQEEfxCjAkUEQCAADwsjACgCECIBRQRAIwAQDCIBNgIQA0AgAiMAKAIASARAIAIQLhA0QQJGBEAgAiABKAIEayEDIAEoAgQgASgCCEYEQCABQQIgASgCCEEBdCIEIARBAkgbEAgLIAEgASgCBCIEQQFqNgIEIAEoAgQaIAEoAgAgBEECdGogAzYCAAsgAkEBaiECDAELCwsgASAAQQFrECMgAGpBAWoL5wECAX8BfiMAKAIAGkHcrRwoAgAgAEHYrRwoAgBrTQRAIwAoAhggABAjIAAQgwELIABB2K0cKAIAayECQeStHC0AAEUEQCACELQBIAJBAnRBoKsMaigCAEHIrRwpAwCnaiIAayECIAEgACACQQAgAkEAShsQDhAYDwsgABBOIQIgABC4ASEAA0AgACACSwRAQdytHEEANgIAIAIgABC2ASIDQiCIpyABQiCIp0oEf0EABSADIAGnIANCIIinEA4QGAtFBEBBAA8LIAMQXCACaiECIAEgA0IgiKcQByEBDAELCyABQiCIUAuWAgEDfyMAIwAoAghB4K0cKAIAcjYCCANAIABB3K0cKAIASARAAn9B5K0cLQAABEBB0K0cKAIADAELIABBAnRBoKsMaigCACEBIwItAABFBEAgAUHQrRwoAgBqDAELQeytHEHsrRwoAgBByK0cKQMApyABQeitHCgCACICIAEgAkobEA4gAUHorRwoAgAiAiABIAJIGxAHEFwiAkEAIAJrIAFB6K0cKAIAShtqNgIAQeitHCABNgIAQdCtHCgCAEHsrRwoAgBqCyEBIAAEfyMAKAIcIgIoAgQaIwAoAhQgASACKAIAIAIoAgRBAWtBAnRqKAIAa00FQQELBEAgAEHYrRwoAgBqIAEQpAILIABBCGohAAwBCwsLkQMDBX8BfgF7An9BACMCKAIMQQRJDQAaQQBBCCMCKAIMIgAgAEEITxsQQyEFQQEhAANAIAAgBUIgiKdIBEBBACAFpyAAai0AAEUgBacgAEEBa2otAABFRg0CGiAAQQFqIQAMAQsLQQELBEBBAA8LIwMtAAAEQEEBDwsjAigCDEEBSwR/QQBBAhBDpy8BAAVBAAsiAEH+/wNGIABB//0DRnIEQEEADwsjAigCDCMCKAIMQQFrQQEQQxASQRpGayECQQAhAANAIAAgAkkEQAJ/IABBgIAEIAIgAGsiASABQYCABEsbEIIBIQVBACEBA0AgBUIgiKciAyABSgRAIAUgARCIASIG/QwgICAgICAgICAgICAgICAg/SYgBv0MCAgICAgICAgICAgICAgICP1x/QwGBgYGBgYGBgYGBgYGBgYG/SYgBv0MGxsbGxsbGxsbGxsbGxsbG/0j/VD9T/1kIgQEQCABIARoaiADSAwDCyABQRBqIQEMAQsLQQALBEBBAA8LIABBgIAEaiEADAELC0EBCwcAIAA0AgQL/AMCCn8BfiMEIAAoAjgEfyAAKAI4IwAoAgAQSQUjACgCAAshBQNAIAIgACgCACgCBEgEQCAAKAIAIgYoAgQaIAYoAgAgAkECdGooAgAiBigCDCgCBCEHIAYgByAAKAI0KAIIQQFrECNBAWo2AgAgBiAGKAIMIggoAgAgCCgCBCgCBEYEfyAHIAVBAWsQI0EBaiAGKAIAawUgBigCDCgCAAs2AgQgAkEBaiECDAELCyAAKAIAQcDoLBDFASEIQQAQMCEJIAEgCCgCBGohAgNAIAMgCCgCBEgEQAJAIAgoAgQaIAgoAgAgA0ECdGooAgAiBSgCDCgCBCEGIAAoAjAiASgCBBogASgCACAFKAIIQQJ0aigCACkDACEMIAUoAgRBAEwEfyAMIAwQCRAHEAtCIIinIAApAxhCIIinSgVBAAsEQCAAIAwgDBAJEAcQCzcDGCAAIAUoAgg2AiALIAAoAgxBAEoEfyAFKAIEIAJKBUEACw0AIAwQXyEKIAUoAgAhAQNAIAEgBSgCACAFKAIEaiIHIAYoAgQiCyAHIAtIG0ggAkEASnEEQCAGKAIEGiAAIAYoAgAgAUECdGooAgAiBxCuAgRAIAYoAgQaIAAgCSAHIAUoAghrIAoQsgMLIAFBAWohASACQQFrIQIMAQsLIANBAWohAwwCCwsLJAQLnwIBA38gACgCBCIDKAIEGiABQQJ0IgQgAygCAGooAgAiAwR/IAAoAjAiBSgCBBogBCAFKAIAaigCACkDABBhBUEAC0UEQA8LIAMoAgQiAyACECMiBEEAIARBAEobIgRBAWoiBSAEIAUgAygCBEgEfyADKAIEGiADKAIEGiADKAIAIAVBAnRqKAIAIAJrIAIgAygCACAEQQJ0aigCAGtIBUEACxshAiADKAIEQQBKBH8gAygCBBogAygCACACQQJ0aigCAAVBfwsiAkF/RgR/QQEFIAAoAjAiAygCBBogAygCACABQQJ0aigCACkDACACEBBBBBBLCwRAIAAoAjAiACgCBBpBCSAAKAIAIAFBAnRqKAIAKAIIIAJBAEEAEB8LC64DAgV/AX4DQCACIAAoAjAoAgRIBH8jACgCAEGgnAFKBUEACwRAIAAoAjAiBSgCBBogBEEIIAUoAgAgAkECdGooAgApAwAiByAHEAkQBxALQiCIpyIFIAVBCE4bIgUgBCAFShshBCACQQFqIQIMAQsLA0AgAyAAKAIwKAIESARAIAAoAgQhAiAAKAIwIgUoAgQaIAQgBSgCACADQQJ0aigCACkDACIHIAcQCRAHEAtCIIinTAR/IAEgBxCHAgVBAAshBSACKAIEIAIoAghGBEAgAkECIAIoAghBAXQiBiAGQQJIGxAICyACIAIoAgQiBkEBajYCBCACKAIEGiACKAIAIAZBAnRqIAU2AgAgACgCBCICKAIEGiACKAIAIAIoAgRBAWtBAnRqKAIABEAgACgCACECIAAoAgQiBSgCBBogAyAFKAIAIAUoAgRBAWtBAnRqKAIAEKcCIQUgAigCBCACKAIIRgRAIAJBAiACKAIIQQF0IgYgBkECSBsQCAsgAiACKAIEIgZBAWo2AgQgAigCBBogAigCACAGQQJ0aiAFNgIACyADQQFqIQMMAQsLC7oBAgJ/AX4gASgCACACrSIGQpX4qfqXt96bnn9+QsAAIAE0AgR9iKciBUEMbGohBANAIAQoAggEfyAEKQMAIAZSBUEACwRAIAEoAgAgBUEBakEBIAEoAgR0QQFrcSIFQQxsaiEEDAELCyABIAKtIAMgBCgCCGoiARAnIAEgACgCDEgEQA8LIAAgASAAKAIMRjoAECAALQAQBH8gACACIAAoAggQqAIFQQELBEAgACACNgIICyAAIAE2AgwLnwYDBn8BfgF9IAAoAgAiAygCBEUEQA8LIAAoAgRBABCJAiEEQQAhAANAIAAgAygCBEgEQCADKAIEGiADKAIAIABBAnRqKAIAIAQQsQMgAEEBaiEADAELCyAEEIgCEAwhBANAIAEgAygCBEgEQCADKAIEGiADKAIAIAFBAnRqKAIAIgBBgIABQYACIwAoAgAgAygCBG0iBSAFQYACTBsiBSAFQYCAAU4bEK8DIAAQqwIEfyAEKAIEQYCS9AFBASMAKAIAIgUgBUEBTBttQQJqSAVBAAsEQCAEKAIEIAQoAghGBEAgBEECIAQoAghBAXQiBSAFQQJIGxAICyAEIAQoAgQiBUEBajYCBCAEKAIEGiAEKAIAIAVBAnRqIAA2AgALIAFBAWohAQwBCwsgBCgCBEUEQA8LIAQ0AgQjADQCAH5CoI0GVyEDQQAhAQNAIAEgBCgCBEgEQCAEKAIEGiACIAQoAgAgAUECdGooAgApAxhCIIinIgAgACACSBshAiABQQFqIQEMAQsLIAJBCWwQhQEhBQNAIAUQhAEEQEHkrRwtAABFBEBBACECA0AgAkHcrRwoAgBIBEAgAhBMIgcgBxAJEAcQCyEHQQAhAQNAIAEgBCgCBEgEQCAEKAIEGgJAIAQoAgAgAUECdGooAgAiBiACQditHCgCAGoiABCuAkUNACADBH0gBikDGCAHEKYCBSAGKQMYIAcQpQILIgggBioCLF0Ef0EABSAIIAYqAixbBH8gBiAAIAYoAiBrIAYoAiggBigCIGsQqAIFQQELC0UNACAGIAA2AiggBiAIOAIsCyABQQFqIQEMAQsLIAJBAWohAgwBCwsLDAELC0EAIQFBACECA0AgAiAEKAIESARAIAQoAgQaIAQoAgAgAkECdGooAgAiABCrAgR/IAAqAixDMzMzP10FQQALBH8gABC7AQR/IAApAxhCIIinQQhOBUEBCwVBAAsEQCABRQRAEI8CIQELIAQoAgQaIAQoAgAgAkECdGooAgAiACABIAApAxhBABCxATYCJAsgAkEBaiECDAELCyABBEAgARCNAgsLyAIBA38gASgCFEEQSAR/QQEFIAEoAhRBFkoLBEBBAA8LIAAoAhQoAhQhBCAAKAIcIQNBGBANIgJBADYCACACQQA6AAQgAkEANgIIIAJBADYCDCACQQA6ABAgAkGAgICAeDYCFCACIAMQVgR/IAMoAiAoAhgFIAMoAiALNgIMIAMQVgRAIAIPCyABKAIQQX9HBEAgAkEAEFQgASgCEBCWATYCDCACIAEoAhw2AhQgAg8LIAIgBC0ADAR/QQEFIAMoAgxBf0cLOgAEIAIgBC0ADAR/IwAoAgAFIAItAAQEfyADKAIMBSADKAIACws2AgAgAiADKAIINgIIIAMoAiAEf0F/BUEAJAEgAxDdAQsiAUF/RwRAIAJBABBUIAEQlgE2AgwgAiADEN4BBH9BAAUgACgCICIAKAIEIAAoAgAoAhRGC0U6ABALIAILvgEBA38gASgCFEEVRwR/IAEoAhRBFEcFQQALBEAPCyAAKAIcIgMoAgQhAiABKAIUQRRGBH8gAkUiBAR/IAQFIAIoAgwoAiAgAygCCEcLBSABKAIQQX9GBH9BAQVBACQBIAMQ3QEgASgCEEcLCyEEIAEgAkEARyIBBH8gBEUgAygCIEVyBSABCwR/IAIoAgAoAgAQqgEFIAAoAhQoAhQoAgAiACgCBBogACgCACAAKAIEQQFrQQJ0aigCAAs2AgALyQQBBn8gACgCFCgCFCEEIAAoAhwiAxBWBEAgACEBIAMoAiAiAyEAA0AgACgCGARAIAJBAWohAiAAKAIYIQAMAQsLIAMoAgwiAEEAEBshA0EBJAEgAUEWQRogA0F/RiIEGxAlIQUgASgCFCgCFCgCACIBKAIEGiAFIAEoAgAgAkECdGooAgA2AgAgBAR/IAUFIAAgBSADIAAjACgCABApEGsLDwsgACgCFCgCDAR/IAMoAiAEfyADKAIYQX9HBUEBCwVBAAsEQEEBJAEgAEEeECUPCyAAKAIYIAMoAghBASQBIAAhARCXASICBH8gAgUgASgCGEEBJAFBABCXAQsiA0EARyEFAkAgASgCFCgCCCIGBH8gBigCCAVBAAsEfyAGKAIAEJQBBUEAC0UEQEF/IQAMAQtBAiQBIAEgBkH/////BxDPASIAQX9HDQAgASgCHCABIAZBBBBoEN8BIgZBABAbIgBBf0YEf0EBBSABIAAQzAELDQAgAEF/IAUEf0EABSAGIwAoAgAQKSAARgsEfyABIAAQzQEFQQALGyEACyAAQX9HBEBBFyABKAIUKAIUIAAQKyEAIAMEfyAAIAMoAhQQKgUgAAsPCyADRQRAIAQtAAwEf0ERBUEQQRQgBCgCCCgCBEEAShsLIQBBASQBIAEgABAlDwsgBBA4BH9BEwUgBC0ADgR/QQEFIAQtAA8LBH9BEgVBEUEVQRQgAhsgBC0ADBsLCyEAIAMoAhBBASQBIAEgABAlIAMoAhQgAygCECMAKAIAECkQawv5AQEEfyAAQQJrIgJBACACQQBKGyEDEAwhBCAAEE0hAgNAIAJBf0cEfyAEKAIEQQNIBUEACwRAIAQoAgQgBCgCCEYEQCAEQQIgBCgCCEEBdCIFIAVBAkgbEAgLIAQgBCgCBCIFQQFqNgIEIAQoAgQaIAQoAgAgBUECdGogAjYCACACEE0hAgwBCwsgBCgCBEEBayECA0AgAkEATgR/IAQoAgQaIAMgBCgCACACQQJ0aigCAEoFQQALBEAgBCgCBBpBByAEKAIAIAJBAnRqKAIAEIYBIAJBAWshAgwBCwsgAyAAQQFqIgAQNSABIAAgACABSBsgAUECahA1C84FAQl/EAwhAkEIEA0iBRAMNgIAIAVBADYCBBAMIQMDQCAEIAAoAgRIBEAgACgCBBogACgCACAEQQJ0aigCACIGKAIQRQRAIAYgBigCDAR/IAYoAgwoAgwFIAYQtgMLNgIQCyAGKAIQIgEEQCAGIAEQtQMgBiABELQDIQYCfyABKAIUQRZHBEAgASgCGCgCCAwBCxAMIQcgASgCACEIIAcoAgQgBygCCEYEQCAHQQIgBygCCEEBdCIJIAlBAkgbEAgLIAcgBygCBCIJQQFqNgIEIAcoAgQaIAcoAgAgCUECdGogCDYCACAHCyEHIAIoAgQgAigCCEYEQCACQQIgAigCCEEBdCIIIAhBAkgbEAgLIAIgAigCBCIIQQFqNgIEIAIoAgQaIAIoAgAgCEECdGogATYCACABIAEoAhRBGEYgBEEASgR/IAAoAgQaIAAoAgAgBEEBa0ECdGooAgAFQQALIgFBAEdxBH8gASgCAAVBAQsEf0EBBSABKAIUKAIUED8LRToACSAGBH8gBygCBEEASgVBAAsEQEEMEA0iASAGNgIIIAFBADYCACABQQA2AgQgASAFIAcgBiAGKAIMEK8CNgIAIAYtABAEQCABIAUgByAGQQAQrwI2AgQLBUEAIQELIAMoAgQgAygCCEYEQCADQQIgAygCCEEBdCIGIAZBAkgbEAgLIAMgAygCBCIGQQFqNgIEIAMoAgQaIAMoAgAgBkECdGogATYCAAsgBEEBaiEEDAELCyAFELMDQQAhAANAIAAgAigCBEgEQCACKAIEGiADKAIEGiAAQQJ0IgEgAigCAGooAgAgASADKAIAaigCAEEARxC6AyACKAIEGiADKAIEGiACKAIAIAFqKAIAIAMoAgAgAWooAgAgAEHkAEgiBBC5AyACKAIEGiACKAIAIAFqKAIAIAQQuwMgAEEBaiEADAELCyACKAIEQQBKC/QBAQJ/IAAoAhgoAgghBCAAKAIUIgNBEUYEfyAAKAIEKAIEQQBKBUEACwRAEF0gBCgCBGshAEEDJAEgBCAAQQAgAEEAShtBBBCxAgUgAQRAIAEgAhC8AwUgA0EhRgRAIAAoAhwhAEEDJAEgBCAAQQEQsQIFIANBGUYgA0EYRnIEQCAEQQAQYAUgA0EbRgRAIAAoAhwgACgCHEEBahA1BSADQR1GIANBHEZyBEAgACgCHEEDayAAKAIcQQNqEDUFIANBF0YEQCAEQQAQYCAAKAIcIAAoAhxBFCAAKAIYKAIEKAIEIgAgAEEUThtqEDULCwsLCwsLC9EBAQF/QQQgACgCGCgCLCAAKAIUIAAoAgAiAgR+IAIpAwAFQsAACxBIIAAtAAkEQEEFQQFBBUEAQQAQHwsgACgCFEEXRgR/QQEFIAAoAhRBGUYLBEBBBSAAKAIcQQBBAEEAEB8LIAAoAgxBf0cEQEEFIAAoAgxBAUEAQQAQHwsgACgCFEEeRgRAQQUjACgCAEECQQBBABAfC0EAIAEjAy0AABsEQEEFQQFBBEEAQQAQHwsgACgCBCgCBEEASgRAQQUgAC0ACEEAR0EDQQBBABAfCwvSAQEDfwNAIAIgACgCBCgCBEgEQCAAKAIEIgMoAgQaIAMoAgAgAkECdGooAgAhAyABBH8gACgCFEEaRgR/IAMFIAMQTSIEQX9GBH8gA0EBa0F/Qf3///8HEBYiBEF/IARBf0cEfyAEEBAQFwVBAQsEf0EABSAEEBAQYQsbBSAECwsFQX8LIQRBCyADQQBBAEEAEB8gBEF/RwRAQQogBBCGAQsgAQR/IAAoAhRBGEYFQQALBEAgAyADIAAoAhgoAggoAgRqELcDCyACQQFqIQIMAQsLC/ECAQR/IAAoAgQiAgR/IAIQqgIgACgCABCqAkMAAABAlF4FQQALBH8gAgUgACgCAAsiAyACRwR/IAAoAggoAgwFQQALIQRBfyECIAAoAggoAhQiBUGAgICAeEcEQCADIAUgBCABELACIQIFIAMQrAJBf0cEQCADKAIwIAMoAiAhBSADEKwCIQIgBUHkAGsiAEEAIABBAE4bIgAQYCACQQJrIAJBA2oQNUEIIAIgBSAAa0EAQQAQHwUgAxC7AQRAIAMgAxCpAiAEIAEQsAIhAgUgAygCMEEAEGAgBARAIAQoAgAiAigCBBogBCAAKAIIKAIAEGoiACACKAIAKAIAIgIgACACShsiAkEUaiEAIAIgACAEIAIQSSIDIAAgA0gbEDUFIwAoAgBBFEwEQEEAIwAoAgAQNQsLCwsLIAFFIAJBf0ZyBEAPCyAEBH8gBCACEFMFQQALBH8gBCACEGoFIAIQTQsiAEF/RwRAQQogABCGAQsL0wEBBn8gA0EASgR/IAAoAgwoAgRBAWsgAWsFIAELIQQDQCAGIAAoAhBMBEAgBiAEQQFrIgUgBSAGShshBQNAIAVBAE4EQCABIAVBAWogA2xqIQcgAiAGIAVrQQFqIANsaiEIIAZBAEoEfyAAKAIMIgkoAgQaIAkoAgAgB0ECdGooAgApAwAQYQVBAQsEfyAAIAcgCBC1AgVBAAsEQCAAKAIAIgAoAgQaIAAoAgAgB0ECdGogCDYCACAHDwsgBUEBayEFDAELCyAGQQFqIQYMAQsLQX8L0wIBAn9BHBANIgUgADYCDCAFIAI2AhAgBSADNgIUIAUgBDYCGCAFEAw2AgAgBUEANgIEIAVBADYCCCAFIAE2AgQgBSABIAAoAgRqNgIIQX8hAkEAIQMDQCADIAAoAgRIBEAgBSgCACIEKAIEIAQoAghGBEAgBEECIAQoAghBAXQiBiAGQQJIGxAICyAEIAQoAgQiBkEBajYCBCAEKAIEGiAEKAIAIAZBAnRqQX82AgAgAkF/RiIERQRAIAAoAgQaIAAoAgQaIAAoAgAgA0ECdGooAgApAwAQXyAAKAIAIAJBAnRqKAIAKQMAEF9KIQQLIAMgAiAEBH8gBSADIAEgA2oQtQIFQQALGyECIANBAWohAwwBCwsgAkF/RwRAIAUgBSACIAEgAmpBfxC0AjYCBAsgAkF/RwRAIAUgBSACIAEgAmpBARC0AiAAKAIEajYCCAsgBQsUACAAKAIAQQBKrSAANAIQQgGGfAucAwEEf0EQEA0iAyAANgIIIAMgATYCDCADEAw2AgAgA0EANgIEIAAoAhAgACgCAGpBAUH9////BxAWIgQjACgCAEgEQCADIAQQEBAXNgIECyAAKAIQIQEDQCABIAAoAhAgACgCAGpIBEAgARAQEBxFBEAgAyADKAIEIgUgARAQEBciBiAFIAZIGzYCBAsgAUEBaiEBDAELCyAAKAIQQQFB/f///wcQFiEBIAAoAhBBAWtBf0H9////BxAWIQUgASAAKAIQIAAoAgBqSARAIAMgARC/AQUgBUF/RwR/IAMgBRCHASIABH8gAhAXIAApAwAQF0oFQQALBH8gBRAQIgIgAhAJEAcQCxAdQeDnLBAgBUEACwVBAQtFBEAgAyAFEL8BCyAEIwAoAgBGBEAgAygCACEAQsAAQQAQwQIhASAAKAIEIAAoAghGBEAgAEECIAAoAghBAXQiBCAEQQJIGxAICyAAIAAoAgQiBEEBajYCBCAAKAIEGiAAKAIAIARBAnRqIAE2AgAFIAQQEBCiAkUEQCADIAQQvwELCwsgAwuAAgEDfyAAKAIMKAIcIQMgASgCDCgCHCgCBCECIAAtAAgEfyAAKAIQIAEoAhBHBUEBCwR/QQEFIAAoAgBBAEoLBH9BAAUgAygCCCgCBAtFBEBBAA8LA0AgBCADKAIEKAIEIgBIBH8gACACKAIERgVBAAsEQCADKAIEIgAoAgQaIAIoAgQaIARBAnQiASAAKAIAaigCAC0ADCACKAIAIAFqKAIALQAMRwR/QQEFIAMoAgQiACgCBBogAigCBBogBEECdCIBIAAoAgBqKAIAKQMAIAIoAgAgAWooAgApAwAQGEULBEBBAA8LIARBAWohBAwBCwsgAygCBCgCBCACKAIERgvUAQEHf0EBIQIDQCACIAAoAgRIBEAgACgCBBogACgCBBogACgCACACQQJ0aigCACIEKAIQIAAoAgAgBkECdGooAgAiAygCECADKAIAakgiAUUEQCAEIAMQwQMhAQsgAiAGIAQoAgwoAhwoAiwgAygCDCgCHCgCLEoiB0UgAUVyGyEGIAQgAyAHGygCDCEFIAEEfyAFKAIMBUEBC0UEQCAFQRsgBSgCHCAEKAIQECs2AgwgBSgCDCADIAQgBxsoAgwoAhwoAiw2AgwLIAJBAWohAgwBCwsLmwUCCX8BfiAAKAIoQQJIBH9BAAUgACgCHCgCKEEEcUEARwtFBEAgAA8LIAAgABDHAyIGQX8QwQEiBxDCAQRAIAAPCyAAIAZBAhDBASECIAcgABDCAiIBBH9BAAUgAigCBEEASgsEfyACEMIBBUEACwRAIAAPCyABBH9BAAUgACAGQQEQwQEQwgELBH8gAiAAEMICBSABCyECEAwgABC3AiEFQQAQgAEhCANAIAMgBygCBEgEQCAHKAIEGiAHKAIAIANBAnRqKAIAIgkpAwAgCSkDCBAYBEAgBygCBBogCCAJKQMAQQEQQhoLIANBAWohAwwBCwsQDCEHA0AgBCAFKAIESARAIAUoAgQaIAUoAgAgBEECdGooAgAgBiACIAFBAEcgCBDFAyEDIAcoAgQgBygCCEYEQCAHQQIgBygCCEEBdCIJIAlBAkgbEAgLIAcgBygCBCIJQQFqNgIEIAcoAgQaIAcoAgAgCUECdGogAzYCACAEQQFqIQQMAQsLIAUgBxDJAyEBEAwhBEEAIQMDQCADIAcoAgRIBEAgBygCBBoCfyAHKAIAIANBAnRqKAIAIgUoAgAoAgRFBEAgBSgCAAwBCyABBH8gAQUgBSgCCAR/IAUoAggFIAUoAgwLCyICQQFGBH8gBSgCAAUgAkECRgR/IAUoAgQFQQALCwsiBkUEQCAAIAUoAhA2AgggAA8LQQAhAgNAIAIgBigCBEgEQCAGKAIEGiAGKAIAIAJBA3RqKQMAIQogBCgCBCAEKAIIRgRAIARBAiAEKAIIQQF0IgUgBUECSBsQZAsgBCAEKAIEIgVBAWo2AgQgBCgCBBogBCgCACAFQQN0aiAKNwMAIAJBAWohAgwBCwsgA0EBaiEDDAELCyAAIAQQxAMLvQMCCX8BfiAAKAIcEHkgACgCICAAKAIkIAAoAigQqAEiBSAALQAAOgAAA0AgByAAKAIcKAIEIgIoAgRIBEAgAigCBBogBSgCHCEGIAIoAgAgB0ECdGooAgAiAy0ADEECRgR/IAMpAwAQHAVBAQsEfiADKQMABSABKAIEGiAEIgJBAWohBCABKAIAIAJBA3RqKQMACyILIAMpAwAQGEUiCARAIAsgAy0ADCADKAIIIAMtAA0QSiICIAMtAA46AA4FIAMhAgsgBigCBCIJKAIEIAkoAghGBEAgCUECIAkoAghBAXQiCiAKQQJIGxAICyAJIAkoAgQiCkEBajYCBCAJKAIEGiAJKAIAIApBAnRqIAI2AgAgAi0ADEECRwRAIAYoAggiCSgCBCAJKAIIRgRAIAlBAiAJKAIIQQF0IgogCkECSBsQCAsgCSAJKAIEIgpBAWo2AgQgCSgCBBogCSgCACAKQQJ0aiACNgIACyAGIAYoAihBASACLQAMdHI2AiggCAR/IAUpAxBCIIinQQBKBUEBC0UEQCAFIAs3AxAgBSALEIsBIAMpAwAQiwFrNgIYCyAHQQFqIQcMAQsLIAUL8QUCBH8BfkEUEA0iBhAMNgIAIAZBADYCBCAGQQA2AgggBkEANgIMIAZBADYCECAGKAIAIQUgACgCFCEHA0AgByAAKAIEIAAoAhQgACgCAGpqSARAIAAoAgwoAhwoAgQiCCgCBBogCCgCACAHQQJ0aigCACIILQAMQQJHBH9BAQUgCCkDABAcC0UEQCAFKAIERQRAIAYgCDYCEAsgCCkDACEJIAUoAgQgBSgCCEYEQCAFQQIgBSgCCEEBdCIIIAhBAkgbEGQLIAUgBSgCBCIIQQFqNgIEIAUoAgQaIAUoAgAgCEEDdGogCTcDAAsgB0EBaiEHDAELCyAFKAIERQRAIAYPCyAFKAIEGiAAIAEgBSgCACkDABDAAyEHIAJFBEAgByAFEMYDIQILIAIEfyAFIAIgBxDDAgVBAAshAUEBIQADQCABBH8gACAFKAIESAVBAAsEQCABKAIEGiAFKAIEGkEAIAEgAEEDdCIIIAEoAgBqKQMAIAggBSgCAGopAwAQGAR/QQAFIAUoAgQaIAQgBSgCACAAQQN0aikDACIJpyAJEAkQDkEAEEILGyEBIABBAWohAAwBCwsgBiABNgIEIAEEfyABKAIEGiAFKAIEGiABKAIAKQMAIAUoAgApAwAQGAVBAAtFBEAgByAFEL4BBEAgBiAGKAIIQQFyNgIICyABBH8gByABEL4BBUEACwRAIAYgBigCCEECcjYCCAsLIAFFBEAgBg8LIAIQvAIEQCAHEL0BIQJBACEAA0AgACAFKAIEQQFrSAR/IAUoAgQaIAEoAgQaIABBA3QiAyAFKAIAaikDACADIAEoAgBqKQMAEBgFQQALBEAgAEEBaiEADAELCyAFKAIEGiAGQQJBASAFKAIAIABBA3RqKQMAIgkQFyAJEMQCayACBH8gAikDCBAXBUEAC2tBAXEbNgIMBSADBH9BAQUgASgCBBogBSgCBBogASgCACkDACAFKAIAKQMAEBgLBEAgBkECNgIMCwsgBgu/AQIEfwF+A0AgBCAAKAIAKAIESARAIAAoAgAiAygCBBoCQCADKAIAIARBAnRqKAIAKAIIIgMEfyABKAIEGiADKQMAIAEoAgApAwAiBqcgBhAJEA4QGEUFQQELDQAgASADELwBIAAQwwIiBQR/IAAgBRC+AQVBAAtFDQAgAgR/IAIpAwggAykDCBAYBUEBC0UEQEEADwsgAyECCyAEQQFqIQQMAQsLIAJFBEAgABC9ASECCyACBH8gAhC8AQVBAAsL0wECBH8CfhAMIQEDQCADIAAoAiRIBEAgACgCHCgCCCICKAIEGiACKAIAIANBAnRqKAIAKQMAEE8iBRAcBEBBACECBSAFpyAFEAkQDiEFIAMgACgCIGoQEBBPIganIAYQCRAOQsAAEIwBIQZBEBANIgIgBTcDACACIAY3AwgLIAEoAgQgASgCCEYEQCABQQIgASgCCEEBdCIEIARBAkgbEAgLIAEgASgCBCIEQQFqNgIEIAEoAgQaIAEoAgAgBEECdGogAjYCACADQQFqIQMMAQsLIAELuAECA38CfiAAKAIgQQFB/f///wcQFiIBEE0iAkF/RgRAQQAPCyABEBAQFyACEBAQF2shA0EBIQEDQCABIAAoAhwoAgQiAigCBEgEQCACKAIEGiACKAIAIAFBAnRqKAIAKQMAIQQgAigCBBogAigCACABQQFrQQJ0aigCACkDACIFEBwEf0EBBSAEEBwLBH9BAAUgBBAXIAUQF0oLBEAgBBAXIAUQF2sgA0cPCyABQQFqIQEMAQsLQQALoQEBBH9BAyEDA0AgBCABKAIESARAIAEoAgQaIAEoAgAgBEECdGooAgAiBSgCCEEDRwRAIAIgBSgCCHIhAgsgACgCBBogAyADQX5xIAAoAgAgBEECdGooAgAgBSgCABDFAhshAyAAKAIEGiADIANBfXEgACgCACAEQQJ0aigCACAFKAIEEMUCGyEDIARBAWohBAwBCwsgA0F/c0EDcSACIAMbC9cEAgV/BHsjDEUEQANAIAZBgAJIBEAgBkEEdEHgCGohA0EAIQUDQCAFQQRIBEBBAiAGIAVBAXR1QQNxaWshBwNAIAdBA0gEQCADIgRBAWohAyAEIAVBAnQgB2o6AAAgB0EBaiEHDAELCyAFQQFqIQUMAQsLIAZBAWohBgwBCwtBASQMCyAAIAFBAXRqIQQgAiEDIAAhAQNAIAEgBEkEQEEBIAH9AAQAIglBC/2NASII/QwbABsAGwAbABsAGwAbABsA/S39UyABQRBqIARLGwR/IAEvAQJBgLgDayEFIAEvAQAiBkGAsANrQYAISSIABEAgBUGACEkhAAsgAARAIAFBAmogBEkhAAsgA0EAEA4gBkEKdEGAgPwaayAFaiAGIAAbEMYBECEhAyABQQRBAiAAG2oFIAMgCUEM/Y0BIAlBAv2LAf0MAD8APwA/AD8APwA/AD8AP/1OIAj9DAAAAAAAAAAAAAAAAAAAAAD9LSII/QwAQABAAEAAQABAAEAAQABA/U79UP1Q/QzggOCA4IDggOCA4IDggOCA/VAiCiAJIAn9DD8APwA/AD8APwA/AD8APwD9Tv0MgACAAIAAgACAAIAAgACAAP1QIAlBB/2NAf0MAAAAAAAAAAAAAAAAAAAAAP0tIgv9UiIJ/Q0AARARAgMSEwQFFBUGBxYXIAsgCP0M/wD/AP8A/wD/AP8A/wD/AP1S/WRBf3MiAEH/AXEQzgIgCiAJ/Q0ICRgZCgsaGwwNHB0ODx4fIABBCHVB/wFxEM4CIQMgAUEQagshAQwBCwsgAyACawsL7Cy/AgBBkAgLEP////////////////////8AQbAICxACAgICAgICAoCAgIAhARVJAEHACAsQ56ODg4vLy8vLy8vLy9vLywBB0AgLEAEBAQEBAQEB5q66ugEBAQEAQfCtHAsDIwojAEGMtiQLATwAQZi2JAslAgAAAB4AAAAqACoAKgAgAEIAZQBnAGkAbgAgAFAAYQB0AGMAaABBzLYkCwEsAEHYtiQLIQIAAAAaAAAAKgAqACoAIABFAG4AZAAgAFAAYQB0AGMAaABB/LYkCwE8AEGItyQLJQIAAAAeAAAAKgAqACoAIABFAG4AZAAgAG8AZgAgAEYAaQBsAGUAQby3JAsBLABByLckCyECAAAAGgAAACoAKgAqACAAQQBkAGQAIABGAGkAbABlADoAQey3JAsBPABB+LckCycCAAAAIAAAACoAKgAqACAARABlAGwAZQB0AGUAIABGAGkAbABlADoAQay4JAsBPABBuLgkCycCAAAAIAAAACoAKgAqACAAVQBwAGQAYQB0AGUAIABGAGkAbABlADoAQey4JAsBLABB+LgkCx8CAAAAGAAAACoAKgAqACAATQBvAHYAZQAgAHQAbwA6AEGcuSQLATwAQai5JAstAgAAACYAAAAqACoAKgAgAEUAbgB2AGkAcgBvAG4AbQBlAG4AdAAgAEkARAA6AEHcuSQLASwAQei5JAsdAgAAABYAAABkAGkAZgBmACAALQAtAGcAaQB0ACAAQYy6JAsBHABBmLokCxECAAAACgAAAGQAaQBmAGYAIABBrLokCwEsAEG4uiQLFQIAAAAOAAAASQBuAGQAZQB4ADoAIABB3LokCwEcAEHouiQLEwIAAAAMAAAAaQBuAGQAZQB4ACAAQfy6JAsBLABBiLskCx8CAAAAGAAAAHIAZQBuAGEAbQBlACAAZgByAG8AbQAgAEGsuyQLASwAQbi7JAsbAgAAABQAAAByAGUAbgBhAG0AZQAgAHQAbwAgAEHcuyQLASwAQei7JAsbAgAAABQAAABjAG8AcAB5ACAAZgByAG8AbQAgAEGMvCQLASwAQZi8JAsXAgAAABAAAABjAG8AcAB5ACAAdABvACAAQby8JAsBPABByLwkCykCAAAAIgAAAHMAaQBtAGkAbABhAHIAaQB0AHkAIABpAG4AZABlAHgAIABB/LwkCwE8AEGIvSQLLwIAAAAoAAAAZABpAHMAcwBpAG0AaQBsAGEAcgBpAHQAeQAgAGkAbgBkAGUAeAAgAEG8vSQLARwAQci9JAsPAgAAAAgAAAAtAC0ALQAgAEHcvSQLARwAQei9JAsLAgAAAAQAAABAAEAAQfy9JAsBHABBiL4kCwsCAAAABAAAAFwAIABBnL4kCwFMAEGoviQLNwQAAAAwAAAAIB0JAEAdCQBwHQkAkB0JAMAdCQDwHQkAIB4JAFAeCQCQHgkA0B4JAPAeCQAQHwkAQey+JAsBTABB+L4kCzEFAAAAMAAAAAQAAAACAAAAAgAAAAEAAAAEAAAAAAAAAAIAAAAAAAAACAAAAAAAAAADAEG8vyQLARwAQci/JAsJBwAAAAgAAAABAEHcvyQLARwAQei/JAsJAgAAAAIAAAAjAEH8vyQLARwAQYjAJAsJAgAAAAIAAAB7AEGcwCQLARwAQajAJAsLAgAAAAQAAAAvAC8AQbzAJAsBHABByMAkCwsCAAAABAAAAC8AKgBB3MAkCwEcAEHowCQLCQgAAAAIAAAAAgBB/MAkCwEcAEGIwSQLCQgAAAAIAAAAAwBBnMEkCwEcAEGowSQLCQgAAAAIAAAABABBvMEkCwEcAEHIwSQLCQgAAAAIAAAABQBB3MEkCwEsAEHowSQLFwYAAAAQAAAAcCAJAJAgCQCwIAkA0CAJAEGMwiQLARwAQZjCJAsJCAAAAAgAAAAGAEGswiQLARwAQbjCJAsPBgAAAAgAAAAgIQkA0CAJAEHMwiQLARwAQdjCJAsJCAAAAAgAAAAHAEHswiQLARwAQfjCJAsPBgAAAAgAAABgIQkA0CAJAEGMwyQLARwAQZjDJAsJCAAAAAgAAAAIAEGswyQLARwAQbjDJAsLBgAAAAQAAACgIQkAQczDJAsBHABB2MMkCwkKAAAACAAAAAkAQezDJAsBHABB+MMkCwkKAAAACAAAAAoAQYzEJAsBHABBmMQkCwkKAAAACAAAAAsAQazEJAsBHABBuMQkCwkCAAAAAgAAADoAQczEJAsBHABB2MQkCw0CAAAABgAAAH0ALAA7AEHsxCQLARwAQfjEJAsRAgAAAAoAAAB7AH0AKQBdAD4AQYzFJAsBHABBmMUkCwkKAAAACAAAAAwAQazFJAsBHABBuMUkCwkKAAAACAAAAA0AQczFJAsBHABB2MUkCwkKAAAACAAAAA4AQezFJAsBHABB+MUkCwkKAAAACAAAAA8AQYzGJAsBHABBmMYkCwkKAAAACAAAABAAQazGJAsBHABBuMYkCwkKAAAACAAAABEAQczGJAsBHABB2MYkCwkKAAAACAAAABIAQezGJAsBHABB+MYkCwkKAAAACAAAABMAQYzHJAsBHABBmMckCwkKAAAACAAAABQAQazHJAsBTABBuMckCzcJAAAAMAAAAOAhCQAAIgkAICIJAKAiCQDAIgkA4CIJAAAjCQAgIwkAQCMJAGAjCQCAIwkAoCMJAEH8xyQLASwAQYjIJAsXCQAAABAAAAAgIwkAQCMJAGAjCQCgIwkAQczILAsBHABB2MgsCw8CAAAACAAAACsAKwArACAAQezILAsBHABB+MgsCwsCAAAABAAAAGEALwBBjMksCwEcAEGYySwLCwIAAAAEAAAAYgAvAEGsySwLARwAQbjJLAsNAgAAAAYAAAAqACoAKgBBzMksCwEcAEHYySwLCwIAAAAEAAAAIAAtAEHsySwLARwAQfjJLAsNAgAAAAYAAAAgAEAAQABBjMosCwEcAEGYyiwLDQIAAAAGAAAALgAuAC4AQazKLAsBPABBuMosCycCAAAAIAAAAEcASQBUACAAYgBpAG4AYQByAHkAIABwAGEAdABjAGgAQezKLAsBLABB+MosCx0CAAAAFgAAAEIAaQBuAGEAcgB5ACAAZgBpAGwAZQBBnMssCwEcAEGoyywLEwIAAAAMAAAARgBpAGwAZQBzACAAQbzLLAsBLABByMssCxUCAAAADgAAACAAZABpAGYAZgBlAHIAQezLLAsBLABB+MssCxsCAAAAFAAAAGQAaQBmAGYAIAAtAC0AYwBjACAAQZzMLAsBPABBqMwsCycCAAAAIAAAAGQAaQBmAGYAIAAtAC0AYwBvAG0AYgBpAG4AZQBkACAAQdzMLAsBHABB6MwsCw8CAAAACAAAAEAAQABAACAAQfzMLAsBPABBiM0sCyUCAAAAHgAAAFMAeQBtAGIAbwBsAGkAYwAgAGwAaQBuAGsAcwAgAEG8zSwLASwAQcjNLAsbAgAAABQAAABTAHUAYgBtAG8AZAB1AGwAZQAgAEHszSwLATwAQfjNLAsnAgAAACAAAABDAGEAbgBuAG8AdAAgAGQAaQBzAHAAbABhAHkAOgAgAEGsziwLASwAQbjOLAsXAgAAABAAAABPAG4AbAB5ACAAaQBuACAAQdzOLAsBLABB6M4sCx8CAAAAGAAAAD0APQA9ACAAcgBlAG4AYQBtAGUAZAAgAEGMzywLARwAQZjPLAsRAgAAAAoAAABGAGkAbABlACAAQazPLAsBLABBuM8sCyMCAAAAHAAAAGEAIAByAGUAZwB1AGwAYQByACAAZgBpAGwAZQBB3M8sCwEsAEHozywLHQIAAAAWAAAAYQAgAGQAaQByAGUAYwB0AG8AcgB5AEGM0CwLATwAQZjQLAsxAgAAACoAAABQAHIAbwBwAGUAcgB0AHkAIABjAGgAYQBuAGcAZQBzACAAbwBuADoAIABBzNAsCwEcAEHY0CwLEwIAAAAMAAAAIABtAG8AZABlACAAQezQLAsBLABB+NAsCx0CAAAAFgAAACAAZgBpAGwAZQAgAG0AbwBkAGUAIABBnNEsCwEcAEGo0SwLDwIAAAAIAAAAbwBsAGQAIABBvNEsCwEcAEHI0SwLDwIAAAAIAAAAbgBlAHcAIABB3NEsCwEsAEHo0SwLFwIAAAAQAAAAZABlAGwAZQB0AGUAZAAgAEGM0iwLASwAQZjSLAsVAgAAAA4AAAAgADEAMgAwADAAMAAwAEG80iwLASwAQcjSLAsVAgAAAA4AAAAgADEANgAwADAAMAAwAEHs0iwLARwAQfjSLAsTAgAAAAwAAAAtAC0ALQAgAGEALwBBjNMsCwEsAEGY0ywLGQIAAAASAAAALwBkAGUAdgAvAG4AdQBsAGwAQbzTLAsBLABByNMsCxsCAAAAFAAAAC8AZABlAHYALwBuAHUAbABsACAAQezTLAsBLABB+NMsCyECAAAAGgAAACgAbgBvAG4AZQB4AGkAcwB0AGUAbgB0ACkAQZzULAsBHABBqNQsCxECAAAACgAAAEYAcgBvAG0AIABBvNQsCwEsAEHI1CwLFQIAAAAOAAAAYwBvAG0AbQBpAHQAIABB7NQsCwE8AEH41CwLLwIAAAAoAAAAIwAgAEgARwAgAGMAaABhAG4AZwBlAHMAZQB0ACAAcABhAHQAYwBoAEGs1SwLARwAQbjVLAsNAgAAAAYAAABgAGAAYABBzNUsCwEcAEHY1SwLDQIAAAAGAAAAfgB+AH4AQezVLAsBLABB+NUsCxUCAAAADgAAAD0APQA9AD0APQA9AD0AQZzWLAsBLABBqNYsCxkCAAAAEgAAAG4AZQB3ACAAZgBpAGwAZQAgAEHM1iwLARwAQdjWLAsRAgAAAAoAAABjAG8AcAB5ACAAQezWLAsBHABB+NYsCxECAAAACgAAAGUANgA5AGQAZQBBjNcsCwEcAEGY1ywLEQIAAAAKAAAANAA3ADMAYQAwAEGs1ywLARwAQbjXLAsRAgAAAAoAAAAwADAAMAAwADAAQczXLAsBHABB2NcsCxECAAAACgAAACAAMQAwADAAJQBB7NcsCwEcAEH41ywLCQIAAAACAAAAYQBBjNgsCwEcAEGY2CwLCQIAAAACAAAAYgBBrNgsCwEcAEG42CwLCwIAAAAEAAAALQAtAEHM2CwLARwAQdjYLAsTAgAAAAwAAAAtAC0ALQAtAC0ALQBB7NgsCwEsAEH42CwLHQIAAAAWAAAAMQA5ADcAMAAtADAAMQAtADAAMQAgAEGc2SwLASwAQajZLAsdAgAAABYAAAAxADkANgA5AC0AMQAyAC0AMwAxACAAQczZLAsBPABB2NksCycCAAAAIAAAADEAOQA3ADAALQAwADEALQAwADEAIAAwADAAOgAwADAAQYzaLAsBHABBmNosCw0CAAAABgAAADoAMAAwAEGs2iwLASwAQbjaLAshAgAAABoAAAAwADAAOgAwADAAOgAwADAAIAAxADkANwAwAEHc2iwLARwAQejaLAsTAgAAAAwAAABGAHIAbwBtADoAIABB/NosCwEsAEGI2ywLGQIAAAASAAAAUwB1AGIAagBlAGMAdAA6ACAAQazbLAsBLABBuNssCyECAAAAGgAAAEQAZQBzAGMAcgBpAHAAdABpAG8AbgA6ACAAQdzbLAsBHABB6NssCw8CAAAACAAAAEYAcgBvAG0AQfzbLAsBHABBiNwsCw0CAAAABgAAAC0ALQAtAEGc3CwLASwAQajcLAshAgAAABoAAAAgAGYAaQBsAGUAIABjAGgAYQBuAGcAZQBkAEHM3CwLASwAQdjcLAsjAgAAABwAAAAgAGYAaQBsAGUAcwAgAGMAaABhAG4AZwBlAGQAQfzcLAsBHABBiN0sCw8CAAAACAAAAEAAQAAgAC0AQZzdLAsBLABBqN0sCyECAAAAGgAAAGIAYQBzAGUALQBjAG8AbQBtAGkAdAA6ACAAQczdLAsBHABB2N0sCw8CAAAACAAAACoAKgAqACAAQezdLAsBHABB+N0sCwkCAAAAAgAAAD0AQYzeLAsBPABBmN4sCysCAAAAJAAAAEkAbgBkAGUAeAAgAG8AdQB0ACAAbwBmACAAcgBhAG4AZwBlAEHM3iwLATwAQdjeLAstAgAAACYAAAB+AGwAaQBiAC8AcwB0AGEAdABpAGMAYQByAHIAYQB5AC4AdABzAEGM3ywLAXwAQZjfLAtlAgAAAF4AAABFAGwAZQBtAGUAbgB0ACAAdAB5AHAAZQAgAG0AdQBzAHQAIABiAGUAIABuAHUAbABsAGEAYgBsAGUAIABpAGYAIABhAHIAcgBhAHkAIABpAHMAIABoAG8AbABlAHkAQYzgLAsBHABBmOAsCwsCAAAABAAAAC0AIABBrOAsCwEcAEG44CwLDwIAAAAIAAAALQAtAC0ALQBBzOAsCwEcAEHY4CwLCwIAAAAEAAAAPAA8AEHs4CwLARwAQfjgLAsJAgAAAAIAAAAtAEGM4SwLARwAQZjhLAsPAgAAAAgAAAAnACIAXAA8AEGs4SwLARwAQbjhLAsTAgAAAAwAAAB8AD4AOwAmAC0AMgBBzOEsCwEcAEHY4SwLCwIAAAAEAAAAJAAgAEHs4SwLASwAQfjhLAsdAgAAABYAAABhAHAAcABsAHkAXwBwAGEAdABjAGgAQZziLAsBHABBqOIsCw0CAAAABgAAAGMAYQB0AEG84iwLASwAQcjiLAshAgAAABoAAAB8ACAAYQBwAHAAbAB5AF8AcABhAHQAYwBoAEHs4iwLARwAQfjiLAsLAgAAAAQAAAAnACIAQYzjLAsBHABBmOMsCxMCAAAADAAAACAAfAA+ADsAJgA8AEGs4ywLASwAQbjjLAsZAgAAABIAAAAkADsAJgAoAGAAPgAiACcAOgBB3OMsCwEcAEHo4ywLDQIAAAAGAAAAYwBkACAAQfzjLAsBHABBiOQsCxMCAAAADAAAAHAAdQBzAGgAZAAgAEGc5CwLASwAQajkLAshAgAAABoAAABTAGUAdAAtAEwAbwBjAGEAdABpAG8AbgAgAEHM5CwLARwAQdjkLAsTAgAAAAwAAABkAGkAZgBmACAALQBB7OQsCwEcAEH45CwLDwIAAAAIAAAAZABpAGYAZgBBjOUsCwEcAEGY5SwLDwIAAAAIAAAAfQApAF0APgBBrOUsCwEcAEG45SwLCwIAAAAEAAAAPAAvAEHM5SwLARwAQdjlLAsLAgAAAAQAAAAvAD4AQezlLAsBHABB+OUsCwsCAAAABAAAAGYAaQBBjOYsCwEcAEGY5iwLDwIAAAAIAAAAZABvAG4AZQBBrOYsCwEcAEG45iwLDwIAAAAIAAAAZQBzAGEAYwBBzOYsCwEcAEHY5iwLDQIAAAAGAAAAZQBuAGQAQezmLAsBHABB+OYsCw8CAAAACAAAAGUAbgBkACAAQYznLAsBHABBmOcsCw0CAAAABgAAADoAewAoAEGs5ywLARwAQbjnLAsJAgAAAAIAAAApAEHM5ywLARwAQdjnLAsPAgAAAAgAAAA6AHsAKABbAEHs5ywLARwAQfjnLAsJAgAAAAIAAAAqAEGM6CwLARwAQZjoLAsJCwAAAAgAAAAVAEGs6CwLARwAQbjoLAsJDAAAAAgAAAAW"), (character) => character.charCodeAt(0));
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
function readOperations(reader) {
	const table = reader.table();
	return Array.from({ length: table.length / OperationField.Count }, (_, index) => {
		const field = (name) => table[index * OperationField.Count + name];
		const text = (name) => reader.text({
			start: field(name),
			end: field(name + 1)
		});
		const is = (flag) => (field(OperationField.Flags) & flag) !== 0;
		const operation = {
			index,
			kind: OPERATION_KINDS[field(OperationField.Kind)],
			patchLine: field(OperationField.PatchLine) + 1,
			hunkCount: field(OperationField.Hunks),
			firstBareLine: field(OperationField.FirstBareLine) + 1,
			commit: field(OperationField.Commit),
			oldMode: field(OperationField.OldMode),
			newMode: field(OperationField.NewMode),
			startsFromNothing: is(OperationFlag.StartsFromNothing),
			changesLines: is(OperationFlag.ChangesLines),
			isUnified: is(OperationFlag.Unified),
			isCopy: is(OperationFlag.Copy),
			hadText: is(OperationFlag.HadText),
			hasText: is(OperationFlag.HasText),
			names: {
				new: text(OperationField.NewName),
				old: text(OperationField.OldName),
				git: text(OperationField.GitNames),
				from: text(OperationField.From),
				to: text(OperationField.To)
			}
		};
		const [address, lines] = [field(OperationField.Body), field(OperationField.BodyLines)];
		if (lines >= 0) operation.body = {
			address,
			length: field(OperationField.Body + 1) - address,
			lines
		};
		return operation;
	});
}
function readHunks(reader) {
	return reader.takeAll(Tag.Hunk, ({ line, value }) => ({
		patchLine: line,
		anchors: reader.takeAll(Tag.Anchor, (anchor) => reader.text(anchor)),
		...value >= 0 && { statedLine: value },
		lines: reader.takeAll(Tag.Line, (one) => ({
			kind: LINE_KINDS[one.value],
			text: reader.text(one)
		})),
		isAtEndOfFile: reader.take(Tag.EndMarker) !== void 0
	}));
}
// src/engine/reader.ts
/** A cursor over a report. */
var Reader = class {
	memory;
	#fields;
	#position = 1;
	constructor(address, memory) {
		this.memory = memory;
		this.#fields = new Int32Array(memory.bytes.buffer, address >>> 0);
	}
	/** The next record, if it has this tag. */
	take(tag) {
		const [fields, at] = [this.#fields, this.#position];
		if (at >= fields[0] || fields[at + RecordField.Tag] !== tag) return void 0;
		this.#position += RecordField.Count;
		return {
			line: fields[at + RecordField.Line] + 1,
			value: fields[at + RecordField.Value],
			start: fields[at + RecordField.Start] >>> 0,
			end: fields[at + RecordField.End] >>> 0
		};
	}
	/** `read` may take the records that belong to each. */
	takeAll(tag, read) {
		const all = [];
		for (let entry = this.take(tag); entry; entry = this.take(tag)) all.push(read(entry));
		return all;
	}
	text({ start, end }) {
		return this.memory.text(start, end - start);
	}
	/** A copy. */
	table() {
		const length = this.take(Tag.Table)?.value ?? 0;
		return this.#fields.slice(this.#position, this.#position += length);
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
		const reindented = reader.text({
			start: table[row + PlaceField.Reindented],
			end: table[row + PlaceField.Reindented + 1]
		});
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
	const problems = readProblems(reader, file);
	const hunks = readPlaces(reader);
	const table = reader.table();
	const { start, end, value } = reader.take(Tag.Added);
	return {
		content: spliced(file, contentAt(reader.memory, start, end - start, file), table),
		hasLoneCrs: value === 1,
		hunks,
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
	[Halt.NotText]: { code: "not-utf8" },
	[Halt.FileChanged]: { code: "changed-meanwhile" }
};
var shared;
var ParsedPatch = class {
	operations = [];
	/** The faults that show without any file. */
	problems = [];
	byteLength = 0;
	/** False for a string with half a surrogate pair too. Such a string is still parsed, and such bytes are not. */
	isUtf8 = true;
	#patch;
	#options;
	#token = Symbol();
	#lease = shared ??= { instance: new Instance() };
	/** A patch of more than `maxBytes` is not parsed. */
	constructor(patch, maxBytes, options) {
		const { instance } = this.#lease;
		this.#patch = patch;
		this.#options = options;
		const halt = this.#run(() => {
			this.#lease.holder = this.#token;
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
	/** The new content is of the same kind as `file`. */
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
	/** Another patch may have used the instance while this one's files were being read. */
	#holding() {
		const lease = this.#lease;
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
			if (shared === this.#lease && shared.instance.memory.bytes.length > MAX_KEPT_BYTES) shared = void 0;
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
- A hunk of only "+" lines needs unchanged lines to place it, or "*** End of File" after it to append. To rewrite a whole file, Delete it and then Add it.
- "*** Move to:" follows "*** Update File:", with or without hunks. ${overwrites}
- Paths are absolute, or relative to the working directory. Line endings and a BOM are kept for you.
- A unified diff, as from git diff, works too.`;
/** For a tool of your own that takes the patch as one string. */
var TOOL_DESCRIPTION = describeTool("Add and Move do not overwrite a file.");
// src/patch/refusal/reveal.ts
/** Compiled only for a refusal: Unicode classes are slow to load. */
var UNSEEN = String.raw`[\p{Cc}\p{Cf}\p{Z}]`;
var SHORT = 200;
var codePoint = (character) => `U+${character.codePointAt(0).toString(16).toUpperCase().padStart(4, "0")}`;
/** What could steer a terminal, end a line or turn it round. */
var STEERING = /[\0-\x08\n-\x1f\x7f-\x9f\u200e\u200f\u2028-\u202e\u2066-\u2069]/g;
var spelled = (text, spell) => text.replace(STEERING, spell);
/** For one line of output that holds a path or a file's text. */
function harmless(line) {
	return spelled(line, (character) => `<${codePoint(character)}>`);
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
// src/patch/refusal/sentences.ts
var PATCH_WORDS = {
	add: "\"*** Add File:\"",
	update: "\"*** Update File:\"",
	delete: "\"*** Delete File:\"",
	deleteFirst: "put \"*** Delete File:\" before this"
};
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
	return `patch line ${difference.patchLine} is only part of the file's line ${difference.line}. ${difference.isStretch ? "That one is too long to quote, so edit it another way." : "Quote the whole line."}`;
}
function missingFile({ detail, quote, path = "" }, words) {
	if (quote) return `there is no such file, but there is ${revealShort(quote)}, ${detail}. Copy that spelling.`;
	const advice = /^[ab]\//.test(path) ? `If "${path.slice(0, 2)}" is git's prefix, leave it out.` : "Check its path, which starts from the working directory.";
	return `there is no such file${detail ? ` (${detail})` : ""}. ${advice} Only if it is to be new, use ${words.add}.`;
}
var SENTENCES = {
	"no-begin": (facts) => `a patch starts with "*** Begin Patch" or is a unified diff, but this has neither, and starts with ${quoted$1(facts)}.${likelyCause(facts)}`,
	"cut-off": ({ detail }) => `the patch looks cut off: ${detail}. Send it again, whole.`,
	"empty-patch": () => "the patch names no file.",
	"unexpected-line": (facts, words) => `unexpected line ${quoted$1(facts)}. A hunk's lines start with " ", "-" or "+" and follow an "@@" line; a new file's lines start with "+"; a file starts with ${words.add}, ${words.update} or ${words.delete}.`,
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
	"not-at-line": (facts) => `the hunk's old lines are not at the line that "@@ -LINE" names.${onlyAt(facts)}`,
	"not-at-edge": (facts) => `git made this hunk for the start or the end of the file, since it has no context on that side, and the file differs there.${onlyAt(facts)}`,
	"not-at-end": ({ candidates }) => `the hunk is marked "*** End of File", but its old lines are not the file's last lines${candidates ? `; they are at line ${candidates[0].line}` : ""}.`,
	ambiguous: (facts) => facts.appliedAt ? `the hunk's old lines are at ${candidateLines(facts)}, but its new lines fit as well at line ${facts.appliedAt}. To change the former, add context or pick it with "@@ -LINE".` : `the hunk fits at ${candidateLines(facts)}. Pick one with more context, an "@@ anchor" line, or "@@ -LINE".`,
	"anchor-not-found": (facts) => `the anchor ${quoted$1(facts)} is not in the file${facts.detail ? `: ${facts.detail}` : ", or not in the block of the anchor before it"}. Copy a line of the file, or use a bare "@@".`,
	"anchor-ambiguous": (facts) => `the anchor ${quoted$1(facts)} is part of ${candidateLines(facts)}. Give the whole line.`,
	overlap: ({ otherPatchLine }) => `this hunk and the one at patch line ${otherPatchLine} change the same place. Merge them into one.`,
	"splits-block": (facts) => `added right under ${quoted$1(facts)}, these lines would split its block. Add context lines that show where they go.`,
	"skips-blank-line": () => "the file has a blank line just where the hunk adds lines, so they could go above or below it. Quote it as context.",
	"no-position": ({ detail }) => `the hunk has only "+" lines and no usable position (${detail}). Add context lines, or write "@@ -N,0" to add them after line N.`,
	"unclear-append": ({ detail }, words) => `a hunk of only "+" lines would go to the end of the file, but ${detail}. Add context lines to place them, or "*** End of File" after them to append them. To replace the whole file, use ${words.delete} and then ${words.add}.`,
	indentation: (facts) => `the hunk's old lines are indented otherwise than the file, so it is unclear how deep ${quoted$1(facts)} belongs. Indent all its lines as the file does.`,
	"missing-file": missingFile,
	"already-exists": ({ detail, quote }, words) => `the file exists${quote ? ` as ${revealShort(quote)}, which this disk takes for the same name,` : ""} with other content. Change it with ${words.update}, or ${words.deleteFirst}${detail ? `, or ${detail}` : ""}.`,
	"not-a-file": ({ detail }) => `this is ${detail}, not a regular file.`,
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
	"needs-shell": ({ detail }) => `${detail}.`,
	"changed-meanwhile": () => "someone else changed this path while the patch was being applied. Check it and send the patch again.",
	cancelled: () => "the call was cancelled.",
	io: ({ detail = "" }) => `${clip(detail, DETAIL_WIDTH).replace(/\.$/, "")}.`
};
function sentenceOf(code, facts, words = PATCH_WORDS) {
	return SENTENCES[code](facts, words) + (facts.isOtherEncoding ? OTHER_ENCODING : "");
}
// src/patch/refusal/format.ts
/** Under 8 KB, with room for what a front end adds. */
var MAX_BYTES = 7500;
var PATH_WIDTH = 200;
var LISTED_PATCH_LINES = 60;
var NOTHING_CHANGED = "The patch was not applied. Nothing changed.";
var OTHERS_FIT = "The other hunks and operations fit. Send them again unchanged, in one patch with what you mend.";
var FOLLOWS_UPDATE = "  The text is as the earlier Update leaves it. The numbers are those on disk, and \"5+\" is a line that it adds below line 5.";
/** Tried in turn, until all problems fit. */
var DETAILS = [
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
var QUOTE_WIDTH$1 = 200;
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
function titleOf({ code, difference, enclosing }, width) {
	if (code === "splits-block") return "The block ends here:";
	const where = enclosing ? `under ${reveal(clip(enclosing.text.trim(), Math.min(width, QUOTE_WIDTH$1)))} (line ${numberOf(enclosing)})` : void 0;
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
	const short = Math.min(width, QUOTE_WIDTH$1);
	return candidates.flatMap(({ landmark, surroundings = [], ...place }) => {
		const lines = radius > 1 ? numbered(surroundings, () => short) : [];
		const title = landmark ? `${code === "anchor-ambiguous" ? "" : " is under"}: ${clip(landmark, short)}` : ":";
		return landmark || lines.length > 0 ? [`  Line ${numberOf(place)}${title}`, ...lines] : [];
	});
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
		...difference ? describeDifference(difference, Math.min(detail.width, QUOTE_WIDTH$1)) : [],
		...detail.radius > 0 ? (problem.strays ?? []).map(describeStray) : [],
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
function formatRefusal(problems, leftovers, othersFit) {
	const opening = leftovers.length === 0 ? NOTHING_CHANGED : ["The patch failed and could not be wholly undone. All files are as before, except:", ...describeLeftovers(leftovers)].join("\n");
	return [
		opening,
		...describeAll(problems, MAX_BYTES - bytesOf(opening).length),
		...othersFit ? [OTHERS_FIT] : []
	].join("\n\n");
}
// src/patch/refusal/error.ts
var BRAND = Symbol.for("dsh-apply-patch-wasm.PatchError");
/** A refused patch. `message` words what `problems` holds as data. */
var PatchError = class extends Error {
	name = "PatchError";
	/** In the order of the patch. */
	problems;
	/** Empty, unless writing failed and some file could not be put back. */
	leftovers;
	/** The patch has other hunks or operations, and they were all found to fit. */
	othersFit;
	constructor(facts, { leftovers = [], othersFit = false, words } = {}) {
		const problems = facts.map((one) => ({
			...one,
			message: sentenceOf(one.code, one, words)
		})).toSorted((one, other) => (one.patchLine ?? 0) - (other.patchLine ?? 0));
		super(formatRefusal(problems, leftovers, othersFit));
		this.problems = problems;
		this.leftovers = leftovers;
		this.othersFit = othersFit;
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
/** The same for all spellings that some disk takes for one. Upper case comes last, since Σ has two lower ones. */
function folded(path) {
	return path.normalize().toLowerCase().toUpperCase();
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
function hasOtherForms(name) {
	return name.normalize("NFC") !== name.normalize("NFD");
}
function byFoldedForm(names) {
	const groups = /* @__PURE__ */ new Map();
	for (const name of names) groups.set(folded(name), [...groups.get(folded(name)) ?? [], name]);
	return groups;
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
/** The tab before a date or a revision often turns into spaces when a diff is copied from a terminal. */
var STAMP = / (\d{4}-\d\d-\d\d[ T]\d\d:\d\d[ :.\dZ+-]*|[A-Z][a-z]{2} [A-Z][a-z]{2} [ \d]?\d \d\d:\d\d:\d\d[ A-Z\d+-]*|\((revision \d+|working copy|nonexistent)\))$/;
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
/** Why no file is meant by this path, on any disk. */
function flawOf(path) {
	if (/^~[/\\]/.test(path)) return "\"~\" is the home folder only to a shell. Give the full path, or \"./~\" for a folder of that name";
	if (/\/\.\.?$/.test(path)) return "it names a folder. End it in the name of a file";
	return path.isWellFormed() ? void 0 : "it is not UTF-8. Change that file another way";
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
	const omitsLines = parsed.hadText && !parsed.names.old;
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
		problems: [...engine.problems]
	};
	for (const [index, parsed] of operations.entries()) {
		const { names, patchLine } = parsed;
		const task = named[index].paths.length > 0 ? taskOf(parsed, named[index], reverse) : void 0;
		const read = task && reverse ? reversed(task) : task;
		const flawed = read && "kind" in read ? pathsOf(read).find(flawOf) : void 0;
		if (flawed) patch.problems.push({
			code: "bad-name",
			patchLine,
			quote: flawed.toWellFormed(),
			detail: flawOf(flawed)
		});
		else if (read && "kind" in read) patch.tasks.push(read);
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
// src/patch/refusal/problem.ts
/** Thrown by a workspace that declined a step, so that the step is known not to have happened. */
var Declined = class extends Error {
	facts;
	/** Its own temporary files that it could not remove. */
	leftoverFiles;
	constructor(facts, leftoverFiles = []) {
		super(sentenceOf(facts.code, facts));
		this.facts = facts;
		this.leftoverFiles = leftoverFiles;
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
		const { nearest, candidates, difference, enclosing, strays, appliedAt } = facts;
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
			...difference && { difference: renumbered(difference) },
			...enclosing && { enclosing: renumbered(enclosing) },
			...appliedAt && { appliedAt: this.original(appliedAt).line }
		};
	}
};
// src/patch/plan/updater.ts
/** The texts between a file's Updates are kept only to be shown, so only up to this much. */
var MAX_SHOWN_REREAD_UNITS = 32e6;
/** A file that is updated again is first put in one piece, unless it is so large that this can happen only a few times. */
var MAX_GATHERED_BYTES = 4e6;
function holdsText(content) {
	return !["", "﻿"].includes(textOf(content.slice(0, 4)));
}
var Updater = class {
	#engine;
	#tree;
	#problems;
	#takesFirstMatch;
	/** For each file that was updated, the numbering of its present text. It is worked out only for a further Update. */
	#updated = /* @__PURE__ */ new Map();
	/** The lines that failed hunks would have added. */
	#unwritten = /* @__PURE__ */ new Set();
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
		if (numbering) for (const hunk of outcome.hunks) hunk.line = numbering.original(hunk.line).line;
		return outcome;
	}
	#noteUnwritten(parsed, { problems, edits }) {
		const failed = new Set(problems.map(({ patchLine }) => patchLine));
		const hunks = this.#engine.hunksOf(parsed).filter(({ patchLine }) => failed.has(patchLine));
		for (const { kind, text } of hunks.flatMap(({ lines }) => lines)) if (kind === "added") this.#unwritten.add(text);
		this.#problems.fitting += edits().length;
	}
	/** Whether a delete gives all the lines of the file. One that fails to match has its own problem. */
	listsAll(task, file) {
		const { content, problems } = this.apply(task, file);
		return task.parsed.body ? areEqual(content, file) : problems.length > 0 || !holdsText(content);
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
// src/patch/plan/problems.ts
var Problems = class {
	/** The changing hunks, and the operations without any, that were found to fit. */
	fitting = 0;
	#all;
	/** Text that could not be read hides its hunks, and so does a problem that is left out. */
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
		if (this.count > 0) throw new PatchError(this.#all, { othersFit: this.#isAllChecked && this.fitting > 0 });
	}
};
// src/patch/plan/rewrite.ts
var READ_AT_ONCE = 1 << 20;
var BOM = "﻿";
/** How many lines it has, and their ending if they have just one kind. */
function linesIn(content) {
	const endings = /* @__PURE__ */ new Set();
	let [count, rest] = [0, ""];
	for (let start = 0; start < content.length; start += READ_AT_ONCE) {
		const text = textOf(content.slice(start, start + READ_AT_ONCE));
		const part = rest + text;
		rest = text.endsWith("\r") && start + READ_AT_ONCE < content.length ? "\r" : "";
		const found = part.slice(0, part.length - rest.length).match(/\r\n?|\n/g) ?? [];
		count += found.length;
		for (const ending of found) endings.add(ending);
	}
	const isOpen = !/^\ufeff?$|[\r\n]$/.test(textOf(content.slice(Math.max(content.length - 4, 0))));
	return {
		count: count + Number(isOpen),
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
// src/patch/plan/series.ts
function commitsOf(tasks) {
	const commits = [];
	for (const [index, task] of tasks.entries()) {
		if (task.parsed.commit !== tasks[index - 1]?.parsed.commit) commits.push([]);
		commits.at(-1).push(task);
	}
	return commits;
}
/** Those that move or delete the file which stood at a path before their commit moved or copied another there. */
function displacedAmong(tasks, keyOf = normalize) {
	const filled = /* @__PURE__ */ new Set();
	const displaced = /* @__PURE__ */ new Set();
	for (const task of tasks) {
		const { kind, path, moveTo, copyFrom, parsed } = task;
		if ((kind === "delete" || moveTo !== void 0) && filled.has(`${parsed.commit} ${keyOf(path)}`)) displaced.add(task);
		if (parsed.isUnified && (moveTo ?? copyFrom) !== void 0) filled.add(`${parsed.commit} ${keyOf(moveTo ?? path)}`);
	}
	return displaced;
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
		const gap = this.snapshot.gapAbove(met.entry.key);
		const respells = (name) => name !== nameOf(gap.key) && folded(name) === folded(nameOf(gap.key));
		if (gap && gap.kind !== "absent" && path.split(/[/\\]/).slice(0, -1).some(respells)) throw new Declined({
			code: "not-a-folder",
			path,
			detail: `"${nameOf(gap.key)}", which this disk takes for the same name,`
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
	/** Each new file whose name, or new folder, no eye could tell from a neighbour's that stays. */
	twins() {
		const vacated = this.slots.flatMap(({ item, entry }) => item || entry.kind === "absent" ? [] : entry.key);
		const leaving = new Set(vacated.filter(hasOtherForms).flatMap((key) => [key, ...foldersAbove(key)]));
		const arrived = /* @__PURE__ */ new Map();
		return this.slots.filter(({ item, entry: { key, kind } }) => {
			if (!item || kind !== "absent" || !hasOtherForms(key)) return false;
			const name = this.snapshot.gapAbove(key)?.key ?? key;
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
var TWIN = "its folder has that name with the accents stored in another Unicode form. To mean that one, copy it from a listing";
var Planner = class {
	deletions = [];
	problems;
	tree;
	#updater;
	#vacatedLinks = /* @__PURE__ */ new Set();
	/** The spellings in operations that failed. What stands there is not what later ones were written for. */
	#inDoubt = /* @__PURE__ */ new Set();
	constructor(patch, snapshot, takesFirstMatch) {
		this.tree = new Tree(snapshot, vacatedBy(patch.tasks));
		this.problems = new Problems(patch.problems);
		this.#updater = new Updater(patch.engine, this.tree, this.problems, takesFirstMatch);
	}
	/** `source` is the file that a rename or a copy starts from, if that was taken when its commit began. */
	run(task, source) {
		const spellings = () => pathsOf(task).map((path) => this.tree.spellingOf(path));
		const problemsBefore = this.problems.count;
		try {
			const revision = this.#revise(task, source);
			if (this.problems.count === problemsBefore) this.problems.fitting++;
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
			quote: nameOf(other),
			detail
		});
	}
	/** For what discards lines that it does not quote. */
	#expectUnchanged({ origin }, path) {
		if (origin?.entry.kind === "file" && this.tree.snapshot.isStale(origin.entry)) throw new Declined({
			code: "changed-since-read",
			path
		});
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
		this.#expectUnchanged(slot.item, path);
		const isUntouched = slot.item.origin === slot && slot.item.content === void 0;
		if (isUntouched && snapshot.mayOverwrite(slot.entry)) return true;
		const isNamesake = this.tree.spellingOf(path) !== slot.entry.key && folded(nameOf(path)) === folded(nameOf(slot.entry.key));
		this.problems.add({
			code: "already-exists",
			path,
			patchLine,
			...isUntouched && { detail: snapshot.overwriteHint },
			...isNamesake && { quote: nameOf(slot.entry.key) }
		}, this.#inDoubt.has(this.tree.spellingOf(path)));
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
		const source = copyFrom === void 0 ? void 0 : taken ?? this.#itemIn(this.tree.followed(this.#slot(copyFrom, task)), copyFrom);
		const start = source ? this.tree.content(source) : before?.slice(0, 0) ?? this.tree.snapshot.empty;
		const { content: written, hunks } = source && parsed.hunkCount === 0 ? {
			content: start,
			hunks: []
		} : this.#updater.apply(task, start);
		const old = parsed.body && (slot.item ?? slot.deleted?.item);
		if (old?.origin?.entry.kind === "symlink") throw new Declined({ code: "rewrites-link" });
		const oldContent = old && this.tree.knownContent(old);
		const { content, ...rewrite } = oldContent === void 0 ? { content: written } : rewritten(oldContent, written);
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
				..."oldLines" in rewrite && { rewrite },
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
			if (!this.#updater.listsAll(task, this.tree.content(item))) throw new Declined({ code: "content-differs" });
		} else this.#expectUnchanged(item, task.path);
		if (item.origin && task.oldMode) item.origin.statedExecutable ??= task.oldMode === "100755";
		this.#vacate(slot, task.path);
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
			revision = this.#updater.update(task, file(), change);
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
/** The tasks have their paths chosen. */
function planPatch(patch, snapshot, takesFirstMatch) {
	const planner = new Planner(patch, snapshot, takesFirstMatch);
	const { tree, problems } = planner;
	const revisions = /* @__PURE__ */ new Map();
	for (const tasks of commitsOf(patch.tasks)) {
		const { sources, order } = takeSources(tasks, tree);
		for (const task of order) revisions.set(task, planner.run(task, sources.get(task)));
	}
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
		quote: nameOf(entry.key)
	});
	for (const { path, patchLine } of tree.twins()) problems.add({
		code: "bad-name",
		path,
		patchLine,
		quote: path,
		detail: TWIN
	});
	problems.throwAny();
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
// src/patch/report/context.ts
var CONTEXT_LINES = 3;
var FIRST_REACH = 512;
var Lines = class {
	#content;
	#endings;
	#isInReach;
	/** No end of a line is sought further than `isInReach` allows. */
	constructor(content, endings, isInReach) {
		this.#content = content;
		this.#endings = endings;
		this.#isInReach = isInReach;
	}
	/** Where each kind of ending stands first, or last, in this part. */
	#endingsIn(start, end, method) {
		const part = this.#content.slice(start, end);
		const find = (ending) => typeof part === "string" ? part[method](ending) : part.toArray()[method](ending.charCodeAt(0));
		return this.#endings.map(find).flatMap((index) => index < 0 ? [] : start + index);
	}
	#splitsCrLf(offset) {
		return this.#endings.length > 1 && offset > 0 && textOf(this.#content.slice(offset - 1, offset + 1)) === "\r\n";
	}
	startOf(offset) {
		for (let end = offset - Number(this.#splitsCrLf(offset)), reach = FIRST_REACH; end > 0; end -= reach, reach *= 2) {
			if (!this.#isInReach(offset - end)) return void 0;
			const found = this.#endingsIn(Math.max(end - reach, 0), end, "lastIndexOf");
			if (found.length > 0) return Math.max(...found) + 1;
		}
		return 0;
	}
	/** After its ending. */
	endOf(offset) {
		for (let start = offset, reach = FIRST_REACH; start < this.#content.length; start += reach, reach *= 2) {
			if (!this.#isInReach(start - offset)) return void 0;
			const end = Math.min(...this.#endingsIn(start, start + reach, "indexOf")) + 1;
			if (end < 1e400) return end + Number(this.#splitsCrLf(end));
		}
		return this.#content.length;
	}
	/** The context of the lines from `start` up to `end` runs `from` and `to`, and has so many lines `above` them. */
	around(start, end, floor, ceiling) {
		let [from, above, to] = [
			start,
			0,
			end
		];
		for (let next; above < CONTEXT_LINES && from > floor && (next = this.startOf(from - 1)) !== void 0; above++) from = next;
		for (let below = 0; below < CONTEXT_LINES && to < ceiling; below++) to = this.endOf(to) ?? to;
		return {
			from,
			above,
			to
		};
	}
};
// src/patch/report/git-hunks.ts
var LF$1 = 10;
var COUNTED_AT_ONCE = 1 << 20;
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
	#linesOf(content) {
		return new Lines(content, ["\n"], (units) => {
			if (units > this.#bytesLeft) throw new DiffTooLarge();
			return true;
		});
	}
	/** Widens each region to whole lines on both sides. */
	#wholeLines(before, after, regions) {
		const endsLine = (content, start, end) => start === end || bytesOf(content.slice(end - 1, end)).toArray()[0] === LF$1;
		const lines = this.#linesOf(before);
		const blocks = [];
		for (const region of regions) {
			const start = region.start < (blocks.at(-1)?.end ?? 0) ? 0 : lines.startOf(region.start);
			if (start > (blocks.at(-1)?.end ?? -1)) blocks.push({
				...region,
				start,
				newStart: region.newStart - (region.start - start)
			});
			const block = blocks.at(-1);
			block.end = endsLine(before, block.start, region.end) && endsLine(after, block.newStart, region.newEnd) ? region.end : region.end < block.end ? block.end : lines.endOf(region.end);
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
			for (; countedUpTo < offset; countedUpTo = Math.min(countedUpTo + COUNTED_AT_ONCE, offset)) countedLine += countFeeds(bytesOf(before.slice(countedUpTo, Math.min(countedUpTo + COUNTED_AT_ONCE, offset))).toArray());
			return countedLine;
		};
		const blocks = this.#wholeLines(before, after, regions);
		for (const [index, { start, end, newStart, newEnd, line }] of blocks.entries()) {
			const { from, above, to } = this.#linesOf(before).around(start, end, shownUpTo, blocks[index + 1]?.start ?? before.length);
			if (index === 0 || from > shownUpTo) hunks.push({
				line: (line ?? lineAt(start)) - above,
				runs: []
			});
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
// src/patch/memory.ts
var MemorySnapshot = class {
	overwriteHint = "set the overwrite option";
	empty;
	#files;
	#overwrites;
	/** From each key to the caller's own spelling. */
	#names = /* @__PURE__ */ new Map();
	#vacated;
	#sortedKeys;
	#foldedKeys;
	constructor(files, sample, overwrites, vacatedPaths) {
		this.#vacated = new Set(vacatedPaths.map(normalize));
		this.empty = typeof sample === "string" ? "" : Bytes.joined([]);
		this.#files = files;
		this.#overwrites = overwrites;
		for (const name of files.keys()) this.#names.set(normalize(name), name);
	}
	nameOf(key) {
		return this.#names.get(key) ?? key;
	}
	/** One that the patch empties is none. */
	#isFolder(key) {
		const keys = this.#sortedKeys ??= [...this.#names.keys()].filter((one) => !this.#vacated.has(one)).toSorted();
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
	lookalikesOf(key) {
		const missing = this.gapAbove(key)?.key ?? key;
		this.#foldedKeys ??= byFoldedForm(new Set([...this.#names.keys()].flatMap((one) => [one, ...foldersAbove(one)])));
		return (this.#foldedKeys.get(folded(missing)) ?? []).filter((other) => other !== missing);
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
	isStale() {
		return false;
	}
};
/** A new file is of the kind of the first one in the Map, or else of `sample`'s. */
function planInMemory(patch, files, options = {}, sample = "") {
	const [first = sample] = files.values();
	const snapshot = new MemorySnapshot(new Map(files), first, options.overwrite ?? false, vacatedBy(patch.tasks));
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
export { PatchError, TOOL_DESCRIPTION, applyPatch, init, parsePatch };
