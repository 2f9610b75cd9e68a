import { CircleAlert, CircleCheck, Info, TriangleAlert } from "lucide-react";
import type { ReactNode } from "react";

const TONES = {
  info: { Icon: Info, style: "bg-sunken" },
  good: { Icon: CircleCheck, style: "bg-accent-soft" },
  warn: { Icon: TriangleAlert, style: "bg-warn-soft" },
  error: { Icon: CircleAlert, style: "bg-danger-soft text-danger" },
};

interface NoticeProps {
  tone?: keyof typeof TONES;
  children: ReactNode;
}

export function Notice({ tone = "info", children }: NoticeProps): ReactNode {
  const { Icon, style } = TONES[tone];
  return (
    <div
      role={tone === "error" ? "alert" : "status"}
      className={`flex gap-3 rounded-lg p-4 ${style}`}
    >
      <Icon aria-hidden className="mt-0.5 shrink-0" />
      <div className="min-w-0 flex-1 space-y-2">{children}</div>
    </div>
  );
}
