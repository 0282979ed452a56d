// Checks each instance against the same formula on the CPU.
#include "activations.hpp"

namespace {

template <class Operation>
bool check(const char* name) {
  const std::vector<float> input = example::sample(1000, 4);
  std::vector<float> expected = input;
  for (float& value : expected) value = Operation::of(value);
  return example::agrees(name, activate<Operation, float>(input), expected, 1e-4) &&
         example::agrees(name, activate<Operation, double>(input), expected, 1e-4);
}

}  // namespace

int main() {
  example::skip_without_gpu();
  const bool agree =
      check<Relu>("ReLU") && check<Sigmoid>("sigmoid") && check<Silu>("SiLU") && check<Softplus>("softplus");
  return agree ? EXIT_SUCCESS : EXIT_FAILURE;
}
