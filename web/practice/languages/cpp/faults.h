// How a program tells checks.js of a fault. It also stands in for libc++'s own handler of failed assertions.
#pragma once

#define __JUDGE_IMPORT(name) extern "C" __attribute__((import_module("algonote"), import_name(#name)))

// A sign is a fault's words in internal/judge/cause. g++'s program dies of a crash, and may survive a doubt.
__JUDGE_IMPORT(crash) __attribute__((noreturn, cold)) void __judge_crash(const char *sign) noexcept;
__JUDGE_IMPORT(doubt) __attribute__((noreturn, cold)) void __judge_doubt(const char *sign) noexcept;

// What a run did that may explain a rejection. checks.js lists the same, in this order.
enum __judge_deed { __stdio_input, __stdio_output, __unsynced_input, __unsynced_output, __unordered_loop, __deed_count };
// For each, 0 if it was not done, or else its line or -1.
extern "C" int __judge_deeds[__deed_count];

#define _LIBCPP_ASSERTION_HANDLER(message) __judge_doubt(message)

// The elements of a vector that never had any are at the null address.
#define __JUDGE_VECTOR_ACCESS(expression, message) \
  (__builtin_expect(expression, 1) ? (void)0 : __begin_ ? __judge_doubt(message) : __judge_crash(message))
