#include <pybind11/pybind11.h>
#include <pybind11/stl.h>

#include "softmax.hpp"

PYBIND11_MODULE(_core, module) {
  module.def("gpu_count", &gpu_count, "The number of GPUs that HIP sees.");
  module.def("softmax", &softmax, pybind11::arg("scores"), pybind11::call_guard<pybind11::gil_scoped_release>(),
             "Turns scores into probabilities. A score of -inf gets 0.");
}
