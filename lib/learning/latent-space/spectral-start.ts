import { leadingEigenvectors } from "@/lib/numerics/eigenvectors";
import type { Random } from "@/lib/numerics/random";
import { dot } from "@/lib/numerics/vectors";
import type { Network } from "./model";

const ITERATIONS = 100;
/** Parts nodes that have the same links, and small islands, which would all start at the origin. */
const JITTER = 0.01;

/**
 * Positions of unit spread from the leading eigenvectors of the normalised links. Adding the mean
 * degree to each degree (Qin and Rohe, 2013) keeps small islands from taking over an axis.
 */
export function spectralStart(network: Network, dimensions: number, random: Random): Float64Array {
  const { size, senders, receivers } = network;
  const degrees = new Float64Array(size).fill((2 * senders.length) / size);
  for (const ends of [senders, receivers]) for (const node of ends) degrees[node]++;
  const norms = degrees.map((degree) => 1 / Math.sqrt(degree));

  function multiply(vector: Float64Array, product: Float64Array): void {
    // The shift puts the positive eigenvalues ahead of the negative ones.
    for (let node = 0; node < size; node++) product[node] = vector[node] / 2;
    for (let link = 0; link < senders.length; link++) {
      const weight = norms[senders[link]] * norms[receivers[link]];
      product[senders[link]] += weight * vector[receivers[link]];
      product[receivers[link]] += weight * vector[senders[link]];
    }
  }

  const wanted = { size, count: dimensions + 1, iterations: ITERATIONS };
  // The first says only how well linked each node is.
  const [, ...axes] = leadingEigenvectors(multiply, wanted, random);
  const positions = new Float64Array(size * dimensions);
  axes.forEach((vector, axis) => {
    const coordinates = vector.map((entry, node) => entry * norms[node]);
    const spread = Math.sqrt(dot(coordinates, coordinates) / size) || 1;
    coordinates.forEach((coordinate, node) => {
      positions[node * dimensions + axis] = coordinate / spread + JITTER * random.normal();
    });
  });
  return positions;
}
