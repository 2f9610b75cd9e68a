/**
 * The icons that a table's phone loads, drawn here because lucide-react's code for drawing them
 * weighs more than they do. The shapes are Lucide's (ISC License, Lucide Icons and Contributors).
 */
import type { ReactNode } from "react";

const RING = "M2 12a10 10 0 1 0 20 0 10 10 0 1 0-20 0";

export const CHEVRON_LEFT = "m15 18-6-6 6-6";
export const CIRCLE_ALERT = `${RING}M12 8v4M12 16h.01`;
export const CIRCLE_CHECK = `${RING}M16 9l-5.5 5.5L8 12`;
export const INFO = `${RING}M12 16v-4M12 8h.01`;
export const TRIANGLE_ALERT =
  "m21.73 18-8-14a2 2 0 0 0-3.48 0l-8 14A2 2 0 0 0 4 21h16a2 2 0 0 0 1.73-3M12 9v4M12 17h.01";
export const WIFI_OFF =
  "M12 20h.01M8.5 16.4a5 5 0 0 1 7 0M5 12.9a10 10 0 0 1 5.2-2.7M19 12.9a10 10 0 0 0-2-1.5M2 8.8a15 15 0 0 1 4.2-2.6M22 8.8a15 15 0 0 0-11.3-3.8M2 2l20 20";
export const HAND =
  "M18 11V6a2 2 0 0 0-4 0M14 10V4a2 2 0 0 0-4 0v2M10 10.5V6a2 2 0 0 0-4 0v8M18 8a2 2 0 1 1 4 0v6a8 8 0 0 1-8 8h-2c-2.8 0-4.5-.86-6-2.34l-3.6-3.6a2 2 0 0 1 2.83-2.82L7 15";
export const SPADE =
  "M12 18v4M2 14.5a5.5 5.5 0 0 0 9.6 3.7.6.6 0 0 1 .8 0A5.5 5.5 0 0 0 22 14.5c0-2.3-1.5-4-3-5.5l-5.5-5.3a2 2 0 0 0-3 0L5 9c-1.5 1.5-3 3.2-3 5.5";

interface Props {
  shape: string;
  size?: number;
  className?: string;
}

export function Icon({ shape, size = 24, className }: Props): ReactNode {
  return (
    <svg
      aria-hidden
      width={size}
      height={size}
      viewBox="0 0 24 24"
      fill="none"
      stroke="currentColor"
      strokeWidth={2}
      strokeLinecap="round"
      strokeLinejoin="round"
      className={className}
    >
      <path d={shape} />
    </svg>
  );
}
