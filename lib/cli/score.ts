/** `topboard score`: scores results files from their table results, alone or as one field. */
import { basename, extname } from "node:path";
import type { Command } from "commander";
import { UserError } from "@/lib/errors/user-error";
import type { ImportedEvent } from "@/lib/formats/imported-event";
import { readResults } from "@/lib/formats/read-results";
import { MAX_FILE_BYTES } from "@/lib/formats/results/limits";
import { withRules } from "@/lib/games/change-rules";
import { type ClubGame, firstDifferentDeal, joinField } from "@/lib/games/join-field";
import { isTeamGame, RULE_SETS, type RuleSet } from "@/lib/games/plan";
import { type EventJson, resultsJson } from "@/lib/games/results-json";
import { scoreGame } from "@/lib/games/score-game";
import { readInputFile } from "./input-file";

interface Options {
  rules?: string;
  json?: boolean;
  travelers?: boolean;
}

type FileEvent = ImportedEvent & { file: string };
type ScoredEvent = EventJson & { warnings: string[] };

function readRules(typed: string | undefined): RuleSet | undefined {
  const rules = RULE_SETS.find((name) => name === typed?.toLowerCase());
  if (typed === undefined || rules) return rules;
  throw new UserError(`--rules takes ${RULE_SETS.join(" or ")}, not "${typed}".`);
}

/** The first events of all the files make one field, the second events another, and so on. */
async function readFields(files: string[]): Promise<[FileEvent, ...FileEvent[]][]> {
  const fields: [FileEvent, ...FileEvent[]][] = [];
  for (const file of files) {
    const events = await readResults(await readInputFile(file, MAX_FILE_BYTES), file);
    events.forEach((event, index) => {
      const field = fields[index];
      if (field) field.push({ ...event, file });
      else fields.push([{ ...event, file }]);
    });
  }
  return fields;
}

function requireOneField(events: FileEvent[]): void {
  const dealt = events.find(({ deals }) => deals.length > 0);
  for (const { file, record, deals } of events) {
    if (isTeamGame(record)) {
      throw new UserError(`${file}: this is a team game, and only pairs are scored as one field.`);
    }
    const board = firstDifferentDeal(dealt?.deals ?? [], deals);
    if (board !== null) {
      throw new UserError(`${file}: board ${board} is not the deal that ${dealt?.file} played.`);
    }
  }
}

/** What suggests that a file was named by mistake. */
function doubtsOfJoining(
  event: FileEvent,
  [first, ...others]: [FileEvent, ...FileEvent[]],
): string[] {
  const { file, date, record } = event;
  const [own, field] = [record.settings.method, first.record.settings.method];
  const isRepeat = [first, ...others].find((each) => each.file === file) !== event;
  return [
    isRepeat && "the file is named twice, so its results count twice",
    own !== field && `its method is ${own}, but the field follows ${first.file} and uses ${field}`,
    date &&
      first.date &&
      date !== first.date &&
      `it is dated ${date}, but ${first.file} is dated ${first.date}`,
  ].flatMap((doubt) => (doubt ? `${file}: ${doubt}.` : []));
}

function clubGame({ club, file, record }: FileEvent): ClubGame {
  return { club: club ?? basename(file, extname(file)), record };
}

function scoreField(events: [FileEvent, ...FileEvent[]], chosen?: RuleSet): ScoredEvent {
  const [first, ...others] = events;
  const rules = chosen ?? first.record.settings.rules;
  if (others.length > 0) requireOneField(events);
  const record =
    others.length > 0
      ? joinField([clubGame(first), ...others.map(clubGame)], rules, { sharedGroups: true })
      : withRules(first.record, rules);
  const scored = scoreGame(record, { date: first.date });
  const warnings = events.flatMap(({ file, warnings }) =>
    others.length > 0 ? warnings.map((warning) => `${file}: ${warning}`) : warnings,
  );
  warnings.push(...others.flatMap((event) => doubtsOfJoining(event, events)));
  return { ...resultsJson(first.name, record, scored), warnings };
}

async function run(files: string[], options: Options): Promise<void> {
  const rules = readRules(options.rules);
  const events = (await readFields(files)).map((field) => scoreField(field, rules));
  if (options.json) {
    process.stdout.write(`${JSON.stringify({ events })}\n`);
    return;
  }
  const { scorePrintout } = await import("./score-printout");
  const printouts = events.map((event) => scorePrintout(event, options.travelers ?? false));
  process.stdout.write(`${printouts.join("\n\n\n")}\n`);
  for (const warning of events.flatMap(({ warnings }) => warnings)) {
    console.error(`Warning: ${warning}`);
  }
}

export function register(program: Command): void {
  program
    .command("score")
    .description("score a results file, or several clubs' files as one field")
    .argument("<files...>", "traveler CSV, USEBIO, ACBLscore, ACBL Live, PBN or Bridgemate")
    .option("--rules <acbl|ebu>", "the rule set (default: ebu for USEBIO, otherwise acbl)")
    .option("--travelers", "print every board's traveler too")
    .option("--json", "print JSON")
    .action(run);
}
