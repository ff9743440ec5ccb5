import type { Computation } from "@/lib/numerics/computation";
import { stage } from "@/lib/numerics/stage";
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
  const patterns = await findPatterns(prepared, stage(computation, 0, 0.5));
  const findings = await priceFindings(input, prepared, patterns, stage(computation, 0.5, 1));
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
