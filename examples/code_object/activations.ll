; What a tensor compiler might emit. Each kernel maps one block's elements in place.
target triple = "amdgcn-amd-amdhsa"

declare i32 @llvm.amdgcn.workitem.id.x()
declare float @llvm.fmuladd.f32(float, float, float)
declare float @llvm.maxnum.f32(float, float)
declare float @llvm.minnum.f32(float, float)
declare float @__ocml_tanh_f32(float)
declare float @__ocml_pown_f32(float, i32)

define internal ptr addrspace(1) @element(ptr addrspace(1) %data) alwaysinline {
  %index = call i32 @llvm.amdgcn.workitem.id.x()
  %address = getelementptr float, ptr addrspace(1) %data, i32 %index
  ret ptr addrspace(1) %address
}

; GELU is x/2 * (1 + tanh(u)), where u is this cubic.
define internal float @gelu_argument(float %x) alwaysinline {
  %square = fmul float %x, %x
  %factor = call float @llvm.fmuladd.f32(float %square, float 0x3FA2444F20000000, float 0x3FE9884540000000)
  %u = fmul float %x, %factor
  ret float %u
}

define internal float @gelu_result(float %x, float %tanh) alwaysinline {
  %half = fmul float %x, 0.5
  %result = call float @llvm.fmuladd.f32(float %half, float %tanh, float %half)
  ret float %result
}

define amdgpu_kernel void @gelu_ocml(ptr addrspace(1) %data) {
  %address = call ptr addrspace(1) @element(ptr addrspace(1) %data)
  %x = load float, ptr addrspace(1) %address
  %u = call float @gelu_argument(float %x)
  %tanh = call float @__ocml_tanh_f32(float %u)
  %result = call float @gelu_result(float %x, float %tanh)
  store float %result, ptr addrspace(1) %address
  ret void
}

; The portable alternative: tanh as its Pade approximant of degrees 7 and 6, clamped where that reaches 1.
define amdgpu_kernel void @gelu_polynomial(ptr addrspace(1) %data) {
  %address = call ptr addrspace(1) @element(ptr addrspace(1) %data)
  %x = load float, ptr addrspace(1) %address
  %unclamped = call float @gelu_argument(float %x)
  %above = call float @llvm.maxnum.f32(float %unclamped, float -4.96875)
  %u = call float @llvm.minnum.f32(float %above, float 4.96875)
  %v = fmul float %u, %u
  %p1 = fadd float %v, 378.0
  %p2 = call float @llvm.fmuladd.f32(float %p1, float %v, float 17325.0)
  %p3 = call float @llvm.fmuladd.f32(float %p2, float %v, float 135135.0)
  %numerator = fmul float %p3, %u
  %q1 = call float @llvm.fmuladd.f32(float %v, float 28.0, float 3150.0)
  %q2 = call float @llvm.fmuladd.f32(float %q1, float %v, float 62370.0)
  %denominator = call float @llvm.fmuladd.f32(float %q2, float %v, float 135135.0)
  %tanh = fdiv float %numerator, %denominator
  %result = call float @gelu_result(float %x, float %tanh)
  store float %result, ptr addrspace(1) %address
  ret void
}

; Unlike exp(n * log(x)), pown is right for a negative base.
define amdgpu_kernel void @integer_power(ptr addrspace(1) %data, i32 %exponent) {
  %address = call ptr addrspace(1) @element(ptr addrspace(1) %data)
  %x = load float, ptr addrspace(1) %address
  %result = call float @__ocml_pown_f32(float %x, i32 %exponent)
  store float %result, ptr addrspace(1) %address
  ret void
}
