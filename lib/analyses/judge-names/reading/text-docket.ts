import { findCourt } from "../courts";
import { baseName, courtDate, type Docket, docketId, emptyDocket, squeeze } from "./docket";

export const HEADER_LINE = /^[ \t]*(Assigned to|Referred to):[ \t]*([^\t\n]*)/im;
const DATED_LINE = /^(\d\d?\/\d\d?\/\d{4}|\d{4}-\d\d-\d\d)(?:\s+|$)(?:\d+\s+(?=\p{Lu}))?/u;
const CASE_NUMBER = /\b\d{1,2}:\d\d-[a-z]{2,4}-\d{3,6}/i;

/** What the lines above a PACER report's entries say of the case. */
export function readHeader(lines: string[], file: string): Docket {
  const top = lines.slice(0, 60).join("\n");
  const court =
    [/^.*district of.*$/im, /^.*district court.*$/im]
      .map((pattern) => findCourt(pattern.exec(top)?.[0] ?? ""))
      .find(Boolean) ?? "";
  const valuesOf = (pattern: RegExp): string =>
    [...new Set(lines.flatMap((line) => pattern.exec(line)?.[1].trim() || []))].join("; ");
  const number = CASE_NUMBER.exec(top)?.[0] ?? "";
  return {
    ...emptyDocket(docketId(court, number) || baseName(file)),
    court,
    caseName: (lines.find((line) => / v\. /.test(line) && !line.includes(", presiding")) ?? "")
      .replace(/^Case title:/, "")
      .replace(CASE_NUMBER, "")
      .trim(),
    dateFiled: courtDate(/date filed: *(\S+)/i.exec(top)?.[1] ?? ""),
    assignedTo: valuesOf(/^Assigned to:([^\t]*)/i) || valuesOf(/^(.{1,100}), presiding$/),
    referredTo: valuesOf(/^Referred to:([^\t]*)/i) || valuesOf(/^(.{1,100}), referral$/),
  };
}

/**
 * An entry runs from one leading date to the next. With no dates it is a paragraph, or a line if
 * there are no paragraphs.
 */
export function textDocket(text: string, file: string): Docket {
  const lines = text
    .trim()
    .split("\n")
    .map((line) => line.trim());
  const firstDated = lines.findIndex((line) => DATED_LINE.test(line));
  const hasHeader = HEADER_LINE.test(text);
  const headerLength = hasHeader
    ? firstDated >= 0
      ? firstDated
      : lines.findLastIndex((line) => HEADER_LINE.test(line)) + 1
    : 0;
  const docket = readHeader(lines.slice(0, headerLength), file);
  const body = lines.slice(headerLength);
  const hasParagraphs = body.includes("", body.findIndex(Boolean));
  const { entries } = docket;
  body.forEach((line, index) => {
    if (line === "") return;
    const [lead = "", date = ""] = DATED_LINE.exec(line) ?? [];
    const isWrapped = firstDated >= 0 ? entries.at(-1)?.date : hasParagraphs;
    if (!lead && isWrapped && body[index - 1]) entries[entries.length - 1].text += ` ${line}`;
    else entries.push({ date: courtDate(date), text: line.slice(lead.length) });
  });
  for (const entry of entries) entry.text = squeeze(entry.text);
  return docket;
}
