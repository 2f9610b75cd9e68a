import { Check } from "lucide-react";
import type { ReactNode } from "react";
import { Link } from "@/app/_components/link";
import { Section } from "@/app/_components/page-frame";
import type { Tile } from "@/app/_components/tiles";
import type { FirstTask } from "@/lib/club/first-tasks";

const TASKS: (Tile & { step: FirstTask })[] = [
  {
    step: "calendar",
    href: "/manage/schedule",
    title: "Put your games on the calendar",
    text: "Add a weekly game, or paste in your flyer. That is all a first game needs.",
  },
  {
    step: "roster",
    href: "/manage/members/import",
    title: "Bring in your members",
    text: "From a spreadsheet. Those with an email address can then sign in and book.",
  },
  {
    step: "directors",
    href: "/manage/people",
    title: "Invite your directors",
    text: "Skip this if you direct every game yourself.",
  },
  {
    step: "history",
    href: "/direct/import",
    title: "Bring your past results",
    text: "If you like: files from ACBLscore or another scoring program.",
  },
];

export function GettingStarted({ done }: { done: Record<FirstTask, boolean> }): ReactNode {
  return (
    <Section title="Getting started">
      <ol className="rows">
        {TASKS.map(({ step, href, title, text }, index) => (
          <li key={step} className="relative flex items-center gap-4">
            <span
              className={`grid size-9 shrink-0 place-items-center rounded-full font-semibold ${done[step] ? "bg-accent text-on-accent" : "border border-edge"}`}
            >
              {done[step] ? <Check role="img" aria-label="Done" size={20} /> : index + 1}
            </span>
            <div>
              <Link href={href} className="link font-semibold after:absolute after:inset-0">
                {title}
              </Link>
              {!done[step] && <p className="text-sm text-muted">{text}</p>}
            </div>
          </li>
        ))}
      </ol>
      <p className="text-sm text-muted">
        On the day, open the game under{" "}
        <Link href="/direct" className="link">
          Direct
        </Link>
        . This list goes away when you publish your first game.
      </p>
    </Section>
  );
}
