/** Builds indented XML. Text is always escaped, and an element with nothing to say is left out. */

/** The lines of some elements. */
export type Xml = string[];

function escape(text: string): string {
  return text
    .replace(/[\p{Cc}\p{Cs}\ufffe\uffff]/gu, " ")
    .replaceAll("&", "&amp;")
    .replaceAll("<", "&lt;")
    .replaceAll(">", "&gt;")
    .replaceAll('"', "&quot;");
}

/** One element for each value. */
export function leaves(values: Record<string, string | number | null | undefined>): Xml {
  return Object.entries(values).flatMap(([name, value]) =>
    value == null || value === "" ? [] : `<${name}>${escape(String(value))}</${name}>`,
  );
}

export function element(
  name: string,
  children: Xml[],
  attributes: Record<string, string> = {},
): Xml {
  const written = Object.entries(attributes).map(([key, value]) => ` ${key}="${escape(value)}"`);
  return [
    `<${name}${written.join("")}>`,
    ...children.flat().map((line) => ` ${line}`),
    `</${name}>`,
  ];
}
