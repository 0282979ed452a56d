// Written by scripts/write-cuda-api.
// clang-format off
#undef cublasSnrm2
#ifndef HIPWRIGHT_LACKS_cublasSnrm2_v2
static inline float cublasSnrm2(int _0, const float* _1, int _2) { float result; memset(&result, 0, sizeof result); hipwright_cublas_note(cublasSnrm2_v2(hipwright_cublas_handle(), _0, _1, _2, &result)); return result; }
#else
HIPWRIGHT_REFUSE_CALL(cublasSnrm2, HIPWRIGHT_NOT_IN_SDK, float, (int, const float *, int))
#endif
#undef cublasDnrm2
#ifndef HIPWRIGHT_LACKS_cublasDnrm2_v2
static inline double cublasDnrm2(int _0, const double* _1, int _2) { double result; memset(&result, 0, sizeof result); hipwright_cublas_note(cublasDnrm2_v2(hipwright_cublas_handle(), _0, _1, _2, &result)); return result; }
#else
HIPWRIGHT_REFUSE_CALL(cublasDnrm2, HIPWRIGHT_NOT_IN_SDK, double, (int, const double *, int))
#endif
#undef cublasScnrm2
#ifndef HIPWRIGHT_LACKS_cublasScnrm2_v2
static inline float cublasScnrm2(int _0, const cuComplex* _1, int _2) { float result; memset(&result, 0, sizeof result); hipwright_cublas_note(cublasScnrm2_v2(hipwright_cublas_handle(), _0, _1, _2, &result)); return result; }
#else
HIPWRIGHT_REFUSE_CALL(cublasScnrm2, HIPWRIGHT_NOT_IN_SDK, float, (int, const cuComplex *, int))
#endif
#undef cublasDznrm2
#ifndef HIPWRIGHT_LACKS_cublasDznrm2_v2
static inline double cublasDznrm2(int _0, const cuDoubleComplex* _1, int _2) { double result; memset(&result, 0, sizeof result); hipwright_cublas_note(cublasDznrm2_v2(hipwright_cublas_handle(), _0, _1, _2, &result)); return result; }
#else
HIPWRIGHT_REFUSE_CALL(cublasDznrm2, HIPWRIGHT_NOT_IN_SDK, double, (int, const cuDoubleComplex *, int))
#endif
#undef cublasSdot
#ifndef HIPWRIGHT_LACKS_cublasSdot_v2
static inline float cublasSdot(int _0, const float* _1, int _2, const float* _3, int _4) { float result; memset(&result, 0, sizeof result); hipwright_cublas_note(cublasSdot_v2(hipwright_cublas_handle(), _0, _1, _2, _3, _4, &result)); return result; }
#else
HIPWRIGHT_REFUSE_CALL(cublasSdot, HIPWRIGHT_NOT_IN_SDK, float, (int, const float *, int, const float *, int))
#endif
#undef cublasDdot
#ifndef HIPWRIGHT_LACKS_cublasDdot_v2
static inline double cublasDdot(int _0, const double* _1, int _2, const double* _3, int _4) { double result; memset(&result, 0, sizeof result); hipwright_cublas_note(cublasDdot_v2(hipwright_cublas_handle(), _0, _1, _2, _3, _4, &result)); return result; }
#else
HIPWRIGHT_REFUSE_CALL(cublasDdot, HIPWRIGHT_NOT_IN_SDK, double, (int, const double *, int, const double *, int))
#endif
#undef cublasCdotu
#ifndef HIPWRIGHT_LACKS_cublasCdotu_v2
static inline cuComplex cublasCdotu(int _0, const cuComplex* _1, int _2, const cuComplex* _3, int _4) { cuComplex result; memset(&result, 0, sizeof result); hipwright_cublas_note(cublasCdotu_v2(hipwright_cublas_handle(), _0, _1, _2, _3, _4, &result)); return result; }
#else
HIPWRIGHT_REFUSE_CALL(cublasCdotu, HIPWRIGHT_NOT_IN_SDK, cuComplex, (int, const cuComplex *, int, const cuComplex *, int))
#endif
#undef cublasCdotc
#ifndef HIPWRIGHT_LACKS_cublasCdotc_v2
static inline cuComplex cublasCdotc(int _0, const cuComplex* _1, int _2, const cuComplex* _3, int _4) { cuComplex result; memset(&result, 0, sizeof result); hipwright_cublas_note(cublasCdotc_v2(hipwright_cublas_handle(), _0, _1, _2, _3, _4, &result)); return result; }
#else
HIPWRIGHT_REFUSE_CALL(cublasCdotc, HIPWRIGHT_NOT_IN_SDK, cuComplex, (int, const cuComplex *, int, const cuComplex *, int))
#endif
#undef cublasZdotu
#ifndef HIPWRIGHT_LACKS_cublasZdotu_v2
static inline cuDoubleComplex cublasZdotu(int _0, const cuDoubleComplex* _1, int _2, const cuDoubleComplex* _3, int _4) { cuDoubleComplex result; memset(&result, 0, sizeof result); hipwright_cublas_note(cublasZdotu_v2(hipwright_cublas_handle(), _0, _1, _2, _3, _4, &result)); return result; }
#else
HIPWRIGHT_REFUSE_CALL(cublasZdotu, HIPWRIGHT_NOT_IN_SDK, cuDoubleComplex, (int, const cuDoubleComplex *, int, const cuDoubleComplex *, int))
#endif
#undef cublasZdotc
#ifndef HIPWRIGHT_LACKS_cublasZdotc_v2
static inline cuDoubleComplex cublasZdotc(int _0, const cuDoubleComplex* _1, int _2, const cuDoubleComplex* _3, int _4) { cuDoubleComplex result; memset(&result, 0, sizeof result); hipwright_cublas_note(cublasZdotc_v2(hipwright_cublas_handle(), _0, _1, _2, _3, _4, &result)); return result; }
#else
HIPWRIGHT_REFUSE_CALL(cublasZdotc, HIPWRIGHT_NOT_IN_SDK, cuDoubleComplex, (int, const cuDoubleComplex *, int, const cuDoubleComplex *, int))
#endif
#undef cublasSscal
#ifndef HIPWRIGHT_LACKS_cublasSscal_v2
static inline void cublasSscal(int _0, float _1, float* _2, int _3) { hipwright_cublas_note(cublasSscal_v2(hipwright_cublas_handle(), _0, &_1, _2, _3)); }
#else
HIPWRIGHT_REFUSE_CALL(cublasSscal, HIPWRIGHT_NOT_IN_SDK, void, (int, float, float *, int))
#endif
#undef cublasDscal
#ifndef HIPWRIGHT_LACKS_cublasDscal_v2
static inline void cublasDscal(int _0, double _1, double* _2, int _3) { hipwright_cublas_note(cublasDscal_v2(hipwright_cublas_handle(), _0, &_1, _2, _3)); }
#else
HIPWRIGHT_REFUSE_CALL(cublasDscal, HIPWRIGHT_NOT_IN_SDK, void, (int, double, double *, int))
#endif
#undef cublasCscal
#ifndef HIPWRIGHT_LACKS_cublasCscal_v2
static inline void cublasCscal(int _0, cuComplex _1, cuComplex* _2, int _3) { hipwright_cublas_note(cublasCscal_v2(hipwright_cublas_handle(), _0, &_1, _2, _3)); }
#else
HIPWRIGHT_REFUSE_CALL(cublasCscal, HIPWRIGHT_NOT_IN_SDK, void, (int, cuComplex, cuComplex *, int))
#endif
#undef cublasZscal
#ifndef HIPWRIGHT_LACKS_cublasZscal_v2
static inline void cublasZscal(int _0, cuDoubleComplex _1, cuDoubleComplex* _2, int _3) { hipwright_cublas_note(cublasZscal_v2(hipwright_cublas_handle(), _0, &_1, _2, _3)); }
#else
HIPWRIGHT_REFUSE_CALL(cublasZscal, HIPWRIGHT_NOT_IN_SDK, void, (int, cuDoubleComplex, cuDoubleComplex *, int))
#endif
#undef cublasCsscal
#ifndef HIPWRIGHT_LACKS_cublasCsscal_v2
static inline void cublasCsscal(int _0, float _1, cuComplex* _2, int _3) { hipwright_cublas_note(cublasCsscal_v2(hipwright_cublas_handle(), _0, &_1, _2, _3)); }
#else
HIPWRIGHT_REFUSE_CALL(cublasCsscal, HIPWRIGHT_NOT_IN_SDK, void, (int, float, cuComplex *, int))
#endif
#undef cublasZdscal
#ifndef HIPWRIGHT_LACKS_cublasZdscal_v2
static inline void cublasZdscal(int _0, double _1, cuDoubleComplex* _2, int _3) { hipwright_cublas_note(cublasZdscal_v2(hipwright_cublas_handle(), _0, &_1, _2, _3)); }
#else
HIPWRIGHT_REFUSE_CALL(cublasZdscal, HIPWRIGHT_NOT_IN_SDK, void, (int, double, cuDoubleComplex *, int))
#endif
#undef cublasSaxpy
#ifndef HIPWRIGHT_LACKS_cublasSaxpy_v2
static inline void cublasSaxpy(int _0, float _1, const float* _2, int _3, float* _4, int _5) { hipwright_cublas_note(cublasSaxpy_v2(hipwright_cublas_handle(), _0, &_1, _2, _3, _4, _5)); }
#else
HIPWRIGHT_REFUSE_CALL(cublasSaxpy, HIPWRIGHT_NOT_IN_SDK, void, (int, float, const float *, int, float *, int))
#endif
#undef cublasDaxpy
#ifndef HIPWRIGHT_LACKS_cublasDaxpy_v2
static inline void cublasDaxpy(int _0, double _1, const double* _2, int _3, double* _4, int _5) { hipwright_cublas_note(cublasDaxpy_v2(hipwright_cublas_handle(), _0, &_1, _2, _3, _4, _5)); }
#else
HIPWRIGHT_REFUSE_CALL(cublasDaxpy, HIPWRIGHT_NOT_IN_SDK, void, (int, double, const double *, int, double *, int))
#endif
#undef cublasCaxpy
#ifndef HIPWRIGHT_LACKS_cublasCaxpy_v2
static inline void cublasCaxpy(int _0, cuComplex _1, const cuComplex* _2, int _3, cuComplex* _4, int _5) { hipwright_cublas_note(cublasCaxpy_v2(hipwright_cublas_handle(), _0, &_1, _2, _3, _4, _5)); }
#else
HIPWRIGHT_REFUSE_CALL(cublasCaxpy, HIPWRIGHT_NOT_IN_SDK, void, (int, cuComplex, const cuComplex *, int, cuComplex *, int))
#endif
#undef cublasZaxpy
#ifndef HIPWRIGHT_LACKS_cublasZaxpy_v2
static inline void cublasZaxpy(int _0, cuDoubleComplex _1, const cuDoubleComplex* _2, int _3, cuDoubleComplex* _4, int _5) { hipwright_cublas_note(cublasZaxpy_v2(hipwright_cublas_handle(), _0, &_1, _2, _3, _4, _5)); }
#else
HIPWRIGHT_REFUSE_CALL(cublasZaxpy, HIPWRIGHT_NOT_IN_SDK, void, (int, cuDoubleComplex, const cuDoubleComplex *, int, cuDoubleComplex *, int))
#endif
#undef cublasScopy
#ifndef HIPWRIGHT_LACKS_cublasScopy_v2
static inline void cublasScopy(int _0, const float* _1, int _2, float* _3, int _4) { hipwright_cublas_note(cublasScopy_v2(hipwright_cublas_handle(), _0, _1, _2, _3, _4)); }
#else
HIPWRIGHT_REFUSE_CALL(cublasScopy, HIPWRIGHT_NOT_IN_SDK, void, (int, const float *, int, float *, int))
#endif
#undef cublasDcopy
#ifndef HIPWRIGHT_LACKS_cublasDcopy_v2
static inline void cublasDcopy(int _0, const double* _1, int _2, double* _3, int _4) { hipwright_cublas_note(cublasDcopy_v2(hipwright_cublas_handle(), _0, _1, _2, _3, _4)); }
#else
HIPWRIGHT_REFUSE_CALL(cublasDcopy, HIPWRIGHT_NOT_IN_SDK, void, (int, const double *, int, double *, int))
#endif
#undef cublasCcopy
#ifndef HIPWRIGHT_LACKS_cublasCcopy_v2
static inline void cublasCcopy(int _0, const cuComplex* _1, int _2, cuComplex* _3, int _4) { hipwright_cublas_note(cublasCcopy_v2(hipwright_cublas_handle(), _0, _1, _2, _3, _4)); }
#else
HIPWRIGHT_REFUSE_CALL(cublasCcopy, HIPWRIGHT_NOT_IN_SDK, void, (int, const cuComplex *, int, cuComplex *, int))
#endif
#undef cublasZcopy
#ifndef HIPWRIGHT_LACKS_cublasZcopy_v2
static inline void cublasZcopy(int _0, const cuDoubleComplex* _1, int _2, cuDoubleComplex* _3, int _4) { hipwright_cublas_note(cublasZcopy_v2(hipwright_cublas_handle(), _0, _1, _2, _3, _4)); }
#else
HIPWRIGHT_REFUSE_CALL(cublasZcopy, HIPWRIGHT_NOT_IN_SDK, void, (int, const cuDoubleComplex *, int, cuDoubleComplex *, int))
#endif
#undef cublasSswap
#ifndef HIPWRIGHT_LACKS_cublasSswap_v2
static inline void cublasSswap(int _0, float* _1, int _2, float* _3, int _4) { hipwright_cublas_note(cublasSswap_v2(hipwright_cublas_handle(), _0, _1, _2, _3, _4)); }
#else
HIPWRIGHT_REFUSE_CALL(cublasSswap, HIPWRIGHT_NOT_IN_SDK, void, (int, float *, int, float *, int))
#endif
#undef cublasDswap
#ifndef HIPWRIGHT_LACKS_cublasDswap_v2
static inline void cublasDswap(int _0, double* _1, int _2, double* _3, int _4) { hipwright_cublas_note(cublasDswap_v2(hipwright_cublas_handle(), _0, _1, _2, _3, _4)); }
#else
HIPWRIGHT_REFUSE_CALL(cublasDswap, HIPWRIGHT_NOT_IN_SDK, void, (int, double *, int, double *, int))
#endif
#undef cublasCswap
#ifndef HIPWRIGHT_LACKS_cublasCswap_v2
static inline void cublasCswap(int _0, cuComplex* _1, int _2, cuComplex* _3, int _4) { hipwright_cublas_note(cublasCswap_v2(hipwright_cublas_handle(), _0, _1, _2, _3, _4)); }
#else
HIPWRIGHT_REFUSE_CALL(cublasCswap, HIPWRIGHT_NOT_IN_SDK, void, (int, cuComplex *, int, cuComplex *, int))
#endif
#undef cublasZswap
#ifndef HIPWRIGHT_LACKS_cublasZswap_v2
static inline void cublasZswap(int _0, cuDoubleComplex* _1, int _2, cuDoubleComplex* _3, int _4) { hipwright_cublas_note(cublasZswap_v2(hipwright_cublas_handle(), _0, _1, _2, _3, _4)); }
#else
HIPWRIGHT_REFUSE_CALL(cublasZswap, HIPWRIGHT_NOT_IN_SDK, void, (int, cuDoubleComplex *, int, cuDoubleComplex *, int))
#endif
#undef cublasIsamax
#ifndef HIPWRIGHT_LACKS_cublasIsamax_v2
static inline int cublasIsamax(int _0, const float* _1, int _2) { int result; memset(&result, 0, sizeof result); hipwright_cublas_note(cublasIsamax_v2(hipwright_cublas_handle(), _0, _1, _2, &result)); return result; }
#else
HIPWRIGHT_REFUSE_CALL(cublasIsamax, HIPWRIGHT_NOT_IN_SDK, int, (int, const float *, int))
#endif
#undef cublasIdamax
#ifndef HIPWRIGHT_LACKS_cublasIdamax_v2
static inline int cublasIdamax(int _0, const double* _1, int _2) { int result; memset(&result, 0, sizeof result); hipwright_cublas_note(cublasIdamax_v2(hipwright_cublas_handle(), _0, _1, _2, &result)); return result; }
#else
HIPWRIGHT_REFUSE_CALL(cublasIdamax, HIPWRIGHT_NOT_IN_SDK, int, (int, const double *, int))
#endif
#undef cublasIcamax
#ifndef HIPWRIGHT_LACKS_cublasIcamax_v2
static inline int cublasIcamax(int _0, const cuComplex* _1, int _2) { int result; memset(&result, 0, sizeof result); hipwright_cublas_note(cublasIcamax_v2(hipwright_cublas_handle(), _0, _1, _2, &result)); return result; }
#else
HIPWRIGHT_REFUSE_CALL(cublasIcamax, HIPWRIGHT_NOT_IN_SDK, int, (int, const cuComplex *, int))
#endif
#undef cublasIzamax
#ifndef HIPWRIGHT_LACKS_cublasIzamax_v2
static inline int cublasIzamax(int _0, const cuDoubleComplex* _1, int _2) { int result; memset(&result, 0, sizeof result); hipwright_cublas_note(cublasIzamax_v2(hipwright_cublas_handle(), _0, _1, _2, &result)); return result; }
#else
HIPWRIGHT_REFUSE_CALL(cublasIzamax, HIPWRIGHT_NOT_IN_SDK, int, (int, const cuDoubleComplex *, int))
#endif
#undef cublasIsamin
#ifndef HIPWRIGHT_LACKS_cublasIsamin_v2
static inline int cublasIsamin(int _0, const float* _1, int _2) { int result; memset(&result, 0, sizeof result); hipwright_cublas_note(cublasIsamin_v2(hipwright_cublas_handle(), _0, _1, _2, &result)); return result; }
#else
HIPWRIGHT_REFUSE_CALL(cublasIsamin, HIPWRIGHT_NOT_IN_SDK, int, (int, const float *, int))
#endif
#undef cublasIdamin
#ifndef HIPWRIGHT_LACKS_cublasIdamin_v2
static inline int cublasIdamin(int _0, const double* _1, int _2) { int result; memset(&result, 0, sizeof result); hipwright_cublas_note(cublasIdamin_v2(hipwright_cublas_handle(), _0, _1, _2, &result)); return result; }
#else
HIPWRIGHT_REFUSE_CALL(cublasIdamin, HIPWRIGHT_NOT_IN_SDK, int, (int, const double *, int))
#endif
#undef cublasIcamin
#ifndef HIPWRIGHT_LACKS_cublasIcamin_v2
static inline int cublasIcamin(int _0, const cuComplex* _1, int _2) { int result; memset(&result, 0, sizeof result); hipwright_cublas_note(cublasIcamin_v2(hipwright_cublas_handle(), _0, _1, _2, &result)); return result; }
#else
HIPWRIGHT_REFUSE_CALL(cublasIcamin, HIPWRIGHT_NOT_IN_SDK, int, (int, const cuComplex *, int))
#endif
#undef cublasIzamin
#ifndef HIPWRIGHT_LACKS_cublasIzamin_v2
static inline int cublasIzamin(int _0, const cuDoubleComplex* _1, int _2) { int result; memset(&result, 0, sizeof result); hipwright_cublas_note(cublasIzamin_v2(hipwright_cublas_handle(), _0, _1, _2, &result)); return result; }
#else
HIPWRIGHT_REFUSE_CALL(cublasIzamin, HIPWRIGHT_NOT_IN_SDK, int, (int, const cuDoubleComplex *, int))
#endif
#undef cublasSasum
#ifndef HIPWRIGHT_LACKS_cublasSasum_v2
static inline float cublasSasum(int _0, const float* _1, int _2) { float result; memset(&result, 0, sizeof result); hipwright_cublas_note(cublasSasum_v2(hipwright_cublas_handle(), _0, _1, _2, &result)); return result; }
#else
HIPWRIGHT_REFUSE_CALL(cublasSasum, HIPWRIGHT_NOT_IN_SDK, float, (int, const float *, int))
#endif
#undef cublasDasum
#ifndef HIPWRIGHT_LACKS_cublasDasum_v2
static inline double cublasDasum(int _0, const double* _1, int _2) { double result; memset(&result, 0, sizeof result); hipwright_cublas_note(cublasDasum_v2(hipwright_cublas_handle(), _0, _1, _2, &result)); return result; }
#else
HIPWRIGHT_REFUSE_CALL(cublasDasum, HIPWRIGHT_NOT_IN_SDK, double, (int, const double *, int))
#endif
#undef cublasScasum
#ifndef HIPWRIGHT_LACKS_cublasScasum_v2
static inline float cublasScasum(int _0, const cuComplex* _1, int _2) { float result; memset(&result, 0, sizeof result); hipwright_cublas_note(cublasScasum_v2(hipwright_cublas_handle(), _0, _1, _2, &result)); return result; }
#else
HIPWRIGHT_REFUSE_CALL(cublasScasum, HIPWRIGHT_NOT_IN_SDK, float, (int, const cuComplex *, int))
#endif
#undef cublasDzasum
#ifndef HIPWRIGHT_LACKS_cublasDzasum_v2
static inline double cublasDzasum(int _0, const cuDoubleComplex* _1, int _2) { double result; memset(&result, 0, sizeof result); hipwright_cublas_note(cublasDzasum_v2(hipwright_cublas_handle(), _0, _1, _2, &result)); return result; }
#else
HIPWRIGHT_REFUSE_CALL(cublasDzasum, HIPWRIGHT_NOT_IN_SDK, double, (int, const cuDoubleComplex *, int))
#endif
#undef cublasSrot
#ifndef HIPWRIGHT_LACKS_cublasSrot_v2
static inline void cublasSrot(int _0, float* _1, int _2, float* _3, int _4, float _5, float _6) { hipwright_cublas_note(cublasSrot_v2(hipwright_cublas_handle(), _0, _1, _2, _3, _4, &_5, &_6)); }
#else
HIPWRIGHT_REFUSE_CALL(cublasSrot, HIPWRIGHT_NOT_IN_SDK, void, (int, float *, int, float *, int, float, float))
#endif
#undef cublasDrot
#ifndef HIPWRIGHT_LACKS_cublasDrot_v2
static inline void cublasDrot(int _0, double* _1, int _2, double* _3, int _4, double _5, double _6) { hipwright_cublas_note(cublasDrot_v2(hipwright_cublas_handle(), _0, _1, _2, _3, _4, &_5, &_6)); }
#else
HIPWRIGHT_REFUSE_CALL(cublasDrot, HIPWRIGHT_NOT_IN_SDK, void, (int, double *, int, double *, int, double, double))
#endif
#undef cublasCrot
#ifndef HIPWRIGHT_LACKS_cublasCrot_v2
static inline void cublasCrot(int _0, cuComplex* _1, int _2, cuComplex* _3, int _4, float _5, cuComplex _6) { hipwright_cublas_note(cublasCrot_v2(hipwright_cublas_handle(), _0, _1, _2, _3, _4, &_5, &_6)); }
#else
HIPWRIGHT_REFUSE_CALL(cublasCrot, HIPWRIGHT_NOT_IN_SDK, void, (int, cuComplex *, int, cuComplex *, int, float, cuComplex))
#endif
#undef cublasZrot
#ifndef HIPWRIGHT_LACKS_cublasZrot_v2
static inline void cublasZrot(int _0, cuDoubleComplex* _1, int _2, cuDoubleComplex* _3, int _4, double _5, cuDoubleComplex _6) { hipwright_cublas_note(cublasZrot_v2(hipwright_cublas_handle(), _0, _1, _2, _3, _4, &_5, &_6)); }
#else
HIPWRIGHT_REFUSE_CALL(cublasZrot, HIPWRIGHT_NOT_IN_SDK, void, (int, cuDoubleComplex *, int, cuDoubleComplex *, int, double, cuDoubleComplex))
#endif
#undef cublasCsrot
#ifndef HIPWRIGHT_LACKS_cublasCsrot_v2
static inline void cublasCsrot(int _0, cuComplex* _1, int _2, cuComplex* _3, int _4, float _5, float _6) { hipwright_cublas_note(cublasCsrot_v2(hipwright_cublas_handle(), _0, _1, _2, _3, _4, &_5, &_6)); }
#else
HIPWRIGHT_REFUSE_CALL(cublasCsrot, HIPWRIGHT_NOT_IN_SDK, void, (int, cuComplex *, int, cuComplex *, int, float, float))
#endif
#undef cublasZdrot
#ifndef HIPWRIGHT_LACKS_cublasZdrot_v2
static inline void cublasZdrot(int _0, cuDoubleComplex* _1, int _2, cuDoubleComplex* _3, int _4, double _5, double _6) { hipwright_cublas_note(cublasZdrot_v2(hipwright_cublas_handle(), _0, _1, _2, _3, _4, &_5, &_6)); }
#else
HIPWRIGHT_REFUSE_CALL(cublasZdrot, HIPWRIGHT_NOT_IN_SDK, void, (int, cuDoubleComplex *, int, cuDoubleComplex *, int, double, double))
#endif
#undef cublasSrotg
#ifndef HIPWRIGHT_LACKS_cublasSrotg_v2
static inline void cublasSrotg(float* _0, float* _1, float* _2, float* _3) { hipwright_cublas_note(cublasSrotg_v2(hipwright_cublas_handle(), _0, _1, _2, _3)); }
#else
HIPWRIGHT_REFUSE_CALL(cublasSrotg, HIPWRIGHT_NOT_IN_SDK, void, (float *, float *, float *, float *))
#endif
#undef cublasDrotg
#ifndef HIPWRIGHT_LACKS_cublasDrotg_v2
static inline void cublasDrotg(double* _0, double* _1, double* _2, double* _3) { hipwright_cublas_note(cublasDrotg_v2(hipwright_cublas_handle(), _0, _1, _2, _3)); }
#else
HIPWRIGHT_REFUSE_CALL(cublasDrotg, HIPWRIGHT_NOT_IN_SDK, void, (double *, double *, double *, double *))
#endif
#undef cublasCrotg
#ifndef HIPWRIGHT_LACKS_cublasCrotg_v2
static inline void cublasCrotg(cuComplex* _0, cuComplex _1, float* _2, cuComplex* _3) { hipwright_cublas_note(cublasCrotg_v2(hipwright_cublas_handle(), _0, &_1, _2, _3)); }
#else
HIPWRIGHT_REFUSE_CALL(cublasCrotg, HIPWRIGHT_NOT_IN_SDK, void, (cuComplex *, cuComplex, float *, cuComplex *))
#endif
#undef cublasZrotg
#ifndef HIPWRIGHT_LACKS_cublasZrotg_v2
static inline void cublasZrotg(cuDoubleComplex* _0, cuDoubleComplex _1, double* _2, cuDoubleComplex* _3) { hipwright_cublas_note(cublasZrotg_v2(hipwright_cublas_handle(), _0, &_1, _2, _3)); }
#else
HIPWRIGHT_REFUSE_CALL(cublasZrotg, HIPWRIGHT_NOT_IN_SDK, void, (cuDoubleComplex *, cuDoubleComplex, double *, cuDoubleComplex *))
#endif
#undef cublasSrotm
#ifndef HIPWRIGHT_LACKS_cublasSrotm_v2
static inline void cublasSrotm(int _0, float* _1, int _2, float* _3, int _4, const float* _5) { hipwright_cublas_note(cublasSrotm_v2(hipwright_cublas_handle(), _0, _1, _2, _3, _4, _5)); }
#else
HIPWRIGHT_REFUSE_CALL(cublasSrotm, HIPWRIGHT_NOT_IN_SDK, void, (int, float *, int, float *, int, const float *))
#endif
#undef cublasDrotm
#ifndef HIPWRIGHT_LACKS_cublasDrotm_v2
static inline void cublasDrotm(int _0, double* _1, int _2, double* _3, int _4, const double* _5) { hipwright_cublas_note(cublasDrotm_v2(hipwright_cublas_handle(), _0, _1, _2, _3, _4, _5)); }
#else
HIPWRIGHT_REFUSE_CALL(cublasDrotm, HIPWRIGHT_NOT_IN_SDK, void, (int, double *, int, double *, int, const double *))
#endif
#undef cublasSrotmg
#ifndef HIPWRIGHT_LACKS_cublasSrotmg_v2
static inline void cublasSrotmg(float* _0, float* _1, float* _2, const float* _3, float* _4) { hipwright_cublas_note(cublasSrotmg_v2(hipwright_cublas_handle(), _0, _1, _2, _3, _4)); }
#else
HIPWRIGHT_REFUSE_CALL(cublasSrotmg, HIPWRIGHT_NOT_IN_SDK, void, (float *, float *, float *, const float *, float *))
#endif
#undef cublasDrotmg
#ifndef HIPWRIGHT_LACKS_cublasDrotmg_v2
static inline void cublasDrotmg(double* _0, double* _1, double* _2, const double* _3, double* _4) { hipwright_cublas_note(cublasDrotmg_v2(hipwright_cublas_handle(), _0, _1, _2, _3, _4)); }
#else
HIPWRIGHT_REFUSE_CALL(cublasDrotmg, HIPWRIGHT_NOT_IN_SDK, void, (double *, double *, double *, const double *, double *))
#endif
#undef cublasSgemv
#ifndef HIPWRIGHT_LACKS_cublasSgemv_v2
static inline void cublasSgemv(char _0, int _1, int _2, float _3, const float* _4, int _5, const float* _6, int _7, float _8, float* _9, int _10) { hipwright_cublas_note(cublasSgemv_v2(hipwright_cublas_handle(), (cublasOperation_t)hipwright_cublas_letter("NTC", _0), _1, _2, &_3, _4, _5, _6, _7, &_8, _9, _10)); }
#else
HIPWRIGHT_REFUSE_CALL(cublasSgemv, HIPWRIGHT_NOT_IN_SDK, void, (char, int, int, float, const float *, int, const float *, int, float, float *, int))
#endif
#undef cublasDgemv
#ifndef HIPWRIGHT_LACKS_cublasDgemv_v2
static inline void cublasDgemv(char _0, int _1, int _2, double _3, const double* _4, int _5, const double* _6, int _7, double _8, double* _9, int _10) { hipwright_cublas_note(cublasDgemv_v2(hipwright_cublas_handle(), (cublasOperation_t)hipwright_cublas_letter("NTC", _0), _1, _2, &_3, _4, _5, _6, _7, &_8, _9, _10)); }
#else
HIPWRIGHT_REFUSE_CALL(cublasDgemv, HIPWRIGHT_NOT_IN_SDK, void, (char, int, int, double, const double *, int, const double *, int, double, double *, int))
#endif
#undef cublasCgemv
#ifndef HIPWRIGHT_LACKS_cublasCgemv_v2
static inline void cublasCgemv(char _0, int _1, int _2, cuComplex _3, const cuComplex* _4, int _5, const cuComplex* _6, int _7, cuComplex _8, cuComplex* _9, int _10) { hipwright_cublas_note(cublasCgemv_v2(hipwright_cublas_handle(), (cublasOperation_t)hipwright_cublas_letter("NTC", _0), _1, _2, &_3, _4, _5, _6, _7, &_8, _9, _10)); }
#else
HIPWRIGHT_REFUSE_CALL(cublasCgemv, HIPWRIGHT_NOT_IN_SDK, void, (char, int, int, cuComplex, const cuComplex *, int, const cuComplex *, int, cuComplex, cuComplex *, int))
#endif
#undef cublasZgemv
#ifndef HIPWRIGHT_LACKS_cublasZgemv_v2
static inline void cublasZgemv(char _0, int _1, int _2, cuDoubleComplex _3, const cuDoubleComplex* _4, int _5, const cuDoubleComplex* _6, int _7, cuDoubleComplex _8, cuDoubleComplex* _9, int _10) { hipwright_cublas_note(cublasZgemv_v2(hipwright_cublas_handle(), (cublasOperation_t)hipwright_cublas_letter("NTC", _0), _1, _2, &_3, _4, _5, _6, _7, &_8, _9, _10)); }
#else
HIPWRIGHT_REFUSE_CALL(cublasZgemv, HIPWRIGHT_NOT_IN_SDK, void, (char, int, int, cuDoubleComplex, const cuDoubleComplex *, int, const cuDoubleComplex *, int, cuDoubleComplex, cuDoubleComplex *, int))
#endif
#undef cublasSgbmv
#ifndef HIPWRIGHT_LACKS_cublasSgbmv_v2
static inline void cublasSgbmv(char _0, int _1, int _2, int _3, int _4, float _5, const float* _6, int _7, const float* _8, int _9, float _10, float* _11, int _12) { hipwright_cublas_note(cublasSgbmv_v2(hipwright_cublas_handle(), (cublasOperation_t)hipwright_cublas_letter("NTC", _0), _1, _2, _3, _4, &_5, _6, _7, _8, _9, &_10, _11, _12)); }
#else
HIPWRIGHT_REFUSE_CALL(cublasSgbmv, HIPWRIGHT_NOT_IN_SDK, void, (char, int, int, int, int, float, const float *, int, const float *, int, float, float *, int))
#endif
#undef cublasDgbmv
#ifndef HIPWRIGHT_LACKS_cublasDgbmv_v2
static inline void cublasDgbmv(char _0, int _1, int _2, int _3, int _4, double _5, const double* _6, int _7, const double* _8, int _9, double _10, double* _11, int _12) { hipwright_cublas_note(cublasDgbmv_v2(hipwright_cublas_handle(), (cublasOperation_t)hipwright_cublas_letter("NTC", _0), _1, _2, _3, _4, &_5, _6, _7, _8, _9, &_10, _11, _12)); }
#else
HIPWRIGHT_REFUSE_CALL(cublasDgbmv, HIPWRIGHT_NOT_IN_SDK, void, (char, int, int, int, int, double, const double *, int, const double *, int, double, double *, int))
#endif
#undef cublasCgbmv
#ifndef HIPWRIGHT_LACKS_cublasCgbmv_v2
static inline void cublasCgbmv(char _0, int _1, int _2, int _3, int _4, cuComplex _5, const cuComplex* _6, int _7, const cuComplex* _8, int _9, cuComplex _10, cuComplex* _11, int _12) { hipwright_cublas_note(cublasCgbmv_v2(hipwright_cublas_handle(), (cublasOperation_t)hipwright_cublas_letter("NTC", _0), _1, _2, _3, _4, &_5, _6, _7, _8, _9, &_10, _11, _12)); }
#else
HIPWRIGHT_REFUSE_CALL(cublasCgbmv, HIPWRIGHT_NOT_IN_SDK, void, (char, int, int, int, int, cuComplex, const cuComplex *, int, const cuComplex *, int, cuComplex, cuComplex *, int))
#endif
#undef cublasZgbmv
#ifndef HIPWRIGHT_LACKS_cublasZgbmv_v2
static inline void cublasZgbmv(char _0, int _1, int _2, int _3, int _4, cuDoubleComplex _5, const cuDoubleComplex* _6, int _7, const cuDoubleComplex* _8, int _9, cuDoubleComplex _10, cuDoubleComplex* _11, int _12) { hipwright_cublas_note(cublasZgbmv_v2(hipwright_cublas_handle(), (cublasOperation_t)hipwright_cublas_letter("NTC", _0), _1, _2, _3, _4, &_5, _6, _7, _8, _9, &_10, _11, _12)); }
#else
HIPWRIGHT_REFUSE_CALL(cublasZgbmv, HIPWRIGHT_NOT_IN_SDK, void, (char, int, int, int, int, cuDoubleComplex, const cuDoubleComplex *, int, const cuDoubleComplex *, int, cuDoubleComplex, cuDoubleComplex *, int))
#endif
#undef cublasStrmv
#ifndef HIPWRIGHT_LACKS_cublasStrmv_v2
static inline void cublasStrmv(char _0, char _1, char _2, int _3, const float* _4, int _5, float* _6, int _7) { hipwright_cublas_note(cublasStrmv_v2(hipwright_cublas_handle(), (cublasFillMode_t)hipwright_cublas_letter("LU", _0), (cublasOperation_t)hipwright_cublas_letter("NTC", _1), (cublasDiagType_t)hipwright_cublas_letter("NU", _2), _3, _4, _5, _6, _7)); }
#else
HIPWRIGHT_REFUSE_CALL(cublasStrmv, HIPWRIGHT_NOT_IN_SDK, void, (char, char, char, int, const float *, int, float *, int))
#endif
#undef cublasDtrmv
#ifndef HIPWRIGHT_LACKS_cublasDtrmv_v2
static inline void cublasDtrmv(char _0, char _1, char _2, int _3, const double* _4, int _5, double* _6, int _7) { hipwright_cublas_note(cublasDtrmv_v2(hipwright_cublas_handle(), (cublasFillMode_t)hipwright_cublas_letter("LU", _0), (cublasOperation_t)hipwright_cublas_letter("NTC", _1), (cublasDiagType_t)hipwright_cublas_letter("NU", _2), _3, _4, _5, _6, _7)); }
#else
HIPWRIGHT_REFUSE_CALL(cublasDtrmv, HIPWRIGHT_NOT_IN_SDK, void, (char, char, char, int, const double *, int, double *, int))
#endif
#undef cublasCtrmv
#ifndef HIPWRIGHT_LACKS_cublasCtrmv_v2
static inline void cublasCtrmv(char _0, char _1, char _2, int _3, const cuComplex* _4, int _5, cuComplex* _6, int _7) { hipwright_cublas_note(cublasCtrmv_v2(hipwright_cublas_handle(), (cublasFillMode_t)hipwright_cublas_letter("LU", _0), (cublasOperation_t)hipwright_cublas_letter("NTC", _1), (cublasDiagType_t)hipwright_cublas_letter("NU", _2), _3, _4, _5, _6, _7)); }
#else
HIPWRIGHT_REFUSE_CALL(cublasCtrmv, HIPWRIGHT_NOT_IN_SDK, void, (char, char, char, int, const cuComplex *, int, cuComplex *, int))
#endif
#undef cublasZtrmv
#ifndef HIPWRIGHT_LACKS_cublasZtrmv_v2
static inline void cublasZtrmv(char _0, char _1, char _2, int _3, const cuDoubleComplex* _4, int _5, cuDoubleComplex* _6, int _7) { hipwright_cublas_note(cublasZtrmv_v2(hipwright_cublas_handle(), (cublasFillMode_t)hipwright_cublas_letter("LU", _0), (cublasOperation_t)hipwright_cublas_letter("NTC", _1), (cublasDiagType_t)hipwright_cublas_letter("NU", _2), _3, _4, _5, _6, _7)); }
#else
HIPWRIGHT_REFUSE_CALL(cublasZtrmv, HIPWRIGHT_NOT_IN_SDK, void, (char, char, char, int, const cuDoubleComplex *, int, cuDoubleComplex *, int))
#endif
#undef cublasStbmv
#ifndef HIPWRIGHT_LACKS_cublasStbmv_v2
static inline void cublasStbmv(char _0, char _1, char _2, int _3, int _4, const float* _5, int _6, float* _7, int _8) { hipwright_cublas_note(cublasStbmv_v2(hipwright_cublas_handle(), (cublasFillMode_t)hipwright_cublas_letter("LU", _0), (cublasOperation_t)hipwright_cublas_letter("NTC", _1), (cublasDiagType_t)hipwright_cublas_letter("NU", _2), _3, _4, _5, _6, _7, _8)); }
#else
HIPWRIGHT_REFUSE_CALL(cublasStbmv, HIPWRIGHT_NOT_IN_SDK, void, (char, char, char, int, int, const float *, int, float *, int))
#endif
#undef cublasDtbmv
#ifndef HIPWRIGHT_LACKS_cublasDtbmv_v2
static inline void cublasDtbmv(char _0, char _1, char _2, int _3, int _4, const double* _5, int _6, double* _7, int _8) { hipwright_cublas_note(cublasDtbmv_v2(hipwright_cublas_handle(), (cublasFillMode_t)hipwright_cublas_letter("LU", _0), (cublasOperation_t)hipwright_cublas_letter("NTC", _1), (cublasDiagType_t)hipwright_cublas_letter("NU", _2), _3, _4, _5, _6, _7, _8)); }
#else
HIPWRIGHT_REFUSE_CALL(cublasDtbmv, HIPWRIGHT_NOT_IN_SDK, void, (char, char, char, int, int, const double *, int, double *, int))
#endif
#undef cublasCtbmv
#ifndef HIPWRIGHT_LACKS_cublasCtbmv_v2
static inline void cublasCtbmv(char _0, char _1, char _2, int _3, int _4, const cuComplex* _5, int _6, cuComplex* _7, int _8) { hipwright_cublas_note(cublasCtbmv_v2(hipwright_cublas_handle(), (cublasFillMode_t)hipwright_cublas_letter("LU", _0), (cublasOperation_t)hipwright_cublas_letter("NTC", _1), (cublasDiagType_t)hipwright_cublas_letter("NU", _2), _3, _4, _5, _6, _7, _8)); }
#else
HIPWRIGHT_REFUSE_CALL(cublasCtbmv, HIPWRIGHT_NOT_IN_SDK, void, (char, char, char, int, int, const cuComplex *, int, cuComplex *, int))
#endif
#undef cublasZtbmv
#ifndef HIPWRIGHT_LACKS_cublasZtbmv_v2
static inline void cublasZtbmv(char _0, char _1, char _2, int _3, int _4, const cuDoubleComplex* _5, int _6, cuDoubleComplex* _7, int _8) { hipwright_cublas_note(cublasZtbmv_v2(hipwright_cublas_handle(), (cublasFillMode_t)hipwright_cublas_letter("LU", _0), (cublasOperation_t)hipwright_cublas_letter("NTC", _1), (cublasDiagType_t)hipwright_cublas_letter("NU", _2), _3, _4, _5, _6, _7, _8)); }
#else
HIPWRIGHT_REFUSE_CALL(cublasZtbmv, HIPWRIGHT_NOT_IN_SDK, void, (char, char, char, int, int, const cuDoubleComplex *, int, cuDoubleComplex *, int))
#endif
#undef cublasStpmv
#ifndef HIPWRIGHT_LACKS_cublasStpmv_v2
static inline void cublasStpmv(char _0, char _1, char _2, int _3, const float* _4, float* _5, int _6) { hipwright_cublas_note(cublasStpmv_v2(hipwright_cublas_handle(), (cublasFillMode_t)hipwright_cublas_letter("LU", _0), (cublasOperation_t)hipwright_cublas_letter("NTC", _1), (cublasDiagType_t)hipwright_cublas_letter("NU", _2), _3, _4, _5, _6)); }
#else
HIPWRIGHT_REFUSE_CALL(cublasStpmv, HIPWRIGHT_NOT_IN_SDK, void, (char, char, char, int, const float *, float *, int))
#endif
#undef cublasDtpmv
#ifndef HIPWRIGHT_LACKS_cublasDtpmv_v2
static inline void cublasDtpmv(char _0, char _1, char _2, int _3, const double* _4, double* _5, int _6) { hipwright_cublas_note(cublasDtpmv_v2(hipwright_cublas_handle(), (cublasFillMode_t)hipwright_cublas_letter("LU", _0), (cublasOperation_t)hipwright_cublas_letter("NTC", _1), (cublasDiagType_t)hipwright_cublas_letter("NU", _2), _3, _4, _5, _6)); }
#else
HIPWRIGHT_REFUSE_CALL(cublasDtpmv, HIPWRIGHT_NOT_IN_SDK, void, (char, char, char, int, const double *, double *, int))
#endif
#undef cublasCtpmv
#ifndef HIPWRIGHT_LACKS_cublasCtpmv_v2
static inline void cublasCtpmv(char _0, char _1, char _2, int _3, const cuComplex* _4, cuComplex* _5, int _6) { hipwright_cublas_note(cublasCtpmv_v2(hipwright_cublas_handle(), (cublasFillMode_t)hipwright_cublas_letter("LU", _0), (cublasOperation_t)hipwright_cublas_letter("NTC", _1), (cublasDiagType_t)hipwright_cublas_letter("NU", _2), _3, _4, _5, _6)); }
#else
HIPWRIGHT_REFUSE_CALL(cublasCtpmv, HIPWRIGHT_NOT_IN_SDK, void, (char, char, char, int, const cuComplex *, cuComplex *, int))
#endif
#undef cublasZtpmv
#ifndef HIPWRIGHT_LACKS_cublasZtpmv_v2
static inline void cublasZtpmv(char _0, char _1, char _2, int _3, const cuDoubleComplex* _4, cuDoubleComplex* _5, int _6) { hipwright_cublas_note(cublasZtpmv_v2(hipwright_cublas_handle(), (cublasFillMode_t)hipwright_cublas_letter("LU", _0), (cublasOperation_t)hipwright_cublas_letter("NTC", _1), (cublasDiagType_t)hipwright_cublas_letter("NU", _2), _3, _4, _5, _6)); }
#else
HIPWRIGHT_REFUSE_CALL(cublasZtpmv, HIPWRIGHT_NOT_IN_SDK, void, (char, char, char, int, const cuDoubleComplex *, cuDoubleComplex *, int))
#endif
#undef cublasStrsv
#ifndef HIPWRIGHT_LACKS_cublasStrsv_v2
static inline void cublasStrsv(char _0, char _1, char _2, int _3, const float* _4, int _5, float* _6, int _7) { hipwright_cublas_note(cublasStrsv_v2(hipwright_cublas_handle(), (cublasFillMode_t)hipwright_cublas_letter("LU", _0), (cublasOperation_t)hipwright_cublas_letter("NTC", _1), (cublasDiagType_t)hipwright_cublas_letter("NU", _2), _3, _4, _5, _6, _7)); }
#else
HIPWRIGHT_REFUSE_CALL(cublasStrsv, HIPWRIGHT_NOT_IN_SDK, void, (char, char, char, int, const float *, int, float *, int))
#endif
#undef cublasDtrsv
#ifndef HIPWRIGHT_LACKS_cublasDtrsv_v2
static inline void cublasDtrsv(char _0, char _1, char _2, int _3, const double* _4, int _5, double* _6, int _7) { hipwright_cublas_note(cublasDtrsv_v2(hipwright_cublas_handle(), (cublasFillMode_t)hipwright_cublas_letter("LU", _0), (cublasOperation_t)hipwright_cublas_letter("NTC", _1), (cublasDiagType_t)hipwright_cublas_letter("NU", _2), _3, _4, _5, _6, _7)); }
#else
HIPWRIGHT_REFUSE_CALL(cublasDtrsv, HIPWRIGHT_NOT_IN_SDK, void, (char, char, char, int, const double *, int, double *, int))
#endif
#undef cublasCtrsv
#ifndef HIPWRIGHT_LACKS_cublasCtrsv_v2
static inline void cublasCtrsv(char _0, char _1, char _2, int _3, const cuComplex* _4, int _5, cuComplex* _6, int _7) { hipwright_cublas_note(cublasCtrsv_v2(hipwright_cublas_handle(), (cublasFillMode_t)hipwright_cublas_letter("LU", _0), (cublasOperation_t)hipwright_cublas_letter("NTC", _1), (cublasDiagType_t)hipwright_cublas_letter("NU", _2), _3, _4, _5, _6, _7)); }
#else
HIPWRIGHT_REFUSE_CALL(cublasCtrsv, HIPWRIGHT_NOT_IN_SDK, void, (char, char, char, int, const cuComplex *, int, cuComplex *, int))
#endif
#undef cublasZtrsv
#ifndef HIPWRIGHT_LACKS_cublasZtrsv_v2
static inline void cublasZtrsv(char _0, char _1, char _2, int _3, const cuDoubleComplex* _4, int _5, cuDoubleComplex* _6, int _7) { hipwright_cublas_note(cublasZtrsv_v2(hipwright_cublas_handle(), (cublasFillMode_t)hipwright_cublas_letter("LU", _0), (cublasOperation_t)hipwright_cublas_letter("NTC", _1), (cublasDiagType_t)hipwright_cublas_letter("NU", _2), _3, _4, _5, _6, _7)); }
#else
HIPWRIGHT_REFUSE_CALL(cublasZtrsv, HIPWRIGHT_NOT_IN_SDK, void, (char, char, char, int, const cuDoubleComplex *, int, cuDoubleComplex *, int))
#endif
#undef cublasStpsv
#ifndef HIPWRIGHT_LACKS_cublasStpsv_v2
static inline void cublasStpsv(char _0, char _1, char _2, int _3, const float* _4, float* _5, int _6) { hipwright_cublas_note(cublasStpsv_v2(hipwright_cublas_handle(), (cublasFillMode_t)hipwright_cublas_letter("LU", _0), (cublasOperation_t)hipwright_cublas_letter("NTC", _1), (cublasDiagType_t)hipwright_cublas_letter("NU", _2), _3, _4, _5, _6)); }
#else
HIPWRIGHT_REFUSE_CALL(cublasStpsv, HIPWRIGHT_NOT_IN_SDK, void, (char, char, char, int, const float *, float *, int))
#endif
#undef cublasDtpsv
#ifndef HIPWRIGHT_LACKS_cublasDtpsv_v2
static inline void cublasDtpsv(char _0, char _1, char _2, int _3, const double* _4, double* _5, int _6) { hipwright_cublas_note(cublasDtpsv_v2(hipwright_cublas_handle(), (cublasFillMode_t)hipwright_cublas_letter("LU", _0), (cublasOperation_t)hipwright_cublas_letter("NTC", _1), (cublasDiagType_t)hipwright_cublas_letter("NU", _2), _3, _4, _5, _6)); }
#else
HIPWRIGHT_REFUSE_CALL(cublasDtpsv, HIPWRIGHT_NOT_IN_SDK, void, (char, char, char, int, const double *, double *, int))
#endif
#undef cublasCtpsv
#ifndef HIPWRIGHT_LACKS_cublasCtpsv_v2
static inline void cublasCtpsv(char _0, char _1, char _2, int _3, const cuComplex* _4, cuComplex* _5, int _6) { hipwright_cublas_note(cublasCtpsv_v2(hipwright_cublas_handle(), (cublasFillMode_t)hipwright_cublas_letter("LU", _0), (cublasOperation_t)hipwright_cublas_letter("NTC", _1), (cublasDiagType_t)hipwright_cublas_letter("NU", _2), _3, _4, _5, _6)); }
#else
HIPWRIGHT_REFUSE_CALL(cublasCtpsv, HIPWRIGHT_NOT_IN_SDK, void, (char, char, char, int, const cuComplex *, cuComplex *, int))
#endif
#undef cublasZtpsv
#ifndef HIPWRIGHT_LACKS_cublasZtpsv_v2
static inline void cublasZtpsv(char _0, char _1, char _2, int _3, const cuDoubleComplex* _4, cuDoubleComplex* _5, int _6) { hipwright_cublas_note(cublasZtpsv_v2(hipwright_cublas_handle(), (cublasFillMode_t)hipwright_cublas_letter("LU", _0), (cublasOperation_t)hipwright_cublas_letter("NTC", _1), (cublasDiagType_t)hipwright_cublas_letter("NU", _2), _3, _4, _5, _6)); }
#else
HIPWRIGHT_REFUSE_CALL(cublasZtpsv, HIPWRIGHT_NOT_IN_SDK, void, (char, char, char, int, const cuDoubleComplex *, cuDoubleComplex *, int))
#endif
#undef cublasStbsv
#ifndef HIPWRIGHT_LACKS_cublasStbsv_v2
static inline void cublasStbsv(char _0, char _1, char _2, int _3, int _4, const float* _5, int _6, float* _7, int _8) { hipwright_cublas_note(cublasStbsv_v2(hipwright_cublas_handle(), (cublasFillMode_t)hipwright_cublas_letter("LU", _0), (cublasOperation_t)hipwright_cublas_letter("NTC", _1), (cublasDiagType_t)hipwright_cublas_letter("NU", _2), _3, _4, _5, _6, _7, _8)); }
#else
HIPWRIGHT_REFUSE_CALL(cublasStbsv, HIPWRIGHT_NOT_IN_SDK, void, (char, char, char, int, int, const float *, int, float *, int))
#endif
#undef cublasDtbsv
#ifndef HIPWRIGHT_LACKS_cublasDtbsv_v2
static inline void cublasDtbsv(char _0, char _1, char _2, int _3, int _4, const double* _5, int _6, double* _7, int _8) { hipwright_cublas_note(cublasDtbsv_v2(hipwright_cublas_handle(), (cublasFillMode_t)hipwright_cublas_letter("LU", _0), (cublasOperation_t)hipwright_cublas_letter("NTC", _1), (cublasDiagType_t)hipwright_cublas_letter("NU", _2), _3, _4, _5, _6, _7, _8)); }
#else
HIPWRIGHT_REFUSE_CALL(cublasDtbsv, HIPWRIGHT_NOT_IN_SDK, void, (char, char, char, int, int, const double *, int, double *, int))
#endif
#undef cublasCtbsv
#ifndef HIPWRIGHT_LACKS_cublasCtbsv_v2
static inline void cublasCtbsv(char _0, char _1, char _2, int _3, int _4, const cuComplex* _5, int _6, cuComplex* _7, int _8) { hipwright_cublas_note(cublasCtbsv_v2(hipwright_cublas_handle(), (cublasFillMode_t)hipwright_cublas_letter("LU", _0), (cublasOperation_t)hipwright_cublas_letter("NTC", _1), (cublasDiagType_t)hipwright_cublas_letter("NU", _2), _3, _4, _5, _6, _7, _8)); }
#else
HIPWRIGHT_REFUSE_CALL(cublasCtbsv, HIPWRIGHT_NOT_IN_SDK, void, (char, char, char, int, int, const cuComplex *, int, cuComplex *, int))
#endif
#undef cublasZtbsv
#ifndef HIPWRIGHT_LACKS_cublasZtbsv_v2
static inline void cublasZtbsv(char _0, char _1, char _2, int _3, int _4, const cuDoubleComplex* _5, int _6, cuDoubleComplex* _7, int _8) { hipwright_cublas_note(cublasZtbsv_v2(hipwright_cublas_handle(), (cublasFillMode_t)hipwright_cublas_letter("LU", _0), (cublasOperation_t)hipwright_cublas_letter("NTC", _1), (cublasDiagType_t)hipwright_cublas_letter("NU", _2), _3, _4, _5, _6, _7, _8)); }
#else
HIPWRIGHT_REFUSE_CALL(cublasZtbsv, HIPWRIGHT_NOT_IN_SDK, void, (char, char, char, int, int, const cuDoubleComplex *, int, cuDoubleComplex *, int))
#endif
#undef cublasSsymv
#ifndef HIPWRIGHT_LACKS_cublasSsymv_v2
static inline void cublasSsymv(char _0, int _1, float _2, const float* _3, int _4, const float* _5, int _6, float _7, float* _8, int _9) { hipwright_cublas_note(cublasSsymv_v2(hipwright_cublas_handle(), (cublasFillMode_t)hipwright_cublas_letter("LU", _0), _1, &_2, _3, _4, _5, _6, &_7, _8, _9)); }
#else
HIPWRIGHT_REFUSE_CALL(cublasSsymv, HIPWRIGHT_NOT_IN_SDK, void, (char, int, float, const float *, int, const float *, int, float, float *, int))
#endif
#undef cublasDsymv
#ifndef HIPWRIGHT_LACKS_cublasDsymv_v2
static inline void cublasDsymv(char _0, int _1, double _2, const double* _3, int _4, const double* _5, int _6, double _7, double* _8, int _9) { hipwright_cublas_note(cublasDsymv_v2(hipwright_cublas_handle(), (cublasFillMode_t)hipwright_cublas_letter("LU", _0), _1, &_2, _3, _4, _5, _6, &_7, _8, _9)); }
#else
HIPWRIGHT_REFUSE_CALL(cublasDsymv, HIPWRIGHT_NOT_IN_SDK, void, (char, int, double, const double *, int, const double *, int, double, double *, int))
#endif
#undef cublasChemv
#ifndef HIPWRIGHT_LACKS_cublasChemv_v2
static inline void cublasChemv(char _0, int _1, cuComplex _2, const cuComplex* _3, int _4, const cuComplex* _5, int _6, cuComplex _7, cuComplex* _8, int _9) { hipwright_cublas_note(cublasChemv_v2(hipwright_cublas_handle(), (cublasFillMode_t)hipwright_cublas_letter("LU", _0), _1, &_2, _3, _4, _5, _6, &_7, _8, _9)); }
#else
HIPWRIGHT_REFUSE_CALL(cublasChemv, HIPWRIGHT_NOT_IN_SDK, void, (char, int, cuComplex, const cuComplex *, int, const cuComplex *, int, cuComplex, cuComplex *, int))
#endif
#undef cublasZhemv
#ifndef HIPWRIGHT_LACKS_cublasZhemv_v2
static inline void cublasZhemv(char _0, int _1, cuDoubleComplex _2, const cuDoubleComplex* _3, int _4, const cuDoubleComplex* _5, int _6, cuDoubleComplex _7, cuDoubleComplex* _8, int _9) { hipwright_cublas_note(cublasZhemv_v2(hipwright_cublas_handle(), (cublasFillMode_t)hipwright_cublas_letter("LU", _0), _1, &_2, _3, _4, _5, _6, &_7, _8, _9)); }
#else
HIPWRIGHT_REFUSE_CALL(cublasZhemv, HIPWRIGHT_NOT_IN_SDK, void, (char, int, cuDoubleComplex, const cuDoubleComplex *, int, const cuDoubleComplex *, int, cuDoubleComplex, cuDoubleComplex *, int))
#endif
#undef cublasSsbmv
#ifndef HIPWRIGHT_LACKS_cublasSsbmv_v2
static inline void cublasSsbmv(char _0, int _1, int _2, float _3, const float* _4, int _5, const float* _6, int _7, float _8, float* _9, int _10) { hipwright_cublas_note(cublasSsbmv_v2(hipwright_cublas_handle(), (cublasFillMode_t)hipwright_cublas_letter("LU", _0), _1, _2, &_3, _4, _5, _6, _7, &_8, _9, _10)); }
#else
HIPWRIGHT_REFUSE_CALL(cublasSsbmv, HIPWRIGHT_NOT_IN_SDK, void, (char, int, int, float, const float *, int, const float *, int, float, float *, int))
#endif
#undef cublasDsbmv
#ifndef HIPWRIGHT_LACKS_cublasDsbmv_v2
static inline void cublasDsbmv(char _0, int _1, int _2, double _3, const double* _4, int _5, const double* _6, int _7, double _8, double* _9, int _10) { hipwright_cublas_note(cublasDsbmv_v2(hipwright_cublas_handle(), (cublasFillMode_t)hipwright_cublas_letter("LU", _0), _1, _2, &_3, _4, _5, _6, _7, &_8, _9, _10)); }
#else
HIPWRIGHT_REFUSE_CALL(cublasDsbmv, HIPWRIGHT_NOT_IN_SDK, void, (char, int, int, double, const double *, int, const double *, int, double, double *, int))
#endif
#undef cublasChbmv
#ifndef HIPWRIGHT_LACKS_cublasChbmv_v2
static inline void cublasChbmv(char _0, int _1, int _2, cuComplex _3, const cuComplex* _4, int _5, const cuComplex* _6, int _7, cuComplex _8, cuComplex* _9, int _10) { hipwright_cublas_note(cublasChbmv_v2(hipwright_cublas_handle(), (cublasFillMode_t)hipwright_cublas_letter("LU", _0), _1, _2, &_3, _4, _5, _6, _7, &_8, _9, _10)); }
#else
HIPWRIGHT_REFUSE_CALL(cublasChbmv, HIPWRIGHT_NOT_IN_SDK, void, (char, int, int, cuComplex, const cuComplex *, int, const cuComplex *, int, cuComplex, cuComplex *, int))
#endif
#undef cublasZhbmv
#ifndef HIPWRIGHT_LACKS_cublasZhbmv_v2
static inline void cublasZhbmv(char _0, int _1, int _2, cuDoubleComplex _3, const cuDoubleComplex* _4, int _5, const cuDoubleComplex* _6, int _7, cuDoubleComplex _8, cuDoubleComplex* _9, int _10) { hipwright_cublas_note(cublasZhbmv_v2(hipwright_cublas_handle(), (cublasFillMode_t)hipwright_cublas_letter("LU", _0), _1, _2, &_3, _4, _5, _6, _7, &_8, _9, _10)); }
#else
HIPWRIGHT_REFUSE_CALL(cublasZhbmv, HIPWRIGHT_NOT_IN_SDK, void, (char, int, int, cuDoubleComplex, const cuDoubleComplex *, int, const cuDoubleComplex *, int, cuDoubleComplex, cuDoubleComplex *, int))
#endif
#undef cublasSspmv
#ifndef HIPWRIGHT_LACKS_cublasSspmv_v2
static inline void cublasSspmv(char _0, int _1, float _2, const float* _3, const float* _4, int _5, float _6, float* _7, int _8) { hipwright_cublas_note(cublasSspmv_v2(hipwright_cublas_handle(), (cublasFillMode_t)hipwright_cublas_letter("LU", _0), _1, &_2, _3, _4, _5, &_6, _7, _8)); }
#else
HIPWRIGHT_REFUSE_CALL(cublasSspmv, HIPWRIGHT_NOT_IN_SDK, void, (char, int, float, const float *, const float *, int, float, float *, int))
#endif
#undef cublasDspmv
#ifndef HIPWRIGHT_LACKS_cublasDspmv_v2
static inline void cublasDspmv(char _0, int _1, double _2, const double* _3, const double* _4, int _5, double _6, double* _7, int _8) { hipwright_cublas_note(cublasDspmv_v2(hipwright_cublas_handle(), (cublasFillMode_t)hipwright_cublas_letter("LU", _0), _1, &_2, _3, _4, _5, &_6, _7, _8)); }
#else
HIPWRIGHT_REFUSE_CALL(cublasDspmv, HIPWRIGHT_NOT_IN_SDK, void, (char, int, double, const double *, const double *, int, double, double *, int))
#endif
#undef cublasChpmv
#ifndef HIPWRIGHT_LACKS_cublasChpmv_v2
static inline void cublasChpmv(char _0, int _1, cuComplex _2, const cuComplex* _3, const cuComplex* _4, int _5, cuComplex _6, cuComplex* _7, int _8) { hipwright_cublas_note(cublasChpmv_v2(hipwright_cublas_handle(), (cublasFillMode_t)hipwright_cublas_letter("LU", _0), _1, &_2, _3, _4, _5, &_6, _7, _8)); }
#else
HIPWRIGHT_REFUSE_CALL(cublasChpmv, HIPWRIGHT_NOT_IN_SDK, void, (char, int, cuComplex, const cuComplex *, const cuComplex *, int, cuComplex, cuComplex *, int))
#endif
#undef cublasZhpmv
#ifndef HIPWRIGHT_LACKS_cublasZhpmv_v2
static inline void cublasZhpmv(char _0, int _1, cuDoubleComplex _2, const cuDoubleComplex* _3, const cuDoubleComplex* _4, int _5, cuDoubleComplex _6, cuDoubleComplex* _7, int _8) { hipwright_cublas_note(cublasZhpmv_v2(hipwright_cublas_handle(), (cublasFillMode_t)hipwright_cublas_letter("LU", _0), _1, &_2, _3, _4, _5, &_6, _7, _8)); }
#else
HIPWRIGHT_REFUSE_CALL(cublasZhpmv, HIPWRIGHT_NOT_IN_SDK, void, (char, int, cuDoubleComplex, const cuDoubleComplex *, const cuDoubleComplex *, int, cuDoubleComplex, cuDoubleComplex *, int))
#endif
#undef cublasSger
#ifndef HIPWRIGHT_LACKS_cublasSger_v2
static inline void cublasSger(int _0, int _1, float _2, const float* _3, int _4, const float* _5, int _6, float* _7, int _8) { hipwright_cublas_note(cublasSger_v2(hipwright_cublas_handle(), _0, _1, &_2, _3, _4, _5, _6, _7, _8)); }
#else
HIPWRIGHT_REFUSE_CALL(cublasSger, HIPWRIGHT_NOT_IN_SDK, void, (int, int, float, const float *, int, const float *, int, float *, int))
#endif
#undef cublasDger
#ifndef HIPWRIGHT_LACKS_cublasDger_v2
static inline void cublasDger(int _0, int _1, double _2, const double* _3, int _4, const double* _5, int _6, double* _7, int _8) { hipwright_cublas_note(cublasDger_v2(hipwright_cublas_handle(), _0, _1, &_2, _3, _4, _5, _6, _7, _8)); }
#else
HIPWRIGHT_REFUSE_CALL(cublasDger, HIPWRIGHT_NOT_IN_SDK, void, (int, int, double, const double *, int, const double *, int, double *, int))
#endif
#undef cublasCgeru
#ifndef HIPWRIGHT_LACKS_cublasCgeru_v2
static inline void cublasCgeru(int _0, int _1, cuComplex _2, const cuComplex* _3, int _4, const cuComplex* _5, int _6, cuComplex* _7, int _8) { hipwright_cublas_note(cublasCgeru_v2(hipwright_cublas_handle(), _0, _1, &_2, _3, _4, _5, _6, _7, _8)); }
#else
HIPWRIGHT_REFUSE_CALL(cublasCgeru, HIPWRIGHT_NOT_IN_SDK, void, (int, int, cuComplex, const cuComplex *, int, const cuComplex *, int, cuComplex *, int))
#endif
#undef cublasCgerc
#ifndef HIPWRIGHT_LACKS_cublasCgerc_v2
static inline void cublasCgerc(int _0, int _1, cuComplex _2, const cuComplex* _3, int _4, const cuComplex* _5, int _6, cuComplex* _7, int _8) { hipwright_cublas_note(cublasCgerc_v2(hipwright_cublas_handle(), _0, _1, &_2, _3, _4, _5, _6, _7, _8)); }
#else
HIPWRIGHT_REFUSE_CALL(cublasCgerc, HIPWRIGHT_NOT_IN_SDK, void, (int, int, cuComplex, const cuComplex *, int, const cuComplex *, int, cuComplex *, int))
#endif
#undef cublasZgeru
#ifndef HIPWRIGHT_LACKS_cublasZgeru_v2
static inline void cublasZgeru(int _0, int _1, cuDoubleComplex _2, const cuDoubleComplex* _3, int _4, const cuDoubleComplex* _5, int _6, cuDoubleComplex* _7, int _8) { hipwright_cublas_note(cublasZgeru_v2(hipwright_cublas_handle(), _0, _1, &_2, _3, _4, _5, _6, _7, _8)); }
#else
HIPWRIGHT_REFUSE_CALL(cublasZgeru, HIPWRIGHT_NOT_IN_SDK, void, (int, int, cuDoubleComplex, const cuDoubleComplex *, int, const cuDoubleComplex *, int, cuDoubleComplex *, int))
#endif
#undef cublasZgerc
#ifndef HIPWRIGHT_LACKS_cublasZgerc_v2
static inline void cublasZgerc(int _0, int _1, cuDoubleComplex _2, const cuDoubleComplex* _3, int _4, const cuDoubleComplex* _5, int _6, cuDoubleComplex* _7, int _8) { hipwright_cublas_note(cublasZgerc_v2(hipwright_cublas_handle(), _0, _1, &_2, _3, _4, _5, _6, _7, _8)); }
#else
HIPWRIGHT_REFUSE_CALL(cublasZgerc, HIPWRIGHT_NOT_IN_SDK, void, (int, int, cuDoubleComplex, const cuDoubleComplex *, int, const cuDoubleComplex *, int, cuDoubleComplex *, int))
#endif
#undef cublasSsyr
#ifndef HIPWRIGHT_LACKS_cublasSsyr_v2
static inline void cublasSsyr(char _0, int _1, float _2, const float* _3, int _4, float* _5, int _6) { hipwright_cublas_note(cublasSsyr_v2(hipwright_cublas_handle(), (cublasFillMode_t)hipwright_cublas_letter("LU", _0), _1, &_2, _3, _4, _5, _6)); }
#else
HIPWRIGHT_REFUSE_CALL(cublasSsyr, HIPWRIGHT_NOT_IN_SDK, void, (char, int, float, const float *, int, float *, int))
#endif
#undef cublasDsyr
#ifndef HIPWRIGHT_LACKS_cublasDsyr_v2
static inline void cublasDsyr(char _0, int _1, double _2, const double* _3, int _4, double* _5, int _6) { hipwright_cublas_note(cublasDsyr_v2(hipwright_cublas_handle(), (cublasFillMode_t)hipwright_cublas_letter("LU", _0), _1, &_2, _3, _4, _5, _6)); }
#else
HIPWRIGHT_REFUSE_CALL(cublasDsyr, HIPWRIGHT_NOT_IN_SDK, void, (char, int, double, const double *, int, double *, int))
#endif
#undef cublasCher
#ifndef HIPWRIGHT_LACKS_cublasCher_v2
static inline void cublasCher(char _0, int _1, float _2, const cuComplex* _3, int _4, cuComplex* _5, int _6) { hipwright_cublas_note(cublasCher_v2(hipwright_cublas_handle(), (cublasFillMode_t)hipwright_cublas_letter("LU", _0), _1, &_2, _3, _4, _5, _6)); }
#else
HIPWRIGHT_REFUSE_CALL(cublasCher, HIPWRIGHT_NOT_IN_SDK, void, (char, int, float, const cuComplex *, int, cuComplex *, int))
#endif
#undef cublasZher
#ifndef HIPWRIGHT_LACKS_cublasZher_v2
static inline void cublasZher(char _0, int _1, double _2, const cuDoubleComplex* _3, int _4, cuDoubleComplex* _5, int _6) { hipwright_cublas_note(cublasZher_v2(hipwright_cublas_handle(), (cublasFillMode_t)hipwright_cublas_letter("LU", _0), _1, &_2, _3, _4, _5, _6)); }
#else
HIPWRIGHT_REFUSE_CALL(cublasZher, HIPWRIGHT_NOT_IN_SDK, void, (char, int, double, const cuDoubleComplex *, int, cuDoubleComplex *, int))
#endif
#undef cublasSspr
#ifndef HIPWRIGHT_LACKS_cublasSspr_v2
static inline void cublasSspr(char _0, int _1, float _2, const float* _3, int _4, float* _5) { hipwright_cublas_note(cublasSspr_v2(hipwright_cublas_handle(), (cublasFillMode_t)hipwright_cublas_letter("LU", _0), _1, &_2, _3, _4, _5)); }
#else
HIPWRIGHT_REFUSE_CALL(cublasSspr, HIPWRIGHT_NOT_IN_SDK, void, (char, int, float, const float *, int, float *))
#endif
#undef cublasDspr
#ifndef HIPWRIGHT_LACKS_cublasDspr_v2
static inline void cublasDspr(char _0, int _1, double _2, const double* _3, int _4, double* _5) { hipwright_cublas_note(cublasDspr_v2(hipwright_cublas_handle(), (cublasFillMode_t)hipwright_cublas_letter("LU", _0), _1, &_2, _3, _4, _5)); }
#else
HIPWRIGHT_REFUSE_CALL(cublasDspr, HIPWRIGHT_NOT_IN_SDK, void, (char, int, double, const double *, int, double *))
#endif
#undef cublasChpr
#ifndef HIPWRIGHT_LACKS_cublasChpr_v2
static inline void cublasChpr(char _0, int _1, float _2, const cuComplex* _3, int _4, cuComplex* _5) { hipwright_cublas_note(cublasChpr_v2(hipwright_cublas_handle(), (cublasFillMode_t)hipwright_cublas_letter("LU", _0), _1, &_2, _3, _4, _5)); }
#else
HIPWRIGHT_REFUSE_CALL(cublasChpr, HIPWRIGHT_NOT_IN_SDK, void, (char, int, float, const cuComplex *, int, cuComplex *))
#endif
#undef cublasZhpr
#ifndef HIPWRIGHT_LACKS_cublasZhpr_v2
static inline void cublasZhpr(char _0, int _1, double _2, const cuDoubleComplex* _3, int _4, cuDoubleComplex* _5) { hipwright_cublas_note(cublasZhpr_v2(hipwright_cublas_handle(), (cublasFillMode_t)hipwright_cublas_letter("LU", _0), _1, &_2, _3, _4, _5)); }
#else
HIPWRIGHT_REFUSE_CALL(cublasZhpr, HIPWRIGHT_NOT_IN_SDK, void, (char, int, double, const cuDoubleComplex *, int, cuDoubleComplex *))
#endif
#undef cublasSsyr2
#ifndef HIPWRIGHT_LACKS_cublasSsyr2_v2
static inline void cublasSsyr2(char _0, int _1, float _2, const float* _3, int _4, const float* _5, int _6, float* _7, int _8) { hipwright_cublas_note(cublasSsyr2_v2(hipwright_cublas_handle(), (cublasFillMode_t)hipwright_cublas_letter("LU", _0), _1, &_2, _3, _4, _5, _6, _7, _8)); }
#else
HIPWRIGHT_REFUSE_CALL(cublasSsyr2, HIPWRIGHT_NOT_IN_SDK, void, (char, int, float, const float *, int, const float *, int, float *, int))
#endif
#undef cublasDsyr2
#ifndef HIPWRIGHT_LACKS_cublasDsyr2_v2
static inline void cublasDsyr2(char _0, int _1, double _2, const double* _3, int _4, const double* _5, int _6, double* _7, int _8) { hipwright_cublas_note(cublasDsyr2_v2(hipwright_cublas_handle(), (cublasFillMode_t)hipwright_cublas_letter("LU", _0), _1, &_2, _3, _4, _5, _6, _7, _8)); }
#else
HIPWRIGHT_REFUSE_CALL(cublasDsyr2, HIPWRIGHT_NOT_IN_SDK, void, (char, int, double, const double *, int, const double *, int, double *, int))
#endif
#undef cublasCher2
#ifndef HIPWRIGHT_LACKS_cublasCher2_v2
static inline void cublasCher2(char _0, int _1, cuComplex _2, const cuComplex* _3, int _4, const cuComplex* _5, int _6, cuComplex* _7, int _8) { hipwright_cublas_note(cublasCher2_v2(hipwright_cublas_handle(), (cublasFillMode_t)hipwright_cublas_letter("LU", _0), _1, &_2, _3, _4, _5, _6, _7, _8)); }
#else
HIPWRIGHT_REFUSE_CALL(cublasCher2, HIPWRIGHT_NOT_IN_SDK, void, (char, int, cuComplex, const cuComplex *, int, const cuComplex *, int, cuComplex *, int))
#endif
#undef cublasZher2
#ifndef HIPWRIGHT_LACKS_cublasZher2_v2
static inline void cublasZher2(char _0, int _1, cuDoubleComplex _2, const cuDoubleComplex* _3, int _4, const cuDoubleComplex* _5, int _6, cuDoubleComplex* _7, int _8) { hipwright_cublas_note(cublasZher2_v2(hipwright_cublas_handle(), (cublasFillMode_t)hipwright_cublas_letter("LU", _0), _1, &_2, _3, _4, _5, _6, _7, _8)); }
#else
HIPWRIGHT_REFUSE_CALL(cublasZher2, HIPWRIGHT_NOT_IN_SDK, void, (char, int, cuDoubleComplex, const cuDoubleComplex *, int, const cuDoubleComplex *, int, cuDoubleComplex *, int))
#endif
#undef cublasSspr2
#ifndef HIPWRIGHT_LACKS_cublasSspr2_v2
static inline void cublasSspr2(char _0, int _1, float _2, const float* _3, int _4, const float* _5, int _6, float* _7) { hipwright_cublas_note(cublasSspr2_v2(hipwright_cublas_handle(), (cublasFillMode_t)hipwright_cublas_letter("LU", _0), _1, &_2, _3, _4, _5, _6, _7)); }
#else
HIPWRIGHT_REFUSE_CALL(cublasSspr2, HIPWRIGHT_NOT_IN_SDK, void, (char, int, float, const float *, int, const float *, int, float *))
#endif
#undef cublasDspr2
#ifndef HIPWRIGHT_LACKS_cublasDspr2_v2
static inline void cublasDspr2(char _0, int _1, double _2, const double* _3, int _4, const double* _5, int _6, double* _7) { hipwright_cublas_note(cublasDspr2_v2(hipwright_cublas_handle(), (cublasFillMode_t)hipwright_cublas_letter("LU", _0), _1, &_2, _3, _4, _5, _6, _7)); }
#else
HIPWRIGHT_REFUSE_CALL(cublasDspr2, HIPWRIGHT_NOT_IN_SDK, void, (char, int, double, const double *, int, const double *, int, double *))
#endif
#undef cublasChpr2
#ifndef HIPWRIGHT_LACKS_cublasChpr2_v2
static inline void cublasChpr2(char _0, int _1, cuComplex _2, const cuComplex* _3, int _4, const cuComplex* _5, int _6, cuComplex* _7) { hipwright_cublas_note(cublasChpr2_v2(hipwright_cublas_handle(), (cublasFillMode_t)hipwright_cublas_letter("LU", _0), _1, &_2, _3, _4, _5, _6, _7)); }
#else
HIPWRIGHT_REFUSE_CALL(cublasChpr2, HIPWRIGHT_NOT_IN_SDK, void, (char, int, cuComplex, const cuComplex *, int, const cuComplex *, int, cuComplex *))
#endif
#undef cublasZhpr2
#ifndef HIPWRIGHT_LACKS_cublasZhpr2_v2
static inline void cublasZhpr2(char _0, int _1, cuDoubleComplex _2, const cuDoubleComplex* _3, int _4, const cuDoubleComplex* _5, int _6, cuDoubleComplex* _7) { hipwright_cublas_note(cublasZhpr2_v2(hipwright_cublas_handle(), (cublasFillMode_t)hipwright_cublas_letter("LU", _0), _1, &_2, _3, _4, _5, _6, _7)); }
#else
HIPWRIGHT_REFUSE_CALL(cublasZhpr2, HIPWRIGHT_NOT_IN_SDK, void, (char, int, cuDoubleComplex, const cuDoubleComplex *, int, const cuDoubleComplex *, int, cuDoubleComplex *))
#endif
#undef cublasSgemm
#ifndef HIPWRIGHT_LACKS_cublasSgemm_v2
static inline void cublasSgemm(char _0, char _1, int _2, int _3, int _4, float _5, const float* _6, int _7, const float* _8, int _9, float _10, float* _11, int _12) { hipwright_cublas_note(cublasSgemm_v2(hipwright_cublas_handle(), (cublasOperation_t)hipwright_cublas_letter("NTC", _0), (cublasOperation_t)hipwright_cublas_letter("NTC", _1), _2, _3, _4, &_5, _6, _7, _8, _9, &_10, _11, _12)); }
#else
HIPWRIGHT_REFUSE_CALL(cublasSgemm, HIPWRIGHT_NOT_IN_SDK, void, (char, char, int, int, int, float, const float *, int, const float *, int, float, float *, int))
#endif
#undef cublasDgemm
#ifndef HIPWRIGHT_LACKS_cublasDgemm_v2
static inline void cublasDgemm(char _0, char _1, int _2, int _3, int _4, double _5, const double* _6, int _7, const double* _8, int _9, double _10, double* _11, int _12) { hipwright_cublas_note(cublasDgemm_v2(hipwright_cublas_handle(), (cublasOperation_t)hipwright_cublas_letter("NTC", _0), (cublasOperation_t)hipwright_cublas_letter("NTC", _1), _2, _3, _4, &_5, _6, _7, _8, _9, &_10, _11, _12)); }
#else
HIPWRIGHT_REFUSE_CALL(cublasDgemm, HIPWRIGHT_NOT_IN_SDK, void, (char, char, int, int, int, double, const double *, int, const double *, int, double, double *, int))
#endif
#undef cublasCgemm
#ifndef HIPWRIGHT_LACKS_cublasCgemm_v2
static inline void cublasCgemm(char _0, char _1, int _2, int _3, int _4, cuComplex _5, const cuComplex* _6, int _7, const cuComplex* _8, int _9, cuComplex _10, cuComplex* _11, int _12) { hipwright_cublas_note(cublasCgemm_v2(hipwright_cublas_handle(), (cublasOperation_t)hipwright_cublas_letter("NTC", _0), (cublasOperation_t)hipwright_cublas_letter("NTC", _1), _2, _3, _4, &_5, _6, _7, _8, _9, &_10, _11, _12)); }
#else
HIPWRIGHT_REFUSE_CALL(cublasCgemm, HIPWRIGHT_NOT_IN_SDK, void, (char, char, int, int, int, cuComplex, const cuComplex *, int, const cuComplex *, int, cuComplex, cuComplex *, int))
#endif
#undef cublasZgemm
#ifndef HIPWRIGHT_LACKS_cublasZgemm_v2
static inline void cublasZgemm(char _0, char _1, int _2, int _3, int _4, cuDoubleComplex _5, const cuDoubleComplex* _6, int _7, const cuDoubleComplex* _8, int _9, cuDoubleComplex _10, cuDoubleComplex* _11, int _12) { hipwright_cublas_note(cublasZgemm_v2(hipwright_cublas_handle(), (cublasOperation_t)hipwright_cublas_letter("NTC", _0), (cublasOperation_t)hipwright_cublas_letter("NTC", _1), _2, _3, _4, &_5, _6, _7, _8, _9, &_10, _11, _12)); }
#else
HIPWRIGHT_REFUSE_CALL(cublasZgemm, HIPWRIGHT_NOT_IN_SDK, void, (char, char, int, int, int, cuDoubleComplex, const cuDoubleComplex *, int, const cuDoubleComplex *, int, cuDoubleComplex, cuDoubleComplex *, int))
#endif
#undef cublasSsyrk
#ifndef HIPWRIGHT_LACKS_cublasSsyrk_v2
static inline void cublasSsyrk(char _0, char _1, int _2, int _3, float _4, const float* _5, int _6, float _7, float* _8, int _9) { hipwright_cublas_note(cublasSsyrk_v2(hipwright_cublas_handle(), (cublasFillMode_t)hipwright_cublas_letter("LU", _0), (cublasOperation_t)hipwright_cublas_letter("NTC", _1), _2, _3, &_4, _5, _6, &_7, _8, _9)); }
#else
HIPWRIGHT_REFUSE_CALL(cublasSsyrk, HIPWRIGHT_NOT_IN_SDK, void, (char, char, int, int, float, const float *, int, float, float *, int))
#endif
#undef cublasDsyrk
#ifndef HIPWRIGHT_LACKS_cublasDsyrk_v2
static inline void cublasDsyrk(char _0, char _1, int _2, int _3, double _4, const double* _5, int _6, double _7, double* _8, int _9) { hipwright_cublas_note(cublasDsyrk_v2(hipwright_cublas_handle(), (cublasFillMode_t)hipwright_cublas_letter("LU", _0), (cublasOperation_t)hipwright_cublas_letter("NTC", _1), _2, _3, &_4, _5, _6, &_7, _8, _9)); }
#else
HIPWRIGHT_REFUSE_CALL(cublasDsyrk, HIPWRIGHT_NOT_IN_SDK, void, (char, char, int, int, double, const double *, int, double, double *, int))
#endif
#undef cublasCsyrk
#ifndef HIPWRIGHT_LACKS_cublasCsyrk_v2
static inline void cublasCsyrk(char _0, char _1, int _2, int _3, cuComplex _4, const cuComplex* _5, int _6, cuComplex _7, cuComplex* _8, int _9) { hipwright_cublas_note(cublasCsyrk_v2(hipwright_cublas_handle(), (cublasFillMode_t)hipwright_cublas_letter("LU", _0), (cublasOperation_t)hipwright_cublas_letter("NTC", _1), _2, _3, &_4, _5, _6, &_7, _8, _9)); }
#else
HIPWRIGHT_REFUSE_CALL(cublasCsyrk, HIPWRIGHT_NOT_IN_SDK, void, (char, char, int, int, cuComplex, const cuComplex *, int, cuComplex, cuComplex *, int))
#endif
#undef cublasZsyrk
#ifndef HIPWRIGHT_LACKS_cublasZsyrk_v2
static inline void cublasZsyrk(char _0, char _1, int _2, int _3, cuDoubleComplex _4, const cuDoubleComplex* _5, int _6, cuDoubleComplex _7, cuDoubleComplex* _8, int _9) { hipwright_cublas_note(cublasZsyrk_v2(hipwright_cublas_handle(), (cublasFillMode_t)hipwright_cublas_letter("LU", _0), (cublasOperation_t)hipwright_cublas_letter("NTC", _1), _2, _3, &_4, _5, _6, &_7, _8, _9)); }
#else
HIPWRIGHT_REFUSE_CALL(cublasZsyrk, HIPWRIGHT_NOT_IN_SDK, void, (char, char, int, int, cuDoubleComplex, const cuDoubleComplex *, int, cuDoubleComplex, cuDoubleComplex *, int))
#endif
#undef cublasCherk
#ifndef HIPWRIGHT_LACKS_cublasCherk_v2
static inline void cublasCherk(char _0, char _1, int _2, int _3, float _4, const cuComplex* _5, int _6, float _7, cuComplex* _8, int _9) { hipwright_cublas_note(cublasCherk_v2(hipwright_cublas_handle(), (cublasFillMode_t)hipwright_cublas_letter("LU", _0), (cublasOperation_t)hipwright_cublas_letter("NTC", _1), _2, _3, &_4, _5, _6, &_7, _8, _9)); }
#else
HIPWRIGHT_REFUSE_CALL(cublasCherk, HIPWRIGHT_NOT_IN_SDK, void, (char, char, int, int, float, const cuComplex *, int, float, cuComplex *, int))
#endif
#undef cublasZherk
#ifndef HIPWRIGHT_LACKS_cublasZherk_v2
static inline void cublasZherk(char _0, char _1, int _2, int _3, double _4, const cuDoubleComplex* _5, int _6, double _7, cuDoubleComplex* _8, int _9) { hipwright_cublas_note(cublasZherk_v2(hipwright_cublas_handle(), (cublasFillMode_t)hipwright_cublas_letter("LU", _0), (cublasOperation_t)hipwright_cublas_letter("NTC", _1), _2, _3, &_4, _5, _6, &_7, _8, _9)); }
#else
HIPWRIGHT_REFUSE_CALL(cublasZherk, HIPWRIGHT_NOT_IN_SDK, void, (char, char, int, int, double, const cuDoubleComplex *, int, double, cuDoubleComplex *, int))
#endif
#undef cublasSsyr2k
#ifndef HIPWRIGHT_LACKS_cublasSsyr2k_v2
static inline void cublasSsyr2k(char _0, char _1, int _2, int _3, float _4, const float* _5, int _6, const float* _7, int _8, float _9, float* _10, int _11) { hipwright_cublas_note(cublasSsyr2k_v2(hipwright_cublas_handle(), (cublasFillMode_t)hipwright_cublas_letter("LU", _0), (cublasOperation_t)hipwright_cublas_letter("NTC", _1), _2, _3, &_4, _5, _6, _7, _8, &_9, _10, _11)); }
#else
HIPWRIGHT_REFUSE_CALL(cublasSsyr2k, HIPWRIGHT_NOT_IN_SDK, void, (char, char, int, int, float, const float *, int, const float *, int, float, float *, int))
#endif
#undef cublasDsyr2k
#ifndef HIPWRIGHT_LACKS_cublasDsyr2k_v2
static inline void cublasDsyr2k(char _0, char _1, int _2, int _3, double _4, const double* _5, int _6, const double* _7, int _8, double _9, double* _10, int _11) { hipwright_cublas_note(cublasDsyr2k_v2(hipwright_cublas_handle(), (cublasFillMode_t)hipwright_cublas_letter("LU", _0), (cublasOperation_t)hipwright_cublas_letter("NTC", _1), _2, _3, &_4, _5, _6, _7, _8, &_9, _10, _11)); }
#else
HIPWRIGHT_REFUSE_CALL(cublasDsyr2k, HIPWRIGHT_NOT_IN_SDK, void, (char, char, int, int, double, const double *, int, const double *, int, double, double *, int))
#endif
#undef cublasCsyr2k
#ifndef HIPWRIGHT_LACKS_cublasCsyr2k_v2
static inline void cublasCsyr2k(char _0, char _1, int _2, int _3, cuComplex _4, const cuComplex* _5, int _6, const cuComplex* _7, int _8, cuComplex _9, cuComplex* _10, int _11) { hipwright_cublas_note(cublasCsyr2k_v2(hipwright_cublas_handle(), (cublasFillMode_t)hipwright_cublas_letter("LU", _0), (cublasOperation_t)hipwright_cublas_letter("NTC", _1), _2, _3, &_4, _5, _6, _7, _8, &_9, _10, _11)); }
#else
HIPWRIGHT_REFUSE_CALL(cublasCsyr2k, HIPWRIGHT_NOT_IN_SDK, void, (char, char, int, int, cuComplex, const cuComplex *, int, const cuComplex *, int, cuComplex, cuComplex *, int))
#endif
#undef cublasZsyr2k
#ifndef HIPWRIGHT_LACKS_cublasZsyr2k_v2
static inline void cublasZsyr2k(char _0, char _1, int _2, int _3, cuDoubleComplex _4, const cuDoubleComplex* _5, int _6, const cuDoubleComplex* _7, int _8, cuDoubleComplex _9, cuDoubleComplex* _10, int _11) { hipwright_cublas_note(cublasZsyr2k_v2(hipwright_cublas_handle(), (cublasFillMode_t)hipwright_cublas_letter("LU", _0), (cublasOperation_t)hipwright_cublas_letter("NTC", _1), _2, _3, &_4, _5, _6, _7, _8, &_9, _10, _11)); }
#else
HIPWRIGHT_REFUSE_CALL(cublasZsyr2k, HIPWRIGHT_NOT_IN_SDK, void, (char, char, int, int, cuDoubleComplex, const cuDoubleComplex *, int, const cuDoubleComplex *, int, cuDoubleComplex, cuDoubleComplex *, int))
#endif
#undef cublasCher2k
#ifndef HIPWRIGHT_LACKS_cublasCher2k_v2
static inline void cublasCher2k(char _0, char _1, int _2, int _3, cuComplex _4, const cuComplex* _5, int _6, const cuComplex* _7, int _8, float _9, cuComplex* _10, int _11) { hipwright_cublas_note(cublasCher2k_v2(hipwright_cublas_handle(), (cublasFillMode_t)hipwright_cublas_letter("LU", _0), (cublasOperation_t)hipwright_cublas_letter("NTC", _1), _2, _3, &_4, _5, _6, _7, _8, &_9, _10, _11)); }
#else
HIPWRIGHT_REFUSE_CALL(cublasCher2k, HIPWRIGHT_NOT_IN_SDK, void, (char, char, int, int, cuComplex, const cuComplex *, int, const cuComplex *, int, float, cuComplex *, int))
#endif
#undef cublasZher2k
#ifndef HIPWRIGHT_LACKS_cublasZher2k_v2
static inline void cublasZher2k(char _0, char _1, int _2, int _3, cuDoubleComplex _4, const cuDoubleComplex* _5, int _6, const cuDoubleComplex* _7, int _8, double _9, cuDoubleComplex* _10, int _11) { hipwright_cublas_note(cublasZher2k_v2(hipwright_cublas_handle(), (cublasFillMode_t)hipwright_cublas_letter("LU", _0), (cublasOperation_t)hipwright_cublas_letter("NTC", _1), _2, _3, &_4, _5, _6, _7, _8, &_9, _10, _11)); }
#else
HIPWRIGHT_REFUSE_CALL(cublasZher2k, HIPWRIGHT_NOT_IN_SDK, void, (char, char, int, int, cuDoubleComplex, const cuDoubleComplex *, int, const cuDoubleComplex *, int, double, cuDoubleComplex *, int))
#endif
#undef cublasSsymm
#ifndef HIPWRIGHT_LACKS_cublasSsymm_v2
static inline void cublasSsymm(char _0, char _1, int _2, int _3, float _4, const float* _5, int _6, const float* _7, int _8, float _9, float* _10, int _11) { hipwright_cublas_note(cublasSsymm_v2(hipwright_cublas_handle(), (cublasSideMode_t)hipwright_cublas_letter("LR", _0), (cublasFillMode_t)hipwright_cublas_letter("LU", _1), _2, _3, &_4, _5, _6, _7, _8, &_9, _10, _11)); }
#else
HIPWRIGHT_REFUSE_CALL(cublasSsymm, HIPWRIGHT_NOT_IN_SDK, void, (char, char, int, int, float, const float *, int, const float *, int, float, float *, int))
#endif
#undef cublasDsymm
#ifndef HIPWRIGHT_LACKS_cublasDsymm_v2
static inline void cublasDsymm(char _0, char _1, int _2, int _3, double _4, const double* _5, int _6, const double* _7, int _8, double _9, double* _10, int _11) { hipwright_cublas_note(cublasDsymm_v2(hipwright_cublas_handle(), (cublasSideMode_t)hipwright_cublas_letter("LR", _0), (cublasFillMode_t)hipwright_cublas_letter("LU", _1), _2, _3, &_4, _5, _6, _7, _8, &_9, _10, _11)); }
#else
HIPWRIGHT_REFUSE_CALL(cublasDsymm, HIPWRIGHT_NOT_IN_SDK, void, (char, char, int, int, double, const double *, int, const double *, int, double, double *, int))
#endif
#undef cublasCsymm
#ifndef HIPWRIGHT_LACKS_cublasCsymm_v2
static inline void cublasCsymm(char _0, char _1, int _2, int _3, cuComplex _4, const cuComplex* _5, int _6, const cuComplex* _7, int _8, cuComplex _9, cuComplex* _10, int _11) { hipwright_cublas_note(cublasCsymm_v2(hipwright_cublas_handle(), (cublasSideMode_t)hipwright_cublas_letter("LR", _0), (cublasFillMode_t)hipwright_cublas_letter("LU", _1), _2, _3, &_4, _5, _6, _7, _8, &_9, _10, _11)); }
#else
HIPWRIGHT_REFUSE_CALL(cublasCsymm, HIPWRIGHT_NOT_IN_SDK, void, (char, char, int, int, cuComplex, const cuComplex *, int, const cuComplex *, int, cuComplex, cuComplex *, int))
#endif
#undef cublasZsymm
#ifndef HIPWRIGHT_LACKS_cublasZsymm_v2
static inline void cublasZsymm(char _0, char _1, int _2, int _3, cuDoubleComplex _4, const cuDoubleComplex* _5, int _6, const cuDoubleComplex* _7, int _8, cuDoubleComplex _9, cuDoubleComplex* _10, int _11) { hipwright_cublas_note(cublasZsymm_v2(hipwright_cublas_handle(), (cublasSideMode_t)hipwright_cublas_letter("LR", _0), (cublasFillMode_t)hipwright_cublas_letter("LU", _1), _2, _3, &_4, _5, _6, _7, _8, &_9, _10, _11)); }
#else
HIPWRIGHT_REFUSE_CALL(cublasZsymm, HIPWRIGHT_NOT_IN_SDK, void, (char, char, int, int, cuDoubleComplex, const cuDoubleComplex *, int, const cuDoubleComplex *, int, cuDoubleComplex, cuDoubleComplex *, int))
#endif
#undef cublasChemm
#ifndef HIPWRIGHT_LACKS_cublasChemm_v2
static inline void cublasChemm(char _0, char _1, int _2, int _3, cuComplex _4, const cuComplex* _5, int _6, const cuComplex* _7, int _8, cuComplex _9, cuComplex* _10, int _11) { hipwright_cublas_note(cublasChemm_v2(hipwright_cublas_handle(), (cublasSideMode_t)hipwright_cublas_letter("LR", _0), (cublasFillMode_t)hipwright_cublas_letter("LU", _1), _2, _3, &_4, _5, _6, _7, _8, &_9, _10, _11)); }
#else
HIPWRIGHT_REFUSE_CALL(cublasChemm, HIPWRIGHT_NOT_IN_SDK, void, (char, char, int, int, cuComplex, const cuComplex *, int, const cuComplex *, int, cuComplex, cuComplex *, int))
#endif
#undef cublasZhemm
#ifndef HIPWRIGHT_LACKS_cublasZhemm_v2
static inline void cublasZhemm(char _0, char _1, int _2, int _3, cuDoubleComplex _4, const cuDoubleComplex* _5, int _6, const cuDoubleComplex* _7, int _8, cuDoubleComplex _9, cuDoubleComplex* _10, int _11) { hipwright_cublas_note(cublasZhemm_v2(hipwright_cublas_handle(), (cublasSideMode_t)hipwright_cublas_letter("LR", _0), (cublasFillMode_t)hipwright_cublas_letter("LU", _1), _2, _3, &_4, _5, _6, _7, _8, &_9, _10, _11)); }
#else
HIPWRIGHT_REFUSE_CALL(cublasZhemm, HIPWRIGHT_NOT_IN_SDK, void, (char, char, int, int, cuDoubleComplex, const cuDoubleComplex *, int, const cuDoubleComplex *, int, cuDoubleComplex, cuDoubleComplex *, int))
#endif
#undef cublasStrsm
#ifndef HIPWRIGHT_LACKS_cublasStrsm_v2
static inline void cublasStrsm(char _0, char _1, char _2, char _3, int _4, int _5, float _6, const float* _7, int _8, float* _9, int _10) { hipwright_cublas_note(cublasStrsm_v2(hipwright_cublas_handle(), (cublasSideMode_t)hipwright_cublas_letter("LR", _0), (cublasFillMode_t)hipwright_cublas_letter("LU", _1), (cublasOperation_t)hipwright_cublas_letter("NTC", _2), (cublasDiagType_t)hipwright_cublas_letter("NU", _3), _4, _5, &_6, _7, _8, _9, _10)); }
#else
HIPWRIGHT_REFUSE_CALL(cublasStrsm, HIPWRIGHT_NOT_IN_SDK, void, (char, char, char, char, int, int, float, const float *, int, float *, int))
#endif
#undef cublasDtrsm
#ifndef HIPWRIGHT_LACKS_cublasDtrsm_v2
static inline void cublasDtrsm(char _0, char _1, char _2, char _3, int _4, int _5, double _6, const double* _7, int _8, double* _9, int _10) { hipwright_cublas_note(cublasDtrsm_v2(hipwright_cublas_handle(), (cublasSideMode_t)hipwright_cublas_letter("LR", _0), (cublasFillMode_t)hipwright_cublas_letter("LU", _1), (cublasOperation_t)hipwright_cublas_letter("NTC", _2), (cublasDiagType_t)hipwright_cublas_letter("NU", _3), _4, _5, &_6, _7, _8, _9, _10)); }
#else
HIPWRIGHT_REFUSE_CALL(cublasDtrsm, HIPWRIGHT_NOT_IN_SDK, void, (char, char, char, char, int, int, double, const double *, int, double *, int))
#endif
#undef cublasCtrsm
#ifndef HIPWRIGHT_LACKS_cublasCtrsm_v2
static inline void cublasCtrsm(char _0, char _1, char _2, char _3, int _4, int _5, cuComplex _6, const cuComplex* _7, int _8, cuComplex* _9, int _10) { hipwright_cublas_note(cublasCtrsm_v2(hipwright_cublas_handle(), (cublasSideMode_t)hipwright_cublas_letter("LR", _0), (cublasFillMode_t)hipwright_cublas_letter("LU", _1), (cublasOperation_t)hipwright_cublas_letter("NTC", _2), (cublasDiagType_t)hipwright_cublas_letter("NU", _3), _4, _5, &_6, _7, _8, _9, _10)); }
#else
HIPWRIGHT_REFUSE_CALL(cublasCtrsm, HIPWRIGHT_NOT_IN_SDK, void, (char, char, char, char, int, int, cuComplex, const cuComplex *, int, cuComplex *, int))
#endif
#undef cublasZtrsm
#ifndef HIPWRIGHT_LACKS_cublasZtrsm_v2
static inline void cublasZtrsm(char _0, char _1, char _2, char _3, int _4, int _5, cuDoubleComplex _6, const cuDoubleComplex* _7, int _8, cuDoubleComplex* _9, int _10) { hipwright_cublas_note(cublasZtrsm_v2(hipwright_cublas_handle(), (cublasSideMode_t)hipwright_cublas_letter("LR", _0), (cublasFillMode_t)hipwright_cublas_letter("LU", _1), (cublasOperation_t)hipwright_cublas_letter("NTC", _2), (cublasDiagType_t)hipwright_cublas_letter("NU", _3), _4, _5, &_6, _7, _8, _9, _10)); }
#else
HIPWRIGHT_REFUSE_CALL(cublasZtrsm, HIPWRIGHT_NOT_IN_SDK, void, (char, char, char, char, int, int, cuDoubleComplex, const cuDoubleComplex *, int, cuDoubleComplex *, int))
#endif
#undef cublasStrmm
#ifndef HIPWRIGHT_LACKS_cublasStrmm_v2
static inline void cublasStrmm(char _0, char _1, char _2, char _3, int _4, int _5, float _6, const float* _7, int _8, float* _9, int _10) { hipwright_cublas_note(cublasStrmm_v2(hipwright_cublas_handle(), (cublasSideMode_t)hipwright_cublas_letter("LR", _0), (cublasFillMode_t)hipwright_cublas_letter("LU", _1), (cublasOperation_t)hipwright_cublas_letter("NTC", _2), (cublasDiagType_t)hipwright_cublas_letter("NU", _3), _4, _5, &_6, _7, _8, _9, _10, _9, _10)); }
#else
HIPWRIGHT_REFUSE_CALL(cublasStrmm, HIPWRIGHT_NOT_IN_SDK, void, (char, char, char, char, int, int, float, const float *, int, float *, int))
#endif
#undef cublasDtrmm
#ifndef HIPWRIGHT_LACKS_cublasDtrmm_v2
static inline void cublasDtrmm(char _0, char _1, char _2, char _3, int _4, int _5, double _6, const double* _7, int _8, double* _9, int _10) { hipwright_cublas_note(cublasDtrmm_v2(hipwright_cublas_handle(), (cublasSideMode_t)hipwright_cublas_letter("LR", _0), (cublasFillMode_t)hipwright_cublas_letter("LU", _1), (cublasOperation_t)hipwright_cublas_letter("NTC", _2), (cublasDiagType_t)hipwright_cublas_letter("NU", _3), _4, _5, &_6, _7, _8, _9, _10, _9, _10)); }
#else
HIPWRIGHT_REFUSE_CALL(cublasDtrmm, HIPWRIGHT_NOT_IN_SDK, void, (char, char, char, char, int, int, double, const double *, int, double *, int))
#endif
#undef cublasCtrmm
#ifndef HIPWRIGHT_LACKS_cublasCtrmm_v2
static inline void cublasCtrmm(char _0, char _1, char _2, char _3, int _4, int _5, cuComplex _6, const cuComplex* _7, int _8, cuComplex* _9, int _10) { hipwright_cublas_note(cublasCtrmm_v2(hipwright_cublas_handle(), (cublasSideMode_t)hipwright_cublas_letter("LR", _0), (cublasFillMode_t)hipwright_cublas_letter("LU", _1), (cublasOperation_t)hipwright_cublas_letter("NTC", _2), (cublasDiagType_t)hipwright_cublas_letter("NU", _3), _4, _5, &_6, _7, _8, _9, _10, _9, _10)); }
#else
HIPWRIGHT_REFUSE_CALL(cublasCtrmm, HIPWRIGHT_NOT_IN_SDK, void, (char, char, char, char, int, int, cuComplex, const cuComplex *, int, cuComplex *, int))
#endif
#undef cublasZtrmm
#ifndef HIPWRIGHT_LACKS_cublasZtrmm_v2
static inline void cublasZtrmm(char _0, char _1, char _2, char _3, int _4, int _5, cuDoubleComplex _6, const cuDoubleComplex* _7, int _8, cuDoubleComplex* _9, int _10) { hipwright_cublas_note(cublasZtrmm_v2(hipwright_cublas_handle(), (cublasSideMode_t)hipwright_cublas_letter("LR", _0), (cublasFillMode_t)hipwright_cublas_letter("LU", _1), (cublasOperation_t)hipwright_cublas_letter("NTC", _2), (cublasDiagType_t)hipwright_cublas_letter("NU", _3), _4, _5, &_6, _7, _8, _9, _10, _9, _10)); }
#else
HIPWRIGHT_REFUSE_CALL(cublasZtrmm, HIPWRIGHT_NOT_IN_SDK, void, (char, char, char, char, int, int, cuDoubleComplex, const cuDoubleComplex *, int, cuDoubleComplex *, int))
#endif
