"use client";

import { usePathname } from "next/navigation";
import type { ReactNode } from "react";
import { Link } from "./link";

export interface NavItem {
  href: string;
  label: string;
  /** Left out on a phone, to keep the row to one line. */
  wideOnly?: boolean;
  /** Other paths that belong under this link. */
  also?: string[];
}

interface NavProps {
  label: string;
  items: NavItem[];
  /** Closes the gaps, so that five links share one line on the narrowest phone. */
  tight?: boolean;
}

/** A row of links that wraps on a phone. The longest one matching the address is marked. */
export function Nav({ label, items, tight }: NavProps): ReactNode {
  const path = `${usePathname()}/`;
  const [current] = items
    .filter(({ href, also = [] }) => [href, ...also].some((own) => path.startsWith(`${own}/`)))
    .sort((a, b) => b.href.length - a.href.length);
  return (
    <nav aria-label={label} className="print:hidden">
      <ul
        className={`-mx-2 flex flex-wrap ${tight ? "max-sm:justify-around max-sm:[&_a]:px-0.5 max-[22.5rem]:[&_a]:text-xs" : ""}`}
      >
        {items.map((item) => (
          <li key={item.href} className={item.wideOnly ? "max-sm:hidden" : ""}>
            <Link
              href={item.href}
              aria-current={item === current ? "page" : undefined}
              className="flex min-h-12 items-center border-b-3 border-transparent px-2 text-sm font-semibold text-muted hover:text-ink aria-[current]:border-accent aria-[current]:text-accent sm:px-3 sm:text-base"
            >
              {item.label}
            </Link>
          </li>
        ))}
      </ul>
    </nav>
  );
}
