import { dateReadings } from "@/lib/tables/dates";

export interface Entry {
  /** ISO, or empty. */
  date: string;
  text: string;
}

export interface Docket {
  id: string;
  /** PACER's id where it can be told. Empty if unknown. */
  court: string;
  caseName: string;
  dateFiled: string;
  assignedTo: string;
  referredTo: string;
  /** Parties and lawyers. */
  participants: string[];
  entries: Entry[];
  /** Rows of a table: more of this docket may come before or after. */
  isPart?: boolean;
}

export const HEADER_FIELDS = ["assignedTo", "referredTo"] as const;
export type HeaderField = (typeof HEADER_FIELDS)[number];

export function emptyDocket(id: string): Docket {
  const header = { court: "", caseName: "", dateFiled: "", assignedTo: "", referredTo: "" };
  return { id, ...header, participants: [], entries: [] };
}

/** As SCALES writes it, such as "ilnd;;1:16-cv-06938". */
export function docketId(court: string, number: string): string {
  return number && court ? `${court};;${number}` : number;
}

/** US courts put the month first. */
export function courtDate(text: string): string {
  return /^[12]\d{3}-\d\d-\d\d$/.test(text) ? text : (dateReadings(text)["month-first"] ?? "");
}

export function squeeze(text: string): string {
  return text.replace(/\s+/g, " ").trim();
}

export function baseName(file: string): string {
  return file.slice(file.lastIndexOf("/") + 1);
}
