// Flags that loosen floating-point arithmetic. Under a MATH profile that was named, only the host gets them.
// UserFastMath.cmake reads the rows, and the launcher includes them. Each is the start of a flag.
"-Ofast",
"-fapprox-func",
"-fassociative-math",
"-ffast-math",
"-ffinite-math-only",
"-ffp-contract=fast",
"-ffp-model=aggressive", "-ffp-model=fast",
"-fno-honor-infinities", "-fno-honor-nans",
"-fno-signed-zeros",
"-freciprocal-math",
"-funsafe-math-optimizations",
