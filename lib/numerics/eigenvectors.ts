import type { Random } from "./random";
import { addScaled, dot, scale } from "./vectors";

/** Adds the product of a symmetric matrix and `vector` to `product`, which comes zeroed. */
export type SymmetricProduct = (vector: Float64Array, product: Float64Array) => void;

interface Wanted {
  size: number;
  count: number;
  iterations: number;
}

/**
 * Unit eigenvectors for the eigenvalues of greatest size, greatest first, by orthogonal iteration.
 * Those beyond the matrix's rank are zero.
 */
export function leadingEigenvectors(
  multiply: SymmetricProduct,
  { size, count, iterations }: Wanted,
  random: Random,
): Float64Array[] {
  const vectors = Array.from({ length: count }, () =>
    Float64Array.from({ length: size }, () => random.normal()),
  );
  const product = new Float64Array(size);
  for (let iteration = 0; iteration < iterations; iteration++) {
    vectors.forEach((vector, rank) => {
      multiply(vector, product.fill(0));
      const before = dot(product, product);
      for (const earlier of vectors.slice(0, rank)) {
        addScaled(product, -dot(product, earlier), earlier);
      }
      const left = dot(product, product);
      scale(product, left > 1e-20 * before ? 1 / Math.sqrt(left) : 0);
      vector.set(product);
    });
  }
  return vectors;
}
