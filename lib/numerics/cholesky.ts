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

/** Overwrites `vector` with L⁻¹·vector. */
export function solveLower(factor: Float64Array, size: number, vector: Float64Array): void {
  for (let row = 0; row < size; row++) {
    const start = row * size;
    let sum = vector[row];
    for (let k = 0; k < row; k++) sum -= factor[start + k] * vector[k];
    vector[row] = sum / factor[start + row];
  }
}

/** Overwrites `vector` with L⁻ᵀ·vector. */
export function solveLowerTransposed(
  factor: Float64Array,
  size: number,
  vector: Float64Array,
): void {
  for (let row = size - 1; row >= 0; row--) {
    const start = row * size;
    const solved = (vector[row] /= factor[start + row]);
    for (let k = 0; k < row; k++) vector[k] -= factor[start + k] * solved;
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
