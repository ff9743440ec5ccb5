/** A running mean in which each term counts for less than the next. */
class TrackRecord {
  private sum = 0;
  private weight = 0;
  private newSum = 0;
  private newWeight = 0;

  constructor(private readonly fade: number) {}

  /** Over the terms that have ended, with `priorWeight` more observations at `priorMean`. */
  mean(priorWeight: number, priorMean: number = 0): number {
    return (this.sum + priorWeight * priorMean) / (this.weight + priorWeight);
  }

  /** Has no effect until the term ends, so no vote can inform a forecast for its own term. */
  note(value: number): void {
    this.noteAgainst(value, 1);
  }

  /** The mean is then the slope of the values on their predictors. */
  noteAgainst(value: number, predictor: number): void {
    this.newSum += value * predictor;
    this.newWeight += predictor * predictor;
  }

  endTerm(): void {
    this.sum = this.fade * (this.sum + this.newSum);
    this.weight = this.fade * (this.weight + this.newWeight);
    this.newSum = this.newWeight = 0;
  }
}

/** Values made on first use, and found by several keys without joining them into one. */
export class Registry<Value> {
  private readonly branches = new Map<unknown, Registry<Value>>();
  private value?: Value;

  constructor(private readonly make: () => Value) {}

  at(key: unknown): Registry<Value> {
    let branch = this.branches.get(key);
    if (!branch) this.branches.set(key, (branch = new Registry(this.make)));
    return branch;
  }

  get(...keys: unknown[]): Value {
    const leaf = keys.reduce((branch: Registry<Value>, key) => branch.at(key), this);
    return (leaf.value ??= this.make());
  }
}

/** The finer the subject, the fewer its cases, and the longer it must be remembered. */
export class TrackRecords {
  private readonly all: TrackRecord[] = [];
  readonly recent = this.fadingBy(0.8);
  readonly medium = this.fadingBy(0.89);
  readonly long = this.fadingBy(0.94);

  endTerm(): void {
    for (const record of this.all) record.endTerm();
  }

  private fadingBy(fade: number): Registry<TrackRecord> {
    return new Registry(() => this.all[this.all.push(new TrackRecord(fade)) - 1]);
  }
}
