// Forced in under _GLIBCXX_ASSERTIONS: gives libstdc++'s failure handler a device overload, so that std::array and its
// kin compile in kernels. A failed check there traps. It includes nothing, so the user's own macros still come first.
#pragma once
#pragma clang system_header

#if defined(__HIP__) && defined(__GLIBCXX__)
// NOLINTBEGIN(bugprone-reserved-identifier, cert-dcl58-cpp): the names are the library's
namespace std {

__attribute__((device, __noreturn__)) inline void __glibcxx_assert_fail(const char* /*file*/, int /*line*/,
                                                                        const char* /*function*/,
                                                                        const char* /*condition*/) noexcept {
  __builtin_trap();
}

}  // namespace std
// NOLINTEND(bugprone-reserved-identifier, cert-dcl58-cpp)
#endif
