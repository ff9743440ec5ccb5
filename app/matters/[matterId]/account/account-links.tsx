import Link from "next/link";
import type { ReactNode } from "react";
import type { MatterGrant } from "@/lib/server/access/grant";
import type { ExplainedAllocation } from "@/lib/server/runs/read-account";
import { accountPath } from "./account-page";

/** Each gives the name as a link to its page, or as plain text if it has none. */
export interface AccountLinks {
  firm(name: string, text?: string): ReactNode;
  ballot(rater: string, text?: string): ReactNode;
}

export function accountLinks(grant: MatterGrant, allocation: ExplainedAllocation): AccountLinks {
  const linker = (folder: string, names: string[]): AccountLinks["firm"] => {
    const numbers = new Map(names.map((name, index) => [name, index + 1]));
    // A page that is fetched ahead would enter the audit log without being seen.
    return (name, text = name) =>
      numbers.has(name) ? (
        <Link prefetch={false} href={`${accountPath(grant)}/${folder}/${numbers.get(name)}`}>
          {text}
        </Link>
      ) : (
        text
      );
  };
  const firms = allocation.firms.map(({ name }) => name);
  const raters = allocation.ballots.map(({ rater }) => rater);
  return { firm: linker("firms", firms), ballot: linker("ballots", raters) };
}
