/** "A", "A and B", "A, B and C". Semicolons part the names where one of them holds a comma. */
export function listNames(names: string[], mostShown: number = Infinity): string {
  const items =
    names.length > mostShown + 1
      ? [...names.slice(0, mostShown), `${names.length - mostShown} others`]
      : names;
  if (items.length < 2) return items.join("");
  const separator = items.some((name) => name.includes(",")) ? "; " : ", ";
  return `${items.slice(0, -1).join(separator)} and ${items[items.length - 1]}`;
}
