/** All that the U-turn test needs to know of consecutive steps of a trajectory. */
export class Stretch {
  private readonly momentumSum: Float64Array;
  private first: Float64Array;
  private last: Float64Array;

  constructor(dimension: number) {
    this.momentumSum = new Float64Array(dimension);
    this.first = new Float64Array(dimension);
    this.last = new Float64Array(dimension);
  }

  begin(momentum: Float64Array): void {
    this.momentumSum.set(momentum);
    this.first.set(momentum);
    this.last.set(momentum);
  }

  reverse(): void {
    const first = this.first;
    this.first = this.last;
    this.last = first;
  }

  /**
   * Appends the next stretch, and returns false at a U-turn (Betancourt, 2017, appendix A.4.2).
   * Each part is also tested with the nearest step of the other, or a whole orbit could go unseen.
   */
  join(next: Stretch): boolean {
    const { momentumSum, first, last } = this;
    let wholeAtStart = 0;
    let wholeAtEnd = 0;
    let earlyAtStart = 0;
    let earlyAtEnd = 0;
    let lateAtStart = 0;
    let lateAtEnd = 0;
    for (let at = 0; at < momentumSum.length; at++) {
      const early = momentumSum[at] + next.first[at];
      const late = last[at] + next.momentumSum[at];
      const whole = (momentumSum[at] += next.momentumSum[at]);
      wholeAtStart += whole * first[at];
      wholeAtEnd += whole * next.last[at];
      earlyAtStart += early * first[at];
      earlyAtEnd += early * next.first[at];
      lateAtStart += late * last[at];
      lateAtEnd += late * next.last[at];
      last[at] = next.last[at];
    }
    return Math.min(wholeAtStart, wholeAtEnd, earlyAtStart, earlyAtEnd, lateAtStart, lateAtEnd) > 0;
  }
}
