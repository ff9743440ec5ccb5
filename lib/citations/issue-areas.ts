import { z } from "zod";
import { InputError } from "@/lib/errors";
import type { Case } from "./read-cases";

/** The Supreme Court Database's, from area 1. */
const AREA_NAMES = [
  "Criminal procedure",
  "Civil rights",
  "First Amendment",
  "Due process",
  "Privacy",
  "Attorneys",
  "Unions",
  "Economic activity",
  "Judicial power",
  "Federalism",
  "Interstate relations",
  "Federal taxation",
  "Miscellaneous",
  "Private action",
];

export function issueAreaName(code: string): string {
  return AREA_NAMES[Number(code) - 1] ?? code;
}

export function issueAreaOption(): z.ZodOptional<z.ZodInt> {
  return z.int().min(1).optional().meta({
    title: "Issue area",
    description: 'Keep only the cases with this "issueArea", such as 3 for the First Amendment.',
  });
}

export function casesInArea(cases: Case[], area: number | undefined, file: string): Case[] {
  if (area === undefined) return cases;
  const kept = cases.filter(({ issueArea }) => issueArea === String(area));
  if (kept.length > 0) return kept;
  throw new InputError("empty-area", `No case has the "issueArea" ${area}.`, { place: { file } });
}
