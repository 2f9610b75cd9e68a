import { expect, test } from "vitest";
import { transaction } from "@/lib/club/transaction";
import { isUniqueViolation } from "@/lib/db/client";
import { announce, listen } from "@/lib/db/events";
import { useDatabase } from "../../support/database";

const database = useDatabase();

test("transactions running at once keep every commit and no rollback", async () => {
  const { db } = database;
  const attempts = Array.from({ length: 60 }, (_, n) =>
    db.$transaction(async (tx) => {
      await tx.serverSecret.create({ data: { name: `row ${n}`, value: String(n) } });
      const row = await tx.serverSecret.findUniqueOrThrow({ where: { name: `row ${n}` } });
      if (n % 3 === 0) throw new Error("changed my mind");
      return Number(row.value);
    }),
  );
  const outcomes = await Promise.allSettled(attempts);
  const committed = outcomes.flatMap((o) => (o.status === "fulfilled" ? [o.value] : []));
  const expected = [...attempts.keys()].filter((n) => n % 3 !== 0);
  expect(committed).toEqual(expected);
  const stored = (await db.serverSecret.findMany()).map((row) => Number(row.value));
  expect(stored.sort((a, b) => a - b)).toEqual(expected);
});

test("a refused write leaves the database usable", async () => {
  const { db } = database;
  const data = { name: "twice", value: "♠".repeat(500_000) };
  await db.serverSecret.create({ data });
  for (let n = 0; n < 20; n++) {
    expect(await db.serverSecret.create({ data }).catch(isUniqueViolation)).toBe(true);
  }
  expect(await db.serverSecret.findMany()).toEqual([data]);
});

test("a transaction that swallows a failed statement is not reported as saved", async () => {
  const { db } = database;
  const data = { name: "twice", value: "" };
  const attempt = db.$transaction(async (tx) => {
    await tx.serverSecret.create({ data });
    await tx.serverSecret.create({ data }).catch(() => {});
  });
  await expect(attempt).rejects.toThrow("Nothing was saved");
  expect(await db.serverSecret.count()).toBe(0);
});

test("inside a transaction the context's client is that transaction, and another joins it", async () => {
  const ctx = { db: database.db };
  const heard = [];
  const stop = listen(({ topic }) => heard.push(topic));
  const attempt = (name, fails) =>
    transaction(ctx, async (tx) => {
      await ctx.db.serverSecret.create({ data: { name, value: "" } });
      await transaction(ctx, async (inner) => {
        await inner.serverSecret.update({ where: { name }, data: { value: "joined" } });
        announce({ topic: name });
      });
      expect(await tx.serverSecret.findUnique({ where: { name } })).toEqual({
        name,
        value: "joined",
      });
      expect(heard).not.toContain(name);
      if (fails) throw new Error("changed my mind");
    });
  const outcomes = await Promise.allSettled([attempt("lost", true), attempt("kept", false)]);
  stop();
  expect(outcomes).toMatchObject([
    { reason: { message: "changed my mind" } },
    { status: "fulfilled" },
  ]);
  expect(await ctx.db.serverSecret.findMany()).toEqual([{ name: "kept", value: "joined" }]);
  expect(heard).toEqual(["kept"]);
});
