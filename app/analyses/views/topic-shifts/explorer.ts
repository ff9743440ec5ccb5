import { createContext, use } from "react";
import type { Scope } from "@/lib/analyses/topic-shifts/exploring/passages";
import type { CorpusIndex, Picture, ShownWord } from "@/lib/analyses/topic-shifts/page-data";

/** What the dialog shows: a word's passages, or one opinion with some words marked. */
export type Reading = { word: string; scope: Scope } | { opinion: number; marked: string[] };

interface Explorer {
  picture: Picture;
  address: string;
  /** Undefined until it has loaded. */
  index: CorpusIndex | undefined;
  /** Empty for a topic that has none. */
  names: string[];
  hidesNames: boolean;
  read(reading: Reading | undefined): void;
}

export const ExplorerContext = createContext<Explorer | null>(null);

export function useExplorer(): Explorer {
  return use(ExplorerContext)!;
}

export function visibleWords<Word extends ShownWord>(
  words: Word[],
  hidesNames: boolean,
  most: number,
): Word[] {
  return words.filter(({ kind }) => !hidesNames || kind === "plain").slice(0, most);
}

export function topicTitle(names: string[], topic: number): string {
  return names[topic] || `Topic ${topic + 1}`;
}

export function cellName({ regions, periods }: Picture, cell: number): string {
  return `${regions[Math.floor(cell / periods.length)]}, ${periods[cell % periods.length]}`;
}
