const LARGEST_PLAIN_BUCKET = 24;

/** Sorts finite numbers in about linear time, and remembers where each came from. */
export class BucketSorter {
  readonly sorted: Float64Array;
  /** `sorted[rank]` was `values[origins[rank]]`. */
  readonly origins: Int32Array;
  private readonly unmoved: Int32Array;
  private readonly spareValues: Float64Array;
  private readonly spareOrigins: Int32Array;
  private readonly bucketStarts: Int32Array;
  /** Pairs of start and end: the stretches of `sorted` that are still to be spread out. */
  private readonly crowded: number[] = [];

  constructor(count: number) {
    this.sorted = new Float64Array(count);
    this.origins = new Int32Array(count);
    this.unmoved = new Int32Array(count);
    for (let index = 0; index < count; index++) this.unmoved[index] = index;
    this.spareValues = new Float64Array(count);
    this.spareOrigins = new Int32Array(count);
    this.bucketStarts = new Int32Array(count + 1);
  }

  sort(values: Float64Array): void {
    const { sorted, origins, spareValues, spareOrigins, crowded } = this;
    sorted.set(values);
    origins.set(this.unmoved);
    crowded.push(0, values.length);
    while (crowded.length > 0) {
      const end = crowded.pop()!;
      const start = crowded.pop()!;
      spareValues.set(sorted.subarray(start, end));
      spareOrigins.set(origins.subarray(start, end));
      this.spread(start, end - start);
    }
    insertionSort(sorted, origins);
  }

  /** Deals the spare arrays into `count` buckets of equal width, laid out from `start`. */
  private spread(start: number, count: number): void {
    const { spareValues, bucketStarts } = this;
    const least = leastOf(spareValues, count);
    const scale = (count - 1) / (greatestOf(spareValues, count) - least);
    if (!(scale > 0 && scale < Infinity)) return;
    bucketStarts.fill(0, 0, count + 1);
    countBuckets(spareValues, count, least, scale, bucketStarts);
    placeBuckets(bucketStarts, count, start, this.crowded);
    this.deal(count, least, scale);
  }

  private deal(count: number, least: number, scale: number): void {
    const { sorted, origins, spareValues, spareOrigins, bucketStarts } = this;
    for (let index = 0; index < count; index++) {
      const value = spareValues[index];
      const place = bucketStarts[((value - least) * scale) | 0]++;
      sorted[place] = value;
      origins[place] = spareOrigins[index];
    }
  }
}

// One loop a function: the engine compiles each as soon as it is hot, and never has to undo that.

function leastOf(values: Float64Array, count: number): number {
  let least = values[0];
  for (let index = 1; index < count; index++) if (values[index] < least) least = values[index];
  return least;
}

function greatestOf(values: Float64Array, count: number): number {
  let most = values[0];
  for (let index = 1; index < count; index++) if (values[index] > most) most = values[index];
  return most;
}

function countBuckets(
  values: Float64Array,
  count: number,
  least: number,
  scale: number,
  sizes: Int32Array,
): void {
  for (let index = 0; index < count; index++) sizes[((values[index] - least) * scale) | 0]++;
}

/** Turns the buckets' sizes into their starts. */
function placeBuckets(buckets: Int32Array, count: number, start: number, crowded: number[]): void {
  for (let bucket = 0; bucket < count; bucket++) {
    const size = buckets[bucket];
    if (size > LARGEST_PLAIN_BUCKET) crowded.push(start, start + size);
    buckets[bucket] = start;
    start += size;
  }
}

function insertionSort(values: Float64Array, origins: Int32Array): void {
  for (let next = 1; next < values.length; next++) {
    const value = values[next];
    if (!(value < values[next - 1])) continue;
    const origin = origins[next];
    let place = next;
    for (; place > 0 && values[place - 1] > value; place--) {
      values[place] = values[place - 1];
      origins[place] = origins[place - 1];
    }
    values[place] = value;
    origins[place] = origin;
  }
}
