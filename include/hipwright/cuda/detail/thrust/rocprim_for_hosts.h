// Only clang can read <rocprim/type_traits.hpp>. This is all that rocThrust takes from it in a C++ source.
#pragma once
#pragma GCC system_header

#include <type_traits>

namespace rocprim {
#if __cplusplus >= 201703L
using std::invoke_result;
#else
template <class Function, class... Arguments>
struct invoke_result : std::result_of<Function(Arguments...)> {};
#endif
}  // namespace rocprim
