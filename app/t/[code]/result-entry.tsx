/** One board's result, in three screens: the contract, the tricks, and the opponents' check. */
import { type ReactNode, useState } from "react";
import { Suited } from "@/app/_components/suited";
import { type Card, showCard } from "@/lib/bridge/card";
import { showContract } from "@/lib/bridge/contract";
import type { TableResult } from "@/lib/bridge/result";
import { SEAT_NAMES } from "@/lib/bridge/seat";
import { readBack } from "@/lib/games/room/read-back";
import { Screen } from "./screen";
import { type Bid, ContractPad, LeadPad, TricksPad } from "./pads";
import type { PhoneLine } from "./use-table";

interface Props {
  line: PhoneLine;
  onConfirm: (result: TableResult) => void;
  onCancel: () => void;
}

export function ResultEntry({ line, onConfirm, onCancel }: Props): ReactNode {
  const [bid, setBid] = useState<Bid>({});
  const [lead, setLead] = useState<Card>();
  const [askingLead, setAskingLead] = useState(false);
  const [result, setResult] = useState<TableResult>();
  const { level, strain, risk = "", declarer } = bid;
  const board = `Board ${line.board}`;

  if (result) {
    return (
      <Screen key="check" title={`${board}: is this right?`} onBack={() => setResult(undefined)}>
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
      <Screen key="contract" title={`${board}: the contract`} onBack={onCancel}>
        <ContractPad bid={bid} onChange={setBid} onPassOut={() => setResult({ kind: "passed" })} />
      </Screen>
    );
  }
  if (askingLead) {
    return (
      <Screen key="lead" title={`${board}: the lead`} onBack={() => setAskingLead(false)}>
        <LeadPad
          onPick={(card) => {
            setLead(card);
            setAskingLead(false);
          }}
        />
      </Screen>
    );
  }
  const contract = { level, strain, risk };
  return (
    <Screen
      key="tricks"
      title={`${board}: the result`}
      onBack={() => setBid({ ...bid, declarer: undefined })}
    >
      <div className="flex items-center justify-between gap-2">
        <p className="text-xl font-semibold">
          <Suited>{`${showContract(contract)} by ${SEAT_NAMES[declarer]}`}</Suited>
        </p>
        <button className="btn px-3" onClick={() => setAskingLead(true)}>
          <span>{lead ? <Suited>{`Lead ${showCard(lead)}`}</Suited> : "Add the lead"}</span>
        </button>
      </div>
      <TricksPad
        contract={contract}
        onPick={(tricks) => setResult({ kind: "played", contract, declarer, tricks, lead })}
      />
      <p className="text-sm text-muted">
        After a revoke, give the tricks as played. The director&apos;s ruling moves any others.
      </p>
    </Screen>
  );
}
