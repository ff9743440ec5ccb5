import { InputError, isInputError } from "@/lib/errors";
import { divisibleCents } from "@/lib/fees/ledger/divisible-cents";
import { sumOf } from "@/lib/fees/ledger/ledger";
import { formatDollars, parseDollars } from "@/lib/fees/money";
import { plural } from "@/lib/plural";
import type { MatterGrant } from "../access/grant";
import { changeMatter } from "../matters/change-matter";
import { workingLedger, writeLines } from "./working-ledger";

/** As they were typed. The lists follow `firmIds`, and a blank is nothing. */
export interface TypedAmounts {
  version: number;
  reserve: string;
  firmIds: string[];
  expenses: string[];
  capital: string[];
  paid: string[];
}

export function saveAmounts(grant: MatterGrant<"ledger.edit">, typed: TypedAmounts): Promise<void> {
  return changeMatter(grant, async ({ db, matter, audit }) => {
    const { ledger, version, firmIds } = await workingLedger(db, matter.id);
    if (version !== typed.version || firmIds.join() !== typed.firmIds.join()) {
      const cause = "The ledger was changed after you opened it. Reload the page to see how.";
      throw new InputError("stale", cause);
    }
    const reserveCents = amountIn(typed.reserve, "Reserve");
    const firms = ledger.firms.map(({ name }, index) => ({
      name,
      expensesCents: amountIn(typed.expenses[index], `Expenses of ${name}`),
      capitalCents: amountIn(typed.capital[index], `Capital of ${name}`),
      paidCents: amountIn(typed.paid[index], `Paid earlier to ${name}`),
    }));
    const divisible = divisibleCents({ ...ledger, reserveCents, firms });
    const paid = sumOf(firms, (firm) => firm.paidCents);
    if (paid > ledger.grossCents) {
      throw new InputError(
        "paid-exceeds-fund",
        `Earlier payments come to ${formatDollars(paid)}, which is more than the fund. The gross fund must include what has been paid from it.`,
      );
    }

    const changed = firms.flatMap(({ expensesCents, capitalCents, paidCents }, index) => {
      const fields = { expensesCents, capitalCents, paidCents };
      const amounts = Object.keys(fields) as (keyof typeof fields)[];
      const isSame = amounts.every((amount) => fields[amount] === ledger.firms[index][amount]);
      return isSame ? [] : [{ firmId: firmIds[index], fields }];
    });
    await writeLines(db, matter.id, changed);
    await db.ledger.update({
      where: { matterId: matter.id },
      data: { reserveCents, version: version + 1 },
    });
    await audit(
      "ledger.saved",
      `Changed the amounts of ${plural(changed.length, "firm")}. The reserve is ${formatDollars(reserveCents)}, and ${formatDollars(divisible)} is left to divide.`,
    );
  });
}

function amountIn(text: string | undefined, field: string): number {
  // A spreadsheet's accounting format writes nothing as a dash.
  if (/^[\s$–—-]*$/.test(text ?? "")) return 0;
  try {
    return parseDollars(text!);
  } catch (error) {
    if (!isInputError(error)) throw error;
    throw new InputError(error.code, `${field}: ${error.message}`);
  }
}
