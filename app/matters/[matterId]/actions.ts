"use server";

import { refresh } from "next/cache";
import { redirect } from "next/navigation";
import { z } from "zod";
import type { MatterGrant } from "@/lib/server/access/grant";
import { guardedAction } from "@/lib/server/access/guards";
import { reasonField } from "@/lib/server/fields";
import { closeOnPaper, closeRating } from "@/lib/server/matters/close-rating";
import { openRating } from "@/lib/server/matters/open-rating";
import { reopenRating } from "@/lib/server/matters/reopen-rating";
import { amendmentReason, disclosureField, formulaRulesSchema, instantIn } from "../matter-schemas";

export const openRatingAction = guardedAction("matter.open", z.object({}), async (grant) => {
  await openRating(grant);
  goTo(grant, "people");
});

export const closeRatingAction = guardedAction(
  "matter.close",
  z.object({ reason: amendmentReason }),
  async (grant, { reason }) => {
    await closeRating(grant, reason);
    goTo(grant, "awards");
  },
);

export const closeOnPaperAction = guardedAction(
  "matter.open",
  formulaRulesSchema.extend({ disclosure: disclosureField }),
  async (grant, rules) => {
    await closeOnPaper(grant, rules);
    goTo(grant, "awards");
  },
);

export const reopenRatingAction = guardedAction(
  "matter.decide",
  z.object({ reason: reasonField, deadline: z.string().default("") }),
  (grant, { reason, deadline }) =>
    reopenRating(grant, reason, instantIn(grant.matter.timeZone, deadline)),
);

/** A new stage also changes the layout's badge and links, which a redirect alone would keep. */
function goTo({ matter }: MatterGrant, page: string): never {
  refresh();
  redirect(`/matters/${matter.id}/${page}`);
}
