/** A made-up Mitchell of any size, as the rows of its travelers. */
import { seededRandom } from "@/lib/movement/random";

export interface FieldRow {
  board: number;
  ns: number;
  ew: number;
  contract: string;
  declarer: string;
  tricks: number;
}

const CONTRACTS = ["1NT", "2H", "2S", "3C", "3D", "3NT", "4H", "4S", "4SX", "5C", "5DX", "6NT"];
const BOARDS_A_ROUND = 2;

/** North-South pairs are numbered from 1, and East-West pairs follow on. */
export function fieldRows(tables: number, boards: number): FieldRow[] {
  const random = seededRandom(tables);
  const below = (limit: number): number => Math.floor(random() * limit);
  return Array.from({ length: tables * boards }, (_, index) => {
    const [board, table] = [Math.floor(index / tables), index % tables];
    const contract = CONTRACTS[below(CONTRACTS.length)] as string;
    return {
      board: board + 1,
      ns: table + 1,
      ew: tables + 1 + ((table + Math.floor(board / BOARDS_A_ROUND)) % tables),
      contract,
      declarer: "NESW".charAt(below(4)),
      tricks: Math.min(13, Number(contract[0]) + 4 + below(5)),
    };
  });
}

export function csvOf(rows: FieldRow[]): string {
  return rows.map((row) => `${Object.values(row).join()}\n`).join("");
}

export function travelerCsvOf(rows: FieldRow[]): string {
  return `board,ns,ew,contract,declarer,tricks\n${csvOf(rows)}`;
}
