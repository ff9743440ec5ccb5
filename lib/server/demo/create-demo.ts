import { simulateMatter } from "@/lib/fees/simulation/simulate-matter";
import type { SignedInUser } from "../access/grant";
import { storeBallot } from "../ballots/store-ballot";
import { type Database, database } from "../database/client";
import type { MatterChange } from "../matters/change-matter";
import { enterClosedStage } from "../matters/close-rating";
import { foundMatter } from "../matters/create-matter";
import { enterRatingStage } from "../matters/open-rating";
import { readRoster } from "../matters/roster";
import { applyRules } from "../matters/set-rules";
import { publicUrl } from "../settings";
import { firstUser } from "../sign-in/first-user";
import { issueOperatorLink } from "../sign-in/issue-operator-link";
import { fillDemoLedger } from "./fill-demo-ledger";

const FIRM_MEMBER = "counsel@firm-07.invalid";
const MEMBER_FIRM = "Firm 07";
const A_YEAR = 365 * 24 * 60 * 60 * 1000;

interface Demo {
  matterUrl: string;
  links: { label: string; link: string }[];
}

/** Two simulated matters, made once: one closed with a ring planted in it, one still being rated. */
export async function createDemo(): Promise<Demo> {
  const master = await firstUser();
  const closedId = await database().$transaction(async (db) => {
    await db.$executeRaw`SELECT pg_advisory_xact_lock(hashtext('demo'))`;
    const made = await db.matter.findFirst({
      where: { simulated: true, firstClosedAt: { not: null } },
      orderBy: { firstClosedAt: "asc" },
    });
    if (made) return made.id;
    await simulate(db, master, "Simulated matter: rating under way", 12);
    const closed = await simulate(db, master, "Simulated matter: 24 firms", 24);
    await enterClosedStage(closed);
    return closed.matter.id;
  });
  return {
    matterUrl: `${publicUrl()}/matters/${closedId}`,
    links: [
      {
        label: "Try it as the special master and admin",
        link: await issueOperatorLink(master.email),
      },
      {
        label: `Try it as ${MEMBER_FIRM}, in a private window`,
        link: await issueOperatorLink(FIRM_MEMBER),
      },
    ],
  };
}

async function simulate(
  db: Database,
  master: SignedInUser,
  caption: string,
  size: 12 | 24,
): Promise<MatterChange> {
  const isClosed = size === 24;
  const { firms, ratings, trueShares } = simulateMatter({
    firms: size,
    scheme: isClosed ? "ring" : "none",
    seed: 1,
  });
  const draft = await foundMatter(
    db,
    master,
    {
      caption,
      court: "No real court",
      docketNumber: `SIM-${size}`,
      fundCents: size * 500_000_000,
      simulated: true,
    },
    firms.map((name) => ({ name, email: name === MEMBER_FIRM ? FIRM_MEMBER : undefined })),
  );
  await applyRules(draft, {
    disclosure: isClosed ? "open" : "confidential",
    deadline: new Date(Date.now() + (isClosed ? 0 : A_YEAR)).toISOString(),
  });
  const change = await enterRatingStage(draft);

  const roster = await readRoster(db, change.matter.id);
  const idOf = new Map(roster.firms.map(({ id, name }) => [name, id]));
  for (const { id, name } of roster.firms.filter((firm) => isClosed || firm.name !== MEMBER_FIRM)) {
    const ballot = ratings
      .filter(({ rater }) => rater === name)
      .map(({ rated, score }) => ({
        ratedId: idOf.get(rated)!,
        score: Number(score.toPrecision(3)),
      }));
    const receipt = await storeBallot(change, id, "rater", ballot);
    await change.audit("ballot.submitted", `Simulated the ballot of ${name}. Receipt ${receipt}.`);
  }
  if (isClosed) await fillDemoLedger(change, trueShares);
  return change;
}
