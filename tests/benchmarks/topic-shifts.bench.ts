// npm run bench -- topic-shifts PART..., of: planted; with --data DIR, vocabulary topics scale;
// and with --python PYTHON too, predict speed.
import { appendFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { percent } from "@/lib/analyses/findings";
import {
  commonestAccuracy,
  comparePredictors,
} from "@/lib/analyses/topic-shifts/prediction/compare";
import { makeFolds } from "@/lib/analyses/topic-shifts/prediction/folds";
import { simulateCorpus } from "@/lib/analyses/topic-shifts/simulate-corpus";
import { threadMap } from "@/lib/compute/thread-pool";
import { fitTopics } from "@/lib/learning/topics/fit-topics";
import { shareOfZeros } from "@/lib/learning/topics/model";
import { quietComputation } from "@/lib/numerics/computation";
import { Random } from "@/lib/numerics/random";
import { mean } from "@/lib/numerics/vectors";
import { plantModel, recovery } from "../support/planted-topics";
import { markdownTable } from "./markdown-table";
import { cpuSecondsOf, timeMeruit } from "./time-process";
import { askPeer, corpusPath, folder, loadCorpus, misread, readRows } from "./topic-shifts/corpora";

const SEED = 500;
const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { data: { type: "string" }, python: { type: "string" } },
});
const { data = "", python = "python3" } = values;
const states = corpusPath(data, "state-opinions");
const BY_REGION = { region: "censusRegion" };
const computation = { ...quietComputation(SEED), map: threadMap(new AbortController().signal) };
const pair = ({ region, period }) => `${percent(region)}, ${percent(period)}`;
const PREDICTORS = ["Default", "The paper's", "SAGE", "SVM"];

async function compare(path: string, options: object, topics = 25) {
  const corpus = await loadCorpus(path, options, computation.map);
  const { folds } = makeFolds(corpus.opinions, new Random(SEED));
  return {
    corpus,
    folds,
    cells: (await comparePredictors(corpus, folds, topics, computation)).map(pair),
  };
}

function saveRows(name: string, rows: object[], write = writeFileSync) {
  write(join(folder, name), rows.map((row) => `${JSON.stringify(row)}\n`).join(""));
  return join(folder, name);
}

const PARTS = {
  async planted() {
    const row = markdownTable(
      "Opinions",
      "Topics",
      "Words",
      "Topics' words",
      "Regions'",
      "Periods'",
      "Interactions'",
      "All",
      "Deviations at zero",
    );
    for (const [opinions, topicCount, wordCount] of [
      [1000, 10, 1024],
      [1000, 25, 4096],
      [5240, 25, 4096],
    ]) {
      const found = [];
      for (let seed = SEED; seed < SEED + 3; seed++) {
        const random = new Random(seed);
        const truth = plantModel({ topicCount, wordCount, regionCount: 2, periodCount: 4 }, random);
        const fit = await fitTopics(simulateCorpus(truth, opinions, 2000, random), topicCount, {
          ...computation,
          seed,
        });
        found.push([...Object.values(recovery(truth, fit)), shareOfZeros(fit.model)]);
      }
      row(
        opinions,
        topicCount,
        wordCount,
        ...found[0].map((_, at) => percent(mean(found.map((own) => own[at])))),
      );
    }
  },

  async predict() {
    const row = markdownTable(
      "Corpus",
      ...PREDICTORS,
      "scikit-learn",
      "With log counts",
      "Commonest",
    );
    const random = new Random(SEED);
    const scanned = readRows(states).map((own) => ({
      ...own,
      text: misread(own.text, 0.03, random),
    }));
    const leftOut = { leaveOutPlaces: true, leaveOutNames: true, leaveOutCitations: true };
    for (const [name, path, options] of [
      ["States", states, BY_REGION],
      ["Without places, names and citations", states, { ...BY_REGION, ...leftOut }],
      ["With 3% of letters misread", saveRows("scanned.jsonl", scanned), BY_REGION],
      [
        "Supreme Court, by issue area",
        corpusPath(data, "supreme-court-opinions"),
        { region: "issueArea" },
      ],
    ]) {
      const { corpus, folds, cells } = await compare(path, options);
      row(
        name,
        ...cells,
        ...askPeer(python, "svm", corpus, { folds }).map(pair),
        pair(commonestAccuracy(corpus.data)),
      );
    }
  },

  async vocabulary() {
    const row = markdownTable("Words", ...PREDICTORS);
    for (const vocabulary of [512, 2048, 8192, 14263])
      row(vocabulary, ...(await compare(states, { ...BY_REGION, vocabulary }, 10)).cells);
  },

  async topics() {
    const row = markdownTable("Topics", ...PREDICTORS);
    for (const topics of [10, 20, 30, 40, 50])
      row(topics, ...(await compare(states, { ...BY_REGION, vocabulary: 512 }, topics)).cells);
  },

  async speed() {
    const row = markdownTable(
      "Corpus",
      "Meruit, wall s a pass",
      "CPU s",
      "scikit-learn, one process",
      "On all cores",
      "Ratio to the quicker",
    );
    for (const [name, region] of [
      ["state-opinions", "censusRegion"],
      ["supreme-court-opinions", "issueArea"],
    ]) {
      const corpus = await loadCorpus(corpusPath(data, name), { region }, computation.map);
      let passes = 0;
      const start = performance.now();
      const cpuSeconds = await cpuSecondsOf(
        async () => ({ passes } = await fitTopics(corpus.data, 25, computation)),
      );
      const seconds = (performance.now() - start) / 1000 / passes;
      const peer = askPeer(python, "lda", corpus, { passes: 10 });
      row(
        name,
        ...[seconds, cpuSeconds / passes, ...peer].map((own) => own.toFixed(2)),
        `${(Math.min(...peer) / seconds).toFixed(1)}×`,
      );
    }
  },

  scale() {
    const row = markdownTable("Opinions", "Passes", "Wall s", "CPU s", "Peak MB");
    const rows = readRows(states).filter(({ censusRegion }) => censusRegion);
    const random = new Random(SEED);
    for (let copy = 1; copy <= 10; copy++) {
      // Misreadings make each copy bring new words, as new opinions would.
      const own = rows.map((each) => ({
        ...each,
        text: copy === 1 ? each.text : misread(each.text, 0.002, random),
      }));
      const path = saveRows("copies.jsonl", own, appendFileSync);
      if (![1, 3, 10].includes(copy)) continue;
      const run = timeMeruit(
        "topic-shifts",
        "--corpus",
        path,
        "--region",
        "censusRegion",
        "--year",
        "year",
        "--json",
      );
      row(
        copy * rows.length,
        JSON.parse(run.stdout).diagnostics.passes,
        run.wallSeconds.toFixed(1),
        run.cpuSeconds.toFixed(1),
        run.peakMegabytes,
      );
    }
  },
};

for (const part of positionals) await PARTS[part]();
