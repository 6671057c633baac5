// What instrument.js calls from the reader's functions. Each is inlined, and most then cost nothing.
#define __PROBE extern "C" inline __attribute__((always_inline, used))

// The reader's line that made the latest call or fault. It is negative while the call only takes an address.
static int __judge_line;
// What is left of the bytes that may be spent on marking large variables.
static long __judge_marking = 8 << 20;
// The reader's own allocations, by a hash of their address.
static struct { const char *start; unsigned long size; } __judge_blocks[4096];
static bool __judge_fills_zeros;

extern "C" __attribute__((export_name("line"))) int __judge_get_line() { return __judge_line; }
extern "C" __attribute__((export_name("fillZeros"))) void __judge_fill_zeros() { __judge_fills_zeros = true; }

__PROBE void __judge_at(int line) { __judge_line = line; }

__PROBE void __judge_did(__judge_deed deed, int line) { __judge_deeds[deed] = line; }

__PROBE void __judge_no_address(int line) { __judge_at(line), __judge_crash("scanf argument is not an address"); }

__PROBE void __judge_not_null(const char *pointer, int line) {
  if ((unsigned long)pointer < 4096) __judge_at(line), __judge_crash("access through null pointer");
}

__PROBE void __judge_fits(const char *address, unsigned long size, int line) {
  if (__builtin_dynamic_object_size(address, 0) < size) __judge_at(line), __judge_doubt("insufficient space for an object");
}

__PROBE void __judge_text_fits(const char *text, int line) { __judge_fits(text, __builtin_strlen(text) + 1, line); }

#define __BLOCK(start) __judge_blocks[(unsigned long)(start) / 16 % 4096]

__PROBE void __judge_allocated(const char *start, unsigned long count, unsigned long size) { __BLOCK(start) = {start, count * size}; }

__PROBE void __judge_freed(const char *start) { __BLOCK(start).start = nullptr; }

__PROBE void __judge_in_block(const char *start, const char *address, int line) {
  if (__BLOCK(start).start == start && (unsigned long)address - (unsigned long)start >= __BLOCK(start).size)
    __judge_at(line), __judge_doubt("heap-buffer-overflow");
}

// Memory with no value yet is filled with 0xAA. Of a large variable that is made often, only the start is.
__PROBE void __judge_mark(char *variable, unsigned long size) {
  if (size > 256 && __judge_marking <= 0) size = 256;
  if (size > 1 << 20) size = 1 << 20;
  if (size > 256) __judge_marking -= size;
  __builtin_memset(variable, __JUDGE_EXPLAINS && __judge_fills_zeros ? 0 : 0xAA, size);
}

// The last four bytes tell of a number that was half written, too.
__PROBE void __judge_has_value(const char *address, int size, int line) {
  if (size == 1 ? *address == '\xAA' : *(const unsigned *)(address + size - 4) == 0xAAAAAAAA)
    __judge_at(line), __judge_doubt("use-of-uninitialized-value");
}

// x86 gives the least integer for a number out of range, but g++ clamps one that it can work out.
__PROBE int __judge_truncate_i32(double x) { return __builtin_constant_p(x) || x < 0x1p31 ? x : -__INT_MAX__ - 1; }
__PROBE long long __judge_truncate_i64(double x) { return __builtin_constant_p(x) || x < 0x1p63 ? x : -__LONG_LONG_MAX__ - 1; }

#undef __BLOCK
#undef __PROBE

#if __JUDGE_STANDARD == 17
// C++20 reads only into an array, and stops at its end.
namespace std {
istream &operator>>(istream &in, char *text) __asm__("__judge_read_text");
}
#endif
