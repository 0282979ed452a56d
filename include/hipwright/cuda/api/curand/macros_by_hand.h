// The version is that of CUDA 12.0. Programs test the include guards to learn what is declared.
#define CURAND_VER_MAJOR 10
#define CURAND_VER_MINOR 3
#define CURAND_VER_PATCH 1
#define CURAND_VER_BUILD 0
#define CURAND_VERSION 10301
#define CURAND_H_
#define CURANDAPI
