import { solveLowerTransposed } from "@/lib/numerics/cholesky";
import type { Random } from "@/lib/numerics/random";
import { dot, sum } from "@/lib/numerics/vectors";
import { NormalEquations } from "./normal-equations";
import { drawNoise, drawRates, drawShareSpread } from "./hyperparameters";
import { Margin } from "./margin";
import type { RobustModel } from "./model";
import { UnroundedScores } from "./unrounded-scores";
import { Verdicts, type ChainState } from "./verdicts";

/** One rating hardly moves a longer ballot's scale, so judging it on the firms' turn is enough. */
const LONGEST_SHORT_BALLOT = 6;

/** A Markov chain on the robust model. It changes the state that it is given. */
export class Chain {
  readonly verdicts: Verdicts;
  readonly logShares: Float64Array;
  /** The log shares' mean given all else, whose average is far steadier than that of the draws. */
  expectedLogShares: Float64Array;
  private readonly scales: Float64Array;
  private readonly system: NormalEquations;
  private readonly firms: Margin;
  private readonly ballots: Margin;
  private readonly unrounded: UnroundedScores;
  private readonly graded: Int32Array;
  private readonly onShortBallots: Int32Array;
  private sweepCount = 0;

  constructor(
    model: RobustModel,
    state: ChainState,
    private readonly random: Random,
  ) {
    const { firmCount, firmOf, ballotOf, ballotStarts } = model;
    const verdicts = (this.verdicts = new Verdicts(model, state));
    const logShares = (this.logShares = new Float64Array(firmCount));
    const scales = (this.scales = new Float64Array(model.ballotCount));
    this.system = new NormalEquations(model, state.sharePrecisions);
    this.firms = new Margin(
      verdicts,
      random,
      firmOf,
      logShares,
      ballotOf,
      scales,
      state.sharePrecisions,
    );
    this.ballots = new Margin(
      verdicts,
      random,
      ballotOf,
      scales,
      firmOf,
      logShares,
      scales.slice(),
    );
    this.unrounded = new UnroundedScores(verdicts, random, this.firms, this.ballots);
    this.graded = Int32Array.from(firmOf.keys()).filter((rating) => model.isGraded[rating]);
    this.onShortBallots = this.graded.filter((rating) => {
      const ballot = ballotOf[rating];
      return ballotStarts[ballot + 1] - ballotStarts[ballot] <= LONGEST_SHORT_BALLOT;
    });
    this.expectedLogShares = this.system.logShares;
    this.drawAllAtOnce();
  }

  sweep(): void {
    const { verdicts, random } = this;
    this.judge(this.ballots, this.onShortBallots);
    this.unrounded.draw();
    drawNoise(verdicts, this.logShares, this.scales, random);
    drawRates(verdicts, random);
    this.judge(this.firms, this.graded);
    this.expectedLogShares = this.firms.means;
    drawShareSpread(verdicts, this.logShares, random);
    if (++this.sweepCount % verdicts.model.sweepsPerFactoring === 0) this.drawAllAtOnce();
    else this.drawLevel();
  }

  private judge(margin: Margin, ratings: Int32Array): void {
    margin.tally();
    margin.judgeRatings(ratings);
    margin.judgeSchemes();
    margin.drawEffects();
    margin.jumpBetweenCamps();
    this.unrounded.slide(margin);
  }

  /** Raising every log share and lowering every scale changes no rating. Leaves the scales stale. */
  private drawLevel(): void {
    const { logShares, random } = this;
    const { sharePrecisions } = this.verdicts.state;
    const precision = sum(sharePrecisions);
    const step =
      random.normal() / Math.sqrt(precision) - dot(sharePrecisions, logShares) / precision;
    for (let firm = 0; firm < logShares.length; firm++) logShares[firm] += step;
  }

  /** Leaves the scales stale: the ballots' turn comes next, and integrates them out. */
  private drawAllAtOnce(): void {
    const { system, logShares, random } = this;
    system.solve(this.verdicts.values, this.verdicts.precisions);
    for (let firm = 0; firm < logShares.length; firm++) logShares[firm] = random.normal();
    solveLowerTransposed(system.factor, logShares.length, logShares);
    for (let firm = 0; firm < logShares.length; firm++) logShares[firm] += system.logShares[firm];
    this.expectedLogShares = system.logShares;
  }
}
