/** PostgreSQL's JSON takes neither NUL nor half a surrogate pair, and a user's file may hold both. */
export function storable<Value extends object>(value: Value): Value {
  return JSON.parse(
    JSON.stringify(value, (_, item) =>
      typeof item === "string" ? item.replace(/[\0\p{Cs}]/gu, "\uFFFD") : item,
    ),
  );
}
