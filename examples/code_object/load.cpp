// Loads the code object that the first argument names, and checks its kernels against the CPU.
#include "example.hpp"

namespace {

constexpr unsigned count = 256;

std::vector<float> run(hipModule_t module, const char* name, const std::vector<float>& input, int exponent) {
  hipFunction_t kernel = nullptr;
  example::check(hipModuleGetFunction(&kernel, module, name));
  const example::DeviceArray<float> values(input);
  float* data = values.data();
  void* arguments[] = {static_cast<void*>(&data), &exponent};
  example::check(hipModuleLaunchKernel(kernel, 1, 1, 1, count, 1, 1, 0, nullptr, arguments, nullptr));
  return values.to_host();
}

}  // namespace

int main(int argc, char** argv) {
  if (argc != 2) {
    std::fputs("Usage: code_object activations.hsaco\n", stderr);
    return EXIT_FAILURE;
  }
  example::skip_without_gpu();
  hipModule_t module = nullptr;
  example::check(hipModuleLoad(&module, argv[1]));

  const std::vector<float> input = example::sample(count, 3);
  std::vector<double> gelu, cube;
  for (const double x : input) {
    gelu.push_back(0.5 * x * (1 + std::tanh(0.79788456 * x * (1 + 0.044715 * x * x))));
    cube.push_back(x * x * x);
  }
  const bool passed = example::agrees("GELU from ocml", run(module, "gelu_ocml", input, 0), gelu, 1e-5) &&
                      example::agrees("GELU as a polynomial", run(module, "gelu_polynomial", input, 0), gelu, 1e-3) &&
                      example::agrees("integer power", run(module, "integer_power", input, 3), cube, 1e-4);
  example::check(hipModuleUnload(module));
  return passed ? EXIT_SUCCESS : EXIT_FAILURE;
}
