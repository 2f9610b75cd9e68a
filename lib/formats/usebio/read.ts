/** USEBIO 1.0 to 1.2: the XML that most scoring programs outside North America write. */
import type { ImportedEvent } from "../imported-event";
import { type Source, tidy } from "../results/source";
import { parseDate, parseTimeOfDay } from "../results/values";
import { dealsOf, type Section } from "./elements";
import { readUsebioPairs } from "./read-pairs";
import { readUsebioTeams } from "./read-teams";
import { childOf, childrenOf, descendantsOf, parseXml, textOf, type XmlElement } from "./xml";

/** SESSION and SECTION are both optional wrappers, and PARTICIPANTS can sit at any level. */
function sectionsOf(session: XmlElement, event: XmlElement): Section[] {
  const outer = childOf(session, "PARTICIPANTS") ?? childOf(event, "PARTICIPANTS");
  const elements = childrenOf(session, "SECTION");
  if (elements.length === 0) return [{ name: "A", element: session, participants: outer }];
  if (outer && !elements.some((element) => childOf(element, "PARTICIPANTS"))) {
    const children = elements.flatMap((element) => element.children);
    return [{ name: "A", element: { ...session, children }, participants: outer }];
  }
  return elements.map((element, index) => ({
    name: tidy(element.attributes.SECTION_ID ?? "", 20) || String(index + 1),
    element,
    participants: childOf(element, "PARTICIPANTS"),
  }));
}

function readEvent(root: XmlElement, event: XmlElement, source: Source): ImportedEvent[] {
  const type = (event.attributes.EVENT_TYPE ?? "").toUpperCase();
  if (type.includes("INDIVIDUAL")) throw source.error(event.line, "individuals cannot be read");
  const name = tidy(textOf(event, "EVENT_DESCRIPTION") || textOf(event, "TITLE")) || source.title;
  const wrappers = childrenOf(event, "SESSION");
  const sessions = wrappers.length > 0 ? wrappers : [event];

  return sessions.map((session, index) => {
    const sections = sectionsOf(session, event);
    const { record, stored } = /TEAM|KO/.test(type)
      ? readUsebioTeams(event, sections, source)
      : readUsebioPairs(event, type, sections, source);
    const own = descendantsOf(session, "HANDSET");
    const shared = [...childrenOf(event, "HANDSET"), ...childrenOf(root, "HANDSET")];
    const single = sessions.length === 1;
    return {
      name: single ? name : `${name}, session ${index + 1}`,
      club: tidy(textOf(childOf(root, "CLUB"), "CLUB_NAME")) || null,
      date: parseDate(textOf(session, "DATE") || textOf(event, "DATE"), "day-first"),
      timeOfDay: parseTimeOfDay(name),
      record,
      // Totals over several sessions say nothing about one of them.
      stored: single || descendantsOf(session, "PARTICIPANTS").length > 0 ? stored : [],
      deals: dealsOf(own.length > 0 || !single ? own : shared, source),
      warnings: source.takeWarnings(),
    };
  });
}

export function readUsebio(text: string, source: Source): ImportedEvent[] {
  const root = parseXml(text, source);
  if (root.name !== "USEBIO") throw source.error(root.line, "this is XML, but not USEBIO results");
  const events = childrenOf(root, "EVENT");
  if (events.length === 0) throw source.error(null, "there is no event in it");
  return events.flatMap((event) => readEvent(root, event, source));
}
