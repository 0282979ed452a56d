// Written by scripts/write-cuda-api.
// clang-format off
typedef enum {
  CUBLAS_STATUS_SUCCESS = 0,
  CUBLAS_STATUS_NOT_INITIALIZED = 1,
  CUBLAS_STATUS_ALLOC_FAILED = 3,
  CUBLAS_STATUS_INVALID_VALUE = 7,
  CUBLAS_STATUS_ARCH_MISMATCH = 8,
  CUBLAS_STATUS_MAPPING_ERROR = 11,
  CUBLAS_STATUS_EXECUTION_FAILED = 13,
  CUBLAS_STATUS_INTERNAL_ERROR = 14,
  CUBLAS_STATUS_NOT_SUPPORTED = 15,
  CUBLAS_STATUS_LICENSE_ERROR = 16
} cublasStatus_t;
typedef enum {
  CUBLAS_FILL_MODE_LOWER = 0,
  CUBLAS_FILL_MODE_UPPER = 1,
  CUBLAS_FILL_MODE_FULL = 2
} cublasFillMode_t;
typedef enum {
  CUBLAS_DIAG_NON_UNIT = 0,
  CUBLAS_DIAG_UNIT = 1
} cublasDiagType_t;
typedef enum {
  CUBLAS_SIDE_LEFT = 0,
  CUBLAS_SIDE_RIGHT = 1
} cublasSideMode_t;
typedef enum {
  CUBLAS_OP_N = 0,
  CUBLAS_OP_T = 1,
  CUBLAS_OP_C = 2,
  CUBLAS_OP_HERMITAN = 2,
  CUBLAS_OP_CONJG HIPWRIGHT_REFUSED(HIPWRIGHT_NO_COUNTERPART) = 3
} cublasOperation_t;
typedef enum {
  CUBLAS_POINTER_MODE_HOST = 0,
  CUBLAS_POINTER_MODE_DEVICE = 1
} cublasPointerMode_t;
typedef enum {
  CUBLAS_ATOMICS_NOT_ALLOWED = 0,
  CUBLAS_ATOMICS_ALLOWED = 1
} cublasAtomicsMode_t;
typedef enum {
  CUBLAS_GEMM_DFALT = -1,
  CUBLAS_GEMM_DEFAULT = -1,
  CUBLAS_GEMM_ALGO0 HIPWRIGHT_REFUSED(HIPWRIGHT_NO_COUNTERPART) = 0,
  CUBLAS_GEMM_ALGO1 HIPWRIGHT_REFUSED(HIPWRIGHT_NO_COUNTERPART) = 1,
  CUBLAS_GEMM_ALGO2 HIPWRIGHT_REFUSED(HIPWRIGHT_NO_COUNTERPART) = 2,
  CUBLAS_GEMM_ALGO3 HIPWRIGHT_REFUSED(HIPWRIGHT_NO_COUNTERPART) = 3,
  CUBLAS_GEMM_ALGO4 HIPWRIGHT_REFUSED(HIPWRIGHT_NO_COUNTERPART) = 4,
  CUBLAS_GEMM_ALGO5 HIPWRIGHT_REFUSED(HIPWRIGHT_NO_COUNTERPART) = 5,
  CUBLAS_GEMM_ALGO6 HIPWRIGHT_REFUSED(HIPWRIGHT_NO_COUNTERPART) = 6,
  CUBLAS_GEMM_ALGO7 HIPWRIGHT_REFUSED(HIPWRIGHT_NO_COUNTERPART) = 7,
  CUBLAS_GEMM_ALGO8 HIPWRIGHT_REFUSED(HIPWRIGHT_NO_COUNTERPART) = 8,
  CUBLAS_GEMM_ALGO9 HIPWRIGHT_REFUSED(HIPWRIGHT_NO_COUNTERPART) = 9,
  CUBLAS_GEMM_ALGO10 HIPWRIGHT_REFUSED(HIPWRIGHT_NO_COUNTERPART) = 10,
  CUBLAS_GEMM_ALGO11 HIPWRIGHT_REFUSED(HIPWRIGHT_NO_COUNTERPART) = 11,
  CUBLAS_GEMM_ALGO12 HIPWRIGHT_REFUSED(HIPWRIGHT_NO_COUNTERPART) = 12,
  CUBLAS_GEMM_ALGO13 HIPWRIGHT_REFUSED(HIPWRIGHT_NO_COUNTERPART) = 13,
  CUBLAS_GEMM_ALGO14 HIPWRIGHT_REFUSED(HIPWRIGHT_NO_COUNTERPART) = 14,
  CUBLAS_GEMM_ALGO15 HIPWRIGHT_REFUSED(HIPWRIGHT_NO_COUNTERPART) = 15,
  CUBLAS_GEMM_ALGO16 HIPWRIGHT_REFUSED(HIPWRIGHT_NO_COUNTERPART) = 16,
  CUBLAS_GEMM_ALGO17 HIPWRIGHT_REFUSED(HIPWRIGHT_NO_COUNTERPART) = 17,
  CUBLAS_GEMM_ALGO18 HIPWRIGHT_REFUSED(HIPWRIGHT_NO_COUNTERPART) = 18,
  CUBLAS_GEMM_ALGO19 HIPWRIGHT_REFUSED(HIPWRIGHT_NO_COUNTERPART) = 19,
  CUBLAS_GEMM_ALGO20 HIPWRIGHT_REFUSED(HIPWRIGHT_NO_COUNTERPART) = 20,
  CUBLAS_GEMM_ALGO21 HIPWRIGHT_REFUSED(HIPWRIGHT_NO_COUNTERPART) = 21,
  CUBLAS_GEMM_ALGO22 HIPWRIGHT_REFUSED(HIPWRIGHT_NO_COUNTERPART) = 22,
  CUBLAS_GEMM_ALGO23 HIPWRIGHT_REFUSED(HIPWRIGHT_NO_COUNTERPART) = 23,
  CUBLAS_GEMM_DEFAULT_TENSOR_OP HIPWRIGHT_REFUSED(HIPWRIGHT_NO_COUNTERPART) = 99,
  CUBLAS_GEMM_DFALT_TENSOR_OP HIPWRIGHT_REFUSED(HIPWRIGHT_NO_COUNTERPART) = 99,
  CUBLAS_GEMM_ALGO0_TENSOR_OP HIPWRIGHT_REFUSED(HIPWRIGHT_NO_COUNTERPART) = 100,
  CUBLAS_GEMM_ALGO1_TENSOR_OP HIPWRIGHT_REFUSED(HIPWRIGHT_NO_COUNTERPART) = 101,
  CUBLAS_GEMM_ALGO2_TENSOR_OP HIPWRIGHT_REFUSED(HIPWRIGHT_NO_COUNTERPART) = 102,
  CUBLAS_GEMM_ALGO3_TENSOR_OP HIPWRIGHT_REFUSED(HIPWRIGHT_NO_COUNTERPART) = 103,
  CUBLAS_GEMM_ALGO4_TENSOR_OP HIPWRIGHT_REFUSED(HIPWRIGHT_NO_COUNTERPART) = 104,
  CUBLAS_GEMM_ALGO5_TENSOR_OP HIPWRIGHT_REFUSED(HIPWRIGHT_NO_COUNTERPART) = 105,
  CUBLAS_GEMM_ALGO6_TENSOR_OP HIPWRIGHT_REFUSED(HIPWRIGHT_NO_COUNTERPART) = 106,
  CUBLAS_GEMM_ALGO7_TENSOR_OP HIPWRIGHT_REFUSED(HIPWRIGHT_NO_COUNTERPART) = 107,
  CUBLAS_GEMM_ALGO8_TENSOR_OP HIPWRIGHT_REFUSED(HIPWRIGHT_NO_COUNTERPART) = 108,
  CUBLAS_GEMM_ALGO9_TENSOR_OP HIPWRIGHT_REFUSED(HIPWRIGHT_NO_COUNTERPART) = 109,
  CUBLAS_GEMM_ALGO10_TENSOR_OP HIPWRIGHT_REFUSED(HIPWRIGHT_NO_COUNTERPART) = 110,
  CUBLAS_GEMM_ALGO11_TENSOR_OP HIPWRIGHT_REFUSED(HIPWRIGHT_NO_COUNTERPART) = 111,
  CUBLAS_GEMM_ALGO12_TENSOR_OP HIPWRIGHT_REFUSED(HIPWRIGHT_NO_COUNTERPART) = 112,
  CUBLAS_GEMM_ALGO13_TENSOR_OP HIPWRIGHT_REFUSED(HIPWRIGHT_NO_COUNTERPART) = 113,
  CUBLAS_GEMM_ALGO14_TENSOR_OP HIPWRIGHT_REFUSED(HIPWRIGHT_NO_COUNTERPART) = 114,
  CUBLAS_GEMM_ALGO15_TENSOR_OP HIPWRIGHT_REFUSED(HIPWRIGHT_NO_COUNTERPART) = 115
} cublasGemmAlgo_t;
typedef enum {
  CUBLAS_DEFAULT_MATH = 0,
  CUBLAS_TENSOR_OP_MATH = 1,
  CUBLAS_PEDANTIC_MATH = 2,
  CUBLAS_TF32_TENSOR_OP_MATH = 3,
  CUBLAS_FP32_EMULATED_BF16X9_MATH HIPWRIGHT_REFUSED(HIPWRIGHT_NO_COUNTERPART) = 4,
  CUBLAS_MATH_DISALLOW_REDUCED_PRECISION_REDUCTION = 16
} cublasMath_t;
typedef cudaDataType cublasDataType_t;
typedef enum {
  CUBLAS_COMPUTE_16F = 64,
  CUBLAS_COMPUTE_16F_PEDANTIC = 65,
  CUBLAS_COMPUTE_32F = 68,
  CUBLAS_COMPUTE_32F_PEDANTIC = 69,
  CUBLAS_COMPUTE_32F_FAST_16F = 74,
  CUBLAS_COMPUTE_32F_FAST_16BF = 75,
  CUBLAS_COMPUTE_32F_FAST_TF32 = 77,
  CUBLAS_COMPUTE_32F_EMULATED_16BFX9 HIPWRIGHT_REFUSED(HIPWRIGHT_NO_COUNTERPART) = 78,
  CUBLAS_COMPUTE_64F = 70,
  CUBLAS_COMPUTE_64F_PEDANTIC = 71,
  CUBLAS_COMPUTE_32I = 72,
  CUBLAS_COMPUTE_32I_PEDANTIC = 73
} cublasComputeType_t;
typedef enum {
  CUBLAS_EMULATION_STRATEGY_DEFAULT HIPWRIGHT_REFUSED(HIPWRIGHT_NO_COUNTERPART) = 0,
  CUBLAS_EMULATION_STRATEGY_PERFORMANT HIPWRIGHT_REFUSED(HIPWRIGHT_NO_COUNTERPART) = 1,
  CUBLAS_EMULATION_STRATEGY_EAGER HIPWRIGHT_REFUSED(HIPWRIGHT_NO_COUNTERPART) = 2
} cublasEmulationStrategy_t;
struct cublasContext;
typedef struct cublasContext* cublasHandle_t;
#define cublasCreate cublasCreate_v2
#define cublasDestroy cublasDestroy_v2
#define cublasGetVersion cublasGetVersion_v2
#define cublasSetWorkspace cublasSetWorkspace_v2
#define cublasSetStream cublasSetStream_v2
#define cublasGetStream cublasGetStream_v2
#define cublasGetPointerMode cublasGetPointerMode_v2
#define cublasSetPointerMode cublasSetPointerMode_v2
#define cublasSnrm2 cublasSnrm2_v2
#define cublasDnrm2 cublasDnrm2_v2
#define cublasScnrm2 cublasScnrm2_v2
#define cublasDznrm2 cublasDznrm2_v2
#define cublasSdot cublasSdot_v2
#define cublasDdot cublasDdot_v2
#define cublasCdotu cublasCdotu_v2
#define cublasCdotc cublasCdotc_v2
#define cublasZdotu cublasZdotu_v2
#define cublasZdotc cublasZdotc_v2
#define cublasSscal cublasSscal_v2
#define cublasDscal cublasDscal_v2
#define cublasCscal cublasCscal_v2
#define cublasCsscal cublasCsscal_v2
#define cublasZscal cublasZscal_v2
#define cublasZdscal cublasZdscal_v2
#define cublasSaxpy cublasSaxpy_v2
#define cublasDaxpy cublasDaxpy_v2
#define cublasCaxpy cublasCaxpy_v2
#define cublasZaxpy cublasZaxpy_v2
#define cublasScopy cublasScopy_v2
#define cublasDcopy cublasDcopy_v2
#define cublasCcopy cublasCcopy_v2
#define cublasZcopy cublasZcopy_v2
#define cublasSswap cublasSswap_v2
#define cublasDswap cublasDswap_v2
#define cublasCswap cublasCswap_v2
#define cublasZswap cublasZswap_v2
#define cublasIsamax cublasIsamax_v2
#define cublasIdamax cublasIdamax_v2
#define cublasIcamax cublasIcamax_v2
#define cublasIzamax cublasIzamax_v2
#define cublasIsamin cublasIsamin_v2
#define cublasIdamin cublasIdamin_v2
#define cublasIcamin cublasIcamin_v2
#define cublasIzamin cublasIzamin_v2
#define cublasSasum cublasSasum_v2
#define cublasDasum cublasDasum_v2
#define cublasScasum cublasScasum_v2
#define cublasDzasum cublasDzasum_v2
#define cublasSrot cublasSrot_v2
#define cublasDrot cublasDrot_v2
#define cublasCrot cublasCrot_v2
#define cublasCsrot cublasCsrot_v2
#define cublasZrot cublasZrot_v2
#define cublasZdrot cublasZdrot_v2
#define cublasSrotg cublasSrotg_v2
#define cublasDrotg cublasDrotg_v2
#define cublasCrotg cublasCrotg_v2
#define cublasZrotg cublasZrotg_v2
#define cublasSrotm cublasSrotm_v2
#define cublasDrotm cublasDrotm_v2
#define cublasSrotmg cublasSrotmg_v2
#define cublasDrotmg cublasDrotmg_v2
#define cublasSgemv cublasSgemv_v2
#define cublasDgemv cublasDgemv_v2
#define cublasCgemv cublasCgemv_v2
#define cublasZgemv cublasZgemv_v2
#define cublasSgbmv cublasSgbmv_v2
#define cublasDgbmv cublasDgbmv_v2
#define cublasCgbmv cublasCgbmv_v2
#define cublasZgbmv cublasZgbmv_v2
#define cublasStrmv cublasStrmv_v2
#define cublasDtrmv cublasDtrmv_v2
#define cublasCtrmv cublasCtrmv_v2
#define cublasZtrmv cublasZtrmv_v2
#define cublasStbmv cublasStbmv_v2
#define cublasDtbmv cublasDtbmv_v2
#define cublasCtbmv cublasCtbmv_v2
#define cublasZtbmv cublasZtbmv_v2
#define cublasStpmv cublasStpmv_v2
#define cublasDtpmv cublasDtpmv_v2
#define cublasCtpmv cublasCtpmv_v2
#define cublasZtpmv cublasZtpmv_v2
#define cublasStrsv cublasStrsv_v2
#define cublasDtrsv cublasDtrsv_v2
#define cublasCtrsv cublasCtrsv_v2
#define cublasZtrsv cublasZtrsv_v2
#define cublasStpsv cublasStpsv_v2
#define cublasDtpsv cublasDtpsv_v2
#define cublasCtpsv cublasCtpsv_v2
#define cublasZtpsv cublasZtpsv_v2
#define cublasStbsv cublasStbsv_v2
#define cublasDtbsv cublasDtbsv_v2
#define cublasCtbsv cublasCtbsv_v2
#define cublasZtbsv cublasZtbsv_v2
#define cublasSsymv cublasSsymv_v2
#define cublasDsymv cublasDsymv_v2
#define cublasCsymv cublasCsymv_v2
#define cublasZsymv cublasZsymv_v2
#define cublasChemv cublasChemv_v2
#define cublasZhemv cublasZhemv_v2
#define cublasSsbmv cublasSsbmv_v2
#define cublasDsbmv cublasDsbmv_v2
#define cublasChbmv cublasChbmv_v2
#define cublasZhbmv cublasZhbmv_v2
#define cublasSspmv cublasSspmv_v2
#define cublasDspmv cublasDspmv_v2
#define cublasChpmv cublasChpmv_v2
#define cublasZhpmv cublasZhpmv_v2
#define cublasSger cublasSger_v2
#define cublasDger cublasDger_v2
#define cublasCgeru cublasCgeru_v2
#define cublasCgerc cublasCgerc_v2
#define cublasZgeru cublasZgeru_v2
#define cublasZgerc cublasZgerc_v2
#define cublasSsyr cublasSsyr_v2
#define cublasDsyr cublasDsyr_v2
#define cublasCsyr cublasCsyr_v2
#define cublasZsyr cublasZsyr_v2
#define cublasCher cublasCher_v2
#define cublasZher cublasZher_v2
#define cublasSspr cublasSspr_v2
#define cublasDspr cublasDspr_v2
#define cublasChpr cublasChpr_v2
#define cublasZhpr cublasZhpr_v2
#define cublasSsyr2 cublasSsyr2_v2
#define cublasDsyr2 cublasDsyr2_v2
#define cublasCsyr2 cublasCsyr2_v2
#define cublasZsyr2 cublasZsyr2_v2
#define cublasCher2 cublasCher2_v2
#define cublasZher2 cublasZher2_v2
#define cublasSspr2 cublasSspr2_v2
#define cublasDspr2 cublasDspr2_v2
#define cublasChpr2 cublasChpr2_v2
#define cublasZhpr2 cublasZhpr2_v2
#define cublasSgemm cublasSgemm_v2
#define cublasDgemm cublasDgemm_v2
#define cublasCgemm cublasCgemm_v2
#define cublasZgemm cublasZgemm_v2
#define cublasSsyrk cublasSsyrk_v2
#define cublasDsyrk cublasDsyrk_v2
#define cublasCsyrk cublasCsyrk_v2
#define cublasZsyrk cublasZsyrk_v2
#define cublasCherk cublasCherk_v2
#define cublasZherk cublasZherk_v2
#define cublasSsyr2k cublasSsyr2k_v2
#define cublasDsyr2k cublasDsyr2k_v2
#define cublasCsyr2k cublasCsyr2k_v2
#define cublasZsyr2k cublasZsyr2k_v2
#define cublasCher2k cublasCher2k_v2
#define cublasZher2k cublasZher2k_v2
#define cublasSsymm cublasSsymm_v2
#define cublasDsymm cublasDsymm_v2
#define cublasCsymm cublasCsymm_v2
#define cublasZsymm cublasZsymm_v2
#define cublasChemm cublasChemm_v2
#define cublasZhemm cublasZhemm_v2
#define cublasStrsm cublasStrsm_v2
#define cublasDtrsm cublasDtrsm_v2
#define cublasCtrsm cublasCtrsm_v2
#define cublasZtrsm cublasZtrsm_v2
#define cublasStrmm cublasStrmm_v2
#define cublasDtrmm cublasDtrmm_v2
#define cublasCtrmm cublasCtrmm_v2
#define cublasZtrmm cublasZtrmm_v2
#define cublasSnrm2_64 cublasSnrm2_v2_64
#define cublasDnrm2_64 cublasDnrm2_v2_64
#define cublasScnrm2_64 cublasScnrm2_v2_64
#define cublasDznrm2_64 cublasDznrm2_v2_64
#define cublasSdot_64 cublasSdot_v2_64
#define cublasDdot_64 cublasDdot_v2_64
#define cublasCdotu_64 cublasCdotu_v2_64
#define cublasCdotc_64 cublasCdotc_v2_64
#define cublasZdotu_64 cublasZdotu_v2_64
#define cublasZdotc_64 cublasZdotc_v2_64
#define cublasSscal_64 cublasSscal_v2_64
#define cublasDscal_64 cublasDscal_v2_64
#define cublasCscal_64 cublasCscal_v2_64
#define cublasCsscal_64 cublasCsscal_v2_64
#define cublasZscal_64 cublasZscal_v2_64
#define cublasZdscal_64 cublasZdscal_v2_64
#define cublasSaxpy_64 cublasSaxpy_v2_64
#define cublasDaxpy_64 cublasDaxpy_v2_64
#define cublasCaxpy_64 cublasCaxpy_v2_64
#define cublasZaxpy_64 cublasZaxpy_v2_64
#define cublasScopy_64 cublasScopy_v2_64
#define cublasDcopy_64 cublasDcopy_v2_64
#define cublasCcopy_64 cublasCcopy_v2_64
#define cublasZcopy_64 cublasZcopy_v2_64
#define cublasSswap_64 cublasSswap_v2_64
#define cublasDswap_64 cublasDswap_v2_64
#define cublasCswap_64 cublasCswap_v2_64
#define cublasZswap_64 cublasZswap_v2_64
#define cublasIsamax_64 cublasIsamax_v2_64
#define cublasIdamax_64 cublasIdamax_v2_64
#define cublasIcamax_64 cublasIcamax_v2_64
#define cublasIzamax_64 cublasIzamax_v2_64
#define cublasIsamin_64 cublasIsamin_v2_64
#define cublasIdamin_64 cublasIdamin_v2_64
#define cublasIcamin_64 cublasIcamin_v2_64
#define cublasIzamin_64 cublasIzamin_v2_64
#define cublasSasum_64 cublasSasum_v2_64
#define cublasDasum_64 cublasDasum_v2_64
#define cublasScasum_64 cublasScasum_v2_64
#define cublasDzasum_64 cublasDzasum_v2_64
#define cublasSrot_64 cublasSrot_v2_64
#define cublasDrot_64 cublasDrot_v2_64
#define cublasCrot_64 cublasCrot_v2_64
#define cublasCsrot_64 cublasCsrot_v2_64
#define cublasZrot_64 cublasZrot_v2_64
#define cublasZdrot_64 cublasZdrot_v2_64
#define cublasSrotm_64 cublasSrotm_v2_64
#define cublasDrotm_64 cublasDrotm_v2_64
#define cublasSgemv_64 cublasSgemv_v2_64
#define cublasDgemv_64 cublasDgemv_v2_64
#define cublasCgemv_64 cublasCgemv_v2_64
#define cublasZgemv_64 cublasZgemv_v2_64
#define cublasSgbmv_64 cublasSgbmv_v2_64
#define cublasDgbmv_64 cublasDgbmv_v2_64
#define cublasCgbmv_64 cublasCgbmv_v2_64
#define cublasZgbmv_64 cublasZgbmv_v2_64
#define cublasStrmv_64 cublasStrmv_v2_64
#define cublasDtrmv_64 cublasDtrmv_v2_64
#define cublasCtrmv_64 cublasCtrmv_v2_64
#define cublasZtrmv_64 cublasZtrmv_v2_64
#define cublasStbmv_64 cublasStbmv_v2_64
#define cublasDtbmv_64 cublasDtbmv_v2_64
#define cublasCtbmv_64 cublasCtbmv_v2_64
#define cublasZtbmv_64 cublasZtbmv_v2_64
#define cublasStpmv_64 cublasStpmv_v2_64
#define cublasDtpmv_64 cublasDtpmv_v2_64
#define cublasCtpmv_64 cublasCtpmv_v2_64
#define cublasZtpmv_64 cublasZtpmv_v2_64
#define cublasStrsv_64 cublasStrsv_v2_64
#define cublasDtrsv_64 cublasDtrsv_v2_64
#define cublasCtrsv_64 cublasCtrsv_v2_64
#define cublasZtrsv_64 cublasZtrsv_v2_64
#define cublasStpsv_64 cublasStpsv_v2_64
#define cublasDtpsv_64 cublasDtpsv_v2_64
#define cublasCtpsv_64 cublasCtpsv_v2_64
#define cublasZtpsv_64 cublasZtpsv_v2_64
#define cublasStbsv_64 cublasStbsv_v2_64
#define cublasDtbsv_64 cublasDtbsv_v2_64
#define cublasCtbsv_64 cublasCtbsv_v2_64
#define cublasZtbsv_64 cublasZtbsv_v2_64
#define cublasSsymv_64 cublasSsymv_v2_64
#define cublasDsymv_64 cublasDsymv_v2_64
#define cublasCsymv_64 cublasCsymv_v2_64
#define cublasZsymv_64 cublasZsymv_v2_64
#define cublasChemv_64 cublasChemv_v2_64
#define cublasZhemv_64 cublasZhemv_v2_64
#define cublasSsbmv_64 cublasSsbmv_v2_64
#define cublasDsbmv_64 cublasDsbmv_v2_64
#define cublasChbmv_64 cublasChbmv_v2_64
#define cublasZhbmv_64 cublasZhbmv_v2_64
#define cublasSspmv_64 cublasSspmv_v2_64
#define cublasDspmv_64 cublasDspmv_v2_64
#define cublasChpmv_64 cublasChpmv_v2_64
#define cublasZhpmv_64 cublasZhpmv_v2_64
#define cublasSger_64 cublasSger_v2_64
#define cublasDger_64 cublasDger_v2_64
#define cublasCgeru_64 cublasCgeru_v2_64
#define cublasCgerc_64 cublasCgerc_v2_64
#define cublasZgeru_64 cublasZgeru_v2_64
#define cublasZgerc_64 cublasZgerc_v2_64
#define cublasSsyr_64 cublasSsyr_v2_64
#define cublasDsyr_64 cublasDsyr_v2_64
#define cublasCsyr_64 cublasCsyr_v2_64
#define cublasZsyr_64 cublasZsyr_v2_64
#define cublasCher_64 cublasCher_v2_64
#define cublasZher_64 cublasZher_v2_64
#define cublasSspr_64 cublasSspr_v2_64
#define cublasDspr_64 cublasDspr_v2_64
#define cublasChpr_64 cublasChpr_v2_64
#define cublasZhpr_64 cublasZhpr_v2_64
#define cublasSsyr2_64 cublasSsyr2_v2_64
#define cublasDsyr2_64 cublasDsyr2_v2_64
#define cublasCsyr2_64 cublasCsyr2_v2_64
#define cublasZsyr2_64 cublasZsyr2_v2_64
#define cublasCher2_64 cublasCher2_v2_64
#define cublasZher2_64 cublasZher2_v2_64
#define cublasSspr2_64 cublasSspr2_v2_64
#define cublasDspr2_64 cublasDspr2_v2_64
#define cublasChpr2_64 cublasChpr2_v2_64
#define cublasZhpr2_64 cublasZhpr2_v2_64
#define cublasSgemm_64 cublasSgemm_v2_64
#define cublasDgemm_64 cublasDgemm_v2_64
#define cublasCgemm_64 cublasCgemm_v2_64
#define cublasZgemm_64 cublasZgemm_v2_64
#define cublasSsyrk_64 cublasSsyrk_v2_64
#define cublasDsyrk_64 cublasDsyrk_v2_64
#define cublasCsyrk_64 cublasCsyrk_v2_64
#define cublasZsyrk_64 cublasZsyrk_v2_64
#define cublasCherk_64 cublasCherk_v2_64
#define cublasZherk_64 cublasZherk_v2_64
#define cublasSsyr2k_64 cublasSsyr2k_v2_64
#define cublasDsyr2k_64 cublasDsyr2k_v2_64
#define cublasCsyr2k_64 cublasCsyr2k_v2_64
#define cublasZsyr2k_64 cublasZsyr2k_v2_64
#define cublasCher2k_64 cublasCher2k_v2_64
#define cublasZher2k_64 cublasZher2k_v2_64
#define cublasSsymm_64 cublasSsymm_v2_64
#define cublasDsymm_64 cublasDsymm_v2_64
#define cublasCsymm_64 cublasCsymm_v2_64
#define cublasZsymm_64 cublasZsymm_v2_64
#define cublasChemm_64 cublasChemm_v2_64
#define cublasZhemm_64 cublasZhemm_v2_64
#define cublasStrsm_64 cublasStrsm_v2_64
#define cublasDtrsm_64 cublasDtrsm_v2_64
#define cublasCtrsm_64 cublasCtrsm_v2_64
#define cublasZtrsm_64 cublasZtrsm_v2_64
#define cublasStrmm_64 cublasStrmm_v2_64
#define cublasDtrmm_64 cublasDtrmm_v2_64
#define cublasCtrmm_64 cublasCtrmm_v2_64
#define cublasZtrmm_64 cublasZtrmm_v2_64
