#pragma once

// Each row of `scores` and `mask` has `width` elements. A mask of -infinity hides an element.
void masked_softmax(const float* scores, const float* mask, float* out, int rows, int width);

void gelu(const float* in, float* out, int count);

// Rotates each pair of a row by an angle that grows with the row's position.
void rope(const float* in, float* out, int positions, int width);
