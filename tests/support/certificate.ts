/** A self-signed certificate for 127.0.0.1, made afresh so that no key is kept and none expires. */
import { generateKeyPairSync, sign, X509Certificate } from "node:crypto";

const hex = (digits: string) => Buffer.from(digits, "hex");

function der(tag: number, ...parts: Buffer[]) {
  const body = Buffer.concat(parts);
  const size = body.length;
  const length = size < 128 ? [size] : size < 256 ? [0x81, size] : [0x82, size >> 8, size & 255];
  return Buffer.concat([Buffer.from([tag, ...length]), body]);
}

const sequence = (...parts: Buffer[]) => der(0x30, ...parts);

export function makeCertificate() {
  const { publicKey, privateKey } = generateKeyPairSync("ec", { namedCurve: "P-256" });
  const ecdsaWithSha256 = sequence(der(6, hex("2a8648ce3d040302")));
  const name = sequence(der(0x31, sequence(der(6, hex("550403")), der(12, Buffer.from("Test")))));
  const altName = sequence(der(6, hex("551d11")), der(4, sequence(der(0x87, hex("7f000001")))));
  const signed = sequence(
    der(0xa0, der(2, hex("02"))),
    der(2, hex("01")),
    ecdsaWithSha256,
    name,
    sequence(der(0x17, Buffer.from("000101000000Z")), der(0x18, Buffer.from("99991231235959Z"))),
    name,
    publicKey.export({ type: "spki", format: "der" }),
    der(0xa3, sequence(altName)),
  );
  const signature = der(3, hex("00"), sign("sha256", signed, privateKey));
  return {
    cert: new X509Certificate(sequence(signed, ecdsaWithSha256, signature)).toString(),
    key: privateKey.export({ type: "pkcs8", format: "pem" }),
  };
}
