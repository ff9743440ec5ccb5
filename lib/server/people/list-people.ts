import type { MatterGrant } from "../access/grant";
import { database } from "../database/client";
import type { BallotSource, Mail, Prisma, Role } from "../database/generated/client";
import { readRoster, type RosterEntry } from "../matters/roster";

export interface Person {
  membershipId: string;
  email: string;
  role: Role;
  participantId: string | null;
  /** The last message sent to them in this matter. */
  mail: Pick<Mail, "kind" | "status" | "lastError" | "attempts"> | null;
}

export interface RaterStanding extends RosterEntry {
  people: Person[];
  /** Who handed in its ballot, if anyone has. */
  answeredBy: BallotSource | null;
}

const FIRM_NAME = { select: { name: true } } as const;
const TIE = { firm: FIRM_NAME, otherFirm: FIRM_NAME };

export interface People {
  court: Person[];
  raters: RaterStanding[];
  affiliations: Prisma.AffiliationGetPayload<{ include: typeof TIE }>[];
}

export async function listPeople({ matter }: MatterGrant<"matter.oversee">): Promise<People> {
  const db = database();
  const where = { matterId: matter.id };
  const [roster, members, mail, ballots, entered, affiliations] = await Promise.all([
    readRoster(db, matter.id),
    db.membership.findMany({
      where: { ...where, removedAt: null },
      orderBy: { createdAt: "asc" },
      include: { user: { select: { email: true } } },
    }),
    db.mail.findMany({
      where,
      orderBy: { createdAt: "asc" },
      select: { to: true, kind: true, status: true, lastError: true, attempts: true },
    }),
    db.ballot.findMany({
      where: { ...where, supersededAt: null, source: "rater" },
      select: { raterId: true },
    }),
    db.enteredScore.groupBy({ by: "raterId", where }),
    db.affiliation.findMany({ where, include: TIE, orderBy: { createdAt: "asc" } }),
  ]);

  const lastMail = new Map(mail.map((message) => [message.to, message]));
  const people = members.map(({ id, role, participantId, user: { email } }) => ({
    membershipId: id,
    email,
    role,
    participantId,
    mail: lastMail.get(email) ?? null,
  }));
  const answeredBy = new Map<string, BallotSource>([
    ...entered.map(({ raterId }) => [raterId, "master"] as const),
    ...ballots.map(({ raterId }) => [raterId, "rater"] as const),
  ]);
  return {
    court: people.filter(({ participantId }) => !participantId),
    raters: roster.raters.map((rater) => ({
      ...rater,
      people: people.filter(({ participantId }) => participantId === rater.id),
      answeredBy: answeredBy.get(rater.id) ?? null,
    })),
    affiliations,
  };
}
