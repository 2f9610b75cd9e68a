import type { ReactNode } from "react";
import { Check, Select } from "@/app/_components/fields";
import { Submit } from "@/app/_components/form";
import { Section } from "@/app/_components/page-frame";
import type { ScoringOverview } from "@/lib/club/scoring/overview";
import { scaleOf } from "@/lib/games/standings/score-match";
import { METHOD_NAMES } from "@/lib/games/scoring-names";
import { VICTORY_POINT_SCALE_NAMES } from "@/lib/scoring/victory-points";
import { setMethodAction } from "./actions";
import { GameForm } from "./game-form";

type Choice = [value: string, label: string, hint: string];

const PAIRS_METHODS: Choice[] = [
  ["matchpoints", METHOD_NAMES.matchpoints, "The usual way: how many pairs you beat."],
  ["butler", METHOD_NAMES.butler, "IMPs against the board's average score."],
  ["cross-imps", METHOD_NAMES["cross-imps"], "IMPs against every other table."],
];

const SECTIONS: Choice[] = [
  ["together", "Together", "One top for the room. Each section has its own winners."],
  ["ranked-together", "Together, and ranked as one", "As if the room were a single section."],
  ["apart", "Apart", "Each section is compared only with itself."],
];

const AS_IMPORTED: Choice = ["mixed", "As in the imported file", "Some together, some apart."];

interface ChoicesProps {
  legend: string;
  name: string;
  chosen: string;
  choices: Choice[];
}

function Choices({ legend, name, chosen, choices }: ChoicesProps): ReactNode {
  return (
    <fieldset className="space-y-2">
      <legend className="font-semibold">{legend}</legend>
      {choices.map(([value, label, hint]) => (
        <Check
          key={value}
          type="radio"
          name={name}
          value={value}
          label={label}
          hint={hint}
          defaultChecked={value === chosen}
        />
      ))}
    </fieldset>
  );
}

export function Method({
  game,
  settings,
  sections,
  sectionScoring,
  bases,
}: ScoringOverview): ReactNode {
  const { method, rules } = settings;
  return (
    <Section title="Method">
      <GameForm
        gameId={game.id}
        action={setMethodAction}
        base={bases.method}
        className="card space-y-4"
      >
        {method === "teams" ? (
          <Select
            label="Victory points"
            name="victoryPoints"
            defaultValue={scaleOf(settings)}
            options={Object.entries(VICTORY_POINT_SCALE_NAMES).map(([value, label]) => ({
              value,
              label,
            }))}
          />
        ) : (
          <Choices legend="Score by" name="method" chosen={method} choices={PAIRS_METHODS} />
        )}
        {method !== "teams" && sections.length > 1 && (
          <Choices
            legend={`Score sections ${sections.join(", ")}`}
            name="sections"
            chosen={sectionScoring}
            choices={sectionScoring === "mixed" ? [AS_IMPORTED, ...SECTIONS] : SECTIONS}
          />
        )}
        <Select
          label="Rule set"
          name="rules"
          defaultValue={rules}
          hint="They also differ on rounding, average-minus and fouled boards."
          options={[
            { value: "acbl", label: method === "teams" ? "ACBL" : "ACBL: 1 matchpoint a win" },
            { value: "ebu", label: method === "teams" ? "EBU" : "EBU: 2 matchpoints a win" },
          ]}
        />
        <Submit className="btn">Save method</Submit>
      </GameForm>
    </Section>
  );
}
