/** One board's result, in three screens: the contract, the tricks, and the opponents' check. */
import type { ReactNode } from "react";
import { Suited } from "@/app/_components/suited";
import { showCard } from "@/lib/bridge/card";
import { showContract } from "@/lib/bridge/contract";
import type { TableResult } from "@/lib/bridge/result";
import { SEAT_NAMES } from "@/lib/bridge/seat";
import type { BoardDraft } from "@/lib/device/board-draft";
import { readBack } from "@/lib/games/room/read-back";
import { Screen } from "./screen";
import { ContractPad, LeadPad, TricksPad } from "./pads";

interface Props {
  draft: BoardDraft;
  onChange: (draft: BoardDraft) => void;
  onBack: () => void;
  onConfirm: (result: TableResult) => void;
}

export function ResultEntry({ draft, onChange, onBack, onConfirm }: Props): ReactNode {
  const { line, bid, lead, askingLead, result } = draft;
  const change = (part: Partial<BoardDraft>): void => onChange({ ...draft, ...part });
  const { level, strain, risk = "", declarer } = bid;
  const board = `Board ${line.board}`;

  if (result) {
    return (
      <Screen key="check" title={`${board}: is this right?`} onBack={onBack}>
        <div className="card space-y-2 text-2xl">
          {readBack(result, line.vulnerable).map((sentence) => (
            <p key={sentence} className="last:font-bold">
              {sentence}
            </p>
          ))}
        </div>
        <p>Show this to the opponents.</p>
        <button
          className="btn btn-primary min-h-16 w-full text-xl"
          onClick={() => onConfirm(result)}
        >
          Opponents agree
        </button>
      </Screen>
    );
  }
  if (!level || !strain || !declarer) {
    return (
      <Screen key="contract" title={`${board}: the contract`} onBack={onBack}>
        <ContractPad
          bid={bid}
          onChange={(next) => change({ bid: next })}
          onPassOut={() => change({ result: { kind: "passed" } })}
        />
      </Screen>
    );
  }
  if (askingLead) {
    return (
      <Screen key="lead" title={`${board}: the lead`} onBack={onBack}>
        <LeadPad onPick={(card) => change({ lead: card, askingLead: false })} />
      </Screen>
    );
  }
  const contract = { level, strain, risk };
  return (
    <Screen key="tricks" title={`${board}: the result`} onBack={onBack}>
      <div className="flex items-center justify-between gap-2">
        <p className="text-xl font-semibold">
          <Suited>{`${showContract(contract)} by ${SEAT_NAMES[declarer]}`}</Suited>
        </p>
        <button className="btn px-3" onClick={() => change({ askingLead: true })}>
          <span>{lead ? <Suited>{`Lead ${showCard(lead)}`}</Suited> : "Add the lead"}</span>
        </button>
      </div>
      <TricksPad
        contract={contract}
        onPick={(tricks) =>
          change({ result: { kind: "played", contract, declarer, tricks, lead } })
        }
      />
      <p className="text-sm text-muted">
        After a revoke, give the tricks as played. The director&apos;s ruling moves any others.
      </p>
    </Screen>
  );
}
