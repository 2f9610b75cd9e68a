import { Scale } from "lucide-react";
import type { ReactNode } from "react";
import { Link } from "@/app/_components/link";
import { Suited } from "@/app/_components/suited";
import { explainLine } from "@/lib/games/explain-line";
import type { Line } from "@/lib/games/record";

/** The mark and the explanation of a ruled result. Nothing, for any other. */
export function RulingNote({ gameId, line }: { gameId: string; line: Line }): ReactNode {
  const explanation = explainLine(line);
  if (!explanation) return null;
  const calls = [...new Set(line.rulings.flatMap(({ callId }) => callId ?? []))];
  return (
    <p className="flex gap-2 rounded-lg bg-warn-soft px-3 py-2 text-sm">
      <Scale role="img" aria-label="Ruling" size={20} className="mt-0.5 shrink-0 text-warn" />
      <span>
        <Suited>{explanation}</Suited>
        {calls.map((callId, index) => (
          <Link
            key={callId}
            href={`/games/${gameId}/rulings/${callId}`}
            className="link ml-2 inline-block font-semibold"
          >
            Why?{calls.length > 1 && ` (ruling ${index + 1})`}
          </Link>
        ))}
      </span>
    </p>
  );
}

/** The same, as a table row under its result. */
export function RulingRow({
  gameId,
  line,
  columns,
}: {
  gameId: string;
  line: Line;
  columns: number;
}): ReactNode {
  if (line.rulings.length === 0) return null;
  return (
    <tr className="border-t-0!">
      <td colSpan={columns} className="pt-0!">
        <RulingNote gameId={gameId} line={line} />
      </td>
    </tr>
  );
}
