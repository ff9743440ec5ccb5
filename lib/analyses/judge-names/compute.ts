import { Random } from "@/lib/numerics/random";
import { plural } from "@/lib/plural";
import type { Compute } from "../analysis";
import { formatCell } from "../findings";
import { attributeOrders, type Attribution, summarizeAttribution } from "./attribution";
import { CaseIds, readCases } from "./cases";
import type definition from "./definition";
import { type Judge, spellingsOf, toDirectory } from "./directory";
import { applyCorrections } from "./linking/apply-corrections";
import { linkJudges } from "./linking/link-judges";
import { pageFiles } from "./pages";
import { readCorrections } from "./reading/read-corrections";
import { readDockets } from "./reading/read-dockets";
import { readRoster } from "./reading/read-roster";
import { rereadable } from "./reading/rereadable";
import { learn } from "./recognition/learn";
import { resultTables } from "./result-tables";

const ASSUMPTIONS = [
  "The dockets are of US district courts, in English. Initials alone, as in a case number, are not read as names.",
  "A surname that fits two judges is left unresolved. One that fits only one known judge of the court is taken for that judge.",
  "An order was made by the judge who signed it, or else the judge by or before whom the entry says it was made.",
  "An outcome is read from words such as granting and denied. Check a sample before you rely on it.",
];

const compute: Compute<typeof definition, null> = async (given, options, computation) => {
  const files = {
    ...given,
    dockets: await rereadable(given.dockets),
    roster: await rereadable(given.roster),
  };
  const roster = await readRoster(files.roster);
  const asked = await readCorrections(files.corrections);
  const random = new Random(computation.seed);
  const learned = await learn(readDockets(files.dockets), roster, options.tagger, random);
  const { entryCount } = learned;
  const ids = new CaseIds();
  let done = 0;
  const cases = await readCases(readDockets(files.dockets), learned, ids, (count) => {
    done += count;
    computation.progress(0.3 + (0.6 * done) / (entryCount || 1), "Finding the judges");
  });

  computation.progress(0.9, "Telling who is who");
  const linked = linkJudges(cases, learned.dictionary);
  const applied = applyCorrections(linked, asked);
  const corrections = asked.map((correction, index) => ({
    ...correction,
    isApplied: applied[index],
  }));
  const judges = toDirectory(linked.people);
  const unresolved = spellingsOf(linked.unresolved.flatMap(({ sightings }) => sightings)).map(
    (spelling) => ({ ...spelling, reason: "It fits more than one judge." }),
  );
  const byId = new Map<string | null, Judge>(judges.map((judge) => [judge.id, judge]));
  const orders = attributeOrders(cases);
  const attribution = summarizeAttribution(orders, byId);
  const feeWaivers = summarizeAttribution(
    orders.filter(({ feeWaiver }) => feeWaiver),
    byId,
  );
  const mentions = cases.flatMap((own) => own.mentions);
  const countOf = (isCounted: (mention: (typeof mentions)[number]) => boolean): string =>
    formatCell(
      mentions.reduce((count, mention) => count + Number(isCounted(mention)), 0),
      { format: "count" },
    );
  const [repeated] = ids.repeated;
  const warnings =
    repeated === undefined
      ? []
      : [
          `${plural(ids.repeated.size, "docket id is", "docket ids are")} used more than once, such as "${repeated}". Each copy is counted, under its id and a number.`,
        ];

  return {
    headline: headline(judges.length, cases.length, attribution),
    warnings,
    picture: null,
    tables: resultTables({ judges: byId, orders, attribution, feeWaivers, corrections }),
    diagnostics: [
      { label: "Entries read", value: formatCell(entryCount, { format: "count" }) },
      { label: "Names in headers", value: countOf(({ foundBy }) => foundBy === "header") },
      { label: "Names beside a title", value: countOf(({ foundBy }) => foundBy === "title") },
      {
        label: "Untitled, found by the dictionary",
        value: countOf(({ foundBy }) => foundBy === "dictionary"),
      },
      {
        label: "Untitled, found by the tagger",
        value: countOf(({ foundBy }) => foundBy === "tagger"),
      },
      { label: "Names left unresolved", value: countOf(({ judgeId }) => judgeId === null) },
      {
        label: "Linked to a roster",
        value:
          roster.size > 0
            ? plural(judges.filter(({ rosterReason }) => rosterReason).length, "judge")
            : "No roster was given",
      },
    ],
    assumptions: ASSUMPTIONS,
    result: {
      mentions,
      judges,
      unresolved,
      orders,
      attribution,
      feeWaivers,
      corrections,
      warnings,
    },
    attachments: () =>
      pageFiles(readDockets(files.dockets), cases, { judges, unresolved, corrections }),
  };
};

function headline(judges: number, dockets: number, { all }: Attribution): string {
  const found = `${plural(dockets, "docket names", "dockets name")} ${plural(judges, "judge")}.`;
  if (all.rate === null) return found;
  return `${found} Of ${plural(all.compared, "order")} whose judge is known, ${formatCell(all.rate, { format: "percent" })} were made by a judge other than the one assigned in the header.`;
}

export default compute;
