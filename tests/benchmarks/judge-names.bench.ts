// npm run bench -- judge-names --data DIR [--list], where DIR holds dockets/ and federal-judges/.
// --list also prints the disagreements with PRESIDE and a sample of links, for reading.
import { parseArgs } from "node:util";
import type { Mention } from "@/lib/analyses/judge-names/cases";
import definition from "@/lib/analyses/judge-names/definition";
import type { Judge } from "@/lib/analyses/judge-names/directory";
import { percent } from "@/lib/analyses/findings";
import { groupBy } from "@/lib/multimap";
import { parseName } from "@/lib/analyses/judge-names/person-name";
import { runAnalysis } from "@/lib/analyses/run-analysis";
import { quietComputation } from "@/lib/numerics/computation";
import { Random } from "@/lib/numerics/random";
import { sourceFromPath } from "@/lib/tables/file-source";
import { sourceFromText } from "@/lib/tables/source";
import { readCsv, readLines, toLines } from "./judge-names/data";
import { markdownTable } from "./markdown-table";

const { values: flags } = parseArgs({
  options: { data: { type: "string" }, list: { type: "boolean" } },
});
const data = (name: string): string => `${flags.data}/${name}`;
const SERVICE = data("federal-judges/fjc-federal-judicial-service.csv.gz");

async function run(
  dockets: object[],
  rosters: string[],
  tagger = true,
): Promise<{ mentions: Mention[]; judges: Judge[] }> {
  const files = [
    { input: "dockets", source: sourceFromText("dockets", toLines(dockets)), answers: {} },
    ...rosters.map((path) => ({ input: "roster", source: sourceFromPath(path), answers: {} })),
  ];
  return (await runAnalysis(definition, files, { tagger }, quietComputation(1))).result as never;
}

/** Counts as a multiset, so that a title found twice must be labelled twice. */
function score(found: string[], truth: string[]): string[] {
  const left = groupBy(truth, (key) => key);
  const right = found.filter((key) => left.get(key)?.pop()).length;
  return [
    right / found.length,
    right / truth.length,
    (2 * right) / (found.length + truth.length),
  ].map(percent);
}

type Labelled = { start: number; end: number; text: string };
const spans = readLines<{
  docketId: string;
  text: string;
  judges: Labelled[];
  honorifics: Labelled[];
}>(data("dockets/spans.jsonl"));
const byDocket = groupBy(spans, ({ docketId }) => docketId);
const labelledDockets = [...byDocket].map(([id, entries]) => ({
  id,
  court: id.split(";")[0],
  entries,
}));
const labels = (kind: "judges" | "honorifics", key: (span: Labelled) => string): string[] =>
  labelledDockets.flatMap(({ id, entries }) =>
    entries.flatMap((entry, index) => entry[kind].map((span) => `${id} ${index} ${key(span)}`)),
  );
const spanRow = markdownTable("Exact spans", "Precision", "Recall", "F1");
for (const rosters of [[], [SERVICE]]) {
  const { mentions } = await run(labelledDockets, rosters);
  const suffix = rosters.length > 0 ? "with a roster" : "no roster";
  const names = mentions.map(
    ({ docketId, entry, start, end }) => `${docketId} ${entry} ${start}-${end}`,
  );
  const titles = mentions.flatMap(({ docketId, entry, title, titleAfter }) =>
    [title, titleAfter].flatMap((text) => (text ? `${docketId} ${entry} ${text}` : [])),
  );
  spanRow(
    `Names, ${suffix}`,
    ...score(
      names,
      labels("judges", ({ start, end }) => `${start}-${end}`),
    ),
  );
  spanRow(
    `Titles, ${suffix}`,
    ...score(
      titles,
      labels("honorifics", ({ text }) => text),
    ),
  );
}

// Each of PRESIDE's snippets is an entry, in a docket with its case's header, parties and lawyers.
const byCase = (file: string): Map<string, Record<string, string>[]> =>
  groupBy(readCsv(data(`dockets/scales/${file}`)), ({ ucid }) => ucid);
const [snippets, headers, parties, counsel] = [
  "entry-mentions.csv.gz",
  "header-mentions.csv",
  "parties.csv",
  "counsel.csv",
].map(byCase);
const scalesDockets = [...snippets].map(([id, rows]) => {
  const header = (isReferred: boolean): string[] =>
    (headers.get(id) ?? [])
      .filter((row) => /refer/i.test(row.Entity_Extraction_Method) === isReferred)
      .map((row) => row.original_text);
  return {
    id,
    court: rows[0].court,
    assignedTo: header(false),
    referredTo: header(true),
    parties: [parties, counsel].flatMap((table) =>
      (table.get(id) ?? []).map(({ Entity }) => Entity),
    ),
    entries: rows.map((row) => ({ date: row.entry_date, text: row.original_text })),
  };
});
const bare = (text: string): string => text.replace(/['’]s?$/i, "").replace(/^\W+|\W+$/g, "");

const agreementRow = markdownTable(
  "PRESIDE's mentions",
  "Found alike",
  "Other bounds",
  "Not found",
  "Found by the tagger",
);
const allRosters = [
  SERVICE,
  data("federal-judges/brmag-positions.csv"),
  data("federal-judges/nicknames.csv"),
];
const headless = scalesDockets.map((docket) => ({
  ...docket,
  assignedTo: [],
  referredTo: [],
  parties: [],
}));
for (const [label, dockets, rosters, tagger] of [
  ["Rosters", scalesDockets, allRosters, true],
  ["Rosters, no tagger", scalesDockets, allRosters, false],
  ["Entries alone", headless, [], true],
  ["Entries alone, no tagger", headless, [], false],
] as const) {
  const { mentions, judges } = await run([...dockets], [...rosters], tagger);
  const byEntry = groupBy(mentions, ({ docketId, entry }) => `${docketId} ${entry}`);
  const verdicts = [...snippets].flatMap(([id, rows]) =>
    rows.map((row, entry) => {
      const start = Number(row.Ent_span_start) - Number(row.full_span_start);
      const end = start + row.extracted_entity.length;
      const ours = byEntry.get(`${id} ${entry}`)?.find((own) => own.start < end && start < own.end);
      const verdict = !ours
        ? "missed"
        : bare(ours.text) === bare(row.extracted_entity)
          ? "alike"
          : "bounds";
      return {
        verdict,
        line: `${row.extracted_entity} => ${ours?.text ?? ""}`,
        text: row.original_text,
      };
    }),
  );
  const count = (wanted: string): number =>
    verdicts.filter(({ verdict }) => verdict === wanted).length;
  const tagged = mentions.filter(({ foundBy }) => foundBy === "tagger");
  agreementRow(
    label,
    `${percent(count("alike") / verdicts.length)} of ${verdicts.length}`,
    count("bounds"),
    count("missed"),
    tagged.length,
  );
  if (!flags.list || !tagger) continue;
  console.error([...new Set(tagged.map(({ text }) => text))].join(" | "));
  if (rosters.length === 0) continue;
  for (const [line, alike] of groupBy(
    verdicts.filter(({ verdict }) => verdict !== "alike"),
    ({ line }) => line,
  ))
    console.error(`${alike.length} ${line} :: ${alike[0].text}`);
  const links = judges
    .filter(({ fjcId }) => fjcId)
    .flatMap((judge) => judge.spellings.map((spelling) => ({ judge, spelling })));
  const officialNames = new Map(
    readCsv(SERVICE).map((row) => [row.nid, parseName(row["Judge Name"]).key]),
  );
  console.error(`${links.length} links, of which:`);
  for (const { judge, spelling } of new Random(1).shuffle(links).slice(0, 300)) {
    const where = / (?:sat in|appointed to) (.*?)(?: at the time)?, and/.exec(
      judge.rosterReason!,
    )?.[1];
    console.error(
      `${spelling.text} ${spelling.court} = ${officialNames.get(judge.fjcId!)} ${where === spelling.court ? "" : (where ?? "(surname)")}`,
    );
  }
}
