import { readdirSync, readFileSync } from "node:fs";
import { readResults } from "@/lib/formats/read-results";
import { scoreGame } from "@/lib/games/score-game";
import { hasSharedData, sharedData } from "@/tests/support/shared-data";

export const bytesOf = (text) => new TextEncoder().encode(text);
export const readText = async (text, name = "game.txt") =>
  (await readResults(bytesOf(text), name))[0];
export const sharedBytes = (path) => new Uint8Array(readFileSync(sharedData(path)));
export const readShared = (path) => readResults(sharedBytes(path), path);

export const sharedFiles = (folder, pattern = /./) =>
  (hasSharedData ? readdirSync(sharedData(folder)) : [])
    .filter((name) => pattern.test(name) && !name.endsWith(".expected.json"))
    .map((name) => `${folder}/${name}`);

export const asExported = ({ name, record, deals }) => ({
  name,
  club: "Example Club",
  date: "2026-11-02",
  record,
  scored: scoreGame(record),
  deals,
});

/** Each pair's percentage, or its points in an IMP or team game, by label. */
export function figures(record) {
  const labels = new Map(record.contestants.map(({ id, label }) => [id, label]));
  const { standings } = scoreGame(record);
  return Object.fromEntries(
    standings.map((s) => [labels.get(s.contestant), s.percent ?? s.points]),
  );
}
