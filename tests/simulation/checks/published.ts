/** What leaves a game: the public's results, players' histories, files, and the field across clubs. */
import { isDeepStrictEqual } from "node:util";
import { exportChoices, exportGame } from "@/lib/club/export/export-game";
import { gameResults } from "@/lib/club/results/results";
import { overallResult } from "@/lib/club/scoring/overall";
import { readResults } from "@/lib/formats/read-results";
import { scoreGame } from "@/lib/games/score-game";
import { outcomeOf } from "../count/board";
import { countGame } from "../count/game";
import { countPairs } from "../count/pairs";
import type { Club } from "../model/club";
import { type Game, type Sheet, wasPlayed } from "../model/game";
import { memberOf } from "../model/office";
import { keyed, must, mustEqual } from "../rules";
import type { Check } from "../step";
import { tableOf, tableShown } from "./standings";

/** Players' pages, races and ratings all read these rows. */
async function checkHistories(club: Club): Promise<void> {
  const games = [club.game, ...club.imports].filter(({ status }) => status === "published");
  const due = games.flatMap((game) =>
    countGame(game).totals.flatMap(({ id, ...finish }) => {
      const players =
        finish.place === null
          ? []
          : (game.contestants.find((each) => each.id === id)?.players ?? []);
      return players.map((player) => ({ ...finish, date: game.date, memberId: player }));
    }),
  );
  const table = (rows: typeof due): object =>
    keyed(
      rows.filter(({ memberId }) => !memberOf(club, memberId).erased),
      ({ date, memberId, place, points, percent }) => [
        `${memberOf(club, memberId).name} on ${date}`,
        { place, points, percent },
      ],
    );
  mustEqual(
    "Players' histories agree with the published results",
    table(await club.db.placing.findMany({ where: { place: { not: null } } })),
    table(due),
  );
}

const histories: Check = {
  reads: ["scores", "names"],
  run: async (club) => (club.game.status === "published" ? checkHistories(club) : undefined),
};

const imported: Check = {
  reads: ["imports"],
  async run(club) {
    for (const game of club.imports) {
      mustEqual(
        "An imported game's standings equal a separate count",
        tableShown(await gameResults(club.visitor, game.id)),
        tableOf(game, countGame(game)),
      );
    }
    const earlier = await club.db.game.count({ where: { date: { lt: club.game.date } } });
    mustEqual("A removed import leaves no game behind", earlier, club.imports.length);
    await checkHistories(club);
  },
};

/** Each file is read back. CSV carries no totals, so it is scored again. */
async function checkFile(club: Club, game: Game, format: string): Promise<void> {
  const { text, fileName } = await exportGame(club.director, game.id, format);
  const [event] = await readResults(Buffer.from(text), fileName);
  if (!event) return;
  const { record, stored } = event;
  const rows = format === "csv" ? scoreGame(record).standings : stored;
  const figureOf = ({
    points,
    percent,
  }: {
    points: number | null;
    percent: number | null;
  }): number | null => (game.teams ? points : percent);
  const due = countGame(game)
    .totals.flatMap((total) => figureOf(total) || [])
    .sort();
  const written = rows.flatMap((row) => figureOf(row) || []).sort();
  if (isDeepStrictEqual(written, due)) return;
  const wrong = written.filter((figure) => !due.includes(figure));
  must(`A ${format} export states no wrong total`, format === "csv" || wrong.length === 0, wrong);
  const { formats } = await exportChoices(club.director, game.id);
  const warned = formats.some((each) => each.format === format && each.losses.length > 0);
  must(`A ${format} export agrees with the results, or the director is warned`, warned, {
    written,
    due,
  });
}

const publicly: Check = {
  reads: [],
  async run(club) {
    const { game } = club;
    if (game.status !== "published") return;
    const shown = await gameResults(club.visitor, game.id);
    mustEqual(
      "The public's standings equal a separate count",
      tableShown(shown),
      tableOf(game, countGame(game)),
    );
    // Boards that someone may yet play are left out of a file.
    if (
      shown.hiddenBoards.length > 0 ||
      !game.seatings.some((each) => wasPlayed(game, each) && outcomeOf(game, each).ns)
    )
      return;
    for (const format of game.teams ? ["usebio"] : ["usebio", "pbn", "csv"])
      await checkFile(club, game, format);
  },
};

/** One game of every club's tables, ranked in one list. */
function joined(ours: Sheet, others: Sheet[]): Sheet {
  const all: Sheet = {
    ...ours,
    contestants: ours.contestants.map((pair) => ({ ...pair, direction: null })),
    seatings: [...ours.seatings],
    results: { ...ours.results },
  };
  for (const [club, { contestants, seatings, results }] of others.entries()) {
    const own = (id: string): string => `${club}/${id}`;
    all.contestants.push(
      ...contestants.map((pair) => ({
        ...pair,
        id: own(pair.id),
        section: own(pair.section),
        direction: null,
      })),
    );
    all.seatings.push(
      ...seatings.map((each) => ({
        ...each,
        id: own(each.id),
        ns: own(each.ns),
        ew: own(each.ew),
      })),
    );
    for (const [id, result] of Object.entries(results)) all.results[own(id)] = result;
  }
  return all;
}

const field: Check = {
  reads: ["field"],
  async run({ director, game, field }) {
    if (game.teams) return;
    const overall = await overallResult(director, game.id);
    mustEqual(
      "Each other club is in the field once",
      overall?.clubs.slice(1).sort() ?? [],
      [...field.keys()].map((name) => name.replace(".csv", "")).sort(),
    );
    // Across clubs a penalty in points is scaled, which the count does not follow.
    if (!overall || game.calls.some(({ effect }) => effect.kind === "penalty" && effect.points))
      return;
    const due = countPairs(joined(game, [...field.values()])).totals.filter(
      ({ place }) => place !== null,
    );
    const finish = ({ place, percent }: { place: number | null; percent: number | null }): string =>
      `${place}: ${percent}`;
    mustEqual(
      "The field's standings equal a separate count",
      overall.rows
        .filter(({ standing }) => standing.place)
        .map(({ standing }) => finish(standing))
        .sort(),
      due.map(finish).sort(),
    );
  },
};

export const PUBLISHED_CHECKS = [histories, imported, publicly, field];
