import { Random } from "@/lib/numerics/random";

/** Invented people. The first spelling is the header's. */
const DISTRICT_JUDGES = [
  ["Imogen T. Marlowe", "Imogen Marlowe", "IMOGEN T. MARLOWE"],
  ["Tobias R. Van Alder, Jr.", "Tobias Van Alder", "Van Alder"],
  ["Rosalind de la Torre", "de la Torre", "Rosalind de la Torre"],
  ["P.K. Thistlewood, III", "Thistlewood", "P.K. Thistelwood"],
];
const MAGISTRATE_JUDGES = [
  ["Desmond A. Marlowe", "Desmond Marlowe"],
  ["Wilhelmina Okoro-Finch", "Okoro-Finch"],
];
const PLAINTIFFS = ["Avery Quill", "Morgan Judge", "Casey Thornbury", "Jordan Marlowe"];

const COURT = "U.S. District Court for the District of Vermont";
export const SIMULATED_ROSTER = `nid,Judge Name,Court Name,Commission Date,Termination Date
1,"Marlowe, Imogen Thea",${COURT},2004-05-01,
2,"Van Alder, Tobias Reed, Jr.",${COURT},2009-03-12,
3,"Van Alder, Tobias Reed",${COURT},1971-06-01,1999-12-31
4,"de la Torre, Rosalind",${COURT},2011-10-03,
5,"Thistlewood, Percival Kent, III",${COURT},2010-02-14,
`;

export function* simulateDockets(count: number, seed: number): Generator<object> {
  const random = new Random(seed);
  const pick = <Item>(items: Item[]): Item => items[random.below(items.length)];
  for (let index = 0; index < count; index++) {
    const first = DISTRICT_JUDGES[index % DISTRICT_JUDGES.length];
    const last = index % 3 === 0 ? DISTRICT_JUDGES[(index + 1) % DISTRICT_JUDGES.length] : first;
    const magistrate = pick(MAGISTRATE_JUDGES);
    const plaintiff = pick(PLAINTIFFS);
    const ruling = (): string => pick(["granting", "granting", "denying"]);
    const texts = [
      `COMPLAINT against Example Freight Co., filed by ${plaintiff}.`,
      `Case assigned to Judge ${first[0]} and Magistrate Judge ${magistrate[0]}.`,
      `MOTION for leave to proceed in forma pauperis by ${plaintiff}.`,
      `ORDER ${ruling()} 3 Motion for leave to proceed in forma pauperis. Signed by Magistrate Judge ${pick(magistrate)}.`,
      `Minute entry for proceedings held before Judge ${pick(first)}: Status Conference.`,
      `LETTER addressed to Judge ${index % 4 === 0 ? "Marlowe" : pick(first)} from ${plaintiff}.`,
      ...(last === first
        ? []
        : [`Case reassigned to Judge ${last[0]} for all further proceedings.`]),
      `MOTION to dismiss by Example Freight Co. Motions referred to ${magistrate[0]}.`,
      `ORDER ${ruling()} Motion to Dismiss. Signed by District Judge ${pick(last)} on this date.`,
    ];
    let day = random.below(300);
    const nextDate = (): string =>
      new Date(Date.UTC(2016, 0, (day += 1 + random.below(50)))).toISOString().slice(0, 10);
    yield {
      id: `simulated-${index + 1}`,
      court: "vtd",
      caseName: `${plaintiff} v. Example Freight Co.`,
      assignedTo: `Judge ${last[0]}`,
      referredTo: `Magistrate Judge ${magistrate[0]}`,
      parties: [plaintiff, "Example Freight Co."],
      entries: texts.map((text) => ({ date: nextDate(), text })),
    };
  }
}
