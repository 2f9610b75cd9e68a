import type { Metadata } from "next";
import type { ReactNode } from "react";
import { Link } from "@/app/_components/link";
import { Page } from "@/app/_components/page-frame";
import { Finder } from "@/app/_components/wizard/finder";

export const metadata: Metadata = {
  title: "What is the ruling?",
  description: "Answer a few questions, and get the ruling with its Laws.",
};

export default function LawsPage(): ReactNode {
  return (
    <Page
      title="What is the ruling?"
      lead="For a home game or a private match. Say what happened, answer a few questions, and get the ruling with its Laws."
      actions={
        <Link href="/learn" className="btn">
          Lessons and practice
        </Link>
      }
    >
      <Finder />
    </Page>
  );
}
