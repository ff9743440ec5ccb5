import type { Analysis } from "@/lib/analyses/analysis";
import { InputError } from "@/lib/errors";
import type { UserGrant } from "../access/grant";
import { database } from "../database/client";
import { toJson } from "../database/json";
import { findAnalysisRun, startAnalysis } from "./analysis-runs";
import { ownDataSet } from "./data-sets";
import { storable } from "./storable";

const MAX_CORRECTIONS = 5000;

interface CorrectionRequest {
  /** The run in whose result it was made. */
  id: string;
  analysis: Analysis;
  correction?: unknown;
  isUndone: boolean;
}

/**
 * A run never changes, so a correction is saved or withdrawn and a new run is started, unless the
 * view applies it by itself. Gives the new run's id.
 */
export async function correctRun(
  grant: UserGrant,
  { id, analysis, correction, isUndone }: CorrectionRequest,
): Promise<string | undefined> {
  const run = await findAnalysisRun(grant, id);
  if (run?.input.analysis !== analysis.name)
    throw new InputError("hidden", "That run was not found.");
  const parsed = analysis.correction?.safeParse(correction).data;
  if (!parsed) throw new InputError("bad-correction", "That correction is incomplete.");
  const runsAgain = !analysis.showsCorrectionsAtOnce;
  if (runsAgain) for (const file of run.input.files) await ownDataSet(grant, file.id);

  const own = { ownerId: grant.user.id, analysis: analysis.name };
  const value = toJson(storable(parsed));
  await database().$transaction(async (db) => {
    const { count } = await db.correction.deleteMany({
      where: { ...own, value: { equals: value } },
    });
    if (isUndone && count === 0) {
      const cause =
        "That correction is not a saved one. It is undone already, or came from a file.";
      throw new InputError("no-such-correction", cause);
    }
    if (isUndone) return;
    if ((await db.correction.count({ where: own })) >= MAX_CORRECTIONS) {
      throw new InputError("too-many", `You may keep ${MAX_CORRECTIONS} corrections.`);
    }
    await db.correction.create({ data: { ...own, value } });
  });
  return runsAgain ? startAnalysis(grant, analysis, { ...run.input, seed: run.seed }) : undefined;
}
