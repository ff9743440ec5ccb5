import { plural } from "@/lib/plural";
import { type Findings, percent } from "../findings";
import type { ForecastResult } from "./compute";
import type { Docket } from "./read-docket";
import type { Chances } from "./terms";

export function likelyVotes(chances: number[]): number {
  return chances.filter((chance) => chance >= 0.5).length;
}

export function headline(chances: Chances, { bench, backTest, method }: ForecastResult): string {
  const favoured = chances.filter((own) => 2 * likelyVotes(own) > bench.length).length;
  const forecast = `Most justices lean to the petitioner in ${favoured.toLocaleString("en-US")} of ${plural(chances.length, "pending case")}.`;
  if (!backTest || method === "paper") return forecast;
  return `${forecast} Tried on the last ${plural(backTest.terms.length, "term")}, these forecasts got ${percent(backTest.accuracy)} of votes right; always picking the petitioner got ${percent(backTest.alwaysReverse.accuracy)}.`;
}

export function diagnosticLines(
  { decided, usable, leftOutCases }: Docket,
  { placedCases }: ForecastResult,
): Findings["diagnostics"] {
  const caseCount = decided.reduce((sum, { sittings }) => sum + sittings.length, 0);
  return [
    {
      label: "Decided cases with a clear winner",
      value: `${caseCount.toLocaleString("en-US")}, in the terms from ${decided[0].year} to ${decided.at(-1)!.year}`,
    },
    {
      label: "Left out as also pending, or of a later term",
      value: leftOutCases.toLocaleString("en-US"),
    },
    { label: "Columns used", value: usable.join(", ") || "None" },
    {
      label: "Pending cases placed by their citations",
      value: placedCases.toLocaleString("en-US"),
    },
  ];
}

export function assumptions({ placedCases, standInTest }: ForecastResult): string[] {
  return [
    "The justices go on voting as they have lately. The briefs and the argument are not seen.",
    "Each chance is for one vote alone. Votes in a case go together, so the chances can't be multiplied.",
    "A back-tested term is forecast from earlier terms only. Its cases were coded after they were decided, though, so codes entered beforehand may do a little worse.",
    ...(placedCases > 0
      ? [
          "The citations under a pending case's id are its lower court's, not those of the Court's own opinion.",
        ]
      : []),
    ...(standInTest
      ? ["The stand-in figures use the Court's own citations, which no real forecast could know."]
      : []),
  ];
}
