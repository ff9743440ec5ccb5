import type { Prisma } from "./generated/client";

/** Prisma's JSON type rejects interfaces, which have no index signature. */
export function toJson(value: object): Prisma.InputJsonValue {
  return value as Prisma.InputJsonValue;
}

/** For a column that only this program writes. The schema names its type. */
export function fromJson<Value>(column: Prisma.JsonValue): Value {
  return column as Value;
}
