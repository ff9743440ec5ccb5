import { indices } from "@/lib/learning/ensemble/binned-rows";
import type { Computation } from "@/lib/numerics/computation";
import { Random } from "@/lib/numerics/random";
import { checkIn } from "@/lib/numerics/stage";
import { mean } from "@/lib/numerics/vectors";
import { type Court, groupsOf } from "./court";

const DEALS = 200;

export interface Balance {
  pValue: number;
  /** The feature that goes with the judges most. */
  feature: string;
}

/**
 * Tabulates each feature against the judges and against each of their traits, and asks how often
 * dealing the cases afresh within strata gives a table as lopsided as the worst (Westfall and Young).
 */
export async function testBalance(court: Court, computation: Computation): Promise<Balance> {
  const random = new Random(computation.seed);
  const strata = groupsOf(court.stratumOf);
  const sides = [court.seats, ...court.characteristics.filter(({ isMain }) => isMain)];
  const tables = court.caseColumns.slice(1).flatMap((feature) =>
    sides.map((side) => {
      const size = side.levelCount * feature.levelCount;
      return { feature, side, expected: new Float64Array(size), scores: new Float64Array(DEALS) };
    }),
  );
  for (const { feature, side, expected } of tables) {
    for (const stratum of strata) {
      const shares = new Float64Array(feature.levelCount);
      const seated = new Map<number, number>();
      for (const item of stratum) {
        shares[feature.levels[item]] += 1 / stratum.length;
        for (let slot = 0; slot < side.slotCount; slot++) {
          const level = side.levels[court.panelOf[item] * side.slotCount + slot];
          seated.set(level, (seated.get(level) ?? 0) + 1);
        }
      }
      for (const [level, count] of seated) {
        shares.forEach((share, kind) => (expected[level * shares.length + kind] += count * share));
      }
    }
  }

  // The first deal is the real one.
  const panelOf = court.panelOf.slice();
  for (let deal = 0; deal < DEALS; deal++) {
    for (const table of tables) table.scores[deal] = chiSquare(table, panelOf);
    for (const stratum of strata) {
      for (let last = stratum.length - 1; last > 0; last--) {
        const other = stratum[random.below(last + 1)];
        const panel = panelOf[other];
        panelOf[other] = panelOf[stratum[last]];
        panelOf[stratum[last]] = panel;
      }
    }
    await checkIn(computation, deal / DEALS, "Testing random assignment");
  }

  const standardised = tables.map(({ scores }) => {
    const centre = mean(scores);
    const spread = Math.sqrt(mean(scores.map((score) => (score - centre) * (score - centre))));
    return scores.map((score) => (spread > 1e-9 ? (score - centre) / spread : 0));
  });
  const worst = Array.from(indices(DEALS), (deal) =>
    Math.max(...standardised.map((scores) => scores[deal])),
  );
  return {
    pValue: worst.filter((score) => score >= worst[0]).length / DEALS,
    feature: tables[standardised.findIndex((scores) => scores[0] === worst[0])].feature.name,
  };
}

function chiSquare(
  table: { feature: Court["seats"]; side: Court["seats"]; expected: Float64Array },
  panelOf: Int32Array,
): number {
  const { feature, side, expected } = table;
  const { levels: kinds, levelCount } = feature;
  const { levels, slotCount } = side;
  const counts = new Int32Array(expected.length);
  for (let item = 0; item < panelOf.length; item++) {
    for (let at = panelOf[item] * slotCount, end = at + slotCount; at < end; at++) {
      counts[levels[at] * levelCount + kinds[item]]++;
    }
  }
  let total = 0;
  for (let at = 0; at < counts.length; at++) {
    const gap = counts[at] - expected[at];
    total += (gap * gap) / (expected[at] + 1);
  }
  return total;
}
