// The version is that of CUDA 12.0. Programs test the include guards to learn what is declared.
#define CUSPARSE_VER_MAJOR 12
#define CUSPARSE_VER_MINOR 0
#define CUSPARSE_VER_PATCH 0
#define CUSPARSE_VER_BUILD 0
#define CUSPARSE_VERSION 12000
#define CUSPARSE_H_
#define CUSPARSEAPI
