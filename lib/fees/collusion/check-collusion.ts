import type { Computation } from "@/lib/numerics/computation";
import type { AllocationInput } from "../allocation";
import { findSoleLinks } from "../coverage/find-sole-links";
import { prepareRatings } from "../prepare-ratings";
import type { PreparedRatings } from "../prepared-ratings";
import { findPatterns } from "./find-patterns";
import type { CollusionCheck, Weakness } from "./finding";
import { priceFindings } from "./price-findings";

/** From ratings to priced findings, strongest first. The result is plain JSON. */
export async function checkCollusion(
  input: AllocationInput,
  computation: Computation,
): Promise<CollusionCheck> {
  const { prepared } = prepareRatings(input);
  const half = (start: number): Computation => ({
    ...computation,
    progress: (fraction, message) => computation.progress(start + fraction / 2, message),
  });
  const patterns = await findPatterns(prepared, half(0));
  const findings = await priceFindings(input, prepared, patterns, half(0.5));
  return {
    seed: computation.seed,
    fundCents: input.fundCents,
    findings,
    weaknesses: findWeaknesses(prepared),
  };
}

/** A firm's word on itself is no second opinion, so self-ratings don't count here. */
function findWeaknesses({ firms, ballots }: PreparedRatings): Weakness[] {
  const ofOthers = ballots.map(({ rated, raterFirm }) =>
    rated.filter((firm) => firm !== raterFirm),
  );
  return findSoleLinks(firms.length, ofOthers).map(({ ballot, cutOff }) => ({
    rater: ballots[ballot].rater,
    firms: cutOff.map((firm) => firms[firm]),
  }));
}
