#pragma once

namespace model {

// Makes the units worse than the hardware's, for the test that shows the check can fail.
inline int extra_ulps = 0;  // NOLINT(cppcoreguidelines-avoid-non-const-global-variables)

}  // namespace model
