import type { Random } from "@/lib/numerics/random";

const list = (text: string): string[] => text.split(/\s*\|\s*/);

const JUDGE_LEADS = list(`Motions referred to | Motion referred to | Motion(s) referred to |
  Case referred to | Case reassigned to | CASE SUBMITTED TO CHAMBERS of | in the chambers of |
  proceedings held before | Minute entry for proceedings held before | hearing held before |
  set for 3/4/2016 09:30 AM before | at 1:30 PM before | at 2:00 PM in Courtroom 6 before |
  in Courtroom 12 before | (Entered). Signed by | to dismiss. Signed by | So Ordered by`);
const OTHER_LEADS = list(`MOTION to dismiss filed by | NOTICE of Appearance by | as to | USA as to |
  COMPLAINT against | Summons issued to | LETTER addressed to | served on | on behalf of | from |
  Declaration of | Affidavit of | Deposition of | Court Reporter | Interpreter | Attorney | and |
  for defendant | Answer by | Response by | Copy mailed to | Waiver signed by | Consent signed by |
  Return receipt signed by | Agreement signed by | green card signed by | Bond signed by | v. |
  Mediation held before | Mediation set before | sworn before | deposition taken before |
  referred to mediator | Mediation assigned to | Writ directed to | Letter to | testimony of |
  Appearance entered by | submitted by | payable to | transferred to | Exhibit 3 | with | for`);
const ENDINGS = list(`. | . (abc) | on 3/4/2016. | for review | : Status Conference | (Entered |
  . Responses due | , dated 1/2/2010 | and others`);
const FIRST_NAMES = list("Alma|Boris|Celia|Dev|Elena|Farid|Greta|Hugo|Ines|Jonas");
const SURNAMES = list(
  "Abara|Van Osten|de la Vega|Lindqvist|O'Dare|Marsh-Okoro|Tanabe|Quill, Jr.|Verano III|McAlder",
);

export interface MadeUpSentence {
  text: string;
  /** Where the name starts. */
  start: number;
  isJudge: boolean;
}

/** Untitled names in the places where dockets put judges, and in those where they put others. */
export function madeUpSentences(count: number, random: Random): MadeUpSentence[] {
  const pick = (items: string[]): string => items[random.below(items.length)];
  return Array.from({ length: count }, (_, index) => {
    const isJudge = index % 2 === 0;
    const leads = isJudge ? JUDGE_LEADS : OTHER_LEADS;
    const lead = `${leads[(index >> 1) % leads.length]} `;
    const middle = pick(["", "K. ", "R ", "Ann "]);
    const name = `${pick(["", "", "", "J. "])}${pick(FIRST_NAMES)} ${middle}${pick(SURNAMES)}`;
    const text = `${lead}${name} ${pick(ENDINGS)}`;
    return { text: random.below(6) === 0 ? text.toUpperCase() : text, start: lead.length, isJudge };
  });
}
