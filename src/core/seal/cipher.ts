// Loaded only when a text is first sealed or opened. Pure JavaScript, since plain HTTP has no `crypto.subtle`.

import { AEAD_ChaCha20Poly1305, KDF_HKDF_SHA256, KEM_DHKEM_X25519_HKDF_SHA256 } from "@panva/hpke-noble";
import { base64 } from "@scure/base";
import { CipherSuite } from "hpke";

const suite = new CipherSuite(KEM_DHKEM_X25519_HKDF_SHA256, KDF_HKDF_SHA256, AEAD_ChaCha20Poly1305);
const bytes = (text: string): Uint8Array => new TextEncoder().encode(text);

export interface KeyPair {
  publicKey: string;
  privateKey: string;
}

export async function newKeyPair(): Promise<KeyPair> {
  const { publicKey, privateKey } = await suite.GenerateKeyPair(true);
  return {
    publicKey: base64.encode(await suite.SerializePublicKey(publicKey)),
    privateKey: base64.encode(await suite.SerializePrivateKey(privateKey)),
  };
}

/** `context` is the associated data: the text opens only with the same one. */
export async function encrypt(publicKey: string, text: string, context: string): Promise<string> {
  const key = await suite.DeserializePublicKey(base64.decode(publicKey));
  const { encapsulatedSecret, ciphertext } = await suite.Seal(key, bytes(text), { aad: bytes(context) });
  return `${base64.encode(encapsulatedSecret)}.${base64.encode(ciphertext)}`;
}

export async function decrypt(pair: KeyPair, sealed: string, context: string): Promise<string> {
  const [secret = "", ciphertext = ""] = sealed.split(".");
  const keys = {
    publicKey: await suite.DeserializePublicKey(base64.decode(pair.publicKey)),
    privateKey: await suite.DeserializePrivateKey(base64.decode(pair.privateKey)),
  };
  const opened = await suite.Open(keys, base64.decode(secret), base64.decode(ciphertext), { aad: bytes(context) });
  return new TextDecoder().decode(opened);
}
