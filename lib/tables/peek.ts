export interface Peeked<Item> {
  head: Item[];
  /** Every item, the head included. Call `return` on it if it is not read. */
  all: Required<Pick<AsyncIterator<Item>, "next" | "return">> & AsyncIterable<Item>;
}

/** Reads ahead until the items' lengths add up to `length`, without using them up. */
export async function peek<Item extends { length: number }>(
  items: AsyncIterable<Item>,
  length: number,
  mostItems: number = Infinity,
): Promise<Peeked<Item>> {
  const iterator = items[Symbol.asyncIterator]();
  const head: Item[] = [];
  for (let seen = 0; seen < length && (seen === 0 || head.length < mostItems);) {
    const next = await iterator.next();
    if (next.done) break;
    head.push(next.value);
    seen += next.value.length;
  }
  let replayed = 0;
  const all: Peeked<Item>["all"] = {
    next: async () => (replayed < head.length ? { value: head[replayed++] } : iterator.next()),
    return: async () => (await iterator.return?.()) ?? { done: true, value: undefined },
    [Symbol.asyncIterator]: () => all,
  };
  return { head, all };
}
