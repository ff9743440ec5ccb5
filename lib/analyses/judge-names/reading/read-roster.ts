import { InputError } from "@/lib/errors";
import { type Column, optional, textColumn } from "@/lib/tables/columns";
import { headingKey } from "@/lib/tables/headings";
import { openTable } from "@/lib/tables/open-table";
import { readRecords } from "@/lib/tables/read-records";
import { foldWord } from "@/lib/text/tokenize";
import type { DataFile } from "../../analysis";
import { findCourt } from "../courts";
import { remember } from "@/lib/multimap";
import { parseName } from "../person-name";
import { type ListedJudge, type Post, Roster } from "../roster";
import { courtDate } from "./docket";

const maybe = (...names: string[]): Column<string | undefined> => optional(textColumn(...names));

const JUDGE_FIELDS = {
  fjcId: maybe("nid"),
  listId: maybe("judge id", "id"),
  whole: maybe("judge name", "name", "judge"),
  first: maybe("first name", "name first"),
  middle: maybe("middle name", "name middle"),
  last: maybe("last name", "name last"),
  suffix: maybe("suffix", "name suffix"),
  nickname: maybe("nickname"),
  court: maybe("court name", "institution", "court"),
  title: maybe("appointment title", "title"),
  recess: maybe("recess appointment date"),
  from: maybe("commission date", "date start", "start"),
  to: maybe("termination date", "date end", "end"),
  born: maybe("birth year"),
  died: maybe("death year"),
};
const NICKNAME_FIELDS = {
  name: textColumn("name1", "name"),
  short: textColumn("name2", "nickname"),
};
const YOUNGEST_JUDGE = 30;
const OLDEST_JUDGE = 105;

type JudgeRow = Partial<Record<keyof typeof JUDGE_FIELDS, string>>;

/** Each file is told by its columns. Rows of one id, in any file, make one judge. */
export async function readRoster(files: DataFile[]): Promise<Roster> {
  const judges = new Map<string, ListedJudge>();
  const nicknames = new Set<string>();
  for (const file of files) {
    const naming = [...JUDGE_FIELDS.whole.names, ...JUDGE_FIELDS.last.names, "name1"];
    const table = await openTable(file, [["last name", ...naming]], file.reading);
    await table.close();
    const headings = table.header.cells.map(headingKey);
    const hasOnly = (...keys: string[]): boolean => headings.join() === keys.join();
    if (headings.includes("name1") || hasOnly("name", "nickname")) {
      for (const { values } of (await readRecords(file, NICKNAME_FIELDS, file.reading)).records) {
        const [name, short] = [values.name, values.short].map(foldWord);
        nicknames.add(`${name} ${short}`).add(`${short} ${name}`);
      }
      continue;
    }
    const { records, placeOf } = await readRecords(file, JUDGE_FIELDS, file.reading);
    for (const { row, values } of records) {
      if (!values.last && !values.whole)
        throw new InputError("bad-cell", "This judge has no name.", { place: placeOf(row) });
      addRow(judges, values);
    }
  }
  return new Roster([...judges.values()], nicknames);
}

function addRow(judges: Map<string, ListedJudge>, row: JudgeRow): void {
  const { fjcId, listId, first = "", middle = "", last, suffix = "", nickname } = row;
  const written = last ? `${last}, ${first} ${middle}, ${suffix}` : row.whole!;
  const name = parseName(written);
  const key = fjcId ? `fjc ${fjcId}` : `list ${listId ?? `${name.key} ${row.court}`}`;
  const isBankruptcy = /bankruptcy|^bnk-/i.test(`${listId} ${row.court} ${row.title}`);
  const kind = fjcId ? "article-iii" : isBankruptcy ? "bankruptcy" : "magistrate";
  const judge = remember<string, ListedJudge>(judges, key, () => ({
    fjcId,
    listId: fjcId ? undefined : (listId ?? name.key),
    kind,
    written: "",
    names: [],
    posts: [],
  }));
  if (!judge.written || (name.suffix && !judge.names[0].suffix)) {
    const [surname, given = "", ...rest] = written.replace(/[[\]]/g, "").split(/\s*,\s*/);
    const suffixes = rest.map((word) => word.trim()).filter(Boolean);
    judge.written = [`${given.trim()} ${surname}`.trim(), ...suffixes].join(", ");
    if (!written.includes(",") || /^(?:jr|sr|i+)\b/i.test(given)) judge.written = written;
    judge.names[0] = name;
  }
  if (nickname && last) judge.names.push(parseName(`${last}, ${nickname}, ${suffix}`));
  if (row.court) {
    const post: Post = {
      court: findCourt(row.court) ?? row.court,
      kind,
      from: yearOrDate(row.recess ?? row.from, "01-01"),
      to: yearOrDate(row.to, "12-31"),
    };
    judge.posts.push(post);
  }
  const born = Number(/\d{4}/.exec(row.born ?? "")?.[0]);
  if (born) {
    const died = /\d{4}/.exec(row.died ?? "")?.[0] ?? born + OLDEST_JUDGE;
    judge.life = { from: `${born + YOUNGEST_JUDGE}-01-01`, to: `${died}-12-31` };
  }
}

function yearOrDate(text: string = "", day: string): string {
  return /^\d{4}$/.test(text) ? `${text}-${day}` : courtDate(text);
}
