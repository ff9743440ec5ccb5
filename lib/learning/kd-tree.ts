import { pointCount, type Points, squaredDistance } from "@/lib/numerics/points";

const LEAF_SIZE = 4;

export interface Neighbour {
  index: number;
  squaredDistance: number;
}

/** Finds nearest neighbours by halving the points again and again along their widest axis. */
export class KdTree {
  /** The points' indices. Those near each other here tend to be near in space. */
  readonly order: Int32Array;
  /** The axis of the cut whose median stands at each place in the order. */
  private readonly axes: Uint8Array;

  constructor(private readonly points: Points) {
    this.order = new Int32Array(pointCount(points)).map((_, index) => index);
    this.axes = new Uint8Array(this.order.length);
    this.split(0, this.order.length);
  }

  /** Up to `count` of the points that `accepts`, nearest first. */
  nearest(
    target: ArrayLike<number>,
    count: number,
    accepts: (index: number) => boolean,
  ): Neighbour[] {
    const { order, axes, points } = this;
    const found: Neighbour[] = [];
    let reach = Infinity;

    const consider = (index: number): void => {
      const distance = squaredDistance(points, index, target);
      if (distance >= reach || !accepts(index)) return;
      const place = found.findLastIndex((other) => other.squaredDistance <= distance) + 1;
      found.splice(place, 0, { index, squaredDistance: distance });
      if (found.length > count) found.pop();
      if (found.length === count) reach = found[count - 1].squaredDistance;
    };
    const search = (start: number, end: number): void => {
      if (end - start <= LEAF_SIZE) {
        for (let at = start; at < end; at++) consider(order[at]);
        return;
      }
      const middle = (start + end) >> 1;
      const gap = target[axes[middle]] - this.coordinate(middle, axes[middle]);
      if (gap < 0) search(start, middle);
      else search(middle + 1, end);
      if (gap * gap >= reach) return;
      consider(order[middle]);
      if (gap < 0) search(middle + 1, end);
      else search(start, middle);
    };
    search(0, order.length);
    return found;
  }

  private coordinate(place: number, axis: number): number {
    return this.points.positions[this.order[place] * this.points.dimensions + axis];
  }

  private split(start: number, end: number): void {
    if (end - start <= LEAF_SIZE) return;
    const middle = (start + end) >> 1;
    this.axes[middle] = this.widestAxis(start, end);
    this.placeMedian(start, end, middle);
    this.split(start, middle);
    this.split(middle + 1, end);
  }

  private widestAxis(start: number, end: number): number {
    let widest = 0;
    let mostSpread = 0;
    for (let axis = 0; axis < this.points.dimensions; axis++) {
      let sum = 0;
      let squares = 0;
      for (let at = start; at < end; at++) {
        const coordinate = this.coordinate(at, axis);
        sum += coordinate;
        squares += coordinate * coordinate;
      }
      const spread = squares - (sum * sum) / (end - start);
      if (spread > mostSpread) [widest, mostSpread] = [axis, spread];
    }
    return widest;
  }

  /** Hoare's selection: nothing before the middle is greater than it, and nothing after is less. */
  private placeMedian(start: number, end: number, middle: number): void {
    const { order } = this;
    const axis = this.axes[middle];
    for (let first = start, last = end - 1; first < last;) {
      const pivot = this.coordinate(middle, axis);
      let low = first;
      let high = last;
      while (low <= high) {
        while (this.coordinate(low, axis) < pivot) low++;
        while (this.coordinate(high, axis) > pivot) high--;
        if (low > high) break;
        const held = order[low];
        order[low++] = order[high];
        order[high--] = held;
      }
      if (high < middle) first = low;
      if (middle < low) last = high;
    }
  }
}
