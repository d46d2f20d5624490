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
	Fault[Fault["NoPosition"] = 26] = "NoPosition";
	Fault[Fault["AppendsAfterHunk"] = 27] = "AppendsAfterHunk";
	Fault[Fault["AppendsWholeFile"] = 28] = "AppendsWholeFile";
	Fault[Fault["Indentation"] = 29] = "Indentation";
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
var _virtual_engine_binary_default = "AGFzbQEAAAABtwEfYAF/AX9gAn9/AX9gA39/fwF/YAJ/fwBgAX4Bf2AEf39/fwF/YAF/AGABfwF+YAN/f38AYAJ+fwF/YAABf2ABfgF+YAJ/fgF/YAJ/fwF+YAAAYAN/fn8AYAR/f39/AGADf35/AX9gAn5+AX1gA39+fwF+YAR+f39/AX9gAX4AYAJ/fwF9YAJ+fgF+YAR/f35/AGACfn4Bf2ACf34AYAJ+fwF+YAN+fn8Bf2ACf34BfmADf39+AX8CfgcEaG9zdAxjb3B5RmlsZVRleHQACARob3N0DXRvb1JlcGV0aXRpdmUADgNlbnYFYWJvcnQAEARob3N0CnBpY2tlZExpbmUAAARob3N0C291dE9mTWVtb3J5AA4EaG9zdAlkZWNvbXBvc2UAAgRob3N0CmJhc2VMZXR0ZXIAAAPpAecBAwYJAAoNBAsHAg0ECAEBCQkAAQABEw8LAgIACRQVAQAEAQADAwUFAQEBAAMDAwMBBAEABQ0AAAAWAgQXARAABQUCAQECAQECAAEDBAQDGAAEAgAACxECEQICAAAEAAIAAQMEAgAAAwoAAgAACggCAgEDAQIBAgUBCAICAAYDAAUCAQQBCwsMDwAZGg0BABsMBgACCwkFBgoAAQYGCgICCAEBAxISAAABBQwMDAABHB0AAQIEAQABAQMOAwgBAQEBAgEBAQAGAAgBBAQFAwADBgMDBwMACgACAAkHAwYHBgMeAgEAAQUHBAUBcAEFBQUDAQAEBqYBIX8BQQALfwFBAAt/AUEAC38BQQALfwFBAAt/AUEAC38BQQALfwFBAAt/AUEAC34BQgALfwFBAAt+AUIAC38BQQALfwFBAAt/AUEAC38BQQALfgFCAAt/AUEAC38BQQALfwFBAAt/AUEAC38BQQALfwFBAAt/AUEAC38BQQALfwFBAAt/AUEAC38BQQALfwFBAAt/AUEAC38BQQALfwFBAAt/AUEACwdRBgxyZXNlcnZlUGF0Y2gA2wEKcGFyc2VQYXRjaADcAQlsaXN0SHVua3MA3QEKYXBwbHlIdW5rcwDeAQp1dGY4TGVuZ3RoAN8BBm1lbW9yeQIACALAAQkOAQBBAQsE2QHtAeQB4QEMArkBCq6TBOcBOAECfyABQQJ0EAohAiAAKAIEIgNBAEoEQCACIAAoAgAgA0ECdPwKAAALIAAgAjYCACAAIAE2AggLTgECfyMBIgEoAggiAiABKAIERgRAIAFBAiACQQF0IgIgAkECSBsQBwsgASABKAIEIgJBAWo2AgQgASgCBBogASgCACACQQJ0aiAANgIAC88BAgF+A38gAa0gAUEUaygCEEEBdqxCIIaEIQIgAEIgiKdBAEoEfyAApy8BAAVBfwshAyACQiCIpwR/IAKnLwEABUF/CyADRgR/An8gAEIgiKciBCABrSABQRRrKAIQQQF2IgOsQiCGhCICQiCIpyIBIAEgBEobIQRBACEBA0AgASAESARAIAFBAXQiBSAAp2r9AAQAIAKnIAVq/QAEAP0u/YQBIgUEQCABIAVoaiIBIAQgASAESBsMAwsgAUEIaiEBDAELCyAECyADRgVBAAsLbwICfgJ/IACtIwVBB2pBeHEiA618QoACfCIBPwCsQhCGVgRAQoCA/P8PIAFCBIggAXwiAiACQoCA/P8PWhtCEIinQQFqIQQgAUKAgPz/D1YEf0EBBSAEPwBrQABBAEgLBEAQBAsLIAAgA2okBSADCx8BAX9BDBAKIgBBADYCACAAQQA2AgQgAEEANgIIIAALjgEBAX4gAC0ACQR+IAAgARARIgJCIIinIgBBAEoEfyACpyAAQQFrQQF0ai8BAAVBfwtBDUYEQCACp60gAkIgiKdBAWusQiCGhCECCyACQiCIpyIAQQBKBH8gAqcgAEEBa0EBdGovAQAFQX8LQQ1GBH4gAqetIAJCIIinQQFrrEIghoQFIAILBSAAIAEQEQsL4QMCBH8BeyAApyIB/QAEACAB/QAEEP1lIgX9DCAgICAgICAgICAgICAgICD9IyAF/QwJCQkJCQkJCQkJCQkJCQkJ/SP9UP1kIAH9AAQgIAH9AAQw/WUiBf0MICAgICAgICAgICAgICAgIP0jIAX9DAkJCQkJCQkJCQkJCQkJCQn9I/1Q/WRBEHRyQX9zaCIBIABCIIinIgIgASACSBshAQNAIAEgAkgEfyAApyABQQF0ai8BACIDQSBGIANBCWtBBUlyIANBgMAASQR/IANBoAFGIANBhQFGciADQYAtRnIFIANBqMAARiADQYrAAE1yIANBqcAARnIgA0GvwABGciADQd/AAEZyIANBgOAARnILIANBgAFJGwVBAAsEQCABQQFqIgNBAXQgAKciAWr9AAQAIAEgA0EIakEBdGr9AAQA/WUiBf0MICAgICAgICAgICAgICAgIP0jIAX9DAkJCQkJCQkJCQkJCQkJCQn9I/1Q/WQgASADQRBqIgRBAXRq/QAEACABIARBCGpBAXRq/QAEAP1lIgX9DCAgICAgICAgICAgICAgICD9IyAF/QwJCQkJCQkJCQkJCQkJCQkJ/SP9UP1kQRB0ckF/c2ggA2oiASACIAEgAkgbIQEMAQsLIAELIgEBfyAApyAAEA0iAUEBdGqtIABCIIinIAFrrEIghoQQHgvkAQEFfyMDIAAjBGtNBEAjByIDKAIEIQEDQCABIAJKBEAgAygCBBogACADKAIAIAEgAmpBAXUiBEECdGooAgBOIQUgBEEBaiACIAUbIQIgASAEIAUbIQEMAQsLIAJBAWsgABAyCyAAIwRrIQAjDAR/QaCNBiEAQZyNBigCAEEBdgUjAiAAQQJ0IgBBxIoCaigCAEEBdGoiASABQQJrLwEAQQpGQQF0ayIBIAFBAmsvAQBBDUZBAXRrIwIgAEHAigJqKAIAQQF0aiIAa0EBdSIBQQAgAUEAShsLIQEgAK0gAaxCIIaEC30BAn9BASEDA0AgACMASCAAQQBOcQRAAkAgAEEAIANrcSIEIAMQpwEgAkoEfyADIARqIAQgAUEASiIAGyIEIARBAWsgABshACADQQZ0IAMgBKwgA6xCBoaBUBsFIANBAUwNASADQcAAbQshAwwCCwsLIAAjACIBIAAgAUgbC4ABAgF+An8gASAAKAIQKAIEQQFrTwRAQsAADwsgACgCECIDKAIEGiAAKAIMIgAgAygCACIDIAFBAnRqKAIAIgStIAMgAUEBakECdGooAgAgBGtBAXZBAWusQiCGhCICQiCIpyIBIAAgAUgbIQAgAqcgAEEBdGqtIAEgAGusQiCGhAs8AQJ/IAAQDUEBayEBA0AgAUEATgRAIAJBCEEBIACnIAFBAXRqLwEAQQlGG2ohAiABQQFrIQEMAQsLIAILMgIBfwF+IAAgACgCBCIDQQFqNgIEIANB5ABIBEAgACACEAxBBBAIIAEQCCACEAgQJAsLOgEBfgNAIAEgACgCECgCBEEBa0gEfyAAIAEQESICEA0gAkIgiKdGBUEACwRAIAFBAWohAQwBCwsgAQuUAgEHfyAAKAIQIQMgACgCDCABIAAoAhQgACgCACICQQAgAkEAShtrIgIgASACShsiAUEAIAFBAEobEBkhAQNAIAFBf0dBACADGwRAAkAgASAAKAIAaiEIQQAhAiADKAIAIgUoAgQhBANAIAIgBEgEQCAFKAIEGiAIIAUoAgAgAiAEakEBdSIGQQJ0aigCAE4hByAGQQFqIAIgBxshAiAEIAYgBxshBAwBCwsgAkEBayICQQBOBH8gACADIAIQdSABTgVBAAsNACMJQgF9JAkjCUIAUwRAEAELIAJBAWoiASADKAIAIgIoAgRIBH8gACgCDCACKAIAIAFBAnRqKAIAIAAoAgBrEBkFQX8LIQEMAgsLCyABC5YBAgN/AX4gABAOEIsBIgBCIIinIgMgAa0gAUEUaygCEEEBdqxCIIaEIgVCIIinIgFGBH8gAyABIAEgA0obIQEDQCABIAJKBEACQCACQQF0IgQgAKdq/QAEACAFpyAEav0ABAD9Lv2EASIEBEAgAiAEaGoiAiABIAEgAkobIQEMAQsgAkEIaiECDAILCwsgASADRgVBAAsLlgECA38BeyAAQiCIpyECIAH9DyEFQQAhAQNAIAEgAkgEQCAApyIDIAFBAXRq/QAEACADIAFBCGpBAXRq/QAEAP1lIAX9I/1kIAMgAUEQaiIEQQF0av0ABAAgAyAEQQhqQQF0av0ABAD9ZSAF/SP9ZEEQdHIiAwRAIAEgA2hqIgEgAiABIAJIGw8LIAFBIGohAQwBCwsgAgsfAQF/QQwQCiIBIAA2AgggAUEANgIAIAEQCzYCBCABC6MCAQt/QX8hBCAAKAIEIQYDQCAFIAYoAgRIBEAgBAJ/QQAhAyABIAAoAghqQQFrIgdBAWshCCAGKAIAIAVBAnRqKAIAIgkoAgQiCigCBCECA0AgAiADSgRAIAooAgQaIAggCigCACACIANqQQF1IgtBAnRqKAIATiEMIAtBAWogAyAMGyEDIAIgCyAMGyECDAELC0F/IAMgCSgCACICKAIERg0AGiACKAIEGiAJKAIEIggoAgQaIAkoAggiCSgCBBogA0ECdCIDIAIoAgBqKAIAIgIgByAIKAIAIANqKAIAIAdrIAkoAgAgA2ooAgBvaiIDIAIgA0obCyICIAIgBEsbIQQgBUEBaiEFDAELCyAEQX9GBH9BfwUgBCAAKAIIa0EBagsLaQEFfyMDIAAjBGtNBEAjByIDKAIEIQEDQCABIAJKBEAgAygCBBogAygCACABIAJqQQF1IgRBAnRqKAIAIABMIQUgBEEBaiACIAUbIQIgASAEIAUbIQEMAQsLIAJBAWsgABAyCyAAIwRrC0kBAX9BJBAKIgIgADYCHCACIAE2AiAgAkEANgIAIAIQCzYCBCACQQA6AAggAkF/NgIMIAJBfzYCECACQX82AhQgAkEANgIYIAILqwMBBH8gAUIgiKdBAEoEfyABpy8BAAVBfwtB//0DRgRAIAGnQQJqrSABQiCIp0EBa6xCIIaEIQELIAJFBEAgAQ8LIAJBAUYEQCABEB4PCyABEA4hASACQQJGBEBBASEDBSABQiCIpyEFAkADQCAEIAVIBEAgBCABpyAEQQF0av0ABAD9DH8AfwB/AH8AfwB/AH8AfwD9Mv2EASIGaGogBU4hAyAGDQIgBEEIaiEEDAELC0EBIQMLCyADBEAgAQ8LIAAgAUIgiKciAEEEQQEgAkEERiICG2wQvgEhBCACBEAgBK0gAacgACAEEAWsQiCGhCEBC0EAIQIDQCACIAFCIIinSARAIAJBAXQiACAEakEgIAGnIABqLwEAIgAgAEGgAUYbIQMCQCAAQYLAAEkNAEEgIQMgAEGvwABGIABBisAATXIgAEHfwABGciAAQYDgAEZyDQBBLSEDIABBksQARiAAQZDAAGtBBU1yDQBBJyEDIABBmMAAa0EDTQ0AQSIgACAAQZzAAGtBA00bIQMLIAM7AQAgAkEBaiECDAELCyAErSABQiCIxEIghoQLgQIBA38gACgCACABQpX4qfqXt96bnn9+QsAAIAA0AgR9iKciA0EMbGohBANAIAQoAggEfyAEKQMAIAFSBUEACwRAIAAoAgAgA0EBakEBIAAoAgR0QQFrcSIDQQxsaiEEDAELCyAEKAIIRQRAIAAgACgCCEEBajYCCAsgBCABNwMAIAQgAjYCCCAAKAIIQQF0QQEgACgCBCIDdEoEQCAAKAIAIgJBDCADdGohBCAAIANBAWoiAzYCBEEMIAN0IgUQCiIDQQAgBfwLACAAIAM2AgAgAEEANgIIA0AgAiAESQRAIAIoAggiAwRAIAAgAikDACADEB0LIAJBDGohAgwBCwsLC6MBAQJ/IABCIIinIQIDQCACQQBKBH8gAKcgAkEBa0EBdGovAQAiAUEgRiABQQlrQQVJciABQYDAAEkEfyABQaABRiABQYUBRnIgAUGALUZyBSABQajAAEYgAUGKwABNciABQanAAEZyIAFBr8AARnIgAUHfwABGciABQYDgAEZyCyABQYABSRsFQQALBEAgAkEBayECDAELCyAAp60gAqxCIIaEC0EBAX9BGBAKIgMgADYCDCADIAE2AhAgAyACNgIUIANBADYCACADQQE2AgQgA0EBOgAIIAMgACgCCEEBazYCACADC4gGAgZ/AX4gASgCDCIGKAIEGiAGKAIAIAJBAnRqKAIARQRAIAJBBUYEQCAAKQMYIAEoAgQiBSgCACIHQQRrrCABNAIUQhB8fiIJQgAgCUIAVRt8IQkCfyAHIAUoAgQoAgRGBH8gCSMAQcCEPWqsVQVBAQsEQCAAKAIgDAELIAAgCTcDGEEAIQADQCADIAEoAhRIBEAgASgCECIFKAIEGiAAQQFqIAAgBSgCACADQQJ0aigCACkDACIJEA0gCUIgiKdHGyEAIANBAWohAwwBCwtBASAAIABBAUwbEBghAyAAIwByRQRAIAMgAygCCEEBaxArCyABKAIEKAIEIQUDQCAFKAIEIARKIABBAEpxBEAgASAFKAIAIARBAnRqKAIAQX8QpQEiB0F/RwR/IAUoAgQaIAEgBSgCACAEQQJ0aigCAEEBEKUBQX9HBUEACwRAIAMgByADKAIIakEBaxArCyAEQQFqIQQMAQsLIAMLIQAgBigCBBogBigCACACQQJ0aiAANgIABSABLQAIBEAgACgCECACENoBBSABKAIEKAIEIQYQCyEHA0AgBigCBCADSgRAIAEoAhAgASgCFCAGKAIAIANBAnRqKAIAIAEoAgBrEJkBIQQgBygCCCIIIAcoAgRGBEAgB0ECIAhBAXQiCCAIQQJIGxAHCyAHIAcoAgQiCEEBajYCBCAHKAIEGiAHKAIAIAhBAnRqIAQ2AgAgBygCBBogBUEBIAcoAgAgBygCBEEBa0ECdGooAgB0ciEFIANBAWohAwwBCwsgACgCICEEQQAhAwNAIANBBEwEQCAFIAN1QQFxBEAgASgCFBAYIQRBACEAA0AgBigCBCAASgRAIAcoAgQaIAMgAEECdCIIIAcoAgBqKAIATgRAIAQgBCgCCCAGKAIAIAhqKAIAIAEoAgBrakEBaxArCyAAQQFqIQAMAQsLCyABKAIMIgAoAgQaIAAoAgAgA0ECdGogBDYCACADQQFqIQMMAQsLCwsLIAEoAgwiACgCBBogACgCACACQQJ0aigCAAtNAQJ/QQwQCiIBQQA2AgAgAUEANgIEIAFBADYCCCABQSFBBCAAIABBBEwbZ2siADYCBEEMIAB0IgAQCiICQQAgAPwLACABIAI2AgAgAQskAQF/IACnIAAQDSICQQF0aq0gAEIgiKcgAmusQiCGhCABEAkLUAEBf0EQEAoiBEIANwMAIARBADYCCCAEQQA6AAwgBEEAOgANIARBADoADiAEQQA6AA8gBCAANwMAIAQgAjYCCCAEIAE6AAwgBCADOgANIAQLLAEBfyAAQiCIp0EASgR/IACnIwuna0EBdgVBAAsiARAIIAEgAEIgiKdqEAgLigIBB38gACgCECEEIAAoAgwgARAwIQEDQCABQX9HQQAgBBsEQAJAIAEgACgCAGohCEEAIQIgBCgCACIFKAIEIQMDQCACIANIBEAgBSgCBBogCCAFKAIAIAIgA2pBAXUiBkECdGooAgBOIQcgBkEBaiACIAcbIQIgAyAGIAcbIQMMAQsLIAJBAWsiAkEASARAQX8PCyAAIAQgAhB1IgMgAU4NACMJQgF9JAkjCUIAUwRAEAELIAQoAgAiASgCBBogACgCDCADIAEoAgAgAkECdGooAgAgACgCAGtBAWsiASABIANIGxAwIQEMAgsLC0F/IAEgASAAKAIUIAAoAgAiAEEAIABBAEoba0gbC8oBAgR/AX4gABAPEA4iBUIgiFAEQEH+////Bw8LIAVBkK4OEAkiAQRAIAVCIIinIgFBAEoEfyAFpyABQQFrQQF0ai8BAAVBfwshA0EAIQECQANAQayuDigCAEEBdiIEIAFKBEBBASECIAEgBE8Ef0F/BSABQQF0QbCuDmovAQALIANGDQIgAUEBaiEBDAELC0EAIQILIAJFIQELIAFFBEAgBUHQrg4QCSEBCyABBH8gAQUgBUHwrg4QCQsEf0H9////BwUgABAPEBILC/gFAgV/AX4gAEHAnw4QCQR/QQEFIABBgKAOEAkLBEBBCA8LIABBsKAOEAkEfyAAQiCIpyICQcygDigCAEEBdiIDrEIghkLQoA6EIgZCIIinIgQgAiAESBshAgNAIAEgAkgEfyAApyAAQiCIp0EBayABa0EBdGovAQAgBqcgBkIgiKdBAWsgAWtBAXRqLwEARgVBAAsEQCABQQFqIQEMAQsLIAEgA0YFQQALBEBBCA8LIABBgKEOEAkEf0EBBSAAQbChDhAJCwR/QQEFIABB8KEOEAkLBEBBDQ8LIABBkKIOEAkEQEELDwsgAEHQog4QCQRAQQwPCyAAQYCjDhAJBEBBDg8LIABBsKMOEAkEf0EBBSAAQeCjDhAJCwRAQQoPCyAAQZCkDhAJBH9BAQUgAEHApA4QCQsEQEEJDwsgAEHwpA4QCSICBH9BAQUgAEGgpQ4QCQsEf0EBBSAAQeClDhAJC0UEQEF/DwtBACEBIABCIIinIgNB/KUOKAIAQQF2IgSsQiCGQoCmDoQiBkIgiKciBSADIAVIGyEDA0AgASADSAR/IACnIABCIIinQQFrIAFrQQF0ai8BACAGpyAGQiCIp0EBayABa0EBdGovAQBGBUEACwRAIAFBAWohAQwBCwsgASAERgRAQQsPC0EAIQEgAEIgiKciA0Gspg4oAgBBAXYiBKxCIIZCsKYOhCIGQiCIpyIFIAMgBUgbIQMDQCABIANIBH8gAKcgAEIgiKdBAWsgAWtBAXRqLwEAIAanIAZCIIinQQFrIAFrQQF0ai8BAEYFQQALBEAgAUEBaiEBDAELCyABIARGBEBBDA8LQX9BCSACBH9BACEBIABCIIinIgJB3KYOKAIAQQF2IgOsQiCGQuCmDoQiBkIgiKciBCACIARIGyECA0AgASACSAR/IACnIABCIIinQQFrIAFrQQF0ai8BACAGpyAGQiCIp0EBayABa0EBdGovAQBGBUEACwRAIAFBAWohAQwBCwsgASADRgVBAQsbCyMAIAAgARARQZCdDhAJBH8gACABQQFqEBFBsJ0OEAkFQQALC9EBAgF+An8jDARAIxNBAmsiACAAQQFqQfCMBhAAQQNBAUHwjAYvAQBBDUYbIQAjE0EBayICIAJBAWpB8IwGEABB8IwGLwEAIgJBCkcEf0ECQQAgAkENRhsFIAALDwsjAiAAQQJ0IgBBwIoCaigCACICQQF0aq0gAEHEigJqKAIAIAJrrEIghoQiAaciAiABQiCIpyIAQQFrQQF0ai8BACEDQQNBASAAQQFKBH8gAiAAQQJrQQF0ai8BAAVBAAtBDUYbQQJBACADQQ1GGyADQQpGGwtjAQJ/IABBACAAQQBKGyEAA0AgACABIwAiAiABIAJIG0gEQCAAIwBGBH8jBgUgABAaQQJ0QcCKAmooAgAjCmoLIAAQYiEDQQYQCEEBEAggABAIEAggAxAIIABBAWohAAwBCwsLhgEBA38gACgCAEUEQCAAKAIEIQJBDBAKIgMQCzYCACADEAs2AgQgAxALNgIIIAAgAzYCACACKAIIIgQgAigCBEYEQCACQQIgBEEBdCIEIARBAkgbEAcLIAIgAigCBCIEQQFqNgIEIAIoAgQaIAIoAgAgBEECdGogAzYCAAsgACgCACABENgBC6QBAQN/A0AgBCAAKAIcIgUoAgQoAgRBBWwgBSgCCEEAR2pIBEAgACAEEEkgAiADEB8iBSABEBUiBkF/RwRAIAQgACgCHCgCBCIBKAIEQQVsSAR/IAEoAgQaIAEoAgAgBEEFbUECdGooAgAFIAAoAhwoAggLIAQgACgCHCgCBCgCBEEFbEgEfyAEQQVvBUEFCyAFIAYQLQ8LIARBAWohBAwBCwtBAAtqAQF/QRgQCiIEIAA2AgggBCABNgIMIAQgAjYCECAEIAM2AhQgBEEAOgAAIARBADYCBCAAKAIEIQIgBCABQQVGBH8gACgCACADEH4FIAAoAgAgAyACBH8gAigCFAVBAAsgARBHCzYCBCAEC8sBAgR/AX4DQCADIAAoAgQiAigCBEgEQCACKAIEGiADQQJ0IgQgAigCACICaigCAC0ADCABRgR/An8gAiAEaigCACkDACEGQQAhAgNAIAIgBkIgiKdIBEAgBqcgAkEBdGovAQAiBEEwa0EKSSAEQSByQeEAa0EaSXIhBUEBIARBgAFPBH8gBEHAAU8EfyAEQYDAAEkgBEHA4ABPcgVBAAsFIAULDQIaIAJBAWohAgwBCwtBAAsFQQALBEBBAQ8LIANBAWohAwwBCwtBAAtoAgN/AX4DQCACIAAoAgQiBCgCBEgEQCAEKAIEGiADQQFqIAMgAkECdCIDIAQoAgAiBGooAgAtAAwgAUYEfyADIARqKAIAKQMAIgUQDSAFQiCIp0cFQQALGyEDIAJBAWohAgwBCwsgAwueAgEKf0F/IQQgACgCBCEHA0AgBSAHKAIESARAIAEgACgCCGpBAWshBkEAIQIgBygCACAFQQJ0aigCACIKKAIAIggoAgQhAwNAIAIgA0gEQCAIKAIEGiAGIAgoAgAgAiADakEBdSIJQQJ0aigCAE4hCyAJQQFqIAIgCxshAiADIAkgCxshAwwBCwsgBCACQQFrIgJBAEgEf0F/BSAKKAIEIgMoAgQaIAooAgAiCCgCBBogCigCCCIJKAIEGiACQQJ0IgIgAygCAGooAgAiAyAGIAYgCCgCACACaigCAGsgCSgCACACaigCAG9rIgIgAiADShsLIgIgAiAESBshBCAFQQFqIQUMAQsLIARBf0YEf0F/BSAEIAAoAghrQQFqCwv0BQIGfwF+IAAQYUUEQEF/DwsgABAmIQQjEkEANgIEA0AgAQR/QQEFIACsIgdClfip+pe33puef35CwAAjHCIDNAIEfYinIQIgAygCACACQQxsaiEBA0AgASgCCAR/IAEpAwAgB1IFQQALBEAgAygCACACQQFqQQEgAygCBHRBAWtxIgJBDGxqIQEMAQsLIAEoAggiAQtFBEAjEiICKAIIIgMgAigCBEYEQCACQQIgA0EBdCIDIANBAkgbEAcLIAIgAigCBCIDQQFqNgIEIAIoAgQaIAIoAgAgA0ECdGogADYCAEEAIQMgABAPEA4iB0IgiKciAkEASgR/IAenIAJBAWtBAXRqLwEABUF/CyECAn8DQCADQayuDigCAEEBdiIFSARAQQEgAyAFTwR/QX8FIANBAXRBsK4Oai8BAAsgAkYNAhogA0EBaiEDDAELC0EACyECIABBAWpBASAEEBAhAANAIAAjAEhBACACGwR/IAAQDxAOIgdCIIinIgNBAEoEfyAHpyADQQFrQQF0ai8BAAVBfwshBUEAIQMCfwNAIANBrK8OKAIAQQF2IgZIBEBBASADIAZPBH9BfwUgA0EBdEGwrw5qLwEACyAFRg0CGiADQQFqIQMMAQsLQQALBUEACwRAIABBAWpBASAEEBAhAAwBCwsgACMARgR/QQEFIAAQJiAERwsEQEEAIQIFIAAQDxAOIgdCIIinQQBKBH8gB6cvAQAFQX8LIQVBACEDAkADQEHsrw4oAgBBAXYiBiADSgRAQQEhAiADIAZPBH9BfwUgA0EBdEHwrw5qLwEACyAFRg0CIANBAWohAwwBCwtBACECCwsgAgR/IAAQYQR/IAEFIABBAWpBAUH9////BxAQCwUgAAshAQwBCwtBACEAA0AgACMSKAIESARAIxIiAigCBBogASAAQQJ0IgMgAigCAGooAgBrQcAASgRAIxIiAigCBBojHCACKAIAIANqNAIAIAEQHQsgAEEBaiEADAELCyABC+4BAQV/Iw0iAigCBBogAEECdCIDIAIoAgBqKAIAIQIjByIEKAIEGiAEKAIAIANqKAIAIQMjGCIEKAIEGiAAIAQoAgBqLQAABEAjDSIBKAIEGiACIAEoAgAgAEEBakECdGooAgAgAxCmAQ8LIABBAWohACMHIgQoAgQaIwAhBQNAIAQoAgAgAEECdGooAgAgASAFIAEgBUgbSAR/Iw0iBigCBBogBigCACAAQQFqQQJ0aigCACACa0GAgAFMBUEACwRAIABBAWohAAwBCwsjDSIBKAIEGiACIAEoAgAgAEECdGooAgAgAmsgA0EAEDoaC2sCA38BfiABQShqIQIDQCABIAAoAgQiAyACIAIgA0obSARAIAAoAgAgAUECdGooAgAiAygCCCADKQMAIgWnIwuna0EBdiEDQQYQCEEAEAgQCCADEAggBUIgiKcgA2oQCCABQQFqIQEMAQsLCzgBAn8gAUEDdBAKIQIgACgCBCIDQQBKBEAgAiAAKAIAIANBA3T8CgAACyAAIAI2AgAgACABNgIICyMAIAEEQCAAQQMgAUEBRkEBQQIgAUECRhsQRAsgAEEANgIIC54BAQV/IAAoAgAiBCgCBCECA0AgAiADSgRAIAQoAgQaIAEgBCgCACACIANqQQF1IgVBAnRqKAIATiEGIAVBAWogAyAGGyEDIAIgBSAGGyECDAELCyADQQFrIgFBAEgEf0F/BSAAKAIEIgIoAgQaIAAoAggiACgCBBogAUECdCIBIAIoAgBqKAIAIgIgACgCACABaigCACIAIAAgAkgbCwu2AQECfyAAIABB0J4OEAkEfiAAp0HMng4oAgBBAXYiAkEBdGqtIABCIIinIAJrrEIghoQFIABB8J4OEAkEfiAAp0Hsng4oAgBBAXYiAkEBdGqtIABCIIinIAJrrEIghoQFIAALCyIAUQR/QQEFIABCIIinQQdICwRAQQAPCwNAIAFBB0gEQCAApyABQQF0ai8BACICQeEAa0EFSyACQTBrQQlLcQRAQQAPCyABQQFqIQEMAQsLQQELVAEBfiAAIAEQESICQdCbDhAJBH9BAQUgAhAnQQ1GCwRAIAJBkKcOEAlFDwsgACABEIoBBH9BAQUgACABECgEfyAAIAFBAmoQEUGQpw4QCQVBAAsLC1cBAX9BKBAKIgEgADYCJCABEAs2AgAgARALNgIEIAEQCzYCCCABQQA6AAwgAUEAOgANIAFBfzYCECABQX82AhQgAUF/NgIYIAFBADYCHCABQQA2AiAgAQuBAQEBfyAAIAEQOyADEOABIQQjESAAIAFqRiIDBEAgBEGAgAFIIQMLIAMEfyABIARBAnRBwIoCaigCAEoFIAMLBEAgBEEBaiIEQQJ0QcCKAmogATYCAAsgACQKIAAgBEECdEHAigJqKAIAaiQTIAIkBCAEJAMjHiQZQQAkDCAEQQBKCz8BAX8gASMOSgRAIAEjDkEBdCICIAEgAkobJA4jDkEBdEGgAmoQCiQCCyAAIAAgAWojAhAAIwKtIAGsQiCGhAtGACAAQQFB/f///wcQECIAIwBGBH9BfwUgAEEBa0F/IAAQDxASQQFrEBALIgBBf0YEf0F/BSAAQbCuDhCoAUGQsA4QqAELC5QDAgV/AX4jBiAAKAIARgRAIxdFBEAgACgCBCMGEKkBC0EBJBcgACgCBCQAQQAPC0H/////ByMfIAAtAAgbIQMjESAAKAIAIgRrIQEgBEGAgAEgASABQYCAAUoiARsgACgCBCIFIAEQOkUEQCAEQf//AGohAQNAIAFBgIABIxEgAWsiAiACQYCAAUobQQAjESABQYCAAWpKEDpFBEAgAUH//wBqIQEMAQsLIAMgAUHEigIoAgBqIgIgBGtBgIACa0giAQRAIARBgIABEDsiBhANIAZCIIinRyEBCyABBH8gAkGAgAFrQYCAARA7IgYQDSAGQiCIp0cFIAELBEAgBCACIAUQpgEFIAQgAiAEayAFQQAQOhoLCyMXRQRAIw8jGXIkD0EAIQEDQCABIwNIBEAjCiABQQJ0QcCKAmooAgBqIQIgAQR/IxogAiMNIgMoAgAgAygCBEEBa0ECdGooAgBrTAVBAQsEQCMEIAFqIAIQqQELIAFBCGohAQwBCwsLIAAjEzYCACAAIwMgACgCBGo2AgRBAQsfAQF/QQkQCiIBIAA6AAggASMUNgIAIAFBADYCBCABC20DA38BfQF+QQAgAWsiAkEAIAJBAE4bIQIDQCABIAJqIgMjAEggAiAAKAIoIgQoAgRIcQRAIAQoAgQaIAUgBCgCACACQQJ0aigCACkDACIGEGOyIAYgAxAPEKsBlJIhBSACQQFqIQIMAQsLIAUL5AECBX8CfgNAIAFBAE4EfyAEIAAoAgRIBUEACyABIARqIgMjAEhxBH8gACgCBBogACgCACAEQQJ0aigCACkDACEIIAMQDyEJIxUgCCACEBwiCEIgiKciBiMIIAkgAhAcIglCIIinIgNGBH8gBiADIAMgBkobIQNBACEFA0AgAyAFSgRAAkAgBUEBdCIHIAinav0ABAAgCacgB2r9AAQA/S79hAEiBwRAIAUgB2hqIgUgAyADIAVKGyEDDAELIAVBCGohBQwCCwsLIAMgBkYFQQALBUEACwRAIARBAWohBAwBCwsgBAvkAQIDfwF7IABCIIinIgNBudroywJs/REhBANAIAJBCGoiASADSARAIAQgAKcgAkEBdGr9AAQA/VH9DG08GyxtPBssbTwbLG08Gyz9tQEiBCAEQQ/9rQH9USEEIAEhAgwBCwsgBCAApyACQQF0av0ABAD9DAAAAQACAAMABAAFAAYABwBBCCAAQiCIpyACayIBIAFBCE4b/RD9L/1O/VH9DG08GyxtPBssbTwbLG08Gyz9tQEiBCAEQQ/9rQH9USIE/R0AQp26s/uUkv2iJX4gBP0dAUKt/tXk1IX9qNgAfnxCIIinC0cBBX8gAEIgiKciBEEBdCICIAFCIIinIgVBAXQiBmoQCiIDIACnIAL8CgAAIAIgA2ogAacgBvwKAAAgA60gBCAFaqxCIIaEC6kDAQp/IAAoAgQhCkEBIQIDQCACIApIBH8gACgCBBogACgCACIDIAJBAWtBAnRqKAIAIAEoAgAiBBEHACADIAJBAnRqKAIAIAQRBwBXBUEACwRAIAJBAWohAgwBCwsgAiAKTgRAIAAPCxALIgIgChAHQQEhCQNAIAkgCkgEQCACQQA2AgRBACEHA0AgByAKSARAIAcgCWoiAyAKIAMgCkgbIgYgCWoiAyAKIAMgCkgbIQggByEDIAYhBANAIAggAigCBEoEQCAEIAhGIgUEfyAFBSADIAZIBH8gACgCBBogACgCACIFIANBAnRqKAIAIAEoAgAiCxEHACAFIARBAnRqKAIAIAsRBwBXBUEACwsEQCADIgVBAWohAwUgBCIFQQFqIQQLIAAoAgQaIAAoAgAgBUECdGooAgAhBSACKAIIIgsgAigCBEYEQCACQQIgC0EBdCILIAtBAkgbEAcLIAIgAigCBCILQQFqNgIEIAIoAgQaIAIoAgAgC0ECdGogBTYCAAwBCwsgByAJQQF0aiEHDAELCyACIAAhAiEAIAlBAXQhCQwBCwsgAAubAQAgAiADRgRADwsgAUEBRgR/IAIgACgCDEYFQQALBH8gAyAAKAIQa0HAmgxIBUEACwRAIwEiASgCBBogASgCACMBKAIEQQNrQQJ0akECNgIAIwEiASgCBBogASgCACMBKAIEQQFrQQJ0aiADNgIABSAAIAI2AhAgARAIIAIQCCADEAgLIABBfzYCDCAAIAAoAgQgAyACa2o2AgQLMwEBfyMAQQBKBH8gABAaECkFQQALIgFFIABBAEpxBEAgAEEBaxAaECkhAQsgAUEBIAEbC9MBAQJ/A0AgAiADSAR/IAAoAgQoAgRBCUgFQQALBEAgACgCBCIEKAIIIgUgBCgCBEYEQCAEQQIgBUEBdCIFIAVBAkgbEAcLIAQgBCgCBCIFQQFqNgIEIAQoAgQaIAQoAgAgBUECdGogAjYCACABIAJBAWoQFSECDAELCyAAKAIEIgEoAggiBCABKAIERgRAIAFBAiAEQQF0IgQgBEECSBsQBwsgASABKAIEIgRBAWo2AgQgASgCBBogASgCACAEQQJ0aiADNgIAIAAgAiADRzoACCAAC0oBAX9BJBAKIgQgADYCFCAEIAE2AhggBCACNgIcIAQgAzYCICAEQQA6AAAgBEEAOgABIARBADoAAiAEQsAANwMIIARBADYCECAECxoAQX8gACABQQAgAUEAShsQGSIAIAAgAkobC7sBAQR/IAEgACgCHCgCBCgCBEEFbEgEfyABQQVvBUEFCyICQQVGBH8gACgCHCIFKAIQIgRBAhAvIARBARAvakEASiEDIAUoAgwEf0EBBSADBH9BAAUgBCgCIEEEcQR/QQEFIAQoAiBBAnFBAEcLCwtFBUEBC0UEQEEBEBgPCyAAKAIcIgMoAhQgASADKAIEIgMoAgRBBWxIBH8gAygCACABQQVtQQJ0aigCAAUgACgCHCgCCAsoAgQgAhAgC7YBAQN/A0AgAiAAKAIcIgMoAgQoAgRBBWwgAygCCEEAR2pIBEAgACACEEkhAyABQQBOBH8gAyABEBkgAUYFQQALBEAgA0EAQQAQHyEEIAIgACgCHCgCBCIDKAIEQQVsSAR/IAMoAgAgAkEFbUECdGooAgAFIAAoAhwoAggLIAIgACgCHCgCBCgCBEEFbEgEfyACQQVvBUEFCyAEIAEQLSIAQQE6AAAgAA8LIAJBAWohAgwBCwtBAAsfAQF/QQwQCiIDIAA2AgAgAyABNgIEIAMgAjYCCCADCzIAIAEoAhBBf0cEfyABKAIYQX9GBUEACwR/IAEoAhBBAWsQAwUgACABKAIQQQFrEHkLC8cBAQJ/IAAoAiAiAAR/IAAoAhwoAhAiAigCIEEEcQR/QQEFIAIoAiBBAnELBUEBCwR/QQAFIAAoAgQLIgJFBEBBfw8LQQEgAUH/////B0YgAi0AABsEfyACKAIUBSACKAIQIAEQJSIAIAIoAhQiAyAAIANKGwsiACACKAIEIgMoAhggAygCHGpqIAIoAhRrIgIjACIDIAIgA0gbIQIDQCAAIAJIBEAgABAxIgMgAk4gASADSnEEQCAADwsgAEEBaiEADAELC0F/C4IDAgN/AX4gAq0gAa1CIIaEIgZClfip+pe33puef35CwAAgACgCACIFNAIEfYinIQQgBSgCACAEQQxsaiEDA0AgAygCCAR/IAMpAwAgBlIFQQALBEAgBSgCACAEQQFqQQEgBSgCBHRBAWtxIgRBDGxqIQMMAQsLIAMoAghFBEAgACgCABBzIQUgACgCBCACKAIIQQQQICABQQAQHyIDQQAgAygCEEEAR2s2AgAgA0EANgIEAkAgA0EAEBVBf0YEQCAAIAEgAhCBASIDQQAQFSADIwAQJUcNAQsgA0EAEBUhAgNAIAJBf0cEQCAFIAIgAQR/IAEgAkEBaxA2BSMACxB0IAMgAkEBahAVIQIMAQsLCyAGIAUQHQsgBkKV+Kn6l7fem55/fkLAACAAKAIAIgE0AgR9iKchAiABKAIAIAJBDGxqIQADQCAAKAIIBH8gACkDACAGUgVBAAsEQCABKAIAIAJBAWpBASABKAIEdEEBa3EiAkEMbGohAAwBCwsgACgCCAtWAgN/AX4DQCABIAAoAgQiAygCBEgEQCADKAIEGiABQQJ0IgIgAygCACIDaigCACkDACIEEA0gBEIgiKdHBEAgAiADaigCAA8LIAFBAWohAQwBCwtBAAsjACAAKAIcKAIMQQBBARAYQQBBABAfIAEQLSIAQQE6AAAgAAutAQICfwF+IAAoAggiAigCACEDIAIgA0EBajYCACACIAEgAxATIAIoAgAhAQNAIAEgAigCECgCBEEBa0gEfyACIAEQESIEQiCIp0EASgR/IASnLwEABUF/C0HhAGtBGkkFQQALBH8gAiABEBEQUwVBAQtFBEAgAUEBaiEBDAELCyACIAEQKARAIAIgAUECajYCAAsDQCAAEIUBRQRAIAIgAigCAEEBajYCAAwBCwsLtQECBH8BfiAAp60gAEEJEBesQiCGhCIAp0EIaq0gAEIgiKdBBGusQiCGhBAOIgVCIIinIgNBzKcOKAIAQQF2rEIghkLQpw6EIgBCIIinIgFGBH8gAyABIAEgA0obIQEDQCABIAJKBEACQCACQQF0IgQgBadq/QAEACAApyAEav0ABAD9Lv2EASIEBEAgAiAEaGoiAiABIAEgAkobIQEMAQsgAkEIaiECDAILCwsgASADRgVBAAsLJgAgAEHQnQ4QCQR/QQEFIABB8J0OEAkLBH9BAQUgAEGgng4QCQsLpQECAX4BfyABIAEgASgCABAUNgIAA0AgASgCACIDIAEoAhAoAgRBAWtIBEAgASADEAwQDiICQYCcDhAJBH9BAQUgAkGgnA4QCQsEQCAAIAAtAAhFOgAIBSAAIAIQjQEEQCAAQsAANwMABSACEIwBQiCIp0EASgRAIAAgAhCMATcDAAUPCwsLIAEgASgCAEEBajYCACABIAEgASgCABAUNgIADAELCwvTBAIBfgV/IAEoAgAhBSACpyIGQQEgAkIgiKciByAHQQFKGyIIQQF0aq0gByAIa6xCIIaEIQRBAiAHQQBKBH8gBi8BAAVBfwsiBkEtRiAGQStGGyIGQQJHQQAgAS0ACRsEQCAEQQ0QFyEBA0AgASAEQiCIp0gEQCAEp60gAaxCIIaEIAYgBUECECMhByAAKAIEIggoAggiCSAIKAIERgRAIAhBAiAJQQF0IgkgCUECSBsQBwsgCCAIKAIEIglBAWo2AgQgCCgCBBogCCgCACAJQQJ0aiAHNgIAIActAAxBAkcEQCAAKAIIIggoAggiCSAIKAIERgRAIAhBAiAJQQF0IgkgCUECSBsQBwsgCCAIKAIEIglBAWo2AgQgCCgCBBogCCgCACAJQQJ0aiAHNgIACyAAIAAoAiBBASAHLQAMdHI2AiAgBKcgAUEBaiIBQQF0aq0gBEIgiKcgAWusQiCGhCIEQQ0QFyEBDAELCwsgBCAGIAUgAxAjIQEgACgCBCIDKAIIIgUgAygCBEYEQCADQQIgBUEBdCIFIAVBAkgbEAcLIAMgAygCBCIFQQFqNgIEIAMoAgQaIAMoAgAgBUECdGogATYCACABLQAMQQJHBEAgACgCCCIDKAIIIgUgAygCBEYEQCADQQIgBUEBdCIFIAVBAkgbEAcLIAMgAygCBCIFQQFqNgIEIAMoAgQaIAMoAgAgBUECdGogATYCAAsgACAAKAIgQQEgAS0ADHRyNgIgIAAoAgQiACgCACAAKAIEQQFrQQJ0aigCACACQiCIUDoADwuSAQECfkJ/IQEDQCAAKQMAIgJCIIinQQBKBH8gAqcvAQAFQX8LQTBrQQpJBEBCgJTr3AMgACkDACICQiCIp0EASgR/IAKnLwEABUF/C6wgAUIAIAFCAFUbQgp+fEIwfSIBIAFCgJTr3ANZGyEBIAAgACkDACICp0ECaq0gAkIgiKdBAWusQiCGhDcDAAwBCwsgAacLQgAgAEGwmQ4QIgR/QQEFIABB4JkOECILBH9BAQUgAEGgmg4QIgsEf0EBBSAAQcCYDhAWCwR/QQEFIABBgJgOEBYLC3kAIAEgACgCCCgCABCTASIBIAAgAhCSATcDACABKQMAQiCIp0EASgRAIAAoAgAiACgCCCICIAAoAgRGBEAgAEECIAJBAXQiAiACQQJIGxAHCyAAIAAoAgQiAkEBajYCBCAAKAIEGiAAKAIAIAJBAnRqIAE2AgALIAELfAIBfgF/IAAoAggiAiACKAIAEAwiAUIgiKdBAEoEfyABpy8BAAVBfwtBIEYEQCAAKAIIKAIAIAAoAgRGDwsgAUIgiKdBAEoEfyABpy8BAAVBfwsiAEErRiAAQSBGciAAQS1GcgR/QQAFIAEQVwR/QQEFIAFB4JoOECILCwssAQF/IAAoAiQQOSIBIABBKPwKAAAgARALNgIEIAEQCzYCCCABQQA2AiAgAQvgAQEFfyAAEA4iAEIgiKchBAJAA0AgAiAESARAIAIgAKcgAkEBdGr9AAQA/Qx/AH8AfwB/AH8AfwB/AH8A/TL9hAEiBWhqIAROIQEgBQ0CIAJBCGohAgwBCwtBASEBCyABBEAgAA8LIyAgAEIgiKcQvgEhBEEAIQIDQCADIABCIIinSARAIACnIANBAXRqLwEAIgVBAXRBsI0Gai8BACEBQQAgBSABGwRAIAUQlAEhAQsgBCACQQF0aiABOwEAIAIgAUH//wNHaiECIANBAWohAwwBCwsgBK0gAqxCIIaEEA4L+AEBA38jCCABQQMQHCIBQiCIUARAQQEQGA8LIAAoAgAoAgAhAwNAIAQgAUIgiKdIBEAgACgCACADIAGnIARBAXRqLwEAQQFqEGAhAyABIAQQmwEEfyACBH9BAQUgAUIgiKcgBEEBakoLBUEACwRAIAAoAgAgA0GBgAQQYCEDCyAEQQFqIQQMAQsLIAAoAgQiBCgCBCECIAQgAiABQiCIp0EDayIFIAIgBUgbNgIEQQAhAgNAIAIgBUgEQCAEKAIAIAGnIAJBAXRqKQMAQpX4qfqXt96bnn9+QjKIp2pBAToAACACQQFqIQIMAQsLIAAoAgAgA0EBEKQBC/8BAQN/QRgQCiIDIAE2AhAgAyACNgIUIANBADYCACADQQA2AgQgA0EAOgAIIANBADoACSADEAs2AgwgAygCDEEGEAcDQCAEQQVMBEAgAygCDCIBKAIIIgUgASgCBEYEQCABQQIgBUEBdCIFIAVBAkgbEAcLIAEgASgCBCIFQQFqNgIEIAEoAgQaIAEoAgAgBUECdGpBADYCACAEQQFqIQQMAQsLIAAoAgQiASgCCCIEIAEoAgRGBEAgAUECIARBAXQiBCAEQQJIGxAHCyABIAEoAgQiBEEBajYCBCABKAIEGiABKAIAIARBAnRqIAM2AgAgACACIAAoAgBqNgIAIAMLiQQCBX8CfiABEEGtIghClfip+pe33puef35CwAAgACgCBCIFNAIEfYinIQMgBSgCACADQQxsaiEEA0AgBCgCCAR/IAQpAwAgCFIFQQALBEAgBSgCACADQQFqQQEgBSgCBHRBAWtxIgNBDGxqIQQMAQsLIAQoAgghBANAIAQEfyAAKAIAIgMoAgQaIAMoAgAgBEEBa0EDdGopAwAiCUIgiKciBiABQiCIpyIDRgR/IAYgAyADIAZKGyEDQQAhBQNAIAMgBUoEQAJAIAVBAXQiByAJp2r9AAQAIAGnIAdq/QAEAP0u/YQBIgcEQCAFIAdoaiIFIAMgAyAFShshAwwBCyAFQQhqIQUMAgsLCyADIAZGBUEACwVBAQtFBEAgCEKAgICAEHwiCEKV+Kn6l7fem55/fkLAACAAKAIEIgU0AgR9iKchAyAFKAIAIANBDGxqIQQDQCAEKAIIBH8gBCkDACAIUgVBAAsEQCAFKAIAIANBAWpBASAFKAIEdEEBa3EiA0EMbGohBAwBCwsgBCgCCCEEDAELC0EAIAIgBBtFBEAgBA8LIAAoAgAiAigCCCIDIAIoAgRGBEAgAkECIANBAXQiAyADQQJIGxA0CyACIAIoAgQiA0EBajYCBCACKAIEGiACKAIAIANBA3RqIAE3AwAgACgCBCAIIAAoAgAoAgQQHSAAKAIAKAIEC9gCAgN/AX4CfyACIAEoAgBGBEAgASgCBAwBCyABLQAYBH8gAq0gAa1CIIaEIgZClfip+pe33puef35CwAAgACgCBCIFNAIEfYinIQQgBSgCACAEQQxsaiEDA0AgAygCCAR/IAMpAwAgBlIFQQALBEAgBSgCACAEQQFqQQEgBSgCBHRBAWtxIgRBDGxqIQMMAQsLIAMoAggFQQALCyEDA0AgAwR/QQAFIAEgACgCAEcLBEACfyACIAEoAgwiASgCAEYEQCABKAIEDAELIAEtABgEfyACrSABrUIghoQiBkKV+Kn6l7fem55/fkLAACAAKAIEIgU0AgR9iKchBCAFKAIAIARBDGxqIQMDQCADKAIIBH8gAykDACAGUgVBAAsEQCAFKAIAIARBAWpBASAFKAIEdEEBa3EiBEEMbGohAwwBCwsgAygCCAVBAAsLIQMMAQsLIAMgASADGwv4AQIDfwF+An8gAiABKAIARgRAIAEoAgQMAQsgAS0AGAR/IAKtIAGtQiCGhCIGQpX4qfqXt96bnn9+QsAAIAAoAgQiBTQCBH2IpyEDIAUoAgAgA0EMbGohBANAIAQoAggEfyAEKQMAIAZSBUEACwRAIAUoAgAgA0EBakEBIAUoAgR0QQFrcSIDQQxsaiEEDAELCyAEKAIIBUEACwsiAwRAIAMPCyACIAEoAiBBAWoQoAEhAyABKAIEIgQEQCADIAQoAgg2AgggBCADNgIIIAFBAToAGCAAKAIEIAKtIAGtQiCGhCADEB0FIAEgAjYCACABIAM2AgQLIAML3wQCBn8BfiAAECYhBCAAQQFqQQFB/f///wcQECIBIwBGIARB/P///wdKcgRAQQAPCyABEA8QEiAESgRAQQEPCyABQQFB/P///wcQECIFIwBGBEBBAA8LIAUQJiAESgRAQQEPCyAAEA8QDiIHQiCIpyIBQQBKBH8gB6cgAUEBa0EBdGovAQAFQX8LIQECQANAQayuDigCAEEBdiIGIAJKBEBBASEDIAIgBk8Ef0F/BSACQQF0QbCuDmovAQALIAFGDQIgAkEBaiECDAELC0EAIQMLIAMEQCAFEA8QDiIHQiCIpyIAQQBKBH8gB6cgAEEBa0EBdGovAQAFQX8LIQJBACEAAkADQEGsrw4oAgBBAXYiAyAASgRAQQEhASAAIANPBH9BfwUgAEEBdEGwrw5qLwEACyACRg0CIABBAWohAAwBCwtBACEBCyABDwsgBRAmIARGIgEEQCAFEA8QDkIgiKdBAUYhAQsgAQR/IAUQDxAOIgdCIIinIgFBAEoEfyAHpyABQQFrQQF0ai8BAAVBfwshA0EAIQICQANAQayuDigCAEEBdiIEIAJKBEBBASEBIAIgBE8Ef0F/BSACQQF0QbCuDmovAQALIANGDQIgAkEBaiECDAELC0EAIQELIAEFIAELBEAgABAPEA4iB0IgiKciAEEASgR/IAenIABBAWtBAXRqLwEABUF/CyEBQQAhAAJAA0BBzK8OKAIAQQF2IgMgAEoEQEEBIQIgACADTwR/QX8FIABBAXRB0K8Oai8BAAsgAUYNAiAAQQFqIQAMAQsLQQAhAgsFQQEhAgsgAkULPAEBfyAAEBoQKSEBIABBAWoiACMARgR/IwYFIAAQGkECdEHAigJqKAIAIwpqC0ECIAFBAEcgAUEDRhtrCxkBAX9BKCAAEA5CIIinIgEgAUEoThtBAWoLSwEBfyAAKAIgQX9GBEAgACgCBA8LIAAoAiAgACgCGGshASAAKAIIQQBKBH8gACAAKAIEED8gACABED9gBUEACwR/IAAoAgQFIAELC54BAQN/IAAgASACEEAiAiAAKAIERgRAIAAgAUEAEEAhAgsgACACQRRrIgMgACgCBEEoayIEIAMgBEgbIgNBACADQQBOGyIEEDMgASAEakECayABIAAoAgQiAyAEQShqIgUgAyAFSBtqQQJqECogAiAAKAIESARAQQcQCCACIARrEAggASACahAICyABIAIgACgCBEEBayIAIAAgAkobagurAQIDfwJ+IAApAwAiBEIgiKciAyAAKQMIIgVCIIinIgIgAiADShshAgNAIAEgAkgEfyAEpyAEQiCIp0EBayABa0EBdGovAQAgBacgBUIgiKdBAWsgAWtBAXRqLwEARgVBAAsEQCABQQFqIQEMAQsLIASnrSAEQiCIpyABa6xCIIaEIAWnrSAFQiCIpyABa6xCIIaEQQAQtQEiASAAKQMAQiCIp0EASjoAACABC4MCAgV/An4DQCACIAEoAgRIBEAgASgCACACQQN0aikDABASIAAoAgRIBEBBAA8LIAJBAWohAgwBCwsDQCAEIAAoAgAiAigCBEgEQCABKAIEGiACKAIAIARBAnRqKAIAKQMAIgdCIIinIgUgASgCACkDACIIp60gCBANrEIghoQiCEIgiKciAkYEfyAFIAIgAiAFShshAkEAIQMDQCACIANKBEACQCADQQF0IgYgB6dq/QAEACAIpyAGav0ABAD9Lv2EASIGBEAgAyAGaGoiAyACIAIgA0obIQIMAQsgA0EIaiEDDAILCwsgAiAFRgVBAAsEQEEBDwsgBEEBaiEEDAELC0EAC8QBAgF/AX4gACgCACECIAEQDyIDp60gAxANrEIghoRCwAAQQiEDIAEgACgCCCgCDCgCGGsiAUEATgR/IAEgACgCDCgCBEgFQQALBH8gACgCDCIAKAIEGiAAKAIAIAFBAnRqKAIABUEACyEAQQwQCiIBIAM3AwAgASAANgIIIAIoAggiACACKAIERgRAIAJBAiAAQQF0IgAgAEECSBsQBwsgAiACKAIEIgBBAWo2AgQgAigCBBogAigCACAAQQJ0aiABNgIAC0cCAn8BfiAAp60gABANrEIghoQiA6etIANCIIinIAAQugFrrEIghoQiAEEJEBchASAAQiCIpyABIABBIBAXIgIgASACShtKC7oBAQR/EAshAwNAIAQgASgCBEgEQCAEQQJ0IgUgASgCAGooAgAEfyAAKAIUKAIIIgYoAgQaIAIgBigCACAFaigCAC0ADHVBAXEFQQALBEAgASgCBBogASgCACAEQQJ0aigCACEFIAMoAggiBiADKAIERgRAIANBAiAGQQF0IgYgBkECSBsQBwsgAyADKAIEIgZBAWo2AgQgAygCBBogAygCACAGQQJ0aiAFNgIACyAEQQFqIQQMAQsLIAMLuAECBX8CfgNAIAMgACgCBEgEQCAAKAIAIANBAnRqKAIAIgEpAwAiBkIgiKciBCABKQMIIgdCIIinIgFGBH8gBCABIAEgBEobIQFBACECA0AgASACSgRAAkAgAkEBdCIFIAanav0ABAAgB6cgBWr9AAQA/S79hAEiBQRAIAIgBWhqIgIgASABIAJKGyEBDAELIAJBCGohAgwCCwsLIAEgBEYFQQALRQRAQQAPCyADQQFqIQMMAQsLQQELRwAgAEGcjw4oAgBBAnZPBEBBsLAOQfCwDkHOAEEpEAIACyAAQQJ0QaCPDmooAgAiAEUEQEGwsQ5B8LAOQdIAQSgQAgALIAALKwAgASAAKAIATARADwsgACAAKAIIEDUgAEEAIAAoAgAgARBEIAAgATYCAAstAQF/QREQCiIAQQA2AgAgAEEAOgAEIABBADYCCCAAQQA2AgwgAEEAOgAQIAALogEBA38gACgCBCIBKAIAIAEoAgRBAWsiAQNAIAFBAE4EQAJAIAAoAgQiAygCBBogAygCACABQQJ0aigCACIDLQAMBH9BAQUgAykDAEIgiKdBAEoLDQAgAUEBayEBIAJBAWohAgwCCwsLIAJrQQJ0aigCACEBIABBAhAuBH9BAAUgACgCBCIAKAIEGiAAKAIAKAIALQAMBH9BAQUgAS0ADAsLRQvnAQECfyABKAIIKAIIIgMEfyAAKAIcKAIUIAMgAhAgBUEBEBgLIAAoAgAiAiAAKAIgIgAEfyAAKAIcKAIQIgMoAiBBBHEEf0EBBSADKAIgQQJxCwVBAQsEf0EABSAAKAIECyIABH8gACgCBCgCGAVBAAsiACACBH8gAigCACgCBEEASgVBAAsEfyACKAIAIgIoAgQaIAIoAgAoAgAFQQALIgIgACACShsQHyICQQAQFSIDIAEoAgQiBCgCGCIAIAQoAhxqIAEoAggoAggoAhRrIgFMIAAgA0xxBH8gAiABQQFqEBUFIAMLC94CAQR/A0AgASAAKAIcIgIoAgQoAgRBBWwgAigCCEEAR2pIBEAgACABEEkgACgCACICIAAoAiAiAwR/IAMoAhwoAhAiBCgCIEEEcQR/QQEFIAQoAiBBAnELBUEBCwR/QQAFIAMoAgQLIgMEfyADKAIEKAIYBUEACyIDIAIEfyACKAIAKAIEQQBKBUEACwR/IAIoAgAiAigCBBogAigCACgCAAVBAAsiAiACIANIGxAfIgJBADoACCACIwAQJSIDQX9HBH8gASAAKAIcKAIEIgQoAgRBBWxIBH8gBCgCACABQQVtQQJ0aigCAAUgACgCHCgCCAsgASAAKAIcKAIEKAIEQQVsSAR/IAFBBW8FQQULIAIgAxAtBUEACyICBH8gAigCBCIDKAIYIAMoAhxqIwBBAWtBf0H9////BxAQQQFqTgVBAAsEQCACQQE6AAAgAg8LIAFBAWohAQwBCwtBAAtaAQN/IAAoAgxFBEAgAEEBEBg2AgwDQCABIAAoAgAiAigCBEgEQCACKAIEGiAAKAIMIgMgAygCCCACKAIAIAFBAnRqKAIAahArIAFBAWohAQwBCwsLIAAoAgwLJgEBf0EQEAoiABALNgIAIAAQCzYCBCAAEAs2AgggAEEANgIMIAALvQIBBH8jCUIBfSQJIwlCAFMEQBABCyABEDEhAyAAKAIEIQQgAyAAKAIAKAIEQQBKBH8gBCgCACAEKAIEQQFrQQJ0aigCAAVBfwsiBSADIAVKGyEFIAQoAggiBiAEKAIERgRAIARBAiAGQQF0IgYgBkECSBsQBwsgBCAEKAIEIgZBAWo2AgQgBCgCBBogBCgCACAGQQJ0aiAFNgIAIAAoAggiBCgCCCIFIAQoAgRGBEAgBEECIAVBAXQiBSAFQQJIGxAHCyAEIAQoAgQiBUEBajYCBCAEKAIEGiAEKAIAIAVBAnRqQX8gAiADQX9HGzYCACAAKAIAIgAoAggiAiAAKAIERgRAIABBAiACQQF0IgIgAkECSBsQBwsgACAAKAIEIgJBAWo2AgQgACgCBBogACgCACACQQJ0aiABNgIAC5cBAQN/IAEoAggiAygCBBogAkECdCIEIAMoAgBqKAIAIAAoAgRqQQFrIQMgASgCBCIFKAIEGiAFKAIAIAJBAnRqKAIAIAAoAgRqQQFrIgIgAC0ACARAIAEoAgAiASgCBBogAyAAKAIMIAEoAgAgBGooAgAgACgCAGsiAEEAIABBAEobEBkiACAAIANKGyEDCyADIAIgA0obC4YDAgN/AX4DQCADIAIoAggiBCgCBEgEfyACKAIgQQJxBH8gBCgCBBogBCgCACADQQJ0aigCAC0ADEEBRgUgAwR/QQAFIAIoAiBBBHFBAEcLCwVBAQtFBEAgA0EBaiEDDAELCyADrSABrUIghoQiBkKV+Kn6l7fem55/fkLAACAAKAIEIgU0AgR9iKchBCAFKAIAIARBDGxqIQIDQCACKAIIBH8gAikDACAGUgVBAAsEQCAFKAIAIARBAWpBASAFKAIEdEEBa3EiBEEMbGohAgwBCwsgAigCCEUEQCABIwAQMCECA0AgAkF/RwR/IAAgAiADahB3BUEACwRAIAEgAkEBaxAwIQIMAQsLIAAoAgQgBiACQQJqEB0LIAZClfip+pe33puef35CwAAgACgCBCIBNAIEfYinIQIgASgCACACQQxsaiEAA0AgACgCCAR/IAApAwAgBlIFQQALBEAgASgCACACQQFqQQEgASgCBHRBAWtxIgJBDGxqIQAMAQsLIAAoAghBAmsLuAICBn8BfiAAKAIAIgNFBEAgACAAKAIIKAIEECEiAzYCAANAIAQgACgCCCICKAIESARAIAIoAgAgBEECdGooAgAoAgQhBUEAIQIDQCAFBH8gAiAFKAIEKAIcSAVBAAsEQCAFKAIEIgYoAhQiBygCIEECcQR/IAcoAggiBygCBBogBygCACACQQJ0aigCAC0ADEEBRgUgAgR/QQAFIAcoAiBBBHELCwRAIAMgAiAGKAIYaqxBARAdCyACQQFqIQIMAQsLIARBAWohBAwBCwsLIAMoAgAgAawiCEKV+Kn6l7fem55/fkLAACADNAIEfYinIgFBDGxqIQADQCAAKAIIBH8gACkDACAIUgVBAAsEQCADKAIAIAFBAWpBASADKAIEdEEBa3EiAUEMbGohAAwBCwsgACgCCEEARwv7BAIIfwF+IAEoAggoAgQhAyABKAIEKAIEQQFrIQIDQCACQQBOBEACQCABKAIEIgQoAgQaIAQoAgAgAkECdGooAgAiBC0ADAR/QQEFIAQpAwBCIIinQQBKCw0AIAJBAWshAiAGQQFqIQYMAgsLCyAAIQRBACEAAkAjBgR/IAEoAiBBBHEEf0EBBSABKAIgQQJxQQBHCwVBAAtFDQAQCyIHIAEoAgQoAgQQBwNAIAUgASgCBCICKAIEIAZrSARAIAIoAgAgBUECdGooAgAiAi0ADEEBRwRAIAcoAggiCCAHKAIERgRAIAdBAiAIQQF0IgggCEECSBsQBwsgByAHKAIEIghBAWo2AgQgBygCBBogBygCACAIQQJ0aiACNgIAIAAEf0EBBQJ/IAIpAwAhCkEAIQIDQCACIApCIIinSARAIAqnIAJBAXRqLwEAIgBBMGtBCkkgAEEgckHhAGtBGklyIQhBASAAQYABTwR/IABBwAFPBH8gAEGAwABJIABBwOAAT3IFQQALBSAICw0CGiACQQFqIQIMAQsLQQALCyEACyAFQQFqIQUMAQsLIABFBEBBACEADAELIAQoAhQgByAHKAIEEF0iAEEBOgAJCyADRQRAIAQgAUEAIAAQSzYCDAsgAyICIAZrIQUDQCACQQEgBSAFQQFMG04EQCAEKAIEIQcgASAEKAIUIAEoAgggAhBdIAAQSyEIIAcoAggiCSAHKAIERgRAIAdBAiAJQQF0IgkgCUECSBsQBwsgByAHKAIEIglBAWo2AgQgBygCBBogBygCACAJQQJ0aiAINgIAIAJBAWsiAiADIAZrQQNqIgcgAiAHSBshAgwBCwsLjAIBBX8gAC0ACAR/Iw9BAXEEfyMPQQJxQQBHBUEACwVBAAtFBEAgAQ8LIAAoAgQiAkUEQCAAEAsiAjYCBEEAIQADQCAAIwBIBEAgABAaEClBAkYEQCAAIAIoAgQiA2shBCACKAIIIgUgA0YEQCACQQIgBUEBdCIDIANBAkgbEAcLIAIgAigCBCIDQQFqNgIEIAIoAgQaIAIoAgAgA0ECdGogBDYCAAsgAEEBaiEADAELCwsgAUEBayEFQQAhACACKAIEIQMDQCAAIANIBEAgAigCBBogBSACKAIAIAAgA2pBAXUiBkECdGooAgBOIQQgBkEBaiAAIAQbIQAgAyAGIAQbIQMMAQsLIAAgAWoLrQUBA38gASAAKAIcKAIQEBshAyACBEAgAyACKAIQIgQgAigCFCAEIwAQJRBGGgsgAUESRiABQRNGcgRAIAMgACgCICICBH8gAigCHCgCECIEKAIgQQRxBH9BAQUgBCgCIEECcQsFQQELBH9BAAUgAigCBAsiAkEARyIEBH8gACgCACIEBH8gAUESRgR/IAIoAgQoAhggACgCICIBBH8gASgCHCgCECIFKAIgQQRxBH9BAQUgBSgCIEECcQsFQQELBH9BAAUgASgCBAsiAQR/IAEoAgQoAhgFQQALIgEgBAR/IAQoAgAoAgRBAEoFQQALBH8gBCgCACIEKAIEGiAEKAIAKAIABUEACyIEIAEgBEobRgVBAAsFQQELBSAECwR/IAIoAggoAgAQTwUgACgCHCgCECgCACIBKAIAIAEoAgRBAWtBAnRqKAIACzYCAAsgACgCHCgCECEBEG4iAiABLQAMBH9BAQUgACgCFEF/Rws6AAQgAiABLQAMBH8jAAUgAi0ABAR/IAAoAhQFIAAoAhgLCzYCACAAKAIAIQEgAiAAKAIgIgQEfyAEKAIcKAIQIgUoAiBBBHEEf0EBBSAFKAIgQQJxCwVBAQsEf0EABSAEKAIECyIEBH8gBCgCBCgCGAVBAAsiBCABBH8gASgCACgCBEEASgVBAAsEfyABKAIAIgEoAgQaIAEoAgAoAgAFQQALIgEgASAESBs2AgggAiAAKAIANgIMIAAoAgAEf0F/BSAAQf////8HEE0LIgFBf0cEQCACEHM2AgwgAigCDCABIwAQdCACIAAgACgCICIBBH8gASgCHCgCECIEKAIgQQRxBH9BAQUgBCgCIEECcQsFQQELBH9BAAUgASgCBAsQewR/QQAFIAAoAiAtABALRToAEAsgAyACNgIYIAMLIwAgASgCCCgCAEEAEC9BAUoEf0EBBSAAKAIcKAIQQQAQLgsLtQcBDn8QCyEEA0AgACgCBCADSgRAIAEgACgCACADQQJ0aigCABDKASEGIAQoAggiByAEKAIERgRAIARBAiAHQQF0IgcgB0ECSBsQBwsgBCAEKAIEIgdBAWo2AgQgBCgCBBogBCgCACAHQQJ0aiAGNgIAIANBAWohAwwBCwsjACEBIAQoAgRBAWshAwNAIANBAE4EQCAEKAIEGiAEKAIAIANBAnRqKAIAIgAoAgQiBgRAIAYoAhQgACgCGEgiBwR/IwAFIAEgBigCBCgCHCIIIAYoAhAoAgwoAggiCSAIIAlIG2sLIQggACAGLQAABH8gBigCFAUgBigCECAIECUiCCAGKAIUIgkgCCAJShsLNgIMIAAgACgCDCAGKAIURjoAECAHBH8jAAUgACgCDCIAIAEjACAAShsLIQELIANBAWshAwwBCwtBDBAKIgwgBDYCCCAMQQA2AgAgDEEAECE2AgRBCBAKIgcQCzYCACAHEAs2AgQDQCAEKAIEIAVKBEAgAkEBIAQoAgAgBUECdGooAgAiACgCBCIBGwR/IAAoAggFIAAgASAMEMcBCyIDBEAgBygCBCIAKAIIIgEgACgCBEYEQCAAQQIgAUEBdCIBIAFBAkgbEAcLIAAgACgCBCIBQQFqNgIEIAAoAgQaIAAoAgAgAUECdGogAzYCAAUgBygCACEIIAEoAgQhCUEAIQMCQCAAKAIEIgotAAAEf0EABSAKKAIEKAIcCwR/IAooAgQoAhQiASgCIEEEcQR/QQEFIAEoAiBBAnFBAEcLBUEAC0UNACAAKAIAIQsgCigCECINKAIMIg5BABAZIA4jABAwRg0AIAsEfyAKKAIEIgAoAhggACgCHGpBAWshD0EAIQEgCygCACIQKAIEIQMDQCABIANIBEAgECgCBBogECgCACABIANqQQF1IgBBAnRqKAIAIA9MIQYgAEEBaiABIAYbIQEgAyAAIAYbIQMMAQsLIAFBAWsiAEEATgR/IAsoAgQiASgCBBogDyABKAIAIABBAnRqKAIATAVBAAsFQQALQQAhAwR/IA1BABAVIA0jABAlRgVBAAsNACAMIA4gCigCCCgCABB2QX9HIQMLIAkgAzoAAiAJLQABBH8gCRCCASMARgVBAAsEQCAJIwA2AhgLIAgoAggiACAIKAIERgRAIAhBAiAAQQF0IgAgAEECSBsQBwsgCCAIKAIEIgBBAWo2AgQgCCgCBBogCCgCACAAQQJ0aiAJNgIACyAFQQFqIQUMAQsLIAcLVAEBf0EPEAoiBCAANgIIIAQgAToADCAEIAI6AA0gBCADOgAOIARBADYCACAEQQA2AgRBCRAKIgAgAToACCAAQQA2AgAgAEEANgIEIAQgADYCBCAEC4EEAQZ/IAAQWiEEIAEgAEEAIAAoAgQoAgQiAiACQQFrIQIDQCACQQBOBEACQCAAKAIEIgUoAgQaIAUoAgAgAkECdGooAgAiBS0ADAR/QQEFIAUpAwBCIIinQQBKCw0AIAJBAWshAiADQQFqIQMMAgsLCyADayIDEIABIgIoAgRrIQUgAiAEIAEgBSABQQFrQX9B/f///wcQEEEBaiIBIAEgBUgbIgFrEH8DQCACKAIAIgUgA0gEQCAAKAIEIgYoAgQaIAYoAgAgBUECdGooAgAhBSAEKAIEIgYoAggiByAGKAIERgRAIAZBAiAHQQF0IgcgB0ECSBsQBwsgBiAGKAIEIgdBAWo2AgQgBigCBBogBigCACAHQQJ0aiAFNgIAIAUtAAxBAkcEQCAEKAIIIgYoAggiByAGKAIERgRAIAZBAiAHQQF0IgcgB0ECSBsQBwsgBiAGKAIEIgdBAWo2AgQgBigCBBogBigCACAHQQJ0aiAFNgIACyAEIAQoAiBBASAFLQAMdHI2AiAgACACKAIAQQFqIAMQgAEhAiABIAQoAggoAgRqIgVBAUH9////BxAQIAVrIQUgAiAEIAIoAgAgA04EfyAFIAIoAgQiBiAFIAZIGwUgBQsQfwwBCwsgBCABIAQoAggiACgCBCICIAAgAiABEJkBEEciAEEBOgAAIAAL+AcBCX8gACgCDCgCBCEFIAAoAhBBAWsiA0EATgR/IAMgBSgCBEgFQQALBH8gACgCDCgCBCIEKAIEGiAEKAIAIANBAnRqKAIALQAMQQFGBUEACyIEQQEgACgCACIDQQBOBH8gAyAAKAIMKAIEKAIESAVBAAsEfyAAKAIMKAIEIgYoAgQaIAYoAgAgA0ECdGooAgAtAAxBAUYFQQALIgYbBH8gACgCAAUgACgCEAshByAAKAIQIQMDQCADIAAoAgBIBEAgBSgCBBogByADIAUoAgAgA0ECdGooAgAtAAwbIQcgA0EBaiEDDAELCyAGQQAgBBsEfyAALQAIBUEBC0UhCCAAKAIQIQYgAiEDA0AgBiAAKAIATARAAkAgACgCBCEEA0AgBiAHRiACIARKcQRAIAUoAgQaQsAAIAggBSgCACAGQQJ0aigCACIJKAIIIAktAA0QIyEJIAEoAgQiCigCCCILIAooAgRGBEAgCkECIAtBAXQiCyALQQJIGxAHCyAKIAooAgQiC0EBajYCBCAKKAIEGiAKKAIAIAtBAnRqIAk2AgAgCS0ADEECRwRAIAEoAggiCigCCCILIAooAgRGBEAgCkECIAtBAXQiCyALQQJIGxAHCyAKIAooAgQiC0EBajYCBCAKKAIEGiAKKAIAIAtBAnRqIAk2AgALIAEgASgCIEEBIAktAAx0cjYCICAEQQFqIQQMAQsLIAYgACgCAEYNACAFKAIEGiAFKAIAIAZBAnRqKAIAIgktAAxBAkYEf0EBBSADIgRBAWshAyAEQQBKCwRAIAEoAgQiBCgCCCIKIAQoAgRGBEAgBEECIApBAXQiCiAKQQJIGxAHCyAEIAQoAgQiCkEBajYCBCAEKAIEGiAEKAIAIApBAnRqIAk2AgAgCS0ADEECRwRAIAEoAggiBCgCCCIKIAQoAgRGBEAgBEECIApBAXQiCiAKQQJIGxAHCyAEIAQoAgQiCkEBajYCBCAEKAIEGiAEKAIAIApBAnRqIAk2AgALIAEgASgCIEEBIAktAAx0cjYCIAUgCS0ADAR/QQAFIAAtAAkLBEBCwABBAiAJKAIIIAktAA0QIyEEIAEoAgQiCSgCCCIKIAkoAgRGBEAgCUECIApBAXQiCiAKQQJIGxAHCyAJIAkoAgQiCkEBajYCBCAJKAIEGiAJKAIAIApBAnRqIAQ2AgAgBC0ADEECRwRAIAEoAggiCSgCCCIKIAkoAgRGBEAgCUECIApBAXQiCiAKQQJIGxAHCyAJIAkoAgQiCkEBajYCBCAJKAIEGiAJKAIAIApBAnRqIAQ2AgALIAEgASgCIEEBIAQtAAx0cjYCIAsLIAZBAWohBgwCCwsLC7oBAgJ/AX5BFBAKIgMgADYCDCADIAE2AhAgA0EANgIAIANBADYCBCADQQA6AAggA0EAOgAJIAMgATYCAANAIAIgAygCACIBSgRAAkAgACgCBCIEKAIEGiAEKAIAIAFBAnRqKAIAIgEtAAxBAkYEQCADQQE6AAkFIAEpAwAiBRANIAVCIIinRw0BIAMgAygCBEEBajYCBAsgAS0ADEUEQCADQQE6AAgLIAMgAygCAEEBajYCAAwCCwsLIAMLggMCB38BfiAAKAIEIgcoAggiACgCBBogACgCACgCACgCAEUEQBCeASEEQQAhAANAIAAgBygCCCIDKAIESARAIAMoAgAgAEECdGooAgAiBSgCCCgCECIDKAIEGiAFIAQgAygCACgCACkDACIKQQAQXDYCACAKEB4hCgNAIApCIIinIgNBAEoEfyAKpyADQQFrQQF0ai8BAAVBfwshCEEAIQMCQANAQYyvDigCAEEBdiIJIANKBEBBASEGIAMgCU8Ef0F/BSADQQF0QZCvDmovAQALIAhGDQIgA0EBaiEDDAELC0EAIQYLIAYEQCAKp60gCkIgiKdBAWusQiCGhBAeIQoMAQsLIAUgBCAKQQEQXDYCBCAAQQFqIQAMAQsLIAQQnQELIAIoAgAgAUEAEB8iAEEAIAAoAhBBAEdrNgIAIABBADYCBCAAQQA6AAggAEEAEBVBf0YEQCACKAIEIAFBABAfIgBBACAAKAIQQQBHazYCACAAQQA2AgQgAEEAOgAICyAAC00BAn8gACgCFBBPIgFFIAAoAhhBAUH9////BxAQIgIjAEZyBH9BAQUgAhAPEBIgASkDABASTAsEQEF/DwsgACgCGEEBIAEpAwAQEhAQC3ABAn8gACgCCCIBKAIAIQIDQCABKAIAIAEoAhAoAgRBAWtOBH9BAQUgASABKAIAEDgLRQRAIAEgASgCAEEBajYCAAwBCwsgASgCACABKAIQKAIEQQFrTgRAIAFBB0EAIAAoAgAoAgRBAEobIAIQEwsLpgEBAn8gACgCCCICIAIgAigCABAUNgIAA0AgAiACKAIAIgMQDEGQpw4QCQRAIAIgAxAMECdBf0cEQCAAQQ0QUQ8LIAIgASAALQAFEM4BIAIgAiACKAIAEBQ2AgAMAQsLIAEoAjAiACgCBEEBRgR/IAAoAgAoAgAFQQALIgAEfyAAKAIQBUEBCwR/QQEFIAAoAggoAgQLRQRAIAEgASgCKEEEcjYCKAsLoAECAX4CfyAAKAIIIgIgAigCACIDEAwhASADIAIoAhAoAgRBAWtOBH9BAQUgACgCCCICIAIoAgAQOAsEQEEBDwsgAUGAnA4QCQR/QQEFIAFBoJwOEAkLBH9BAQUgACgCDCABEI0BCwR/QQEFIAFCIIinQQBKBH8gAacvAQAFQX8LIgBBK0YgAEEgRnIgAEEtRnIEf0EABSABQcCYDhAWCwsL2gMBAn5BAyACRSACBH4gACAAKAIAEBEiBEIgiKciAkEASgR/IASnIAJBAWtBAXRqLwEABUF/C0ENRgR+IASnrSAEQiCIp0EBa6xCIIaEBSAECwUgACAAKAIAEBELIgUiBEIgiKciAkEASgR/IASnIAJBAWtBAXRqLwEABUF/C0ENRgRAIASnrSAEQiCIp0EBa6xCIIaEIQQLIAQgBVIbIQIgBEHAqw4QCQRAIAEoAgQiACgCBEEASgRAIAAoAgAgACgCBEEBa0ECdGooAgAhACABQQE6AA0gACAALQANQQNHOgAOIABBAEECIAAtAA4bOgANC0EADwsgBEIgiKdBASADGwRAIAEgACAEIAIQVQVCwABBAiAAKAIAIAIQIyEAIAEoAgQiAigCCCIDIAIoAgRGBEAgAkECIANBAXQiAyADQQJIGxAHCyACIAIoAgQiA0EBajYCBCACKAIEGiACKAIAIANBAnRqIAA2AgAgAC0ADEECRwRAIAEoAggiAigCCCIDIAIoAgRGBEAgAkECIANBAXQiAyADQQJIGxAHCyACIAIoAgQiA0EBajYCBCACKAIEGiACKAIAIANBAnRqIAA2AgALIAEgASgCIEEBIAAtAAx0cjYCIAtBAQuDAQIBfgF/IAEgACgCECgCBEEBa04Ef0EBBSAAIAEQOAsEf0EBBSACBH8gACABEIgBBUEACwsEQEEBDwsgACABEAwiA0IgiKciBEEASgR/IAOnLwEABUF/CyECQQAgBCACQStGIAJBIEZyIAJBLUZyGwR/IAAgARAMQcCrDhAJBUEBC0ULgwICBH8CfiAAIAEQERAeIgdCIIinIgRB3KsOKAIAQQF2rEIghkLgqw6EIgZCIIinIgJGBH8gBCACIAIgBEobIQIDQCACIANKBEACQCADQQF0IgUgB6dq/QAEACAGpyAFav0ABAD9Lv2EASIFBEAgAyAFaGoiAyACIAIgA0obIQIMAQsgA0EIaiEDDAILCwsgAiAERgVBAAtFBEBBAA8LIAAgAUEBahAMIgZCIIinQQBKIgIEfyACBH8gBqcvAQAFQX8LIgJBK0YgAkEgRnIgAkEtRnIFQQELBH9BAQUgBkGQpw4QCQsEf0EBBSAGQcCrDhAJCwR/QQEFIAAgAUEBahA4C0ULRwECfyAApyAAQQkQF0EBaiICIABCIIinIgEgASACShsiAkEBdGqtIAEgAmusQiCGhCIAQYCsDhAJBH9BAQUgAEGwrA4QCQsLgAICAn4CfyAAIAEQKEUEQEEADwsgACABEAwiAkGwpw4QCQR/QQEFIAIQUgsEf0EBBSACp60gAkEJEBesQiCGhCICp0EIaq0gAkIgiKdBBGusQiCGhBAOIgJCIIinIgQgACABQQFqEAwiA6etIANBCRAXrEIghoQiA6dBCGqtIANCIIinQQRrrEIghoQQDiIDQiCIpyIARgR/IAQgACAAIARKGyEAQQAhAQNAIAAgAUoEQAJAIAFBAXQiBSACp2r9AAQAIAOnIAVq/QAEAP0u/YQBIgUEQCABIAVoaiIBIAAgACABShshAAwBCyABQQhqIQEMAgsLCyAAIARGBUEACwsLYwIBfgF/IAAhAQNAIAFCIIinIgJBAEoEfyABpyACQQFrQQF0ai8BAAVBfwtBKkYEQCABp60gAUIgiKdBAWusQiCGhCEBDAELCyAAQiCIpyABQiCIp2tBA04EfiABEB4FIAALC/ICAQJ/IABBwJwOEAkEQCAAp0G8nA4oAgBBAXYiAUEBdGqtIABCIIinIAFrrEIghoQiABANIQEgAKcgAUEBdGqtIABCIIinIAFrrEIghoQhAAsgAEHwnA4QCUUEQELAAA8LIACnQQRqrSAAQiCIp0ECa6xCIIaEIgBCIIinQQBKBH8gAKcvAQAFQX8LQS1GBEAgAKdBAmqtIABCIIinQQFrrEIghoQhAAsgAKcgABANIgFBAXRqrSAAQiCIpyABa6xCIIaEIgBCIIinQQBKBH8gAKcvAQAFQX8LIgJB3ABGBEAgAKdBAmqtIABCIIinQQFrrEIghoQPCyACQSdGIgFFBEAgAkEiRiEBCyABBEAgAEIgiKdBAkohAQsgAQR/IABCIIinIgFBAEoEfyAApyABQQFrQQF0ai8BAAVBfwsgAkYFIAELBH4gAKdBAmqtIABCIIinQQFrrEIghoQiAKetIABCIIinQQFrrEIghoQFIAALC5ABAgN/AX4gACkDACIFQiCIpyIAQQBKBH8gACABEB4iAUIgiKciAkYEfyACIAAgACACShshAANAIAAgA0oEQAJAIANBAXQiBCABp2r9AAQAIAWnIARq/QAEAP0u/YQBIgQEQCADIARoaiIDIAAgACADShshAAwBCyADQQhqIQMMAgsLCyAAIAJGBUEACwVBAAsLwgcCB38CfiABp0EEaq0gAUIgiKdBAmusQiCGhBAeIgEQDSEFQQgQCiIHIAGnIAVBAXRqrSABQiCIpyAFa6xCIIaENwMAAkAgBykDACIKQiCIp0EASgR/IAqnLwEABUF/C0EtRwR/QQAFIAcgBykDACIKp0ECaq0gCkIgiKdBAWusQiCGhDcDAEEBCwR/IAcQVgVBfwsiCEF/Rg0AIAcQjwEhCSAHKQMAIgpCIIinQQBKBH8gCqcvAQAFQX8LQStHBH9BAAUgByAHKQMAIgqnQQJqrSAKQiCIp0EBa6xCIIaENwMAQQELBH8gBxBWQX9HBUEACwR/IAcQjwEFQX8LIQUgBykDACIKQZCnDhAJIgZFIAVBf0ZxBH8gCkIgiKdBAEoFQQALDQAgACAINgIQIAAgCTYCFCAAIAU2AhggBgR+IAcpAwAiAadBBGqtIAFCIIinQQJrrEIghoQFIAcpAwALIQELIAFB4KoOEAkEfyABQiCIpyIFQfyqDigCAEEBdiIGrEIghkKAqw6EIgpCIIinIgcgBSAHSBshBQNAIAMgBUgEfyABpyABQiCIp0EBayADa0EBdGovAQAgCqcgCkIgiKdBAWsgA2tBAXRqLwEARgVBAAsEQCADQQFqIQMMAQsLIAMgBkYFQQALBH8gAUErEBcgAUIgiKdIBUEACwRADwtBACEDIAFCIIinIgVB/KoOKAIAQQF2IgasQiCGQoCrDoQiCkIgiKciByAFIAdIGyEFA0AgAyAFSAR/IAGnIAFCIIinQQFrIANrQQF0ai8BACAKpyAKQiCIp0EBayADa0EBdGovAQBGBUEACwRAIANBAWohAwwBCwsgAyAGRgRAIAGnrSABQiCIp0ECa6xCIIaEEB4hAQsgAUIgiKdBAEoEfyABpy8BAAVBfwtBIEYEQCABp0ECaq0gAUIgiKdBAWusQiCGhCEBCyABQiCIpwR/IAEQDiILQiCIpyIFQZyrDigCAEEBdqxCIIZCoKsOhCIKQiCIpyIDRgR/IAUgAyADIAVKGyEDA0AgAyAESgRAAkAgBEEBdCIGIAunav0ABAAgCqcgBmr9AAQA/S79hAEiBgRAIAQgBmhqIgQgAyADIARKGyEDDAELIARBCGohBAwCCwsLIAMgBUYFQQALBUEBCwRADwsgACgCACEAIAFBACACQQAQIyECIAAoAggiAyAAKAIERgRAIABBAiADQQF0IgMgA0ECSBsQBwsgACAAKAIEIgNBAWo2AgQgACgCBBogACgCACADQQJ0aiACNgIAC3wCAX4CfyAAKQMAIgFCIIinQQBKBH8gAacvAQAFQX8LQSxHBH9BAAUgACAAKQMAIgGnQQJqrSABQiCIp0EBa6xCIIaENwMAQQELBH8gABBWBUEBCyAAKQMAIgEQDSECIAAgAacgAkEBdGqtIAFCIIinIAJrrEIghoQ3AwAL0QEBBH8gAaetIAFBCRAXrEIghoQiAadBCGqtIAFCIIinQQRrrEIghoQQDiIBQZCtDhAJBH9BAQUgAUGwrQ4QCQsEQCABp0EEaq0gAUIgiKdBAmusQiCGhCEBCyABQiCIpyIEQQBKBH8gBCAAQiCIpyICIAIgBEobIQUDQCADIAVIBH8gAacgAUIgiKdBAWsgA2tBAXRqLwEAIACnIABCIIinQQFrIANrQQF0ai8BAEYFQQALBEAgA0EBaiEDDAELCyAEIAIgAiAEShsgA0YFQQALC3gBAX8gACgCCCICIAIoAgAQFCEAA0AgAiAAEBFB0JsOEAkEf0EBBSACIAAQEUHgpQ4QCQsEQCAAQQFqIQAMAQsLIAIgABAoRQRADwsgASACIAAQDBCQAQR/QQEFIAEgAiAAQQFqEAwQkAELBEAgAiAAQQJqNgIACwuBAQIBfgN/IAAoAggiAyADKAIAIgUQDCICEA0hBCACpyAEQQF0aq0gAkIgiKcgBGusQiCGhCICpyABQRRrKAIQQQF2IgFBAXRqrSACQiCIpyABa6xCIIaEEA4QiwEiAkIgiFAEQCADQQQgBRATCyAAKAIIIgAgACgCAEEBajYCACACC1UBAX9BPBAKIgIgADYCNCACIAE2AjggAkLAADcDACACQsAANwMIIAJCwAA3AxAgAkLAADcDGCACQsAANwMgIAJBADYCKCACQX82AiwgAhALNgIwIAILoAEAIABBAXRBsI0GaiAAQYABTgRAIAAQBiEACyAAQQBMBH9B//8DBQJ/QSAgACAAQaABRhsgAEGCwABIDQAaQSAgAEGvwABGIABBisAATHIgAEHfwABGciAAQYDgAEZyDQAaQS0gAEGSxABGIABBkMAAa0EFTXINABpBJyAAQZjAAGtBA00NABpBIiAAIABBnMAAa0EDTRsLCyIAOwEAIAAL/wECBH8BfkEMIAEgAUEMThshBCAAQiCIp0EBayEDA0AgAiAESCADQQBOcQRAIACnIANBAXRqLwEAIgVBAXRBsI0Gai8BACEBQQAgBSABGwRAIAUQlAEhAQsgAUH//wNGBH9BAQUgAgR/QQAFIAFBIEYgAUEJa0EFSXIgAUGAwABIBH8gAUGgAUYgAUGFAUZyIAFBgC1GcgUgAUGowABGIAFBisAATHIgAUGpwABGciABQa/AAEZyIAFB38AARnIgAUGA4ABGcgsgAUGAAUgbCwtFBEAgAawgBkIHiXwhBiACQQFqIQILIANBAWshAwwBCwsgBkKV+Kn6l7fem55/fgvzAgIEfwJ+IAEQWyIGEEEiBK0iB0KV+Kn6l7fem55/fkLAACAAKAIEIgU0AgR9iKchAyAFKAIAIANBDGxqIQIDQCACKAIIBH8gAikDACAHUgVBAAsEQCAFKAIAIANBAWpBASAFKAIEdEEBa3EiA0EMbGohAgwBCwsgAigCCEUEQCAAKAIEQQgQCiIDQQA2AgAgAxALNgIEIAStIAMQHSAAKAIAIgIoAggiAyACKAIERgRAIAJBAiADQQF0IgMgA0ECSBsQNAsgAiACKAIEIgNBAWo2AgQgAigCBBogAigCACADQQN0aiABNwMAIAAgACgCCCICIAZCIIinIgMgAiADSBs2AggLIAStIgFClfip+pe33puef35CwAAgACgCBCIDNAIEfYinIQIgAygCACACQQxsaiEAA0AgACgCCAR/IAApAwAgAVIFQQALBEAgAygCACACQQFqQQEgAygCBHRBAWtxIgJBDGxqIQAMAQsLIAAoAggL/AIDBH8BewJ+QQFBIEGAgARBBCAAKAIAKAIEIgIgAkEETBsiAiACQYCABE4bQQh0QQFrZ2siA0EDa3QiBBAKIgJBACAE/AsAIAAgAjYCDCAAQcAAIANrNgIQA0AgASAAKAIAIgIoAgRIBEAgAigCACABQQN0aikDACIGEFsiB6cgB0IgiKdBAXRqIgJBIGv9AAQAIAJBEGv9AAQA/WUgACgCCEGACGr9AAQA/U4hBSAAKAIMIAX9DAEBAQEBAQEBAQEBAQEBAQH9cP1kBH5CAAUgBf0dAEKdurP7lJL9oiV+IAX9HQFCrf7V5NSF/ajYAH58CyAANAIQiKciAkEFdkECdGoiAyADKAIAQQEgAnRyNgIAIAYgACgCCBCVASAANAIQiKchAiAAKAIMIAJBBXZBAnRqIgMgAygCAEEBIAJ0cjYCACABQQFqIQEMAQsLQQAQPiEBA0AgARA9BEAjDAR/QQAFIAAoAgAoAgRBAEoLBEAgABDWAQsMAQsLCzYBAX9BFBAKIgEQCzYCACABQQA2AgQgAUEQNgIIIAFBADYCDCABQQA2AhAgASAAECE2AgQgAQvqAwIHfwR+IwAgASACakggAkEASHIEQEEFDwsjAyACIwRrTSABQQBKcQRAIAEgAmohByMHIggoAgQhAwNAIAMgBUoEQCAIKAIEGiACIAgoAgAgAyAFakEBdSIJQQJ0aigCAE4hBCAJQQFqIAUgBBshBSADIAkgBBshAwwBCwsgBUEBayAHEDILQQAhBQNAIAZBBEwgASAFSnEEQCACIAVqEA8hCiAAKAIEGiAAKAIAIAVBAnRqKAIAKQMAIgtCIIinIgcgCkIgiKciA0YEfyAHIAMgAyAHShshA0EAIQQDQCADIARKBEACQCAEQQF0IgggC6dq/QAEACAKpyAIav0ABAD9Lv2EASIIBEAgBCAIaGoiBCADIAMgBEobIQMMAQsgBEEIaiEEDAILCwsgAyAHRgVBAAtFBEADQCAGQQRMBH8jFSALIAYQHCIMQiCIpyIHIwggCiAGEBwiDUIgiKciA0YEfyAHIAMgAyAHShshA0EAIQQDQCADIARKBEACQCAEQQF0IgggDKdq/QAEACANpyAIav0ABAD9Lv2EASIIBEAgBCAIaGoiBCADIAMgBEobIQMMAQsgBEEIaiEEDAILCwsgAyAHRgVBAAsFQQELRQRAIAZBAWohBgwBCwsLIAVBAWohBQwBCwsgBguhAQMCfwF7AX4gAKcgAEIgiKciAUEBdGoiAkEga/0ABAAgAkEQa/0ABAD9ZUEQIAEgAUEQThtBgAhq/QAEAP1OIgP9DAEBAQEBAQEBAQEBAQEBAQH9cP1kBH5CAAUgA/0dAEKdurP7lJL9oiV+IAP9HQFCrf7V5NSF/ajYAH58CyIEQgBSBH4gBCAEQiCIhQUgABBBrQtClfip+pe33puef34LxAEBAX8gAKcgAUEBdGovAQAiAkHfAEYEf0EBBSACQYABSQR/IAJBMGtBCkkgAkEgckHhAGtBGklyBSACQcABTwR/IAJBgMAASSACQcDgAE9yBUEACwsLBH8gAEIgiKcgAUEBakYEf0EABSAApyABQQFqQQF0ai8BACIBQd8ARgR/QQEFIAFBgAFJBH8gAUEwa0EKSSABQSByQeEAa0EaSXIFIAFBwAFPBH8gAUGAwABJIAFBwOAAT3IFQQALCwsLBUEBC0ULIgAgACgCACACIAMQXyIAKAIQIgIEQCACKAIUIAEQKwsgAAv0AgIFfwF+IAAoAgAQogFBARA+IQUDQCAFED0EQEEAIQMDQCADIwNIBEAjAiADQQJ0IgFBxIoCaigCAEEBdGoiAiACQQJrLwEAQQpGQQF0ayICIAJBAmsvAQBBDUZBAXRrIwIgAUHAigJqKAIAQQF0aiIBa0EBdSECIwggAa0gAkEAIAJBAEobrEIghoRBAxAcIQYCf0EBIAAoAgQiASgCBCICQQBMDQAaIAJBAWshAgNAIAZCIIinIAJBBGpOBEBBASABKAIAIAanIAJBAXRqKQMAQpX4qfqXt96bnn9+QjKIp2otAAANAhogAiABKAIEaiECDAELC0EACwRAIwQgA2ohBCAAKAIAKAIAIQFBACECA0AgAiAGQiCIp0gEQCAAIAQgASAGpyACQQF0ai8BAEEBahCcASEBIAYgAhCbAQRAIAAgBCABQYGABBCcASEBCyACQQFqIQIMAQsLCyADQQFqIQMMAQsLDAELCyAAKAIAEKEBC0IBA39BCBAKIgEQowE2AgBBCBAKIQBBgIABEAoiAkEAQYCAAfwLACAAIAI2AgAgAEH/////AzYCBCABIAA2AgQgAQshAQF/QQgQCiIBEAs2AgAgAUEANgIEIAEgABAhNgIEIAELSQEBf0EkEAoiAiAANgIcIAIgATYCICACQQA2AgAgAkEANgIEIAJBADYCCCACQQA2AgwgAkEANgIQIAJBADYCFCACQQA6ABggAguzAQEGfwNAIAIgACgCCCIBKAIESARAIAEoAgQaIAEoAgAgAkECdGooAgAiAygCDCgCECEBA0AgAQRAIAEoAhQhBSADKAIUKAIAIgQEQCAFKAIEIgUoAggiBiAFKAIERgRAIAVBAiAGQQF0IgYgBkECSBsQBwsgBSAFKAIEIgZBAWo2AgQgBSgCBBogBSgCACAGQQJ0aiAENgIACyABKAIMKAIQIQEMAQsLIAJBAWohAgwBCwsLkgIBBX8QCyEDIAAoAgAhASADKAIIIgIgAygCBEYEQCADQQIgAkEBdCICIAJBAkgbEAcLIAMgAygCBCICQQFqNgIEIAMoAgQaIAMoAgAgAkECdGogATYCAANAIAUgAygCBEgEQCADKAIAIAVBAnRqKAIAIgEoAgQhBANAIAQEQCAEIAEgACgCAEYEfyABBSAAIAEoAgwgBCgCHBBfCyICNgIMIAQoAhBFBEAgBCACKAIQNgIQCyADKAIIIgIgAygCBEYEQCADQQIgAkEBdCICIAJBAkgbEAcLIAMgAygCBCICQQFqNgIEIAMoAgQaIAMoAgAgAkECdGogBDYCACAEKAIIIQQMAQsLIAVBAWohBQwBCwsLJgEBf0EMEAoiAEEAQQAQoAE2AgAgAEEAECE2AgQgABALNgIIIAALbQAgASgCEEUEQCABIAE2AhAgASACEBg2AhQgACgCCCIAKAIIIgIgACgCBEYEQCAAQQIgAkEBdCICIAJBAkgbEAcLIAAgACgCBCICQQFqNgIEIAAoAgQaIAAoAgAgAkECdGogATYCAAsgASgCFAuxAgIFfwJ+IAEgAmshASAAKAIAIQQDQCAEQQBOBH8gBCAAKAIUSAVBAAsEQCAAKAIQIgMoAgQaIAMoAgAgBEECdGooAgApAwAiCBANIAhCIIinRwRAIAJBAEoEfyABQQFqQQFB/f///wcQEAUgAUEBa0F/Qf3///8HEBALIgEjAEYgAUF/RnIEf0EABSABEA8hCSMVIAhBBBAcIghCIIinIgYjCCAJQQQQHCIJQiCIpyIDRgR/IAYgAyADIAZKGyEDQQAhBQNAIAMgBUoEQAJAIAVBAXQiByAIp2r9AAQAIAmnIAdq/QAEAP0u/YQBIgcEQCAFIAdoaiIFIAMgAyAFShshAwwBCyAFQQhqIQUMAgsLCyADIAZGBUEACwtFBEBBfw8LCyACIARqIQQMAQsLIAELPgAgACQKIAEkEyACJARBASQDQQEkDCABQQFrIgAgAEEBakHwjAYQAEECQfCMBi8BACIAQQpGIABBDUYbJBkL5gICCX8BfiABQQFGBEAgABAmDwsgAK0gAa1CIIaEIgtClfip+pe33puef35CwAAjGyIENAIEfYinIQMgBCgCACADQQxsaiECA0AgAigCCAR/IAIpAwAgC1IFQQALBEAgBCgCACADQQFqQQEgBCgCBHRBAWtxIgNBDGxqIQIMAQsLIAIoAggiAgRAIAJBAWsPCyAAIAFqIgIjACIDIAIgA0gbIQZB/v///wchBCAAIQIDQCACIAZIBEAgAkFAayIDIAYgAyAGSBshCiMDIAIjBGtNBEBBACEDIwciBygCBCEFA0AgAyAFSARAIAcoAgQaIAIgBygCACADIAVqQQF1IghBAnRqKAIATiEJIAhBAWogAyAJGyEDIAUgCCAJGyEFDAELCyADQQFrIAoQMgsgBCACIAFBwABtIgMQpwEiBSAEIAVIGyEEIAIgA2ohAgwBCwsjGyAArSABrUIghoQgBEEBahAdIAQLRQEBfyAAEA8QDiABEAlFBEAgAA8LIABBAWtBfyAAECYiAhAQIgEgACABQX9HBH8gARAmIAJGBUEACwR/IAEQYQVBAAsbC+QBAQJ/IwciAigCCCIDIAIoAgRGBEAgAkECIANBAXQiAyADQQJIGxAHCyACIAIoAgQiA0EBajYCBCACKAIEGiACKAIAIANBAnRqIAA2AgAjDSIAKAIIIgIgACgCBEYEQCAAQQIgAkEBdCICIAJBAkgbEAcLIAAgACgCBCICQQFqNgIEIAAoAgQaIAAoAgAgAkECdGogATYCACMMIQAjGCIBKAIIIgIgASgCBEYEQCABQQIgAkEBdCICIAJBAkgbEL8BCyABIAEoAgQiAkEBajYCBCABKAIEGiABKAIAIAJqIAA6AAALjAIBBH8CfyAAQiCIpyIDIAFCIIinIgQgAyAESBshAwNAIAIgA0gEQCACQQF0IgQgAKdq/QAEACABpyAEav0ABAD9Lv2EASIEBEAgAiAEaGoiAiADIAIgA0gbDAMLIAJBCGohAgwBCwsgAwtBACECIABCIIinIgMgAUIgiKciBCADIARIGyEDA0AgAiADSAR/IACnIABCIIinQQFrIAJrQQF0ai8BACABpyABQiCIp0EBayACa0EBdGovAQBGBUEACwRAIAJBAWohAgwBCwsgAmoiAyAAQiCIpyIEIAFCIIinIgUgBCAFSBsiAiACIANKGyECIAQgBWoiAwR9IAJBAXSyIAOylQVDAACAPwsL0gICBX8BfSAAEA4iACABEA4iARCqASIHQwAAgD9bBEAgBw8LQfoBIABCIIinQQFrIgQgBEH6AU4bIQUDQCACIAVIBEAgAKciBiACQQFqIgRBAXRqLwEAIAYgAkEBdGovAQBBJWxqQf8HcUHgjw5qIgIgAi0AAEEBajoAACAEIQIMAQsLQfoBIAFCIIinQQFrIgIgAkH6AU4bQQFrIQIDQCACQQBOBEAgAaciBCACQQFqQQF0ai8BACAEIAJBAXRqLwEAQSVsakH/B3FB4I8OaiIELQAAIgYEQCAEIAZBAWs6AAAgA0EBaiEDCyACQQFrIQIMAQsLQQAhAgNAIAIgBUgEQCAApyIGIAJBAWoiBEEBdGovAQAgBiACQQF0ai8BAEElbGpB/wdxQeCPDmpBADoAACAEIQIMAQsLIAcgA0EBdLIgAEIgiKcgAUIgiKdqspWXCygAIAAoAhhBf0cEfyAALQAMBH9BAQUgACkDEBBjIAAoAghKCwVBAAsLLwEBfyAAKAIcIgEEfyABIAAoAjAgACgCLCgCCBAfIgBBADoACCAAQQAQFQVBfwsLLQEBfyAAKAIwIQIgASAAKAIsKAIITgR/IAIEfyACIAEQNiABSgVBAQsFQQALC9gBAQJ/IAAoAgAhBUE0EAoiBCABNgIoIAQgAjYCLCAEIAM2AjAgBBALNgIAIARBADYCBCAEQQA2AgggBEEAOgAMIARCwAA3AxAgBEF/NgIYIARBADYCHCAEQX82AiAgBEOamZk+OAIkIAUoAggiAiAFKAIERgRAIAVBAiACQQF0IgIgAkECSBsQBwsgBSAFKAIEIgJBAWo2AgQgBSgCBBogBSgCACACQQJ0aiAENgIAIAAgACgCBCABKAIEajYCBCAAKAIAIgAoAgAgACgCBEEBa0ECdGooAgALJAAgAC0AGAR/QQEFIAAgARCyAQsEf0EBBSAAIAEQsQFBAEoLC6oCAgV/An4gACkDCCIHQiCIpyEDIAAtABhFBEACfyABQiCIpyIAIAdCIIinIgIgACACSBshAkEAIQADQCAAIAJIBEAgAEEBdCIEIAGnav0ABAAgB6cgBGr9AAQA/S79hAEiBARAIAAgBGhqIgAgAiAAIAJIGwwDCyAAQQhqIQAMAQsLIAILIANGDwsDQAJ/IAGnIAMgBGwiAkEBdGqtIAFCIIinIAJrrEIghoQiB0IgiKciAiAAKQMIIghCIIinIgUgAiAFSBshBUEAIQIDQCACIAVIBEAgAkEBdCIGIAenav0ABAAgCKcgBmr9AAQA/S79hAEiBgRAIAIgBmhqIgIgBSACIAVIGwwDCyACQQhqIQIMAQsLIAULIANGBEAgBEEBaiEEDAELCyAECx4AIAAtAAAEfiABp60gARANrEIghoRCIIgFQgELUAsuAQF/IAAtABgEf0EABSAAKQMQEBIgACkDCBASayIAQR91IgEgACABanNBAUYLC8wBAgV/An4DQCAEIAEoAgRIBEAgACABKAIAIARBAnRqKAIAIgIpAwAiBxCwAQR/IAAgBxC2ASIIQiCIpyIFIAIpAwgiB0IgiKciAkYEfyAFIAIgAiAFShshAkEAIQMDQCACIANKBEACQCADQQF0IgYgCKdq/QAEACAHpyAGav0ABAD9Lv2EASIGBEAgAyAGaGoiAyACIAIgA0obIQIMAQsgA0EIaiEDDAILCwsgAiAFRgVBAAsFQQALRQRAQQAPCyAEQQFqIQQMAQsLQQELJgEBf0EZEAoiAyAANwMIIAMgATcDECADIAI6ABggA0EAOgAAIAMLlQECBH8BfiAAIAEQsgEEf0EABSAAIAEQsQELIgIEfiAAKQMQIgZCIIinQQF0IgQgAmwQCiEFA0AgAiADSgRAIAUgAyAEbGogBqcgBPwKAAAgA0EBaiEDDAELCyAFrSAGQiCIpyACbKxCIIaEIAGnIAIgACkDCEIgiKdsIgBBAXRqrSABQiCIpyAAa6xCIIaEEEIFIAELC9ABAQN/IAAoAggoAhBBAUH9////BxAQIgEgACgCCCICKAIQIAIoAgBqTgR/IAAoAggoAhBBAWtBf0H9////BxAQIAAoAggoAgwoAhhrIgJBAE4EfyACIAAoAgwoAgRIBUEACwR/IAAoAgwiAygCBBogAygCACACQQJ0aigCAAVBAAsFQQALIgIEfyACBSABIAAoAggoAgwoAhhrIgFBAE4EfyABIAAoAgwoAgRIBUEACwR/IAAoAgwiACgCBBogACgCACABQQJ0aigCAAVBAAsLC9AEAgh/An4gACgCBCEGA0AgBiAHSgRAIAAoAgAgB0ECdGooAgAiAikDACILQiCIpyIFIAIpAwgiCkIgiKciBEYEfyAFIAQgBCAFShshCUEAIQgDQCAIIAlIBEACQCAIQQF0IgQgC6dq/QAEACAKpyAEav0ABAD9Lv2EASIEBEAgCCAEaGoiBCAJIAQgCUgbIQkMAQsgCEEIaiEIDAILCwsgBSAJRgVBAAsEf0EABSADBH8gAikDAEIgiKcgAykDAEIgiKdIBUEBCwsEQCACIQMLIAdBAWohBwwBCwsgAxBmIgQQswFFBEAgBEEAOgAACyAEQQAgBCkDCEIgiKciAyAEKQMQQiCIpyICIAIgA0obBH9BAAUgBCAAELQBCxshBEEAIQMCQANAIANBnI8OKAIAQQJ2SARAIAMQbCICrSACQRRrKAIQQQF2rEIghoQgA0EBcxBsIgKtIAJBFGsoAhBBAXasQiCGhEEBELUBIgkgABC0AQ0CIANBAWohAwwBCwtBACEJCyAJIAQgCQR/IAQEfwJ/QQAgASgCGEEBQf3///8HEBAiAhA8IgBBf0YNABogAhAPEBIgABAPEBJrIQNBASEAA0AgACABKAIUKAIEIgIoAgRIBEAgAigCACICIABBAnRqKAIAKQMAIQsgAiAAQQFrQQJ0aigCACkDACIKEA0gCkIgiKdGBH9BAQUgCxANIAtCIIinRgsEf0EABSALEBIgChASSgsEQCALEBIgChASayADRwwDCyAAQQFqIQAMAQsLQQALBUEBCwVBAAsbC9cBAgN/An4gAhC3ASIEQQBHIgIEQCAEKQMIEGkhAgsQCyEEA0AgAyAAKAIESARAIAEgACgCACADQQN0aikDACIGELABRQRAQQAPCyABIAYQtgEhByAEKAIIIgUgBCgCBEYEQCAEQQIgBUEBdCIFIAVBAkgbEDQLIAQgBCgCBCIFQQFqNgIEIAQoAgQaIAQoAgAgBUEDdGogBzcDACACBH9BAAUgBCgCACAEKAIEQQFrQQN0aikDABBpCwR/IAYQaQVBAQtFBEBBAA8LIANBAWohAwwBCwsgBAteAgF/AX4gAKetIAAQDaxCIIaEIgJCIIinIgFBAEoEfyACpyABQQFrQQF0ai8BAAVBfwtBIEYEfyAApyAAEA0iAUEBdGqtIABCIIinIAFrrEIghoRBsLMOEAkFQQALC5ICAgZ/An4gAQR/IAAoAgQgACgCAEcFQQELBEBBAA8LIAAoAhAhBANAIAQgACgCECAAKAIAakgEQCAEEA8iCBANIAhCIIinRwR/IAMgASgCBEYEf0EBBSAEEA8hCSADIgJBAWohAyABKAIEGiAJQiCIpyIGIAEoAgAgAkEDdGopAwAiCEIgiKciAkYEfyAGIAIgAiAGShshBUEAIQcDQCAFIAdKBEACQCAHQQF0IgIgCadq/QAEACAIpyACav0ABAD9Lv2EASICBEAgByACaGoiAiAFIAIgBUgbIQUMAQsgB0EIaiEHDAILCwsgBSAGRgVBAAtFCwVBAAsEQEEADwsgBEEBaiEEDAELCyADIAEoAgRGCzsBAn8QCyECA0AgASAAKAIESARAIAIgACgCACABQQJ0aigCABC9ARogAUEBaiEBDAELCyACQdCzDhBDC6ICAQd/IAEoAhQoAgQhBSABKAIYIQMgACgCBCEGA0AgBSgCBCAESgRAIAUoAgAgBEECdGooAgAiBy0ADARAIAJFBEBBGBAKIgIgATYCDCACIAM2AhAgAiAENgIUIAJBADYCACACQQA2AgQgAkEAOgAIIAAoAggiCCAAKAIERgRAIABBAiAIQQF0IgggCEECSBsQBwsgACAAKAIEIghBAWo2AgQgACgCBBogACgCACAIQQJ0aiACNgIACyAHLQAMQQJGBEAgAiACKAIEQQFqNgIEBSACIAIoAgBBAWo2AgALBUEAIQILIANBAWogAyAHLQAMQQJHGyEDIARBAWohBAwBCwsgACgCBCAGSgRAIAAoAgAgBkECdGooAgBBAToACAsgAAs8AQF/IAEgACgCBCICSgRAIAAgASACQQF0QUBrIgIgASACShs2AgQgACAAKAIEQQF0EAo2AgALIAAoAgALMgECfyABEAohAiAAKAIEIgNBAEoEQCACIAAoAgAgA/wKAAALIAAgAjYCACAAIAE2AggLHQBBnLQOJAVBoAgkAkGAgAEkDkLAACQLQsAAJBALvgwCCn8CfiMAQQBKBEAgASgCECICIAEoAgBqQQFqIQUjAyACQQFrIgJBACACQQBKGyICIwBBAWsiBiACIAZIGyIGIwRrTQRAIwciBygCBCECA0AgAiADSgRAIAcoAgQaIAYgBygCACACIANqQQF1IghBAnRqKAIATiEJIAhBAWogAyAJGyEDIAIgCCAJGyECDAELCyADQQFrIAUQMgsLIAEoAhBFIgIEQCABKAIAQQBKIQILIAIEfyAAKAIgKAIoQQFxBSACCwR/IAEoAgwoAhQoAggiAigCBBogAigCACgCACkDACIMQiCIp0EASgR/IAynLwEABUF/C0H//QNGBUEACwR/IAAoAgAFIAEoAhAiAiMARgR/IwYFIAIQGkECdEHAigJqKAIAIwpqCwshByMAIAEoAhBGIgIEQCAHIAAoAgAiAiMUIgMgAiADShtKIQILIAIEQCMAQQFrEBoQKUUhAgsgACAHEG0gAgRAIAAjAEEBaxBFNgIICyABKAIEQQBKBEAgACAAKAIIEDULIAAoAgQhCCABKAIMIQMgAS0ACAR/IAAtABQhBQJ/QQAgACgCICgCKEEBcUUNABpBACECA0AgAiADKAIcSARAIAMoAhQoAggiBigCBBogBigCACACQQJ0aigCAC0ADSEGQQAgAiADKAIYahAaECkgBkcNAhogBEEBaiAEIAYbIQQgAkEBaiECDAELC0EBIw9BAXEEfyMPQQJxQQBHBUEACyICBH8gAygCGEEBayICQQAgAkEAShsQRUECRgUgAgtBASAFIARBAEobBH9BAQUjACADKAIcRgsbCwVBAAsEQCAAKAIYIAOtQQEQHQsgA60iDEKV+Kn6l7fem55/fkLAACAAKAIYIgM0AgR9iKchBCADKAIAIARBDGxqIQIDQCACKAIIBH8gAikDACAMUgVBAAsEQCADKAIAIARBAWpBASADKAIEdEEBa3EiBEEMbGohAgwBCwsgAigCCEEARyEJIAEoAhQhBEEAIQIDQCACIAEoAgRIBEAgASgCDCgCFCgCBCIDKAIEGiADKAIAIARBAnRqKAIAIgotAAxBAkYEQCABKAIAIgNBAEoEfyABKAIQIAIgA0EBayIDIAIgA0gbagUgASgCEEEBayIDQQAgA0EAShsLIQMgCQR/IAotAA0FQQALBH8gCi0ADQUgAxBFCyELIAAgACgCCBA1IxRBAUYiAwRAIAAoAgRBAUYhAwsgAwR/IAAoAgBBAUYFIAMLBH4gCikDACIMQiCIp0EASgR/IAynLwEABUF/C0H//QNGBH4gDKdBAmqtIAxCIIinQQFrrEIghoQFIAwLBSAKKQMACyIMpyIDIwunTwR/IAMgDEIgiKdBAXRqIwsiDacgDUIgiKdBAXRqTQVBAAsiBQR/IAynIwuna0EBdgUgDKdBAXYLIQYgC0EBRiAFIAUbIgMEQCAKLQAORSEDCyADBEAgDKcgDEIgiKdBAXRqLwEAQQpGIQMLIAotAA8EQCAAQX82AgwLIABBAUEEIAUbIAYgBiAMQiCIp2ogA0EAR2oQRCAKLQAOBEAgACALNgIIBSADBEAgACAGIAxCIIinakECajYCDAUgACALEDULCyACQQFqIQILIARBAWohBAwBCwsgACABKAIQIAEoAgBqIgEjAEYEfyMGBSABEBpBAnRBwIoCaigCACMKags2AgAgACgCHCIBKAIIIgIgASgCBEYEQCABQQIgAkEBdCICIAJBAkgbEAcLIAEgASgCBCICQQFqNgIEIAEoAgQaIAEoAgAgAkECdGogBzYCACAAKAIAIQEgACgCHCICKAIIIgMgAigCBEYEQCACQQIgA0EBdCIDIANBAkgbEAcLIAIgAigCBCIDQQFqNgIEIAIoAgQaIAIoAgAgA0ECdGogATYCACAAKAIcIgEoAggiAiABKAIERgRAIAFBAiACQQF0IgIgAkECSBsQBwsgASABKAIEIgJBAWo2AgQgASgCBBogASgCACACQQJ0aiAINgIAIAAoAgQhASAAKAIcIgAoAggiAiAAKAIERgRAIABBAiACQQF0IgIgAkECSBsQBwsgACAAKAIEIgJBAWo2AgQgACgCBBogACgCACACQQJ0aiABNgIAC7MGAgl/AX4jASMBKAIEIAIoAgQiBkEBdEEEakEDbCABKAIEQQN0aiAGQQN0amoQB0EKEAhBABAIIwEoAgQhCQNAIAEoAgQgBEoEQCABKAIAIARBAnRqKAIAIgooAhggCigCHCEHIAooAiAhCCAKLQACQQBHQQJBACAKLQAAG3IhCyAKKAIUKAIkEAgQCCAHEAggCBAIIAsQCCAKKQMIIQwgCigCEBAIIAynQQF2IgYQCCAMQiCIpyAGahAIIARBAWohBAwBCwsjASIBKAIEGiABKAIAIAlBAWtBAnRqIwEoAgQgCWs2AgBBChAIQQAQCCMBKAIEIQFBJBAKIgYgADYCICAGQQA2AgAgBkEANgIEIAZBADYCCCAGQX82AgwgBkEANgIQIAZBADoAFCAGQQAQITYCGCAGEAs2AhwgACgCKEEBcQRAAkADQCAFIAAoAjAiBCgCBEgEQEEBIQMCfyAEKAIAIAVBAnRqKAIAIQdBACEEA0AgBCAHKAIEIggoAgRIBEBBASAIKAIAIARBAnRqKAIALQANQQNGBH9BAQUgBygCBCIIKAIEGiAIKAIAIARBAnRqKAIALQANQQJGCw0CGiAEQQFqIQQMAQsLQQALDQIgBUEBaiEFDAELC0EAIQMLCyAGIAM6ABQgBigCHCACKAIEQQJ0EAdBACEAA0AgAigCBCAASgRAIAYgAigCACAAQQJ0aigCABDBASAAQQFqIQAMAQsLIAYjBhBtIAYoAhwhACMBIgMoAgQaIAMoAgAgAUEBa0ECdGojASgCBCABazYCAEEKEAhBABAIIwEoAgQhA0EAIQEDQCACKAIEIAFKBEAgAUECdCIEIAIoAgBqKAIAIgUoAhAgBSgCACEHIAUoAgQhCCAFKAIMKAIUKAIkEAgQCCAHEAggCBAIIAAoAgAiBSAEQQFqQQJ0aigCACAAKAIEGiAFIAFBBHRqKAIAEAgQCCAAKAIEGiAAKAIAIARBA2pBAnRqKAIAIAAoAgQaIAAoAgAgBEECakECdGooAgAQCBAIIAFBAWohAQwBCwsjASIAKAIEGiAAKAIAIANBAWtBAnRqIwEoAgQgA2s2AgALqwUCB38BfiABKAIIIgcoAgAhBCABKAIUIQIgBygCCCIGRQRAQX8PCyAEKAIEKAIEQQFrIQMDQCADQQBOBEACQCAEKAIEIggoAgQaIAgoAgAgA0ECdGooAgAiCC0ADAR/QQEFIAgpAwBCIIinQQBKCw0AIANBAWshAyAFQQFqIQUMAgsLCyABKAIMIAYoAhQgBCgCCCgCBCAFa2siA0EASiIFBH8gBEECEC8gBEEBEC9KBSAFC0VrIgUgA3JBAEgEf0EABSAEQQIQLgtFBEBBfw8LIAcoAggiBwR/IAAoAhwoAhQgByAFECAFQQEQGAshACABLQAABH8gBCgCGEF/RwVBAAsEQEF/IAIgAkEATgR/IAAgAhAZIAJGBUEACwR/An9BACEAA0AgACAEKAIEIgEoAgRIBEBBASABKAIAIABBAnRqKAIALQANQQNGBH9BAQUgBCgCBCIBKAIEGiABKAIAIABBAnRqKAIALQANQQJGCw0CGiAAQQFqIQAMAQsLQQALIQFBACEAAn8DQCAAIAJqIgMjAEggACAGKAIUSHEEQCAGKAIQIgUoAgQaIAUoAgAgAEECdGooAgAhBUEBIAMQGhApIgNFIAUtAA5BAEdHBH9BAQUgAQR/IAMgBS0ADUcFQQALCw0CGiAAQQFqIQAMAQsLIAYoAhAiACgCBBogACgCACgCACkDACIJQiCIp0EASgR/IAmnLwEABUF/C0H//QNGIgAjFEEASkdBACACBH9BAAUgAAR/QQEFIAQoAgQiACgCBBogACgCACgCACkDACIJQiCIp0EASgR/IAmnLwEABUF/C0H//QNGCwsbCwVBAQsbDwsgACAEKAIIKAIEQQBKIgAgAiMARiAAGwR/IAIgBUEFRgR/IAYoAhQFIAMLawUgAgsgAhBIC88FAQl/IAEoAggiBSgCCAR/IAEtAAAFQQELBH9BAAUgASgCBCgCHAtFBEBBfw8LIAAoAhQiAkF/RwR/IAIgASgCFEcFQQALBH8gASgCDCEEIAUoAggiBgR/IAAoAhwoAhQgBiAEECAFQQEQGAshBCACQQBOBH8gBCACEBkgAkYFQQALBUEACwRAIAIPCyAAIAEoAhQQTSICQX9GBH9BfwUgBSgCCCIEBH8gACgCHCgCFCAEQQQQIAVBARAYCyACIAIQMUEBaxBICyICQX9HBH9BAAUgBSgCABBvC0UEQCACDwsgACgCACIGBH8gASgCBCIEKAIYIAQoAhxqQQFrIQcgBigCACIIKAIEIQQDQCADIARIBEAgCCgCBBogCCgCACADIARqQQF1IglBAnRqKAIAIAdMIQogCUEBaiADIAobIQMgBCAJIAobIQQMAQsLIANBAWsiA0EATgR/IAYoAgQiBCgCBBogByAEKAIAIANBAnRqKAIATAVBAAsFQQELRQRAIAUoAggiAgR/IAAoAhwoAhQgAkEEECAFQQEQGAsgASgCBCIDKAIYIAMoAhxqQQFrIQdBACEDIAYoAgAiCCgCBCEEA0AgAyAESARAIAgoAgQaIAcgCCgCACADIARqQQF1IglBAnRqKAIATiEKIAlBAWogAyAKGyEDIAQgCSAKGyEEDAELCyADQQFrIgJBAEgEf0F/BSAGKAIAIgMoAgQaIAMoAgAgAkECdGooAgALIAEoAhRBAWsQSCECCyACQX9GIAEoAgwgASgCFCAAKAIYTmsiA0EATnEEQCAAIAEgAxBwIQILIAJBf0cEf0EBBSABKAIMQQVGCwR/QQEFIAEoAgQoAhwgBSgCACgCCCgCBEYLBEAgAg8LIAAgASABKAIMEHAiACAFKAIIKAIUaiEBIABBfyAAQX9HBH8gAUEBQf3///8HEBAgAUoFQQALGwvhAwEHf0EYEAoiAiAANgIQIAIgATYCFCACEAs2AgAgAhALNgIEIAJBADYCCCACQQA2AgwDQCADIAAoAgAiBCgCBEgEQCACKAIAIQUgASgCDCAEKAIAIANBAnRqKAIAIgQpAwBBARBeQQFrIgYgASgCCCgCBEYEQBALIgcoAggiCCAHKAIERgRAIAdBAiAIQQF0IgggCEECSBsQBwsgByAHKAIEIghBAWo2AgQgBygCBBogBygCACAIQQJ0aiAENgIAIAEoAgghBCABIAdBARBdIQdBDBAKIgggBzYCCCAIQQA2AgAgCEEANgIEIAQoAggiByAEKAIERgRAIARBAiAHQQF0IgcgB0ECSBsQBwsgBCAEKAIEIgdBAWo2AgQgBCgCBBogBCgCACAHQQJ0aiAINgIACyABKAIIIgQoAgQaIAQoAgAgBkECdGooAgAhBCAFKAIIIgYgBSgCBEYEQCAFQQIgBkEBdCIGIAZBAkgbEAcLIAUgBSgCBCIGQQFqNgIEIAUoAgQaIAUoAgAgBkECdGogBDYCACADQQFqIQMMAQsLIAIgABB4IAIoAgQiASgCBCIDQQBKBEAgAiABKAIAIANBAWtBAnRqKAIANgIICyAAEMsBIgAEQCACIAAQeAsgAguiBgIIfwF+QSQQCiIFQQA2AgAgBRALNgIEIAUQCzYCCCAFQQAQnwE2AgwgBRALNgIQIAVCADcDGCAFQQEQGDYCIBALIQMDQCACIAAoAjAiBigCBEgEQCAGKAIAIAJBAnRqKAIAIAUQxQEhBiADKAIIIgcgAygCBEYEQCADQQIgB0EBdCIHIAdBAkgbEAcLIAMgAygCBCIHQQFqNgIEIAMoAgQaIAMoAgAgB0ECdGogBjYCACAAKAIwIgYoAgQaQQEgBCAGKAIAIAJBAnRqKAIAKAIYQX9HGyEEIAJBAWohAgwBCwsgBSgCBCIGIAUoAgAQ1wEgBigCBBCYASEHQQAhAgNAIAYoAgQgAkoEQCAGKAIAIAJBAnRqKAIAIggoAhAiCSgCBBogCCAHIAkoAgAgCCgCAEECdGooAgApAwAQlgE2AgQgAkEBaiECDAELCyAHEJcBQQAhAhALIQYDQCACIAUoAgQiBygCBEgEQCAHKAIAIAJBAnRqKAIAIgcoAgQoAgBBBGusIAc0AhRCEHx+QgBVBEAgBigCCCIIIAYoAgRGBEAgBkECIAhBAXQiCCAIQQJIGxAHCyAGIAYoAgQiCEEBajYCBCAGKAIEGiAGKAIAIAhBAnRqIAc2AgALIAJBAWohAgwBCwsgBkHwrQ4QQyEGIwCsIQpBACECA0AgBigCBCACSgRAIAogBigCACACQQJ0aigCACIHKAIEKAIAQQRrrCAHNAIUQhB8fn0iCkIAUwR/QQAFIAcoAgQiCCgCACAIKAIEKAIERgshCCAHIAhFOgAIIActAAgEQCAFKAIQIggoAggiCSAIKAIERgRAIAhBAiAJQQF0IgkgCUECSBsQBwsgCCAIKAIEIglBAWo2AgQgCCgCBBogCCgCACAJQQJ0aiAHNgIACyACQQFqIQIMAQsLIAU0AgAjAKx8QgSGQoCS9AF8JAlBCBAKIgIgBTYCBCACQQAQITYCACADIAIgACgCKEEBcSIAIAEgABB9IAEQfCEFIARFIAByBH9BAAUgBSgCBCgCBAtFBEAgBQ8LIAMgAiAAIAFBARB9IAEQfAuPDAEJfyAAKAIcKAIQIQcgAC0AEEUEQCAAKAIEIQUCQCAAKAIgIgYEfyAGLQAQBUEACwR/IAUoAhQgACgCGEgFQQELBH9BAAUgBSgCBCgCHAtFDQAgBSgCCCgCACIIQQAQLkUiAwRAIAhBARAuRSEDCyADBH9BAQUgACgCICIIBH8gCCgCHCgCECIJKAIgQQRxBH9BAQUgCSgCIEECcQsFQQELBH9BAAUgCCgCBAsLRQ0AIAMEf0EABSAGKAIEKAIEKAIYCyEDIAAoAhhBAWtBf0H9////BxAQIQQDQCADIARMBH8gBBAxIAUoAhRIBUEACwRAIAQQPCEEDAELCyAEQX9HIAMgBExxBH8gBBAxIAUoAhAgBSgCFEEBahAVSAVBAAshBAsgACAEOgAQCyAHKAIgQQRxBH9BAQUgBygCIEECcUEARwtFBEBBAA8LIAAtABBFBEBBFSAHEBsgASgCECABKAIUIAAoAgwQRg8LIAAgARDDASIDQX9HBH8gAwUgACABEMQBCyIEQX9HBEBBFCAHEBsiACAENgIUIAAgBDYCDCADQX9GBEAgASgCFCEBIAAoAgQiAigCCCIDIAIoAgRGBEAgAkECIANBAXQiAyADQQJIGxAHCyACIAIoAgQiA0EBajYCBCACKAIEGiACKAIAIANBAnRqIAE2AgALIAAPCyAHKAIQQX9HBH8gBygCGEF/RgVBAAsEQEEADwsgAS0AAAR/QQEFIAAoAgALBH9BAQUgACABKAIUEE1Bf0YLBH9BAQUgACAAKAIgIgMEfyADKAIcKAIQIgQoAiBBBHEEf0EBBSAEKAIgQQJxCwVBAQsEf0EABSADKAIECxB7C0UEQCAAQRMgARB6DwsgACgCBCIFKAIMBH8gAiIDIAAoAhwiAigCFCAFKAIIKAIAIgQgAigCEEYEfyAEKAIEIgIoAgAgAigCBEEBa0ECdGooAgAtAA8FQQALBH8gACgCHAUgBQsoAggoAgQgBSgCDEEBaxAgIgYgBBB2IgJBf0ciBARAIAIgBSgCBCgCGEchBAsgBAR/IAAoAgAhBCACIAYoAghqIAAoAiAiBQR/IAUoAhwoAhAiBigCIEEEcQR/QQEFIAYoAiBBAnELBUEBCwR/QQAFIAUoAgQLIgUEfyAFKAIEKAIYBUEACyIFIAQEfyAEKAIAKAIEQQBKBUEACwR/IAQoAgAiBCgCBBogBCgCACgCAAVBAAsiBCAEIAVIG0oFIAQLRQRAQX8hAgJAIAAoAgQiCCgCDEECSAR/QQEFIAgoAgxBBUYLDQAgACgCHCICKAIIIQkgAigCFCAJKAIEQQUQICIKIAAoAgAhBCAAKAIgIgAEfyAAKAIcKAIQIgIoAiBBBHEEf0EBBSACKAIgQQJxCwVBAQsEf0EABSAAKAIECyIABH8gACgCBCgCGAVBAAsiACAEBH8gBCgCACgCBEEASgVBAAsEfyAEKAIAIgIoAgQaIAIoAgAoAgAFQQALIgIgACACShsQGSEAA0AgAEF/RwRAIAgoAgQoAhhBAUH9////BxAQIABHBEAgACECIAkoAgAgABB+IgsoAiAgCCgCDEgEfyALKAIUIQVBACEEA0AgBCAFKAIIIgYoAgRIBH8gBSgCIEECcQR/IAYoAgQaIAYoAgAgBEECdGooAgAtAAxBAUYFIAQEf0EABSAFKAIgQQRxQQBHCwsFQQELRQRAIARBAWohBAwBCwsgAyALKAIYIARqEHcFQQELRQ0DCyAKIABBAWoQGSEADAELC0F/IQILCyACBUF/CyIAQX9GBEBBAA8LQRUgBxAbIgIoAgQhAyAAIAEoAhQiBCAAIARIGyEEIAMoAggiBSADKAIERgRAIANBAiAFQQF0IgUgBUECSBsQBwsgAyADKAIEIgVBAWo2AgQgAygCBBogAygCACAFQQJ0aiAENgIAIAAgASgCFCIBIAAgAUobIQAgAigCBCIBKAIIIgMgASgCBEYEQCABQQIgA0EBdCIDIANBAkgbEAcLIAEgASgCBCIDQQFqNgIEIAEoAgQaIAEoAgAgA0ECdGogADYCACACC50GAgR/An4gASgCHCgCECICLQAMBEAgASMAEFAPCyACKAIUBH8gAigCEAVBAAsEf0F/BSAAKAIEIQQgAigCECIFBH8gBUF/RwR/IAIoAhhBf0YFQQALBH8gBCACEExBAWoFIAQgAigCEBB5IAQoAgBqCwVBAAsLIgQjAEwgBEEATnEEQCABIAQQUA8LIARBf0YEfyABKAIABUEACwRAIAEoAgAQciABKAIAIQJBACABKAIgIgAEfyAAKAIcKAIQIgQoAiBBBHEEf0EBBSAEKAIgQQJxCwVBAQsEf0EABSAAKAIECyIABH8gACgCBCgCGAVBAAsiACACBH8gAigCACgCBEEASgVBAAsEfyACKAIAIgIoAgQaIAIoAgAoAgAFQQALIgIgACACShtBAWoQHyEEIAEoAhQiBUF/RgR/QX8FIAEoAgAQciAFEBkLIgBBf0ciAgRAIAAgBUEBakwhAgsgAkUEQCAEIAEoAhgQFSEACyAAQX9GBEAgBEEAEBUhAAsgAEF/RwRAIAEoAhwoAgxBACAEIAAQLSIDIAI6AAAgAygCBEEBOgABCyADDwsgAC0ADEUiAwR/IAIoAhBBf0YFIAMLBH9BAAUgBEF/RyMAQQBKcgsEQCABQRogAhAbNgIIQQAPCyAALQANBH9BAAUgASgCHCgCDCgCACEDAn8gASgCIAR/IAEoAhgjAEEBa0F/Qf3///8HEBBBAWpIBUEACwRAQRsgAxAbDAELIAMQTyICQQBHIgAEQCMAQQFrQX9B/f///wcQEEEBakEASiEACyAABH8gAikDACEGQQBBAUH9////BxAQEA8hByMVIAZBBBAcIgZCIIinIgQjCCAHQQQQHCIHQiCIpyIARgR/IAQgACAAIARKGyEAQQAhAgNAIAAgAkoEQAJAIAJBAXQiBSAGp2r9AAQAIAenIAVq/QAEAP0u/YQBIgUEQCACIAVoaiICIAAgACACShshAAwBCyACQQhqIQIMAgsLCyAAIARGBUEACwUgAAsEf0EcIAMQGwVBAAsLCyIABH8gASAANgIIQQAFIAEjABBQCwuUCQEHfyABKAIAIQcgASgCHCIGKAIQIgIoAhBBf0cEfyACKAIYQX9GBUEACwR/IAEgASgCFBBKBSAALQANBH8gAC0ADAVBAQsEf0EBBSAGKAIQLQAMCwR/QQAFIAEoAhghBAJ/A0AgBSABKAIcKAIAKAIESARAQX8hA0EAIQIDQCADQX9GIAJBBExxBEAgASgCHCIDKAIAIggoAgQaIAMoAhQgCCgCACAFQQJ0aigCACgCCCACECAgBBAZIQMgAkEBaiECDAELC0EAIANBf0YNAhogA0EBaiEEIAVBAWohBQwBCwsgASAEQQBBABAsCwsLIgMEQCADDwsgBwR/IAcoAgAoAgQFQQELRQRAIAEgACgCCCEEQQAhA0EAIQADQCAGKAIAIgEoAgQaIAQgAyABKAIAIABBAnRqKAIAEE4oAgAoAgRBAEoEQCAGKAIAIgUoAgQaIAAiAUEBaiEAIAQgAyAFKAIAIAFBAnRqKAIAEE4hAwwBCwsgBigCACIBKAIEGkEWQRcgBCADIABBAnQiBCABKAIAaigCABCBASIBQQAQFSIFQX9GGyAGKAIQEBshACAGKAIQKAIAIgYoAgQaIAAgBigCACAEaigCADYCAAJAIAVBf0cEQCAAIAEgBSABIwAQJRBGIQAMAQsgABBuNgIYIAAoAhggAzYCDAsgADYCCEEADwsgBigCECICKAIQQX9HBH8gAigCGEF/RgVBAAtFBEAgBigCEC0ADARAIAEQcSEDBQJAIAEoAhwoAhAoAhBBf0YEf0EABSAALQAOBH9BAQUgASgCAAsLBH8gASABKAIUIAAoAgQoAgBqEEoiAkUEQCABIAEoAhQQSiECCyACQQAgAgR/IAEoAgAhAyACKAIEIgIoAhggAigCHGogASgCICICBH8gAigCHCgCECIEKAIgQQRxBH9BAQUgBCgCIEECcQsFQQELBH9BAAUgAigCBAsiAgR/IAIoAgQoAhgFQQALIgIgAwR/IAMoAgAoAgRBAEoFQQALBH8gAygCACIDKAIEGiADKAIAKAIABUEACyIDIAIgA0obSgVBAAsbBUEACyIDDQAgASABKAIYIAEoAgAiAiABKAIgIgMEfyADKAIcKAIQIgQoAiBBBHEEf0EBBSAEKAIgQQJxCwVBAQsEf0EABSADKAIECyIDBH8gAygCBCgCGAVBAAsiAyACBH8gAigCACgCBEEASgVBAAsEfyACKAIAIgIoAgQaIAIoAgAoAgAFQQALIgIgAiADSBsQLCICRQRAIAFBACABKAIAIgIgASgCICIDBH8gAygCHCgCECIEKAIgQQRxBH9BAQUgBCgCIEECcQsFQQELBH9BAAUgAygCBAsiAwR/IAMoAgQoAhgFQQALIgMgAgR/IAIoAgAoAgRBAEoFQQALBH8gAigCACICKAIEGiACKAIAKAIABUEACyICIAIgA0gbECwhAwwBCyABKAIcKAIQLQANBH8gARBxBUEACyIDIAIgAwR/IAMoAgwgAigCDEwFQQALGyEDCwsLIAMEf0EABSAGKAIMCwR/IAAgARDIAQUgAwsLxAgBDH8gACgCACEFQSQQCiIDIAE2AhwgAyAFNgIgIANBADYCACADQQA2AgQgA0EANgIIIANBfzYCDCADQQA6ABAgA0F/NgIUIANBADYCGCADIAUEfyAFKAIEKAIEIgUoAhggBSgCHGoFQQALNgIYIAAoAgghBQNAIAIgASgCACIGKAIESARAIAUgBCAGKAIAIAJBAnRqKAIAEE4hBCACQQFqIQIMAQsLIAMgBDYCACABKAIQIgEoAhBBf0cEQCADIAAoAgQgARBMNgIUCyADIAAgAxDJASIINgIEIAgEf0EBBSADKAIIC0UEQCADKAIcKAIQIQQgAygCACEBIAMgAygCICICBH8gAigCHCgCECIFKAIgQQRxBH9BAQUgBSgCIEECcQsFQQELBH9BAAUgAigCBAsiAgR/IAIoAgQoAhgFQQALIgIgAQR/IAEoAgAoAgRBAEoFQQALBH8gASgCACIBKAIEGiABKAIAKAIABUEACyIBIAEgAkgbQQBBABAsIgEEfyABBSADQQBBAEEAECwLIQJBEEEPIAQtAAwbIQUgAyACBH8gBCgCEEF/RwR/IAQoAhhBf0YFQQALBUEACwR/QREFIAIEfyAELQAMBUEBCwR/IAVBEiAEKAIIKAIEGwVBE0ESIAEbCwsgAhB6IQkgAkEARyEGQX8hAgJAIAMoAhwoAggiAQR/IAEoAggFQQALBH8gASgCABBvBUEAC0UNACABKAIIIgEEfyADKAIcKAIUIAFBBBAgBUEBEBgLIQEgAygCFCICQQBOBH8gASACEBkgAkYFQQALBEAgAygCFCECDAELIAEgAygCACICIAMoAiAiBAR/IAQoAhwoAhAiBSgCIEEEcQR/QQEFIAUoAiBBAnELBUEBCwR/QQAFIAQoAgQLIgQEfyAEKAIEKAIYBUEACyIEIAIEfyACKAIAKAIEQQBKBUEACwR/IAIoAgAiAigCBBogAigCACgCAAVBAAsiAiACIARIGxAfIgdBABAVIQIgAygCACEKIAJBf0YEf0EBBSAKBH8gAiABKAIIakEBayELQQAhBCAKKAIAIgwoAgQhAQNAIAEgBEoEQCAMKAIEGiAMKAIAIAEgBGpBAXUiDUECdGooAgAgC0whBSANQQFqIAQgBRshBCABIA0gBRshAQwBCwsgBEEBayIBQQBOBH8gCigCBCIEKAIEGiALIAQoAgAgAUECdGooAgBMBUEACwVBAAsLDQAgAkF/IAYEf0EABSAHIwAQJSACRgsbIQILIAkgAjYCDCADIAk2AggLIAgEfyAIKAIEKAIcQQBKBH9BAQUjACAIKAIUSgsEf0EABSAILQAACwVBAQtFBEAgACADNgIAIAgoAgQiASgCFCECIAAoAgQiAC0ACAR/IAEoAhxBAEoFQQALBH8gAigCGEF/RwVBAAsEQCAAIAEoAhggACACEExrNgIACwsgAwuCBwEHfyAAKAIEIQRBASECA0AgAiAEKAIEIgVIBEAgAiEDA0AgAiAFSAR/IAQoAgAgAkECdGooAgAtAA8FQQALBEAgAkEBaiECDAELCyACIANGBH9BAQUgAiAEKAIERgsEf0EBBSAEKAIEGiAEKAIAIANBAWtBAnRqKAIALQAMQQJHCwR/QQEFIAQoAgQaIAQoAgAgAkECdGooAgAtAAxBAkcLRQRAIAFFBEAgABBaIQELA0AgASgCBCIFKAIEIgYgA0gEQCAEKAIEGiAEKAIAIAZBAnRqKAIAIQYgBSgCCCIHIAUoAgRGBEAgBUECIAdBAXQiByAHQQJIGxAHCyAFIAUoAgQiB0EBajYCBCAFKAIEGiAFKAIAIAdBAnRqIAY2AgAgBi0ADEECRwRAIAEoAggiBSgCCCIHIAUoAgRGBEAgBUECIAdBAXQiByAHQQJIGxAHCyAFIAUoAgQiB0EBajYCBCAFKAIEGiAFKAIAIAdBAnRqIAY2AgALIAEgASgCIEEBIAYtAAx0cjYCIAwBCwsDQCABKAIEKAIEIgMgAkgEQCAEKAIEGkLAAEECIAQoAgAgA0ECdGooAgAiAygCCCADLQANECMhAyABKAIEIgUoAggiBiAFKAIERgRAIAVBAiAGQQF0IgYgBkECSBsQBwsgBSAFKAIEIgZBAWo2AgQgBSgCBBogBSgCACAGQQJ0aiADNgIAIAMtAAxBAkcEQCABKAIIIgUoAggiBiAFKAIERgRAIAVBAiAGQQF0IgYgBkECSBsQBwsgBSAFKAIEIgZBAWo2AgQgBSgCBBogBSgCACAGQQJ0aiADNgIACyABIAEoAiBBASADLQAMdHI2AiAMAQsLCyACQQFqIQIMAQsLA0AgAQR/IAEoAgQoAgQgBCgCBEgFQQALBEAgBCgCBBogBCgCACABKAIEIgAoAgRBAnRqKAIAIQIgACgCCCIDIAAoAgRGBEAgAEECIANBAXQiAyADQQJIGxAHCyAAIAAoAgQiA0EBajYCBCAAKAIEGiAAKAIAIANBAnRqIAI2AgAgAi0ADEECRwRAIAEoAggiACgCCCIDIAAoAgRGBEAgAEECIANBAXQiAyADQQJIGxAHCyAAIAAoAgQiA0EBajYCBCAAKAIEGiAAKAIAIANBAnRqIAI2AgALIAEgASgCIEEBIAItAAx0cjYCIAwBCwsgAQvUBAIHfwN+QQIgACgCCCIDKAIAEJMBIQIgAygCBCACQQE2AiggAyADKAIAEAxB0JsOEAkiAQRAIAMgAhDPASEBCyADIAMoAgAQDBAeECdBf0cEQA8LIAMgAygCABAoIgQEQCAAKAIIIgYoAgAhByAGIAdBAWo2AgAgBiAHEAwhCCAAKAIIIAAoAgggACgCCCgCACIHQQFqNgIAIAcQDCEJIAIgCKetIAhBCRAXrEIghoQiCqdBCGqtIApCIIinQQRrrEIghoQQDjcDCCACIAmnrSAJQQkQF6xCIIaEIgqnQQhqrSAKQiCIp0EEa6xCIIaEEA43AwAgCBBSBEAgAkEANgI0CyAJEFIEQCACQQE2AjQLIAAgAhCEASACKAIoQQRxBH8gCBCJAQVBAAsEQCACQQA2AjQLIAIoAjAiBigCBEEBRgR/IAYoAgAoAgAoAhgFQQELBH9BAAUgCRCJAQsEQCACQQE2AjQLBSAAIAIQhAELIAMoAgRIBEAPCyADIAMoAgAQFCADKAIQKAIEQQFrTiEFIAFBASACKQMYQiCIp0EASiIBBEAgAikDIEIgiKdBAEohAQsgAQRAIAVBACAEG0UhAQsgAUUEQCACKAI0QQFGIQELIAEEfyABBSACKAI0IARyRQsbRSACKAIwKAIEQQBKcgRAIAAoAgAiACgCCCIBIAAoAgRGBEAgAEECIAFBAXQiASABQQJIGxAHCyAAIAAoAgQiAUEBajYCBCAAKAIEGiAAKAIAIAFBAnRqIAI2AgAFIANBB0EFIAUbIAIoAjgQEwsL/gMCA38BfiAAIAAoAggiASABKAIAEAwiBBA3BH9BAQUgBEHQng4QCQsEf0EBBSAEQaCfDhAJCzoABSAALQAFBEAgABCDAQsDQCABKAIAIgIgASgCECgCBEEBa0gEQCABIAIQDBAeIgQQJ0F/RwRAIAAgBBAnEFEFIARB0JsOEAkEf0EBBSABIAEoAgAQKAsEQCAAEMwBBSAALQAFBH8gBBA3BUEACwRAIAAQgwEFIAAtAAUEfyABIAEoAgAQiAEEf0EBBSAEQeCsDhAJCwVBAAsEQCAAKAIIIgIgAigCAEEBajYCAANAIAAQhQEEf0EBBSACIAIoAgAQDBA3CwR/QQEFIAIgAigCABAMQZCnDhAJC0UEQCACIAIoAgBBAWo2AgAMAQsLBSAEEFMEQCAAKAIIIgMoAgBBAWohAiADIAI2AgAgAyACEBQgAygCECgCBEEBa0YEQCADQQcgAygCAEEBaxATCwUgBEGAmA4QFgR/QQEFIARBwJgOEBYLBEAgACAEQYCYDhAWOgAEIAEgASgCAEEBajYCAAUgAEEDEFELCwsLCwsgACgCDCABEFQMAQsLIAAtAAQEf0EBBSAAKAIMIgItAAgEf0EBBSACKQMAQiCIp0EASgsLRQRAIAAoAgAPCyABQQFBByAALQAEGyABKAIQKAIEQQJrEBMQCwugCwIKfwF+IAAoAgAQOSEMIAAgACgCABARIg1CIIinIgNBAEoEfyANpyADQQFrQQF0ai8BAAVBfwtBDUYiBwRAIAAgASgCOBARIg1CIIinIgNBAEoEfyANpyADQQFrQQF0ai8BAAVBfwtBDUYhBwsDQCAAIAAoAgAiBRAMQZCnDhAJBEAgDCgCACgCBCEEIAwoAhAgDCAAIAUQDCAFEI4BIAwoAhBHBEAgDCgCACAENgIECyAAIAAoAgBBAWo2AgAMAQsLAn8gDCgCFCEEIAwoAhghAyAAKAIAIQgDQCADQQBKIARBAEpyBH9BAQUgACAIEBFBwKsOEAkLBEAgACAIEAwiDUHAqw4QCUUEQEF/IAggACgCECgCBEEBa04Ef0EABSANQiCIpyIGQQBKBH8gDacvAQAFQX8LIQVBACAGIAVBK0YgBUEgRnIgBUEtRnIbRQtFDQMaQX8gASgCKEEIcQR/QQAFIAAgCBCKAQsEfyAAIAhBAmoQEUGQpw4QCQVBAAsNAxogBEEBayAEIA1CIIinQQBKBH8gDacvAQAFQX8LQStHGyEEIANBAWsgAyANQiCIp0EASgR/IA2nLwEABUF/C0EtRxshAwsgCEEBaiEIDAELCyAIQX8gAyAEcgR/QQAFIAAgACAIEBQgAhCHAQsbCyIGQX9HBH8gBgUgACgCACEEA0AgACAEIAIQhwFFBEAgBEEBaiEEDAELCyAECyIFIQMDQCAGQX9GBH8gAyAAKAIASgVBAAsEfyAAIANBAWsQDEIgiKcFQQELRQRAIANBAWshAwwBCwsgDCgCBCAFIAAoAgBrIgIQByAMKAIIIAIQByABKAI0RSEKIAwoAhQhAiAMKAIYIQQDQCADIAAoAgBKBEAgACAMIAcgChCGAQRAIAwoAgQiCSgCBCEIIAJBAWsgAiAJKAIAIAhBAWtBAnRqKAIALQAMIghBAkcbIQIgBEEBayAEIAhBAUcbIQQLIAAgACgCAEEBajYCAAwBCwsgAiAEIAIgBEgbQQBOIAAgBRAUIAAoAhAoAgRBAWsiCE5xIAIgBCACIARKG0EASnEEQCADIAhGQQAgAC0ACBsEf0EABSAMKAIgQQRxBH9BAQUgDCgCIEECcUEARwsLRQRAIABBByAMKAIkEBMPCyABKAIoQQJxQQBHIQpBACEDIAwoAgQiCSgCBCEIA0AgAyAISAR/IAkoAgAgA0ECdGooAgAtAAwFQQELRQRAIANBAWohAwwBCwsgCSgCBCEIA0AgCCALSgR/IAkoAgAgCEEBayALa0ECdGooAgAtAAwFQQELRQRAIAtBAWohCwwBCwsgDCACIAQgAiAESBtBA05BASADIAkoAgRIIgQEQCALQQEgAyADQQFMG04hBAsgBAR/IAtBAyADIANBA0wbTAUgBAsbBH9BAQVBAkEAIAogAkEASnIbCzYCHAsDQCAFIAAoAgBKBEAgACAMIAdBABCGARogACAAKAIAQQFqNgIADAELCyAGQX9GBEACQCAMKAIIKAIEIQRBASECA0AgAiAETARAIAwoAgQiAygCBBogAygCACADKAIEIAJrQQJ0aigCAC0AD0UNAiACQQFqIQIMAQsLIAwoAgQiAiACKAIEIARrNgIEIAwoAghBADYCBAsLIAwgACAAKAIAEAxB8JgOEBY6AAwgDC0ADARAIAAgACgCAEEBajYCAAsgDCgCBCgCBEEASgRAIAEoAjAiASgCCCIAIAEoAgRGBEAgAUECIABBAXQiACAAQQJIGxAHCyABIAEoAgQiAEEBajYCBCABKAIEGiABKAIAIABBAnRqIAw2AgAFIAAoAgAgACgCECgCBEEBa04EQCAAQQcgDCgCJBATBSAMKAIQQX9HBH9BAQUgDCgCACgCBEEASgsEQCAAQQYgDCgCJBATCwsLC8AEAgJ+BH8gASABKAIoQQhyNgIoIAEgACAAKAIAEAwiAqdBzJsOKAIAQQF2IgVBAXRqrSACQiCIpyAFa6xCIIaEEA43AxAgACAAKAIAQQFqNgIAA0AgACgCACIFIAAoAhAoAgRBAWtIBEACQCAAIAUQDBAeIgIQJ0F/Rw0AIAJB4KUOEAkEQCABIAEoAihBAnI2AiggBEEBIAEoAjQEf0EBBSACpyACQS4QF0ECaiIEIAJCIIinIgUgBCAFSBsiBEEBdGqtIAUgBGusQiCGhCICQYCoDhAJBH9BAQUgAkGgqA4QCQsEf0EBBSACQcCoDhAJCwsbIQQFIAJB8KQOEAkEQCABQQA2AjQFIAJBoKUOEAkEQCABQQE2AjQFIAJB4KgOEAkEQCABIAAgACgCABAMIgKnQdyoDigCAEEBdiIFQQF0aq0gAkIgiKcgBWusQiCGhDcDGAUgAkGQqQ4QCQRAIAEgACAAKAIAEAwiAqdBjKkOKAIAQQF2IgVBAXRqrSACQiCIpyAFa6xCIIaENwMgBSACQcCpDhAJBEBBACEEIAJCIIinIgZB/KkOKAIAQQF2IgesQiCGQoCqDoQiA0IgiKciBSAFIAZKGyEFA0AgBCAFSAR/IAKnIAJCIIinQQFrIARrQQF0ai8BACADpyADQiCIp0EBayAEa0EBdGovAQBGBUEACwRAIARBAWohBAwBCwsgBCAHRyEEBSACQaCqDhAJRQ0GCwsLCwsLIAAgACgCAEEBajYCAAwCCwsLIAQLjwUCB38BfkEUEAoiA0EANgIAIANBADYCBCADQQA6AAggA0EAOgAJIANBADYCDCADEAs2AhAgAEIgiKdBAEoEfyAApy8BAAVBfwtB//0DRgRAIACnQQJqrSAAQiCIp0EBa6xCIIaEIQALIANBCkENIABBChAXIABCIIinIgJIGyIEIAJBAEoEfyAApyACQQFrQQF0ai8BAAVBfwtHOgAIIAMgAEENEBcgAEIgiKciAkg6AAkgAygCECACQSBtQQJqEAcgAygCECICKAIIIgUgAigCBEYEQCACQQIgBUEBdCIFIAVBAkgbEAcLIAIgAigCBCIFQQFqNgIEIAIoAgQaIAIoAgAgBUECdGogAD4CAANAIABCIIinQQBKBEAgAKcgACAEEBdBAWoiAkEBdGohBSADKAIQIgYoAggiByAGKAIERgRAIAZBAiAHQQF0IgcgB0ECSBsQBwsgBiAGKAIEIgdBAWo2AgQgBigCBBogBigCACAHQQJ0aiAFNgIAIACnIAIgAEIgiKciBSACIAVIGyICQQF0aq0gBSACa6xCIIaEIQAMAQsLIAMgA0EAEBQQESIAp60gABANrEIghoQhACADAn8DQCABIAMoAhAoAgRBAWtIBH8gAEIgiKdBAEoFQQALBEBBAAJ/IAMgARARIghCIIinIgIgAEIgiKciBCACIARIGyEEQQAhAgNAIAIgBEgEQCACQQF0IgUgCKdq/QAEACAApyAFav0ABAD9Lv2EASIFBEAgAiAFaGoiAiAEIAIgBEgbDAMLIAJBCGohAgwBCwsgBAsgAEIgiKdIBH8gAyABEBEiCBANIAhCIIinRgVBAQtFDQIaIAFBAWohAQwBCwsgAEIgiKcLNgIMIAML/QMBBn8gABDQASEFQQkQCiIDQsAANwMAIANBADoACCADIAUQVCAFIAUoAgAiAhAMQYCYDhAWIQQQCyEGIAUgBAR/IAUgAkEBahAUBSACCyIBEAwhACAFIAEQKAR/QQEFIAAQUwsEf0EBBSAAEDcEf0EBBSAAQdCeDhAJCwR/QQEFIABBoJ8OEAkLCwR/QQEFIAAQJ0F/RwsEQEEQEAoiASAFNgIIIAEgAzYCDCABEAs2AgAgAUEAOgAEIAFBADoABSABEM0BIQYFIAQEQEEQEAoiBCAFNgIIIAQgAzYCDCAEEAs2AgAgBEF/NgIEAn8gBCAEKAIIIgMoAhAoAgRBAms2AgQDQCAEKAIEIgFBAE4EfyADIAEQEUHAmA4QFgVBAQtFBEAgBCAEKAIEQQFrNgIEDAELCwNAIAMoAgAiASADKAIQKAIEQQFrSARAIAMgARAMQcCYDhAWBEAgAyABQQFqNgIABSADIAMoAgAQDEGAmA4QFgRAIAQQ1AFFBEAgA0EBIAMoAgBBAWsQExALDAULBSADIAMoAgAiAUEBajYCACADQQMgARATCwsgBCgCDCADEFQMAQsLIAQoAgALIQYFIAUoAgAgBSgCECgCBEEBa0gEQCAFQQAgAhATCwsLIAYoAgQEf0EBBSAFKAIEC0UEQCAFQQIgAhATCyAGC+0DAgF+BH8gASgCMCIFKAIAIAUoAgRBAWtBAnRqKAIAIQUgASgCLEF/RyEGIAAoAggiACAAKAIAEAwiBEHAqw4QCQR/IAUoAgQoAgRBAEoFQQALBH8gBgR/IAAoAgAgA0EBa0YFQQELBUEACwRAIAUoAgQiACgCACAAKAIEQQFrQQJ0aigCACEAIAVBAToADSAAIAAtAA1BA0c6AA4gAEEAQQIgAC0ADhs6AA1BAQ8LQsAAIAQgBkUgBBANIARCIIinRnEbQQIgACgCAEEAECMhAyAFKAIEIgcoAggiCCAHKAIERgRAIAdBAiAIQQF0IgggCEECSBsQBwsgByAHKAIEIghBAWo2AgQgBygCBBogBygCACAIQQJ0aiADNgIAIAMtAAxBAkcEQCAFKAIIIgcoAggiCCAHKAIERgRAIAdBAiAIQQF0IgggCEECSBsQBwsgByAHKAIEIghBAWo2AgQgBygCBBogBygCACAIQQJ0aiADNgIACyAFIAUoAiBBASADLQAMdHI2AiAgBSgCBCIDKAIAIAMoAgRBAWtBAnRqKAIAQQE6AA8gBBANIARCIIinRgRAQQEPCyAGRQRAIAEgACgCADYCLAsgAiAAKAIATAR/IARB0K0OECIFQQELBH9BAQUgBEGQpw4QCQtFC6IHAgZ/AX4gACgCCCIDKAIEA0AgAygCACADKAIQKAIEQQFrTgR/QQEFIAMgAygCABAMQiCIpwtFBEAgAyADKAIAQQFqNgIADAELCyADKAIAEDkhBCABKAIwKAIEQQBKIgIEQCADIAMoAgAQDEGQpw4QCUUhAgsgAgR/IAAQWUUFIAILBH8gAygCACADKAIQKAIEQQFrTgVBAQtFBEAgA0EDIAMoAgAQEwsDQCADIAMoAgAiAhAMQZCnDhAJBEAgAyACEAwhCCADIAJBAWo2AgAgBCAIIAIQjgEgAyADKAIAEBQhAiADIAMoAgAQDEIgiKcEf0EABSADIAIQEUGQpw4QCQsEQCADIAI2AgALDAELCyAAKAIIIgcoAgAhAgNAIAAoAgggAhARIghCIIinQQBKBH8gCKcvAQAFQX8LIgZBK0YgBkEgRnIgBkEtRnIEQCACQQFqIQIMAQsLIAQoAgQgAiAAKAIIKAIAayICEAcgBCgCCCACEAcDQCAHKAIAIAcoAhAoAgRBAWtOBH9BAQUgBC0ADAsEf0EABSAHKAIAIAAoAgRHCwRAAkAgByAHKAIAEAwiCEIgiKdBAEoEfyAIpy8BAAVBfwshAkEAIAhCIIinIAJBK0YgAkEgRnIgAkEtRnIbBEAgCEGQpw4QCQR/QQEFIAAQWQsNASAIEA0gCEIgiKdGBEAgBCAHQsAAQQAQVQUgCEHAqw4QCQR/IAQoAgQoAgRBAEoFQQALBEAgBCgCBCICKAIAIAIoAgRBAWtBAnRqKAIAIQIgBEEBOgANIAIgAi0ADUEDRzoADiACQQBBAiACLQAOGzoADQUgCEHwmA4QFgRAIARBAToADAUgB0EDIAcoAgAQEwsLCwUgBCAHIAhBABBVCyAHIAcoAgBBAWo2AgAMAgsLCyAEKAIIKAIEIQJBASEAAkADQCAAIAJMBEAgBCgCBCIGKAIAIAYoAgQgAGtBAnRqKAIALQAPRQ0CIABBAWohAAwBCwsgBCgCBCIAIAAoAgQgAms2AgQgBCgCCEEANgIECyADKAIESARADwsgBCgCBCgCBEEASgRAIAEoAjAiACgCCCIBIAAoAgRGBEAgAEECIAFBAXQiASABQQJIGxAHCyAAIAAoAgQiAUEBajYCBCAAKAIEGiAAKAIAIAFBAnRqIAQ2AgAFIAQoAgAoAgRBAEoEfyADKAIAIAMoAhAoAgRBAWtOBUEBC0UEQCADQQYgBCgCJBATCwsLygQCBX8BfiAAKAIIIgEgASgCAEEBajYCACABIAEoAgAQDEGQmw4QIgRAIAEgASgCAEEBajYCAAsgASABIAEoAgAQFDYCAANAIAEoAgAgASgCECgCBEEBa04Ef0EBBSABIAEoAgAQDEGAmA4QFgtFBEAgASABKAIAEAwiBkHAmA4QFgRAQQEPCyAGQbCZDhAiBEAgACAAQQBBsJkOEFgQ1QEFIAZBoJoOECIEQCAAQQJBoJoOEFghAyAAKAIIIgIoAgQhBANAIAIoAgAiBSACKAIQKAIEQQFrSARAAkAgAiACIAUQFCIFEBFBkKcOEAkEf0EBBSACIAUQESIGQiCIp0EASgR/IAanLwEABUF/C0EqRgsEQCACIAU2AgALIAMoAjAoAgRFBEAgACADKQMAEJEBCyACIAIoAgAQDEHgmg4QIgR/IAMpAyBCIIinBUEBCwRAIAAQWQRADAIFIAAgAxDTAQsFIAMgAEHgmg4QkgE3AyALDAILCwsgAygCMCgCBEUiBQR/IAMpAyBCIIhQBSAFCwR/IAQgAigCBEYFQQALBH8gAigCACACKAIQKAIEQQFrTgVBAQtFBEAgAkEFIAMoAjgQEwsFIAZB4JkOECIEQCAAQQFB4JkOEFgaBSAAKAIIIgIoAgAhAyACIANBAWo2AgAgAkEDIAMQEwNAIAIoAgAgAigCECgCBEEBa04Ef0EBBSACIAIoAgAQDBBXC0UEQCACIAIoAgBBAWo2AgAMAQsLCwsLIAEgASABKAIAEBQ2AgAMAQsLQQALqQUCCH8BfiAAKAIIIQUgACABKQMAEJEBIAUgBSAFKAIAIgIQFBARQZCnDhAJBEAgBSAFIAIQFEEBajYCAAsgBSgCACIDIQcgAyECA0AgAiAFKAIQKAIEQQFrSARAAkAgBSACEAwiCkIgiKdBAEoEfyAKpy8BAAVBfwtBK0YEfyACQQFqIgcFIAoQVw0BIAMgAkEBaiAKEA0gCkIgiKdGBH9BAQUgCkHwmA4QFgsbCyEDIAJBAWohAgwCCwsLIAEoAjgQOSEGIAEoAjAiBCgCCCICIAQoAgRGBEAgBEECIAJBAXQiAiACQQJIGxAHCyAEIAQoAgQiAkEBajYCBCAEKAIEGiAEKAIAIAJBAnRqIAY2AgAgBigCBCADIAUoAgBrEAcgBSgCBCEIA0AgBSgCACICIANIBEAgBSACEAwiCkIgiKdBAEoEfyAKpy8BAAVBfwtBK0YEQCAKp0ECaq0gCkIgiKdBAWusQiCGhEECIAUoAgBBABAjIQkgBigCBCIEKAIIIgIgBCgCBEYEQCAEQQIgAkEBdCICIAJBAkgbEAcLIAQgBCgCBCICQQFqNgIEIAQoAgQaIAQoAgAgAkECdGogCTYCACAJLQAMQQJHBEAgBigCCCIEKAIIIgIgBCgCBEYEQCAEQQIgAkEBdCICIAJBAkgbEAcLIAQgBCgCBCICQQFqNgIEIAQoAgQaIAQoAgAgAkECdGogCTYCAAsgBiAGKAIgQQEgCS0ADHRyNgIgBSAAIAEgByADENIBBH9BAAUgCCAFKAIERgsEQCAFQQMgBSgCABATCwsgBSAFKAIAQQFqNgIADAELCyAFIAUgBSgCABAUNgIAA0AgBSAFKAIAIgAQDEHwmA4QFgRAIAUgAEEBajYCACAFIAUgBSgCABAUNgIADAELCwuuBQMIfwF+AXsgACgCDCEFIAAoAhAhBiAAKAIIIQQjAyEHA0AgAyAHSARAIAUjAiADQQJ0QcSKAmooAgBBAXRqIgEgAUECay8BAEEKRkEBdGsiASABQQJrLwEAQQ1GQQF0ayIBQQJrLwEAQSBLBH4gAUEga/0ABAAgAUEQa/0ABAD9ZSAEQYAIav0ABAD9TiIK/QwBAQEBAQEBAQEBAQEBAQEB/XD9ZAR+QgAFIAr9HQBCnbqz+5SS/aIlfiAK/R0BQq3+1eTUhf2o2AB+fAsFQgALIglQBH4jAiADQQJ0IgFBxIoCaigCAEEBdGoiAiACQQJrLwEAQQpGQQF0ayICIAJBAmsvAQBBDUZBAXRrIwIgAUHAigJqKAIAQQF0aiIBa0EBdSECIAGtIAJBACACQQBKG6xCIIaEIAQQlQEFIAkLIAasiKciAUEFdkECdGooAgAgAXZBAXEEQCAAKAIEIQgjAiADQQJ0IgFBxIoCaigCAEEBdGoiAiACQQJrLwEAQQpGQQF0ayICIAJBAmsvAQBBDUZBAXRrIwIgAUHAigJqKAIAQQF0aiIBa0EBdSECIAGtIAJBACACQQBKG6xCIIaEEFsQQa0iCUKV+Kn6l7fem55/fkLAACAINAIEfYinIQEgCCgCACABQQxsaiECA0AgAigCCAR/IAIpAwAgCVIFQQALBEAgCCgCACABQQFqQQEgCCgCBHRBAWtxIgFBDGxqIQIMAQsLIAIoAggiAQR/IAEgASgCACICQQFqNgIAIAJBgIABSAVBAAsEQCMEIANqIQIgASgCBCIBKAIIIgggASgCBEYEQCABQQIgCEEBdCIIIAhBAkgbEAcLIAEgASgCBCIIQQFqNgIEIAEoAgQaIAEoAgAgCEECdGogAjYCAAsLIANBAWohAwwBCwsLlAQDAn0HfwF+IwVBCBAKIglBADYCACAJQQA2AgQgCUF/QYACIAEgAUGAAkwbZ0ECa3YiATYCACABQQFqIgQQCiIBQQAgBPwLACAJIAE2AgQDQCAAKAIEIApKBEAgACgCACAKQQJ0aigCACEGQQAhAQNAIAEgBigCFEgEfyAGLQAJBUEBC0UEQCAGKAIQIgQoAgQaIAkoAgQgCSgCACAEKAIAIAFBAnRqKAIAKQMAEJoBIgtCEIincWoiBS0AAEEBaiEEIAVB/wEgBCAEQf8BTxs6AAAgCSgCBCAJKAIAIAtCKIincWoiBS0AAEEBaiEEIAVB/wEgBCAEQf8BTxs6AAAgAUEBaiEBDAELCyAKQQFqIQoMAQsLA0AgACgCBCAISgRAIAAoAgAgCEECdGooAgAhBkMAAAAAIQNBACEKA0AgCiAGKAIUSARAIAYoAhAiASgCBBoCQEHkACABKAIAIApBAnRqKAIAIgQpAwAiC0IgiKciASABQeQAThuyIANfDQBB5AAgCxAOQiCIpyIBIAFB5ABOG7IgBC0ADEECRgR9QwAAgD8FIAkoAgQiBSAJKAIAIgEgCxCaASILQhCIp3FqLQAAIgQgBSABIAtCKIincWotAAAiASABIARLGyAGLQAJQQBHdLILlSICIANfDQAgAiEDIAYgCjYCAAsgCkEBaiEKDAELCyAIQQFqIQgMAQsLJAULsQMBBX8gACgCACgCBEEBayICQQBIBH9BfwUgACgCBCIDKAIEGiABIAMoAgAgAkECdGooAgBrCyIERQRADwsgAkEATgR/IAAoAggiAygCBBogBCADKAIAIAJBAnRqKAIARgR/QQEFIAAoAgAiBSgCBBogACgCBCIGKAIEGiACQQJ0IgMgBSgCAGooAgAgBigCACADaigCAEYLBUEACwRAIAAoAggiAygCBBogAygCACACQQJ0aiAENgIAIAAoAgQiACgCBBoFIAAoAgAiAigCCCIDIAIoAgRGBEAgAkECIANBAXQiAyADQQJIGxAHCyACIAIoAgQiA0EBajYCBCACKAIEGiACKAIAIANBAnRqIAE2AgAgACgCBCICKAIIIgMgAigCBEYEQCACQQIgA0EBdCIDIANBAkgbEAcLIAIgAigCBCIDQQFqNgIEIAIoAgQaIAIoAgAgA0ECdGogATYCAEEBIQEgACgCCCIAKAIIIgIgACgCBEYEQCAAQQIgAkEBdCICIAJBAkgbEAcLIAAgACgCBCICQQFqNgIEIAAoAgQaCyAAKAIAIAJBAnRqIAE2AgALFwAgACgCBCgCAEEEa6wgADQCFEIQfH4LrwMCB38BfiAAKAIEEJ8BIQYQowEhAwNAIAAoAgQgBEoEQCAAKAIAIARBAnRqKAIAIQcgAygCACEFQQAhAgNAIAIgBygCFEgEQCAHKAIQIggoAgQaIwggCCgCACACQQJ0aigCACkDACABEBwhCSADIAUgBiMIKAIAIAmnRgR+IAlCwAAQQgUgCQtBARBeEGAhBSACQQFqIQIMAQsLIAcoAgwhAiADIAUgBygCFBCkASEFIAIoAgQaIAIoAgAgAUECdGogBTYCACAEQQFqIQQMAQsLIAMQogEgAygCACEAQQAQPiECA0AgAhA9BEAjDARAIAMoAgAhAAVBACEEA0AgBCMDSARAIwIgBEECdCIFQcSKAmooAgBBAXRqIgcgB0ECay8BAEEKRkEBdGsiByAHQQJrLwEAQQ1GQQF0ayMCIAVBwIoCaigCAEEBdGoiBWtBAXUhByAGIwggBa0gB0EAIAdBAEobrEIghoQgARAcQQAQXiIFBH8gAyAAIAUQXwUgAygCAAsiACgCECIFBEAgBSgCFCMEIARqECsLIARBAWohBAwBCwsLDAELCyADEKEBCy4AQZy0DiQFIABBAWpBAXQQCq0gAKxCIIaEJBAgAEEBdCMQpyIAakEAOwEAIAALugECAn8BfiMQEAskASMBQYACEAdBABAIJAsjEBDRASQWA0AgACMWKAIESARAIxYiASgCBBogASgCACAAQQJ0aigCACEBQQAQCCABKAI0EAggASgCKBAIIAEoAjgQCCABKAIwKAIEEAggASgCLBAIIAEpAwAQJCABKQMIECQgASkDEBAkIAEpAxgQJCABKQMgECQgAEEBaiEADAELCyMFJB0jASIAKAIEGiAAKAIAIwEoAgQ2AgAjASgCAAuXAgIEfwF+Ix0kBSMQEAskASMBQYACEAdBABAIJAsjFiICKAIEGiACKAIAIABBAnRqKAIAKAIwIQMDQCADKAIEIAFKBEAgAygCACABQQJ0aigCACECQQEQCCACKAIkEAggAigCEBAIIAItAAxBAEcQCEEAIQADQCAAIAIoAgAoAgRIBEBBAhAIIAIoAgAiBCgCBBogBCgCACAAQQJ0aigCACkDABAkIABBAWohAAwBCwtBACEAA0AgACACKAIEIgQoAgRIBEAgBCgCACAAQQJ0aigCACEEQQMQCCAELQAMEAggBCkDABAkIABBAWohAAwBCwsgAUEBaiEBDAELCyMBIgAoAgQaIAAoAgAjASgCBDYCACMBKAIAC5sEAgd/AX4jHSQFQQgQCiIDQQA2AgAgA0EANgIEIAMkCEEIEAoiA0EANgIAIANBADYCBCADJBVBCBAKIgNBADYCACADQQA2AgQgAyQgIxAQCyQBIwFBgAIQB0EAEAgkCyMWIgMoAgQaIAMoAgAgAEECdGooAgAhBCABQQBKBH9BASEDIAQoAjAhBgNAIAUgBigCBEgEQEEAIQAgBigCACAFQQJ0aigCACIIKAIEIQkDQCAAIAkoAgRIBEAgAyAJKAIAIABBAnRqKAIAKQMAQiCIpyIHIAMgB0obIQMgAEEBaiEADAELC0EAIQAgCCgCACEHA0AgACAHKAIESARAIAMgBygCACAAQQJ0aigCACkDAEIgiKciCCADIAhKGyEDIABBAWohAAwBCwsgBUEBaiEFDAELCyADQQJ0BUEAC0GgCCQCQYCAASQOIAEkEUEAJAMgASQGIAFBAEoiAwR/QQBBAUHwjAYQAEHwjAYvAQBB//0DRgUgAwtBAEckFEEAJABBACQPJB9BACQXEAskBxALJA0QCyQYQYACIAFBgIAEbSIAIABBgAJIGyQaIwcgASMabSABQYCAAW1qQQJqIgAQByMNIAAQByMYIAAQvwFBABAhJBtBABAhJBwQCyQSIAQgAhDGASACEOkBIgAoAggQ5QEgBCAAKAIAIAAoAgQQwgEjASIAKAIEGiAAKAIAIwEoAgQ2AgAjASgCAAuAAgMFfwF+AXtBoAgkAkGAgAEkDiAAJBFBACQDIAAhAQNAIAAgA0oEQEEAIQRBACECIANBgIABIAAgA2siBSAFQYCAAUobEDsiBkIgiKchBQNAIAIgBUgEQCAEIAanIAJBAXRq/QAEAP0MAAABAAIAAwAEAAUABgAHAEEIIAUgAmsiBCAEQQhOG/0Q/S/9TiIH/Qx/AH8AfwB/AH8AfwB/AH8A/TIgB/0M/wf/B/8H/wf/B/8H/wf/B/0yIAdBC/2NAf0MGwAbABsAGwAbABsAGwAbAP0t/U/9Zf1kaWohBCACQQhqIQIMAQsLIAEgBGohASADQYCAAWohAwwBCwsgAQvdBAMFfwR+BHsgAKciBCAAQiCIpyIDQQFrIgIgAyABBH8gBCACQQF0ai8BAEENRgVBAAsbIgRBAXRqQQBBggH8CwBBACEBA0AgAUGAgAFIIAQgBkpxBEAgCiAApyAGQQF0aiID/QAEACAD/QAEEP1lIg79DAoKCgoKCgoKCgoKCgoKCgr9I/1kIAP9AAQgIAP9AAQw/WUiDf0MCgoKCgoKCgoKCgoKCgoKCv0j/WRBEHRyrSADQUBrIgL9AAQAIAL9AAQQ/WUiDP0MCgoKCgoKCgoKCgoKCgoKCv0j/WQgA/0ABGAgA/0ABHD9ZSIL/QwKCgoKCgoKCgoKCgoKCgoK/SP9ZEEQdHKtQiCGhCIHhCEKIA79DA0NDQ0NDQ0NDQ0NDQ0NDQ39IyIOIA39DA0NDQ0NDQ0NDQ0NDQ0NDQ39IyIN/VAgDP0MDQ0NDQ0NDQ0NDQ0NDQ0NDf0jIgwgC/0MDQ0NDQ0NDQ0NDQ0NDQ0NDf0jIgv9UP1Q/VMEQCAJIA79ZCAN/WRBEHRyrSAM/WQgC/1kQRB0cq1CIIaEIAMzAYABQgpRrUI/hiAHQgGIhEJ/hYMiCIQhCSAHIAiEIQcLIAEgB3unaiECIAZBAWohAwNAIAFBAnRBxIoCaiIFIAMgB3qnajYCACAFIAcgB0IBfYMiB3qnIANqNgIEIAUgByAHQgF9gyIHeqcgA2o2AgggBSAHIAdCAX2DIgd6pyADajYCDCAHIAdCAX2DIQcgAiABQQRqIgFKDQALIAIhASAGQUBrIQYMAQsLIApCAFJBAkEAIAlCAFIbciQeIAELBwAgADQCBAvoBgIMfwF+IwUgACgCMCICBH8gAiMAEDYFIwALIQgDQCAFIAAoAgAiAigCBEgEQCACKAIEGkEAIQNBACEEIAAoAiwoAghBAWshCSACKAIAIAVBAnRqKAIAIgooAgwoAgQiCygCBCECA0AgAiADSgRAIAsoAgQaIAsoAgAgAiADakEBdSIMQQJ0aigCACAJTCENIAxBAWogAyANGyEDIAIgDCANGyECDAELCyAKIAM2AgAgCiAKKAIMIgIoAgAgAigCBCgCBEYEfyAIQQFrIQMgCygCBCECA0AgAiAESgRAIAsoAgQaIAsoAgAgAiAEakEBdSIJQQJ0aigCACADTCEMIAlBAWogBCAMGyEEIAIgCSAMGyECDAELCyAEIAooAgBrBSAKKAIMKAIACzYCBCAFQQFqIQUMAQsLIAAoAgBBkLQOEEMhAkEAECEhCCABIAIoAgRqIQEDQCAGIAIoAgRIBEACQCACKAIAIAZBAnRqKAIAIgkoAgwoAgQhCiAAKAIoIgMoAgQaIAMoAgAgCSgCCEECdGooAgApAwAhDiAJKAIEQQBMBH8gDhAOQiCIpyAAKQMQQiCIp0oFQQALBEAgACAOEA43AxAgACAJKAIINgIYCyAAKAIIQQBKBH8gCSgCBCABSgVBAAsNACAOEGMhCyAJKAIAIQUDQCAFIAkoAgAgCSgCBGoiAyAKKAIEIgQgAyAESBtIIAFBAEpxBEAgACAKKAIAIAVBAnRqKAIAIgMQrgEEQAJAIAgoAgAgAyAJKAIIayIMrSIOQpX4qfqXt96bnn9+QsAAIAg0AgR9iKciA0EMbGohBANAIAQoAggEfyAEKQMAIA5SBUEACwRAIAgoAgAgA0EBakEBIAgoAgR0QQFrcSIDQQxsaiEEDAELCyAIIAytIAsgBCgCCGoiAxAdIAMgACgCCCIESA0AIAAgAyAERjoADCAALQAMBH8gACgCBCEEIAAoAiwoAgAiDSAMTAR+IAwgDWusBSANIAxrrEIAQiAgACgCLC0ABBuGCyEOIAAoAiwoAgAiDSAETAR+IAQgDWusBSANIARrrEIAQiAgACgCLC0ABBuGCyAOVQVBAQsEQCAAIAw2AgQLIAAgAzYCCAsLIAVBAWohBSABQQFrIQEMAQsLIAZBAWohBgwCCwsLJAUL7ggDCX8CfgF9IAAoAgAiBCgCBEUEQA8LIAAoAgQQmAEhBUEAIQADQCAEKAIEIABKBEBBACEBQQAhAyAEKAIAIABBAnRqKAIAIgYoAighBwNAIAEgBygCBEgjAEGgnAFKcQRAIANBCCAHKAIAIAFBAnRqKAIAKQMAEA5CIIinIgggCEEIThsiCCADIAhKGyEDIAFBAWohAQwBCwtBACEBA0AgASAGKAIoIgcoAgRIBEAgAyAHKAIAIAFBAnRqKAIAKQMAIgoQDkIgiKdMBEAgBigCACEHIAUgChCWASEIQRAQCiIJIAE2AgggCSAINgIMIAlBADYCACAJQQA2AgQgBygCCCIIIAcoAgRGBEAgB0ECIAhBAXQiCCAIQQJIGxAHCyAHIAcoAgQiCEEBajYCBCAHKAIEGiAHKAIAIAhBAnRqIAk2AgALIAFBAWohAQwBCwsgAEEBaiEADAELCyAFEJcBEAshAQNAIAQoAgQiACACSgRAIAQoAgAgAkECdGooAgAiA0GAgAFBgAIjACAAbSIAIABBgAJMGyIAIABBgIABThsQ4gEgAxCsAQR/IAEoAgRBgJL0AUEBIwAiACAAQQFMG21BAmpIBUEACwRAIAEoAggiACABKAIERgRAIAFBAiAAQQF0IgAgAEECSBsQBwsgASABKAIEIgBBAWo2AgQgASgCBBogASgCACAAQQJ0aiADNgIACyACQQFqIQIMAQsLIAEoAgRFBEAPCyABNAIEIwCsfkKgjQZXIQNBABA+IQQDQCAEED0EQCMMRQRAQQAhAgNAIAIjA0gEQCMCIAJBAnQiAEHEigJqKAIAQQF0aiIFIAVBAmsvAQBBCkZBAXRrIgUgBUECay8BAEENRkEBdGsjAiAAQcCKAmooAgBBAXRqIgBrQQF1IQUgAK0gBUEAIAVBAEobrEIghoQQDiEKQQAhAANAIAEoAgQgAEoEQAJAIAEoAgAgAEECdGooAgAiBSMEIAJqIgYQrgFFDQAgAwR9IAUpAxAgChCrAQUgBSkDECAKEKoBCyIMIAUqAiRdBH9BAAUgDCAFKgIkWwR/IAUoAiAgBSgCGCIHayEIIAYgB2siByAFKAIsKAIAIglOBH4gByAJa6wFIAkgB2usQgBCICAFKAIsLQAEG4YLIQsgBSgCLCgCACIHIAhMBH4gCCAHa6wFIAcgCGusQgBCICAFKAIsLQAEG4YLIAtVBUEBCwtFDQAgBSAGNgIgIAUgDDgCJAsgAEEBaiEADAELCyACQQFqIQIMAQsLCwwBCwtBACEAQQAhAgNAIAEoAgQgAkoEQCABKAIAIAJBAnRqKAIAIgMQrAEEfyADKgIkQzMzMz9dBUEACwR/IAMoAghBAEoEf0EBBSADKAIgQX9HCwR/IAMpAxBCIIinQQhOBUEBCwVBAAsEQCAARQRAEJ4BIQALIAEoAgQaIAEoAgAgAkECdGooAgAiAyAAIAMpAxBBABBcNgIcCyACQQFqIQIMAQsLIAAEQCAAEJ0BCwsKACAAKAIgNAIkC54IAgh/AX4gAEHwsw4QQyECQQgQCiIGEAs2AgAgBkEANgIEEAshAwNAIAIoAgQgBEoEQCACKAIAIARBAnRqKAIAIgEoAhghBwJAIAEoAhxBFkcEQCABKAIgKAIIIQAMAQsQCyEAIAEoAgAhASAAKAIIIgggACgCBEYEQCAAQQIgCEEBdCIIIAhBAkgbEAcLIAAgACgCBCIIQQFqNgIEIAAoAgQaIAAoAgAgCEECdGogATYCAAsgBwR/IAAoAgRBAEoFQQALBEAgACEBQQwQCiIAIAc2AgggAEEANgIAIABBADYCBCAAIAYgASAHIAcoAgwQrwE2AgAgBy0AEARAIAAgBiABIAdBABCvATYCBAsFQQAhAAsgAygCCCIBIAMoAgRGBEAgA0ECIAFBAXQiASABQQJIGxAHCyADIAMoAgQiAUEBajYCBCADKAIEGiADKAIAIAFBAnRqIAA2AgAgBEEBaiEEDAELCyAGEOMBA0AgAigCBCAFSgRAIAIoAgAgBUECdGooAgAiACgCACEBIAAoAgxBf0cEf0EUBSAAKAIcCyAAKAIgKAIkIQYgAQR+IAEpAwAFQsAACyEJQQQQCBAIIAYQCCAJECQgACgCDCIBQX9HBEBBBRAIQQAQCCABEAgLIAAoAhAiAUF/RwRAQQUQCEEBEAggARAICyAAKAIcQRpGBEAjAEEFEAhBAhAIEAgLIAAoAgQoAgRBAEoEQCAALQAIQQBHQQUQCEEDEAgQCAsgAygCBBogBUECdCIAIAMoAgBqKAIAIQEgAigCBBogAigCACAAaigCACIAKAIcIQQgACgCICgCCCEGIARBEEYEfyAAKAIEKAIEQQBKBUEACwRAIAYjAEEBa0F/Qf3///8HEBBBAWogBigCBGsiAEEAIABBAEobQQQQZRoFIAVB5ABIIQcgAQRAIAEgBxDmAQUgBEEdRgRAIAYgACgCFEEBEGUaBSAEQRVGBEAgBkEAEDMFIARBGEYEQCAAKAIUIgAgAEEBahAqBSAEQRlGBEAgACgCFCIAQQNrIABBA2oQKgUgBEEURgRAIAZBABAzIAAoAhQiASABQRQgACgCICgCBCgCBCIAIABBFE4bahAqCwsLCwsLCyACKAIEGiACKAIAIAVBAnRqKAIAIQAgBUHkAEghAUEAIQQDQCAEIAAoAgQiBigCBEgEQCAGKAIAIARBAnRqKAIAIQYgAQR/IAAoAhxBF0YEfyAGBSAGEDwiB0F/RwR/IAcFIAZBAWtBf0H9////BxAQCwsFQX8LIgdBf0YEQEEJEAggBhAIQQAQCEEAEAgFIAcjAEYEfyMGBSAHEBpBAnRBwIoCaigCACMKagsgBxBiIQdBCRAIIAYQCBAIIAcQCAsgBEEBaiEEDAELCyAFQQFqIQUMAQsLC80HAgh/AX0gACgCBCICBH8gAigCCEEASgR/QQEFIAIoAiBBf0cLBH0gAiACEGQQPwVDAAAAAAsgACgCACIDKAIIQQBKBH9BAQUgAygCIEF/RwsEfSADIAMQZBA/BUMAAAAACyIKIAqSXgVBAAsEfyACBSAAKAIACyIDIAJHBH8gACgCCCgCDAVBAAshB0F/IQQgAxCtAUF/RwRAIAMoAiggAygCGCECIAMQrQEhBCACQRRrIgBBACAAQQBOGyIAEDMgBEECayAEQQNqECpBBxAIIAIgAGsQCCAEEAgFIAMoAghBAEoEf0EBBSADKAIgQX9HCwRAIAMoAighCCADEGQiBkEAIAZBAEobIQAgCCAGQQQQQCECIAgoAgRBAUoiAwRAIAZBAE4hAwsgAwR/IwAgBiAIKAIEak4FIAMLRSAGQQBOcSACQQBKckUEQEEBIQQDQCAEQQhMBEBBfyEFA0AgBUEBTARAIAggBiAEIAVsaiIJQQQQQCIDIAJKBEAgAyECIAkhAAsgBUECaiEFDAELCyAEQQFqIQQMAQsLCyAIIABBBBBlIQQFIAMoAihBABAzIAcEQCAHKAIAIgIoAgQaIAAoAggoAgAhACACKAIEIQQDQCAEIAVKBEAgAigCBBogACACKAIAIAQgBWpBAXUiA0ECdGooAgBOIQYgA0EBaiAFIAYbIQUgBCADIAYbIQQMAQsLIAVBAWsiAEEASAR/QX8FIAcoAgAiAygCBBogAygCACAAQQJ0aigCAAsiACACKAIAKAIAIgIgACACShsiBEEUaiEAIAQgACAHIAQQNiICIAAgAkgbECoFIwBBFEwEQEEAIwAQKgsLCwsgAUUgBEF/RnIEQA8LIAcEf0EAIQUgBygCACIAKAIEIQIDQCACIAVKBEAgACgCBBogACgCACACIAVqQQF1IgFBAnRqKAIAIARMIQMgAUEBaiAFIAMbIQUgAiABIAMbIQIMAQsLIAVBAWsiAEEATgR/IAcoAgQiASgCBBogBCABKAIAIABBAnRqKAIATAVBAAsFQQALBH9BACEFIAcoAgAiACgCBCECA0AgAiAFSgRAIAAoAgQaIAQgACgCACACIAVqQQF1IgFBAnRqKAIATiEDIAFBAWogBSADGyEFIAIgASADGyECDAELCyAFQQFrIgBBAEgEf0F/BSAHKAIAIgEoAgQaIAEoAgAgAEECdGooAgALBSAEEDwLIgBBf0cEQCAAIwBGBH8jBgUgABAaQQJ0QcCKAmooAgAjCmoLIAAQYiECQQgQCCAAEAgQCCACEAgLC7kFAgR/AX5BEBAKIgMgADYCCCADIAE2AgwgAxALNgIAIANBADYCBCAAKAIQIAAoAgBqQQFB/f///wcQECIEIwBIBEAgAyAEEA8QEjYCBAsgACgCECEBA0AgASAAKAIQIAAoAgBqSARAIAEQDyIHEA0gB0IgiKdHBEAgAyADKAIEIgUgARAPEBIiBiAFIAZIGzYCBAsgAUEBaiEBDAELCyAAKAIQQQFB/f///wcQECEBIAAoAhBBAWtBf0H9////BxAQIQUgASAAKAIQIAAoAgBqSARAIAMgARBoBSAFQX9HBH9BACEBIAUgAygCCCgCDCgCGGsiAEEATgR/IAAgAygCDCgCBEgFQQALBH8gAygCDCIGKAIEGiAGKAIAIABBAnRqKAIABUEACyIABH8gAhASIAApAwAQEkoFQQALBH8gBRAPEA4iAkIgiKciAEEASgR/IAKnIABBAWtBAXRqLwEABUF/CyEAAn8DQCABQayyDigCAEEBdiIGSARAQQEgASAGTwR/QX8FIAFBAXRBsLIOai8BAAsgAEYNAhogAUEBaiEBDAELC0EACwVBAAsFQQELRQRAIAMgBRBoCyAEIwBGBEAgAygCACEAQQwQCiIBQsAANwMAIAFBADYCCCAAKAIIIgQgACgCBEYEQCAAQQIgBEEBdCIEIARBAkgbEAcLIAAgACgCBCIEQQFqNgIEIAAoAgQaIAAoAgAgBEECdGogATYCAAUgBBAPIgIQDiIHQiCIp0EASgR/IAenLwEABUF/CyEBQQAhAAJ/A0BBzLIOKAIAQQF2IgUgAEoEQEEBIAAgBU8Ef0F/BSAAQQF0QdCyDmovAQALIAFGDQIaIABBAWohAAwBCwtBAAsEf0EBBSACEA5B8LIOEAkLBH9BAQUgAhAOQZCzDhAJC0UEQCADIAQQaAsLCyADC+IHAgx/An5BABAhIQ1BASEEA0AgASgCBCAESgRAAkAgASgCACIFIARBAnRqKAIAIgsoAhAiBiAFIANBAnRqKAIAIgooAhAiBSAKKAIAak4EfwJ/QQAhDEEAIAstAAhFDQAaIAsoAgwoAhQhCCAKKAIMKAIUIQlBACAFIAZHBH9BAQUgCygCAEEASgsEf0EABSAIKAIIKAIECwR/IAgoAgQoAgQgCSgCBCgCBEcFQQELDQAaA0AgDCAIKAIEIgUoAgRIBEAgCSgCBCIGKAIEGkEAIAUoAgAgDEECdCIFaigCAC0ADCAGKAIAIAVqKAIALQAMRwR/QQEFIAgoAgQiBygCBBogCSgCBCIGKAIEGiAMQQJ0IgUgBygCAGooAgApAwAiD0IgiKciByAGKAIAIAVqKAIAKQMAIhBCIIinIgVGBH8gByAFIAUgB0obIQ5BACEGA0AgBiAOSARAAkAgBkEBdCIFIA+nav0ABAAgEKcgBWr9AAQA/S79hAEiBQRAIAYgBWhqIgUgDiAFIA5IGyEODAELIAZBCGohBgwCCwsLIAcgDkYFQQALRQsNAhogDEEBaiEMDAELC0EBCwVBAQtFBEAgBCEDDAELIAsgCiALKAIMKAIUKAIkIAooAgwoAhQoAiRKIgcbKAIMKAIUIQUgAyAEIAcbIQMgDSgCACAFNAIkIg9Clfip+pe33puef35CwAAgDTQCBH2IpyIOQQxsaiEMA0AgDCgCCAR/IAwpAwAgD1IFQQALBEAgDSgCACAOQQFqQQEgDSgCBHRBAWtxIg5BDGxqIQwMAQsLIAwoAggNACANIAU0AiRBARAdQRggBRAbIgYgCiALIAcbKAIMKAIUKAIkNgIQIAYgCygCEDYCFCACKAIIIgUgAigCBEYEQCACQQIgBUEBdCIFIAVBAkgbEAcLIAIgAigCBCIFQQFqNgIEIAIoAgQaIAIoAgAgBUECdGogBjYCAAsgBEEBaiEEDAELCxALIQVBACECA0AgACgCBCACSgRAIA0oAgAgACgCACACQQJ0aigCACgCFDQCJCIPQpX4qfqXt96bnn9+QsAAIA00AgR9iKciA0EMbGohBANAIAQoAggEfyAEKQMAIA9SBUEACwRAIA0oAgAgA0EBakEBIA0oAgR0QQFrcSIDQQxsaiEEDAELCyAEKAIIRQRAIAAoAgQaIAAoAgAgAkECdGooAgAhAyAFKAIIIgEgBSgCBEYEQCAFQQIgAUEBdCIBIAFBAkgbEAcLIAUgBSgCBCIBQQFqNgIEIAUoAgQaIAUoAgAgAUECdGogAzYCAAsgAkEBaiECDAELCyAFC9gDAQl/IAAoAgQhAxALIQIDQCAEIAAoAgAiBSgCBEgEQCAFKAIAIARBAnRqKAIAIgcQ6gEhCCABBH9BAAUgCCgCBAshBSAHKAIYIQkjACEKAn8CfyAHKAIUIgYoAhxBAUYEQCAJIAYoAhRqIApMDAELIAYoAhxBAkYEfyAJIAYoAhRqIApGBUEACwsEQEEHIAYQGwwBCyAFBEAgBygCGCEHQR0gBhAbIgYgBTYCACAGIAc2AhQgBgwBCyAHLQABBH8gBxCCAQVBfwsiBUF/RwR/IAYoAgAiBygCACAHKAIEQQFrQQJ0aigCACEHQRkgBhAbIgYgBzYCACAGIAU2AhQgBgVBAAsLIgUEQCADKAIIIgYgAygCBEYEQCADQQIgBkEBdCIGIAZBAkgbEAcLIAMgAygCBCIGQQFqNgIEIAMoAgQaIAMoAgAgBkECdGogBTYCAAUgCCgCACEFIAIoAggiBiACKAIERgRAIAJBAiAGQQF0IgYgBkECSBsQBwsgAiACKAIEIgZBAWo2AgQgAigCBBogAigCACAGQQJ0aiAFNgIACyAEQQFqIQQMAQsLIAIgAhC8ASIAIAMQ6AEiASABKAIEIAIoAgRGBH8gAAUgARC8AQsgAxBLC6UIAgl/An4CQCAAKAIgQQJIBH9BAAUgACgCFCgCIEEEcUEARwtFDQAQCyEHA0AgAyAAKAIcSARAIAAoAhQoAggiAigCBBogAigCACADQQJ0aigCACkDACIKQiCIp0EASgR/IAqnLwEABUF/C0H//QNGBEAgCqdBAmqtIApCIIinQQFrrEIghoQhCgsgChANIApCIIinRgRAQQAhAgUgCqetIAoQDaxCIIaEIQsgAyAAKAIYahAPIgpCIIinQQBKBH8gCqcvAQAFQX8LQf/9A0YEQCAKp0ECaq0gCkIgiKdBAWusQiCGhCEKCyAKp60gChANrEIghoRCwAAQQiEKQRAQCiICIAs3AwAgAiAKNwMICyAHKAIIIgQgBygCBEYEQCAHQQIgBEEBdCIEIARBAkgbEAcLIAcgBygCBCIEQQFqNgIEIAcoAgQaIAcoAgAgBEECdGogAjYCACADQQFqIQMMAQsLIAAgB0F/EGoiAhBrDQAgACAHQQIQaiEDIAIgABC4ASICBH9BAAUgAygCBEEASgsEfyADEGsFQQALDQAgAgR/QQAFIAAgB0EBEGoQawsEfyADIAAQuAEFIAILIQMQCyAAEL0BIQgQCyEEA0AgCCgCBCAGSgRAIAgoAgAgBkECdGooAgAgByADIAJBAEcQ7AEhBSAEKAIIIgkgBCgCBEYEQCAEQQIgCUEBdCIJIAlBAkgbEAcLIAQgBCgCBCIJQQFqNgIEIAQoAgQaIAQoAgAgCUECdGogBTYCACAGQQFqIQYMAQsLQQMhA0EAIQIDQCAEKAIEIAJKBEAgBCgCACACQQJ0aigCACIFKAIIIgZBA0cEQCABIAZyIQELIAgoAgQaIAMgA0F+cSAIKAIAIAJBAnRqKAIAIAUoAgAQuwEbIQMgCCgCBBogAyADQX1xIAgoAgAgAkECdGooAgAgBSgCBBC7ARshAyACQQFqIQIMAQsLIANBf3NBA3EgASADGyECEAshBUEAIQEDQCAEKAIEIAFKBEACfyAEKAIAIAFBAnRqKAIAIgYoAgAiAygCBEUEQCADDAELIAIEfyACBSAGKAIIIgMEfyADBSAGKAIMCwsiA0EBRgR/IAYoAgAFIANBAkYEfyAGKAIEBUEACwsLIgNFBEAgBigCECEBQQgQCiICIAA2AgAgAiABNgIEIAIPC0EAIQYDQCADKAIEIAZKBEAgAygCACAGQQN0aikDACEKIAUoAggiByAFKAIERgRAIAVBAiAHQQF0IgcgB0ECSBsQNAsgBSAFKAIEIgdBAWo2AgQgBSgCBBogBSgCACAHQQN0aiAKNwMAIAZBAWohBgwBCwsgAUEBaiEBDAELCyAAIAUQ6wEhAEEIEAoiASAANgIAIAFBADYCBCABDwtBCBAKIgEgADYCACABQQA2AgQgAQu/BAIJfwJ+IAAoAhQQWiAAKAIYIAAoAhwgACgCIBBHIgggAC0AADoAACAIIAAtAAI6AAIDQCAGIAAoAhQoAgQiAigCBEgEQCAIKAIUIQcgAigCACAGQQJ0aigCACIELQAMQQJGBH8gBCkDACILEA0gC0IgiKdGBUEBCwR+IAQpAwAFIAEoAgQaIAMiAkEBaiEDIAEoAgAgAkEDdGopAwALIgxCIIinIgkgBCkDACILQiCIpyICRgR/IAkgAiACIAlKGyEFQQAhAgNAIAIgBUgEQAJAIAJBAXQiCiAMp2r9AAQAIAunIApq/QAEAP0u/YQBIgoEQCACIApoaiICIAUgAiAFSBshBQwBCyACQQhqIQIMAgsLCyAFIAlGBUEAC0UiBQRAIAwgBC0ADCAEKAIIIAQtAA0QIyICIAQtAA46AA4FIAQhAgsgBygCBCIJKAIIIgogCSgCBEYEQCAJQQIgCkEBdCIKIApBAkgbEAcLIAkgCSgCBCIKQQFqNgIEIAkoAgQaIAkoAgAgCkECdGogAjYCACACLQAMQQJHBEAgBygCCCIJKAIIIgogCSgCBEYEQCAJQQIgCkEBdCIKIApBAkgbEAcLIAkgCSgCBCIKQQFqNgIEIAkoAgQaIAkoAgAgCkECdGogAjYCAAsgByAHKAIgQQEgAi0ADHRyNgIgIAUEfyAIKQMIQiCIp0EASgVBAQtFBEAgCCAMNwMIIAggDEIgiKcgBCkDAEIgiKdrNgIQCyAGQQFqIQYMAQsLIAgL7QoCB38CfkEUEAoiBRALNgIAIAVBADYCBCAFQQA2AgggBUEANgIMIAVBADYCECAFKAIAIQYgACgCFCEIA0AgCCAAKAIEIAAoAhQgACgCAGpqSARAIAAoAgwoAhQoAgQiBCgCBBogBCgCACAIQQJ0aigCACIELQAMQQJHBH9BAQUgBCkDACILEA0gC0IgiKdGC0UEQCAGKAIERQRAIAUgBDYCEAsgBCkDACELIAYoAggiBCAGKAIERgRAIAZBAiAEQQF0IgQgBEECSBsQNAsgBiAGKAIEIgRBAWo2AgQgBigCBBogBigCACAEQQN0aiALNwMACyAIQQFqIQgMAQsLIAYoAgRFBEAgBQ8LIAYoAgQaIAAgASAGKAIAKQMAEOcBIQkgAkUEQEEAIQBBACEIAkADQCAIIAkoAgAiASgCBEgEQAJAIAEoAgAgCEECdGooAgAoAggiBAR/IAYoAgQaIAQpAwAiC0IgiKciASAGKAIAKQMAIgynrSAMEA2sQiCGhCIMQiCIpyICRgR/IAEgAiABIAJIGyECQQAhBwNAIAIgB0oEQAJAIAdBAXQiCiALp2r9AAQAIAynIApq/QAEAP0u/YQBIgoEQCAHIApoaiIHIAIgAiAHShshAgwBCyAHQQhqIQcMAgsLCyABIAJGBUEACwVBAAtFDQAgBiAEEGYgCRC5ASIBBH8gCSABEGcFQQALRQ0AQQAhAiAABH8gACkDCCILQiCIpyIAIAQpAwgiDEIgiKciAUYEfyAAIAEgACABSBshAUEAIQcDQCABIAdKBEACQCAHQQF0IgogC6dq/QAEACAMpyAKav0ABAD9Lv2EASIKBEAgByAKaGoiByABIAEgB0obIQEMAQsgB0EIaiEHDAILCwsgACABRgVBAAsFQQELRQ0DIAQhAAsgCEEBaiEIDAELCyAARQRAIAkQtwEhAAsgAAR/IAAQZgVBAAshAgsLIAUgAgR/IAYgAiAJELkBBUEACyIANgIEIAAEfyAAKAIEGiAGKAIEGiAAKAIAKQMAIgtCIIinIgQgBigCACkDACIMQiCIpyIBRgR/IAQgASABIARKGyEBQQAhBwNAIAEgB0oEQAJAIAdBAXQiCCALp2r9AAQAIAynIAhq/QAEAP0u/YQBIggEQCAHIAhoaiIHIAEgASAHShshAQwBCyAHQQhqIQcMAgsLCyABIARGBUEACwVBAAtFBEAgCSAGEGcEQCAFIAUoAghBAXI2AggLIAAEfyAJIAAQZwVBAAsEQCAFIAUoAghBAnI2AggLCyAARQRAIAUPCyACELMBBEBBACEBIAYoAgQhAwNAIAEgA0EBa0gEfyAAKAIEGiABQQN0IgIgBigCAGopAwAiC0IgiKciBCAAKAIAIAJqKQMAIgxCIIinIgJGBH8gBCACIAIgBEobIQJBACEHA0AgAiAHSgRAAkAgB0EBdCIIIAunav0ABAAgDKcgCGr9AAQA/S79hAEiCARAIAcgCGhqIgcgAiACIAdKGyECDAELIAdBCGohBwwCCwsLIAIgBEYFQQALBUEACwRAIAFBAWohAQwBCwsgBigCBBogBUECQQEgBigCACABQQN0aikDACILEBIgCxC6AWtBAXEbNgIMBSADBH9BAQUgACgCBBogBigCBBogACgCACkDACILQiCIpyIAIAYoAgApAwAiDEIgiKciAUYEfyAAIAEgACABSBshAUEAIQMDQCABIANKBEACQCADQQF0IgIgC6dq/QAEACAMpyACav0ABAD9Lv2EASICBEAgAyACaGoiAiABIAEgAkobIQEMAQsgA0EIaiEDDAILCwsgACABRgVBAAsLBEAgBUECNgIMCwsgBQsUACAAKAIAQQBKrSAANAIQQgGGfAsLhhu5AQBBkAgLEP////////////////////8AQYyNBgsBHABBmI0GCw0CAAAABgAAACMACgAjAEG8jQ4LARwAQciNDgsPAgAAAAgAAAAgACAAIAAgAEHcjQ4LARwAQeiNDgsLAgAAAAQAAAAgACAAQfyNDgsBHABBiI4OCwkCAAAAAgAAACAAQZyODgsBHABBqI4OCwkCAAAAAgAAAAkAQbyODgsBLABByI4OCxcCAAAAEAAAACAAIAAgACAAIAAgACAAIABB7I4OCwEcAEH4jg4LDQIAAAAGAAAAIAAgACAAQYyPDgsBTABBmI8OCzcEAAAAMAAAANCGAwDwhgMA8IYDABCHAwDQhgMAMIcDAPCGAwAwhwMAUIcDADCHAwCAhwMAMIcDAEHslw4LATwAQfiXDgslAgAAAB4AAAAqACoAKgAgAEIAZQBnAGkAbgAgAFAAYQB0AGMAaABBrJgOCwEsAEG4mA4LIQIAAAAaAAAAKgAqACoAIABFAG4AZAAgAFAAYQB0AGMAaABB3JgOCwE8AEHomA4LJQIAAAAeAAAAKgAqACoAIABFAG4AZAAgAG8AZgAgAEYAaQBsAGUAQZyZDgsBLABBqJkOCyECAAAAGgAAACoAKgAqACAAQQBkAGQAIABGAGkAbABlADoAQcyZDgsBPABB2JkOCycCAAAAIAAAACoAKgAqACAARABlAGwAZQB0AGUAIABGAGkAbABlADoAQYyaDgsBPABBmJoOCycCAAAAIAAAACoAKgAqACAAVQBwAGQAYQB0AGUAIABGAGkAbABlADoAQcyaDgsBLABB2JoOCx8CAAAAGAAAACoAKgAqACAATQBvAHYAZQAgAHQAbwA6AEH8mg4LATwAQYibDgstAgAAACYAAAAqACoAKgAgAEUAbgB2AGkAcgBvAG4AbQBlAG4AdAAgAEkARAA6AEG8mw4LASwAQcibDgsdAgAAABYAAABkAGkAZgBmACAALQAtAGcAaQB0ACAAQeybDgsBHABB+JsOCw0CAAAABgAAAGAAYABgAEGMnA4LARwAQZicDgsNAgAAAAYAAAB+AH4AfgBBrJwOCwEsAEG4nA4LHQIAAAAWAAAAYQBwAHAAbAB5AF8AcABhAHQAYwBoAEHcnA4LARwAQeicDgsLAgAAAAQAAAA8ADwAQfycDgsBHABBiJ0OCw8CAAAACAAAAC0ALQAtACAAQZydDgsBHABBqJ0OCw8CAAAACAAAACsAKwArACAAQbydDgsBHABByJ0OCxECAAAACgAAAGQAaQBmAGYAIABB3J0OCwEsAEHonQ4LFQIAAAAOAAAASQBuAGQAZQB4ADoAIABBjJ4OCwEsAEGYng4LFQIAAAAOAAAAPQA9AD0APQA9AD0APQBBvJ4OCwEcAEHIng4LEQIAAAAKAAAARgByAG8AbQAgAEHcng4LASwAQeieDgsVAgAAAA4AAABjAG8AbQBtAGkAdAAgAEGMnw4LARwAQZifDgsTAgAAAAwAAABGAHIAbwBtADoAIABBrJ8OCwE8AEG4nw4LJwIAAAAgAAAARwBJAFQAIABiAGkAbgBhAHIAeQAgAHAAYQB0AGMAaABB7J8OCwEsAEH4nw4LHQIAAAAWAAAAQgBpAG4AYQByAHkAIABmAGkAbABlAEGcoA4LARwAQaigDgsTAgAAAAwAAABGAGkAbABlAHMAIABBvKAOCwEsAEHIoA4LFQIAAAAOAAAAIABkAGkAZgBmAGUAcgBB7KAOCwEsAEH4oA4LGwIAAAAUAAAAZABpAGYAZgAgAC0ALQBjAGMAIABBnKEOCwE8AEGooQ4LJwIAAAAgAAAAZABpAGYAZgAgAC0ALQBjAG8AbQBiAGkAbgBlAGQAIABB3KEOCwEcAEHooQ4LDwIAAAAIAAAAQABAAEAAIABB/KEOCwE8AEGIog4LJQIAAAAeAAAAUwB5AG0AYgBvAGwAaQBjACAAbABpAG4AawBzACAAQbyiDgsBLABByKIOCxsCAAAAFAAAAFMAdQBiAG0AbwBkAHUAbABlACAAQeyiDgsBLABB+KIOCxcCAAAAEAAAAE8AbgBsAHkAIABpAG4AIABBnKMOCwEsAEGoow4LGwIAAAAUAAAAYwBvAHAAeQAgAGYAcgBvAG0AIABBzKMOCwEsAEHYow4LFwIAAAAQAAAAYwBvAHAAeQAgAHQAbwAgAEH8ow4LASwAQYikDgsZAgAAABIAAABvAGwAZAAgAG0AbwBkAGUAIABBrKQOCwEsAEG4pA4LGQIAAAASAAAAbgBlAHcAIABtAG8AZABlACAAQdykDgsBLABB6KQOCyMCAAAAHAAAAG4AZQB3ACAAZgBpAGwAZQAgAG0AbwBkAGUAIABBjKUOCwE8AEGYpQ4LKwIAAAAkAAAAZABlAGwAZQB0AGUAZAAgAGYAaQBsAGUAIABtAG8AZABlACAAQcylDgsBHABB2KUOCxMCAAAADAAAAGkAbgBkAGUAeAAgAEHspQ4LASwAQfilDgsVAgAAAA4AAAAgADEAMgAwADAAMAAwAEGcpg4LASwAQaimDgsVAgAAAA4AAAAgADEANgAwADAAMAAwAEHMpg4LASwAQdimDgsVAgAAAA4AAAAgADEAMAAwADYANAA0AEH8pg4LARwAQYinDgsLAgAAAAQAAABAAEAAQZynDgsBHABBqKcOCxMCAAAADAAAAC0ALQAtACAAYQAvAEG8pw4LASwAQcinDgsZAgAAABIAAAAvAGQAZQB2AC8AbgB1AGwAbABB7KcOCwEcAEH4pw4LEQIAAAAKAAAAZQA2ADkAZABlAEGMqA4LARwAQZioDgsRAgAAAAoAAAA0ADcAMwBhADAAQayoDgsBHABBuKgOCxECAAAACgAAADAAMAAwADAAMABBzKgOCwEsAEHYqA4LHwIAAAAYAAAAcgBlAG4AYQBtAGUAIABmAHIAbwBtACAAQfyoDgsBLABBiKkOCxsCAAAAFAAAAHIAZQBuAGEAbQBlACAAdABvACAAQaypDgsBPABBuKkOCykCAAAAIgAAAHMAaQBtAGkAbABhAHIAaQB0AHkAIABpAG4AZABlAHgAIABB7KkOCwEcAEH4qQ4LEQIAAAAKAAAAIAAxADAAMAAlAEGMqg4LATwAQZiqDgsvAgAAACgAAABkAGkAcwBzAGkAbQBpAGwAYQByAGkAdAB5ACAAaQBuAGQAZQB4ACAAQcyqDgsBHABB2KoOCwsCAAAABAAAACAALQBB7KoOCwEcAEH4qg4LDQIAAAAGAAAAIABAAEAAQYyrDgsBHABBmKsOCw0CAAAABgAAAC4ALgAuAEGsqw4LARwAQbirDgsLAgAAAAQAAABcACAAQcyrDgsBHABB2KsOCwsCAAAABAAAAC0ALQBB7KsOCwEsAEH4qw4LHQIAAAAWAAAAMQA5ADcAMAAtADAAMQAtADAAMQAgAEGcrA4LASwAQaisDgsdAgAAABYAAAAxADkANgA5AC0AMQAyAC0AMwAxACAAQcysDgsBLABB2KwOCyECAAAAGgAAAGIAYQBzAGUALQBjAG8AbQBtAGkAdAA6ACAAQfysDgsBHABBiK0OCwsCAAAABAAAAGEALwBBnK0OCwEcAEGorQ4LCwIAAAAEAAAAYgAvAEG8rQ4LARwAQcitDgsNAgAAAAYAAAAqACoAKgBB3K0OCwEcAEHorQ4LCQUAAAAIAAAAAQBB/K0OCwEcAEGIrg4LCQIAAAACAAAAIwBBnK4OCwEcAEGorg4LCQIAAAACAAAAewBBvK4OCwEcAEHIrg4LCwIAAAAEAAAALwAvAEHcrg4LARwAQeiuDgsLAgAAAAQAAAAvACoAQfyuDgsBHABBiK8OCw0CAAAABgAAADoAewAoAEGcrw4LARwAQaivDgsJAgAAAAIAAAA6AEG8rw4LARwAQcivDgsNAgAAAAYAAAB9ACwAOwBB3K8OCwEcAEHorw4LDwIAAAAIAAAAewB9ACkAXQBB/K8OCwEcAEGIsA4LCQIAAAACAAAAKQBBnLAOCwE8AEGosA4LKwIAAAAkAAAASQBuAGQAZQB4ACAAbwB1AHQAIABvAGYAIAByAGEAbgBnAGUAQdywDgsBPABB6LAOCy0CAAAAJgAAAH4AbABpAGIALwBzAHQAYQB0AGkAYwBhAHIAcgBhAHkALgB0AHMAQZyxDgsBfABBqLEOC2UCAAAAXgAAAEUAbABlAG0AZQBuAHQAIAB0AHkAcABlACAAbQB1AHMAdAAgAGIAZQAgAG4AdQBsAGwAYQBiAGwAZQAgAGkAZgAgAGEAcgByAGEAeQAgAGkAcwAgAGgAbwBsAGUAeQBBnLIOCwEcAEGosg4LDwIAAAAIAAAAOgB7ACgAWwBBvLIOCwEcAEHIsg4LDwIAAAAIAAAAfQApAF0APgBB3LIOCwEcAEHosg4LCwIAAAAEAAAAPAAvAEH8sg4LARwAQYizDgsLAgAAAAQAAAAvAD4AQZyzDgsBHABBqLMOCwkCAAAAAgAAACoAQbyzDgsBHABByLMOCwkGAAAACAAAAAIAQdyzDgsBHABB6LMOCwkHAAAACAAAAAMAQfyzDgsBHABBiLQOCwkIAAAACAAAAAQ=";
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
var QUOTE_WIDTH = 500;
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
		quote: clip(names.git || `${names.old} ${names.new}`, QUOTE_WIDTH)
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
// src/patch/reveal.ts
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
// src/patch/problem.ts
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
// src/patch/refusal.ts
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
// src/patch/error.ts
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
// src/patch/keys.ts
var WINDOWS_ROOT = /^([a-z]:|\\\\)/i;
/** The folder of a key, or nothing at the top. */
function folderOf(key) {
	const isWindows = WINDOWS_ROOT.test(key);
	const cut = Math.max(key.lastIndexOf("/"), isWindows ? key.lastIndexOf("\\") : -1);
	if (cut < 0 || cut === key.length - 1) return void 0;
	return key.slice(0, cut === 0 || isWindows && cut === 2 ? cut + 1 : cut);
}
/** One spelling for each path: no `.`, no `..` that can be resolved, no doubled slash. */
function normalize(path) {
	const parts = [];
	for (const part of path.split("/")) if (part === ".." && parts.length > 0 && parts.at(-1) !== "..") parts.pop();
	else if (part !== "" && part !== ".") parts.push(part);
	return (path.startsWith("/") ? "/" : "") + parts.join("/");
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
/** Reads a patch in Codex's format or a unified diff. Throws a `PatchError` if it is malformed. */
function parsePatch(text) {
	const patch = readPatch(text);
	if (patch.findings.length > 0) throw new PatchError(patch.findings);
	return patch.operations.map((operation) => {
		const { kind, path, moveTo, patchLine } = operation;
		return {
			kind,
			path,
			...moveTo !== void 0 && { moveTo },
			patchLine,
			hunks: patch.hunksOf(operation)
		};
	});
}
// src/patch/numbering.ts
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
// src/patch/snapshot.ts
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
// src/patch/tree.ts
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
// src/patch/plan.ts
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
// src/patch/memory.ts
var MemorySnapshot = class {
	overwriteHint = "set the overwrite option";
	#files;
	#overwrites;
	/** From each key to the caller's own spelling. */
	#names = /* @__PURE__ */ new Map();
	#folders = /* @__PURE__ */ new Set(["", "/"]);
	constructor(files, overwrites) {
		this.#files = files;
		this.#overwrites = overwrites;
		for (const name of files.keys()) {
			const key = normalize(name);
			this.#names.set(key, name);
			for (let folder = folderOf(key); folder && !this.#folders.has(folder); folder = folderOf(folder)) this.#folders.add(folder);
		}
	}
	nameOf(key) {
		return this.#names.get(key) ?? key;
	}
	entry(path) {
		const key = normalize(path);
		return {
			key,
			kind: this.#names.has(key) ? "file" : this.#folders.has(key) ? "directory" : "absent"
		};
	}
	text(key) {
		const text = this.#files.get(this.nameOf(key));
		if (typeof text !== "string") throw new TypeError(`The content of ${key} must be a string`);
		return text.length > 268435456 ? FILE_TOO_LARGE : text;
	}
	mayOverwrite() {
		return this.#overwrites;
	}
};
function planInMemory(patch, files, options = {}) {
	const snapshot = new MemorySnapshot(files, options.overwrite ?? false);
	const plan = planPatch(patch, snapshot, options.firstMatch ?? false);
	const after = new Map(files);
	for (const { entry, item } of plan.tree.slots) if (item) after.set(snapshot.nameOf(entry.key), item.text ?? files.get(snapshot.nameOf(item.origin.entry.key)));
	else after.delete(snapshot.nameOf(entry.key));
	return {
		...plan,
		files: after
	};
}
/** Applies a patch to texts by path, and leaves `files` as it is. Throws a `PatchError` if any part cannot be applied. */
function applyPatch(patch, files, options) {
	const plan = planInMemory(readPatch(patch), files, options);
	return {
		files: plan.files,
		changes: plan.revisions.map(({ change }) => change)
	};
}
export { PatchError, applyPatch, parsePatch };
