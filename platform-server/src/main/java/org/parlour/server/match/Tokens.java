package org.parlour.server.match;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.security.SecureRandom;
import java.util.Base64;

/** Makes the ids, tokens and seeds that must not be guessed, and hashes tokens. */
public final class Tokens {
    private static final SecureRandom RANDOM = new SecureRandom();
    private static final Base64.Encoder TEXT = Base64.getUrlEncoder().withoutPadding();

    private static final int ID_LETTERS = 22;

    private Tokens() {}

    /** For a match, or an invitation. */
    static String id() {
        return random(16);
    }

    /** The same id for the same secret. */
    static String idFrom(String secret) {
        return hash(secret).substring(0, ID_LETTERS);
    }

    public static String token() {
        return random(32);
    }

    static long seed() {
        return RANDOM.nextLong();
    }

    /** A token is long and random, so a quick hash with no salt is enough. */
    public static String hash(String token) {
        try {
            return TEXT.encodeToString(MessageDigest.getInstance("SHA-256").digest(token.getBytes(UTF_8)));
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException(e);
        }
    }

    private static String random(int bytes) {
        byte[] random = new byte[bytes];
        RANDOM.nextBytes(random);
        return TEXT.encodeToString(random);
    }
}
