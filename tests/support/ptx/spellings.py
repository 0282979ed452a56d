"""A C++11 source with PTX in every spelling. Each kernel stores a constant of its own that only its PTX can compute."""

HEAD = r"""
#include <cstdio>
#include <vendor/deep.h>
#define STRING(...) #__VA_ARGS__
#define OPCODE "add" ".u32"
#define INPUTS(x) "r"(x), "n"(1)
#define WORD "r"
#define ALIAS asm volatile
#define BARE __asm__
#define QUALIFIER volatile
#define FORWARD(...) asm(__VA_ARGS__)
#define WHOLE(statement) asm volatile(statement)
#define TYPED(type, letter, x) \
  asm(/* a comment */ "add." #type " %0, %1, 1;" \
      : "=" #letter(*p) : #letter(x))
#define TWICE(x) unsigned t; asm("add.u32 %0, %1, 2;" : "=r"(t) : "r"(x)); asm("sub.u32 %0, %1, 1;" : "=r"(*p) : "r"(t))
template <int N> struct Constant { static const int value = N; };
template <class T, int A, int B>
__device__ T sum() { T t; asm("add.u32 %0, %1, %2;" : "=r"(t) : "n"(A), "n"(B)); return t; }

// Nothing reaches these.
inline void of_the_host() { asm("trap;"); }
__device__ inline void unused() { asm volatile("cp.async.wait_all;"); }
template <class T> __device__ void never(T* p) { asm("wgmma.fence.sync.aligned;" :: "l"(p)); }
__device__ inline void optional(bool wanted) { if (wanted) asm volatile("cp.async.commit_group;"); }
"""
SYSTEM_HEADER = """
__device__ inline unsigned from_vendor(unsigned x) { asm("add.u32 %0, %0, 1;" : "+r"(x)); return x; }
"""
ADD = '"add.u32 %0, %1, 1;"'
# Each stores X + 1.
STATEMENTS = [
    *(f'{word}({ADD} : "=r"(*p) : "r"(X));' for word in ("asm", "__asm", "__asm__ __volatile__", "asm\nvolatile\n")),
    *(f'{word}({ADD} : "=&r"(*p) : "r"(X) : "memory");' for word in ("ALIAS", "BARE volatile", "asm QUALIFIER")),
    *(f'{macro}({ADD} : "=r"(*p) : "r"(X));' for macro in ("FORWARD", "WHOLE")),
    'asm(STRING(add.u32 %0, %1, 1;) : "=r"(*p) : WORD(X));',
    'asm(OPCODE " %0, %1, %2;" : "=r"(*p) : INPUTS(X));',
    'asm(R"ptx({\n  .reg .u32 t; // a "comment"\n  add.u32 t, %1, 1;\n  mov.u32 %0, t;\n})ptx" : "=r"(*p) : "r"(X));',
    'asm("add.u32\\x20%0,\\t%1, \\61;\\n\\t" : "=r"(*p) : "r"(X));',
    'asm(\n#if 0\n"sub"\n#else\n"add"\n#endif\n".u32 %0, %1, 1;" : "=r"(*p) : "r"(X));',
    f'\n#if 0\nasm("sub.u32 %0, %1, 1;"\n#else\nasm({ADD}\n#endif\n: "=r"(*p) : "r"(X));',
    f'asm({ADD}\n#if 0\n: "=r"(*p) : "r"(0));\n#else\n: "=r"(*p) : "r"(X));\n#endif\n',
    'asm volatile("st.global.u32 [%1], %0;" ::"r"(X + 1) "l"(p) : "memory");',
    f'asm({ADD} : "=r"(*(volatile unsigned*)p) : "r"(p ? X : X));',
    f'asm({ADD} : "=r"(*p) : "n"(Constant<X>::value));',
    'asm("{ .reg .u32 t; mov.u32 t, %laneid; shr.u32 t, t, 5; add.u32 %0, t, %1; }" : "=r"(*p) : "r"(X + 1));',
    'asm("{ .reg .pred p; mov.u32 %0, %1; L%=: add.u32 %0, %0, 1; setp.le.u32 p, %0, %1; @p bra L%=; }"'
    ' : "=&r"(*p) : "r"(X));',
    'unsigned x = X + 1; asm volatile("" : "+r"(x)); *p = x;',
    'if (!p) printf("%d", Constant<1>::value); TYPED(u32, r, X);',
    'if (!p) printf("%d %d", ::warpSize, std::true_type::value);\nTYPED(u32, r, X);',
    "TWICE(X);",
    "*p = sum<unsigned, X, 1>();",
    "*p = from_vendor(X); optional(false);",
    f'if (p) asm({ADD} : "=r"(*p) : "r"(X)); else asm("trap;");',
]
FIRST = 0x51000

TAIL = r"""
#ifdef __HIP__
__global__ void amd(unsigned* p) { unsigned x; asm("v_add_f32 %0, 0x5eed, %1" : "=v"(x) : "v"(*p)); *p = x; }
#endif
extern "C" int labelled() asm("other_name");
extern "C" int labelled() { return 4; }
#define INCREMENT "incl %0"
int main() {
  int x = labelled();
  ALIAS("" ::: "memory");
  asm volatile("" : "+r"(x));
#ifdef __x86_64__
  asm(INCREMENT : "+r"(x));
  asm("addl %1, %0" : "+a"(x) : "i"(2) : "cc");
  ALIAS("addl %1, %0" : "+a"(x) : "r"(4) : "cc");
  FORWARD("nop");
#else
  x += 7;
#endif
  std::printf("%d\n", x);
}
"""


def write_source(folder):
    """The folder `system` has its header."""
    (folder / "system" / "vendor").mkdir(parents=True)
    (folder / "system" / "vendor" / "deep.h").write_text(SYSTEM_HEADER)
    kernels = [
        f"__global__ void k{number}(unsigned* p) {{ {statement.replace('X', str(FIRST + 2 * number))} }}\n"
        for number, statement in enumerate(STATEMENTS)
    ]
    (folder / "spellings.cu").write_text(HEAD + "".join(kernels) + TAIL)
    return folder / "spellings.cu"
