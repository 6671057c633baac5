// The command lines of Clang and its linker. WASI cannot start a process, so no driver makes them.

export const STACK_BYTES = 256 << 20;
const MEMORY_BYTES = 2 ** 31;
const LIBRARIES = "/usr/lib/wasm32-wasip1";

const CLANG = words(`llvm clang -cc1 -triple wasm32-unknown-wasip1 -target-cpu generic -x c++ -std=gnu++20
  -fgnuc-version=4.2.1 -fvisibility=hidden -mconstructor-aliases -resource-dir /usr
  -internal-isystem /usr/include/wasm32-wasip1/c++/v1 -internal-isystem /usr/include/c++/v1
  -internal-isystem /usr/include -internal-isystem /usr/include/wasm32-wasip1
  -fexceptions -fcxx-exceptions -fignore-exceptions
  -DONLINE_JUDGE -D_GNU_SOURCE -D_WASI_EMULATED_PROCESS_CLOCKS -D_WASI_EMULATED_SIGNAL
  -D_LIBCPP_ENABLE_CXX17_REMOVED_RANDOM_SHUFFLE -D_LIBCPP_ENABLE_CXX17_REMOVED_UNARY_BINARY_FUNCTION
  -w -Wno-c++11-narrowing -Wno-register -Wno-reserved-user-defined-literal -ferror-limit 5`);

const CHECKS = "signed-integer-overflow,unsigned-integer-overflow,integer-divide-by-zero,array-bounds,return";

const MODES = {
  // Undefined behaviour that g++ tends to forgive is forgiven here too.
  plain: words("-O2 -fwrapv -fno-strict-return -relaxed-aliasing -fno-finite-loops"),
  checked: words(`-O1 -fsanitize=${CHECKS} -fsanitize-recover=${CHECKS.replace(",return", "")}`),
  // Optimising would remove calls.
  traced: words("-O0 -fno-strict-return"),
};

export const PRECOMPILE = [...CLANG, ...words("-O2 -emit-pch -fno-pch-timestamp -fpch-instantiate-templates /usr/include/prelude.h -o /prelude.pch")];

/**
 * Compiles /NAME.cpp to /NAME.o.
 * @param {string} name
 * @param {keyof typeof MODES} mode
 * @param {boolean} precompiled Whether the whole standard library is included first.
 */
export function compileCommand(name, mode, precompiled) {
  const prelude = precompiled ? "-include-pch /prelude.pch -fno-validate-pch" : "-include /usr/include/like_gcc.h";
  return [...CLANG, ...MODES[mode], ...words(`${prelude} -emit-obj ${name}.cpp -o /${name}.o`)];
}

// With the stack first in memory, overflowing it traps and overwrites nothing.
export const LINK = words(`llvm wasm-ld -m wasm32 -L${LIBRARIES} ${LIBRARIES}/crt1-command.o /main.o /support.o
  -lc++ -lc++abi -lc-printscan-long-double -lc -lwasi-emulated-process-clocks -lwasi-emulated-signal
  /usr/lib/wasm32-unknown-wasip1/libclang_rt.builtins.a
  --stack-first -z stack-size=${STACK_BYTES} --max-memory=${MEMORY_BYTES} --export=__stack_pointer -o /main.wasm`);

/** Added to LINK for a program that uses cin or cout. */
export const FAST_STREAMS = words(`/streams.o
  --wrap=_ZNSt3__213basic_istreamIcNS_11char_traitsIcEEErsERi --wrap=_ZNSt3__213basic_istreamIcNS_11char_traitsIcEEErsERx
  --wrap=_ZNSt3__213basic_ostreamIcNS_11char_traitsIcEEElsEi --wrap=_ZNSt3__213basic_ostreamIcNS_11char_traitsIcEEElsEx`);

/** @param {string} text */
function words(text) {
  return text.split(/\s+/);
}
