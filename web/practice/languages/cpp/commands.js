// The command lines of Clang and its linker. WASI cannot start a process, so no driver makes them.

export const STACK_BYTES = 256 << 20;
const MEMORY_BYTES = 2 ** 31;
const LIBRARIES = "/usr/lib/wasm32-wasip1";

const CC1 = words("llvm clang -cc1 -triple wasm32-unknown-wasip1 -target-cpu generic -Wno-everything");

const CLANG = words(`-x c++ -std=gnu++20
  -fgnuc-version=4.2.1 -fvisibility=hidden -mconstructor-aliases -resource-dir /usr
  -internal-isystem /usr/include/wasm32-wasip1/c++/v1 -internal-isystem /usr/include/c++/v1
  -internal-isystem /usr/include -internal-isystem /usr/include/wasm32-wasip1
  -fexceptions -fcxx-exceptions -fignore-exceptions
  -DONLINE_JUDGE -Dlinux -Dunix -D_GNU_SOURCE -D_WASI_EMULATED_PROCESS_CLOCKS -D_WASI_EMULATED_SIGNAL
  -D_LIBCPP_ENABLE_CXX17_REMOVED_RANDOM_SHUFFLE -D_LIBCPP_ENABLE_CXX17_REMOVED_UNARY_BINARY_FUNCTION
  -D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_FAST
  -Wno-c++11-narrowing -Wno-register -Wno-reserved-user-defined-literal -Wunsequenced -ferror-limit 5 -fno-caret-diagnostics`);

const PRELUDE = words("-include-pch /prelude.pch -fno-validate-pch");

/** What g++ tends to forgive is forgiven here too, and what it does not is checked. */
const LIKE_GCC = `-relaxed-aliasing -fno-finite-loops -fno-strict-float-cast-overflow -ftrivial-auto-var-init=zero
  -fstrict-flex-arrays=3 -fsanitize=integer-divide-by-zero,array-bounds,return`;
const OVERFLOWS = "signed-integer-overflow,unsigned-integer-overflow,shift-exponent";

const MODES = {
  plain: words(`-O2 -fwrapv ${LIKE_GCC}`),
  checked: words(`-O1 ${LIKE_GCC},${OVERFLOWS} -fsanitize-recover=${OVERFLOWS}`),
  // Optimising would take long, and reuse the memory of variables that are still shown.
  traced: words(`-O0 -fwrapv ${LIKE_GCC}`),
};

export const PRECOMPILE = [...CC1, ...CLANG, ...words("-O2 -emit-pch -fno-pch-timestamp -fpch-instantiate-templates /usr/include/prelude.h -o /prelude.pch")];

/**
 * Compiles our own /NAME.cpp to /NAME.o.
 * @param {string} name
 */
export function libraryCommand(name) {
  return [...CC1, ...CLANG, ...PRELUDE, ...words(`-O2 -emit-obj ${name}.cpp -o /${name}.o`)];
}

/**
 * @param {keyof typeof MODES} mode
 * @param {number} standard
 * @param {string} action
 */
function onMain(mode, standard, action) {
  const probes = `-D__JUDGE_STANDARD=${standard} -D__JUDGE_EXPLAINS=${mode === "checked"} -include /usr/include/probes.h`;
  return [...CC1, ...CLANG, ...PRELUDE, ...MODES[mode], ...words(`${probes} ${action} main.cpp`)];
}

/**
 * Prints /main.cpp in LLVM's text form, not yet optimised.
 * @param {keyof typeof MODES} mode
 * @param {number} standard
 */
export function translateCommand(mode, standard) {
  const stepping = mode === "traced" ? "-include /usr/include/stepping.h " : "";
  return onMain(mode, standard, `${stepping}-debug-info-kind=line-tables-only -disable-llvm-passes -emit-llvm -o -`);
}

/**
 * Prints /main.cpp with its macros expanded.
 * @param {number} standard
 */
export function expandCommand(standard) {
  return onMain("traced", standard, "-w -E -dI -o -");
}

/**
 * Prints the syntax tree of /main.cpp.
 * @param {number} standard
 */
export function parseCommand(standard) {
  return onMain("traced", standard, "-w -ast-dump=json");
}

/**
 * Compiles /main.ll to /main.o.
 * @param {keyof typeof MODES} mode
 */
export function optimiseCommand(mode) {
  return [...CC1, MODES[mode][0], ...words("-emit-obj -x ir main.ll -o /main.o")];
}

// With the stack first in memory, overflowing it traps and overwrites nothing.
export const LINK = words(`llvm wasm-ld -m wasm32 -L${LIBRARIES} ${LIBRARIES}/crt1-command.o /main.o /support.o
  -lc++ -lc++abi -lc-printscan-long-double -lc -lwasi-emulated-process-clocks -lwasi-emulated-signal
  /usr/lib/wasm32-unknown-wasip1/libclang_rt.builtins.a
  --stack-first -z stack-size=${STACK_BYTES} --max-memory=${MEMORY_BYTES} --export=__stack_pointer --export=__judge_deeds -o /main.wasm`);

/** Added to LINK for a program that uses a stream. */
export const STREAMS = words(`/streams.o --wrap=_ZNSt3__28ios_base15sync_with_stdioEb
  --wrap=_ZNSt3__213basic_istreamIcNS_11char_traitsIcEEErsERi --wrap=_ZNSt3__213basic_istreamIcNS_11char_traitsIcEEErsERx
  --wrap=_ZNSt3__213basic_ostreamIcNS_11char_traitsIcEEElsEi --wrap=_ZNSt3__213basic_ostreamIcNS_11char_traitsIcEEElsEx`);

/** @param {string} text */
function words(text) {
  return text.split(/\s+/);
}
