import { InputError } from "@/lib/errors";
import { stage } from "@/lib/numerics/stage";
import type { Compute } from "../analysis";
import { type BackTest, backTest, type StandInTest, standInTest, testedTerms } from "./back-test";
import type definition from "./definition";
import { assumptions, diagnosticLines, headline } from "./describe-result";
import { paperForecast } from "./paper-forecast";
import { readDocket } from "./read-docket";
import { RecordForecaster } from "./record-forecaster";
import { resultTables } from "./result-tables";
import type { CalibrationBin } from "./score";
import { mapNeighbours, mapTerms } from "./term-map";

const CASES_DRAWN = 30;
const TITLE_CHARACTERS = 100;
const PAPER_WARNING =
  "The paper's procedure is far worse than the default, and much too sure of itself. The back-test is of the default.";

export interface ForecastResult {
  method: "record" | "paper";
  bench: string[];
  forecasts: { caseId: string; justice: string; reverse: number }[];
  /** How many pending cases their citations gave a place on the map. */
  placedCases: number;
  leftOutCases: number;
  backTest?: BackTest;
  standInTest?: StandInTest;
  warnings: string[];
}

export interface Picture {
  bench: string[];
  /** The first of them, each with a chance for each justice. */
  cases: { title: string; chances: number[] }[];
  caseCount: number;
  calibration?: CalibrationBin[];
}

const compute: Compute<typeof definition, Picture> = async (files, options, computation) => {
  const { method, standIn } = options;
  if (!files.citations && (method === "paper" || standIn)) {
    const needer = standIn ? "A back-test with citations" : "The paper's procedure";
    throw new InputError("no-citations", `${needer} needs a file of citations.`);
  }
  const docket = await readDocket(files, options);
  const { decided, pending, bench, usable, votes, warnings } = docket;
  const terms = [...decided, pending];
  const map = await mapTerms(terms, docket.citations, votes, stage(computation, 0, 0.2));
  if (!map && method === "paper") {
    throw new InputError(
      "no-citations",
      "The paper's procedure needs pending cases that cite decided ones, and none does.",
    );
  }
  if (!map && files.citations && !standIn) {
    warnings.push(
      "No pending case cites a decided case on the map, so the citations are not used.",
    );
  }

  computation.progress(0.2, "Reading the justices' records");
  const forecaster = new RecordForecaster(terms, usable);
  // Before the back-test, so that its length can't change a forecast's last digits.
  const chances =
    map && method === "paper"
      ? paperForecast(pending, map, votes)
      : (map ? new RecordForecaster(terms, usable, mapNeighbours(map)) : forecaster).forecast(
          decided.length,
        );
  if (method === "paper") warnings.push(PAPER_WARNING);

  const tested = testedTerms(docket, options.backTestTerms);
  const testEnd = standIn ? 0.4 : 1;
  const test =
    tested.length > 0
      ? await backTest(docket, forecaster, tested, stage(computation, 0.3, testEnd))
      : undefined;
  const result: ForecastResult = {
    method,
    bench,
    forecasts: pending.sittings.flatMap(({ subject }, sitting) =>
      bench.map((justice, seat) => ({
        caseId: subject.id,
        justice,
        reverse: chances[sitting][seat],
      })),
    ),
    placedCases: map?.placements.size ?? 0,
    leftOutCases: docket.leftOutCases,
    backTest: test?.summary,
    standInTest:
      test && standIn
        ? await standInTest(docket, tested, test.votes, stage(computation, testEnd, 1))
        : undefined,
    warnings,
  };
  if (standIn && !result.standInTest)
    warnings.push("No back-tested case has citations to stand in.");

  const cases = pending.sittings.slice(0, CASES_DRAWN).map(({ subject }, sitting) => ({
    title: (subject.name ?? subject.id).slice(0, TITLE_CHARACTERS),
    chances: chances[sitting],
  }));
  return {
    headline: headline(chances, result),
    warnings,
    picture: { bench, cases, caseCount: chances.length, calibration: test?.summary.calibration },
    tables: resultTables(pending, chances, result),
    diagnostics: diagnosticLines(docket, result),
    assumptions: assumptions(result),
    result,
  };
};

export default compute;
