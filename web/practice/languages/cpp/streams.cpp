// Linked into programs that use cin or cout, to make them behave as in g++'s library. libc++ ignores
// sync_with_stdio, and reads and writes integers tens of times slower.
#include <charconv>
#include <cstdio>
#include <iostream>
#include <limits>
#include <stdio_ext.h>
#include <unistd.h>

__JUDGE_IMPORT(manyFlushes) void algonote_many_flushes();

namespace {

using std::ios_base;

void count_flush() {
  static int flushes;
  if (++flushes == 300'000) algonote_many_flushes();
}

// It buffers nothing itself, so cin and cout can be mixed with scanf and printf.
class StdioBuffer : public std::streambuf {
  int last = EOF;

  int underflow() override { return ungetc(getc_unlocked(stdin), stdin); }
  int uflow() override { return last = getc_unlocked(stdin); }
  int pbackfail(int c) override { return ungetc(c == EOF ? last : c, stdin); }
  int overflow(int c) override { return c == EOF ? 0 : putc_unlocked(c, stdout); }
  std::streamsize xsputn(const char *text, std::streamsize size) override { return fwrite(text, 1, size, stdout); }
  int sync() override { return __fpending(stdout) ? count_flush(), fflush(stdout) : 0; }
};

// After sync_with_stdio(false), the streams have buffers that scanf and printf do not see.
class OwnBuffer : public std::streambuf {
  char input[8191], output[8191];

  int underflow() override {
    __judge_deeds[__unsynced_input] = -1;
    const long size = read(0, input, sizeof input);
    if (size <= 0) return EOF;
    setg(input, input, input + size);
    return (unsigned char)*input;
  }

  int overflow(int c) override {
    __judge_deeds[__unsynced_output] = -1;
    if (pptr() != pbase()) write(1, output, pptr() - pbase());
    setp(output, output + sizeof output);
    return c == EOF ? 0 : sputc(c);
  }

  int sync() override { return pptr() != pbase() ? count_flush(), overflow(EOF) : 0; }

public:
  int waiting() const { return pptr() - pbase(); }
};

bool is_synced = true;
OwnBuffer *own_buffer;

void use(std::streambuf *buffer) {
  std::cin.rdbuf(buffer);
  std::cout.rdbuf(buffer);
}

// After the library has made its streams, and before the program's own globals.
__attribute__((constructor(102))) void replace_buffers() { use(new StdioBuffer); }

bool is_plain(const std::ios &stream) {
  const auto format = ios_base::basefield | ios_base::showpos | ios_base::skipws | ios_base::unitbuf;
  return stream.good() && stream.width() == 0 && (stream.flags() & format) == (ios_base::dec | ios_base::skipws);
}

template <class T> std::istream &read_decimal(std::istream &in, T &value) {
  if (in.tie()) in.tie()->rdbuf()->pubsync();
  std::streambuf &buffer = *in.rdbuf();
  int c;
  do c = buffer.sbumpc();
  while (c == ' ' || ('\t' <= c && c <= '\r'));
  if (c == EOF) return in.setstate(ios_base::eofbit | ios_base::failbit), in;

  const bool negative = c == '-';
  if (c == '-' || c == '+') c = buffer.sbumpc();
  bool failed = c < '0' || c > '9';
  for (value = 0; '0' <= c && c <= '9'; c = buffer.sbumpc()) {
    const T digit = negative ? '0' - c : c - '0';
    if (failed || __builtin_mul_overflow(value, T(10), &value) || __builtin_add_overflow(value, digit, &value)) {
      failed = true;
      value = negative ? std::numeric_limits<T>::min() : std::numeric_limits<T>::max();
    }
  }
  if (c != EOF) buffer.sputbackc(c);
  if (failed || c == EOF) in.setstate((failed ? ios_base::failbit : 0) | (c == EOF ? ios_base::eofbit : 0));
  return in;
}

template <class T> std::ostream &write_decimal(std::ostream &out, T value) {
  char digits[24];
  const char *end = std::to_chars(digits, digits + sizeof digits, value).ptr;
  for (const char *c = digits; c != end; c++) out.rdbuf()->sputc(*c);
  return out;
}

} // namespace

extern "C" void algonote_flush_streams() { std::cout.rdbuf()->pubsync(); }
extern "C" int algonote_waiting_in_streams() { return own_buffer ? own_buffer->waiting() : 0; }

// probes.h declares it, as C++17's way to read a word.
extern "C" std::istream &__judge_read_text(std::istream &in, char *text) {
  const std::streamsize width = in.width();
  return std::__input_c_string(in, text, width > 0 ? width : std::numeric_limits<int>::max());
}

extern "C" bool __wrap__ZNSt3__28ios_base15sync_with_stdioEb(bool sync) {
  const bool was_synced = is_synced;
  if (was_synced && !sync) is_synced = false, use(own_buffer = new OwnBuffer);
  return was_synced;
}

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
