import NextLink from "next/link";
import type { ComponentProps, ReactNode } from "react";

/** Never prefetches: a page of sixty links would flood the room's wifi. */
export function Link(props: ComponentProps<typeof NextLink>): ReactNode {
  return <NextLink prefetch={false} {...props} />;
}
