import { UserError } from "@/lib/errors/user-error";
import type { Player } from "../plan";
import type { Choice } from "./interview";
import { pairsInPlay } from "./questions";
import type { Repair } from "./repair";

const CREDITS: Choice<boolean>[] = [
  {
    value: "both",
    label: "Both players",
    detail: "The substitute is listed beside the pair.",
    means: false,
  },
  {
    value: "substitute",
    label: "The substitute only",
    detail: "For someone who plays most of the game.",
    means: true,
  },
];

export const substitute: Repair = {
  kind: "substitute",
  title: "A substitute plays",
  when: "Someone else takes a player's seat. The pair keeps its scores.",
  run(editor, ask, { members, newMemberId }) {
    const seated = pairsInPlay(editor).flatMap((pair) =>
      pair.players.map((player, index) => ({
        value: `${pair.id}:${index}`,
        label: `${player.name}, pair ${pair.label}`,
        means: { pair, player },
      })),
    );
    if (seated.length === 0) throw new UserError("Name the pairs at check-in first.");
    seated.sort((a, b) => a.label.localeCompare(b.label, "en"));
    const { pair, player } = ask.choose("player", "Who is leaving?", seated);

    const playing = new Set(seated.map(({ means }) => means.player.memberId));
    const free = members.filter((member) => !playing.has(member.memberId));
    const member = ask.choose<Player | null>("substitute", "Who takes the seat?", [
      { value: "new", label: "Someone new to the club", means: null },
      ...free.map((means) => ({ value: means.memberId, label: means.name, means })),
    ]);
    const newcomer = member ?? { memberId: newMemberId, name: ask.text("name", "Their name") };

    const replaces = ask.choose("credit", "Whose name goes on the result?", CREDITS, "both");
    editor.changePair(pair.id, {
      players: replaces
        ? pair.players.map((each) => (each === player ? newcomer : each))
        : [...pair.players, { ...newcomer, substitute: true }],
    });
    const listed = replaces ? "in place of the player who left" : "beside the two who began";
    editor.say(`Pair ${pair.label} plays on as before, with the substitute listed ${listed}.`);
    return `Seated a substitute in pair ${pair.label}`;
  },
};
