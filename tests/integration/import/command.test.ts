import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { createPostgresDatabase, onRealPostgres } from "@/tests/support/postgres";
import { runTopboard, servedClub } from "@/tests/support/served-club";

test(
  "topboard import reports on a folder, and adds nothing the second time",
  { timeout: 120_000 },
  async ({ onTestFinished }) => {
    const postgres = onRealPostgres ? await createPostgresDatabase() : undefined;
    const club = await servedClub({ databaseUrl: postgres?.url });
    onTestFinished(async () => {
      await postgres?.drop();
      club.remove();
    });
    const folder = join(club.dataFolder, "past");
    const played = (name) => `board,ns,ew,score,ns_names\n1,1,2,420,${name}\n1,3,4,450,`;
    mkdirSync(join(folder, "2019-03-11"), { recursive: true });
    writeFileSync(join(folder, "2019-03-01 bad.csv"), played("").replace("450", "lots"));
    writeFileSync(join(folder, "2019-03-04.csv"), played("Robert Sample"));
    writeFileSync(join(folder, "2019-03-11/pairs.csv"), played("Bob Sample"));
    writeFileSync(join(folder, ".DS_Store"), "");
    const run = (...flags) =>
      runTopboard(["import", folder, "--data", club.dataFolder, ...flags], {
        DATABASE_URL: postgres?.url ?? "",
      });

    const first = run();
    expect(first.status).toBe(0);
    expect(first.stdout).toContain(
      'past/2019-03-01 bad.csv, line 3: "lots" is not a bridge score.',
    );
    expect(first.stdout).toContain(
      "Imported 2 games. Added 2 players. Left out 1 file.\n1 name to check",
    );

    expect(JSON.parse(run("--json").stdout)).toMatchObject({
      imported: [],
      repeats: [{ date: "2019-03-04" }, { date: "2019-03-11" }],
      questions: [{ name: "Bob Sample", candidateName: "Robert Sample" }],
    });
  },
);
