import type { Metadata } from "next";

/** What a message app shows for a page's link. */
export function preview(title: string, description: string): Metadata {
  return { title, description, openGraph: { title, description } };
}
