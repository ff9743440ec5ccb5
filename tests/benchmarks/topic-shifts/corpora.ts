import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { parseOptions } from "@/lib/analyses/options";
import definition from "@/lib/analyses/topic-shifts/definition";
import { labelsOf } from "@/lib/analyses/topic-shifts/prediction/class-margins";
import { readCorpus } from "@/lib/analyses/topic-shifts/reading/read-corpus";
import { DATA_FILE_LIMITS } from "@/lib/limits";
import { sourceFromPath } from "@/lib/tables/file-source";
import { scratchFolder } from "../scratch-folder";
import { timeProcess } from "../time-process";

export const folder = scratchFolder();

export const corpusPath = (data: string, name: string) => join(data, name, "opinions.jsonl.gz");

export function readRows(path: string) {
  return gunzipSync(readFileSync(path))
    .toString()
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
}

/** As the command reads it. */
export function loadCorpus(path: string, given: object, map) {
  const options = parseOptions(definition, { year: "year", ...given }, ({ key }) => key);
  return readCorpus(
    { ...sourceFromPath(path), reading: { limits: DATA_FILE_LIMITS } },
    options,
    map,
  );
}

/** Gives scikit-learn the very same words and folds. */
export function askPeer(python: string, peer: "svm" | "lda", { data }, more: object) {
  const [region, period] = labelsOf(data).map(({ classes }) => [...classes]);
  const { starts, columns, values } = data.counts;
  const file = join(folder, "counts.json");
  writeFileSync(
    file,
    JSON.stringify({
      starts: [...starts],
      columns: [...columns],
      values: [...values],
      region,
      period,
      ...more,
    }),
  );
  return JSON.parse(
    timeProcess(python, [join(import.meta.dirname, "scikit-learn.py"), peer, file]).stdout,
  );
}

/** Misreads this share of the letters, as a scanner might. */
export function misread(text: string, share: number, random) {
  const lookalikes = new Map(
    Object.entries({
      e: "c",
      c: "e",
      l: "1",
      i: "l",
      m: "rn",
      h: "b",
      o: "0",
      t: "f",
      n: "u",
      s: "f",
      a: "o",
      r: "t",
    }),
  );
  return text.replace(/[a-z]/g, (letter) =>
    random.uniform() < share ? (lookalikes.get(letter) ?? "'") : letter,
  );
}
