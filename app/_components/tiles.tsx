import type { ReactNode } from "react";
import { Link } from "./link";

export interface Tile {
  href: string;
  title: string;
  text: string;
}

/** Large links, each with a line on what is behind it. */
export function Tiles({ tiles }: { tiles: Tile[] }): ReactNode {
  return (
    <ul className="grid gap-3 sm:grid-cols-2 lg:grid-cols-3">
      {tiles.map(({ href, title, text }) => (
        <li key={href}>
          <Link href={href} className="card h-full sm:p-4">
            <span className="block font-semibold text-accent">{title}</span>
            <span className="text-sm text-muted">{text}</span>
          </Link>
        </li>
      ))}
    </ul>
  );
}
