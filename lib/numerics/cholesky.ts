// Matrices are row-major and `size` by `size`. Nothing here allocates.

/**
 * Overwrites the lower triangle of a symmetric matrix with L, where L·Lᵀ is the matrix. The upper
 * triangle is neither read nor written. Returns false if the matrix is not positive definite.
 */
export function factorCholesky(matrix: Float64Array, size: number): boolean {
  for (let column = 0; column < size; column++) {
    const pivotRow = column * size;
    let square = matrix[pivotRow + column];
    for (let k = 0; k < column; k++) square -= matrix[pivotRow + k] * matrix[pivotRow + k];
    if (!(square > 0)) return false;
    const pivot = Math.sqrt(square);
    matrix[pivotRow + column] = pivot;

    // Four rows at a time share each load of the pivot row, and their sums don't wait on each other.
    let row = column + 1;
    for (; row + 3 < size; row += 4) {
      const first = row * size;
      const second = first + size;
      const third = second + size;
      const fourth = third + size;
      let firstSum = matrix[first + column];
      let secondSum = matrix[second + column];
      let thirdSum = matrix[third + column];
      let fourthSum = matrix[fourth + column];
      for (let k = 0; k < column; k++) {
        const entry = matrix[pivotRow + k];
        firstSum -= matrix[first + k] * entry;
        secondSum -= matrix[second + k] * entry;
        thirdSum -= matrix[third + k] * entry;
        fourthSum -= matrix[fourth + k] * entry;
      }
      matrix[first + column] = firstSum / pivot;
      matrix[second + column] = secondSum / pivot;
      matrix[third + column] = thirdSum / pivot;
      matrix[fourth + column] = fourthSum / pivot;
    }
    for (; row < size; row++) {
      const start = row * size;
      let sum = matrix[start + column];
      for (let k = 0; k < column; k++) sum -= matrix[start + k] * matrix[pivotRow + k];
      matrix[start + column] = sum / pivot;
    }
  }
  return true;
}

/** Overwrites `vector` with L⁻¹·vector. Like the factoring, it takes four rows at a time. */
export function solveLower(factor: Float64Array, size: number, vector: Float64Array): void {
  for (let top = 0; top < size; top += 4) {
    const isWhole = top + 3 < size;
    if (isWhole) {
      const start = top * size;
      let first = vector[top];
      let second = vector[top + 1];
      let third = vector[top + 2];
      let fourth = vector[top + 3];
      for (let k = 0; k < top; k++) {
        const solved = vector[k];
        first -= factor[start + k] * solved;
        second -= factor[start + size + k] * solved;
        third -= factor[start + 2 * size + k] * solved;
        fourth -= factor[start + 3 * size + k] * solved;
      }
      vector[top] = first;
      vector[top + 1] = second;
      vector[top + 2] = third;
      vector[top + 3] = fourth;
    }
    for (let row = top; row < Math.min(top + 4, size); row++) {
      let rest = vector[row];
      for (let k = isWhole ? top : 0; k < row; k++) rest -= factor[row * size + k] * vector[k];
      vector[row] = rest / factor[row * size + row];
    }
  }
}

/** Overwrites `vector` with L⁻ᵀ·vector, four rows at a time. */
export function solveLowerTransposed(
  factor: Float64Array,
  size: number,
  vector: Float64Array,
): void {
  for (let bottom = size - 1; bottom >= 0; bottom -= 4) {
    const top = Math.max(bottom - 3, 0);
    for (let row = bottom; row >= top; row--) {
      const solved = (vector[row] /= factor[row * size + row]);
      for (let k = top; k < row; k++) vector[k] -= factor[row * size + k] * solved;
    }
    if (top === 0) return;
    const start = top * size;
    const first = vector[top];
    const second = vector[top + 1];
    const third = vector[top + 2];
    const fourth = vector[top + 3];
    for (let k = 0; k < top; k++) {
      vector[k] =
        vector[k] -
        factor[start + 3 * size + k] * fourth -
        factor[start + 2 * size + k] * third -
        factor[start + size + k] * second -
        factor[start + k] * first;
    }
  }
}

/** Overwrites `vector` with (L·Lᵀ)⁻¹·vector. */
export function solveCholesky(factor: Float64Array, size: number, vector: Float64Array): void {
  solveLower(factor, size, vector);
  solveLowerTransposed(factor, size, vector);
}

/** Fills both triangles of `inverse`, which must be another array, with (L·Lᵀ)⁻¹. */
export function invertCholesky(factor: Float64Array, size: number, inverse: Float64Array): void {
  // Lᵀ·inverse = L⁻¹ is lower triangular, which gives each row from the rows below it.
  for (let row = size - 1; row >= 0; row--) {
    const start = row * size;
    const pivot = factor[start + row];
    for (let k = row + 1; k < size; k++) inverse[start + k] = factor[k * size + row] / pivot;
    let diagonal = 1 / (pivot * pivot);
    for (let other = row + 1; other < size; other++) {
      const otherStart = other * size;
      let sum = 0;
      for (let k = row + 1; k < size; k++) sum -= inverse[start + k] * inverse[otherStart + k];
      inverse[otherStart + row] = sum;
      diagonal -= sum * inverse[start + other];
    }
    inverse[start + row] = diagonal;
    for (let k = row + 1; k < size; k++) inverse[start + k] = inverse[k * size + row];
  }
}
