import { DISCLOSURE_DESCRIPTIONS } from "@/lib/fees/describe-protocol";
import { listNames } from "@/lib/fees/list-names";
import { METHOD_DESCRIPTIONS } from "@/lib/fees/method-descriptions";
import type { MatterRecord } from "@/lib/fees/record/record";
import { plural } from "@/lib/plural";
import { type Edition, timeIn } from "../case-file";
import { facts, paragraph, type Section } from "../model";
import { METHOD_SOURCE } from "../wording";

const CHANGES = {
  opened: "The protocol was fixed",
  amended: "The protocol was amended",
  reopened: "Rating was reopened",
};

export function procedureSection(record: MatterRecord): Section {
  const { protocol, protocolHistory, firstClose, proposals, final } = record;
  const events = [
    ...protocolHistory.map(({ at, change, changes, reason }) => ({
      at,
      what: [`${CHANGES[change]}.`, ...changes, ...(reason ? [`Reason: ${reason}`] : [])].join(" "),
    })),
    { at: firstClose.at, what: "Rating closed." },
    ...proposals.map(({ at, number, objectionsCloseAt }) => ({
      at,
      what: `${number === 1 ? "The allocation" : `Revision ${number - 1}`} was proposed, with objections due by ${timeIn(record, objectionsCloseAt)}.`,
    })),
    ...(final ? [{ at: final.at, what: `The allocation became final. ${final.authority}` }] : []),
  ].sort((first, second) => Date.parse(first.at) - Date.parse(second.at));
  const { deadline } = firstClose.protocol;
  const rules = deadline
    ? `A written protocol fixed the firms, the method and the level of disclosure before rating began. Ballots were due by ${timeIn(record, deadline)}.`
    : "The special master held the ballots on paper and entered them. A written protocol fixed the firms, the method and the level of disclosure before any award was computed.";
  return {
    title: "Procedure",
    blocks: [
      paragraph(
        `${rules} Disclosure is ${protocol.disclosure}. ${DISCLOSURE_DESCRIPTIONS[protocol.disclosure].promise}`,
      ),
      facts(events.map(({ at, what }) => [timeIn(record, at), what])),
    ],
  };
}

/** Knowing who handed in no ballot narrows down who rated a firm, so those names can be withheld. */
export function participantsSection(
  { protocol, ballots }: MatterRecord,
  edition: Edition,
): Section {
  const sources = new Map(ballots.map(({ raterId, source }) => [raterId, source]));
  const silent = protocol.firms.filter(({ id }) => !sources.has(id));
  const entered = protocol.firms.filter(({ id }) => sources.get(id) === "master");
  const handedIn = protocol.firms.length - silent.length;
  const neutrals = protocol.neutrals.map(
    ({ name, weight }) => `${name} (weighted as ${plural(weight, "ballot")})`,
  );
  const sentences = [
    `${plural(protocol.firms.length, "firm")} have a claim on the fund, and ${silent.length === 0 ? "all" : handedIn} of them handed in a ballot.`,
    entered.length > 0 &&
      `The special master entered ${entered.length === handedIn ? "all" : entered.length} of those ballots on the firms' behalf.`,
    silent.length > 0 && "A firm that handed in none was still rated and is still paid.",
    silent.length > 0 &&
      edition !== "withheld" &&
      `No ballot came from ${listNames(silent.map(({ name }) => name))}.`,
    neutrals.length > 0 &&
      `The protocol names as neutral raters, with no claim: ${listNames(neutrals)}.`,
  ];
  return { title: "Who took part", blocks: [paragraph(sentences.filter(Boolean).join(" "))] };
}

export function methodSection({ protocol }: MatterRecord): Section {
  const { title, description, gaming, limits } = METHOD_DESCRIPTIONS[protocol.method];
  const ownWork = protocol.selfRatings ? "could rate its own work too" : "did not rate itself";
  return {
    title: "The method",
    blocks: [
      paragraph(
        `Each firm rated the firms whose work it knew, and ${ownWork}. Only the ratios on a ballot count: scores of 20 and 10 say that one firm contributed twice as much as the other. A blank means that the rater did not know, and nothing is filled in for it. Because ballots overlap, together they compare every firm with every other. ${METHOD_SOURCE}`,
      ),
      paragraph(description, `${title}.`),
      paragraph([gaming, ...limits].join(" "), "Its limits."),
    ],
  };
}
