import type { Metadata } from "next";
import type { ReactNode } from "react";
import { Form, Submit } from "@/app/_components/form";
import { Notice } from "@/app/_components/notice";
import { Page } from "@/app/_components/page-frame";
import { QrCode } from "@/app/_components/qr-code";
import { reachOf } from "@/lib/addresses/reach";
import { type ComputerOverview, computerOverview } from "@/lib/club/computer/computer";
import { load } from "@/lib/web/context";
import { phoneOrigin } from "@/lib/web/table-link";
import { BACK_TO_MANAGE } from "../back";
import { letPhonesInAction, stopAction } from "./actions";

export const metadata: Metadata = { title: "This computer" };

async function Address(): Promise<ReactNode> {
  const origin = await phoneOrigin();
  if (reachOf(origin) === "computer") {
    return (
      <Notice tone="warn">
        <p>Phones are let in, but this computer is on no network. Join the room’s wifi.</p>
      </Notice>
    );
  }
  return (
    <div className="flex flex-wrap items-center gap-4">
      <QrCode link={origin} label="The club’s address" className="size-36 shrink-0" />
      <p className="min-w-0 flex-1 basis-56">
        Phones can connect. To try one, scan this or open{" "}
        <strong className="wrap-anywhere">{origin}</strong>
      </p>{" "}
    </div>
  );
}

function Phones({ phonesAreLetIn: open, phonesBar, behindProxy }: ComputerOverview): ReactNode {
  const question = "Shut the phones out? Tables will not be able to send their results.";
  return (
    <Form
      action={letPhonesInAction}
      confirm={open ? question : undefined}
      className="card space-y-4"
    >
      <h2>The room’s phones</h2>
      {open || behindProxy ? <Address /> : <p>Only this computer can open Topboard.</p>}
      {!behindProxy && (
        <p className="text-muted">
          {open
            ? "If a phone cannot, check that it is on the same wifi, and that this computer’s firewall allows Node.js there."
            : "Once they are let in, anyone on the same wifi can reach the club’s pages, so use a network you trust. If Windows asks about Node.js, choose Allow."}
        </p>
      )}
      {phonesBar ? (
        <Notice>
          <p>{phonesBar}</p>
        </Notice>
      ) : (
        <Submit name="open" value={String(!open)} className={open ? "btn" : undefined}>
          {open ? "Shut the phones out" : "Let the phones in"}
        </Submit>
      )}
    </Form>
  );
}

function Stop({ notHere, gamesInPlay }: ComputerOverview): ReactNode {
  const inPlay = "A game is in play, and its phones will have to wait. Stop Topboard?";
  return (
    <Form
      action={stopAction}
      confirm={gamesInPlay > 0 ? inPlay : "Stop Topboard?"}
      className="card space-y-4"
    >
      <h2>Stop</h2>
      <p>Topboard makes a backup and closes. Nothing is lost, even in the middle of a game.</p>
      {notHere ? (
        <Notice>
          <p>{notHere}</p>
        </Notice>
      ) : (
        <Submit className="btn">Stop Topboard</Submit>
      )}
    </Form>
  );
}

export default async function ComputerPage(): Promise<ReactNode> {
  const overview = await load(computerOverview);
  return (
    <Page title="This computer" lead="The one that runs Topboard." back={BACK_TO_MANAGE} narrow>
      <Phones {...overview} />
      <Stop {...overview} />
      <p className="text-sm text-muted">
        Topboard’s data folder is <code className="wrap-anywhere">{overview.dataFolder}</code>
      </p>
    </Page>
  );
}
