import type { ReactNode } from "react";
import { CIRCLE_ALERT, CIRCLE_CHECK, INFO, Icon, TRIANGLE_ALERT } from "./icon";

const TONES = {
  info: { shape: INFO, style: "bg-sunken" },
  good: { shape: CIRCLE_CHECK, style: "bg-accent-soft" },
  warn: { shape: TRIANGLE_ALERT, style: "bg-warn-soft" },
  error: { shape: CIRCLE_ALERT, style: "bg-danger-soft text-danger" },
};

interface NoticeProps {
  id?: string;
  tone?: keyof typeof TONES;
  children: ReactNode;
}

export function Notice({ id, tone = "info", children }: NoticeProps): ReactNode {
  const { shape, style } = TONES[tone];
  return (
    <div
      id={id}
      role={tone === "error" ? "alert" : "status"}
      className={`flex gap-3 rounded-lg p-4 ${style}`}
    >
      <Icon shape={shape} className="mt-0.5 shrink-0" />
      <div className="min-w-0 flex-1 space-y-2">{children}</div>
    </div>
  );
}
