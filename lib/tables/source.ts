/** A file's bytes, wherever they are kept. Each call of `open` starts from the first byte. */
export interface TableSource {
  name: string;
  /** In bytes, where it is known: a file that is too large is then refused unread. */
  size?: number;
  open(): AsyncIterable<Uint8Array>;
}

export function sourceFromBytes(name: string, bytes: Uint8Array): TableSource {
  return {
    name,
    size: bytes.length,
    async *open() {
      yield bytes;
    },
  };
}

export function sourceFromText(name: string, text: string): TableSource {
  return sourceFromBytes(name, new TextEncoder().encode(text));
}
