"use server";

import { z } from "zod";
import { MAX_FIRMS, MAX_TEXT_LENGTH } from "@/lib/limits";
import { guardedAction } from "@/lib/server/access/guards";
import { dollarsField, idField, optionalText, reasonField } from "@/lib/server/fields";
import { adjustAward, withdrawAdjustment } from "@/lib/server/ledger/adjust-award";
import { clearLodestar, importLodestar } from "@/lib/server/ledger/import-lodestar";
import { saveAmounts } from "@/lib/server/ledger/save-amounts";
import { writeFinding } from "@/lib/server/ledger/write-finding";
import { sourceFromFile } from "../../matter-schemas";

const amount = z.string().max(100, "That amount is too long.");
const amounts = z.array(amount).max(MAX_FIRMS).default([]);

export const saveAmountsAction = guardedAction(
  "ledger.edit",
  z.object({
    version: z.int(),
    reserve: amount,
    firmIds: z.array(idField).max(MAX_FIRMS),
    expenses: amounts,
    capital: amounts,
    paid: amounts,
  }),
  (grant, typed) => saveAmounts(grant, typed),
);

export const adjustAwardAction = guardedAction(
  "award.adjust",
  z.object({
    firmId: idField,
    change: z.enum(["fix", "raise", "lower"], "Choose what to do with the award."),
    amount: dollarsField,
    reason: reasonField,
  }),
  (grant, { firmId, change, amount: cents, reason }) =>
    adjustAward(grant, firmId, {
      kind: change === "fix" ? "fixed" : "adjusted",
      cents: change === "lower" ? -cents : cents,
      reason,
    }),
);

export const withdrawAdjustmentAction = guardedAction(
  "award.adjust",
  z.object({ firmId: idField }),
  (grant, { firmId }) => withdrawAdjustment(grant, firmId),
);

export const writeFindingAction = guardedAction(
  "ledger.edit",
  z.object({ firmId: idField, finding: optionalText("The findings", MAX_TEXT_LENGTH.statement) }),
  (grant, { firmId, finding }) => writeFinding(grant, firmId, finding),
);

export const importLodestarAction = guardedAction(
  "ledger.edit",
  z.object({
    file: z.file("Choose a file."),
    answers: z
      .object({ sheet: z.string().optional(), decimal: z.enum(["point", "comma"]).optional() })
      .default({}),
  }),
  async (grant, { file, answers }) => importLodestar(grant, await sourceFromFile(file), answers),
);

export const clearLodestarAction = guardedAction("ledger.edit", z.object({}), (grant) =>
  clearLodestar(grant),
);
