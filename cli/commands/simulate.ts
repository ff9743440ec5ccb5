import { type Command, Option } from "commander";
import { formatPercent } from "@/lib/fees/money";
import { type Scheme, SCHEME_DESCRIPTIONS, SCHEMES } from "@/lib/fees/simulation/schemes";
import { type SimulatedMatter, simulateMatter } from "@/lib/fees/simulation/simulate-matter";
import { seedFrom } from "@/lib/fingerprint";
import { MAX_FIRMS } from "@/lib/limits";
import { writeCsv } from "@/lib/tables/write-csv";
import { type ComputingFlags, jsonOption, seedOption } from "../computing";
import { printMessage } from "../output";
import { checkOutputPaths, writeOutputFile } from "../output-file";
import { printJson } from "../print-json";
import { type Column, printTable } from "../print-table";
import { wholeNumber } from "../whole-number";

interface Flags extends ComputingFlags {
  firms: number;
  scheme: Scheme;
  out?: string;
  truth?: string;
}

interface TrueShare {
  name: string;
  share: number;
  role: "honest" | "schemer" | "victim";
}

const TRUTH_COLUMNS: Column<TrueShare>[] = [
  { heading: "Firm", cell: ({ name }) => name },
  { heading: "True share", align: "right", cell: ({ share }) => formatPercent(share, 4) },
  { heading: "Role", cell: ({ role }) => role },
];

export default function simulateCommand(command: Command): void {
  const schemes = SCHEMES.map((scheme) => `  ${scheme.padEnd(18)}${SCHEME_DESCRIPTIONS[scheme]}`);
  command
    .description("Simulates a matter: a file of ratings, and the true shares behind it.")
    .option("--firms <n>", "the number of firms", wholeNumber(4, MAX_FIRMS), 24)
    .addOption(
      new Option("--scheme <name>", "who cheats, and how").choices(SCHEMES).default("none"),
    )
    .option("--out <file>", "write the ratings here, and not to standard output")
    .option("--truth <file>", "write the true shares here, as CSV")
    .addOption(seedOption())
    .addOption(jsonOption())
    .addHelpText("after", `\nSchemes:\n${schemes.join("\n")}`)
    .action(simulate);
}

async function simulate({ firms, scheme, out, truth, json, ...flags }: Flags): Promise<void> {
  checkOutputPaths([out, truth], []);
  const seed = flags.seed ?? seedFrom({ firms });
  const matter = simulateMatter({ firms, scheme, seed });
  const shares = trueShares(matter);
  const csv = writeCsv([
    ["rater", "rated", "score"],
    ...matter.ratings.map(({ rater, rated, score }) => [rater, rated, score]),
  ]);

  if (out) await writeOutputFile(out, csv);
  if (truth) {
    const rows = shares.map(({ name, share, role }) => [name, share, role]);
    await writeOutputFile(truth, writeCsv([["firm", "share", "role"], ...rows]));
  }
  if (matter.selfRatings) printMessage("Note: allocate these ratings with --self-ratings.");

  if (json) {
    const ratings = matter.ratings.map((rating, at) => ({
      ...rating,
      isFalse: matter.isFalse[at],
    }));
    printJson({ scheme, seed, firms: shares, ratings });
  } else if (out) {
    printTable(TRUTH_COLUMNS, shares);
  } else {
    // Standard output holds the rating file alone, so that it can be redirected.
    process.stdout.write(csv);
    if (!truth) printTable(TRUTH_COLUMNS, shares, printMessage);
  }
}

function trueShares({ firms, trueShares, schemers, victims }: SimulatedMatter): TrueShare[] {
  return firms.map((name, firm) => ({
    name,
    share: trueShares[firm],
    role: schemers.includes(firm) ? "schemer" : victims.includes(firm) ? "victim" : "honest",
  }));
}
