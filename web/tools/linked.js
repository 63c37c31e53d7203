// What is built into Pyodide's files. Its package lists none of this, and carries no licence.
// `sign` is text in those files that shows the part to be there, and the build checks that it is.

const part = (name, sign, licence, holder, source) => ({ name, sign, licence, holder, source });

export const PUBLIC_DOMAIN = "public domain";
const CPYTHON = "https://docs.python.org/3/license.html";

// biome-ignore format: a table reads better than a column
export const LINKED = [
  part("Python, with its standard library trimmed and compiled", "Py_GetCopyright", "Python-2.0.1",
    "Python Software Foundation; BeOpen.com; CNRI; Stichting Mathematisch Centrum", CPYTHON),
  part("Python's regular expressions", "Secret Labs AB", "Python-2.0.1",
    "Secret Labs AB", CPYTHON),
  part("Python's Mersenne Twister", "PyInit__random", "BSD-3-Clause",
    "Makoto Matsumoto and Takuji Nishimura", CPYTHON),
  part("Python's dtoa", "PyOS_double_to_string", "dtoa",
    "Lucent Technologies", CPYTHON),
  part("Python's asyncio, in its parts from uvloop", "PyInit__asyncio", "MIT",
    "MagicStack Inc.", CPYTHON),
  part("The Unicode Character Database", "unidata_version", "Unicode-3.0",
    "Unicode, Inc.", "https://www.unicode.org/ucd/"),
  part("bzip2", "BZ2_bzCompress", "bzip2-1.0.6",
    "Julian R Seward", "https://sourceware.org/bzip2/"),
  part("Emscripten", "emscripten_builtin_malloc", "MIT",
    "the Emscripten authors", "https://github.com/emscripten-core/emscripten"),
  part("ErrorStackParser and StackFrame", "ErrorStackParser", "MIT",
    "Eric Wendelin and other contributors", "https://github.com/stacktracejs"),
  part("Expat", "expat_2.", "MIT",
    "Thai Open Source Software Center Ltd and Clark Cooper; the Expat maintainers",
    "https://libexpat.github.io"),
  part("HACL*", "Hacl_Hash", "MIT",
    "INRIA, CMU and Microsoft Corporation; the HACL* contributors",
    "https://github.com/hacl-star/hacl-star"),
  part("hiwire", "hiwire_incref", "MPL-2.0",
    "Hood Chatham and the Pyodide contributors", "https://github.com/pyodide/hiwire"),
  part("libffi", "ffi_prep_cif", "MIT",
    "Anthony Green, Red Hat, Inc and others", "https://github.com/libffi/libffi"),
  part("liblzma, of XZ Utils", "lzma_code", PUBLIC_DOMAIN,
    "Lasse Collin and others", "https://tukaani.org/xz/"),
  part("libmpdec", "libmpdec", "BSD-2-Clause",
    "Stefan Krah", "https://www.bytereef.org/mpdecimal/"),
  part("LLVM's libc++, libc++abi, libunwind and compiler-rt", "__cxa_throw",
    "Apache-2.0 WITH LLVM-exception", "the LLVM contributors", "https://llvm.org/LICENSE.txt"),
  part("mimalloc", "mimalloc: ", "MIT",
    "Microsoft Corporation, Daan Leijen", "https://github.com/microsoft/mimalloc"),
  part("MiniLZ4, from node-lz4", "MiniLZ4", "MIT",
    "Pierre Curto", "https://github.com/pierrec/node-lz4"),
  part("musl", "musl", "MIT",
    "Rich Felker, et al.", "https://musl.libc.org"),
  part("SQLite", "sqlite3_open", PUBLIC_DOMAIN,
    "D. Richard Hipp and others", "https://sqlite.org/copyright.html"),
  part("zlib", "Jean-loup Gailly", "Zlib",
    "Jean-loup Gailly and Mark Adler", "https://zlib.net"),
  part("Zstandard (zstd)", "ZSTD_compress", "BSD-3-Clause",
    "Meta Platforms, Inc. and affiliates", "https://github.com/facebook/zstd"),
];
