import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { reKeyingSections } from "@/lib/formats/acblscore/re-keying";
import { EXPORT_FORMATS, exportLosses, WRITERS } from "@/lib/formats/write-results";
import { casePath, hasSharedData } from "@/tests/support/shared-data";
import { asExported, figures, readShared, readText, sharedFiles } from "./files";

const night = () => readText(readFileSync(casePath("night.csv"), "utf8"));
const again = (format, event) => readText(WRITERS[format].write(asExported(event)));

const RULED = `board,ns,ew,contract,declarer,tricks,transfer,ns_adjusted,ew_adjusted,group,ns_penalty,vulnerable
1,1,1,4S,N,9,1,,,,25%,
1,2,2,4S,N,11,,30% 450 & 70% -50,,,,
1,3,3,PASS,,,,,,,,
1,4,4,3NT,N,9,,table,-50,,,
2,1,2,2H,E,8,,,,X,,
2,2,3,2H,E,9,,,,X,,
2,3,4,1NT,S,7,,,,,0.5,
2,4,1,,,,,A+,A-,,,
3,1,3,4H,N,10,,,,,,All
3,2,4,4H,N,11,,,,,,All
3,3,1,,,,,NP,,,,All
3,4,2,4H,N,9,,,,,,All`;

describe("an export read back", () => {
  test.each(["csv", "pbn"])("%s keeps every kind of ruling", async (format) => {
    for (const event of [await night(), await readText(RULED)]) {
      const back = await again(format, event);
      expect(Object.values(figures(back.record)).sort()).toEqual(
        Object.values(figures(event.record)).sort(),
      );
      expect(await exportLosses(format, asExported(event))).toEqual([]);
    }
  });

  test("USEBIO says that it cannot carry weighted scores or fouled boards", async () => {
    const [causes, gap] = await exportLosses("usebio", asExported(await readText(RULED)));
    expect(causes).toMatch(/cannot carry weighted or split scores, fouled boards/);
    expect(gap).toMatch(/The widest gap is pair \w+: [\d.]+% in Topboard and [\d.]+% in the file/);
  });

  test("USEBIO carries a revoke as the tricks after it, and a penalty at two points a win", async () => {
    const event = await readText(`board,ns,ew,contract,declarer,tricks,transfer,ns_penalty
      1,1,1,4S,N,9,1,0.25\n1,2,2,4S,N,9,,\n2,1,2,1C,N,7,,\n2,2,1,1C,N,7,,`);
    const back = await again("usebio", event);
    expect(back.record.lines[0].result.tricks).toBe(10);
    // 1 + 1/2 - 1/4 out of 2.
    expect(figures(back.record)["1NS"]).toBe(62.5);
  });

  test.each(EXPORT_FORMATS)("%s keeps a user's text as text", async (format) => {
    const event = await night();
    const name = `=1+1 <b>"Zoë's"</b> {x}, \\ %`;
    event.record.contestants[0].players = [{ name }, { name: "Bo Sample" }];
    const back = await again(format, { ...event, name });
    expect([back.name, back.date]).toEqual([name, "2026-11-02"]);
    expect(back.record.contestants[0].players.map((player) => player.name)).toEqual([
      name,
      "Bo Sample",
    ]);
  });
});

describe.skipIf(!hasSharedData)("real games exported", () => {
  test.each(sharedFiles("usebio"))("%s loses nothing", async (file) => {
    const [event] = await readShared(file);
    const back = await again("usebio", event);
    expect(figures(back.record)).toEqual(figures(event.record));
    expect(back.deals).toEqual(event.deals);
    if (event.record.settings.method === "teams") return;
    expect(figures((await again("csv", event)).record)).toEqual(figures(event.record));
    expect(await exportLosses("pbn", asExported(event))).toEqual([]);
  });

  test.each(sharedFiles("acblscore"))("%s loses nothing as CSV or PBN", async (file) => {
    const game = asExported((await readShared(file))[0]);
    expect([await exportLosses("csv", game), await exportLosses("pbn", game)]).toEqual([[], []]);
  });
});

test("the re-keying sheet puts each score under the side that won it", async () => {
  const { record, scored } = asExported(await readText(RULED));
  const [{ pairs, boards }] = reKeyingSections(record, scored);
  const typed = (board) =>
    boards[board - 1].lines.map((l) => `${l.ns} ${l.ew} ${l.nsEntry}|${l.ewEntry}`);
  expect(pairs.slice(0, 3).map(({ contestant }) => contestant.label)).toEqual([
    "1NS",
    "1EW",
    "2NS",
  ]);
  expect(typed(1).filter((_, at) => at !== 1)).toEqual(["1 1 420|", "3 3 Pass|", "4 4 +400|+50"]);
  expect(boards[0].lines.map(({ byHand }) => byHand)).toEqual([false, true, false, false]);
  expect(typed(2)).toEqual(["1 2 |110", "2 3 |140", "3 4 90|", "4 1 Ave+|Ave-"]);
});
