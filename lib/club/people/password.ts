import { randomBytes, scrypt, timingSafeEqual } from "node:crypto";
import { z } from "zod";

export const newPassword = z
  .string("Choose a password.")
  .min(8, "Choose a password of at least 8 characters.")
  .max(200, "Keep the password to 200 characters or fewer.");

const COST = { N: 2 ** 15, r: 8, p: 3, maxmem: 64 * 1024 * 1024 };

function derive(password: string, salt: Buffer): Promise<Buffer> {
  return new Promise((resolve, reject) => {
    scrypt(password.normalize("NFKC"), salt, 32, COST, (error, key) =>
      error ? reject(error) : resolve(key),
    );
  });
}

export async function hashPassword(password: string): Promise<string> {
  const salt = randomBytes(16);
  return `scrypt:${salt.toString("hex")}:${(await derive(password, salt)).toString("hex")}`;
}

/** Takes as long without a hash as with one, so timing does not tell who has an account. */
export async function passwordMatches(password: string, hash: string | null): Promise<boolean> {
  const [, salt = "", key = ""] = (hash ?? "").split(":");
  const derived = await derive(password, Buffer.from(salt, "hex"));
  const expected = Buffer.from(key, "hex");
  return expected.length === derived.length && timingSafeEqual(derived, expected);
}
