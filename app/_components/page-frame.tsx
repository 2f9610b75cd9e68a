/** The heading and spacing that every page and section shares. */
import type { ReactNode } from "react";
import { CHEVRON_LEFT, Icon } from "./icon";
import { Link } from "./link";

interface PageProps {
  title: ReactNode;
  lead?: ReactNode;
  /** `printed` keeps the label on paper, where it says what the page is part of. */
  back?: { href: string; label: string; printed?: boolean };
  actions?: ReactNode;
  /** For a form or a text, which reads better in one narrow column. */
  narrow?: boolean;
  children?: ReactNode;
}

export function Page({ title, lead, back, actions, narrow, children }: PageProps): ReactNode {
  return (
    <div className={`space-y-6 ${narrow ? "mx-auto max-w-2xl print:max-w-none" : ""}`}>
      <div>
        {back && (
          <Link
            href={back.href}
            className={`link -mt-2 -ml-1 inline-flex min-h-12 items-center py-1 leading-snug ${back.printed ? "print:m-0" : "print:hidden"}`}
          >
            <Icon shape={CHEVRON_LEFT} className="shrink-0 print:hidden" />
            {back.label}
          </Link>
        )}
        <div className="flex flex-wrap items-start justify-between gap-x-6 gap-y-3">
          <div className="min-w-0">
            <h1>{title}</h1>
            {lead && <p className="mt-1 text-muted">{lead}</p>}
          </div>
          {actions && <div className="flex flex-wrap gap-2 *:grow print:hidden">{actions}</div>}
        </div>
      </div>
      {children}
    </div>
  );
}

interface SectionProps {
  title: ReactNode;
  actions?: ReactNode;
  children: ReactNode;
}

export function Section({ title, actions, children }: SectionProps): ReactNode {
  return (
    <section className="min-w-0 space-y-3">
      <div className="flex flex-wrap items-center justify-between gap-2">
        <h2>{title}</h2>
        {actions}
      </div>
      {children}
    </section>
  );
}

/** Says how to begin when there is nothing to show. */
export function Empty({ children }: { children: ReactNode }): ReactNode {
  return (
    <div className="space-y-4 rounded-xl border border-dashed border-edge p-8 text-center text-muted">
      {children}
    </div>
  );
}
