#!/usr/bin/env node
import { accessSync, closeSync, constants, existsSync, fchmodSync, fchownSync, fstatSync, lstatSync, mkdirSync, openSync, readFileSync, realpathSync, renameSync, rmSync, rmdirSync, unlinkSync, writeFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { basename, dirname, isAbsolute, join, relative, resolve, sep } from "node:path";
import { setImmediate } from "node:timers/promises";
// engine-as/protocol.ts
var Tag = /* @__PURE__ */ function(Tag) {
	Tag[Tag["Operation"] = 0] = "Operation";
	Tag[Tag["Hunk"] = 1] = "Hunk";
	Tag[Tag["Anchor"] = 2] = "Anchor";
	Tag[Tag["Line"] = 3] = "Line";
	Tag[Tag["Problem"] = 4] = "Problem";
	Tag[Tag["Fact"] = 5] = "Fact";
	Tag[Tag["Excerpt"] = 6] = "Excerpt";
	Tag[Tag["Difference"] = 7] = "Difference";
	Tag[Tag["Enclosing"] = 8] = "Enclosing";
	Tag[Tag["Candidate"] = 9] = "Candidate";
	Tag[Tag["Table"] = 10] = "Table";
	return Tag;
}({});
var OperationFlag = /* @__PURE__ */ function(OperationFlag) {
	OperationFlag[OperationFlag["Unified"] = 1] = "Unified";
	OperationFlag[OperationFlag["Indexed"] = 2] = "Indexed";
	OperationFlag[OperationFlag["FromNothing"] = 4] = "FromNothing";
	OperationFlag[OperationFlag["Git"] = 8] = "Git";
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
	Fault[Fault["ModeChange"] = 9] = "ModeChange";
	Fault[Fault["Copy"] = 10] = "Copy";
	Fault[Fault["Symlink"] = 11] = "Symlink";
	Fault[Fault["Submodule"] = 12] = "Submodule";
	Fault[Fault["Combined"] = 13] = "Combined";
	Fault[Fault["OnlyIn"] = 14] = "OnlyIn";
	Fault[Fault["NotFound"] = 15] = "NotFound";
	Fault[Fault["NotAtEnd"] = 16] = "NotAtEnd";
	Fault[Fault["NotAtLine"] = 17] = "NotAtLine";
	Fault[Fault["AboveAnchor"] = 18] = "AboveAnchor";
	Fault[Fault["OutsideBlock"] = 19] = "OutsideBlock";
	Fault[Fault["AlreadyApplied"] = 20] = "AlreadyApplied";
	Fault[Fault["Ambiguous"] = 21] = "Ambiguous";
	Fault[Fault["AnchorNotFound"] = 22] = "AnchorNotFound";
	Fault[Fault["AnchorAmbiguous"] = 23] = "AnchorAmbiguous";
	Fault[Fault["Overlap"] = 24] = "Overlap";
	Fault[Fault["SplitsBlock"] = 25] = "SplitsBlock";
	Fault[Fault["SkipsBlankLine"] = 26] = "SkipsBlankLine";
	Fault[Fault["NoPosition"] = 27] = "NoPosition";
	Fault[Fault["AppendsAfterHunk"] = 28] = "AppendsAfterHunk";
	Fault[Fault["AppendsWholeFile"] = 29] = "AppendsWholeFile";
	Fault[Fault["Indentation"] = 30] = "Indentation";
	return Fault;
}({});
var Fact = /* @__PURE__ */ function(Fact) {
	Fact[Fact["AppliedAt"] = 0] = "AppliedAt";
	Fact[Fact["OtherPatchLine"] = 1] = "OtherPatchLine";
	Fact[Fact["LineCount"] = 2] = "LineCount";
	Fact[Fact["HasMoreCandidates"] = 3] = "HasMoreCandidates";
	return Fact;
}({});
var PlaceFlag = /* @__PURE__ */ function(PlaceFlag) {
	PlaceFlag[PlaceFlag["HasTwin"] = 1] = "HasTwin";
	PlaceFlag[PlaceFlag["ForgivesBlankLines"] = 2] = "ForgivesBlankLines";
	return PlaceFlag;
}({});
var Source = /* @__PURE__ */ function(Source) {
	Source[Source["File"] = 0] = "File";
	Source[Source["Patch"] = 1] = "Patch";
	Source[Source["PatchLines"] = 2] = "PatchLines";
	Source[Source["Endings"] = 3] = "Endings";
	Source[Source["Engine"] = 4] = "Engine";
	return Source;
}({});
var Side = /* @__PURE__ */ function(Side) {
	Side[Side["Expected"] = 0] = "Expected";
	Side[Side["Actual"] = 1] = "Actual";
	return Side;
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
// src/engine/findings.ts
var LINE_WIDTH = 2e3;
/** Shown on each side of an old line that is only part of a longer one. */
var STRETCH_MARGIN = 40;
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
	[Fault.ModeChange]: unsupported("a file mode change"),
	[Fault.Copy]: unsupported("a file copy"),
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
	[Fault.Indentation]: { code: "indentation" }
};
var FACTS = {
	[Fact.AppliedAt]: (line) => ({ appliedAt: line + 1 }),
	[Fact.OtherPatchLine]: (line) => ({ otherPatchLine: line + 1 }),
	[Fact.LineCount]: (count) => ({ detail: `the file has ${count} lines` }),
	[Fact.HasMoreCandidates]: (flag) => ({ hasMoreCandidates: flag === 1 })
};
var clipLine = ({ line, text }) => ({
	line,
	text: clip(text, LINE_WIDTH)
});
function readDifference(reader, expectedLines, nearest) {
	const { line: patchLine, text } = expectedLines[reader.number()];
	const line = reader.line();
	const found = nearest.find((one) => one.line === line);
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
function readFinding(reader, patch, file) {
	const fault = reader.number();
	const patchLine = reader.line();
	const quote = reader.slice(patch);
	const finding = {
		...FINDINGS[fault],
		patchLine
	};
	while (reader.enters(Tag.Fact)) Object.assign(finding, FACTS[reader.number()](reader.number()));
	if (quote) finding.quote = clip(quote, LINE_WIDTH);
	const expected = [];
	const nearest = [];
	while (reader.enters(Tag.Excerpt)) if (reader.number() === Side.Expected) expected.push({
		line: reader.line(),
		text: reader.slice(patch)
	});
	else nearest.push({
		line: reader.line(),
		text: reader.slice(file)
	});
	if (reader.enters(Tag.Difference)) finding.difference = readDifference(reader, expected, nearest);
	if (expected.length > 0) finding.expected = expected.map(clipLine);
	if (nearest.length > 0) finding.nearest = nearest.map(clipLine);
	if (reader.enters(Tag.Enclosing)) finding.enclosing = clipLine({
		line: reader.line(),
		text: reader.slice(file)
	});
	const candidates = [];
	while (reader.enters(Tag.Candidate)) {
		const line = reader.line();
		const landmark = reader.slice(file);
		candidates.push(landmark ? {
			line,
			landmark: clip(landmark, LINE_WIDTH)
		} : { line });
	}
	if (candidates.length > 0) finding.candidates = candidates;
	return finding;
}
function readFindings(reader, patch, file) {
	const findings = [];
	while (reader.enters(Tag.Problem)) findings.push(readFinding(reader, patch, file));
	return findings;
}
// node_modules/@assemblyscript/loader/index.js
var ID_OFFSET = -8;
var SIZE_OFFSET = -4;
var ARRAYBUFFER_ID = 1;
var STRING_ID = 2;
var ARRAY = 2;
var STATICARRAY = 4;
var VAL_ALIGN_OFFSET = 6;
var VAL_SIGNED = 2048;
var VAL_FLOAT = 4096;
var VAL_MANAGED = 16384;
var ARRAYBUFFERVIEW_BUFFER_OFFSET = 0;
var ARRAYBUFFERVIEW_DATASTART_OFFSET = 4;
var ARRAYBUFFERVIEW_BYTELENGTH_OFFSET = 8;
var ARRAYBUFFERVIEW_SIZE = 12;
var ARRAY_LENGTH_OFFSET = 12;
var ARRAY_SIZE = 16;
var E_NO_EXPORT_TABLE = "Operation requires compiling with --exportTable";
var E_NO_EXPORT_RUNTIME = "Operation requires compiling with --exportRuntime";
var F_NO_EXPORT_RUNTIME = () => {
	throw Error(E_NO_EXPORT_RUNTIME);
};
var BIGINT = typeof BigUint64Array !== "undefined";
var THIS = Symbol();
var STRING_SMALLSIZE = 192;
var STRING_CHUNKSIZE = 1024;
var utf16 = new TextDecoder("utf-16le", { fatal: true });
/** polyfill for Object.hasOwn */
Object.hasOwn = Object.hasOwn || function(obj, prop) {
	return Object.prototype.hasOwnProperty.call(obj, prop);
};
/** Gets a string from memory. */
function getStringImpl(buffer, ptr) {
	let len = new Uint32Array(buffer)[ptr + SIZE_OFFSET >>> 2] >>> 1;
	const wtf16 = new Uint16Array(buffer, ptr, len);
	if (len <= STRING_SMALLSIZE) return String.fromCharCode(...wtf16);
	try {
		return utf16.decode(wtf16);
	} catch {
		let str = "", off = 0;
		while (len - off > STRING_CHUNKSIZE) str += String.fromCharCode(...wtf16.subarray(off, off += STRING_CHUNKSIZE));
		return str + String.fromCharCode(...wtf16.subarray(off));
	}
}
/** Prepares the base module prior to instantiation. */
function preInstantiate(imports) {
	const extendedExports = {};
	function getString(memory, ptr) {
		if (!memory) return "<yet unknown>";
		return getStringImpl(memory.buffer, ptr);
	}
	const env = imports.env = imports.env || {};
	env.abort = env.abort || function abort(msg, file, line, colm) {
		const memory = extendedExports.memory || env.memory;
		throw Error(`abort: ${getString(memory, msg)} at ${getString(memory, file)}:${line}:${colm}`);
	};
	env.trace = env.trace || function trace(msg, n, ...args) {
		const memory = extendedExports.memory || env.memory;
		console.log(`trace: ${getString(memory, msg)}${n ? " " : ""}${args.slice(0, n).join(", ")}`);
	};
	env.seed = env.seed || Date.now;
	imports.Math = imports.Math || Math;
	imports.Date = imports.Date || Date;
	return extendedExports;
}
/** Prepares the final module once instantiation is complete. */
function postInstantiate(extendedExports, instance) {
	const exports = instance.exports;
	const memory = exports.memory;
	const table = exports.table;
	const __new = exports.__new || F_NO_EXPORT_RUNTIME;
	const __pin = exports.__pin || F_NO_EXPORT_RUNTIME;
	const __unpin = exports.__unpin || F_NO_EXPORT_RUNTIME;
	const __collect = exports.__collect || F_NO_EXPORT_RUNTIME;
	const __rtti_base = exports.__rtti_base;
	const getTypeinfoCount = __rtti_base ? (arr) => arr[__rtti_base >>> 2] : F_NO_EXPORT_RUNTIME;
	extendedExports.__new = __new;
	extendedExports.__pin = __pin;
	extendedExports.__unpin = __unpin;
	extendedExports.__collect = __collect;
	/** Gets the runtime type info for the given id. */
	function getTypeinfo(id) {
		const U32 = new Uint32Array(memory.buffer);
		if ((id >>>= 0) >= getTypeinfoCount(U32)) throw Error(`invalid id: ${id}`);
		return U32[(__rtti_base + 4 >>> 2) + id];
	}
	/** Gets and validates runtime type info for the given id for array like objects */
	function getArrayInfo(id) {
		const info = getTypeinfo(id);
		if (!(info & 7)) throw Error(`not an array: ${id}, flags=${info}`);
		return info;
	}
	/** Gets the runtime alignment of a collection's values. */
	function getValueAlign(info) {
		return 31 - Math.clz32(info >>> VAL_ALIGN_OFFSET & 31);
	}
	/** Gets the runtime alignment of a collection's keys. */
	/** Allocates a new string in the module's memory and returns its pointer. */
	function __newString(str) {
		if (str == null) return 0;
		const length = str.length;
		const ptr = __new(length << 1, STRING_ID);
		const U16 = new Uint16Array(memory.buffer);
		for (let i = 0, p = ptr >>> 1; i < length; ++i) U16[p + i] = str.charCodeAt(i);
		return ptr;
	}
	extendedExports.__newString = __newString;
	/** Allocates a new ArrayBuffer in the module's memory and returns its pointer. */
	function __newArrayBuffer(buf) {
		if (buf == null) return 0;
		const bufview = new Uint8Array(buf);
		const ptr = __new(bufview.length, ARRAYBUFFER_ID);
		new Uint8Array(memory.buffer).set(bufview, ptr);
		return ptr;
	}
	extendedExports.__newArrayBuffer = __newArrayBuffer;
	/** Reads a string from the module's memory by its pointer. */
	function __getString(ptr) {
		if (!ptr) return null;
		const buffer = memory.buffer;
		if (new Uint32Array(buffer)[ptr + ID_OFFSET >>> 2] !== STRING_ID) throw Error(`not a string: ${ptr}`);
		return getStringImpl(buffer, ptr);
	}
	extendedExports.__getString = __getString;
	/** Gets the view matching the specified alignment, signedness and floatness. */
	function getView(alignLog2, signed, float) {
		const buffer = memory.buffer;
		if (float) switch (alignLog2) {
			case 2: return new Float32Array(buffer);
			case 3: return new Float64Array(buffer);
		}
		else switch (alignLog2) {
			case 0: return new (signed ? Int8Array : Uint8Array)(buffer);
			case 1: return new (signed ? Int16Array : Uint16Array)(buffer);
			case 2: return new (signed ? Int32Array : Uint32Array)(buffer);
			case 3: return new (signed ? BigInt64Array : BigUint64Array)(buffer);
		}
		throw Error(`unsupported align: ${alignLog2}`);
	}
	/** Allocates a new array in the module's memory and returns its pointer. */
	function __newArray(id, valuesOrCapacity = 0) {
		const input = valuesOrCapacity;
		const info = getArrayInfo(id);
		const align = getValueAlign(info);
		const isArrayLike = typeof input !== "number";
		const length = isArrayLike ? input.length : input;
		const buf = __new(length << align, info & STATICARRAY ? id : ARRAYBUFFER_ID);
		let result;
		if (info & STATICARRAY) result = buf;
		else {
			__pin(buf);
			const arr = __new(info & ARRAY ? ARRAY_SIZE : ARRAYBUFFERVIEW_SIZE, id);
			__unpin(buf);
			const U32 = new Uint32Array(memory.buffer);
			U32[arr + ARRAYBUFFERVIEW_BUFFER_OFFSET >>> 2] = buf;
			U32[arr + ARRAYBUFFERVIEW_DATASTART_OFFSET >>> 2] = buf;
			U32[arr + ARRAYBUFFERVIEW_BYTELENGTH_OFFSET >>> 2] = length << align;
			if (info & ARRAY) U32[arr + ARRAY_LENGTH_OFFSET >>> 2] = length;
			result = arr;
		}
		if (isArrayLike) {
			const view = getView(align, info & VAL_SIGNED, info & VAL_FLOAT);
			const start = buf >>> align;
			if (info & VAL_MANAGED) for (let i = 0; i < length; ++i) view[start + i] = input[i];
			else view.set(input, start);
		}
		return result;
	}
	extendedExports.__newArray = __newArray;
	/** Gets a live view on an array's values in the module's memory. Infers the array type from RTTI. */
	function __getArrayView(arr) {
		const U32 = new Uint32Array(memory.buffer);
		const info = getArrayInfo(U32[arr + ID_OFFSET >>> 2]);
		const align = getValueAlign(info);
		let buf = info & STATICARRAY ? arr : U32[arr + ARRAYBUFFERVIEW_DATASTART_OFFSET >>> 2];
		const length = info & ARRAY ? U32[arr + ARRAY_LENGTH_OFFSET >>> 2] : U32[buf + SIZE_OFFSET >>> 2] >>> align;
		return getView(align, info & VAL_SIGNED, info & VAL_FLOAT).subarray(buf >>>= align, buf + length);
	}
	extendedExports.__getArrayView = __getArrayView;
	/** Copies an array's values from the module's memory. Infers the array type from RTTI. */
	function __getArray(arr) {
		const input = __getArrayView(arr);
		const len = input.length;
		const out = new Array(len);
		for (let i = 0; i < len; i++) out[i] = input[i];
		return out;
	}
	extendedExports.__getArray = __getArray;
	/** Copies an ArrayBuffer's value from the module's memory. */
	function __getArrayBuffer(ptr) {
		const buffer = memory.buffer;
		const length = new Uint32Array(buffer)[ptr + SIZE_OFFSET >>> 2];
		return buffer.slice(ptr, ptr + length);
	}
	extendedExports.__getArrayBuffer = __getArrayBuffer;
	/** Gets a function from poiner which contain table's index. */
	function __getFunction(ptr) {
		if (!table) throw Error(E_NO_EXPORT_TABLE);
		const index = new Uint32Array(memory.buffer)[ptr >>> 2];
		return table.get(index);
	}
	extendedExports.__getFunction = __getFunction;
	/** Copies a typed array's values from the module's memory. */
	function getTypedArray(Type, alignLog2, ptr) {
		return new Type(getTypedArrayView(Type, alignLog2, ptr));
	}
	/** Gets a live view on a typed array's values in the module's memory. */
	function getTypedArrayView(Type, alignLog2, ptr) {
		const buffer = memory.buffer;
		const U32 = new Uint32Array(buffer);
		return new Type(buffer, U32[ptr + ARRAYBUFFERVIEW_DATASTART_OFFSET >>> 2], U32[ptr + ARRAYBUFFERVIEW_BYTELENGTH_OFFSET >>> 2] >>> alignLog2);
	}
	/** Attach a set of get TypedArray and View functions to the exports. */
	function attachTypedArrayFunctions(ctor, name, align) {
		extendedExports[`__get${name}`] = getTypedArray.bind(null, ctor, align);
		extendedExports[`__get${name}View`] = getTypedArrayView.bind(null, ctor, align);
	}
	[
		Int8Array,
		Uint8Array,
		Uint8ClampedArray,
		Int16Array,
		Uint16Array,
		Int32Array,
		Uint32Array,
		Float32Array,
		Float64Array
	].forEach((ctor) => {
		attachTypedArrayFunctions(ctor, ctor.name, 31 - Math.clz32(ctor.BYTES_PER_ELEMENT));
	});
	if (BIGINT) [BigUint64Array, BigInt64Array].forEach((ctor) => {
		attachTypedArrayFunctions(ctor, ctor.name.slice(3), 3);
	});
	extendedExports.memory = extendedExports.memory || memory;
	extendedExports.table = extendedExports.table || table;
	return demangle(exports, extendedExports);
}
function isModule(src) {
	return src instanceof WebAssembly.Module;
}
/** Synchronously instantiates an AssemblyScript module from a WebAssembly.Module or binary buffer. */
function instantiateSync(source, imports = {}) {
	const module = isModule(source) ? source : new WebAssembly.Module(source);
	const extended = preInstantiate(imports);
	const instance = new WebAssembly.Instance(module, imports);
	return {
		module,
		instance,
		exports: postInstantiate(extended, instance)
	};
}
/** Demangles an AssemblyScript module's exports to a friendly object structure. */
function demangle(exports, extendedExports = {}) {
	const setArgumentsLength = exports["__argumentsLength"] ? (length) => {
		exports["__argumentsLength"].value = length;
	} : exports["__setArgumentsLength"] || exports["__setargc"] || (() => {});
	for (let internalName of Object.keys(exports)) {
		const elem = exports[internalName];
		let parts = internalName.split(".");
		let curr = extendedExports;
		while (parts.length > 1) {
			let part = parts.shift();
			if (!Object.hasOwn(curr, part)) curr[part] = {};
			curr = curr[part];
		}
		let name = parts[0];
		let hash = name.indexOf("#");
		if (hash >= 0) {
			const className = name.substring(0, hash);
			const classElem = curr[className];
			if (typeof classElem === "undefined" || !classElem.prototype) {
				const ctor = function(...args) {
					return ctor.wrap(ctor.prototype.constructor(0, ...args));
				};
				ctor.prototype = { valueOf() {
					return this[THIS];
				} };
				ctor.wrap = function(thisValue) {
					return Object.create(ctor.prototype, { [THIS]: {
						value: thisValue,
						writable: false
					} });
				};
				if (classElem) Object.getOwnPropertyNames(classElem).forEach((name) => Object.defineProperty(ctor, name, Object.getOwnPropertyDescriptor(classElem, name)));
				curr[className] = ctor;
			}
			name = name.substring(hash + 1);
			curr = curr[className].prototype;
			if (/^(get|set):/.test(name)) {
				if (!Object.hasOwn(curr, name = name.substring(4))) {
					let getter = exports[internalName.replace("set:", "get:")];
					let setter = exports[internalName.replace("get:", "set:")];
					Object.defineProperty(curr, name, {
						get() {
							return getter(this[THIS]);
						},
						set(value) {
							setter(this[THIS], value);
						},
						enumerable: true
					});
				}
			} else if (name === "constructor") (curr[name] = function(...args) {
				setArgumentsLength(args.length);
				return elem(...args);
			}).original = elem;
			else (curr[name] = function(...args) {
				setArgumentsLength(args.length);
				return elem(this[THIS], ...args);
			}).original = elem;
		} else if (/^(get|set):/.test(name)) {
			if (!Object.hasOwn(curr, name = name.substring(4))) Object.defineProperty(curr, name, {
				get: exports[internalName.replace("set:", "get:")],
				set: exports[internalName.replace("get:", "set:")],
				enumerable: true
			});
		} else if (typeof elem === "function" && elem !== setArgumentsLength) (curr[name] = (...args) => {
			setArgumentsLength(args.length);
			return elem(...args);
		}).original = elem;
		else curr[name] = elem;
	}
	return extendedExports;
}
// \0virtual:engine-binary
var _virtual_engine_binary_default = "AGFzbQEAAAABtwEfYAF/AX9gAn9/AX9gA39/fwF/YAJ/fwBgAX4Bf2AEf39/fwF/YAF/AGABfwF+YAN/f38AYAJ+fwF/YAABf2ABfgF+YAJ/fgF/YAJ/fwF+YAAAYAN/fn8AYAR/f39/AGADf35/AX9gAn5+AX1gA39+fwF+YAR+f39/AX9gAX4AYAJ/fwF9YAJ+fgF+YAR/f35/AGACfn4Bf2ACf34AYAJ+fwF+YAN+fn8Bf2ACf34BfmADf39+AX8CfgcEaG9zdAxjb3B5RmlsZVRleHQACARob3N0DXRvb1JlcGV0aXRpdmUADgNlbnYFYWJvcnQAEARob3N0CnBpY2tlZExpbmUAAARob3N0C291dE9mTWVtb3J5AA4EaG9zdAlkZWNvbXBvc2UAAgRob3N0CmJhc2VMZXR0ZXIAAAPsAeoBAwYJAAoNBAsHAg0ECAEBCQkAAQEAEw8LBQIACRQVAQAEAQAAAwADBQUBAQEDAwMDAgEBBAEABQ0AAAAWAgQXARAABQUBAQIBAgIAAQMEBAMYAAQCAAALEQIRAgIAAAQAAgAAAQMEAgAAAwoAAgAACggCAgEDAQIBAgUBCAICAAYDAAUCAQQBCwsMDwAZGg0BABsMBgACCwkFBgoAAQYGCgICCAEBBAMSEgAAAQUMDAwAARwdAQIEAQABAQMOAwgBAQEAAQIBAQAGAAgBBAQFAwADBgMDBwMACgACAAkHAwYHBgMeAgEAAQUHBAUBcAEFBQUDAQAEBqYBIX8BQQALfwFBAAt/AUEAC38BQQALfwFBAAt/AUEAC38BQQALfwFBAAt/AUEAC34BQgALfwFBAAt+AUIAC38BQQALfwFBAAt/AUEAC38BQQALfgFCAAt/AUEAC38BQQALfwFBAAt/AUEAC38BQQALfwFBAAt/AUEAC38BQQALfwFBAAt/AUEAC38BQQALfwFBAAt/AUEAC38BQQALfwFBAAt/AUEACwdRBgxyZXNlcnZlUGF0Y2gA3gEKcGFyc2VQYXRjaADfAQlsaXN0SHVua3MA4AEKYXBwbHlIdW5rcwDhAQp1dGY4TGVuZ3RoAOIBBm1lbW9yeQIACALDAQkOAQBBAQsE3AHwAecB5AEMAsMBCvudBOoBOAECfyABQQJ0EAohAiAAKAIEIgNBAEoEQCACIAAoAgAgA0ECdPwKAAALIAAgAjYCACAAIAE2AggLTgECfyMBIgEoAggiAiABKAIERgRAIAFBAiACQQF0IgIgAkECSBsQBwsgASABKAIEIgJBAWo2AgQgASgCBBogASgCACACQQJ0aiAANgIAC88BAgF+A38gAa0gAUEUaygCEEEBdqxCIIaEIQIgAEIgiKdBAEoEfyAApy8BAAVBfwshAyACQiCIpwR/IAKnLwEABUF/CyADRgR/An8gAEIgiKciBCABrSABQRRrKAIQQQF2IgOsQiCGhCICQiCIpyIBIAEgBEobIQRBACEBA0AgASAESARAIAFBAXQiBSAAp2r9AAQAIAKnIAVq/QAEAP0u/YQBIgUEQCABIAVoaiIBIAQgASAESBsMAwsgAUEIaiEBDAELCyAECyADRgVBAAsLbwICfgJ/IACtIwVBB2pBeHEiA618QoACfCIBPwCsQhCGVgRAQoCA/P8PIAFCBIggAXwiAiACQoCA/P8PWhtCEIinQQFqIQQgAUKAgPz/D1YEf0EBBSAEPwBrQABBAEgLBEAQBAsLIAAgA2okBSADCx8BAX9BDBAKIgBBADYCACAAQQA2AgQgAEEANgIIIAALjgEBAX4gAC0ACQR+IAAgARARIgJCIIinIgBBAEoEfyACpyAAQQFrQQF0ai8BAAVBfwtBDUYEQCACp60gAkIgiKdBAWusQiCGhCECCyACQiCIpyIAQQBKBH8gAqcgAEEBa0EBdGovAQAFQX8LQQ1GBH4gAqetIAJCIIinQQFrrEIghoQFIAILBSAAIAEQEQsL4QMCBH8BeyAApyIB/QAEACAB/QAEEP1lIgX9DCAgICAgICAgICAgICAgICD9IyAF/QwJCQkJCQkJCQkJCQkJCQkJ/SP9UP1kIAH9AAQgIAH9AAQw/WUiBf0MICAgICAgICAgICAgICAgIP0jIAX9DAkJCQkJCQkJCQkJCQkJCQn9I/1Q/WRBEHRyQX9zaCIBIABCIIinIgIgASACSBshAQNAIAEgAkgEfyAApyABQQF0ai8BACIDQSBGIANBCWtBBUlyIANBgMAASQR/IANBoAFGIANBhQFGciADQYAtRnIFIANBqMAARiADQYrAAE1yIANBqcAARnIgA0GvwABGciADQd/AAEZyIANBgOAARnILIANBgAFJGwVBAAsEQCABQQFqIgNBAXQgAKciAWr9AAQAIAEgA0EIakEBdGr9AAQA/WUiBf0MICAgICAgICAgICAgICAgIP0jIAX9DAkJCQkJCQkJCQkJCQkJCQn9I/1Q/WQgASADQRBqIgRBAXRq/QAEACABIARBCGpBAXRq/QAEAP1lIgX9DCAgICAgICAgICAgICAgICD9IyAF/QwJCQkJCQkJCQkJCQkJCQkJ/SP9UP1kQRB0ckF/c2ggA2oiASACIAEgAkgbIQEMAQsLIAELIgEBfyAApyAAEA0iAUEBdGqtIABCIIinIAFrrEIghoQQHgvkAQEFfyMDIAAjBGtNBEAjByIDKAIEIQEDQCABIAJKBEAgAygCBBogACADKAIAIAEgAmpBAXUiBEECdGooAgBOIQUgBEEBaiACIAUbIQIgASAEIAUbIQEMAQsLIAJBAWsgABAzCyAAIwRrIQAjDAR/QaCNBiEAQZyNBigCAEEBdgUjAiAAQQJ0IgBBxIoCaigCAEEBdGoiASABQQJrLwEAQQpGQQF0ayIBIAFBAmsvAQBBDUZBAXRrIwIgAEHAigJqKAIAQQF0aiIAa0EBdSIBQQAgAUEAShsLIQEgAK0gAaxCIIaEC30BAn9BASEDA0AgACMASCAAQQBOcQRAAkAgAEEAIANrcSIEIAMQqgEgAkoEfyADIARqIAQgAUEASiIAGyIEIARBAWsgABshACADQQZ0IAMgBKwgA6xCBoaBUBsFIANBAUwNASADQcAAbQshAwwCCwsLIAAjACIBIAAgAUgbC4ABAgF+An8gASAAKAIQKAIEQQFrTwRAQsAADwsgACgCECIDKAIEGiAAKAIMIgAgAygCACIDIAFBAnRqKAIAIgStIAMgAUEBakECdGooAgAgBGtBAXZBAWusQiCGhCICQiCIpyIBIAAgAUgbIQAgAqcgAEEBdGqtIAEgAGusQiCGhAs8AQJ/IAAQDUEBayEBA0AgAUEATgRAIAJBCEEBIACnIAFBAXRqLwEAQQlGG2ohAiABQQFrIQEMAQsLIAILMgIBfwF+IAAgACgCBCIDQQFqNgIEIANB5ABIBEAgACACEAxBBBAIIAEQCCACEAgQJAsLOgEBfgNAIAEgACgCECgCBEEBa0gEfyAAIAEQESICEA0gAkIgiKdGBUEACwRAIAFBAWohAQwBCwsgAQuUAgEHfyAAKAIMIQMgACgCCCABIAAoAhAgACgCACICQQAgAkEAShtrIgIgASACShsiAUEAIAFBAEobEBohAQNAIAFBf0dBACADGwRAAkAgASAAKAIAaiEIQQAhAiADKAIAIgUoAgQhBANAIAIgBEgEQCAFKAIEGiAIIAUoAgAgAiAEakEBdSIGQQJ0aigCAE4hByAGQQFqIAIgBxshAiAEIAYgBxshBAwBCwsgAkEBayICQQBOBH8gACADIAIQeCABTgVBAAsNACMJQgF9JAkjCUIAUwRAEAELIAJBAWoiASADKAIAIgIoAgRIBH8gACgCCCACKAIAIAFBAnRqKAIAIAAoAgBrEBoFQX8LIQEMAgsLCyABC5YBAgN/AX4gABAOEI4BIgBCIIinIgMgAa0gAUEUaygCEEEBdqxCIIaEIgVCIIinIgFGBH8gAyABIAEgA0obIQEDQCABIAJKBEACQCACQQF0IgQgAKdq/QAEACAFpyAEav0ABAD9Lv2EASIEBEAgAiAEaGoiAiABIAEgAkobIQEMAQsgAkEIaiECDAILCwsgASADRgVBAAsLlgECA38BeyAAQiCIpyECIAH9DyEFQQAhAQNAIAEgAkgEQCAApyIDIAFBAXRq/QAEACADIAFBCGpBAXRq/QAEAP1lIAX9I/1kIAMgAUEQaiIEQQF0av0ABAAgAyAEQQhqQQF0av0ABAD9ZSAF/SP9ZEEQdHIiAwRAIAEgA2hqIgEgAiABIAJIGw8LIAFBIGohAQwBCwsgAgsfAQF/QQwQCiIBIAA2AgggAUEANgIAIAEQCzYCBCABC0IBAX9BIBAKIgIgADYCGCACIAE2AhwgAkEANgIAIAIQCzYCBCACQQA6AAggAkF/NgIMIAJBfzYCECACQQA2AhQgAgujAgELf0F/IQQgACgCBCEGA0AgBSAGKAIESARAIAQCf0EAIQMgASAAKAIIakEBayIHQQFrIQggBigCACAFQQJ0aigCACIJKAIEIgooAgQhAgNAIAIgA0oEQCAKKAIEGiAIIAooAgAgAiADakEBdSILQQJ0aigCAE4hDCALQQFqIAMgDBshAyACIAsgDBshAgwBCwtBfyADIAkoAgAiAigCBEYNABogAigCBBogCSgCBCIIKAIEGiAJKAIIIgkoAgQaIANBAnQiAyACKAIAaigCACICIAcgCCgCACADaigCACAHayAJKAIAIANqKAIAb2oiAyACIANKGwsiAiACIARLGyEEIAVBAWohBQwBCwsgBEF/RgR/QX8FIAQgACgCCGtBAWoLC2kBBX8jAyAAIwRrTQRAIwciAygCBCEBA0AgASACSgRAIAMoAgQaIAMoAgAgASACakEBdSIEQQJ0aigCACAATCEFIARBAWogAiAFGyECIAEgBCAFGyEBDAELCyACQQFrIAAQMwsgACMEawurAwEEfyABQiCIp0EASgR/IAGnLwEABUF/C0H//QNGBEAgAadBAmqtIAFCIIinQQFrrEIghoQhAQsgAkUEQCABDwsgAkEBRgRAIAEQHg8LIAEQDiEBIAJBAkYEQEEBIQMFIAFCIIinIQUCQANAIAQgBUgEQCAEIAGnIARBAXRq/QAEAP0MfwB/AH8AfwB/AH8AfwB/AP0y/YQBIgZoaiAFTiEDIAYNAiAEQQhqIQQMAQsLQQEhAwsLIAMEQCABDwsgACABQiCIpyIAQQRBASACQQRGIgIbbBDBASEEIAIEQCAErSABpyAAIAQQBaxCIIaEIQELQQAhAgNAIAIgAUIgiKdIBEAgAkEBdCIAIARqQSAgAacgAGovAQAiACAAQaABRhshAwJAIABBgsAASQ0AQSAhAyAAQa/AAEYgAEGKwABNciAAQd/AAEZyIABBgOAARnINAEEtIQMgAEGSxABGIABBkMAAa0EFTXINAEEnIQMgAEGYwABrQQNNDQBBIiAAIABBnMAAa0EDTRshAwsgAzsBACACQQFqIQIMAQsLIAStIAFCIIjEQiCGhAuBAgEDfyAAKAIAIAFClfip+pe33puef35CwAAgADQCBH2IpyIDQQxsaiEEA0AgBCgCCAR/IAQpAwAgAVIFQQALBEAgACgCACADQQFqQQEgACgCBHRBAWtxIgNBDGxqIQQMAQsLIAQoAghFBEAgACAAKAIIQQFqNgIICyAEIAE3AwAgBCACNgIIIAAoAghBAXRBASAAKAIEIgN0SgRAIAAoAgAiAkEMIAN0aiEEIAAgA0EBaiIDNgIEQQwgA3QiBRAKIgNBACAF/AsAIAAgAzYCACAAQQA2AggDQCACIARJBEAgAigCCCIDBEAgACACKQMAIAMQHQsgAkEMaiECDAELCwsLowEBAn8gAEIgiKchAgNAIAJBAEoEfyAApyACQQFrQQF0ai8BACIBQSBGIAFBCWtBBUlyIAFBgMAASQR/IAFBoAFGIAFBhQFGciABQYAtRnIFIAFBqMAARiABQYrAAE1yIAFBqcAARnIgAUGvwABGciABQd/AAEZyIAFBgOAARnILIAFBgAFJGwVBAAsEQCACQQFrIQIMAQsLIACnrSACrEIghoQLQQEBf0EYEAoiBCAANgIIIAQgATYCDCAEIAI2AhAgBCADNgIUIARBADYCACAEQQE6AAQgBCAAKAIIQQFrNgIAIAQLiQYCBn8BfiABKAIMIgYoAgQaIAYoAgAgAkECdGooAgBFBEAgAkEFRgRAIAApAxggASgCBCIFKAIAIgdBBGusIAE0AhRCEHx+IglCACAJQgBVG3whCQJ/IAcgBSgCBCgCBEYEfyAJIwBBgK3iBGqsVQVBAQsEQCAAKAIgDAELIAAgCTcDGEEAIQADQCADIAEoAhRIBEAgASgCECIFKAIEGiAAQQFqIAAgBSgCACADQQJ0aigCACkDACIJEA0gCUIgiKdHGyEAIANBAWohAwwBCwtBASAAIABBAUwbEBghAyAAIwByRQRAIAMgAygCCEEBaxAtCyABKAIEKAIEIQUDQCAFKAIEIARKIABBAEpxBEAgASAFKAIAIARBAnRqKAIAQX8QqAEiB0F/RwR/IAUoAgQaIAEgBSgCACAEQQJ0aigCAEEBEKgBQX9HBUEACwRAIAMgByADKAIIakEBaxAtCyAEQQFqIQQMAQsLIAMLIQAgBigCBBogBigCACACQQJ0aiAANgIABSABLQAIBEAgACgCECACEN0BBSABKAIEKAIEIQYQCyEHA0AgBigCBCADSgRAIAEoAhAgASgCFCAGKAIAIANBAnRqKAIAIAEoAgBrEJwBIQQgBygCCCIIIAcoAgRGBEAgB0ECIAhBAXQiCCAIQQJIGxAHCyAHIAcoAgQiCEEBajYCBCAHKAIEGiAHKAIAIAhBAnRqIAQ2AgAgBygCBBogBUEBIAcoAgAgBygCBEEBa0ECdGooAgB0ciEFIANBAWohAwwBCwsgACgCICEEQQAhAwNAIANBBEwEQCAFIAN1QQFxBEAgASgCFBAYIQRBACEAA0AgBigCBCAASgRAIAcoAgQaIAMgAEECdCIIIAcoAgBqKAIATgRAIAQgBCgCCCAGKAIAIAhqKAIAIAEoAgBrakEBaxAtCyAAQQFqIQAMAQsLCyABKAIMIgAoAgQaIAAoAgAgA0ECdGogBDYCACADQQFqIQMMAQsLCwsLIAEoAgwiACgCBBogACgCACACQQJ0aigCAAtNAQJ/QQwQCiIBQQA2AgAgAUEANgIEIAFBADYCCCABQSFBBCAAIABBBEwbZ2siADYCBEEMIAB0IgAQCiICQQAgAPwLACABIAI2AgAgAQskAQF/IACnIAAQDSICQQF0aq0gAEIgiKcgAmusQiCGhCABEAkLUAEBf0EQEAoiBEIANwMAIARBADYCCCAEQQA6AAwgBEEAOgANIARBADoADiAEQQA6AA8gBCAANwMAIAQgAjYCCCAEIAE6AAwgBCADOgANIAQLLAEBfyAAQiCIp0EASgR/IACnIwuna0EBdgVBAAsiARAIIAEgAEIgiKdqEAgLigIBB38gACgCDCEEIAAoAgggARAyIQEDQCABQX9HQQAgBBsEQAJAIAEgACgCAGohCEEAIQIgBCgCACIFKAIEIQMDQCACIANIBEAgBSgCBBogCCAFKAIAIAIgA2pBAXUiBkECdGooAgBOIQcgBkEBaiACIAcbIQIgAyAGIAcbIQMMAQsLIAJBAWsiAkEASARAQX8PCyAAIAQgAhB4IgMgAU4NACMJQgF9JAkjCUIAUwRAEAELIAQoAgAiASgCBBogACgCCCADIAEoAgAgAkECdGooAgAgACgCAGtBAWsiASABIANIGxAyIQEMAgsLC0F/IAEgASAAKAIQIAAoAgAiAEEAIABBAEoba0gbC8oBAgR/AX4gABAPEA4iBUIgiFAEQEH+////Bw8LIAVBkK4OEAkiAQRAIAVCIIinIgFBAEoEfyAFpyABQQFrQQF0ai8BAAVBfwshA0EAIQECQANAQayuDigCAEEBdiIEIAFKBEBBASECIAEgBE8Ef0F/BSABQQF0QbCuDmovAQALIANGDQIgAUEBaiEBDAELC0EAIQILIAJFIQELIAFFBEAgBUHQrg4QCSEBCyABBH8gAQUgBUHwrg4QCQsEf0H9////BwUgABAPEBILC/gFAgV/AX4gAEHAnw4QCQR/QQEFIABBgKAOEAkLBEBBCA8LIABBsKAOEAkEfyAAQiCIpyICQcygDigCAEEBdiIDrEIghkLQoA6EIgZCIIinIgQgAiAESBshAgNAIAEgAkgEfyAApyAAQiCIp0EBayABa0EBdGovAQAgBqcgBkIgiKdBAWsgAWtBAXRqLwEARgVBAAsEQCABQQFqIQEMAQsLIAEgA0YFQQALBEBBCA8LIABBgKEOEAkEf0EBBSAAQbChDhAJCwR/QQEFIABB8KEOEAkLBEBBDQ8LIABBkKIOEAkEQEELDwsgAEHQog4QCQRAQQwPCyAAQYCjDhAJBEBBDg8LIABBsKMOEAkEf0EBBSAAQeCjDhAJCwRAQQoPCyAAQZCkDhAJBH9BAQUgAEHApA4QCQsEQEEJDwsgAEHwpA4QCSICBH9BAQUgAEGgpQ4QCQsEf0EBBSAAQeClDhAJC0UEQEF/DwtBACEBIABCIIinIgNB/KUOKAIAQQF2IgSsQiCGQoCmDoQiBkIgiKciBSADIAVIGyEDA0AgASADSAR/IACnIABCIIinQQFrIAFrQQF0ai8BACAGpyAGQiCIp0EBayABa0EBdGovAQBGBUEACwRAIAFBAWohAQwBCwsgASAERgRAQQsPC0EAIQEgAEIgiKciA0Gspg4oAgBBAXYiBKxCIIZCsKYOhCIGQiCIpyIFIAMgBUgbIQMDQCABIANIBH8gAKcgAEIgiKdBAWsgAWtBAXRqLwEAIAanIAZCIIinQQFrIAFrQQF0ai8BAEYFQQALBEAgAUEBaiEBDAELCyABIARGBEBBDA8LQX9BCSACBH9BACEBIABCIIinIgJB3KYOKAIAQQF2IgOsQiCGQuCmDoQiBkIgiKciBCACIARIGyECA0AgASACSAR/IACnIABCIIinQQFrIAFrQQF0ai8BACAGpyAGQiCIp0EBayABa0EBdGovAQBGBUEACwRAIAFBAWohAQwBCwsgASADRgVBAQsbCyMAIAAgARARQZCdDhAJBH8gACABQQFqEBFBsJ0OEAkFQQALC9EBAgF+An8jDARAIxNBAmsiACAAQQFqQfCMBhAAQQNBAUHwjAYvAQBBDUYbIQAjE0EBayICIAJBAWpB8IwGEABB8IwGLwEAIgJBCkcEf0ECQQAgAkENRhsFIAALDwsjAiAAQQJ0IgBBwIoCaigCACICQQF0aq0gAEHEigJqKAIAIAJrrEIghoQiAaciAiABQiCIpyIAQQFrQQF0ai8BACEDQQNBASAAQQFKBH8gAiAAQQJrQQF0ai8BAAVBAAtBDUYbQQJBACADQQ1GGyADQQpGGwv0BQIGfwF+IAAQY0UEQEF/DwsgABAmIQQjEkEANgIEA0AgAQR/QQEFIACsIgdClfip+pe33puef35CwAAjHCIDNAIEfYinIQIgAygCACACQQxsaiEBA0AgASgCCAR/IAEpAwAgB1IFQQALBEAgAygCACACQQFqQQEgAygCBHRBAWtxIgJBDGxqIQEMAQsLIAEoAggiAQtFBEAjEiICKAIIIgMgAigCBEYEQCACQQIgA0EBdCIDIANBAkgbEAcLIAIgAigCBCIDQQFqNgIEIAIoAgQaIAIoAgAgA0ECdGogADYCAEEAIQMgABAPEA4iB0IgiKciAkEASgR/IAenIAJBAWtBAXRqLwEABUF/CyECAn8DQCADQayuDigCAEEBdiIFSARAQQEgAyAFTwR/QX8FIANBAXRBsK4Oai8BAAsgAkYNAhogA0EBaiEDDAELC0EACyECIABBAWpBASAEEBAhAANAIAAjAEhBACACGwR/IAAQDxAOIgdCIIinIgNBAEoEfyAHpyADQQFrQQF0ai8BAAVBfwshBUEAIQMCfwNAIANBrK8OKAIAQQF2IgZIBEBBASADIAZPBH9BfwUgA0EBdEGwrw5qLwEACyAFRg0CGiADQQFqIQMMAQsLQQALBUEACwRAIABBAWpBASAEEBAhAAwBCwsgACMARgR/QQEFIAAQJiAERwsEQEEAIQIFIAAQDxAOIgdCIIinQQBKBH8gB6cvAQAFQX8LIQVBACEDAkADQEHsrw4oAgBBAXYiBiADSgRAQQEhAiADIAZPBH9BfwUgA0EBdEHwrw5qLwEACyAFRg0CIANBAWohAwwBCwtBACECCwsgAgR/IAAQYwR/IAEFIABBAWpBAUH9////BxAQCwUgAAshAQwBCwtBACEAA0AgACMSKAIESARAIxIiAigCBBogASAAQQJ0IgMgAigCAGooAgBrQcAASgRAIxIiAigCBBojHCACKAIAIANqNAIAIAEQHQsgAEEBaiEADAELCyABC2MBAn8gAEEAIABBAEobIQADQCAAIAEjACICIAEgAkgbSARAIAAjAEYEfyMGBSAAEBtBAnRBwIoCaigCACMKagsgABBkIQNBBhAIQQEQCCAAEAgQCCADEAggAEEBaiEADAELCwsyAQF/IAAoAgQiACgCBBogACgCACgCACIALQAMQQJGIgEEfyABBSAAKQMAEKwBC0EARwuGAQEDfyAAKAIARQRAIAAoAgQhAkEMEAoiAxALNgIAIAMQCzYCBCADEAs2AgggACADNgIAIAIoAggiBCACKAIERgRAIAJBAiAEQQF0IgQgBEECSBsQBwsgAiACKAIEIgRBAWo2AgQgAigCBBogAigCACAEQQJ0aiADNgIACyAAKAIAIAEQ2wELrgEBA38DQCAEIAAoAhwiBSgCBCgCBEEFbCAFKAIIQQBHakgEQCAAIAQQSyACIAMgACgCHCgCEBAsEB8iBSABEBUiBkF/RwRAIAQgACgCHCgCBCIBKAIEQQVsSAR/IAEoAgQaIAEoAgAgBEEFbUECdGooAgAFIAAoAhwoAggLIAQgACgCHCgCBCgCBEEFbEgEfyAEQQVvBUEFCyAFIAYQLw8LIARBAWohBAwBCwtBAAtrAQF/QRgQCiIEIAA2AgggBCABNgIMIAQgAjYCECAEIAM2AhQgBEEAOgAAIARBADYCBCAAKAIEIQIgBCABQQVGBH8gACgCACADEIEBBSAAKAIAIAMgAgR/IAIoAhQFQQALIAEQSgs2AgQgBAvLAQIEfwF+A0AgAyAAKAIEIgIoAgRIBEAgAigCBBogA0ECdCIEIAIoAgAiAmooAgAtAAwgAUYEfwJ/IAIgBGooAgApAwAhBkEAIQIDQCACIAZCIIinSARAIAanIAJBAXRqLwEAIgRBMGtBCkkgBEEgckHhAGtBGklyIQVBASAEQYABTwR/IARBwAFPBH8gBEGAwABJIARBwOAAT3IFQQALBSAFCw0CGiACQQFqIQIMAQsLQQALBUEACwRAQQEPCyADQQFqIQMMAQsLQQALaAIDfwF+A0AgAiAAKAIEIgQoAgRIBEAgBCgCBBogA0EBaiADIAJBAnQiAyAEKAIAIgRqKAIALQAMIAFGBH8gAyAEaigCACkDACIFEA0gBUIgiKdHBUEACxshAyACQQFqIQIMAQsLIAMLngIBCn9BfyEEIAAoAgQhBwNAIAUgBygCBEgEQCABIAAoAghqQQFrIQZBACECIAcoAgAgBUECdGooAgAiCigCACIIKAIEIQMDQCACIANIBEAgCCgCBBogBiAIKAIAIAIgA2pBAXUiCUECdGooAgBOIQsgCUEBaiACIAsbIQIgAyAJIAsbIQMMAQsLIAQgAkEBayICQQBIBH9BfwUgCigCBCIDKAIEGiAKKAIAIggoAgQaIAooAggiCSgCBBogAkECdCICIAMoAgBqKAIAIgMgBiAGIAgoAgAgAmooAgBrIAkoAgAgAmooAgBvayICIAIgA0obCyICIAIgBEgbIQQgBUEBaiEFDAELCyAEQX9GBH9BfwUgBCAAKAIIa0EBagsL7gEBBX8jDSICKAIEGiAAQQJ0IgMgAigCAGooAgAhAiMHIgQoAgQaIAQoAgAgA2ooAgAhAyMYIgQoAgQaIAAgBCgCAGotAAAEQCMNIgEoAgQaIAIgASgCACAAQQFqQQJ0aigCACADEKkBDwsgAEEBaiEAIwciBCgCBBojACEFA0AgBCgCACAAQQJ0aigCACABIAUgASAFSBtIBH8jDSIGKAIEGiAGKAIAIABBAWpBAnRqKAIAIAJrQYCAAUwFQQALBEAgAEEBaiEADAELCyMNIgEoAgQaIAIgASgCACAAQQJ0aigCACACayADQQAQPRoLawIDfwF+IAFBKGohAgNAIAEgACgCBCIDIAIgAiADShtIBEAgACgCACABQQJ0aigCACIDKAIIIAMpAwAiBacjC6drQQF2IQNBBhAIQQAQCBAIIAMQCCAFQiCIpyADahAIIAFBAWohAQwBCwsLOAECfyABQQN0EAohAiAAKAIEIgNBAEoEQCACIAAoAgAgA0EDdPwKAAALIAAgAjYCACAAIAE2AggLIwAgAQRAIABBAyABQQFGQQFBAiABQQJGGxBHCyAAQQA2AggLGgBBfyAAIAFBACABQQBKGxAaIgAgACACShsLngEBBX8gACgCACIEKAIEIQIDQCACIANKBEAgBCgCBBogASAEKAIAIAIgA2pBAXUiBUECdGooAgBOIQYgBUEBaiADIAYbIQMgAiAFIAYbIQIMAQsLIANBAWsiAUEASAR/QX8FIAAoAgQiAigCBBogACgCCCIAKAIEGiABQQJ0IgEgAigCAGooAgAiAiAAKAIAIAFqKAIAIgAgACACSBsLC9cBAQN/IAAoAiAiAgR/IAIoAhwoAhAiAygCIEEEcQR/QQEFIAMoAiBBAnELBUEBCwR/QQAFIAIoAgQLIgNFBEBBfw8LQQEgAUH/////B0YgAy0AABsEfyADKAIUBSADKAIQIAEQJSICIAMoAhQiBCACIARKGwsiAiADKAIEIgQoAiAgBCgCJGpqIAMoAhRrIgMjACIEIAMgBEgbIQMDQCACIANIBEAgAhAqIgQgA04EfyAEIAEgACgCHCgCEBAsa0wFQQALBEAgAg8LIAJBAWohAgwBCwtBfwu2AQECfyAAIABB0J4OEAkEfiAAp0HMng4oAgBBAXYiAkEBdGqtIABCIIinIAJrrEIghoQFIABB8J4OEAkEfiAAp0Hsng4oAgBBAXYiAkEBdGqtIABCIIinIAJrrEIghoQFIAALCyIAUQR/QQEFIABCIIinQQdICwRAQQAPCwNAIAFBB0gEQCAApyABQQF0ai8BACICQeEAa0EFSyACQTBrQQlLcQRAQQAPCyABQQFqIQEMAQsLQQELVAEBfiAAIAEQESICQdCbDhAJBH9BAQUgAhAnQQ1GCwRAIAJBkKcOEAlFDwsgACABEI0BBH9BAQUgACABECgEfyAAIAFBAmoQEUGQpw4QCQVBAAsLC1cBAX9BKBAKIgEgADYCJCABEAs2AgAgARALNgIEIAEQCzYCCCABQQA6AAwgAUEAOgANIAFBfzYCECABQX82AhQgAUF/NgIYIAFBADYCHCABQQA2AiAgAQuBAQEBfyAAIAEQPiADEOMBIQQjESAAIAFqRiIDBEAgBEGAgAFIIQMLIAMEfyABIARBAnRBwIoCaigCAEoFIAMLBEAgBEEBaiIEQQJ0QcCKAmogATYCAAsgACQKIAAgBEECdEHAigJqKAIAaiQTIAIkBCAEJAMjHiQZQQAkDCAEQQBKCz8BAX8gASMOSgRAIAEjDkEBdCICIAEgAkobJA4jDkEBdEGgAmoQCiQCCyAAIAAgAWojAhAAIwKtIAGsQiCGhAtGACAAQQFB/f///wcQECIAIwBGBH9BfwUgAEEBa0F/IAAQDxASQQFrEBALIgBBf0YEf0F/BSAAQbCuDhCrAUGQsg4QqwELC5QDAgV/AX4jBiAAKAIARgRAIxdFBEAgACgCBCMGEK0BC0EBJBcgACgCBCQAQQAPC0H/////ByMfIAAtAAgbIQMjESAAKAIAIgRrIQEgBEGAgAEgASABQYCAAUoiARsgACgCBCIFIAEQPUUEQCAEQf//AGohAQNAIAFBgIABIxEgAWsiAiACQYCAAUobQQAjESABQYCAAWpKED1FBEAgAUH//wBqIQEMAQsLIAMgAUHEigIoAgBqIgIgBGtBgIACa0giAQRAIARBgIABED4iBhANIAZCIIinRyEBCyABBH8gAkGAgAFrQYCAARA+IgYQDSAGQiCIp0cFIAELBEAgBCACIAUQqQEFIAQgAiAEayAFQQAQPRoLCyMXRQRAIw8jGXIkD0EAIQEDQCABIwNIBEAjCiABQQJ0QcCKAmooAgBqIQIgAQR/IxogAiMNIgMoAgAgAygCBEEBa0ECdGooAgBrTAVBAQsEQCMEIAFqIAIQrQELIAFBCGohAQwBCwsLIAAjEzYCACAAIwMgACgCBGo2AgRBAQsfAQF/QQkQCiIBIAA6AAggASMUNgIAIAFBADYCBCABC20DA38BfQF+QQAgAWsiAkEAIAJBAE4bIQIDQCABIAJqIgMjAEggAiAAKAIoIgQoAgRIcQRAIAQoAgQaIAUgBCgCACACQQJ0aigCACkDACIGEGWyIAYgAxAPEK8BlJIhBSACQQFqIQIMAQsLIAUL5AECBX8CfgNAIAFBAE4EfyAEIAAoAgRIBUEACyABIARqIgMjAEhxBH8gACgCBBogACgCACAEQQJ0aigCACkDACEIIAMQDyEJIxUgCCACEBwiCEIgiKciBiMIIAkgAhAcIglCIIinIgNGBH8gBiADIAMgBkobIQNBACEFA0AgAyAFSgRAAkAgBUEBdCIHIAinav0ABAAgCacgB2r9AAQA/S79hAEiBwRAIAUgB2hqIgUgAyADIAVKGyEDDAELIAVBCGohBQwCCwsLIAMgBkYFQQALBUEACwRAIARBAWohBAwBCwsgBAvkAQIDfwF7IABCIIinIgNBudroywJs/REhBANAIAJBCGoiASADSARAIAQgAKcgAkEBdGr9AAQA/VH9DG08GyxtPBssbTwbLG08Gyz9tQEiBCAEQQ/9rQH9USEEIAEhAgwBCwsgBCAApyACQQF0av0ABAD9DAAAAQACAAMABAAFAAYABwBBCCAAQiCIpyACayIBIAFBCE4b/RD9L/1O/VH9DG08GyxtPBssbTwbLG08Gyz9tQEiBCAEQQ/9rQH9USIE/R0AQp26s/uUkv2iJX4gBP0dAUKt/tXk1IX9qNgAfnxCIIinC0cBBX8gAEIgiKciBEEBdCICIAFCIIinIgVBAXQiBmoQCiIDIACnIAL8CgAAIAIgA2ogAacgBvwKAAAgA60gBCAFaqxCIIaEC6kDAQp/IAAoAgQhCkEBIQIDQCACIApIBH8gACgCBBogACgCACIDIAJBAWtBAnRqKAIAIAEoAgAiBBEHACADIAJBAnRqKAIAIAQRBwBXBUEACwRAIAJBAWohAgwBCwsgAiAKTgRAIAAPCxALIgIgChAHQQEhCQNAIAkgCkgEQCACQQA2AgRBACEHA0AgByAKSARAIAcgCWoiAyAKIAMgCkgbIgYgCWoiAyAKIAMgCkgbIQggByEDIAYhBANAIAggAigCBEoEQCAEIAhGIgUEfyAFBSADIAZIBH8gACgCBBogACgCACIFIANBAnRqKAIAIAEoAgAiCxEHACAFIARBAnRqKAIAIAsRBwBXBUEACwsEQCADIgVBAWohAwUgBCIFQQFqIQQLIAAoAgQaIAAoAgAgBUECdGooAgAhBSACKAIIIgsgAigCBEYEQCACQQIgC0EBdCILIAtBAkgbEAcLIAIgAigCBCILQQFqNgIEIAIoAgQaIAIoAgAgC0ECdGogBTYCAAwBCwsgByAJQQF0aiEHDAELCyACIAAhAiEAIAlBAXQhCQwBCwsgAAubAQAgAiADRgRADwsgAUEBRgR/IAIgACgCDEYFQQALBH8gAyAAKAIQa0HAmgxIBUEACwRAIwEiASgCBBogASgCACMBKAIEQQNrQQJ0akECNgIAIwEiASgCBBogASgCACMBKAIEQQFrQQJ0aiADNgIABSAAIAI2AhAgARAIIAIQCCADEAgLIABBfzYCDCAAIAAoAgQgAyACa2o2AgQLMwEBfyMAQQBKBH8gABAbECkFQQALIgFFIABBAEpxBEAgAEEBaxAbECkhAQsgAUEBIAEbC9MBAQJ/A0AgAiADSAR/IAAoAgQoAgRBCUgFQQALBEAgACgCBCIEKAIIIgUgBCgCBEYEQCAEQQIgBUEBdCIFIAVBAkgbEAcLIAQgBCgCBCIFQQFqNgIEIAQoAgQaIAQoAgAgBUECdGogAjYCACABIAJBAWoQFSECDAELCyAAKAIEIgEoAggiBCABKAIERgRAIAFBAiAEQQF0IgQgBEECSBsQBwsgASABKAIEIgRBAWo2AgQgASgCBBogASgCACAEQQJ0aiADNgIAIAAgAiADRzoACCAAC1EBAX9BLBAKIgQgADYCHCAEIAE2AiAgBCACNgIkIAQgAzYCKCAEQQA6AAAgBEF/NgIEIARBADoACCAEQQA6AAkgBELAADcDECAEQQA2AhggBAu7AQEEfyABIAAoAhwoAgQoAgRBBWxIBH8gAUEFbwVBBQsiAkEFRgR/IAAoAhwiBSgCECIEQQIQMSAEQQEQMWpBAEohAyAFKAIMBH9BAQUgAwR/QQAFIAQoAiBBBHEEf0EBBSAEKAIgQQJxQQBHCwsLRQVBAQtFBEBBARAYDwsgACgCHCIDKAIUIAEgAygCBCIDKAIEQQVsSAR/IAMoAgAgAUEFbUECdGooAgAFIAAoAhwoAggLKAIEIAIQIAu4AQEDfwNAIAIgACgCHCIDKAIEKAIEQQVsIAMoAghBAEdqSARAIAAgAhBLIQMgAUEATgR/IAMgARAaIAFGBUEACwRAIANBAEEAQQAQHyEEIAIgACgCHCgCBCIDKAIEQQVsSAR/IAMoAgAgAkEFbUECdGooAgAFIAAoAhwoAggLIAIgACgCHCgCBCgCBEEFbEgEfyACQQVvBUEFCyAEIAEQLyIAQQE6AAAgAA8LIAJBAWohAgwBCwtBAAsfAQF/QQwQCiIDIAA2AgAgAyABNgIEIAMgAjYCCCADCzIAIAEoAhBBf0cEfyABKAIYQX9GBUEACwR/IAEoAhBBAWsQAwUgACABKAIQQQFrEHwLC2wBAX9BFCAAEBkiACABNgIQIAIEQCACKAIUIQEgACgCBCICKAIIIgMgAigCBEYEQCACQQIgA0EBdCIDIANBAkgbEAcLIAIgAigCBCIDQQFqNgIEIAIoAgQaIAIoAgAgA0ECdGogATYCAAsgAAv9AgIDfwF+IAKtIAGtQiCGhCIGQpX4qfqXt96bnn9+QsAAIAAoAgAiBTQCBH2IpyEEIAUoAgAgBEEMbGohAwNAIAMoAggEfyADKQMAIAZSBUEACwRAIAUoAgAgBEEBakEBIAUoAgR0QQFrcSIEQQxsaiEDDAELCyADKAIIRQRAIAAoAgAQdiEFIAAoAgQgAigCCEEEECAgAUEAQQAQHyIDQQAgAygCDEEAR2s2AgACQCADQQAQFUF/RgRAIAAgASACEIQBIgNBABAVIAMjABAlRw0BCyADQQAQFSECA0AgAkF/RwRAIAUgAiABBH8gASACQQFrEDgFIwALEHcgAyACQQFqEBUhAgwBCwsLIAYgBRAdCyAGQpX4qfqXt96bnn9+QsAAIAAoAgAiATQCBH2IpyECIAEoAgAgAkEMbGohAANAIAAoAggEfyAAKQMAIAZSBUEACwRAIAEoAgAgAkEBakEBIAEoAgR0QQFrcSICQQxsaiEADAELCyAAKAIIC1YCA38BfgNAIAEgACgCBCIDKAIESARAIAMoAgQaIAFBAnQiAiADKAIAIgNqKAIAKQMAIgQQDSAEQiCIp0cEQCACIANqKAIADwsgAUEBaiEBDAELC0EACyUAIAAoAhwoAgxBAEEBEBhBAEEAQQAQHyABEC8iAEEBOgAAIAALrQECAn8BfiAAKAIIIgIoAgAhAyACIANBAWo2AgAgAiABIAMQEyACKAIAIQEDQCABIAIoAhAoAgRBAWtIBH8gAiABEBEiBEIgiKdBAEoEfyAEpy8BAAVBfwtB4QBrQRpJBUEACwR/IAIgARAREFUFQQELRQRAIAFBAWohAQwBCwsgAiABECgEQCACIAFBAmo2AgALA0AgABCIAUUEQCACIAIoAgBBAWo2AgAMAQsLC7UBAgR/AX4gAKetIABBCRAXrEIghoQiAKdBCGqtIABCIIinQQRrrEIghoQQDiIFQiCIpyIDQcynDigCAEEBdqxCIIZC0KcOhCIAQiCIpyIBRgR/IAMgASABIANKGyEBA0AgASACSgRAAkAgAkEBdCIEIAWnav0ABAAgAKcgBGr9AAQA/S79hAEiBARAIAIgBGhqIgIgASABIAJKGyEBDAELIAJBCGohAgwCCwsLIAEgA0YFQQALCyYAIABB0J0OEAkEf0EBBSAAQfCdDhAJCwR/QQEFIABBoJ4OEAkLC6UBAgF+AX8gASABIAEoAgAQFDYCAANAIAEoAgAiAyABKAIQKAIEQQFrSARAIAEgAxAMEA4iAkGAnA4QCQR/QQEFIAJBoJwOEAkLBEAgACAALQAIRToACAUgACACEJABBEAgAELAADcDAAUgAhCPAUIgiKdBAEoEQCAAIAIQjwE3AwAFDwsLCyABIAEoAgBBAWo2AgAgASABIAEoAgAQFDYCAAwBCwsL0wQCAX4FfyABKAIAIQUgAqciBkEBIAJCIIinIgcgB0EBShsiCEEBdGqtIAcgCGusQiCGhCEEQQIgB0EASgR/IAYvAQAFQX8LIgZBLUYgBkErRhsiBkECR0EAIAEtAAkbBEAgBEENEBchAQNAIAEgBEIgiKdIBEAgBKetIAGsQiCGhCAGIAVBAhAjIQcgACgCBCIIKAIIIgkgCCgCBEYEQCAIQQIgCUEBdCIJIAlBAkgbEAcLIAggCCgCBCIJQQFqNgIEIAgoAgQaIAgoAgAgCUECdGogBzYCACAHLQAMQQJHBEAgACgCCCIIKAIIIgkgCCgCBEYEQCAIQQIgCUEBdCIJIAlBAkgbEAcLIAggCCgCBCIJQQFqNgIEIAgoAgQaIAgoAgAgCUECdGogBzYCAAsgACAAKAIgQQEgBy0ADHRyNgIgIASnIAFBAWoiAUEBdGqtIARCIIinIAFrrEIghoQiBEENEBchAQwBCwsLIAQgBiAFIAMQIyEBIAAoAgQiAygCCCIFIAMoAgRGBEAgA0ECIAVBAXQiBSAFQQJIGxAHCyADIAMoAgQiBUEBajYCBCADKAIEGiADKAIAIAVBAnRqIAE2AgAgAS0ADEECRwRAIAAoAggiAygCCCIFIAMoAgRGBEAgA0ECIAVBAXQiBSAFQQJIGxAHCyADIAMoAgQiBUEBajYCBCADKAIEGiADKAIAIAVBAnRqIAE2AgALIAAgACgCIEEBIAEtAAx0cjYCICAAKAIEIgAoAgAgACgCBEEBa0ECdGooAgAgAkIgiFA6AA8LkgEBAn5CfyEBA0AgACkDACICQiCIp0EASgR/IAKnLwEABUF/C0Ewa0EKSQRAQoCU69wDIAApAwAiAkIgiKdBAEoEfyACpy8BAAVBfwusIAFCACABQgBVG0IKfnxCMH0iASABQoCU69wDWRshASAAIAApAwAiAqdBAmqtIAJCIIinQQFrrEIghoQ3AwAMAQsLIAGnC0IAIABBsJkOECIEf0EBBSAAQeCZDhAiCwR/QQEFIABBoJoOECILBH9BAQUgAEHAmA4QFgsEf0EBBSAAQYCYDhAWCwt5ACABIAAoAggoAgAQlgEiASAAIAIQlQE3AwAgASkDAEIgiKdBAEoEQCAAKAIAIgAoAggiAiAAKAIERgRAIABBAiACQQF0IgIgAkECSBsQBwsgACAAKAIEIgJBAWo2AgQgACgCBBogACgCACACQQJ0aiABNgIACyABC3wCAX4BfyAAKAIIIgIgAigCABAMIgFCIIinQQBKBH8gAacvAQAFQX8LQSBGBEAgACgCCCgCACAAKAIERg8LIAFCIIinQQBKBH8gAacvAQAFQX8LIgBBK0YgAEEgRnIgAEEtRnIEf0EABSABEFkEf0EBBSABQeCaDhAiCwsLLAEBfyAAKAIkEDwiASAAQSj8CgAAIAEQCzYCBCABEAs2AgggAUEANgIgIAEL4AEBBX8gABAOIgBCIIinIQQCQANAIAIgBEgEQCACIACnIAJBAXRq/QAEAP0MfwB/AH8AfwB/AH8AfwB/AP0y/YQBIgVoaiAETiEBIAUNAiACQQhqIQIMAQsLQQEhAQsgAQRAIAAPCyMgIABCIIinEMEBIQRBACECA0AgAyAAQiCIp0gEQCAApyADQQF0ai8BACIFQQF0QbCNBmovAQAhAUEAIAUgARsEQCAFEJcBIQELIAQgAkEBdGogATsBACACIAFB//8DR2ohAiADQQFqIQMMAQsLIAStIAKsQiCGhBAOC/gBAQN/IwggAUEDEBwiAUIgiFAEQEEBEBgPCyAAKAIAKAIAIQMDQCAEIAFCIIinSARAIAAoAgAgAyABpyAEQQF0ai8BAEEBahBiIQMgASAEEJ4BBH8gAgR/QQEFIAFCIIinIARBAWpKCwVBAAsEQCAAKAIAIANBgYAEEGIhAwsgBEEBaiEEDAELCyAAKAIEIgQoAgQhAiAEIAIgAUIgiKdBA2siBSACIAVIGzYCBEEAIQIDQCACIAVIBEAgBCgCACABpyACQQF0aikDAEKV+Kn6l7fem55/fkIyiKdqQQE6AAAgAkEBaiECDAELCyAAKAIAIANBARCnAQv/AQEDf0EYEAoiAyABNgIQIAMgAjYCFCADQQA2AgAgA0EANgIEIANBADoACCADQQA6AAkgAxALNgIMIAMoAgxBBhAHA0AgBEEFTARAIAMoAgwiASgCCCIFIAEoAgRGBEAgAUECIAVBAXQiBSAFQQJIGxAHCyABIAEoAgQiBUEBajYCBCABKAIEGiABKAIAIAVBAnRqQQA2AgAgBEEBaiEEDAELCyAAKAIEIgEoAggiBCABKAIERgRAIAFBAiAEQQF0IgQgBEECSBsQBwsgASABKAIEIgRBAWo2AgQgASgCBBogASgCACAEQQJ0aiADNgIAIAAgAiAAKAIAajYCACADC4kEAgV/An4gARBErSIIQpX4qfqXt96bnn9+QsAAIAAoAgQiBTQCBH2IpyEDIAUoAgAgA0EMbGohBANAIAQoAggEfyAEKQMAIAhSBUEACwRAIAUoAgAgA0EBakEBIAUoAgR0QQFrcSIDQQxsaiEEDAELCyAEKAIIIQQDQCAEBH8gACgCACIDKAIEGiADKAIAIARBAWtBA3RqKQMAIglCIIinIgYgAUIgiKciA0YEfyAGIAMgAyAGShshA0EAIQUDQCADIAVKBEACQCAFQQF0IgcgCadq/QAEACABpyAHav0ABAD9Lv2EASIHBEAgBSAHaGoiBSADIAMgBUobIQMMAQsgBUEIaiEFDAILCwsgAyAGRgVBAAsFQQELRQRAIAhCgICAgBB8IghClfip+pe33puef35CwAAgACgCBCIFNAIEfYinIQMgBSgCACADQQxsaiEEA0AgBCgCCAR/IAQpAwAgCFIFQQALBEAgBSgCACADQQFqQQEgBSgCBHRBAWtxIgNBDGxqIQQMAQsLIAQoAgghBAwBCwtBACACIAQbRQRAIAQPCyAAKAIAIgIoAggiAyACKAIERgRAIAJBAiADQQF0IgMgA0ECSBsQNQsgAiACKAIEIgNBAWo2AgQgAigCBBogAigCACADQQN0aiABNwMAIAAoAgQgCCAAKAIAKAIEEB0gACgCACgCBAvYAgIDfwF+An8gAiABKAIARgRAIAEoAgQMAQsgAS0AGAR/IAKtIAGtQiCGhCIGQpX4qfqXt96bnn9+QsAAIAAoAgQiBTQCBH2IpyEEIAUoAgAgBEEMbGohAwNAIAMoAggEfyADKQMAIAZSBUEACwRAIAUoAgAgBEEBakEBIAUoAgR0QQFrcSIEQQxsaiEDDAELCyADKAIIBUEACwshAwNAIAMEf0EABSABIAAoAgBHCwRAAn8gAiABKAIMIgEoAgBGBEAgASgCBAwBCyABLQAYBH8gAq0gAa1CIIaEIgZClfip+pe33puef35CwAAgACgCBCIFNAIEfYinIQQgBSgCACAEQQxsaiEDA0AgAygCCAR/IAMpAwAgBlIFQQALBEAgBSgCACAEQQFqQQEgBSgCBHRBAWtxIgRBDGxqIQMMAQsLIAMoAggFQQALCyEDDAELCyADIAEgAxsL+AECA38BfgJ/IAIgASgCAEYEQCABKAIEDAELIAEtABgEfyACrSABrUIghoQiBkKV+Kn6l7fem55/fkLAACAAKAIEIgU0AgR9iKchAyAFKAIAIANBDGxqIQQDQCAEKAIIBH8gBCkDACAGUgVBAAsEQCAFKAIAIANBAWpBASAFKAIEdEEBa3EiA0EMbGohBAwBCwsgBCgCCAVBAAsLIgMEQCADDwsgAiABKAIgQQFqEKMBIQMgASgCBCIEBEAgAyAEKAIINgIIIAQgAzYCCCABQQE6ABggACgCBCACrSABrUIghoQgAxAdBSABIAI2AgAgASADNgIECyADC98EAgZ/AX4gABAmIQQgAEEBakEBQf3///8HEBAiASMARiAEQfz///8HSnIEQEEADwsgARAPEBIgBEoEQEEBDwsgAUEBQfz///8HEBAiBSMARgRAQQAPCyAFECYgBEoEQEEBDwsgABAPEA4iB0IgiKciAUEASgR/IAenIAFBAWtBAXRqLwEABUF/CyEBAkADQEGsrg4oAgBBAXYiBiACSgRAQQEhAyACIAZPBH9BfwUgAkEBdEGwrg5qLwEACyABRg0CIAJBAWohAgwBCwtBACEDCyADBEAgBRAPEA4iB0IgiKciAEEASgR/IAenIABBAWtBAXRqLwEABUF/CyECQQAhAAJAA0BBrK8OKAIAQQF2IgMgAEoEQEEBIQEgACADTwR/QX8FIABBAXRBsK8Oai8BAAsgAkYNAiAAQQFqIQAMAQsLQQAhAQsgAQ8LIAUQJiAERiIBBEAgBRAPEA5CIIinQQFGIQELIAEEfyAFEA8QDiIHQiCIpyIBQQBKBH8gB6cgAUEBa0EBdGovAQAFQX8LIQNBACECAkADQEGsrg4oAgBBAXYiBCACSgRAQQEhASACIARPBH9BfwUgAkEBdEGwrg5qLwEACyADRg0CIAJBAWohAgwBCwtBACEBCyABBSABCwRAIAAQDxAOIgdCIIinIgBBAEoEfyAHpyAAQQFrQQF0ai8BAAVBfwshAUEAIQACQANAQcyvDigCAEEBdiIDIABKBEBBASECIAAgA08Ef0F/BSAAQQF0QdCvDmovAQALIAFGDQIgAEEBaiEADAELC0EAIQILBUEBIQILIAJFCzwBAX8gABAbECkhASAAQQFqIgAjAEYEfyMGBSAAEBtBAnRBwIoCaigCACMKagtBAiABQQBHIAFBA0YbawsZAQF/QSggABAOQiCIpyIBIAFBKE4bQQFqC0sBAX8gACgCIEF/RgRAIAAoAgQPCyAAKAIgIAAoAhhrIQEgACgCCEEASgR/IAAgACgCBBBCIAAgARBCYAVBAAsEfyAAKAIEBSABCwueAQEDfyAAIAEgAhBDIgIgACgCBEYEQCAAIAFBABBDIQILIAAgAkEUayIDIAAoAgRBKGsiBCADIARIGyIDQQAgA0EAThsiBBA0IAEgBGpBAmsgASAAKAIEIgMgBEEoaiIFIAMgBUgbakECahArIAIgACgCBEgEQEEHEAggAiAEaxAIIAEgAmoQCAsgASACIAAoAgRBAWsiACAAIAJKG2oLqwECA38CfiAAKQMAIgRCIIinIgMgACkDCCIFQiCIpyICIAIgA0obIQIDQCABIAJIBH8gBKcgBEIgiKdBAWsgAWtBAXRqLwEAIAWnIAVCIIinQQFrIAFrQQF0ai8BAEYFQQALBEAgAUEBaiEBDAELCyAEp60gBEIgiKcgAWusQiCGhCAFp60gBUIgiKcgAWusQiCGhEEAELkBIgEgACkDAEIgiKdBAEo6AAAgAQvQAQEDfyAAKAIIKAIQQQFB/f///wcQECIBIAAoAggiAigCECACKAIAak4EfyAAKAIIKAIQQQFrQX9B/f///wcQECAAKAIIKAIMKAIgayICQQBOBH8gAiAAKAIMKAIESAVBAAsEfyAAKAIMIgMoAgQaIAMoAgAgAkECdGooAgAFQQALBUEACyICBH8gAgUgASAAKAIIKAIMKAIgayIBQQBOBH8gASAAKAIMKAIESAVBAAsEfyAAKAIMIgAoAgQaIAAoAgAgAUECdGooAgAFQQALCwuDAgIFfwJ+A0AgAiABKAIESARAIAEoAgAgAkEDdGopAwAQEiAAKAIESARAQQAPCyACQQFqIQIMAQsLA0AgBCAAKAIAIgIoAgRIBEAgASgCBBogAigCACAEQQJ0aigCACkDACIHQiCIpyIFIAEoAgApAwAiCKetIAgQDaxCIIaEIghCIIinIgJGBH8gBSACIAIgBUobIQJBACEDA0AgAiADSgRAAkAgA0EBdCIGIAenav0ABAAgCKcgBmr9AAQA/S79hAEiBgRAIAMgBmhqIgMgAiACIANKGyECDAELIANBCGohAwwCCwsLIAIgBUYFQQALBEBBAQ8LIARBAWohBAwBCwtBAAvEAQIBfwF+IAAoAgAhAiABEA8iA6etIAMQDaxCIIaEQsAAEEUhAyABIAAoAggoAgwoAiBrIgFBAE4EfyABIAAoAgwoAgRIBUEACwR/IAAoAgwiACgCBBogACgCACABQQJ0aigCAAVBAAshAEEMEAoiASADNwMAIAEgADYCCCACKAIIIgAgAigCBEYEQCACQQIgAEEBdCIAIABBAkgbEAcLIAIgAigCBCIAQQFqNgIEIAIoAgQaIAIoAgAgAEECdGogATYCAAtHAgJ/AX4gAKetIAAQDaxCIIaEIgOnrSADQiCIpyAAEL0Ba6xCIIaEIgBBCRAXIQEgAEIgiKcgASAAQSAQFyICIAEgAkobSgu6AQEEfxALIQMDQCAEIAEoAgRIBEAgBEECdCIFIAEoAgBqKAIABH8gACgCHCgCCCIGKAIEGiACIAYoAgAgBWooAgAtAAx1QQFxBUEACwRAIAEoAgQaIAEoAgAgBEECdGooAgAhBSADKAIIIgYgAygCBEYEQCADQQIgBkEBdCIGIAZBAkgbEAcLIAMgAygCBCIGQQFqNgIEIAMoAgQaIAMoAgAgBkECdGogBTYCAAsgBEEBaiEEDAELCyADC7gBAgV/An4DQCADIAAoAgRIBEAgACgCACADQQJ0aigCACIBKQMAIgZCIIinIgQgASkDCCIHQiCIpyIBRgR/IAQgASABIARKGyEBQQAhAgNAIAEgAkoEQAJAIAJBAXQiBSAGp2r9AAQAIAenIAVq/QAEAP0u/YQBIgUEQCACIAVoaiICIAEgASACShshAQwBCyACQQhqIQIMAgsLCyABIARGBUEAC0UEQEEADwsgA0EBaiEDDAELC0EBC0cAIABBnI8OKAIAQQJ2TwRAQbCyDkHwsg5BzgBBKRACAAsgAEECdEGgjw5qKAIAIgBFBEBBsLMOQfCyDkHSAEEoEAIACyAACysAIAEgACgCAEwEQA8LIAAgACgCCBA2IABBACAAKAIAIAEQRyAAIAE2AgALLQEBf0EREAoiAEEANgIAIABBADoABCAAQQA2AgggAEEANgIMIABBADoAECAAC6IBAQN/IAAoAgQiASgCACABKAIEQQFrIgEDQCABQQBOBEACQCAAKAIEIgMoAgQaIAMoAgAgAUECdGooAgAiAy0ADAR/QQEFIAMpAwBCIIinQQBKCw0AIAFBAWshASACQQFqIQIMAgsLCyACa0ECdGooAgAhASAAQQIQMAR/QQAFIAAoAgQiACgCBBogACgCACgCAC0ADAR/QQEFIAEtAAwLC0UL8QEBAn8gASgCCCgCCCIDBH8gACgCHCgCFCADIAIQIAVBARAYCyAAKAIAIgIgACgCICIDBH8gAygCHCgCECIEKAIgQQRxBH9BAQUgBCgCIEECcQsFQQELBH9BAAUgAygCBAsiAwR/IAMoAgQoAiAFQQALIgMgAgR/IAIoAgAoAgRBAEoFQQALBH8gAigCACICKAIEGiACKAIAKAIABUEACyICIAIgA0gbIAAoAhwoAhAQLBAfIgBBABAVIgIgASgCBCIDKAIgIgQgAygCJGogASgCCCgCCCgCFGsiAUwgAiAETnEEfyAAIAFBAWoQFQUgAgsL6AIBBH8DQCABIAAoAhwiAigCBCgCBEEFbCACKAIIQQBHakgEQCAAIAEQSyAAKAIAIgIgACgCICIDBH8gAygCHCgCECIEKAIgQQRxBH9BAQUgBCgCIEECcQsFQQELBH9BAAUgAygCBAsiAwR/IAMoAgQoAiAFQQALIgMgAgR/IAIoAgAoAgRBAEoFQQALBH8gAigCACICKAIEGiACKAIAKAIABUEACyICIAIgA0gbIAAoAhwoAhAQLBAfIgJBADoABCACIwAQJSIDQX9HBH8gASAAKAIcKAIEIgQoAgRBBWxIBH8gBCgCACABQQVtQQJ0aigCAAUgACgCHCgCCAsgASAAKAIcKAIEKAIEQQVsSAR/IAFBBW8FQQULIAIgAxAvBUEACyICBH8gAigCBCIDKAIgIAMoAiRqIwBBAWtBf0H9////BxAQQQFqTgVBAAsEQCACQQE6AAAgAg8LIAFBAWohAQwBCwtBAAtaAQN/IAAoAgxFBEAgAEEBEBg2AgwDQCABIAAoAgAiAigCBEgEQCACKAIEGiAAKAIMIgMgAygCCCACKAIAIAFBAnRqKAIAahAtIAFBAWohAQwBCwsLIAAoAgwLJgEBf0EQEAoiABALNgIAIAAQCzYCBCAAEAs2AgggAEEANgIMIAALvQIBBH8jCUIBfSQJIwlCAFMEQBABCyABECohAyAAKAIEIQQgAyAAKAIAKAIEQQBKBH8gBCgCACAEKAIEQQFrQQJ0aigCAAVBfwsiBSADIAVKGyEFIAQoAggiBiAEKAIERgRAIARBAiAGQQF0IgYgBkECSBsQBwsgBCAEKAIEIgZBAWo2AgQgBCgCBBogBCgCACAGQQJ0aiAFNgIAIAAoAggiBCgCCCIFIAQoAgRGBEAgBEECIAVBAXQiBSAFQQJIGxAHCyAEIAQoAgQiBUEBajYCBCAEKAIEGiAEKAIAIAVBAnRqQX8gAiADQX9HGzYCACAAKAIAIgAoAggiAiAAKAIERgRAIABBAiACQQF0IgIgAkECSBsQBwsgACAAKAIEIgJBAWo2AgQgACgCBBogACgCACACQQJ0aiABNgIAC5cBAQN/IAEoAggiAygCBBogAkECdCIEIAMoAgBqKAIAIAAoAhRqQQFrIQMgASgCBCIFKAIEGiAFKAIAIAJBAnRqKAIAIAAoAhRqQQFrIgIgAC0ABARAIAEoAgAiASgCBBogAyAAKAIIIAEoAgAgBGooAgAgACgCAGsiAEEAIABBAEobEBoiACAAIANKGyEDCyADIAIgA0obC4YDAgN/AX4DQCADIAIoAggiBCgCBEgEfyACKAIgQQJxBH8gBCgCBBogBCgCACADQQJ0aigCAC0ADEEBRgUgAwR/QQAFIAIoAiBBBHFBAEcLCwVBAQtFBEAgA0EBaiEDDAELCyADrSABrUIghoQiBkKV+Kn6l7fem55/fkLAACAAKAIEIgU0AgR9iKchBCAFKAIAIARBDGxqIQIDQCACKAIIBH8gAikDACAGUgVBAAsEQCAFKAIAIARBAWpBASAFKAIEdEEBa3EiBEEMbGohAgwBCwsgAigCCEUEQCABIwAQMiECA0AgAkF/RwR/IAAgAiADahB6BUEACwRAIAEgAkEBaxAyIQIMAQsLIAAoAgQgBiACQQJqEB0LIAZClfip+pe33puef35CwAAgACgCBCIBNAIEfYinIQIgASgCACACQQxsaiEAA0AgACgCCAR/IAApAwAgBlIFQQALBEAgASgCACACQQFqQQEgASgCBHRBAWtxIgJBDGxqIQAMAQsLIAAoAghBAmsLuAICBn8BfiAAKAIAIgNFBEAgACAAKAIIKAIEECEiAzYCAANAIAQgACgCCCICKAIESARAIAIoAgAgBEECdGooAgAoAgQhBUEAIQIDQCAFBH8gAiAFKAIEKAIkSAVBAAsEQCAFKAIEIgYoAhwiBygCIEECcQR/IAcoAggiBygCBBogBygCACACQQJ0aigCAC0ADEEBRgUgAgR/QQAFIAcoAiBBBHELCwRAIAMgAiAGKAIgaqxBARAdCyACQQFqIQIMAQsLIARBAWohBAwBCwsLIAMoAgAgAawiCEKV+Kn6l7fem55/fkLAACADNAIEfYinIgFBDGxqIQADQCAAKAIIBH8gACkDACAIUgVBAAsEQCADKAIAIAFBAWpBASADKAIEdEEBa3EiAUEMbGohAAwBCwsgACgCCEEARwv7BAIIfwF+IAEoAggoAgQhAyABKAIEKAIEQQFrIQIDQCACQQBOBEACQCABKAIEIgQoAgQaIAQoAgAgAkECdGooAgAiBC0ADAR/QQEFIAQpAwBCIIinQQBKCw0AIAJBAWshAiAGQQFqIQYMAgsLCyAAIQRBACEAAkAjBgR/IAEoAiBBBHEEf0EBBSABKAIgQQJxQQBHCwVBAAtFDQAQCyIHIAEoAgQoAgQQBwNAIAUgASgCBCICKAIEIAZrSARAIAIoAgAgBUECdGooAgAiAi0ADEEBRwRAIAcoAggiCCAHKAIERgRAIAdBAiAIQQF0IgggCEECSBsQBwsgByAHKAIEIghBAWo2AgQgBygCBBogBygCACAIQQJ0aiACNgIAIAAEf0EBBQJ/IAIpAwAhCkEAIQIDQCACIApCIIinSARAIAqnIAJBAXRqLwEAIgBBMGtBCkkgAEEgckHhAGtBGklyIQhBASAAQYABTwR/IABBwAFPBH8gAEGAwABJIABBwOAAT3IFQQALBSAICw0CGiACQQFqIQIMAQsLQQALCyEACyAFQQFqIQUMAQsLIABFBEBBACEADAELIAQoAhQgByAHKAIEEF8iAEEBOgAJCyADRQRAIAQgAUEAIAAQTTYCDAsgAyICIAZrIQUDQCACQQEgBSAFQQFMG04EQCAEKAIEIQcgASAEKAIUIAEoAgggAhBfIAAQTSEIIAcoAggiCSAHKAIERgRAIAdBAiAJQQF0IgkgCUECSBsQBwsgByAHKAIEIglBAWo2AgQgBygCBBogBygCACAJQQJ0aiAINgIAIAJBAWsiAiADIAZrQQNqIgcgAiAHSBshAgwBCwsLjAIBBX8gAC0ACAR/Iw9BAXEEfyMPQQJxQQBHBUEACwVBAAtFBEAgAQ8LIAAoAgQiAkUEQCAAEAsiAjYCBEEAIQADQCAAIwBIBEAgABAbEClBAkYEQCAAIAIoAgQiA2shBCACKAIIIgUgA0YEQCACQQIgBUEBdCIDIANBAkgbEAcLIAIgAigCBCIDQQFqNgIEIAIoAgQaIAIoAgAgA0ECdGogBDYCAAsgAEEBaiEADAELCwsgAUEBayEFQQAhACACKAIEIQMDQCAAIANIBEAgAigCBBogBSACKAIAIAAgA2pBAXUiBkECdGooAgBOIQQgBkEBaiAAIAQbIQAgAyAGIAQbIQMMAQsLIAAgAWoLrQUBA38gASAAKAIcKAIQEBkhAyACBEAgAyACKAIQIgQgAigCFCAEIwAQJRBJGgsgAUESRiABQRNGcgRAIAMgACgCICICBH8gAigCHCgCECIEKAIgQQRxBH9BAQUgBCgCIEECcQsFQQELBH9BAAUgAigCBAsiAkEARyIEBH8gACgCACIEBH8gAUESRgR/IAIoAgQoAiAgACgCICIBBH8gASgCHCgCECIFKAIgQQRxBH9BAQUgBSgCIEECcQsFQQELBH9BAAUgASgCBAsiAQR/IAEoAgQoAiAFQQALIgEgBAR/IAQoAgAoAgRBAEoFQQALBH8gBCgCACIEKAIEGiAEKAIAKAIABUEACyIEIAEgBEobRgVBAAsFQQELBSAECwR/IAIoAggoAgAQUQUgACgCHCgCECgCACIBKAIAIAEoAgRBAWtBAnRqKAIACzYCAAsgACgCHCgCECEBEHEiAiABLQAMBH9BAQUgACgCFEF/Rws6AAQgAiABLQAMBH8jAAUgAi0ABAR/IAAoAhQFIAAoAhgLCzYCACAAKAIAIQEgAiAAKAIgIgQEfyAEKAIcKAIQIgUoAiBBBHEEf0EBBSAFKAIgQQJxCwVBAQsEf0EABSAEKAIECyIEBH8gBCgCBCgCIAVBAAsiBCABBH8gASgCACgCBEEASgVBAAsEfyABKAIAIgEoAgQaIAEoAgAoAgAFQQALIgEgASAESBs2AgggAiAAKAIANgIMIAAoAgAEf0F/BSAAQf////8HEDkLIgFBf0cEQCACEHY2AgwgAigCDCABIwAQdyACIAAgACgCICIBBH8gASgCHCgCECIEKAIgQQRxBH9BAQUgBCgCIEECcQsFQQELBH9BAAUgASgCBAsQfgR/QQAFIAAoAiAtABALRToAEAsgAyACNgIUIAMLIwAgASgCCCgCAEEAEDFBAUoEf0EBBSAAKAIcKAIQQQAQMAsLogoBDn8QCyEGA0AgACgCBCAFSgRAIAAoAgAgBUECdGooAgAhCEEAIQMgASgCACEEQSQQCiIJIAg2AhwgCSAENgIgIAlBADYCACAJQQA2AgQgCUEANgIIIAlBfzYCDCAJQQA6ABAgCUF/NgIUIAlBADYCGCAJIAQEfyAEKAIEKAIEIgQoAiAgBCgCJGoFQQALNgIYIAEoAgghCkEAIQQDQCAEIAgoAgAiCygCBEgEQCAKIAMgCygCACAEQQJ0aigCABBQIQMgBEEBaiEEDAELCyAJIAM2AgAgCCgCECIDKAIQQX9HBEAgCSABKAIEIAMQTjYCFAsgCSABIAkQzQEiAzYCBCADBH9BAQUgCSgCCAtFBEAgCSAJEMkBNgIICyADBH8gAygCBCgCJEEASgR/QQEFIwAgAygCFEoLBH9BAAUgAy0AAAsFQQELRQRAIAEgCTYCACADKAIEIgMoAhwhBCABKAIEIggtAAgEfyADKAIkQQBKBUEACwR/IAQoAhhBf0cFQQALBEAgCCADKAIgIAggBBBOazYCAAsLIAYoAggiAyAGKAIERgRAIAZBAiADQQF0IgMgA0ECSBsQBwsgBiAGKAIEIgNBAWo2AgQgBigCBBogBigCACADQQJ0aiAJNgIAIAVBAWohBQwBCwsjACEBIAYoAgRBAWshBQNAIAVBAE4EQCAGKAIEGiAGKAIAIAVBAnRqKAIAIgAoAgQiAwRAIAMoAhQgACgCGEgiBAR/IwAFIAEgAygCBCgCJCIIIAMoAhAoAggoAggiCSAIIAlIG2sLIQggACADLQAABH8gAygCFAUgAygCECAIECUiCCADKAIUIgkgCCAJShsLNgIMIAAgACgCDCADKAIURjoAECAEBH8jAAUgACgCDCIAIAEjACAAShsLIQELIAVBAWshBQwBCwtBDBAKIgogBjYCCCAKQQA2AgAgCkEAECE2AgRBCBAKIgAQCzYCACAAEAs2AgQDQCAGKAIEIAdKBEAgAkEBIAYoAgAgB0ECdGooAgAiASgCBCIDGwR/IAEoAggFIAEgAyAKEMsBCyIEBEAgACgCBCIBKAIIIgMgASgCBEYEQCABQQIgA0EBdCIDIANBAkgbEAcLIAEgASgCBCIDQQFqNgIEIAEoAgQaIAEoAgAgA0ECdGogBDYCAAUgACgCACEEIAMoAgQhBUEAIQMCQCABKAIEIggtAAAEf0EABSAIKAIEKAIkCwR/IAgoAgQoAhwiCSgCIEEEcQR/QQEFIAkoAiBBAnFBAEcLBUEAC0UNACABKAIAIQkgCCgCECILKAIIIgxBABAaIAwjABAyRg0AIAkEfyAIKAIEIgEoAiAgASgCJGpBAWshDSAJKAIAIg4oAgQhAQNAIAEgA0oEQCAOKAIEGiAOKAIAIAEgA2pBAXUiD0ECdGooAgAgDUwhECAPQQFqIAMgEBshAyABIA8gEBshAQwBCwsgA0EBayIBQQBOBH8gCSgCBCIDKAIEGiANIAMoAgAgAUECdGooAgBMBUEACwVBAAtBACEDBH8gC0EAEBUgCyMAECVGBUEACw0AIAogDCAIKAIIKAIAEHlBf0chAwsgBSADOgAJIAUtAAgEfyAFEIUBIwBGBUEACwRAIAUjADYCIAsgBCgCCCIBIAQoAgRGBEAgBEECIAFBAXQiASABQQJIGxAHCyAEIAQoAgQiAUEBajYCBCAEKAIEGiAEKAIAIAFBAnRqIAU2AgALIAdBAWohBwwBCwsgAAtUAQF/QQ8QCiIEIAA2AgggBCABOgAMIAQgAjoADSAEIAM6AA4gBEEANgIAIARBADYCBEEJEAoiACABOgAIIABBADYCACAAQQA2AgQgBCAANgIEIAQLwQYCB38BfiAAEFwhBCABIABBACAAKAIEKAIEIgMgA0EBayEDA0AgA0EATgRAAkAgACgCBCIFKAIEGiAFKAIAIANBAnRqKAIAIgUtAAwEf0EBBSAFKQMAQiCIp0EASgsNACADQQFrIQMgAkEBaiECDAILCwsgAmsiAxCDASICKAIEayEFIAIgBCABIAUgAUEBa0F/Qf3///8HEBBBAWoiASABIAVIGyIFaxCCAUF/IQEDQCACKAIAIgYgA0gEQCAAKAIEIgcoAgQaIAcoAgAgBkECdGooAgAhBiAEKAIEIgcoAggiCCAHKAIERgRAIAdBAiAIQQF0IgggCEECSBsQBwsgByAHKAIEIghBAWo2AgQgBygCBBogBygCACAIQQJ0aiAGNgIAIAYtAAxBAkcEQCAEKAIIIgcoAggiCCAHKAIERgRAIAdBAiAIQQF0IgggCEECSBsQBwsgByAHKAIEIghBAWo2AgQgBygCBBogBygCACAIQQJ0aiAGNgIACyAEIAQoAiBBASAGLQAMdHI2AiAgACACKAIAQQFqIAMQgwEhAiAFIAQoAggoAgRqIgYgAUEAIAMgAigCAEoEfyAGQQFB/f///wcQECAGawUgBkEBQf3///8HEBAgBmsiASACKAIEIgYgASAGSBsLIgYgAi0ACQR/IAIoAgRBAEoFQQELGwR/IAIoAhBBAWsiAUEATgR/IAEgAigCDCgCBCgCBEgFQQALBH8gAigCDCgCBCIHKAIEGiAHKAIAIAFBAnRqKAIALQAMQQFGBUEACwVBAQsEf0EBBSACKAIAIgFBAE4EfyABIAIoAgwoAgQoAgRIBUEACwR/IAIoAgwoAgQiBygCBBogBygCACABQQJ0aigCAC0ADEEBRgVBAAsLBH9BAAUgAigCDCgCBCIBKAIEGiABKAIAIAIoAhBBAnRqKAIAKQMAIgkQDSAJQiCIp0YEf0EBBSACKAIMKAIEIgEoAgQaIAEoAgAgAigCAEEBa0ECdGooAgApAwAiCRANIAlCIIinRgtFCxshASACIAQgBhCCAQwBCwsgBCAFIAQoAggiACgCBCICIAAgAiAFEJwBEEoiAEEBOgAAIAAgATYCBCAAC/gHAQl/IAAoAgwoAgQhBSAAKAIQQQFrIgNBAE4EfyADIAUoAgRIBUEACwR/IAAoAgwoAgQiBCgCBBogBCgCACADQQJ0aigCAC0ADEEBRgVBAAsiBEEBIAAoAgAiA0EATgR/IAMgACgCDCgCBCgCBEgFQQALBH8gACgCDCgCBCIGKAIEGiAGKAIAIANBAnRqKAIALQAMQQFGBUEACyIGGwR/IAAoAgAFIAAoAhALIQcgACgCECEDA0AgAyAAKAIASARAIAUoAgQaIAcgAyAFKAIAIANBAnRqKAIALQAMGyEHIANBAWohAwwBCwsgBkEAIAQbBH8gAC0ACAVBAQtFIQggACgCECEGIAIhAwNAIAYgACgCAEwEQAJAIAAoAgQhBANAIAYgB0YgAiAESnEEQCAFKAIEGkLAACAIIAUoAgAgBkECdGooAgAiCSgCCCAJLQANECMhCSABKAIEIgooAggiCyAKKAIERgRAIApBAiALQQF0IgsgC0ECSBsQBwsgCiAKKAIEIgtBAWo2AgQgCigCBBogCigCACALQQJ0aiAJNgIAIAktAAxBAkcEQCABKAIIIgooAggiCyAKKAIERgRAIApBAiALQQF0IgsgC0ECSBsQBwsgCiAKKAIEIgtBAWo2AgQgCigCBBogCigCACALQQJ0aiAJNgIACyABIAEoAiBBASAJLQAMdHI2AiAgBEEBaiEEDAELCyAGIAAoAgBGDQAgBSgCBBogBSgCACAGQQJ0aigCACIJLQAMQQJGBH9BAQUgAyIEQQFrIQMgBEEASgsEQCABKAIEIgQoAggiCiAEKAIERgRAIARBAiAKQQF0IgogCkECSBsQBwsgBCAEKAIEIgpBAWo2AgQgBCgCBBogBCgCACAKQQJ0aiAJNgIAIAktAAxBAkcEQCABKAIIIgQoAggiCiAEKAIERgRAIARBAiAKQQF0IgogCkECSBsQBwsgBCAEKAIEIgpBAWo2AgQgBCgCBBogBCgCACAKQQJ0aiAJNgIACyABIAEoAiBBASAJLQAMdHI2AiAFIAktAAwEf0EABSAALQAJCwRAQsAAQQIgCSgCCCAJLQANECMhBCABKAIEIgkoAggiCiAJKAIERgRAIAlBAiAKQQF0IgogCkECSBsQBwsgCSAJKAIEIgpBAWo2AgQgCSgCBBogCSgCACAKQQJ0aiAENgIAIAQtAAxBAkcEQCABKAIIIgkoAggiCiAJKAIERgRAIAlBAiAKQQF0IgogCkECSBsQBwsgCSAJKAIEIgpBAWo2AgQgCSgCBBogCSgCACAKQQJ0aiAENgIACyABIAEoAiBBASAELQAMdHI2AiALCyAGQQFqIQYMAgsLCwu6AQICfwF+QRQQCiIDIAA2AgwgAyABNgIQIANBADYCACADQQA2AgQgA0EAOgAIIANBADoACSADIAE2AgADQCACIAMoAgAiAUoEQAJAIAAoAgQiBCgCBBogBCgCACABQQJ0aigCACIBLQAMQQJGBEAgA0EBOgAJBSABKQMAIgUQDSAFQiCIp0cNASADIAMoAgRBAWo2AgQLIAEtAAxFBEAgA0EBOgAICyADIAMoAgBBAWo2AgAMAgsLCyADC/gCAgd/AX4gACgCBCIHKAIIIgAoAgQaIAAoAgAoAgAoAgBFBEAQoQEhBEEAIQADQCAAIAcoAggiAygCBEgEQCADKAIAIABBAnRqKAIAIgUoAggoAhAiAygCBBogBSAEIAMoAgAoAgApAwAiCkEAEF42AgAgChAeIQoDQCAKQiCIpyIDQQBKBH8gCqcgA0EBa0EBdGovAQAFQX8LIQhBACEDAkADQEGMrw4oAgBBAXYiCSADSgRAQQEhBiADIAlPBH9BfwUgA0EBdEGQrw5qLwEACyAIRg0CIANBAWohAwwBCwtBACEGCyAGBEAgCqetIApCIIinQQFrrEIghoQQHiEKDAELCyAFIAQgCkEBEF42AgQgAEEBaiEADAELCyAEEKABCyACKAIAIAFBAEEAEB8iAEEAIAAoAgxBAEdrNgIAIABBADoABCAAQQAQFUF/RgRAIAIoAgQgAUEAQQAQHyIAQQAgACgCDEEAR2s2AgAgAEEAOgAECyAAC00BAn8gACgCHBBRIgFFIAAoAiBBAUH9////BxAQIgIjAEZyBH9BAQUgAhAPEBIgASkDABASTAsEQEF/DwsgACgCIEEBIAEpAwAQEhAQC3ABAn8gACgCCCIBKAIAIQIDQCABKAIAIAEoAhAoAgRBAWtOBH9BAQUgASABKAIAEDsLRQRAIAEgASgCAEEBajYCAAwBCwsgASgCACABKAIQKAIEQQFrTgRAIAFBB0EAIAAoAgAoAgRBAEobIAIQEwsLpgEBAn8gACgCCCICIAIgAigCABAUNgIAA0AgAiACKAIAIgMQDEGQpw4QCQRAIAIgAxAMECdBf0cEQCAAQQ0QUw8LIAIgASAALQAFENEBIAIgAiACKAIAEBQ2AgAMAQsLIAEoAjAiACgCBEEBRgR/IAAoAgAoAgAFQQALIgAEfyAAKAIQBUEBCwR/QQEFIAAoAggoAgQLRQRAIAEgASgCKEEEcjYCKAsLoAECAX4CfyAAKAIIIgIgAigCACIDEAwhASADIAIoAhAoAgRBAWtOBH9BAQUgACgCCCICIAIoAgAQOwsEQEEBDwsgAUGAnA4QCQR/QQEFIAFBoJwOEAkLBH9BAQUgACgCDCABEJABCwR/QQEFIAFCIIinQQBKBH8gAacvAQAFQX8LIgBBK0YgAEEgRnIgAEEtRnIEf0EABSABQcCYDhAWCwsL2gMBAn5BAyACRSACBH4gACAAKAIAEBEiBEIgiKciAkEASgR/IASnIAJBAWtBAXRqLwEABUF/C0ENRgR+IASnrSAEQiCIp0EBa6xCIIaEBSAECwUgACAAKAIAEBELIgUiBEIgiKciAkEASgR/IASnIAJBAWtBAXRqLwEABUF/C0ENRgRAIASnrSAEQiCIp0EBa6xCIIaEIQQLIAQgBVIbIQIgBEHAqw4QCQRAIAEoAgQiACgCBEEASgRAIAAoAgAgACgCBEEBa0ECdGooAgAhACABQQE6AA0gACAALQANQQNHOgAOIABBAEECIAAtAA4bOgANC0EADwsgBEIgiKdBASADGwRAIAEgACAEIAIQVwVCwABBAiAAKAIAIAIQIyEAIAEoAgQiAigCCCIDIAIoAgRGBEAgAkECIANBAXQiAyADQQJIGxAHCyACIAIoAgQiA0EBajYCBCACKAIEGiACKAIAIANBAnRqIAA2AgAgAC0ADEECRwRAIAEoAggiAigCCCIDIAIoAgRGBEAgAkECIANBAXQiAyADQQJIGxAHCyACIAIoAgQiA0EBajYCBCACKAIEGiACKAIAIANBAnRqIAA2AgALIAEgASgCIEEBIAAtAAx0cjYCIAtBAQuDAQIBfgF/IAEgACgCECgCBEEBa04Ef0EBBSAAIAEQOwsEf0EBBSACBH8gACABEIsBBUEACwsEQEEBDwsgACABEAwiA0IgiKciBEEASgR/IAOnLwEABUF/CyECQQAgBCACQStGIAJBIEZyIAJBLUZyGwR/IAAgARAMQcCrDhAJBUEBC0ULgwICBH8CfiAAIAEQERAeIgdCIIinIgRB3KsOKAIAQQF2rEIghkLgqw6EIgZCIIinIgJGBH8gBCACIAIgBEobIQIDQCACIANKBEACQCADQQF0IgUgB6dq/QAEACAGpyAFav0ABAD9Lv2EASIFBEAgAyAFaGoiAyACIAIgA0obIQIMAQsgA0EIaiEDDAILCwsgAiAERgVBAAtFBEBBAA8LIAAgAUEBahAMIgZCIIinQQBKIgIEfyACBH8gBqcvAQAFQX8LIgJBK0YgAkEgRnIgAkEtRnIFQQELBH9BAQUgBkGQpw4QCQsEf0EBBSAGQcCrDhAJCwR/QQEFIAAgAUEBahA7C0ULRwECfyAApyAAQQkQF0EBaiICIABCIIinIgEgASACShsiAkEBdGqtIAEgAmusQiCGhCIAQYCsDhAJBH9BAQUgAEGwrA4QCQsLgAICAn4CfyAAIAEQKEUEQEEADwsgACABEAwiAkGwpw4QCQR/QQEFIAIQVAsEf0EBBSACp60gAkEJEBesQiCGhCICp0EIaq0gAkIgiKdBBGusQiCGhBAOIgJCIIinIgQgACABQQFqEAwiA6etIANBCRAXrEIghoQiA6dBCGqtIANCIIinQQRrrEIghoQQDiIDQiCIpyIARgR/IAQgACAAIARKGyEAQQAhAQNAIAAgAUoEQAJAIAFBAXQiBSACp2r9AAQAIAOnIAVq/QAEAP0u/YQBIgUEQCABIAVoaiIBIAAgACABShshAAwBCyABQQhqIQEMAgsLCyAAIARGBUEACwsLYwIBfgF/IAAhAQNAIAFCIIinIgJBAEoEfyABpyACQQFrQQF0ai8BAAVBfwtBKkYEQCABp60gAUIgiKdBAWusQiCGhCEBDAELCyAAQiCIpyABQiCIp2tBA04EfiABEB4FIAALC/ICAQJ/IABBwJwOEAkEQCAAp0G8nA4oAgBBAXYiAUEBdGqtIABCIIinIAFrrEIghoQiABANIQEgAKcgAUEBdGqtIABCIIinIAFrrEIghoQhAAsgAEHwnA4QCUUEQELAAA8LIACnQQRqrSAAQiCIp0ECa6xCIIaEIgBCIIinQQBKBH8gAKcvAQAFQX8LQS1GBEAgAKdBAmqtIABCIIinQQFrrEIghoQhAAsgAKcgABANIgFBAXRqrSAAQiCIpyABa6xCIIaEIgBCIIinQQBKBH8gAKcvAQAFQX8LIgJB3ABGBEAgAKdBAmqtIABCIIinQQFrrEIghoQPCyACQSdGIgFFBEAgAkEiRiEBCyABBEAgAEIgiKdBAkohAQsgAQR/IABCIIinIgFBAEoEfyAApyABQQFrQQF0ai8BAAVBfwsgAkYFIAELBH4gAKdBAmqtIABCIIinQQFrrEIghoQiAKetIABCIIinQQFrrEIghoQFIAALC5ABAgN/AX4gACkDACIFQiCIpyIAQQBKBH8gACABEB4iAUIgiKciAkYEfyACIAAgACACShshAANAIAAgA0oEQAJAIANBAXQiBCABp2r9AAQAIAWnIARq/QAEAP0u/YQBIgQEQCADIARoaiIDIAAgACADShshAAwBCyADQQhqIQMMAgsLCyAAIAJGBUEACwVBAAsLwgcCB38CfiABp0EEaq0gAUIgiKdBAmusQiCGhBAeIgEQDSEFQQgQCiIHIAGnIAVBAXRqrSABQiCIpyAFa6xCIIaENwMAAkAgBykDACIKQiCIp0EASgR/IAqnLwEABUF/C0EtRwR/QQAFIAcgBykDACIKp0ECaq0gCkIgiKdBAWusQiCGhDcDAEEBCwR/IAcQWAVBfwsiCEF/Rg0AIAcQkgEhCSAHKQMAIgpCIIinQQBKBH8gCqcvAQAFQX8LQStHBH9BAAUgByAHKQMAIgqnQQJqrSAKQiCIp0EBa6xCIIaENwMAQQELBH8gBxBYQX9HBUEACwR/IAcQkgEFQX8LIQUgBykDACIKQZCnDhAJIgZFIAVBf0ZxBH8gCkIgiKdBAEoFQQALDQAgACAINgIQIAAgCTYCFCAAIAU2AhggBgR+IAcpAwAiAadBBGqtIAFCIIinQQJrrEIghoQFIAcpAwALIQELIAFB4KoOEAkEfyABQiCIpyIFQfyqDigCAEEBdiIGrEIghkKAqw6EIgpCIIinIgcgBSAHSBshBQNAIAMgBUgEfyABpyABQiCIp0EBayADa0EBdGovAQAgCqcgCkIgiKdBAWsgA2tBAXRqLwEARgVBAAsEQCADQQFqIQMMAQsLIAMgBkYFQQALBH8gAUErEBcgAUIgiKdIBUEACwRADwtBACEDIAFCIIinIgVB/KoOKAIAQQF2IgasQiCGQoCrDoQiCkIgiKciByAFIAdIGyEFA0AgAyAFSAR/IAGnIAFCIIinQQFrIANrQQF0ai8BACAKpyAKQiCIp0EBayADa0EBdGovAQBGBUEACwRAIANBAWohAwwBCwsgAyAGRgRAIAGnrSABQiCIp0ECa6xCIIaEEB4hAQsgAUIgiKdBAEoEfyABpy8BAAVBfwtBIEYEQCABp0ECaq0gAUIgiKdBAWusQiCGhCEBCyABQiCIpwR/IAEQDiILQiCIpyIFQZyrDigCAEEBdqxCIIZCoKsOhCIKQiCIpyIDRgR/IAUgAyADIAVKGyEDA0AgAyAESgRAAkAgBEEBdCIGIAunav0ABAAgCqcgBmr9AAQA/S79hAEiBgRAIAQgBmhqIgQgAyADIARKGyEDDAELIARBCGohBAwCCwsLIAMgBUYFQQALBUEBCwRADwsgACgCACEAIAFBACACQQAQIyECIAAoAggiAyAAKAIERgRAIABBAiADQQF0IgMgA0ECSBsQBwsgACAAKAIEIgNBAWo2AgQgACgCBBogACgCACADQQJ0aiACNgIAC3wCAX4CfyAAKQMAIgFCIIinQQBKBH8gAacvAQAFQX8LQSxHBH9BAAUgACAAKQMAIgGnQQJqrSABQiCIp0EBa6xCIIaENwMAQQELBH8gABBYBUEBCyAAKQMAIgEQDSECIAAgAacgAkEBdGqtIAFCIIinIAJrrEIghoQ3AwAL0QEBBH8gAaetIAFBCRAXrEIghoQiAadBCGqtIAFCIIinQQRrrEIghoQQDiIBQZCtDhAJBH9BAQUgAUGwrQ4QCQsEQCABp0EEaq0gAUIgiKdBAmusQiCGhCEBCyABQiCIpyIEQQBKBH8gBCAAQiCIpyICIAIgBEobIQUDQCADIAVIBH8gAacgAUIgiKdBAWsgA2tBAXRqLwEAIACnIABCIIinQQFrIANrQQF0ai8BAEYFQQALBEAgA0EBaiEDDAELCyAEIAIgAiAEShsgA0YFQQALC3gBAX8gACgCCCICIAIoAgAQFCEAA0AgAiAAEBFB0JsOEAkEf0EBBSACIAAQEUHgpQ4QCQsEQCAAQQFqIQAMAQsLIAIgABAoRQRADwsgASACIAAQDBCTAQR/QQEFIAEgAiAAQQFqEAwQkwELBEAgAiAAQQJqNgIACwuBAQIBfgN/IAAoAggiAyADKAIAIgUQDCICEA0hBCACpyAEQQF0aq0gAkIgiKcgBGusQiCGhCICpyABQRRrKAIQQQF2IgFBAXRqrSACQiCIpyABa6xCIIaEEA4QjgEiAkIgiFAEQCADQQQgBRATCyAAKAIIIgAgACgCAEEBajYCACACC1UBAX9BPBAKIgIgADYCNCACIAE2AjggAkLAADcDACACQsAANwMIIAJCwAA3AxAgAkLAADcDGCACQsAANwMgIAJBADYCKCACQX82AiwgAhALNgIwIAILoAEAIABBAXRBsI0GaiAAQYABTgRAIAAQBiEACyAAQQBMBH9B//8DBQJ/QSAgACAAQaABRhsgAEGCwABIDQAaQSAgAEGvwABGIABBisAATHIgAEHfwABGciAAQYDgAEZyDQAaQS0gAEGSxABGIABBkMAAa0EFTXINABpBJyAAQZjAAGtBA00NABpBIiAAIABBnMAAa0EDTRsLCyIAOwEAIAAL/wECBH8BfkEMIAEgAUEMThshBCAAQiCIp0EBayEDA0AgAiAESCADQQBOcQRAIACnIANBAXRqLwEAIgVBAXRBsI0Gai8BACEBQQAgBSABGwRAIAUQlwEhAQsgAUH//wNGBH9BAQUgAgR/QQAFIAFBIEYgAUEJa0EFSXIgAUGAwABIBH8gAUGgAUYgAUGFAUZyIAFBgC1GcgUgAUGowABGIAFBisAATHIgAUGpwABGciABQa/AAEZyIAFB38AARnIgAUGA4ABGcgsgAUGAAUgbCwtFBEAgAawgBkIHiXwhBiACQQFqIQILIANBAWshAwwBCwsgBkKV+Kn6l7fem55/fgvzAgIEfwJ+IAEQXSIGEEQiBK0iB0KV+Kn6l7fem55/fkLAACAAKAIEIgU0AgR9iKchAyAFKAIAIANBDGxqIQIDQCACKAIIBH8gAikDACAHUgVBAAsEQCAFKAIAIANBAWpBASAFKAIEdEEBa3EiA0EMbGohAgwBCwsgAigCCEUEQCAAKAIEQQgQCiIDQQA2AgAgAxALNgIEIAStIAMQHSAAKAIAIgIoAggiAyACKAIERgRAIAJBAiADQQF0IgMgA0ECSBsQNQsgAiACKAIEIgNBAWo2AgQgAigCBBogAigCACADQQN0aiABNwMAIAAgACgCCCICIAZCIIinIgMgAiADSBs2AggLIAStIgFClfip+pe33puef35CwAAgACgCBCIDNAIEfYinIQIgAygCACACQQxsaiEAA0AgACgCCAR/IAApAwAgAVIFQQALBEAgAygCACACQQFqQQEgAygCBHRBAWtxIgJBDGxqIQAMAQsLIAAoAggL/AIDBH8BewJ+QQFBIEGAgARBBCAAKAIAKAIEIgIgAkEETBsiAiACQYCABE4bQQh0QQFrZ2siA0EDa3QiBBAKIgJBACAE/AsAIAAgAjYCDCAAQcAAIANrNgIQA0AgASAAKAIAIgIoAgRIBEAgAigCACABQQN0aikDACIGEF0iB6cgB0IgiKdBAXRqIgJBIGv9AAQAIAJBEGv9AAQA/WUgACgCCEGACGr9AAQA/U4hBSAAKAIMIAX9DAEBAQEBAQEBAQEBAQEBAQH9cP1kBH5CAAUgBf0dAEKdurP7lJL9oiV+IAX9HQFCrf7V5NSF/ajYAH58CyAANAIQiKciAkEFdkECdGoiAyADKAIAQQEgAnRyNgIAIAYgACgCCBCYASAANAIQiKchAiAAKAIMIAJBBXZBAnRqIgMgAygCAEEBIAJ0cjYCACABQQFqIQEMAQsLQQAQQSEBA0AgARBABEAjDAR/QQAFIAAoAgAoAgRBAEoLBEAgABDZAQsMAQsLCzYBAX9BFBAKIgEQCzYCACABQQA2AgQgAUEQNgIIIAFBADYCDCABQQA2AhAgASAAECE2AgQgAQvqAwIHfwR+IwAgASACakggAkEASHIEQEEFDwsjAyACIwRrTSABQQBKcQRAIAEgAmohByMHIggoAgQhAwNAIAMgBUoEQCAIKAIEGiACIAgoAgAgAyAFakEBdSIJQQJ0aigCAE4hBCAJQQFqIAUgBBshBSADIAkgBBshAwwBCwsgBUEBayAHEDMLQQAhBQNAIAZBBEwgASAFSnEEQCACIAVqEA8hCiAAKAIEGiAAKAIAIAVBAnRqKAIAKQMAIgtCIIinIgcgCkIgiKciA0YEfyAHIAMgAyAHShshA0EAIQQDQCADIARKBEACQCAEQQF0IgggC6dq/QAEACAKpyAIav0ABAD9Lv2EASIIBEAgBCAIaGoiBCADIAMgBEobIQMMAQsgBEEIaiEEDAILCwsgAyAHRgVBAAtFBEADQCAGQQRMBH8jFSALIAYQHCIMQiCIpyIHIwggCiAGEBwiDUIgiKciA0YEfyAHIAMgAyAHShshA0EAIQQDQCADIARKBEACQCAEQQF0IgggDKdq/QAEACANpyAIav0ABAD9Lv2EASIIBEAgBCAIaGoiBCADIAMgBEobIQMMAQsgBEEIaiEEDAILCwsgAyAHRgVBAAsFQQELRQRAIAZBAWohBgwBCwsLIAVBAWohBQwBCwsgBguhAQMCfwF7AX4gAKcgAEIgiKciAUEBdGoiAkEga/0ABAAgAkEQa/0ABAD9ZUEQIAEgAUEQThtBgAhq/QAEAP1OIgP9DAEBAQEBAQEBAQEBAQEBAQH9cP1kBH5CAAUgA/0dAEKdurP7lJL9oiV+IAP9HQFCrf7V5NSF/ajYAH58CyIEQgBSBH4gBCAEQiCIhQUgABBErQtClfip+pe33puef34LxAEBAX8gAKcgAUEBdGovAQAiAkHfAEYEf0EBBSACQYABSQR/IAJBMGtBCkkgAkEgckHhAGtBGklyBSACQcABTwR/IAJBgMAASSACQcDgAE9yBUEACwsLBH8gAEIgiKcgAUEBakYEf0EABSAApyABQQFqQQF0ai8BACIBQd8ARgR/QQEFIAFBgAFJBH8gAUEwa0EKSSABQSByQeEAa0EaSXIFIAFBwAFPBH8gAUGAwABJIAFBwOAAT3IFQQALCwsLBUEBC0ULIgAgACgCACACIAMQYSIAKAIQIgIEQCACKAIUIAEQLQsgAAv0AgIFfwF+IAAoAgAQpQFBARBBIQUDQCAFEEAEQEEAIQMDQCADIwNIBEAjAiADQQJ0IgFBxIoCaigCAEEBdGoiAiACQQJrLwEAQQpGQQF0ayICIAJBAmsvAQBBDUZBAXRrIwIgAUHAigJqKAIAQQF0aiIBa0EBdSECIwggAa0gAkEAIAJBAEobrEIghoRBAxAcIQYCf0EBIAAoAgQiASgCBCICQQBMDQAaIAJBAWshAgNAIAZCIIinIAJBBGpOBEBBASABKAIAIAanIAJBAXRqKQMAQpX4qfqXt96bnn9+QjKIp2otAAANAhogAiABKAIEaiECDAELC0EACwRAIwQgA2ohBCAAKAIAKAIAIQFBACECA0AgAiAGQiCIp0gEQCAAIAQgASAGpyACQQF0ai8BAEEBahCfASEBIAYgAhCeAQRAIAAgBCABQYGABBCfASEBCyACQQFqIQIMAQsLCyADQQFqIQMMAQsLDAELCyAAKAIAEKQBC0IBA39BCBAKIgEQpgE2AgBBCBAKIQBBgIABEAoiAkEAQYCAAfwLACAAIAI2AgAgAEH/////AzYCBCABIAA2AgQgAQshAQF/QQgQCiIBEAs2AgAgAUEANgIEIAEgABAhNgIEIAELSQEBf0EkEAoiAiAANgIcIAIgATYCICACQQA2AgAgAkEANgIEIAJBADYCCCACQQA2AgwgAkEANgIQIAJBADYCFCACQQA6ABggAguzAQEGfwNAIAIgACgCCCIBKAIESARAIAEoAgQaIAEoAgAgAkECdGooAgAiAygCDCgCECEBA0AgAQRAIAEoAhQhBSADKAIUKAIAIgQEQCAFKAIEIgUoAggiBiAFKAIERgRAIAVBAiAGQQF0IgYgBkECSBsQBwsgBSAFKAIEIgZBAWo2AgQgBSgCBBogBSgCACAGQQJ0aiAENgIACyABKAIMKAIQIQEMAQsLIAJBAWohAgwBCwsLkgIBBX8QCyEDIAAoAgAhASADKAIIIgIgAygCBEYEQCADQQIgAkEBdCICIAJBAkgbEAcLIAMgAygCBCICQQFqNgIEIAMoAgQaIAMoAgAgAkECdGogATYCAANAIAUgAygCBEgEQCADKAIAIAVBAnRqKAIAIgEoAgQhBANAIAQEQCAEIAEgACgCAEYEfyABBSAAIAEoAgwgBCgCHBBhCyICNgIMIAQoAhBFBEAgBCACKAIQNgIQCyADKAIIIgIgAygCBEYEQCADQQIgAkEBdCICIAJBAkgbEAcLIAMgAygCBCICQQFqNgIEIAMoAgQaIAMoAgAgAkECdGogBDYCACAEKAIIIQQMAQsLIAVBAWohBQwBCwsLJgEBf0EMEAoiAEEAQQAQowE2AgAgAEEAECE2AgQgABALNgIIIAALbQAgASgCEEUEQCABIAE2AhAgASACEBg2AhQgACgCCCIAKAIIIgIgACgCBEYEQCAAQQIgAkEBdCICIAJBAkgbEAcLIAAgACgCBCICQQFqNgIEIAAoAgQaIAAoAgAgAkECdGogATYCAAsgASgCFAuxAgIFfwJ+IAEgAmshASAAKAIAIQQDQCAEQQBOBH8gBCAAKAIUSAVBAAsEQCAAKAIQIgMoAgQaIAMoAgAgBEECdGooAgApAwAiCBANIAhCIIinRwRAIAJBAEoEfyABQQFqQQFB/f///wcQEAUgAUEBa0F/Qf3///8HEBALIgEjAEYgAUF/RnIEf0EABSABEA8hCSMVIAhBBBAcIghCIIinIgYjCCAJQQQQHCIJQiCIpyIDRgR/IAYgAyADIAZKGyEDQQAhBQNAIAMgBUoEQAJAIAVBAXQiByAIp2r9AAQAIAmnIAdq/QAEAP0u/YQBIgcEQCAFIAdoaiIFIAMgAyAFShshAwwBCyAFQQhqIQUMAgsLCyADIAZGBUEACwtFBEBBfw8LCyACIARqIQQMAQsLIAELPgAgACQKIAEkEyACJARBASQDQQEkDCABQQFrIgAgAEEBakHwjAYQAEECQfCMBi8BACIAQQpGIABBDUYbJBkL5gICCX8BfiABQQFGBEAgABAmDwsgAK0gAa1CIIaEIgtClfip+pe33puef35CwAAjGyIENAIEfYinIQMgBCgCACADQQxsaiECA0AgAigCCAR/IAIpAwAgC1IFQQALBEAgBCgCACADQQFqQQEgBCgCBHRBAWtxIgNBDGxqIQIMAQsLIAIoAggiAgRAIAJBAWsPCyAAIAFqIgIjACIDIAIgA0gbIQZB/v///wchBCAAIQIDQCACIAZIBEAgAkFAayIDIAYgAyAGSBshCiMDIAIjBGtNBEBBACEDIwciBygCBCEFA0AgAyAFSARAIAcoAgQaIAIgBygCACADIAVqQQF1IghBAnRqKAIATiEJIAhBAWogAyAJGyEDIAUgCCAJGyEFDAELCyADQQFrIAoQMwsgBCACIAFBwABtIgMQqgEiBSAEIAVIGyEEIAIgA2ohAgwBCwsjGyAArSABrUIghoQgBEEBahAdIAQLRQEBfyAAEA8QDiABEAlFBEAgAA8LIABBAWtBfyAAECYiAhAQIgEgACABQX9HBH8gARAmIAJGBUEACwR/IAEQYwVBAAsbC9oFAgR/AX4gABAOIgBCIIinQQBKBH8gAKcvAQAFQX8LIQECfwNAQYywDigCAEEBdiIDIAJKBEBBASACIANPBH9BfwUgAkEBdEGQsA5qLwEACyABRg0CGiACQQFqIQIMAQsLQQALBH9BAQUgAEGwsA4QCQsEf0EBBSAAQdCwDhAJCwRAQQEPCyAAQiCIpyIDQeywDigCAEEBdqxCIIZC8LAOhCIFQiCIpyIBRgR/IAMgASABIANKGyEBQQAhAgNAIAEgAkoEQAJAIAJBAXQiBCAAp2r9AAQAIAWnIARq/QAEAP0u/YQBIgQEQCACIARoaiICIAEgASACShshAQwBCyACQQhqIQIMAgsLCyABIANGBUEACwR/QQEFIABCIIinIgNBjLEOKAIAQQF2rEIghkKQsQ6EIgVCIIinIgFGBH8gAyABIAEgA0obIQFBACECA0AgASACSgRAAkAgAkEBdCIEIACnav0ABAAgBacgBGr9AAQA/S79hAEiBARAIAIgBGhqIgIgASABIAJKGyEBDAELIAJBCGohAgwCCwsLIAEgA0YFQQALCwR/QQEFIABCIIinIgNBrLEOKAIAQQF2rEIghkKwsQ6EIgVCIIinIgFGBH8gAyABIAEgA0obIQFBACECA0AgASACSgRAAkAgAkEBdCIEIACnav0ABAAgBacgBGr9AAQA/S79hAEiBARAIAIgBGhqIgIgASABIAJKGyEBDAELIAJBCGohAgwCCwsLIAEgA0YFQQALCwR/QQEFIABCIIinIgNBzLEOKAIAQQF2rEIghkLQsQ6EIgVCIIinIgFGBH8gAyABIAEgA0obIQFBACECA0AgASACSgRAAkAgAkEBdCIEIACnav0ABAAgBacgBGr9AAQA/S79hAEiBARAIAIgBGhqIgIgASABIAJKGyEBDAELIAJBCGohAgwCCwsLIAEgA0YFQQALCwR/QQEFIABB8LEOEAkLC+QBAQJ/IwciAigCCCIDIAIoAgRGBEAgAkECIANBAXQiAyADQQJIGxAHCyACIAIoAgQiA0EBajYCBCACKAIEGiACKAIAIANBAnRqIAA2AgAjDSIAKAIIIgIgACgCBEYEQCAAQQIgAkEBdCICIAJBAkgbEAcLIAAgACgCBCICQQFqNgIEIAAoAgQaIAAoAgAgAkECdGogATYCACMMIQAjGCIBKAIIIgIgASgCBEYEQCABQQIgAkEBdCICIAJBAkgbEMIBCyABIAEoAgQiAkEBajYCBCABKAIEGiABKAIAIAJqIAA6AAALjAIBBH8CfyAAQiCIpyIDIAFCIIinIgQgAyAESBshAwNAIAIgA0gEQCACQQF0IgQgAKdq/QAEACABpyAEav0ABAD9Lv2EASIEBEAgAiAEaGoiAiADIAIgA0gbDAMLIAJBCGohAgwBCwsgAwtBACECIABCIIinIgMgAUIgiKciBCADIARIGyEDA0AgAiADSAR/IACnIABCIIinQQFrIAJrQQF0ai8BACABpyABQiCIp0EBayACa0EBdGovAQBGBUEACwRAIAJBAWohAgwBCwsgAmoiAyAAQiCIpyIEIAFCIIinIgUgBCAFSBsiAiACIANKGyECIAQgBWoiAwR9IAJBAXSyIAOylQVDAACAPwsL0gICBX8BfSAAEA4iACABEA4iARCuASIHQwAAgD9bBEAgBw8LQfoBIABCIIinQQFrIgQgBEH6AU4bIQUDQCACIAVIBEAgAKciBiACQQFqIgRBAXRqLwEAIAYgAkEBdGovAQBBJWxqQf8HcUHgjw5qIgIgAi0AAEEBajoAACAEIQIMAQsLQfoBIAFCIIinQQFrIgIgAkH6AU4bQQFrIQIDQCACQQBOBEAgAaciBCACQQFqQQF0ai8BACAEIAJBAXRqLwEAQSVsakH/B3FB4I8OaiIELQAAIgYEQCAEIAZBAWs6AAAgA0EBaiEDCyACQQFrIQIMAQsLQQAhAgNAIAIgBUgEQCAApyIGIAJBAWoiBEEBdGovAQAgBiACQQF0ai8BAEElbGpB/wdxQeCPDmpBADoAACAEIQIMAQsLIAcgA0EBdLIgAEIgiKcgAUIgiKdqspWXCygAIAAoAhhBf0cEfyAALQAMBH9BAQUgACkDEBBlIAAoAghKCwVBAAsLMQEBfyAAKAIcIgEEfyABIAAoAjAgACgCLCgCCEEAEB8iAEEAOgAEIABBABAVBUF/CwstAQF/IAAoAjAhAiABIAAoAiwoAghOBH8gAgR/IAIgARA4IAFKBUEBCwVBAAsL2AEBAn8gACgCACEFQTQQCiIEIAE2AiggBCACNgIsIAQgAzYCMCAEEAs2AgAgBEEANgIEIARBADYCCCAEQQA6AAwgBELAADcDECAEQX82AhggBEEANgIcIARBfzYCICAEQ5qZmT44AiQgBSgCCCICIAUoAgRGBEAgBUECIAJBAXQiAiACQQJIGxAHCyAFIAUoAgQiAkEBajYCBCAFKAIEGiAFKAIAIAJBAnRqIAQ2AgAgACAAKAIEIAEoAgRqNgIEIAAoAgAiACgCACAAKAIEQQFrQQJ0aigCAAskACAALQAYBH9BAQUgACABELYBCwR/QQEFIAAgARC1AUEASgsLqgICBX8CfiAAKQMIIgdCIIinIQMgAC0AGEUEQAJ/IAFCIIinIgAgB0IgiKciAiAAIAJIGyECQQAhAANAIAAgAkgEQCAAQQF0IgQgAadq/QAEACAHpyAEav0ABAD9Lv2EASIEBEAgACAEaGoiACACIAAgAkgbDAMLIABBCGohAAwBCwsgAgsgA0YPCwNAAn8gAacgAyAEbCICQQF0aq0gAUIgiKcgAmusQiCGhCIHQiCIpyICIAApAwgiCEIgiKciBSACIAVIGyEFQQAhAgNAIAIgBUgEQCACQQF0IgYgB6dq/QAEACAIpyAGav0ABAD9Lv2EASIGBEAgAiAGaGoiAiAFIAIgBUgbDAMLIAJBCGohAgwBCwsgBQsgA0YEQCAEQQFqIQQMAQsLIAQLHgAgAC0AAAR+IAGnrSABEA2sQiCGhEIgiAVCAQtQCy4BAX8gAC0AGAR/QQAFIAApAxAQEiAAKQMIEBJrIgBBH3UiASAAIAFqc0EBRgsLzAECBX8CfgNAIAQgASgCBEgEQCAAIAEoAgAgBEECdGooAgAiAikDACIHELQBBH8gACAHELoBIghCIIinIgUgAikDCCIHQiCIpyICRgR/IAUgAiACIAVKGyECQQAhAwNAIAIgA0oEQAJAIANBAXQiBiAIp2r9AAQAIAenIAZq/QAEAP0u/YQBIgYEQCADIAZoaiIDIAIgAiADShshAgwBCyADQQhqIQMMAgsLCyACIAVGBUEACwVBAAtFBEBBAA8LIARBAWohBAwBCwtBAQsmAQF/QRkQCiIDIAA3AwggAyABNwMQIAMgAjoAGCADQQA6AAAgAwuVAQIEfwF+IAAgARC2AQR/QQAFIAAgARC1AQsiAgR+IAApAxAiBkIgiKdBAXQiBCACbBAKIQUDQCACIANKBEAgBSADIARsaiAGpyAE/AoAACADQQFqIQMMAQsLIAWtIAZCIIinIAJsrEIghoQgAacgAiAAKQMIQiCIp2wiAEEBdGqtIAFCIIinIABrrEIghoQQRQUgAQsL0AQCCH8CfiAAKAIEIQYDQCAGIAdKBEAgACgCACAHQQJ0aigCACICKQMAIgtCIIinIgUgAikDCCIKQiCIpyIERgR/IAUgBCAEIAVKGyEJQQAhCANAIAggCUgEQAJAIAhBAXQiBCALp2r9AAQAIAqnIARq/QAEAP0u/YQBIgQEQCAIIARoaiIEIAkgBCAJSBshCQwBCyAIQQhqIQgMAgsLCyAFIAlGBUEACwR/QQAFIAMEfyACKQMAQiCIpyADKQMAQiCIp0gFQQELCwRAIAIhAwsgB0EBaiEHDAELCyADEGgiBBC3AUUEQCAEQQA6AAALIARBACAEKQMIQiCIpyIDIAQpAxBCIIinIgIgAiADShsEf0EABSAEIAAQuAELGyEEQQAhAwJAA0AgA0Gcjw4oAgBBAnZIBEAgAxBvIgKtIAJBFGsoAhBBAXasQiCGhCADQQFzEG8iAq0gAkEUaygCEEEBdqxCIIaEQQEQuQEiCSAAELgBDQIgA0EBaiEDDAELC0EAIQkLIAkgBCAJBH8gBAR/An9BACABKAIgQQFB/f///wcQECICED8iAEF/Rg0AGiACEA8QEiAAEA8QEmshA0EBIQADQCAAIAEoAhwoAgQiAigCBEgEQCACKAIAIgIgAEECdGooAgApAwAhCyACIABBAWtBAnRqKAIAKQMAIgoQDSAKQiCIp0YEf0EBBSALEA0gC0IgiKdGCwR/QQAFIAsQEiAKEBJKCwRAIAsQEiAKEBJrIANHDAMLIABBAWohAAwBCwtBAAsFQQELBUEACxsL1gECA38CfiACEGkiBEEARyICBEAgBCkDCBBsIQILEAshBANAIAMgACgCBEgEQCABIAAoAgAgA0EDdGopAwAiBhC0AUUEQEEADwsgASAGELoBIQcgBCgCCCIFIAQoAgRGBEAgBEECIAVBAXQiBSAFQQJIGxA1CyAEIAQoAgQiBUEBajYCBCAEKAIEGiAEKAIAIAVBA3RqIAc3AwAgAgR/QQAFIAQoAgAgBCgCBEEBa0EDdGopAwAQbAsEfyAGEGwFQQELRQRAQQAPCyADQQFqIQMMAQsLIAQLXgIBfwF+IACnrSAAEA2sQiCGhCICQiCIpyIBQQBKBH8gAqcgAUEBa0EBdGovAQAFQX8LQSBGBH8gAKcgABANIgFBAXRqrSAAQiCIpyABa6xCIIaEQdC0DhAJBUEACwuSAgIGfwJ+IAEEfyAAKAIEIAAoAgBHBUEBCwRAQQAPCyAAKAIQIQQDQCAEIAAoAhAgACgCAGpIBEAgBBAPIggQDSAIQiCIp0cEfyADIAEoAgRGBH9BAQUgBBAPIQkgAyICQQFqIQMgASgCBBogCUIgiKciBiABKAIAIAJBA3RqKQMAIghCIIinIgJGBH8gBiACIAIgBkobIQVBACEHA0AgBSAHSgRAAkAgB0EBdCICIAmnav0ABAAgCKcgAmr9AAQA/S79hAEiAgRAIAcgAmhqIgIgBSACIAVIGyEFDAELIAdBCGohBwwCCwsLIAUgBkYFQQALRQsFQQALBEBBAA8LIARBAWohBAwBCwsgAyABKAIERgs7AQJ/EAshAgNAIAEgACgCBEgEQCACIAAoAgAgAUECdGooAgAQwAEaIAFBAWohAQwBCwsgAkHwtA4QRguiAgEHfyABKAIcKAIEIQUgASgCICEDIAAoAgQhBgNAIAUoAgQgBEoEQCAFKAIAIARBAnRqKAIAIgctAAwEQCACRQRAQRgQCiICIAE2AgwgAiADNgIQIAIgBDYCFCACQQA2AgAgAkEANgIEIAJBADoACCAAKAIIIgggACgCBEYEQCAAQQIgCEEBdCIIIAhBAkgbEAcLIAAgACgCBCIIQQFqNgIEIAAoAgQaIAAoAgAgCEECdGogAjYCAAsgBy0ADEECRgRAIAIgAigCBEEBajYCBAUgAiACKAIAQQFqNgIACwVBACECCyADQQFqIAMgBy0ADEECRxshAyAEQQFqIQQMAQsLIAAoAgQgBkoEQCAAKAIAIAZBAnRqKAIAQQE6AAgLIAALPAEBfyABIAAoAgQiAkoEQCAAIAEgAkEBdEFAayICIAEgAkobNgIEIAAgACgCBEEBdBAKNgIACyAAKAIACzIBAn8gARAKIQIgACgCBCIDQQBKBEAgAiAAKAIAIAP8CgAACyAAIAI2AgAgACABNgIICx0AQby1DiQFQaAIJAJBgIABJA5CwAAkC0LAACQQC74MAgp/An4jAEEASgRAIAEoAhAiAiABKAIAakEBaiEFIwMgAkEBayICQQAgAkEAShsiAiMAQQFrIgYgAiAGSBsiBiMEa00EQCMHIgcoAgQhAgNAIAIgA0oEQCAHKAIEGiAGIAcoAgAgAiADakEBdSIIQQJ0aigCAE4hCSAIQQFqIAMgCRshAyACIAggCRshAgwBCwsgA0EBayAFEDMLCyABKAIQRSICBEAgASgCAEEASiECCyACBH8gACgCICgCKEEBcQUgAgsEfyABKAIMKAIcKAIIIgIoAgQaIAIoAgAoAgApAwAiDEIgiKdBAEoEfyAMpy8BAAVBfwtB//0DRgVBAAsEfyAAKAIABSABKAIQIgIjAEYEfyMGBSACEBtBAnRBwIoCaigCACMKagsLIQcjACABKAIQRiICBEAgByAAKAIAIgIjFCIDIAIgA0obSiECCyACBEAjAEEBaxAbEClFIQILIAAgBxBwIAIEQCAAIwBBAWsQSDYCCAsgASgCBEEASgRAIAAgACgCCBA2CyAAKAIEIQggASgCDCEDIAEtAAgEfyAALQAUIQUCf0EAIAAoAiAoAihBAXFFDQAaQQAhAgNAIAIgAygCJEgEQCADKAIcKAIIIgYoAgQaIAYoAgAgAkECdGooAgAtAA0hBkEAIAIgAygCIGoQGxApIAZHDQIaIARBAWogBCAGGyEEIAJBAWohAgwBCwtBASMPQQFxBH8jD0ECcUEARwVBAAsiAgR/IAMoAiBBAWsiAkEAIAJBAEobEEhBAkYFIAILQQEgBSAEQQBKGwR/QQEFIwAgAygCJEYLGwsFQQALBEAgACgCGCADrUEBEB0LIAOtIgxClfip+pe33puef35CwAAgACgCGCIDNAIEfYinIQQgAygCACAEQQxsaiECA0AgAigCCAR/IAIpAwAgDFIFQQALBEAgAygCACAEQQFqQQEgAygCBHRBAWtxIgRBDGxqIQIMAQsLIAIoAghBAEchCSABKAIUIQRBACECA0AgAiABKAIESARAIAEoAgwoAhwoAgQiAygCBBogAygCACAEQQJ0aigCACIKLQAMQQJGBEAgASgCACIDQQBKBH8gASgCECACIANBAWsiAyACIANIG2oFIAEoAhBBAWsiA0EAIANBAEobCyEDIAkEfyAKLQANBUEACwR/IAotAA0FIAMQSAshCyAAIAAoAggQNiMUQQFGIgMEQCAAKAIEQQFGIQMLIAMEfyAAKAIAQQFGBSADCwR+IAopAwAiDEIgiKdBAEoEfyAMpy8BAAVBfwtB//0DRgR+IAynQQJqrSAMQiCIp0EBa6xCIIaEBSAMCwUgCikDAAsiDKciAyMLp08EfyADIAxCIIinQQF0aiMLIg2nIA1CIIinQQF0ak0FQQALIgUEfyAMpyMLp2tBAXYFIAynQQF2CyEGIAtBAUYgBSAFGyIDBEAgCi0ADkUhAwsgAwRAIAynIAxCIIinQQF0ai8BAEEKRiEDCyAKLQAPBEAgAEF/NgIMCyAAQQFBBCAFGyAGIAYgDEIgiKdqIANBAEdqEEcgCi0ADgRAIAAgCzYCCAUgAwRAIAAgBiAMQiCIp2pBAmo2AgwFIAAgCxA2CwsgAkEBaiECCyAEQQFqIQQMAQsLIAAgASgCECABKAIAaiIBIwBGBH8jBgUgARAbQQJ0QcCKAmooAgAjCmoLNgIAIAAoAhwiASgCCCICIAEoAgRGBEAgAUECIAJBAXQiAiACQQJIGxAHCyABIAEoAgQiAkEBajYCBCABKAIEGiABKAIAIAJBAnRqIAc2AgAgACgCACEBIAAoAhwiAigCCCIDIAIoAgRGBEAgAkECIANBAXQiAyADQQJIGxAHCyACIAIoAgQiA0EBajYCBCACKAIEGiACKAIAIANBAnRqIAE2AgAgACgCHCIBKAIIIgIgASgCBEYEQCABQQIgAkEBdCICIAJBAkgbEAcLIAEgASgCBCICQQFqNgIEIAEoAgQaIAEoAgAgAkECdGogCDYCACAAKAIEIQEgACgCHCIAKAIIIgIgACgCBEYEQCAAQQIgAkEBdCICIAJBAkgbEAcLIAAgACgCBCICQQFqNgIEIAAoAgQaIAAoAgAgAkECdGogATYCAAuzBgIJfwF+IwEjASgCBCACKAIEIgZBAXRBBGpBA2wgASgCBEEDdGogBkEDdGpqEAdBChAIQQAQCCMBKAIEIQkDQCABKAIEIARKBEAgASgCACAEQQJ0aigCACIKKAIgIAooAiQhByAKKAIoIQggCi0ACUEAR0ECQQAgCi0AABtyIQsgCigCHCgCJBAIEAggBxAIIAgQCCALEAggCikDECEMIAooAhgQCCAMp0EBdiIGEAggDEIgiKcgBmoQCCAEQQFqIQQMAQsLIwEiASgCBBogASgCACAJQQFrQQJ0aiMBKAIEIAlrNgIAQQoQCEEAEAgjASgCBCEBQSQQCiIGIAA2AiAgBkEANgIAIAZBADYCBCAGQQA2AgggBkF/NgIMIAZBADYCECAGQQA6ABQgBkEAECE2AhggBhALNgIcIAAoAihBAXEEQAJAA0AgBSAAKAIwIgQoAgRIBEBBASEDAn8gBCgCACAFQQJ0aigCACEHQQAhBANAIAQgBygCBCIIKAIESARAQQEgCCgCACAEQQJ0aigCAC0ADUEDRgR/QQEFIAcoAgQiCCgCBBogCCgCACAEQQJ0aigCAC0ADUECRgsNAhogBEEBaiEEDAELC0EACw0CIAVBAWohBQwBCwtBACEDCwsgBiADOgAUIAYoAhwgAigCBEECdBAHQQAhAANAIAIoAgQgAEoEQCAGIAIoAgAgAEECdGooAgAQxAEgAEEBaiEADAELCyAGIwYQcCAGKAIcIQAjASIDKAIEGiADKAIAIAFBAWtBAnRqIwEoAgQgAWs2AgBBChAIQQAQCCMBKAIEIQNBACEBA0AgAigCBCABSgRAIAFBAnQiBCACKAIAaigCACIFKAIQIAUoAgAhByAFKAIEIQggBSgCDCgCHCgCJBAIEAggBxAIIAgQCCAAKAIAIgUgBEEBakECdGooAgAgACgCBBogBSABQQR0aigCABAIEAggACgCBBogACgCACAEQQNqQQJ0aigCACAAKAIEGiAAKAIAIARBAmpBAnRqKAIAEAgQCCABQQFqIQEMAQsLIwEiACgCBBogACgCACADQQFrQQJ0aiMBKAIEIANrNgIAC6sFAgd/AX4gASgCCCIHKAIAIQQgASgCFCECIAcoAggiBkUEQEF/DwsgBCgCBCgCBEEBayEDA0AgA0EATgRAAkAgBCgCBCIIKAIEGiAIKAIAIANBAnRqKAIAIggtAAwEf0EBBSAIKQMAQiCIp0EASgsNACADQQFrIQMgBUEBaiEFDAILCwsgASgCDCAGKAIUIAQoAggoAgQgBWtrIgNBAEoiBQR/IARBAhAxIARBARAxSgUgBQtFayIFIANyQQBIBH9BAAUgBEECEDALRQRAQX8PCyAHKAIIIgcEfyAAKAIcKAIUIAcgBRAgBUEBEBgLIQAgAS0AAAR/IAQoAhhBf0cFQQALBEBBfyACIAJBAE4EfyAAIAIQGiACRgVBAAsEfwJ/QQAhAANAIAAgBCgCBCIBKAIESARAQQEgASgCACAAQQJ0aigCAC0ADUEDRgR/QQEFIAQoAgQiASgCBBogASgCACAAQQJ0aigCAC0ADUECRgsNAhogAEEBaiEADAELC0EACyEBQQAhAAJ/A0AgACACaiIDIwBIIAAgBigCFEhxBEAgBigCECIFKAIEGiAFKAIAIABBAnRqKAIAIQVBASADEBsQKSIDRSAFLQAOQQBHRwR/QQEFIAEEfyADIAUtAA1HBUEACwsNAhogAEEBaiEADAELCyAGKAIQIgAoAgQaIAAoAgAoAgApAwAiCUIgiKdBAEoEfyAJpy8BAAVBfwtB//0DRiIAIxRBAEpHQQAgAgR/QQAFIAAEf0EBBSAEKAIEIgAoAgQaIAAoAgAoAgApAwAiCUIgiKdBAEoEfyAJpy8BAAVBfwtB//0DRgsLGwsFQQELGw8LIAAgBCgCCCgCBEEASiIAIAIjAEYgABsEfyACIAVBBUYEfyAGKAIUBSADC2sFIAILIAIQNwvPBQEJfyABKAIIIgUoAggEfyABLQAABUEBCwR/QQAFIAEoAgQoAiQLRQRAQX8PCyAAKAIUIgJBf0cEfyACIAEoAhRHBUEACwR/IAEoAgwhBCAFKAIIIgYEfyAAKAIcKAIUIAYgBBAgBUEBEBgLIQQgAkEATgR/IAQgAhAaIAJGBUEACwVBAAsEQCACDwsgACABKAIUEDkiAkF/RgR/QX8FIAUoAggiBAR/IAAoAhwoAhQgBEEEECAFQQEQGAsgAiACECpBAWsQNwsiAkF/RwR/QQAFIAUoAgAQcgtFBEAgAg8LIAAoAgAiBgR/IAEoAgQiBCgCICAEKAIkakEBayEHIAYoAgAiCCgCBCEEA0AgAyAESARAIAgoAgQaIAgoAgAgAyAEakEBdSIJQQJ0aigCACAHTCEKIAlBAWogAyAKGyEDIAQgCSAKGyEEDAELCyADQQFrIgNBAE4EfyAGKAIEIgQoAgQaIAcgBCgCACADQQJ0aigCAEwFQQALBUEBC0UEQCAFKAIIIgIEfyAAKAIcKAIUIAJBBBAgBUEBEBgLIAEoAgQiAygCICADKAIkakEBayEHQQAhAyAGKAIAIggoAgQhBANAIAMgBEgEQCAIKAIEGiAHIAgoAgAgAyAEakEBdSIJQQJ0aigCAE4hCiAJQQFqIAMgChshAyAEIAkgChshBAwBCwsgA0EBayICQQBIBH9BfwUgBigCACIDKAIEGiADKAIAIAJBAnRqKAIACyABKAIUQQFrEDchAgsgAkF/RiABKAIMIAEoAhQgACgCGE5rIgNBAE5xBEAgACABIAMQcyECCyACQX9HBH9BAQUgASgCDEEFRgsEf0EBBSABKAIEKAIkIAUoAgAoAggoAgRGCwRAIAIPCyAAIAEgASgCDBBzIgAgBSgCCCgCFGohASAAQX8gAEF/RwR/IAFBAUH9////BxAQIAFKBUEACxsL4QMBB39BGBAKIgIgADYCECACIAE2AhQgAhALNgIAIAIQCzYCBCACQQA2AgggAkEANgIMA0AgAyAAKAIAIgQoAgRIBEAgAigCACEFIAEoAgwgBCgCACADQQJ0aigCACIEKQMAQQEQYEEBayIGIAEoAggoAgRGBEAQCyIHKAIIIgggBygCBEYEQCAHQQIgCEEBdCIIIAhBAkgbEAcLIAcgBygCBCIIQQFqNgIEIAcoAgQaIAcoAgAgCEECdGogBDYCACABKAIIIQQgASAHQQEQXyEHQQwQCiIIIAc2AgggCEEANgIAIAhBADYCBCAEKAIIIgcgBCgCBEYEQCAEQQIgB0EBdCIHIAdBAkgbEAcLIAQgBCgCBCIHQQFqNgIEIAQoAgQaIAQoAgAgB0ECdGogCDYCAAsgASgCCCIEKAIEGiAEKAIAIAZBAnRqKAIAIQQgBSgCCCIGIAUoAgRGBEAgBUECIAZBAXQiBiAGQQJIGxAHCyAFIAUoAgQiBkEBajYCBCAFKAIEGiAFKAIAIAZBAnRqIAQ2AgAgA0EBaiEDDAELCyACIAAQeyACKAIEIgEoAgQiA0EASgRAIAIgASgCACADQQFrQQJ0aigCADYCCAsgABDOASIABEAgAiAAEHsLIAILkgYBDX8gACgCHCgCECEFIAAiASgCACEAIAEgASgCICICBH8gAigCHCgCECIDKAIgQQRxBH9BAQUgAygCIEECcQsFQQELBH9BAAUgAigCBAsiAgR/IAIoAgQoAiAFQQALIgIgAAR/IAAoAgAoAgRBAEoFQQALBH8gACgCACIAKAIEGiAAKAIAKAIABUEACyIAIAAgAkgbQQBBABAuIgIEfyACBSABQQBBAEEAEC4LQRBBDyAFLQAMGyEGIgMEfyAFKAIQQX9HBH8gBSgCGEF/RgVBAAsFQQALBH9BEQUgAwR/IAUtAAwFQQELBH8gBkESIAUoAggoAgQbBUETQRIgAhsLCyEIIANBAEchCUF/IQACQCABKAIcKAIIIgIEfyACKAIIBUEACwR/IAIoAgAQcgVBAAtFDQAgAigCCCIABH8gASgCHCgCFCAAQQQQIAVBARAYCyECIAEoAhQiAEEATgR/IAIgABAaIABGBUEACwRAIAEoAhQhAAwBCyABQf////8HEDkiAEF/RwR/IAIgACAAECpBAWsQNwVBfwsiAEF/Rw0AIAIgASgCACIAIAEoAiAiBgR/IAYoAhwoAhAiBygCIEEEcQR/QQEFIAcoAiBBAnELBUEBCwR/QQAFIAYoAgQLIgYEfyAGKAIEKAIgBUEACyIGIAAEfyAAKAIAKAIEQQBKBUEACwR/IAAoAgAiACgCBBogACgCACgCAAVBAAsiACAAIAZIGyABKAIcKAIQECwQHyIKQQAQFSEAIAEoAgAhCyAAQX9GBH9BAQUgCwR/IAAgAigCCGpBAWshDCALKAIAIg0oAgQhAgNAIAIgBEoEQCANKAIEGiANKAIAIAIgBGpBAXUiBkECdGooAgAgDEwhByAGQQFqIAQgBxshBCACIAYgBxshAgwBCwsgBEEBayICQQBOBH8gCygCBCIEKAIEGiAMIAQoAgAgAkECdGooAgBMBUEACwVBAAsLDQAgAEF/IAkEf0EABSAKIwAQJSAARgsbIQALIABBf0cEfyAFIAAgAxBPBSABIAggAxB9CwukBgIIfwF+QSQQCiIFQQA2AgAgBRALNgIEIAUQCzYCCCAFQQAQogE2AgwgBRALNgIQIAVCADcDGCAFQQEQGDYCIBALIQMDQCACIAAoAjAiBigCBEgEQCAGKAIAIAJBAnRqKAIAIAUQyAEhBiADKAIIIgcgAygCBEYEQCADQQIgB0EBdCIHIAdBAkgbEAcLIAMgAygCBCIHQQFqNgIEIAMoAgQaIAMoAgAgB0ECdGogBjYCACAAKAIwIgYoAgQaQQEgBCAGKAIAIAJBAnRqKAIAKAIYQX9HGyEEIAJBAWohAgwBCwsgBSgCBCIGIAUoAgAQ2gEgBigCBBCbASEHQQAhAgNAIAYoAgQgAkoEQCAGKAIAIAJBAnRqKAIAIggoAhAiCSgCBBogCCAHIAkoAgAgCCgCAEECdGooAgApAwAQmQE2AgQgAkEBaiECDAELCyAHEJoBQQAhAhALIQYDQCACIAUoAgQiBygCBEgEQCAHKAIAIAJBAnRqKAIAIgcoAgQoAgBBBGusIAc0AhRCEHx+QgBVBEAgBigCCCIIIAYoAgRGBEAgBkECIAhBAXQiCCAIQQJIGxAHCyAGIAYoAgQiCEEBajYCBCAGKAIEGiAGKAIAIAhBAnRqIAc2AgALIAJBAWohAgwBCwsgBkHwrQ4QRiEGIwCsIQpBACECA0AgBigCBCACSgRAIAogBigCACACQQJ0aigCACIHKAIEKAIAQQRrrCAHNAIUQhB8fn0iCkIAUwR/QQAFIAcoAgQiCCgCACAIKAIEKAIERgshCCAHIAhFOgAIIActAAgEQCAFKAIQIggoAggiCSAIKAIERgRAIAhBAiAJQQF0IgkgCUECSBsQBwsgCCAIKAIEIglBAWo2AgQgCCgCBBogCCgCACAJQQJ0aiAHNgIACyACQQFqIQIMAQsLIAU0AgAjAKx8QgSGQoCS9AF8JAlBCBAKIgIgBTYCBCACQQAQITYCACADIAIgACgCKEEBcSIAIAEgABCAASABEH8hBSAERSAAcgR/QQAFIAUoAgQoAgQLRQRAIAUPCyADIAIgACABQQEQgAEgARB/C/kLAQl/IAAoAhwoAhAhByAALQAQRQRAIAACfyAAKAIEIQVBACAAKAIgIgQEfyAELQAQBUEACwR/IAUoAhQgACgCGEgFQQELBH9BAAUgBSgCBCgCJAtFDQAaIAUoAggoAgAiBkEAEDBFIgMEQCAGQQEQMEUhAwtBACADBH9BAQUgACgCICIIBH8gCCgCHCgCECIJKAIgQQRxBH9BAQUgCSgCIEECcQsFQQELBH9BAAUgCCgCBAsLRQ0AGiAFKAIUIAYQLCIGayEIIAMEQCAAKAIYQQFrQX9B/f///wcQECEEA0AgBEF/RwR/IAQQKiAITAVBAAsEQCAEED8hBAwBCwsFIAQoAgQoAgQiAygCICEEAkADQCAEIAMoAiAgAygCJGpIBEAgBBAqIAggAygCICADKAIkakEBayIJIAggCUobSg0CIARBAWohBAwBCwtBfyEECwsgBEF/RwR/IAQQKiAGaiAFKAIQIAUoAhRBAWoQFUwFQQALCzoAEAsgBygCIEEEcQR/QQEFIAcoAiBBAnFBAEcLRQRAQQAPCyAALQAQRQRAQRUgBxAZIAEoAhAgASgCFCAAKAIMEEkPCyAAIAEQxgEiA0F/RwRAIAcgA0EAEE8PCyAAIAEQxwEiA0F/RwRAIAcgAyABEE8PCyAHKAIQQX9HBH8gBygCGEF/RgVBAAsEQEEADwsgAS0AAAR/QQEFIAAoAgALBH9BAQUgACABKAIUEDlBf0YLBH9BAQUgACAAKAIgIgMEfyADKAIcKAIQIgQoAiBBBHEEf0EBBSAEKAIgQQJxCwVBAQsEf0EABSADKAIECxB+C0UEQCAAQRMgARB9DwsgACgCBCIFKAIMBH8gAiIDIAAoAhwiAigCFCAFKAIIKAIAIgQgAigCEEYEfyAEKAIEIgIoAgAgAigCBEEBa0ECdGooAgAtAA8FQQALBH8gACgCHAUgBQsoAggoAgQgBSgCDEEBaxAgIgYgBBB5IgJBf0ciBARAIAIgBSgCBCgCIEchBAsgBAR/IAAoAgAhBCACIAYoAghqIAAoAiAiBQR/IAUoAhwoAhAiBigCIEEEcQR/QQEFIAYoAiBBAnELBUEBCwR/QQAFIAUoAgQLIgUEfyAFKAIEKAIgBUEACyIFIAQEfyAEKAIAKAIEQQBKBUEACwR/IAQoAgAiBCgCBBogBCgCACgCAAVBAAsiBCAEIAVIG0oFIAQLRQRAQX8hAgJAIAAoAgQiCCgCDEECSAR/QQEFIAgoAgxBBUYLDQAgACgCHCICKAIIIQkgAigCFCAJKAIEQQUQICIKIAAoAgAhBCAAKAIgIgAEfyAAKAIcKAIQIgIoAiBBBHEEf0EBBSACKAIgQQJxCwVBAQsEf0EABSAAKAIECyIABH8gACgCBCgCIAVBAAsiACAEBH8gBCgCACgCBEEASgVBAAsEfyAEKAIAIgIoAgQaIAIoAgAoAgAFQQALIgIgACACShsQGiEAA0AgAEF/RwRAIAgoAgQoAiBBAUH9////BxAQIABHBEAgACECIAkoAgAgABCBASILKAIoIAgoAgxIBH8gCygCHCEFQQAhBANAIAQgBSgCCCIGKAIESAR/IAUoAiBBAnEEfyAGKAIEGiAGKAIAIARBAnRqKAIALQAMQQFGBSAEBH9BAAUgBSgCIEEEcUEARwsLBUEBC0UEQCAEQQFqIQQMAQsLIAMgCygCICAEahB6BUEBC0UNAwsgCiAAQQFqEBohAAwBCwtBfyECCwsgAgVBfwsiAEF/RgRAQQAPC0EVIAcQGSICKAIEIQMgACABKAIUIgQgACAESBshBCADKAIIIgUgAygCBEYEQCADQQIgBUEBdCIFIAVBAkgbEAcLIAMgAygCBCIFQQFqNgIEIAMoAgQaIAMoAgAgBUECdGogBDYCACAAIAEoAhQiASAAIAFKGyEAIAIoAgQiASgCCCIDIAEoAgRGBEAgAUECIANBAXQiAyADQQJIGxAHCyABIAEoAgQiA0EBajYCBCABKAIEGiABKAIAIANBAnRqIAA2AgAgAgufBgIEfwJ+IAEoAhwoAhAiAi0ADARAIAEjABBSDwsgAigCFAR/IAIoAhAFQQALBH9BfwUgACgCBCEEIAIoAhAiBQR/IAVBf0cEfyACKAIYQX9GBUEACwR/IAQgAhBOQQFqBSAEIAIoAhAQfCAEKAIAagsFQQALCyIEIwBMIARBAE5xBEAgASAEEFIPCyAEQX9GBH8gASgCAAVBAAsEQCABKAIAEHUgASgCACECQQAgASgCICIABH8gACgCHCgCECIEKAIgQQRxBH9BAQUgBCgCIEECcQsFQQELBH9BAAUgACgCBAsiAAR/IAAoAgQoAiAFQQALIgAgAgR/IAIoAgAoAgRBAEoFQQALBH8gAigCACICKAIEGiACKAIAKAIABUEACyICIAAgAkobQQFqQQAQHyEEIAEoAhQiBUF/RgR/QX8FIAEoAgAQdSAFEBoLIgBBf0ciAgRAIAAgBUEBakwhAgsgAkUEQCAEIAEoAhgQFSEACyAAQX9GBEAgBEEAEBUhAAsgAEF/RwRAIAEoAhwoAgxBACAEIAAQLyIDIAI6AAAgAygCBEEBOgAICyADDwsgAC0ADEUiAwR/IAIoAhBBf0YFIAMLBH9BAAUgBEF/RyMAQQBKcgsEQCABQRsgAhAZNgIIQQAPCyAALQANBH9BAAUgASgCHCgCDCgCACEDAn8gASgCIAR/IAEoAhgjAEEBa0F/Qf3///8HEBBBAWpIBUEACwRAQRwgAxAZDAELIAMQUSICQQBHIgAEQCMAQQFrQX9B/f///wcQEEEBakEASiEACyAABH8gAikDACEGQQBBAUH9////BxAQEA8hByMVIAZBBBAcIgZCIIinIgQjCCAHQQQQHCIHQiCIpyIARgR/IAQgACAAIARKGyEAQQAhAgNAIAAgAkoEQAJAIAJBAXQiBSAGp2r9AAQAIAenIAVq/QAEAP0u/YQBIgUEQCACIAVoaiICIAAgACACShshAAwBCyACQQhqIQIMAgsLCyAAIARGBUEACwUgAAsEf0EdIAMQGQVBAAsLCyIABH8gASAANgIIQQAFIAEjABBSCwuUCQEHfyABKAIAIQcgASgCHCIGKAIQIgIoAhBBf0cEfyACKAIYQX9GBUEACwR/IAEgASgCFBBMBSAALQANBH8gAC0ADAVBAQsEf0EBBSAGKAIQLQAMCwR/QQAFIAEoAhghBAJ/A0AgBSABKAIcKAIAKAIESARAQX8hA0EAIQIDQCADQX9GIAJBBExxBEAgASgCHCIDKAIAIggoAgQaIAMoAhQgCCgCACAFQQJ0aigCACgCCCACECAgBBAaIQMgAkEBaiECDAELC0EAIANBf0YNAhogA0EBaiEEIAVBAWohBQwBCwsgASAEQQBBABAuCwsLIgMEQCADDwsgBwR/IAcoAgAoAgQFQQELRQRAIAEgACgCCCEEQQAhA0EAIQADQCAGKAIAIgEoAgQaIAQgAyABKAIAIABBAnRqKAIAEFAoAgAoAgRBAEoEQCAGKAIAIgUoAgQaIAAiAUEBaiEAIAQgAyAFKAIAIAFBAnRqKAIAEFAhAwwBCwsgBigCACIBKAIEGkEWQRcgBCADIABBAnQiBCABKAIAaigCABCEASIBQQAQFSIFQX9GGyAGKAIQEBkhACAGKAIQKAIAIgYoAgQaIAAgBigCACAEaigCADYCAAJAIAVBf0cEQCAAIAEgBSABIwAQJRBJIQAMAQsgABBxNgIUIAAoAhQgAzYCDAsgADYCCEEADwsgBigCECICKAIQQX9HBH8gAigCGEF/RgVBAAtFBEAgBigCEC0ADARAIAEQdCEDBQJAIAEoAhwoAhAoAhBBf0YEf0EABSAALQAOBH9BAQUgASgCAAsLBH8gASABKAIUIAAoAgQoAgBqEEwiAkUEQCABIAEoAhQQTCECCyACQQAgAgR/IAEoAgAhAyACKAIEIgIoAiAgAigCJGogASgCICICBH8gAigCHCgCECIEKAIgQQRxBH9BAQUgBCgCIEECcQsFQQELBH9BAAUgAigCBAsiAgR/IAIoAgQoAiAFQQALIgIgAwR/IAMoAgAoAgRBAEoFQQALBH8gAygCACIDKAIEGiADKAIAKAIABUEACyIDIAIgA0obSgVBAAsbBUEACyIDDQAgASABKAIYIAEoAgAiAiABKAIgIgMEfyADKAIcKAIQIgQoAiBBBHEEf0EBBSAEKAIgQQJxCwVBAQsEf0EABSADKAIECyIDBH8gAygCBCgCIAVBAAsiAyACBH8gAigCACgCBEEASgVBAAsEfyACKAIAIgIoAgQaIAIoAgAoAgAFQQALIgIgAiADSBsQLiICRQRAIAFBACABKAIAIgIgASgCICIDBH8gAygCHCgCECIEKAIgQQRxBH9BAQUgBCgCIEECcQsFQQELBH9BAAUgAygCBAsiAwR/IAMoAgQoAiAFQQALIgMgAgR/IAIoAgAoAgRBAEoFQQALBH8gAigCACICKAIEGiACKAIAKAIABUEACyICIAIgA0gbEC4hAwwBCyABKAIcKAIQLQANBH8gARB0BUEACyIDIAIgAwR/IAMoAgwgAigCDEwFQQALGyEDCwsLIAMEf0EABSAGKAIMCwR/IAAgARDMAQUgAwsLggcBB38gACgCBCEEQQEhAgNAIAIgBCgCBCIFSARAIAIhAwNAIAIgBUgEfyAEKAIAIAJBAnRqKAIALQAPBUEACwRAIAJBAWohAgwBCwsgAiADRgR/QQEFIAIgBCgCBEYLBH9BAQUgBCgCBBogBCgCACADQQFrQQJ0aigCAC0ADEECRwsEf0EBBSAEKAIEGiAEKAIAIAJBAnRqKAIALQAMQQJHC0UEQCABRQRAIAAQXCEBCwNAIAEoAgQiBSgCBCIGIANIBEAgBCgCBBogBCgCACAGQQJ0aigCACEGIAUoAggiByAFKAIERgRAIAVBAiAHQQF0IgcgB0ECSBsQBwsgBSAFKAIEIgdBAWo2AgQgBSgCBBogBSgCACAHQQJ0aiAGNgIAIAYtAAxBAkcEQCABKAIIIgUoAggiByAFKAIERgRAIAVBAiAHQQF0IgcgB0ECSBsQBwsgBSAFKAIEIgdBAWo2AgQgBSgCBBogBSgCACAHQQJ0aiAGNgIACyABIAEoAiBBASAGLQAMdHI2AiAMAQsLA0AgASgCBCgCBCIDIAJIBEAgBCgCBBpCwABBAiAEKAIAIANBAnRqKAIAIgMoAgggAy0ADRAjIQMgASgCBCIFKAIIIgYgBSgCBEYEQCAFQQIgBkEBdCIGIAZBAkgbEAcLIAUgBSgCBCIGQQFqNgIEIAUoAgQaIAUoAgAgBkECdGogAzYCACADLQAMQQJHBEAgASgCCCIFKAIIIgYgBSgCBEYEQCAFQQIgBkEBdCIGIAZBAkgbEAcLIAUgBSgCBCIGQQFqNgIEIAUoAgQaIAUoAgAgBkECdGogAzYCAAsgASABKAIgQQEgAy0ADHRyNgIgDAELCwsgAkEBaiECDAELCwNAIAEEfyABKAIEKAIEIAQoAgRIBUEACwRAIAQoAgQaIAQoAgAgASgCBCIAKAIEQQJ0aigCACECIAAoAggiAyAAKAIERgRAIABBAiADQQF0IgMgA0ECSBsQBwsgACAAKAIEIgNBAWo2AgQgACgCBBogACgCACADQQJ0aiACNgIAIAItAAxBAkcEQCABKAIIIgAoAggiAyAAKAIERgRAIABBAiADQQF0IgMgA0ECSBsQBwsgACAAKAIEIgNBAWo2AgQgACgCBBogACgCACADQQJ0aiACNgIACyABIAEoAiBBASACLQAMdHI2AiAMAQsLIAEL1AQCB38DfkECIAAoAggiAygCABCWASECIAMoAgQgAkEBNgIoIAMgAygCABAMQdCbDhAJIgEEQCADIAIQ0gEhAQsgAyADKAIAEAwQHhAnQX9HBEAPCyADIAMoAgAQKCIEBEAgACgCCCIGKAIAIQcgBiAHQQFqNgIAIAYgBxAMIQggACgCCCAAKAIIIAAoAggoAgAiB0EBajYCACAHEAwhCSACIAinrSAIQQkQF6xCIIaEIgqnQQhqrSAKQiCIp0EEa6xCIIaEEA43AwggAiAJp60gCUEJEBesQiCGhCIKp0EIaq0gCkIgiKdBBGusQiCGhBAONwMAIAgQVARAIAJBADYCNAsgCRBUBEAgAkEBNgI0CyAAIAIQhwEgAigCKEEEcQR/IAgQjAEFQQALBEAgAkEANgI0CyACKAIwIgYoAgRBAUYEfyAGKAIAKAIAKAIYBUEBCwR/QQAFIAkQjAELBEAgAkEBNgI0CwUgACACEIcBCyADKAIESARADwsgAyADKAIAEBQgAygCECgCBEEBa04hBSABQQEgAikDGEIgiKdBAEoiAQRAIAIpAyBCIIinQQBKIQELIAEEQCAFQQAgBBtFIQELIAFFBEAgAigCNEEBRiEBCyABBH8gAQUgAigCNCAEckULG0UgAigCMCgCBEEASnIEQCAAKAIAIgAoAggiASAAKAIERgRAIABBAiABQQF0IgEgAUECSBsQBwsgACAAKAIEIgFBAWo2AgQgACgCBBogACgCACABQQJ0aiACNgIABSADQQdBBSAFGyACKAI4EBMLC/4DAgN/AX4gACAAKAIIIgEgASgCABAMIgQQOgR/QQEFIARB0J4OEAkLBH9BAQUgBEGgnw4QCQs6AAUgAC0ABQRAIAAQhgELA0AgASgCACICIAEoAhAoAgRBAWtIBEAgASACEAwQHiIEECdBf0cEQCAAIAQQJxBTBSAEQdCbDhAJBH9BAQUgASABKAIAECgLBEAgABDPAQUgAC0ABQR/IAQQOgVBAAsEQCAAEIYBBSAALQAFBH8gASABKAIAEIsBBH9BAQUgBEHgrA4QCQsFQQALBEAgACgCCCICIAIoAgBBAWo2AgADQCAAEIgBBH9BAQUgAiACKAIAEAwQOgsEf0EBBSACIAIoAgAQDEGQpw4QCQtFBEAgAiACKAIAQQFqNgIADAELCwUgBBBVBEAgACgCCCIDKAIAQQFqIQIgAyACNgIAIAMgAhAUIAMoAhAoAgRBAWtGBEAgA0EHIAMoAgBBAWsQEwsFIARBgJgOEBYEf0EBBSAEQcCYDhAWCwRAIAAgBEGAmA4QFjoABCABIAEoAgBBAWo2AgAFIABBAxBTCwsLCwsLIAAoAgwgARBWDAELCyAALQAEBH9BAQUgACgCDCICLQAIBH9BAQUgAikDAEIgiKdBAEoLC0UEQCAAKAIADwsgAUEBQQcgAC0ABBsgASgCECgCBEECaxATEAsLoAsCCn8BfiAAKAIAEDwhDCAAIAAoAgAQESINQiCIpyIDQQBKBH8gDacgA0EBa0EBdGovAQAFQX8LQQ1GIgcEQCAAIAEoAjgQESINQiCIpyIDQQBKBH8gDacgA0EBa0EBdGovAQAFQX8LQQ1GIQcLA0AgACAAKAIAIgUQDEGQpw4QCQRAIAwoAgAoAgQhBCAMKAIQIAwgACAFEAwgBRCRASAMKAIQRwRAIAwoAgAgBDYCBAsgACAAKAIAQQFqNgIADAELCwJ/IAwoAhQhBCAMKAIYIQMgACgCACEIA0AgA0EASiAEQQBKcgR/QQEFIAAgCBARQcCrDhAJCwRAIAAgCBAMIg1BwKsOEAlFBEBBfyAIIAAoAhAoAgRBAWtOBH9BAAUgDUIgiKciBkEASgR/IA2nLwEABUF/CyEFQQAgBiAFQStGIAVBIEZyIAVBLUZyG0ULRQ0DGkF/IAEoAihBCHEEf0EABSAAIAgQjQELBH8gACAIQQJqEBFBkKcOEAkFQQALDQMaIARBAWsgBCANQiCIp0EASgR/IA2nLwEABUF/C0ErRxshBCADQQFrIAMgDUIgiKdBAEoEfyANpy8BAAVBfwtBLUcbIQMLIAhBAWohCAwBCwsgCEF/IAMgBHIEf0EABSAAIAAgCBAUIAIQigELGwsiBkF/RwR/IAYFIAAoAgAhBANAIAAgBCACEIoBRQRAIARBAWohBAwBCwsgBAsiBSEDA0AgBkF/RgR/IAMgACgCAEoFQQALBH8gACADQQFrEAxCIIinBUEBC0UEQCADQQFrIQMMAQsLIAwoAgQgBSAAKAIAayICEAcgDCgCCCACEAcgASgCNEUhCiAMKAIUIQIgDCgCGCEEA0AgAyAAKAIASgRAIAAgDCAHIAoQiQEEQCAMKAIEIgkoAgQhCCACQQFrIAIgCSgCACAIQQFrQQJ0aigCAC0ADCIIQQJHGyECIARBAWsgBCAIQQFHGyEECyAAIAAoAgBBAWo2AgAMAQsLIAIgBCACIARIG0EATiAAIAUQFCAAKAIQKAIEQQFrIghOcSACIAQgAiAEShtBAEpxBEAgAyAIRkEAIAAtAAgbBH9BAAUgDCgCIEEEcQR/QQEFIAwoAiBBAnFBAEcLC0UEQCAAQQcgDCgCJBATDwsgASgCKEECcUEARyEKQQAhAyAMKAIEIgkoAgQhCANAIAMgCEgEfyAJKAIAIANBAnRqKAIALQAMBUEBC0UEQCADQQFqIQMMAQsLIAkoAgQhCANAIAggC0oEfyAJKAIAIAhBAWsgC2tBAnRqKAIALQAMBUEBC0UEQCALQQFqIQsMAQsLIAwgAiAEIAIgBEgbQQNOQQEgAyAJKAIESCIEBEAgC0EBIAMgA0EBTBtOIQQLIAQEfyALQQMgAyADQQNMG0wFIAQLGwR/QQEFQQJBACAKIAJBAEpyGws2AhwLA0AgBSAAKAIASgRAIAAgDCAHQQAQiQEaIAAgACgCAEEBajYCAAwBCwsgBkF/RgRAAkAgDCgCCCgCBCEEQQEhAgNAIAIgBEwEQCAMKAIEIgMoAgQaIAMoAgAgAygCBCACa0ECdGooAgAtAA9FDQIgAkEBaiECDAELCyAMKAIEIgIgAigCBCAEazYCBCAMKAIIQQA2AgQLCyAMIAAgACgCABAMQfCYDhAWOgAMIAwtAAwEQCAAIAAoAgBBAWo2AgALIAwoAgQoAgRBAEoEQCABKAIwIgEoAggiACABKAIERgRAIAFBAiAAQQF0IgAgAEECSBsQBwsgASABKAIEIgBBAWo2AgQgASgCBBogASgCACAAQQJ0aiAMNgIABSAAKAIAIAAoAhAoAgRBAWtOBEAgAEEHIAwoAiQQEwUgDCgCEEF/RwR/QQEFIAwoAgAoAgRBAEoLBEAgAEEGIAwoAiQQEwsLCwvABAICfgR/IAEgASgCKEEIcjYCKCABIAAgACgCABAMIgKnQcybDigCAEEBdiIFQQF0aq0gAkIgiKcgBWusQiCGhBAONwMQIAAgACgCAEEBajYCAANAIAAoAgAiBSAAKAIQKAIEQQFrSARAAkAgACAFEAwQHiICECdBf0cNACACQeClDhAJBEAgASABKAIoQQJyNgIoIARBASABKAI0BH9BAQUgAqcgAkEuEBdBAmoiBCACQiCIpyIFIAQgBUgbIgRBAXRqrSAFIARrrEIghoQiAkGAqA4QCQR/QQEFIAJBoKgOEAkLBH9BAQUgAkHAqA4QCQsLGyEEBSACQfCkDhAJBEAgAUEANgI0BSACQaClDhAJBEAgAUEBNgI0BSACQeCoDhAJBEAgASAAIAAoAgAQDCICp0HcqA4oAgBBAXYiBUEBdGqtIAJCIIinIAVrrEIghoQ3AxgFIAJBkKkOEAkEQCABIAAgACgCABAMIgKnQYypDigCAEEBdiIFQQF0aq0gAkIgiKcgBWusQiCGhDcDIAUgAkHAqQ4QCQRAQQAhBCACQiCIpyIGQfypDigCAEEBdiIHrEIghkKAqg6EIgNCIIinIgUgBSAGShshBQNAIAQgBUgEfyACpyACQiCIp0EBayAEa0EBdGovAQAgA6cgA0IgiKdBAWsgBGtBAXRqLwEARgVBAAsEQCAEQQFqIQQMAQsLIAQgB0chBAUgAkGgqg4QCUUNBgsLCwsLCyAAIAAoAgBBAWo2AgAMAgsLCyAEC48FAgd/AX5BFBAKIgNBADYCACADQQA2AgQgA0EAOgAIIANBADoACSADQQA2AgwgAxALNgIQIABCIIinQQBKBH8gAKcvAQAFQX8LQf/9A0YEQCAAp0ECaq0gAEIgiKdBAWusQiCGhCEACyADQQpBDSAAQQoQFyAAQiCIpyICSBsiBCACQQBKBH8gAKcgAkEBa0EBdGovAQAFQX8LRzoACCADIABBDRAXIABCIIinIgJIOgAJIAMoAhAgAkEgbUECahAHIAMoAhAiAigCCCIFIAIoAgRGBEAgAkECIAVBAXQiBSAFQQJIGxAHCyACIAIoAgQiBUEBajYCBCACKAIEGiACKAIAIAVBAnRqIAA+AgADQCAAQiCIp0EASgRAIACnIAAgBBAXQQFqIgJBAXRqIQUgAygCECIGKAIIIgcgBigCBEYEQCAGQQIgB0EBdCIHIAdBAkgbEAcLIAYgBigCBCIHQQFqNgIEIAYoAgQaIAYoAgAgB0ECdGogBTYCACAApyACIABCIIinIgUgAiAFSBsiAkEBdGqtIAUgAmusQiCGhCEADAELCyADIANBABAUEBEiAKetIAAQDaxCIIaEIQAgAwJ/A0AgASADKAIQKAIEQQFrSAR/IABCIIinQQBKBUEACwRAQQACfyADIAEQESIIQiCIpyICIABCIIinIgQgAiAESBshBEEAIQIDQCACIARIBEAgAkEBdCIFIAinav0ABAAgAKcgBWr9AAQA/S79hAEiBQRAIAIgBWhqIgIgBCACIARIGwwDCyACQQhqIQIMAQsLIAQLIABCIIinSAR/IAMgARARIggQDSAIQiCIp0YFQQELRQ0CGiABQQFqIQEMAQsLIABCIIinCzYCDCADC/0DAQZ/IAAQ0wEhBUEJEAoiA0LAADcDACADQQA6AAggAyAFEFYgBSAFKAIAIgIQDEGAmA4QFiEEEAshBiAFIAQEfyAFIAJBAWoQFAUgAgsiARAMIQAgBSABECgEf0EBBSAAEFULBH9BAQUgABA6BH9BAQUgAEHQng4QCQsEf0EBBSAAQaCfDhAJCwsEf0EBBSAAECdBf0cLBEBBEBAKIgEgBTYCCCABIAM2AgwgARALNgIAIAFBADoABCABQQA6AAUgARDQASEGBSAEBEBBEBAKIgQgBTYCCCAEIAM2AgwgBBALNgIAIARBfzYCBAJ/IAQgBCgCCCIDKAIQKAIEQQJrNgIEA0AgBCgCBCIBQQBOBH8gAyABEBFBwJgOEBYFQQELRQRAIAQgBCgCBEEBazYCBAwBCwsDQCADKAIAIgEgAygCECgCBEEBa0gEQCADIAEQDEHAmA4QFgRAIAMgAUEBajYCAAUgAyADKAIAEAxBgJgOEBYEQCAEENcBRQRAIANBASADKAIAQQFrEBMQCwwFCwUgAyADKAIAIgFBAWo2AgAgA0EDIAEQEwsLIAQoAgwgAxBWDAELCyAEKAIACyEGBSAFKAIAIAUoAhAoAgRBAWtIBEAgBUEAIAIQEwsLCyAGKAIEBH9BAQUgBSgCBAtFBEAgBUECIAIQEwsgBgvtAwIBfgR/IAEoAjAiBSgCACAFKAIEQQFrQQJ0aigCACEFIAEoAixBf0chBiAAKAIIIgAgACgCABAMIgRBwKsOEAkEfyAFKAIEKAIEQQBKBUEACwR/IAYEfyAAKAIAIANBAWtGBUEBCwVBAAsEQCAFKAIEIgAoAgAgACgCBEEBa0ECdGooAgAhACAFQQE6AA0gACAALQANQQNHOgAOIABBAEECIAAtAA4bOgANQQEPC0LAACAEIAZFIAQQDSAEQiCIp0ZxG0ECIAAoAgBBABAjIQMgBSgCBCIHKAIIIgggBygCBEYEQCAHQQIgCEEBdCIIIAhBAkgbEAcLIAcgBygCBCIIQQFqNgIEIAcoAgQaIAcoAgAgCEECdGogAzYCACADLQAMQQJHBEAgBSgCCCIHKAIIIgggBygCBEYEQCAHQQIgCEEBdCIIIAhBAkgbEAcLIAcgBygCBCIIQQFqNgIEIAcoAgQaIAcoAgAgCEECdGogAzYCAAsgBSAFKAIgQQEgAy0ADHRyNgIgIAUoAgQiAygCACADKAIEQQFrQQJ0aigCAEEBOgAPIAQQDSAEQiCIp0YEQEEBDwsgBkUEQCABIAAoAgA2AiwLIAIgACgCAEwEfyAEQdCtDhAiBUEBCwR/QQEFIARBkKcOEAkLRQuiBwIGfwF+IAAoAggiAygCBANAIAMoAgAgAygCECgCBEEBa04Ef0EBBSADIAMoAgAQDEIgiKcLRQRAIAMgAygCAEEBajYCAAwBCwsgAygCABA8IQQgASgCMCgCBEEASiICBEAgAyADKAIAEAxBkKcOEAlFIQILIAIEfyAAEFtFBSACCwR/IAMoAgAgAygCECgCBEEBa04FQQELRQRAIANBAyADKAIAEBMLA0AgAyADKAIAIgIQDEGQpw4QCQRAIAMgAhAMIQggAyACQQFqNgIAIAQgCCACEJEBIAMgAygCABAUIQIgAyADKAIAEAxCIIinBH9BAAUgAyACEBFBkKcOEAkLBEAgAyACNgIACwwBCwsgACgCCCIHKAIAIQIDQCAAKAIIIAIQESIIQiCIp0EASgR/IAinLwEABUF/CyIGQStGIAZBIEZyIAZBLUZyBEAgAkEBaiECDAELCyAEKAIEIAIgACgCCCgCAGsiAhAHIAQoAgggAhAHA0AgBygCACAHKAIQKAIEQQFrTgR/QQEFIAQtAAwLBH9BAAUgBygCACAAKAIERwsEQAJAIAcgBygCABAMIghCIIinQQBKBH8gCKcvAQAFQX8LIQJBACAIQiCIpyACQStGIAJBIEZyIAJBLUZyGwRAIAhBkKcOEAkEf0EBBSAAEFsLDQEgCBANIAhCIIinRgRAIAQgB0LAAEEAEFcFIAhBwKsOEAkEfyAEKAIEKAIEQQBKBUEACwRAIAQoAgQiAigCACACKAIEQQFrQQJ0aigCACECIARBAToADSACIAItAA1BA0c6AA4gAkEAQQIgAi0ADhs6AA0FIAhB8JgOEBYEQCAEQQE6AAwFIAdBAyAHKAIAEBMLCwsFIAQgByAIQQAQVwsgByAHKAIAQQFqNgIADAILCwsgBCgCCCgCBCECQQEhAAJAA0AgACACTARAIAQoAgQiBigCACAGKAIEIABrQQJ0aigCAC0AD0UNAiAAQQFqIQAMAQsLIAQoAgQiACAAKAIEIAJrNgIEIAQoAghBADYCBAsgAygCBEgEQA8LIAQoAgQoAgRBAEoEQCABKAIwIgAoAggiASAAKAIERgRAIABBAiABQQF0IgEgAUECSBsQBwsgACAAKAIEIgFBAWo2AgQgACgCBBogACgCACABQQJ0aiAENgIABSAEKAIAKAIEQQBKBH8gAygCACADKAIQKAIEQQFrTgVBAQtFBEAgA0EGIAQoAiQQEwsLC8oEAgV/AX4gACgCCCIBIAEoAgBBAWo2AgAgASABKAIAEAxBkJsOECIEQCABIAEoAgBBAWo2AgALIAEgASABKAIAEBQ2AgADQCABKAIAIAEoAhAoAgRBAWtOBH9BAQUgASABKAIAEAxBgJgOEBYLRQRAIAEgASgCABAMIgZBwJgOEBYEQEEBDwsgBkGwmQ4QIgRAIAAgAEEAQbCZDhBaENgBBSAGQaCaDhAiBEAgAEECQaCaDhBaIQMgACgCCCICKAIEIQQDQCACKAIAIgUgAigCECgCBEEBa0gEQAJAIAIgAiAFEBQiBRARQZCnDhAJBH9BAQUgAiAFEBEiBkIgiKdBAEoEfyAGpy8BAAVBfwtBKkYLBEAgAiAFNgIACyADKAIwKAIERQRAIAAgAykDABCUAQsgAiACKAIAEAxB4JoOECIEfyADKQMgQiCIpwVBAQsEQCAAEFsEQAwCBSAAIAMQ1gELBSADIABB4JoOEJUBNwMgCwwCCwsLIAMoAjAoAgRFIgUEfyADKQMgQiCIUAUgBQsEfyAEIAIoAgRGBUEACwR/IAIoAgAgAigCECgCBEEBa04FQQELRQRAIAJBBSADKAI4EBMLBSAGQeCZDhAiBEAgAEEBQeCZDhBaGgUgACgCCCICKAIAIQMgAiADQQFqNgIAIAJBAyADEBMDQCACKAIAIAIoAhAoAgRBAWtOBH9BAQUgAiACKAIAEAwQWQtFBEAgAiACKAIAQQFqNgIADAELCwsLCyABIAEgASgCABAUNgIADAELC0EAC6kFAgh/AX4gACgCCCEFIAAgASkDABCUASAFIAUgBSgCACICEBQQEUGQpw4QCQRAIAUgBSACEBRBAWo2AgALIAUoAgAiAyEHIAMhAgNAIAIgBSgCECgCBEEBa0gEQAJAIAUgAhAMIgpCIIinQQBKBH8gCqcvAQAFQX8LQStGBH8gAkEBaiIHBSAKEFkNASADIAJBAWogChANIApCIIinRgR/QQEFIApB8JgOEBYLGwshAyACQQFqIQIMAgsLCyABKAI4EDwhBiABKAIwIgQoAggiAiAEKAIERgRAIARBAiACQQF0IgIgAkECSBsQBwsgBCAEKAIEIgJBAWo2AgQgBCgCBBogBCgCACACQQJ0aiAGNgIAIAYoAgQgAyAFKAIAaxAHIAUoAgQhCANAIAUoAgAiAiADSARAIAUgAhAMIgpCIIinQQBKBH8gCqcvAQAFQX8LQStGBEAgCqdBAmqtIApCIIinQQFrrEIghoRBAiAFKAIAQQAQIyEJIAYoAgQiBCgCCCICIAQoAgRGBEAgBEECIAJBAXQiAiACQQJIGxAHCyAEIAQoAgQiAkEBajYCBCAEKAIEGiAEKAIAIAJBAnRqIAk2AgAgCS0ADEECRwRAIAYoAggiBCgCCCICIAQoAgRGBEAgBEECIAJBAXQiAiACQQJIGxAHCyAEIAQoAgQiAkEBajYCBCAEKAIEGiAEKAIAIAJBAnRqIAk2AgALIAYgBigCIEEBIAktAAx0cjYCIAUgACABIAcgAxDVAQR/QQAFIAggBSgCBEYLBEAgBUEDIAUoAgAQEwsLIAUgBSgCAEEBajYCAAwBCwsgBSAFIAUoAgAQFDYCAANAIAUgBSgCACIAEAxB8JgOEBYEQCAFIABBAWo2AgAgBSAFIAUoAgAQFDYCAAwBCwsLrgUDCH8BfgF7IAAoAgwhBSAAKAIQIQYgACgCCCEEIwMhBwNAIAMgB0gEQCAFIwIgA0ECdEHEigJqKAIAQQF0aiIBIAFBAmsvAQBBCkZBAXRrIgEgAUECay8BAEENRkEBdGsiAUECay8BAEEgSwR+IAFBIGv9AAQAIAFBEGv9AAQA/WUgBEGACGr9AAQA/U4iCv0MAQEBAQEBAQEBAQEBAQEBAf1w/WQEfkIABSAK/R0AQp26s/uUkv2iJX4gCv0dAUKt/tXk1IX9qNgAfnwLBUIACyIJUAR+IwIgA0ECdCIBQcSKAmooAgBBAXRqIgIgAkECay8BAEEKRkEBdGsiAiACQQJrLwEAQQ1GQQF0ayMCIAFBwIoCaigCAEEBdGoiAWtBAXUhAiABrSACQQAgAkEAShusQiCGhCAEEJgBBSAJCyAGrIinIgFBBXZBAnRqKAIAIAF2QQFxBEAgACgCBCEIIwIgA0ECdCIBQcSKAmooAgBBAXRqIgIgAkECay8BAEEKRkEBdGsiAiACQQJrLwEAQQ1GQQF0ayMCIAFBwIoCaigCAEEBdGoiAWtBAXUhAiABrSACQQAgAkEAShusQiCGhBBdEEStIglClfip+pe33puef35CwAAgCDQCBH2IpyEBIAgoAgAgAUEMbGohAgNAIAIoAggEfyACKQMAIAlSBUEACwRAIAgoAgAgAUEBakEBIAgoAgR0QQFrcSIBQQxsaiECDAELCyACKAIIIgEEfyABIAEoAgAiAkEBajYCACACQYCAAUgFQQALBEAjBCADaiECIAEoAgQiASgCCCIIIAEoAgRGBEAgAUECIAhBAXQiCCAIQQJIGxAHCyABIAEoAgQiCEEBajYCBCABKAIEGiABKAIAIAhBAnRqIAI2AgALCyADQQFqIQMMAQsLC5QEAwJ9B38BfiMFQQgQCiIJQQA2AgAgCUEANgIEIAlBf0GAAiABIAFBgAJMG2dBAmt2IgE2AgAgAUEBaiIEEAoiAUEAIAT8CwAgCSABNgIEA0AgACgCBCAKSgRAIAAoAgAgCkECdGooAgAhBkEAIQEDQCABIAYoAhRIBH8gBi0ACQVBAQtFBEAgBigCECIEKAIEGiAJKAIEIAkoAgAgBCgCACABQQJ0aigCACkDABCdASILQhCIp3FqIgUtAABBAWohBCAFQf8BIAQgBEH/AU8bOgAAIAkoAgQgCSgCACALQiiIp3FqIgUtAABBAWohBCAFQf8BIAQgBEH/AU8bOgAAIAFBAWohAQwBCwsgCkEBaiEKDAELCwNAIAAoAgQgCEoEQCAAKAIAIAhBAnRqKAIAIQZDAAAAACEDQQAhCgNAIAogBigCFEgEQCAGKAIQIgEoAgQaAkBB5AAgASgCACAKQQJ0aigCACIEKQMAIgtCIIinIgEgAUHkAE4bsiADXw0AQeQAIAsQDkIgiKciASABQeQAThuyIAQtAAxBAkYEfUMAAIA/BSAJKAIEIgUgCSgCACIBIAsQnQEiC0IQiKdxai0AACIEIAUgASALQiiIp3FqLQAAIgEgASAESxsgBi0ACUEAR3SyC5UiAiADXw0AIAIhAyAGIAo2AgALIApBAWohCgwBCwsgCEEBaiEIDAELCyQFC7EDAQV/IAAoAgAoAgRBAWsiAkEASAR/QX8FIAAoAgQiAygCBBogASADKAIAIAJBAnRqKAIAawsiBEUEQA8LIAJBAE4EfyAAKAIIIgMoAgQaIAQgAygCACACQQJ0aigCAEYEf0EBBSAAKAIAIgUoAgQaIAAoAgQiBigCBBogAkECdCIDIAUoAgBqKAIAIAYoAgAgA2ooAgBGCwVBAAsEQCAAKAIIIgMoAgQaIAMoAgAgAkECdGogBDYCACAAKAIEIgAoAgQaBSAAKAIAIgIoAggiAyACKAIERgRAIAJBAiADQQF0IgMgA0ECSBsQBwsgAiACKAIEIgNBAWo2AgQgAigCBBogAigCACADQQJ0aiABNgIAIAAoAgQiAigCCCIDIAIoAgRGBEAgAkECIANBAXQiAyADQQJIGxAHCyACIAIoAgQiA0EBajYCBCACKAIEGiACKAIAIANBAnRqIAE2AgBBASEBIAAoAggiACgCCCICIAAoAgRGBEAgAEECIAJBAXQiAiACQQJIGxAHCyAAIAAoAgQiAkEBajYCBCAAKAIEGgsgACgCACACQQJ0aiABNgIACxcAIAAoAgQoAgBBBGusIAA0AhRCEHx+C68DAgd/AX4gACgCBBCiASEGEKYBIQMDQCAAKAIEIARKBEAgACgCACAEQQJ0aigCACEHIAMoAgAhBUEAIQIDQCACIAcoAhRIBEAgBygCECIIKAIEGiMIIAgoAgAgAkECdGooAgApAwAgARAcIQkgAyAFIAYjCCgCACAJp0YEfiAJQsAAEEUFIAkLQQEQYBBiIQUgAkEBaiECDAELCyAHKAIMIQIgAyAFIAcoAhQQpwEhBSACKAIEGiACKAIAIAFBAnRqIAU2AgAgBEEBaiEEDAELCyADEKUBIAMoAgAhAEEAEEEhAgNAIAIQQARAIwwEQCADKAIAIQAFQQAhBANAIAQjA0gEQCMCIARBAnQiBUHEigJqKAIAQQF0aiIHIAdBAmsvAQBBCkZBAXRrIgcgB0ECay8BAEENRkEBdGsjAiAFQcCKAmooAgBBAXRqIgVrQQF1IQcgBiMIIAWtIAdBACAHQQBKG6xCIIaEIAEQHEEAEGAiBQR/IAMgACAFEGEFIAMoAgALIgAoAhAiBQRAIAUoAhQjBCAEahAtCyAEQQFqIQQMAQsLCwwBCwsgAxCkAQsuAEG8tQ4kBSAAQQFqQQF0EAqtIACsQiCGhCQQIABBAXQjEKciAGpBADsBACAAC7oBAgJ/AX4jEBALJAEjAUGAAhAHQQAQCCQLIxAQ1AEkFgNAIAAjFigCBEgEQCMWIgEoAgQaIAEoAgAgAEECdGooAgAhAUEAEAggASgCNBAIIAEoAigQCCABKAI4EAggASgCMCgCBBAIIAEoAiwQCCABKQMAECQgASkDCBAkIAEpAxAQJCABKQMYECQgASkDIBAkIABBAWohAAwBCwsjBSQdIwEiACgCBBogACgCACMBKAIENgIAIwEoAgALlwICBH8BfiMdJAUjEBALJAEjAUGAAhAHQQAQCCQLIxYiAigCBBogAigCACAAQQJ0aigCACgCMCEDA0AgAygCBCABSgRAIAMoAgAgAUECdGooAgAhAkEBEAggAigCJBAIIAIoAhAQCCACLQAMQQBHEAhBACEAA0AgACACKAIAKAIESARAQQIQCCACKAIAIgQoAgQaIAQoAgAgAEECdGooAgApAwAQJCAAQQFqIQAMAQsLQQAhAANAIAAgAigCBCIEKAIESARAIAQoAgAgAEECdGooAgAhBEEDEAggBC0ADBAIIAQpAwAQJCAAQQFqIQAMAQsLIAFBAWohAQwBCwsjASIAKAIEGiAAKAIAIwEoAgQ2AgAjASgCAAubBAIHfwF+Ix0kBUEIEAoiA0EANgIAIANBADYCBCADJAhBCBAKIgNBADYCACADQQA2AgQgAyQVQQgQCiIDQQA2AgAgA0EANgIEIAMkICMQEAskASMBQYACEAdBABAIJAsjFiIDKAIEGiADKAIAIABBAnRqKAIAIQQgAUEASgR/QQEhAyAEKAIwIQYDQCAFIAYoAgRIBEBBACEAIAYoAgAgBUECdGooAgAiCCgCBCEJA0AgACAJKAIESARAIAMgCSgCACAAQQJ0aigCACkDAEIgiKciByADIAdKGyEDIABBAWohAAwBCwtBACEAIAgoAgAhBwNAIAAgBygCBEgEQCADIAcoAgAgAEECdGooAgApAwBCIIinIgggAyAIShshAyAAQQFqIQAMAQsLIAVBAWohBQwBCwsgA0ECdAVBAAtBoAgkAkGAgAEkDiABJBFBACQDIAEkBiABQQBKIgMEf0EAQQFB8IwGEABB8IwGLwEAQf/9A0YFIAMLQQBHJBRBACQAQQAkDyQfQQAkFxALJAcQCyQNEAskGEGAAiABQYCABG0iACAAQYACSBskGiMHIAEjGm0gAUGAgAFtakECaiIAEAcjDSAAEAcjGCAAEMIBQQAQISQbQQAQISQcEAskEiAEIAIQygEgAhDsASIAKAIIEOgBIAQgACgCACAAKAIEEMUBIwEiACgCBBogACgCACMBKAIENgIAIwEoAgALgAIDBX8BfgF7QaAIJAJBgIABJA4gACQRQQAkAyAAIQEDQCAAIANKBEBBACEEQQAhAiADQYCAASAAIANrIgUgBUGAgAFKGxA+IgZCIIinIQUDQCACIAVIBEAgBCAGpyACQQF0av0ABAD9DAAAAQACAAMABAAFAAYABwBBCCAFIAJrIgQgBEEIThv9EP0v/U4iB/0MfwB/AH8AfwB/AH8AfwB/AP0yIAf9DP8H/wf/B/8H/wf/B/8H/wf9MiAHQQv9jQH9DBsAGwAbABsAGwAbABsAGwD9Lf1P/WX9ZGlqIQQgAkEIaiECDAELCyABIARqIQEgA0GAgAFqIQMMAQsLIAEL3QQDBX8EfgR7IACnIgQgAEIgiKciA0EBayICIAMgAQR/IAQgAkEBdGovAQBBDUYFQQALGyIEQQF0akEAQYIB/AsAQQAhAQNAIAFBgIABSCAEIAZKcQRAIAogAKcgBkEBdGoiA/0ABAAgA/0ABBD9ZSIO/QwKCgoKCgoKCgoKCgoKCgoK/SP9ZCAD/QAEICAD/QAEMP1lIg39DAoKCgoKCgoKCgoKCgoKCgr9I/1kQRB0cq0gA0FAayIC/QAEACAC/QAEEP1lIgz9DAoKCgoKCgoKCgoKCgoKCgr9I/1kIAP9AARgIAP9AARw/WUiC/0MCgoKCgoKCgoKCgoKCgoKCv0j/WRBEHRyrUIghoQiB4QhCiAO/QwNDQ0NDQ0NDQ0NDQ0NDQ0N/SMiDiAN/QwNDQ0NDQ0NDQ0NDQ0NDQ0N/SMiDf1QIAz9DA0NDQ0NDQ0NDQ0NDQ0NDQ39IyIMIAv9DA0NDQ0NDQ0NDQ0NDQ0NDQ39IyIL/VD9UP1TBEAgCSAO/WQgDf1kQRB0cq0gDP1kIAv9ZEEQdHKtQiCGhCADMwGAAUIKUa1CP4YgB0IBiIRCf4WDIgiEIQkgByAIhCEHCyABIAd7p2ohAiAGQQFqIQMDQCABQQJ0QcSKAmoiBSADIAd6p2o2AgAgBSAHIAdCAX2DIgd6pyADajYCBCAFIAcgB0IBfYMiB3qnIANqNgIIIAUgByAHQgF9gyIHeqcgA2o2AgwgByAHQgF9gyEHIAIgAUEEaiIBSg0ACyACIQEgBkFAayEGDAELCyAKQgBSQQJBACAJQgBSG3IkHiABCwcAIAA0AgQL6AYCDH8BfiMFIAAoAjAiAgR/IAIjABA4BSMACyEIA0AgBSAAKAIAIgIoAgRIBEAgAigCBBpBACEDQQAhBCAAKAIsKAIIQQFrIQkgAigCACAFQQJ0aigCACIKKAIMKAIEIgsoAgQhAgNAIAIgA0oEQCALKAIEGiALKAIAIAIgA2pBAXUiDEECdGooAgAgCUwhDSAMQQFqIAMgDRshAyACIAwgDRshAgwBCwsgCiADNgIAIAogCigCDCICKAIAIAIoAgQoAgRGBH8gCEEBayEDIAsoAgQhAgNAIAIgBEoEQCALKAIEGiALKAIAIAIgBGpBAXUiCUECdGooAgAgA0whDCAJQQFqIAQgDBshBCACIAkgDBshAgwBCwsgBCAKKAIAawUgCigCDCgCAAs2AgQgBUEBaiEFDAELCyAAKAIAQbC1DhBGIQJBABAhIQggASACKAIEaiEBA0AgBiACKAIESARAAkAgAigCACAGQQJ0aigCACIJKAIMKAIEIQogACgCKCIDKAIEGiADKAIAIAkoAghBAnRqKAIAKQMAIQ4gCSgCBEEATAR/IA4QDkIgiKcgACkDEEIgiKdKBUEACwRAIAAgDhAONwMQIAAgCSgCCDYCGAsgACgCCEEASgR/IAkoAgQgAUoFQQALDQAgDhBlIQsgCSgCACEFA0AgBSAJKAIAIAkoAgRqIgMgCigCBCIEIAMgBEgbSCABQQBKcQRAIAAgCigCACAFQQJ0aigCACIDELIBBEACQCAIKAIAIAMgCSgCCGsiDK0iDkKV+Kn6l7fem55/fkLAACAINAIEfYinIgNBDGxqIQQDQCAEKAIIBH8gBCkDACAOUgVBAAsEQCAIKAIAIANBAWpBASAIKAIEdEEBa3EiA0EMbGohBAwBCwsgCCAMrSALIAQoAghqIgMQHSADIAAoAggiBEgNACAAIAMgBEY6AAwgAC0ADAR/IAAoAgQhBCAAKAIsKAIAIg0gDEwEfiAMIA1rrAUgDSAMa6xCAEIgIAAoAiwtAAQbhgshDiAAKAIsKAIAIg0gBEwEfiAEIA1rrAUgDSAEa6xCAEIgIAAoAiwtAAQbhgsgDlUFQQELBEAgACAMNgIECyAAIAM2AggLCyAFQQFqIQUgAUEBayEBDAELCyAGQQFqIQYMAgsLCyQFC+4IAwl/An4BfSAAKAIAIgQoAgRFBEAPCyAAKAIEEJsBIQVBACEAA0AgBCgCBCAASgRAQQAhAUEAIQMgBCgCACAAQQJ0aigCACIGKAIoIQcDQCABIAcoAgRIIwBBoJwBSnEEQCADQQggBygCACABQQJ0aigCACkDABAOQiCIpyIIIAhBCE4bIgggAyAIShshAyABQQFqIQEMAQsLQQAhAQNAIAEgBigCKCIHKAIESARAIAMgBygCACABQQJ0aigCACkDACIKEA5CIIinTARAIAYoAgAhByAFIAoQmQEhCEEQEAoiCSABNgIIIAkgCDYCDCAJQQA2AgAgCUEANgIEIAcoAggiCCAHKAIERgRAIAdBAiAIQQF0IgggCEECSBsQBwsgByAHKAIEIghBAWo2AgQgBygCBBogBygCACAIQQJ0aiAJNgIACyABQQFqIQEMAQsLIABBAWohAAwBCwsgBRCaARALIQEDQCAEKAIEIgAgAkoEQCAEKAIAIAJBAnRqKAIAIgNBgIABQYACIwAgAG0iACAAQYACTBsiACAAQYCAAU4bEOUBIAMQsAEEfyABKAIEQYCS9AFBASMAIgAgAEEBTBttQQJqSAVBAAsEQCABKAIIIgAgASgCBEYEQCABQQIgAEEBdCIAIABBAkgbEAcLIAEgASgCBCIAQQFqNgIEIAEoAgQaIAEoAgAgAEECdGogAzYCAAsgAkEBaiECDAELCyABKAIERQRADwsgATQCBCMArH5CoI0GVyEDQQAQQSEEA0AgBBBABEAjDEUEQEEAIQIDQCACIwNIBEAjAiACQQJ0IgBBxIoCaigCAEEBdGoiBSAFQQJrLwEAQQpGQQF0ayIFIAVBAmsvAQBBDUZBAXRrIwIgAEHAigJqKAIAQQF0aiIAa0EBdSEFIACtIAVBACAFQQBKG6xCIIaEEA4hCkEAIQADQCABKAIEIABKBEACQCABKAIAIABBAnRqKAIAIgUjBCACaiIGELIBRQ0AIAMEfSAFKQMQIAoQrwEFIAUpAxAgChCuAQsiDCAFKgIkXQR/QQAFIAwgBSoCJFsEfyAFKAIgIAUoAhgiB2shCCAGIAdrIgcgBSgCLCgCACIJTgR+IAcgCWusBSAJIAdrrEIAQiAgBSgCLC0ABBuGCyELIAUoAiwoAgAiByAITAR+IAggB2usBSAHIAhrrEIAQiAgBSgCLC0ABBuGCyALVQVBAQsLRQ0AIAUgBjYCICAFIAw4AiQLIABBAWohAAwBCwsgAkEBaiECDAELCwsMAQsLQQAhAEEAIQIDQCABKAIEIAJKBEAgASgCACACQQJ0aigCACIDELABBH8gAyoCJEMzMzM/XQVBAAsEfyADKAIIQQBKBH9BAQUgAygCIEF/RwsEfyADKQMQQiCIp0EITgVBAQsFQQALBEAgAEUEQBChASEACyABKAIEGiABKAIAIAJBAnRqKAIAIgMgACADKQMQQQAQXjYCHAsgAkEBaiECDAELCyAABEAgABCgAQsLCgAgACgCHDQCJAupCQIJfwF+IABBkLUOEEYhAkEIEAoiBhALNgIAIAZBADYCBBALIQMDQCACKAIEIARKBEAgAigCACAEQQJ0aigCACIBKAIUIQcCQCABKAIYQRZHBEAgASgCHCgCCCEADAELEAshACABKAIAIQEgACgCCCIIIAAoAgRGBEAgAEECIAhBAXQiCCAIQQJIGxAHCyAAIAAoAgQiCEEBajYCBCAAKAIEGiAAKAIAIAhBAnRqIAE2AgALIAcEfyAAKAIEQQBKBUEACwRAIAAhAUEMEAoiACAHNgIIIABBADYCACAAQQA2AgQgACAGIAEgByAHKAIMELMBNgIAIActABAEQCAAIAYgASAHQQAQswE2AgQLBUEAIQALIAMoAggiASADKAIERgRAIANBAiABQQF0IgEgAUECSBsQBwsgAyADKAIEIgFBAWo2AgQgAygCBBogAygCACABQQJ0aiAANgIAIARBAWohBAwBCwsgBhDmAQNAIAIoAgQgBUoEQCACKAIAIAVBAnRqKAIAIgAoAgAhASAAKAIYIAAoAhwoAiQhBiABBH4gASkDAAVCwAALIQpBBBAIEAggBhAIIAoQJCAAKAIYQRRGBEAgACgCEEEFEAhBABAIEAgLIAAoAgwiAUF/RwRAQQUQCEEBEAggARAICyAAKAIYQRtGBEAjAEEFEAhBAhAIEAgLIAAoAgQoAgRBAEoEQCAALQAIQQBHQQUQCEEDEAgQCAsgAygCBBogBUECdCIAIAMoAgBqKAIAIQEgAigCBBogAigCACAAaigCACIAKAIYIQQgACgCHCgCCCEGIARBEEYEfyAAKAIEKAIEQQBKBUEACwRAIAYjAEEBa0F/Qf3///8HEBBBAWogBigCBGsiAEEAIABBAEobQQQQZxoFIAVB5ABIIQcgAQRAIAEgBxDpAQUgBEEeRgRAIAYgACgCEEEBEGcaBSAEQRVGBEAgBkEAEDQFIARBGEYEQCAAKAIQIgAgAEEBahArBSAEQRpGIARBGUZyBEAgACgCECIAQQNrIABBA2oQKwUgBEEURgRAIAZBABA0IAAoAhAiASABQRQgACgCHCgCBCgCBCIAIABBFE4bahArCwsLCwsLCyACKAIEGiACKAIAIAVBAnRqKAIAIQEgBUHkAEghBkEAIQADQCAAIAEoAgQiBCgCBEgEQCAEKAIAIABBAnRqKAIAIQcgBgR/IAEoAhhBF0YEfyAHBSAHED8iBEF/RgR/IAdBAWtBf0H9////BxAQIgRBfyAEQX9HBH8gBBAPEBIFQQELBH9BAAUCfyAEEA8hCkEAIQQDQCAEIApCIIinSARAIAqnIARBAXRqLwEAIghBMGtBCkkgCEEgckHhAGtBGklyIQlBASAIQYABTwR/IAhBwAFPBH8gCEGAwABJIAhBwOAAT3IFQQALBSAJCw0CGiAEQQFqIQQMAQsLQQALCxsFIAQLCwVBfwsiBEF/RgRAQQkQCCAHEAhBABAIQQAQCAUgBCMARgR/IwYFIAQQG0ECdEHAigJqKAIAIwpqCyAEEGQhBEEJEAggBxAIEAggBBAICyAAQQFqIQAMAQsLIAVBAWohBQwBCwsLzQcCCH8BfSAAKAIEIgIEfyACKAIIQQBKBH9BAQUgAigCIEF/RwsEfSACIAIQZhBCBUMAAAAACyAAKAIAIgMoAghBAEoEf0EBBSADKAIgQX9HCwR9IAMgAxBmEEIFQwAAAAALIgogCpJeBUEACwR/IAIFIAAoAgALIgMgAkcEfyAAKAIIKAIMBUEACyEHQX8hBCADELEBQX9HBEAgAygCKCADKAIYIQIgAxCxASEEIAJBFGsiAEEAIABBAE4bIgAQNCAEQQJrIARBA2oQK0EHEAggAiAAaxAIIAQQCAUgAygCCEEASgR/QQEFIAMoAiBBf0cLBEAgAygCKCEIIAMQZiIGQQAgBkEAShshACAIIAZBBBBDIQIgCCgCBEEBSiIDBEAgBkEATiEDCyADBH8jACAGIAgoAgRqTgUgAwtFIAZBAE5xIAJBAEpyRQRAQQEhBANAIARBCEwEQEF/IQUDQCAFQQFMBEAgCCAGIAQgBWxqIglBBBBDIgMgAkoEQCADIQIgCSEACyAFQQJqIQUMAQsLIARBAWohBAwBCwsLIAggAEEEEGchBAUgAygCKEEAEDQgBwRAIAcoAgAiAigCBBogACgCCCgCACEAIAIoAgQhBANAIAQgBUoEQCACKAIEGiAAIAIoAgAgBCAFakEBdSIDQQJ0aigCAE4hBiADQQFqIAUgBhshBSAEIAMgBhshBAwBCwsgBUEBayIAQQBIBH9BfwUgBygCACIDKAIEGiADKAIAIABBAnRqKAIACyIAIAIoAgAoAgAiAiAAIAJKGyIEQRRqIQAgBCAAIAcgBBA4IgIgACACSBsQKwUjAEEUTARAQQAjABArCwsLCyABRSAEQX9GcgRADwsgBwR/QQAhBSAHKAIAIgAoAgQhAgNAIAIgBUoEQCAAKAIEGiAAKAIAIAIgBWpBAXUiAUECdGooAgAgBEwhAyABQQFqIAUgAxshBSACIAEgAxshAgwBCwsgBUEBayIAQQBOBH8gBygCBCIBKAIEGiAEIAEoAgAgAEECdGooAgBMBUEACwVBAAsEf0EAIQUgBygCACIAKAIEIQIDQCACIAVKBEAgACgCBBogBCAAKAIAIAIgBWpBAXUiAUECdGooAgBOIQMgAUEBaiAFIAMbIQUgAiABIAMbIQIMAQsLIAVBAWsiAEEASAR/QX8FIAcoAgAiASgCBBogASgCACAAQQJ0aigCAAsFIAQQPwsiAEF/RwRAIAAjAEYEfyMGBSAAEBtBAnRBwIoCaigCACMKagsgABBkIQJBCBAIIAAQCBAIIAIQCAsLtgQCBX8BfkEQEAoiAyAANgIIIAMgATYCDCADEAs2AgAgA0EANgIEIAAoAhAgACgCAGpBAUH9////BxAQIgUjAEgEQCADIAUQDxASNgIECyAAKAIQIQEDQCABIAAoAhAgACgCAGpIBEAgARAPIggQDSAIQiCIp0cEQCADIAMoAgQiByABEA8QEiIGIAYgB0obNgIECyABQQFqIQEMAQsLIAAoAhBBAUH9////BxAQIQEgACgCEEEBa0F/Qf3///8HEBAhBiABIAAoAhAgACgCAGpIBEAgAyABEGsFIAZBf0cEfyAGIAMoAggoAgwoAiBrIgBBAE4EfyAAIAMoAgwoAgRIBUEACwR/IAMoAgwiASgCBBogASgCACAAQQJ0aigCAAVBAAsiAAR/IAIQEiAAKQMAEBJKBUEACwR/IAYQDxAOIgJCIIinIgBBAEoEfyACpyAAQQFrQQF0ai8BAAVBfwshAAJ/A0AgBEGstA4oAgBBAXYiAUgEQEEBIAEgBE0Ef0F/BSAEQQF0QbC0DmovAQALIABGDQIaIARBAWohBAwBCwtBAAsFQQALBUEBC0UEQCADIAYQawsgBSMARgRAIAMoAgAhAEEMEAoiAULAADcDACABQQA2AgggACgCCCIEIAAoAgRGBEAgAEECIARBAXQiBCAEQQJIGxAHCyAAIAAoAgQiBEEBajYCBCAAKAIEGiAAKAIAIARBAnRqIAE2AgAFIAUQDxCsAUUEQCADIAUQawsLCyADC+IHAgx/An5BABAhIQ1BASEEA0AgASgCBCAESgRAAkAgASgCACIFIARBAnRqKAIAIgsoAhAiBiAFIANBAnRqKAIAIgooAhAiBSAKKAIAak4EfwJ/QQAhDEEAIAstAAhFDQAaIAsoAgwoAhwhCCAKKAIMKAIcIQlBACAFIAZHBH9BAQUgCygCAEEASgsEf0EABSAIKAIIKAIECwR/IAgoAgQoAgQgCSgCBCgCBEcFQQELDQAaA0AgDCAIKAIEIgUoAgRIBEAgCSgCBCIGKAIEGkEAIAUoAgAgDEECdCIFaigCAC0ADCAGKAIAIAVqKAIALQAMRwR/QQEFIAgoAgQiBygCBBogCSgCBCIGKAIEGiAMQQJ0IgUgBygCAGooAgApAwAiD0IgiKciByAGKAIAIAVqKAIAKQMAIhBCIIinIgVGBH8gByAFIAUgB0obIQ5BACEGA0AgBiAOSARAAkAgBkEBdCIFIA+nav0ABAAgEKcgBWr9AAQA/S79hAEiBQRAIAYgBWhqIgUgDiAFIA5IGyEODAELIAZBCGohBgwCCwsLIAcgDkYFQQALRQsNAhogDEEBaiEMDAELC0EBCwVBAQtFBEAgBCEDDAELIAsgCiALKAIMKAIcKAIkIAooAgwoAhwoAiRKIgcbKAIMKAIcIQUgAyAEIAcbIQMgDSgCACAFNAIkIg9Clfip+pe33puef35CwAAgDTQCBH2IpyIOQQxsaiEMA0AgDCgCCAR/IAwpAwAgD1IFQQALBEAgDSgCACAOQQFqQQEgDSgCBHRBAWtxIg5BDGxqIQwMAQsLIAwoAggNACANIAU0AiRBARAdQRggBRAZIgYgCiALIAcbKAIMKAIcKAIkNgIMIAYgCygCEDYCECACKAIIIgUgAigCBEYEQCACQQIgBUEBdCIFIAVBAkgbEAcLIAIgAigCBCIFQQFqNgIEIAIoAgQaIAIoAgAgBUECdGogBjYCAAsgBEEBaiEEDAELCxALIQVBACECA0AgACgCBCACSgRAIA0oAgAgACgCACACQQJ0aigCACgCHDQCJCIPQpX4qfqXt96bnn9+QsAAIA00AgR9iKciA0EMbGohBANAIAQoAggEfyAEKQMAIA9SBUEACwRAIA0oAgAgA0EBakEBIA0oAgR0QQFrcSIDQQxsaiEEDAELCyAEKAIIRQRAIAAoAgQaIAAoAgAgAkECdGooAgAhAyAFKAIIIgEgBSgCBEYEQCAFQQIgAUEBdCIBIAFBAkgbEAcLIAUgBSgCBCIBQQFqNgIEIAUoAgQaIAUoAgAgAUECdGogAzYCAAsgAkEBaiECDAELCyAFC/0DAQl/IAAoAgQhAxALIQIDQCAEIAAoAgAiBSgCBEgEQCAFKAIAIARBAnRqKAIAIgcQ7QEhCCABBH9BAAUgCCgCBAshCSAHKAIgIQUjACEKAn8CfyAHKAIcIgYoAhxBAUYEQCAFIAYoAhRqIApMDAELIAYoAhxBAkYEfyAFIAYoAhRqIApGBUEACwsEQEEHIAYQGQwBCyAHKAIEIgVBf0cEQEEaIAYQGSIGQQA2AgAgBiAFNgIQIAYMAQsgCQRAIAcoAiAhBUEeIAYQGSIGIAk2AgAgBiAFNgIQIAYMAQsgBy0ACAR/IAcQhQEFQX8LIgVBf0cEfyAGKAIAIgcoAgAgBygCBEEBa0ECdGooAgAhB0EZIAYQGSIGIAc2AgAgBiAFNgIQIAYFQQALCyIFBEAgAygCCCIGIAMoAgRGBEAgA0ECIAZBAXQiBiAGQQJIGxAHCyADIAMoAgQiBkEBajYCBCADKAIEGiADKAIAIAZBAnRqIAU2AgAFIAgoAgAhBSACKAIIIgYgAigCBEYEQCACQQIgBkEBdCIGIAZBAkgbEAcLIAIgAigCBCIGQQFqNgIEIAIoAgQaIAIoAgAgBkECdGogBTYCAAsgBEEBaiEEDAELCyACIAIQvwEiACADEOsBIgEgASgCBCACKAIERgR/IAAFIAEQvwELIAMQTQulCAIJfwJ+AkAgACgCKEECSAR/QQAFIAAoAhwoAiBBBHFBAEcLRQ0AEAshBwNAIAMgACgCJEgEQCAAKAIcKAIIIgIoAgQaIAIoAgAgA0ECdGooAgApAwAiCkIgiKdBAEoEfyAKpy8BAAVBfwtB//0DRgRAIAqnQQJqrSAKQiCIp0EBa6xCIIaEIQoLIAoQDSAKQiCIp0YEQEEAIQIFIAqnrSAKEA2sQiCGhCELIAMgACgCIGoQDyIKQiCIp0EASgR/IAqnLwEABUF/C0H//QNGBEAgCqdBAmqtIApCIIinQQFrrEIghoQhCgsgCqetIAoQDaxCIIaEQsAAEEUhCkEQEAoiAiALNwMAIAIgCjcDCAsgBygCCCIEIAcoAgRGBEAgB0ECIARBAXQiBCAEQQJIGxAHCyAHIAcoAgQiBEEBajYCBCAHKAIEGiAHKAIAIARBAnRqIAI2AgAgA0EBaiEDDAELCyAAIAdBfxBtIgIQbg0AIAAgB0ECEG0hAyACIAAQuwEiAgR/QQAFIAMoAgRBAEoLBH8gAxBuBUEACw0AIAIEf0EABSAAIAdBARBtEG4LBH8gAyAAELsBBSACCyEDEAsgABDAASEIEAshBANAIAgoAgQgBkoEQCAIKAIAIAZBAnRqKAIAIAcgAyACQQBHEO8BIQUgBCgCCCIJIAQoAgRGBEAgBEECIAlBAXQiCSAJQQJIGxAHCyAEIAQoAgQiCUEBajYCBCAEKAIEGiAEKAIAIAlBAnRqIAU2AgAgBkEBaiEGDAELC0EDIQNBACECA0AgBCgCBCACSgRAIAQoAgAgAkECdGooAgAiBSgCCCIGQQNHBEAgASAGciEBCyAIKAIEGiADIANBfnEgCCgCACACQQJ0aigCACAFKAIAEL4BGyEDIAgoAgQaIAMgA0F9cSAIKAIAIAJBAnRqKAIAIAUoAgQQvgEbIQMgAkEBaiECDAELCyADQX9zQQNxIAEgAxshAhALIQVBACEBA0AgBCgCBCABSgRAAn8gBCgCACABQQJ0aigCACIGKAIAIgMoAgRFBEAgAwwBCyACBH8gAgUgBigCCCIDBH8gAwUgBigCDAsLIgNBAUYEfyAGKAIABSADQQJGBH8gBigCBAVBAAsLCyIDRQRAIAYoAhAhAUEIEAoiAiAANgIAIAIgATYCBCACDwtBACEGA0AgAygCBCAGSgRAIAMoAgAgBkEDdGopAwAhCiAFKAIIIgcgBSgCBEYEQCAFQQIgB0EBdCIHIAdBAkgbEDULIAUgBSgCBCIHQQFqNgIEIAUoAgQaIAUoAgAgB0EDdGogCjcDACAGQQFqIQYMAQsLIAFBAWohAQwBCwsgACAFEO4BIQBBCBAKIgEgADYCACABQQA2AgQgAQ8LQQgQCiIBIAA2AgAgAUEANgIEIAELvwQCCX8CfiAAKAIcEFwgACgCICAAKAIkIAAoAigQSiIIIAAtAAA6AAAgCCAALQAJOgAJA0AgBiAAKAIcKAIEIgIoAgRIBEAgCCgCHCEHIAIoAgAgBkECdGooAgAiBC0ADEECRgR/IAQpAwAiCxANIAtCIIinRgVBAQsEfiAEKQMABSABKAIEGiADIgJBAWohAyABKAIAIAJBA3RqKQMACyIMQiCIpyIJIAQpAwAiC0IgiKciAkYEfyAJIAIgAiAJShshBUEAIQIDQCACIAVIBEACQCACQQF0IgogDKdq/QAEACALpyAKav0ABAD9Lv2EASIKBEAgAiAKaGoiAiAFIAIgBUgbIQUMAQsgAkEIaiECDAILCwsgBSAJRgVBAAtFIgUEQCAMIAQtAAwgBCgCCCAELQANECMiAiAELQAOOgAOBSAEIQILIAcoAgQiCSgCCCIKIAkoAgRGBEAgCUECIApBAXQiCiAKQQJIGxAHCyAJIAkoAgQiCkEBajYCBCAJKAIEGiAJKAIAIApBAnRqIAI2AgAgAi0ADEECRwRAIAcoAggiCSgCCCIKIAkoAgRGBEAgCUECIApBAXQiCiAKQQJIGxAHCyAJIAkoAgQiCkEBajYCBCAJKAIEGiAJKAIAIApBAnRqIAI2AgALIAcgBygCIEEBIAItAAx0cjYCICAFBH8gCCkDEEIgiKdBAEoFQQELRQRAIAggDDcDECAIIAxCIIinIAQpAwBCIIinazYCGAsgBkEBaiEGDAELCyAIC4ILAgd/An5BFBAKIgcQCzYCACAHQQA2AgQgB0EANgIIIAdBADYCDCAHQQA2AhAgBygCACEFIAAoAhQhCANAIAggACgCBCAAKAIUIAAoAgBqakgEQCAAKAIMKAIcKAIEIgQoAgQaIAQoAgAgCEECdGooAgAiBC0ADEECRwR/QQEFIAQpAwAiCxANIAtCIIinRgtFBEAgBSgCBEUEQCAHIAQ2AhALIAQpAwAhCyAFKAIIIgQgBSgCBEYEQCAFQQIgBEEBdCIEIARBAkgbEDULIAUgBSgCBCIEQQFqNgIEIAUoAgQaIAUoAgAgBEEDdGogCzcDAAsgCEEBaiEIDAELCyAFKAIERQRAIAcPCyAFKAIEGiAAIAEgBSgCACkDABDqASEJIAJFBEBBACEAQQAhCAJAA0AgCCAJKAIAIgEoAgRIBEACQCABKAIAIAhBAnRqKAIAKAIIIgQEfyAFKAIEGiAEKQMAIgtCIIinIgEgBSgCACkDACIMp60gDBANrEIghoQiDEIgiKciAkYEfyABIAIgASACSBshAkEAIQYDQCACIAZKBEACQCAGQQF0IgogC6dq/QAEACAMpyAKav0ABAD9Lv2EASIKBEAgBiAKaGoiBiACIAIgBkobIQIMAQsgBkEIaiEGDAILCwsgASACRgVBAAsFQQALRQ0AIAUgBBBoIAkQvAEiAQR/IAkgARBqBUEAC0UNAEEAIQIgAAR/IAApAwgiC0IgiKciACAEKQMIIgxCIIinIgFGBH8gACABIAAgAUgbIQFBACEGA0AgASAGSgRAAkAgBkEBdCIKIAunav0ABAAgDKcgCmr9AAQA/S79hAEiCgRAIAYgCmhqIgYgASABIAZKGyEBDAELIAZBCGohBgwCCwsLIAAgAUYFQQALBUEBC0UNAyAEIQALIAhBAWohCAwBCwsgAEUEQCAJEGkhAAsgAAR/IAAQaAVBAAshAgsLIAcgAgR/IAUgAiAJELwBBUEACyIENgIEIAQEfyAEKAIEGiAFKAIEGiAEKAIAKQMAIgtCIIinIgAgBSgCACkDACIMQiCIpyIBRgR/IAAgASAAIAFIGyEBQQAhBgNAIAEgBkoEQAJAIAZBAXQiCCALp2r9AAQAIAynIAhq/QAEAP0u/YQBIggEQCAGIAhoaiIGIAEgASAGShshAQwBCyAGQQhqIQYMAgsLCyAAIAFGBUEACwVBAAtFBEAgCSAFEGoEQCAHIAcoAghBAXI2AggLIAQEfyAJIAQQagVBAAsEQCAHIAcoAghBAnI2AggLCyAERQRAIAcPCyACELcBBEAgCRBpIQNBACEBIAUoAgQhBgNAIAEgBkEBa0gEfyAEKAIEGiABQQN0IgAgBSgCAGopAwAiC0IgiKciCCAEKAIAIABqKQMAIgxCIIinIgBGBH8gCCAAIAAgCEobIQJBACEAA0AgACACSARAAkAgAEEBdCIJIAunav0ABAAgDKcgCWr9AAQA/S79hAEiCQRAIAAgCWhqIgAgAiAAIAJIGyECDAELIABBCGohAAwCCwsLIAIgCEYFQQALBUEACwRAIAFBAWohAQwBCwsgBSgCBBogB0ECQQEgBSgCACABQQN0aikDACILEBIgCxC9AWsgAwR/IAMpAwgQEgVBAAtrQQFxGzYCDAUgAwR/QQEFIAQoAgQaIAUoAgQaIAQoAgApAwAiC0IgiKciACAFKAIAKQMAIgxCIIinIgFGBH8gACABIAAgAUgbIQFBACEDA0AgASADSgRAAkAgA0EBdCICIAunav0ABAAgDKcgAmr9AAQA/S79hAEiAgRAIAMgAmhqIgIgASABIAJKGyEBDAELIANBCGohAwwCCwsLIAAgAUYFQQALCwRAIAdBAjYCDAsLIAcLFAAgACgCAEEASq0gADQCEEIBhnwLC5gcwwEAQZAICxD/////////////////////AEGMjQYLARwAQZiNBgsNAgAAAAYAAAAjAAoAIwBBvI0OCwEcAEHIjQ4LDwIAAAAIAAAAIAAgACAAIABB3I0OCwEcAEHojQ4LCwIAAAAEAAAAIAAgAEH8jQ4LARwAQYiODgsJAgAAAAIAAAAgAEGcjg4LARwAQaiODgsJAgAAAAIAAAAJAEG8jg4LASwAQciODgsXAgAAABAAAAAgACAAIAAgACAAIAAgACAAQeyODgsBHABB+I4OCw0CAAAABgAAACAAIAAgAEGMjw4LAUwAQZiPDgs3BAAAADAAAADQhgMA8IYDAPCGAwAQhwMA0IYDADCHAwDwhgMAMIcDAFCHAwAwhwMAgIcDADCHAwBB7JcOCwE8AEH4lw4LJQIAAAAeAAAAKgAqACoAIABCAGUAZwBpAG4AIABQAGEAdABjAGgAQayYDgsBLABBuJgOCyECAAAAGgAAACoAKgAqACAARQBuAGQAIABQAGEAdABjAGgAQdyYDgsBPABB6JgOCyUCAAAAHgAAACoAKgAqACAARQBuAGQAIABvAGYAIABGAGkAbABlAEGcmQ4LASwAQaiZDgshAgAAABoAAAAqACoAKgAgAEEAZABkACAARgBpAGwAZQA6AEHMmQ4LATwAQdiZDgsnAgAAACAAAAAqACoAKgAgAEQAZQBsAGUAdABlACAARgBpAGwAZQA6AEGMmg4LATwAQZiaDgsnAgAAACAAAAAqACoAKgAgAFUAcABkAGEAdABlACAARgBpAGwAZQA6AEHMmg4LASwAQdiaDgsfAgAAABgAAAAqACoAKgAgAE0AbwB2AGUAIAB0AG8AOgBB/JoOCwE8AEGImw4LLQIAAAAmAAAAKgAqACoAIABFAG4AdgBpAHIAbwBuAG0AZQBuAHQAIABJAEQAOgBBvJsOCwEsAEHImw4LHQIAAAAWAAAAZABpAGYAZgAgAC0ALQBnAGkAdAAgAEHsmw4LARwAQfibDgsNAgAAAAYAAABgAGAAYABBjJwOCwEcAEGYnA4LDQIAAAAGAAAAfgB+AH4AQaycDgsBLABBuJwOCx0CAAAAFgAAAGEAcABwAGwAeQBfAHAAYQB0AGMAaABB3JwOCwEcAEHonA4LCwIAAAAEAAAAPAA8AEH8nA4LARwAQYidDgsPAgAAAAgAAAAtAC0ALQAgAEGcnQ4LARwAQaidDgsPAgAAAAgAAAArACsAKwAgAEG8nQ4LARwAQcidDgsRAgAAAAoAAABkAGkAZgBmACAAQdydDgsBLABB6J0OCxUCAAAADgAAAEkAbgBkAGUAeAA6ACAAQYyeDgsBLABBmJ4OCxUCAAAADgAAAD0APQA9AD0APQA9AD0AQbyeDgsBHABByJ4OCxECAAAACgAAAEYAcgBvAG0AIABB3J4OCwEsAEHong4LFQIAAAAOAAAAYwBvAG0AbQBpAHQAIABBjJ8OCwEcAEGYnw4LEwIAAAAMAAAARgByAG8AbQA6ACAAQayfDgsBPABBuJ8OCycCAAAAIAAAAEcASQBUACAAYgBpAG4AYQByAHkAIABwAGEAdABjAGgAQeyfDgsBLABB+J8OCx0CAAAAFgAAAEIAaQBuAGEAcgB5ACAAZgBpAGwAZQBBnKAOCwEcAEGooA4LEwIAAAAMAAAARgBpAGwAZQBzACAAQbygDgsBLABByKAOCxUCAAAADgAAACAAZABpAGYAZgBlAHIAQeygDgsBLABB+KAOCxsCAAAAFAAAAGQAaQBmAGYAIAAtAC0AYwBjACAAQZyhDgsBPABBqKEOCycCAAAAIAAAAGQAaQBmAGYAIAAtAC0AYwBvAG0AYgBpAG4AZQBkACAAQdyhDgsBHABB6KEOCw8CAAAACAAAAEAAQABAACAAQfyhDgsBPABBiKIOCyUCAAAAHgAAAFMAeQBtAGIAbwBsAGkAYwAgAGwAaQBuAGsAcwAgAEG8og4LASwAQciiDgsbAgAAABQAAABTAHUAYgBtAG8AZAB1AGwAZQAgAEHsog4LASwAQfiiDgsXAgAAABAAAABPAG4AbAB5ACAAaQBuACAAQZyjDgsBLABBqKMOCxsCAAAAFAAAAGMAbwBwAHkAIABmAHIAbwBtACAAQcyjDgsBLABB2KMOCxcCAAAAEAAAAGMAbwBwAHkAIAB0AG8AIABB/KMOCwEsAEGIpA4LGQIAAAASAAAAbwBsAGQAIABtAG8AZABlACAAQaykDgsBLABBuKQOCxkCAAAAEgAAAG4AZQB3ACAAbQBvAGQAZQAgAEHcpA4LASwAQeikDgsjAgAAABwAAABuAGUAdwAgAGYAaQBsAGUAIABtAG8AZABlACAAQYylDgsBPABBmKUOCysCAAAAJAAAAGQAZQBsAGUAdABlAGQAIABmAGkAbABlACAAbQBvAGQAZQAgAEHMpQ4LARwAQdilDgsTAgAAAAwAAABpAG4AZABlAHgAIABB7KUOCwEsAEH4pQ4LFQIAAAAOAAAAIAAxADIAMAAwADAAMABBnKYOCwEsAEGopg4LFQIAAAAOAAAAIAAxADYAMAAwADAAMABBzKYOCwEsAEHYpg4LFQIAAAAOAAAAIAAxADAAMAA2ADQANABB/KYOCwEcAEGIpw4LCwIAAAAEAAAAQABAAEGcpw4LARwAQainDgsTAgAAAAwAAAAtAC0ALQAgAGEALwBBvKcOCwEsAEHIpw4LGQIAAAASAAAALwBkAGUAdgAvAG4AdQBsAGwAQeynDgsBHABB+KcOCxECAAAACgAAAGUANgA5AGQAZQBBjKgOCwEcAEGYqA4LEQIAAAAKAAAANAA3ADMAYQAwAEGsqA4LARwAQbioDgsRAgAAAAoAAAAwADAAMAAwADAAQcyoDgsBLABB2KgOCx8CAAAAGAAAAHIAZQBuAGEAbQBlACAAZgByAG8AbQAgAEH8qA4LASwAQYipDgsbAgAAABQAAAByAGUAbgBhAG0AZQAgAHQAbwAgAEGsqQ4LATwAQbipDgspAgAAACIAAABzAGkAbQBpAGwAYQByAGkAdAB5ACAAaQBuAGQAZQB4ACAAQeypDgsBHABB+KkOCxECAAAACgAAACAAMQAwADAAJQBBjKoOCwE8AEGYqg4LLwIAAAAoAAAAZABpAHMAcwBpAG0AaQBsAGEAcgBpAHQAeQAgAGkAbgBkAGUAeAAgAEHMqg4LARwAQdiqDgsLAgAAAAQAAAAgAC0AQeyqDgsBHABB+KoOCw0CAAAABgAAACAAQABAAEGMqw4LARwAQZirDgsNAgAAAAYAAAAuAC4ALgBBrKsOCwEcAEG4qw4LCwIAAAAEAAAAXAAgAEHMqw4LARwAQdirDgsLAgAAAAQAAAAtAC0AQeyrDgsBLABB+KsOCx0CAAAAFgAAADEAOQA3ADAALQAwADEALQAwADEAIABBnKwOCwEsAEGorA4LHQIAAAAWAAAAMQA5ADYAOQAtADEAMgAtADMAMQAgAEHMrA4LASwAQdisDgshAgAAABoAAABiAGEAcwBlAC0AYwBvAG0AbQBpAHQAOgAgAEH8rA4LARwAQYitDgsLAgAAAAQAAABhAC8AQZytDgsBHABBqK0OCwsCAAAABAAAAGIALwBBvK0OCwEcAEHIrQ4LDQIAAAAGAAAAKgAqACoAQdytDgsBHABB6K0OCwkFAAAACAAAAAEAQfytDgsBHABBiK4OCwkCAAAAAgAAACMAQZyuDgsBHABBqK4OCwkCAAAAAgAAAHsAQbyuDgsBHABByK4OCwsCAAAABAAAAC8ALwBB3K4OCwEcAEHorg4LCwIAAAAEAAAALwAqAEH8rg4LARwAQYivDgsNAgAAAAYAAAA6AHsAKABBnK8OCwEcAEGorw4LCQIAAAACAAAAOgBBvK8OCwEcAEHIrw4LDQIAAAAGAAAAfQAsADsAQdyvDgsBHABB6K8OCxECAAAACgAAAHsAfQApAF0APgBB/K8OCwEcAEGIsA4LDwIAAAAIAAAAfQApAF0APgBBnLAOCwEcAEGosA4LCwIAAAAEAAAAPAAvAEG8sA4LARwAQciwDgsLAgAAAAQAAAAvAD4AQdywDgsBHABB6LAOCwsCAAAABAAAAGYAaQBB/LAOCwEcAEGIsQ4LDwIAAAAIAAAAZABvAG4AZQBBnLEOCwEcAEGosQ4LDwIAAAAIAAAAZQBzAGEAYwBBvLEOCwEcAEHIsQ4LDQIAAAAGAAAAZQBuAGQAQdyxDgsBHABB6LEOCw8CAAAACAAAAGUAbgBkACAAQfyxDgsBHABBiLIOCwkCAAAAAgAAACkAQZyyDgsBPABBqLIOCysCAAAAJAAAAEkAbgBkAGUAeAAgAG8AdQB0ACAAbwBmACAAcgBhAG4AZwBlAEHcsg4LATwAQeiyDgstAgAAACYAAAB+AGwAaQBiAC8AcwB0AGEAdABpAGMAYQByAHIAYQB5AC4AdABzAEGcsw4LAXwAQaizDgtlAgAAAF4AAABFAGwAZQBtAGUAbgB0ACAAdAB5AHAAZQAgAG0AdQBzAHQAIABiAGUAIABuAHUAbABsAGEAYgBsAGUAIABpAGYAIABhAHIAcgBhAHkAIABpAHMAIABoAG8AbABlAHkAQZy0DgsBHABBqLQOCw8CAAAACAAAADoAewAoAFsAQby0DgsBHABByLQOCwkCAAAAAgAAACoAQdy0DgsBHABB6LQOCwkGAAAACAAAAAIAQfy0DgsBHABBiLUOCwkHAAAACAAAAAMAQZy1DgsBHABBqLUOCwkIAAAACAAAAAQ=";
// src/engine/reader.ts
/** `String.fromCharCode` takes its units as arguments, of which there can be only so many. */
var ARGUMENT_UNITS = 8192;
function textOfUnits(units) {
	let text = "";
	for (let start = 0; start < units.length; start += ARGUMENT_UNITS) text += String.fromCharCode(...units.subarray(start, start + ARGUMENT_UNITS));
	return text;
}
/** A cursor over a report. The fields of each record are in the order that engine-as/report.ts writes them. */
var Reader = class {
	#table;
	#position = 1;
	constructor(table) {
		this.#table = table;
	}
	/** Moves into the next record if it has this tag. */
	enters(tag) {
		if (this.#position >= this.#table.length || this.#table[this.#position] !== tag) return false;
		this.#position++;
		return true;
	}
	number() {
		return this.#table[this.#position++];
	}
	/** The engine counts lines from 0, people from 1. */
	line() {
		return this.number() + 1;
	}
	/** A view of the engine's memory. */
	table() {
		const length = this.enters(Tag.Table) ? this.number() : 0;
		return this.#table.subarray(this.#position, this.#position += length);
	}
	/** Text that the engine made. */
	ownText(start, end) {
		return textOfUnits(new Uint16Array(this.#table.buffer, start * 2, end - start));
	}
	slice(text) {
		return text.slice(this.number(), this.number());
	}
};
// src/engine/instance.ts
var PastLimit = class extends Error {};
function pastLimit$1(detail) {
	return () => {
		throw new PastLimit(detail);
	};
}
/**
* What a decomposition can have after its first unit: marks, Hangul vowels and finals, and halves of surrogate pairs.
* As a literal, a pattern with a Unicode class would slow every start of the command.
*/
var MODIFIER = String.raw`[\p{M}\u1160-\u11ff\ud800-\udfff\ufeff]`;
/** Past the end of any file. */
var NO_LINE = 1e9;
var modifier;
var compiled;
function compile() {
	const text = atob(_virtual_engine_binary_default);
	const bytes = new Uint8Array(text.length);
	for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index);
	return new WebAssembly.Module(bytes);
}
function baseLetter(unit) {
	const base = String.fromCharCode(unit).normalize("NFD").charAt(0);
	return (modifier ??= new RegExp(MODIFIER, "u")).test(base) ? -1 : base.charCodeAt(0);
}
/** Each method gives a report, which is valid until the next call. */
var Instance = class {
	#exports;
	#units = /* @__PURE__ */ new Uint16Array();
	/** Node copies a string into a Buffer at the speed of memory. Browsers have nothing like it. */
	#buffer;
	#file = "";
	#pickedLine;
	constructor() {
		const host = {
			copyFileText: (start, end, address) => this.#write(this.#file.slice(start, end), address),
			decompose: (source, length, address) => {
				const text = textOfUnits(this.#view().subarray(source >>> 1, (source >>> 1) + length)).normalize("NFD");
				this.#write(text, address);
				return text.length;
			},
			baseLetter,
			pickedLine: (line) => this.#pickedLine ? (this.#pickedLine(line + 1) ?? NO_LINE) - 1 : line,
			outOfMemory: pastLimit$1("this patch has more lines than fit in the engine's 4 GiB"),
			tooRepetitive: pastLimit$1("its anchors and its hunks stand in too many places to search; use rarer ones, or \"@@ -LINE\"")
		};
		this.#exports = instantiateSync(compiled ??= compile(), { host }).exports;
	}
	get memoryBytes() {
		return this.#exports.memory.buffer.byteLength;
	}
	parse(patch) {
		this.#write(patch, this.#exports.reservePatch(patch.length));
		return this.#report(this.#exports.parsePatch());
	}
	listHunks(operation) {
		return this.#report(this.#exports.listHunks(operation));
	}
	applyHunks(operation, file, { takesFirstMatch, pickedLine }) {
		this.#pickedLine = pickedLine;
		return this.#report(this.#withFile(file, () => this.#exports.applyHunks(operation, file.length, takesFirstMatch)));
	}
	utf8Length(text) {
		return this.#withFile(text, () => this.#exports.utf8Length(text.length));
	}
	#withFile(file, call) {
		this.#file = file;
		try {
			return call();
		} finally {
			this.#file = "";
		}
	}
	/** Growing the memory empties every view of it. */
	#view() {
		if (this.#units.length === 0) {
			this.#units = new Uint16Array(this.#exports.memory.buffer);
			this.#buffer = globalThis.Buffer?.from(this.#exports.memory.buffer);
		}
		return this.#units;
	}
	#write(text, address) {
		const units = this.#view();
		if (this.#buffer) this.#buffer.write(text, address >>> 0, text.length * 2, "utf16le");
		else for (let index = 0, start = address >>> 1; index < text.length; index++) units[start + index] = text.charCodeAt(index);
	}
	#report(address) {
		const { buffer } = this.#exports.memory;
		return new Int32Array(buffer, address >>> 0, new DataView(buffer).getInt32(address >>> 0, true));
	}
};
// src/engine/diff-paths.ts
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
/** The tab before it often turns into spaces when a diff is copied from a terminal. */
var TIMESTAMP = / \d{4}-\d\d-\d\d \d\d:\d\d:\d\d[ .\d+-]*$/;
function unquote(name) {
	if (!/^".*"$/s.test(name)) return name;
	return name.slice(1, -1).replace(/((?:\\[0-7]{3})+)|\\(.)/gs, (_, octal, letter) => {
		if (!octal) return ESCAPES[letter] ?? letter;
		return new TextDecoder().decode(Uint8Array.from(octal.slice(1).split("\\"), (byte) => parseInt(byte, 8)));
	});
}
var withoutFirstFolder = (name) => name.slice(name.indexOf("/") + 1);
/** Git writes one path twice, under prefixes of equal length, so the space between them is the middle. */
function pathInGitLine(names) {
	const middle = (names.length - 1) / 2;
	if (names[middle] !== " ") return void 0;
	const [left, right] = [unquote(names.slice(0, middle)), unquote(names.slice(middle + 1))];
	if (left === right) return left;
	return withoutFirstFolder(left) === withoutFirstFolder(right) ? withoutFirstFolder(right) : void 0;
}
/** The paths that the names may mean, best first. None if they name two files and do not say "rename". */
function pathsNamedBy(names) {
	let [before, after] = [names.old, names.new].map((name) => unquote(name.replace(TIMESTAMP, "").trimEnd()));
	const inGitLine = pathInGitLine(names.git);
	const isInBoth = (path) => [before, after].every((name) => !name || name === NULL_DEVICE || name.endsWith(path));
	if (inGitLine && isInBoth(inGitLine)) return [inGitLine];
	if (before === NULL_DEVICE) return after === NULL_DEVICE ? [] : [after.replace(/^b\//, "")];
	if (after === NULL_DEVICE) return [before.replace(/^a\//, "")];
	const hasPrefixes = GIT_PREFIX.test(before) && GIT_PREFIX.test(after) && before[0] !== after[0];
	if (hasPrefixes) [before, after] = [withoutFirstFolder(before), withoutFirstFolder(after)];
	if (before === after) return !before ? [] : !hasPrefixes && /^[ab]\//.test(before) ? [before, withoutFirstFolder(before)] : [before];
	if (isBackupOf(before, after)) return [after];
	if (isBackupOf(after, before)) return [before];
	if (hasPrefixes) return [];
	return before.includes("/") && withoutFirstFolder(before) === withoutFirstFolder(after) ? [
		withoutFirstFolder(before),
		before,
		after
	] : [before, after];
}
function isBackupOf(name, original) {
	return name.startsWith(original) && /^(~|\.(orig|old|new|bak))$/.test(name.slice(original.length));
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
var QUOTE_WIDTH$1 = 500;
function readOperation(reader, patch, index) {
	const kind = OPERATION_KINDS[reader.number()];
	const flags = reader.number();
	const patchLine = reader.line();
	const hunkCount = reader.number();
	const firstBareLine = reader.line();
	const names = {
		new: reader.slice(patch),
		old: reader.slice(patch),
		git: reader.slice(patch)
	};
	const [moveFrom, moveTo] = [reader.slice(patch), reader.slice(patch)];
	const isUnified = (flags & OperationFlag.Unified) !== 0;
	const [path, ...otherPaths] = !isUnified ? [names.new] : moveFrom && moveTo ? [unquote(moveFrom)] : pathsNamedBy(names);
	if (!path) return {
		code: "names-differ",
		patchLine,
		quote: clip(names.git || `${names.old} ${names.new}`, QUOTE_WIDTH$1)
	};
	const mayCreate = (flags & OperationFlag.FromNothing) !== 0;
	const operation = {
		kind,
		path,
		patchLine,
		index,
		hunkCount,
		otherPaths,
		listsContent: isUnified && kind === "delete",
		mayCreate
	};
	if (firstBareLine > 0) operation.firstBareLine = firstBareLine;
	if (moveTo) operation.moveTo = isUnified ? unquote(moveTo) : moveTo;
	return operation;
}
function readOperations(reader, patch, findings) {
	const operations = [];
	for (let index = 0; reader.enters(Tag.Operation); index++) {
		const read = readOperation(reader, patch, index);
		if ("code" in read) findings.push(read);
		else operations.push(read);
	}
	return operations;
}
function readHunks(reader, patch) {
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
		while (reader.enters(Tag.Anchor)) hunk.anchors.push(reader.slice(patch));
		while (reader.enters(Tag.Line)) hunk.lines.push({
			kind: LINE_KINDS[reader.number()],
			text: reader.slice(patch)
		});
		hunks.push(hunk);
	}
	return hunks;
}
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
	for (let row = 0; row < table.length; row += 8) {
		const hunk = {
			patchLine: table[row] + 1,
			line: table[row + 1] + 1,
			oldLines: table[row + 2],
			tier: TIERS[table[row + 3]],
			indentShift: table[row + 5]
		};
		if (table[row + 4] & PlaceFlag.HasTwin) hunk.hasTwin = true;
		if (table[row + 4] & PlaceFlag.ForgivesBlankLines) hunk.forgivesBlankLines = true;
		if (table[row + 6] !== table[row + 7]) hunk.reindented = reader.ownText(table[row + 6], table[row + 7]);
		hunks.push(hunk);
	}
	return hunks;
}
/**
* V8 stores a slice as wide as its source, and a sum as wide as its widest part. So one curly quote in a patch's context
* would double a large ASCII result. Parsing gives a new string that is only as wide as its own text.
*/
function narrowed(text) {
	return JSON.parse(JSON.stringify(text));
}
function readPieces(reader, patch, file) {
	const table = reader.table();
	const narrows = file.length > patch.length && /[\u0100-\uffff]/.test(patch);
	const pieces = [];
	for (let row = 0; row < table.length; row += 3) {
		const source = table[row];
		const start = table[row + 1];
		const end = table[row + 2];
		if (source === Source.File || source === Source.Endings) pieces.push((source === Source.File ? file : "\r\n").slice(start, end));
		else if (source === Source.Engine) pieces.push(reader.ownText(start, end));
		else {
			const added = source === Source.PatchLines ? patch.slice(start, end).split("\n+").join("\n") : patch.slice(start, end);
			pieces.push(narrows ? narrowed(added) : added);
		}
	}
	return pieces;
}
function editsIn(table, hunks) {
	const byPatchLine = new Map(hunks.map((hunk) => [hunk.patchLine, hunk]));
	const edits = [];
	for (let row = 0; row < table.length; row += 8) {
		const field = (index) => table[row + index];
		const hunk = byPatchLine.get(field(0) + 1);
		edits.push({
			hunk,
			line: field(1) + 1,
			removed: field(2),
			added: field(3),
			start: field(4),
			end: field(5),
			newStart: field(6),
			newEnd: field(7)
		});
	}
	return edits;
}
function readOutcome(reader, patch, file) {
	const findings = readFindings(reader, patch, file);
	const hunks = readPlaces(reader);
	const pieces = readPieces(reader, patch, file);
	const text = pieces.reduce((joined, piece) => joined + piece, "");
	const edits = reader.table().slice();
	return {
		text,
		pieces,
		hunks,
		findings,
		edits: () => editsIn(edits, hunks)
	};
}
// src/engine/index.ts
/** WASM memory never shrinks, so an instance that grew past this is not kept for the next patch. */
var MAX_KEPT_BYTES = 95e5;
var shared;
/** For well-formed text. On a large CJK text this is much faster than `Buffer.byteLength`. */
function utf8Length(text) {
	return (shared ??= { instance: new Instance() }).instance.utf8Length(text);
}
var ParsedPatch = class {
	operations = [];
	/** The faults that show without any file. */
	findings = [];
	#text;
	#token = Symbol();
	#slot = shared ??= { instance: new Instance() };
	constructor(text) {
		this.#text = text;
		const reader = this.#run(() => this.#load());
		this.findings = reader instanceof Reader ? readFindings(reader, text, "") : [reader];
		if (reader instanceof Reader) this.operations = readOperations(reader, text, this.findings);
	}
	hunksOf(operation) {
		this.#reload();
		return readHunks(new Reader(this.#slot.instance.listHunks(operation.index)), this.#text);
	}
	apply(operation, file, options) {
		this.#reload();
		const reader = this.#run(() => this.#slot.instance.applyHunks(operation.index, file, options));
		return reader instanceof Reader ? readOutcome(reader, this.#text, file) : {
			text: file,
			pieces: [file],
			hunks: [],
			edits: () => [],
			findings: [reader]
		};
	}
	#load() {
		this.#slot.holder = this.#token;
		return this.#slot.instance.parse(this.#text);
	}
	/** Another patch may have used the instance while this one's files were being read. */
	#reload() {
		if (this.#slot.holder !== this.#token) this.#load();
	}
	#run(call) {
		try {
			return new Reader(call());
		} catch (error) {
			if (error instanceof PastLimit) return {
				code: "too-large",
				detail: error.message
			};
			throw error;
		} finally {
			if (shared === this.#slot && shared.instance.memoryBytes > MAX_KEPT_BYTES) shared = void 0;
		}
	}
};
// src/patch/report/reveal.ts
/** Compiled only for a refusal: Unicode classes are slow to load. */
var UNSEEN = String.raw`[\p{Cc}\p{Cf}\p{Z}]`;
var SHORT = 200;
var codePoint = (character) => `U+${character.codePointAt(0).toString(16).toUpperCase().padStart(4, "0")}`;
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
var quoted = ({ quote = "" }) => revealShort(quote);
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
var onlyAt = (facts) => facts.candidates ? ` They are only at ${candidateLines(facts)}; if that other place is meant, pick it with "@@ -LINE".` : "";
function notFound({ detail, difference }) {
	if (!difference?.isPartOfLine) return `the hunk's old lines are not in the file${detail ? `: ${detail}` : ""}.`;
	return `patch line ${difference.patchLine} is only part of the file's line ${difference.line}. A hunk must quote whole lines; if that one is too long, edit it another way.`;
}
var SENTENCES = {
	"no-begin": (facts) => `a patch starts with "*** Begin Patch" or is a unified diff, but its first line is ${quoted(facts)}.${likelyCause(facts)}`,
	"cut-off": ({ detail }) => `the patch looks cut off: ${detail}. Send it again, whole.`,
	"empty-patch": () => "the patch names no file.",
	"unexpected-line": (facts) => `unexpected line ${quoted(facts)}. A hunk's lines start with " ", "-" or "+" and follow an "@@" line; a new file's lines start with "+"; a file starts with "*** Add File:", "*** Update File:" or "*** Delete File:".`,
	"no-path": (facts) => `${quoted(facts)} names no path.`,
	"no-hunks": (facts) => `${quoted(facts)} is followed by no hunk and no move.`,
	"empty-hunk": (facts) => `the hunk ${quoted(facts)} has no lines.`,
	unsupported: (facts) => `${facts.detail} cannot be applied: ${quoted(facts)}. Leave it out of the diff and do it another way.`,
	"names-differ": (facts) => `the header ${quoted(facts)} does not name one file. To rename one, add git's "rename from" and "rename to" lines.`,
	"too-large": ({ detail }) => `too large: ${detail}.`,
	"not-found": notFound,
	"already-applied": (facts) => `the hunk seems already applied at line ${facts.appliedAt}, where its new lines stand.${facts.candidates ? ` Its old lines also fit another place, at ${candidateLines(facts)}; only if that is meant too, pick it with "@@ -LINE".` : ""}`,
	"above-anchor": (facts) => facts.candidates ? `the hunk's old lines are not below ${quoted(facts)}, which the patch puts before them.${onlyAt(facts)}` : `the hunk's anchor is not below ${quoted(facts)}, which the patch puts before it.`,
	"outside-block": (facts) => `the hunk's old lines are not in the block of ${quoted(facts)}.${onlyAt(facts)}`,
	"not-at-line": (facts) => `the hunk's old lines do not start at the line that "@@ -LINE" names.${onlyAt(facts)}`,
	"not-at-end": ({ candidates }) => `the hunk is marked "*** End of File", but its old lines are not the file's last lines${candidates ? `; they are at line ${candidates[0].line}` : ""}.`,
	ambiguous: (facts) => `the hunk fits at ${candidateLines(facts)}. Pick one with more context, an "@@ anchor" line, or "@@ -LINE".`,
	"anchor-not-found": (facts) => `the anchor ${quoted(facts)} is not in the file${facts.detail ? `: ${facts.detail}` : ", or not in the block of the anchor before it"}. Copy a line of the file, or use a bare "@@".`,
	"anchor-ambiguous": (facts) => `the anchor ${quoted(facts)} is part of ${candidateLines(facts)}. Give the whole line.`,
	overlap: ({ otherPatchLine }) => `this hunk and the one at patch line ${otherPatchLine} change the same place. Merge them into one.`,
	"splits-block": (facts) => `added right under ${quoted(facts)}, these lines would split its block. Add context lines that show where they go.`,
	"skips-blank-line": () => "the file has a blank line just where the hunk adds lines, so they could go above or below it. Quote it as context.",
	"no-position": ({ detail }) => `the hunk has only "+" lines and no usable position (${detail}). Add context lines, or write "@@ -N,0" to add them after line N.`,
	"unclear-append": ({ detail }) => `a hunk of only "+" lines would go to the end of the file, but ${detail}. Add context lines to place them, or "*** End of File" after them to append them. To replace the whole file, use "*** Delete File:" and then "*** Add File:".`,
	indentation: (facts) => `the hunk's old lines are indented otherwise than the file, so it is unclear how deep ${quoted(facts)} belongs. Indent all its lines as the file does.`,
	"missing-file": ({ detail, path = "" }) => `there is no such file${detail ? ` (${detail})` : ""}. ${/^[ab]\//.test(path) ? `If "${path.slice(0, 2)}" is git's prefix, leave it out. ` : ""}To create the file, use "*** Add File:".`,
	"already-exists": ({ detail }) => `the file exists with other content. Change it with "*** Update File:", or put "*** Delete File:" before this${detail ? `, or ${detail}` : ""}.`,
	"not-a-file": ({ detail }) => `this is ${detail}, not a regular file.`,
	"not-a-folder": ({ detail }) => `${detail} is a file, so nothing can be put inside it.`,
	"dangling-link": () => "this is a symlink to nothing. Delete it first, or name its target.",
	"through-changed-link": () => "this path leads through a symlink that the same patch moves or deletes. Do that in a patch of its own.",
	"not-utf8": () => "the file is not UTF-8 text (it may be UTF-16, a legacy code page or binary). It can only be deleted, or moved without hunks.",
	"patch-not-utf8": () => "the patch is not UTF-8 text (it may be UTF-16 or a legacy code page, or hold half a surrogate pair). Send it as UTF-8.",
	"content-differs": () => "the diff deletes this file, but the file has lines that the diff does not list.",
	"outside-workspace": () => "this path leads outside the working directory. Pass --unsafe-paths to allow that.",
	"sandbox-denied": ({ detail }) => `the sandbox does not allow ${detail ?? "changing this path"}.`,
	"needs-shell": ({ detail }) => `${detail} needs a shell that sees these files, and this agent has none.`,
	"changed-meanwhile": () => "someone else changed this path while the patch was being applied. Check it and send the patch again.",
	cancelled: () => "the call was cancelled.",
	io: ({ detail = "" }) => `${clip(detail, DETAIL_WIDTH).replace(/\.$/, "")}.`
};
function toProblem(facts) {
	return {
		...facts,
		message: SENTENCES[facts.code](facts)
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
	].join("\n");
}
/** The texts of as many items as fit. */
function fitting(items, word, bytes) {
	const texts = [];
	for (const item of items) {
		const text = word(item);
		if ((bytes -= utf8Length(text) + 2) < 0) break;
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
	created: "was created by this patch and is still there",
	moved: "is now at",
	"edited-by-other": "was patched, then changed by someone else; their version was left as it is",
	unknown: "unknown: it may be as before or as patched"
};
function describeLeftovers(leftovers) {
	const word = ({ path, state, location }) => `  ${clip(path, PATH_WIDTH)}: ${STATES[state]}${location ? `${state === "unknown" ? ", or at" : ""} ${location}` : ""}`;
	const lines = fitting(leftovers, word, 6e3);
	return lines.length < leftovers.length ? [...lines, `  and ${leftovers.length - lines.length} more files of this patch: check them all`] : lines;
}
function formatRefusal(problems, leftovers) {
	const opening = leftovers.length === 0 ? NOTHING_CHANGED : ["The patch failed and could not be wholly undone. All files are as before, except:", ...describeLeftovers(leftovers)].join("\n");
	return [opening, ...describeAll(problems, MAX_BYTES - utf8Length(opening))].join("\n\n");
}
// src/patch/report/error.ts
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
	}
};
// src/patch/commit/workspace.ts
/** Enough to hide a remote filesystem's round trips, and far below its limit on open streams. */
var CONCURRENCY = 16;
async function mapConcurrently(items, transform) {
	const results = [];
	let next = 0;
	const work = async () => {
		for (let index = next++; index < items.length; index = next++) results[index] = await transform(items[index]);
	};
	await Promise.all(Array.from({ length: Math.min(CONCURRENCY, items.length) }, work));
	return results;
}
// src/patch/commit/journal.ts
var Journal = class {
	replaced = [];
	created = [];
	travellers = [];
	#waves = [];
	#workspace;
	#leftovers = [];
	constructor(workspace) {
		this.#workspace = workspace;
	}
	async rename(legs) {
		this.#waves.push(legs);
		await this.#travel(legs);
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
		for (const written of this.replaced.toReversed()) if (awaySlots.has(written.write.slot)) this.#leftovers.push({
			path: written.write.slot.path,
			state: "patched"
		});
		else await this.#restore(written);
		const folders = [...this.created.flatMap(({ write }) => write.folders), ...foldersOf(this.#waves.flat())];
		for (const path of await this.#standingFolders(folders)) this.#leftovers.push({
			path,
			state: "created"
		});
		return this.#leftovers;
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
			text: traveller.departure.text
		}));
		let isReported = false;
		try {
			await this.#workspace.rename(renames);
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
			const [here, home] = await Promise.all([this.#look(to), this.#look(from)]);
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
		const text = await this.#workspace.read(entry).catch(() => void 0);
		if (text === write.text) return { ours: entry };
		if (text !== void 0 && text === write.before) return "untouched";
		return version === void 0 ? "unknown" : "edited-by-other";
	}
	/** `isAsLeft`: no undo was tried, so a write that was confirmed still stands even if the file is out of reach. */
	#note({ write, version }, sighting, isAsLeft) {
		if (sighting === "untouched") return;
		const stands = typeof sighting !== "string" || sighting === "unknown" && isAsLeft && version !== void 0;
		this.#leftovers.push({
			path: write.slot.path,
			state: !stands ? sighting : write.before === void 0 ? "created" : "patched"
		});
	}
	async #restore(written) {
		const sighting = await this.#examine(written);
		if (typeof sighting === "string") return this.#note(written, sighting, true);
		const { key, version } = sighting.ours;
		await this.#workspace.write(key, written.write.before, version).catch(async () => this.#note(written, await this.#examine(written), false));
	}
	async #removeCreated() {
		const ours = /* @__PURE__ */ new Map();
		await mapConcurrently(this.created, async (written) => {
			const sighting = await this.#examine(written);
			if (typeof sighting === "string") this.#note(written, sighting, true);
			else ours.set(written, sighting.ours);
		});
		const remove = (entries) => this.#workspace.remove(entries, []);
		const standing = async () => (await mapConcurrently([...ours.keys()], (written) => this.#examine(written))).flatMap((one) => typeof one === "string" ? [] : one.ours);
		if (ours.size > 0) await remove([...ours.values()]).catch(async () => remove(await standing())).catch(() => void 0);
		await mapConcurrently([...ours.keys()], async (written) => this.#note(written, await this.#examine(written), false));
		await this.#removeFolders(this.created.flatMap(({ write }) => write.folders));
	}
	async #removeFolders(keys) {
		const made = await this.#standingFolders(keys);
		if (made.length > 0) await this.#workspace.remove([], made).catch(() => void 0);
	}
	/** Innermost first. */
	async #standingFolders(keys) {
		return (await mapConcurrently([...new Set(keys)], (key) => this.#look(key))).flatMap((entry) => entry?.kind === "directory" ? [entry.key] : []).toSorted((one, other) => other.length - one.length);
	}
};
function foldersOf(legs) {
	return legs.flatMap(({ traveller: { departure }, to }) => to === departure.aside ? [] : departure.folders);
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
// src/patch/keys.ts
var WINDOWS_ROOT = /^([a-z]:|\\\\)/i;
/** The folder of a key, or nothing at the top. */
function folderOf(key) {
	const isWindows = WINDOWS_ROOT.test(key);
	const cut = Math.max(key.lastIndexOf("/"), isWindows ? key.lastIndexOf("\\") : -1);
	if (cut < 0 || cut === key.length - 1) return void 0;
	return key.slice(0, cut === 0 || isWindows && cut === 2 ? cut + 1 : cut);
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
	const parts = [];
	for (const part of path.split("/")) if (part === ".." && parts.length > 0 && parts.at(-1) !== "..") parts.pop();
	else if (part !== "" && part !== ".") parts.push(part);
	return (path.startsWith("/") ? "/" : "") + parts.join("/");
}
// src/patch/plan/snapshot.ts
/** The folders above `key` that are not there as folders, innermost first. */
function missingFolders(key, snapshot) {
	const missing = [];
	for (let folder = folderOf(key); folder && snapshot.entry(folder).kind !== "directory"; folder = folderOf(folder)) missing.push(snapshot.entry(folder));
	return missing;
}
/**
* Which of a diff's names is meant: the first that exists. Files that are named in the same way follow the first of them
* that has one, so that an added file lands in the same tree as the others.
*/
function pathChooser(operations, entry) {
	const firstThatExists = ({ path, otherPaths }) => [path, ...otherPaths].findIndex((one) => entry(one).kind !== "absent");
	const namesTwoTrees = ({ otherPaths }) => otherPaths.length === 2;
	const leader = operations.find((operation) => namesTwoTrees(operation) && operation.kind !== "add" && firstThatExists(operation) >= 0);
	return (operation) => {
		const guide = namesTwoTrees(operation) ? leader : operation.kind === "add" ? void 0 : operation;
		return guide && guide.otherPaths.length > 0 && operation.otherPaths[firstThatExists(guide) - 1] || operation.path;
	};
}
// src/patch/plan/tree.ts
/** Compares piece by piece, since comparing the text itself would make V8 copy it. */
function hasText({ text, pieces = [] }, other) {
	let offset = 0;
	return other !== void 0 && text?.length === other.length && pieces.every((piece) => piece === other.slice(offset, offset += piece.length));
}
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
	knownText({ text, origin }) {
		const known = text ?? this.snapshot.text(origin.entry.key);
		return typeof known === "string" ? known : void 0;
	}
	text(item) {
		const known = item.text ?? this.snapshot.text(item.origin.entry.key);
		if (typeof known !== "string") throw new Declined(known);
		return known;
	}
	/** The file that stands where `slot` needs a folder. */
	blockerOf(slot) {
		for (const folder of missingFolders(slot.entry.key, this.snapshot)) {
			const other = this.#slots.get(folder.key);
			if (other ? other.item : folder.kind !== "absent") return other?.path ?? folder.key;
		}
	}
};
// src/patch/commit/steps.ts
function stepsOf(tree) {
	const steps = {
		replacements: [],
		departures: [],
		creations: []
	};
	const slots = tree.slots;
	const holders = new Map(slots.flatMap((slot) => slot.item?.origin ? [[slot.item.origin, slot]] : []));
	const foldersFor = (slot) => slot.entry.kind === "absent" ? missingFolders(slot.entry.key, tree.snapshot).map(({ key }) => key) : [];
	const isFree = (slot) => slot.entry.kind === "absent" && missingFolders(slot.entry.key, tree.snapshot).every(({ kind }) => kind === "absent");
	const replace = (slot, { text, pieces }, before) => {
		if (text !== void 0 && !hasText({
			text,
			pieces
		}, before)) steps.replacements.push({
			slot,
			text,
			pieces,
			before,
			folders: []
		});
	};
	for (const slot of slots) {
		const added = slot.item && !slot.item.origin ? slot.item : void 0;
		const holder = holders.get(slot);
		const before = slot.entry.kind === "file" ? tree.knownText({ origin: slot }) : void 0;
		if (added && !holder && before !== void 0) {
			replace(slot, added, before);
			continue;
		}
		if (added) steps.creations.push({
			slot,
			text: added.text,
			pieces: added.pieces,
			folders: foldersFor(slot)
		});
		if (holder) replace(slot, holder.item, before);
		if (slot.entry.kind === "absent" || holder === slot) continue;
		const aside = holder && isFree(holder) ? void 0 : temporaryNameBeside(slot.entry.key);
		steps.departures.push({
			slot,
			destination: holder,
			aside,
			text: holder?.item.text ?? before,
			folders: holder ? foldersFor(holder) : []
		});
	}
	const deletions = steps.departures.filter(({ destination }) => !destination);
	const folders = new Set([...steps.creations, ...steps.departures].flatMap((step) => step.folders));
	const lone = deletions.length === 1 ? deletions[0] : void 0;
	if (lone && !lone.slot.item && !folders.has(lone.slot.entry.key)) lone.aside = void 0;
	return steps;
}
function intentOf({ replacements, departures, creations }) {
	return {
		replaced: replacements.map(({ slot }) => slot.entry.key),
		created: creations.map(({ slot }) => slot.entry.key),
		moved: departures.flatMap(({ slot, destination, text }) => destination ? [{
			entry: slot.entry,
			to: destination.entry.key,
			text
		}] : []),
		deleted: departures.flatMap(({ slot, destination, aside, text }) => destination ? [] : [{
			entry: slot.entry,
			text,
			isSetAside: aside !== void 0
		}])
	};
}
// src/patch/commit/commit.ts
var Commit = class {
	journal;
	/** The path of the step under way, for an error that names none. */
	path;
	#workspace;
	#signal;
	#versions = /* @__PURE__ */ new Map();
	constructor(workspace, signal) {
		this.#workspace = workspace;
		this.#signal = signal;
		this.journal = new Journal(workspace);
	}
	async run(steps) {
		const { replaced, created, travellers } = this.journal;
		await this.#workspace.prepare(intentOf(steps));
		for (const write of steps.replacements) await this.#write(write, write.slot.entry.version, replaced);
		for (const departure of steps.departures) {
			const { key, version, size } = departure.slot.entry;
			const isRewritten = this.#versions.has(key);
			travellers.push({
				departure,
				at: key,
				version: isRewritten ? this.#versions.get(key) : version,
				size: isRewritten ? utf8Length(departure.text) : size
			});
			this.#versions.set(key, void 0);
		}
		await this.#rename(({ departure }) => departure.aside ?? departure.destination?.entry.key);
		await this.#rename(({ departure }) => departure.aside && departure.destination?.entry.key);
		for (const { departure, at, version } of travellers) if (departure.destination && version !== void 0) this.#versions.set(at, version);
		else if (departure.destination) this.#versions.delete(at);
		for (const write of steps.creations) await this.#write(write, void 0, created);
		this.#begin(void 0);
		return {
			versions: this.#versions,
			leftoverFiles: await this.#removeDeleted()
		};
	}
	/** A step is never interrupted, since its outcome would be unknown. Cancelling takes effect between steps. */
	#begin(path) {
		this.path = this.#signal?.aborted ? void 0 : path;
		if (this.#signal?.aborted) throw new Declined({ code: "cancelled" });
	}
	async #write(write, version, record) {
		this.#begin(write.slot.path);
		const written = { write };
		record.push(written);
		try {
			written.version = await this.#workspace.write(write.slot.entry.key, write.text, version, write.pieces);
		} catch (error) {
			written.isDeclined = error instanceof Declined;
			throw error;
		}
		this.#versions.set(write.slot.entry.key, written.version);
	}
	async #rename(nextStop) {
		const legs = this.journal.travellers.flatMap((traveller) => {
			const to = nextStop(traveller);
			return to === void 0 ? [] : [{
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
			await this.#workspace.remove(doomed.map(({ departure, at, version }) => departure.aside ? { key: at } : {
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
		if (rest.length > 0) await this.#workspace.remove(rest.map(({ at }) => ({ key: at })), []).catch(() => void 0);
		const kinds = await this.#kindsOf(rest);
		return rest.filter((_, index) => kinds[index] !== "absent").map(({ at }) => at);
	}
	#kindsOf(travellers) {
		return mapConcurrently(travellers, ({ at }) => this.#workspace.inspect(at).then(({ kind }) => kind, () => void 0));
	}
};
/** Workspaces know only keys; the reader knows the patch's own spelling. */
function spelled(facts, { replacements, departures, creations }) {
	const slot = [
		...replacements,
		...creations,
		...departures
	].map(({ slot }) => slot).concat(departures.flatMap(({ destination }) => destination ?? [])).find(({ entry }) => entry.key === facts.path);
	return slot ? {
		...facts,
		path: slot.path
	} : facts;
}
async function commit(steps, workspace, signal) {
	const attempt = new Commit(workspace, signal);
	try {
		return await attempt.run(steps);
	} catch (error) {
		throw new PatchError([spelled({
			path: attempt.path,
			...factsOf(error)
		}, steps)], await attempt.journal.undo());
	}
}
// src/patch/limits.ts
var MIB = 1048576;
var MAX_FILE_BYTES = 256 * MIB;
/** All files of a patch are in memory at once. */
var MAX_TOTAL_BYTES = 512 * MIB;
var MAX_PATCH_BYTES = 64 * MIB;
var MAX_PATH_LENGTH = 4096;
/** Each further Update of one file goes through all of it again, so without a limit the time would be quadratic. */
var MAX_REREAD_UNITS = 2048 * MIB;
var FILE_TOO_LARGE = {
	code: "too-large",
	detail: `the limit for a file is ${MAX_FILE_BYTES / MIB} MiB`
};
var LIMITS = {
	patch: `the limit for a patch is ${MAX_PATCH_BYTES / MIB} MiB`,
	total: `the files that a patch changes may have ${MAX_TOTAL_BYTES / MIB} MiB in all; split it into several`,
	operations: "the limit for a patch is 10,000 operations",
	path: `the limit for a path is ${MAX_PATH_LENGTH} characters`,
	rereading: `repeated Updates of a file may go through ${MAX_REREAD_UNITS / MIB} MiB in all; put its hunks under one Update`
};
function pastLimit(limit, patchLine) {
	return new PatchError([{
		code: "too-large",
		detail: LIMITS[limit],
		patchLine
	}]);
}
// src/patch/plan/load.ts
/** A file that is only moved or deleted is read up to this size, to show what went. */
var MAX_OPTIONAL_BYTES = 1048576;
var MAX_OPTIONAL_TOTAL_BYTES = 64 * MAX_OPTIONAL_BYTES;
async function inspectAll(operations, workspace) {
	const entries = /* @__PURE__ */ new Map();
	const asked = /* @__PURE__ */ new Set();
	const problems = [];
	const inspect = async (path) => {
		if (asked.has(path)) return;
		asked.add(path);
		const entry = await workspace.inspect(path);
		entries.set(path, entry);
		const folder = entry.kind === "directory" ? void 0 : folderOf(entry.key);
		if (folder === void 0) return;
		if (entry.kind === "absent") await inspect(folder);
		else if (!entries.has(folder)) entries.set(folder, {
			key: folder,
			kind: "directory"
		});
	};
	await mapConcurrently(operations, async ({ path, otherPaths, moveTo, patchLine }) => {
		for (const one of [
			path,
			...otherPaths,
			...moveTo === void 0 ? [] : [moveTo]
		]) await inspect(one).catch((error) => problems.push({
			...factsOf(error),
			path: one,
			patchLine
		}));
	});
	if (problems.length > 0) throw new PatchError(problems);
	return entries;
}
function usesOf(operation, path, entryOf) {
	const { kind, moveTo, patchLine, hunkCount } = operation;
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
		needsText: operation.listsContent
	}];
	if (moveTo === void 0) return [written];
	const destination = entryOf(moveTo);
	const needsText = destination.kind !== "absent";
	return [
		...hunkCount > 0 ? [written] : [],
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
	const texts = /* @__PURE__ */ new Map();
	const wanted = [];
	let [needed, optional] = [0, 0];
	for (const { entry, isNeeded } of files.values()) {
		const size = entry.size ?? 0;
		if (size > 268435456) texts.set(entry.key, FILE_TOO_LARGE);
		else if (isNeeded || isAnyPathReused) {
			needed += size;
			wanted.push(entry);
		} else if (size <= MAX_OPTIONAL_BYTES && (optional += size) <= MAX_OPTIONAL_TOTAL_BYTES) wanted.push(entry);
	}
	if (needed > 536870912) throw pastLimit("total");
	await mapConcurrently(wanted, async (entry) => texts.set(entry.key, await workspace.read(entry).catch(factsOf)));
	return texts;
}
/** Reads no file. */
async function survey(operations, workspace) {
	const entries = await inspectAll(operations, workspace);
	const entry = (path) => entries.get(path);
	const pathOf = pathChooser(operations, entry);
	const uses = operations.flatMap((operation) => usesOf(operation, pathOf(operation), entry));
	const answers = await mapConcurrently(uses, (use) => workspace.objection(use.entry.key, use.unlinks));
	return {
		entry,
		uses,
		objections: new Map(uses.flatMap((use, index) => answers[index] ? [[use, answers[index]]] : []))
	};
}
async function loadSnapshot({ operations, findings }, workspace) {
	const { entry, uses, objections } = await survey(operations, workspace);
	const byPath = new Map([...objections].toReversed().map(([{ path, patchLine }, facts]) => [path, {
		...facts,
		path,
		patchLine
	}]));
	if (byPath.size > 0) throw new PatchError(findings.length > 0 ? findings : [...byPath.values()].toReversed());
	const texts = await readAll(uses, workspace);
	return {
		entry,
		text: (key) => texts.get(key),
		mayOverwrite: (one) => workspace.mayOverwrite(one),
		overwriteHint: workspace.overwriteHint
	};
}
// src/patch/parse.ts
/** Throws only past a limit. Faults of syntax are kept, to be reported along with those that need the files. */
function readPatch(text) {
	if (text.length > 67108864 || text.length * 3 > 67108864 && utf8Length(text) > 67108864) throw pastLimit("patch");
	const patch = new ParsedPatch(text);
	if (patch.operations.length > 1e4) throw pastLimit("operations");
	for (const { path, otherPaths, moveTo = "", patchLine } of patch.operations) if ([
		path,
		moveTo,
		...otherPaths
	].some(({ length }) => length > 4096)) throw pastLimit("path", patchLine);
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
		let [low, high] = [0, this.#runs.length];
		while (low < high) {
			const middle = low + high >> 1;
			if (this.#runs[middle][side] <= line) low = middle + 1;
			else high = middle;
		}
		return this.#runs[low - 1];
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
// src/patch/plan/plan.ts
/** The texts between a file's Updates are kept only to be shown, so only up to this much. */
var MAX_SHOWN_REREAD_UNITS = 1e8;
var Planner = class {
	revisions = [];
	deletions = [];
	problems;
	tree;
	#patch;
	#takesFirstMatch;
	#vacatedLinks = /* @__PURE__ */ new Set();
	/** For each file that was updated, the numbering of its present text. It is worked out only for a further Update. */
	#updated = /* @__PURE__ */ new Map();
	#rereadUnits = 0;
	constructor(patch, snapshot, takesFirstMatch) {
		this.#patch = patch;
		this.#takesFirstMatch = takesFirstMatch;
		this.tree = new Tree(snapshot);
		this.problems = [...patch.findings];
	}
	run(operation, path) {
		try {
			const slot = this.#slot(path, operation);
			if (operation.kind === "add" || operation.mayCreate && !slot.item) this.#add(operation, path, slot);
			else if (!slot.item) throw new Declined({
				code: "missing-file",
				...slot.entry.kind !== "absent" && { detail: "this patch moves or deletes it earlier" }
			});
			else if (operation.kind === "delete") this.#delete(operation, path, slot, slot.item);
			else this.#update(operation, path, slot, slot.item);
		} catch (error) {
			if (!(error instanceof Declined)) throw error;
			this.problems.push({
				path,
				patchLine: operation.patchLine,
				...error.facts
			});
		}
	}
	#slot(path, operation) {
		for (let folder = folderOf(path); folder && this.#vacatedLinks.size > 0; folder = folderOf(folder)) if (this.#vacatedLinks.has(normalize(folder))) throw new Declined({
			code: "through-changed-link",
			path
		});
		return this.tree.slot(path, operation.patchLine);
	}
	#vacate(slot, path) {
		if (slot.item?.origin?.entry.kind === "symlink") this.#vacatedLinks.add(normalize(path));
		slot.item = void 0;
	}
	/** Failed hunks are noted and the rest applied, so that later operations are checked against what was meant. */
	#apply(operation, path, text, numbering) {
		const pickedLine = numbering?.current.bind(numbering);
		const outcome = this.#patch.apply(operation, text, {
			takesFirstMatch: this.#takesFirstMatch,
			pickedLine
		});
		for (const finding of outcome.findings) this.problems.push({
			path,
			...text === "" && { detail: "the file is empty" },
			...numbering?.renumber(finding) ?? finding
		});
		if (numbering) for (const hunk of outcome.hunks) hunk.line = numbering.original(hunk.line).line;
		return outcome;
	}
	/** As with a failed hunk, planning goes on as if it were allowed. */
	#checkOverwrite({ patchLine }, slot, text, path) {
		const { snapshot } = this.tree;
		if (!slot.item || text !== void 0 && this.tree.knownText(slot.item) === text) return;
		const { origin, text: written } = slot.item;
		const isUntouched = origin === slot && written === void 0;
		if (isUntouched && snapshot.mayOverwrite(slot.entry)) return;
		this.problems.push({
			code: "already-exists",
			path,
			patchLine,
			...isUntouched && snapshot.overwriteHint && { detail: snapshot.overwriteHint }
		});
	}
	#add(operation, path, named) {
		const slot = this.tree.followed(named);
		const { text, pieces, edits } = this.#apply(operation, path, "");
		this.#checkOverwrite(operation, slot, text, path);
		const before = slot.item && this.tree.knownText(slot.item);
		const isUnchanged = before === text;
		if (!isUnchanged) slot.item = {
			text,
			pieces
		};
		const { firstBareLine } = operation;
		this.revisions.push({
			change: {
				kind: "add",
				path,
				isUnchanged,
				hunks: [],
				...firstBareLine && { firstBareLine }
			},
			before,
			after: text,
			edits
		});
	}
	#delete(operation, path, slot, item) {
		if (operation.listsContent) {
			if (item.origin?.entry.kind === "symlink") throw new Declined({
				code: "not-a-file",
				detail: "a symlink"
			});
			const { text, findings } = this.#apply(operation, path, this.tree.text(item));
			if (findings.length === 0 && text !== "" && text !== "﻿") throw new Declined({ code: "content-differs" });
		}
		this.#vacate(slot, path);
		const change = {
			kind: "delete",
			path,
			isUnchanged: false,
			hunks: []
		};
		this.deletions.push([change, slot]);
		this.revisions.push({
			change,
			before: this.tree.knownText(item)
		});
	}
	#update(operation, path, slot, item) {
		const revision = { change: {
			kind: "update",
			path,
			isUnchanged: true,
			hunks: []
		} };
		if (operation.hunkCount > 0) {
			const file = this.tree.followed(slot).item;
			const before = this.tree.text(file);
			const numbering = this.#updated.get(file)?.();
			if (numbering) this.#rereadUnits += before.length;
			if (this.#rereadUnits > 0x80000000) throw pastLimit("rereading", operation.patchLine);
			const { text: after, pieces, hunks, edits } = this.#apply(operation, path, before, numbering);
			this.#updated.set(file, () => (numbering ?? new Numbering()).after(edits()));
			const isUnchanged = hasText({
				text: after,
				pieces
			}, before);
			if (!isUnchanged) Object.assign(file, {
				text: after,
				pieces
			});
			Object.assign(revision, { edits }, this.#rereadUnits <= MAX_SHOWN_REREAD_UNITS && {
				before,
				after
			});
			Object.assign(revision.change, {
				isUnchanged,
				hunks
			});
		}
		const { moveTo } = operation;
		const destination = moveTo !== void 0 && this.#slot(moveTo, operation);
		if (destination && !this.tree.areOneFile(slot, destination)) {
			this.#checkOverwrite(operation, destination, this.tree.knownText(item), moveTo);
			this.#vacate(slot, path);
			destination.item = item;
			Object.assign(revision.change, {
				kind: "move",
				moveTo,
				isUnchanged: false
			});
		}
		this.revisions.push(revision);
	}
};
function planPatch(patch, snapshot, takesFirstMatch) {
	const planner = new Planner(patch, snapshot, takesFirstMatch);
	const { tree, revisions, problems } = planner;
	const pathOf = pathChooser(patch.operations, (path) => snapshot.entry(path));
	for (const operation of patch.operations) planner.run(operation, pathOf(operation));
	for (const slot of tree.slots) {
		const blocker = slot.item && slot.entry.kind === "absent" && tree.blockerOf(slot);
		if (blocker) problems.push({
			code: "not-a-folder",
			path: slot.path,
			patchLine: slot.patchLine,
			detail: blocker
		});
	}
	if (problems.length > 0) throw new PatchError(problems);
	for (const [change, slot] of planner.deletions) if (slot.item) change.isReplaced = true;
	return {
		revisions,
		tree
	};
}
// src/patch/run.ts
async function runPatch(text, workspace, { firstMatch = false, dryRun = false, signal }) {
	const patch = readPatch(text);
	if (!text.isWellFormed()) throw new PatchError([{ code: "patch-not-utf8" }]);
	const { revisions, tree } = planPatch(patch, await loadSnapshot(patch, workspace).finally(() => {
		if (signal?.aborted) throw new PatchError([{ code: "cancelled" }]);
	}), firstMatch);
	return {
		revisions,
		...dryRun ? {
			versions: /* @__PURE__ */ new Map(),
			leftoverFiles: []
		} : await commit(stepsOf(tree), workspace, signal)
	};
}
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
function notesOn({ path, moveTo, isUnchanged, isReplaced, firstBareLine, hunks }) {
	const notes = [];
	const note = (applies, word) => {
		const some = hunks.filter(applies);
		if (some.length > 0) notes.push(word(hunksAt(some), some[0]));
	};
	note(({ hasTwin }) => hasTwin, (which) => `${which} also fitted elsewhere; check that this place was meant`);
	for (const [tier, how] of Object.entries(LOOSENESS)) note((hunk) => hunk.tier === tier && !(tier === "space" && hunk.reindented), (which) => `${which} matched only ${how}`);
	note(({ forgivesBlankLines }) => forgivesBlankLines, (which) => `${which} matched only ignoring blank lines`);
	note(({ reindented }) => reindented, (which, { reindented }) => `the added lines of ${which} were re-indented to fit the file, as in ${reveal(clip(reindented, QUOTE_WIDTH))}`);
	if (firstBareLine) notes.push(`from patch line ${firstBareLine} on the lines have no "+", and were written as they stand`);
	if (isReplaced) notes.push("the old file was replaced by the new one");
	if (isUnchanged) notes.push("unchanged, so it was not written");
	return notes.map((note) => `Note: ${moveTo ?? path}: ${note}.`);
}
function formatSummary(changes, { leftoverFiles, isDryRun = false }) {
	const lines = (letter, ...kinds) => changes.filter(({ kind, isReplaced }) => kinds.includes(kind) && !isReplaced).map(({ path, moveTo }) => `${letter} ${moveTo ?? path}`);
	const notes = [...leftoverFiles.map((file) => `Note: the temporary file ${file} may be left over; delete it.`), ...changes.flatMap(notesOn)];
	return [
		isDryRun ? "The patch applies. It would update the following files:" : "Success. Updated the following files:",
		...lines("A", "add"),
		...lines("M", "update", "move"),
		...lines("D", "delete"),
		...notes.slice(0, MAX_NOTES),
		...notes.length > MAX_NOTES ? [`Note: and ${notes.length - MAX_NOTES} more such notes.`] : []
	].join("\n");
}
// src/patch/decode.ts
/** Keeps a BOM, and declines bytes that would not survive being written back. */
function decodeUtf8(bytes) {
	try {
		return new TextDecoder("utf-8", {
			fatal: true,
			ignoreBOM: true
		}).decode(bytes);
	} catch {
		throw new Declined({ code: "not-utf8" });
	}
}
function decodePatch(bytes) {
	try {
		return decodeUtf8(bytes);
	} catch {
		throw new PatchError([{ code: "patch-not-utf8" }]);
	}
}
// src/disk/errno.ts
/** Gives nothing where the call fails with one of these codes. */
function unless(codes, call) {
	try {
		return call();
	} catch (error) {
		if (codes.includes(error.code)) return void 0;
		throw error;
	}
}
// src/disk/new-file.ts
var PERMISSION_BITS = 4095;
var CHUNK_BYTES = 262144;
var GATHERED_UNITS = 16384;
var chunk;
/** One small buffer serves again and again, since on a large file fresh memory costs more than the encoding. */
function writeText(descriptor, text) {
	chunk ??= new Uint8Array(CHUNK_BYTES);
	for (let rest = text; rest !== "";) {
		const { read, written } = new TextEncoder().encodeInto(rest, chunk);
		writeFileSync(descriptor, chunk.subarray(0, written));
		rest = rest.slice(read);
	}
}
/** Small pieces are gathered, and large ones are never copied into another string. */
function writePieces(descriptor, pieces) {
	let gathered = "";
	for (const piece of pieces) {
		if (gathered.length + piece.length > GATHERED_UNITS) {
			writeText(descriptor, gathered);
			gathered = "";
		}
		gathered += piece;
	}
	writeText(descriptor, gathered);
}
/** Creates `file`, with the mode and the owner of `original` if there is one. */
function writeLike(file, pieces, original) {
	const descriptor = openSync(file, "wx", original ? 384 : 438);
	try {
		writePieces(descriptor, pieces);
		if (!original) return;
		const { uid, gid } = fstatSync(descriptor, { bigint: true });
		if (uid !== original.uid || gid !== original.gid) unless(["EPERM", "EINVAL"], () => fchownSync(descriptor, Number(original.uid), Number(original.gid)));
		fchmodSync(descriptor, Number(original.mode) & PERMISSION_BITS);
	} finally {
		closeSync(descriptor);
	}
}
// src/disk/workspace.ts
var statsOf = (key) => unless(["ENOTDIR"], () => lstatSync(key, {
	bigint: true,
	throwIfNoEntry: false
}));
var realPathOf = (path) => unless([
	"ENOENT",
	"ENOTDIR",
	"ELOOP"
], () => realpathSync.native(path));
/** Without the ctime, which the commit's own step on one hard link would change for the others. */
var versionOf = (stats) => `${stats.dev}:${stats.ino}:${stats.size}:${stats.mtimeNs}:${stats.mode}`;
function realFolderOf(path) {
	const folder = dirname(path);
	return realPathOf(folder) ?? (folder === path ? folder : join(realFolderOf(folder), basename(folder)));
}
function entryAt(path) {
	const key = join(realFolderOf(path), basename(path));
	const stats = statsOf(key);
	if (!stats) return {
		key,
		kind: "absent"
	};
	const found = {
		key,
		version: versionOf(stats),
		size: Number(stats.size)
	};
	const real = realPathOf(key);
	if (stats.isSymbolicLink()) return {
		...found,
		kind: "symlink",
		...real && { target: entryAt(real) }
	};
	return {
		...found,
		key: real ?? key,
		kind: stats.isFile() ? "file" : stats.isDirectory() ? "directory" : "other"
	};
}
function expectVersion(key, version) {
	const stats = statsOf(key);
	if ((stats && versionOf(stats)) !== version) throw new Declined({
		code: "changed-meanwhile",
		path: key
	});
	return stats;
}
var DiskWorkspace = class {
	overwriteHint = "pass --overwrite";
	#root;
	#options;
	constructor(root, options) {
		this.#root = realpathSync.native(root);
		this.#options = options;
	}
	async inspect(path) {
		return entryAt(resolve(this.#root, path));
	}
	async read({ key }) {
		return decodeUtf8(readFileSync(key));
	}
	async objection(key) {
		const way = relative(this.#root, key);
		return (way.split(sep)[0] === ".." || isAbsolute(way)) && !this.#options.unsafePaths ? { code: "outside-workspace" } : void 0;
	}
	mayOverwrite() {
		return this.#options.overwrite;
	}
	/** A rename would replace a read-only file without a word. */
	async prepare({ replaced }) {
		for (const key of replaced) accessSync(key, constants.W_OK);
	}
	async write(key, text, version, pieces = [text]) {
		if (version === void 0) mkdirSync(dirname(key), { recursive: true });
		const temporary = temporaryNameBeside(key);
		try {
			writeLike(temporary, pieces, expectVersion(key, version));
			expectVersion(key, version);
			renameSync(temporary, key);
		} catch (error) {
			rmSync(temporary, { force: true });
			throw error;
		}
		const written = versionOf(statsOf(key));
		await setImmediate();
		return written;
	}
	async rename(renames) {
		for (const { from, to, version } of renames) {
			mkdirSync(dirname(to), { recursive: true });
			expectVersion(from, version);
			expectVersion(to, void 0);
			renameSync(from, to);
		}
		await setImmediate();
	}
	async remove(files, folders) {
		for (const { key, version } of files) {
			if (version !== void 0) expectVersion(key, version);
			unlinkSync(key);
		}
		for (const folder of folders) unless(["ENOTEMPTY", "EEXIST"], () => rmdirSync(folder));
	}
};
// src/cli/input.ts
/** Stops at the limit, so that an endless pipe is refused as quickly as a long one. */
async function readStandardInput() {
	const chunks = [];
	let bytes = 0;
	for await (const chunk of process.stdin) {
		if ((bytes += chunk.length) > 67108864) throw pastLimit("patch");
		chunks.push(chunk);
	}
	return decodePatch(Buffer.concat(chunks));
}
// src/cli/main.ts
var USAGE = `Usage: apply_patch [--check] [--json] [--first-match] [--overwrite] [--unsafe-paths] [PATCH]

Applies a patch in Codex's format, or a unified diff, to the working directory: all of it or none.
PATCH is the patch's text. Without it, the patch is read from standard input.

  --check         report what would happen, and change nothing
  --json          print the result or the refusal as JSON on standard output
  --first-match   take a hunk's first match, as Codex does, instead of refusing an ambiguous one
  --overwrite     let Add and Move replace a file that has other content
  --unsafe-paths  allow paths that lead outside the working directory

Exit status: 0 applied, 1 refused, 2 wrong usage.`;
var FLAG = {
	type: "boolean",
	default: false
};
var OPTIONS = {
	check: FLAG,
	json: FLAG,
	"first-match": FLAG,
	overwrite: FLAG,
	"unsafe-paths": FLAG,
	help: {
		...FLAG,
		short: "h"
	}
};
var UsageError = class extends Error {};
function readArguments(args) {
	const isText = (argument) => /[\r\n]/.test(argument);
	try {
		const { values, positionals } = parseArgs({
			args: args.filter((argument) => !isText(argument)),
			options: OPTIONS,
			allowPositionals: true
		});
		const [patch, ...more] = [...positionals, ...args.filter(isText)];
		if (more.length > 0) throw new Error("Give the patch as one argument");
		if (patch !== void 0 && !isText(patch) && existsSync(patch)) throw new Error(`To apply the patch in a file, run: apply_patch < ${patch}`);
		return {
			flags: values,
			patch: patch === "-" ? void 0 : patch
		};
	} catch (error) {
		throw new UsageError(error.message.replace(/\. To specify a positional.*/, ""));
	}
}
async function apply(patch, flags) {
	const cancel = new AbortController();
	for (const signal of [
		"SIGINT",
		"SIGTERM",
		"SIGHUP"
	]) process.on(signal, () => cancel.abort());
	const { revisions, leftoverFiles } = await runPatch(patch, new DiskWorkspace(".", {
		overwrite: flags.overwrite,
		unsafePaths: flags["unsafe-paths"]
	}), {
		firstMatch: flags["first-match"],
		dryRun: flags.check,
		signal: cancel.signal
	});
	const changes = revisions.map(({ change }) => change);
	return flags.json ? JSON.stringify({
		ok: true,
		changes,
		leftoverFiles
	}) : formatSummary(changes, {
		leftoverFiles,
		isDryRun: flags.check
	});
}
async function main() {
	let printsJson = false;
	try {
		const { flags, patch } = readArguments(process.argv.slice(2));
		printsJson = flags.json;
		const text = flags.help ? "" : patch ?? (process.stdin.isTTY ? "" : await readStandardInput());
		if (!flags.help && patch === void 0 && text === "") throw new UsageError("No patch was given.");
		process.stdout.write(`${flags.help ? USAGE : await apply(text, flags)}\n`);
		return 0;
	} catch (error) {
		if (error instanceof UsageError) {
			process.stderr.write(`${error.message}\n\n${USAGE}\n`);
			return 2;
		}
		if (!(error instanceof PatchError)) throw error;
		const { message, problems, leftovers } = error;
		if (printsJson) process.stdout.write(`${JSON.stringify({
			ok: false,
			message,
			problems,
			leftovers
		})}\n`);
		else process.stderr.write(`${message}\n`);
		return 1;
	}
}
process.exitCode = await main();
