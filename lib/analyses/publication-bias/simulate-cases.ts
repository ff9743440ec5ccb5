import { Random } from "@/lib/numerics/random";
import { type CsvRow, writeCsv } from "@/lib/tables/write-csv";

export const TRUE_RATE = 0.33;

/** Cheng's Table 1.3: the least list's chance of having an exclusion, then an admission. */
export const DESIGNS = {
  "no bias": { trial: [0.0025, 0.0025], appeal: [0.05, 0.05] },
  "moderate bias": { trial: [0.004, 0.002], appeal: [0.08, 0.04] },
  "strong bias": { trial: [0.005, 0.001], appeal: [0.1, 0.02] },
  "appellate bias only": { trial: [0.003, 0.003], appeal: [0.08, 0.04] },
  "trial bias only": { trial: [0.005, 0.001], appeal: [0.06, 0.06] },
};

/** Table 1.2. The official reporter is first. */
const LISTS = [
  { name: "official", reach: 2, copies: false },
  { name: "large_a", reach: 4, copies: true },
  { name: "large_b", reach: 2, copies: true },
  { name: "small_a", reach: 4, copies: false },
  { name: "small_b", reach: 2, copies: false },
  { name: "small_c", reach: 1, copies: false },
];

export const SIMULATED_COLUMNS = {
  outcome: "admitted",
  lists: LISTS.map(({ name }) => name),
  official: "official",
  case: "case",
  level: "level",
};

/** A CSV file with a row for each opinion that some list has. The paper's cases have no spread. */
export function simulateCases(
  design: keyof typeof DESIGNS,
  caseCount: number,
  seed: number,
  caseSpread: number = 0,
): string {
  const random = new Random(seed);
  const rows: CsvRow[] = [["case", "level", "admitted", ...SIMULATED_COLUMNS.lists]];
  for (let number = 1; number <= caseCount; number++) {
    const outcome = Number(random.uniform() < TRUE_RATE);
    const caseOdds = Math.exp(caseSpread * random.normal());
    const isFound = (chance: number): boolean =>
      random.uniform() * (1 - chance + chance * caseOdds) < chance * caseOdds;
    for (const [level, chances] of Object.entries(DESIGNS[design])) {
      const found = LISTS.map(({ reach }) => isFound(reach * chances[outcome]));
      const listed = LISTS.map(({ copies }, list) => Number(found[list] || (copies && found[0])));
      if (listed.includes(1)) rows.push([`Case ${number}`, level, outcome, ...listed]);
    }
  }
  return writeCsv(rows);
}
