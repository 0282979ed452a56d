__attribute__((global)) void empty_kernel() {}
