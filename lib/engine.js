// engine-as/protocol.ts
var Tag = /* @__PURE__ */ function(Tag) {
	Tag[Tag["Operation"] = 0] = "Operation";
	Tag[Tag["Hunk"] = 1] = "Hunk";
	Tag[Tag["Anchor"] = 2] = "Anchor";
	Tag[Tag["Line"] = 3] = "Line";
	Tag[Tag["Problem"] = 4] = "Problem";
	Tag[Tag["Excerpt"] = 5] = "Excerpt";
	Tag[Tag["Difference"] = 6] = "Difference";
	Tag[Tag["Candidate"] = 7] = "Candidate";
	Tag[Tag["Table"] = 8] = "Table";
	return Tag;
}({});
var RowSize = /* @__PURE__ */ function(RowSize) {
	RowSize[RowSize["Placement"] = 5] = "Placement";
	RowSize[RowSize["Piece"] = 3] = "Piece";
	RowSize[RowSize["Edit"] = 8] = "Edit";
	return RowSize;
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
	Fault[Fault["Ambiguous"] = 17] = "Ambiguous";
	Fault[Fault["AnchorNotFound"] = 18] = "AnchorNotFound";
	Fault[Fault["AnchorAmbiguous"] = 19] = "AnchorAmbiguous";
	Fault[Fault["Overlap"] = 20] = "Overlap";
	Fault[Fault["SplitsBlock"] = 21] = "SplitsBlock";
	Fault[Fault["NoPosition"] = 22] = "NoPosition";
	Fault[Fault["Indentation"] = 23] = "Indentation";
	return Fault;
}({});
var Source = /* @__PURE__ */ function(Source) {
	Source[Source["File"] = 0] = "File";
	Source[Source["Patch"] = 1] = "Patch";
	Source[Source["PatchLines"] = 2] = "PatchLines";
	Source[Source["Endings"] = 3] = "Endings";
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
/** At most about `width` units of `text`, with the one at `focus` among them. */
function clip(text, width, focus = 0) {
	if (text.length <= width) return text;
	const start = boundaryAt(text, focus < width * 3 / 4 ? 0 : focus - Math.floor(width / 4));
	const end = boundaryAt(text, Math.min(start + width, text.length));
	return `${start > 0 ? "…" : ""}${text.slice(start, end)}${end < text.length ? "…" : ""}`;
}
/** Both texts, cut so that the first place where they differ shows. */
function clipPair(left, right, width) {
	const focus = Math.max(left.length, right.length) > width ? commonPrefixLength(left, right) : 0;
	return [clip(left, width, focus), clip(right, width, focus)];
}
// src/engine/findings.ts
var LINE_WIDTH = 2e3;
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
	[Fault.Ambiguous]: { code: "ambiguous" },
	[Fault.AnchorNotFound]: { code: "anchor-not-found" },
	[Fault.AnchorAmbiguous]: { code: "anchor-ambiguous" },
	[Fault.Overlap]: { code: "overlap" },
	[Fault.SplitsBlock]: { code: "splits-block" },
	[Fault.NoPosition]: { code: "no-position" },
	[Fault.Indentation]: { code: "indentation" }
};
/** What a problem record's `related` number means for each fault; -1 stands for none. */
function relatedFacts(fault, related) {
	switch (fault) {
		case Fault.NotFound:
		case Fault.NotAtEnd: return related < 0 ? {} : {
			code: "already-applied",
			appliedAt: related + 1
		};
		case Fault.Ambiguous:
		case Fault.AnchorAmbiguous: return { hasMoreCandidates: related < 0 };
		case Fault.Overlap: return { otherPatchLine: related + 1 };
		case Fault.NoPosition: return { detail: `the file has ${related} lines` };
		default: return {};
	}
}
var clipLine = ({ line, text }) => ({
	line,
	text: clip(text, LINE_WIDTH)
});
function readDifference(reader, expectedLines, nearest) {
	const { line: patchLine, text } = expectedLines[reader.number()];
	const line = reader.line();
	const found = nearest.find((one) => one.line === line);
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
		patchLine,
		...relatedFacts(fault, reader.number())
	};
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
	if (expected.length > 0) finding.expected = expected.map(clipLine);
	if (nearest.length > 0) finding.nearest = nearest.map(clipLine);
	if (reader.enters(Tag.Difference)) finding.difference = readDifference(reader, expected, nearest);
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
var _virtual_engine_binary_default = "AGFzbQEAAAABrQEdYAJ/fwF/YAF/AX9gAn9/AGADf39/AX9gAX4Bf2ABfwF+YAF/AGABfgF+YAN/f38AYAJ+fwF/YAJ/fwF+YAABf2AEf39/fwF/YAJ/fgF/YAN/fn8AYAV/f39/fwF/YAJ+fgF9YAAAYAF+AGADf35/AX5gBH9/f38AYAR/f35/AGAEfn9/fwF/YAN/f38BfmACfn4Bf2ACf34AYAJ+fwF+YAN/fn8Bf2ACf38BfQJLBARob3N0DGNvcHlGaWxlVGV4dAAIBGhvc3QLb3V0T2ZNZW1vcnkAEQRob3N0CWRlY29tcG9zZQADBGhvc3QKYmFzZUxldHRlcgABA6QBogECCQYBCwoEBwgFCQAMAQkHABIJBAMTDgQBCgAAAAABAAAAAAMDAhQAAAQVFgEMCgIBAQIEAAoBDwMEAgAEAgEDAQEHAgMDAwQBDAIAAgIXAAAAAwMAAAACDwgAAwANBAcHDQ4BGAQZCgEAARoNBgEHGwAGBgMLAwgBAhAQHAgHAAIRAggAAQUCAwMCAQAEAgIBBgIBBQICAQsBAwEJBQIGAAYEBQFwAQQEBQMBAAQGlwEefwFBAAt/AUEAC38BQQALfwFBAAt/AUEAC38BQQALfwFBAAt/AUEAC38BQQALfwFBAAt/AUEAC38BQQALfwFBAAt/AUEAC38BQQALfgFCAAt/AUEAC38BQQALfwFBAAt/AUEAC38BQQALfwFBAAt/AUEAC38BQQALfwFBAAt/AUEAC38BQQALfwFBAAt/AUEAC38BQQALB1EGDHJlc2VydmVQYXRjaACbAQpwYXJzZVBhdGNoAJwBCWxpc3RIdW5rcwCdAQphcHBseUh1bmtzAJ4BCnV0ZjhMZW5ndGgAnwEGbWVtb3J5AgAIAoUBCQwBAEEBCwOYAYoBoQEMAoEBConkAqIBOAECfyABQQJ0EAchAiAAKAIEIgNBAEoEQCACIAAoAgAgA0ECdPwKAAALIAAgAjYCACAAIAE2AggLmwECAX4DfyAApy8BACABrSABQRRrKAIQQQF2IgOsQiCGhCICpy8BAEYEfwJ/IABCIIinIgEgAkIgiKciBCABIARIGyEEQQAhAQNAIAEgBEgEQCABQQF0IgUgAKdq/QAEACACpyAFav0ABAD9Lv2EASIFBEAgASAFaGoiASAEIAEgBEgbDAMLIAFBCGohAQwBCwsgBAsgA0YFQQALC0gBAn8jASIBKAIIIgIgASgCBEYEQCABQQIgAkEBdCICIAJBAkgbEAQLIAEgASgCBCICQQFqNgIEIAEoAgAgAkECdGogADYCAAtvAgJ+An8gAK0jBUEHakF4cSIDrXxCgAJ8IgE/AKxCEIZWBEBCgID8/w8gAUIEiCABfCICIAJCgID8/w9aG0IQiKdBAWohBCABQoCA/P8PVgR/QQEFIAQ/AGtAAEEASAsEQBABCwsgACADaiQFIAMLHwEBf0EMEAciAEEANgIAIABBADYCBCAAQQA2AgggAAuQAgIBfgF/IAAtAAkEfiABIAAoAgwiACgCBEEBa08EfkLAAAUgACgCACIAIAFBAnRqKAIAIgOtIAAgAUEBakECdGooAgAgA2tBAXZBAWusQiCGhAsiAkIgiKciAEEASgR/IAKnIABBAWtBAXRqLwEABUF/C0ENRgRAIAKnrSACQiCIp0EBa6xCIIaEIQILIAJCIIinIgBBAEoEfyACpyAAQQFrQQF0ai8BAAVBfwtBDUYEfiACp60gAkIgiKdBAWusQiCGhAUgAgsFIAEgACgCDCIAKAIEQQFrTwR+QsAABSAAKAIAIgAgAUECdGooAgAiA60gACABQQFqQQJ0aigCACADa0EBdkEBa6xCIIaECwsL4QMCBH8BeyAApyIB/QAEACAB/QAEEP1lIgX9DCAgICAgICAgICAgICAgICD9IyAF/QwJCQkJCQkJCQkJCQkJCQkJ/SP9UP1kIAH9AAQgIAH9AAQw/WUiBf0MICAgICAgICAgICAgICAgIP0jIAX9DAkJCQkJCQkJCQkJCQkJCQn9I/1Q/WRBEHRyQX9zaCIBIABCIIinIgIgASACSBshAQNAIAEgAkgEfyAApyABQQF0ai8BACIDQSBGIANBCWtBBUlyIANBgMAASQR/IANBoAFGIANBhQFGciADQYAtRnIFIANBqMAARiADQYrAAE1yIANBqcAARnIgA0GvwABGciADQd/AAEZyIANBgOAARnILIANBgAFJGwVBAAsEQCABQQFqIgNBAXQgAKciAWr9AAQAIAEgA0EIakEBdGr9AAQA/WUiBf0MICAgICAgICAgICAgICAgIP0jIAX9DAkJCQkJCQkJCQkJCQkJCQn9I/1Q/WQgASADQRBqIgRBAXRq/QAEACABIARBCGpBAXRq/QAEAP1lIgX9DCAgICAgICAgICAgICAgICD9IyAF/QwJCQkJCQkJCQkJCQkJCQkJ/SP9UP1kQRB0ckF/c2ggA2oiASACIAEgAkgbIQEMAQsLIAELIgEBfyAApyAAEAoiAUEBdGqtIABCIIinIAFrrEIghoQQEws2AgF/AX4gACAAKAIEIgNBAWo2AgQgA0HkAEgEQCAAIAIQCUEEEAYgARAGIAIQBhAVQX8QBgsL2QEBBX8jAyAAIwRrTQRAIwgiBSgCBCEBA0AgASACSgRAIAAgBSgCACABIAJqQQF1IgNBAnRqKAIATiEEIANBAWogAiAEGyECIAEgAyAEGyEBDAELCyACQQFrIAAQMwsjCgR+QZyNBigCAEEBdqxCIIZCoI0GhAUjAiAAIwRrQQJ0IgBBwIoCaigCAEEBdGoiAa0jAiAAQcSKAmooAgBBAXRqIgAgAEECay8BAEEKRkEBdGsiACAAQQJrLwEAQQ1GQQF0ayABa0EBdSIAQQAgAEEAShusQiCGhAsLlQECA38BfiAAEAsQYyIAQiCIpyIDIAGtIAFBFGsoAhBBAXasQiCGhCIFQiCIpyIBRgR/IAMgASABIANKGyEBA0AgASACSgRAAkAgAkEBdCIEIACnav0ABAAgBacgBGr9AAQA/S79hAEiBARAIAIgBGhqIgIgASABIAJKGyEBDAELIAJBCGohAgwCCwsLIAEgA0YFQQALC3UCAX4CfwNAIAEgACgCDCIDKAIEQQFrIgRIBH8gASAETwR+QsAABSADKAIAIgMgAUECdGooAgAiBK0gAyABQQFqQQJ0aigCACAEa0EBdkEBa6xCIIaECyICEAogAkIgiKdGBUEACwRAIAFBAWohAQwBCwsgAQsmAQF/QRAQByIEIAA2AgAgBCABNgIEIAQgAjYCCCAEIAM2AgwgBAtjAQV/IwMgACMEa00EQCMIIgUoAgQhAQNAIAEgAkoEQCAFKAIAIAEgAmpBAXUiA0ECdGooAgAgAEwhBCADQQFqIAIgBBshAiABIAMgBBshAQwBCwsgAkEBayAAEDMLIAAjBGsLlgECA38BeyAAQiCIpyECIAH9DyEFQQAhAQNAIAEgAkgEQCAApyIDIAFBAXRq/QAEACADIAFBCGpBAXRq/QAEAP1lIAX9I/1kIAMgAUEQaiIEQQF0av0ABAAgAyAEQQhqQQF0av0ABAD9ZSAF/SP9ZEEQdHIiAwRAIAEgA2hqIgEgAiABIAJIGw8LIAFBIGohAQwBCwsgAgujAQECfyAAQiCIpyECA0AgAkEASgR/IACnIAJBAWtBAXRqLwEAIgFBIEYgAUEJa0EFSXIgAUGAwABJBH8gAUGgAUYgAUGFAUZyIAFBgC1GcgUgAUGowABGIAFBisAATXIgAUGpwABGciABQa/AAEZyIAFB38AARnIgAUGA4ABGcgsgAUGAAUkbBUEACwRAIAJBAWshAgwBCwsgAKetIAKsQiCGhAuFAgELf0F/IQQgACgCBCEHA0AgBSAHKAIESARAIAEgACgCCGpBAWsiCEEBayEKQQAhAiAHKAIAIAVBAnRqKAIAIgYoAgQiCygCBCEDA0AgAiADSARAIAogCygCACACIANqQQF1IgxBAnRqKAIATiEJIAxBAWogAiAJGyECIAMgDCAJGyEDDAELCyAEIAIgBigCACIDKAIERgR/QX8FIAJBAnQiAiADKAIAaigCACIDIAggBigCBCgCACACaigCACAIayAGKAIIKAIAIAJqKAIAb2oiAiACIANIGwsiAiACIARLGyEEIAVBAWohBQwBCwsgBEF/RgR/QX8FIAQgACgCCGtBAWoLCysBAX8gAEIgiKdBAEoEfyAApyMRa0EBdgVBAAsiARAGIAEgAEIgiKdqEAYLJAEBfyAApyAAEAoiAkEBdGqtIABCIIinIAJrrEIghoQgARAFCzwBAn8gABAKQQFrIQEDQCABQQBOBEAgAkEIQQEgAKcgAUEBdGovAQBBCUYbaiECIAFBAWshAQwBCwsgAgs0AQF/IABBADYCCEEQEAciAyABNgIIIAMgAjYCDCADQQA2AgAgAxAINgIEIAAgAzYCDCADC6sDAQR/IAFCIIinQQBKBH8gAacvAQAFQX8LQf/9A0YEQCABp0ECaq0gAUIgiKdBAWusQiCGhCEBCyACRQRAIAEPCyACQQFGBEAgARATDwsgARALIQEgAkECRgRAQQEhAwUgAUIgiKchBQJAA0AgBCAFSARAIAQgAacgBEEBdGr9AAQA/Qx/AH8AfwB/AH8AfwB/AH8A/TL9hAEiBmhqIAVOIQMgBg0CIARBCGohBAwBCwtBASEDCwsgAwRAIAEPCyAAIAFCIIinIgBBBEEBIAJBBEYiAhtsEIMBIQQgAgRAIAStIAGnIAAgBBACrEIghoQhAQtBACECA0AgAiABQiCIp0gEQCACQQF0IgAgBGpBICABpyAAai8BACIAIABBoAFGGyEDAkAgAEGCwABJDQBBICEDIABBr8AARiAAQYrAAE1yIABB38AARnIgAEGA4ABGcg0AQS0hAyAAQZLEAEYgAEGQwABrQQVNcg0AQSchAyAAQZjAAGtBA00NAEEiIAAgAEGcwABrQQNNGyEDCyADOwEAIAJBAWohAgwBCwsgBK0gAUIgiMRCIIaEC4ECAQN/IAAoAgAgAUKV+Kn6l7fem55/fkLAACAANAIEfYinIgNBDGxqIQQDQCAEKAIIBH8gBCkDACABUgVBAAsEQCAAKAIAIANBAWpBASAAKAIEdEEBa3EiA0EMbGohBAwBCwsgBCgCCEUEQCAAIAAoAghBAWo2AggLIAQgATcDACAEIAI2AgggACgCCEEBdEEBIAAoAgQiA3RKBEAgACgCACICQQwgA3RqIQQgACADQQFqIgM2AgRBDCADdCIFEAciA0EAIAX8CwAgACADNgIAIABBADYCCANAIAIgBEkEQCACKAIIIgMEQCAAIAIpAwAgAxAaCyACQQxqIQIMAQsLCwv4BQIFfwF+IABBkJ0OEAUEf0EBBSAAQdCdDhAFCwRAQQgPCyAAQYCeDhAFBH8gAEIgiKciAkGcng4oAgBBAXYiA6xCIIZCoJ4OhCIGQiCIpyIEIAIgBEgbIQIDQCABIAJIBH8gAKcgAEIgiKdBAWsgAWtBAXRqLwEAIAanIAZCIIinQQFrIAFrQQF0ai8BAEYFQQALBEAgAUEBaiEBDAELCyABIANGBUEACwRAQQgPCyAAQdCeDhAFBH9BAQUgAEGAnw4QBQsEf0EBBSAAQcCfDhAFCwRAQQ0PCyAAQeCfDhAFBEBBCw8LIABBoKAOEAUEQEEMDwsgAEHQoA4QBQRAQQ4PCyAAQYChDhAFBH9BAQUgAEGwoQ4QBQsEQEEKDwsgAEHgoQ4QBQR/QQEFIABBkKIOEAULBEBBCQ8LIABBwKIOEAUiAgR/QQEFIABB8KIOEAULBH9BAQUgAEGwow4QBQtFBEBBfw8LQQAhASAAQiCIpyIDQcyjDigCAEEBdiIErEIghkLQow6EIgZCIIinIgUgAyAFSBshAwNAIAEgA0gEfyAApyAAQiCIp0EBayABa0EBdGovAQAgBqcgBkIgiKdBAWsgAWtBAXRqLwEARgVBAAsEQCABQQFqIQEMAQsLIAEgBEYEQEELDwtBACEBIABCIIinIgNB/KMOKAIAQQF2IgSsQiCGQoCkDoQiBkIgiKciBSADIAVIGyEDA0AgASADSAR/IACnIABCIIinQQFrIAFrQQF0ai8BACAGpyAGQiCIp0EBayABa0EBdGovAQBGBUEACwRAIAFBAWohAQwBCwsgASAERgRAQQwPC0F/QQkgAgR/QQAhASAAQiCIpyICQaykDigCAEEBdiIDrEIghkKwpA6EIgZCIIinIgQgAiAESBshAgNAIAEgAkgEfyAApyAAQiCIp0EBayABa0EBdGovAQAgBqcgBkIgiKdBAWsgAWtBAXRqLwEARgVBAAsEQCABQQFqIQEMAQsLIAEgA0YFQQELGwtNAQJ/QQwQByIBQQA2AgAgAUEANgIEIAFBADYCCCABQSFBBCAAIABBBEwbZ2siADYCBEEMIAB0IgAQByICQQAgAPwLACABIAI2AgAgAQsbAQF+IAAoAgAgAWoQDSICp60gAhAKrEIghoQLUgECfwNAIAJBASAAKAIEKAIEKAIEQQVsIgMgA0EBTBtIBEAgACACECQiAyADKAIMIAEQHzYCACADKAIAQX9HBEAgAw8LIAJBAWohAgwBCwtBAAvAAQECfyABIAAoAgQiAUVrIQIgACgCACgCBCABQQBHakEBayEBA0AgAUEASgRAIAEgACgCACIDKAIESAR/IAMoAgAgAUECdGooAgAFIAAoAgQLIAJBAWsQISICQX9GBH9BAAUgAkEBaiABIAAoAgAoAgRIBH9BAQVBASAAKAIEKAIIawtrCyECIAFBAWshAQwBCwsgACAAKAIAIgEoAgRBAEoEfyABKAIAKAIABSAAKAIECyACQQAgAkEAShsQFBBeC6cBAQJ/IAEgACgCDCICKAIEQQFrTwR+QsAABSACKAIAIgIgAUECdGooAgAiA60gAiABQQFqQQJ0aigCACADa0EBdkEBa6xCIIaEC0Hgmg4QBQR/IAFBAWoiASAAKAIMIgAoAgRBAWtPBH5CwAAFIAAoAgAiACABQQJ0aigCACICrSAAIAFBAWpBAnRqKAIAIAJrQQF2QQFrrEIghoQLQYCbDhAFBUEACwuAAgEKf0F/IQQgACgCBCEIA0AgBSAIKAIESARAIAEgACgCCGpBAWshBkEAIQIgCCgCACAFQQJ0aigCACIHKAIAIgsoAgQhAwNAIAIgA0gEQCAGIAsoAgAgAiADakEBdSIJQQJ0aigCAE4hCiAJQQFqIAIgChshAiADIAkgChshAwwBCwsgBCACQQFrIgJBAEgEf0F/BSACQQJ0IgIgBygCBCgCAGooAgAiAyAGIAYgBygCACgCACACaigCAGsgBygCCCgCACACaigCAG9rIgIgAiADShsLIgIgAiAESBshBCAFQQFqIQUMAQsLIARBf0YEf0F/BSAEIAAoAghrQQFqCwvTAQIBfgJ/IwoEQCMSQQJrIgAgAEEBakHwjAYQAEEDQQFB8IwGLwEAQQ1GGyEAIxJBAWsiAiACQQFqQfCMBhAAQfCMBi8BACICQQpHBH9BAkEAIAJBDUYbBSAACw8LIwIgAEECdCIAQcCKAmooAgAiAkEBdGqtIABBxIoCaigCACACa6xCIIaEIgFCIIinIQIgAaciAyACQQFrQQF0ai8BACEAQQNBASACQQFKBH8gAyACQQJrQQF0ai8BAAVBAAtBDUYbQQJBACAAQQ1GGyAAQQpGGwtdAQF+IAAoAggoAiAoAggoAgAgAUECdGooAgApAwAiAkIgiKdBAEoEfyACpy8BAAVBfwtB//0DRgRAIAKnQQJqrSACQiCIp0EBa6xCIIaEIQILIAIQCiACQiCIp0cLhgEBAn8gACgCBCgCBCgCBEUEQCAAKAIIIQBBCBAHIgEgADYCACABQQA2AgRBf0EAQQAgARAQDwtBfyAAKAIEKAIEKAIAIAFBBW1BAnRqKAIAIgIoAhggAUEFbyIBIAAoAgghAyAAKAIAIAIgARBIIQBBCBAHIgEgAzYCACABIAA2AgQgARAQC8UBAQR/IAAoAgAiAigCBCIEIAAoAgQiA0EAR2pBAWshBSAEIAVKBH8gAigCACAFQQJ0aigCAAUgACgCBAsgASADRWsQISECIAAoAgAoAgQgA0EAR2pBAWshAQNAIAJBf0cgAUEASnEEQCABQQFrIgMgACgCACIEKAIESAR/IAQoAgAgA0ECdGooAgAFIAAoAgQLIAIgASAAKAIAKAIESAR/QQEFQQEgACgCBCgCCGsLaxAhIQIgAUEBayEBDAELCyAAIAIQXgvCAQIDfwF+IAGsIgVClfip+pe33puef35CwAAgACgCBCIDNAIEfYinIQQgAygCACAEQQxsaiECA0AgAigCCAR/IAIpAwAgBVIFQQALBEAgAygCACAEQQFqQQEgAygCBHRBAWtxIgRBDGxqIQIMAQsLIAIoAggiAgRAIAIPCyABIQIDQCACIwBIBH8gAhANIgUQCiAFQiCIp0YFQQALBEAgAkEBaiECDAELCyACIAFrQRBKBEAgACgCBCABrCACEBoLIAILygECA38BfiACrSABrUIghoQiBkKV+Kn6l7fem55/fkLAACAAKAIAIgQ0AgR9iKchBSAEKAIAIAVBDGxqIQMDQCADKAIIBH8gAykDACAGUgVBAAsEQCAEKAIAIAVBAWpBASAEKAIEdEEBa3EiBUEMbGohAwwBCwsgAygCCCIDBEAgAw8LIAAgAUEBahAmIQMDQCADIwBIBH8gAxANEBcgAkoFQQALBEAgACADQQFqECYhAwwBCwsgACgCACACrSABrUIghoQgAxAaIAML3gECBX8CfgNAIAFBAE4EfyAEIAAoAgRIBUEACyABIARqIgMjAEhxBH8gACgCACAEQQJ0aigCACkDACEIIAMQDSEJIxkgCCACEBkiCEIgiKciBiMLIAkgAhAZIglCIIinIgNGBH8gBiADIAMgBkobIQNBACEFA0AgAyAFSgRAAkAgBUEBdCIHIAinav0ABAAgCacgB2r9AAQA/S79hAEiBwRAIAUgB2hqIgUgAyADIAVKGyEDDAELIAVBCGohBQwCCwsLIAMgBkYFQQALBUEACwRAIARBAWohBAwBCwsgBAsjACABBEAgAEEDIAFBAUZBAUECIAFBAkYbECoLIABBADYCCAuLAQAgAiADRgRADwsgAUEBRgR/IAIgACgCDEYFQQALBH8gAyAAKAIQa0HAmgxIBUEACwRAIwEoAgAjASgCBEEDa0ECdGpBAjYCACMBKAIAIwEoAgRBAWtBAnRqIAM2AgAFIAAgAjYCECABEAYgAhAGIAMQBgsgAEF/NgIMIAAgACgCBCADIAJrajYCBAskAQF/AkACQAJAIwlBAWsOAgECAAsAC0F/IQILIAAgASACEBgL7gECAX4CfyABIAAoAggiAygCDCgCBEEBa08EfkLAAAUgAygCDCgCACIDIAFBAnRqKAIAIgStIAMgAUEBakECdGooAgAgBGtBAXZBAWusQiCGhAsiAkGgmQ4QBQR/QQEFIAIQG0ENRgsEQCACQeCkDhAFRQ8LIAAoAggiACABECAEfyABQQJqIgEgACgCDCIAKAIEQQFrTwR+QsAABSAAKAIAIgAgAUECdGooAgAiA60gACABQQFqQQJ0aigCACADa0EBdkEBa6xCIIaEC0HgpA4QBQR/QQEFIAJBgKUOEAUEf0EBBSACEC0LCwVBAAsLtQECBH8BfiAAp60gAEEJEBKsQiCGhCIAp0EIaq0gAEIgiKdBBGusQiCGhBALIgVCIIinIgNBnKUOKAIAQQF2rEIghkKgpQ6EIgBCIIinIgFGBH8gAyABIAEgA0obIQEDQCABIAJKBEACQCACQQF0IgQgBadq/QAEACAApyAEav0ABAD9Lv2EASIEBEAgAiAEaGoiAiABIAEgAkobIQEMAQsgAkEIaiECDAILCwsgASADRgVBAAsLuwQCAX4FfyABKAIAIQUgAqciBkEBIAJCIIinIgcgB0EBShsiCEEBdGqtIAcgCGusQiCGhCEEQQIgB0EASgR/IAYvAQAFQX8LIgZBLUYgBkErRhsiBkECR0EAIAEtAAkbBEAgBEENEBIhAQNAIAEgBEIgiKdIBEAgBKetIAGsQiCGhCAGIAVBAhAvIQcgACgCBCIIKAIIIgkgCCgCBEYEQCAIQQIgCUEBdCIJIAlBAkgbEAQLIAggCCgCBCIJQQFqNgIEIAgoAgAgCUECdGogBzYCACAHLQAMQQJHBEAgACgCCCIIKAIIIgkgCCgCBEYEQCAIQQIgCUEBdCIJIAlBAkgbEAQLIAggCCgCBCIJQQFqNgIEIAgoAgAgCUECdGogBzYCAAsgACAAKAIgQQEgBy0ADHRyNgIgIASnIAFBAWoiAUEBdGqtIARCIIinIAFrrEIghoQiBEENEBIhAQwBCwsLIAQgBiAFIAMQLyEBIAAoAgQiAygCCCIFIAMoAgRGBEAgA0ECIAVBAXQiBSAFQQJIGxAECyADIAMoAgQiBUEBajYCBCADKAIAIAVBAnRqIAE2AgAgAS0ADEECRwRAIAAoAggiAygCCCIFIAMoAgRGBEAgA0ECIAVBAXQiBSAFQQJIGxAECyADIAMoAgQiBUEBajYCBCADKAIAIAVBAnRqIAE2AgALIAAgACgCIEEBIAEtAAx0cjYCICAAKAIEIgAoAgAgACgCBEEBa0ECdGooAgAgAkIgiFA6AA8LUAEBf0EQEAciBEIANwMAIARBADYCCCAEQQA6AAwgBEEAOgANIARBADoADiAEQQA6AA8gBCAANwMAIAQgAjYCCCAEIAE6AAwgBCADOgANIAQLHwEBf0EMEAciASAANgIIIAFBADYCACABEAg2AgQgAQuBAQEBfyAAIAEQMiADEKABIQQjECAAIAFqRiIDBEAgBEGAgAFIIQMLIAMEfyABIARBAnRBwIoCaigCAEoFIAMLBEAgBEEBaiIEQQJ0QcCKAmogATYCAAsgACQHIAAgBEECdEHAigJqKAIAaiQSIAIkBCAEJAMjGyQXQQAkCiAEQQBKCz8BAX8gASMMSgRAIAEjDEEBdCICIAEgAkobJAwjDEEBdEGgAmoQByQCCyAAIAAgAWojAhAAIwKtIAGsQiCGhAu0AQEDfyMOKAIAIgMgAEECdCIEaigCACECIwgoAgAgBGooAgAhBCAAIxYoAgBqLQAABEAgAiADIABBAWpBAnRqKAIAIAQQew8LIABBAWohACMAIQMDQCMIKAIAIABBAnRqKAIAIAEgAyABIANIG0gEfyMOKAIAIABBAWpBAnRqKAIAIAJrQYCAAUwFQQALBEAgAEEBaiEADAELCyACIw4oAgAgAEECdGooAgAgAmsgBEEAEDEaC5EDAgV/AX4jBiAAKAIARgRAIxVFBEAgACgCBCMGEH0LQQEkFSAAKAIEJABBAA8LQf////8HIxwgAC0ACBshAyMQIAAoAgAiBGshASAEQYCAASABIAFBgIABSiIBGyAAKAIEIgUgARAxRQRAIARB//8AaiEBA0AgAUGAgAEjECABayICIAJBgIABShtBACMQIAFBgIABakoQMUUEQCABQf//AGohAQwBCwsgAyABQcSKAigCAGoiAiAEa0GAgAJrSCIBBEAgBEGAgAEQMiIGEAogBkIgiKdHIQELIAEEfyACQYCAAWtBgIABEDIiBhAKIAZCIIinRwUgAQsEQCAEIAIgBRB7BSAEIAIgBGsgBUEAEDEaCwsjFUUEQCMNIxdyJA1BACEBA0AgASMDSARAIwcgAUECdEHAigJqKAIAaiECIAEEfyMYIAIjDiIDKAIAIAMoAgRBAWtBAnRqKAIAa0wFQQELBEAjBCABaiACEH0LIAFBCGohAQwBCwsLIAAjEjYCACAAIwMgACgCBGo2AgRBAQsfAQF/QQkQByIBIAA6AAggASMUNgIAIAFBADYCBCABC2MBAn8gAEEAIABBAEobIQADQCAAIAEjACICIAEgAkgbSARAIAAjAEYEfyMGBSAAEBFBAnRBwIoCaigCACMHagsgABB8IQNBBRAGQQEQBiAAEAYQBiADEAYgAEEBaiEADAELCwvkAQIDfwF7IABCIIinIgNBudroywJs/REhBANAIAJBCGoiASADSARAIAQgAKcgAkEBdGr9AAQA/VH9DG08GyxtPBssbTwbLG08Gyz9tQEiBCAEQQ/9rQH9USEEIAEhAgwBCwsgBCAApyACQQF0av0ABAD9DAAAAQACAAMABAAFAAYABwBBCCAAQiCIpyACayIBIAFBCE4b/RD9L/1O/VH9DG08GyxtPBssbTwbLG08Gyz9tQEiBCAEQQ/9rQH9USIE/R0AQp26s/uUkv2iJX4gBP0dAUKt/tXk1IX9qNgAfnxCIIinC5ABAgJ/An4gACABEDkhBCAAIAEQHSIFQiCIpyEAIAAgBEIgiKciAWtBACABIAVCIIinIgMgASADSBshAwNAIAIgA0gEfyAEpyAEQiCIp0EBayACa0EBdGovAQAgBacgBUIgiKdBAWsgAmtBAXRqLwEARgVBAAsEQCACQQFqIQIMAQsLIAEgACAAIAFKGyACRhsLXwEBfiAAKAIIKAIgKAIIKAIAIAFBAnRqKAIAKQMAIgJCIIinQQBKBH8gAqcvAQAFQX8LQf/9A0YEQCACp0ECaq0gAkIgiKdBAWusQiCGhCECCyACp60gAhAKrEIghoQLMwEBfyMAQQBKBH8gABARECIFQQALIgFFIABBAEpxBEAgAEEBaxARECIhAQsgAUEBIAEbC+EBAQF/QQEkCSAAIAEQKyEAA0AgAyAESAR/IAAoAgQoAgRBCUgFQQALBEAgACgCBCIBKAIIIgUgASgCBEYEQCABQQIgBUEBdCIFIAVBAkgbEAQLIAEgASgCBCIFQQFqNgIEIAEoAgAgBUECdGogAzYCACACIANBAWoQHyEDDAELCyAAKAIEIgEoAggiAiABKAIERgRAIAFBAiACQQF0IgIgAkECSBsQBAsgASABKAIEIgJBAWo2AgQgASgCACACQQJ0aiAENgIAIAAgAyAERgR/IAAoAgQoAgQFQX8LNgIMIAAL9gICBH8BfgNAIAAoAgQiAygCBCIEQQBKBEAgAyAEQQFrIgQ2AgQgAygCACAEQQJ0aigCACEEIAAoAggiAygCBEEBayEFIAMgBTYCBCADKAIAIAVBAnRqKAIAIQVBACEDA0AgAyAEKAIIIgYoAgRIBEAgBCgCIEECcQR/IAYoAgAgA0ECdGooAgAtAAxBAUYFIANFCwRAIAAoAgAgAyAFaqxBARAaCyADQQFqIQMMAQsLDAELC0EAIQMDQCADIAEoAggiBCgCBEgEQCABKAIgQQJxBH8gBCgCACADQQJ0aigCAC0ADEEBRgUgA0ULBH8gAiADaqwiB0KV+Kn6l7fem55/fkLAACAAKAIAIgY0AgR9iKchBCAGKAIAIARBDGxqIQUDQCAFKAIIBH8gBSkDACAHUgVBAAsEQCAGKAIAIARBAWpBASAGKAIEdEEBa3EiBEEMbGohBQwBCwsgBSgCCAVBAAsEQEEADwsgA0EBaiEDDAELC0EBCyYAIABBoJwOEAUEf0EBBSAAQcCcDhAFCwR/QQEFIABB4JwOEAULC9MCAgN/AX4gACgCCCICKAIAIQMgAiADQQFqNgIAIAIgASADEAwgAigCACEBA0AgASACKAIMIgMoAgRBAWsiBEgEfyABIARPBH5CwAAFIAMoAgAiAyABQQJ0aigCACIErSADIAFBAWpBAnRqKAIAIARrQQF2QQFrrEIghoQLIgVCIIinQQBKBH8gBacvAQAFQX8LQeEAa0EaSQVBAAsEfyABIAIoAgwiAygCBEEBa08EfkLAAAUgAygCACIDIAFBAnRqKAIAIgStIAMgAUEBakECdGooAgAgBGtBAXZBAWusQiCGhAsQQAVBAQtFBEAgAUEBaiEBDAELCyACIAEQIARAIAIgAUECajYCAAsDQCACKAIAIgEgAigCDCgCBEEBa0gEfyAAIAEQLAVBAQsEf0EBBSAAIAIgAigCABAJEGELRQRAIAIgAigCAEEBajYCAAwBCwsL1AICBH8CfiAALQAFBH8gASAAKAIIKAIMIgIoAgRBAWtPBH5CwAAFIAIoAgAiAiABQQJ0aigCACIErSACIAFBAWpBAnRqKAIAIARrQQF2QQFrrEIghoQLEBMiB0IgiKciBEGMqQ4oAgBBAXasQiCGQpCpDoQiBkIgiKciAkYEfyAEIAIgAiAEShshAgNAIAIgA0oEQAJAIANBAXQiBSAHp2r9AAQAIAanIAVq/QAEAP0u/YQBIgUEQCADIAVoaiIDIAIgAiADShshAgwBCyADQQhqIQMMAgsLCyACIARGBUEACwVBAAtFBEBBAA8LIAAoAgggAUEBahAJIgZCIIinQQBKIgIEfyACBH8gBqcvAQAFQX8LIgJBK0YgAkEgRnIgAkEtRnIFQQELBH9BAQUgBkHgpA4QBQsEf0EBBSAGQfCoDhAFCwR/QQEFIAAgAUEBahAsC0ULJgAgAEGgmw4QBQR/QQEFIABBwJsOEAULBH9BAQUgAEHwmw4QBQsLogECAX4BfyABIAEgASgCABAPNgIAA0AgASgCACIDIAEoAgwoAgRBAWtIBEAgASADEAkQCyICQdCZDhAFBH9BAQUgAkHwmQ4QBQsEQCAAIAAtAAhFOgAIBSAAIAIQZQRAIABCwAA3AwAFIAIQZEIgiKdBAEoEQCAAIAIQZDcDAAUPCwsLIAEgASgCAEEBajYCACABIAEgASgCABAPNgIADAELCwuSAQECfkJ/IQEDQCAAKQMAIgJCIIinQQBKBH8gAqcvAQAFQX8LQTBrQQpJBEBCgJTr3AMgACkDACICQiCIp0EASgR/IAKnLwEABUF/C6wgAUIAIAFCAFUbQgp+fEIwfSIBIAFCgJTr3ANZGyEBIAAgACkDACICp0ECaq0gAkIgiKdBAWusQiCGhDcDAAwBCwsgAacLcQAgASAAKAIIKAIAEG0iASAAIAIQazcDACABKQMAQiCIp0EASgRAIAAoAgAiACgCCCICIAAoAgRGBEAgAEECIAJBAXQiAiACQQJIGxAECyAAIAAoAgQiAkEBajYCBCAAKAIAIAJBAnRqIAE2AgALIAELfAIBfgF/IAAoAggiAiACKAIAEAkiAUIgiKdBAEoEfyABpy8BAAVBfwtBIEYEQCAAKAIIKAIAIAAoAgRGDwsgAUIgiKdBAEoEfyABpy8BAAVBfwsiAEErRiAAQSBGciAAQS1GcgR/QQAFIAEQaQR/QQEFIAFBsJgOEBYLCwtXAQF/QSgQByIBIAA2AiQgARAINgIAIAEQCDYCBCABEAg2AgggAUEAOgAMIAFBADoADSABQX82AhAgAUF/NgIUIAFBfzYCGCABQQA2AhwgAUEANgIgIAEL3wEBBX8gABALIgBCIIinIQQCQANAIAIgBEgEQCACIACnIAJBAXRq/QAEAP0MfwB/AH8AfwB/AH8AfwB/AP0y/YQBIgVoaiAETiEBIAUNAiACQQhqIQIMAQsLQQEhAQsgAQRAIAAPCyMdIABCIIinEIMBIQRBACECA0AgAyAAQiCIp0gEQCAApyADQQF0ai8BACIFQQF0QbCNBmovAQAhAUEAIAUgARsEQCAFEG4hAQsgBCACQQF0aiABOwEAIAIgAUH//wNHaiECIANBAWohAwwBCwsgBK0gAqxCIIaEEAsL7wMBA38gACgCAEUEQCAAKAIEIQJBDBAHIgMQCDYCACADEAg2AgQgAxAINgIIIAAgAzYCACACKAIIIgQgAigCBEYEQCACQQIgBEEBdCIEIARBAkgbEAQLIAIgAigCBCIEQQFqNgIEIAIoAgAgBEECdGogAzYCAAsgACgCACIAKAIAKAIEQQFrIgJBAEgEf0F/BSABIAAoAgQoAgAgAkECdGooAgBrCyIDBEAgAkEATgR/IAMgACgCCCgCACACQQJ0aigCAEYEf0EBBSACQQJ0IgQgACgCACgCAGooAgAgACgCBCgCACAEaigCAEYLBUEACwRAIAJBAnQiAiAAKAIIKAIAaiADNgIAIAAoAgQoAgAgAmogATYCAAUgACgCACICKAIIIgMgAigCBEYEQCACQQIgA0EBdCIDIANBAkgbEAQLIAIgAigCBCIDQQFqNgIEIAIoAgAgA0ECdGogATYCACAAKAIEIgIoAggiAyACKAIERgRAIAJBAiADQQF0IgMgA0ECSBsQBAsgAiACKAIEIgNBAWo2AgQgAigCACADQQJ0aiABNgIAIAAoAggiACgCCCIBIAAoAgRGBEAgAEECIAFBAXQiASABQQJIGxAECyAAIAAoAgQiAUEBajYCBCAAKAIAIAFBAnRqQQE2AgALCwtCACABKAIMKAIAIAJBAnRqKAIARQRAIAEtAAgEQCAAKAIIIAIQmgEFIAAgARCZAQsLIAEoAgwoAgAgAkECdGooAgAL8wEBA39BHBAHIgMgATYCFCADIAI2AhggA0EANgIAIANBADYCBCADQQA6AAggAxAINgIMIANBADYCECADKAIMQQUQBANAIARBBEwEQCADKAIMIgEoAggiBSABKAIERgRAIAFBAiAFQQF0IgUgBUECSBsQBAsgASABKAIEIgVBAWo2AgQgASgCACAFQQJ0akEANgIAIARBAWohBAwBCwsgACgCACIBKAIIIgQgASgCBEYEQCABQQIgBEEBdCIEIARBAkgbEAQLIAEgASgCBCIEQQFqNgIEIAEoAgAgBEECdGogAzYCACAAIAIgACgCDGo2AgwgAwvYAgIDfwF+An8gAiABKAIARgRAIAEoAgQMAQsgAS0AGAR/IAKtIAGtQiCGhCIGQpX4qfqXt96bnn9+QsAAIAAoAgQiBTQCBH2IpyEEIAUoAgAgBEEMbGohAwNAIAMoAggEfyADKQMAIAZSBUEACwRAIAUoAgAgBEEBakEBIAUoAgR0QQFrcSIEQQxsaiEDDAELCyADKAIIBUEACwshAwNAIAMEf0EABSABIAAoAgBHCwRAAn8gAiABKAIMIgEoAgBGBEAgASgCBAwBCyABLQAYBH8gAq0gAa1CIIaEIgZClfip+pe33puef35CwAAgACgCBCIFNAIEfYinIQQgBSgCACAEQQxsaiEDA0AgAygCCAR/IAMpAwAgBlIFQQALBEAgBSgCACAEQQFqQQEgBSgCBHRBAWtxIgRBDGxqIQMMAQsLIAMoAggFQQALCyEDDAELCyADIAEgAxsLGQEBf0EoIAAQC0IgiKciASABQShOG0EBagtNAQF/IAAoAhxBf0YEQCAAKAIEDwsgACgCHCAAKAIYayEBIAAoAghBAEoEfyAAIAAoAgQQgAEgACABEIABYAVBAAsEfyAAKAIEBSABCwvLAQECfyAAKAIAIQVBLRAHIgQgATYCJCAEIAI2AiggBCADOgAsIAQQCDYCACAEQQA2AgQgBEEANgIIIARBADoADCAEQsAANwMQIARBfzYCGCAEQX82AhwgBEOamZk+OAIgIAUoAggiAiAFKAIERgRAIAVBAiACQQF0IgIgAkECSBsQBAsgBSAFKAIEIgJBAWo2AgQgBSgCACACQQJ0aiAENgIAIAAgACgCBCABKAIEajYCBCAAKAIAIgAoAgAgACgCBEEBa0ECdGooAgALagIDfwF+IAFBKGohAgNAIAEgACgCBCIDIAIgAiADShtIBEAgACgCACABQQJ0aigCACIDKAIIIAMpAwAiBacjEWtBAXYhA0EFEAZBABAGEAYgAxAGIAVCIIinIANqEAYgAUEBaiEBDAELCwurAwILfwF+IAAoAgQhDEEBIQQDQCAEIAxIBH8gACgCACIFIARBAWtBAnRqKAIAQQEkCSABKAIAIgMRBQAhDSAFIARBAnRqKAIAQQEkCSADEQUAIA1ZBUEACwRAIARBAWohBAwBCwsgBCAMTgRAIAAPCxAIIgMgDBAEQQEhCwNAIAsgDEgEQCADQQA2AgRBACEHA0AgByAMSARAIAcgC2oiAiAMIAIgDEgbIgYgC2oiAiAMIAIgDEgbIQogByEEIAYhAgNAIAMoAgQgCkgEQCACIApGIgUEfyAFBSAEIAZIBH8gACgCACIJIARBAnRqKAIAQQEkCSABKAIAIggRBQAhDSAJIAJBAnRqKAIAQQEkCSAIEQUAIA1ZBUEACwsEQCAEIgVBAWohBAUgAiIFQQFqIQILIAAoAgAgBUECdGooAgAhCCADKAIIIgUgAygCBEYEQCADQQIgBUEBdCIFIAVBAkgbEAQLIAMgAygCBCIFQQFqNgIEIAMoAgAgBUECdGogCDYCAAwBCwsgByALQQF0aiEHDAELCyADIAAhAyEAIAtBAXQhCwwBCwsgAAs4AQJ/IAFBA3QQByECIAAoAgQiA0EASgRAIAIgACgCACADQQN0/AoAAAsgACACNgIAIAAgATYCCAsrACABIAAoAgBMBEAPCyAAIAAoAggQKSAAQQAgACgCACABECogACABNgIACywAIAJBAEoEfiAAIAEQHaetIAKsQiCGhAUgACABEDmnrUEAIAJrrEIghoQLC5kBAgJ/An4gACABECMEfyAAIAEQOSIEQiCIpyICIAAgARAdIgVCIIinIgBGBH8gAiAAIAAgAkobIQBBACEBA0AgACABSgRAAkAgAUEBdCIDIASnav0ABAAgBacgA2r9AAQA/S79hAEiAwRAIAEgA2hqIgEgACAAIAFKGyEADAELIAFBCGohAQwCCwsLIAAgAkYFQQALBUEBC0ULVAEBfwNAIAIgACgCBEgEQCABBH8gACgCCCgCICgCCCgCACACQQJ0aigCAC0ADEEBRgVBAQsEfyAAIAIQUwVBAAsEQCACDwsgAkEBaiECDAELC0F/Cy8BAX8gACgCCCIAKAIEBH9BCBAHIgIgADYCACACQQA2AgQgAkEAEB8gAUwFQQELCx8BAX9BDBAHIgMgADYCACADIAE2AgQgAyACNgIIIAMLtgEBA38gACACEB4hA0EAIQIDQCACQQEgACgCBCgCBCgCBEEFbCIEIARBAUwbSARAAkAgAwR/IAMoAgggAkEFb0gFQQALRQRAIAAgAhAkIgQoAgwoAgQhBSABQQBOBH8gBSABEBQgAUYFQQALBH8gACABIAQoAgRqEFUFQQALBEAgASAEKAIEIAQoAghBABAQDwsgAwR/QQAFIAQoAgxBABAfQX9HCw0BCyACQQFqIQIMAgsLC0EACysAIAAoAggiACgCACAAKAIEQQFrQQJ0aigCACABKAIAIAEoAgRqQQFrECELiQIBBX8gAC0AGAR/An8gACgCFCEAIAEjDUEBcQR/Iw1BAnFBAEcFQQALRQ0AGiAAKAIQIgNFBEAgABAIIgM2AhBBACEAA0AgACMASARAIAAQERAiQQJGBEAgACADKAIEIgJrIQQgAygCCCIFIAJGBEAgA0ECIAVBAXQiAiACQQJIGxAECyADIAMoAgQiAkEBajYCBCADKAIAIAJBAnRqIAQ2AgALIABBAWohAAwBCwsLIAFBAWshBUEAIQAgAygCBCECA0AgACACSARAIAUgAygCACAAIAJqQQF1IgZBAnRqKAIATiEEIAZBAWogACAEGyEAIAIgBiAEGyECDAELCyAAIAFqCwUgAQsLIgAgASgCGEF/RgR/IAEoAhBBAWsFIAAgASgCEEEBaxBZCwupBwIIfwF+A0AgAyABKAIESARAIAEoAgAgA0ECdGooAgAiAkEANgIIIAJBADYCDCACIAAoAgA2AhQgAkF/NgIYIAJBADoAHCAAIAIQiwEgAigCCAR/IAItABwFQQELRQRAIAAgAigCCCIEKAIAIAQoAgRqNgIAIAAgAigCGDYCCCAEKAIAIQUgAigCICEGIAAoAgwiBygCBCIIKAIIIgkgCCgCBEYEQCAIQQIgCUEBdCIJIAlBAkgbEAQLIAggCCgCBCIJQQFqNgIEIAgoAgAgCUECdGogBjYCACAHKAIIIgYoAggiByAGKAIERgRAIAZBAiAHQQF0IgcgB0ECSBsQBAsgBiAGKAIEIgdBAWo2AgQgBigCACAHQQJ0aiAFNgIAIAAtABgEfyAEKAIEQQBKBUEACwR/IAIoAiAoAhhBf0cFQQALBEAgACAEKAIAIAAgAigCIBBaazYCBAsLIANBAWohAwwBCwsgAC0AGUUEQCMAIQIgASgCBEEBayEDA0AgA0EATgRAIAEoAgAgA0ECdGooAgAiBCgCCCIFBH8gBC0AHAVBAQtFBEAgBSgCDCIGBH8gBiACIAUoAgRrECUiAiAFKAIAIgcgAiAHShsFIAUoAgALIgIgBSgCAEcEfyAEKAIgIgcoAiBBBHEEf0EBBSAHKAIgQQJxCwVBAAsEQCAEQREgBiAFKAIAIAIQOxoLIwAgAiAFKAIAIAQoAhRIGyECCyADQQFrIQMMAQsLC0EAIQMDQCADIAEoAgRIBEAgASgCACADQQJ0aigCACIEKAIIIgIEQCACKAIAIQUjACEGAn8gBCgCICIHKAIcQQFGBEAgBSAHKAIUaiAGTAwBCyAHKAIcQQJGBH8gBSAHKAIUaiAGRgVBAAsLBEBBASQJIARBBxArGgUgAigCBAR/QQAFIAQoAhhBf0cLBEACQCAAKAIUIQUgBCgCCCgCAEEBayEGIAQoAiAhB0EAIQICfwNAIAIgBygCBCIIKAIESARAIAgoAgAgAkECdGooAgApAwAiChAKIApCIIinRwRAIAoQFwwDCyACQQFqIQIMAQsLQX8LIQIgBSAGQQFqECYiByMARiACQX9GcgR/QQEFIAcQDRAXIAJMCw0AIAUgBiACECciAiMARgRAIAQjAEEAQQBBABAQNgIIIARBAToAHAwBCyAEQRUgAhAYIAQoAiAoAgAiAigCACACKAIEQQFrQQJ0aigCADYCAAsLCwsgA0EBaiEDDAELCwtkAQF/QRsQByIFIAA2AhAgBSABNgIUIAUgAjoAGCAFIAM6ABkgBSAEOgAaIAVBADYCACAFQQA2AgQgBUF/NgIIQQwQByIAQQAQHDYCACAAEAg2AgQgABAINgIIIAUgADYCDCAFC5AMAQh/IAAtABkEfyAALQAYBUEBC0UEQAJAIAAoAgAhBgNAIApBASACKAIEKAIEKAIEQQVsIgMgA0EBTBtIBEAgAiAKECQiAygCDCIFKAIAIgQoAgRBAEoEfyAEKAIAKAIABSAFKAIECyAGEBQhCUEBIQggBSgCACIEKAIEIQcDQCAJQX9HIAggByAFKAIEQQBHakhxBEAgByAISgR/IAQoAgAgCEECdGooAgAFIAUoAgQLIAlBAWoQFCEJIAhBAWohCAwBCwsgAyAJQX9GBH9BfwUgCSAFKAIERWoLNgIAIAMoAgBBf0cNAiAKQQFqIQoMAQsLQQAhAwsLIANFBEACf0EAIAEoAiAiAygCEEF/RgR/QQAFIAAtABoEf0EBBSACKAIIKAIEQQBKCwtFDQAaIAAgAxBaIQQgAygCCCgCBEUEQCACIAQQHiIDBH8gAygCACAEQQFqTAVBAAsEfyADKAIAIAMoAgQgAygCCEEAEBAFQQALDAELIAIgAygCGEF/RgR/IAQFIAQgACgCBGoLIAAoAgAQVyIDBH8gAwUgAiAEIAAoAgAQVwsLIQMLIANFBEAgAiAAKAIAEB4hAwsgA0UEQAJAQQAhAyACQQAQHiIGRQRAQQEkCSABQQ8QKxogAigCCCIFKAIEQQBKBEAgACgCACEDQQgQByIEIAU2AgAgBEEANgIEIAEgBCADEB8iA0F/RgR/IAQjABAlBSADC0EBazYCGAtBACEDDAELAkAgAigCCCgCBAR/IAYoAgQFQQALRQ0AIAIoAgAgAigCBBAIEFYgACgCABAeIgUEfyAFKAIIIAYoAghKBH8gACgCDCABKAIgIAYoAgAQPAVBAAsFQQELDQAgAiAGKAIMIwAQJSAGKAIEIAYoAghBABAQEFghBCAAKAIUIgMgBCAEEA0QFxAnIAMgBEEBahAmSgR/IAUoAgAgACgCFCAEIAQQDRAXECdIBSAEIAAoAghGBH8gACgCDCABKAIgIAYoAgAQPAVBAQtFCwR/IAUoAgAgBSgCBCAFKAIIQQAQEAVBAAshAwsgAw0AIAYoAgwjABAlIgQgBigCAEYEf0EABSABKAIgIgMoAiBBBHEEf0EBBSADKAIgQQJxQQBHCwtFBEAgBCAGKAIEIAYoAghBABAQIQMMAQsgAUERIAYoAgwgBigCACAEEDsaQQAhAwsLIANFBEAPCyABIAM2AgggAygCDCACKAIIKAIEQQBKBEAgASACIAMQWDYCGAsEfyAALQAZBUEBCwR/QQAFIAEoAiAiBCgCIEEEcQR/QQEFIAQoAiBBAnFBAEcLC0UEQA8LAkAgASgCGCIGQX9HBH8gAygCBEEASgVBAAsEQCAAKAIAIQUgAigCACACKAIEKAIEIgQoAgAgBCgCBEEBa0ECdGooAgBBBBBIIAYgBSAFIAZIGxAUIgpBf0cEfyAKIAMoAgBIBUEACwR/IAAoAhQgBiAGEA0QFxAnIApKBUEACwR/IAMoAgAgACgCFCAGIAYQDRAXECdOBUEACw0BC0F/IQogAygCCEUNACACQQAQHiIFKAIAIQQgBSgCDCMAECUgBEYgBSgCCCADKAIISHEEfyAAKAIMIAEoAiAgBBA8BUEACwRAIAUoAgAhCgwBCyAAKAIAIQUCQCACKAIEKAIEIgQoAgRBAkgEf0EABSACKAIEKAIgKAIEIgAoAgAgACgCBEEBa0ECdGooAgAtAA8LRQ0AQQAhAANAIAAgAygCCEgEQCACIAQoAgRBAWtBBWwgAGoQJCgCDCAFEB8iCkF/Rw0CIABBAWohAAwBCwtBfyEKCwsgCkF/RwR/IAogAygCAEcFQQALBEAgCiADKAIAIgMgAyAKShshAiABQRFBAhAYKAIEIgEoAggiACABKAIERgRAIAFBAiAAQQF0IgAgAEECSBsQBAsgASABKAIEIgBBAWo2AgQgASgCACAAQQJ0aiACNgIAIAEoAggiACABKAIERgRAIAFBAiAAQQF0IgAgAEECSBsQBAsgASABKAIEIgBBAWo2AgQgASgCACAAQQJ0aiAKIAMgAyAKSBs2AgALC5QBAQN/QQEhAiAAKAIAIgQoAgQhAwNAIAFBf0cgAiADIAAoAgRBAEdqSHEEQCACIANIBH8gBCgCACACQQJ0aigCAAUgACgCBAsgAiAAKAIAKAIESAR/QQEFQQEgACgCBCgCCGsLIAFqIgFBACABQQBKGxAUIQEgAkEBaiECDAELCyABQX9GBH9BfwUgASAAKAIERWoLCzEBAn8DQCADQQRMBEAgACABIAMQSCIEIAIQFEF/RwRAIAQPCyADQQFqIQMMAQsLQQALfQIBfgF/IAAoAggiAyABEAkhAiABIAMoAgwoAgRBAWtOBH9BAQUgACABECwLBH9BAQUgACABED8LBEBBAQ8LIAJCIIinIgBBAEoEfyACpy8BAAVBfwshAUEAIAAgAUErRiABQSBGciABQS1GchsEfyACQfCoDhAFBUEBC0ULYQAgAUHQmQ4QBQR/QQEFIAFB8JkOEAULBH9BAQUgACgCDCABEGULBH9BAQUgAUIgiKdBAEoEfyABpy8BAAVBfwsiAEErRiAAQSBGciAAQS1GcgR/QQAFIAFBkJYOEA4LCwtHAQJ/IACnIABBCRASQQFqIgIgAEIgiKciASABIAJKGyICQQF0aq0gASACa6xCIIaEIgBBsKkOEAUEf0EBBSAAQeCpDhAFCwtjAgF+AX8gACEBA0AgAUIgiKciAkEASgR/IAGnIAJBAWtBAXRqLwEABUF/C0EqRgRAIAGnrSABQiCIp0EBa6xCIIaEIQEMAQsLIABCIIinIAFCIIina0EDTgR+IAEQEwUgAAsL8gIBAn8gAEGQmg4QBQRAIACnQYyaDigCAEEBdiIBQQF0aq0gAEIgiKcgAWusQiCGhCIAEAohASAApyABQQF0aq0gAEIgiKcgAWusQiCGhCEACyAAQcCaDhAFRQRAQsAADwsgAKdBBGqtIABCIIinQQJrrEIghoQiAEIgiKdBAEoEfyAApy8BAAVBfwtBLUYEQCAAp0ECaq0gAEIgiKdBAWusQiCGhCEACyAApyAAEAoiAUEBdGqtIABCIIinIAFrrEIghoQiAEIgiKdBAEoEfyAApy8BAAVBfwsiAkHcAEYEQCAAp0ECaq0gAEIgiKdBAWusQiCGhA8LIAJBJ0YiAUUEQCACQSJGIQELIAEEQCAAQiCIp0ECSiEBCyABBH8gAEIgiKciAUEASgR/IACnIAFBAWtBAXRqLwEABUF/CyACRgUgAQsEfiAAp0ECaq0gAEIgiKdBAWusQiCGhCIAp60gAEIgiKdBAWusQiCGhAUgAAsLkAECA38BfiAAKQMAIgVCIIinIgBBAEoEfyAAIAEQEyIBQiCIpyICRgR/IAIgACAAIAJKGyEAA0AgACADSgRAAkAgA0EBdCIEIAGnav0ABAAgBacgBGr9AAQA/S79hAEiBARAIAMgBGhqIgMgACAAIANKGyEADAELIANBCGohAwwCCwsLIAAgAkYFQQALBUEACwuYBgIHfwJ+IAGnQQRqrSABQiCIp0ECa6xCIIaEEBMiARAKIQVBCBAHIgcgAacgBUEBdGqtIAFCIIinIAVrrEIghoQ3AwACQCAHKQMAIgpCIIinQQBKBH8gCqcvAQAFQX8LQS1HBH9BAAUgByAHKQMAIgqnQQJqrSAKQiCIp0EBa6xCIIaENwMAQQELBH8gBxBCBUF/CyIIQX9GDQAgBxBnIQkgBykDACIKQiCIp0EASgR/IAqnLwEABUF/C0ErRwR/QQAFIAcgBykDACIKp0ECaq0gCkIgiKdBAWusQiCGhDcDAEEBCwR/IAcQQkF/RwVBAAsEfyAHEGcFQX8LIQUgBykDACIKQeCkDhAFIgZFIAVBf0ZxBH8gCkIgiKdBAEoFQQALDQAgACAINgIQIAAgCTYCFCAAIAU2AhggBgR+IAcpAwAiAadBBGqtIAFCIIinQQJrrEIghoQFIAcpAwALIQELIAFCIIinIgVBrKgOKAIAQQF2IgasQiCGQrCoDoQiCkIgiKciByAFIAdIGyEFA0AgAyAFSAR/IAGnIAFCIIinQQFrIANrQQF0ai8BACAKpyAKQiCIp0EBayADa0EBdGovAQBGBUEACwRAIANBAWohAwwBCwsgAyAGRgRAIAGnrSABQiCIp0ECa6xCIIaEEBMhAQsgAUIgiKdBAEoEfyABpy8BAAVBfwtBIEYEQCABp0ECaq0gAUIgiKdBAWusQiCGhCEBCyABQiCIpwR/IAEQCyILQiCIpyIFQcyoDigCAEEBdqxCIIZC0KgOhCIKQiCIpyIDRgR/IAUgAyADIAVKGyEDA0AgAyAESgRAAkAgBEEBdCIGIAunav0ABAAgCqcgBmr9AAQA/S79hAEiBgRAIAQgBmhqIgQgAyADIARKGyEDDAELIARBCGohBAwCCwsLIAMgBUYFQQALBUEBCwRADwsgACgCACEAIAFBACACQQAQLyECIAAoAggiAyAAKAIERgRAIABBAiADQQF0IgMgA0ECSBsQBAsgACAAKAIEIgNBAWo2AgQgACgCACADQQJ0aiACNgIAC3wCAX4CfyAAKQMAIgFCIIinQQBKBH8gAacvAQAFQX8LQSxHBH9BAAUgACAAKQMAIgGnQQJqrSABQiCIp0EBa6xCIIaENwMAQQELBH8gABBCBUEBCyAAKQMAIgEQCiECIAAgAacgAkEBdGqtIAFCIIinIAJrrEIghoQ3AwAL0QEBBH8gAaetIAFBCRASrEIghoQiAadBCGqtIAFCIIinQQRrrEIghoQQEyIBQZCqDhAFBH9BAQUgAUGwqg4QBQsEQCABp0EEaq0gAUIgiKdBAmusQiCGhCEBCyABQiCIpyIEQQBKBH8gBCAAQiCIpyICIAIgBEobIQUDQCADIAVIBH8gAacgAUIgiKdBAWsgA2tBAXRqLwEAIACnIABCIIinQQFrIANrQQF0ai8BAEYFQQALBEAgA0EBaiEDDAELCyAEIAIgAiAEShsgA0YFQQALC0IAIABBgJcOEBYEf0EBBSAAQbCXDhAWCwR/QQEFIABB8JcOEBYLBH9BAQUgAEGQlg4QDgsEf0EBBSAAQdCVDhAOCwuTAwEEfyAAKAIIIgIgAigCABAPIQADQCAAIAIoAgwiAygCBEEBa08EfkLAAAUgAygCACIDIABBAnRqKAIAIgStIAMgAEEBakECdGooAgAgBGtBAXZBAWusQiCGhAtBoJkOEAUEf0EBBSAAIAIoAgwiAygCBEEBa08EfkLAAAUgAygCACIDIABBAnRqKAIAIgStIAMgAEEBakECdGooAgAgBGtBAXZBAWusQiCGhAtBsKMOEAULBEAgAEEBaiEADAELCyAAIAIoAgwiAygCBEEBa08EfkLAAAUgAygCACIDIABBAnRqKAIAIgStIAMgAEEBakECdGooAgAgBGtBAXZBAWusQiCGhAtB4JoOEAUEfyAAQQFqIgQgAigCDCIDKAIEQQFrTwR+QsAABSADKAIAIgMgBEECdGooAgAiBa0gAyAEQQFqQQJ0aigCACAFa0EBdkEBa6xCIIaEC0GAmw4QBQVBAAtFBEAPCyABIAIgABAJEGgEf0EBBSABIAIgAEEBahAJEGgLBEAgAiAAQQJqNgIACwuAAQIBfgN/IAAoAggiAyADKAIAIgUQCSICEAohBCACpyAEQQF0aq0gAkIgiKcgBGusQiCGhCICpyABQRRrKAIQQQF2IgFBAXRqrSACQiCIpyABa6xCIIaEEAsQYyICQiCIUARAIANBBCAFEAwLIAAoAggiACAAKAIAQQFqNgIAIAILnAECA38BfiAAKAIIKAIAIQEDQCABIAAoAggiAigCDCgCBEEBa08EfkLAAAUgAigCDCgCACIDIAFBAnRqKAIAIgKtIAMgAUEBakECdGooAgAgAmtBAXZBAWusQiCGhAsiBEIgiKdBAEoEfyAEpy8BAAVBfwsiAkErRiACQSBGciACQS1GcgRAIAFBAWohAQwBCwsgASAAKAIIKAIAawtOAQF/QTgQByICIAA2AjAgAiABNgI0IAJCwAA3AwAgAkLAADcDCCACQsAANwMQIAJCwAA3AxggAkLAADcDICACQQA2AiggAhAINgIsIAILoAEAIABBAXRBsI0GaiAAQYABTgRAIAAQAyEACyAAQQBMBH9B//8DBQJ/QSAgACAAQaABRhsgAEGCwABIDQAaQSAgAEGvwABGIABBisAATHIgAEHfwABGciAAQYDgAEZyDQAaQS0gAEGSxABGIABBkMAAa0EFTXINABpBJyAAQZjAAGtBA00NABpBIiAAIABBnMAAa0EDTRsLCyIAOwEAIAAL8gECBH8BfiAAQiCIp0EBayEEA0AgASACSiAEQQBOcQRAIACnIARBAXRqLwEAIgVBAXRBsI0Gai8BACEDQQAgBSADGwRAIAUQbiEDCyADQf//A0YEf0EBBSACBH9BAAUgA0EgRiADQQlrQQVJciADQYDAAEgEfyADQaABRiADQYUBRnIgA0GALUZyBSADQajAAEYgA0GKwABMciADQanAAEZyIANBr8AARnIgA0HfwABGciADQYDgAEZyCyADQYABSBsLC0UEQCADrCAGQgeJfCEGIAJBAWohAgsgBEEBayEEDAELCyAGQpX4qfqXt96bnn9+C+0CAgR/An4gARBGIgYQNyIErSIHQpX4qfqXt96bnn9+QsAAIAAoAgQiBTQCBH2IpyEDIAUoAgAgA0EMbGohAgNAIAIoAggEfyACKQMAIAdSBUEACwRAIAUoAgAgA0EBakEBIAUoAgR0QQFrcSIDQQxsaiECDAELCyACKAIIRQRAIAAoAgRBCBAHIgNBADYCACADEAg2AgQgBK0gAxAaIAAoAgAiAigCCCIDIAIoAgRGBEAgAkECIANBAXQiAyADQQJIGxBQCyACIAIoAgQiA0EBajYCBCACKAIAIANBA3RqIAE3AwAgACAAKAIIIgIgBkIgiKciAyACIANIGzYCCAsgBK0iAUKV+Kn6l7fem55/fkLAACAAKAIEIgM0AgR9iKchAiADKAIAIAJBDGxqIQADQCAAKAIIBH8gACkDACABUgVBAAsEQCADKAIAIAJBAWpBASADKAIEdEEBa3EiAkEMbGohAAwBCwsgACgCCAv7AgMEfwF7An5BAUEgQYCABEEEIAAoAgAoAgQiAiACQQRMGyICIAJBgIAEThtBCHRBAWtnayIDQQNrdCIEEAciAkEAIAT8CwAgACACNgIMIABBwAAgA2s2AhADQCABIAAoAgAiAigCBEgEQCACKAIAIAFBA3RqKQMAIgYQRiIHpyAHQiCIp0EBdGoiAkEga/0ABAAgAkEQa/0ABAD9ZSAAKAIIQYAIav0ABAD9TiIF/QwBAQEBAQEBAQEBAQEBAQEB/XD9ZAR+QgAFIAX9HQBCnbqz+5SS/aIlfiAF/R0BQq3+1eTUhf2o2AB+fAsgADQCEIinIQIgACgCDCACQQV2QQJ0aiIDIAMoAgBBASACdHI2AgAgBiAAKAIIEG8gADQCEIinIQIgACgCDCACQQV2QQJ0aiIDIAMoAgBBASACdHI2AgAgAUEBaiEBDAELC0EAEDUhAQNAIAEQNARAIwoEf0EABSAAKAIAKAIEQQBKCwRAIAAQlQELDAELCws2AQF/QRQQByIBEAg2AgAgAUEANgIEIAFBEDYCCCABQQA2AgwgAUEANgIQIAEgABAcNgIEIAELoQEDAn8BewF+IACnIABCIIinIgFBAXRqIgJBIGv9AAQAIAJBEGv9AAQA/WVBECABIAFBEE4bQYAIav0ABAD9TiID/QwBAQEBAQEBAQEBAQEBAQEB/XD9ZAR+QgAFIAP9HQBCnbqz+5SS/aIlfiAD/R0BQq3+1eTUhf2o2AB+fAsiBEIAUgR+IAQgBEIgiIUFIAAQN60LQpX4qfqXt96bnn9+C/sDAgV/An4gARA3rSIIQpX4qfqXt96bnn9+QsAAIAAoAgQiBTQCBH2IpyEDIAUoAgAgA0EMbGohBANAIAQoAggEfyAEKQMAIAhSBUEACwRAIAUoAgAgA0EBakEBIAUoAgR0QQFrcSIDQQxsaiEEDAELCyAEKAIIIQQDQCAEBH8gACgCACgCACAEQQFrQQN0aikDACIJQiCIpyIGIAFCIIinIgNGBH8gBiADIAMgBkobIQNBACEFA0AgAyAFSgRAAkAgBUEBdCIHIAmnav0ABAAgAacgB2r9AAQA/S79hAEiBwRAIAUgB2hqIgUgAyADIAVKGyEDDAELIAVBCGohBQwCCwsLIAMgBkYFQQALBUEBC0UEQCAIQoCAgIAQfCIIQpX4qfqXt96bnn9+QsAAIAAoAgQiBTQCBH2IpyEDIAUoAgAgA0EMbGohBANAIAQoAggEfyAEKQMAIAhSBUEACwRAIAUoAgAgA0EBakEBIAUoAgR0QQFrcSIDQQxsaiEEDAELCyAEKAIIIQQMAQsLQQAgAiAEG0UEQCAEDwsgACgCACICKAIIIgMgAigCBEYEQCACQQIgA0EBdCIDIANBAkgbEFALIAIgAigCBCIDQQFqNgIEIAIoAgAgA0EDdGogATcDACAAKAIEIAggACgCACgCBBAaIAAoAgAoAgQLSQEBf0EkEAciAiAANgIcIAIgATYCICACQQA2AgAgAkEANgIEIAJBADYCCCACQQA2AgwgAkEANgIQIAJBADYCFCACQQA6ABggAgunAQEGfwNAIAIgACgCCCIBKAIESARAIAEoAgAgAkECdGooAgAiAygCDCgCECEBA0AgAQRAIAEoAhQhBSADKAIUKAIAIgQEQCAFKAIEIgUoAggiBiAFKAIERgRAIAVBAiAGQQF0IgYgBkECSBsQBAsgBSAFKAIEIgZBAWo2AgQgBSgCACAGQQJ0aiAENgIACyABKAIMKAIQIQEMAQsLIAJBAWohAgwBCwsLhgIBBX8QCCEDIAAoAgAhASADKAIIIgIgAygCBEYEQCADQQIgAkEBdCICIAJBAkgbEAQLIAMgAygCBCICQQFqNgIEIAMoAgAgAkECdGogATYCAANAIAUgAygCBEgEQCADKAIAIAVBAnRqKAIAIgEoAgQhBANAIAQEQCAEIAEgACgCAEYEfyABBSAAIAEoAgwgBCgCHBBKCyICNgIMIAQoAhBFBEAgBCACKAIQNgIQCyADKAIIIgIgAygCBEYEQCADQQIgAkEBdCICIAJBAkgbEAQLIAMgAygCBCICQQFqNgIEIAMoAgAgAkECdGogBDYCACAEKAIIIQQMAQsLIAVBAWohBQwBCwsL9wECA38BfgJ/IAIgASgCAEYEQCABKAIEDAELIAEtABgEfyACrSABrUIghoQiBkKV+Kn6l7fem55/fkLAACAAKAIEIgU0AgR9iKchAyAFKAIAIANBDGxqIQQDQCAEKAIIBH8gBCkDACAGUgVBAAsEQCAFKAIAIANBAWpBASAFKAIEdEEBa3EiA0EMbGohBAwBCwsgBCgCCAVBAAsLIgMEQCADDwsgAiABKAIgQQFqEHUhAyABKAIEIgQEQCADIAQoAgg2AgggBCADNgIIIAFBAToAGCAAKAIEIAKtIAGtQiCGhCADEBoFIAEgAjYCACABIAM2AgQLIAMLJQEBf0EMEAciAEEAQQAQdTYCACAAQQAQHDYCBCAAEAg2AgggAAtnACABKAIQRQRAIAEgATYCECABIAIQMDYCFCAAKAIIIgAoAggiAiAAKAIERgRAIABBAiACQQF0IgIgAkECSBsQBAsgACAAKAIEIgJBAWo2AgQgACgCACACQQJ0aiABNgIACyABKAIUCz4AIAAkByABJBIgAiQEQQEkA0EBJAogAUEBayIAIABBAWpB8IwGEABBAkHwjAYvAQAiAEEKRiAAQQ1GGyQXCzwBAX8gABARECIhASAAQQFqIgAjAEYEfyMGBSAAEBFBAnRBwIoCaigCACMHagtBAiABQQBHIAFBA0YbawvSAQECfyMIIgIoAggiAyACKAIERgRAIAJBAiADQQF0IgMgA0ECSBsQBAsgAiACKAIEIgNBAWo2AgQgAigCACADQQJ0aiAANgIAIw4iACgCCCICIAAoAgRGBEAgAEECIAJBAXQiAiACQQJIGxAECyAAIAAoAgQiAkEBajYCBCAAKAIAIAJBAnRqIAE2AgAjCiEAIxYiASgCCCICIAEoAgRGBEAgAUECIAJBAXQiAiACQQJIGxCEAQsgASABKAIEIgJBAWo2AgQgASgCACACaiAAOgAAC4wCAQR/An8gAEIgiKciAyABQiCIpyIEIAMgBEgbIQMDQCACIANIBEAgAkEBdCIEIACnav0ABAAgAacgBGr9AAQA/S79hAEiBARAIAIgBGhqIgIgAyACIANIGwwDCyACQQhqIQIMAQsLIAMLQQAhAiAAQiCIpyIDIAFCIIinIgQgAyAESBshAwNAIAIgA0gEfyAApyAAQiCIp0EBayACa0EBdGovAQAgAacgAUIgiKdBAWsgAmtBAXRqLwEARgVBAAsEQCACQQFqIQIMAQsLIAJqIgMgAEIgiKciBCABQiCIpyIFIAQgBUgbIgIgAiADShshAiAEIAVqIgMEfSACQQF0siADspUFQwAAgD8LC9ECAgV/AX0gABALIgAgARALIgEQfiIHQwAAgD9bBEAgBw8LQfoBIABCIIinQQFrIgQgBEH6AU4bIQUDQCACIAVIBEAgAKciBiACQQFqIgRBAXRqLwEAIAYgAkEBdGovAQBBJWxqQf8HcUGwjQ5qIgIgAi0AAEEBajoAACAEIQIMAQsLQfoBIAFCIIinQQFrIgIgAkH6AU4bQQFrIQIDQCACQQBOBEAgAaciBCACQQFqQQF0ai8BACAEIAJBAXRqLwEAQSVsakH/B3FBsI0OaiIELQAAIgYEQCAEIAZBAWs6AAAgA0EBaiEDCyACQQFrIQIMAQsLQQAhAgNAIAIgBUgEQCAApyIGIAJBAWoiBEEBdGovAQAgBiACQQF0ai8BAEElbGpB/wdxQbCNDmpBADoAACAEIQIMAQsLIAcgA0EBdLIgAEIgiKcgAUIgiKdqspWXC2YDA38BfQF+QQAgAWsiAkEAIAJBAE4bIQIDQCABIAJqIgMjAEggAiAAKAIkIgQoAgRIcQRAIAUgBCgCACACQQJ0aigCACkDACIGEEuyIAYgAxANEH+UkiEFIAJBAWohAgwBCwsgBQuJAQEDfyAAIAEgAhAoIgIgACgCBEYEQCAAIAFBABAoIQILIAAgAkEUayIDIAAoAgRBKGsiBCADIARIGyIDQQAgA0EAThsiBBBOIAEgBGpBAmsgASAAKAIEIgMgBEEoaiIFIAMgBUgbakECahA2IAIgACgCBEgEQEEGEAYgAiAEaxAGIAEgAmoQBgsLKAEDfyAAQiCIpyIBQQF0IgIQByIDIACnIAL8CgAAIAOtIAGsQiCGhAs8AQF/IAEgACgCBCICSgRAIAAgASACQQF0QUBrIgIgASACShs2AgQgACAAKAIEQQF0EAc2AgALIAAoAgALMgECfyABEAchAiAAKAIEIgNBAEoEQCACIAAoAgAgA/wKAAALIAAgAjYCACAAIAE2AggLGABBnKsOJAVBoAgkAkGAgAEkDELAACQPC8cJAgl/AX4jAEEASgRAIAEoAhwiAiABKAIAakEBaiEFIwMgAkEBayICQQAgAkEAShsiAiMAQQFrIgYgAiAGSBsiBiMEa00EQCMIIgcoAgQhAgNAIAIgBEoEQCAGIAcoAgAgAiAEakEBdSIIQQJ0aigCAE4hCSAIQQFqIAQgCRshBCACIAggCRshAgwBCwsgBEEBayAFEDMLCyABKAIcRSICBEAgASgCAEEASiECCyACBH8gACgCICgCKEEBcQUgAgsEfyABKAIYKAIgKAIIKAIAKAIAKQMAIgtCIIinQQBKBH8gC6cvAQAFQX8LQf/9A0YFQQALBH8gACgCAAUgASgCHCICIwBGBH8jBgUgAhARQQJ0QcCKAmooAgAjB2oLCyEFIwAgASgCHEYiAgRAIAUgACgCACICIxQiBCACIARKG0ohAgsgAgRAIwBBAWsQERAiRSECCyAAIAUQUSACBEAgACMAQQFrEDo2AggLIAEoAgRBAEoEQCAAIAAoAggQKQsgACgCBCEGIAEoAhgiAiAAKAIYRwR/IAIgACgCHEcFQQALBEAgAC0AFCEHAn9BACAAKAIgKAIoQQFxRQ0AGiACKAIIIQhBACEEA0AgBCAIKAIESARAIAIoAiAoAggoAgAgBEECdGooAgAtAA0hCUEAIAQgCCgCAGoQERAiIAlHDQIaIANBAWogAyAJGyEDIARBAWohBAwBCwtBASMNQQFxBH8jDUECcUEARwVBAAsiBAR/IAgoAgBBAWsiBEEAIARBAEobEDpBAkYFIAQLQQEgByADQQBKGwR/QQEFIwAgCCgCBEYLGwsEQCAAIAI2AhgFIAAgAjYCHAsLIAIgACgCGEYhByABKAIgIQRBACECA0AgAiABKAIESARAIAEoAhgoAiAoAgQoAgAgBEECdGooAgAiCC0ADEECRgRAIAEoAgAiA0EASgR/IAEoAhwgAiADQQFrIgMgAiADSBtqBSABKAIcQQFrIgNBACADQQBKGwshAyAHBH8gCC0ADQVBAAsEfyAILQANBSADEDoLIQkgASgCGCAAIAAoAggQKSMUQQFGIgMEQCAAKAIEQQFGIQMLIAMEfyAAKAIAQQFGBSADCwR+IAgpAwAiC0IgiKdBAEoEfyALpy8BAAVBfwtB//0DRgR+IAunQQJqrSALQiCIp0EBa6xCIIaEBSALCwUgCCkDAAshCygCECIDBH8gCxAKIAtCIIinRgVBAQtFBEAgAygCACIKQQBKBEAgAEEAIAMoAgQiAyADIApqECoFIAunQQAgAygCAGsiA0EBdGqtIAtCIIinIANrrEIghoQhCwsLIAlBAUYiAwRAIAgtAA5FIQMLIAMEQCALQsAAUiEDCyADBEAgC6cgC0IgiKdBAXRqLwEAQQpGIQMLIABBASALpyMRa0EBdiIKIAogC0IgiKdqIANqECogCC0ADgRAIAAgCTYCCAUgAwRAIAAgCiALQiCIp2pBAmo2AgwFIAAgCRApCwsgAkEBaiECCyAEQQFqIQQMAQsLIAAgASgCHCABKAIAaiICIwBGBH8jBgUgAhARQQJ0QcCKAmooAgAjB2oLNgIAIAEgBTYCCCABIAAoAgA2AgwgASAGNgIQIAEgACgCBDYCFAuRBQEIfyMBIwEoAgQgASgCBEEFbCACKAIEIgVBAXRBBGpBA2xqIAVBA3RqahAEQQgQBkEAEAYjASgCBCEHA0AgBCABKAIESARAIAEoAgAgBEECdGooAgAiBSgCCCEIIAUoAhAhCSAIBEAgBSgCICAIKAIAIQUgCCgCBCEGIAgoAgghCCAJBH8gCSgCAAVBAAshCSgCJBAGIAUQBiAGEAYgCBAGIAkQBgsgBEEBaiEEDAELCyMBKAIAIAdBAWtBAnRqIwEoAgQgB2s2AgBBCBAGQQAQBiMBKAIEIQVBJBAHIgYgADYCICAGQQA2AgAgBkEANgIEIAZBADYCCCAGQX82AgwgBkEANgIQIAZBADoAFCAGQQA2AhggBkEANgIcIAYgACgCKEEBcQR/AkADQCADIAAoAiwiASgCBEgEQCABKAIAIANBAnRqKAIAKAIEIQdBACEEA0AgBCAHKAIESARAQQEhASAHKAIAIARBAnRqKAIAIggtAA1BA0YEf0EBBSAILQANQQJGCw0EIARBAWohBAwBCwsgA0EBaiEDDAELC0EAIQELIAEFQQALOgAUQQAhAANAIAAgAigCBEgEQCAGIAIoAgAgAEECdGooAgAQhgEgAEEBaiEADAELCyAGIwYQUSMBKAIAIAVBAWtBAnRqIwEoAgQgBWs2AgBBCBAGQQAQBiMBKAIEIQBBACEBA0AgASACKAIESARAIAIoAgAgAUECdGooAgAiAygCHCADKAIAIQUgAygCBCEGIAMoAhgoAiAoAiQQBhAGIAUQBiAGEAYgAygCDCADKAIIEAYQBiADKAIUIAMoAhAQBhAGIAFBAWohAQwBCwsjASgCACAAQQFrQQJ0aiMBKAIEIABrNgIAC8ILAgl/An4gACgCCCgCCEECSAR/QQAFIAAoAiAoAiBBBHFBAEcLRQRAQQAPC0EMEAciBiAANgIIIAZBADYCACAGQQA2AgQgBiAAKAIIKAIANgIAIAYgACgCCCgCBDYCBCAGQQAQVCIHQX9GBEBBAA8LAkADQCAFIAYoAgRIBEBBASEEIAYoAggoAiAoAggoAgAgBUECdGooAgAtAAxBAUYEfyAGIAUQIwVBAAsNAiAFQQFqIQUMAQsLQQAhBAsgBAR/IAZBARBUQX9GBUEACwRAQQAPCyAGKAIIKAIgKAIEIQhBfyEEQQAhBQJ/A0AgAiAIKAIESARAAkAgCCgCACACQQJ0aigCACIJLQAMQQJGBEAgCSkDACILEAogC0IgiKdHBEAgBEF/RwR/IAunrSALEAqsQiCGhCILQiCIpyIFIAYgBBAdIgxCIIinIgJGBH8gBSACIAIgBUobIQRBACECA0AgAiAESARAAkAgAkEBdCIIIAunav0ABAAgDKcgCGr9AAQA/S79hAEiCARAIAIgCGhqIgIgBCACIARIGyEEDAELIAJBCGohAgwCCwsLIAQgBUYFQQALBUEACwwFCwwBCyAJLQAMBH8gBSAEIARBf0YEfyAGIAUQIwVBAAsbBUF/CyEEIAVBAWohBQsgAkEBaiECDAELC0EBCwR/QQEFQQAhBQJ/A0AgBSAGKAIESARAIAYgBRBTBEBBACAGKAIIKAIgKAIIKAIAIAVBAnRqKAIALQAMBH9BAQUgBiAFEDhBAUcLBH9BAQUgBiAFEB0iC0IgiKdBAEoEfyALpy8BAAVBfwtBIEcLDQMaCyAFQQFqIQUMAQsLQQELCwRAQQAPCwJAIAYgBxA4IghFDQAgBiAHIAgQUhCCASELQQAhBQNAIAUgBigCBEgEQCAGIAUQIwR/IAYgBRA4IAhHBH9BAAUgBiAFIAgQUiIMQiCIpyIJIAtCIIinIgJGBH8gCSACIAIgCUobIQRBACECA0AgAiAESARAAkAgAkEBdCIKIAynav0ABAAgC6cgCmr9AAQA/S79hAEiCgRAIAIgCmhqIgIgBCACIARIGyEEDAELIAJBCGohAgwCCwsLIAQgCUYFQQALCwVBAQtFDQIgBUEBaiEFDAELCyAGKAIIKAIgKAIEIQlBACEFA0AgCEEASCAFIAkoAgRIcQRAIAkoAgAgBUECdGooAgAiAi0ADEECRgR/IAIpAwAiDBAKIAxCIIinRgVBAQsEf0EABSACKQMAIgxCIIinIgIgC0IgiKciBCACIARIGyEEQQAhAgNAIAIgBEgEQAJAIAJBAXQiCiAMp2r9AAQAIAunIApq/QAEAP0u/YQBIgoEQCACIApoaiICIAQgAiAESBshBAwBCyACQQhqIQIMAgsLCyAEQQAgCGtICw0CIAVBAWohBQwBCwsgByAGKAIAaiICIwBGBH8jBgUgAhARQQJ0QcCKAmooAgAjB2oLIQJBCBAHIgMgCDYCACADIAI2AgQLIAMEQCADDwtBACECQQAhBANAIAQgBigCBEggAkEATHEEQCAGIAQQIwRAIAYgBBAdIgtCIIinQQBKBH8gC6cvAQAFQX8LIQILIARBAWohBAwBCwsgAkEATARAQQAhAgNAIAEoAgxBf0YEQCABIAIQJiICIwBGBEAgAUEANgIMBSACEA0QCkEASgRAIAEgAhANpy8BADYCDAsLIAJBAWohAgwBCwsgASgCDCECCyAGKAIIKAIgKAIEIQNBACEEAkADQCAEIAMoAgRIIAJBAEpxBEAgAygCACAEQQJ0aigCACIBLQAMQQJGBH8gASkDACILEAogC0IgiKdGBUEBCwR/QQAFIAEpAwAQCkEASgsEfyABKQMAIgtCIIinQQBKBH8gC6cvAQAFQX8LIAJHBUEACw0CIARBAWohBAwBCwtBACEBCyABBEAgAEEXIAYoAgAQGCABNgIAC0EAC+QFAgp/An4QCCICIAAoAgQQBANAIAQgACgCBEgEQCAAKAIAIARBAnRqKAIAIQggAigCBCIBBH8gCCgCHCIDIAIoAgAgAUEBa0ECdGooAgAiASgCHCIJIAEoAgBqTgR/An9BACEFIAgoAhgoAiAhBiABKAIYKAIgIQdBACADIAlHBH9BAQUgCCgCAEEASgsEf0EABSAGKAIIKAIECwR/IAYoAgQoAgQgBygCBCgCBEcFQQELDQAaA0AgBSAGKAIEIgEoAgRIBEBBACABKAIAIAVBAnQiAWooAgAtAAwgBygCBCgCACABaigCAC0ADEcEf0EABSAFQQJ0IgEgBigCBCgCAGooAgApAwAiC0IgiKciCSAHKAIEKAIAIAFqKAIAKQMAIgxCIIinIgFGBH8gCSABIAEgCUobIQFBACEDA0AgASADSgRAAkAgA0EBdCIKIAunav0ABAAgDKcgCmr9AAQA/S79hAEiCgRAIAMgCmhqIgMgASABIANKGyEBDAELIANBCGohAwwCCwsLIAEgCUYFQQALC0UNAhogBUEBaiEFDAELC0EBCwVBAQsFQQALBEAgCCgCHCEBIAgoAhgiAyACKAIAIAIoAgRBAWtBAnRqKAIAKAIYIgUgAygCJCAFKAIkShsiBkEUIAUgAyADIAZGGygCICgCJBAYKAIEIgMoAggiBSADKAIERgRAIANBAiAFQQF0IgUgBUECSBsQBAsgAyADKAIEIgVBAWo2AgQgAygCACAFQQJ0aiABNgIABSACKAIIIgEgAigCBEYEQCACQQIgAUEBdCIBIAFBAkgbEAQLIAIgAigCBCIBQQFqNgIEIAIoAgAgAUECdGogCDYCAAsgBEEBaiEEDAELC0EAIQBBACEEA0AgBCACKAIESARAIAIoAgAiASAEQQJ0aigCACIDKAIYKAIIBEAgASAAQQJ0aiADNgIAIABBAWohAAsgBEEBaiEEDAELCyACIAA2AgQgAgsUACAAKAIAQQBKrSAANAIcQgGGfAuIBAIIfwF+IAEoAiAhAiAAKAIQIAEgACgCABCNASIFRQRADwsgACgCECABIAUQViEDIAIoAggoAgRBAEoEQCACLQAMBH9BAQUgAi0ADQsEQCAAKAIUIQcgAQJ/A0AgBEEBIAMoAgQoAgQoAgRBBWwiBSAFQQFMG0gEQCADIAQQJCIIKAIMKAIEIwAQISIJQX9HBH8gCSAIKAIEaiAHKAIIQX9GBEAgByMANgIIA0AgBygCCCIGQQBKBH8gBkEBaxANIgoQCiAKQiCIp0YFQQALBEAgByAHKAIIQQFrNgIIDAELCwsgBygCCE4FQQALBH8gAyAJIAgoAgRqEFUFQQALBEAgCSAIKAIEIAgoAghBABAQDAMLIARBAWohBAwBCwtBAAs2AggLIAEoAggEQA8LIAItAAwEQEEBJAkgAUEQECsaBSAAIAEgAxBdCwUgAi0ADARAIAEjAEEAQQBBABAQNgIIIAFBAToAHAUgAigCFAR/IAIoAhAFQQALBEAgBSgCBEEASgRAIAAgASADEF0FIwAEfyAALQAYBH9BAAUgAigCEEF/RgsFQQELBEAgASMAQQBBAEEAEBA2AgggAUEBOgAcBSABQRYjABAYGgsLBSAAIAIoAhAQWSAAKAIEaiIAQQBIIAAjAEpyBEAgAUEWIwAQGBoFIAEgAEEAQQBBABAQNgIICwsLCwu9BQEGf0EoEAciBSAANgIgIAUgATYCJCAFEAg2AgAgBRAINgIEIAVBADYCCCAFQQA2AgwgBUEANgIQIAVBADYCFCAFQX82AhggBUEAOgAcA0AgBCAAKAIAIgEoAgRIBEAgBSgCACEGIAEoAgAgBEECdGooAgAhARAIIgcoAggiCCAHKAIERgRAIAdBAiAIQQF0IgggCEECSBsQBAsgByAHKAIEIghBAWo2AgQgBygCACAIQQJ0aiABNgIAIAIoAgQhASACIAdBARBJIQcgASgCCCIIIAEoAgRGBEAgAUECIAhBAXQiCCAIQQJIGxAECyABIAEoAgQiCEEBajYCBCABKAIAIAhBAnRqIAc2AgAgAigCBCIBKAIAIAEoAgRBAWtBAnRqKAIAIQEgBigCCCIHIAYoAgRGBEAgBkECIAdBAXQiByAHQQJIGxAECyAGIAYoAgQiB0EBajYCBCAGKAIAIAdBAnRqIAE2AgAgBEEBaiEEDAELCyAAKAIIIgEoAgQiBEEASgRAIAUoAgQhBiACIAEgBBBJIQEgBigCCCIHIAYoAgRGBEAgBkECIAdBAXQiByAHQQJIGxAECyAGIAYoAgQiB0EBajYCBCAGKAIAIAdBAnRqIAE2AgALIAAoAgQoAgRBAWshAQNAIAFBAE4EQCAAKAIEKAIAIAFBAnRqKAIAIgYtAAwEf0EBBSAGKQMAQiCIp0EASgtFBEAgAUEBayEBIANBAWohAwwCCwsLIARBAWsiASAEIANrIgNBA2oiBCABIARIGyEEA0AgBEEBIAMgA0EBTBtOBEAgBSgCBCEBIAIgACgCCCAEEEkhBiABKAIIIgcgASgCBEYEQCABQQIgB0EBdCIHIAdBAkgbEAQLIAEgASgCBCIHQQFqNgIEIAEoAgAgB0ECdGogBjYCACAEQQFrIQQMAQsLIAUL6QQCCH8BfhAIIQUCfwNAIAQgASgCACIGKAIESARAQQAgACAGKAIAIARBAnRqKAIAIAIQXyIGRQ0CGiAFKAIIIgcgBSgCBEYEQCAFQQIgB0EBdCIHIAdBAkgbEAQLIAUgBSgCBCIHQQFqNgIEIAUoAgAgB0ECdGogBjYCACAGIAIQFEEBaiECIARBAWohBAwBCwsgBQsiAgRAIAIPCxAIIQZBACEEA0AgBCABKAIAIgIoAgRIBEAgACACKAIAIARBAnRqKAIAIgcgAxBfIgJFBEBBACECQQAhBSAHKAIQRQRAEAghCANAIAIgACgCBCIJKAIESARAIAkoAgAgAkECdGooAgAoAhQoAgAoAgApAwAhCyAIKAIIIgkgCCgCBEYEQCAIQQIgCUEBdCIJIAlBAkgbEFALIAggCCgCBCIJQQFqNgIEIAgoAgAgCUEDdGogCzcDACACQQFqIQIMAQsLIAgQlwEhAgNAIAUgAigCBEgEQCAFQQJ0IgggACgCBCgCAGooAgAgAigCACAIaigCADYCECAFQQFqIQUMAQsLCyAHKAIQIgUgAxAUIgggBSMAECEiCUYgCEF/R3EEfyAFBSAIQX9GBH8gAUESIAMQGAUQCCEKQQgQByICIAo2AgAgAiAFNgIEIAFBEyACIAggCRA7CyAHKAIUKAIAKAIANgIAQQALIQILIAJFBEBBAA8LIAYoAggiBSAGKAIERgRAIAZBAiAFQQF0IgUgBUECSBsQBAsgBiAGKAIEIgVBAWo2AgQgBigCACAFQQJ0aiACNgIAIAIgAxAUQQFqIQMgBEEBaiEEDAELCyAGC5gOAgp/An4gACgCCCIKKAIAEEUhCyAKKAIAIgQgCigCDCICKAIEQQFrTwR+QsAABSACKAIAIgMgBEECdGooAgAiAq0gAyAEQQFqQQJ0aigCACACa0EBdkEBa6xCIIaECyIMQiCIpyICQQBKBH8gDKcgAkEBa0EBdGovAQAFQX8LQQ1GIgYEQCABKAI0IgQgCigCDCICKAIEQQFrTwR+QsAABSACKAIAIgMgBEECdGooAgAiAq0gAyAEQQFqQQJ0aigCACACa0EBdkEBa6xCIIaECyIMQiCIpyICQQBKBH8gDKcgAkEBa0EBdGovAQAFQX8LQQ1GIQYLIAogCigCACICEAkhDCAKIAJBAWo2AgAgCyAMIAIQZiALKAIQQX9HBEAgCygCAEEANgIECyALKAIEAn8gASEFIAsoAhQhASALKAIYIQIgACIEKAIIIggoAgAhAANAIAJBAEogAUEASnIEf0EBBSAAIAgoAgwiAygCBEEBa08EfkLAAAUgAygCACIHIABBAnRqKAIAIgOtIAcgAEEBakECdGooAgAgA2tBAXZBAWusQiCGhAtB8KgOEAULBEAgCCAAEAkiDEHwqA4QBUUEQEF/IAAgCCgCDCgCBEEBa04Ef0EABSAMQiCIpyIHQQBKBH8gDKcvAQAFQX8LIQNBACAHIANBK0YgA0EgRnIgA0EtRnIbRQtFDQMaQX8gBSgCKEEIcQR/QQAFIAggABAgCwR/IAxBgKUOEAUEf0EBBSAMEC0LBUEACw0DGiABQQFrIAEgDEIgiKdBAEoEfyAMpy8BAAVBfwtBK0cbIQEgAkEBayACIAxCIIinQQBKBH8gDKcvAQAFQX8LQS1HGyECCyAAQQFqIQAMAQsLIABBfyABIAJyBH9BAAUgBCAIIAAQDxBgCxsLIgNBf0cEQCADIQEFIAQoAggoAgAhAQNAIAQgARBgRQRAIAFBAWohAQwBCwsLIAEiAiAKKAIAayIAEAQgCygCCCAAEAQgCygCFCEAIAsoAhghAQNAIAooAgAiCCACSARAIAYEfiAIIAooAgwiBCgCBEEBa08EfkLAAAUgBCgCACIHIAhBAnRqKAIAIgStIAcgCEEBakECdGooAgAgBGtBAXZBAWusQiCGhAsiDEIgiKciBEEASgR/IAynIARBAWtBAXRqLwEABUF/C0ENRgR+IAynrSAMQiCIp0EBa6xCIIaEBSAMCwUgCigCACIIIAooAgwiBCgCBEEBa08EfkLAAAUgBCgCACIHIAhBAnRqKAIAIgStIAcgCEEBakECdGooAgAgBGtBAXZBAWusQiCGhAsLIg0iDEIgiKciBEEASgR/IA2nIARBAWtBAXRqLwEABUF/C0ENRgRAIAynrSAMQiCIp0EBa6xCIIaEIQwLAkAgDEHwqA4QBQRAIAsoAgQiBygCBCIEQQBKBEAgBygCACAEQQFrQQJ0aigCACEEIAtBAToADSAEIAQtAA1BA0c6AA4gBEEAQQIgBC0ADhs6AA0LDAELIAsgCiAMQQMgBkUgDCANUhsQLiAAQQFrIAAgDEIgiKdBAEoEfyAMpy8BAAVBfwtBK0cbIQAgAUEBayABIAxCIIinQQBKBH8gDKcvAQAFQX8LQS1HGyEBCyAKIAooAgBBAWo2AgAMAQsLIANBf0YEQAJAIAsoAggoAgQhA0EBIQcDQCADIAdOBEAgCygCBCICKAIAIAIoAgQgB2tBAnRqKAIALQAPRQ0CIAdBAWohBwwBCwsgCygCBCICIAIoAgQgA2s2AgQgCygCCEEANgIECwsgACABIAAgAUgbQQBOIAooAgAgCigCDCgCBEEBa05xIAAgASAAIAFKG0EASnEEQCAKLQAIBH9BAAUgCygCIEEEcQR/QQEFIAsoAiBBAnFBAEcLC0UEQCAKQQcgCygCJBAMDwsgBSgCKEECcUEARyEEIAsoAgQhA0EAIQZBACEHA0AgBiADKAIESAR/IAMoAgAgBkECdGooAgAtAAwFQQELRQRAIAZBAWohBgwBCwsgAygCBCECA0AgAiAHSgR/IAMoAgAgAkEBayAHa0ECdGooAgAtAAwFQQELRQRAIAdBAWohBwwBCwsgCyAAIAEgACABSBtBA05BASAGIAMoAgRIIgEEQCAHQQEgBiAGQQFMG04hAQsgAQR/IAdBAyAGIAZBA0wbTAUgAQsbBH9BAQVBAkEAIAQgAEEASnIbCzYCHAsgCygCBCgCBEEASgRAIAUoAiwiASgCCCIAIAEoAgRGBEAgAUECIABBAXQiACAAQQJIGxAECyABIAEoAgQiAEEBajYCBCABKAIAIABBAnRqIAs2AgAFIAooAgAgCigCDCgCBEEBa04Ef0EBBSALKAIQQX9HCwRAIApBB0EGIAooAgAgCigCDCgCBEEBa04bIAsoAiQQDAsLC5cJAgh/A34gACgCCCEIA0AgCCgCACIBIAgoAgwoAgRBAWtIBEAgCCABEAkQEyIJEBtBf0cEQCAAIAkQGxA+BSAJQaCZDhAFBH9BAQUgCCAIKAIAECALBEACQEECIAAoAggiBCgCABBtIQUgBCgCBCAFQQE2AiggBCAEKAIAEAlBoJkOEAUiAgRAIAQgBRCQASECCyAEIAQoAgAiARAJEBMQG0F/Rw0AIAQgARAgIgYEQAJAIAAoAggiAygCACEBIAMgAUEBajYCACADIAEQCSELIAMgAygCACIBQQFqNgIAIAMgARAJIQogBSALp60gC0EJEBKsQiCGhCIJp0EIaq0gCUIgiKdBBGusQiCGhBALNwMIIAUgCqetIApBCRASrEIghoQiCadBCGqtIAlCIIinQQRrrEIghoQQCzcDACADIAMgAygCABAPNgIAA0AgAyADKAIAIgEQCUHgpA4QBQRAIAMgARAJEBtBf0cEQCAAQQ0QPgwDCyAAIAUQjgEgAyADIAMoAgAQDzYCAAwBCwsgBSgCLCIBKAIEQQFGBH8gASgCACgCAAVBAAsiA0EARyIBBEAgAygCEEUhAQsgAQRAIAMoAggoAgRFIQELIAEEQCAFIAUoAihBBHI2AigLIAsQLQR/QQEFIAEEfyALEGIFQQALCwRAIAVBADYCMAsgChAtBH9BAQUgAwR/IAMoAhgFQQELBH9BAAUgChBiCwsEQCAFQQE2AjALCwsgBCgCBEgNACAFKQMYQiCIp0EASiIBBEAgBSkDIEIgiKdBAEohAQsgAUUEQCAFKAIwQQFGIQELIAJBASABBH8gAQUgBSgCMCAGckULG0UgBSgCLCgCBEEASnIEQCAAKAIAIgIoAggiASACKAIERgRAIAJBAiABQQF0IgEgAUECSBsQBAsgAiACKAIEIgFBAWo2AgQgAigCACABQQJ0aiAFNgIABSAEQQdBBSAEIAQoAgAQDyAEKAIMKAIEQQFrThsgBSgCNBAMCwsFIAkQPQR/QQEFIAAgCCgCABA/CwRAAkAgACAAKAIIIgMoAgAiAhA/IQEgAEEBOgAFIAMgAygCAEEBajYCAANAIAMoAgAgAygCDCgCBEEBa04Ef0EBBSAAIAMoAgAQLAtFBEAgAQR/IAMgAygCABAJED0Ef0EBBSAAIAMgAygCABAJEGELBUEACw0CIAMgAygCAEEBajYCAAwBCwsgAUUgAygCACADKAIMKAIEQQFrTnEEQCADQQdBACAAKAIAKAIEQQBKGyACEAwLCwUgCRBABEAgACgCCCICKAIAQQFqIQEgAiABNgIAIAIgARAPIAIoAgwoAgRBAWtGBEAgAkEHIAIoAgBBAWsQDAsFIAlB0JUOEA4Ef0EBBSAJQZCWDhAOCwRAIAAgCUHQlQ4QDjoABCAIIAgoAgBBAWo2AgAFIABBAxA+CwsLCwsgACgCDCAIEEEMAQsLIAAtAAQEf0EBBSAAKAIMIgEtAAgEf0EBBSABKQMAQiCIp0EASgsLRQRAIAAoAgAPCyAIQQFBByAALQAEGyAIKAIMKAIEQQJrEAwQCAvABAICfgR/IAEgASgCKEEIcjYCKCABIAAgACgCABAJIgKnQZyZDigCAEEBdiIFQQF0aq0gAkIgiKcgBWusQiCGhBALNwMQIAAgACgCAEEBajYCAANAIAAoAgAiBSAAKAIMKAIEQQFrSARAAkAgACAFEAkQEyICEBtBf0cNACACQbCjDhAFBEAgASABKAIoQQJyNgIoIARBASABKAIwBH9BAQUgAqcgAkEuEBJBAmoiBCACQiCIpyIFIAQgBUgbIgRBAXRqrSAFIARrrEIghoQiAkHQpQ4QBQR/QQEFIAJB8KUOEAULBH9BAQUgAkGQpg4QBQsLGyEEBSACQcCiDhAFBEAgAUEANgIwBSACQfCiDhAFBEAgAUEBNgIwBSACQbCmDhAFBEAgASAAIAAoAgAQCSICp0Gspg4oAgBBAXYiBUEBdGqtIAJCIIinIAVrrEIghoQ3AxgFIAJB4KYOEAUEQCABIAAgACgCABAJIgKnQdymDigCAEEBdiIFQQF0aq0gAkIgiKcgBWusQiCGhDcDIAUgAkGQpw4QBQRAQQAhBCACQiCIpyIGQcynDigCAEEBdiIHrEIghkLQpw6EIgNCIIinIgUgBSAGShshBQNAIAQgBUgEfyACpyACQiCIp0EBayAEa0EBdGovAQAgA6cgA0IgiKdBAWsgBGtBAXRqLwEARgVBAAsEQCAEQQFqIQQMAQsLIAQgB0chBAUgAkHwpw4QBUUNBgsLCwsLCyAAIAAoAgBBAWo2AgAMAgsLCyAEC/4CAQR/QRAQByIBQQA2AgAgAUEANgIEIAFBADoACCABQQA6AAkgARAINgIMIABCIIinQQBKBH8gAKcvAQAFQX8LQf/9A0YEQCAAp0ECaq0gAEIgiKdBAWusQiCGhCEACyABQQpBDSAAQQoQEiAAQiCIpyICSBsiAyACQQBKBH8gAKcgAkEBa0EBdGovAQAFQX8LRzoACCABIABBDRASIABCIIinIgJIOgAJIAEoAgwgAkEgbUECahAEA0AgAEIgiKdBAEoEQCABKAIMIgQoAggiAiAEKAIERgRAIARBAiACQQF0IgIgAkECSBsQBAsgBCAEKAIEIgJBAWo2AgQgBCgCACACQQJ0aiAApyICNgIAIAIgACADEBJBAWoiAkEBdGqtIABCIIinIAJrrEIghoQhAAwBCwsgASgCDCICKAIIIgMgAigCBEYEQCACQQIgA0EBdCIDIANBAkgbEAQLIAIgAigCBCIDQQFqNgIEIAIoAgAgA0ECdGogAD4CACABC6AGAgV/AX4gACgCCCIDKAIEA0AgAygCACADKAIMKAIEQQFrTgR/QQEFIAMgAygCABAJQiCIpwtFBEAgAyADKAIAQQFqNgIADAELCyADKAIAEEUhBCABKAIsKAIEQQBKIgIEQCADIAMoAgAQCUHgpA4QBUUhAgsgAgR/IAAQREUFIAILBH8gAygCACADKAIMKAIEQQFrTgVBAQtFBEAgA0EDIAMoAgAQDAsDQCADIAMoAgAiAhAJQeCkDhAFBEAgBCADIAIQCSACEGYgAyADKAIAQQFqNgIADAELCyAAKAIIIQIgBCgCBCAAEGwiBhAEIAQoAgggBhAEA0AgAigCACACKAIMKAIEQQFrTgR/QQEFIAQtAAwLBH9BAAUgAigCACAAKAIERwsEQAJAIAIgAigCABAJIgdCIIinQQBKBH8gB6cvAQAFQX8LIQZBACAHQiCIpyAGQStGIAZBIEZyIAZBLUZyGwRAIAdB4KQOEAUEf0EBBSAAEEQLBEAMAgUgBxAKIAdCIIinRgRAIAQgAkLAAEEAEC4FIAdB8KgOEAUEfyAEKAIEKAIEQQBKBUEACwRAIAQoAgQiBigCACAGKAIEQQFrQQJ0aigCACEGIARBAToADSAGIAYtAA1BA0c6AA4gBkEAQQIgBi0ADhs6AA0FIAdBwJYOEA4EQCAEQQE6AAwFIAJBAyACKAIAEAwLCwsLBSAEIAIgB0EAEC4LIAIgAigCAEEBajYCAAwCCwsLIAQoAggoAgQhAkEBIQACQANAIAAgAkwEQCAEKAIEIgYoAgAgBigCBCAAa0ECdGooAgAtAA9FDQIgAEEBaiEADAELCyAEKAIEIgAgACgCBCACazYCBCAEKAIIQQA2AgQLIAMoAgRIBEAPCyAEKAIEKAIEQQBKBEAgASgCLCIAKAIIIgEgACgCBEYEQCAAQQIgAUEBdCIBIAFBAkgbEAQLIAAgACgCBCIBQQFqNgIEIAAoAgAgAUECdGogBDYCAAUgBCgCACgCBEEASgR/IAMoAgAgAygCDCgCBEEBa04FQQELRQRAIANBBiAEKAIkEAwLCwuVBQIEfwF+IAAoAgghAiAAIAEpAwAQaiACIAIoAgAiAxAJQeCkDhAFBEAgAiADQQFqNgIACyABKAI0EEUhAyABKAIsIgEoAggiBCABKAIERgRAIAFBAiAEQQF0IgQgBEECSBsQBAsgASABKAIEIgRBAWo2AgQgASgCACAEQQJ0aiADNgIAIAMoAgQgABBsEAQDQCACKAIAIgAgAigCDCgCBEEBa0gEQCACIAAQCSIGQiCIp0EASgR/IAanLwEABUF/C0ErRgR/IAIoAgAFIAIgAigCABAPCyIAIAIoAgwiASgCBEEBa08EfkLAAAUgASgCACIBIABBAnRqKAIAIgStIAEgAEEBakECdGooAgAgBGtBAXZBAWusQiCGhAsiBkIgiKdBAEoEfyAGpy8BAAVBfwtBK0YEQANAIAIoAgAiASAASARAQsAAQQIgAUEAEC8hASADKAIEIgQoAggiBSAEKAIERgRAIARBAiAFQQF0IgUgBUECSBsQBAsgBCAEKAIEIgVBAWo2AgQgBCgCACAFQQJ0aiABNgIAIAEtAAxBAkcEQCADKAIIIgQoAggiBSAEKAIERgRAIARBAiAFQQF0IgUgBUECSBsQBAsgBCAEKAIEIgVBAWo2AgQgBCgCACAFQQJ0aiABNgIACyADIAMoAiBBASABLQAMdHI2AiAgAiACKAIAQQFqNgIADAELCyADIAIgAiACKAIAEAlBABAuBSACIAIoAgAQCUHwqA4QBQR/IAMoAgQoAgRBAEoFQQALBEAgAygCBCIAKAIAIAAoAgRBAWtBAnRqKAIAIQAgA0EBOgANIAAgAC0ADUEDRzoADiAAQQBBAiAALQAOGzoADQUPCwsgAiACKAIAQQFqNgIADAELCwvMBwIIfwF+IAAgACgCCCIBKAIMKAIEQQJrNgIEA0AgACgCBCICQQBOBH8gAiABKAIMIgMoAgRBAWtPBH5CwAAFIAMoAgAiAyACQQJ0aigCACIErSADIAJBAWpBAnRqKAIAIARrQQF2QQFrrEIghoQLQZCWDhAOBUEBC0UEQCAAIAAoAgRBAWs2AgQMAQsLA0AgASgCACICIAEoAgwoAgRBAWtIBEAgASACEAlBkJYOEA4EQCABIAJBAWo2AgAFIAEgASgCABAJQdCVDhAOBEACfyAAKAIIIgIgAigCAEEBajYCACACIAIoAgAQCUHgmA4QFgRAIAIgAigCAEEBajYCAAsgAiACIAIoAgAQDzYCAANAIAIoAgAgAigCDCgCBEEBa04Ef0EBBSACIAIoAgAQCUHQlQ4QDgtFBEBBASACIAIoAgAQCSIJQZCWDhAODQIaIAlBgJcOEBYEQCAAIABBAEGAlw4QQxCTAQUgCUHwlw4QFgRAIABBAkHwlw4QQyEEIAAoAggiAygCBCEFA0AgAygCDCIGKAIEQQFrIgcgAygCACIISgRAAkAgByADIAgQDyIHTQR+QsAABSAGKAIAIgYgB0ECdGooAgAiCK0gBiAHQQFqQQJ0aigCACAIa0EBdkEBa6xCIIaEC0HgpA4QBQR/QQEFIAcgAygCDCIGKAIEQQFrTwR+QsAABSAGKAIAIgYgB0ECdGooAgAiCK0gBiAHQQFqQQJ0aigCACAIa0EBdkEBa6xCIIaECyIJQiCIp0EASgR/IAmnLwEABUF/C0EqRgsEQCADIAc2AgALIAQoAiwoAgRFBEAgACAEKQMAEGoLIAMgAygCABAJQbCYDhAWBH8gBCkDIEIgiKcFQQELBEAgABBEBEAMAgUgACAEEJIBCwUgBCAAQbCYDhBrNwMgCwwCCwsLIAQoAiwoAgRFIgYEfyAEKQMgQiCIUAUgBgsEfyAFIAMoAgRGBUEACwR/IAMoAgAgAygCDCgCBEEBa04FQQELRQRAIANBBSAEKAI0EAwLBSAJQbCXDhAWBEAgAEEBQbCXDhBDGgUgACgCCCIDKAIAIQQgAyAEQQFqNgIAIANBAyAEEAwDQCADKAIAIAMoAgwoAgRBAWtOBH9BAQUgAyADKAIAEAkQaQtFBEAgAyADKAIAQQFqNgIADAELCwsLCyACIAIgAigCABAPNgIADAELC0EAC0UEQCABQQEgASgCAEEBaxAMEAgPCwUgASABKAIAIgJBAWo2AgAgAUEDIAIQDAsLIAAoAgwgARBBDAELCyAAKAIAC6MFAwh/AX4BeyAAKAIMIQUgACgCECEGIAAoAgghBCMDIQcDQCADIAdIBEAgBSMCIANBAnRBxIoCaigCAEEBdGoiASABQQJrLwEAQQpGQQF0ayIBIAFBAmsvAQBBDUZBAXRrIgFBAmsvAQBBIEsEfiABQSBr/QAEACABQRBr/QAEAP1lIARBgAhq/QAEAP1OIgr9DAEBAQEBAQEBAQEBAQEBAQH9cP1kBH5CAAUgCv0dAEKdurP7lJL9oiV+IAr9HQFCrf7V5NSF/ajYAH58CwVCAAsiCVAEfiMCIANBAnQiAUHAigJqKAIAQQF0aiICrSMCIAFBxIoCaigCAEEBdGoiASABQQJrLwEAQQpGQQF0ayIBIAFBAmsvAQBBDUZBAXRrIAJrQQF1IgFBACABQQBKG6xCIIaEIAQQbwUgCQsgBqyIpyIBQQV2QQJ0aigCACABdkEBcQRAIAAoAgQhCCMCIANBAnQiAUHAigJqKAIAQQF0aiICrSMCIAFBxIoCaigCAEEBdGoiASABQQJrLwEAQQpGQQF0ayIBIAFBAmsvAQBBDUZBAXRrIAJrQQF1IgFBACABQQBKG6xCIIaEEEYQN60iCUKV+Kn6l7fem55/fkLAACAINAIEfYinIQEgCCgCACABQQxsaiECA0AgAigCCAR/IAIpAwAgCVIFQQALBEAgCCgCACABQQFqQQEgCCgCBHRBAWtxIgFBDGxqIQIMAQsLIAIoAggiAQR/IAEgASgCACICQQFqNgIAIAJBgIABSAVBAAsEQCMEIANqIQIgASgCBCIBKAIIIgggASgCBEYEQCABQQIgCEEBdCIIIAhBAkgbEAQLIAEgASgCBCIIQQFqNgIEIAEoAgAgCEECdGogAjYCAAsLIANBAWohAwwBCwsL3gMDAn0HfwF+IwVBCBAHIglBADYCACAJQQA2AgQgCUF/QYACIAEgAUGAAkwbZ0ECa3YiATYCACABQQFqIgQQByIBQQAgBPwLACAJIAE2AgQDQCAKIAAoAgRIBEAgACgCACAKQQJ0aigCACEGQQAhAQNAIAEgBigCGEgEQCAJKAIEIAkoAgAgBigCFCgCACABQQJ0aigCACkDABBzIgtCEIincWoiBS0AAEEBaiEEIAVB/wEgBCAEQf8BTxs6AAAgCSgCBCAJKAIAIAtCKIincWoiBS0AAEEBaiEEIAVB/wEgBCAEQf8BTxs6AAAgAUEBaiEBDAELCyAKQQFqIQoMAQsLQQAhAQNAIAEgACgCBEgEQCAAKAIAIAFBAnRqKAIAIQZDAAAAACEDQQAhCgNAIAogBigCGEgEQAJAQeQAIAYoAhQoAgAgCkECdGooAgApAwAiC0IgiKciBCAEQeQAThuyIANfDQBB5AAgCxALQiCIpyIEIARB5ABOG7IgCSgCBCIFIAkoAgAiBCALEHMiC0IQiKdxai0AACIHIAUgBCALQiiIp3FqLQAAIgQgBCAHSxuylSICIANfDQAgAiEDIAYgCjYCAAsgCkEBaiEKDAELCyABQQFqIQEMAQsLJAULqgUCCH8BfhB5IQVBCBAHIQRBgIABEAciAkEAQYCAAfwLACAEIAI2AgAgBEH/////AzYCBBAIIQYDQCABIAAoAgRIBEAjCyAAKAIAIAFBA3RqKQMAQQMQGSEJIAUoAgAhA0EAIQIDQCACIAlCIIinSARAIAUgAyAJpyACQQF0ai8BAEEBahB4IQMgAkEBaiECDAELCyAJQiCIp0EASgR/IAUgA0EBEHoFQQEQMAshAiAGKAIIIgMgBigCBEYEQCAGQQIgA0EBdCIDIANBAkgbEAQLIAYgBigCBCIDQQFqNgIEIAYoAgAgA0ECdGogAjYCACAEIAQoAgQiAiAJQiCIp0EDayIDIAIgA0gbNgIEQQAhAgNAIAIgA0gEQCAEKAIAIAmnIAJBAXRqKQMAQpX4qfqXt96bnn9+QjKIp2pBAToAACACQQFqIQIMAQsLIAFBAWohAQwBCwsgBRB3QQEQNSEIA0AgCBA0BEBBACEAA0AgACMDSARAIwsjAiAAQQJ0IgFBwIoCaigCAEEBdGoiAq0jAiABQcSKAmooAgBBAXRqIgEgAUECay8BAEEKRkEBdGsiASABQQJrLwEAQQ1GQQF0ayACa0EBdSIBQQAgAUEAShusQiCGhEEDEBkhCQJ/QQEgBCgCBCIBQQBMDQAaIAFBAWshAQNAIAlCIIinIAFBBGpOBEBBASAEKAIAIAmnIAFBAXRqKQMAQpX4qfqXt96bnn9+QjKIp2otAAANAhogASAEKAIEaiEBDAELC0EACwRAIwQgAGohAiAFKAIAIQNBACEBA0AgASAJQiCIp0gEQCAFIAMgCacgAUEBdGovAQBBAWoQSiIDKAIQIgcEQCAHKAIUIAIQRwsgAUEBaiEBDAELCwsgAEEBaiEADAELCwwBCwsgBRB2IAYLFwAgACgCBCgCAEEEa6wgADQCGEIQfH4LoQYCDH8EfiABKAIEKAIEIQgQCCEGA0AgCSAIKAIESARAAn9BACEDQQAhBUEFIAgoAgAgCUECdGooAgAgASgCAGsiB0EASAR/QQEFIwAgByABKAIYakgLDQAaIAcgASgCGGohCyMDIAcjBGtNBEAjCCIMKAIEIQIDQCACIANKBEAgByAMKAIAIAIgA2pBAXUiDUECdGooAgBOIQQgDUEBaiADIAQbIQMgAiANIAQbIQIMAQsLIANBAWsgCxAzC0EAIQMDQCADIAEoAhhIIAVBBExxBEAgAyAHahANIQ4gASgCFCgCACADQQJ0aigCACkDACIPQiCIpyILIA5CIIinIgJGBH8gCyACIAIgC0obIQJBACEEA0AgAiAESgRAAkAgBEEBdCIMIA+nav0ABAAgDqcgDGr9AAQA/S79hAEiDARAIAQgDGhqIgQgAiACIARKGyECDAELIARBCGohBAwCCwsLIAIgC0YFQQALRQRAA0AgBUEETAR/IxkgDyAFEBkiEEIgiKciCyMLIA4gBRAZIhFCIIinIgJGBH8gCyACIAIgC0obIQJBACEEA0AgAiAESgRAAkAgBEEBdCIMIBCnav0ABAAgEacgDGr9AAQA/S79hAEiDARAIAQgDGhqIgQgAiACIARKGyECDAELIARBCGohBAwCCwsLIAIgC0YFQQALBUEBC0UEQCAFQQFqIQUMAQsLCyADQQFqIQMMAQsLIAULIQIgBigCCCIDIAYoAgRGBEAgBkECIANBAXQiAyADQQJIGxAECyAGIAYoAgQiA0EBajYCBCAGKAIAIANBAnRqIAI2AgAgCkEBIAYoAgAgBigCBEEBa0ECdGooAgB0ciEKIAlBAWohCQwBCwsgACgCECEAQQAhAwNAIANBBEwEQCAKIAN1QQFxBEAgASgCGBAwIQBBACEFA0AgBSAIKAIESARAIAMgBUECdCICIAYoAgBqKAIATgRAIAAgASgCGCAIKAIAIAJqKAIAIAEoAgBrakEBaxBHCyAFQQFqIQUMAQsLCyABKAIMKAIAIANBAnRqIAA2AgAgA0EBaiEDDAELCwutAwIGfwF+IAAoAgQhAkEIEAciBRAINgIAIAVBADYCBCAFIAIQHDYCBBB5IQYDQCADIAAoAgRIBEAgACgCACADQQJ0aigCACEHIAYoAgAhBEEAIQIDQCACIAcoAhhIBEAjCyAHKAIUKAIAIAJBAnRqKAIAKQMAIAEQGSEIIAYgBCAFIwsoAgAgCKdGBH4gCBCCAQUgCAtBARB0EHghBCACQQFqIQIMAQsLIAcoAgwgBiAEIAcoAhgQeiEEKAIAIAFBAnRqIAQ2AgAgA0EBaiEDDAELCyAGEHcgBigCACEAQQAQNSEDA0AgAxA0BEAjCgRAIAYoAgAhAAVBACECA0AgAiMDSARAIAUjCyMCIAJBAnQiBEHAigJqKAIAQQF0aiIHrSMCIARBxIoCaigCAEEBdGoiBCAEQQJrLwEAQQpGQQF0ayIEIARBAmsvAQBBDUZBAXRrIAdrQQF1IgRBACAEQQBKG6xCIIaEIAEQGUEAEHQiBAR/IAYgACAEEEoFIAYoAgALIgAoAhAiBARAIAQoAhQjBCACahBHCyACQQFqIQIMAQsLCwwBCwsgBhB2Cy4AQZyrDiQFIABBAWpBAXQQB60gAKxCIIaEJA8gAEEBdCMPpyIAakEAOwEAIAALrwMCB38BfiMPEAgkASMBQYACEARBABAGpyQRIw8QkQEhBkEJEAciAkLAADcDACACQQA6AAggAiAGEEEgBiAGKAIAIgAQCUHQlQ4QDiEFEAghAyAGIAUEfyAGIABBAWoQDwUgAAsiARAJIQcgBiABECAEf0EBBSAHEEALBH9BAQUgBxA9CwR/QQEFIAcQG0F/RwsEQEEQEAciASAGNgIIIAEgAjYCDCABEAg2AgAgAUEAOgAEIAFBADoABSABEI8BIQMFIAUEQEEQEAciASAGNgIIIAEgAjYCDCABEAg2AgAgAUF/NgIEIAEQlAEhAwUgBigCACAGKAIMKAIEQQFrSARAIAZBACAAEAwLCwsgAygCBAR/QQEFIAYoAgQLRQRAIAZBAiAAEAwLIAMkEwNAIAQjEygCBEgEQCMTKAIAIARBAnRqKAIAIQBBABAGIAAoAjAQBiAAKAIoEAYgACgCNBAGIAAoAiwoAgQQBiAAKQMAEBUgACkDCBAVIAApAxAQFSAAKQMYEBUgACkDIBAVIARBAWohBAwBCwsjBSQaIwEoAgAjASgCBDYCACMBKAIAC4ACAgR/AX4jGiQFIw8QCCQBIwFBgAIQBEEAEAanJBEjEygCACAAQQJ0aigCACgCLCEDA0AgAiADKAIESARAIAMoAgAgAkECdGooAgAhAUEBEAYgASgCJBAGIAEoAhAQBiABLQAMQQBHEAZBACEAA0AgACABKAIAKAIESARAQQIQBiABKAIAKAIAIABBAnRqKAIAKQMAEBUgAEEBaiEADAELC0EAIQADQCAAIAEoAgQiBCgCBEgEQCAEKAIAIABBAnRqKAIAIQRBAxAGIAQtAAwQBiAEKQMAEBUgAEEBaiEADAELCyACQQFqIQIMAQsLIwEoAgAjASgCBDYCACMBKAIAC8kMAgp/AX4jGiQFQQgQByIGQQA2AgAgBkEANgIEIAYkC0EIEAciBkEANgIAIAZBADYCBCAGJBlBCBAHIgZBADYCACAGQQA2AgQgBiQdIw8QCCQBIwFBgAIQBEEAEAanJBEjEygCACAAQQJ0aigCACEIQRQQByIJEAg2AgAgCRAINgIEIAkQCDYCCCAJQQA2AgwgCUEBEDA2AhAQCCEGA0AgAyAIKAIsIgAoAgRIBEAgACgCACADQQJ0aigCACADIAkQjAEhACAGKAIIIgcgBigCBEYEQCAGQQIgB0EBdCIHIAdBAkgbEAQLIAYgBigCBCIHQQFqNgIEIAYoAgAgB0ECdGogADYCACADQQFqIQMMAQsLQQEhAyAIKAIsIQoDQCAEIAooAgRIBEBBACEAIAooAgAgBEECdGooAgAiCygCCCEMA0AgACAMKAIESARAIAMgDCgCACAAQQJ0aigCACkDAEIgiKciByADIAdKGyEDIABBAWohAAwBCwtBACEAIAsoAgAhBwNAIAAgBygCBEgEQCADIAcoAgAgAEECdGooAgApAwBCIIinIgsgAyALShshAyAAQQFqIQAMAQsLIARBAWohBAwBCwsgA0ECdEGgCCQCQYCAASQMIAEkEEEAJAMgASQGIAFBAEoiAwR/QQBBAUHwjAYQAEHwjAYvAQBB//0DRgUgAwtBAEckFEEAJABBACQNJBxBACQVEAgkCBAIJA4QCCQWQYACIAFBgIAEbSIAIABBgAJIGyQYIwggASMYbSABQYCAAW1qQQJqIgAQBCMOIAAQBCMWIAAQhAEgCSgCACIAIAkoAgwQlgEgACgCBBByIQNBACEBA0AgASAAKAIESARAIAAoAgAgAUECdGooAgAiBCADIAQoAhQoAgAgBCgCAEECdGooAgApAwAQcDYCBCABQQFqIQEMAQsLIAMQcUEAIQAQCCEBA0AgACAJKAIAIgMoAgRIBEAgAygCACAAQQJ0aigCACIDKAIEKAIAQQRrrCADNAIYQhB8fkIAVQRAIAEoAggiBCABKAIERgRAIAFBAiAEQQF0IgQgBEECSBsQBAsgASABKAIEIgRBAWo2AgQgASgCACAEQQJ0aiADNgIACyAAQQFqIQAMAQsLIAFB0KoOEE8hASMArCENQQAhAANAIAAgASgCBEgEQCANIAEoAgAgAEECdGooAgAiAygCBCgCAEEEa6wgAzQCGEIQfH59Ig1CAFMEf0EABSADKAIEIgQoAgAgBCgCBCgCBEYLIQQgAyAERToACCADLQAIBEAgCSgCCCIEKAIIIgcgBCgCBEYEQCAEQQIgB0EBdCIHIAdBAkgbEAQLIAQgBCgCBCIHQQFqNgIEIAQoAgAgB0ECdGogAzYCAAsgAEEBaiEADAELC0EUEAciAUEAEBw2AgAgAUEAEBw2AgQgAUF/NgIIIAFBfzYCDCABQQA2AhAgCSABIAgoAihBAXEiByACIAcQXCAGEFtBACEAQQAhBEEAIQMDQCADIAYoAgRIBEBBASAAIAYoAgAgA0ECdGooAgAiCigCDBshAEEBIAQgCigCICgCEEF/RxshBCADQQFqIQMMAQsLIAdFIAAgBHFxBEAgCSABIAcgAkEBEFwgBhBbCxAIIQIDQCAFIAYoAgRIBEAgBigCACAFQQJ0aigCACIHKAIIBEAgByAHIAEQiAE2AhALIAcoAggiAARAQQAhA0EAIQQgBygCICgCBCEJIAAoAgAhAANAIAQgCSgCBEgEQCAJKAIAIARBAnRqKAIAIgotAAwEQCADRQRAQSQQByIDIAc2AhggAyAANgIcIAMgBDYCICADQQA2AgAgA0EANgIEIANBADYCCCADQQA2AgwgA0EANgIQIANBADYCFCACKAIIIgsgAigCBEYEQCACQQIgC0EBdCILIAtBAkgbEAQLIAIgAigCBCILQQFqNgIEIAIoAgAgC0ECdGogAzYCAAsgCi0ADEECRgRAIAMgAygCBEEBajYCBAUgAyADKAIAQQFqNgIACwVBACEDCyAAQQFqIAAgCi0ADEECRxshACAEQQFqIQQMAQsLCyAFQQFqIQUMAQsLIAJB8KoOEE8QiQEhACAGEKUBIAggBiAAEIcBIwEoAgAjASgCBDYCACMBKAIAC4ACAwV/AX4Be0GgCCQCQYCAASQMIAAkEEEAJAMgACEBA0AgACADSgRAQQAhBEEAIQIgA0GAgAEgACADayIFIAVBgIABShsQMiIGQiCIpyEFA0AgAiAFSARAIAQgBqcgAkEBdGr9AAQA/QwAAAEAAgADAAQABQAGAAcAQQggBSACayIEIARBCE4b/RD9L/1OIgf9DH8AfwB/AH8AfwB/AH8AfwD9MiAH/Qz/B/8H/wf/B/8H/wf/B/8H/TIgB0EL/Y0B/QwbABsAGwAbABsAGwAbABsA/S39T/1l/WRpaiEEIAJBCGohAgwBCwsgASAEaiEBIANBgIABaiEDDAELCyABC+cEAwV/BH4EeyAApyIEIABCIIinIgNBAWsiAiADIAEEfyAEIAJBAXRqLwEAQQ1GBUEACxsiBUEBdGpBAEGCAfwLAEEAIQEDQCABQYCAAUggBSAGSnEEQCAKIACnIgQgBkEBdGoiA/0ABAAgA/0ABBD9ZSIO/QwKCgoKCgoKCgoKCgoKCgoK/SP9ZCAD/QAEICAD/QAEMP1lIg39DAoKCgoKCgoKCgoKCgoKCgr9I/1kQRB0cq0gA0FAayIC/QAEACAC/QAEEP1lIgz9DAoKCgoKCgoKCgoKCgoKCgr9I/1kIAP9AARgIAP9AARw/WUiC/0MCgoKCgoKCgoKCgoKCgoKCv0j/WRBEHRyrUIghoQiB4QhCiAO/QwNDQ0NDQ0NDQ0NDQ0NDQ0N/SMiDiAN/QwNDQ0NDQ0NDQ0NDQ0NDQ0N/SMiDf1QIAz9DA0NDQ0NDQ0NDQ0NDQ0NDQ39IyIMIAv9DA0NDQ0NDQ0NDQ0NDQ0NDQ39IyIL/VD9UP1TBEAgCSAO/WQgDf1kQRB0cq0gDP1kIAv9ZEEQdHKtQiCGhCAEIAZBQGtBAXRqLwEAQQpGrUI/hiAHQgGIhEJ/hYMiCIQhCSAHIAiEIQcLIAEgB3unaiECIAZBAWohBANAIAFBAnRBxIoCaiIDIAQgB3qnajYCACADIAcgB0IBfYMiB3qnIARqNgIEIAMgByAHQgF9gyIHeqcgBGo2AgggAyAHIAdCAX2DIgd6pyAEajYCDCAHIAdCAX2DIQcgAiABQQRqIgFKDQALIAIhASAGQUBrIQYMAQsLIApCAFJBAkEAIAlCAFIbciQbIAELCgAgACgCBDQCAAvHAwIMfwF+IwUgACgCAEGQqw4QTyEHQQAQHCEDIAEgBygCBGohBANAIAggBygCBEgEQAJAIAcoAgAgCEECdGooAgAiBSgCBCgCBCEJIAAoAiQoAgAgBSgCAEECdGooAgApAwAhDiAJKAIEBH9BAAUgDhALQiCIpyAAKQMQQiCIp0oLBEAgACAOEAs3AxAgACAFKAIANgIYCyAAKAIIQQBKBH8gBCAFKAIEKAIASAVBAAsNACAOEEshC0EAIQYDQCAGIAkoAgRIIARBAEpxBEAgAygCACAJKAIAIAZBAnRqKAIAIAUoAgBrIgytIg5Clfip+pe33puef35CwAAgAzQCBH2IpyICQQxsaiEBA0AgASgCCAR/IAEpAwAgDlIFQQALBEAgAygCACACQQFqQQEgAygCBHRBAWtxIgJBDGxqIQEMAQsLIAMgDK0gCyABKAIIaiICEBogACgCCCIBIAJMBEAgACABIAJGOgAMIAAtAAwEfyAAKAIEIgEgDEoiDSABIAxIIAAoAiggDCABIA0bTBsFQQELBEAgACAMNgIECyAAIAI2AggLIAZBAWohBiAEQQFrIQQMAQsLIAhBAWohCAwCCwsLJAULgAcDCX8BfgF9IAAoAgAiBCgCBEUEQA8LIAAoAgQQciEFQQAhAANAIAAgBCgCBEgEQEEAIQFBACEDIAQoAgAgAEECdGooAgAiBigCJCEHA0AgASAHKAIESCMAQaCcAUpxBEAgA0EIIAcoAgAgAUECdGooAgApAwAQC0IgiKciCCAIQQhOGyIIIAMgCEobIQMgAUEBaiEBDAELC0EAIQEDQCABIAYoAiQiBygCBEgEQCADIAcoAgAgAUECdGooAgApAwAiChALQiCIp0wEQCAGKAIAIQcgBSAKEHAhCEEIEAciCSABNgIAIAkgCDYCBCAHKAIIIgggBygCBEYEQCAHQQIgCEEBdCIIIAhBAkgbEAQLIAcgBygCBCIIQQFqNgIEIAcoAgAgCEECdGogCTYCAAsgAUEBaiEBDAELCyAAQQFqIQAMAQsLIAUQcRAIIQADQCAEKAIEIgEgAkoEQCAEKAIAIAJBAnRqKAIAIgNBgIABQYACIwAgAW0iASABQYACTBsiASABQYCAAU4bEKIBIAMtACwEfyADKAIYQX9HBUEACwR/IAMtAAwEf0EBBSADKQMQEEsgAygCCEoLBUEACwR/IAAoAgRBgJL0AUEBIwAiASABQQFMG21BAmpIBUEACwRAIAAoAggiASAAKAIERgRAIABBAiABQQF0IgEgAUECSBsQBAsgACAAKAIEIgFBAWo2AgQgACgCACABQQJ0aiADNgIACyACQQFqIQIMAQsLIAAoAgRFBEAPCyAANAIEIwCsfkKgjQZXIQNBABA1IQQDQCAEEDQEQCMKRQRAQQAhAQNAIAEjA0gEQCMCIAFBAnQiAkHAigJqKAIAQQF0aiIFrSMCIAJBxIoCaigCAEEBdGoiAiACQQJrLwEAQQpGQQF0ayICIAJBAmsvAQBBDUZBAXRrIAVrQQF1IgJBACACQQBKG6xCIIaEEAshCkEAIQIDQCACIAAoAgRIBEAgACgCACACQQJ0aigCACEFIwQgAWohBiADBH0gBSkDECAKEH8FIAUpAxAgChB+CyILIAUqAiBdBH9BAAUgCyAFKgIgWwR/IAYgBSgCGCIHayIIIAUoAhwgB2siB0giCSAHIAhIIAUoAiggCCAHIAkbTBsFQQELCwRAIAUgBjYCHCAFIAs4AiALIAJBAWohAgwBCwsgAUEBaiEBDAELCwsMAQsLC6cEAgd/AX5BDBAHIgMgADYCCCADQQA2AgAgA0EANgIEIAAoAiAhBSAAKAIMIgQoAghBEkYEQBAIIQAgBCgCACECIAAoAggiBSAAKAIERgRAIABBAiAFQQF0IgUgBUECSBsQBAsgACAAKAIEIgVBAWo2AgQgACgCACAFQQJ0aiACNgIAIAMgASAAIAQoAgxBARBNNgIABSAEKAIIQQ9GBH9BAQUgBCgCCEEQRgsEQCADIAEgBSgCCCAFLQAMBH8jAAUgACgCGCIEQX9HBH8gBAUgACgCFAsLIgRBARBNNgIAQQAhABAIIQYDQCACIAUoAgQiBygCBEgEQCAHKAIAIAJBAnRqKAIAIgctAAxBAUcEQCAGKAIIIgggBigCBEYEQCAGQQIgCEEBdCIIIAhBAkgbEAQLIAYgBigCBCIIQQFqNgIEIAYoAgAgCEECdGogBzYCAAsgAEEBIActAAxBAkYEfyAHKQMAIgkQCiAJQiCIp0YFQQELGyEAIAJBAWohAgwBCwsDQCAGKAIEIgJBAEoEfyAGKAIAIAJBAWtBAnRqKAIALQAPBUEACwRAIAYgBigCBEEBazYCBAwBCwsgBSgCBCIFKAIAIgcoAgAtAAxFIgIEQCAHIAUoAgRBAWtBAnRqKAIALQAMRSECCyACBH8gBigCBEEBSgUgAgsgAHJFBEAgBkEANgIECyAGKAIEQQBKBEAgAyABIAYgBEEAEE02AgQLCwsgAwu+BwIKfwF+QQgQByIBEAg2AgAgAUEANgIEEAghBgNAIAQgACgCBEgEQCAAKAIAIARBAnRqKAIAIgIoAgwEQCACIAEQpAEhAiAGKAIIIgMgBigCBEYEQCAGQQIgA0EBdCIDIANBAkgbEAQLIAYgBigCBCIDQQFqNgIEIAYoAgAgA0ECdGogAjYCAAsgBEEBaiEEDAELCyABEKMBA0AgBSAGKAIESARAIAYoAgAgBUECdGooAgAiACgCCCIBKAIMIgQoAgAhAiAAKAIAIgMEfyAAKAIEIgAEfyAAKAIIQQBKBH9BAQUgACgCHEF/RwsFQQALBH8gACgCJCAAEExBBBAoIAAoAiQoAgRGBH8gABBMBUF/CwVBfwsFIAQoAgwLIAQoAgggASgCICgCJCEIIAIEfiACKQMABULAAAshC0EEEAYQBiAIEAYgCxAVEAYgAwRAAkAgAygCCEEASgR/QQEFIAMoAhxBf0cLBEAgAygCJCEHIAMQTCIIQQAgCEEAShshACAHIAhBBBAoIQEgBygCBEEBSiICBEAgCEEATiECCyACBH8jACAIIAcoAgRqTgUgAgtFIAhBAE5xIAFBAEpyRQRAQQEhAwNAIANBCEwEQEF/IQQDQCAEQQFMBEAgByAIIAMgBGxqIglBBBAoIgIgAUoEQCACIQEgCSEACyAEQQJqIQQMAQsLIANBAWohAwwBCwsLIAcgAEEEEIEBDAELIAMoAiRBABBOIwBBFEwEQEEAIwAQNgsLBSAFQeQASCEHQQAhAyAEKAIIIghBF0YEQCABKAIgKAIIIAQoAgxBARCBAQUgCEEVRgRAIAQoAgwiAEEDayAAQQNqEDYFIAhBFEYEQCAEKAIEKAIAKAIAIgAgAEEBahA2BSAIQRFGBEAgASgCICgCCEEAEE4LA0AgAyAEKAIEIgAoAgRIBEAgACgCACADQQJ0aigCACECIAcEQCAIQRNGBEAgAiEABSACIwBIBH8gAhANEBcFQQALIQlBfyEBIAJBAWshAAJAA0AgACACQcgBayIKQQAgCkEAThtOBEAgABANIgsQCiALQiCIp0cEQCAJBH8gCxAXIAlIBUEBCw0DIAAgASABQX9GGyEBCyAAQQFrIQAMAQsLIAEhAAsLBUF/IQALIABBf0YEQEEHEAYgAhAGQQAQBkEAEAYFIAAjAEYEfyMGBSAAEBFBAnRBwIoCaigCACMHagsgABB8IQBBBxAGIAIQBhAGIAAQBgsgA0EBaiEDDAELCwsLCwsgBUEBaiEFDAELCwsLvBOBAQBBkAgLEP////////////////////8AQYyNBgsBHABBmI0GCw0CAAAABgAAAD8ACgA/AEG8lQ4LATwAQciVDgslAgAAAB4AAAAqACoAKgAgAEIAZQBnAGkAbgAgAFAAYQB0AGMAaABB/JUOCwEsAEGIlg4LIQIAAAAaAAAAKgAqACoAIABFAG4AZAAgAFAAYQB0AGMAaABBrJYOCwE8AEG4lg4LJQIAAAAeAAAAKgAqACoAIABFAG4AZAAgAG8AZgAgAEYAaQBsAGUAQeyWDgsBLABB+JYOCyECAAAAGgAAACoAKgAqACAAQQBkAGQAIABGAGkAbABlADoAQZyXDgsBPABBqJcOCycCAAAAIAAAACoAKgAqACAARABlAGwAZQB0AGUAIABGAGkAbABlADoAQdyXDgsBPABB6JcOCycCAAAAIAAAACoAKgAqACAAVQBwAGQAYQB0AGUAIABGAGkAbABlADoAQZyYDgsBLABBqJgOCx8CAAAAGAAAACoAKgAqACAATQBvAHYAZQAgAHQAbwA6AEHMmA4LATwAQdiYDgstAgAAACYAAAAqACoAKgAgAEUAbgB2AGkAcgBvAG4AbQBlAG4AdAAgAEkARAA6AEGMmQ4LASwAQZiZDgsdAgAAABYAAABkAGkAZgBmACAALQAtAGcAaQB0ACAAQbyZDgsBHABByJkOCw0CAAAABgAAAGAAYABgAEHcmQ4LARwAQeiZDgsNAgAAAAYAAAB+AH4AfgBB/JkOCwEsAEGImg4LHQIAAAAWAAAAYQBwAHAAbAB5AF8AcABhAHQAYwBoAEGsmg4LARwAQbiaDgsLAgAAAAQAAAA8ADwAQcyaDgsBHABB2JoOCw8CAAAACAAAAC0ALQAtACAAQeyaDgsBHABB+JoOCw8CAAAACAAAACsAKwArACAAQYybDgsBHABBmJsOCxECAAAACgAAAGQAaQBmAGYAIABBrJsOCwEsAEG4mw4LFQIAAAAOAAAASQBuAGQAZQB4ADoAIABB3JsOCwEsAEHomw4LFQIAAAAOAAAAPQA9AD0APQA9AD0APQBBjJwOCwEcAEGYnA4LEQIAAAAKAAAARgByAG8AbQAgAEGsnA4LARwAQbicDgsTAgAAAAwAAABGAHIAbwBtADoAIABBzJwOCwEsAEHYnA4LFQIAAAAOAAAAYwBvAG0AbQBpAHQAIABB/JwOCwE8AEGInQ4LJwIAAAAgAAAARwBJAFQAIABiAGkAbgBhAHIAeQAgAHAAYQB0AGMAaABBvJ0OCwEsAEHInQ4LHQIAAAAWAAAAQgBpAG4AYQByAHkAIABmAGkAbABlAEHsnQ4LARwAQfidDgsTAgAAAAwAAABGAGkAbABlAHMAIABBjJ4OCwEsAEGYng4LFQIAAAAOAAAAIABkAGkAZgBmAGUAcgBBvJ4OCwEsAEHIng4LGwIAAAAUAAAAZABpAGYAZgAgAC0ALQBjAGMAIABB7J4OCwE8AEH4ng4LJwIAAAAgAAAAZABpAGYAZgAgAC0ALQBjAG8AbQBiAGkAbgBlAGQAIABBrJ8OCwEcAEG4nw4LDwIAAAAIAAAAQABAAEAAIABBzJ8OCwE8AEHYnw4LJQIAAAAeAAAAUwB5AG0AYgBvAGwAaQBjACAAbABpAG4AawBzACAAQYygDgsBLABBmKAOCxsCAAAAFAAAAFMAdQBiAG0AbwBkAHUAbABlACAAQbygDgsBLABByKAOCxcCAAAAEAAAAE8AbgBsAHkAIABpAG4AIABB7KAOCwEsAEH4oA4LGwIAAAAUAAAAYwBvAHAAeQAgAGYAcgBvAG0AIABBnKEOCwEsAEGooQ4LFwIAAAAQAAAAYwBvAHAAeQAgAHQAbwAgAEHMoQ4LASwAQdihDgsZAgAAABIAAABvAGwAZAAgAG0AbwBkAGUAIABB/KEOCwEsAEGIog4LGQIAAAASAAAAbgBlAHcAIABtAG8AZABlACAAQayiDgsBLABBuKIOCyMCAAAAHAAAAG4AZQB3ACAAZgBpAGwAZQAgAG0AbwBkAGUAIABB3KIOCwE8AEHoog4LKwIAAAAkAAAAZABlAGwAZQB0AGUAZAAgAGYAaQBsAGUAIABtAG8AZABlACAAQZyjDgsBHABBqKMOCxMCAAAADAAAAGkAbgBkAGUAeAAgAEG8ow4LASwAQcijDgsVAgAAAA4AAAAgADEAMgAwADAAMAAwAEHsow4LASwAQfijDgsVAgAAAA4AAAAgADEANgAwADAAMAAwAEGcpA4LASwAQaikDgsVAgAAAA4AAAAgADEAMAAwADYANAA0AEHMpA4LARwAQdikDgsLAgAAAAQAAABAAEAAQeykDgsBHABB+KQOCxMCAAAADAAAAC0ALQAtACAAYQAvAEGMpQ4LASwAQZilDgsZAgAAABIAAAAvAGQAZQB2AC8AbgB1AGwAbABBvKUOCwEcAEHIpQ4LEQIAAAAKAAAAZQA2ADkAZABlAEHcpQ4LARwAQeilDgsRAgAAAAoAAAA0ADcAMwBhADAAQfylDgsBHABBiKYOCxECAAAACgAAADAAMAAwADAAMABBnKYOCwEsAEGopg4LHwIAAAAYAAAAcgBlAG4AYQBtAGUAIABmAHIAbwBtACAAQcymDgsBLABB2KYOCxsCAAAAFAAAAHIAZQBuAGEAbQBlACAAdABvACAAQfymDgsBPABBiKcOCykCAAAAIgAAAHMAaQBtAGkAbABhAHIAaQB0AHkAIABpAG4AZABlAHgAIABBvKcOCwEcAEHIpw4LEQIAAAAKAAAAIAAxADAAMAAlAEHcpw4LATwAQeinDgsvAgAAACgAAABkAGkAcwBzAGkAbQBpAGwAYQByAGkAdAB5ACAAaQBuAGQAZQB4ACAAQZyoDgsBHABBqKgOCw0CAAAABgAAACAAQABAAEG8qA4LARwAQcioDgsNAgAAAAYAAAAuAC4ALgBB3KgOCwEcAEHoqA4LCwIAAAAEAAAAXAAgAEH8qA4LARwAQYipDgsLAgAAAAQAAAAtAC0AQZypDgsBLABBqKkOCx0CAAAAFgAAADEAOQA3ADAALQAwADEALQAwADEAIABBzKkOCwEsAEHYqQ4LHQIAAAAWAAAAMQA5ADYAOQAtADEAMgAtADMAMQAgAEH8qQ4LARwAQYiqDgsLAgAAAAQAAABhAC8AQZyqDgsBHABBqKoOCwsCAAAABAAAAGIALwBBvKoOCwEcAEHIqg4LCQQAAAAIAAAAAQBB3KoOCwEcAEHoqg4LCQUAAAAIAAAAAgBB/KoOCwEcAEGIqw4LCQYAAAAIAAAAAw==";
// src/engine/instance.ts
var OutOfMemory = class extends Error {};
/**
* What a decomposition can have after its first unit: marks, Hangul vowels and finals, and halves of surrogate pairs.
* As a literal, a pattern with a Unicode class would slow every start of the command.
*/
var MODIFIER = String.raw`[\p{M}\u1160-\u11ff\ud800-\udfff\ufeff]`;
/** `String.fromCharCode` takes its units as arguments, of which there can be only so many. */
var ARGUMENT_UNITS = 8192;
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
	constructor() {
		const host = {
			copyFileText: (start, end, address) => this.#write(this.#file.slice(start, end), address),
			decompose: (source, length, address) => {
				const text = this.#read(source, length).normalize("NFD");
				this.#write(text, address);
				return text.length;
			},
			baseLetter,
			outOfMemory: () => {
				throw new OutOfMemory();
			}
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
	applyHunks(operation, file, takesFirstMatch) {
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
	#read(address, length) {
		const units = this.#view().subarray(address >>> 1, (address >>> 1) + length);
		let text = "";
		for (let start = 0; start < length; start += ARGUMENT_UNITS) text += String.fromCharCode(...units.subarray(start, start + ARGUMENT_UNITS));
		return text;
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
	let [before, after] = [unquote(names.old), unquote(names.new)];
	const inGitLine = pathInGitLine(names.git);
	const isInBoth = (path) => [before, after].every((name) => !name || name === NULL_DEVICE || name.endsWith(path));
	if (inGitLine && isInBoth(inGitLine)) return [inGitLine];
	if (before === NULL_DEVICE) return after === NULL_DEVICE ? [] : [after.replace(/^b\//, "")];
	if (after === NULL_DEVICE) return [before.replace(/^a\//, "")];
	const hasPrefixes = GIT_PREFIX.test(before) && GIT_PREFIX.test(after) && before[0] !== after[0];
	if (hasPrefixes) [before, after] = [withoutFirstFolder(before), withoutFirstFolder(after)];
	if (before === after) return before ? [before] : [];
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
function hunksIn(table) {
	const hunks = [];
	for (let row = 0; row < table.length; row += RowSize.Placement) hunks.push({
		patchLine: table[row] + 1,
		line: table[row + 1] + 1,
		oldLines: table[row + 2],
		tier: TIERS[table[row + 3]],
		indentShift: table[row + 4]
	});
	return hunks;
}
function piecesIn(table, patch, file) {
	const pieces = [];
	for (let row = 0; row < table.length; row += RowSize.Piece) {
		const source = table[row];
		const piece = (source === Source.File ? file : source === Source.Endings ? "\r\n" : patch).slice(table[row + 1], table[row + 2]);
		pieces.push(source === Source.PatchLines ? piece.split("\n+").join("\n") : piece);
	}
	return pieces;
}
function editsIn(table, hunks) {
	const byPatchLine = new Map(hunks.map((hunk) => [hunk.patchLine, hunk]));
	const edits = [];
	for (let row = 0; row < table.length; row += RowSize.Edit) {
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
	const hunks = hunksIn(reader.table());
	const pieces = piecesIn(reader.table(), patch, file);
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
// src/engine/reader.ts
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
	slice(text) {
		return text.slice(this.number(), this.number());
	}
};
// src/engine/index.ts
/** WASM memory never shrinks, so an instance that grew past this is not kept for the next patch. */
var MAX_KEPT_BYTES = 95e5;
var OUT_OF_MEMORY = {
	code: "too-large",
	detail: "this patch has more lines than fit in the engine's 4 GiB"
};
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
		this.findings = reader ? readFindings(reader, text, "") : [OUT_OF_MEMORY];
		if (reader) this.operations = readOperations(reader, text, this.findings);
	}
	hunksOf(operation) {
		this.#reload();
		return readHunks(new Reader(this.#slot.instance.listHunks(operation.index)), this.#text);
	}
	apply(operation, file, takesFirstMatch) {
		this.#reload();
		const reader = this.#run(() => this.#slot.instance.applyHunks(operation.index, file, takesFirstMatch));
		return reader ? readOutcome(reader, this.#text, file) : {
			text: file,
			pieces: [file],
			hunks: [],
			edits: () => [],
			findings: [OUT_OF_MEMORY]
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
			if (error instanceof OutOfMemory) return void 0;
			throw error;
		} finally {
			if (shared === this.#slot && shared.instance.memoryBytes > MAX_KEPT_BYTES) shared = void 0;
		}
	}
};
// src/patch/problem.ts
var SHORT = 200;
var quoted = ({ quote = "" }) => `"${clip(quote, SHORT)}"`;
function candidateLines({ candidates = [], hasMoreCandidates }) {
	const lines = candidates.map(({ line }) => String(line));
	return `${lines.slice(0, -1).join(", ")}${hasMoreCandidates ? ", more" : ""} and ${lines.at(-1)}`;
}
var SENTENCES = {
	"no-begin": (facts) => `a patch starts with "*** Begin Patch" or is a unified diff, but this starts with ${quoted(facts)}.`,
	"cut-off": ({ detail }) => `the patch looks cut off: ${detail}. Send it again, whole.`,
	"empty-patch": () => "the patch names no file.",
	"unexpected-line": (facts) => `unexpected line ${quoted(facts)}. A hunk's lines start with " ", "-" or "+" and follow an "@@" line; a new file's lines start with "+"; a file starts with "*** Add File:", "*** Update File:" or "*** Delete File:".`,
	"no-path": (facts) => `${quoted(facts)} names no path.`,
	"no-hunks": (facts) => `${quoted(facts)} is followed by no hunk and no move.`,
	"empty-hunk": (facts) => `the hunk ${quoted(facts)} has no lines.`,
	unsupported: (facts) => `${facts.detail} cannot be applied: ${quoted(facts)}. Leave it out of the diff and do it another way.`,
	"names-differ": (facts) => `the header ${quoted(facts)} does not name one file. To rename one, add git's "rename from" and "rename to" lines.`,
	"too-large": ({ detail }) => `too large: ${detail}.`,
	"not-found": ({ difference, detail }) => `the hunk's old lines are not in the file${detail ? `: ${detail}` : difference ? "" : ", and nothing there is like them"}.`,
	"already-applied": ({ appliedAt }) => `the hunk's old lines are not in the file; it seems already applied at line ${appliedAt}.`,
	"not-at-end": () => `the hunk is marked "*** End of File", but its old lines are not the file's last lines.`,
	ambiguous: (facts) => `the hunk fits at lines ${candidateLines(facts)}. Pick one with more context, an "@@ anchor" line, or "@@ -LINE".`,
	"anchor-not-found": (facts) => `the anchor ${quoted(facts)} is not in the file${facts.detail ? `: ${facts.detail}` : ", or not below the anchor before it"}. Copy a line of the file, or use a bare "@@".`,
	"anchor-ambiguous": (facts) => `the anchor ${quoted(facts)} is part of lines ${candidateLines(facts)}. Give the whole line.`,
	overlap: ({ otherPatchLine }) => `this hunk and the one at patch line ${otherPatchLine} change the same place. Merge them into one.`,
	"splits-block": (facts) => `added right under ${quoted(facts)}, these lines would split its block. Add context lines that show where they go.`,
	"no-position": ({ detail }) => `the hunk has only "+" lines and no usable position (${detail}). Add context lines, or write "@@ -N,0" to add them after line N.`,
	indentation: (facts) => `the hunk's indentation is not the file's (tabs against spaces), so ${quoted(facts)} cannot be fitted in. Indent it as the file does.`,
	"missing-file": ({ detail }) => `there is no such file${detail ? ` (${detail})` : ""}. To create it, use "*** Add File:".`,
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
	"needs-shell": ({ detail }) => `${detail} needs a shell, and this DSH has none.`,
	"changed-meanwhile": () => "someone else changed this path while the patch was being applied. Check it and send the patch again.",
	cancelled: () => "the call was cancelled.",
	io: ({ detail = "" }) => `${clip(detail, 400).replace(/\.$/, "")}.`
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
/** Compiled only for a refusal: Unicode classes are slow to load. */
var UNSEEN = String.raw`[\p{Cc}\p{Cf}\p{Z}]`;
var codePoint = (character) => `U+${character.codePointAt(0).toString(16).toUpperCase().padStart(4, "0")}`;
/** In quotes, so that space at either end shows, and with what cannot be seen spelled out. */
function reveal(text) {
	return `"${text.replace(new RegExp(UNSEEN, "gu"), (character) => character === " " ? " " : character === "	" ? "<TAB>" : `<${codePoint(character)}>`)}"`;
}
/** Names the first differing characters unless both are ASCII, since the eye may take one for the other. */
function lookalikeNote(expected, actual) {
	const index = commonPrefixLength(expected, actual);
	const [left, right] = [expected, actual].map((text) => /^./su.exec(text.slice(index))?.[0]);
	if (!left || !right || left <= "" && right <= "" || !(left + right).isWellFormed()) return [];
	return [`    (the patch has ${codePoint(left)} where the file has ${codePoint(right)})`];
}
function describeDifference({ patchLine, line, expected, actual }, width) {
	const [left, right] = clipPair(expected, actual ?? "", width);
	return [
		"  First difference:",
		`    patch line ${patchLine}: ${reveal(left)}`,
		`    file line ${line}: ${actual === void 0 ? "past the end of the file" : reveal(right)}`,
		...lookalikeNote(left, right)
	];
}
function describeNearest({ code, nearest = [], difference }, { radius, width }) {
	const centre = difference?.line ?? nearest[0]?.line ?? 0;
	const shown = nearest.filter(({ line }) => Math.abs(line - centre) <= radius);
	if (radius === 0 || shown.length === 0) return [];
	const digits = String(shown.at(-1).line).length;
	return [`  ${code === "splits-block" ? "The block ends here:" : difference ? "The most similar place in the file:" : "The file has:"}`, ...shown.map(({ line, text }) => `    ${String(line).padStart(digits)}|${clip(text, width)}`)];
}
function describeCandidates({ code, candidates = [] }, { radius, width }) {
	if (radius === 0) return [];
	return candidates.flatMap(({ line, landmark }) => landmark ? [`    line ${line}${code === "ambiguous" ? ", under" : ""}: ${clip(landmark, Math.min(width, 200))}`] : []);
}
function describe(problem, detail) {
	const { path, patchLine, message, difference, expected } = problem;
	const place = [path !== void 0 && clip(path, PATH_WIDTH), patchLine && `patch line ${patchLine}`].filter(Boolean).join(", ");
	const wanted = problem.code === "not-found" && !difference && expected ? [`  Its first old line: ${reveal(clip(expected[0].text, detail.width))}`] : [];
	return [
		place ? `${place}: ${message}` : message.charAt(0).toUpperCase() + message.slice(1),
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
// src/patch/limits.ts
var MIB = 1048576;
var MAX_FILE_BYTES = 256 * MIB;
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
// src/patch/snapshot.ts
var WINDOWS_ROOT = /^([a-z]:|\\\\)/i;
/** The folder of a key, or nothing at the top. Keys may be another machine's, so `node:path` would not do. */
function folderOf(key) {
	const isWindows = WINDOWS_ROOT.test(key);
	const cut = Math.max(key.lastIndexOf("/"), isWindows ? key.lastIndexOf("\\") : -1);
	if (cut < 0 || cut === key.length - 1) return void 0;
	return key.slice(0, cut === 0 || isWindows && cut === 2 ? cut + 1 : cut);
}
/** The folders above `key` that are not there as folders, innermost first. */
function missingFolders(key, snapshot) {
	const missing = [];
	for (let folder = folderOf(key); folder && snapshot.entry(folder).kind !== "directory"; folder = folderOf(folder)) missing.push(snapshot.entry(folder));
	return missing;
}
/** Which of a diff's names is meant. */
function pathOf({ kind, path, otherPaths }, entry) {
	if (otherPaths.length === 0 || kind === "add") return path;
	return [path, ...otherPaths].find((one) => entry(one).kind !== "absent") ?? path;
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
		return keyOf(one) === keyOf(other);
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
	problems;
	tree;
	#patch;
	#takesFirstMatch;
	#vacatedLinks = /* @__PURE__ */ new Set();
	#updated = /* @__PURE__ */ new Set();
	#rereadUnits = 0;
	constructor(patch, snapshot, takesFirstMatch) {
		this.#patch = patch;
		this.#takesFirstMatch = takesFirstMatch;
		this.tree = new Tree(snapshot);
		this.problems = [...patch.findings];
	}
	run(operation) {
		const path = pathOf(operation, (one) => this.tree.snapshot.entry(one));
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
		for (let folder = folderOf(path); folder && this.#vacatedLinks.size > 0; folder = folderOf(folder)) if (this.#vacatedLinks.has(folder.replace(/^(\.\/)+/, ""))) throw new Declined({
			code: "through-changed-link",
			path
		});
		return this.tree.slot(path, operation.patchLine);
	}
	#vacate(slot, path) {
		if (slot.item?.origin?.entry.kind === "symlink") this.#vacatedLinks.add(path.replace(/^(\.\/)+/, ""));
		slot.item = void 0;
	}
	/** Failed hunks are noted and the rest applied, so that later operations are checked against what was meant. */
	#apply(operation, path, text) {
		const outcome = this.#patch.apply(operation, text, this.#takesFirstMatch);
		for (const finding of outcome.findings) this.problems.push({
			path,
			...text === "" && { detail: "the file is empty" },
			...finding
		});
		return outcome;
	}
	#checkOverwrite(slot, text, path) {
		const { snapshot } = this.tree;
		if (!slot.item || text !== void 0 && this.tree.knownText(slot.item) === text) return;
		const { origin, text: written } = slot.item;
		const isUntouched = origin === slot && written === void 0;
		if (isUntouched && snapshot.mayOverwrite(slot.entry)) return;
		throw new Declined({
			code: "already-exists",
			path,
			...isUntouched && snapshot.overwriteHint && { detail: snapshot.overwriteHint }
		});
	}
	#add(operation, path, named) {
		const slot = this.tree.followed(named);
		const { text, pieces, edits } = this.#apply(operation, path, "");
		this.#checkOverwrite(slot, text, path);
		const before = slot.item && this.tree.knownText(slot.item);
		const isUnchanged = before === text;
		if (!isUnchanged) slot.item = {
			text,
			pieces
		};
		this.revisions.push({
			change: {
				kind: "add",
				path,
				isUnchanged,
				hunks: []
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
		this.revisions.push({
			change: {
				kind: "delete",
				path,
				isUnchanged: false,
				hunks: []
			},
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
			if (this.#updated.has(file)) this.#rereadUnits += before.length;
			if (this.#rereadUnits > 0x80000000) throw pastLimit("rereading", operation.patchLine);
			this.#updated.add(file);
			const { text: after, pieces, hunks, edits } = this.#apply(operation, path, before);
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
			this.#checkOverwrite(destination, this.tree.knownText(item), moveTo);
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
	for (const operation of patch.operations) planner.run(operation);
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
	return {
		revisions,
		tree
	};
}
// src/patch/memory.ts
/** One spelling for each path: no `.`, no `..` that can be resolved, no doubled slash. */
function normalize(path) {
	const parts = [];
	for (const part of path.split("/")) if (part === ".." && parts.length > 0 && parts.at(-1) !== "..") parts.pop();
	else if (part !== "" && part !== ".") parts.push(part);
	return (path.startsWith("/") ? "/" : "") + parts.join("/");
}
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
