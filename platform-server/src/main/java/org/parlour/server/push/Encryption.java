package org.parlour.server.push;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.security.GeneralSecurityException;
import java.security.KeyPair;
import javax.crypto.Cipher;
import javax.crypto.Mac;
import javax.crypto.spec.GCMParameterSpec;
import javax.crypto.spec.SecretKeySpec;

/** Encrypts a message for one browser, as a single record of {@code aes128gcm}: RFC 8291, section 3.4. */
final class Encryption {
    static final int SALT_BYTES = 16;

    private static final int RECORD_BYTES = 4096;
    private static final int KEY_BYTES = 16;
    private static final int NONCE_BYTES = 12;
    private static final int TAG_BITS = 128;
    private static final byte[] LAST_RECORD = {2};

    private Encryption() {}

    /** The key pair and the salt must be new for each message. */
    static byte[] encrypt(byte[] message, PushSubscription to, KeyPair own, byte[] salt)
            throws GeneralSecurityException {
        byte[] theirs = Bytes.fromBase64(to.p256dh());
        byte[] ours = P256.point(own.getPublic());
        byte[] secret = hkdf(
                Bytes.fromBase64(to.auth()), P256.agree(own, theirs), Bytes.join(label("WebPush: info"), theirs, ours));
        Cipher cipher = Cipher.getInstance("AES/GCM/NoPadding");
        cipher.init(
                Cipher.ENCRYPT_MODE,
                new SecretKeySpec(hkdf(salt, secret, label("Content-Encoding: aes128gcm")), 0, KEY_BYTES, "AES"),
                new GCMParameterSpec(TAG_BITS, hkdf(salt, secret, label("Content-Encoding: nonce")), 0, NONCE_BYTES));
        byte[] sizes = ByteBuffer.allocate(Integer.BYTES + 1)
                .putInt(RECORD_BYTES)
                .put((byte) ours.length)
                .array();
        return Bytes.join(salt, sizes, ours, cipher.doFinal(Bytes.join(message, LAST_RECORD)));
    }

    private static byte[] label(String text) {
        return (text + "\0").getBytes(UTF_8);
    }

    /** Its first block, which is all that is needed. */
    private static byte[] hkdf(byte[] salt, byte[] secret, byte[] info) throws GeneralSecurityException {
        return hmac(hmac(salt, secret), Bytes.join(info, new byte[] {1}));
    }

    private static byte[] hmac(byte[] key, byte[] data) throws GeneralSecurityException {
        Mac mac = Mac.getInstance("HmacSHA256");
        mac.init(new SecretKeySpec(key, "HmacSHA256"));
        return mac.doFinal(data);
    }
}
