import { InputError } from "@/lib/errors";
import type { Computation } from "@/lib/numerics/computation";
import type { Allocation, AllocationInput } from "./allocation";
import { METHOD_DESCRIPTIONS } from "./method-descriptions";
import { loadMethod } from "./methods/load-method";
import type { Fit } from "./methods/method";
import { divideCents } from "./money";
import { prepareRatings } from "./prepare-ratings";

/** Shares that add to within this of one differ from it by rounding alone. */
const ROUNDING = 1e-12;
/** Draws times firms. This many take 800 MB. */
const MOST_DRAWN_SHARES = 1e8;

export interface AllocateOptions {
  /** Adds an account of how each rating and each ballot counted. */
  explain?: boolean;
}

/** A sampler's draws: for each chain, one row of shares after another, in the order of `firms`. */
export interface Draws {
  firms: string[];
  chains: Float64Array[];
}

/** From ratings to awards. The result is plain JSON. */
export async function allocate(
  input: AllocationInput,
  computation: Computation,
  options: AllocateOptions = {},
): Promise<Allocation> {
  return (await allocateWithDraws(input, computation, options)).allocation;
}

export async function allocateWithDraws(
  input: AllocationInput,
  computation: Computation,
  { explain }: AllocateOptions = {},
): Promise<{ allocation: Allocation; draws?: Draws }> {
  const { method, fundCents } = input;
  const { prepared, notices } = prepareRatings(input);
  refuseTooManyDraws(input);
  const fitMethod = await loadMethod(method);
  const fit = await fitMethod(prepared, { draws: input.draws }, computation);
  computation.signal.throwIfAborted();

  const indexOf = new Map(prepared.firms.map((name, index) => [name, index]));
  const inInputOrder = input.firms.map((name) => indexOf.get(name)!);
  const unallocatedShare = method === "de-clippel" ? shareLeftOver(fit) : 0;
  // In the prepared order, which settles a tie for the last cent in the same way for any input order.
  const cents =
    fundCents === undefined ? undefined : divideCents(fundCents, [...fit.shares, unallocatedShare]);

  const allocation: Allocation = {
    method,
    methodVersion: METHOD_DESCRIPTIONS[method].version,
    seed: computation.seed,
    ...(cents && { fundCents }),
    firms: inInputOrder.map((firm) => ({
      name: prepared.firms[firm],
      share: fit.shares[firm],
      ...(cents && { awardCents: cents[firm] }),
      ...(fit.intervals && { interval: fit.intervals[firm] }),
      ...(fit.simulationErrors && { simulationError: fit.simulationErrors[firm] }),
    })),
    ...(unallocatedShare > 0 && {
      unallocated: { share: unallocatedShare, ...(cents && { cents: cents.at(-1) }) },
    }),
    diagnostics: fit.diagnostics,
    notices: [...notices, ...(fit.notices ?? [])],
  };
  if (explain) {
    const { explainFit } = await import("./explanation/explain-fit");
    Object.assign(allocation, await explainFit(input, prepared, fit, computation));
  }
  return { allocation, draws: fit.chains && { firms: prepared.firms, chains: fit.chains } };
}

function shareLeftOver({ shares }: Fit): number {
  const left = shares.reduce((rest, share) => rest - share, 1);
  return left > ROUNDING ? left : 0;
}

function refuseTooManyDraws({ firms, draws = 0 }: AllocationInput): void {
  const most = Math.floor(MOST_DRAWN_SHARES / firms.length);
  if (draws <= most) return;
  throw new InputError(
    "too-many-draws",
    `With ${firms.length} firms, ask for at most ${most} draws.`,
  );
}
