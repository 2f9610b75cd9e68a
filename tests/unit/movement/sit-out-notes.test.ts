import { expect, test } from "vitest";
import { withoutPair } from "@/lib/movement/half-table";
import { withoutSitOutNotes } from "@/lib/movement/movement";
import { movementOptions } from "@/lib/movement/options";

test("when the missing pair comes, the notes lose all they say of sitting out, and no more", () => {
  const [full] = movementOptions({ pairs: 8, boards: 21, winners: 1 });
  const odd = [9, 11, 15].flatMap((pairs) => movementOptions({ pairs, boards: 21 }));
  expect(odd.some(({ name }) => name.includes("rover"))).toBe(true);
  for (const movement of [...odd, withoutPair(full, "8")]) {
    const sentences = movement.notes.join(" ").split(/(?<=\.) /);
    const kept = sentences.filter((sentence) => !/sits? out|no pair/.test(sentence));
    expect(kept.length).toBeLessThan(sentences.length);
    expect(withoutSitOutNotes(movement).join(" ")).toBe(kept.join(" "));
  }
});
