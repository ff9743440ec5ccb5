/** Points of a space, with the coordinates of one after those of another. */
export interface Points {
  dimensions: number;
  positions: Float64Array;
}

export function pointCount({ positions, dimensions }: Points): number {
  return positions.length / dimensions;
}

export function pointAt({ positions, dimensions }: Points, index: number): Float64Array {
  return positions.subarray(index * dimensions, (index + 1) * dimensions);
}

export function squaredDistance(points: Points, index: number, target: ArrayLike<number>): number {
  const { positions, dimensions } = points;
  let sum = 0;
  for (let axis = 0; axis < dimensions; axis++) {
    const gap = positions[index * dimensions + axis] - target[axis];
    sum += gap * gap;
  }
  return sum;
}

export function centroid(points: Points): Float64Array {
  const { positions, dimensions } = points;
  const centre = new Float64Array(dimensions);
  for (let at = 0; at < positions.length; at++) centre[at % dimensions] += positions[at];
  return centre.map((sum) => sum / pointCount(points));
}
