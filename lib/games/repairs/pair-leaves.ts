import type { Average } from "@/lib/bridge/adjustment";
import { nameRuns } from "@/lib/movement/wording";
import { lineOutcome } from "../line-outcome";
import { isCalledOff, isSettled, lastRoundBegun } from "../line-state";
import type { Line } from "../record";
import { isFor, opponentIn, sideIn, sittingsOf } from "../sittings";
import { unrankedIn } from "../standings/unranked";
import { averages, counts, type PlanEditor, hasScore } from "./plan-editor";
import type { Choice } from "./interview";
import { askFromRound, boardsOf, pairChoice, pairsInPlay } from "./questions";
import type { Repair } from "./repair";

const TREATMENTS: Choice<"averages" | "sit-out" | "cancel">[] = [
  {
    value: "averages",
    label: "Give their opponents average-plus",
    detail: "Usual for a round or two. The pair that left gets average-minus.",
    means: "averages",
  },
  {
    value: "sit-out",
    label: "Let their opponents sit out",
    detail: "The boards count for nobody. The results so far stand.",
    means: "sit-out",
  },
  {
    value: "cancel",
    label: "Score the game as if they had never come",
    detail: "Usual when they leave early. Their results stay on record, but count for nobody.",
    means: "cancel",
  },
];

/** From round `first` on: boards to be played, and averages given before the pair got to them. */
function boardsMissed(editor: PlanEditor, pair: string, first: number): Line[] {
  const own = editor.linesOf(pair).filter((line) => isFor(line, pair));
  const begun = lastRoundBegun(own);
  return own.filter((line) => {
    const round = line.lostIn?.[line.ns === pair ? "ns" : "ew"] ?? line.round ?? 0;
    if (round < first || !counts(line)) return false;
    const isAhead = round > begun || editor.hasLeft(opponentIn(line, pair), round);
    return !isSettled(line) || (isCalledOff(line) && isAhead);
  });
}

/** Opponents keep an average that they have earned already, as when they too have left. */
function opponentsAverage(line: Line, pair: string): Average {
  const award = lineOutcome(line)[line.ns === pair ? "ew" : "ns"];
  return award?.kind === "average" ? award.average : "A+";
}

/** Their seat becomes a vacancy, which a late pair can fill. */
function vacate(editor: PlanEditor, pair: string, section: string, lines: Line[]): void {
  const sitOuts = sittingsOf(lines).flatMap((sitting) => {
    const { round, table, boards } = sitting;
    const opponent = opponentIn(sitting, pair);
    if (editor.hasLeft(opponent, round)) return [];
    return { round, table, pair: opponent, side: sideIn(sitting, opponent), boards };
  });
  for (const line of lines) {
    if (line.lostIn) editor.takeBack(line, (each) => each === pair);
    else editor.drop(line);
  }
  editor.changeMovement(section, {
    sitOuts: [...(editor.movementOf(section).sitOuts ?? []), ...sitOuts],
  });
  for (const { pair, round, boards } of sitOuts) {
    editor.say(
      `Pair ${editor.label(pair)} sits out ${nameRuns("board", boards)} in round ${round}.`,
    );
  }
}

export const pairLeaves: Repair = {
  kind: "pair-leaves",
  title: "A pair leaves",
  when: "Or never came, and there is nobody to take their place.",
  run(editor, ask) {
    const pair = ask.choose("pair", "Which pair?", pairsInPlay(editor).map(pairChoice));
    const { id, section, label } = pair;
    const from = askFromRound(editor, ask, section, "The first round they will not finish");
    const treatment = ask.choose("treatment", "How should it be scored?", TREATMENTS);
    const first = treatment === "cancel" ? 1 : from;
    const missed = boardsMissed(editor, id, first);
    const sitOuts = editor
      .movementOf(section)
      .sitOuts?.filter((s) => s.pair !== id || s.round < first);
    editor.changeMovement(section, { sitOuts });
    editor.changePair(id, { withdrawnFrom: from });
    editor.say(`Pair ${label} is out of the game from round ${from}.`);

    if (treatment !== "averages") vacate(editor, id, section, missed);
    else if (missed.length > 0) {
      for (const line of missed) {
        editor.rule(
          line,
          averages(sideIn(line, id), "A-", opponentsAverage(line, id)),
          "A pair left the game.",
        );
      }
      editor.say(
        `On ${boardsOf(missed)} they get average-minus, and their opponents average-plus.`,
      );
    }
    const played = editor.linesOf(id).filter((line) => hasScore(line) && isFor(line, id));
    if (treatment === "cancel" && played.length > 0) {
      for (const line of played) {
        if (line.lostIn) editor.takeBack(line, (each) => each === id);
        else editor.rule(line, "not-played", "A pair left the game early.");
      }
      editor.say(`Their results on ${boardsOf(played)} no longer count for either side.`);
    }
    if (treatment !== "cancel" && unrankedIn(editor.record).get(id) === "too-few-boards") {
      editor.say(`Pair ${label} has played too few boards to be ranked or to win masterpoints.`);
    }
    if (pair.players.length === 0 && editor.linesOf(id).length === 0) {
      editor.contestants = editor.contestants.filter((each) => each.id !== id);
      const others = editor.movementOf(section).sitOuts?.filter((sitOut) => sitOut.pair !== id);
      editor.changeMovement(section, { sitOuts: others });
    }
    return `Withdrew pair ${label} from round ${from}`;
  },
};
