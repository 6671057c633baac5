// Linked into every program: what like_gcc.h declares, and the calls that reach run.js.
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <new>
#include <stdio_ext.h>
#include <typeinfo>

__JUDGE_IMPORT(thrown) void algonote_thrown(const char *type);
__JUDGE_IMPORT(noMemory) void algonote_no_memory();
__JUDGE_IMPORT(hop) void algonote_hop(int function);
__JUDGE_IMPORT(overflow) void algonote_overflow(void *place);
__JUDGE_IMPORT(shift) void algonote_shift(void *place);
__JUDGE_IMPORT(division) void algonote_division(void *place);
__JUDGE_IMPORT(index) void algonote_index(void *place, size_t index);
__JUDGE_IMPORT(noReturn) void algonote_no_return(void *place);

extern "C" {
int __judge_deeds[__deed_count];

// Never called. It makes the linker keep the import that wrappers.js calls.
__attribute__((export_name("keepImports"))) void algonote_keep_imports() { algonote_hop(0); }

// streams.cpp, if it is linked, has the ones for cout.
__attribute__((weak)) void algonote_flush_streams() {}
__attribute__((weak)) int algonote_waiting_in_streams() { return 0; }

// The bytes that have been printed and are still in a buffer.
__attribute__((export_name("waitingOutput"))) int algonote_waiting_output() { return __fpending(stdout) + algonote_waiting_in_streams(); }

// Called after a time-out, so that the reader sees what was printed before it.
__attribute__((export_name("flushOutput"))) void algonote_flush_output() {
  algonote_flush_streams();
  fflush(stdout);
}

// The library was built without exceptions, so a throw ends the run.
void *__cxa_allocate_exception(size_t size) noexcept { return malloc(size); }
void __cxa_free_exception(void *) noexcept {}
void __cxa_throw(void *, std::type_info *type, void *(*)(void *)) { algonote_thrown(type->name()); }
void __cxa_rethrow() { algonote_thrown(""); }

// Lays the arguments out in the sizes that the format asks for.
int __judge_print(const char *format, const __judge_register *registers, int count) {
  alignas(16) char arguments[sizeof(__judge_register) * (count + 1)];
  size_t end = 0;
  auto pass = [&](size_t size) {
    if (count-- <= 0) return;
    end = (end + size - 1) / size * size;
    memcpy(arguments + end, registers++, size);
    end += size;
  };
  for (const char *c = format; *c;) {
    if (*c++ != '%') continue;
    for (; *c && (*c <= '9' || *c == 'h') && *c != '%'; c++)
      if (*c == '*') pass(4);
    size_t size = 4;
    for (; *c == 'l' || *c == 'L' || *c == 'j' || *c == 'z' || *c == 't'; c++) {
      if (*c == 'L') size = 16;
      if (*c == 'j' || (c[0] == 'l' && c[1] == 'l')) size = 8;
    }
    if (!*c) break;
    char kind = *c++ | ' ';
    bool is_real = kind == 'a' || ('e' <= kind && kind <= 'g');
    if (kind != '%') pass(is_real && size == 4 ? 8 : size);
  }
  return vprintf(format, arguments);
}

// Clang's checks call these, with the place in the source.
void __ubsan_handle_add_overflow(void *place, size_t, size_t) { algonote_overflow(place); }
void __ubsan_handle_sub_overflow(void *place, size_t, size_t) { algonote_overflow(place); }
void __ubsan_handle_mul_overflow(void *place, size_t, size_t) { algonote_overflow(place); }
void __ubsan_handle_negate_overflow(void *place, size_t) { algonote_overflow(place); }
void __ubsan_handle_shift_out_of_bounds(void *place, size_t, size_t) { algonote_shift(place); }
void __ubsan_handle_divrem_overflow_abort(void *place, size_t, size_t) { algonote_division(place); }
void __ubsan_handle_divrem_overflow(void *place, size_t, size_t) { algonote_division(place); }
void __ubsan_handle_out_of_bounds_abort(void *place, size_t index) { algonote_index(place, index); }
void __ubsan_handle_missing_return(void *place) { algonote_no_return(place); }
}

__attribute__((constructor(101))) static void start() {
  // glibc's buffers, and no early flush at the first line. This library keeps eight bytes of each for itself.
  static char input[4096 + 8], output[4096 + 8];
  setvbuf(stdin, input, _IOFBF, sizeof input);
  setvbuf(stdout, output, _IOFBF, sizeof output);
  std::set_new_handler([] { algonote_no_memory(); });
}
