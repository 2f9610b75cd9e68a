import type { Prisma } from "@/lib/db/client";

/** Our interfaces are plain JSON, which Prisma's own JSON type cannot see. */
export function toJson(value: object): Prisma.InputJsonValue {
  return value;
}

/** For columns that only validated values are ever written to. */
export function fromJson<Shape>(value: Prisma.JsonValue): Shape {
  return value as Shape;
}
