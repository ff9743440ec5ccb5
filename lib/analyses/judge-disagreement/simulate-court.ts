import { logistic } from "@/lib/numerics/logistic";
import { Random } from "@/lib/numerics/random";
import { mean } from "@/lib/numerics/vectors";

const KINDS = ["contract", "labour", "tax", "rights", "tort", "benefits"];
const SEATS = 3;
const REGIONS = 3;
const PANELS_TRIED = 200;
const CASES_TRIED = 500;

export const SIMULATED_COLUMNS = {
  outcome: "reversed",
  judges: ["judge1", "judge2", "judge3"],
  strata: ["region", "year"],
  features: ["kind", "stakes", "counsel", "district", "pages", "appellant"],
};

export interface CourtPlan {
  cases: number;
  judges: number;
  years: number;
  /** The spread of one judge's leaning, in log odds. */
  leaning: number;
  /** One leaning that flips with the kind or with the stakes, or a separate one for each kind. */
  pattern: "kind" | "stakes" | "each kind";
  /** Whether the first judge is given the cases with the highest stakes. */
  isRigged?: boolean;
}

export interface SimulatedCourt {
  cases: string;
  traits: string;
  /** The true difference between the top and bottom fifths of the panels, case by case. */
  gap: number;
  reassigned: number;
}

/** A court of three-judge panels whose judges all have about the same overall rate of reversal. */
export function simulateCourt(plan: CourtPlan, seed: number): SimulatedCourt {
  const random = new Random(seed);
  const leanings = Array.from({ length: plan.judges }, () => {
    const own = KINDS.map(() => plan.leaning * random.normal());
    return plan.pattern === "each kind" ? own.map((one) => one - mean(own)) : own;
  });
  const drawPanel = (): number[] => {
    const panel = new Set<number>();
    while (panel.size < SEATS) panel.add(random.below(plan.judges));
    return [...panel];
  };
  const lines = [Object.values(SIMULATED_COLUMNS).flat().join()];
  const gaps = [];
  const changes = [];
  for (let item = 0; item < plan.cases; item++) {
    const [region, year, kind, counsel] = [REGIONS, plan.years, KINDS.length, 2].map((count) =>
      random.below(count),
    );
    const stakes = random.normal();
    const merits = -1 + 0.15 * region + 0.1 * kind + 0.5 * stakes + 0.4 * counsel;
    const side = (plan.pattern === "kind" ? kind % 2 === 0 : stakes > 0.2) ? 1 : -1;
    const leaningOf = (judge: number): number =>
      plan.pattern === "each kind" ? leanings[judge][kind] : side * leanings[judge][0];
    const chance = (panel: number[]): number =>
      logistic(panel.reduce((sum, judge) => sum + leaningOf(judge), merits));
    const panel = drawPanel();
    if (plan.isRigged && stakes > 1 && !panel.includes(0)) panel[0] = 0;
    lines.push(
      [
        Number(random.uniform() < chance(panel)),
        ...panel.map((judge) => `J${judge + 1}`),
        `R${region + 1}`,
        2001 + year,
        KINDS[kind],
        Math.round(1e5 * Math.exp(stakes)),
        counsel ? "yes" : "no",
        `D${1 + random.below(12)}`,
        random.uniform() < 0.1 ? "" : 5 + random.below(200),
        ["person", "company", "government"][random.below(3)],
      ].join(),
    );
    if (item >= CASES_TRIED) continue;
    const chances = Float64Array.from({ length: PANELS_TRIED }, () => chance(drawPanel()));
    changes.push(mean(chances.subarray(1).map((one, at) => Math.abs(one - chances[at]))));
    chances.sort();
    gaps.push(
      mean(chances.subarray(-PANELS_TRIED / 5)) - mean(chances.subarray(0, PANELS_TRIED / 5)),
    );
  }
  const traits = leanings.map((_, judge) => `J${judge + 1},${judge % 2 ? "Blue" : "Green"}`);
  return {
    cases: `${lines.join("\n")}\n`,
    traits: `judge,party\n${traits.join("\n")}\n`,
    gap: mean(gaps),
    reassigned: mean(changes),
  };
}
