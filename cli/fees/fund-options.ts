import { Option } from "commander";
import { InputError } from "@/lib/errors";
import { METHODS } from "@/lib/fees/allocation";
import { DEFAULT_METHOD } from "@/lib/fees/method-descriptions";
import { parseDollars } from "@/lib/fees/money";

/** Its value is in cents. */
export function fundOption(): Option {
  return new Option("--fund <dollars>", "the amount to divide, such as 1,250,000.00").argParser(
    parseFund,
  );
}

export function methodOption(): Option {
  return new Option("--method <name>", "how to divide; one firm can game pairwise and individual")
    .choices(METHODS)
    .default(DEFAULT_METHOD);
}

function parseFund(text: string): number {
  const cents = parseDollars(text);
  if (cents === 0) throw new InputError("bad-amount", "The fund must be more than zero.");
  return cents;
}
