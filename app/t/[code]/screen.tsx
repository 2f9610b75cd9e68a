import { type ReactNode, useEffect, useRef } from "react";
import { CHEVRON_LEFT, Icon } from "@/app/_components/icon";

/** One step on the phone. It takes the focus, so that a screen reader follows the change. */
export function Screen({
  title,
  onBack,
  children,
}: {
  title: string;
  onBack?: () => void;
  children: ReactNode;
}): ReactNode {
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    heading.current?.focus({ preventScroll: true });
    window.scrollTo(0, 0);
  }, [title]);
  return (
    <div className="space-y-3">
      <div className="flex items-center justify-between gap-2">
        <h1 ref={heading} tabIndex={-1} className="text-xl outline-none">
          {title}
        </h1>
        {onBack && (
          <button className="btn gap-0 pr-3 pl-1" onClick={onBack}>
            <Icon shape={CHEVRON_LEFT} />
            Back
          </button>
        )}
      </div>
      {children}
    </div>
  );
}
