"use server";

import { refresh } from "next/cache";
import { redirect } from "next/navigation";
import { z } from "zod";
import { MAX_TEXT_LENGTH } from "@/lib/limits";
import { guardedAction } from "@/lib/server/access/guards";
import {
  checkboxField,
  dollarsField,
  optionalText,
  reasonField,
  requiredText,
} from "@/lib/server/fields";
import { makeDistribution } from "@/lib/server/proposals/make-distribution";
import { makeFinal } from "@/lib/server/proposals/make-final";
import { proposeAllocation } from "@/lib/server/proposals/propose-allocation";

const DAYS = "Give a whole number of days from 1 to 365.";

export const proposeAction = guardedAction(
  "matter.decide",
  z.object({
    digest: z.string(),
    days: z.coerce.number(DAYS).int(DAYS).min(1, DAYS).max(365, DAYS),
    reason: optionalText("The reason", MAX_TEXT_LENGTH.reason),
    authority: optionalText("The order or consent", MAX_TEXT_LENGTH.caption),
  }),
  async (grant, proposing) => {
    await proposeAllocation(grant, proposing);
    // The stage and the menu are in the layout, which a redirect alone would keep.
    refresh();
    redirect(`/matters/${grant.matter.id}/proposal`);
  },
);

export const makeFinalAction = guardedAction(
  "matter.decide",
  z.object({
    number: z.int(),
    authority: requiredText("The order or consent", MAX_TEXT_LENGTH.reason),
    early: checkboxField,
  }),
  (grant, finalizing) => makeFinal(grant, finalizing),
);

export const distributeAction = guardedAction(
  "distribution.make",
  z.object({ number: z.int(), cents: dollarsField, reason: reasonField }),
  (grant, distributing) => makeDistribution(grant, distributing),
);
