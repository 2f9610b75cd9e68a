/** Ending the game. Everything else can still happen to it afterward. */
import { publishGame, setPlayFinished } from "@/lib/club/results/publish";
import type { Club } from "../model/club";
import { isOpen, wasPlayed } from "../model/game";
import type { Action, Step } from "../step";

function wellUnderWay({ game }: Club): boolean {
  const open = game.seatings.filter((seating) => isOpen(game, seating));
  return (
    game.status !== "published" &&
    3 * open.length < 2 * game.seatings.length &&
    game.seatings.some((each) => wasPlayed(game, each))
  );
}

const finishPlay: Action = {
  name: "finish or reopen play",
  weight: 1,
  plan(club) {
    const { game } = club;
    if (!wellUnderWay(club)) return null;
    const finished = game.status !== "finished";
    return {
      says: finished ? "Play is finished" : "Play is reopened",
      touches: ["scores", "room"],
      send: () => setPlayFinished(club.director, game.id, finished),
      note: () => (game.status = finished ? "finished" : "playing"),
    };
  },
};

export function publishing({ director, game }: Club): Step {
  return {
    says: "The results are published",
    touches: ["scores", "room", "rulings", "names"],
    send: () => publishGame(director, game.id, { despiteWarnings: true }),
    note: () => (game.status = "published"),
  };
}

export const publish: Action = {
  name: "publish",
  weight: 1,
  plan: (club) => (wellUnderWay(club) ? publishing(club) : null),
};

export const PUBLISHING_ACTIONS = [finishPlay, publish];
