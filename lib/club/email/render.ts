/** Dresses a message of the outbox for sending. Plain text only, so nothing typed can become markup. */
import type { Mail } from "@/lib/db/client";

export interface Dressing {
  clubName: string;
  /** Where the club's pages are reached. */
  origin: string;
  /** The page it leads to. */
  path: string | null;
  unsubscribeToken: string | null;
}

export function renderMail(
  mail: Pick<Mail, "body">,
  { clubName, origin, path, unsubscribeToken }: Dressing,
): { text: string; headers: Record<string, string> } {
  const unsubscribe = unsubscribeToken && `${origin}/unsubscribe/${unsubscribeToken}`;
  const signature = `-- \n${clubName}${unsubscribe ? `\nTo stop these emails: ${unsubscribe}` : ""}`;
  return {
    text: `${[mail.body, path && origin + path, signature].filter(Boolean).join("\n\n")}\n`,
    headers: {
      "Auto-Submitted": "auto-generated",
      ...(unsubscribe && { "List-Unsubscribe": `<${unsubscribe}/now>` }),
      // RFC 8058 allows one click only with an HTTPS link. Any other opens the page.
      ...(unsubscribe?.startsWith("https:") && {
        "List-Unsubscribe-Post": "List-Unsubscribe=One-Click",
      }),
    },
  };
}
