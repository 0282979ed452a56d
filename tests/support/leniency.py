"""Programs on which nvcc and clang disagree. Each is one line, in which ¶ stands for a line break."""

import re

HEADERS = "#include <cinttypes>\n#include <cstdio>\n#include <ctime>\n"
# It is __device__ in the device pass alone.
HERE = "¶#undef HERE¶#ifdef __CUDA_ARCH__¶#define HERE __device__¶#else¶#define HERE¶#endif¶"
LOOP = "¶for (int i = 0; i < 4; ++i) p[i] = 0;"
KERNEL = "__global__ void k(int* p)"
BOTH = "__host__ __device__"
COUNTED = "struct V { int x; __device__ V() : x(0x5eed) {} __device__ ~V() { x = 0x5eed; } };"

ACCEPTED = {
    "register": f"{KERNEL} {{ register int x = *p; *p = x * x; }}",
    "narrowing": f"{KERNEL} {{ float a[] = {{*p, 1}}; unsigned u{{*p}}; *p = a[0] + u; }}",
    "macro_after_literal": 'void f(long x) { printf("%"PRId64, x); }',
    "never_constant": "int g(); constexpr int f() { return g(); }",
    "needless_template": "template <class T> __device__ int f() { return T::template g(1); }",
    "missing_template": "template <class T> struct A { template <int N> static __device__ int g(int) { return N; } };"
    f"template <class T> __device__ int f() {{ return A<T>::g<2>(1); }} {KERNEL} {{ *p = f<int>(); }}",
    "dependent_base": "template <class T> struct B { __device__ int g(T) { return 1; } };"
    "template <class T> struct D : B<T> { __device__ int f(T t) { return g(t); } };"
    f"{KERNEL} {{ *p = D<int>().f(1); }}",
    # Code that is never used.
    "unused_launch": "template <class T> struct A { T* p; void f() { gone<<<1, 1>>>(this->p); } }; A<int> a;",
    "unused_member": "template <class T> struct A { int x; A() : x{0} {} A(A& a) : x{1} { x = a.y; } }; A<int> a;",
    "unused_directives": "template <class T> struct A { int f(int* p) {¶#if 1¶#define KEPT 2¶#pragma unroll"
    f"{LOOP}¶#endif¶return this->y; }} }}; int kept = KEPT;",
    "unused_incomplete": "struct I; template <class T> int f(I* p) { return p->x; }",
    "unused_private": "class S { int a; }; template <class T> int f(S s) { return s.a; }",
    "unused_throw": "template <class T> __device__ void f() { throw 1; }",
    "unused_kernel": "int g(); template <class T> __global__ void k(T* p) { *p = g(); }",
    "unused_inline": "int g(); inline __device__ int f() { return g(); }"
    "struct A { __device__ int f() { return g(); } };",
    "unused_host_variable": "int v; static __device__ int f() { return v; }",
    "discarded_branch": "int g(); template <int N> __device__ int f() {"
    f"if constexpr (N) {{ return g(); }} else {{ return 1; }} }} {KERNEL} {{ *p = f<0>(); }}",
    "used_on_host_alone": f"int g(); inline {BOTH} int m() {{ return g(); }} {BOTH} int f() {{ return m(); }}",
    "instantiated_for_host": "struct H { int g(); };"
    f"template <class T> struct A {{ {BOTH} int f(T t) {{ return t.g(); }} }}; template struct A<H>;",
    # Execution spaces.
    "device_in_one_pass": f"{HERE} HERE inline int n(int x) {{ return x; }} {KERNEL} {{ *p = n(*p); }}",
    "lambda_in_one_pass": f"{HERE} HERE inline int n(int x) {{ return x; }}"
    "template <class F> __global__ void k(F f) { f(); }"
    "void f(int* p) { k<<<1, 1>>>([=] __device__() { *p = n(*p); }); }",
    "other_branch": "__device__ int f(int x) {¶#ifdef __CUDA_ARCH__¶return __popc(x);¶#else¶return puts(0);¶#endif¶}",
    "other_branch_throws": "__device__ void f() {¶#ifndef __CUDA_ARCH__¶throw 1;¶#endif¶}",
    "host_in_one_pass": f"{HERE} HERE int n(int); HERE int n(int x) {{ return x; }}"
    "template <int> __global__ void instantiated_by_a_launch(int) {}"
    "void f() { instantiated_by_a_launch<1><<<1, 1>>>(n(1)); }",
    "plain_definition": f"{BOTH} int f(int); int f(int x) {{ return x; }} {KERNEL} {{ *p = f(1); }}",
    "plain_declaration": f"int* f(int*); {BOTH} int* f(int* x) {{ return x; }} {KERNEL} {{ *f(p) = 1; }}",
    "plain_friend": f"class A {{ friend int f(A); int x; }}; {BOTH} int f(A a) {{ return a.x; }}",
    "plain_constructor": f"struct A {{ {BOTH} A(); {BOTH} ~A(); }}; A::A() {{}} A::~A() {{}} {KERNEL} {{ A a; }}",
    "plain_member": "template <class T> struct A { __device__ int f(); };"
    f"template <class T> int A<T>::f() {{ return threadIdx.x; }} {KERNEL} {{ *p = A<int>().f(); }}",
    "device_member": f"struct A {{ int f(); }}; __device__ int A::f() {{ return __popc(1); }} {KERNEL}"
    "{ *p = A().f(); }",
    "plain_specialisation": "template <class T> __device__ int f(T) { return 0; }"
    f"template <> int f<int>(int x) {{ return __popc(x); }} {KERNEL} {{ *p = f(*p); }}",
    "host_specialisation": f"int g(); template <class T> {BOTH} int f(T) {{ return 0; }}"
    "template <> __host__ int f<int>(int) { return g(); }",
    "plain_instantiation": f"template <class T> {BOTH} T f(T x) {{ return x; }} template int f<int>(int);",
    "defaulted": "struct A { __device__ A() = default; int x; }; A f() { return A(); }",
    "qualified_overload": "namespace a { namespace b { template <class T, int = 1> __device__ void f(T*); } }"
    "template <class T, int N> __device__ void a::b::f(T* p, int n) { *p = n + N; }"
    f"{KERNEL} {{ a::b::f<int, 1>(p, 2); }}",
    "wmma_in_host_pass": "}¶#if !defined(__CUDA_ARCH__) || __CUDA_ARCH__ >= 700¶#include <mma.h>¶"
    "template <class T> using tile = nvcuda::wmma::fragment<nvcuda::wmma::accumulator, 16, 16, 16, T>;¶"
    "#endif¶namespace {",
    # Variables.
    "shared_constructor": f"{COUNTED} {KERNEL} {{ static __shared__ V s[4], *q; __shared__ dim3 d;"
    'static_assert(sizeof s == 16, ""); [&] { s[*p].x = d.x; }(); __syncthreads(); [=] { *p = s[0].x; }(); }',
    "shared_in_template": f"{COUNTED} template <int N> __global__ void k(int* p) {{"
    "__shared__ struct { V v[N]; int i; } u; *p = u.v[*p].x; } template __global__ void k<2>(int*);",
    "shared_host_constructor": f"struct V {{ int x; V() {{}} }}; __constant__ V c; {KERNEL} {{ __shared__ V s;"
    "*p = s.x + c.x; }",
    "device_shared": f"{KERNEL} {{ __device__ __shared__ int s[4]; *p = s[*p]; }}",
    "variable_array": "int f(int n) { int a[n + 1] = {0}; int b[n] = {}; return a[1] + b[1]; }",
    "built_in_objects": f"{KERNEL} {{ auto [x, y, z] = threadIdx;¶dim3 d = *p ? blockDim : gridDim; *p = x + d.y; }}",
    # Syntax.
    "unroll_without_loop": f"{KERNEL} {{¶#pragma unroll¶int n = 4;¶#pragma unroll¶{{ *p = n; }}¶#pragma unroll¶}}",
    "unroll_from_macro": f"¶#define UNROLL #pragma unroll 1 << 1¶{KERNEL} {{¶UNROLL{LOOP} }}",
    "unroll_twice": f"{KERNEL} {{¶#pragma unroll¶#pragma unroll 2{LOOP} }}",
    "unroll_not_positive": f"{KERNEL} {{¶#pragma unroll -1{LOOP}¶#pragma unroll 0{LOOP}¶#pragma unroll true{LOOP} }}",
    "noinline": f"__device__ int* __noinline__ f() {{ return 0; }} {KERNEL} {{ []() __noinline__ {{}}(); }}",
    "late_attribute": f"{BOTH} [[nodiscard]] int f() {{ return 1; }}",
    "launch_with_braces": f"{KERNEL} {{}} void f() {{ k<<<{{1, 2}}, {{3, 4}}>>>(0); }}",
    "redeclared_call": '}¶extern "C" cudaError_t cudaDeviceReset();extern "C" cudaError_t cudaFree(void*);¶namespace {',
    "skipped_initialiser": f"{KERNEL} {{ switch (*p) {{ case 0: int x = p[1]; *p = x; break; case 1: *p = 2; }} }}",
    "void_pointer": "__global__ void k(void* p, void** q) { p += 2; *q = p + 3 - 1; }",
    "narrow_address": f"{KERNEL} {{ *p = ((unsigned)p & 3) + reinterpret_cast<int>(p + 1); }}",
    "chained_comparison": f"{KERNEL} {{ if (0 < *p < 4) *p = 1; }}",
    "bool_increment": "__global__ void k(bool* p) { ++*p; }",
    "std_printf": f'{KERNEL} {{ std::printf("%ld", std::clock()); }}',
}

# Each is close to one of those above, and has the words of the error that it must get here.
REFUSED = {
    "used_launch": (
        "template <class T> struct A { T* p; void f() { gone<<<1, 1>>>(this->p); } }; void f() { A<int>().f(); }",
        "undeclared identifier 'gone'",
    ),
    "used_member": ("template <class T> struct A { int f() { return this->y; } }; int x = A<int>().f();", "named 'y'"),
    "misspelt_in_template": ("template <class T> int f() { return nothing; }", "undeclared identifier 'nothing'"),
    "used_inline": (f"int g(); inline __device__ int f() {{ return g(); }} {KERNEL} {{ *p = f(); }}", "call to 'g'"),
    "kernel_calls_host": (f"void g() {{}} {KERNEL} {{ g(); }}", "call to 'g'"),
    "host_calls_device": ("__device__ void g() {} void f() { g(); }", "call to 'g'"),
    "host_variable": (f"int v; {BOTH} int f() {{ return v; }} {KERNEL} {{ *p = f(); }}", "variable 'v'"),
    "other_signature": ("struct A { __device__ int f(int); }; int A::f(float) { return 0; }", "does not match"),
    "assigned_index": (f"{KERNEL} {{ uint3 v = {{}}; threadIdx = v; }}", "no viable overloaded"),
    "shared_value": (f"{KERNEL} {{ __shared__ int s = 1; *p = s; }}", "initialization is not supported"),
    "narrow_address_on_host": ("int f(int* p) { return (int)p; }", "loses information"),
    "skipped_on_host": ("void f(int n) { switch (n) { case 0: int x = 1; case 1:; } }", "cannot jump"),
}


def source_of(programs):
    """Gives one source that holds them all, and the name of the program in each of its lines."""
    lines = [(line, None) for line in HEADERS.splitlines()]
    for name, text in programs.items():
        lines += [(line, name) for line in f"namespace {name}_ {{ {text} }}".split("¶")]
    return "".join(f"{line}\n" for line, _ in lines), [name for _, name in lines]


def errors_of_each(programs, compile_source):
    """Compiles again without those that have failed, because one phase's errors hide the next one's."""
    errors = {}
    while rest := {name: text for name, text in programs.items() if name not in errors}:
        source, names = source_of(rest)
        found = re.findall(r"\.cu[:(](\d+)[:\d)]*: error: (.*)", compile_source(source))
        if not found:
            break
        for line, message in found:
            errors[names[int(line) - 1]] = errors.get(names[int(line) - 1], "") + message
    return errors
