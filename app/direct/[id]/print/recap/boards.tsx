import type { ReactNode } from "react";
import { Suited } from "@/app/_components/suited";
import { showResult } from "@/lib/bridge/result";
import { showScore } from "@/lib/bridge/score";
import type { GameResults } from "@/lib/club/results/results";
import { explainLine } from "@/lib/games/explain-line";
import { showPoints } from "@/lib/games/figures";
import { contestantsById } from "@/lib/games/names";

/** Every traveler, scored, three across. A ruled result is starred and explained beneath. */
export function Boards({ results: { record, scored } }: { results: GameResults }): ReactNode {
  const contestants = contestantsById(record.contestants);
  const lines = new Map(record.lines.map((line) => [line.id, line]));
  const unit = record.settings.method === "matchpoints" ? "pts" : "IMPs";
  return (
    <div className="-mx-[1mm] *:inline-block *:w-1/3 *:break-inside-avoid *:px-[1mm] *:pb-[2mm] *:align-top">
      {scored.boards.map(({ board, sections, lines: scores }) => {
        const rows = scores.map((score) => {
          const line = lines.get(score.id);
          const [ns, ew] = [score.ns, score.ew].map((id) => contestants.get(id)?.label);
          const result =
            line?.result && line.result.kind !== "score" ? showResult(line.result) : "";
          return { ...score, ns, ew, result, ruling: line && explainLine(line) };
        });
        return (
          <section key={`${board} ${sections.join()}`} className="text-[8.5pt]/[1.15]">
            <h3 className="font-sans text-[9.5pt]/tight font-bold">Board {board}</h3>
            <table className="paper-table leading-[1.15]! [&_:is(td,th)]:px-[0.15em]! [&_:is(td,th)]:py-0!">
              <thead>
                <tr>
                  {["NS", "EW", "Result", "Score", `NS ${unit}`, `EW ${unit}`].map((heading) => (
                    <th key={heading}>{heading}</th>
                  ))}
                </tr>
              </thead>
              <tbody>
                {rows.map(({ id, ns, ew, result, ruling, nsScore, nsPoints, ewPoints }) => (
                  <tr key={id}>
                    <td>{ns}</td>
                    <td>{ew}</td>
                    <td>
                      <Suited>{result}</Suited>
                      {ruling && "*"}
                    </td>
                    <td>{nsScore !== null && showScore(nsScore)}</td>
                    <td>{showPoints(nsPoints)}</td>
                    <td>{showPoints(ewPoints)}</td>
                  </tr>
                ))}
              </tbody>
            </table>
            {rows.map(
              ({ id, ns, ew, ruling }) => ruling && <p key={id}>{`* ${ns} v ${ew}: ${ruling}.`}</p>,
            )}
          </section>
        );
      })}
    </div>
  );
}
