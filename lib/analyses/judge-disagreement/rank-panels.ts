import type { Model } from "@/lib/learning/ensemble/binned-rows";
import type { Random } from "@/lib/numerics/random";
import { type Court, groupsOf, numbered } from "./court";
import { pairRows } from "./panel-model";

const MOST_RIVALS = 300;
const ROWS_AT_ONCE = 10_000;

/** Cases that the model cannot tell apart, and the panels that could have heard them. */
interface Contest {
  cases: number[];
  /** Each panel, with the number of cases that it stands for. */
  rivals: Map<number, number>;
}

/**
 * Each held case's panel reversal quantile (Copus and Hübert, equation 2), with ties broken at
 * random. A panel counts as often as it sat in the stratum, so that the quantiles are uniform.
 */
export function rankPanels(
  court: Court,
  { model, features }: { model: Model; features: number[] },
  held: Int32Array,
  random: Random,
): Float64Array {
  const quantiles = new Float64Array(court.outcomes.length);
  let waiting: Contest[] = [];
  let cases: number[] = [];
  let panels: number[] = [];

  function settle(): void {
    const scores = model(pairRows(court, features, new Int32Array(cases), new Int32Array(panels)));
    let start = 0;
    for (const contest of waiting) {
      const weights = [...contest.rivals.values()];
      const total = weights.reduce((sum, weight) => sum + weight);
      for (const item of contest.cases) {
        const own = scores[panels.indexOf(court.panelOf[item], start)];
        const luck = random.uniform();
        let below = 0;
        for (let rival = 0; rival < weights.length; rival++) {
          const score = scores[start + rival];
          below += weights[rival] * (score === own ? luck : Number(score < own));
        }
        quantiles[item] = below / total;
      }
      start += weights.length;
    }
    [waiting, cases, panels] = [[], [], []];
  }

  for (const contest of contests(court, features, held, random)) {
    waiting.push(contest);
    for (const panel of contest.rivals.keys()) {
      cases.push(contest.cases[0]);
      panels.push(panel);
    }
    if (cases.length >= ROWS_AT_ONCE) settle();
  }
  settle();
  return Float64Array.from(held, (item) => quantiles[item]);
}

function* contests(
  court: Court,
  features: number[],
  held: Int32Array,
  random: Random,
): Generator<Contest> {
  const { stratumOf, panelOf, caseColumns } = court;
  const strata = groupsOf(stratumOf);
  const sittings = (items: number[]): Map<number, number> => {
    const counts = new Map<number, number>();
    for (const item of items) counts.set(panelOf[item], (counts.get(panelOf[item]) ?? 0) + 1);
    return counts;
  };
  const benches = strata.map(sittings);
  const profiles = Array.from(held, (item) =>
    [stratumOf[item], ...features.map((feature) => caseColumns[feature].levels[item])].join(),
  );
  for (const places of groupsOf(numbered(profiles))) {
    const cases = places.map((place) => held[place]);
    const stratum = stratumOf[cases[0]];
    if (benches[stratum].size <= MOST_RIVALS) {
      yield { cases, rivals: benches[stratum] };
      continue;
    }
    const pool = strata[stratum];
    const drawn = Array.from({ length: MOST_RIVALS }, () => pool[random.below(pool.length)]);
    yield { cases, rivals: sittings([...cases, ...drawn]) };
  }
}
