// What contest programs take from g++ and its library. Included before every program.
#pragma once

namespace std {
template <class T> constexpr T __gcd(T a, T b) {
  while (b != 0) {
    T rest = a % b;
    a = b;
    b = rest;
  }
  return a;
}

template <class T> constexpr T __lg(T n) { return 63 - __builtin_clzll(n); }
} // namespace std

// dialect.js writes these in place of size_t and printf.
typedef unsigned long long __judge_size_t;
// With these, dialect.js has the types checked as g++ would.
typedef long __judge_int64_t;
typedef unsigned long __judge_uint64_t;

// glibc declares these and WASI does not. A global variable of such a name must clash with them.
struct __glibc;
void acct(__glibc), alarm(__glibc), brk(__glibc), clone(__glibc), daemon(__glibc), dup(__glibc), fork(__glibc), gamma(__glibc),
    kill(__glibc), nice(__glibc), pause(__glibc), pipe(__glibc), sync(__glibc);

// On x86-64 each argument has a register, so "%d" may print a size_t or a long long.
// The upper half of a register that holds an int is zero.
union __judge_register {
  long long integer;
  double real;
  long double long_real;

  template <class T> __judge_register(T value) : integer((long long)value) {}
  __judge_register(int value) : integer((unsigned)value) {}
  __judge_register(float value) : real(value) {}
  __judge_register(double value) : real(value) {}
  __judge_register(long double value) : long_real(value) {}
};

extern "C" int __judge_print(const char *format, const __judge_register *registers, int count);

template <class... T> int __judge_printf(const char *format, T... values) {
  const __judge_register registers[] = {values..., 0};
  return __judge_print(format, registers, sizeof...(T));
}
