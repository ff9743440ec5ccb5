const ROOT = 0;
const SLOT_SIZE = 3;

/** Runs of word ids as a tree in one flat hash table, so that no string is built for any. */
class NgramTree {
  readonly parents = [ROOT];
  readonly lastWords = [-1];
  /** Each slot is a parent, a word and their node. A node of 0 marks it empty. */
  private slots = new Int32Array(SLOT_SIZE * 1024);
  private mask = 1023;

  /** The node for the parent's run followed by the word, or 0. */
  find(parent: number, word: number): number {
    return this.slots[this.slotOf(parent, word) + 2];
  }

  add(parent: number, word: number): number {
    const found = this.find(parent, word);
    if (found !== 0) return found;
    const node = this.parents.push(parent) - 1;
    this.lastWords.push(word);
    if (2 * node < this.mask) this.place(node);
    else this.grow();
    return node;
  }

  wordsOf(node: number): number[] {
    return node === ROOT ? [] : [...this.wordsOf(this.parents[node]), this.lastWords[node]];
  }

  private slotOf(parent: number, word: number): number {
    const { slots, mask } = this;
    const hash = Math.imul(Math.imul(parent, 0x9e3779b1) + word, 0x85ebca6b);
    for (let index = hash ^ (hash >>> 15); ; index++) {
      const at = SLOT_SIZE * (index & mask);
      if (slots[at + 2] === 0 || (slots[at] === parent && slots[at + 1] === word)) return at;
    }
  }

  private place(node: number): void {
    const at = this.slotOf(this.parents[node], this.lastWords[node]);
    this.slots[at] = this.parents[node];
    this.slots[at + 1] = this.lastWords[node];
    this.slots[at + 2] = node;
  }

  private grow(): void {
    this.mask = 4 * this.mask + 3;
    this.slots = new Int32Array(SLOT_SIZE * (this.mask + 1));
    for (let node = 1; node < this.parents.length; node++) this.place(node);
  }
}

/** The runs of up to `longest` words that are in `fewestTexts` or more, the most widespread first. */
export function widespreadNgrams(
  texts: Int32Array[],
  longest: number,
  fewestTexts: number,
): number[][] {
  const tree = new NgramTree();
  const textCounts = [0];
  const lastText = [-1];
  // The run so far from each position. It is dropped once it, or the next, is too rare.
  const runs = texts.map(({ length }) => new Int32Array(length));
  for (let extra = 0; extra < longest; extra++) {
    texts.forEach((words, text) => {
      const nodes = runs[text];
      for (let start = 0; start + extra < words.length; start++) {
        const isRare =
          extra > 0 &&
          (textCounts[nodes[start]] < fewestTexts || textCounts[nodes[start + 1]] < fewestTexts);
        if (isRare) {
          nodes[start] = ROOT;
          continue;
        }
        const node = (nodes[start] = tree.add(nodes[start], words[start + extra]));
        if (node === textCounts.length) textCounts.push(1);
        else if (lastText[node] !== text) textCounts[node]++;
        lastText[node] = text;
      }
    });
  }
  const kept: number[] = [];
  textCounts.forEach((count, node) => count >= fewestTexts && kept.push(node));
  return kept.sort((a, b) => textCounts[b] - textCounts[a]).map((node) => tree.wordsOf(node));
}

export type NgramVisitor = (ngram: number, start: number, length: number) => void;

/** Finds given n-grams in texts. They are numbered in order, from `firstNumber`. */
export class NgramFinder {
  private readonly tree = new NgramTree();
  private readonly numbers: Int32Array;

  constructor(ngrams: number[][], firstNumber: number) {
    const nodes = ngrams.map((words) =>
      words.reduce((node, word) => this.tree.add(node, word), ROOT),
    );
    this.numbers = new Int32Array(this.tree.parents.length).fill(-1);
    nodes.forEach((node, index) => (this.numbers[node] = firstNumber + index));
  }

  scan(words: Int32Array, visit: NgramVisitor): void {
    const { tree, numbers } = this;
    for (let start = 0; start < words.length; start++) {
      for (let end = start, node = ROOT; end < words.length; end++) {
        node = tree.find(node, words[end]);
        if (node === 0) break;
        if (numbers[node] >= 0) visit(numbers[node], start, end - start + 1);
      }
    }
  }
}
