// Prints each function of <hipwright/math.hpp> at one point, as a C++ compiler builds it.
#include <hipwright/math.hpp>
#include <iostream>

#define PRINT(name, ...) \
  std::cout << #name " " << hipwright::fast::name(__VA_ARGS__) << ' ' << hipwright::precise::name(__VA_ARGS__) << '\n'

int main() {
  const float x = 0.75F;
  const float y = 2.5F;
  PRINT(div, x, y);
  PRINT(pow, x, y);
  PRINT(rcp, x);
  PRINT(sqrt, x);
  PRINT(rsqrt, x);
  PRINT(exp, x);
  PRINT(exp2, x);
  PRINT(exp10, x);
  PRINT(log, x);
  PRINT(log2, x);
  PRINT(log10, x);
  PRINT(tanh, x);
  PRINT(sin, x);
  PRINT(cos, x);
  PRINT(tan, x);
}
