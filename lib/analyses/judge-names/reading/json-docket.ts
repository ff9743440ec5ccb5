import { InputError, type Place } from "@/lib/errors";
import { dateReadings } from "@/lib/tables/dates";
import { quoted } from "@/lib/tables/sheet";
import { findCourt } from "../courts";
import { baseName, courtDate, type Docket, docketId, type Entry } from "./docket";

type Fields = Record<string, unknown>;

function textOf(value: unknown, ...keys: string[]): string {
  for (const key of keys) {
    const field = (value as Fields | null)?.[key];
    const text = Array.isArray(field) ? field.filter(isText).join("; ") : field;
    // CourtListener gives related records as addresses.
    if (isText(text) && !/^https?:\/\/\S*$/.test(text)) return text;
    if (typeof text === "number" && /id$/i.test(key)) return String(text);
  }
  return "";
}

function isText(value: unknown): value is string {
  return typeof value === "string" && value !== "";
}

function namesOf(list: unknown): string[] {
  if (!Array.isArray(list)) return [];
  return list.flatMap((item) => (isText(item) ? item : textOf(item, "name") || []));
}

function toEntry(value: unknown, place: Place): Entry {
  if (typeof value === "string") return { date: "", text: value };
  const keys = ["text", "description", "docket_text", "short_description"];
  if (typeof value !== "object" || !keys.some((key) => value && key in value)) {
    throw new InputError("bad-docket", 'An entry of this docket has no "text".', { place });
  }
  const written = textOf(value, "date", "date_filed", "dateFiled");
  const date = courtDate(written);
  if (!date && dateReadings(written)["day-first"]) {
    const cause = `The date ${quoted(written)} has its day first. Write dates month first, or as 2024-01-31.`;
    throw new InputError("bad-docket", cause, { place });
  }
  return { date, text: textOf(value, ...keys) };
}

export function entriesOf(value: unknown): unknown[] | undefined {
  const { entries, docket_entries, docket } = (value ?? {}) as Fields;
  return [entries, docket_entries, docket].find(Array.isArray);
}

/** A docket in this project's layout, CourtListener's or Juriscraper's. */
export function jsonDocket(value: unknown, place: Place & { file: string }): Docket {
  const entries = entriesOf(value);
  if (!entries) {
    const cause = 'This is not a docket: it has no list of "entries" or "docket_entries".';
    throw new InputError("bad-docket", cause, { place });
  }
  const { parties, attorneys } = value as Fields;
  const courtText = textOf(value, "court_id", "court");
  const court = findCourt(courtText) ?? courtText;
  const lawyers = [parties ?? []].flat().flatMap((party) => namesOf((party as Fields)?.attorneys));
  return {
    id:
      docketId(court, textOf(value, "docket_number")) ||
      textOf(value, "id", "docketId", "ucid") ||
      docketId(court, textOf(value, "docketNumber")) ||
      `${baseName(place.file)}:${place.row ?? 1}`,
    court,
    caseName: textOf(value, "caseName", "case_name"),
    dateFiled: courtDate(textOf(value, "dateFiled", "date_filed")),
    assignedTo: textOf(value, "assignedTo", "assigned_to_str", "assigned_to"),
    referredTo: textOf(value, "referredTo", "referred_to_str", "referred_to"),
    participants: [...namesOf(parties), ...namesOf(attorneys), ...lawyers],
    entries: entries.map((entry) => toEntry(entry, place)),
  };
}
