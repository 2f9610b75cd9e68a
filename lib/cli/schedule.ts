/** `topboard schedule`: shows the games in a flyer's text, a CSV file or a workbook. */
import type { Command } from "commander";
import { showDate, showTime } from "@/lib/dates/local-date";
import { isUserError, UserError } from "@/lib/errors/user-error";
import { MAX_SCHEDULE_BYTES, readSchedule } from "@/lib/formats/schedule/read";
import type { Schedule, ScheduledGame } from "@/lib/formats/schedule/schedule";
import { DATE_ORDERS } from "@/lib/formats/written-date";
import { showMoney } from "@/lib/money/cents";
import { readInputFile } from "./input-file";

interface Options {
  year?: string;
  dateOrder?: string;
  json?: boolean;
}

async function scheduleIn(
  file: string,
  { year = String(new Date().getFullYear()), ...options }: Options,
): Promise<Schedule> {
  if (!/^(19|20)\d\d$/.test(year))
    throw new UserError(`--year takes a year such as 2026, not "${year}".`);
  const dateOrder = DATE_ORDERS.find((order) => order === options.dateOrder);
  if (options.dateOrder !== undefined && !dateOrder) {
    throw new UserError(`--date-order takes mdy or dmy, not "${options.dateOrder}".`);
  }
  const bytes = await readInputFile(file, MAX_SCHEDULE_BYTES);
  const schedule = await readSchedule(bytes, { year: Number(year), dateOrder }).catch(
    (error: unknown) => {
      throw isUserError(error) ? new UserError(`${file}: ${error.message}`, error.code) : error;
    },
  );
  if (schedule.step === "done") return schedule;
  const flags = schedule.choices.map(({ value, label }) => `--date-order ${value} for ${label}`);
  throw new UserError(`${file}: ${schedule.question} Add ${flags.join(", or ")}.`);
}

function gameAsLines({
  date,
  time,
  title,
  fee,
  cancelled,
  reason,
  guesses,
}: ScheduledGame): string[] {
  const columns = [
    `${showDate(date, "short")}, ${date.slice(0, 4)}`.padEnd(17),
    (time ? showTime(time) : "").padStart(8),
    (fee === null ? "" : showMoney(fee)).padStart(6),
    cancelled && reason ? `${title}: ${reason}` : title,
  ];
  return [columns.join("  "), ...guesses.map(({ message }) => `    Guess: ${message}`)];
}

async function run(file: string, options: Options): Promise<void> {
  const { games, warnings, venue } = await scheduleIn(file, options);
  if (options.json) return console.log(JSON.stringify({ games, warnings, venue }, null, 2));
  console.log(games.flatMap(gameAsLines).join("\n"));
  for (const warning of warnings) console.error(`Warning: ${warning}`);
}

export function register(program: Command): void {
  program
    .command("schedule")
    .description("show the games in a flyer or a schedule")
    .argument("<file>", "text, CSV or .xlsx")
    .option("--year <year>", "the year of the first date (default: this year)")
    .option("--date-order <order>", "mdy or dmy, for dates such as 3/4")
    .option("--json", "print JSON")
    .action(run);
}
