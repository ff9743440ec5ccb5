import { LEAST_RATIO, type RaisedShownWord, type ShownWord, type TopicDetail } from "../page-data";

/** Words that the cell's opinions on the topic really use: two of them, where there are so many. */
function usedIn({ words, cells }: TopicDetail, cell: number): number[] {
  const { using, opinions } = cells[cell];
  return opinions === 0 ? [] : [...words.keys()].filter((at) => using[at] >= Math.min(2, opinions));
}

function ranked(
  detail: TopicDetail,
  cell: number,
  against: (at: number) => number,
  isBorneOut: (at: number) => boolean = () => true,
): RaisedShownWord[] {
  const { frequencies } = detail.cells[cell];
  const strength = (at: number): number =>
    Math.sqrt(frequencies[at]) * Math.log(frequencies[at] / against(at));
  return usedIn(detail, cell)
    .filter((at) => frequencies[at] >= LEAST_RATIO * against(at) && isBorneOut(at))
    .sort((a, b) => strength(b) - strength(a))
    .map((at) => ({
      text: detail.words[at].text,
      kind: detail.words[at].kind,
      times: frequencies[at] / against(at),
    }));
}

/** The topic's keywords in one cell, as in the paper's Table 2. */
export function leadingWords(detail: TopicDetail, cell: number): ShownWord[] {
  return ranked(detail, cell, (at) => detail.words[at].background);
}

export function commonerWords(detail: TopicDetail, cell: number, other: number): RaisedShownWord[] {
  const [here, there] = [detail.cells[cell], detail.cells[other]];
  const isInAsMany = (at: number): boolean =>
    here.using[at] * there.opinions >= there.using[at] * here.opinions;
  return there.opinions === 0
    ? []
    : ranked(detail, cell, (at) => there.frequencies[at], isInAsMany);
}

/** Two cells worth comparing: the fullest, and the fullest of another region in its period, if any. */
export function firstComparison({ cells }: TopicDetail, periodCount: number): [number, number] {
  const [fullest, ...others] = [...cells.keys()].sort(
    (a, b) => cells[b].opinions - cells[a].opinions,
  );
  const alike = others.find(
    (cell) => cell % periodCount === fullest % periodCount && cells[cell].opinions > 1,
  );
  return [fullest, alike ?? others[0] ?? fullest];
}
