import { countedRatings } from "@/lib/fees/counted-ratings";
import { assessCoverage, type Coverage } from "@/lib/fees/coverage";
import type { Database } from "../database/client";
import { matterBallots } from "./matter-ballots";

/** It names each firm's raters, which no page may pass on before the close. */
export async function matterCoverage(db: Database, matterId: string): Promise<Coverage> {
  const input = countedRatings(await matterBallots(db, matterId));
  return assessCoverage(input, input.selfRatings);
}
