// How often the collusion check raises a false alarm, and how often it finds each scheme.
// --firms 10,30 picks sizes, --part honest|schemes picks a table, --kinds pair,ring picks
// schemes, and --scale 0.1 runs fewer matters.
import { parseArgs } from "node:util";
import { findPatterns } from "@/lib/fees/collusion/find-patterns";
import { formatPercent } from "@/lib/fees/money";
import { prepareRatings } from "@/lib/fees/prepare-ratings";
import { simulateMatter } from "@/lib/fees/simulation/simulate-matter";
import { quietComputation } from "@/lib/numerics/computation";
import {
  HONEST_MATTERS,
  withCopiedBallot,
  withReversedBallot,
  withSelfRatings,
} from "../support/rough-matters";
import { markdownTable } from "./markdown-table";

const { values } = parseArgs({
  options: {
    firms: { type: "string", default: "5,10,30,60,150" },
    part: { type: "string" },
    kinds: { type: "string" },
    scale: { type: "string", default: "1" },
  },
});
const SIZES = values.firms.split(",").map(Number);
const FIRST_SEED = 900_000;
/** Nearly every matter with a scheme is simulated to the end, so those get a fifth as many. */
const SIMULATIONS_FOR_SCHEMES = 199;

const scheme = (name) => (firms, seed) => simulateMatter({ firms, seed, scheme: name });
/** The kind of finding that is due, and how many matters to try at each size. */
const SCHEMES = [
  ["Simulation 3's pair", scheme("paper-pair"), "pair", { 10: 400 }],
  ["Ring of four at 3×", scheme("ring"), "ring", { 10: 200, 30: 40, 60: 20 }],
  ["Mild ring at 1.7×", scheme("mild-ring"), "ring", { 10: 100, 30: 150, 60: 40, 150: 10 }],
  ["Cycle of four at 4×", scheme("cycle"), "cycle", { 10: 100, 30: 60, 60: 30 }],
  ["Three rate the leader at a tenth", scheme("sabotage"), "mark-down", { 30: 40 }],
  ["Four self-ratings at 3×", scheme("self-ratings"), "self-rating", { 30: 40 }],
  [
    "One self-rating at 10×",
    (firms, seed) => withSelfRatings(firms, seed, 10),
    "self-rating",
    { 10: 100, 30: 40 },
  ],
  ["A reversed ballot", withReversedBallot, "far-ballot", { 30: 40 }],
  ["A ballot copied within 2%", withCopiedBallot, "near-copy", { 30: 40 }],
];

async function* checked(draw, firms, count, simulations?) {
  for (let seed = FIRST_SEED; seed < FIRST_SEED + count; seed++) {
    const matter = draw(firms, seed);
    yield {
      matter,
      found: await findPatterns(
        prepareRatings(matter).prepared,
        quietComputation(seed),
        simulations,
      ),
    };
  }
}

const scaled = (count) => Math.ceil(count * Number(values.scale));

if (values.part !== "schemes") {
  const print = markdownTable("Firms", "Honest ballots", "Matters", "With any finding");
  for (const firms of SIZES) {
    const count = scaled(firms <= 10 ? 500 : firms <= 30 ? 250 : firms <= 60 ? 100 : 40);
    const draws = Object.entries(HONEST_MATTERS);
    if (firms === 10) draws.push(["Simulation 3", scheme("paper")]);
    if (firms === 10)
      draws.push([
        "self-ratings, Student's t",
        (...matter) => withSelfRatings(...matter, 1, { tailDegrees: 3 }),
      ]);
    if (firms === 30) draws.push(["dumbbell", scheme("dumbbell")]);
    for (const [name, draw] of draws) {
      let alarms = 0;
      for await (const { found } of checked(draw, firms, count)) alarms += Number(found.length > 0);
      print(firms, name, count, formatPercent(alarms / count, 1));
    }
  }
}

if (values.part !== "honest") {
  const print = markdownTable(
    "Firms",
    "Scheme",
    "Matters",
    "Found",
    "Named exactly",
    "An innocent firm named",
  );
  for (const firms of SIZES) {
    for (const [name, draw, kind, counts] of SCHEMES.filter(
      (row) => row[3][firms] && (values.kinds ?? row[2]).split(",").includes(row[2]),
    )) {
      const count = scaled(counts[firms]);
      const tally = [0, 0, 0];
      for await (const { matter, found } of checked(draw, firms, count, SIMULATIONS_FOR_SCHEMES)) {
        const schemers = matter.schemers.map((firm) => matter.firms[firm]);
        const guilty = (finding) => finding.firms.filter((firm) => schemers.includes(firm)).length;
        const isExact = (finding) =>
          finding.kind === kind &&
          guilty(finding) === schemers.length &&
          guilty(finding) === finding.firms.length;
        tally[0] += Number(
          found.some((finding) => guilty(finding) >= Math.ceil(0.75 * schemers.length)),
        );
        tally[1] += Number(found.some(isExact));
        tally[2] += Number(found.some((finding) => guilty(finding) < finding.firms.length));
      }
      print(firms, name, count, ...tally.map((hits) => formatPercent(hits / count, 1)));
    }
  }
}
