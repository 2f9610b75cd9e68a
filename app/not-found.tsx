import type { ReactNode } from "react";
import { Link } from "./_components/link";
import { Page } from "./_components/page-frame";

export default function NotFound(): ReactNode {
  return (
    <Page title="There is no such page" lead="The address may be mistyped, or out of date." narrow>
      <Link href="/" className="btn btn-primary">
        Go to the home page
      </Link>
    </Page>
  );
}
