import type { Metadata } from "next";
import type { ReactNode } from "react";
import { Select } from "@/app/_components/fields";
import { Form, Submit } from "@/app/_components/form";
import { Notice } from "@/app/_components/notice";
import { Empty, Page } from "@/app/_components/page-frame";
import { directedGame } from "@/lib/club/games/directed-game";
import { titleWithNames } from "@/lib/games/names";
import { isTeamGame } from "@/lib/games/plan";
import { load } from "@/lib/web/context";
import { setPlayingAction } from "./actions";

export const metadata: Metadata = { title: "Playing tonight" };

export default async function PlayingPage({
  params,
}: {
  params: Promise<{ id: string }>;
}): Promise<ReactNode> {
  const { id } = await params;
  const { plan, viewer } = await load((ctx) => directedGame(ctx, id));
  const options = plan.contestants.map((each) => ({
    value: each.id,
    label: titleWithNames(each, isTeamGame(plan)),
  }));
  return (
    <Page
      title="Playing tonight?"
      lead="Each deal and traveler then stays hidden from you until you have played the board, and the ranking until play is over."
      back={{ href: `/direct/${id}`, label: "Game" }}
      narrow
    >
      {viewer.only && (
        <Notice>
          You are playing in another game on these boards. When you have finished, say so on that
          game&apos;s page.
        </Notice>
      )}
      {viewer.kind === "contestants" && (
        <Form
          action={setPlayingAction}
          className="card"
          confirm="Show every board and the ranking?"
        >
          <input type="hidden" name="gameId" value={id} />
          <Submit>I have played my last board</Submit>
        </Form>
      )}
      {options.length === 0 ? (
        <Empty>Check yourself and your partner in first.</Empty>
      ) : (
        <Form action={setPlayingAction}>
          <input type="hidden" name="gameId" value={id} />
          <Select
            label="I am playing as"
            name="contestantId"
            key={viewer.kind}
            defaultValue={viewer.kind === "contestants" ? viewer.ids[0] : ""}
            options={[{ value: "", label: "I am not playing" }, ...options]}
          />
          <Submit className={viewer.kind === "contestants" ? "btn" : undefined}>Save</Submit>
        </Form>
      )}
    </Page>
  );
}
