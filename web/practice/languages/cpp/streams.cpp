// Linked into programs that use cin or cout. libc++ reads and writes integers tens of times
// slower than g++'s library does, which would make right programs run out of time.
#include <charconv>
#include <cstdio>
#include <iostream>
#include <limits>

namespace {

using std::ios_base;

// It buffers nothing itself, so cin and cout can be mixed with scanf and printf.
class StdioBuffer : public std::streambuf {
  int last = EOF;

  int underflow() override { return ungetc(getc_unlocked(stdin), stdin); }
  int uflow() override { return last = getc_unlocked(stdin); }
  int pbackfail(int c) override { return ungetc(c == EOF ? last : c, stdin); }
  int overflow(int c) override { return c == EOF ? 0 : putc_unlocked(c, stdout); }
  std::streamsize xsputn(const char *text, std::streamsize size) override { return fwrite(text, 1, size, stdout); }
  int sync() override { return fflush(stdout); }
};

StdioBuffer *stdio_buffer;

// After the library has made its streams, and before the program's own globals.
__attribute__((constructor(102))) void replace_buffers() {
  stdio_buffer = new StdioBuffer;
  std::cin.rdbuf(stdio_buffer);
  std::cout.rdbuf(stdio_buffer);
}

bool is_plain(const std::ios &stream) {
  const auto format = ios_base::basefield | ios_base::showpos | ios_base::skipws | ios_base::unitbuf;
  return stream.rdbuf() == stdio_buffer && stream.good() && stream.width() == 0 &&
         (stream.flags() & format) == (ios_base::dec | ios_base::skipws);
}

template <class T> std::istream &read_decimal(std::istream &in, T &value) {
  int c;
  do c = getc_unlocked(stdin);
  while (c == ' ' || ('\t' <= c && c <= '\r'));
  if (c == EOF) return in.setstate(ios_base::eofbit | ios_base::failbit), in;

  const bool negative = c == '-';
  if (c == '-' || c == '+') c = getc_unlocked(stdin);
  bool failed = c < '0' || c > '9';
  for (value = 0; '0' <= c && c <= '9'; c = getc_unlocked(stdin)) {
    const T digit = negative ? '0' - c : c - '0';
    if (failed || __builtin_mul_overflow(value, T(10), &value) || __builtin_add_overflow(value, digit, &value)) {
      failed = true;
      value = negative ? std::numeric_limits<T>::min() : std::numeric_limits<T>::max();
    }
  }
  ungetc(c, stdin);
  if (failed || c == EOF) in.setstate((failed ? ios_base::failbit : 0) | (c == EOF ? ios_base::eofbit : 0));
  return in;
}

template <class T> std::ostream &write_decimal(std::ostream &out, T value) {
  char digits[24];
  const char *end = std::to_chars(digits, digits + sizeof digits, value).ptr;
  for (const char *c = digits; c != end; c++) putc_unlocked(*c, stdout);
  return out;
}

} // namespace

// The linker sends each call of an operator to its __wrap_ form; commands.js lists the same names.
#define WRAP(symbol, Stream, Value, fast)                                                           \
  extern "C" Stream &__real_##symbol(Stream &, Value);                                              \
  extern "C" Stream &__wrap_##symbol(Stream &stream, Value value) {                                 \
    return is_plain(stream) ? fast(stream, value) : __real_##symbol(stream, value);                 \
  }

WRAP(_ZNSt3__213basic_istreamIcNS_11char_traitsIcEEErsERi, std::istream, int &, read_decimal)
WRAP(_ZNSt3__213basic_istreamIcNS_11char_traitsIcEEErsERx, std::istream, long long &, read_decimal)
WRAP(_ZNSt3__213basic_ostreamIcNS_11char_traitsIcEEElsEi, std::ostream, int, write_decimal)
WRAP(_ZNSt3__213basic_ostreamIcNS_11char_traitsIcEEElsEx, std::ostream, long long, write_decimal)
