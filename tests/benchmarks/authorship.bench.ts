// npm run bench -- authorship --data DIR [accuracy] [small] [outsiders] [unsigned] [limit]
// npm run bench -- authorship --data DIR --python PYTHON peer
import { join } from "node:path";
import { parseArgs } from "node:util";
import type { Answer } from "@/lib/analyses/authorship/describe-result";
import { percent } from "@/lib/analyses/findings";
import { groupBy } from "@/lib/multimap";
import { Random } from "@/lib/numerics/random";
import {
  attribute,
  authorship,
  excerpt,
  MODEL,
  type Outcome,
  readLines,
  type Row,
  save,
  scores,
  shareOf,
} from "./authorship/trials";
import { markdownTable } from "./markdown-table";
import { type TimedProcess, timeProcess } from "./time-process";

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { data: { type: "string" }, python: { type: "string", default: "python3" } },
});
const { data = "", python } = values;
if (!data) throw new Error("Give --data DIR.");

const court = join(data, "supreme-court-opinions");
const signed: Row[] = readLines(join(court, "opinions.jsonl.gz")).filter(({ author }) => author);
// The design was chosen without this quarter.
const heldCases = new Set(signed.filter((_, row) => row % 4 === 3).map(({ caseId }) => caseId));
const held = signed.filter(({ caseId }) => heldCases.has(caseId));
const rest = signed.filter(({ caseId }) => !heldCases.has(caseId));
const HEADINGS = ["Texts", "Accuracy", "Mean confidence"];
const TIME_HEADINGS = ["Wall s", "CPU s", "Peak MB"];
const times = (run: TimedProcess) => [
  run.wallSeconds.toFixed(1),
  run.cpuSeconds.toFixed(1),
  run.peakMegabytes,
];

function accuracy() {
  const row = markdownTable("Held-out quarter", ...HEADINGS);
  const first = attribute(
    save("known.jsonl", rest),
    held,
    "--save-model",
    MODEL,
    "--method",
    "paper",
  );
  const report = (label: string, rows: Row[]) =>
    row(label, ...scores(attribute(MODEL, rows).outcomes));
  row("With the bench", ...scores(first.outcomes));
  report(
    "Without the bench",
    held.map((each) => ({ ...each, term: undefined })),
  );
  for (const words of [1000, 300]) {
    for (const place of ["First", "Middle"] as const) {
      report(
        `${place} ${words} words`,
        held.map((each) => excerpt(each, words, place)),
      );
    }
  }
  row(
    "The paper's method",
    held.length,
    shareOf(held, ({ author }, at) => author === first.paper.authors[at]),
    "",
  );
}

function small() {
  const row = markdownTable("Signed opinions", ...HEADINGS, "Middle 1000 words", "Mean confidence");
  const report = (label: string, splits: Row[][][]) => {
    const [wholes, parts]: Outcome[][] = [[], []];
    for (const [known, asked] of splits) {
      const questioned = [...asked, ...asked.map((each) => excerpt(each, 1000, "Middle"))];
      const { outcomes } = attribute(save("known.jsonl", known), questioned);
      wholes.push(...outcomes.slice(0, asked.length));
      parts.push(...outcomes.slice(asked.length));
    }
    row(label, ...scores(wholes), ...scores(parts).slice(1));
  };
  const random = new Random(1);
  const undated = signed.map(({ text, author }) => ({ text, author }));
  const justices = [...groupBy(undated, ({ author }) => author).values()].filter(
    ({ length }) => length > 100,
  );
  for (const [judges, each, corpora] of [
    [3, 3, 10],
    [3, 10, 8],
    [9, 20, 3],
  ]) {
    const splits = Array.from({ length: corpora }, () => {
      const drawn = random
        .shuffle(justices)
        .slice(0, judges)
        .map((own) => random.shuffle([...own]));
      return [drawn.flatMap((own) => own.slice(0, each)), drawn.flatMap((own) => own.slice(-20))];
    });
    report(`${judges} justices, ${each} each`, splits);
  }
  const others = readLines(join(data, "state-opinions", "opinions.jsonl.gz"))
    .filter(
      ({ judge, court: name }) =>
        judge && !/curiam/i.test(judge) && !/^Supreme Court of the U/.test(name),
    )
    .map(({ judge, court: name, text }) => ({
      author: `${judge.split(/[,:.]/)[0].toUpperCase()}, ${name}`,
      text,
    }));
  const judges = [...groupBy(others, ({ author }) => author).values()].filter(
    ({ length }) => length >= 3,
  );
  report(
    `${judges.length} judges of other courts, 2 or more each`,
    [0, 1, 2].map((out) => [
      judges.flatMap((own) => own.toSpliced(out, 1)),
      judges.map((own) => own[out]),
    ]),
  );
}

function outsiders() {
  const row = markdownTable("Justice left out", "Own opinions flagged", "Others' flagged");
  for (const name of ["Stevens", "Scalia", "Thomas", "Kagan"]) {
    const isOwn = ({ author }: Row) => author === name;
    const asked = [...signed.filter(isOwn), ...held.filter((each) => !isOwn(each))];
    const { outcomes } = attribute(
      save(
        "known.jsonl",
        rest.filter((each) => !isOwn(each)),
      ),
      asked,
    );
    const flagged = (own: boolean) =>
      shareOf(
        outcomes.filter((_, at) => isOwn(asked[at]) === own),
        ({ fitsNobody }) => fitsNobody,
      );
    row(name, flagged(true), flagged(false));
  }
}

function middleOfThree(run: () => TimedProcess) {
  return [run(), run(), run()].sort((one, two) => one.wallSeconds - two.wallSeconds)[1];
}

function peer() {
  const scikitLearn = (...files: string[]) =>
    timeProcess(python, [join(import.meta.dirname, "authorship", "scikit-learn.py"), ...files]);
  const [all, one] = [save("all.jsonl", signed), save("one.jsonl", signed.slice(0, 1))];
  const row = markdownTable(`${signed.length} opinions`, ...TIME_HEADINGS);
  const trained = middleOfThree(() => authorship(all, one, "--save-model", MODEL));
  row("Meruit", ...times(trained));
  row("Meruit, from the kept model", ...times(authorship(MODEL, one)));
  row("scikit-learn", ...times(middleOfThree(() => scikitLearn(all, one))));

  const { attributions } = JSON.parse(
    scikitLearn(save("known.jsonl", rest), save("held.jsonl", held)).stdout,
  );
  const ranked = (at: number) =>
    (attributions[at] as Answer).candidates.map(({ author }) => author);
  const sat = (name: string, term?: number) =>
    rest.some((each) => each.author === name && Math.abs(each.term! - term!) <= 1);
  const { validation } = JSON.parse(trained.stdout);
  const score = markdownTable("Accuracy", "With the bench", "Without");
  score(
    "scikit-learn, held-out quarter",
    shareOf(held, ({ author, term }, at) => ranked(at).find((name) => sat(name, term)) === author),
    shareOf(held, ({ author }, at) => ranked(at)[0] === author),
  );
  score(
    "Meruit's own cross-validation",
    percent(validation.accuracy),
    percent(validation.accuracyWithoutBench),
  );
}

/** Each limit, with texts cut from the real ones. */
function limit() {
  const row = markdownTable("At the limits", ...TIME_HEADINGS);
  const one = save("one.jsonl", signed.slice(0, 1));
  for (const judgeCount of [19, 95]) {
    const rows = Array.from({ length: 20_000 }, (_, at) => {
      const { author, term, text } = signed[at % signed.length];
      const copy = Math.floor(at / signed.length);
      const start = Math.floor((copy * text.length) / 40);
      return {
        author: `${author} ${copy % (judgeCount / 19)}`,
        term,
        text: text.slice(start, start + 15_000),
      };
    });
    row(
      `20,000 opinions, ${judgeCount} judges`,
      ...times(authorship(save("large.jsonl", rows), one)),
    );
  }
}

function unsigned() {
  authorship(
    save("all.jsonl", signed),
    save("one.jsonl", signed.slice(0, 1)),
    "--save-model",
    MODEL,
  );
  const row = markdownTable("Opinion", "Signed by", "Likeliest", "Caution");
  for (const [name, term] of [
    ["casey-1992-joint-opinion", "1991"],
    ["mcconnell-v-fec-2003-joint-opinion", "2003"],
    ["nfib-v-sebelius-2012-joint-dissent", "2011"],
    ["trump-v-anderson-2024-per-curiam", "2023"],
  ]) {
    const { stdout } = authorship(MODEL, join(court, "unsigned", `${name}.txt`), "--term", term);
    for (const { signedBy, candidates, cautions } of JSON.parse(stdout).attributions as Answer[]) {
      const top = candidates
        .slice(0, 3)
        .map((each) => `${each.author} ${percent(each.probability)}`);
      row(name, signedBy.join(", "), top.join(", "), cautions.join(" "));
    }
  }
}

for (const part of [accuracy, small, outsiders, peer, limit, unsigned]) {
  if (positionals.length === 0 || positionals.includes(part.name)) part();
}
