import { DateTime, IANAZone } from "luxon";
import { z } from "zod";
import { InputError } from "@/lib/errors";
import { METHODS } from "@/lib/fees/allocation";
import { nameKey } from "@/lib/fees/names";
import { type ListedFirm, readFirmList } from "@/lib/fees/reading/read-firm-list";
import { MAX_SCORE, MAX_TEXT_LENGTH, MIN_POSITIVE_SCORE } from "@/lib/limits";
import { checkboxField, dollarsField, nameField, optionalText } from "@/lib/server/fields";
import { sourceFromBytes, sourceFromText, type TableSource } from "@/lib/tables/source";

export const detailsSchema = z
  .object({
    caption: nameField("The caption", MAX_TEXT_LENGTH.caption),
    court: optionalText("The court", MAX_TEXT_LENGTH.name),
    docketNumber: optionalText("The docket number", MAX_TEXT_LENGTH.name),
    fund: dollarsField.refine((cents) => cents > 0, "The fund must be more than zero."),
  })
  .transform(({ fund, ...details }) => ({ ...details, fundCents: fund }));

export const firmListSchema = z.object({
  firms: z.string().default(""),
  firmFile: z.file().optional(),
});

export async function sourceFromFile(file: File): Promise<TableSource> {
  return sourceFromBytes(file.name, new Uint8Array(await file.arrayBuffer()));
}

/** The typed firms, then those of the file that were not also typed. */
export async function listedFirms({
  firms,
  firmFile,
}: z.output<typeof firmListSchema>): Promise<ListedFirm[]> {
  const typed = firms.trim() ? await readFirmList(sourceFromText("The list of firms", firms)) : [];
  const filed = firmFile ? await readFirmList(await sourceFromFile(firmFile)) : [];
  const typedKeys = new Set(typed.map(({ name }) => nameKey(name)));
  return [...typed, ...filed.filter(({ name }) => !typedKeys.has(nameKey(name)))];
}

/** Needed only once the protocol is frozen, which the operation knows. */
export const amendmentReason = optionalText("The reason", MAX_TEXT_LENGTH.reason);

export const scoreField = z
  .number()
  .max(MAX_SCORE, "That score is too large.")
  .refine((score) => score === 0 || score >= MIN_POSITIVE_SCORE, "A score can't be negative.");

export const formulaRulesSchema = z.object({
  method: z.enum(METHODS, "Choose a method."),
  selfRatings: checkboxField,
});

export const disclosureField = z.enum(["open", "confidential"], "Choose the level of disclosure.");

export const timeZoneField = z
  .string()
  .refine((zone) => IANAZone.isValidZone(zone), "Choose a time zone.");

/** A date and time as a form gives it, with no zone, to an ISO instant. Empty gives null. */
export function instantIn(timeZone: string, local: string): string | null {
  if (local === "") return null;
  const time = DateTime.fromISO(local, { zone: timeZone });
  if (!time.isValid || time.year > 9999)
    throw new InputError("date", "That is not a date and time.");
  return time.toJSDate().toISOString();
}

/** The reverse, for a form's field. */
export function localTime(timeZone: string, instant: Date | null): string {
  return instant
    ? DateTime.fromJSDate(instant, { zone: timeZone }).toFormat("yyyy-MM-dd'T'HH:mm")
    : "";
}
