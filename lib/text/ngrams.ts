const ROOT = 0;
const NONE = -1;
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

/** Finds given n-grams in texts (Aho and Corasick, 1975). They are numbered from `firstNumber`. */
export class NgramFinder {
  private readonly tree = new NgramTree();
  /** For each node, that of its run's longest proper ending in the tree. */
  private readonly fallbacks: Int32Array;
  /** For each node, the longest n-gram that ends its run, or NONE. */
  private readonly longest: Int32Array;
  /** For each n-gram, the next longest that ends it, or NONE. */
  private readonly shorter: Int32Array;

  constructor(
    private readonly ngrams: number[][],
    private readonly firstNumber: number,
  ) {
    const { tree } = this;
    // Adding a word at a time numbers each node after all those with shorter runs.
    const nodes = new Int32Array(ngrams.length);
    for (let at = 0; ngrams.some(({ length }) => length > at); at++) {
      ngrams.forEach((words, ngram) => {
        if (at < words.length) nodes[ngram] = tree.add(nodes[ngram], words[at]);
      });
    }
    this.fallbacks = new Int32Array(tree.parents.length);
    this.longest = new Int32Array(tree.parents.length).fill(NONE);
    nodes.forEach((node, ngram) => (this.longest[node] = ngram));
    tree.parents.forEach((parent, node) => {
      if (parent === ROOT) return;
      const fallback = (this.fallbacks[node] = this.next(
        this.fallbacks[parent],
        tree.lastWords[node],
      ));
      if (this.longest[node] === NONE) this.longest[node] = this.longest[fallback];
    });
    this.shorter = nodes.map((node) => this.longest[this.fallbacks[node]]);
  }

  scan(words: Int32Array, visit: NgramVisitor): void {
    const { longest, shorter, ngrams, firstNumber } = this;
    for (let at = 0, node = ROOT; at < words.length; at++) {
      node = this.next(node, words[at]);
      for (let ngram = longest[node]; ngram !== NONE; ngram = shorter[ngram]) {
        const { length } = ngrams[ngram];
        visit(firstNumber + ngram, at + 1 - length, length);
      }
    }
  }

  /** Adds each use to the n-gram's place in `tally`. */
  count(words: Int32Array, tally: Int32Array): void {
    const { longest, shorter, firstNumber } = this;
    for (let at = 0, node = ROOT; at < words.length; at++) {
      node = this.next(node, words[at]);
      for (let ngram = longest[node]; ngram !== NONE; ngram = shorter[ngram])
        tally[firstNumber + ngram]++;
    }
  }

  private next(from: number, word: number): number {
    for (let node = from; ; node = this.fallbacks[node]) {
      const found = this.tree.find(node, word);
      if (found !== ROOT || node === ROOT) return found;
    }
  }
}
