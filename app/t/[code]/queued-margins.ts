/** Margins on their way from this phone. IMPs are the net of the team whose table this is. */
import type { MarginReportInput } from "@/lib/club/swiss/margins";
import type { TableMatch } from "@/lib/device/table-view";
import type { Write } from "@/lib/device/write";
import { describeMargin } from "@/lib/games/swiss/wording";
import { newId } from "@/lib/web/new-id";
import { enqueue } from "@/lib/web/send/queue";

export function inWords({ us, them }: TableMatch, imps: number): string {
  return describeMargin(imps, us, them);
}

export function sendMargin(api: string, match: TableMatch, imps: number): void {
  const body: MarginReportInput = {
    id: newId(),
    matchId: match.id,
    imps: match.isHome ? imps : 0 - imps,
  };
  const label = `${match.name}: ${inWords(match, imps)}`;
  void enqueue({ id: body.id, url: `${api}/margins`, body, label });
}

/** The margin that this phone has yet to get through, if any. */
export function waitingMargin(queue: Write[], api: string, match: TableMatch): number | null {
  const report = queue
    .filter(({ url, state }) => url === `${api}/margins` && state === "waiting")
    .map(({ body }) => body as MarginReportInput)
    .findLast(({ matchId }) => matchId === match.id);
  return report ? (match.isHome ? report.imps : 0 - report.imps) : null;
}
