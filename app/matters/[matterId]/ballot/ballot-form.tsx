"use client";

import { type ReactNode, useState } from "react";
import { ballotFault } from "@/lib/fees/ballot-fault";
import type { Protocol } from "@/lib/fees/protocol";
import type { BallotRating } from "@/lib/fees/receipts";
import { plural } from "@/lib/plural";
import type { OwnBallot } from "@/lib/server/ballots/own-ballot";
import { Callout } from "@/lib/ui/callout";
import { ChoiceField } from "@/lib/ui/fields";
import { Section } from "@/lib/ui/section";
import { useAction, useIsLive } from "@/lib/ui/use-action";
import { useLeaveWarning } from "@/lib/ui/use-leave-warning";
import { type BallotLine, linesFrom, ratingsFrom, saySame } from "./ballot-lines";
import { DraftKeeper, type DraftState } from "./draft-keeper";
import { FirmPicker } from "./firm-picker";
import { ScoreLine } from "./score-line";

const DRAFT_WORDS = {
  untouched: "",
  saving: "Saving the draft…",
  saved: "Draft saved.",
  failed: "",
};

interface BallotFormProps {
  matterId: string;
  ballot: OwnBallot;
  rules: Pick<Protocol, "leastRatings" | "mostRatings" | "selfRatings">;
}

export function BallotForm({ matterId, ballot, rules }: BallotFormProps): ReactNode {
  const [typed, setTyped] = useState(() =>
    linesFrom(ballot.draft.ratings ?? ballot.submitted?.ratings ?? []),
  );
  const [draft, setDraft] = useState<DraftState>({ kind: "untouched" });
  const [keeper] = useState(() => new DraftKeeper(matterId, ballot.draft.version, setDraft));
  const [certified, setCertified] = useState(false);
  const submission = useAction((input) => keeper.submit(input));
  const isLive = useIsLive();
  useLeaveWarning(draft.kind === "saving" || draft.kind === "failed");

  const peers = ballot.peers.filter(({ id }) => rules.selfRatings || id !== ballot.raterId);
  const names = new Map(
    peers.filter((peer) => !peer.isAffiliated).map(({ id, name }) => [id, name]),
  );
  const lines = typed.filter(({ ratedId }) => names.has(ratedId));
  const picked = new Set(lines.map(({ ratedId }) => ratedId));
  const ratings = ratingsFrom(lines);
  const scores = ratings.map(({ score }) => score ?? 0);
  const total = scores.reduce((sum, score) => sum + score, 0);
  const unscored = ratings.find(({ score }) => score === null);
  const fault = unscored
    ? `Give ${names.get(unscored.ratedId)} a score, or untick it.`
    : ballotFault(ratings as BallotRating[], ballot.raterId, peers, rules);
  const isSubmitted = Boolean(
    ballot.submitted?.ratings && saySame(ratings, ballot.submitted.ratings),
  );

  function change(next: BallotLine[]): void {
    setTyped(next);
    keeper.keep(ratingsFrom(next));
  }

  function toggle(id: string): void {
    change(
      picked.has(id)
        ? lines.filter(({ ratedId }) => ratedId !== id)
        : [...lines, { ratedId: id, text: "", reason: "" }],
    );
  }

  const limit = rules.mostRatings
    ? `${rules.leastRatings} to ${rules.mostRatings}`
    : `at least ${rules.leastRatings}`;
  return (
    <fieldset disabled={!isLive} className="max-w-3xl min-w-0">
      <Section
        title="1. Pick the firms whose work you know"
        lead={`Pick ${limit}. Leaving a firm out does not count against it.`}
      >
        <FirmPicker peers={peers} picked={picked} onToggle={toggle} />
      </Section>
      <Section
        title="2. Score what each contributed"
        lead="Use any scale. Only the ratios count: give twice the score to a firm that contributed twice as much."
      >
        {lines.length === 0 && <p className="text-muted">The firms that you pick appear here.</p>}
        <ul>
          {lines.map((line) => (
            <ScoreLine
              key={line.ratedId}
              name={names.get(line.ratedId)!}
              line={line}
              total={total}
              greatest={Math.max(...scores)}
              onChange={(changed) =>
                change(lines.map((other) => (other === line ? changed : other)))
              }
            />
          ))}
        </ul>
        <p role="status" className="text-muted text-sm">
          {plural(lines.length, "firm")} picked. {DRAFT_WORDS[draft.kind]}
        </p>
        {draft.kind === "failed" && (
          <Callout tone="fault" title="The draft is not saved">
            {draft.message}
          </Callout>
        )}
      </Section>
      <Section
        title="3. Certify and submit"
        lead="A draft does not count. You can replace a submitted ballot until the close."
      >
        {isSubmitted ? (
          <div role="status">
            <Callout title="This ballot is submitted">
              <p>
                Your receipt: <code>{ballot.submitted?.receipt}</code>
              </p>
            </Callout>
          </div>
        ) : (
          <>
            <ChoiceField
              label={`I certify this ballot for ${ballot.name}`}
              hint="It is our honest judgment. We have agreed no rating with another firm, and have declared every affiliation and fee-sharing agreement."
              checked={certified}
              onChange={({ target }) => setCertified(target.checked)}
            />
            {fault && <p className="text-caution">{fault}</p>}
            {submission.result?.ok === false && (
              <Callout tone="fault">{submission.result.message}</Callout>
            )}
            <button
              className="button"
              disabled={submission.busy || fault !== null}
              onClick={() =>
                submission.run(
                  { ratings, certified, replaces: ballot.submitted?.receipt ?? null },
                  () => setCertified(false),
                )
              }
            >
              {ballot.submitted ? "Replace the submitted ballot" : "Submit the ballot"}
            </button>
          </>
        )}
      </Section>
    </fieldset>
  );
}
