import type { ReactNode } from "react";
import type { ClubDetails } from "@/lib/club/club";
import type { Actor } from "@/lib/club/context";
import { SignOut } from "./sign-out";

export function SiteFooter({ club, actor }: { club: ClubDetails | null; actor: Actor }): ReactNode {
  const { name, address, phone } = club?.venue ?? {};
  return (
    <footer data-chrome className="border-t border-line text-sm text-muted">
      <div className="mx-auto flex max-w-5xl flex-wrap items-center justify-between gap-x-6 px-4 py-4">
        <div>
          <p>
            {[name, address].filter(Boolean).join(" · ")}
            {phone && (
              <>
                {" · "}
                <a href={`tel:${phone.replaceAll(" ", "")}`} className="link inline-block">
                  {phone}
                </a>
              </>
            )}
          </p>
          {club?.demo && <p>This is a demo. The club, its players and its results are made up.</p>}
        </div>
        {actor.kind === "user" && <SignOut name={actor.name} />}
      </div>
    </footer>
  );
}
