const ITEMS_AT_A_TIME = 1000;

/** An object's own lists come in slices, so that a large result is never held as one text. */
export function* jsonPieces(value: object): Generator<string> {
  const isLong = (field: unknown): field is unknown[] =>
    Array.isArray(field) && field.length > ITEMS_AT_A_TIME;
  const fields = Object.entries(value).filter(([, field]) => field !== undefined);
  if (Array.isArray(value) || !fields.some(([, field]) => isLong(field)))
    return yield JSON.stringify(value);
  for (const [index, [key, field]] of fields.entries()) {
    yield `${index === 0 ? "{" : ","}${JSON.stringify(key)}:`;
    if (!isLong(field)) yield JSON.stringify(field);
    else {
      for (let at = 0; at < field.length; at += ITEMS_AT_A_TIME)
        yield (
          (at === 0 ? "[" : ",") +
          JSON.stringify(field.slice(at, at + ITEMS_AT_A_TIME)).slice(1, -1)
        );
      yield "]";
    }
  }
  yield "}";
}
