// The kernels of a transformer, written as they would be for nvcc, and a program that runs each once, in order.
#include <hip/hip_fp16.h>
#include <hip/hip_runtime.h>

#include <cmath>
#include <cstdio>
#include <cstdlib>
#include <vector>

constexpr int block_size = 64;
constexpr int head_size = 64;

namespace {

template <typename Combine>
__device__ float across_block(float value, Combine combine) {
  __shared__ float values[block_size];
  values[threadIdx.x] = value;
  __syncthreads();
  for (unsigned stride = block_size / 2; stride > 0; stride /= 2) {
    if (threadIdx.x < stride) values[threadIdx.x] = combine(values[threadIdx.x], values[threadIdx.x + stride]);
    __syncthreads();
  }
  const float result = values[0];
  __syncthreads();
  return result;
}

__device__ float block_sum(float value) {
  return across_block(value, [](float a, float b) { return a + b; });
}

__device__ float block_max(float value) {
  return across_block(value, [](float a, float b) { return fmaxf(a, b); });
}

__device__ int global_index() { return static_cast<int>((blockIdx.x * blockDim.x) + threadIdx.x); }

// One query of one head a block, with a running softmax over tiles of keys.
template <bool soft_cap>
__device__ void attend(const float* queries, const __half* keys, const __half* values, float* out, int length,
                       float slope_base, float cap) {
  __shared__ float weights[block_size];
  const int head = static_cast<int>(blockIdx.x);
  const int lane = static_cast<int>(threadIdx.x);
  const float slope = powf(slope_base, head + 1);  // NOLINT(bugprone-narrowing-conversions): as such kernels write it
  float maximum = -INFINITY;
  float total = 0;
  float result = 0;
  for (int tile = 0; tile < length; tile += block_size) {
    float score = 0;
    for (int i = 0; i < head_size; ++i) {
      score += queries[(head * head_size) + i] * __half2float(keys[((tile + lane) * head_size) + i]);
    }
    score /= sqrtf(head_size);
    if (soft_cap) score = cap * tanhf(score / cap);
    score += slope * static_cast<float>(tile + lane - length);
    const float new_maximum = fmaxf(maximum, block_max(score));
    const float rescale = expf(maximum - new_maximum);
    weights[lane] = expf(score - new_maximum);
    total = (total * rescale) + block_sum(weights[lane]);
    result *= rescale;
    for (int i = 0; i < block_size; ++i) result += weights[i] * __half2float(values[((tile + i) * head_size) + lane]);
    maximum = new_maximum;
  }
  out[(head * head_size) + lane] = result / total;
}

}  // namespace

extern "C" {

__global__ void attention(const float* queries, const __half* keys, const __half* values, float* out, int length,
                          float slope_base) {
  attend<false>(queries, keys, values, out, length, slope_base, 0);
}

__global__ void attention_soft_cap(const float* queries, const __half* keys, const __half* values, float* out,
                                   int length, float slope_base, float cap) {
  attend<true>(queries, keys, values, out, length, slope_base, cap);
}

__global__ void softmax(const float* in, float* out, int width, float temperature) {
  const int row = static_cast<int>(blockIdx.x) * width;
  const int first = static_cast<int>(threadIdx.x);
  float maximum = -INFINITY;
  for (int i = first; i < width; i += block_size) maximum = fmaxf(maximum, in[row + i]);
  maximum = block_max(maximum);
  float total = 0;
  for (int i = first; i < width; i += block_size) {
    out[row + i] = expf((in[row + i] - maximum) / temperature);
    total += out[row + i];
  }
  total = block_sum(total);
  for (int i = first; i < width; i += block_size) out[row + i] /= total;
}

__global__ void cross_entropy(const float* logits, const float* labels, float* losses, int width) {
  const int row = static_cast<int>(blockIdx.x) * width;
  const int first = static_cast<int>(threadIdx.x);
  float maximum = -INFINITY;
  for (int i = first; i < width; i += block_size) maximum = fmaxf(maximum, logits[row + i]);
  maximum = block_max(maximum);
  float total = 0;
  for (int i = first; i < width; i += block_size) total += expf(logits[row + i] - maximum);
  const float offset = maximum + logf(block_sum(total));
  float loss = 0;
  for (int i = first; i < width; i += block_size) loss += labels[row + i] * (offset - logits[row + i]);
  losses[blockIdx.x] = block_sum(loss);
}

__global__ void layer_norm(const float* in, const float* gain, const float* bias, float* out, int width,
                           float epsilon) {
  const int row = static_cast<int>(blockIdx.x) * width;
  const int first = static_cast<int>(threadIdx.x);
  float sum = 0;
  for (int i = first; i < width; i += block_size) sum += in[row + i];
  const float mean = block_sum(sum) / static_cast<float>(width);
  float squares = 0;
  for (int i = first; i < width; i += block_size) squares += (in[row + i] - mean) * (in[row + i] - mean);
  const float scale = 1.0F / sqrtf((block_sum(squares) / static_cast<float>(width)) + epsilon);
  for (int i = first; i < width; i += block_size) out[row + i] = ((in[row + i] - mean) * scale * gain[i]) + bias[i];
}

__global__ void rms_norm(const float* in, const float* gain, float* out, int width, float epsilon) {
  const int row = static_cast<int>(blockIdx.x) * width;
  const int first = static_cast<int>(threadIdx.x);
  float squares = 0;
  for (int i = first; i < width; i += block_size) squares += in[row + i] * in[row + i];
  const float scale = rsqrtf((block_sum(squares) / static_cast<float>(width)) + epsilon);
  for (int i = first; i < width; i += block_size) out[row + i] = in[row + i] * scale * gain[i];
}

__global__ void gelu(const float* in, float* out) {
  const float x = in[global_index()];
  out[global_index()] = 0.5F * x * (1.0F + tanhf(0.79788456F * (x + (0.044715F * x * x * x))));
}

__global__ void swiglu(const float* gate, const float* up, float* out) {
  const float x = gate[global_index()];
  out[global_index()] = x / (1.0F + expf(-x)) * up[global_index()];
}

__global__ void softplus(const float* in, float* out) {
  const float x = in[global_index()];
  out[global_index()] = x > 20.0F ? x : logf(1.0F + expf(x));
}

// One position a block, and one pair a thread.
__global__ void rope(const float2* in, float2* out, float base, int dimensions) {
  const float frequency = powf(base, -2.0F * static_cast<float>(threadIdx.x) / static_cast<float>(dimensions));
  const float angle = static_cast<float>(blockIdx.x) * frequency;
  const float2 pair = in[global_index()];
  out[global_index()] = make_float2((pair.x * cosf(angle)) - (pair.y * sinf(angle)),  //
                                    (pair.x * sinf(angle)) + (pair.y * cosf(angle)));
}

__global__ void adamw(float* weights, const float* gradients, float2* moments, float rate, float beta1, float beta2,
                      float decay, int step) {
  const int i = global_index();
  const float gradient = gradients[i];
  const float mean = (beta1 * moments[i].x) + ((1.0F - beta1) * gradient);
  const float square = (beta2 * moments[i].y) + ((1.0F - beta2) * gradient * gradient);
  moments[i] = make_float2(mean, square);
  // NOLINTBEGIN(bugprone-narrowing-conversions): as such kernels write it
  const float unbiased_mean = mean / (1.0F - powf(beta1, step));
  const float unbiased_square = square / (1.0F - powf(beta2, step));
  // NOLINTEND(bugprone-narrowing-conversions)
  weights[i] -= rate * ((unbiased_mean / (sqrtf(unbiased_square) + 1e-8F)) + (decay * weights[i]));
}

}  // extern "C"

namespace {

constexpr int blocks = 4;
constexpr int width = 256;

void require(hipError_t status) {
  if (status == hipSuccess) return;
  std::fprintf(stderr, "%s\n", hipGetErrorString(status));
  std::exit(EXIT_FAILURE);
}

// Enough for any of the kernels, spread between the bounds. It lives until the program ends.
template <typename Element, typename Stored = Element>
Element* filled(float low, float high) {
  std::vector<Stored> values(std::size_t{width} * head_size);
  for (std::size_t i = 0; i < values.size(); ++i) {
    values[i] = Stored(low + ((high - low) * static_cast<float>(i * 37 % 101) / 100));
  }
  Element* memory = nullptr;
  require(hipMalloc(&memory, values.size() * sizeof(Stored)));
  require(hipMemcpy(memory, values.data(), values.size() * sizeof(Stored), hipMemcpyHostToDevice));
  return memory;
}

template <typename Kernel, typename... Arguments>
void run(Kernel kernel, Arguments... arguments) {
  kernel<<<blocks, block_size>>>(arguments...);
  require(hipGetLastError());
  require(hipDeviceSynchronize());
}

}  // namespace

int main() {
  const auto* in = filled<float>(-3, 3);
  const auto* positive = filled<float>(0, 1);
  const auto* halves = filled<__half>(-1, 1);
  auto* out = filled<float>(-1, 1);
  auto* pairs = filled<float2, float>(0, 1);
  run(attention, in, halves, halves, out, width, 0.5F);
  run(attention_soft_cap, in, halves, halves, out, width, 0.5F, 30.0F);
  run(softmax, in, out, width, 0.8F);
  run(cross_entropy, in, positive, out, width);
  run(layer_norm, in, positive, positive, out, width, 1e-5F);
  run(rms_norm, in, positive, out, width, 1e-5F);
  run(gelu, in, out);
  run(swiglu, in, positive, out);
  run(softplus, in, out);
  run(rope, pairs, pairs, 10000.0F, 2 * block_size);
  run(adamw, out, in, pairs, 1e-3F, 0.9F, 0.999F, 0.01F, 100);
}
