// The probes that stepping.js adds to the reader's source, and the description of each type that they meet.
#define __STEP(name) extern "C" __attribute__((import_module("stepping"), import_name(#name)))

__STEP(line) void __step_line(int line, int in_scope) noexcept;
__STEP(settle) void __step_settle() noexcept;
__STEP(begin) void __step_begin() noexcept;
__STEP(enter) void __step_enter(int function) noexcept;
__STEP(leave) void __step_leave() noexcept;
__STEP(variable) void __step_slot(int variable, const volatile void *address, int type) noexcept;
__STEP(result) void __step_give(const void *address, int type) noexcept;
__STEP(touch) void __step_touch(int subscript, const void *key, int type) noexcept;
__STEP(type) int __step_new_type(const char *kind, int size, int align) noexcept;
__STEP(part) void __step_part(int owner, const char *name, int offset, int type) noexcept;
__STEP(arrayType) int __step_array_type(int size, int cell) noexcept;
__STEP(allocated) void __step_allocated(const void *address, int type) noexcept;

#undef __STEP

template <class T> int __step_type();

// Fields are measured on an object that is imagined here, and never read.
#define __STEP_OBJECT 4096

template <class T> void __step_field(int owner, const char *name, const T &field) {
  __step_part(owner, name, (int)&reinterpret_cast<const char &>(field) - __STEP_OBJECT, __step_type<__remove_cvref(T)>());
}

// A kind is a reader of containers.js or of recording/layouts.js.
template <class T> struct __step_shape {
  static constexpr bool is_record = requires(const T &value) { value.__step_fields(0); };
  static constexpr const char *kind = __is_same(T, bool)               ? "bool"
                                      : __is_same(T, char)             ? "char"
                                      : __is_floating_point(T)         ? "real"
                                      : __is_unsigned(T)               ? "unsigned"
                                      : __is_integral(T) || __is_enum(T) ? "signed"
                                      : is_record                      ? "record"
                                                                       : "hidden";
  static void parts(int id) {
    if constexpr (is_record) ((const T *)__STEP_OBJECT)->__step_fields(id);
  }
};

#define __STEP_HOLDS(name, Held)                                                                                       \
  {                                                                                                                    \
    static constexpr const char *kind = name;                                                                          \
    static void parts(int id) { __step_part(id, "", 0, __step_type<__remove_cvref(Held)>()); }                         \
  }
#define __STEP_CONTAINER(container, name)                                                                              \
  template <class... A> struct __step_shape<std::container<A...>> __STEP_HOLDS(name, typename std::container<A...>::value_type)
#define __STEP_ADAPTOR(adaptor, name)                                                                                  \
  template <class... A> struct __step_shape<std::adaptor<A...>> __STEP_HOLDS(name, typename std::adaptor<A...>::container_type)

template <class T, size_t N> struct __step_shape<T[N]> __STEP_HOLDS("array", T);
template <class T, size_t N> struct __step_shape<std::array<T, N>> __STEP_HOLDS("array", T);
template <class T> requires requires { sizeof(T); } struct __step_shape<T *> __STEP_HOLDS("pointer", T);
template <> struct __step_shape<std::string> __STEP_HOLDS("string", char);
template <class A> struct __step_shape<std::vector<bool, A>> __STEP_HOLDS("bits", bool);
__STEP_CONTAINER(vector, "vector");
__STEP_CONTAINER(deque, "deque");
__STEP_CONTAINER(list, "list");
__STEP_CONTAINER(set, "treeSet");
__STEP_CONTAINER(multiset, "treeSet");
__STEP_CONTAINER(map, "treeMap");
__STEP_CONTAINER(multimap, "treeMap");
__STEP_CONTAINER(unordered_set, "hashSet");
__STEP_CONTAINER(unordered_multiset, "hashSet");
__STEP_CONTAINER(unordered_map, "hashMap");
__STEP_ADAPTOR(queue, "queue");
__STEP_ADAPTOR(stack, "stack");
__STEP_ADAPTOR(priority_queue, "heap");

template <size_t N> struct __step_shape<std::bitset<N>> {
  static constexpr const char *kind = "bitset";
  static void parts(int id) { __step_part(id, "", N, id); }
};

template <class A, class B> requires(!__is_reference(A) && !__is_reference(B)) struct __step_shape<std::pair<A, B>> {
  static constexpr const char *kind = "tuple";
  static void parts(int id) {
    __step_field(id, "", ((std::pair<A, B> *)__STEP_OBJECT)->first);
    __step_field(id, "", ((std::pair<A, B> *)__STEP_OBJECT)->second);
  }
};

template <class... A> requires(!__is_reference(A) && ...) struct __step_shape<std::tuple<A...>> {
  static constexpr const char *kind = "tuple";
  template <size_t... I> static void each(int id, std::index_sequence<I...>) {
    (__step_field(id, "", std::get<I>(*(std::tuple<A...> *)__STEP_OBJECT)), ...);
  }
  static void parts(int id) { each(id, std::index_sequence_for<A...>()); }
};

#undef __STEP_ADAPTOR
#undef __STEP_CONTAINER
#undef __STEP_HOLDS
#undef __STEP_OBJECT

template <class T> int __step_type() {
  static int id = -1;
  // The number comes first, since a type may point to itself.
  if (id < 0) __step_shape<T>::parts(id = __step_new_type(__step_shape<T>::kind, sizeof(T), alignof(T)));
  return id;
}

template <class T> int __step_variable(int variable, const T &value) {
  if constexpr (requires { sizeof(T); }) __step_slot(variable, __builtin_addressof(value), __step_type<__remove_cvref(T)>());
  return 0;
}

template <class T> T __step_at(int subscript, T key) {
  __step_touch(subscript, &key, __step_type<T>());
  return key;
}

template <class T> T __step_result(T value) {
  __step_give(__builtin_addressof(value), __step_type<T>());
  return value;
}

// `new T[n]` becomes `__step_made(new T[__step_count(n)])`.
inline int __step_cells;
template <class T> T __step_count(T count) { return __step_cells = count, count; }
template <class T> T *__step_made(T *start) {
  __step_allocated(start, __step_array_type(__step_cells * sizeof(T), __step_type<__remove_cvref(T)>()));
  return start;
}

struct __step_call {
  __step_call(int function) { __step_enter(function); }
  ~__step_call() { __step_leave(); }
};

// Reads the variables after a return's value is worked out, and before they are destroyed.
struct __step_returning {
  ~__step_returning() { __step_settle(); }
};
