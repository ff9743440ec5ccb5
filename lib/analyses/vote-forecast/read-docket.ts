import { type CaseCitation, resolveCitations } from "@/lib/citations/citation-network";
import { refuseOver } from "@/lib/citations/columns";
import { casesInArea } from "@/lib/citations/issue-areas";
import { MAX_PENDING_CASES } from "@/lib/citations/limits";
import { type Case, readCases } from "@/lib/citations/read-cases";
import { readCitations } from "@/lib/citations/read-citations";
import { readVotes, type Votes } from "@/lib/citations/read-votes";
import { InputError } from "@/lib/errors";
import { plural } from "@/lib/plural";
import { quoted } from "@/lib/tables/sheet";
import type { FilesOf, OptionsOf } from "../analysis";
import type definition from "./definition";
import { benchOf, decidedTerms, type Term } from "./terms";
import { FORECAST_COLUMNS, type ForecastColumn } from "./traits";

export interface Docket {
  decided: Term[];
  pending: Term;
  bench: string[];
  /** The columns that both the decided and the pending cases have. */
  usable: ForecastColumn[];
  votes: Votes;
  citations: CaseCitation[];
  /** Decided cases that are also pending, or of a later term. */
  leftOutCases: number;
  warnings: string[];
}

export async function readDocket(
  files: FilesOf<typeof definition>,
  options: OptionsOf<typeof definition>,
): Promise<Docket> {
  const warnings: string[] = [];
  const pending = await readCases(files.pending);
  refuseOver(MAX_PENDING_CASES, pending.length, "pending cases", files.pending.name);
  const listed = await readCases(files.cases, ["term", "partyWinning"]);
  const known = knowable(listed, pending);
  const past = casesInArea(known, options.issueArea, files.cases.name);
  const votes = await readVotes(files.votes);
  const decided = decidedTerms(past, votes);
  const last = decided.at(-1);
  if (!last) {
    const cause =
      'No earlier case has a term, a "partyWinning" of 0 or 1, and votes under its "caseId".';
    throw new InputError("no-votes", cause, { place: { file: files.cases.name } });
  }

  const undated = past.filter(({ term }) => term === undefined).length;
  if (undated > 0)
    warnings.push(
      `${plural(undated, "decided case has", "decided cases have")} no term, and so can't be used.`,
    );

  const usable = FORECAST_COLUMNS.filter((key) =>
    [past, pending].every((cases) => cases.some((one) => one[key] !== undefined)),
  );
  if (!usable.includes("lcDispositionDirection")) {
    warnings.push(
      'Without "lcDispositionDirection" in both files of cases, the forecasts lose their best guide.',
    );
  }
  const bench = options.bench ? matchBench(options.bench, decided, warnings) : benchOf(last);
  const citations = files.citations ? await readCitations(files.citations) : [];
  return {
    decided,
    pending: {
      year: last.year + 1,
      sittings: pending.map((subject) => ({ subject, justices: bench })),
    },
    bench,
    usable,
    votes,
    citations: resolveCitations([...past, ...pending], citations),
    leftOutCases: listed.length - known.length,
    warnings,
  };
}

/** Leaves out the pending cases' own decisions, and any of a later term. */
function knowable(listed: Case[], pending: Case[]): Case[] {
  const pendingIds = new Set(pending.map(({ id }) => id));
  const lastTerm = Math.max(...pending.map(({ term = Infinity }) => term));
  return listed.filter(({ id, term = 0 }) => !pendingIds.has(id) && term <= lastTerm);
}

function matchBench(names: string[], decided: Term[], warnings: string[]): string[] {
  const known = new Map(decided.flatMap(benchOf).map((name) => [name.toLowerCase(), name]));
  const bench = [...new Set(names.map((name) => known.get(name.toLowerCase()) ?? name))];
  for (const name of bench.filter((name) => !known.has(name.toLowerCase()))) {
    warnings.push(
      `${quoted(name)} has no past votes, and is forecast as a justice with no leaning.`,
    );
  }
  return bench;
}
