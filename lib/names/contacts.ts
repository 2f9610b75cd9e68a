/** Comparing emails and phone numbers as a person would. */

/** Equal for two ways of writing one contact: case, punctuation and a leading +1 do not count. */
export function contactKey(contact: string): string {
  const digits = contact.includes("@") ? "" : contact.replace(/\D/g, "");
  return digits.replace(/^1(?=\d{10}$)/, "") || contact.trim().toLowerCase();
}

export function sameContact(one?: string | null, other?: string | null): boolean {
  return Boolean(one && other && contactKey(one) === contactKey(other));
}
