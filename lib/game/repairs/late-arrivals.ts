import type { Draft } from "./draft";
import { addRover, addTable, askNewcomer, fillVacancy, vacancyIn } from "./newcomers";
import { askFromRound, askSection } from "./questions";
import type { Repair } from "./repair";

function sayWhatIsNext(draft: Draft, ids: string[]): void {
  for (const pair of draft.contestants.filter(({ id }) => ids.includes(id))) {
    const lines = draft.linesOf(pair.id);
    const moves = new Set(lines.map((line) => line.table)).size > 1;
    const boards = lines.filter((line) => line.rulings.length === 0).length;
    const naming = pair.players.length === 0 ? " Name them at check-in." : "";
    draft.say(
      `Pair ${pair.label} will play ${boards} ${boards === 1 ? "board" : "boards"}.${naming}`,
    );
    if (pair.stationary && moves) draft.say(`Pair ${pair.label} does not get a stationary seat.`);
  }
  draft.say("Print the table cards again. Phones already at a table follow by themselves.");
}

export const latePair: Repair = {
  kind: "late-pair",
  title: "A pair arrives late",
  when: "They fill the half table, or rove if there is none.",
  run(draft, ask) {
    const pair = askNewcomer(draft, ask, "pair", "Which pair?");
    const section = askSection(draft, ask);
    const from = askFromRound(draft, ask, section, "The first round they can play");
    const id =
      vacancyIn(draft, section, from).length > 0
        ? fillVacancy(draft, ask, pair, section, from)
        : addRover(draft, pair, section, from);
    sayWhatIsNext(draft, [id]);
    return `Added pair ${draft.label(id)} from round ${from}`;
  },
};

export const lateTable: Repair = {
  kind: "late-table",
  title: "Two pairs arrive late",
  when: "Add a table that shares boards. In round 1, changing the movement is often neater.",
  run(draft, ask) {
    const first = askNewcomer(draft, ask, "pair", "The first pair");
    const second = askNewcomer(draft, ask, "second", "The second pair", first);
    const section = askSection(draft, ask);
    const from = askFromRound(draft, ask, section, "The first round they can play");
    const ids =
      vacancyIn(draft, section, from).length > 0
        ? [fillVacancy(draft, ask, first, section, from), addRover(draft, second, section, from)]
        : addTable(draft, [first, second], section, from);
    sayWhatIsNext(draft, ids);
    return `Added pairs ${ids.map((id) => draft.label(id)).join(" and ")} from round ${from}`;
  },
};
