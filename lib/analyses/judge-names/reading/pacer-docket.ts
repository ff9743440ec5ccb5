import { Parser } from "htmlparser2";
import { InputError } from "@/lib/errors";
import { courtDate, type Docket, type Entry, squeeze } from "./docket";
import { readHeader } from "./text-docket";

const BREAKS = new Set("br p div center table tr td th title h1 h2 h3 h4 li".split(" "));
const HIDDEN = new Set(["script", "style", "select"]);
const DATE = /^\d\d\/\d\d\/\d{4}$/;
const HISTORY_TEXT = /^Docket Text:? ?/;

/** A docket report or a history report, as the browser saved it. */
export function pacerDocket(html: string, file: string): Docket {
  const entries: Entry[] = [];
  const participants: string[] = [];
  const openRows: string[][] = [];
  let header = "";
  let bold: string | undefined;
  let isHidden = false;
  let layout: "docket" | "history" | undefined;
  let date = "";

  function write(text: string): void {
    if (!layout) header += text;
    if (bold !== undefined) bold += text;
    const cells = openRows.at(-1);
    if (cells?.length) cells[cells.length - 1] += text;
  }

  function readRow(cells: string[]): void {
    const last = cells.at(-1) ?? "";
    if (last === "Docket Text") layout = "docket";
    else if (cells.includes("Dates") && cells.includes("Description")) layout = "history";
    else if (layout === "docket" && cells.length > 2 && DATE.test(cells[0]) && last)
      entries.push({ date: courtDate(cells[0]), text: last });
    else if (layout === "history" && /^Filed/.test(cells[0]) && DATE.test(last))
      date = courtDate(last);
    else if (layout === "history" && HISTORY_TEXT.test(last))
      entries.push({ date, text: last.replace(HISTORY_TEXT, "") });
  }

  new Parser({
    onopentagname(name) {
      if (BREAKS.has(name)) write("\n");
      if (HIDDEN.has(name)) isHidden = true;
      if (name === "tr") openRows.push([]);
      if (name === "td" || name === "th") openRows.at(-1)?.push("");
      if (name === "b" && !layout) bold = "";
    },
    ontext(text) {
      if (!isHidden) write(text.replace(/\s+/g, " "));
    },
    onclosetag(name) {
      if (BREAKS.has(name)) write("\n");
      if (HIDDEN.has(name)) isHidden = false;
      if (name === "tr") readRow((openRows.pop() ?? []).map(squeeze));
      if (name !== "b" || bold === undefined) return;
      if (openRows.length > 0) participants.push(squeeze(bold));
      bold = undefined;
    },
  }).end(html);

  const docket = readHeader(header.split("\n").map(squeeze).filter(Boolean), file);
  if (!layout && !docket.assignedTo) {
    const cause = "This page is not a PACER docket report or history report.";
    throw new InputError("bad-docket", cause, { place: { file } });
  }
  return { ...docket, participants, entries };
}
