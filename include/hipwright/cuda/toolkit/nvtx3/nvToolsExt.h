// NVTX's marks and ranges, on ROCTx. That takes only a message: it has no domains, colors, categories or payloads.
#pragma GCC system_header
#ifndef NVTX_VERSION

#include <stdlib.h>
#include <string.h>
#include <wchar.h>

#include "../../detail/nvtx_types.h"
#include "../../detail/roctx.h"

// Gives UTF-8, which is to be freed.
static inline char* hipwright_nvtx_narrow(const wchar_t* wide) {
  char* const text = wide ? (char*)malloc(4 * wcslen(wide) + 1) : 0;
  char* end = text;
  if (!text) return 0;
  for (; *wide; ++wide) {
    const uint32_t code = (uint32_t)*wide;
    int left = (code > 0x7f) + (code > 0x7ff) + (code > 0xffff);
    *end++ = (char)((left ? 0xff80 >> left : 0) | code >> 6 * left);
    while (left--) *end++ = (char)(0x80 | (code >> 6 * left & 0x3f));
  }
  *end = 0;
  return text;
}

// A registered string is a copy that lasts as long as the program.
static inline nvtxStringHandle_t nvtxDomainRegisterStringA(nvtxDomainHandle_t domain, const char* text) {
  void* const copy = text && hipwright_roctxMarkA() ? malloc(strlen(text) + 1) : 0;
  return (nvtxStringHandle_t)(copy ? strcpy((char*)copy, text) : 0);
}
static inline nvtxStringHandle_t nvtxDomainRegisterStringW(nvtxDomainHandle_t domain, const wchar_t* text) {
  return (nvtxStringHandle_t)(hipwright_roctxMarkA() ? hipwright_nvtx_narrow(text) : 0);
}

// ROCTx does not take a null message.
static inline void nvtxMarkA(const char* text) {
  if (hipwright_roctxMarkA()) hipwright_roctxMarkA()(text ? text : "");
}
static inline nvtxRangeId_t nvtxRangeStartA(const char* text) {
  return hipwright_roctxRangeStartA() ? hipwright_roctxRangeStartA()(text ? text : "") : 0;
}
static inline void nvtxRangeEnd(nvtxRangeId_t range) {
  if (hipwright_roctxRangeStop()) hipwright_roctxRangeStop()(range);
}
static inline int nvtxRangePushA(const char* text) {
  return hipwright_roctxRangePushA() ? hipwright_roctxRangePushA()(text ? text : "") : NVTX_NO_PUSH_POP_TRACKING;
}
static inline int nvtxRangePop(void) {
  return hipwright_roctxRangePop() ? hipwright_roctxRangePop()() : NVTX_NO_PUSH_POP_TRACKING;
}
static inline void nvtxDomainRangeEnd(nvtxDomainHandle_t domain, nvtxRangeId_t range) { nvtxRangeEnd(range); }
static inline int nvtxDomainRangePop(nvtxDomainHandle_t domain) { return nvtxRangePop(); }

// The other forms of a function that takes a message. `keep` and `give` pass its result on, if it has one.
#define HIPWRIGHT_NVTX_FORMS(Result, name, keep, give)                                                       \
  static inline Result nvtx##name##W(const wchar_t* wide) {                                                  \
    char* const text = hipwright_nvtx_narrow(wide);                                                          \
    keep nvtx##name##A(text);                                                                                \
    free(text);                                                                                              \
    give;                                                                                                    \
  }                                                                                                          \
  static inline Result nvtx##name##Ex(const nvtxEventAttributes_t* event) {                                  \
    const int type = event ? event->messageType : NVTX_MESSAGE_UNKNOWN;                                      \
    keep type == NVTX_MESSAGE_TYPE_UNICODE ? nvtx##name##W(event->message.unicode)                           \
                                           : nvtx##name##A(type ? event->message.ascii : 0);                 \
    give;                                                                                                    \
  }                                                                                                          \
  static inline Result nvtxDomain##name##Ex(nvtxDomainHandle_t domain, const nvtxEventAttributes_t* event) { \
    keep nvtx##name##Ex(event);                                                                              \
    give;                                                                                                    \
  }
HIPWRIGHT_NVTX_FORMS(void, Mark, , return)
HIPWRIGHT_NVTX_FORMS(nvtxRangeId_t, RangeStart, const nvtxRangeId_t range =, return range)
HIPWRIGHT_NVTX_FORMS(int, RangePush, const int depth =, return depth)
#undef HIPWRIGHT_NVTX_FORMS

// The rest labels what ROCTx does not show. It does what NVTX does without a profiler.
#define HIPWRIGHT_NVTX_LABEL(name, ...)                         \
  static inline void name##A(__VA_ARGS__, const char* label) {} \
  static inline void name##W(__VA_ARGS__, const wchar_t* label) {}
HIPWRIGHT_NVTX_LABEL(nvtxNameCategory, uint32_t category)
HIPWRIGHT_NVTX_LABEL(nvtxDomainNameCategory, nvtxDomainHandle_t domain, uint32_t category)
HIPWRIGHT_NVTX_LABEL(nvtxNameOsThread, uint32_t thread)
static inline void nvtxInitialize(const void* reserved) {}
static inline nvtxDomainHandle_t nvtxDomainCreateA(const char* name) { return 0; }
static inline nvtxDomainHandle_t nvtxDomainCreateW(const wchar_t* name) { return 0; }
static inline void nvtxDomainDestroy(nvtxDomainHandle_t domain) {}
static inline nvtxResourceHandle_t nvtxDomainResourceCreate(nvtxDomainHandle_t domain,
                                                            nvtxResourceAttributes_t* resource) {
  return 0;
}
static inline void nvtxDomainResourceDestroy(nvtxResourceHandle_t resource) {}

#ifdef UNICODE
#define nvtxMark nvtxMarkW
#define nvtxRangeStart nvtxRangeStartW
#define nvtxRangePush nvtxRangePushW
#define nvtxNameCategory nvtxNameCategoryW
#define nvtxNameOsThread nvtxNameOsThreadW
#define nvtxDomainCreate nvtxDomainCreateW
#define nvtxDomainRegisterString nvtxDomainRegisterStringW
#define nvtxDomainNameCategory nvtxDomainNameCategoryW
#else
#define nvtxMark nvtxMarkA
#define nvtxRangeStart nvtxRangeStartA
#define nvtxRangePush nvtxRangePushA
#define nvtxNameCategory nvtxNameCategoryA
#define nvtxNameOsThread nvtxNameOsThreadA
#define nvtxDomainCreate nvtxDomainCreateA
#define nvtxDomainRegisterString nvtxDomainRegisterStringA
#define nvtxDomainNameCategory nvtxDomainNameCategoryA
#endif

#endif
