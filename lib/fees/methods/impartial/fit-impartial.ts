import { InputError } from "@/lib/errors";
import { serialMap } from "@/lib/numerics/computation";
import type { PreparedRatings } from "../../prepared-ratings";
import { combineViews } from "../combine-views";
import type { Fit, FitMethod } from "../method";
import leaveOut, { type PairFit } from "./leave-out.task";

/** Up to this many firms, each is a batch of its own and every pair's fit starts afresh. */
const MOST_BATCHES = 50;
/** Pairs times ratings. Below this, starting threads would take longer than the work. */
const WORTH_THREADS = 1e6;
/** The part of the fits that may fall apart before the result is called unsound. */
const MOST_FALLEN = 0.25;

/** Shares that no firm's ballot can move in its own favour, from ballots with blanks. */
export const fitImpartial: FitMethod = async (ratings, _options, computation) => {
  const { firms, ballots } = ratings;
  refuseIfTooFew(ratings);
  const batchSize = Math.ceil(firms.length / MOST_BATCHES);
  const batches = Array.from({ length: Math.ceil(firms.length / batchSize) }, (_, batch) =>
    [...firms.keys()].slice(batch * batchSize, (batch + 1) * batchSize),
  );
  const pairCount = (firms.length * (firms.length - 1)) / 2;
  const ratingCount = ballots.reduce((count, { rated }) => count + rated.length, 0);
  const map = pairCount * ratingCount < WORTH_THREADS ? serialMap : computation.map;

  const inputs = batches.map((_, first) => ({ ratings, batches: batches.slice(first) }));
  const outputs = await map(leaveOut, inputs, (done) => {
    const left = 1 - done / inputs.length;
    computation.progress(1 - left * left, "Fitting the ratings without each pair of ballots");
  });

  const fits = outputs.flat();
  const views = firms.map(() => new Float64Array(firms.length));
  for (const { first, second, firstShare, secondShare } of fits) {
    views[first][second] = firstShare;
    views[second][first] = secondShare;
  }
  return { shares: combineViews(firms, views), ...reportFallenFits(fits) };
};

function refuseIfTooFew({ firms, ballots }: PreparedRatings): void {
  if (firms.length >= 4 || ballots.some(({ raterFirm }) => raterFirm < 0)) return;
  throw new InputError(
    "too-few-firms",
    "The impartial method needs four firms, or a neutral. It sets two ballots aside at a time, " +
      "and what is left here could not compare the firms. For three firms, the de Clippel rule " +
      "gives the same guarantee.",
  );
}

function reportFallenFits(fits: PairFit[]): Pick<Fit, "diagnostics" | "notices"> {
  const fallen = fits.filter(({ linked }) => !linked).length;
  const message =
    `In ${fallen} of the ${fits.length} fits that set two ballots aside, the other ballots did ` +
    "not link every firm, so those left out were set level with the smallest of the rest. That " +
    "pulls a thinly rated firm a little toward that size. It can't happen once every link rests on three ballots.";
  if (fallen > MOST_FALLEN * fits.length) {
    return { diagnostics: { sound: false, warnings: [message] } };
  }
  return {
    diagnostics: { sound: true, warnings: [] },
    notices: fallen > 0 ? [{ code: "fits-fell-apart", message }] : [],
  };
}
