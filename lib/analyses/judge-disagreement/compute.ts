import { stage } from "@/lib/numerics/stage";
import type { Compute } from "../analysis";
import { testAssignment } from "./assignment";
import { casesByJudge } from "./court";
import type definition from "./definition";
import { ASSUMPTIONS, diagnosticLines, doubts, headline } from "./describe-result";
import { measureDisparities } from "./disparities";
import { estimateDisagreement } from "./estimate-disagreement";
import { readCourt } from "./read-court";
import { readTraits } from "./read-traits";
import type { DisagreementResult } from "./result";
import { resultTables } from "./result-tables";

const compute: Compute<typeof definition, DisagreementResult> = async (
  files,
  options,
  computation,
) => {
  const { court, warnings: leftOut } = await readCourt(files.cases, options);
  if (files.traits) Object.assign(court, await readTraits(files.traits, court));
  const assignment = await testAssignment(court, stage(computation, 0, 0.2));
  const { disagreement, ranking } = await estimateDisagreement(court, stage(computation, 0.2, 1));
  const caseloads = Int32Array.from(casesByJudge(court), ({ length }) => length).sort();
  const result = {
    ...disagreement,
    ...measureDisparities(court, ranking),
    caseCount: court.outcomes.length,
    judgeCount: caseloads.length,
    medianCaseload: caseloads[caseloads.length >> 1],
    assignment,
  };
  const warnings = [...doubts(result), ...leftOut];
  const diagnostics = { sound: doubts(result).length === 0 };
  return {
    headline: headline(result),
    warnings,
    picture: result,
    tables: resultTables(result),
    diagnostics: diagnosticLines(result),
    assumptions: ASSUMPTIONS,
    result: { headline: headline(result), ...result, diagnostics, warnings },
  };
};

export default compute;
