import { detached, remember } from "@/lib/multimap";
import { readRuling, type Ruling } from "./orders";
import { type Docket, HEADER_FIELDS, type HeaderField } from "./reading/docket";
import { headerNames } from "./recognition/header-names";
import type { Learned } from "./recognition/learn";
import { Recognizer } from "./recognition/recognizer";
import type { FoundBy, Span } from "./recognition/span";
import type { Rank } from "./recognition/titles";

export interface Mention extends Omit<Span, "rank"> {
  docketId: string;
  /** From 0. Null in the header, where the offsets are within `field`. */
  entry: number | null;
  field?: HeaderField;
  foundBy: FoundBy;
  /** Null while it could be either of two judges. */
  judgeId: string | null;
}

/** The mentions of one case that have the same spelling and rank of title. */
export interface Usage {
  text: string;
  rank: Rank;
  mentions: Mention[];
  isInHeader: boolean;
  /** The first and last dates of its entries, or empty. */
  from: string;
  to: string;
}

export interface Order extends Omit<Ruling, "maker"> {
  entry: number;
  date: string;
  maker: Mention | undefined;
}

/** What is kept of a docket once its text has gone by. */
export interface Case extends Pick<Docket, "id" | "court" | "caseName"> {
  entryCount: number;
  /** Its last date. */
  latest: string;
  mentions: Mention[];
  /** By spelling and rank. */
  usages: Map<string, Usage>;
  orders: Order[];
}

/** Tells which case each docket, or each part of one, belongs to. */
export class CaseIds {
  readonly repeated = new Set<string>();
  private readonly counts = new Map<string, number>();
  private readonly parts = new Map<string, string>();

  of({ id, court, isPart }: Docket): string {
    return isPart ? remember(this.parts, `${court} ${id}`, () => this.fresh(id)) : this.fresh(id);
  }

  private fresh(id: string): string {
    const own = detached(id);
    const count = (this.counts.get(own) ?? 0) + 1;
    this.counts.set(own, count);
    if (count === 1) return own;
    this.repeated.add(own);
    return this.fresh(`${own} (${count})`);
  }
}

/** The second reading, which finds the names and the orders. */
export async function readCases(
  dockets: AsyncIterable<Docket>,
  { dictionary, tagger }: Learned,
  ids: CaseIds,
  onEntries: (count: number) => void,
): Promise<Case[]> {
  const cases = new Map<string, Case>();
  const strings = new Map<string, string>();
  const keep = (text: string): string => {
    const kept = strings.get(text) ?? detached(text);
    strings.set(kept, kept);
    return kept;
  };

  function addMention(
    own: Case,
    span: Span,
    at: Pick<Mention, "entry" | "field">,
    date: string,
  ): Mention {
    const { start, end, rank, foundBy } = span;
    const text = keep(span.text);
    const title = span.title && keep(span.title);
    const { entry, field } = at;
    const titleAfter = span.titleAfter && keep(span.titleAfter);
    const mention = {
      docketId: own.id,
      entry,
      field,
      start,
      end,
      text,
      title,
      titleAfter,
      foundBy,
      judgeId: null,
    };
    own.mentions.push(mention);
    const usage = remember<string, Usage>(own.usages, keep(`${rank} ${text}`), () => ({
      text,
      rank,
      mentions: [],
      isInHeader: false,
      from: "",
      to: "",
    }));
    usage.mentions.push(mention);
    usage.isInHeader ||= entry === null;
    if (date && (!usage.from || date < usage.from)) usage.from = date;
    if (date > usage.to) usage.to = date;
    return mention;
  }

  for await (const docket of dockets) {
    const id = ids.of(docket);
    const own = remember<string, Case>(cases, id, () => ({
      id,
      court: keep(docket.court),
      caseName: detached(docket.caseName),
      entryCount: 0,
      latest: keep(docket.dateFiled),
      mentions: [],
      usages: new Map(),
      orders: [],
    }));
    for (const field of HEADER_FIELDS) {
      if (own.entryCount > 0 && own.mentions.some((mention) => mention.field === field)) continue;
      for (const span of headerNames(docket[field]))
        addMention(own, span, { entry: null, field }, "");
    }
    const recognizer = new Recognizer(docket, dictionary, tagger);
    for (const { text, date: written } of docket.entries) {
      const entry = own.entryCount++;
      const date = keep(written);
      if (date > own.latest) own.latest = date;
      const spans = recognizer.find(text);
      const mentions = spans.map((span) => addMention(own, span, { entry }, date));
      const ruling = readRuling(text, spans);
      if (ruling) own.orders.push({ ...ruling, entry, date, maker: mentions[ruling.maker] });
    }
    onEntries(docket.entries.length);
  }
  return [...cases.values()];
}
