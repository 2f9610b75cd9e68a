import type { Prisma } from "@/lib/db/client";

/** Given a `toJSON`, Prisma takes the value whole instead of checking its every node. */
export function toJson(value: object): Prisma.InputJsonValue {
  return { toJSON: () => value };
}

/** For columns that only validated values are ever written to. */
export function fromJson<Shape>(value: Prisma.JsonValue): Shape {
  return value as Shape;
}
