import { notFound, redirect } from "next/navigation";
import type { ReactNode } from "react";
import { authorize, can } from "@/lib/server/access/grant";
import type { Permission } from "@/lib/server/access/rules";
import { currentVisitor } from "@/lib/server/sign-in/current-visitor";
import { NavLink } from "@/lib/ui/nav-link";
import { STAGE_TITLES } from "../stage-titles";

/** Each page is offered to whoever holds one of its permissions. */
const PAGES: [path: string, title: string, ...Permission[]][] = [
  ["", "Overview", "matter.view"],
  ["/protocol", "Protocol", "matter.view"],
  ["/people", "People", "matter.oversee"],
  ["/ratings", "Ratings", "ballots.enter"],
  ["/ballot", "Your ballot", "ballot.view"],
  ["/awards", "Awards", "results.view"],
  ["/account", "How ratings counted", "results.view"],
  ["/checks", "Checks", "checks.view"],
  ["/questions", "Questions", "questions.view"],
  ["/ledger", "Ledger", "matter.oversee"],
  ["/proposal", "Proposal", "results.view", "proposal.view"],
  ["/my-award", "Your award", "award.view"],
  ["/objections", "Objections", "proposal.view"],
  ["/documents", "Documents", "matter.view"],
  ["/audit", "Audit log", "matter.oversee"],
];

const LINK =
  "text-ink hover:bg-wash aria-[current]:bg-accent-wash aria-[current]:text-accent block rounded px-2 py-1.5 max-sm:text-sm sm:px-3 no-underline aria-[current]:font-semibold";

interface MatterLayoutProps {
  params: Promise<{ matterId: string }>;
  children: ReactNode;
}

export default async function MatterLayout({
  params,
  children,
}: MatterLayoutProps): Promise<ReactNode> {
  const grant = await authorize("matter.enter", await currentVisitor(), (await params).matterId);
  if (grant === "hidden") notFound();
  if (typeof grant === "string")
    redirect(grant === "second-factor" ? "/sign-in/second-factor" : "/sign-in");
  const { matter } = grant;
  const pages = PAGES.filter(([, , ...permissions]) =>
    permissions.some((held) => can(grant, held)),
  );

  return (
    <>
      <div className="border-rule mb-2 flex items-baseline justify-between gap-x-4 border-b pb-3 sm:mb-6 sm:pb-4">
        <p className="flex min-w-0 flex-wrap items-baseline gap-x-4 wrap-anywhere">
          <span className="font-serif italic sm:text-lg">{matter.caption}</span>
          <span className="text-muted text-sm max-sm:hidden">
            {[matter.court, matter.docketNumber].filter(Boolean).join(" · ")}
          </span>
        </p>
        <p className="flex items-end gap-x-2 gap-y-1 max-sm:flex-col">
          {matter.simulated && (
            <span className="badge bg-caution-wash text-caution">Simulated data</span>
          )}
          <span className="badge">{STAGE_TITLES[matter.stage]}</span>
        </p>
      </div>
      <div className="gap-10 lg:flex">
        <nav
          aria-label="Matter"
          className="-mx-2 mb-5 flex sm:-mx-3 shrink-0 flex-wrap content-start lg:w-48 lg:flex-col lg:flex-nowrap print:hidden"
        >
          {pages.map(([path, title]) => (
            <NavLink
              key={path}
              href={`/matters/${matter.id}${path}`}
              exact={!path}
              className={LINK}
            >
              {title}
            </NavLink>
          ))}
        </nav>
        <div className="min-w-0 grow">{children}</div>
      </div>
    </>
  );
}
