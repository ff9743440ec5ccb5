import type { Computation } from "@/lib/numerics/computation";
import { allocate } from "../../allocate";
import { METHOD_DESCRIPTIONS } from "../../method-descriptions";
import { RECORD_VERSION, type SealedRecord } from "../record";
import { recordFormula } from "../record-parts";
import { recordSchema } from "../record-schema";
import { recordedInput } from "../recorded-input";
import { checkBallots, checkSeed } from "./check-ballots";
import { checkMoney } from "./check-money";
import { checkDigests, checkFingerprint, checkLog } from "./check-seal";
import { differences, type Fault, refusalAsFault } from "./fault";
import { checkRepeatedKeys, parseRecord } from "./parse-record";

export type Verdict =
  | { outcome: "verified"; record: SealedRecord }
  | { outcome: "failed"; faults: Fault[] }
  /** Without `record`, its format too is another release's, and only its fingerprint was checked. */
  | { outcome: "needs-release"; release: string; record?: SealedRecord };

/** The parts that the shares come from. If one was altered, every share would differ too. */
const INPUTS = /^(?:protocol|ballots|affiliations|exclusions|outsideFormula|seed)\b/;

/** Cents must be equal. A share may differ in its last digits, as on another kind of processor. */
const SHARE_TOLERANCE = 1e-12;

/** `citedFingerprint` is one that was published, as in a filed report. */
export async function verifyRecord(
  text: string,
  computation: Omit<Computation, "seed">,
  citedFingerprint?: string,
): Promise<Verdict> {
  const value = parseRecord(text);
  const outer = [...checkRepeatedKeys(text), ...checkFingerprint(value, citedFingerprint)];
  if (typeof value.version === "number" && value.version !== RECORD_VERSION) {
    if (outer.length > 0) return { outcome: "failed", faults: outer };
    return { outcome: "needs-release", release: String(value.release) };
  }
  const parsed = recordSchema.safeParse(value);
  if (!parsed.success) {
    const misshapen = parsed.error.issues.map(({ path, message }) => ({
      path: pathText(path),
      message: `${message}.`,
    }));
    return { outcome: "failed", faults: [...misshapen, ...outer] };
  }

  const record = parsed.data;
  const altered = checkDigests(record);
  const named = [...checkBallots(record), ...checkSeed(record), ...checkLog(record)];
  const isOurs = record.methodVersion === METHOD_DESCRIPTIONS[record.protocol.method].version;
  const inputsStand = ![...named, ...altered].some(({ path }) => INPUTS.test(path));
  const computed =
    isOurs && inputsStand
      ? await recompute(record, computation)
      : checkMoney(record, record.formula);

  const precise = [...named, ...computed];
  const unexplained = altered.filter(({ path }) => !precise.some((f) => f.path.startsWith(path)));
  const faults = [...unexplained, ...precise, ...outer];
  if (faults.length > 0) return { outcome: "failed", faults };
  if (isOurs) return { outcome: "verified", record };
  return { outcome: "needs-release", release: record.release, record };
}

async function recompute(
  record: SealedRecord,
  computation: Omit<Computation, "seed">,
): Promise<Fault[]> {
  let formula;
  try {
    const allocation = await allocate(recordedInput(record), { ...computation, seed: record.seed });
    formula = recordFormula(allocation);
  } catch (error) {
    return refusalAsFault("ballots", error);
  }
  const agree = (recorded: number, expected: number): boolean =>
    Math.abs(recorded - expected) <= SHARE_TOLERANCE * Math.max(1, Math.abs(expected));
  return [
    ...checkMoney(record, formula),
    ...differences("formula", record.formula, formula, agree),
  ];
}

function pathText(path: PropertyKey[]): string {
  const steps = path.map((step) => (typeof step === "number" ? `[${step}]` : `.${String(step)}`));
  return steps.join("").slice(1) || "record";
}
