/**
 * What the rows so far have said of a case. Cases whose rows agree share one history, so a
 * million of them need little more memory than their names.
 */
export class CaseHistory {
  /** How many of the file's cases stop at this history. */
  cases = 0;
  private readonly sequels = new Map<number, CaseHistory>();

  constructor(
    readonly outcome: number,
    /** How many cases each of those stands for. */
    readonly count: number,
    /** By level, with a gap where there has been no row. */
    readonly listings: (number | undefined)[] = [],
  ) {}

  withRow(level: number, listing: number): CaseHistory {
    const key = level * 2 ** 30 + listing;
    let sequel = this.sequels.get(key);
    if (!sequel) {
      const listings = [...this.listings];
      listings[level] = listing;
      this.sequels.set(key, (sequel = new CaseHistory(this.outcome, this.count, listings)));
    }
    return sequel;
  }

  *withSequels(): Generator<CaseHistory> {
    yield this;
    for (const sequel of this.sequels.values()) yield* sequel.withSequels();
  }
}
