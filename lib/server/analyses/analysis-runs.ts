import type { Analysis } from "@/lib/analyses/analysis";
import type { Summary } from "@/lib/analyses/findings";
import { parseOptions } from "@/lib/analyses/options";
import { checkFileCounts, defaultAnalysisSeed } from "@/lib/analyses/request";
import { InputError } from "@/lib/errors";
import type { TableAnswers } from "@/lib/tables/questions";
import type { UserGrant } from "../access/grant";
import { database } from "../database/client";
import type { Prisma, Run } from "../database/generated/client";
import { fromJson } from "../database/json";
import { startRun } from "../runs/start-run";
import { RUN_STATE, type RunState } from "../runs/watch-run";
import { ownDataSet, type StoredFile } from "./data-sets";
import { storable } from "./storable";

export interface ChosenFile extends StoredFile {
  /** The key of the input that it is for. */
  input: string;
  sheet?: string;
}

export interface AnalysisRequest {
  files: Pick<ChosenFile, "id" | "input" | "sheet">[];
  options: Record<string, unknown>;
  answers: Omit<TableAnswers, "sheet">;
  seed?: number;
}

/** What a run of the kind "analysis" stores as its input. */
export interface AnalysisInput extends Pick<AnalysisRequest, "options" | "answers"> {
  analysis: string;
  version: number;
  files: ChosenFile[];
  /** The owner's saved corrections, as they stood when the run began. */
  corrections?: unknown[];
}

export interface AnalysisRun extends RunState, Pick<Run, "createdAt"> {
  seed: number;
  input: AnalysisInput;
  summary: Summary | null;
}

export function ownRuns({ user }: UserGrant): Prisma.RunWhereInput {
  return { ownerId: user.id, kind: "analysis", matterId: null };
}

export async function startAnalysis(
  grant: UserGrant,
  analysis: Analysis,
  request: AnalysisRequest,
): Promise<string> {
  checkFileCounts(analysis, request.files);
  const options = parseOptions(analysis, request.options, ({ title }) => title);
  const files = [];
  for (const file of request.files) files.push({ ...file, ...(await ownDataSet(grant, file.id)) });
  const { name, version, title } = analysis;
  const input: AnalysisInput = storable({
    analysis: name,
    version,
    files,
    options,
    answers: request.answers,
    corrections: await savedCorrections(grant, analysis),
  });
  const label = `${title}: ${files[0].name}${files.length > 1 ? ` and ${files.length - 1} more` : ""}`;
  const seed = request.seed ?? defaultAnalysisSeed(analysis, options);
  return database().$transaction((db) =>
    startRun(db, { kind: "analysis", label, ownerId: grant.user.id, input, seed }),
  );
}

/** Oldest first. */
export async function savedCorrections(
  { user }: UserGrant,
  { name }: Analysis,
): Promise<unknown[]> {
  const saved = await database().correction.findMany({
    where: { ownerId: user.id, analysis: name },
    orderBy: { id: "asc" },
  });
  return saved.map(({ value }) => value);
}

/** Newest first. */
export function listAnalysisRuns(
  grant: UserGrant,
): Promise<Pick<Run, "id" | "label" | "status" | "createdAt">[]> {
  return database().run.findMany({
    where: ownRuns(grant),
    orderBy: { createdAt: "desc" },
    select: { id: true, label: true, status: true, createdAt: true },
  });
}

export async function findAnalysisRun(grant: UserGrant, id: string): Promise<AnalysisRun | null> {
  const found = await database().run.findFirst({
    where: { ...ownRuns(grant), id },
    select: { ...RUN_STATE, createdAt: true, seed: true, input: true, result: true },
  });
  if (!found) return null;
  const { seed, input, result, ...run } = found;
  return { ...run, seed: Number(seed), input: fromJson(input), summary: fromJson(result) };
}

/** A run that is under way stops, since its worker finds it gone. */
export async function deleteAnalysisRun(grant: UserGrant, id: string): Promise<void> {
  await database().$transaction(async (db) => {
    const { count } = await db.run.deleteMany({ where: { ...ownRuns(grant), id } });
    if (count === 0) throw new InputError("hidden", "That run was not found.");
    await db.resultChunk.deleteMany({ where: { runId: id } });
  });
}
